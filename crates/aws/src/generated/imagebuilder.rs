// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod component;
    type Component("AWS::ImageBuilder::Component", "aws-resource-imagebuilder-component") {
        change_description("ChangeDescription", String);
        data("Data", String);
        description("Description", String);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        platform("Platform", String) [Platform];
        supported_os_versions("SupportedOsVersions", Vec<String>);
        tags("Tags", Map<String>);
        uri("Uri", String);
        version("Version", String);
    }
    attributes {
        arn("Arn", String);
        encrypted("Encrypted", bool);
        latest_version_arn("LatestVersion.Arn", String);
        latest_version_major("LatestVersion.Major", String);
        latest_version_minor("LatestVersion.Minor", String);
        latest_version_patch("LatestVersion.Patch", String);
        name("Name", String);
        r#type("Type", String);
    }
    enum Platform("Platform", "aws-resource-imagebuilder-component") {
        LINUX("Linux");
        MAC_OS("macOS");
        WINDOWS("Windows");
    }
}

formwork::__resource! {
    mod container_recipe;
    type ContainerRecipe("AWS::ImageBuilder::ContainerRecipe", "aws-resource-imagebuilder-containerrecipe") {
        components("Components", Vec<ComponentConfiguration>);
        container_type("ContainerType", String) [ContainerType];
        description("Description", String);
        dockerfile_template_data("DockerfileTemplateData", String);
        dockerfile_template_uri("DockerfileTemplateUri", String);
        image_os_version_override("ImageOsVersionOverride", String);
        instance_configuration("InstanceConfiguration", InstanceConfiguration);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        parent_image("ParentImage", String);
        platform_override("PlatformOverride", String) [PlatformOverride];
        tags("Tags", Map<String>);
        target_repository("TargetRepository", TargetContainerRepository);
        version("Version", String);
        working_directory("WorkingDirectory", String);
    }
    attributes {
        arn("Arn", String);
        latest_version_arn("LatestVersion.Arn", String);
        latest_version_major("LatestVersion.Major", String);
        latest_version_minor("LatestVersion.Minor", String);
        latest_version_patch("LatestVersion.Patch", String);
        name("Name", String);
    }
    struct ComponentConfiguration("ComponentConfiguration", "aws-properties-imagebuilder-containerrecipe-componentconfiguration") {
        component_arn("ComponentArn", String);
        parameters("Parameters", Vec<ComponentParameter>);
    }
    struct ComponentParameter("ComponentParameter", "aws-properties-imagebuilder-containerrecipe-componentparameter") {
        name("Name", String);
        value("Value", Vec<String>);
    }
    struct EbsInstanceBlockDeviceSpecification("EbsInstanceBlockDeviceSpecification", "aws-properties-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification") {
        delete_on_termination("DeleteOnTermination", bool);
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        snapshot_id("SnapshotId", String);
        throughput("Throughput", i64);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String) [EbsInstanceBlockDeviceSpecificationVolumeType];
    }
    struct InstanceBlockDeviceMapping("InstanceBlockDeviceMapping", "aws-properties-imagebuilder-containerrecipe-instanceblockdevicemapping") {
        device_name("DeviceName", String);
        ebs("Ebs", EbsInstanceBlockDeviceSpecification);
        no_device("NoDevice", String);
        virtual_name("VirtualName", String);
    }
    struct InstanceConfiguration("InstanceConfiguration", "aws-properties-imagebuilder-containerrecipe-instanceconfiguration") {
        block_device_mappings("BlockDeviceMappings", Vec<InstanceBlockDeviceMapping>);
        image("Image", String);
    }
    struct TargetContainerRepository("TargetContainerRepository", "aws-properties-imagebuilder-containerrecipe-targetcontainerrepository") {
        repository_name("RepositoryName", String);
        service("Service", String) [TargetContainerRepositoryService];
    }
    enum ContainerType("ContainerType", "aws-resource-imagebuilder-containerrecipe") {
        DOCKER("DOCKER");
    }
    enum EbsInstanceBlockDeviceSpecificationVolumeType("EbsInstanceBlockDeviceSpecificationVolumeType", "aws-properties-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification") {
        GP2("gp2");
        GP3("gp3");
        GP3A("gp3a");
        IO1("io1");
        IO2("io2");
        IO2A("io2a");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
    enum PlatformOverride("PlatformOverride", "aws-resource-imagebuilder-containerrecipe") {
        LINUX("Linux");
        WINDOWS("Windows");
    }
    enum TargetContainerRepositoryService("TargetContainerRepositoryService", "aws-properties-imagebuilder-containerrecipe-targetcontainerrepository") {
        ECR("ECR");
    }
}

