// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod component_version;
    type ComponentVersion("AWS::GreengrassV2::ComponentVersion", "aws-resource-greengrassv2-componentversion") {
        inline_recipe("InlineRecipe", String);
        lambda_function("LambdaFunction", LambdaFunctionRecipeSource);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        component_name("ComponentName", String);
        component_version("ComponentVersion", String);
    }
    struct ComponentDependencyRequirement("ComponentDependencyRequirement", "aws-properties-greengrassv2-componentversion-componentdependencyrequirement") {
        dependency_type("DependencyType", String) [ComponentDependencyRequirementDependencyType];
        version_requirement("VersionRequirement", String);
    }
    struct ComponentPlatform("ComponentPlatform", "aws-properties-greengrassv2-componentversion-componentplatform") {
        attributes("Attributes", Map<String>);
        name("Name", String);
    }
    struct LambdaContainerParams("LambdaContainerParams", "aws-properties-greengrassv2-componentversion-lambdacontainerparams") {
        devices("Devices", Vec<LambdaDeviceMount>);
        memory_size_in_kb("MemorySizeInKB", i64);
        mount_ro_sysfs("MountROSysfs", bool);
        volumes("Volumes", Vec<LambdaVolumeMount>);
    }
    struct LambdaDeviceMount("LambdaDeviceMount", "aws-properties-greengrassv2-componentversion-lambdadevicemount") {
        add_group_owner("AddGroupOwner", bool);
        path("Path", String);
        permission("Permission", String) [LambdaFilesystemPermission];
    }
    struct LambdaEventSource("LambdaEventSource", "aws-properties-greengrassv2-componentversion-lambdaeventsource") {
        topic("Topic", String);
        r#type("Type", String) [LambdaEventSourceType];
    }
    struct LambdaExecutionParameters("LambdaExecutionParameters", "aws-properties-greengrassv2-componentversion-lambdaexecutionparameters") {
        environment_variables("EnvironmentVariables", Map<String>);
        event_sources("EventSources", Vec<LambdaEventSource>);
        exec_args("ExecArgs", Vec<String>);
        input_payload_encoding_type("InputPayloadEncodingType", String) [LambdaExecutionParametersInputPayloadEncodingType];
        linux_process_params("LinuxProcessParams", LambdaLinuxProcessParams);
        max_idle_time_in_seconds("MaxIdleTimeInSeconds", i64);
        max_instances_count("MaxInstancesCount", i64);
        max_queue_size("MaxQueueSize", i64);
        pinned("Pinned", bool);
        status_timeout_in_seconds("StatusTimeoutInSeconds", i64);
        timeout_in_seconds("TimeoutInSeconds", i64);
    }
    struct LambdaFunctionRecipeSource("LambdaFunctionRecipeSource", "aws-properties-greengrassv2-componentversion-lambdafunctionrecipesource") {
        component_dependencies("ComponentDependencies", Map<ComponentDependencyRequirement>);
        component_lambda_parameters("ComponentLambdaParameters", LambdaExecutionParameters);
        component_name("ComponentName", String);
        component_platforms("ComponentPlatforms", Vec<ComponentPlatform>);
        component_version("ComponentVersion", String);
        lambda_arn("LambdaArn", String);
    }
    struct LambdaLinuxProcessParams("LambdaLinuxProcessParams", "aws-properties-greengrassv2-componentversion-lambdalinuxprocessparams") {
        container_params("ContainerParams", LambdaContainerParams);
        isolation_mode("IsolationMode", String) [LambdaLinuxProcessParamsIsolationMode];
    }
    struct LambdaVolumeMount("LambdaVolumeMount", "aws-properties-greengrassv2-componentversion-lambdavolumemount") {
        add_group_owner("AddGroupOwner", bool);
        destination_path("DestinationPath", String);
        permission("Permission", String) [LambdaFilesystemPermission];
        source_path("SourcePath", String);
    }
    enum ComponentDependencyRequirementDependencyType("ComponentDependencyRequirementDependencyType", "aws-properties-greengrassv2-componentversion-componentdependencyrequirement") {
        HARD("HARD");
        SOFT("SOFT");
    }
    enum LambdaEventSourceType("LambdaEventSourceType", "aws-properties-greengrassv2-componentversion-lambdaeventsource") {
        IOT_CORE("IOT_CORE");
        PUB_SUB("PUB_SUB");
    }
    enum LambdaExecutionParametersInputPayloadEncodingType("LambdaExecutionParametersInputPayloadEncodingType", "aws-properties-greengrassv2-componentversion-lambdaexecutionparameters") {
        BINARY("binary");
        JSON("json");
    }
    enum LambdaFilesystemPermission("LambdaFilesystemPermission", "aws-properties-greengrassv2-componentversion-lambdadevicemount") {
        RO("ro");
        RW("rw");
    }
    enum LambdaLinuxProcessParamsIsolationMode("LambdaLinuxProcessParamsIsolationMode", "aws-properties-greengrassv2-componentversion-lambdalinuxprocessparams") {
        GREENGRASS_CONTAINER("GreengrassContainer");
        NO_CONTAINER("NoContainer");
    }
}

