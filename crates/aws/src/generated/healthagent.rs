// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod domain;
    type Domain("AWS::HealthAgent::Domain", "aws-resource-healthagent-domain") {
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        domain_id("DomainId", String);
        encryption_context_encryption_type("EncryptionContext.EncryptionType", String);
        status("Status", String);
    }
}