formwork::__resource! {
    mod distribution_configuration;
    type DistributionConfiguration("AWS::ImageBuilder::DistributionConfiguration", "aws-resource-imagebuilder-distributionconfiguration") {
        description("Description", String);
        distributions("Distributions", Vec<Distribution>);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
    }
    struct AmiDistributionConfiguration("AmiDistributionConfiguration", "aws-properties-imagebuilder-distributionconfiguration-amidistributionconfiguration") {
        ami_tags("AmiTags", Map<String>);
        description("Description", String);
        kms_key_id("KmsKeyId", String);
        launch_permission_configuration("LaunchPermissionConfiguration", LaunchPermissionConfiguration);
        name("Name", String);
        target_account_ids("TargetAccountIds", Vec<String>);
    }
    struct ContainerDistributionConfiguration("ContainerDistributionConfiguration", "aws-properties-imagebuilder-distributionconfiguration-containerdistributionconfiguration") {
        container_tags("ContainerTags", Vec<String>);
        description("Description", String);
        target_repository("TargetRepository", TargetContainerRepository);
    }
    struct Distribution("Distribution", "aws-properties-imagebuilder-distributionconfiguration-distribution") {
        ami_distribution_configuration("AmiDistributionConfiguration", AmiDistributionConfiguration);
        container_distribution_configuration("ContainerDistributionConfiguration", ContainerDistributionConfiguration);
        fast_launch_configurations("FastLaunchConfigurations", Vec<FastLaunchConfiguration>);
        launch_template_configurations("LaunchTemplateConfigurations", Vec<LaunchTemplateConfiguration>);
        license_configuration_arns("LicenseConfigurationArns", Vec<String>);
        region("Region", String);
        ssm_parameter_configurations("SsmParameterConfigurations", Vec<SsmParameterConfiguration>);
    }
    struct FastLaunchConfiguration("FastLaunchConfiguration", "aws-properties-imagebuilder-distributionconfiguration-fastlaunchconfiguration") {
        account_id("AccountId", String);
        enabled("Enabled", bool);
        launch_template("LaunchTemplate", FastLaunchLaunchTemplateSpecification);
        max_parallel_launches("MaxParallelLaunches", i64);
        snapshot_configuration("SnapshotConfiguration", FastLaunchSnapshotConfiguration);
    }
    struct FastLaunchLaunchTemplateSpecification("FastLaunchLaunchTemplateSpecification", "aws-properties-imagebuilder-distributionconfiguration-fastlaunchlaunchtemplatespecification") {
        launch_template_id("LaunchTemplateId", String);
        launch_template_name("LaunchTemplateName", String);
        launch_template_version("LaunchTemplateVersion", String);
    }
    struct FastLaunchSnapshotConfiguration("FastLaunchSnapshotConfiguration", "aws-properties-imagebuilder-distributionconfiguration-fastlaunchsnapshotconfiguration") {
        target_resource_count("TargetResourceCount", i64);
    }
    struct LaunchPermissionConfiguration("LaunchPermissionConfiguration", "aws-properties-imagebuilder-distributionconfiguration-launchpermissionconfiguration") {
        organization_arns("OrganizationArns", Vec<String>);
        organizational_unit_arns("OrganizationalUnitArns", Vec<String>);
        user_groups("UserGroups", Vec<String>);
        user_ids("UserIds", Vec<String>);
    }
    struct LaunchTemplateConfiguration("LaunchTemplateConfiguration", "aws-properties-imagebuilder-distributionconfiguration-launchtemplateconfiguration") {
        account_id("AccountId", String);
        launch_template_id("LaunchTemplateId", String);
        set_default_version("SetDefaultVersion", bool);
    }
    struct SsmParameterConfiguration("SsmParameterConfiguration", "aws-properties-imagebuilder-distributionconfiguration-ssmparameterconfiguration") {
        ami_account_id("AmiAccountId", String);
        data_type("DataType", String) [SsmParameterConfigurationDataType];
        parameter_name("ParameterName", String);
    }
    struct TargetContainerRepository("TargetContainerRepository", "aws-properties-imagebuilder-distributionconfiguration-targetcontainerrepository") {
        repository_name("RepositoryName", String);
        service("Service", String) [TargetContainerRepositoryService];
    }
    enum SsmParameterConfigurationDataType("SsmParameterConfigurationDataType", "aws-properties-imagebuilder-distributionconfiguration-ssmparameterconfiguration") {
        AWS_EC2_IMAGE("aws:ec2:image");
        TEXT("text");
    }
    enum TargetContainerRepositoryService("TargetContainerRepositoryService", "aws-properties-imagebuilder-distributionconfiguration-targetcontainerrepository") {
        ECR("ECR");
    }
}

