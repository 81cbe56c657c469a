// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod gateway_route;
    type GatewayRoute("AWS::AppMesh::GatewayRoute", "aws-resource-appmesh-gatewayroute") {
        gateway_route_name("GatewayRouteName", String);
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        spec("Spec", GatewayRouteSpec);
        tags("Tags", Vec<Tag>);
        virtual_gateway_name("VirtualGatewayName", String);
    }
    attributes {
        arn("Arn", String);
        gateway_route_name("GatewayRouteName", String);
        id("Id", String);
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        resource_owner("ResourceOwner", String);
        uid("Uid", String);
        virtual_gateway_name("VirtualGatewayName", String);
    }
    struct GatewayRouteHostnameMatch("GatewayRouteHostnameMatch", "aws-properties-appmesh-gatewayroute-gatewayroutehostnamematch") {
        exact("Exact", String);
        suffix("Suffix", String);
    }
    struct GatewayRouteHostnameRewrite("GatewayRouteHostnameRewrite", "aws-properties-appmesh-gatewayroute-gatewayroutehostnamerewrite") {
        default_target_hostname("DefaultTargetHostname", String);
    }
    struct GatewayRouteMetadataMatch("GatewayRouteMetadataMatch", "aws-properties-appmesh-gatewayroute-gatewayroutemetadatamatch") {
        exact("Exact", String);
        prefix("Prefix", String);
        range("Range", GatewayRouteRangeMatch);
        regex("Regex", String);
        suffix("Suffix", String);
    }
    struct GatewayRouteRangeMatch("GatewayRouteRangeMatch", "aws-properties-appmesh-gatewayroute-gatewayrouterangematch") {
        end("End", i64);
        start("Start", i64);
    }
    struct GatewayRouteSpec("GatewayRouteSpec", "aws-properties-appmesh-gatewayroute-gatewayroutespec") {
        grpc_route("GrpcRoute", GrpcGatewayRoute);
        http2_route("Http2Route", HttpGatewayRoute);
        http_route("HttpRoute", HttpGatewayRoute);
        priority("Priority", i64);
    }
    struct GatewayRouteTarget("GatewayRouteTarget", "aws-properties-appmesh-gatewayroute-gatewayroutetarget") {
        port("Port", i64);
        virtual_service("VirtualService", GatewayRouteVirtualService);
    }
    struct GatewayRouteVirtualService("GatewayRouteVirtualService", "aws-properties-appmesh-gatewayroute-gatewayroutevirtualservice") {
        virtual_service_name("VirtualServiceName", String);
    }
    struct GrpcGatewayRoute("GrpcGatewayRoute", "aws-properties-appmesh-gatewayroute-grpcgatewayroute") {
        action("Action", GrpcGatewayRouteAction);
        r#match("Match", GrpcGatewayRouteMatch);
    }
    struct GrpcGatewayRouteAction("GrpcGatewayRouteAction", "aws-properties-appmesh-gatewayroute-grpcgatewayrouteaction") {
        rewrite("Rewrite", GrpcGatewayRouteRewrite);
        target("Target", GatewayRouteTarget);
    }
    struct GrpcGatewayRouteMatch("GrpcGatewayRouteMatch", "aws-properties-appmesh-gatewayroute-grpcgatewayroutematch") {
        hostname("Hostname", GatewayRouteHostnameMatch);
        metadata("Metadata", Vec<GrpcGatewayRouteMetadata>);
        port("Port", i64);
        service_name("ServiceName", String);
    }
    struct GrpcGatewayRouteMetadata("GrpcGatewayRouteMetadata", "aws-properties-appmesh-gatewayroute-grpcgatewayroutemetadata") {
        invert("Invert", bool);
        r#match("Match", GatewayRouteMetadataMatch);
        name("Name", String);
    }
    struct GrpcGatewayRouteRewrite("GrpcGatewayRouteRewrite", "aws-properties-appmesh-gatewayroute-grpcgatewayrouterewrite") {
        hostname("Hostname", GatewayRouteHostnameRewrite);
    }
    struct HttpGatewayRoute("HttpGatewayRoute", "aws-properties-appmesh-gatewayroute-httpgatewayroute") {
        action("Action", HttpGatewayRouteAction);
        r#match("Match", HttpGatewayRouteMatch);
    }
    struct HttpGatewayRouteAction("HttpGatewayRouteAction", "aws-properties-appmesh-gatewayroute-httpgatewayrouteaction") {
        rewrite("Rewrite", HttpGatewayRouteRewrite);
        target("Target", GatewayRouteTarget);
    }
    struct HttpGatewayRouteHeader("HttpGatewayRouteHeader", "aws-properties-appmesh-gatewayroute-httpgatewayrouteheader") {
        invert("Invert", bool);
        r#match("Match", HttpGatewayRouteHeaderMatch);
        name("Name", String);
    }
    struct HttpGatewayRouteHeaderMatch("HttpGatewayRouteHeaderMatch", "aws-properties-appmesh-gatewayroute-httpgatewayrouteheadermatch") {
        exact("Exact", String);
        prefix("Prefix", String);
        range("Range", GatewayRouteRangeMatch);
        regex("Regex", String);
        suffix("Suffix", String);
    }
    struct HttpGatewayRouteMatch("HttpGatewayRouteMatch", "aws-properties-appmesh-gatewayroute-httpgatewayroutematch") {
        headers("Headers", Vec<HttpGatewayRouteHeader>);
        hostname("Hostname", GatewayRouteHostnameMatch);
        method("Method", String);
        path("Path", HttpPathMatch);
        port("Port", i64);
        prefix("Prefix", String);
        query_parameters("QueryParameters", Vec<QueryParameter>);
    }
    struct HttpGatewayRoutePathRewrite("HttpGatewayRoutePathRewrite", "aws-properties-appmesh-gatewayroute-httpgatewayroutepathrewrite") {
        exact("Exact", String);
    }
    struct HttpGatewayRoutePrefixRewrite("HttpGatewayRoutePrefixRewrite", "aws-properties-appmesh-gatewayroute-httpgatewayrouteprefixrewrite") {
        default_prefix("DefaultPrefix", String);
        value("Value", String);
    }
    struct HttpGatewayRouteRewrite("HttpGatewayRouteRewrite", "aws-properties-appmesh-gatewayroute-httpgatewayrouterewrite") {
        hostname("Hostname", GatewayRouteHostnameRewrite);
        path("Path", HttpGatewayRoutePathRewrite);
        prefix("Prefix", HttpGatewayRoutePrefixRewrite);
    }
    struct HttpPathMatch("HttpPathMatch", "aws-properties-appmesh-gatewayroute-httppathmatch") {
        exact("Exact", String);
        regex("Regex", String);
    }
    struct HttpQueryParameterMatch("HttpQueryParameterMatch", "aws-properties-appmesh-gatewayroute-httpqueryparametermatch") {
        exact("Exact", String);
    }
    struct QueryParameter("QueryParameter", "aws-properties-appmesh-gatewayroute-queryparameter") {
        r#match("Match", HttpQueryParameterMatch);
        name("Name", String);
    }
}

