// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::KinesisAnalyticsV2::Application", "aws-resource-kinesisanalyticsv2-application") {
        application_configuration("ApplicationConfiguration", ApplicationConfiguration);
        application_description("ApplicationDescription", String);
        application_maintenance_configuration("ApplicationMaintenanceConfiguration", ApplicationMaintenanceConfiguration);
        application_mode("ApplicationMode", String) [ApplicationMode];
        application_name("ApplicationName", String);
        run_configuration("RunConfiguration", RunConfiguration);
        runtime_environment("RuntimeEnvironment", String) [RuntimeEnvironment];
        service_execution_role("ServiceExecutionRole", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct ApplicationCodeConfiguration("ApplicationCodeConfiguration", "aws-properties-kinesisanalyticsv2-application-applicationcodeconfiguration") {
        code_content("CodeContent", CodeContent);
        code_content_type("CodeContentType", String) [ApplicationCodeConfigurationCodeContentType];
    }
    struct ApplicationConfiguration("ApplicationConfiguration", "aws-properties-kinesisanalyticsv2-application-applicationconfiguration") {
        application_code_configuration("ApplicationCodeConfiguration", ApplicationCodeConfiguration);
        application_encryption_configuration("ApplicationEncryptionConfiguration", ApplicationEncryptionConfiguration);
        application_snapshot_configuration("ApplicationSnapshotConfiguration", ApplicationSnapshotConfiguration);
        application_system_rollback_configuration("ApplicationSystemRollbackConfiguration", ApplicationSystemRollbackConfiguration);
        environment_properties("EnvironmentProperties", EnvironmentProperties);
        flink_application_configuration("FlinkApplicationConfiguration", FlinkApplicationConfiguration);
        vpc_configurations("VpcConfigurations", Vec<VpcConfiguration>);
        zeppelin_application_configuration("ZeppelinApplicationConfiguration", ZeppelinApplicationConfiguration);
    }
    struct ApplicationEncryptionConfiguration("ApplicationEncryptionConfiguration", "aws-properties-kinesisanalyticsv2-application-applicationencryptionconfiguration") {
        key_id("KeyId", String);
        key_type("KeyType", String) [ApplicationEncryptionConfigurationKeyType];
    }
    struct ApplicationMaintenanceConfiguration("ApplicationMaintenanceConfiguration", "aws-properties-kinesisanalyticsv2-application-applicationmaintenanceconfiguration") {
        application_maintenance_window_start_time("ApplicationMaintenanceWindowStartTime", String);
    }
    struct ApplicationRestoreConfiguration("ApplicationRestoreConfiguration", "aws-properties-kinesisanalyticsv2-application-applicationrestoreconfiguration") {
        application_restore_type("ApplicationRestoreType", String) [ApplicationRestoreConfigurationApplicationRestoreType];
        snapshot_arn("SnapshotArn", String);
        snapshot_name("SnapshotName", String);
    }
    struct ApplicationSnapshotConfiguration("ApplicationSnapshotConfiguration", "aws-properties-kinesisanalyticsv2-application-applicationsnapshotconfiguration") {
        snapshot_mode("SnapshotMode", String) [ApplicationSnapshotConfigurationSnapshotMode];
        snapshots_enabled("SnapshotsEnabled", bool);
    }
    struct ApplicationSystemRollbackConfiguration("ApplicationSystemRollbackConfiguration", "aws-properties-kinesisanalyticsv2-application-applicationsystemrollbackconfiguration") {
        rollback_enabled("RollbackEnabled", bool);
    }
    struct CatalogConfiguration("CatalogConfiguration", "aws-properties-kinesisanalyticsv2-application-catalogconfiguration") {
        glue_data_catalog_configuration("GlueDataCatalogConfiguration", GlueDataCatalogConfiguration);
    }
    struct CheckpointConfiguration("CheckpointConfiguration", "aws-properties-kinesisanalyticsv2-application-checkpointconfiguration") {
        checkpoint_interval("CheckpointInterval", i64);
        checkpointing_enabled("CheckpointingEnabled", bool);
        configuration_type("ConfigurationType", String) [CheckpointConfigurationConfigurationType];
        min_pause_between_checkpoints("MinPauseBetweenCheckpoints", i64);
    }
    struct CodeContent("CodeContent", "aws-properties-kinesisanalyticsv2-application-codecontent") {
        s3_content_location("S3ContentLocation", S3ContentLocation);
        text_content("TextContent", String);
        zip_file_content("ZipFileContent", String);
    }
    struct CustomArtifactConfiguration("CustomArtifactConfiguration", "aws-properties-kinesisanalyticsv2-application-customartifactconfiguration") {
        artifact_type("ArtifactType", String) [CustomArtifactConfigurationArtifactType];
        maven_reference("MavenReference", MavenReference);
        s3_content_location("S3ContentLocation", S3ContentLocation);
    }
    struct DeployAsApplicationConfiguration("DeployAsApplicationConfiguration", "aws-properties-kinesisanalyticsv2-application-deployasapplicationconfiguration") {
        s3_content_location("S3ContentLocation", S3ContentBaseLocation);
    }
    struct EnvironmentProperties("EnvironmentProperties", "aws-properties-kinesisanalyticsv2-application-environmentproperties") {
        property_groups("PropertyGroups", Vec<PropertyGroup>);
    }
    struct FlinkApplicationConfiguration("FlinkApplicationConfiguration", "aws-properties-kinesisanalyticsv2-application-flinkapplicationconfiguration") {
        checkpoint_configuration("CheckpointConfiguration", CheckpointConfiguration);
        monitoring_configuration("MonitoringConfiguration", MonitoringConfiguration);
        parallelism_configuration("ParallelismConfiguration", ParallelismConfiguration);
    }
    struct FlinkRunConfiguration("FlinkRunConfiguration", "aws-properties-kinesisanalyticsv2-application-flinkrunconfiguration") {
        allow_non_restored_state("AllowNonRestoredState", bool);
    }
    struct GlueDataCatalogConfiguration("GlueDataCatalogConfiguration", "aws-properties-kinesisanalyticsv2-application-gluedatacatalogconfiguration") {
        database_arn("DatabaseARN", String);
    }
    struct MavenReference("MavenReference", "aws-properties-kinesisanalyticsv2-application-mavenreference") {
        artifact_id("ArtifactId", String);
        group_id("GroupId", String);
        version("Version", String);
    }
    struct MonitoringConfiguration("MonitoringConfiguration", "aws-properties-kinesisanalyticsv2-application-monitoringconfiguration") {
        configuration_type("ConfigurationType", String) [MonitoringConfigurationConfigurationType];
        log_level("LogLevel", String) [MonitoringConfigurationLogLevel];
        metrics_level("MetricsLevel", String) [MonitoringConfigurationMetricsLevel];
    }
    struct ParallelismConfiguration("ParallelismConfiguration", "aws-properties-kinesisanalyticsv2-application-parallelismconfiguration") {
        auto_scaling_enabled("AutoScalingEnabled", bool);
        configuration_type("ConfigurationType", String) [ParallelismConfigurationConfigurationType];
        parallelism("Parallelism", i64);
        parallelism_per_kpu("ParallelismPerKPU", i64);
    }
    struct PropertyGroup("PropertyGroup", "aws-properties-kinesisanalyticsv2-application-propertygroup") {
        property_group_id("PropertyGroupId", String);
        property_map("PropertyMap", Map<String>);
    }
    struct RunConfiguration("RunConfiguration", "aws-properties-kinesisanalyticsv2-application-runconfiguration") {
        application_restore_configuration("ApplicationRestoreConfiguration", ApplicationRestoreConfiguration);
        flink_run_configuration("FlinkRunConfiguration", FlinkRunConfiguration);
    }
    struct S3ContentBaseLocation("S3ContentBaseLocation", "aws-properties-kinesisanalyticsv2-application-s3contentbaselocation") {
        base_path("BasePath", String);
        bucket_arn("BucketARN", String);
    }
    struct S3ContentLocation("S3ContentLocation", "aws-properties-kinesisanalyticsv2-application-s3contentlocation") {
        bucket_arn("BucketARN", String);
        file_key("FileKey", String);
        object_version("ObjectVersion", String);
    }
    struct VpcConfiguration("VpcConfiguration", "aws-properties-kinesisanalyticsv2-application-vpcconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct ZeppelinApplicationConfiguration("ZeppelinApplicationConfiguration", "aws-properties-kinesisanalyticsv2-application-zeppelinapplicationconfiguration") {
        catalog_configuration("CatalogConfiguration", CatalogConfiguration);
        custom_artifacts_configuration("CustomArtifactsConfiguration", Vec<CustomArtifactConfiguration>);
        deploy_as_application_configuration("DeployAsApplicationConfiguration", DeployAsApplicationConfiguration);
        monitoring_configuration("MonitoringConfiguration", ZeppelinMonitoringConfiguration);
    }
    struct ZeppelinMonitoringConfiguration("ZeppelinMonitoringConfiguration", "aws-properties-kinesisanalyticsv2-application-zeppelinmonitoringconfiguration") {
        log_level("LogLevel", String) [ZeppelinMonitoringConfigurationLogLevel];
    }
    enum ApplicationCodeConfigurationCodeContentType("ApplicationCodeConfigurationCodeContentType", "aws-properties-kinesisanalyticsv2-application-applicationcodeconfiguration") {
        PLAINTEXT("PLAINTEXT");
        ZIPFILE("ZIPFILE");
    }
    enum ApplicationEncryptionConfigurationKeyType("ApplicationEncryptionConfigurationKeyType", "aws-properties-kinesisanalyticsv2-application-applicationencryptionconfiguration") {
        AWS_OWNED_KEY("AWS_OWNED_KEY");
        CUSTOMER_MANAGED_KEY("CUSTOMER_MANAGED_KEY");
    }
    enum ApplicationMode("ApplicationMode", "aws-resource-kinesisanalyticsv2-application") {
        INTERACTIVE("INTERACTIVE");
        STREAMING("STREAMING");
    }
    enum ApplicationRestoreConfigurationApplicationRestoreType("ApplicationRestoreConfigurationApplicationRestoreType", "aws-properties-kinesisanalyticsv2-application-applicationrestoreconfiguration") {
        RESTORE_FROM_CUSTOM_SNAPSHOT("RESTORE_FROM_CUSTOM_SNAPSHOT");
        RESTORE_FROM_LATEST_SNAPSHOT("RESTORE_FROM_LATEST_SNAPSHOT");
        SKIP_RESTORE_FROM_SNAPSHOT("SKIP_RESTORE_FROM_SNAPSHOT");
    }
    enum ApplicationSnapshotConfigurationSnapshotMode("ApplicationSnapshotConfigurationSnapshotMode", "aws-properties-kinesisanalyticsv2-application-applicationsnapshotconfiguration") {
        APPLICATION_SNAPSHOTS_LEGACY("APPLICATION_SNAPSHOTS_LEGACY");
        ENHANCED_SNAPSHOTS("ENHANCED_SNAPSHOTS");
    }
    enum CheckpointConfigurationConfigurationType("CheckpointConfigurationConfigurationType", "aws-properties-kinesisanalyticsv2-application-checkpointconfiguration") {
        CUSTOM("CUSTOM");
        DEFAULT("DEFAULT");
    }
    enum CustomArtifactConfigurationArtifactType("CustomArtifactConfigurationArtifactType", "aws-properties-kinesisanalyticsv2-application-customartifactconfiguration") {
        DEPENDENCY_JAR("DEPENDENCY_JAR");
        UDF("UDF");
    }
    enum MonitoringConfigurationConfigurationType("MonitoringConfigurationConfigurationType", "aws-properties-kinesisanalyticsv2-application-monitoringconfiguration") {
        CUSTOM("CUSTOM");
        DEFAULT("DEFAULT");
    }
    enum MonitoringConfigurationLogLevel("MonitoringConfigurationLogLevel", "aws-properties-kinesisanalyticsv2-application-monitoringconfiguration") {
        DEBUG("DEBUG");
        ERROR("ERROR");
        INFO("INFO");
        WARN("WARN");
    }
    enum MonitoringConfigurationMetricsLevel("MonitoringConfigurationMetricsLevel", "aws-properties-kinesisanalyticsv2-application-monitoringconfiguration") {
        APPLICATION("APPLICATION");
        OPERATOR("OPERATOR");
        PARALLELISM("PARALLELISM");
        TASK("TASK");
    }
    enum ParallelismConfigurationConfigurationType("ParallelismConfigurationConfigurationType", "aws-properties-kinesisanalyticsv2-application-parallelismconfiguration") {
        CUSTOM("CUSTOM");
        DEFAULT("DEFAULT");
    }
    enum RuntimeEnvironment("RuntimeEnvironment", "aws-resource-kinesisanalyticsv2-application") {
        FLINK_1_11("FLINK-1_11");
        FLINK_1_13("FLINK-1_13");
        FLINK_1_15("FLINK-1_15");
        FLINK_1_18("FLINK-1_18");
        FLINK_1_19("FLINK-1_19");
        FLINK_1_20("FLINK-1_20");
        FLINK_1_6("FLINK-1_6");
        FLINK_1_8("FLINK-1_8");
        FLINK_2_2("FLINK-2_2");
        FLINK_2_3("FLINK-2_3");
        SQL_1_0("SQL-1_0");
        ZEPPELIN_FLINK_1_0("ZEPPELIN-FLINK-1_0");
        ZEPPELIN_FLINK_2_0("ZEPPELIN-FLINK-2_0");
        ZEPPELIN_FLINK_3_0("ZEPPELIN-FLINK-3_0");
    }
    enum ZeppelinMonitoringConfigurationLogLevel("ZeppelinMonitoringConfigurationLogLevel", "aws-properties-kinesisanalyticsv2-application-zeppelinmonitoringconfiguration") {
        DEBUG("DEBUG");
        ERROR("ERROR");
        INFO("INFO");
        WARN("WARN");
    }
}

