// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod policy;
    type Policy("AWS::ResilienceHubV2::Policy", "aws-resource-resiliencehubv2-policy") {
        availability_slo("AvailabilitySlo", AvailabilitySlo);
        data_recovery("DataRecovery", DataRecoveryTargets);
        description("Description", String);
        kms_key_id("KmsKeyId", String);
        multi_az("MultiAz", MultiAzTargets);
        multi_region("MultiRegion", MultiRegionTargets);
        name("Name", String);
        sharing_enabled("SharingEnabled", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        associated_service_count("AssociatedServiceCount", i64);
        created_at("CreatedAt", String);
        policy_arn("PolicyArn", String);
        updated_at("UpdatedAt", String);
    }
    struct AvailabilitySlo("AvailabilitySlo", "aws-properties-resiliencehubv2-policy-availabilityslo") {
        target("Target", f64);
    }
    struct DataRecoveryTargets("DataRecoveryTargets", "aws-properties-resiliencehubv2-policy-datarecoverytargets") {
        time_between_backups_in_minutes("TimeBetweenBackupsInMinutes", i64);
    }
    struct MultiAzTargets("MultiAzTargets", "aws-properties-resiliencehubv2-policy-multiaztargets") {
        disaster_recovery_approach("DisasterRecoveryApproach", String) [MultiAzTargetsDisasterRecoveryApproach];
        rpo_in_minutes("RpoInMinutes", i64);
        rto_in_minutes("RtoInMinutes", i64);
    }
    struct MultiRegionTargets("MultiRegionTargets", "aws-properties-resiliencehubv2-policy-multiregiontargets") {
        disaster_recovery_approach("DisasterRecoveryApproach", String) [MultiRegionTargetsDisasterRecoveryApproach];
        rpo_in_minutes("RpoInMinutes", i64);
        rto_in_minutes("RtoInMinutes", i64);
    }
    enum MultiAzTargetsDisasterRecoveryApproach("MultiAzTargetsDisasterRecoveryApproach", "aws-properties-resiliencehubv2-policy-multiaztargets") {
        ACTIVE_ACTIVE("ACTIVE_ACTIVE");
        BACKUP_AND_RESTORE("BACKUP_AND_RESTORE");
        HOT_STANDBY("HOT_STANDBY");
        PILOT_LIGHT("PILOT_LIGHT");
        WARM_STANDBY("WARM_STANDBY");
    }
    enum MultiRegionTargetsDisasterRecoveryApproach("MultiRegionTargetsDisasterRecoveryApproach", "aws-properties-resiliencehubv2-policy-multiregiontargets") {
        ACTIVE_ACTIVE("ACTIVE_ACTIVE");
        BACKUP_AND_RESTORE("BACKUP_AND_RESTORE");
        HOT_STANDBY("HOT_STANDBY");
        PILOT_LIGHT("PILOT_LIGHT");
        WARM_STANDBY("WARM_STANDBY");
    }
}

