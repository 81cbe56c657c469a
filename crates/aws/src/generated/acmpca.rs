// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod certificate;
    type Certificate("AWS::ACMPCA::Certificate", "aws-resource-acmpca-certificate") {
        api_passthrough("ApiPassthrough", ApiPassthrough);
        certificate_authority_arn("CertificateAuthorityArn", String);
        certificate_signing_request("CertificateSigningRequest", String);
        signing_algorithm("SigningAlgorithm", String);
        template_arn("TemplateArn", String);
        validity("Validity", Validity);
        validity_not_before("ValidityNotBefore", Validity);
    }
    attributes {
        arn("Arn", String);
        certificate("Certificate", String);
    }
    struct ApiPassthrough("ApiPassthrough", "aws-properties-acmpca-certificate-apipassthrough") {
        extensions("Extensions", Extensions);
        subject("Subject", Subject);
    }
    struct CustomAttribute("CustomAttribute", "aws-properties-acmpca-certificate-customattribute") {
        object_identifier("ObjectIdentifier", String);
        value("Value", String);
    }
    struct CustomExtension("CustomExtension", "aws-properties-acmpca-certificate-customextension") {
        critical("Critical", bool);
        object_identifier("ObjectIdentifier", String);
        value("Value", String);
    }
    struct EdiPartyName("EdiPartyName", "aws-properties-acmpca-certificate-edipartyname") {
        name_assigner("NameAssigner", String);
        party_name("PartyName", String);
    }
    struct ExtendedKeyUsage("ExtendedKeyUsage", "aws-properties-acmpca-certificate-extendedkeyusage") {
        extended_key_usage_object_identifier("ExtendedKeyUsageObjectIdentifier", String);
        extended_key_usage_type("ExtendedKeyUsageType", String);
    }
    struct Extensions("Extensions", "aws-properties-acmpca-certificate-extensions") {
        certificate_policies("CertificatePolicies", Vec<PolicyInformation>);
        custom_extensions("CustomExtensions", Vec<CustomExtension>);
        extended_key_usage("ExtendedKeyUsage", Vec<ExtendedKeyUsage>);
        key_usage("KeyUsage", KeyUsage);
        subject_alternative_names("SubjectAlternativeNames", Vec<GeneralName>);
    }
    struct GeneralName("GeneralName", "aws-properties-acmpca-certificate-generalname") {
        directory_name("DirectoryName", Subject);
        dns_name("DnsName", String);
        edi_party_name("EdiPartyName", EdiPartyName);
        ip_address("IpAddress", String);
        other_name("OtherName", OtherName);
        registered_id("RegisteredId", String);
        rfc822_name("Rfc822Name", String);
        uniform_resource_identifier("UniformResourceIdentifier", String);
    }
    struct KeyUsage("KeyUsage", "aws-properties-acmpca-certificate-keyusage") {
        crl_sign("CRLSign", bool);
        data_encipherment("DataEncipherment", bool);
        decipher_only("DecipherOnly", bool);
        digital_signature("DigitalSignature", bool);
        encipher_only("EncipherOnly", bool);
        key_agreement("KeyAgreement", bool);
        key_cert_sign("KeyCertSign", bool);
        key_encipherment("KeyEncipherment", bool);
        non_repudiation("NonRepudiation", bool);
    }
    struct OtherName("OtherName", "aws-properties-acmpca-certificate-othername") {
        type_id("TypeId", String);
        value("Value", String);
    }
    struct PolicyInformation("PolicyInformation", "aws-properties-acmpca-certificate-policyinformation") {
        cert_policy_id("CertPolicyId", String);
        policy_qualifiers("PolicyQualifiers", Vec<PolicyQualifierInfo>);
    }
    struct PolicyQualifierInfo("PolicyQualifierInfo", "aws-properties-acmpca-certificate-policyqualifierinfo") {
        policy_qualifier_id("PolicyQualifierId", String);
        qualifier("Qualifier", Qualifier);
    }
    struct Qualifier("Qualifier", "aws-properties-acmpca-certificate-qualifier") {
        cps_uri("CpsUri", String);
    }
    struct Subject("Subject", "aws-properties-acmpca-certificate-subject") {
        common_name("CommonName", String);
        country("Country", String);
        custom_attributes("CustomAttributes", Vec<CustomAttribute>);
        distinguished_name_qualifier("DistinguishedNameQualifier", String);
        generation_qualifier("GenerationQualifier", String);
        given_name("GivenName", String);
        initials("Initials", String);
        locality("Locality", String);
        organization("Organization", String);
        organizational_unit("OrganizationalUnit", String);
        pseudonym("Pseudonym", String);
        serial_number("SerialNumber", String);
        state("State", String);
        surname("Surname", String);
        title("Title", String);
    }
    struct Validity("Validity", "aws-properties-acmpca-certificate-validity") {
        r#type("Type", String);
        value("Value", f64);
    }
}

