// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod workspace;
    type Workspace("AWS::AWSExternalAnthropic::Workspace", "aws-resource-awsexternalanthropic-workspace") {
        data_residency("DataResidency", DataResidency);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
    }
    struct DataResidency("DataResidency", "aws-properties-awsexternalanthropic-workspace-dataresidency") {
        allowed_inference_geos("AllowedInferenceGeos", Vec<String>);
        default_inference_geo("DefaultInferenceGeo", String);
        workspace_geo("WorkspaceGeo", String);
    }
}
