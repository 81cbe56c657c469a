// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod custom_detection_rule_association;
    type CustomDetectionRuleAssociation("AWS::GuardDuty::CustomDetectionRuleAssociation", "aws-resource-guardduty-customdetectionruleassociation") {
        mode("Mode", String) [Mode];
        rule_id("RuleId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        account_id("AccountId", String);
        arn("Arn", String);
        association_id("AssociationId", String);
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
    }
    enum Mode("Mode", "aws-resource-guardduty-customdetectionruleassociation") {
        DRY_RUN("DRY_RUN");
        LIVE("LIVE");
    }
}

formwork::__resource! {
    mod detector;
    type Detector("AWS::GuardDuty::Detector", "aws-resource-guardduty-detector") {
        data_sources("DataSources", CfnDataSourceConfigurations);
        enable("Enable", bool);
        features("Features", Vec<CfnFeatureConfiguration>);
        finding_publishing_frequency("FindingPublishingFrequency", String) [FindingPublishingFrequency];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    struct CfnDataSourceConfigurations("CFNDataSourceConfigurations", "aws-properties-guardduty-detector-cfndatasourceconfigurations") {
        kubernetes("Kubernetes", CfnKubernetesConfiguration);
        malware_protection("MalwareProtection", CfnMalwareProtectionConfiguration);
        s3_logs("S3Logs", Cfns3LogsConfiguration);
    }
    struct CfnFeatureAdditionalConfiguration("CFNFeatureAdditionalConfiguration", "aws-properties-guardduty-detector-cfnfeatureadditionalconfiguration") {
        name("Name", String) [CfnFeatureAdditionalConfigurationName];
        status("Status", String) [CfnFeatureAdditionalConfigurationStatus];
    }
    struct CfnFeatureConfiguration("CFNFeatureConfiguration", "aws-properties-guardduty-detector-cfnfeatureconfiguration") {
        additional_configuration("AdditionalConfiguration", Vec<CfnFeatureAdditionalConfiguration>);
        name("Name", String) [CfnFeatureConfigurationName];
        status("Status", String) [CfnFeatureConfigurationStatus];
    }
    struct CfnKubernetesAuditLogsConfiguration("CFNKubernetesAuditLogsConfiguration", "aws-properties-guardduty-detector-cfnkubernetesauditlogsconfiguration") {
        enable("Enable", bool);
    }
    struct CfnKubernetesConfiguration("CFNKubernetesConfiguration", "aws-properties-guardduty-detector-cfnkubernetesconfiguration") {
        audit_logs("AuditLogs", CfnKubernetesAuditLogsConfiguration);
    }
    struct CfnMalwareProtectionConfiguration("CFNMalwareProtectionConfiguration", "aws-properties-guardduty-detector-cfnmalwareprotectionconfiguration") {
        scan_ec2_instance_with_findings("ScanEc2InstanceWithFindings", CfnScanEc2InstanceWithFindingsConfiguration);
    }
    struct Cfns3LogsConfiguration("CFNS3LogsConfiguration", "aws-properties-guardduty-detector-cfns3logsconfiguration") {
        enable("Enable", bool);
    }
    struct CfnScanEc2InstanceWithFindingsConfiguration("CFNScanEc2InstanceWithFindingsConfiguration", "aws-properties-guardduty-detector-cfnscanec2instancewithfindingsconfiguration") {
        ebs_volumes("EbsVolumes", bool);
    }
    enum CfnFeatureAdditionalConfigurationName("CFNFeatureAdditionalConfigurationName", "aws-properties-guardduty-detector-cfnfeatureadditionalconfiguration") {
        EC2_AGENT_MANAGEMENT("EC2_AGENT_MANAGEMENT");
        ECS_FARGATE_AGENT_MANAGEMENT("ECS_FARGATE_AGENT_MANAGEMENT");
        EKS_ADDON_MANAGEMENT("EKS_ADDON_MANAGEMENT");
        RDS_DATA_RISK("RDS_DATA_RISK");
    }
    enum CfnFeatureAdditionalConfigurationStatus("CFNFeatureAdditionalConfigurationStatus", "aws-properties-guardduty-detector-cfnfeatureadditionalconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum CfnFeatureConfigurationName("CFNFeatureConfigurationName", "aws-properties-guardduty-detector-cfnfeatureconfiguration") {
        AI_ANALYST("AI_ANALYST");
        AI_PROTECTION("AI_PROTECTION");
        EBS_MALWARE_PROTECTION("EBS_MALWARE_PROTECTION");
        EKS_AUDIT_LOGS("EKS_AUDIT_LOGS");
        EKS_RUNTIME_MONITORING("EKS_RUNTIME_MONITORING");
        LAMBDA_NETWORK_LOGS("LAMBDA_NETWORK_LOGS");
        RDS_LOGIN_EVENTS("RDS_LOGIN_EVENTS");
        RUNTIME_MONITORING("RUNTIME_MONITORING");
        S3_DATA_EVENTS("S3_DATA_EVENTS");
    }
    enum CfnFeatureConfigurationStatus("CFNFeatureConfigurationStatus", "aws-properties-guardduty-detector-cfnfeatureconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum FindingPublishingFrequency("FindingPublishingFrequency", "aws-resource-guardduty-detector") {
        FIFTEEN_MINUTES("FIFTEEN_MINUTES");
        ONE_HOUR("ONE_HOUR");
        SIX_HOURS("SIX_HOURS");
    }
}

formwork::__resource! {
    mod filter;
    type Filter("AWS::GuardDuty::Filter", "aws-resource-guardduty-filter") {
        action("Action", String) [Action];
        description("Description", String);
        detector_id("DetectorId", String);
        finding_criteria("FindingCriteria", FindingCriteria);
        name("Name", String);
        rank("Rank", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct Condition("Condition", "aws-properties-guardduty-filter-condition") {
        eq("Eq", Vec<String>);
        equals("Equals", Vec<String>);
        greater_than("GreaterThan", i64);
        greater_than_or_equal("GreaterThanOrEqual", i64);
        gt("Gt", i64);
        gte("Gte", i64);
        less_than("LessThan", i64);
        less_than_or_equal("LessThanOrEqual", i64);
        lt("Lt", i64);
        lte("Lte", i64);
        matches("Matches", Vec<String>);
        neq("Neq", Vec<String>);
        not_equals("NotEquals", Vec<String>);
        not_matches("NotMatches", Vec<String>);
    }
    struct FindingCriteria("FindingCriteria", "aws-properties-guardduty-filter-findingcriteria") {
        criterion("Criterion", Map<Condition>);
    }
    enum Action("Action", "aws-resource-guardduty-filter") {
        ARCHIVE("ARCHIVE");
        NOOP("NOOP");
    }
}

formwork::__resource! {
    mod ip_set;
    type IpSet("AWS::GuardDuty::IPSet", "aws-resource-guardduty-ipset") {
        activate("Activate", bool);
        detector_id("DetectorId", String);
        expected_bucket_owner("ExpectedBucketOwner", String);
        format("Format", String) [Format];
        location("Location", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    enum Format("Format", "aws-resource-guardduty-ipset") {
        ALIEN_VAULT("ALIEN_VAULT");
        FIRE_EYE("FIRE_EYE");
        OTX_CSV("OTX_CSV");
        PROOF_POINT("PROOF_POINT");
        STIX("STIX");
        TXT("TXT");
    }
}

formwork::__resource! {
    mod malware_protection_plan;
    type MalwareProtectionPlan("AWS::GuardDuty::MalwareProtectionPlan", "aws-resource-guardduty-malwareprotectionplan") {
        actions("Actions", CfnActions);
        protected_resource("ProtectedResource", CfnProtectedResource);
        role("Role", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        malware_protection_plan_id("MalwareProtectionPlanId", String);
        status("Status", String);
    }
    struct CfnActions("CFNActions", "aws-properties-guardduty-malwareprotectionplan-cfnactions") {
        tagging("Tagging", CfnTagging);
    }
    struct CfnProtectedResource("CFNProtectedResource", "aws-properties-guardduty-malwareprotectionplan-cfnprotectedresource") {
        s3_bucket("S3Bucket", S3Bucket);
    }
    struct CfnTagging("CFNTagging", "aws-properties-guardduty-malwareprotectionplan-cfntagging") {
        status("Status", String) [CfnTaggingStatus];
    }
    struct S3Bucket("S3Bucket", "aws-properties-guardduty-malwareprotectionplan-s3bucket") {
        bucket_name("BucketName", String);
        object_prefixes("ObjectPrefixes", Vec<String>);
    }
    enum CfnTaggingStatus("CFNTaggingStatus", "aws-properties-guardduty-malwareprotectionplan-cfntagging") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod master;
    type Master("AWS::GuardDuty::Master", "aws-resource-guardduty-master") {
        detector_id("DetectorId", String);
        invitation_id("InvitationId", String);
        master_id("MasterId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod member;
    type Member("AWS::GuardDuty::Member", "aws-resource-guardduty-member") {
        detector_id("DetectorId", String);
        disable_email_notification("DisableEmailNotification", bool);
        email("Email", String);
        member_id("MemberId", String);
        message("Message", String);
        status("Status", String) [Status];
    }
    attributes {
    }
    enum Status("Status", "aws-resource-guardduty-member") {
        CREATED("Created");
        DISABLED("Disabled");
        ENABLED("Enabled");
        INVITED("Invited");
        REMOVED("Removed");
        RESIGNED("Resigned");
    }
}

formwork::__resource! {
    mod publishing_destination;
    type PublishingDestination("AWS::GuardDuty::PublishingDestination", "aws-resource-guardduty-publishingdestination") {
        destination_properties("DestinationProperties", CfnDestinationProperties);
        destination_type("DestinationType", String) [DestinationType];
        detector_id("DetectorId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
        publishing_failure_start_timestamp("PublishingFailureStartTimestamp", String);
        status("Status", String);
    }
    struct CfnDestinationProperties("CFNDestinationProperties", "aws-properties-guardduty-publishingdestination-cfndestinationproperties") {
        destination_arn("DestinationArn", String);
        kms_key_arn("KmsKeyArn", String);
    }
    enum DestinationType("DestinationType", "aws-resource-guardduty-publishingdestination") {
        S3("S3");
    }
}

formwork::__resource! {
    mod threat_entity_set;
    type ThreatEntitySet("AWS::GuardDuty::ThreatEntitySet", "aws-resource-guardduty-threatentityset") {
        activate("Activate", bool);
        detector_id("DetectorId", String);
        expected_bucket_owner("ExpectedBucketOwner", String);
        format("Format", String) [Format];
        location("Location", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        error_details("ErrorDetails", String);
        id("Id", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    enum Format("Format", "aws-resource-guardduty-threatentityset") {
        ALIEN_VAULT("ALIEN_VAULT");
        FIRE_EYE("FIRE_EYE");
        OTX_CSV("OTX_CSV");
        PROOF_POINT("PROOF_POINT");
        STIX("STIX");
        TXT("TXT");
    }
}

formwork::__resource! {
    mod threat_intel_set;
    type ThreatIntelSet("AWS::GuardDuty::ThreatIntelSet", "aws-resource-guardduty-threatintelset") {
        activate("Activate", bool);
        detector_id("DetectorId", String);
        expected_bucket_owner("ExpectedBucketOwner", String);
        format("Format", String) [Format];
        location("Location", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    enum Format("Format", "aws-resource-guardduty-threatintelset") {
        ALIEN_VAULT("ALIEN_VAULT");
        FIRE_EYE("FIRE_EYE");
        OTX_CSV("OTX_CSV");
        PROOF_POINT("PROOF_POINT");
        STIX("STIX");
        TXT("TXT");
    }
}

formwork::__resource! {
    mod trusted_entity_set;
    type TrustedEntitySet("AWS::GuardDuty::TrustedEntitySet", "aws-resource-guardduty-trustedentityset") {
        activate("Activate", bool);
        detector_id("DetectorId", String);
        expected_bucket_owner("ExpectedBucketOwner", String);
        format("Format", String) [Format];
        location("Location", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        error_details("ErrorDetails", String);
        id("Id", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    enum Format("Format", "aws-resource-guardduty-trustedentityset") {
        ALIEN_VAULT("ALIEN_VAULT");
        FIRE_EYE("FIRE_EYE");
        OTX_CSV("OTX_CSV");
        PROOF_POINT("PROOF_POINT");
        STIX("STIX");
        TXT("TXT");
    }
}
