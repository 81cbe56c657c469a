// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod alias;
    type Alias("AWS::KMS::Alias", "aws-resource-kms-alias") {
        alias_name("AliasName", String);
        target_key_id("TargetKeyId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod key;
    type Key("AWS::KMS::Key", "aws-resource-kms-key") {
        bypass_policy_lockout_safety_check("BypassPolicyLockoutSafetyCheck", bool);
        description("Description", String);
        enable_key_rotation("EnableKeyRotation", bool);
        enabled("Enabled", bool);
        key_policy("KeyPolicy", Json);
        key_spec("KeySpec", String) [KeySpec];
        key_usage("KeyUsage", String) [KeyUsage];
        multi_region("MultiRegion", bool);
        origin("Origin", String) [Origin];
        pending_window_in_days("PendingWindowInDays", i64);
        rotation_period_in_days("RotationPeriodInDays", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        key_id("KeyId", String);
    }
    enum KeySpec("KeySpec", "aws-resource-kms-key") {
        ECC_NIST_EDWARDS25519("ECC_NIST_EDWARDS25519");
        ECC_NIST_P256("ECC_NIST_P256");
        ECC_NIST_P384("ECC_NIST_P384");
        ECC_NIST_P521("ECC_NIST_P521");
        ECC_SECG_P256K1("ECC_SECG_P256K1");
        HMAC_224("HMAC_224");
        HMAC_256("HMAC_256");
        HMAC_384("HMAC_384");
        HMAC_512("HMAC_512");
        ML_DSA_44("ML_DSA_44");
        ML_DSA_65("ML_DSA_65");
        ML_DSA_87("ML_DSA_87");
        ML_KEM_1024("ML_KEM_1024");
        ML_KEM_512("ML_KEM_512");
        ML_KEM_768("ML_KEM_768");
        RSA_2048("RSA_2048");
        RSA_3072("RSA_3072");
        RSA_4096("RSA_4096");
        SM2("SM2");
        SYMMETRIC_DEFAULT("SYMMETRIC_DEFAULT");
    }
    enum KeyUsage("KeyUsage", "aws-resource-kms-key") {
        ENCAPSULATE_DECAPSULATE("ENCAPSULATE_DECAPSULATE");
        ENCRYPT_DECRYPT("ENCRYPT_DECRYPT");
        GENERATE_VERIFY_MAC("GENERATE_VERIFY_MAC");
        KEY_AGREEMENT("KEY_AGREEMENT");
        SIGN_VERIFY("SIGN_VERIFY");
    }
    enum Origin("Origin", "aws-resource-kms-key") {
        AWS_KMS("AWS_KMS");
        EXTERNAL("EXTERNAL");
    }
}

formwork::__resource! {
    mod replica_key;
    type ReplicaKey("AWS::KMS::ReplicaKey", "aws-resource-kms-replicakey") {
        description("Description", String);
        enabled("Enabled", bool);
        key_policy("KeyPolicy", Json);
        pending_window_in_days("PendingWindowInDays", i64);
        primary_key_arn("PrimaryKeyArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        key_id("KeyId", String);
    }
}
