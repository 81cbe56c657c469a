// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod aggregation_authorization;
    type AggregationAuthorization("AWS::Config::AggregationAuthorization", "aws-resource-config-aggregationauthorization") {
        authorized_account_id("AuthorizedAccountId", String);
        authorized_aws_region("AuthorizedAwsRegion", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        aggregation_authorization_arn("AggregationAuthorizationArn", String);
    }
}

formwork::__resource! {
    mod config_rule;
    type ConfigRule("AWS::Config::ConfigRule", "aws-resource-config-configrule") {
        compliance("Compliance", Compliance);
        config_rule_name("ConfigRuleName", String);
        description("Description", String);
        evaluation_modes("EvaluationModes", Vec<EvaluationModeConfiguration>);
        input_parameters("InputParameters", Json);
        maximum_execution_frequency("MaximumExecutionFrequency", String);
        scope("Scope", Scope);
        source("Source", Source);
    }
    attributes {
        arn("Arn", String);
        compliance_type("Compliance.Type", String);
        config_rule_id("ConfigRuleId", String);
    }
    struct Compliance("Compliance", "aws-properties-config-configrule-compliance") {
        r#type("Type", String);
    }
    struct CustomPolicyDetails("CustomPolicyDetails", "aws-properties-config-configrule-custompolicydetails") {
        enable_debug_log_delivery("EnableDebugLogDelivery", bool);
        policy_runtime("PolicyRuntime", String);
        policy_text("PolicyText", String);
    }
    struct EvaluationModeConfiguration("EvaluationModeConfiguration", "aws-properties-config-configrule-evaluationmodeconfiguration") {
        mode("Mode", String);
    }
    struct Scope("Scope", "aws-properties-config-configrule-scope") {
        compliance_resource_id("ComplianceResourceId", String);
        compliance_resource_types("ComplianceResourceTypes", Vec<String>);
        tag_key("TagKey", String);
        tag_value("TagValue", String);
    }
    struct Source("Source", "aws-properties-config-configrule-source") {
        custom_policy_details("CustomPolicyDetails", CustomPolicyDetails);
        owner("Owner", String);
        source_details("SourceDetails", Vec<SourceDetail>);
        source_identifier("SourceIdentifier", String);
    }
    struct SourceDetail("SourceDetail", "aws-properties-config-configrule-sourcedetail") {
        event_source("EventSource", String);
        maximum_execution_frequency("MaximumExecutionFrequency", String);
        message_type("MessageType", String);
    }
}

formwork::__resource! {
    mod configuration_aggregator;
    type ConfigurationAggregator("AWS::Config::ConfigurationAggregator", "aws-resource-config-configurationaggregator") {
        account_aggregation_sources("AccountAggregationSources", Vec<AccountAggregationSource>);
        configuration_aggregator_name("ConfigurationAggregatorName", String);
        organization_aggregation_source("OrganizationAggregationSource", OrganizationAggregationSource);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        configuration_aggregator_arn("ConfigurationAggregatorArn", String);
    }
    struct AccountAggregationSource("AccountAggregationSource", "aws-properties-config-configurationaggregator-accountaggregationsource") {
        account_ids("AccountIds", Vec<String>);
        all_aws_regions("AllAwsRegions", bool);
        aws_regions("AwsRegions", Vec<String>);
    }
    struct OrganizationAggregationSource("OrganizationAggregationSource", "aws-properties-config-configurationaggregator-organizationaggregationsource") {
        all_aws_regions("AllAwsRegions", bool);
        aws_regions("AwsRegions", Vec<String>);
        role_arn("RoleArn", String);
    }
}

