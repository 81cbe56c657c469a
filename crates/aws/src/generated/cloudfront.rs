// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod anycast_ip_list;
    type AnycastIpList("AWS::CloudFront::AnycastIpList", "aws-resource-cloudfront-anycastiplist") {
        ip_address_type("IpAddressType", String) [IpAddressType];
        ip_count("IpCount", i64);
        ipam_cidr_configs("IpamCidrConfigs", Vec<IpamCidrConfig>);
        name("Name", String);
        tags("Tags", Tags);
    }
    attributes {
        anycast_ip_list_anycast_ips("AnycastIpList.AnycastIps", Vec<String>);
        anycast_ip_list_arn("AnycastIpList.Arn", String);
        anycast_ip_list_id("AnycastIpList.Id", String);
        anycast_ip_list_ip_address_type("AnycastIpList.IpAddressType", String);
        anycast_ip_list_ip_count("AnycastIpList.IpCount", i64);
        anycast_ip_list_last_modified_time("AnycastIpList.LastModifiedTime", String);
        anycast_ip_list_name("AnycastIpList.Name", String);
        anycast_ip_list_status("AnycastIpList.Status", String);
        e_tag("ETag", String);
        id("Id", String);
    }
    struct IpamCidrConfig("IpamCidrConfig", "aws-properties-cloudfront-anycastiplist-ipamcidrconfig") {
        cidr("Cidr", String);
        ipam_pool_arn("IpamPoolArn", String);
    }
    struct Tags("Tags", "aws-properties-cloudfront-anycastiplist-tags") {
        items("Items", Vec<Tag>);
    }
    enum IpAddressType("IpAddressType", "aws-resource-cloudfront-anycastiplist") {
        DUALSTACK("dualstack");
        IPV4("ipv4");
    }
}

