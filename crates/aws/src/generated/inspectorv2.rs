// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cis_scan_configuration;
    type CisScanConfiguration("AWS::InspectorV2::CisScanConfiguration", "aws-resource-inspectorv2-cisscanconfiguration") {
        scan_name("ScanName", String);
        schedule("Schedule", Schedule);
        security_level("SecurityLevel", String) [CisSecurityLevel];
        tags("Tags", Map<String>);
        targets("Targets", CisTargets);
    }
    attributes {
        arn("Arn", String);
    }
    struct CisTargets("CisTargets", "aws-properties-inspectorv2-cisscanconfiguration-cistargets") {
        account_ids("AccountIds", Vec<String>);
        target_resource_tags("TargetResourceTags", Map<Vec<String>>);
    }
    struct DailySchedule("DailySchedule", "aws-properties-inspectorv2-cisscanconfiguration-dailyschedule") {
        start_time("StartTime", Time);
    }
    struct MonthlySchedule("MonthlySchedule", "aws-properties-inspectorv2-cisscanconfiguration-monthlyschedule") {
        day("Day", String) [Day];
        start_time("StartTime", Time);
    }
    struct Schedule("Schedule", "aws-properties-inspectorv2-cisscanconfiguration-schedule") {
        daily("Daily", DailySchedule);
        monthly("Monthly", MonthlySchedule);
        one_time("OneTime", Json);
        weekly("Weekly", WeeklySchedule);
    }
    struct Time("Time", "aws-properties-inspectorv2-cisscanconfiguration-time") {
        time_of_day("TimeOfDay", String);
        time_zone("TimeZone", String);
    }
    struct WeeklySchedule("WeeklySchedule", "aws-properties-inspectorv2-cisscanconfiguration-weeklyschedule") {
        days("Days", Vec<String>) [Day];
        start_time("StartTime", Time);
    }
    enum CisSecurityLevel("CisSecurityLevel", "aws-resource-inspectorv2-cisscanconfiguration") {
        LEVEL_1("LEVEL_1");
        LEVEL_2("LEVEL_2");
    }
    enum Day("Day", "aws-properties-inspectorv2-cisscanconfiguration-monthlyschedule") {
        FRI("FRI");
        MON("MON");
        SAT("SAT");
        SUN("SUN");
        THU("THU");
        TUE("TUE");
        WED("WED");
    }
}

