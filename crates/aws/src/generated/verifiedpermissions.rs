// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod identity_source;
    type IdentitySource("AWS::VerifiedPermissions::IdentitySource", "aws-resource-verifiedpermissions-identitysource") {
        configuration("Configuration", IdentitySourceConfiguration);
        policy_store_id("PolicyStoreId", String);
        principal_entity_type("PrincipalEntityType", String);
    }
    attributes {
        details_client_ids("Details.ClientIds", Vec<String>);
        details_discovery_url("Details.DiscoveryUrl", String);
        details_open_id_issuer("Details.OpenIdIssuer", String);
        details_user_pool_arn("Details.UserPoolArn", String);
        identity_source_id("IdentitySourceId", String);
    }
    struct CognitoGroupConfiguration("CognitoGroupConfiguration", "aws-properties-verifiedpermissions-identitysource-cognitogroupconfiguration") {
        group_entity_type("GroupEntityType", String);
    }
    struct CognitoUserPoolConfiguration("CognitoUserPoolConfiguration", "aws-properties-verifiedpermissions-identitysource-cognitouserpoolconfiguration") {
        client_ids("ClientIds", Vec<String>);
        group_configuration("GroupConfiguration", CognitoGroupConfiguration);
        user_pool_arn("UserPoolArn", String);
    }
    struct IdentitySourceConfiguration("IdentitySourceConfiguration", "aws-properties-verifiedpermissions-identitysource-identitysourceconfiguration") {
        cognito_user_pool_configuration("CognitoUserPoolConfiguration", CognitoUserPoolConfiguration);
        open_id_connect_configuration("OpenIdConnectConfiguration", OpenIdConnectConfiguration);
    }
    struct OpenIdConnectAccessTokenConfiguration("OpenIdConnectAccessTokenConfiguration", "aws-properties-verifiedpermissions-identitysource-openidconnectaccesstokenconfiguration") {
        audiences("Audiences", Vec<String>);
        principal_id_claim("PrincipalIdClaim", String);
    }
    struct OpenIdConnectConfiguration("OpenIdConnectConfiguration", "aws-properties-verifiedpermissions-identitysource-openidconnectconfiguration") {
        entity_id_prefix("EntityIdPrefix", String);
        group_configuration("GroupConfiguration", OpenIdConnectGroupConfiguration);
        issuer("Issuer", String);
        token_selection("TokenSelection", OpenIdConnectTokenSelection);
    }
    struct OpenIdConnectGroupConfiguration("OpenIdConnectGroupConfiguration", "aws-properties-verifiedpermissions-identitysource-openidconnectgroupconfiguration") {
        group_claim("GroupClaim", String);
        group_entity_type("GroupEntityType", String);
    }
    struct OpenIdConnectIdentityTokenConfiguration("OpenIdConnectIdentityTokenConfiguration", "aws-properties-verifiedpermissions-identitysource-openidconnectidentitytokenconfiguration") {
        client_ids("ClientIds", Vec<String>);
        principal_id_claim("PrincipalIdClaim", String);
    }
    struct OpenIdConnectTokenSelection("OpenIdConnectTokenSelection", "aws-properties-verifiedpermissions-identitysource-openidconnecttokenselection") {
        access_token_only("AccessTokenOnly", OpenIdConnectAccessTokenConfiguration);
        identity_token_only("IdentityTokenOnly", OpenIdConnectIdentityTokenConfiguration);
    }
}

formwork::__resource! {
    mod policy;
    type Policy("AWS::VerifiedPermissions::Policy", "aws-resource-verifiedpermissions-policy") {
        definition("Definition", PolicyDefinition);
        name("Name", String);
        policy_store_id("PolicyStoreId", String);
    }
    attributes {
        policy_id("PolicyId", String);
        policy_type("PolicyType", String);
    }
    struct EntityIdentifier("EntityIdentifier", "aws-properties-verifiedpermissions-policy-entityidentifier") {
        entity_id("EntityId", String);
        entity_type("EntityType", String);
    }
    struct PolicyDefinition("PolicyDefinition", "aws-properties-verifiedpermissions-policy-policydefinition") {
        r#static("Static", StaticPolicyDefinition);
        template_linked("TemplateLinked", TemplateLinkedPolicyDefinition);
    }
    struct StaticPolicyDefinition("StaticPolicyDefinition", "aws-properties-verifiedpermissions-policy-staticpolicydefinition") {
        description("Description", String);
        statement("Statement", String);
    }
    struct TemplateLinkedPolicyDefinition("TemplateLinkedPolicyDefinition", "aws-properties-verifiedpermissions-policy-templatelinkedpolicydefinition") {
        policy_template_id("PolicyTemplateId", String);
        principal("Principal", EntityIdentifier);
        resource("Resource", EntityIdentifier);
    }
}

formwork::__resource! {
    mod policy_store;
    type PolicyStore("AWS::VerifiedPermissions::PolicyStore", "aws-resource-verifiedpermissions-policystore") {
        deletion_protection("DeletionProtection", DeletionProtection);
        description("Description", String);
        encryption_settings("EncryptionSettings", EncryptionSettings);
        schema("Schema", SchemaDefinition);
        tags("Tags", Vec<Tag>);
        validation_settings("ValidationSettings", ValidationSettings);
    }
    attributes {
        arn("Arn", String);
        encryption_state_kms_encryption_state_key("EncryptionState.KmsEncryptionState.Key", String);
        policy_store_id("PolicyStoreId", String);
    }
    struct DeletionProtection("DeletionProtection", "aws-properties-verifiedpermissions-policystore-deletionprotection") {
        mode("Mode", String) [DeletionMode];
    }
    struct EncryptionSettings("EncryptionSettings", "aws-properties-verifiedpermissions-policystore-encryptionsettings") {
        default("Default", Json);
        kms_encryption_settings("KmsEncryptionSettings", KmsEncryptionSettings);
    }
    struct KmsEncryptionSettings("KmsEncryptionSettings", "aws-properties-verifiedpermissions-policystore-kmsencryptionsettings") {
        encryption_context("EncryptionContext", Map<String>);
        key("Key", String);
    }
    struct SchemaDefinition("SchemaDefinition", "aws-properties-verifiedpermissions-policystore-schemadefinition") {
        cedar_json("CedarJson", String);
    }
    struct ValidationSettings("ValidationSettings", "aws-properties-verifiedpermissions-policystore-validationsettings") {
        mode("Mode", String) [ValidationMode];
    }
    enum DeletionMode("DeletionMode", "aws-properties-verifiedpermissions-policystore-deletionprotection") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ValidationMode("ValidationMode", "aws-properties-verifiedpermissions-policystore-validationsettings") {
        OFF("OFF");
        STRICT("STRICT");
    }
}

formwork::__resource! {
    mod policy_store_alias;
    type PolicyStoreAlias("AWS::VerifiedPermissions::PolicyStoreAlias", "aws-resource-verifiedpermissions-policystorealias") {
        alias_name("AliasName", String);
        policy_store_id("PolicyStoreId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod policy_template;
    type PolicyTemplate("AWS::VerifiedPermissions::PolicyTemplate", "aws-resource-verifiedpermissions-policytemplate") {
        description("Description", String);
        name("Name", String);
        policy_store_id("PolicyStoreId", String);
        statement("Statement", String);
    }
    attributes {
        policy_template_id("PolicyTemplateId", String);
    }
}
