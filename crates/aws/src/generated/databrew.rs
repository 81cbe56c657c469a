// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod dataset;
    type Dataset("AWS::DataBrew::Dataset", "aws-resource-databrew-dataset") {
        format("Format", String) [Format];
        format_options("FormatOptions", FormatOptions);
        input("Input", Input);
        name("Name", String);
        path_options("PathOptions", PathOptions);
        source("Source", String) [Source];
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct CsvOptions("CsvOptions", "aws-properties-databrew-dataset-csvoptions") {
        delimiter("Delimiter", String);
        header_row("HeaderRow", bool);
    }
    struct DataCatalogInputDefinition("DataCatalogInputDefinition", "aws-properties-databrew-dataset-datacataloginputdefinition") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        table_name("TableName", String);
        temp_directory("TempDirectory", S3Location);
    }
    struct DatabaseInputDefinition("DatabaseInputDefinition", "aws-properties-databrew-dataset-databaseinputdefinition") {
        database_table_name("DatabaseTableName", String);
        glue_connection_name("GlueConnectionName", String);
        query_string("QueryString", String);
        temp_directory("TempDirectory", S3Location);
    }
    struct DatasetParameter("DatasetParameter", "aws-properties-databrew-dataset-datasetparameter") {
        create_column("CreateColumn", bool);
        datetime_options("DatetimeOptions", DatetimeOptions);
        filter("Filter", FilterExpression);
        name("Name", String);
        r#type("Type", String) [DatasetParameterType];
    }
    struct DatetimeOptions("DatetimeOptions", "aws-properties-databrew-dataset-datetimeoptions") {
        format("Format", String);
        locale_code("LocaleCode", String);
        timezone_offset("TimezoneOffset", String);
    }
    struct ExcelOptions("ExcelOptions", "aws-properties-databrew-dataset-exceloptions") {
        header_row("HeaderRow", bool);
        sheet_indexes("SheetIndexes", Vec<i64>);
        sheet_names("SheetNames", Vec<String>);
    }
    struct FilesLimit("FilesLimit", "aws-properties-databrew-dataset-fileslimit") {
        max_files("MaxFiles", i64);
        order("Order", String) [FilesLimitOrder];
        ordered_by("OrderedBy", String) [FilesLimitOrderedBy];
    }
    struct FilterExpression("FilterExpression", "aws-properties-databrew-dataset-filterexpression") {
        expression("Expression", String);
        values_map("ValuesMap", Vec<FilterValue>);
    }
    struct FilterValue("FilterValue", "aws-properties-databrew-dataset-filtervalue") {
        value("Value", String);
        value_reference("ValueReference", String);
    }
    struct FormatOptions("FormatOptions", "aws-properties-databrew-dataset-formatoptions") {
        csv("Csv", CsvOptions);
        excel("Excel", ExcelOptions);
        json("Json", JsonOptions);
    }
    struct Input("Input", "aws-properties-databrew-dataset-input") {
        data_catalog_input_definition("DataCatalogInputDefinition", DataCatalogInputDefinition);
        database_input_definition("DatabaseInputDefinition", DatabaseInputDefinition);
        metadata("Metadata", Metadata);
        s3_input_definition("S3InputDefinition", S3Location);
    }
    struct JsonOptions("JsonOptions", "aws-properties-databrew-dataset-jsonoptions") {
        multi_line("MultiLine", bool);
    }
    struct Metadata("Metadata", "aws-properties-databrew-dataset-metadata") {
        source_arn("SourceArn", String);
    }
    struct PathOptions("PathOptions", "aws-properties-databrew-dataset-pathoptions") {
        files_limit("FilesLimit", FilesLimit);
        last_modified_date_condition("LastModifiedDateCondition", FilterExpression);
        parameters("Parameters", Vec<PathParameter>);
    }
    struct PathParameter("PathParameter", "aws-properties-databrew-dataset-pathparameter") {
        dataset_parameter("DatasetParameter", DatasetParameter);
        path_parameter_name("PathParameterName", String);
    }
    struct S3Location("S3Location", "aws-properties-databrew-dataset-s3location") {
        bucket("Bucket", String);
        bucket_owner("BucketOwner", String);
        key("Key", String);
    }
    enum DatasetParameterType("DatasetParameterType", "aws-properties-databrew-dataset-datasetparameter") {
        DATETIME("Datetime");
        NUMBER("Number");
        STRING("String");
    }
    enum FilesLimitOrder("FilesLimitOrder", "aws-properties-databrew-dataset-fileslimit") {
        ASCENDING("ASCENDING");
        DESCENDING("DESCENDING");
    }
    enum FilesLimitOrderedBy("FilesLimitOrderedBy", "aws-properties-databrew-dataset-fileslimit") {
        LAST_MODIFIED_DATE("LAST_MODIFIED_DATE");
    }
    enum Format("Format", "aws-resource-databrew-dataset") {
        CSV("CSV");
        EXCEL("EXCEL");
        JSON("JSON");
        ORC("ORC");
        PARQUET("PARQUET");
    }
    enum Source("Source", "aws-resource-databrew-dataset") {
        DATABASE("DATABASE");
        DATA_CATALOG("DATA-CATALOG");
        S3("S3");
    }
}