formwork::__resource! {
    mod code_security_integration;
    type CodeSecurityIntegration("AWS::InspectorV2::CodeSecurityIntegration", "aws-resource-inspectorv2-codesecurityintegration") {
        create_integration_details("CreateIntegrationDetails", CreateDetails);
        name("Name", String);
        tags("Tags", Map<String>);
        r#type("Type", String) [IntegrationType];
        update_integration_details("UpdateIntegrationDetails", UpdateDetails);
    }
    attributes {
        arn("Arn", String);
        authorization_url("AuthorizationUrl", String);
        created_at("CreatedAt", String);
        last_updated_at("LastUpdatedAt", String);
        status("Status", String);
        status_reason("StatusReason", String);
    }
    struct CodeSecurityIntegrationVpcConfiguration("CodeSecurityIntegrationVpcConfiguration", "aws-properties-inspectorv2-codesecurityintegration-codesecurityintegrationvpcconfiguration") {
        code_connections_host_arn("codeConnectionsHostArn", String);
        security_groups("securityGroups", Vec<String>);
        subnet_ids("subnetIds", Vec<String>);
        tls_certificate("tlsCertificate", String);
        vpc_endpoint_id("vpcEndpointId", String);
        vpc_id("vpcId", String);
    }
    struct CreateDetails("CreateDetails", "aws-properties-inspectorv2-codesecurityintegration-createdetails") {
        github_enterprise("githubEnterprise", CreateGitHubEnterpriseIntegrationDetail);
        gitlab_self_managed("gitlabSelfManaged", CreateGitLabSelfManagedIntegrationDetail);
    }
    struct CreateGitHubEnterpriseIntegrationDetail("CreateGitHubEnterpriseIntegrationDetail", "aws-properties-inspectorv2-codesecurityintegration-creategithubenterpriseintegrationdetail") {
        instance_url("instanceUrl", String);
        vpc_configuration("vpcConfiguration", CodeSecurityIntegrationVpcConfiguration);
    }
    struct CreateGitLabSelfManagedIntegrationDetail("CreateGitLabSelfManagedIntegrationDetail", "aws-properties-inspectorv2-codesecurityintegration-creategitlabselfmanagedintegrationdetail") {
        access_token("accessToken", String);
        instance_url("instanceUrl", String);
        vpc_configuration("vpcConfiguration", CodeSecurityIntegrationVpcConfiguration);
    }
    struct GitHubEnterpriseServerAppRegistrationDetail("GitHubEnterpriseServerAppRegistrationDetail", "aws-properties-inspectorv2-codesecurityintegration-githubenterpriseserverappregistrationdetail") {
        manifest_code("manifestCode", String);
    }
    struct UpdateDetails("UpdateDetails", "aws-properties-inspectorv2-codesecurityintegration-updatedetails") {
        github("github", UpdateGitHubIntegrationDetail);
        github_enterprise_server("githubEnterpriseServer", UpdateGitHubEnterpriseServerIntegrationDetail);
        gitlab_self_managed("gitlabSelfManaged", UpdateGitLabSelfManagedIntegrationDetail);
    }
    struct UpdateGitHubEnterpriseServerAppInstallationDetail("UpdateGitHubEnterpriseServerAppInstallationDetail", "aws-properties-inspectorv2-codesecurityintegration-updategithubenterpriseserverappinstallationdetail") {
        code("code", String);
        installation_id("installationId", String);
        state_token("stateToken", String);
    }
    struct UpdateGitHubEnterpriseServerIntegrationDetail("UpdateGitHubEnterpriseServerIntegrationDetail", "aws-properties-inspectorv2-codesecurityintegration-updategithubenterpriseserverintegrationdetail") {
        app_installation("appInstallation", UpdateGitHubEnterpriseServerAppInstallationDetail);
        app_registration("appRegistration", GitHubEnterpriseServerAppRegistrationDetail);
    }
    struct UpdateGitHubIntegrationDetail("UpdateGitHubIntegrationDetail", "aws-properties-inspectorv2-codesecurityintegration-updategithubintegrationdetail") {
        code("code", String);
        installation_id("installationId", String);
        state_token("stateToken", String);
    }
    struct UpdateGitLabSelfManagedIntegrationDetail("UpdateGitLabSelfManagedIntegrationDetail", "aws-properties-inspectorv2-codesecurityintegration-updategitlabselfmanagedintegrationdetail") {
        auth_code("authCode", String);
        state_token("stateToken", String);
    }
    enum IntegrationType("IntegrationType", "aws-resource-inspectorv2-codesecurityintegration") {
        GITHUB("GITHUB");
        GITHUB_ENTERPRISE_SERVER("GITHUB_ENTERPRISE_SERVER");
        GITLAB_SELF_MANAGED("GITLAB_SELF_MANAGED");
    }
}

