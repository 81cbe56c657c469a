// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cimd_policy;
    type CimdPolicy("AWS::Cognito::CIMDPolicy", "aws-resource-cognito-cimdpolicy") {
        cache_duration("CacheDuration", i64);
        client_id("ClientId", String);
        policy_name("PolicyName", String);
        url_patterns("URLPatterns", Vec<String>);
        user_pool_id("UserPoolId", String);
    }
    attributes {
        cimd_policy_id("CIMDPolicyId", String);
    }
}

formwork::__resource! {
    mod identity_pool;
    type IdentityPool("AWS::Cognito::IdentityPool", "aws-resource-cognito-identitypool") {
        allow_classic_flow("AllowClassicFlow", bool);
        allow_unauthenticated_identities("AllowUnauthenticatedIdentities", bool);
        cognito_events("CognitoEvents", Json);
        cognito_identity_providers("CognitoIdentityProviders", Vec<CognitoIdentityProvider>);
        cognito_streams("CognitoStreams", CognitoStreams);
        developer_provider_name("DeveloperProviderName", String);
        identity_pool_name("IdentityPoolName", String);
        identity_pool_tags("IdentityPoolTags", Vec<Tag>);
        open_id_connect_provider_arns("OpenIdConnectProviderARNs", Vec<String>);
        push_sync("PushSync", PushSync);
        saml_provider_arns("SamlProviderARNs", Vec<String>);
        supported_login_providers("SupportedLoginProviders", Json);
    }
    attributes {
        id("Id", String);
        name("Name", String);
    }
    struct CognitoIdentityProvider("CognitoIdentityProvider", "aws-properties-cognito-identitypool-cognitoidentityprovider") {
        client_id("ClientId", String);
        provider_name("ProviderName", String);
        server_side_token_check("ServerSideTokenCheck", bool);
    }
    struct CognitoStreams("CognitoStreams", "aws-properties-cognito-identitypool-cognitostreams") {
        role_arn("RoleArn", String);
        stream_name("StreamName", String);
        streaming_status("StreamingStatus", String);
    }
    struct PushSync("PushSync", "aws-properties-cognito-identitypool-pushsync") {
        application_arns("ApplicationArns", Vec<String>);
        role_arn("RoleArn", String);
    }
}

formwork::__resource! {
    mod identity_pool_principal_tag;
    type IdentityPoolPrincipalTag("AWS::Cognito::IdentityPoolPrincipalTag", "aws-resource-cognito-identitypoolprincipaltag") {
        identity_pool_id("IdentityPoolId", String);
        identity_provider_name("IdentityProviderName", String);
        principal_tags("PrincipalTags", Json);
        use_defaults("UseDefaults", bool);
    }
    attributes {
    }
}

formwork::__resource! {
    mod identity_pool_role_attachment;
    type IdentityPoolRoleAttachment("AWS::Cognito::IdentityPoolRoleAttachment", "aws-resource-cognito-identitypoolroleattachment") {
        identity_pool_id("IdentityPoolId", String);
        role_mappings("RoleMappings", Map<RoleMapping>);
        roles("Roles", Map<String>);
    }
    attributes {
        id("Id", String);
    }
    struct MappingRule("MappingRule", "aws-properties-cognito-identitypoolroleattachment-mappingrule") {
        claim("Claim", String);
        match_type("MatchType", String);
        role_arn("RoleARN", String);
        value("Value", String);
    }
    struct RoleMapping("RoleMapping", "aws-properties-cognito-identitypoolroleattachment-rolemapping") {
        ambiguous_role_resolution("AmbiguousRoleResolution", String);
        identity_provider("IdentityProvider", String);
        rules_configuration("RulesConfiguration", RulesConfigurationType);
        r#type("Type", String);
    }
    struct RulesConfigurationType("RulesConfigurationType", "aws-properties-cognito-identitypoolroleattachment-rulesconfigurationtype") {
        rules("Rules", Vec<MappingRule>);
    }
}

formwork::__resource! {
    mod log_delivery_configuration;
    type LogDeliveryConfiguration("AWS::Cognito::LogDeliveryConfiguration", "aws-resource-cognito-logdeliveryconfiguration") {
        log_configurations("LogConfigurations", Vec<LogConfiguration>);
        user_pool_id("UserPoolId", String);
    }
    attributes {
        id("Id", String);
    }
    struct CloudWatchLogsConfiguration("CloudWatchLogsConfiguration", "aws-properties-cognito-logdeliveryconfiguration-cloudwatchlogsconfiguration") {
        log_group_arn("LogGroupArn", String);
    }
    struct FirehoseConfiguration("FirehoseConfiguration", "aws-properties-cognito-logdeliveryconfiguration-firehoseconfiguration") {
        stream_arn("StreamArn", String);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-cognito-logdeliveryconfiguration-logconfiguration") {
        cloud_watch_logs_configuration("CloudWatchLogsConfiguration", CloudWatchLogsConfiguration);
        event_source("EventSource", String);
        firehose_configuration("FirehoseConfiguration", FirehoseConfiguration);
        log_level("LogLevel", String);
        s3_configuration("S3Configuration", S3Configuration);
    }
    struct S3Configuration("S3Configuration", "aws-properties-cognito-logdeliveryconfiguration-s3configuration") {
        bucket_arn("BucketArn", String);
    }
}

