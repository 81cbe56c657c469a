// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod configured_model_algorithm;
    type ConfiguredModelAlgorithm("AWS::CleanRoomsML::ConfiguredModelAlgorithm", "aws-resource-cleanroomsml-configuredmodelalgorithm") {
        description("Description", String);
        inference_container_config("InferenceContainerConfig", InferenceContainerConfig);
        kms_key_arn("KmsKeyArn", String);
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        training_container_config("TrainingContainerConfig", ContainerConfig);
    }
    attributes {
        configured_model_algorithm_arn("ConfiguredModelAlgorithmArn", String);
    }
    struct ContainerConfig("ContainerConfig", "aws-properties-cleanroomsml-configuredmodelalgorithm-containerconfig") {
        arguments("Arguments", Vec<String>);
        entrypoint("Entrypoint", Vec<String>);
        image_uri("ImageUri", String);
        metric_definitions("MetricDefinitions", Vec<MetricDefinition>);
    }
    struct InferenceContainerConfig("InferenceContainerConfig", "aws-properties-cleanroomsml-configuredmodelalgorithm-inferencecontainerconfig") {
        image_uri("ImageUri", String);
    }
    struct MetricDefinition("MetricDefinition", "aws-properties-cleanroomsml-configuredmodelalgorithm-metricdefinition") {
        name("Name", String);
        regex("Regex", String);
    }
}

