// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connector;
    type Connector("AWS::AppFlow::Connector", "aws-resource-appflow-connector") {
        connector_label("ConnectorLabel", String);
        connector_provisioning_config("ConnectorProvisioningConfig", ConnectorProvisioningConfig);
        connector_provisioning_type("ConnectorProvisioningType", String);
        description("Description", String);
    }
    attributes {
        connector_arn("ConnectorArn", String);
    }
    struct ConnectorProvisioningConfig("ConnectorProvisioningConfig", "aws-properties-appflow-connector-connectorprovisioningconfig") {
        lambda("Lambda", LambdaConnectorProvisioningConfig);
    }
    struct LambdaConnectorProvisioningConfig("LambdaConnectorProvisioningConfig", "aws-properties-appflow-connector-lambdaconnectorprovisioningconfig") {
        lambda_arn("LambdaArn", String);
    }
}

formwork::__resource! {
    mod connector_profile;
    type ConnectorProfile("AWS::AppFlow::ConnectorProfile", "aws-resource-appflow-connectorprofile") {
        connection_mode("ConnectionMode", String) [ConnectionMode];
        connector_label("ConnectorLabel", String);
        connector_profile_config("ConnectorProfileConfig", ConnectorProfileConfig);
        connector_profile_name("ConnectorProfileName", String);
        connector_type("ConnectorType", String) [ConnectorType];
        kms_arn("KMSArn", String);
    }
    attributes {
        connector_profile_arn("ConnectorProfileArn", String);
        credentials_arn("CredentialsArn", String);
    }
    struct AmplitudeConnectorProfileCredentials("AmplitudeConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-amplitudeconnectorprofilecredentials") {
        api_key("ApiKey", String);
        secret_key("SecretKey", String);
    }
    struct ApiKeyCredentials("ApiKeyCredentials", "aws-properties-appflow-connectorprofile-apikeycredentials") {
        api_key("ApiKey", String);
        api_secret_key("ApiSecretKey", String);
    }
    struct BasicAuthCredentials("BasicAuthCredentials", "aws-properties-appflow-connectorprofile-basicauthcredentials") {
        password("Password", String);
        username("Username", String);
    }
    struct ConnectorOauthRequest("ConnectorOAuthRequest", "aws-properties-appflow-connectorprofile-connectoroauthrequest") {
        auth_code("AuthCode", String);
        redirect_uri("RedirectUri", String);
    }
    struct ConnectorProfileConfig("ConnectorProfileConfig", "aws-properties-appflow-connectorprofile-connectorprofileconfig") {
        connector_profile_credentials("ConnectorProfileCredentials", ConnectorProfileCredentials);
        connector_profile_properties("ConnectorProfileProperties", ConnectorProfileProperties);
    }
    struct ConnectorProfileCredentials("ConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-connectorprofilecredentials") {
        amplitude("Amplitude", AmplitudeConnectorProfileCredentials);
        custom_connector("CustomConnector", CustomConnectorProfileCredentials);
        datadog("Datadog", DatadogConnectorProfileCredentials);
        dynatrace("Dynatrace", DynatraceConnectorProfileCredentials);
        google_analytics("GoogleAnalytics", GoogleAnalyticsConnectorProfileCredentials);
        infor_nexus("InforNexus", InforNexusConnectorProfileCredentials);
        marketo("Marketo", MarketoConnectorProfileCredentials);
        pardot("Pardot", PardotConnectorProfileCredentials);
        redshift("Redshift", RedshiftConnectorProfileCredentials);
        salesforce("Salesforce", SalesforceConnectorProfileCredentials);
        sapo_data("SAPOData", SapoDataConnectorProfileCredentials);
        service_now("ServiceNow", ServiceNowConnectorProfileCredentials);
        singular("Singular", SingularConnectorProfileCredentials);
        slack("Slack", SlackConnectorProfileCredentials);
        snowflake("Snowflake", SnowflakeConnectorProfileCredentials);
        trendmicro("Trendmicro", TrendmicroConnectorProfileCredentials);
        veeva("Veeva", VeevaConnectorProfileCredentials);
        zendesk("Zendesk", ZendeskConnectorProfileCredentials);
    }
    struct ConnectorProfileProperties("ConnectorProfileProperties", "aws-properties-appflow-connectorprofile-connectorprofileproperties") {
        custom_connector("CustomConnector", CustomConnectorProfileProperties);
        datadog("Datadog", DatadogConnectorProfileProperties);
        dynatrace("Dynatrace", DynatraceConnectorProfileProperties);
        infor_nexus("InforNexus", InforNexusConnectorProfileProperties);
        marketo("Marketo", MarketoConnectorProfileProperties);
        pardot("Pardot", PardotConnectorProfileProperties);
        redshift("Redshift", RedshiftConnectorProfileProperties);
        salesforce("Salesforce", SalesforceConnectorProfileProperties);
        sapo_data("SAPOData", SapoDataConnectorProfileProperties);
        service_now("ServiceNow", ServiceNowConnectorProfileProperties);
        slack("Slack", SlackConnectorProfileProperties);
        snowflake("Snowflake", SnowflakeConnectorProfileProperties);
        veeva("Veeva", VeevaConnectorProfileProperties);
        zendesk("Zendesk", ZendeskConnectorProfileProperties);
    }
    struct CustomAuthCredentials("CustomAuthCredentials", "aws-properties-appflow-connectorprofile-customauthcredentials") {
        credentials_map("CredentialsMap", Map<String>);
        custom_authentication_type("CustomAuthenticationType", String);
    }
    struct CustomConnectorProfileCredentials("CustomConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-customconnectorprofilecredentials") {
        api_key("ApiKey", ApiKeyCredentials);
        authentication_type("AuthenticationType", String) [AuthenticationType];
        basic("Basic", BasicAuthCredentials);
        custom("Custom", CustomAuthCredentials);
        oauth2("Oauth2", Oauth2Credentials);
    }
    struct CustomConnectorProfileProperties("CustomConnectorProfileProperties", "aws-properties-appflow-connectorprofile-customconnectorprofileproperties") {
        oauth2_properties("OAuth2Properties", Oauth2Properties);
        profile_properties("ProfileProperties", Map<String>);
    }
    struct DatadogConnectorProfileCredentials("DatadogConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-datadogconnectorprofilecredentials") {
        api_key("ApiKey", String);
        application_key("ApplicationKey", String);
    }
    struct DatadogConnectorProfileProperties("DatadogConnectorProfileProperties", "aws-properties-appflow-connectorprofile-datadogconnectorprofileproperties") {
        instance_url("InstanceUrl", String);
    }
    struct DynatraceConnectorProfileCredentials("DynatraceConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-dynatraceconnectorprofilecredentials") {
        api_token("ApiToken", String);
    }
    struct DynatraceConnectorProfileProperties("DynatraceConnectorProfileProperties", "aws-properties-appflow-connectorprofile-dynatraceconnectorprofileproperties") {
        instance_url("InstanceUrl", String);
    }
    struct GoogleAnalyticsConnectorProfileCredentials("GoogleAnalyticsConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-googleanalyticsconnectorprofilecredentials") {
        access_token("AccessToken", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        connector_oauth_request("ConnectorOAuthRequest", ConnectorOauthRequest);
        refresh_token("RefreshToken", String);
    }
    struct InforNexusConnectorProfileCredentials("InforNexusConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-infornexusconnectorprofilecredentials") {
        access_key_id("AccessKeyId", String);
        datakey("Datakey", String);
        secret_access_key("SecretAccessKey", String);
        user_id("UserId", String);
    }
    struct InforNexusConnectorProfileProperties("InforNexusConnectorProfileProperties", "aws-properties-appflow-connectorprofile-infornexusconnectorprofileproperties") {
        instance_url("InstanceUrl", String);
    }
    struct MarketoConnectorProfileCredentials("MarketoConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-marketoconnectorprofilecredentials") {
        access_token("AccessToken", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        connector_oauth_request("ConnectorOAuthRequest", ConnectorOauthRequest);
    }
    struct MarketoConnectorProfileProperties("MarketoConnectorProfileProperties", "aws-properties-appflow-connectorprofile-marketoconnectorprofileproperties") {
        instance_url("InstanceUrl", String);
    }
    struct Oauth2Credentials("OAuth2Credentials", "aws-properties-appflow-connectorprofile-oauth2credentials") {
        access_token("AccessToken", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        oauth_request("OAuthRequest", ConnectorOauthRequest);
        refresh_token("RefreshToken", String);
    }
    struct Oauth2Properties("OAuth2Properties", "aws-properties-appflow-connectorprofile-oauth2properties") {
        oauth2_grant_type("OAuth2GrantType", String) [Oauth2GrantType];
        token_url("TokenUrl", String);
        token_url_custom_properties("TokenUrlCustomProperties", Map<String>);
    }
    struct OauthCredentials("OAuthCredentials", "aws-properties-appflow-connectorprofile-oauthcredentials") {
        access_token("AccessToken", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        connector_oauth_request("ConnectorOAuthRequest", ConnectorOauthRequest);
        refresh_token("RefreshToken", String);
    }
    struct OauthProperties("OAuthProperties", "aws-properties-appflow-connectorprofile-oauthproperties") {
        auth_code_url("AuthCodeUrl", String);
        oauth_scopes("OAuthScopes", Vec<String>);
        token_url("TokenUrl", String);
    }
    struct PardotConnectorProfileCredentials("PardotConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-pardotconnectorprofilecredentials") {
        access_token("AccessToken", String);
        client_credentials_arn("ClientCredentialsArn", String);
        connector_oauth_request("ConnectorOAuthRequest", ConnectorOauthRequest);
        refresh_token("RefreshToken", String);
    }
    struct PardotConnectorProfileProperties("PardotConnectorProfileProperties", "aws-properties-appflow-connectorprofile-pardotconnectorprofileproperties") {
        business_unit_id("BusinessUnitId", String);
        instance_url("InstanceUrl", String);
        is_sandbox_environment("IsSandboxEnvironment", bool);
    }
    struct RedshiftConnectorProfileCredentials("RedshiftConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-redshiftconnectorprofilecredentials") {
        password("Password", String);
        username("Username", String);
    }
    struct RedshiftConnectorProfileProperties("RedshiftConnectorProfileProperties", "aws-properties-appflow-connectorprofile-redshiftconnectorprofileproperties") {
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
        cluster_identifier("ClusterIdentifier", String);
        data_api_role_arn("DataApiRoleArn", String);
        database_name("DatabaseName", String);
        database_url("DatabaseUrl", String);
        is_redshift_serverless("IsRedshiftServerless", bool);
        role_arn("RoleArn", String);
        workgroup_name("WorkgroupName", String);
    }
    struct SapoDataConnectorProfileCredentials("SAPODataConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-sapodataconnectorprofilecredentials") {
        basic_auth_credentials("BasicAuthCredentials", BasicAuthCredentials);
        oauth_credentials("OAuthCredentials", OauthCredentials);
    }
    struct SapoDataConnectorProfileProperties("SAPODataConnectorProfileProperties", "aws-properties-appflow-connectorprofile-sapodataconnectorprofileproperties") {
        application_host_url("ApplicationHostUrl", String);
        application_service_path("ApplicationServicePath", String);
        client_number("ClientNumber", String);
        disable_sso("DisableSSO", bool);
        logon_language("LogonLanguage", String);
        oauth_properties("OAuthProperties", OauthProperties);
        port_number("PortNumber", i64);
        private_link_service_name("PrivateLinkServiceName", String);
    }
    struct SalesforceConnectorProfileCredentials("SalesforceConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-salesforceconnectorprofilecredentials") {
        access_token("AccessToken", String);
        client_credentials_arn("ClientCredentialsArn", String);
        connector_oauth_request("ConnectorOAuthRequest", ConnectorOauthRequest);
        jwt_token("JwtToken", String);
        oauth2_grant_type("OAuth2GrantType", String) [Oauth2GrantType];
        refresh_token("RefreshToken", String);
    }
    struct SalesforceConnectorProfileProperties("SalesforceConnectorProfileProperties", "aws-properties-appflow-connectorprofile-salesforceconnectorprofileproperties") {
        instance_url("InstanceUrl", String);
        is_sandbox_environment("isSandboxEnvironment", bool);
        use_private_link_for_metadata_and_authorization("usePrivateLinkForMetadataAndAuthorization", bool);
    }
    struct ServiceNowConnectorProfileCredentials("ServiceNowConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-servicenowconnectorprofilecredentials") {
        oauth2_credentials("OAuth2Credentials", Oauth2Credentials);
        password("Password", String);
        username("Username", String);
    }
    struct ServiceNowConnectorProfileProperties("ServiceNowConnectorProfileProperties", "aws-properties-appflow-connectorprofile-servicenowconnectorprofileproperties") {
        instance_url("InstanceUrl", String);
    }
    struct SingularConnectorProfileCredentials("SingularConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-singularconnectorprofilecredentials") {
        api_key("ApiKey", String);
    }
    struct SlackConnectorProfileCredentials("SlackConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-slackconnectorprofilecredentials") {
        access_token("AccessToken", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        connector_oauth_request("ConnectorOAuthRequest", ConnectorOauthRequest);
    }
    struct SlackConnectorProfileProperties("SlackConnectorProfileProperties", "aws-properties-appflow-connectorprofile-slackconnectorprofileproperties") {
        instance_url("InstanceUrl", String);
    }
    struct SnowflakeConnectorProfileCredentials("SnowflakeConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-snowflakeconnectorprofilecredentials") {
        password("Password", String);
        username("Username", String);
    }
    struct SnowflakeConnectorProfileProperties("SnowflakeConnectorProfileProperties", "aws-properties-appflow-connectorprofile-snowflakeconnectorprofileproperties") {
        account_name("AccountName", String);
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
        private_link_service_name("PrivateLinkServiceName", String);
        region("Region", String);
        stage("Stage", String);
        warehouse("Warehouse", String);
    }
    struct TrendmicroConnectorProfileCredentials("TrendmicroConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-trendmicroconnectorprofilecredentials") {
        api_secret_key("ApiSecretKey", String);
    }
    struct VeevaConnectorProfileCredentials("VeevaConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-veevaconnectorprofilecredentials") {
        password("Password", String);
        username("Username", String);
    }
    struct VeevaConnectorProfileProperties("VeevaConnectorProfileProperties", "aws-properties-appflow-connectorprofile-veevaconnectorprofileproperties") {
        instance_url("InstanceUrl", String);
    }
    struct ZendeskConnectorProfileCredentials("ZendeskConnectorProfileCredentials", "aws-properties-appflow-connectorprofile-zendeskconnectorprofilecredentials") {
        access_token("AccessToken", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        connector_oauth_request("ConnectorOAuthRequest", ConnectorOauthRequest);
    }
    struct ZendeskConnectorProfileProperties("ZendeskConnectorProfileProperties", "aws-properties-appflow-connectorprofile-zendeskconnectorprofileproperties") {
        instance_url("InstanceUrl", String);
    }
    enum AuthenticationType("AuthenticationType", "aws-properties-appflow-connectorprofile-customconnectorprofilecredentials") {
        APIKEY("APIKEY");
        BASIC("BASIC");
        CUSTOM("CUSTOM");
        OAUTH2("OAUTH2");
    }
    enum ConnectionMode("ConnectionMode", "aws-resource-appflow-connectorprofile") {
        PRIVATE("Private");
        PUBLIC("Public");
    }
    enum ConnectorType("ConnectorType", "aws-resource-appflow-connectorprofile") {
        AMPLITUDE("Amplitude");
        CUSTOM_CONNECTOR("CustomConnector");
        DATADOG("Datadog");
        DYNATRACE("Dynatrace");
        GOOGLEANALYTICS("Googleanalytics");
        INFORNEXUS("Infornexus");
        MARKETO("Marketo");
        PARDOT("Pardot");
        REDSHIFT("Redshift");
        SALESFORCE("Salesforce");
        SAPO_DATA("SAPOData");
        SERVICENOW("Servicenow");
        SINGULAR("Singular");
        SLACK("Slack");
        SNOWFLAKE("Snowflake");
        TRENDMICRO("Trendmicro");
        VEEVA("Veeva");
        ZENDESK("Zendesk");
    }
    enum Oauth2GrantType("OAuth2GrantType", "aws-properties-appflow-connectorprofile-oauth2properties") {
        AUTHORIZATION_CODE("AUTHORIZATION_CODE");
        CLIENT_CREDENTIALS("CLIENT_CREDENTIALS");
        JWT_BEARER("JWT_BEARER");
    }
}

formwork::__resource! {
    mod flow;
    type Flow("AWS::AppFlow::Flow", "aws-resource-appflow-flow") {
        description("Description", String);
        destination_flow_config_list("DestinationFlowConfigList", Vec<DestinationFlowConfig>);
        flow_name("FlowName", String);
        flow_status("FlowStatus", String) [FlowStatus];
        kms_arn("KMSArn", String);
        metadata_catalog_config("MetadataCatalogConfig", MetadataCatalogConfig);
        source_flow_config("SourceFlowConfig", SourceFlowConfig);
        tags("Tags", Vec<Tag>);
        tasks("Tasks", Vec<Task>);
        trigger_config("TriggerConfig", TriggerConfig);
    }
    attributes {
        flow_arn("FlowArn", String);
    }
    struct AggregationConfig("AggregationConfig", "aws-properties-appflow-flow-aggregationconfig") {
        aggregation_type("AggregationType", String) [AggregationType];
        target_file_size("TargetFileSize", i64);
    }
    struct AmplitudeSourceProperties("AmplitudeSourceProperties", "aws-properties-appflow-flow-amplitudesourceproperties") {
        object("Object", String);
    }
    struct ConnectorOperator("ConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        amplitude("Amplitude", String) [AmplitudeConnectorOperator];
        custom_connector("CustomConnector", String) [Operator];
        datadog("Datadog", String) [DatadogConnectorOperator];
        dynatrace("Dynatrace", String) [DynatraceConnectorOperator];
        google_analytics("GoogleAnalytics", String) [GoogleAnalyticsConnectorOperator];
        infor_nexus("InforNexus", String) [InforNexusConnectorOperator];
        marketo("Marketo", String) [MarketoConnectorOperator];
        pardot("Pardot", String) [PardotConnectorOperator];
        s3("S3", String) [S3ConnectorOperator];
        salesforce("Salesforce", String) [SalesforceConnectorOperator];
        sapo_data("SAPOData", String) [SapoDataConnectorOperator];
        service_now("ServiceNow", String) [ServiceNowConnectorOperator];
        singular("Singular", String) [SingularConnectorOperator];
        slack("Slack", String) [SlackConnectorOperator];
        trendmicro("Trendmicro", String) [TrendmicroConnectorOperator];
        veeva("Veeva", String) [VeevaConnectorOperator];
        zendesk("Zendesk", String) [ZendeskConnectorOperator];
    }
    struct CustomConnectorDestinationProperties("CustomConnectorDestinationProperties", "aws-properties-appflow-flow-customconnectordestinationproperties") {
        custom_properties("CustomProperties", Map<String>);
        entity_name("EntityName", String);
        error_handling_config("ErrorHandlingConfig", ErrorHandlingConfig);
        id_field_names("IdFieldNames", Vec<String>);
        write_operation_type("WriteOperationType", String) [WriteOperationType];
    }
    struct CustomConnectorSourceProperties("CustomConnectorSourceProperties", "aws-properties-appflow-flow-customconnectorsourceproperties") {
        custom_properties("CustomProperties", Map<String>);
        data_transfer_api("DataTransferApi", CustomConnectorSourcePropertiesDataTransferApi);
        entity_name("EntityName", String);
    }
    struct CustomConnectorSourcePropertiesDataTransferApi("CustomConnectorSourcePropertiesDataTransferApi", "aws-properties-appflow-flow-customconnectorsourcepropertiesdatatransferapi") {
        name("Name", String);
        r#type("Type", String) [CustomConnectorSourcePropertiesDataTransferApiType];
    }
    struct DatadogSourceProperties("DatadogSourceProperties", "aws-properties-appflow-flow-datadogsourceproperties") {
        object("Object", String);
    }
    struct DestinationConnectorProperties("DestinationConnectorProperties", "aws-properties-appflow-flow-destinationconnectorproperties") {
        custom_connector("CustomConnector", CustomConnectorDestinationProperties);
        event_bridge("EventBridge", EventBridgeDestinationProperties);
        lookout_metrics("LookoutMetrics", LookoutMetricsDestinationProperties);
        marketo("Marketo", MarketoDestinationProperties);
        redshift("Redshift", RedshiftDestinationProperties);
        s3("S3", S3DestinationProperties);
        salesforce("Salesforce", SalesforceDestinationProperties);
        sapo_data("SAPOData", SapoDataDestinationProperties);
        snowflake("Snowflake", SnowflakeDestinationProperties);
        upsolver("Upsolver", UpsolverDestinationProperties);
        zendesk("Zendesk", ZendeskDestinationProperties);
    }
    struct DestinationFlowConfig("DestinationFlowConfig", "aws-properties-appflow-flow-destinationflowconfig") {
        api_version("ApiVersion", String);
        connector_profile_name("ConnectorProfileName", String);
        connector_type("ConnectorType", String) [ConnectorType];
        destination_connector_properties("DestinationConnectorProperties", DestinationConnectorProperties);
    }
    struct DynatraceSourceProperties("DynatraceSourceProperties", "aws-properties-appflow-flow-dynatracesourceproperties") {
        object("Object", String);
    }
    struct ErrorHandlingConfig("ErrorHandlingConfig", "aws-properties-appflow-flow-errorhandlingconfig") {
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
        fail_on_first_error("FailOnFirstError", bool);
    }
    struct EventBridgeDestinationProperties("EventBridgeDestinationProperties", "aws-properties-appflow-flow-eventbridgedestinationproperties") {
        error_handling_config("ErrorHandlingConfig", ErrorHandlingConfig);
        object("Object", String);
    }
    struct GlueDataCatalog("GlueDataCatalog", "aws-properties-appflow-flow-gluedatacatalog") {
        database_name("DatabaseName", String);
        role_arn("RoleArn", String);
        table_prefix("TablePrefix", String);
    }
    struct GoogleAnalyticsSourceProperties("GoogleAnalyticsSourceProperties", "aws-properties-appflow-flow-googleanalyticssourceproperties") {
        object("Object", String);
    }
    struct IncrementalPullConfig("IncrementalPullConfig", "aws-properties-appflow-flow-incrementalpullconfig") {
        datetime_type_field_name("DatetimeTypeFieldName", String);
    }
    struct InforNexusSourceProperties("InforNexusSourceProperties", "aws-properties-appflow-flow-infornexussourceproperties") {
        object("Object", String);
    }
    struct LookoutMetricsDestinationProperties("LookoutMetricsDestinationProperties", "aws-properties-appflow-flow-lookoutmetricsdestinationproperties") {
        object("Object", String);
    }
    struct MarketoDestinationProperties("MarketoDestinationProperties", "aws-properties-appflow-flow-marketodestinationproperties") {
        error_handling_config("ErrorHandlingConfig", ErrorHandlingConfig);
        object("Object", String);
    }
    struct MarketoSourceProperties("MarketoSourceProperties", "aws-properties-appflow-flow-marketosourceproperties") {
        object("Object", String);
    }
    struct MetadataCatalogConfig("MetadataCatalogConfig", "aws-properties-appflow-flow-metadatacatalogconfig") {
        glue_data_catalog("GlueDataCatalog", GlueDataCatalog);
    }
    struct PardotSourceProperties("PardotSourceProperties", "aws-properties-appflow-flow-pardotsourceproperties") {
        object("Object", String);
    }
    struct PrefixConfig("PrefixConfig", "aws-properties-appflow-flow-prefixconfig") {
        path_prefix_hierarchy("PathPrefixHierarchy", Vec<String>) [PathPrefix];
        prefix_format("PrefixFormat", String) [PrefixFormat];
        prefix_type("PrefixType", String) [PrefixType];
    }
    struct RedshiftDestinationProperties("RedshiftDestinationProperties", "aws-properties-appflow-flow-redshiftdestinationproperties") {
        bucket_prefix("BucketPrefix", String);
        error_handling_config("ErrorHandlingConfig", ErrorHandlingConfig);
        intermediate_bucket_name("IntermediateBucketName", String);
        object("Object", String);
    }
    struct S3DestinationProperties("S3DestinationProperties", "aws-properties-appflow-flow-s3destinationproperties") {
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
        s3_output_format_config("S3OutputFormatConfig", S3OutputFormatConfig);
    }
    struct S3InputFormatConfig("S3InputFormatConfig", "aws-properties-appflow-flow-s3inputformatconfig") {
        s3_input_file_type("S3InputFileType", String) [S3InputFormatConfigS3InputFileType];
    }
    struct S3OutputFormatConfig("S3OutputFormatConfig", "aws-properties-appflow-flow-s3outputformatconfig") {
        aggregation_config("AggregationConfig", AggregationConfig);
        file_type("FileType", String) [FileType];
        prefix_config("PrefixConfig", PrefixConfig);
        preserve_source_data_typing("PreserveSourceDataTyping", bool);
    }
    struct S3SourceProperties("S3SourceProperties", "aws-properties-appflow-flow-s3sourceproperties") {
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
        s3_input_format_config("S3InputFormatConfig", S3InputFormatConfig);
    }
    struct SapoDataDestinationProperties("SAPODataDestinationProperties", "aws-properties-appflow-flow-sapodatadestinationproperties") {
        error_handling_config("ErrorHandlingConfig", ErrorHandlingConfig);
        id_field_names("IdFieldNames", Vec<String>);
        object_path("ObjectPath", String);
        success_response_handling_config("SuccessResponseHandlingConfig", SuccessResponseHandlingConfig);
        write_operation_type("WriteOperationType", String) [WriteOperationType];
    }
    struct SapoDataPaginationConfig("SAPODataPaginationConfig", "aws-properties-appflow-flow-sapodatapaginationconfig") {
        max_page_size("maxPageSize", i64);
    }
    struct SapoDataParallelismConfig("SAPODataParallelismConfig", "aws-properties-appflow-flow-sapodataparallelismconfig") {
        max_parallelism("maxParallelism", i64);
    }
    struct SapoDataSourceProperties("SAPODataSourceProperties", "aws-properties-appflow-flow-sapodatasourceproperties") {
        object_path("ObjectPath", String);
        pagination_config("paginationConfig", SapoDataPaginationConfig);
        parallelism_config("parallelismConfig", SapoDataParallelismConfig);
    }
    struct SalesforceDestinationProperties("SalesforceDestinationProperties", "aws-properties-appflow-flow-salesforcedestinationproperties") {
        data_transfer_api("DataTransferApi", String) [DataTransferApi];
        error_handling_config("ErrorHandlingConfig", ErrorHandlingConfig);
        id_field_names("IdFieldNames", Vec<String>);
        object("Object", String);
        write_operation_type("WriteOperationType", String) [WriteOperationType];
    }
    struct SalesforceSourceProperties("SalesforceSourceProperties", "aws-properties-appflow-flow-salesforcesourceproperties") {
        data_transfer_api("DataTransferApi", String) [DataTransferApi];
        enable_dynamic_field_update("EnableDynamicFieldUpdate", bool);
        include_deleted_records("IncludeDeletedRecords", bool);
        object("Object", String);
    }
    struct ScheduledTriggerProperties("ScheduledTriggerProperties", "aws-properties-appflow-flow-scheduledtriggerproperties") {
        data_pull_mode("DataPullMode", String) [ScheduledTriggerPropertiesDataPullMode];
        first_execution_from("FirstExecutionFrom", f64);
        flow_error_deactivation_threshold("FlowErrorDeactivationThreshold", i64);
        schedule_end_time("ScheduleEndTime", f64);
        schedule_expression("ScheduleExpression", String);
        schedule_offset("ScheduleOffset", f64);
        schedule_start_time("ScheduleStartTime", f64);
        time_zone("TimeZone", String);
    }
    struct ServiceNowSourceProperties("ServiceNowSourceProperties", "aws-properties-appflow-flow-servicenowsourceproperties") {
        object("Object", String);
    }
    struct SingularSourceProperties("SingularSourceProperties", "aws-properties-appflow-flow-singularsourceproperties") {
        object("Object", String);
    }
    struct SlackSourceProperties("SlackSourceProperties", "aws-properties-appflow-flow-slacksourceproperties") {
        object("Object", String);
    }
    struct SnowflakeDestinationProperties("SnowflakeDestinationProperties", "aws-properties-appflow-flow-snowflakedestinationproperties") {
        bucket_prefix("BucketPrefix", String);
        error_handling_config("ErrorHandlingConfig", ErrorHandlingConfig);
        intermediate_bucket_name("IntermediateBucketName", String);
        object("Object", String);
    }
    struct SourceConnectorProperties("SourceConnectorProperties", "aws-properties-appflow-flow-sourceconnectorproperties") {
        amplitude("Amplitude", AmplitudeSourceProperties);
        custom_connector("CustomConnector", CustomConnectorSourceProperties);
        datadog("Datadog", DatadogSourceProperties);
        dynatrace("Dynatrace", DynatraceSourceProperties);
        google_analytics("GoogleAnalytics", GoogleAnalyticsSourceProperties);
        infor_nexus("InforNexus", InforNexusSourceProperties);
        marketo("Marketo", MarketoSourceProperties);
        pardot("Pardot", PardotSourceProperties);
        s3("S3", S3SourceProperties);
        salesforce("Salesforce", SalesforceSourceProperties);
        sapo_data("SAPOData", SapoDataSourceProperties);
        service_now("ServiceNow", ServiceNowSourceProperties);
        singular("Singular", SingularSourceProperties);
        slack("Slack", SlackSourceProperties);
        trendmicro("Trendmicro", TrendmicroSourceProperties);
        veeva("Veeva", VeevaSourceProperties);
        zendesk("Zendesk", ZendeskSourceProperties);
    }
    struct SourceFlowConfig("SourceFlowConfig", "aws-properties-appflow-flow-sourceflowconfig") {
        api_version("ApiVersion", String);
        connector_profile_name("ConnectorProfileName", String);
        connector_type("ConnectorType", String) [ConnectorType];
        incremental_pull_config("IncrementalPullConfig", IncrementalPullConfig);
        source_connector_properties("SourceConnectorProperties", SourceConnectorProperties);
    }
    struct SuccessResponseHandlingConfig("SuccessResponseHandlingConfig", "aws-properties-appflow-flow-successresponsehandlingconfig") {
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
    }
    struct Task("Task", "aws-properties-appflow-flow-task") {
        connector_operator("ConnectorOperator", ConnectorOperator);
        destination_field("DestinationField", String);
        source_fields("SourceFields", Vec<String>);
        task_properties("TaskProperties", Vec<TaskPropertiesObject>);
        task_type("TaskType", String) [TaskType];
    }
    struct TaskPropertiesObject("TaskPropertiesObject", "aws-properties-appflow-flow-taskpropertiesobject") {
        key("Key", String) [OperatorPropertiesKeys];
        value("Value", String);
    }
    struct TrendmicroSourceProperties("TrendmicroSourceProperties", "aws-properties-appflow-flow-trendmicrosourceproperties") {
        object("Object", String);
    }
    struct TriggerConfig("TriggerConfig", "aws-properties-appflow-flow-triggerconfig") {
        trigger_properties("TriggerProperties", ScheduledTriggerProperties);
        trigger_type("TriggerType", String) [TriggerType];
    }
    struct UpsolverDestinationProperties("UpsolverDestinationProperties", "aws-properties-appflow-flow-upsolverdestinationproperties") {
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
        s3_output_format_config("S3OutputFormatConfig", UpsolverS3OutputFormatConfig);
    }
    struct UpsolverS3OutputFormatConfig("UpsolverS3OutputFormatConfig", "aws-properties-appflow-flow-upsolvers3outputformatconfig") {
        aggregation_config("AggregationConfig", AggregationConfig);
        file_type("FileType", String) [FileType];
        prefix_config("PrefixConfig", PrefixConfig);
    }
    struct VeevaSourceProperties("VeevaSourceProperties", "aws-properties-appflow-flow-veevasourceproperties") {
        document_type("DocumentType", String);
        include_all_versions("IncludeAllVersions", bool);
        include_renditions("IncludeRenditions", bool);
        include_source_files("IncludeSourceFiles", bool);
        object("Object", String);
    }
    struct ZendeskDestinationProperties("ZendeskDestinationProperties", "aws-properties-appflow-flow-zendeskdestinationproperties") {
        error_handling_config("ErrorHandlingConfig", ErrorHandlingConfig);
        id_field_names("IdFieldNames", Vec<String>);
        object("Object", String);
        write_operation_type("WriteOperationType", String) [WriteOperationType];
    }
    struct ZendeskSourceProperties("ZendeskSourceProperties", "aws-properties-appflow-flow-zendesksourceproperties") {
        object("Object", String);
    }
    enum AggregationType("AggregationType", "aws-properties-appflow-flow-aggregationconfig") {
        NONE("None");
        SINGLE_FILE("SingleFile");
    }
    enum AmplitudeConnectorOperator("AmplitudeConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        BETWEEN("BETWEEN");
    }
    enum ConnectorType("ConnectorType", "aws-properties-appflow-flow-destinationflowconfig") {
        AMPLITUDE("Amplitude");
        CUSTOM_CONNECTOR("CustomConnector");
        DATADOG("Datadog");
        DYNATRACE("Dynatrace");
        EVENT_BRIDGE("EventBridge");
        GOOGLEANALYTICS("Googleanalytics");
        INFORNEXUS("Infornexus");
        LOOKOUT_METRICS("LookoutMetrics");
        MARKETO("Marketo");
        PARDOT("Pardot");
        REDSHIFT("Redshift");
        S3("S3");
        SALESFORCE("Salesforce");
        SAPO_DATA("SAPOData");
        SERVICENOW("Servicenow");
        SINGULAR("Singular");
        SLACK("Slack");
        SNOWFLAKE("Snowflake");
        TRENDMICRO("Trendmicro");
        UPSOLVER("Upsolver");
        VEEVA("Veeva");
        ZENDESK("Zendesk");
    }
    enum CustomConnectorSourcePropertiesDataTransferApiType("CustomConnectorSourcePropertiesDataTransferApiType", "aws-properties-appflow-flow-customconnectorsourcepropertiesdatatransferapi") {
        ASYNC("ASYNC");
        AUTOMATIC("AUTOMATIC");
        SYNC("SYNC");
    }
    enum DataTransferApi("DataTransferApi", "aws-properties-appflow-flow-salesforcedestinationproperties") {
        AUTOMATIC("AUTOMATIC");
        BULKV2("BULKV2");
        REST_SYNC("REST_SYNC");
    }
    enum DatadogConnectorOperator("DatadogConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum DynatraceConnectorOperator("DynatraceConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum FileType("FileType", "aws-properties-appflow-flow-s3outputformatconfig") {
        CSV("CSV");
        JSON("JSON");
        PARQUET("PARQUET");
    }
    enum FlowStatus("FlowStatus", "aws-resource-appflow-flow") {
        ACTIVE("Active");
        DRAFT("Draft");
        SUSPENDED("Suspended");
    }
    enum GoogleAnalyticsConnectorOperator("GoogleAnalyticsConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        BETWEEN("BETWEEN");
        PROJECTION("PROJECTION");
    }
    enum InforNexusConnectorOperator("InforNexusConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum MarketoConnectorOperator("MarketoConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        DIVISION("DIVISION");
        GREATER_THAN("GREATER_THAN");
        LESS_THAN("LESS_THAN");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum Operator("Operator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        CONTAINS("CONTAINS");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL_TO("GREATER_THAN_OR_EQUAL_TO");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL_TO("LESS_THAN_OR_EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NOT_EQUAL_TO("NOT_EQUAL_TO");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum OperatorPropertiesKeys("OperatorPropertiesKeys", "aws-properties-appflow-flow-taskpropertiesobject") {
        CONCAT_FORMAT("CONCAT_FORMAT");
        DATA_TYPE("DATA_TYPE");
        DESTINATION_DATA_TYPE("DESTINATION_DATA_TYPE");
        EXCLUDE_SOURCE_FIELDS_LIST("EXCLUDE_SOURCE_FIELDS_LIST");
        INCLUDE_NEW_FIELDS("INCLUDE_NEW_FIELDS");
        LOWER_BOUND("LOWER_BOUND");
        MASK_LENGTH("MASK_LENGTH");
        MASK_VALUE("MASK_VALUE");
        MATH_OPERATION_FIELDS_ORDER("MATH_OPERATION_FIELDS_ORDER");
        ORDERED_PARTITION_KEYS_LIST("ORDERED_PARTITION_KEYS_LIST");
        SOURCE_DATA_TYPE("SOURCE_DATA_TYPE");
        SUBFIELD_CATEGORY_MAP("SUBFIELD_CATEGORY_MAP");
        TRUNCATE_LENGTH("TRUNCATE_LENGTH");
        UPPER_BOUND("UPPER_BOUND");
        VALIDATION_ACTION("VALIDATION_ACTION");
        VALUE("VALUE");
        VALUES("VALUES");
    }
    enum PardotConnectorOperator("PardotConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum PathPrefix("PathPrefix", "aws-properties-appflow-flow-prefixconfig") {
        EXECUTION_ID("EXECUTION_ID");
        SCHEMA_VERSION("SCHEMA_VERSION");
    }
    enum PrefixFormat("PrefixFormat", "aws-properties-appflow-flow-prefixconfig") {
        DAY("DAY");
        HOUR("HOUR");
        MINUTE("MINUTE");
        MONTH("MONTH");
        YEAR("YEAR");
    }
    enum PrefixType("PrefixType", "aws-properties-appflow-flow-prefixconfig") {
        FILENAME("FILENAME");
        PATH("PATH");
        PATH_AND_FILENAME("PATH_AND_FILENAME");
    }
    enum S3ConnectorOperator("S3ConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL_TO("GREATER_THAN_OR_EQUAL_TO");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL_TO("LESS_THAN_OR_EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NOT_EQUAL_TO("NOT_EQUAL_TO");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum S3InputFormatConfigS3InputFileType("S3InputFormatConfigS3InputFileType", "aws-properties-appflow-flow-s3inputformatconfig") {
        CSV("CSV");
        JSON("JSON");
    }
    enum SapoDataConnectorOperator("SAPODataConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        CONTAINS("CONTAINS");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL_TO("GREATER_THAN_OR_EQUAL_TO");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL_TO("LESS_THAN_OR_EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NOT_EQUAL_TO("NOT_EQUAL_TO");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum SalesforceConnectorOperator("SalesforceConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        CONTAINS("CONTAINS");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL_TO("GREATER_THAN_OR_EQUAL_TO");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL_TO("LESS_THAN_OR_EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NOT_EQUAL_TO("NOT_EQUAL_TO");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum ScheduledTriggerPropertiesDataPullMode("ScheduledTriggerPropertiesDataPullMode", "aws-properties-appflow-flow-scheduledtriggerproperties") {
        COMPLETE("Complete");
        INCREMENTAL("Incremental");
    }
    enum ServiceNowConnectorOperator("ServiceNowConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        CONTAINS("CONTAINS");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL_TO("GREATER_THAN_OR_EQUAL_TO");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL_TO("LESS_THAN_OR_EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NOT_EQUAL_TO("NOT_EQUAL_TO");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum SingularConnectorOperator("SingularConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum SlackConnectorOperator("SlackConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum TaskType("TaskType", "aws-properties-appflow-flow-task") {
        ARITHMETIC("Arithmetic");
        FILTER("Filter");
        MAP("Map");
        MAP_ALL("Map_all");
        MASK("Mask");
        MERGE("Merge");
        PARTITION("Partition");
        PASSTHROUGH("Passthrough");
        TRUNCATE("Truncate");
        VALIDATE("Validate");
    }
    enum TrendmicroConnectorOperator("TrendmicroConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum TriggerType("TriggerType", "aws-properties-appflow-flow-triggerconfig") {
        EVENT("Event");
        ON_DEMAND("OnDemand");
        SCHEDULED("Scheduled");
    }
    enum VeevaConnectorOperator("VeevaConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL_TO("GREATER_THAN_OR_EQUAL_TO");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL_TO("LESS_THAN_OR_EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NOT_EQUAL_TO("NOT_EQUAL_TO");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum WriteOperationType("WriteOperationType", "aws-properties-appflow-flow-customconnectordestinationproperties") {
        DELETE("DELETE");
        INSERT("INSERT");
        UPDATE("UPDATE");
        UPSERT("UPSERT");
    }
    enum ZendeskConnectorOperator("ZendeskConnectorOperator", "aws-properties-appflow-flow-connectoroperator") {
        ADDITION("ADDITION");
        DIVISION("DIVISION");
        GREATER_THAN("GREATER_THAN");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
}
