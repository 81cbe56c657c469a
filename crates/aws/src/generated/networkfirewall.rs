// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod container_association;
    type ContainerAssociation("AWS::NetworkFirewall::ContainerAssociation", "aws-resource-networkfirewall-containerassociation") {
        container_association_name("ContainerAssociationName", String);
        container_monitoring_configurations("ContainerMonitoringConfigurations", Vec<ContainerMonitoringConfiguration>);
        description("Description", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        container_association_arn("ContainerAssociationArn", String);
        resolved_cidr_count("ResolvedCidrCount", i64);
        status("Status", String);
    }
    struct ContainerAttribute("ContainerAttribute", "aws-properties-networkfirewall-containerassociation-containerattribute") {
        key("Key", String);
        value("Value", String);
    }
    struct ContainerAttributeFilterGroup("ContainerAttributeFilterGroup", "aws-properties-networkfirewall-containerassociation-containerattributefiltergroup") {
        attribute_filters("AttributeFilters", Vec<ContainerAttributePredicate>);
    }
    struct ContainerAttributePredicate("ContainerAttributePredicate", "aws-properties-networkfirewall-containerassociation-containerattributepredicate") {
        key("Key", String);
        negated("Negated", bool);
        value("Value", String);
    }
    struct ContainerMonitoringConfiguration("ContainerMonitoringConfiguration", "aws-properties-networkfirewall-containerassociation-containermonitoringconfiguration") {
        attribute_filter_groups("AttributeFilterGroups", Vec<ContainerAttributeFilterGroup>);
        attribute_filters("AttributeFilters", Vec<ContainerAttribute>);
        cluster_arn("ClusterArn", String);
    }
    enum Type("Type", "aws-resource-networkfirewall-containerassociation") {
        ECS("ECS");
        EKS("EKS");
    }
}

