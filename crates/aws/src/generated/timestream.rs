// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod database;
    type Database("AWS::Timestream::Database", "aws-resource-timestream-database") {
        database_name("DatabaseName", String);
        kms_key_id("KmsKeyId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod influx_db_backup;
    type InfluxDbBackup("AWS::Timestream::InfluxDBBackup", "aws-resource-timestream-influxdbbackup") {
        db_resource_id("DbResourceId", String);
        name("Name", String);
        retention_days("RetentionDays", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        allocated_storage("AllocatedStorage", i64);
        arn("Arn", String);
        cluster_configuration_dedicated_compactor("ClusterConfiguration.DedicatedCompactor", bool);
        cluster_configuration_ingest_query_instances("ClusterConfiguration.IngestQueryInstances", i64);
        cluster_configuration_query_only_instances("ClusterConfiguration.QueryOnlyInstances", i64);
        created_at("CreatedAt", String);
        db_instance_type("DbInstanceType", String);
        db_parameter_group_id("DbParameterGroupId", String);
        db_storage_type("DbStorageType", String);
        deployment_type("DeploymentType", String);
        engine_type("EngineType", String);
        expires_after("ExpiresAfter", String);
        failover_mode("FailoverMode", String);
        id("Id", String);
        influx_auth_parameters_secret_arn("InfluxAuthParametersSecretArn", String);
        kms_key_id("KmsKeyId", String);
        log_delivery_configuration_s3_configuration_bucket_name("LogDeliveryConfiguration.S3Configuration.BucketName", String);
        log_delivery_configuration_s3_configuration_enabled("LogDeliveryConfiguration.S3Configuration.Enabled", bool);
        maintenance_schedule_preferred_maintenance_window("MaintenanceSchedule.PreferredMaintenanceWindow", String);
        maintenance_schedule_timezone("MaintenanceSchedule.Timezone", String);
        network_type("NetworkType", String);
        port("Port", i64);
        publicly_accessible("PubliclyAccessible", bool);
        status("Status", String);
        r#type("Type", String);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
        vpc_subnet_ids("VpcSubnetIds", Vec<String>);
    }
}

formwork::__resource! {
    mod influx_db_cluster;
    type InfluxDbCluster("AWS::Timestream::InfluxDBCluster", "aws-resource-timestream-influxdbcluster") {
        allocated_storage("AllocatedStorage", i64);
        bucket("Bucket", String);
        db_instance_type("DbInstanceType", String) [DbInstanceType];
        db_parameter_group_identifier("DbParameterGroupIdentifier", String);
        db_storage_type("DbStorageType", String) [DbStorageType];
        deployment_type("DeploymentType", String) [DeploymentType];
        failover_mode("FailoverMode", String) [FailoverMode];
        kms_key_id("KmsKeyId", String);
        log_delivery_configuration("LogDeliveryConfiguration", LogDeliveryConfiguration);
        maintenance_schedule("MaintenanceSchedule", MaintenanceSchedule);
        name("Name", String);
        network_type("NetworkType", String) [NetworkType];
        organization("Organization", String);
        password("Password", String);
        port("Port", i64);
        publicly_accessible("PubliclyAccessible", bool);
        tags("Tags", Vec<Tag>);
        username("Username", String);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
        vpc_subnet_ids("VpcSubnetIds", Vec<String>);
    }
    attributes {
        arn("Arn", String);
        effective_db_parameter_group_identifier("EffectiveDbParameterGroupIdentifier", String);
        endpoint("Endpoint", String);
        engine_type("EngineType", String);
        id("Id", String);
        influx_auth_parameters_secret_arn("InfluxAuthParametersSecretArn", String);
        member_count("MemberCount", i64);
        next_maintenance_time("NextMaintenanceTime", String);
        reader_endpoint("ReaderEndpoint", String);
        status("Status", String);
    }
    struct LogDeliveryConfiguration("LogDeliveryConfiguration", "aws-properties-timestream-influxdbcluster-logdeliveryconfiguration") {
        s3_configuration("S3Configuration", S3Configuration);
    }
    struct MaintenanceSchedule("MaintenanceSchedule", "aws-properties-timestream-influxdbcluster-maintenanceschedule") {
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        timezone("Timezone", String);
    }
    struct S3Configuration("S3Configuration", "aws-properties-timestream-influxdbcluster-s3configuration") {
        bucket_name("BucketName", String);
        enabled("Enabled", bool);
    }
    enum DbInstanceType("DbInstanceType", "aws-resource-timestream-influxdbcluster") {
        DB_INFLUX_12XLARGE("db.influx.12xlarge");
        DB_INFLUX_16XLARGE("db.influx.16xlarge");
        DB_INFLUX_24XLARGE("db.influx.24xlarge");
        DB_INFLUX_2XLARGE("db.influx.2xlarge");
        DB_INFLUX_4XLARGE("db.influx.4xlarge");
        DB_INFLUX_8XLARGE("db.influx.8xlarge");
        DB_INFLUX_LARGE("db.influx.large");
        DB_INFLUX_MEDIUM("db.influx.medium");
        DB_INFLUX_XLARGE("db.influx.xlarge");
    }
    enum DbStorageType("DbStorageType", "aws-resource-timestream-influxdbcluster") {
        INFLUX_IO_INCLUDED_T1("InfluxIOIncludedT1");
        INFLUX_IO_INCLUDED_T2("InfluxIOIncludedT2");
        INFLUX_IO_INCLUDED_T3("InfluxIOIncludedT3");
    }
    enum DeploymentType("DeploymentType", "aws-resource-timestream-influxdbcluster") {
        MULTI_NODE_READ_REPLICAS("MULTI_NODE_READ_REPLICAS");
    }
    enum FailoverMode("FailoverMode", "aws-resource-timestream-influxdbcluster") {
        AUTOMATIC("AUTOMATIC");
        NO_FAILOVER("NO_FAILOVER");
    }
    enum NetworkType("NetworkType", "aws-resource-timestream-influxdbcluster") {
        DUAL("DUAL");
        IPV4("IPV4");
    }
}

formwork::__resource! {
    mod influx_db_instance;
    type InfluxDbInstance("AWS::Timestream::InfluxDBInstance", "aws-resource-timestream-influxdbinstance") {
        allocated_storage("AllocatedStorage", i64);
        bucket("Bucket", String);
        db_instance_type("DbInstanceType", String) [DbInstanceType];
        db_parameter_group_identifier("DbParameterGroupIdentifier", String);
        db_storage_type("DbStorageType", String) [DbStorageType];
        deployment_type("DeploymentType", String) [DeploymentType];
        kms_key_id("KmsKeyId", String);
        log_delivery_configuration("LogDeliveryConfiguration", LogDeliveryConfiguration);
        maintenance_schedule("MaintenanceSchedule", MaintenanceSchedule);
        name("Name", String);
        network_type("NetworkType", String) [NetworkType];
        organization("Organization", String);
        password("Password", String);
        port("Port", i64);
        publicly_accessible("PubliclyAccessible", bool);
        tags("Tags", Vec<Tag>);
        username("Username", String);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
        vpc_subnet_ids("VpcSubnetIds", Vec<String>);
    }
    attributes {
        arn("Arn", String);
        availability_zone("AvailabilityZone", String);
        db_cluster_id("DbClusterId", String);
        endpoint("Endpoint", String);
        id("Id", String);
        influx_auth_parameters_secret_arn("InfluxAuthParametersSecretArn", String);
        next_maintenance_time("NextMaintenanceTime", String);
        secondary_availability_zone("SecondaryAvailabilityZone", String);
        status("Status", String);
    }
    struct LogDeliveryConfiguration("LogDeliveryConfiguration", "aws-properties-timestream-influxdbinstance-logdeliveryconfiguration") {
        s3_configuration("S3Configuration", S3Configuration);
    }
    struct MaintenanceSchedule("MaintenanceSchedule", "aws-properties-timestream-influxdbinstance-maintenanceschedule") {
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        timezone("Timezone", String);
    }
    struct S3Configuration("S3Configuration", "aws-properties-timestream-influxdbinstance-s3configuration") {
        bucket_name("BucketName", String);
        enabled("Enabled", bool);
    }
    enum DbInstanceType("DbInstanceType", "aws-resource-timestream-influxdbinstance") {
        DB_INFLUX_12XLARGE("db.influx.12xlarge");
        DB_INFLUX_16XLARGE("db.influx.16xlarge");
        DB_INFLUX_24XLARGE("db.influx.24xlarge");
        DB_INFLUX_2XLARGE("db.influx.2xlarge");
        DB_INFLUX_4XLARGE("db.influx.4xlarge");
        DB_INFLUX_8XLARGE("db.influx.8xlarge");
        DB_INFLUX_LARGE("db.influx.large");
        DB_INFLUX_MEDIUM("db.influx.medium");
        DB_INFLUX_XLARGE("db.influx.xlarge");
    }
    enum DbStorageType("DbStorageType", "aws-resource-timestream-influxdbinstance") {
        INFLUX_IO_INCLUDED_T1("InfluxIOIncludedT1");
        INFLUX_IO_INCLUDED_T2("InfluxIOIncludedT2");
        INFLUX_IO_INCLUDED_T3("InfluxIOIncludedT3");
    }
    enum DeploymentType("DeploymentType", "aws-resource-timestream-influxdbinstance") {
        SINGLE_AZ("SINGLE_AZ");
        WITH_MULTIAZ_STANDBY("WITH_MULTIAZ_STANDBY");
    }
    enum NetworkType("NetworkType", "aws-resource-timestream-influxdbinstance") {
        DUAL("DUAL");
        IPV4("IPV4");
    }
}

formwork::__resource! {
    mod scheduled_query;
    type ScheduledQuery("AWS::Timestream::ScheduledQuery", "aws-resource-timestream-scheduledquery") {
        client_token("ClientToken", String);
        error_report_configuration("ErrorReportConfiguration", ErrorReportConfiguration);
        kms_key_id("KmsKeyId", String);
        notification_configuration("NotificationConfiguration", NotificationConfiguration);
        query_string("QueryString", String);
        schedule_configuration("ScheduleConfiguration", ScheduleConfiguration);
        scheduled_query_execution_role_arn("ScheduledQueryExecutionRoleArn", String);
        scheduled_query_name("ScheduledQueryName", String);
        tags("Tags", Vec<Tag>);
        target_configuration("TargetConfiguration", TargetConfiguration);
    }
    attributes {
        arn("Arn", String);
        sq_error_report_configuration("SQErrorReportConfiguration", String);
        sq_kms_key_id("SQKmsKeyId", String);
        sq_name("SQName", String);
        sq_notification_configuration("SQNotificationConfiguration", String);
        sq_query_string("SQQueryString", String);
        sq_schedule_configuration("SQScheduleConfiguration", String);
        sq_scheduled_query_execution_role_arn("SQScheduledQueryExecutionRoleArn", String);
        sq_target_configuration("SQTargetConfiguration", String);
    }
    struct DimensionMapping("DimensionMapping", "aws-properties-timestream-scheduledquery-dimensionmapping") {
        dimension_value_type("DimensionValueType", String) [DimensionValueType];
        name("Name", String);
    }
    struct ErrorReportConfiguration("ErrorReportConfiguration", "aws-properties-timestream-scheduledquery-errorreportconfiguration") {
        s3_configuration("S3Configuration", S3Configuration);
    }
    struct MixedMeasureMapping("MixedMeasureMapping", "aws-properties-timestream-scheduledquery-mixedmeasuremapping") {
        measure_name("MeasureName", String);
        measure_value_type("MeasureValueType", String) [MixedMeasureMappingMeasureValueType];
        multi_measure_attribute_mappings("MultiMeasureAttributeMappings", Vec<MultiMeasureAttributeMapping>);
        source_column("SourceColumn", String);
        target_measure_name("TargetMeasureName", String);
    }
    struct MultiMeasureAttributeMapping("MultiMeasureAttributeMapping", "aws-properties-timestream-scheduledquery-multimeasureattributemapping") {
        measure_value_type("MeasureValueType", String) [MultiMeasureAttributeMappingMeasureValueType];
        source_column("SourceColumn", String);
        target_multi_measure_attribute_name("TargetMultiMeasureAttributeName", String);
    }
    struct MultiMeasureMappings("MultiMeasureMappings", "aws-properties-timestream-scheduledquery-multimeasuremappings") {
        multi_measure_attribute_mappings("MultiMeasureAttributeMappings", Vec<MultiMeasureAttributeMapping>);
        target_multi_measure_name("TargetMultiMeasureName", String);
    }
    struct NotificationConfiguration("NotificationConfiguration", "aws-properties-timestream-scheduledquery-notificationconfiguration") {
        sns_configuration("SnsConfiguration", SnsConfiguration);
    }
    struct S3Configuration("S3Configuration", "aws-properties-timestream-scheduledquery-s3configuration") {
        bucket_name("BucketName", String);
        encryption_option("EncryptionOption", String) [EncryptionOption];
        object_key_prefix("ObjectKeyPrefix", String);
    }
    struct ScheduleConfiguration("ScheduleConfiguration", "aws-properties-timestream-scheduledquery-scheduleconfiguration") {
        schedule_expression("ScheduleExpression", String);
    }
    struct SnsConfiguration("SnsConfiguration", "aws-properties-timestream-scheduledquery-snsconfiguration") {
        topic_arn("TopicArn", String);
    }
    struct TargetConfiguration("TargetConfiguration", "aws-properties-timestream-scheduledquery-targetconfiguration") {
        timestream_configuration("TimestreamConfiguration", TimestreamConfiguration);
    }
    struct TimestreamConfiguration("TimestreamConfiguration", "aws-properties-timestream-scheduledquery-timestreamconfiguration") {
        database_name("DatabaseName", String);
        dimension_mappings("DimensionMappings", Vec<DimensionMapping>);
        measure_name_column("MeasureNameColumn", String);
        mixed_measure_mappings("MixedMeasureMappings", Vec<MixedMeasureMapping>);
        multi_measure_mappings("MultiMeasureMappings", MultiMeasureMappings);
        table_name("TableName", String);
        time_column("TimeColumn", String);
    }
    enum DimensionValueType("DimensionValueType", "aws-properties-timestream-scheduledquery-dimensionmapping") {
        VARCHAR("VARCHAR");
    }
    enum EncryptionOption("EncryptionOption", "aws-properties-timestream-scheduledquery-s3configuration") {
        SSE_KMS("SSE_KMS");
        SSE_S3("SSE_S3");
    }
    enum MixedMeasureMappingMeasureValueType("MixedMeasureMappingMeasureValueType", "aws-properties-timestream-scheduledquery-mixedmeasuremapping") {
        BIGINT("BIGINT");
        BOOLEAN("BOOLEAN");
        DOUBLE("DOUBLE");
        MULTI("MULTI");
        VARCHAR("VARCHAR");
    }
    enum MultiMeasureAttributeMappingMeasureValueType("MultiMeasureAttributeMappingMeasureValueType", "aws-properties-timestream-scheduledquery-multimeasureattributemapping") {
        BIGINT("BIGINT");
        BOOLEAN("BOOLEAN");
        DOUBLE("DOUBLE");
        TIMESTAMP("TIMESTAMP");
        VARCHAR("VARCHAR");
    }
}

formwork::__resource! {
    mod table;
    type Table("AWS::Timestream::Table", "aws-resource-timestream-table") {
        database_name("DatabaseName", String);
        magnetic_store_write_properties("MagneticStoreWriteProperties", MagneticStoreWriteProperties);
        retention_properties("RetentionProperties", RetentionProperties);
        schema("Schema", Schema);
        table_name("TableName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
    }
    struct MagneticStoreRejectedDataLocation("MagneticStoreRejectedDataLocation", "aws-properties-timestream-table-magneticstorerejecteddatalocation") {
        s3_configuration("S3Configuration", S3Configuration);
    }
    struct MagneticStoreWriteProperties("MagneticStoreWriteProperties", "aws-properties-timestream-table-magneticstorewriteproperties") {
        enable_magnetic_store_writes("EnableMagneticStoreWrites", bool);
        magnetic_store_rejected_data_location("MagneticStoreRejectedDataLocation", MagneticStoreRejectedDataLocation);
    }
    struct PartitionKey("PartitionKey", "aws-properties-timestream-table-partitionkey") {
        enforcement_in_record("EnforcementInRecord", String) [PartitionKeyEnforcementLevel];
        name("Name", String);
        r#type("Type", String) [PartitionKeyType];
    }
    struct RetentionProperties("RetentionProperties", "aws-properties-timestream-table-retentionproperties") {
        magnetic_store_retention_period_in_days("MagneticStoreRetentionPeriodInDays", String);
        memory_store_retention_period_in_hours("MemoryStoreRetentionPeriodInHours", String);
    }
    struct S3Configuration("S3Configuration", "aws-properties-timestream-table-s3configuration") {
        bucket_name("BucketName", String);
        encryption_option("EncryptionOption", String);
        kms_key_id("KmsKeyId", String);
        object_key_prefix("ObjectKeyPrefix", String);
    }
    struct Schema("Schema", "aws-properties-timestream-table-schema") {
        composite_partition_key("CompositePartitionKey", Vec<PartitionKey>);
    }
    enum PartitionKeyEnforcementLevel("PartitionKeyEnforcementLevel", "aws-properties-timestream-table-partitionkey") {
        OPTIONAL("OPTIONAL");
        REQUIRED("REQUIRED");
    }
    enum PartitionKeyType("PartitionKeyType", "aws-properties-timestream-table-partitionkey") {
        DIMENSION("DIMENSION");
        MEASURE("MEASURE");
    }
}
