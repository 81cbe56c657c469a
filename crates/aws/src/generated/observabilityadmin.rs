// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connector;
    type Connector("AWS::ObservabilityAdmin::Connector", "aws-resource-observabilityadmin-connector") {
        connector_configuration("ConnectorConfiguration", ConnectorConfiguration);
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        telemetry_manifest("TelemetryManifest", TelemetryManifest);
    }
    attributes {
        arn("Arn", String);
        provider("Provider", String);
    }
    struct AwsManaged("AwsManaged", "aws-properties-observabilityadmin-connector-awsmanaged") {
        retention_days("RetentionDays", i64);
    }
    struct AzureConnectorConfiguration("AzureConnectorConfiguration", "aws-properties-observabilityadmin-connector-azureconnectorconfiguration") {
        client_identifier("ClientIdentifier", String);
        tenant_identifier("TenantIdentifier", String);
    }
    struct AzureEventHubConfiguration("AzureEventHubConfiguration", "aws-properties-observabilityadmin-connector-azureeventhubconfiguration") {
        partition_count("PartitionCount", i64);
        tier("Tier", String) [AzureEventHubConfigurationTier];
    }
    struct AzureFlowLogStorageAccountScope("AzureFlowLogStorageAccountScope", "aws-properties-observabilityadmin-connector-azureflowlogstorageaccountscope") {
        region("Region", String);
        storage_account_ids("StorageAccountIds", Vec<String>);
    }
    struct AzureFlowLogsInfrastructure("AzureFlowLogsInfrastructure", "aws-properties-observabilityadmin-connector-azureflowlogsinfrastructure") {
        aws_managed("AwsManaged", AwsManaged);
        customer_managed("CustomerManaged", CustomerManaged);
    }
    struct AzureInfrastructure("AzureInfrastructure", "aws-properties-observabilityadmin-connector-azureinfrastructure") {
        event_hubs("EventHubs", Vec<AzureEventHubConfiguration>);
        flow_logs("FlowLogs", AzureFlowLogsInfrastructure);
        subscription_id("SubscriptionId", String);
    }
    struct AzureResourceIdScope("AzureResourceIdScope", "aws-properties-observabilityadmin-connector-azureresourceidscope") {
        region("Region", String);
        resource_ids("ResourceIds", Vec<String>);
    }
    struct AzureScope("AzureScope", "aws-properties-observabilityadmin-connector-azurescope") {
        regions("Regions", Vec<String>);
        resource_types("ResourceTypes", Vec<String>);
        resources("Resources", Vec<AzureResourceIdScope>);
        subscriptions("Subscriptions", AzureSubscriptionScope);
        tag_filters("TagFilters", Vec<TagFilter>);
    }
    struct AzureScopeItem("AzureScopeItem", "aws-properties-observabilityadmin-connector-azurescopeitem") {
        scope("Scope", AzureScope);
        telemetry_types("TelemetryTypes", Vec<String>) [AzureScopeItemTelemetryTypes];
    }
    struct AzureSubscriptionScope("AzureSubscriptionScope", "aws-properties-observabilityadmin-connector-azuresubscriptionscope") {
        all("All", Json);
        ids("Ids", Vec<String>);
    }
    struct ConnectorConfiguration("ConnectorConfiguration", "aws-properties-observabilityadmin-connector-connectorconfiguration") {
        azure("Azure", AzureConnectorConfiguration);
    }
    struct CustomerManaged("CustomerManaged", "aws-properties-observabilityadmin-connector-customermanaged") {
        storage_accounts("StorageAccounts", Vec<AzureFlowLogStorageAccountScope>);
    }
    struct TagFilter("TagFilter", "aws-properties-observabilityadmin-connector-tagfilter") {
        key("Key", String);
        values("Values", Vec<String>);
    }
    struct TelemetryManifest("TelemetryManifest", "aws-properties-observabilityadmin-connector-telemetrymanifest") {
        infrastructure("Infrastructure", TelemetryManifestInfrastructure);
        source("Source", TelemetryManifestSource);
    }
    struct TelemetryManifestInfrastructure("TelemetryManifestInfrastructure", "aws-properties-observabilityadmin-connector-telemetrymanifestinfrastructure") {
        azure("Azure", AzureInfrastructure);
    }
    struct TelemetryManifestSource("TelemetryManifestSource", "aws-properties-observabilityadmin-connector-telemetrymanifestsource") {
        azure("Azure", Vec<AzureScopeItem>);
    }
    enum AzureEventHubConfigurationTier("AzureEventHubConfigurationTier", "aws-properties-observabilityadmin-connector-azureeventhubconfiguration") {
        PREMIUM("Premium");
        STANDARD("Standard");
    }
    enum AzureScopeItemTelemetryTypes("AzureScopeItemTelemetryTypes", "aws-properties-observabilityadmin-connector-azurescopeitem") {
        FLOW_LOGS("FlowLogs");
        METRICS("Metrics");
        RESOURCE_LOGS("ResourceLogs");
    }
}