formwork::__resource! {
    mod deployment;
    type Deployment("AWS::GreengrassV2::Deployment", "aws-resource-greengrassv2-deployment") {
        components("Components", Map<ComponentDeploymentSpecification>);
        deployment_name("DeploymentName", String);
        deployment_policies("DeploymentPolicies", DeploymentPolicies);
        iot_job_configuration("IotJobConfiguration", DeploymentIotJobConfiguration);
        parent_target_arn("ParentTargetArn", String);
        tags("Tags", Map<String>);
        target_arn("TargetArn", String);
    }
    attributes {
        deployment_id("DeploymentId", String);
    }
    struct ComponentConfigurationUpdate("ComponentConfigurationUpdate", "aws-properties-greengrassv2-deployment-componentconfigurationupdate") {
        merge("Merge", String);
        reset("Reset", Vec<String>);
    }
    struct ComponentDeploymentSpecification("ComponentDeploymentSpecification", "aws-properties-greengrassv2-deployment-componentdeploymentspecification") {
        component_version("ComponentVersion", String);
        configuration_update("ConfigurationUpdate", ComponentConfigurationUpdate);
        run_with("RunWith", ComponentRunWith);
    }
    struct ComponentRunWith("ComponentRunWith", "aws-properties-greengrassv2-deployment-componentrunwith") {
        posix_user("PosixUser", String);
        system_resource_limits("SystemResourceLimits", SystemResourceLimits);
        windows_user("WindowsUser", String);
    }
    struct DeploymentComponentUpdatePolicy("DeploymentComponentUpdatePolicy", "aws-properties-greengrassv2-deployment-deploymentcomponentupdatepolicy") {
        action("Action", String) [DeploymentComponentUpdatePolicyAction];
        timeout_in_seconds("TimeoutInSeconds", i64);
    }
    struct DeploymentConfigurationValidationPolicy("DeploymentConfigurationValidationPolicy", "aws-properties-greengrassv2-deployment-deploymentconfigurationvalidationpolicy") {
        timeout_in_seconds("TimeoutInSeconds", i64);
    }
    struct DeploymentIotJobConfiguration("DeploymentIoTJobConfiguration", "aws-properties-greengrassv2-deployment-deploymentiotjobconfiguration") {
        abort_config("AbortConfig", IotJobAbortConfig);
        job_executions_rollout_config("JobExecutionsRolloutConfig", IotJobExecutionsRolloutConfig);
        timeout_config("TimeoutConfig", IotJobTimeoutConfig);
    }
    struct DeploymentPolicies("DeploymentPolicies", "aws-properties-greengrassv2-deployment-deploymentpolicies") {
        component_update_policy("ComponentUpdatePolicy", DeploymentComponentUpdatePolicy);
        configuration_validation_policy("ConfigurationValidationPolicy", DeploymentConfigurationValidationPolicy);
        failure_handling_policy("FailureHandlingPolicy", String) [DeploymentPoliciesFailureHandlingPolicy];
    }
    struct IotJobAbortConfig("IoTJobAbortConfig", "aws-properties-greengrassv2-deployment-iotjobabortconfig") {
        criteria_list("CriteriaList", Vec<IotJobAbortCriteria>);
    }
    struct IotJobAbortCriteria("IoTJobAbortCriteria", "aws-properties-greengrassv2-deployment-iotjobabortcriteria") {
        action("Action", String) [IotJobAbortCriteriaAction];
        failure_type("FailureType", String) [IotJobAbortCriteriaFailureType];
        min_number_of_executed_things("MinNumberOfExecutedThings", i64);
        threshold_percentage("ThresholdPercentage", f64);
    }
    struct IotJobExecutionsRolloutConfig("IoTJobExecutionsRolloutConfig", "aws-properties-greengrassv2-deployment-iotjobexecutionsrolloutconfig") {
        exponential_rate("ExponentialRate", IotJobExponentialRolloutRate);
        maximum_per_minute("MaximumPerMinute", i64);
    }
    struct IotJobExponentialRolloutRate("IoTJobExponentialRolloutRate", "aws-properties-greengrassv2-deployment-iotjobexponentialrolloutrate") {
        base_rate_per_minute("BaseRatePerMinute", i64);
        increment_factor("IncrementFactor", f64);
        rate_increase_criteria("RateIncreaseCriteria", IotJobRateIncreaseCriteria);
    }
    struct IotJobRateIncreaseCriteria("IoTJobRateIncreaseCriteria", "aws-properties-greengrassv2-deployment-iotjobrateincreasecriteria") {
        number_of_notified_things("NumberOfNotifiedThings", i64);
        number_of_succeeded_things("NumberOfSucceededThings", i64);
    }
    struct IotJobTimeoutConfig("IoTJobTimeoutConfig", "aws-properties-greengrassv2-deployment-iotjobtimeoutconfig") {
        in_progress_timeout_in_minutes("InProgressTimeoutInMinutes", i64);
    }
    struct SystemResourceLimits("SystemResourceLimits", "aws-properties-greengrassv2-deployment-systemresourcelimits") {
        cpus("Cpus", f64);
        memory("Memory", i64);
    }
    enum DeploymentComponentUpdatePolicyAction("DeploymentComponentUpdatePolicyAction", "aws-properties-greengrassv2-deployment-deploymentcomponentupdatepolicy") {
        NOTIFY_COMPONENTS("NOTIFY_COMPONENTS");
        SKIP_NOTIFY_COMPONENTS("SKIP_NOTIFY_COMPONENTS");
    }
    enum DeploymentPoliciesFailureHandlingPolicy("DeploymentPoliciesFailureHandlingPolicy", "aws-properties-greengrassv2-deployment-deploymentpolicies") {
        DO_NOTHING("DO_NOTHING");
        ROLLBACK("ROLLBACK");
    }
    enum IotJobAbortCriteriaAction("IoTJobAbortCriteriaAction", "aws-properties-greengrassv2-deployment-iotjobabortcriteria") {
        CANCEL("CANCEL");
    }
    enum IotJobAbortCriteriaFailureType("IoTJobAbortCriteriaFailureType", "aws-properties-greengrassv2-deployment-iotjobabortcriteria") {
        ALL("ALL");
        FAILED("FAILED");
        REJECTED("REJECTED");
        TIMED_OUT("TIMED_OUT");
    }
}
