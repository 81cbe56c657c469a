// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod report_definition;
    type ReportDefinition("AWS::CUR::ReportDefinition", "aws-resource-cur-reportdefinition") {
        additional_artifacts("AdditionalArtifacts", Vec<String>) [AdditionalArtifacts];
        additional_schema_elements("AdditionalSchemaElements", Vec<String>) [AdditionalSchemaElements];
        billing_view_arn("BillingViewArn", String);
        compression("Compression", String) [Compression];
        format("Format", String) [Format];
        refresh_closed_reports("RefreshClosedReports", bool);
        report_name("ReportName", String);
        report_versioning("ReportVersioning", String) [ReportVersioning];
        s3_bucket("S3Bucket", String);
        s3_prefix("S3Prefix", String);
        s3_region("S3Region", String);
        tags("Tags", Vec<Tag>);
        time_unit("TimeUnit", String) [TimeUnit];
    }
    attributes {
    }
    enum AdditionalArtifacts("AdditionalArtifacts", "aws-resource-cur-reportdefinition") {
        ATHENA("ATHENA");
        QUICKSIGHT("QUICKSIGHT");
        REDSHIFT("REDSHIFT");
    }
    enum AdditionalSchemaElements("AdditionalSchemaElements", "aws-resource-cur-reportdefinition") {
        MANUAL_DISCOUNT_COMPATIBILITY("MANUAL_DISCOUNT_COMPATIBILITY");
        RESOURCES("RESOURCES");
        SPLIT_COST_ALLOCATION_DATA("SPLIT_COST_ALLOCATION_DATA");
    }
    enum Compression("Compression", "aws-resource-cur-reportdefinition") {
        GZIP("GZIP");
        PARQUET("Parquet");
        ZIP("ZIP");
    }
    enum Format("Format", "aws-resource-cur-reportdefinition") {
        PARQUET("Parquet");
        TEXT_O_RCSV("textORcsv");
    }
    enum ReportVersioning("ReportVersioning", "aws-resource-cur-reportdefinition") {
        CREATE_NEW_REPORT("CREATE_NEW_REPORT");
        OVERWRITE_REPORT("OVERWRITE_REPORT");
    }
    enum TimeUnit("TimeUnit", "aws-resource-cur-reportdefinition") {
        DAILY("DAILY");
        HOURLY("HOURLY");
        MONTHLY("MONTHLY");
    }
}
