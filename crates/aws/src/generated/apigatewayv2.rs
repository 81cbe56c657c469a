// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod api;
    type Api("AWS::ApiGatewayV2::Api", "aws-resource-apigatewayv2-api") {
        api_key_selection_expression("ApiKeySelectionExpression", String);
        base_path("BasePath", String);
        body("Body", Json);
        body_s3_location("BodyS3Location", BodyS3Location);
        cors_configuration("CorsConfiguration", Cors);
        credentials_arn("CredentialsArn", String);
        description("Description", String);
        disable_execute_api_endpoint("DisableExecuteApiEndpoint", bool);
        disable_schema_validation("DisableSchemaValidation", bool);
        fail_on_warnings("FailOnWarnings", bool);
        ip_address_type("IpAddressType", String);
        name("Name", String);
        protocol_type("ProtocolType", String);
        route_key("RouteKey", String);
        route_selection_expression("RouteSelectionExpression", String);
        tags("Tags", Map<String>);
        target("Target", String);
        version("Version", String);
    }
    attributes {
        api_endpoint("ApiEndpoint", String);
        api_id("ApiId", String);
        execute_api_arn("ExecuteApiArn", String);
    }
    struct BodyS3Location("BodyS3Location", "aws-properties-apigatewayv2-api-bodys3location") {
        bucket("Bucket", String);
        etag("Etag", String);
        key("Key", String);
        version("Version", String);
    }
    struct Cors("Cors", "aws-properties-apigatewayv2-api-cors") {
        allow_credentials("AllowCredentials", bool);
        allow_headers("AllowHeaders", Vec<String>);
        allow_methods("AllowMethods", Vec<String>);
        allow_origins("AllowOrigins", Vec<String>);
        expose_headers("ExposeHeaders", Vec<String>);
        max_age("MaxAge", i64);
    }
}

formwork::__resource! {
    mod api_gateway_managed_overrides;
    type ApiGatewayManagedOverrides("AWS::ApiGatewayV2::ApiGatewayManagedOverrides", "aws-resource-apigatewayv2-apigatewaymanagedoverrides") {
        api_id("ApiId", String);
        integration("Integration", IntegrationOverrides);
        route("Route", RouteOverrides);
        stage("Stage", StageOverrides);
    }
    attributes {
        id("Id", String);
    }
    struct AccessLogSettings("AccessLogSettings", "aws-properties-apigatewayv2-apigatewaymanagedoverrides-accesslogsettings") {
        destination_arn("DestinationArn", String);
        format("Format", String);
    }
    struct IntegrationOverrides("IntegrationOverrides", "aws-properties-apigatewayv2-apigatewaymanagedoverrides-integrationoverrides") {
        description("Description", String);
        integration_method("IntegrationMethod", String);
        payload_format_version("PayloadFormatVersion", String);
        timeout_in_millis("TimeoutInMillis", i64);
    }
    struct RouteOverrides("RouteOverrides", "aws-properties-apigatewayv2-apigatewaymanagedoverrides-routeoverrides") {
        authorization_scopes("AuthorizationScopes", Vec<String>);
        authorization_type("AuthorizationType", String);
        authorizer_id("AuthorizerId", String);
        operation_name("OperationName", String);
        target("Target", String);
    }
    struct RouteSettings("RouteSettings", "aws-properties-apigatewayv2-apigatewaymanagedoverrides-routesettings") {
        detailed_metrics_enabled("DetailedMetricsEnabled", bool);
        throttling_burst_limit("ThrottlingBurstLimit", i64);
        throttling_rate_limit("ThrottlingRateLimit", f64);
    }
    struct StageOverrides("StageOverrides", "aws-properties-apigatewayv2-apigatewaymanagedoverrides-stageoverrides") {
        access_log_settings("AccessLogSettings", AccessLogSettings);
        auto_deploy("AutoDeploy", bool);
        default_route_settings("DefaultRouteSettings", RouteSettings);
        description("Description", String);
        route_settings("RouteSettings", Json);
        stage_variables("StageVariables", Json);
    }
}

