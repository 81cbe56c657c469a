// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod blueprint;
    type Blueprint("AWS::Glue::Blueprint", "aws-resource-glue-blueprint") {
        blueprint_location("BlueprintLocation", String);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_on("CreatedOn", String);
        last_modified_on("LastModifiedOn", String);
        parameter_spec("ParameterSpec", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod catalog;
    type Catalog("AWS::Glue::Catalog", "aws-resource-glue-catalog") {
        allow_full_table_external_data_access("AllowFullTableExternalDataAccess", String) [AllowFullTableExternalDataAccess];
        catalog_properties("CatalogProperties", CatalogProperties);
        create_database_default_permissions("CreateDatabaseDefaultPermissions", Vec<PrincipalPermissions>);
        create_table_default_permissions("CreateTableDefaultPermissions", Vec<PrincipalPermissions>);
        description("Description", String);
        federated_catalog("FederatedCatalog", FederatedCatalog);
        name("Name", String);
        overwrite_child_resource_permissions_with_default("OverwriteChildResourcePermissionsWithDefault", String) [OverwriteChildResourcePermissionsWithDefault];
        parameters("Parameters", Map<String>);
        tags("Tags", Vec<Tag>);
        target_redshift_catalog("TargetRedshiftCatalog", TargetRedshiftCatalog);
    }
    attributes {
        catalog_id("CatalogId", String);
        catalog_properties_data_lake_access_properties_managed_workgroup_name("CatalogProperties.DataLakeAccessProperties.ManagedWorkgroupName", String);
        catalog_properties_data_lake_access_properties_managed_workgroup_status("CatalogProperties.DataLakeAccessProperties.ManagedWorkgroupStatus", String);
        catalog_properties_data_lake_access_properties_redshift_database_name("CatalogProperties.DataLakeAccessProperties.RedshiftDatabaseName", String);
        create_time("CreateTime", String);
        federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details_crawler_arn("FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails.CrawlerArn", String);
        federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details_status("FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails.Status", String);
        federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details_crawler_arn("FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails.CrawlerArn", String);
        federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details_status("FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails.Status", String);
        resource_arn("ResourceArn", String);
        update_time("UpdateTime", String);
    }
    struct AssetsSyncConfiguration("AssetsSyncConfiguration", "aws-properties-glue-catalog-assetssyncconfiguration") {
        managed_crawler_details("ManagedCrawlerDetails", ManagedCrawlerDetails);
        refresh_interval_minutes("RefreshIntervalMinutes", i64);
        status("Status", String) [AssetsSyncConfigurationStatus];
    }
    struct CatalogProperties("CatalogProperties", "aws-properties-glue-catalog-catalogproperties") {
        custom_properties("CustomProperties", Map<String>);
        data_lake_access_properties("DataLakeAccessProperties", DataLakeAccessProperties);
    }
    struct DataLakeAccessProperties("DataLakeAccessProperties", "aws-properties-glue-catalog-datalakeaccessproperties") {
        allow_full_table_external_data_access("AllowFullTableExternalDataAccess", String) [DataLakeAccessPropertiesAllowFullTableExternalDataAccess];
        catalog_type("CatalogType", String);
        data_lake_access("DataLakeAccess", bool);
        data_transfer_role("DataTransferRole", String);
        kms_key("KmsKey", String);
        managed_workgroup_name("ManagedWorkgroupName", String);
        managed_workgroup_status("ManagedWorkgroupStatus", String);
        redshift_database_name("RedshiftDatabaseName", String);
    }
    struct DataLakePrincipal("DataLakePrincipal", "aws-properties-glue-catalog-datalakeprincipal") {
        data_lake_principal_identifier("DataLakePrincipalIdentifier", String);
    }
    struct ErrorDetail("ErrorDetail", "aws-properties-glue-catalog-errordetail") {
        error_code("ErrorCode", String);
        error_message("ErrorMessage", String);
    }
    struct FederatedCatalog("FederatedCatalog", "aws-properties-glue-catalog-federatedcatalog") {
        connection_name("ConnectionName", String);
        connection_type("ConnectionType", String);
        identifier("Identifier", String);
        sync_configuration("SyncConfiguration", SyncConfiguration);
    }
    struct LineageSyncConfiguration("LineageSyncConfiguration", "aws-properties-glue-catalog-lineagesyncconfiguration") {
        managed_crawler_details("ManagedCrawlerDetails", ManagedCrawlerDetails);
        refresh_interval_minutes("RefreshIntervalMinutes", i64);
        status("Status", String) [LineageSyncConfigurationStatus];
    }
    struct ManagedCrawlerDetails("ManagedCrawlerDetails", "aws-properties-glue-catalog-managedcrawlerdetails") {
        crawler_arn("CrawlerArn", String);
        error("Error", ErrorDetail);
        status("Status", String) [ManagedCrawlerDetailsStatus];
    }
    struct PrincipalPermissions("PrincipalPermissions", "aws-properties-glue-catalog-principalpermissions") {
        permissions("Permissions", Vec<String>) [PrincipalPermissionsPermissions];
        principal("Principal", DataLakePrincipal);
    }
    struct SyncConfiguration("SyncConfiguration", "aws-properties-glue-catalog-syncconfiguration") {
        assets_sync_configuration("AssetsSyncConfiguration", AssetsSyncConfiguration);
        lineage_sync_configuration("LineageSyncConfiguration", LineageSyncConfiguration);
        role_arn("RoleArn", String);
    }
    struct TargetRedshiftCatalog("TargetRedshiftCatalog", "aws-properties-glue-catalog-targetredshiftcatalog") {
        catalog_arn("CatalogArn", String);
    }
    enum AllowFullTableExternalDataAccess("AllowFullTableExternalDataAccess", "aws-resource-glue-catalog") {
        FALSE("False");
        TRUE("True");
    }
    enum AssetsSyncConfigurationStatus("AssetsSyncConfigurationStatus", "aws-properties-glue-catalog-assetssyncconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DataLakeAccessPropertiesAllowFullTableExternalDataAccess("DataLakeAccessPropertiesAllowFullTableExternalDataAccess", "aws-properties-glue-catalog-datalakeaccessproperties") {
        FALSE("False");
        TRUE("True");
    }
    enum LineageSyncConfigurationStatus("LineageSyncConfigurationStatus", "aws-properties-glue-catalog-lineagesyncconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ManagedCrawlerDetailsStatus("ManagedCrawlerDetailsStatus", "aws-properties-glue-catalog-managedcrawlerdetails") {
        FAILED("FAILED");
        PROVISIONED("PROVISIONED");
        PROVISIONING("PROVISIONING");
    }
    enum OverwriteChildResourcePermissionsWithDefault("OverwriteChildResourcePermissionsWithDefault", "aws-resource-glue-catalog") {
        ACCEPT("Accept");
        DENY("Deny");
    }
    enum PrincipalPermissionsPermissions("PrincipalPermissionsPermissions", "aws-properties-glue-catalog-principalpermissions") {
        ALL("ALL");
        ALTER("ALTER");
        CREATE_DATABASE("CREATE_DATABASE");
        CREATE_TABLE("CREATE_TABLE");
        DATA_LOCATION_ACCESS("DATA_LOCATION_ACCESS");
        DELETE("DELETE");
        DROP("DROP");
        INSERT("INSERT");
        SELECT("SELECT");
    }
}

formwork::__resource! {
    mod classifier;
    type Classifier("AWS::Glue::Classifier", "aws-resource-glue-classifier") {
        csv_classifier("CsvClassifier", CsvClassifier);
        grok_classifier("GrokClassifier", GrokClassifier);
        json_classifier("JsonClassifier", JsonClassifier);
        xml_classifier("XMLClassifier", XmlClassifier);
    }
    attributes {
        name("Name", String);
    }
    struct CsvClassifier("CsvClassifier", "aws-properties-glue-classifier-csvclassifier") {
        allow_single_column("AllowSingleColumn", bool);
        contains_custom_datatype("ContainsCustomDatatype", Vec<String>);
        contains_header("ContainsHeader", String) [CsvClassifierContainsHeader];
        custom_datatype_configured("CustomDatatypeConfigured", bool);
        delimiter("Delimiter", String);
        disable_value_trimming("DisableValueTrimming", bool);
        header("Header", Vec<String>);
        name("Name", String);
        quote_symbol("QuoteSymbol", String);
    }
    struct GrokClassifier("GrokClassifier", "aws-properties-glue-classifier-grokclassifier") {
        classification("Classification", String);
        custom_patterns("CustomPatterns", String);
        grok_pattern("GrokPattern", String);
        name("Name", String);
    }
    struct JsonClassifier("JsonClassifier", "aws-properties-glue-classifier-jsonclassifier") {
        json_path("JsonPath", String);
        name("Name", String);
    }
    struct XmlClassifier("XMLClassifier", "aws-properties-glue-classifier-xmlclassifier") {
        classification("Classification", String);
        name("Name", String);
        row_tag("RowTag", String);
    }
    enum CsvClassifierContainsHeader("CsvClassifierContainsHeader", "aws-properties-glue-classifier-csvclassifier") {
        ABSENT("ABSENT");
        PRESENT("PRESENT");
        UNKNOWN("UNKNOWN");
    }
}

formwork::__resource! {
    mod connection;
    type Connection("AWS::Glue::Connection", "aws-resource-glue-connection") {
        catalog_id("CatalogId", String);
        connection_input("ConnectionInput", ConnectionInput);
        tags("Tags", Json);
    }
    attributes {
        name("Name", String);
    }
    struct AuthenticationConfiguration("AuthenticationConfiguration", "aws-properties-glue-connection-authenticationconfiguration") {
        authentication_type("AuthenticationType", String) [AuthenticationConfigurationAuthenticationType];
        basic_authentication_credentials("BasicAuthenticationCredentials", BasicAuthenticationCredentials);
        custom_authentication_credentials("CustomAuthenticationCredentials", Json);
        kms_key_arn("KmsKeyArn", String);
        oauth2_properties("OAuth2Properties", Oauth2Properties);
        secret_arn("SecretArn", String);
    }
    struct AuthorizationCodeProperties("AuthorizationCodeProperties", "aws-properties-glue-connection-authorizationcodeproperties") {
        authorization_code("AuthorizationCode", String);
        redirect_uri("RedirectUri", String);
    }
    struct BasicAuthenticationCredentials("BasicAuthenticationCredentials", "aws-properties-glue-connection-basicauthenticationcredentials") {
        password("Password", String);
        username("Username", String);
    }
    struct ConnectionInput("ConnectionInput", "aws-properties-glue-connection-connectioninput") {
        athena_properties("AthenaProperties", Json);
        authentication_configuration("AuthenticationConfiguration", AuthenticationConfiguration);
        connection_properties("ConnectionProperties", Json);
        connection_type("ConnectionType", String);
        description("Description", String);
        match_criteria("MatchCriteria", Vec<String>);
        name("Name", String);
        physical_connection_requirements("PhysicalConnectionRequirements", PhysicalConnectionRequirements);
        python_properties("PythonProperties", Json);
        spark_properties("SparkProperties", Json);
        validate_credentials("ValidateCredentials", bool);
        validate_for_compute_environments("ValidateForComputeEnvironments", Vec<String>) [ConnectionInputValidateForComputeEnvironments];
    }
    struct Oauth2ClientApplication("OAuth2ClientApplication", "aws-properties-glue-connection-oauth2clientapplication") {
        aws_managed_client_application_reference("AWSManagedClientApplicationReference", String);
        user_managed_client_application_client_id("UserManagedClientApplicationClientId", String);
    }
    struct Oauth2Credentials("OAuth2Credentials", "aws-properties-glue-connection-oauth2credentials") {
        access_token("AccessToken", String);
        jwt_token("JwtToken", String);
        refresh_token("RefreshToken", String);
        user_managed_client_application_client_secret("UserManagedClientApplicationClientSecret", String);
    }
    struct Oauth2Properties("OAuth2Properties", "aws-properties-glue-connection-oauth2properties") {
        authorization_code_properties("AuthorizationCodeProperties", AuthorizationCodeProperties);
        oauth2_client_application("OAuth2ClientApplication", Oauth2ClientApplication);
        oauth2_credentials("OAuth2Credentials", Oauth2Credentials);
        oauth2_grant_type("OAuth2GrantType", String) [Oauth2PropertiesOauth2GrantType];
        token_url("TokenUrl", String);
        token_url_parameters_map("TokenUrlParametersMap", Json);
    }
    struct PhysicalConnectionRequirements("PhysicalConnectionRequirements", "aws-properties-glue-connection-physicalconnectionrequirements") {
        availability_zone("AvailabilityZone", String);
        security_group_id_list("SecurityGroupIdList", Vec<String>);
        subnet_id("SubnetId", String);
    }
    enum AuthenticationConfigurationAuthenticationType("AuthenticationConfigurationAuthenticationType", "aws-properties-glue-connection-authenticationconfiguration") {
        BASIC("BASIC");
        CUSTOM("CUSTOM");
        IAM("IAM");
        OAUTH2("OAUTH2");
    }
    enum ConnectionInputValidateForComputeEnvironments("ConnectionInputValidateForComputeEnvironments", "aws-properties-glue-connection-connectioninput") {
        ATHENA("ATHENA");
        PYTHON("PYTHON");
        SPARK("SPARK");
    }
    enum Oauth2PropertiesOauth2GrantType("OAuth2PropertiesOAuth2GrantType", "aws-properties-glue-connection-oauth2properties") {
        AUTHORIZATION_CODE("AUTHORIZATION_CODE");
        CLIENT_CREDENTIALS("CLIENT_CREDENTIALS");
        JWT_BEARER("JWT_BEARER");
        REFRESH_TOKEN("REFRESH_TOKEN");
        TOKEN_EXCHANGE("TOKEN_EXCHANGE");
    }
}

formwork::__resource! {
    mod connection_type;
    type ConnectionType("AWS::Glue::ConnectionType", "aws-resource-glue-connectiontype") {
        connection_properties("ConnectionProperties", ConnectionPropertiesConfiguration);
        connection_type("ConnectionType", String);
        connector_authentication_configuration("ConnectorAuthenticationConfiguration", ConnectorAuthenticationConfiguration);
        description("Description", String);
        integration_type("IntegrationType", String) [IntegrationType];
        rest_configuration("RestConfiguration", RestConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        connection_type_arn("ConnectionTypeArn", String);
    }
    struct BasicAuthenticationProperties("BasicAuthenticationProperties", "aws-properties-glue-connectiontype-basicauthenticationproperties") {
        password("Password", SecretConnectorProperty);
        username("Username", SecretConnectorProperty);
    }
    struct BetweenConfiguration("BetweenConfiguration", "aws-properties-glue-connectiontype-betweenconfiguration") {
        high_bound_key("HighBoundKey", String);
        low_bound_key("LowBoundKey", String);
        template("Template", String);
    }
    struct ClientCredentialsProperties("ClientCredentialsProperties", "aws-properties-glue-connectiontype-clientcredentialsproperties") {
        client_id("ClientId", SecretConnectorProperty);
        client_secret("ClientSecret", SecretConnectorProperty);
        content_type("ContentType", String) [ClientCredentialsPropertiesContentType];
        request_method("RequestMethod", String) [ClientCredentialsPropertiesRequestMethod];
        scope("Scope", ConnectorProperty);
        token_url("TokenUrl", ConnectorProperty);
        token_url_parameters("TokenUrlParameters", Vec<ConnectorProperty>);
    }
    struct ConnectionPropertiesConfiguration("ConnectionPropertiesConfiguration", "aws-properties-glue-connectiontype-connectionpropertiesconfiguration") {
        additional_request_parameters("AdditionalRequestParameters", Vec<ConnectorProperty>);
        url("Url", ConnectorProperty);
    }
    struct ConnectorAuthenticationConfiguration("ConnectorAuthenticationConfiguration", "aws-properties-glue-connectiontype-connectorauthenticationconfiguration") {
        authentication_types("AuthenticationTypes", Vec<String>) [ConnectorAuthenticationConfigurationAuthenticationTypes];
        basic_authentication_properties("BasicAuthenticationProperties", BasicAuthenticationProperties);
        custom_authentication_properties("CustomAuthenticationProperties", CustomAuthenticationProperties);
        oauth2_properties("OAuth2Properties", ConnectorOauth2Properties);
    }
    struct ConnectorAuthorizationCodeProperties("ConnectorAuthorizationCodeProperties", "aws-properties-glue-connectiontype-connectorauthorizationcodeproperties") {
        authorization_code("AuthorizationCode", ConnectorProperty);
        authorization_code_url("AuthorizationCodeUrl", ConnectorProperty);
        client_id("ClientId", SecretConnectorProperty);
        client_secret("ClientSecret", SecretConnectorProperty);
        content_type("ContentType", String) [ConnectorAuthorizationCodePropertiesContentType];
        prompt("Prompt", ConnectorProperty);
        redirect_uri("RedirectUri", ConnectorProperty);
        request_method("RequestMethod", String) [ConnectorAuthorizationCodePropertiesRequestMethod];
        scope("Scope", ConnectorProperty);
        token_url("TokenUrl", ConnectorProperty);
        token_url_parameters("TokenUrlParameters", Vec<ConnectorProperty>);
    }
    struct ConnectorOauth2Properties("ConnectorOAuth2Properties", "aws-properties-glue-connectiontype-connectoroauth2properties") {
        authorization_code_properties("AuthorizationCodeProperties", ConnectorAuthorizationCodeProperties);
        client_credentials_properties("ClientCredentialsProperties", ClientCredentialsProperties);
        jwt_bearer_properties("JWTBearerProperties", JwtBearerProperties);
        oauth2_grant_type("OAuth2GrantType", String) [ConnectorOauth2PropertiesOauth2GrantType];
    }
    struct ConnectorProperty("ConnectorProperty", "aws-properties-glue-connectiontype-connectorproperty") {
        allowed_values("AllowedValues", Vec<String>);
        default_value("DefaultValue", String);
        key_override("KeyOverride", String);
        name("Name", String);
        property_location("PropertyLocation", String) [ConnectorPropertyPropertyLocation];
        property_type("PropertyType", String) [ConnectorPropertyPropertyType];
        required("Required", bool);
    }
    struct CursorConfiguration("CursorConfiguration", "aws-properties-glue-connectiontype-cursorconfiguration") {
        limit_parameter("LimitParameter", ExtractedParameter);
        next_page("NextPage", ExtractedParameter);
    }
    struct CustomAuthenticationProperties("CustomAuthenticationProperties", "aws-properties-glue-connectiontype-customauthenticationproperties") {
        authentication_parameters("AuthenticationParameters", Vec<SecretConnectorProperty>);
    }
    struct EntityConfiguration("EntityConfiguration", "aws-properties-glue-connectiontype-entityconfiguration") {
        schema("Schema", Map<FieldDefinition>);
        source_configuration("SourceConfiguration", SourceConfiguration);
    }
    struct ExtractedParameter("ExtractedParameter", "aws-properties-glue-connectiontype-extractedparameter") {
        default_value("DefaultValue", String);
        key("Key", String);
        property_location("PropertyLocation", String) [ExtractedParameterPropertyLocation];
        value("Value", ResponseExtractionMapping);
    }
    struct FieldDefinition("FieldDefinition", "aws-properties-glue-connectiontype-fielddefinition") {
        field_data_type("FieldDataType", String) [FieldDefinitionFieldDataType];
        filter_overrides("FilterOverrides", FilterOverrides);
        is_nullable("IsNullable", bool);
        is_orderable("IsOrderable", bool);
        is_partitionable("IsPartitionable", bool);
        is_queryable("IsQueryable", bool);
        name("Name", String);
        response_date_format("ResponseDateFormat", String);
    }
    struct FilterConfiguration("FilterConfiguration", "aws-properties-glue-connectiontype-filterconfiguration") {
        between_configuration("BetweenConfiguration", BetweenConfiguration);
        date_time_format("DateTimeFormat", String);
        filter_mode("FilterMode", String) [FilterConfigurationFilterMode];
        filter_string_configuration("FilterStringConfiguration", FilterStringConfiguration);
        operator_mappings("OperatorMappings", Map<String>);
        strip_quotes("StripQuotes", bool);
    }
    struct FilterOverrides("FilterOverrides", "aws-properties-glue-connectiontype-filteroverrides") {
        between_configuration("BetweenConfiguration", BetweenConfiguration);
        date_time_format("DateTimeFormat", String);
        field_name("FieldName", String);
        operator_mappings("OperatorMappings", Map<String>);
    }
    struct FilterStringConfiguration("FilterStringConfiguration", "aws-properties-glue-connectiontype-filterstringconfiguration") {
        query_parameter_name("QueryParameterName", String);
        quote_character("QuoteCharacter", String);
        quote_string_values("QuoteStringValues", bool);
    }
    struct JwtBearerProperties("JWTBearerProperties", "aws-properties-glue-connectiontype-jwtbearerproperties") {
        content_type("ContentType", String) [JwtBearerPropertiesContentType];
        jwt_token("JwtToken", SecretConnectorProperty);
        request_method("RequestMethod", String) [JwtBearerPropertiesRequestMethod];
        token_url("TokenUrl", ConnectorProperty);
        token_url_parameters("TokenUrlParameters", Vec<ConnectorProperty>);
    }
    struct OffsetConfiguration("OffsetConfiguration", "aws-properties-glue-connectiontype-offsetconfiguration") {
        limit_parameter("LimitParameter", ExtractedParameter);
        offset_parameter("OffsetParameter", ExtractedParameter);
    }
    struct PaginationConfiguration("PaginationConfiguration", "aws-properties-glue-connectiontype-paginationconfiguration") {
        cursor_configuration("CursorConfiguration", CursorConfiguration);
        offset_configuration("OffsetConfiguration", OffsetConfiguration);
    }
    struct ResponseConfiguration("ResponseConfiguration", "aws-properties-glue-connectiontype-responseconfiguration") {
        error_path("ErrorPath", String);
        result_path("ResultPath", String);
    }
    struct ResponseExtractionMapping("ResponseExtractionMapping", "aws-properties-glue-connectiontype-responseextractionmapping") {
        content_path("ContentPath", String);
        header_key("HeaderKey", String);
    }
    struct RestConfiguration("RestConfiguration", "aws-properties-glue-connectiontype-restconfiguration") {
        entity_configurations("EntityConfigurations", Map<EntityConfiguration>);
        global_source_configuration("GlobalSourceConfiguration", SourceConfiguration);
        validation_endpoint_configuration("ValidationEndpointConfiguration", ValidationEndpointConfiguration);
    }
    struct SecretConnectorProperty("SecretConnectorProperty", "aws-properties-glue-connectiontype-secretconnectorproperty") {
        key_override("KeyOverride", String);
        name("Name", String);
        property_location("PropertyLocation", String) [SecretConnectorPropertyPropertyLocation];
        property_type("PropertyType", String) [SecretConnectorPropertyPropertyType];
        required("Required", bool);
    }
    struct SourceConfiguration("SourceConfiguration", "aws-properties-glue-connectiontype-sourceconfiguration") {
        filter_configuration("FilterConfiguration", FilterConfiguration);
        pagination_configuration("PaginationConfiguration", PaginationConfiguration);
        request_method("RequestMethod", String) [SourceConfigurationRequestMethod];
        request_parameters("RequestParameters", Vec<ConnectorProperty>);
        request_path("RequestPath", String);
        response_configuration("ResponseConfiguration", ResponseConfiguration);
    }
    struct ValidationEndpointConfiguration("ValidationEndpointConfiguration", "aws-properties-glue-connectiontype-validationendpointconfiguration") {
        request_method("RequestMethod", String) [ValidationEndpointConfigurationRequestMethod];
        request_path("RequestPath", String);
    }
    enum ClientCredentialsPropertiesContentType("ClientCredentialsPropertiesContentType", "aws-properties-glue-connectiontype-clientcredentialsproperties") {
        APPLICATION_JSON("APPLICATION_JSON");
        URL_ENCODED("URL_ENCODED");
    }
    enum ClientCredentialsPropertiesRequestMethod("ClientCredentialsPropertiesRequestMethod", "aws-properties-glue-connectiontype-clientcredentialsproperties") {
        GET("GET");
        POST("POST");
    }
    enum ConnectorAuthenticationConfigurationAuthenticationTypes("ConnectorAuthenticationConfigurationAuthenticationTypes", "aws-properties-glue-connectiontype-connectorauthenticationconfiguration") {
        BASIC("BASIC");
        CUSTOM("CUSTOM");
        IAM("IAM");
        OAUTH2("OAUTH2");
    }
    enum ConnectorAuthorizationCodePropertiesContentType("ConnectorAuthorizationCodePropertiesContentType", "aws-properties-glue-connectiontype-connectorauthorizationcodeproperties") {
        APPLICATION_JSON("APPLICATION_JSON");
        URL_ENCODED("URL_ENCODED");
    }
    enum ConnectorAuthorizationCodePropertiesRequestMethod("ConnectorAuthorizationCodePropertiesRequestMethod", "aws-properties-glue-connectiontype-connectorauthorizationcodeproperties") {
        GET("GET");
        POST("POST");
    }
    enum ConnectorOauth2PropertiesOauth2GrantType("ConnectorOAuth2PropertiesOAuth2GrantType", "aws-properties-glue-connectiontype-connectoroauth2properties") {
        AUTHORIZATION_CODE("AUTHORIZATION_CODE");
        CLIENT_CREDENTIALS("CLIENT_CREDENTIALS");
        JWT_BEARER("JWT_BEARER");
    }
    enum ConnectorPropertyPropertyLocation("ConnectorPropertyPropertyLocation", "aws-properties-glue-connectiontype-connectorproperty") {
        BODY("BODY");
        HEADER("HEADER");
        PATH("PATH");
        QUERY_PARAM("QUERY_PARAM");
    }
    enum ConnectorPropertyPropertyType("ConnectorPropertyPropertyType", "aws-properties-glue-connectiontype-connectorproperty") {
        READ_ONLY("READ_ONLY");
        SECRET("SECRET");
        SECRET_OR_USER_INPUT("SECRET_OR_USER_INPUT");
        UNUSED("UNUSED");
        USER_INPUT("USER_INPUT");
    }
    enum ExtractedParameterPropertyLocation("ExtractedParameterPropertyLocation", "aws-properties-glue-connectiontype-extractedparameter") {
        BODY("BODY");
        HEADER("HEADER");
        PATH("PATH");
        QUERY_PARAM("QUERY_PARAM");
    }
    enum FieldDefinitionFieldDataType("FieldDefinitionFieldDataType", "aws-properties-glue-connectiontype-fielddefinition") {
        ARRAY("ARRAY");
        BIGINT("BIGINT");
        BINARY("BINARY");
        BOOLEAN("BOOLEAN");
        BYTE("BYTE");
        DATE("DATE");
        DECIMAL("DECIMAL");
        DOUBLE("DOUBLE");
        FLOAT("FLOAT");
        INT("INT");
        LONG("LONG");
        MAP("MAP");
        SHORT("SHORT");
        SMALLINT("SMALLINT");
        STRING("STRING");
        STRUCT("STRUCT");
        TIMESTAMP("TIMESTAMP");
        UNION("UNION");
    }
    enum FilterConfigurationFilterMode("FilterConfigurationFilterMode", "aws-properties-glue-connectiontype-filterconfiguration") {
        FILTER_STRING("FILTER_STRING");
        QUERY_PARAMS("QUERY_PARAMS");
    }
    enum IntegrationType("IntegrationType", "aws-resource-glue-connectiontype") {
        REST("REST");
    }
    enum JwtBearerPropertiesContentType("JWTBearerPropertiesContentType", "aws-properties-glue-connectiontype-jwtbearerproperties") {
        APPLICATION_JSON("APPLICATION_JSON");
        URL_ENCODED("URL_ENCODED");
    }
    enum JwtBearerPropertiesRequestMethod("JWTBearerPropertiesRequestMethod", "aws-properties-glue-connectiontype-jwtbearerproperties") {
        GET("GET");
        POST("POST");
    }
    enum SecretConnectorPropertyPropertyLocation("SecretConnectorPropertyPropertyLocation", "aws-properties-glue-connectiontype-secretconnectorproperty") {
        BODY("BODY");
        HEADER("HEADER");
        PATH("PATH");
        QUERY_PARAM("QUERY_PARAM");
    }
    enum SecretConnectorPropertyPropertyType("SecretConnectorPropertyPropertyType", "aws-properties-glue-connectiontype-secretconnectorproperty") {
        SECRET("SECRET");
    }
    enum SourceConfigurationRequestMethod("SourceConfigurationRequestMethod", "aws-properties-glue-connectiontype-sourceconfiguration") {
        GET("GET");
        POST("POST");
    }
    enum ValidationEndpointConfigurationRequestMethod("ValidationEndpointConfigurationRequestMethod", "aws-properties-glue-connectiontype-validationendpointconfiguration") {
        GET("GET");
        POST("POST");
    }
}

formwork::__resource! {
    mod crawler;
    type Crawler("AWS::Glue::Crawler", "aws-resource-glue-crawler") {
        classifiers("Classifiers", Vec<String>);
        configuration("Configuration", String);
        crawler_security_configuration("CrawlerSecurityConfiguration", String);
        database_name("DatabaseName", String);
        description("Description", String);
        lake_formation_configuration("LakeFormationConfiguration", LakeFormationConfiguration);
        name("Name", String);
        recrawl_policy("RecrawlPolicy", RecrawlPolicy);
        role("Role", String);
        schedule("Schedule", Schedule);
        schema_change_policy("SchemaChangePolicy", SchemaChangePolicy);
        table_prefix("TablePrefix", String);
        tags("Tags", Json);
        targets("Targets", Targets);
    }
    attributes {
    }
    struct CatalogTarget("CatalogTarget", "aws-properties-glue-crawler-catalogtarget") {
        connection_name("ConnectionName", String);
        database_name("DatabaseName", String);
        dlq_event_queue_arn("DlqEventQueueArn", String);
        event_queue_arn("EventQueueArn", String);
        tables("Tables", Vec<String>);
    }
    struct DeltaTarget("DeltaTarget", "aws-properties-glue-crawler-deltatarget") {
        connection_name("ConnectionName", String);
        create_native_delta_table("CreateNativeDeltaTable", bool);
        delta_tables("DeltaTables", Vec<String>);
        write_manifest("WriteManifest", bool);
    }
    struct DynamoDbTarget("DynamoDBTarget", "aws-properties-glue-crawler-dynamodbtarget") {
        path("Path", String);
        scan_all("ScanAll", bool);
        scan_rate("ScanRate", f64);
    }
    struct HudiTarget("HudiTarget", "aws-properties-glue-crawler-huditarget") {
        connection_name("ConnectionName", String);
        exclusions("Exclusions", Vec<String>);
        maximum_traversal_depth("MaximumTraversalDepth", i64);
        paths("Paths", Vec<String>);
    }
    struct IcebergTarget("IcebergTarget", "aws-properties-glue-crawler-icebergtarget") {
        connection_name("ConnectionName", String);
        exclusions("Exclusions", Vec<String>);
        maximum_traversal_depth("MaximumTraversalDepth", i64);
        paths("Paths", Vec<String>);
    }
    struct JdbcTarget("JdbcTarget", "aws-properties-glue-crawler-jdbctarget") {
        connection_name("ConnectionName", String);
        enable_additional_metadata("EnableAdditionalMetadata", Vec<String>) [JdbcTargetEnableAdditionalMetadata];
        exclusions("Exclusions", Vec<String>);
        path("Path", String);
    }
    struct LakeFormationConfiguration("LakeFormationConfiguration", "aws-properties-glue-crawler-lakeformationconfiguration") {
        account_id("AccountId", String);
        use_lake_formation_credentials("UseLakeFormationCredentials", bool);
    }
    struct MongoDbTarget("MongoDBTarget", "aws-properties-glue-crawler-mongodbtarget") {
        connection_name("ConnectionName", String);
        path("Path", String);
    }
    struct RecrawlPolicy("RecrawlPolicy", "aws-properties-glue-crawler-recrawlpolicy") {
        recrawl_behavior("RecrawlBehavior", String) [RecrawlPolicyRecrawlBehavior];
    }
    struct S3Target("S3Target", "aws-properties-glue-crawler-s3target") {
        connection_name("ConnectionName", String);
        dlq_event_queue_arn("DlqEventQueueArn", String);
        event_queue_arn("EventQueueArn", String);
        exclusions("Exclusions", Vec<String>);
        path("Path", String);
        sample_size("SampleSize", i64);
    }
    struct Schedule("Schedule", "aws-properties-glue-crawler-schedule") {
        schedule_expression("ScheduleExpression", String);
    }
    struct SchemaChangePolicy("SchemaChangePolicy", "aws-properties-glue-crawler-schemachangepolicy") {
        delete_behavior("DeleteBehavior", String) [SchemaChangePolicyDeleteBehavior];
        update_behavior("UpdateBehavior", String) [SchemaChangePolicyUpdateBehavior];
    }
    struct Targets("Targets", "aws-properties-glue-crawler-targets") {
        catalog_targets("CatalogTargets", Vec<CatalogTarget>);
        delta_targets("DeltaTargets", Vec<DeltaTarget>);
        dynamo_db_targets("DynamoDBTargets", Vec<DynamoDbTarget>);
        hudi_targets("HudiTargets", Vec<HudiTarget>);
        iceberg_targets("IcebergTargets", Vec<IcebergTarget>);
        jdbc_targets("JdbcTargets", Vec<JdbcTarget>);
        mongo_db_targets("MongoDBTargets", Vec<MongoDbTarget>);
        s3_targets("S3Targets", Vec<S3Target>);
    }
    enum JdbcTargetEnableAdditionalMetadata("JdbcTargetEnableAdditionalMetadata", "aws-properties-glue-crawler-jdbctarget") {
        COMMENTS("COMMENTS");
        RAWTYPES("RAWTYPES");
    }
    enum RecrawlPolicyRecrawlBehavior("RecrawlPolicyRecrawlBehavior", "aws-properties-glue-crawler-recrawlpolicy") {
        CRAWL_EVENT_MODE("CRAWL_EVENT_MODE");
        CRAWL_EVERYTHING("CRAWL_EVERYTHING");
        CRAWL_NEW_FOLDERS_ONLY("CRAWL_NEW_FOLDERS_ONLY");
    }
    enum SchemaChangePolicyDeleteBehavior("SchemaChangePolicyDeleteBehavior", "aws-properties-glue-crawler-schemachangepolicy") {
        DELETE_FROM_DATABASE("DELETE_FROM_DATABASE");
        DEPRECATE_IN_DATABASE("DEPRECATE_IN_DATABASE");
        LOG("LOG");
    }
    enum SchemaChangePolicyUpdateBehavior("SchemaChangePolicyUpdateBehavior", "aws-properties-glue-crawler-schemachangepolicy") {
        LOG("LOG");
        UPDATE_IN_DATABASE("UPDATE_IN_DATABASE");
    }
}

formwork::__resource! {
    mod custom_entity_type;
    type CustomEntityType("AWS::Glue::CustomEntityType", "aws-resource-glue-customentitytype") {
        context_words("ContextWords", Vec<String>);
        name("Name", String);
        regex_string("RegexString", String);
        tags("Tags", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod data_catalog_encryption_settings;
    type DataCatalogEncryptionSettings("AWS::Glue::DataCatalogEncryptionSettings", "aws-resource-glue-datacatalogencryptionsettings") {
        catalog_id("CatalogId", String);
        data_catalog_encryption_settings("DataCatalogEncryptionSettings", DataCatalogEncryptionSettings);
    }
    attributes {
    }
    struct ConnectionPasswordEncryption("ConnectionPasswordEncryption", "aws-properties-glue-datacatalogencryptionsettings-connectionpasswordencryption") {
        kms_key_id("KmsKeyId", String);
        return_connection_password_encrypted("ReturnConnectionPasswordEncrypted", bool);
    }
    struct DataCatalogEncryptionSettings("DataCatalogEncryptionSettings", "aws-properties-glue-datacatalogencryptionsettings-datacatalogencryptionsettings") {
        connection_password_encryption("ConnectionPasswordEncryption", ConnectionPasswordEncryption);
        encryption_at_rest("EncryptionAtRest", EncryptionAtRest);
    }
    struct EncryptionAtRest("EncryptionAtRest", "aws-properties-glue-datacatalogencryptionsettings-encryptionatrest") {
        catalog_encryption_mode("CatalogEncryptionMode", String) [EncryptionAtRestCatalogEncryptionMode];
        catalog_encryption_service_role("CatalogEncryptionServiceRole", String);
        sse_aws_kms_key_id("SseAwsKmsKeyId", String);
    }
    enum EncryptionAtRestCatalogEncryptionMode("EncryptionAtRestCatalogEncryptionMode", "aws-properties-glue-datacatalogencryptionsettings-encryptionatrest") {
        DISABLED("DISABLED");
        SSE_KMS("SSE-KMS");
        SSE_KMS_WITH_SERVICE_ROLE("SSE-KMS-WITH-SERVICE-ROLE");
    }
}

formwork::__resource! {
    mod data_quality_ruleset;
    type DataQualityRuleset("AWS::Glue::DataQualityRuleset", "aws-resource-glue-dataqualityruleset") {
        client_token("ClientToken", String);
        description("Description", String);
        name("Name", String);
        ruleset("Ruleset", String);
        tags("Tags", Json);
        target_table("TargetTable", DataQualityTargetTable);
    }
    attributes {
    }
    struct DataQualityTargetTable("DataQualityTargetTable", "aws-properties-glue-dataqualityruleset-dataqualitytargettable") {
        database_name("DatabaseName", String);
        table_name("TableName", String);
    }
}

formwork::__resource! {
    mod database;
    type Database("AWS::Glue::Database", "aws-resource-glue-database") {
        catalog_id("CatalogId", String);
        database_input("DatabaseInput", DatabaseInput);
        database_name("DatabaseName", String);
    }
    attributes {
    }
    struct DataLakePrincipal("DataLakePrincipal", "aws-properties-glue-database-datalakeprincipal") {
        data_lake_principal_identifier("DataLakePrincipalIdentifier", String);
    }
    struct DatabaseIdentifier("DatabaseIdentifier", "aws-properties-glue-database-databaseidentifier") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        region("Region", String);
    }
    struct DatabaseInput("DatabaseInput", "aws-properties-glue-database-databaseinput") {
        create_table_default_permissions("CreateTableDefaultPermissions", Vec<PrincipalPrivileges>);
        description("Description", String);
        federated_database("FederatedDatabase", FederatedDatabase);
        location_uri("LocationUri", String);
        name("Name", String);
        parameters("Parameters", Json);
        target_database("TargetDatabase", DatabaseIdentifier);
    }
    struct FederatedDatabase("FederatedDatabase", "aws-properties-glue-database-federateddatabase") {
        connection_name("ConnectionName", String);
        identifier("Identifier", String);
    }
    struct PrincipalPrivileges("PrincipalPrivileges", "aws-properties-glue-database-principalprivileges") {
        permissions("Permissions", Vec<String>) [PrincipalPrivilegesPermissions];
        principal("Principal", DataLakePrincipal);
    }
    enum PrincipalPrivilegesPermissions("PrincipalPrivilegesPermissions", "aws-properties-glue-database-principalprivileges") {
        ALL("ALL");
        ALTER("ALTER");
        CREATE_DATABASE("CREATE_DATABASE");
        CREATE_TABLE("CREATE_TABLE");
        DATA_LOCATION_ACCESS("DATA_LOCATION_ACCESS");
        DELETE("DELETE");
        DROP("DROP");
        INSERT("INSERT");
        SELECT("SELECT");
    }
}

formwork::__resource! {
    mod dev_endpoint;
    type DevEndpoint("AWS::Glue::DevEndpoint", "aws-resource-glue-devendpoint") {
        arguments("Arguments", Json);
        endpoint_name("EndpointName", String);
        extra_jars_s3_path("ExtraJarsS3Path", String);
        extra_python_libs_s3_path("ExtraPythonLibsS3Path", String);
        glue_version("GlueVersion", String);
        number_of_nodes("NumberOfNodes", i64);
        number_of_workers("NumberOfWorkers", i64);
        public_key("PublicKey", String);
        public_keys("PublicKeys", Vec<String>);
        role_arn("RoleArn", String);
        security_configuration("SecurityConfiguration", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_id("SubnetId", String);
        tags("Tags", Json);
        worker_type("WorkerType", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod identity_center_configuration;
    type IdentityCenterConfiguration("AWS::Glue::IdentityCenterConfiguration", "aws-resource-glue-identitycenterconfiguration") {
        instance_arn("InstanceArn", String);
        scopes("Scopes", Vec<String>);
        user_background_sessions_enabled("UserBackgroundSessionsEnabled", bool);
    }
    attributes {
        account_id("AccountId", String);
        application_arn("ApplicationArn", String);
    }
}

formwork::__resource! {
    mod integration;
    type Integration("AWS::Glue::Integration", "aws-resource-glue-integration") {
        additional_encryption_context("AdditionalEncryptionContext", Map<String>);
        data_filter("DataFilter", String);
        description("Description", String);
        integration_config("IntegrationConfig", IntegrationConfig);
        integration_name("IntegrationName", String);
        kms_key_id("KmsKeyId", String);
        source_arn("SourceArn", String);
        tags("Tags", Vec<Tag>);
        target_arn("TargetArn", String);
    }
    attributes {
        create_time("CreateTime", String);
        integration_arn("IntegrationArn", String);
        status("Status", String);
    }
    struct IntegrationConfig("IntegrationConfig", "aws-properties-glue-integration-integrationconfig") {
        continuous_sync("ContinuousSync", bool);
        refresh_interval("RefreshInterval", String);
        source_properties("SourceProperties", Map<String>);
    }
}

formwork::__resource! {
    mod integration_resource_property;
    type IntegrationResourceProperty("AWS::Glue::IntegrationResourceProperty", "aws-resource-glue-integrationresourceproperty") {
        resource_arn("ResourceArn", String);
        source_processing_properties("SourceProcessingProperties", SourceProcessingProperties);
        tags("Tags", Vec<Tag>);
        target_processing_properties("TargetProcessingProperties", TargetProcessingProperties);
    }
    attributes {
        resource_property_arn("ResourcePropertyArn", String);
    }
    struct SourceProcessingProperties("SourceProcessingProperties", "aws-properties-glue-integrationresourceproperty-sourceprocessingproperties") {
        role_arn("RoleArn", String);
    }
    struct TargetProcessingProperties("TargetProcessingProperties", "aws-properties-glue-integrationresourceproperty-targetprocessingproperties") {
        connection_name("ConnectionName", String);
        event_bus_arn("EventBusArn", String);
        kms_arn("KmsArn", String);
        role_arn("RoleArn", String);
    }
}

formwork::__resource! {
    mod job;
    type Job("AWS::Glue::Job", "aws-resource-glue-job") {
        allocated_capacity("AllocatedCapacity", f64);
        command("Command", JobCommand);
        connections("Connections", ConnectionsList);
        default_arguments("DefaultArguments", Json);
        description("Description", String);
        execution_class("ExecutionClass", String) [ExecutionClass];
        execution_property("ExecutionProperty", ExecutionProperty);
        glue_version("GlueVersion", String);
        job_mode("JobMode", String) [JobMode];
        job_run_queuing_enabled("JobRunQueuingEnabled", bool);
        log_uri("LogUri", String);
        maintenance_window("MaintenanceWindow", String);
        max_capacity("MaxCapacity", f64);
        max_retries("MaxRetries", f64);
        name("Name", String);
        non_overridable_arguments("NonOverridableArguments", Json);
        notification_property("NotificationProperty", NotificationProperty);
        number_of_workers("NumberOfWorkers", i64);
        role("Role", String);
        security_configuration("SecurityConfiguration", String);
        tags("Tags", Json);
        timeout("Timeout", i64);
        worker_type("WorkerType", String) [WorkerType];
    }
    attributes {
    }
    struct ConnectionsList("ConnectionsList", "aws-properties-glue-job-connectionslist") {
        connections("Connections", Vec<String>);
    }
    struct ExecutionProperty("ExecutionProperty", "aws-properties-glue-job-executionproperty") {
        max_concurrent_runs("MaxConcurrentRuns", f64);
    }
    struct JobCommand("JobCommand", "aws-properties-glue-job-jobcommand") {
        name("Name", String);
        python_version("PythonVersion", String);
        runtime("Runtime", String);
        script_location("ScriptLocation", String);
    }
    struct NotificationProperty("NotificationProperty", "aws-properties-glue-job-notificationproperty") {
        notify_delay_after("NotifyDelayAfter", i64);
    }
    enum ExecutionClass("ExecutionClass", "aws-resource-glue-job") {
        FLEX("FLEX");
        STANDARD("STANDARD");
    }
    enum JobMode("JobMode", "aws-resource-glue-job") {
        NOTEBOOK("NOTEBOOK");
        SCRIPT("SCRIPT");
        VISUAL("VISUAL");
    }
    enum WorkerType("WorkerType", "aws-resource-glue-job") {
        G_025X("G.025X");
        G_12X("G.12X");
        G_12X_GRAVITON("G.12X.GRAVITON");
        G_16X("G.16X");
        G_16X_GRAVITON("G.16X.GRAVITON");
        G_1X("G.1X");
        G_1X_GRAVITON("G.1X.GRAVITON");
        G_2X("G.2X");
        G_2X_GRAVITON("G.2X.GRAVITON");
        G_4X("G.4X");
        G_4X_GRAVITON("G.4X.GRAVITON");
        G_8X("G.8X");
        G_8X_GRAVITON("G.8X.GRAVITON");
        R_1X("R.1X");
        R_1X_GRAVITON("R.1X.GRAVITON");
        R_2X("R.2X");
        R_2X_GRAVITON("R.2X.GRAVITON");
        R_4X("R.4X");
        R_4X_GRAVITON("R.4X.GRAVITON");
        R_8X("R.8X");
        R_8X_GRAVITON("R.8X.GRAVITON");
        STANDARD("Standard");
        Z_2X("Z.2X");
    }
}

formwork::__resource! {
    mod ml_transform;
    type MlTransform("AWS::Glue::MLTransform", "aws-resource-glue-mltransform") {
        description("Description", String);
        glue_version("GlueVersion", String);
        input_record_tables("InputRecordTables", InputRecordTables);
        max_capacity("MaxCapacity", f64);
        max_retries("MaxRetries", i64);
        name("Name", String);
        number_of_workers("NumberOfWorkers", i64);
        role("Role", String);
        tags("Tags", Json);
        timeout("Timeout", i64);
        transform_encryption("TransformEncryption", TransformEncryption);
        transform_parameters("TransformParameters", TransformParameters);
        worker_type("WorkerType", String) [WorkerType];
    }
    attributes {
        transform_id("TransformId", String);
    }
    struct FindMatchesParameters("FindMatchesParameters", "aws-properties-glue-mltransform-findmatchesparameters") {
        accuracy_cost_tradeoff("AccuracyCostTradeoff", f64);
        enforce_provided_labels("EnforceProvidedLabels", bool);
        precision_recall_tradeoff("PrecisionRecallTradeoff", f64);
        primary_key_column_name("PrimaryKeyColumnName", String);
    }
    struct GlueTables("GlueTables", "aws-properties-glue-mltransform-gluetables") {
        catalog_id("CatalogId", String);
        connection_name("ConnectionName", String);
        database_name("DatabaseName", String);
        table_name("TableName", String);
    }
    struct InputRecordTables("InputRecordTables", "aws-properties-glue-mltransform-inputrecordtables") {
        glue_tables("GlueTables", Vec<GlueTables>);
    }
    struct MlUserDataEncryption("MLUserDataEncryption", "aws-properties-glue-mltransform-mluserdataencryption") {
        kms_key_id("KmsKeyId", String);
        ml_user_data_encryption_mode("MLUserDataEncryptionMode", String) [MlUserDataEncryptionMlUserDataEncryptionMode];
    }
    struct TransformEncryption("TransformEncryption", "aws-properties-glue-mltransform-transformencryption") {
        ml_user_data_encryption("MLUserDataEncryption", MlUserDataEncryption);
        task_run_security_configuration_name("TaskRunSecurityConfigurationName", String);
    }
    struct TransformParameters("TransformParameters", "aws-properties-glue-mltransform-transformparameters") {
        find_matches_parameters("FindMatchesParameters", FindMatchesParameters);
        transform_type("TransformType", String);
    }
    enum MlUserDataEncryptionMlUserDataEncryptionMode("MLUserDataEncryptionMLUserDataEncryptionMode", "aws-properties-glue-mltransform-mluserdataencryption") {
        DISABLED("DISABLED");
        SSE_KMS("SSE-KMS");
    }
    enum WorkerType("WorkerType", "aws-resource-glue-mltransform") {
        G_025X("G.025X");
        G_12X("G.12X");
        G_12X_GRAVITON("G.12X.GRAVITON");
        G_16X("G.16X");
        G_16X_GRAVITON("G.16X.GRAVITON");
        G_1X("G.1X");
        G_1X_GRAVITON("G.1X.GRAVITON");
        G_2X("G.2X");
        G_2X_GRAVITON("G.2X.GRAVITON");
        G_4X("G.4X");
        G_4X_GRAVITON("G.4X.GRAVITON");
        G_8X("G.8X");
        G_8X_GRAVITON("G.8X.GRAVITON");
        R_1X("R.1X");
        R_1X_GRAVITON("R.1X.GRAVITON");
        R_2X("R.2X");
        R_2X_GRAVITON("R.2X.GRAVITON");
        R_4X("R.4X");
        R_4X_GRAVITON("R.4X.GRAVITON");
        R_8X("R.8X");
        R_8X_GRAVITON("R.8X.GRAVITON");
        STANDARD("Standard");
        Z_2X("Z.2X");
    }
}

formwork::__resource! {
    mod partition;
    type Partition("AWS::Glue::Partition", "aws-resource-glue-partition") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        partition_input("PartitionInput", PartitionInput);
        table_name("TableName", String);
    }
    attributes {
        identifier_partition_input_values("IdentifierPartitionInputValues", String);
    }
    struct Column("Column", "aws-properties-glue-partition-column") {
        comment("Comment", String);
        name("Name", String);
        r#type("Type", String);
    }
    struct Order("Order", "aws-properties-glue-partition-order") {
        column("Column", String);
        sort_order("SortOrder", i64);
    }
    struct PartitionInput("PartitionInput", "aws-properties-glue-partition-partitioninput") {
        parameters("Parameters", Json);
        storage_descriptor("StorageDescriptor", StorageDescriptor);
        values("Values", Vec<String>);
    }
    struct SchemaId("SchemaId", "aws-properties-glue-partition-schemaid") {
        registry_name("RegistryName", String);
        schema_arn("SchemaArn", String);
        schema_name("SchemaName", String);
    }
    struct SchemaReference("SchemaReference", "aws-properties-glue-partition-schemareference") {
        schema_id("SchemaId", SchemaId);
        schema_version_id("SchemaVersionId", String);
        schema_version_number("SchemaVersionNumber", i64);
    }
    struct SerdeInfo("SerdeInfo", "aws-properties-glue-partition-serdeinfo") {
        name("Name", String);
        parameters("Parameters", Json);
        serialization_library("SerializationLibrary", String);
    }
    struct SkewedInfo("SkewedInfo", "aws-properties-glue-partition-skewedinfo") {
        skewed_column_names("SkewedColumnNames", Vec<String>);
        skewed_column_value_location_maps("SkewedColumnValueLocationMaps", Json);
        skewed_column_values("SkewedColumnValues", Vec<String>);
    }
    struct StorageDescriptor("StorageDescriptor", "aws-properties-glue-partition-storagedescriptor") {
        bucket_columns("BucketColumns", Vec<String>);
        columns("Columns", Vec<Column>);
        compressed("Compressed", bool);
        input_format("InputFormat", String);
        location("Location", String);
        number_of_buckets("NumberOfBuckets", i64);
        output_format("OutputFormat", String);
        parameters("Parameters", Json);
        schema_reference("SchemaReference", SchemaReference);
        serde_info("SerdeInfo", SerdeInfo);
        skewed_info("SkewedInfo", SkewedInfo);
        sort_columns("SortColumns", Vec<Order>);
        stored_as_sub_directories("StoredAsSubDirectories", bool);
    }
}

formwork::__resource! {
    mod registry;
    type Registry("AWS::Glue::Registry", "aws-resource-glue-registry") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod schema;
    type Schema("AWS::Glue::Schema", "aws-resource-glue-schema") {
        checkpoint_version("CheckpointVersion", SchemaVersion);
        compatibility("Compatibility", String) [Compatibility];
        data_format("DataFormat", String) [DataFormat];
        description("Description", String);
        name("Name", String);
        registry("Registry", Registry);
        schema_definition("SchemaDefinition", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        initial_schema_version_id("InitialSchemaVersionId", String);
    }
    struct Registry("Registry", "aws-properties-glue-schema-registry") {
        arn("Arn", String);
        name("Name", String);
    }
    struct SchemaVersion("SchemaVersion", "aws-properties-glue-schema-schemaversion") {
        is_latest("IsLatest", bool);
        version_number("VersionNumber", i64);
    }
    enum Compatibility("Compatibility", "aws-resource-glue-schema") {
        BACKWARD("BACKWARD");
        BACKWARD_ALL("BACKWARD_ALL");
        DISABLED("DISABLED");
        FORWARD("FORWARD");
        FORWARD_ALL("FORWARD_ALL");
        FULL("FULL");
        FULL_ALL("FULL_ALL");
        NONE("NONE");
    }
    enum DataFormat("DataFormat", "aws-resource-glue-schema") {
        AVRO("AVRO");
        JSON("JSON");
        PROTOBUF("PROTOBUF");
    }
}

formwork::__resource! {
    mod schema_version;
    type SchemaVersion("AWS::Glue::SchemaVersion", "aws-resource-glue-schemaversion") {
        schema("Schema", Schema);
        schema_definition("SchemaDefinition", String);
    }
    attributes {
        version_id("VersionId", String);
    }
    struct Schema("Schema", "aws-properties-glue-schemaversion-schema") {
        registry_name("RegistryName", String);
        schema_arn("SchemaArn", String);
        schema_name("SchemaName", String);
    }
}

formwork::__resource! {
    mod schema_version_metadata;
    type SchemaVersionMetadata("AWS::Glue::SchemaVersionMetadata", "aws-resource-glue-schemaversionmetadata") {
        key("Key", String);
        schema_version_id("SchemaVersionId", String);
        value("Value", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod security_configuration;
    type SecurityConfiguration("AWS::Glue::SecurityConfiguration", "aws-resource-glue-securityconfiguration") {
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        name("Name", String);
    }
    attributes {
    }
    struct CloudWatchEncryption("CloudWatchEncryption", "aws-properties-glue-securityconfiguration-cloudwatchencryption") {
        cloud_watch_encryption_mode("CloudWatchEncryptionMode", String) [CloudWatchEncryptionCloudWatchEncryptionMode];
        kms_key_arn("KmsKeyArn", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-glue-securityconfiguration-encryptionconfiguration") {
        cloud_watch_encryption("CloudWatchEncryption", CloudWatchEncryption);
        job_bookmarks_encryption("JobBookmarksEncryption", JobBookmarksEncryption);
        s3_encryptions("S3Encryptions", Vec<S3Encryption>);
    }
    struct JobBookmarksEncryption("JobBookmarksEncryption", "aws-properties-glue-securityconfiguration-jobbookmarksencryption") {
        job_bookmarks_encryption_mode("JobBookmarksEncryptionMode", String) [JobBookmarksEncryptionJobBookmarksEncryptionMode];
        kms_key_arn("KmsKeyArn", String);
    }
    struct S3Encryption("S3Encryption", "aws-properties-glue-securityconfiguration-s3encryption") {
        kms_key_arn("KmsKeyArn", String);
        s3_encryption_mode("S3EncryptionMode", String);
    }
    enum CloudWatchEncryptionCloudWatchEncryptionMode("CloudWatchEncryptionCloudWatchEncryptionMode", "aws-properties-glue-securityconfiguration-cloudwatchencryption") {
        DISABLED("DISABLED");
        SSE_KMS("SSE-KMS");
    }
    enum JobBookmarksEncryptionJobBookmarksEncryptionMode("JobBookmarksEncryptionJobBookmarksEncryptionMode", "aws-properties-glue-securityconfiguration-jobbookmarksencryption") {
        CSE_KMS("CSE-KMS");
        DISABLED("DISABLED");
    }
}

formwork::__resource! {
    mod session;
    type Session("AWS::Glue::Session", "aws-resource-glue-session") {
        command("Command", SessionCommand);
        connections("Connections", ConnectionsList);
        default_arguments("DefaultArguments", Map<String>);
        description("Description", String);
        glue_version("GlueVersion", String);
        id("Id", String);
        idle_timeout("IdleTimeout", i64);
        max_capacity("MaxCapacity", f64);
        number_of_workers("NumberOfWorkers", i64);
        request_origin("RequestOrigin", String);
        role("Role", String);
        security_configuration("SecurityConfiguration", String);
        tags("Tags", Vec<Tag>);
        timeout("Timeout", i64);
        worker_type("WorkerType", String) [WorkerType];
    }
    attributes {
        arn("Arn", String);
        created_on("CreatedOn", String);
        progress("Progress", f64);
        status("Status", String);
    }
    struct ConnectionsList("ConnectionsList", "aws-properties-glue-session-connectionslist") {
        connections("Connections", Vec<String>);
    }
    struct SessionCommand("SessionCommand", "aws-properties-glue-session-sessioncommand") {
        name("Name", String);
        python_version("PythonVersion", String);
    }
    enum WorkerType("WorkerType", "aws-resource-glue-session") {
        G_025X("G.025X");
        G_1X("G.1X");
        G_2X("G.2X");
        G_4X("G.4X");
        G_8X("G.8X");
        STANDARD("Standard");
        Z_2X("Z.2X");
    }
}

formwork::__resource! {
    mod table;
    type Table("AWS::Glue::Table", "aws-resource-glue-table") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        name("Name", String);
        open_table_format_input("OpenTableFormatInput", OpenTableFormatInput);
        table_input("TableInput", TableInput);
    }
    attributes {
    }
    struct Column("Column", "aws-properties-glue-table-column") {
        comment("Comment", String);
        name("Name", String);
        r#type("Type", String);
    }
    struct IcebergInput("IcebergInput", "aws-properties-glue-table-iceberginput") {
        iceberg_table_input("IcebergTableInput", IcebergTableInput);
        metadata_operation("MetadataOperation", String) [MetadataOperation];
        version("Version", String);
    }
    struct IcebergPartitionField("IcebergPartitionField", "aws-properties-glue-table-icebergpartitionfield") {
        field_id("FieldId", i64);
        name("Name", String);
        source_id("SourceId", i64);
        transform("Transform", String);
    }
    struct IcebergPartitionSpec("IcebergPartitionSpec", "aws-properties-glue-table-icebergpartitionspec") {
        fields("Fields", Vec<IcebergPartitionField>);
        spec_id("SpecId", i64);
    }
    struct IcebergSchema("IcebergSchema", "aws-properties-glue-table-icebergschema") {
        fields("Fields", Vec<IcebergStructField>);
        identifier_field_ids("IdentifierFieldIds", Vec<i64>);
        schema_id("SchemaId", i64);
        r#type("Type", String);
    }
    struct IcebergSortField("IcebergSortField", "aws-properties-glue-table-icebergsortfield") {
        direction("Direction", String);
        null_order("NullOrder", String);
        source_id("SourceId", i64);
        transform("Transform", String);
    }
    struct IcebergSortOrder("IcebergSortOrder", "aws-properties-glue-table-icebergsortorder") {
        fields("Fields", Vec<IcebergSortField>);
        order_id("OrderId", i64);
    }
    struct IcebergStructField("IcebergStructField", "aws-properties-glue-table-icebergstructfield") {
        doc("Doc", String);
        id("Id", i64);
        name("Name", String);
        required("Required", bool);
        r#type("Type", String);
    }
    struct IcebergTableInput("IcebergTableInput", "aws-properties-glue-table-icebergtableinput") {
        location("Location", String);
        partition_spec("PartitionSpec", IcebergPartitionSpec);
        properties("Properties", Map<String>);
        schema("Schema", IcebergSchema);
        write_order("WriteOrder", IcebergSortOrder);
    }
    struct OpenTableFormatInput("OpenTableFormatInput", "aws-properties-glue-table-opentableformatinput") {
        iceberg_input("IcebergInput", IcebergInput);
    }
    struct Order("Order", "aws-properties-glue-table-order") {
        column("Column", String);
        sort_order("SortOrder", i64);
    }
    struct SchemaId("SchemaId", "aws-properties-glue-table-schemaid") {
        registry_name("RegistryName", String);
        schema_arn("SchemaArn", String);
        schema_name("SchemaName", String);
    }
    struct SchemaReference("SchemaReference", "aws-properties-glue-table-schemareference") {
        schema_id("SchemaId", SchemaId);
        schema_version_id("SchemaVersionId", String);
        schema_version_number("SchemaVersionNumber", i64);
    }
    struct SerdeInfo("SerdeInfo", "aws-properties-glue-table-serdeinfo") {
        name("Name", String);
        parameters("Parameters", Json);
        serialization_library("SerializationLibrary", String);
    }
    struct SkewedInfo("SkewedInfo", "aws-properties-glue-table-skewedinfo") {
        skewed_column_names("SkewedColumnNames", Vec<String>);
        skewed_column_value_location_maps("SkewedColumnValueLocationMaps", Json);
        skewed_column_values("SkewedColumnValues", Vec<String>);
    }
    struct StorageDescriptor("StorageDescriptor", "aws-properties-glue-table-storagedescriptor") {
        bucket_columns("BucketColumns", Vec<String>);
        columns("Columns", Vec<Column>);
        compressed("Compressed", bool);
        input_format("InputFormat", String);
        location("Location", String);
        number_of_buckets("NumberOfBuckets", i64);
        output_format("OutputFormat", String);
        parameters("Parameters", Json);
        schema_reference("SchemaReference", SchemaReference);
        serde_info("SerdeInfo", SerdeInfo);
        skewed_info("SkewedInfo", SkewedInfo);
        sort_columns("SortColumns", Vec<Order>);
        stored_as_sub_directories("StoredAsSubDirectories", bool);
    }
    struct TableIdentifier("TableIdentifier", "aws-properties-glue-table-tableidentifier") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        name("Name", String);
        region("Region", String);
    }
    struct TableInput("TableInput", "aws-properties-glue-table-tableinput") {
        description("Description", String);
        name("Name", String);
        owner("Owner", String);
        parameters("Parameters", Json);
        partition_keys("PartitionKeys", Vec<Column>);
        retention("Retention", i64);
        storage_descriptor("StorageDescriptor", StorageDescriptor);
        table_type("TableType", String);
        target_table("TargetTable", TableIdentifier);
        view_definition("ViewDefinition", ViewDefinition);
        view_expanded_text("ViewExpandedText", String);
        view_original_text("ViewOriginalText", String);
    }
    struct ViewDefinition("ViewDefinition", "aws-properties-glue-table-viewdefinition") {
        definer("Definer", String);
        is_protected("IsProtected", bool);
        representations("Representations", Vec<ViewRepresentation>);
        sub_objects("SubObjects", Vec<String>);
    }
    struct ViewRepresentation("ViewRepresentation", "aws-properties-glue-table-viewrepresentation") {
        dialect("Dialect", String) [ViewRepresentationDialect];
        dialect_version("DialectVersion", String);
        validation_connection("ValidationConnection", String);
        view_expanded_text("ViewExpandedText", String);
        view_original_text("ViewOriginalText", String);
    }
    enum MetadataOperation("MetadataOperation", "aws-properties-glue-table-iceberginput") {
        CREATE("CREATE");
    }
    enum ViewRepresentationDialect("ViewRepresentationDialect", "aws-properties-glue-table-viewrepresentation") {
        ATHENA("ATHENA");
        REDSHIFT("REDSHIFT");
        SPARK("SPARK");
    }
}

formwork::__resource! {
    mod table_optimizer;
    type TableOptimizer("AWS::Glue::TableOptimizer", "aws-resource-glue-tableoptimizer") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        table_name("TableName", String);
        table_optimizer_configuration("TableOptimizerConfiguration", TableOptimizerConfiguration);
        r#type("Type", String) [Type];
    }
    attributes {
    }
    struct CompactionConfiguration("CompactionConfiguration", "aws-properties-glue-tableoptimizer-compactionconfiguration") {
        iceberg_configuration("IcebergConfiguration", IcebergCompactionConfiguration);
    }
    struct IcebergCompactionConfiguration("IcebergCompactionConfiguration", "aws-properties-glue-tableoptimizer-icebergcompactionconfiguration") {
        delete_file_threshold("DeleteFileThreshold", i64);
        min_input_files("MinInputFiles", i64);
        strategy("Strategy", String) [IcebergCompactionConfigurationStrategy];
    }
    struct IcebergConfiguration("IcebergConfiguration", "aws-properties-glue-tableoptimizer-icebergconfiguration") {
        location("Location", String);
        orphan_file_retention_period_in_days("OrphanFileRetentionPeriodInDays", i64);
    }
    struct IcebergRetentionConfiguration("IcebergRetentionConfiguration", "aws-properties-glue-tableoptimizer-icebergretentionconfiguration") {
        clean_expired_files("CleanExpiredFiles", bool);
        number_of_snapshots_to_retain("NumberOfSnapshotsToRetain", i64);
        snapshot_retention_period_in_days("SnapshotRetentionPeriodInDays", i64);
    }
    struct OrphanFileDeletionConfiguration("OrphanFileDeletionConfiguration", "aws-properties-glue-tableoptimizer-orphanfiledeletionconfiguration") {
        iceberg_configuration("IcebergConfiguration", IcebergConfiguration);
    }
    struct RetentionConfiguration("RetentionConfiguration", "aws-properties-glue-tableoptimizer-retentionconfiguration") {
        iceberg_configuration("IcebergConfiguration", IcebergRetentionConfiguration);
    }
    struct TableOptimizerConfiguration("TableOptimizerConfiguration", "aws-properties-glue-tableoptimizer-tableoptimizerconfiguration") {
        compaction_configuration("CompactionConfiguration", CompactionConfiguration);
        enabled("Enabled", bool);
        orphan_file_deletion_configuration("OrphanFileDeletionConfiguration", OrphanFileDeletionConfiguration);
        retention_configuration("RetentionConfiguration", RetentionConfiguration);
        role_arn("RoleArn", String);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    struct VpcConfiguration("VpcConfiguration", "aws-properties-glue-tableoptimizer-vpcconfiguration") {
        glue_connection_name("GlueConnectionName", String);
    }
    enum IcebergCompactionConfigurationStrategy("IcebergCompactionConfigurationStrategy", "aws-properties-glue-tableoptimizer-icebergcompactionconfiguration") {
        BINPACK("binpack");
        SORT("sort");
        Z_ORDER("z-order");
    }
    enum Type("Type", "aws-resource-glue-tableoptimizer") {
        COMPACTION("compaction");
        ORPHAN_FILE_DELETION("orphan_file_deletion");
        RETENTION("retention");
    }
}

formwork::__resource! {
    mod trigger;
    type Trigger("AWS::Glue::Trigger", "aws-resource-glue-trigger") {
        actions("Actions", Vec<Action>);
        description("Description", String);
        event_batching_condition("EventBatchingCondition", EventBatchingCondition);
        name("Name", String);
        predicate("Predicate", Predicate);
        schedule("Schedule", String);
        start_on_creation("StartOnCreation", bool);
        tags("Tags", Json);
        r#type("Type", String) [Type];
        workflow_name("WorkflowName", String);
    }
    attributes {
    }
    struct Action("Action", "aws-properties-glue-trigger-action") {
        arguments("Arguments", Json);
        crawler_name("CrawlerName", String);
        job_name("JobName", String);
        notification_property("NotificationProperty", NotificationProperty);
        security_configuration("SecurityConfiguration", String);
        timeout("Timeout", i64);
    }
    struct Condition("Condition", "aws-properties-glue-trigger-condition") {
        crawl_state("CrawlState", String) [ConditionCrawlState];
        crawler_name("CrawlerName", String);
        job_name("JobName", String);
        logical_operator("LogicalOperator", String) [ConditionLogicalOperator];
        state("State", String) [ConditionState];
    }
    struct EventBatchingCondition("EventBatchingCondition", "aws-properties-glue-trigger-eventbatchingcondition") {
        batch_size("BatchSize", i64);
        batch_window("BatchWindow", i64);
    }
    struct NotificationProperty("NotificationProperty", "aws-properties-glue-trigger-notificationproperty") {
        notify_delay_after("NotifyDelayAfter", i64);
    }
    struct Predicate("Predicate", "aws-properties-glue-trigger-predicate") {
        conditions("Conditions", Vec<Condition>);
        logical("Logical", String) [PredicateLogical];
    }
    enum ConditionCrawlState("ConditionCrawlState", "aws-properties-glue-trigger-condition") {
        CANCELLED("CANCELLED");
        CANCELLING("CANCELLING");
        ERROR("ERROR");
        FAILED("FAILED");
        RUNNING("RUNNING");
        SUCCEEDED("SUCCEEDED");
    }
    enum ConditionLogicalOperator("ConditionLogicalOperator", "aws-properties-glue-trigger-condition") {
        EQUALS("EQUALS");
    }
    enum ConditionState("ConditionState", "aws-properties-glue-trigger-condition") {
        FAILED("FAILED");
        STOPPED("STOPPED");
        SUCCEEDED("SUCCEEDED");
        TIMEOUT("TIMEOUT");
    }
    enum PredicateLogical("PredicateLogical", "aws-properties-glue-trigger-predicate") {
        AND("AND");
        ANY("ANY");
    }
    enum Type("Type", "aws-resource-glue-trigger") {
        CONDITIONAL("CONDITIONAL");
        EVENT("EVENT");
        ON_DEMAND("ON_DEMAND");
        SCHEDULED("SCHEDULED");
    }
}

formwork::__resource! {
    mod usage_profile;
    type UsageProfile("AWS::Glue::UsageProfile", "aws-resource-glue-usageprofile") {
        configuration("Configuration", ProfileConfiguration);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_on("CreatedOn", String);
    }
    struct ConfigurationObject("ConfigurationObject", "aws-properties-glue-usageprofile-configurationobject") {
        allowed_values("AllowedValues", Vec<String>);
        default_value("DefaultValue", String);
        max_value("MaxValue", String);
        min_value("MinValue", String);
    }
    struct ProfileConfiguration("ProfileConfiguration", "aws-properties-glue-usageprofile-profileconfiguration") {
        job_configuration("JobConfiguration", Map<ConfigurationObject>);
        session_configuration("SessionConfiguration", Map<ConfigurationObject>);
    }
}

formwork::__resource! {
    mod user_defined_function;
    type UserDefinedFunction("AWS::Glue::UserDefinedFunction", "aws-resource-glue-userdefinedfunction") {
        artifact_location("ArtifactLocation", String);
        class_name("ClassName", String);
        database_name("DatabaseName", String);
        function_name("FunctionName", String);
        function_type("FunctionType", String) [FunctionType];
        governance_mode("GovernanceMode", String) [GovernanceMode];
        owner_name("OwnerName", String);
        owner_type("OwnerType", String) [OwnerType];
        resource_uris("ResourceUris", Vec<ResourceUri>);
    }
    attributes {
        arn("Arn", String);
    }
    struct ResourceUri("ResourceUri", "aws-properties-glue-userdefinedfunction-resourceuri") {
        last_modified("LastModified", String);
        resource_type("ResourceType", String) [ResourceUriResourceType];
        uri("Uri", String);
    }
    enum FunctionType("FunctionType", "aws-resource-glue-userdefinedfunction") {
        AGGREGATE_FUNCTION("AGGREGATE_FUNCTION");
        REGULAR_FUNCTION("REGULAR_FUNCTION");
        STORED_PROCEDURE("STORED_PROCEDURE");
    }
    enum GovernanceMode("GovernanceMode", "aws-resource-glue-userdefinedfunction") {
        IAM_ONLY("IAM_ONLY");
        LAKE_FORMATION("LAKE_FORMATION");
    }
    enum OwnerType("OwnerType", "aws-resource-glue-userdefinedfunction") {
        GROUP("GROUP");
        ROLE("ROLE");
        USER("USER");
    }
    enum ResourceUriResourceType("ResourceUriResourceType", "aws-properties-glue-userdefinedfunction-resourceuri") {
        ARCHIVE("ARCHIVE");
        FILE("FILE");
        JAR("JAR");
    }
}

formwork::__resource! {
    mod workflow;
    type Workflow("AWS::Glue::Workflow", "aws-resource-glue-workflow") {
        default_run_properties("DefaultRunProperties", Json);
        description("Description", String);
        max_concurrent_runs("MaxConcurrentRuns", i64);
        name("Name", String);
        tags("Tags", Json);
    }
    attributes {
    }
}