formwork::__resource! {
    mod managed_login_branding;
    type ManagedLoginBranding("AWS::Cognito::ManagedLoginBranding", "aws-resource-cognito-managedloginbranding") {
        assets("Assets", Vec<AssetType>);
        client_id("ClientId", String);
        return_merged_resources("ReturnMergedResources", bool);
        settings("Settings", Json);
        use_cognito_provided_values("UseCognitoProvidedValues", bool);
        user_pool_id("UserPoolId", String);
    }
    attributes {
        managed_login_branding_id("ManagedLoginBrandingId", String);
    }
    struct AssetType("AssetType", "aws-properties-cognito-managedloginbranding-assettype") {
        bytes("Bytes", String);
        category("Category", String) [CategoryType];
        color_mode("ColorMode", String) [ColorModeType];
        extension("Extension", String) [ExtensionType];
        resource_id("ResourceId", String);
    }
    enum CategoryType("CategoryType", "aws-properties-cognito-managedloginbranding-assettype") {
        AUTH_APP_GRAPHIC("AUTH_APP_GRAPHIC");
        EMAIL_GRAPHIC("EMAIL_GRAPHIC");
        FAVICON_ICO("FAVICON_ICO");
        FAVICON_SVG("FAVICON_SVG");
        FORM_BACKGROUND("FORM_BACKGROUND");
        FORM_LOGO("FORM_LOGO");
        IDP_BUTTON_ICON("IDP_BUTTON_ICON");
        PAGE_BACKGROUND("PAGE_BACKGROUND");
        PAGE_FOOTER_BACKGROUND("PAGE_FOOTER_BACKGROUND");
        PAGE_FOOTER_LOGO("PAGE_FOOTER_LOGO");
        PAGE_HEADER_BACKGROUND("PAGE_HEADER_BACKGROUND");
        PAGE_HEADER_LOGO("PAGE_HEADER_LOGO");
        PASSKEY_GRAPHIC("PASSKEY_GRAPHIC");
        PASSWORD_GRAPHIC("PASSWORD_GRAPHIC");
        SMS_GRAPHIC("SMS_GRAPHIC");
    }
    enum ColorModeType("ColorModeType", "aws-properties-cognito-managedloginbranding-assettype") {
        DARK("DARK");
        DYNAMIC("DYNAMIC");
        LIGHT("LIGHT");
    }
    enum ExtensionType("ExtensionType", "aws-properties-cognito-managedloginbranding-assettype") {
        ICO("ICO");
        JPEG("JPEG");
        PNG("PNG");
        SVG("SVG");
        WEBP("WEBP");
    }
}

formwork::__resource! {
    mod terms;
    type Terms("AWS::Cognito::Terms", "aws-resource-cognito-terms") {
        client_id("ClientId", String);
        enforcement("Enforcement", String) [TermsEnforcementType];
        links("Links", Json);
        terms_name("TermsName", String);
        terms_source("TermsSource", String) [TermsSourceType];
        user_pool_id("UserPoolId", String);
    }
    attributes {
        terms_id("TermsId", String);
    }
    enum TermsEnforcementType("TermsEnforcementType", "aws-resource-cognito-terms") {
        NONE("NONE");
    }
    enum TermsSourceType("TermsSourceType", "aws-resource-cognito-terms") {
        LINK("LINK");
    }
}