formwork::__resource! {
    mod code_security_scan_configuration;
    type CodeSecurityScanConfiguration("AWS::InspectorV2::CodeSecurityScanConfiguration", "aws-resource-inspectorv2-codesecurityscanconfiguration") {
        configuration("Configuration", CodeSecurityScanConfiguration);
        level("Level", String) [ConfigurationLevel];
        name("Name", String);
        scope_settings("ScopeSettings", ScopeSettings);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
    }
    struct CodeSecurityScanConfiguration("CodeSecurityScanConfiguration", "aws-properties-inspectorv2-codesecurityscanconfiguration-codesecurityscanconfiguration") {
        continuous_integration_scan_configuration("continuousIntegrationScanConfiguration", ContinuousIntegrationScanConfiguration);
        periodic_scan_configuration("periodicScanConfiguration", PeriodicScanConfiguration);
        rule_set_categories("ruleSetCategories", Vec<String>) [RuleSetCategory];
    }
    struct ContinuousIntegrationScanConfiguration("ContinuousIntegrationScanConfiguration", "aws-properties-inspectorv2-codesecurityscanconfiguration-continuousintegrationscanconfiguration") {
        supported_events("supportedEvents", Vec<String>) [ContinuousIntegrationScanEvent];
    }
    struct PeriodicScanConfiguration("PeriodicScanConfiguration", "aws-properties-inspectorv2-codesecurityscanconfiguration-periodicscanconfiguration") {
        frequency("frequency", String) [PeriodicScanFrequency];
        frequency_expression("frequencyExpression", String);
    }
    struct ScopeSettings("ScopeSettings", "aws-properties-inspectorv2-codesecurityscanconfiguration-scopesettings") {
        project_selection_scope("projectSelectionScope", String) [ProjectSelectionScope];
    }
    enum ConfigurationLevel("ConfigurationLevel", "aws-resource-inspectorv2-codesecurityscanconfiguration") {
        ACCOUNT("ACCOUNT");
        ORGANIZATION("ORGANIZATION");
    }
    enum ContinuousIntegrationScanEvent("ContinuousIntegrationScanEvent", "aws-properties-inspectorv2-codesecurityscanconfiguration-continuousintegrationscanconfiguration") {
        PULL_REQUEST("PULL_REQUEST");
        PUSH("PUSH");
    }
    enum PeriodicScanFrequency("PeriodicScanFrequency", "aws-properties-inspectorv2-codesecurityscanconfiguration-periodicscanconfiguration") {
        MONTHLY("MONTHLY");
        NEVER("NEVER");
        WEEKLY("WEEKLY");
    }
    enum ProjectSelectionScope("ProjectSelectionScope", "aws-properties-inspectorv2-codesecurityscanconfiguration-scopesettings") {
        ALL("ALL");
    }
    enum RuleSetCategory("RuleSetCategory", "aws-properties-inspectorv2-codesecurityscanconfiguration-codesecurityscanconfiguration") {
        IAC("IAC");
        SAST("SAST");
        SCA("SCA");
    }
}

