// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod project;
    type Project("AWS::BedrockMantle::Project", "aws-resource-bedrockmantle-project") {
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
    }
}
