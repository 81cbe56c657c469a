// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod alias;
    type Alias("AWS::PaymentCryptography::Alias", "aws-resource-paymentcryptography-alias") {
        alias_name("AliasName", String);
        key_arn("KeyArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod key;
    type Key("AWS::PaymentCryptography::Key", "aws-resource-paymentcryptography-key") {
        derive_key_usage("DeriveKeyUsage", String) [DeriveKeyUsage];
        enabled("Enabled", bool);
        exportable("Exportable", bool);
        key_attributes("KeyAttributes", KeyAttributes);
        key_check_value_algorithm("KeyCheckValueAlgorithm", String) [KeyCheckValueAlgorithm];
        policy("Policy", String);
        replication_regions("ReplicationRegions", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        key_identifier("KeyIdentifier", String);
        key_origin("KeyOrigin", String);
        key_state("KeyState", String);
    }
    struct KeyAttributes("KeyAttributes", "aws-properties-paymentcryptography-key-keyattributes") {
        key_algorithm("KeyAlgorithm", String) [KeyAlgorithm];
        key_class("KeyClass", String) [KeyClass];
        key_modes_of_use("KeyModesOfUse", KeyModesOfUse);
        key_usage("KeyUsage", String) [KeyUsage];
    }
    struct KeyModesOfUse("KeyModesOfUse", "aws-properties-paymentcryptography-key-keymodesofuse") {
        decrypt("Decrypt", bool);
        derive_key("DeriveKey", bool);
        encrypt("Encrypt", bool);
        generate("Generate", bool);
        no_restrictions("NoRestrictions", bool);
        sign("Sign", bool);
        unwrap("Unwrap", bool);
        verify("Verify", bool);
        wrap("Wrap", bool);
    }
    enum DeriveKeyUsage("DeriveKeyUsage", "aws-resource-paymentcryptography-key") {
        TR31_B0_BASE_DERIVATION_KEY("TR31_B0_BASE_DERIVATION_KEY");
        TR31_C0_CARD_VERIFICATION_KEY("TR31_C0_CARD_VERIFICATION_KEY");
        TR31_D0_SYMMETRIC_DATA_ENCRYPTION_KEY("TR31_D0_SYMMETRIC_DATA_ENCRYPTION_KEY");
        TR31_E0_EMV_MKEY_APP_CRYPTOGRAMS("TR31_E0_EMV_MKEY_APP_CRYPTOGRAMS");
        TR31_E1_EMV_MKEY_CONFIDENTIALITY("TR31_E1_EMV_MKEY_CONFIDENTIALITY");
        TR31_E2_EMV_MKEY_INTEGRITY("TR31_E2_EMV_MKEY_INTEGRITY");
        TR31_E4_EMV_MKEY_DYNAMIC_NUMBERS("TR31_E4_EMV_MKEY_DYNAMIC_NUMBERS");
        TR31_E5_EMV_MKEY_CARD_PERSONALIZATION("TR31_E5_EMV_MKEY_CARD_PERSONALIZATION");
        TR31_E6_EMV_MKEY_OTHER("TR31_E6_EMV_MKEY_OTHER");
        TR31_K0_KEY_ENCRYPTION_KEY("TR31_K0_KEY_ENCRYPTION_KEY");
        TR31_K1_KEY_BLOCK_PROTECTION_KEY("TR31_K1_KEY_BLOCK_PROTECTION_KEY");
        TR31_M1_ISO_9797_1_MAC_KEY("TR31_M1_ISO_9797_1_MAC_KEY");
        TR31_M3_ISO_9797_3_MAC_KEY("TR31_M3_ISO_9797_3_MAC_KEY");
        TR31_M6_ISO_9797_5_CMAC_KEY("TR31_M6_ISO_9797_5_CMAC_KEY");
        TR31_M7_HMAC_KEY("TR31_M7_HMAC_KEY");
        TR31_P0_PIN_ENCRYPTION_KEY("TR31_P0_PIN_ENCRYPTION_KEY");
        TR31_P1_PIN_GENERATION_KEY("TR31_P1_PIN_GENERATION_KEY");
        TR31_V1_IBM3624_PIN_VERIFICATION_KEY("TR31_V1_IBM3624_PIN_VERIFICATION_KEY");
        TR31_V2_VISA_PIN_VERIFICATION_KEY("TR31_V2_VISA_PIN_VERIFICATION_KEY");
    }
    enum KeyAlgorithm("KeyAlgorithm", "aws-properties-paymentcryptography-key-keyattributes") {
        AES_128("AES_128");
        AES_192("AES_192");
        AES_256("AES_256");
        ECC_NIST_P256("ECC_NIST_P256");
        ECC_NIST_P384("ECC_NIST_P384");
        ECC_NIST_P521("ECC_NIST_P521");
        HMAC_SHA224("HMAC_SHA224");
        HMAC_SHA256("HMAC_SHA256");
        HMAC_SHA384("HMAC_SHA384");
        HMAC_SHA512("HMAC_SHA512");
        RSA_2048("RSA_2048");
        RSA_3072("RSA_3072");
        RSA_4096("RSA_4096");
        TDES_2KEY("TDES_2KEY");
        TDES_3KEY("TDES_3KEY");
    }
    enum KeyCheckValueAlgorithm("KeyCheckValueAlgorithm", "aws-resource-paymentcryptography-key") {
        ANSI_X9_24("ANSI_X9_24");
        CMAC("CMAC");
        HMAC("HMAC");
        SHA_1("SHA_1");
    }
    enum KeyClass("KeyClass", "aws-properties-paymentcryptography-key-keyattributes") {
        ASYMMETRIC_KEY_PAIR("ASYMMETRIC_KEY_PAIR");
        PRIVATE_KEY("PRIVATE_KEY");
        PUBLIC_KEY("PUBLIC_KEY");
        SYMMETRIC_KEY("SYMMETRIC_KEY");
    }
    enum KeyUsage("KeyUsage", "aws-properties-paymentcryptography-key-keyattributes") {
        TR31_B0_BASE_DERIVATION_KEY("TR31_B0_BASE_DERIVATION_KEY");
        TR31_C0_CARD_VERIFICATION_KEY("TR31_C0_CARD_VERIFICATION_KEY");
        TR31_D0_SYMMETRIC_DATA_ENCRYPTION_KEY("TR31_D0_SYMMETRIC_DATA_ENCRYPTION_KEY");
        TR31_D1_ASYMMETRIC_KEY_FOR_DATA_ENCRYPTION("TR31_D1_ASYMMETRIC_KEY_FOR_DATA_ENCRYPTION");
        TR31_E0_EMV_MKEY_APP_CRYPTOGRAMS("TR31_E0_EMV_MKEY_APP_CRYPTOGRAMS");
        TR31_E1_EMV_MKEY_CONFIDENTIALITY("TR31_E1_EMV_MKEY_CONFIDENTIALITY");
        TR31_E2_EMV_MKEY_INTEGRITY("TR31_E2_EMV_MKEY_INTEGRITY");
        TR31_E4_EMV_MKEY_DYNAMIC_NUMBERS("TR31_E4_EMV_MKEY_DYNAMIC_NUMBERS");
        TR31_E5_EMV_MKEY_CARD_PERSONALIZATION("TR31_E5_EMV_MKEY_CARD_PERSONALIZATION");
        TR31_E6_EMV_MKEY_OTHER("TR31_E6_EMV_MKEY_OTHER");
        TR31_K0_KEY_ENCRYPTION_KEY("TR31_K0_KEY_ENCRYPTION_KEY");
        TR31_K1_KEY_BLOCK_PROTECTION_KEY("TR31_K1_KEY_BLOCK_PROTECTION_KEY");
        TR31_K2_TR34_ASYMMETRIC_KEY("TR31_K2_TR34_ASYMMETRIC_KEY");
        TR31_K3_ASYMMETRIC_KEY_FOR_KEY_AGREEMENT("TR31_K3_ASYMMETRIC_KEY_FOR_KEY_AGREEMENT");
        TR31_M0_ISO_16609_MAC_KEY("TR31_M0_ISO_16609_MAC_KEY");
        TR31_M1_ISO_9797_1_MAC_KEY("TR31_M1_ISO_9797_1_MAC_KEY");
        TR31_M3_ISO_9797_3_MAC_KEY("TR31_M3_ISO_9797_3_MAC_KEY");
        TR31_M6_ISO_9797_5_CMAC_KEY("TR31_M6_ISO_9797_5_CMAC_KEY");
        TR31_M7_HMAC_KEY("TR31_M7_HMAC_KEY");
        TR31_P0_PIN_ENCRYPTION_KEY("TR31_P0_PIN_ENCRYPTION_KEY");
        TR31_P1_PIN_GENERATION_KEY("TR31_P1_PIN_GENERATION_KEY");
        TR31_S0_ASYMMETRIC_KEY_FOR_DIGITAL_SIGNATURE("TR31_S0_ASYMMETRIC_KEY_FOR_DIGITAL_SIGNATURE");
        TR31_V1_IBM3624_PIN_VERIFICATION_KEY("TR31_V1_IBM3624_PIN_VERIFICATION_KEY");
        TR31_V2_VISA_PIN_VERIFICATION_KEY("TR31_V2_VISA_PIN_VERIFICATION_KEY");
    }
}
