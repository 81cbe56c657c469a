// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod account;
    type Account("AWS::ApiGateway::Account", "aws-resource-apigateway-account") {
        cloud_watch_role_arn("CloudWatchRoleArn", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod api_key;
    type ApiKey("AWS::ApiGateway::ApiKey", "aws-resource-apigateway-apikey") {
        customer_id("CustomerId", String);
        description("Description", String);
        enabled("Enabled", bool);
        generate_distinct_id("GenerateDistinctId", bool);
        name("Name", String);
        stage_keys("StageKeys", Vec<StageKey>);
        tags("Tags", Vec<Tag>);
        value("Value", String);
    }
    attributes {
        api_key_id("APIKeyId", String);
    }
    struct StageKey("StageKey", "aws-properties-apigateway-apikey-stagekey") {
        rest_api_id("RestApiId", String);
        stage_name("StageName", String);
    }
}

formwork::__resource! {
    mod authorizer;
    type Authorizer("AWS::ApiGateway::Authorizer", "aws-resource-apigateway-authorizer") {
        auth_type("AuthType", String);
        authorizer_credentials("AuthorizerCredentials", String);
        authorizer_result_ttl_in_seconds("AuthorizerResultTtlInSeconds", i64);
        authorizer_uri("AuthorizerUri", String);
        identity_source("IdentitySource", String);
        identity_validation_expression("IdentityValidationExpression", String);
        jwt_configuration("JwtConfiguration", JwtConfiguration);
        name("Name", String);
        provider_arns("ProviderARNs", Vec<String>);
        rest_api_id("RestApiId", String);
        r#type("Type", String);
    }
    attributes {
        authorizer_id("AuthorizerId", String);
    }
    struct JwtAdditionalClaim("JwtAdditionalClaim", "aws-properties-apigateway-authorizer-jwtadditionalclaim") {
        claim_name("ClaimName", String);
        expected_values("ExpectedValues", Vec<String>);
        format("Format", String);
        required("Required", bool);
    }
    struct JwtConfiguration("JwtConfiguration", "aws-properties-apigateway-authorizer-jwtconfiguration") {
        default_algorithms("DefaultAlgorithms", Vec<String>);
        issuers("Issuers", Vec<JwtIssuer>);
    }
    struct JwtIssuer("JwtIssuer", "aws-properties-apigateway-authorizer-jwtissuer") {
        additional_claims("AdditionalClaims", Vec<JwtAdditionalClaim>);
        audiences("Audiences", Vec<String>);
        issuer("Issuer", String);
    }
}

formwork::__resource! {
    mod base_path_mapping;
    type BasePathMapping("AWS::ApiGateway::BasePathMapping", "aws-resource-apigateway-basepathmapping") {
        base_path("BasePath", String);
        domain_name("DomainName", String);
        rest_api_id("RestApiId", String);
        stage("Stage", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod base_path_mapping_v2;
    type BasePathMappingV2("AWS::ApiGateway::BasePathMappingV2", "aws-resource-apigateway-basepathmappingv2") {
        base_path("BasePath", String);
        domain_name_arn("DomainNameArn", String);
        rest_api_id("RestApiId", String);
        stage("Stage", String);
    }
    attributes {
        base_path_mapping_arn("BasePathMappingArn", String);
    }
}

formwork::__resource! {
    mod client_certificate;
    type ClientCertificate("AWS::ApiGateway::ClientCertificate", "aws-resource-apigateway-clientcertificate") {
        description("Description", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        client_certificate_id("ClientCertificateId", String);
    }
}

formwork::__resource! {
    mod deployment;
    type Deployment("AWS::ApiGateway::Deployment", "aws-resource-apigateway-deployment") {
        deployment_canary_settings("DeploymentCanarySettings", DeploymentCanarySettings);
        description("Description", String);
        rest_api_id("RestApiId", String);
        stage_description("StageDescription", StageDescription);
        stage_name("StageName", String);
    }
    attributes {
        deployment_id("DeploymentId", String);
    }
    struct AccessLogSetting("AccessLogSetting", "aws-properties-apigateway-deployment-accesslogsetting") {
        destination_arn("DestinationArn", String);
        format("Format", String);
    }
    struct CanarySetting("CanarySetting", "aws-properties-apigateway-deployment-canarysetting") {
        percent_traffic("PercentTraffic", f64);
        stage_variable_overrides("StageVariableOverrides", Map<String>);
        use_stage_cache("UseStageCache", bool);
    }
    struct DeploymentCanarySettings("DeploymentCanarySettings", "aws-properties-apigateway-deployment-deploymentcanarysettings") {
        percent_traffic("PercentTraffic", f64);
        stage_variable_overrides("StageVariableOverrides", Map<String>);
        use_stage_cache("UseStageCache", bool);
    }
    struct MethodSetting("MethodSetting", "aws-properties-apigateway-deployment-methodsetting") {
        cache_data_encrypted("CacheDataEncrypted", bool);
        cache_ttl_in_seconds("CacheTtlInSeconds", i64);
        caching_enabled("CachingEnabled", bool);
        data_trace_enabled("DataTraceEnabled", bool);
        http_method("HttpMethod", String);
        logging_level("LoggingLevel", String);
        metrics_enabled("MetricsEnabled", bool);
        resource_path("ResourcePath", String);
        throttling_burst_limit("ThrottlingBurstLimit", i64);
        throttling_rate_limit("ThrottlingRateLimit", f64);
    }
    struct StageDescription("StageDescription", "aws-properties-apigateway-deployment-stagedescription") {
        access_log_setting("AccessLogSetting", AccessLogSetting);
        cache_cluster_enabled("CacheClusterEnabled", bool);
        cache_cluster_size("CacheClusterSize", String);
        cache_data_encrypted("CacheDataEncrypted", bool);
        cache_ttl_in_seconds("CacheTtlInSeconds", i64);
        caching_enabled("CachingEnabled", bool);
        canary_setting("CanarySetting", CanarySetting);
        client_certificate_id("ClientCertificateId", String);
        data_trace_enabled("DataTraceEnabled", bool);
        description("Description", String);
        documentation_version("DocumentationVersion", String);
        logging_level("LoggingLevel", String);
        method_settings("MethodSettings", Vec<MethodSetting>);
        metrics_enabled("MetricsEnabled", bool);
        tags("Tags", Vec<Tag>);
        throttling_burst_limit("ThrottlingBurstLimit", i64);
        throttling_rate_limit("ThrottlingRateLimit", f64);
        tracing_enabled("TracingEnabled", bool);
        variables("Variables", Map<String>);
    }
}

formwork::__resource! {
    mod documentation_part;
    type DocumentationPart("AWS::ApiGateway::DocumentationPart", "aws-resource-apigateway-documentationpart") {
        location("Location", Location);
        properties("Properties", String);
        rest_api_id("RestApiId", String);
    }
    attributes {
        documentation_part_id("DocumentationPartId", String);
    }
    struct Location("Location", "aws-properties-apigateway-documentationpart-location") {
        method("Method", String);
        name("Name", String);
        path("Path", String);
        status_code("StatusCode", String);
        r#type("Type", String) [LocationType];
    }
    enum LocationType("LocationType", "aws-properties-apigateway-documentationpart-location") {
        API("API");
        AUTHORIZER("AUTHORIZER");
        METHOD("METHOD");
        MODEL("MODEL");
        PATH_PARAMETER("PATH_PARAMETER");
        QUERY_PARAMETER("QUERY_PARAMETER");
        REQUEST_BODY("REQUEST_BODY");
        REQUEST_HEADER("REQUEST_HEADER");
        RESOURCE("RESOURCE");
        RESPONSE("RESPONSE");
        RESPONSE_BODY("RESPONSE_BODY");
        RESPONSE_HEADER("RESPONSE_HEADER");
    }
}

formwork::__resource! {
    mod documentation_version;
    type DocumentationVersion("AWS::ApiGateway::DocumentationVersion", "aws-resource-apigateway-documentationversion") {
        description("Description", String);
        documentation_version("DocumentationVersion", String);
        rest_api_id("RestApiId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod domain_name;
    type DomainName("AWS::ApiGateway::DomainName", "aws-resource-apigateway-domainname") {
        certificate_arn("CertificateArn", String);
        domain_name("DomainName", String);
        endpoint_access_mode("EndpointAccessMode", String);
        endpoint_configuration("EndpointConfiguration", EndpointConfiguration);
        mutual_tls_authentication("MutualTlsAuthentication", MutualTlsAuthentication);
        ownership_verification_certificate_arn("OwnershipVerificationCertificateArn", String);
        regional_certificate_arn("RegionalCertificateArn", String);
        routing_mode("RoutingMode", String) [RoutingMode];
        security_policy("SecurityPolicy", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        distribution_domain_name("DistributionDomainName", String);
        distribution_hosted_zone_id("DistributionHostedZoneId", String);
        domain_name_arn("DomainNameArn", String);
        regional_domain_name("RegionalDomainName", String);
        regional_hosted_zone_id("RegionalHostedZoneId", String);
    }
    struct EndpointConfiguration("EndpointConfiguration", "aws-properties-apigateway-domainname-endpointconfiguration") {
        ip_address_type("IpAddressType", String);
        types("Types", Vec<String>);
    }
    struct MutualTlsAuthentication("MutualTlsAuthentication", "aws-properties-apigateway-domainname-mutualtlsauthentication") {
        truststore_uri("TruststoreUri", String);
        truststore_version("TruststoreVersion", String);
    }
    enum RoutingMode("RoutingMode", "aws-resource-apigateway-domainname") {
        BASE_PATH_MAPPING_ONLY("BASE_PATH_MAPPING_ONLY");
        ROUTING_RULE_ONLY("ROUTING_RULE_ONLY");
        ROUTING_RULE_THEN_BASE_PATH_MAPPING("ROUTING_RULE_THEN_BASE_PATH_MAPPING");
    }
}

formwork::__resource! {
    mod domain_name_access_association;
    type DomainNameAccessAssociation("AWS::ApiGateway::DomainNameAccessAssociation", "aws-resource-apigateway-domainnameaccessassociation") {
        access_association_source("AccessAssociationSource", String);
        access_association_source_type("AccessAssociationSourceType", String) [AccessAssociationSourceType];
        domain_name_arn("DomainNameArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        domain_name_access_association_arn("DomainNameAccessAssociationArn", String);
    }
    enum AccessAssociationSourceType("AccessAssociationSourceType", "aws-resource-apigateway-domainnameaccessassociation") {
        VPCE("VPCE");
    }
}

formwork::__resource! {
    mod domain_name_v2;
    type DomainNameV2("AWS::ApiGateway::DomainNameV2", "aws-resource-apigateway-domainnamev2") {
        certificate_arn("CertificateArn", String);
        domain_name("DomainName", String);
        endpoint_access_mode("EndpointAccessMode", String);
        endpoint_configuration("EndpointConfiguration", EndpointConfiguration);
        policy("Policy", Json);
        routing_mode("RoutingMode", String) [RoutingMode];
        security_policy("SecurityPolicy", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        domain_name_arn("DomainNameArn", String);
        domain_name_id("DomainNameId", String);
    }
    struct EndpointConfiguration("EndpointConfiguration", "aws-properties-apigateway-domainnamev2-endpointconfiguration") {
        ip_address_type("IpAddressType", String);
        types("Types", Vec<String>);
    }
    enum RoutingMode("RoutingMode", "aws-resource-apigateway-domainnamev2") {
        BASE_PATH_MAPPING_ONLY("BASE_PATH_MAPPING_ONLY");
        ROUTING_RULE_ONLY("ROUTING_RULE_ONLY");
        ROUTING_RULE_THEN_BASE_PATH_MAPPING("ROUTING_RULE_THEN_BASE_PATH_MAPPING");
    }
}

formwork::__resource! {
    mod gateway_response;
    type GatewayResponse("AWS::ApiGateway::GatewayResponse", "aws-resource-apigateway-gatewayresponse") {
        response_parameters("ResponseParameters", Map<String>);
        response_templates("ResponseTemplates", Map<String>);
        response_type("ResponseType", String);
        rest_api_id("RestApiId", String);
        status_code("StatusCode", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod method;
    type Method("AWS::ApiGateway::Method", "aws-resource-apigateway-method") {
        api_key_required("ApiKeyRequired", bool);
        authorization_scopes("AuthorizationScopes", Vec<String>);
        authorization_type("AuthorizationType", String);
        authorizer_id("AuthorizerId", String);
        http_method("HttpMethod", String);
        integration("Integration", Integration);
        method_responses("MethodResponses", Vec<MethodResponse>);
        operation_name("OperationName", String);
        request_models("RequestModels", Map<String>);
        request_parameters("RequestParameters", Map<String>);
        request_validator_id("RequestValidatorId", String);
        resource_id("ResourceId", String);
        rest_api_id("RestApiId", String);
    }
    attributes {
    }
    struct Integration("Integration", "aws-properties-apigateway-method-integration") {
        cache_key_parameters("CacheKeyParameters", Vec<String>);
        cache_namespace("CacheNamespace", String);
        connection_id("ConnectionId", String);
        connection_type("ConnectionType", String) [IntegrationConnectionType];
        content_handling("ContentHandling", String) [IntegrationContentHandling];
        credentials("Credentials", String);
        integration_http_method("IntegrationHttpMethod", String);
        integration_responses("IntegrationResponses", Vec<IntegrationResponse>);
        integration_target("IntegrationTarget", String);
        passthrough_behavior("PassthroughBehavior", String) [IntegrationPassthroughBehavior];
        request_parameters("RequestParameters", Map<String>);
        request_templates("RequestTemplates", Map<String>);
        response_transfer_mode("ResponseTransferMode", String) [IntegrationResponseTransferMode];
        timeout_in_millis("TimeoutInMillis", i64);
        r#type("Type", String) [IntegrationType];
        uri("Uri", String);
    }
    struct IntegrationResponse("IntegrationResponse", "aws-properties-apigateway-method-integrationresponse") {
        content_handling("ContentHandling", String) [IntegrationResponseContentHandling];
        response_parameters("ResponseParameters", Map<String>);
        response_templates("ResponseTemplates", Map<String>);
        selection_pattern("SelectionPattern", String);
        status_code("StatusCode", String);
    }
    struct MethodResponse("MethodResponse", "aws-properties-apigateway-method-methodresponse") {
        response_models("ResponseModels", Map<String>);
        response_parameters("ResponseParameters", Map<String>);
        status_code("StatusCode", String);
    }
    enum IntegrationConnectionType("IntegrationConnectionType", "aws-properties-apigateway-method-integration") {
        INTERNET("INTERNET");
        VPC_LINK("VPC_LINK");
    }
    enum IntegrationContentHandling("IntegrationContentHandling", "aws-properties-apigateway-method-integration") {
        CONVERT_TO_BINARY("CONVERT_TO_BINARY");
        CONVERT_TO_TEXT("CONVERT_TO_TEXT");
    }
    enum IntegrationPassthroughBehavior("IntegrationPassthroughBehavior", "aws-properties-apigateway-method-integration") {
        NEVER("NEVER");
        WHEN_NO_MATCH("WHEN_NO_MATCH");
        WHEN_NO_TEMPLATES("WHEN_NO_TEMPLATES");
    }
    enum IntegrationResponseContentHandling("IntegrationResponseContentHandling", "aws-properties-apigateway-method-integrationresponse") {
        CONVERT_TO_BINARY("CONVERT_TO_BINARY");
        CONVERT_TO_TEXT("CONVERT_TO_TEXT");
    }
    enum IntegrationResponseTransferMode("IntegrationResponseTransferMode", "aws-properties-apigateway-method-integration") {
        BUFFERED("BUFFERED");
        STREAM("STREAM");
    }
    enum IntegrationType("IntegrationType", "aws-properties-apigateway-method-integration") {
        AWS("AWS");
        AWS_PROXY("AWS_PROXY");
        HTTP("HTTP");
        HTTP_PROXY("HTTP_PROXY");
        MOCK("MOCK");
    }
}

formwork::__resource! {
    mod model;
    type Model("AWS::ApiGateway::Model", "aws-resource-apigateway-model") {
        content_type("ContentType", String);
        description("Description", String);
        name("Name", String);
        rest_api_id("RestApiId", String);
        schema("Schema", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod request_validator;
    type RequestValidator("AWS::ApiGateway::RequestValidator", "aws-resource-apigateway-requestvalidator") {
        name("Name", String);
        rest_api_id("RestApiId", String);
        validate_request_body("ValidateRequestBody", bool);
        validate_request_parameters("ValidateRequestParameters", bool);
    }
    attributes {
        request_validator_id("RequestValidatorId", String);
    }
}

formwork::__resource! {
    mod resource;
    type Resource("AWS::ApiGateway::Resource", "aws-resource-apigateway-resource") {
        parent_id("ParentId", String);
        path_part("PathPart", String);
        rest_api_id("RestApiId", String);
    }
    attributes {
        resource_id("ResourceId", String);
    }
}

formwork::__resource! {
    mod rest_api;
    type RestApi("AWS::ApiGateway::RestApi", "aws-resource-apigateway-restapi") {
        api_key_source_type("ApiKeySourceType", String);
        binary_media_types("BinaryMediaTypes", Vec<String>);
        body("Body", Json);
        body_s3_location("BodyS3Location", S3Location);
        clone_from("CloneFrom", String);
        description("Description", String);
        disable_execute_api_endpoint("DisableExecuteApiEndpoint", bool);
        endpoint_access_mode("EndpointAccessMode", String);
        endpoint_configuration("EndpointConfiguration", EndpointConfiguration);
        fail_on_warnings("FailOnWarnings", bool);
        minimum_compression_size("MinimumCompressionSize", i64);
        mode("Mode", String);
        name("Name", String);
        parameters("Parameters", Json);
        policy("Policy", Json);
        security_policy("SecurityPolicy", String);
        tags("Tags", Vec<Tag>);
        version("Version", String);
    }
    attributes {
        rest_api_id("RestApiId", String);
        root_resource_id("RootResourceId", String);
    }
    struct EndpointConfiguration("EndpointConfiguration", "aws-properties-apigateway-restapi-endpointconfiguration") {
        ip_address_type("IpAddressType", String);
        types("Types", Vec<String>);
        vpc_endpoint_ids("VpcEndpointIds", Vec<String>);
    }
    struct S3Location("S3Location", "aws-properties-apigateway-restapi-s3location") {
        bucket("Bucket", String);
        e_tag("ETag", String);
        key("Key", String);
        version("Version", String);
    }
}

formwork::__resource! {
    mod stage;
    type Stage("AWS::ApiGateway::Stage", "aws-resource-apigateway-stage") {
        access_log_setting("AccessLogSetting", AccessLogSetting);
        cache_cluster_enabled("CacheClusterEnabled", bool);
        cache_cluster_size("CacheClusterSize", String);
        canary_setting("CanarySetting", CanarySetting);
        client_certificate_id("ClientCertificateId", String);
        deployment_id("DeploymentId", String);
        description("Description", String);
        documentation_version("DocumentationVersion", String);
        method_settings("MethodSettings", Vec<MethodSetting>);
        rest_api_id("RestApiId", String);
        stage_name("StageName", String);
        tags("Tags", Vec<Tag>);
        tracing_enabled("TracingEnabled", bool);
        variables("Variables", Map<String>);
    }
    attributes {
    }
    struct AccessLogSetting("AccessLogSetting", "aws-properties-apigateway-stage-accesslogsetting") {
        destination_arn("DestinationArn", String);
        format("Format", String);
    }
    struct CanarySetting("CanarySetting", "aws-properties-apigateway-stage-canarysetting") {
        deployment_id("DeploymentId", String);
        percent_traffic("PercentTraffic", f64);
        stage_variable_overrides("StageVariableOverrides", Map<String>);
        use_stage_cache("UseStageCache", bool);
    }
    struct MethodSetting("MethodSetting", "aws-properties-apigateway-stage-methodsetting") {
        cache_data_encrypted("CacheDataEncrypted", bool);
        cache_ttl_in_seconds("CacheTtlInSeconds", i64);
        caching_enabled("CachingEnabled", bool);
        data_trace_enabled("DataTraceEnabled", bool);
        http_method("HttpMethod", String);
        logging_level("LoggingLevel", String);
        metrics_enabled("MetricsEnabled", bool);
        resource_path("ResourcePath", String);
        throttling_burst_limit("ThrottlingBurstLimit", i64);
        throttling_rate_limit("ThrottlingRateLimit", f64);
    }
}

formwork::__resource! {
    mod usage_plan;
    type UsagePlan("AWS::ApiGateway::UsagePlan", "aws-resource-apigateway-usageplan") {
        api_stages("ApiStages", Vec<ApiStage>);
        description("Description", String);
        quota("Quota", QuotaSettings);
        tags("Tags", Vec<Tag>);
        throttle("Throttle", ThrottleSettings);
        usage_plan_name("UsagePlanName", String);
    }
    attributes {
        id("Id", String);
    }
    struct ApiStage("ApiStage", "aws-properties-apigateway-usageplan-apistage") {
        api_id("ApiId", String);
        stage("Stage", String);
        throttle("Throttle", Map<ThrottleSettings>);
    }
    struct QuotaSettings("QuotaSettings", "aws-properties-apigateway-usageplan-quotasettings") {
        limit("Limit", i64);
        offset("Offset", i64);
        period("Period", String);
    }
    struct ThrottleSettings("ThrottleSettings", "aws-properties-apigateway-usageplan-throttlesettings") {
        burst_limit("BurstLimit", i64);
        rate_limit("RateLimit", f64);
    }
}

formwork::__resource! {
    mod usage_plan_key;
    type UsagePlanKey("AWS::ApiGateway::UsagePlanKey", "aws-resource-apigateway-usageplankey") {
        key_id("KeyId", String);
        key_type("KeyType", String) [KeyType];
        usage_plan_id("UsagePlanId", String);
    }
    attributes {
        id("Id", String);
    }
    enum KeyType("KeyType", "aws-resource-apigateway-usageplankey") {
        API_KEY("API_KEY");
    }
}

formwork::__resource! {
    mod vpc_link;
    type VpcLink("AWS::ApiGateway::VpcLink", "aws-resource-apigateway-vpclink") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        target_arns("TargetArns", Vec<String>);
    }
    attributes {
        vpc_link_id("VpcLinkId", String);
    }
}
