// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connect_attachment;
    type ConnectAttachment("AWS::NetworkManager::ConnectAttachment", "aws-resource-networkmanager-connectattachment") {
        core_network_id("CoreNetworkId", String);
        edge_location("EdgeLocation", String);
        nat_gateway_rules("NatGatewayRules", Vec<NatRule>);
        nat_gateway_support("NatGatewaySupport", String) [NatGatewaySupport];
        network_function_group_name("NetworkFunctionGroupName", String);
        options("Options", ConnectAttachmentOptions);
        routing_policy_label("RoutingPolicyLabel", String);
        tags("Tags", Vec<Tag>);
        transport_attachment_id("TransportAttachmentId", String);
    }
    attributes {
        attachment_id("AttachmentId", String);
        attachment_policy_rule_number("AttachmentPolicyRuleNumber", i64);
        attachment_type("AttachmentType", String);
        core_network_arn("CoreNetworkArn", String);
        created_at("CreatedAt", String);
        last_modification_errors("LastModificationErrors", Vec<String>);
        nat_system_route_support("NatSystemRouteSupport", bool);
        owner_account_id("OwnerAccountId", String);
        proposed_network_function_group_change_attachment_policy_rule_number("ProposedNetworkFunctionGroupChange.AttachmentPolicyRuleNumber", i64);
        proposed_network_function_group_change_network_function_group_name("ProposedNetworkFunctionGroupChange.NetworkFunctionGroupName", String);
        proposed_segment_change_attachment_policy_rule_number("ProposedSegmentChange.AttachmentPolicyRuleNumber", i64);
        proposed_segment_change_segment_name("ProposedSegmentChange.SegmentName", String);
        resource_arn("ResourceArn", String);
        segment_name("SegmentName", String);
        state("State", String);
        updated_at("UpdatedAt", String);
    }
    struct ConnectAttachmentOptions("ConnectAttachmentOptions", "aws-properties-networkmanager-connectattachment-connectattachmentoptions") {
        protocol("Protocol", String) [ConnectAttachmentOptionsProtocol];
    }
    struct NatRule("NatRule", "aws-properties-networkmanager-connectattachment-natrule") {
        match_source_cidr("MatchSourceCidr", String);
        nat_cidr("NatCidr", String);
        rule_number("RuleNumber", i64);
    }
    enum ConnectAttachmentOptionsProtocol("ConnectAttachmentOptionsProtocol", "aws-properties-networkmanager-connectattachment-connectattachmentoptions") {
        GRE("GRE");
        NO_ENCAP("NO_ENCAP");
    }
    enum NatGatewaySupport("NatGatewaySupport", "aws-resource-networkmanager-connectattachment") {
        DISABLE("DISABLE");
        ENABLE("ENABLE");
    }
}

