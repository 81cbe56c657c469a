// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod drt_access;
    type DrtAccess("AWS::Shield::DRTAccess", "aws-resource-shield-drtaccess") {
        log_bucket_list("LogBucketList", Vec<String>);
        role_arn("RoleArn", String);
    }
    attributes {
        account_id("AccountId", String);
    }
}

formwork::__resource! {
    mod proactive_engagement;
    type ProactiveEngagement("AWS::Shield::ProactiveEngagement", "aws-resource-shield-proactiveengagement") {
        emergency_contact_list("EmergencyContactList", Vec<EmergencyContact>);
        proactive_engagement_status("ProactiveEngagementStatus", String) [ProactiveEngagementStatus];
    }
    attributes {
        account_id("AccountId", String);
    }
    struct EmergencyContact("EmergencyContact", "aws-properties-shield-proactiveengagement-emergencycontact") {
        contact_notes("ContactNotes", String);
        email_address("EmailAddress", String);
        phone_number("PhoneNumber", String);
    }
    enum ProactiveEngagementStatus("ProactiveEngagementStatus", "aws-resource-shield-proactiveengagement") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod protection;
    type Protection("AWS::Shield::Protection", "aws-resource-shield-protection") {
        application_layer_automatic_response_configuration("ApplicationLayerAutomaticResponseConfiguration", ApplicationLayerAutomaticResponseConfiguration);
        health_check_arns("HealthCheckArns", Vec<String>);
        name("Name", String);
        resource_arn("ResourceArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        protection_arn("ProtectionArn", String);
        protection_id("ProtectionId", String);
    }
    struct Action("Action", "aws-properties-shield-protection-action") {
        block("Block", Json);
        count("Count", Json);
    }
    struct ApplicationLayerAutomaticResponseConfiguration("ApplicationLayerAutomaticResponseConfiguration", "aws-properties-shield-protection-applicationlayerautomaticresponseconfiguration") {
        action("Action", Action);
        status("Status", String) [ApplicationLayerAutomaticResponseConfigurationStatus];
    }
    enum ApplicationLayerAutomaticResponseConfigurationStatus("ApplicationLayerAutomaticResponseConfigurationStatus", "aws-properties-shield-protection-applicationlayerautomaticresponseconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod protection_group;
    type ProtectionGroup("AWS::Shield::ProtectionGroup", "aws-resource-shield-protectiongroup") {
        aggregation("Aggregation", String) [Aggregation];
        members("Members", Vec<String>);
        pattern("Pattern", String) [Pattern];
        protection_group_id("ProtectionGroupId", String);
        resource_type("ResourceType", String) [ResourceType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        protection_group_arn("ProtectionGroupArn", String);
    }
    enum Aggregation("Aggregation", "aws-resource-shield-protectiongroup") {
        MAX("MAX");
        MEAN("MEAN");
        SUM("SUM");
    }
    enum Pattern("Pattern", "aws-resource-shield-protectiongroup") {
        ALL("ALL");
        ARBITRARY("ARBITRARY");
        BY_RESOURCE_TYPE("BY_RESOURCE_TYPE");
    }
    enum ResourceType("ResourceType", "aws-resource-shield-protectiongroup") {
        APPLICATION_LOAD_BALANCER("APPLICATION_LOAD_BALANCER");
        CLASSIC_LOAD_BALANCER("CLASSIC_LOAD_BALANCER");
        CLOUDFRONT_DISTRIBUTION("CLOUDFRONT_DISTRIBUTION");
        ELASTIC_IP_ALLOCATION("ELASTIC_IP_ALLOCATION");
        GLOBAL_ACCELERATOR("GLOBAL_ACCELERATOR");
        ROUTE_53_HOSTED_ZONE("ROUTE_53_HOSTED_ZONE");
    }
}
