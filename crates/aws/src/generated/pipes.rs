// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod pipe;
    type Pipe("AWS::Pipes::Pipe", "aws-resource-pipes-pipe") {
        description("Description", String);
        desired_state("DesiredState", String) [RequestedPipeState];
        enrichment("Enrichment", String);
        enrichment_parameters("EnrichmentParameters", PipeEnrichmentParameters);
        kms_key_identifier("KmsKeyIdentifier", String);
        log_configuration("LogConfiguration", PipeLogConfiguration);
        name("Name", String);
        role_arn("RoleArn", String);
        source("Source", String);
        source_parameters("SourceParameters", PipeSourceParameters);
        tags("Tags", Map<String>);
        target("Target", String);
        target_parameters("TargetParameters", PipeTargetParameters);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        current_state("CurrentState", String);
        last_modified_time("LastModifiedTime", String);
        state_reason("StateReason", String);
    }
    struct AwsVpcConfiguration("AwsVpcConfiguration", "aws-properties-pipes-pipe-awsvpcconfiguration") {
        assign_public_ip("AssignPublicIp", String) [AssignPublicIp];
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    struct BatchArrayProperties("BatchArrayProperties", "aws-properties-pipes-pipe-batcharrayproperties") {
        size("Size", i64);
    }
    struct BatchContainerOverrides("BatchContainerOverrides", "aws-properties-pipes-pipe-batchcontaineroverrides") {
        command("Command", Vec<String>);
        environment("Environment", Vec<BatchEnvironmentVariable>);
        instance_type("InstanceType", String);
        resource_requirements("ResourceRequirements", Vec<BatchResourceRequirement>);
    }
    struct BatchEnvironmentVariable("BatchEnvironmentVariable", "aws-properties-pipes-pipe-batchenvironmentvariable") {
        name("Name", String);
        value("Value", String);
    }
    struct BatchJobDependency("BatchJobDependency", "aws-properties-pipes-pipe-batchjobdependency") {
        job_id("JobId", String);
        r#type("Type", String) [BatchJobDependencyType];
    }
    struct BatchResourceRequirement("BatchResourceRequirement", "aws-properties-pipes-pipe-batchresourcerequirement") {
        r#type("Type", String) [BatchResourceRequirementType];
        value("Value", String);
    }
    struct BatchRetryStrategy("BatchRetryStrategy", "aws-properties-pipes-pipe-batchretrystrategy") {
        attempts("Attempts", i64);
    }
    struct CapacityProviderStrategyItem("CapacityProviderStrategyItem", "aws-properties-pipes-pipe-capacityproviderstrategyitem") {
        base("Base", i64);
        capacity_provider("CapacityProvider", String);
        weight("Weight", i64);
    }
    struct CloudwatchLogsLogDestination("CloudwatchLogsLogDestination", "aws-properties-pipes-pipe-cloudwatchlogslogdestination") {
        log_group_arn("LogGroupArn", String);
    }
    struct DeadLetterConfig("DeadLetterConfig", "aws-properties-pipes-pipe-deadletterconfig") {
        arn("Arn", String);
    }
    struct DimensionMapping("DimensionMapping", "aws-properties-pipes-pipe-dimensionmapping") {
        dimension_name("DimensionName", String);
        dimension_value("DimensionValue", String);
        dimension_value_type("DimensionValueType", String) [DimensionValueType];
    }
    struct EcsContainerOverride("EcsContainerOverride", "aws-properties-pipes-pipe-ecscontaineroverride") {
        command("Command", Vec<String>);
        cpu("Cpu", i64);
        environment("Environment", Vec<EcsEnvironmentVariable>);
        environment_files("EnvironmentFiles", Vec<EcsEnvironmentFile>);
        memory("Memory", i64);
        memory_reservation("MemoryReservation", i64);
        name("Name", String);
        resource_requirements("ResourceRequirements", Vec<EcsResourceRequirement>);
    }
    struct EcsEnvironmentFile("EcsEnvironmentFile", "aws-properties-pipes-pipe-ecsenvironmentfile") {
        r#type("Type", String) [EcsEnvironmentFileType];
        value("Value", String);
    }
    struct EcsEnvironmentVariable("EcsEnvironmentVariable", "aws-properties-pipes-pipe-ecsenvironmentvariable") {
        name("Name", String);
        value("Value", String);
    }
    struct EcsEphemeralStorage("EcsEphemeralStorage", "aws-properties-pipes-pipe-ecsephemeralstorage") {
        size_in_gib("SizeInGiB", i64);
    }
    struct EcsInferenceAcceleratorOverride("EcsInferenceAcceleratorOverride", "aws-properties-pipes-pipe-ecsinferenceacceleratoroverride") {
        device_name("DeviceName", String);
        device_type("DeviceType", String);
    }
    struct EcsResourceRequirement("EcsResourceRequirement", "aws-properties-pipes-pipe-ecsresourcerequirement") {
        r#type("Type", String) [EcsResourceRequirementType];
        value("Value", String);
    }
    struct EcsTaskOverride("EcsTaskOverride", "aws-properties-pipes-pipe-ecstaskoverride") {
        container_overrides("ContainerOverrides", Vec<EcsContainerOverride>);
        cpu("Cpu", String);
        ephemeral_storage("EphemeralStorage", EcsEphemeralStorage);
        execution_role_arn("ExecutionRoleArn", String);
        inference_accelerator_overrides("InferenceAcceleratorOverrides", Vec<EcsInferenceAcceleratorOverride>);
        memory("Memory", String);
        task_role_arn("TaskRoleArn", String);
    }
    struct Filter("Filter", "aws-properties-pipes-pipe-filter") {
        pattern("Pattern", String);
    }
    struct FilterCriteria("FilterCriteria", "aws-properties-pipes-pipe-filtercriteria") {
        filters("Filters", Vec<Filter>);
    }
    struct FirehoseLogDestination("FirehoseLogDestination", "aws-properties-pipes-pipe-firehoselogdestination") {
        delivery_stream_arn("DeliveryStreamArn", String);
    }
    struct MqBrokerAccessCredentials("MQBrokerAccessCredentials", "aws-properties-pipes-pipe-mqbrokeraccesscredentials") {
        basic_auth("BasicAuth", String);
    }
    struct MskAccessCredentials("MSKAccessCredentials", "aws-properties-pipes-pipe-mskaccesscredentials") {
        client_certificate_tls_auth("ClientCertificateTlsAuth", String);
        sasl_scram512_auth("SaslScram512Auth", String);
    }
    struct MultiMeasureAttributeMapping("MultiMeasureAttributeMapping", "aws-properties-pipes-pipe-multimeasureattributemapping") {
        measure_value("MeasureValue", String);
        measure_value_type("MeasureValueType", String) [MeasureValueType];
        multi_measure_attribute_name("MultiMeasureAttributeName", String);
    }
    struct MultiMeasureMapping("MultiMeasureMapping", "aws-properties-pipes-pipe-multimeasuremapping") {
        multi_measure_attribute_mappings("MultiMeasureAttributeMappings", Vec<MultiMeasureAttributeMapping>);
        multi_measure_name("MultiMeasureName", String);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-pipes-pipe-networkconfiguration") {
        awsvpc_configuration("AwsvpcConfiguration", AwsVpcConfiguration);
    }
    struct PipeEnrichmentHttpParameters("PipeEnrichmentHttpParameters", "aws-properties-pipes-pipe-pipeenrichmenthttpparameters") {
        header_parameters("HeaderParameters", Map<String>);
        path_parameter_values("PathParameterValues", Vec<String>);
        query_string_parameters("QueryStringParameters", Map<String>);
    }
    struct PipeEnrichmentParameters("PipeEnrichmentParameters", "aws-properties-pipes-pipe-pipeenrichmentparameters") {
        http_parameters("HttpParameters", PipeEnrichmentHttpParameters);
        input_template("InputTemplate", String);
    }
    struct PipeLogConfiguration("PipeLogConfiguration", "aws-properties-pipes-pipe-pipelogconfiguration") {
        cloudwatch_logs_log_destination("CloudwatchLogsLogDestination", CloudwatchLogsLogDestination);
        firehose_log_destination("FirehoseLogDestination", FirehoseLogDestination);
        include_execution_data("IncludeExecutionData", Vec<String>) [IncludeExecutionDataOption];
        level("Level", String) [LogLevel];
        s3_log_destination("S3LogDestination", S3LogDestination);
    }
    struct PipeSourceActiveMqBrokerParameters("PipeSourceActiveMQBrokerParameters", "aws-properties-pipes-pipe-pipesourceactivemqbrokerparameters") {
        batch_size("BatchSize", i64);
        credentials("Credentials", MqBrokerAccessCredentials);
        maximum_batching_window_in_seconds("MaximumBatchingWindowInSeconds", i64);
        queue_name("QueueName", String);
    }
    struct PipeSourceDynamoDbStreamParameters("PipeSourceDynamoDBStreamParameters", "aws-properties-pipes-pipe-pipesourcedynamodbstreamparameters") {
        batch_size("BatchSize", i64);
        dead_letter_config("DeadLetterConfig", DeadLetterConfig);
        maximum_batching_window_in_seconds("MaximumBatchingWindowInSeconds", i64);
        maximum_record_age_in_seconds("MaximumRecordAgeInSeconds", i64);
        maximum_retry_attempts("MaximumRetryAttempts", i64);
        on_partial_batch_item_failure("OnPartialBatchItemFailure", String) [OnPartialBatchItemFailureStreams];
        parallelization_factor("ParallelizationFactor", i64);
        starting_position("StartingPosition", String) [DynamoDbStreamStartPosition];
    }
    struct PipeSourceKinesisStreamParameters("PipeSourceKinesisStreamParameters", "aws-properties-pipes-pipe-pipesourcekinesisstreamparameters") {
        batch_size("BatchSize", i64);
        dead_letter_config("DeadLetterConfig", DeadLetterConfig);
        maximum_batching_window_in_seconds("MaximumBatchingWindowInSeconds", i64);
        maximum_record_age_in_seconds("MaximumRecordAgeInSeconds", i64);
        maximum_retry_attempts("MaximumRetryAttempts", i64);
        on_partial_batch_item_failure("OnPartialBatchItemFailure", String) [OnPartialBatchItemFailureStreams];
        parallelization_factor("ParallelizationFactor", i64);
        starting_position("StartingPosition", String) [KinesisStreamStartPosition];
        starting_position_timestamp("StartingPositionTimestamp", String);
    }
    struct PipeSourceManagedStreamingKafkaParameters("PipeSourceManagedStreamingKafkaParameters", "aws-properties-pipes-pipe-pipesourcemanagedstreamingkafkaparameters") {
        batch_size("BatchSize", i64);
        consumer_group_id("ConsumerGroupID", String);
        credentials("Credentials", MskAccessCredentials);
        maximum_batching_window_in_seconds("MaximumBatchingWindowInSeconds", i64);
        starting_position("StartingPosition", String) [MskStartPosition];
        topic_name("TopicName", String);
    }
    struct PipeSourceParameters("PipeSourceParameters", "aws-properties-pipes-pipe-pipesourceparameters") {
        active_mq_broker_parameters("ActiveMQBrokerParameters", PipeSourceActiveMqBrokerParameters);
        dynamo_db_stream_parameters("DynamoDBStreamParameters", PipeSourceDynamoDbStreamParameters);
        filter_criteria("FilterCriteria", FilterCriteria);
        kinesis_stream_parameters("KinesisStreamParameters", PipeSourceKinesisStreamParameters);
        managed_streaming_kafka_parameters("ManagedStreamingKafkaParameters", PipeSourceManagedStreamingKafkaParameters);
        rabbit_mq_broker_parameters("RabbitMQBrokerParameters", PipeSourceRabbitMqBrokerParameters);
        self_managed_kafka_parameters("SelfManagedKafkaParameters", PipeSourceSelfManagedKafkaParameters);
        sqs_queue_parameters("SqsQueueParameters", PipeSourceSqsQueueParameters);
    }
    struct PipeSourceRabbitMqBrokerParameters("PipeSourceRabbitMQBrokerParameters", "aws-properties-pipes-pipe-pipesourcerabbitmqbrokerparameters") {
        batch_size("BatchSize", i64);
        credentials("Credentials", MqBrokerAccessCredentials);
        maximum_batching_window_in_seconds("MaximumBatchingWindowInSeconds", i64);
        queue_name("QueueName", String);
        virtual_host("VirtualHost", String);
    }
    struct PipeSourceSelfManagedKafkaParameters("PipeSourceSelfManagedKafkaParameters", "aws-properties-pipes-pipe-pipesourceselfmanagedkafkaparameters") {
        additional_bootstrap_servers("AdditionalBootstrapServers", Vec<String>);
        batch_size("BatchSize", i64);
        consumer_group_id("ConsumerGroupID", String);
        credentials("Credentials", SelfManagedKafkaAccessConfigurationCredentials);
        maximum_batching_window_in_seconds("MaximumBatchingWindowInSeconds", i64);
        server_root_ca_certificate("ServerRootCaCertificate", String);
        starting_position("StartingPosition", String) [SelfManagedKafkaStartPosition];
        topic_name("TopicName", String);
        vpc("Vpc", SelfManagedKafkaAccessConfigurationVpc);
    }
    struct PipeSourceSqsQueueParameters("PipeSourceSqsQueueParameters", "aws-properties-pipes-pipe-pipesourcesqsqueueparameters") {
        batch_size("BatchSize", i64);
        maximum_batching_window_in_seconds("MaximumBatchingWindowInSeconds", i64);
    }
    struct PipeTargetBatchJobParameters("PipeTargetBatchJobParameters", "aws-properties-pipes-pipe-pipetargetbatchjobparameters") {
        array_properties("ArrayProperties", BatchArrayProperties);
        container_overrides("ContainerOverrides", BatchContainerOverrides);
        depends_on("DependsOn", Vec<BatchJobDependency>);
        job_definition("JobDefinition", String);
        job_name("JobName", String);
        parameters("Parameters", Map<String>);
        retry_strategy("RetryStrategy", BatchRetryStrategy);
    }
    struct PipeTargetCloudWatchLogsParameters("PipeTargetCloudWatchLogsParameters", "aws-properties-pipes-pipe-pipetargetcloudwatchlogsparameters") {
        log_stream_name("LogStreamName", String);
        timestamp("Timestamp", String);
    }
    struct PipeTargetEcsTaskParameters("PipeTargetEcsTaskParameters", "aws-properties-pipes-pipe-pipetargetecstaskparameters") {
        capacity_provider_strategy("CapacityProviderStrategy", Vec<CapacityProviderStrategyItem>);
        enable_ecs_managed_tags("EnableECSManagedTags", bool);
        enable_execute_command("EnableExecuteCommand", bool);
        group("Group", String);
        launch_type("LaunchType", String) [LaunchType];
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        overrides("Overrides", EcsTaskOverride);
        placement_constraints("PlacementConstraints", Vec<PlacementConstraint>);
        placement_strategy("PlacementStrategy", Vec<PlacementStrategy>);
        platform_version("PlatformVersion", String);
        propagate_tags("PropagateTags", String) [PropagateTags];
        reference_id("ReferenceId", String);
        tags("Tags", Vec<Tag>);
        task_count("TaskCount", i64);
        task_definition_arn("TaskDefinitionArn", String);
    }
    struct PipeTargetEventBridgeEventBusParameters("PipeTargetEventBridgeEventBusParameters", "aws-properties-pipes-pipe-pipetargeteventbridgeeventbusparameters") {
        detail_type("DetailType", String);
        endpoint_id("EndpointId", String);
        resources("Resources", Vec<String>);
        source("Source", String);
        time("Time", String);
    }
    struct PipeTargetHttpParameters("PipeTargetHttpParameters", "aws-properties-pipes-pipe-pipetargethttpparameters") {
        header_parameters("HeaderParameters", Map<String>);
        path_parameter_values("PathParameterValues", Vec<String>);
        query_string_parameters("QueryStringParameters", Map<String>);
    }
    struct PipeTargetKinesisStreamParameters("PipeTargetKinesisStreamParameters", "aws-properties-pipes-pipe-pipetargetkinesisstreamparameters") {
        partition_key("PartitionKey", String);
    }
    struct PipeTargetLambdaFunctionParameters("PipeTargetLambdaFunctionParameters", "aws-properties-pipes-pipe-pipetargetlambdafunctionparameters") {
        invocation_type("InvocationType", String) [PipeTargetInvocationType];
    }
    struct PipeTargetParameters("PipeTargetParameters", "aws-properties-pipes-pipe-pipetargetparameters") {
        batch_job_parameters("BatchJobParameters", PipeTargetBatchJobParameters);
        cloud_watch_logs_parameters("CloudWatchLogsParameters", PipeTargetCloudWatchLogsParameters);
        ecs_task_parameters("EcsTaskParameters", PipeTargetEcsTaskParameters);
        event_bridge_event_bus_parameters("EventBridgeEventBusParameters", PipeTargetEventBridgeEventBusParameters);
        http_parameters("HttpParameters", PipeTargetHttpParameters);
        input_template("InputTemplate", String);
        kinesis_stream_parameters("KinesisStreamParameters", PipeTargetKinesisStreamParameters);
        lambda_function_parameters("LambdaFunctionParameters", PipeTargetLambdaFunctionParameters);
        redshift_data_parameters("RedshiftDataParameters", PipeTargetRedshiftDataParameters);
        sage_maker_pipeline_parameters("SageMakerPipelineParameters", PipeTargetSageMakerPipelineParameters);
        sqs_queue_parameters("SqsQueueParameters", PipeTargetSqsQueueParameters);
        step_function_state_machine_parameters("StepFunctionStateMachineParameters", PipeTargetStateMachineParameters);
        timestream_parameters("TimestreamParameters", PipeTargetTimestreamParameters);
    }
    struct PipeTargetRedshiftDataParameters("PipeTargetRedshiftDataParameters", "aws-properties-pipes-pipe-pipetargetredshiftdataparameters") {
        database("Database", String);
        db_user("DbUser", String);
        secret_manager_arn("SecretManagerArn", String);
        sqls("Sqls", Vec<String>);
        statement_name("StatementName", String);
        with_event("WithEvent", bool);
    }
    struct PipeTargetSageMakerPipelineParameters("PipeTargetSageMakerPipelineParameters", "aws-properties-pipes-pipe-pipetargetsagemakerpipelineparameters") {
        pipeline_parameter_list("PipelineParameterList", Vec<SageMakerPipelineParameter>);
    }
    struct PipeTargetSqsQueueParameters("PipeTargetSqsQueueParameters", "aws-properties-pipes-pipe-pipetargetsqsqueueparameters") {
        message_deduplication_id("MessageDeduplicationId", String);
        message_group_id("MessageGroupId", String);
    }
    struct PipeTargetStateMachineParameters("PipeTargetStateMachineParameters", "aws-properties-pipes-pipe-pipetargetstatemachineparameters") {
        invocation_type("InvocationType", String) [PipeTargetInvocationType];
    }
    struct PipeTargetTimestreamParameters("PipeTargetTimestreamParameters", "aws-properties-pipes-pipe-pipetargettimestreamparameters") {
        dimension_mappings("DimensionMappings", Vec<DimensionMapping>);
        epoch_time_unit("EpochTimeUnit", String) [EpochTimeUnit];
        multi_measure_mappings("MultiMeasureMappings", Vec<MultiMeasureMapping>);
        single_measure_mappings("SingleMeasureMappings", Vec<SingleMeasureMapping>);
        time_field_type("TimeFieldType", String) [TimeFieldType];
        time_value("TimeValue", String);
        timestamp_format("TimestampFormat", String);
        version_value("VersionValue", String);
    }
    struct PlacementConstraint("PlacementConstraint", "aws-properties-pipes-pipe-placementconstraint") {
        expression("Expression", String);
        r#type("Type", String) [PlacementConstraintType];
    }
    struct PlacementStrategy("PlacementStrategy", "aws-properties-pipes-pipe-placementstrategy") {
        field("Field", String);
        r#type("Type", String) [PlacementStrategyType];
    }
    struct S3LogDestination("S3LogDestination", "aws-properties-pipes-pipe-s3logdestination") {
        bucket_name("BucketName", String);
        bucket_owner("BucketOwner", String);
        output_format("OutputFormat", String) [S3OutputFormat];
        prefix("Prefix", String);
    }
    struct SageMakerPipelineParameter("SageMakerPipelineParameter", "aws-properties-pipes-pipe-sagemakerpipelineparameter") {
        name("Name", String);
        value("Value", String);
    }
    struct SelfManagedKafkaAccessConfigurationCredentials("SelfManagedKafkaAccessConfigurationCredentials", "aws-properties-pipes-pipe-selfmanagedkafkaaccessconfigurationcredentials") {
        basic_auth("BasicAuth", String);
        client_certificate_tls_auth("ClientCertificateTlsAuth", String);
        sasl_scram256_auth("SaslScram256Auth", String);
        sasl_scram512_auth("SaslScram512Auth", String);
    }
    struct SelfManagedKafkaAccessConfigurationVpc("SelfManagedKafkaAccessConfigurationVpc", "aws-properties-pipes-pipe-selfmanagedkafkaaccessconfigurationvpc") {
        security_group("SecurityGroup", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    struct SingleMeasureMapping("SingleMeasureMapping", "aws-properties-pipes-pipe-singlemeasuremapping") {
        measure_name("MeasureName", String);
        measure_value("MeasureValue", String);
        measure_value_type("MeasureValueType", String) [MeasureValueType];
    }
    enum AssignPublicIp("AssignPublicIp", "aws-properties-pipes-pipe-awsvpcconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum BatchJobDependencyType("BatchJobDependencyType", "aws-properties-pipes-pipe-batchjobdependency") {
        N_TO_N("N_TO_N");
        SEQUENTIAL("SEQUENTIAL");
    }
    enum BatchResourceRequirementType("BatchResourceRequirementType", "aws-properties-pipes-pipe-batchresourcerequirement") {
        GPU("GPU");
        MEMORY("MEMORY");
        VCPU("VCPU");
    }
    enum DimensionValueType("DimensionValueType", "aws-properties-pipes-pipe-dimensionmapping") {
        VARCHAR("VARCHAR");
    }
    enum DynamoDbStreamStartPosition("DynamoDBStreamStartPosition", "aws-properties-pipes-pipe-pipesourcedynamodbstreamparameters") {
        LATEST("LATEST");
        TRIM_HORIZON("TRIM_HORIZON");
    }
    enum EcsEnvironmentFileType("EcsEnvironmentFileType", "aws-properties-pipes-pipe-ecsenvironmentfile") {
        S3("s3");
    }
    enum EcsResourceRequirementType("EcsResourceRequirementType", "aws-properties-pipes-pipe-ecsresourcerequirement") {
        GPU("GPU");
        INFERENCE_ACCELERATOR("InferenceAccelerator");
    }
    enum EpochTimeUnit("EpochTimeUnit", "aws-properties-pipes-pipe-pipetargettimestreamparameters") {
        MICROSECONDS("MICROSECONDS");
        MILLISECONDS("MILLISECONDS");
        NANOSECONDS("NANOSECONDS");
        SECONDS("SECONDS");
    }
    enum IncludeExecutionDataOption("IncludeExecutionDataOption", "aws-properties-pipes-pipe-pipelogconfiguration") {
        ALL("ALL");
    }
    enum KinesisStreamStartPosition("KinesisStreamStartPosition", "aws-properties-pipes-pipe-pipesourcekinesisstreamparameters") {
        AT_TIMESTAMP("AT_TIMESTAMP");
        LATEST("LATEST");
        TRIM_HORIZON("TRIM_HORIZON");
    }
    enum LaunchType("LaunchType", "aws-properties-pipes-pipe-pipetargetecstaskparameters") {
        EC2("EC2");
        EXTERNAL("EXTERNAL");
        FARGATE("FARGATE");
    }
    enum LogLevel("LogLevel", "aws-properties-pipes-pipe-pipelogconfiguration") {
        ERROR("ERROR");
        INFO("INFO");
        OFF("OFF");
        TRACE("TRACE");
    }
    enum MskStartPosition("MSKStartPosition", "aws-properties-pipes-pipe-pipesourcemanagedstreamingkafkaparameters") {
        LATEST("LATEST");
        TRIM_HORIZON("TRIM_HORIZON");
    }
    enum MeasureValueType("MeasureValueType", "aws-properties-pipes-pipe-multimeasureattributemapping") {
        BIGINT("BIGINT");
        BOOLEAN("BOOLEAN");
        DOUBLE("DOUBLE");
        TIMESTAMP("TIMESTAMP");
        VARCHAR("VARCHAR");
    }
    enum OnPartialBatchItemFailureStreams("OnPartialBatchItemFailureStreams", "aws-properties-pipes-pipe-pipesourcedynamodbstreamparameters") {
        AUTOMATIC_BISECT("AUTOMATIC_BISECT");
    }
    enum PipeTargetInvocationType("PipeTargetInvocationType", "aws-properties-pipes-pipe-pipetargetlambdafunctionparameters") {
        FIRE_AND_FORGET("FIRE_AND_FORGET");
        REQUEST_RESPONSE("REQUEST_RESPONSE");
    }
    enum PlacementConstraintType("PlacementConstraintType", "aws-properties-pipes-pipe-placementconstraint") {
        DISTINCT_INSTANCE("distinctInstance");
        MEMBER_OF("memberOf");
    }
    enum PlacementStrategyType("PlacementStrategyType", "aws-properties-pipes-pipe-placementstrategy") {
        BINPACK("binpack");
        RANDOM("random");
        SPREAD("spread");
    }
    enum PropagateTags("PropagateTags", "aws-properties-pipes-pipe-pipetargetecstaskparameters") {
        TASK_DEFINITION("TASK_DEFINITION");
    }
    enum RequestedPipeState("RequestedPipeState", "aws-resource-pipes-pipe") {
        RUNNING("RUNNING");
        STOPPED("STOPPED");
    }
    enum S3OutputFormat("S3OutputFormat", "aws-properties-pipes-pipe-s3logdestination") {
        JSON("json");
        PLAIN("plain");
        W3C("w3c");
    }
    enum SelfManagedKafkaStartPosition("SelfManagedKafkaStartPosition", "aws-properties-pipes-pipe-pipesourceselfmanagedkafkaparameters") {
        LATEST("LATEST");
        TRIM_HORIZON("TRIM_HORIZON");
    }
    enum TimeFieldType("TimeFieldType", "aws-properties-pipes-pipe-pipetargettimestreamparameters") {
        EPOCH("EPOCH");
        TIMESTAMP_FORMAT("TIMESTAMP_FORMAT");
    }
}