formwork::__resource! {
    mod service;
    type Service("AWS::ResilienceHubV2::Service", "aws-resource-resiliencehubv2-service") {
        assertions("Assertions", Vec<AssertionDefinition>);
        associated_systems("AssociatedSystems", Vec<AssociatedSystem>);
        dependency_discovery("DependencyDiscovery", String) [DependencyDiscovery];
        description("Description", String);
        dev_ops_agent_configuration("DevOpsAgentConfiguration", DevOpsAgentConfiguration);
        input_sources("InputSources", Vec<InputSourceDefinition>);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        permission_model("PermissionModel", PermissionModel);
        policy_arn("PolicyArn", String);
        regions("Regions", Vec<String>);
        report_configuration("ReportConfiguration", ServiceReportConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        effective_policy_values_availability_slo_policy_name("EffectivePolicyValues.AvailabilitySlo.PolicyName", String);
        effective_policy_values_availability_slo_value("EffectivePolicyValues.AvailabilitySlo.Value", f64);
        effective_policy_values_multi_az_dr_approach_policy_name("EffectivePolicyValues.MultiAzDrApproach.PolicyName", String);
        effective_policy_values_multi_az_dr_approach_value("EffectivePolicyValues.MultiAzDrApproach.Value", String);
        effective_policy_values_multi_az_rpo_policy_name("EffectivePolicyValues.MultiAzRpo.PolicyName", String);
        effective_policy_values_multi_az_rpo_value("EffectivePolicyValues.MultiAzRpo.Value", i64);
        effective_policy_values_multi_az_rto_policy_name("EffectivePolicyValues.MultiAzRto.PolicyName", String);
        effective_policy_values_multi_az_rto_value("EffectivePolicyValues.MultiAzRto.Value", i64);
        effective_policy_values_multi_region_dr_approach_policy_name("EffectivePolicyValues.MultiRegionDrApproach.PolicyName", String);
        effective_policy_values_multi_region_dr_approach_value("EffectivePolicyValues.MultiRegionDrApproach.Value", String);
        effective_policy_values_multi_region_rpo_policy_name("EffectivePolicyValues.MultiRegionRpo.PolicyName", String);
        effective_policy_values_multi_region_rpo_value("EffectivePolicyValues.MultiRegionRpo.Value", i64);
        effective_policy_values_multi_region_rto_policy_name("EffectivePolicyValues.MultiRegionRto.PolicyName", String);
        effective_policy_values_multi_region_rto_value("EffectivePolicyValues.MultiRegionRto.Value", i64);
        service_arn("ServiceArn", String);
        updated_at("UpdatedAt", String);
    }
    struct AssertionDefinition("AssertionDefinition", "aws-properties-resiliencehubv2-service-assertiondefinition") {
        text("Text", String);
    }
    struct AssociatedSystem("AssociatedSystem", "aws-properties-resiliencehubv2-service-associatedsystem") {
        system_arn("SystemArn", String);
        user_journey_ids("UserJourneyIds", Vec<String>);
    }
    struct CrossAccountRoleConfiguration("CrossAccountRoleConfiguration", "aws-properties-resiliencehubv2-service-crossaccountroleconfiguration") {
        cross_account_role_arn("CrossAccountRoleArn", String);
        external_id("ExternalId", String);
    }
    struct DevOpsAgentConfiguration("DevOpsAgentConfiguration", "aws-properties-resiliencehubv2-service-devopsagentconfiguration") {
        agent_space_arn("AgentSpaceArn", String);
    }
    struct EksLabelSelector("EksLabelSelector", "aws-properties-resiliencehubv2-service-ekslabelselector") {
        match_expressions("MatchExpressions", Vec<EksLabelSelectorRequirement>);
        match_labels("MatchLabels", Map<String>);
    }
    struct EksLabelSelectorRequirement("EksLabelSelectorRequirement", "aws-properties-resiliencehubv2-service-ekslabelselectorrequirement") {
        key("Key", String);
        operator("Operator", String) [EksLabelSelectorRequirementOperator];
        values("Values", Vec<String>);
    }
    struct EksSource("EksSource", "aws-properties-resiliencehubv2-service-ekssource") {
        cluster_arn("ClusterArn", String);
        label_selector("LabelSelector", EksLabelSelector);
        namespaces("Namespaces", Vec<String>);
    }
    struct InputSourceDefinition("InputSourceDefinition", "aws-properties-resiliencehubv2-service-inputsourcedefinition") {
        resource_configuration("ResourceConfiguration", ResourceConfiguration);
    }
    struct PermissionModel("PermissionModel", "aws-properties-resiliencehubv2-service-permissionmodel") {
        cross_account_role_arns("CrossAccountRoleArns", Vec<CrossAccountRoleConfiguration>);
        invoker_role_name("InvokerRoleName", String);
    }
    struct ReportOutputConfiguration("ReportOutputConfiguration", "aws-properties-resiliencehubv2-service-reportoutputconfiguration") {
        s3("S3", S3ReportOutputConfiguration);
    }
    struct ResourceConfiguration("ResourceConfiguration", "aws-properties-resiliencehubv2-service-resourceconfiguration") {
        cfn_stack_arn("CfnStackArn", String);
        design_file_s3_url("DesignFileS3Url", String);
        eks("Eks", EksSource);
        resource_tags("ResourceTags", Vec<ResourceTag>);
        tf_state_file_url("TfStateFileUrl", String);
    }
    struct ResourceTag("ResourceTag", "aws-properties-resiliencehubv2-service-resourcetag") {
        key("Key", String);
        values("Values", Vec<String>);
    }
    struct S3ReportOutputConfiguration("S3ReportOutputConfiguration", "aws-properties-resiliencehubv2-service-s3reportoutputconfiguration") {
        bucket_owner("BucketOwner", String);
        bucket_path("BucketPath", String);
    }
    struct ServiceReportConfiguration("ServiceReportConfiguration", "aws-properties-resiliencehubv2-service-servicereportconfiguration") {
        report_output("ReportOutput", Vec<ReportOutputConfiguration>);
    }
    enum DependencyDiscovery("DependencyDiscovery", "aws-resource-resiliencehubv2-service") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        INITIALIZING("INITIALIZING");
    }
    enum EksLabelSelectorRequirementOperator("EksLabelSelectorRequirementOperator", "aws-properties-resiliencehubv2-service-ekslabelselectorrequirement") {
        DOES_NOT_EXIST("DOES_NOT_EXIST");
        EXISTS("EXISTS");
        IN("IN");
        NOT_IN("NOT_IN");
    }
}

