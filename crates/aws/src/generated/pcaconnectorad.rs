// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connector;
    type Connector("AWS::PCAConnectorAD::Connector", "aws-resource-pcaconnectorad-connector") {
        certificate_authority_arn("CertificateAuthorityArn", String);
        directory_id("DirectoryId", String);
        tags("Tags", Map<String>);
        vpc_information("VpcInformation", VpcInformation);
    }
    attributes {
        connector_arn("ConnectorArn", String);
    }
    struct VpcInformation("VpcInformation", "aws-properties-pcaconnectorad-connector-vpcinformation") {
        ip_address_type("IpAddressType", String) [VpcInformationIpAddressType];
        security_group_ids("SecurityGroupIds", Vec<String>);
    }
    enum VpcInformationIpAddressType("VpcInformationIpAddressType", "aws-properties-pcaconnectorad-connector-vpcinformation") {
        DUALSTACK("DUALSTACK");
        IPV4("IPV4");
    }
}

formwork::__resource! {
    mod directory_registration;
    type DirectoryRegistration("AWS::PCAConnectorAD::DirectoryRegistration", "aws-resource-pcaconnectorad-directoryregistration") {
        directory_id("DirectoryId", String);
        tags("Tags", Map<String>);
    }
    attributes {
        directory_registration_arn("DirectoryRegistrationArn", String);
    }
}