formwork::__resource! {
    mod application_cloud_watch_logging_option;
    type ApplicationCloudWatchLoggingOption("AWS::KinesisAnalyticsV2::ApplicationCloudWatchLoggingOption", "aws-resource-kinesisanalyticsv2-applicationcloudwatchloggingoption") {
        application_name("ApplicationName", String);
        cloud_watch_logging_option("CloudWatchLoggingOption", CloudWatchLoggingOption);
    }
    attributes {
        id("Id", String);
    }
    struct CloudWatchLoggingOption("CloudWatchLoggingOption", "aws-properties-kinesisanalyticsv2-applicationcloudwatchloggingoption-cloudwatchloggingoption") {
        log_stream_arn("LogStreamARN", String);
    }
}

formwork::__resource! {
    mod application_output;
    type ApplicationOutput("AWS::KinesisAnalyticsV2::ApplicationOutput", "aws-resource-kinesisanalyticsv2-applicationoutput") {
        application_name("ApplicationName", String);
        output("Output", Output);
    }
    attributes {
        id("Id", String);
    }
    struct DestinationSchema("DestinationSchema", "aws-properties-kinesisanalyticsv2-applicationoutput-destinationschema") {
        record_format_type("RecordFormatType", String);
    }
    struct KinesisFirehoseOutput("KinesisFirehoseOutput", "aws-properties-kinesisanalyticsv2-applicationoutput-kinesisfirehoseoutput") {
        resource_arn("ResourceARN", String);
    }
    struct KinesisStreamsOutput("KinesisStreamsOutput", "aws-properties-kinesisanalyticsv2-applicationoutput-kinesisstreamsoutput") {
        resource_arn("ResourceARN", String);
    }
    struct LambdaOutput("LambdaOutput", "aws-properties-kinesisanalyticsv2-applicationoutput-lambdaoutput") {
        resource_arn("ResourceARN", String);
    }
    struct Output("Output", "aws-properties-kinesisanalyticsv2-applicationoutput-output") {
        destination_schema("DestinationSchema", DestinationSchema);
        kinesis_firehose_output("KinesisFirehoseOutput", KinesisFirehoseOutput);
        kinesis_streams_output("KinesisStreamsOutput", KinesisStreamsOutput);
        lambda_output("LambdaOutput", LambdaOutput);
        name("Name", String);
    }
}

