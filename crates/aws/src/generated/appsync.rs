// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod api;
    type Api("AWS::AppSync::Api", "aws-resource-appsync-api") {
        event_config("EventConfig", EventConfig);
        name("Name", String);
        owner_contact("OwnerContact", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        api_arn("ApiArn", String);
        api_id("ApiId", String);
        dns_http("Dns.Http", String);
        dns_realtime("Dns.Realtime", String);
    }
    struct AuthMode("AuthMode", "aws-properties-appsync-api-authmode") {
        auth_type("AuthType", String) [AuthenticationType];
    }
    struct AuthProvider("AuthProvider", "aws-properties-appsync-api-authprovider") {
        auth_type("AuthType", String) [AuthenticationType];
        cognito_config("CognitoConfig", CognitoConfig);
        lambda_authorizer_config("LambdaAuthorizerConfig", LambdaAuthorizerConfig);
        open_id_connect_config("OpenIDConnectConfig", OpenIdConnectConfig);
    }
    struct CognitoConfig("CognitoConfig", "aws-properties-appsync-api-cognitoconfig") {
        app_id_client_regex("AppIdClientRegex", String);
        aws_region("AwsRegion", String);
        user_pool_id("UserPoolId", String);
    }
    struct EventConfig("EventConfig", "aws-properties-appsync-api-eventconfig") {
        auth_providers("AuthProviders", Vec<AuthProvider>);
        connection_auth_modes("ConnectionAuthModes", Vec<AuthMode>);
        default_publish_auth_modes("DefaultPublishAuthModes", Vec<AuthMode>);
        default_subscribe_auth_modes("DefaultSubscribeAuthModes", Vec<AuthMode>);
        log_config("LogConfig", EventLogConfig);
    }
    struct EventLogConfig("EventLogConfig", "aws-properties-appsync-api-eventlogconfig") {
        cloud_watch_logs_role_arn("CloudWatchLogsRoleArn", String);
        log_level("LogLevel", String) [EventLogLevel];
    }
    struct LambdaAuthorizerConfig("LambdaAuthorizerConfig", "aws-properties-appsync-api-lambdaauthorizerconfig") {
        authorizer_result_ttl_in_seconds("AuthorizerResultTtlInSeconds", i64);
        authorizer_uri("AuthorizerUri", String);
        identity_validation_expression("IdentityValidationExpression", String);
    }
    struct OpenIdConnectConfig("OpenIDConnectConfig", "aws-properties-appsync-api-openidconnectconfig") {
        auth_ttl("AuthTTL", f64);
        client_id("ClientId", String);
        iat_ttl("IatTTL", f64);
        issuer("Issuer", String);
    }
    enum AuthenticationType("AuthenticationType", "aws-properties-appsync-api-authmode") {
        AMAZON_COGNITO_USER_POOLS("AMAZON_COGNITO_USER_POOLS");
        API_KEY("API_KEY");
        AWS_IAM("AWS_IAM");
        AWS_LAMBDA("AWS_LAMBDA");
        OPENID_CONNECT("OPENID_CONNECT");
    }
    enum EventLogLevel("EventLogLevel", "aws-properties-appsync-api-eventlogconfig") {
        ALL("ALL");
        DEBUG("DEBUG");
        ERROR("ERROR");
        INFO("INFO");
        NONE("NONE");
    }
}