formwork::__resource! {
    mod connect_peer;
    type ConnectPeer("AWS::NetworkManager::ConnectPeer", "aws-resource-networkmanager-connectpeer") {
        bgp_options("BgpOptions", BgpOptions);
        connect_attachment_id("ConnectAttachmentId", String);
        core_network_address("CoreNetworkAddress", String);
        inside_cidr_blocks("InsideCidrBlocks", Vec<String>);
        peer_address("PeerAddress", String);
        subnet_arn("SubnetArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        configuration_core_network_address("Configuration.CoreNetworkAddress", String);
        configuration_inside_cidr_blocks("Configuration.InsideCidrBlocks", Vec<String>);
        configuration_peer_address("Configuration.PeerAddress", String);
        configuration_protocol("Configuration.Protocol", String);
        connect_peer_id("ConnectPeerId", String);
        core_network_id("CoreNetworkId", String);
        created_at("CreatedAt", String);
        edge_location("EdgeLocation", String);
        last_modification_errors("LastModificationErrors", Vec<String>);
        state("State", String);
    }
    struct BgpOptions("BgpOptions", "aws-properties-networkmanager-connectpeer-bgpoptions") {
        peer_asn("PeerAsn", f64);
    }
}

formwork::__resource! {
    mod connection;
    type Connection("AWS::NetworkManager::Connection", "aws-resource-networkmanager-connection") {
        connected_device_id("ConnectedDeviceId", String);
        connected_link_id("ConnectedLinkId", String);
        description("Description", String);
        device_id("DeviceId", String);
        global_network_id("GlobalNetworkId", String);
        link_id("LinkId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        connection_arn("ConnectionArn", String);
        connection_id("ConnectionId", String);
        created_at("CreatedAt", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod context_store;
    type ContextStore("AWS::NetworkManager::ContextStore", "aws-resource-networkmanager-contextstore") {
        description("Description", String);
        global_network_id("GlobalNetworkId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        context_store_arn("ContextStoreArn", String);
        context_store_id("ContextStoreId", String);
        created_at("CreatedAt", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod context_store_association;
    type ContextStoreAssociation("AWS::NetworkManager::ContextStoreAssociation", "aws-resource-networkmanager-contextstoreassociation") {
        context_store_id("ContextStoreId", String);
        resource_arn("ResourceArn", String);
    }
    attributes {
        created_at("CreatedAt", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod core_network;
    type CoreNetwork("AWS::NetworkManager::CoreNetwork", "aws-resource-networkmanager-corenetwork") {
        description("Description", String);
        global_network_id("GlobalNetworkId", String);
        policy_document("PolicyDocument", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        core_network_arn("CoreNetworkArn", String);
        core_network_id("CoreNetworkId", String);
        created_at("CreatedAt", String);
        owner_account("OwnerAccount", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod core_network_prefix_list_association;
    type CoreNetworkPrefixListAssociation("AWS::NetworkManager::CoreNetworkPrefixListAssociation", "aws-resource-networkmanager-corenetworkprefixlistassociation") {
        core_network_id("CoreNetworkId", String);
        prefix_list_alias("PrefixListAlias", String);
        prefix_list_arn("PrefixListArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod customer_gateway_association;
    type CustomerGatewayAssociation("AWS::NetworkManager::CustomerGatewayAssociation", "aws-resource-networkmanager-customergatewayassociation") {
        customer_gateway_arn("CustomerGatewayArn", String);
        device_id("DeviceId", String);
        global_network_id("GlobalNetworkId", String);
        link_id("LinkId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod device;
    type Device("AWS::NetworkManager::Device", "aws-resource-networkmanager-device") {
        aws_location("AWSLocation", AwsLocation);
        description("Description", String);
        global_network_id("GlobalNetworkId", String);
        location("Location", Location);
        model("Model", String);
        serial_number("SerialNumber", String);
        site_id("SiteId", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
        vendor("Vendor", String);
    }
    attributes {
        created_at("CreatedAt", String);
        device_arn("DeviceArn", String);
        device_id("DeviceId", String);
        state("State", String);
    }
    struct AwsLocation("AWSLocation", "aws-properties-networkmanager-device-awslocation") {
        subnet_arn("SubnetArn", String);
        zone("Zone", String);
    }
    struct Location("Location", "aws-properties-networkmanager-device-location") {
        address("Address", String);
        latitude("Latitude", String);
        longitude("Longitude", String);
    }
}

formwork::__resource! {
    mod direct_connect_gateway_attachment;
    type DirectConnectGatewayAttachment("AWS::NetworkManager::DirectConnectGatewayAttachment", "aws-resource-networkmanager-directconnectgatewayattachment") {
        core_network_id("CoreNetworkId", String);
        direct_connect_gateway_arn("DirectConnectGatewayArn", String);
        edge_locations("EdgeLocations", Vec<String>);
        nat_gateway_rules("NatGatewayRules", Vec<NatRule>);
        nat_gateway_support("NatGatewaySupport", String) [NatGatewaySupport];
        nat_system_route_support("NatSystemRouteSupport", bool);
        routing_policy_label("RoutingPolicyLabel", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        attachment_id("AttachmentId", String);
        attachment_policy_rule_number("AttachmentPolicyRuleNumber", i64);
        attachment_type("AttachmentType", String);
        core_network_arn("CoreNetworkArn", String);
        created_at("CreatedAt", String);
        last_modification_errors("LastModificationErrors", Vec<String>);
        network_function_group_name("NetworkFunctionGroupName", String);
        owner_account_id("OwnerAccountId", String);
        proposed_network_function_group_change_attachment_policy_rule_number("ProposedNetworkFunctionGroupChange.AttachmentPolicyRuleNumber", i64);
        proposed_network_function_group_change_network_function_group_name("ProposedNetworkFunctionGroupChange.NetworkFunctionGroupName", String);
        proposed_segment_change_attachment_policy_rule_number("ProposedSegmentChange.AttachmentPolicyRuleNumber", i64);
        proposed_segment_change_segment_name("ProposedSegmentChange.SegmentName", String);
        resource_arn("ResourceArn", String);
        segment_name("SegmentName", String);
        state("State", String);
        updated_at("UpdatedAt", String);
    }
    struct NatRule("NatRule", "aws-properties-networkmanager-directconnectgatewayattachment-natrule") {
        match_source_cidr("MatchSourceCidr", String);
        nat_cidr("NatCidr", String);
        rule_number("RuleNumber", i64);
    }
    enum NatGatewaySupport("NatGatewaySupport", "aws-resource-networkmanager-directconnectgatewayattachment") {
        DISABLE("DISABLE");
        ENABLE("ENABLE");
    }
}

formwork::__resource! {
    mod global_network;
    type GlobalNetwork("AWS::NetworkManager::GlobalNetwork", "aws-resource-networkmanager-globalnetwork") {
        created_at("CreatedAt", String);
        description("Description", String);
        state("State", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod link;
    type Link("AWS::NetworkManager::Link", "aws-resource-networkmanager-link") {
        bandwidth("Bandwidth", Bandwidth);
        description("Description", String);
        global_network_id("GlobalNetworkId", String);
        provider("Provider", String);
        site_id("SiteId", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
    }
    attributes {
        created_at("CreatedAt", String);
        link_arn("LinkArn", String);
        link_id("LinkId", String);
        state("State", String);
    }
    struct Bandwidth("Bandwidth", "aws-properties-networkmanager-link-bandwidth") {
        download_speed("DownloadSpeed", i64);
        upload_speed("UploadSpeed", i64);
    }
}

formwork::__resource! {
    mod link_association;
    type LinkAssociation("AWS::NetworkManager::LinkAssociation", "aws-resource-networkmanager-linkassociation") {
        device_id("DeviceId", String);
        global_network_id("GlobalNetworkId", String);
        link_id("LinkId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod site;
    type Site("AWS::NetworkManager::Site", "aws-resource-networkmanager-site") {
        description("Description", String);
        global_network_id("GlobalNetworkId", String);
        location("Location", Location);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        site_arn("SiteArn", String);
        site_id("SiteId", String);
        state("State", String);
    }
    struct Location("Location", "aws-properties-networkmanager-site-location") {
        address("Address", String);
        latitude("Latitude", String);
        longitude("Longitude", String);
    }
}

formwork::__resource! {
    mod site_to_site_vpn_attachment;
    type SiteToSiteVpnAttachment("AWS::NetworkManager::SiteToSiteVpnAttachment", "aws-resource-networkmanager-sitetositevpnattachment") {
        core_network_id("CoreNetworkId", String);
        nat_gateway_rules("NatGatewayRules", Vec<NatRule>);
        nat_gateway_support("NatGatewaySupport", String) [NatGatewaySupport];
        nat_system_route_support("NatSystemRouteSupport", bool);
        network_function_group_name("NetworkFunctionGroupName", String);
        routing_policy_label("RoutingPolicyLabel", String);
        tags("Tags", Vec<Tag>);
        vpn_connection_arn("VpnConnectionArn", String);
    }
    attributes {
        attachment_id("AttachmentId", String);
        attachment_policy_rule_number("AttachmentPolicyRuleNumber", i64);
        attachment_type("AttachmentType", String);
        core_network_arn("CoreNetworkArn", String);
        created_at("CreatedAt", String);
        edge_location("EdgeLocation", String);
        last_modification_errors("LastModificationErrors", Vec<String>);
        owner_account_id("OwnerAccountId", String);
        proposed_network_function_group_change_attachment_policy_rule_number("ProposedNetworkFunctionGroupChange.AttachmentPolicyRuleNumber", i64);
        proposed_network_function_group_change_network_function_group_name("ProposedNetworkFunctionGroupChange.NetworkFunctionGroupName", String);
        proposed_segment_change_attachment_policy_rule_number("ProposedSegmentChange.AttachmentPolicyRuleNumber", i64);
        proposed_segment_change_segment_name("ProposedSegmentChange.SegmentName", String);
        resource_arn("ResourceArn", String);
        segment_name("SegmentName", String);
        state("State", String);
        updated_at("UpdatedAt", String);
    }
    struct NatRule("NatRule", "aws-properties-networkmanager-sitetositevpnattachment-natrule") {
        match_source_cidr("MatchSourceCidr", String);
        nat_cidr("NatCidr", String);
        rule_number("RuleNumber", i64);
    }
    enum NatGatewaySupport("NatGatewaySupport", "aws-resource-networkmanager-sitetositevpnattachment") {
        DISABLE("DISABLE");
        ENABLE("ENABLE");
    }
}

formwork::__resource! {
    mod sse_connect;
    type SseConnect("AWS::NetworkManager::SseConnect", "aws-resource-networkmanager-sseconnect") {
        description("Description", String);
        sse_license_model("SseLicenseModel", String) [SseLicenseModel];
        sse_regions("SseRegions", Vec<SseRegion>);
        sse_vendor("SseVendor", String) [SseVendor];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        partner_link_status("PartnerLinkStatus", String);
        sse_connect_arn("SseConnectArn", String);
        sse_connect_id("SseConnectId", String);
        state("State", String);
    }
    struct SseRegion("SseRegion", "aws-properties-networkmanager-sseconnect-sseregion") {
        region_name("RegionName", String);
    }
    enum SseLicenseModel("SseLicenseModel", "aws-resource-networkmanager-sseconnect") {
        AWS_MARKETPLACE("AWS_MARKETPLACE");
        BRING_YOUR_OWN_LICENSE("BRING_YOUR_OWN_LICENSE");
    }
    enum SseVendor("SseVendor", "aws-resource-networkmanager-sseconnect") {
        CISCO("CISCO");
        MOCK("MOCK");
        NETSKOPE("NETSKOPE");
        PALO_ALTO("PALO_ALTO");
        VERSA("VERSA");
    }
}

formwork::__resource! {
    mod sse_connect_transit_gateway_attachment;
    type SseConnectTransitGatewayAttachment("AWS::NetworkManager::SseConnectTransitGatewayAttachment", "aws-resource-networkmanager-sseconnecttransitgatewayattachment") {
        sse_connect_id("SseConnectId", String);
        tags("Tags", Vec<Tag>);
        transit_gateway_arn("TransitGatewayArn", String);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        owner_account_id("OwnerAccountId", String);
        sse_connect_transit_gateway_attachment_arn("SseConnectTransitGatewayAttachmentArn", String);
        sse_connect_transit_gateway_attachment_id("SseConnectTransitGatewayAttachmentId", String);
        state("State", String);
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod transit_gateway_peering;
    type TransitGatewayPeering("AWS::NetworkManager::TransitGatewayPeering", "aws-resource-networkmanager-transitgatewaypeering") {
        core_network_id("CoreNetworkId", String);
        tags("Tags", Vec<Tag>);
        transit_gateway_arn("TransitGatewayArn", String);
    }
    attributes {
        core_network_arn("CoreNetworkArn", String);
        created_at("CreatedAt", String);
        edge_location("EdgeLocation", String);
        last_modification_errors("LastModificationErrors", Vec<String>);
        owner_account_id("OwnerAccountId", String);
        peering_id("PeeringId", String);
        peering_type("PeeringType", String);
        resource_arn("ResourceArn", String);
        state("State", String);
        transit_gateway_peering_attachment_id("TransitGatewayPeeringAttachmentId", String);
    }
}

formwork::__resource! {
    mod transit_gateway_registration;
    type TransitGatewayRegistration("AWS::NetworkManager::TransitGatewayRegistration", "aws-resource-networkmanager-transitgatewayregistration") {
        global_network_id("GlobalNetworkId", String);
        transit_gateway_arn("TransitGatewayArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod transit_gateway_route_table_attachment;
    type TransitGatewayRouteTableAttachment("AWS::NetworkManager::TransitGatewayRouteTableAttachment", "aws-resource-networkmanager-transitgatewayroutetableattachment") {
        network_function_group_name("NetworkFunctionGroupName", String);
        peering_id("PeeringId", String);
        routing_policy_label("RoutingPolicyLabel", String);
        tags("Tags", Vec<Tag>);
        transit_gateway_route_table_arn("TransitGatewayRouteTableArn", String);
    }
    attributes {
        attachment_id("AttachmentId", String);
        attachment_policy_rule_number("AttachmentPolicyRuleNumber", i64);
        attachment_type("AttachmentType", String);
        core_network_arn("CoreNetworkArn", String);
        core_network_id("CoreNetworkId", String);
        created_at("CreatedAt", String);
        edge_location("EdgeLocation", String);
        last_modification_errors("LastModificationErrors", Vec<String>);
        owner_account_id("OwnerAccountId", String);
        proposed_network_function_group_change_attachment_policy_rule_number("ProposedNetworkFunctionGroupChange.AttachmentPolicyRuleNumber", i64);
        proposed_network_function_group_change_network_function_group_name("ProposedNetworkFunctionGroupChange.NetworkFunctionGroupName", String);
        proposed_segment_change_attachment_policy_rule_number("ProposedSegmentChange.AttachmentPolicyRuleNumber", i64);
        proposed_segment_change_segment_name("ProposedSegmentChange.SegmentName", String);
        resource_arn("ResourceArn", String);
        segment_name("SegmentName", String);
        state("State", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod vpc_attachment;
    type VpcAttachment("AWS::NetworkManager::VpcAttachment", "aws-resource-networkmanager-vpcattachment") {
        core_network_id("CoreNetworkId", String);
        nat_gateway_rules("NatGatewayRules", Vec<NatRule>);
        nat_gateway_support("NatGatewaySupport", String) [NatGatewaySupport];
        options("Options", VpcOptions);
        routing_policy_label("RoutingPolicyLabel", String);
        subnet_arns("SubnetArns", Vec<String>);
        tags("Tags", Vec<Tag>);
        vpc_arn("VpcArn", String);
    }
    attributes {
        attachment_id("AttachmentId", String);
        attachment_policy_rule_number("AttachmentPolicyRuleNumber", i64);
        attachment_type("AttachmentType", String);
        core_network_arn("CoreNetworkArn", String);
        created_at("CreatedAt", String);
        edge_location("EdgeLocation", String);
        last_modification_errors("LastModificationErrors", Vec<String>);
        nat_system_route_support("NatSystemRouteSupport", bool);
        network_function_group_name("NetworkFunctionGroupName", String);
        owner_account_id("OwnerAccountId", String);
        proposed_network_function_group_change_attachment_policy_rule_number("ProposedNetworkFunctionGroupChange.AttachmentPolicyRuleNumber", i64);
        proposed_network_function_group_change_network_function_group_name("ProposedNetworkFunctionGroupChange.NetworkFunctionGroupName", String);
        proposed_segment_change_attachment_policy_rule_number("ProposedSegmentChange.AttachmentPolicyRuleNumber", i64);
        proposed_segment_change_segment_name("ProposedSegmentChange.SegmentName", String);
        resource_arn("ResourceArn", String);
        segment_name("SegmentName", String);
        state("State", String);
        updated_at("UpdatedAt", String);
    }
    struct NatRule("NatRule", "aws-properties-networkmanager-vpcattachment-natrule") {
        match_source_cidr("MatchSourceCidr", String);
        nat_cidr("NatCidr", String);
        rule_number("RuleNumber", i64);
    }
    struct VpcOptions("VpcOptions", "aws-properties-networkmanager-vpcattachment-vpcoptions") {
        appliance_mode_support("ApplianceModeSupport", bool);
        dns_support("DnsSupport", bool);
        ipv6_support("Ipv6Support", bool);
        security_group_referencing_support("SecurityGroupReferencingSupport", bool);
    }
    enum NatGatewaySupport("NatGatewaySupport", "aws-resource-networkmanager-vpcattachment") {
        DISABLE("DISABLE");
        ENABLE("ENABLE");
    }
}
