// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod app;
    type App("AWS::AmplifyGen3::App", "aws-resource-amplifygen3-app") {
        app_name("AppName", String);
        backend("Backend", AppBackend);
        preview_environment("PreviewEnvironment", PrescribedEnvironment);
        production_environment("ProductionEnvironment", PrescribedEnvironment);
        source_config("SourceConfig", AppSourceConfig);
        tags("Tags", Vec<Tag>);
        web("Web", AppWeb);
    }
    attributes {
        app_arn("AppArn", String);
        created_at("CreatedAt", String);
        preview_environment_backend_database_log_config_cloud_watch_logs_config_log_group_arn("PreviewEnvironment.Backend.DatabaseLogConfig.CloudWatchLogsConfig.LogGroupArn", String);
        preview_environment_created_at("PreviewEnvironment.CreatedAt", String);
        preview_environment_environment_arn("PreviewEnvironment.EnvironmentArn", String);
        preview_environment_environment_name("PreviewEnvironment.EnvironmentName", String);
        preview_environment_web_access_log_config_cloud_watch_logs_config_log_group_arn("PreviewEnvironment.Web.AccessLogConfig.CloudWatchLogsConfig.LogGroupArn", String);
        production_environment_backend_database_log_config_cloud_watch_logs_config_log_group_arn("ProductionEnvironment.Backend.DatabaseLogConfig.CloudWatchLogsConfig.LogGroupArn", String);
        production_environment_created_at("ProductionEnvironment.CreatedAt", String);
        production_environment_environment_arn("ProductionEnvironment.EnvironmentArn", String);
        production_environment_environment_name("ProductionEnvironment.EnvironmentName", String);
        production_environment_web_access_log_config_cloud_watch_logs_config_log_group_arn("ProductionEnvironment.Web.AccessLogConfig.CloudWatchLogsConfig.LogGroupArn", String);
    }
    struct AccessLogCloudWatchLogsConfig("AccessLogCloudWatchLogsConfig", "aws-properties-amplifygen3-app-accesslogcloudwatchlogsconfig") {
        log_group_arn("LogGroupArn", String);
        sampling_rate("SamplingRate", i64);
        status("Status", String) [AccessLogCloudWatchLogsConfigStatus];
    }
    struct AccessLogConfig("AccessLogConfig", "aws-properties-amplifygen3-app-accesslogconfig") {
        cloud_watch_logs_config("CloudWatchLogsConfig", AccessLogCloudWatchLogsConfig);
        s3_config("S3Config", AccessLogS3Config);
    }
    struct AccessLogS3Config("AccessLogS3Config", "aws-properties-amplifygen3-app-accesslogs3config") {
        bucket_arn("BucketArn", String);
        sampling_rate("SamplingRate", i64);
        status("Status", String) [AccessLogS3ConfigStatus];
    }
    struct AppBackend("AppBackend", "aws-properties-amplifygen3-app-appbackend") {
        migrations_directory("MigrationsDirectory", String);
    }
    struct AppSourceConfig("AppSourceConfig", "aws-properties-amplifygen3-app-appsourceconfig") {
        git_hub_source("GitHubSource", GitHubSource);
        git_lab_source("GitLabSource", GitLabSource);
    }
    struct AppWeb("AppWeb", "aws-properties-amplifygen3-app-appweb") {
        build_config("BuildConfig", BuildConfig);
    }
    struct BuildConfig("BuildConfig", "aws-properties-amplifygen3-app-buildconfig") {
        build_command("BuildCommand", String);
        install_command("InstallCommand", String);
        output_directory("OutputDirectory", String);
        root_directory("RootDirectory", String);
    }
    struct DatabaseCloudWatchLogsConfig("DatabaseCloudWatchLogsConfig", "aws-properties-amplifygen3-app-databasecloudwatchlogsconfig") {
        log_group_arn("LogGroupArn", String);
        sampling_rate("SamplingRate", i64);
        status("Status", String) [DatabaseCloudWatchLogsConfigStatus];
    }
    struct DatabaseConfig("DatabaseConfig", "aws-properties-amplifygen3-app-databaseconfig") {
        backup_retention_days("BackupRetentionDays", i64);
        max_backend_capacity_units("MaxBackendCapacityUnits", i64);
    }
    struct DatabaseLogConfig("DatabaseLogConfig", "aws-properties-amplifygen3-app-databaselogconfig") {
        cloud_watch_logs_config("CloudWatchLogsConfig", DatabaseCloudWatchLogsConfig);
        s3_config("S3Config", DatabaseS3Config);
    }
    struct DatabaseS3Config("DatabaseS3Config", "aws-properties-amplifygen3-app-databases3config") {
        bucket_arn("BucketArn", String);
        sampling_rate("SamplingRate", i64);
        status("Status", String) [DatabaseS3ConfigStatus];
    }
    struct EnvironmentAliasConfig("EnvironmentAliasConfig", "aws-properties-amplifygen3-app-environmentaliasconfig") {
        routing_mode("RoutingMode", String) [EnvironmentAliasConfigRoutingMode];
    }
    struct EnvironmentBackend("EnvironmentBackend", "aws-properties-amplifygen3-app-environmentbackend") {
        auth("Auth", Json);
        database("Database", DatabaseConfig);
        database_log_config("DatabaseLogConfig", DatabaseLogConfig);
    }
    struct EnvironmentSourceConfig("EnvironmentSourceConfig", "aws-properties-amplifygen3-app-environmentsourceconfig") {
        git_source("GitSource", GitSource);
    }
    struct EnvironmentVariable("EnvironmentVariable", "aws-properties-amplifygen3-app-environmentvariable") {
        comment("Comment", String);
        key("Key", String);
        scope("Scope", String) [EnvironmentVariableScope];
        r#type("Type", String) [EnvironmentVariableType];
        value("Value", String);
    }
    struct EnvironmentWeb("EnvironmentWeb", "aws-properties-amplifygen3-app-environmentweb") {
        access_log_config("AccessLogConfig", AccessLogConfig);
        environment_alias_config("EnvironmentAliasConfig", EnvironmentAliasConfig);
        skew_protection_config("SkewProtectionConfig", SkewProtectionConfig);
    }
    struct GitHubSource("GitHubSource", "aws-properties-amplifygen3-app-githubsource") {
        production_branch("ProductionBranch", String);
        repository_url("RepositoryUrl", String);
    }
    struct GitLabSource("GitLabSource", "aws-properties-amplifygen3-app-gitlabsource") {
        owner("Owner", String);
        production_branch("ProductionBranch", String);
        repository_url("RepositoryUrl", String);
    }
    struct GitSource("GitSource", "aws-properties-amplifygen3-app-gitsource") {
        branch_match_patterns("BranchMatchPatterns", Vec<String>);
        deployment_trigger_events("DeploymentTriggerEvents", Vec<String>) [GitSourceDeploymentTriggerEvents];
    }
    struct GradualRolloutConfig("GradualRolloutConfig", "aws-properties-amplifygen3-app-gradualrolloutconfig") {
        preset_config("PresetConfig", PresetConfig);
    }
    struct NetworkConfig("NetworkConfig", "aws-properties-amplifygen3-app-networkconfig") {
        build_network_connector_arn("BuildNetworkConnectorArn", String);
        compute_network_connector_arn("ComputeNetworkConnectorArn", String);
    }
    struct PrescribedEnvironment("PrescribedEnvironment", "aws-properties-amplifygen3-app-prescribedenvironment") {
        backend("Backend", EnvironmentBackend);
        created_at("CreatedAt", String);
        environment_arn("EnvironmentArn", String);
        environment_name("EnvironmentName", String);
        environment_role_arn("EnvironmentRoleArn", String);
        environment_role_permission_mode("EnvironmentRolePermissionMode", String) [PrescribedEnvironmentEnvironmentRolePermissionMode];
        environment_variables("EnvironmentVariables", Vec<EnvironmentVariable>);
        gradual_rollout_config("GradualRolloutConfig", GradualRolloutConfig);
        network_config("NetworkConfig", NetworkConfig);
        source_config("SourceConfig", EnvironmentSourceConfig);
        waf_log_configs("WafLogConfigs", Vec<WafLogConfig>);
        web("Web", EnvironmentWeb);
    }
    struct PresetConfig("PresetConfig", "aws-properties-amplifygen3-app-presetconfig") {
        preset("Preset", String) [PresetConfigPreset];
    }
    struct SkewProtectionConfig("SkewProtectionConfig", "aws-properties-amplifygen3-app-skewprotectionconfig") {
        cookie_max_age_seconds("CookieMaxAgeSeconds", i64);
        status("Status", String) [SkewProtectionConfigStatus];
    }
    struct WafCloudWatchLogsConfig("WafCloudWatchLogsConfig", "aws-properties-amplifygen3-app-wafcloudwatchlogsconfig") {
        log_group_arn("LogGroupArn", String);
        sampling_rate("SamplingRate", i64);
        scope("Scope", String) [WafCloudWatchLogsConfigScope];
        status("Status", String) [WafCloudWatchLogsConfigStatus];
    }
    struct WafLogConfig("WafLogConfig", "aws-properties-amplifygen3-app-waflogconfig") {
        cloud_watch_logs_config("CloudWatchLogsConfig", WafCloudWatchLogsConfig);
        s3_config("S3Config", WafS3Config);
    }
    struct WafS3Config("WafS3Config", "aws-properties-amplifygen3-app-wafs3config") {
        bucket_arn("BucketArn", String);
        sampling_rate("SamplingRate", i64);
        scope("Scope", String) [WafS3ConfigScope];
        status("Status", String) [WafS3ConfigStatus];
    }
    enum AccessLogCloudWatchLogsConfigStatus("AccessLogCloudWatchLogsConfigStatus", "aws-properties-amplifygen3-app-accesslogcloudwatchlogsconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum AccessLogS3ConfigStatus("AccessLogS3ConfigStatus", "aws-properties-amplifygen3-app-accesslogs3config") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DatabaseCloudWatchLogsConfigStatus("DatabaseCloudWatchLogsConfigStatus", "aws-properties-amplifygen3-app-databasecloudwatchlogsconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DatabaseS3ConfigStatus("DatabaseS3ConfigStatus", "aws-properties-amplifygen3-app-databases3config") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum EnvironmentAliasConfigRoutingMode("EnvironmentAliasConfigRoutingMode", "aws-properties-amplifygen3-app-environmentaliasconfig") {
        AUTO_ROUTE_TO_LATEST("AUTO_ROUTE_TO_LATEST");
        MANUAL("MANUAL");
    }
    enum EnvironmentVariableScope("EnvironmentVariableScope", "aws-properties-amplifygen3-app-environmentvariable") {
        ALL("ALL");
        BACKEND("BACKEND");
    }
    enum EnvironmentVariableType("EnvironmentVariableType", "aws-properties-amplifygen3-app-environmentvariable") {
        PLAINTEXT("PLAINTEXT");
        SENSITIVE("SENSITIVE");
    }
    enum GitSourceDeploymentTriggerEvents("GitSourceDeploymentTriggerEvents", "aws-properties-amplifygen3-app-gitsource") {
        FORK_PULL_REQUEST("FORK_PULL_REQUEST");
        PULL_REQUEST("PULL_REQUEST");
        PUSH("PUSH");
    }
    enum PrescribedEnvironmentEnvironmentRolePermissionMode("PrescribedEnvironmentEnvironmentRolePermissionMode", "aws-properties-amplifygen3-app-prescribedenvironment") {
        FULL("FULL");
        SCOPED("SCOPED");
    }
    enum PresetConfigPreset("PresetConfigPreset", "aws-properties-amplifygen3-app-presetconfig") {
        ALL_AT_ONCE("ALL_AT_ONCE");
        CANARY_10_PERCENT_15_MINUTES("CANARY_10_PERCENT_15_MINUTES");
        CANARY_10_PERCENT_30_MINUTES("CANARY_10_PERCENT_30_MINUTES");
        CANARY_10_PERCENT_5_MINUTES("CANARY_10_PERCENT_5_MINUTES");
        LINEAR_10_PERCENT_EVERY_10_MINUTES("LINEAR_10_PERCENT_EVERY_10_MINUTES");
        LINEAR_10_PERCENT_EVERY_1_MINUTE("LINEAR_10_PERCENT_EVERY_1_MINUTE");
        LINEAR_10_PERCENT_EVERY_3_MINUTES("LINEAR_10_PERCENT_EVERY_3_MINUTES");
    }
    enum SkewProtectionConfigStatus("SkewProtectionConfigStatus", "aws-properties-amplifygen3-app-skewprotectionconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum WafCloudWatchLogsConfigScope("WafCloudWatchLogsConfigScope", "aws-properties-amplifygen3-app-wafcloudwatchlogsconfig") {
        ALL_REQUESTS("ALL_REQUESTS");
        BLOCKED_ONLY("BLOCKED_ONLY");
    }
    enum WafCloudWatchLogsConfigStatus("WafCloudWatchLogsConfigStatus", "aws-properties-amplifygen3-app-wafcloudwatchlogsconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum WafS3ConfigScope("WafS3ConfigScope", "aws-properties-amplifygen3-app-wafs3config") {
        ALL_REQUESTS("ALL_REQUESTS");
        BLOCKED_ONLY("BLOCKED_ONLY");
    }
    enum WafS3ConfigStatus("WafS3ConfigStatus", "aws-properties-amplifygen3-app-wafs3config") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod domain_association;
    type DomainAssociation("AWS::AmplifyGen3::DomainAssociation", "aws-resource-amplifygen3-domainassociation") {
        app_name("AppName", String);
        dns_management_type("DnsManagementType", String) [DnsManagementType];
        domain_name("DomainName", String);
        routing("Routing", Routing);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        domain_association_arn("DomainAssociationArn", String);
    }
    struct AliasRouting("AliasRouting", "aws-properties-amplifygen3-domainassociation-aliasrouting") {
        alias_arn("AliasArn", String);
    }
    struct RedirectRouting("RedirectRouting", "aws-properties-amplifygen3-domainassociation-redirectrouting") {
        status_code("StatusCode", String) [RedirectRoutingStatusCode];
        target_url("TargetUrl", String);
    }
    struct Routing("Routing", "aws-properties-amplifygen3-domainassociation-routing") {
        alias("Alias", AliasRouting);
        redirect("Redirect", RedirectRouting);
    }
    enum DnsManagementType("DnsManagementType", "aws-resource-amplifygen3-domainassociation") {
        MANUAL("MANUAL");
        NS_DELEGATION("NS_DELEGATION");
        ROUTE_53("ROUTE_53");
    }
    enum RedirectRoutingStatusCode("RedirectRoutingStatusCode", "aws-properties-amplifygen3-domainassociation-redirectrouting") {
        HTTP_301("HTTP_301");
        HTTP_302("HTTP_302");
        HTTP_307("HTTP_307");
        HTTP_308("HTTP_308");
    }
}

