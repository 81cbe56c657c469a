// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod data_integration_flow;
    type DataIntegrationFlow("AWS::SCN::DataIntegrationFlow", "aws-resource-scn-dataintegrationflow") {
        instance_id("InstanceId", String);
        name("Name", String);
        sources("Sources", Vec<DataIntegrationFlowSource>);
        tags("Tags", Vec<Tag>);
        target("Target", DataIntegrationFlowTarget);
        transformation("Transformation", DataIntegrationFlowTransformation);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct DataIntegrationFlowSource("DataIntegrationFlowSource", "aws-properties-scn-dataintegrationflow-dataintegrationflowsource") {
        dataset_source("DatasetSource", DatasetSourceConfiguration);
        s3_source("S3Source", S3SourceConfiguration);
        source_name("SourceName", String);
        source_type("SourceType", String) [DataIntegrationFlowSourceSourceType];
    }
    struct DataIntegrationFlowTarget("DataIntegrationFlowTarget", "aws-properties-scn-dataintegrationflow-dataintegrationflowtarget") {
        dataset_target("DatasetTarget", DatasetTargetConfiguration);
        target_type("TargetType", String) [DataIntegrationFlowTargetTargetType];
    }
    struct DataIntegrationFlowTransformation("DataIntegrationFlowTransformation", "aws-properties-scn-dataintegrationflow-dataintegrationflowtransformation") {
        sql_transformation("SqlTransformation", SqlTransformationConfiguration);
        transformation_type("TransformationType", String) [DataIntegrationFlowTransformationTransformationType];
    }
    struct DatasetOptions("DatasetOptions", "aws-properties-scn-dataintegrationflow-datasetoptions") {
        dedupe_records("DedupeRecords", bool);
        dedupe_strategy("DedupeStrategy", DedupeStrategy);
        load_type("LoadType", String) [DatasetOptionsLoadType];
    }
    struct DatasetSourceConfiguration("DatasetSourceConfiguration", "aws-properties-scn-dataintegrationflow-datasetsourceconfiguration") {
        dataset_identifier("DatasetIdentifier", String);
        options("Options", DatasetOptions);
    }
    struct DatasetTargetConfiguration("DatasetTargetConfiguration", "aws-properties-scn-dataintegrationflow-datasettargetconfiguration") {
        dataset_identifier("DatasetIdentifier", String);
        options("Options", DatasetOptions);
    }
    struct DedupeStrategy("DedupeStrategy", "aws-properties-scn-dataintegrationflow-dedupestrategy") {
        field_priority("FieldPriority", FieldPriorityDedupeStrategyConfiguration);
        r#type("Type", String) [DedupeStrategyType];
    }
    struct FieldPriorityDedupeField("FieldPriorityDedupeField", "aws-properties-scn-dataintegrationflow-fieldprioritydedupefield") {
        name("Name", String);
        sort_order("SortOrder", String) [FieldPriorityDedupeFieldSortOrder];
    }
    struct FieldPriorityDedupeStrategyConfiguration("FieldPriorityDedupeStrategyConfiguration", "aws-properties-scn-dataintegrationflow-fieldprioritydedupestrategyconfiguration") {
        fields("Fields", Vec<FieldPriorityDedupeField>);
    }
    struct S3Options("S3Options", "aws-properties-scn-dataintegrationflow-s3options") {
        file_type("FileType", String) [S3OptionsFileType];
    }
    struct S3SourceConfiguration("S3SourceConfiguration", "aws-properties-scn-dataintegrationflow-s3sourceconfiguration") {
        bucket_name("BucketName", String);
        options("Options", S3Options);
        prefix("Prefix", String);
    }
    struct SqlTransformationConfiguration("SqlTransformationConfiguration", "aws-properties-scn-dataintegrationflow-sqltransformationconfiguration") {
        query("Query", String);
    }
    enum DataIntegrationFlowSourceSourceType("DataIntegrationFlowSourceSourceType", "aws-properties-scn-dataintegrationflow-dataintegrationflowsource") {
        DATASET("DATASET");
        S3("S3");
    }
    enum DataIntegrationFlowTargetTargetType("DataIntegrationFlowTargetTargetType", "aws-properties-scn-dataintegrationflow-dataintegrationflowtarget") {
        DATASET("DATASET");
    }
    enum DataIntegrationFlowTransformationTransformationType("DataIntegrationFlowTransformationTransformationType", "aws-properties-scn-dataintegrationflow-dataintegrationflowtransformation") {
        NONE("NONE");
        SQL("SQL");
    }
    enum DatasetOptionsLoadType("DatasetOptionsLoadType", "aws-properties-scn-dataintegrationflow-datasetoptions") {
        INCREMENTAL("INCREMENTAL");
        REPLACE("REPLACE");
    }
    enum DedupeStrategyType("DedupeStrategyType", "aws-properties-scn-dataintegrationflow-dedupestrategy") {
        FIELD_PRIORITY("FIELD_PRIORITY");
    }
    enum FieldPriorityDedupeFieldSortOrder("FieldPriorityDedupeFieldSortOrder", "aws-properties-scn-dataintegrationflow-fieldprioritydedupefield") {
        ASC("ASC");
        DESC("DESC");
    }
    enum S3OptionsFileType("S3OptionsFileType", "aws-properties-scn-dataintegrationflow-s3options") {
        CSV("CSV");
        JSON("JSON");
        PARQUET("PARQUET");
    }
}