formwork::__resource! {
    mod service_function;
    type ServiceFunction("AWS::ResilienceHubV2::ServiceFunction", "aws-resource-resiliencehubv2-servicefunction") {
        criticality("Criticality", String) [Criticality];
        description("Description", String);
        name("Name", String);
        service_arn("ServiceArn", String);
    }
    attributes {
        created_at("CreatedAt", String);
        resource_count("ResourceCount", i64);
        service_function_id("ServiceFunctionId", String);
        source("Source", String);
        updated_at("UpdatedAt", String);
    }
    enum Criticality("Criticality", "aws-resource-resiliencehubv2-servicefunction") {
        PRIMARY("PRIMARY");
        SUPPLEMENTAL("SUPPLEMENTAL");
    }
}

formwork::__resource! {
    mod system;
    type System("AWS::ResilienceHubV2::System", "aws-resource-resiliencehubv2-system") {
        description("Description", String);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        sharing_enabled("SharingEnabled", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        system_arn("SystemArn", String);
        system_id("SystemId", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod test_template;
    type TestTemplate("AWS::ResilienceHubV2::TestTemplate", "aws-resource-resiliencehubv2-testtemplate") {
        actions("Actions", Vec<Action>);
        description("Description", String);
        evaluation_criteria("EvaluationCriteria", String) [EvaluationCriteria];
        name("Name", String);
        sharing_enabled("SharingEnabled", bool);
        tags("Tags", Vec<Tag>);
        test_boundary("TestBoundary", String) [TestBoundary];
        version_description("VersionDescription", String);
    }
    attributes {
        created_at("CreatedAt", String);
        test_template_arn("TestTemplateArn", String);
        version("Version", String);
    }
    struct Action("Action", "aws-properties-resiliencehubv2-testtemplate-action") {
        action_id("ActionId", String);
        action_name("ActionName", String);
        parameters("Parameters", Map<String>);
        start_after("StartAfter", Vec<String>);
    }
    enum EvaluationCriteria("EvaluationCriteria", "aws-resource-resiliencehubv2-testtemplate") {
        RTO("RTO");
        SUSTAINED_HEALTH("SUSTAINED_HEALTH");
    }
    enum TestBoundary("TestBoundary", "aws-resource-resiliencehubv2-testtemplate") {
        AVAILABILITY_ZONE("AVAILABILITY_ZONE");
        MULTI_REGION("MULTI_REGION");
        REGION("REGION");
    }
}

formwork::__resource! {
    mod user_journey;
    type UserJourney("AWS::ResilienceHubV2::UserJourney", "aws-resource-resiliencehubv2-userjourney") {
        description("Description", String);
        name("Name", String);
        policy_arn("PolicyArn", String);
        system_identifier("SystemIdentifier", String);
    }
    attributes {
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
        user_journey_id("UserJourneyId", String);
    }
}
