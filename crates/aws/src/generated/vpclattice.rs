// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_log_subscription;
    type AccessLogSubscription("AWS::VpcLattice::AccessLogSubscription", "aws-resource-vpclattice-accesslogsubscription") {
        destination_arn("DestinationArn", String);
        resource_identifier("ResourceIdentifier", String);
        service_network_log_type("ServiceNetworkLogType", String) [ServiceNetworkLogType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        resource_arn("ResourceArn", String);
        resource_id("ResourceId", String);
    }
    enum ServiceNetworkLogType("ServiceNetworkLogType", "aws-resource-vpclattice-accesslogsubscription") {
        RESOURCE("RESOURCE");
        SERVICE("SERVICE");
    }
}

formwork::__resource! {
    mod auth_policy;
    type AuthPolicy("AWS::VpcLattice::AuthPolicy", "aws-resource-vpclattice-authpolicy") {
        policy("Policy", Json);
        resource_identifier("ResourceIdentifier", String);
    }
    attributes {
        state("State", String);
    }
}

formwork::__resource! {
    mod domain_verification;
    type DomainVerification("AWS::VpcLattice::DomainVerification", "aws-resource-vpclattice-domainverification") {
        domain_name("DomainName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        status("Status", String);
        txt_method_config_name("TxtMethodConfig.name", String);
        txt_method_config_value("TxtMethodConfig.value", String);
    }
}

formwork::__resource! {
    mod listener;
    type Listener("AWS::VpcLattice::Listener", "aws-resource-vpclattice-listener") {
        default_action("DefaultAction", DefaultAction);
        name("Name", String);
        port("Port", i64);
        protocol("Protocol", String) [Protocol];
        service_identifier("ServiceIdentifier", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        service_arn("ServiceArn", String);
        service_id("ServiceId", String);
    }
    struct DefaultAction("DefaultAction", "aws-properties-vpclattice-listener-defaultaction") {
        fixed_response("FixedResponse", FixedResponse);
        forward("Forward", Forward);
    }
    struct FixedResponse("FixedResponse", "aws-properties-vpclattice-listener-fixedresponse") {
        status_code("StatusCode", i64);
    }
    struct Forward("Forward", "aws-properties-vpclattice-listener-forward") {
        target_groups("TargetGroups", Vec<WeightedTargetGroup>);
    }
    struct WeightedTargetGroup("WeightedTargetGroup", "aws-properties-vpclattice-listener-weightedtargetgroup") {
        target_group_identifier("TargetGroupIdentifier", String);
        weight("Weight", i64);
    }
    enum Protocol("Protocol", "aws-resource-vpclattice-listener") {
        HTTP("HTTP");
        HTTPS("HTTPS");
        TLS_PASSTHROUGH("TLS_PASSTHROUGH");
    }
}

formwork::__resource! {
    mod resource_configuration;
    type ResourceConfiguration("AWS::VpcLattice::ResourceConfiguration", "aws-resource-vpclattice-resourceconfiguration") {
        allow_association_to_sharable_service_network("AllowAssociationToSharableServiceNetwork", bool);
        custom_domain_name("CustomDomainName", String);
        domain_verification_id("DomainVerificationId", String);
        group_domain("GroupDomain", String);
        name("Name", String);
        port_ranges("PortRanges", Vec<String>);
        protocol_type("ProtocolType", String) [ProtocolType];
        resource_configuration_auth_type("ResourceConfigurationAuthType", String) [ResourceConfigurationAuthType];
        resource_configuration_definition("ResourceConfigurationDefinition", ResourceConfigurationDefinition);
        resource_configuration_group_id("ResourceConfigurationGroupId", String);
        resource_configuration_type("ResourceConfigurationType", String) [ResourceConfigurationType];
        resource_gateway_id("ResourceGatewayId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct CidrResource("CidrResource", "aws-properties-vpclattice-resourceconfiguration-cidrresource") {
        cidr_ranges("CidrRanges", Vec<String>);
    }
    struct DnsResource("DnsResource", "aws-properties-vpclattice-resourceconfiguration-dnsresource") {
        domain_name("DomainName", String);
        ip_address_type("IpAddressType", String) [DnsResourceIpAddressType];
    }
    struct ResourceConfigurationDefinition("ResourceConfigurationDefinition", "aws-properties-vpclattice-resourceconfiguration-resourceconfigurationdefinition") {
        arn_resource("ArnResource", String);
        cidr_resource("CidrResource", CidrResource);
        dns_resource("DnsResource", DnsResource);
        ip_resource("IpResource", String);
    }
    enum DnsResourceIpAddressType("DnsResourceIpAddressType", "aws-properties-vpclattice-resourceconfiguration-dnsresource") {
        DUALSTACK("DUALSTACK");
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum ProtocolType("ProtocolType", "aws-resource-vpclattice-resourceconfiguration") {
        TCP("TCP");
        TCP_UDP("TCP_UDP");
    }
    enum ResourceConfigurationAuthType("ResourceConfigurationAuthType", "aws-resource-vpclattice-resourceconfiguration") {
        AWS_IAM("AWS_IAM");
        NONE("NONE");
    }
    enum ResourceConfigurationType("ResourceConfigurationType", "aws-resource-vpclattice-resourceconfiguration") {
        ARN("ARN");
        CHILD("CHILD");
        CIDR("CIDR");
        GROUP("GROUP");
        SINGLE("SINGLE");
    }
}

formwork::__resource! {
    mod resource_gateway;
    type ResourceGateway("AWS::VpcLattice::ResourceGateway", "aws-resource-vpclattice-resourcegateway") {
        ip_address_type("IpAddressType", String) [IpAddressType];
        ipv4_addresses_per_eni("Ipv4AddressesPerEni", i64);
        name("Name", String);
        resource_config_dns_resolution("ResourceConfigDnsResolution", String) [ResourceConfigDnsResolution];
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        vpc_identifier("VpcIdentifier", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    enum IpAddressType("IpAddressType", "aws-resource-vpclattice-resourcegateway") {
        DUALSTACK("DUALSTACK");
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum ResourceConfigDnsResolution("ResourceConfigDnsResolution", "aws-resource-vpclattice-resourcegateway") {
        IN_VPC("IN_VPC");
        PUBLIC("PUBLIC");
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::VpcLattice::ResourcePolicy", "aws-resource-vpclattice-resourcepolicy") {
        policy("Policy", Json);
        resource_arn("ResourceArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod rule;
    type Rule("AWS::VpcLattice::Rule", "aws-resource-vpclattice-rule") {
        action("Action", Action);
        listener_identifier("ListenerIdentifier", String);
        r#match("Match", Match);
        name("Name", String);
        priority("Priority", i64);
        service_identifier("ServiceIdentifier", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct Action("Action", "aws-properties-vpclattice-rule-action") {
        fixed_response("FixedResponse", FixedResponse);
        forward("Forward", Forward);
    }
    struct FixedResponse("FixedResponse", "aws-properties-vpclattice-rule-fixedresponse") {
        status_code("StatusCode", i64);
    }
    struct Forward("Forward", "aws-properties-vpclattice-rule-forward") {
        target_groups("TargetGroups", Vec<WeightedTargetGroup>);
    }
    struct HeaderMatch("HeaderMatch", "aws-properties-vpclattice-rule-headermatch") {
        case_sensitive("CaseSensitive", bool);
        r#match("Match", HeaderMatchType);
        name("Name", String);
    }
    struct HeaderMatchType("HeaderMatchType", "aws-properties-vpclattice-rule-headermatchtype") {
        contains("Contains", String);
        exact("Exact", String);
        prefix("Prefix", String);
    }
    struct HttpMatch("HttpMatch", "aws-properties-vpclattice-rule-httpmatch") {
        header_matches("HeaderMatches", Vec<HeaderMatch>);
        method("Method", String) [HttpMatchMethod];
        path_match("PathMatch", PathMatch);
    }
    struct Match("Match", "aws-properties-vpclattice-rule-match") {
        http_match("HttpMatch", HttpMatch);
    }
    struct PathMatch("PathMatch", "aws-properties-vpclattice-rule-pathmatch") {
        case_sensitive("CaseSensitive", bool);
        r#match("Match", PathMatchType);
    }
    struct PathMatchType("PathMatchType", "aws-properties-vpclattice-rule-pathmatchtype") {
        exact("Exact", String);
        prefix("Prefix", String);
    }
    struct WeightedTargetGroup("WeightedTargetGroup", "aws-properties-vpclattice-rule-weightedtargetgroup") {
        target_group_identifier("TargetGroupIdentifier", String);
        weight("Weight", i64);
    }
    enum HttpMatchMethod("HttpMatchMethod", "aws-properties-vpclattice-rule-httpmatch") {
        CONNECT("CONNECT");
        DELETE("DELETE");
        GET("GET");
        HEAD("HEAD");
        OPTIONS("OPTIONS");
        POST("POST");
        PUT("PUT");
        TRACE("TRACE");
    }
}

formwork::__resource! {
    mod service;
    type Service("AWS::VpcLattice::Service", "aws-resource-vpclattice-service") {
        auth_type("AuthType", String) [AuthType];
        certificate_arn("CertificateArn", String);
        custom_domain_name("CustomDomainName", String);
        dns_entry("DnsEntry", DnsEntry);
        idle_timeout_seconds("IdleTimeoutSeconds", i64);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        dns_entry_domain_name("DnsEntry.DomainName", String);
        dns_entry_hosted_zone_id("DnsEntry.HostedZoneId", String);
        id("Id", String);
        last_updated_at("LastUpdatedAt", String);
        status("Status", String);
    }
    struct DnsEntry("DnsEntry", "aws-properties-vpclattice-service-dnsentry") {
        domain_name("DomainName", String);
        hosted_zone_id("HostedZoneId", String);
    }
    enum AuthType("AuthType", "aws-resource-vpclattice-service") {
        AWS_IAM("AWS_IAM");
        NONE("NONE");
    }
}

formwork::__resource! {
    mod service_network;
    type ServiceNetwork("AWS::VpcLattice::ServiceNetwork", "aws-resource-vpclattice-servicenetwork") {
        auth_type("AuthType", String) [AuthType];
        name("Name", String);
        sharing_config("SharingConfig", SharingConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        last_updated_at("LastUpdatedAt", String);
    }
    struct SharingConfig("SharingConfig", "aws-properties-vpclattice-servicenetwork-sharingconfig") {
        enabled("enabled", bool);
    }
    enum AuthType("AuthType", "aws-resource-vpclattice-servicenetwork") {
        AWS_IAM("AWS_IAM");
        NONE("NONE");
    }
}

formwork::__resource! {
    mod service_network_resource_association;
    type ServiceNetworkResourceAssociation("AWS::VpcLattice::ServiceNetworkResourceAssociation", "aws-resource-vpclattice-servicenetworkresourceassociation") {
        private_dns_enabled("PrivateDnsEnabled", bool);
        resource_configuration_id("ResourceConfigurationId", String);
        service_network_id("ServiceNetworkId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod service_network_service_association;
    type ServiceNetworkServiceAssociation("AWS::VpcLattice::ServiceNetworkServiceAssociation", "aws-resource-vpclattice-servicenetworkserviceassociation") {
        dns_entry("DnsEntry", DnsEntry);
        service_identifier("ServiceIdentifier", String);
        service_network_identifier("ServiceNetworkIdentifier", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        dns_entry_domain_name("DnsEntry.DomainName", String);
        dns_entry_hosted_zone_id("DnsEntry.HostedZoneId", String);
        id("Id", String);
        service_arn("ServiceArn", String);
        service_id("ServiceId", String);
        service_name("ServiceName", String);
        service_network_arn("ServiceNetworkArn", String);
        service_network_id("ServiceNetworkId", String);
        service_network_name("ServiceNetworkName", String);
        status("Status", String);
    }
    struct DnsEntry("DnsEntry", "aws-properties-vpclattice-servicenetworkserviceassociation-dnsentry") {
        domain_name("DomainName", String);
        hosted_zone_id("HostedZoneId", String);
    }
}

formwork::__resource! {
    mod service_network_vpc_association;
    type ServiceNetworkVpcAssociation("AWS::VpcLattice::ServiceNetworkVpcAssociation", "aws-resource-vpclattice-servicenetworkvpcassociation") {
        dns_options("DnsOptions", DnsOptions);
        private_dns_enabled("PrivateDnsEnabled", bool);
        security_group_ids("SecurityGroupIds", Vec<String>);
        service_network_identifier("ServiceNetworkIdentifier", String);
        tags("Tags", Vec<Tag>);
        vpc_identifier("VpcIdentifier", String);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        service_network_arn("ServiceNetworkArn", String);
        service_network_id("ServiceNetworkId", String);
        service_network_name("ServiceNetworkName", String);
        status("Status", String);
        vpc_id("VpcId", String);
    }
    struct DnsOptions("DnsOptions", "aws-properties-vpclattice-servicenetworkvpcassociation-dnsoptions") {
        private_dns_preference("PrivateDnsPreference", String) [DnsOptionsPrivateDnsPreference];
        private_dns_specified_domains("PrivateDnsSpecifiedDomains", Vec<String>);
    }
    enum DnsOptionsPrivateDnsPreference("DnsOptionsPrivateDnsPreference", "aws-properties-vpclattice-servicenetworkvpcassociation-dnsoptions") {
        ALL_DOMAINS("ALL_DOMAINS");
        SPECIFIED_DOMAINS_ONLY("SPECIFIED_DOMAINS_ONLY");
        VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS("VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS");
        VERIFIED_DOMAINS_ONLY("VERIFIED_DOMAINS_ONLY");
    }
}

formwork::__resource! {
    mod target_group;
    type TargetGroup("AWS::VpcLattice::TargetGroup", "aws-resource-vpclattice-targetgroup") {
        config("Config", TargetGroupConfig);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        targets("Targets", Vec<Target>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        last_updated_at("LastUpdatedAt", String);
        status("Status", String);
    }
    struct HealthCheckConfig("HealthCheckConfig", "aws-properties-vpclattice-targetgroup-healthcheckconfig") {
        enabled("Enabled", bool);
        health_check_interval_seconds("HealthCheckIntervalSeconds", i64);
        health_check_timeout_seconds("HealthCheckTimeoutSeconds", i64);
        healthy_threshold_count("HealthyThresholdCount", i64);
        matcher("Matcher", Matcher);
        path("Path", String);
        port("Port", i64);
        protocol("Protocol", String) [HealthCheckConfigProtocol];
        protocol_version("ProtocolVersion", String) [HealthCheckConfigProtocolVersion];
        unhealthy_threshold_count("UnhealthyThresholdCount", i64);
    }
    struct Matcher("Matcher", "aws-properties-vpclattice-targetgroup-matcher") {
        http_code("HttpCode", String);
    }
    struct Target("Target", "aws-properties-vpclattice-targetgroup-target") {
        id("Id", String);
        port("Port", i64);
    }
    struct TargetGroupConfig("TargetGroupConfig", "aws-properties-vpclattice-targetgroup-targetgroupconfig") {
        health_check("HealthCheck", HealthCheckConfig);
        ip_address_type("IpAddressType", String) [TargetGroupConfigIpAddressType];
        lambda_event_structure_version("LambdaEventStructureVersion", String) [TargetGroupConfigLambdaEventStructureVersion];
        port("Port", i64);
        protocol("Protocol", String) [TargetGroupConfigProtocol];
        protocol_version("ProtocolVersion", String) [TargetGroupConfigProtocolVersion];
        vpc_identifier("VpcIdentifier", String);
    }
    enum HealthCheckConfigProtocol("HealthCheckConfigProtocol", "aws-properties-vpclattice-targetgroup-healthcheckconfig") {
        HTTP("HTTP");
        HTTPS("HTTPS");
    }
    enum HealthCheckConfigProtocolVersion("HealthCheckConfigProtocolVersion", "aws-properties-vpclattice-targetgroup-healthcheckconfig") {
        HTTP1("HTTP1");
        HTTP2("HTTP2");
    }
    enum TargetGroupConfigIpAddressType("TargetGroupConfigIpAddressType", "aws-properties-vpclattice-targetgroup-targetgroupconfig") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum TargetGroupConfigLambdaEventStructureVersion("TargetGroupConfigLambdaEventStructureVersion", "aws-properties-vpclattice-targetgroup-targetgroupconfig") {
        V1("V1");
        V2("V2");
    }
    enum TargetGroupConfigProtocol("TargetGroupConfigProtocol", "aws-properties-vpclattice-targetgroup-targetgroupconfig") {
        HTTP("HTTP");
        HTTPS("HTTPS");
        TCP("TCP");
    }
    enum TargetGroupConfigProtocolVersion("TargetGroupConfigProtocolVersion", "aws-properties-vpclattice-targetgroup-targetgroupconfig") {
        GRPC("GRPC");
        HTTP1("HTTP1");
        HTTP2("HTTP2");
    }
    enum Type("Type", "aws-resource-vpclattice-targetgroup") {
        ALB("ALB");
        INSTANCE("INSTANCE");
        IP("IP");
        LAMBDA("LAMBDA");
    }
}
