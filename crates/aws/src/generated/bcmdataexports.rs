// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod export;
    type Export("AWS::BCMDataExports::Export", "aws-resource-bcmdataexports-export") {
        export("Export", Export);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        export_arn("ExportArn", String);
        export_export_arn("Export.ExportArn", String);
    }
    struct DataQuery("DataQuery", "aws-properties-bcmdataexports-export-dataquery") {
        query_statement("QueryStatement", String);
        table_configurations("TableConfigurations", Map<Map<String>>);
    }
    struct DestinationConfigurations("DestinationConfigurations", "aws-properties-bcmdataexports-export-destinationconfigurations") {
        s3_destination("S3Destination", S3Destination);
    }
    struct Export("Export", "aws-properties-bcmdataexports-export-export") {
        data_query("DataQuery", DataQuery);
        description("Description", String);
        destination_configurations("DestinationConfigurations", DestinationConfigurations);
        export_arn("ExportArn", String);
        name("Name", String);
        refresh_cadence("RefreshCadence", RefreshCadence);
    }
    struct RefreshCadence("RefreshCadence", "aws-properties-bcmdataexports-export-refreshcadence") {
        frequency("Frequency", String) [FrequencyOption];
    }
    struct S3Destination("S3Destination", "aws-properties-bcmdataexports-export-s3destination") {
        s3_bucket("S3Bucket", String);
        s3_bucket_owner("S3BucketOwner", String);
        s3_output_configurations("S3OutputConfigurations", S3OutputConfigurations);
        s3_prefix("S3Prefix", String);
        s3_region("S3Region", String);
    }
    struct S3OutputConfigurations("S3OutputConfigurations", "aws-properties-bcmdataexports-export-s3outputconfigurations") {
        compression("Compression", String) [CompressionOption];
        format("Format", String) [FormatOption];
        output_type("OutputType", String) [S3OutputType];
        overwrite("Overwrite", String) [OverwriteOption];
    }
    enum CompressionOption("CompressionOption", "aws-properties-bcmdataexports-export-s3outputconfigurations") {
        GZIP("GZIP");
        PARQUET("PARQUET");
        ZIP("ZIP");
    }
    enum FormatOption("FormatOption", "aws-properties-bcmdataexports-export-s3outputconfigurations") {
        PARQUET("PARQUET");
        TEXT_OR_CSV("TEXT_OR_CSV");
    }
    enum FrequencyOption("FrequencyOption", "aws-properties-bcmdataexports-export-refreshcadence") {
        SYNCHRONOUS("SYNCHRONOUS");
    }
    enum OverwriteOption("OverwriteOption", "aws-properties-bcmdataexports-export-s3outputconfigurations") {
        CREATE_NEW_REPORT("CREATE_NEW_REPORT");
        OVERWRITE_REPORT("OVERWRITE_REPORT");
    }
    enum S3OutputType("S3OutputType", "aws-properties-bcmdataexports-export-s3outputconfigurations") {
        ATHENA("ATHENA");
        CUSTOM("CUSTOM");
        REDSHIFT("REDSHIFT");
    }
}