formwork::__resource! {
    mod api_mapping;
    type ApiMapping("AWS::ApiGatewayV2::ApiMapping", "aws-resource-apigatewayv2-apimapping") {
        api_id("ApiId", String);
        api_mapping_key("ApiMappingKey", String);
        domain_name("DomainName", String);
        stage("Stage", String);
    }
    attributes {
        api_mapping_id("ApiMappingId", String);
    }
}

formwork::__resource! {
    mod authorizer;
    type Authorizer("AWS::ApiGatewayV2::Authorizer", "aws-resource-apigatewayv2-authorizer") {
        api_id("ApiId", String);
        authorizer_credentials_arn("AuthorizerCredentialsArn", String);
        authorizer_payload_format_version("AuthorizerPayloadFormatVersion", String);
        authorizer_result_ttl_in_seconds("AuthorizerResultTtlInSeconds", i64);
        authorizer_type("AuthorizerType", String);
        authorizer_uri("AuthorizerUri", String);
        enable_simple_responses("EnableSimpleResponses", bool);
        identity_source("IdentitySource", Vec<String>);
        identity_validation_expression("IdentityValidationExpression", String);
        jwt_configuration("JwtConfiguration", JwtConfiguration);
        name("Name", String);
    }
    attributes {
        authorizer_id("AuthorizerId", String);
    }
    struct JwtConfiguration("JWTConfiguration", "aws-properties-apigatewayv2-authorizer-jwtconfiguration") {
        audience("Audience", Vec<String>);
        issuer("Issuer", String);
    }
}

formwork::__resource! {
    mod deployment;
    type Deployment("AWS::ApiGatewayV2::Deployment", "aws-resource-apigatewayv2-deployment") {
        api_id("ApiId", String);
        description("Description", String);
        stage_name("StageName", String);
    }
    attributes {
        deployment_id("DeploymentId", String);
    }
}

formwork::__resource! {
    mod domain_name;
    type DomainName("AWS::ApiGatewayV2::DomainName", "aws-resource-apigatewayv2-domainname") {
        domain_name("DomainName", String);
        domain_name_configurations("DomainNameConfigurations", Vec<DomainNameConfiguration>);
        mutual_tls_authentication("MutualTlsAuthentication", MutualTlsAuthentication);
        routing_mode("RoutingMode", String) [RoutingMode];
        tags("Tags", Map<String>);
    }
    attributes {
        domain_name_arn("DomainNameArn", String);
        regional_domain_name("RegionalDomainName", String);
        regional_hosted_zone_id("RegionalHostedZoneId", String);
    }
    struct DomainNameConfiguration("DomainNameConfiguration", "aws-properties-apigatewayv2-domainname-domainnameconfiguration") {
        certificate_arn("CertificateArn", String);
        certificate_name("CertificateName", String);
        endpoint_type("EndpointType", String);
        ip_address_type("IpAddressType", String);
        ownership_verification_certificate_arn("OwnershipVerificationCertificateArn", String);
        security_policy("SecurityPolicy", String);
    }
    struct MutualTlsAuthentication("MutualTlsAuthentication", "aws-properties-apigatewayv2-domainname-mutualtlsauthentication") {
        truststore_uri("TruststoreUri", String);
        truststore_version("TruststoreVersion", String);
    }
    enum RoutingMode("RoutingMode", "aws-resource-apigatewayv2-domainname") {
        API_MAPPING_ONLY("API_MAPPING_ONLY");
        ROUTING_RULE_ONLY("ROUTING_RULE_ONLY");
        ROUTING_RULE_THEN_API_MAPPING("ROUTING_RULE_THEN_API_MAPPING");
    }
}