formwork::__resource! {
    mod image;
    type Image("AWS::ImageBuilder::Image", "aws-resource-imagebuilder-image") {
        container_recipe_arn("ContainerRecipeArn", String);
        deletion_settings("DeletionSettings", DeletionSettings);
        distribution_configuration_arn("DistributionConfigurationArn", String);
        enhanced_image_metadata_enabled("EnhancedImageMetadataEnabled", bool);
        execution_role("ExecutionRole", String);
        image_pipeline_execution_settings("ImagePipelineExecutionSettings", ImagePipelineExecutionSettings);
        image_recipe_arn("ImageRecipeArn", String);
        image_scanning_configuration("ImageScanningConfiguration", ImageScanningConfiguration);
        image_tests_configuration("ImageTestsConfiguration", ImageTestsConfiguration);
        infrastructure_configuration_arn("InfrastructureConfigurationArn", String);
        logging_configuration("LoggingConfiguration", ImageLoggingConfiguration);
        tags("Tags", Map<String>);
        workflows("Workflows", Vec<WorkflowConfiguration>);
    }
    attributes {
        arn("Arn", String);
        image_id("ImageId", String);
        image_uri("ImageUri", String);
        latest_version_arn("LatestVersion.Arn", String);
        latest_version_major("LatestVersion.Major", String);
        latest_version_minor("LatestVersion.Minor", String);
        latest_version_patch("LatestVersion.Patch", String);
        name("Name", String);
    }
    struct DeletionSettings("DeletionSettings", "aws-properties-imagebuilder-image-deletionsettings") {
        execution_role("ExecutionRole", String);
    }
    struct EcrConfiguration("EcrConfiguration", "aws-properties-imagebuilder-image-ecrconfiguration") {
        container_tags("ContainerTags", Vec<String>);
        repository_name("RepositoryName", String);
    }
    struct ImageLoggingConfiguration("ImageLoggingConfiguration", "aws-properties-imagebuilder-image-imageloggingconfiguration") {
        log_group_name("LogGroupName", String);
    }
    struct ImagePipelineExecutionSettings("ImagePipelineExecutionSettings", "aws-properties-imagebuilder-image-imagepipelineexecutionsettings") {
        deployment_id("DeploymentId", String);
        on_update("OnUpdate", bool);
    }
    struct ImageScanningConfiguration("ImageScanningConfiguration", "aws-properties-imagebuilder-image-imagescanningconfiguration") {
        ecr_configuration("EcrConfiguration", EcrConfiguration);
        image_scanning_enabled("ImageScanningEnabled", bool);
        image_scanning_types("ImageScanningTypes", Vec<String>) [ImageScanningConfigurationImageScanningTypes];
        scan_result_condition("ScanResultCondition", ScanResultCondition);
    }
    struct ImageTestsConfiguration("ImageTestsConfiguration", "aws-properties-imagebuilder-image-imagetestsconfiguration") {
        image_tests_enabled("ImageTestsEnabled", bool);
        timeout_minutes("TimeoutMinutes", i64);
    }
    struct ScanResultCondition("ScanResultCondition", "aws-properties-imagebuilder-image-scanresultcondition") {
        fix_available("FixAvailable", bool);
        maximum_severity_label("MaximumSeverityLabel", String) [ScanResultConditionMaximumSeverityLabel];
    }
    struct WorkflowConfiguration("WorkflowConfiguration", "aws-properties-imagebuilder-image-workflowconfiguration") {
        on_failure("OnFailure", String) [WorkflowConfigurationOnFailure];
        parallel_group("ParallelGroup", String);
        parameters("Parameters", Vec<WorkflowParameter>);
        workflow_arn("WorkflowArn", String);
    }
    struct WorkflowParameter("WorkflowParameter", "aws-properties-imagebuilder-image-workflowparameter") {
        name("Name", String);
        value("Value", Vec<String>);
    }
    enum ImageScanningConfigurationImageScanningTypes("ImageScanningConfigurationImageScanningTypes", "aws-properties-imagebuilder-image-imagescanningconfiguration") {
        ON_DEMAND_AMI_CVE("ON_DEMAND_AMI_CVE");
        TEST_INSTANCE_CVE("TEST_INSTANCE_CVE");
    }
    enum ScanResultConditionMaximumSeverityLabel("ScanResultConditionMaximumSeverityLabel", "aws-properties-imagebuilder-image-scanresultcondition") {
        HIGH("HIGH");
        INFORMATIONAL("INFORMATIONAL");
        LOW("LOW");
        MEDIUM("MEDIUM");
    }
    enum WorkflowConfigurationOnFailure("WorkflowConfigurationOnFailure", "aws-properties-imagebuilder-image-workflowconfiguration") {
        ABORT("ABORT");
        CONTINUE("CONTINUE");
    }
}

