// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod namespace;
    type Namespace("AWS::S3Tables::Namespace", "aws-resource-s3tables-namespace") {
        namespace("Namespace", String);
        table_bucket_arn("TableBucketARN", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod storage_lens;
    type StorageLens("AWS::S3Tables::StorageLens", "aws-resource-s3tables-storagelens") {
        advanced_metrics_categories("AdvancedMetricsCategories", Vec<String>) [AdvancedMetricsCategories];
        aws_org("AwsOrg", AwsOrg);
        data_export("DataExport", DataExport);
        exclude("Exclude", StorageLensScope);
        include("Include", StorageLensScope);
        is_enabled("IsEnabled", bool);
        storage_lens_configuration_id("StorageLensConfigurationId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        storage_lens_arn("StorageLensArn", String);
    }
    struct AwsOrg("AwsOrg", "aws-properties-s3tables-storagelens-awsorg") {
        arn("Arn", String);
    }
    struct CloudWatchMetrics("CloudWatchMetrics", "aws-properties-s3tables-storagelens-cloudwatchmetrics") {
        is_enabled("IsEnabled", bool);
    }
    struct DataExport("DataExport", "aws-properties-s3tables-storagelens-dataexport") {
        cloud_watch_metrics("CloudWatchMetrics", CloudWatchMetrics);
        s3_bucket_destination("S3BucketDestination", S3BucketDestination);
        storage_lens_table_destination("StorageLensTableDestination", StorageLensTableDestination);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-s3tables-storagelens-encryptionconfiguration") {
        kms_key_arn("KMSKeyArn", String);
        sse_algorithm("SSEAlgorithm", String) [EncryptionConfigurationSseAlgorithm];
    }
    struct S3BucketDestination("S3BucketDestination", "aws-properties-s3tables-storagelens-s3bucketdestination") {
        account_id("AccountId", String);
        arn("Arn", String);
        encryption("Encryption", EncryptionConfiguration);
        format("Format", String) [S3BucketDestinationFormat];
        output_schema_version("OutputSchemaVersion", String) [S3BucketDestinationOutputSchemaVersion];
        prefix("Prefix", String);
    }
    struct StorageLensScope("StorageLensScope", "aws-properties-s3tables-storagelens-storagelensscope") {
        regions("Regions", Vec<String>);
        table_buckets("TableBuckets", Vec<String>);
    }
    struct StorageLensTableDestination("StorageLensTableDestination", "aws-properties-s3tables-storagelens-storagelenstabledestination") {
        encryption("Encryption", EncryptionConfiguration);
        is_enabled("IsEnabled", bool);
    }
    enum AdvancedMetricsCategories("AdvancedMetricsCategories", "aws-resource-s3tables-storagelens") {
        ACTIVITY_METRICS("ActivityMetrics");
        MAINTENANCE_METRICS("MaintenanceMetrics");
        STORAGE_METRICS("StorageMetrics");
    }
    enum EncryptionConfigurationSseAlgorithm("EncryptionConfigurationSSEAlgorithm", "aws-properties-s3tables-storagelens-encryptionconfiguration") {
        AES256("AES256");
        AWS_KMS("aws:kms");
    }
    enum S3BucketDestinationFormat("S3BucketDestinationFormat", "aws-properties-s3tables-storagelens-s3bucketdestination") {
        CSV("CSV");
        PARQUET("Parquet");
    }
    enum S3BucketDestinationOutputSchemaVersion("S3BucketDestinationOutputSchemaVersion", "aws-properties-s3tables-storagelens-s3bucketdestination") {
        V_1("V_1");
    }
}

formwork::__resource! {
    mod table;
    type Table("AWS::S3Tables::Table", "aws-resource-s3tables-table") {
        compaction("Compaction", Compaction);
        iceberg_metadata("IcebergMetadata", IcebergMetadata);
        namespace("Namespace", String);
        open_table_format("OpenTableFormat", String) [OpenTableFormat];
        snapshot_management("SnapshotManagement", SnapshotManagement);
        storage_class_configuration("StorageClassConfiguration", StorageClassConfiguration);
        table_bucket_arn("TableBucketARN", String);
        table_name("TableName", String);
        tags("Tags", Vec<Tag>);
        without_metadata("WithoutMetadata", String) [WithoutMetadata];
    }
    attributes {
        table_arn("TableARN", String);
        version_token("VersionToken", String);
        warehouse_location("WarehouseLocation", String);
    }
    struct Compaction("Compaction", "aws-properties-s3tables-table-compaction") {
        status("Status", String) [CompactionStatus];
        target_file_size_mb("TargetFileSizeMB", i64);
    }
    struct IcebergMetadata("IcebergMetadata", "aws-properties-s3tables-table-icebergmetadata") {
        iceberg_partition_spec("IcebergPartitionSpec", IcebergPartitionSpec);
        iceberg_schema("IcebergSchema", IcebergSchema);
        iceberg_schema_v2("IcebergSchemaV2", IcebergSchemaV2);
        iceberg_sort_order("IcebergSortOrder", IcebergSortOrder);
        table_properties("TableProperties", Map<String>);
    }
    struct IcebergPartitionField("IcebergPartitionField", "aws-properties-s3tables-table-icebergpartitionfield") {
        field_id("FieldId", i64);
        name("Name", String);
        source_id("SourceId", i64);
        transform("Transform", String);
    }
    struct IcebergPartitionSpec("IcebergPartitionSpec", "aws-properties-s3tables-table-icebergpartitionspec") {
        fields("Fields", Vec<IcebergPartitionField>);
        spec_id("SpecId", i64);
    }
    struct IcebergSchema("IcebergSchema", "aws-properties-s3tables-table-icebergschema") {
        schema_field_list("SchemaFieldList", Vec<SchemaField>);
    }
    struct IcebergSchemaV2("IcebergSchemaV2", "aws-properties-s3tables-table-icebergschemav2") {
        identifier_field_ids("IdentifierFieldIds", Vec<i64>);
        schema_id("SchemaId", i64);
        schema_v2_field_list("SchemaV2FieldList", Vec<SchemaV2Field>);
        schema_v2_field_type("SchemaV2FieldType", String) [IcebergSchemaV2SchemaV2FieldType];
    }
    struct IcebergSortField("IcebergSortField", "aws-properties-s3tables-table-icebergsortfield") {
        direction("Direction", String) [IcebergSortFieldDirection];
        null_order("NullOrder", String) [IcebergSortFieldNullOrder];
        source_id("SourceId", i64);
        transform("Transform", String);
    }
    struct IcebergSortOrder("IcebergSortOrder", "aws-properties-s3tables-table-icebergsortorder") {
        fields("Fields", Vec<IcebergSortField>);
        order_id("OrderId", i64);
    }
    struct SchemaField("SchemaField", "aws-properties-s3tables-table-schemafield") {
        id("Id", i64);
        name("Name", String);
        required("Required", bool);
        r#type("Type", String);
    }
    struct SchemaV2Field("SchemaV2Field", "aws-properties-s3tables-table-schemav2field") {
        doc("Doc", String);
        id("Id", i64);
        name("Name", String);
        required("Required", bool);
        r#type("Type", Json);
    }
    struct SnapshotManagement("SnapshotManagement", "aws-properties-s3tables-table-snapshotmanagement") {
        max_snapshot_age_hours("MaxSnapshotAgeHours", i64);
        min_snapshots_to_keep("MinSnapshotsToKeep", i64);
        status("Status", String) [SnapshotManagementStatus];
    }
    struct StorageClassConfiguration("StorageClassConfiguration", "aws-properties-s3tables-table-storageclassconfiguration") {
        storage_class("StorageClass", String) [StorageClassConfigurationStorageClass];
    }
    enum CompactionStatus("CompactionStatus", "aws-properties-s3tables-table-compaction") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum IcebergSchemaV2SchemaV2FieldType("IcebergSchemaV2SchemaV2FieldType", "aws-properties-s3tables-table-icebergschemav2") {
        STRUCT("struct");
    }
    enum IcebergSortFieldDirection("IcebergSortFieldDirection", "aws-properties-s3tables-table-icebergsortfield") {
        ASC("asc");
        DESC("desc");
    }
    enum IcebergSortFieldNullOrder("IcebergSortFieldNullOrder", "aws-properties-s3tables-table-icebergsortfield") {
        NULLS_FIRST("nulls-first");
        NULLS_LAST("nulls-last");
    }
    enum OpenTableFormat("OpenTableFormat", "aws-resource-s3tables-table") {
        ICEBERG("ICEBERG");
    }
    enum SnapshotManagementStatus("SnapshotManagementStatus", "aws-properties-s3tables-table-snapshotmanagement") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum StorageClassConfigurationStorageClass("StorageClassConfigurationStorageClass", "aws-properties-s3tables-table-storageclassconfiguration") {
        INTELLIGENT_TIERING("INTELLIGENT_TIERING");
        STANDARD("STANDARD");
    }
    enum WithoutMetadata("WithoutMetadata", "aws-resource-s3tables-table") {
        YES("Yes");
    }
}

formwork::__resource! {
    mod table_bucket;
    type TableBucket("AWS::S3Tables::TableBucket", "aws-resource-s3tables-tablebucket") {
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        logging_configuration("LoggingConfiguration", LoggingConfiguration);
        metrics_configuration("MetricsConfiguration", MetricsConfiguration);
        replication_configuration("ReplicationConfiguration", ReplicationConfiguration);
        storage_class_configuration("StorageClassConfiguration", StorageClassConfiguration);
        table_bucket_name("TableBucketName", String);
        tags("Tags", Vec<Tag>);
        unreferenced_file_removal("UnreferencedFileRemoval", UnreferencedFileRemoval);
    }
    attributes {
        table_bucket_arn("TableBucketARN", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-s3tables-tablebucket-encryptionconfiguration") {
        kms_key_arn("KMSKeyArn", String);
        sse_algorithm("SSEAlgorithm", String) [EncryptionConfigurationSseAlgorithm];
    }
    struct LoggingConfiguration("LoggingConfiguration", "aws-properties-s3tables-tablebucket-loggingconfiguration") {
        target_bucket("TargetBucket", String);
        target_object_key_format("TargetObjectKeyFormat", TargetObjectKeyFormat);
        target_prefix("TargetPrefix", String);
    }
    struct MetricsConfiguration("MetricsConfiguration", "aws-properties-s3tables-tablebucket-metricsconfiguration") {
        status("Status", String) [MetricsConfigurationStatus];
    }
    struct PartitionedPrefix("PartitionedPrefix", "aws-properties-s3tables-tablebucket-partitionedprefix") {
        partition_date_source("PartitionDateSource", String) [PartitionedPrefixPartitionDateSource];
    }
    struct ReplicationConfiguration("ReplicationConfiguration", "aws-properties-s3tables-tablebucket-replicationconfiguration") {
        role("Role", String);
        rules("Rules", Vec<ReplicationRule>);
    }
    struct ReplicationDestination("ReplicationDestination", "aws-properties-s3tables-tablebucket-replicationdestination") {
        destination_table_bucket_arn("DestinationTableBucketARN", String);
        metrics("Metrics", ReplicationMetrics);
    }
    struct ReplicationMetrics("ReplicationMetrics", "aws-properties-s3tables-tablebucket-replicationmetrics") {
        status("Status", String) [ReplicationMetricsStatus];
    }
    struct ReplicationRule("ReplicationRule", "aws-properties-s3tables-tablebucket-replicationrule") {
        destinations("Destinations", Vec<ReplicationDestination>);
    }
    struct StorageClassConfiguration("StorageClassConfiguration", "aws-properties-s3tables-tablebucket-storageclassconfiguration") {
        storage_class("StorageClass", String) [StorageClassConfigurationStorageClass];
    }
    struct TargetObjectKeyFormat("TargetObjectKeyFormat", "aws-properties-s3tables-tablebucket-targetobjectkeyformat") {
        partitioned_prefix("PartitionedPrefix", PartitionedPrefix);
    }
    struct UnreferencedFileRemoval("UnreferencedFileRemoval", "aws-properties-s3tables-tablebucket-unreferencedfileremoval") {
        noncurrent_days("NoncurrentDays", i64);
        status("Status", String) [UnreferencedFileRemovalStatus];
        unreferenced_days("UnreferencedDays", i64);
    }
    enum EncryptionConfigurationSseAlgorithm("EncryptionConfigurationSSEAlgorithm", "aws-properties-s3tables-tablebucket-encryptionconfiguration") {
        AES256("AES256");
        AWS_KMS("aws:kms");
    }
    enum MetricsConfigurationStatus("MetricsConfigurationStatus", "aws-properties-s3tables-tablebucket-metricsconfiguration") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum PartitionedPrefixPartitionDateSource("PartitionedPrefixPartitionDateSource", "aws-properties-s3tables-tablebucket-partitionedprefix") {
        DELIVERY_TIME("DeliveryTime");
        EVENT_TIME("EventTime");
    }
    enum ReplicationMetricsStatus("ReplicationMetricsStatus", "aws-properties-s3tables-tablebucket-replicationmetrics") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum StorageClassConfigurationStorageClass("StorageClassConfigurationStorageClass", "aws-properties-s3tables-tablebucket-storageclassconfiguration") {
        INTELLIGENT_TIERING("INTELLIGENT_TIERING");
        STANDARD("STANDARD");
    }
    enum UnreferencedFileRemovalStatus("UnreferencedFileRemovalStatus", "aws-properties-s3tables-tablebucket-unreferencedfileremoval") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
}

formwork::__resource! {
    mod table_bucket_policy;
    type TableBucketPolicy("AWS::S3Tables::TableBucketPolicy", "aws-resource-s3tables-tablebucketpolicy") {
        resource_policy("ResourcePolicy", Json);
        table_bucket_arn("TableBucketARN", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod table_policy;
    type TablePolicy("AWS::S3Tables::TablePolicy", "aws-resource-s3tables-tablepolicy") {
        resource_policy("ResourcePolicy", Json);
        table_arn("TableARN", String);
    }
    attributes {
        namespace("Namespace", String);
        table_bucket_arn("TableBucketARN", String);
        table_name("TableName", String);
    }
}
