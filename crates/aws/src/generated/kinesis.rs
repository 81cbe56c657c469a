// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod channel;
    type Channel("AWS::Kinesis::Channel", "aws-resource-kinesis-channel") {
        channel_name("ChannelName", String);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        logging_configuration("LoggingConfiguration", LoggingConfiguration);
        s3_destination_configuration("S3DestinationConfiguration", S3DestinationConfiguration);
        s3_tables_destination_configuration("S3TablesDestinationConfiguration", S3TablesDestinationConfiguration);
        service_execution_role_arn("ServiceExecutionRoleARN", String);
        stream_configuration_list("StreamConfigurationList", Vec<StreamConfiguration>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        channel_arn("ChannelARN", String);
        channel_creation_timestamp("ChannelCreationTimestamp", String);
        channel_id("ChannelId", String);
        channel_status("ChannelStatus", String);
    }
    struct CloudWatchLogsConfiguration("CloudWatchLogsConfiguration", "aws-properties-kinesis-channel-cloudwatchlogsconfiguration") {
        enabled("Enabled", bool);
        log_group_name("LogGroupName", String);
        log_stream_name("LogStreamName", String);
    }
    struct DeadLetterQueueS3Configuration("DeadLetterQueueS3Configuration", "aws-properties-kinesis-channel-deadletterqueues3configuration") {
        bucket_arn("BucketARN", String);
        error_output_prefix("ErrorOutputPrefix", String);
        expected_bucket_owner("ExpectedBucketOwner", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-kinesis-channel-encryptionconfiguration") {
        encryption_type("EncryptionType", String) [EncryptionConfigurationEncryptionType];
        key_id("KeyId", String);
    }
    struct LoggingConfiguration("LoggingConfiguration", "aws-properties-kinesis-channel-loggingconfiguration") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogsConfiguration);
    }
    struct PartitionField("PartitionField", "aws-properties-kinesis-channel-partitionfield") {
        source_name("SourceName", String);
        transform("Transform", String) [PartitionFieldTransform];
    }
    struct PartitionSpec("PartitionSpec", "aws-properties-kinesis-channel-partitionspec") {
        partition_fields("PartitionFields", Vec<PartitionField>);
    }
    struct RecordConfiguration("RecordConfiguration", "aws-properties-kinesis-channel-recordconfiguration") {
        gsr_schema_arn("GSRSchemaARN", String);
        record_format_type("RecordFormatType", String) [RecordConfigurationRecordFormatType];
    }
    struct S3DestinationConfiguration("S3DestinationConfiguration", "aws-properties-kinesis-channel-s3destinationconfiguration") {
        data_freshness_in_seconds("DataFreshnessInSeconds", i64);
        dead_letter_queue_s3_configuration("DeadLetterQueueS3Configuration", DeadLetterQueueS3Configuration);
        storage_configuration("StorageConfiguration", S3StorageConfiguration);
    }
    struct S3StorageConfiguration("S3StorageConfiguration", "aws-properties-kinesis-channel-s3storageconfiguration") {
        bucket_arn("BucketARN", String);
        compression_type("CompressionType", String) [S3StorageConfigurationCompressionType];
        expected_bucket_owner("ExpectedBucketOwner", String);
        output_key_template("OutputKeyTemplate", String);
        storage_class("StorageClass", String) [S3StorageConfigurationStorageClass];
    }
    struct S3TableConfiguration("S3TableConfiguration", "aws-properties-kinesis-channel-s3tableconfiguration") {
        compression_type("CompressionType", String) [S3TableConfigurationCompressionType];
        namespace("Namespace", String);
        partition_spec("PartitionSpec", PartitionSpec);
        table_bucket_arn("TableBucketARN", String);
        table_name("TableName", String);
    }
    struct S3TablesDestinationConfiguration("S3TablesDestinationConfiguration", "aws-properties-kinesis-channel-s3tablesdestinationconfiguration") {
        data_freshness_in_seconds("DataFreshnessInSeconds", i64);
        dead_letter_queue_s3_configuration("DeadLetterQueueS3Configuration", DeadLetterQueueS3Configuration);
        s3_tables_configuration_list("S3TablesConfigurationList", Vec<S3TableConfiguration>);
    }
    struct StreamConfiguration("StreamConfiguration", "aws-properties-kinesis-channel-streamconfiguration") {
        record_configuration("RecordConfiguration", RecordConfiguration);
        stream_arn("StreamARN", String);
    }
    enum EncryptionConfigurationEncryptionType("EncryptionConfigurationEncryptionType", "aws-properties-kinesis-channel-encryptionconfiguration") {
        KMS("KMS");
    }
    enum PartitionFieldTransform("PartitionFieldTransform", "aws-properties-kinesis-channel-partitionfield") {
        TIME_HOUR("TIME_HOUR");
    }
    enum RecordConfigurationRecordFormatType("RecordConfigurationRecordFormatType", "aws-properties-kinesis-channel-recordconfiguration") {
        BYTE_ARRAY("BYTE_ARRAY");
        GSR_JSON("GSR_JSON");
        JSON("JSON");
        STRING("STRING");
    }
    enum S3StorageConfigurationCompressionType("S3StorageConfigurationCompressionType", "aws-properties-kinesis-channel-s3storageconfiguration") {
        GZIP("GZIP");
        NONE("NONE");
        ZSTD("ZSTD");
    }
    enum S3StorageConfigurationStorageClass("S3StorageConfigurationStorageClass", "aws-properties-kinesis-channel-s3storageconfiguration") {
        GLACIER_IR("GLACIER_IR");
        INTELLIGENT_TIERING("INTELLIGENT_TIERING");
        STANDARD("STANDARD");
    }
    enum S3TableConfigurationCompressionType("S3TableConfigurationCompressionType", "aws-properties-kinesis-channel-s3tableconfiguration") {
        NONE("NONE");
        SNAPPY("SNAPPY");
        ZSTD("ZSTD");
    }
}

