// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod profile_permission;
    type ProfilePermission("AWS::Signer::ProfilePermission", "aws-resource-signer-profilepermission") {
        action("Action", String);
        principal("Principal", String);
        profile_name("ProfileName", String);
        profile_version("ProfileVersion", String);
        statement_id("StatementId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod signing_profile;
    type SigningProfile("AWS::Signer::SigningProfile", "aws-resource-signer-signingprofile") {
        platform_id("PlatformId", String) [PlatformId];
        profile_name("ProfileName", String);
        signature_validity_period("SignatureValidityPeriod", SignatureValidityPeriod);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        profile_name("ProfileName", String);
        profile_version("ProfileVersion", String);
        profile_version_arn("ProfileVersionArn", String);
    }
    struct SignatureValidityPeriod("SignatureValidityPeriod", "aws-properties-signer-signingprofile-signaturevalidityperiod") {
        r#type("Type", String) [SignatureValidityPeriodType];
        value("Value", i64);
    }
    enum PlatformId("PlatformId", "aws-resource-signer-signingprofile") {
        AWS_LAMBDA_SHA384_ECDSA("AWSLambda-SHA384-ECDSA");
        NOTATION_OCI_SHA384_ECDSA("Notation-OCI-SHA384-ECDSA");
    }
    enum SignatureValidityPeriodType("SignatureValidityPeriodType", "aws-properties-signer-signingprofile-signaturevalidityperiod") {
        DAYS("DAYS");
        MONTHS("MONTHS");
        YEARS("YEARS");
    }
}
