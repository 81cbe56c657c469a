// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod metadata;
    type Metadata("AWS::CDK::Metadata", "aws-resource-cdk-metadata") {
        analytics("Analytics", String);
        modules("Modules", String);
    }
    attributes {
        id("Id", String);
    }
}