formwork::__resource! {
    mod cache_policy;
    type CachePolicy("AWS::CloudFront::CachePolicy", "aws-resource-cloudfront-cachepolicy") {
        cache_policy_config("CachePolicyConfig", CachePolicyConfig);
    }
    attributes {
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct CachePolicyConfig("CachePolicyConfig", "aws-properties-cloudfront-cachepolicy-cachepolicyconfig") {
        comment("Comment", String);
        default_ttl("DefaultTTL", f64);
        max_ttl("MaxTTL", f64);
        min_ttl("MinTTL", f64);
        name("Name", String);
        parameters_in_cache_key_and_forwarded_to_origin("ParametersInCacheKeyAndForwardedToOrigin", ParametersInCacheKeyAndForwardedToOrigin);
    }
    struct CookiesConfig("CookiesConfig", "aws-properties-cloudfront-cachepolicy-cookiesconfig") {
        cookie_behavior("CookieBehavior", String);
        cookies("Cookies", Vec<String>);
    }
    struct HeadersConfig("HeadersConfig", "aws-properties-cloudfront-cachepolicy-headersconfig") {
        header_behavior("HeaderBehavior", String);
        headers("Headers", Vec<String>);
    }
    struct ParametersInCacheKeyAndForwardedToOrigin("ParametersInCacheKeyAndForwardedToOrigin", "aws-properties-cloudfront-cachepolicy-parametersincachekeyandforwardedtoorigin") {
        cookies_config("CookiesConfig", CookiesConfig);
        enable_accept_encoding_brotli("EnableAcceptEncodingBrotli", bool);
        enable_accept_encoding_gzip("EnableAcceptEncodingGzip", bool);
        headers_config("HeadersConfig", HeadersConfig);
        query_strings_config("QueryStringsConfig", QueryStringsConfig);
    }
    struct QueryStringsConfig("QueryStringsConfig", "aws-properties-cloudfront-cachepolicy-querystringsconfig") {
        query_string_behavior("QueryStringBehavior", String);
        query_strings("QueryStrings", Vec<String>);
    }
}

formwork::__resource! {
    mod cloud_front_origin_access_identity;
    type CloudFrontOriginAccessIdentity("AWS::CloudFront::CloudFrontOriginAccessIdentity", "aws-resource-cloudfront-cloudfrontoriginaccessidentity") {
        cloud_front_origin_access_identity_config("CloudFrontOriginAccessIdentityConfig", CloudFrontOriginAccessIdentityConfig);
    }
    attributes {
        id("Id", String);
        s3_canonical_user_id("S3CanonicalUserId", String);
    }
    struct CloudFrontOriginAccessIdentityConfig("CloudFrontOriginAccessIdentityConfig", "aws-properties-cloudfront-cloudfrontoriginaccessidentity-cloudfrontoriginaccessidentityconfig") {
        comment("Comment", String);
    }
}

formwork::__resource! {
    mod connection_function;
    type ConnectionFunction("AWS::CloudFront::ConnectionFunction", "aws-resource-cloudfront-connectionfunction") {
        auto_publish("AutoPublish", bool);
        connection_function_code("ConnectionFunctionCode", String);
        connection_function_config("ConnectionFunctionConfig", ConnectionFunctionConfig);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        connection_function_arn("ConnectionFunctionArn", String);
        created_time("CreatedTime", String);
        e_tag("ETag", String);
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
        stage("Stage", String);
        status("Status", String);
    }
    struct ConnectionFunctionConfig("ConnectionFunctionConfig", "aws-properties-cloudfront-connectionfunction-connectionfunctionconfig") {
        comment("Comment", String);
        key_value_store_associations("KeyValueStoreAssociations", Vec<KeyValueStoreAssociation>);
        runtime("Runtime", String) [ConnectionFunctionConfigRuntime];
    }
    struct KeyValueStoreAssociation("KeyValueStoreAssociation", "aws-properties-cloudfront-connectionfunction-keyvaluestoreassociation") {
        key_value_store_arn("KeyValueStoreARN", String);
    }
    enum ConnectionFunctionConfigRuntime("ConnectionFunctionConfigRuntime", "aws-properties-cloudfront-connectionfunction-connectionfunctionconfig") {
        CLOUDFRONT_JS_2_0("cloudfront-js-2.0");
    }
}

formwork::__resource! {
    mod connection_group;
    type ConnectionGroup("AWS::CloudFront::ConnectionGroup", "aws-resource-cloudfront-connectiongroup") {
        anycast_ip_list_id("AnycastIpListId", String);
        enabled("Enabled", bool);
        ipv6_enabled("Ipv6Enabled", bool);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        viewer_fallback("ViewerFallback", ViewerFallback);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        e_tag("ETag", String);
        id("Id", String);
        is_default("IsDefault", bool);
        last_modified_time("LastModifiedTime", String);
        routing_endpoint("RoutingEndpoint", String);
        status("Status", String);
    }
    struct ViewerFallback("ViewerFallback", "aws-properties-cloudfront-connectiongroup-viewerfallback") {
        distribution_id("DistributionId", String);
    }
}

formwork::__resource! {
    mod continuous_deployment_policy;
    type ContinuousDeploymentPolicy("AWS::CloudFront::ContinuousDeploymentPolicy", "aws-resource-cloudfront-continuousdeploymentpolicy") {
        continuous_deployment_policy_config("ContinuousDeploymentPolicyConfig", ContinuousDeploymentPolicyConfig);
    }
    attributes {
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct ContinuousDeploymentPolicyConfig("ContinuousDeploymentPolicyConfig", "aws-properties-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig") {
        enabled("Enabled", bool);
        single_header_policy_config("SingleHeaderPolicyConfig", SingleHeaderPolicyConfig);
        single_weight_policy_config("SingleWeightPolicyConfig", SingleWeightPolicyConfig);
        staging_distribution_dns_names("StagingDistributionDnsNames", Vec<String>);
        traffic_config("TrafficConfig", TrafficConfig);
        r#type("Type", String) [ContinuousDeploymentPolicyConfigType];
    }
    struct SessionStickinessConfig("SessionStickinessConfig", "aws-properties-cloudfront-continuousdeploymentpolicy-sessionstickinessconfig") {
        idle_ttl("IdleTTL", i64);
        maximum_ttl("MaximumTTL", i64);
    }
    struct SingleHeaderConfig("SingleHeaderConfig", "aws-properties-cloudfront-continuousdeploymentpolicy-singleheaderconfig") {
        header("Header", String);
        value("Value", String);
    }
    struct SingleHeaderPolicyConfig("SingleHeaderPolicyConfig", "aws-properties-cloudfront-continuousdeploymentpolicy-singleheaderpolicyconfig") {
        header("Header", String);
        value("Value", String);
    }
    struct SingleWeightConfig("SingleWeightConfig", "aws-properties-cloudfront-continuousdeploymentpolicy-singleweightconfig") {
        session_stickiness_config("SessionStickinessConfig", SessionStickinessConfig);
        weight("Weight", f64);
    }
    struct SingleWeightPolicyConfig("SingleWeightPolicyConfig", "aws-properties-cloudfront-continuousdeploymentpolicy-singleweightpolicyconfig") {
        session_stickiness_config("SessionStickinessConfig", SessionStickinessConfig);
        weight("Weight", f64);
    }
    struct TrafficConfig("TrafficConfig", "aws-properties-cloudfront-continuousdeploymentpolicy-trafficconfig") {
        single_header_config("SingleHeaderConfig", SingleHeaderConfig);
        single_weight_config("SingleWeightConfig", SingleWeightConfig);
        r#type("Type", String) [TrafficConfigType];
    }
    enum ContinuousDeploymentPolicyConfigType("ContinuousDeploymentPolicyConfigType", "aws-properties-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig") {
        SINGLE_HEADER("SingleHeader");
        SINGLE_WEIGHT("SingleWeight");
    }
    enum TrafficConfigType("TrafficConfigType", "aws-properties-cloudfront-continuousdeploymentpolicy-trafficconfig") {
        SINGLE_HEADER("SingleHeader");
        SINGLE_WEIGHT("SingleWeight");
    }
}

formwork::__resource! {
    mod distribution;
    type Distribution("AWS::CloudFront::Distribution", "aws-resource-cloudfront-distribution") {
        distribution_config("DistributionConfig", DistributionConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        domain_name("DomainName", String);
        id("Id", String);
    }
    struct CacheBehavior("CacheBehavior", "aws-properties-cloudfront-distribution-cachebehavior") {
        allowed_methods("AllowedMethods", Vec<String>);
        cache_policy_id("CachePolicyId", String);
        cached_methods("CachedMethods", Vec<String>);
        compress("Compress", bool);
        default_ttl("DefaultTTL", f64);
        field_level_encryption_id("FieldLevelEncryptionId", String);
        forwarded_values("ForwardedValues", ForwardedValues);
        function_associations("FunctionAssociations", Vec<FunctionAssociation>);
        grpc_config("GrpcConfig", GrpcConfig);
        lambda_function_associations("LambdaFunctionAssociations", Vec<LambdaFunctionAssociation>);
        max_ttl("MaxTTL", f64);
        min_ttl("MinTTL", f64);
        origin_request_policy_id("OriginRequestPolicyId", String);
        path_pattern("PathPattern", String);
        realtime_log_config_arn("RealtimeLogConfigArn", String);
        response_headers_policy_id("ResponseHeadersPolicyId", String);
        smooth_streaming("SmoothStreaming", bool);
        target_origin_id("TargetOriginId", String);
        trusted_key_groups("TrustedKeyGroups", Vec<String>);
        trusted_signers("TrustedSigners", Vec<String>);
        viewer_protocol_policy("ViewerProtocolPolicy", String);
    }
    struct CacheTagConfig("CacheTagConfig", "aws-properties-cloudfront-distribution-cachetagconfig") {
        header_name("HeaderName", String);
    }
    struct ConnectionFunctionAssociation("ConnectionFunctionAssociation", "aws-properties-cloudfront-distribution-connectionfunctionassociation") {
        id("Id", String);
    }
    struct Cookies("Cookies", "aws-properties-cloudfront-distribution-cookies") {
        forward("Forward", String);
        whitelisted_names("WhitelistedNames", Vec<String>);
    }
    struct CustomErrorResponse("CustomErrorResponse", "aws-properties-cloudfront-distribution-customerrorresponse") {
        error_caching_min_ttl("ErrorCachingMinTTL", f64);
        error_code("ErrorCode", i64);
        response_code("ResponseCode", i64);
        response_page_path("ResponsePagePath", String);
    }
    struct CustomOriginConfig("CustomOriginConfig", "aws-properties-cloudfront-distribution-customoriginconfig") {
        http_port("HTTPPort", i64);
        https_port("HTTPSPort", i64);
        ip_address_type("IpAddressType", String) [CustomOriginConfigIpAddressType];
        origin_http_version("OriginHttpVersion", String) [CustomOriginConfigOriginHttpVersion];
        origin_keepalive_timeout("OriginKeepaliveTimeout", i64);
        origin_mtls_config("OriginMtlsConfig", OriginMtlsConfig);
        origin_protocol_policy("OriginProtocolPolicy", String);
        origin_read_timeout("OriginReadTimeout", i64);
        origin_ssl_protocols("OriginSSLProtocols", Vec<String>);
    }
    struct DefaultCacheBehavior("DefaultCacheBehavior", "aws-properties-cloudfront-distribution-defaultcachebehavior") {
        allowed_methods("AllowedMethods", Vec<String>);
        cache_policy_id("CachePolicyId", String);
        cached_methods("CachedMethods", Vec<String>);
        compress("Compress", bool);
        default_ttl("DefaultTTL", f64);
        field_level_encryption_id("FieldLevelEncryptionId", String);
        forwarded_values("ForwardedValues", ForwardedValues);
        function_associations("FunctionAssociations", Vec<FunctionAssociation>);
        grpc_config("GrpcConfig", GrpcConfig);
        lambda_function_associations("LambdaFunctionAssociations", Vec<LambdaFunctionAssociation>);
        max_ttl("MaxTTL", f64);
        min_ttl("MinTTL", f64);
        origin_request_policy_id("OriginRequestPolicyId", String);
        realtime_log_config_arn("RealtimeLogConfigArn", String);
        response_headers_policy_id("ResponseHeadersPolicyId", String);
        smooth_streaming("SmoothStreaming", bool);
        target_origin_id("TargetOriginId", String);
        trusted_key_groups("TrustedKeyGroups", Vec<String>);
        trusted_signers("TrustedSigners", Vec<String>);
        viewer_protocol_policy("ViewerProtocolPolicy", String) [DefaultCacheBehaviorViewerProtocolPolicy];
    }
    struct Definition("Definition", "aws-properties-cloudfront-distribution-definition") {
        string_schema("StringSchema", StringSchema);
    }
    struct DistributionConfig("DistributionConfig", "aws-properties-cloudfront-distribution-distributionconfig") {
        aliases("Aliases", Vec<String>);
        anycast_ip_list_id("AnycastIpListId", String);
        cache_behaviors("CacheBehaviors", Vec<CacheBehavior>);
        cache_tag_config("CacheTagConfig", CacheTagConfig);
        cnames("CNAMEs", Vec<String>);
        comment("Comment", String);
        connection_function_association("ConnectionFunctionAssociation", ConnectionFunctionAssociation);
        connection_mode("ConnectionMode", String) [ConnectionMode];
        continuous_deployment_policy_id("ContinuousDeploymentPolicyId", String);
        custom_error_responses("CustomErrorResponses", Vec<CustomErrorResponse>);
        custom_origin("CustomOrigin", LegacyCustomOrigin);
        default_cache_behavior("DefaultCacheBehavior", DefaultCacheBehavior);
        default_root_object("DefaultRootObject", String);
        enabled("Enabled", bool);
        http_version("HttpVersion", String) [DistributionConfigHttpVersion];
        ipv6_enabled("IPV6Enabled", bool);
        logging("Logging", Logging);
        origin_groups("OriginGroups", OriginGroups);
        origins("Origins", Vec<Origin>);
        price_class("PriceClass", String) [DistributionConfigPriceClass];
        restrictions("Restrictions", Restrictions);
        s3_origin("S3Origin", LegacyS3Origin);
        staging("Staging", bool);
        tenant_config("TenantConfig", TenantConfig);
        viewer_certificate("ViewerCertificate", ViewerCertificate);
        viewer_mtls_config("ViewerMtlsConfig", ViewerMtlsConfig);
        web_acl_id("WebACLId", String);
    }
    struct ForwardedValues("ForwardedValues", "aws-properties-cloudfront-distribution-forwardedvalues") {
        cookies("Cookies", Cookies);
        headers("Headers", Vec<String>);
        query_string("QueryString", bool);
        query_string_cache_keys("QueryStringCacheKeys", Vec<String>);
    }
    struct FunctionAssociation("FunctionAssociation", "aws-properties-cloudfront-distribution-functionassociation") {
        event_type("EventType", String);
        function_arn("FunctionARN", String);
    }
    struct GeoRestriction("GeoRestriction", "aws-properties-cloudfront-distribution-georestriction") {
        locations("Locations", Vec<String>) [GeoRestrictionLocations];
        restriction_type("RestrictionType", String) [GeoRestrictionRestrictionType];
    }
    struct GrpcConfig("GrpcConfig", "aws-properties-cloudfront-distribution-grpcconfig") {
        enabled("Enabled", bool);
    }
    struct LambdaFunctionAssociation("LambdaFunctionAssociation", "aws-properties-cloudfront-distribution-lambdafunctionassociation") {
        event_type("EventType", String);
        include_body("IncludeBody", bool);
        lambda_function_arn("LambdaFunctionARN", String);
    }
    struct LegacyCustomOrigin("LegacyCustomOrigin", "aws-properties-cloudfront-distribution-legacycustomorigin") {
        dns_name("DNSName", String);
        http_port("HTTPPort", i64);
        https_port("HTTPSPort", i64);
        origin_protocol_policy("OriginProtocolPolicy", String);
        origin_ssl_protocols("OriginSSLProtocols", Vec<String>);
    }
    struct LegacyS3Origin("LegacyS3Origin", "aws-properties-cloudfront-distribution-legacys3origin") {
        dns_name("DNSName", String);
        origin_access_identity("OriginAccessIdentity", String);
    }
    struct Logging("Logging", "aws-properties-cloudfront-distribution-logging") {
        bucket("Bucket", String);
        include_cookies("IncludeCookies", bool);
        prefix("Prefix", String);
    }
    struct Origin("Origin", "aws-properties-cloudfront-distribution-origin") {
        connection_attempts("ConnectionAttempts", i64);
        connection_timeout("ConnectionTimeout", i64);
        custom_origin_config("CustomOriginConfig", CustomOriginConfig);
        domain_name("DomainName", String);
        id("Id", String);
        origin_access_control_id("OriginAccessControlId", String);
        origin_custom_headers("OriginCustomHeaders", Vec<OriginCustomHeader>);
        origin_path("OriginPath", String);
        origin_shield("OriginShield", OriginShield);
        response_completion_timeout("ResponseCompletionTimeout", i64);
        s3_origin_config("S3OriginConfig", S3OriginConfig);
        vpc_origin_config("VpcOriginConfig", VpcOriginConfig);
    }
    struct OriginCustomHeader("OriginCustomHeader", "aws-properties-cloudfront-distribution-origincustomheader") {
        header_name("HeaderName", String);
        header_value("HeaderValue", String);
    }
    struct OriginGroup("OriginGroup", "aws-properties-cloudfront-distribution-origingroup") {
        failover_criteria("FailoverCriteria", OriginGroupFailoverCriteria);
        id("Id", String);
        members("Members", OriginGroupMembers);
        selection_criteria("SelectionCriteria", String) [OriginGroupSelectionCriteria];
    }
    struct OriginGroupFailoverCriteria("OriginGroupFailoverCriteria", "aws-properties-cloudfront-distribution-origingroupfailovercriteria") {
        status_codes("StatusCodes", StatusCodes);
    }
    struct OriginGroupMember("OriginGroupMember", "aws-properties-cloudfront-distribution-origingroupmember") {
        origin_id("OriginId", String);
    }
    struct OriginGroupMembers("OriginGroupMembers", "aws-properties-cloudfront-distribution-origingroupmembers") {
        items("Items", Vec<OriginGroupMember>);
        quantity("Quantity", i64);
    }
    struct OriginGroups("OriginGroups", "aws-properties-cloudfront-distribution-origingroups") {
        items("Items", Vec<OriginGroup>);
        quantity("Quantity", i64);
    }
    struct OriginMtlsConfig("OriginMtlsConfig", "aws-properties-cloudfront-distribution-originmtlsconfig") {
        client_certificate_arn("ClientCertificateArn", String);
    }
    struct OriginShield("OriginShield", "aws-properties-cloudfront-distribution-originshield") {
        enabled("Enabled", bool);
        origin_shield_region("OriginShieldRegion", String);
    }
    struct ParameterDefinition("ParameterDefinition", "aws-properties-cloudfront-distribution-parameterdefinition") {
        definition("Definition", Definition);
        name("Name", String);
    }
    struct Restrictions("Restrictions", "aws-properties-cloudfront-distribution-restrictions") {
        geo_restriction("GeoRestriction", GeoRestriction);
    }
    struct S3OriginConfig("S3OriginConfig", "aws-properties-cloudfront-distribution-s3originconfig") {
        origin_access_identity("OriginAccessIdentity", String);
        origin_read_timeout("OriginReadTimeout", i64);
    }
    struct StatusCodes("StatusCodes", "aws-properties-cloudfront-distribution-statuscodes") {
        items("Items", Vec<i64>);
        quantity("Quantity", i64);
    }
    struct StringSchema("StringSchema", "aws-properties-cloudfront-distribution-stringschema") {
        comment("Comment", String);
        default_value("DefaultValue", String);
        required("Required", bool);
    }
    struct TenantConfig("TenantConfig", "aws-properties-cloudfront-distribution-tenantconfig") {
        parameter_definitions("ParameterDefinitions", Vec<ParameterDefinition>);
    }
    struct TrustStoreConfig("TrustStoreConfig", "aws-properties-cloudfront-distribution-truststoreconfig") {
        advertise_trust_store_ca_names("AdvertiseTrustStoreCaNames", bool);
        ignore_certificate_expiry("IgnoreCertificateExpiry", bool);
        trust_store_id("TrustStoreId", String);
    }
    struct ViewerCertificate("ViewerCertificate", "aws-properties-cloudfront-distribution-viewercertificate") {
        acm_certificate_arn("AcmCertificateArn", String);
        cloud_front_default_certificate("CloudFrontDefaultCertificate", bool);
        iam_certificate_id("IamCertificateId", String);
        minimum_protocol_version("MinimumProtocolVersion", String) [ViewerCertificateMinimumProtocolVersion];
        ssl_support_method("SslSupportMethod", String) [ViewerCertificateSslSupportMethod];
    }
    struct ViewerMtlsConfig("ViewerMtlsConfig", "aws-properties-cloudfront-distribution-viewermtlsconfig") {
        mode("Mode", String) [ViewerMtlsMode];
        trust_store_config("TrustStoreConfig", TrustStoreConfig);
    }
    struct VpcOriginConfig("VpcOriginConfig", "aws-properties-cloudfront-distribution-vpcoriginconfig") {
        origin_http_version("OriginHttpVersion", String) [VpcOriginConfigOriginHttpVersion];
        origin_keepalive_timeout("OriginKeepaliveTimeout", i64);
        origin_read_timeout("OriginReadTimeout", i64);
        owner_account_id("OwnerAccountId", String);
        vpc_origin_id("VpcOriginId", String);
    }
    enum ConnectionMode("ConnectionMode", "aws-properties-cloudfront-distribution-distributionconfig") {
        DIRECT("direct");
        TENANT_ONLY("tenant-only");
    }
    enum CustomOriginConfigIpAddressType("CustomOriginConfigIpAddressType", "aws-properties-cloudfront-distribution-customoriginconfig") {
        DUALSTACK("dualstack");
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum CustomOriginConfigOriginHttpVersion("CustomOriginConfigOriginHttpVersion", "aws-properties-cloudfront-distribution-customoriginconfig") {
        HTTP1_1("http1.1");
        HTTP2("http2");
    }
    enum DefaultCacheBehaviorViewerProtocolPolicy("DefaultCacheBehaviorViewerProtocolPolicy", "aws-properties-cloudfront-distribution-defaultcachebehavior") {
        ALLOW_ALL("allow-all");
        HTTPS_ONLY("https-only");
        REDIRECT_TO_HTTPS("redirect-to-https");
    }
    enum DistributionConfigHttpVersion("DistributionConfigHttpVersion", "aws-properties-cloudfront-distribution-distributionconfig") {
        HTTP1_1("http1.1");
        HTTP2("http2");
        HTTP2AND3("http2and3");
        HTTP3("http3");
    }
    enum DistributionConfigPriceClass("DistributionConfigPriceClass", "aws-properties-cloudfront-distribution-distributionconfig") {
        NONE("None");
        PRICE_CLASS_100("PriceClass_100");
        PRICE_CLASS_200("PriceClass_200");
        PRICE_CLASS_ALL("PriceClass_All");
    }
    enum GeoRestrictionLocations("GeoRestrictionLocations", "aws-properties-cloudfront-distribution-georestriction") {
        AD("AD");
        AE("AE");
        AF("AF");
        AG("AG");
        AI("AI");
        AL("AL");
        AM("AM");
        AO("AO");
        AQ("AQ");
        AR("AR");
        AS("AS");
        AT("AT");
        AU("AU");
        AW("AW");
        AX("AX");
        AZ("AZ");
        BA("BA");
        BB("BB");
        BD("BD");
        BE("BE");
        BF("BF");
        BG("BG");
        BH("BH");
        BI("BI");
        BJ("BJ");
        BL("BL");
        BM("BM");
        BN("BN");
        BO("BO");
        BQ("BQ");
        BR("BR");
        BS("BS");
        BT("BT");
        BV("BV");
        BW("BW");
        BY("BY");
        BZ("BZ");
        CA("CA");
        CC("CC");
        CD("CD");
        CF("CF");
        CG("CG");
        CH("CH");
        CI("CI");
        CK("CK");
        CL("CL");
        CM("CM");
        CN("CN");
        CO("CO");
        CR("CR");
        CU("CU");
        CV("CV");
        CW("CW");
        CX("CX");
        CY("CY");
        CZ("CZ");
        DE("DE");
        DJ("DJ");
        DK("DK");
        DM("DM");
        DO("DO");
        DZ("DZ");
        EC("EC");
        EE("EE");
        EG("EG");
        EH("EH");
        ER("ER");
        ES("ES");
        ET("ET");
        FI("FI");
        FJ("FJ");
        FK("FK");
        FM("FM");
        FO("FO");
        FR("FR");
        GA("GA");
        GB("GB");
        GD("GD");
        GE("GE");
        GF("GF");
        GG("GG");
        GH("GH");
        GI("GI");
        GL("GL");
        GM("GM");
        GN("GN");
        GP("GP");
        GQ("GQ");
        GR("GR");
        GS("GS");
        GT("GT");
        GU("GU");
        GW("GW");
        GY("GY");
        HK("HK");
        HM("HM");
        HN("HN");
        HR("HR");
        HT("HT");
        HU("HU");
        ID("ID");
        IE("IE");
        IL("IL");
        IM("IM");
        IN("IN");
        IO("IO");
        IQ("IQ");
        IR("IR");
        IS("IS");
        IT("IT");
        JE("JE");
        JM("JM");
        JO("JO");
        JP("JP");
        KE("KE");
        KG("KG");
        KH("KH");
        KI("KI");
        KM("KM");
        KN("KN");
        KP("KP");
        KR("KR");
        KW("KW");
        KY("KY");
        KZ("KZ");
        LA("LA");
        LB("LB");
        LC("LC");
        LI("LI");
        LK("LK");
        LR("LR");
        LS("LS");
        LT("LT");
        LU("LU");
        LV("LV");
        LY("LY");
        MA("MA");
        MC("MC");
        MD("MD");
        ME("ME");
        MF("MF");
        MG("MG");
        MH("MH");
        MK("MK");
        ML("ML");
        MM("MM");
        MN("MN");
        MO("MO");
        MP("MP");
        MQ("MQ");
        MR("MR");
        MS("MS");
        MT("MT");
        MU("MU");
        MV("MV");
        MW("MW");
        MX("MX");
        MY("MY");
        MZ("MZ");
        NA("NA");
        NC("NC");
        NE("NE");
        NF("NF");
        NG("NG");
        NI("NI");
        NL("NL");
        NO("NO");
        NP("NP");
        NR("NR");
        NU("NU");
        NZ("NZ");
        OM("OM");
        PA("PA");
        PE("PE");
        PF("PF");
        PG("PG");
        PH("PH");
        PK("PK");
        PL("PL");
        PM("PM");
        PN("PN");
        PR("PR");
        PS("PS");
        PT("PT");
        PW("PW");
        PY("PY");
        QA("QA");
        RE("RE");
        RO("RO");
        RS("RS");
        RU("RU");
        RW("RW");
        SA("SA");
        SB("SB");
        SC("SC");
        SD("SD");
        SE("SE");
        SG("SG");
        SH("SH");
        SI("SI");
        SJ("SJ");
        SK("SK");
        SL("SL");
        SM("SM");
        SN("SN");
        SO("SO");
        SR("SR");
        SS("SS");
        ST("ST");
        SV("SV");
        SX("SX");
        SY("SY");
        SZ("SZ");
        TC("TC");
        TD("TD");
        TF("TF");
        TG("TG");
        TH("TH");
        TJ("TJ");
        TK("TK");
        TL("TL");
        TM("TM");
        TN("TN");
        TO("TO");
        TR("TR");
        TT("TT");
        TV("TV");
        TW("TW");
        TZ("TZ");
        UA("UA");
        UG("UG");
        UM("UM");
        US("US");
        UY("UY");
        UZ("UZ");
        VA("VA");
        VC("VC");
        VE("VE");
        VG("VG");
        VI("VI");
        VN("VN");
        VU("VU");
        WF("WF");
        WS("WS");
        YE("YE");
        YT("YT");
        ZA("ZA");
        ZM("ZM");
        ZW("ZW");
    }
    enum GeoRestrictionRestrictionType("GeoRestrictionRestrictionType", "aws-properties-cloudfront-distribution-georestriction") {
        BLACKLIST("blacklist");
        NONE("none");
        WHITELIST("whitelist");
    }
    enum OriginGroupSelectionCriteria("OriginGroupSelectionCriteria", "aws-properties-cloudfront-distribution-origingroup") {
        DEFAULT("default");
        MEDIA_QUALITY_BASED("media-quality-based");
    }
    enum ViewerCertificateMinimumProtocolVersion("ViewerCertificateMinimumProtocolVersion", "aws-properties-cloudfront-distribution-viewercertificate") {
        SS_LV3("SSLv3");
        TL_SV1("TLSv1");
        TL_SV1_1_2016("TLSv1.1_2016");
        TL_SV1_2016("TLSv1_2016");
        TL_SV1_2_2018("TLSv1.2_2018");
        TL_SV1_2_2019("TLSv1.2_2019");
        TL_SV1_2_2021("TLSv1.2_2021");
        TL_SV1_2_2025("TLSv1.2_2025");
        TL_SV1_3_2025("TLSv1.3_2025");
    }
    enum ViewerCertificateSslSupportMethod("ViewerCertificateSslSupportMethod", "aws-properties-cloudfront-distribution-viewercertificate") {
        SNI_ONLY("sni-only");
        STATIC_IP("static-ip");
        VIP("vip");
    }
    enum ViewerMtlsMode("ViewerMtlsMode", "aws-properties-cloudfront-distribution-viewermtlsconfig") {
        OPTIONAL("optional");
        PASSTHROUGH("passthrough");
        REQUIRED("required");
    }
    enum VpcOriginConfigOriginHttpVersion("VpcOriginConfigOriginHttpVersion", "aws-properties-cloudfront-distribution-vpcoriginconfig") {
        HTTP1_1("http1.1");
        HTTP2("http2");
    }
}

formwork::__resource! {
    mod distribution_tenant;
    type DistributionTenant("AWS::CloudFront::DistributionTenant", "aws-resource-cloudfront-distributiontenant") {
        connection_group_id("ConnectionGroupId", String);
        customizations("Customizations", Customizations);
        distribution_id("DistributionId", String);
        domain_mappings("DomainMappings", Vec<DomainMapping>);
        domains("Domains", Vec<String>);
        enabled("Enabled", bool);
        managed_certificate_request("ManagedCertificateRequest", ManagedCertificateRequest);
        name("Name", String);
        on_domain_takeover("OnDomainTakeover", String) [OnDomainTakeover];
        parameters("Parameters", Vec<Parameter>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        e_tag("ETag", String);
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
        status("Status", String);
    }
    struct Certificate("Certificate", "aws-properties-cloudfront-distributiontenant-certificate") {
        arn("Arn", String);
    }
    struct Customizations("Customizations", "aws-properties-cloudfront-distributiontenant-customizations") {
        certificate("Certificate", Certificate);
        geo_restrictions("GeoRestrictions", GeoRestrictionCustomization);
        web_acl("WebAcl", WebAclCustomization);
    }
    struct DomainMapping("DomainMapping", "aws-properties-cloudfront-distributiontenant-domainmapping") {
        domain("Domain", String);
        serve_on("ServeOn", String) [DomainMappingServeOn];
    }
    struct GeoRestrictionCustomization("GeoRestrictionCustomization", "aws-properties-cloudfront-distributiontenant-georestrictioncustomization") {
        locations("Locations", Vec<String>);
        restriction_type("RestrictionType", String) [GeoRestrictionCustomizationRestrictionType];
    }
    struct ManagedCertificateRequest("ManagedCertificateRequest", "aws-properties-cloudfront-distributiontenant-managedcertificaterequest") {
        certificate_transparency_logging_preference("CertificateTransparencyLoggingPreference", String) [ManagedCertificateRequestCertificateTransparencyLoggingPreference];
        primary_domain_name("PrimaryDomainName", String);
        validation_token_host("ValidationTokenHost", String) [ManagedCertificateRequestValidationTokenHost];
    }
    struct Parameter("Parameter", "aws-properties-cloudfront-distributiontenant-parameter") {
        name("Name", String);
        value("Value", String);
    }
    struct WebAclCustomization("WebAclCustomization", "aws-properties-cloudfront-distributiontenant-webaclcustomization") {
        action("Action", String) [WebAclCustomizationAction];
        arn("Arn", String);
    }
    enum DomainMappingServeOn("DomainMappingServeOn", "aws-properties-cloudfront-distributiontenant-domainmapping") {
        ANYCAST_IP_LIST_ONLY("anycast-ip-list-only");
    }
    enum GeoRestrictionCustomizationRestrictionType("GeoRestrictionCustomizationRestrictionType", "aws-properties-cloudfront-distributiontenant-georestrictioncustomization") {
        BLACKLIST("blacklist");
        NONE("none");
        WHITELIST("whitelist");
    }
    enum ManagedCertificateRequestCertificateTransparencyLoggingPreference("ManagedCertificateRequestCertificateTransparencyLoggingPreference", "aws-properties-cloudfront-distributiontenant-managedcertificaterequest") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum ManagedCertificateRequestValidationTokenHost("ManagedCertificateRequestValidationTokenHost", "aws-properties-cloudfront-distributiontenant-managedcertificaterequest") {
        CLOUDFRONT("cloudfront");
        SELF_HOSTED("self-hosted");
    }
    enum OnDomainTakeover("OnDomainTakeover", "aws-resource-cloudfront-distributiontenant") {
        ALLOW("allow");
        REJECT("reject");
    }
    enum WebAclCustomizationAction("WebAclCustomizationAction", "aws-properties-cloudfront-distributiontenant-webaclcustomization") {
        DISABLE("disable");
        OVERRIDE("override");
    }
}

formwork::__resource! {
    mod field_level_encryption_config;
    type FieldLevelEncryptionConfig("AWS::CloudFront::FieldLevelEncryptionConfig", "aws-resource-cloudfront-fieldlevelencryptionconfig") {
        caller_reference("CallerReference", String);
        comment("Comment", String);
        content_type_profile_config("ContentTypeProfileConfig", ContentTypeProfileConfig);
        query_arg_profile_config("QueryArgProfileConfig", QueryArgProfileConfig);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct ContentTypeProfile("ContentTypeProfile", "aws-properties-cloudfront-fieldlevelencryptionconfig-contenttypeprofile") {
        content_type("ContentType", String);
        format("Format", String) [ContentTypeProfileFormat];
        profile_id("ProfileId", String);
    }
    struct ContentTypeProfileConfig("ContentTypeProfileConfig", "aws-properties-cloudfront-fieldlevelencryptionconfig-contenttypeprofileconfig") {
        content_type_profiles("ContentTypeProfiles", Vec<ContentTypeProfile>);
        forward_when_content_type_is_unknown("ForwardWhenContentTypeIsUnknown", bool);
    }
    struct QueryArgProfile("QueryArgProfile", "aws-properties-cloudfront-fieldlevelencryptionconfig-queryargprofile") {
        profile_id("ProfileId", String);
        query_arg("QueryArg", String);
    }
    struct QueryArgProfileConfig("QueryArgProfileConfig", "aws-properties-cloudfront-fieldlevelencryptionconfig-queryargprofileconfig") {
        forward_when_query_arg_profile_is_unknown("ForwardWhenQueryArgProfileIsUnknown", bool);
        query_arg_profiles("QueryArgProfiles", Vec<QueryArgProfile>);
    }
    enum ContentTypeProfileFormat("ContentTypeProfileFormat", "aws-properties-cloudfront-fieldlevelencryptionconfig-contenttypeprofile") {
        URL_ENCODED("URLEncoded");
    }
}

formwork::__resource! {
    mod field_level_encryption_profile;
    type FieldLevelEncryptionProfile("AWS::CloudFront::FieldLevelEncryptionProfile", "aws-resource-cloudfront-fieldlevelencryptionprofile") {
        field_level_encryption_profile_config("FieldLevelEncryptionProfileConfig", FieldLevelEncryptionProfileConfig);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct EncryptionEntity("EncryptionEntity", "aws-properties-cloudfront-fieldlevelencryptionprofile-encryptionentity") {
        field_patterns("FieldPatterns", Vec<String>);
        provider_id("ProviderId", String);
        public_key_id("PublicKeyId", String);
    }
    struct FieldLevelEncryptionProfileConfig("FieldLevelEncryptionProfileConfig", "aws-properties-cloudfront-fieldlevelencryptionprofile-fieldlevelencryptionprofileconfig") {
        caller_reference("CallerReference", String);
        comment("Comment", String);
        encryption_entities("EncryptionEntities", Vec<EncryptionEntity>);
        name("Name", String);
    }
}

formwork::__resource! {
    mod function;
    type Function("AWS::CloudFront::Function", "aws-resource-cloudfront-function") {
        auto_publish("AutoPublish", bool);
        function_code("FunctionCode", String);
        function_config("FunctionConfig", FunctionConfig);
        function_metadata("FunctionMetadata", FunctionMetadata);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        function_arn("FunctionARN", String);
        function_metadata_function_arn("FunctionMetadata.FunctionARN", String);
        stage("Stage", String);
    }
    struct FunctionConfig("FunctionConfig", "aws-properties-cloudfront-function-functionconfig") {
        comment("Comment", String);
        key_value_store_associations("KeyValueStoreAssociations", Vec<KeyValueStoreAssociation>);
        runtime("Runtime", String) [FunctionConfigRuntime];
    }
    struct FunctionMetadata("FunctionMetadata", "aws-properties-cloudfront-function-functionmetadata") {
        function_arn("FunctionARN", String);
    }
    struct KeyValueStoreAssociation("KeyValueStoreAssociation", "aws-properties-cloudfront-function-keyvaluestoreassociation") {
        key_value_store_arn("KeyValueStoreARN", String);
    }
    enum FunctionConfigRuntime("FunctionConfigRuntime", "aws-properties-cloudfront-function-functionconfig") {
        CLOUDFRONT_JS_1_0("cloudfront-js-1.0");
        CLOUDFRONT_JS_2_0("cloudfront-js-2.0");
    }
}

formwork::__resource! {
    mod key_group;
    type KeyGroup("AWS::CloudFront::KeyGroup", "aws-resource-cloudfront-keygroup") {
        key_group_config("KeyGroupConfig", KeyGroupConfig);
    }
    attributes {
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct KeyGroupConfig("KeyGroupConfig", "aws-properties-cloudfront-keygroup-keygroupconfig") {
        comment("Comment", String);
        items("Items", Vec<String>);
        name("Name", String);
    }
}

formwork::__resource! {
    mod key_value_store;
    type KeyValueStore("AWS::CloudFront::KeyValueStore", "aws-resource-cloudfront-keyvaluestore") {
        comment("Comment", String);
        import_source("ImportSource", ImportSource);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        status("Status", String);
    }
    struct ImportSource("ImportSource", "aws-properties-cloudfront-keyvaluestore-importsource") {
        source_arn("SourceArn", String);
        source_type("SourceType", String) [ImportSourceSourceType];
    }
    enum ImportSourceSourceType("ImportSourceSourceType", "aws-properties-cloudfront-keyvaluestore-importsource") {
        S3("S3");
    }
}

formwork::__resource! {
    mod monitoring_subscription;
    type MonitoringSubscription("AWS::CloudFront::MonitoringSubscription", "aws-resource-cloudfront-monitoringsubscription") {
        distribution_id("DistributionId", String);
        monitoring_subscription("MonitoringSubscription", MonitoringSubscription);
    }
    attributes {
    }
    struct MonitoringSubscription("MonitoringSubscription", "aws-properties-cloudfront-monitoringsubscription-monitoringsubscription") {
        realtime_metrics_subscription_config("RealtimeMetricsSubscriptionConfig", RealtimeMetricsSubscriptionConfig);
    }
    struct RealtimeMetricsSubscriptionConfig("RealtimeMetricsSubscriptionConfig", "aws-properties-cloudfront-monitoringsubscription-realtimemetricssubscriptionconfig") {
        realtime_metrics_subscription_status("RealtimeMetricsSubscriptionStatus", String) [RealtimeMetricsSubscriptionConfigRealtimeMetricsSubscriptionStatus];
    }
    enum RealtimeMetricsSubscriptionConfigRealtimeMetricsSubscriptionStatus("RealtimeMetricsSubscriptionConfigRealtimeMetricsSubscriptionStatus", "aws-properties-cloudfront-monitoringsubscription-realtimemetricssubscriptionconfig") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
}

formwork::__resource! {
    mod origin_access_control;
    type OriginAccessControl("AWS::CloudFront::OriginAccessControl", "aws-resource-cloudfront-originaccesscontrol") {
        origin_access_control_config("OriginAccessControlConfig", OriginAccessControlConfig);
    }
    attributes {
        id("Id", String);
    }
    struct OriginAccessControlConfig("OriginAccessControlConfig", "aws-properties-cloudfront-originaccesscontrol-originaccesscontrolconfig") {
        description("Description", String);
        name("Name", String);
        origin_access_control_origin_type("OriginAccessControlOriginType", String);
        signing_behavior("SigningBehavior", String);
        signing_protocol("SigningProtocol", String);
    }
}

formwork::__resource! {
    mod origin_request_policy;
    type OriginRequestPolicy("AWS::CloudFront::OriginRequestPolicy", "aws-resource-cloudfront-originrequestpolicy") {
        origin_request_policy_config("OriginRequestPolicyConfig", OriginRequestPolicyConfig);
    }
    attributes {
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct CookiesConfig("CookiesConfig", "aws-properties-cloudfront-originrequestpolicy-cookiesconfig") {
        cookie_behavior("CookieBehavior", String);
        cookies("Cookies", Vec<String>);
    }
    struct HeadersConfig("HeadersConfig", "aws-properties-cloudfront-originrequestpolicy-headersconfig") {
        header_behavior("HeaderBehavior", String);
        headers("Headers", Vec<String>);
    }
    struct OriginRequestPolicyConfig("OriginRequestPolicyConfig", "aws-properties-cloudfront-originrequestpolicy-originrequestpolicyconfig") {
        comment("Comment", String);
        cookies_config("CookiesConfig", CookiesConfig);
        headers_config("HeadersConfig", HeadersConfig);
        name("Name", String);
        query_strings_config("QueryStringsConfig", QueryStringsConfig);
    }
    struct QueryStringsConfig("QueryStringsConfig", "aws-properties-cloudfront-originrequestpolicy-querystringsconfig") {
        query_string_behavior("QueryStringBehavior", String);
        query_strings("QueryStrings", Vec<String>);
    }
}

formwork::__resource! {
    mod public_key;
    type PublicKey("AWS::CloudFront::PublicKey", "aws-resource-cloudfront-publickey") {
        public_key_config("PublicKeyConfig", PublicKeyConfig);
    }
    attributes {
        created_time("CreatedTime", String);
        id("Id", String);
    }
    struct PublicKeyConfig("PublicKeyConfig", "aws-properties-cloudfront-publickey-publickeyconfig") {
        caller_reference("CallerReference", String);
        comment("Comment", String);
        encoded_key("EncodedKey", String);
        name("Name", String);
    }
}

formwork::__resource! {
    mod realtime_log_config;
    type RealtimeLogConfig("AWS::CloudFront::RealtimeLogConfig", "aws-resource-cloudfront-realtimelogconfig") {
        end_points("EndPoints", Vec<EndPoint>);
        fields("Fields", Vec<String>);
        name("Name", String);
        sampling_rate("SamplingRate", f64);
    }
    attributes {
        arn("Arn", String);
    }
    struct EndPoint("EndPoint", "aws-properties-cloudfront-realtimelogconfig-endpoint") {
        kinesis_stream_config("KinesisStreamConfig", KinesisStreamConfig);
        stream_type("StreamType", String);
    }
    struct KinesisStreamConfig("KinesisStreamConfig", "aws-properties-cloudfront-realtimelogconfig-kinesisstreamconfig") {
        role_arn("RoleArn", String);
        stream_arn("StreamArn", String);
    }
}

formwork::__resource! {
    mod response_headers_policy;
    type ResponseHeadersPolicy("AWS::CloudFront::ResponseHeadersPolicy", "aws-resource-cloudfront-responseheaderspolicy") {
        response_headers_policy_config("ResponseHeadersPolicyConfig", ResponseHeadersPolicyConfig);
    }
    attributes {
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct AccessControlAllowHeaders("AccessControlAllowHeaders", "aws-properties-cloudfront-responseheaderspolicy-accesscontrolallowheaders") {
        items("Items", Vec<String>);
    }
    struct AccessControlAllowMethods("AccessControlAllowMethods", "aws-properties-cloudfront-responseheaderspolicy-accesscontrolallowmethods") {
        items("Items", Vec<String>) [AccessControlAllowMethodsItems];
    }
    struct AccessControlAllowOrigins("AccessControlAllowOrigins", "aws-properties-cloudfront-responseheaderspolicy-accesscontrolalloworigins") {
        items("Items", Vec<String>);
    }
    struct AccessControlExposeHeaders("AccessControlExposeHeaders", "aws-properties-cloudfront-responseheaderspolicy-accesscontrolexposeheaders") {
        items("Items", Vec<String>);
    }
    struct ContentSecurityPolicy("ContentSecurityPolicy", "aws-properties-cloudfront-responseheaderspolicy-contentsecuritypolicy") {
        content_security_policy("ContentSecurityPolicy", String);
        r#override("Override", bool);
    }
    struct ContentTypeOptions("ContentTypeOptions", "aws-properties-cloudfront-responseheaderspolicy-contenttypeoptions") {
        r#override("Override", bool);
    }
    struct CorsConfig("CorsConfig", "aws-properties-cloudfront-responseheaderspolicy-corsconfig") {
        access_control_allow_credentials("AccessControlAllowCredentials", bool);
        access_control_allow_headers("AccessControlAllowHeaders", AccessControlAllowHeaders);
        access_control_allow_methods("AccessControlAllowMethods", AccessControlAllowMethods);
        access_control_allow_origins("AccessControlAllowOrigins", AccessControlAllowOrigins);
        access_control_expose_headers("AccessControlExposeHeaders", AccessControlExposeHeaders);
        access_control_max_age_sec("AccessControlMaxAgeSec", i64);
        origin_override("OriginOverride", bool);
    }
    struct CustomHeader("CustomHeader", "aws-properties-cloudfront-responseheaderspolicy-customheader") {
        header("Header", String);
        r#override("Override", bool);
        value("Value", String);
    }
    struct CustomHeadersConfig("CustomHeadersConfig", "aws-properties-cloudfront-responseheaderspolicy-customheadersconfig") {
        items("Items", Vec<CustomHeader>);
    }
    struct FrameOptions("FrameOptions", "aws-properties-cloudfront-responseheaderspolicy-frameoptions") {
        frame_option("FrameOption", String);
        r#override("Override", bool);
    }
    struct ReferrerPolicy("ReferrerPolicy", "aws-properties-cloudfront-responseheaderspolicy-referrerpolicy") {
        r#override("Override", bool);
        referrer_policy("ReferrerPolicy", String);
    }
    struct RemoveHeader("RemoveHeader", "aws-properties-cloudfront-responseheaderspolicy-removeheader") {
        header("Header", String);
    }
    struct RemoveHeadersConfig("RemoveHeadersConfig", "aws-properties-cloudfront-responseheaderspolicy-removeheadersconfig") {
        items("Items", Vec<RemoveHeader>);
    }
    struct ResponseHeadersPolicyConfig("ResponseHeadersPolicyConfig", "aws-properties-cloudfront-responseheaderspolicy-responseheaderspolicyconfig") {
        comment("Comment", String);
        cors_config("CorsConfig", CorsConfig);
        custom_headers_config("CustomHeadersConfig", CustomHeadersConfig);
        name("Name", String);
        remove_headers_config("RemoveHeadersConfig", RemoveHeadersConfig);
        security_headers_config("SecurityHeadersConfig", SecurityHeadersConfig);
        server_timing_headers_config("ServerTimingHeadersConfig", ServerTimingHeadersConfig);
    }
    struct SecurityHeadersConfig("SecurityHeadersConfig", "aws-properties-cloudfront-responseheaderspolicy-securityheadersconfig") {
        content_security_policy("ContentSecurityPolicy", ContentSecurityPolicy);
        content_type_options("ContentTypeOptions", ContentTypeOptions);
        frame_options("FrameOptions", FrameOptions);
        referrer_policy("ReferrerPolicy", ReferrerPolicy);
        strict_transport_security("StrictTransportSecurity", StrictTransportSecurity);
        xss_protection("XSSProtection", XssProtection);
    }
    struct ServerTimingHeadersConfig("ServerTimingHeadersConfig", "aws-properties-cloudfront-responseheaderspolicy-servertimingheadersconfig") {
        enabled("Enabled", bool);
        sampling_rate("SamplingRate", f64);
    }
    struct StrictTransportSecurity("StrictTransportSecurity", "aws-properties-cloudfront-responseheaderspolicy-stricttransportsecurity") {
        access_control_max_age_sec("AccessControlMaxAgeSec", i64);
        include_subdomains("IncludeSubdomains", bool);
        r#override("Override", bool);
        preload("Preload", bool);
    }
    struct XssProtection("XSSProtection", "aws-properties-cloudfront-responseheaderspolicy-xssprotection") {
        mode_block("ModeBlock", bool);
        r#override("Override", bool);
        protection("Protection", bool);
        report_uri("ReportUri", String);
    }
    enum AccessControlAllowMethodsItems("AccessControlAllowMethodsItems", "aws-properties-cloudfront-responseheaderspolicy-accesscontrolallowmethods") {
        ALL("ALL");
        DELETE("DELETE");
        GET("GET");
        HEAD("HEAD");
        OPTIONS("OPTIONS");
        PATCH("PATCH");
        POST("POST");
        PUT("PUT");
    }
}

formwork::__resource! {
    mod streaming_distribution;
    type StreamingDistribution("AWS::CloudFront::StreamingDistribution", "aws-resource-cloudfront-streamingdistribution") {
        streaming_distribution_config("StreamingDistributionConfig", StreamingDistributionConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        domain_name("DomainName", String);
        id("Id", String);
    }
    struct Logging("Logging", "aws-properties-cloudfront-streamingdistribution-logging") {
        bucket("Bucket", String);
        enabled("Enabled", bool);
        prefix("Prefix", String);
    }
    struct S3Origin("S3Origin", "aws-properties-cloudfront-streamingdistribution-s3origin") {
        domain_name("DomainName", String);
        origin_access_identity("OriginAccessIdentity", String);
    }
    struct StreamingDistributionConfig("StreamingDistributionConfig", "aws-properties-cloudfront-streamingdistribution-streamingdistributionconfig") {
        aliases("Aliases", Vec<String>);
        comment("Comment", String);
        enabled("Enabled", bool);
        logging("Logging", Logging);
        price_class("PriceClass", String);
        s3_origin("S3Origin", S3Origin);
        trusted_signers("TrustedSigners", TrustedSigners);
    }
    struct TrustedSigners("TrustedSigners", "aws-properties-cloudfront-streamingdistribution-trustedsigners") {
        aws_account_numbers("AwsAccountNumbers", Vec<String>);
        enabled("Enabled", bool);
    }
}

formwork::__resource! {
    mod trust_store;
    type TrustStore("AWS::CloudFront::TrustStore", "aws-resource-cloudfront-truststore") {
        ca_certificates_bundle_source("CaCertificatesBundleSource", CaCertificatesBundleSource);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        use_client_certificate_ocsp_endpoint("UseClientCertificateOCSPEndpoint", bool);
    }
    attributes {
        arn("Arn", String);
        e_tag("ETag", String);
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
        number_of_ca_certificates("NumberOfCaCertificates", i64);
        status("Status", String);
    }
    struct CaCertificatesBundleS3Location("CaCertificatesBundleS3Location", "aws-properties-cloudfront-truststore-cacertificatesbundles3location") {
        bucket("Bucket", String);
        key("Key", String);
        region("Region", String);
        version("Version", String);
    }
    struct CaCertificatesBundleSource("CaCertificatesBundleSource", "aws-properties-cloudfront-truststore-cacertificatesbundlesource") {
        ca_certificates_bundle_s3_location("CaCertificatesBundleS3Location", CaCertificatesBundleS3Location);
    }
}

formwork::__resource! {
    mod vpc_origin;
    type VpcOrigin("AWS::CloudFront::VpcOrigin", "aws-resource-cloudfront-vpcorigin") {
        tags("Tags", Vec<Tag>);
        vpc_origin_endpoint_config("VpcOriginEndpointConfig", VpcOriginEndpointConfig);
    }
    attributes {
        account_id("AccountId", String);
        arn("Arn", String);
        created_time("CreatedTime", String);
        id("Id", String);
        last_modified_time("LastModifiedTime", String);
        status("Status", String);
    }
    struct VpcOriginEndpointConfig("VpcOriginEndpointConfig", "aws-properties-cloudfront-vpcorigin-vpcoriginendpointconfig") {
        arn("Arn", String);
        http_port("HTTPPort", i64);
        https_port("HTTPSPort", i64);
        ip_address_type("IpAddressType", String) [VpcOriginEndpointConfigIpAddressType];
        name("Name", String);
        origin_protocol_policy("OriginProtocolPolicy", String) [VpcOriginEndpointConfigOriginProtocolPolicy];
        origin_ssl_protocols("OriginSSLProtocols", Vec<String>);
    }
    enum VpcOriginEndpointConfigIpAddressType("VpcOriginEndpointConfigIpAddressType", "aws-properties-cloudfront-vpcorigin-vpcoriginendpointconfig") {
        DUALSTACK("dualstack");
        IPV4("ipv4");
    }
    enum VpcOriginEndpointConfigOriginProtocolPolicy("VpcOriginEndpointConfigOriginProtocolPolicy", "aws-properties-cloudfront-vpcorigin-vpcoriginendpointconfig") {
        HTTPS_ONLY("https-only");
        HTTP_ONLY("http-only");
        MATCH_VIEWER("match-viewer");
    }
}
