// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod fleet;
    type Fleet("AWS::CodeBuild::Fleet", "aws-resource-codebuild-fleet") {
        base_capacity("BaseCapacity", i64);
        compute_configuration("ComputeConfiguration", ComputeConfiguration);
        compute_type("ComputeType", String) [ComputeType];
        environment_type("EnvironmentType", String) [EnvironmentType];
        fleet_proxy_configuration("FleetProxyConfiguration", ProxyConfiguration);
        fleet_service_role("FleetServiceRole", String);
        fleet_vpc_config("FleetVpcConfig", VpcConfig);
        image_id("ImageId", String);
        name("Name", String);
        overflow_behavior("OverflowBehavior", String) [OverflowBehavior];
        scaling_configuration("ScalingConfiguration", ScalingConfigurationInput);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct ComputeConfiguration("ComputeConfiguration", "aws-properties-codebuild-fleet-computeconfiguration") {
        disk("disk", i64);
        instance_type("instanceType", String);
        machine_type("machineType", String) [ComputeConfigurationmachineType];
        memory("memory", i64);
        v_cpu("vCpu", i64);
    }
    struct FleetProxyRule("FleetProxyRule", "aws-properties-codebuild-fleet-fleetproxyrule") {
        effect("Effect", String) [FleetProxyRuleEffect];
        entities("Entities", Vec<String>);
        r#type("Type", String) [FleetProxyRuleType];
    }
    struct ProxyConfiguration("ProxyConfiguration", "aws-properties-codebuild-fleet-proxyconfiguration") {
        default_behavior("DefaultBehavior", String) [ProxyConfigurationDefaultBehavior];
        ordered_proxy_rules("OrderedProxyRules", Vec<FleetProxyRule>);
    }
    struct ScalingConfigurationInput("ScalingConfigurationInput", "aws-properties-codebuild-fleet-scalingconfigurationinput") {
        max_capacity("MaxCapacity", i64);
        scaling_type("ScalingType", String) [ScalingConfigurationInputScalingType];
        target_tracking_scaling_configs("TargetTrackingScalingConfigs", Vec<TargetTrackingScalingConfiguration>);
    }
    struct TargetTrackingScalingConfiguration("TargetTrackingScalingConfiguration", "aws-properties-codebuild-fleet-targettrackingscalingconfiguration") {
        metric_type("MetricType", String) [TargetTrackingScalingConfigurationMetricType];
        target_value("TargetValue", f64);
    }
    struct VpcConfig("VpcConfig", "aws-properties-codebuild-fleet-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
        vpc_id("VpcId", String);
    }
    enum ComputeConfigurationmachineType("ComputeConfigurationmachineType", "aws-properties-codebuild-fleet-computeconfiguration") {
        GENERAL("GENERAL");
        NVME("NVME");
    }
    enum ComputeType("ComputeType", "aws-resource-codebuild-fleet") {
        ATTRIBUTE_BASED_COMPUTE("ATTRIBUTE_BASED_COMPUTE");
        BUILD_GENERAL1_2XLARGE("BUILD_GENERAL1_2XLARGE");
        BUILD_GENERAL1_LARGE("BUILD_GENERAL1_LARGE");
        BUILD_GENERAL1_MEDIUM("BUILD_GENERAL1_MEDIUM");
        BUILD_GENERAL1_SMALL("BUILD_GENERAL1_SMALL");
        BUILD_GENERAL1_XLARGE("BUILD_GENERAL1_XLARGE");
        CUSTOM_INSTANCE_TYPE("CUSTOM_INSTANCE_TYPE");
    }
    enum EnvironmentType("EnvironmentType", "aws-resource-codebuild-fleet") {
        ARM_CONTAINER("ARM_CONTAINER");
        ARM_EC2("ARM_EC2");
        LINUX_CONTAINER("LINUX_CONTAINER");
        LINUX_EC2("LINUX_EC2");
        LINUX_GPU_CONTAINER("LINUX_GPU_CONTAINER");
        MAC_ARM("MAC_ARM");
        WINDOWS_EC2("WINDOWS_EC2");
        WINDOWS_SERVER_2019_CONTAINER("WINDOWS_SERVER_2019_CONTAINER");
        WINDOWS_SERVER_2022_CONTAINER("WINDOWS_SERVER_2022_CONTAINER");
    }
    enum FleetProxyRuleEffect("FleetProxyRuleEffect", "aws-properties-codebuild-fleet-fleetproxyrule") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum FleetProxyRuleType("FleetProxyRuleType", "aws-properties-codebuild-fleet-fleetproxyrule") {
        DOMAIN("DOMAIN");
        IP("IP");
    }
    enum OverflowBehavior("OverflowBehavior", "aws-resource-codebuild-fleet") {
        ON_DEMAND("ON_DEMAND");
        QUEUE("QUEUE");
    }
    enum ProxyConfigurationDefaultBehavior("ProxyConfigurationDefaultBehavior", "aws-properties-codebuild-fleet-proxyconfiguration") {
        ALLOW_ALL("ALLOW_ALL");
        DENY_ALL("DENY_ALL");
    }
    enum ScalingConfigurationInputScalingType("ScalingConfigurationInputScalingType", "aws-properties-codebuild-fleet-scalingconfigurationinput") {
        TARGET_TRACKING_SCALING("TARGET_TRACKING_SCALING");
    }
    enum TargetTrackingScalingConfigurationMetricType("TargetTrackingScalingConfigurationMetricType", "aws-properties-codebuild-fleet-targettrackingscalingconfiguration") {
        FLEET_UTILIZATION_RATE("FLEET_UTILIZATION_RATE");
    }
}