formwork::__resource! {
    mod connector;
    type Connector("AWS::InspectorV2::Connector", "aws-resource-inspectorv2-connector") {
        description("Description", String);
        name("Name", String);
        provider("Provider", String) [CloudProvider];
        provider_configuration("ProviderConfiguration", ProviderConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        connector_arn("ConnectorArn", String);
        created_at("CreatedAt", String);
        enablement_status("EnablementStatus", String);
        enablement_status_reason("EnablementStatusReason", String);
        health_connector_status("Health.ConnectorStatus", String);
        health_last_checked_at("Health.LastCheckedAt", String);
        health_message("Health.Message", String);
        last_updated_at("LastUpdatedAt", String);
        provider_configuration_azure_scope_configuration_container_image_scanning_state("ProviderConfiguration.Azure.ScopeConfiguration.ContainerImageScanning.State", String);
        provider_configuration_azure_scope_configuration_container_image_scanning_state_reason("ProviderConfiguration.Azure.ScopeConfiguration.ContainerImageScanning.StateReason", String);
        provider_configuration_azure_scope_configuration_serverless_scanning_state("ProviderConfiguration.Azure.ScopeConfiguration.ServerlessScanning.State", String);
        provider_configuration_azure_scope_configuration_serverless_scanning_state_reason("ProviderConfiguration.Azure.ScopeConfiguration.ServerlessScanning.StateReason", String);
        provider_configuration_azure_scope_configuration_vm_scanning_state("ProviderConfiguration.Azure.ScopeConfiguration.VmScanning.State", String);
        provider_configuration_azure_scope_configuration_vm_scanning_state_reason("ProviderConfiguration.Azure.ScopeConfiguration.VmScanning.StateReason", String);
        provider_configuration_gcp_scope_configuration_container_image_scanning_state("ProviderConfiguration.Gcp.ScopeConfiguration.ContainerImageScanning.State", String);
        provider_configuration_gcp_scope_configuration_container_image_scanning_state_reason("ProviderConfiguration.Gcp.ScopeConfiguration.ContainerImageScanning.StateReason", String);
        provider_configuration_gcp_scope_configuration_serverless_scanning_state("ProviderConfiguration.Gcp.ScopeConfiguration.ServerlessScanning.State", String);
        provider_configuration_gcp_scope_configuration_serverless_scanning_state_reason("ProviderConfiguration.Gcp.ScopeConfiguration.ServerlessScanning.StateReason", String);
        provider_configuration_gcp_scope_configuration_vm_scanning_state("ProviderConfiguration.Gcp.ScopeConfiguration.VmScanning.State", String);
        provider_configuration_gcp_scope_configuration_vm_scanning_state_reason("ProviderConfiguration.Gcp.ScopeConfiguration.VmScanning.StateReason", String);
    }
    struct AzureProviderConfiguration("AzureProviderConfiguration", "aws-properties-inspectorv2-connector-azureproviderconfiguration") {
        auto_install_vm_scanner("AutoInstallVMScanner", bool);
        aws_config_connector_arn("AwsConfigConnectorArn", String);
        azure_regions("AzureRegions", Vec<String>);
        scope_configuration("ScopeConfiguration", AzureScopeConfigurationMap);
    }
    struct AzureScopeConfigurationMap("AzureScopeConfigurationMap", "aws-properties-inspectorv2-connector-azurescopeconfigurationmap") {
        container_image_scanning("ContainerImageScanning", ScopeConfiguration);
        serverless_scanning("ServerlessScanning", ScopeConfiguration);
        vm_scanning("VmScanning", ScopeConfiguration);
    }
    struct GcpProviderConfiguration("GcpProviderConfiguration", "aws-properties-inspectorv2-connector-gcpproviderconfiguration") {
        auto_install_vm_scanner("AutoInstallVMScanner", bool);
        aws_config_connector_arn("AwsConfigConnectorArn", String);
        gcp_regions("GcpRegions", Vec<String>);
        scope_configuration("ScopeConfiguration", GcpScopeConfigurationMap);
    }
    struct GcpScopeConfigurationMap("GcpScopeConfigurationMap", "aws-properties-inspectorv2-connector-gcpscopeconfigurationmap") {
        container_image_scanning("ContainerImageScanning", ScopeConfiguration);
        serverless_scanning("ServerlessScanning", ScopeConfiguration);
        vm_scanning("VmScanning", ScopeConfiguration);
    }
    struct ProviderConfiguration("ProviderConfiguration", "aws-properties-inspectorv2-connector-providerconfiguration") {
        azure("Azure", AzureProviderConfiguration);
        gcp("Gcp", GcpProviderConfiguration);
    }
    struct ScopeConfiguration("ScopeConfiguration", "aws-properties-inspectorv2-connector-scopeconfiguration") {
        scope_type("ScopeType", String) [ScopeType];
        scope_values("ScopeValues", Vec<String>);
        state("State", String) [ScopeState];
        state_reason("StateReason", String);
    }
    enum CloudProvider("CloudProvider", "aws-resource-inspectorv2-connector") {
        AZURE("AZURE");
        GCP("GCP");
    }
    enum ScopeState("ScopeState", "aws-properties-inspectorv2-connector-scopeconfiguration") {
        ACTIVE("ACTIVE");
        DISABLED("DISABLED");
        ERROR("ERROR");
        PENDING("PENDING");
    }
    enum ScopeType("ScopeType", "aws-properties-inspectorv2-connector-scopeconfiguration") {
        ORGANIZATION("ORGANIZATION");
        PROJECT("PROJECT");
        SUBSCRIPTION("SUBSCRIPTION");
        TENANT("TENANT");
    }
}

formwork::__resource! {
    mod filter;
    type Filter("AWS::InspectorV2::Filter", "aws-resource-inspectorv2-filter") {
        description("Description", String);
        filter_action("FilterAction", String) [FilterAction];
        filter_criteria("FilterCriteria", FilterCriteria);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
    }
    struct DateFilter("DateFilter", "aws-properties-inspectorv2-filter-datefilter") {
        end_inclusive("EndInclusive", i64);
        start_inclusive("StartInclusive", i64);
    }
    struct FilterCriteria("FilterCriteria", "aws-properties-inspectorv2-filter-filtercriteria") {
        aws_account_id("AwsAccountId", Vec<StringFilter>);
        code_vulnerability_detector_name("CodeVulnerabilityDetectorName", Vec<StringFilter>);
        code_vulnerability_detector_tags("CodeVulnerabilityDetectorTags", Vec<StringFilter>);
        code_vulnerability_file_path("CodeVulnerabilityFilePath", Vec<StringFilter>);
        component_id("ComponentId", Vec<StringFilter>);
        component_type("ComponentType", Vec<StringFilter>);
        ec2_instance_image_id("Ec2InstanceImageId", Vec<StringFilter>);
        ec2_instance_subnet_id("Ec2InstanceSubnetId", Vec<StringFilter>);
        ec2_instance_vpc_id("Ec2InstanceVpcId", Vec<StringFilter>);
        ecr_image_architecture("EcrImageArchitecture", Vec<StringFilter>);
        ecr_image_hash("EcrImageHash", Vec<StringFilter>);
        ecr_image_in_use_count("EcrImageInUseCount", Vec<NumberFilter>);
        ecr_image_pushed_at("EcrImagePushedAt", Vec<DateFilter>);
        ecr_image_registry("EcrImageRegistry", Vec<StringFilter>);
        ecr_image_repository_name("EcrImageRepositoryName", Vec<StringFilter>);
        ecr_image_tags("EcrImageTags", Vec<StringFilter>);
        epss_score("EpssScore", Vec<NumberFilter>);
        exploit_available("ExploitAvailable", Vec<StringFilter>);
        finding_arn("FindingArn", Vec<StringFilter>);
        finding_status("FindingStatus", Vec<StringFilter>);
        finding_type("FindingType", Vec<StringFilter>);
        first_observed_at("FirstObservedAt", Vec<DateFilter>);
        fix_available("FixAvailable", Vec<StringFilter>);
        inspector_score("InspectorScore", Vec<NumberFilter>);
        lambda_function_execution_role_arn("LambdaFunctionExecutionRoleArn", Vec<StringFilter>);
        lambda_function_last_modified_at("LambdaFunctionLastModifiedAt", Vec<DateFilter>);
        lambda_function_layers("LambdaFunctionLayers", Vec<StringFilter>);
        lambda_function_name("LambdaFunctionName", Vec<StringFilter>);
        lambda_function_runtime("LambdaFunctionRuntime", Vec<StringFilter>);
        last_observed_at("LastObservedAt", Vec<DateFilter>);
        network_protocol("NetworkProtocol", Vec<StringFilter>);
        port_range("PortRange", Vec<PortRangeFilter>);
        related_vulnerabilities("RelatedVulnerabilities", Vec<StringFilter>);
        resource_id("ResourceId", Vec<StringFilter>);
        resource_tags("ResourceTags", Vec<MapFilter>);
        resource_type("ResourceType", Vec<StringFilter>);
        severity("Severity", Vec<StringFilter>);
        title("Title", Vec<StringFilter>);
        updated_at("UpdatedAt", Vec<DateFilter>);
        vendor_severity("VendorSeverity", Vec<StringFilter>);
        vulnerability_id("VulnerabilityId", Vec<StringFilter>);
        vulnerability_source("VulnerabilitySource", Vec<StringFilter>);
        vulnerable_packages("VulnerablePackages", Vec<PackageFilter>);
    }
    struct MapFilter("MapFilter", "aws-properties-inspectorv2-filter-mapfilter") {
        comparison("Comparison", String) [MapComparison];
        key("Key", String);
        value("Value", String);
    }
    struct NumberFilter("NumberFilter", "aws-properties-inspectorv2-filter-numberfilter") {
        lower_inclusive("LowerInclusive", f64);
        upper_inclusive("UpperInclusive", f64);
    }
    struct PackageFilter("PackageFilter", "aws-properties-inspectorv2-filter-packagefilter") {
        architecture("Architecture", StringFilter);
        epoch("Epoch", NumberFilter);
        file_path("FilePath", StringFilter);
        name("Name", StringFilter);
        purl_qualifier("PurlQualifier", PurlQualifierFilter);
        release("Release", StringFilter);
        runtime_reachability("RuntimeReachability", RuntimeReachabilityFilter);
        runtime_reachability_reason("RuntimeReachabilityReason", RuntimeReachabilityReasonFilter);
        source_lambda_layer_arn("SourceLambdaLayerArn", StringFilter);
        source_layer_hash("SourceLayerHash", StringFilter);
        version("Version", StringFilter);
    }
    struct PortRangeFilter("PortRangeFilter", "aws-properties-inspectorv2-filter-portrangefilter") {
        begin_inclusive("BeginInclusive", i64);
        end_inclusive("EndInclusive", i64);
    }
    struct PurlQualifierFilter("PurlQualifierFilter", "aws-properties-inspectorv2-filter-purlqualifierfilter") {
        comparison("Comparison", String) [MapComparison];
        key("Key", String) [PurlQualifierKey];
        value("Value", String);
    }
    struct RuntimeReachabilityFilter("RuntimeReachabilityFilter", "aws-properties-inspectorv2-filter-runtimereachabilityfilter") {
        comparison("Comparison", String) [RuntimeReachabilityComparison];
        value("Value", String) [RuntimeReachability];
    }
    struct RuntimeReachabilityReasonFilter("RuntimeReachabilityReasonFilter", "aws-properties-inspectorv2-filter-runtimereachabilityreasonfilter") {
        comparison("Comparison", String) [RuntimeReachabilityComparison];
        value("Value", String) [RuntimeReachabilityReason];
    }
    struct StringFilter("StringFilter", "aws-properties-inspectorv2-filter-stringfilter") {
        comparison("Comparison", String) [StringComparison];
        value("Value", String);
    }
    enum FilterAction("FilterAction", "aws-resource-inspectorv2-filter") {
        NONE("NONE");
        SUPPRESS("SUPPRESS");
    }
    enum MapComparison("MapComparison", "aws-properties-inspectorv2-filter-mapfilter") {
        EQUALS("EQUALS");
    }
    enum PurlQualifierKey("PurlQualifierKey", "aws-properties-inspectorv2-filter-purlqualifierfilter") {
        ARCH("arch");
        COLLECTOR("collector");
        DEV_DEPENDENCY("dev_dependency");
        DISTRO("distro");
        EPOCH("epoch");
        GO_TOOLCHAIN("go_toolchain");
        HARDENED("hardened");
        PRIVATE("private");
        RUST_TOOLCHAIN("rust_toolchain");
        SCOPE("scope");
        SKIP_CHROMIUM_DOWNLOAD("skip_chromium_download");
        SOURCE("source");
        STREAM("stream");
        TRANSITIVE_DEPENDENCY("transitive_dependency");
        UNRESOLVED("unresolved");
        VENDOR("vendor");
    }
    enum RuntimeReachability("RuntimeReachability", "aws-properties-inspectorv2-filter-runtimereachabilityfilter") {
        NOT_REACHABLE("NOT_REACHABLE");
        REACHABLE("REACHABLE");
        UNKNOWN("UNKNOWN");
    }
    enum RuntimeReachabilityComparison("RuntimeReachabilityComparison", "aws-properties-inspectorv2-filter-runtimereachabilityfilter") {
        EQUALS("EQUALS");
        NOT_EQUALS("NOT_EQUALS");
    }
    enum RuntimeReachabilityReason("RuntimeReachabilityReason", "aws-properties-inspectorv2-filter-runtimereachabilityreasonfilter") {
        PACKAGE_IN_DOCKERFILE_WORKLOAD_PATH("PACKAGE_IN_DOCKERFILE_WORKLOAD_PATH");
        PACKAGE_NOT_IN_DOCKERFILE_WORKLOAD_PATH("PACKAGE_NOT_IN_DOCKERFILE_WORKLOAD_PATH");
        PROCESS_NOT_OBSERVED_IN_EC2_RUNTIME("PROCESS_NOT_OBSERVED_IN_EC2_RUNTIME");
        PROCESS_OBSERVED_IN_EC2_RUNTIME("PROCESS_OBSERVED_IN_EC2_RUNTIME");
    }
    enum StringComparison("StringComparison", "aws-properties-inspectorv2-filter-stringfilter") {
        EQUALS("EQUALS");
        NOT_EQUALS("NOT_EQUALS");
        PREFIX("PREFIX");
    }
}
