// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_source;
    type AccessSource("AWS::Route53GlobalResolver::AccessSource", "aws-resource-route53globalresolver-accesssource") {
        cidr("Cidr", String);
        client_token("ClientToken", String);
        core_network_endpoint_id("CoreNetworkEndpointId", String);
        dns_view_id("DnsViewId", String);
        ip_address_type("IpAddressType", String) [IpAddressType];
        name("Name", String);
        protocol("Protocol", String) [DnsProtocol];
        segment("Segment", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        access_source_id("AccessSourceId", String);
        arn("Arn", String);
        created_at("CreatedAt", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    enum DnsProtocol("DnsProtocol", "aws-resource-route53globalresolver-accesssource") {
        DO53("DO53");
        DOH("DOH");
        DOT("DOT");
    }
    enum IpAddressType("IpAddressType", "aws-resource-route53globalresolver-accesssource") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
}

formwork::__resource! {
    mod access_token;
    type AccessToken("AWS::Route53GlobalResolver::AccessToken", "aws-resource-route53globalresolver-accesstoken") {
        client_token("ClientToken", String);
        dns_view_id("DnsViewId", String);
        expires_at("ExpiresAt", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        access_token_id("AccessTokenId", String);
        arn("Arn", String);
        created_at("CreatedAt", String);
        global_resolver_id("GlobalResolverId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
        value("Value", String);
    }
}

formwork::__resource! {
    mod core_network_endpoint;
    type CoreNetworkEndpoint("AWS::Route53GlobalResolver::CoreNetworkEndpoint", "aws-resource-route53globalresolver-corenetworkendpoint") {
        client_token("ClientToken", String);
        core_network_arn("CoreNetworkArn", String);
        global_resolver_id("GlobalResolverId", String);
        ip_addresses("IpAddresses", Vec<IpAddress>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        available_regions("AvailableRegions", Vec<String>);
        core_network_endpoint_id("CoreNetworkEndpointId", String);
        created_at("CreatedAt", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct IpAddress("IpAddress", "aws-properties-route53globalresolver-corenetworkendpoint-ipaddress") {
        dns_label("DnsLabel", String);
        ipv4_address("Ipv4Address", String);
        ipv6_address("Ipv6Address", String);
        region_scope("RegionScope", String) [RegionScope];
        regions("Regions", Vec<String>);
    }
    enum RegionScope("RegionScope", "aws-properties-route53globalresolver-corenetworkendpoint-ipaddress") {
        ALL("ALL");
        REGIONAL("REGIONAL");
    }
}

formwork::__resource! {
    mod dns_view;
    type DnsView("AWS::Route53GlobalResolver::DnsView", "aws-resource-route53globalresolver-dnsview") {
        client_token("ClientToken", String);
        description("Description", String);
        dnssec_validation("DnssecValidation", String) [DnsSecValidationType];
        edns_client_subnet("EdnsClientSubnet", String) [EdnsClientSubnetType];
        firewall_rules_fail_open("FirewallRulesFailOpen", String) [FirewallRulesFailOpenType];
        global_resolver_id("GlobalResolverId", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        dns_view_id("DnsViewId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    enum DnsSecValidationType("DnsSecValidationType", "aws-resource-route53globalresolver-dnsview") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum EdnsClientSubnetType("EdnsClientSubnetType", "aws-resource-route53globalresolver-dnsview") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum FirewallRulesFailOpenType("FirewallRulesFailOpenType", "aws-resource-route53globalresolver-dnsview") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod firewall_domain_list;
    type FirewallDomainList("AWS::Route53GlobalResolver::FirewallDomainList", "aws-resource-route53globalresolver-firewalldomainlist") {
        client_token("ClientToken", String);
        description("Description", String);
        domain_file_url("DomainFileUrl", String);
        domains("Domains", Vec<String>);
        global_resolver_id("GlobalResolverId", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        domain_count("DomainCount", i64);
        firewall_domain_list_id("FirewallDomainListId", String);
        status("Status", String);
        status_message("StatusMessage", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod firewall_rule;
    type FirewallRule("AWS::Route53GlobalResolver::FirewallRule", "aws-resource-route53globalresolver-firewallrule") {
        action("Action", String) [FirewallRuleAction];
        block_override_dns_type("BlockOverrideDnsType", String) [BlockOverrideDnsQueryType];
        block_override_domain("BlockOverrideDomain", String);
        block_override_ttl("BlockOverrideTtl", i64);
        block_response("BlockResponse", String) [FirewallBlockResponse];
        client_token("ClientToken", String);
        confidence_threshold("ConfidenceThreshold", String) [ConfidenceThreshold];
        description("Description", String);
        dns_advanced_protection("DnsAdvancedProtection", String) [DnsAdvancedProtection];
        dns_view_id("DnsViewId", String);
        firewall_domain_list_id("FirewallDomainListId", String);
        name("Name", String);
        priority("Priority", i64);
        q_type("QType", String);
    }
    attributes {
        created_at("CreatedAt", String);
        firewall_rule_id("FirewallRuleId", String);
        query_type("QueryType", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    enum BlockOverrideDnsQueryType("BlockOverrideDnsQueryType", "aws-resource-route53globalresolver-firewallrule") {
        CNAME("CNAME");
    }
    enum ConfidenceThreshold("ConfidenceThreshold", "aws-resource-route53globalresolver-firewallrule") {
        HIGH("HIGH");
        LOW("LOW");
        MEDIUM("MEDIUM");
    }
    enum DnsAdvancedProtection("DnsAdvancedProtection", "aws-resource-route53globalresolver-firewallrule") {
        DGA("DGA");
        DICTIONARY_DGA("DICTIONARY_DGA");
        DNS_TUNNELING("DNS_TUNNELING");
    }
    enum FirewallBlockResponse("FirewallBlockResponse", "aws-resource-route53globalresolver-firewallrule") {
        NODATA("NODATA");
        NXDOMAIN("NXDOMAIN");
        OVERRIDE("OVERRIDE");
    }
    enum FirewallRuleAction("FirewallRuleAction", "aws-resource-route53globalresolver-firewallrule") {
        ALERT("ALERT");
        ALLOW("ALLOW");
        BLOCK("BLOCK");
    }
}

formwork::__resource! {
    mod global_resolver;
    type GlobalResolver("AWS::Route53GlobalResolver::GlobalResolver", "aws-resource-route53globalresolver-globalresolver") {
        client_token("ClientToken", String);
        description("Description", String);
        ip_address_type("IpAddressType", String) [GlobalResolverIpAddressType];
        name("Name", String);
        observability_region("ObservabilityRegion", String);
        public_ip_status("PublicIpStatus", String) [PublicIpStatus];
        regions("Regions", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        dns_name("DnsName", String);
        global_resolver_id("GlobalResolverId", String);
        ipv4_addresses("IPv4Addresses", Vec<String>);
        ipv6_addresses("IPv6Addresses", Vec<String>);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    enum GlobalResolverIpAddressType("GlobalResolverIpAddressType", "aws-resource-route53globalresolver-globalresolver") {
        DUAL_STACK("DUAL_STACK");
        IPV4("IPV4");
    }
    enum PublicIpStatus("PublicIpStatus", "aws-resource-route53globalresolver-globalresolver") {
        DISABLED_RELEASED("DISABLED_RELEASED");
        DISABLED_RESERVED("DISABLED_RESERVED");
        ENABLED_RESERVED("ENABLED_RESERVED");
    }
}

formwork::__resource! {
    mod hosted_zone_association;
    type HostedZoneAssociation("AWS::Route53GlobalResolver::HostedZoneAssociation", "aws-resource-route53globalresolver-hostedzoneassociation") {
        hosted_zone_id("HostedZoneId", String);
        name("Name", String);
        resource_arn("ResourceArn", String);
    }
    attributes {
        created_at("CreatedAt", String);
        hosted_zone_association_id("HostedZoneAssociationId", String);
        hosted_zone_name("HostedZoneName", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
}