formwork::__resource! {
    mod certificate_authority;
    type CertificateAuthority("AWS::ACMPCA::CertificateAuthority", "aws-resource-acmpca-certificateauthority") {
        csr_extensions("CsrExtensions", CsrExtensions);
        key_algorithm("KeyAlgorithm", String);
        key_storage_security_standard("KeyStorageSecurityStandard", String) [KeyStorageSecurityStandard];
        revocation_configuration("RevocationConfiguration", RevocationConfiguration);
        service_affiliation("ServiceAffiliation", ServiceAffiliation);
        signing_algorithm("SigningAlgorithm", String);
        subject("Subject", Subject);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
        usage_mode("UsageMode", String) [UsageMode];
    }
    attributes {
        arn("Arn", String);
        certificate_signing_request("CertificateSigningRequest", String);
    }
    struct AccessDescription("AccessDescription", "aws-properties-acmpca-certificateauthority-accessdescription") {
        access_location("AccessLocation", GeneralName);
        access_method("AccessMethod", AccessMethod);
    }
    struct AccessMethod("AccessMethod", "aws-properties-acmpca-certificateauthority-accessmethod") {
        access_method_type("AccessMethodType", String);
        custom_object_identifier("CustomObjectIdentifier", String);
    }
    struct CrlConfiguration("CrlConfiguration", "aws-properties-acmpca-certificateauthority-crlconfiguration") {
        crl_distribution_point_extension_configuration("CrlDistributionPointExtensionConfiguration", CrlDistributionPointExtensionConfiguration);
        crl_type("CrlType", String) [CrlConfigurationCrlType];
        custom_cname("CustomCname", String);
        custom_path("CustomPath", String);
        enabled("Enabled", bool);
        expiration_in_days("ExpirationInDays", i64);
        s3_bucket_name("S3BucketName", String);
        s3_object_acl("S3ObjectAcl", String) [CrlConfigurationS3ObjectAcl];
    }
    struct CrlDistributionPointExtensionConfiguration("CrlDistributionPointExtensionConfiguration", "aws-properties-acmpca-certificateauthority-crldistributionpointextensionconfiguration") {
        omit_extension("OmitExtension", bool);
    }
    struct CsrExtensions("CsrExtensions", "aws-properties-acmpca-certificateauthority-csrextensions") {
        key_usage("KeyUsage", KeyUsage);
        subject_information_access("SubjectInformationAccess", Vec<AccessDescription>);
    }
    struct CustomAttribute("CustomAttribute", "aws-properties-acmpca-certificateauthority-customattribute") {
        object_identifier("ObjectIdentifier", String);
        value("Value", String);
    }
    struct EdiPartyName("EdiPartyName", "aws-properties-acmpca-certificateauthority-edipartyname") {
        name_assigner("NameAssigner", String);
        party_name("PartyName", String);
    }
    struct GeneralName("GeneralName", "aws-properties-acmpca-certificateauthority-generalname") {
        directory_name("DirectoryName", Subject);
        dns_name("DnsName", String);
        edi_party_name("EdiPartyName", EdiPartyName);
        ip_address("IpAddress", String);
        other_name("OtherName", OtherName);
        registered_id("RegisteredId", String);
        rfc822_name("Rfc822Name", String);
        uniform_resource_identifier("UniformResourceIdentifier", String);
    }
    struct KeyUsage("KeyUsage", "aws-properties-acmpca-certificateauthority-keyusage") {
        crl_sign("CRLSign", bool);
        data_encipherment("DataEncipherment", bool);
        decipher_only("DecipherOnly", bool);
        digital_signature("DigitalSignature", bool);
        encipher_only("EncipherOnly", bool);
        key_agreement("KeyAgreement", bool);
        key_cert_sign("KeyCertSign", bool);
        key_encipherment("KeyEncipherment", bool);
        non_repudiation("NonRepudiation", bool);
    }
    struct OcspConfiguration("OcspConfiguration", "aws-properties-acmpca-certificateauthority-ocspconfiguration") {
        enabled("Enabled", bool);
        ocsp_custom_cname("OcspCustomCname", String);
    }
    struct OtherName("OtherName", "aws-properties-acmpca-certificateauthority-othername") {
        type_id("TypeId", String);
        value("Value", String);
    }
    struct RevocationConfiguration("RevocationConfiguration", "aws-properties-acmpca-certificateauthority-revocationconfiguration") {
        crl_configuration("CrlConfiguration", CrlConfiguration);
        ocsp_configuration("OcspConfiguration", OcspConfiguration);
    }
    struct ServiceAffiliation("ServiceAffiliation", "aws-properties-acmpca-certificateauthority-serviceaffiliation") {
        service_affiliation_code("ServiceAffiliationCode", String);
    }
    struct Subject("Subject", "aws-properties-acmpca-certificateauthority-subject") {
        common_name("CommonName", String);
        country("Country", String);
        custom_attributes("CustomAttributes", Vec<CustomAttribute>);
        distinguished_name_qualifier("DistinguishedNameQualifier", String);
        generation_qualifier("GenerationQualifier", String);
        given_name("GivenName", String);
        initials("Initials", String);
        locality("Locality", String);
        organization("Organization", String);
        organizational_unit("OrganizationalUnit", String);
        pseudonym("Pseudonym", String);
        serial_number("SerialNumber", String);
        state("State", String);
        surname("Surname", String);
        title("Title", String);
    }
    enum CrlConfigurationCrlType("CrlConfigurationCrlType", "aws-properties-acmpca-certificateauthority-crlconfiguration") {
        COMPLETE("COMPLETE");
        PARTITIONED("PARTITIONED");
    }
    enum CrlConfigurationS3ObjectAcl("CrlConfigurationS3ObjectAcl", "aws-properties-acmpca-certificateauthority-crlconfiguration") {
        BUCKET_OWNER_FULL_CONTROL("BUCKET_OWNER_FULL_CONTROL");
        PUBLIC_READ("PUBLIC_READ");
    }
    enum KeyStorageSecurityStandard("KeyStorageSecurityStandard", "aws-resource-acmpca-certificateauthority") {
        CCPC_LEVEL_1_OR_HIGHER("CCPC_LEVEL_1_OR_HIGHER");
        FIPS_140_2_LEVEL_2_OR_HIGHER("FIPS_140_2_LEVEL_2_OR_HIGHER");
        FIPS_140_2_LEVEL_3_OR_HIGHER("FIPS_140_2_LEVEL_3_OR_HIGHER");
    }
    enum UsageMode("UsageMode", "aws-resource-acmpca-certificateauthority") {
        GENERAL_PURPOSE("GENERAL_PURPOSE");
        SERVICE_AFFILIATED("SERVICE_AFFILIATED");
        SHORT_LIVED_CERTIFICATE("SHORT_LIVED_CERTIFICATE");
    }
}

