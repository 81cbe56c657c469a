// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod domain;
    type Domain("AWS::VoiceID::Domain", "aws-resource-voiceid-domain") {
        description("Description", String);
        name("Name", String);
        server_side_encryption_configuration("ServerSideEncryptionConfiguration", ServerSideEncryptionConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        domain_id("DomainId", String);
    }
    struct ServerSideEncryptionConfiguration("ServerSideEncryptionConfiguration", "aws-properties-voiceid-domain-serversideencryptionconfiguration") {
        kms_key_id("KmsKeyId", String);
    }
}