formwork::__resource! {
    mod service_principal_name;
    type ServicePrincipalName("AWS::PCAConnectorAD::ServicePrincipalName", "aws-resource-pcaconnectorad-serviceprincipalname") {
        connector_arn("ConnectorArn", String);
        directory_registration_arn("DirectoryRegistrationArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod template;
    type Template("AWS::PCAConnectorAD::Template", "aws-resource-pcaconnectorad-template") {
        connector_arn("ConnectorArn", String);
        definition("Definition", TemplateDefinition);
        name("Name", String);
        reenroll_all_certificate_holders("ReenrollAllCertificateHolders", bool);
        tags("Tags", Map<String>);
    }
    attributes {
        template_arn("TemplateArn", String);
    }
    struct ApplicationPolicies("ApplicationPolicies", "aws-properties-pcaconnectorad-template-applicationpolicies") {
        critical("Critical", bool);
        policies("Policies", Vec<ApplicationPolicy>);
    }
    struct ApplicationPolicy("ApplicationPolicy", "aws-properties-pcaconnectorad-template-applicationpolicy") {
        policy_object_identifier("PolicyObjectIdentifier", String);
        policy_type("PolicyType", String) [ApplicationPolicyType];
    }
    struct CertificateValidity("CertificateValidity", "aws-properties-pcaconnectorad-template-certificatevalidity") {
        renewal_period("RenewalPeriod", ValidityPeriod);
        validity_period("ValidityPeriod", ValidityPeriod);
    }
    struct EnrollmentFlagsV2("EnrollmentFlagsV2", "aws-properties-pcaconnectorad-template-enrollmentflagsv2") {
        enable_key_reuse_on_nt_token_keyset_storage_full("EnableKeyReuseOnNtTokenKeysetStorageFull", bool);
        include_symmetric_algorithms("IncludeSymmetricAlgorithms", bool);
        no_security_extension("NoSecurityExtension", bool);
        remove_invalid_certificate_from_personal_store("RemoveInvalidCertificateFromPersonalStore", bool);
        user_interaction_required("UserInteractionRequired", bool);
    }
    struct EnrollmentFlagsV3("EnrollmentFlagsV3", "aws-properties-pcaconnectorad-template-enrollmentflagsv3") {
        enable_key_reuse_on_nt_token_keyset_storage_full("EnableKeyReuseOnNtTokenKeysetStorageFull", bool);
        include_symmetric_algorithms("IncludeSymmetricAlgorithms", bool);
        no_security_extension("NoSecurityExtension", bool);
        remove_invalid_certificate_from_personal_store("RemoveInvalidCertificateFromPersonalStore", bool);
        user_interaction_required("UserInteractionRequired", bool);
    }
    struct EnrollmentFlagsV4("EnrollmentFlagsV4", "aws-properties-pcaconnectorad-template-enrollmentflagsv4") {
        enable_key_reuse_on_nt_token_keyset_storage_full("EnableKeyReuseOnNtTokenKeysetStorageFull", bool);
        include_symmetric_algorithms("IncludeSymmetricAlgorithms", bool);
        no_security_extension("NoSecurityExtension", bool);
        remove_invalid_certificate_from_personal_store("RemoveInvalidCertificateFromPersonalStore", bool);
        user_interaction_required("UserInteractionRequired", bool);
    }
    struct ExtensionsV2("ExtensionsV2", "aws-properties-pcaconnectorad-template-extensionsv2") {
        application_policies("ApplicationPolicies", ApplicationPolicies);
        key_usage("KeyUsage", KeyUsage);
    }
    struct ExtensionsV3("ExtensionsV3", "aws-properties-pcaconnectorad-template-extensionsv3") {
        application_policies("ApplicationPolicies", ApplicationPolicies);
        key_usage("KeyUsage", KeyUsage);
    }
    struct ExtensionsV4("ExtensionsV4", "aws-properties-pcaconnectorad-template-extensionsv4") {
        application_policies("ApplicationPolicies", ApplicationPolicies);
        key_usage("KeyUsage", KeyUsage);
    }
    struct GeneralFlagsV2("GeneralFlagsV2", "aws-properties-pcaconnectorad-template-generalflagsv2") {
        auto_enrollment("AutoEnrollment", bool);
        machine_type("MachineType", bool);
    }
    struct GeneralFlagsV3("GeneralFlagsV3", "aws-properties-pcaconnectorad-template-generalflagsv3") {
        auto_enrollment("AutoEnrollment", bool);
        machine_type("MachineType", bool);
    }
    struct GeneralFlagsV4("GeneralFlagsV4", "aws-properties-pcaconnectorad-template-generalflagsv4") {
        auto_enrollment("AutoEnrollment", bool);
        machine_type("MachineType", bool);
    }
    struct KeyUsage("KeyUsage", "aws-properties-pcaconnectorad-template-keyusage") {
        critical("Critical", bool);
        usage_flags("UsageFlags", KeyUsageFlags);
    }
    struct KeyUsageFlags("KeyUsageFlags", "aws-properties-pcaconnectorad-template-keyusageflags") {
        data_encipherment("DataEncipherment", bool);
        digital_signature("DigitalSignature", bool);
        key_agreement("KeyAgreement", bool);
        key_encipherment("KeyEncipherment", bool);
        non_repudiation("NonRepudiation", bool);
    }
    struct KeyUsageProperty("KeyUsageProperty", "aws-properties-pcaconnectorad-template-keyusageproperty") {
        property_flags("PropertyFlags", KeyUsagePropertyFlags);
        property_type("PropertyType", String) [KeyUsagePropertyType];
    }
    struct KeyUsagePropertyFlags("KeyUsagePropertyFlags", "aws-properties-pcaconnectorad-template-keyusagepropertyflags") {
        decrypt("Decrypt", bool);
        key_agreement("KeyAgreement", bool);
        sign("Sign", bool);
    }
    struct PrivateKeyAttributesV2("PrivateKeyAttributesV2", "aws-properties-pcaconnectorad-template-privatekeyattributesv2") {
        crypto_providers("CryptoProviders", Vec<String>);
        key_spec("KeySpec", String) [KeySpec];
        minimal_key_length("MinimalKeyLength", f64);
    }
    struct PrivateKeyAttributesV3("PrivateKeyAttributesV3", "aws-properties-pcaconnectorad-template-privatekeyattributesv3") {
        algorithm("Algorithm", String) [PrivateKeyAlgorithm];
        crypto_providers("CryptoProviders", Vec<String>);
        key_spec("KeySpec", String) [KeySpec];
        key_usage_property("KeyUsageProperty", KeyUsageProperty);
        minimal_key_length("MinimalKeyLength", f64);
    }
    struct PrivateKeyAttributesV4("PrivateKeyAttributesV4", "aws-properties-pcaconnectorad-template-privatekeyattributesv4") {
        algorithm("Algorithm", String) [PrivateKeyAlgorithm];
        crypto_providers("CryptoProviders", Vec<String>);
        key_spec("KeySpec", String) [KeySpec];
        key_usage_property("KeyUsageProperty", KeyUsageProperty);
        minimal_key_length("MinimalKeyLength", f64);
    }
    struct PrivateKeyFlagsV2("PrivateKeyFlagsV2", "aws-properties-pcaconnectorad-template-privatekeyflagsv2") {
        client_version("ClientVersion", String) [ClientCompatibilityV2];
        exportable_key("ExportableKey", bool);
        strong_key_protection_required("StrongKeyProtectionRequired", bool);
    }
    struct PrivateKeyFlagsV3("PrivateKeyFlagsV3", "aws-properties-pcaconnectorad-template-privatekeyflagsv3") {
        client_version("ClientVersion", String) [ClientCompatibilityV3];
        exportable_key("ExportableKey", bool);
        require_alternate_signature_algorithm("RequireAlternateSignatureAlgorithm", bool);
        strong_key_protection_required("StrongKeyProtectionRequired", bool);
    }
    struct PrivateKeyFlagsV4("PrivateKeyFlagsV4", "aws-properties-pcaconnectorad-template-privatekeyflagsv4") {
        client_version("ClientVersion", String) [ClientCompatibilityV4];
        exportable_key("ExportableKey", bool);
        require_alternate_signature_algorithm("RequireAlternateSignatureAlgorithm", bool);
        require_same_key_renewal("RequireSameKeyRenewal", bool);
        strong_key_protection_required("StrongKeyProtectionRequired", bool);
        use_legacy_provider("UseLegacyProvider", bool);
    }
    struct SubjectNameFlagsV2("SubjectNameFlagsV2", "aws-properties-pcaconnectorad-template-subjectnameflagsv2") {
        require_common_name("RequireCommonName", bool);
        require_directory_path("RequireDirectoryPath", bool);
        require_dns_as_cn("RequireDnsAsCn", bool);
        require_email("RequireEmail", bool);
        san_require_directory_guid("SanRequireDirectoryGuid", bool);
        san_require_dns("SanRequireDns", bool);
        san_require_domain_dns("SanRequireDomainDns", bool);
        san_require_email("SanRequireEmail", bool);
        san_require_spn("SanRequireSpn", bool);
        san_require_upn("SanRequireUpn", bool);
    }
    struct SubjectNameFlagsV3("SubjectNameFlagsV3", "aws-properties-pcaconnectorad-template-subjectnameflagsv3") {
        require_common_name("RequireCommonName", bool);
        require_directory_path("RequireDirectoryPath", bool);
        require_dns_as_cn("RequireDnsAsCn", bool);
        require_email("RequireEmail", bool);
        san_require_directory_guid("SanRequireDirectoryGuid", bool);
        san_require_dns("SanRequireDns", bool);
        san_require_domain_dns("SanRequireDomainDns", bool);
        san_require_email("SanRequireEmail", bool);
        san_require_spn("SanRequireSpn", bool);
        san_require_upn("SanRequireUpn", bool);
    }
    struct SubjectNameFlagsV4("SubjectNameFlagsV4", "aws-properties-pcaconnectorad-template-subjectnameflagsv4") {
        require_common_name("RequireCommonName", bool);
        require_directory_path("RequireDirectoryPath", bool);
        require_dns_as_cn("RequireDnsAsCn", bool);
        require_email("RequireEmail", bool);
        san_require_directory_guid("SanRequireDirectoryGuid", bool);
        san_require_dns("SanRequireDns", bool);
        san_require_domain_dns("SanRequireDomainDns", bool);
        san_require_email("SanRequireEmail", bool);
        san_require_spn("SanRequireSpn", bool);
        san_require_upn("SanRequireUpn", bool);
    }
    struct TemplateDefinition("TemplateDefinition", "aws-properties-pcaconnectorad-template-templatedefinition") {
        template_v2("TemplateV2", TemplateV2);
        template_v3("TemplateV3", TemplateV3);
        template_v4("TemplateV4", TemplateV4);
    }
    struct TemplateV2("TemplateV2", "aws-properties-pcaconnectorad-template-templatev2") {
        certificate_validity("CertificateValidity", CertificateValidity);
        enrollment_flags("EnrollmentFlags", EnrollmentFlagsV2);
        extensions("Extensions", ExtensionsV2);
        general_flags("GeneralFlags", GeneralFlagsV2);
        private_key_attributes("PrivateKeyAttributes", PrivateKeyAttributesV2);
        private_key_flags("PrivateKeyFlags", PrivateKeyFlagsV2);
        subject_name_flags("SubjectNameFlags", SubjectNameFlagsV2);
        superseded_templates("SupersededTemplates", Vec<String>);
    }
    struct TemplateV3("TemplateV3", "aws-properties-pcaconnectorad-template-templatev3") {
        certificate_validity("CertificateValidity", CertificateValidity);
        enrollment_flags("EnrollmentFlags", EnrollmentFlagsV3);
        extensions("Extensions", ExtensionsV3);
        general_flags("GeneralFlags", GeneralFlagsV3);
        hash_algorithm("HashAlgorithm", String) [HashAlgorithm];
        private_key_attributes("PrivateKeyAttributes", PrivateKeyAttributesV3);
        private_key_flags("PrivateKeyFlags", PrivateKeyFlagsV3);
        subject_name_flags("SubjectNameFlags", SubjectNameFlagsV3);
        superseded_templates("SupersededTemplates", Vec<String>);
    }
    struct TemplateV4("TemplateV4", "aws-properties-pcaconnectorad-template-templatev4") {
        certificate_validity("CertificateValidity", CertificateValidity);
        enrollment_flags("EnrollmentFlags", EnrollmentFlagsV4);
        extensions("Extensions", ExtensionsV4);
        general_flags("GeneralFlags", GeneralFlagsV4);
        hash_algorithm("HashAlgorithm", String) [HashAlgorithm];
        private_key_attributes("PrivateKeyAttributes", PrivateKeyAttributesV4);
        private_key_flags("PrivateKeyFlags", PrivateKeyFlagsV4);
        subject_name_flags("SubjectNameFlags", SubjectNameFlagsV4);
        superseded_templates("SupersededTemplates", Vec<String>);
    }
    struct ValidityPeriod("ValidityPeriod", "aws-properties-pcaconnectorad-template-validityperiod") {
        period("Period", f64);
        period_type("PeriodType", String) [ValidityPeriodType];
    }
    enum ApplicationPolicyType("ApplicationPolicyType", "aws-properties-pcaconnectorad-template-applicationpolicy") {
        ALL_APPLICATION_POLICIES("ALL_APPLICATION_POLICIES");
        ANY_PURPOSE("ANY_PURPOSE");
        ATTESTATION_IDENTITY_KEY_CERTIFICATE("ATTESTATION_IDENTITY_KEY_CERTIFICATE");
        CERTIFICATE_REQUEST_AGENT("CERTIFICATE_REQUEST_AGENT");
        CLIENT_AUTHENTICATION("CLIENT_AUTHENTICATION");
        CODE_SIGNING("CODE_SIGNING");
        CTL_USAGE("CTL_USAGE");
        DIGITAL_RIGHTS("DIGITAL_RIGHTS");
        DIRECTORY_SERVICE_EMAIL_REPLICATION("DIRECTORY_SERVICE_EMAIL_REPLICATION");
        DISALLOWED_LIST("DISALLOWED_LIST");
        DNS_SERVER_TRUST("DNS_SERVER_TRUST");
        DOCUMENT_ENCRYPTION("DOCUMENT_ENCRYPTION");
        DOCUMENT_SIGNING("DOCUMENT_SIGNING");
        DYNAMIC_CODE_GENERATOR("DYNAMIC_CODE_GENERATOR");
        EARLY_LAUNCH_ANTIMALWARE_DRIVER("EARLY_LAUNCH_ANTIMALWARE_DRIVER");
        EMBEDDED_WINDOWS_SYSTEM_COMPONENT_VERIFICATION("EMBEDDED_WINDOWS_SYSTEM_COMPONENT_VERIFICATION");
        ENCLAVE("ENCLAVE");
        ENCRYPTING_FILE_SYSTEM("ENCRYPTING_FILE_SYSTEM");
        ENDORSEMENT_KEY_CERTIFICATE("ENDORSEMENT_KEY_CERTIFICATE");
        FILE_RECOVERY("FILE_RECOVERY");
        HAL_EXTENSION("HAL_EXTENSION");
        IP_SECURITY_END_SYSTEM("IP_SECURITY_END_SYSTEM");
        IP_SECURITY_IKE_INTERMEDIATE("IP_SECURITY_IKE_INTERMEDIATE");
        IP_SECURITY_TUNNEL_TERMINATION("IP_SECURITY_TUNNEL_TERMINATION");
        IP_SECURITY_USER("IP_SECURITY_USER");
        ISOLATED_USER_MODE("ISOLATED_USER_MODE");
        KDC_AUTHENTICATION("KDC_AUTHENTICATION");
        KERNEL_MODE_CODE_SIGNING("KERNEL_MODE_CODE_SIGNING");
        KEY_PACK_LICENSES("KEY_PACK_LICENSES");
        KEY_RECOVERY("KEY_RECOVERY");
        KEY_RECOVERY_AGENT("KEY_RECOVERY_AGENT");
        LICENSE_SERVER_VERIFICATION("LICENSE_SERVER_VERIFICATION");
        LIFETIME_SIGNING("LIFETIME_SIGNING");
        MICROSOFT_PUBLISHER("MICROSOFT_PUBLISHER");
        MICROSOFT_TIME_STAMPING("MICROSOFT_TIME_STAMPING");
        MICROSOFT_TRUST_LIST_SIGNING("MICROSOFT_TRUST_LIST_SIGNING");
        OCSP_SIGNING("OCSP_SIGNING");
        OEM_WINDOWS_SYSTEM_COMPONENT_VERIFICATION("OEM_WINDOWS_SYSTEM_COMPONENT_VERIFICATION");
        PLATFORM_CERTIFICATE("PLATFORM_CERTIFICATE");
        PREVIEW_BUILD_SIGNING("PREVIEW_BUILD_SIGNING");
        PRIVATE_KEY_ARCHIVAL("PRIVATE_KEY_ARCHIVAL");
        PROTECTED_PROCESS_LIGHT_VERIFICATION("PROTECTED_PROCESS_LIGHT_VERIFICATION");
        PROTECTED_PROCESS_VERIFICATION("PROTECTED_PROCESS_VERIFICATION");
        QUALIFIED_SUBORDINATION("QUALIFIED_SUBORDINATION");
        REVOKED_LIST_SIGNER("REVOKED_LIST_SIGNER");
        ROOT_LIST_SIGNER("ROOT_LIST_SIGNER");
        ROOT_PROGRAM_AUTO_UPDATE_CA_REVOCATION("ROOT_PROGRAM_AUTO_UPDATE_CA_REVOCATION");
        ROOT_PROGRAM_AUTO_UPDATE_END_REVOCATION("ROOT_PROGRAM_AUTO_UPDATE_END_REVOCATION");
        ROOT_PROGRAM_NO_OSCP_FAILOVER_TO_CRL("ROOT_PROGRAM_NO_OSCP_FAILOVER_TO_CRL");
        SECURE_EMAIL("SECURE_EMAIL");
        SERVER_AUTHENTICATION("SERVER_AUTHENTICATION");
        SMART_CARD_LOGIN("SMART_CARD_LOGIN");
        SPC_ENCRYPTED_DIGEST_RETRY_COUNT("SPC_ENCRYPTED_DIGEST_RETRY_COUNT");
        SPC_RELAXED_PE_MARKER_CHECK("SPC_RELAXED_PE_MARKER_CHECK");
        TIME_STAMPING("TIME_STAMPING");
        WINDOWS_HARDWARE_DRIVER_ATTESTED_VERIFICATION("WINDOWS_HARDWARE_DRIVER_ATTESTED_VERIFICATION");
        WINDOWS_HARDWARE_DRIVER_EXTENDED_VERIFICATION("WINDOWS_HARDWARE_DRIVER_EXTENDED_VERIFICATION");
        WINDOWS_HARDWARE_DRIVER_VERIFICATION("WINDOWS_HARDWARE_DRIVER_VERIFICATION");
        WINDOWS_HELLO_RECOVERY_KEY_ENCRYPTION("WINDOWS_HELLO_RECOVERY_KEY_ENCRYPTION");
        WINDOWS_KITS_COMPONENT("WINDOWS_KITS_COMPONENT");
        WINDOWS_RT_VERIFICATION("WINDOWS_RT_VERIFICATION");
        WINDOWS_SOFTWARE_EXTENSION_VERIFICATION("WINDOWS_SOFTWARE_EXTENSION_VERIFICATION");
        WINDOWS_STORE("WINDOWS_STORE");
        WINDOWS_SYSTEM_COMPONENT_VERIFICATION("WINDOWS_SYSTEM_COMPONENT_VERIFICATION");
        WINDOWS_TCB_COMPONENT("WINDOWS_TCB_COMPONENT");
        WINDOWS_THIRD_PARTY_APPLICATION_COMPONENT("WINDOWS_THIRD_PARTY_APPLICATION_COMPONENT");
        WINDOWS_UPDATE("WINDOWS_UPDATE");
    }
    enum ClientCompatibilityV2("ClientCompatibilityV2", "aws-properties-pcaconnectorad-template-privatekeyflagsv2") {
        WINDOWS_SERVER_2003("WINDOWS_SERVER_2003");
        WINDOWS_SERVER_2008("WINDOWS_SERVER_2008");
        WINDOWS_SERVER_2008_R2("WINDOWS_SERVER_2008_R2");
        WINDOWS_SERVER_2012("WINDOWS_SERVER_2012");
        WINDOWS_SERVER_2012_R2("WINDOWS_SERVER_2012_R2");
        WINDOWS_SERVER_2016("WINDOWS_SERVER_2016");
    }
    enum ClientCompatibilityV3("ClientCompatibilityV3", "aws-properties-pcaconnectorad-template-privatekeyflagsv3") {
        WINDOWS_SERVER_2008("WINDOWS_SERVER_2008");
        WINDOWS_SERVER_2008_R2("WINDOWS_SERVER_2008_R2");
        WINDOWS_SERVER_2012("WINDOWS_SERVER_2012");
        WINDOWS_SERVER_2012_R2("WINDOWS_SERVER_2012_R2");
        WINDOWS_SERVER_2016("WINDOWS_SERVER_2016");
    }
    enum ClientCompatibilityV4("ClientCompatibilityV4", "aws-properties-pcaconnectorad-template-privatekeyflagsv4") {
        WINDOWS_SERVER_2012("WINDOWS_SERVER_2012");
        WINDOWS_SERVER_2012_R2("WINDOWS_SERVER_2012_R2");
        WINDOWS_SERVER_2016("WINDOWS_SERVER_2016");
    }
    enum HashAlgorithm("HashAlgorithm", "aws-properties-pcaconnectorad-template-templatev3") {
        SHA256("SHA256");
        SHA384("SHA384");
        SHA512("SHA512");
    }
    enum KeySpec("KeySpec", "aws-properties-pcaconnectorad-template-privatekeyattributesv2") {
        KEY_EXCHANGE("KEY_EXCHANGE");
        SIGNATURE("SIGNATURE");
    }
    enum KeyUsagePropertyType("KeyUsagePropertyType", "aws-properties-pcaconnectorad-template-keyusageproperty") {
        ALL("ALL");
    }
    enum PrivateKeyAlgorithm("PrivateKeyAlgorithm", "aws-properties-pcaconnectorad-template-privatekeyattributesv3") {
        ECDH_P256("ECDH_P256");
        ECDH_P384("ECDH_P384");
        ECDH_P521("ECDH_P521");
        RSA("RSA");
    }
    enum ValidityPeriodType("ValidityPeriodType", "aws-properties-pcaconnectorad-template-validityperiod") {
        DAYS("DAYS");
        HOURS("HOURS");
        MONTHS("MONTHS");
        WEEKS("WEEKS");
        YEARS("YEARS");
    }
}

formwork::__resource! {
    mod template_group_access_control_entry;
    type TemplateGroupAccessControlEntry("AWS::PCAConnectorAD::TemplateGroupAccessControlEntry", "aws-resource-pcaconnectorad-templategroupaccesscontrolentry") {
        access_rights("AccessRights", AccessRights);
        group_display_name("GroupDisplayName", String);
        group_security_identifier("GroupSecurityIdentifier", String);
        template_arn("TemplateArn", String);
    }
    attributes {
    }
    struct AccessRights("AccessRights", "aws-properties-pcaconnectorad-templategroupaccesscontrolentry-accessrights") {
        auto_enroll("AutoEnroll", String) [AccessRight];
        enroll("Enroll", String) [AccessRight];
    }
    enum AccessRight("AccessRight", "aws-properties-pcaconnectorad-templategroupaccesscontrolentry-accessrights") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
}
