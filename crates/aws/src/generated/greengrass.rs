// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connector_definition;
    type ConnectorDefinition("AWS::Greengrass::ConnectorDefinition", "aws-resource-greengrass-connectordefinition") {
        initial_version("InitialVersion", ConnectorDefinitionVersion);
        name("Name", String);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        latest_version_arn("LatestVersionArn", String);
        name("Name", String);
    }
    struct Connector("Connector", "aws-properties-greengrass-connectordefinition-connector") {
        connector_arn("ConnectorArn", String);
        id("Id", String);
        parameters("Parameters", Json);
    }
    struct ConnectorDefinitionVersion("ConnectorDefinitionVersion", "aws-properties-greengrass-connectordefinition-connectordefinitionversion") {
        connectors("Connectors", Vec<Connector>);
    }
}

formwork::__resource! {
    mod connector_definition_version;
    type ConnectorDefinitionVersion("AWS::Greengrass::ConnectorDefinitionVersion", "aws-resource-greengrass-connectordefinitionversion") {
        connector_definition_id("ConnectorDefinitionId", String);
        connectors("Connectors", Vec<Connector>);
    }
    attributes {
        id("Id", String);
    }
    struct Connector("Connector", "aws-properties-greengrass-connectordefinitionversion-connector") {
        connector_arn("ConnectorArn", String);
        id("Id", String);
        parameters("Parameters", Json);
    }
}

formwork::__resource! {
    mod core_definition;
    type CoreDefinition("AWS::Greengrass::CoreDefinition", "aws-resource-greengrass-coredefinition") {
        initial_version("InitialVersion", CoreDefinitionVersion);
        name("Name", String);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        latest_version_arn("LatestVersionArn", String);
        name("Name", String);
    }
    struct Core("Core", "aws-properties-greengrass-coredefinition-core") {
        certificate_arn("CertificateArn", String);
        id("Id", String);
        sync_shadow("SyncShadow", bool);
        thing_arn("ThingArn", String);
    }
    struct CoreDefinitionVersion("CoreDefinitionVersion", "aws-properties-greengrass-coredefinition-coredefinitionversion") {
        cores("Cores", Vec<Core>);
    }
}

formwork::__resource! {
    mod core_definition_version;
    type CoreDefinitionVersion("AWS::Greengrass::CoreDefinitionVersion", "aws-resource-greengrass-coredefinitionversion") {
        core_definition_id("CoreDefinitionId", String);
        cores("Cores", Vec<Core>);
    }
    attributes {
        id("Id", String);
    }
    struct Core("Core", "aws-properties-greengrass-coredefinitionversion-core") {
        certificate_arn("CertificateArn", String);
        id("Id", String);
        sync_shadow("SyncShadow", bool);
        thing_arn("ThingArn", String);
    }
}

formwork::__resource! {
    mod device_definition;
    type DeviceDefinition("AWS::Greengrass::DeviceDefinition", "aws-resource-greengrass-devicedefinition") {
        initial_version("InitialVersion", DeviceDefinitionVersion);
        name("Name", String);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        latest_version_arn("LatestVersionArn", String);
        name("Name", String);
    }
    struct Device("Device", "aws-properties-greengrass-devicedefinition-device") {
        certificate_arn("CertificateArn", String);
        id("Id", String);
        sync_shadow("SyncShadow", bool);
        thing_arn("ThingArn", String);
    }
    struct DeviceDefinitionVersion("DeviceDefinitionVersion", "aws-properties-greengrass-devicedefinition-devicedefinitionversion") {
        devices("Devices", Vec<Device>);
    }
}

formwork::__resource! {
    mod device_definition_version;
    type DeviceDefinitionVersion("AWS::Greengrass::DeviceDefinitionVersion", "aws-resource-greengrass-devicedefinitionversion") {
        device_definition_id("DeviceDefinitionId", String);
        devices("Devices", Vec<Device>);
    }
    attributes {
        id("Id", String);
    }
    struct Device("Device", "aws-properties-greengrass-devicedefinitionversion-device") {
        certificate_arn("CertificateArn", String);
        id("Id", String);
        sync_shadow("SyncShadow", bool);
        thing_arn("ThingArn", String);
    }
}

