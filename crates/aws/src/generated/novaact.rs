// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod workflow_definition;
    type WorkflowDefinition("AWS::NovaAct::WorkflowDefinition", "aws-resource-novaact-workflowdefinition") {
        description("Description", String);
        export_config("ExportConfig", WorkflowExportConfig);
        name("Name", String);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        status("Status", String);
    }
    struct WorkflowExportConfig("WorkflowExportConfig", "aws-properties-novaact-workflowdefinition-workflowexportconfig") {
        s3_bucket_name("S3BucketName", String);
        s3_key_prefix("S3KeyPrefix", String);
    }
}