formwork::__resource! {
    mod api_cache;
    type ApiCache("AWS::AppSync::ApiCache", "aws-resource-appsync-apicache") {
        api_caching_behavior("ApiCachingBehavior", String) [ApiCachingBehavior];
        api_id("ApiId", String);
        at_rest_encryption_enabled("AtRestEncryptionEnabled", bool);
        health_metrics_config("HealthMetricsConfig", String) [HealthMetricsConfig];
        transit_encryption_enabled("TransitEncryptionEnabled", bool);
        ttl("Ttl", i64);
        r#type("Type", String) [Type];
    }
    attributes {
        id("Id", String);
    }
    enum ApiCachingBehavior("ApiCachingBehavior", "aws-resource-appsync-apicache") {
        FULL_REQUEST_CACHING("FULL_REQUEST_CACHING");
        OPERATION_LEVEL_CACHING("OPERATION_LEVEL_CACHING");
        PER_RESOLVER_CACHING("PER_RESOLVER_CACHING");
    }
    enum HealthMetricsConfig("HealthMetricsConfig", "aws-resource-appsync-apicache") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum Type("Type", "aws-resource-appsync-apicache") {
        LARGE("LARGE");
        LARGE_12X("LARGE_12X");
        LARGE_2X("LARGE_2X");
        LARGE_4X("LARGE_4X");
        LARGE_8X("LARGE_8X");
        MEDIUM("MEDIUM");
        R4_2XLARGE("R4_2XLARGE");
        R4_4XLARGE("R4_4XLARGE");
        R4_8XLARGE("R4_8XLARGE");
        R4_LARGE("R4_LARGE");
        R4_XLARGE("R4_XLARGE");
        SMALL("SMALL");
        T2_MEDIUM("T2_MEDIUM");
        T2_SMALL("T2_SMALL");
        XLARGE("XLARGE");
    }
}