formwork::__resource! {
    mod job;
    type Job("AWS::DataBrew::Job", "aws-resource-databrew-job") {
        data_catalog_outputs("DataCatalogOutputs", Vec<DataCatalogOutput>);
        database_outputs("DatabaseOutputs", Vec<DatabaseOutput>);
        dataset_name("DatasetName", String);
        encryption_key_arn("EncryptionKeyArn", String);
        encryption_mode("EncryptionMode", String) [EncryptionMode];
        job_sample("JobSample", JobSample);
        log_subscription("LogSubscription", String) [LogSubscription];
        max_capacity("MaxCapacity", i64);
        max_retries("MaxRetries", i64);
        name("Name", String);
        output_location("OutputLocation", OutputLocation);
        outputs("Outputs", Vec<Output>);
        profile_configuration("ProfileConfiguration", ProfileConfiguration);
        project_name("ProjectName", String);
        recipe("Recipe", Recipe);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        timeout("Timeout", i64);
        r#type("Type", String) [Type];
        validation_configurations("ValidationConfigurations", Vec<ValidationConfiguration>);
    }
    attributes {
    }
    struct AllowedStatistics("AllowedStatistics", "aws-properties-databrew-job-allowedstatistics") {
        statistics("Statistics", Vec<String>);
    }
    struct ColumnSelector("ColumnSelector", "aws-properties-databrew-job-columnselector") {
        name("Name", String);
        regex("Regex", String);
    }
    struct ColumnStatisticsConfiguration("ColumnStatisticsConfiguration", "aws-properties-databrew-job-columnstatisticsconfiguration") {
        selectors("Selectors", Vec<ColumnSelector>);
        statistics("Statistics", StatisticsConfiguration);
    }
    struct CsvOutputOptions("CsvOutputOptions", "aws-properties-databrew-job-csvoutputoptions") {
        delimiter("Delimiter", String);
    }
    struct DataCatalogOutput("DataCatalogOutput", "aws-properties-databrew-job-datacatalogoutput") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        database_options("DatabaseOptions", DatabaseTableOutputOptions);
        overwrite("Overwrite", bool);
        s3_options("S3Options", S3TableOutputOptions);
        table_name("TableName", String);
    }
    struct DatabaseOutput("DatabaseOutput", "aws-properties-databrew-job-databaseoutput") {
        database_options("DatabaseOptions", DatabaseTableOutputOptions);
        database_output_mode("DatabaseOutputMode", String) [DatabaseOutputDatabaseOutputMode];
        glue_connection_name("GlueConnectionName", String);
    }
    struct DatabaseTableOutputOptions("DatabaseTableOutputOptions", "aws-properties-databrew-job-databasetableoutputoptions") {
        table_name("TableName", String);
        temp_directory("TempDirectory", S3Location);
    }
    struct EntityDetectorConfiguration("EntityDetectorConfiguration", "aws-properties-databrew-job-entitydetectorconfiguration") {
        allowed_statistics("AllowedStatistics", AllowedStatistics);
        entity_types("EntityTypes", Vec<String>);
    }
    struct JobSample("JobSample", "aws-properties-databrew-job-jobsample") {
        mode("Mode", String) [SampleMode];
        size("Size", i64);
    }
    struct Output("Output", "aws-properties-databrew-job-output") {
        compression_format("CompressionFormat", String) [OutputCompressionFormat];
        format("Format", String) [OutputFormat];
        format_options("FormatOptions", OutputFormatOptions);
        location("Location", S3Location);
        max_output_files("MaxOutputFiles", i64);
        overwrite("Overwrite", bool);
        partition_columns("PartitionColumns", Vec<String>);
    }
    struct OutputFormatOptions("OutputFormatOptions", "aws-properties-databrew-job-outputformatoptions") {
        csv("Csv", CsvOutputOptions);
    }
    struct OutputLocation("OutputLocation", "aws-properties-databrew-job-outputlocation") {
        bucket("Bucket", String);
        bucket_owner("BucketOwner", String);
        key("Key", String);
    }
    struct ProfileConfiguration("ProfileConfiguration", "aws-properties-databrew-job-profileconfiguration") {
        column_statistics_configurations("ColumnStatisticsConfigurations", Vec<ColumnStatisticsConfiguration>);
        dataset_statistics_configuration("DatasetStatisticsConfiguration", StatisticsConfiguration);
        entity_detector_configuration("EntityDetectorConfiguration", EntityDetectorConfiguration);
        profile_columns("ProfileColumns", Vec<ColumnSelector>);
    }
    struct Recipe("Recipe", "aws-properties-databrew-job-recipe") {
        name("Name", String);
        version("Version", String);
    }
    struct S3Location("S3Location", "aws-properties-databrew-job-s3location") {
        bucket("Bucket", String);
        bucket_owner("BucketOwner", String);
        key("Key", String);
    }
    struct S3TableOutputOptions("S3TableOutputOptions", "aws-properties-databrew-job-s3tableoutputoptions") {
        location("Location", S3Location);
    }
    struct StatisticOverride("StatisticOverride", "aws-properties-databrew-job-statisticoverride") {
        parameters("Parameters", Map<String>);
        statistic("Statistic", String);
    }
    struct StatisticsConfiguration("StatisticsConfiguration", "aws-properties-databrew-job-statisticsconfiguration") {
        included_statistics("IncludedStatistics", Vec<String>);
        overrides("Overrides", Vec<StatisticOverride>);
    }
    struct ValidationConfiguration("ValidationConfiguration", "aws-properties-databrew-job-validationconfiguration") {
        ruleset_arn("RulesetArn", String);
        validation_mode("ValidationMode", String) [ValidationMode];
    }
    enum DatabaseOutputDatabaseOutputMode("DatabaseOutputDatabaseOutputMode", "aws-properties-databrew-job-databaseoutput") {
        NEW_TABLE("NEW_TABLE");
    }
    enum EncryptionMode("EncryptionMode", "aws-resource-databrew-job") {
        SSE_KMS("SSE-KMS");
        SSE_S3("SSE-S3");
    }
    enum LogSubscription("LogSubscription", "aws-resource-databrew-job") {
        DISABLE("DISABLE");
        ENABLE("ENABLE");
    }
    enum OutputCompressionFormat("OutputCompressionFormat", "aws-properties-databrew-job-output") {
        BROTLI("BROTLI");
        BZIP2("BZIP2");
        DEFLATE("DEFLATE");
        GZIP("GZIP");
        LZ4("LZ4");
        LZO("LZO");
        SNAPPY("SNAPPY");
        ZLIB("ZLIB");
        ZSTD("ZSTD");
    }
    enum OutputFormat("OutputFormat", "aws-properties-databrew-job-output") {
        AVRO("AVRO");
        CSV("CSV");
        GLUEPARQUET("GLUEPARQUET");
        JSON("JSON");
        ORC("ORC");
        PARQUET("PARQUET");
        TABLEAUHYPER("TABLEAUHYPER");
        XML("XML");
    }
    enum SampleMode("SampleMode", "aws-properties-databrew-job-jobsample") {
        CUSTOM_ROWS("CUSTOM_ROWS");
        FULL_DATASET("FULL_DATASET");
    }
    enum Type("Type", "aws-resource-databrew-job") {
        PROFILE("PROFILE");
        RECIPE("RECIPE");
    }
    enum ValidationMode("ValidationMode", "aws-properties-databrew-job-validationconfiguration") {
        CHECK_ALL("CHECK_ALL");
    }
}