formwork::__resource! {
    mod environment;
    type Environment("AWS::AmplifyGen3::Environment", "aws-resource-amplifygen3-environment") {
        app_name("AppName", String);
        backend("Backend", EnvironmentBackend);
        environment_name("EnvironmentName", String);
        environment_role_arn("EnvironmentRoleArn", String);
        environment_role_permission_mode("EnvironmentRolePermissionMode", String) [EnvironmentRolePermissionMode];
        environment_variables("EnvironmentVariables", Vec<EnvironmentVariable>);
        gradual_rollout_config("GradualRolloutConfig", GradualRolloutConfig);
        network_config("NetworkConfig", NetworkConfig);
        source_config("SourceConfig", EnvironmentSourceConfig);
        tags("Tags", Vec<Tag>);
        waf_log_configs("WafLogConfigs", Vec<WafLogConfig>);
        web("Web", EnvironmentWeb);
    }
    attributes {
        backend_database_log_config_cloud_watch_logs_config_log_group_arn("Backend.DatabaseLogConfig.CloudWatchLogsConfig.LogGroupArn", String);
        created_at("CreatedAt", String);
        environment_arn("EnvironmentArn", String);
        r#type("Type", String);
        web_access_log_config_cloud_watch_logs_config_log_group_arn("Web.AccessLogConfig.CloudWatchLogsConfig.LogGroupArn", String);
    }
    struct AccessLogCloudWatchLogsConfig("AccessLogCloudWatchLogsConfig", "aws-properties-amplifygen3-environment-accesslogcloudwatchlogsconfig") {
        log_group_arn("LogGroupArn", String);
        sampling_rate("SamplingRate", i64);
        status("Status", String) [AccessLogCloudWatchLogsConfigStatus];
    }
    struct AccessLogConfig("AccessLogConfig", "aws-properties-amplifygen3-environment-accesslogconfig") {
        cloud_watch_logs_config("CloudWatchLogsConfig", AccessLogCloudWatchLogsConfig);
        s3_config("S3Config", AccessLogS3Config);
    }
    struct AccessLogS3Config("AccessLogS3Config", "aws-properties-amplifygen3-environment-accesslogs3config") {
        bucket_arn("BucketArn", String);
        sampling_rate("SamplingRate", i64);
        status("Status", String) [AccessLogS3ConfigStatus];
    }
    struct DatabaseCloudWatchLogsConfig("DatabaseCloudWatchLogsConfig", "aws-properties-amplifygen3-environment-databasecloudwatchlogsconfig") {
        log_group_arn("LogGroupArn", String);
        sampling_rate("SamplingRate", i64);
        status("Status", String) [DatabaseCloudWatchLogsConfigStatus];
    }
    struct DatabaseConfig("DatabaseConfig", "aws-properties-amplifygen3-environment-databaseconfig") {
        backup_retention_days("BackupRetentionDays", i64);
        max_backend_capacity_units("MaxBackendCapacityUnits", i64);
    }
    struct DatabaseLogConfig("DatabaseLogConfig", "aws-properties-amplifygen3-environment-databaselogconfig") {
        cloud_watch_logs_config("CloudWatchLogsConfig", DatabaseCloudWatchLogsConfig);
        s3_config("S3Config", DatabaseS3Config);
    }
    struct DatabaseS3Config("DatabaseS3Config", "aws-properties-amplifygen3-environment-databases3config") {
        bucket_arn("BucketArn", String);
        sampling_rate("SamplingRate", i64);
        status("Status", String) [DatabaseS3ConfigStatus];
    }
    struct EnvironmentAliasConfig("EnvironmentAliasConfig", "aws-properties-amplifygen3-environment-environmentaliasconfig") {
        routing_mode("RoutingMode", String) [EnvironmentAliasConfigRoutingMode];
    }
    struct EnvironmentBackend("EnvironmentBackend", "aws-properties-amplifygen3-environment-environmentbackend") {
        auth("Auth", Json);
        database("Database", DatabaseConfig);
        database_log_config("DatabaseLogConfig", DatabaseLogConfig);
    }
    struct EnvironmentSourceConfig("EnvironmentSourceConfig", "aws-properties-amplifygen3-environment-environmentsourceconfig") {
        git_source("GitSource", GitSource);
    }
    struct EnvironmentVariable("EnvironmentVariable", "aws-properties-amplifygen3-environment-environmentvariable") {
        comment("Comment", String);
        key("Key", String);
        scope("Scope", String) [EnvironmentVariableScope];
        r#type("Type", String) [EnvironmentVariableType];
        value("Value", String);
    }
    struct EnvironmentWeb("EnvironmentWeb", "aws-properties-amplifygen3-environment-environmentweb") {
        access_log_config("AccessLogConfig", AccessLogConfig);
        environment_alias_config("EnvironmentAliasConfig", EnvironmentAliasConfig);
        skew_protection_config("SkewProtectionConfig", SkewProtectionConfig);
    }
    struct GitSource("GitSource", "aws-properties-amplifygen3-environment-gitsource") {
        branch_match_patterns("BranchMatchPatterns", Vec<String>);
        deployment_trigger_events("DeploymentTriggerEvents", Vec<String>) [GitSourceDeploymentTriggerEvents];
    }
    struct GradualRolloutConfig("GradualRolloutConfig", "aws-properties-amplifygen3-environment-gradualrolloutconfig") {
        preset_config("PresetConfig", PresetConfig);
    }
    struct NetworkConfig("NetworkConfig", "aws-properties-amplifygen3-environment-networkconfig") {
        build_network_connector_arn("BuildNetworkConnectorArn", String);
        compute_network_connector_arn("ComputeNetworkConnectorArn", String);
    }
    struct PresetConfig("PresetConfig", "aws-properties-amplifygen3-environment-presetconfig") {
        preset("Preset", String) [PresetConfigPreset];
    }
    struct SkewProtectionConfig("SkewProtectionConfig", "aws-properties-amplifygen3-environment-skewprotectionconfig") {
        cookie_max_age_seconds("CookieMaxAgeSeconds", i64);
        status("Status", String) [SkewProtectionConfigStatus];
    }
    struct WafCloudWatchLogsConfig("WafCloudWatchLogsConfig", "aws-properties-amplifygen3-environment-wafcloudwatchlogsconfig") {
        log_group_arn("LogGroupArn", String);
        sampling_rate("SamplingRate", i64);
        scope("Scope", String) [WafCloudWatchLogsConfigScope];
        status("Status", String) [WafCloudWatchLogsConfigStatus];
    }
    struct WafLogConfig("WafLogConfig", "aws-properties-amplifygen3-environment-waflogconfig") {
        cloud_watch_logs_config("CloudWatchLogsConfig", WafCloudWatchLogsConfig);
        s3_config("S3Config", WafS3Config);
    }
    struct WafS3Config("WafS3Config", "aws-properties-amplifygen3-environment-wafs3config") {
        bucket_arn("BucketArn", String);
        sampling_rate("SamplingRate", i64);
        scope("Scope", String) [WafS3ConfigScope];
        status("Status", String) [WafS3ConfigStatus];
    }
    enum AccessLogCloudWatchLogsConfigStatus("AccessLogCloudWatchLogsConfigStatus", "aws-properties-amplifygen3-environment-accesslogcloudwatchlogsconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum AccessLogS3ConfigStatus("AccessLogS3ConfigStatus", "aws-properties-amplifygen3-environment-accesslogs3config") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DatabaseCloudWatchLogsConfigStatus("DatabaseCloudWatchLogsConfigStatus", "aws-properties-amplifygen3-environment-databasecloudwatchlogsconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DatabaseS3ConfigStatus("DatabaseS3ConfigStatus", "aws-properties-amplifygen3-environment-databases3config") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum EnvironmentAliasConfigRoutingMode("EnvironmentAliasConfigRoutingMode", "aws-properties-amplifygen3-environment-environmentaliasconfig") {
        AUTO_ROUTE_TO_LATEST("AUTO_ROUTE_TO_LATEST");
        MANUAL("MANUAL");
    }
    enum EnvironmentRolePermissionMode("EnvironmentRolePermissionMode", "aws-resource-amplifygen3-environment") {
        FULL("FULL");
        SCOPED("SCOPED");
    }
    enum EnvironmentVariableScope("EnvironmentVariableScope", "aws-properties-amplifygen3-environment-environmentvariable") {
        ALL("ALL");
        BACKEND("BACKEND");
    }
    enum EnvironmentVariableType("EnvironmentVariableType", "aws-properties-amplifygen3-environment-environmentvariable") {
        PLAINTEXT("PLAINTEXT");
        SENSITIVE("SENSITIVE");
    }
    enum GitSourceDeploymentTriggerEvents("GitSourceDeploymentTriggerEvents", "aws-properties-amplifygen3-environment-gitsource") {
        FORK_PULL_REQUEST("FORK_PULL_REQUEST");
        PULL_REQUEST("PULL_REQUEST");
        PUSH("PUSH");
    }
    enum PresetConfigPreset("PresetConfigPreset", "aws-properties-amplifygen3-environment-presetconfig") {
        ALL_AT_ONCE("ALL_AT_ONCE");
        CANARY_10_PERCENT_15_MINUTES("CANARY_10_PERCENT_15_MINUTES");
        CANARY_10_PERCENT_30_MINUTES("CANARY_10_PERCENT_30_MINUTES");
        CANARY_10_PERCENT_5_MINUTES("CANARY_10_PERCENT_5_MINUTES");
        LINEAR_10_PERCENT_EVERY_10_MINUTES("LINEAR_10_PERCENT_EVERY_10_MINUTES");
        LINEAR_10_PERCENT_EVERY_1_MINUTE("LINEAR_10_PERCENT_EVERY_1_MINUTE");
        LINEAR_10_PERCENT_EVERY_3_MINUTES("LINEAR_10_PERCENT_EVERY_3_MINUTES");
    }
    enum SkewProtectionConfigStatus("SkewProtectionConfigStatus", "aws-properties-amplifygen3-environment-skewprotectionconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum WafCloudWatchLogsConfigScope("WafCloudWatchLogsConfigScope", "aws-properties-amplifygen3-environment-wafcloudwatchlogsconfig") {
        ALL_REQUESTS("ALL_REQUESTS");
        BLOCKED_ONLY("BLOCKED_ONLY");
    }
    enum WafCloudWatchLogsConfigStatus("WafCloudWatchLogsConfigStatus", "aws-properties-amplifygen3-environment-wafcloudwatchlogsconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum WafS3ConfigScope("WafS3ConfigScope", "aws-properties-amplifygen3-environment-wafs3config") {
        ALL_REQUESTS("ALL_REQUESTS");
        BLOCKED_ONLY("BLOCKED_ONLY");
    }
    enum WafS3ConfigStatus("WafS3ConfigStatus", "aws-properties-amplifygen3-environment-wafs3config") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod integration_configuration;
    type IntegrationConfiguration("AWS::AmplifyGen3::IntegrationConfiguration", "aws-resource-amplifygen3-integrationconfiguration") {
        environment_variables("EnvironmentVariables", Vec<EnvironmentVariable>);
        integration_name("IntegrationName", String);
        integration_type_id("IntegrationTypeId", String);
        resource_configuration("ResourceConfiguration", ResourceConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        integration_arn("IntegrationArn", String);
    }
    struct BedrockConfiguration("BedrockConfiguration", "aws-properties-amplifygen3-integrationconfiguration-bedrockconfiguration") {
        model_id("ModelId", String);
        region_name("RegionName", String);
    }
    struct CustomConfiguration("CustomConfiguration", "aws-properties-amplifygen3-integrationconfiguration-customconfiguration") {
        resource_arn("ResourceArn", String);
    }
    struct DsqlConfiguration("DsqlConfiguration", "aws-properties-amplifygen3-integrationconfiguration-dsqlconfiguration") {
        cluster_arn("ClusterArn", String);
        database_user("DatabaseUser", String);
    }
    struct EnvironmentVariable("EnvironmentVariable", "aws-properties-amplifygen3-integrationconfiguration-environmentvariable") {
        key("Key", String);
        key_override("KeyOverride", String);
        r#type("Type", String) [EnvironmentVariableType];
        value("Value", String);
    }
    struct ResourceConfiguration("ResourceConfiguration", "aws-properties-amplifygen3-integrationconfiguration-resourceconfiguration") {
        bedrock("Bedrock", BedrockConfiguration);
        custom("Custom", CustomConfiguration);
        dsql("Dsql", DsqlConfiguration);
        s3("S3", S3Configuration);
    }
    struct S3Configuration("S3Configuration", "aws-properties-amplifygen3-integrationconfiguration-s3configuration") {
        bucket_arn("BucketArn", String);
    }
    enum EnvironmentVariableType("EnvironmentVariableType", "aws-properties-amplifygen3-integrationconfiguration-environmentvariable") {
        PLAINTEXT("PLAINTEXT");
        SENSITIVE("SENSITIVE");
    }
}

formwork::__resource! {
    mod integration_connection;
    type IntegrationConnection("AWS::AmplifyGen3::IntegrationConnection", "aws-resource-amplifygen3-integrationconnection") {
        environment_arn("EnvironmentArn", String);
        integration_arn("IntegrationArn", String);
    }
    attributes {
        connection_id("ConnectionId", String);
        created_at("CreatedAt", String);
        integration_name("IntegrationName", String);
    }
}

formwork::__resource! {
    mod network_connector;
    type NetworkConnector("AWS::AmplifyGen3::NetworkConnector", "aws-resource-amplifygen3-networkconnector") {
        network_connector_name("NetworkConnectorName", String);
        network_connector_role_arn("NetworkConnectorRoleArn", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        network_connector_arn("NetworkConnectorArn", String);
    }
}
