// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::QBusiness::Application", "aws-resource-qbusiness-application") {
        attachments_configuration("AttachmentsConfiguration", AttachmentsConfiguration);
        auto_subscription_configuration("AutoSubscriptionConfiguration", AutoSubscriptionConfiguration);
        client_ids_for_oidc("ClientIdsForOIDC", Vec<String>);
        description("Description", String);
        display_name("DisplayName", String);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        iam_identity_provider_arn("IamIdentityProviderArn", String);
        identity_center_instance_arn("IdentityCenterInstanceArn", String);
        identity_type("IdentityType", String) [IdentityType];
        personalization_configuration("PersonalizationConfiguration", PersonalizationConfiguration);
        q_apps_configuration("QAppsConfiguration", QAppsConfiguration);
        quick_sight_configuration("QuickSightConfiguration", QuickSightConfiguration);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        application_arn("ApplicationArn", String);
        application_id("ApplicationId", String);
        created_at("CreatedAt", String);
        identity_center_application_arn("IdentityCenterApplicationArn", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct AttachmentsConfiguration("AttachmentsConfiguration", "aws-properties-qbusiness-application-attachmentsconfiguration") {
        attachments_control_mode("AttachmentsControlMode", String) [AttachmentsControlMode];
    }
    struct AutoSubscriptionConfiguration("AutoSubscriptionConfiguration", "aws-properties-qbusiness-application-autosubscriptionconfiguration") {
        auto_subscribe("AutoSubscribe", String) [AutoSubscriptionStatus];
        default_subscription_type("DefaultSubscriptionType", String) [SubscriptionType];
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-qbusiness-application-encryptionconfiguration") {
        kms_key_id("KmsKeyId", String);
    }
    struct PersonalizationConfiguration("PersonalizationConfiguration", "aws-properties-qbusiness-application-personalizationconfiguration") {
        personalization_control_mode("PersonalizationControlMode", String) [PersonalizationControlMode];
    }
    struct QAppsConfiguration("QAppsConfiguration", "aws-properties-qbusiness-application-qappsconfiguration") {
        q_apps_control_mode("QAppsControlMode", String) [QAppsControlMode];
    }
    struct QuickSightConfiguration("QuickSightConfiguration", "aws-properties-qbusiness-application-quicksightconfiguration") {
        client_namespace("ClientNamespace", String);
    }
    enum AttachmentsControlMode("AttachmentsControlMode", "aws-properties-qbusiness-application-attachmentsconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum AutoSubscriptionStatus("AutoSubscriptionStatus", "aws-properties-qbusiness-application-autosubscriptionconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum IdentityType("IdentityType", "aws-resource-qbusiness-application") {
        ANONYMOUS("ANONYMOUS");
        AWS_IAM_IDC("AWS_IAM_IDC");
        AWS_IAM_IDP_OIDC("AWS_IAM_IDP_OIDC");
        AWS_IAM_IDP_SAML("AWS_IAM_IDP_SAML");
        AWS_QUICKSIGHT_IDP("AWS_QUICKSIGHT_IDP");
    }
    enum PersonalizationControlMode("PersonalizationControlMode", "aws-properties-qbusiness-application-personalizationconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum QAppsControlMode("QAppsControlMode", "aws-properties-qbusiness-application-qappsconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SubscriptionType("SubscriptionType", "aws-properties-qbusiness-application-autosubscriptionconfiguration") {
        Q_BUSINESS("Q_BUSINESS");
        Q_LITE("Q_LITE");
    }
}

formwork::__resource! {
    mod data_accessor;
    type DataAccessor("AWS::QBusiness::DataAccessor", "aws-resource-qbusiness-dataaccessor") {
        action_configurations("ActionConfigurations", Vec<ActionConfiguration>);
        application_id("ApplicationId", String);
        authentication_detail("AuthenticationDetail", DataAccessorAuthenticationDetail);
        display_name("DisplayName", String);
        principal("Principal", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        data_accessor_arn("DataAccessorArn", String);
        data_accessor_id("DataAccessorId", String);
        idc_application_arn("IdcApplicationArn", String);
        updated_at("UpdatedAt", String);
    }
    struct ActionConfiguration("ActionConfiguration", "aws-properties-qbusiness-dataaccessor-actionconfiguration") {
        action("Action", String);
        filter_configuration("FilterConfiguration", ActionFilterConfiguration);
    }
    struct ActionFilterConfiguration("ActionFilterConfiguration", "aws-properties-qbusiness-dataaccessor-actionfilterconfiguration") {
        document_attribute_filter("DocumentAttributeFilter", AttributeFilter);
    }
    struct AttributeFilter("AttributeFilter", "aws-properties-qbusiness-dataaccessor-attributefilter") {
        and_all_filters("AndAllFilters", Vec<AttributeFilter>);
        contains_all("ContainsAll", DocumentAttribute);
        contains_any("ContainsAny", DocumentAttribute);
        equals_to("EqualsTo", DocumentAttribute);
        greater_than("GreaterThan", DocumentAttribute);
        greater_than_or_equals("GreaterThanOrEquals", DocumentAttribute);
        less_than("LessThan", DocumentAttribute);
        less_than_or_equals("LessThanOrEquals", DocumentAttribute);
        not_filter("NotFilter", AttributeFilter);
        or_all_filters("OrAllFilters", Vec<AttributeFilter>);
    }
    struct DataAccessorAuthenticationConfiguration("DataAccessorAuthenticationConfiguration", "aws-properties-qbusiness-dataaccessor-dataaccessorauthenticationconfiguration") {
        idc_trusted_token_issuer_configuration("IdcTrustedTokenIssuerConfiguration", DataAccessorIdcTrustedTokenIssuerConfiguration);
    }
    struct DataAccessorAuthenticationDetail("DataAccessorAuthenticationDetail", "aws-properties-qbusiness-dataaccessor-dataaccessorauthenticationdetail") {
        authentication_configuration("AuthenticationConfiguration", DataAccessorAuthenticationConfiguration);
        authentication_type("AuthenticationType", String) [DataAccessorAuthenticationType];
        external_ids("ExternalIds", Vec<String>);
    }
    struct DataAccessorIdcTrustedTokenIssuerConfiguration("DataAccessorIdcTrustedTokenIssuerConfiguration", "aws-properties-qbusiness-dataaccessor-dataaccessoridctrustedtokenissuerconfiguration") {
        idc_trusted_token_issuer_arn("IdcTrustedTokenIssuerArn", String);
    }
    struct DocumentAttribute("DocumentAttribute", "aws-properties-qbusiness-dataaccessor-documentattribute") {
        name("Name", String);
        value("Value", DocumentAttributeValue);
    }
    struct DocumentAttributeValue("DocumentAttributeValue", "aws-properties-qbusiness-dataaccessor-documentattributevalue") {
        date_value("DateValue", String);
        long_value("LongValue", f64);
        string_list_value("StringListValue", Vec<String>);
        string_value("StringValue", String);
    }
    enum DataAccessorAuthenticationType("DataAccessorAuthenticationType", "aws-properties-qbusiness-dataaccessor-dataaccessorauthenticationdetail") {
        AWS_IAM_IDC_AUTH_CODE("AWS_IAM_IDC_AUTH_CODE");
        AWS_IAM_IDC_TTI("AWS_IAM_IDC_TTI");
    }
}

formwork::__resource! {
    mod data_source;
    type DataSource("AWS::QBusiness::DataSource", "aws-resource-qbusiness-datasource") {
        application_id("ApplicationId", String);
        configuration("Configuration", Json);
        description("Description", String);
        display_name("DisplayName", String);
        document_enrichment_configuration("DocumentEnrichmentConfiguration", DocumentEnrichmentConfiguration);
        index_id("IndexId", String);
        media_extraction_configuration("MediaExtractionConfiguration", MediaExtractionConfiguration);
        role_arn("RoleArn", String);
        sync_schedule("SyncSchedule", String);
        tags("Tags", Vec<Tag>);
        vpc_configuration("VpcConfiguration", DataSourceVpcConfiguration);
    }
    attributes {
        created_at("CreatedAt", String);
        data_source_arn("DataSourceArn", String);
        data_source_id("DataSourceId", String);
        status("Status", String);
        r#type("Type", String);
        updated_at("UpdatedAt", String);
    }
    struct AudioExtractionConfiguration("AudioExtractionConfiguration", "aws-properties-qbusiness-datasource-audioextractionconfiguration") {
        audio_extraction_status("AudioExtractionStatus", String) [AudioExtractionStatus];
    }
    struct DataSourceVpcConfiguration("DataSourceVpcConfiguration", "aws-properties-qbusiness-datasource-datasourcevpcconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct DocumentAttributeCondition("DocumentAttributeCondition", "aws-properties-qbusiness-datasource-documentattributecondition") {
        key("Key", String);
        operator("Operator", String) [DocumentEnrichmentConditionOperator];
        value("Value", DocumentAttributeValue);
    }
    struct DocumentAttributeTarget("DocumentAttributeTarget", "aws-properties-qbusiness-datasource-documentattributetarget") {
        attribute_value_operator("AttributeValueOperator", String) [AttributeValueOperator];
        key("Key", String);
        value("Value", DocumentAttributeValue);
    }
    struct DocumentAttributeValue("DocumentAttributeValue", "aws-properties-qbusiness-datasource-documentattributevalue") {
        date_value("DateValue", String);
        long_value("LongValue", f64);
        string_list_value("StringListValue", Vec<String>);
        string_value("StringValue", String);
    }
    struct DocumentEnrichmentConfiguration("DocumentEnrichmentConfiguration", "aws-properties-qbusiness-datasource-documentenrichmentconfiguration") {
        inline_configurations("InlineConfigurations", Vec<InlineDocumentEnrichmentConfiguration>);
        post_extraction_hook_configuration("PostExtractionHookConfiguration", HookConfiguration);
        pre_extraction_hook_configuration("PreExtractionHookConfiguration", HookConfiguration);
    }
    struct HookConfiguration("HookConfiguration", "aws-properties-qbusiness-datasource-hookconfiguration") {
        invocation_condition("InvocationCondition", DocumentAttributeCondition);
        lambda_arn("LambdaArn", String);
        role_arn("RoleArn", String);
        s3_bucket_name("S3BucketName", String);
    }
    struct ImageExtractionConfiguration("ImageExtractionConfiguration", "aws-properties-qbusiness-datasource-imageextractionconfiguration") {
        image_extraction_status("ImageExtractionStatus", String) [ImageExtractionStatus];
    }
    struct InlineDocumentEnrichmentConfiguration("InlineDocumentEnrichmentConfiguration", "aws-properties-qbusiness-datasource-inlinedocumentenrichmentconfiguration") {
        condition("Condition", DocumentAttributeCondition);
        document_content_operator("DocumentContentOperator", String) [DocumentContentOperator];
        target("Target", DocumentAttributeTarget);
    }
    struct MediaExtractionConfiguration("MediaExtractionConfiguration", "aws-properties-qbusiness-datasource-mediaextractionconfiguration") {
        audio_extraction_configuration("AudioExtractionConfiguration", AudioExtractionConfiguration);
        image_extraction_configuration("ImageExtractionConfiguration", ImageExtractionConfiguration);
        video_extraction_configuration("VideoExtractionConfiguration", VideoExtractionConfiguration);
    }
    struct VideoExtractionConfiguration("VideoExtractionConfiguration", "aws-properties-qbusiness-datasource-videoextractionconfiguration") {
        video_extraction_status("VideoExtractionStatus", String) [VideoExtractionStatus];
    }
    enum AttributeValueOperator("AttributeValueOperator", "aws-properties-qbusiness-datasource-documentattributetarget") {
        DELETE("DELETE");
    }
    enum AudioExtractionStatus("AudioExtractionStatus", "aws-properties-qbusiness-datasource-audioextractionconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DocumentContentOperator("DocumentContentOperator", "aws-properties-qbusiness-datasource-inlinedocumentenrichmentconfiguration") {
        DELETE("DELETE");
    }
    enum DocumentEnrichmentConditionOperator("DocumentEnrichmentConditionOperator", "aws-properties-qbusiness-datasource-documentattributecondition") {
        BEGINS_WITH("BEGINS_WITH");
        CONTAINS("CONTAINS");
        EQUALS("EQUALS");
        EXISTS("EXISTS");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUALS("GREATER_THAN_OR_EQUALS");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUALS("LESS_THAN_OR_EQUALS");
        NOT_CONTAINS("NOT_CONTAINS");
        NOT_EQUALS("NOT_EQUALS");
        NOT_EXISTS("NOT_EXISTS");
    }
    enum ImageExtractionStatus("ImageExtractionStatus", "aws-properties-qbusiness-datasource-imageextractionconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum VideoExtractionStatus("VideoExtractionStatus", "aws-properties-qbusiness-datasource-videoextractionconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod index;
    type Index("AWS::QBusiness::Index", "aws-resource-qbusiness-index") {
        application_id("ApplicationId", String);
        capacity_configuration("CapacityConfiguration", IndexCapacityConfiguration);
        description("Description", String);
        display_name("DisplayName", String);
        document_attribute_configurations("DocumentAttributeConfigurations", Vec<DocumentAttributeConfiguration>);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [IndexType];
    }
    attributes {
        created_at("CreatedAt", String);
        index_arn("IndexArn", String);
        index_id("IndexId", String);
        index_statistics_text_document_statistics_indexed_text_bytes("IndexStatistics.TextDocumentStatistics.IndexedTextBytes", f64);
        index_statistics_text_document_statistics_indexed_text_document_count("IndexStatistics.TextDocumentStatistics.IndexedTextDocumentCount", f64);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct DocumentAttributeConfiguration("DocumentAttributeConfiguration", "aws-properties-qbusiness-index-documentattributeconfiguration") {
        name("Name", String);
        search("Search", String) [Status];
        r#type("Type", String) [AttributeTypeValue];
    }
    struct IndexCapacityConfiguration("IndexCapacityConfiguration", "aws-properties-qbusiness-index-indexcapacityconfiguration") {
        units("Units", f64);
    }
    enum AttributeTypeValue("AttributeType", "aws-properties-qbusiness-index-documentattributeconfiguration") {
        DATE("DATE");
        NUMBER("NUMBER");
        STRING("STRING");
        STRING_LIST("STRING_LIST");
    }
    enum IndexType("IndexType", "aws-resource-qbusiness-index") {
        ENTERPRISE("ENTERPRISE");
        STARTER("STARTER");
    }
    enum Status("Status", "aws-properties-qbusiness-index-documentattributeconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod permission;
    type Permission("AWS::QBusiness::Permission", "aws-resource-qbusiness-permission") {
        actions("Actions", Vec<String>);
        application_id("ApplicationId", String);
        conditions("Conditions", Vec<Condition>);
        principal("Principal", String);
        statement_id("StatementId", String);
    }
    attributes {
    }
    struct Condition("Condition", "aws-properties-qbusiness-permission-condition") {
        condition_key("ConditionKey", String);
        condition_operator("ConditionOperator", String) [ConditionConditionOperator];
        condition_values("ConditionValues", Vec<String>);
    }
    enum ConditionConditionOperator("ConditionConditionOperator", "aws-properties-qbusiness-permission-condition") {
        STRING_EQUALS("StringEquals");
    }
}

formwork::__resource! {
    mod plugin;
    type Plugin("AWS::QBusiness::Plugin", "aws-resource-qbusiness-plugin") {
        application_id("ApplicationId", String);
        auth_configuration("AuthConfiguration", PluginAuthConfiguration);
        custom_plugin_configuration("CustomPluginConfiguration", CustomPluginConfiguration);
        display_name("DisplayName", String);
        server_url("ServerUrl", String);
        state("State", String) [PluginState];
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [PluginType];
    }
    attributes {
        build_status("BuildStatus", String);
        created_at("CreatedAt", String);
        plugin_arn("PluginArn", String);
        plugin_id("PluginId", String);
        updated_at("UpdatedAt", String);
    }
    struct ApiSchema("APISchema", "aws-properties-qbusiness-plugin-apischema") {
        payload("Payload", String);
        s3("S3", S3);
    }
    struct BasicAuthConfiguration("BasicAuthConfiguration", "aws-properties-qbusiness-plugin-basicauthconfiguration") {
        role_arn("RoleArn", String);
        secret_arn("SecretArn", String);
    }
    struct CustomPluginConfiguration("CustomPluginConfiguration", "aws-properties-qbusiness-plugin-custompluginconfiguration") {
        api_schema("ApiSchema", ApiSchema);
        api_schema_type("ApiSchemaType", String) [ApiSchemaType];
        description("Description", String);
    }
    struct Oauth2ClientCredentialConfiguration("OAuth2ClientCredentialConfiguration", "aws-properties-qbusiness-plugin-oauth2clientcredentialconfiguration") {
        authorization_url("AuthorizationUrl", String);
        role_arn("RoleArn", String);
        secret_arn("SecretArn", String);
        token_url("TokenUrl", String);
    }
    struct PluginAuthConfiguration("PluginAuthConfiguration", "aws-properties-qbusiness-plugin-pluginauthconfiguration") {
        basic_auth_configuration("BasicAuthConfiguration", BasicAuthConfiguration);
        no_auth_configuration("NoAuthConfiguration", Json);
        oauth2_client_credential_configuration("OAuth2ClientCredentialConfiguration", Oauth2ClientCredentialConfiguration);
    }
    struct S3("S3", "aws-properties-qbusiness-plugin-s3") {
        bucket("Bucket", String);
        key("Key", String);
    }
    enum ApiSchemaType("APISchemaType", "aws-properties-qbusiness-plugin-custompluginconfiguration") {
        OPEN_API_V3("OPEN_API_V3");
    }
    enum PluginState("PluginState", "aws-resource-qbusiness-plugin") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum PluginType("PluginType", "aws-resource-qbusiness-plugin") {
        ASANA("ASANA");
        ATLASSIAN_CONFLUENCE("ATLASSIAN_CONFLUENCE");
        CUSTOM("CUSTOM");
        GOOGLE_CALENDAR("GOOGLE_CALENDAR");
        JIRA("JIRA");
        JIRA_CLOUD("JIRA_CLOUD");
        MICROSOFT_EXCHANGE("MICROSOFT_EXCHANGE");
        MICROSOFT_TEAMS("MICROSOFT_TEAMS");
        PAGERDUTY_ADVANCE("PAGERDUTY_ADVANCE");
        QUICKSIGHT("QUICKSIGHT");
        SALESFORCE("SALESFORCE");
        SALESFORCE_CRM("SALESFORCE_CRM");
        SERVICENOW_NOW_PLATFORM("SERVICENOW_NOW_PLATFORM");
        SERVICE_NOW("SERVICE_NOW");
        SMARTSHEET("SMARTSHEET");
        ZENDESK("ZENDESK");
        ZENDESK_SUITE("ZENDESK_SUITE");
    }
}

formwork::__resource! {
    mod retriever;
    type Retriever("AWS::QBusiness::Retriever", "aws-resource-qbusiness-retriever") {
        application_id("ApplicationId", String);
        configuration("Configuration", RetrieverConfiguration);
        display_name("DisplayName", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [RetrieverType];
    }
    attributes {
        created_at("CreatedAt", String);
        retriever_arn("RetrieverArn", String);
        retriever_id("RetrieverId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct KendraIndexConfiguration("KendraIndexConfiguration", "aws-properties-qbusiness-retriever-kendraindexconfiguration") {
        index_id("IndexId", String);
    }
    struct NativeIndexConfiguration("NativeIndexConfiguration", "aws-properties-qbusiness-retriever-nativeindexconfiguration") {
        index_id("IndexId", String);
    }
    struct RetrieverConfiguration("RetrieverConfiguration", "aws-properties-qbusiness-retriever-retrieverconfiguration") {
        kendra_index_configuration("KendraIndexConfiguration", KendraIndexConfiguration);
        native_index_configuration("NativeIndexConfiguration", NativeIndexConfiguration);
    }
    enum RetrieverType("RetrieverType", "aws-resource-qbusiness-retriever") {
        KENDRA_INDEX("KENDRA_INDEX");
        NATIVE_INDEX("NATIVE_INDEX");
    }
}

formwork::__resource! {
    mod web_experience;
    type WebExperience("AWS::QBusiness::WebExperience", "aws-resource-qbusiness-webexperience") {
        application_id("ApplicationId", String);
        browser_extension_configuration("BrowserExtensionConfiguration", BrowserExtensionConfiguration);
        customization_configuration("CustomizationConfiguration", CustomizationConfiguration);
        identity_provider_configuration("IdentityProviderConfiguration", IdentityProviderConfiguration);
        origins("Origins", Vec<String>);
        role_arn("RoleArn", String);
        sample_prompts_control_mode("SamplePromptsControlMode", String) [WebExperienceSamplePromptsControlMode];
        subtitle("Subtitle", String);
        tags("Tags", Vec<Tag>);
        title("Title", String);
        welcome_message("WelcomeMessage", String);
    }
    attributes {
        created_at("CreatedAt", String);
        default_endpoint("DefaultEndpoint", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
        web_experience_arn("WebExperienceArn", String);
        web_experience_id("WebExperienceId", String);
    }
    struct BrowserExtensionConfiguration("BrowserExtensionConfiguration", "aws-properties-qbusiness-webexperience-browserextensionconfiguration") {
        enabled_browser_extensions("EnabledBrowserExtensions", Vec<String>) [BrowserExtension];
    }
    struct CustomizationConfiguration("CustomizationConfiguration", "aws-properties-qbusiness-webexperience-customizationconfiguration") {
        custom_css_url("CustomCSSUrl", String);
        favicon_url("FaviconUrl", String);
        font_url("FontUrl", String);
        logo_url("LogoUrl", String);
    }
    struct IdentityProviderConfiguration("IdentityProviderConfiguration", "aws-properties-qbusiness-webexperience-identityproviderconfiguration") {
        open_id_connect_configuration("OpenIDConnectConfiguration", OpenIdConnectProviderConfiguration);
        saml_configuration("SamlConfiguration", SamlProviderConfiguration);
    }
    struct OpenIdConnectProviderConfiguration("OpenIDConnectProviderConfiguration", "aws-properties-qbusiness-webexperience-openidconnectproviderconfiguration") {
        secrets_arn("SecretsArn", String);
        secrets_role("SecretsRole", String);
    }
    struct SamlProviderConfiguration("SamlProviderConfiguration", "aws-properties-qbusiness-webexperience-samlproviderconfiguration") {
        authentication_url("AuthenticationUrl", String);
    }
    enum BrowserExtension("BrowserExtension", "aws-properties-qbusiness-webexperience-browserextensionconfiguration") {
        CHROME("CHROME");
        FIREFOX("FIREFOX");
    }
    enum WebExperienceSamplePromptsControlMode("WebExperienceSamplePromptsControlMode", "aws-resource-qbusiness-webexperience") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}
