// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod delivery_stream;
    type DeliveryStream("AWS::KinesisFirehose::DeliveryStream", "aws-resource-kinesisfirehose-deliverystream") {
        amazon_open_search_serverless_destination_configuration("AmazonOpenSearchServerlessDestinationConfiguration", AmazonOpenSearchServerlessDestinationConfiguration);
        amazonopensearchservice_destination_configuration("AmazonopensearchserviceDestinationConfiguration", AmazonopensearchserviceDestinationConfiguration);
        database_source_configuration("DatabaseSourceConfiguration", DatabaseSourceConfiguration);
        delivery_stream_encryption_configuration_input("DeliveryStreamEncryptionConfigurationInput", DeliveryStreamEncryptionConfigurationInput);
        delivery_stream_name("DeliveryStreamName", String);
        delivery_stream_type("DeliveryStreamType", String) [DeliveryStreamType];
        direct_put_source_configuration("DirectPutSourceConfiguration", DirectPutSourceConfiguration);
        elasticsearch_destination_configuration("ElasticsearchDestinationConfiguration", ElasticsearchDestinationConfiguration);
        extended_s3_destination_configuration("ExtendedS3DestinationConfiguration", ExtendedS3DestinationConfiguration);
        http_endpoint_destination_configuration("HttpEndpointDestinationConfiguration", HttpEndpointDestinationConfiguration);
        iceberg_destination_configuration("IcebergDestinationConfiguration", IcebergDestinationConfiguration);
        kinesis_stream_source_configuration("KinesisStreamSourceConfiguration", KinesisStreamSourceConfiguration);
        msk_source_configuration("MSKSourceConfiguration", MskSourceConfiguration);
        redshift_destination_configuration("RedshiftDestinationConfiguration", RedshiftDestinationConfiguration);
        s3_destination_configuration("S3DestinationConfiguration", S3DestinationConfiguration);
        snowflake_destination_configuration("SnowflakeDestinationConfiguration", SnowflakeDestinationConfiguration);
        splunk_destination_configuration("SplunkDestinationConfiguration", SplunkDestinationConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct AmazonOpenSearchServerlessBufferingHints("AmazonOpenSearchServerlessBufferingHints", "aws-properties-kinesisfirehose-deliverystream-amazonopensearchserverlessbufferinghints") {
        interval_in_seconds("IntervalInSeconds", i64);
        size_in_mbs("SizeInMBs", i64);
    }
    struct AmazonOpenSearchServerlessDestinationConfiguration("AmazonOpenSearchServerlessDestinationConfiguration", "aws-properties-kinesisfirehose-deliverystream-amazonopensearchserverlessdestinationconfiguration") {
        buffering_hints("BufferingHints", AmazonOpenSearchServerlessBufferingHints);
        cloud_watch_logging_options("CloudWatchLoggingOptions", CloudWatchLoggingOptions);
        collection_endpoint("CollectionEndpoint", String);
        index_name("IndexName", String);
        processing_configuration("ProcessingConfiguration", ProcessingConfiguration);
        retry_options("RetryOptions", AmazonOpenSearchServerlessRetryOptions);
        role_arn("RoleARN", String);
        s3_backup_mode("S3BackupMode", String) [AmazonOpenSearchServerlessDestinationConfigurationS3BackupMode];
        s3_configuration("S3Configuration", S3DestinationConfiguration);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    struct AmazonOpenSearchServerlessRetryOptions("AmazonOpenSearchServerlessRetryOptions", "aws-properties-kinesisfirehose-deliverystream-amazonopensearchserverlessretryoptions") {
        duration_in_seconds("DurationInSeconds", i64);
    }
    struct AmazonopensearchserviceBufferingHints("AmazonopensearchserviceBufferingHints", "aws-properties-kinesisfirehose-deliverystream-amazonopensearchservicebufferinghints") {
        interval_in_seconds("IntervalInSeconds", i64);
        size_in_mbs("SizeInMBs", i64);
    }
    struct AmazonopensearchserviceDestinationConfiguration("AmazonopensearchserviceDestinationConfiguration", "aws-properties-kinesisfirehose-deliverystream-amazonopensearchservicedestinationconfiguration") {
        buffering_hints("BufferingHints", AmazonopensearchserviceBufferingHints);
        cloud_watch_logging_options("CloudWatchLoggingOptions", CloudWatchLoggingOptions);
        cluster_endpoint("ClusterEndpoint", String);
        document_id_options("DocumentIdOptions", DocumentIdOptions);
        domain_arn("DomainARN", String);
        index_name("IndexName", String);
        index_rotation_period("IndexRotationPeriod", String) [AmazonopensearchserviceDestinationConfigurationIndexRotationPeriod];
        processing_configuration("ProcessingConfiguration", ProcessingConfiguration);
        retry_options("RetryOptions", AmazonopensearchserviceRetryOptions);
        role_arn("RoleARN", String);
        s3_backup_mode("S3BackupMode", String) [AmazonopensearchserviceDestinationConfigurationS3BackupMode];
        s3_configuration("S3Configuration", S3DestinationConfiguration);
        type_name("TypeName", String);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    struct AmazonopensearchserviceRetryOptions("AmazonopensearchserviceRetryOptions", "aws-properties-kinesisfirehose-deliverystream-amazonopensearchserviceretryoptions") {
        duration_in_seconds("DurationInSeconds", i64);
    }
    struct AuthenticationConfiguration("AuthenticationConfiguration", "aws-properties-kinesisfirehose-deliverystream-authenticationconfiguration") {
        connectivity("Connectivity", String) [AuthenticationConfigurationConnectivity];
        role_arn("RoleARN", String);
    }
    struct BufferingHints("BufferingHints", "aws-properties-kinesisfirehose-deliverystream-bufferinghints") {
        interval_in_seconds("IntervalInSeconds", i64);
        size_in_mbs("SizeInMBs", i64);
    }
    struct CatalogConfiguration("CatalogConfiguration", "aws-properties-kinesisfirehose-deliverystream-catalogconfiguration") {
        catalog_arn("CatalogArn", String);
        warehouse_location("WarehouseLocation", String);
    }
    struct CloudWatchLoggingOptions("CloudWatchLoggingOptions", "aws-properties-kinesisfirehose-deliverystream-cloudwatchloggingoptions") {
        enabled("Enabled", bool);
        log_group_name("LogGroupName", String);
        log_stream_name("LogStreamName", String);
    }
    struct CopyCommand("CopyCommand", "aws-properties-kinesisfirehose-deliverystream-copycommand") {
        copy_options("CopyOptions", String);
        data_table_columns("DataTableColumns", String);
        data_table_name("DataTableName", String);
    }
    struct DataFormatConversionConfiguration("DataFormatConversionConfiguration", "aws-properties-kinesisfirehose-deliverystream-dataformatconversionconfiguration") {
        enabled("Enabled", bool);
        input_format_configuration("InputFormatConfiguration", InputFormatConfiguration);
        output_format_configuration("OutputFormatConfiguration", OutputFormatConfiguration);
        schema_configuration("SchemaConfiguration", SchemaConfiguration);
    }
    struct DatabaseColumns("DatabaseColumns", "aws-properties-kinesisfirehose-deliverystream-databasecolumns") {
        exclude("Exclude", Vec<String>);
        include("Include", Vec<String>);
    }
    struct DatabaseSourceAuthenticationConfiguration("DatabaseSourceAuthenticationConfiguration", "aws-properties-kinesisfirehose-deliverystream-databasesourceauthenticationconfiguration") {
        secrets_manager_configuration("SecretsManagerConfiguration", SecretsManagerConfiguration);
    }
    struct DatabaseSourceConfiguration("DatabaseSourceConfiguration", "aws-properties-kinesisfirehose-deliverystream-databasesourceconfiguration") {
        columns("Columns", DatabaseColumns);
        database_source_authentication_configuration("DatabaseSourceAuthenticationConfiguration", DatabaseSourceAuthenticationConfiguration);
        database_source_vpc_configuration("DatabaseSourceVPCConfiguration", DatabaseSourceVpcConfiguration);
        databases("Databases", Databases);
        digest("Digest", String);
        endpoint("Endpoint", String);
        port("Port", i64);
        public_certificate("PublicCertificate", String);
        snapshot_watermark_table("SnapshotWatermarkTable", String);
        ssl_mode("SSLMode", String) [DatabaseSourceConfigurationSslMode];
        surrogate_keys("SurrogateKeys", Vec<String>);
        tables("Tables", DatabaseTables);
        r#type("Type", String) [DatabaseSourceConfigurationType];
    }
    struct DatabaseSourceVpcConfiguration("DatabaseSourceVPCConfiguration", "aws-properties-kinesisfirehose-deliverystream-databasesourcevpcconfiguration") {
        vpc_endpoint_service_name("VpcEndpointServiceName", String);
    }
    struct DatabaseTables("DatabaseTables", "aws-properties-kinesisfirehose-deliverystream-databasetables") {
        exclude("Exclude", Vec<String>);
        include("Include", Vec<String>);
    }
    struct Databases("Databases", "aws-properties-kinesisfirehose-deliverystream-databases") {
        exclude("Exclude", Vec<String>);
        include("Include", Vec<String>);
    }
    struct DeliveryStreamEncryptionConfigurationInput("DeliveryStreamEncryptionConfigurationInput", "aws-properties-kinesisfirehose-deliverystream-deliverystreamencryptionconfigurationinput") {
        key_arn("KeyARN", String);
        key_type("KeyType", String) [DeliveryStreamEncryptionConfigurationInputKeyType];
    }
    struct Deserializer("Deserializer", "aws-properties-kinesisfirehose-deliverystream-deserializer") {
        hive_json_ser_de("HiveJsonSerDe", HiveJsonSerDe);
        open_x_json_ser_de("OpenXJsonSerDe", OpenXJsonSerDe);
    }
    struct DestinationTableConfiguration("DestinationTableConfiguration", "aws-properties-kinesisfirehose-deliverystream-destinationtableconfiguration") {
        destination_database_name("DestinationDatabaseName", String);
        destination_table_name("DestinationTableName", String);
        partition_spec("PartitionSpec", PartitionSpec);
        s3_error_output_prefix("S3ErrorOutputPrefix", String);
        unique_keys("UniqueKeys", Vec<String>);
    }
    struct DirectPutSourceConfiguration("DirectPutSourceConfiguration", "aws-properties-kinesisfirehose-deliverystream-directputsourceconfiguration") {
        throughput_hint_in_mbs("ThroughputHintInMBs", i64);
    }
    struct DocumentIdOptions("DocumentIdOptions", "aws-properties-kinesisfirehose-deliverystream-documentidoptions") {
        default_document_id_format("DefaultDocumentIdFormat", String) [DocumentIdOptionsDefaultDocumentIdFormat];
    }
    struct DynamicPartitioningConfiguration("DynamicPartitioningConfiguration", "aws-properties-kinesisfirehose-deliverystream-dynamicpartitioningconfiguration") {
        enabled("Enabled", bool);
        retry_options("RetryOptions", RetryOptions);
    }
    struct ElasticsearchBufferingHints("ElasticsearchBufferingHints", "aws-properties-kinesisfirehose-deliverystream-elasticsearchbufferinghints") {
        interval_in_seconds("IntervalInSeconds", i64);
        size_in_mbs("SizeInMBs", i64);
    }
    struct ElasticsearchDestinationConfiguration("ElasticsearchDestinationConfiguration", "aws-properties-kinesisfirehose-deliverystream-elasticsearchdestinationconfiguration") {
        buffering_hints("BufferingHints", ElasticsearchBufferingHints);
        cloud_watch_logging_options("CloudWatchLoggingOptions", CloudWatchLoggingOptions);
        cluster_endpoint("ClusterEndpoint", String);
        document_id_options("DocumentIdOptions", DocumentIdOptions);
        domain_arn("DomainARN", String);
        index_name("IndexName", String);
        index_rotation_period("IndexRotationPeriod", String) [ElasticsearchDestinationConfigurationIndexRotationPeriod];
        processing_configuration("ProcessingConfiguration", ProcessingConfiguration);
        retry_options("RetryOptions", ElasticsearchRetryOptions);
        role_arn("RoleARN", String);
        s3_backup_mode("S3BackupMode", String) [ElasticsearchDestinationConfigurationS3BackupMode];
        s3_configuration("S3Configuration", S3DestinationConfiguration);
        type_name("TypeName", String);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    struct ElasticsearchRetryOptions("ElasticsearchRetryOptions", "aws-properties-kinesisfirehose-deliverystream-elasticsearchretryoptions") {
        duration_in_seconds("DurationInSeconds", i64);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-kinesisfirehose-deliverystream-encryptionconfiguration") {
        kms_encryption_config("KMSEncryptionConfig", KmsEncryptionConfig);
        no_encryption_config("NoEncryptionConfig", String) [EncryptionConfigurationNoEncryptionConfig];
    }
    struct ExtendedS3DestinationConfiguration("ExtendedS3DestinationConfiguration", "aws-properties-kinesisfirehose-deliverystream-extendeds3destinationconfiguration") {
        bucket_arn("BucketARN", String);
        buffering_hints("BufferingHints", BufferingHints);
        cloud_watch_logging_options("CloudWatchLoggingOptions", CloudWatchLoggingOptions);
        compression_format("CompressionFormat", String) [ExtendedS3DestinationConfigurationCompressionFormat];
        custom_time_zone("CustomTimeZone", String);
        data_format_conversion_configuration("DataFormatConversionConfiguration", DataFormatConversionConfiguration);
        dynamic_partitioning_configuration("DynamicPartitioningConfiguration", DynamicPartitioningConfiguration);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        error_output_prefix("ErrorOutputPrefix", String);
        file_extension("FileExtension", String);
        prefix("Prefix", String);
        processing_configuration("ProcessingConfiguration", ProcessingConfiguration);
        role_arn("RoleARN", String);
        s3_backup_configuration("S3BackupConfiguration", S3DestinationConfiguration);
        s3_backup_mode("S3BackupMode", String) [ExtendedS3DestinationConfigurationS3BackupMode];
    }
    struct HiveJsonSerDe("HiveJsonSerDe", "aws-properties-kinesisfirehose-deliverystream-hivejsonserde") {
        timestamp_formats("TimestampFormats", Vec<String>);
    }
    struct HttpEndpointCommonAttribute("HttpEndpointCommonAttribute", "aws-properties-kinesisfirehose-deliverystream-httpendpointcommonattribute") {
        attribute_name("AttributeName", String);
        attribute_value("AttributeValue", String);
    }
    struct HttpEndpointConfiguration("HttpEndpointConfiguration", "aws-properties-kinesisfirehose-deliverystream-httpendpointconfiguration") {
        access_key("AccessKey", String);
        name("Name", String);
        url("Url", String);
    }
    struct HttpEndpointDestinationConfiguration("HttpEndpointDestinationConfiguration", "aws-properties-kinesisfirehose-deliverystream-httpendpointdestinationconfiguration") {
        buffering_hints("BufferingHints", BufferingHints);
        cloud_watch_logging_options("CloudWatchLoggingOptions", CloudWatchLoggingOptions);
        endpoint_configuration("EndpointConfiguration", HttpEndpointConfiguration);
        processing_configuration("ProcessingConfiguration", ProcessingConfiguration);
        request_configuration("RequestConfiguration", HttpEndpointRequestConfiguration);
        retry_options("RetryOptions", RetryOptions);
        role_arn("RoleARN", String);
        s3_backup_mode("S3BackupMode", String) [HttpEndpointDestinationConfigurationS3BackupMode];
        s3_configuration("S3Configuration", S3DestinationConfiguration);
        secrets_manager_configuration("SecretsManagerConfiguration", SecretsManagerConfiguration);
    }
    struct HttpEndpointRequestConfiguration("HttpEndpointRequestConfiguration", "aws-properties-kinesisfirehose-deliverystream-httpendpointrequestconfiguration") {
        common_attributes("CommonAttributes", Vec<HttpEndpointCommonAttribute>);
        content_encoding("ContentEncoding", String) [HttpEndpointRequestConfigurationContentEncoding];
    }
    struct IcebergDestinationConfiguration("IcebergDestinationConfiguration", "aws-properties-kinesisfirehose-deliverystream-icebergdestinationconfiguration") {
        append_only("AppendOnly", bool);
        buffering_hints("BufferingHints", BufferingHints);
        catalog_configuration("CatalogConfiguration", CatalogConfiguration);
        cloud_watch_logging_options("CloudWatchLoggingOptions", CloudWatchLoggingOptions);
        destination_table_configuration_list("DestinationTableConfigurationList", Vec<DestinationTableConfiguration>);
        processing_configuration("ProcessingConfiguration", ProcessingConfiguration);
        retry_options("RetryOptions", RetryOptions);
        role_arn("RoleARN", String);
        s3_backup_mode("s3BackupMode", String) [IcebergDestinationConfigurations3BackupMode];
        s3_configuration("S3Configuration", S3DestinationConfiguration);
        schema_evolution_configuration("SchemaEvolutionConfiguration", SchemaEvolutionConfiguration);
        table_creation_configuration("TableCreationConfiguration", TableCreationConfiguration);
    }
    struct InputFormatConfiguration("InputFormatConfiguration", "aws-properties-kinesisfirehose-deliverystream-inputformatconfiguration") {
        deserializer("Deserializer", Deserializer);
    }
    struct KmsEncryptionConfig("KMSEncryptionConfig", "aws-properties-kinesisfirehose-deliverystream-kmsencryptionconfig") {
        awskms_key_arn("AWSKMSKeyARN", String);
    }
    struct KinesisStreamSourceConfiguration("KinesisStreamSourceConfiguration", "aws-properties-kinesisfirehose-deliverystream-kinesisstreamsourceconfiguration") {
        kinesis_stream_arn("KinesisStreamARN", String);
        role_arn("RoleARN", String);
    }
    struct MskSourceConfiguration("MSKSourceConfiguration", "aws-properties-kinesisfirehose-deliverystream-msksourceconfiguration") {
        authentication_configuration("AuthenticationConfiguration", AuthenticationConfiguration);
        msk_cluster_arn("MSKClusterARN", String);
        read_from_timestamp("ReadFromTimestamp", String);
        topic_name("TopicName", String);
    }
    struct OpenXJsonSerDe("OpenXJsonSerDe", "aws-properties-kinesisfirehose-deliverystream-openxjsonserde") {
        case_insensitive("CaseInsensitive", bool);
        column_to_json_key_mappings("ColumnToJsonKeyMappings", Map<String>);
        convert_dots_in_json_keys_to_underscores("ConvertDotsInJsonKeysToUnderscores", bool);
    }
    struct OrcSerDe("OrcSerDe", "aws-properties-kinesisfirehose-deliverystream-orcserde") {
        block_size_bytes("BlockSizeBytes", i64);
        bloom_filter_columns("BloomFilterColumns", Vec<String>);
        bloom_filter_false_positive_probability("BloomFilterFalsePositiveProbability", f64);
        compression("Compression", String) [OrcSerDeCompression];
        dictionary_key_threshold("DictionaryKeyThreshold", f64);
        enable_padding("EnablePadding", bool);
        format_version("FormatVersion", String) [OrcSerDeFormatVersion];
        padding_tolerance("PaddingTolerance", f64);
        row_index_stride("RowIndexStride", i64);
        stripe_size_bytes("StripeSizeBytes", i64);
    }
    struct OutputFormatConfiguration("OutputFormatConfiguration", "aws-properties-kinesisfirehose-deliverystream-outputformatconfiguration") {
        serializer("Serializer", Serializer);
    }
    struct ParquetSerDe("ParquetSerDe", "aws-properties-kinesisfirehose-deliverystream-parquetserde") {
        block_size_bytes("BlockSizeBytes", i64);
        compression("Compression", String) [ParquetSerDeCompression];
        enable_dictionary_compression("EnableDictionaryCompression", bool);
        max_padding_bytes("MaxPaddingBytes", i64);
        page_size_bytes("PageSizeBytes", i64);
        writer_version("WriterVersion", String) [ParquetSerDeWriterVersion];
    }
    struct PartitionField("PartitionField", "aws-properties-kinesisfirehose-deliverystream-partitionfield") {
        source_name("SourceName", String);
    }
    struct PartitionSpec("PartitionSpec", "aws-properties-kinesisfirehose-deliverystream-partitionspec") {
        identity("Identity", Vec<PartitionField>);
    }
    struct ProcessingConfiguration("ProcessingConfiguration", "aws-properties-kinesisfirehose-deliverystream-processingconfiguration") {
        enabled("Enabled", bool);
        processors("Processors", Vec<Processor>);
    }
    struct Processor("Processor", "aws-properties-kinesisfirehose-deliverystream-processor") {
        parameters("Parameters", Vec<ProcessorParameter>);
        r#type("Type", String) [ProcessorType];
    }
    struct ProcessorParameter("ProcessorParameter", "aws-properties-kinesisfirehose-deliverystream-processorparameter") {
        parameter_name("ParameterName", String) [ProcessorParameterParameterName];
        parameter_value("ParameterValue", String);
    }
    struct RedshiftDestinationConfiguration("RedshiftDestinationConfiguration", "aws-properties-kinesisfirehose-deliverystream-redshiftdestinationconfiguration") {
        cloud_watch_logging_options("CloudWatchLoggingOptions", CloudWatchLoggingOptions);
        cluster_jdbcurl("ClusterJDBCURL", String);
        copy_command("CopyCommand", CopyCommand);
        password("Password", String);
        processing_configuration("ProcessingConfiguration", ProcessingConfiguration);
        retry_options("RetryOptions", RedshiftRetryOptions);
        role_arn("RoleARN", String);
        s3_backup_configuration("S3BackupConfiguration", S3DestinationConfiguration);
        s3_backup_mode("S3BackupMode", String) [RedshiftDestinationConfigurationS3BackupMode];
        s3_configuration("S3Configuration", S3DestinationConfiguration);
        secrets_manager_configuration("SecretsManagerConfiguration", SecretsManagerConfiguration);
        username("Username", String);
    }
    struct RedshiftRetryOptions("RedshiftRetryOptions", "aws-properties-kinesisfirehose-deliverystream-redshiftretryoptions") {
        duration_in_seconds("DurationInSeconds", i64);
    }
    struct RetryOptions("RetryOptions", "aws-properties-kinesisfirehose-deliverystream-retryoptions") {
        duration_in_seconds("DurationInSeconds", i64);
    }
    struct S3DestinationConfiguration("S3DestinationConfiguration", "aws-properties-kinesisfirehose-deliverystream-s3destinationconfiguration") {
        bucket_arn("BucketARN", String);
        buffering_hints("BufferingHints", BufferingHints);
        cloud_watch_logging_options("CloudWatchLoggingOptions", CloudWatchLoggingOptions);
        compression_format("CompressionFormat", String) [S3DestinationConfigurationCompressionFormat];
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        error_output_prefix("ErrorOutputPrefix", String);
        prefix("Prefix", String);
        role_arn("RoleARN", String);
    }
    struct SchemaConfiguration("SchemaConfiguration", "aws-properties-kinesisfirehose-deliverystream-schemaconfiguration") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        region("Region", String);
        role_arn("RoleARN", String);
        table_name("TableName", String);
        version_id("VersionId", String);
    }
    struct SchemaEvolutionConfiguration("SchemaEvolutionConfiguration", "aws-properties-kinesisfirehose-deliverystream-schemaevolutionconfiguration") {
        enabled("Enabled", bool);
    }
    struct SecretsManagerConfiguration("SecretsManagerConfiguration", "aws-properties-kinesisfirehose-deliverystream-secretsmanagerconfiguration") {
        enabled("Enabled", bool);
        role_arn("RoleARN", String);
        secret_arn("SecretARN", String);
    }
    struct Serializer("Serializer", "aws-properties-kinesisfirehose-deliverystream-serializer") {
        orc_ser_de("OrcSerDe", OrcSerDe);
        parquet_ser_de("ParquetSerDe", ParquetSerDe);
    }
    struct SnowflakeBufferingHints("SnowflakeBufferingHints", "aws-properties-kinesisfirehose-deliverystream-snowflakebufferinghints") {
        interval_in_seconds("IntervalInSeconds", i64);
        size_in_mbs("SizeInMBs", i64);
    }
    struct SnowflakeDestinationConfiguration("SnowflakeDestinationConfiguration", "aws-properties-kinesisfirehose-deliverystream-snowflakedestinationconfiguration") {
        account_url("AccountUrl", String);
        buffering_hints("BufferingHints", SnowflakeBufferingHints);
        cloud_watch_logging_options("CloudWatchLoggingOptions", CloudWatchLoggingOptions);
        content_column_name("ContentColumnName", String);
        data_loading_option("DataLoadingOption", String) [SnowflakeDestinationConfigurationDataLoadingOption];
        database("Database", String);
        key_passphrase("KeyPassphrase", String);
        meta_data_column_name("MetaDataColumnName", String);
        private_key("PrivateKey", String);
        processing_configuration("ProcessingConfiguration", ProcessingConfiguration);
        retry_options("RetryOptions", SnowflakeRetryOptions);
        role_arn("RoleARN", String);
        s3_backup_mode("S3BackupMode", String) [SnowflakeDestinationConfigurationS3BackupMode];
        s3_configuration("S3Configuration", S3DestinationConfiguration);
        schema("Schema", String);
        secrets_manager_configuration("SecretsManagerConfiguration", SecretsManagerConfiguration);
        snowflake_role_configuration("SnowflakeRoleConfiguration", SnowflakeRoleConfiguration);
        snowflake_vpc_configuration("SnowflakeVpcConfiguration", SnowflakeVpcConfiguration);
        table("Table", String);
        user("User", String);
    }
    struct SnowflakeRetryOptions("SnowflakeRetryOptions", "aws-properties-kinesisfirehose-deliverystream-snowflakeretryoptions") {
        duration_in_seconds("DurationInSeconds", i64);
    }
    struct SnowflakeRoleConfiguration("SnowflakeRoleConfiguration", "aws-properties-kinesisfirehose-deliverystream-snowflakeroleconfiguration") {
        enabled("Enabled", bool);
        snowflake_role("SnowflakeRole", String);
    }
    struct SnowflakeVpcConfiguration("SnowflakeVpcConfiguration", "aws-properties-kinesisfirehose-deliverystream-snowflakevpcconfiguration") {
        private_link_vpce_id("PrivateLinkVpceId", String);
    }
    struct SplunkBufferingHints("SplunkBufferingHints", "aws-properties-kinesisfirehose-deliverystream-splunkbufferinghints") {
        interval_in_seconds("IntervalInSeconds", i64);
        size_in_mbs("SizeInMBs", i64);
    }
    struct SplunkDestinationConfiguration("SplunkDestinationConfiguration", "aws-properties-kinesisfirehose-deliverystream-splunkdestinationconfiguration") {
        buffering_hints("BufferingHints", SplunkBufferingHints);
        cloud_watch_logging_options("CloudWatchLoggingOptions", CloudWatchLoggingOptions);
        hec_acknowledgment_timeout_in_seconds("HECAcknowledgmentTimeoutInSeconds", i64);
        hec_endpoint("HECEndpoint", String);
        hec_endpoint_type("HECEndpointType", String) [SplunkDestinationConfigurationHecEndpointType];
        hec_token("HECToken", String);
        processing_configuration("ProcessingConfiguration", ProcessingConfiguration);
        retry_options("RetryOptions", SplunkRetryOptions);
        s3_backup_mode("S3BackupMode", String) [SplunkDestinationConfigurationS3BackupMode];
        s3_configuration("S3Configuration", S3DestinationConfiguration);
        secrets_manager_configuration("SecretsManagerConfiguration", SecretsManagerConfiguration);
    }
    struct SplunkRetryOptions("SplunkRetryOptions", "aws-properties-kinesisfirehose-deliverystream-splunkretryoptions") {
        duration_in_seconds("DurationInSeconds", i64);
    }
    struct TableCreationConfiguration("TableCreationConfiguration", "aws-properties-kinesisfirehose-deliverystream-tablecreationconfiguration") {
        enabled("Enabled", bool);
    }
    struct VpcConfiguration("VpcConfiguration", "aws-properties-kinesisfirehose-deliverystream-vpcconfiguration") {
        role_arn("RoleARN", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    enum AmazonOpenSearchServerlessDestinationConfigurationS3BackupMode("AmazonOpenSearchServerlessDestinationConfigurationS3BackupMode", "aws-properties-kinesisfirehose-deliverystream-amazonopensearchserverlessdestinationconfiguration") {
        ALL_DOCUMENTS("AllDocuments");
        FAILED_DOCUMENTS_ONLY("FailedDocumentsOnly");
    }
    enum AmazonopensearchserviceDestinationConfigurationIndexRotationPeriod("AmazonopensearchserviceDestinationConfigurationIndexRotationPeriod", "aws-properties-kinesisfirehose-deliverystream-amazonopensearchservicedestinationconfiguration") {
        NO_ROTATION("NoRotation");
        ONE_DAY("OneDay");
        ONE_HOUR("OneHour");
        ONE_MONTH("OneMonth");
        ONE_WEEK("OneWeek");
    }
    enum AmazonopensearchserviceDestinationConfigurationS3BackupMode("AmazonopensearchserviceDestinationConfigurationS3BackupMode", "aws-properties-kinesisfirehose-deliverystream-amazonopensearchservicedestinationconfiguration") {
        ALL_DOCUMENTS("AllDocuments");
        FAILED_DOCUMENTS_ONLY("FailedDocumentsOnly");
    }
    enum AuthenticationConfigurationConnectivity("AuthenticationConfigurationConnectivity", "aws-properties-kinesisfirehose-deliverystream-authenticationconfiguration") {
        PRIVATE("PRIVATE");
        PUBLIC("PUBLIC");
    }
    enum DatabaseSourceConfigurationSslMode("DatabaseSourceConfigurationSSLMode", "aws-properties-kinesisfirehose-deliverystream-databasesourceconfiguration") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum DatabaseSourceConfigurationType("DatabaseSourceConfigurationType", "aws-properties-kinesisfirehose-deliverystream-databasesourceconfiguration") {
        MYSQL("MySQL");
        POSTGRESQL("PostgreSQL");
    }
    enum DeliveryStreamEncryptionConfigurationInputKeyType("DeliveryStreamEncryptionConfigurationInputKeyType", "aws-properties-kinesisfirehose-deliverystream-deliverystreamencryptionconfigurationinput") {
        AWS_OWNED_CMK("AWS_OWNED_CMK");
        CUSTOMER_MANAGED_CMK("CUSTOMER_MANAGED_CMK");
    }
    enum DeliveryStreamType("DeliveryStreamType", "aws-resource-kinesisfirehose-deliverystream") {
        DATABASE_AS_SOURCE("DatabaseAsSource");
        DIRECT_PUT("DirectPut");
        KINESIS_STREAM_AS_SOURCE("KinesisStreamAsSource");
        MSKAS_SOURCE("MSKAsSource");
    }
    enum DocumentIdOptionsDefaultDocumentIdFormat("DocumentIdOptionsDefaultDocumentIdFormat", "aws-properties-kinesisfirehose-deliverystream-documentidoptions") {
        FIREHOSE_DEFAULT("FIREHOSE_DEFAULT");
        NO_DOCUMENT_ID("NO_DOCUMENT_ID");
    }
    enum ElasticsearchDestinationConfigurationIndexRotationPeriod("ElasticsearchDestinationConfigurationIndexRotationPeriod", "aws-properties-kinesisfirehose-deliverystream-elasticsearchdestinationconfiguration") {
        NO_ROTATION("NoRotation");
        ONE_DAY("OneDay");
        ONE_HOUR("OneHour");
        ONE_MONTH("OneMonth");
        ONE_WEEK("OneWeek");
    }
    enum ElasticsearchDestinationConfigurationS3BackupMode("ElasticsearchDestinationConfigurationS3BackupMode", "aws-properties-kinesisfirehose-deliverystream-elasticsearchdestinationconfiguration") {
        ALL_DOCUMENTS("AllDocuments");
        FAILED_DOCUMENTS_ONLY("FailedDocumentsOnly");
    }
    enum EncryptionConfigurationNoEncryptionConfig("EncryptionConfigurationNoEncryptionConfig", "aws-properties-kinesisfirehose-deliverystream-encryptionconfiguration") {
        NO_ENCRYPTION("NoEncryption");
    }
    enum ExtendedS3DestinationConfigurationCompressionFormat("ExtendedS3DestinationConfigurationCompressionFormat", "aws-properties-kinesisfirehose-deliverystream-extendeds3destinationconfiguration") {
        GZIP("GZIP");
        HADOOP_SNAPPY("HADOOP_SNAPPY");
        SNAPPY("Snappy");
        UNCOMPRESSED("UNCOMPRESSED");
        ZIP("ZIP");
    }
    enum ExtendedS3DestinationConfigurationS3BackupMode("ExtendedS3DestinationConfigurationS3BackupMode", "aws-properties-kinesisfirehose-deliverystream-extendeds3destinationconfiguration") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum HttpEndpointDestinationConfigurationS3BackupMode("HttpEndpointDestinationConfigurationS3BackupMode", "aws-properties-kinesisfirehose-deliverystream-httpendpointdestinationconfiguration") {
        ALL_DATA("AllData");
        FAILED_DATA_ONLY("FailedDataOnly");
    }
    enum HttpEndpointRequestConfigurationContentEncoding("HttpEndpointRequestConfigurationContentEncoding", "aws-properties-kinesisfirehose-deliverystream-httpendpointrequestconfiguration") {
        GZIP("GZIP");
        NONE("NONE");
    }
    enum IcebergDestinationConfigurations3BackupMode("IcebergDestinationConfigurations3BackupMode", "aws-properties-kinesisfirehose-deliverystream-icebergdestinationconfiguration") {
        ALL_DATA("AllData");
        FAILED_DATA_ONLY("FailedDataOnly");
    }
    enum OrcSerDeCompression("OrcSerDeCompression", "aws-properties-kinesisfirehose-deliverystream-orcserde") {
        NONE("NONE");
        SNAPPY("SNAPPY");
        ZLIB("ZLIB");
    }
    enum OrcSerDeFormatVersion("OrcSerDeFormatVersion", "aws-properties-kinesisfirehose-deliverystream-orcserde") {
        V0_11("V0_11");
        V0_12("V0_12");
    }
    enum ParquetSerDeCompression("ParquetSerDeCompression", "aws-properties-kinesisfirehose-deliverystream-parquetserde") {
        GZIP("GZIP");
        SNAPPY("SNAPPY");
        UNCOMPRESSED("UNCOMPRESSED");
    }
    enum ParquetSerDeWriterVersion("ParquetSerDeWriterVersion", "aws-properties-kinesisfirehose-deliverystream-parquetserde") {
        V1("V1");
        V2("V2");
    }
    enum ProcessorParameterParameterName("ProcessorParameterParameterName", "aws-properties-kinesisfirehose-deliverystream-processorparameter") {
        BUFFER_INTERVAL_IN_SECONDS("BufferIntervalInSeconds");
        BUFFER_SIZE_IN_MBS("BufferSizeInMBs");
        COMPRESSION_FORMAT("CompressionFormat");
        DATA_MESSAGE_EXTRACTION("DataMessageExtraction");
        DELIMITER("Delimiter");
        JSON_PARSING_ENGINE("JsonParsingEngine");
        LAMBDA_ARN("LambdaArn");
        METADATA_EXTRACTION_QUERY("MetadataExtractionQuery");
        NUMBER_OF_RETRIES("NumberOfRetries");
        ROLE_ARN("RoleArn");
        SUB_RECORD_TYPE("SubRecordType");
    }
    enum ProcessorType("ProcessorType", "aws-properties-kinesisfirehose-deliverystream-processor") {
        APPEND_DELIMITER_TO_RECORD("AppendDelimiterToRecord");
        CLOUD_WATCH_LOG_PROCESSING("CloudWatchLogProcessing");
        DECOMPRESSION("Decompression");
        LAMBDA("Lambda");
        METADATA_EXTRACTION("MetadataExtraction");
        RECORD_DE_AGGREGATION("RecordDeAggregation");
    }
    enum RedshiftDestinationConfigurationS3BackupMode("RedshiftDestinationConfigurationS3BackupMode", "aws-properties-kinesisfirehose-deliverystream-redshiftdestinationconfiguration") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum S3DestinationConfigurationCompressionFormat("S3DestinationConfigurationCompressionFormat", "aws-properties-kinesisfirehose-deliverystream-s3destinationconfiguration") {
        GZIP("GZIP");
        HADOOP_SNAPPY("HADOOP_SNAPPY");
        SNAPPY("Snappy");
        UNCOMPRESSED("UNCOMPRESSED");
        ZIP("ZIP");
    }
    enum SnowflakeDestinationConfigurationDataLoadingOption("SnowflakeDestinationConfigurationDataLoadingOption", "aws-properties-kinesisfirehose-deliverystream-snowflakedestinationconfiguration") {
        JSON_MAPPING("JSON_MAPPING");
        VARIANT_CONTENT_AND_METADATA_MAPPING("VARIANT_CONTENT_AND_METADATA_MAPPING");
        VARIANT_CONTENT_MAPPING("VARIANT_CONTENT_MAPPING");
    }
    enum SnowflakeDestinationConfigurationS3BackupMode("SnowflakeDestinationConfigurationS3BackupMode", "aws-properties-kinesisfirehose-deliverystream-snowflakedestinationconfiguration") {
        ALL_DATA("AllData");
        FAILED_DATA_ONLY("FailedDataOnly");
    }
    enum SplunkDestinationConfigurationHecEndpointType("SplunkDestinationConfigurationHECEndpointType", "aws-properties-kinesisfirehose-deliverystream-splunkdestinationconfiguration") {
        EVENT("Event");
        RAW("Raw");
    }
    enum SplunkDestinationConfigurationS3BackupMode("SplunkDestinationConfigurationS3BackupMode", "aws-properties-kinesisfirehose-deliverystream-splunkdestinationconfiguration") {
        ALL_EVENTS("AllEvents");
        FAILED_EVENTS_ONLY("FailedEventsOnly");
    }
}
