// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod discoverer;
    type Discoverer("AWS::EventSchemas::Discoverer", "aws-resource-eventschemas-discoverer") {
        cross_account("CrossAccount", bool);
        description("Description", String);
        source_arn("SourceArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cross_account("CrossAccount", bool);
        discoverer_arn("DiscovererArn", String);
        discoverer_id("DiscovererId", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod registry;
    type Registry("AWS::EventSchemas::Registry", "aws-resource-eventschemas-registry") {
        description("Description", String);
        registry_name("RegistryName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        registry_arn("RegistryArn", String);
        registry_name("RegistryName", String);
    }
}

formwork::__resource! {
    mod registry_policy;
    type RegistryPolicy("AWS::EventSchemas::RegistryPolicy", "aws-resource-eventschemas-registrypolicy") {
        policy("Policy", Json);
        registry_name("RegistryName", String);
    }
    attributes {
        id("Id", String);
        revision_id("RevisionId", String);
    }
}

formwork::__resource! {
    mod schema;
    type Schema("AWS::EventSchemas::Schema", "aws-resource-eventschemas-schema") {
        content("Content", String);
        description("Description", String);
        registry_name("RegistryName", String);
        schema_name("SchemaName", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
    }
    attributes {
        last_modified("LastModified", String);
        schema_arn("SchemaArn", String);
        schema_name("SchemaName", String);
        schema_version("SchemaVersion", String);
        version_created_date("VersionCreatedDate", String);
    }
}