formwork::__resource! {
    mod image_pipeline;
    type ImagePipeline("AWS::ImageBuilder::ImagePipeline", "aws-resource-imagebuilder-imagepipeline") {
        container_recipe_arn("ContainerRecipeArn", String);
        description("Description", String);
        distribution_configuration_arn("DistributionConfigurationArn", String);
        enhanced_image_metadata_enabled("EnhancedImageMetadataEnabled", bool);
        execution_role("ExecutionRole", String);
        image_recipe_arn("ImageRecipeArn", String);
        image_scanning_configuration("ImageScanningConfiguration", ImageScanningConfiguration);
        image_tags("ImageTags", Map<String>);
        image_tests_configuration("ImageTestsConfiguration", ImageTestsConfiguration);
        infrastructure_configuration_arn("InfrastructureConfigurationArn", String);
        logging_configuration("LoggingConfiguration", PipelineLoggingConfiguration);
        name("Name", String);
        schedule("Schedule", Schedule);
        status("Status", String) [Status];
        tags("Tags", Map<String>);
        workflows("Workflows", Vec<WorkflowConfiguration>);
    }
    attributes {
        arn("Arn", String);
        deployment_id("DeploymentId", String);
        name("Name", String);
    }
    struct AutoDisablePolicy("AutoDisablePolicy", "aws-properties-imagebuilder-imagepipeline-autodisablepolicy") {
        failure_count("FailureCount", i64);
    }
    struct EcrConfiguration("EcrConfiguration", "aws-properties-imagebuilder-imagepipeline-ecrconfiguration") {
        container_tags("ContainerTags", Vec<String>);
        repository_name("RepositoryName", String);
    }
    struct ImageScanningConfiguration("ImageScanningConfiguration", "aws-properties-imagebuilder-imagepipeline-imagescanningconfiguration") {
        ecr_configuration("EcrConfiguration", EcrConfiguration);
        image_scanning_enabled("ImageScanningEnabled", bool);
        image_scanning_types("ImageScanningTypes", Vec<String>) [ImageScanningConfigurationImageScanningTypes];
        scan_result_condition("ScanResultCondition", ScanResultCondition);
    }
    struct ImageTestsConfiguration("ImageTestsConfiguration", "aws-properties-imagebuilder-imagepipeline-imagetestsconfiguration") {
        image_tests_enabled("ImageTestsEnabled", bool);
        timeout_minutes("TimeoutMinutes", i64);
    }
    struct PipelineLoggingConfiguration("PipelineLoggingConfiguration", "aws-properties-imagebuilder-imagepipeline-pipelineloggingconfiguration") {
        image_log_group_name("ImageLogGroupName", String);
        pipeline_log_group_name("PipelineLogGroupName", String);
    }
    struct ScanResultCondition("ScanResultCondition", "aws-properties-imagebuilder-imagepipeline-scanresultcondition") {
        fix_available("FixAvailable", bool);
        maximum_severity_label("MaximumSeverityLabel", String) [ScanResultConditionMaximumSeverityLabel];
    }
    struct Schedule("Schedule", "aws-properties-imagebuilder-imagepipeline-schedule") {
        auto_disable_policy("AutoDisablePolicy", AutoDisablePolicy);
        pipeline_execution_start_condition("PipelineExecutionStartCondition", String) [SchedulePipelineExecutionStartCondition];
        schedule_expression("ScheduleExpression", String);
        timezone("Timezone", String);
    }
    struct WorkflowConfiguration("WorkflowConfiguration", "aws-properties-imagebuilder-imagepipeline-workflowconfiguration") {
        on_failure("OnFailure", String) [WorkflowConfigurationOnFailure];
        parallel_group("ParallelGroup", String);
        parameters("Parameters", Vec<WorkflowParameter>);
        workflow_arn("WorkflowArn", String);
    }
    struct WorkflowParameter("WorkflowParameter", "aws-properties-imagebuilder-imagepipeline-workflowparameter") {
        name("Name", String);
        value("Value", Vec<String>);
    }
    enum ImageScanningConfigurationImageScanningTypes("ImageScanningConfigurationImageScanningTypes", "aws-properties-imagebuilder-imagepipeline-imagescanningconfiguration") {
        ON_DEMAND_AMI_CVE("ON_DEMAND_AMI_CVE");
        TEST_INSTANCE_CVE("TEST_INSTANCE_CVE");
    }
    enum ScanResultConditionMaximumSeverityLabel("ScanResultConditionMaximumSeverityLabel", "aws-properties-imagebuilder-imagepipeline-scanresultcondition") {
        HIGH("HIGH");
        INFORMATIONAL("INFORMATIONAL");
        LOW("LOW");
        MEDIUM("MEDIUM");
    }
    enum SchedulePipelineExecutionStartCondition("SchedulePipelineExecutionStartCondition", "aws-properties-imagebuilder-imagepipeline-schedule") {
        EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE("EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE");
        EXPRESSION_MATCH_ONLY("EXPRESSION_MATCH_ONLY");
    }
    enum Status("Status", "aws-resource-imagebuilder-imagepipeline") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum WorkflowConfigurationOnFailure("WorkflowConfigurationOnFailure", "aws-properties-imagebuilder-imagepipeline-workflowconfiguration") {
        ABORT("ABORT");
        CONTINUE("CONTINUE");
    }
}