formwork::__resource! {
    mod function_definition;
    type FunctionDefinition("AWS::Greengrass::FunctionDefinition", "aws-resource-greengrass-functiondefinition") {
        initial_version("InitialVersion", FunctionDefinitionVersion);
        name("Name", String);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        latest_version_arn("LatestVersionArn", String);
        name("Name", String);
    }
    struct DefaultConfig("DefaultConfig", "aws-properties-greengrass-functiondefinition-defaultconfig") {
        execution("Execution", Execution);
    }
    struct Environment("Environment", "aws-properties-greengrass-functiondefinition-environment") {
        access_sysfs("AccessSysfs", bool);
        execution("Execution", Execution);
        resource_access_policies("ResourceAccessPolicies", Vec<ResourceAccessPolicy>);
        variables("Variables", Json);
    }
    struct Execution("Execution", "aws-properties-greengrass-functiondefinition-execution") {
        isolation_mode("IsolationMode", String);
        run_as("RunAs", RunAs);
    }
    struct Function("Function", "aws-properties-greengrass-functiondefinition-function") {
        function_arn("FunctionArn", String);
        function_configuration("FunctionConfiguration", FunctionConfiguration);
        id("Id", String);
    }
    struct FunctionConfiguration("FunctionConfiguration", "aws-properties-greengrass-functiondefinition-functionconfiguration") {
        encoding_type("EncodingType", String);
        environment("Environment", Environment);
        exec_args("ExecArgs", String);
        executable("Executable", String);
        memory_size("MemorySize", i64);
        pinned("Pinned", bool);
        timeout("Timeout", i64);
    }
    struct FunctionDefinitionVersion("FunctionDefinitionVersion", "aws-properties-greengrass-functiondefinition-functiondefinitionversion") {
        default_config("DefaultConfig", DefaultConfig);
        functions("Functions", Vec<Function>);
    }
    struct ResourceAccessPolicy("ResourceAccessPolicy", "aws-properties-greengrass-functiondefinition-resourceaccesspolicy") {
        permission("Permission", String);
        resource_id("ResourceId", String);
    }
    struct RunAs("RunAs", "aws-properties-greengrass-functiondefinition-runas") {
        gid("Gid", i64);
        uid("Uid", i64);
    }
}

formwork::__resource! {
    mod function_definition_version;
    type FunctionDefinitionVersion("AWS::Greengrass::FunctionDefinitionVersion", "aws-resource-greengrass-functiondefinitionversion") {
        default_config("DefaultConfig", DefaultConfig);
        function_definition_id("FunctionDefinitionId", String);
        functions("Functions", Vec<Function>);
    }
    attributes {
        id("Id", String);
    }
    struct DefaultConfig("DefaultConfig", "aws-properties-greengrass-functiondefinitionversion-defaultconfig") {
        execution("Execution", Execution);
    }
    struct Environment("Environment", "aws-properties-greengrass-functiondefinitionversion-environment") {
        access_sysfs("AccessSysfs", bool);
        execution("Execution", Execution);
        resource_access_policies("ResourceAccessPolicies", Vec<ResourceAccessPolicy>);
        variables("Variables", Json);
    }
    struct Execution("Execution", "aws-properties-greengrass-functiondefinitionversion-execution") {
        isolation_mode("IsolationMode", String);
        run_as("RunAs", RunAs);
    }
    struct Function("Function", "aws-properties-greengrass-functiondefinitionversion-function") {
        function_arn("FunctionArn", String);
        function_configuration("FunctionConfiguration", FunctionConfiguration);
        id("Id", String);
    }
    struct FunctionConfiguration("FunctionConfiguration", "aws-properties-greengrass-functiondefinitionversion-functionconfiguration") {
        encoding_type("EncodingType", String);
        environment("Environment", Environment);
        exec_args("ExecArgs", String);
        executable("Executable", String);
        memory_size("MemorySize", i64);
        pinned("Pinned", bool);
        timeout("Timeout", i64);
    }
    struct ResourceAccessPolicy("ResourceAccessPolicy", "aws-properties-greengrass-functiondefinitionversion-resourceaccesspolicy") {
        permission("Permission", String);
        resource_id("ResourceId", String);
    }
    struct RunAs("RunAs", "aws-properties-greengrass-functiondefinitionversion-runas") {
        gid("Gid", i64);
        uid("Uid", i64);
    }
}

