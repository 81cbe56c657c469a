// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::RefactorSpaces::Application", "aws-resource-refactorspaces-application") {
        api_gateway_proxy("ApiGatewayProxy", ApiGatewayProxyInput);
        environment_identifier("EnvironmentIdentifier", String);
        name("Name", String);
        proxy_type("ProxyType", String) [ProxyType];
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        api_gateway_id("ApiGatewayId", String);
        application_identifier("ApplicationIdentifier", String);
        arn("Arn", String);
        nlb_arn("NlbArn", String);
        nlb_name("NlbName", String);
        proxy_url("ProxyUrl", String);
        stage_name("StageName", String);
        vpc_link_id("VpcLinkId", String);
    }
    struct ApiGatewayProxyInput("ApiGatewayProxyInput", "aws-properties-refactorspaces-application-apigatewayproxyinput") {
        endpoint_type("EndpointType", String) [ApiGatewayEndpointType];
        stage_name("StageName", String);
    }
    enum ApiGatewayEndpointType("ApiGatewayEndpointType", "aws-properties-refactorspaces-application-apigatewayproxyinput") {
        PRIVATE("PRIVATE");
        REGIONAL("REGIONAL");
    }
    enum ProxyType("ProxyType", "aws-resource-refactorspaces-application") {
        API_GATEWAY("API_GATEWAY");
    }
}

formwork::__resource! {
    mod environment;
    type Environment("AWS::RefactorSpaces::Environment", "aws-resource-refactorspaces-environment") {
        description("Description", String);
        name("Name", String);
        network_fabric_type("NetworkFabricType", String) [NetworkFabricType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        environment_identifier("EnvironmentIdentifier", String);
        transit_gateway_id("TransitGatewayId", String);
    }
    enum NetworkFabricType("NetworkFabricType", "aws-resource-refactorspaces-environment") {
        NONE("NONE");
        TRANSIT_GATEWAY("TRANSIT_GATEWAY");
    }
}

formwork::__resource! {
    mod route;
    type Route("AWS::RefactorSpaces::Route", "aws-resource-refactorspaces-route") {
        application_identifier("ApplicationIdentifier", String);
        default_route("DefaultRoute", DefaultRouteInput);
        environment_identifier("EnvironmentIdentifier", String);
        route_type("RouteType", String) [RouteType];
        service_identifier("ServiceIdentifier", String);
        tags("Tags", Vec<Tag>);
        uri_path_route("UriPathRoute", UriPathRouteInput);
    }
    attributes {
        arn("Arn", String);
        path_resource_to_id("PathResourceToId", String);
        route_identifier("RouteIdentifier", String);
    }
    struct DefaultRouteInput("DefaultRouteInput", "aws-properties-refactorspaces-route-defaultrouteinput") {
        activation_state("ActivationState", String) [RouteActivationState];
    }
    struct UriPathRouteInput("UriPathRouteInput", "aws-properties-refactorspaces-route-uripathrouteinput") {
        activation_state("ActivationState", String) [RouteActivationState];
        append_source_path("AppendSourcePath", bool);
        include_child_paths("IncludeChildPaths", bool);
        methods("Methods", Vec<String>) [Method];
        source_path("SourcePath", String);
    }
    enum Method("Method", "aws-properties-refactorspaces-route-uripathrouteinput") {
        DELETE("DELETE");
        GET("GET");
        HEAD("HEAD");
        OPTIONS("OPTIONS");
        PATCH("PATCH");
        POST("POST");
        PUT("PUT");
    }
    enum RouteActivationState("RouteActivationState", "aws-properties-refactorspaces-route-defaultrouteinput") {
        ACTIVE("ACTIVE");
        INACTIVE("INACTIVE");
    }
    enum RouteType("RouteType", "aws-resource-refactorspaces-route") {
        DEFAULT("DEFAULT");
        URI_PATH("URI_PATH");
    }
}

formwork::__resource! {
    mod service;
    type Service("AWS::RefactorSpaces::Service", "aws-resource-refactorspaces-service") {
        application_identifier("ApplicationIdentifier", String);
        description("Description", String);
        endpoint_type("EndpointType", String) [ServiceEndpointType];
        environment_identifier("EnvironmentIdentifier", String);
        lambda_endpoint("LambdaEndpoint", LambdaEndpointInput);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        url_endpoint("UrlEndpoint", UrlEndpointInput);
        vpc_id("VpcId", String);
    }
    attributes {
        arn("Arn", String);
        service_identifier("ServiceIdentifier", String);
    }
    struct LambdaEndpointInput("LambdaEndpointInput", "aws-properties-refactorspaces-service-lambdaendpointinput") {
        arn("Arn", String);
    }
    struct UrlEndpointInput("UrlEndpointInput", "aws-properties-refactorspaces-service-urlendpointinput") {
        health_url("HealthUrl", String);
        url("Url", String);
    }
    enum ServiceEndpointType("ServiceEndpointType", "aws-resource-refactorspaces-service") {
        LAMBDA("LAMBDA");
        URL("URL");
    }
}