formwork::__resource! {
    mod project;
    type Project("AWS::DataBrew::Project", "aws-resource-databrew-project") {
        dataset_name("DatasetName", String);
        name("Name", String);
        recipe_name("RecipeName", String);
        role_arn("RoleArn", String);
        sample("Sample", Sample);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct Sample("Sample", "aws-properties-databrew-project-sample") {
        size("Size", i64);
        r#type("Type", String) [SampleType];
    }
    enum SampleType("SampleType", "aws-properties-databrew-project-sample") {
        FIRST_N("FIRST_N");
        LAST_N("LAST_N");
        RANDOM("RANDOM");
    }
}

formwork::__resource! {
    mod recipe;
    type Recipe("AWS::DataBrew::Recipe", "aws-resource-databrew-recipe") {
        description("Description", String);
        name("Name", String);
        steps("Steps", Vec<RecipeStep>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct Action("Action", "aws-properties-databrew-recipe-action") {
        operation("Operation", String);
        parameters("Parameters", Json);
    }
    struct ConditionExpression("ConditionExpression", "aws-properties-databrew-recipe-conditionexpression") {
        condition("Condition", String);
        target_column("TargetColumn", String);
        value("Value", String);
    }
    struct RecipeStep("RecipeStep", "aws-properties-databrew-recipe-recipestep") {
        action("Action", Action);
        condition_expressions("ConditionExpressions", Vec<ConditionExpression>);
    }
}

formwork::__resource! {
    mod ruleset;
    type Ruleset("AWS::DataBrew::Ruleset", "aws-resource-databrew-ruleset") {
        description("Description", String);
        name("Name", String);
        rules("Rules", Vec<Rule>);
        tags("Tags", Vec<Tag>);
        target_arn("TargetArn", String);
    }
    attributes {
    }
    struct ColumnSelector("ColumnSelector", "aws-properties-databrew-ruleset-columnselector") {
        name("Name", String);
        regex("Regex", String);
    }
    struct Rule("Rule", "aws-properties-databrew-ruleset-rule") {
        check_expression("CheckExpression", String);
        column_selectors("ColumnSelectors", Vec<ColumnSelector>);
        disabled("Disabled", bool);
        name("Name", String);
        substitution_map("SubstitutionMap", Vec<SubstitutionValue>);
        threshold("Threshold", Threshold);
    }
    struct SubstitutionValue("SubstitutionValue", "aws-properties-databrew-ruleset-substitutionvalue") {
        value("Value", String);
        value_reference("ValueReference", String);
    }
    struct Threshold("Threshold", "aws-properties-databrew-ruleset-threshold") {
        r#type("Type", String) [ThresholdType];
        unit("Unit", String) [ThresholdUnit];
        value("Value", f64);
    }
    enum ThresholdType("ThresholdType", "aws-properties-databrew-ruleset-threshold") {
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL("GREATER_THAN_OR_EQUAL");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL("LESS_THAN_OR_EQUAL");
    }
    enum ThresholdUnit("ThresholdUnit", "aws-properties-databrew-ruleset-threshold") {
        COUNT("COUNT");
        PERCENTAGE("PERCENTAGE");
    }
}

formwork::__resource! {
    mod schedule;
    type Schedule("AWS::DataBrew::Schedule", "aws-resource-databrew-schedule") {
        cron_expression("CronExpression", String);
        job_names("JobNames", Vec<String>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}