formwork::__resource! {
    mod image_recipe;
    type ImageRecipe("AWS::ImageBuilder::ImageRecipe", "aws-resource-imagebuilder-imagerecipe") {
        additional_instance_configuration("AdditionalInstanceConfiguration", AdditionalInstanceConfiguration);
        ami_tags("AmiTags", Map<String>);
        ami_watermarks("AmiWatermarks", Vec<String>);
        block_device_mappings("BlockDeviceMappings", Vec<InstanceBlockDeviceMapping>);
        components("Components", Vec<ComponentConfiguration>);
        description("Description", String);
        name("Name", String);
        parent_image("ParentImage", String);
        tags("Tags", Map<String>);
        version("Version", String);
        working_directory("WorkingDirectory", String);
    }
    attributes {
        arn("Arn", String);
        latest_version_arn("LatestVersion.Arn", String);
        latest_version_major("LatestVersion.Major", String);
        latest_version_minor("LatestVersion.Minor", String);
        latest_version_patch("LatestVersion.Patch", String);
        name("Name", String);
    }
    struct AdditionalInstanceConfiguration("AdditionalInstanceConfiguration", "aws-properties-imagebuilder-imagerecipe-additionalinstanceconfiguration") {
        systems_manager_agent("SystemsManagerAgent", SystemsManagerAgent);
        user_data_override("UserDataOverride", String);
    }
    struct ComponentConfiguration("ComponentConfiguration", "aws-properties-imagebuilder-imagerecipe-componentconfiguration") {
        component_arn("ComponentArn", String);
        parameters("Parameters", Vec<ComponentParameter>);
    }
    struct ComponentParameter("ComponentParameter", "aws-properties-imagebuilder-imagerecipe-componentparameter") {
        name("Name", String);
        value("Value", Vec<String>);
    }
    struct EbsInstanceBlockDeviceSpecification("EbsInstanceBlockDeviceSpecification", "aws-properties-imagebuilder-imagerecipe-ebsinstanceblockdevicespecification") {
        delete_on_termination("DeleteOnTermination", bool);
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        snapshot_id("SnapshotId", String);
        throughput("Throughput", i64);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String) [EbsInstanceBlockDeviceSpecificationVolumeType];
    }
    struct InstanceBlockDeviceMapping("InstanceBlockDeviceMapping", "aws-properties-imagebuilder-imagerecipe-instanceblockdevicemapping") {
        device_name("DeviceName", String);
        ebs("Ebs", EbsInstanceBlockDeviceSpecification);
        no_device("NoDevice", String);
        virtual_name("VirtualName", String);
    }
    struct SystemsManagerAgent("SystemsManagerAgent", "aws-properties-imagebuilder-imagerecipe-systemsmanageragent") {
        uninstall_after_build("UninstallAfterBuild", bool);
    }
    enum EbsInstanceBlockDeviceSpecificationVolumeType("EbsInstanceBlockDeviceSpecificationVolumeType", "aws-properties-imagebuilder-imagerecipe-ebsinstanceblockdevicespecification") {
        GP2("gp2");
        GP3("gp3");
        GP3A("gp3a");
        IO1("io1");
        IO2("io2");
        IO2A("io2a");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
}

