// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_policy;
    type AccessPolicy("AWS::IoTSiteWise::AccessPolicy", "aws-resource-iotsitewise-accesspolicy") {
        access_policy_identity("AccessPolicyIdentity", AccessPolicyIdentity);
        access_policy_permission("AccessPolicyPermission", String) [AccessPolicyPermission];
        access_policy_resource("AccessPolicyResource", AccessPolicyResource);
    }
    attributes {
        access_policy_arn("AccessPolicyArn", String);
        access_policy_id("AccessPolicyId", String);
    }
    struct AccessPolicyIdentity("AccessPolicyIdentity", "aws-properties-iotsitewise-accesspolicy-accesspolicyidentity") {
        iam_role("IamRole", IamRole);
        iam_user("IamUser", IamUser);
        user("User", User);
    }
    struct AccessPolicyResource("AccessPolicyResource", "aws-properties-iotsitewise-accesspolicy-accesspolicyresource") {
        portal("Portal", Portal);
        project("Project", Project);
    }
    struct IamRole("IamRole", "aws-properties-iotsitewise-accesspolicy-iamrole") {
        arn("arn", String);
    }
    struct IamUser("IamUser", "aws-properties-iotsitewise-accesspolicy-iamuser") {
        arn("arn", String);
    }
    struct Portal("Portal", "aws-properties-iotsitewise-accesspolicy-portal") {
        id("id", String);
    }
    struct Project("Project", "aws-properties-iotsitewise-accesspolicy-project") {
        id("id", String);
    }
    struct User("User", "aws-properties-iotsitewise-accesspolicy-user") {
        id("id", String);
    }
    enum AccessPolicyPermission("AccessPolicyPermission", "aws-resource-iotsitewise-accesspolicy") {
        ADMINISTRATOR("ADMINISTRATOR");
        VIEWER("VIEWER");
    }
}