formwork::__resource! {
    mod dataset_integration;
    type DatasetIntegration("AWS::ObservabilityAdmin::DatasetIntegration", "aws-resource-observabilityadmin-datasetintegration") {
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod organization_centralization_rule;
    type OrganizationCentralizationRule("AWS::ObservabilityAdmin::OrganizationCentralizationRule", "aws-resource-observabilityadmin-organizationcentralizationrule") {
        rule("Rule", CentralizationRule);
        rule_name("RuleName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        rule_arn("RuleArn", String);
    }
    struct CentralizationRule("CentralizationRule", "aws-properties-observabilityadmin-organizationcentralizationrule-centralizationrule") {
        destination("Destination", CentralizationRuleDestination);
        source("Source", CentralizationRuleSource);
    }
    struct CentralizationRuleDestination("CentralizationRuleDestination", "aws-properties-observabilityadmin-organizationcentralizationrule-centralizationruledestination") {
        account("Account", String);
        destination_logs_configuration("DestinationLogsConfiguration", DestinationLogsConfiguration);
        destination_metrics_configuration("DestinationMetricsConfiguration", DestinationMetricsConfiguration);
        destination_profiles_configuration("DestinationProfilesConfiguration", DestinationProfilesConfiguration);
        region("Region", String);
    }
    struct CentralizationRuleSource("CentralizationRuleSource", "aws-properties-observabilityadmin-organizationcentralizationrule-centralizationrulesource") {
        regions("Regions", Vec<String>);
        scope("Scope", String);
        source_logs_configuration("SourceLogsConfiguration", SourceLogsConfiguration);
        source_metrics_configuration("SourceMetricsConfiguration", SourceMetricsConfiguration);
        source_profiles_configuration("SourceProfilesConfiguration", SourceProfilesConfiguration);
    }
    struct DestinationLogsConfiguration("DestinationLogsConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-destinationlogsconfiguration") {
        backup_configuration("BackupConfiguration", LogsBackupConfiguration);
        log_group_deletion_protection("LogGroupDeletionProtection", String) [DestinationLogsConfigurationLogGroupDeletionProtection];
        log_group_name_configuration("LogGroupNameConfiguration", LogGroupNameConfiguration);
        logs_encryption_configuration("LogsEncryptionConfiguration", LogsEncryptionConfiguration);
        tag_propagation_configuration("TagPropagationConfiguration", TagPropagationConfiguration);
    }
    struct DestinationMetricsConfiguration("DestinationMetricsConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-destinationmetricsconfiguration") {
        backup_configuration("BackupConfiguration", MetricsBackupConfiguration);
    }
    struct DestinationProfilesConfiguration("DestinationProfilesConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-destinationprofilesconfiguration") {
        backup_configuration("BackupConfiguration", ProfilesBackupConfiguration);
    }
    struct LogGroupNameConfiguration("LogGroupNameConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-loggroupnameconfiguration") {
        log_group_name_pattern("LogGroupNamePattern", String);
    }
    struct LogsBackupConfiguration("LogsBackupConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-logsbackupconfiguration") {
        kms_key_arn("KmsKeyArn", String);
        region("Region", String);
    }
    struct LogsEncryptionConfiguration("LogsEncryptionConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration") {
        encryption_conflict_resolution_strategy("EncryptionConflictResolutionStrategy", String) [LogsEncryptionConfigurationEncryptionConflictResolutionStrategy];
        encryption_scope("EncryptionScope", String) [LogsEncryptionConfigurationEncryptionScope];
        encryption_strategy("EncryptionStrategy", String) [LogsEncryptionConfigurationEncryptionStrategy];
        kms_key_arn("KmsKeyArn", String);
    }
    struct MetricsBackupConfiguration("MetricsBackupConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-metricsbackupconfiguration") {
        region("Region", String);
    }
    struct ProfilesBackupConfiguration("ProfilesBackupConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-profilesbackupconfiguration") {
        region("Region", String);
    }
    struct SourceLogsConfiguration("SourceLogsConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-sourcelogsconfiguration") {
        centralize_with_data_protection("CentralizeWithDataProtection", String) [SourceLogsConfigurationCentralizeWithDataProtection];
        data_source_selection_criteria("DataSourceSelectionCriteria", String);
        encrypted_log_group_strategy("EncryptedLogGroupStrategy", String) [SourceLogsConfigurationEncryptedLogGroupStrategy];
        log_group_selection_criteria("LogGroupSelectionCriteria", String);
    }
    struct SourceMetricsConfiguration("SourceMetricsConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-sourcemetricsconfiguration") {
        metrics_selection_criteria("MetricsSelectionCriteria", String);
    }
    struct SourceProfilesConfiguration("SourceProfilesConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-sourceprofilesconfiguration") {
        profiles_selection_criteria("ProfilesSelectionCriteria", String);
    }
    struct TagPropagationConfiguration("TagPropagationConfiguration", "aws-properties-observabilityadmin-organizationcentralizationrule-tagpropagationconfiguration") {
        destination_role_arn("DestinationRoleArn", String);
        tag_conflict_resolution_strategy("TagConflictResolutionStrategy", String) [TagPropagationConfigurationTagConflictResolutionStrategy];
    }
    enum DestinationLogsConfigurationLogGroupDeletionProtection("DestinationLogsConfigurationLogGroupDeletionProtection", "aws-properties-observabilityadmin-organizationcentralizationrule-destinationlogsconfiguration") {
        ENABLED("ENABLED");
    }
    enum LogsEncryptionConfigurationEncryptionConflictResolutionStrategy("LogsEncryptionConfigurationEncryptionConflictResolutionStrategy", "aws-properties-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration") {
        ALLOW("ALLOW");
        SKIP("SKIP");
    }
    enum LogsEncryptionConfigurationEncryptionScope("LogsEncryptionConfigurationEncryptionScope", "aws-properties-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration") {
        ENCRYPTED_SOURCE_ONLY("ENCRYPTED_SOURCE_ONLY");
        NEW_DESTINATION_LOG_GROUPS("NEW_DESTINATION_LOG_GROUPS");
    }
    enum LogsEncryptionConfigurationEncryptionStrategy("LogsEncryptionConfigurationEncryptionStrategy", "aws-properties-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration") {
        AWS_OWNED("AWS_OWNED");
        CUSTOMER_MANAGED("CUSTOMER_MANAGED");
    }
    enum SourceLogsConfigurationCentralizeWithDataProtection("SourceLogsConfigurationCentralizeWithDataProtection", "aws-properties-observabilityadmin-organizationcentralizationrule-sourcelogsconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SourceLogsConfigurationEncryptedLogGroupStrategy("SourceLogsConfigurationEncryptedLogGroupStrategy", "aws-properties-observabilityadmin-organizationcentralizationrule-sourcelogsconfiguration") {
        ALLOW("ALLOW");
        SKIP("SKIP");
    }
    enum TagPropagationConfigurationTagConflictResolutionStrategy("TagPropagationConfigurationTagConflictResolutionStrategy", "aws-properties-observabilityadmin-organizationcentralizationrule-tagpropagationconfiguration") {
        ADD_ONLY("ADD_ONLY");
        IN_SYNC("IN_SYNC");
        UPDATE_SYNC("UPDATE_SYNC");
    }
}

formwork::__resource! {
    mod organization_telemetry_rule;
    type OrganizationTelemetryRule("AWS::ObservabilityAdmin::OrganizationTelemetryRule", "aws-resource-observabilityadmin-organizationtelemetryrule") {
        rule("Rule", TelemetryRule);
        rule_name("RuleName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        rule_arn("RuleArn", String);
    }
    struct ActionCondition("ActionCondition", "aws-properties-observabilityadmin-organizationtelemetryrule-actioncondition") {
        action("Action", String) [Action];
    }
    struct AdvancedEventSelector("AdvancedEventSelector", "aws-properties-observabilityadmin-organizationtelemetryrule-advancedeventselector") {
        field_selectors("FieldSelectors", Vec<AdvancedFieldSelector>);
        name("Name", String);
    }
    struct AdvancedFieldSelector("AdvancedFieldSelector", "aws-properties-observabilityadmin-organizationtelemetryrule-advancedfieldselector") {
        ends_with("EndsWith", Vec<String>);
        equals("Equals", Vec<String>);
        field("Field", String);
        not_ends_with("NotEndsWith", Vec<String>);
        not_equals("NotEquals", Vec<String>);
        not_starts_with("NotStartsWith", Vec<String>);
        starts_with("StartsWith", Vec<String>);
    }
    struct CloudtrailParameters("CloudtrailParameters", "aws-properties-observabilityadmin-organizationtelemetryrule-cloudtrailparameters") {
        advanced_event_selectors("AdvancedEventSelectors", Vec<AdvancedEventSelector>);
    }
    struct Condition("Condition", "aws-properties-observabilityadmin-organizationtelemetryrule-condition") {
        action_condition("ActionCondition", ActionCondition);
        label_name_condition("LabelNameCondition", LabelNameCondition);
    }
    struct ElbLoadBalancerLoggingParameters("ELBLoadBalancerLoggingParameters", "aws-properties-observabilityadmin-organizationtelemetryrule-elbloadbalancerloggingparameters") {
        field_delimiter("FieldDelimiter", String);
        output_format("OutputFormat", String) [ElbLoadBalancerLoggingParametersOutputFormat];
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-observabilityadmin-organizationtelemetryrule-fieldtomatch") {
        method("Method", String);
        query_string("QueryString", String);
        single_header("SingleHeader", SingleHeader);
        uri_path("UriPath", String);
    }
    struct Filter("Filter", "aws-properties-observabilityadmin-organizationtelemetryrule-filter") {
        behavior("Behavior", String) [FilterBehavior];
        conditions("Conditions", Vec<Condition>);
        requirement("Requirement", String) [FilterRequirement];
    }
    struct LabelNameCondition("LabelNameCondition", "aws-properties-observabilityadmin-organizationtelemetryrule-labelnamecondition") {
        label_name("LabelName", String);
    }
    struct LogDeliveryParameters("LogDeliveryParameters", "aws-properties-observabilityadmin-organizationtelemetryrule-logdeliveryparameters") {
        log_types("LogTypes", Vec<String>) [LogDeliveryParametersLogTypes];
    }
    struct LoggingFilter("LoggingFilter", "aws-properties-observabilityadmin-organizationtelemetryrule-loggingfilter") {
        default_behavior("DefaultBehavior", String) [FilterBehavior];
        filters("Filters", Vec<Filter>);
    }
    struct MskMonitoringParameters("MskMonitoringParameters", "aws-properties-observabilityadmin-organizationtelemetryrule-mskmonitoringparameters") {
        enhanced_monitoring("EnhancedMonitoring", String) [MskMonitoringParametersEnhancedMonitoring];
    }
    struct SingleHeader("SingleHeader", "aws-properties-observabilityadmin-organizationtelemetryrule-singleheader") {
        name("Name", String);
    }
    struct TelemetryDestinationConfiguration("TelemetryDestinationConfiguration", "aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration") {
        cloudtrail_parameters("CloudtrailParameters", CloudtrailParameters);
        destination_pattern("DestinationPattern", String);
        destination_type("DestinationType", String) [DestinationType];
        elb_load_balancer_logging_parameters("ELBLoadBalancerLoggingParameters", ElbLoadBalancerLoggingParameters);
        kms_key_arn("KmsKeyArn", String);
        log_delivery_parameters("LogDeliveryParameters", LogDeliveryParameters);
        msk_monitoring_parameters("MskMonitoringParameters", MskMonitoringParameters);
        retention_in_days("RetentionInDays", i64);
        vpc_flow_log_parameters("VPCFlowLogParameters", VpcFlowLogParameters);
        waf_logging_parameters("WAFLoggingParameters", WafLoggingParameters);
    }
    struct TelemetryRule("TelemetryRule", "aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule") {
        all_regions("AllRegions", bool);
        allow_field_updates("AllowFieldUpdates", bool);
        destination_configuration("DestinationConfiguration", TelemetryDestinationConfiguration);
        regions("Regions", Vec<String>);
        resource_type("ResourceType", String) [ResourceType];
        scope("Scope", String);
        selection_criteria("SelectionCriteria", String);
        telemetry_source_types("TelemetrySourceTypes", Vec<String>) [TelemetrySourceType];
        telemetry_type("TelemetryType", String) [TelemetryType];
    }
    struct VpcFlowLogParameters("VPCFlowLogParameters", "aws-properties-observabilityadmin-organizationtelemetryrule-vpcflowlogparameters") {
        log_format("LogFormat", String);
        max_aggregation_interval("MaxAggregationInterval", i64);
        traffic_type("TrafficType", String);
    }
    struct WafLoggingParameters("WAFLoggingParameters", "aws-properties-observabilityadmin-organizationtelemetryrule-wafloggingparameters") {
        log_type("LogType", String) [WafLogType];
        logging_filter("LoggingFilter", LoggingFilter);
        redacted_fields("RedactedFields", Vec<FieldToMatch>);
    }
    enum Action("Action", "aws-properties-observabilityadmin-organizationtelemetryrule-actioncondition") {
        ALLOW("ALLOW");
        BLOCK("BLOCK");
        CAPTCHA("CAPTCHA");
        CHALLENGE("CHALLENGE");
        COUNT("COUNT");
        EXCLUDED_AS_COUNT("EXCLUDED_AS_COUNT");
    }
    enum DestinationType("DestinationType", "aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration") {
        CLOUD_WATCH_LOGS("cloud-watch-logs");
    }
    enum ElbLoadBalancerLoggingParametersOutputFormat("ELBLoadBalancerLoggingParametersOutputFormat", "aws-properties-observabilityadmin-organizationtelemetryrule-elbloadbalancerloggingparameters") {
        JSON("json");
        PLAIN("plain");
    }
    enum FilterBehavior("FilterBehavior", "aws-properties-observabilityadmin-organizationtelemetryrule-filter") {
        DROP("DROP");
        KEEP("KEEP");
    }
    enum FilterRequirement("FilterRequirement", "aws-properties-observabilityadmin-organizationtelemetryrule-filter") {
        MEETS_ALL("MEETS_ALL");
        MEETS_ANY("MEETS_ANY");
    }
    enum LogDeliveryParametersLogTypes("LogDeliveryParametersLogTypes", "aws-properties-observabilityadmin-organizationtelemetryrule-logdeliveryparameters") {
        ACCESS_LOGS("ACCESS_LOGS");
        ALB_ACCESS_LOGS("ALB_ACCESS_LOGS");
        ALB_CONNECTION_LOGS("ALB_CONNECTION_LOGS");
        ALB_HEALTH_CHECK_LOGS("ALB_HEALTH_CHECK_LOGS");
        AWS_CONFIG_CONFIGURATION_ITEM_LOGS("AWS_CONFIG_CONFIGURATION_ITEM_LOGS");
        CONNECTION_LOGS("CONNECTION_LOGS");
        S3_SERVER_ACCESS_LOGS("S3_SERVER_ACCESS_LOGS");
        SECURITY_FINDING_LOGS("SECURITY_FINDING_LOGS");
    }
    enum MskMonitoringParametersEnhancedMonitoring("MskMonitoringParametersEnhancedMonitoring", "aws-properties-observabilityadmin-organizationtelemetryrule-mskmonitoringparameters") {
        DEFAULT("DEFAULT");
        PER_BROKER("PER_BROKER");
        PER_TOPIC_PER_BROKER("PER_TOPIC_PER_BROKER");
        PER_TOPIC_PER_PARTITION("PER_TOPIC_PER_PARTITION");
    }
    enum ResourceType("ResourceType", "aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule") {
        AWS_CLOUD_FRONT_DISTRIBUTION("AWS::CloudFront::Distribution");
        AWS_CLOUD_TRAIL("AWS::CloudTrail");
        AWS_CLOUD_WATCH_OMNI("AWS::CloudWatchOmni");
        AWS_CLOUD_WATCH_O_TEL_ENRICHMENT("AWS::CloudWatch::OTelEnrichment");
        AWS_CONFIG_CONFIGURATION_RECORDER("AWS::Config::ConfigurationRecorder");
        AWS_EC2_INSTANCE("AWS::EC2::Instance");
        AWS_EC2_VPC("AWS::EC2::VPC");
        AWS_EKS_CLUSTER("AWS::EKS::Cluster");
        AWS_ELASTIC_LOAD_BALANCING_V2_LOAD_BALANCER("AWS::ElasticLoadBalancingV2::LoadBalancer");
        AWS_MSK_CLUSTER("AWS::MSK::Cluster");
        AWS_S3_BUCKET("AWS::S3::Bucket");
        AWS_SECURITY_HUB_HUB("AWS::SecurityHub::Hub");
        AWS_SECURITY_HUB_HUB_V2("AWS::SecurityHub::HubV2");
        AWS_WA_FV2_WEB_ACL("AWS::WAFv2::WebACL");
        AWS_X_RAY_TRANSACTION_SEARCH_CONFIG("AWS::XRay::TransactionSearchConfig");
    }
    enum TelemetrySourceType("TelemetrySourceType", "aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule") {
        EKS_API_LOGS("EKS_API_LOGS");
        EKS_AUDIT_LOGS("EKS_AUDIT_LOGS");
        EKS_AUTHENTICATOR_LOGS("EKS_AUTHENTICATOR_LOGS");
        EKS_CONTROLLER_MANAGER_LOGS("EKS_CONTROLLER_MANAGER_LOGS");
        EKS_SCHEDULER_LOGS("EKS_SCHEDULER_LOGS");
        ROUTE53_RESOLVER_QUERY_LOGS("ROUTE53_RESOLVER_QUERY_LOGS");
        VPC_FLOW_LOGS("VPC_FLOW_LOGS");
    }
    enum TelemetryType("TelemetryType", "aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule") {
        INSIGHTS("Insights");
        LOGS("Logs");
        METRICS("Metrics");
        TRACES("Traces");
    }
    enum WafLogType("WAFLogType", "aws-properties-observabilityadmin-organizationtelemetryrule-wafloggingparameters") {
        WAF_LOGS("WAF_LOGS");
    }
}

formwork::__resource! {
    mod s3_table_integration;
    type S3TableIntegration("AWS::ObservabilityAdmin::S3TableIntegration", "aws-resource-observabilityadmin-s3tableintegration") {
        encryption("Encryption", EncryptionConfig);
        log_sources("LogSources", Vec<LogSource>);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct EncryptionConfig("EncryptionConfig", "aws-properties-observabilityadmin-s3tableintegration-encryptionconfig") {
        kms_key_arn("KmsKeyArn", String);
        sse_algorithm("SseAlgorithm", String) [EncryptionConfigSseAlgorithm];
    }
    struct LogSource("LogSource", "aws-properties-observabilityadmin-s3tableintegration-logsource") {
        identifier("Identifier", String);
        name("Name", String);
        r#type("Type", String);
    }
    enum EncryptionConfigSseAlgorithm("EncryptionConfigSseAlgorithm", "aws-properties-observabilityadmin-s3tableintegration-encryptionconfig") {
        AES256("AES256");
        AWS_KMS("aws:kms");
    }
}

formwork::__resource! {
    mod telemetry_enrichment;
    type TelemetryEnrichment("AWS::ObservabilityAdmin::TelemetryEnrichment", "aws-resource-observabilityadmin-telemetryenrichment") {
        scope("Scope", String) [Scope];
    }
    attributes {
        status("Status", String);
    }
    enum Scope("Scope", "aws-resource-observabilityadmin-telemetryenrichment") {
        ACCOUNT("ACCOUNT");
    }
}

formwork::__resource! {
    mod telemetry_pipelines;
    type TelemetryPipelines("AWS::ObservabilityAdmin::TelemetryPipelines", "aws-resource-observabilityadmin-telemetrypipelines") {
        configuration("Configuration", TelemetryPipelineConfiguration);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        pipeline_arn("Pipeline.Arn", String);
        pipeline_configuration_body("Pipeline.Configuration.Body", String);
        pipeline_created_time_stamp("Pipeline.CreatedTimeStamp", f64);
        pipeline_identifier("PipelineIdentifier", String);
        pipeline_last_update_time_stamp("Pipeline.LastUpdateTimeStamp", f64);
        pipeline_name("Pipeline.Name", String);
        pipeline_status("Pipeline.Status", String);
        pipeline_status_reason_description("Pipeline.StatusReason.Description", String);
        status("Status", String);
        status_reason_description("StatusReason.Description", String);
    }
    struct TelemetryPipelineConfiguration("TelemetryPipelineConfiguration", "aws-properties-observabilityadmin-telemetrypipelines-telemetrypipelineconfiguration") {
        body("Body", String);
    }
}

formwork::__resource! {
    mod telemetry_rule;
    type TelemetryRule("AWS::ObservabilityAdmin::TelemetryRule", "aws-resource-observabilityadmin-telemetryrule") {
        rule("Rule", TelemetryRule);
        rule_name("RuleName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        rule_arn("RuleArn", String);
    }
    struct ActionCondition("ActionCondition", "aws-properties-observabilityadmin-telemetryrule-actioncondition") {
        action("Action", String) [Action];
    }
    struct AdvancedEventSelector("AdvancedEventSelector", "aws-properties-observabilityadmin-telemetryrule-advancedeventselector") {
        field_selectors("FieldSelectors", Vec<AdvancedFieldSelector>);
        name("Name", String);
    }
    struct AdvancedFieldSelector("AdvancedFieldSelector", "aws-properties-observabilityadmin-telemetryrule-advancedfieldselector") {
        ends_with("EndsWith", Vec<String>);
        equals("Equals", Vec<String>);
        field("Field", String);
        not_ends_with("NotEndsWith", Vec<String>);
        not_equals("NotEquals", Vec<String>);
        not_starts_with("NotStartsWith", Vec<String>);
        starts_with("StartsWith", Vec<String>);
    }
    struct CloudtrailParameters("CloudtrailParameters", "aws-properties-observabilityadmin-telemetryrule-cloudtrailparameters") {
        advanced_event_selectors("AdvancedEventSelectors", Vec<AdvancedEventSelector>);
    }
    struct Condition("Condition", "aws-properties-observabilityadmin-telemetryrule-condition") {
        action_condition("ActionCondition", ActionCondition);
        label_name_condition("LabelNameCondition", LabelNameCondition);
    }
    struct ElbLoadBalancerLoggingParameters("ELBLoadBalancerLoggingParameters", "aws-properties-observabilityadmin-telemetryrule-elbloadbalancerloggingparameters") {
        field_delimiter("FieldDelimiter", String);
        output_format("OutputFormat", String) [ElbLoadBalancerLoggingParametersOutputFormat];
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-observabilityadmin-telemetryrule-fieldtomatch") {
        method("Method", String);
        query_string("QueryString", String);
        single_header("SingleHeader", SingleHeader);
        uri_path("UriPath", String);
    }
    struct Filter("Filter", "aws-properties-observabilityadmin-telemetryrule-filter") {
        behavior("Behavior", String) [FilterBehavior];
        conditions("Conditions", Vec<Condition>);
        requirement("Requirement", String) [FilterRequirement];
    }
    struct LabelNameCondition("LabelNameCondition", "aws-properties-observabilityadmin-telemetryrule-labelnamecondition") {
        label_name("LabelName", String);
    }
    struct LogDeliveryParameters("LogDeliveryParameters", "aws-properties-observabilityadmin-telemetryrule-logdeliveryparameters") {
        log_types("LogTypes", Vec<String>) [LogDeliveryParametersLogTypes];
    }
    struct LoggingFilter("LoggingFilter", "aws-properties-observabilityadmin-telemetryrule-loggingfilter") {
        default_behavior("DefaultBehavior", String) [FilterBehavior];
        filters("Filters", Vec<Filter>);
    }
    struct MskMonitoringParameters("MskMonitoringParameters", "aws-properties-observabilityadmin-telemetryrule-mskmonitoringparameters") {
        enhanced_monitoring("EnhancedMonitoring", String) [MskMonitoringParametersEnhancedMonitoring];
    }
    struct SingleHeader("SingleHeader", "aws-properties-observabilityadmin-telemetryrule-singleheader") {
        name("Name", String);
    }
    struct TelemetryDestinationConfiguration("TelemetryDestinationConfiguration", "aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration") {
        cloudtrail_parameters("CloudtrailParameters", CloudtrailParameters);
        destination_pattern("DestinationPattern", String);
        destination_type("DestinationType", String) [DestinationType];
        elb_load_balancer_logging_parameters("ELBLoadBalancerLoggingParameters", ElbLoadBalancerLoggingParameters);
        kms_key_arn("KmsKeyArn", String);
        log_delivery_parameters("LogDeliveryParameters", LogDeliveryParameters);
        msk_monitoring_parameters("MskMonitoringParameters", MskMonitoringParameters);
        retention_in_days("RetentionInDays", i64);
        vpc_flow_log_parameters("VPCFlowLogParameters", VpcFlowLogParameters);
        waf_logging_parameters("WAFLoggingParameters", WafLoggingParameters);
    }
    struct TelemetryRule("TelemetryRule", "aws-properties-observabilityadmin-telemetryrule-telemetryrule") {
        all_regions("AllRegions", bool);
        allow_field_updates("AllowFieldUpdates", bool);
        destination_configuration("DestinationConfiguration", TelemetryDestinationConfiguration);
        regions("Regions", Vec<String>);
        resource_type("ResourceType", String) [ResourceType];
        selection_criteria("SelectionCriteria", String);
        telemetry_source_types("TelemetrySourceTypes", Vec<String>) [TelemetrySourceType];
        telemetry_type("TelemetryType", String) [TelemetryType];
    }
    struct VpcFlowLogParameters("VPCFlowLogParameters", "aws-properties-observabilityadmin-telemetryrule-vpcflowlogparameters") {
        log_format("LogFormat", String);
        max_aggregation_interval("MaxAggregationInterval", i64);
        traffic_type("TrafficType", String);
    }
    struct WafLoggingParameters("WAFLoggingParameters", "aws-properties-observabilityadmin-telemetryrule-wafloggingparameters") {
        log_type("LogType", String) [WafLogType];
        logging_filter("LoggingFilter", LoggingFilter);
        redacted_fields("RedactedFields", Vec<FieldToMatch>);
    }
    enum Action("Action", "aws-properties-observabilityadmin-telemetryrule-actioncondition") {
        ALLOW("ALLOW");
        BLOCK("BLOCK");
        CAPTCHA("CAPTCHA");
        CHALLENGE("CHALLENGE");
        COUNT("COUNT");
        EXCLUDED_AS_COUNT("EXCLUDED_AS_COUNT");
    }
    enum DestinationType("DestinationType", "aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration") {
        CLOUD_WATCH_LOGS("cloud-watch-logs");
    }
    enum ElbLoadBalancerLoggingParametersOutputFormat("ELBLoadBalancerLoggingParametersOutputFormat", "aws-properties-observabilityadmin-telemetryrule-elbloadbalancerloggingparameters") {
        JSON("json");
        PLAIN("plain");
    }
    enum FilterBehavior("FilterBehavior", "aws-properties-observabilityadmin-telemetryrule-filter") {
        DROP("DROP");
        KEEP("KEEP");
    }
    enum FilterRequirement("FilterRequirement", "aws-properties-observabilityadmin-telemetryrule-filter") {
        MEETS_ALL("MEETS_ALL");
        MEETS_ANY("MEETS_ANY");
    }
    enum LogDeliveryParametersLogTypes("LogDeliveryParametersLogTypes", "aws-properties-observabilityadmin-telemetryrule-logdeliveryparameters") {
        ACCESS_LOGS("ACCESS_LOGS");
        ALB_ACCESS_LOGS("ALB_ACCESS_LOGS");
        ALB_CONNECTION_LOGS("ALB_CONNECTION_LOGS");
        ALB_HEALTH_CHECK_LOGS("ALB_HEALTH_CHECK_LOGS");
        APPLICATION_LOGS("APPLICATION_LOGS");
        AWS_CONFIG_CONFIGURATION_ITEM_LOGS("AWS_CONFIG_CONFIGURATION_ITEM_LOGS");
        CONNECTION_LOGS("CONNECTION_LOGS");
        S3_SERVER_ACCESS_LOGS("S3_SERVER_ACCESS_LOGS");
        SECURITY_FINDING_LOGS("SECURITY_FINDING_LOGS");
        USAGE_LOGS("USAGE_LOGS");
    }
    enum MskMonitoringParametersEnhancedMonitoring("MskMonitoringParametersEnhancedMonitoring", "aws-properties-observabilityadmin-telemetryrule-mskmonitoringparameters") {
        DEFAULT("DEFAULT");
        PER_BROKER("PER_BROKER");
        PER_TOPIC_PER_BROKER("PER_TOPIC_PER_BROKER");
        PER_TOPIC_PER_PARTITION("PER_TOPIC_PER_PARTITION");
    }
    enum ResourceType("ResourceType", "aws-properties-observabilityadmin-telemetryrule-telemetryrule") {
        AWS_BEDROCK_AGENT_CORE_BROWSER("AWS::BedrockAgentCore::Browser");
        AWS_BEDROCK_AGENT_CORE_CODE_INTERPRETER("AWS::BedrockAgentCore::CodeInterpreter");
        AWS_BEDROCK_AGENT_CORE_GATEWAY("AWS::BedrockAgentCore::Gateway");
        AWS_BEDROCK_AGENT_CORE_MEMORY("AWS::BedrockAgentCore::Memory");
        AWS_BEDROCK_AGENT_CORE_PAYMENT_MANAGER("AWS::BedrockAgentCore::PaymentManager");
        AWS_BEDROCK_AGENT_CORE_RUNTIME("AWS::BedrockAgentCore::Runtime");
        AWS_BEDROCK_AGENT_CORE_WORKLOAD_IDENTITY("AWS::BedrockAgentCore::WorkloadIdentity");
        AWS_BEDROCK_KNOWLEDGE_BASE("AWS::Bedrock::KnowledgeBase");
        AWS_CLOUD_FRONT_DISTRIBUTION("AWS::CloudFront::Distribution");
        AWS_CLOUD_TRAIL("AWS::CloudTrail");
        AWS_CLOUD_WATCH_OMNI("AWS::CloudWatchOmni");
        AWS_CLOUD_WATCH_O_TEL_ENRICHMENT("AWS::CloudWatch::OTelEnrichment");
        AWS_CONFIG_CONFIGURATION_RECORDER("AWS::Config::ConfigurationRecorder");
        AWS_EC2_INSTANCE("AWS::EC2::Instance");
        AWS_EC2_VPC("AWS::EC2::VPC");
        AWS_EKS_CLUSTER("AWS::EKS::Cluster");
        AWS_ELASTIC_LOAD_BALANCING_V2_LOAD_BALANCER("AWS::ElasticLoadBalancingV2::LoadBalancer");
        AWS_MSK_CLUSTER("AWS::MSK::Cluster");
        AWS_S3_BUCKET("AWS::S3::Bucket");
        AWS_SECURITY_HUB_HUB("AWS::SecurityHub::Hub");
        AWS_SECURITY_HUB_HUB_V2("AWS::SecurityHub::HubV2");
        AWS_WA_FV2_WEB_ACL("AWS::WAFv2::WebACL");
        AWS_X_RAY_TRANSACTION_SEARCH_CONFIG("AWS::XRay::TransactionSearchConfig");
    }
    enum TelemetrySourceType("TelemetrySourceType", "aws-properties-observabilityadmin-telemetryrule-telemetryrule") {
        EKS_API_LOGS("EKS_API_LOGS");
        EKS_AUDIT_LOGS("EKS_AUDIT_LOGS");
        EKS_AUTHENTICATOR_LOGS("EKS_AUTHENTICATOR_LOGS");
        EKS_CONTROLLER_MANAGER_LOGS("EKS_CONTROLLER_MANAGER_LOGS");
        EKS_SCHEDULER_LOGS("EKS_SCHEDULER_LOGS");
        ROUTE53_RESOLVER_QUERY_LOGS("ROUTE53_RESOLVER_QUERY_LOGS");
        VPC_FLOW_LOGS("VPC_FLOW_LOGS");
    }
    enum TelemetryType("TelemetryType", "aws-properties-observabilityadmin-telemetryrule-telemetryrule") {
        INSIGHTS("Insights");
        LOGS("Logs");
        METRICS("Metrics");
        TRACES("Traces");
    }
    enum WafLogType("WAFLogType", "aws-properties-observabilityadmin-telemetryrule-wafloggingparameters") {
        WAF_LOGS("WAF_LOGS");
    }
}