formwork::__resource! {
    mod infrastructure_configuration;
    type InfrastructureConfiguration("AWS::ImageBuilder::InfrastructureConfiguration", "aws-resource-imagebuilder-infrastructureconfiguration") {
        description("Description", String);
        instance_metadata_options("InstanceMetadataOptions", InstanceMetadataOptions);
        instance_profile_name("InstanceProfileName", String);
        instance_types("InstanceTypes", Vec<String>);
        key_pair("KeyPair", String);
        logging("Logging", Logging);
        name("Name", String);
        parent_instance("ParentInstance", ParentInstance);
        placement("Placement", Placement);
        resource_tags("ResourceTags", Map<String>);
        security_group_ids("SecurityGroupIds", Vec<String>);
        sns_topic_arn("SnsTopicArn", String);
        subnet_id("SubnetId", String);
        tags("Tags", Map<String>);
        terminate_instance_on_completion("TerminateInstanceOnCompletion", bool);
        terminate_instance_on_failure("TerminateInstanceOnFailure", bool);
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
    }
    struct AutoScalingGroup("AutoScalingGroup", "aws-properties-imagebuilder-infrastructureconfiguration-autoscalinggroup") {
        capacity_wait_timeout_seconds("CapacityWaitTimeoutSeconds", i64);
        name("Name", String);
    }
    struct InstanceMetadataOptions("InstanceMetadataOptions", "aws-properties-imagebuilder-infrastructureconfiguration-instancemetadataoptions") {
        http_put_response_hop_limit("HttpPutResponseHopLimit", i64);
        http_tokens("HttpTokens", String) [InstanceMetadataOptionsHttpTokens];
    }
    struct Logging("Logging", "aws-properties-imagebuilder-infrastructureconfiguration-logging") {
        s3_logs("S3Logs", S3Logs);
    }
    struct ParentInstance("ParentInstance", "aws-properties-imagebuilder-infrastructureconfiguration-parentinstance") {
        auto_scaling_group("AutoScalingGroup", AutoScalingGroup);
    }
    struct Placement("Placement", "aws-properties-imagebuilder-infrastructureconfiguration-placement") {
        availability_zone("AvailabilityZone", String);
        host_id("HostId", String);
        host_resource_group_arn("HostResourceGroupArn", String);
        tenancy("Tenancy", String) [PlacementTenancy];
    }
    struct S3Logs("S3Logs", "aws-properties-imagebuilder-infrastructureconfiguration-s3logs") {
        s3_bucket_name("S3BucketName", String);
        s3_key_prefix("S3KeyPrefix", String);
    }
    enum InstanceMetadataOptionsHttpTokens("InstanceMetadataOptionsHttpTokens", "aws-properties-imagebuilder-infrastructureconfiguration-instancemetadataoptions") {
        OPTIONAL("optional");
        REQUIRED("required");
    }
    enum PlacementTenancy("PlacementTenancy", "aws-properties-imagebuilder-infrastructureconfiguration-placement") {
        DEDICATED("dedicated");
        DEFAULT("default");
        HOST("host");
    }
}

