// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod listener;
    type Listener("AWS::ElasticLoadBalancingV2::Listener", "aws-resource-elasticloadbalancingv2-listener") {
        alpn_policy("AlpnPolicy", Vec<String>) [AlpnPolicy];
        certificates("Certificates", Vec<Certificate>);
        default_actions("DefaultActions", Vec<Action>);
        listener_attributes("ListenerAttributes", Vec<ListenerAttribute>);
        load_balancer_arn("LoadBalancerArn", String);
        mutual_authentication("MutualAuthentication", MutualAuthentication);
        port("Port", i64);
        protocol("Protocol", String) [Protocol];
        ssl_policy("SslPolicy", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        listener_arn("ListenerArn", String);
    }
    struct Action("Action", "aws-properties-elasticloadbalancingv2-listener-action") {
        authenticate_cognito_config("AuthenticateCognitoConfig", AuthenticateCognitoConfig);
        authenticate_oidc_config("AuthenticateOidcConfig", AuthenticateOidcConfig);
        fixed_response_config("FixedResponseConfig", FixedResponseConfig);
        forward_config("ForwardConfig", ForwardConfig);
        jwt_validation_config("JwtValidationConfig", JwtValidationConfig);
        order("Order", i64);
        redirect_config("RedirectConfig", RedirectConfig);
        target_group_arn("TargetGroupArn", String);
        r#type("Type", String) [ActionType];
    }
    struct AuthenticateCognitoConfig("AuthenticateCognitoConfig", "aws-properties-elasticloadbalancingv2-listener-authenticatecognitoconfig") {
        authentication_request_extra_params("AuthenticationRequestExtraParams", Map<String>);
        on_unauthenticated_request("OnUnauthenticatedRequest", String) [AuthenticateCognitoConfigOnUnauthenticatedRequest];
        scope("Scope", String);
        session_cookie_name("SessionCookieName", String);
        session_timeout("SessionTimeout", String);
        user_pool_arn("UserPoolArn", String);
        user_pool_client_id("UserPoolClientId", String);
        user_pool_domain("UserPoolDomain", String);
    }
    struct AuthenticateOidcConfig("AuthenticateOidcConfig", "aws-properties-elasticloadbalancingv2-listener-authenticateoidcconfig") {
        authentication_request_extra_params("AuthenticationRequestExtraParams", Map<String>);
        authorization_endpoint("AuthorizationEndpoint", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        issuer("Issuer", String);
        on_unauthenticated_request("OnUnauthenticatedRequest", String) [AuthenticateOidcConfigOnUnauthenticatedRequest];
        scope("Scope", String);
        session_cookie_name("SessionCookieName", String);
        session_timeout("SessionTimeout", String);
        token_endpoint("TokenEndpoint", String);
        use_existing_client_secret("UseExistingClientSecret", bool);
        user_info_endpoint("UserInfoEndpoint", String);
    }
    struct Certificate("Certificate", "aws-properties-elasticloadbalancingv2-listener-certificate") {
        certificate_arn("CertificateArn", String);
    }
    struct ClientCertificateIdentityFilter("ClientCertificateIdentityFilter", "aws-properties-elasticloadbalancingv2-listener-clientcertificateidentityfilter") {
        action("Action", String) [ClientCertificateIdentityFilterAction];
        field("Field", String) [ClientCertificateIdentityFilterField];
        match_type("MatchType", String) [ClientCertificateIdentityFilterMatchType];
        value("Value", String);
    }
    struct FixedResponseConfig("FixedResponseConfig", "aws-properties-elasticloadbalancingv2-listener-fixedresponseconfig") {
        content_type("ContentType", String) [FixedResponseConfigContentType];
        message_body("MessageBody", String);
        status_code("StatusCode", String);
    }
    struct ForwardConfig("ForwardConfig", "aws-properties-elasticloadbalancingv2-listener-forwardconfig") {
        target_group_stickiness_config("TargetGroupStickinessConfig", TargetGroupStickinessConfig);
        target_groups("TargetGroups", Vec<TargetGroupTuple>);
    }
    struct JwtValidationActionAdditionalClaim("JwtValidationActionAdditionalClaim", "aws-properties-elasticloadbalancingv2-listener-jwtvalidationactionadditionalclaim") {
        format("Format", String) [JwtValidationActionAdditionalClaimFormat];
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct JwtValidationConfig("JwtValidationConfig", "aws-properties-elasticloadbalancingv2-listener-jwtvalidationconfig") {
        additional_claims("AdditionalClaims", Vec<JwtValidationActionAdditionalClaim>);
        issuer("Issuer", String);
        jwks_endpoint("JwksEndpoint", String);
    }
    struct ListenerAttribute("ListenerAttribute", "aws-properties-elasticloadbalancingv2-listener-listenerattribute") {
        key("Key", String);
        value("Value", String);
    }
    struct MutualAuthentication("MutualAuthentication", "aws-properties-elasticloadbalancingv2-listener-mutualauthentication") {
        advertise_trust_store_ca_names("AdvertiseTrustStoreCaNames", String) [MutualAuthenticationAdvertiseTrustStoreCaNames];
        client_certificate_identity_filters("ClientCertificateIdentityFilters", Vec<ClientCertificateIdentityFilter>);
        ignore_client_certificate_expiry("IgnoreClientCertificateExpiry", bool);
        mode("Mode", String) [MutualAuthenticationMode];
        trust_store_arn("TrustStoreArn", String);
    }
    struct RedirectConfig("RedirectConfig", "aws-properties-elasticloadbalancingv2-listener-redirectconfig") {
        host("Host", String);
        path("Path", String);
        port("Port", String);
        protocol("Protocol", String);
        query("Query", String);
        status_code("StatusCode", String) [RedirectConfigStatusCode];
    }
    struct TargetGroupStickinessConfig("TargetGroupStickinessConfig", "aws-properties-elasticloadbalancingv2-listener-targetgroupstickinessconfig") {
        duration_seconds("DurationSeconds", i64);
        enabled("Enabled", bool);
    }
    struct TargetGroupTuple("TargetGroupTuple", "aws-properties-elasticloadbalancingv2-listener-targetgrouptuple") {
        target_group_arn("TargetGroupArn", String);
        weight("Weight", i64);
    }
    enum ActionType("ActionType", "aws-properties-elasticloadbalancingv2-listener-action") {
        AUTHENTICATE_COGNITO("authenticate-cognito");
        AUTHENTICATE_OIDC("authenticate-oidc");
        FIXED_RESPONSE("fixed-response");
        FORWARD("forward");
        JWT_VALIDATION("jwt-validation");
        REDIRECT("redirect");
    }
    enum AlpnPolicy("AlpnPolicy", "aws-resource-elasticloadbalancingv2-listener") {
        HTTP1_ONLY("HTTP1Only");
        HTTP2_ONLY("HTTP2Only");
        HTTP2_OPTIONAL("HTTP2Optional");
        HTTP2_PREFERRED("HTTP2Preferred");
        NONE("None");
    }
    enum AuthenticateCognitoConfigOnUnauthenticatedRequest("AuthenticateCognitoConfigOnUnauthenticatedRequest", "aws-properties-elasticloadbalancingv2-listener-authenticatecognitoconfig") {
        ALLOW("allow");
        AUTHENTICATE("authenticate");
        DENY("deny");
    }
    enum AuthenticateOidcConfigOnUnauthenticatedRequest("AuthenticateOidcConfigOnUnauthenticatedRequest", "aws-properties-elasticloadbalancingv2-listener-authenticateoidcconfig") {
        ALLOW("allow");
        AUTHENTICATE("authenticate");
        DENY("deny");
    }
    enum ClientCertificateIdentityFilterAction("ClientCertificateIdentityFilterAction", "aws-properties-elasticloadbalancingv2-listener-clientcertificateidentityfilter") {
        ACCEPT("accept");
    }
    enum ClientCertificateIdentityFilterField("ClientCertificateIdentityFilterField", "aws-properties-elasticloadbalancingv2-listener-clientcertificateidentityfilter") {
        SAN_DNS("san-dns");
        SAN_URI("san-uri");
        SUBJECT_CN("subject-cn");
        SUBJECT_OU("subject-ou");
    }
    enum ClientCertificateIdentityFilterMatchType("ClientCertificateIdentityFilterMatchType", "aws-properties-elasticloadbalancingv2-listener-clientcertificateidentityfilter") {
        EXACT("exact");
        PREFIX("prefix");
    }
    enum FixedResponseConfigContentType("FixedResponseConfigContentType", "aws-properties-elasticloadbalancingv2-listener-fixedresponseconfig") {
        APPLICATION_JAVASCRIPT("application/javascript");
        APPLICATION_JSON("application/json");
        TEXT_CSS("text/css");
        TEXT_HTML("text/html");
        TEXT_PLAIN("text/plain");
    }
    enum JwtValidationActionAdditionalClaimFormat("JwtValidationActionAdditionalClaimFormat", "aws-properties-elasticloadbalancingv2-listener-jwtvalidationactionadditionalclaim") {
        SINGLE_STRING("single-string");
        SPACE_SEPARATED_VALUES("space-separated-values");
        STRING_ARRAY("string-array");
    }
    enum MutualAuthenticationAdvertiseTrustStoreCaNames("MutualAuthenticationAdvertiseTrustStoreCaNames", "aws-properties-elasticloadbalancingv2-listener-mutualauthentication") {
        OFF("off");
        ON("on");
    }
    enum MutualAuthenticationMode("MutualAuthenticationMode", "aws-properties-elasticloadbalancingv2-listener-mutualauthentication") {
        OFF("off");
        PASSTHROUGH("passthrough");
        VERIFY("verify");
    }
    enum Protocol("Protocol", "aws-resource-elasticloadbalancingv2-listener") {
        GENEVE("GENEVE");
        HTTP("HTTP");
        HTTPS("HTTPS");
        QUIC("QUIC");
        TCP("TCP");
        TCP_QUIC("TCP_QUIC");
        TCP_UDP("TCP_UDP");
        TLS("TLS");
        UDP("UDP");
    }
    enum RedirectConfigStatusCode("RedirectConfigStatusCode", "aws-properties-elasticloadbalancingv2-listener-redirectconfig") {
        HTTP_301("HTTP_301");
        HTTP_302("HTTP_302");
    }
}

formwork::__resource! {
    mod listener_certificate;
    type ListenerCertificate("AWS::ElasticLoadBalancingV2::ListenerCertificate", "aws-resource-elasticloadbalancingv2-listenercertificate") {
        certificates("Certificates", Vec<Certificate>);
        listener_arn("ListenerArn", String);
    }
    attributes {
        id("Id", String);
    }
    struct Certificate("Certificate", "aws-properties-elasticloadbalancingv2-listenercertificate-certificate") {
        certificate_arn("CertificateArn", String);
    }
}

formwork::__resource! {
    mod listener_rule;
    type ListenerRule("AWS::ElasticLoadBalancingV2::ListenerRule", "aws-resource-elasticloadbalancingv2-listenerrule") {
        actions("Actions", Vec<Action>);
        conditions("Conditions", Vec<RuleCondition>);
        listener_arn("ListenerArn", String);
        priority("Priority", i64);
        tags("Tags", Vec<Tag>);
        transforms("Transforms", Vec<Transform>);
    }
    attributes {
        is_default("IsDefault", bool);
        rule_arn("RuleArn", String);
    }
    struct Action("Action", "aws-properties-elasticloadbalancingv2-listenerrule-action") {
        authenticate_cognito_config("AuthenticateCognitoConfig", AuthenticateCognitoConfig);
        authenticate_oidc_config("AuthenticateOidcConfig", AuthenticateOidcConfig);
        fixed_response_config("FixedResponseConfig", FixedResponseConfig);
        forward_config("ForwardConfig", ForwardConfig);
        jwt_validation_config("JwtValidationConfig", JwtValidationConfig);
        order("Order", i64);
        redirect_config("RedirectConfig", RedirectConfig);
        target_group_arn("TargetGroupArn", String);
        r#type("Type", String) [ActionType];
    }
    struct AuthenticateCognitoConfig("AuthenticateCognitoConfig", "aws-properties-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig") {
        authentication_request_extra_params("AuthenticationRequestExtraParams", Map<String>);
        on_unauthenticated_request("OnUnauthenticatedRequest", String) [AuthenticateCognitoConfigOnUnauthenticatedRequest];
        scope("Scope", String);
        session_cookie_name("SessionCookieName", String);
        session_timeout("SessionTimeout", i64);
        user_pool_arn("UserPoolArn", String);
        user_pool_client_id("UserPoolClientId", String);
        user_pool_domain("UserPoolDomain", String);
    }
    struct AuthenticateOidcConfig("AuthenticateOidcConfig", "aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig") {
        authentication_request_extra_params("AuthenticationRequestExtraParams", Map<String>);
        authorization_endpoint("AuthorizationEndpoint", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        issuer("Issuer", String);
        on_unauthenticated_request("OnUnauthenticatedRequest", String) [AuthenticateOidcConfigOnUnauthenticatedRequest];
        scope("Scope", String);
        session_cookie_name("SessionCookieName", String);
        session_timeout("SessionTimeout", i64);
        token_endpoint("TokenEndpoint", String);
        use_existing_client_secret("UseExistingClientSecret", bool);
        user_info_endpoint("UserInfoEndpoint", String);
    }
    struct FixedResponseConfig("FixedResponseConfig", "aws-properties-elasticloadbalancingv2-listenerrule-fixedresponseconfig") {
        content_type("ContentType", String) [FixedResponseConfigContentType];
        message_body("MessageBody", String);
        status_code("StatusCode", String);
    }
    struct ForwardConfig("ForwardConfig", "aws-properties-elasticloadbalancingv2-listenerrule-forwardconfig") {
        target_group_stickiness_config("TargetGroupStickinessConfig", TargetGroupStickinessConfig);
        target_groups("TargetGroups", Vec<TargetGroupTuple>);
    }
    struct HostHeaderConfig("HostHeaderConfig", "aws-properties-elasticloadbalancingv2-listenerrule-hostheaderconfig") {
        regex_values("RegexValues", Vec<String>);
        values("Values", Vec<String>);
    }
    struct HttpHeaderConfig("HttpHeaderConfig", "aws-properties-elasticloadbalancingv2-listenerrule-httpheaderconfig") {
        http_header_name("HttpHeaderName", String);
        regex_values("RegexValues", Vec<String>);
        values("Values", Vec<String>);
    }
    struct HttpRequestMethodConfig("HttpRequestMethodConfig", "aws-properties-elasticloadbalancingv2-listenerrule-httprequestmethodconfig") {
        values("Values", Vec<String>);
    }
    struct JwtValidationActionAdditionalClaim("JwtValidationActionAdditionalClaim", "aws-properties-elasticloadbalancingv2-listenerrule-jwtvalidationactionadditionalclaim") {
        format("Format", String) [JwtValidationActionAdditionalClaimFormat];
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct JwtValidationConfig("JwtValidationConfig", "aws-properties-elasticloadbalancingv2-listenerrule-jwtvalidationconfig") {
        additional_claims("AdditionalClaims", Vec<JwtValidationActionAdditionalClaim>);
        issuer("Issuer", String);
        jwks_endpoint("JwksEndpoint", String);
    }
    struct PathPatternConfig("PathPatternConfig", "aws-properties-elasticloadbalancingv2-listenerrule-pathpatternconfig") {
        regex_values("RegexValues", Vec<String>);
        values("Values", Vec<String>);
    }
    struct QueryStringConfig("QueryStringConfig", "aws-properties-elasticloadbalancingv2-listenerrule-querystringconfig") {
        values("Values", Vec<QueryStringKeyValue>);
    }
    struct QueryStringKeyValue("QueryStringKeyValue", "aws-properties-elasticloadbalancingv2-listenerrule-querystringkeyvalue") {
        key("Key", String);
        value("Value", String);
    }
    struct RedirectConfig("RedirectConfig", "aws-properties-elasticloadbalancingv2-listenerrule-redirectconfig") {
        host("Host", String);
        path("Path", String);
        port("Port", String);
        protocol("Protocol", String);
        query("Query", String);
        status_code("StatusCode", String) [RedirectConfigStatusCode];
    }
    struct RewriteConfig("RewriteConfig", "aws-properties-elasticloadbalancingv2-listenerrule-rewriteconfig") {
        regex("Regex", String);
        replace("Replace", String);
    }
    struct RewriteConfigObject("RewriteConfigObject", "aws-properties-elasticloadbalancingv2-listenerrule-rewriteconfigobject") {
        rewrites("Rewrites", Vec<RewriteConfig>);
    }
    struct RuleCondition("RuleCondition", "aws-properties-elasticloadbalancingv2-listenerrule-rulecondition") {
        field("Field", String) [RuleConditionField];
        host_header_config("HostHeaderConfig", HostHeaderConfig);
        http_header_config("HttpHeaderConfig", HttpHeaderConfig);
        http_request_method_config("HttpRequestMethodConfig", HttpRequestMethodConfig);
        path_pattern_config("PathPatternConfig", PathPatternConfig);
        query_string_config("QueryStringConfig", QueryStringConfig);
        regex_values("RegexValues", Vec<String>);
        source_ip_config("SourceIpConfig", SourceIpConfig);
        values("Values", Vec<String>);
    }
    struct SourceIpConfig("SourceIpConfig", "aws-properties-elasticloadbalancingv2-listenerrule-sourceipconfig") {
        ip_address_type("IpAddressType", String) [SourceIpConfigIpAddressType];
        values("Values", Vec<String>);
    }
    struct TargetGroupStickinessConfig("TargetGroupStickinessConfig", "aws-properties-elasticloadbalancingv2-listenerrule-targetgroupstickinessconfig") {
        duration_seconds("DurationSeconds", i64);
        enabled("Enabled", bool);
    }
    struct TargetGroupTuple("TargetGroupTuple", "aws-properties-elasticloadbalancingv2-listenerrule-targetgrouptuple") {
        target_group_arn("TargetGroupArn", String);
        weight("Weight", i64);
    }
    struct Transform("Transform", "aws-properties-elasticloadbalancingv2-listenerrule-transform") {
        host_header_rewrite_config("HostHeaderRewriteConfig", RewriteConfigObject);
        r#type("Type", String) [TransformType];
        url_rewrite_config("UrlRewriteConfig", RewriteConfigObject);
    }
    enum ActionType("ActionType", "aws-properties-elasticloadbalancingv2-listenerrule-action") {
        AUTHENTICATE_COGNITO("authenticate-cognito");
        AUTHENTICATE_OIDC("authenticate-oidc");
        FIXED_RESPONSE("fixed-response");
        FORWARD("forward");
        JWT_VALIDATION("jwt-validation");
        REDIRECT("redirect");
    }
    enum AuthenticateCognitoConfigOnUnauthenticatedRequest("AuthenticateCognitoConfigOnUnauthenticatedRequest", "aws-properties-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig") {
        ALLOW("allow");
        AUTHENTICATE("authenticate");
        DENY("deny");
    }
    enum AuthenticateOidcConfigOnUnauthenticatedRequest("AuthenticateOidcConfigOnUnauthenticatedRequest", "aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig") {
        ALLOW("allow");
        AUTHENTICATE("authenticate");
        DENY("deny");
    }
    enum FixedResponseConfigContentType("FixedResponseConfigContentType", "aws-properties-elasticloadbalancingv2-listenerrule-fixedresponseconfig") {
        APPLICATION_JAVASCRIPT("application/javascript");
        APPLICATION_JSON("application/json");
        TEXT_CSS("text/css");
        TEXT_HTML("text/html");
        TEXT_PLAIN("text/plain");
    }
    enum JwtValidationActionAdditionalClaimFormat("JwtValidationActionAdditionalClaimFormat", "aws-properties-elasticloadbalancingv2-listenerrule-jwtvalidationactionadditionalclaim") {
        SINGLE_STRING("single-string");
        SPACE_SEPARATED_VALUES("space-separated-values");
        STRING_ARRAY("string-array");
    }
    enum RedirectConfigStatusCode("RedirectConfigStatusCode", "aws-properties-elasticloadbalancingv2-listenerrule-redirectconfig") {
        HTTP_301("HTTP_301");
        HTTP_302("HTTP_302");
    }
    enum RuleConditionField("RuleConditionField", "aws-properties-elasticloadbalancingv2-listenerrule-rulecondition") {
        HOST_HEADER("host-header");
        HTTP_HEADER("http-header");
        HTTP_REQUEST_METHOD("http-request-method");
        PATH_PATTERN("path-pattern");
        QUERY_STRING("query-string");
        SOURCE_IP("source-ip");
    }
    enum SourceIpConfigIpAddressType("SourceIpConfigIpAddressType", "aws-properties-elasticloadbalancingv2-listenerrule-sourceipconfig") {
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum TransformType("TransformType", "aws-properties-elasticloadbalancingv2-listenerrule-transform") {
        HOST_HEADER_REWRITE("host-header-rewrite");
        URL_REWRITE("url-rewrite");
    }
}

formwork::__resource! {
    mod load_balancer;
    type LoadBalancer("AWS::ElasticLoadBalancingV2::LoadBalancer", "aws-resource-elasticloadbalancingv2-loadbalancer") {
        enable_capacity_reservation_provision_stabilize("EnableCapacityReservationProvisionStabilize", bool);
        enable_prefix_for_ipv6_source_nat("EnablePrefixForIpv6SourceNat", String) [EnablePrefixForIpv6SourceNat];
        enforce_security_group_inbound_rules_on_private_link_traffic("EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic", String);
        ip_address_type("IpAddressType", String) [IpAddressType];
        ipv4_ipam_pool_id("Ipv4IpamPoolId", String);
        load_balancer_attributes("LoadBalancerAttributes", Vec<LoadBalancerAttribute>);
        minimum_load_balancer_capacity("MinimumLoadBalancerCapacity", MinimumLoadBalancerCapacity);
        name("Name", String);
        scheme("Scheme", String) [Scheme];
        security_groups("SecurityGroups", Vec<String>);
        subnet_mappings("SubnetMappings", Vec<SubnetMapping>);
        subnets("Subnets", Vec<String>);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        canonical_hosted_zone_id("CanonicalHostedZoneID", String);
        dns_name("DNSName", String);
        load_balancer_arn("LoadBalancerArn", String);
        load_balancer_full_name("LoadBalancerFullName", String);
        load_balancer_name("LoadBalancerName", String);
        security_groups("SecurityGroups", Vec<String>);
    }
    struct LoadBalancerAttribute("LoadBalancerAttribute", "aws-properties-elasticloadbalancingv2-loadbalancer-loadbalancerattribute") {
        key("Key", String);
        value("Value", String);
    }
    struct MinimumLoadBalancerCapacity("MinimumLoadBalancerCapacity", "aws-properties-elasticloadbalancingv2-loadbalancer-minimumloadbalancercapacity") {
        capacity_units("CapacityUnits", i64);
    }
    struct SubnetMapping("SubnetMapping", "aws-properties-elasticloadbalancingv2-loadbalancer-subnetmapping") {
        allocation_id("AllocationId", String);
        ipv6_address("IPv6Address", String);
        private_ipv4_address("PrivateIPv4Address", String);
        source_nat_ipv6_prefix("SourceNatIpv6Prefix", String);
        subnet_id("SubnetId", String);
    }
    enum EnablePrefixForIpv6SourceNat("EnablePrefixForIpv6SourceNat", "aws-resource-elasticloadbalancingv2-loadbalancer") {
        OFF("off");
        ON("on");
    }
    enum IpAddressType("IpAddressType", "aws-resource-elasticloadbalancingv2-loadbalancer") {
        DUALSTACK("dualstack");
        DUALSTACK_WITHOUT_PUBLIC_IPV4("dualstack-without-public-ipv4");
        IPV4("ipv4");
    }
    enum Scheme("Scheme", "aws-resource-elasticloadbalancingv2-loadbalancer") {
        INTERNAL("internal");
        INTERNET_FACING("internet-facing");
    }
    enum Type("Type", "aws-resource-elasticloadbalancingv2-loadbalancer") {
        APPLICATION("application");
        GATEWAY("gateway");
        NETWORK("network");
    }
}

formwork::__resource! {
    mod target_group;
    type TargetGroup("AWS::ElasticLoadBalancingV2::TargetGroup", "aws-resource-elasticloadbalancingv2-targetgroup") {
        health_check_enabled("HealthCheckEnabled", bool);
        health_check_interval_seconds("HealthCheckIntervalSeconds", i64);
        health_check_path("HealthCheckPath", String);
        health_check_port("HealthCheckPort", String);
        health_check_protocol("HealthCheckProtocol", String) [HealthCheckProtocol];
        health_check_timeout_seconds("HealthCheckTimeoutSeconds", i64);
        healthy_threshold_count("HealthyThresholdCount", i64);
        ip_address_type("IpAddressType", String) [IpAddressType];
        matcher("Matcher", Matcher);
        name("Name", String);
        port("Port", i64);
        protocol("Protocol", String) [Protocol];
        protocol_version("ProtocolVersion", String) [ProtocolVersion];
        quic_cid_encryption("QuicCidEncryption", QuicCidEncryption);
        quic_cid_encryption_enabled("QuicCidEncryptionEnabled", bool);
        tags("Tags", Vec<Tag>);
        target_control_port("TargetControlPort", i64);
        target_group_attributes("TargetGroupAttributes", Vec<TargetGroupAttribute>);
        target_type("TargetType", String) [TargetType];
        targets("Targets", Vec<TargetDescription>);
        unhealthy_threshold_count("UnhealthyThresholdCount", i64);
        vpc_id("VpcId", String);
    }
    attributes {
        load_balancer_arns("LoadBalancerArns", Vec<String>);
        quic_cid_encryption_secret_arn("QuicCidEncryption.SecretArn", String);
        quic_cid_encryption_secret_status("QuicCidEncryption.SecretStatus", String);
        target_group_arn("TargetGroupArn", String);
        target_group_full_name("TargetGroupFullName", String);
        target_group_name("TargetGroupName", String);
    }
    struct Matcher("Matcher", "aws-properties-elasticloadbalancingv2-targetgroup-matcher") {
        grpc_code("GrpcCode", String);
        http_code("HttpCode", String);
    }
    struct QuicCidEncryption("QuicCidEncryption", "aws-properties-elasticloadbalancingv2-targetgroup-quiccidencryption") {
        secret_arn("SecretArn", String);
        secret_status("SecretStatus", String);
    }
    struct TargetDescription("TargetDescription", "aws-properties-elasticloadbalancingv2-targetgroup-targetdescription") {
        availability_zone("AvailabilityZone", String);
        id("Id", String);
        port("Port", i64);
        quic_server_id("QuicServerId", String);
    }
    struct TargetGroupAttribute("TargetGroupAttribute", "aws-properties-elasticloadbalancingv2-targetgroup-targetgroupattribute") {
        key("Key", String);
        value("Value", String);
    }
    enum HealthCheckProtocol("HealthCheckProtocol", "aws-resource-elasticloadbalancingv2-targetgroup") {
        GENEVE("GENEVE");
        HTTP("HTTP");
        HTTPS("HTTPS");
        QUIC("QUIC");
        TCP("TCP");
        TCP_QUIC("TCP_QUIC");
        TCP_UDP("TCP_UDP");
        TLS("TLS");
        UDP("UDP");
    }
    enum IpAddressType("IpAddressType", "aws-resource-elasticloadbalancingv2-targetgroup") {
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum Protocol("Protocol", "aws-resource-elasticloadbalancingv2-targetgroup") {
        GENEVE("GENEVE");
        HTTP("HTTP");
        HTTPS("HTTPS");
        QUIC("QUIC");
        TCP("TCP");
        TCP_QUIC("TCP_QUIC");
        TCP_UDP("TCP_UDP");
        TLS("TLS");
        UDP("UDP");
    }
    enum ProtocolVersion("ProtocolVersion", "aws-resource-elasticloadbalancingv2-targetgroup") {
        GRPC("GRPC");
        HTTP1("HTTP1");
        HTTP2("HTTP2");
    }
    enum TargetType("TargetType", "aws-resource-elasticloadbalancingv2-targetgroup") {
        ALB("alb");
        INSTANCE("instance");
        IP("ip");
        LAMBDA("lambda");
    }
}

formwork::__resource! {
    mod trust_store;
    type TrustStore("AWS::ElasticLoadBalancingV2::TrustStore", "aws-resource-elasticloadbalancingv2-truststore") {
        ca_certificates_bundle_s3_bucket("CaCertificatesBundleS3Bucket", String);
        ca_certificates_bundle_s3_key("CaCertificatesBundleS3Key", String);
        ca_certificates_bundle_s3_object_version("CaCertificatesBundleS3ObjectVersion", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        number_of_ca_certificates("NumberOfCaCertificates", i64);
        status("Status", String);
        trust_store_arn("TrustStoreArn", String);
    }
}

formwork::__resource! {
    mod trust_store_revocation;
    type TrustStoreRevocation("AWS::ElasticLoadBalancingV2::TrustStoreRevocation", "aws-resource-elasticloadbalancingv2-truststorerevocation") {
        revocation_contents("RevocationContents", Vec<RevocationContent>);
        trust_store_arn("TrustStoreArn", String);
    }
    attributes {
        revocation_id("RevocationId", i64);
    }
    struct RevocationContent("RevocationContent", "aws-properties-elasticloadbalancingv2-truststorerevocation-revocationcontent") {
        revocation_type("RevocationType", String) [RevocationContentRevocationType];
        s3_bucket("S3Bucket", String);
        s3_key("S3Key", String);
        s3_object_version("S3ObjectVersion", String);
    }
    enum RevocationContentRevocationType("RevocationContentRevocationType", "aws-properties-elasticloadbalancingv2-truststorerevocation-revocationcontent") {
        CRL("CRL");
    }
}
