// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod skill;
    type Skill("Alexa::ASK::Skill", "alexa-resource-ask-skill") {
        authentication_configuration("AuthenticationConfiguration", AuthenticationConfiguration);
        skill_package("SkillPackage", SkillPackage);
        vendor_id("VendorId", String);
    }
    attributes {
        id("Id", String);
    }
    struct AuthenticationConfiguration("AuthenticationConfiguration", "alexa-properties-ask-skill-authenticationconfiguration") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        refresh_token("RefreshToken", String);
    }
    struct Overrides("Overrides", "alexa-properties-ask-skill-overrides") {
        manifest("Manifest", Json);
    }
    struct SkillPackage("SkillPackage", "alexa-properties-ask-skill-skillpackage") {
        overrides("Overrides", Overrides);
        s3_bucket("S3Bucket", String);
        s3_bucket_role("S3BucketRole", String);
        s3_key("S3Key", String);
        s3_object_version("S3ObjectVersion", String);
    }
}