formwork::__resource! {
    mod user_pool;
    type UserPool("AWS::Cognito::UserPool", "aws-resource-cognito-userpool") {
        account_recovery_setting("AccountRecoverySetting", AccountRecoverySetting);
        acr_configuration("AcrConfiguration", AcrConfiguration);
        admin_create_user_config("AdminCreateUserConfig", AdminCreateUserConfig);
        alias_attributes("AliasAttributes", Vec<String>) [AliasAttributes];
        auto_verified_attributes("AutoVerifiedAttributes", Vec<String>) [AutoVerifiedAttributes];
        dcr_configuration("DcrConfiguration", DcrConfiguration);
        deletion_protection("DeletionProtection", String) [DeletionProtection];
        device_configuration("DeviceConfiguration", DeviceConfiguration);
        email_authentication_message("EmailAuthenticationMessage", String);
        email_authentication_subject("EmailAuthenticationSubject", String);
        email_configuration("EmailConfiguration", EmailConfiguration);
        email_verification_message("EmailVerificationMessage", String);
        email_verification_subject("EmailVerificationSubject", String);
        enabled_mfas("EnabledMfas", Vec<String>);
        issuer_configuration("IssuerConfiguration", IssuerConfiguration);
        key_configuration("KeyConfiguration", KeyConfiguration);
        lambda_config("LambdaConfig", LambdaConfig);
        mfa_configuration("MfaConfiguration", String) [MfaConfiguration];
        policies("Policies", Policies);
        schema("Schema", Vec<SchemaAttribute>);
        sms_authentication_message("SmsAuthenticationMessage", String);
        sms_configuration("SmsConfiguration", SmsConfiguration);
        sms_verification_message("SmsVerificationMessage", String);
        user_attribute_update_settings("UserAttributeUpdateSettings", UserAttributeUpdateSettings);
        user_pool_add_ons("UserPoolAddOns", UserPoolAddOns);
        user_pool_name("UserPoolName", String);
        user_pool_tags("UserPoolTags", Map<String>);
        user_pool_tier("UserPoolTier", String) [UserPoolTier];
        username_attributes("UsernameAttributes", Vec<String>) [UsernameAttributes];
        username_configuration("UsernameConfiguration", UsernameConfiguration);
        verification_message_template("VerificationMessageTemplate", VerificationMessageTemplate);
        web_authn_factor_configuration("WebAuthnFactorConfiguration", String) [WebAuthnFactorConfiguration];
        web_authn_relying_party_id("WebAuthnRelyingPartyID", String);
        web_authn_user_verification("WebAuthnUserVerification", String);
    }
    attributes {
        arn("Arn", String);
        provider_name("ProviderName", String);
        provider_url("ProviderURL", String);
        user_pool_id("UserPoolId", String);
    }
    struct AccountRecoverySetting("AccountRecoverySetting", "aws-properties-cognito-userpool-accountrecoverysetting") {
        recovery_mechanisms("RecoveryMechanisms", Vec<RecoveryOption>);
    }
    struct AcrConfiguration("AcrConfiguration", "aws-properties-cognito-userpool-acrconfiguration") {
        level1("Level1", AcrLevelConfig);
        level2("Level2", AcrLevelConfig);
        level3("Level3", AcrLevelConfig);
        level4("Level4", AcrLevelConfig);
    }
    struct AcrLevelConfig("AcrLevelConfig", "aws-properties-cognito-userpool-acrlevelconfig") {
        acr_value("AcrValue", String);
    }
    struct AdminCreateUserConfig("AdminCreateUserConfig", "aws-properties-cognito-userpool-admincreateuserconfig") {
        allow_admin_create_user_only("AllowAdminCreateUserOnly", bool);
        invite_message_template("InviteMessageTemplate", InviteMessageTemplate);
        unused_account_validity_days("UnusedAccountValidityDays", i64);
    }
    struct AdvancedSecurityAdditionalFlows("AdvancedSecurityAdditionalFlows", "aws-properties-cognito-userpool-advancedsecurityadditionalflows") {
        custom_auth_mode("CustomAuthMode", String) [AdvancedSecurityAdditionalFlowsCustomAuthMode];
    }
    struct CustomEmailSender("CustomEmailSender", "aws-properties-cognito-userpool-customemailsender") {
        lambda_arn("LambdaArn", String);
        lambda_version("LambdaVersion", String) [CustomEmailSenderLambdaVersion];
    }
    struct CustomSmsSender("CustomSMSSender", "aws-properties-cognito-userpool-customsmssender") {
        lambda_arn("LambdaArn", String);
        lambda_version("LambdaVersion", String) [CustomSmsSenderLambdaVersion];
    }
    struct DcrConfiguration("DcrConfiguration", "aws-properties-cognito-userpool-dcrconfiguration") {
        allowed_scopes("AllowedScopes", Vec<String>);
        authenticated_grant_types("AuthenticatedGrantTypes", Vec<String>) [DcrConfigurationAuthenticatedGrantTypes];
        enable_status("EnableStatus", String) [DcrConfigurationEnableStatus];
        open_dcr_enabled("OpenDcrEnabled", bool);
        open_dcr_grant_types("OpenDcrGrantTypes", Vec<String>) [DcrConfigurationOpenDcrGrantTypes];
    }
    struct DeviceConfiguration("DeviceConfiguration", "aws-properties-cognito-userpool-deviceconfiguration") {
        challenge_required_on_new_device("ChallengeRequiredOnNewDevice", bool);
        device_only_remembered_on_user_prompt("DeviceOnlyRememberedOnUserPrompt", bool);
    }
    struct EmailConfiguration("EmailConfiguration", "aws-properties-cognito-userpool-emailconfiguration") {
        configuration_set("ConfigurationSet", String);
        email_sending_account("EmailSendingAccount", String) [EmailConfigurationEmailSendingAccount];
        from("From", String);
        reply_to_email_address("ReplyToEmailAddress", String);
        source_arn("SourceArn", String);
    }
    struct EumsSmsConfiguration("EumsSmsConfiguration", "aws-properties-cognito-userpool-eumssmsconfiguration") {
        caller_arn("CallerArn", String);
        configuration_set_name("ConfigurationSetName", String);
        external_id("ExternalId", String);
        in_entity_id("InEntityId", String);
        in_template_id("InTemplateId", String);
        origination_identity("OriginationIdentity", String);
        region("Region", String);
    }
    struct InboundFederation("InboundFederation", "aws-properties-cognito-userpool-inboundfederation") {
        lambda_arn("LambdaArn", String);
        lambda_version("LambdaVersion", String) [InboundFederationLambdaVersion];
    }
    struct InviteMessageTemplate("InviteMessageTemplate", "aws-properties-cognito-userpool-invitemessagetemplate") {
        email_message("EmailMessage", String);
        email_subject("EmailSubject", String);
        sms_message("SMSMessage", String);
    }
    struct IssuerConfiguration("IssuerConfiguration", "aws-properties-cognito-userpool-issuerconfiguration") {
        r#type("Type", String) [IssuerConfigurationType];
    }
    struct KeyConfiguration("KeyConfiguration", "aws-properties-cognito-userpool-keyconfiguration") {
        key_type("KeyType", String) [EncryptionKeyType];
        kms_key_arn("KmsKeyArn", String);
    }
    struct LambdaConfig("LambdaConfig", "aws-properties-cognito-userpool-lambdaconfig") {
        create_auth_challenge("CreateAuthChallenge", String);
        custom_email_sender("CustomEmailSender", CustomEmailSender);
        custom_message("CustomMessage", String);
        custom_sms_sender("CustomSMSSender", CustomSmsSender);
        define_auth_challenge("DefineAuthChallenge", String);
        inbound_federation("InboundFederation", InboundFederation);
        kms_key_id("KMSKeyID", String);
        post_authentication("PostAuthentication", String);
        post_confirmation("PostConfirmation", String);
        pre_authentication("PreAuthentication", String);
        pre_sign_up("PreSignUp", String);
        pre_token_generation("PreTokenGeneration", String);
        pre_token_generation_config("PreTokenGenerationConfig", PreTokenGenerationConfig);
        user_migration("UserMigration", String);
        verify_auth_challenge_response("VerifyAuthChallengeResponse", String);
    }
    struct NumberAttributeConstraints("NumberAttributeConstraints", "aws-properties-cognito-userpool-numberattributeconstraints") {
        max_value("MaxValue", String);
        min_value("MinValue", String);
    }
    struct PasswordPolicy("PasswordPolicy", "aws-properties-cognito-userpool-passwordpolicy") {
        minimum_length("MinimumLength", i64);
        password_history_size("PasswordHistorySize", i64);
        require_lowercase("RequireLowercase", bool);
        require_numbers("RequireNumbers", bool);
        require_symbols("RequireSymbols", bool);
        require_uppercase("RequireUppercase", bool);
        temporary_password_validity_days("TemporaryPasswordValidityDays", i64);
    }
    struct Policies("Policies", "aws-properties-cognito-userpool-policies") {
        password_policy("PasswordPolicy", PasswordPolicy);
        sign_in_policy("SignInPolicy", SignInPolicy);
    }
    struct PreTokenGenerationConfig("PreTokenGenerationConfig", "aws-properties-cognito-userpool-pretokengenerationconfig") {
        lambda_arn("LambdaArn", String);
        lambda_version("LambdaVersion", String) [PreTokenGenerationConfigLambdaVersion];
    }
    struct RecoveryOption("RecoveryOption", "aws-properties-cognito-userpool-recoveryoption") {
        name("Name", String) [RecoveryOptionName];
        priority("Priority", i64);
    }
    struct SchemaAttribute("SchemaAttribute", "aws-properties-cognito-userpool-schemaattribute") {
        attribute_data_type("AttributeDataType", String) [SchemaAttributeAttributeDataType];
        developer_only_attribute("DeveloperOnlyAttribute", bool);
        mutable("Mutable", bool);
        name("Name", String);
        number_attribute_constraints("NumberAttributeConstraints", NumberAttributeConstraints);
        required("Required", bool);
        string_attribute_constraints("StringAttributeConstraints", StringAttributeConstraints);
    }
    struct SignInPolicy("SignInPolicy", "aws-properties-cognito-userpool-signinpolicy") {
        allowed_first_auth_factors("AllowedFirstAuthFactors", Vec<String>) [SignInPolicyAllowedFirstAuthFactors];
    }
    struct SmsConfiguration("SmsConfiguration", "aws-properties-cognito-userpool-smsconfiguration") {
        eums_sms("EumsSms", EumsSmsConfiguration);
        external_id("ExternalId", String);
        sns_caller_arn("SnsCallerArn", String);
        sns_region("SnsRegion", String);
    }
    struct StringAttributeConstraints("StringAttributeConstraints", "aws-properties-cognito-userpool-stringattributeconstraints") {
        max_length("MaxLength", String);
        min_length("MinLength", String);
    }
    struct UserAttributeUpdateSettings("UserAttributeUpdateSettings", "aws-properties-cognito-userpool-userattributeupdatesettings") {
        attributes_require_verification_before_update("AttributesRequireVerificationBeforeUpdate", Vec<String>) [UserAttributeUpdateSettingsAttributesRequireVerificationBeforeUpdate];
    }
    struct UserPoolAddOns("UserPoolAddOns", "aws-properties-cognito-userpool-userpooladdons") {
        advanced_security_additional_flows("AdvancedSecurityAdditionalFlows", AdvancedSecurityAdditionalFlows);
        advanced_security_mode("AdvancedSecurityMode", String) [UserPoolAddOnsAdvancedSecurityMode];
    }
    struct UsernameConfiguration("UsernameConfiguration", "aws-properties-cognito-userpool-usernameconfiguration") {
        case_sensitive("CaseSensitive", bool);
    }
    struct VerificationMessageTemplate("VerificationMessageTemplate", "aws-properties-cognito-userpool-verificationmessagetemplate") {
        default_email_option("DefaultEmailOption", String) [VerificationMessageTemplateDefaultEmailOption];
        email_message("EmailMessage", String);
        email_message_by_link("EmailMessageByLink", String);
        email_subject("EmailSubject", String);
        email_subject_by_link("EmailSubjectByLink", String);
        sms_message("SmsMessage", String);
    }
    enum AdvancedSecurityAdditionalFlowsCustomAuthMode("AdvancedSecurityAdditionalFlowsCustomAuthMode", "aws-properties-cognito-userpool-advancedsecurityadditionalflows") {
        AUDIT("AUDIT");
        ENFORCED("ENFORCED");
    }
    enum AliasAttributes("AliasAttributes", "aws-resource-cognito-userpool") {
        EMAIL("email");
        PHONE_NUMBER("phone_number");
        PREFERRED_USERNAME("preferred_username");
    }
    enum AutoVerifiedAttributes("AutoVerifiedAttributes", "aws-resource-cognito-userpool") {
        EMAIL("email");
        PHONE_NUMBER("phone_number");
    }
    enum CustomEmailSenderLambdaVersion("CustomEmailSenderLambdaVersion", "aws-properties-cognito-userpool-customemailsender") {
        V1_0("V1_0");
    }
    enum CustomSmsSenderLambdaVersion("CustomSMSSenderLambdaVersion", "aws-properties-cognito-userpool-customsmssender") {
        V1_0("V1_0");
    }
    enum DcrConfigurationAuthenticatedGrantTypes("DcrConfigurationAuthenticatedGrantTypes", "aws-properties-cognito-userpool-dcrconfiguration") {
        CLIENT_CREDENTIALS("client_credentials");
        CODE("code");
        IMPLICIT("implicit");
    }
    enum DcrConfigurationEnableStatus("DcrConfigurationEnableStatus", "aws-properties-cognito-userpool-dcrconfiguration") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum DcrConfigurationOpenDcrGrantTypes("DcrConfigurationOpenDcrGrantTypes", "aws-properties-cognito-userpool-dcrconfiguration") {
        CLIENT_CREDENTIALS("client_credentials");
        CODE("code");
        IMPLICIT("implicit");
    }
    enum DeletionProtection("DeletionProtection", "aws-resource-cognito-userpool") {
        ACTIVE("ACTIVE");
        INACTIVE("INACTIVE");
    }
    enum EmailConfigurationEmailSendingAccount("EmailConfigurationEmailSendingAccount", "aws-properties-cognito-userpool-emailconfiguration") {
        COGNITO_DEFAULT("COGNITO_DEFAULT");
        DEVELOPER("DEVELOPER");
    }
    enum EncryptionKeyType("EncryptionKeyType", "aws-properties-cognito-userpool-keyconfiguration") {
        AWS_OWNED_KEY("AWS_OWNED_KEY");
        CUSTOMER_MANAGED_KEY("CUSTOMER_MANAGED_KEY");
    }
    enum InboundFederationLambdaVersion("InboundFederationLambdaVersion", "aws-properties-cognito-userpool-inboundfederation") {
        V1_0("V1_0");
    }
    enum IssuerConfigurationType("IssuerConfigurationType", "aws-properties-cognito-userpool-issuerconfiguration") {
        ORIGINAL("ORIGINAL");
        UPDATED("UPDATED");
    }
    enum MfaConfiguration("MfaConfiguration", "aws-resource-cognito-userpool") {
        OFF("OFF");
        ON("ON");
        OPTIONAL("OPTIONAL");
    }
    enum PreTokenGenerationConfigLambdaVersion("PreTokenGenerationConfigLambdaVersion", "aws-properties-cognito-userpool-pretokengenerationconfig") {
        V1_0("V1_0");
        V2_0("V2_0");
        V3_0("V3_0");
    }
    enum RecoveryOptionName("RecoveryOptionName", "aws-properties-cognito-userpool-recoveryoption") {
        ADMIN_ONLY("admin_only");
        VERIFIED_EMAIL("verified_email");
        VERIFIED_PHONE_NUMBER("verified_phone_number");
    }
    enum SchemaAttributeAttributeDataType("SchemaAttributeAttributeDataType", "aws-properties-cognito-userpool-schemaattribute") {
        BOOLEAN("Boolean");
        DATE_TIME("DateTime");
        NUMBER("Number");
        STRING("String");
    }
    enum SignInPolicyAllowedFirstAuthFactors("SignInPolicyAllowedFirstAuthFactors", "aws-properties-cognito-userpool-signinpolicy") {
        EMAIL_OTP("EMAIL_OTP");
        PASSWORD("PASSWORD");
        SMS_OTP("SMS_OTP");
        SOFTWARE_TOKEN("SOFTWARE_TOKEN");
        WEB_AUTHN("WEB_AUTHN");
    }
    enum UserAttributeUpdateSettingsAttributesRequireVerificationBeforeUpdate("UserAttributeUpdateSettingsAttributesRequireVerificationBeforeUpdate", "aws-properties-cognito-userpool-userattributeupdatesettings") {
        EMAIL("email");
        PHONE_NUMBER("phone_number");
    }
    enum UserPoolAddOnsAdvancedSecurityMode("UserPoolAddOnsAdvancedSecurityMode", "aws-properties-cognito-userpool-userpooladdons") {
        AUDIT("AUDIT");
        ENFORCED("ENFORCED");
        OFF("OFF");
    }
    enum UserPoolTier("UserPoolTier", "aws-resource-cognito-userpool") {
        ESSENTIALS("ESSENTIALS");
        LITE("LITE");
        PLUS("PLUS");
    }
    enum UsernameAttributes("UsernameAttributes", "aws-resource-cognito-userpool") {
        EMAIL("email");
        PHONE_NUMBER("phone_number");
    }
    enum VerificationMessageTemplateDefaultEmailOption("VerificationMessageTemplateDefaultEmailOption", "aws-properties-cognito-userpool-verificationmessagetemplate") {
        CONFIRM_WITH_CODE("CONFIRM_WITH_CODE");
        CONFIRM_WITH_LINK("CONFIRM_WITH_LINK");
    }
    enum WebAuthnFactorConfiguration("WebAuthnFactorConfiguration", "aws-resource-cognito-userpool") {
        MULTI_FACTOR_WITH_USER_VERIFICATION("MULTI_FACTOR_WITH_USER_VERIFICATION");
        SINGLE_FACTOR("SINGLE_FACTOR");
    }
}

