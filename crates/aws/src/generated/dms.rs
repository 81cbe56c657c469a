// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod certificate;
    type Certificate("AWS::DMS::Certificate", "aws-resource-dms-certificate") {
        certificate_identifier("CertificateIdentifier", String);
        certificate_pem("CertificatePem", String);
        certificate_wallet("CertificateWallet", String);
    }
    attributes {
        certificate_arn("CertificateArn", String);
    }
}

formwork::__resource! {
    mod data_migration;
    type DataMigration("AWS::DMS::DataMigration", "aws-resource-dms-datamigration") {
        data_migration_identifier("DataMigrationIdentifier", String);
        data_migration_name("DataMigrationName", String);
        data_migration_settings("DataMigrationSettings", DataMigrationSettings);
        data_migration_type("DataMigrationType", String) [DataMigrationType];
        migration_project_identifier("MigrationProjectIdentifier", String);
        service_access_role_arn("ServiceAccessRoleArn", String);
        source_data_settings("SourceDataSettings", Vec<SourceDataSettings>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        data_migration_arn("DataMigrationArn", String);
        data_migration_create_time("DataMigrationCreateTime", String);
    }
    struct DataMigrationSettings("DataMigrationSettings", "aws-properties-dms-datamigration-datamigrationsettings") {
        cloudwatch_logs_enabled("CloudwatchLogsEnabled", bool);
        number_of_jobs("NumberOfJobs", i64);
        selection_rules("SelectionRules", String);
    }
    struct SourceDataSettings("SourceDataSettings", "aws-properties-dms-datamigration-sourcedatasettings") {
        cdc_start_position("CDCStartPosition", String);
        cdc_start_time("CDCStartTime", String);
        cdc_stop_time("CDCStopTime", String);
        slot_name("SlotName", String);
    }
    enum DataMigrationType("DataMigrationType", "aws-resource-dms-datamigration") {
        CDC("cdc");
        FULL_LOAD("full-load");
        FULL_LOAD_AND_CDC("full-load-and-cdc");
    }
}

formwork::__resource! {
    mod data_provider;
    type DataProvider("AWS::DMS::DataProvider", "aws-resource-dms-dataprovider") {
        data_provider_identifier("DataProviderIdentifier", String);
        data_provider_name("DataProviderName", String);
        description("Description", String);
        engine("Engine", String) [Engine];
        exact_settings("ExactSettings", bool);
        settings("Settings", Settings);
        tags("Tags", Vec<Tag>);
        r#virtual("Virtual", bool);
    }
    attributes {
        data_provider_arn("DataProviderArn", String);
        data_provider_creation_time("DataProviderCreationTime", String);
    }
    struct DocDbSettings("DocDbSettings", "aws-properties-dms-dataprovider-docdbsettings") {
        certificate_arn("CertificateArn", String);
        database_name("DatabaseName", String);
        port("Port", i64);
        server_name("ServerName", String);
        ssl_mode("SslMode", String) [MongoDbSslModeValue];
    }
    struct IbmDb2LuwSettings("IbmDb2LuwSettings", "aws-properties-dms-dataprovider-ibmdb2luwsettings") {
        certificate_arn("CertificateArn", String);
        database_name("DatabaseName", String);
        encryption_algorithm("EncryptionAlgorithm", i64);
        port("Port", i64);
        security_mechanism("SecurityMechanism", i64);
        server_name("ServerName", String);
        ssl_mode("SslMode", String) [Db2SslModeValue];
    }
    struct IbmDb2zOsSettings("IbmDb2zOsSettings", "aws-properties-dms-dataprovider-ibmdb2zossettings") {
        certificate_arn("CertificateArn", String);
        database_name("DatabaseName", String);
        port("Port", i64);
        server_name("ServerName", String);
        ssl_mode("SslMode", String) [Db2SslModeValue];
    }
    struct MariaDbSettings("MariaDbSettings", "aws-properties-dms-dataprovider-mariadbsettings") {
        certificate_arn("CertificateArn", String);
        port("Port", i64);
        server_name("ServerName", String);
        ssl_mode("SslMode", String) [DmsSslModeValue];
    }
    struct MicrosoftSqlServerSettings("MicrosoftSqlServerSettings", "aws-properties-dms-dataprovider-microsoftsqlserversettings") {
        certificate_arn("CertificateArn", String);
        database_name("DatabaseName", String);
        port("Port", i64);
        s3_access_role_arn("S3AccessRoleArn", String);
        s3_path("S3Path", String);
        server_name("ServerName", String);
        ssl_mode("SslMode", String) [DmsSslModeValue];
    }
    struct MongoDbSettings("MongoDbSettings", "aws-properties-dms-dataprovider-mongodbsettings") {
        auth_mechanism("AuthMechanism", String) [MongoDbAuthMechanism];
        auth_source("AuthSource", String);
        auth_type("AuthType", String) [MongoDbAuthType];
        certificate_arn("CertificateArn", String);
        database_name("DatabaseName", String);
        port("Port", i64);
        server_name("ServerName", String);
        ssl_mode("SslMode", String) [MongoDbSslModeValue];
    }
    struct MySqlSettings("MySqlSettings", "aws-properties-dms-dataprovider-mysqlsettings") {
        certificate_arn("CertificateArn", String);
        port("Port", i64);
        server_name("ServerName", String);
        ssl_mode("SslMode", String) [DmsSslModeValue];
    }
    struct OracleSettings("OracleSettings", "aws-properties-dms-dataprovider-oraclesettings") {
        asm_server("AsmServer", String);
        certificate_arn("CertificateArn", String);
        database_name("DatabaseName", String);
        port("Port", i64);
        s3_access_role_arn("S3AccessRoleArn", String);
        s3_path("S3Path", String);
        secrets_manager_oracle_asm_access_role_arn("SecretsManagerOracleAsmAccessRoleArn", String);
        secrets_manager_oracle_asm_secret_id("SecretsManagerOracleAsmSecretId", String);
        secrets_manager_security_db_encryption_access_role_arn("SecretsManagerSecurityDbEncryptionAccessRoleArn", String);
        secrets_manager_security_db_encryption_secret_id("SecretsManagerSecurityDbEncryptionSecretId", String);
        server_name("ServerName", String);
        ssl_mode("SslMode", String) [DmsSslModeValue];
    }
    struct PostgreSqlSettings("PostgreSqlSettings", "aws-properties-dms-dataprovider-postgresqlsettings") {
        certificate_arn("CertificateArn", String);
        database_name("DatabaseName", String);
        port("Port", i64);
        server_name("ServerName", String);
        ssl_mode("SslMode", String) [DmsSslModeValue];
    }
    struct RedshiftSettings("RedshiftSettings", "aws-properties-dms-dataprovider-redshiftsettings") {
        database_name("DatabaseName", String);
        port("Port", i64);
        server_name("ServerName", String);
    }
    struct Settings("Settings", "aws-properties-dms-dataprovider-settings") {
        doc_db_settings("DocDbSettings", DocDbSettings);
        ibm_db2_luw_settings("IbmDb2LuwSettings", IbmDb2LuwSettings);
        ibm_db2z_os_settings("IbmDb2zOsSettings", IbmDb2zOsSettings);
        maria_db_settings("MariaDbSettings", MariaDbSettings);
        microsoft_sql_server_settings("MicrosoftSqlServerSettings", MicrosoftSqlServerSettings);
        mongo_db_settings("MongoDbSettings", MongoDbSettings);
        my_sql_settings("MySqlSettings", MySqlSettings);
        oracle_settings("OracleSettings", OracleSettings);
        postgre_sql_settings("PostgreSqlSettings", PostgreSqlSettings);
        redshift_settings("RedshiftSettings", RedshiftSettings);
        sybase_ase_settings("SybaseAseSettings", SybaseAseSettings);
    }
    struct SybaseAseSettings("SybaseAseSettings", "aws-properties-dms-dataprovider-sybaseasesettings") {
        certificate_arn("CertificateArn", String);
        database_name("DatabaseName", String);
        encrypt_password("EncryptPassword", bool);
        port("Port", i64);
        server_name("ServerName", String);
        ssl_mode("SslMode", String) [SybaseSslModeValue];
    }
    enum Db2SslModeValue("Db2SslModeValue", "aws-properties-dms-dataprovider-ibmdb2luwsettings") {
        NONE("none");
        VERIFY_CA("verify-ca");
    }
    enum DmsSslModeValue("DmsSslModeValue", "aws-properties-dms-dataprovider-mariadbsettings") {
        NONE("none");
        REQUIRE("require");
        VERIFY_CA("verify-ca");
        VERIFY_FULL("verify-full");
    }
    enum Engine("Engine", "aws-resource-dms-dataprovider") {
        AURORA("aurora");
        AURORA_POSTGRESQL("aurora_postgresql");
        DB2("db2");
        DB2_ZOS("db2_zos");
        DOCDB("docdb");
        MARIADB("mariadb");
        MONGODB("mongodb");
        MYSQL("mysql");
        ORACLE("oracle");
        POSTGRES("postgres");
        REDSHIFT("redshift");
        SQLSERVER("sqlserver");
        SYBASE("sybase");
    }
    enum MongoDbAuthMechanism("MongoDbAuthMechanism", "aws-properties-dms-dataprovider-mongodbsettings") {
        DEFAULT("default");
        MONGODB_CR("mongodb_cr");
        SCRAM_SHA_1("scram_sha_1");
    }
    enum MongoDbAuthType("MongoDbAuthType", "aws-properties-dms-dataprovider-mongodbsettings") {
        NO("no");
        PASSWORD("password");
    }
    enum MongoDbSslModeValue("MongoDbSslModeValue", "aws-properties-dms-dataprovider-docdbsettings") {
        NONE("none");
        REQUIRE("require");
        VERIFY_FULL("verify-full");
    }
    enum SybaseSslModeValue("SybaseSslModeValue", "aws-properties-dms-dataprovider-sybaseasesettings") {
        NONE("none");
        REQUIRE("require");
        VERIFY_CA("verify-ca");
    }
}

formwork::__resource! {
    mod endpoint;
    type Endpoint("AWS::DMS::Endpoint", "aws-resource-dms-endpoint") {
        certificate_arn("CertificateArn", String);
        database_name("DatabaseName", String);
        doc_db_settings("DocDbSettings", DocDbSettings);
        dynamo_db_settings("DynamoDbSettings", DynamoDbSettings);
        elasticsearch_settings("ElasticsearchSettings", ElasticsearchSettings);
        endpoint_identifier("EndpointIdentifier", String);
        endpoint_type("EndpointType", String);
        engine_name("EngineName", String);
        extra_connection_attributes("ExtraConnectionAttributes", String);
        gcp_mysql_settings("GcpMySQLSettings", GcpMysqlSettings);
        ibm_db2_settings("IbmDb2Settings", IbmDb2Settings);
        kafka_settings("KafkaSettings", KafkaSettings);
        kinesis_settings("KinesisSettings", KinesisSettings);
        kms_key_id("KmsKeyId", String);
        microsoft_sql_server_settings("MicrosoftSqlServerSettings", MicrosoftSqlServerSettings);
        mongo_db_settings("MongoDbSettings", MongoDbSettings);
        my_sql_settings("MySqlSettings", MySqlSettings);
        neptune_settings("NeptuneSettings", NeptuneSettings);
        oracle_settings("OracleSettings", OracleSettings);
        password("Password", String);
        port("Port", i64);
        postgre_sql_settings("PostgreSqlSettings", PostgreSqlSettings);
        redis_settings("RedisSettings", RedisSettings);
        redshift_settings("RedshiftSettings", RedshiftSettings);
        resource_identifier("ResourceIdentifier", String);
        s3_settings("S3Settings", S3Settings);
        server_name("ServerName", String);
        ssl_mode("SslMode", String);
        sybase_settings("SybaseSettings", SybaseSettings);
        tags("Tags", Vec<Tag>);
        username("Username", String);
    }
    attributes {
        endpoint_arn("EndpointArn", String);
        external_id("ExternalId", String);
    }
    struct DocDbSettings("DocDbSettings", "aws-properties-dms-endpoint-docdbsettings") {
        docs_to_investigate("DocsToInvestigate", i64);
        extract_doc_id("ExtractDocId", bool);
        nesting_level("NestingLevel", String);
        secrets_manager_access_role_arn("SecretsManagerAccessRoleArn", String);
        secrets_manager_secret_id("SecretsManagerSecretId", String);
    }
    struct DynamoDbSettings("DynamoDbSettings", "aws-properties-dms-endpoint-dynamodbsettings") {
        service_access_role_arn("ServiceAccessRoleArn", String);
    }
    struct ElasticsearchSettings("ElasticsearchSettings", "aws-properties-dms-endpoint-elasticsearchsettings") {
        endpoint_uri("EndpointUri", String);
        error_retry_duration("ErrorRetryDuration", i64);
        full_load_error_percentage("FullLoadErrorPercentage", i64);
        service_access_role_arn("ServiceAccessRoleArn", String);
    }
    struct GcpMysqlSettings("GcpMySQLSettings", "aws-properties-dms-endpoint-gcpmysqlsettings") {
        after_connect_script("AfterConnectScript", String);
        clean_source_metadata_on_mismatch("CleanSourceMetadataOnMismatch", bool);
        database_name("DatabaseName", String);
        events_poll_interval("EventsPollInterval", i64);
        max_file_size("MaxFileSize", i64);
        parallel_load_threads("ParallelLoadThreads", i64);
        password("Password", String);
        port("Port", i64);
        secrets_manager_access_role_arn("SecretsManagerAccessRoleArn", String);
        secrets_manager_secret_id("SecretsManagerSecretId", String);
        server_name("ServerName", String);
        server_timezone("ServerTimezone", String);
        username("Username", String);
    }
    struct IbmDb2Settings("IbmDb2Settings", "aws-properties-dms-endpoint-ibmdb2settings") {
        current_lsn("CurrentLsn", String);
        keep_csv_files("KeepCsvFiles", bool);
        load_timeout("LoadTimeout", i64);
        max_file_size("MaxFileSize", i64);
        max_k_bytes_per_read("MaxKBytesPerRead", i64);
        secrets_manager_access_role_arn("SecretsManagerAccessRoleArn", String);
        secrets_manager_secret_id("SecretsManagerSecretId", String);
        set_data_capture_changes("SetDataCaptureChanges", bool);
        write_buffer_size("WriteBufferSize", i64);
    }
    struct KafkaSettings("KafkaSettings", "aws-properties-dms-endpoint-kafkasettings") {
        broker("Broker", String);
        include_control_details("IncludeControlDetails", bool);
        include_null_and_empty("IncludeNullAndEmpty", bool);
        include_partition_value("IncludePartitionValue", bool);
        include_table_alter_operations("IncludeTableAlterOperations", bool);
        include_transaction_details("IncludeTransactionDetails", bool);
        message_format("MessageFormat", String);
        message_max_bytes("MessageMaxBytes", i64);
        no_hex_prefix("NoHexPrefix", bool);
        partition_include_schema_table("PartitionIncludeSchemaTable", bool);
        sasl_password("SaslPassword", String);
        sasl_user_name("SaslUserName", String);
        security_protocol("SecurityProtocol", String);
        ssl_ca_certificate_arn("SslCaCertificateArn", String);
        ssl_client_certificate_arn("SslClientCertificateArn", String);
        ssl_client_key_arn("SslClientKeyArn", String);
        ssl_client_key_password("SslClientKeyPassword", String);
        topic("Topic", String);
    }
    struct KinesisSettings("KinesisSettings", "aws-properties-dms-endpoint-kinesissettings") {
        include_control_details("IncludeControlDetails", bool);
        include_null_and_empty("IncludeNullAndEmpty", bool);
        include_partition_value("IncludePartitionValue", bool);
        include_table_alter_operations("IncludeTableAlterOperations", bool);
        include_transaction_details("IncludeTransactionDetails", bool);
        message_format("MessageFormat", String);
        no_hex_prefix("NoHexPrefix", bool);
        partition_include_schema_table("PartitionIncludeSchemaTable", bool);
        service_access_role_arn("ServiceAccessRoleArn", String);
        stream_arn("StreamArn", String);
    }
    struct MicrosoftSqlServerSettings("MicrosoftSqlServerSettings", "aws-properties-dms-endpoint-microsoftsqlserversettings") {
        bcp_packet_size("BcpPacketSize", i64);
        control_tables_file_group("ControlTablesFileGroup", String);
        database_name("DatabaseName", String);
        force_lob_lookup("ForceLobLookup", bool);
        password("Password", String);
        port("Port", i64);
        query_single_always_on_node("QuerySingleAlwaysOnNode", bool);
        read_backup_only("ReadBackupOnly", bool);
        safeguard_policy("SafeguardPolicy", String);
        secrets_manager_access_role_arn("SecretsManagerAccessRoleArn", String);
        secrets_manager_secret_id("SecretsManagerSecretId", String);
        server_name("ServerName", String);
        tlog_access_mode("TlogAccessMode", String);
        trim_space_in_char("TrimSpaceInChar", bool);
        use_bcp_full_load("UseBcpFullLoad", bool);
        use_third_party_backup_device("UseThirdPartyBackupDevice", bool);
        username("Username", String);
    }
    struct MongoDbSettings("MongoDbSettings", "aws-properties-dms-endpoint-mongodbsettings") {
        auth_mechanism("AuthMechanism", String);
        auth_source("AuthSource", String);
        auth_type("AuthType", String);
        database_name("DatabaseName", String);
        docs_to_investigate("DocsToInvestigate", String);
        extract_doc_id("ExtractDocId", String);
        nesting_level("NestingLevel", String);
        password("Password", String);
        port("Port", i64);
        secrets_manager_access_role_arn("SecretsManagerAccessRoleArn", String);
        secrets_manager_secret_id("SecretsManagerSecretId", String);
        server_name("ServerName", String);
        username("Username", String);
    }
    struct MySqlSettings("MySqlSettings", "aws-properties-dms-endpoint-mysqlsettings") {
        after_connect_script("AfterConnectScript", String);
        clean_source_metadata_on_mismatch("CleanSourceMetadataOnMismatch", bool);
        events_poll_interval("EventsPollInterval", i64);
        max_file_size("MaxFileSize", i64);
        parallel_load_threads("ParallelLoadThreads", i64);
        secrets_manager_access_role_arn("SecretsManagerAccessRoleArn", String);
        secrets_manager_secret_id("SecretsManagerSecretId", String);
        server_timezone("ServerTimezone", String);
        target_db_type("TargetDbType", String);
    }
    struct NeptuneSettings("NeptuneSettings", "aws-properties-dms-endpoint-neptunesettings") {
        error_retry_duration("ErrorRetryDuration", i64);
        iam_auth_enabled("IamAuthEnabled", bool);
        max_file_size("MaxFileSize", i64);
        max_retry_count("MaxRetryCount", i64);
        s3_bucket_folder("S3BucketFolder", String);
        s3_bucket_name("S3BucketName", String);
        service_access_role_arn("ServiceAccessRoleArn", String);
    }
    struct OracleSettings("OracleSettings", "aws-properties-dms-endpoint-oraclesettings") {
        access_alternate_directly("AccessAlternateDirectly", bool);
        add_supplemental_logging("AddSupplementalLogging", bool);
        additional_archived_log_dest_id("AdditionalArchivedLogDestId", i64);
        allow_select_nested_tables("AllowSelectNestedTables", bool);
        archived_log_dest_id("ArchivedLogDestId", i64);
        archived_logs_only("ArchivedLogsOnly", bool);
        asm_password("AsmPassword", String);
        asm_server("AsmServer", String);
        asm_user("AsmUser", String);
        char_length_semantics("CharLengthSemantics", String);
        direct_path_no_log("DirectPathNoLog", bool);
        direct_path_parallel_load("DirectPathParallelLoad", bool);
        enable_homogenous_tablespace("EnableHomogenousTablespace", bool);
        extra_archived_log_dest_ids("ExtraArchivedLogDestIds", Vec<i64>);
        fail_tasks_on_lob_truncation("FailTasksOnLobTruncation", bool);
        number_datatype_scale("NumberDatatypeScale", i64);
        oracle_path_prefix("OraclePathPrefix", String);
        parallel_asm_read_threads("ParallelAsmReadThreads", i64);
        read_ahead_blocks("ReadAheadBlocks", i64);
        read_table_space_name("ReadTableSpaceName", bool);
        replace_path_prefix("ReplacePathPrefix", bool);
        retry_interval("RetryInterval", i64);
        secrets_manager_access_role_arn("SecretsManagerAccessRoleArn", String);
        secrets_manager_oracle_asm_access_role_arn("SecretsManagerOracleAsmAccessRoleArn", String);
        secrets_manager_oracle_asm_secret_id("SecretsManagerOracleAsmSecretId", String);
        secrets_manager_secret_id("SecretsManagerSecretId", String);
        security_db_encryption("SecurityDbEncryption", String);
        security_db_encryption_name("SecurityDbEncryptionName", String);
        spatial_data_option_to_geo_json_function_name("SpatialDataOptionToGeoJsonFunctionName", String);
        standby_delay_time("StandbyDelayTime", i64);
        use_alternate_folder_for_online("UseAlternateFolderForOnline", bool);
        use_b_file("UseBFile", bool);
        use_direct_path_full_load("UseDirectPathFullLoad", bool);
        use_logminer_reader("UseLogminerReader", bool);
        use_path_prefix("UsePathPrefix", String);
    }
    struct PostgreSqlSettings("PostgreSqlSettings", "aws-properties-dms-endpoint-postgresqlsettings") {
        after_connect_script("AfterConnectScript", String);
        babelfish_database_name("BabelfishDatabaseName", String);
        capture_ddls("CaptureDdls", bool);
        database_mode("DatabaseMode", String);
        ddl_artifacts_schema("DdlArtifactsSchema", String);
        execute_timeout("ExecuteTimeout", i64);
        fail_tasks_on_lob_truncation("FailTasksOnLobTruncation", bool);
        heartbeat_enable("HeartbeatEnable", bool);
        heartbeat_frequency("HeartbeatFrequency", i64);
        heartbeat_schema("HeartbeatSchema", String);
        map_boolean_as_boolean("MapBooleanAsBoolean", bool);
        max_file_size("MaxFileSize", i64);
        plugin_name("PluginName", String);
        secrets_manager_access_role_arn("SecretsManagerAccessRoleArn", String);
        secrets_manager_secret_id("SecretsManagerSecretId", String);
        slot_name("SlotName", String);
    }
    struct RedisSettings("RedisSettings", "aws-properties-dms-endpoint-redissettings") {
        auth_password("AuthPassword", String);
        auth_type("AuthType", String);
        auth_user_name("AuthUserName", String);
        port("Port", f64);
        server_name("ServerName", String);
        ssl_ca_certificate_arn("SslCaCertificateArn", String);
        ssl_security_protocol("SslSecurityProtocol", String);
    }
    struct RedshiftSettings("RedshiftSettings", "aws-properties-dms-endpoint-redshiftsettings") {
        accept_any_date("AcceptAnyDate", bool);
        after_connect_script("AfterConnectScript", String);
        bucket_folder("BucketFolder", String);
        bucket_name("BucketName", String);
        case_sensitive_names("CaseSensitiveNames", bool);
        comp_update("CompUpdate", bool);
        connection_timeout("ConnectionTimeout", i64);
        date_format("DateFormat", String);
        empty_as_null("EmptyAsNull", bool);
        encryption_mode("EncryptionMode", String);
        explicit_ids("ExplicitIds", bool);
        file_transfer_upload_streams("FileTransferUploadStreams", i64);
        load_timeout("LoadTimeout", i64);
        map_boolean_as_boolean("MapBooleanAsBoolean", bool);
        max_file_size("MaxFileSize", i64);
        remove_quotes("RemoveQuotes", bool);
        replace_chars("ReplaceChars", String);
        replace_invalid_chars("ReplaceInvalidChars", String);
        secrets_manager_access_role_arn("SecretsManagerAccessRoleArn", String);
        secrets_manager_secret_id("SecretsManagerSecretId", String);
        server_side_encryption_kms_key_id("ServerSideEncryptionKmsKeyId", String);
        service_access_role_arn("ServiceAccessRoleArn", String);
        time_format("TimeFormat", String);
        trim_blanks("TrimBlanks", bool);
        truncate_columns("TruncateColumns", bool);
        write_buffer_size("WriteBufferSize", i64);
    }
    struct S3Settings("S3Settings", "aws-properties-dms-endpoint-s3settings") {
        add_column_name("AddColumnName", bool);
        add_trailing_padding_character("AddTrailingPaddingCharacter", bool);
        bucket_folder("BucketFolder", String);
        bucket_name("BucketName", String);
        canned_acl_for_objects("CannedAclForObjects", String);
        cdc_inserts_and_updates("CdcInsertsAndUpdates", bool);
        cdc_inserts_only("CdcInsertsOnly", bool);
        cdc_max_batch_interval("CdcMaxBatchInterval", i64);
        cdc_min_file_size("CdcMinFileSize", i64);
        cdc_path("CdcPath", String);
        compression_type("CompressionType", String);
        csv_delimiter("CsvDelimiter", String);
        csv_no_sup_value("CsvNoSupValue", String);
        csv_null_value("CsvNullValue", String);
        csv_row_delimiter("CsvRowDelimiter", String);
        data_format("DataFormat", String);
        data_page_size("DataPageSize", i64);
        date_partition_delimiter("DatePartitionDelimiter", String);
        date_partition_enabled("DatePartitionEnabled", bool);
        date_partition_sequence("DatePartitionSequence", String);
        date_partition_timezone("DatePartitionTimezone", String);
        dict_page_size_limit("DictPageSizeLimit", i64);
        enable_statistics("EnableStatistics", bool);
        encoding_type("EncodingType", String);
        encryption_mode("EncryptionMode", String);
        expected_bucket_owner("ExpectedBucketOwner", String);
        external_table_definition("ExternalTableDefinition", String);
        glue_catalog_generation("GlueCatalogGeneration", bool);
        ignore_header_rows("IgnoreHeaderRows", i64);
        include_op_for_full_load("IncludeOpForFullLoad", bool);
        max_file_size("MaxFileSize", i64);
        parquet_timestamp_in_millisecond("ParquetTimestampInMillisecond", bool);
        parquet_version("ParquetVersion", String);
        preserve_transactions("PreserveTransactions", bool);
        rfc4180("Rfc4180", bool);
        row_group_length("RowGroupLength", i64);
        server_side_encryption_kms_key_id("ServerSideEncryptionKmsKeyId", String);
        service_access_role_arn("ServiceAccessRoleArn", String);
        timestamp_column_name("TimestampColumnName", String);
        use_csv_no_sup_value("UseCsvNoSupValue", bool);
        use_task_start_time_for_full_load_timestamp("UseTaskStartTimeForFullLoadTimestamp", bool);
    }
    struct SybaseSettings("SybaseSettings", "aws-properties-dms-endpoint-sybasesettings") {
        secrets_manager_access_role_arn("SecretsManagerAccessRoleArn", String);
        secrets_manager_secret_id("SecretsManagerSecretId", String);
    }
}

formwork::__resource! {
    mod event_subscription;
    type EventSubscription("AWS::DMS::EventSubscription", "aws-resource-dms-eventsubscription") {
        enabled("Enabled", bool);
        event_categories("EventCategories", Vec<String>);
        sns_topic_arn("SnsTopicArn", String);
        source_ids("SourceIds", Vec<String>);
        source_type("SourceType", String);
        subscription_name("SubscriptionName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod instance_profile;
    type InstanceProfile("AWS::DMS::InstanceProfile", "aws-resource-dms-instanceprofile") {
        availability_zone("AvailabilityZone", String);
        description("Description", String);
        instance_profile_identifier("InstanceProfileIdentifier", String);
        instance_profile_name("InstanceProfileName", String);
        kms_key_arn("KmsKeyArn", String);
        network_type("NetworkType", String) [NetworkType];
        publicly_accessible("PubliclyAccessible", bool);
        subnet_group_identifier("SubnetGroupIdentifier", String);
        tags("Tags", Vec<Tag>);
        vpc_security_groups("VpcSecurityGroups", Vec<String>);
    }
    attributes {
        instance_profile_arn("InstanceProfileArn", String);
        instance_profile_creation_time("InstanceProfileCreationTime", String);
    }
    enum NetworkType("NetworkType", "aws-resource-dms-instanceprofile") {
        DUAL("DUAL");
        IPV4("IPV4");
    }
}

formwork::__resource! {
    mod migration_project;
    type MigrationProject("AWS::DMS::MigrationProject", "aws-resource-dms-migrationproject") {
        description("Description", String);
        instance_profile_identifier("InstanceProfileIdentifier", String);
        migration_project_identifier("MigrationProjectIdentifier", String);
        migration_project_name("MigrationProjectName", String);
        schema_conversion_application_attributes("SchemaConversionApplicationAttributes", SchemaConversionApplicationAttributes);
        source_data_provider_descriptors("SourceDataProviderDescriptors", Vec<DataProviderDescriptor>);
        tags("Tags", Vec<Tag>);
        target_data_provider_descriptors("TargetDataProviderDescriptors", Vec<DataProviderDescriptor>);
        transformation_rules("TransformationRules", String);
    }
    attributes {
        instance_profile_arn("InstanceProfileArn", String);
        instance_profile_name("InstanceProfileName", String);
        migration_project_arn("MigrationProjectArn", String);
        migration_project_creation_time("MigrationProjectCreationTime", String);
    }
    struct DataProviderDescriptor("DataProviderDescriptor", "aws-properties-dms-migrationproject-dataproviderdescriptor") {
        data_provider_arn("DataProviderArn", String);
        data_provider_identifier("DataProviderIdentifier", String);
        data_provider_name("DataProviderName", String);
        secrets_manager_access_role_arn("SecretsManagerAccessRoleArn", String);
        secrets_manager_secret_id("SecretsManagerSecretId", String);
    }
    struct SchemaConversionApplicationAttributes("SchemaConversionApplicationAttributes", "aws-properties-dms-migrationproject-schemaconversionapplicationattributes") {
        s3_bucket_path("S3BucketPath", String);
        s3_bucket_role_arn("S3BucketRoleArn", String);
    }
}

formwork::__resource! {
    mod replication_config;
    type ReplicationConfig("AWS::DMS::ReplicationConfig", "aws-resource-dms-replicationconfig") {
        compute_config("ComputeConfig", ComputeConfig);
        replication_config_identifier("ReplicationConfigIdentifier", String);
        replication_settings("ReplicationSettings", Json);
        replication_type("ReplicationType", String) [ReplicationType];
        resource_identifier("ResourceIdentifier", String);
        source_endpoint_arn("SourceEndpointArn", String);
        supplemental_settings("SupplementalSettings", Json);
        table_mappings("TableMappings", Json);
        tags("Tags", Vec<Tag>);
        target_endpoint_arn("TargetEndpointArn", String);
    }
    attributes {
        replication_config_arn("ReplicationConfigArn", String);
    }
    struct ComputeConfig("ComputeConfig", "aws-properties-dms-replicationconfig-computeconfig") {
        availability_zone("AvailabilityZone", String);
        dns_name_servers("DnsNameServers", String);
        kms_key_id("KmsKeyId", String);
        max_capacity_units("MaxCapacityUnits", i64);
        min_capacity_units("MinCapacityUnits", i64);
        multi_az("MultiAZ", bool);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        replication_subnet_group_id("ReplicationSubnetGroupId", String);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
    }
    enum ReplicationType("ReplicationType", "aws-resource-dms-replicationconfig") {
        CDC("cdc");
        FULL_LOAD("full-load");
        FULL_LOAD_AND_CDC("full-load-and-cdc");
    }
}

formwork::__resource! {
    mod replication_instance;
    type ReplicationInstance("AWS::DMS::ReplicationInstance", "aws-resource-dms-replicationinstance") {
        allocated_storage("AllocatedStorage", i64);
        allow_major_version_upgrade("AllowMajorVersionUpgrade", bool);
        auto_minor_version_upgrade("AutoMinorVersionUpgrade", bool);
        availability_zone("AvailabilityZone", String);
        dns_name_servers("DnsNameServers", String);
        engine_version("EngineVersion", String);
        kms_key_id("KmsKeyId", String);
        multi_az("MultiAZ", bool);
        network_type("NetworkType", String);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        publicly_accessible("PubliclyAccessible", bool);
        replication_instance_class("ReplicationInstanceClass", String);
        replication_instance_identifier("ReplicationInstanceIdentifier", String);
        replication_subnet_group_identifier("ReplicationSubnetGroupIdentifier", String);
        resource_identifier("ResourceIdentifier", String);
        tags("Tags", Vec<Tag>);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
    }
    attributes {
        replication_instance_arn("ReplicationInstanceArn", String);
        replication_instance_private_ip_addresses("ReplicationInstancePrivateIpAddresses", String);
        replication_instance_public_ip_addresses("ReplicationInstancePublicIpAddresses", String);
    }
}

formwork::__resource! {
    mod replication_subnet_group;
    type ReplicationSubnetGroup("AWS::DMS::ReplicationSubnetGroup", "aws-resource-dms-replicationsubnetgroup") {
        replication_subnet_group_description("ReplicationSubnetGroupDescription", String);
        replication_subnet_group_identifier("ReplicationSubnetGroupIdentifier", String);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod replication_task;
    type ReplicationTask("AWS::DMS::ReplicationTask", "aws-resource-dms-replicationtask") {
        cdc_start_position("CdcStartPosition", String);
        cdc_start_time("CdcStartTime", f64);
        cdc_stop_position("CdcStopPosition", String);
        migration_type("MigrationType", String) [MigrationType];
        replication_instance_arn("ReplicationInstanceArn", String);
        replication_task_identifier("ReplicationTaskIdentifier", String);
        replication_task_settings("ReplicationTaskSettings", String);
        resource_identifier("ResourceIdentifier", String);
        source_endpoint_arn("SourceEndpointArn", String);
        table_mappings("TableMappings", String);
        tags("Tags", Vec<Tag>);
        target_endpoint_arn("TargetEndpointArn", String);
        task_data("TaskData", String);
    }
    attributes {
        replication_task_arn("ReplicationTaskArn", String);
    }
    enum MigrationType("MigrationType", "aws-resource-dms-replicationtask") {
        CDC("cdc");
        FULL_LOAD("full-load");
        FULL_LOAD_AND_CDC("full-load-and-cdc");
    }
}
