// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod ai_workload_config;
    type AiWorkloadConfig("AWS::SageMaker::AIWorkloadConfig", "aws-resource-sagemaker-aiworkloadconfig") {
        ai_workload_config_name("AIWorkloadConfigName", String);
        ai_workload_configs("AIWorkloadConfigs", AiWorkloadConfigs);
        dataset_config("DatasetConfig", AiDatasetConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        ai_workload_config_arn("AIWorkloadConfigArn", String);
        creation_time("CreationTime", String);
    }
    struct AiDatasetConfig("AIDatasetConfig", "aws-properties-sagemaker-aiworkloadconfig-aidatasetconfig") {
        input_data_config("InputDataConfig", Vec<AiWorkloadInputDataConfig>);
    }
    struct AiWorkloadConfigs("AIWorkloadConfigs", "aws-properties-sagemaker-aiworkloadconfig-aiworkloadconfigs") {
        workload_spec("WorkloadSpec", WorkloadSpec);
    }
    struct AiWorkloadDataSource("AIWorkloadDataSource", "aws-properties-sagemaker-aiworkloadconfig-aiworkloaddatasource") {
        s3_data_source("S3DataSource", AiWorkloadS3DataSource);
    }
    struct AiWorkloadInputDataConfig("AIWorkloadInputDataConfig", "aws-properties-sagemaker-aiworkloadconfig-aiworkloadinputdataconfig") {
        channel_name("ChannelName", String);
        data_source("DataSource", AiWorkloadDataSource);
    }
    struct AiWorkloadS3DataSource("AIWorkloadS3DataSource", "aws-properties-sagemaker-aiworkloadconfig-aiworkloads3datasource") {
        s3_uri("S3Uri", String);
    }
    struct WorkloadSpec("WorkloadSpec", "aws-properties-sagemaker-aiworkloadconfig-workloadspec") {
        inline("Inline", String);
    }
}

formwork::__resource! {
    mod action;
    type Action("AWS::SageMaker::Action", "aws-resource-sagemaker-action") {
        action_name("ActionName", String);
        action_type("ActionType", String);
        description("Description", String);
        metadata_properties("MetadataProperties", MetadataProperties);
        properties("Properties", Map<String>);
        source("Source", ActionSource);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct ActionSource("ActionSource", "aws-properties-sagemaker-action-actionsource") {
        source_id("SourceId", String);
        source_type("SourceType", String);
        source_uri("SourceUri", String);
    }
    struct MetadataProperties("MetadataProperties", "aws-properties-sagemaker-action-metadataproperties") {
        commit_id("CommitId", String);
        generated_by("GeneratedBy", String);
        project_id("ProjectId", String);
        repository("Repository", String);
    }
    enum Status("Status", "aws-resource-sagemaker-action") {
        COMPLETED("Completed");
        FAILED("Failed");
        IN_PROGRESS("InProgress");
        STOPPED("Stopped");
        STOPPING("Stopping");
        UNKNOWN("Unknown");
    }
}

formwork::__resource! {
    mod algorithm;
    type Algorithm("AWS::SageMaker::Algorithm", "aws-resource-sagemaker-algorithm") {
        algorithm_description("AlgorithmDescription", String);
        algorithm_name("AlgorithmName", String);
        certify_for_marketplace("CertifyForMarketplace", bool);
        inference_specification("InferenceSpecification", InferenceSpecification);
        tags("Tags", Vec<Tag>);
        training_specification("TrainingSpecification", TrainingSpecification);
    }
    attributes {
        algorithm_arn("AlgorithmArn", String);
        creation_time("CreationTime", String);
    }
    struct CategoricalParameterRangeSpecification("CategoricalParameterRangeSpecification", "aws-properties-sagemaker-algorithm-categoricalparameterrangespecification") {
        values("Values", Vec<String>);
    }
    struct ChannelSpecification("ChannelSpecification", "aws-properties-sagemaker-algorithm-channelspecification") {
        description("Description", String);
        is_required("IsRequired", bool);
        name("Name", String);
        supported_compression_types("SupportedCompressionTypes", Vec<String>) [ChannelSpecificationSupportedCompressionTypes];
        supported_content_types("SupportedContentTypes", Vec<String>);
        supported_input_modes("SupportedInputModes", Vec<String>) [ChannelSpecificationSupportedInputModes];
    }
    struct ContinuousParameterRangeSpecification("ContinuousParameterRangeSpecification", "aws-properties-sagemaker-algorithm-continuousparameterrangespecification") {
        max_value("MaxValue", String);
        min_value("MinValue", String);
    }
    struct HyperParameterSpecification("HyperParameterSpecification", "aws-properties-sagemaker-algorithm-hyperparameterspecification") {
        default_value("DefaultValue", String);
        description("Description", String);
        is_required("IsRequired", bool);
        is_tunable("IsTunable", bool);
        name("Name", String);
        range("Range", ParameterRange);
        r#type("Type", String) [HyperParameterSpecificationType];
    }
    struct HyperParameterTuningJobObjective("HyperParameterTuningJobObjective", "aws-properties-sagemaker-algorithm-hyperparametertuningjobobjective") {
        metric_name("MetricName", String);
        r#type("Type", String) [HyperParameterTuningJobObjectiveType];
    }
    struct InferenceSpecification("InferenceSpecification", "aws-properties-sagemaker-algorithm-inferencespecification") {
        containers("Containers", Vec<ModelPackageContainerDefinition>);
        supported_content_types("SupportedContentTypes", Vec<String>);
        supported_realtime_inference_instance_types("SupportedRealtimeInferenceInstanceTypes", Vec<String>) [InferenceSpecificationSupportedRealtimeInferenceInstanceTypes];
        supported_response_mime_types("SupportedResponseMIMETypes", Vec<String>);
        supported_transform_instance_types("SupportedTransformInstanceTypes", Vec<String>) [InferenceSpecificationSupportedTransformInstanceTypes];
    }
    struct IntegerParameterRangeSpecification("IntegerParameterRangeSpecification", "aws-properties-sagemaker-algorithm-integerparameterrangespecification") {
        max_value("MaxValue", String);
        min_value("MinValue", String);
    }
    struct MetricDefinition("MetricDefinition", "aws-properties-sagemaker-algorithm-metricdefinition") {
        name("Name", String);
        regex("Regex", String);
    }
    struct ModelInput("ModelInput", "aws-properties-sagemaker-algorithm-modelinput") {
        data_input_config("DataInputConfig", String);
    }
    struct ModelPackageContainerDefinition("ModelPackageContainerDefinition", "aws-properties-sagemaker-algorithm-modelpackagecontainerdefinition") {
        container_hostname("ContainerHostname", String);
        environment("Environment", Map<String>);
        framework("Framework", String);
        framework_version("FrameworkVersion", String);
        image("Image", String);
        image_digest("ImageDigest", String);
        is_checkpoint("IsCheckpoint", bool);
        model_input("ModelInput", ModelInput);
        nearest_model_name("NearestModelName", String);
    }
    struct ParameterRange("ParameterRange", "aws-properties-sagemaker-algorithm-parameterrange") {
        categorical_parameter_range_specification("CategoricalParameterRangeSpecification", CategoricalParameterRangeSpecification);
        continuous_parameter_range_specification("ContinuousParameterRangeSpecification", ContinuousParameterRangeSpecification);
        integer_parameter_range_specification("IntegerParameterRangeSpecification", IntegerParameterRangeSpecification);
    }
    struct TrainingSpecification("TrainingSpecification", "aws-properties-sagemaker-algorithm-trainingspecification") {
        metric_definitions("MetricDefinitions", Vec<MetricDefinition>);
        supported_hyper_parameters("SupportedHyperParameters", Vec<HyperParameterSpecification>);
        supported_training_instance_types("SupportedTrainingInstanceTypes", Vec<String>) [TrainingSpecificationSupportedTrainingInstanceTypes];
        supported_tuning_job_objective_metrics("SupportedTuningJobObjectiveMetrics", Vec<HyperParameterTuningJobObjective>);
        supports_distributed_training("SupportsDistributedTraining", bool);
        training_channels("TrainingChannels", Vec<ChannelSpecification>);
        training_image("TrainingImage", String);
        training_image_digest("TrainingImageDigest", String);
    }
    enum ChannelSpecificationSupportedCompressionTypes("ChannelSpecificationSupportedCompressionTypes", "aws-properties-sagemaker-algorithm-channelspecification") {
        GZIP("Gzip");
        NONE("None");
    }
    enum ChannelSpecificationSupportedInputModes("ChannelSpecificationSupportedInputModes", "aws-properties-sagemaker-algorithm-channelspecification") {
        FAST_FILE("FastFile");
        FILE("File");
        PIPE("Pipe");
    }
    enum HyperParameterSpecificationType("HyperParameterSpecificationType", "aws-properties-sagemaker-algorithm-hyperparameterspecification") {
        CATEGORICAL("Categorical");
        CONTINUOUS("Continuous");
        FREE_TEXT("FreeText");
        INTEGER("Integer");
    }
    enum HyperParameterTuningJobObjectiveType("HyperParameterTuningJobObjectiveType", "aws-properties-sagemaker-algorithm-hyperparametertuningjobobjective") {
        MAXIMIZE("Maximize");
        MINIMIZE("Minimize");
    }
    enum InferenceSpecificationSupportedRealtimeInferenceInstanceTypes("InferenceSpecificationSupportedRealtimeInferenceInstanceTypes", "aws-properties-sagemaker-algorithm-inferencespecification") {
        ML_C4_2XLARGE("ml.c4.2xlarge");
        ML_C4_4XLARGE("ml.c4.4xlarge");
        ML_C4_8XLARGE("ml.c4.8xlarge");
        ML_C4_LARGE("ml.c4.large");
        ML_C4_XLARGE("ml.c4.xlarge");
        ML_C5D_18XLARGE("ml.c5d.18xlarge");
        ML_C5D_2XLARGE("ml.c5d.2xlarge");
        ML_C5D_4XLARGE("ml.c5d.4xlarge");
        ML_C5D_9XLARGE("ml.c5d.9xlarge");
        ML_C5D_LARGE("ml.c5d.large");
        ML_C5D_XLARGE("ml.c5d.xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_LARGE("ml.c5.large");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6GD_12XLARGE("ml.c6gd.12xlarge");
        ML_C6GD_16XLARGE("ml.c6gd.16xlarge");
        ML_C6GD_2XLARGE("ml.c6gd.2xlarge");
        ML_C6GD_4XLARGE("ml.c6gd.4xlarge");
        ML_C6GD_8XLARGE("ml.c6gd.8xlarge");
        ML_C6GD_LARGE("ml.c6gd.large");
        ML_C6GD_XLARGE("ml.c6gd.xlarge");
        ML_C6GN_12XLARGE("ml.c6gn.12xlarge");
        ML_C6GN_16XLARGE("ml.c6gn.16xlarge");
        ML_C6GN_2XLARGE("ml.c6gn.2xlarge");
        ML_C6GN_4XLARGE("ml.c6gn.4xlarge");
        ML_C6GN_8XLARGE("ml.c6gn.8xlarge");
        ML_C6GN_LARGE("ml.c6gn.large");
        ML_C6GN_XLARGE("ml.c6gn.xlarge");
        ML_C6G_12XLARGE("ml.c6g.12xlarge");
        ML_C6G_16XLARGE("ml.c6g.16xlarge");
        ML_C6G_2XLARGE("ml.c6g.2xlarge");
        ML_C6G_4XLARGE("ml.c6g.4xlarge");
        ML_C6G_8XLARGE("ml.c6g.8xlarge");
        ML_C6G_LARGE("ml.c6g.large");
        ML_C6G_XLARGE("ml.c6g.xlarge");
        ML_C6IN_12XLARGE("ml.c6in.12xlarge");
        ML_C6IN_16XLARGE("ml.c6in.16xlarge");
        ML_C6IN_24XLARGE("ml.c6in.24xlarge");
        ML_C6IN_2XLARGE("ml.c6in.2xlarge");
        ML_C6IN_32XLARGE("ml.c6in.32xlarge");
        ML_C6IN_4XLARGE("ml.c6in.4xlarge");
        ML_C6IN_8XLARGE("ml.c6in.8xlarge");
        ML_C6IN_LARGE("ml.c6in.large");
        ML_C6IN_XLARGE("ml.c6in.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_LARGE("ml.c6i.large");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7G_12XLARGE("ml.c7g.12xlarge");
        ML_C7G_16XLARGE("ml.c7g.16xlarge");
        ML_C7G_2XLARGE("ml.c7g.2xlarge");
        ML_C7G_4XLARGE("ml.c7g.4xlarge");
        ML_C7G_8XLARGE("ml.c7g.8xlarge");
        ML_C7G_LARGE("ml.c7g.large");
        ML_C7G_XLARGE("ml.c7g.xlarge");
        ML_C7I_12XLARGE("ml.c7i.12xlarge");
        ML_C7I_16XLARGE("ml.c7i.16xlarge");
        ML_C7I_24XLARGE("ml.c7i.24xlarge");
        ML_C7I_2XLARGE("ml.c7i.2xlarge");
        ML_C7I_48XLARGE("ml.c7i.48xlarge");
        ML_C7I_4XLARGE("ml.c7i.4xlarge");
        ML_C7I_8XLARGE("ml.c7i.8xlarge");
        ML_C7I_LARGE("ml.c7i.large");
        ML_C7I_XLARGE("ml.c7i.xlarge");
        ML_C8G_12XLARGE("ml.c8g.12xlarge");
        ML_C8G_16XLARGE("ml.c8g.16xlarge");
        ML_C8G_24XLARGE("ml.c8g.24xlarge");
        ML_C8G_2XLARGE("ml.c8g.2xlarge");
        ML_C8G_48XLARGE("ml.c8g.48xlarge");
        ML_C8G_4XLARGE("ml.c8g.4xlarge");
        ML_C8G_8XLARGE("ml.c8g.8xlarge");
        ML_C8G_LARGE("ml.c8g.large");
        ML_C8G_MEDIUM("ml.c8g.medium");
        ML_C8G_XLARGE("ml.c8g.xlarge");
        ML_DL1_24XLARGE("ml.dl1.24xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_G7E_12XLARGE("ml.g7e.12xlarge");
        ML_G7E_24XLARGE("ml.g7e.24xlarge");
        ML_G7E_2XLARGE("ml.g7e.2xlarge");
        ML_G7E_48XLARGE("ml.g7e.48xlarge");
        ML_G7E_4XLARGE("ml.g7e.4xlarge");
        ML_G7E_8XLARGE("ml.g7e.8xlarge");
        ML_G7_12XLARGE("ml.g7.12xlarge");
        ML_G7_24XLARGE("ml.g7.24xlarge");
        ML_G7_2XLARGE("ml.g7.2xlarge");
        ML_G7_48XLARGE("ml.g7.48xlarge");
        ML_G7_4XLARGE("ml.g7.4xlarge");
        ML_G7_8XLARGE("ml.g7.8xlarge");
        ML_INF1_24XLARGE("ml.inf1.24xlarge");
        ML_INF1_2XLARGE("ml.inf1.2xlarge");
        ML_INF1_6XLARGE("ml.inf1.6xlarge");
        ML_INF1_XLARGE("ml.inf1.xlarge");
        ML_INF2_24XLARGE("ml.inf2.24xlarge");
        ML_INF2_48XLARGE("ml.inf2.48xlarge");
        ML_INF2_8XLARGE("ml.inf2.8xlarge");
        ML_INF2_XLARGE("ml.inf2.xlarge");
        ML_M4_10XLARGE("ml.m4.10xlarge");
        ML_M4_16XLARGE("ml.m4.16xlarge");
        ML_M4_2XLARGE("ml.m4.2xlarge");
        ML_M4_4XLARGE("ml.m4.4xlarge");
        ML_M4_XLARGE("ml.m4.xlarge");
        ML_M5D_12XLARGE("ml.m5d.12xlarge");
        ML_M5D_24XLARGE("ml.m5d.24xlarge");
        ML_M5D_2XLARGE("ml.m5d.2xlarge");
        ML_M5D_4XLARGE("ml.m5d.4xlarge");
        ML_M5D_LARGE("ml.m5d.large");
        ML_M5D_XLARGE("ml.m5d.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6GD_12XLARGE("ml.m6gd.12xlarge");
        ML_M6GD_16XLARGE("ml.m6gd.16xlarge");
        ML_M6GD_2XLARGE("ml.m6gd.2xlarge");
        ML_M6GD_4XLARGE("ml.m6gd.4xlarge");
        ML_M6GD_8XLARGE("ml.m6gd.8xlarge");
        ML_M6GD_LARGE("ml.m6gd.large");
        ML_M6GD_XLARGE("ml.m6gd.xlarge");
        ML_M6G_12XLARGE("ml.m6g.12xlarge");
        ML_M6G_16XLARGE("ml.m6g.16xlarge");
        ML_M6G_2XLARGE("ml.m6g.2xlarge");
        ML_M6G_4XLARGE("ml.m6g.4xlarge");
        ML_M6G_8XLARGE("ml.m6g.8xlarge");
        ML_M6G_LARGE("ml.m6g.large");
        ML_M6G_XLARGE("ml.m6g.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_M8G_12XLARGE("ml.m8g.12xlarge");
        ML_M8G_16XLARGE("ml.m8g.16xlarge");
        ML_M8G_24XLARGE("ml.m8g.24xlarge");
        ML_M8G_2XLARGE("ml.m8g.2xlarge");
        ML_M8G_48XLARGE("ml.m8g.48xlarge");
        ML_M8G_4XLARGE("ml.m8g.4xlarge");
        ML_M8G_8XLARGE("ml.m8g.8xlarge");
        ML_M8G_LARGE("ml.m8g.large");
        ML_M8G_MEDIUM("ml.m8g.medium");
        ML_M8G_XLARGE("ml.m8g.xlarge");
        ML_P2_16XLARGE("ml.p2.16xlarge");
        ML_P2_8XLARGE("ml.p2.8xlarge");
        ML_P2_XLARGE("ml.p2.xlarge");
        ML_P3_16XLARGE("ml.p3.16xlarge");
        ML_P3_2XLARGE("ml.p3.2xlarge");
        ML_P3_8XLARGE("ml.p3.8xlarge");
        ML_P4DE_24XLARGE("ml.p4de.24xlarge");
        ML_P4D_24XLARGE("ml.p4d.24xlarge");
        ML_P5EN_48XLARGE("ml.p5en.48xlarge");
        ML_P5E_48XLARGE("ml.p5e.48xlarge");
        ML_P5_48XLARGE("ml.p5.48xlarge");
        ML_P5_4XLARGE("ml.p5.4xlarge");
        ML_P6E_GB200_36XLARGE("ml.p6e-gb200.36xlarge");
        ML_P6_B200_48XLARGE("ml.p6-b200.48xlarge");
        ML_P6_B300_48XLARGE("ml.p6-b300.48xlarge");
        ML_R5D_12XLARGE("ml.r5d.12xlarge");
        ML_R5D_24XLARGE("ml.r5d.24xlarge");
        ML_R5D_2XLARGE("ml.r5d.2xlarge");
        ML_R5D_4XLARGE("ml.r5d.4xlarge");
        ML_R5D_LARGE("ml.r5d.large");
        ML_R5D_XLARGE("ml.r5d.xlarge");
        ML_R5_12XLARGE("ml.r5.12xlarge");
        ML_R5_24XLARGE("ml.r5.24xlarge");
        ML_R5_2XLARGE("ml.r5.2xlarge");
        ML_R5_4XLARGE("ml.r5.4xlarge");
        ML_R5_LARGE("ml.r5.large");
        ML_R5_XLARGE("ml.r5.xlarge");
        ML_R6GD_12XLARGE("ml.r6gd.12xlarge");
        ML_R6GD_16XLARGE("ml.r6gd.16xlarge");
        ML_R6GD_2XLARGE("ml.r6gd.2xlarge");
        ML_R6GD_4XLARGE("ml.r6gd.4xlarge");
        ML_R6GD_8XLARGE("ml.r6gd.8xlarge");
        ML_R6GD_LARGE("ml.r6gd.large");
        ML_R6GD_XLARGE("ml.r6gd.xlarge");
        ML_R6G_12XLARGE("ml.r6g.12xlarge");
        ML_R6G_16XLARGE("ml.r6g.16xlarge");
        ML_R6G_2XLARGE("ml.r6g.2xlarge");
        ML_R6G_4XLARGE("ml.r6g.4xlarge");
        ML_R6G_8XLARGE("ml.r6g.8xlarge");
        ML_R6G_LARGE("ml.r6g.large");
        ML_R6G_XLARGE("ml.r6g.xlarge");
        ML_R6I_12XLARGE("ml.r6i.12xlarge");
        ML_R6I_16XLARGE("ml.r6i.16xlarge");
        ML_R6I_24XLARGE("ml.r6i.24xlarge");
        ML_R6I_2XLARGE("ml.r6i.2xlarge");
        ML_R6I_32XLARGE("ml.r6i.32xlarge");
        ML_R6I_4XLARGE("ml.r6i.4xlarge");
        ML_R6I_8XLARGE("ml.r6i.8xlarge");
        ML_R6I_LARGE("ml.r6i.large");
        ML_R6I_XLARGE("ml.r6i.xlarge");
        ML_R7GD_12XLARGE("ml.r7gd.12xlarge");
        ML_R7GD_16XLARGE("ml.r7gd.16xlarge");
        ML_R7GD_2XLARGE("ml.r7gd.2xlarge");
        ML_R7GD_4XLARGE("ml.r7gd.4xlarge");
        ML_R7GD_8XLARGE("ml.r7gd.8xlarge");
        ML_R7GD_LARGE("ml.r7gd.large");
        ML_R7GD_MEDIUM("ml.r7gd.medium");
        ML_R7GD_XLARGE("ml.r7gd.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_R8G_12XLARGE("ml.r8g.12xlarge");
        ML_R8G_16XLARGE("ml.r8g.16xlarge");
        ML_R8G_24XLARGE("ml.r8g.24xlarge");
        ML_R8G_2XLARGE("ml.r8g.2xlarge");
        ML_R8G_48XLARGE("ml.r8g.48xlarge");
        ML_R8G_4XLARGE("ml.r8g.4xlarge");
        ML_R8G_8XLARGE("ml.r8g.8xlarge");
        ML_R8G_LARGE("ml.r8g.large");
        ML_R8G_MEDIUM("ml.r8g.medium");
        ML_R8G_XLARGE("ml.r8g.xlarge");
        ML_T2_2XLARGE("ml.t2.2xlarge");
        ML_T2_LARGE("ml.t2.large");
        ML_T2_MEDIUM("ml.t2.medium");
        ML_T2_XLARGE("ml.t2.xlarge");
        ML_TRN1N_32XLARGE("ml.trn1n.32xlarge");
        ML_TRN1_2XLARGE("ml.trn1.2xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
        ML_TRN2_48XLARGE("ml.trn2.48xlarge");
    }
    enum InferenceSpecificationSupportedTransformInstanceTypes("InferenceSpecificationSupportedTransformInstanceTypes", "aws-properties-sagemaker-algorithm-inferencespecification") {
        ML_C4_2XLARGE("ml.c4.2xlarge");
        ML_C4_4XLARGE("ml.c4.4xlarge");
        ML_C4_8XLARGE("ml.c4.8xlarge");
        ML_C4_XLARGE("ml.c4.xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_LARGE("ml.c6i.large");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7I_12XLARGE("ml.c7i.12xlarge");
        ML_C7I_16XLARGE("ml.c7i.16xlarge");
        ML_C7I_24XLARGE("ml.c7i.24xlarge");
        ML_C7I_2XLARGE("ml.c7i.2xlarge");
        ML_C7I_48XLARGE("ml.c7i.48xlarge");
        ML_C7I_4XLARGE("ml.c7i.4xlarge");
        ML_C7I_8XLARGE("ml.c7i.8xlarge");
        ML_C7I_LARGE("ml.c7i.large");
        ML_C7I_XLARGE("ml.c7i.xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_INF2_24XLARGE("ml.inf2.24xlarge");
        ML_INF2_48XLARGE("ml.inf2.48xlarge");
        ML_INF2_8XLARGE("ml.inf2.8xlarge");
        ML_INF2_XLARGE("ml.inf2.xlarge");
        ML_M4_10XLARGE("ml.m4.10xlarge");
        ML_M4_16XLARGE("ml.m4.16xlarge");
        ML_M4_2XLARGE("ml.m4.2xlarge");
        ML_M4_4XLARGE("ml.m4.4xlarge");
        ML_M4_XLARGE("ml.m4.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_P2_16XLARGE("ml.p2.16xlarge");
        ML_P2_8XLARGE("ml.p2.8xlarge");
        ML_P2_XLARGE("ml.p2.xlarge");
        ML_P3_16XLARGE("ml.p3.16xlarge");
        ML_P3_2XLARGE("ml.p3.2xlarge");
        ML_P3_8XLARGE("ml.p3.8xlarge");
        ML_R6I_12XLARGE("ml.r6i.12xlarge");
        ML_R6I_16XLARGE("ml.r6i.16xlarge");
        ML_R6I_24XLARGE("ml.r6i.24xlarge");
        ML_R6I_2XLARGE("ml.r6i.2xlarge");
        ML_R6I_32XLARGE("ml.r6i.32xlarge");
        ML_R6I_4XLARGE("ml.r6i.4xlarge");
        ML_R6I_8XLARGE("ml.r6i.8xlarge");
        ML_R6I_LARGE("ml.r6i.large");
        ML_R6I_XLARGE("ml.r6i.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_TRN1_2XLARGE("ml.trn1.2xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
    }
    enum TrainingSpecificationSupportedTrainingInstanceTypes("TrainingSpecificationSupportedTrainingInstanceTypes", "aws-properties-sagemaker-algorithm-trainingspecification") {
        ML_C4_2XLARGE("ml.c4.2xlarge");
        ML_C4_4XLARGE("ml.c4.4xlarge");
        ML_C4_8XLARGE("ml.c4.8xlarge");
        ML_C4_XLARGE("ml.c4.xlarge");
        ML_C5N_18XLARGE("ml.c5n.18xlarge");
        ML_C5N_2XLARGE("ml.c5n.2xlarge");
        ML_C5N_4XLARGE("ml.c5n.4xlarge");
        ML_C5N_9XLARGE("ml.c5n.9xlarge");
        ML_C5N_XLARGE("ml.c5n.xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7I_12XLARGE("ml.c7i.12xlarge");
        ML_C7I_16XLARGE("ml.c7i.16xlarge");
        ML_C7I_24XLARGE("ml.c7i.24xlarge");
        ML_C7I_2XLARGE("ml.c7i.2xlarge");
        ML_C7I_48XLARGE("ml.c7i.48xlarge");
        ML_C7I_4XLARGE("ml.c7i.4xlarge");
        ML_C7I_8XLARGE("ml.c7i.8xlarge");
        ML_C7I_FLEX_12XLARGE("ml.c7i-flex.12xlarge");
        ML_C7I_FLEX_16XLARGE("ml.c7i-flex.16xlarge");
        ML_C7I_FLEX_2XLARGE("ml.c7i-flex.2xlarge");
        ML_C7I_FLEX_4XLARGE("ml.c7i-flex.4xlarge");
        ML_C7I_FLEX_8XLARGE("ml.c7i-flex.8xlarge");
        ML_C7I_FLEX_XLARGE("ml.c7i-flex.xlarge");
        ML_C7I_LARGE("ml.c7i.large");
        ML_C7I_XLARGE("ml.c7i.xlarge");
        ML_C8I_12XLARGE("ml.c8i.12xlarge");
        ML_C8I_16XLARGE("ml.c8i.16xlarge");
        ML_C8I_24XLARGE("ml.c8i.24xlarge");
        ML_C8I_2XLARGE("ml.c8i.2xlarge");
        ML_C8I_32XLARGE("ml.c8i.32xlarge");
        ML_C8I_48XLARGE("ml.c8i.48xlarge");
        ML_C8I_4XLARGE("ml.c8i.4xlarge");
        ML_C8I_8XLARGE("ml.c8i.8xlarge");
        ML_C8I_96XLARGE("ml.c8i.96xlarge");
        ML_C8I_FLEX_12XLARGE("ml.c8i-flex.12xlarge");
        ML_C8I_FLEX_16XLARGE("ml.c8i-flex.16xlarge");
        ML_C8I_FLEX_2XLARGE("ml.c8i-flex.2xlarge");
        ML_C8I_FLEX_4XLARGE("ml.c8i-flex.4xlarge");
        ML_C8I_FLEX_8XLARGE("ml.c8i-flex.8xlarge");
        ML_C8I_FLEX_XLARGE("ml.c8i-flex.xlarge");
        ML_C8I_XLARGE("ml.c8i.xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_G7E_12XLARGE("ml.g7e.12xlarge");
        ML_G7E_24XLARGE("ml.g7e.24xlarge");
        ML_G7E_2XLARGE("ml.g7e.2xlarge");
        ML_G7E_48XLARGE("ml.g7e.48xlarge");
        ML_G7E_4XLARGE("ml.g7e.4xlarge");
        ML_G7E_8XLARGE("ml.g7e.8xlarge");
        ML_G7_12XLARGE("ml.g7.12xlarge");
        ML_G7_24XLARGE("ml.g7.24xlarge");
        ML_G7_2XLARGE("ml.g7.2xlarge");
        ML_G7_48XLARGE("ml.g7.48xlarge");
        ML_G7_4XLARGE("ml.g7.4xlarge");
        ML_G7_8XLARGE("ml.g7.8xlarge");
        ML_M4_10XLARGE("ml.m4.10xlarge");
        ML_M4_16XLARGE("ml.m4.16xlarge");
        ML_M4_2XLARGE("ml.m4.2xlarge");
        ML_M4_4XLARGE("ml.m4.4xlarge");
        ML_M4_XLARGE("ml.m4.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_FLEX_12XLARGE("ml.m7i-flex.12xlarge");
        ML_M7I_FLEX_16XLARGE("ml.m7i-flex.16xlarge");
        ML_M7I_FLEX_2XLARGE("ml.m7i-flex.2xlarge");
        ML_M7I_FLEX_4XLARGE("ml.m7i-flex.4xlarge");
        ML_M7I_FLEX_8XLARGE("ml.m7i-flex.8xlarge");
        ML_M7I_FLEX_LARGE("ml.m7i-flex.large");
        ML_M7I_FLEX_XLARGE("ml.m7i-flex.xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_M8I_12XLARGE("ml.m8i.12xlarge");
        ML_M8I_16XLARGE("ml.m8i.16xlarge");
        ML_M8I_24XLARGE("ml.m8i.24xlarge");
        ML_M8I_2XLARGE("ml.m8i.2xlarge");
        ML_M8I_32XLARGE("ml.m8i.32xlarge");
        ML_M8I_48XLARGE("ml.m8i.48xlarge");
        ML_M8I_4XLARGE("ml.m8i.4xlarge");
        ML_M8I_8XLARGE("ml.m8i.8xlarge");
        ML_M8I_96XLARGE("ml.m8i.96xlarge");
        ML_M8I_FLEX_12XLARGE("ml.m8i-flex.12xlarge");
        ML_M8I_FLEX_16XLARGE("ml.m8i-flex.16xlarge");
        ML_M8I_FLEX_2XLARGE("ml.m8i-flex.2xlarge");
        ML_M8I_FLEX_4XLARGE("ml.m8i-flex.4xlarge");
        ML_M8I_FLEX_8XLARGE("ml.m8i-flex.8xlarge");
        ML_M8I_FLEX_LARGE("ml.m8i-flex.large");
        ML_M8I_FLEX_XLARGE("ml.m8i-flex.xlarge");
        ML_M8I_LARGE("ml.m8i.large");
        ML_M8I_XLARGE("ml.m8i.xlarge");
        ML_P2_16XLARGE("ml.p2.16xlarge");
        ML_P2_8XLARGE("ml.p2.8xlarge");
        ML_P2_XLARGE("ml.p2.xlarge");
        ML_P3DN_24XLARGE("ml.p3dn.24xlarge");
        ML_P3_16XLARGE("ml.p3.16xlarge");
        ML_P3_2XLARGE("ml.p3.2xlarge");
        ML_P3_8XLARGE("ml.p3.8xlarge");
        ML_P4DE_24XLARGE("ml.p4de.24xlarge");
        ML_P4D_24XLARGE("ml.p4d.24xlarge");
        ML_P5EN_48XLARGE("ml.p5en.48xlarge");
        ML_P5E_48XLARGE("ml.p5e.48xlarge");
        ML_P5_48XLARGE("ml.p5.48xlarge");
        ML_P5_4XLARGE("ml.p5.4xlarge");
        ML_P6E_GB200_36XLARGE("ml.p6e-gb200.36xlarge");
        ML_P6_B200_48XLARGE("ml.p6-b200.48xlarge");
        ML_P6_B300_48XLARGE("ml.p6-b300.48xlarge");
        ML_R5D_12XLARGE("ml.r5d.12xlarge");
        ML_R5D_16XLARGE("ml.r5d.16xlarge");
        ML_R5D_24XLARGE("ml.r5d.24xlarge");
        ML_R5D_2XLARGE("ml.r5d.2xlarge");
        ML_R5D_4XLARGE("ml.r5d.4xlarge");
        ML_R5D_8XLARGE("ml.r5d.8xlarge");
        ML_R5D_LARGE("ml.r5d.large");
        ML_R5D_XLARGE("ml.r5d.xlarge");
        ML_R5_12XLARGE("ml.r5.12xlarge");
        ML_R5_16XLARGE("ml.r5.16xlarge");
        ML_R5_24XLARGE("ml.r5.24xlarge");
        ML_R5_2XLARGE("ml.r5.2xlarge");
        ML_R5_4XLARGE("ml.r5.4xlarge");
        ML_R5_8XLARGE("ml.r5.8xlarge");
        ML_R5_LARGE("ml.r5.large");
        ML_R5_XLARGE("ml.r5.xlarge");
        ML_R6I_12XLARGE("ml.r6i.12xlarge");
        ML_R6I_16XLARGE("ml.r6i.16xlarge");
        ML_R6I_24XLARGE("ml.r6i.24xlarge");
        ML_R6I_2XLARGE("ml.r6i.2xlarge");
        ML_R6I_32XLARGE("ml.r6i.32xlarge");
        ML_R6I_4XLARGE("ml.r6i.4xlarge");
        ML_R6I_8XLARGE("ml.r6i.8xlarge");
        ML_R6I_LARGE("ml.r6i.large");
        ML_R6I_XLARGE("ml.r6i.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_R8I_12XLARGE("ml.r8i.12xlarge");
        ML_R8I_16XLARGE("ml.r8i.16xlarge");
        ML_R8I_24XLARGE("ml.r8i.24xlarge");
        ML_R8I_2XLARGE("ml.r8i.2xlarge");
        ML_R8I_32XLARGE("ml.r8i.32xlarge");
        ML_R8I_48XLARGE("ml.r8i.48xlarge");
        ML_R8I_4XLARGE("ml.r8i.4xlarge");
        ML_R8I_8XLARGE("ml.r8i.8xlarge");
        ML_R8I_96XLARGE("ml.r8i.96xlarge");
        ML_R8I_FLEX_12XLARGE("ml.r8i-flex.12xlarge");
        ML_R8I_FLEX_16XLARGE("ml.r8i-flex.16xlarge");
        ML_R8I_FLEX_2XLARGE("ml.r8i-flex.2xlarge");
        ML_R8I_FLEX_4XLARGE("ml.r8i-flex.4xlarge");
        ML_R8I_FLEX_8XLARGE("ml.r8i-flex.8xlarge");
        ML_R8I_FLEX_LARGE("ml.r8i-flex.large");
        ML_R8I_FLEX_XLARGE("ml.r8i-flex.xlarge");
        ML_R8I_LARGE("ml.r8i.large");
        ML_R8I_XLARGE("ml.r8i.xlarge");
        ML_T3_2XLARGE("ml.t3.2xlarge");
        ML_T3_LARGE("ml.t3.large");
        ML_T3_MEDIUM("ml.t3.medium");
        ML_T3_XLARGE("ml.t3.xlarge");
        ML_TRN1N_32XLARGE("ml.trn1n.32xlarge");
        ML_TRN1_2XLARGE("ml.trn1.2xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
        ML_TRN2_48XLARGE("ml.trn2.48xlarge");
    }
}

formwork::__resource! {
    mod app;
    type App("AWS::SageMaker::App", "aws-resource-sagemaker-app") {
        app_name("AppName", String);
        app_type("AppType", String) [AppType];
        domain_id("DomainId", String);
        recovery_mode("RecoveryMode", bool);
        resource_spec("ResourceSpec", ResourceSpec);
        tags("Tags", Vec<Tag>);
        user_profile_name("UserProfileName", String);
    }
    attributes {
        app_arn("AppArn", String);
        built_in_lifecycle_config_arn("BuiltInLifecycleConfigArn", String);
    }
    struct ResourceSpec("ResourceSpec", "aws-properties-sagemaker-app-resourcespec") {
        instance_type("InstanceType", String) [ResourceSpecInstanceType];
        lifecycle_config_arn("LifecycleConfigArn", String);
        sage_maker_image_arn("SageMakerImageArn", String);
        sage_maker_image_version_arn("SageMakerImageVersionArn", String);
    }
    enum AppType("AppType", "aws-resource-sagemaker-app") {
        CANVAS("Canvas");
        JUPYTER_SERVER("JupyterServer");
        KERNEL_GATEWAY("KernelGateway");
        R_SESSION_GATEWAY("RSessionGateway");
        R_STUDIO_SERVER_PRO("RStudioServerPro");
    }
    enum ResourceSpecInstanceType("ResourceSpecInstanceType", "aws-properties-sagemaker-app-resourcespec") {
        ML_C5_12XLARGE("ml.c5.12xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_24XLARGE("ml.c5.24xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_LARGE("ml.c5.large");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6ID_12XLARGE("ml.c6id.12xlarge");
        ML_C6ID_16XLARGE("ml.c6id.16xlarge");
        ML_C6ID_24XLARGE("ml.c6id.24xlarge");
        ML_C6ID_2XLARGE("ml.c6id.2xlarge");
        ML_C6ID_32XLARGE("ml.c6id.32xlarge");
        ML_C6ID_4XLARGE("ml.c6id.4xlarge");
        ML_C6ID_8XLARGE("ml.c6id.8xlarge");
        ML_C6ID_LARGE("ml.c6id.large");
        ML_C6ID_XLARGE("ml.c6id.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_LARGE("ml.c6i.large");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7I_12XLARGE("ml.c7i.12xlarge");
        ML_C7I_16XLARGE("ml.c7i.16xlarge");
        ML_C7I_24XLARGE("ml.c7i.24xlarge");
        ML_C7I_2XLARGE("ml.c7i.2xlarge");
        ML_C7I_48XLARGE("ml.c7i.48xlarge");
        ML_C7I_4XLARGE("ml.c7i.4xlarge");
        ML_C7I_8XLARGE("ml.c7i.8xlarge");
        ML_C7I_LARGE("ml.c7i.large");
        ML_C7I_XLARGE("ml.c7i.xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_GEOSPATIAL_INTERACTIVE("ml.geospatial.interactive");
        ML_M5D_12XLARGE("ml.m5d.12xlarge");
        ML_M5D_16XLARGE("ml.m5d.16xlarge");
        ML_M5D_24XLARGE("ml.m5d.24xlarge");
        ML_M5D_2XLARGE("ml.m5d.2xlarge");
        ML_M5D_4XLARGE("ml.m5d.4xlarge");
        ML_M5D_8XLARGE("ml.m5d.8xlarge");
        ML_M5D_LARGE("ml.m5d.large");
        ML_M5D_XLARGE("ml.m5d.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_16XLARGE("ml.m5.16xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_8XLARGE("ml.m5.8xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6ID_12XLARGE("ml.m6id.12xlarge");
        ML_M6ID_16XLARGE("ml.m6id.16xlarge");
        ML_M6ID_24XLARGE("ml.m6id.24xlarge");
        ML_M6ID_2XLARGE("ml.m6id.2xlarge");
        ML_M6ID_32XLARGE("ml.m6id.32xlarge");
        ML_M6ID_4XLARGE("ml.m6id.4xlarge");
        ML_M6ID_8XLARGE("ml.m6id.8xlarge");
        ML_M6ID_LARGE("ml.m6id.large");
        ML_M6ID_XLARGE("ml.m6id.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_P3DN_24XLARGE("ml.p3dn.24xlarge");
        ML_P3_16XLARGE("ml.p3.16xlarge");
        ML_P3_2XLARGE("ml.p3.2xlarge");
        ML_P3_8XLARGE("ml.p3.8xlarge");
        ML_P4DE_24XLARGE("ml.p4de.24xlarge");
        ML_P4D_24XLARGE("ml.p4d.24xlarge");
        ML_P5EN_48XLARGE("ml.p5en.48xlarge");
        ML_P5E_48XLARGE("ml.p5e.48xlarge");
        ML_P5_48XLARGE("ml.p5.48xlarge");
        ML_R5_12XLARGE("ml.r5.12xlarge");
        ML_R5_16XLARGE("ml.r5.16xlarge");
        ML_R5_24XLARGE("ml.r5.24xlarge");
        ML_R5_2XLARGE("ml.r5.2xlarge");
        ML_R5_4XLARGE("ml.r5.4xlarge");
        ML_R5_8XLARGE("ml.r5.8xlarge");
        ML_R5_LARGE("ml.r5.large");
        ML_R5_XLARGE("ml.r5.xlarge");
        ML_R6ID_12XLARGE("ml.r6id.12xlarge");
        ML_R6ID_16XLARGE("ml.r6id.16xlarge");
        ML_R6ID_24XLARGE("ml.r6id.24xlarge");
        ML_R6ID_2XLARGE("ml.r6id.2xlarge");
        ML_R6ID_32XLARGE("ml.r6id.32xlarge");
        ML_R6ID_4XLARGE("ml.r6id.4xlarge");
        ML_R6ID_8XLARGE("ml.r6id.8xlarge");
        ML_R6ID_LARGE("ml.r6id.large");
        ML_R6ID_XLARGE("ml.r6id.xlarge");
        ML_R6I_12XLARGE("ml.r6i.12xlarge");
        ML_R6I_16XLARGE("ml.r6i.16xlarge");
        ML_R6I_24XLARGE("ml.r6i.24xlarge");
        ML_R6I_2XLARGE("ml.r6i.2xlarge");
        ML_R6I_32XLARGE("ml.r6i.32xlarge");
        ML_R6I_4XLARGE("ml.r6i.4xlarge");
        ML_R6I_8XLARGE("ml.r6i.8xlarge");
        ML_R6I_LARGE("ml.r6i.large");
        ML_R6I_XLARGE("ml.r6i.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_T3_2XLARGE("ml.t3.2xlarge");
        ML_T3_LARGE("ml.t3.large");
        ML_T3_MEDIUM("ml.t3.medium");
        ML_T3_MICRO("ml.t3.micro");
        ML_T3_SMALL("ml.t3.small");
        ML_T3_XLARGE("ml.t3.xlarge");
        ML_TRN1N_32XLARGE("ml.trn1n.32xlarge");
        ML_TRN1_2XLARGE("ml.trn1.2xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
        SYSTEM("system");
    }
}

formwork::__resource! {
    mod app_image_config;
    type AppImageConfig("AWS::SageMaker::AppImageConfig", "aws-resource-sagemaker-appimageconfig") {
        app_image_config_name("AppImageConfigName", String);
        code_editor_app_image_config("CodeEditorAppImageConfig", CodeEditorAppImageConfig);
        jupyter_lab_app_image_config("JupyterLabAppImageConfig", JupyterLabAppImageConfig);
        kernel_gateway_image_config("KernelGatewayImageConfig", KernelGatewayImageConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        app_image_config_arn("AppImageConfigArn", String);
    }
    struct CodeEditorAppImageConfig("CodeEditorAppImageConfig", "aws-properties-sagemaker-appimageconfig-codeeditorappimageconfig") {
        container_config("ContainerConfig", ContainerConfig);
    }
    struct ContainerConfig("ContainerConfig", "aws-properties-sagemaker-appimageconfig-containerconfig") {
        container_arguments("ContainerArguments", Vec<String>);
        container_entrypoint("ContainerEntrypoint", Vec<String>);
        container_environment_variables("ContainerEnvironmentVariables", Vec<CustomImageContainerEnvironmentVariable>);
    }
    struct CustomImageContainerEnvironmentVariable("CustomImageContainerEnvironmentVariable", "aws-properties-sagemaker-appimageconfig-customimagecontainerenvironmentvariable") {
        key("Key", String);
        value("Value", String);
    }
    struct FileSystemConfig("FileSystemConfig", "aws-properties-sagemaker-appimageconfig-filesystemconfig") {
        default_gid("DefaultGid", i64);
        default_uid("DefaultUid", i64);
        mount_path("MountPath", String);
    }
    struct JupyterLabAppImageConfig("JupyterLabAppImageConfig", "aws-properties-sagemaker-appimageconfig-jupyterlabappimageconfig") {
        container_config("ContainerConfig", ContainerConfig);
    }
    struct KernelGatewayImageConfig("KernelGatewayImageConfig", "aws-properties-sagemaker-appimageconfig-kernelgatewayimageconfig") {
        file_system_config("FileSystemConfig", FileSystemConfig);
        kernel_specs("KernelSpecs", Vec<KernelSpec>);
    }
    struct KernelSpec("KernelSpec", "aws-properties-sagemaker-appimageconfig-kernelspec") {
        display_name("DisplayName", String);
        name("Name", String);
    }
}

formwork::__resource! {
    mod artifact;
    type Artifact("AWS::SageMaker::Artifact", "aws-resource-sagemaker-artifact") {
        artifact_name("ArtifactName", String);
        artifact_type("ArtifactType", String);
        metadata_properties("MetadataProperties", MetadataProperties);
        properties("Properties", Map<String>);
        source("Source", ArtifactSource);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct ArtifactSource("ArtifactSource", "aws-properties-sagemaker-artifact-artifactsource") {
        source_types("SourceTypes", Vec<ArtifactSourceType>);
        source_uri("SourceUri", String);
    }
    struct ArtifactSourceType("ArtifactSourceType", "aws-properties-sagemaker-artifact-artifactsourcetype") {
        source_id_type("SourceIdType", String) [ArtifactSourceTypeSourceIdType];
        value("Value", String);
    }
    struct MetadataProperties("MetadataProperties", "aws-properties-sagemaker-artifact-metadataproperties") {
        commit_id("CommitId", String);
        generated_by("GeneratedBy", String);
        project_id("ProjectId", String);
        repository("Repository", String);
    }
    enum ArtifactSourceTypeSourceIdType("ArtifactSourceTypeSourceIdType", "aws-properties-sagemaker-artifact-artifactsourcetype") {
        CUSTOM("Custom");
        MD5_HASH("MD5Hash");
        S3E_TAG("S3ETag");
        S3_VERSION("S3Version");
    }
}

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::SageMaker::Cluster", "aws-resource-sagemaker-cluster") {
        auto_scaling("AutoScaling", ClusterAutoScalingConfig);
        cluster_name("ClusterName", String);
        cluster_role("ClusterRole", String);
        instance_groups("InstanceGroups", Vec<ClusterInstanceGroup>);
        node_provisioning_mode("NodeProvisioningMode", String) [NodeProvisioningMode];
        node_recovery("NodeRecovery", String) [NodeRecovery];
        orchestrator("Orchestrator", Orchestrator);
        restricted_instance_groups("RestrictedInstanceGroups", Vec<ClusterRestrictedInstanceGroup>);
        restricted_instance_groups_config("RestrictedInstanceGroupsConfig", RestrictedInstanceGroupsConfig);
        tags("Tags", Vec<Tag>);
        tiered_storage_config("TieredStorageConfig", TieredStorageConfig);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        cluster_arn("ClusterArn", String);
        cluster_status("ClusterStatus", String);
        creation_time("CreationTime", String);
        failure_message("FailureMessage", String);
    }
    struct AlarmDetails("AlarmDetails", "aws-properties-sagemaker-cluster-alarmdetails") {
        alarm_name("AlarmName", String);
    }
    struct AutoPatchConfig("AutoPatchConfig", "aws-properties-sagemaker-cluster-autopatchconfig") {
        deployment_config("DeploymentConfig", DeploymentConfig);
        drain_policy("DrainPolicy", DrainPolicy);
        idle_wait_window_in_seconds("IdleWaitWindowInSeconds", i64);
        patch_schedule("PatchSchedule", PatchSchedule);
        patching_strategy("PatchingStrategy", String) [AutoPatchConfigPatchingStrategy];
    }
    struct CapacitySizeConfig("CapacitySizeConfig", "aws-properties-sagemaker-cluster-capacitysizeconfig") {
        r#type("Type", String);
        value("Value", i64);
    }
    struct ClusterAccountingDatabase("ClusterAccountingDatabase", "aws-properties-sagemaker-cluster-clusteraccountingdatabase") {
        endpoint("Endpoint", String);
        name("Name", String);
        port("Port", i64);
        secret_arn("SecretArn", String);
    }
    struct ClusterAutoScalingConfig("ClusterAutoScalingConfig", "aws-properties-sagemaker-cluster-clusterautoscalingconfig") {
        auto_scaler_type("AutoScalerType", String) [ClusterAutoScalingConfigAutoScalerType];
        mode("Mode", String) [ClusterAutoScalingConfigMode];
    }
    struct ClusterCapacityRequirements("ClusterCapacityRequirements", "aws-properties-sagemaker-cluster-clustercapacityrequirements") {
        on_demand("OnDemand", Json);
        spot("Spot", Json);
    }
    struct ClusterEbsVolumeConfig("ClusterEbsVolumeConfig", "aws-properties-sagemaker-cluster-clusterebsvolumeconfig") {
        root_volume("RootVolume", bool);
        volume_kms_key_id("VolumeKmsKeyId", String);
        volume_size_in_gb("VolumeSizeInGB", i64);
    }
    struct ClusterFsxLustreConfig("ClusterFsxLustreConfig", "aws-properties-sagemaker-cluster-clusterfsxlustreconfig") {
        dns_name("DnsName", String);
        mount_name("MountName", String);
        mount_path("MountPath", String);
    }
    struct ClusterFsxOpenZfsConfig("ClusterFsxOpenZfsConfig", "aws-properties-sagemaker-cluster-clusterfsxopenzfsconfig") {
        dns_name("DnsName", String);
        mount_path("MountPath", String);
    }
    struct ClusterInstanceGroup("ClusterInstanceGroup", "aws-properties-sagemaker-cluster-clusterinstancegroup") {
        auto_patch_config("AutoPatchConfig", AutoPatchConfig);
        capacity_requirements("CapacityRequirements", ClusterCapacityRequirements);
        current_count("CurrentCount", i64);
        deployment_config("DeploymentConfig", DeploymentConfig);
        execution_role("ExecutionRole", String);
        image_id("ImageId", String);
        image_release_version("ImageReleaseVersion", String);
        instance_count("InstanceCount", i64);
        instance_group_name("InstanceGroupName", String);
        instance_requirements("InstanceRequirements", InstanceRequirements);
        instance_storage_configs("InstanceStorageConfigs", Vec<ClusterInstanceStorageConfig>);
        instance_type("InstanceType", String);
        kubernetes_config("KubernetesConfig", ClusterKubernetesConfig);
        life_cycle_config("LifeCycleConfig", ClusterLifeCycleConfig);
        min_instance_count("MinInstanceCount", i64);
        network_interface("NetworkInterface", ClusterNetworkInterface);
        on_start_deep_health_checks("OnStartDeepHealthChecks", Vec<String>) [DeepHealthCheckType];
        override_vpc_config("OverrideVpcConfig", VpcConfig);
        scheduled_update_config("ScheduledUpdateConfig", ScheduledUpdateConfig);
        slurm_config("SlurmConfig", ClusterSlurmConfig);
        threads_per_core("ThreadsPerCore", i64);
        training_plan_arn("TrainingPlanArn", String);
    }
    struct ClusterInstanceStorageConfig("ClusterInstanceStorageConfig", "aws-properties-sagemaker-cluster-clusterinstancestorageconfig") {
        ebs_volume_config("EbsVolumeConfig", ClusterEbsVolumeConfig);
        fsx_lustre_config("FsxLustreConfig", ClusterFsxLustreConfig);
        fsx_open_zfs_config("FsxOpenZfsConfig", ClusterFsxOpenZfsConfig);
    }
    struct ClusterKubernetesConfig("ClusterKubernetesConfig", "aws-properties-sagemaker-cluster-clusterkubernetesconfig") {
        labels("Labels", Map<String>);
        taints("Taints", Vec<ClusterKubernetesTaint>);
    }
    struct ClusterKubernetesTaint("ClusterKubernetesTaint", "aws-properties-sagemaker-cluster-clusterkubernetestaint") {
        effect("Effect", String) [ClusterKubernetesTaintEffect];
        key("Key", String);
        value("Value", String);
    }
    struct ClusterLifeCycleConfig("ClusterLifeCycleConfig", "aws-properties-sagemaker-cluster-clusterlifecycleconfig") {
        on_create("OnCreate", String);
        on_init_complete("OnInitComplete", String);
        source_s3_uri("SourceS3Uri", String);
    }
    struct ClusterNetworkInterface("ClusterNetworkInterface", "aws-properties-sagemaker-cluster-clusternetworkinterface") {
        interface_type("InterfaceType", String) [ClusterNetworkInterfaceInterfaceType];
    }
    struct ClusterOrchestratorEksConfig("ClusterOrchestratorEksConfig", "aws-properties-sagemaker-cluster-clusterorchestratoreksconfig") {
        cluster_arn("ClusterArn", String);
    }
    struct ClusterOrchestratorSlurmConfig("ClusterOrchestratorSlurmConfig", "aws-properties-sagemaker-cluster-clusterorchestratorslurmconfig") {
        accounting_database("AccountingDatabase", ClusterAccountingDatabase);
        slurm_config_strategy("SlurmConfigStrategy", String) [ClusterOrchestratorSlurmConfigSlurmConfigStrategy];
    }
    struct ClusterRestrictedInstanceGroup("ClusterRestrictedInstanceGroup", "aws-properties-sagemaker-cluster-clusterrestrictedinstancegroup") {
        current_count("CurrentCount", i64);
        environment_config("EnvironmentConfig", EnvironmentConfig);
        execution_role("ExecutionRole", String);
        instance_count("InstanceCount", i64);
        instance_group_name("InstanceGroupName", String);
        instance_storage_configs("InstanceStorageConfigs", Vec<ClusterInstanceStorageConfig>);
        instance_type("InstanceType", String);
        on_start_deep_health_checks("OnStartDeepHealthChecks", Vec<String>) [DeepHealthCheckType];
        override_vpc_config("OverrideVpcConfig", VpcConfig);
        threads_per_core("ThreadsPerCore", i64);
        training_plan_arn("TrainingPlanArn", String);
    }
    struct ClusterSlurmConfig("ClusterSlurmConfig", "aws-properties-sagemaker-cluster-clusterslurmconfig") {
        node_type("NodeType", String) [ClusterSlurmConfigNodeType];
        partition_names("PartitionNames", Vec<String>);
    }
    struct DeploymentConfig("DeploymentConfig", "aws-properties-sagemaker-cluster-deploymentconfig") {
        auto_rollback_configuration("AutoRollbackConfiguration", Vec<AlarmDetails>);
        rolling_update_policy("RollingUpdatePolicy", RollingUpdatePolicy);
        wait_interval_in_seconds("WaitIntervalInSeconds", i64);
    }
    struct DrainPolicy("DrainPolicy", "aws-properties-sagemaker-cluster-drainpolicy") {
        drain_timeout_in_seconds("DrainTimeoutInSeconds", i64);
        on_drain_timeout("OnDrainTimeout", String) [DrainPolicyOnDrainTimeout];
    }
    struct EnvironmentConfig("EnvironmentConfig", "aws-properties-sagemaker-cluster-environmentconfig") {
        fsx_lustre_config("FSxLustreConfig", FsxLustreConfig);
    }
    struct FsxLustreConfig("FSxLustreConfig", "aws-properties-sagemaker-cluster-fsxlustreconfig") {
        per_unit_storage_throughput("PerUnitStorageThroughput", i64);
        size_in_gib("SizeInGiB", i64);
    }
    struct InstanceRequirements("InstanceRequirements", "aws-properties-sagemaker-cluster-instancerequirements") {
        instance_types("InstanceTypes", Vec<String>);
    }
    struct Orchestrator("Orchestrator", "aws-properties-sagemaker-cluster-orchestrator") {
        eks("Eks", ClusterOrchestratorEksConfig);
        slurm("Slurm", ClusterOrchestratorSlurmConfig);
    }
    struct PatchSchedule("PatchSchedule", "aws-properties-sagemaker-cluster-patchschedule") {
        next_patch_date("NextPatchDate", String);
    }
    struct RestrictedInstanceGroupsConfig("RestrictedInstanceGroupsConfig", "aws-properties-sagemaker-cluster-restrictedinstancegroupsconfig") {
        shared_environment_config("SharedEnvironmentConfig", SharedEnvironmentConfig);
    }
    struct RollingUpdatePolicy("RollingUpdatePolicy", "aws-properties-sagemaker-cluster-rollingupdatepolicy") {
        maximum_batch_size("MaximumBatchSize", CapacitySizeConfig);
        rollback_maximum_batch_size("RollbackMaximumBatchSize", CapacitySizeConfig);
    }
    struct ScheduledUpdateConfig("ScheduledUpdateConfig", "aws-properties-sagemaker-cluster-scheduledupdateconfig") {
        deployment_config("DeploymentConfig", DeploymentConfig);
        schedule_expression("ScheduleExpression", String);
    }
    struct SharedEnvironmentConfig("SharedEnvironmentConfig", "aws-properties-sagemaker-cluster-sharedenvironmentconfig") {
        fsx_lustre_config("FSxLustreConfig", FsxLustreConfig);
        fsx_lustre_deletion_policy("FSxLustreDeletionPolicy", String) [SharedEnvironmentConfigFsxLustreDeletionPolicy];
    }
    struct TieredStorageConfig("TieredStorageConfig", "aws-properties-sagemaker-cluster-tieredstorageconfig") {
        instance_memory_allocation_percentage("InstanceMemoryAllocationPercentage", i64);
        mode("Mode", String) [TieredStorageConfigMode];
    }
    struct VpcConfig("VpcConfig", "aws-properties-sagemaker-cluster-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum AutoPatchConfigPatchingStrategy("AutoPatchConfigPatchingStrategy", "aws-properties-sagemaker-cluster-autopatchconfig") {
        DRAIN_FIRST("DrainFirst");
        WHEN_ALL_IDLE("WhenAllIdle");
        WHEN_IDLE("WhenIdle");
    }
    enum ClusterAutoScalingConfigAutoScalerType("ClusterAutoScalingConfigAutoScalerType", "aws-properties-sagemaker-cluster-clusterautoscalingconfig") {
        KARPENTER("Karpenter");
    }
    enum ClusterAutoScalingConfigMode("ClusterAutoScalingConfigMode", "aws-properties-sagemaker-cluster-clusterautoscalingconfig") {
        DISABLE("Disable");
        ENABLE("Enable");
    }
    enum ClusterKubernetesTaintEffect("ClusterKubernetesTaintEffect", "aws-properties-sagemaker-cluster-clusterkubernetestaint") {
        NO_EXECUTE("NoExecute");
        NO_SCHEDULE("NoSchedule");
        PREFER_NO_SCHEDULE("PreferNoSchedule");
    }
    enum ClusterNetworkInterfaceInterfaceType("ClusterNetworkInterfaceInterfaceType", "aws-properties-sagemaker-cluster-clusternetworkinterface") {
        EFA("efa");
        EFA_ONLY("efa-only");
    }
    enum ClusterOrchestratorSlurmConfigSlurmConfigStrategy("ClusterOrchestratorSlurmConfigSlurmConfigStrategy", "aws-properties-sagemaker-cluster-clusterorchestratorslurmconfig") {
        MANAGED("Managed");
        MERGE("Merge");
        OVERWRITE("Overwrite");
    }
    enum ClusterSlurmConfigNodeType("ClusterSlurmConfigNodeType", "aws-properties-sagemaker-cluster-clusterslurmconfig") {
        COMPUTE("Compute");
        CONTROLLER("Controller");
        LOGIN("Login");
    }
    enum DeepHealthCheckType("DeepHealthCheckType", "aws-properties-sagemaker-cluster-clusterinstancegroup") {
        INSTANCE_CONNECTIVITY("InstanceConnectivity");
        INSTANCE_STRESS("InstanceStress");
        MULTI_NODE_TRAINING_VALIDATION("MultiNodeTrainingValidation");
    }
    enum DrainPolicyOnDrainTimeout("DrainPolicyOnDrainTimeout", "aws-properties-sagemaker-cluster-drainpolicy") {
        FORCE("Force");
        SKIP("Skip");
    }
    enum NodeProvisioningMode("NodeProvisioningMode", "aws-resource-sagemaker-cluster") {
        CONTINUOUS("Continuous");
    }
    enum NodeRecovery("NodeRecovery", "aws-resource-sagemaker-cluster") {
        AUTOMATIC("Automatic");
        NONE("None");
    }
    enum SharedEnvironmentConfigFsxLustreDeletionPolicy("SharedEnvironmentConfigFSxLustreDeletionPolicy", "aws-properties-sagemaker-cluster-sharedenvironmentconfig") {
        DELETE_IF_NOT_USED("DeleteIfNotUsed");
        KEEP("Keep");
    }
    enum TieredStorageConfigMode("TieredStorageConfigMode", "aws-properties-sagemaker-cluster-tieredstorageconfig") {
        DISABLE("Disable");
        ENABLE("Enable");
    }
}

formwork::__resource! {
    mod cluster_scheduler_config;
    type ClusterSchedulerConfig("AWS::SageMaker::ClusterSchedulerConfig", "aws-resource-sagemaker-clusterschedulerconfig") {
        cluster_arn("ClusterArn", String);
        description("Description", String);
        name("Name", String);
        scheduler_config("SchedulerConfig", SchedulerConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cluster_scheduler_config_arn("ClusterSchedulerConfigArn", String);
        cluster_scheduler_config_id("ClusterSchedulerConfigId", String);
        cluster_scheduler_config_version("ClusterSchedulerConfigVersion", i64);
        creation_time("CreationTime", String);
        status("Status", String);
    }
    struct PriorityClass("PriorityClass", "aws-properties-sagemaker-clusterschedulerconfig-priorityclass") {
        name("Name", String);
        weight("Weight", i64);
    }
    struct SchedulerConfig("SchedulerConfig", "aws-properties-sagemaker-clusterschedulerconfig-schedulerconfig") {
        fair_share("FairShare", String) [SchedulerConfigFairShare];
        idle_resource_sharing("IdleResourceSharing", String) [SchedulerConfigIdleResourceSharing];
        priority_classes("PriorityClasses", Vec<PriorityClass>);
    }
    enum SchedulerConfigFairShare("SchedulerConfigFairShare", "aws-properties-sagemaker-clusterschedulerconfig-schedulerconfig") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum SchedulerConfigIdleResourceSharing("SchedulerConfigIdleResourceSharing", "aws-properties-sagemaker-clusterschedulerconfig-schedulerconfig") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
}

formwork::__resource! {
    mod code_repository;
    type CodeRepository("AWS::SageMaker::CodeRepository", "aws-resource-sagemaker-coderepository") {
        code_repository_name("CodeRepositoryName", String);
        git_config("GitConfig", GitConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        code_repository_arn("CodeRepositoryArn", String);
        code_repository_name("CodeRepositoryName", String);
    }
    struct GitConfig("GitConfig", "aws-properties-sagemaker-coderepository-gitconfig") {
        branch("Branch", String);
        repository_url("RepositoryUrl", String);
        secret_arn("SecretArn", String);
    }
}

formwork::__resource! {
    mod compute_quota;
    type ComputeQuota("AWS::SageMaker::ComputeQuota", "aws-resource-sagemaker-computequota") {
        activation_state("ActivationState", String) [ActivationState];
        cluster_arn("ClusterArn", String);
        compute_quota_config("ComputeQuotaConfig", ComputeQuotaConfig);
        compute_quota_target("ComputeQuotaTarget", ComputeQuotaTarget);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        compute_quota_arn("ComputeQuotaArn", String);
        compute_quota_id("ComputeQuotaId", String);
        compute_quota_version("ComputeQuotaVersion", i64);
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
        status("Status", String);
    }
    struct AcceleratorPartitionConfig("AcceleratorPartitionConfig", "aws-properties-sagemaker-computequota-acceleratorpartitionconfig") {
        count("Count", i64);
        r#type("Type", String) [AcceleratorPartitionConfigType];
    }
    struct ComputeQuotaConfig("ComputeQuotaConfig", "aws-properties-sagemaker-computequota-computequotaconfig") {
        compute_quota_resources("ComputeQuotaResources", Vec<ComputeQuotaResourceConfig>);
        preempt_team_tasks("PreemptTeamTasks", String) [ComputeQuotaConfigPreemptTeamTasks];
        resource_sharing_config("ResourceSharingConfig", ResourceSharingConfig);
    }
    struct ComputeQuotaResourceConfig("ComputeQuotaResourceConfig", "aws-properties-sagemaker-computequota-computequotaresourceconfig") {
        accelerator_partition("AcceleratorPartition", AcceleratorPartitionConfig);
        accelerators("Accelerators", i64);
        count("Count", i64);
        instance_type("InstanceType", String) [ComputeQuotaResourceConfigInstanceType];
        memory_in_gib("MemoryInGiB", f64);
        v_cpu("VCpu", f64);
    }
    struct ComputeQuotaTarget("ComputeQuotaTarget", "aws-properties-sagemaker-computequota-computequotatarget") {
        fair_share_weight("FairShareWeight", i64);
        team_name("TeamName", String);
    }
    struct ResourceSharingConfig("ResourceSharingConfig", "aws-properties-sagemaker-computequota-resourcesharingconfig") {
        absolute_borrow_limits("AbsoluteBorrowLimits", Vec<ComputeQuotaResourceConfig>);
        borrow_limit("BorrowLimit", i64);
        strategy("Strategy", String) [ResourceSharingConfigStrategy];
    }
    enum AcceleratorPartitionConfigType("AcceleratorPartitionConfigType", "aws-properties-sagemaker-computequota-acceleratorpartitionconfig") {
        MIG_1G_10GB("mig-1g.10gb");
        MIG_1G_18GB("mig-1g.18gb");
        MIG_1G_20GB("mig-1g.20gb");
        MIG_1G_23GB("mig-1g.23gb");
        MIG_1G_35GB("mig-1g.35gb");
        MIG_1G_45GB("mig-1g.45gb");
        MIG_1G_47GB("mig-1g.47gb");
        MIG_1G_5GB("mig-1g.5gb");
        MIG_2G_10GB("mig-2g.10gb");
        MIG_2G_20GB("mig-2g.20gb");
        MIG_2G_35GB("mig-2g.35gb");
        MIG_2G_45GB("mig-2g.45gb");
        MIG_2G_47GB("mig-2g.47gb");
        MIG_3G_20GB("mig-3g.20gb");
        MIG_3G_40GB("mig-3g.40gb");
        MIG_3G_71GB("mig-3g.71gb");
        MIG_3G_90GB("mig-3g.90gb");
        MIG_3G_93GB("mig-3g.93gb");
        MIG_4G_20GB("mig-4g.20gb");
        MIG_4G_40GB("mig-4g.40gb");
        MIG_4G_71GB("mig-4g.71gb");
        MIG_4G_90GB("mig-4g.90gb");
        MIG_4G_93GB("mig-4g.93gb");
        MIG_7G_141GB("mig-7g.141gb");
        MIG_7G_180GB("mig-7g.180gb");
        MIG_7G_186GB("mig-7g.186gb");
        MIG_7G_40GB("mig-7g.40gb");
        MIG_7G_80GB("mig-7g.80gb");
    }
    enum ActivationState("ActivationState", "aws-resource-sagemaker-computequota") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum ComputeQuotaConfigPreemptTeamTasks("ComputeQuotaConfigPreemptTeamTasks", "aws-properties-sagemaker-computequota-computequotaconfig") {
        LOWER_PRIORITY("LowerPriority");
        NEVER("Never");
    }
    enum ComputeQuotaResourceConfigInstanceType("ComputeQuotaResourceConfigInstanceType", "aws-properties-sagemaker-computequota-computequotaresourceconfig") {
        ML_C5N_18XLARGE("ml.c5n.18xlarge");
        ML_C5N_2XLARGE("ml.c5n.2xlarge");
        ML_C5N_4XLARGE("ml.c5n.4xlarge");
        ML_C5N_9XLARGE("ml.c5n.9xlarge");
        ML_C5N_LARGE("ml.c5n.large");
        ML_C5_12XLARGE("ml.c5.12xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_24XLARGE("ml.c5.24xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_LARGE("ml.c5.large");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6A_12XLARGE("ml.c6a.12xlarge");
        ML_C6A_16XLARGE("ml.c6a.16xlarge");
        ML_C6A_24XLARGE("ml.c6a.24xlarge");
        ML_C6A_2XLARGE("ml.c6a.2xlarge");
        ML_C6A_32XLARGE("ml.c6a.32xlarge");
        ML_C6A_48XLARGE("ml.c6a.48xlarge");
        ML_C6A_4XLARGE("ml.c6a.4xlarge");
        ML_C6A_8XLARGE("ml.c6a.8xlarge");
        ML_C6A_LARGE("ml.c6a.large");
        ML_C6A_XLARGE("ml.c6a.xlarge");
        ML_C6G_12XLARGE("ml.c6g.12xlarge");
        ML_C6G_16XLARGE("ml.c6g.16xlarge");
        ML_C6G_2XLARGE("ml.c6g.2xlarge");
        ML_C6G_4XLARGE("ml.c6g.4xlarge");
        ML_C6G_8XLARGE("ml.c6g.8xlarge");
        ML_C6G_LARGE("ml.c6g.large");
        ML_C6G_MEDIUM("ml.c6g.medium");
        ML_C6G_XLARGE("ml.c6g.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_LARGE("ml.c6i.large");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7G_12XLARGE("ml.c7g.12xlarge");
        ML_C7G_16XLARGE("ml.c7g.16xlarge");
        ML_C7G_2XLARGE("ml.c7g.2xlarge");
        ML_C7G_4XLARGE("ml.c7g.4xlarge");
        ML_C7G_8XLARGE("ml.c7g.8xlarge");
        ML_C7G_LARGE("ml.c7g.large");
        ML_C7G_MEDIUM("ml.c7g.medium");
        ML_C7G_XLARGE("ml.c7g.xlarge");
        ML_C8A_16XLARGE("ml.c8a.16xlarge");
        ML_C8G_12XLARGE("ml.c8g.12xlarge");
        ML_C8G_16XLARGE("ml.c8g.16xlarge");
        ML_C8G_24XLARGE("ml.c8g.24xlarge");
        ML_C8G_2XLARGE("ml.c8g.2xlarge");
        ML_C8G_48XLARGE("ml.c8g.48xlarge");
        ML_C8G_4XLARGE("ml.c8g.4xlarge");
        ML_C8G_8XLARGE("ml.c8g.8xlarge");
        ML_C8G_LARGE("ml.c8g.large");
        ML_C8G_MEDIUM("ml.c8g.medium");
        ML_C8G_XLARGE("ml.c8g.xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_G7E_12XLARGE("ml.g7e.12xlarge");
        ML_G7E_24XLARGE("ml.g7e.24xlarge");
        ML_G7E_2XLARGE("ml.g7e.2xlarge");
        ML_G7E_48XLARGE("ml.g7e.48xlarge");
        ML_G7E_4XLARGE("ml.g7e.4xlarge");
        ML_G7E_8XLARGE("ml.g7e.8xlarge");
        ML_G7_12XLARGE("ml.g7.12xlarge");
        ML_G7_24XLARGE("ml.g7.24xlarge");
        ML_G7_2XLARGE("ml.g7.2xlarge");
        ML_G7_48XLARGE("ml.g7.48xlarge");
        ML_G7_4XLARGE("ml.g7.4xlarge");
        ML_G7_8XLARGE("ml.g7.8xlarge");
        ML_GR6_4XLARGE("ml.gr6.4xlarge");
        ML_GR6_8XLARGE("ml.gr6.8xlarge");
        ML_I3EN_12XLARGE("ml.i3en.12xlarge");
        ML_I3EN_24XLARGE("ml.i3en.24xlarge");
        ML_I3EN_2XLARGE("ml.i3en.2xlarge");
        ML_I3EN_3XLARGE("ml.i3en.3xlarge");
        ML_I3EN_6XLARGE("ml.i3en.6xlarge");
        ML_I3EN_LARGE("ml.i3en.large");
        ML_I3EN_XLARGE("ml.i3en.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_16XLARGE("ml.m5.16xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_8XLARGE("ml.m5.8xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6A_12XLARGE("ml.m6a.12xlarge");
        ML_M6A_16XLARGE("ml.m6a.16xlarge");
        ML_M6A_24XLARGE("ml.m6a.24xlarge");
        ML_M6A_2XLARGE("ml.m6a.2xlarge");
        ML_M6A_32XLARGE("ml.m6a.32xlarge");
        ML_M6A_48XLARGE("ml.m6a.48xlarge");
        ML_M6A_4XLARGE("ml.m6a.4xlarge");
        ML_M6A_8XLARGE("ml.m6a.8xlarge");
        ML_M6A_LARGE("ml.m6a.large");
        ML_M6A_XLARGE("ml.m6a.xlarge");
        ML_M6G_12XLARGE("ml.m6g.12xlarge");
        ML_M6G_16XLARGE("ml.m6g.16xlarge");
        ML_M6G_2XLARGE("ml.m6g.2xlarge");
        ML_M6G_4XLARGE("ml.m6g.4xlarge");
        ML_M6G_8XLARGE("ml.m6g.8xlarge");
        ML_M6G_LARGE("ml.m6g.large");
        ML_M6G_MEDIUM("ml.m6g.medium");
        ML_M6G_XLARGE("ml.m6g.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7G_12XLARGE("ml.m7g.12xlarge");
        ML_M7G_16XLARGE("ml.m7g.16xlarge");
        ML_M7G_2XLARGE("ml.m7g.2xlarge");
        ML_M7G_4XLARGE("ml.m7g.4xlarge");
        ML_M7G_8XLARGE("ml.m7g.8xlarge");
        ML_M7G_LARGE("ml.m7g.large");
        ML_M7G_MEDIUM("ml.m7g.medium");
        ML_M7G_XLARGE("ml.m7g.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_M8A_16XLARGE("ml.m8a.16xlarge");
        ML_M8G_12XLARGE("ml.m8g.12xlarge");
        ML_M8G_16XLARGE("ml.m8g.16xlarge");
        ML_M8G_24XLARGE("ml.m8g.24xlarge");
        ML_M8G_2XLARGE("ml.m8g.2xlarge");
        ML_M8G_48XLARGE("ml.m8g.48xlarge");
        ML_M8G_4XLARGE("ml.m8g.4xlarge");
        ML_M8G_8XLARGE("ml.m8g.8xlarge");
        ML_M8G_LARGE("ml.m8g.large");
        ML_M8G_MEDIUM("ml.m8g.medium");
        ML_M8G_XLARGE("ml.m8g.xlarge");
        ML_P4DE_24XLARGE("ml.p4de.24xlarge");
        ML_P4D_24XLARGE("ml.p4d.24xlarge");
        ML_P5EN_48XLARGE("ml.p5en.48xlarge");
        ML_P5E_48XLARGE("ml.p5e.48xlarge");
        ML_P5_48XLARGE("ml.p5.48xlarge");
        ML_P5_4XLARGE("ml.p5.4xlarge");
        ML_P6E_GB200_36XLARGE("ml.p6e-gb200.36xlarge");
        ML_P6_B200_48XLARGE("ml.p6-b200.48xlarge");
        ML_P6_B300_48XLARGE("ml.p6-b300.48xlarge");
        ML_R5D_16XLARGE("ml.r5d.16xlarge");
        ML_R6I_12XLARGE("ml.r6i.12xlarge");
        ML_R6I_16XLARGE("ml.r6i.16xlarge");
        ML_R6I_24XLARGE("ml.r6i.24xlarge");
        ML_R6I_2XLARGE("ml.r6i.2xlarge");
        ML_R6I_32XLARGE("ml.r6i.32xlarge");
        ML_R6I_4XLARGE("ml.r6i.4xlarge");
        ML_R6I_8XLARGE("ml.r6i.8xlarge");
        ML_R6I_LARGE("ml.r6i.large");
        ML_R6I_XLARGE("ml.r6i.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_T3_2XLARGE("ml.t3.2xlarge");
        ML_T3_LARGE("ml.t3.large");
        ML_T3_MEDIUM("ml.t3.medium");
        ML_T3_XLARGE("ml.t3.xlarge");
        ML_TRN1N_32XLARGE("ml.trn1n.32xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
        ML_TRN2_3XLARGE("ml.trn2.3xlarge");
        ML_TRN2_48XLARGE("ml.trn2.48xlarge");
    }
    enum ResourceSharingConfigStrategy("ResourceSharingConfigStrategy", "aws-properties-sagemaker-computequota-resourcesharingconfig") {
        DONT_LEND("DontLend");
        LEND("Lend");
        LEND_AND_BORROW("LendAndBorrow");
    }
}

formwork::__resource! {
    mod context;
    type Context("AWS::SageMaker::Context", "aws-resource-sagemaker-context") {
        context_name("ContextName", String);
        context_type("ContextType", String);
        description("Description", String);
        properties("Properties", Map<String>);
        source("Source", Source);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct Source("Source", "aws-properties-sagemaker-context-source") {
        source_id("SourceId", String);
        source_type("SourceType", String);
        source_uri("SourceUri", String);
    }
}

formwork::__resource! {
    mod data_quality_job_definition;
    type DataQualityJobDefinition("AWS::SageMaker::DataQualityJobDefinition", "aws-resource-sagemaker-dataqualityjobdefinition") {
        data_quality_app_specification("DataQualityAppSpecification", DataQualityAppSpecification);
        data_quality_baseline_config("DataQualityBaselineConfig", DataQualityBaselineConfig);
        data_quality_job_input("DataQualityJobInput", DataQualityJobInput);
        data_quality_job_output_config("DataQualityJobOutputConfig", MonitoringOutputConfig);
        endpoint_name("EndpointName", String);
        job_definition_name("JobDefinitionName", String);
        job_resources("JobResources", MonitoringResources);
        network_config("NetworkConfig", NetworkConfig);
        role_arn("RoleArn", String);
        stopping_condition("StoppingCondition", StoppingCondition);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        job_definition_arn("JobDefinitionArn", String);
    }
    struct BatchTransformInput("BatchTransformInput", "aws-properties-sagemaker-dataqualityjobdefinition-batchtransforminput") {
        data_captured_destination_s3_uri("DataCapturedDestinationS3Uri", String);
        dataset_format("DatasetFormat", DatasetFormat);
        exclude_features_attribute("ExcludeFeaturesAttribute", String);
        local_path("LocalPath", String);
        s3_data_distribution_type("S3DataDistributionType", String) [BatchTransformInputS3DataDistributionType];
        s3_input_mode("S3InputMode", String) [BatchTransformInputS3InputMode];
    }
    struct ClusterConfig("ClusterConfig", "aws-properties-sagemaker-dataqualityjobdefinition-clusterconfig") {
        instance_count("InstanceCount", i64);
        instance_type("InstanceType", String);
        volume_kms_key_id("VolumeKmsKeyId", String);
        volume_size_in_gb("VolumeSizeInGB", i64);
    }
    struct ConstraintsResource("ConstraintsResource", "aws-properties-sagemaker-dataqualityjobdefinition-constraintsresource") {
        s3_uri("S3Uri", String);
    }
    struct Csv("Csv", "aws-properties-sagemaker-dataqualityjobdefinition-csv") {
        header("Header", bool);
    }
    struct DataQualityAppSpecification("DataQualityAppSpecification", "aws-properties-sagemaker-dataqualityjobdefinition-dataqualityappspecification") {
        container_arguments("ContainerArguments", Vec<String>);
        container_entrypoint("ContainerEntrypoint", Vec<String>);
        environment("Environment", Json);
        image_uri("ImageUri", String);
        post_analytics_processor_source_uri("PostAnalyticsProcessorSourceUri", String);
        record_preprocessor_source_uri("RecordPreprocessorSourceUri", String);
    }
    struct DataQualityBaselineConfig("DataQualityBaselineConfig", "aws-properties-sagemaker-dataqualityjobdefinition-dataqualitybaselineconfig") {
        baselining_job_name("BaseliningJobName", String);
        constraints_resource("ConstraintsResource", ConstraintsResource);
        statistics_resource("StatisticsResource", StatisticsResource);
    }
    struct DataQualityJobInput("DataQualityJobInput", "aws-properties-sagemaker-dataqualityjobdefinition-dataqualityjobinput") {
        batch_transform_input("BatchTransformInput", BatchTransformInput);
        endpoint_input("EndpointInput", EndpointInput);
    }
    struct DatasetFormat("DatasetFormat", "aws-properties-sagemaker-dataqualityjobdefinition-datasetformat") {
        csv("Csv", Csv);
        json("Json", JsonProperty);
        parquet("Parquet", bool);
    }
    struct EndpointInput("EndpointInput", "aws-properties-sagemaker-dataqualityjobdefinition-endpointinput") {
        endpoint_name("EndpointName", String);
        exclude_features_attribute("ExcludeFeaturesAttribute", String);
        local_path("LocalPath", String);
        s3_data_distribution_type("S3DataDistributionType", String) [EndpointInputS3DataDistributionType];
        s3_input_mode("S3InputMode", String) [EndpointInputS3InputMode];
    }
    struct JsonProperty("Json", "aws-properties-sagemaker-dataqualityjobdefinition-json") {
        line("Line", bool);
    }
    struct MonitoringOutput("MonitoringOutput", "aws-properties-sagemaker-dataqualityjobdefinition-monitoringoutput") {
        s3_output("S3Output", S3Output);
    }
    struct MonitoringOutputConfig("MonitoringOutputConfig", "aws-properties-sagemaker-dataqualityjobdefinition-monitoringoutputconfig") {
        kms_key_id("KmsKeyId", String);
        monitoring_outputs("MonitoringOutputs", Vec<MonitoringOutput>);
    }
    struct MonitoringResources("MonitoringResources", "aws-properties-sagemaker-dataqualityjobdefinition-monitoringresources") {
        cluster_config("ClusterConfig", ClusterConfig);
    }
    struct NetworkConfig("NetworkConfig", "aws-properties-sagemaker-dataqualityjobdefinition-networkconfig") {
        enable_inter_container_traffic_encryption("EnableInterContainerTrafficEncryption", bool);
        enable_network_isolation("EnableNetworkIsolation", bool);
        vpc_config("VpcConfig", VpcConfig);
    }
    struct S3Output("S3Output", "aws-properties-sagemaker-dataqualityjobdefinition-s3output") {
        local_path("LocalPath", String);
        s3_upload_mode("S3UploadMode", String) [S3OutputS3UploadMode];
        s3_uri("S3Uri", String);
    }
    struct StatisticsResource("StatisticsResource", "aws-properties-sagemaker-dataqualityjobdefinition-statisticsresource") {
        s3_uri("S3Uri", String);
    }
    struct StoppingCondition("StoppingCondition", "aws-properties-sagemaker-dataqualityjobdefinition-stoppingcondition") {
        max_runtime_in_seconds("MaxRuntimeInSeconds", i64);
    }
    struct VpcConfig("VpcConfig", "aws-properties-sagemaker-dataqualityjobdefinition-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum BatchTransformInputS3DataDistributionType("BatchTransformInputS3DataDistributionType", "aws-properties-sagemaker-dataqualityjobdefinition-batchtransforminput") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum BatchTransformInputS3InputMode("BatchTransformInputS3InputMode", "aws-properties-sagemaker-dataqualityjobdefinition-batchtransforminput") {
        FILE("File");
        PIPE("Pipe");
    }
    enum EndpointInputS3DataDistributionType("EndpointInputS3DataDistributionType", "aws-properties-sagemaker-dataqualityjobdefinition-endpointinput") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum EndpointInputS3InputMode("EndpointInputS3InputMode", "aws-properties-sagemaker-dataqualityjobdefinition-endpointinput") {
        FILE("File");
        PIPE("Pipe");
    }
    enum S3OutputS3UploadMode("S3OutputS3UploadMode", "aws-properties-sagemaker-dataqualityjobdefinition-s3output") {
        CONTINUOUS("Continuous");
        END_OF_JOB("EndOfJob");
    }
}

formwork::__resource! {
    mod device;
    type Device("AWS::SageMaker::Device", "aws-resource-sagemaker-device") {
        device("Device", Device);
        device_fleet_name("DeviceFleetName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct Device("Device", "aws-properties-sagemaker-device-device") {
        description("Description", String);
        device_name("DeviceName", String);
        iot_thing_name("IotThingName", String);
    }
}

formwork::__resource! {
    mod device_fleet;
    type DeviceFleet("AWS::SageMaker::DeviceFleet", "aws-resource-sagemaker-devicefleet") {
        description("Description", String);
        device_fleet_name("DeviceFleetName", String);
        output_config("OutputConfig", EdgeOutputConfig);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct EdgeOutputConfig("EdgeOutputConfig", "aws-properties-sagemaker-devicefleet-edgeoutputconfig") {
        kms_key_id("KmsKeyId", String);
        s3_output_location("S3OutputLocation", String);
    }
}

formwork::__resource! {
    mod domain;
    type Domain("AWS::SageMaker::Domain", "aws-resource-sagemaker-domain") {
        app_network_access_type("AppNetworkAccessType", String) [AppNetworkAccessType];
        app_security_group_management("AppSecurityGroupManagement", String) [AppSecurityGroupManagement];
        auth_mode("AuthMode", String) [AuthMode];
        default_space_settings("DefaultSpaceSettings", DefaultSpaceSettings);
        default_user_settings("DefaultUserSettings", UserSettings);
        domain_name("DomainName", String);
        domain_settings("DomainSettings", DomainSettings);
        home_efs_file_system_creation("HomeEfsFileSystemCreation", String) [HomeEfsFileSystemCreation];
        kms_key_id("KmsKeyId", String);
        subnet_ids("SubnetIds", Vec<String>);
        tag_propagation("TagPropagation", String) [TagPropagation];
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        domain_arn("DomainArn", String);
        domain_id("DomainId", String);
        home_efs_file_system_id("HomeEfsFileSystemId", String);
        security_group_id_for_domain_boundary("SecurityGroupIdForDomainBoundary", String);
        single_sign_on_application_arn("SingleSignOnApplicationArn", String);
        single_sign_on_managed_application_instance_id("SingleSignOnManagedApplicationInstanceId", String);
        url("Url", String);
    }
    struct AppLifecycleManagement("AppLifecycleManagement", "aws-properties-sagemaker-domain-applifecyclemanagement") {
        idle_settings("IdleSettings", IdleSettings);
    }
    struct CodeEditorAppSettings("CodeEditorAppSettings", "aws-properties-sagemaker-domain-codeeditorappsettings") {
        app_lifecycle_management("AppLifecycleManagement", AppLifecycleManagement);
        built_in_lifecycle_config_arn("BuiltInLifecycleConfigArn", String);
        custom_images("CustomImages", Vec<CustomImage>);
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
        lifecycle_config_arns("LifecycleConfigArns", Vec<String>);
    }
    struct CodeRepository("CodeRepository", "aws-properties-sagemaker-domain-coderepository") {
        repository_url("RepositoryUrl", String);
    }
    struct CustomFileSystemConfig("CustomFileSystemConfig", "aws-properties-sagemaker-domain-customfilesystemconfig") {
        efs_file_system_config("EFSFileSystemConfig", EfsFileSystemConfig);
        fsx_lustre_file_system_config("FSxLustreFileSystemConfig", FsxLustreFileSystemConfig);
        s3_file_system_config("S3FileSystemConfig", S3FileSystemConfig);
    }
    struct CustomImage("CustomImage", "aws-properties-sagemaker-domain-customimage") {
        app_image_config_name("AppImageConfigName", String);
        image_name("ImageName", String);
        image_version_number("ImageVersionNumber", i64);
    }
    struct CustomPosixUserConfig("CustomPosixUserConfig", "aws-properties-sagemaker-domain-customposixuserconfig") {
        gid("Gid", i64);
        uid("Uid", i64);
    }
    struct DefaultEbsStorageSettings("DefaultEbsStorageSettings", "aws-properties-sagemaker-domain-defaultebsstoragesettings") {
        default_ebs_volume_size_in_gb("DefaultEbsVolumeSizeInGb", i64);
        maximum_ebs_volume_size_in_gb("MaximumEbsVolumeSizeInGb", i64);
    }
    struct DefaultSpaceSettings("DefaultSpaceSettings", "aws-properties-sagemaker-domain-defaultspacesettings") {
        custom_file_system_configs("CustomFileSystemConfigs", Vec<CustomFileSystemConfig>);
        custom_posix_user_config("CustomPosixUserConfig", CustomPosixUserConfig);
        execution_role("ExecutionRole", String);
        jupyter_lab_app_settings("JupyterLabAppSettings", JupyterLabAppSettings);
        jupyter_server_app_settings("JupyterServerAppSettings", JupyterServerAppSettings);
        kernel_gateway_app_settings("KernelGatewayAppSettings", KernelGatewayAppSettings);
        security_groups("SecurityGroups", Vec<String>);
        space_storage_settings("SpaceStorageSettings", DefaultSpaceStorageSettings);
    }
    struct DefaultSpaceStorageSettings("DefaultSpaceStorageSettings", "aws-properties-sagemaker-domain-defaultspacestoragesettings") {
        default_ebs_storage_settings("DefaultEbsStorageSettings", DefaultEbsStorageSettings);
    }
    struct DockerSettings("DockerSettings", "aws-properties-sagemaker-domain-dockersettings") {
        enable_docker_access("EnableDockerAccess", String) [DockerSettingsEnableDockerAccess];
        vpc_only_trusted_accounts("VpcOnlyTrustedAccounts", Vec<String>);
    }
    struct DomainSettings("DomainSettings", "aws-properties-sagemaker-domain-domainsettings") {
        docker_settings("DockerSettings", DockerSettings);
        execution_role_identity_config("ExecutionRoleIdentityConfig", String) [DomainSettingsExecutionRoleIdentityConfig];
        ip_address_type("IpAddressType", String) [IpAddressType];
        r_studio_server_pro_domain_settings("RStudioServerProDomainSettings", RStudioServerProDomainSettings);
        security_group_ids("SecurityGroupIds", Vec<String>);
        unified_studio_settings("UnifiedStudioSettings", UnifiedStudioSettings);
    }
    struct EfsFileSystemConfig("EFSFileSystemConfig", "aws-properties-sagemaker-domain-efsfilesystemconfig") {
        file_system_id("FileSystemId", String);
        file_system_path("FileSystemPath", String);
    }
    struct FsxLustreFileSystemConfig("FSxLustreFileSystemConfig", "aws-properties-sagemaker-domain-fsxlustrefilesystemconfig") {
        file_system_id("FileSystemId", String);
        file_system_path("FileSystemPath", String);
    }
    struct HiddenSageMakerImage("HiddenSageMakerImage", "aws-properties-sagemaker-domain-hiddensagemakerimage") {
        sage_maker_image_name("SageMakerImageName", String) [HiddenSageMakerImageSageMakerImageName];
        version_aliases("VersionAliases", Vec<String>);
    }
    struct IdleSettings("IdleSettings", "aws-properties-sagemaker-domain-idlesettings") {
        idle_timeout_in_minutes("IdleTimeoutInMinutes", i64);
        lifecycle_management("LifecycleManagement", String) [LifecycleManagement];
        max_idle_timeout_in_minutes("MaxIdleTimeoutInMinutes", i64);
        min_idle_timeout_in_minutes("MinIdleTimeoutInMinutes", i64);
    }
    struct JupyterLabAppSettings("JupyterLabAppSettings", "aws-properties-sagemaker-domain-jupyterlabappsettings") {
        app_lifecycle_management("AppLifecycleManagement", AppLifecycleManagement);
        built_in_lifecycle_config_arn("BuiltInLifecycleConfigArn", String);
        code_repositories("CodeRepositories", Vec<CodeRepository>);
        custom_images("CustomImages", Vec<CustomImage>);
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
        lifecycle_config_arns("LifecycleConfigArns", Vec<String>);
    }
    struct JupyterServerAppSettings("JupyterServerAppSettings", "aws-properties-sagemaker-domain-jupyterserverappsettings") {
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
        lifecycle_config_arns("LifecycleConfigArns", Vec<String>);
    }
    struct KernelGatewayAppSettings("KernelGatewayAppSettings", "aws-properties-sagemaker-domain-kernelgatewayappsettings") {
        custom_images("CustomImages", Vec<CustomImage>);
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
        lifecycle_config_arns("LifecycleConfigArns", Vec<String>);
    }
    struct RSessionAppSettings("RSessionAppSettings", "aws-properties-sagemaker-domain-rsessionappsettings") {
        custom_images("CustomImages", Vec<CustomImage>);
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
    }
    struct RStudioServerProAppSettings("RStudioServerProAppSettings", "aws-properties-sagemaker-domain-rstudioserverproappsettings") {
        access_status("AccessStatus", String) [RStudioServerProAppSettingsAccessStatus];
        user_group("UserGroup", String) [RStudioServerProAppSettingsUserGroup];
    }
    struct RStudioServerProDomainSettings("RStudioServerProDomainSettings", "aws-properties-sagemaker-domain-rstudioserverprodomainsettings") {
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
        domain_execution_role_arn("DomainExecutionRoleArn", String);
        r_studio_connect_url("RStudioConnectUrl", String);
        r_studio_package_manager_url("RStudioPackageManagerUrl", String);
    }
    struct ResourceSpec("ResourceSpec", "aws-properties-sagemaker-domain-resourcespec") {
        instance_type("InstanceType", String) [AppInstanceType];
        lifecycle_config_arn("LifecycleConfigArn", String);
        sage_maker_image_arn("SageMakerImageArn", String);
        sage_maker_image_version_arn("SageMakerImageVersionArn", String);
        training_plan_arn("TrainingPlanArn", String);
    }
    struct S3FileSystemConfig("S3FileSystemConfig", "aws-properties-sagemaker-domain-s3filesystemconfig") {
        mount_path("MountPath", String);
        s3_uri("S3Uri", String);
    }
    struct SharingSettings("SharingSettings", "aws-properties-sagemaker-domain-sharingsettings") {
        notebook_output_option("NotebookOutputOption", String) [SharingSettingsNotebookOutputOption];
        s3_kms_key_id("S3KmsKeyId", String);
        s3_output_path("S3OutputPath", String);
    }
    struct StudioWebPortalSettings("StudioWebPortalSettings", "aws-properties-sagemaker-domain-studiowebportalsettings") {
        hidden_app_types("HiddenAppTypes", Vec<String>) [AppType];
        hidden_instance_types("HiddenInstanceTypes", Vec<String>) [AppInstanceType];
        hidden_ml_tools("HiddenMlTools", Vec<String>) [MlTools];
        hidden_sage_maker_image_version_aliases("HiddenSageMakerImageVersionAliases", Vec<HiddenSageMakerImage>);
    }
    struct UnifiedStudioSettings("UnifiedStudioSettings", "aws-properties-sagemaker-domain-unifiedstudiosettings") {
        domain_account_id("DomainAccountId", String);
        domain_id("DomainId", String);
        domain_region("DomainRegion", String);
        environment_id("EnvironmentId", String);
        project_id("ProjectId", String);
        project_s3_path("ProjectS3Path", String);
        studio_web_portal_access("StudioWebPortalAccess", String) [UnifiedStudioSettingsStudioWebPortalAccess];
    }
    struct UserSettings("UserSettings", "aws-properties-sagemaker-domain-usersettings") {
        auto_mount_home_efs("AutoMountHomeEFS", String) [UserSettingsAutoMountHomeEfs];
        code_editor_app_settings("CodeEditorAppSettings", CodeEditorAppSettings);
        custom_file_system_configs("CustomFileSystemConfigs", Vec<CustomFileSystemConfig>);
        custom_posix_user_config("CustomPosixUserConfig", CustomPosixUserConfig);
        default_landing_uri("DefaultLandingUri", String);
        execution_role("ExecutionRole", String);
        jupyter_lab_app_settings("JupyterLabAppSettings", JupyterLabAppSettings);
        jupyter_server_app_settings("JupyterServerAppSettings", JupyterServerAppSettings);
        kernel_gateway_app_settings("KernelGatewayAppSettings", KernelGatewayAppSettings);
        r_session_app_settings("RSessionAppSettings", RSessionAppSettings);
        r_studio_server_pro_app_settings("RStudioServerProAppSettings", RStudioServerProAppSettings);
        security_groups("SecurityGroups", Vec<String>);
        sharing_settings("SharingSettings", SharingSettings);
        space_storage_settings("SpaceStorageSettings", DefaultSpaceStorageSettings);
        studio_web_portal("StudioWebPortal", String) [UserSettingsStudioWebPortal];
        studio_web_portal_settings("StudioWebPortalSettings", StudioWebPortalSettings);
    }
    enum AppInstanceType("AppInstanceType", "aws-properties-sagemaker-domain-resourcespec") {
        ML_C5_12XLARGE("ml.c5.12xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_24XLARGE("ml.c5.24xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_LARGE("ml.c5.large");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6ID_12XLARGE("ml.c6id.12xlarge");
        ML_C6ID_16XLARGE("ml.c6id.16xlarge");
        ML_C6ID_24XLARGE("ml.c6id.24xlarge");
        ML_C6ID_2XLARGE("ml.c6id.2xlarge");
        ML_C6ID_32XLARGE("ml.c6id.32xlarge");
        ML_C6ID_4XLARGE("ml.c6id.4xlarge");
        ML_C6ID_8XLARGE("ml.c6id.8xlarge");
        ML_C6ID_LARGE("ml.c6id.large");
        ML_C6ID_XLARGE("ml.c6id.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_LARGE("ml.c6i.large");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7I_12XLARGE("ml.c7i.12xlarge");
        ML_C7I_16XLARGE("ml.c7i.16xlarge");
        ML_C7I_24XLARGE("ml.c7i.24xlarge");
        ML_C7I_2XLARGE("ml.c7i.2xlarge");
        ML_C7I_48XLARGE("ml.c7i.48xlarge");
        ML_C7I_4XLARGE("ml.c7i.4xlarge");
        ML_C7I_8XLARGE("ml.c7i.8xlarge");
        ML_C7I_LARGE("ml.c7i.large");
        ML_C7I_XLARGE("ml.c7i.xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_G7E_12XLARGE("ml.g7e.12xlarge");
        ML_G7E_24XLARGE("ml.g7e.24xlarge");
        ML_G7E_2XLARGE("ml.g7e.2xlarge");
        ML_G7E_48XLARGE("ml.g7e.48xlarge");
        ML_G7E_4XLARGE("ml.g7e.4xlarge");
        ML_G7E_8XLARGE("ml.g7e.8xlarge");
        ML_G7_12XLARGE("ml.g7.12xlarge");
        ML_G7_24XLARGE("ml.g7.24xlarge");
        ML_G7_2XLARGE("ml.g7.2xlarge");
        ML_G7_48XLARGE("ml.g7.48xlarge");
        ML_G7_4XLARGE("ml.g7.4xlarge");
        ML_G7_8XLARGE("ml.g7.8xlarge");
        ML_GEOSPATIAL_INTERACTIVE("ml.geospatial.interactive");
        ML_M5D_12XLARGE("ml.m5d.12xlarge");
        ML_M5D_16XLARGE("ml.m5d.16xlarge");
        ML_M5D_24XLARGE("ml.m5d.24xlarge");
        ML_M5D_2XLARGE("ml.m5d.2xlarge");
        ML_M5D_4XLARGE("ml.m5d.4xlarge");
        ML_M5D_8XLARGE("ml.m5d.8xlarge");
        ML_M5D_LARGE("ml.m5d.large");
        ML_M5D_XLARGE("ml.m5d.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_16XLARGE("ml.m5.16xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_8XLARGE("ml.m5.8xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6ID_12XLARGE("ml.m6id.12xlarge");
        ML_M6ID_16XLARGE("ml.m6id.16xlarge");
        ML_M6ID_24XLARGE("ml.m6id.24xlarge");
        ML_M6ID_2XLARGE("ml.m6id.2xlarge");
        ML_M6ID_32XLARGE("ml.m6id.32xlarge");
        ML_M6ID_4XLARGE("ml.m6id.4xlarge");
        ML_M6ID_8XLARGE("ml.m6id.8xlarge");
        ML_M6ID_LARGE("ml.m6id.large");
        ML_M6ID_XLARGE("ml.m6id.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_P3DN_24XLARGE("ml.p3dn.24xlarge");
        ML_P3_16XLARGE("ml.p3.16xlarge");
        ML_P3_2XLARGE("ml.p3.2xlarge");
        ML_P3_8XLARGE("ml.p3.8xlarge");
        ML_P4DE_24XLARGE("ml.p4de.24xlarge");
        ML_P4D_24XLARGE("ml.p4d.24xlarge");
        ML_P5EN_48XLARGE("ml.p5en.48xlarge");
        ML_P5E_48XLARGE("ml.p5e.48xlarge");
        ML_P5_48XLARGE("ml.p5.48xlarge");
        ML_P5_4XLARGE("ml.p5.4xlarge");
        ML_P6_B200_48XLARGE("ml.p6-b200.48xlarge");
        ML_R5_12XLARGE("ml.r5.12xlarge");
        ML_R5_16XLARGE("ml.r5.16xlarge");
        ML_R5_24XLARGE("ml.r5.24xlarge");
        ML_R5_2XLARGE("ml.r5.2xlarge");
        ML_R5_4XLARGE("ml.r5.4xlarge");
        ML_R5_8XLARGE("ml.r5.8xlarge");
        ML_R5_LARGE("ml.r5.large");
        ML_R5_XLARGE("ml.r5.xlarge");
        ML_R6ID_12XLARGE("ml.r6id.12xlarge");
        ML_R6ID_16XLARGE("ml.r6id.16xlarge");
        ML_R6ID_24XLARGE("ml.r6id.24xlarge");
        ML_R6ID_2XLARGE("ml.r6id.2xlarge");
        ML_R6ID_32XLARGE("ml.r6id.32xlarge");
        ML_R6ID_4XLARGE("ml.r6id.4xlarge");
        ML_R6ID_8XLARGE("ml.r6id.8xlarge");
        ML_R6ID_LARGE("ml.r6id.large");
        ML_R6ID_XLARGE("ml.r6id.xlarge");
        ML_R6I_12XLARGE("ml.r6i.12xlarge");
        ML_R6I_16XLARGE("ml.r6i.16xlarge");
        ML_R6I_24XLARGE("ml.r6i.24xlarge");
        ML_R6I_2XLARGE("ml.r6i.2xlarge");
        ML_R6I_32XLARGE("ml.r6i.32xlarge");
        ML_R6I_4XLARGE("ml.r6i.4xlarge");
        ML_R6I_8XLARGE("ml.r6i.8xlarge");
        ML_R6I_LARGE("ml.r6i.large");
        ML_R6I_XLARGE("ml.r6i.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_T3_2XLARGE("ml.t3.2xlarge");
        ML_T3_LARGE("ml.t3.large");
        ML_T3_MEDIUM("ml.t3.medium");
        ML_T3_MICRO("ml.t3.micro");
        ML_T3_SMALL("ml.t3.small");
        ML_T3_XLARGE("ml.t3.xlarge");
        ML_TRN1N_32XLARGE("ml.trn1n.32xlarge");
        ML_TRN1_2XLARGE("ml.trn1.2xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
        SYSTEM("system");
    }
    enum AppNetworkAccessType("AppNetworkAccessType", "aws-resource-sagemaker-domain") {
        PUBLIC_INTERNET_ONLY("PublicInternetOnly");
        VPC_ONLY("VpcOnly");
    }
    enum AppSecurityGroupManagement("AppSecurityGroupManagement", "aws-resource-sagemaker-domain") {
        CUSTOMER("Customer");
        SERVICE("Service");
    }
    enum AppType("AppType", "aws-properties-sagemaker-domain-studiowebportalsettings") {
        CANVAS("Canvas");
        CODE_EDITOR("CodeEditor");
        DETAILED_PROFILER("DetailedProfiler");
        JUPYTER_LAB("JupyterLab");
        JUPYTER_SERVER("JupyterServer");
        R_STUDIO_SERVER_PRO("RStudioServerPro");
        TENSOR_BOARD("TensorBoard");
    }
    enum AuthMode("AuthMode", "aws-resource-sagemaker-domain") {
        IAM("IAM");
        SSO("SSO");
    }
    enum DockerSettingsEnableDockerAccess("DockerSettingsEnableDockerAccess", "aws-properties-sagemaker-domain-dockersettings") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DomainSettingsExecutionRoleIdentityConfig("DomainSettingsExecutionRoleIdentityConfig", "aws-properties-sagemaker-domain-domainsettings") {
        DISABLED("DISABLED");
        USER_PROFILE_NAME("USER_PROFILE_NAME");
    }
    enum HiddenSageMakerImageSageMakerImageName("HiddenSageMakerImageSageMakerImageName", "aws-properties-sagemaker-domain-hiddensagemakerimage") {
        SAGEMAKER_DISTRIBUTION("sagemaker_distribution");
    }
    enum HomeEfsFileSystemCreation("HomeEfsFileSystemCreation", "aws-resource-sagemaker-domain") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum IpAddressType("IpAddressType", "aws-properties-sagemaker-domain-domainsettings") {
        DUALSTACK("DUALSTACK");
        IPV4("IPV4");
    }
    enum LifecycleManagement("LifecycleManagement", "aws-properties-sagemaker-domain-idlesettings") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum MlTools("MlTools", "aws-properties-sagemaker-domain-studiowebportalsettings") {
        AUTO_ML("AutoMl");
        COMET("Comet");
        DATA_WRANGLER("DataWrangler");
        DEEPCHECKS_LLM_EVALUATION("DeepchecksLLMEvaluation");
        EMR_CLUSTERS("EmrClusters");
        ENDPOINTS("Endpoints");
        EXPERIMENTS("Experiments");
        FEATURE_STORE("FeatureStore");
        FIDDLER("Fiddler");
        HYPER_POD_CLUSTERS("HyperPodClusters");
        INFERENCE_OPTIMIZATION("InferenceOptimization");
        INFERENCE_RECOMMENDER("InferenceRecommender");
        JUMP_START("JumpStart");
        LAKERA_GUARD("LakeraGuard");
        MODELS("Models");
        MODEL_EVALUATION("ModelEvaluation");
        PERFORMANCE_EVALUATION("PerformanceEvaluation");
        PIPELINES("Pipelines");
        PROJECTS("Projects");
        TRAINING("Training");
    }
    enum RStudioServerProAppSettingsAccessStatus("RStudioServerProAppSettingsAccessStatus", "aws-properties-sagemaker-domain-rstudioserverproappsettings") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum RStudioServerProAppSettingsUserGroup("RStudioServerProAppSettingsUserGroup", "aws-properties-sagemaker-domain-rstudioserverproappsettings") {
        R_STUDIO_ADMIN("R_STUDIO_ADMIN");
        R_STUDIO_USER("R_STUDIO_USER");
    }
    enum SharingSettingsNotebookOutputOption("SharingSettingsNotebookOutputOption", "aws-properties-sagemaker-domain-sharingsettings") {
        ALLOWED("Allowed");
        DISABLED("Disabled");
    }
    enum TagPropagation("TagPropagation", "aws-resource-sagemaker-domain") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum UnifiedStudioSettingsStudioWebPortalAccess("UnifiedStudioSettingsStudioWebPortalAccess", "aws-properties-sagemaker-domain-unifiedstudiosettings") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum UserSettingsAutoMountHomeEfs("UserSettingsAutoMountHomeEFS", "aws-properties-sagemaker-domain-usersettings") {
        DEFAULT_AS_DOMAIN("DefaultAsDomain");
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum UserSettingsStudioWebPortal("UserSettingsStudioWebPortal", "aws-properties-sagemaker-domain-usersettings") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod endpoint;
    type Endpoint("AWS::SageMaker::Endpoint", "aws-resource-sagemaker-endpoint") {
        deployment_config("DeploymentConfig", DeploymentConfig);
        endpoint_config_name("EndpointConfigName", String);
        endpoint_name("EndpointName", String);
        exclude_retained_variant_properties("ExcludeRetainedVariantProperties", Vec<VariantProperty>);
        retain_all_variant_properties("RetainAllVariantProperties", bool);
        retain_deployment_config("RetainDeploymentConfig", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        endpoint_arn("EndpointArn", String);
        endpoint_name("EndpointName", String);
    }
    struct Alarm("Alarm", "aws-properties-sagemaker-endpoint-alarm") {
        alarm_name("AlarmName", String);
    }
    struct AutoRollbackConfig("AutoRollbackConfig", "aws-properties-sagemaker-endpoint-autorollbackconfig") {
        alarms("Alarms", Vec<Alarm>);
    }
    struct BlueGreenUpdatePolicy("BlueGreenUpdatePolicy", "aws-properties-sagemaker-endpoint-bluegreenupdatepolicy") {
        maximum_execution_timeout_in_seconds("MaximumExecutionTimeoutInSeconds", i64);
        termination_wait_in_seconds("TerminationWaitInSeconds", i64);
        traffic_routing_configuration("TrafficRoutingConfiguration", TrafficRoutingConfig);
    }
    struct CapacitySize("CapacitySize", "aws-properties-sagemaker-endpoint-capacitysize") {
        r#type("Type", String) [CapacitySizeType];
        value("Value", i64);
    }
    struct DeploymentConfig("DeploymentConfig", "aws-properties-sagemaker-endpoint-deploymentconfig") {
        auto_rollback_configuration("AutoRollbackConfiguration", AutoRollbackConfig);
        blue_green_update_policy("BlueGreenUpdatePolicy", BlueGreenUpdatePolicy);
        rolling_update_policy("RollingUpdatePolicy", RollingUpdatePolicy);
    }
    struct RollingUpdatePolicy("RollingUpdatePolicy", "aws-properties-sagemaker-endpoint-rollingupdatepolicy") {
        maximum_batch_size("MaximumBatchSize", CapacitySize);
        maximum_execution_timeout_in_seconds("MaximumExecutionTimeoutInSeconds", i64);
        rollback_maximum_batch_size("RollbackMaximumBatchSize", CapacitySize);
        wait_interval_in_seconds("WaitIntervalInSeconds", i64);
    }
    struct TrafficRoutingConfig("TrafficRoutingConfig", "aws-properties-sagemaker-endpoint-trafficroutingconfig") {
        canary_size("CanarySize", CapacitySize);
        linear_step_size("LinearStepSize", CapacitySize);
        r#type("Type", String) [TrafficRoutingConfigType];
        wait_interval_in_seconds("WaitIntervalInSeconds", i64);
    }
    struct VariantProperty("VariantProperty", "aws-properties-sagemaker-endpoint-variantproperty") {
        variant_property_type("VariantPropertyType", String);
    }
    enum CapacitySizeType("CapacitySizeType", "aws-properties-sagemaker-endpoint-capacitysize") {
        CAPACITY_PERCENT("CAPACITY_PERCENT");
        INSTANCE_COUNT("INSTANCE_COUNT");
    }
    enum TrafficRoutingConfigType("TrafficRoutingConfigType", "aws-properties-sagemaker-endpoint-trafficroutingconfig") {
        ALL_AT_ONCE("ALL_AT_ONCE");
        CANARY("CANARY");
        LINEAR("LINEAR");
    }
}

formwork::__resource! {
    mod endpoint_config;
    type EndpointConfig("AWS::SageMaker::EndpointConfig", "aws-resource-sagemaker-endpointconfig") {
        async_inference_config("AsyncInferenceConfig", AsyncInferenceConfig);
        cross_region_traffic_config("CrossRegionTrafficConfig", CrossRegionTrafficConfig);
        data_capture_config("DataCaptureConfig", DataCaptureConfig);
        enable_network_isolation("EnableNetworkIsolation", bool);
        endpoint_config_name("EndpointConfigName", String);
        execution_role_arn("ExecutionRoleArn", String);
        explainer_config("ExplainerConfig", ExplainerConfig);
        kms_key_id("KmsKeyId", String);
        metrics_config("MetricsConfig", MetricsConfig);
        production_variants("ProductionVariants", Vec<ProductionVariant>);
        shadow_production_variants("ShadowProductionVariants", Vec<ProductionVariant>);
        tags("Tags", Vec<Tag>);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        endpoint_config_arn("EndpointConfigArn", String);
        endpoint_config_name("EndpointConfigName", String);
    }
    struct AsyncInferenceClientConfig("AsyncInferenceClientConfig", "aws-properties-sagemaker-endpointconfig-asyncinferenceclientconfig") {
        max_concurrent_invocations_per_instance("MaxConcurrentInvocationsPerInstance", i64);
    }
    struct AsyncInferenceConfig("AsyncInferenceConfig", "aws-properties-sagemaker-endpointconfig-asyncinferenceconfig") {
        client_config("ClientConfig", AsyncInferenceClientConfig);
        output_config("OutputConfig", AsyncInferenceOutputConfig);
    }
    struct AsyncInferenceNotificationConfig("AsyncInferenceNotificationConfig", "aws-properties-sagemaker-endpointconfig-asyncinferencenotificationconfig") {
        error_topic("ErrorTopic", String);
        include_inference_response_in("IncludeInferenceResponseIn", Vec<String>) [AsyncInferenceNotificationConfigIncludeInferenceResponseIn];
        success_topic("SuccessTopic", String);
    }
    struct AsyncInferenceOutputConfig("AsyncInferenceOutputConfig", "aws-properties-sagemaker-endpointconfig-asyncinferenceoutputconfig") {
        kms_key_id("KmsKeyId", String);
        notification_config("NotificationConfig", AsyncInferenceNotificationConfig);
        s3_failure_path("S3FailurePath", String);
        s3_output_path("S3OutputPath", String);
    }
    struct CapacityReservationConfig("CapacityReservationConfig", "aws-properties-sagemaker-endpointconfig-capacityreservationconfig") {
        capacity_reservation_preference("CapacityReservationPreference", String);
        ml_reservation_arn("MlReservationArn", String);
    }
    struct CaptureContentTypeHeader("CaptureContentTypeHeader", "aws-properties-sagemaker-endpointconfig-capturecontenttypeheader") {
        csv_content_types("CsvContentTypes", Vec<String>);
        json_content_types("JsonContentTypes", Vec<String>);
    }
    struct CaptureOption("CaptureOption", "aws-properties-sagemaker-endpointconfig-captureoption") {
        capture_mode("CaptureMode", String) [CaptureOptionCaptureMode];
    }
    struct ClarifyExplainerConfig("ClarifyExplainerConfig", "aws-properties-sagemaker-endpointconfig-clarifyexplainerconfig") {
        enable_explanations("EnableExplanations", String);
        inference_config("InferenceConfig", ClarifyInferenceConfig);
        shap_config("ShapConfig", ClarifyShapConfig);
    }
    struct ClarifyInferenceConfig("ClarifyInferenceConfig", "aws-properties-sagemaker-endpointconfig-clarifyinferenceconfig") {
        content_template("ContentTemplate", String);
        feature_headers("FeatureHeaders", Vec<String>);
        feature_types("FeatureTypes", Vec<String>);
        features_attribute("FeaturesAttribute", String);
        label_attribute("LabelAttribute", String);
        label_headers("LabelHeaders", Vec<String>);
        label_index("LabelIndex", i64);
        max_payload_in_mb("MaxPayloadInMB", i64);
        max_record_count("MaxRecordCount", i64);
        probability_attribute("ProbabilityAttribute", String);
        probability_index("ProbabilityIndex", i64);
    }
    struct ClarifyShapBaselineConfig("ClarifyShapBaselineConfig", "aws-properties-sagemaker-endpointconfig-clarifyshapbaselineconfig") {
        mime_type("MimeType", String);
        shap_baseline("ShapBaseline", String);
        shap_baseline_uri("ShapBaselineUri", String);
    }
    struct ClarifyShapConfig("ClarifyShapConfig", "aws-properties-sagemaker-endpointconfig-clarifyshapconfig") {
        number_of_samples("NumberOfSamples", i64);
        seed("Seed", i64);
        shap_baseline_config("ShapBaselineConfig", ClarifyShapBaselineConfig);
        text_config("TextConfig", ClarifyTextConfig);
        use_logit("UseLogit", bool);
    }
    struct ClarifyTextConfig("ClarifyTextConfig", "aws-properties-sagemaker-endpointconfig-clarifytextconfig") {
        granularity("Granularity", String);
        language("Language", String);
    }
    struct CoreDumpConfig("CoreDumpConfig", "aws-properties-sagemaker-endpointconfig-coredumpconfig") {
        destination_s3_uri("DestinationS3Uri", String);
        kms_key_id("KmsKeyId", String);
    }
    struct CrossRegionTrafficConfig("CrossRegionTrafficConfig", "aws-properties-sagemaker-endpointconfig-crossregiontrafficconfig") {
        max_cross_region_percent_per_endpoint("MaxCrossRegionPercentPerEndpoint", i64);
        max_invocations_per_second_per_instance("MaxInvocationsPerSecondPerInstance", i64);
    }
    struct DataCaptureConfig("DataCaptureConfig", "aws-properties-sagemaker-endpointconfig-datacaptureconfig") {
        capture_content_type_header("CaptureContentTypeHeader", CaptureContentTypeHeader);
        capture_options("CaptureOptions", Vec<CaptureOption>);
        destination_s3_uri("DestinationS3Uri", String);
        enable_capture("EnableCapture", bool);
        initial_sampling_percentage("InitialSamplingPercentage", i64);
        kms_key_id("KmsKeyId", String);
    }
    struct ExplainerConfig("ExplainerConfig", "aws-properties-sagemaker-endpointconfig-explainerconfig") {
        clarify_explainer_config("ClarifyExplainerConfig", ClarifyExplainerConfig);
    }
    struct InstancePool("InstancePool", "aws-properties-sagemaker-endpointconfig-instancepool") {
        instance_type("InstanceType", String) [InstancePoolInstanceType];
        model_name_override("ModelNameOverride", String);
        priority("Priority", i64);
    }
    struct ManagedInstanceScaling("ManagedInstanceScaling", "aws-properties-sagemaker-endpointconfig-managedinstancescaling") {
        max_instance_count("MaxInstanceCount", i64);
        min_instance_count("MinInstanceCount", i64);
        scale_in_policy("ScaleInPolicy", ScaleInPolicy);
        status("Status", String) [ManagedInstanceScalingStatus];
    }
    struct MetricsConfig("MetricsConfig", "aws-properties-sagemaker-endpointconfig-metricsconfig") {
        enable_detailed_observability("EnableDetailedObservability", bool);
        enable_enhanced_metrics("EnableEnhancedMetrics", bool);
        metric_publish_frequency_in_seconds("MetricPublishFrequencyInSeconds", i64);
    }
    struct PrefixAwareRoutingConfig("PrefixAwareRoutingConfig", "aws-properties-sagemaker-endpointconfig-prefixawareroutingconfig") {
        concurrency_threshold("ConcurrencyThreshold", i64);
        prefix_length("PrefixLength", i64);
    }
    struct ProductionVariant("ProductionVariant", "aws-properties-sagemaker-endpointconfig-productionvariant") {
        capacity_reservation_config("CapacityReservationConfig", CapacityReservationConfig);
        container_startup_health_check_timeout_in_seconds("ContainerStartupHealthCheckTimeoutInSeconds", i64);
        core_dump_config("CoreDumpConfig", CoreDumpConfig);
        enable_ssm_access("EnableSSMAccess", bool);
        inference_ami_version("InferenceAmiVersion", String) [ProductionVariantInferenceAmiVersion];
        initial_instance_count("InitialInstanceCount", i64);
        initial_variant_weight("InitialVariantWeight", f64);
        instance_pools("InstancePools", Vec<InstancePool>);
        instance_type("InstanceType", String) [ProductionVariantInstanceType];
        managed_instance_scaling("ManagedInstanceScaling", ManagedInstanceScaling);
        model_data_download_timeout_in_seconds("ModelDataDownloadTimeoutInSeconds", i64);
        model_name("ModelName", String);
        routing_config("RoutingConfig", RoutingConfig);
        serverless_config("ServerlessConfig", ServerlessConfig);
        variant_instance_provision_timeout_in_seconds("VariantInstanceProvisionTimeoutInSeconds", i64);
        variant_name("VariantName", String);
        volume_size_in_gb("VolumeSizeInGB", i64);
    }
    struct RoutingConfig("RoutingConfig", "aws-properties-sagemaker-endpointconfig-routingconfig") {
        prefix_aware_routing_config("PrefixAwareRoutingConfig", PrefixAwareRoutingConfig);
        routing_strategy("RoutingStrategy", String) [RoutingConfigRoutingStrategy];
    }
    struct ScaleInPolicy("ScaleInPolicy", "aws-properties-sagemaker-endpointconfig-scaleinpolicy") {
        cooldown_in_minutes("CooldownInMinutes", i64);
        maximum_step_size("MaximumStepSize", i64);
        strategy("Strategy", String) [ScaleInPolicyStrategy];
    }
    struct ServerlessConfig("ServerlessConfig", "aws-properties-sagemaker-endpointconfig-serverlessconfig") {
        max_concurrency("MaxConcurrency", i64);
        memory_size_in_mb("MemorySizeInMB", i64);
        provisioned_concurrency("ProvisionedConcurrency", i64);
    }
    struct VpcConfig("VpcConfig", "aws-properties-sagemaker-endpointconfig-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum AsyncInferenceNotificationConfigIncludeInferenceResponseIn("AsyncInferenceNotificationConfigIncludeInferenceResponseIn", "aws-properties-sagemaker-endpointconfig-asyncinferencenotificationconfig") {
        ERROR_NOTIFICATION_TOPIC("ERROR_NOTIFICATION_TOPIC");
        SUCCESS_NOTIFICATION_TOPIC("SUCCESS_NOTIFICATION_TOPIC");
    }
    enum CaptureOptionCaptureMode("CaptureOptionCaptureMode", "aws-properties-sagemaker-endpointconfig-captureoption") {
        INPUT("Input");
        INPUT_AND_OUTPUT("InputAndOutput");
        OUTPUT("Output");
    }
    enum InstancePoolInstanceType("InstancePoolInstanceType", "aws-properties-sagemaker-endpointconfig-instancepool") {
        ML_C4_2XLARGE("ml.c4.2xlarge");
        ML_C4_4XLARGE("ml.c4.4xlarge");
        ML_C4_8XLARGE("ml.c4.8xlarge");
        ML_C4_LARGE("ml.c4.large");
        ML_C4_XLARGE("ml.c4.xlarge");
        ML_C5D_18XLARGE("ml.c5d.18xlarge");
        ML_C5D_2XLARGE("ml.c5d.2xlarge");
        ML_C5D_4XLARGE("ml.c5d.4xlarge");
        ML_C5D_9XLARGE("ml.c5d.9xlarge");
        ML_C5D_LARGE("ml.c5d.large");
        ML_C5D_XLARGE("ml.c5d.xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_LARGE("ml.c5.large");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6GD_12XLARGE("ml.c6gd.12xlarge");
        ML_C6GD_16XLARGE("ml.c6gd.16xlarge");
        ML_C6GD_2XLARGE("ml.c6gd.2xlarge");
        ML_C6GD_4XLARGE("ml.c6gd.4xlarge");
        ML_C6GD_8XLARGE("ml.c6gd.8xlarge");
        ML_C6GD_LARGE("ml.c6gd.large");
        ML_C6GD_XLARGE("ml.c6gd.xlarge");
        ML_C6GN_12XLARGE("ml.c6gn.12xlarge");
        ML_C6GN_16XLARGE("ml.c6gn.16xlarge");
        ML_C6GN_2XLARGE("ml.c6gn.2xlarge");
        ML_C6GN_4XLARGE("ml.c6gn.4xlarge");
        ML_C6GN_8XLARGE("ml.c6gn.8xlarge");
        ML_C6GN_LARGE("ml.c6gn.large");
        ML_C6GN_XLARGE("ml.c6gn.xlarge");
        ML_C6G_12XLARGE("ml.c6g.12xlarge");
        ML_C6G_16XLARGE("ml.c6g.16xlarge");
        ML_C6G_2XLARGE("ml.c6g.2xlarge");
        ML_C6G_4XLARGE("ml.c6g.4xlarge");
        ML_C6G_8XLARGE("ml.c6g.8xlarge");
        ML_C6G_LARGE("ml.c6g.large");
        ML_C6G_XLARGE("ml.c6g.xlarge");
        ML_C6IN_12XLARGE("ml.c6in.12xlarge");
        ML_C6IN_16XLARGE("ml.c6in.16xlarge");
        ML_C6IN_24XLARGE("ml.c6in.24xlarge");
        ML_C6IN_2XLARGE("ml.c6in.2xlarge");
        ML_C6IN_32XLARGE("ml.c6in.32xlarge");
        ML_C6IN_4XLARGE("ml.c6in.4xlarge");
        ML_C6IN_8XLARGE("ml.c6in.8xlarge");
        ML_C6IN_LARGE("ml.c6in.large");
        ML_C6IN_XLARGE("ml.c6in.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_LARGE("ml.c6i.large");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7G_12XLARGE("ml.c7g.12xlarge");
        ML_C7G_16XLARGE("ml.c7g.16xlarge");
        ML_C7G_2XLARGE("ml.c7g.2xlarge");
        ML_C7G_4XLARGE("ml.c7g.4xlarge");
        ML_C7G_8XLARGE("ml.c7g.8xlarge");
        ML_C7G_LARGE("ml.c7g.large");
        ML_C7G_XLARGE("ml.c7g.xlarge");
        ML_C7I_12XLARGE("ml.c7i.12xlarge");
        ML_C7I_16XLARGE("ml.c7i.16xlarge");
        ML_C7I_24XLARGE("ml.c7i.24xlarge");
        ML_C7I_2XLARGE("ml.c7i.2xlarge");
        ML_C7I_48XLARGE("ml.c7i.48xlarge");
        ML_C7I_4XLARGE("ml.c7i.4xlarge");
        ML_C7I_8XLARGE("ml.c7i.8xlarge");
        ML_C7I_LARGE("ml.c7i.large");
        ML_C7I_XLARGE("ml.c7i.xlarge");
        ML_C8G_12XLARGE("ml.c8g.12xlarge");
        ML_C8G_16XLARGE("ml.c8g.16xlarge");
        ML_C8G_24XLARGE("ml.c8g.24xlarge");
        ML_C8G_2XLARGE("ml.c8g.2xlarge");
        ML_C8G_48XLARGE("ml.c8g.48xlarge");
        ML_C8G_4XLARGE("ml.c8g.4xlarge");
        ML_C8G_8XLARGE("ml.c8g.8xlarge");
        ML_C8G_LARGE("ml.c8g.large");
        ML_C8G_MEDIUM("ml.c8g.medium");
        ML_C8G_XLARGE("ml.c8g.xlarge");
        ML_DL1_24XLARGE("ml.dl1.24xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_G7E_12XLARGE("ml.g7e.12xlarge");
        ML_G7E_24XLARGE("ml.g7e.24xlarge");
        ML_G7E_2XLARGE("ml.g7e.2xlarge");
        ML_G7E_48XLARGE("ml.g7e.48xlarge");
        ML_G7E_4XLARGE("ml.g7e.4xlarge");
        ML_G7E_8XLARGE("ml.g7e.8xlarge");
        ML_G7_12XLARGE("ml.g7.12xlarge");
        ML_G7_24XLARGE("ml.g7.24xlarge");
        ML_G7_2XLARGE("ml.g7.2xlarge");
        ML_G7_48XLARGE("ml.g7.48xlarge");
        ML_G7_4XLARGE("ml.g7.4xlarge");
        ML_G7_8XLARGE("ml.g7.8xlarge");
        ML_INF1_24XLARGE("ml.inf1.24xlarge");
        ML_INF1_2XLARGE("ml.inf1.2xlarge");
        ML_INF1_6XLARGE("ml.inf1.6xlarge");
        ML_INF1_XLARGE("ml.inf1.xlarge");
        ML_INF2_24XLARGE("ml.inf2.24xlarge");
        ML_INF2_48XLARGE("ml.inf2.48xlarge");
        ML_INF2_8XLARGE("ml.inf2.8xlarge");
        ML_INF2_XLARGE("ml.inf2.xlarge");
        ML_M4_10XLARGE("ml.m4.10xlarge");
        ML_M4_16XLARGE("ml.m4.16xlarge");
        ML_M4_2XLARGE("ml.m4.2xlarge");
        ML_M4_4XLARGE("ml.m4.4xlarge");
        ML_M4_XLARGE("ml.m4.xlarge");
        ML_M5D_12XLARGE("ml.m5d.12xlarge");
        ML_M5D_24XLARGE("ml.m5d.24xlarge");
        ML_M5D_2XLARGE("ml.m5d.2xlarge");
        ML_M5D_4XLARGE("ml.m5d.4xlarge");
        ML_M5D_LARGE("ml.m5d.large");
        ML_M5D_XLARGE("ml.m5d.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6GD_12XLARGE("ml.m6gd.12xlarge");
        ML_M6GD_16XLARGE("ml.m6gd.16xlarge");
        ML_M6GD_2XLARGE("ml.m6gd.2xlarge");
        ML_M6GD_4XLARGE("ml.m6gd.4xlarge");
        ML_M6GD_8XLARGE("ml.m6gd.8xlarge");
        ML_M6GD_LARGE("ml.m6gd.large");
        ML_M6GD_XLARGE("ml.m6gd.xlarge");
        ML_M6G_12XLARGE("ml.m6g.12xlarge");
        ML_M6G_16XLARGE("ml.m6g.16xlarge");
        ML_M6G_2XLARGE("ml.m6g.2xlarge");
        ML_M6G_4XLARGE("ml.m6g.4xlarge");
        ML_M6G_8XLARGE("ml.m6g.8xlarge");
        ML_M6G_LARGE("ml.m6g.large");
        ML_M6G_XLARGE("ml.m6g.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_M8G_12XLARGE("ml.m8g.12xlarge");
        ML_M8G_16XLARGE("ml.m8g.16xlarge");
        ML_M8G_24XLARGE("ml.m8g.24xlarge");
        ML_M8G_2XLARGE("ml.m8g.2xlarge");
        ML_M8G_48XLARGE("ml.m8g.48xlarge");
        ML_M8G_4XLARGE("ml.m8g.4xlarge");
        ML_M8G_8XLARGE("ml.m8g.8xlarge");
        ML_M8G_LARGE("ml.m8g.large");
        ML_M8G_MEDIUM("ml.m8g.medium");
        ML_M8G_XLARGE("ml.m8g.xlarge");
        ML_P2_16XLARGE("ml.p2.16xlarge");
        ML_P2_8XLARGE("ml.p2.8xlarge");
        ML_P2_XLARGE("ml.p2.xlarge");
        ML_P3_16XLARGE("ml.p3.16xlarge");
        ML_P3_2XLARGE("ml.p3.2xlarge");
        ML_P3_8XLARGE("ml.p3.8xlarge");
        ML_P4DE_24XLARGE("ml.p4de.24xlarge");
        ML_P4D_24XLARGE("ml.p4d.24xlarge");
        ML_P5EN_48XLARGE("ml.p5en.48xlarge");
        ML_P5E_48XLARGE("ml.p5e.48xlarge");
        ML_P5_48XLARGE("ml.p5.48xlarge");
        ML_P5_4XLARGE("ml.p5.4xlarge");
        ML_P6E_GB200_36XLARGE("ml.p6e-gb200.36xlarge");
        ML_P6_B200_48XLARGE("ml.p6-b200.48xlarge");
        ML_P6_B300_48XLARGE("ml.p6-b300.48xlarge");
        ML_R5D_12XLARGE("ml.r5d.12xlarge");
        ML_R5D_24XLARGE("ml.r5d.24xlarge");
        ML_R5D_2XLARGE("ml.r5d.2xlarge");
        ML_R5D_4XLARGE("ml.r5d.4xlarge");
        ML_R5D_LARGE("ml.r5d.large");
        ML_R5D_XLARGE("ml.r5d.xlarge");
        ML_R5_12XLARGE("ml.r5.12xlarge");
        ML_R5_24XLARGE("ml.r5.24xlarge");
        ML_R5_2XLARGE("ml.r5.2xlarge");
        ML_R5_4XLARGE("ml.r5.4xlarge");
        ML_R5_LARGE("ml.r5.large");
        ML_R5_XLARGE("ml.r5.xlarge");
        ML_R6GD_12XLARGE("ml.r6gd.12xlarge");
        ML_R6GD_16XLARGE("ml.r6gd.16xlarge");
        ML_R6GD_2XLARGE("ml.r6gd.2xlarge");
        ML_R6GD_4XLARGE("ml.r6gd.4xlarge");
        ML_R6GD_8XLARGE("ml.r6gd.8xlarge");
        ML_R6GD_LARGE("ml.r6gd.large");
        ML_R6GD_XLARGE("ml.r6gd.xlarge");
        ML_R6G_12XLARGE("ml.r6g.12xlarge");
        ML_R6G_16XLARGE("ml.r6g.16xlarge");
        ML_R6G_2XLARGE("ml.r6g.2xlarge");
        ML_R6G_4XLARGE("ml.r6g.4xlarge");
        ML_R6G_8XLARGE("ml.r6g.8xlarge");
        ML_R6G_LARGE("ml.r6g.large");
        ML_R6G_XLARGE("ml.r6g.xlarge");
        ML_R6I_12XLARGE("ml.r6i.12xlarge");
        ML_R6I_16XLARGE("ml.r6i.16xlarge");
        ML_R6I_24XLARGE("ml.r6i.24xlarge");
        ML_R6I_2XLARGE("ml.r6i.2xlarge");
        ML_R6I_32XLARGE("ml.r6i.32xlarge");
        ML_R6I_4XLARGE("ml.r6i.4xlarge");
        ML_R6I_8XLARGE("ml.r6i.8xlarge");
        ML_R6I_LARGE("ml.r6i.large");
        ML_R6I_XLARGE("ml.r6i.xlarge");
        ML_R7GD_12XLARGE("ml.r7gd.12xlarge");
        ML_R7GD_16XLARGE("ml.r7gd.16xlarge");
        ML_R7GD_2XLARGE("ml.r7gd.2xlarge");
        ML_R7GD_4XLARGE("ml.r7gd.4xlarge");
        ML_R7GD_8XLARGE("ml.r7gd.8xlarge");
        ML_R7GD_LARGE("ml.r7gd.large");
        ML_R7GD_MEDIUM("ml.r7gd.medium");
        ML_R7GD_XLARGE("ml.r7gd.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_R8G_12XLARGE("ml.r8g.12xlarge");
        ML_R8G_16XLARGE("ml.r8g.16xlarge");
        ML_R8G_24XLARGE("ml.r8g.24xlarge");
        ML_R8G_2XLARGE("ml.r8g.2xlarge");
        ML_R8G_48XLARGE("ml.r8g.48xlarge");
        ML_R8G_4XLARGE("ml.r8g.4xlarge");
        ML_R8G_8XLARGE("ml.r8g.8xlarge");
        ML_R8G_LARGE("ml.r8g.large");
        ML_R8G_MEDIUM("ml.r8g.medium");
        ML_R8G_XLARGE("ml.r8g.xlarge");
        ML_T2_2XLARGE("ml.t2.2xlarge");
        ML_T2_LARGE("ml.t2.large");
        ML_T2_MEDIUM("ml.t2.medium");
        ML_T2_XLARGE("ml.t2.xlarge");
        ML_TRN1N_32XLARGE("ml.trn1n.32xlarge");
        ML_TRN1_2XLARGE("ml.trn1.2xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
        ML_TRN2_48XLARGE("ml.trn2.48xlarge");
    }
    enum ManagedInstanceScalingStatus("ManagedInstanceScalingStatus", "aws-properties-sagemaker-endpointconfig-managedinstancescaling") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ProductionVariantInferenceAmiVersion("ProductionVariantInferenceAmiVersion", "aws-properties-sagemaker-endpointconfig-productionvariant") {
        AL2023_AMI_SAGEMAKER_INFERENCE_GPU_4_1("al2023-ami-sagemaker-inference-gpu-4-1");
        AL2_AMI_SAGEMAKER_INFERENCE_GPU_2("al2-ami-sagemaker-inference-gpu-2");
        AL2_AMI_SAGEMAKER_INFERENCE_GPU_2_1("al2-ami-sagemaker-inference-gpu-2-1");
        AL2_AMI_SAGEMAKER_INFERENCE_GPU_3_1("al2-ami-sagemaker-inference-gpu-3-1");
        AL2_AMI_SAGEMAKER_INFERENCE_NEURON_2("al2-ami-sagemaker-inference-neuron-2");
    }
    enum ProductionVariantInstanceType("ProductionVariantInstanceType", "aws-properties-sagemaker-endpointconfig-productionvariant") {
        ML_C4_2XLARGE("ml.c4.2xlarge");
        ML_C4_4XLARGE("ml.c4.4xlarge");
        ML_C4_8XLARGE("ml.c4.8xlarge");
        ML_C4_LARGE("ml.c4.large");
        ML_C4_XLARGE("ml.c4.xlarge");
        ML_C5D_18XLARGE("ml.c5d.18xlarge");
        ML_C5D_2XLARGE("ml.c5d.2xlarge");
        ML_C5D_4XLARGE("ml.c5d.4xlarge");
        ML_C5D_9XLARGE("ml.c5d.9xlarge");
        ML_C5D_LARGE("ml.c5d.large");
        ML_C5D_XLARGE("ml.c5d.xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_LARGE("ml.c5.large");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6GD_12XLARGE("ml.c6gd.12xlarge");
        ML_C6GD_16XLARGE("ml.c6gd.16xlarge");
        ML_C6GD_2XLARGE("ml.c6gd.2xlarge");
        ML_C6GD_4XLARGE("ml.c6gd.4xlarge");
        ML_C6GD_8XLARGE("ml.c6gd.8xlarge");
        ML_C6GD_LARGE("ml.c6gd.large");
        ML_C6GD_XLARGE("ml.c6gd.xlarge");
        ML_C6GN_12XLARGE("ml.c6gn.12xlarge");
        ML_C6GN_16XLARGE("ml.c6gn.16xlarge");
        ML_C6GN_2XLARGE("ml.c6gn.2xlarge");
        ML_C6GN_4XLARGE("ml.c6gn.4xlarge");
        ML_C6GN_8XLARGE("ml.c6gn.8xlarge");
        ML_C6GN_LARGE("ml.c6gn.large");
        ML_C6GN_XLARGE("ml.c6gn.xlarge");
        ML_C6G_12XLARGE("ml.c6g.12xlarge");
        ML_C6G_16XLARGE("ml.c6g.16xlarge");
        ML_C6G_2XLARGE("ml.c6g.2xlarge");
        ML_C6G_4XLARGE("ml.c6g.4xlarge");
        ML_C6G_8XLARGE("ml.c6g.8xlarge");
        ML_C6G_LARGE("ml.c6g.large");
        ML_C6G_XLARGE("ml.c6g.xlarge");
        ML_C6IN_12XLARGE("ml.c6in.12xlarge");
        ML_C6IN_16XLARGE("ml.c6in.16xlarge");
        ML_C6IN_24XLARGE("ml.c6in.24xlarge");
        ML_C6IN_2XLARGE("ml.c6in.2xlarge");
        ML_C6IN_32XLARGE("ml.c6in.32xlarge");
        ML_C6IN_4XLARGE("ml.c6in.4xlarge");
        ML_C6IN_8XLARGE("ml.c6in.8xlarge");
        ML_C6IN_LARGE("ml.c6in.large");
        ML_C6IN_XLARGE("ml.c6in.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_LARGE("ml.c6i.large");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7G_12XLARGE("ml.c7g.12xlarge");
        ML_C7G_16XLARGE("ml.c7g.16xlarge");
        ML_C7G_2XLARGE("ml.c7g.2xlarge");
        ML_C7G_4XLARGE("ml.c7g.4xlarge");
        ML_C7G_8XLARGE("ml.c7g.8xlarge");
        ML_C7G_LARGE("ml.c7g.large");
        ML_C7G_XLARGE("ml.c7g.xlarge");
        ML_C7I_12XLARGE("ml.c7i.12xlarge");
        ML_C7I_16XLARGE("ml.c7i.16xlarge");
        ML_C7I_24XLARGE("ml.c7i.24xlarge");
        ML_C7I_2XLARGE("ml.c7i.2xlarge");
        ML_C7I_48XLARGE("ml.c7i.48xlarge");
        ML_C7I_4XLARGE("ml.c7i.4xlarge");
        ML_C7I_8XLARGE("ml.c7i.8xlarge");
        ML_C7I_LARGE("ml.c7i.large");
        ML_C7I_XLARGE("ml.c7i.xlarge");
        ML_C8G_12XLARGE("ml.c8g.12xlarge");
        ML_C8G_16XLARGE("ml.c8g.16xlarge");
        ML_C8G_24XLARGE("ml.c8g.24xlarge");
        ML_C8G_2XLARGE("ml.c8g.2xlarge");
        ML_C8G_48XLARGE("ml.c8g.48xlarge");
        ML_C8G_4XLARGE("ml.c8g.4xlarge");
        ML_C8G_8XLARGE("ml.c8g.8xlarge");
        ML_C8G_LARGE("ml.c8g.large");
        ML_C8G_MEDIUM("ml.c8g.medium");
        ML_C8G_XLARGE("ml.c8g.xlarge");
        ML_DL1_24XLARGE("ml.dl1.24xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_G7E_12XLARGE("ml.g7e.12xlarge");
        ML_G7E_24XLARGE("ml.g7e.24xlarge");
        ML_G7E_2XLARGE("ml.g7e.2xlarge");
        ML_G7E_48XLARGE("ml.g7e.48xlarge");
        ML_G7E_4XLARGE("ml.g7e.4xlarge");
        ML_G7E_8XLARGE("ml.g7e.8xlarge");
        ML_G7_12XLARGE("ml.g7.12xlarge");
        ML_G7_24XLARGE("ml.g7.24xlarge");
        ML_G7_2XLARGE("ml.g7.2xlarge");
        ML_G7_48XLARGE("ml.g7.48xlarge");
        ML_G7_4XLARGE("ml.g7.4xlarge");
        ML_G7_8XLARGE("ml.g7.8xlarge");
        ML_INF1_24XLARGE("ml.inf1.24xlarge");
        ML_INF1_2XLARGE("ml.inf1.2xlarge");
        ML_INF1_6XLARGE("ml.inf1.6xlarge");
        ML_INF1_XLARGE("ml.inf1.xlarge");
        ML_INF2_24XLARGE("ml.inf2.24xlarge");
        ML_INF2_48XLARGE("ml.inf2.48xlarge");
        ML_INF2_8XLARGE("ml.inf2.8xlarge");
        ML_INF2_XLARGE("ml.inf2.xlarge");
        ML_M4_10XLARGE("ml.m4.10xlarge");
        ML_M4_16XLARGE("ml.m4.16xlarge");
        ML_M4_2XLARGE("ml.m4.2xlarge");
        ML_M4_4XLARGE("ml.m4.4xlarge");
        ML_M4_XLARGE("ml.m4.xlarge");
        ML_M5D_12XLARGE("ml.m5d.12xlarge");
        ML_M5D_24XLARGE("ml.m5d.24xlarge");
        ML_M5D_2XLARGE("ml.m5d.2xlarge");
        ML_M5D_4XLARGE("ml.m5d.4xlarge");
        ML_M5D_LARGE("ml.m5d.large");
        ML_M5D_XLARGE("ml.m5d.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6GD_12XLARGE("ml.m6gd.12xlarge");
        ML_M6GD_16XLARGE("ml.m6gd.16xlarge");
        ML_M6GD_2XLARGE("ml.m6gd.2xlarge");
        ML_M6GD_4XLARGE("ml.m6gd.4xlarge");
        ML_M6GD_8XLARGE("ml.m6gd.8xlarge");
        ML_M6GD_LARGE("ml.m6gd.large");
        ML_M6GD_XLARGE("ml.m6gd.xlarge");
        ML_M6G_12XLARGE("ml.m6g.12xlarge");
        ML_M6G_16XLARGE("ml.m6g.16xlarge");
        ML_M6G_2XLARGE("ml.m6g.2xlarge");
        ML_M6G_4XLARGE("ml.m6g.4xlarge");
        ML_M6G_8XLARGE("ml.m6g.8xlarge");
        ML_M6G_LARGE("ml.m6g.large");
        ML_M6G_XLARGE("ml.m6g.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_M8G_12XLARGE("ml.m8g.12xlarge");
        ML_M8G_16XLARGE("ml.m8g.16xlarge");
        ML_M8G_24XLARGE("ml.m8g.24xlarge");
        ML_M8G_2XLARGE("ml.m8g.2xlarge");
        ML_M8G_48XLARGE("ml.m8g.48xlarge");
        ML_M8G_4XLARGE("ml.m8g.4xlarge");
        ML_M8G_8XLARGE("ml.m8g.8xlarge");
        ML_M8G_LARGE("ml.m8g.large");
        ML_M8G_MEDIUM("ml.m8g.medium");
        ML_M8G_XLARGE("ml.m8g.xlarge");
        ML_P2_16XLARGE("ml.p2.16xlarge");
        ML_P2_8XLARGE("ml.p2.8xlarge");
        ML_P2_XLARGE("ml.p2.xlarge");
        ML_P3_16XLARGE("ml.p3.16xlarge");
        ML_P3_2XLARGE("ml.p3.2xlarge");
        ML_P3_8XLARGE("ml.p3.8xlarge");
        ML_P4DE_24XLARGE("ml.p4de.24xlarge");
        ML_P4D_24XLARGE("ml.p4d.24xlarge");
        ML_P5EN_48XLARGE("ml.p5en.48xlarge");
        ML_P5E_48XLARGE("ml.p5e.48xlarge");
        ML_P5_48XLARGE("ml.p5.48xlarge");
        ML_P5_4XLARGE("ml.p5.4xlarge");
        ML_P6E_GB200_36XLARGE("ml.p6e-gb200.36xlarge");
        ML_P6_B200_48XLARGE("ml.p6-b200.48xlarge");
        ML_P6_B300_48XLARGE("ml.p6-b300.48xlarge");
        ML_R5D_12XLARGE("ml.r5d.12xlarge");
        ML_R5D_24XLARGE("ml.r5d.24xlarge");
        ML_R5D_2XLARGE("ml.r5d.2xlarge");
        ML_R5D_4XLARGE("ml.r5d.4xlarge");
        ML_R5D_LARGE("ml.r5d.large");
        ML_R5D_XLARGE("ml.r5d.xlarge");
        ML_R5_12XLARGE("ml.r5.12xlarge");
        ML_R5_24XLARGE("ml.r5.24xlarge");
        ML_R5_2XLARGE("ml.r5.2xlarge");
        ML_R5_4XLARGE("ml.r5.4xlarge");
        ML_R5_LARGE("ml.r5.large");
        ML_R5_XLARGE("ml.r5.xlarge");
        ML_R6GD_12XLARGE("ml.r6gd.12xlarge");
        ML_R6GD_16XLARGE("ml.r6gd.16xlarge");
        ML_R6GD_2XLARGE("ml.r6gd.2xlarge");
        ML_R6GD_4XLARGE("ml.r6gd.4xlarge");
        ML_R6GD_8XLARGE("ml.r6gd.8xlarge");
        ML_R6GD_LARGE("ml.r6gd.large");
        ML_R6GD_XLARGE("ml.r6gd.xlarge");
        ML_R6G_12XLARGE("ml.r6g.12xlarge");
        ML_R6G_16XLARGE("ml.r6g.16xlarge");
        ML_R6G_2XLARGE("ml.r6g.2xlarge");
        ML_R6G_4XLARGE("ml.r6g.4xlarge");
        ML_R6G_8XLARGE("ml.r6g.8xlarge");
        ML_R6G_LARGE("ml.r6g.large");
        ML_R6G_XLARGE("ml.r6g.xlarge");
        ML_R6I_12XLARGE("ml.r6i.12xlarge");
        ML_R6I_16XLARGE("ml.r6i.16xlarge");
        ML_R6I_24XLARGE("ml.r6i.24xlarge");
        ML_R6I_2XLARGE("ml.r6i.2xlarge");
        ML_R6I_32XLARGE("ml.r6i.32xlarge");
        ML_R6I_4XLARGE("ml.r6i.4xlarge");
        ML_R6I_8XLARGE("ml.r6i.8xlarge");
        ML_R6I_LARGE("ml.r6i.large");
        ML_R6I_XLARGE("ml.r6i.xlarge");
        ML_R7GD_12XLARGE("ml.r7gd.12xlarge");
        ML_R7GD_16XLARGE("ml.r7gd.16xlarge");
        ML_R7GD_2XLARGE("ml.r7gd.2xlarge");
        ML_R7GD_4XLARGE("ml.r7gd.4xlarge");
        ML_R7GD_8XLARGE("ml.r7gd.8xlarge");
        ML_R7GD_LARGE("ml.r7gd.large");
        ML_R7GD_MEDIUM("ml.r7gd.medium");
        ML_R7GD_XLARGE("ml.r7gd.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_R8G_12XLARGE("ml.r8g.12xlarge");
        ML_R8G_16XLARGE("ml.r8g.16xlarge");
        ML_R8G_24XLARGE("ml.r8g.24xlarge");
        ML_R8G_2XLARGE("ml.r8g.2xlarge");
        ML_R8G_48XLARGE("ml.r8g.48xlarge");
        ML_R8G_4XLARGE("ml.r8g.4xlarge");
        ML_R8G_8XLARGE("ml.r8g.8xlarge");
        ML_R8G_LARGE("ml.r8g.large");
        ML_R8G_MEDIUM("ml.r8g.medium");
        ML_R8G_XLARGE("ml.r8g.xlarge");
        ML_T2_2XLARGE("ml.t2.2xlarge");
        ML_T2_LARGE("ml.t2.large");
        ML_T2_MEDIUM("ml.t2.medium");
        ML_T2_XLARGE("ml.t2.xlarge");
        ML_TRN1N_32XLARGE("ml.trn1n.32xlarge");
        ML_TRN1_2XLARGE("ml.trn1.2xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
        ML_TRN2_48XLARGE("ml.trn2.48xlarge");
    }
    enum RoutingConfigRoutingStrategy("RoutingConfigRoutingStrategy", "aws-properties-sagemaker-endpointconfig-routingconfig") {
        KV_AWARE("KV_AWARE");
        LEAST_OUTSTANDING_REQUESTS("LEAST_OUTSTANDING_REQUESTS");
        PREFIX_AWARE("PREFIX_AWARE");
        RANDOM("RANDOM");
    }
    enum ScaleInPolicyStrategy("ScaleInPolicyStrategy", "aws-properties-sagemaker-endpointconfig-scaleinpolicy") {
        CONSOLIDATION("CONSOLIDATION");
        IDLE_RELEASE("IDLE_RELEASE");
    }
}

formwork::__resource! {
    mod endpoint_policy;
    type EndpointPolicy("AWS::SageMaker::EndpointPolicy", "aws-resource-sagemaker-endpointpolicy") {
        endpoint_arn("EndpointArn", String);
        policy_document("PolicyDocument", Json);
    }
    attributes {
        endpoint_name("EndpointName", String);
    }
}

formwork::__resource! {
    mod experiment;
    type Experiment("AWS::SageMaker::Experiment", "aws-resource-sagemaker-experiment") {
        description("Description", String);
        display_name("DisplayName", String);
        experiment_name("ExperimentName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
    }
}

formwork::__resource! {
    mod experiment_trial_component;
    type ExperimentTrialComponent("AWS::SageMaker::ExperimentTrialComponent", "aws-resource-sagemaker-experimenttrialcomponent") {
        display_name("DisplayName", String);
        end_time("EndTime", String);
        metadata_properties("MetadataProperties", MetadataProperties);
        start_time("StartTime", String);
        status("Status", Status);
        tags("Tags", Vec<Tag>);
        trial_component_name("TrialComponentName", String);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
        lineage_group_arn("LineageGroupArn", String);
    }
    struct MetadataProperties("MetadataProperties", "aws-properties-sagemaker-experimenttrialcomponent-metadataproperties") {
        commit_id("CommitId", String);
        generated_by("GeneratedBy", String);
        project_id("ProjectId", String);
        repository("Repository", String);
    }
    struct Status("Status", "aws-properties-sagemaker-experimenttrialcomponent-status") {
        message("Message", String);
        primary_status("PrimaryStatus", String);
    }
}

formwork::__resource! {
    mod extension;
    type Extension("AWS::SageMaker::Extension", "aws-resource-sagemaker-extension") {
        cluster_arn("ClusterArn", String);
        configuration_values("ConfigurationValues", String);
        extension_name("ExtensionName", String);
        extension_version("ExtensionVersion", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        extension_arn("ExtensionArn", String);
        last_modified_time("LastModifiedTime", String);
        node_summary_active_count("NodeSummary.ActiveCount", i64);
        node_summary_total_count("NodeSummary.TotalCount", i64);
        status("Status", String);
    }
}

formwork::__resource! {
    mod feature_group;
    type FeatureGroup("AWS::SageMaker::FeatureGroup", "aws-resource-sagemaker-featuregroup") {
        description("Description", String);
        event_time_feature_name("EventTimeFeatureName", String);
        feature_definitions("FeatureDefinitions", Vec<FeatureDefinition>);
        feature_group_name("FeatureGroupName", String);
        offline_store_config("OfflineStoreConfig", OfflineStoreConfig);
        online_store_config("OnlineStoreConfig", OnlineStoreConfig);
        record_identifier_feature_name("RecordIdentifierFeatureName", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        throughput_config("ThroughputConfig", ThroughputConfig);
    }
    attributes {
        creation_time("CreationTime", String);
        feature_group_status("FeatureGroupStatus", String);
    }
    struct DataCatalogConfig("DataCatalogConfig", "aws-properties-sagemaker-featuregroup-datacatalogconfig") {
        catalog("Catalog", String);
        database("Database", String);
        table_name("TableName", String);
    }
    struct FeatureDefinition("FeatureDefinition", "aws-properties-sagemaker-featuregroup-featuredefinition") {
        feature_name("FeatureName", String);
        feature_type("FeatureType", String) [FeatureDefinitionFeatureType];
    }
    struct OfflineStoreConfig("OfflineStoreConfig", "aws-properties-sagemaker-featuregroup-offlinestoreconfig") {
        data_catalog_config("DataCatalogConfig", DataCatalogConfig);
        disable_glue_table_creation("DisableGlueTableCreation", bool);
        s3_storage_config("S3StorageConfig", S3StorageConfig);
        table_format("TableFormat", String) [TableFormat];
    }
    struct OnlineStoreConfig("OnlineStoreConfig", "aws-properties-sagemaker-featuregroup-onlinestoreconfig") {
        enable_online_store("EnableOnlineStore", bool);
        security_config("SecurityConfig", OnlineStoreSecurityConfig);
        storage_type("StorageType", String) [StorageType];
        ttl_duration("TtlDuration", TtlDuration);
    }
    struct OnlineStoreSecurityConfig("OnlineStoreSecurityConfig", "aws-properties-sagemaker-featuregroup-onlinestoresecurityconfig") {
        kms_key_id("KmsKeyId", String);
    }
    struct S3StorageConfig("S3StorageConfig", "aws-properties-sagemaker-featuregroup-s3storageconfig") {
        kms_key_id("KmsKeyId", String);
        s3_uri("S3Uri", String);
    }
    struct ThroughputConfig("ThroughputConfig", "aws-properties-sagemaker-featuregroup-throughputconfig") {
        provisioned_read_capacity_units("ProvisionedReadCapacityUnits", i64);
        provisioned_write_capacity_units("ProvisionedWriteCapacityUnits", i64);
        throughput_mode("ThroughputMode", String) [ThroughputMode];
    }
    struct TtlDuration("TtlDuration", "aws-properties-sagemaker-featuregroup-ttlduration") {
        unit("Unit", String) [Unit];
        value("Value", i64);
    }
    enum FeatureDefinitionFeatureType("FeatureDefinitionFeatureType", "aws-properties-sagemaker-featuregroup-featuredefinition") {
        FRACTIONAL("Fractional");
        INTEGRAL("Integral");
        STRING("String");
    }
    enum StorageType("StorageType", "aws-properties-sagemaker-featuregroup-onlinestoreconfig") {
        IN_MEMORY("InMemory");
        STANDARD("Standard");
    }
    enum TableFormat("TableFormat", "aws-properties-sagemaker-featuregroup-offlinestoreconfig") {
        GLUE("Glue");
        ICEBERG("Iceberg");
    }
    enum ThroughputMode("ThroughputMode", "aws-properties-sagemaker-featuregroup-throughputconfig") {
        ON_DEMAND("OnDemand");
        PROVISIONED("Provisioned");
    }
    enum Unit("Unit", "aws-properties-sagemaker-featuregroup-ttlduration") {
        DAYS("Days");
        HOURS("Hours");
        MINUTES("Minutes");
        SECONDS("Seconds");
        WEEKS("Weeks");
    }
}

formwork::__resource! {
    mod hub;
    type Hub("AWS::SageMaker::Hub", "aws-resource-sagemaker-hub") {
        hub_description("HubDescription", String);
        hub_display_name("HubDisplayName", String);
        hub_name("HubName", String);
        hub_search_keywords("HubSearchKeywords", Vec<String>);
        s3_storage_config("S3StorageConfig", S3StorageConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        hub_arn("HubArn", String);
        hub_status("HubStatus", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct S3StorageConfig("S3StorageConfig", "aws-properties-sagemaker-hub-s3storageconfig") {
        s3_output_path("S3OutputPath", String);
    }
}

formwork::__resource! {
    mod human_task_ui;
    type HumanTaskUi("AWS::SageMaker::HumanTaskUi", "aws-resource-sagemaker-humantaskui") {
        human_task_ui_name("HumanTaskUiName", String);
        tags("Tags", Vec<Tag>);
        ui_template("UiTemplate", UiTemplate);
    }
    attributes {
        creation_time("CreationTime", String);
        human_task_ui_arn("HumanTaskUiArn", String);
    }
    struct UiTemplate("UiTemplate", "aws-properties-sagemaker-humantaskui-uitemplate") {
        content("Content", String);
    }
}

formwork::__resource! {
    mod hyper_parameter_tuning_job;
    type HyperParameterTuningJob("AWS::SageMaker::HyperParameterTuningJob", "aws-resource-sagemaker-hyperparametertuningjob") {
        autotune("Autotune", Autotune);
        best_training_job("BestTrainingJob", BestTrainingJob);
        consumed_resources("ConsumedResources", HyperParameterTuningJobConsumedResources);
        creation_time_after("CreationTimeAfter", String);
        creation_time_before("CreationTimeBefore", String);
        hyper_parameter_tuning_job_config("HyperParameterTuningJobConfig", HyperParameterTuningJobConfig);
        hyper_parameter_tuning_job_name("HyperParameterTuningJobName", String);
        hyper_parameter_tuning_job_summaries("HyperParameterTuningJobSummaries", Vec<HyperParameterTuningJobSummary>);
        last_modified_time_after("LastModifiedTimeAfter", String);
        last_modified_time_before("LastModifiedTimeBefore", String);
        max_results("MaxResults", i64);
        name_contains("NameContains", String);
        next_token("NextToken", String);
        overall_best_training_job("OverallBestTrainingJob", OverallBestTrainingJob);
        resource_limits("ResourceLimits", ResourceLimits);
        sort_by("SortBy", String) [SortBy];
        sort_order("SortOrder", String) [SortOrder];
        status_equals("StatusEquals", String) [StatusEquals];
        strategy("Strategy", String) [Strategy];
        tags("Tags", Vec<Tag>);
        training_job_definition("TrainingJobDefinition", TrainingJobDefinition);
        training_job_definitions("TrainingJobDefinitions", Vec<TrainingJobDefinition>);
        tuning_job_completion_details("TuningJobCompletionDetails", TuningJobCompletionDetails);
        warm_start_config("WarmStartConfig", HyperParameterTuningJobWarmStartConfig);
    }
    attributes {
        creation_time("CreationTime", String);
        failure_reason("FailureReason", String);
        hyper_parameter_tuning_end_time("HyperParameterTuningEndTime", String);
        hyper_parameter_tuning_job_arn("HyperParameterTuningJobArn", String);
        hyper_parameter_tuning_job_status("HyperParameterTuningJobStatus", String);
        last_modified_time("LastModifiedTime", String);
        objective_status_counters_failed("ObjectiveStatusCounters.Failed", i64);
        objective_status_counters_pending("ObjectiveStatusCounters.Pending", i64);
        objective_status_counters_succeeded("ObjectiveStatusCounters.Succeeded", i64);
        training_job_status_counters_completed("TrainingJobStatusCounters.Completed", i64);
        training_job_status_counters_in_progress("TrainingJobStatusCounters.InProgress", i64);
        training_job_status_counters_non_retryable_error("TrainingJobStatusCounters.NonRetryableError", i64);
        training_job_status_counters_retryable_error("TrainingJobStatusCounters.RetryableError", i64);
        training_job_status_counters_stopped("TrainingJobStatusCounters.Stopped", i64);
    }
    struct AlgorithmSpecification("AlgorithmSpecification", "aws-properties-sagemaker-hyperparametertuningjob-algorithmspecification") {
        algorithm_name("AlgorithmName", String);
        metric_definitions("MetricDefinitions", Vec<MetricDefinitions>);
        training_image("TrainingImage", String);
        training_input_mode("TrainingInputMode", String) [AlgorithmSpecificationTrainingInputMode];
    }
    struct AutoParameters("AutoParameters", "aws-properties-sagemaker-hyperparametertuningjob-autoparameters") {
        name("Name", String);
        value_hint("ValueHint", String);
    }
    struct Autotune("Autotune", "aws-properties-sagemaker-hyperparametertuningjob-autotune") {
        mode("Mode", String);
    }
    struct BestObjectiveNotImproving("BestObjectiveNotImproving", "aws-properties-sagemaker-hyperparametertuningjob-bestobjectivenotimproving") {
        max_number_of_training_jobs_not_improving("MaxNumberOfTrainingJobsNotImproving", i64);
    }
    struct BestTrainingJob("BestTrainingJob", "aws-properties-sagemaker-hyperparametertuningjob-besttrainingjob") {
        creation_time("CreationTime", String);
        failure_reason("FailureReason", String);
        final_hyper_parameter_tuning_job_objective_metric("FinalHyperParameterTuningJobObjectiveMetric", FinalHyperParameterTuningJobObjectiveMetric);
        objective_status("ObjectiveStatus", String) [BestTrainingJobObjectiveStatus];
        training_end_time("TrainingEndTime", String);
        training_job_arn("TrainingJobArn", String);
        training_job_definition_name("TrainingJobDefinitionName", String);
        training_job_name("TrainingJobName", String);
        training_job_status("TrainingJobStatus", String) [BestTrainingJobTrainingJobStatus];
        training_start_time("TrainingStartTime", String);
        tuned_hyper_parameters("TunedHyperParameters", Map<String>);
        tuning_job_name("TuningJobName", String);
    }
    struct CategoricalParameterRanges("CategoricalParameterRanges", "aws-properties-sagemaker-hyperparametertuningjob-categoricalparameterranges") {
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct CheckpointConfig("CheckpointConfig", "aws-properties-sagemaker-hyperparametertuningjob-checkpointconfig") {
        local_path("LocalPath", String);
        s3_uri("S3Uri", String);
    }
    struct ContinuousParameterRanges("ContinuousParameterRanges", "aws-properties-sagemaker-hyperparametertuningjob-continuousparameterranges") {
        max_value("MaxValue", String);
        min_value("MinValue", String);
        name("Name", String);
        scaling_type("ScalingType", String) [ContinuousParameterRangesScalingType];
    }
    struct ConvergenceDetected("ConvergenceDetected", "aws-properties-sagemaker-hyperparametertuningjob-convergencedetected") {
        complete_on_convergence("CompleteOnConvergence", String) [ConvergenceDetectedCompleteOnConvergence];
    }
    struct DataSource("DataSource", "aws-properties-sagemaker-hyperparametertuningjob-datasource") {
        s3_data_source("S3DataSource", S3DataSource);
    }
    struct FinalHyperParameterTuningJobObjectiveMetric("FinalHyperParameterTuningJobObjectiveMetric", "aws-properties-sagemaker-hyperparametertuningjob-finalhyperparametertuningjobobjectivemetric") {
        metric_name("MetricName", String);
        r#type("Type", String) [FinalHyperParameterTuningJobObjectiveMetricType];
        value("Value", f64);
    }
    struct HyperParameterTuningJobConfig("HyperParameterTuningJobConfig", "aws-properties-sagemaker-hyperparametertuningjob-hyperparametertuningjobconfig") {
        hyper_parameter_tuning_job_objective("HyperParameterTuningJobObjective", HyperParameterTuningJobObjective);
        parameter_ranges("ParameterRanges", ParameterRanges);
        random_seed("RandomSeed", i64);
        resource_limits("ResourceLimits", ResourceLimits);
        strategy("Strategy", String) [HyperParameterTuningJobConfigStrategy];
        strategy_config("StrategyConfig", StrategyConfig);
        training_job_early_stopping_type("TrainingJobEarlyStoppingType", String) [HyperParameterTuningJobConfigTrainingJobEarlyStoppingType];
        tuning_job_completion_criteria("TuningJobCompletionCriteria", TuningJobCompletionCriteria);
    }
    struct HyperParameterTuningJobConsumedResources("HyperParameterTuningJobConsumedResources", "aws-properties-sagemaker-hyperparametertuningjob-hyperparametertuningjobconsumedresources") {
        runtime_in_seconds("RuntimeInSeconds", f64);
    }
    struct HyperParameterTuningJobObjective("HyperParameterTuningJobObjective", "aws-properties-sagemaker-hyperparametertuningjob-hyperparametertuningjobobjective") {
        metric_name("MetricName", String);
        r#type("Type", String) [HyperParameterTuningJobObjectiveType];
    }
    struct HyperParameterTuningJobSummary("HyperParameterTuningJobSummary", "aws-properties-sagemaker-hyperparametertuningjob-hyperparametertuningjobsummary") {
        creation_time("CreationTime", String);
        hyper_parameter_tuning_end_time("HyperParameterTuningEndTime", String);
        hyper_parameter_tuning_job_arn("HyperParameterTuningJobArn", String);
        hyper_parameter_tuning_job_name("HyperParameterTuningJobName", String);
        hyper_parameter_tuning_job_status("HyperParameterTuningJobStatus", String) [HyperParameterTuningJobSummaryHyperParameterTuningJobStatus];
        last_modified_time("LastModifiedTime", String);
        objective_status_counters("ObjectiveStatusCounters", ObjectiveStatusCounters);
        resource_limits("ResourceLimits", ResourceLimits);
        strategy("Strategy", String) [HyperParameterTuningJobSummaryStrategy];
        training_job_status_counters("TrainingJobStatusCounters", TrainingJobStatusCounters);
    }
    struct HyperParameterTuningJobWarmStartConfig("HyperParameterTuningJobWarmStartConfig", "aws-properties-sagemaker-hyperparametertuningjob-hyperparametertuningjobwarmstartconfig") {
        parent_hyper_parameter_tuning_jobs("ParentHyperParameterTuningJobs", Vec<ParentHyperParameterTuningJobs>);
        warm_start_type("WarmStartType", String) [HyperParameterTuningJobWarmStartConfigWarmStartType];
    }
    struct HyperbandStrategyConfig("HyperbandStrategyConfig", "aws-properties-sagemaker-hyperparametertuningjob-hyperbandstrategyconfig") {
        max_resource("MaxResource", i64);
        min_resource("MinResource", i64);
    }
    struct InputDataConfig("InputDataConfig", "aws-properties-sagemaker-hyperparametertuningjob-inputdataconfig") {
        channel_name("ChannelName", String);
        data_source("DataSource", DataSource);
    }
    struct InstanceGroups("InstanceGroups", "aws-properties-sagemaker-hyperparametertuningjob-instancegroups") {
        instance_count("InstanceCount", i64);
        instance_group_name("InstanceGroupName", String);
        instance_type("InstanceType", String) [InstanceType];
    }
    struct InstancePlacementConfig("InstancePlacementConfig", "aws-properties-sagemaker-hyperparametertuningjob-instanceplacementconfig") {
        enable_multiple_jobs("EnableMultipleJobs", bool);
        placement_specifications("PlacementSpecifications", Vec<PlacementSpecifications>);
    }
    struct IntegerParameterRanges("IntegerParameterRanges", "aws-properties-sagemaker-hyperparametertuningjob-integerparameterranges") {
        max_value("MaxValue", String);
        min_value("MinValue", String);
        name("Name", String);
        scaling_type("ScalingType", String) [IntegerParameterRangesScalingType];
    }
    struct MetricDefinitions("MetricDefinitions", "aws-properties-sagemaker-hyperparametertuningjob-metricdefinitions") {
        name("Name", String);
        regex("Regex", String);
    }
    struct ObjectiveStatusCounters("ObjectiveStatusCounters", "aws-properties-sagemaker-hyperparametertuningjob-objectivestatuscounters") {
        failed("Failed", i64);
        pending("Pending", i64);
        succeeded("Succeeded", i64);
    }
    struct OutputDataConfig("OutputDataConfig", "aws-properties-sagemaker-hyperparametertuningjob-outputdataconfig") {
        compression_type("CompressionType", String) [OutputDataConfigCompressionType];
        kms_key_id("KmsKeyId", String);
        s3_output_path("S3OutputPath", String);
    }
    struct OverallBestTrainingJob("OverallBestTrainingJob", "aws-properties-sagemaker-hyperparametertuningjob-overallbesttrainingjob") {
        creation_time("CreationTime", String);
        failure_reason("FailureReason", String);
        final_hyper_parameter_tuning_job_objective_metric("FinalHyperParameterTuningJobObjectiveMetric", FinalHyperParameterTuningJobObjectiveMetric);
        objective_status("ObjectiveStatus", String) [OverallBestTrainingJobObjectiveStatus];
        training_end_time("TrainingEndTime", String);
        training_job_arn("TrainingJobArn", String);
        training_job_definition_name("TrainingJobDefinitionName", String);
        training_job_name("TrainingJobName", String);
        training_job_status("TrainingJobStatus", String) [OverallBestTrainingJobTrainingJobStatus];
        training_start_time("TrainingStartTime", String);
        tuned_hyper_parameters("TunedHyperParameters", Map<String>);
        tuning_job_name("TuningJobName", String);
    }
    struct ParameterRanges("ParameterRanges", "aws-properties-sagemaker-hyperparametertuningjob-parameterranges") {
        auto_parameters("AutoParameters", Vec<AutoParameters>);
        categorical_parameter_ranges("CategoricalParameterRanges", Vec<CategoricalParameterRanges>);
        continuous_parameter_ranges("ContinuousParameterRanges", Vec<ContinuousParameterRanges>);
        integer_parameter_ranges("IntegerParameterRanges", Vec<IntegerParameterRanges>);
    }
    struct ParentHyperParameterTuningJobs("ParentHyperParameterTuningJobs", "aws-properties-sagemaker-hyperparametertuningjob-parenthyperparametertuningjobs") {
        hyper_parameter_tuning_job_name("HyperParameterTuningJobName", String);
    }
    struct PlacementSpecifications("PlacementSpecifications", "aws-properties-sagemaker-hyperparametertuningjob-placementspecifications") {
        instance_count("InstanceCount", i64);
        ultra_server_id("UltraServerId", String);
    }
    struct ResourceConfig("ResourceConfig", "aws-properties-sagemaker-hyperparametertuningjob-resourceconfig") {
        instance_count("InstanceCount", i64);
        instance_groups("InstanceGroups", Vec<InstanceGroups>);
        instance_placement_config("InstancePlacementConfig", InstancePlacementConfig);
        instance_type("InstanceType", String) [InstanceType];
        keep_alive_period_in_seconds("KeepAlivePeriodInSeconds", i64);
        training_plan_arn("TrainingPlanArn", String);
        volume_kms_key_id("VolumeKmsKeyId", String);
        volume_size_in_gb("VolumeSizeInGB", i64);
    }
    struct ResourceLimits("ResourceLimits", "aws-properties-sagemaker-hyperparametertuningjob-resourcelimits") {
        max_number_of_training_jobs("MaxNumberOfTrainingJobs", i64);
        max_parallel_training_jobs("MaxParallelTrainingJobs", i64);
        max_runtime_in_seconds("MaxRuntimeInSeconds", i64);
    }
    struct RetryStrategy("RetryStrategy", "aws-properties-sagemaker-hyperparametertuningjob-retrystrategy") {
        maximum_retry_attempts("MaximumRetryAttempts", i64);
    }
    struct S3DataSource("S3DataSource", "aws-properties-sagemaker-hyperparametertuningjob-s3datasource") {
        s3_data_distribution_type("S3DataDistributionType", String);
        s3_data_type("S3DataType", String);
        s3_uri("S3Uri", String);
    }
    struct StoppingCondition("StoppingCondition", "aws-properties-sagemaker-hyperparametertuningjob-stoppingcondition") {
        max_pending_time_in_seconds("MaxPendingTimeInSeconds", i64);
        max_runtime_in_seconds("MaxRuntimeInSeconds", i64);
        max_wait_time_in_seconds("MaxWaitTimeInSeconds", i64);
    }
    struct StrategyConfig("StrategyConfig", "aws-properties-sagemaker-hyperparametertuningjob-strategyconfig") {
        hyperband_strategy_config("HyperbandStrategyConfig", HyperbandStrategyConfig);
    }
    struct TrainingJobDefinition("TrainingJobDefinition", "aws-properties-sagemaker-hyperparametertuningjob-trainingjobdefinition") {
        algorithm_specification("AlgorithmSpecification", AlgorithmSpecification);
        checkpoint_config("CheckpointConfig", CheckpointConfig);
        definition_name("DefinitionName", String);
        enable_inter_container_traffic_encryption("EnableInterContainerTrafficEncryption", bool);
        enable_managed_spot_training("EnableManagedSpotTraining", bool);
        enable_network_isolation("EnableNetworkIsolation", bool);
        environment("Environment", Map<String>);
        hyper_parameter_ranges("HyperParameterRanges", ParameterRanges);
        input_data_config("InputDataConfig", Vec<InputDataConfig>);
        output_data_config("OutputDataConfig", OutputDataConfig);
        resource_config("ResourceConfig", ResourceConfig);
        retry_strategy("RetryStrategy", RetryStrategy);
        role_arn("RoleArn", String);
        static_hyper_parameters("StaticHyperParameters", Map<String>);
        stopping_condition("StoppingCondition", StoppingCondition);
        tuning_objective("TuningObjective", TuningObjective);
        vpc_config("VpcConfig", VpcConfig);
    }
    struct TrainingJobStatusCounters("TrainingJobStatusCounters", "aws-properties-sagemaker-hyperparametertuningjob-trainingjobstatuscounters") {
        completed("Completed", i64);
        in_progress("InProgress", i64);
        non_retryable_error("NonRetryableError", i64);
        retryable_error("RetryableError", i64);
        stopped("Stopped", i64);
    }
    struct TuningJobCompletionCriteria("TuningJobCompletionCriteria", "aws-properties-sagemaker-hyperparametertuningjob-tuningjobcompletioncriteria") {
        best_objective_not_improving("BestObjectiveNotImproving", BestObjectiveNotImproving);
        convergence_detected("ConvergenceDetected", ConvergenceDetected);
        target_objective_metric_value("TargetObjectiveMetricValue", f64);
    }
    struct TuningJobCompletionDetails("TuningJobCompletionDetails", "aws-properties-sagemaker-hyperparametertuningjob-tuningjobcompletiondetails") {
        convergence_detected_time("ConvergenceDetectedTime", String);
        number_of_training_jobs_objective_not_improving("NumberOfTrainingJobsObjectiveNotImproving", i64);
    }
    struct TuningObjective("TuningObjective", "aws-properties-sagemaker-hyperparametertuningjob-tuningobjective") {
        metric_name("MetricName", String);
        r#type("Type", String) [TuningObjectiveType];
    }
    struct VpcConfig("VpcConfig", "aws-properties-sagemaker-hyperparametertuningjob-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum AlgorithmSpecificationTrainingInputMode("AlgorithmSpecificationTrainingInputMode", "aws-properties-sagemaker-hyperparametertuningjob-algorithmspecification") {
        FAST_FILE("FastFile");
        FILE("File");
        PIPE("Pipe");
    }
    enum BestTrainingJobObjectiveStatus("BestTrainingJobObjectiveStatus", "aws-properties-sagemaker-hyperparametertuningjob-besttrainingjob") {
        FAILED("Failed");
        PENDING("Pending");
        SUCCEEDED("Succeeded");
    }
    enum BestTrainingJobTrainingJobStatus("BestTrainingJobTrainingJobStatus", "aws-properties-sagemaker-hyperparametertuningjob-besttrainingjob") {
        COMPLETED("Completed");
        FAILED("Failed");
        IN_PROGRESS("InProgress");
        STOPPED("Stopped");
        STOPPING("Stopping");
    }
    enum ContinuousParameterRangesScalingType("ContinuousParameterRangesScalingType", "aws-properties-sagemaker-hyperparametertuningjob-continuousparameterranges") {
        AUTO("Auto");
        LINEAR("Linear");
        LOGARITHMIC("Logarithmic");
        REVERSE_LOGARITHMIC("ReverseLogarithmic");
    }
    enum ConvergenceDetectedCompleteOnConvergence("ConvergenceDetectedCompleteOnConvergence", "aws-properties-sagemaker-hyperparametertuningjob-convergencedetected") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum FinalHyperParameterTuningJobObjectiveMetricType("FinalHyperParameterTuningJobObjectiveMetricType", "aws-properties-sagemaker-hyperparametertuningjob-finalhyperparametertuningjobobjectivemetric") {
        MAXIMIZE("Maximize");
        MINIMIZE("Minimize");
    }
    enum HyperParameterTuningJobConfigStrategy("HyperParameterTuningJobConfigStrategy", "aws-properties-sagemaker-hyperparametertuningjob-hyperparametertuningjobconfig") {
        BAYESIAN("Bayesian");
        GRID("Grid");
        HYPERBAND("Hyperband");
        RANDOM("Random");
    }
    enum HyperParameterTuningJobConfigTrainingJobEarlyStoppingType("HyperParameterTuningJobConfigTrainingJobEarlyStoppingType", "aws-properties-sagemaker-hyperparametertuningjob-hyperparametertuningjobconfig") {
        AUTO("Auto");
        OFF("Off");
    }
    enum HyperParameterTuningJobObjectiveType("HyperParameterTuningJobObjectiveType", "aws-properties-sagemaker-hyperparametertuningjob-hyperparametertuningjobobjective") {
        MAXIMIZE("Maximize");
        MINIMIZE("Minimize");
    }
    enum HyperParameterTuningJobSummaryHyperParameterTuningJobStatus("HyperParameterTuningJobSummaryHyperParameterTuningJobStatus", "aws-properties-sagemaker-hyperparametertuningjob-hyperparametertuningjobsummary") {
        COMPLETED("Completed");
        DELETE_FAILED("DeleteFailed");
        DELETING("Deleting");
        FAILED("Failed");
        IN_PROGRESS("InProgress");
        STOPPED("Stopped");
        STOPPING("Stopping");
    }
    enum HyperParameterTuningJobSummaryStrategy("HyperParameterTuningJobSummaryStrategy", "aws-properties-sagemaker-hyperparametertuningjob-hyperparametertuningjobsummary") {
        BAYESIAN("Bayesian");
        GRID("Grid");
        HYPERBAND("Hyperband");
        RANDOM("Random");
    }
    enum HyperParameterTuningJobWarmStartConfigWarmStartType("HyperParameterTuningJobWarmStartConfigWarmStartType", "aws-properties-sagemaker-hyperparametertuningjob-hyperparametertuningjobwarmstartconfig") {
        IDENTICAL_DATA_AND_ALGORITHM("IdenticalDataAndAlgorithm");
        TRANSFER_LEARNING("TransferLearning");
    }
    enum InstanceType("InstanceType", "aws-properties-sagemaker-hyperparametertuningjob-instancegroups") {
        ML_C4_2XLARGE("ml.c4.2xlarge");
        ML_C4_4XLARGE("ml.c4.4xlarge");
        ML_C4_8XLARGE("ml.c4.8xlarge");
        ML_C4_XLARGE("ml.c4.xlarge");
        ML_C5N_18XLARGE("ml.c5n.18xlarge");
        ML_C5N_2XLARGE("ml.c5n.2xlarge");
        ML_C5N_4XLARGE("ml.c5n.4xlarge");
        ML_C5N_9XLARGE("ml.c5n.9xlarge");
        ML_C5N_XLARGE("ml.c5n.xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7I_12XLARGE("ml.c7i.12xlarge");
        ML_C7I_16XLARGE("ml.c7i.16xlarge");
        ML_C7I_24XLARGE("ml.c7i.24xlarge");
        ML_C7I_2XLARGE("ml.c7i.2xlarge");
        ML_C7I_48XLARGE("ml.c7i.48xlarge");
        ML_C7I_4XLARGE("ml.c7i.4xlarge");
        ML_C7I_8XLARGE("ml.c7i.8xlarge");
        ML_C7I_LARGE("ml.c7i.large");
        ML_C7I_XLARGE("ml.c7i.xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_M4_10XLARGE("ml.m4.10xlarge");
        ML_M4_16XLARGE("ml.m4.16xlarge");
        ML_M4_2XLARGE("ml.m4.2xlarge");
        ML_M4_4XLARGE("ml.m4.4xlarge");
        ML_M4_XLARGE("ml.m4.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_P2_16XLARGE("ml.p2.16xlarge");
        ML_P2_8XLARGE("ml.p2.8xlarge");
        ML_P2_XLARGE("ml.p2.xlarge");
        ML_P3DN_24XLARGE("ml.p3dn.24xlarge");
        ML_P3_16XLARGE("ml.p3.16xlarge");
        ML_P3_2XLARGE("ml.p3.2xlarge");
        ML_P3_8XLARGE("ml.p3.8xlarge");
        ML_P4DE_24XLARGE("ml.p4de.24xlarge");
        ML_P4D_24XLARGE("ml.p4d.24xlarge");
        ML_P5EN_48XLARGE("ml.p5en.48xlarge");
        ML_P5E_48XLARGE("ml.p5e.48xlarge");
        ML_P5_48XLARGE("ml.p5.48xlarge");
        ML_P5_4XLARGE("ml.p5.4xlarge");
        ML_P6E_GB200_36XLARGE("ml.p6e-gb200.36xlarge");
        ML_P6_B200_48XLARGE("ml.p6-b200.48xlarge");
        ML_R5D_12XLARGE("ml.r5d.12xlarge");
        ML_R5D_16XLARGE("ml.r5d.16xlarge");
        ML_R5D_24XLARGE("ml.r5d.24xlarge");
        ML_R5D_2XLARGE("ml.r5d.2xlarge");
        ML_R5D_4XLARGE("ml.r5d.4xlarge");
        ML_R5D_8XLARGE("ml.r5d.8xlarge");
        ML_R5D_LARGE("ml.r5d.large");
        ML_R5D_XLARGE("ml.r5d.xlarge");
        ML_R5_12XLARGE("ml.r5.12xlarge");
        ML_R5_16XLARGE("ml.r5.16xlarge");
        ML_R5_24XLARGE("ml.r5.24xlarge");
        ML_R5_2XLARGE("ml.r5.2xlarge");
        ML_R5_4XLARGE("ml.r5.4xlarge");
        ML_R5_8XLARGE("ml.r5.8xlarge");
        ML_R5_LARGE("ml.r5.large");
        ML_R5_XLARGE("ml.r5.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_T3_2XLARGE("ml.t3.2xlarge");
        ML_T3_LARGE("ml.t3.large");
        ML_T3_MEDIUM("ml.t3.medium");
        ML_T3_XLARGE("ml.t3.xlarge");
        ML_TRN1N_32XLARGE("ml.trn1n.32xlarge");
        ML_TRN1_2XLARGE("ml.trn1.2xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
        ML_TRN2_48XLARGE("ml.trn2.48xlarge");
    }
    enum IntegerParameterRangesScalingType("IntegerParameterRangesScalingType", "aws-properties-sagemaker-hyperparametertuningjob-integerparameterranges") {
        AUTO("Auto");
        LINEAR("Linear");
        LOGARITHMIC("Logarithmic");
        REVERSE_LOGARITHMIC("ReverseLogarithmic");
    }
    enum OutputDataConfigCompressionType("OutputDataConfigCompressionType", "aws-properties-sagemaker-hyperparametertuningjob-outputdataconfig") {
        GZIP("Gzip");
        NONE("None");
    }
    enum OverallBestTrainingJobObjectiveStatus("OverallBestTrainingJobObjectiveStatus", "aws-properties-sagemaker-hyperparametertuningjob-overallbesttrainingjob") {
        FAILED("Failed");
        PENDING("Pending");
        SUCCEEDED("Succeeded");
    }
    enum OverallBestTrainingJobTrainingJobStatus("OverallBestTrainingJobTrainingJobStatus", "aws-properties-sagemaker-hyperparametertuningjob-overallbesttrainingjob") {
        COMPLETED("Completed");
        FAILED("Failed");
        IN_PROGRESS("InProgress");
        STOPPED("Stopped");
        STOPPING("Stopping");
    }
    enum SortBy("SortBy", "aws-resource-sagemaker-hyperparametertuningjob") {
        CREATION_TIME("CreationTime");
        NAME("Name");
        STATUS("Status");
    }
    enum SortOrder("SortOrder", "aws-resource-sagemaker-hyperparametertuningjob") {
        ASCENDING("Ascending");
        DESCENDING("Descending");
    }
    enum StatusEquals("StatusEquals", "aws-resource-sagemaker-hyperparametertuningjob") {
        COMPLETED("Completed");
        DELETE_FAILED("DeleteFailed");
        DELETING("Deleting");
        FAILED("Failed");
        IN_PROGRESS("InProgress");
        STOPPED("Stopped");
        STOPPING("Stopping");
    }
    enum Strategy("Strategy", "aws-resource-sagemaker-hyperparametertuningjob") {
        BAYESIAN("Bayesian");
        GRID("Grid");
        HYPERBAND("Hyperband");
        RANDOM("Random");
    }
    enum TuningObjectiveType("TuningObjectiveType", "aws-properties-sagemaker-hyperparametertuningjob-tuningobjective") {
        MAXIMIZE("Maximize");
        MINIMIZE("Minimize");
    }
}

formwork::__resource! {
    mod image;
    type Image("AWS::SageMaker::Image", "aws-resource-sagemaker-image") {
        image_description("ImageDescription", String);
        image_display_name("ImageDisplayName", String);
        image_name("ImageName", String);
        image_role_arn("ImageRoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        image_arn("ImageArn", String);
    }
}

formwork::__resource! {
    mod image_version;
    type ImageVersion("AWS::SageMaker::ImageVersion", "aws-resource-sagemaker-imageversion") {
        alias("Alias", String);
        aliases("Aliases", Vec<String>);
        base_image("BaseImage", String);
        horovod("Horovod", bool);
        image_name("ImageName", String);
        job_type("JobType", String) [JobType];
        ml_framework("MLFramework", String);
        processor("Processor", String) [Processor];
        programming_lang("ProgrammingLang", String);
        release_notes("ReleaseNotes", String);
        vendor_guidance("VendorGuidance", String) [VendorGuidance];
    }
    attributes {
        container_image("ContainerImage", String);
        image_arn("ImageArn", String);
        image_version_arn("ImageVersionArn", String);
        version("Version", i64);
    }
    enum JobType("JobType", "aws-resource-sagemaker-imageversion") {
        INFERENCE("INFERENCE");
        NOTEBOOK_KERNEL("NOTEBOOK_KERNEL");
        TRAINING("TRAINING");
    }
    enum Processor("Processor", "aws-resource-sagemaker-imageversion") {
        CPU("CPU");
        GPU("GPU");
    }
    enum VendorGuidance("VendorGuidance", "aws-resource-sagemaker-imageversion") {
        ARCHIVED("ARCHIVED");
        NOT_PROVIDED("NOT_PROVIDED");
        STABLE("STABLE");
        TO_BE_ARCHIVED("TO_BE_ARCHIVED");
    }
}

formwork::__resource! {
    mod inference_component;
    type InferenceComponent("AWS::SageMaker::InferenceComponent", "aws-resource-sagemaker-inferencecomponent") {
        deployment_config("DeploymentConfig", InferenceComponentDeploymentConfig);
        endpoint_arn("EndpointArn", String);
        endpoint_name("EndpointName", String);
        inference_component_name("InferenceComponentName", String);
        runtime_config("RuntimeConfig", InferenceComponentRuntimeConfig);
        specification("Specification", InferenceComponentSpecification);
        specifications("Specifications", Vec<InferenceComponentSpecificationForInstanceType>);
        tags("Tags", Vec<Tag>);
        variant_name("VariantName", String);
    }
    attributes {
        creation_time("CreationTime", String);
        failure_reason("FailureReason", String);
        inference_component_arn("InferenceComponentArn", String);
        inference_component_status("InferenceComponentStatus", String);
        last_modified_time("LastModifiedTime", String);
        runtime_config_current_copy_count("RuntimeConfig.CurrentCopyCount", i64);
        runtime_config_desired_copy_count("RuntimeConfig.DesiredCopyCount", i64);
        specification_container_deployed_image_resolution_time("Specification.Container.DeployedImage.ResolutionTime", String);
        specification_container_deployed_image_resolved_image("Specification.Container.DeployedImage.ResolvedImage", String);
        specification_container_deployed_image_specified_image("Specification.Container.DeployedImage.SpecifiedImage", String);
        specification_current_data_cache_config_enable_caching("Specification.CurrentDataCacheConfig.EnableCaching", bool);
    }
    struct Alarm("Alarm", "aws-properties-sagemaker-inferencecomponent-alarm") {
        alarm_name("AlarmName", String);
    }
    struct AutoRollbackConfiguration("AutoRollbackConfiguration", "aws-properties-sagemaker-inferencecomponent-autorollbackconfiguration") {
        alarms("Alarms", Vec<Alarm>);
    }
    struct ContainerMetricsConfig("ContainerMetricsConfig", "aws-properties-sagemaker-inferencecomponent-containermetricsconfig") {
        metrics_endpoints("MetricsEndpoints", Vec<MetricsEndpoint>);
    }
    struct DeployedImage("DeployedImage", "aws-properties-sagemaker-inferencecomponent-deployedimage") {
        resolution_time("ResolutionTime", String);
        resolved_image("ResolvedImage", String);
        specified_image("SpecifiedImage", String);
    }
    struct InferenceComponentAvailabilityZoneBalance("InferenceComponentAvailabilityZoneBalance", "aws-properties-sagemaker-inferencecomponent-inferencecomponentavailabilityzonebalance") {
        enforcement_mode("EnforcementMode", String) [AvailabilityZoneBalanceEnforcementMode];
        max_imbalance("MaxImbalance", i64);
    }
    struct InferenceComponentCapacitySize("InferenceComponentCapacitySize", "aws-properties-sagemaker-inferencecomponent-inferencecomponentcapacitysize") {
        r#type("Type", String) [InferenceComponentCapacitySizeType];
        value("Value", i64);
    }
    struct InferenceComponentComputeResourceRequirements("InferenceComponentComputeResourceRequirements", "aws-properties-sagemaker-inferencecomponent-inferencecomponentcomputeresourcerequirements") {
        max_memory_required_in_mb("MaxMemoryRequiredInMb", i64);
        min_memory_required_in_mb("MinMemoryRequiredInMb", i64);
        number_of_accelerator_devices_required("NumberOfAcceleratorDevicesRequired", f64);
        number_of_cpu_cores_required("NumberOfCpuCoresRequired", f64);
    }
    struct InferenceComponentContainerSpecification("InferenceComponentContainerSpecification", "aws-properties-sagemaker-inferencecomponent-inferencecomponentcontainerspecification") {
        artifact_url("ArtifactUrl", String);
        container_metrics_config("ContainerMetricsConfig", ContainerMetricsConfig);
        deployed_image("DeployedImage", DeployedImage);
        environment("Environment", Map<String>);
        image("Image", String);
    }
    struct InferenceComponentContainerSpecificationForInstanceType("InferenceComponentContainerSpecificationForInstanceType", "aws-properties-sagemaker-inferencecomponent-inferencecomponentcontainerspecificationforinstancetype") {
        artifact_url("ArtifactUrl", String);
        container_metrics_config("ContainerMetricsConfig", ContainerMetricsConfig);
        environment("Environment", Map<String>);
        image("Image", String);
    }
    struct InferenceComponentDataCacheConfig("InferenceComponentDataCacheConfig", "aws-properties-sagemaker-inferencecomponent-inferencecomponentdatacacheconfig") {
        enable_caching("EnableCaching", bool);
    }
    struct InferenceComponentDeploymentConfig("InferenceComponentDeploymentConfig", "aws-properties-sagemaker-inferencecomponent-inferencecomponentdeploymentconfig") {
        auto_rollback_configuration("AutoRollbackConfiguration", AutoRollbackConfiguration);
        rolling_update_policy("RollingUpdatePolicy", InferenceComponentRollingUpdatePolicy);
    }
    struct InferenceComponentPlacementStatus("InferenceComponentPlacementStatus", "aws-properties-sagemaker-inferencecomponent-inferencecomponentplacementstatus") {
        current_copy_count("CurrentCopyCount", i64);
        instance_type("InstanceType", String);
    }
    struct InferenceComponentRollingUpdatePolicy("InferenceComponentRollingUpdatePolicy", "aws-properties-sagemaker-inferencecomponent-inferencecomponentrollingupdatepolicy") {
        maximum_batch_size("MaximumBatchSize", InferenceComponentCapacitySize);
        maximum_execution_timeout_in_seconds("MaximumExecutionTimeoutInSeconds", i64);
        rollback_maximum_batch_size("RollbackMaximumBatchSize", InferenceComponentCapacitySize);
        wait_interval_in_seconds("WaitIntervalInSeconds", i64);
    }
    struct InferenceComponentRuntimeConfig("InferenceComponentRuntimeConfig", "aws-properties-sagemaker-inferencecomponent-inferencecomponentruntimeconfig") {
        copy_count("CopyCount", i64);
        current_copy_count("CurrentCopyCount", i64);
        desired_copy_count("DesiredCopyCount", i64);
        placement_status("PlacementStatus", Vec<InferenceComponentPlacementStatus>);
    }
    struct InferenceComponentSchedulingConfig("InferenceComponentSchedulingConfig", "aws-properties-sagemaker-inferencecomponent-inferencecomponentschedulingconfig") {
        availability_zone_balance("AvailabilityZoneBalance", InferenceComponentAvailabilityZoneBalance);
        placement_strategy("PlacementStrategy", String) [InferenceComponentPlacementStrategy];
    }
    struct InferenceComponentSpecification("InferenceComponentSpecification", "aws-properties-sagemaker-inferencecomponent-inferencecomponentspecification") {
        base_inference_component_name("BaseInferenceComponentName", String);
        compute_resource_requirements("ComputeResourceRequirements", InferenceComponentComputeResourceRequirements);
        container("Container", InferenceComponentContainerSpecification);
        current_data_cache_config("CurrentDataCacheConfig", InferenceComponentDataCacheConfig);
        data_cache_config("DataCacheConfig", InferenceComponentDataCacheConfig);
        model_name("ModelName", String);
        scheduling_config("SchedulingConfig", InferenceComponentSchedulingConfig);
        startup_parameters("StartupParameters", InferenceComponentStartupParameters);
    }
    struct InferenceComponentSpecificationForInstanceType("InferenceComponentSpecificationForInstanceType", "aws-properties-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype") {
        compute_resource_requirements("ComputeResourceRequirements", InferenceComponentComputeResourceRequirements);
        container("Container", InferenceComponentContainerSpecificationForInstanceType);
        current_data_cache_config("CurrentDataCacheConfig", InferenceComponentDataCacheConfig);
        data_cache_config("DataCacheConfig", InferenceComponentDataCacheConfig);
        instance_type("InstanceType", String);
        model_name("ModelName", String);
        scheduling_config("SchedulingConfig", InferenceComponentSchedulingConfig);
        startup_parameters("StartupParameters", InferenceComponentStartupParameters);
    }
    struct InferenceComponentStartupParameters("InferenceComponentStartupParameters", "aws-properties-sagemaker-inferencecomponent-inferencecomponentstartupparameters") {
        container_startup_health_check_timeout_in_seconds("ContainerStartupHealthCheckTimeoutInSeconds", i64);
        model_data_download_timeout_in_seconds("ModelDataDownloadTimeoutInSeconds", i64);
    }
    struct MetricsEndpoint("MetricsEndpoint", "aws-properties-sagemaker-inferencecomponent-metricsendpoint") {
        metric_publish_frequency_in_seconds("MetricPublishFrequencyInSeconds", i64);
        metrics_endpoint_path("MetricsEndpointPath", String);
    }
    enum AvailabilityZoneBalanceEnforcementMode("AvailabilityZoneBalanceEnforcementMode", "aws-properties-sagemaker-inferencecomponent-inferencecomponentavailabilityzonebalance") {
        PERMISSIVE("PERMISSIVE");
    }
    enum InferenceComponentCapacitySizeType("InferenceComponentCapacitySizeType", "aws-properties-sagemaker-inferencecomponent-inferencecomponentcapacitysize") {
        CAPACITY_PERCENT("CAPACITY_PERCENT");
        COPY_COUNT("COPY_COUNT");
    }
    enum InferenceComponentPlacementStrategy("InferenceComponentPlacementStrategy", "aws-properties-sagemaker-inferencecomponent-inferencecomponentschedulingconfig") {
        BINPACK("BINPACK");
        SPREAD("SPREAD");
    }
}

formwork::__resource! {
    mod inference_experiment;
    type InferenceExperiment("AWS::SageMaker::InferenceExperiment", "aws-resource-sagemaker-inferenceexperiment") {
        data_storage_config("DataStorageConfig", DataStorageConfig);
        description("Description", String);
        desired_state("DesiredState", String) [DesiredState];
        endpoint_name("EndpointName", String);
        kms_key("KmsKey", String);
        model_variants("ModelVariants", Vec<ModelVariantConfig>);
        name("Name", String);
        role_arn("RoleArn", String);
        schedule("Schedule", InferenceExperimentSchedule);
        shadow_mode_config("ShadowModeConfig", ShadowModeConfig);
        status_reason("StatusReason", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        endpoint_metadata_endpoint_config_name("EndpointMetadata.EndpointConfigName", String);
        endpoint_metadata_endpoint_name("EndpointMetadata.EndpointName", String);
        endpoint_metadata_endpoint_status("EndpointMetadata.EndpointStatus", String);
        last_modified_time("LastModifiedTime", String);
        status("Status", String);
    }
    struct CaptureContentTypeHeader("CaptureContentTypeHeader", "aws-properties-sagemaker-inferenceexperiment-capturecontenttypeheader") {
        csv_content_types("CsvContentTypes", Vec<String>);
        json_content_types("JsonContentTypes", Vec<String>);
    }
    struct DataStorageConfig("DataStorageConfig", "aws-properties-sagemaker-inferenceexperiment-datastorageconfig") {
        content_type("ContentType", CaptureContentTypeHeader);
        destination("Destination", String);
        kms_key("KmsKey", String);
    }
    struct InferenceExperimentSchedule("InferenceExperimentSchedule", "aws-properties-sagemaker-inferenceexperiment-inferenceexperimentschedule") {
        end_time("EndTime", String);
        start_time("StartTime", String);
    }
    struct ModelInfrastructureConfig("ModelInfrastructureConfig", "aws-properties-sagemaker-inferenceexperiment-modelinfrastructureconfig") {
        infrastructure_type("InfrastructureType", String) [ModelInfrastructureConfigInfrastructureType];
        real_time_inference_config("RealTimeInferenceConfig", RealTimeInferenceConfig);
    }
    struct ModelVariantConfig("ModelVariantConfig", "aws-properties-sagemaker-inferenceexperiment-modelvariantconfig") {
        infrastructure_config("InfrastructureConfig", ModelInfrastructureConfig);
        model_name("ModelName", String);
        variant_name("VariantName", String);
    }
    struct RealTimeInferenceConfig("RealTimeInferenceConfig", "aws-properties-sagemaker-inferenceexperiment-realtimeinferenceconfig") {
        instance_count("InstanceCount", i64);
        instance_type("InstanceType", String);
    }
    struct ShadowModeConfig("ShadowModeConfig", "aws-properties-sagemaker-inferenceexperiment-shadowmodeconfig") {
        shadow_model_variants("ShadowModelVariants", Vec<ShadowModelVariantConfig>);
        source_model_variant_name("SourceModelVariantName", String);
    }
    struct ShadowModelVariantConfig("ShadowModelVariantConfig", "aws-properties-sagemaker-inferenceexperiment-shadowmodelvariantconfig") {
        sampling_percentage("SamplingPercentage", i64);
        shadow_model_variant_name("ShadowModelVariantName", String);
    }
    enum DesiredState("DesiredState", "aws-resource-sagemaker-inferenceexperiment") {
        CANCELLED("Cancelled");
        COMPLETED("Completed");
        RUNNING("Running");
    }
    enum ModelInfrastructureConfigInfrastructureType("ModelInfrastructureConfigInfrastructureType", "aws-properties-sagemaker-inferenceexperiment-modelinfrastructureconfig") {
        REAL_TIME_INFERENCE("RealTimeInference");
    }
    enum Type("Type", "aws-resource-sagemaker-inferenceexperiment") {
        SHADOW_MODE("ShadowMode");
    }
}

formwork::__resource! {
    mod inference_router;
    type InferenceRouter("AWS::SageMaker::InferenceRouter", "aws-resource-sagemaker-inferencerouter") {
        inference_router_name("InferenceRouterName", String);
        routing_targets("RoutingTargets", Vec<RoutingTarget>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        inference_router_arn("InferenceRouterArn", String);
        last_modified_time("LastModifiedTime", String);
        status("Status", String);
    }
    struct AsyncInferenceClientConfig("AsyncInferenceClientConfig", "aws-properties-sagemaker-inferencerouter-asyncinferenceclientconfig") {
        max_time_in_backlog_seconds("MaxTimeInBacklogSeconds", i64);
    }
    struct AsyncInferenceConfig("AsyncInferenceConfig", "aws-properties-sagemaker-inferencerouter-asyncinferenceconfig") {
        client_config("ClientConfig", AsyncInferenceClientConfig);
        output_config("OutputConfig", AsyncInferenceOutputConfig);
    }
    struct AsyncInferenceNotificationConfig("AsyncInferenceNotificationConfig", "aws-properties-sagemaker-inferencerouter-asyncinferencenotificationconfig") {
        error_topic("ErrorTopic", String);
        success_topic("SuccessTopic", String);
    }
    struct AsyncInferenceOutputConfig("AsyncInferenceOutputConfig", "aws-properties-sagemaker-inferencerouter-asyncinferenceoutputconfig") {
        kms_key_id("KmsKeyId", String);
        notification_config("NotificationConfig", AsyncInferenceNotificationConfig);
        s3_failure_path("S3FailurePath", String);
        s3_output_path("S3OutputPath", String);
    }
    struct Destination("Destination", "aws-properties-sagemaker-inferencerouter-destination") {
        resource_arn("ResourceArn", String);
    }
    struct RoutingTarget("RoutingTarget", "aws-properties-sagemaker-inferencerouter-routingtarget") {
        async_inference_config("AsyncInferenceConfig", AsyncInferenceConfig);
        destinations("Destinations", Vec<Destination>);
        name("Name", String);
        routing_preference("RoutingPreference", String) [RoutingTargetRoutingPreference];
    }
    enum RoutingTargetRoutingPreference("RoutingTargetRoutingPreference", "aws-properties-sagemaker-inferencerouter-routingtarget") {
        INSTANCE_POOL_ORDER("InstancePoolOrder");
        LOCAL_REGION_FIRST("LocalRegionFirst");
    }
}

formwork::__resource! {
    mod mlflow_app;
    type MlflowApp("AWS::SageMaker::MlflowApp", "aws-resource-sagemaker-mlflowapp") {
        artifact_store_uri("ArtifactStoreUri", String);
        model_registration_mode("ModelRegistrationMode", String) [ModelRegistrationMode];
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        weekly_maintenance_window_start("WeeklyMaintenanceWindowStart", String);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
        mlflow_app_id("MlflowAppId", String);
        mlflow_version("MlflowVersion", String);
        status("Status", String);
    }
    enum ModelRegistrationMode("ModelRegistrationMode", "aws-resource-sagemaker-mlflowapp") {
        AUTO_MODEL_REGISTRATION_DISABLED("AutoModelRegistrationDisabled");
        AUTO_MODEL_REGISTRATION_ENABLED("AutoModelRegistrationEnabled");
    }
}

formwork::__resource! {
    mod mlflow_tracking_server;
    type MlflowTrackingServer("AWS::SageMaker::MlflowTrackingServer", "aws-resource-sagemaker-mlflowtrackingserver") {
        artifact_store_uri("ArtifactStoreUri", String);
        automatic_model_registration("AutomaticModelRegistration", bool);
        mlflow_version("MlflowVersion", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        tracking_server_name("TrackingServerName", String);
        tracking_server_size("TrackingServerSize", String) [TrackingServerSize];
        weekly_maintenance_window_start("WeeklyMaintenanceWindowStart", String);
    }
    attributes {
        tracking_server_arn("TrackingServerArn", String);
    }
    enum TrackingServerSize("TrackingServerSize", "aws-resource-sagemaker-mlflowtrackingserver") {
        LARGE("Large");
        MEDIUM("Medium");
        SMALL("Small");
    }
}

formwork::__resource! {
    mod model;
    type Model("AWS::SageMaker::Model", "aws-resource-sagemaker-model") {
        containers("Containers", Vec<ContainerDefinition>);
        enable_network_isolation("EnableNetworkIsolation", bool);
        execution_role_arn("ExecutionRoleArn", String);
        inference_execution_config("InferenceExecutionConfig", InferenceExecutionConfig);
        model_name("ModelName", String);
        primary_container("PrimaryContainer", ContainerDefinition);
        tags("Tags", Vec<Tag>);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        model_arn("ModelArn", String);
        model_name("ModelName", String);
    }
    struct ContainerDefinition("ContainerDefinition", "aws-properties-sagemaker-model-containerdefinition") {
        container_hostname("ContainerHostname", String);
        environment("Environment", Json);
        image("Image", String);
        image_config("ImageConfig", ImageConfig);
        inference_specification_name("InferenceSpecificationName", String);
        mode("Mode", String) [ContainerDefinitionMode];
        model_data_source("ModelDataSource", ModelDataSource);
        model_data_url("ModelDataUrl", String);
        model_package_name("ModelPackageName", String);
        multi_model_config("MultiModelConfig", MultiModelConfig);
    }
    struct HubAccessConfig("HubAccessConfig", "aws-properties-sagemaker-model-hubaccessconfig") {
        hub_content_arn("HubContentArn", String);
    }
    struct ImageConfig("ImageConfig", "aws-properties-sagemaker-model-imageconfig") {
        repository_access_mode("RepositoryAccessMode", String) [ImageConfigRepositoryAccessMode];
        repository_auth_config("RepositoryAuthConfig", RepositoryAuthConfig);
    }
    struct InferenceExecutionConfig("InferenceExecutionConfig", "aws-properties-sagemaker-model-inferenceexecutionconfig") {
        mode("Mode", String) [InferenceExecutionConfigMode];
    }
    struct ModelAccessConfig("ModelAccessConfig", "aws-properties-sagemaker-model-modelaccessconfig") {
        accept_eula("AcceptEula", bool);
    }
    struct ModelDataSource("ModelDataSource", "aws-properties-sagemaker-model-modeldatasource") {
        s3_data_source("S3DataSource", S3DataSource);
    }
    struct MultiModelConfig("MultiModelConfig", "aws-properties-sagemaker-model-multimodelconfig") {
        model_cache_setting("ModelCacheSetting", String) [MultiModelConfigModelCacheSetting];
    }
    struct RepositoryAuthConfig("RepositoryAuthConfig", "aws-properties-sagemaker-model-repositoryauthconfig") {
        repository_credentials_provider_arn("RepositoryCredentialsProviderArn", String);
    }
    struct S3DataSource("S3DataSource", "aws-properties-sagemaker-model-s3datasource") {
        compression_type("CompressionType", String) [S3DataSourceCompressionType];
        hub_access_config("HubAccessConfig", HubAccessConfig);
        model_access_config("ModelAccessConfig", ModelAccessConfig);
        s3_data_type("S3DataType", String) [S3DataSourceS3DataType];
        s3_uri("S3Uri", String);
    }
    struct VpcConfig("VpcConfig", "aws-properties-sagemaker-model-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum ContainerDefinitionMode("ContainerDefinitionMode", "aws-properties-sagemaker-model-containerdefinition") {
        MULTI_MODEL("MultiModel");
        SINGLE_MODEL("SingleModel");
    }
    enum ImageConfigRepositoryAccessMode("ImageConfigRepositoryAccessMode", "aws-properties-sagemaker-model-imageconfig") {
        PLATFORM("Platform");
        VPC("Vpc");
    }
    enum InferenceExecutionConfigMode("InferenceExecutionConfigMode", "aws-properties-sagemaker-model-inferenceexecutionconfig") {
        DIRECT("Direct");
        SERIAL("Serial");
    }
    enum MultiModelConfigModelCacheSetting("MultiModelConfigModelCacheSetting", "aws-properties-sagemaker-model-multimodelconfig") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum S3DataSourceCompressionType("S3DataSourceCompressionType", "aws-properties-sagemaker-model-s3datasource") {
        GZIP("Gzip");
        NONE("None");
    }
    enum S3DataSourceS3DataType("S3DataSourceS3DataType", "aws-properties-sagemaker-model-s3datasource") {
        S3_OBJECT("S3Object");
        S3_PREFIX("S3Prefix");
    }
}

formwork::__resource! {
    mod model_bias_job_definition;
    type ModelBiasJobDefinition("AWS::SageMaker::ModelBiasJobDefinition", "aws-resource-sagemaker-modelbiasjobdefinition") {
        endpoint_name("EndpointName", String);
        job_definition_name("JobDefinitionName", String);
        job_resources("JobResources", MonitoringResources);
        model_bias_app_specification("ModelBiasAppSpecification", ModelBiasAppSpecification);
        model_bias_baseline_config("ModelBiasBaselineConfig", ModelBiasBaselineConfig);
        model_bias_job_input("ModelBiasJobInput", ModelBiasJobInput);
        model_bias_job_output_config("ModelBiasJobOutputConfig", MonitoringOutputConfig);
        network_config("NetworkConfig", NetworkConfig);
        role_arn("RoleArn", String);
        stopping_condition("StoppingCondition", StoppingCondition);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        job_definition_arn("JobDefinitionArn", String);
    }
    struct BatchTransformInput("BatchTransformInput", "aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput") {
        data_captured_destination_s3_uri("DataCapturedDestinationS3Uri", String);
        dataset_format("DatasetFormat", DatasetFormat);
        end_time_offset("EndTimeOffset", String);
        features_attribute("FeaturesAttribute", String);
        inference_attribute("InferenceAttribute", String);
        local_path("LocalPath", String);
        probability_attribute("ProbabilityAttribute", String);
        probability_threshold_attribute("ProbabilityThresholdAttribute", f64);
        s3_data_distribution_type("S3DataDistributionType", String) [BatchTransformInputS3DataDistributionType];
        s3_input_mode("S3InputMode", String) [BatchTransformInputS3InputMode];
        start_time_offset("StartTimeOffset", String);
    }
    struct ClusterConfig("ClusterConfig", "aws-properties-sagemaker-modelbiasjobdefinition-clusterconfig") {
        instance_count("InstanceCount", i64);
        instance_type("InstanceType", String);
        volume_kms_key_id("VolumeKmsKeyId", String);
        volume_size_in_gb("VolumeSizeInGB", i64);
    }
    struct ConstraintsResource("ConstraintsResource", "aws-properties-sagemaker-modelbiasjobdefinition-constraintsresource") {
        s3_uri("S3Uri", String);
    }
    struct Csv("Csv", "aws-properties-sagemaker-modelbiasjobdefinition-csv") {
        header("Header", bool);
    }
    struct DatasetFormat("DatasetFormat", "aws-properties-sagemaker-modelbiasjobdefinition-datasetformat") {
        csv("Csv", Csv);
        json("Json", JsonProperty);
        parquet("Parquet", bool);
    }
    struct EndpointInput("EndpointInput", "aws-properties-sagemaker-modelbiasjobdefinition-endpointinput") {
        end_time_offset("EndTimeOffset", String);
        endpoint_name("EndpointName", String);
        features_attribute("FeaturesAttribute", String);
        inference_attribute("InferenceAttribute", String);
        local_path("LocalPath", String);
        probability_attribute("ProbabilityAttribute", String);
        probability_threshold_attribute("ProbabilityThresholdAttribute", f64);
        s3_data_distribution_type("S3DataDistributionType", String) [EndpointInputS3DataDistributionType];
        s3_input_mode("S3InputMode", String) [EndpointInputS3InputMode];
        start_time_offset("StartTimeOffset", String);
    }
    struct JsonProperty("Json", "aws-properties-sagemaker-modelbiasjobdefinition-json") {
        line("Line", bool);
    }
    struct ModelBiasAppSpecification("ModelBiasAppSpecification", "aws-properties-sagemaker-modelbiasjobdefinition-modelbiasappspecification") {
        config_uri("ConfigUri", String);
        environment("Environment", Json);
        image_uri("ImageUri", String);
    }
    struct ModelBiasBaselineConfig("ModelBiasBaselineConfig", "aws-properties-sagemaker-modelbiasjobdefinition-modelbiasbaselineconfig") {
        baselining_job_name("BaseliningJobName", String);
        constraints_resource("ConstraintsResource", ConstraintsResource);
    }
    struct ModelBiasJobInput("ModelBiasJobInput", "aws-properties-sagemaker-modelbiasjobdefinition-modelbiasjobinput") {
        batch_transform_input("BatchTransformInput", BatchTransformInput);
        endpoint_input("EndpointInput", EndpointInput);
        ground_truth_s3_input("GroundTruthS3Input", MonitoringGroundTruthS3Input);
    }
    struct MonitoringGroundTruthS3Input("MonitoringGroundTruthS3Input", "aws-properties-sagemaker-modelbiasjobdefinition-monitoringgroundtruths3input") {
        s3_uri("S3Uri", String);
    }
    struct MonitoringOutput("MonitoringOutput", "aws-properties-sagemaker-modelbiasjobdefinition-monitoringoutput") {
        s3_output("S3Output", S3Output);
    }
    struct MonitoringOutputConfig("MonitoringOutputConfig", "aws-properties-sagemaker-modelbiasjobdefinition-monitoringoutputconfig") {
        kms_key_id("KmsKeyId", String);
        monitoring_outputs("MonitoringOutputs", Vec<MonitoringOutput>);
    }
    struct MonitoringResources("MonitoringResources", "aws-properties-sagemaker-modelbiasjobdefinition-monitoringresources") {
        cluster_config("ClusterConfig", ClusterConfig);
    }
    struct NetworkConfig("NetworkConfig", "aws-properties-sagemaker-modelbiasjobdefinition-networkconfig") {
        enable_inter_container_traffic_encryption("EnableInterContainerTrafficEncryption", bool);
        enable_network_isolation("EnableNetworkIsolation", bool);
        vpc_config("VpcConfig", VpcConfig);
    }
    struct S3Output("S3Output", "aws-properties-sagemaker-modelbiasjobdefinition-s3output") {
        local_path("LocalPath", String);
        s3_upload_mode("S3UploadMode", String) [S3OutputS3UploadMode];
        s3_uri("S3Uri", String);
    }
    struct StoppingCondition("StoppingCondition", "aws-properties-sagemaker-modelbiasjobdefinition-stoppingcondition") {
        max_runtime_in_seconds("MaxRuntimeInSeconds", i64);
    }
    struct VpcConfig("VpcConfig", "aws-properties-sagemaker-modelbiasjobdefinition-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum BatchTransformInputS3DataDistributionType("BatchTransformInputS3DataDistributionType", "aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum BatchTransformInputS3InputMode("BatchTransformInputS3InputMode", "aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput") {
        FILE("File");
        PIPE("Pipe");
    }
    enum EndpointInputS3DataDistributionType("EndpointInputS3DataDistributionType", "aws-properties-sagemaker-modelbiasjobdefinition-endpointinput") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum EndpointInputS3InputMode("EndpointInputS3InputMode", "aws-properties-sagemaker-modelbiasjobdefinition-endpointinput") {
        FILE("File");
        PIPE("Pipe");
    }
    enum S3OutputS3UploadMode("S3OutputS3UploadMode", "aws-properties-sagemaker-modelbiasjobdefinition-s3output") {
        CONTINUOUS("Continuous");
        END_OF_JOB("EndOfJob");
    }
}

formwork::__resource! {
    mod model_card;
    type ModelCard("AWS::SageMaker::ModelCard", "aws-resource-sagemaker-modelcard") {
        content("Content", Content);
        created_by("CreatedBy", UserContext);
        last_modified_by("LastModifiedBy", UserContext);
        model_card_name("ModelCardName", String);
        model_card_status("ModelCardStatus", String) [ModelCardStatus];
        security_config("SecurityConfig", SecurityConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_by_domain_id("CreatedBy.DomainId", String);
        created_by_user_profile_arn("CreatedBy.UserProfileArn", String);
        created_by_user_profile_name("CreatedBy.UserProfileName", String);
        creation_time("CreationTime", String);
        last_modified_by_domain_id("LastModifiedBy.DomainId", String);
        last_modified_by_user_profile_arn("LastModifiedBy.UserProfileArn", String);
        last_modified_by_user_profile_name("LastModifiedBy.UserProfileName", String);
        last_modified_time("LastModifiedTime", String);
        model_card_arn("ModelCardArn", String);
        model_card_processing_status("ModelCardProcessingStatus", String);
        model_card_version("ModelCardVersion", i64);
    }
    struct AdditionalInformation("AdditionalInformation", "aws-properties-sagemaker-modelcard-additionalinformation") {
        caveats_and_recommendations("CaveatsAndRecommendations", String);
        custom_details("CustomDetails", Map<String>);
        ethical_considerations("EthicalConsiderations", String);
    }
    struct BusinessDetails("BusinessDetails", "aws-properties-sagemaker-modelcard-businessdetails") {
        business_problem("BusinessProblem", String);
        business_stakeholders("BusinessStakeholders", String);
        line_of_business("LineOfBusiness", String);
    }
    struct Container("Container", "aws-properties-sagemaker-modelcard-container") {
        image("Image", String);
        model_data_url("ModelDataUrl", String);
        nearest_model_name("NearestModelName", String);
    }
    struct Content("Content", "aws-properties-sagemaker-modelcard-content") {
        additional_information("AdditionalInformation", AdditionalInformation);
        business_details("BusinessDetails", BusinessDetails);
        evaluation_details("EvaluationDetails", Vec<EvaluationDetail>);
        intended_uses("IntendedUses", IntendedUses);
        model_overview("ModelOverview", ModelOverview);
        model_package_details("ModelPackageDetails", ModelPackageDetails);
        training_details("TrainingDetails", TrainingDetails);
    }
    struct EvaluationDetail("EvaluationDetail", "aws-properties-sagemaker-modelcard-evaluationdetail") {
        datasets("Datasets", Vec<String>);
        evaluation_job_arn("EvaluationJobArn", String);
        evaluation_observation("EvaluationObservation", String);
        metadata("Metadata", Map<String>);
        metric_groups("MetricGroups", Vec<MetricGroup>);
        name("Name", String);
    }
    struct Function("Function", "aws-properties-sagemaker-modelcard-function") {
        condition("Condition", String);
        facet("Facet", String);
        function("Function", String) [FunctionFunction];
    }
    struct InferenceEnvironment("InferenceEnvironment", "aws-properties-sagemaker-modelcard-inferenceenvironment") {
        container_image("ContainerImage", Vec<String>);
    }
    struct InferenceSpecification("InferenceSpecification", "aws-properties-sagemaker-modelcard-inferencespecification") {
        containers("Containers", Vec<Container>);
    }
    struct IntendedUses("IntendedUses", "aws-properties-sagemaker-modelcard-intendeduses") {
        explanations_for_risk_rating("ExplanationsForRiskRating", String);
        factors_affecting_model_efficiency("FactorsAffectingModelEfficiency", String);
        intended_uses("IntendedUses", String);
        purpose_of_model("PurposeOfModel", String);
        risk_rating("RiskRating", String) [RiskRating];
    }
    struct MetricData("MetricData", "aws-properties-sagemaker-modelcard-metricdata") {
        name("Name", String);
        notes("Notes", String);
        r#type("Type", String);
        value("Value", Json);
        x_axis_name("XAxisName", Json);
        y_axis_name("YAxisName", Json);
    }
    struct MetricGroup("MetricGroup", "aws-properties-sagemaker-modelcard-metricgroup") {
        metric_data("MetricData", Vec<MetricData>);
        name("Name", String);
    }
    struct ModelOverview("ModelOverview", "aws-properties-sagemaker-modelcard-modeloverview") {
        algorithm_type("AlgorithmType", String);
        inference_environment("InferenceEnvironment", InferenceEnvironment);
        model_artifact("ModelArtifact", Vec<String>);
        model_creator("ModelCreator", String);
        model_description("ModelDescription", String);
        model_id("ModelId", String);
        model_name("ModelName", String);
        model_owner("ModelOwner", String);
        model_version("ModelVersion", f64);
        problem_type("ProblemType", String);
    }
    struct ModelPackageCreator("ModelPackageCreator", "aws-properties-sagemaker-modelcard-modelpackagecreator") {
        user_profile_name("UserProfileName", String);
    }
    struct ModelPackageDetails("ModelPackageDetails", "aws-properties-sagemaker-modelcard-modelpackagedetails") {
        approval_description("ApprovalDescription", String);
        created_by("CreatedBy", ModelPackageCreator);
        domain("Domain", String);
        inference_specification("InferenceSpecification", InferenceSpecification);
        model_approval_status("ModelApprovalStatus", String) [ModelPackageDetailsModelApprovalStatus];
        model_package_arn("ModelPackageArn", String);
        model_package_description("ModelPackageDescription", String);
        model_package_group_name("ModelPackageGroupName", String);
        model_package_name("ModelPackageName", String);
        model_package_status("ModelPackageStatus", String) [ModelPackageDetailsModelPackageStatus];
        model_package_version("ModelPackageVersion", f64);
        source_algorithms("SourceAlgorithms", Vec<SourceAlgorithm>);
        task("Task", String);
    }
    struct ObjectiveFunction("ObjectiveFunction", "aws-properties-sagemaker-modelcard-objectivefunction") {
        function("Function", Function);
        notes("Notes", String);
    }
    struct SecurityConfig("SecurityConfig", "aws-properties-sagemaker-modelcard-securityconfig") {
        kms_key_id("KmsKeyId", String);
    }
    struct SourceAlgorithm("SourceAlgorithm", "aws-properties-sagemaker-modelcard-sourcealgorithm") {
        algorithm_name("AlgorithmName", String);
        model_data_url("ModelDataUrl", String);
    }
    struct TrainingDetails("TrainingDetails", "aws-properties-sagemaker-modelcard-trainingdetails") {
        objective_function("ObjectiveFunction", ObjectiveFunction);
        training_job_details("TrainingJobDetails", TrainingJobDetails);
        training_observations("TrainingObservations", String);
    }
    struct TrainingEnvironment("TrainingEnvironment", "aws-properties-sagemaker-modelcard-trainingenvironment") {
        container_image("ContainerImage", Vec<String>);
    }
    struct TrainingHyperParameter("TrainingHyperParameter", "aws-properties-sagemaker-modelcard-traininghyperparameter") {
        name("Name", String);
        value("Value", String);
    }
    struct TrainingJobDetails("TrainingJobDetails", "aws-properties-sagemaker-modelcard-trainingjobdetails") {
        hyper_parameters("HyperParameters", Vec<TrainingHyperParameter>);
        training_arn("TrainingArn", String);
        training_datasets("TrainingDatasets", Vec<String>);
        training_environment("TrainingEnvironment", TrainingEnvironment);
        training_metrics("TrainingMetrics", Vec<TrainingMetric>);
        user_provided_hyper_parameters("UserProvidedHyperParameters", Vec<TrainingHyperParameter>);
        user_provided_training_metrics("UserProvidedTrainingMetrics", Vec<TrainingMetric>);
    }
    struct TrainingMetric("TrainingMetric", "aws-properties-sagemaker-modelcard-trainingmetric") {
        name("Name", String);
        notes("Notes", String);
        value("Value", f64);
    }
    struct UserContext("UserContext", "aws-properties-sagemaker-modelcard-usercontext") {
        domain_id("DomainId", String);
        user_profile_arn("UserProfileArn", String);
        user_profile_name("UserProfileName", String);
    }
    enum FunctionFunction("FunctionFunction", "aws-properties-sagemaker-modelcard-function") {
        MAXIMIZE("Maximize");
        MINIMIZE("Minimize");
    }
    enum ModelCardStatus("ModelCardStatus", "aws-resource-sagemaker-modelcard") {
        APPROVED("Approved");
        ARCHIVED("Archived");
        DRAFT("Draft");
        PENDING_REVIEW("PendingReview");
    }
    enum ModelPackageDetailsModelApprovalStatus("ModelPackageDetailsModelApprovalStatus", "aws-properties-sagemaker-modelcard-modelpackagedetails") {
        APPROVED("Approved");
        PENDING_MANUAL_APPROVAL("PendingManualApproval");
        REJECTED("Rejected");
    }
    enum ModelPackageDetailsModelPackageStatus("ModelPackageDetailsModelPackageStatus", "aws-properties-sagemaker-modelcard-modelpackagedetails") {
        COMPLETED("Completed");
        DELETING("Deleting");
        FAILED("Failed");
        IN_PROGRESS("InProgress");
        PENDING("Pending");
    }
    enum RiskRating("RiskRating", "aws-properties-sagemaker-modelcard-intendeduses") {
        HIGH("High");
        LOW("Low");
        MEDIUM("Medium");
        UNKNOWN("Unknown");
    }
}

formwork::__resource! {
    mod model_explainability_job_definition;
    type ModelExplainabilityJobDefinition("AWS::SageMaker::ModelExplainabilityJobDefinition", "aws-resource-sagemaker-modelexplainabilityjobdefinition") {
        endpoint_name("EndpointName", String);
        job_definition_name("JobDefinitionName", String);
        job_resources("JobResources", MonitoringResources);
        model_explainability_app_specification("ModelExplainabilityAppSpecification", ModelExplainabilityAppSpecification);
        model_explainability_baseline_config("ModelExplainabilityBaselineConfig", ModelExplainabilityBaselineConfig);
        model_explainability_job_input("ModelExplainabilityJobInput", ModelExplainabilityJobInput);
        model_explainability_job_output_config("ModelExplainabilityJobOutputConfig", MonitoringOutputConfig);
        network_config("NetworkConfig", NetworkConfig);
        role_arn("RoleArn", String);
        stopping_condition("StoppingCondition", StoppingCondition);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        job_definition_arn("JobDefinitionArn", String);
    }
    struct BatchTransformInput("BatchTransformInput", "aws-properties-sagemaker-modelexplainabilityjobdefinition-batchtransforminput") {
        data_captured_destination_s3_uri("DataCapturedDestinationS3Uri", String);
        dataset_format("DatasetFormat", DatasetFormat);
        features_attribute("FeaturesAttribute", String);
        inference_attribute("InferenceAttribute", String);
        local_path("LocalPath", String);
        probability_attribute("ProbabilityAttribute", String);
        s3_data_distribution_type("S3DataDistributionType", String) [BatchTransformInputS3DataDistributionType];
        s3_input_mode("S3InputMode", String) [BatchTransformInputS3InputMode];
    }
    struct ClusterConfig("ClusterConfig", "aws-properties-sagemaker-modelexplainabilityjobdefinition-clusterconfig") {
        instance_count("InstanceCount", i64);
        instance_type("InstanceType", String);
        volume_kms_key_id("VolumeKmsKeyId", String);
        volume_size_in_gb("VolumeSizeInGB", i64);
    }
    struct ConstraintsResource("ConstraintsResource", "aws-properties-sagemaker-modelexplainabilityjobdefinition-constraintsresource") {
        s3_uri("S3Uri", String);
    }
    struct Csv("Csv", "aws-properties-sagemaker-modelexplainabilityjobdefinition-csv") {
        header("Header", bool);
    }
    struct DatasetFormat("DatasetFormat", "aws-properties-sagemaker-modelexplainabilityjobdefinition-datasetformat") {
        csv("Csv", Csv);
        json("Json", JsonProperty);
        parquet("Parquet", bool);
    }
    struct EndpointInput("EndpointInput", "aws-properties-sagemaker-modelexplainabilityjobdefinition-endpointinput") {
        endpoint_name("EndpointName", String);
        features_attribute("FeaturesAttribute", String);
        inference_attribute("InferenceAttribute", String);
        local_path("LocalPath", String);
        probability_attribute("ProbabilityAttribute", String);
        s3_data_distribution_type("S3DataDistributionType", String) [EndpointInputS3DataDistributionType];
        s3_input_mode("S3InputMode", String) [EndpointInputS3InputMode];
    }
    struct JsonProperty("Json", "aws-properties-sagemaker-modelexplainabilityjobdefinition-json") {
        line("Line", bool);
    }
    struct ModelExplainabilityAppSpecification("ModelExplainabilityAppSpecification", "aws-properties-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityappspecification") {
        config_uri("ConfigUri", String);
        environment("Environment", Json);
        image_uri("ImageUri", String);
    }
    struct ModelExplainabilityBaselineConfig("ModelExplainabilityBaselineConfig", "aws-properties-sagemaker-modelexplainabilityjobdefinition-modelexplainabilitybaselineconfig") {
        baselining_job_name("BaseliningJobName", String);
        constraints_resource("ConstraintsResource", ConstraintsResource);
    }
    struct ModelExplainabilityJobInput("ModelExplainabilityJobInput", "aws-properties-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityjobinput") {
        batch_transform_input("BatchTransformInput", BatchTransformInput);
        endpoint_input("EndpointInput", EndpointInput);
    }
    struct MonitoringOutput("MonitoringOutput", "aws-properties-sagemaker-modelexplainabilityjobdefinition-monitoringoutput") {
        s3_output("S3Output", S3Output);
    }
    struct MonitoringOutputConfig("MonitoringOutputConfig", "aws-properties-sagemaker-modelexplainabilityjobdefinition-monitoringoutputconfig") {
        kms_key_id("KmsKeyId", String);
        monitoring_outputs("MonitoringOutputs", Vec<MonitoringOutput>);
    }
    struct MonitoringResources("MonitoringResources", "aws-properties-sagemaker-modelexplainabilityjobdefinition-monitoringresources") {
        cluster_config("ClusterConfig", ClusterConfig);
    }
    struct NetworkConfig("NetworkConfig", "aws-properties-sagemaker-modelexplainabilityjobdefinition-networkconfig") {
        enable_inter_container_traffic_encryption("EnableInterContainerTrafficEncryption", bool);
        enable_network_isolation("EnableNetworkIsolation", bool);
        vpc_config("VpcConfig", VpcConfig);
    }
    struct S3Output("S3Output", "aws-properties-sagemaker-modelexplainabilityjobdefinition-s3output") {
        local_path("LocalPath", String);
        s3_upload_mode("S3UploadMode", String) [S3OutputS3UploadMode];
        s3_uri("S3Uri", String);
    }
    struct StoppingCondition("StoppingCondition", "aws-properties-sagemaker-modelexplainabilityjobdefinition-stoppingcondition") {
        max_runtime_in_seconds("MaxRuntimeInSeconds", i64);
    }
    struct VpcConfig("VpcConfig", "aws-properties-sagemaker-modelexplainabilityjobdefinition-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum BatchTransformInputS3DataDistributionType("BatchTransformInputS3DataDistributionType", "aws-properties-sagemaker-modelexplainabilityjobdefinition-batchtransforminput") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum BatchTransformInputS3InputMode("BatchTransformInputS3InputMode", "aws-properties-sagemaker-modelexplainabilityjobdefinition-batchtransforminput") {
        FILE("File");
        PIPE("Pipe");
    }
    enum EndpointInputS3DataDistributionType("EndpointInputS3DataDistributionType", "aws-properties-sagemaker-modelexplainabilityjobdefinition-endpointinput") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum EndpointInputS3InputMode("EndpointInputS3InputMode", "aws-properties-sagemaker-modelexplainabilityjobdefinition-endpointinput") {
        FILE("File");
        PIPE("Pipe");
    }
    enum S3OutputS3UploadMode("S3OutputS3UploadMode", "aws-properties-sagemaker-modelexplainabilityjobdefinition-s3output") {
        CONTINUOUS("Continuous");
        END_OF_JOB("EndOfJob");
    }
}

formwork::__resource! {
    mod model_package;
    type ModelPackage("AWS::SageMaker::ModelPackage", "aws-resource-sagemaker-modelpackage") {
        additional_inference_specifications("AdditionalInferenceSpecifications", Vec<AdditionalInferenceSpecificationDefinition>);
        additional_inference_specifications_to_add("AdditionalInferenceSpecificationsToAdd", Vec<AdditionalInferenceSpecificationDefinition>);
        approval_description("ApprovalDescription", String);
        certify_for_marketplace("CertifyForMarketplace", bool);
        client_token("ClientToken", String);
        customer_metadata_properties("CustomerMetadataProperties", Json);
        domain("Domain", String);
        drift_check_baselines("DriftCheckBaselines", DriftCheckBaselines);
        inference_specification("InferenceSpecification", InferenceSpecification);
        metadata_properties("MetadataProperties", MetadataProperties);
        model_approval_status("ModelApprovalStatus", String) [ModelApprovalStatus];
        model_card("ModelCard", ModelCard);
        model_metrics("ModelMetrics", ModelMetrics);
        model_package_description("ModelPackageDescription", String);
        model_package_group_name("ModelPackageGroupName", String);
        model_package_name("ModelPackageName", String);
        model_package_status_details("ModelPackageStatusDetails", ModelPackageStatusDetails);
        model_package_version("ModelPackageVersion", i64);
        sample_payload_url("SamplePayloadUrl", String);
        security_config("SecurityConfig", SecurityConfig);
        skip_model_validation("SkipModelValidation", String) [SkipModelValidation];
        source_algorithm_specification("SourceAlgorithmSpecification", SourceAlgorithmSpecification);
        source_uri("SourceUri", String);
        tags("Tags", Vec<Tag>);
        task("Task", String);
        validation_specification("ValidationSpecification", ValidationSpecification);
    }
    attributes {
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
        model_package_arn("ModelPackageArn", String);
        model_package_status("ModelPackageStatus", String);
    }
    struct AdditionalInferenceSpecificationDefinition("AdditionalInferenceSpecificationDefinition", "aws-properties-sagemaker-modelpackage-additionalinferencespecificationdefinition") {
        containers("Containers", Vec<ModelPackageContainerDefinition>);
        description("Description", String);
        name("Name", String);
        supported_content_types("SupportedContentTypes", Vec<String>);
        supported_realtime_inference_instance_types("SupportedRealtimeInferenceInstanceTypes", Vec<String>);
        supported_response_mime_types("SupportedResponseMIMETypes", Vec<String>);
        supported_transform_instance_types("SupportedTransformInstanceTypes", Vec<String>);
    }
    struct Bias("Bias", "aws-properties-sagemaker-modelpackage-bias") {
        post_training_report("PostTrainingReport", MetricsSource);
        pre_training_report("PreTrainingReport", MetricsSource);
        report("Report", MetricsSource);
    }
    struct DataSource("DataSource", "aws-properties-sagemaker-modelpackage-datasource") {
        s3_data_source("S3DataSource", S3DataSource);
    }
    struct DriftCheckBaselines("DriftCheckBaselines", "aws-properties-sagemaker-modelpackage-driftcheckbaselines") {
        bias("Bias", DriftCheckBias);
        explainability("Explainability", DriftCheckExplainability);
        model_data_quality("ModelDataQuality", DriftCheckModelDataQuality);
        model_quality("ModelQuality", DriftCheckModelQuality);
    }
    struct DriftCheckBias("DriftCheckBias", "aws-properties-sagemaker-modelpackage-driftcheckbias") {
        config_file("ConfigFile", FileSource);
        post_training_constraints("PostTrainingConstraints", MetricsSource);
        pre_training_constraints("PreTrainingConstraints", MetricsSource);
    }
    struct DriftCheckExplainability("DriftCheckExplainability", "aws-properties-sagemaker-modelpackage-driftcheckexplainability") {
        config_file("ConfigFile", FileSource);
        constraints("Constraints", MetricsSource);
    }
    struct DriftCheckModelDataQuality("DriftCheckModelDataQuality", "aws-properties-sagemaker-modelpackage-driftcheckmodeldataquality") {
        constraints("Constraints", MetricsSource);
        statistics("Statistics", MetricsSource);
    }
    struct DriftCheckModelQuality("DriftCheckModelQuality", "aws-properties-sagemaker-modelpackage-driftcheckmodelquality") {
        constraints("Constraints", MetricsSource);
        statistics("Statistics", MetricsSource);
    }
    struct Explainability("Explainability", "aws-properties-sagemaker-modelpackage-explainability") {
        report("Report", MetricsSource);
    }
    struct FileSource("FileSource", "aws-properties-sagemaker-modelpackage-filesource") {
        content_digest("ContentDigest", String);
        content_type("ContentType", String);
        s3_uri("S3Uri", String);
    }
    struct InferenceSpecification("InferenceSpecification", "aws-properties-sagemaker-modelpackage-inferencespecification") {
        containers("Containers", Vec<ModelPackageContainerDefinition>);
        supported_content_types("SupportedContentTypes", Vec<String>);
        supported_realtime_inference_instance_types("SupportedRealtimeInferenceInstanceTypes", Vec<String>);
        supported_response_mime_types("SupportedResponseMIMETypes", Vec<String>);
        supported_transform_instance_types("SupportedTransformInstanceTypes", Vec<String>);
    }
    struct MetadataProperties("MetadataProperties", "aws-properties-sagemaker-modelpackage-metadataproperties") {
        commit_id("CommitId", String);
        generated_by("GeneratedBy", String);
        project_id("ProjectId", String);
        repository("Repository", String);
    }
    struct MetricsSource("MetricsSource", "aws-properties-sagemaker-modelpackage-metricssource") {
        content_digest("ContentDigest", String);
        content_type("ContentType", String);
        s3_uri("S3Uri", String);
    }
    struct ModelAccessConfig("ModelAccessConfig", "aws-properties-sagemaker-modelpackage-modelaccessconfig") {
        accept_eula("AcceptEula", bool);
    }
    struct ModelCard("ModelCard", "aws-properties-sagemaker-modelpackage-modelcard") {
        model_card_content("ModelCardContent", String);
        model_card_status("ModelCardStatus", String) [ModelCardModelCardStatus];
    }
    struct ModelDataQuality("ModelDataQuality", "aws-properties-sagemaker-modelpackage-modeldataquality") {
        constraints("Constraints", MetricsSource);
        statistics("Statistics", MetricsSource);
    }
    struct ModelDataSource("ModelDataSource", "aws-properties-sagemaker-modelpackage-modeldatasource") {
        s3_data_source("S3DataSource", S3ModelDataSource);
    }
    struct ModelInput("ModelInput", "aws-properties-sagemaker-modelpackage-modelinput") {
        data_input_config("DataInputConfig", String);
    }
    struct ModelMetrics("ModelMetrics", "aws-properties-sagemaker-modelpackage-modelmetrics") {
        bias("Bias", Bias);
        explainability("Explainability", Explainability);
        model_data_quality("ModelDataQuality", ModelDataQuality);
        model_quality("ModelQuality", ModelQuality);
    }
    struct ModelPackageContainerDefinition("ModelPackageContainerDefinition", "aws-properties-sagemaker-modelpackage-modelpackagecontainerdefinition") {
        container_hostname("ContainerHostname", String);
        environment("Environment", Json);
        framework("Framework", String);
        framework_version("FrameworkVersion", String);
        image("Image", String);
        image_digest("ImageDigest", String);
        model_data_source("ModelDataSource", ModelDataSource);
        model_data_url("ModelDataUrl", String);
        model_input("ModelInput", ModelInput);
        nearest_model_name("NearestModelName", String);
    }
    struct ModelPackageStatusDetails("ModelPackageStatusDetails", "aws-properties-sagemaker-modelpackage-modelpackagestatusdetails") {
        validation_statuses("ValidationStatuses", Vec<ModelPackageStatusItem>);
    }
    struct ModelPackageStatusItem("ModelPackageStatusItem", "aws-properties-sagemaker-modelpackage-modelpackagestatusitem") {
        failure_reason("FailureReason", String);
        name("Name", String);
        status("Status", String) [ModelPackageStatusItemStatus];
    }
    struct ModelQuality("ModelQuality", "aws-properties-sagemaker-modelpackage-modelquality") {
        constraints("Constraints", MetricsSource);
        statistics("Statistics", MetricsSource);
    }
    struct S3DataSource("S3DataSource", "aws-properties-sagemaker-modelpackage-s3datasource") {
        s3_data_type("S3DataType", String) [S3DataSourceS3DataType];
        s3_uri("S3Uri", String);
    }
    struct S3ModelDataSource("S3ModelDataSource", "aws-properties-sagemaker-modelpackage-s3modeldatasource") {
        compression_type("CompressionType", String) [S3ModelDataSourceCompressionType];
        model_access_config("ModelAccessConfig", ModelAccessConfig);
        s3_data_type("S3DataType", String) [S3ModelDataSourceS3DataType];
        s3_uri("S3Uri", String);
    }
    struct SecurityConfig("SecurityConfig", "aws-properties-sagemaker-modelpackage-securityconfig") {
        kms_key_id("KmsKeyId", String);
    }
    struct SourceAlgorithm("SourceAlgorithm", "aws-properties-sagemaker-modelpackage-sourcealgorithm") {
        algorithm_name("AlgorithmName", String);
        model_data_url("ModelDataUrl", String);
    }
    struct SourceAlgorithmSpecification("SourceAlgorithmSpecification", "aws-properties-sagemaker-modelpackage-sourcealgorithmspecification") {
        source_algorithms("SourceAlgorithms", Vec<SourceAlgorithm>);
    }
    struct TransformInput("TransformInput", "aws-properties-sagemaker-modelpackage-transforminput") {
        compression_type("CompressionType", String) [TransformInputCompressionType];
        content_type("ContentType", String);
        data_source("DataSource", DataSource);
        split_type("SplitType", String) [TransformInputSplitType];
    }
    struct TransformJobDefinition("TransformJobDefinition", "aws-properties-sagemaker-modelpackage-transformjobdefinition") {
        batch_strategy("BatchStrategy", String) [TransformJobDefinitionBatchStrategy];
        environment("Environment", Json);
        max_concurrent_transforms("MaxConcurrentTransforms", i64);
        max_payload_in_mb("MaxPayloadInMB", i64);
        transform_input("TransformInput", TransformInput);
        transform_output("TransformOutput", TransformOutput);
        transform_resources("TransformResources", TransformResources);
    }
    struct TransformOutput("TransformOutput", "aws-properties-sagemaker-modelpackage-transformoutput") {
        accept("Accept", String);
        assemble_with("AssembleWith", String) [TransformOutputAssembleWith];
        kms_key_id("KmsKeyId", String);
        s3_output_path("S3OutputPath", String);
    }
    struct TransformResources("TransformResources", "aws-properties-sagemaker-modelpackage-transformresources") {
        instance_count("InstanceCount", i64);
        instance_type("InstanceType", String);
        volume_kms_key_id("VolumeKmsKeyId", String);
    }
    struct ValidationProfile("ValidationProfile", "aws-properties-sagemaker-modelpackage-validationprofile") {
        profile_name("ProfileName", String);
        transform_job_definition("TransformJobDefinition", TransformJobDefinition);
    }
    struct ValidationSpecification("ValidationSpecification", "aws-properties-sagemaker-modelpackage-validationspecification") {
        validation_profiles("ValidationProfiles", Vec<ValidationProfile>);
        validation_role("ValidationRole", String);
    }
    enum ModelApprovalStatus("ModelApprovalStatus", "aws-resource-sagemaker-modelpackage") {
        APPROVED("Approved");
        PENDING_MANUAL_APPROVAL("PendingManualApproval");
        REJECTED("Rejected");
    }
    enum ModelCardModelCardStatus("ModelCardModelCardStatus", "aws-properties-sagemaker-modelpackage-modelcard") {
        APPROVED("Approved");
        ARCHIVED("Archived");
        DRAFT("Draft");
        PENDING_REVIEW("PendingReview");
    }
    enum ModelPackageStatusItemStatus("ModelPackageStatusItemStatus", "aws-properties-sagemaker-modelpackage-modelpackagestatusitem") {
        COMPLETED("Completed");
        FAILED("Failed");
        IN_PROGRESS("InProgress");
        NOT_STARTED("NotStarted");
    }
    enum S3DataSourceS3DataType("S3DataSourceS3DataType", "aws-properties-sagemaker-modelpackage-s3datasource") {
        AUGMENTED_MANIFEST_FILE("AugmentedManifestFile");
        MANIFEST_FILE("ManifestFile");
        S3_PREFIX("S3Prefix");
    }
    enum S3ModelDataSourceCompressionType("S3ModelDataSourceCompressionType", "aws-properties-sagemaker-modelpackage-s3modeldatasource") {
        GZIP("Gzip");
        NONE("None");
    }
    enum S3ModelDataSourceS3DataType("S3ModelDataSourceS3DataType", "aws-properties-sagemaker-modelpackage-s3modeldatasource") {
        S3_OBJECT("S3Object");
        S3_PREFIX("S3Prefix");
    }
    enum SkipModelValidation("SkipModelValidation", "aws-resource-sagemaker-modelpackage") {
        ALL("All");
        NONE("None");
    }
    enum TransformInputCompressionType("TransformInputCompressionType", "aws-properties-sagemaker-modelpackage-transforminput") {
        GZIP("Gzip");
        NONE("None");
    }
    enum TransformInputSplitType("TransformInputSplitType", "aws-properties-sagemaker-modelpackage-transforminput") {
        LINE("Line");
        NONE("None");
        RECORD_IO("RecordIO");
        TF_RECORD("TFRecord");
    }
    enum TransformJobDefinitionBatchStrategy("TransformJobDefinitionBatchStrategy", "aws-properties-sagemaker-modelpackage-transformjobdefinition") {
        MULTI_RECORD("MultiRecord");
        SINGLE_RECORD("SingleRecord");
    }
    enum TransformOutputAssembleWith("TransformOutputAssembleWith", "aws-properties-sagemaker-modelpackage-transformoutput") {
        LINE("Line");
        NONE("None");
    }
}

formwork::__resource! {
    mod model_package_group;
    type ModelPackageGroup("AWS::SageMaker::ModelPackageGroup", "aws-resource-sagemaker-modelpackagegroup") {
        model_package_group_description("ModelPackageGroupDescription", String);
        model_package_group_name("ModelPackageGroupName", String);
        model_package_group_policy("ModelPackageGroupPolicy", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        model_package_group_arn("ModelPackageGroupArn", String);
        model_package_group_status("ModelPackageGroupStatus", String);
    }
}

formwork::__resource! {
    mod model_quality_job_definition;
    type ModelQualityJobDefinition("AWS::SageMaker::ModelQualityJobDefinition", "aws-resource-sagemaker-modelqualityjobdefinition") {
        endpoint_name("EndpointName", String);
        job_definition_name("JobDefinitionName", String);
        job_resources("JobResources", MonitoringResources);
        model_quality_app_specification("ModelQualityAppSpecification", ModelQualityAppSpecification);
        model_quality_baseline_config("ModelQualityBaselineConfig", ModelQualityBaselineConfig);
        model_quality_job_input("ModelQualityJobInput", ModelQualityJobInput);
        model_quality_job_output_config("ModelQualityJobOutputConfig", MonitoringOutputConfig);
        network_config("NetworkConfig", NetworkConfig);
        role_arn("RoleArn", String);
        stopping_condition("StoppingCondition", StoppingCondition);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        job_definition_arn("JobDefinitionArn", String);
    }
    struct BatchTransformInput("BatchTransformInput", "aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput") {
        data_captured_destination_s3_uri("DataCapturedDestinationS3Uri", String);
        dataset_format("DatasetFormat", DatasetFormat);
        end_time_offset("EndTimeOffset", String);
        inference_attribute("InferenceAttribute", String);
        local_path("LocalPath", String);
        probability_attribute("ProbabilityAttribute", String);
        probability_threshold_attribute("ProbabilityThresholdAttribute", f64);
        s3_data_distribution_type("S3DataDistributionType", String) [BatchTransformInputS3DataDistributionType];
        s3_input_mode("S3InputMode", String) [BatchTransformInputS3InputMode];
        start_time_offset("StartTimeOffset", String);
    }
    struct ClusterConfig("ClusterConfig", "aws-properties-sagemaker-modelqualityjobdefinition-clusterconfig") {
        instance_count("InstanceCount", i64);
        instance_type("InstanceType", String);
        volume_kms_key_id("VolumeKmsKeyId", String);
        volume_size_in_gb("VolumeSizeInGB", i64);
    }
    struct ConstraintsResource("ConstraintsResource", "aws-properties-sagemaker-modelqualityjobdefinition-constraintsresource") {
        s3_uri("S3Uri", String);
    }
    struct Csv("Csv", "aws-properties-sagemaker-modelqualityjobdefinition-csv") {
        header("Header", bool);
    }
    struct DatasetFormat("DatasetFormat", "aws-properties-sagemaker-modelqualityjobdefinition-datasetformat") {
        csv("Csv", Csv);
        json("Json", JsonProperty);
        parquet("Parquet", bool);
    }
    struct EndpointInput("EndpointInput", "aws-properties-sagemaker-modelqualityjobdefinition-endpointinput") {
        end_time_offset("EndTimeOffset", String);
        endpoint_name("EndpointName", String);
        inference_attribute("InferenceAttribute", String);
        local_path("LocalPath", String);
        probability_attribute("ProbabilityAttribute", String);
        probability_threshold_attribute("ProbabilityThresholdAttribute", f64);
        s3_data_distribution_type("S3DataDistributionType", String) [EndpointInputS3DataDistributionType];
        s3_input_mode("S3InputMode", String) [EndpointInputS3InputMode];
        start_time_offset("StartTimeOffset", String);
    }
    struct JsonProperty("Json", "aws-properties-sagemaker-modelqualityjobdefinition-json") {
        line("Line", bool);
    }
    struct ModelQualityAppSpecification("ModelQualityAppSpecification", "aws-properties-sagemaker-modelqualityjobdefinition-modelqualityappspecification") {
        container_arguments("ContainerArguments", Vec<String>);
        container_entrypoint("ContainerEntrypoint", Vec<String>);
        environment("Environment", Json);
        image_uri("ImageUri", String);
        post_analytics_processor_source_uri("PostAnalyticsProcessorSourceUri", String);
        problem_type("ProblemType", String) [ProblemType];
        record_preprocessor_source_uri("RecordPreprocessorSourceUri", String);
    }
    struct ModelQualityBaselineConfig("ModelQualityBaselineConfig", "aws-properties-sagemaker-modelqualityjobdefinition-modelqualitybaselineconfig") {
        baselining_job_name("BaseliningJobName", String);
        constraints_resource("ConstraintsResource", ConstraintsResource);
    }
    struct ModelQualityJobInput("ModelQualityJobInput", "aws-properties-sagemaker-modelqualityjobdefinition-modelqualityjobinput") {
        batch_transform_input("BatchTransformInput", BatchTransformInput);
        endpoint_input("EndpointInput", EndpointInput);
        ground_truth_s3_input("GroundTruthS3Input", MonitoringGroundTruthS3Input);
    }
    struct MonitoringGroundTruthS3Input("MonitoringGroundTruthS3Input", "aws-properties-sagemaker-modelqualityjobdefinition-monitoringgroundtruths3input") {
        s3_uri("S3Uri", String);
    }
    struct MonitoringOutput("MonitoringOutput", "aws-properties-sagemaker-modelqualityjobdefinition-monitoringoutput") {
        s3_output("S3Output", S3Output);
    }
    struct MonitoringOutputConfig("MonitoringOutputConfig", "aws-properties-sagemaker-modelqualityjobdefinition-monitoringoutputconfig") {
        kms_key_id("KmsKeyId", String);
        monitoring_outputs("MonitoringOutputs", Vec<MonitoringOutput>);
    }
    struct MonitoringResources("MonitoringResources", "aws-properties-sagemaker-modelqualityjobdefinition-monitoringresources") {
        cluster_config("ClusterConfig", ClusterConfig);
    }
    struct NetworkConfig("NetworkConfig", "aws-properties-sagemaker-modelqualityjobdefinition-networkconfig") {
        enable_inter_container_traffic_encryption("EnableInterContainerTrafficEncryption", bool);
        enable_network_isolation("EnableNetworkIsolation", bool);
        vpc_config("VpcConfig", VpcConfig);
    }
    struct S3Output("S3Output", "aws-properties-sagemaker-modelqualityjobdefinition-s3output") {
        local_path("LocalPath", String);
        s3_upload_mode("S3UploadMode", String) [S3OutputS3UploadMode];
        s3_uri("S3Uri", String);
    }
    struct StoppingCondition("StoppingCondition", "aws-properties-sagemaker-modelqualityjobdefinition-stoppingcondition") {
        max_runtime_in_seconds("MaxRuntimeInSeconds", i64);
    }
    struct VpcConfig("VpcConfig", "aws-properties-sagemaker-modelqualityjobdefinition-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum BatchTransformInputS3DataDistributionType("BatchTransformInputS3DataDistributionType", "aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum BatchTransformInputS3InputMode("BatchTransformInputS3InputMode", "aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput") {
        FILE("File");
        PIPE("Pipe");
    }
    enum EndpointInputS3DataDistributionType("EndpointInputS3DataDistributionType", "aws-properties-sagemaker-modelqualityjobdefinition-endpointinput") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum EndpointInputS3InputMode("EndpointInputS3InputMode", "aws-properties-sagemaker-modelqualityjobdefinition-endpointinput") {
        FILE("File");
        PIPE("Pipe");
    }
    enum ProblemType("ProblemType", "aws-properties-sagemaker-modelqualityjobdefinition-modelqualityappspecification") {
        BINARY_CLASSIFICATION("BinaryClassification");
        MULTICLASS_CLASSIFICATION("MulticlassClassification");
        REGRESSION("Regression");
    }
    enum S3OutputS3UploadMode("S3OutputS3UploadMode", "aws-properties-sagemaker-modelqualityjobdefinition-s3output") {
        CONTINUOUS("Continuous");
        END_OF_JOB("EndOfJob");
    }
}

formwork::__resource! {
    mod monitoring_schedule;
    type MonitoringSchedule("AWS::SageMaker::MonitoringSchedule", "aws-resource-sagemaker-monitoringschedule") {
        endpoint_name("EndpointName", String);
        failure_reason("FailureReason", String);
        last_monitoring_execution_summary("LastMonitoringExecutionSummary", MonitoringExecutionSummary);
        monitoring_schedule_config("MonitoringScheduleConfig", MonitoringScheduleConfig);
        monitoring_schedule_name("MonitoringScheduleName", String);
        monitoring_schedule_status("MonitoringScheduleStatus", String) [MonitoringScheduleStatus];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
        monitoring_schedule_arn("MonitoringScheduleArn", String);
    }
    struct BaselineConfig("BaselineConfig", "aws-properties-sagemaker-monitoringschedule-baselineconfig") {
        constraints_resource("ConstraintsResource", ConstraintsResource);
        statistics_resource("StatisticsResource", StatisticsResource);
    }
    struct BatchTransformInput("BatchTransformInput", "aws-properties-sagemaker-monitoringschedule-batchtransforminput") {
        data_captured_destination_s3_uri("DataCapturedDestinationS3Uri", String);
        dataset_format("DatasetFormat", DatasetFormat);
        exclude_features_attribute("ExcludeFeaturesAttribute", String);
        local_path("LocalPath", String);
        s3_data_distribution_type("S3DataDistributionType", String) [BatchTransformInputS3DataDistributionType];
        s3_input_mode("S3InputMode", String) [BatchTransformInputS3InputMode];
    }
    struct ClusterConfig("ClusterConfig", "aws-properties-sagemaker-monitoringschedule-clusterconfig") {
        instance_count("InstanceCount", i64);
        instance_type("InstanceType", String);
        volume_kms_key_id("VolumeKmsKeyId", String);
        volume_size_in_gb("VolumeSizeInGB", i64);
    }
    struct ConstraintsResource("ConstraintsResource", "aws-properties-sagemaker-monitoringschedule-constraintsresource") {
        s3_uri("S3Uri", String);
    }
    struct Csv("Csv", "aws-properties-sagemaker-monitoringschedule-csv") {
        header("Header", bool);
    }
    struct DatasetFormat("DatasetFormat", "aws-properties-sagemaker-monitoringschedule-datasetformat") {
        csv("Csv", Csv);
        json("Json", JsonProperty);
        parquet("Parquet", bool);
    }
    struct EndpointInput("EndpointInput", "aws-properties-sagemaker-monitoringschedule-endpointinput") {
        endpoint_name("EndpointName", String);
        exclude_features_attribute("ExcludeFeaturesAttribute", String);
        local_path("LocalPath", String);
        s3_data_distribution_type("S3DataDistributionType", String) [EndpointInputS3DataDistributionType];
        s3_input_mode("S3InputMode", String) [EndpointInputS3InputMode];
    }
    struct JsonProperty("Json", "aws-properties-sagemaker-monitoringschedule-json") {
        line("Line", bool);
    }
    struct MonitoringAppSpecification("MonitoringAppSpecification", "aws-properties-sagemaker-monitoringschedule-monitoringappspecification") {
        container_arguments("ContainerArguments", Vec<String>);
        container_entrypoint("ContainerEntrypoint", Vec<String>);
        image_uri("ImageUri", String);
        post_analytics_processor_source_uri("PostAnalyticsProcessorSourceUri", String);
        record_preprocessor_source_uri("RecordPreprocessorSourceUri", String);
    }
    struct MonitoringExecutionSummary("MonitoringExecutionSummary", "aws-properties-sagemaker-monitoringschedule-monitoringexecutionsummary") {
        creation_time("CreationTime", String);
        endpoint_name("EndpointName", String);
        failure_reason("FailureReason", String);
        last_modified_time("LastModifiedTime", String);
        monitoring_execution_status("MonitoringExecutionStatus", String) [MonitoringExecutionSummaryMonitoringExecutionStatus];
        monitoring_schedule_name("MonitoringScheduleName", String);
        processing_job_arn("ProcessingJobArn", String);
        scheduled_time("ScheduledTime", String);
    }
    struct MonitoringInput("MonitoringInput", "aws-properties-sagemaker-monitoringschedule-monitoringinput") {
        batch_transform_input("BatchTransformInput", BatchTransformInput);
        endpoint_input("EndpointInput", EndpointInput);
    }
    struct MonitoringJobDefinition("MonitoringJobDefinition", "aws-properties-sagemaker-monitoringschedule-monitoringjobdefinition") {
        baseline_config("BaselineConfig", BaselineConfig);
        environment("Environment", Json);
        monitoring_app_specification("MonitoringAppSpecification", MonitoringAppSpecification);
        monitoring_inputs("MonitoringInputs", Vec<MonitoringInput>);
        monitoring_output_config("MonitoringOutputConfig", MonitoringOutputConfig);
        monitoring_resources("MonitoringResources", MonitoringResources);
        network_config("NetworkConfig", NetworkConfig);
        role_arn("RoleArn", String);
        stopping_condition("StoppingCondition", StoppingCondition);
    }
    struct MonitoringOutput("MonitoringOutput", "aws-properties-sagemaker-monitoringschedule-monitoringoutput") {
        s3_output("S3Output", S3Output);
    }
    struct MonitoringOutputConfig("MonitoringOutputConfig", "aws-properties-sagemaker-monitoringschedule-monitoringoutputconfig") {
        kms_key_id("KmsKeyId", String);
        monitoring_outputs("MonitoringOutputs", Vec<MonitoringOutput>);
    }
    struct MonitoringResources("MonitoringResources", "aws-properties-sagemaker-monitoringschedule-monitoringresources") {
        cluster_config("ClusterConfig", ClusterConfig);
    }
    struct MonitoringScheduleConfig("MonitoringScheduleConfig", "aws-properties-sagemaker-monitoringschedule-monitoringscheduleconfig") {
        monitoring_job_definition("MonitoringJobDefinition", MonitoringJobDefinition);
        monitoring_job_definition_name("MonitoringJobDefinitionName", String);
        monitoring_type("MonitoringType", String) [MonitoringType];
        schedule_config("ScheduleConfig", ScheduleConfig);
    }
    struct NetworkConfig("NetworkConfig", "aws-properties-sagemaker-monitoringschedule-networkconfig") {
        enable_inter_container_traffic_encryption("EnableInterContainerTrafficEncryption", bool);
        enable_network_isolation("EnableNetworkIsolation", bool);
        vpc_config("VpcConfig", VpcConfig);
    }
    struct S3Output("S3Output", "aws-properties-sagemaker-monitoringschedule-s3output") {
        local_path("LocalPath", String);
        s3_upload_mode("S3UploadMode", String) [S3OutputS3UploadMode];
        s3_uri("S3Uri", String);
    }
    struct ScheduleConfig("ScheduleConfig", "aws-properties-sagemaker-monitoringschedule-scheduleconfig") {
        data_analysis_end_time("DataAnalysisEndTime", String);
        data_analysis_start_time("DataAnalysisStartTime", String);
        schedule_expression("ScheduleExpression", String);
    }
    struct StatisticsResource("StatisticsResource", "aws-properties-sagemaker-monitoringschedule-statisticsresource") {
        s3_uri("S3Uri", String);
    }
    struct StoppingCondition("StoppingCondition", "aws-properties-sagemaker-monitoringschedule-stoppingcondition") {
        max_runtime_in_seconds("MaxRuntimeInSeconds", i64);
    }
    struct VpcConfig("VpcConfig", "aws-properties-sagemaker-monitoringschedule-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum BatchTransformInputS3DataDistributionType("BatchTransformInputS3DataDistributionType", "aws-properties-sagemaker-monitoringschedule-batchtransforminput") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum BatchTransformInputS3InputMode("BatchTransformInputS3InputMode", "aws-properties-sagemaker-monitoringschedule-batchtransforminput") {
        FILE("File");
        PIPE("Pipe");
    }
    enum EndpointInputS3DataDistributionType("EndpointInputS3DataDistributionType", "aws-properties-sagemaker-monitoringschedule-endpointinput") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum EndpointInputS3InputMode("EndpointInputS3InputMode", "aws-properties-sagemaker-monitoringschedule-endpointinput") {
        FILE("File");
        PIPE("Pipe");
    }
    enum MonitoringExecutionSummaryMonitoringExecutionStatus("MonitoringExecutionSummaryMonitoringExecutionStatus", "aws-properties-sagemaker-monitoringschedule-monitoringexecutionsummary") {
        COMPLETED("Completed");
        COMPLETED_WITH_VIOLATIONS("CompletedWithViolations");
        FAILED("Failed");
        IN_PROGRESS("InProgress");
        PENDING("Pending");
        STOPPED("Stopped");
        STOPPING("Stopping");
    }
    enum MonitoringScheduleStatus("MonitoringScheduleStatus", "aws-resource-sagemaker-monitoringschedule") {
        FAILED("Failed");
        PENDING("Pending");
        SCHEDULED("Scheduled");
        STOPPED("Stopped");
    }
    enum MonitoringType("MonitoringType", "aws-properties-sagemaker-monitoringschedule-monitoringscheduleconfig") {
        DATA_QUALITY("DataQuality");
        MODEL_BIAS("ModelBias");
        MODEL_EXPLAINABILITY("ModelExplainability");
        MODEL_QUALITY("ModelQuality");
    }
    enum S3OutputS3UploadMode("S3OutputS3UploadMode", "aws-properties-sagemaker-monitoringschedule-s3output") {
        CONTINUOUS("Continuous");
        END_OF_JOB("EndOfJob");
    }
}

formwork::__resource! {
    mod notebook_instance;
    type NotebookInstance("AWS::SageMaker::NotebookInstance", "aws-resource-sagemaker-notebookinstance") {
        accelerator_types("AcceleratorTypes", Vec<String>) [AcceleratorTypes];
        additional_code_repositories("AdditionalCodeRepositories", Vec<String>);
        default_code_repository("DefaultCodeRepository", String);
        direct_internet_access("DirectInternetAccess", String) [DirectInternetAccess];
        instance_metadata_service_configuration("InstanceMetadataServiceConfiguration", InstanceMetadataServiceConfiguration);
        instance_type("InstanceType", String) [InstanceType];
        kms_key_id("KmsKeyId", String);
        lifecycle_config_name("LifecycleConfigName", String);
        notebook_instance_name("NotebookInstanceName", String);
        platform_identifier("PlatformIdentifier", String);
        role_arn("RoleArn", String);
        root_access("RootAccess", String) [RootAccess];
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_id("SubnetId", String);
        tags("Tags", Vec<Tag>);
        volume_size_in_gb("VolumeSizeInGB", i64);
    }
    attributes {
        notebook_instance_arn("NotebookInstanceArn", String);
        notebook_instance_name("NotebookInstanceName", String);
    }
    struct InstanceMetadataServiceConfiguration("InstanceMetadataServiceConfiguration", "aws-properties-sagemaker-notebookinstance-instancemetadataserviceconfiguration") {
        minimum_instance_metadata_service_version("MinimumInstanceMetadataServiceVersion", String);
    }
    enum AcceleratorTypes("AcceleratorTypes", "aws-resource-sagemaker-notebookinstance") {
        ML_EIA1_LARGE("ml.eia1.large");
        ML_EIA1_MEDIUM("ml.eia1.medium");
        ML_EIA1_XLARGE("ml.eia1.xlarge");
        ML_EIA2_LARGE("ml.eia2.large");
        ML_EIA2_MEDIUM("ml.eia2.medium");
        ML_EIA2_XLARGE("ml.eia2.xlarge");
    }
    enum DirectInternetAccess("DirectInternetAccess", "aws-resource-sagemaker-notebookinstance") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum InstanceType("InstanceType", "aws-resource-sagemaker-notebookinstance") {
        ML_C4_2XLARGE("ml.c4.2xlarge");
        ML_C4_4XLARGE("ml.c4.4xlarge");
        ML_C4_8XLARGE("ml.c4.8xlarge");
        ML_C4_XLARGE("ml.c4.xlarge");
        ML_C5D_18XLARGE("ml.c5d.18xlarge");
        ML_C5D_2XLARGE("ml.c5d.2xlarge");
        ML_C5D_4XLARGE("ml.c5d.4xlarge");
        ML_C5D_9XLARGE("ml.c5d.9xlarge");
        ML_C5D_XLARGE("ml.c5d.xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6ID_12XLARGE("ml.c6id.12xlarge");
        ML_C6ID_16XLARGE("ml.c6id.16xlarge");
        ML_C6ID_24XLARGE("ml.c6id.24xlarge");
        ML_C6ID_2XLARGE("ml.c6id.2xlarge");
        ML_C6ID_32XLARGE("ml.c6id.32xlarge");
        ML_C6ID_4XLARGE("ml.c6id.4xlarge");
        ML_C6ID_8XLARGE("ml.c6id.8xlarge");
        ML_C6ID_LARGE("ml.c6id.large");
        ML_C6ID_XLARGE("ml.c6id.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_LARGE("ml.c6i.large");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7I_12XLARGE("ml.c7i.12xlarge");
        ML_C7I_16XLARGE("ml.c7i.16xlarge");
        ML_C7I_24XLARGE("ml.c7i.24xlarge");
        ML_C7I_2XLARGE("ml.c7i.2xlarge");
        ML_C7I_48XLARGE("ml.c7i.48xlarge");
        ML_C7I_4XLARGE("ml.c7i.4xlarge");
        ML_C7I_8XLARGE("ml.c7i.8xlarge");
        ML_C7I_LARGE("ml.c7i.large");
        ML_C7I_XLARGE("ml.c7i.xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_G7E_12XLARGE("ml.g7e.12xlarge");
        ML_G7E_24XLARGE("ml.g7e.24xlarge");
        ML_G7E_2XLARGE("ml.g7e.2xlarge");
        ML_G7E_48XLARGE("ml.g7e.48xlarge");
        ML_G7E_4XLARGE("ml.g7e.4xlarge");
        ML_G7E_8XLARGE("ml.g7e.8xlarge");
        ML_INF1_24XLARGE("ml.inf1.24xlarge");
        ML_INF1_2XLARGE("ml.inf1.2xlarge");
        ML_INF1_6XLARGE("ml.inf1.6xlarge");
        ML_INF1_XLARGE("ml.inf1.xlarge");
        ML_INF2_24XLARGE("ml.inf2.24xlarge");
        ML_INF2_48XLARGE("ml.inf2.48xlarge");
        ML_INF2_8XLARGE("ml.inf2.8xlarge");
        ML_INF2_XLARGE("ml.inf2.xlarge");
        ML_M4_10XLARGE("ml.m4.10xlarge");
        ML_M4_16XLARGE("ml.m4.16xlarge");
        ML_M4_2XLARGE("ml.m4.2xlarge");
        ML_M4_4XLARGE("ml.m4.4xlarge");
        ML_M4_XLARGE("ml.m4.xlarge");
        ML_M5D_12XLARGE("ml.m5d.12xlarge");
        ML_M5D_16XLARGE("ml.m5d.16xlarge");
        ML_M5D_24XLARGE("ml.m5d.24xlarge");
        ML_M5D_2XLARGE("ml.m5d.2xlarge");
        ML_M5D_4XLARGE("ml.m5d.4xlarge");
        ML_M5D_8XLARGE("ml.m5d.8xlarge");
        ML_M5D_LARGE("ml.m5d.large");
        ML_M5D_XLARGE("ml.m5d.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6ID_12XLARGE("ml.m6id.12xlarge");
        ML_M6ID_16XLARGE("ml.m6id.16xlarge");
        ML_M6ID_24XLARGE("ml.m6id.24xlarge");
        ML_M6ID_2XLARGE("ml.m6id.2xlarge");
        ML_M6ID_32XLARGE("ml.m6id.32xlarge");
        ML_M6ID_4XLARGE("ml.m6id.4xlarge");
        ML_M6ID_8XLARGE("ml.m6id.8xlarge");
        ML_M6ID_LARGE("ml.m6id.large");
        ML_M6ID_XLARGE("ml.m6id.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_P2_16XLARGE("ml.p2.16xlarge");
        ML_P2_8XLARGE("ml.p2.8xlarge");
        ML_P2_XLARGE("ml.p2.xlarge");
        ML_P3DN_24XLARGE("ml.p3dn.24xlarge");
        ML_P3_16XLARGE("ml.p3.16xlarge");
        ML_P3_2XLARGE("ml.p3.2xlarge");
        ML_P3_8XLARGE("ml.p3.8xlarge");
        ML_P4DE_24XLARGE("ml.p4de.24xlarge");
        ML_P4D_24XLARGE("ml.p4d.24xlarge");
        ML_P5EN_48XLARGE("ml.p5en.48xlarge");
        ML_P5_48XLARGE("ml.p5.48xlarge");
        ML_P5_4XLARGE("ml.p5.4xlarge");
        ML_P6_B200_48XLARGE("ml.p6-b200.48xlarge");
        ML_R5_12XLARGE("ml.r5.12xlarge");
        ML_R5_16XLARGE("ml.r5.16xlarge");
        ML_R5_24XLARGE("ml.r5.24xlarge");
        ML_R5_2XLARGE("ml.r5.2xlarge");
        ML_R5_4XLARGE("ml.r5.4xlarge");
        ML_R5_8XLARGE("ml.r5.8xlarge");
        ML_R5_LARGE("ml.r5.large");
        ML_R5_XLARGE("ml.r5.xlarge");
        ML_R6ID_12XLARGE("ml.r6id.12xlarge");
        ML_R6ID_16XLARGE("ml.r6id.16xlarge");
        ML_R6ID_24XLARGE("ml.r6id.24xlarge");
        ML_R6ID_2XLARGE("ml.r6id.2xlarge");
        ML_R6ID_32XLARGE("ml.r6id.32xlarge");
        ML_R6ID_4XLARGE("ml.r6id.4xlarge");
        ML_R6ID_8XLARGE("ml.r6id.8xlarge");
        ML_R6ID_LARGE("ml.r6id.large");
        ML_R6ID_XLARGE("ml.r6id.xlarge");
        ML_R6I_12XLARGE("ml.r6i.12xlarge");
        ML_R6I_16XLARGE("ml.r6i.16xlarge");
        ML_R6I_24XLARGE("ml.r6i.24xlarge");
        ML_R6I_2XLARGE("ml.r6i.2xlarge");
        ML_R6I_32XLARGE("ml.r6i.32xlarge");
        ML_R6I_4XLARGE("ml.r6i.4xlarge");
        ML_R6I_8XLARGE("ml.r6i.8xlarge");
        ML_R6I_LARGE("ml.r6i.large");
        ML_R6I_XLARGE("ml.r6i.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_T2_2XLARGE("ml.t2.2xlarge");
        ML_T2_LARGE("ml.t2.large");
        ML_T2_MEDIUM("ml.t2.medium");
        ML_T2_XLARGE("ml.t2.xlarge");
        ML_T3_2XLARGE("ml.t3.2xlarge");
        ML_T3_LARGE("ml.t3.large");
        ML_T3_MEDIUM("ml.t3.medium");
        ML_T3_XLARGE("ml.t3.xlarge");
        ML_TRN1N_32XLARGE("ml.trn1n.32xlarge");
        ML_TRN1_2XLARGE("ml.trn1.2xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
    }
    enum RootAccess("RootAccess", "aws-resource-sagemaker-notebookinstance") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
}

formwork::__resource! {
    mod notebook_instance_lifecycle_config;
    type NotebookInstanceLifecycleConfig("AWS::SageMaker::NotebookInstanceLifecycleConfig", "aws-resource-sagemaker-notebookinstancelifecycleconfig") {
        notebook_instance_lifecycle_config_name("NotebookInstanceLifecycleConfigName", String);
        on_create("OnCreate", Vec<NotebookInstanceLifecycleHook>);
        on_start("OnStart", Vec<NotebookInstanceLifecycleHook>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        notebook_instance_lifecycle_config_arn("NotebookInstanceLifecycleConfigArn", String);
        notebook_instance_lifecycle_config_name("NotebookInstanceLifecycleConfigName", String);
    }
    struct NotebookInstanceLifecycleHook("NotebookInstanceLifecycleHook", "aws-properties-sagemaker-notebookinstancelifecycleconfig-notebookinstancelifecyclehook") {
        content("Content", String);
    }
}

formwork::__resource! {
    mod partner_app;
    type PartnerApp("AWS::SageMaker::PartnerApp", "aws-resource-sagemaker-partnerapp") {
        app_version("AppVersion", String);
        application_config("ApplicationConfig", PartnerAppConfig);
        auth_type("AuthType", String) [AuthType];
        client_token("ClientToken", String);
        enable_auto_minor_version_upgrade("EnableAutoMinorVersionUpgrade", bool);
        enable_iam_session_based_identity("EnableIamSessionBasedIdentity", bool);
        execution_role_arn("ExecutionRoleArn", String);
        kms_key_id("KmsKeyId", String);
        maintenance_config("MaintenanceConfig", PartnerAppMaintenanceConfig);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        tier("Tier", String);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        base_url("BaseUrl", String);
        current_version_eol_date("CurrentVersionEolDate", String);
    }
    struct PartnerAppConfig("PartnerAppConfig", "aws-properties-sagemaker-partnerapp-partnerappconfig") {
        admin_users("AdminUsers", Vec<String>);
        arguments("Arguments", Map<String>);
    }
    struct PartnerAppMaintenanceConfig("PartnerAppMaintenanceConfig", "aws-properties-sagemaker-partnerapp-partnerappmaintenanceconfig") {
        maintenance_window_start("MaintenanceWindowStart", String);
    }
    enum AuthType("AuthType", "aws-resource-sagemaker-partnerapp") {
        IAM("IAM");
    }
    enum Type("Type", "aws-resource-sagemaker-partnerapp") {
        COMET("comet");
        DEEPCHECKS_LLM_EVALUATION("deepchecks-llm-evaluation");
        FIDDLER("fiddler");
        LAKERA_GUARD("lakera-guard");
    }
}

formwork::__resource! {
    mod pipeline;
    type Pipeline("AWS::SageMaker::Pipeline", "aws-resource-sagemaker-pipeline") {
        parallelism_configuration("ParallelismConfiguration", ParallelismConfiguration);
        pipeline_definition("PipelineDefinition", PipelineDefinition);
        pipeline_description("PipelineDescription", String);
        pipeline_display_name("PipelineDisplayName", String);
        pipeline_name("PipelineName", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct ParallelismConfiguration("ParallelismConfiguration", "aws-properties-sagemaker-pipeline-parallelismconfiguration") {
        max_parallel_execution_steps("MaxParallelExecutionSteps", i64);
    }
    struct PipelineDefinition("PipelineDefinition", "aws-properties-sagemaker-pipeline-pipelinedefinition") {
        pipeline_definition_body("PipelineDefinitionBody", String);
        pipeline_definition_s3_location("PipelineDefinitionS3Location", S3Location);
    }
    struct S3Location("S3Location", "aws-properties-sagemaker-pipeline-s3location") {
        bucket("Bucket", String);
        e_tag("ETag", String);
        key("Key", String);
        version("Version", String);
    }
}

formwork::__resource! {
    mod processing_job;
    type ProcessingJob("AWS::SageMaker::ProcessingJob", "aws-resource-sagemaker-processingjob") {
        app_specification("AppSpecification", AppSpecification);
        environment("Environment", Map<String>);
        experiment_config("ExperimentConfig", ExperimentConfig);
        network_config("NetworkConfig", NetworkConfig);
        processing_inputs("ProcessingInputs", Vec<ProcessingInputsObject>);
        processing_job_name("ProcessingJobName", String);
        processing_output_config("ProcessingOutputConfig", ProcessingOutputConfig);
        processing_resources("ProcessingResources", ProcessingResources);
        role_arn("RoleArn", String);
        stopping_condition("StoppingCondition", StoppingCondition);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        auto_ml_job_arn("AutoMLJobArn", String);
        creation_time("CreationTime", String);
        exit_message("ExitMessage", String);
        failure_reason("FailureReason", String);
        last_modified_time("LastModifiedTime", String);
        monitoring_schedule_arn("MonitoringScheduleArn", String);
        processing_end_time("ProcessingEndTime", String);
        processing_job_arn("ProcessingJobArn", String);
        processing_job_status("ProcessingJobStatus", String);
        processing_start_time("ProcessingStartTime", String);
        training_job_arn("TrainingJobArn", String);
    }
    struct AppSpecification("AppSpecification", "aws-properties-sagemaker-processingjob-appspecification") {
        container_arguments("ContainerArguments", Vec<String>);
        container_entrypoint("ContainerEntrypoint", Vec<String>);
        image_uri("ImageUri", String);
    }
    struct AthenaDatasetDefinition("AthenaDatasetDefinition", "aws-properties-sagemaker-processingjob-athenadatasetdefinition") {
        catalog("Catalog", String);
        database("Database", String);
        kms_key_id("KmsKeyId", String);
        output_compression("OutputCompression", String) [AthenaDatasetDefinitionOutputCompression];
        output_format("OutputFormat", String) [AthenaDatasetDefinitionOutputFormat];
        output_s3_uri("OutputS3Uri", String);
        query_string("QueryString", String);
        work_group("WorkGroup", String);
    }
    struct ClusterConfig("ClusterConfig", "aws-properties-sagemaker-processingjob-clusterconfig") {
        instance_count("InstanceCount", i64);
        instance_type("InstanceType", String) [ClusterConfigInstanceType];
        volume_kms_key_id("VolumeKmsKeyId", String);
        volume_size_in_gb("VolumeSizeInGB", i64);
    }
    struct DatasetDefinition("DatasetDefinition", "aws-properties-sagemaker-processingjob-datasetdefinition") {
        athena_dataset_definition("AthenaDatasetDefinition", AthenaDatasetDefinition);
        data_distribution_type("DataDistributionType", String) [DatasetDefinitionDataDistributionType];
        input_mode("InputMode", String) [DatasetDefinitionInputMode];
        local_path("LocalPath", String);
        redshift_dataset_definition("RedshiftDatasetDefinition", RedshiftDatasetDefinition);
    }
    struct ExperimentConfig("ExperimentConfig", "aws-properties-sagemaker-processingjob-experimentconfig") {
        experiment_name("ExperimentName", String);
        run_name("RunName", String);
        trial_component_display_name("TrialComponentDisplayName", String);
        trial_name("TrialName", String);
    }
    struct FeatureStoreOutput("FeatureStoreOutput", "aws-properties-sagemaker-processingjob-featurestoreoutput") {
        feature_group_name("FeatureGroupName", String);
    }
    struct NetworkConfig("NetworkConfig", "aws-properties-sagemaker-processingjob-networkconfig") {
        enable_inter_container_traffic_encryption("EnableInterContainerTrafficEncryption", bool);
        enable_network_isolation("EnableNetworkIsolation", bool);
        vpc_config("VpcConfig", VpcConfig);
    }
    struct ProcessingInputsObject("ProcessingInputsObject", "aws-properties-sagemaker-processingjob-processinginputsobject") {
        app_managed("AppManaged", bool);
        dataset_definition("DatasetDefinition", DatasetDefinition);
        input_name("InputName", String);
        s3_input("S3Input", S3Input);
    }
    struct ProcessingOutputConfig("ProcessingOutputConfig", "aws-properties-sagemaker-processingjob-processingoutputconfig") {
        kms_key_id("KmsKeyId", String);
        outputs("Outputs", Vec<ProcessingOutputsObject>);
    }
    struct ProcessingOutputsObject("ProcessingOutputsObject", "aws-properties-sagemaker-processingjob-processingoutputsobject") {
        app_managed("AppManaged", bool);
        feature_store_output("FeatureStoreOutput", FeatureStoreOutput);
        output_name("OutputName", String);
        s3_output("S3Output", S3Output);
    }
    struct ProcessingResources("ProcessingResources", "aws-properties-sagemaker-processingjob-processingresources") {
        cluster_config("ClusterConfig", ClusterConfig);
    }
    struct RedshiftDatasetDefinition("RedshiftDatasetDefinition", "aws-properties-sagemaker-processingjob-redshiftdatasetdefinition") {
        cluster_id("ClusterId", String);
        cluster_role_arn("ClusterRoleArn", String);
        database("Database", String);
        db_user("DbUser", String);
        kms_key_id("KmsKeyId", String);
        output_compression("OutputCompression", String) [RedshiftDatasetDefinitionOutputCompression];
        output_format("OutputFormat", String) [RedshiftDatasetDefinitionOutputFormat];
        output_s3_uri("OutputS3Uri", String);
        query_string("QueryString", String);
    }
    struct S3Input("S3Input", "aws-properties-sagemaker-processingjob-s3input") {
        local_path("LocalPath", String);
        s3_compression_type("S3CompressionType", String) [S3InputS3CompressionType];
        s3_data_distribution_type("S3DataDistributionType", String) [S3InputS3DataDistributionType];
        s3_data_type("S3DataType", String) [S3InputS3DataType];
        s3_input_mode("S3InputMode", String) [S3InputS3InputMode];
        s3_uri("S3Uri", String);
    }
    struct S3Output("S3Output", "aws-properties-sagemaker-processingjob-s3output") {
        local_path("LocalPath", String);
        s3_upload_mode("S3UploadMode", String) [S3OutputS3UploadMode];
        s3_uri("S3Uri", String);
    }
    struct StoppingCondition("StoppingCondition", "aws-properties-sagemaker-processingjob-stoppingcondition") {
        max_runtime_in_seconds("MaxRuntimeInSeconds", i64);
    }
    struct VpcConfig("VpcConfig", "aws-properties-sagemaker-processingjob-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum AthenaDatasetDefinitionOutputCompression("AthenaDatasetDefinitionOutputCompression", "aws-properties-sagemaker-processingjob-athenadatasetdefinition") {
        GZIP("GZIP");
        SNAPPY("SNAPPY");
        ZLIB("ZLIB");
    }
    enum AthenaDatasetDefinitionOutputFormat("AthenaDatasetDefinitionOutputFormat", "aws-properties-sagemaker-processingjob-athenadatasetdefinition") {
        AVRO("AVRO");
        JSON("JSON");
        ORC("ORC");
        PARQUET("PARQUET");
        TEXTFILE("TEXTFILE");
    }
    enum ClusterConfigInstanceType("ClusterConfigInstanceType", "aws-properties-sagemaker-processingjob-clusterconfig") {
        ML_C4_2XLARGE("ml.c4.2xlarge");
        ML_C4_4XLARGE("ml.c4.4xlarge");
        ML_C4_8XLARGE("ml.c4.8xlarge");
        ML_C4_XLARGE("ml.c4.xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7I_12XLARGE("ml.c7i.12xlarge");
        ML_C7I_16XLARGE("ml.c7i.16xlarge");
        ML_C7I_24XLARGE("ml.c7i.24xlarge");
        ML_C7I_2XLARGE("ml.c7i.2xlarge");
        ML_C7I_48XLARGE("ml.c7i.48xlarge");
        ML_C7I_4XLARGE("ml.c7i.4xlarge");
        ML_C7I_8XLARGE("ml.c7i.8xlarge");
        ML_C7I_LARGE("ml.c7i.large");
        ML_C7I_XLARGE("ml.c7i.xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_M4_10XLARGE("ml.m4.10xlarge");
        ML_M4_16XLARGE("ml.m4.16xlarge");
        ML_M4_2XLARGE("ml.m4.2xlarge");
        ML_M4_4XLARGE("ml.m4.4xlarge");
        ML_M4_XLARGE("ml.m4.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_R5D_12XLARGE("ml.r5d.12xlarge");
        ML_R5D_16XLARGE("ml.r5d.16xlarge");
        ML_R5D_24XLARGE("ml.r5d.24xlarge");
        ML_R5D_2XLARGE("ml.r5d.2xlarge");
        ML_R5D_4XLARGE("ml.r5d.4xlarge");
        ML_R5D_8XLARGE("ml.r5d.8xlarge");
        ML_R5D_LARGE("ml.r5d.large");
        ML_R5D_XLARGE("ml.r5d.xlarge");
        ML_R5_12XLARGE("ml.r5.12xlarge");
        ML_R5_16XLARGE("ml.r5.16xlarge");
        ML_R5_24XLARGE("ml.r5.24xlarge");
        ML_R5_2XLARGE("ml.r5.2xlarge");
        ML_R5_4XLARGE("ml.r5.4xlarge");
        ML_R5_8XLARGE("ml.r5.8xlarge");
        ML_R5_LARGE("ml.r5.large");
        ML_R5_XLARGE("ml.r5.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_T3_2XLARGE("ml.t3.2xlarge");
        ML_T3_LARGE("ml.t3.large");
        ML_T3_MEDIUM("ml.t3.medium");
        ML_T3_XLARGE("ml.t3.xlarge");
    }
    enum DatasetDefinitionDataDistributionType("DatasetDefinitionDataDistributionType", "aws-properties-sagemaker-processingjob-datasetdefinition") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum DatasetDefinitionInputMode("DatasetDefinitionInputMode", "aws-properties-sagemaker-processingjob-datasetdefinition") {
        FILE("File");
        PIPE("Pipe");
    }
    enum RedshiftDatasetDefinitionOutputCompression("RedshiftDatasetDefinitionOutputCompression", "aws-properties-sagemaker-processingjob-redshiftdatasetdefinition") {
        BZIP2("BZIP2");
        GZIP("GZIP");
        NONE("None");
        SNAPPY("SNAPPY");
        ZSTD("ZSTD");
    }
    enum RedshiftDatasetDefinitionOutputFormat("RedshiftDatasetDefinitionOutputFormat", "aws-properties-sagemaker-processingjob-redshiftdatasetdefinition") {
        CSV("CSV");
        PARQUET("PARQUET");
    }
    enum S3InputS3CompressionType("S3InputS3CompressionType", "aws-properties-sagemaker-processingjob-s3input") {
        GZIP("Gzip");
        NONE("None");
    }
    enum S3InputS3DataDistributionType("S3InputS3DataDistributionType", "aws-properties-sagemaker-processingjob-s3input") {
        FULLY_REPLICATED("FullyReplicated");
        SHARDED_BY_S3_KEY("ShardedByS3Key");
    }
    enum S3InputS3DataType("S3InputS3DataType", "aws-properties-sagemaker-processingjob-s3input") {
        MANIFEST_FILE("ManifestFile");
        S3_PREFIX("S3Prefix");
    }
    enum S3InputS3InputMode("S3InputS3InputMode", "aws-properties-sagemaker-processingjob-s3input") {
        FILE("File");
        PIPE("Pipe");
    }
    enum S3OutputS3UploadMode("S3OutputS3UploadMode", "aws-properties-sagemaker-processingjob-s3output") {
        CONTINUOUS("Continuous");
        END_OF_JOB("EndOfJob");
    }
}

formwork::__resource! {
    mod project;
    type Project("AWS::SageMaker::Project", "aws-resource-sagemaker-project") {
        project_description("ProjectDescription", String);
        project_name("ProjectName", String);
        service_catalog_provisioned_product_details("ServiceCatalogProvisionedProductDetails", ServiceCatalogProvisionedProductDetails);
        service_catalog_provisioning_details("ServiceCatalogProvisioningDetails", ServiceCatalogProvisioningDetails);
        tags("Tags", Vec<Tag>);
        template_provider_details("TemplateProviderDetails", Vec<TemplateProviderDetail>);
    }
    attributes {
        creation_time("CreationTime", String);
        project_arn("ProjectArn", String);
        project_id("ProjectId", String);
        project_status("ProjectStatus", String);
    }
    struct CfnStackParameter("CfnStackParameter", "aws-properties-sagemaker-project-cfnstackparameter") {
        key("Key", String);
        value("Value", String);
    }
    struct CfnTemplateProviderDetail("CfnTemplateProviderDetail", "aws-properties-sagemaker-project-cfntemplateproviderdetail") {
        parameters("Parameters", Vec<CfnStackParameter>);
        role_arn("RoleARN", String);
        template_name("TemplateName", String);
        template_url("TemplateURL", String);
    }
    struct ProvisioningParameter("ProvisioningParameter", "aws-properties-sagemaker-project-provisioningparameter") {
        key("Key", String);
        value("Value", String);
    }
    struct ServiceCatalogProvisionedProductDetails("ServiceCatalogProvisionedProductDetails", "aws-properties-sagemaker-project-servicecatalogprovisionedproductdetails") {
        provisioned_product_id("ProvisionedProductId", String);
        provisioned_product_status_message("ProvisionedProductStatusMessage", String);
    }
    struct ServiceCatalogProvisioningDetails("ServiceCatalogProvisioningDetails", "aws-properties-sagemaker-project-servicecatalogprovisioningdetails") {
        path_id("PathId", String);
        product_id("ProductId", String);
        provisioning_artifact_id("ProvisioningArtifactId", String);
        provisioning_parameters("ProvisioningParameters", Vec<ProvisioningParameter>);
    }
    struct TemplateProviderDetail("TemplateProviderDetail", "aws-properties-sagemaker-project-templateproviderdetail") {
        cfn_template_provider_detail("CfnTemplateProviderDetail", CfnTemplateProviderDetail);
    }
}

formwork::__resource! {
    mod space;
    type Space("AWS::SageMaker::Space", "aws-resource-sagemaker-space") {
        domain_id("DomainId", String);
        ownership_settings("OwnershipSettings", OwnershipSettings);
        space_display_name("SpaceDisplayName", String);
        space_name("SpaceName", String);
        space_settings("SpaceSettings", SpaceSettings);
        space_sharing_settings("SpaceSharingSettings", SpaceSharingSettings);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        space_arn("SpaceArn", String);
        url("Url", String);
    }
    struct CodeRepository("CodeRepository", "aws-properties-sagemaker-space-coderepository") {
        repository_url("RepositoryUrl", String);
    }
    struct CustomFileSystem("CustomFileSystem", "aws-properties-sagemaker-space-customfilesystem") {
        efs_file_system("EFSFileSystem", EfsFileSystem);
        fsx_lustre_file_system("FSxLustreFileSystem", FsxLustreFileSystem);
        s3_file_system("S3FileSystem", S3FileSystem);
    }
    struct CustomImage("CustomImage", "aws-properties-sagemaker-space-customimage") {
        app_image_config_name("AppImageConfigName", String);
        image_name("ImageName", String);
        image_version_number("ImageVersionNumber", i64);
    }
    struct EfsFileSystem("EFSFileSystem", "aws-properties-sagemaker-space-efsfilesystem") {
        file_system_id("FileSystemId", String);
    }
    struct EbsStorageSettings("EbsStorageSettings", "aws-properties-sagemaker-space-ebsstoragesettings") {
        ebs_volume_size_in_gb("EbsVolumeSizeInGb", i64);
    }
    struct FsxLustreFileSystem("FSxLustreFileSystem", "aws-properties-sagemaker-space-fsxlustrefilesystem") {
        file_system_id("FileSystemId", String);
    }
    struct JupyterServerAppSettings("JupyterServerAppSettings", "aws-properties-sagemaker-space-jupyterserverappsettings") {
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
        lifecycle_config_arns("LifecycleConfigArns", Vec<String>);
    }
    struct KernelGatewayAppSettings("KernelGatewayAppSettings", "aws-properties-sagemaker-space-kernelgatewayappsettings") {
        custom_images("CustomImages", Vec<CustomImage>);
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
        lifecycle_config_arns("LifecycleConfigArns", Vec<String>);
    }
    struct OwnershipSettings("OwnershipSettings", "aws-properties-sagemaker-space-ownershipsettings") {
        owner_user_profile_name("OwnerUserProfileName", String);
    }
    struct ResourceSpec("ResourceSpec", "aws-properties-sagemaker-space-resourcespec") {
        instance_type("InstanceType", String) [ResourceSpecInstanceType];
        lifecycle_config_arn("LifecycleConfigArn", String);
        sage_maker_image_arn("SageMakerImageArn", String);
        sage_maker_image_version_arn("SageMakerImageVersionArn", String);
    }
    struct S3FileSystem("S3FileSystem", "aws-properties-sagemaker-space-s3filesystem") {
        s3_uri("S3Uri", String);
    }
    struct SpaceCodeEditorAppSettings("SpaceCodeEditorAppSettings", "aws-properties-sagemaker-space-spacecodeeditorappsettings") {
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
    }
    struct SpaceJupyterLabAppSettings("SpaceJupyterLabAppSettings", "aws-properties-sagemaker-space-spacejupyterlabappsettings") {
        code_repositories("CodeRepositories", Vec<CodeRepository>);
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
    }
    struct SpaceSettings("SpaceSettings", "aws-properties-sagemaker-space-spacesettings") {
        app_type("AppType", String) [AppType];
        code_editor_app_settings("CodeEditorAppSettings", SpaceCodeEditorAppSettings);
        custom_file_systems("CustomFileSystems", Vec<CustomFileSystem>);
        jupyter_lab_app_settings("JupyterLabAppSettings", SpaceJupyterLabAppSettings);
        jupyter_server_app_settings("JupyterServerAppSettings", JupyterServerAppSettings);
        kernel_gateway_app_settings("KernelGatewayAppSettings", KernelGatewayAppSettings);
        remote_access("RemoteAccess", String) [RemoteAccess];
        space_managed_resources("SpaceManagedResources", String) [SpaceManagedResources];
        space_storage_settings("SpaceStorageSettings", SpaceStorageSettings);
    }
    struct SpaceSharingSettings("SpaceSharingSettings", "aws-properties-sagemaker-space-spacesharingsettings") {
        sharing_type("SharingType", String) [SpaceSharingSettingsSharingType];
    }
    struct SpaceStorageSettings("SpaceStorageSettings", "aws-properties-sagemaker-space-spacestoragesettings") {
        ebs_storage_settings("EbsStorageSettings", EbsStorageSettings);
    }
    enum AppType("AppType", "aws-properties-sagemaker-space-spacesettings") {
        CODE_EDITOR("CodeEditor");
        JUPYTER_LAB("JupyterLab");
        JUPYTER_SERVER("JupyterServer");
        KERNEL_GATEWAY("KernelGateway");
        R_SESSION_GATEWAY("RSessionGateway");
        R_STUDIO_SERVER_PRO("RStudioServerPro");
        TENSOR_BOARD("TensorBoard");
    }
    enum RemoteAccess("RemoteAccess", "aws-properties-sagemaker-space-spacesettings") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ResourceSpecInstanceType("ResourceSpecInstanceType", "aws-properties-sagemaker-space-resourcespec") {
        ML_C5_12XLARGE("ml.c5.12xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_24XLARGE("ml.c5.24xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_LARGE("ml.c5.large");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_GEOSPATIAL_INTERACTIVE("ml.geospatial.interactive");
        ML_M5D_12XLARGE("ml.m5d.12xlarge");
        ML_M5D_16XLARGE("ml.m5d.16xlarge");
        ML_M5D_24XLARGE("ml.m5d.24xlarge");
        ML_M5D_2XLARGE("ml.m5d.2xlarge");
        ML_M5D_4XLARGE("ml.m5d.4xlarge");
        ML_M5D_8XLARGE("ml.m5d.8xlarge");
        ML_M5D_LARGE("ml.m5d.large");
        ML_M5D_XLARGE("ml.m5d.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_16XLARGE("ml.m5.16xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_8XLARGE("ml.m5.8xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_P3DN_24XLARGE("ml.p3dn.24xlarge");
        ML_P3_16XLARGE("ml.p3.16xlarge");
        ML_P3_2XLARGE("ml.p3.2xlarge");
        ML_P3_8XLARGE("ml.p3.8xlarge");
        ML_P4DE_24XLARGE("ml.p4de.24xlarge");
        ML_P4D_24XLARGE("ml.p4d.24xlarge");
        ML_R5_12XLARGE("ml.r5.12xlarge");
        ML_R5_16XLARGE("ml.r5.16xlarge");
        ML_R5_24XLARGE("ml.r5.24xlarge");
        ML_R5_2XLARGE("ml.r5.2xlarge");
        ML_R5_4XLARGE("ml.r5.4xlarge");
        ML_R5_8XLARGE("ml.r5.8xlarge");
        ML_R5_LARGE("ml.r5.large");
        ML_R5_XLARGE("ml.r5.xlarge");
        ML_T3_2XLARGE("ml.t3.2xlarge");
        ML_T3_LARGE("ml.t3.large");
        ML_T3_MEDIUM("ml.t3.medium");
        ML_T3_MICRO("ml.t3.micro");
        ML_T3_SMALL("ml.t3.small");
        ML_T3_XLARGE("ml.t3.xlarge");
        ML_TRN1N_32XLARGE("ml.trn1n.32xlarge");
        ML_TRN1_2XLARGE("ml.trn1.2xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
        SYSTEM("system");
    }
    enum SpaceManagedResources("SpaceManagedResources", "aws-properties-sagemaker-space-spacesettings") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SpaceSharingSettingsSharingType("SpaceSharingSettingsSharingType", "aws-properties-sagemaker-space-spacesharingsettings") {
        PRIVATE("Private");
        SHARED("Shared");
    }
}

formwork::__resource! {
    mod studio_lifecycle_config;
    type StudioLifecycleConfig("AWS::SageMaker::StudioLifecycleConfig", "aws-resource-sagemaker-studiolifecycleconfig") {
        studio_lifecycle_config_app_type("StudioLifecycleConfigAppType", String) [StudioLifecycleConfigAppType];
        studio_lifecycle_config_content("StudioLifecycleConfigContent", String);
        studio_lifecycle_config_name("StudioLifecycleConfigName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        studio_lifecycle_config_arn("StudioLifecycleConfigArn", String);
    }
    enum StudioLifecycleConfigAppType("StudioLifecycleConfigAppType", "aws-resource-sagemaker-studiolifecycleconfig") {
        CODE_EDITOR("CodeEditor");
        JUPYTER_LAB("JupyterLab");
        JUPYTER_SERVER("JupyterServer");
        KERNEL_GATEWAY("KernelGateway");
    }
}

formwork::__resource! {
    mod trial_component;
    type TrialComponent("AWS::SageMaker::TrialComponent", "aws-resource-sagemaker-trialcomponent") {
        display_name("DisplayName", String);
        input_artifacts("InputArtifacts", Map<TrialComponentArtifact>);
        metadata_properties("MetadataProperties", MetadataProperties);
        output_artifacts("OutputArtifacts", Map<TrialComponentArtifact>);
        parameters("Parameters", Map<TrialComponentParameterValue>);
        status("Status", TrialComponentStatus);
        tags("Tags", Vec<Tag>);
        trial_component_name("TrialComponentName", String);
    }
    attributes {
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
        lineage_group_arn("LineageGroupArn", String);
        trial_component_arn("TrialComponentArn", String);
    }
    struct MetadataProperties("MetadataProperties", "aws-properties-sagemaker-trialcomponent-metadataproperties") {
        commit_id("CommitId", String);
        generated_by("GeneratedBy", String);
        project_id("ProjectId", String);
        repository("Repository", String);
    }
    struct TrialComponentArtifact("TrialComponentArtifact", "aws-properties-sagemaker-trialcomponent-trialcomponentartifact") {
        media_type("MediaType", String);
        value("Value", String);
    }
    struct TrialComponentParameterValue("TrialComponentParameterValue", "aws-properties-sagemaker-trialcomponent-trialcomponentparametervalue") {
        number_value("NumberValue", f64);
        string_value("StringValue", String);
    }
    struct TrialComponentStatus("TrialComponentStatus", "aws-properties-sagemaker-trialcomponent-trialcomponentstatus") {
        message("Message", String);
        primary_status("PrimaryStatus", String) [TrialComponentStatusPrimaryStatus];
    }
    enum TrialComponentStatusPrimaryStatus("TrialComponentStatusPrimaryStatus", "aws-properties-sagemaker-trialcomponent-trialcomponentstatus") {
        COMPLETED("Completed");
        FAILED("Failed");
        IN_PROGRESS("InProgress");
        STOPPED("Stopped");
        STOPPING("Stopping");
    }
}

formwork::__resource! {
    mod user_profile;
    type UserProfile("AWS::SageMaker::UserProfile", "aws-resource-sagemaker-userprofile") {
        domain_id("DomainId", String);
        single_sign_on_user_identifier("SingleSignOnUserIdentifier", String);
        single_sign_on_user_value("SingleSignOnUserValue", String);
        tags("Tags", Vec<Tag>);
        user_profile_name("UserProfileName", String);
        user_settings("UserSettings", UserSettings);
    }
    attributes {
        user_profile_arn("UserProfileArn", String);
    }
    struct CodeEditorAppSettings("CodeEditorAppSettings", "aws-properties-sagemaker-userprofile-codeeditorappsettings") {
        built_in_lifecycle_config_arn("BuiltInLifecycleConfigArn", String);
        custom_images("CustomImages", Vec<CustomImage>);
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
        lifecycle_config_arns("LifecycleConfigArns", Vec<String>);
    }
    struct CodeRepository("CodeRepository", "aws-properties-sagemaker-userprofile-coderepository") {
        repository_url("RepositoryUrl", String);
    }
    struct CustomFileSystemConfig("CustomFileSystemConfig", "aws-properties-sagemaker-userprofile-customfilesystemconfig") {
        efs_file_system_config("EFSFileSystemConfig", EfsFileSystemConfig);
        fsx_lustre_file_system_config("FSxLustreFileSystemConfig", FsxLustreFileSystemConfig);
        s3_file_system_config("S3FileSystemConfig", S3FileSystemConfig);
    }
    struct CustomImage("CustomImage", "aws-properties-sagemaker-userprofile-customimage") {
        app_image_config_name("AppImageConfigName", String);
        image_name("ImageName", String);
        image_version_number("ImageVersionNumber", i64);
    }
    struct CustomPosixUserConfig("CustomPosixUserConfig", "aws-properties-sagemaker-userprofile-customposixuserconfig") {
        gid("Gid", i64);
        uid("Uid", i64);
    }
    struct DefaultEbsStorageSettings("DefaultEbsStorageSettings", "aws-properties-sagemaker-userprofile-defaultebsstoragesettings") {
        default_ebs_volume_size_in_gb("DefaultEbsVolumeSizeInGb", i64);
        maximum_ebs_volume_size_in_gb("MaximumEbsVolumeSizeInGb", i64);
    }
    struct DefaultSpaceStorageSettings("DefaultSpaceStorageSettings", "aws-properties-sagemaker-userprofile-defaultspacestoragesettings") {
        default_ebs_storage_settings("DefaultEbsStorageSettings", DefaultEbsStorageSettings);
    }
    struct EfsFileSystemConfig("EFSFileSystemConfig", "aws-properties-sagemaker-userprofile-efsfilesystemconfig") {
        file_system_id("FileSystemId", String);
        file_system_path("FileSystemPath", String);
    }
    struct EmrSettings("EmrSettings", "aws-properties-sagemaker-userprofile-emrsettings") {
        assumable_role_arns("AssumableRoleArns", Vec<String>);
        execution_role_arns("ExecutionRoleArns", Vec<String>);
    }
    struct FsxLustreFileSystemConfig("FSxLustreFileSystemConfig", "aws-properties-sagemaker-userprofile-fsxlustrefilesystemconfig") {
        file_system_id("FileSystemId", String);
        file_system_path("FileSystemPath", String);
    }
    struct HiddenSageMakerImage("HiddenSageMakerImage", "aws-properties-sagemaker-userprofile-hiddensagemakerimage") {
        sage_maker_image_name("SageMakerImageName", String) [HiddenSageMakerImageSageMakerImageName];
        version_aliases("VersionAliases", Vec<String>);
    }
    struct JupyterLabAppSettings("JupyterLabAppSettings", "aws-properties-sagemaker-userprofile-jupyterlabappsettings") {
        built_in_lifecycle_config_arn("BuiltInLifecycleConfigArn", String);
        code_repositories("CodeRepositories", Vec<CodeRepository>);
        custom_images("CustomImages", Vec<CustomImage>);
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
        emr_settings("EmrSettings", EmrSettings);
        lifecycle_config_arns("LifecycleConfigArns", Vec<String>);
    }
    struct JupyterServerAppSettings("JupyterServerAppSettings", "aws-properties-sagemaker-userprofile-jupyterserverappsettings") {
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
        lifecycle_config_arns("LifecycleConfigArns", Vec<String>);
    }
    struct KernelGatewayAppSettings("KernelGatewayAppSettings", "aws-properties-sagemaker-userprofile-kernelgatewayappsettings") {
        custom_images("CustomImages", Vec<CustomImage>);
        default_resource_spec("DefaultResourceSpec", ResourceSpec);
        lifecycle_config_arns("LifecycleConfigArns", Vec<String>);
    }
    struct RStudioServerProAppSettings("RStudioServerProAppSettings", "aws-properties-sagemaker-userprofile-rstudioserverproappsettings") {
        access_status("AccessStatus", String) [RStudioServerProAppSettingsAccessStatus];
        user_group("UserGroup", String) [RStudioServerProAppSettingsUserGroup];
    }
    struct ResourceSpec("ResourceSpec", "aws-properties-sagemaker-userprofile-resourcespec") {
        instance_type("InstanceType", String) [AppInstanceType];
        lifecycle_config_arn("LifecycleConfigArn", String);
        sage_maker_image_arn("SageMakerImageArn", String);
        sage_maker_image_version_arn("SageMakerImageVersionArn", String);
        training_plan_arn("TrainingPlanArn", String);
    }
    struct S3FileSystemConfig("S3FileSystemConfig", "aws-properties-sagemaker-userprofile-s3filesystemconfig") {
        mount_path("MountPath", String);
        s3_uri("S3Uri", String);
    }
    struct SharingSettings("SharingSettings", "aws-properties-sagemaker-userprofile-sharingsettings") {
        notebook_output_option("NotebookOutputOption", String) [SharingSettingsNotebookOutputOption];
        s3_kms_key_id("S3KmsKeyId", String);
        s3_output_path("S3OutputPath", String);
    }
    struct StudioWebPortalSettings("StudioWebPortalSettings", "aws-properties-sagemaker-userprofile-studiowebportalsettings") {
        hidden_app_types("HiddenAppTypes", Vec<String>) [AppType];
        hidden_instance_types("HiddenInstanceTypes", Vec<String>) [AppInstanceType];
        hidden_ml_tools("HiddenMlTools", Vec<String>) [MlTools];
        hidden_sage_maker_image_version_aliases("HiddenSageMakerImageVersionAliases", Vec<HiddenSageMakerImage>);
    }
    struct UserSettings("UserSettings", "aws-properties-sagemaker-userprofile-usersettings") {
        auto_mount_home_efs("AutoMountHomeEFS", String) [UserSettingsAutoMountHomeEfs];
        code_editor_app_settings("CodeEditorAppSettings", CodeEditorAppSettings);
        custom_file_system_configs("CustomFileSystemConfigs", Vec<CustomFileSystemConfig>);
        custom_posix_user_config("CustomPosixUserConfig", CustomPosixUserConfig);
        default_landing_uri("DefaultLandingUri", String);
        execution_role("ExecutionRole", String);
        jupyter_lab_app_settings("JupyterLabAppSettings", JupyterLabAppSettings);
        jupyter_server_app_settings("JupyterServerAppSettings", JupyterServerAppSettings);
        kernel_gateway_app_settings("KernelGatewayAppSettings", KernelGatewayAppSettings);
        r_studio_server_pro_app_settings("RStudioServerProAppSettings", RStudioServerProAppSettings);
        security_groups("SecurityGroups", Vec<String>);
        sharing_settings("SharingSettings", SharingSettings);
        space_storage_settings("SpaceStorageSettings", DefaultSpaceStorageSettings);
        studio_web_portal("StudioWebPortal", String) [UserSettingsStudioWebPortal];
        studio_web_portal_settings("StudioWebPortalSettings", StudioWebPortalSettings);
    }
    enum AppInstanceType("AppInstanceType", "aws-properties-sagemaker-userprofile-resourcespec") {
        ML_C5_12XLARGE("ml.c5.12xlarge");
        ML_C5_18XLARGE("ml.c5.18xlarge");
        ML_C5_24XLARGE("ml.c5.24xlarge");
        ML_C5_2XLARGE("ml.c5.2xlarge");
        ML_C5_4XLARGE("ml.c5.4xlarge");
        ML_C5_9XLARGE("ml.c5.9xlarge");
        ML_C5_LARGE("ml.c5.large");
        ML_C5_XLARGE("ml.c5.xlarge");
        ML_C6ID_12XLARGE("ml.c6id.12xlarge");
        ML_C6ID_16XLARGE("ml.c6id.16xlarge");
        ML_C6ID_24XLARGE("ml.c6id.24xlarge");
        ML_C6ID_2XLARGE("ml.c6id.2xlarge");
        ML_C6ID_32XLARGE("ml.c6id.32xlarge");
        ML_C6ID_4XLARGE("ml.c6id.4xlarge");
        ML_C6ID_8XLARGE("ml.c6id.8xlarge");
        ML_C6ID_LARGE("ml.c6id.large");
        ML_C6ID_XLARGE("ml.c6id.xlarge");
        ML_C6I_12XLARGE("ml.c6i.12xlarge");
        ML_C6I_16XLARGE("ml.c6i.16xlarge");
        ML_C6I_24XLARGE("ml.c6i.24xlarge");
        ML_C6I_2XLARGE("ml.c6i.2xlarge");
        ML_C6I_32XLARGE("ml.c6i.32xlarge");
        ML_C6I_4XLARGE("ml.c6i.4xlarge");
        ML_C6I_8XLARGE("ml.c6i.8xlarge");
        ML_C6I_LARGE("ml.c6i.large");
        ML_C6I_XLARGE("ml.c6i.xlarge");
        ML_C7I_12XLARGE("ml.c7i.12xlarge");
        ML_C7I_16XLARGE("ml.c7i.16xlarge");
        ML_C7I_24XLARGE("ml.c7i.24xlarge");
        ML_C7I_2XLARGE("ml.c7i.2xlarge");
        ML_C7I_48XLARGE("ml.c7i.48xlarge");
        ML_C7I_4XLARGE("ml.c7i.4xlarge");
        ML_C7I_8XLARGE("ml.c7i.8xlarge");
        ML_C7I_LARGE("ml.c7i.large");
        ML_C7I_XLARGE("ml.c7i.xlarge");
        ML_G4DN_12XLARGE("ml.g4dn.12xlarge");
        ML_G4DN_16XLARGE("ml.g4dn.16xlarge");
        ML_G4DN_2XLARGE("ml.g4dn.2xlarge");
        ML_G4DN_4XLARGE("ml.g4dn.4xlarge");
        ML_G4DN_8XLARGE("ml.g4dn.8xlarge");
        ML_G4DN_XLARGE("ml.g4dn.xlarge");
        ML_G5_12XLARGE("ml.g5.12xlarge");
        ML_G5_16XLARGE("ml.g5.16xlarge");
        ML_G5_24XLARGE("ml.g5.24xlarge");
        ML_G5_2XLARGE("ml.g5.2xlarge");
        ML_G5_48XLARGE("ml.g5.48xlarge");
        ML_G5_4XLARGE("ml.g5.4xlarge");
        ML_G5_8XLARGE("ml.g5.8xlarge");
        ML_G5_XLARGE("ml.g5.xlarge");
        ML_G6E_12XLARGE("ml.g6e.12xlarge");
        ML_G6E_16XLARGE("ml.g6e.16xlarge");
        ML_G6E_24XLARGE("ml.g6e.24xlarge");
        ML_G6E_2XLARGE("ml.g6e.2xlarge");
        ML_G6E_48XLARGE("ml.g6e.48xlarge");
        ML_G6E_4XLARGE("ml.g6e.4xlarge");
        ML_G6E_8XLARGE("ml.g6e.8xlarge");
        ML_G6E_XLARGE("ml.g6e.xlarge");
        ML_G6_12XLARGE("ml.g6.12xlarge");
        ML_G6_16XLARGE("ml.g6.16xlarge");
        ML_G6_24XLARGE("ml.g6.24xlarge");
        ML_G6_2XLARGE("ml.g6.2xlarge");
        ML_G6_48XLARGE("ml.g6.48xlarge");
        ML_G6_4XLARGE("ml.g6.4xlarge");
        ML_G6_8XLARGE("ml.g6.8xlarge");
        ML_G6_XLARGE("ml.g6.xlarge");
        ML_G7E_12XLARGE("ml.g7e.12xlarge");
        ML_G7E_24XLARGE("ml.g7e.24xlarge");
        ML_G7E_2XLARGE("ml.g7e.2xlarge");
        ML_G7E_48XLARGE("ml.g7e.48xlarge");
        ML_G7E_4XLARGE("ml.g7e.4xlarge");
        ML_G7E_8XLARGE("ml.g7e.8xlarge");
        ML_G7_12XLARGE("ml.g7.12xlarge");
        ML_G7_24XLARGE("ml.g7.24xlarge");
        ML_G7_2XLARGE("ml.g7.2xlarge");
        ML_G7_48XLARGE("ml.g7.48xlarge");
        ML_G7_4XLARGE("ml.g7.4xlarge");
        ML_G7_8XLARGE("ml.g7.8xlarge");
        ML_GEOSPATIAL_INTERACTIVE("ml.geospatial.interactive");
        ML_M5D_12XLARGE("ml.m5d.12xlarge");
        ML_M5D_16XLARGE("ml.m5d.16xlarge");
        ML_M5D_24XLARGE("ml.m5d.24xlarge");
        ML_M5D_2XLARGE("ml.m5d.2xlarge");
        ML_M5D_4XLARGE("ml.m5d.4xlarge");
        ML_M5D_8XLARGE("ml.m5d.8xlarge");
        ML_M5D_LARGE("ml.m5d.large");
        ML_M5D_XLARGE("ml.m5d.xlarge");
        ML_M5_12XLARGE("ml.m5.12xlarge");
        ML_M5_16XLARGE("ml.m5.16xlarge");
        ML_M5_24XLARGE("ml.m5.24xlarge");
        ML_M5_2XLARGE("ml.m5.2xlarge");
        ML_M5_4XLARGE("ml.m5.4xlarge");
        ML_M5_8XLARGE("ml.m5.8xlarge");
        ML_M5_LARGE("ml.m5.large");
        ML_M5_XLARGE("ml.m5.xlarge");
        ML_M6ID_12XLARGE("ml.m6id.12xlarge");
        ML_M6ID_16XLARGE("ml.m6id.16xlarge");
        ML_M6ID_24XLARGE("ml.m6id.24xlarge");
        ML_M6ID_2XLARGE("ml.m6id.2xlarge");
        ML_M6ID_32XLARGE("ml.m6id.32xlarge");
        ML_M6ID_4XLARGE("ml.m6id.4xlarge");
        ML_M6ID_8XLARGE("ml.m6id.8xlarge");
        ML_M6ID_LARGE("ml.m6id.large");
        ML_M6ID_XLARGE("ml.m6id.xlarge");
        ML_M6I_12XLARGE("ml.m6i.12xlarge");
        ML_M6I_16XLARGE("ml.m6i.16xlarge");
        ML_M6I_24XLARGE("ml.m6i.24xlarge");
        ML_M6I_2XLARGE("ml.m6i.2xlarge");
        ML_M6I_32XLARGE("ml.m6i.32xlarge");
        ML_M6I_4XLARGE("ml.m6i.4xlarge");
        ML_M6I_8XLARGE("ml.m6i.8xlarge");
        ML_M6I_LARGE("ml.m6i.large");
        ML_M6I_XLARGE("ml.m6i.xlarge");
        ML_M7I_12XLARGE("ml.m7i.12xlarge");
        ML_M7I_16XLARGE("ml.m7i.16xlarge");
        ML_M7I_24XLARGE("ml.m7i.24xlarge");
        ML_M7I_2XLARGE("ml.m7i.2xlarge");
        ML_M7I_48XLARGE("ml.m7i.48xlarge");
        ML_M7I_4XLARGE("ml.m7i.4xlarge");
        ML_M7I_8XLARGE("ml.m7i.8xlarge");
        ML_M7I_LARGE("ml.m7i.large");
        ML_M7I_XLARGE("ml.m7i.xlarge");
        ML_P3DN_24XLARGE("ml.p3dn.24xlarge");
        ML_P3_16XLARGE("ml.p3.16xlarge");
        ML_P3_2XLARGE("ml.p3.2xlarge");
        ML_P3_8XLARGE("ml.p3.8xlarge");
        ML_P4DE_24XLARGE("ml.p4de.24xlarge");
        ML_P4D_24XLARGE("ml.p4d.24xlarge");
        ML_P5EN_48XLARGE("ml.p5en.48xlarge");
        ML_P5E_48XLARGE("ml.p5e.48xlarge");
        ML_P5_48XLARGE("ml.p5.48xlarge");
        ML_P5_4XLARGE("ml.p5.4xlarge");
        ML_P6_B200_48XLARGE("ml.p6-b200.48xlarge");
        ML_R5_12XLARGE("ml.r5.12xlarge");
        ML_R5_16XLARGE("ml.r5.16xlarge");
        ML_R5_24XLARGE("ml.r5.24xlarge");
        ML_R5_2XLARGE("ml.r5.2xlarge");
        ML_R5_4XLARGE("ml.r5.4xlarge");
        ML_R5_8XLARGE("ml.r5.8xlarge");
        ML_R5_LARGE("ml.r5.large");
        ML_R5_XLARGE("ml.r5.xlarge");
        ML_R6ID_12XLARGE("ml.r6id.12xlarge");
        ML_R6ID_16XLARGE("ml.r6id.16xlarge");
        ML_R6ID_24XLARGE("ml.r6id.24xlarge");
        ML_R6ID_2XLARGE("ml.r6id.2xlarge");
        ML_R6ID_32XLARGE("ml.r6id.32xlarge");
        ML_R6ID_4XLARGE("ml.r6id.4xlarge");
        ML_R6ID_8XLARGE("ml.r6id.8xlarge");
        ML_R6ID_LARGE("ml.r6id.large");
        ML_R6ID_XLARGE("ml.r6id.xlarge");
        ML_R6I_12XLARGE("ml.r6i.12xlarge");
        ML_R6I_16XLARGE("ml.r6i.16xlarge");
        ML_R6I_24XLARGE("ml.r6i.24xlarge");
        ML_R6I_2XLARGE("ml.r6i.2xlarge");
        ML_R6I_32XLARGE("ml.r6i.32xlarge");
        ML_R6I_4XLARGE("ml.r6i.4xlarge");
        ML_R6I_8XLARGE("ml.r6i.8xlarge");
        ML_R6I_LARGE("ml.r6i.large");
        ML_R6I_XLARGE("ml.r6i.xlarge");
        ML_R7I_12XLARGE("ml.r7i.12xlarge");
        ML_R7I_16XLARGE("ml.r7i.16xlarge");
        ML_R7I_24XLARGE("ml.r7i.24xlarge");
        ML_R7I_2XLARGE("ml.r7i.2xlarge");
        ML_R7I_48XLARGE("ml.r7i.48xlarge");
        ML_R7I_4XLARGE("ml.r7i.4xlarge");
        ML_R7I_8XLARGE("ml.r7i.8xlarge");
        ML_R7I_LARGE("ml.r7i.large");
        ML_R7I_XLARGE("ml.r7i.xlarge");
        ML_T3_2XLARGE("ml.t3.2xlarge");
        ML_T3_LARGE("ml.t3.large");
        ML_T3_MEDIUM("ml.t3.medium");
        ML_T3_MICRO("ml.t3.micro");
        ML_T3_SMALL("ml.t3.small");
        ML_T3_XLARGE("ml.t3.xlarge");
        ML_TRN1N_32XLARGE("ml.trn1n.32xlarge");
        ML_TRN1_2XLARGE("ml.trn1.2xlarge");
        ML_TRN1_32XLARGE("ml.trn1.32xlarge");
        SYSTEM("system");
    }
    enum AppType("AppType", "aws-properties-sagemaker-userprofile-studiowebportalsettings") {
        CANVAS("Canvas");
        CODE_EDITOR("CodeEditor");
        DETAILED_PROFILER("DetailedProfiler");
        JUPYTER_LAB("JupyterLab");
        JUPYTER_SERVER("JupyterServer");
        R_STUDIO_SERVER_PRO("RStudioServerPro");
        TENSOR_BOARD("TensorBoard");
    }
    enum HiddenSageMakerImageSageMakerImageName("HiddenSageMakerImageSageMakerImageName", "aws-properties-sagemaker-userprofile-hiddensagemakerimage") {
        SAGEMAKER_DISTRIBUTION("sagemaker_distribution");
    }
    enum MlTools("MlTools", "aws-properties-sagemaker-userprofile-studiowebportalsettings") {
        AUTO_ML("AutoMl");
        COMET("Comet");
        DATA_WRANGLER("DataWrangler");
        DEEPCHECKS_LLM_EVALUATION("DeepchecksLLMEvaluation");
        EMR_CLUSTERS("EmrClusters");
        ENDPOINTS("Endpoints");
        EXPERIMENTS("Experiments");
        FEATURE_STORE("FeatureStore");
        FIDDLER("Fiddler");
        HYPER_POD_CLUSTERS("HyperPodClusters");
        INFERENCE_OPTIMIZATION("InferenceOptimization");
        INFERENCE_RECOMMENDER("InferenceRecommender");
        JUMP_START("JumpStart");
        LAKERA_GUARD("LakeraGuard");
        MODELS("Models");
        MODEL_EVALUATION("ModelEvaluation");
        PERFORMANCE_EVALUATION("PerformanceEvaluation");
        PIPELINES("Pipelines");
        PROJECTS("Projects");
        TRAINING("Training");
    }
    enum RStudioServerProAppSettingsAccessStatus("RStudioServerProAppSettingsAccessStatus", "aws-properties-sagemaker-userprofile-rstudioserverproappsettings") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum RStudioServerProAppSettingsUserGroup("RStudioServerProAppSettingsUserGroup", "aws-properties-sagemaker-userprofile-rstudioserverproappsettings") {
        R_STUDIO_ADMIN("R_STUDIO_ADMIN");
        R_STUDIO_USER("R_STUDIO_USER");
    }
    enum SharingSettingsNotebookOutputOption("SharingSettingsNotebookOutputOption", "aws-properties-sagemaker-userprofile-sharingsettings") {
        ALLOWED("Allowed");
        DISABLED("Disabled");
    }
    enum UserSettingsAutoMountHomeEfs("UserSettingsAutoMountHomeEFS", "aws-properties-sagemaker-userprofile-usersettings") {
        DEFAULT_AS_DOMAIN("DefaultAsDomain");
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum UserSettingsStudioWebPortal("UserSettingsStudioWebPortal", "aws-properties-sagemaker-userprofile-usersettings") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod workforce;
    type Workforce("AWS::SageMaker::Workforce", "aws-resource-sagemaker-workforce") {
        cognito_config("CognitoConfig", CognitoConfig);
        ip_address_type("IpAddressType", String) [IpAddressType];
        oidc_config("OidcConfig", OidcConfig);
        source_ip_config("SourceIpConfig", SourceIpConfig);
        tags("Tags", Vec<Tag>);
        workforce_name("WorkforceName", String);
        workforce_vpc_config("WorkforceVpcConfig", WorkforceVpcConfigRequest);
    }
    attributes {
        sub_domain("SubDomain", String);
        workforce_arn("WorkforceArn", String);
    }
    struct CognitoConfig("CognitoConfig", "aws-properties-sagemaker-workforce-cognitoconfig") {
        client_id("ClientId", String);
        user_pool("UserPool", String);
    }
    struct OidcConfig("OidcConfig", "aws-properties-sagemaker-workforce-oidcconfig") {
        authentication_request_extra_params("AuthenticationRequestExtraParams", Map<String>);
        authorization_endpoint("AuthorizationEndpoint", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        issuer("Issuer", String);
        jwks_uri("JwksUri", String);
        logout_endpoint("LogoutEndpoint", String);
        scope("Scope", String);
        token_endpoint("TokenEndpoint", String);
        user_info_endpoint("UserInfoEndpoint", String);
    }
    struct SourceIpConfig("SourceIpConfig", "aws-properties-sagemaker-workforce-sourceipconfig") {
        cidrs("Cidrs", Vec<String>);
    }
    struct WorkforceVpcConfigRequest("WorkforceVpcConfigRequest", "aws-properties-sagemaker-workforce-workforcevpcconfigrequest") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
        vpc_id("VpcId", String);
    }
    enum IpAddressType("IpAddressType", "aws-resource-sagemaker-workforce") {
        DUALSTACK("dualstack");
        IPV4("ipv4");
    }
}

formwork::__resource! {
    mod workteam;
    type Workteam("AWS::SageMaker::Workteam", "aws-resource-sagemaker-workteam") {
        description("Description", String);
        member_definitions("MemberDefinitions", Vec<MemberDefinition>);
        notification_configuration("NotificationConfiguration", NotificationConfiguration);
        tags("Tags", Vec<Tag>);
        workforce_name("WorkforceName", String);
        workteam_name("WorkteamName", String);
    }
    attributes {
        workteam_arn("WorkteamArn", String);
        workteam_name("WorkteamName", String);
    }
    struct CognitoMemberDefinition("CognitoMemberDefinition", "aws-properties-sagemaker-workteam-cognitomemberdefinition") {
        cognito_client_id("CognitoClientId", String);
        cognito_user_group("CognitoUserGroup", String);
        cognito_user_pool("CognitoUserPool", String);
    }
    struct MemberDefinition("MemberDefinition", "aws-properties-sagemaker-workteam-memberdefinition") {
        cognito_member_definition("CognitoMemberDefinition", CognitoMemberDefinition);
        oidc_member_definition("OidcMemberDefinition", OidcMemberDefinition);
    }
    struct NotificationConfiguration("NotificationConfiguration", "aws-properties-sagemaker-workteam-notificationconfiguration") {
        notification_topic_arn("NotificationTopicArn", String);
    }
    struct OidcMemberDefinition("OidcMemberDefinition", "aws-properties-sagemaker-workteam-oidcmemberdefinition") {
        oidc_groups("OidcGroups", Vec<String>);
    }
}