formwork::__resource! {
    mod mesh;
    type Mesh("AWS::AppMesh::Mesh", "aws-resource-appmesh-mesh") {
        mesh_name("MeshName", String);
        spec("Spec", MeshSpec);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        resource_owner("ResourceOwner", String);
        uid("Uid", String);
    }
    struct EgressFilter("EgressFilter", "aws-properties-appmesh-mesh-egressfilter") {
        r#type("Type", String);
    }
    struct MeshServiceDiscovery("MeshServiceDiscovery", "aws-properties-appmesh-mesh-meshservicediscovery") {
        ip_preference("IpPreference", String);
    }
    struct MeshSpec("MeshSpec", "aws-properties-appmesh-mesh-meshspec") {
        egress_filter("EgressFilter", EgressFilter);
        service_discovery("ServiceDiscovery", MeshServiceDiscovery);
    }
}

formwork::__resource! {
    mod route;
    type Route("AWS::AppMesh::Route", "aws-resource-appmesh-route") {
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        route_name("RouteName", String);
        spec("Spec", RouteSpec);
        tags("Tags", Vec<Tag>);
        virtual_router_name("VirtualRouterName", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        resource_owner("ResourceOwner", String);
        route_name("RouteName", String);
        uid("Uid", String);
        virtual_router_name("VirtualRouterName", String);
    }
    struct DurationProperty("Duration", "aws-properties-appmesh-route-duration") {
        unit("Unit", String);
        value("Value", i64);
    }
    struct GrpcRetryPolicy("GrpcRetryPolicy", "aws-properties-appmesh-route-grpcretrypolicy") {
        grpc_retry_events("GrpcRetryEvents", Vec<String>);
        http_retry_events("HttpRetryEvents", Vec<String>);
        max_retries("MaxRetries", i64);
        per_retry_timeout("PerRetryTimeout", DurationProperty);
        tcp_retry_events("TcpRetryEvents", Vec<String>);
    }
    struct GrpcRoute("GrpcRoute", "aws-properties-appmesh-route-grpcroute") {
        action("Action", GrpcRouteAction);
        r#match("Match", GrpcRouteMatch);
        retry_policy("RetryPolicy", GrpcRetryPolicy);
        timeout("Timeout", GrpcTimeout);
    }
    struct GrpcRouteAction("GrpcRouteAction", "aws-properties-appmesh-route-grpcrouteaction") {
        weighted_targets("WeightedTargets", Vec<WeightedTarget>);
    }
    struct GrpcRouteMatch("GrpcRouteMatch", "aws-properties-appmesh-route-grpcroutematch") {
        metadata("Metadata", Vec<GrpcRouteMetadata>);
        method_name("MethodName", String);
        port("Port", i64);
        service_name("ServiceName", String);
    }
    struct GrpcRouteMetadata("GrpcRouteMetadata", "aws-properties-appmesh-route-grpcroutemetadata") {
        invert("Invert", bool);
        r#match("Match", GrpcRouteMetadataMatchMethod);
        name("Name", String);
    }
    struct GrpcRouteMetadataMatchMethod("GrpcRouteMetadataMatchMethod", "aws-properties-appmesh-route-grpcroutemetadatamatchmethod") {
        exact("Exact", String);
        prefix("Prefix", String);
        range("Range", MatchRange);
        regex("Regex", String);
        suffix("Suffix", String);
    }
    struct GrpcTimeout("GrpcTimeout", "aws-properties-appmesh-route-grpctimeout") {
        idle("Idle", DurationProperty);
        per_request("PerRequest", DurationProperty);
    }
    struct HeaderMatchMethod("HeaderMatchMethod", "aws-properties-appmesh-route-headermatchmethod") {
        exact("Exact", String);
        prefix("Prefix", String);
        range("Range", MatchRange);
        regex("Regex", String);
        suffix("Suffix", String);
    }
    struct HttpPathMatch("HttpPathMatch", "aws-properties-appmesh-route-httppathmatch") {
        exact("Exact", String);
        regex("Regex", String);
    }
    struct HttpQueryParameterMatch("HttpQueryParameterMatch", "aws-properties-appmesh-route-httpqueryparametermatch") {
        exact("Exact", String);
    }
    struct HttpRetryPolicy("HttpRetryPolicy", "aws-properties-appmesh-route-httpretrypolicy") {
        http_retry_events("HttpRetryEvents", Vec<String>);
        max_retries("MaxRetries", i64);
        per_retry_timeout("PerRetryTimeout", DurationProperty);
        tcp_retry_events("TcpRetryEvents", Vec<String>);
    }
    struct HttpRoute("HttpRoute", "aws-properties-appmesh-route-httproute") {
        action("Action", HttpRouteAction);
        r#match("Match", HttpRouteMatch);
        retry_policy("RetryPolicy", HttpRetryPolicy);
        timeout("Timeout", HttpTimeout);
    }
    struct HttpRouteAction("HttpRouteAction", "aws-properties-appmesh-route-httprouteaction") {
        weighted_targets("WeightedTargets", Vec<WeightedTarget>);
    }
    struct HttpRouteHeader("HttpRouteHeader", "aws-properties-appmesh-route-httprouteheader") {
        invert("Invert", bool);
        r#match("Match", HeaderMatchMethod);
        name("Name", String);
    }
    struct HttpRouteMatch("HttpRouteMatch", "aws-properties-appmesh-route-httproutematch") {
        headers("Headers", Vec<HttpRouteHeader>);
        method("Method", String);
        path("Path", HttpPathMatch);
        port("Port", i64);
        prefix("Prefix", String);
        query_parameters("QueryParameters", Vec<QueryParameter>);
        scheme("Scheme", String);
    }
    struct HttpTimeout("HttpTimeout", "aws-properties-appmesh-route-httptimeout") {
        idle("Idle", DurationProperty);
        per_request("PerRequest", DurationProperty);
    }
    struct MatchRange("MatchRange", "aws-properties-appmesh-route-matchrange") {
        end("End", i64);
        start("Start", i64);
    }
    struct QueryParameter("QueryParameter", "aws-properties-appmesh-route-queryparameter") {
        r#match("Match", HttpQueryParameterMatch);
        name("Name", String);
    }
    struct RouteSpec("RouteSpec", "aws-properties-appmesh-route-routespec") {
        grpc_route("GrpcRoute", GrpcRoute);
        http2_route("Http2Route", HttpRoute);
        http_route("HttpRoute", HttpRoute);
        priority("Priority", i64);
        tcp_route("TcpRoute", TcpRoute);
    }
    struct TcpRoute("TcpRoute", "aws-properties-appmesh-route-tcproute") {
        action("Action", TcpRouteAction);
        r#match("Match", TcpRouteMatch);
        timeout("Timeout", TcpTimeout);
    }
    struct TcpRouteAction("TcpRouteAction", "aws-properties-appmesh-route-tcprouteaction") {
        weighted_targets("WeightedTargets", Vec<WeightedTarget>);
    }
    struct TcpRouteMatch("TcpRouteMatch", "aws-properties-appmesh-route-tcproutematch") {
        port("Port", i64);
    }
    struct TcpTimeout("TcpTimeout", "aws-properties-appmesh-route-tcptimeout") {
        idle("Idle", DurationProperty);
    }
    struct WeightedTarget("WeightedTarget", "aws-properties-appmesh-route-weightedtarget") {
        port("Port", i64);
        virtual_node("VirtualNode", String);
        weight("Weight", i64);
    }
}

formwork::__resource! {
    mod virtual_gateway;
    type VirtualGateway("AWS::AppMesh::VirtualGateway", "aws-resource-appmesh-virtualgateway") {
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        spec("Spec", VirtualGatewaySpec);
        tags("Tags", Vec<Tag>);
        virtual_gateway_name("VirtualGatewayName", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        resource_owner("ResourceOwner", String);
        uid("Uid", String);
        virtual_gateway_name("VirtualGatewayName", String);
    }
    struct JsonFormatRef("JsonFormatRef", "aws-properties-appmesh-virtualgateway-jsonformatref") {
        key("Key", String);
        value("Value", String);
    }
    struct LoggingFormat("LoggingFormat", "aws-properties-appmesh-virtualgateway-loggingformat") {
        json("Json", Vec<JsonFormatRef>);
        text("Text", String);
    }
    struct SubjectAlternativeNameMatchers("SubjectAlternativeNameMatchers", "aws-properties-appmesh-virtualgateway-subjectalternativenamematchers") {
        exact("Exact", Vec<String>);
    }
    struct SubjectAlternativeNames("SubjectAlternativeNames", "aws-properties-appmesh-virtualgateway-subjectalternativenames") {
        r#match("Match", SubjectAlternativeNameMatchers);
    }
    struct VirtualGatewayAccessLog("VirtualGatewayAccessLog", "aws-properties-appmesh-virtualgateway-virtualgatewayaccesslog") {
        file("File", VirtualGatewayFileAccessLog);
    }
    struct VirtualGatewayBackendDefaults("VirtualGatewayBackendDefaults", "aws-properties-appmesh-virtualgateway-virtualgatewaybackenddefaults") {
        client_policy("ClientPolicy", VirtualGatewayClientPolicy);
    }
    struct VirtualGatewayClientPolicy("VirtualGatewayClientPolicy", "aws-properties-appmesh-virtualgateway-virtualgatewayclientpolicy") {
        tls("TLS", VirtualGatewayClientPolicyTls);
    }
    struct VirtualGatewayClientPolicyTls("VirtualGatewayClientPolicyTls", "aws-properties-appmesh-virtualgateway-virtualgatewayclientpolicytls") {
        certificate("Certificate", VirtualGatewayClientTlsCertificate);
        enforce("Enforce", bool);
        ports("Ports", Vec<i64>);
        validation("Validation", VirtualGatewayTlsValidationContext);
    }
    struct VirtualGatewayClientTlsCertificate("VirtualGatewayClientTlsCertificate", "aws-properties-appmesh-virtualgateway-virtualgatewayclienttlscertificate") {
        file("File", VirtualGatewayListenerTlsFileCertificate);
        sds("SDS", VirtualGatewayListenerTlsSdsCertificate);
    }
    struct VirtualGatewayConnectionPool("VirtualGatewayConnectionPool", "aws-properties-appmesh-virtualgateway-virtualgatewayconnectionpool") {
        grpc("GRPC", VirtualGatewayGrpcConnectionPool);
        http("HTTP", VirtualGatewayHttpConnectionPool);
        http2("HTTP2", VirtualGatewayHttp2ConnectionPool);
    }
    struct VirtualGatewayFileAccessLog("VirtualGatewayFileAccessLog", "aws-properties-appmesh-virtualgateway-virtualgatewayfileaccesslog") {
        format("Format", LoggingFormat);
        path("Path", String);
    }
    struct VirtualGatewayGrpcConnectionPool("VirtualGatewayGrpcConnectionPool", "aws-properties-appmesh-virtualgateway-virtualgatewaygrpcconnectionpool") {
        max_requests("MaxRequests", i64);
    }
    struct VirtualGatewayHealthCheckPolicy("VirtualGatewayHealthCheckPolicy", "aws-properties-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy") {
        healthy_threshold("HealthyThreshold", i64);
        interval_millis("IntervalMillis", i64);
        path("Path", String);
        port("Port", i64);
        protocol("Protocol", String);
        timeout_millis("TimeoutMillis", i64);
        unhealthy_threshold("UnhealthyThreshold", i64);
    }
    struct VirtualGatewayHttp2ConnectionPool("VirtualGatewayHttp2ConnectionPool", "aws-properties-appmesh-virtualgateway-virtualgatewayhttp2connectionpool") {
        max_requests("MaxRequests", i64);
    }
    struct VirtualGatewayHttpConnectionPool("VirtualGatewayHttpConnectionPool", "aws-properties-appmesh-virtualgateway-virtualgatewayhttpconnectionpool") {
        max_connections("MaxConnections", i64);
        max_pending_requests("MaxPendingRequests", i64);
    }
    struct VirtualGatewayListener("VirtualGatewayListener", "aws-properties-appmesh-virtualgateway-virtualgatewaylistener") {
        connection_pool("ConnectionPool", VirtualGatewayConnectionPool);
        health_check("HealthCheck", VirtualGatewayHealthCheckPolicy);
        port_mapping("PortMapping", VirtualGatewayPortMapping);
        tls("TLS", VirtualGatewayListenerTls);
    }
    struct VirtualGatewayListenerTls("VirtualGatewayListenerTls", "aws-properties-appmesh-virtualgateway-virtualgatewaylistenertls") {
        certificate("Certificate", VirtualGatewayListenerTlsCertificate);
        mode("Mode", String);
        validation("Validation", VirtualGatewayListenerTlsValidationContext);
    }
    struct VirtualGatewayListenerTlsAcmCertificate("VirtualGatewayListenerTlsAcmCertificate", "aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlsacmcertificate") {
        certificate_arn("CertificateArn", String);
    }
    struct VirtualGatewayListenerTlsCertificate("VirtualGatewayListenerTlsCertificate", "aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlscertificate") {
        acm("ACM", VirtualGatewayListenerTlsAcmCertificate);
        file("File", VirtualGatewayListenerTlsFileCertificate);
        sds("SDS", VirtualGatewayListenerTlsSdsCertificate);
    }
    struct VirtualGatewayListenerTlsFileCertificate("VirtualGatewayListenerTlsFileCertificate", "aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlsfilecertificate") {
        certificate_chain("CertificateChain", String);
        private_key("PrivateKey", String);
    }
    struct VirtualGatewayListenerTlsSdsCertificate("VirtualGatewayListenerTlsSdsCertificate", "aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlssdscertificate") {
        secret_name("SecretName", String);
    }
    struct VirtualGatewayListenerTlsValidationContext("VirtualGatewayListenerTlsValidationContext", "aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlsvalidationcontext") {
        subject_alternative_names("SubjectAlternativeNames", SubjectAlternativeNames);
        trust("Trust", VirtualGatewayListenerTlsValidationContextTrust);
    }
    struct VirtualGatewayListenerTlsValidationContextTrust("VirtualGatewayListenerTlsValidationContextTrust", "aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlsvalidationcontexttrust") {
        file("File", VirtualGatewayTlsValidationContextFileTrust);
        sds("SDS", VirtualGatewayTlsValidationContextSdsTrust);
    }
    struct VirtualGatewayLogging("VirtualGatewayLogging", "aws-properties-appmesh-virtualgateway-virtualgatewaylogging") {
        access_log("AccessLog", VirtualGatewayAccessLog);
    }
    struct VirtualGatewayPortMapping("VirtualGatewayPortMapping", "aws-properties-appmesh-virtualgateway-virtualgatewayportmapping") {
        port("Port", i64);
        protocol("Protocol", String);
    }
    struct VirtualGatewaySpec("VirtualGatewaySpec", "aws-properties-appmesh-virtualgateway-virtualgatewayspec") {
        backend_defaults("BackendDefaults", VirtualGatewayBackendDefaults);
        listeners("Listeners", Vec<VirtualGatewayListener>);
        logging("Logging", VirtualGatewayLogging);
    }
    struct VirtualGatewayTlsValidationContext("VirtualGatewayTlsValidationContext", "aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontext") {
        subject_alternative_names("SubjectAlternativeNames", SubjectAlternativeNames);
        trust("Trust", VirtualGatewayTlsValidationContextTrust);
    }
    struct VirtualGatewayTlsValidationContextAcmTrust("VirtualGatewayTlsValidationContextAcmTrust", "aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontextacmtrust") {
        certificate_authority_arns("CertificateAuthorityArns", Vec<String>);
    }
    struct VirtualGatewayTlsValidationContextFileTrust("VirtualGatewayTlsValidationContextFileTrust", "aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontextfiletrust") {
        certificate_chain("CertificateChain", String);
    }
    struct VirtualGatewayTlsValidationContextSdsTrust("VirtualGatewayTlsValidationContextSdsTrust", "aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontextsdstrust") {
        secret_name("SecretName", String);
    }
    struct VirtualGatewayTlsValidationContextTrust("VirtualGatewayTlsValidationContextTrust", "aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontexttrust") {
        acm("ACM", VirtualGatewayTlsValidationContextAcmTrust);
        file("File", VirtualGatewayTlsValidationContextFileTrust);
        sds("SDS", VirtualGatewayTlsValidationContextSdsTrust);
    }
}

formwork::__resource! {
    mod virtual_node;
    type VirtualNode("AWS::AppMesh::VirtualNode", "aws-resource-appmesh-virtualnode") {
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        spec("Spec", VirtualNodeSpec);
        tags("Tags", Vec<Tag>);
        virtual_node_name("VirtualNodeName", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        resource_owner("ResourceOwner", String);
        uid("Uid", String);
        virtual_node_name("VirtualNodeName", String);
    }
    struct AccessLog("AccessLog", "aws-properties-appmesh-virtualnode-accesslog") {
        file("File", FileAccessLog);
    }
    struct AwsCloudMapInstanceAttribute("AwsCloudMapInstanceAttribute", "aws-properties-appmesh-virtualnode-awscloudmapinstanceattribute") {
        key("Key", String);
        value("Value", String);
    }
    struct AwsCloudMapServiceDiscovery("AwsCloudMapServiceDiscovery", "aws-properties-appmesh-virtualnode-awscloudmapservicediscovery") {
        attributes("Attributes", Vec<AwsCloudMapInstanceAttribute>);
        ip_preference("IpPreference", String);
        namespace_name("NamespaceName", String);
        service_name("ServiceName", String);
    }
    struct Backend("Backend", "aws-properties-appmesh-virtualnode-backend") {
        virtual_service("VirtualService", VirtualServiceBackend);
    }
    struct BackendDefaults("BackendDefaults", "aws-properties-appmesh-virtualnode-backenddefaults") {
        client_policy("ClientPolicy", ClientPolicy);
    }
    struct ClientPolicy("ClientPolicy", "aws-properties-appmesh-virtualnode-clientpolicy") {
        tls("TLS", ClientPolicyTls);
    }
    struct ClientPolicyTls("ClientPolicyTls", "aws-properties-appmesh-virtualnode-clientpolicytls") {
        certificate("Certificate", ClientTlsCertificate);
        enforce("Enforce", bool);
        ports("Ports", Vec<i64>);
        validation("Validation", TlsValidationContext);
    }
    struct ClientTlsCertificate("ClientTlsCertificate", "aws-properties-appmesh-virtualnode-clienttlscertificate") {
        file("File", ListenerTlsFileCertificate);
        sds("SDS", ListenerTlsSdsCertificate);
    }
    struct DnsServiceDiscovery("DnsServiceDiscovery", "aws-properties-appmesh-virtualnode-dnsservicediscovery") {
        hostname("Hostname", String);
        ip_preference("IpPreference", String);
        response_type("ResponseType", String);
    }
    struct DurationProperty("Duration", "aws-properties-appmesh-virtualnode-duration") {
        unit("Unit", String);
        value("Value", i64);
    }
    struct FileAccessLog("FileAccessLog", "aws-properties-appmesh-virtualnode-fileaccesslog") {
        format("Format", LoggingFormat);
        path("Path", String);
    }
    struct GrpcTimeout("GrpcTimeout", "aws-properties-appmesh-virtualnode-grpctimeout") {
        idle("Idle", DurationProperty);
        per_request("PerRequest", DurationProperty);
    }
    struct HealthCheck("HealthCheck", "aws-properties-appmesh-virtualnode-healthcheck") {
        healthy_threshold("HealthyThreshold", i64);
        interval_millis("IntervalMillis", i64);
        path("Path", String);
        port("Port", i64);
        protocol("Protocol", String);
        timeout_millis("TimeoutMillis", i64);
        unhealthy_threshold("UnhealthyThreshold", i64);
    }
    struct HttpTimeout("HttpTimeout", "aws-properties-appmesh-virtualnode-httptimeout") {
        idle("Idle", DurationProperty);
        per_request("PerRequest", DurationProperty);
    }
    struct JsonFormatRef("JsonFormatRef", "aws-properties-appmesh-virtualnode-jsonformatref") {
        key("Key", String);
        value("Value", String);
    }
    struct Listener("Listener", "aws-properties-appmesh-virtualnode-listener") {
        connection_pool("ConnectionPool", VirtualNodeConnectionPool);
        health_check("HealthCheck", HealthCheck);
        outlier_detection("OutlierDetection", OutlierDetection);
        port_mapping("PortMapping", PortMapping);
        timeout("Timeout", ListenerTimeout);
        tls("TLS", ListenerTls);
    }
    struct ListenerTimeout("ListenerTimeout", "aws-properties-appmesh-virtualnode-listenertimeout") {
        grpc("GRPC", GrpcTimeout);
        http("HTTP", HttpTimeout);
        http2("HTTP2", HttpTimeout);
        tcp("TCP", TcpTimeout);
    }
    struct ListenerTls("ListenerTls", "aws-properties-appmesh-virtualnode-listenertls") {
        certificate("Certificate", ListenerTlsCertificate);
        mode("Mode", String);
        validation("Validation", ListenerTlsValidationContext);
    }
    struct ListenerTlsAcmCertificate("ListenerTlsAcmCertificate", "aws-properties-appmesh-virtualnode-listenertlsacmcertificate") {
        certificate_arn("CertificateArn", String);
    }
    struct ListenerTlsCertificate("ListenerTlsCertificate", "aws-properties-appmesh-virtualnode-listenertlscertificate") {
        acm("ACM", ListenerTlsAcmCertificate);
        file("File", ListenerTlsFileCertificate);
        sds("SDS", ListenerTlsSdsCertificate);
    }
    struct ListenerTlsFileCertificate("ListenerTlsFileCertificate", "aws-properties-appmesh-virtualnode-listenertlsfilecertificate") {
        certificate_chain("CertificateChain", String);
        private_key("PrivateKey", String);
    }
    struct ListenerTlsSdsCertificate("ListenerTlsSdsCertificate", "aws-properties-appmesh-virtualnode-listenertlssdscertificate") {
        secret_name("SecretName", String);
    }
    struct ListenerTlsValidationContext("ListenerTlsValidationContext", "aws-properties-appmesh-virtualnode-listenertlsvalidationcontext") {
        subject_alternative_names("SubjectAlternativeNames", SubjectAlternativeNames);
        trust("Trust", ListenerTlsValidationContextTrust);
    }
    struct ListenerTlsValidationContextTrust("ListenerTlsValidationContextTrust", "aws-properties-appmesh-virtualnode-listenertlsvalidationcontexttrust") {
        file("File", TlsValidationContextFileTrust);
        sds("SDS", TlsValidationContextSdsTrust);
    }
    struct Logging("Logging", "aws-properties-appmesh-virtualnode-logging") {
        access_log("AccessLog", AccessLog);
    }
    struct LoggingFormat("LoggingFormat", "aws-properties-appmesh-virtualnode-loggingformat") {
        json("Json", Vec<JsonFormatRef>);
        text("Text", String);
    }
    struct OutlierDetection("OutlierDetection", "aws-properties-appmesh-virtualnode-outlierdetection") {
        base_ejection_duration("BaseEjectionDuration", DurationProperty);
        interval("Interval", DurationProperty);
        max_ejection_percent("MaxEjectionPercent", i64);
        max_server_errors("MaxServerErrors", i64);
    }
    struct PortMapping("PortMapping", "aws-properties-appmesh-virtualnode-portmapping") {
        port("Port", i64);
        protocol("Protocol", String);
    }
    struct ServiceDiscovery("ServiceDiscovery", "aws-properties-appmesh-virtualnode-servicediscovery") {
        aws_cloud_map("AWSCloudMap", AwsCloudMapServiceDiscovery);
        dns("DNS", DnsServiceDiscovery);
    }
    struct SubjectAlternativeNameMatchers("SubjectAlternativeNameMatchers", "aws-properties-appmesh-virtualnode-subjectalternativenamematchers") {
        exact("Exact", Vec<String>);
    }
    struct SubjectAlternativeNames("SubjectAlternativeNames", "aws-properties-appmesh-virtualnode-subjectalternativenames") {
        r#match("Match", SubjectAlternativeNameMatchers);
    }
    struct TcpTimeout("TcpTimeout", "aws-properties-appmesh-virtualnode-tcptimeout") {
        idle("Idle", DurationProperty);
    }
    struct TlsValidationContext("TlsValidationContext", "aws-properties-appmesh-virtualnode-tlsvalidationcontext") {
        subject_alternative_names("SubjectAlternativeNames", SubjectAlternativeNames);
        trust("Trust", TlsValidationContextTrust);
    }
    struct TlsValidationContextAcmTrust("TlsValidationContextAcmTrust", "aws-properties-appmesh-virtualnode-tlsvalidationcontextacmtrust") {
        certificate_authority_arns("CertificateAuthorityArns", Vec<String>);
    }
    struct TlsValidationContextFileTrust("TlsValidationContextFileTrust", "aws-properties-appmesh-virtualnode-tlsvalidationcontextfiletrust") {
        certificate_chain("CertificateChain", String);
    }
    struct TlsValidationContextSdsTrust("TlsValidationContextSdsTrust", "aws-properties-appmesh-virtualnode-tlsvalidationcontextsdstrust") {
        secret_name("SecretName", String);
    }
    struct TlsValidationContextTrust("TlsValidationContextTrust", "aws-properties-appmesh-virtualnode-tlsvalidationcontexttrust") {
        acm("ACM", TlsValidationContextAcmTrust);
        file("File", TlsValidationContextFileTrust);
        sds("SDS", TlsValidationContextSdsTrust);
    }
    struct VirtualNodeConnectionPool("VirtualNodeConnectionPool", "aws-properties-appmesh-virtualnode-virtualnodeconnectionpool") {
        grpc("GRPC", VirtualNodeGrpcConnectionPool);
        http("HTTP", VirtualNodeHttpConnectionPool);
        http2("HTTP2", VirtualNodeHttp2ConnectionPool);
        tcp("TCP", VirtualNodeTcpConnectionPool);
    }
    struct VirtualNodeGrpcConnectionPool("VirtualNodeGrpcConnectionPool", "aws-properties-appmesh-virtualnode-virtualnodegrpcconnectionpool") {
        max_requests("MaxRequests", i64);
    }
    struct VirtualNodeHttp2ConnectionPool("VirtualNodeHttp2ConnectionPool", "aws-properties-appmesh-virtualnode-virtualnodehttp2connectionpool") {
        max_requests("MaxRequests", i64);
    }
    struct VirtualNodeHttpConnectionPool("VirtualNodeHttpConnectionPool", "aws-properties-appmesh-virtualnode-virtualnodehttpconnectionpool") {
        max_connections("MaxConnections", i64);
        max_pending_requests("MaxPendingRequests", i64);
    }
    struct VirtualNodeSpec("VirtualNodeSpec", "aws-properties-appmesh-virtualnode-virtualnodespec") {
        backend_defaults("BackendDefaults", BackendDefaults);
        backends("Backends", Vec<Backend>);
        listeners("Listeners", Vec<Listener>);
        logging("Logging", Logging);
        service_discovery("ServiceDiscovery", ServiceDiscovery);
    }
    struct VirtualNodeTcpConnectionPool("VirtualNodeTcpConnectionPool", "aws-properties-appmesh-virtualnode-virtualnodetcpconnectionpool") {
        max_connections("MaxConnections", i64);
    }
    struct VirtualServiceBackend("VirtualServiceBackend", "aws-properties-appmesh-virtualnode-virtualservicebackend") {
        client_policy("ClientPolicy", ClientPolicy);
        virtual_service_name("VirtualServiceName", String);
    }
}

formwork::__resource! {
    mod virtual_router;
    type VirtualRouter("AWS::AppMesh::VirtualRouter", "aws-resource-appmesh-virtualrouter") {
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        spec("Spec", VirtualRouterSpec);
        tags("Tags", Vec<Tag>);
        virtual_router_name("VirtualRouterName", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        resource_owner("ResourceOwner", String);
        uid("Uid", String);
        virtual_router_name("VirtualRouterName", String);
    }
    struct PortMapping("PortMapping", "aws-properties-appmesh-virtualrouter-portmapping") {
        port("Port", i64);
        protocol("Protocol", String);
    }
    struct VirtualRouterListener("VirtualRouterListener", "aws-properties-appmesh-virtualrouter-virtualrouterlistener") {
        port_mapping("PortMapping", PortMapping);
    }
    struct VirtualRouterSpec("VirtualRouterSpec", "aws-properties-appmesh-virtualrouter-virtualrouterspec") {
        listeners("Listeners", Vec<VirtualRouterListener>);
    }
}

formwork::__resource! {
    mod virtual_service;
    type VirtualService("AWS::AppMesh::VirtualService", "aws-resource-appmesh-virtualservice") {
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        spec("Spec", VirtualServiceSpec);
        tags("Tags", Vec<Tag>);
        virtual_service_name("VirtualServiceName", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        mesh_name("MeshName", String);
        mesh_owner("MeshOwner", String);
        resource_owner("ResourceOwner", String);
        uid("Uid", String);
        virtual_service_name("VirtualServiceName", String);
    }
    struct VirtualNodeServiceProvider("VirtualNodeServiceProvider", "aws-properties-appmesh-virtualservice-virtualnodeserviceprovider") {
        virtual_node_name("VirtualNodeName", String);
    }
    struct VirtualRouterServiceProvider("VirtualRouterServiceProvider", "aws-properties-appmesh-virtualservice-virtualrouterserviceprovider") {
        virtual_router_name("VirtualRouterName", String);
    }
    struct VirtualServiceProvider("VirtualServiceProvider", "aws-properties-appmesh-virtualservice-virtualserviceprovider") {
        virtual_node("VirtualNode", VirtualNodeServiceProvider);
        virtual_router("VirtualRouter", VirtualRouterServiceProvider);
    }
    struct VirtualServiceSpec("VirtualServiceSpec", "aws-properties-appmesh-virtualservice-virtualservicespec") {
        provider("Provider", VirtualServiceProvider);
    }
}
