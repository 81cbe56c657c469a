// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod firewall_config;
    type FirewallConfig("AWS::Route53Resolver::FirewallConfig", "aws-resource-route53resolver-firewallconfig") {
        firewall_fail_open("FirewallFailOpen", String) [FirewallFailOpen];
        resource_id("ResourceId", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        owner_id("OwnerId", String);
    }
    enum FirewallFailOpen("FirewallFailOpen", "aws-resource-route53resolver-firewallconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        USE_LOCAL_RESOURCE_SETTING("USE_LOCAL_RESOURCE_SETTING");
    }
}

formwork::__resource! {
    mod firewall_domain_list;
    type FirewallDomainList("AWS::Route53Resolver::FirewallDomainList", "aws-resource-route53resolver-firewalldomainlist") {
        domain_file_url("DomainFileUrl", String);
        domains("Domains", Vec<String>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        creator_request_id("CreatorRequestId", String);
        domain_count("DomainCount", i64);
        id("Id", String);
        managed_owner_name("ManagedOwnerName", String);
        modification_time("ModificationTime", String);
        status("Status", String);
        status_message("StatusMessage", String);
    }
}

formwork::__resource! {
    mod firewall_rule_group;
    type FirewallRuleGroup("AWS::Route53Resolver::FirewallRuleGroup", "aws-resource-route53resolver-firewallrulegroup") {
        firewall_rules("FirewallRules", Vec<FirewallRule>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        creator_request_id("CreatorRequestId", String);
        id("Id", String);
        modification_time("ModificationTime", String);
        owner_id("OwnerId", String);
        rule_count("RuleCount", i64);
        share_status("ShareStatus", String);
        status("Status", String);
        status_message("StatusMessage", String);
    }
    struct AutoAllowlistConfig("AutoAllowlistConfig", "aws-properties-route53resolver-firewallrulegroup-autoallowlistconfig") {
        auto_allowlist_firewall_domain_list_id("AutoAllowlistFirewallDomainListId", String);
        import_from_firewall_domain_list_id("ImportFromFirewallDomainListId", String);
        initial_data_timeframe_hours("InitialDataTimeframeHours", i64);
    }
    struct FirewallAdvancedContentCategoryConfig("FirewallAdvancedContentCategoryConfig", "aws-properties-route53resolver-firewallrulegroup-firewalladvancedcontentcategoryconfig") {
        category("Category", String);
    }
    struct FirewallAdvancedThreatCategoryConfig("FirewallAdvancedThreatCategoryConfig", "aws-properties-route53resolver-firewallrulegroup-firewalladvancedthreatcategoryconfig") {
        category("Category", String);
    }
    struct FirewallRule("FirewallRule", "aws-properties-route53resolver-firewallrulegroup-firewallrule") {
        action("Action", String) [FirewallRuleAction];
        block_override_dns_type("BlockOverrideDnsType", String) [FirewallRuleBlockOverrideDnsType];
        block_override_domain("BlockOverrideDomain", String);
        block_override_ttl("BlockOverrideTtl", i64);
        block_response("BlockResponse", String) [FirewallRuleBlockResponse];
        confidence_threshold("ConfidenceThreshold", String) [FirewallRuleConfidenceThreshold];
        dns_threat_protection("DnsThreatProtection", String) [FirewallRuleDnsThreatProtection];
        firewall_domain_list_id("FirewallDomainListId", String);
        firewall_domain_redirection_action("FirewallDomainRedirectionAction", String) [FirewallRuleFirewallDomainRedirectionAction];
        firewall_rule_type("FirewallRuleType", FirewallRuleType);
        firewall_threat_protection_id("FirewallThreatProtectionId", String);
        priority("Priority", i64);
        qtype("Qtype", String);
        status("Status", String) [FirewallRuleStatus];
    }
    struct FirewallRuleType("FirewallRuleType", "aws-properties-route53resolver-firewallrulegroup-firewallruletype") {
        auto_allowlist("AutoAllowlist", AutoAllowlistConfig);
        firewall_advanced_content_category("FirewallAdvancedContentCategory", FirewallAdvancedContentCategoryConfig);
        firewall_advanced_threat_category("FirewallAdvancedThreatCategory", FirewallAdvancedThreatCategoryConfig);
        partner_threat_protection("PartnerThreatProtection", PartnerThreatProtectionConfig);
    }
    struct PartnerThreatProtectionConfig("PartnerThreatProtectionConfig", "aws-properties-route53resolver-firewallrulegroup-partnerthreatprotectionconfig") {
        partner("Partner", String);
    }
    enum FirewallRuleAction("FirewallRuleAction", "aws-properties-route53resolver-firewallrulegroup-firewallrule") {
        ALERT("ALERT");
        ALLOW("ALLOW");
        BLOCK("BLOCK");
    }
    enum FirewallRuleBlockOverrideDnsType("FirewallRuleBlockOverrideDnsType", "aws-properties-route53resolver-firewallrulegroup-firewallrule") {
        CNAME("CNAME");
    }
    enum FirewallRuleBlockResponse("FirewallRuleBlockResponse", "aws-properties-route53resolver-firewallrulegroup-firewallrule") {
        NODATA("NODATA");
        NXDOMAIN("NXDOMAIN");
        OVERRIDE("OVERRIDE");
    }
    enum FirewallRuleConfidenceThreshold("FirewallRuleConfidenceThreshold", "aws-properties-route53resolver-firewallrulegroup-firewallrule") {
        HIGH("HIGH");
        LOW("LOW");
        MEDIUM("MEDIUM");
    }
    enum FirewallRuleDnsThreatProtection("FirewallRuleDnsThreatProtection", "aws-properties-route53resolver-firewallrulegroup-firewallrule") {
        DGA("DGA");
        DICTIONARY_DGA("DICTIONARY_DGA");
        DNS_TUNNELING("DNS_TUNNELING");
    }
    enum FirewallRuleFirewallDomainRedirectionAction("FirewallRuleFirewallDomainRedirectionAction", "aws-properties-route53resolver-firewallrulegroup-firewallrule") {
        INSPECT_REDIRECTION_DOMAIN("INSPECT_REDIRECTION_DOMAIN");
        TRUST_REDIRECTION_DOMAIN("TRUST_REDIRECTION_DOMAIN");
    }
    enum FirewallRuleStatus("FirewallRuleStatus", "aws-properties-route53resolver-firewallrulegroup-firewallrule") {
        COMPLETE("COMPLETE");
        CREATING("CREATING");
        CREATION_FAILED("CREATION_FAILED");
    }
}

formwork::__resource! {
    mod firewall_rule_group_association;
    type FirewallRuleGroupAssociation("AWS::Route53Resolver::FirewallRuleGroupAssociation", "aws-resource-route53resolver-firewallrulegroupassociation") {
        firewall_rule_group_id("FirewallRuleGroupId", String);
        mutation_protection("MutationProtection", String) [MutationProtection];
        name("Name", String);
        priority("Priority", i64);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        creator_request_id("CreatorRequestId", String);
        id("Id", String);
        managed_owner_name("ManagedOwnerName", String);
        modification_time("ModificationTime", String);
        status("Status", String);
        status_message("StatusMessage", String);
    }
    enum MutationProtection("MutationProtection", "aws-resource-route53resolver-firewallrulegroupassociation") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod outpost_resolver;
    type OutpostResolver("AWS::Route53Resolver::OutpostResolver", "aws-resource-route53resolver-outpostresolver") {
        instance_count("InstanceCount", i64);
        name("Name", String);
        outpost_arn("OutpostArn", String);
        preferred_instance_type("PreferredInstanceType", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        creator_request_id("CreatorRequestId", String);
        id("Id", String);
        modification_time("ModificationTime", String);
        status("Status", String);
        status_message("StatusMessage", String);
    }
}

formwork::__resource! {
    mod resolver_config;
    type ResolverConfig("AWS::Route53Resolver::ResolverConfig", "aws-resource-route53resolver-resolverconfig") {
        autodefined_reverse_flag("AutodefinedReverseFlag", String) [AutodefinedReverseFlag];
        resource_id("ResourceId", String);
    }
    attributes {
        autodefined_reverse("AutodefinedReverse", String);
        id("Id", String);
        owner_id("OwnerId", String);
    }
    enum AutodefinedReverseFlag("AutodefinedReverseFlag", "aws-resource-route53resolver-resolverconfig") {
        DISABLE("DISABLE");
    }
}

formwork::__resource! {
    mod resolver_dnssec_config;
    type ResolverDnssecConfig("AWS::Route53Resolver::ResolverDNSSECConfig", "aws-resource-route53resolver-resolverdnssecconfig") {
        resource_id("ResourceId", String);
    }
    attributes {
        id("Id", String);
        owner_id("OwnerId", String);
        validation_status("ValidationStatus", String);
    }
}

formwork::__resource! {
    mod resolver_endpoint;
    type ResolverEndpoint("AWS::Route53Resolver::ResolverEndpoint", "aws-resource-route53resolver-resolverendpoint") {
        direction("Direction", String) [Direction];
        dns64_enabled("Dns64Enabled", bool);
        ip_addresses("IpAddresses", Vec<IpAddressRequest>);
        ipv6_internet_access_enabled("Ipv6InternetAccessEnabled", bool);
        name("Name", String);
        outpost_arn("OutpostArn", String);
        preferred_instance_type("PreferredInstanceType", String);
        protocols("Protocols", Vec<String>) [Protocols];
        resolver_endpoint_type("ResolverEndpointType", String) [ResolverEndpointType];
        rni_enhanced_metrics_enabled("RniEnhancedMetricsEnabled", bool);
        security_group_ids("SecurityGroupIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        target_name_server_metrics_enabled("TargetNameServerMetricsEnabled", bool);
    }
    attributes {
        arn("Arn", String);
        direction("Direction", String);
        host_vpc_id("HostVPCId", String);
        ip_address_count("IpAddressCount", String);
        name("Name", String);
        outpost_arn("OutpostArn", String);
        preferred_instance_type("PreferredInstanceType", String);
        resolver_endpoint_id("ResolverEndpointId", String);
        resolver_endpoint_type("ResolverEndpointType", String);
    }
    struct IpAddressRequest("IpAddressRequest", "aws-properties-route53resolver-resolverendpoint-ipaddressrequest") {
        ip("Ip", String);
        ipv6("Ipv6", String);
        subnet_id("SubnetId", String);
    }
    enum Direction("Direction", "aws-resource-route53resolver-resolverendpoint") {
        INBOUND("inbound");
        INBOUND_DELEGATION("inbound_delegation");
        OUTBOUND("outbound");
    }
    enum Protocols("Protocols", "aws-resource-route53resolver-resolverendpoint") {
        DO53("do53");
        DOH("doh");
        DOH_FIPS("doh-fips");
    }
    enum ResolverEndpointType("ResolverEndpointType", "aws-resource-route53resolver-resolverendpoint") {
        DUALSTACK("dualstack");
        IPV4("ipv4");
        IPV6("ipv6");
    }
}

formwork::__resource! {
    mod resolver_query_logging_config;
    type ResolverQueryLoggingConfig("AWS::Route53Resolver::ResolverQueryLoggingConfig", "aws-resource-route53resolver-resolverqueryloggingconfig") {
        destination_arn("DestinationArn", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        association_count("AssociationCount", i64);
        creation_time("CreationTime", String);
        creator_request_id("CreatorRequestId", String);
        id("Id", String);
        owner_id("OwnerId", String);
        share_status("ShareStatus", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod resolver_query_logging_config_association;
    type ResolverQueryLoggingConfigAssociation("AWS::Route53Resolver::ResolverQueryLoggingConfigAssociation", "aws-resource-route53resolver-resolverqueryloggingconfigassociation") {
        resolver_query_log_config_id("ResolverQueryLogConfigId", String);
        resource_id("ResourceId", String);
    }
    attributes {
        creation_time("CreationTime", String);
        error("Error", String);
        error_message("ErrorMessage", String);
        id("Id", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod resolver_rule;
    type ResolverRule("AWS::Route53Resolver::ResolverRule", "aws-resource-route53resolver-resolverrule") {
        delegation_record("DelegationRecord", String);
        domain_name("DomainName", String);
        name("Name", String);
        resolver_endpoint_id("ResolverEndpointId", String);
        rule_type("RuleType", String) [RuleType];
        tags("Tags", Vec<Tag>);
        target_ips("TargetIps", Vec<TargetAddress>);
    }
    attributes {
        arn("Arn", String);
        domain_name("DomainName", String);
        name("Name", String);
        resolver_endpoint_id("ResolverEndpointId", String);
        resolver_rule_id("ResolverRuleId", String);
    }
    struct TargetAddress("TargetAddress", "aws-properties-route53resolver-resolverrule-targetaddress") {
        ip("Ip", String);
        ipv6("Ipv6", String);
        port("Port", String);
        protocol("Protocol", String) [TargetAddressProtocol];
        server_name_indication("ServerNameIndication", String);
    }
    enum RuleType("RuleType", "aws-resource-route53resolver-resolverrule") {
        DELEGATE("delegate");
        FORWARD("forward");
        RECURSIVE("recursive");
        SYSTEM("system");
    }
    enum TargetAddressProtocol("TargetAddressProtocol", "aws-properties-route53resolver-resolverrule-targetaddress") {
        DO53("do53");
        DOH("doh");
    }
}

formwork::__resource! {
    mod resolver_rule_association;
    type ResolverRuleAssociation("AWS::Route53Resolver::ResolverRuleAssociation", "aws-resource-route53resolver-resolverruleassociation") {
        name("Name", String);
        resolver_rule_id("ResolverRuleId", String);
        vpc_id("VPCId", String);
    }
    attributes {
        name("Name", String);
        resolver_rule_association_id("ResolverRuleAssociationId", String);
        resolver_rule_id("ResolverRuleId", String);
        vpc_id("VPCId", String);
    }
}
