// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod account;
    type Account("AWS::CertificateManager::Account", "aws-resource-certificatemanager-account") {
        expiry_events_configuration("ExpiryEventsConfiguration", ExpiryEventsConfiguration);
    }
    attributes {
        account_id("AccountId", String);
    }
    struct ExpiryEventsConfiguration("ExpiryEventsConfiguration", "aws-properties-certificatemanager-account-expiryeventsconfiguration") {
        days_before_expiry("DaysBeforeExpiry", i64);
    }
}

formwork::__resource! {
    mod acme_domain_validation;
    type AcmeDomainValidation("AWS::CertificateManager::AcmeDomainValidation", "aws-resource-certificatemanager-acmedomainvalidation") {
        acme_endpoint_arn("AcmeEndpointArn", String);
        domain_name("DomainName", String);
        prevalidation_options("PrevalidationOptions", PrevalidationOptions);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct DnsPrevalidationOptions("DnsPrevalidationOptions", "aws-properties-certificatemanager-acmedomainvalidation-dnsprevalidationoptions") {
        domain_scope("DomainScope", DomainScope);
        hosted_zone_id("HostedZoneId", String);
    }
    struct DomainScope("DomainScope", "aws-properties-certificatemanager-acmedomainvalidation-domainscope") {
        exact_domain("ExactDomain", String);
        subdomains("Subdomains", String);
        wildcards("Wildcards", String);
    }
    struct PrevalidationOptions("PrevalidationOptions", "aws-properties-certificatemanager-acmedomainvalidation-prevalidationoptions") {
        dns_prevalidation("DnsPrevalidation", DnsPrevalidationOptions);
    }
}

formwork::__resource! {
    mod acme_endpoint;
    type AcmeEndpoint("AWS::CertificateManager::AcmeEndpoint", "aws-resource-certificatemanager-acmeendpoint") {
        authorization_behavior("AuthorizationBehavior", String) [AuthorizationBehavior];
        certificate_authority("CertificateAuthority", CertificateAuthority);
        certificate_tags("CertificateTags", Vec<Tag>);
        contact("Contact", String) [Contact];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        acme_endpoint_arn("AcmeEndpointArn", String);
        endpoint_url("EndpointUrl", String);
    }
    struct CertificateAuthority("CertificateAuthority", "aws-properties-certificatemanager-acmeendpoint-certificateauthority") {
        public_certificate_authority("PublicCertificateAuthority", PublicCertificateAuthority);
    }
    struct PublicCertificateAuthority("PublicCertificateAuthority", "aws-properties-certificatemanager-acmeendpoint-publiccertificateauthority") {
        allowed_key_algorithms("AllowedKeyAlgorithms", Vec<String>);
    }
    enum AuthorizationBehavior("AuthorizationBehavior", "aws-resource-certificatemanager-acmeendpoint") {
        PRE_APPROVED("PRE_APPROVED");
    }
    enum Contact("Contact", "aws-resource-certificatemanager-acmeendpoint") {
        NOT_REQUIRED("NOT_REQUIRED");
        REQUIRED("REQUIRED");
    }
}

formwork::__resource! {
    mod acme_external_account_binding;
    type AcmeExternalAccountBinding("AWS::CertificateManager::AcmeExternalAccountBinding", "aws-resource-certificatemanager-acmeexternalaccountbinding") {
        acme_endpoint_arn("AcmeEndpointArn", String);
        expiration("Expiration", Expiration);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        acme_external_account_binding_arn("AcmeExternalAccountBindingArn", String);
    }
    struct Expiration("Expiration", "aws-properties-certificatemanager-acmeexternalaccountbinding-expiration") {
        r#type("Type", String) [ExpirationType];
        value("Value", i64);
    }
    enum ExpirationType("ExpirationType", "aws-properties-certificatemanager-acmeexternalaccountbinding-expiration") {
        DAYS("DAYS");
        HOURS("HOURS");
        MINUTES("MINUTES");
    }
}

formwork::__resource! {
    mod certificate;
    type Certificate("AWS::CertificateManager::Certificate", "aws-resource-certificatemanager-certificate") {
        certificate_authority_arn("CertificateAuthorityArn", String);
        certificate_export("CertificateExport", String) [CertificateExport];
        certificate_transparency_logging_preference("CertificateTransparencyLoggingPreference", String) [CertificateTransparencyLoggingPreference];
        certificate_usage("CertificateUsage", String) [CertificateUsage];
        domain_name("DomainName", String);
        domain_validation_options("DomainValidationOptions", Vec<DomainValidationOption>);
        id("Id", Json);
        key_algorithm("KeyAlgorithm", String);
        root_hierarchy_type("RootHierarchyType", String) [RootHierarchyType];
        subject_alternative_names("SubjectAlternativeNames", Vec<String>);
        tags("Tags", Vec<Tag>);
        validation_method("ValidationMethod", String);
    }
    attributes {
        certificate_arn("CertificateArn", String);
    }
    struct DomainValidationOption("DomainValidationOption", "aws-properties-certificatemanager-certificate-domainvalidationoption") {
        domain_name("DomainName", String);
        hosted_zone_id("HostedZoneId", String);
        validation_domain("ValidationDomain", String);
    }
    enum CertificateExport("CertificateExport", "aws-resource-certificatemanager-certificate") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum CertificateTransparencyLoggingPreference("CertificateTransparencyLoggingPreference", "aws-resource-certificatemanager-certificate") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum CertificateUsage("CertificateUsage", "aws-resource-certificatemanager-certificate") {
        CLIENT_AND_SERVER_AUTH("CLIENT_AND_SERVER_AUTH");
        CLIENT_AUTH_ONLY("CLIENT_AUTH_ONLY");
    }
    enum RootHierarchyType("RootHierarchyType", "aws-resource-certificatemanager-certificate") {
        N2_AMAZON_MANAGED("N2_AMAZON_MANAGED");
        N2_SFG2_AMAZON_MANAGED("N2_SFG2_AMAZON_MANAGED");
    }
}
