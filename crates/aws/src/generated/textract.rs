// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod adapter;
    type Adapter("AWS::Textract::Adapter", "aws-resource-textract-adapter") {
        adapter_name("AdapterName", String);
        auto_update("AutoUpdate", String) [AutoUpdate];
        description("Description", String);
        feature_types("FeatureTypes", Vec<String>) [FeatureType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        adapter_id("AdapterId", String);
        arn("Arn", String);
        creation_time("CreationTime", String);
    }
    enum AutoUpdate("AutoUpdate", "aws-resource-textract-adapter") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum FeatureType("FeatureType", "aws-resource-textract-adapter") {
        QUERIES("QUERIES");
    }
}