formwork::__resource! {
    mod application_reference_data_source;
    type ApplicationReferenceDataSource("AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource", "aws-resource-kinesisanalyticsv2-applicationreferencedatasource") {
        application_name("ApplicationName", String);
        reference_data_source("ReferenceDataSource", ReferenceDataSource);
    }
    attributes {
        id("Id", String);
    }
    struct CsvMappingParameters("CSVMappingParameters", "aws-properties-kinesisanalyticsv2-applicationreferencedatasource-csvmappingparameters") {
        record_column_delimiter("RecordColumnDelimiter", String);
        record_row_delimiter("RecordRowDelimiter", String);
    }
    struct JsonMappingParameters("JSONMappingParameters", "aws-properties-kinesisanalyticsv2-applicationreferencedatasource-jsonmappingparameters") {
        record_row_path("RecordRowPath", String);
    }
    struct MappingParameters("MappingParameters", "aws-properties-kinesisanalyticsv2-applicationreferencedatasource-mappingparameters") {
        csv_mapping_parameters("CSVMappingParameters", CsvMappingParameters);
        json_mapping_parameters("JSONMappingParameters", JsonMappingParameters);
    }
    struct RecordColumn("RecordColumn", "aws-properties-kinesisanalyticsv2-applicationreferencedatasource-recordcolumn") {
        mapping("Mapping", String);
        name("Name", String);
        sql_type("SqlType", String);
    }
    struct RecordFormat("RecordFormat", "aws-properties-kinesisanalyticsv2-applicationreferencedatasource-recordformat") {
        mapping_parameters("MappingParameters", MappingParameters);
        record_format_type("RecordFormatType", String);
    }
    struct ReferenceDataSource("ReferenceDataSource", "aws-properties-kinesisanalyticsv2-applicationreferencedatasource-referencedatasource") {
        reference_schema("ReferenceSchema", ReferenceSchema);
        s3_reference_data_source("S3ReferenceDataSource", S3ReferenceDataSource);
        table_name("TableName", String);
    }
    struct ReferenceSchema("ReferenceSchema", "aws-properties-kinesisanalyticsv2-applicationreferencedatasource-referenceschema") {
        record_columns("RecordColumns", Vec<RecordColumn>);
        record_encoding("RecordEncoding", String);
        record_format("RecordFormat", RecordFormat);
    }
    struct S3ReferenceDataSource("S3ReferenceDataSource", "aws-properties-kinesisanalyticsv2-applicationreferencedatasource-s3referencedatasource") {
        bucket_arn("BucketARN", String);
        file_key("FileKey", String);
    }
}