formwork::__resource! {
    mod queue;
    type Queue("AWS::Kinesis::Queue", "aws-resource-kinesis-queue") {
        queue_attributes("QueueAttributes", QueueAttributes);
        queue_name("QueueName", String);
        stream_configuration_list("StreamConfigurationList", Vec<QueueStreamConfiguration>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        queue_arn("QueueARN", String);
        queue_creation_timestamp("QueueCreationTimestamp", String);
        queue_status("QueueStatus", String);
    }
    struct DeadLetterConfiguration("DeadLetterConfiguration", "aws-properties-kinesis-queue-deadletterconfiguration") {
        max_receive_count("MaxReceiveCount", i64);
        target_type("TargetType", String) [DeadLetterConfigurationTargetType];
    }
    struct QueueAttributes("QueueAttributes", "aws-properties-kinesis-queue-queueattributes") {
        dead_letter_configuration("DeadLetterConfiguration", DeadLetterConfiguration);
        visibility_timeout_seconds("VisibilityTimeoutSeconds", i64);
    }
    struct QueueStartingPosition("QueueStartingPosition", "aws-properties-kinesis-queue-queuestartingposition") {
        timestamp("Timestamp", String);
        r#type("Type", String) [QueueStartingPositionType];
    }
    struct QueueStreamConfiguration("QueueStreamConfiguration", "aws-properties-kinesis-queue-queuestreamconfiguration") {
        starting_position("StartingPosition", QueueStartingPosition);
        stream_arn("StreamARN", String);
    }
    enum DeadLetterConfigurationTargetType("DeadLetterConfigurationTargetType", "aws-properties-kinesis-queue-deadletterconfiguration") {
        BUILT_IN("BUILT_IN");
        NONE("NONE");
    }
    enum QueueStartingPositionType("QueueStartingPositionType", "aws-properties-kinesis-queue-queuestartingposition") {
        AT_TIMESTAMP("AT_TIMESTAMP");
        LATEST("LATEST");
        TRIM_HORIZON("TRIM_HORIZON");
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::Kinesis::ResourcePolicy", "aws-resource-kinesis-resourcepolicy") {
        resource_arn("ResourceArn", String);
        resource_policy("ResourcePolicy", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod stream;
    type Stream("AWS::Kinesis::Stream", "aws-resource-kinesis-stream") {
        desired_shard_level_metrics("DesiredShardLevelMetrics", Vec<String>) [EnhancedMetric];
        max_record_size_in_ki_b("MaxRecordSizeInKiB", i64);
        name("Name", String);
        record_distribution_strategy("RecordDistributionStrategy", String) [RecordDistributionStrategy];
        retention_period_hours("RetentionPeriodHours", i64);
        shard_count("ShardCount", i64);
        stream_encryption("StreamEncryption", StreamEncryption);
        stream_mode_details("StreamModeDetails", StreamModeDetails);
        tags("Tags", Vec<Tag>);
        warm_throughput_mibps("WarmThroughputMiBps", i64);
    }
    attributes {
        arn("Arn", String);
        warm_throughput_object_current_mibps("WarmThroughputObject.CurrentMiBps", i64);
        warm_throughput_object_target_mibps("WarmThroughputObject.TargetMiBps", i64);
    }
    struct StreamEncryption("StreamEncryption", "aws-properties-kinesis-stream-streamencryption") {
        encryption_type("EncryptionType", String) [StreamEncryptionEncryptionType];
        key_id("KeyId", String);
    }
    struct StreamModeDetails("StreamModeDetails", "aws-properties-kinesis-stream-streammodedetails") {
        stream_mode("StreamMode", String) [StreamModeDetailsStreamMode];
    }
    enum EnhancedMetric("EnhancedMetric", "aws-resource-kinesis-stream") {
        ALL("ALL");
        INCOMING_BYTES("IncomingBytes");
        INCOMING_RECORDS("IncomingRecords");
        ITERATOR_AGE_MILLISECONDS("IteratorAgeMilliseconds");
        OUTGOING_BYTES("OutgoingBytes");
        OUTGOING_RECORDS("OutgoingRecords");
        READ_PROVISIONED_THROUGHPUT_EXCEEDED("ReadProvisionedThroughputExceeded");
        WRITE_PROVISIONED_THROUGHPUT_EXCEEDED("WriteProvisionedThroughputExceeded");
    }
    enum RecordDistributionStrategy("RecordDistributionStrategy", "aws-resource-kinesis-stream") {
        AUTO("AUTO");
        USER_PARTITION_KEY("USER_PARTITION_KEY");
    }
    enum StreamEncryptionEncryptionType("StreamEncryptionEncryptionType", "aws-properties-kinesis-stream-streamencryption") {
        KMS("KMS");
    }
    enum StreamModeDetailsStreamMode("StreamModeDetailsStreamMode", "aws-properties-kinesis-stream-streammodedetails") {
        ON_DEMAND("ON_DEMAND");
        PROVISIONED("PROVISIONED");
    }
}

formwork::__resource! {
    mod stream_consumer;
    type StreamConsumer("AWS::Kinesis::StreamConsumer", "aws-resource-kinesis-streamconsumer") {
        consumer_name("ConsumerName", String);
        stream_arn("StreamARN", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        consumer_arn("ConsumerARN", String);
        consumer_creation_timestamp("ConsumerCreationTimestamp", String);
        consumer_name("ConsumerName", String);
        consumer_status("ConsumerStatus", String);
        stream_arn("StreamARN", String);
    }
}
