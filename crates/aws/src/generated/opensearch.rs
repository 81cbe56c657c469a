// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod data_source;
    type DataSource("AWS::OpenSearch::DataSource", "aws-resource-opensearch-datasource") {
        data_source_type("DataSourceType", DataSourceType);
        description("Description", String);
        domain_name("DomainName", String);
        name("Name", String);
    }
    attributes {
        arn("Arn", String);
        status("Status", String);
    }
    struct DataSourceType("DataSourceType", "aws-properties-opensearch-datasource-datasourcetype") {
        s3_glue_data_catalog("S3GlueDataCatalog", S3GlueDataCatalog);
    }
    struct S3GlueDataCatalog("S3GlueDataCatalog", "aws-properties-opensearch-datasource-s3gluedatacatalog") {
        role_arn("RoleArn", String);
    }
}