formwork::__resource! {
    mod snapshot;
    type Snapshot("AWS::KinesisAnalyticsV2::Snapshot", "aws-resource-kinesisanalyticsv2-snapshot") {
        application_name("ApplicationName", String);
        import_source_configuration("ImportSourceConfiguration", ImportSourceConfiguration);
        snapshot_description("SnapshotDescription", String);
        snapshot_encryption_configuration_description("SnapshotEncryptionConfigurationDescription", SnapshotEncryptionConfigurationDescription);
        snapshot_format("SnapshotFormat", String) [SnapshotFormat];
        snapshot_name("SnapshotName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        runtime_environment("RuntimeEnvironment", String);
        snapshot_arn("SnapshotArn", String);
        snapshot_creation_timestamp("SnapshotCreationTimestamp", String);
        snapshot_initiator("SnapshotInitiator", String);
        snapshot_initiator_operation("SnapshotInitiatorOperation", String);
        snapshot_size_in_bytes("SnapshotSizeInBytes", i64);
        snapshot_source_description_s3_prefix_location_bucket_arn("SnapshotSourceDescription.S3PrefixLocation.BucketARN", String);
        snapshot_source_description_s3_prefix_location_key_prefix("SnapshotSourceDescription.S3PrefixLocation.KeyPrefix", String);
        snapshot_source_description_source_application_description_application_creation_timestamp("SnapshotSourceDescription.SourceApplicationDescription.ApplicationCreationTimestamp", String);
        snapshot_source_description_source_application_description_application_name("SnapshotSourceDescription.SourceApplicationDescription.ApplicationName", String);
        snapshot_source_description_source_application_description_application_version_id("SnapshotSourceDescription.SourceApplicationDescription.ApplicationVersionId", i64);
        snapshot_status("SnapshotStatus", String);
    }
    struct ImportSourceConfiguration("ImportSourceConfiguration", "aws-properties-kinesisanalyticsv2-snapshot-importsourceconfiguration") {
        import_role_arn("ImportRoleArn", String);
        source_encryption_configuration("SourceEncryptionConfiguration", SnapshotEncryptionConfigurationDescription);
        source_s3_prefix_location("SourceS3PrefixLocation", S3PrefixLocation);
        source_type("SourceType", String) [ImportSourceConfigurationSourceType];
    }
    struct S3PrefixLocation("S3PrefixLocation", "aws-properties-kinesisanalyticsv2-snapshot-s3prefixlocation") {
        bucket_arn("BucketARN", String);
        key_prefix("KeyPrefix", String);
    }
    struct SnapshotEncryptionConfigurationDescription("SnapshotEncryptionConfigurationDescription", "aws-properties-kinesisanalyticsv2-snapshot-snapshotencryptionconfigurationdescription") {
        key_id("KeyId", String);
        key_type("KeyType", String) [SnapshotEncryptionConfigurationDescriptionKeyType];
    }
    enum ImportSourceConfigurationSourceType("ImportSourceConfigurationSourceType", "aws-properties-kinesisanalyticsv2-snapshot-importsourceconfiguration") {
        S3("S3");
    }
    enum SnapshotEncryptionConfigurationDescriptionKeyType("SnapshotEncryptionConfigurationDescriptionKeyType", "aws-properties-kinesisanalyticsv2-snapshot-snapshotencryptionconfigurationdescription") {
        AWS_OWNED_KEY("AWS_OWNED_KEY");
        CUSTOMER_MANAGED_KEY("CUSTOMER_MANAGED_KEY");
    }
    enum SnapshotFormat("SnapshotFormat", "aws-resource-kinesisanalyticsv2-snapshot") {
        CANONICAL("CANONICAL");
    }
}