formwork::__resource! {
    mod integration;
    type Integration("AWS::ApiGatewayV2::Integration", "aws-resource-apigatewayv2-integration") {
        api_id("ApiId", String);
        connection_id("ConnectionId", String);
        connection_type("ConnectionType", String);
        content_handling_strategy("ContentHandlingStrategy", String);
        credentials_arn("CredentialsArn", String);
        description("Description", String);
        integration_method("IntegrationMethod", String);
        integration_subtype("IntegrationSubtype", String);
        integration_type("IntegrationType", String);
        integration_uri("IntegrationUri", String);
        passthrough_behavior("PassthroughBehavior", String);
        payload_format_version("PayloadFormatVersion", String);
        request_parameters("RequestParameters", Map<String>);
        request_templates("RequestTemplates", Map<String>);
        response_parameters("ResponseParameters", Map<ResponseParameterMap>);
        template_selection_expression("TemplateSelectionExpression", String);
        timeout_in_millis("TimeoutInMillis", i64);
        tls_config("TlsConfig", TlsConfig);
    }
    attributes {
        integration_id("IntegrationId", String);
    }
    struct ResponseParameter("ResponseParameter", "aws-properties-apigatewayv2-integration-responseparameter") {
        destination("Destination", String);
        source("Source", String);
    }
    struct ResponseParameterMap("ResponseParameterMap", "aws-properties-apigatewayv2-integration-responseparametermap") {
        response_parameters("ResponseParameters", Vec<ResponseParameter>);
    }
    struct TlsConfig("TlsConfig", "aws-properties-apigatewayv2-integration-tlsconfig") {
        server_name_to_verify("ServerNameToVerify", String);
    }
}

formwork::__resource! {
    mod integration_response;
    type IntegrationResponse("AWS::ApiGatewayV2::IntegrationResponse", "aws-resource-apigatewayv2-integrationresponse") {
        api_id("ApiId", String);
        content_handling_strategy("ContentHandlingStrategy", String);
        integration_id("IntegrationId", String);
        integration_response_key("IntegrationResponseKey", String);
        response_parameters("ResponseParameters", Json);
        response_templates("ResponseTemplates", Json);
        template_selection_expression("TemplateSelectionExpression", String);
    }
    attributes {
        integration_response_id("IntegrationResponseId", String);
    }
}

formwork::__resource! {
    mod model;
    type Model("AWS::ApiGatewayV2::Model", "aws-resource-apigatewayv2-model") {
        api_id("ApiId", String);
        content_type("ContentType", String);
        description("Description", String);
        name("Name", String);
        schema("Schema", Json);
    }
    attributes {
        model_id("ModelId", String);
    }
}