formwork::__resource! {
    mod group;
    type Group("AWS::Greengrass::Group", "aws-resource-greengrass-group") {
        initial_version("InitialVersion", GroupVersion);
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        latest_version_arn("LatestVersionArn", String);
        name("Name", String);
        role_arn("RoleArn", String);
        role_attached_at("RoleAttachedAt", String);
    }
    struct GroupVersion("GroupVersion", "aws-properties-greengrass-group-groupversion") {
        connector_definition_version_arn("ConnectorDefinitionVersionArn", String);
        core_definition_version_arn("CoreDefinitionVersionArn", String);
        device_definition_version_arn("DeviceDefinitionVersionArn", String);
        function_definition_version_arn("FunctionDefinitionVersionArn", String);
        logger_definition_version_arn("LoggerDefinitionVersionArn", String);
        resource_definition_version_arn("ResourceDefinitionVersionArn", String);
        subscription_definition_version_arn("SubscriptionDefinitionVersionArn", String);
    }
}

formwork::__resource! {
    mod group_version;
    type GroupVersion("AWS::Greengrass::GroupVersion", "aws-resource-greengrass-groupversion") {
        connector_definition_version_arn("ConnectorDefinitionVersionArn", String);
        core_definition_version_arn("CoreDefinitionVersionArn", String);
        device_definition_version_arn("DeviceDefinitionVersionArn", String);
        function_definition_version_arn("FunctionDefinitionVersionArn", String);
        group_id("GroupId", String);
        logger_definition_version_arn("LoggerDefinitionVersionArn", String);
        resource_definition_version_arn("ResourceDefinitionVersionArn", String);
        subscription_definition_version_arn("SubscriptionDefinitionVersionArn", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod logger_definition;
    type LoggerDefinition("AWS::Greengrass::LoggerDefinition", "aws-resource-greengrass-loggerdefinition") {
        initial_version("InitialVersion", LoggerDefinitionVersion);
        name("Name", String);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        latest_version_arn("LatestVersionArn", String);
        name("Name", String);
    }
    struct Logger("Logger", "aws-properties-greengrass-loggerdefinition-logger") {
        component("Component", String);
        id("Id", String);
        level("Level", String);
        space("Space", i64);
        r#type("Type", String);
    }
    struct LoggerDefinitionVersion("LoggerDefinitionVersion", "aws-properties-greengrass-loggerdefinition-loggerdefinitionversion") {
        loggers("Loggers", Vec<Logger>);
    }
}

formwork::__resource! {
    mod logger_definition_version;
    type LoggerDefinitionVersion("AWS::Greengrass::LoggerDefinitionVersion", "aws-resource-greengrass-loggerdefinitionversion") {
        logger_definition_id("LoggerDefinitionId", String);
        loggers("Loggers", Vec<Logger>);
    }
    attributes {
        id("Id", String);
    }
    struct Logger("Logger", "aws-properties-greengrass-loggerdefinitionversion-logger") {
        component("Component", String);
        id("Id", String);
        level("Level", String);
        space("Space", i64);
        r#type("Type", String);
    }
}

formwork::__resource! {
    mod resource_definition;
    type ResourceDefinition("AWS::Greengrass::ResourceDefinition", "aws-resource-greengrass-resourcedefinition") {
        initial_version("InitialVersion", ResourceDefinitionVersion);
        name("Name", String);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        latest_version_arn("LatestVersionArn", String);
        name("Name", String);
    }
    struct GroupOwnerSetting("GroupOwnerSetting", "aws-properties-greengrass-resourcedefinition-groupownersetting") {
        auto_add_group_owner("AutoAddGroupOwner", bool);
        group_owner("GroupOwner", String);
    }
    struct LocalDeviceResourceData("LocalDeviceResourceData", "aws-properties-greengrass-resourcedefinition-localdeviceresourcedata") {
        group_owner_setting("GroupOwnerSetting", GroupOwnerSetting);
        source_path("SourcePath", String);
    }
    struct LocalVolumeResourceData("LocalVolumeResourceData", "aws-properties-greengrass-resourcedefinition-localvolumeresourcedata") {
        destination_path("DestinationPath", String);
        group_owner_setting("GroupOwnerSetting", GroupOwnerSetting);
        source_path("SourcePath", String);
    }
    struct ResourceDataContainer("ResourceDataContainer", "aws-properties-greengrass-resourcedefinition-resourcedatacontainer") {
        local_device_resource_data("LocalDeviceResourceData", LocalDeviceResourceData);
        local_volume_resource_data("LocalVolumeResourceData", LocalVolumeResourceData);
        s3_machine_learning_model_resource_data("S3MachineLearningModelResourceData", S3MachineLearningModelResourceData);
        sage_maker_machine_learning_model_resource_data("SageMakerMachineLearningModelResourceData", SageMakerMachineLearningModelResourceData);
        secrets_manager_secret_resource_data("SecretsManagerSecretResourceData", SecretsManagerSecretResourceData);
    }
    struct ResourceDefinitionVersion("ResourceDefinitionVersion", "aws-properties-greengrass-resourcedefinition-resourcedefinitionversion") {
        resources("Resources", Vec<ResourceInstance>);
    }
    struct ResourceDownloadOwnerSetting("ResourceDownloadOwnerSetting", "aws-properties-greengrass-resourcedefinition-resourcedownloadownersetting") {
        group_owner("GroupOwner", String);
        group_permission("GroupPermission", String);
    }
    struct ResourceInstance("ResourceInstance", "aws-properties-greengrass-resourcedefinition-resourceinstance") {
        id("Id", String);
        name("Name", String);
        resource_data_container("ResourceDataContainer", ResourceDataContainer);
    }
    struct S3MachineLearningModelResourceData("S3MachineLearningModelResourceData", "aws-properties-greengrass-resourcedefinition-s3machinelearningmodelresourcedata") {
        destination_path("DestinationPath", String);
        owner_setting("OwnerSetting", ResourceDownloadOwnerSetting);
        s3_uri("S3Uri", String);
    }
    struct SageMakerMachineLearningModelResourceData("SageMakerMachineLearningModelResourceData", "aws-properties-greengrass-resourcedefinition-sagemakermachinelearningmodelresourcedata") {
        destination_path("DestinationPath", String);
        owner_setting("OwnerSetting", ResourceDownloadOwnerSetting);
        sage_maker_job_arn("SageMakerJobArn", String);
    }
    struct SecretsManagerSecretResourceData("SecretsManagerSecretResourceData", "aws-properties-greengrass-resourcedefinition-secretsmanagersecretresourcedata") {
        additional_staging_labels_to_download("AdditionalStagingLabelsToDownload", Vec<String>);
        arn("ARN", String);
    }
}

formwork::__resource! {
    mod resource_definition_version;
    type ResourceDefinitionVersion("AWS::Greengrass::ResourceDefinitionVersion", "aws-resource-greengrass-resourcedefinitionversion") {
        resource_definition_id("ResourceDefinitionId", String);
        resources("Resources", Vec<ResourceInstance>);
    }
    attributes {
        id("Id", String);
    }
    struct GroupOwnerSetting("GroupOwnerSetting", "aws-properties-greengrass-resourcedefinitionversion-groupownersetting") {
        auto_add_group_owner("AutoAddGroupOwner", bool);
        group_owner("GroupOwner", String);
    }
    struct LocalDeviceResourceData("LocalDeviceResourceData", "aws-properties-greengrass-resourcedefinitionversion-localdeviceresourcedata") {
        group_owner_setting("GroupOwnerSetting", GroupOwnerSetting);
        source_path("SourcePath", String);
    }
    struct LocalVolumeResourceData("LocalVolumeResourceData", "aws-properties-greengrass-resourcedefinitionversion-localvolumeresourcedata") {
        destination_path("DestinationPath", String);
        group_owner_setting("GroupOwnerSetting", GroupOwnerSetting);
        source_path("SourcePath", String);
    }
    struct ResourceDataContainer("ResourceDataContainer", "aws-properties-greengrass-resourcedefinitionversion-resourcedatacontainer") {
        local_device_resource_data("LocalDeviceResourceData", LocalDeviceResourceData);
        local_volume_resource_data("LocalVolumeResourceData", LocalVolumeResourceData);
        s3_machine_learning_model_resource_data("S3MachineLearningModelResourceData", S3MachineLearningModelResourceData);
        sage_maker_machine_learning_model_resource_data("SageMakerMachineLearningModelResourceData", SageMakerMachineLearningModelResourceData);
        secrets_manager_secret_resource_data("SecretsManagerSecretResourceData", SecretsManagerSecretResourceData);
    }
    struct ResourceDownloadOwnerSetting("ResourceDownloadOwnerSetting", "aws-properties-greengrass-resourcedefinitionversion-resourcedownloadownersetting") {
        group_owner("GroupOwner", String);
        group_permission("GroupPermission", String);
    }
    struct ResourceInstance("ResourceInstance", "aws-properties-greengrass-resourcedefinitionversion-resourceinstance") {
        id("Id", String);
        name("Name", String);
        resource_data_container("ResourceDataContainer", ResourceDataContainer);
    }
    struct S3MachineLearningModelResourceData("S3MachineLearningModelResourceData", "aws-properties-greengrass-resourcedefinitionversion-s3machinelearningmodelresourcedata") {
        destination_path("DestinationPath", String);
        owner_setting("OwnerSetting", ResourceDownloadOwnerSetting);
        s3_uri("S3Uri", String);
    }
    struct SageMakerMachineLearningModelResourceData("SageMakerMachineLearningModelResourceData", "aws-properties-greengrass-resourcedefinitionversion-sagemakermachinelearningmodelresourcedata") {
        destination_path("DestinationPath", String);
        owner_setting("OwnerSetting", ResourceDownloadOwnerSetting);
        sage_maker_job_arn("SageMakerJobArn", String);
    }
    struct SecretsManagerSecretResourceData("SecretsManagerSecretResourceData", "aws-properties-greengrass-resourcedefinitionversion-secretsmanagersecretresourcedata") {
        additional_staging_labels_to_download("AdditionalStagingLabelsToDownload", Vec<String>);
        arn("ARN", String);
    }
}

formwork::__resource! {
    mod subscription_definition;
    type SubscriptionDefinition("AWS::Greengrass::SubscriptionDefinition", "aws-resource-greengrass-subscriptiondefinition") {
        initial_version("InitialVersion", SubscriptionDefinitionVersion);
        name("Name", String);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        latest_version_arn("LatestVersionArn", String);
        name("Name", String);
    }
    struct Subscription("Subscription", "aws-properties-greengrass-subscriptiondefinition-subscription") {
        id("Id", String);
        source("Source", String);
        subject("Subject", String);
        target("Target", String);
    }
    struct SubscriptionDefinitionVersion("SubscriptionDefinitionVersion", "aws-properties-greengrass-subscriptiondefinition-subscriptiondefinitionversion") {
        subscriptions("Subscriptions", Vec<Subscription>);
    }
}

formwork::__resource! {
    mod subscription_definition_version;
    type SubscriptionDefinitionVersion("AWS::Greengrass::SubscriptionDefinitionVersion", "aws-resource-greengrass-subscriptiondefinitionversion") {
        subscription_definition_id("SubscriptionDefinitionId", String);
        subscriptions("Subscriptions", Vec<Subscription>);
    }
    attributes {
        id("Id", String);
    }
    struct Subscription("Subscription", "aws-properties-greengrass-subscriptiondefinitionversion-subscription") {
        id("Id", String);
        source("Source", String);
        subject("Subject", String);
        target("Target", String);
    }
}
