// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::KinesisAnalytics::Application", "aws-resource-kinesisanalytics-application") {
        application_code("ApplicationCode", String);
        application_description("ApplicationDescription", String);
        application_name("ApplicationName", String);
        inputs("Inputs", Vec<Input>);
    }
    attributes {
        id("Id", String);
    }
    struct CsvMappingParameters("CSVMappingParameters", "aws-properties-kinesisanalytics-application-csvmappingparameters") {
        record_column_delimiter("RecordColumnDelimiter", String);
        record_row_delimiter("RecordRowDelimiter", String);
    }
    struct Input("Input", "aws-properties-kinesisanalytics-application-input") {
        input_parallelism("InputParallelism", InputParallelism);
        input_processing_configuration("InputProcessingConfiguration", InputProcessingConfiguration);
        input_schema("InputSchema", InputSchema);
        kinesis_firehose_input("KinesisFirehoseInput", KinesisFirehoseInput);
        kinesis_streams_input("KinesisStreamsInput", KinesisStreamsInput);
        name_prefix("NamePrefix", String);
    }
    struct InputLambdaProcessor("InputLambdaProcessor", "aws-properties-kinesisanalytics-application-inputlambdaprocessor") {
        resource_arn("ResourceARN", String);
        role_arn("RoleARN", String);
    }
    struct InputParallelism("InputParallelism", "aws-properties-kinesisanalytics-application-inputparallelism") {
        count("Count", i64);
    }
    struct InputProcessingConfiguration("InputProcessingConfiguration", "aws-properties-kinesisanalytics-application-inputprocessingconfiguration") {
        input_lambda_processor("InputLambdaProcessor", InputLambdaProcessor);
    }
    struct InputSchema("InputSchema", "aws-properties-kinesisanalytics-application-inputschema") {
        record_columns("RecordColumns", Vec<RecordColumn>);
        record_encoding("RecordEncoding", String);
        record_format("RecordFormat", RecordFormat);
    }
    struct JsonMappingParameters("JSONMappingParameters", "aws-properties-kinesisanalytics-application-jsonmappingparameters") {
        record_row_path("RecordRowPath", String);
    }
    struct KinesisFirehoseInput("KinesisFirehoseInput", "aws-properties-kinesisanalytics-application-kinesisfirehoseinput") {
        resource_arn("ResourceARN", String);
        role_arn("RoleARN", String);
    }
    struct KinesisStreamsInput("KinesisStreamsInput", "aws-properties-kinesisanalytics-application-kinesisstreamsinput") {
        resource_arn("ResourceARN", String);
        role_arn("RoleARN", String);
    }
    struct MappingParameters("MappingParameters", "aws-properties-kinesisanalytics-application-mappingparameters") {
        csv_mapping_parameters("CSVMappingParameters", CsvMappingParameters);
        json_mapping_parameters("JSONMappingParameters", JsonMappingParameters);
    }
    struct RecordColumn("RecordColumn", "aws-properties-kinesisanalytics-application-recordcolumn") {
        mapping("Mapping", String);
        name("Name", String);
        sql_type("SqlType", String);
    }
    struct RecordFormat("RecordFormat", "aws-properties-kinesisanalytics-application-recordformat") {
        mapping_parameters("MappingParameters", MappingParameters);
        record_format_type("RecordFormatType", String);
    }
}

formwork::__resource! {
    mod application_output;
    type ApplicationOutput("AWS::KinesisAnalytics::ApplicationOutput", "aws-resource-kinesisanalytics-applicationoutput") {
        application_name("ApplicationName", String);
        output("Output", Output);
    }
    attributes {
        id("Id", String);
    }
    struct DestinationSchema("DestinationSchema", "aws-properties-kinesisanalytics-applicationoutput-destinationschema") {
        record_format_type("RecordFormatType", String);
    }
    struct KinesisFirehoseOutput("KinesisFirehoseOutput", "aws-properties-kinesisanalytics-applicationoutput-kinesisfirehoseoutput") {
        resource_arn("ResourceARN", String);
        role_arn("RoleARN", String);
    }
    struct KinesisStreamsOutput("KinesisStreamsOutput", "aws-properties-kinesisanalytics-applicationoutput-kinesisstreamsoutput") {
        resource_arn("ResourceARN", String);
        role_arn("RoleARN", String);
    }
    struct LambdaOutput("LambdaOutput", "aws-properties-kinesisanalytics-applicationoutput-lambdaoutput") {
        resource_arn("ResourceARN", String);
        role_arn("RoleARN", String);
    }
    struct Output("Output", "aws-properties-kinesisanalytics-applicationoutput-output") {
        destination_schema("DestinationSchema", DestinationSchema);
        kinesis_firehose_output("KinesisFirehoseOutput", KinesisFirehoseOutput);
        kinesis_streams_output("KinesisStreamsOutput", KinesisStreamsOutput);
        lambda_output("LambdaOutput", LambdaOutput);
        name("Name", String);
    }
}

formwork::__resource! {
    mod application_reference_data_source;
    type ApplicationReferenceDataSource("AWS::KinesisAnalytics::ApplicationReferenceDataSource", "aws-resource-kinesisanalytics-applicationreferencedatasource") {
        application_name("ApplicationName", String);
        reference_data_source("ReferenceDataSource", ReferenceDataSource);
    }
    attributes {
        id("Id", String);
    }
    struct CsvMappingParameters("CSVMappingParameters", "aws-properties-kinesisanalytics-applicationreferencedatasource-csvmappingparameters") {
        record_column_delimiter("RecordColumnDelimiter", String);
        record_row_delimiter("RecordRowDelimiter", String);
    }
    struct JsonMappingParameters("JSONMappingParameters", "aws-properties-kinesisanalytics-applicationreferencedatasource-jsonmappingparameters") {
        record_row_path("RecordRowPath", String);
    }
    struct MappingParameters("MappingParameters", "aws-properties-kinesisanalytics-applicationreferencedatasource-mappingparameters") {
        csv_mapping_parameters("CSVMappingParameters", CsvMappingParameters);
        json_mapping_parameters("JSONMappingParameters", JsonMappingParameters);
    }
    struct RecordColumn("RecordColumn", "aws-properties-kinesisanalytics-applicationreferencedatasource-recordcolumn") {
        mapping("Mapping", String);
        name("Name", String);
        sql_type("SqlType", String);
    }
    struct RecordFormat("RecordFormat", "aws-properties-kinesisanalytics-applicationreferencedatasource-recordformat") {
        mapping_parameters("MappingParameters", MappingParameters);
        record_format_type("RecordFormatType", String);
    }
    struct ReferenceDataSource("ReferenceDataSource", "aws-properties-kinesisanalytics-applicationreferencedatasource-referencedatasource") {
        reference_schema("ReferenceSchema", ReferenceSchema);
        s3_reference_data_source("S3ReferenceDataSource", S3ReferenceDataSource);
        table_name("TableName", String);
    }
    struct ReferenceSchema("ReferenceSchema", "aws-properties-kinesisanalytics-applicationreferencedatasource-referenceschema") {
        record_columns("RecordColumns", Vec<RecordColumn>);
        record_encoding("RecordEncoding", String);
        record_format("RecordFormat", RecordFormat);
    }
    struct S3ReferenceDataSource("S3ReferenceDataSource", "aws-properties-kinesisanalytics-applicationreferencedatasource-s3referencedatasource") {
        bucket_arn("BucketARN", String);
        file_key("FileKey", String);
        reference_role_arn("ReferenceRoleARN", String);
    }
}
