// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod domain;
    type Domain("AWS::CodeArtifact::Domain", "aws-resource-codeartifact-domain") {
        domain_name("DomainName", String);
        encryption_key("EncryptionKey", String);
        permissions_policy_document("PermissionsPolicyDocument", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        encryption_key("EncryptionKey", String);
        name("Name", String);
        owner("Owner", String);
    }
}

formwork::__resource! {
    mod package_group;
    type PackageGroup("AWS::CodeArtifact::PackageGroup", "aws-resource-codeartifact-packagegroup") {
        contact_info("ContactInfo", String);
        description("Description", String);
        domain_name("DomainName", String);
        domain_owner("DomainOwner", String);
        origin_configuration("OriginConfiguration", OriginConfiguration);
        pattern("Pattern", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct OriginConfiguration("OriginConfiguration", "aws-properties-codeartifact-packagegroup-originconfiguration") {
        restrictions("Restrictions", Restrictions);
    }
    struct RestrictionType("RestrictionType", "aws-properties-codeartifact-packagegroup-restrictiontype") {
        repositories("Repositories", Vec<String>);
        restriction_mode("RestrictionMode", String) [RestrictionTypeRestrictionMode];
    }
    struct Restrictions("Restrictions", "aws-properties-codeartifact-packagegroup-restrictions") {
        external_upstream("ExternalUpstream", RestrictionType);
        internal_upstream("InternalUpstream", RestrictionType);
        publish("Publish", RestrictionType);
    }
    enum RestrictionTypeRestrictionMode("RestrictionTypeRestrictionMode", "aws-properties-codeartifact-packagegroup-restrictiontype") {
        ALLOW("ALLOW");
        ALLOW_SPECIFIC_REPOSITORIES("ALLOW_SPECIFIC_REPOSITORIES");
        BLOCK("BLOCK");
        INHERIT("INHERIT");
    }
}

formwork::__resource! {
    mod repository;
    type Repository("AWS::CodeArtifact::Repository", "aws-resource-codeartifact-repository") {
        description("Description", String);
        domain_name("DomainName", String);
        domain_owner("DomainOwner", String);
        external_connections("ExternalConnections", Vec<String>);
        permissions_policy_document("PermissionsPolicyDocument", Json);
        repository_name("RepositoryName", String);
        tags("Tags", Vec<Tag>);
        upstreams("Upstreams", Vec<String>);
    }
    attributes {
        arn("Arn", String);
        domain_name("DomainName", String);
        domain_owner("DomainOwner", String);
        name("Name", String);
    }
}
