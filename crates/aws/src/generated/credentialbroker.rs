// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod credential_provider;
    type CredentialProvider("AWS::CredentialBroker::CredentialProvider", "aws-resource-credentialbroker-credentialprovider") {
        credential_provider_pool_identifier("CredentialProviderPoolIdentifier", String);
        name("Name", String);
        provider_configuration_input("ProviderConfigurationInput", CredentialProviderConfigurationInput);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        credential_provider_arn("CredentialProviderArn", String);
        credential_provider_identifier("CredentialProviderIdentifier", String);
        provider_configuration_api_key_configuration_api_key_secret_output_api_key_secret_arn("ProviderConfiguration.ApiKeyConfiguration.ApiKeySecretOutput.ApiKeySecretArn", String);
        provider_configuration_api_key_configuration_api_key_secret_output_api_key_secret_json_key("ProviderConfiguration.ApiKeyConfiguration.ApiKeySecretOutput.ApiKeySecretJsonKey", String);
        provider_configuration_api_key_configuration_api_key_secret_output_api_key_secret_source("ProviderConfiguration.ApiKeyConfiguration.ApiKeySecretOutput.ApiKeySecretSource", String);
        provider_configuration_oauth_configuration_allowed_grant_types("ProviderConfiguration.OauthConfiguration.AllowedGrantTypes", Vec<String>);
        provider_configuration_oauth_configuration_allowed_session_binding_urls("ProviderConfiguration.OauthConfiguration.AllowedSessionBindingUrls", Vec<String>);
        provider_configuration_oauth_configuration_callback_urls("ProviderConfiguration.OauthConfiguration.CallbackUrls", Vec<String>);
        provider_configuration_oauth_configuration_encryption_configuration_customer_managed_kms_key_identifier("ProviderConfiguration.OauthConfiguration.EncryptionConfiguration.CustomerManaged.KmsKeyIdentifier", String);
        provider_configuration_oauth_configuration_encryption_source("ProviderConfiguration.OauthConfiguration.EncryptionSource", String);
        provider_configuration_oauth_configuration_idc_instance_arn("ProviderConfiguration.OauthConfiguration.IdcInstanceArn", String);
        provider_configuration_oauth_configuration_identity_center_application_arn("ProviderConfiguration.OauthConfiguration.IdentityCenterApplicationArn", String);
        provider_type("ProviderType", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct ApiKeyCredentialProviderConfigurationInput("ApiKeyCredentialProviderConfigurationInput", "aws-properties-credentialbroker-credentialprovider-apikeycredentialproviderconfigurationinput") {
        api_key_secret_input("ApiKeySecretInput", ApiKeySecretInput);
    }
    struct ApiKeySecretInput("ApiKeySecretInput", "aws-properties-credentialbroker-credentialprovider-apikeysecretinput") {
        api_key("ApiKey", String);
        api_key_secret_reference("ApiKeySecretReference", SecretReference);
    }
    struct AtlassianOauthConfigurationInput("AtlassianOAuthConfigurationInput", "aws-properties-credentialbroker-credentialprovider-atlassianoauthconfigurationinput") {
        client_authentication_configuration("ClientAuthenticationConfiguration", ClientAuthenticationConfigurationInput);
    }
    struct AuthorizationServerMetadata("AuthorizationServerMetadata", "aws-properties-credentialbroker-credentialprovider-authorizationservermetadata") {
        authorization_endpoint("AuthorizationEndpoint", String);
        issuer("Issuer", String);
        token_endpoint("TokenEndpoint", String);
    }
    struct ClientAuthenticationConfigurationInput("ClientAuthenticationConfigurationInput", "aws-properties-credentialbroker-credentialprovider-clientauthenticationconfigurationinput") {
        client_authentication_method("ClientAuthenticationMethod", String) [ClientAuthenticationConfigurationInputClientAuthenticationMethod];
        client_id("ClientId", String);
        client_secret("ClientSecret", ClientSecretInput);
    }
    struct ClientSecretInput("ClientSecretInput", "aws-properties-credentialbroker-credentialprovider-clientsecretinput") {
        client_secret("ClientSecret", String);
        client_secret_reference("ClientSecretReference", SecretReference);
    }
    struct CognitoOauthConfigurationInput("CognitoOAuthConfigurationInput", "aws-properties-credentialbroker-credentialprovider-cognitooauthconfigurationinput") {
        client_authentication_configuration("ClientAuthenticationConfiguration", ClientAuthenticationConfigurationInput);
        cognito_region("CognitoRegion", String);
        on_behalf_of_token_exchange_configuration("OnBehalfOfTokenExchangeConfiguration", OnBehalfOfTokenExchangeConfigurationInput);
        user_pool_id("UserPoolId", String);
    }
    struct CredentialProviderConfigurationInput("CredentialProviderConfigurationInput", "aws-properties-credentialbroker-credentialprovider-credentialproviderconfigurationinput") {
        api_key_configuration("ApiKeyConfiguration", ApiKeyCredentialProviderConfigurationInput);
        oauth_configuration("OauthConfiguration", OauthCredentialProviderConfigurationInput);
    }
    struct CustomOauthConfigurationInput("CustomOAuthConfigurationInput", "aws-properties-credentialbroker-credentialprovider-customoauthconfigurationinput") {
        client_authentication_configuration("ClientAuthenticationConfiguration", ClientAuthenticationConfigurationInput);
        oauth_discovery("OauthDiscovery", OauthDiscovery);
        on_behalf_of_token_exchange_configuration("OnBehalfOfTokenExchangeConfiguration", OnBehalfOfTokenExchangeConfigurationInput);
    }
    struct CustomerManagedEncryption("CustomerManagedEncryption", "aws-properties-credentialbroker-credentialprovider-customermanagedencryption") {
        kms_key_identifier("KmsKeyIdentifier", String);
    }
    struct GithubOauthConfigurationInput("GithubOAuthConfigurationInput", "aws-properties-credentialbroker-credentialprovider-githuboauthconfigurationinput") {
        client_authentication_configuration("ClientAuthenticationConfiguration", ClientAuthenticationConfigurationInput);
    }
    struct GoogleOauthConfigurationInput("GoogleOAuthConfigurationInput", "aws-properties-credentialbroker-credentialprovider-googleoauthconfigurationinput") {
        client_authentication_configuration("ClientAuthenticationConfiguration", ClientAuthenticationConfigurationInput);
    }
    struct LinkedinOauthConfigurationInput("LinkedinOAuthConfigurationInput", "aws-properties-credentialbroker-credentialprovider-linkedinoauthconfigurationinput") {
        client_authentication_configuration("ClientAuthenticationConfiguration", ClientAuthenticationConfigurationInput);
    }
    struct MicrosoftOauthConfigurationInput("MicrosoftOAuthConfigurationInput", "aws-properties-credentialbroker-credentialprovider-microsoftoauthconfigurationinput") {
        client_authentication_configuration("ClientAuthenticationConfiguration", ClientAuthenticationConfigurationInput);
        on_behalf_of_token_exchange_configuration("OnBehalfOfTokenExchangeConfiguration", OnBehalfOfTokenExchangeConfigurationInput);
        tenant_id("TenantId", String);
    }
    struct OauthCredentialProviderConfigurationInput("OAuthCredentialProviderConfigurationInput", "aws-properties-credentialbroker-credentialprovider-oauthcredentialproviderconfigurationinput") {
        allowed_grant_types("AllowedGrantTypes", Vec<String>) [OauthCredentialProviderConfigurationInputAllowedGrantTypes];
        allowed_session_binding_urls("AllowedSessionBindingUrls", Vec<String>);
        provider_encryption_configuration("ProviderEncryptionConfiguration", ProviderEncryptionConfiguration);
        vendor_configuration_input("VendorConfigurationInput", OauthVendorConfigurationInput);
    }
    struct OauthDiscovery("OAuthDiscovery", "aws-properties-credentialbroker-credentialprovider-oauthdiscovery") {
        authorization_server_metadata("AuthorizationServerMetadata", AuthorizationServerMetadata);
        discovery_url("DiscoveryUrl", String);
    }
    struct OauthVendorConfigurationInput("OAuthVendorConfigurationInput", "aws-properties-credentialbroker-credentialprovider-oauthvendorconfigurationinput") {
        atlassian_configuration("AtlassianConfiguration", AtlassianOauthConfigurationInput);
        cognito_configuration("CognitoConfiguration", CognitoOauthConfigurationInput);
        custom_configuration("CustomConfiguration", CustomOauthConfigurationInput);
        github_configuration("GithubConfiguration", GithubOauthConfigurationInput);
        google_configuration("GoogleConfiguration", GoogleOauthConfigurationInput);
        linkedin_configuration("LinkedinConfiguration", LinkedinOauthConfigurationInput);
        microsoft_configuration("MicrosoftConfiguration", MicrosoftOauthConfigurationInput);
        okta_configuration("OktaConfiguration", OktaOauthConfigurationInput);
        salesforce_configuration("SalesforceConfiguration", SalesforceOauthConfigurationInput);
        slack_configuration("SlackConfiguration", SlackOauthConfigurationInput);
    }
    struct OktaOauthConfigurationInput("OktaOAuthConfigurationInput", "aws-properties-credentialbroker-credentialprovider-oktaoauthconfigurationinput") {
        client_authentication_configuration("ClientAuthenticationConfiguration", ClientAuthenticationConfigurationInput);
        okta_domain("OktaDomain", String);
        on_behalf_of_token_exchange_configuration("OnBehalfOfTokenExchangeConfiguration", OnBehalfOfTokenExchangeConfigurationInput);
    }
    struct OnBehalfOfTokenExchangeConfigurationInput("OnBehalfOfTokenExchangeConfigurationInput", "aws-properties-credentialbroker-credentialprovider-onbehalfoftokenexchangeconfigurationinput") {
        subject_token_source("SubjectTokenSource", SubjectTokenSourceConfiguration);
        token_exchange_actor_configuration("TokenExchangeActorConfiguration", TokenExchangeActorConfigurationInput);
        token_exchange_requester_configuration("TokenExchangeRequesterConfiguration", TokenExchangeRequesterConfigurationInput);
    }
    struct ProviderEncryptionConfiguration("ProviderEncryptionConfiguration", "aws-properties-credentialbroker-credentialprovider-providerencryptionconfiguration") {
        customer_managed("CustomerManaged", CustomerManagedEncryption);
        inherit_from_pool("InheritFromPool", Json);
    }
    struct SalesforceOauthConfigurationInput("SalesforceOAuthConfigurationInput", "aws-properties-credentialbroker-credentialprovider-salesforceoauthconfigurationinput") {
        client_authentication_configuration("ClientAuthenticationConfiguration", ClientAuthenticationConfigurationInput);
        instance_url("InstanceUrl", String);
        on_behalf_of_token_exchange_configuration("OnBehalfOfTokenExchangeConfiguration", OnBehalfOfTokenExchangeConfigurationInput);
    }
    struct SecretReference("SecretReference", "aws-properties-credentialbroker-credentialprovider-secretreference") {
        json_key("JsonKey", String);
        secret_id("SecretId", String);
    }
    struct SlackOauthConfigurationInput("SlackOAuthConfigurationInput", "aws-properties-credentialbroker-credentialprovider-slackoauthconfigurationinput") {
        client_authentication_configuration("ClientAuthenticationConfiguration", ClientAuthenticationConfigurationInput);
    }
    struct SubjectTokenSourceConfiguration("SubjectTokenSourceConfiguration", "aws-properties-credentialbroker-credentialprovider-subjecttokensourceconfiguration") {
        credential_provider("CredentialProvider", String);
        credential_provider_self("CredentialProviderSelf", Json);
        iam_identity_center("IamIdentityCenter", Json);
    }
    struct TokenExchangeActorConfigurationInput("TokenExchangeActorConfigurationInput", "aws-properties-credentialbroker-credentialprovider-tokenexchangeactorconfigurationinput") {
        actor_token_content("ActorTokenContent", String) [TokenExchangeActorConfigurationInputActorTokenContent];
        actor_token_scopes("ActorTokenScopes", Vec<String>);
    }
    struct TokenExchangeRequesterConfigurationInput("TokenExchangeRequesterConfigurationInput", "aws-properties-credentialbroker-credentialprovider-tokenexchangerequesterconfigurationinput") {
        no_client("NoClient", Json);
        requester_client_authentication_configuration("RequesterClientAuthenticationConfiguration", ClientAuthenticationConfigurationInput);
    }
    enum ClientAuthenticationConfigurationInputClientAuthenticationMethod("ClientAuthenticationConfigurationInputClientAuthenticationMethod", "aws-properties-credentialbroker-credentialprovider-clientauthenticationconfigurationinput") {
        CLIENT_SECRET_BASIC("CLIENT_SECRET_BASIC");
        CLIENT_SECRET_POST("CLIENT_SECRET_POST");
        NONE("NONE");
    }
    enum OauthCredentialProviderConfigurationInputAllowedGrantTypes("OAuthCredentialProviderConfigurationInputAllowedGrantTypes", "aws-properties-credentialbroker-credentialprovider-oauthcredentialproviderconfigurationinput") {
        AUTHORIZATION_CODE("AUTHORIZATION_CODE");
        CLIENT_CREDENTIALS("CLIENT_CREDENTIALS");
        JWT_AUTHORIZATION_GRANT("JWT_AUTHORIZATION_GRANT");
        TOKEN_EXCHANGE("TOKEN_EXCHANGE");
    }
    enum TokenExchangeActorConfigurationInputActorTokenContent("TokenExchangeActorConfigurationInputActorTokenContent", "aws-properties-credentialbroker-credentialprovider-tokenexchangeactorconfigurationinput") {
        M2M("M2M");
        NONE("NONE");
    }
}

formwork::__resource! {
    mod credential_provider_pool;
    type CredentialProviderPool("AWS::CredentialBroker::CredentialProviderPool", "aws-resource-credentialbroker-credentialproviderpool") {
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        identity_center_configuration("IdentityCenterConfiguration", IdentityCenterConfiguration);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        credential_provider_pool_arn("CredentialProviderPoolArn", String);
        credential_provider_pool_identifier("CredentialProviderPoolIdentifier", String);
        identity_center_application_arn("IdentityCenterApplicationArn", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct CustomerManagedEncryption("CustomerManagedEncryption", "aws-properties-credentialbroker-credentialproviderpool-customermanagedencryption") {
        kms_key_identifier("KmsKeyIdentifier", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-credentialbroker-credentialproviderpool-encryptionconfiguration") {
        customer_managed("CustomerManaged", CustomerManagedEncryption);
        service_managed("ServiceManaged", Json);
    }
    struct IdentityCenterConfiguration("IdentityCenterConfiguration", "aws-properties-credentialbroker-credentialproviderpool-identitycenterconfiguration") {
        idc_instance_arn("IdcInstanceArn", String);
    }
}
