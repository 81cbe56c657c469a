// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod inbound_external_link;
    type InboundExternalLink("AWS::RTBFabric::InboundExternalLink", "aws-resource-rtbfabric-inboundexternallink") {
        gateway_id("GatewayId", String);
        link_attributes("LinkAttributes", LinkAttributes);
        link_log_settings("LinkLogSettings", LinkLogSettings);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_timestamp("CreatedTimestamp", String);
        domain_name("DomainName", String);
        link_id("LinkId", String);
        link_status("LinkStatus", String);
        updated_timestamp("UpdatedTimestamp", String);
    }
    struct ApplicationLogs("ApplicationLogs", "aws-properties-rtbfabric-inboundexternallink-applicationlogs") {
        link_application_log_sampling("LinkApplicationLogSampling", LinkApplicationLogSampling);
    }
    struct LinkApplicationLogSampling("LinkApplicationLogSampling", "aws-properties-rtbfabric-inboundexternallink-linkapplicationlogsampling") {
        error_log("ErrorLog", f64);
        filter_log("FilterLog", f64);
    }
    struct LinkAttributes("LinkAttributes", "aws-properties-rtbfabric-inboundexternallink-linkattributes") {
        customer_provided_id("CustomerProvidedId", String);
        responder_error_masking("ResponderErrorMasking", Vec<ResponderErrorMaskingForHttpCode>);
    }
    struct LinkLogSettings("LinkLogSettings", "aws-properties-rtbfabric-inboundexternallink-linklogsettings") {
        application_logs("ApplicationLogs", ApplicationLogs);
    }
    struct ResponderErrorMaskingForHttpCode("ResponderErrorMaskingForHttpCode", "aws-properties-rtbfabric-inboundexternallink-respondererrormaskingforhttpcode") {
        action("Action", String) [ResponderErrorMaskingForHttpCodeAction];
        http_code("HttpCode", String);
        logging_types("LoggingTypes", Vec<String>) [ResponderErrorMaskingLoggingType];
        response_logging_percentage("ResponseLoggingPercentage", f64);
    }
    enum ResponderErrorMaskingForHttpCodeAction("ResponderErrorMaskingForHttpCodeAction", "aws-properties-rtbfabric-inboundexternallink-respondererrormaskingforhttpcode") {
        NO_BID("NO_BID");
        PASSTHROUGH("PASSTHROUGH");
    }
    enum ResponderErrorMaskingLoggingType("ResponderErrorMaskingLoggingType", "aws-properties-rtbfabric-inboundexternallink-respondererrormaskingforhttpcode") {
        METRIC("METRIC");
        NONE("NONE");
        RESPONSE("RESPONSE");
    }
}