formwork::__resource! {
    mod api_key;
    type ApiKey("AWS::AppSync::ApiKey", "aws-resource-appsync-apikey") {
        api_id("ApiId", String);
        description("Description", String);
        expires("Expires", f64);
    }
    attributes {
        api_key("ApiKey", String);
        api_key_id("ApiKeyId", String);
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod channel_namespace;
    type ChannelNamespace("AWS::AppSync::ChannelNamespace", "aws-resource-appsync-channelnamespace") {
        api_id("ApiId", String);
        code_handlers("CodeHandlers", String);
        code_s3_location("CodeS3Location", String);
        handler_configs("HandlerConfigs", HandlerConfigs);
        name("Name", String);
        publish_auth_modes("PublishAuthModes", Vec<AuthMode>);
        subscribe_auth_modes("SubscribeAuthModes", Vec<AuthMode>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        channel_namespace_arn("ChannelNamespaceArn", String);
    }
    struct AuthMode("AuthMode", "aws-properties-appsync-channelnamespace-authmode") {
        auth_type("AuthType", String) [AuthenticationType];
    }
    struct HandlerConfig("HandlerConfig", "aws-properties-appsync-channelnamespace-handlerconfig") {
        behavior("Behavior", String) [HandlerBehavior];
        integration("Integration", Integration);
    }
    struct HandlerConfigs("HandlerConfigs", "aws-properties-appsync-channelnamespace-handlerconfigs") {
        on_publish("OnPublish", HandlerConfig);
        on_subscribe("OnSubscribe", HandlerConfig);
    }
    struct Integration("Integration", "aws-properties-appsync-channelnamespace-integration") {
        data_source_name("DataSourceName", String);
        lambda_config("LambdaConfig", LambdaConfig);
    }
    struct LambdaConfig("LambdaConfig", "aws-properties-appsync-channelnamespace-lambdaconfig") {
        invoke_type("InvokeType", String) [InvokeType];
    }
    enum AuthenticationType("AuthenticationType", "aws-properties-appsync-channelnamespace-authmode") {
        AMAZON_COGNITO_USER_POOLS("AMAZON_COGNITO_USER_POOLS");
        API_KEY("API_KEY");
        AWS_IAM("AWS_IAM");
        AWS_LAMBDA("AWS_LAMBDA");
        OPENID_CONNECT("OPENID_CONNECT");
    }
    enum HandlerBehavior("HandlerBehavior", "aws-properties-appsync-channelnamespace-handlerconfig") {
        CODE("CODE");
        DIRECT("DIRECT");
    }
    enum InvokeType("InvokeType", "aws-properties-appsync-channelnamespace-lambdaconfig") {
        EVENT("EVENT");
        REQUEST_RESPONSE("REQUEST_RESPONSE");
    }
}

formwork::__resource! {
    mod data_source;
    type DataSource("AWS::AppSync::DataSource", "aws-resource-appsync-datasource") {
        api_id("ApiId", String);
        description("Description", String);
        dynamo_db_config("DynamoDBConfig", DynamoDbConfig);
        elasticsearch_config("ElasticsearchConfig", ElasticsearchConfig);
        event_bridge_config("EventBridgeConfig", EventBridgeConfig);
        http_config("HttpConfig", HttpConfig);
        lambda_config("LambdaConfig", LambdaConfig);
        metrics_config("MetricsConfig", String) [MetricsConfig];
        name("Name", String);
        open_search_service_config("OpenSearchServiceConfig", OpenSearchServiceConfig);
        relational_database_config("RelationalDatabaseConfig", RelationalDatabaseConfig);
        service_role_arn("ServiceRoleArn", String);
        r#type("Type", String) [Type];
    }
    attributes {
        data_source_arn("DataSourceArn", String);
        name("Name", String);
    }
    struct AuthorizationConfig("AuthorizationConfig", "aws-properties-appsync-datasource-authorizationconfig") {
        authorization_type("AuthorizationType", String) [AuthorizationConfigAuthorizationType];
        aws_iam_config("AwsIamConfig", AwsIamConfig);
    }
    struct AwsIamConfig("AwsIamConfig", "aws-properties-appsync-datasource-awsiamconfig") {
        signing_region("SigningRegion", String);
        signing_service_name("SigningServiceName", String);
    }
    struct DeltaSyncConfig("DeltaSyncConfig", "aws-properties-appsync-datasource-deltasyncconfig") {
        base_table_ttl("BaseTableTTL", String);
        delta_sync_table_name("DeltaSyncTableName", String);
        delta_sync_table_ttl("DeltaSyncTableTTL", String);
    }
    struct DynamoDbConfig("DynamoDBConfig", "aws-properties-appsync-datasource-dynamodbconfig") {
        aws_region("AwsRegion", String);
        delta_sync_config("DeltaSyncConfig", DeltaSyncConfig);
        table_name("TableName", String);
        use_caller_credentials("UseCallerCredentials", bool);
        versioned("Versioned", bool);
    }
    struct ElasticsearchConfig("ElasticsearchConfig", "aws-properties-appsync-datasource-elasticsearchconfig") {
        aws_region("AwsRegion", String);
        endpoint("Endpoint", String);
    }
    struct EventBridgeConfig("EventBridgeConfig", "aws-properties-appsync-datasource-eventbridgeconfig") {
        event_bus_arn("EventBusArn", String);
    }
    struct HttpConfig("HttpConfig", "aws-properties-appsync-datasource-httpconfig") {
        authorization_config("AuthorizationConfig", AuthorizationConfig);
        endpoint("Endpoint", String);
    }
    struct LambdaConfig("LambdaConfig", "aws-properties-appsync-datasource-lambdaconfig") {
        lambda_function_arn("LambdaFunctionArn", String);
    }
    struct OpenSearchServiceConfig("OpenSearchServiceConfig", "aws-properties-appsync-datasource-opensearchserviceconfig") {
        aws_region("AwsRegion", String);
        endpoint("Endpoint", String);
    }
    struct RdsHttpEndpointConfig("RdsHttpEndpointConfig", "aws-properties-appsync-datasource-rdshttpendpointconfig") {
        aws_region("AwsRegion", String);
        aws_secret_store_arn("AwsSecretStoreArn", String);
        database_name("DatabaseName", String);
        db_cluster_identifier("DbClusterIdentifier", String);
        schema("Schema", String);
    }
    struct RelationalDatabaseConfig("RelationalDatabaseConfig", "aws-properties-appsync-datasource-relationaldatabaseconfig") {
        rds_http_endpoint_config("RdsHttpEndpointConfig", RdsHttpEndpointConfig);
        relational_database_source_type("RelationalDatabaseSourceType", String) [RelationalDatabaseConfigRelationalDatabaseSourceType];
    }
    enum AuthorizationConfigAuthorizationType("AuthorizationConfigAuthorizationType", "aws-properties-appsync-datasource-authorizationconfig") {
        AWS_IAM("AWS_IAM");
    }
    enum MetricsConfig("MetricsConfig", "aws-resource-appsync-datasource") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum RelationalDatabaseConfigRelationalDatabaseSourceType("RelationalDatabaseConfigRelationalDatabaseSourceType", "aws-properties-appsync-datasource-relationaldatabaseconfig") {
        RDS_HTTP_ENDPOINT("RDS_HTTP_ENDPOINT");
    }
    enum Type("Type", "aws-resource-appsync-datasource") {
        AMAZON_BEDROCK_RUNTIME("AMAZON_BEDROCK_RUNTIME");
        AMAZON_DYNAMODB("AMAZON_DYNAMODB");
        AMAZON_ELASTICSEARCH("AMAZON_ELASTICSEARCH");
        AMAZON_EVENTBRIDGE("AMAZON_EVENTBRIDGE");
        AMAZON_OPENSEARCH_SERVICE("AMAZON_OPENSEARCH_SERVICE");
        AWS_LAMBDA("AWS_LAMBDA");
        HTTP("HTTP");
        NONE("NONE");
        RELATIONAL_DATABASE("RELATIONAL_DATABASE");
    }
}

formwork::__resource! {
    mod domain_name;
    type DomainName("AWS::AppSync::DomainName", "aws-resource-appsync-domainname") {
        certificate_arn("CertificateArn", String);
        description("Description", String);
        domain_name("DomainName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        app_sync_domain_name("AppSyncDomainName", String);
        domain_name("DomainName", String);
        domain_name_arn("DomainNameArn", String);
        hosted_zone_id("HostedZoneId", String);
    }
}

formwork::__resource! {
    mod domain_name_api_association;
    type DomainNameApiAssociation("AWS::AppSync::DomainNameApiAssociation", "aws-resource-appsync-domainnameapiassociation") {
        api_id("ApiId", String);
        domain_name("DomainName", String);
    }
    attributes {
        api_association_identifier("ApiAssociationIdentifier", String);
    }
}

formwork::__resource! {
    mod function_configuration;
    type FunctionConfiguration("AWS::AppSync::FunctionConfiguration", "aws-resource-appsync-functionconfiguration") {
        api_id("ApiId", String);
        code("Code", String);
        code_s3_location("CodeS3Location", String);
        data_source_name("DataSourceName", String);
        description("Description", String);
        function_version("FunctionVersion", String);
        max_batch_size("MaxBatchSize", i64);
        name("Name", String);
        request_mapping_template("RequestMappingTemplate", String);
        request_mapping_template_s3_location("RequestMappingTemplateS3Location", String);
        response_mapping_template("ResponseMappingTemplate", String);
        response_mapping_template_s3_location("ResponseMappingTemplateS3Location", String);
        runtime("Runtime", AppSyncRuntime);
        sync_config("SyncConfig", SyncConfig);
    }
    attributes {
        data_source_name("DataSourceName", String);
        function_arn("FunctionArn", String);
        function_id("FunctionId", String);
        name("Name", String);
    }
    struct AppSyncRuntime("AppSyncRuntime", "aws-properties-appsync-functionconfiguration-appsyncruntime") {
        name("Name", String) [AppSyncRuntimeName];
        runtime_version("RuntimeVersion", String);
    }
    struct LambdaConflictHandlerConfig("LambdaConflictHandlerConfig", "aws-properties-appsync-functionconfiguration-lambdaconflicthandlerconfig") {
        lambda_conflict_handler_arn("LambdaConflictHandlerArn", String);
    }
    struct SyncConfig("SyncConfig", "aws-properties-appsync-functionconfiguration-syncconfig") {
        conflict_detection("ConflictDetection", String) [SyncConfigConflictDetection];
        conflict_handler("ConflictHandler", String) [SyncConfigConflictHandler];
        lambda_conflict_handler_config("LambdaConflictHandlerConfig", LambdaConflictHandlerConfig);
    }
    enum AppSyncRuntimeName("AppSyncRuntimeName", "aws-properties-appsync-functionconfiguration-appsyncruntime") {
        APPSYNC_JS("APPSYNC_JS");
    }
    enum SyncConfigConflictDetection("SyncConfigConflictDetection", "aws-properties-appsync-functionconfiguration-syncconfig") {
        NONE("NONE");
        VERSION("VERSION");
    }
    enum SyncConfigConflictHandler("SyncConfigConflictHandler", "aws-properties-appsync-functionconfiguration-syncconfig") {
        AUTOMERGE("AUTOMERGE");
        LAMBDA("LAMBDA");
        NONE("NONE");
        OPTIMISTIC_CONCURRENCY("OPTIMISTIC_CONCURRENCY");
    }
}

formwork::__resource! {
    mod graphql_api;
    type GraphqlApi("AWS::AppSync::GraphQLApi", "aws-resource-appsync-graphqlapi") {
        additional_authentication_providers("AdditionalAuthenticationProviders", Vec<AdditionalAuthenticationProvider>);
        api_type("ApiType", String) [ApiType];
        authentication_type("AuthenticationType", String) [AuthenticationType];
        enhanced_metrics_config("EnhancedMetricsConfig", EnhancedMetricsConfig);
        environment_variables("EnvironmentVariables", Map<String>);
        introspection_config("IntrospectionConfig", String) [IntrospectionConfig];
        lambda_authorizer_config("LambdaAuthorizerConfig", LambdaAuthorizerConfig);
        log_config("LogConfig", LogConfig);
        merged_api_execution_role_arn("MergedApiExecutionRoleArn", String);
        name("Name", String);
        open_id_connect_config("OpenIDConnectConfig", OpenIdConnectConfig);
        owner_contact("OwnerContact", String);
        query_depth_limit("QueryDepthLimit", i64);
        resolver_count_limit("ResolverCountLimit", i64);
        tags("Tags", Vec<Tag>);
        user_pool_config("UserPoolConfig", UserPoolConfig);
        visibility("Visibility", String) [Visibility];
        xray_enabled("XrayEnabled", bool);
    }
    attributes {
        api_id("ApiId", String);
        arn("Arn", String);
        graphql_dns("GraphQLDns", String);
        graphql_endpoint_arn("GraphQLEndpointArn", String);
        graphql_url("GraphQLUrl", String);
        realtime_dns("RealtimeDns", String);
        realtime_url("RealtimeUrl", String);
    }
    struct AdditionalAuthenticationProvider("AdditionalAuthenticationProvider", "aws-properties-appsync-graphqlapi-additionalauthenticationprovider") {
        authentication_type("AuthenticationType", String) [AdditionalAuthenticationProviderAuthenticationType];
        lambda_authorizer_config("LambdaAuthorizerConfig", LambdaAuthorizerConfig);
        open_id_connect_config("OpenIDConnectConfig", OpenIdConnectConfig);
        user_pool_config("UserPoolConfig", CognitoUserPoolConfig);
    }
    struct CognitoUserPoolConfig("CognitoUserPoolConfig", "aws-properties-appsync-graphqlapi-cognitouserpoolconfig") {
        app_id_client_regex("AppIdClientRegex", String);
        aws_region("AwsRegion", String);
        user_pool_id("UserPoolId", String);
    }
    struct EnhancedMetricsConfig("EnhancedMetricsConfig", "aws-properties-appsync-graphqlapi-enhancedmetricsconfig") {
        data_source_level_metrics_behavior("DataSourceLevelMetricsBehavior", String) [EnhancedMetricsConfigDataSourceLevelMetricsBehavior];
        operation_level_metrics_config("OperationLevelMetricsConfig", String) [EnhancedMetricsConfigOperationLevelMetricsConfig];
        resolver_level_metrics_behavior("ResolverLevelMetricsBehavior", String) [EnhancedMetricsConfigResolverLevelMetricsBehavior];
    }
    struct LambdaAuthorizerConfig("LambdaAuthorizerConfig", "aws-properties-appsync-graphqlapi-lambdaauthorizerconfig") {
        authorizer_result_ttl_in_seconds("AuthorizerResultTtlInSeconds", i64);
        authorizer_uri("AuthorizerUri", String);
        identity_validation_expression("IdentityValidationExpression", String);
    }
    struct LogConfig("LogConfig", "aws-properties-appsync-graphqlapi-logconfig") {
        cloud_watch_logs_role_arn("CloudWatchLogsRoleArn", String);
        exclude_verbose_content("ExcludeVerboseContent", bool);
        field_log_level("FieldLogLevel", String) [LogConfigFieldLogLevel];
    }
    struct OpenIdConnectConfig("OpenIDConnectConfig", "aws-properties-appsync-graphqlapi-openidconnectconfig") {
        auth_ttl("AuthTTL", f64);
        client_id("ClientId", String);
        iat_ttl("IatTTL", f64);
        issuer("Issuer", String);
    }
    struct UserPoolConfig("UserPoolConfig", "aws-properties-appsync-graphqlapi-userpoolconfig") {
        app_id_client_regex("AppIdClientRegex", String);
        aws_region("AwsRegion", String);
        default_action("DefaultAction", String) [UserPoolConfigDefaultAction];
        user_pool_id("UserPoolId", String);
    }
    enum AdditionalAuthenticationProviderAuthenticationType("AdditionalAuthenticationProviderAuthenticationType", "aws-properties-appsync-graphqlapi-additionalauthenticationprovider") {
        AMAZON_COGNITO_USER_POOLS("AMAZON_COGNITO_USER_POOLS");
        API_KEY("API_KEY");
        AWS_IAM("AWS_IAM");
        AWS_LAMBDA("AWS_LAMBDA");
        OPENID_CONNECT("OPENID_CONNECT");
    }
    enum ApiType("ApiType", "aws-resource-appsync-graphqlapi") {
        GRAPHQL("GRAPHQL");
        MERGED("MERGED");
    }
    enum AuthenticationType("AuthenticationType", "aws-resource-appsync-graphqlapi") {
        AMAZON_COGNITO_USER_POOLS("AMAZON_COGNITO_USER_POOLS");
        API_KEY("API_KEY");
        AWS_IAM("AWS_IAM");
        AWS_LAMBDA("AWS_LAMBDA");
        OPENID_CONNECT("OPENID_CONNECT");
    }
    enum EnhancedMetricsConfigDataSourceLevelMetricsBehavior("EnhancedMetricsConfigDataSourceLevelMetricsBehavior", "aws-properties-appsync-graphqlapi-enhancedmetricsconfig") {
        FULL_REQUEST_DATA_SOURCE_METRICS("FULL_REQUEST_DATA_SOURCE_METRICS");
        PER_DATA_SOURCE_METRICS("PER_DATA_SOURCE_METRICS");
    }
    enum EnhancedMetricsConfigOperationLevelMetricsConfig("EnhancedMetricsConfigOperationLevelMetricsConfig", "aws-properties-appsync-graphqlapi-enhancedmetricsconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum EnhancedMetricsConfigResolverLevelMetricsBehavior("EnhancedMetricsConfigResolverLevelMetricsBehavior", "aws-properties-appsync-graphqlapi-enhancedmetricsconfig") {
        FULL_REQUEST_RESOLVER_METRICS("FULL_REQUEST_RESOLVER_METRICS");
        PER_RESOLVER_METRICS("PER_RESOLVER_METRICS");
    }
    enum IntrospectionConfig("IntrospectionConfig", "aws-resource-appsync-graphqlapi") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum LogConfigFieldLogLevel("LogConfigFieldLogLevel", "aws-properties-appsync-graphqlapi-logconfig") {
        ALL("ALL");
        DEBUG("DEBUG");
        ERROR("ERROR");
        INFO("INFO");
        NONE("NONE");
    }
    enum UserPoolConfigDefaultAction("UserPoolConfigDefaultAction", "aws-properties-appsync-graphqlapi-userpoolconfig") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum Visibility("Visibility", "aws-resource-appsync-graphqlapi") {
        GLOBAL("GLOBAL");
        PRIVATE("PRIVATE");
    }
}

formwork::__resource! {
    mod graphql_schema;
    type GraphqlSchema("AWS::AppSync::GraphQLSchema", "aws-resource-appsync-graphqlschema") {
        api_id("ApiId", String);
        definition("Definition", String);
        definition_s3_location("DefinitionS3Location", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod resolver;
    type Resolver("AWS::AppSync::Resolver", "aws-resource-appsync-resolver") {
        api_id("ApiId", String);
        caching_config("CachingConfig", CachingConfig);
        code("Code", String);
        code_s3_location("CodeS3Location", String);
        data_source_name("DataSourceName", String);
        field_name("FieldName", String);
        kind("Kind", String) [Kind];
        max_batch_size("MaxBatchSize", i64);
        metrics_config("MetricsConfig", String) [MetricsConfig];
        pipeline_config("PipelineConfig", PipelineConfig);
        request_mapping_template("RequestMappingTemplate", String);
        request_mapping_template_s3_location("RequestMappingTemplateS3Location", String);
        response_mapping_template("ResponseMappingTemplate", String);
        response_mapping_template_s3_location("ResponseMappingTemplateS3Location", String);
        runtime("Runtime", AppSyncRuntime);
        sync_config("SyncConfig", SyncConfig);
        type_name("TypeName", String);
    }
    attributes {
        field_name("FieldName", String);
        resolver_arn("ResolverArn", String);
        type_name("TypeName", String);
    }
    struct AppSyncRuntime("AppSyncRuntime", "aws-properties-appsync-resolver-appsyncruntime") {
        name("Name", String) [AppSyncRuntimeName];
        runtime_version("RuntimeVersion", String);
    }
    struct CachingConfig("CachingConfig", "aws-properties-appsync-resolver-cachingconfig") {
        caching_keys("CachingKeys", Vec<String>);
        ttl("Ttl", f64);
    }
    struct LambdaConflictHandlerConfig("LambdaConflictHandlerConfig", "aws-properties-appsync-resolver-lambdaconflicthandlerconfig") {
        lambda_conflict_handler_arn("LambdaConflictHandlerArn", String);
    }
    struct PipelineConfig("PipelineConfig", "aws-properties-appsync-resolver-pipelineconfig") {
        functions("Functions", Vec<String>);
    }
    struct SyncConfig("SyncConfig", "aws-properties-appsync-resolver-syncconfig") {
        conflict_detection("ConflictDetection", String) [SyncConfigConflictDetection];
        conflict_handler("ConflictHandler", String) [SyncConfigConflictHandler];
        lambda_conflict_handler_config("LambdaConflictHandlerConfig", LambdaConflictHandlerConfig);
    }
    enum AppSyncRuntimeName("AppSyncRuntimeName", "aws-properties-appsync-resolver-appsyncruntime") {
        APPSYNC_JS("APPSYNC_JS");
    }
    enum Kind("Kind", "aws-resource-appsync-resolver") {
        PIPELINE("PIPELINE");
        UNIT("UNIT");
    }
    enum MetricsConfig("MetricsConfig", "aws-resource-appsync-resolver") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SyncConfigConflictDetection("SyncConfigConflictDetection", "aws-properties-appsync-resolver-syncconfig") {
        NONE("NONE");
        VERSION("VERSION");
    }
    enum SyncConfigConflictHandler("SyncConfigConflictHandler", "aws-properties-appsync-resolver-syncconfig") {
        AUTOMERGE("AUTOMERGE");
        LAMBDA("LAMBDA");
        NONE("NONE");
        OPTIMISTIC_CONCURRENCY("OPTIMISTIC_CONCURRENCY");
    }
}

formwork::__resource! {
    mod source_api_association;
    type SourceApiAssociation("AWS::AppSync::SourceApiAssociation", "aws-resource-appsync-sourceapiassociation") {
        description("Description", String);
        merged_api_identifier("MergedApiIdentifier", String);
        source_api_association_config("SourceApiAssociationConfig", SourceApiAssociationConfig);
        source_api_identifier("SourceApiIdentifier", String);
    }
    attributes {
        association_arn("AssociationArn", String);
        association_id("AssociationId", String);
        last_successful_merge_date("LastSuccessfulMergeDate", String);
        merged_api_arn("MergedApiArn", String);
        merged_api_id("MergedApiId", String);
        source_api_arn("SourceApiArn", String);
        source_api_association_status("SourceApiAssociationStatus", String);
        source_api_association_status_detail("SourceApiAssociationStatusDetail", String);
        source_api_id("SourceApiId", String);
    }
    struct SourceApiAssociationConfig("SourceApiAssociationConfig", "aws-properties-appsync-sourceapiassociation-sourceapiassociationconfig") {
        merge_type("MergeType", String) [SourceApiAssociationConfigMergeType];
    }
    enum SourceApiAssociationConfigMergeType("SourceApiAssociationConfigMergeType", "aws-properties-appsync-sourceapiassociation-sourceapiassociationconfig") {
        AUTO_MERGE("AUTO_MERGE");
        MANUAL_MERGE("MANUAL_MERGE");
    }
}

formwork::__resource! {
    mod r#type;
    type Type("AWS::AppSync::Type", "aws-resource-appsync-type") {
        api_id("ApiId", String);
        definition("Definition", String);
        format("Format", String) [Format];
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
    }
    enum Format("Format", "aws-resource-appsync-type") {
        JSON("JSON");
        SDL("SDL");
    }
}
