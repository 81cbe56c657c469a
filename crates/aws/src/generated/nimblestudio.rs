// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod studio;
    type Studio("AWS::NimbleStudio::Studio", "aws-resource-nimblestudio-studio") {
        admin_role_arn("AdminRoleArn", String);
        display_name("DisplayName", String);
        studio_encryption_configuration("StudioEncryptionConfiguration", StudioEncryptionConfiguration);
        studio_name("StudioName", String);
        tags("Tags", Map<String>);
        user_role_arn("UserRoleArn", String);
    }
    attributes {
        home_region("HomeRegion", String);
        sso_client_id("SsoClientId", String);
        studio_id("StudioId", String);
        studio_url("StudioUrl", String);
    }
    struct StudioEncryptionConfiguration("StudioEncryptionConfiguration", "aws-properties-nimblestudio-studio-studioencryptionconfiguration") {
        key_arn("KeyArn", String);
        key_type("KeyType", String) [StudioEncryptionConfigurationKeyType];
    }
    enum StudioEncryptionConfigurationKeyType("StudioEncryptionConfigurationKeyType", "aws-properties-nimblestudio-studio-studioencryptionconfiguration") {
        AWS_OWNED_KEY("AWS_OWNED_KEY");
        CUSTOMER_MANAGED_KEY("CUSTOMER_MANAGED_KEY");
    }
}