formwork::__resource! {
    mod link;
    type Link("AWS::RTBFabric::Link", "aws-resource-rtbfabric-link") {
        gateway_id("GatewayId", String);
        http_responder_allowed("HttpResponderAllowed", bool);
        link_attributes("LinkAttributes", LinkAttributes);
        link_log_settings("LinkLogSettings", LinkLogSettings);
        module_configuration_list("ModuleConfigurationList", Vec<ModuleConfiguration>);
        peer_gateway_id("PeerGatewayId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_timestamp("CreatedTimestamp", String);
        link_direction("LinkDirection", String);
        link_id("LinkId", String);
        link_status("LinkStatus", String);
        updated_timestamp("UpdatedTimestamp", String);
    }
    struct Action("Action", "aws-properties-rtbfabric-link-action") {
        header_tag("HeaderTag", HeaderTagAction);
        no_bid("NoBid", NoBidAction);
    }
    struct ApplicationLogs("ApplicationLogs", "aws-properties-rtbfabric-link-applicationlogs") {
        link_application_log_sampling("LinkApplicationLogSampling", LinkApplicationLogSampling);
    }
    struct Filter("Filter", "aws-properties-rtbfabric-link-filter") {
        criteria("Criteria", Vec<FilterCriterion>);
    }
    struct FilterCriterion("FilterCriterion", "aws-properties-rtbfabric-link-filtercriterion") {
        path("Path", String);
        values("Values", Vec<String>);
    }
    struct HeaderTagAction("HeaderTagAction", "aws-properties-rtbfabric-link-headertagaction") {
        name("Name", String);
        value("Value", String);
    }
    struct LinkApplicationLogSampling("LinkApplicationLogSampling", "aws-properties-rtbfabric-link-linkapplicationlogsampling") {
        error_log("ErrorLog", f64);
        filter_log("FilterLog", f64);
    }
    struct LinkAttributes("LinkAttributes", "aws-properties-rtbfabric-link-linkattributes") {
        customer_provided_id("CustomerProvidedId", String);
        responder_error_masking("ResponderErrorMasking", Vec<ResponderErrorMaskingForHttpCode>);
    }
    struct LinkLogSettings("LinkLogSettings", "aws-properties-rtbfabric-link-linklogsettings") {
        application_logs("ApplicationLogs", ApplicationLogs);
    }
    struct ModuleConfiguration("ModuleConfiguration", "aws-properties-rtbfabric-link-moduleconfiguration") {
        depends_on("DependsOn", Vec<String>);
        module_parameters("ModuleParameters", ModuleParameters);
        name("Name", String);
        version("Version", String);
    }
    struct ModuleParameters("ModuleParameters", "aws-properties-rtbfabric-link-moduleparameters") {
        no_bid("NoBid", NoBidModuleParameters);
        open_rtb_attribute("OpenRtbAttribute", OpenRtbAttributeModuleParameters);
    }
    struct NoBidAction("NoBidAction", "aws-properties-rtbfabric-link-nobidaction") {
        no_bid_reason_code("NoBidReasonCode", i64);
    }
    struct NoBidModuleParameters("NoBidModuleParameters", "aws-properties-rtbfabric-link-nobidmoduleparameters") {
        pass_through_percentage("PassThroughPercentage", f64);
        reason("Reason", String);
        reason_code("ReasonCode", i64);
    }
    struct OpenRtbAttributeModuleParameters("OpenRtbAttributeModuleParameters", "aws-properties-rtbfabric-link-openrtbattributemoduleparameters") {
        action("Action", Action);
        filter_configuration("FilterConfiguration", Vec<Filter>);
        filter_type("FilterType", String) [OpenRtbAttributeModuleParametersFilterType];
        holdback_percentage("HoldbackPercentage", f64);
    }
    struct ResponderErrorMaskingForHttpCode("ResponderErrorMaskingForHttpCode", "aws-properties-rtbfabric-link-respondererrormaskingforhttpcode") {
        action("Action", String) [ResponderErrorMaskingForHttpCodeAction];
        http_code("HttpCode", String);
        logging_types("LoggingTypes", Vec<String>) [ResponderErrorMaskingLoggingType];
        response_logging_percentage("ResponseLoggingPercentage", f64);
    }
    enum OpenRtbAttributeModuleParametersFilterType("OpenRtbAttributeModuleParametersFilterType", "aws-properties-rtbfabric-link-openrtbattributemoduleparameters") {
        EXCLUDE("EXCLUDE");
        INCLUDE("INCLUDE");
    }
    enum ResponderErrorMaskingForHttpCodeAction("ResponderErrorMaskingForHttpCodeAction", "aws-properties-rtbfabric-link-respondererrormaskingforhttpcode") {
        NO_BID("NO_BID");
        PASSTHROUGH("PASSTHROUGH");
    }
    enum ResponderErrorMaskingLoggingType("ResponderErrorMaskingLoggingType", "aws-properties-rtbfabric-link-respondererrormaskingforhttpcode") {
        METRIC("METRIC");
        NONE("NONE");
        RESPONSE("RESPONSE");
    }
}

formwork::__resource! {
    mod link_routing_rule;
    type LinkRoutingRule("AWS::RTBFabric::LinkRoutingRule", "aws-resource-rtbfabric-linkroutingrule") {
        conditions("Conditions", RuleCondition);
        gateway_id("GatewayId", String);
        link_id("LinkId", String);
        priority("Priority", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_timestamp("CreatedTimestamp", String);
        rule_id("RuleId", String);
        status("Status", String);
        updated_timestamp("UpdatedTimestamp", String);
    }
    struct QueryStringKeyValuePair("QueryStringKeyValuePair", "aws-properties-rtbfabric-linkroutingrule-querystringkeyvaluepair") {
        key("Key", String);
        value("Value", String);
    }
    struct RuleCondition("RuleCondition", "aws-properties-rtbfabric-linkroutingrule-rulecondition") {
        host_header("HostHeader", String);
        host_header_wildcard("HostHeaderWildcard", String);
        path_exact("PathExact", String);
        path_prefix("PathPrefix", String);
        query_string_equals("QueryStringEquals", QueryStringKeyValuePair);
        query_string_exists("QueryStringExists", String);
    }
}

formwork::__resource! {
    mod outbound_external_link;
    type OutboundExternalLink("AWS::RTBFabric::OutboundExternalLink", "aws-resource-rtbfabric-outboundexternallink") {
        gateway_id("GatewayId", String);
        link_attributes("LinkAttributes", LinkAttributes);
        link_log_settings("LinkLogSettings", LinkLogSettings);
        public_endpoint("PublicEndpoint", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_timestamp("CreatedTimestamp", String);
        link_id("LinkId", String);
        link_status("LinkStatus", String);
        updated_timestamp("UpdatedTimestamp", String);
    }
    struct ApplicationLogs("ApplicationLogs", "aws-properties-rtbfabric-outboundexternallink-applicationlogs") {
        link_application_log_sampling("LinkApplicationLogSampling", LinkApplicationLogSampling);
    }
    struct LinkApplicationLogSampling("LinkApplicationLogSampling", "aws-properties-rtbfabric-outboundexternallink-linkapplicationlogsampling") {
        error_log("ErrorLog", f64);
        filter_log("FilterLog", f64);
    }
    struct LinkAttributes("LinkAttributes", "aws-properties-rtbfabric-outboundexternallink-linkattributes") {
        customer_provided_id("CustomerProvidedId", String);
        responder_error_masking("ResponderErrorMasking", Vec<ResponderErrorMaskingForHttpCode>);
    }
    struct LinkLogSettings("LinkLogSettings", "aws-properties-rtbfabric-outboundexternallink-linklogsettings") {
        application_logs("ApplicationLogs", ApplicationLogs);
    }
    struct ResponderErrorMaskingForHttpCode("ResponderErrorMaskingForHttpCode", "aws-properties-rtbfabric-outboundexternallink-respondererrormaskingforhttpcode") {
        action("Action", String) [ResponderErrorMaskingForHttpCodeAction];
        http_code("HttpCode", String);
        logging_types("LoggingTypes", Vec<String>) [ResponderErrorMaskingLoggingType];
        response_logging_percentage("ResponseLoggingPercentage", f64);
    }
    enum ResponderErrorMaskingForHttpCodeAction("ResponderErrorMaskingForHttpCodeAction", "aws-properties-rtbfabric-outboundexternallink-respondererrormaskingforhttpcode") {
        NO_BID("NO_BID");
        PASSTHROUGH("PASSTHROUGH");
    }
    enum ResponderErrorMaskingLoggingType("ResponderErrorMaskingLoggingType", "aws-properties-rtbfabric-outboundexternallink-respondererrormaskingforhttpcode") {
        METRIC("METRIC");
        NONE("NONE");
        RESPONSE("RESPONSE");
    }
}

formwork::__resource! {
    mod requester_gateway;
    type RequesterGateway("AWS::RTBFabric::RequesterGateway", "aws-resource-rtbfabric-requestergateway") {
        description("Description", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        active_links_count("ActiveLinksCount", i64);
        arn("Arn", String);
        created_timestamp("CreatedTimestamp", String);
        domain_name("DomainName", String);
        gateway_id("GatewayId", String);
        requester_gateway_status("RequesterGatewayStatus", String);
        total_links_count("TotalLinksCount", i64);
        updated_timestamp("UpdatedTimestamp", String);
    }
}

formwork::__resource! {
    mod responder_gateway;
    type ResponderGateway("AWS::RTBFabric::ResponderGateway", "aws-resource-rtbfabric-respondergateway") {
        acm_certificate_arn("AcmCertificateArn", String);
        description("Description", String);
        domain_name("DomainName", String);
        gateway_type("GatewayType", String) [GatewayType];
        listener_config("ListenerConfig", ListenerConfig);
        managed_endpoint_configuration("ManagedEndpointConfiguration", ManagedEndpointConfiguration);
        port("Port", i64);
        protocol("Protocol", String) [Protocol];
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        trust_store_configuration("TrustStoreConfiguration", TrustStoreConfiguration);
        vpc_id("VpcId", String);
    }
    attributes {
        arn("Arn", String);
        certificate_association_status("CertificateAssociationStatus", String);
        created_timestamp("CreatedTimestamp", String);
        external_inbound_endpoint("ExternalInboundEndpoint", String);
        gateway_id("GatewayId", String);
        responder_gateway_status("ResponderGatewayStatus", String);
        updated_timestamp("UpdatedTimestamp", String);
    }
    struct AutoScalingGroupsConfiguration("AutoScalingGroupsConfiguration", "aws-properties-rtbfabric-respondergateway-autoscalinggroupsconfiguration") {
        auto_scaling_group_name_list("AutoScalingGroupNameList", Vec<String>);
        health_check_config("HealthCheckConfig", HealthCheckConfig);
        role_arn("RoleArn", String);
    }
    struct EksEndpointsConfiguration("EksEndpointsConfiguration", "aws-properties-rtbfabric-respondergateway-eksendpointsconfiguration") {
        cluster_api_server_ca_certificate_chain("ClusterApiServerCaCertificateChain", String);
        cluster_api_server_endpoint_uri("ClusterApiServerEndpointUri", String);
        cluster_name("ClusterName", String);
        endpoints_resource_name("EndpointsResourceName", String);
        endpoints_resource_namespace("EndpointsResourceNamespace", String);
        role_arn("RoleArn", String);
    }
    struct HealthCheckConfig("HealthCheckConfig", "aws-properties-rtbfabric-respondergateway-healthcheckconfig") {
        healthy_threshold_count("HealthyThresholdCount", i64);
        interval_seconds("IntervalSeconds", i64);
        path("Path", String);
        port("Port", i64);
        protocol("Protocol", String) [Protocol];
        status_code_matcher("StatusCodeMatcher", String);
        timeout_ms("TimeoutMs", i64);
        unhealthy_threshold_count("UnhealthyThresholdCount", i64);
    }
    struct ListenerConfig("ListenerConfig", "aws-properties-rtbfabric-respondergateway-listenerconfig") {
        protocols("Protocols", Vec<String>) [Protocol];
    }
    struct ManagedEndpointConfiguration("ManagedEndpointConfiguration", "aws-properties-rtbfabric-respondergateway-managedendpointconfiguration") {
        auto_scaling_groups_configuration("AutoScalingGroupsConfiguration", AutoScalingGroupsConfiguration);
        eks_endpoints_configuration("EksEndpointsConfiguration", EksEndpointsConfiguration);
    }
    struct TrustStoreConfiguration("TrustStoreConfiguration", "aws-properties-rtbfabric-respondergateway-truststoreconfiguration") {
        certificate_authority_certificates("CertificateAuthorityCertificates", Vec<String>);
    }
    enum GatewayType("GatewayType", "aws-resource-rtbfabric-respondergateway") {
        EXTERNAL("EXTERNAL");
        INTERNAL("INTERNAL");
    }
    enum Protocol("Protocol", "aws-resource-rtbfabric-respondergateway") {
        HTTP("HTTP");
        HTTPS("HTTPS");
    }
}