formwork::__resource! {
    mod portal_product;
    type PortalProduct("AWS::ApiGatewayV2::PortalProduct", "aws-resource-apigatewayv2-portalproduct") {
        description("Description", String);
        display_name("DisplayName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        last_modified("LastModified", String);
        portal_product_arn("PortalProductArn", String);
        portal_product_id("PortalProductId", String);
    }
}

formwork::__resource! {
    mod route;
    type Route("AWS::ApiGatewayV2::Route", "aws-resource-apigatewayv2-route") {
        api_id("ApiId", String);
        api_key_required("ApiKeyRequired", bool);
        authorization_scopes("AuthorizationScopes", Vec<String>);
        authorization_type("AuthorizationType", String);
        authorizer_id("AuthorizerId", String);
        model_selection_expression("ModelSelectionExpression", String);
        operation_name("OperationName", String);
        request_models("RequestModels", Json);
        request_parameters("RequestParameters", Json);
        route_key("RouteKey", String);
        route_response_selection_expression("RouteResponseSelectionExpression", String);
        target("Target", String);
    }
    attributes {
        route_id("RouteId", String);
    }
}

formwork::__resource! {
    mod route_response;
    type RouteResponse("AWS::ApiGatewayV2::RouteResponse", "aws-resource-apigatewayv2-routeresponse") {
        api_id("ApiId", String);
        model_selection_expression("ModelSelectionExpression", String);
        response_models("ResponseModels", Json);
        response_parameters("ResponseParameters", Map<ParameterConstraints>);
        route_id("RouteId", String);
        route_response_key("RouteResponseKey", String);
    }
    attributes {
        route_response_id("RouteResponseId", String);
    }
    struct ParameterConstraints("ParameterConstraints", "aws-properties-apigatewayv2-routeresponse-parameterconstraints") {
        required("Required", bool);
    }
}

formwork::__resource! {
    mod routing_rule;
    type RoutingRule("AWS::ApiGatewayV2::RoutingRule", "aws-resource-apigatewayv2-routingrule") {
        actions("Actions", Vec<Action>);
        conditions("Conditions", Vec<Condition>);
        domain_name_arn("DomainNameArn", String);
        priority("Priority", i64);
    }
    attributes {
        routing_rule_arn("RoutingRuleArn", String);
        routing_rule_id("RoutingRuleId", String);
    }
    struct Action("Action", "aws-properties-apigatewayv2-routingrule-action") {
        invoke_api("InvokeApi", ActionInvokeApi);
    }
    struct ActionInvokeApi("ActionInvokeApi", "aws-properties-apigatewayv2-routingrule-actioninvokeapi") {
        api_id("ApiId", String);
        stage("Stage", String);
        strip_base_path("StripBasePath", bool);
    }
    struct Condition("Condition", "aws-properties-apigatewayv2-routingrule-condition") {
        match_base_paths("MatchBasePaths", MatchBasePaths);
        match_headers("MatchHeaders", MatchHeaders);
    }
    struct MatchBasePaths("MatchBasePaths", "aws-properties-apigatewayv2-routingrule-matchbasepaths") {
        any_of("AnyOf", Vec<String>);
    }
    struct MatchHeaderValue("MatchHeaderValue", "aws-properties-apigatewayv2-routingrule-matchheadervalue") {
        header("Header", String);
        value_glob("ValueGlob", String);
    }
    struct MatchHeaders("MatchHeaders", "aws-properties-apigatewayv2-routingrule-matchheaders") {
        any_of("AnyOf", Vec<MatchHeaderValue>);
    }
}

formwork::__resource! {
    mod stage;
    type Stage("AWS::ApiGatewayV2::Stage", "aws-resource-apigatewayv2-stage") {
        access_log_settings("AccessLogSettings", AccessLogSettings);
        api_id("ApiId", String);
        auto_deploy("AutoDeploy", bool);
        client_certificate_id("ClientCertificateId", String);
        default_route_settings("DefaultRouteSettings", RouteSettings);
        deployment_id("DeploymentId", String);
        description("Description", String);
        route_settings("RouteSettings", Json);
        stage_name("StageName", String);
        stage_variables("StageVariables", Json);
        tags("Tags", Map<String>);
    }
    attributes {
    }
    struct AccessLogSettings("AccessLogSettings", "aws-properties-apigatewayv2-stage-accesslogsettings") {
        destination_arn("DestinationArn", String);
        format("Format", String);
    }
    struct RouteSettings("RouteSettings", "aws-properties-apigatewayv2-stage-routesettings") {
        data_trace_enabled("DataTraceEnabled", bool);
        detailed_metrics_enabled("DetailedMetricsEnabled", bool);
        logging_level("LoggingLevel", String);
        throttling_burst_limit("ThrottlingBurstLimit", i64);
        throttling_rate_limit("ThrottlingRateLimit", f64);
    }
}

formwork::__resource! {
    mod vpc_link;
    type VpcLink("AWS::ApiGatewayV2::VpcLink", "aws-resource-apigatewayv2-vpclink") {
        name("Name", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Map<String>);
    }
    attributes {
        vpc_link_id("VpcLinkId", String);
    }
}