formwork::__resource! {
    mod user_pool_client;
    type UserPoolClient("AWS::Cognito::UserPoolClient", "aws-resource-cognito-userpoolclient") {
        access_token_validity("AccessTokenValidity", i64);
        allowed_oauth_flows("AllowedOAuthFlows", Vec<String>) [AllowedOauthFlows];
        allowed_oauth_flows_user_pool_client("AllowedOAuthFlowsUserPoolClient", bool);
        allowed_oauth_scopes("AllowedOAuthScopes", Vec<String>);
        analytics_configuration("AnalyticsConfiguration", AnalyticsConfiguration);
        auth_session_validity("AuthSessionValidity", i64);
        callback_urls("CallbackURLs", Vec<String>);
        client_name("ClientName", String);
        default_redirect_uri("DefaultRedirectURI", String);
        enable_propagate_additional_user_context_data("EnablePropagateAdditionalUserContextData", bool);
        enable_token_revocation("EnableTokenRevocation", bool);
        explicit_auth_flows("ExplicitAuthFlows", Vec<String>) [ExplicitAuthFlows];
        generate_secret("GenerateSecret", bool);
        id_token_validity("IdTokenValidity", i64);
        logout_urls("LogoutURLs", Vec<String>);
        prevent_user_existence_errors("PreventUserExistenceErrors", String) [PreventUserExistenceErrors];
        publish_secrets_in_aws_secrets_manager("PublishSecretsInAWSSecretsManager", bool);
        read_attributes("ReadAttributes", Vec<String>);
        refresh_token_rotation("RefreshTokenRotation", RefreshTokenRotation);
        refresh_token_validity("RefreshTokenValidity", i64);
        supported_identity_providers("SupportedIdentityProviders", Vec<String>);
        token_validity_units("TokenValidityUnits", TokenValidityUnits);
        user_pool_id("UserPoolId", String);
        write_attributes("WriteAttributes", Vec<String>);
    }
    attributes {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        client_secret_arn("ClientSecretArn", String);
        name("Name", String);
    }
    struct AnalyticsConfiguration("AnalyticsConfiguration", "aws-properties-cognito-userpoolclient-analyticsconfiguration") {
        application_arn("ApplicationArn", String);
        application_id("ApplicationId", String);
        external_id("ExternalId", String);
        role_arn("RoleArn", String);
        user_data_shared("UserDataShared", bool);
    }
    struct RefreshTokenRotation("RefreshTokenRotation", "aws-properties-cognito-userpoolclient-refreshtokenrotation") {
        feature("Feature", String) [RefreshTokenRotationFeature];
        retry_grace_period_seconds("RetryGracePeriodSeconds", i64);
    }
    struct TokenValidityUnits("TokenValidityUnits", "aws-properties-cognito-userpoolclient-tokenvalidityunits") {
        access_token("AccessToken", String) [TokenValidityUnitsAccessToken];
        id_token("IdToken", String) [TokenValidityUnitsIdToken];
        refresh_token("RefreshToken", String) [TokenValidityUnitsRefreshToken];
    }
    enum AllowedOauthFlows("AllowedOAuthFlows", "aws-resource-cognito-userpoolclient") {
        CLIENT_CREDENTIALS("client_credentials");
        CODE("code");
        IMPLICIT("implicit");
    }
    enum ExplicitAuthFlows("ExplicitAuthFlows", "aws-resource-cognito-userpoolclient") {
        ADMIN_NO_SRP_AUTH("ADMIN_NO_SRP_AUTH");
        ALLOW_ADMIN_USER_PASSWORD_AUTH("ALLOW_ADMIN_USER_PASSWORD_AUTH");
        ALLOW_CLIENT_TOKEN_AUTH("ALLOW_CLIENT_TOKEN_AUTH");
        ALLOW_CUSTOM_AUTH("ALLOW_CUSTOM_AUTH");
        ALLOW_REFRESH_TOKEN_AUTH("ALLOW_REFRESH_TOKEN_AUTH");
        ALLOW_TOKEN_EXCHANGE_DELEGATION("ALLOW_TOKEN_EXCHANGE_DELEGATION");
        ALLOW_TOKEN_EXCHANGE_IMPERSONATION("ALLOW_TOKEN_EXCHANGE_IMPERSONATION");
        ALLOW_USER_AUTH("ALLOW_USER_AUTH");
        ALLOW_USER_PASSWORD_AUTH("ALLOW_USER_PASSWORD_AUTH");
        ALLOW_USER_SRP_AUTH("ALLOW_USER_SRP_AUTH");
        CUSTOM_AUTH_FLOW_ONLY("CUSTOM_AUTH_FLOW_ONLY");
        USER_PASSWORD_AUTH("USER_PASSWORD_AUTH");
    }
    enum PreventUserExistenceErrors("PreventUserExistenceErrors", "aws-resource-cognito-userpoolclient") {
        ENABLED("ENABLED");
        LEGACY("LEGACY");
    }
    enum RefreshTokenRotationFeature("RefreshTokenRotationFeature", "aws-properties-cognito-userpoolclient-refreshtokenrotation") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum TokenValidityUnitsAccessToken("TokenValidityUnitsAccessToken", "aws-properties-cognito-userpoolclient-tokenvalidityunits") {
        DAYS("days");
        HOURS("hours");
        MINUTES("minutes");
        SECONDS("seconds");
    }
    enum TokenValidityUnitsIdToken("TokenValidityUnitsIdToken", "aws-properties-cognito-userpoolclient-tokenvalidityunits") {
        DAYS("days");
        HOURS("hours");
        MINUTES("minutes");
        SECONDS("seconds");
    }
    enum TokenValidityUnitsRefreshToken("TokenValidityUnitsRefreshToken", "aws-properties-cognito-userpoolclient-tokenvalidityunits") {
        DAYS("days");
        HOURS("hours");
        MINUTES("minutes");
        SECONDS("seconds");
    }
}