formwork::__resource! {
    mod project;
    type Project("AWS::CodeBuild::Project", "aws-resource-codebuild-project") {
        artifacts("Artifacts", Artifacts);
        auto_retry_limit("AutoRetryLimit", f64);
        badge_enabled("BadgeEnabled", bool);
        build_batch_config("BuildBatchConfig", ProjectBuildBatchConfig);
        cache("Cache", ProjectCache);
        concurrent_build_limit("ConcurrentBuildLimit", i64);
        description("Description", String);
        encryption_key("EncryptionKey", String);
        environment("Environment", Environment);
        file_system_locations("FileSystemLocations", Vec<ProjectFileSystemLocation>);
        logs_config("LogsConfig", LogsConfig);
        name("Name", String);
        queued_timeout_in_minutes("QueuedTimeoutInMinutes", i64);
        resource_access_role("ResourceAccessRole", String);
        secondary_artifacts("SecondaryArtifacts", Vec<Artifacts>);
        secondary_source_versions("SecondarySourceVersions", Vec<ProjectSourceVersion>);
        secondary_sources("SecondarySources", Vec<Source>);
        service_role("ServiceRole", String);
        source("Source", Source);
        source_version("SourceVersion", String);
        tags("Tags", Vec<Tag>);
        timeout_in_minutes("TimeoutInMinutes", i64);
        triggers("Triggers", ProjectTriggers);
        visibility("Visibility", String);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        arn("Arn", String);
    }
    struct Artifacts("Artifacts", "aws-properties-codebuild-project-artifacts") {
        artifact_identifier("ArtifactIdentifier", String);
        encryption_disabled("EncryptionDisabled", bool);
        location("Location", String);
        name("Name", String);
        namespace_type("NamespaceType", String) [ArtifactsNamespaceType];
        override_artifact_name("OverrideArtifactName", bool);
        packaging("Packaging", String) [ArtifactsPackaging];
        path("Path", String);
        r#type("Type", String) [ArtifactsType];
    }
    struct BatchRestrictions("BatchRestrictions", "aws-properties-codebuild-project-batchrestrictions") {
        compute_types_allowed("ComputeTypesAllowed", Vec<String>);
        fleets_allowed("FleetsAllowed", Vec<String>);
        maximum_builds_allowed("MaximumBuildsAllowed", i64);
    }
    struct BuildStatusConfig("BuildStatusConfig", "aws-properties-codebuild-project-buildstatusconfig") {
        context("Context", String);
        target_url("TargetUrl", String);
    }
    struct CloudWatchLogsConfig("CloudWatchLogsConfig", "aws-properties-codebuild-project-cloudwatchlogsconfig") {
        group_name("GroupName", String);
        status("Status", String) [CloudWatchLogsConfigStatus];
        stream_name("StreamName", String);
    }
    struct DockerServer("DockerServer", "aws-properties-codebuild-project-dockerserver") {
        compute_type("ComputeType", String) [DockerServerComputeType];
        security_group_ids("SecurityGroupIds", Vec<String>);
    }
    struct Environment("Environment", "aws-properties-codebuild-project-environment") {
        certificate("Certificate", String);
        compute_type("ComputeType", String) [EnvironmentComputeType];
        docker_server("DockerServer", DockerServer);
        environment_variables("EnvironmentVariables", Vec<EnvironmentVariable>);
        fleet("Fleet", ProjectFleet);
        host_kernel("HostKernel", String) [EnvironmentHostKernel];
        image("Image", String);
        image_pull_credentials_type("ImagePullCredentialsType", String) [EnvironmentImagePullCredentialsType];
        privileged_mode("PrivilegedMode", bool);
        registry_credential("RegistryCredential", RegistryCredential);
        r#type("Type", String) [EnvironmentType];
    }
    struct EnvironmentVariable("EnvironmentVariable", "aws-properties-codebuild-project-environmentvariable") {
        name("Name", String);
        r#type("Type", String) [EnvironmentVariableType];
        value("Value", String);
    }
    struct GitSubmodulesConfig("GitSubmodulesConfig", "aws-properties-codebuild-project-gitsubmodulesconfig") {
        fetch_submodules("FetchSubmodules", bool);
    }
    struct LogsConfig("LogsConfig", "aws-properties-codebuild-project-logsconfig") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogsConfig);
        s3_logs("S3Logs", S3LogsConfig);
    }
    struct ProjectBuildBatchConfig("ProjectBuildBatchConfig", "aws-properties-codebuild-project-projectbuildbatchconfig") {
        batch_report_mode("BatchReportMode", String) [ProjectBuildBatchConfigBatchReportMode];
        combine_artifacts("CombineArtifacts", bool);
        restrictions("Restrictions", BatchRestrictions);
        service_role("ServiceRole", String);
        timeout_in_mins("TimeoutInMins", i64);
    }
    struct ProjectCache("ProjectCache", "aws-properties-codebuild-project-projectcache") {
        cache_namespace("CacheNamespace", String);
        location("Location", String);
        modes("Modes", Vec<String>) [ProjectCacheModes];
        r#type("Type", String) [ProjectCacheType];
    }
    struct ProjectFileSystemLocation("ProjectFileSystemLocation", "aws-properties-codebuild-project-projectfilesystemlocation") {
        identifier("Identifier", String);
        location("Location", String);
        mount_options("MountOptions", String);
        mount_point("MountPoint", String);
        r#type("Type", String) [ProjectFileSystemLocationType];
    }
    struct ProjectFleet("ProjectFleet", "aws-properties-codebuild-project-projectfleet") {
        fleet_arn("FleetArn", String);
    }
    struct ProjectSourceVersion("ProjectSourceVersion", "aws-properties-codebuild-project-projectsourceversion") {
        source_identifier("SourceIdentifier", String);
        source_version("SourceVersion", String);
    }
    struct ProjectTriggers("ProjectTriggers", "aws-properties-codebuild-project-projecttriggers") {
        build_type("BuildType", String);
        filter_groups("FilterGroups", Vec<Vec<WebhookFilter>>);
        pull_request_build_policy("PullRequestBuildPolicy", PullRequestBuildPolicy);
        scope_configuration("ScopeConfiguration", ScopeConfiguration);
        webhook("Webhook", bool);
    }
    struct PullRequestBuildPolicy("PullRequestBuildPolicy", "aws-properties-codebuild-project-pullrequestbuildpolicy") {
        approver_roles("ApproverRoles", Vec<String>);
        requires_comment_approval("RequiresCommentApproval", String);
    }
    struct RegistryCredential("RegistryCredential", "aws-properties-codebuild-project-registrycredential") {
        credential("Credential", String);
        credential_provider("CredentialProvider", String) [RegistryCredentialCredentialProvider];
    }
    struct S3LogsConfig("S3LogsConfig", "aws-properties-codebuild-project-s3logsconfig") {
        encryption_disabled("EncryptionDisabled", bool);
        location("Location", String);
        status("Status", String) [S3LogsConfigStatus];
    }
    struct ScopeConfiguration("ScopeConfiguration", "aws-properties-codebuild-project-scopeconfiguration") {
        domain("Domain", String);
        name("Name", String);
        scope("Scope", String);
    }
    struct Source("Source", "aws-properties-codebuild-project-source") {
        auth("Auth", SourceAuth);
        build_spec("BuildSpec", String);
        build_status_config("BuildStatusConfig", BuildStatusConfig);
        git_clone_depth("GitCloneDepth", i64);
        git_submodules_config("GitSubmodulesConfig", GitSubmodulesConfig);
        insecure_ssl("InsecureSsl", bool);
        location("Location", String);
        report_build_status("ReportBuildStatus", bool);
        source_identifier("SourceIdentifier", String);
        r#type("Type", String) [SourceType];
    }
    struct SourceAuth("SourceAuth", "aws-properties-codebuild-project-sourceauth") {
        resource("Resource", String);
        r#type("Type", String) [SourceAuthType];
    }
    struct VpcConfig("VpcConfig", "aws-properties-codebuild-project-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
        vpc_id("VpcId", String);
    }
    struct WebhookFilter("WebhookFilter", "aws-properties-codebuild-project-webhookfilter") {
        exclude_matched_pattern("ExcludeMatchedPattern", bool);
        pattern("Pattern", String);
        r#type("Type", String);
    }
    enum ArtifactsNamespaceType("ArtifactsNamespaceType", "aws-properties-codebuild-project-artifacts") {
        BUILD_ID("BUILD_ID");
        NONE("NONE");
    }
    enum ArtifactsPackaging("ArtifactsPackaging", "aws-properties-codebuild-project-artifacts") {
        NONE("NONE");
        NONE_2("none");
        ZIP("ZIP");
        ZIP_2("zip");
    }
    enum ArtifactsType("ArtifactsType", "aws-properties-codebuild-project-artifacts") {
        CODEPIPELINE("CODEPIPELINE");
        CODEPIPELINE_2("codepipeline");
        NO_ARTIFACTS("NO_ARTIFACTS");
        NO_ARTIFACTS_2("no_artifacts");
        S3("S3");
        S3_2("s3");
    }
    enum CloudWatchLogsConfigStatus("CloudWatchLogsConfigStatus", "aws-properties-codebuild-project-cloudwatchlogsconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DockerServerComputeType("DockerServerComputeType", "aws-properties-codebuild-project-dockerserver") {
        ATTRIBUTE_BASED_COMPUTE("ATTRIBUTE_BASED_COMPUTE");
        BUILD_GENERAL1_2XLARGE("BUILD_GENERAL1_2XLARGE");
        BUILD_GENERAL1_LARGE("BUILD_GENERAL1_LARGE");
        BUILD_GENERAL1_MEDIUM("BUILD_GENERAL1_MEDIUM");
        BUILD_GENERAL1_SMALL("BUILD_GENERAL1_SMALL");
        BUILD_GENERAL1_XLARGE("BUILD_GENERAL1_XLARGE");
        BUILD_LAMBDA_10GB("BUILD_LAMBDA_10GB");
        BUILD_LAMBDA_1GB("BUILD_LAMBDA_1GB");
        BUILD_LAMBDA_2GB("BUILD_LAMBDA_2GB");
        BUILD_LAMBDA_4GB("BUILD_LAMBDA_4GB");
        BUILD_LAMBDA_8GB("BUILD_LAMBDA_8GB");
        BUILD_MICROVM_BASE_1GB("BUILD_MICROVM_BASE_1GB");
        BUILD_MICROVM_BASE_2GB("BUILD_MICROVM_BASE_2GB");
        BUILD_MICROVM_BASE_4GB("BUILD_MICROVM_BASE_4GB");
        BUILD_MICROVM_BASE_512MB("BUILD_MICROVM_BASE_512MB");
        BUILD_MICROVM_BASE_8GB("BUILD_MICROVM_BASE_8GB");
        CUSTOM_INSTANCE_TYPE("CUSTOM_INSTANCE_TYPE");
    }
    enum EnvironmentComputeType("EnvironmentComputeType", "aws-properties-codebuild-project-environment") {
        ATTRIBUTE_BASED_COMPUTE("ATTRIBUTE_BASED_COMPUTE");
        BUILD_GENERAL1_2XLARGE("BUILD_GENERAL1_2XLARGE");
        BUILD_GENERAL1_LARGE("BUILD_GENERAL1_LARGE");
        BUILD_GENERAL1_MEDIUM("BUILD_GENERAL1_MEDIUM");
        BUILD_GENERAL1_SMALL("BUILD_GENERAL1_SMALL");
        BUILD_GENERAL1_XLARGE("BUILD_GENERAL1_XLARGE");
        BUILD_LAMBDA_10GB("BUILD_LAMBDA_10GB");
        BUILD_LAMBDA_1GB("BUILD_LAMBDA_1GB");
        BUILD_LAMBDA_2GB("BUILD_LAMBDA_2GB");
        BUILD_LAMBDA_4GB("BUILD_LAMBDA_4GB");
        BUILD_LAMBDA_8GB("BUILD_LAMBDA_8GB");
        CUSTOM_INSTANCE_TYPE("CUSTOM_INSTANCE_TYPE");
        LARGE("large");
        MEDIUM("medium");
        SMALL("small");
        TWOXLARGE("twoxlarge");
        XLARGE("xlarge");
    }
    enum EnvironmentHostKernel("EnvironmentHostKernel", "aws-properties-codebuild-project-environment") {
        LINUX_KERNEL_4("LINUX_KERNEL_4");
        LINUX_KERNEL_6("LINUX_KERNEL_6");
        LINUX_KERNEL_LATEST("LINUX_KERNEL_LATEST");
    }
    enum EnvironmentImagePullCredentialsType("EnvironmentImagePullCredentialsType", "aws-properties-codebuild-project-environment") {
        CODEBUILD("CODEBUILD");
        SERVICE_ROLE("SERVICE_ROLE");
    }
    enum EnvironmentType("EnvironmentType", "aws-properties-codebuild-project-environment") {
        ARM_CONTAINER("ARM_CONTAINER");
        ARM_EC2("ARM_EC2");
        ARM_LAMBDA_CONTAINER("ARM_LAMBDA_CONTAINER");
        CONTAINER("container");
        LINUX_CONTAINER("LINUX_CONTAINER");
        LINUX_CONTAINER_2("linuxContainer");
        LINUX_EC2("LINUX_EC2");
        LINUX_GPU_CONTAINER("LINUX_GPU_CONTAINER");
        LINUX_LAMBDA_CONTAINER("LINUX_LAMBDA_CONTAINER");
        MAC_ARM("MAC_ARM");
        WINDOWS_CONTAINER("WINDOWS_CONTAINER");
        WINDOWS_EC2("WINDOWS_EC2");
        WINDOWS_SERVER_2019_CONTAINER("WINDOWS_SERVER_2019_CONTAINER");
        WINDOWS_SERVER_2022_CONTAINER("WINDOWS_SERVER_2022_CONTAINER");
    }
    enum EnvironmentVariableType("EnvironmentVariableType", "aws-properties-codebuild-project-environmentvariable") {
        PARAMETER_STORE("PARAMETER_STORE");
        PLAINTEXT("PLAINTEXT");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum ProjectBuildBatchConfigBatchReportMode("ProjectBuildBatchConfigBatchReportMode", "aws-properties-codebuild-project-projectbuildbatchconfig") {
        REPORT_AGGREGATED_BATCH("REPORT_AGGREGATED_BATCH");
        REPORT_INDIVIDUAL_BUILDS("REPORT_INDIVIDUAL_BUILDS");
    }
    enum ProjectCacheModes("ProjectCacheModes", "aws-properties-codebuild-project-projectcache") {
        LOCAL_CUSTOM_CACHE("LOCAL_CUSTOM_CACHE");
        LOCAL_DOCKER_LAYER_CACHE("LOCAL_DOCKER_LAYER_CACHE");
        LOCAL_SOURCE_CACHE("LOCAL_SOURCE_CACHE");
    }
    enum ProjectCacheType("ProjectCacheType", "aws-properties-codebuild-project-projectcache") {
        LOCAL("LOCAL");
        NO_CACHE("NO_CACHE");
        S3("S3");
    }
    enum ProjectFileSystemLocationType("ProjectFileSystemLocationType", "aws-properties-codebuild-project-projectfilesystemlocation") {
        EFS("EFS");
    }
    enum RegistryCredentialCredentialProvider("RegistryCredentialCredentialProvider", "aws-properties-codebuild-project-registrycredential") {
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum S3LogsConfigStatus("S3LogsConfigStatus", "aws-properties-codebuild-project-s3logsconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SourceAuthType("SourceAuthType", "aws-properties-codebuild-project-sourceauth") {
        CODECONNECTIONS("CODECONNECTIONS");
        OAUTH("OAUTH");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum SourceType("SourceType", "aws-properties-codebuild-project-source") {
        BITBUCKET("BITBUCKET");
        BITBUCKET_2("bitbucket");
        CODECOMMIT("CODECOMMIT");
        CODECOMMIT_2("codecommit");
        CODEPIPELINE("CODEPIPELINE");
        CODEPIPELINE_2("codepipeline");
        GITHUB("GITHUB");
        GITHUB_2("github");
        GITHUB_ENTERPRISE("GITHUB_ENTERPRISE");
        GITHUB_ENTERPRISE_2("github_enterprise");
        GITLAB("GITLAB");
        GITLAB_2("gitlab");
        GITLAB_SELF_MANAGED("GITLAB_SELF_MANAGED");
        GITLAB_SELF_MANAGED_2("gitlab_self_managed");
        NO_SOURCE("NO_SOURCE");
        NO_SOURCE_2("no_source");
        S3("S3");
        S3_2("s3");
    }
}

formwork::__resource! {
    mod report_group;
    type ReportGroup("AWS::CodeBuild::ReportGroup", "aws-resource-codebuild-reportgroup") {
        delete_reports("DeleteReports", bool);
        export_config("ExportConfig", ReportExportConfig);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
    }
    struct ReportExportConfig("ReportExportConfig", "aws-properties-codebuild-reportgroup-reportexportconfig") {
        export_config_type("ExportConfigType", String) [ReportExportConfigExportConfigType];
        s3_destination("S3Destination", S3ReportExportConfig);
    }
    struct S3ReportExportConfig("S3ReportExportConfig", "aws-properties-codebuild-reportgroup-s3reportexportconfig") {
        bucket("Bucket", String);
        bucket_owner("BucketOwner", String);
        encryption_disabled("EncryptionDisabled", bool);
        encryption_key("EncryptionKey", String);
        packaging("Packaging", String) [S3ReportExportConfigPackaging];
        path("Path", String);
    }
    enum ReportExportConfigExportConfigType("ReportExportConfigExportConfigType", "aws-properties-codebuild-reportgroup-reportexportconfig") {
        NO_EXPORT("NO_EXPORT");
        S3("S3");
    }
    enum S3ReportExportConfigPackaging("S3ReportExportConfigPackaging", "aws-properties-codebuild-reportgroup-s3reportexportconfig") {
        NONE("NONE");
        ZIP("ZIP");
    }
    enum Type("Type", "aws-resource-codebuild-reportgroup") {
        CODE_COVERAGE("CODE_COVERAGE");
        TEST("TEST");
    }
}

formwork::__resource! {
    mod source_credential;
    type SourceCredential("AWS::CodeBuild::SourceCredential", "aws-resource-codebuild-sourcecredential") {
        auth_type("AuthType", String);
        server_type("ServerType", String);
        token("Token", String);
        username("Username", String);
    }
    attributes {
        arn("Arn", String);
    }
}