formwork::__resource! {
    mod dataset;
    type Dataset("AWS::SCN::Dataset", "aws-resource-scn-dataset") {
        description("Description", String);
        instance_id("InstanceId", String);
        name("Name", String);
        namespace("Namespace", String);
        partition_spec("PartitionSpec", PartitionSpec);
        schema("Schema", Schema);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct DataLakeDatasetPartitionField("DataLakeDatasetPartitionField", "aws-properties-scn-dataset-datalakedatasetpartitionfield") {
        name("Name", String);
        transform("Transform", Transform);
    }
    struct DataLakeDatasetPrimaryKeyField("DataLakeDatasetPrimaryKeyField", "aws-properties-scn-dataset-datalakedatasetprimarykeyfield") {
        name("Name", String);
    }
    struct DataLakeDatasetSchemaField("DataLakeDatasetSchemaField", "aws-properties-scn-dataset-datalakedatasetschemafield") {
        is_required("IsRequired", bool);
        name("Name", String);
        r#type("Type", String) [DataLakeDatasetSchemaFieldType];
    }
    struct PartitionSpec("PartitionSpec", "aws-properties-scn-dataset-partitionspec") {
        fields("Fields", Vec<DataLakeDatasetPartitionField>);
    }
    struct Schema("Schema", "aws-properties-scn-dataset-schema") {
        fields("Fields", Vec<DataLakeDatasetSchemaField>);
        name("Name", String);
        primary_keys("PrimaryKeys", Vec<DataLakeDatasetPrimaryKeyField>);
    }
    struct Transform("Transform", "aws-properties-scn-dataset-transform") {
        r#type("Type", String) [TransformType];
    }
    enum DataLakeDatasetSchemaFieldType("DataLakeDatasetSchemaFieldType", "aws-properties-scn-dataset-datalakedatasetschemafield") {
        DOUBLE("DOUBLE");
        INT("INT");
        LONG("LONG");
        STRING("STRING");
        TIMESTAMP("TIMESTAMP");
    }
    enum TransformType("TransformType", "aws-properties-scn-dataset-transform") {
        DAY("DAY");
        HOUR("HOUR");
        IDENTITY("IDENTITY");
        MONTH("MONTH");
        YEAR("YEAR");
    }
}

formwork::__resource! {
    mod instance;
    type Instance("AWS::SCN::Instance", "aws-resource-scn-instance") {
        instance_description("InstanceDescription", String);
        instance_name("InstanceName", String);
        tags("Tags", Vec<Tag>);
        web_app_dns_domain("WebAppDnsDomain", String);
    }
    attributes {
        arn("Arn", String);
        aws_account_id("AwsAccountId", String);
        created_time("CreatedTime", String);
        instance_id("InstanceId", String);
        last_modified_time("LastModifiedTime", String);
        state("State", String);
        version_number("VersionNumber", f64);
    }
}

formwork::__resource! {
    mod namespace;
    type Namespace("AWS::SCN::Namespace", "aws-resource-scn-namespace") {
        description("Description", String);
        instance_id("InstanceId", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_modified_time("LastModifiedTime", String);
    }
}