formwork::__resource! {
    mod user_pool_client_session_configuration_attachment;
    type UserPoolClientSessionConfigurationAttachment("AWS::Cognito::UserPoolClientSessionConfigurationAttachment", "aws-resource-cognito-userpoolclientsessionconfigurationattachment") {
        client_id("ClientId", String);
        sso_session("SSOSession", SsoSession);
        user_pool_id("UserPoolId", String);
    }
    attributes {
    }
    struct SsoSession("SSOSession", "aws-properties-cognito-userpoolclientsessionconfigurationattachment-ssosession") {
        max_validity_minutes("MaxValidityMinutes", i64);
    }
}

formwork::__resource! {
    mod user_pool_domain;
    type UserPoolDomain("AWS::Cognito::UserPoolDomain", "aws-resource-cognito-userpooldomain") {
        custom_domain_config("CustomDomainConfig", CustomDomainConfigType);
        domain("Domain", String);
        managed_login_version("ManagedLoginVersion", i64);
        routing("Routing", RoutingType);
        user_pool_id("UserPoolId", String);
    }
    attributes {
        cloud_front_distribution("CloudFrontDistribution", String);
    }
    struct CustomDomainConfigType("CustomDomainConfigType", "aws-properties-cognito-userpooldomain-customdomainconfigtype") {
        certificate_arn("CertificateArn", String);
        security_policy("SecurityPolicy", String) [CustomDomainConfigTypeSecurityPolicy];
    }
    struct FailoverType("FailoverType", "aws-properties-cognito-userpooldomain-failovertype") {
        primary_route53_health_check_id("PrimaryRoute53HealthCheckId", String);
        secondary_region("SecondaryRegion", String);
    }
    struct RoutingType("RoutingType", "aws-properties-cognito-userpooldomain-routingtype") {
        failover("Failover", FailoverType);
    }
    enum CustomDomainConfigTypeSecurityPolicy("CustomDomainConfigTypeSecurityPolicy", "aws-properties-cognito-userpooldomain-customdomainconfigtype") {
        TLS_V1("TLS_V1");
        TLS_V1_2_2021("TLS_V1_2_2021");
        TLS_V1_3_2025("TLS_V1_3_2025");
    }
}