formwork::__resource! {
    mod application;
    type Application("AWS::IoTSiteWise::Application", "aws-resource-iotsitewise-application") {
        description("Description", String);
        idc_instance_arn("IdcInstanceArn", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        workspace_name("WorkspaceName", String);
    }
    attributes {
        application_id("ApplicationId", String);
        arn("Arn", String);
        created_at("CreatedAt", String);
        dns_subdomain("DnsSubdomain", String);
        idc_application_arn("IdcApplicationArn", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod asset;
    type Asset("AWS::IoTSiteWise::Asset", "aws-resource-iotsitewise-asset") {
        asset_description("AssetDescription", String);
        asset_external_id("AssetExternalId", String);
        asset_hierarchies("AssetHierarchies", Vec<AssetHierarchy>);
        asset_model_id("AssetModelId", String);
        asset_name("AssetName", String);
        asset_properties("AssetProperties", Vec<AssetProperty>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        asset_arn("AssetArn", String);
        asset_id("AssetId", String);
    }
    struct AssetHierarchy("AssetHierarchy", "aws-properties-iotsitewise-asset-assethierarchy") {
        child_asset_id("ChildAssetId", String);
        external_id("ExternalId", String);
        id("Id", String);
        logical_id("LogicalId", String);
    }
    struct AssetProperty("AssetProperty", "aws-properties-iotsitewise-asset-assetproperty") {
        alias("Alias", String);
        external_id("ExternalId", String);
        id("Id", String);
        logical_id("LogicalId", String);
        notification_state("NotificationState", String) [AssetPropertyNotificationState];
        unit("Unit", String);
    }
    enum AssetPropertyNotificationState("AssetPropertyNotificationState", "aws-properties-iotsitewise-asset-assetproperty") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod asset_model;
    type AssetModel("AWS::IoTSiteWise::AssetModel", "aws-resource-iotsitewise-assetmodel") {
        asset_model_composite_models("AssetModelCompositeModels", Vec<AssetModelCompositeModel>);
        asset_model_description("AssetModelDescription", String);
        asset_model_external_id("AssetModelExternalId", String);
        asset_model_hierarchies("AssetModelHierarchies", Vec<AssetModelHierarchy>);
        asset_model_name("AssetModelName", String);
        asset_model_properties("AssetModelProperties", Vec<AssetModelProperty>);
        asset_model_type("AssetModelType", String) [AssetModelType];
        enforced_asset_model_interface_relationships("EnforcedAssetModelInterfaceRelationships", Vec<EnforcedAssetModelInterfaceRelationship>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        asset_model_arn("AssetModelArn", String);
        asset_model_id("AssetModelId", String);
    }
    struct AssetModelCompositeModel("AssetModelCompositeModel", "aws-properties-iotsitewise-assetmodel-assetmodelcompositemodel") {
        composed_asset_model_id("ComposedAssetModelId", String);
        composite_model_properties("CompositeModelProperties", Vec<AssetModelProperty>);
        description("Description", String);
        external_id("ExternalId", String);
        id("Id", String);
        name("Name", String);
        parent_asset_model_composite_model_external_id("ParentAssetModelCompositeModelExternalId", String);
        path("Path", Vec<String>);
        r#type("Type", String);
    }
    struct AssetModelHierarchy("AssetModelHierarchy", "aws-properties-iotsitewise-assetmodel-assetmodelhierarchy") {
        child_asset_model_id("ChildAssetModelId", String);
        external_id("ExternalId", String);
        id("Id", String);
        logical_id("LogicalId", String);
        name("Name", String);
    }
    struct AssetModelProperty("AssetModelProperty", "aws-properties-iotsitewise-assetmodel-assetmodelproperty") {
        data_type("DataType", String) [DataType];
        data_type_spec("DataTypeSpec", String) [DataTypeSpec];
        external_id("ExternalId", String);
        id("Id", String);
        logical_id("LogicalId", String);
        name("Name", String);
        r#type("Type", PropertyType);
        unit("Unit", String);
    }
    struct Attribute("Attribute", "aws-properties-iotsitewise-assetmodel-attribute") {
        default_value("DefaultValue", String);
    }
    struct EnforcedAssetModelInterfacePropertyMapping("EnforcedAssetModelInterfacePropertyMapping", "aws-properties-iotsitewise-assetmodel-enforcedassetmodelinterfacepropertymapping") {
        asset_model_property_external_id("AssetModelPropertyExternalId", String);
        asset_model_property_logical_id("AssetModelPropertyLogicalId", String);
        interface_asset_model_property_external_id("InterfaceAssetModelPropertyExternalId", String);
    }
    struct EnforcedAssetModelInterfaceRelationship("EnforcedAssetModelInterfaceRelationship", "aws-properties-iotsitewise-assetmodel-enforcedassetmodelinterfacerelationship") {
        interface_asset_model_id("InterfaceAssetModelId", String);
        property_mappings("PropertyMappings", Vec<EnforcedAssetModelInterfacePropertyMapping>);
    }
    struct ExpressionVariable("ExpressionVariable", "aws-properties-iotsitewise-assetmodel-expressionvariable") {
        name("Name", String);
        value("Value", VariableValue);
    }
    struct Metric("Metric", "aws-properties-iotsitewise-assetmodel-metric") {
        expression("Expression", String);
        variables("Variables", Vec<ExpressionVariable>);
        window("Window", MetricWindow);
    }
    struct MetricWindow("MetricWindow", "aws-properties-iotsitewise-assetmodel-metricwindow") {
        tumbling("Tumbling", TumblingWindow);
    }
    struct PropertyPathDefinition("PropertyPathDefinition", "aws-properties-iotsitewise-assetmodel-propertypathdefinition") {
        name("Name", String);
    }
    struct PropertyType("PropertyType", "aws-properties-iotsitewise-assetmodel-propertytype") {
        attribute("Attribute", Attribute);
        metric("Metric", Metric);
        transform("Transform", Transform);
        type_name("TypeName", String) [TypeName];
    }
    struct Transform("Transform", "aws-properties-iotsitewise-assetmodel-transform") {
        expression("Expression", String);
        variables("Variables", Vec<ExpressionVariable>);
    }
    struct TumblingWindow("TumblingWindow", "aws-properties-iotsitewise-assetmodel-tumblingwindow") {
        interval("Interval", String);
        offset("Offset", String);
    }
    struct VariableValue("VariableValue", "aws-properties-iotsitewise-assetmodel-variablevalue") {
        hierarchy_external_id("HierarchyExternalId", String);
        hierarchy_id("HierarchyId", String);
        hierarchy_logical_id("HierarchyLogicalId", String);
        property_external_id("PropertyExternalId", String);
        property_id("PropertyId", String);
        property_logical_id("PropertyLogicalId", String);
        property_path("PropertyPath", Vec<PropertyPathDefinition>);
    }
    enum AssetModelType("AssetModelType", "aws-resource-iotsitewise-assetmodel") {
        ASSET_MODEL("ASSET_MODEL");
        COMPONENT_MODEL("COMPONENT_MODEL");
        INTERFACE("INTERFACE");
    }
    enum DataType("DataType", "aws-properties-iotsitewise-assetmodel-assetmodelproperty") {
        BOOLEAN("BOOLEAN");
        DOUBLE("DOUBLE");
        INTEGER("INTEGER");
        STRING("STRING");
        STRUCT("STRUCT");
    }
    enum DataTypeSpec("DataTypeSpec", "aws-properties-iotsitewise-assetmodel-assetmodelproperty") {
        AWS_ALARM_STATE("AWS/ALARM_STATE");
    }
    enum TypeName("TypeName", "aws-properties-iotsitewise-assetmodel-propertytype") {
        ATTRIBUTE("Attribute");
        MEASUREMENT("Measurement");
        METRIC("Metric");
        TRANSFORM("Transform");
    }
}

formwork::__resource! {
    mod computation_model;
    type ComputationModel("AWS::IoTSiteWise::ComputationModel", "aws-resource-iotsitewise-computationmodel") {
        computation_model_configuration("ComputationModelConfiguration", ComputationModelConfiguration);
        computation_model_data_binding("ComputationModelDataBinding", Map<ComputationModelDataBindingValue>);
        computation_model_description("ComputationModelDescription", String);
        computation_model_name("ComputationModelName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        computation_model_arn("ComputationModelArn", String);
        computation_model_id("ComputationModelId", String);
    }
    struct AnomalyDetectionComputationModelConfiguration("AnomalyDetectionComputationModelConfiguration", "aws-properties-iotsitewise-computationmodel-anomalydetectioncomputationmodelconfiguration") {
        input_properties("InputProperties", String);
        result_property("ResultProperty", String);
    }
    struct AssetModelPropertyBindingValue("AssetModelPropertyBindingValue", "aws-properties-iotsitewise-computationmodel-assetmodelpropertybindingvalue") {
        asset_model_id("AssetModelId", String);
        property_id("PropertyId", String);
    }
    struct AssetPropertyBindingValue("AssetPropertyBindingValue", "aws-properties-iotsitewise-computationmodel-assetpropertybindingvalue") {
        asset_id("AssetId", String);
        property_id("PropertyId", String);
    }
    struct ComputationModelConfiguration("ComputationModelConfiguration", "aws-properties-iotsitewise-computationmodel-computationmodelconfiguration") {
        anomaly_detection("AnomalyDetection", AnomalyDetectionComputationModelConfiguration);
    }
    struct ComputationModelDataBindingValue("ComputationModelDataBindingValue", "aws-properties-iotsitewise-computationmodel-computationmodeldatabindingvalue") {
        asset_model_property("AssetModelProperty", AssetModelPropertyBindingValue);
        asset_property("AssetProperty", AssetPropertyBindingValue);
        list("List", Vec<ComputationModelDataBindingValue>);
    }
}

formwork::__resource! {
    mod dashboard;
    type Dashboard("AWS::IoTSiteWise::Dashboard", "aws-resource-iotsitewise-dashboard") {
        dashboard_definition("DashboardDefinition", String);
        dashboard_description("DashboardDescription", String);
        dashboard_name("DashboardName", String);
        project_id("ProjectId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        dashboard_arn("DashboardArn", String);
        dashboard_id("DashboardId", String);
    }
}

formwork::__resource! {
    mod dataset;
    type Dataset("AWS::IoTSiteWise::Dataset", "aws-resource-iotsitewise-dataset") {
        dataset_config("DatasetConfig", DatasetConfig);
        dataset_description("DatasetDescription", String);
        dataset_name("DatasetName", String);
        dataset_source("DatasetSource", DatasetSource);
        dataset_type("DatasetType", String) [DatasetType];
        tags("Tags", Vec<Tag>);
        workspace_name("WorkspaceName", String);
    }
    attributes {
        dataset_arn("DatasetArn", String);
        dataset_id("DatasetId", String);
    }
    struct DatasetConfig("DatasetConfig", "aws-properties-iotsitewise-dataset-datasetconfig") {
        session("Session", SessionConfig);
    }
    struct DatasetSource("DatasetSource", "aws-properties-iotsitewise-dataset-datasetsource") {
        source_detail("SourceDetail", SourceDetail);
        source_format("SourceFormat", String) [DatasetSourceSourceFormat];
        source_type("SourceType", String) [DatasetSourceSourceType];
    }
    struct KendraSourceDetail("KendraSourceDetail", "aws-properties-iotsitewise-dataset-kendrasourcedetail") {
        knowledge_base_arn("KnowledgeBaseArn", String);
        role_arn("RoleArn", String);
    }
    struct SessionConfig("SessionConfig", "aws-properties-iotsitewise-dataset-sessionconfig") {
        session_end_time("SessionEndTime", String);
        session_start_time("SessionStartTime", String);
    }
    struct SourceDetail("SourceDetail", "aws-properties-iotsitewise-dataset-sourcedetail") {
        kendra("Kendra", KendraSourceDetail);
    }
    enum DatasetSourceSourceFormat("DatasetSourceSourceFormat", "aws-properties-iotsitewise-dataset-datasetsource") {
        KNOWLEDGE_BASE("KNOWLEDGE_BASE");
        TIMESERIES("TIMESERIES");
    }
    enum DatasetSourceSourceType("DatasetSourceSourceType", "aws-properties-iotsitewise-dataset-datasetsource") {
        KENDRA("KENDRA");
        SITEWISE("SITEWISE");
    }
    enum DatasetType("DatasetType", "aws-resource-iotsitewise-dataset") {
        CURATED("CURATED");
        EXTERNAL("EXTERNAL");
        SESSION("SESSION");
    }
}

formwork::__resource! {
    mod gateway;
    type Gateway("AWS::IoTSiteWise::Gateway", "aws-resource-iotsitewise-gateway") {
        gateway_capability_summaries("GatewayCapabilitySummaries", Vec<GatewayCapabilitySummary>);
        gateway_name("GatewayName", String);
        gateway_platform("GatewayPlatform", GatewayPlatform);
        gateway_version("GatewayVersion", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        gateway_id("GatewayId", String);
    }
    struct GatewayCapabilitySummary("GatewayCapabilitySummary", "aws-properties-iotsitewise-gateway-gatewaycapabilitysummary") {
        capability_configuration("CapabilityConfiguration", String);
        capability_namespace("CapabilityNamespace", String);
    }
    struct GatewayPlatform("GatewayPlatform", "aws-properties-iotsitewise-gateway-gatewayplatform") {
        greengrass_v2("GreengrassV2", GreengrassV2);
        siemens_ie("SiemensIE", SiemensIe);
    }
    struct GreengrassV2("GreengrassV2", "aws-properties-iotsitewise-gateway-greengrassv2") {
        core_device_operating_system("CoreDeviceOperatingSystem", String) [GreengrassV2CoreDeviceOperatingSystem];
        core_device_thing_name("CoreDeviceThingName", String);
    }
    struct SiemensIe("SiemensIE", "aws-properties-iotsitewise-gateway-siemensie") {
        iot_core_thing_name("IotCoreThingName", String);
    }
    enum GreengrassV2CoreDeviceOperatingSystem("GreengrassV2CoreDeviceOperatingSystem", "aws-properties-iotsitewise-gateway-greengrassv2") {
        LINUX_AARCH64("LINUX_AARCH64");
        LINUX_AMD64("LINUX_AMD64");
        WINDOWS_AMD64("WINDOWS_AMD64");
    }
}

formwork::__resource! {
    mod pipeline;
    type Pipeline("AWS::IoTSiteWise::Pipeline", "aws-resource-iotsitewise-pipeline") {
        computations("Computations", Vec<ComputeNode>);
        description("Description", String);
        environment_variables("EnvironmentVariables", Map<String>);
        pipeline_name("PipelineName", String);
        tags("Tags", Vec<Tag>);
        workspace_name("WorkspaceName", String);
    }
    attributes {
        pipeline_arn("PipelineArn", String);
        status("Status", String);
    }
    struct ComputeNode("ComputeNode", "aws-properties-iotsitewise-pipeline-computenode") {
        compute_node_name("ComputeNodeName", String);
        depends_on("DependsOn", Vec<String>);
        environment_variables("EnvironmentVariables", Map<String>);
        task_name("TaskName", String);
    }
}

formwork::__resource! {
    mod portal;
    type Portal("AWS::IoTSiteWise::Portal", "aws-resource-iotsitewise-portal") {
        alarms("Alarms", Alarms);
        notification_sender_email("NotificationSenderEmail", String);
        portal_auth_mode("PortalAuthMode", String) [PortalAuthMode];
        portal_contact_email("PortalContactEmail", String);
        portal_description("PortalDescription", String);
        portal_name("PortalName", String);
        portal_type("PortalType", String) [PortalType];
        portal_type_configuration("PortalTypeConfiguration", Map<PortalTypeEntry>);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        portal_arn("PortalArn", String);
        portal_client_id("PortalClientId", String);
        portal_id("PortalId", String);
        portal_start_url("PortalStartUrl", String);
    }
    struct Alarms("Alarms", "aws-properties-iotsitewise-portal-alarms") {
        alarm_role_arn("AlarmRoleArn", String);
        notification_lambda_arn("NotificationLambdaArn", String);
    }
    struct PortalTypeEntry("PortalTypeEntry", "aws-properties-iotsitewise-portal-portaltypeentry") {
        portal_tools("PortalTools", Vec<String>);
    }
    enum PortalAuthMode("PortalAuthMode", "aws-resource-iotsitewise-portal") {
        IAM("IAM");
        SSO("SSO");
    }
    enum PortalType("PortalType", "aws-resource-iotsitewise-portal") {
        SITEWISE_PORTAL_V1("SITEWISE_PORTAL_V1");
        SITEWISE_PORTAL_V2("SITEWISE_PORTAL_V2");
    }
}

formwork::__resource! {
    mod project;
    type Project("AWS::IoTSiteWise::Project", "aws-resource-iotsitewise-project") {
        asset_ids("AssetIds", Vec<String>);
        portal_id("PortalId", String);
        project_description("ProjectDescription", String);
        project_name("ProjectName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        project_arn("ProjectArn", String);
        project_id("ProjectId", String);
    }
}

formwork::__resource! {
    mod task;
    type Task("AWS::IoTSiteWise::Task", "aws-resource-iotsitewise-task") {
        description("Description", String);
        tags("Tags", Vec<Tag>);
        task_configuration("TaskConfiguration", TaskConfiguration);
        task_name("TaskName", String);
        workspace_name("WorkspaceName", String);
    }
    attributes {
        status("Status", String);
        task_arn("TaskArn", String);
    }
    struct ContainerTaskConfiguration("ContainerTaskConfiguration", "aws-properties-iotsitewise-task-containertaskconfiguration") {
        command("Command", Vec<String>);
        ecr_uri("EcrUri", String);
        environment_variables("EnvironmentVariables", Map<String>);
        ephemeral_storage_configuration("EphemeralStorageConfiguration", EphemeralStorageConfiguration);
        mounts("Mounts", Vec<Mount>);
        processing_type("ProcessingType", String) [ContainerTaskConfigurationProcessingType];
        processing_unit("ProcessingUnit", String) [ContainerTaskConfigurationProcessingUnit];
        task_execution_role("TaskExecutionRole", String);
        timeout_seconds("TimeoutSeconds", i64);
    }
    struct EphemeralStorageConfiguration("EphemeralStorageConfiguration", "aws-properties-iotsitewise-task-ephemeralstorageconfiguration") {
        storage_class("StorageClass", String) [EphemeralStorageConfigurationStorageClass];
        storage_size_in_gib("StorageSizeInGiB", i64);
    }
    struct Mount("Mount", "aws-properties-iotsitewise-task-mount") {
        name("Name", String);
        relative_path("RelativePath", String);
        source("Source", MountSource);
        storage_type("StorageType", String) [MountStorageType];
    }
    struct MountSource("MountSource", "aws-properties-iotsitewise-task-mountsource") {
        s3_access_point("S3AccessPoint", S3AccessPointSource);
    }
    struct S3AccessPointSource("S3AccessPointSource", "aws-properties-iotsitewise-task-s3accesspointsource") {
        access_point_arn("AccessPointArn", String);
        prefix("Prefix", String);
    }
    struct TaskConfiguration("TaskConfiguration", "aws-properties-iotsitewise-task-taskconfiguration") {
        container_task_configuration("ContainerTaskConfiguration", ContainerTaskConfiguration);
    }
    enum ContainerTaskConfigurationProcessingType("ContainerTaskConfigurationProcessingType", "aws-properties-iotsitewise-task-containertaskconfiguration") {
        GENERIC_COMPUTE_PROCESSING("GENERIC_COMPUTE_PROCESSING");
        HARDWARE_ACCELERATED_PROCESSING("HARDWARE_ACCELERATED_PROCESSING");
    }
    enum ContainerTaskConfigurationProcessingUnit("ContainerTaskConfigurationProcessingUnit", "aws-properties-iotsitewise-task-containertaskconfiguration") {
        UNITS_12("UNITS_12");
        UNITS_16("UNITS_16");
        UNITS_2("UNITS_2");
        UNITS_24("UNITS_24");
        UNITS_32("UNITS_32");
        UNITS_36("UNITS_36");
        UNITS_4("UNITS_4");
        UNITS_48("UNITS_48");
        UNITS_60("UNITS_60");
        UNITS_64("UNITS_64");
        UNITS_72("UNITS_72");
        UNITS_8("UNITS_8");
        UNITS_84("UNITS_84");
        UNITS_96("UNITS_96");
    }
    enum EphemeralStorageConfigurationStorageClass("EphemeralStorageConfigurationStorageClass", "aws-properties-iotsitewise-task-ephemeralstorageconfiguration") {
        STANDARD_1("STANDARD_1");
        STANDARD_2("STANDARD_2");
        THROUGHPUT_1("THROUGHPUT_1");
        THROUGHPUT_2("THROUGHPUT_2");
    }
    enum MountStorageType("MountStorageType", "aws-properties-iotsitewise-task-mount") {
        SHARED_STORAGE("SHARED_STORAGE");
    }
}

formwork::__resource! {
    mod workspace;
    type Workspace("AWS::IoTSiteWise::Workspace", "aws-resource-iotsitewise-workspace") {
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        kms_key_id("KmsKeyId", String);
        tags("Tags", Vec<Tag>);
        workspace_description("WorkspaceDescription", String);
        workspace_name("WorkspaceName", String);
    }
    attributes {
        created_at("CreatedAt", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
        workspace_arn("WorkspaceArn", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-iotsitewise-workspace-encryptionconfiguration") {
        encryption_type("EncryptionType", String) [EncryptionConfigurationEncryptionType];
    }
    enum EncryptionConfigurationEncryptionType("EncryptionConfigurationEncryptionType", "aws-properties-iotsitewise-workspace-encryptionconfiguration") {
        KMS_BASED_ENCRYPTION("KMS_BASED_ENCRYPTION");
        SITEWISE_DEFAULT_ENCRYPTION("SITEWISE_DEFAULT_ENCRYPTION");
    }
}
