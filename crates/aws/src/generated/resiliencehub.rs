// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod app;
    type App("AWS::ResilienceHub::App", "aws-resource-resiliencehub-app") {
        app_assessment_schedule("AppAssessmentSchedule", String) [AppAssessmentSchedule];
        app_template_body("AppTemplateBody", String);
        description("Description", String);
        event_subscriptions("EventSubscriptions", Vec<EventSubscription>);
        name("Name", String);
        permission_model("PermissionModel", PermissionModel);
        resiliency_policy_arn("ResiliencyPolicyArn", String);
        resource_mappings("ResourceMappings", Vec<ResourceMapping>);
        tags("Tags", Map<String>);
    }
    attributes {
        app_arn("AppArn", String);
        drift_status("DriftStatus", String);
    }
    struct EventSubscription("EventSubscription", "aws-properties-resiliencehub-app-eventsubscription") {
        event_type("EventType", String) [EventSubscriptionEventType];
        name("Name", String);
        sns_topic_arn("SnsTopicArn", String);
    }
    struct PermissionModel("PermissionModel", "aws-properties-resiliencehub-app-permissionmodel") {
        cross_account_role_arns("CrossAccountRoleArns", Vec<String>);
        invoker_role_name("InvokerRoleName", String);
        r#type("Type", String) [PermissionModelType];
    }
    struct PhysicalResourceId("PhysicalResourceId", "aws-properties-resiliencehub-app-physicalresourceid") {
        aws_account_id("AwsAccountId", String);
        aws_region("AwsRegion", String);
        identifier("Identifier", String);
        r#type("Type", String);
    }
    struct ResourceMapping("ResourceMapping", "aws-properties-resiliencehub-app-resourcemapping") {
        eks_source_name("EksSourceName", String);
        logical_stack_name("LogicalStackName", String);
        mapping_type("MappingType", String);
        physical_resource_id("PhysicalResourceId", PhysicalResourceId);
        resource_name("ResourceName", String);
        terraform_source_name("TerraformSourceName", String);
    }
    enum AppAssessmentSchedule("AppAssessmentSchedule", "aws-resource-resiliencehub-app") {
        DAILY("Daily");
        DISABLED("Disabled");
    }
    enum EventSubscriptionEventType("EventSubscriptionEventType", "aws-properties-resiliencehub-app-eventsubscription") {
        DRIFT_DETECTED("DriftDetected");
        SCHEDULED_ASSESSMENT_FAILURE("ScheduledAssessmentFailure");
    }
    enum PermissionModelType("PermissionModelType", "aws-properties-resiliencehub-app-permissionmodel") {
        LEGACY_IAM_USER("LegacyIAMUser");
        ROLE_BASED("RoleBased");
    }
}

formwork::__resource! {
    mod resiliency_policy;
    type ResiliencyPolicy("AWS::ResilienceHub::ResiliencyPolicy", "aws-resource-resiliencehub-resiliencypolicy") {
        data_location_constraint("DataLocationConstraint", String) [DataLocationConstraint];
        policy("Policy", PolicyMap);
        policy_description("PolicyDescription", String);
        policy_name("PolicyName", String);
        tags("Tags", Map<String>);
        tier("Tier", String) [Tier];
    }
    attributes {
        policy_arn("PolicyArn", String);
    }
    struct FailurePolicy("FailurePolicy", "aws-properties-resiliencehub-resiliencypolicy-failurepolicy") {
        rpo_in_secs("RpoInSecs", i64);
        rto_in_secs("RtoInSecs", i64);
    }
    struct PolicyMap("PolicyMap", "aws-properties-resiliencehub-resiliencypolicy-policymap") {
        az("AZ", FailurePolicy);
        hardware("Hardware", FailurePolicy);
        region("Region", FailurePolicy);
        software("Software", FailurePolicy);
    }
    enum DataLocationConstraint("DataLocationConstraint", "aws-resource-resiliencehub-resiliencypolicy") {
        ANY_LOCATION("AnyLocation");
        SAME_CONTINENT("SameContinent");
        SAME_COUNTRY("SameCountry");
    }
    enum Tier("Tier", "aws-resource-resiliencehub-resiliencypolicy") {
        CORE_SERVICES("CoreServices");
        CRITICAL("Critical");
        IMPORTANT("Important");
        MISSION_CRITICAL("MissionCritical");
        NON_CRITICAL("NonCritical");
    }
}