formwork::__resource! {
    mod firewall;
    type Firewall("AWS::NetworkFirewall::Firewall", "aws-resource-networkfirewall-firewall") {
        availability_zone_change_protection("AvailabilityZoneChangeProtection", bool);
        availability_zone_mappings("AvailabilityZoneMappings", Vec<AvailabilityZoneMapping>);
        delete_associated_nat_gateways("DeleteAssociatedNatGateways", bool);
        delete_protection("DeleteProtection", bool);
        description("Description", String);
        enabled_analysis_types("EnabledAnalysisTypes", Vec<String>) [EnabledAnalysisType];
        firewall_name("FirewallName", String);
        firewall_policy_arn("FirewallPolicyArn", String);
        firewall_policy_change_protection("FirewallPolicyChangeProtection", bool);
        nat_gateway_create_mappings("NatGatewayCreateMappings", Vec<NatGatewayCreateMapping>);
        nat_gateway_mappings("NatGatewayMappings", Vec<NatGatewayMapping>);
        no_source_preservation("NoSourcePreservation", bool);
        proxy_settings("ProxySettings", ProxySettings);
        subnet_change_protection("SubnetChangeProtection", bool);
        subnet_mappings("SubnetMappings", Vec<SubnetMapping>);
        tags("Tags", Vec<Tag>);
        transit_gateway_id("TransitGatewayId", String);
        transparent_filtering_nat_scope("TransparentFilteringNatScope", String) [TransparentFilteringNatScope];
        vpc_endpoint("VpcEndpoint", VpcEndpoint);
        vpc_id("VpcId", String);
    }
    attributes {
        endpoint_ids("EndpointIds", Vec<String>);
        firewall_arn("FirewallArn", String);
        firewall_id("FirewallId", String);
        number_of_associations("NumberOfAssociations", i64);
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
    }
    struct AvailabilityZoneMapping("AvailabilityZoneMapping", "aws-properties-networkfirewall-firewall-availabilityzonemapping") {
        availability_zone("AvailabilityZone", String);
    }
    struct ListenerProperty("ListenerProperty", "aws-properties-networkfirewall-firewall-listenerproperty") {
        port("Port", i64);
        r#type("Type", String) [ListenerPropertyType];
    }
    struct NatGatewayCreateMapping("NatGatewayCreateMapping", "aws-properties-networkfirewall-firewall-natgatewaycreatemapping") {
        allocation_ids("AllocationIds", Vec<String>);
        private_ips("PrivateIps", Vec<String>);
        subnet_id("SubnetId", String);
    }
    struct NatGatewayMapping("NatGatewayMapping", "aws-properties-networkfirewall-firewall-natgatewaymapping") {
        nat_gateway_id("NatGatewayId", String);
    }
    struct ProxySettings("ProxySettings", "aws-properties-networkfirewall-firewall-proxysettings") {
        listener_properties("ListenerProperties", Vec<ListenerProperty>);
    }
    struct SubnetMapping("SubnetMapping", "aws-properties-networkfirewall-firewall-subnetmapping") {
        ip_address_type("IPAddressType", String) [SubnetMappingIpAddressType];
        subnet_id("SubnetId", String);
    }
    struct VpcEndpoint("VpcEndpoint", "aws-properties-networkfirewall-firewall-vpcendpoint") {
        subnet_mappings("SubnetMappings", Vec<SubnetMapping>);
        vpc_id("VpcId", String);
    }
    enum EnabledAnalysisType("EnabledAnalysisType", "aws-resource-networkfirewall-firewall") {
        HTTP_HOST("HTTP_HOST");
        TLS_SNI("TLS_SNI");
    }
    enum ListenerPropertyType("ListenerPropertyType", "aws-properties-networkfirewall-firewall-listenerproperty") {
        HTTP("HTTP");
        HTTPS("HTTPS");
    }
    enum SubnetMappingIpAddressType("SubnetMappingIPAddressType", "aws-properties-networkfirewall-firewall-subnetmapping") {
        DUALSTACK("DUALSTACK");
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum TransparentFilteringNatScope("TransparentFilteringNatScope", "aws-resource-networkfirewall-firewall") {
        NAT_ALL("NAT_ALL");
        NAT_NONE("NAT_NONE");
    }
}

formwork::__resource! {
    mod firewall_policy;
    type FirewallPolicy("AWS::NetworkFirewall::FirewallPolicy", "aws-resource-networkfirewall-firewallpolicy") {
        description("Description", String);
        firewall_policy("FirewallPolicy", FirewallPolicy);
        firewall_policy_name("FirewallPolicyName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        firewall_policy_arn("FirewallPolicyArn", String);
        firewall_policy_id("FirewallPolicyId", String);
    }
    struct ActionDefinition("ActionDefinition", "aws-properties-networkfirewall-firewallpolicy-actiondefinition") {
        publish_metric_action("PublishMetricAction", PublishMetricAction);
    }
    struct Address("Address", "aws-properties-networkfirewall-firewallpolicy-address") {
        address_definition("AddressDefinition", String);
    }
    struct CustomAction("CustomAction", "aws-properties-networkfirewall-firewallpolicy-customaction") {
        action_definition("ActionDefinition", ActionDefinition);
        action_name("ActionName", String);
    }
    struct Dimension("Dimension", "aws-properties-networkfirewall-firewallpolicy-dimension") {
        value("Value", String);
    }
    struct FirewallPolicy("FirewallPolicy", "aws-properties-networkfirewall-firewallpolicy-firewallpolicy") {
        enable_tls_session_holding("EnableTLSSessionHolding", bool);
        policy_variables("PolicyVariables", PolicyVariables);
        route53_resolved_ip_validation("Route53ResolvedIPValidation", Route53ResolvedIpValidation);
        stateful_default_actions("StatefulDefaultActions", Vec<String>);
        stateful_engine_options("StatefulEngineOptions", StatefulEngineOptions);
        stateful_rule_group_references("StatefulRuleGroupReferences", Vec<StatefulRuleGroupReference>);
        stateless_custom_actions("StatelessCustomActions", Vec<CustomAction>);
        stateless_default_actions("StatelessDefaultActions", Vec<String>);
        stateless_fragment_default_actions("StatelessFragmentDefaultActions", Vec<String>);
        stateless_rule_group_references("StatelessRuleGroupReferences", Vec<StatelessRuleGroupReference>);
        tls_inspection_configuration_arn("TLSInspectionConfigurationArn", String);
    }
    struct FlowTimeouts("FlowTimeouts", "aws-properties-networkfirewall-firewallpolicy-flowtimeouts") {
        tcp_idle_timeout_seconds("TcpIdleTimeoutSeconds", i64);
    }
    struct IpSet("IPSet", "aws-properties-networkfirewall-firewallpolicy-ipset") {
        definition("Definition", Vec<String>);
    }
    struct PolicyVariables("PolicyVariables", "aws-properties-networkfirewall-firewallpolicy-policyvariables") {
        rule_variables("RuleVariables", Map<IpSet>);
    }
    struct PublishMetricAction("PublishMetricAction", "aws-properties-networkfirewall-firewallpolicy-publishmetricaction") {
        dimensions("Dimensions", Vec<Dimension>);
    }
    struct Route53ResolvedIpValidation("Route53ResolvedIPValidation", "aws-properties-networkfirewall-firewallpolicy-route53resolvedipvalidation") {
        action("Action", String) [Route53ResolvedIpValidationAction];
        bypass_destination_validation_ip_ranges("BypassDestinationValidationIPRanges", Vec<Address>);
        dns_expiry_exception_policy("DNSExpiryExceptionPolicy", String) [Route53ResolvedIpValidationDnsExpiryExceptionPolicy];
        dns_firewall_rule_group_id("DNSFirewallRuleGroupId", String);
        source_ip_ranges("SourceIPRanges", Vec<Address>);
    }
    struct StatefulEngineOptions("StatefulEngineOptions", "aws-properties-networkfirewall-firewallpolicy-statefulengineoptions") {
        flow_timeouts("FlowTimeouts", FlowTimeouts);
        rule_order("RuleOrder", String) [RuleOrder];
        stream_exception_policy("StreamExceptionPolicy", String) [StreamExceptionPolicy];
    }
    struct StatefulRuleGroupOverride("StatefulRuleGroupOverride", "aws-properties-networkfirewall-firewallpolicy-statefulrulegroupoverride") {
        action("Action", String) [OverrideAction];
    }
    struct StatefulRuleGroupReference("StatefulRuleGroupReference", "aws-properties-networkfirewall-firewallpolicy-statefulrulegroupreference") {
        deep_threat_inspection("DeepThreatInspection", bool);
        r#override("Override", StatefulRuleGroupOverride);
        priority("Priority", i64);
        resource_arn("ResourceArn", String);
    }
    struct StatelessRuleGroupReference("StatelessRuleGroupReference", "aws-properties-networkfirewall-firewallpolicy-statelessrulegroupreference") {
        priority("Priority", i64);
        resource_arn("ResourceArn", String);
    }
    enum OverrideAction("OverrideAction", "aws-properties-networkfirewall-firewallpolicy-statefulrulegroupoverride") {
        DROP_TO_ALERT("DROP_TO_ALERT");
    }
    enum Route53ResolvedIpValidationAction("Route53ResolvedIPValidationAction", "aws-properties-networkfirewall-firewallpolicy-route53resolvedipvalidation") {
        ALERT("ALERT");
        DROP("DROP");
        REJECT("REJECT");
    }
    enum Route53ResolvedIpValidationDnsExpiryExceptionPolicy("Route53ResolvedIPValidationDNSExpiryExceptionPolicy", "aws-properties-networkfirewall-firewallpolicy-route53resolvedipvalidation") {
        CONTINUE("CONTINUE");
        DROP("DROP");
        REJECT("REJECT");
    }
    enum RuleOrder("RuleOrder", "aws-properties-networkfirewall-firewallpolicy-statefulengineoptions") {
        DEFAULT_ACTION_ORDER("DEFAULT_ACTION_ORDER");
        STRICT_ORDER("STRICT_ORDER");
    }
    enum StreamExceptionPolicy("StreamExceptionPolicy", "aws-properties-networkfirewall-firewallpolicy-statefulengineoptions") {
        CONTINUE("CONTINUE");
        DROP("DROP");
        REJECT("REJECT");
    }
}

formwork::__resource! {
    mod logging_configuration;
    type LoggingConfiguration("AWS::NetworkFirewall::LoggingConfiguration", "aws-resource-networkfirewall-loggingconfiguration") {
        enable_monitoring_dashboard("EnableMonitoringDashboard", bool);
        firewall_arn("FirewallArn", String);
        firewall_name("FirewallName", String);
        logging_configuration("LoggingConfiguration", LoggingConfiguration);
    }
    attributes {
    }
    struct LogDestinationConfig("LogDestinationConfig", "aws-properties-networkfirewall-loggingconfiguration-logdestinationconfig") {
        log_destination("LogDestination", Map<String>);
        log_destination_type("LogDestinationType", String) [LogDestinationConfigLogDestinationType];
        log_type("LogType", String) [LogDestinationConfigLogType];
    }
    struct LoggingConfiguration("LoggingConfiguration", "aws-properties-networkfirewall-loggingconfiguration-loggingconfiguration") {
        log_destination_configs("LogDestinationConfigs", Vec<LogDestinationConfig>);
    }
    enum LogDestinationConfigLogDestinationType("LogDestinationConfigLogDestinationType", "aws-properties-networkfirewall-loggingconfiguration-logdestinationconfig") {
        CLOUD_WATCH_LOGS("CloudWatchLogs");
        KINESIS_DATA_FIREHOSE("KinesisDataFirehose");
        S3("S3");
    }
    enum LogDestinationConfigLogType("LogDestinationConfigLogType", "aws-properties-networkfirewall-loggingconfiguration-logdestinationconfig") {
        ALERT("ALERT");
        FLOW("FLOW");
        TLS("TLS");
    }
}

formwork::__resource! {
    mod rule_group;
    type RuleGroup("AWS::NetworkFirewall::RuleGroup", "aws-resource-networkfirewall-rulegroup") {
        capacity("Capacity", i64);
        description("Description", String);
        rule_group("RuleGroup", RuleGroup);
        rule_group_name("RuleGroupName", String);
        summary_configuration("SummaryConfiguration", SummaryConfiguration);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        rule_group_arn("RuleGroupArn", String);
        rule_group_id("RuleGroupId", String);
    }
    struct ActionDefinition("ActionDefinition", "aws-properties-networkfirewall-rulegroup-actiondefinition") {
        publish_metric_action("PublishMetricAction", PublishMetricAction);
    }
    struct Address("Address", "aws-properties-networkfirewall-rulegroup-address") {
        address_definition("AddressDefinition", String);
    }
    struct ContextSet("ContextSet", "aws-properties-networkfirewall-rulegroup-contextset") {
        definition("Definition", Vec<String>);
    }
    struct CustomAction("CustomAction", "aws-properties-networkfirewall-rulegroup-customaction") {
        action_definition("ActionDefinition", ActionDefinition);
        action_name("ActionName", String);
    }
    struct Dimension("Dimension", "aws-properties-networkfirewall-rulegroup-dimension") {
        value("Value", String);
    }
    struct Header("Header", "aws-properties-networkfirewall-rulegroup-header") {
        destination("Destination", String);
        destination_port("DestinationPort", String);
        direction("Direction", String) [HeaderDirection];
        protocol("Protocol", String) [HeaderProtocol];
        source("Source", String);
        source_port("SourcePort", String);
    }
    struct IpSet("IPSet", "aws-properties-networkfirewall-rulegroup-ipset") {
        definition("Definition", Vec<String>);
    }
    struct IpSetReference("IPSetReference", "aws-properties-networkfirewall-rulegroup-ipsetreference") {
        reference_arn("ReferenceArn", String);
    }
    struct MatchAttributes("MatchAttributes", "aws-properties-networkfirewall-rulegroup-matchattributes") {
        destination_ports("DestinationPorts", Vec<PortRange>);
        destinations("Destinations", Vec<Address>);
        protocols("Protocols", Vec<i64>);
        source_ports("SourcePorts", Vec<PortRange>);
        sources("Sources", Vec<Address>);
        tcp_flags("TCPFlags", Vec<TcpFlagField>);
    }
    struct PortRange("PortRange", "aws-properties-networkfirewall-rulegroup-portrange") {
        from_port("FromPort", i64);
        to_port("ToPort", i64);
    }
    struct PortSet("PortSet", "aws-properties-networkfirewall-rulegroup-portset") {
        definition("Definition", Vec<String>);
    }
    struct PublishMetricAction("PublishMetricAction", "aws-properties-networkfirewall-rulegroup-publishmetricaction") {
        dimensions("Dimensions", Vec<Dimension>);
    }
    struct ReferenceSets("ReferenceSets", "aws-properties-networkfirewall-rulegroup-referencesets") {
        ip_set_references("IPSetReferences", Map<IpSetReference>);
    }
    struct RuleDefinition("RuleDefinition", "aws-properties-networkfirewall-rulegroup-ruledefinition") {
        actions("Actions", Vec<String>);
        match_attributes("MatchAttributes", MatchAttributes);
    }
    struct RuleGroup("RuleGroup", "aws-properties-networkfirewall-rulegroup-rulegroup") {
        reference_sets("ReferenceSets", ReferenceSets);
        rule_variables("RuleVariables", RuleVariables);
        rules_source("RulesSource", RulesSource);
        stateful_rule_options("StatefulRuleOptions", StatefulRuleOptions);
    }
    struct RuleOption("RuleOption", "aws-properties-networkfirewall-rulegroup-ruleoption") {
        keyword("Keyword", String);
        settings("Settings", Vec<String>);
    }
    struct RuleVariables("RuleVariables", "aws-properties-networkfirewall-rulegroup-rulevariables") {
        context_sets("ContextSets", Map<ContextSet>);
        ip_sets("IPSets", Map<IpSet>);
        port_sets("PortSets", Map<PortSet>);
    }
    struct RulesSource("RulesSource", "aws-properties-networkfirewall-rulegroup-rulessource") {
        rules_source_list("RulesSourceList", RulesSourceList);
        rules_string("RulesString", String);
        stateful_rules("StatefulRules", Vec<StatefulRule>);
        stateless_rules_and_custom_actions("StatelessRulesAndCustomActions", StatelessRulesAndCustomActions);
    }
    struct RulesSourceList("RulesSourceList", "aws-properties-networkfirewall-rulegroup-rulessourcelist") {
        generated_rules_type("GeneratedRulesType", String) [GeneratedRulesType];
        target_types("TargetTypes", Vec<String>) [TargetType];
        targets("Targets", Vec<String>);
    }
    struct StatefulRule("StatefulRule", "aws-properties-networkfirewall-rulegroup-statefulrule") {
        action("Action", String) [StatefulRuleAction];
        header("Header", Header);
        rule_options("RuleOptions", Vec<RuleOption>);
    }
    struct StatefulRuleOptions("StatefulRuleOptions", "aws-properties-networkfirewall-rulegroup-statefulruleoptions") {
        rule_order("RuleOrder", String) [RuleOrder];
    }
    struct StatelessRule("StatelessRule", "aws-properties-networkfirewall-rulegroup-statelessrule") {
        priority("Priority", i64);
        rule_definition("RuleDefinition", RuleDefinition);
    }
    struct StatelessRulesAndCustomActions("StatelessRulesAndCustomActions", "aws-properties-networkfirewall-rulegroup-statelessrulesandcustomactions") {
        custom_actions("CustomActions", Vec<CustomAction>);
        stateless_rules("StatelessRules", Vec<StatelessRule>);
    }
    struct SummaryConfiguration("SummaryConfiguration", "aws-properties-networkfirewall-rulegroup-summaryconfiguration") {
        rule_options("RuleOptions", Vec<String>) [SummaryRuleOption];
    }
    struct TcpFlagField("TCPFlagField", "aws-properties-networkfirewall-rulegroup-tcpflagfield") {
        flags("Flags", Vec<String>) [TcpFlag];
        masks("Masks", Vec<String>) [TcpFlag];
    }
    enum GeneratedRulesType("GeneratedRulesType", "aws-properties-networkfirewall-rulegroup-rulessourcelist") {
        ALERTLIST("ALERTLIST");
        ALLOWLIST("ALLOWLIST");
        DENYLIST("DENYLIST");
        REJECTLIST("REJECTLIST");
    }
    enum HeaderDirection("HeaderDirection", "aws-properties-networkfirewall-rulegroup-header") {
        ANY("ANY");
        FORWARD("FORWARD");
    }
    enum HeaderProtocol("HeaderProtocol", "aws-properties-networkfirewall-rulegroup-header") {
        DCERPC("DCERPC");
        DHCP("DHCP");
        DNS("DNS");
        FTP("FTP");
        HTTP("HTTP");
        ICMP("ICMP");
        IKEV2("IKEV2");
        IMAP("IMAP");
        IP("IP");
        KRB5("KRB5");
        MSN("MSN");
        NTP("NTP");
        SMB("SMB");
        SMTP("SMTP");
        SSH("SSH");
        TCP("TCP");
        TFTP("TFTP");
        TLS("TLS");
        UDP("UDP");
    }
    enum RuleOrder("RuleOrder", "aws-properties-networkfirewall-rulegroup-statefulruleoptions") {
        DEFAULT_ACTION_ORDER("DEFAULT_ACTION_ORDER");
        STRICT_ORDER("STRICT_ORDER");
    }
    enum StatefulRuleAction("StatefulRuleAction", "aws-properties-networkfirewall-rulegroup-statefulrule") {
        ALERT("ALERT");
        DROP("DROP");
        PASS("PASS");
        REJECT("REJECT");
    }
    enum SummaryRuleOption("SummaryRuleOption", "aws-properties-networkfirewall-rulegroup-summaryconfiguration") {
        METADATA("METADATA");
        MSG("MSG");
        SID("SID");
    }
    enum TcpFlag("TCPFlag", "aws-properties-networkfirewall-rulegroup-tcpflagfield") {
        ACK("ACK");
        CWR("CWR");
        ECE("ECE");
        FIN("FIN");
        PSH("PSH");
        RST("RST");
        SYN("SYN");
        URG("URG");
    }
    enum TargetType("TargetType", "aws-properties-networkfirewall-rulegroup-rulessourcelist") {
        AWS_ROUTE_53_RESOLVED_DOMAIN("AWS_ROUTE_53_RESOLVED_DOMAIN");
        HTTP_HOST("HTTP_HOST");
        TLS_SNI("TLS_SNI");
    }
    enum Type("Type", "aws-resource-networkfirewall-rulegroup") {
        STATEFUL("STATEFUL");
        STATELESS("STATELESS");
    }
}

formwork::__resource! {
    mod tls_inspection_configuration;
    type TlsInspectionConfiguration("AWS::NetworkFirewall::TLSInspectionConfiguration", "aws-resource-networkfirewall-tlsinspectionconfiguration") {
        description("Description", String);
        tags("Tags", Vec<Tag>);
        tls_inspection_configuration("TLSInspectionConfiguration", TlsInspectionConfiguration);
        tls_inspection_configuration_name("TLSInspectionConfigurationName", String);
    }
    attributes {
        tls_inspection_configuration_arn("TLSInspectionConfigurationArn", String);
        tls_inspection_configuration_id("TLSInspectionConfigurationId", String);
    }
    struct Address("Address", "aws-properties-networkfirewall-tlsinspectionconfiguration-address") {
        address_definition("AddressDefinition", String);
    }
    struct CheckCertificateRevocationStatus("CheckCertificateRevocationStatus", "aws-properties-networkfirewall-tlsinspectionconfiguration-checkcertificaterevocationstatus") {
        revoked_status_action("RevokedStatusAction", String) [RevokedStatusAction];
        unknown_status_action("UnknownStatusAction", String) [UnknownStatusAction];
    }
    struct PortRange("PortRange", "aws-properties-networkfirewall-tlsinspectionconfiguration-portrange") {
        from_port("FromPort", i64);
        to_port("ToPort", i64);
    }
    struct ServerCertificate("ServerCertificate", "aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificate") {
        resource_arn("ResourceArn", String);
    }
    struct ServerCertificateConfiguration("ServerCertificateConfiguration", "aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificateconfiguration") {
        certificate_authority_arn("CertificateAuthorityArn", String);
        check_certificate_revocation_status("CheckCertificateRevocationStatus", CheckCertificateRevocationStatus);
        scopes("Scopes", Vec<ServerCertificateScope>);
        server_certificates("ServerCertificates", Vec<ServerCertificate>);
    }
    struct ServerCertificateScope("ServerCertificateScope", "aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificatescope") {
        deployment_mode("DeploymentMode", String) [ServerCertificateScopeDeploymentMode];
        destination_ports("DestinationPorts", Vec<PortRange>);
        destinations("Destinations", Vec<Address>);
        protocols("Protocols", Vec<i64>);
        source_ports("SourcePorts", Vec<PortRange>);
        sources("Sources", Vec<Address>);
    }
    struct TlsInspectionConfiguration("TLSInspectionConfiguration", "aws-properties-networkfirewall-tlsinspectionconfiguration-tlsinspectionconfiguration") {
        server_certificate_configurations("ServerCertificateConfigurations", Vec<ServerCertificateConfiguration>);
    }
    enum RevokedStatusAction("RevokedStatusAction", "aws-properties-networkfirewall-tlsinspectionconfiguration-checkcertificaterevocationstatus") {
        DROP("DROP");
        PASS("PASS");
        REJECT("REJECT");
    }
    enum ServerCertificateScopeDeploymentMode("ServerCertificateScopeDeploymentMode", "aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificatescope") {
        ALL("ALL");
        EXPLICIT_PROXY_ONLY("EXPLICIT_PROXY_ONLY");
        TRANSPARENT_FIREWALL_ONLY("TRANSPARENT_FIREWALL_ONLY");
    }
    enum UnknownStatusAction("UnknownStatusAction", "aws-properties-networkfirewall-tlsinspectionconfiguration-checkcertificaterevocationstatus") {
        DROP("DROP");
        PASS("PASS");
        REJECT("REJECT");
    }
}

formwork::__resource! {
    mod vpc_endpoint_association;
    type VpcEndpointAssociation("AWS::NetworkFirewall::VpcEndpointAssociation", "aws-resource-networkfirewall-vpcendpointassociation") {
        description("Description", String);
        firewall_arn("FirewallArn", String);
        subnet_mapping("SubnetMapping", SubnetMapping);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        endpoint_id("EndpointId", String);
        vpc_endpoint_association_arn("VpcEndpointAssociationArn", String);
        vpc_endpoint_association_id("VpcEndpointAssociationId", String);
    }
    struct SubnetMapping("SubnetMapping", "aws-properties-networkfirewall-vpcendpointassociation-subnetmapping") {
        ip_address_type("IPAddressType", String) [SubnetMappingIpAddressType];
        subnet_id("SubnetId", String);
    }
    enum SubnetMappingIpAddressType("SubnetMappingIPAddressType", "aws-properties-networkfirewall-vpcendpointassociation-subnetmapping") {
        DUALSTACK("DUALSTACK");
        IPV4("IPV4");
        IPV6("IPV6");
    }
}