formwork::__resource! {
    mod user_pool_group;
    type UserPoolGroup("AWS::Cognito::UserPoolGroup", "aws-resource-cognito-userpoolgroup") {
        description("Description", String);
        group_name("GroupName", String);
        precedence("Precedence", i64);
        role_arn("RoleArn", String);
        user_pool_id("UserPoolId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod user_pool_identity_provider;
    type UserPoolIdentityProvider("AWS::Cognito::UserPoolIdentityProvider", "aws-resource-cognito-userpoolidentityprovider") {
        acr_mapping("AcrMapping", AcrMapping);
        attribute_mapping("AttributeMapping", Map<String>);
        idp_identifiers("IdpIdentifiers", Vec<String>);
        provider_details("ProviderDetails", Map<String>);
        provider_name("ProviderName", String);
        provider_type("ProviderType", String) [ProviderType];
        user_pool_id("UserPoolId", String);
    }
    attributes {
    }
    struct AcrMapping("AcrMapping", "aws-properties-cognito-userpoolidentityprovider-acrmapping") {
        level1("Level1", String);
        level2("Level2", String);
        level3("Level3", String);
        level4("Level4", String);
    }
    enum ProviderType("ProviderType", "aws-resource-cognito-userpoolidentityprovider") {
        FACEBOOK("Facebook");
        GOOGLE("Google");
        LOGIN_WITH_AMAZON("LoginWithAmazon");
        OIDC("OIDC");
        SAML("SAML");
        SIGN_IN_WITH_APPLE("SignInWithApple");
    }
}

formwork::__resource! {
    mod user_pool_regional_configuration_attachment;
    type UserPoolRegionalConfigurationAttachment("AWS::Cognito::UserPoolRegionalConfigurationAttachment", "aws-resource-cognito-userpoolregionalconfigurationattachment") {
        email_configuration("EmailConfiguration", EmailConfiguration);
        lambda_config("LambdaConfig", LambdaConfig);
        sms_configuration("SmsConfiguration", SmsConfiguration);
        status("Status", String);
        user_pool_id("UserPoolId", String);
        user_pool_tags("UserPoolTags", Map<String>);
    }
    attributes {
    }
    struct CustomEmailSender("CustomEmailSender", "aws-properties-cognito-userpoolregionalconfigurationattachment-customemailsender") {
        lambda_arn("LambdaArn", String);
        lambda_version("LambdaVersion", String);
    }
    struct CustomSmsSender("CustomSMSSender", "aws-properties-cognito-userpoolregionalconfigurationattachment-customsmssender") {
        lambda_arn("LambdaArn", String);
        lambda_version("LambdaVersion", String);
    }
    struct EmailConfiguration("EmailConfiguration", "aws-properties-cognito-userpoolregionalconfigurationattachment-emailconfiguration") {
        configuration_set("ConfigurationSet", String);
        email_sending_account("EmailSendingAccount", String);
        from("From", String);
        reply_to_email_address("ReplyToEmailAddress", String);
        source_arn("SourceArn", String);
    }
    struct EumsSmsConfiguration("EumsSmsConfiguration", "aws-properties-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration") {
        caller_arn("CallerArn", String);
        configuration_set_name("ConfigurationSetName", String);
        external_id("ExternalId", String);
        in_entity_id("InEntityId", String);
        in_template_id("InTemplateId", String);
        origination_identity("OriginationIdentity", String);
        region("Region", String);
    }
    struct InboundFederation("InboundFederation", "aws-properties-cognito-userpoolregionalconfigurationattachment-inboundfederation") {
        lambda_arn("LambdaArn", String);
        lambda_version("LambdaVersion", String);
    }
    struct LambdaConfig("LambdaConfig", "aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig") {
        create_auth_challenge("CreateAuthChallenge", String);
        custom_email_sender("CustomEmailSender", CustomEmailSender);
        custom_message("CustomMessage", String);
        custom_sms_sender("CustomSMSSender", CustomSmsSender);
        define_auth_challenge("DefineAuthChallenge", String);
        inbound_federation("InboundFederation", InboundFederation);
        kms_key_id("KMSKeyID", String);
        post_authentication("PostAuthentication", String);
        post_confirmation("PostConfirmation", String);
        pre_authentication("PreAuthentication", String);
        pre_sign_up("PreSignUp", String);
        pre_token_generation("PreTokenGeneration", String);
        pre_token_generation_config("PreTokenGenerationConfig", PreTokenGenerationConfig);
        user_migration("UserMigration", String);
        verify_auth_challenge_response("VerifyAuthChallengeResponse", String);
    }
    struct PreTokenGenerationConfig("PreTokenGenerationConfig", "aws-properties-cognito-userpoolregionalconfigurationattachment-pretokengenerationconfig") {
        lambda_arn("LambdaArn", String);
        lambda_version("LambdaVersion", String);
    }
    struct SmsConfiguration("SmsConfiguration", "aws-properties-cognito-userpoolregionalconfigurationattachment-smsconfiguration") {
        eums_sms("EumsSms", EumsSmsConfiguration);
        external_id("ExternalId", String);
        sns_caller_arn("SnsCallerArn", String);
        sns_region("SnsRegion", String);
    }
}

formwork::__resource! {
    mod user_pool_replica;
    type UserPoolReplica("AWS::Cognito::UserPoolReplica", "aws-resource-cognito-userpoolreplica") {
        region_name("RegionName", String);
        user_pool_id("UserPoolId", String);
        user_pool_tags_at_create("UserPoolTagsAtCreate", Map<String>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod user_pool_resource_server;
    type UserPoolResourceServer("AWS::Cognito::UserPoolResourceServer", "aws-resource-cognito-userpoolresourceserver") {
        identifier("Identifier", String);
        name("Name", String);
        scopes("Scopes", Vec<ResourceServerScopeType>);
        user_pool_id("UserPoolId", String);
    }
    attributes {
    }
    struct ResourceServerScopeType("ResourceServerScopeType", "aws-properties-cognito-userpoolresourceserver-resourceserverscopetype") {
        scope_description("ScopeDescription", String);
        scope_name("ScopeName", String);
    }
}

formwork::__resource! {
    mod user_pool_risk_configuration_attachment;
    type UserPoolRiskConfigurationAttachment("AWS::Cognito::UserPoolRiskConfigurationAttachment", "aws-resource-cognito-userpoolriskconfigurationattachment") {
        account_takeover_risk_configuration("AccountTakeoverRiskConfiguration", AccountTakeoverRiskConfigurationType);
        client_id("ClientId", String);
        compromised_credentials_risk_configuration("CompromisedCredentialsRiskConfiguration", CompromisedCredentialsRiskConfigurationType);
        risk_exception_configuration("RiskExceptionConfiguration", RiskExceptionConfigurationType);
        user_pool_id("UserPoolId", String);
    }
    attributes {
    }
    struct AccountTakeoverActionType("AccountTakeoverActionType", "aws-properties-cognito-userpoolriskconfigurationattachment-accounttakeoveractiontype") {
        event_action("EventAction", String);
        notify("Notify", bool);
    }
    struct AccountTakeoverActionsType("AccountTakeoverActionsType", "aws-properties-cognito-userpoolriskconfigurationattachment-accounttakeoveractionstype") {
        high_action("HighAction", AccountTakeoverActionType);
        low_action("LowAction", AccountTakeoverActionType);
        medium_action("MediumAction", AccountTakeoverActionType);
    }
    struct AccountTakeoverRiskConfigurationType("AccountTakeoverRiskConfigurationType", "aws-properties-cognito-userpoolriskconfigurationattachment-accounttakeoverriskconfigurationtype") {
        actions("Actions", AccountTakeoverActionsType);
        notify_configuration("NotifyConfiguration", NotifyConfigurationType);
    }
    struct CompromisedCredentialsActionsType("CompromisedCredentialsActionsType", "aws-properties-cognito-userpoolriskconfigurationattachment-compromisedcredentialsactionstype") {
        event_action("EventAction", String);
    }
    struct CompromisedCredentialsRiskConfigurationType("CompromisedCredentialsRiskConfigurationType", "aws-properties-cognito-userpoolriskconfigurationattachment-compromisedcredentialsriskconfigurationtype") {
        actions("Actions", CompromisedCredentialsActionsType);
        event_filter("EventFilter", Vec<String>);
    }
    struct NotifyConfigurationType("NotifyConfigurationType", "aws-properties-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype") {
        block_email("BlockEmail", NotifyEmailType);
        from("From", String);
        mfa_email("MfaEmail", NotifyEmailType);
        no_action_email("NoActionEmail", NotifyEmailType);
        reply_to("ReplyTo", String);
        source_arn("SourceArn", String);
    }
    struct NotifyEmailType("NotifyEmailType", "aws-properties-cognito-userpoolriskconfigurationattachment-notifyemailtype") {
        html_body("HtmlBody", String);
        subject("Subject", String);
        text_body("TextBody", String);
    }
    struct RiskExceptionConfigurationType("RiskExceptionConfigurationType", "aws-properties-cognito-userpoolriskconfigurationattachment-riskexceptionconfigurationtype") {
        blocked_ip_range_list("BlockedIPRangeList", Vec<String>);
        skipped_ip_range_list("SkippedIPRangeList", Vec<String>);
    }
}

formwork::__resource! {
    mod user_pool_session_configuration_attachment;
    type UserPoolSessionConfigurationAttachment("AWS::Cognito::UserPoolSessionConfigurationAttachment", "aws-resource-cognito-userpoolsessionconfigurationattachment") {
        token_session("TokenSession", TokenSession);
        user_pool_id("UserPoolId", String);
        user_session_tracking("UserSessionTracking", String) [UserSessionTracking];
    }
    attributes {
    }
    struct TokenSession("TokenSession", "aws-properties-cognito-userpoolsessionconfigurationattachment-tokensession") {
        max_per_user("MaxPerUser", i64);
    }
    enum UserSessionTracking("UserSessionTracking", "aws-resource-cognito-userpoolsessionconfigurationattachment") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod user_pool_ui_customization_attachment;
    type UserPoolUiCustomizationAttachment("AWS::Cognito::UserPoolUICustomizationAttachment", "aws-resource-cognito-userpooluicustomizationattachment") {
        client_id("ClientId", String);
        css("CSS", String);
        user_pool_id("UserPoolId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod user_pool_user;
    type UserPoolUser("AWS::Cognito::UserPoolUser", "aws-resource-cognito-userpooluser") {
        client_metadata("ClientMetadata", Map<String>);
        desired_delivery_mediums("DesiredDeliveryMediums", Vec<String>);
        force_alias_creation("ForceAliasCreation", bool);
        message_action("MessageAction", String);
        user_attributes("UserAttributes", Vec<AttributeTypeProperty>);
        user_pool_id("UserPoolId", String);
        username("Username", String);
        validation_data("ValidationData", Vec<AttributeTypeProperty>);
    }
    attributes {
    }
    struct AttributeTypeProperty("AttributeType", "aws-properties-cognito-userpooluser-attributetype") {
        name("Name", String);
        value("Value", String);
    }
}

formwork::__resource! {
    mod user_pool_user_to_group_attachment;
    type UserPoolUserToGroupAttachment("AWS::Cognito::UserPoolUserToGroupAttachment", "aws-resource-cognito-userpoolusertogroupattachment") {
        group_name("GroupName", String);
        user_pool_id("UserPoolId", String);
        username("Username", String);
    }
    attributes {
    }
}