formwork::__resource! {
    mod lifecycle_policy;
    type LifecyclePolicy("AWS::ImageBuilder::LifecyclePolicy", "aws-resource-imagebuilder-lifecyclepolicy") {
        description("Description", String);
        execution_role("ExecutionRole", String);
        name("Name", String);
        policy_details("PolicyDetails", Vec<PolicyDetail>);
        resource_selection("ResourceSelection", ResourceSelection);
        resource_type("ResourceType", String) [ResourceType];
        status("Status", String) [Status];
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
    }
    struct Action("Action", "aws-properties-imagebuilder-lifecyclepolicy-action") {
        include_resources("IncludeResources", IncludeResources);
        r#type("Type", String) [ActionType];
    }
    struct AmiExclusionRules("AmiExclusionRules", "aws-properties-imagebuilder-lifecyclepolicy-amiexclusionrules") {
        is_public("IsPublic", bool);
        last_launched("LastLaunched", LastLaunched);
        regions("Regions", Vec<String>);
        shared_accounts("SharedAccounts", Vec<String>);
        tag_map("TagMap", Map<String>);
    }
    struct ExclusionRules("ExclusionRules", "aws-properties-imagebuilder-lifecyclepolicy-exclusionrules") {
        amis("Amis", AmiExclusionRules);
        tag_map("TagMap", Map<String>);
    }
    struct Filter("Filter", "aws-properties-imagebuilder-lifecyclepolicy-filter") {
        retain_at_least("RetainAtLeast", i64);
        r#type("Type", String) [FilterType];
        unit("Unit", String) [TimeUnit];
        value("Value", i64);
    }
    struct IncludeResources("IncludeResources", "aws-properties-imagebuilder-lifecyclepolicy-includeresources") {
        amis("Amis", bool);
        containers("Containers", bool);
        snapshots("Snapshots", bool);
    }
    struct LastLaunched("LastLaunched", "aws-properties-imagebuilder-lifecyclepolicy-lastlaunched") {
        unit("Unit", String) [TimeUnit];
        value("Value", i64);
    }
    struct PolicyDetail("PolicyDetail", "aws-properties-imagebuilder-lifecyclepolicy-policydetail") {
        action("Action", Action);
        exclusion_rules("ExclusionRules", ExclusionRules);
        filter("Filter", Filter);
    }
    struct RecipeSelection("RecipeSelection", "aws-properties-imagebuilder-lifecyclepolicy-recipeselection") {
        name("Name", String);
        semantic_version("SemanticVersion", String);
    }
    struct ResourceSelection("ResourceSelection", "aws-properties-imagebuilder-lifecyclepolicy-resourceselection") {
        recipes("Recipes", Vec<RecipeSelection>);
        tag_map("TagMap", Map<String>);
    }
    enum ActionType("ActionType", "aws-properties-imagebuilder-lifecyclepolicy-action") {
        DELETE("DELETE");
        DEPRECATE("DEPRECATE");
        DISABLE("DISABLE");
    }
    enum FilterType("FilterType", "aws-properties-imagebuilder-lifecyclepolicy-filter") {
        AGE("AGE");
        COUNT("COUNT");
    }
    enum ResourceType("ResourceType", "aws-resource-imagebuilder-lifecyclepolicy") {
        AMI_IMAGE("AMI_IMAGE");
        CONTAINER_IMAGE("CONTAINER_IMAGE");
    }
    enum Status("Status", "aws-resource-imagebuilder-lifecyclepolicy") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum TimeUnit("TimeUnit", "aws-properties-imagebuilder-lifecyclepolicy-filter") {
        DAYS("DAYS");
        MONTHS("MONTHS");
        WEEKS("WEEKS");
        YEARS("YEARS");
    }
}

formwork::__resource! {
    mod workflow;
    type Workflow("AWS::ImageBuilder::Workflow", "aws-resource-imagebuilder-workflow") {
        change_description("ChangeDescription", String);
        data("Data", String);
        description("Description", String);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        tags("Tags", Map<String>);
        r#type("Type", String) [Type];
        uri("Uri", String);
        version("Version", String);
    }
    attributes {
        arn("Arn", String);
        latest_version_arn("LatestVersion.Arn", String);
        latest_version_major("LatestVersion.Major", String);
        latest_version_minor("LatestVersion.Minor", String);
        latest_version_patch("LatestVersion.Patch", String);
    }
    enum Type("Type", "aws-resource-imagebuilder-workflow") {
        BUILD("BUILD");
        DISTRIBUTION("DISTRIBUTION");
        TEST("TEST");
    }
}