formwork::__resource! {
    mod configuration_recorder;
    type ConfigurationRecorder("AWS::Config::ConfigurationRecorder", "aws-resource-config-configurationrecorder") {
        name("Name", String);
        recording_group("RecordingGroup", RecordingGroup);
        recording_mode("RecordingMode", RecordingMode);
        role_arn("RoleARN", String);
        started_on_create("StartedOnCreate", bool);
    }
    attributes {
        resource_arn("ResourceARN", String);
    }
    struct ExclusionByResourceTypes("ExclusionByResourceTypes", "aws-properties-config-configurationrecorder-exclusionbyresourcetypes") {
        resource_types("ResourceTypes", Vec<String>);
    }
    struct RecordingGroup("RecordingGroup", "aws-properties-config-configurationrecorder-recordinggroup") {
        all_supported("AllSupported", bool);
        exclusion_by_resource_types("ExclusionByResourceTypes", ExclusionByResourceTypes);
        include_global_resource_types("IncludeGlobalResourceTypes", bool);
        recording_strategy("RecordingStrategy", RecordingStrategy);
        resource_types("ResourceTypes", Vec<String>);
    }
    struct RecordingMode("RecordingMode", "aws-properties-config-configurationrecorder-recordingmode") {
        recording_frequency("RecordingFrequency", String);
        recording_mode_overrides("RecordingModeOverrides", Vec<RecordingModeOverride>);
    }
    struct RecordingModeOverride("RecordingModeOverride", "aws-properties-config-configurationrecorder-recordingmodeoverride") {
        description("Description", String);
        recording_frequency("RecordingFrequency", String);
        resource_types("ResourceTypes", Vec<String>);
    }
    struct RecordingStrategy("RecordingStrategy", "aws-properties-config-configurationrecorder-recordingstrategy") {
        use_only("UseOnly", String);
    }
}

formwork::__resource! {
    mod conformance_pack;
    type ConformancePack("AWS::Config::ConformancePack", "aws-resource-config-conformancepack") {
        conformance_pack_input_parameters("ConformancePackInputParameters", Vec<ConformancePackInputParameter>);
        conformance_pack_name("ConformancePackName", String);
        delivery_s3_bucket("DeliveryS3Bucket", String);
        delivery_s3_key_prefix("DeliveryS3KeyPrefix", String);
        scope("Scope", Scope);
        source("Source", Source);
        tags("Tags", Vec<Tag>);
        template_body("TemplateBody", String);
        template_s3_uri("TemplateS3Uri", String);
        template_ssm_document_details("TemplateSSMDocumentDetails", TemplateSsmDocumentDetails);
    }
    attributes {
        conformance_pack_arn("ConformancePackArn", String);
        r#type("Type", String);
    }
    struct ConformancePackInputParameter("ConformancePackInputParameter", "aws-properties-config-conformancepack-conformancepackinputparameter") {
        parameter_name("ParameterName", String);
        parameter_value("ParameterValue", String);
    }
    struct Scope("Scope", "aws-properties-config-conformancepack-scope") {
        tag_key("TagKey", String);
        tag_value("TagValue", String);
    }
    struct Source("Source", "aws-properties-config-conformancepack-source") {
        source_identifier("SourceIdentifier", String);
    }
    struct TemplateSsmDocumentDetails("TemplateSSMDocumentDetails", "aws-properties-config-conformancepack-templatessmdocumentdetails") {
        document_name("DocumentName", String);
        document_version("DocumentVersion", String);
    }
}

