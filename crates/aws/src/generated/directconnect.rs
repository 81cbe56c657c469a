// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connection;
    type Connection("AWS::DirectConnect::Connection", "aws-resource-directconnect-connection") {
        bandwidth("Bandwidth", String);
        connection_name("ConnectionName", String);
        lag_id("LagId", String);
        location("Location", String);
        provider_name("ProviderName", String);
        request_mac_sec("RequestMACSec", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        connection_arn("ConnectionArn", String);
        connection_id("ConnectionId", String);
        connection_state("ConnectionState", String);
    }
}

formwork::__resource! {
    mod direct_connect_gateway;
    type DirectConnectGateway("AWS::DirectConnect::DirectConnectGateway", "aws-resource-directconnect-directconnectgateway") {
        amazon_side_asn("AmazonSideAsn", String);
        direct_connect_gateway_name("DirectConnectGatewayName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        direct_connect_gateway_arn("DirectConnectGatewayArn", String);
        direct_connect_gateway_id("DirectConnectGatewayId", String);
    }
}

formwork::__resource! {
    mod direct_connect_gateway_association;
    type DirectConnectGatewayAssociation("AWS::DirectConnect::DirectConnectGatewayAssociation", "aws-resource-directconnect-directconnectgatewayassociation") {
        accept_direct_connect_gateway_association_proposal_role_arn("AcceptDirectConnectGatewayAssociationProposalRoleArn", String);
        allowed_prefixes_to_direct_connect_gateway("AllowedPrefixesToDirectConnectGateway", Vec<String>);
        associated_gateway_id("AssociatedGatewayId", String);
        direct_connect_gateway_id("DirectConnectGatewayId", String);
    }
    attributes {
        association_id("AssociationId", String);
    }
}

formwork::__resource! {
    mod lag;
    type Lag("AWS::DirectConnect::Lag", "aws-resource-directconnect-lag") {
        connections_bandwidth("ConnectionsBandwidth", String);
        lag_name("LagName", String);
        location("Location", String);
        minimum_links("MinimumLinks", i64);
        provider_name("ProviderName", String);
        request_mac_sec("RequestMACSec", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        lag_arn("LagArn", String);
        lag_id("LagId", String);
        lag_state("LagState", String);
    }
}

formwork::__resource! {
    mod private_virtual_interface;
    type PrivateVirtualInterface("AWS::DirectConnect::PrivateVirtualInterface", "aws-resource-directconnect-privatevirtualinterface") {
        allocate_private_virtual_interface_role_arn("AllocatePrivateVirtualInterfaceRoleArn", String);
        bgp_peers("BgpPeers", Vec<BgpPeer>);
        connection_id("ConnectionId", String);
        direct_connect_gateway_id("DirectConnectGatewayId", String);
        enable_site_link("EnableSiteLink", bool);
        mtu("Mtu", i64);
        rate_limit("RateLimit", String);
        tags("Tags", Vec<Tag>);
        virtual_gateway_id("VirtualGatewayId", String);
        virtual_interface_name("VirtualInterfaceName", String);
        vlan("Vlan", i64);
    }
    attributes {
        virtual_interface_arn("VirtualInterfaceArn", String);
        virtual_interface_id("VirtualInterfaceId", String);
    }
    struct BgpPeer("BgpPeer", "aws-properties-directconnect-privatevirtualinterface-bgppeer") {
        address_family("AddressFamily", String);
        amazon_address("AmazonAddress", String);
        asn("Asn", String);
        auth_key("AuthKey", String);
        bgp_peer_id("BgpPeerId", String);
        customer_address("CustomerAddress", String);
    }
}

formwork::__resource! {
    mod public_virtual_interface;
    type PublicVirtualInterface("AWS::DirectConnect::PublicVirtualInterface", "aws-resource-directconnect-publicvirtualinterface") {
        allocate_public_virtual_interface_role_arn("AllocatePublicVirtualInterfaceRoleArn", String);
        bgp_peers("BgpPeers", Vec<BgpPeer>);
        connection_id("ConnectionId", String);
        rate_limit("RateLimit", String);
        route_filter_prefixes("RouteFilterPrefixes", Vec<String>);
        tags("Tags", Vec<Tag>);
        virtual_interface_name("VirtualInterfaceName", String);
        vlan("Vlan", i64);
    }
    attributes {
        virtual_interface_arn("VirtualInterfaceArn", String);
        virtual_interface_id("VirtualInterfaceId", String);
    }
    struct BgpPeer("BgpPeer", "aws-properties-directconnect-publicvirtualinterface-bgppeer") {
        address_family("AddressFamily", String);
        amazon_address("AmazonAddress", String);
        asn("Asn", String);
        auth_key("AuthKey", String);
        bgp_peer_id("BgpPeerId", String);
        customer_address("CustomerAddress", String);
    }
}

formwork::__resource! {
    mod resiliency_group;
    type ResiliencyGroup("AWS::DirectConnect::ResiliencyGroup", "aws-resource-directconnect-resiliencygroup") {
        connection_arns("ConnectionArns", Vec<String>);
        intended_resiliency_model("IntendedResiliencyModel", String) [IntendedResiliencyModel];
        resiliency_group_name("ResiliencyGroupName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        resiliency_group_arn("ResiliencyGroupArn", String);
        resiliency_group_id("ResiliencyGroupId", String);
    }
    enum IntendedResiliencyModel("IntendedResiliencyModel", "aws-resource-directconnect-resiliencygroup") {
        BASIC_RESILIENCY("basic-resiliency");
        HIGH_RESILIENCY("high-resiliency");
        MAXIMUM_RESILIENCY("maximum-resiliency");
    }
}

formwork::__resource! {
    mod transit_virtual_interface;
    type TransitVirtualInterface("AWS::DirectConnect::TransitVirtualInterface", "aws-resource-directconnect-transitvirtualinterface") {
        allocate_transit_virtual_interface_role_arn("AllocateTransitVirtualInterfaceRoleArn", String);
        bgp_peers("BgpPeers", Vec<BgpPeer>);
        connection_id("ConnectionId", String);
        direct_connect_gateway_id("DirectConnectGatewayId", String);
        enable_site_link("EnableSiteLink", bool);
        mtu("Mtu", i64);
        rate_limit("RateLimit", String);
        tags("Tags", Vec<Tag>);
        virtual_interface_name("VirtualInterfaceName", String);
        vlan("Vlan", i64);
    }
    attributes {
        virtual_interface_arn("VirtualInterfaceArn", String);
        virtual_interface_id("VirtualInterfaceId", String);
    }
    struct BgpPeer("BgpPeer", "aws-properties-directconnect-transitvirtualinterface-bgppeer") {
        address_family("AddressFamily", String);
        amazon_address("AmazonAddress", String);
        asn("Asn", String);
        auth_key("AuthKey", String);
        bgp_peer_id("BgpPeerId", String);
        customer_address("CustomerAddress", String);
    }
}