formwork::__resource! {
    mod certificate_authority_activation;
    type CertificateAuthorityActivation("AWS::ACMPCA::CertificateAuthorityActivation", "aws-resource-acmpca-certificateauthorityactivation") {
        certificate("Certificate", String);
        certificate_authority_arn("CertificateAuthorityArn", String);
        certificate_chain("CertificateChain", String);
        status("Status", String);
    }
    attributes {
        complete_certificate_chain("CompleteCertificateChain", String);
    }
}

formwork::__resource! {
    mod permission;
    type Permission("AWS::ACMPCA::Permission", "aws-resource-acmpca-permission") {
        actions("Actions", Vec<String>) [Actions];
        certificate_authority_arn("CertificateAuthorityArn", String);
        principal("Principal", String);
        source_account("SourceAccount", String);
    }
    attributes {
    }
    enum Actions("Actions", "aws-resource-acmpca-permission") {
        CREATE_CERTIFICATE_AUTHORITY_ASSOCIATION("CreateCertificateAuthorityAssociation");
        DELETE_CERTIFICATE_AUTHORITY_ASSOCIATION("DeleteCertificateAuthorityAssociation");
        DESCRIBE_CERTIFICATE_AUTHORITY("DescribeCertificateAuthority");
        GET_CERTIFICATE("GetCertificate");
        GET_CERTIFICATE_AUTHORITY_CERTIFICATE("GetCertificateAuthorityCertificate");
        ISSUE_CERTIFICATE("IssueCertificate");
        LIST_PERMISSIONS("ListPermissions");
    }
}