formwork::__resource! {
    mod connector;
    type Connector("AWS::Config::Connector", "aws-resource-config-connector") {
        connector_configuration("ConnectorConfiguration", ConnectorConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        name("Name", String);
    }
    struct AzureConnectorConfiguration("AzureConnectorConfiguration", "aws-properties-config-connector-azureconnectorconfiguration") {
        client_identifier("ClientIdentifier", String);
        tenant_identifier("TenantIdentifier", String);
    }
    struct ConnectorConfiguration("ConnectorConfiguration", "aws-properties-config-connector-connectorconfiguration") {
        azure("Azure", AzureConnectorConfiguration);
        gcp("Gcp", GcpConnectorConfiguration);
    }
    struct GcpConnectorConfiguration("GcpConnectorConfiguration", "aws-properties-config-connector-gcpconnectorconfiguration") {
        gcp_organization_id("GcpOrganizationId", String);
        service_account_email("ServiceAccountEmail", String);
        workload_identity_pool_provider("WorkloadIdentityPoolProvider", String);
    }
}

formwork::__resource! {
    mod delivery_channel;
    type DeliveryChannel("AWS::Config::DeliveryChannel", "aws-resource-config-deliverychannel") {
        config_snapshot_delivery_properties("ConfigSnapshotDeliveryProperties", ConfigSnapshotDeliveryProperties);
        name("Name", String);
        s3_bucket_name("S3BucketName", String);
        s3_key_prefix("S3KeyPrefix", String);
        s3_kms_key_arn("S3KmsKeyArn", String);
        sns_topic_arn("SnsTopicARN", String);
    }
    attributes {
    }
    struct ConfigSnapshotDeliveryProperties("ConfigSnapshotDeliveryProperties", "aws-properties-config-deliverychannel-configsnapshotdeliveryproperties") {
        delivery_frequency("DeliveryFrequency", String) [ConfigSnapshotDeliveryPropertiesDeliveryFrequency];
    }
    enum ConfigSnapshotDeliveryPropertiesDeliveryFrequency("ConfigSnapshotDeliveryPropertiesDeliveryFrequency", "aws-properties-config-deliverychannel-configsnapshotdeliveryproperties") {
        ONE_HOUR("One_Hour");
        SIX_HOURS("Six_Hours");
        THREE_HOURS("Three_Hours");
        TWELVE_HOURS("Twelve_Hours");
        TWENTY_FOUR_HOURS("TwentyFour_Hours");
    }
}

formwork::__resource! {
    mod organization_config_rule;
    type OrganizationConfigRule("AWS::Config::OrganizationConfigRule", "aws-resource-config-organizationconfigrule") {
        excluded_accounts("ExcludedAccounts", Vec<String>);
        organization_config_rule_name("OrganizationConfigRuleName", String);
        organization_custom_policy_rule_metadata("OrganizationCustomPolicyRuleMetadata", OrganizationCustomPolicyRuleMetadata);
        organization_custom_rule_metadata("OrganizationCustomRuleMetadata", OrganizationCustomRuleMetadata);
        organization_managed_rule_metadata("OrganizationManagedRuleMetadata", OrganizationManagedRuleMetadata);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        organization_config_rule_arn("OrganizationConfigRuleArn", String);
    }
    struct OrganizationCustomPolicyRuleMetadata("OrganizationCustomPolicyRuleMetadata", "aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata") {
        debug_log_delivery_accounts("DebugLogDeliveryAccounts", Vec<String>);
        description("Description", String);
        input_parameters("InputParameters", String);
        organization_config_rule_trigger_types("OrganizationConfigRuleTriggerTypes", Vec<String>) [OrganizationCustomPolicyRuleMetadataOrganizationConfigRuleTriggerTypes];
        policy_text("PolicyText", String);
        resource_id_scope("ResourceIdScope", String);
        resource_types_scope("ResourceTypesScope", Vec<String>);
        runtime("Runtime", String);
        tag_key_scope("TagKeyScope", String);
        tag_value_scope("TagValueScope", String);
    }
    struct OrganizationCustomRuleMetadata("OrganizationCustomRuleMetadata", "aws-properties-config-organizationconfigrule-organizationcustomrulemetadata") {
        description("Description", String);
        input_parameters("InputParameters", String);
        lambda_function_arn("LambdaFunctionArn", String);
        maximum_execution_frequency("MaximumExecutionFrequency", String) [OrganizationCustomRuleMetadataMaximumExecutionFrequency];
        organization_config_rule_trigger_types("OrganizationConfigRuleTriggerTypes", Vec<String>) [OrganizationCustomRuleMetadataOrganizationConfigRuleTriggerTypes];
        resource_id_scope("ResourceIdScope", String);
        resource_types_scope("ResourceTypesScope", Vec<String>);
        tag_key_scope("TagKeyScope", String);
        tag_value_scope("TagValueScope", String);
    }
    struct OrganizationManagedRuleMetadata("OrganizationManagedRuleMetadata", "aws-properties-config-organizationconfigrule-organizationmanagedrulemetadata") {
        description("Description", String);
        input_parameters("InputParameters", String);
        maximum_execution_frequency("MaximumExecutionFrequency", String) [OrganizationManagedRuleMetadataMaximumExecutionFrequency];
        resource_id_scope("ResourceIdScope", String);
        resource_types_scope("ResourceTypesScope", Vec<String>);
        rule_identifier("RuleIdentifier", String);
        tag_key_scope("TagKeyScope", String);
        tag_value_scope("TagValueScope", String);
    }
    enum OrganizationCustomPolicyRuleMetadataOrganizationConfigRuleTriggerTypes("OrganizationCustomPolicyRuleMetadataOrganizationConfigRuleTriggerTypes", "aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata") {
        CONFIGURATION_ITEM_CHANGE_NOTIFICATION("ConfigurationItemChangeNotification");
        OVERSIZED_CONFIGURATION_ITEM_CHANGE_NOTIFICATION("OversizedConfigurationItemChangeNotification");
    }
    enum OrganizationCustomRuleMetadataMaximumExecutionFrequency("OrganizationCustomRuleMetadataMaximumExecutionFrequency", "aws-properties-config-organizationconfigrule-organizationcustomrulemetadata") {
        ONE_HOUR("One_Hour");
        SIX_HOURS("Six_Hours");
        THREE_HOURS("Three_Hours");
        TWELVE_HOURS("Twelve_Hours");
        TWENTY_FOUR_HOURS("TwentyFour_Hours");
    }
    enum OrganizationCustomRuleMetadataOrganizationConfigRuleTriggerTypes("OrganizationCustomRuleMetadataOrganizationConfigRuleTriggerTypes", "aws-properties-config-organizationconfigrule-organizationcustomrulemetadata") {
        CONFIGURATION_ITEM_CHANGE_NOTIFICATION("ConfigurationItemChangeNotification");
        OVERSIZED_CONFIGURATION_ITEM_CHANGE_NOTIFICATION("OversizedConfigurationItemChangeNotification");
        SCHEDULED_NOTIFICATION("ScheduledNotification");
    }
    enum OrganizationManagedRuleMetadataMaximumExecutionFrequency("OrganizationManagedRuleMetadataMaximumExecutionFrequency", "aws-properties-config-organizationconfigrule-organizationmanagedrulemetadata") {
        ONE_HOUR("One_Hour");
        SIX_HOURS("Six_Hours");
        THREE_HOURS("Three_Hours");
        TWELVE_HOURS("Twelve_Hours");
        TWENTY_FOUR_HOURS("TwentyFour_Hours");
    }
}

formwork::__resource! {
    mod organization_conformance_pack;
    type OrganizationConformancePack("AWS::Config::OrganizationConformancePack", "aws-resource-config-organizationconformancepack") {
        conformance_pack_input_parameters("ConformancePackInputParameters", Vec<ConformancePackInputParameter>);
        delivery_s3_bucket("DeliveryS3Bucket", String);
        delivery_s3_key_prefix("DeliveryS3KeyPrefix", String);
        excluded_accounts("ExcludedAccounts", Vec<String>);
        organization_conformance_pack_name("OrganizationConformancePackName", String);
        tags("Tags", Vec<Tag>);
        template_body("TemplateBody", String);
        template_s3_uri("TemplateS3Uri", String);
    }
    attributes {
        organization_conformance_pack_arn("OrganizationConformancePackArn", String);
    }
    struct ConformancePackInputParameter("ConformancePackInputParameter", "aws-properties-config-organizationconformancepack-conformancepackinputparameter") {
        parameter_name("ParameterName", String);
        parameter_value("ParameterValue", String);
    }
}

formwork::__resource! {
    mod remediation_configuration;
    type RemediationConfiguration("AWS::Config::RemediationConfiguration", "aws-resource-config-remediationconfiguration") {
        automatic("Automatic", bool);
        config_rule_name("ConfigRuleName", String);
        execution_controls("ExecutionControls", ExecutionControls);
        maximum_automatic_attempts("MaximumAutomaticAttempts", i64);
        parameters("Parameters", Json);
        resource_type("ResourceType", String);
        retry_attempt_seconds("RetryAttemptSeconds", i64);
        target_id("TargetId", String);
        target_type("TargetType", String);
        target_version("TargetVersion", String);
    }
    attributes {
    }
    struct ExecutionControls("ExecutionControls", "aws-properties-config-remediationconfiguration-executioncontrols") {
        ssm_controls("SsmControls", SsmControls);
    }
    struct SsmControls("SsmControls", "aws-properties-config-remediationconfiguration-ssmcontrols") {
        concurrent_execution_rate_percentage("ConcurrentExecutionRatePercentage", i64);
        error_percentage("ErrorPercentage", i64);
    }
}

formwork::__resource! {
    mod stored_query;
    type StoredQuery("AWS::Config::StoredQuery", "aws-resource-config-storedquery") {
        query_description("QueryDescription", String);
        query_expression("QueryExpression", String);
        query_name("QueryName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        query_arn("QueryArn", String);
        query_id("QueryId", String);
    }
}
