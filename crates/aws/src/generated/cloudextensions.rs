// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod profile;
    type Profile("AWS::CloudExtensions::Profile", "aws-resource-cloudextensions-profile") {
        description("Description", String);
        extension_defaults("ExtensionDefaults", ExtensionDefaults);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        entry_count("EntryCount", i64);
        id("Id", String);
    }
    struct Authentication("Authentication", "aws-properties-cloudextensions-profile-authentication") {
        extension_key("ExtensionKey", ExtensionKey);
        none("None", bool);
        runtime_credentials("RuntimeCredentials", Json);
    }
    struct ExtensionDefaults("ExtensionDefaults", "aws-properties-cloudextensions-profile-extensiondefaults") {
        execution_role("ExecutionRole", String);
        interface_defaults("InterfaceDefaults", InterfaceDefaults);
    }
    struct ExtensionKey("ExtensionKey", "aws-properties-cloudextensions-profile-extensionkey") {
        access_key_id("AccessKeyId", String);
        secret_key("SecretKey", SecretKey);
    }
    struct Http("Http", "aws-properties-cloudextensions-profile-http") {
        authentication("Authentication", Authentication);
    }
    struct InterfaceDefaults("InterfaceDefaults", "aws-properties-cloudextensions-profile-interfacedefaults") {
        http("Http", Http);
    }
    struct SecretKey("SecretKey", "aws-properties-cloudextensions-profile-secretkey") {
        literal("Literal", String);
        reference("Reference", String);
    }
}

formwork::__resource! {
    mod profile_entry;
    type ProfileEntry("AWS::CloudExtensions::ProfileEntry", "aws-resource-cloudextensions-profileentry") {
        approve("Approve", Vec<String>);
        description("Description", String);
        execution_role("ExecutionRole", String);
        extension_id("ExtensionId", String);
        interfaces("Interfaces", Vec<Interface>);
        name("Name", String);
        profile_id("ProfileId", String);
        settings("Settings", Json);
        tags("Tags", Vec<Tag>);
        version_policy("VersionPolicy", VersionPolicy);
    }
    attributes {
        arn("Arn", String);
        extension_display_name("ExtensionDisplayName", String);
        id("Id", String);
        inherited_execution_role("Inherited.ExecutionRole", String);
        inherited_interface_defaults_http_authentication_none("Inherited.InterfaceDefaults.Http.Authentication.None", bool);
        latest_version("LatestVersion", String);
        profile_name("ProfileName", String);
        resolved_version("ResolvedVersion", String);
    }
    struct Authentication("Authentication", "aws-properties-cloudextensions-profileentry-authentication") {
        extension_key("ExtensionKey", ExtensionKey);
        none("None", bool);
        runtime_credentials("RuntimeCredentials", Json);
    }
    struct ExtensionKey("ExtensionKey", "aws-properties-cloudextensions-profileentry-extensionkey") {
        access_key_id("AccessKeyId", String);
        secret_key("SecretKey", SecretKey);
    }
    struct Http("Http", "aws-properties-cloudextensions-profileentry-http") {
        authentication("Authentication", Authentication);
        base_path("BasePath", String);
    }
    struct Interface("Interface", "aws-properties-cloudextensions-profileentry-interface") {
        http("Http", Http);
        interface_id("InterfaceId", String);
    }
    struct SecretKey("SecretKey", "aws-properties-cloudextensions-profileentry-secretkey") {
        literal("Literal", String);
        reference("Reference", String);
    }
    struct VersionPolicy("VersionPolicy", "aws-properties-cloudextensions-profileentry-versionpolicy") {
        update_strategy("UpdateStrategy", String) [VersionPolicyUpdateStrategy];
        version_selector("VersionSelector", String);
    }
    enum VersionPolicyUpdateStrategy("VersionPolicyUpdateStrategy", "aws-properties-cloudextensions-profileentry-versionpolicy") {
        AUTOMATIC("AUTOMATIC");
        MANUAL("MANUAL");
    }
}