formwork::__resource! {
    mod configured_model_algorithm_association;
    type ConfiguredModelAlgorithmAssociation("AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation", "aws-resource-cleanroomsml-configuredmodelalgorithmassociation") {
        configured_model_algorithm_arn("ConfiguredModelAlgorithmArn", String);
        description("Description", String);
        membership_identifier("MembershipIdentifier", String);
        name("Name", String);
        privacy_configuration("PrivacyConfiguration", PrivacyConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        collaboration_identifier("CollaborationIdentifier", String);
        configured_model_algorithm_association_arn("ConfiguredModelAlgorithmAssociationArn", String);
    }
    struct CustomEntityConfig("CustomEntityConfig", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-customentityconfig") {
        custom_data_identifiers("CustomDataIdentifiers", Vec<String>);
    }
    struct LogRedactionConfiguration("LogRedactionConfiguration", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-logredactionconfiguration") {
        custom_entity_config("CustomEntityConfig", CustomEntityConfig);
        entities_to_redact("EntitiesToRedact", Vec<String>) [EntityType];
    }
    struct LogsConfigurationPolicy("LogsConfigurationPolicy", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-logsconfigurationpolicy") {
        allowed_account_ids("AllowedAccountIds", Vec<String>);
        filter_pattern("FilterPattern", String);
        log_redaction_configuration("LogRedactionConfiguration", LogRedactionConfiguration);
        log_type("LogType", String) [LogType];
    }
    struct MetricsConfigurationPolicy("MetricsConfigurationPolicy", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-metricsconfigurationpolicy") {
        noise_level("NoiseLevel", String) [NoiseLevelType];
    }
    struct PrivacyConfiguration("PrivacyConfiguration", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-privacyconfiguration") {
        policies("Policies", PrivacyConfigurationPolicies);
    }
    struct PrivacyConfigurationPolicies("PrivacyConfigurationPolicies", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-privacyconfigurationpolicies") {
        trained_model_exports("TrainedModelExports", TrainedModelExportsConfigurationPolicy);
        trained_model_inference_jobs("TrainedModelInferenceJobs", TrainedModelInferenceJobsConfigurationPolicy);
        trained_models("TrainedModels", TrainedModelsConfigurationPolicy);
    }
    struct TrainedModelArtifactMaxSize("TrainedModelArtifactMaxSize", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelartifactmaxsize") {
        unit("Unit", String) [TrainedModelArtifactMaxSizeUnitType];
        value("Value", f64);
    }
    struct TrainedModelExportsConfigurationPolicy("TrainedModelExportsConfigurationPolicy", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsconfigurationpolicy") {
        files_to_export("FilesToExport", Vec<String>) [TrainedModelExportFileType];
        max_size("MaxSize", TrainedModelExportsMaxSize);
    }
    struct TrainedModelExportsMaxSize("TrainedModelExportsMaxSize", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsmaxsize") {
        unit("Unit", String) [TrainedModelExportsMaxSizeUnitType];
        value("Value", f64);
    }
    struct TrainedModelInferenceJobsConfigurationPolicy("TrainedModelInferenceJobsConfigurationPolicy", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelinferencejobsconfigurationpolicy") {
        container_logs("ContainerLogs", Vec<LogsConfigurationPolicy>);
        max_output_size("MaxOutputSize", TrainedModelInferenceMaxOutputSize);
    }
    struct TrainedModelInferenceMaxOutputSize("TrainedModelInferenceMaxOutputSize", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelinferencemaxoutputsize") {
        unit("Unit", String) [TrainedModelInferenceMaxOutputSizeUnitType];
        value("Value", f64);
    }
    struct TrainedModelsConfigurationPolicy("TrainedModelsConfigurationPolicy", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelsconfigurationpolicy") {
        container_logs("ContainerLogs", Vec<LogsConfigurationPolicy>);
        container_metrics("ContainerMetrics", MetricsConfigurationPolicy);
        max_artifact_size("MaxArtifactSize", TrainedModelArtifactMaxSize);
    }
    enum EntityType("EntityType", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-logredactionconfiguration") {
        ALL_PERSONALLY_IDENTIFIABLE_INFORMATION("ALL_PERSONALLY_IDENTIFIABLE_INFORMATION");
        CUSTOM("CUSTOM");
        NUMBERS("NUMBERS");
    }
    enum LogType("LogType", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-logsconfigurationpolicy") {
        ALL("ALL");
        ERROR_SUMMARY("ERROR_SUMMARY");
    }
    enum NoiseLevelType("NoiseLevelType", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-metricsconfigurationpolicy") {
        HIGH("HIGH");
        LOW("LOW");
        MEDIUM("MEDIUM");
        NONE("NONE");
    }
    enum TrainedModelArtifactMaxSizeUnitType("TrainedModelArtifactMaxSizeUnitType", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelartifactmaxsize") {
        GB("GB");
    }
    enum TrainedModelExportFileType("TrainedModelExportFileType", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsconfigurationpolicy") {
        MODEL("MODEL");
        OUTPUT("OUTPUT");
    }
    enum TrainedModelExportsMaxSizeUnitType("TrainedModelExportsMaxSizeUnitType", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsmaxsize") {
        GB("GB");
    }
    enum TrainedModelInferenceMaxOutputSizeUnitType("TrainedModelInferenceMaxOutputSizeUnitType", "aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelinferencemaxoutputsize") {
        GB("GB");
    }
}

formwork::__resource! {
    mod training_dataset;
    type TrainingDataset("AWS::CleanRoomsML::TrainingDataset", "aws-resource-cleanroomsml-trainingdataset") {
        description("Description", String);
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        training_data("TrainingData", Vec<Dataset>);
    }
    attributes {
        status("Status", String);
        training_dataset_arn("TrainingDatasetArn", String);
    }
    struct ColumnSchema("ColumnSchema", "aws-properties-cleanroomsml-trainingdataset-columnschema") {
        column_name("ColumnName", String);
        column_types("ColumnTypes", Vec<String>) [ColumnType];
    }
    struct DataSource("DataSource", "aws-properties-cleanroomsml-trainingdataset-datasource") {
        glue_data_source("GlueDataSource", GlueDataSource);
    }
    struct Dataset("Dataset", "aws-properties-cleanroomsml-trainingdataset-dataset") {
        input_config("InputConfig", DatasetInputConfig);
        r#type("Type", String) [DatasetType];
    }
    struct DatasetInputConfig("DatasetInputConfig", "aws-properties-cleanroomsml-trainingdataset-datasetinputconfig") {
        data_source("DataSource", DataSource);
        schema("Schema", Vec<ColumnSchema>);
    }
    struct GlueDataSource("GlueDataSource", "aws-properties-cleanroomsml-trainingdataset-gluedatasource") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        table_name("TableName", String);
    }
    enum ColumnType("ColumnType", "aws-properties-cleanroomsml-trainingdataset-columnschema") {
        CATEGORICAL_FEATURE("CATEGORICAL_FEATURE");
        ITEM_ID("ITEM_ID");
        NUMERICAL_FEATURE("NUMERICAL_FEATURE");
        TIMESTAMP("TIMESTAMP");
        USER_ID("USER_ID");
    }
    enum DatasetType("DatasetType", "aws-properties-cleanroomsml-trainingdataset-dataset") {
        INTERACTIONS("INTERACTIONS");
    }
}
