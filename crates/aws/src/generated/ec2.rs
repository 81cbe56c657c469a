// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application_status_check;
    type ApplicationStatusCheck("AWS::EC2::ApplicationStatusCheck", "aws-resource-ec2-applicationstatuscheck") {
        aggregation("Aggregation", String) [Aggregation];
        device_index("DeviceIndex", i64);
        failure_threshold("FailureThreshold", i64);
        health_check_paths("HealthCheckPaths", Vec<HealthCheckPath>);
        initialization_grace_period_seconds("InitializationGracePeriodSeconds", i64);
        interval("Interval", i64);
        ip_scope("IpScope", String) [IpScope];
        ip_version("IpVersion", String) [IpVersion];
        path("Path", String);
        port("Port", i64);
        protocol("Protocol", String) [Protocol];
        status_code_matcher("StatusCodeMatcher", String);
        success_threshold("SuccessThreshold", i64);
        tags("Tags", Vec<Tag>);
        timeout("Timeout", i64);
    }
    attributes {
        application_status_check_id("ApplicationStatusCheckId", String);
        arn("Arn", String);
        creation_time("CreationTime", String);
    }
    struct HealthCheckPath("HealthCheckPath", "aws-properties-ec2-applicationstatuscheck-healthcheckpath") {
        destinations("Destinations", Vec<HealthCheckPathDestination>);
        source("Source", HealthCheckPathSource);
    }
    struct HealthCheckPathDestination("HealthCheckPathDestination", "aws-properties-ec2-applicationstatuscheck-healthcheckpathdestination") {
        security_group_id("SecurityGroupId", String);
        subnet_id("SubnetId", String);
    }
    struct HealthCheckPathSource("HealthCheckPathSource", "aws-properties-ec2-applicationstatuscheck-healthcheckpathsource") {
        security_group_id("SecurityGroupId", String);
        subnet_id("SubnetId", String);
    }
    enum Aggregation("Aggregation", "aws-resource-ec2-applicationstatuscheck") {
        EXCLUDED("excluded");
        INCLUDED("included");
    }
    enum IpScope("IpScope", "aws-resource-ec2-applicationstatuscheck") {
        PRIVATE("private");
    }
    enum IpVersion("IpVersion", "aws-resource-ec2-applicationstatuscheck") {
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum Protocol("Protocol", "aws-resource-ec2-applicationstatuscheck") {
        HTTP("http");
        HTTPS("https");
    }
}

formwork::__resource! {
    mod capacity_manager_data_export;
    type CapacityManagerDataExport("AWS::EC2::CapacityManagerDataExport", "aws-resource-ec2-capacitymanagerdataexport") {
        output_format("OutputFormat", String) [OutputFormat];
        s3_bucket_name("S3BucketName", String);
        s3_bucket_prefix("S3BucketPrefix", String);
        schedule("Schedule", String) [Schedule];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        capacity_manager_data_export_id("CapacityManagerDataExportId", String);
    }
    enum OutputFormat("OutputFormat", "aws-resource-ec2-capacitymanagerdataexport") {
        CSV("csv");
        PARQUET("parquet");
    }
    enum Schedule("Schedule", "aws-resource-ec2-capacitymanagerdataexport") {
        HOURLY("hourly");
    }
}

formwork::__resource! {
    mod capacity_reservation;
    type CapacityReservation("AWS::EC2::CapacityReservation", "aws-resource-ec2-capacityreservation") {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        ebs_optimized("EbsOptimized", bool);
        end_date("EndDate", String);
        end_date_type("EndDateType", String) [EndDateType];
        ephemeral_storage("EphemeralStorage", bool);
        instance_count("InstanceCount", i64);
        instance_match_criteria("InstanceMatchCriteria", String) [InstanceMatchCriteria];
        instance_platform("InstancePlatform", String) [InstancePlatform];
        instance_type("InstanceType", String);
        out_post_arn("OutPostArn", String);
        placement_group_arn("PlacementGroupArn", String);
        tag_specifications("TagSpecifications", Vec<TagSpecification>);
        tenancy("Tenancy", String) [Tenancy];
        unused_reservation_billing_owner_id("UnusedReservationBillingOwnerId", String);
    }
    attributes {
        availability_zone("AvailabilityZone", String);
        available_instance_count("AvailableInstanceCount", i64);
        capacity_reservation_arn("CapacityReservationArn", String);
        capacity_reservation_fleet_id("CapacityReservationFleetId", String);
        commitment_info_commitment_end_date("CommitmentInfo.CommitmentEndDate", String);
        commitment_info_committed_instance_count("CommitmentInfo.CommittedInstanceCount", i64);
        create_date("CreateDate", String);
        delivery_preference("DeliveryPreference", String);
        id("Id", String);
        instance_type("InstanceType", String);
        owner_id("OwnerId", String);
        reservation_type("ReservationType", String);
        start_date("StartDate", String);
        state("State", String);
        tenancy("Tenancy", String);
        total_instance_count("TotalInstanceCount", i64);
    }
    struct TagSpecification("TagSpecification", "aws-properties-ec2-capacityreservation-tagspecification") {
        resource_type("ResourceType", String) [TagSpecificationResourceType];
        tags("Tags", Vec<Tag>);
    }
    enum EndDateType("EndDateType", "aws-resource-ec2-capacityreservation") {
        LIMITED("limited");
        UNLIMITED("unlimited");
    }
    enum InstanceMatchCriteria("InstanceMatchCriteria", "aws-resource-ec2-capacityreservation") {
        OPEN("open");
        TARGETED("targeted");
    }
    enum InstancePlatform("InstancePlatform", "aws-resource-ec2-capacityreservation") {
        LINUX_UNIX("Linux/UNIX");
        LINUX_WITH_SQL_SERVER_ENTERPRISE("Linux with SQL Server Enterprise");
        LINUX_WITH_SQL_SERVER_STANDARD("Linux with SQL Server Standard");
        LINUX_WITH_SQL_SERVER_WEB("Linux with SQL Server Web");
        RED_HAT_ENTERPRISE_LINUX("Red Hat Enterprise Linux");
        RHEL_WITH_HA("RHEL with HA");
        RHEL_WITH_HA_AND_SQL_SERVER_ENTERPRISE("RHEL with HA and SQL Server Enterprise");
        RHEL_WITH_HA_AND_SQL_SERVER_STANDARD("RHEL with HA and SQL Server Standard");
        RHEL_WITH_SQL_SERVER_ENTERPRISE("RHEL with SQL Server Enterprise");
        RHEL_WITH_SQL_SERVER_STANDARD("RHEL with SQL Server Standard");
        RHEL_WITH_SQL_SERVER_WEB("RHEL with SQL Server Web");
        SUSE_LINUX("SUSE Linux");
        UBUNTU_PRO("Ubuntu Pro");
        WINDOWS("Windows");
        WINDOWS_WITH_SQL_SERVER("Windows with SQL Server");
        WINDOWS_WITH_SQL_SERVER_ENTERPRISE("Windows with SQL Server Enterprise");
        WINDOWS_WITH_SQL_SERVER_STANDARD("Windows with SQL Server Standard");
        WINDOWS_WITH_SQL_SERVER_WEB("Windows with SQL Server Web");
    }
    enum TagSpecificationResourceType("TagSpecificationResourceType", "aws-properties-ec2-capacityreservation-tagspecification") {
        APPLICATION_STATUS_CHECK("application-status-check");
        CAPACITY_BLOCK("capacity-block");
        CAPACITY_MANAGER_DATA_EXPORT("capacity-manager-data-export");
        CAPACITY_RESERVATION("capacity-reservation");
        CAPACITY_RESERVATION_CANCELLATION_QUOTE("capacity-reservation-cancellation-quote");
        CAPACITY_RESERVATION_FLEET("capacity-reservation-fleet");
        CAPACITY_RESERVATION_MODIFICATION_QUOTE("capacity-reservation-modification-quote");
        CARRIER_GATEWAY("carrier-gateway");
        CLIENT_VPN_ENDPOINT("client-vpn-endpoint");
        COIP_POOL("coip-pool");
        CUSTOMER_GATEWAY("customer-gateway");
        DECLARATIVE_POLICIES_REPORT("declarative-policies-report");
        DEDICATED_HOST("dedicated-host");
        DHCP_OPTIONS("dhcp-options");
        EGRESS_ONLY_INTERNET_GATEWAY("egress-only-internet-gateway");
        ELASTIC_GPU("elastic-gpu");
        ELASTIC_IP("elastic-ip");
        EXPORT_IMAGE_TASK("export-image-task");
        EXPORT_INSTANCE_TASK("export-instance-task");
        FCA_POLICY("fca-policy");
        FLEET("fleet");
        FPGA_IMAGE("fpga-image");
        HOST_RESERVATION("host-reservation");
        IMAGE("image");
        IMAGE_USAGE_REPORT("image-usage-report");
        IMPORT_IMAGE_TASK("import-image-task");
        IMPORT_SNAPSHOT_TASK("import-snapshot-task");
        INSTANCE("instance");
        INSTANCE_CONNECT_ENDPOINT("instance-connect-endpoint");
        INSTANCE_EVENT_WINDOW("instance-event-window");
        INTERNET_GATEWAY("internet-gateway");
        IPAM("ipam");
        IPAM_EXTERNAL_RESOURCE_VERIFICATION_TOKEN("ipam-external-resource-verification-token");
        IPAM_INTERNET_REGISTRY_ASSOCIATION("ipam-internet-registry-association");
        IPAM_POLICY("ipam-policy");
        IPAM_POOL("ipam-pool");
        IPAM_POOL_ALLOCATION("ipam-pool-allocation");
        IPAM_PREFIX_LIST_RESOLVER("ipam-prefix-list-resolver");
        IPAM_PREFIX_LIST_RESOLVER_TARGET("ipam-prefix-list-resolver-target");
        IPAM_RESOURCE_DISCOVERY("ipam-resource-discovery");
        IPAM_RESOURCE_DISCOVERY_ASSOCIATION("ipam-resource-discovery-association");
        IPAM_SCOPE("ipam-scope");
        IPV4POOL_EC2("ipv4pool-ec2");
        IPV6POOL_EC2("ipv6pool-ec2");
        KEY_PAIR("key-pair");
        LAUNCH_TEMPLATE("launch-template");
        LOCAL_GATEWAY("local-gateway");
        LOCAL_GATEWAY_ROUTE_TABLE("local-gateway-route-table");
        LOCAL_GATEWAY_ROUTE_TABLE_VIRTUAL_INTERFACE_GROUP_ASSOCIATION("local-gateway-route-table-virtual-interface-group-association");
        LOCAL_GATEWAY_ROUTE_TABLE_VPC_ASSOCIATION("local-gateway-route-table-vpc-association");
        LOCAL_GATEWAY_VIRTUAL_INTERFACE("local-gateway-virtual-interface");
        LOCAL_GATEWAY_VIRTUAL_INTERFACE_GROUP("local-gateway-virtual-interface-group");
        MAC_MODIFICATION_TASK("mac-modification-task");
        METRIC_CATEGORY("metric-category");
        NATGATEWAY("natgateway");
        NETWORK_ACL("network-acl");
        NETWORK_INSIGHTS_ACCESS_SCOPE("network-insights-access-scope");
        NETWORK_INSIGHTS_ACCESS_SCOPE_ANALYSIS("network-insights-access-scope-analysis");
        NETWORK_INSIGHTS_ANALYSIS("network-insights-analysis");
        NETWORK_INSIGHTS_PATH("network-insights-path");
        NETWORK_INTERFACE("network-interface");
        OUTPOST_LAG("outpost-lag");
        PLACEMENT_GROUP("placement-group");
        PREFIX_LIST("prefix-list");
        REPLACE_ROOT_VOLUME_TASK("replace-root-volume-task");
        RESERVED_INSTANCES("reserved-instances");
        ROUTE_SERVER("route-server");
        ROUTE_SERVER_ENDPOINT("route-server-endpoint");
        ROUTE_SERVER_PEER("route-server-peer");
        ROUTE_TABLE("route-table");
        SECONDARY_INTERFACE("secondary-interface");
        SECONDARY_NETWORK("secondary-network");
        SECONDARY_NETWORK_ACL("secondary-network-acl");
        SECONDARY_NETWORK_ACL_ASSOCIATION("secondary-network-acl-association");
        SECONDARY_SUBNET("secondary-subnet");
        SECURITY_GROUP("security-group");
        SECURITY_GROUP_RULE("security-group-rule");
        SERVICE_LINK_VIRTUAL_INTERFACE("service-link-virtual-interface");
        SNAPSHOT("snapshot");
        SPOT_FLEET_REQUEST("spot-fleet-request");
        SPOT_INSTANCES_REQUEST("spot-instances-request");
        SUBNET("subnet");
        SUBNET_CIDR_RESERVATION("subnet-cidr-reservation");
        TRAFFIC_MIRROR_FILTER("traffic-mirror-filter");
        TRAFFIC_MIRROR_FILTER_RULE("traffic-mirror-filter-rule");
        TRAFFIC_MIRROR_SESSION("traffic-mirror-session");
        TRAFFIC_MIRROR_TARGET("traffic-mirror-target");
        TRANSIT_GATEWAY("transit-gateway");
        TRANSIT_GATEWAY_ATTACHMENT("transit-gateway-attachment");
        TRANSIT_GATEWAY_CONNECT_PEER("transit-gateway-connect-peer");
        TRANSIT_GATEWAY_METERING_POLICY("transit-gateway-metering-policy");
        TRANSIT_GATEWAY_MULTICAST_DOMAIN("transit-gateway-multicast-domain");
        TRANSIT_GATEWAY_POLICY_TABLE("transit-gateway-policy-table");
        TRANSIT_GATEWAY_ROUTE_TABLE("transit-gateway-route-table");
        TRANSIT_GATEWAY_ROUTE_TABLE_ANNOUNCEMENT("transit-gateway-route-table-announcement");
        VERIFIED_ACCESS_ENDPOINT("verified-access-endpoint");
        VERIFIED_ACCESS_ENDPOINT_TARGET("verified-access-endpoint-target");
        VERIFIED_ACCESS_GROUP("verified-access-group");
        VERIFIED_ACCESS_INSTANCE("verified-access-instance");
        VERIFIED_ACCESS_POLICY("verified-access-policy");
        VERIFIED_ACCESS_TRUST_PROVIDER("verified-access-trust-provider");
        VIRTUAL_EDGE_NETWORK_GATEWAY("virtual-edge-network-gateway");
        VIRTUAL_EDGE_NETWORK_GATEWAY_ROUTE_TABLE("virtual-edge-network-gateway-route-table");
        VIRTUAL_EDGE_NETWORK_GATEWAY_ROUTE_TABLE_ASSOCIATION("virtual-edge-network-gateway-route-table-association");
        VIRTUAL_EDGE_NETWORK_ROUTE_SERVER_PEER("virtual-edge-network-route-server-peer");
        VOLUME("volume");
        VPC("vpc");
        VPC_BLOCK_PUBLIC_ACCESS_EXCLUSION("vpc-block-public-access-exclusion");
        VPC_ENCRYPTION_CONTROL("vpc-encryption-control");
        VPC_ENDPOINT("vpc-endpoint");
        VPC_ENDPOINT_CONNECTION("vpc-endpoint-connection");
        VPC_ENDPOINT_CONNECTION_DEVICE_TYPE("vpc-endpoint-connection-device-type");
        VPC_ENDPOINT_SERVICE("vpc-endpoint-service");
        VPC_ENDPOINT_SERVICE_PERMISSION("vpc-endpoint-service-permission");
        VPC_FLOW_LOG("vpc-flow-log");
        VPC_PEERING_CONNECTION("vpc-peering-connection");
        VPN_CONCENTRATOR("vpn-concentrator");
        VPN_CONNECTION("vpn-connection");
        VPN_CONNECTION_DEVICE_TYPE("vpn-connection-device-type");
        VPN_GATEWAY("vpn-gateway");
    }
    enum Tenancy("Tenancy", "aws-resource-ec2-capacityreservation") {
        DEDICATED("dedicated");
        DEFAULT("default");
    }
}

formwork::__resource! {
    mod capacity_reservation_fleet;
    type CapacityReservationFleet("AWS::EC2::CapacityReservationFleet", "aws-resource-ec2-capacityreservationfleet") {
        allocation_strategy("AllocationStrategy", String);
        end_date("EndDate", String);
        instance_match_criteria("InstanceMatchCriteria", String) [InstanceMatchCriteria];
        instance_type_specifications("InstanceTypeSpecifications", Vec<InstanceTypeSpecification>);
        no_remove_end_date("NoRemoveEndDate", bool);
        remove_end_date("RemoveEndDate", bool);
        tag_specifications("TagSpecifications", Vec<TagSpecification>);
        tenancy("Tenancy", String) [Tenancy];
        total_target_capacity("TotalTargetCapacity", i64);
    }
    attributes {
        capacity_reservation_fleet_id("CapacityReservationFleetId", String);
    }
    struct InstanceTypeSpecification("InstanceTypeSpecification", "aws-properties-ec2-capacityreservationfleet-instancetypespecification") {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        ebs_optimized("EbsOptimized", bool);
        instance_platform("InstancePlatform", String) [InstanceTypeSpecificationInstancePlatform];
        instance_type("InstanceType", String);
        priority("Priority", i64);
        weight("Weight", f64);
    }
    struct TagSpecification("TagSpecification", "aws-properties-ec2-capacityreservationfleet-tagspecification") {
        resource_type("ResourceType", String) [TagSpecificationResourceType];
        tags("Tags", Vec<Tag>);
    }
    enum InstanceMatchCriteria("InstanceMatchCriteria", "aws-resource-ec2-capacityreservationfleet") {
        OPEN("open");
    }
    enum InstanceTypeSpecificationInstancePlatform("InstanceTypeSpecificationInstancePlatform", "aws-properties-ec2-capacityreservationfleet-instancetypespecification") {
        LINUX_UNIX("Linux/UNIX");
        LINUX_WITH_SQL_SERVER_ENTERPRISE("Linux with SQL Server Enterprise");
        LINUX_WITH_SQL_SERVER_STANDARD("Linux with SQL Server Standard");
        LINUX_WITH_SQL_SERVER_WEB("Linux with SQL Server Web");
        RED_HAT_ENTERPRISE_LINUX("Red Hat Enterprise Linux");
        RHEL_WITH_HA("RHEL with HA");
        RHEL_WITH_HA_AND_SQL_SERVER_ENTERPRISE("RHEL with HA and SQL Server Enterprise");
        RHEL_WITH_HA_AND_SQL_SERVER_STANDARD("RHEL with HA and SQL Server Standard");
        RHEL_WITH_SQL_SERVER_ENTERPRISE("RHEL with SQL Server Enterprise");
        RHEL_WITH_SQL_SERVER_STANDARD("RHEL with SQL Server Standard");
        RHEL_WITH_SQL_SERVER_WEB("RHEL with SQL Server Web");
        SUSE_LINUX("SUSE Linux");
        UBUNTU_PRO("Ubuntu Pro");
        WINDOWS("Windows");
        WINDOWS_WITH_SQL_SERVER("Windows with SQL Server");
        WINDOWS_WITH_SQL_SERVER_ENTERPRISE("Windows with SQL Server Enterprise");
        WINDOWS_WITH_SQL_SERVER_STANDARD("Windows with SQL Server Standard");
        WINDOWS_WITH_SQL_SERVER_WEB("Windows with SQL Server Web");
    }
    enum TagSpecificationResourceType("TagSpecificationResourceType", "aws-properties-ec2-capacityreservationfleet-tagspecification") {
        APPLICATION_STATUS_CHECK("application-status-check");
        CAPACITY_BLOCK("capacity-block");
        CAPACITY_MANAGER_DATA_EXPORT("capacity-manager-data-export");
        CAPACITY_RESERVATION("capacity-reservation");
        CAPACITY_RESERVATION_CANCELLATION_QUOTE("capacity-reservation-cancellation-quote");
        CAPACITY_RESERVATION_FLEET("capacity-reservation-fleet");
        CAPACITY_RESERVATION_MODIFICATION_QUOTE("capacity-reservation-modification-quote");
        CARRIER_GATEWAY("carrier-gateway");
        CLIENT_VPN_ENDPOINT("client-vpn-endpoint");
        COIP_POOL("coip-pool");
        CUSTOMER_GATEWAY("customer-gateway");
        DECLARATIVE_POLICIES_REPORT("declarative-policies-report");
        DEDICATED_HOST("dedicated-host");
        DHCP_OPTIONS("dhcp-options");
        EGRESS_ONLY_INTERNET_GATEWAY("egress-only-internet-gateway");
        ELASTIC_GPU("elastic-gpu");
        ELASTIC_IP("elastic-ip");
        EXPORT_IMAGE_TASK("export-image-task");
        EXPORT_INSTANCE_TASK("export-instance-task");
        FCA_POLICY("fca-policy");
        FLEET("fleet");
        FPGA_IMAGE("fpga-image");
        HOST_RESERVATION("host-reservation");
        IMAGE("image");
        IMAGE_USAGE_REPORT("image-usage-report");
        IMPORT_IMAGE_TASK("import-image-task");
        IMPORT_SNAPSHOT_TASK("import-snapshot-task");
        INSTANCE("instance");
        INSTANCE_CONNECT_ENDPOINT("instance-connect-endpoint");
        INSTANCE_EVENT_WINDOW("instance-event-window");
        INTERNET_GATEWAY("internet-gateway");
        IPAM("ipam");
        IPAM_EXTERNAL_RESOURCE_VERIFICATION_TOKEN("ipam-external-resource-verification-token");
        IPAM_INTERNET_REGISTRY_ASSOCIATION("ipam-internet-registry-association");
        IPAM_POLICY("ipam-policy");
        IPAM_POOL("ipam-pool");
        IPAM_POOL_ALLOCATION("ipam-pool-allocation");
        IPAM_PREFIX_LIST_RESOLVER("ipam-prefix-list-resolver");
        IPAM_PREFIX_LIST_RESOLVER_TARGET("ipam-prefix-list-resolver-target");
        IPAM_RESOURCE_DISCOVERY("ipam-resource-discovery");
        IPAM_RESOURCE_DISCOVERY_ASSOCIATION("ipam-resource-discovery-association");
        IPAM_SCOPE("ipam-scope");
        IPV4POOL_EC2("ipv4pool-ec2");
        IPV6POOL_EC2("ipv6pool-ec2");
        KEY_PAIR("key-pair");
        LAUNCH_TEMPLATE("launch-template");
        LOCAL_GATEWAY("local-gateway");
        LOCAL_GATEWAY_ROUTE_TABLE("local-gateway-route-table");
        LOCAL_GATEWAY_ROUTE_TABLE_VIRTUAL_INTERFACE_GROUP_ASSOCIATION("local-gateway-route-table-virtual-interface-group-association");
        LOCAL_GATEWAY_ROUTE_TABLE_VPC_ASSOCIATION("local-gateway-route-table-vpc-association");
        LOCAL_GATEWAY_VIRTUAL_INTERFACE("local-gateway-virtual-interface");
        LOCAL_GATEWAY_VIRTUAL_INTERFACE_GROUP("local-gateway-virtual-interface-group");
        MAC_MODIFICATION_TASK("mac-modification-task");
        METRIC_CATEGORY("metric-category");
        NATGATEWAY("natgateway");
        NETWORK_ACL("network-acl");
        NETWORK_INSIGHTS_ACCESS_SCOPE("network-insights-access-scope");
        NETWORK_INSIGHTS_ACCESS_SCOPE_ANALYSIS("network-insights-access-scope-analysis");
        NETWORK_INSIGHTS_ANALYSIS("network-insights-analysis");
        NETWORK_INSIGHTS_PATH("network-insights-path");
        NETWORK_INTERFACE("network-interface");
        OUTPOST_LAG("outpost-lag");
        PLACEMENT_GROUP("placement-group");
        PREFIX_LIST("prefix-list");
        REPLACE_ROOT_VOLUME_TASK("replace-root-volume-task");
        RESERVED_INSTANCES("reserved-instances");
        ROUTE_SERVER("route-server");
        ROUTE_SERVER_ENDPOINT("route-server-endpoint");
        ROUTE_SERVER_PEER("route-server-peer");
        ROUTE_TABLE("route-table");
        SECONDARY_INTERFACE("secondary-interface");
        SECONDARY_NETWORK("secondary-network");
        SECONDARY_NETWORK_ACL("secondary-network-acl");
        SECONDARY_NETWORK_ACL_ASSOCIATION("secondary-network-acl-association");
        SECONDARY_SUBNET("secondary-subnet");
        SECURITY_GROUP("security-group");
        SECURITY_GROUP_RULE("security-group-rule");
        SERVICE_LINK_VIRTUAL_INTERFACE("service-link-virtual-interface");
        SNAPSHOT("snapshot");
        SPOT_FLEET_REQUEST("spot-fleet-request");
        SPOT_INSTANCES_REQUEST("spot-instances-request");
        SUBNET("subnet");
        SUBNET_CIDR_RESERVATION("subnet-cidr-reservation");
        TRAFFIC_MIRROR_FILTER("traffic-mirror-filter");
        TRAFFIC_MIRROR_FILTER_RULE("traffic-mirror-filter-rule");
        TRAFFIC_MIRROR_SESSION("traffic-mirror-session");
        TRAFFIC_MIRROR_TARGET("traffic-mirror-target");
        TRANSIT_GATEWAY("transit-gateway");
        TRANSIT_GATEWAY_ATTACHMENT("transit-gateway-attachment");
        TRANSIT_GATEWAY_CONNECT_PEER("transit-gateway-connect-peer");
        TRANSIT_GATEWAY_METERING_POLICY("transit-gateway-metering-policy");
        TRANSIT_GATEWAY_MULTICAST_DOMAIN("transit-gateway-multicast-domain");
        TRANSIT_GATEWAY_POLICY_TABLE("transit-gateway-policy-table");
        TRANSIT_GATEWAY_ROUTE_TABLE("transit-gateway-route-table");
        TRANSIT_GATEWAY_ROUTE_TABLE_ANNOUNCEMENT("transit-gateway-route-table-announcement");
        VERIFIED_ACCESS_ENDPOINT("verified-access-endpoint");
        VERIFIED_ACCESS_ENDPOINT_TARGET("verified-access-endpoint-target");
        VERIFIED_ACCESS_GROUP("verified-access-group");
        VERIFIED_ACCESS_INSTANCE("verified-access-instance");
        VERIFIED_ACCESS_POLICY("verified-access-policy");
        VERIFIED_ACCESS_TRUST_PROVIDER("verified-access-trust-provider");
        VIRTUAL_EDGE_NETWORK_GATEWAY("virtual-edge-network-gateway");
        VIRTUAL_EDGE_NETWORK_GATEWAY_ROUTE_TABLE("virtual-edge-network-gateway-route-table");
        VIRTUAL_EDGE_NETWORK_GATEWAY_ROUTE_TABLE_ASSOCIATION("virtual-edge-network-gateway-route-table-association");
        VIRTUAL_EDGE_NETWORK_ROUTE_SERVER_PEER("virtual-edge-network-route-server-peer");
        VOLUME("volume");
        VPC("vpc");
        VPC_BLOCK_PUBLIC_ACCESS_EXCLUSION("vpc-block-public-access-exclusion");
        VPC_ENCRYPTION_CONTROL("vpc-encryption-control");
        VPC_ENDPOINT("vpc-endpoint");
        VPC_ENDPOINT_CONNECTION("vpc-endpoint-connection");
        VPC_ENDPOINT_CONNECTION_DEVICE_TYPE("vpc-endpoint-connection-device-type");
        VPC_ENDPOINT_SERVICE("vpc-endpoint-service");
        VPC_ENDPOINT_SERVICE_PERMISSION("vpc-endpoint-service-permission");
        VPC_FLOW_LOG("vpc-flow-log");
        VPC_PEERING_CONNECTION("vpc-peering-connection");
        VPN_CONCENTRATOR("vpn-concentrator");
        VPN_CONNECTION("vpn-connection");
        VPN_CONNECTION_DEVICE_TYPE("vpn-connection-device-type");
        VPN_GATEWAY("vpn-gateway");
    }
    enum Tenancy("Tenancy", "aws-resource-ec2-capacityreservationfleet") {
        DEFAULT("default");
    }
}

formwork::__resource! {
    mod carrier_gateway;
    type CarrierGateway("AWS::EC2::CarrierGateway", "aws-resource-ec2-carriergateway") {
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        carrier_gateway_id("CarrierGatewayId", String);
        owner_id("OwnerId", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod client_vpn_authorization_rule;
    type ClientVpnAuthorizationRule("AWS::EC2::ClientVpnAuthorizationRule", "aws-resource-ec2-clientvpnauthorizationrule") {
        access_group_id("AccessGroupId", String);
        authorize_all_groups("AuthorizeAllGroups", bool);
        client_vpn_endpoint_id("ClientVpnEndpointId", String);
        description("Description", String);
        target_network_cidr("TargetNetworkCidr", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod client_vpn_endpoint;
    type ClientVpnEndpoint("AWS::EC2::ClientVpnEndpoint", "aws-resource-ec2-clientvpnendpoint") {
        authentication_options("AuthenticationOptions", Vec<ClientAuthenticationRequest>);
        authorization_policy("AuthorizationPolicy", AuthorizationPolicy);
        client_cidr_block("ClientCidrBlock", String);
        client_connect_options("ClientConnectOptions", ClientConnectOptions);
        client_login_banner_options("ClientLoginBannerOptions", ClientLoginBannerOptions);
        client_route_enforcement_options("ClientRouteEnforcementOptions", ClientRouteEnforcementOptions);
        connection_log_options("ConnectionLogOptions", ConnectionLogOptions);
        description("Description", String);
        device_posture_options("DevicePostureOptions", DevicePostureOptions);
        disconnect_on_session_timeout("DisconnectOnSessionTimeout", bool);
        dns_servers("DnsServers", Vec<String>);
        endpoint_ip_address_type("EndpointIpAddressType", String) [EndpointIpAddressType];
        security_group_ids("SecurityGroupIds", Vec<String>);
        self_service_portal("SelfServicePortal", String) [SelfServicePortal];
        server_certificate_arn("ServerCertificateArn", String);
        session_timeout_hours("SessionTimeoutHours", i64);
        split_tunnel("SplitTunnel", bool);
        tag_specifications("TagSpecifications", Vec<TagSpecification>);
        traffic_ip_address_type("TrafficIpAddressType", String) [TrafficIpAddressType];
        transit_gateway_configuration("TransitGatewayConfiguration", TransitGatewayConfiguration);
        transport_protocol("TransportProtocol", String) [TransportProtocol];
        vpc_id("VpcId", String);
        vpn_port("VpnPort", i64);
    }
    attributes {
        id("Id", String);
    }
    struct AuthorizationPolicy("AuthorizationPolicy", "aws-properties-ec2-clientvpnendpoint-authorizationpolicy") {
        description("Description", String);
        policy_document("PolicyDocument", String);
        shadow_mode("ShadowMode", String);
    }
    struct CertificateAuthenticationRequest("CertificateAuthenticationRequest", "aws-properties-ec2-clientvpnendpoint-certificateauthenticationrequest") {
        client_root_certificate_chain_arn("ClientRootCertificateChainArn", String);
    }
    struct ClientAuthenticationRequest("ClientAuthenticationRequest", "aws-properties-ec2-clientvpnendpoint-clientauthenticationrequest") {
        active_directory("ActiveDirectory", DirectoryServiceAuthenticationRequest);
        federated_authentication("FederatedAuthentication", FederatedAuthenticationRequest);
        mutual_authentication("MutualAuthentication", CertificateAuthenticationRequest);
        r#type("Type", String) [ClientAuthenticationRequestType];
    }
    struct ClientConnectOptions("ClientConnectOptions", "aws-properties-ec2-clientvpnendpoint-clientconnectoptions") {
        enabled("Enabled", bool);
        lambda_function_arn("LambdaFunctionArn", String);
    }
    struct ClientLoginBannerOptions("ClientLoginBannerOptions", "aws-properties-ec2-clientvpnendpoint-clientloginbanneroptions") {
        banner_text("BannerText", String);
        enabled("Enabled", bool);
    }
    struct ClientRouteEnforcementOptions("ClientRouteEnforcementOptions", "aws-properties-ec2-clientvpnendpoint-clientrouteenforcementoptions") {
        enforced("Enforced", bool);
    }
    struct ConnectionLogOptions("ConnectionLogOptions", "aws-properties-ec2-clientvpnendpoint-connectionlogoptions") {
        cloudwatch_log_group("CloudwatchLogGroup", String);
        cloudwatch_log_stream("CloudwatchLogStream", String);
        enabled("Enabled", bool);
        include_authorization_policy_context("IncludeAuthorizationPolicyContext", bool);
    }
    struct DevicePostureOptions("DevicePostureOptions", "aws-properties-ec2-clientvpnendpoint-devicepostureoptions") {
        enabled("Enabled", bool);
        trust_providers("TrustProviders", Vec<DevicePostureTrustProvider>);
    }
    struct DevicePostureTrustProvider("DevicePostureTrustProvider", "aws-properties-ec2-clientvpnendpoint-deviceposturetrustprovider") {
        public_signing_key_url("PublicSigningKeyUrl", String);
        tenant_id("TenantId", String);
        trust_provider_type("TrustProviderType", String);
    }
    struct DirectoryServiceAuthenticationRequest("DirectoryServiceAuthenticationRequest", "aws-properties-ec2-clientvpnendpoint-directoryserviceauthenticationrequest") {
        directory_id("DirectoryId", String);
    }
    struct FederatedAuthenticationRequest("FederatedAuthenticationRequest", "aws-properties-ec2-clientvpnendpoint-federatedauthenticationrequest") {
        saml_provider_arn("SAMLProviderArn", String);
        self_service_saml_provider_arn("SelfServiceSAMLProviderArn", String);
    }
    struct TagSpecification("TagSpecification", "aws-properties-ec2-clientvpnendpoint-tagspecification") {
        resource_type("ResourceType", String) [TagSpecificationResourceType];
        tags("Tags", Vec<Tag>);
    }
    struct TransitGatewayConfiguration("TransitGatewayConfiguration", "aws-properties-ec2-clientvpnendpoint-transitgatewayconfiguration") {
        availability_zone_ids("AvailabilityZoneIds", Vec<String>);
        availability_zones("AvailabilityZones", Vec<String>);
        transit_gateway_id("TransitGatewayId", String);
    }
    enum ClientAuthenticationRequestType("ClientAuthenticationRequestType", "aws-properties-ec2-clientvpnendpoint-clientauthenticationrequest") {
        CERTIFICATE_AUTHENTICATION("certificate-authentication");
        DIRECTORY_SERVICE_AUTHENTICATION("directory-service-authentication");
        FEDERATED_AUTHENTICATION("federated-authentication");
    }
    enum EndpointIpAddressType("EndpointIpAddressType", "aws-resource-ec2-clientvpnendpoint") {
        DUAL_STACK("dual-stack");
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum SelfServicePortal("SelfServicePortal", "aws-resource-ec2-clientvpnendpoint") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum TagSpecificationResourceType("TagSpecificationResourceType", "aws-properties-ec2-clientvpnendpoint-tagspecification") {
        APPLICATION_STATUS_CHECK("application-status-check");
        CAPACITY_BLOCK("capacity-block");
        CAPACITY_MANAGER_DATA_EXPORT("capacity-manager-data-export");
        CAPACITY_RESERVATION("capacity-reservation");
        CAPACITY_RESERVATION_CANCELLATION_QUOTE("capacity-reservation-cancellation-quote");
        CAPACITY_RESERVATION_FLEET("capacity-reservation-fleet");
        CAPACITY_RESERVATION_MODIFICATION_QUOTE("capacity-reservation-modification-quote");
        CARRIER_GATEWAY("carrier-gateway");
        CLIENT_VPN_ENDPOINT("client-vpn-endpoint");
        COIP_POOL("coip-pool");
        CUSTOMER_GATEWAY("customer-gateway");
        DECLARATIVE_POLICIES_REPORT("declarative-policies-report");
        DEDICATED_HOST("dedicated-host");
        DHCP_OPTIONS("dhcp-options");
        EGRESS_ONLY_INTERNET_GATEWAY("egress-only-internet-gateway");
        ELASTIC_GPU("elastic-gpu");
        ELASTIC_IP("elastic-ip");
        EXPORT_IMAGE_TASK("export-image-task");
        EXPORT_INSTANCE_TASK("export-instance-task");
        FCA_POLICY("fca-policy");
        FLEET("fleet");
        FPGA_IMAGE("fpga-image");
        HOST_RESERVATION("host-reservation");
        IMAGE("image");
        IMAGE_USAGE_REPORT("image-usage-report");
        IMPORT_IMAGE_TASK("import-image-task");
        IMPORT_SNAPSHOT_TASK("import-snapshot-task");
        INSTANCE("instance");
        INSTANCE_CONNECT_ENDPOINT("instance-connect-endpoint");
        INSTANCE_EVENT_WINDOW("instance-event-window");
        INTERNET_GATEWAY("internet-gateway");
        IPAM("ipam");
        IPAM_EXTERNAL_RESOURCE_VERIFICATION_TOKEN("ipam-external-resource-verification-token");
        IPAM_INTERNET_REGISTRY_ASSOCIATION("ipam-internet-registry-association");
        IPAM_POLICY("ipam-policy");
        IPAM_POOL("ipam-pool");
        IPAM_POOL_ALLOCATION("ipam-pool-allocation");
        IPAM_PREFIX_LIST_RESOLVER("ipam-prefix-list-resolver");
        IPAM_PREFIX_LIST_RESOLVER_TARGET("ipam-prefix-list-resolver-target");
        IPAM_RESOURCE_DISCOVERY("ipam-resource-discovery");
        IPAM_RESOURCE_DISCOVERY_ASSOCIATION("ipam-resource-discovery-association");
        IPAM_SCOPE("ipam-scope");
        IPV4POOL_EC2("ipv4pool-ec2");
        IPV6POOL_EC2("ipv6pool-ec2");
        KEY_PAIR("key-pair");
        LAUNCH_TEMPLATE("launch-template");
        LOCAL_GATEWAY("local-gateway");
        LOCAL_GATEWAY_ROUTE_TABLE("local-gateway-route-table");
        LOCAL_GATEWAY_ROUTE_TABLE_VIRTUAL_INTERFACE_GROUP_ASSOCIATION("local-gateway-route-table-virtual-interface-group-association");
        LOCAL_GATEWAY_ROUTE_TABLE_VPC_ASSOCIATION("local-gateway-route-table-vpc-association");
        LOCAL_GATEWAY_VIRTUAL_INTERFACE("local-gateway-virtual-interface");
        LOCAL_GATEWAY_VIRTUAL_INTERFACE_GROUP("local-gateway-virtual-interface-group");
        MAC_MODIFICATION_TASK("mac-modification-task");
        METRIC_CATEGORY("metric-category");
        NATGATEWAY("natgateway");
        NETWORK_ACL("network-acl");
        NETWORK_INSIGHTS_ACCESS_SCOPE("network-insights-access-scope");
        NETWORK_INSIGHTS_ACCESS_SCOPE_ANALYSIS("network-insights-access-scope-analysis");
        NETWORK_INSIGHTS_ANALYSIS("network-insights-analysis");
        NETWORK_INSIGHTS_PATH("network-insights-path");
        NETWORK_INTERFACE("network-interface");
        OUTPOST_LAG("outpost-lag");
        PLACEMENT_GROUP("placement-group");
        PREFIX_LIST("prefix-list");
        REPLACE_ROOT_VOLUME_TASK("replace-root-volume-task");
        RESERVED_INSTANCES("reserved-instances");
        ROUTE_SERVER("route-server");
        ROUTE_SERVER_ENDPOINT("route-server-endpoint");
        ROUTE_SERVER_PEER("route-server-peer");
        ROUTE_TABLE("route-table");
        SECONDARY_INTERFACE("secondary-interface");
        SECONDARY_NETWORK("secondary-network");
        SECONDARY_NETWORK_ACL("secondary-network-acl");
        SECONDARY_NETWORK_ACL_ASSOCIATION("secondary-network-acl-association");
        SECONDARY_SUBNET("secondary-subnet");
        SECURITY_GROUP("security-group");
        SECURITY_GROUP_RULE("security-group-rule");
        SERVICE_LINK_VIRTUAL_INTERFACE("service-link-virtual-interface");
        SNAPSHOT("snapshot");
        SPOT_FLEET_REQUEST("spot-fleet-request");
        SPOT_INSTANCES_REQUEST("spot-instances-request");
        SUBNET("subnet");
        SUBNET_CIDR_RESERVATION("subnet-cidr-reservation");
        TRAFFIC_MIRROR_FILTER("traffic-mirror-filter");
        TRAFFIC_MIRROR_FILTER_RULE("traffic-mirror-filter-rule");
        TRAFFIC_MIRROR_SESSION("traffic-mirror-session");
        TRAFFIC_MIRROR_TARGET("traffic-mirror-target");
        TRANSIT_GATEWAY("transit-gateway");
        TRANSIT_GATEWAY_ATTACHMENT("transit-gateway-attachment");
        TRANSIT_GATEWAY_CONNECT_PEER("transit-gateway-connect-peer");
        TRANSIT_GATEWAY_METERING_POLICY("transit-gateway-metering-policy");
        TRANSIT_GATEWAY_MULTICAST_DOMAIN("transit-gateway-multicast-domain");
        TRANSIT_GATEWAY_POLICY_TABLE("transit-gateway-policy-table");
        TRANSIT_GATEWAY_ROUTE_TABLE("transit-gateway-route-table");
        TRANSIT_GATEWAY_ROUTE_TABLE_ANNOUNCEMENT("transit-gateway-route-table-announcement");
        VERIFIED_ACCESS_ENDPOINT("verified-access-endpoint");
        VERIFIED_ACCESS_ENDPOINT_TARGET("verified-access-endpoint-target");
        VERIFIED_ACCESS_GROUP("verified-access-group");
        VERIFIED_ACCESS_INSTANCE("verified-access-instance");
        VERIFIED_ACCESS_POLICY("verified-access-policy");
        VERIFIED_ACCESS_TRUST_PROVIDER("verified-access-trust-provider");
        VIRTUAL_EDGE_NETWORK_GATEWAY("virtual-edge-network-gateway");
        VIRTUAL_EDGE_NETWORK_GATEWAY_ROUTE_TABLE("virtual-edge-network-gateway-route-table");
        VIRTUAL_EDGE_NETWORK_GATEWAY_ROUTE_TABLE_ASSOCIATION("virtual-edge-network-gateway-route-table-association");
        VIRTUAL_EDGE_NETWORK_ROUTE_SERVER_PEER("virtual-edge-network-route-server-peer");
        VOLUME("volume");
        VPC("vpc");
        VPC_BLOCK_PUBLIC_ACCESS_EXCLUSION("vpc-block-public-access-exclusion");
        VPC_ENCRYPTION_CONTROL("vpc-encryption-control");
        VPC_ENDPOINT("vpc-endpoint");
        VPC_ENDPOINT_CONNECTION("vpc-endpoint-connection");
        VPC_ENDPOINT_CONNECTION_DEVICE_TYPE("vpc-endpoint-connection-device-type");
        VPC_ENDPOINT_SERVICE("vpc-endpoint-service");
        VPC_ENDPOINT_SERVICE_PERMISSION("vpc-endpoint-service-permission");
        VPC_FLOW_LOG("vpc-flow-log");
        VPC_PEERING_CONNECTION("vpc-peering-connection");
        VPN_CONCENTRATOR("vpn-concentrator");
        VPN_CONNECTION("vpn-connection");
        VPN_CONNECTION_DEVICE_TYPE("vpn-connection-device-type");
        VPN_GATEWAY("vpn-gateway");
    }
    enum TrafficIpAddressType("TrafficIpAddressType", "aws-resource-ec2-clientvpnendpoint") {
        DUAL_STACK("dual-stack");
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum TransportProtocol("TransportProtocol", "aws-resource-ec2-clientvpnendpoint") {
        TCP("tcp");
        UDP("udp");
    }
}

formwork::__resource! {
    mod client_vpn_route;
    type ClientVpnRoute("AWS::EC2::ClientVpnRoute", "aws-resource-ec2-clientvpnroute") {
        client_vpn_endpoint_id("ClientVpnEndpointId", String);
        description("Description", String);
        destination_cidr_block("DestinationCidrBlock", String);
        target_vpc_subnet_id("TargetVpcSubnetId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod client_vpn_target_network_association;
    type ClientVpnTargetNetworkAssociation("AWS::EC2::ClientVpnTargetNetworkAssociation", "aws-resource-ec2-clientvpntargetnetworkassociation") {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        client_vpn_endpoint_id("ClientVpnEndpointId", String);
        subnet_id("SubnetId", String);
    }
    attributes {
        association_id("AssociationId", String);
    }
}

formwork::__resource! {
    mod customer_gateway;
    type CustomerGateway("AWS::EC2::CustomerGateway", "aws-resource-ec2-customergateway") {
        bgp_asn("BgpAsn", i64);
        bgp_asn_extended("BgpAsnExtended", f64);
        certificate_arn("CertificateArn", String);
        device_name("DeviceName", String);
        ip_address("IpAddress", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
    }
    attributes {
        customer_gateway_id("CustomerGatewayId", String);
    }
}

formwork::__resource! {
    mod dhcp_options;
    type DhcpOptions("AWS::EC2::DHCPOptions", "aws-resource-ec2-dhcpoptions") {
        domain_name("DomainName", String);
        domain_name_servers("DomainNameServers", Vec<String>);
        ipv6_address_preferred_lease_time("Ipv6AddressPreferredLeaseTime", i64);
        netbios_name_servers("NetbiosNameServers", Vec<String>);
        netbios_node_type("NetbiosNodeType", i64);
        ntp_servers("NtpServers", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        dhcp_options_id("DhcpOptionsId", String);
    }
}

formwork::__resource! {
    mod ec2_fleet;
    type Ec2Fleet("AWS::EC2::EC2Fleet", "aws-resource-ec2-ec2fleet") {
        context("Context", String);
        excess_capacity_termination_policy("ExcessCapacityTerminationPolicy", String) [ExcessCapacityTerminationPolicy];
        launch_template_configs("LaunchTemplateConfigs", Vec<FleetLaunchTemplateConfigRequest>);
        on_demand_options("OnDemandOptions", OnDemandOptionsRequest);
        replace_unhealthy_instances("ReplaceUnhealthyInstances", bool);
        reserved_capacity_options("ReservedCapacityOptions", ReservedCapacityOptionsRequest);
        spot_options("SpotOptions", SpotOptionsRequest);
        tag_specifications("TagSpecifications", Vec<TagSpecification>);
        target_capacity_specification("TargetCapacitySpecification", TargetCapacitySpecificationRequest);
        terminate_instances_with_expiration("TerminateInstancesWithExpiration", bool);
        r#type("Type", String) [Type];
        valid_from("ValidFrom", String);
        valid_until("ValidUntil", String);
    }
    attributes {
        fleet_id("FleetId", String);
    }
    struct AcceleratorCountRequest("AcceleratorCountRequest", "aws-properties-ec2-ec2fleet-acceleratorcountrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct AcceleratorTotalMemoryMibRequest("AcceleratorTotalMemoryMiBRequest", "aws-properties-ec2-ec2fleet-acceleratortotalmemorymibrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct BaselineEbsBandwidthMbpsRequest("BaselineEbsBandwidthMbpsRequest", "aws-properties-ec2-ec2fleet-baselineebsbandwidthmbpsrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct BaselinePerformanceFactorsRequest("BaselinePerformanceFactorsRequest", "aws-properties-ec2-ec2fleet-baselineperformancefactorsrequest") {
        cpu("Cpu", CpuPerformanceFactorRequest);
    }
    struct BlockDeviceMapping("BlockDeviceMapping", "aws-properties-ec2-ec2fleet-blockdevicemapping") {
        device_name("DeviceName", String);
        ebs("Ebs", EbsBlockDevice);
        no_device("NoDevice", String);
        virtual_name("VirtualName", String);
    }
    struct CapacityRebalance("CapacityRebalance", "aws-properties-ec2-ec2fleet-capacityrebalance") {
        replacement_strategy("ReplacementStrategy", String) [CapacityRebalanceReplacementStrategy];
        termination_delay("TerminationDelay", i64);
    }
    struct CapacityReservationOptionsRequest("CapacityReservationOptionsRequest", "aws-properties-ec2-ec2fleet-capacityreservationoptionsrequest") {
        usage_strategy("UsageStrategy", String) [CapacityReservationOptionsRequestUsageStrategy];
    }
    struct CapacityReservationTargetRequest("CapacityReservationTargetRequest", "aws-properties-ec2-ec2fleet-capacityreservationtargetrequest") {
        capacity_reservation_ids("CapacityReservationIds", Vec<String>);
        capacity_reservation_resource_group_arns("CapacityReservationResourceGroupArns", Vec<String>);
    }
    struct CpuPerformanceFactorRequest("CpuPerformanceFactorRequest", "aws-properties-ec2-ec2fleet-cpuperformancefactorrequest") {
        references("References", Vec<PerformanceFactorReferenceRequest>);
    }
    struct EbsBlockDevice("EbsBlockDevice", "aws-properties-ec2-ec2fleet-ebsblockdevice") {
        delete_on_termination("DeleteOnTermination", bool);
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        multi_availability_zone_configuration("MultiAvailabilityZoneConfiguration", MultiAvailabilityZoneConfiguration);
        snapshot_id("SnapshotId", String);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String) [EbsBlockDeviceVolumeType];
    }
    struct FleetLaunchTemplateConfigRequest("FleetLaunchTemplateConfigRequest", "aws-properties-ec2-ec2fleet-fleetlaunchtemplateconfigrequest") {
        launch_template_specification("LaunchTemplateSpecification", FleetLaunchTemplateSpecificationRequest);
        overrides("Overrides", Vec<FleetLaunchTemplateOverridesRequest>);
    }
    struct FleetLaunchTemplateOverridesRequest("FleetLaunchTemplateOverridesRequest", "aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest") {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        block_device_mappings("BlockDeviceMappings", Vec<BlockDeviceMapping>);
        iam_instance_profile("IamInstanceProfile", IamInstanceProfileSpecification);
        instance_requirements("InstanceRequirements", InstanceRequirementsRequest);
        instance_type("InstanceType", String);
        key_name("KeyName", String);
        max_price("MaxPrice", String);
        metadata_options("MetadataOptions", InstanceMetadataOptionsRequest);
        network_interfaces("NetworkInterfaces", Vec<NetworkInterfaceSpecificationRequest>);
        placement("Placement", Placement);
        priority("Priority", f64);
        subnet_id("SubnetId", String);
        weighted_capacity("WeightedCapacity", f64);
    }
    struct FleetLaunchTemplateSpecificationRequest("FleetLaunchTemplateSpecificationRequest", "aws-properties-ec2-ec2fleet-fleetlaunchtemplatespecificationrequest") {
        launch_template_id("LaunchTemplateId", String);
        launch_template_name("LaunchTemplateName", String);
        launch_template_specification_user_data("LaunchTemplateSpecificationUserData", String);
        version("Version", String);
    }
    struct IamInstanceProfileSpecification("IamInstanceProfileSpecification", "aws-properties-ec2-ec2fleet-iaminstanceprofilespecification") {
        arn("Arn", String);
        name("Name", String);
    }
    struct InstanceMetadataOptionsRequest("InstanceMetadataOptionsRequest", "aws-properties-ec2-ec2fleet-instancemetadataoptionsrequest") {
        http_endpoint("HttpEndpoint", String) [InstanceMetadataOptionsRequestHttpEndpoint];
        http_put_response_hop_limit("HttpPutResponseHopLimit", i64);
        http_tokens("HttpTokens", String) [InstanceMetadataOptionsRequestHttpTokens];
    }
    struct InstanceRequirementsRequest("InstanceRequirementsRequest", "aws-properties-ec2-ec2fleet-instancerequirementsrequest") {
        accelerator_count("AcceleratorCount", AcceleratorCountRequest);
        accelerator_manufacturers("AcceleratorManufacturers", Vec<String>) [InstanceRequirementsRequestAcceleratorManufacturers];
        accelerator_names("AcceleratorNames", Vec<String>) [InstanceRequirementsRequestAcceleratorNames];
        accelerator_total_memory_mib("AcceleratorTotalMemoryMiB", AcceleratorTotalMemoryMibRequest);
        accelerator_types("AcceleratorTypes", Vec<String>) [InstanceRequirementsRequestAcceleratorTypes];
        allowed_instance_types("AllowedInstanceTypes", Vec<String>);
        bare_metal("BareMetal", String) [InstanceRequirementsRequestBareMetal];
        baseline_ebs_bandwidth_mbps("BaselineEbsBandwidthMbps", BaselineEbsBandwidthMbpsRequest);
        baseline_performance_factors("BaselinePerformanceFactors", BaselinePerformanceFactorsRequest);
        burstable_performance("BurstablePerformance", String) [InstanceRequirementsRequestBurstablePerformance];
        cpu_manufacturers("CpuManufacturers", Vec<String>) [InstanceRequirementsRequestCpuManufacturers];
        excluded_instance_types("ExcludedInstanceTypes", Vec<String>);
        instance_generations("InstanceGenerations", Vec<String>) [InstanceRequirementsRequestInstanceGenerations];
        local_storage("LocalStorage", String) [InstanceRequirementsRequestLocalStorage];
        local_storage_types("LocalStorageTypes", Vec<String>) [InstanceRequirementsRequestLocalStorageTypes];
        max_spot_price_as_percentage_of_optimal_on_demand_price("MaxSpotPriceAsPercentageOfOptimalOnDemandPrice", i64);
        memory_gib_per_v_cpu("MemoryGiBPerVCpu", MemoryGibPerVCpuRequest);
        memory_mib("MemoryMiB", MemoryMibRequest);
        network_bandwidth_gbps("NetworkBandwidthGbps", NetworkBandwidthGbpsRequest);
        network_interface_count("NetworkInterfaceCount", NetworkInterfaceCountRequest);
        on_demand_max_price_percentage_over_lowest_price("OnDemandMaxPricePercentageOverLowestPrice", i64);
        require_encryption_in_transit("RequireEncryptionInTransit", bool);
        require_hibernate_support("RequireHibernateSupport", bool);
        spot_max_price_percentage_over_lowest_price("SpotMaxPricePercentageOverLowestPrice", i64);
        total_local_storage_gb("TotalLocalStorageGB", TotalLocalStorageGbRequest);
        v_cpu_count("VCpuCount", VCpuCountRangeRequest);
    }
    struct Ipv6AddressRequest("Ipv6AddressRequest", "aws-properties-ec2-ec2fleet-ipv6addressrequest") {
        ipv6_address("Ipv6Address", String);
    }
    struct MaintenanceStrategies("MaintenanceStrategies", "aws-properties-ec2-ec2fleet-maintenancestrategies") {
        capacity_rebalance("CapacityRebalance", CapacityRebalance);
    }
    struct MemoryGibPerVCpuRequest("MemoryGiBPerVCpuRequest", "aws-properties-ec2-ec2fleet-memorygibpervcpurequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct MemoryMibRequest("MemoryMiBRequest", "aws-properties-ec2-ec2fleet-memorymibrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct MultiAvailabilityZoneConfiguration("MultiAvailabilityZoneConfiguration", "aws-properties-ec2-ec2fleet-multiavailabilityzoneconfiguration") {
        configuration_type("ConfigurationType", String) [MultiAvailabilityZoneConfigurationConfigurationType];
        standby_availability_zones("StandbyAvailabilityZones", Vec<StandbyAvailabilityZone>);
    }
    struct NetworkBandwidthGbpsRequest("NetworkBandwidthGbpsRequest", "aws-properties-ec2-ec2fleet-networkbandwidthgbpsrequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct NetworkInterfaceCountRequest("NetworkInterfaceCountRequest", "aws-properties-ec2-ec2fleet-networkinterfacecountrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct NetworkInterfaceSpecificationRequest("NetworkInterfaceSpecificationRequest", "aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest") {
        associate_public_ip_address("AssociatePublicIpAddress", bool);
        delete_on_termination("DeleteOnTermination", bool);
        description("Description", String);
        device_index("DeviceIndex", i64);
        groups("Groups", Vec<String>);
        interface_type("InterfaceType", String);
        ipv6_address_count("Ipv6AddressCount", i64);
        ipv6_addresses("Ipv6Addresses", Vec<Ipv6AddressRequest>);
        network_card_index("NetworkCardIndex", i64);
        network_interface_id("NetworkInterfaceId", String);
        private_ip_address("PrivateIpAddress", String);
        private_ip_addresses("PrivateIpAddresses", Vec<PrivateIpAddressSpecificationRequest>);
        secondary_private_ip_address_count("SecondaryPrivateIpAddressCount", i64);
        subnet_id("SubnetId", String);
    }
    struct OnDemandOptionsRequest("OnDemandOptionsRequest", "aws-properties-ec2-ec2fleet-ondemandoptionsrequest") {
        allocation_strategy("AllocationStrategy", String) [OnDemandOptionsRequestAllocationStrategy];
        capacity_reservation_options("CapacityReservationOptions", CapacityReservationOptionsRequest);
        max_total_price("MaxTotalPrice", String);
        min_target_capacity("MinTargetCapacity", i64);
        single_availability_zone("SingleAvailabilityZone", bool);
        single_instance_type("SingleInstanceType", bool);
    }
    struct PerformanceFactorReferenceRequest("PerformanceFactorReferenceRequest", "aws-properties-ec2-ec2fleet-performancefactorreferencerequest") {
        instance_family("InstanceFamily", String);
    }
    struct Placement("Placement", "aws-properties-ec2-ec2fleet-placement") {
        affinity("Affinity", String);
        availability_zone("AvailabilityZone", String);
        group_name("GroupName", String);
        host_id("HostId", String);
        host_resource_group_arn("HostResourceGroupArn", String);
        partition_number("PartitionNumber", i64);
        spread_domain("SpreadDomain", String);
        tenancy("Tenancy", String) [PlacementTenancy];
    }
    struct PrivateIpAddressSpecificationRequest("PrivateIpAddressSpecificationRequest", "aws-properties-ec2-ec2fleet-privateipaddressspecificationrequest") {
        primary("Primary", bool);
        private_ip_address("PrivateIpAddress", String);
    }
    struct ReservedCapacityFallbackOptionsRequest("ReservedCapacityFallbackOptionsRequest", "aws-properties-ec2-ec2fleet-reservedcapacityfallbackoptionsrequest") {
        market_types("MarketTypes", Vec<String>) [ReservedCapacityFallbackOptionsRequestMarketTypes];
    }
    struct ReservedCapacityOptionsRequest("ReservedCapacityOptionsRequest", "aws-properties-ec2-ec2fleet-reservedcapacityoptionsrequest") {
        allocation_strategy("AllocationStrategy", String) [ReservedCapacityOptionsRequestAllocationStrategy];
        capacity_reservation_target("CapacityReservationTarget", CapacityReservationTargetRequest);
        reservation_types("ReservationTypes", Vec<String>) [ReservedCapacityOptionsRequestReservationTypes];
        reserved_capacity_fallback_options("ReservedCapacityFallbackOptions", ReservedCapacityFallbackOptionsRequest);
    }
    struct SpotOptionsRequest("SpotOptionsRequest", "aws-properties-ec2-ec2fleet-spotoptionsrequest") {
        allocation_strategy("AllocationStrategy", String) [SpotOptionsRequestAllocationStrategy];
        instance_interruption_behavior("InstanceInterruptionBehavior", String) [SpotOptionsRequestInstanceInterruptionBehavior];
        instance_pools_to_use_count("InstancePoolsToUseCount", i64);
        maintenance_strategies("MaintenanceStrategies", MaintenanceStrategies);
        max_total_price("MaxTotalPrice", String);
        min_target_capacity("MinTargetCapacity", i64);
        single_availability_zone("SingleAvailabilityZone", bool);
        single_instance_type("SingleInstanceType", bool);
    }
    struct StandbyAvailabilityZone("StandbyAvailabilityZone", "aws-properties-ec2-ec2fleet-standbyavailabilityzone") {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
    }
    struct TagSpecification("TagSpecification", "aws-properties-ec2-ec2fleet-tagspecification") {
        resource_type("ResourceType", String) [TagSpecificationResourceType];
        tags("Tags", Vec<Tag>);
    }
    struct TargetCapacitySpecificationRequest("TargetCapacitySpecificationRequest", "aws-properties-ec2-ec2fleet-targetcapacityspecificationrequest") {
        default_target_capacity_type("DefaultTargetCapacityType", String) [TargetCapacitySpecificationRequestDefaultTargetCapacityType];
        on_demand_target_capacity("OnDemandTargetCapacity", i64);
        spot_target_capacity("SpotTargetCapacity", i64);
        target_capacity_unit_type("TargetCapacityUnitType", String) [TargetCapacitySpecificationRequestTargetCapacityUnitType];
        total_target_capacity("TotalTargetCapacity", i64);
    }
    struct TotalLocalStorageGbRequest("TotalLocalStorageGBRequest", "aws-properties-ec2-ec2fleet-totallocalstoragegbrequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct VCpuCountRangeRequest("VCpuCountRangeRequest", "aws-properties-ec2-ec2fleet-vcpucountrangerequest") {
        max("Max", i64);
        min("Min", i64);
    }
    enum CapacityRebalanceReplacementStrategy("CapacityRebalanceReplacementStrategy", "aws-properties-ec2-ec2fleet-capacityrebalance") {
        LAUNCH("launch");
        LAUNCH_BEFORE_TERMINATE("launch-before-terminate");
    }
    enum CapacityReservationOptionsRequestUsageStrategy("CapacityReservationOptionsRequestUsageStrategy", "aws-properties-ec2-ec2fleet-capacityreservationoptionsrequest") {
        USE_CAPACITY_RESERVATIONS_FIRST("use-capacity-reservations-first");
    }
    enum EbsBlockDeviceVolumeType("EbsBlockDeviceVolumeType", "aws-properties-ec2-ec2fleet-ebsblockdevice") {
        GP2("gp2");
        GP3("gp3");
        GP3A("gp3a");
        IO1("io1");
        IO2("io2");
        IO2A("io2a");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
    enum ExcessCapacityTerminationPolicy("ExcessCapacityTerminationPolicy", "aws-resource-ec2-ec2fleet") {
        NO_TERMINATION("no-termination");
        TERMINATION("termination");
    }
    enum InstanceMetadataOptionsRequestHttpEndpoint("InstanceMetadataOptionsRequestHttpEndpoint", "aws-properties-ec2-ec2fleet-instancemetadataoptionsrequest") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum InstanceMetadataOptionsRequestHttpTokens("InstanceMetadataOptionsRequestHttpTokens", "aws-properties-ec2-ec2fleet-instancemetadataoptionsrequest") {
        OPTIONAL("optional");
        REQUIRED("required");
    }
    enum InstanceRequirementsRequestAcceleratorManufacturers("InstanceRequirementsRequestAcceleratorManufacturers", "aws-properties-ec2-ec2fleet-instancerequirementsrequest") {
        AMAZON_WEB_SERVICES("amazon-web-services");
        AMD("amd");
        HABANA("habana");
        NVIDIA("nvidia");
        XILINX("xilinx");
    }
    enum InstanceRequirementsRequestAcceleratorNames("InstanceRequirementsRequestAcceleratorNames", "aws-properties-ec2-ec2fleet-instancerequirementsrequest") {
        A100("a100");
        A10G("a10g");
        GAUDI_HL_205("gaudi-hl-205");
        H100("h100");
        INFERENTIA("inferentia");
        INFERENTIA2("inferentia2");
        K520("k520");
        K80("k80");
        L4("l4");
        L40S("l40s");
        M60("m60");
        RADEON_PRO_V520("radeon-pro-v520");
        T4("t4");
        T4G("t4g");
        TRAINIUM("trainium");
        TRAINIUM2("trainium2");
        U30("u30");
        V100("v100");
        VU9P("vu9p");
    }
    enum InstanceRequirementsRequestAcceleratorTypes("InstanceRequirementsRequestAcceleratorTypes", "aws-properties-ec2-ec2fleet-instancerequirementsrequest") {
        FPGA("fpga");
        GPU("gpu");
        INFERENCE("inference");
        MEDIA("media");
    }
    enum InstanceRequirementsRequestBareMetal("InstanceRequirementsRequestBareMetal", "aws-properties-ec2-ec2fleet-instancerequirementsrequest") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsRequestBurstablePerformance("InstanceRequirementsRequestBurstablePerformance", "aws-properties-ec2-ec2fleet-instancerequirementsrequest") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsRequestCpuManufacturers("InstanceRequirementsRequestCpuManufacturers", "aws-properties-ec2-ec2fleet-instancerequirementsrequest") {
        AMAZON_WEB_SERVICES("amazon-web-services");
        AMD("amd");
        APPLE("apple");
        INTEL("intel");
    }
    enum InstanceRequirementsRequestInstanceGenerations("InstanceRequirementsRequestInstanceGenerations", "aws-properties-ec2-ec2fleet-instancerequirementsrequest") {
        CURRENT("current");
        PREVIOUS("previous");
    }
    enum InstanceRequirementsRequestLocalStorage("InstanceRequirementsRequestLocalStorage", "aws-properties-ec2-ec2fleet-instancerequirementsrequest") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsRequestLocalStorageTypes("InstanceRequirementsRequestLocalStorageTypes", "aws-properties-ec2-ec2fleet-instancerequirementsrequest") {
        HDD("hdd");
        SSD("ssd");
    }
    enum MultiAvailabilityZoneConfigurationConfigurationType("MultiAvailabilityZoneConfigurationConfigurationType", "aws-properties-ec2-ec2fleet-multiavailabilityzoneconfiguration") {
        MULTI_AZ_1("multi-az-1");
    }
    enum OnDemandOptionsRequestAllocationStrategy("OnDemandOptionsRequestAllocationStrategy", "aws-properties-ec2-ec2fleet-ondemandoptionsrequest") {
        LOWEST_PRICE("lowest-price");
        PRIORITIZED("prioritized");
    }
    enum PlacementTenancy("PlacementTenancy", "aws-properties-ec2-ec2fleet-placement") {
        DEDICATED("dedicated");
        DEFAULT("default");
        HOST("host");
    }
    enum ReservedCapacityFallbackOptionsRequestMarketTypes("ReservedCapacityFallbackOptionsRequestMarketTypes", "aws-properties-ec2-ec2fleet-reservedcapacityfallbackoptionsrequest") {
        ON_DEMAND("on-demand");
    }
    enum ReservedCapacityOptionsRequestAllocationStrategy("ReservedCapacityOptionsRequestAllocationStrategy", "aws-properties-ec2-ec2fleet-reservedcapacityoptionsrequest") {
        PRIORITIZED("prioritized");
    }
    enum ReservedCapacityOptionsRequestReservationTypes("ReservedCapacityOptionsRequestReservationTypes", "aws-properties-ec2-ec2fleet-reservedcapacityoptionsrequest") {
        CAPACITY_BLOCK("capacity-block");
        INTERRUPTIBLE_CAPACITY_RESERVATION("interruptible-capacity-reservation");
        ON_DEMAND_CAPACITY_RESERVATION("on-demand-capacity-reservation");
    }
    enum SpotOptionsRequestAllocationStrategy("SpotOptionsRequestAllocationStrategy", "aws-properties-ec2-ec2fleet-spotoptionsrequest") {
        CAPACITY_OPTIMIZED("capacityOptimized");
        CAPACITY_OPTIMIZED_2("capacity-optimized");
        CAPACITY_OPTIMIZED_PRIORITIZED("capacityOptimizedPrioritized");
        CAPACITY_OPTIMIZED_PRIORITIZED_2("capacity-optimized-prioritized");
        DIVERSIFIED("diversified");
        LOWEST_PRICE("lowest-price");
        LOWEST_PRICE_2("lowestPrice");
        PRICE_CAPACITY_OPTIMIZED("priceCapacityOptimized");
        PRICE_CAPACITY_OPTIMIZED_2("price-capacity-optimized");
    }
    enum SpotOptionsRequestInstanceInterruptionBehavior("SpotOptionsRequestInstanceInterruptionBehavior", "aws-properties-ec2-ec2fleet-spotoptionsrequest") {
        HIBERNATE("hibernate");
        STOP("stop");
        TERMINATE("terminate");
    }
    enum TagSpecificationResourceType("TagSpecificationResourceType", "aws-properties-ec2-ec2fleet-tagspecification") {
        CLIENT_VPN_ENDPOINT("client-vpn-endpoint");
        CUSTOMER_GATEWAY("customer-gateway");
        DEDICATED_HOST("dedicated-host");
        DHCP_OPTIONS("dhcp-options");
        EGRESS_ONLY_INTERNET_GATEWAY("egress-only-internet-gateway");
        ELASTIC_GPU("elastic-gpu");
        ELASTIC_IP("elastic-ip");
        EXPORT_IMAGE_TASK("export-image-task");
        EXPORT_INSTANCE_TASK("export-instance-task");
        FLEET("fleet");
        FPGA_IMAGE("fpga-image");
        HOST_RESERVATION("host-reservation");
        IMAGE("image");
        IMPORT_IMAGE_TASK("import-image-task");
        IMPORT_SNAPSHOT_TASK("import-snapshot-task");
        INSTANCE("instance");
        INTERNET_GATEWAY("internet-gateway");
        KEY_PAIR("key-pair");
        LAUNCH_TEMPLATE("launch-template");
        LOCAL_GATEWAY_ROUTE_TABLE_VPC_ASSOCIATION("local-gateway-route-table-vpc-association");
        NATGATEWAY("natgateway");
        NETWORK_ACL("network-acl");
        NETWORK_INSIGHTS_ANALYSIS("network-insights-analysis");
        NETWORK_INSIGHTS_PATH("network-insights-path");
        NETWORK_INTERFACE("network-interface");
        PLACEMENT_GROUP("placement-group");
        RESERVED_INSTANCES("reserved-instances");
        ROUTE_TABLE("route-table");
        SECURITY_GROUP("security-group");
        SNAPSHOT("snapshot");
        SPOT_FLEET_REQUEST("spot-fleet-request");
        SPOT_INSTANCES_REQUEST("spot-instances-request");
        SUBNET("subnet");
        TRAFFIC_MIRROR_FILTER("traffic-mirror-filter");
        TRAFFIC_MIRROR_SESSION("traffic-mirror-session");
        TRAFFIC_MIRROR_TARGET("traffic-mirror-target");
        TRANSIT_GATEWAY("transit-gateway");
        TRANSIT_GATEWAY_ATTACHMENT("transit-gateway-attachment");
        TRANSIT_GATEWAY_CONNECT_PEER("transit-gateway-connect-peer");
        TRANSIT_GATEWAY_MULTICAST_DOMAIN("transit-gateway-multicast-domain");
        TRANSIT_GATEWAY_ROUTE_TABLE("transit-gateway-route-table");
        VOLUME("volume");
        VPC("vpc");
        VPC_FLOW_LOG("vpc-flow-log");
        VPC_PEERING_CONNECTION("vpc-peering-connection");
        VPN_CONNECTION("vpn-connection");
        VPN_GATEWAY("vpn-gateway");
    }
    enum TargetCapacitySpecificationRequestDefaultTargetCapacityType("TargetCapacitySpecificationRequestDefaultTargetCapacityType", "aws-properties-ec2-ec2fleet-targetcapacityspecificationrequest") {
        CAPACITY_BLOCK("capacity-block");
        ON_DEMAND("on-demand");
        RESERVED_CAPACITY("reserved-capacity");
        SPOT("spot");
    }
    enum TargetCapacitySpecificationRequestTargetCapacityUnitType("TargetCapacitySpecificationRequestTargetCapacityUnitType", "aws-properties-ec2-ec2fleet-targetcapacityspecificationrequest") {
        MEMORY_MIB("memory-mib");
        UNITS("units");
        VCPU("vcpu");
    }
    enum Type("Type", "aws-resource-ec2-ec2fleet") {
        INSTANT("instant");
        MAINTAIN("maintain");
        REQUEST("request");
    }
}

formwork::__resource! {
    mod eip;
    type Eip("AWS::EC2::EIP", "aws-resource-ec2-eip") {
        address("Address", String);
        domain("Domain", String);
        instance_id("InstanceId", String);
        ipam_pool_id("IpamPoolId", String);
        network_border_group("NetworkBorderGroup", String);
        public_ipv4_pool("PublicIpv4Pool", String);
        tags("Tags", Vec<Tag>);
        transfer_address("TransferAddress", String);
    }
    attributes {
        allocation_id("AllocationId", String);
        public_ip("PublicIp", String);
    }
}

formwork::__resource! {
    mod eip_association;
    type EipAssociation("AWS::EC2::EIPAssociation", "aws-resource-ec2-eipassociation") {
        allocation_id("AllocationId", String);
        eip("EIP", String);
        instance_id("InstanceId", String);
        network_interface_id("NetworkInterfaceId", String);
        private_ip_address("PrivateIpAddress", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod egress_only_internet_gateway;
    type EgressOnlyInternetGateway("AWS::EC2::EgressOnlyInternetGateway", "aws-resource-ec2-egressonlyinternetgateway") {
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod enclave_certificate_iam_role_association;
    type EnclaveCertificateIamRoleAssociation("AWS::EC2::EnclaveCertificateIamRoleAssociation", "aws-resource-ec2-enclavecertificateiamroleassociation") {
        certificate_arn("CertificateArn", String);
        role_arn("RoleArn", String);
    }
    attributes {
        certificate_s3_bucket_name("CertificateS3BucketName", String);
        certificate_s3_object_key("CertificateS3ObjectKey", String);
        encryption_kms_key_id("EncryptionKmsKeyId", String);
    }
}

formwork::__resource! {
    mod fca_policy;
    type FcaPolicy("AWS::EC2::FcaPolicy", "aws-resource-ec2-fcapolicy") {
        description("Description", String);
        instance_fca_policy_document("InstanceFcaPolicyDocument", InstanceFcaPolicyDocument);
        nat_fca_policy_document("NatFcaPolicyDocument", NatFcaPolicyDocument);
        network_resource_type("NetworkResourceType", String) [NetworkResourceType];
        pcx_fca_policy_document("PcxFcaPolicyDocument", PcxFcaPolicyDocument);
        show_back_enabled("ShowBackEnabled", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        fca_policy_id("FcaPolicyId", String);
        latest_version("LatestVersion", i64);
        owner_account("OwnerAccount", String);
        policy_created_at("PolicyCreatedAt", String);
        version_expected_effective_at("VersionExpectedEffectiveAt", String);
    }
    struct CidrMapping("CidrMapping", "aws-properties-ec2-fcapolicy-cidrmapping") {
        cidr_label("CidrLabel", String);
        cidr_range("CidrRange", String);
    }
    struct CidrRangeSpecifications("CidrRangeSpecifications", "aws-properties-ec2-fcapolicy-cidrrangespecifications") {
        prefixes("Prefixes", Vec<CidrMapping>);
        prefixes_type("PrefixesType", String);
    }
    struct InstanceFcaPolicyDocument("InstanceFcaPolicyDocument", "aws-properties-ec2-fcapolicy-instancefcapolicydocument") {
        cidr_range_specifications("CidrRangeSpecifications", CidrRangeSpecifications);
        dimensions("Dimensions", Vec<String>) [DimensionList];
        reporting_granularity("ReportingGranularity", Vec<String>) [ReportingGranularityList];
    }
    struct NatFcaPolicyDocument("NatFcaPolicyDocument", "aws-properties-ec2-fcapolicy-natfcapolicydocument") {
        cidr_range_specifications("CidrRangeSpecifications", CidrRangeSpecifications);
        dimensions("Dimensions", Vec<String>) [DimensionList];
        reporting_granularity("ReportingGranularity", Vec<String>) [ReportingGranularityList];
    }
    struct PcxFcaPolicyDocument("PcxFcaPolicyDocument", "aws-properties-ec2-fcapolicy-pcxfcapolicydocument") {
        cidr_range_specifications("CidrRangeSpecifications", CidrRangeSpecifications);
        dimensions("Dimensions", Vec<String>) [DimensionList];
        reporting_granularity("ReportingGranularity", Vec<String>) [ReportingGranularityList];
    }
    enum DimensionList("DimensionList", "aws-properties-ec2-fcapolicy-instancefcapolicydocument") {
        DATA_PROCESSING("data-processing");
        DATA_TRANSFER("data-transfer");
    }
    enum NetworkResourceType("NetworkResourceType", "aws-resource-ec2-fcapolicy") {
        EC2("ec2");
        NATGW("natgw");
        PCX("pcx");
    }
    enum ReportingGranularityList("ReportingGranularityList", "aws-properties-ec2-fcapolicy-instancefcapolicydocument") {
        ACCOUNT("account");
        CIDR("cidr");
        EC2("ec2");
        ENI("eni");
        PEERING_ID("peering-id");
        SUBNET("subnet");
        VPC("vpc");
    }
}

formwork::__resource! {
    mod fca_policy_association;
    type FcaPolicyAssociation("AWS::EC2::FcaPolicyAssociation", "aws-resource-ec2-fcapolicyassociation") {
        fca_policy_id("FcaPolicyId", String);
        network_resource_id("NetworkResourceId", String);
        network_resource_scope_type("NetworkResourceScopeType", String) [NetworkResourceScopeType];
    }
    attributes {
        associated_at("AssociatedAt", String);
        association_mode("AssociationMode", String);
        expected_effective_at("ExpectedEffectiveAt", String);
        fca_policy_association_id("FcaPolicyAssociationId", String);
        managed_by("ManagedBy", String);
        owner_account("OwnerAccount", String);
    }
    enum NetworkResourceScopeType("NetworkResourceScopeType", "aws-resource-ec2-fcapolicyassociation") {
        ACCOUNT("account");
        SUBNET("subnet");
        VPC("vpc");
    }
}

formwork::__resource! {
    mod flow_log;
    type FlowLog("AWS::EC2::FlowLog", "aws-resource-ec2-flowlog") {
        deliver_cross_account_role("DeliverCrossAccountRole", String);
        deliver_logs_permission_arn("DeliverLogsPermissionArn", String);
        destination_options("DestinationOptions", DestinationOptions);
        log_destination("LogDestination", String);
        log_destination_type("LogDestinationType", String) [LogDestinationType];
        log_format("LogFormat", String);
        log_group_name("LogGroupName", String);
        max_aggregation_interval("MaxAggregationInterval", i64);
        resource_id("ResourceId", String);
        resource_type("ResourceType", String) [ResourceType];
        tag_field_specifications("TagFieldSpecifications", Vec<TagFieldSpecification>);
        tags("Tags", Vec<Tag>);
        traffic_type("TrafficType", String) [TrafficType];
    }
    attributes {
        id("Id", String);
    }
    struct DestinationOptions("DestinationOptions", "aws-properties-ec2-flowlog-destinationoptions") {
        file_format("FileFormat", String) [DestinationOptionsFileFormat];
        hive_compatible_partitions("HiveCompatiblePartitions", bool);
        per_hour_partition("PerHourPartition", bool);
    }
    struct TagFieldSpecification("TagFieldSpecification", "aws-properties-ec2-flowlog-tagfieldspecification") {
        resource_type("ResourceType", String) [TagFieldSpecificationResourceType];
        tag_keys("TagKeys", Vec<String>);
    }
    enum DestinationOptionsFileFormat("DestinationOptionsFileFormat", "aws-properties-ec2-flowlog-destinationoptions") {
        PARQUET("parquet");
        PLAIN_TEXT("plain-text");
    }
    enum LogDestinationType("LogDestinationType", "aws-resource-ec2-flowlog") {
        CLOUD_WATCH_LOGS("cloud-watch-logs");
        KINESIS_DATA_FIREHOSE("kinesis-data-firehose");
        S3("s3");
    }
    enum ResourceType("ResourceType", "aws-resource-ec2-flowlog") {
        CORE_NETWORK("CoreNetwork");
        CORE_NETWORK_ATTACHMENT("CoreNetworkAttachment");
        CORE_NETWORK_EDGE("CoreNetworkEdge");
        NETWORK_INTERFACE("NetworkInterface");
        REGIONAL_NAT_GATEWAY("RegionalNatGateway");
        SUBNET("Subnet");
        TRANSIT_GATEWAY("TransitGateway");
        TRANSIT_GATEWAY_ATTACHMENT("TransitGatewayAttachment");
        VPC("VPC");
    }
    enum TagFieldSpecificationResourceType("TagFieldSpecificationResourceType", "aws-properties-ec2-flowlog-tagfieldspecification") {
        AUTO_SCALING_GROUP("auto-scaling-group");
        INSTANCE("instance");
        NETWORK_INTERFACE("network-interface");
    }
    enum TrafficType("TrafficType", "aws-resource-ec2-flowlog") {
        ACCEPT("ACCEPT");
        ALL("ALL");
        REJECT("REJECT");
    }
}

formwork::__resource! {
    mod fpga_image;
    type FpgaImage("AWS::EC2::FpgaImage", "aws-resource-ec2-fpgaimage") {
        description("Description", String);
        input_storage_location("InputStorageLocation", StorageLocation);
        logs_storage_location("LogsStorageLocation", StorageLocation);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        create_time("CreateTime", String);
        data_retention_support("DataRetentionSupport", bool);
        fpga_image_global_id("FpgaImageGlobalId", String);
        fpga_image_id("FpgaImageId", String);
        owner_id("OwnerId", String);
        public("Public", bool);
        state("State", String);
        update_time("UpdateTime", String);
    }
    struct StorageLocation("StorageLocation", "aws-properties-ec2-fpgaimage-storagelocation") {
        bucket("Bucket", String);
        key("Key", String);
    }
}

formwork::__resource! {
    mod gateway_route_table_association;
    type GatewayRouteTableAssociation("AWS::EC2::GatewayRouteTableAssociation", "aws-resource-ec2-gatewayroutetableassociation") {
        gateway_id("GatewayId", String);
        route_table_id("RouteTableId", String);
    }
    attributes {
        association_id("AssociationId", String);
    }
}

formwork::__resource! {
    mod host;
    type Host("AWS::EC2::Host", "aws-resource-ec2-host") {
        asset_id("AssetId", String);
        auto_placement("AutoPlacement", String) [AutoPlacement];
        availability_zone("AvailabilityZone", String);
        host_maintenance("HostMaintenance", String) [HostMaintenance];
        host_recovery("HostRecovery", String) [HostRecovery];
        instance_family("InstanceFamily", String);
        instance_type("InstanceType", String);
        outpost_arn("OutpostArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        host_id("HostId", String);
    }
    enum AutoPlacement("AutoPlacement", "aws-resource-ec2-host") {
        OFF("off");
        ON("on");
    }
    enum HostMaintenance("HostMaintenance", "aws-resource-ec2-host") {
        OFF("off");
        ON("on");
    }
    enum HostRecovery("HostRecovery", "aws-resource-ec2-host") {
        OFF("off");
        ON("on");
    }
}

formwork::__resource! {
    mod ipam;
    type Ipam("AWS::EC2::IPAM", "aws-resource-ec2-ipam") {
        default_resource_discovery_organizational_unit_exclusions("DefaultResourceDiscoveryOrganizationalUnitExclusions", Vec<IpamOrganizationalUnitExclusion>);
        description("Description", String);
        enable_private_gua("EnablePrivateGua", bool);
        metered_account("MeteredAccount", String) [MeteredAccount];
        operating_regions("OperatingRegions", Vec<IpamOperatingRegion>);
        tags("Tags", Vec<Tag>);
        tier("Tier", String) [Tier];
    }
    attributes {
        arn("Arn", String);
        default_resource_discovery_association_id("DefaultResourceDiscoveryAssociationId", String);
        default_resource_discovery_id("DefaultResourceDiscoveryId", String);
        ipam_id("IpamId", String);
        private_default_scope_id("PrivateDefaultScopeId", String);
        public_default_scope_id("PublicDefaultScopeId", String);
        resource_discovery_association_count("ResourceDiscoveryAssociationCount", i64);
        scope_count("ScopeCount", i64);
    }
    struct IpamOperatingRegion("IpamOperatingRegion", "aws-properties-ec2-ipam-ipamoperatingregion") {
        region_name("RegionName", String);
    }
    struct IpamOrganizationalUnitExclusion("IpamOrganizationalUnitExclusion", "aws-properties-ec2-ipam-ipamorganizationalunitexclusion") {
        organizations_entity_path("OrganizationsEntityPath", String);
    }
    enum MeteredAccount("MeteredAccount", "aws-resource-ec2-ipam") {
        IPAM_OWNER("ipam-owner");
        RESOURCE_OWNER("resource-owner");
    }
    enum Tier("Tier", "aws-resource-ec2-ipam") {
        ADVANCED("advanced");
        FREE("free");
    }
}

formwork::__resource! {
    mod ipam_allocation;
    type IpamAllocation("AWS::EC2::IPAMAllocation", "aws-resource-ec2-ipamallocation") {
        cidr("Cidr", String);
        description("Description", String);
        ipam_pool_id("IpamPoolId", String);
        netmask_length("NetmaskLength", i64);
    }
    attributes {
        ipam_pool_allocation_id("IpamPoolAllocationId", String);
    }
}

formwork::__resource! {
    mod ipam_pool;
    type IpamPool("AWS::EC2::IPAMPool", "aws-resource-ec2-ipampool") {
        address_family("AddressFamily", String) [AddressFamily];
        allocation_default_netmask_length("AllocationDefaultNetmaskLength", i64);
        allocation_max_netmask_length("AllocationMaxNetmaskLength", i64);
        allocation_min_netmask_length("AllocationMinNetmaskLength", i64);
        allocation_resource_tags("AllocationResourceTags", Vec<Tag>);
        auto_import("AutoImport", bool);
        aws_service("AwsService", String) [AwsService];
        description("Description", String);
        ipam_scope_id("IpamScopeId", String);
        locale("Locale", String);
        provisioned_cidrs("ProvisionedCidrs", Vec<ProvisionedCidr>);
        public_ip_source("PublicIpSource", String) [PublicIpSource];
        publicly_advertisable("PubliclyAdvertisable", bool);
        source_ipam_pool_id("SourceIpamPoolId", String);
        source_resource("SourceResource", SourceResource);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        ipam_arn("IpamArn", String);
        ipam_pool_id("IpamPoolId", String);
        ipam_scope_arn("IpamScopeArn", String);
        ipam_scope_type("IpamScopeType", String);
        pool_depth("PoolDepth", i64);
        state("State", String);
        state_message("StateMessage", String);
    }
    struct ProvisionedCidr("ProvisionedCidr", "aws-properties-ec2-ipampool-provisionedcidr") {
        cidr("Cidr", String);
    }
    struct SourceResource("SourceResource", "aws-properties-ec2-ipampool-sourceresource") {
        resource_id("ResourceId", String);
        resource_owner("ResourceOwner", String);
        resource_region("ResourceRegion", String);
        resource_type("ResourceType", String) [SourceResourceResourceType];
    }
    enum AddressFamily("AddressFamily", "aws-resource-ec2-ipampool") {
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum AwsService("AwsService", "aws-resource-ec2-ipampool") {
        EC2("ec2");
        GLOBAL_SERVICES("global-services");
    }
    enum PublicIpSource("PublicIpSource", "aws-resource-ec2-ipampool") {
        AMAZON("amazon");
        BYOIP("byoip");
    }
    enum SourceResourceResourceType("SourceResourceResourceType", "aws-properties-ec2-ipampool-sourceresource") {
        VPC("vpc");
    }
}

formwork::__resource! {
    mod ipam_pool_cidr;
    type IpamPoolCidr("AWS::EC2::IPAMPoolCidr", "aws-resource-ec2-ipampoolcidr") {
        cidr("Cidr", String);
        ipam_pool_id("IpamPoolId", String);
        netmask_length("NetmaskLength", i64);
    }
    attributes {
        ipam_pool_cidr_id("IpamPoolCidrId", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod ipam_prefix_list_resolver;
    type IpamPrefixListResolver("AWS::EC2::IPAMPrefixListResolver", "aws-resource-ec2-ipamprefixlistresolver") {
        address_family("AddressFamily", String) [AddressFamily];
        description("Description", String);
        ipam_id("IpamId", String);
        rules("Rules", Vec<IpamPrefixListResolverRule>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        ipam_arn("IpamArn", String);
        ipam_prefix_list_resolver_arn("IpamPrefixListResolverArn", String);
        ipam_prefix_list_resolver_id("IpamPrefixListResolverId", String);
    }
    struct IpamPrefixListResolverRule("IpamPrefixListResolverRule", "aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule") {
        conditions("Conditions", Vec<IpamPrefixListResolverRuleCondition>);
        ipam_scope_id("IpamScopeId", String);
        resource_type("ResourceType", String) [IpamPrefixListResolverRuleResourceType];
        rule_type("RuleType", String) [IpamPrefixListResolverRuleRuleType];
        static_cidr("StaticCidr", String);
    }
    struct IpamPrefixListResolverRuleCondition("IpamPrefixListResolverRuleCondition", "aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition") {
        cidr("Cidr", String);
        ipam_pool_id("IpamPoolId", String);
        operation("Operation", String) [IpamPrefixListResolverRuleConditionOperation];
        resource_id("ResourceId", String);
        resource_owner("ResourceOwner", String);
        resource_region("ResourceRegion", String);
        resource_tag("ResourceTag", Tag);
    }
    enum AddressFamily("AddressFamily", "aws-resource-ec2-ipamprefixlistresolver") {
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum IpamPrefixListResolverRuleConditionOperation("IpamPrefixListResolverRuleConditionOperation", "aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition") {
        EQUALS("equals");
        NOT_EQUALS("not-equals");
        SUBNET_OF("subnet-of");
    }
    enum IpamPrefixListResolverRuleResourceType("IpamPrefixListResolverRuleResourceType", "aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule") {
        EIP("eip");
        PUBLIC_IPV4_POOL("public-ipv4-pool");
        SUBNET("subnet");
        VPC("vpc");
    }
    enum IpamPrefixListResolverRuleRuleType("IpamPrefixListResolverRuleRuleType", "aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule") {
        IPAM_POOL_CIDR("ipam-pool-cidr");
        IPAM_RESOURCE_CIDR("ipam-resource-cidr");
        STATIC_CIDR("static-cidr");
    }
}

formwork::__resource! {
    mod ipam_prefix_list_resolver_target;
    type IpamPrefixListResolverTarget("AWS::EC2::IPAMPrefixListResolverTarget", "aws-resource-ec2-ipamprefixlistresolvertarget") {
        desired_version("DesiredVersion", i64);
        ipam_prefix_list_resolver_id("IpamPrefixListResolverId", String);
        prefix_list_id("PrefixListId", String);
        prefix_list_region("PrefixListRegion", String);
        tags("Tags", Vec<Tag>);
        track_latest_version("TrackLatestVersion", bool);
    }
    attributes {
        ipam_prefix_list_resolver_target_arn("IpamPrefixListResolverTargetArn", String);
        ipam_prefix_list_resolver_target_id("IpamPrefixListResolverTargetId", String);
    }
}

formwork::__resource! {
    mod ipam_resource_discovery;
    type IpamResourceDiscovery("AWS::EC2::IPAMResourceDiscovery", "aws-resource-ec2-ipamresourcediscovery") {
        description("Description", String);
        operating_regions("OperatingRegions", Vec<IpamOperatingRegion>);
        organizational_unit_exclusions("OrganizationalUnitExclusions", Vec<IpamResourceDiscoveryOrganizationalUnitExclusion>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        ipam_resource_discovery_arn("IpamResourceDiscoveryArn", String);
        ipam_resource_discovery_id("IpamResourceDiscoveryId", String);
        ipam_resource_discovery_region("IpamResourceDiscoveryRegion", String);
        is_default("IsDefault", bool);
        owner_id("OwnerId", String);
        state("State", String);
    }
    struct IpamOperatingRegion("IpamOperatingRegion", "aws-properties-ec2-ipamresourcediscovery-ipamoperatingregion") {
        region_name("RegionName", String);
    }
    struct IpamResourceDiscoveryOrganizationalUnitExclusion("IpamResourceDiscoveryOrganizationalUnitExclusion", "aws-properties-ec2-ipamresourcediscovery-ipamresourcediscoveryorganizationalunitexclusion") {
        organizations_entity_path("OrganizationsEntityPath", String);
    }
}

formwork::__resource! {
    mod ipam_resource_discovery_association;
    type IpamResourceDiscoveryAssociation("AWS::EC2::IPAMResourceDiscoveryAssociation", "aws-resource-ec2-ipamresourcediscoveryassociation") {
        ipam_id("IpamId", String);
        ipam_resource_discovery_id("IpamResourceDiscoveryId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        ipam_arn("IpamArn", String);
        ipam_region("IpamRegion", String);
        ipam_resource_discovery_association_arn("IpamResourceDiscoveryAssociationArn", String);
        ipam_resource_discovery_association_id("IpamResourceDiscoveryAssociationId", String);
        is_default("IsDefault", bool);
        owner_id("OwnerId", String);
        resource_discovery_status("ResourceDiscoveryStatus", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod ipam_scope;
    type IpamScope("AWS::EC2::IPAMScope", "aws-resource-ec2-ipamscope") {
        description("Description", String);
        external_authority_configuration("ExternalAuthorityConfiguration", IpamScopeExternalAuthorityConfiguration);
        ipam_id("IpamId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        ipam_arn("IpamArn", String);
        ipam_scope_id("IpamScopeId", String);
        ipam_scope_type("IpamScopeType", String);
        is_default("IsDefault", bool);
        pool_count("PoolCount", i64);
    }
    struct IpamScopeExternalAuthorityConfiguration("IpamScopeExternalAuthorityConfiguration", "aws-properties-ec2-ipamscope-ipamscopeexternalauthorityconfiguration") {
        external_resource_identifier("ExternalResourceIdentifier", String);
        ipam_scope_external_authority_type("IpamScopeExternalAuthorityType", String) [IpamScopeExternalAuthorityConfigurationIpamScopeExternalAuthorityType];
    }
    enum IpamScopeExternalAuthorityConfigurationIpamScopeExternalAuthorityType("IpamScopeExternalAuthorityConfigurationIpamScopeExternalAuthorityType", "aws-properties-ec2-ipamscope-ipamscopeexternalauthorityconfiguration") {
        INFOBLOX("infoblox");
    }
}

formwork::__resource! {
    mod ipv4_pool;
    type Ipv4Pool("AWS::EC2::IPv4Pool", "aws-resource-ec2-ipv4pool") {
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        description("Description", String);
        network_border_group("NetworkBorderGroup", String);
        pool_id("PoolId", String);
        total_address_count("TotalAddressCount", i64);
        total_available_address_count("TotalAvailableAddressCount", i64);
    }
}

formwork::__resource! {
    mod instance;
    type Instance("AWS::EC2::Instance", "aws-resource-ec2-instance") {
        additional_info("AdditionalInfo", String);
        affinity("Affinity", String) [Affinity];
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        block_device_mappings("BlockDeviceMappings", Vec<BlockDeviceMapping>);
        cpu_options("CpuOptions", CpuOptions);
        credit_specification("CreditSpecification", CreditSpecification);
        disable_api_termination("DisableApiTermination", bool);
        ebs_optimized("EbsOptimized", bool);
        elastic_gpu_specifications("ElasticGpuSpecifications", Vec<ElasticGpuSpecification>);
        elastic_inference_accelerators("ElasticInferenceAccelerators", Vec<ElasticInferenceAccelerator>);
        enclave_options("EnclaveOptions", EnclaveOptions);
        hibernation_options("HibernationOptions", HibernationOptions);
        host_id("HostId", String);
        host_resource_group_arn("HostResourceGroupArn", String);
        iam_instance_profile("IamInstanceProfile", String);
        image_id("ImageId", String);
        instance_initiated_shutdown_behavior("InstanceInitiatedShutdownBehavior", String) [InstanceInitiatedShutdownBehavior];
        instance_type("InstanceType", String);
        ipv6_address_count("Ipv6AddressCount", i64);
        ipv6_addresses("Ipv6Addresses", Vec<InstanceIpv6Address>);
        kernel_id("KernelId", String);
        key_name("KeyName", String);
        launch_template("LaunchTemplate", LaunchTemplateSpecification);
        license_specifications("LicenseSpecifications", Vec<LicenseSpecification>);
        metadata_options("MetadataOptions", MetadataOptions);
        monitoring("Monitoring", bool);
        network_interfaces("NetworkInterfaces", Vec<NetworkInterface>);
        placement_group_name("PlacementGroupName", String);
        private_dns_name_options("PrivateDnsNameOptions", PrivateDnsNameOptions);
        private_ip_address("PrivateIpAddress", String);
        propagate_tags_to_volume_on_creation("PropagateTagsToVolumeOnCreation", bool);
        ramdisk_id("RamdiskId", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        security_groups("SecurityGroups", Vec<String>);
        source_dest_check("SourceDestCheck", bool);
        ssm_associations("SsmAssociations", Vec<SsmAssociation>);
        subnet_id("SubnetId", String);
        tags("Tags", Vec<Tag>);
        tenancy("Tenancy", String);
        user_data("UserData", String);
        volumes("Volumes", Vec<Volume>);
    }
    attributes {
        availability_zone("AvailabilityZone", String);
        instance_id("InstanceId", String);
        private_dns_name("PrivateDnsName", String);
        private_ip("PrivateIp", String);
        public_dns_name("PublicDnsName", String);
        public_ip("PublicIp", String);
        state_code("State.Code", String);
        state_name("State.Name", String);
        vpc_id("VpcId", String);
    }
    struct AssociationParameter("AssociationParameter", "aws-properties-ec2-instance-associationparameter") {
        key("Key", String);
        value("Value", Vec<String>);
    }
    struct BlockDeviceMapping("BlockDeviceMapping", "aws-properties-ec2-instance-blockdevicemapping") {
        device_name("DeviceName", String);
        ebs("Ebs", Ebs);
        no_device("NoDevice", Json);
        virtual_name("VirtualName", String);
    }
    struct CpuOptions("CpuOptions", "aws-properties-ec2-instance-cpuoptions") {
        core_count("CoreCount", i64);
        threads_per_core("ThreadsPerCore", i64);
    }
    struct CreditSpecification("CreditSpecification", "aws-properties-ec2-instance-creditspecification") {
        cpu_credits("CPUCredits", String);
    }
    struct Ebs("Ebs", "aws-properties-ec2-instance-ebs") {
        delete_on_termination("DeleteOnTermination", bool);
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        snapshot_id("SnapshotId", String);
        throughput("Throughput", i64);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String) [EbsVolumeType];
    }
    struct ElasticGpuSpecification("ElasticGpuSpecification", "aws-properties-ec2-instance-elasticgpuspecification") {
        r#type("Type", String);
    }
    struct ElasticInferenceAccelerator("ElasticInferenceAccelerator", "aws-properties-ec2-instance-elasticinferenceaccelerator") {
        count("Count", i64);
        r#type("Type", String);
    }
    struct EnaSrdSpecification("EnaSrdSpecification", "aws-properties-ec2-instance-enasrdspecification") {
        ena_srd_enabled("EnaSrdEnabled", bool);
        ena_srd_udp_specification("EnaSrdUdpSpecification", EnaSrdUdpSpecification);
    }
    struct EnaSrdUdpSpecification("EnaSrdUdpSpecification", "aws-properties-ec2-instance-enasrdudpspecification") {
        ena_srd_udp_enabled("EnaSrdUdpEnabled", bool);
    }
    struct EnclaveOptions("EnclaveOptions", "aws-properties-ec2-instance-enclaveoptions") {
        enabled("Enabled", bool);
    }
    struct HibernationOptions("HibernationOptions", "aws-properties-ec2-instance-hibernationoptions") {
        configured("Configured", bool);
    }
    struct InstanceIpv6Address("InstanceIpv6Address", "aws-properties-ec2-instance-instanceipv6address") {
        ipv6_address("Ipv6Address", String);
    }
    struct LaunchTemplateSpecification("LaunchTemplateSpecification", "aws-properties-ec2-instance-launchtemplatespecification") {
        launch_template_id("LaunchTemplateId", String);
        launch_template_name("LaunchTemplateName", String);
        version("Version", String);
    }
    struct LicenseSpecification("LicenseSpecification", "aws-properties-ec2-instance-licensespecification") {
        license_configuration_arn("LicenseConfigurationArn", String);
    }
    struct MetadataOptions("MetadataOptions", "aws-properties-ec2-instance-metadataoptions") {
        http_endpoint("HttpEndpoint", String) [MetadataOptionsHttpEndpoint];
        http_protocol_ipv6("HttpProtocolIpv6", String) [MetadataOptionsHttpProtocolIpv6];
        http_put_response_hop_limit("HttpPutResponseHopLimit", i64);
        http_tokens("HttpTokens", String) [MetadataOptionsHttpTokens];
        instance_metadata_tags("InstanceMetadataTags", String) [MetadataOptionsInstanceMetadataTags];
    }
    struct NetworkInterface("NetworkInterface", "aws-properties-ec2-instance-networkinterface") {
        associate_carrier_ip_address("AssociateCarrierIpAddress", bool);
        associate_public_ip_address("AssociatePublicIpAddress", bool);
        delete_on_termination("DeleteOnTermination", bool);
        description("Description", String);
        device_index("DeviceIndex", String);
        ena_srd_specification("EnaSrdSpecification", EnaSrdSpecification);
        group_set("GroupSet", Vec<String>);
        ipv6_address_count("Ipv6AddressCount", i64);
        ipv6_addresses("Ipv6Addresses", Vec<InstanceIpv6Address>);
        network_interface_id("NetworkInterfaceId", String);
        private_ip_address("PrivateIpAddress", String);
        private_ip_addresses("PrivateIpAddresses", Vec<PrivateIpAddressSpecification>);
        secondary_private_ip_address_count("SecondaryPrivateIpAddressCount", i64);
        subnet_id("SubnetId", String);
    }
    struct PrivateDnsNameOptions("PrivateDnsNameOptions", "aws-properties-ec2-instance-privatednsnameoptions") {
        enable_resource_name_dns_a_record("EnableResourceNameDnsARecord", bool);
        enable_resource_name_dns_aaaa_record("EnableResourceNameDnsAAAARecord", bool);
        hostname_type("HostnameType", String) [PrivateDnsNameOptionsHostnameType];
    }
    struct PrivateIpAddressSpecification("PrivateIpAddressSpecification", "aws-properties-ec2-instance-privateipaddressspecification") {
        primary("Primary", bool);
        private_ip_address("PrivateIpAddress", String);
    }
    struct SsmAssociation("SsmAssociation", "aws-properties-ec2-instance-ssmassociation") {
        association_parameters("AssociationParameters", Vec<AssociationParameter>);
        document_name("DocumentName", String);
    }
    struct Volume("Volume", "aws-properties-ec2-instance-volume") {
        device("Device", String);
        volume_id("VolumeId", String);
    }
    enum Affinity("Affinity", "aws-resource-ec2-instance") {
        DEFAULT("default");
        HOST("host");
    }
    enum EbsVolumeType("EbsVolumeType", "aws-properties-ec2-instance-ebs") {
        GP2("gp2");
        GP3("gp3");
        GP3A("gp3a");
        IO1("io1");
        IO2("io2");
        IO2A("io2a");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
    enum InstanceInitiatedShutdownBehavior("InstanceInitiatedShutdownBehavior", "aws-resource-ec2-instance") {
        STOP("stop");
        TERMINATE("terminate");
    }
    enum MetadataOptionsHttpEndpoint("MetadataOptionsHttpEndpoint", "aws-properties-ec2-instance-metadataoptions") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum MetadataOptionsHttpProtocolIpv6("MetadataOptionsHttpProtocolIpv6", "aws-properties-ec2-instance-metadataoptions") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum MetadataOptionsHttpTokens("MetadataOptionsHttpTokens", "aws-properties-ec2-instance-metadataoptions") {
        OPTIONAL("optional");
        REQUIRED("required");
    }
    enum MetadataOptionsInstanceMetadataTags("MetadataOptionsInstanceMetadataTags", "aws-properties-ec2-instance-metadataoptions") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum PrivateDnsNameOptionsHostnameType("PrivateDnsNameOptionsHostnameType", "aws-properties-ec2-instance-privatednsnameoptions") {
        IP_NAME("ip-name");
        RESOURCE_NAME("resource-name");
    }
}

formwork::__resource! {
    mod instance_connect_endpoint;
    type InstanceConnectEndpoint("AWS::EC2::InstanceConnectEndpoint", "aws-resource-ec2-instanceconnectendpoint") {
        client_token("ClientToken", String);
        preserve_client_ip("PreserveClientIp", bool);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_id("SubnetId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        created_at("CreatedAt", String);
        id("Id", String);
        instance_connect_endpoint_arn("InstanceConnectEndpointArn", String);
        network_interface_ids("NetworkInterfaceIds", Vec<String>);
        owner_id("OwnerId", String);
        public_dns_names_dualstack_dns_name("PublicDnsNames.Dualstack.DnsName", String);
        public_dns_names_dualstack_fips_dns_name("PublicDnsNames.Dualstack.FipsDnsName", String);
        public_dns_names_ipv4_dns_name("PublicDnsNames.Ipv4.DnsName", String);
        public_dns_names_ipv4_fips_dns_name("PublicDnsNames.Ipv4.FipsDnsName", String);
        state("State", String);
        state_message("StateMessage", String);
        vpc_id("VpcId", String);
    }
}

formwork::__resource! {
    mod instance_event_window;
    type InstanceEventWindow("AWS::EC2::InstanceEventWindow", "aws-resource-ec2-instanceeventwindow") {
        cron_expression("CronExpression", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        time_ranges("TimeRanges", Vec<TimeRange>);
    }
    attributes {
        arn("Arn", String);
        instance_event_window_id("InstanceEventWindowId", String);
        state("State", String);
    }
    struct TimeRange("TimeRange", "aws-properties-ec2-instanceeventwindow-timerange") {
        end_hour("EndHour", i64);
        end_week_day("EndWeekDay", String) [TimeRangeEndWeekDay];
        start_hour("StartHour", i64);
        start_week_day("StartWeekDay", String) [TimeRangeStartWeekDay];
    }
    enum TimeRangeEndWeekDay("TimeRangeEndWeekDay", "aws-properties-ec2-instanceeventwindow-timerange") {
        FRIDAY("friday");
        MONDAY("monday");
        SATURDAY("saturday");
        SUNDAY("sunday");
        THURSDAY("thursday");
        TUESDAY("tuesday");
        WEDNESDAY("wednesday");
    }
    enum TimeRangeStartWeekDay("TimeRangeStartWeekDay", "aws-properties-ec2-instanceeventwindow-timerange") {
        FRIDAY("friday");
        MONDAY("monday");
        SATURDAY("saturday");
        SUNDAY("sunday");
        THURSDAY("thursday");
        TUESDAY("tuesday");
        WEDNESDAY("wednesday");
    }
}

formwork::__resource! {
    mod internet_gateway;
    type InternetGateway("AWS::EC2::InternetGateway", "aws-resource-ec2-internetgateway") {
        tags("Tags", Vec<Tag>);
    }
    attributes {
        internet_gateway_id("InternetGatewayId", String);
    }
}

formwork::__resource! {
    mod ip_pool_route_table_association;
    type IpPoolRouteTableAssociation("AWS::EC2::IpPoolRouteTableAssociation", "aws-resource-ec2-ippoolroutetableassociation") {
        public_ipv4_pool("PublicIpv4Pool", String);
        route_table_id("RouteTableId", String);
    }
    attributes {
        association_id("AssociationId", String);
    }
}

formwork::__resource! {
    mod ipam_external_resource_verification_token;
    type IpamExternalResourceVerificationToken("AWS::EC2::IpamExternalResourceVerificationToken", "aws-resource-ec2-ipamexternalresourceverificationtoken") {
        ipam_id("IpamId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        ipam_arn("IpamArn", String);
        ipam_external_resource_verification_token_arn("IpamExternalResourceVerificationTokenArn", String);
        ipam_external_resource_verification_token_id("IpamExternalResourceVerificationTokenId", String);
        ipam_region("IpamRegion", String);
        not_after("NotAfter", String);
        state("State", String);
        status("Status", String);
        token_name("TokenName", String);
        token_value("TokenValue", String);
    }
}

formwork::__resource! {
    mod ipam_internet_registry_association;
    type IpamInternetRegistryAssociation("AWS::EC2::IpamInternetRegistryAssociation", "aws-resource-ec2-ipaminternetregistryassociation") {
        description("Description", String);
        ipam_id("IpamId", String);
        organization_handle("OrganizationHandle", String);
        rir("Rir", String) [Rir];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        child_request_xml("ChildRequestXml", String);
        ipam_internet_registry_association_arn("IpamInternetRegistryAssociationArn", String);
        ipam_internet_registry_association_id("IpamInternetRegistryAssociationId", String);
        ipam_region("IpamRegion", String);
        owner_id("OwnerId", String);
        state("State", String);
    }
    enum Rir("Rir", "aws-resource-ec2-ipaminternetregistryassociation") {
        APNIC("APNIC");
        ARIN("ARIN");
        LACNIC("LACNIC");
        RIPE("RIPE");
    }
}

formwork::__resource! {
    mod key_pair;
    type KeyPair("AWS::EC2::KeyPair", "aws-resource-ec2-keypair") {
        key_format("KeyFormat", String) [KeyFormat];
        key_name("KeyName", String);
        key_type("KeyType", String) [KeyType];
        public_key_material("PublicKeyMaterial", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        key_fingerprint("KeyFingerprint", String);
        key_pair_id("KeyPairId", String);
    }
    enum KeyFormat("KeyFormat", "aws-resource-ec2-keypair") {
        PEM("pem");
        PPK("ppk");
    }
    enum KeyType("KeyType", "aws-resource-ec2-keypair") {
        ED25519("ed25519");
        RSA("rsa");
    }
}

formwork::__resource! {
    mod launch_template;
    type LaunchTemplate("AWS::EC2::LaunchTemplate", "aws-resource-ec2-launchtemplate") {
        launch_template_data("LaunchTemplateData", LaunchTemplateData);
        launch_template_name("LaunchTemplateName", String);
        tag_specifications("TagSpecifications", Vec<LaunchTemplateTagSpecification>);
        version_description("VersionDescription", String);
    }
    attributes {
        default_version_number("DefaultVersionNumber", String);
        latest_version_number("LatestVersionNumber", String);
        launch_template_id("LaunchTemplateId", String);
    }
    struct AcceleratorCount("AcceleratorCount", "aws-properties-ec2-launchtemplate-acceleratorcount") {
        max("Max", i64);
        min("Min", i64);
    }
    struct AcceleratorTotalMemoryMib("AcceleratorTotalMemoryMiB", "aws-properties-ec2-launchtemplate-acceleratortotalmemorymib") {
        max("Max", i64);
        min("Min", i64);
    }
    struct BaselineEbsBandwidthMbps("BaselineEbsBandwidthMbps", "aws-properties-ec2-launchtemplate-baselineebsbandwidthmbps") {
        max("Max", i64);
        min("Min", i64);
    }
    struct BaselinePerformanceFactors("BaselinePerformanceFactors", "aws-properties-ec2-launchtemplate-baselineperformancefactors") {
        cpu("Cpu", Cpu);
    }
    struct BlockDeviceMapping("BlockDeviceMapping", "aws-properties-ec2-launchtemplate-blockdevicemapping") {
        device_name("DeviceName", String);
        ebs("Ebs", Ebs);
        no_device("NoDevice", String);
        virtual_name("VirtualName", String);
    }
    struct CapacityReservationSpecification("CapacityReservationSpecification", "aws-properties-ec2-launchtemplate-capacityreservationspecification") {
        capacity_reservation_preference("CapacityReservationPreference", String) [CapacityReservationSpecificationCapacityReservationPreference];
        capacity_reservation_target("CapacityReservationTarget", CapacityReservationTarget);
    }
    struct CapacityReservationTarget("CapacityReservationTarget", "aws-properties-ec2-launchtemplate-capacityreservationtarget") {
        capacity_reservation_id("CapacityReservationId", String);
        capacity_reservation_resource_group_arn("CapacityReservationResourceGroupArn", String);
    }
    struct ConnectionTrackingSpecification("ConnectionTrackingSpecification", "aws-properties-ec2-launchtemplate-connectiontrackingspecification") {
        tcp_established_timeout("TcpEstablishedTimeout", i64);
        udp_stream_timeout("UdpStreamTimeout", i64);
        udp_timeout("UdpTimeout", i64);
    }
    struct Cpu("Cpu", "aws-properties-ec2-launchtemplate-cpu") {
        references("References", Vec<Reference>);
    }
    struct CpuOptions("CpuOptions", "aws-properties-ec2-launchtemplate-cpuoptions") {
        amd_sev_snp("AmdSevSnp", String) [CpuOptionsAmdSevSnp];
        core_count("CoreCount", i64);
        nested_virtualization("NestedVirtualization", String) [CpuOptionsNestedVirtualization];
        threads_per_core("ThreadsPerCore", i64);
    }
    struct CreditSpecification("CreditSpecification", "aws-properties-ec2-launchtemplate-creditspecification") {
        cpu_credits("CpuCredits", String);
    }
    struct Ebs("Ebs", "aws-properties-ec2-launchtemplate-ebs") {
        delete_on_termination("DeleteOnTermination", bool);
        ebs_card_index("EbsCardIndex", i64);
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        snapshot_id("SnapshotId", String);
        throughput("Throughput", i64);
        volume_initialization_rate("VolumeInitializationRate", i64);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String) [EbsVolumeType];
    }
    struct EnaSrdSpecification("EnaSrdSpecification", "aws-properties-ec2-launchtemplate-enasrdspecification") {
        ena_srd_enabled("EnaSrdEnabled", bool);
        ena_srd_udp_specification("EnaSrdUdpSpecification", EnaSrdUdpSpecification);
    }
    struct EnaSrdUdpSpecification("EnaSrdUdpSpecification", "aws-properties-ec2-launchtemplate-enasrdudpspecification") {
        ena_srd_udp_enabled("EnaSrdUdpEnabled", bool);
    }
    struct EnclaveOptions("EnclaveOptions", "aws-properties-ec2-launchtemplate-enclaveoptions") {
        enabled("Enabled", bool);
    }
    struct HibernationOptions("HibernationOptions", "aws-properties-ec2-launchtemplate-hibernationoptions") {
        configured("Configured", bool);
    }
    struct IamInstanceProfile("IamInstanceProfile", "aws-properties-ec2-launchtemplate-iaminstanceprofile") {
        arn("Arn", String);
        name("Name", String);
    }
    struct InstanceMarketOptions("InstanceMarketOptions", "aws-properties-ec2-launchtemplate-instancemarketoptions") {
        market_type("MarketType", String) [InstanceMarketOptionsMarketType];
        spot_options("SpotOptions", SpotOptions);
    }
    struct InstanceRequirements("InstanceRequirements", "aws-properties-ec2-launchtemplate-instancerequirements") {
        accelerator_count("AcceleratorCount", AcceleratorCount);
        accelerator_manufacturers("AcceleratorManufacturers", Vec<String>) [InstanceRequirementsAcceleratorManufacturers];
        accelerator_names("AcceleratorNames", Vec<String>) [InstanceRequirementsAcceleratorNames];
        accelerator_total_memory_mib("AcceleratorTotalMemoryMiB", AcceleratorTotalMemoryMib);
        accelerator_types("AcceleratorTypes", Vec<String>) [InstanceRequirementsAcceleratorTypes];
        allowed_instance_types("AllowedInstanceTypes", Vec<String>);
        bare_metal("BareMetal", String) [InstanceRequirementsBareMetal];
        baseline_ebs_bandwidth_mbps("BaselineEbsBandwidthMbps", BaselineEbsBandwidthMbps);
        baseline_performance_factors("BaselinePerformanceFactors", BaselinePerformanceFactors);
        burstable_performance("BurstablePerformance", String) [InstanceRequirementsBurstablePerformance];
        cpu_manufacturers("CpuManufacturers", Vec<String>) [InstanceRequirementsCpuManufacturers];
        excluded_instance_types("ExcludedInstanceTypes", Vec<String>);
        instance_generations("InstanceGenerations", Vec<String>) [InstanceRequirementsInstanceGenerations];
        local_storage("LocalStorage", String) [InstanceRequirementsLocalStorage];
        local_storage_types("LocalStorageTypes", Vec<String>) [InstanceRequirementsLocalStorageTypes];
        max_spot_price_as_percentage_of_optimal_on_demand_price("MaxSpotPriceAsPercentageOfOptimalOnDemandPrice", i64);
        memory_gib_per_v_cpu("MemoryGiBPerVCpu", MemoryGibPerVCpu);
        memory_mib("MemoryMiB", MemoryMib);
        network_bandwidth_gbps("NetworkBandwidthGbps", NetworkBandwidthGbps);
        network_interface_count("NetworkInterfaceCount", NetworkInterfaceCount);
        on_demand_max_price_percentage_over_lowest_price("OnDemandMaxPricePercentageOverLowestPrice", i64);
        require_hibernate_support("RequireHibernateSupport", bool);
        spot_max_price_percentage_over_lowest_price("SpotMaxPricePercentageOverLowestPrice", i64);
        total_local_storage_gb("TotalLocalStorageGB", TotalLocalStorageGb);
        v_cpu_count("VCpuCount", VCpuCount);
    }
    struct Ipv4PrefixSpecification("Ipv4PrefixSpecification", "aws-properties-ec2-launchtemplate-ipv4prefixspecification") {
        ipv4_prefix("Ipv4Prefix", String);
    }
    struct Ipv6Add("Ipv6Add", "aws-properties-ec2-launchtemplate-ipv6add") {
        ipv6_address("Ipv6Address", String);
    }
    struct Ipv6PrefixSpecification("Ipv6PrefixSpecification", "aws-properties-ec2-launchtemplate-ipv6prefixspecification") {
        ipv6_prefix("Ipv6Prefix", String);
    }
    struct LaunchTemplateData("LaunchTemplateData", "aws-properties-ec2-launchtemplate-launchtemplatedata") {
        block_device_mappings("BlockDeviceMappings", Vec<BlockDeviceMapping>);
        capacity_reservation_specification("CapacityReservationSpecification", CapacityReservationSpecification);
        cpu_options("CpuOptions", CpuOptions);
        credit_specification("CreditSpecification", CreditSpecification);
        disable_api_stop("DisableApiStop", bool);
        disable_api_termination("DisableApiTermination", bool);
        ebs_optimized("EbsOptimized", bool);
        enclave_options("EnclaveOptions", EnclaveOptions);
        hibernation_options("HibernationOptions", HibernationOptions);
        iam_instance_profile("IamInstanceProfile", IamInstanceProfile);
        image_id("ImageId", String);
        instance_initiated_shutdown_behavior("InstanceInitiatedShutdownBehavior", String) [LaunchTemplateDataInstanceInitiatedShutdownBehavior];
        instance_market_options("InstanceMarketOptions", InstanceMarketOptions);
        instance_requirements("InstanceRequirements", InstanceRequirements);
        instance_type("InstanceType", String);
        kernel_id("KernelId", String);
        key_name("KeyName", String);
        license_specifications("LicenseSpecifications", Vec<LicenseSpecification>);
        maintenance_options("MaintenanceOptions", MaintenanceOptions);
        metadata_options("MetadataOptions", MetadataOptions);
        monitoring("Monitoring", Monitoring);
        network_interfaces("NetworkInterfaces", Vec<NetworkInterface>);
        network_performance_options("NetworkPerformanceOptions", NetworkPerformanceOptions);
        placement("Placement", Placement);
        private_dns_name_options("PrivateDnsNameOptions", PrivateDnsNameOptions);
        ram_disk_id("RamDiskId", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        security_groups("SecurityGroups", Vec<String>);
        tag_specifications("TagSpecifications", Vec<TagSpecification>);
        user_data("UserData", String);
    }
    struct LaunchTemplateTagSpecification("LaunchTemplateTagSpecification", "aws-properties-ec2-launchtemplate-launchtemplatetagspecification") {
        resource_type("ResourceType", String) [LaunchTemplateTagSpecificationResourceType];
        tags("Tags", Vec<Tag>);
    }
    struct LicenseSpecification("LicenseSpecification", "aws-properties-ec2-launchtemplate-licensespecification") {
        license_configuration_arn("LicenseConfigurationArn", String);
    }
    struct MaintenanceOptions("MaintenanceOptions", "aws-properties-ec2-launchtemplate-maintenanceoptions") {
        auto_recovery("AutoRecovery", String) [MaintenanceOptionsAutoRecovery];
    }
    struct MemoryGibPerVCpu("MemoryGiBPerVCpu", "aws-properties-ec2-launchtemplate-memorygibpervcpu") {
        max("Max", f64);
        min("Min", f64);
    }
    struct MemoryMib("MemoryMiB", "aws-properties-ec2-launchtemplate-memorymib") {
        max("Max", i64);
        min("Min", i64);
    }
    struct MetadataOptions("MetadataOptions", "aws-properties-ec2-launchtemplate-metadataoptions") {
        http_endpoint("HttpEndpoint", String) [MetadataOptionsHttpEndpoint];
        http_protocol_ipv6("HttpProtocolIpv6", String) [MetadataOptionsHttpProtocolIpv6];
        http_put_response_hop_limit("HttpPutResponseHopLimit", i64);
        http_tokens("HttpTokens", String) [MetadataOptionsHttpTokens];
        instance_metadata_tags("InstanceMetadataTags", String) [MetadataOptionsInstanceMetadataTags];
    }
    struct Monitoring("Monitoring", "aws-properties-ec2-launchtemplate-monitoring") {
        enabled("Enabled", bool);
    }
    struct NetworkBandwidthGbps("NetworkBandwidthGbps", "aws-properties-ec2-launchtemplate-networkbandwidthgbps") {
        max("Max", f64);
        min("Min", f64);
    }
    struct NetworkInterface("NetworkInterface", "aws-properties-ec2-launchtemplate-networkinterface") {
        associate_carrier_ip_address("AssociateCarrierIpAddress", bool);
        associate_public_ip_address("AssociatePublicIpAddress", bool);
        connection_tracking_specification("ConnectionTrackingSpecification", ConnectionTrackingSpecification);
        delete_on_termination("DeleteOnTermination", bool);
        description("Description", String);
        device_index("DeviceIndex", i64);
        ena_queue_count("EnaQueueCount", i64);
        ena_srd_specification("EnaSrdSpecification", EnaSrdSpecification);
        groups("Groups", Vec<String>);
        interface_type("InterfaceType", String);
        ipv4_prefix_count("Ipv4PrefixCount", i64);
        ipv4_prefixes("Ipv4Prefixes", Vec<Ipv4PrefixSpecification>);
        ipv6_address_count("Ipv6AddressCount", i64);
        ipv6_addresses("Ipv6Addresses", Vec<Ipv6Add>);
        ipv6_prefix_count("Ipv6PrefixCount", i64);
        ipv6_prefixes("Ipv6Prefixes", Vec<Ipv6PrefixSpecification>);
        network_card_index("NetworkCardIndex", i64);
        network_interface_id("NetworkInterfaceId", String);
        primary_ipv6("PrimaryIpv6", bool);
        private_ip_address("PrivateIpAddress", String);
        private_ip_addresses("PrivateIpAddresses", Vec<PrivateIpAdd>);
        secondary_private_ip_address_count("SecondaryPrivateIpAddressCount", i64);
        subnet_id("SubnetId", String);
    }
    struct NetworkInterfaceCount("NetworkInterfaceCount", "aws-properties-ec2-launchtemplate-networkinterfacecount") {
        max("Max", i64);
        min("Min", i64);
    }
    struct NetworkPerformanceOptions("NetworkPerformanceOptions", "aws-properties-ec2-launchtemplate-networkperformanceoptions") {
        bandwidth_weighting("BandwidthWeighting", String) [NetworkPerformanceOptionsBandwidthWeighting];
    }
    struct Placement("Placement", "aws-properties-ec2-launchtemplate-placement") {
        affinity("Affinity", String);
        availability_zone("AvailabilityZone", String);
        group_id("GroupId", String);
        group_name("GroupName", String);
        host_id("HostId", String);
        host_resource_group_arn("HostResourceGroupArn", String);
        partition_number("PartitionNumber", i64);
        spread_domain("SpreadDomain", String);
        tenancy("Tenancy", String) [PlacementTenancy];
    }
    struct PrivateDnsNameOptions("PrivateDnsNameOptions", "aws-properties-ec2-launchtemplate-privatednsnameoptions") {
        enable_resource_name_dns_a_record("EnableResourceNameDnsARecord", bool);
        enable_resource_name_dns_aaaa_record("EnableResourceNameDnsAAAARecord", bool);
        hostname_type("HostnameType", String) [PrivateDnsNameOptionsHostnameType];
    }
    struct PrivateIpAdd("PrivateIpAdd", "aws-properties-ec2-launchtemplate-privateipadd") {
        primary("Primary", bool);
        private_ip_address("PrivateIpAddress", String);
    }
    struct Reference("Reference", "aws-properties-ec2-launchtemplate-reference") {
        instance_family("InstanceFamily", String);
    }
    struct SpotOptions("SpotOptions", "aws-properties-ec2-launchtemplate-spotoptions") {
        block_duration_minutes("BlockDurationMinutes", i64);
        instance_interruption_behavior("InstanceInterruptionBehavior", String) [SpotOptionsInstanceInterruptionBehavior];
        max_price("MaxPrice", String);
        spot_instance_type("SpotInstanceType", String) [SpotOptionsSpotInstanceType];
        valid_until("ValidUntil", String);
    }
    struct TagSpecification("TagSpecification", "aws-properties-ec2-launchtemplate-tagspecification") {
        resource_type("ResourceType", String) [TagSpecificationResourceType];
        tags("Tags", Vec<Tag>);
    }
    struct TotalLocalStorageGb("TotalLocalStorageGB", "aws-properties-ec2-launchtemplate-totallocalstoragegb") {
        max("Max", f64);
        min("Min", f64);
    }
    struct VCpuCount("VCpuCount", "aws-properties-ec2-launchtemplate-vcpucount") {
        max("Max", i64);
        min("Min", i64);
    }
    enum CapacityReservationSpecificationCapacityReservationPreference("CapacityReservationSpecificationCapacityReservationPreference", "aws-properties-ec2-launchtemplate-capacityreservationspecification") {
        CAPACITY_RESERVATIONS_ONLY("capacity-reservations-only");
        NONE("none");
        OPEN("open");
    }
    enum CpuOptionsAmdSevSnp("CpuOptionsAmdSevSnp", "aws-properties-ec2-launchtemplate-cpuoptions") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum CpuOptionsNestedVirtualization("CpuOptionsNestedVirtualization", "aws-properties-ec2-launchtemplate-cpuoptions") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum EbsVolumeType("EbsVolumeType", "aws-properties-ec2-launchtemplate-ebs") {
        GP2("gp2");
        GP3("gp3");
        GP3A("gp3a");
        IO1("io1");
        IO2("io2");
        IO2A("io2a");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
    enum InstanceMarketOptionsMarketType("InstanceMarketOptionsMarketType", "aws-properties-ec2-launchtemplate-instancemarketoptions") {
        CAPACITY_BLOCK("capacity-block");
        INTERRUPTIBLE_CAPACITY_RESERVATION("interruptible-capacity-reservation");
        ON_DEMAND("on-demand");
        SPOT("spot");
    }
    enum InstanceRequirementsAcceleratorManufacturers("InstanceRequirementsAcceleratorManufacturers", "aws-properties-ec2-launchtemplate-instancerequirements") {
        AMAZON_WEB_SERVICES("amazon-web-services");
        AMD("amd");
        HABANA("habana");
        NVIDIA("nvidia");
        XILINX("xilinx");
    }
    enum InstanceRequirementsAcceleratorNames("InstanceRequirementsAcceleratorNames", "aws-properties-ec2-launchtemplate-instancerequirements") {
        A100("a100");
        A10G("a10g");
        GAUDI_HL_205("gaudi-hl-205");
        H100("h100");
        INFERENTIA("inferentia");
        INFERENTIA2("inferentia2");
        K520("k520");
        K80("k80");
        L4("l4");
        L40S("l40s");
        M60("m60");
        RADEON_PRO_V520("radeon-pro-v520");
        T4("t4");
        T4G("t4g");
        TRAINIUM("trainium");
        TRAINIUM2("trainium2");
        U30("u30");
        V100("v100");
        VU9P("vu9p");
    }
    enum InstanceRequirementsAcceleratorTypes("InstanceRequirementsAcceleratorTypes", "aws-properties-ec2-launchtemplate-instancerequirements") {
        FPGA("fpga");
        GPU("gpu");
        INFERENCE("inference");
        MEDIA("media");
    }
    enum InstanceRequirementsBareMetal("InstanceRequirementsBareMetal", "aws-properties-ec2-launchtemplate-instancerequirements") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsBurstablePerformance("InstanceRequirementsBurstablePerformance", "aws-properties-ec2-launchtemplate-instancerequirements") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsCpuManufacturers("InstanceRequirementsCpuManufacturers", "aws-properties-ec2-launchtemplate-instancerequirements") {
        AMAZON_WEB_SERVICES("amazon-web-services");
        AMD("amd");
        APPLE("apple");
        INTEL("intel");
    }
    enum InstanceRequirementsInstanceGenerations("InstanceRequirementsInstanceGenerations", "aws-properties-ec2-launchtemplate-instancerequirements") {
        CURRENT("current");
        PREVIOUS("previous");
    }
    enum InstanceRequirementsLocalStorage("InstanceRequirementsLocalStorage", "aws-properties-ec2-launchtemplate-instancerequirements") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsLocalStorageTypes("InstanceRequirementsLocalStorageTypes", "aws-properties-ec2-launchtemplate-instancerequirements") {
        HDD("hdd");
        SSD("ssd");
    }
    enum LaunchTemplateDataInstanceInitiatedShutdownBehavior("LaunchTemplateDataInstanceInitiatedShutdownBehavior", "aws-properties-ec2-launchtemplate-launchtemplatedata") {
        STOP("stop");
        TERMINATE("terminate");
    }
    enum LaunchTemplateTagSpecificationResourceType("LaunchTemplateTagSpecificationResourceType", "aws-properties-ec2-launchtemplate-launchtemplatetagspecification") {
        APPLICATION_STATUS_CHECK("application-status-check");
        CAPACITY_BLOCK("capacity-block");
        CAPACITY_MANAGER_DATA_EXPORT("capacity-manager-data-export");
        CAPACITY_RESERVATION("capacity-reservation");
        CAPACITY_RESERVATION_CANCELLATION_QUOTE("capacity-reservation-cancellation-quote");
        CAPACITY_RESERVATION_FLEET("capacity-reservation-fleet");
        CAPACITY_RESERVATION_MODIFICATION_QUOTE("capacity-reservation-modification-quote");
        CARRIER_GATEWAY("carrier-gateway");
        CLIENT_VPN_ENDPOINT("client-vpn-endpoint");
        COIP_POOL("coip-pool");
        CUSTOMER_GATEWAY("customer-gateway");
        DECLARATIVE_POLICIES_REPORT("declarative-policies-report");
        DEDICATED_HOST("dedicated-host");
        DHCP_OPTIONS("dhcp-options");
        EGRESS_ONLY_INTERNET_GATEWAY("egress-only-internet-gateway");
        ELASTIC_GPU("elastic-gpu");
        ELASTIC_IP("elastic-ip");
        EXPORT_IMAGE_TASK("export-image-task");
        EXPORT_INSTANCE_TASK("export-instance-task");
        FCA_POLICY("fca-policy");
        FLEET("fleet");
        FPGA_IMAGE("fpga-image");
        HOST_RESERVATION("host-reservation");
        IMAGE("image");
        IMAGE_USAGE_REPORT("image-usage-report");
        IMPORT_IMAGE_TASK("import-image-task");
        IMPORT_SNAPSHOT_TASK("import-snapshot-task");
        INSTANCE("instance");
        INSTANCE_CONNECT_ENDPOINT("instance-connect-endpoint");
        INSTANCE_EVENT_WINDOW("instance-event-window");
        INTERNET_GATEWAY("internet-gateway");
        IPAM("ipam");
        IPAM_EXTERNAL_RESOURCE_VERIFICATION_TOKEN("ipam-external-resource-verification-token");
        IPAM_INTERNET_REGISTRY_ASSOCIATION("ipam-internet-registry-association");
        IPAM_POLICY("ipam-policy");
        IPAM_POOL("ipam-pool");
        IPAM_POOL_ALLOCATION("ipam-pool-allocation");
        IPAM_PREFIX_LIST_RESOLVER("ipam-prefix-list-resolver");
        IPAM_PREFIX_LIST_RESOLVER_TARGET("ipam-prefix-list-resolver-target");
        IPAM_RESOURCE_DISCOVERY("ipam-resource-discovery");
        IPAM_RESOURCE_DISCOVERY_ASSOCIATION("ipam-resource-discovery-association");
        IPAM_SCOPE("ipam-scope");
        IPV4POOL_EC2("ipv4pool-ec2");
        IPV6POOL_EC2("ipv6pool-ec2");
        KEY_PAIR("key-pair");
        LAUNCH_TEMPLATE("launch-template");
        LOCAL_GATEWAY("local-gateway");
        LOCAL_GATEWAY_ROUTE_TABLE("local-gateway-route-table");
        LOCAL_GATEWAY_ROUTE_TABLE_VIRTUAL_INTERFACE_GROUP_ASSOCIATION("local-gateway-route-table-virtual-interface-group-association");
        LOCAL_GATEWAY_ROUTE_TABLE_VPC_ASSOCIATION("local-gateway-route-table-vpc-association");
        LOCAL_GATEWAY_VIRTUAL_INTERFACE("local-gateway-virtual-interface");
        LOCAL_GATEWAY_VIRTUAL_INTERFACE_GROUP("local-gateway-virtual-interface-group");
        MAC_MODIFICATION_TASK("mac-modification-task");
        METRIC_CATEGORY("metric-category");
        NATGATEWAY("natgateway");
        NETWORK_ACL("network-acl");
        NETWORK_INSIGHTS_ACCESS_SCOPE("network-insights-access-scope");
        NETWORK_INSIGHTS_ACCESS_SCOPE_ANALYSIS("network-insights-access-scope-analysis");
        NETWORK_INSIGHTS_ANALYSIS("network-insights-analysis");
        NETWORK_INSIGHTS_PATH("network-insights-path");
        NETWORK_INTERFACE("network-interface");
        OUTPOST_LAG("outpost-lag");
        PLACEMENT_GROUP("placement-group");
        PREFIX_LIST("prefix-list");
        REPLACE_ROOT_VOLUME_TASK("replace-root-volume-task");
        RESERVED_INSTANCES("reserved-instances");
        ROUTE_SERVER("route-server");
        ROUTE_SERVER_ENDPOINT("route-server-endpoint");
        ROUTE_SERVER_PEER("route-server-peer");
        ROUTE_TABLE("route-table");
        SECONDARY_INTERFACE("secondary-interface");
        SECONDARY_NETWORK("secondary-network");
        SECONDARY_NETWORK_ACL("secondary-network-acl");
        SECONDARY_NETWORK_ACL_ASSOCIATION("secondary-network-acl-association");
        SECONDARY_SUBNET("secondary-subnet");
        SECURITY_GROUP("security-group");
        SECURITY_GROUP_RULE("security-group-rule");
        SERVICE_LINK_VIRTUAL_INTERFACE("service-link-virtual-interface");
        SNAPSHOT("snapshot");
        SPOT_FLEET_REQUEST("spot-fleet-request");
        SPOT_INSTANCES_REQUEST("spot-instances-request");
        SUBNET("subnet");
        SUBNET_CIDR_RESERVATION("subnet-cidr-reservation");
        TRAFFIC_MIRROR_FILTER("traffic-mirror-filter");
        TRAFFIC_MIRROR_FILTER_RULE("traffic-mirror-filter-rule");
        TRAFFIC_MIRROR_SESSION("traffic-mirror-session");
        TRAFFIC_MIRROR_TARGET("traffic-mirror-target");
        TRANSIT_GATEWAY("transit-gateway");
        TRANSIT_GATEWAY_ATTACHMENT("transit-gateway-attachment");
        TRANSIT_GATEWAY_CONNECT_PEER("transit-gateway-connect-peer");
        TRANSIT_GATEWAY_METERING_POLICY("transit-gateway-metering-policy");
        TRANSIT_GATEWAY_MULTICAST_DOMAIN("transit-gateway-multicast-domain");
        TRANSIT_GATEWAY_POLICY_TABLE("transit-gateway-policy-table");
        TRANSIT_GATEWAY_ROUTE_TABLE("transit-gateway-route-table");
        TRANSIT_GATEWAY_ROUTE_TABLE_ANNOUNCEMENT("transit-gateway-route-table-announcement");
        VERIFIED_ACCESS_ENDPOINT("verified-access-endpoint");
        VERIFIED_ACCESS_ENDPOINT_TARGET("verified-access-endpoint-target");
        VERIFIED_ACCESS_GROUP("verified-access-group");
        VERIFIED_ACCESS_INSTANCE("verified-access-instance");
        VERIFIED_ACCESS_POLICY("verified-access-policy");
        VERIFIED_ACCESS_TRUST_PROVIDER("verified-access-trust-provider");
        VIRTUAL_EDGE_NETWORK_GATEWAY("virtual-edge-network-gateway");
        VIRTUAL_EDGE_NETWORK_GATEWAY_ROUTE_TABLE("virtual-edge-network-gateway-route-table");
        VIRTUAL_EDGE_NETWORK_GATEWAY_ROUTE_TABLE_ASSOCIATION("virtual-edge-network-gateway-route-table-association");
        VIRTUAL_EDGE_NETWORK_ROUTE_SERVER_PEER("virtual-edge-network-route-server-peer");
        VOLUME("volume");
        VPC("vpc");
        VPC_BLOCK_PUBLIC_ACCESS_EXCLUSION("vpc-block-public-access-exclusion");
        VPC_ENCRYPTION_CONTROL("vpc-encryption-control");
        VPC_ENDPOINT("vpc-endpoint");
        VPC_ENDPOINT_CONNECTION("vpc-endpoint-connection");
        VPC_ENDPOINT_CONNECTION_DEVICE_TYPE("vpc-endpoint-connection-device-type");
        VPC_ENDPOINT_SERVICE("vpc-endpoint-service");
        VPC_ENDPOINT_SERVICE_PERMISSION("vpc-endpoint-service-permission");
        VPC_FLOW_LOG("vpc-flow-log");
        VPC_PEERING_CONNECTION("vpc-peering-connection");
        VPN_CONCENTRATOR("vpn-concentrator");
        VPN_CONNECTION("vpn-connection");
        VPN_CONNECTION_DEVICE_TYPE("vpn-connection-device-type");
        VPN_GATEWAY("vpn-gateway");
    }
    enum MaintenanceOptionsAutoRecovery("MaintenanceOptionsAutoRecovery", "aws-properties-ec2-launchtemplate-maintenanceoptions") {
        DEFAULT("default");
        DISABLED("disabled");
    }
    enum MetadataOptionsHttpEndpoint("MetadataOptionsHttpEndpoint", "aws-properties-ec2-launchtemplate-metadataoptions") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum MetadataOptionsHttpProtocolIpv6("MetadataOptionsHttpProtocolIpv6", "aws-properties-ec2-launchtemplate-metadataoptions") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum MetadataOptionsHttpTokens("MetadataOptionsHttpTokens", "aws-properties-ec2-launchtemplate-metadataoptions") {
        OPTIONAL("optional");
        REQUIRED("required");
    }
    enum MetadataOptionsInstanceMetadataTags("MetadataOptionsInstanceMetadataTags", "aws-properties-ec2-launchtemplate-metadataoptions") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum NetworkPerformanceOptionsBandwidthWeighting("NetworkPerformanceOptionsBandwidthWeighting", "aws-properties-ec2-launchtemplate-networkperformanceoptions") {
        DEFAULT("default");
        EBS_1("ebs-1");
        VPC_1("vpc-1");
    }
    enum PlacementTenancy("PlacementTenancy", "aws-properties-ec2-launchtemplate-placement") {
        DEDICATED("dedicated");
        DEFAULT("default");
        HOST("host");
    }
    enum PrivateDnsNameOptionsHostnameType("PrivateDnsNameOptionsHostnameType", "aws-properties-ec2-launchtemplate-privatednsnameoptions") {
        IP_NAME("ip-name");
        RESOURCE_NAME("resource-name");
    }
    enum SpotOptionsInstanceInterruptionBehavior("SpotOptionsInstanceInterruptionBehavior", "aws-properties-ec2-launchtemplate-spotoptions") {
        HIBERNATE("hibernate");
        STOP("stop");
        TERMINATE("terminate");
    }
    enum SpotOptionsSpotInstanceType("SpotOptionsSpotInstanceType", "aws-properties-ec2-launchtemplate-spotoptions") {
        ONE_TIME("one-time");
        PERSISTENT("persistent");
    }
    enum TagSpecificationResourceType("TagSpecificationResourceType", "aws-properties-ec2-launchtemplate-tagspecification") {
        APPLICATION_STATUS_CHECK("application-status-check");
        CAPACITY_BLOCK("capacity-block");
        CAPACITY_MANAGER_DATA_EXPORT("capacity-manager-data-export");
        CAPACITY_RESERVATION("capacity-reservation");
        CAPACITY_RESERVATION_CANCELLATION_QUOTE("capacity-reservation-cancellation-quote");
        CAPACITY_RESERVATION_FLEET("capacity-reservation-fleet");
        CAPACITY_RESERVATION_MODIFICATION_QUOTE("capacity-reservation-modification-quote");
        CARRIER_GATEWAY("carrier-gateway");
        CLIENT_VPN_ENDPOINT("client-vpn-endpoint");
        COIP_POOL("coip-pool");
        CUSTOMER_GATEWAY("customer-gateway");
        DECLARATIVE_POLICIES_REPORT("declarative-policies-report");
        DEDICATED_HOST("dedicated-host");
        DHCP_OPTIONS("dhcp-options");
        EGRESS_ONLY_INTERNET_GATEWAY("egress-only-internet-gateway");
        ELASTIC_GPU("elastic-gpu");
        ELASTIC_IP("elastic-ip");
        EXPORT_IMAGE_TASK("export-image-task");
        EXPORT_INSTANCE_TASK("export-instance-task");
        FCA_POLICY("fca-policy");
        FLEET("fleet");
        FPGA_IMAGE("fpga-image");
        HOST_RESERVATION("host-reservation");
        IMAGE("image");
        IMAGE_USAGE_REPORT("image-usage-report");
        IMPORT_IMAGE_TASK("import-image-task");
        IMPORT_SNAPSHOT_TASK("import-snapshot-task");
        INSTANCE("instance");
        INSTANCE_CONNECT_ENDPOINT("instance-connect-endpoint");
        INSTANCE_EVENT_WINDOW("instance-event-window");
        INTERNET_GATEWAY("internet-gateway");
        IPAM("ipam");
        IPAM_EXTERNAL_RESOURCE_VERIFICATION_TOKEN("ipam-external-resource-verification-token");
        IPAM_INTERNET_REGISTRY_ASSOCIATION("ipam-internet-registry-association");
        IPAM_POLICY("ipam-policy");
        IPAM_POOL("ipam-pool");
        IPAM_POOL_ALLOCATION("ipam-pool-allocation");
        IPAM_PREFIX_LIST_RESOLVER("ipam-prefix-list-resolver");
        IPAM_PREFIX_LIST_RESOLVER_TARGET("ipam-prefix-list-resolver-target");
        IPAM_RESOURCE_DISCOVERY("ipam-resource-discovery");
        IPAM_RESOURCE_DISCOVERY_ASSOCIATION("ipam-resource-discovery-association");
        IPAM_SCOPE("ipam-scope");
        IPV4POOL_EC2("ipv4pool-ec2");
        IPV6POOL_EC2("ipv6pool-ec2");
        KEY_PAIR("key-pair");
        LAUNCH_TEMPLATE("launch-template");
        LOCAL_GATEWAY("local-gateway");
        LOCAL_GATEWAY_ROUTE_TABLE("local-gateway-route-table");
        LOCAL_GATEWAY_ROUTE_TABLE_VIRTUAL_INTERFACE_GROUP_ASSOCIATION("local-gateway-route-table-virtual-interface-group-association");
        LOCAL_GATEWAY_ROUTE_TABLE_VPC_ASSOCIATION("local-gateway-route-table-vpc-association");
        LOCAL_GATEWAY_VIRTUAL_INTERFACE("local-gateway-virtual-interface");
        LOCAL_GATEWAY_VIRTUAL_INTERFACE_GROUP("local-gateway-virtual-interface-group");
        MAC_MODIFICATION_TASK("mac-modification-task");
        METRIC_CATEGORY("metric-category");
        NATGATEWAY("natgateway");
        NETWORK_ACL("network-acl");
        NETWORK_INSIGHTS_ACCESS_SCOPE("network-insights-access-scope");
        NETWORK_INSIGHTS_ACCESS_SCOPE_ANALYSIS("network-insights-access-scope-analysis");
        NETWORK_INSIGHTS_ANALYSIS("network-insights-analysis");
        NETWORK_INSIGHTS_PATH("network-insights-path");
        NETWORK_INTERFACE("network-interface");
        OUTPOST_LAG("outpost-lag");
        PLACEMENT_GROUP("placement-group");
        PREFIX_LIST("prefix-list");
        REPLACE_ROOT_VOLUME_TASK("replace-root-volume-task");
        RESERVED_INSTANCES("reserved-instances");
        ROUTE_SERVER("route-server");
        ROUTE_SERVER_ENDPOINT("route-server-endpoint");
        ROUTE_SERVER_PEER("route-server-peer");
        ROUTE_TABLE("route-table");
        SECONDARY_INTERFACE("secondary-interface");
        SECONDARY_NETWORK("secondary-network");
        SECONDARY_NETWORK_ACL("secondary-network-acl");
        SECONDARY_NETWORK_ACL_ASSOCIATION("secondary-network-acl-association");
        SECONDARY_SUBNET("secondary-subnet");
        SECURITY_GROUP("security-group");
        SECURITY_GROUP_RULE("security-group-rule");
        SERVICE_LINK_VIRTUAL_INTERFACE("service-link-virtual-interface");
        SNAPSHOT("snapshot");
        SPOT_FLEET_REQUEST("spot-fleet-request");
        SPOT_INSTANCES_REQUEST("spot-instances-request");
        SUBNET("subnet");
        SUBNET_CIDR_RESERVATION("subnet-cidr-reservation");
        TRAFFIC_MIRROR_FILTER("traffic-mirror-filter");
        TRAFFIC_MIRROR_FILTER_RULE("traffic-mirror-filter-rule");
        TRAFFIC_MIRROR_SESSION("traffic-mirror-session");
        TRAFFIC_MIRROR_TARGET("traffic-mirror-target");
        TRANSIT_GATEWAY("transit-gateway");
        TRANSIT_GATEWAY_ATTACHMENT("transit-gateway-attachment");
        TRANSIT_GATEWAY_CONNECT_PEER("transit-gateway-connect-peer");
        TRANSIT_GATEWAY_METERING_POLICY("transit-gateway-metering-policy");
        TRANSIT_GATEWAY_MULTICAST_DOMAIN("transit-gateway-multicast-domain");
        TRANSIT_GATEWAY_POLICY_TABLE("transit-gateway-policy-table");
        TRANSIT_GATEWAY_ROUTE_TABLE("transit-gateway-route-table");
        TRANSIT_GATEWAY_ROUTE_TABLE_ANNOUNCEMENT("transit-gateway-route-table-announcement");
        VERIFIED_ACCESS_ENDPOINT("verified-access-endpoint");
        VERIFIED_ACCESS_ENDPOINT_TARGET("verified-access-endpoint-target");
        VERIFIED_ACCESS_GROUP("verified-access-group");
        VERIFIED_ACCESS_INSTANCE("verified-access-instance");
        VERIFIED_ACCESS_POLICY("verified-access-policy");
        VERIFIED_ACCESS_TRUST_PROVIDER("verified-access-trust-provider");
        VIRTUAL_EDGE_NETWORK_GATEWAY("virtual-edge-network-gateway");
        VIRTUAL_EDGE_NETWORK_GATEWAY_ROUTE_TABLE("virtual-edge-network-gateway-route-table");
        VIRTUAL_EDGE_NETWORK_GATEWAY_ROUTE_TABLE_ASSOCIATION("virtual-edge-network-gateway-route-table-association");
        VIRTUAL_EDGE_NETWORK_ROUTE_SERVER_PEER("virtual-edge-network-route-server-peer");
        VOLUME("volume");
        VPC("vpc");
        VPC_BLOCK_PUBLIC_ACCESS_EXCLUSION("vpc-block-public-access-exclusion");
        VPC_ENCRYPTION_CONTROL("vpc-encryption-control");
        VPC_ENDPOINT("vpc-endpoint");
        VPC_ENDPOINT_CONNECTION("vpc-endpoint-connection");
        VPC_ENDPOINT_CONNECTION_DEVICE_TYPE("vpc-endpoint-connection-device-type");
        VPC_ENDPOINT_SERVICE("vpc-endpoint-service");
        VPC_ENDPOINT_SERVICE_PERMISSION("vpc-endpoint-service-permission");
        VPC_FLOW_LOG("vpc-flow-log");
        VPC_PEERING_CONNECTION("vpc-peering-connection");
        VPN_CONCENTRATOR("vpn-concentrator");
        VPN_CONNECTION("vpn-connection");
        VPN_CONNECTION_DEVICE_TYPE("vpn-connection-device-type");
        VPN_GATEWAY("vpn-gateway");
    }
}

formwork::__resource! {
    mod local_gateway_route;
    type LocalGatewayRoute("AWS::EC2::LocalGatewayRoute", "aws-resource-ec2-localgatewayroute") {
        destination_cidr_block("DestinationCidrBlock", String);
        local_gateway_route_table_id("LocalGatewayRouteTableId", String);
        local_gateway_virtual_interface_group_id("LocalGatewayVirtualInterfaceGroupId", String);
        network_interface_id("NetworkInterfaceId", String);
    }
    attributes {
        state("State", String);
        r#type("Type", String);
    }
}

formwork::__resource! {
    mod local_gateway_route_table;
    type LocalGatewayRouteTable("AWS::EC2::LocalGatewayRouteTable", "aws-resource-ec2-localgatewayroutetable") {
        local_gateway_id("LocalGatewayId", String);
        mode("Mode", String) [Mode];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        local_gateway_route_table_arn("LocalGatewayRouteTableArn", String);
        local_gateway_route_table_id("LocalGatewayRouteTableId", String);
        outpost_arn("OutpostArn", String);
        owner_id("OwnerId", String);
        state("State", String);
    }
    enum Mode("Mode", "aws-resource-ec2-localgatewayroutetable") {
        COIP("coip");
        DIRECT_VPC_ROUTING("direct-vpc-routing");
    }
}

formwork::__resource! {
    mod local_gateway_route_table_vpc_association;
    type LocalGatewayRouteTableVpcAssociation("AWS::EC2::LocalGatewayRouteTableVPCAssociation", "aws-resource-ec2-localgatewayroutetablevpcassociation") {
        local_gateway_route_table_id("LocalGatewayRouteTableId", String);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        local_gateway_id("LocalGatewayId", String);
        local_gateway_route_table_vpc_association_id("LocalGatewayRouteTableVpcAssociationId", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod local_gateway_route_table_virtual_interface_group_association;
    type LocalGatewayRouteTableVirtualInterfaceGroupAssociation("AWS::EC2::LocalGatewayRouteTableVirtualInterfaceGroupAssociation", "aws-resource-ec2-localgatewayroutetablevirtualinterfacegroupassociation") {
        local_gateway_route_table_id("LocalGatewayRouteTableId", String);
        local_gateway_virtual_interface_group_id("LocalGatewayVirtualInterfaceGroupId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        local_gateway_id("LocalGatewayId", String);
        local_gateway_route_table_arn("LocalGatewayRouteTableArn", String);
        local_gateway_route_table_virtual_interface_group_association_id("LocalGatewayRouteTableVirtualInterfaceGroupAssociationId", String);
        owner_id("OwnerId", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod local_gateway_virtual_interface;
    type LocalGatewayVirtualInterface("AWS::EC2::LocalGatewayVirtualInterface", "aws-resource-ec2-localgatewayvirtualinterface") {
        local_address("LocalAddress", String);
        local_gateway_virtual_interface_group_id("LocalGatewayVirtualInterfaceGroupId", String);
        outpost_lag_id("OutpostLagId", String);
        peer_address("PeerAddress", String);
        peer_bgp_asn("PeerBgpAsn", i64);
        peer_bgp_asn_extended("PeerBgpAsnExtended", i64);
        tags("Tags", Vec<Tag>);
        vlan("Vlan", i64);
    }
    attributes {
        configuration_state("ConfigurationState", String);
        local_bgp_asn("LocalBgpAsn", i64);
        local_gateway_id("LocalGatewayId", String);
        local_gateway_virtual_interface_id("LocalGatewayVirtualInterfaceId", String);
        owner_id("OwnerId", String);
    }
}

formwork::__resource! {
    mod local_gateway_virtual_interface_group;
    type LocalGatewayVirtualInterfaceGroup("AWS::EC2::LocalGatewayVirtualInterfaceGroup", "aws-resource-ec2-localgatewayvirtualinterfacegroup") {
        local_bgp_asn("LocalBgpAsn", i64);
        local_bgp_asn_extended("LocalBgpAsnExtended", i64);
        local_gateway_id("LocalGatewayId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        configuration_state("ConfigurationState", String);
        local_gateway_virtual_interface_group_arn("LocalGatewayVirtualInterfaceGroupArn", String);
        local_gateway_virtual_interface_group_id("LocalGatewayVirtualInterfaceGroupId", String);
        local_gateway_virtual_interface_ids("LocalGatewayVirtualInterfaceIds", Vec<String>);
        owner_id("OwnerId", String);
    }
}

formwork::__resource! {
    mod nat_gateway;
    type NatGateway("AWS::EC2::NatGateway", "aws-resource-ec2-natgateway") {
        allocation_id("AllocationId", String);
        availability_mode("AvailabilityMode", String) [AvailabilityMode];
        availability_zone_addresses("AvailabilityZoneAddresses", Vec<AvailabilityZoneAddress>);
        connectivity_type("ConnectivityType", String) [ConnectivityType];
        max_drain_duration_seconds("MaxDrainDurationSeconds", i64);
        private_ip_address("PrivateIpAddress", String);
        secondary_allocation_ids("SecondaryAllocationIds", Vec<String>);
        secondary_private_ip_address_count("SecondaryPrivateIpAddressCount", i64);
        secondary_private_ip_addresses("SecondaryPrivateIpAddresses", Vec<String>);
        subnet_id("SubnetId", String);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        auto_provision_zones("AutoProvisionZones", String);
        auto_scaling_ips("AutoScalingIps", String);
        eni_id("EniId", String);
        nat_gateway_id("NatGatewayId", String);
        route_table_id("RouteTableId", String);
    }
    struct AvailabilityZoneAddress("AvailabilityZoneAddress", "aws-properties-ec2-natgateway-availabilityzoneaddress") {
        allocation_ids("AllocationIds", Vec<String>);
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
    }
    enum AvailabilityMode("AvailabilityMode", "aws-resource-ec2-natgateway") {
        REGIONAL("regional");
        ZONAL("zonal");
    }
    enum ConnectivityType("ConnectivityType", "aws-resource-ec2-natgateway") {
        PRIVATE("private");
        PUBLIC("public");
    }
}

formwork::__resource! {
    mod network_acl;
    type NetworkAcl("AWS::EC2::NetworkAcl", "aws-resource-ec2-networkacl") {
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod network_acl_entry;
    type NetworkAclEntry("AWS::EC2::NetworkAclEntry", "aws-resource-ec2-networkaclentry") {
        cidr_block("CidrBlock", String);
        egress("Egress", bool);
        icmp("Icmp", Icmp);
        ipv6_cidr_block("Ipv6CidrBlock", String);
        network_acl_id("NetworkAclId", String);
        port_range("PortRange", PortRange);
        protocol("Protocol", i64);
        rule_action("RuleAction", String) [RuleAction];
        rule_number("RuleNumber", i64);
    }
    attributes {
        id("Id", String);
    }
    struct Icmp("Icmp", "aws-properties-ec2-networkaclentry-icmp") {
        code("Code", i64);
        r#type("Type", i64);
    }
    struct PortRange("PortRange", "aws-properties-ec2-networkaclentry-portrange") {
        from("From", i64);
        to("To", i64);
    }
    enum RuleAction("RuleAction", "aws-resource-ec2-networkaclentry") {
        ALLOW("allow");
        DENY("deny");
    }
}

formwork::__resource! {
    mod network_insights_access_scope;
    type NetworkInsightsAccessScope("AWS::EC2::NetworkInsightsAccessScope", "aws-resource-ec2-networkinsightsaccessscope") {
        exclude_paths("ExcludePaths", Vec<AccessScopePathRequest>);
        match_paths("MatchPaths", Vec<AccessScopePathRequest>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_date("CreatedDate", String);
        network_insights_access_scope_arn("NetworkInsightsAccessScopeArn", String);
        network_insights_access_scope_id("NetworkInsightsAccessScopeId", String);
        updated_date("UpdatedDate", String);
    }
    struct AccessScopePathRequest("AccessScopePathRequest", "aws-properties-ec2-networkinsightsaccessscope-accessscopepathrequest") {
        destination("Destination", PathStatementRequest);
        source("Source", PathStatementRequest);
        through_resources("ThroughResources", Vec<ThroughResourcesStatementRequest>);
    }
    struct PacketHeaderStatementRequest("PacketHeaderStatementRequest", "aws-properties-ec2-networkinsightsaccessscope-packetheaderstatementrequest") {
        destination_addresses("DestinationAddresses", Vec<String>);
        destination_ports("DestinationPorts", Vec<String>);
        destination_prefix_lists("DestinationPrefixLists", Vec<String>);
        protocols("Protocols", Vec<String>) [Protocol];
        source_addresses("SourceAddresses", Vec<String>);
        source_ports("SourcePorts", Vec<String>);
        source_prefix_lists("SourcePrefixLists", Vec<String>);
    }
    struct PathStatementRequest("PathStatementRequest", "aws-properties-ec2-networkinsightsaccessscope-pathstatementrequest") {
        packet_header_statement("PacketHeaderStatement", PacketHeaderStatementRequest);
        resource_statement("ResourceStatement", ResourceStatementRequest);
    }
    struct ResourceStatementRequest("ResourceStatementRequest", "aws-properties-ec2-networkinsightsaccessscope-resourcestatementrequest") {
        resource_types("ResourceTypes", Vec<String>);
        resources("Resources", Vec<String>);
    }
    struct ThroughResourcesStatementRequest("ThroughResourcesStatementRequest", "aws-properties-ec2-networkinsightsaccessscope-throughresourcesstatementrequest") {
        resource_statement("ResourceStatement", ResourceStatementRequest);
    }
    enum Protocol("Protocol", "aws-properties-ec2-networkinsightsaccessscope-packetheaderstatementrequest") {
        TCP("tcp");
        UDP("udp");
    }
}

formwork::__resource! {
    mod network_insights_access_scope_analysis;
    type NetworkInsightsAccessScopeAnalysis("AWS::EC2::NetworkInsightsAccessScopeAnalysis", "aws-resource-ec2-networkinsightsaccessscopeanalysis") {
        network_insights_access_scope_id("NetworkInsightsAccessScopeId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        analyzed_eni_count("AnalyzedEniCount", i64);
        end_date("EndDate", String);
        findings_found("FindingsFound", String);
        network_insights_access_scope_analysis_arn("NetworkInsightsAccessScopeAnalysisArn", String);
        network_insights_access_scope_analysis_id("NetworkInsightsAccessScopeAnalysisId", String);
        start_date("StartDate", String);
        status("Status", String);
        status_message("StatusMessage", String);
    }
}

formwork::__resource! {
    mod network_insights_analysis;
    type NetworkInsightsAnalysis("AWS::EC2::NetworkInsightsAnalysis", "aws-resource-ec2-networkinsightsanalysis") {
        additional_accounts("AdditionalAccounts", Vec<String>);
        filter_in_arns("FilterInArns", Vec<String>);
        filter_out_arns("FilterOutArns", Vec<String>);
        network_insights_path_id("NetworkInsightsPathId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        network_insights_analysis_arn("NetworkInsightsAnalysisArn", String);
        network_insights_analysis_id("NetworkInsightsAnalysisId", String);
        network_path_found("NetworkPathFound", bool);
        start_date("StartDate", String);
        status("Status", String);
        status_message("StatusMessage", String);
        suggested_accounts("SuggestedAccounts", Vec<String>);
    }
}

formwork::__resource! {
    mod network_insights_path;
    type NetworkInsightsPath("AWS::EC2::NetworkInsightsPath", "aws-resource-ec2-networkinsightspath") {
        destination("Destination", String);
        destination_ip("DestinationIp", String);
        destination_port("DestinationPort", i64);
        filter_at_destination("FilterAtDestination", PathFilter);
        filter_at_source("FilterAtSource", PathFilter);
        protocol("Protocol", String) [Protocol];
        source("Source", String);
        source_ip("SourceIp", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_date("CreatedDate", String);
        destination_arn("DestinationArn", String);
        network_insights_path_arn("NetworkInsightsPathArn", String);
        network_insights_path_id("NetworkInsightsPathId", String);
        source_arn("SourceArn", String);
    }
    struct FilterPortRange("FilterPortRange", "aws-properties-ec2-networkinsightspath-filterportrange") {
        from_port("FromPort", i64);
        to_port("ToPort", i64);
    }
    struct PathFilter("PathFilter", "aws-properties-ec2-networkinsightspath-pathfilter") {
        destination_address("DestinationAddress", String);
        destination_port_range("DestinationPortRange", FilterPortRange);
        source_address("SourceAddress", String);
        source_port_range("SourcePortRange", FilterPortRange);
    }
    enum Protocol("Protocol", "aws-resource-ec2-networkinsightspath") {
        TCP("tcp");
        UDP("udp");
    }
}

formwork::__resource! {
    mod network_interface;
    type NetworkInterface("AWS::EC2::NetworkInterface", "aws-resource-ec2-networkinterface") {
        connection_tracking_specification("ConnectionTrackingSpecification", ConnectionTrackingSpecification);
        description("Description", String);
        enable_primary_ipv6("EnablePrimaryIpv6", bool);
        group_set("GroupSet", Vec<String>);
        interface_type("InterfaceType", String);
        ipv4_prefix_count("Ipv4PrefixCount", i64);
        ipv4_prefixes("Ipv4Prefixes", Vec<Ipv4PrefixSpecification>);
        ipv6_address_count("Ipv6AddressCount", i64);
        ipv6_addresses("Ipv6Addresses", Vec<InstanceIpv6Address>);
        ipv6_prefix_count("Ipv6PrefixCount", i64);
        ipv6_prefixes("Ipv6Prefixes", Vec<Ipv6PrefixSpecification>);
        private_ip_address("PrivateIpAddress", String);
        private_ip_addresses("PrivateIpAddresses", Vec<PrivateIpAddressSpecification>);
        public_ip_dns_hostname_type_specification("PublicIpDnsHostnameTypeSpecification", String) [PublicIpDnsHostnameTypeSpecification];
        secondary_private_ip_address_count("SecondaryPrivateIpAddressCount", i64);
        source_dest_check("SourceDestCheck", bool);
        subnet_id("SubnetId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
        primary_ipv6_address("PrimaryIpv6Address", String);
        primary_private_ip_address("PrimaryPrivateIpAddress", String);
        public_ip_dns_name_options_dns_hostname_type("PublicIpDnsNameOptions.DnsHostnameType", String);
        public_ip_dns_name_options_public_dual_stack_dns_name("PublicIpDnsNameOptions.PublicDualStackDnsName", String);
        public_ip_dns_name_options_public_ipv4_dns_name("PublicIpDnsNameOptions.PublicIpv4DnsName", String);
        public_ip_dns_name_options_public_ipv6_dns_name("PublicIpDnsNameOptions.PublicIpv6DnsName", String);
        secondary_private_ip_addresses("SecondaryPrivateIpAddresses", Vec<String>);
        vpc_id("VpcId", String);
    }
    struct ConnectionTrackingSpecification("ConnectionTrackingSpecification", "aws-properties-ec2-networkinterface-connectiontrackingspecification") {
        tcp_established_timeout("TcpEstablishedTimeout", i64);
        udp_stream_timeout("UdpStreamTimeout", i64);
        udp_timeout("UdpTimeout", i64);
    }
    struct InstanceIpv6Address("InstanceIpv6Address", "aws-properties-ec2-networkinterface-instanceipv6address") {
        ipv6_address("Ipv6Address", String);
    }
    struct Ipv4PrefixSpecification("Ipv4PrefixSpecification", "aws-properties-ec2-networkinterface-ipv4prefixspecification") {
        ipv4_prefix("Ipv4Prefix", String);
    }
    struct Ipv6PrefixSpecification("Ipv6PrefixSpecification", "aws-properties-ec2-networkinterface-ipv6prefixspecification") {
        ipv6_prefix("Ipv6Prefix", String);
    }
    struct PrivateIpAddressSpecification("PrivateIpAddressSpecification", "aws-properties-ec2-networkinterface-privateipaddressspecification") {
        primary("Primary", bool);
        private_ip_address("PrivateIpAddress", String);
    }
    enum PublicIpDnsHostnameTypeSpecification("PublicIpDnsHostnameTypeSpecification", "aws-resource-ec2-networkinterface") {
        PUBLIC_DUAL_STACK_DNS_NAME("public-dual-stack-dns-name");
        PUBLIC_IPV4_DNS_NAME("public-ipv4-dns-name");
        PUBLIC_IPV6_DNS_NAME("public-ipv6-dns-name");
    }
}

formwork::__resource! {
    mod network_interface_attachment;
    type NetworkInterfaceAttachment("AWS::EC2::NetworkInterfaceAttachment", "aws-resource-ec2-networkinterfaceattachment") {
        delete_on_termination("DeleteOnTermination", bool);
        device_index("DeviceIndex", String);
        ena_queue_count("EnaQueueCount", i64);
        ena_srd_specification("EnaSrdSpecification", EnaSrdSpecification);
        instance_id("InstanceId", String);
        network_interface_id("NetworkInterfaceId", String);
    }
    attributes {
        attachment_id("AttachmentId", String);
    }
    struct EnaSrdSpecification("EnaSrdSpecification", "aws-properties-ec2-networkinterfaceattachment-enasrdspecification") {
        ena_srd_enabled("EnaSrdEnabled", bool);
        ena_srd_udp_specification("EnaSrdUdpSpecification", EnaSrdUdpSpecification);
    }
    struct EnaSrdUdpSpecification("EnaSrdUdpSpecification", "aws-properties-ec2-networkinterfaceattachment-enasrdudpspecification") {
        ena_srd_udp_enabled("EnaSrdUdpEnabled", bool);
    }
}

formwork::__resource! {
    mod network_interface_permission;
    type NetworkInterfacePermission("AWS::EC2::NetworkInterfacePermission", "aws-resource-ec2-networkinterfacepermission") {
        aws_account_id("AwsAccountId", String);
        network_interface_id("NetworkInterfaceId", String);
        permission("Permission", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod network_performance_metric_subscription;
    type NetworkPerformanceMetricSubscription("AWS::EC2::NetworkPerformanceMetricSubscription", "aws-resource-ec2-networkperformancemetricsubscription") {
        destination("Destination", String);
        metric("Metric", String);
        source("Source", String);
        statistic("Statistic", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod placement_group;
    type PlacementGroup("AWS::EC2::PlacementGroup", "aws-resource-ec2-placementgroup") {
        parent_group_id("ParentGroupId", String);
        partition_count("PartitionCount", i64);
        spread_level("SpreadLevel", String) [SpreadLevel];
        strategy("Strategy", String) [Strategy];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        group_id("GroupId", String);
        group_name("GroupName", String);
    }
    enum SpreadLevel("SpreadLevel", "aws-resource-ec2-placementgroup") {
        HOST("host");
        RACK("rack");
    }
    enum Strategy("Strategy", "aws-resource-ec2-placementgroup") {
        CLUSTER("cluster");
        PARTITION("partition");
        PRECISION_TIME("precision-time");
        SPREAD("spread");
    }
}

formwork::__resource! {
    mod prefix_list;
    type PrefixList("AWS::EC2::PrefixList", "aws-resource-ec2-prefixlist") {
        address_family("AddressFamily", String) [AddressFamily];
        entries("Entries", Vec<Entry>);
        max_entries("MaxEntries", i64);
        prefix_list_name("PrefixListName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        owner_id("OwnerId", String);
        prefix_list_id("PrefixListId", String);
        version("Version", i64);
    }
    struct Entry("Entry", "aws-properties-ec2-prefixlist-entry") {
        cidr("Cidr", String);
        description("Description", String);
    }
    enum AddressFamily("AddressFamily", "aws-resource-ec2-prefixlist") {
        IPV4("IPv4");
        IPV6("IPv6");
    }
}

formwork::__resource! {
    mod route;
    type Route("AWS::EC2::Route", "aws-resource-ec2-route") {
        carrier_gateway_id("CarrierGatewayId", String);
        core_network_arn("CoreNetworkArn", String);
        destination_cidr_block("DestinationCidrBlock", String);
        destination_ipv6_cidr_block("DestinationIpv6CidrBlock", String);
        destination_prefix_list_id("DestinationPrefixListId", String);
        egress_only_internet_gateway_id("EgressOnlyInternetGatewayId", String);
        gateway_id("GatewayId", String);
        instance_id("InstanceId", String);
        local_gateway_id("LocalGatewayId", String);
        nat_gateway_id("NatGatewayId", String);
        network_interface_id("NetworkInterfaceId", String);
        odb_network_arn("OdbNetworkArn", String);
        route_table_id("RouteTableId", String);
        transit_gateway_id("TransitGatewayId", String);
        vpc_endpoint_id("VpcEndpointId", String);
        vpc_peering_connection_id("VpcPeeringConnectionId", String);
    }
    attributes {
        cidr_block("CidrBlock", String);
    }
}

formwork::__resource! {
    mod route_server;
    type RouteServer("AWS::EC2::RouteServer", "aws-resource-ec2-routeserver") {
        amazon_side_asn("AmazonSideAsn", i64);
        persist_routes("PersistRoutes", String) [PersistRoutes];
        persist_routes_duration("PersistRoutesDuration", i64);
        sns_notifications_enabled("SnsNotificationsEnabled", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    enum PersistRoutes("PersistRoutes", "aws-resource-ec2-routeserver") {
        DISABLE("disable");
        ENABLE("enable");
    }
}

formwork::__resource! {
    mod route_server_association;
    type RouteServerAssociation("AWS::EC2::RouteServerAssociation", "aws-resource-ec2-routeserverassociation") {
        route_server_id("RouteServerId", String);
        vpc_id("VpcId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod route_server_endpoint;
    type RouteServerEndpoint("AWS::EC2::RouteServerEndpoint", "aws-resource-ec2-routeserverendpoint") {
        route_server_id("RouteServerId", String);
        subnet_id("SubnetId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        eni_address("EniAddress", String);
        eni_id("EniId", String);
        id("Id", String);
        vpc_id("VpcId", String);
    }
}

formwork::__resource! {
    mod route_server_peer;
    type RouteServerPeer("AWS::EC2::RouteServerPeer", "aws-resource-ec2-routeserverpeer") {
        bgp_options("BgpOptions", BgpOptions);
        peer_address("PeerAddress", String);
        route_server_endpoint_id("RouteServerEndpointId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        endpoint_eni_address("EndpointEniAddress", String);
        endpoint_eni_id("EndpointEniId", String);
        id("Id", String);
        route_server_id("RouteServerId", String);
        subnet_id("SubnetId", String);
        vpc_id("VpcId", String);
    }
    struct BgpOptions("BgpOptions", "aws-properties-ec2-routeserverpeer-bgpoptions") {
        peer_asn("PeerAsn", i64);
        peer_liveness_detection("PeerLivenessDetection", String) [BgpOptionsPeerLivenessDetection];
    }
    enum BgpOptionsPeerLivenessDetection("BgpOptionsPeerLivenessDetection", "aws-properties-ec2-routeserverpeer-bgpoptions") {
        BFD("bfd");
        BGP_KEEPALIVE("bgp-keepalive");
    }
}

formwork::__resource! {
    mod route_server_propagation;
    type RouteServerPropagation("AWS::EC2::RouteServerPropagation", "aws-resource-ec2-routeserverpropagation") {
        route_server_id("RouteServerId", String);
        route_table_id("RouteTableId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod route_table;
    type RouteTable("AWS::EC2::RouteTable", "aws-resource-ec2-routetable") {
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        route_table_id("RouteTableId", String);
    }
}

formwork::__resource! {
    mod secondary_network;
    type SecondaryNetwork("AWS::EC2::SecondaryNetwork", "aws-resource-ec2-secondarynetwork") {
        ipv4_cidr_block("Ipv4CidrBlock", String);
        network_type("NetworkType", String) [NetworkType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        owner_id("OwnerId", String);
        secondary_network_arn("SecondaryNetworkArn", String);
        secondary_network_id("SecondaryNetworkId", String);
    }
    enum NetworkType("NetworkType", "aws-resource-ec2-secondarynetwork") {
        RDMA("rdma");
    }
}

formwork::__resource! {
    mod security_group;
    type SecurityGroup("AWS::EC2::SecurityGroup", "aws-resource-ec2-securitygroup") {
        group_description("GroupDescription", String);
        group_name("GroupName", String);
        security_group_egress("SecurityGroupEgress", Vec<Egress>);
        security_group_ingress("SecurityGroupIngress", Vec<Ingress>);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        group_id("GroupId", String);
        id("Id", String);
        vpc_id("VpcId", String);
    }
    struct Egress("Egress", "aws-properties-ec2-securitygroup-egress") {
        cidr_ip("CidrIp", String);
        cidr_ipv6("CidrIpv6", String);
        description("Description", String);
        destination_prefix_list_id("DestinationPrefixListId", String);
        destination_security_group_id("DestinationSecurityGroupId", String);
        from_port("FromPort", i64);
        ip_protocol("IpProtocol", String);
        to_port("ToPort", i64);
    }
    struct Ingress("Ingress", "aws-properties-ec2-securitygroup-ingress") {
        cidr_ip("CidrIp", String);
        cidr_ipv6("CidrIpv6", String);
        description("Description", String);
        from_port("FromPort", i64);
        ip_protocol("IpProtocol", String);
        source_prefix_list_id("SourcePrefixListId", String);
        source_security_group_id("SourceSecurityGroupId", String);
        source_security_group_name("SourceSecurityGroupName", String);
        source_security_group_owner_id("SourceSecurityGroupOwnerId", String);
        to_port("ToPort", i64);
    }
}

formwork::__resource! {
    mod security_group_egress;
    type SecurityGroupEgress("AWS::EC2::SecurityGroupEgress", "aws-resource-ec2-securitygroupegress") {
        cidr_ip("CidrIp", String);
        cidr_ipv6("CidrIpv6", String);
        description("Description", String);
        destination_prefix_list_id("DestinationPrefixListId", String);
        destination_security_group_id("DestinationSecurityGroupId", String);
        from_port("FromPort", i64);
        group_id("GroupId", String);
        ip_protocol("IpProtocol", String);
        to_port("ToPort", i64);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod security_group_ingress;
    type SecurityGroupIngress("AWS::EC2::SecurityGroupIngress", "aws-resource-ec2-securitygroupingress") {
        cidr_ip("CidrIp", String);
        cidr_ipv6("CidrIpv6", String);
        description("Description", String);
        from_port("FromPort", i64);
        group_id("GroupId", String);
        group_name("GroupName", String);
        ip_protocol("IpProtocol", String);
        source_prefix_list_id("SourcePrefixListId", String);
        source_security_group_id("SourceSecurityGroupId", String);
        source_security_group_name("SourceSecurityGroupName", String);
        source_security_group_owner_id("SourceSecurityGroupOwnerId", String);
        to_port("ToPort", i64);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod security_group_vpc_association;
    type SecurityGroupVpcAssociation("AWS::EC2::SecurityGroupVpcAssociation", "aws-resource-ec2-securitygroupvpcassociation") {
        group_id("GroupId", String);
        vpc_id("VpcId", String);
    }
    attributes {
        state("State", String);
        state_reason("StateReason", String);
        vpc_owner_id("VpcOwnerId", String);
    }
}

formwork::__resource! {
    mod snapshot;
    type Snapshot("AWS::EC2::Snapshot", "aws-resource-ec2-snapshot") {
        description("Description", String);
        tags("Tags", Vec<Tag>);
        volume_id("VolumeId", String);
    }
    attributes {
        arn("Arn", String);
        encrypted("Encrypted", bool);
        kms_key_id("KmsKeyId", String);
        owner_id("OwnerId", String);
        progress("Progress", String);
        snapshot_id("SnapshotId", String);
        start_time("StartTime", String);
        state("State", String);
        storage_tier("StorageTier", String);
        volume_size("VolumeSize", i64);
    }
}

formwork::__resource! {
    mod snapshot_block_public_access;
    type SnapshotBlockPublicAccess("AWS::EC2::SnapshotBlockPublicAccess", "aws-resource-ec2-snapshotblockpublicaccess") {
        state("State", String) [State];
    }
    attributes {
        account_id("AccountId", String);
    }
    enum State("State", "aws-resource-ec2-snapshotblockpublicaccess") {
        BLOCK_ALL_SHARING("block-all-sharing");
        BLOCK_NEW_SHARING("block-new-sharing");
    }
}

formwork::__resource! {
    mod spot_fleet;
    type SpotFleet("AWS::EC2::SpotFleet", "aws-resource-ec2-spotfleet") {
        spot_fleet_request_config_data("SpotFleetRequestConfigData", SpotFleetRequestConfigData);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    struct AcceleratorCountRequest("AcceleratorCountRequest", "aws-properties-ec2-spotfleet-acceleratorcountrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct AcceleratorTotalMemoryMibRequest("AcceleratorTotalMemoryMiBRequest", "aws-properties-ec2-spotfleet-acceleratortotalmemorymibrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct BaselineEbsBandwidthMbpsRequest("BaselineEbsBandwidthMbpsRequest", "aws-properties-ec2-spotfleet-baselineebsbandwidthmbpsrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct BaselinePerformanceFactorsRequest("BaselinePerformanceFactorsRequest", "aws-properties-ec2-spotfleet-baselineperformancefactorsrequest") {
        cpu("Cpu", CpuPerformanceFactorRequest);
    }
    struct BlockDeviceMapping("BlockDeviceMapping", "aws-properties-ec2-spotfleet-blockdevicemapping") {
        device_name("DeviceName", String);
        ebs("Ebs", EbsBlockDevice);
        no_device("NoDevice", String);
        virtual_name("VirtualName", String);
    }
    struct ClassicLoadBalancer("ClassicLoadBalancer", "aws-properties-ec2-spotfleet-classicloadbalancer") {
        name("Name", String);
    }
    struct ClassicLoadBalancersConfig("ClassicLoadBalancersConfig", "aws-properties-ec2-spotfleet-classicloadbalancersconfig") {
        classic_load_balancers("ClassicLoadBalancers", Vec<ClassicLoadBalancer>);
    }
    struct CpuPerformanceFactorRequest("CpuPerformanceFactorRequest", "aws-properties-ec2-spotfleet-cpuperformancefactorrequest") {
        references("References", Vec<PerformanceFactorReferenceRequest>);
    }
    struct EbsBlockDevice("EbsBlockDevice", "aws-properties-ec2-spotfleet-ebsblockdevice") {
        delete_on_termination("DeleteOnTermination", bool);
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        snapshot_id("SnapshotId", String);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String);
    }
    struct FleetLaunchTemplateSpecification("FleetLaunchTemplateSpecification", "aws-properties-ec2-spotfleet-fleetlaunchtemplatespecification") {
        launch_template_id("LaunchTemplateId", String);
        launch_template_name("LaunchTemplateName", String);
        version("Version", String);
    }
    struct GroupIdentifier("GroupIdentifier", "aws-properties-ec2-spotfleet-groupidentifier") {
        group_id("GroupId", String);
    }
    struct IamInstanceProfileSpecification("IamInstanceProfileSpecification", "aws-properties-ec2-spotfleet-iaminstanceprofilespecification") {
        arn("Arn", String);
    }
    struct InstanceIpv6Address("InstanceIpv6Address", "aws-properties-ec2-spotfleet-instanceipv6address") {
        ipv6_address("Ipv6Address", String);
    }
    struct InstanceNetworkInterfaceSpecification("InstanceNetworkInterfaceSpecification", "aws-properties-ec2-spotfleet-instancenetworkinterfacespecification") {
        associate_public_ip_address("AssociatePublicIpAddress", bool);
        delete_on_termination("DeleteOnTermination", bool);
        description("Description", String);
        device_index("DeviceIndex", i64);
        groups("Groups", Vec<String>);
        ipv6_address_count("Ipv6AddressCount", i64);
        ipv6_addresses("Ipv6Addresses", Vec<InstanceIpv6Address>);
        network_interface_id("NetworkInterfaceId", String);
        private_ip_addresses("PrivateIpAddresses", Vec<PrivateIpAddressSpecification>);
        secondary_private_ip_address_count("SecondaryPrivateIpAddressCount", i64);
        subnet_id("SubnetId", String);
    }
    struct InstanceRequirementsRequest("InstanceRequirementsRequest", "aws-properties-ec2-spotfleet-instancerequirementsrequest") {
        accelerator_count("AcceleratorCount", AcceleratorCountRequest);
        accelerator_manufacturers("AcceleratorManufacturers", Vec<String>) [InstanceRequirementsRequestAcceleratorManufacturers];
        accelerator_names("AcceleratorNames", Vec<String>) [InstanceRequirementsRequestAcceleratorNames];
        accelerator_total_memory_mib("AcceleratorTotalMemoryMiB", AcceleratorTotalMemoryMibRequest);
        accelerator_types("AcceleratorTypes", Vec<String>) [InstanceRequirementsRequestAcceleratorTypes];
        allowed_instance_types("AllowedInstanceTypes", Vec<String>);
        bare_metal("BareMetal", String) [InstanceRequirementsRequestBareMetal];
        baseline_ebs_bandwidth_mbps("BaselineEbsBandwidthMbps", BaselineEbsBandwidthMbpsRequest);
        baseline_performance_factors("BaselinePerformanceFactors", BaselinePerformanceFactorsRequest);
        burstable_performance("BurstablePerformance", String) [InstanceRequirementsRequestBurstablePerformance];
        cpu_manufacturers("CpuManufacturers", Vec<String>) [InstanceRequirementsRequestCpuManufacturers];
        excluded_instance_types("ExcludedInstanceTypes", Vec<String>);
        instance_generations("InstanceGenerations", Vec<String>) [InstanceRequirementsRequestInstanceGenerations];
        local_storage("LocalStorage", String) [InstanceRequirementsRequestLocalStorage];
        local_storage_types("LocalStorageTypes", Vec<String>) [InstanceRequirementsRequestLocalStorageTypes];
        max_spot_price_as_percentage_of_optimal_on_demand_price("MaxSpotPriceAsPercentageOfOptimalOnDemandPrice", i64);
        memory_gib_per_v_cpu("MemoryGiBPerVCpu", MemoryGibPerVCpuRequest);
        memory_mib("MemoryMiB", MemoryMibRequest);
        network_bandwidth_gbps("NetworkBandwidthGbps", NetworkBandwidthGbpsRequest);
        network_interface_count("NetworkInterfaceCount", NetworkInterfaceCountRequest);
        on_demand_max_price_percentage_over_lowest_price("OnDemandMaxPricePercentageOverLowestPrice", i64);
        require_encryption_in_transit("RequireEncryptionInTransit", bool);
        require_hibernate_support("RequireHibernateSupport", bool);
        spot_max_price_percentage_over_lowest_price("SpotMaxPricePercentageOverLowestPrice", i64);
        total_local_storage_gb("TotalLocalStorageGB", TotalLocalStorageGbRequest);
        v_cpu_count("VCpuCount", VCpuCountRangeRequest);
    }
    struct LaunchTemplateConfig("LaunchTemplateConfig", "aws-properties-ec2-spotfleet-launchtemplateconfig") {
        launch_template_specification("LaunchTemplateSpecification", FleetLaunchTemplateSpecification);
        overrides("Overrides", Vec<LaunchTemplateOverrides>);
    }
    struct LaunchTemplateOverrides("LaunchTemplateOverrides", "aws-properties-ec2-spotfleet-launchtemplateoverrides") {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        instance_requirements("InstanceRequirements", InstanceRequirementsRequest);
        instance_type("InstanceType", String);
        priority("Priority", f64);
        spot_price("SpotPrice", String);
        subnet_id("SubnetId", String);
        weighted_capacity("WeightedCapacity", f64);
    }
    struct LoadBalancersConfig("LoadBalancersConfig", "aws-properties-ec2-spotfleet-loadbalancersconfig") {
        classic_load_balancers_config("ClassicLoadBalancersConfig", ClassicLoadBalancersConfig);
        target_groups_config("TargetGroupsConfig", TargetGroupsConfig);
    }
    struct MemoryGibPerVCpuRequest("MemoryGiBPerVCpuRequest", "aws-properties-ec2-spotfleet-memorygibpervcpurequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct MemoryMibRequest("MemoryMiBRequest", "aws-properties-ec2-spotfleet-memorymibrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct NetworkBandwidthGbpsRequest("NetworkBandwidthGbpsRequest", "aws-properties-ec2-spotfleet-networkbandwidthgbpsrequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct NetworkInterfaceCountRequest("NetworkInterfaceCountRequest", "aws-properties-ec2-spotfleet-networkinterfacecountrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct PerformanceFactorReferenceRequest("PerformanceFactorReferenceRequest", "aws-properties-ec2-spotfleet-performancefactorreferencerequest") {
        instance_family("InstanceFamily", String);
    }
    struct PrivateIpAddressSpecification("PrivateIpAddressSpecification", "aws-properties-ec2-spotfleet-privateipaddressspecification") {
        primary("Primary", bool);
        private_ip_address("PrivateIpAddress", String);
    }
    struct SpotCapacityRebalance("SpotCapacityRebalance", "aws-properties-ec2-spotfleet-spotcapacityrebalance") {
        replacement_strategy("ReplacementStrategy", String) [SpotCapacityRebalanceReplacementStrategy];
        termination_delay("TerminationDelay", i64);
    }
    struct SpotFleetLaunchSpecification("SpotFleetLaunchSpecification", "aws-properties-ec2-spotfleet-spotfleetlaunchspecification") {
        block_device_mappings("BlockDeviceMappings", Vec<BlockDeviceMapping>);
        ebs_optimized("EbsOptimized", bool);
        iam_instance_profile("IamInstanceProfile", IamInstanceProfileSpecification);
        image_id("ImageId", String);
        instance_requirements("InstanceRequirements", InstanceRequirementsRequest);
        instance_type("InstanceType", String);
        kernel_id("KernelId", String);
        key_name("KeyName", String);
        monitoring("Monitoring", SpotFleetMonitoring);
        network_interfaces("NetworkInterfaces", Vec<InstanceNetworkInterfaceSpecification>);
        placement("Placement", SpotPlacement);
        ramdisk_id("RamdiskId", String);
        security_groups("SecurityGroups", Vec<GroupIdentifier>);
        spot_price("SpotPrice", String);
        subnet_id("SubnetId", String);
        tag_specifications("TagSpecifications", Vec<SpotFleetTagSpecification>);
        user_data("UserData", String);
        weighted_capacity("WeightedCapacity", f64);
    }
    struct SpotFleetMonitoring("SpotFleetMonitoring", "aws-properties-ec2-spotfleet-spotfleetmonitoring") {
        enabled("Enabled", bool);
    }
    struct SpotFleetRequestConfigData("SpotFleetRequestConfigData", "aws-properties-ec2-spotfleet-spotfleetrequestconfigdata") {
        allocation_strategy("AllocationStrategy", String) [SpotFleetRequestConfigDataAllocationStrategy];
        context("Context", String);
        excess_capacity_termination_policy("ExcessCapacityTerminationPolicy", String) [SpotFleetRequestConfigDataExcessCapacityTerminationPolicy];
        iam_fleet_role("IamFleetRole", String);
        instance_interruption_behavior("InstanceInterruptionBehavior", String) [SpotFleetRequestConfigDataInstanceInterruptionBehavior];
        instance_pools_to_use_count("InstancePoolsToUseCount", i64);
        launch_specifications("LaunchSpecifications", Vec<SpotFleetLaunchSpecification>);
        launch_template_configs("LaunchTemplateConfigs", Vec<LaunchTemplateConfig>);
        load_balancers_config("LoadBalancersConfig", LoadBalancersConfig);
        on_demand_allocation_strategy("OnDemandAllocationStrategy", String);
        on_demand_max_total_price("OnDemandMaxTotalPrice", String);
        on_demand_target_capacity("OnDemandTargetCapacity", i64);
        replace_unhealthy_instances("ReplaceUnhealthyInstances", bool);
        spot_maintenance_strategies("SpotMaintenanceStrategies", SpotMaintenanceStrategies);
        spot_max_total_price("SpotMaxTotalPrice", String);
        spot_price("SpotPrice", String);
        tag_specifications("TagSpecifications", Vec<SpotFleetTagSpecification>);
        target_capacity("TargetCapacity", i64);
        target_capacity_unit_type("TargetCapacityUnitType", String) [SpotFleetRequestConfigDataTargetCapacityUnitType];
        terminate_instances_with_expiration("TerminateInstancesWithExpiration", bool);
        r#type("Type", String) [SpotFleetRequestConfigDataType];
        valid_from("ValidFrom", String);
        valid_until("ValidUntil", String);
    }
    struct SpotFleetTagSpecification("SpotFleetTagSpecification", "aws-properties-ec2-spotfleet-spotfleettagspecification") {
        resource_type("ResourceType", String) [SpotFleetTagSpecificationResourceType];
        tags("Tags", Vec<Tag>);
    }
    struct SpotMaintenanceStrategies("SpotMaintenanceStrategies", "aws-properties-ec2-spotfleet-spotmaintenancestrategies") {
        capacity_rebalance("CapacityRebalance", SpotCapacityRebalance);
    }
    struct SpotPlacement("SpotPlacement", "aws-properties-ec2-spotfleet-spotplacement") {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        group_name("GroupName", String);
        tenancy("Tenancy", String) [SpotPlacementTenancy];
    }
    struct TargetGroup("TargetGroup", "aws-properties-ec2-spotfleet-targetgroup") {
        arn("Arn", String);
    }
    struct TargetGroupsConfig("TargetGroupsConfig", "aws-properties-ec2-spotfleet-targetgroupsconfig") {
        target_groups("TargetGroups", Vec<TargetGroup>);
    }
    struct TotalLocalStorageGbRequest("TotalLocalStorageGBRequest", "aws-properties-ec2-spotfleet-totallocalstoragegbrequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct VCpuCountRangeRequest("VCpuCountRangeRequest", "aws-properties-ec2-spotfleet-vcpucountrangerequest") {
        max("Max", i64);
        min("Min", i64);
    }
    enum InstanceRequirementsRequestAcceleratorManufacturers("InstanceRequirementsRequestAcceleratorManufacturers", "aws-properties-ec2-spotfleet-instancerequirementsrequest") {
        AMAZON_WEB_SERVICES("amazon-web-services");
        AMD("amd");
        HABANA("habana");
        NVIDIA("nvidia");
        XILINX("xilinx");
    }
    enum InstanceRequirementsRequestAcceleratorNames("InstanceRequirementsRequestAcceleratorNames", "aws-properties-ec2-spotfleet-instancerequirementsrequest") {
        A100("a100");
        A10G("a10g");
        GAUDI_HL_205("gaudi-hl-205");
        H100("h100");
        INFERENTIA("inferentia");
        INFERENTIA2("inferentia2");
        K520("k520");
        K80("k80");
        L4("l4");
        L40S("l40s");
        M60("m60");
        RADEON_PRO_V520("radeon-pro-v520");
        T4("t4");
        T4G("t4g");
        TRAINIUM("trainium");
        TRAINIUM2("trainium2");
        U30("u30");
        V100("v100");
        VU9P("vu9p");
    }
    enum InstanceRequirementsRequestAcceleratorTypes("InstanceRequirementsRequestAcceleratorTypes", "aws-properties-ec2-spotfleet-instancerequirementsrequest") {
        FPGA("fpga");
        GPU("gpu");
        INFERENCE("inference");
        MEDIA("media");
    }
    enum InstanceRequirementsRequestBareMetal("InstanceRequirementsRequestBareMetal", "aws-properties-ec2-spotfleet-instancerequirementsrequest") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsRequestBurstablePerformance("InstanceRequirementsRequestBurstablePerformance", "aws-properties-ec2-spotfleet-instancerequirementsrequest") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsRequestCpuManufacturers("InstanceRequirementsRequestCpuManufacturers", "aws-properties-ec2-spotfleet-instancerequirementsrequest") {
        AMAZON_WEB_SERVICES("amazon-web-services");
        AMD("amd");
        APPLE("apple");
        INTEL("intel");
    }
    enum InstanceRequirementsRequestInstanceGenerations("InstanceRequirementsRequestInstanceGenerations", "aws-properties-ec2-spotfleet-instancerequirementsrequest") {
        CURRENT("current");
        PREVIOUS("previous");
    }
    enum InstanceRequirementsRequestLocalStorage("InstanceRequirementsRequestLocalStorage", "aws-properties-ec2-spotfleet-instancerequirementsrequest") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsRequestLocalStorageTypes("InstanceRequirementsRequestLocalStorageTypes", "aws-properties-ec2-spotfleet-instancerequirementsrequest") {
        HDD("hdd");
        SSD("ssd");
    }
    enum SpotCapacityRebalanceReplacementStrategy("SpotCapacityRebalanceReplacementStrategy", "aws-properties-ec2-spotfleet-spotcapacityrebalance") {
        LAUNCH("launch");
        LAUNCH_BEFORE_TERMINATE("launch-before-terminate");
    }
    enum SpotFleetRequestConfigDataAllocationStrategy("SpotFleetRequestConfigDataAllocationStrategy", "aws-properties-ec2-spotfleet-spotfleetrequestconfigdata") {
        CAPACITY_OPTIMIZED("capacityOptimized");
        CAPACITY_OPTIMIZED_PRIORITIZED("capacityOptimizedPrioritized");
        DIVERSIFIED("diversified");
        LOWEST_PRICE("lowestPrice");
        PRICE_CAPACITY_OPTIMIZED("priceCapacityOptimized");
    }
    enum SpotFleetRequestConfigDataExcessCapacityTerminationPolicy("SpotFleetRequestConfigDataExcessCapacityTerminationPolicy", "aws-properties-ec2-spotfleet-spotfleetrequestconfigdata") {
        DEFAULT("Default");
        DEFAULT_2("default");
        NO_TERMINATION("NoTermination");
        NO_TERMINATION_2("noTermination");
    }
    enum SpotFleetRequestConfigDataInstanceInterruptionBehavior("SpotFleetRequestConfigDataInstanceInterruptionBehavior", "aws-properties-ec2-spotfleet-spotfleetrequestconfigdata") {
        HIBERNATE("hibernate");
        STOP("stop");
        TERMINATE("terminate");
    }
    enum SpotFleetRequestConfigDataTargetCapacityUnitType("SpotFleetRequestConfigDataTargetCapacityUnitType", "aws-properties-ec2-spotfleet-spotfleetrequestconfigdata") {
        MEMORY_MIB("memory-mib");
        UNITS("units");
        VCPU("vcpu");
    }
    enum SpotFleetRequestConfigDataType("SpotFleetRequestConfigDataType", "aws-properties-ec2-spotfleet-spotfleetrequestconfigdata") {
        MAINTAIN("maintain");
        REQUEST("request");
    }
    enum SpotFleetTagSpecificationResourceType("SpotFleetTagSpecificationResourceType", "aws-properties-ec2-spotfleet-spotfleettagspecification") {
        CLIENT_VPN_ENDPOINT("client-vpn-endpoint");
        CUSTOMER_GATEWAY("customer-gateway");
        DEDICATED_HOST("dedicated-host");
        DHCP_OPTIONS("dhcp-options");
        EGRESS_ONLY_INTERNET_GATEWAY("egress-only-internet-gateway");
        ELASTIC_GPU("elastic-gpu");
        ELASTIC_IP("elastic-ip");
        EXPORT_IMAGE_TASK("export-image-task");
        EXPORT_INSTANCE_TASK("export-instance-task");
        FLEET("fleet");
        FPGA_IMAGE("fpga-image");
        HOST_RESERVATION("host-reservation");
        IMAGE("image");
        IMPORT_IMAGE_TASK("import-image-task");
        IMPORT_SNAPSHOT_TASK("import-snapshot-task");
        INSTANCE("instance");
        INTERNET_GATEWAY("internet-gateway");
        KEY_PAIR("key-pair");
        LAUNCH_TEMPLATE("launch-template");
        LOCAL_GATEWAY_ROUTE_TABLE_VPC_ASSOCIATION("local-gateway-route-table-vpc-association");
        NATGATEWAY("natgateway");
        NETWORK_ACL("network-acl");
        NETWORK_INSIGHTS_ANALYSIS("network-insights-analysis");
        NETWORK_INSIGHTS_PATH("network-insights-path");
        NETWORK_INTERFACE("network-interface");
        PLACEMENT_GROUP("placement-group");
        RESERVED_INSTANCES("reserved-instances");
        ROUTE_TABLE("route-table");
        SECURITY_GROUP("security-group");
        SNAPSHOT("snapshot");
        SPOT_FLEET_REQUEST("spot-fleet-request");
        SPOT_INSTANCES_REQUEST("spot-instances-request");
        SUBNET("subnet");
        TRAFFIC_MIRROR_FILTER("traffic-mirror-filter");
        TRAFFIC_MIRROR_SESSION("traffic-mirror-session");
        TRAFFIC_MIRROR_TARGET("traffic-mirror-target");
        TRANSIT_GATEWAY("transit-gateway");
        TRANSIT_GATEWAY_ATTACHMENT("transit-gateway-attachment");
        TRANSIT_GATEWAY_CONNECT_PEER("transit-gateway-connect-peer");
        TRANSIT_GATEWAY_MULTICAST_DOMAIN("transit-gateway-multicast-domain");
        TRANSIT_GATEWAY_ROUTE_TABLE("transit-gateway-route-table");
        VOLUME("volume");
        VPC("vpc");
        VPC_FLOW_LOG("vpc-flow-log");
        VPC_PEERING_CONNECTION("vpc-peering-connection");
        VPN_CONNECTION("vpn-connection");
        VPN_GATEWAY("vpn-gateway");
    }
    enum SpotPlacementTenancy("SpotPlacementTenancy", "aws-properties-ec2-spotfleet-spotplacement") {
        DEDICATED("dedicated");
        DEFAULT("default");
        HOST("host");
    }
}

formwork::__resource! {
    mod sql_ha_standby_detected_instance;
    type SqlHaStandbyDetectedInstance("AWS::EC2::SqlHaStandbyDetectedInstance", "aws-resource-ec2-sqlhastandbydetectedinstance") {
        instance_id("InstanceId", String);
        sql_server_credentials("SqlServerCredentials", String);
    }
    attributes {
        ha_status("HaStatus", String);
        last_updated_time("LastUpdatedTime", String);
        sql_server_license_usage("SqlServerLicenseUsage", String);
    }
}

formwork::__resource! {
    mod subnet;
    type Subnet("AWS::EC2::Subnet", "aws-resource-ec2-subnet") {
        assign_ipv6_address_on_creation("AssignIpv6AddressOnCreation", bool);
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        cidr_block("CidrBlock", String);
        enable_dns64("EnableDns64", bool);
        enable_lni_at_device_index("EnableLniAtDeviceIndex", i64);
        ipv4_ipam_pool_id("Ipv4IpamPoolId", String);
        ipv4_netmask_length("Ipv4NetmaskLength", i64);
        ipv6_cidr_block("Ipv6CidrBlock", String);
        ipv6_ipam_pool_id("Ipv6IpamPoolId", String);
        ipv6_native("Ipv6Native", bool);
        ipv6_netmask_length("Ipv6NetmaskLength", i64);
        map_public_ip_on_launch("MapPublicIpOnLaunch", bool);
        outpost_arn("OutpostArn", String);
        private_dns_name_options_on_launch("PrivateDnsNameOptionsOnLaunch", PrivateDnsNameOptionsOnLaunch);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        block_public_access_states_internet_gateway_block_mode("BlockPublicAccessStates.InternetGatewayBlockMode", String);
        cidr_block("CidrBlock", String);
        ipv6_cidr_blocks("Ipv6CidrBlocks", Vec<String>);
        network_acl_association_id("NetworkAclAssociationId", String);
        outpost_arn("OutpostArn", String);
        subnet_id("SubnetId", String);
        vpc_id("VpcId", String);
    }
    struct PrivateDnsNameOptionsOnLaunch("PrivateDnsNameOptionsOnLaunch", "aws-properties-ec2-subnet-privatednsnameoptionsonlaunch") {
        enable_resource_name_dns_a_record("EnableResourceNameDnsARecord", bool);
        enable_resource_name_dns_aaaa_record("EnableResourceNameDnsAAAARecord", bool);
        hostname_type("HostnameType", String);
    }
}

formwork::__resource! {
    mod subnet_cidr_block;
    type SubnetCidrBlock("AWS::EC2::SubnetCidrBlock", "aws-resource-ec2-subnetcidrblock") {
        ipv6_cidr_block("Ipv6CidrBlock", String);
        ipv6_ipam_pool_id("Ipv6IpamPoolId", String);
        ipv6_netmask_length("Ipv6NetmaskLength", i64);
        subnet_id("SubnetId", String);
    }
    attributes {
        id("Id", String);
        ip_source("IpSource", String);
        ipv6_address_attribute("Ipv6AddressAttribute", String);
    }
}

formwork::__resource! {
    mod subnet_cidr_reservation;
    type SubnetCidrReservation("AWS::EC2::SubnetCidrReservation", "aws-resource-ec2-subnetcidrreservation") {
        cidr("Cidr", String);
        description("Description", String);
        reservation_type("ReservationType", String) [ReservationType];
        subnet_id("SubnetId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        owner_id("OwnerId", String);
        subnet_cidr_reservation_id("SubnetCidrReservationId", String);
    }
    enum ReservationType("ReservationType", "aws-resource-ec2-subnetcidrreservation") {
        EXPLICIT("explicit");
        PREFIX("prefix");
    }
}

formwork::__resource! {
    mod subnet_network_acl_association;
    type SubnetNetworkAclAssociation("AWS::EC2::SubnetNetworkAclAssociation", "aws-resource-ec2-subnetnetworkaclassociation") {
        network_acl_id("NetworkAclId", String);
        subnet_id("SubnetId", String);
    }
    attributes {
        association_id("AssociationId", String);
    }
}

formwork::__resource! {
    mod subnet_route_table_association;
    type SubnetRouteTableAssociation("AWS::EC2::SubnetRouteTableAssociation", "aws-resource-ec2-subnetroutetableassociation") {
        route_table_id("RouteTableId", String);
        subnet_id("SubnetId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod traffic_mirror_filter;
    type TrafficMirrorFilter("AWS::EC2::TrafficMirrorFilter", "aws-resource-ec2-trafficmirrorfilter") {
        description("Description", String);
        network_services("NetworkServices", Vec<String>) [TrafficMirrorNetworkService];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    enum TrafficMirrorNetworkService("TrafficMirrorNetworkService", "aws-resource-ec2-trafficmirrorfilter") {
        AMAZON_DNS("amazon-dns");
    }
}

formwork::__resource! {
    mod traffic_mirror_filter_rule;
    type TrafficMirrorFilterRule("AWS::EC2::TrafficMirrorFilterRule", "aws-resource-ec2-trafficmirrorfilterrule") {
        description("Description", String);
        destination_cidr_block("DestinationCidrBlock", String);
        destination_port_range("DestinationPortRange", TrafficMirrorPortRange);
        protocol("Protocol", i64);
        rule_action("RuleAction", String) [TrafficMirrorRuleAction];
        rule_number("RuleNumber", i64);
        source_cidr_block("SourceCidrBlock", String);
        source_port_range("SourcePortRange", TrafficMirrorPortRange);
        tags("Tags", Vec<Tag>);
        traffic_direction("TrafficDirection", String) [TrafficDirection];
        traffic_mirror_filter_id("TrafficMirrorFilterId", String);
    }
    attributes {
        traffic_mirror_filter_rule_id("TrafficMirrorFilterRuleId", String);
    }
    struct TrafficMirrorPortRange("TrafficMirrorPortRange", "aws-properties-ec2-trafficmirrorfilterrule-trafficmirrorportrange") {
        from_port("FromPort", i64);
        to_port("ToPort", i64);
    }
    enum TrafficDirection("TrafficDirection", "aws-resource-ec2-trafficmirrorfilterrule") {
        EGRESS("egress");
        INGRESS("ingress");
    }
    enum TrafficMirrorRuleAction("TrafficMirrorRuleAction", "aws-resource-ec2-trafficmirrorfilterrule") {
        ACCEPT("accept");
        REJECT("reject");
    }
}

formwork::__resource! {
    mod traffic_mirror_session;
    type TrafficMirrorSession("AWS::EC2::TrafficMirrorSession", "aws-resource-ec2-trafficmirrorsession") {
        description("Description", String);
        network_interface_id("NetworkInterfaceId", String);
        owner_id("OwnerId", String);
        packet_length("PacketLength", i64);
        session_number("SessionNumber", i64);
        tags("Tags", Vec<Tag>);
        traffic_mirror_filter_id("TrafficMirrorFilterId", String);
        traffic_mirror_target_id("TrafficMirrorTargetId", String);
        virtual_network_id("VirtualNetworkId", i64);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod traffic_mirror_target;
    type TrafficMirrorTarget("AWS::EC2::TrafficMirrorTarget", "aws-resource-ec2-trafficmirrortarget") {
        description("Description", String);
        gateway_load_balancer_endpoint_id("GatewayLoadBalancerEndpointId", String);
        network_interface_id("NetworkInterfaceId", String);
        network_load_balancer_arn("NetworkLoadBalancerArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod transit_gateway;
    type TransitGateway("AWS::EC2::TransitGateway", "aws-resource-ec2-transitgateway") {
        amazon_side_asn("AmazonSideAsn", i64);
        association_default_route_table_id("AssociationDefaultRouteTableId", String);
        auto_accept_shared_attachments("AutoAcceptSharedAttachments", String);
        default_route_table_association("DefaultRouteTableAssociation", String);
        default_route_table_propagation("DefaultRouteTablePropagation", String);
        description("Description", String);
        dns_support("DnsSupport", String);
        encryption_support("EncryptionSupport", String) [EncryptionSupport];
        multicast_support("MulticastSupport", String);
        propagation_default_route_table_id("PropagationDefaultRouteTableId", String);
        security_group_referencing_support("SecurityGroupReferencingSupport", String);
        tags("Tags", Vec<Tag>);
        transit_gateway_cidr_blocks("TransitGatewayCidrBlocks", Vec<String>);
        vpn_ecmp_support("VpnEcmpSupport", String);
    }
    attributes {
        encryption_support_state("EncryptionSupportState", String);
        id("Id", String);
        transit_gateway_arn("TransitGatewayArn", String);
    }
    enum EncryptionSupport("EncryptionSupport", "aws-resource-ec2-transitgateway") {
        DISABLE("disable");
        ENABLE("enable");
    }
}

formwork::__resource! {
    mod transit_gateway_attachment;
    type TransitGatewayAttachment("AWS::EC2::TransitGatewayAttachment", "aws-resource-ec2-transitgatewayattachment") {
        options("Options", Options);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        transit_gateway_id("TransitGatewayId", String);
        vpc_id("VpcId", String);
    }
    attributes {
        id("Id", String);
    }
    struct Options("Options", "aws-properties-ec2-transitgatewayattachment-options") {
        appliance_mode_support("ApplianceModeSupport", String) [OptionsApplianceModeSupport];
        dns_support("DnsSupport", String) [OptionsDnsSupport];
        ipv6_support("Ipv6Support", String) [OptionsIpv6Support];
        security_group_referencing_support("SecurityGroupReferencingSupport", String) [OptionsSecurityGroupReferencingSupport];
    }
    enum OptionsApplianceModeSupport("OptionsApplianceModeSupport", "aws-properties-ec2-transitgatewayattachment-options") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum OptionsDnsSupport("OptionsDnsSupport", "aws-properties-ec2-transitgatewayattachment-options") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum OptionsIpv6Support("OptionsIpv6Support", "aws-properties-ec2-transitgatewayattachment-options") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum OptionsSecurityGroupReferencingSupport("OptionsSecurityGroupReferencingSupport", "aws-properties-ec2-transitgatewayattachment-options") {
        DISABLE("disable");
        ENABLE("enable");
    }
}

formwork::__resource! {
    mod transit_gateway_attachment_nat_configuration;
    type TransitGatewayAttachmentNatConfiguration("AWS::EC2::TransitGatewayAttachmentNatConfiguration", "aws-resource-ec2-transitgatewayattachmentnatconfiguration") {
        nat_gateway_rules("NatGatewayRules", Vec<NatRule>);
        nat_gateway_support("NatGatewaySupport", String) [NatGatewaySupport];
        nat_system_route_support("NatSystemRouteSupport", String) [NatSystemRouteSupport];
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
    }
    attributes {
        arn("Arn", String);
    }
    struct NatRule("NatRule", "aws-properties-ec2-transitgatewayattachmentnatconfiguration-natrule") {
        match_source_cidr("MatchSourceCidr", String);
        nat_cidr("NatCidr", String);
        rule_number("RuleNumber", i64);
    }
    enum NatGatewaySupport("NatGatewaySupport", "aws-resource-ec2-transitgatewayattachmentnatconfiguration") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum NatSystemRouteSupport("NatSystemRouteSupport", "aws-resource-ec2-transitgatewayattachmentnatconfiguration") {
        DISABLE("disable");
        ENABLE("enable");
    }
}

formwork::__resource! {
    mod transit_gateway_connect;
    type TransitGatewayConnect("AWS::EC2::TransitGatewayConnect", "aws-resource-ec2-transitgatewayconnect") {
        options("Options", TransitGatewayConnectOptions);
        tags("Tags", Vec<Tag>);
        transport_transit_gateway_attachment_id("TransportTransitGatewayAttachmentId", String);
    }
    attributes {
        creation_time("CreationTime", String);
        state("State", String);
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
        transit_gateway_id("TransitGatewayId", String);
    }
    struct TransitGatewayConnectOptions("TransitGatewayConnectOptions", "aws-properties-ec2-transitgatewayconnect-transitgatewayconnectoptions") {
        protocol("Protocol", String) [TransitGatewayConnectOptionsProtocol];
    }
    enum TransitGatewayConnectOptionsProtocol("TransitGatewayConnectOptionsProtocol", "aws-properties-ec2-transitgatewayconnect-transitgatewayconnectoptions") {
        GRE("gre");
    }
}

formwork::__resource! {
    mod transit_gateway_connect_peer;
    type TransitGatewayConnectPeer("AWS::EC2::TransitGatewayConnectPeer", "aws-resource-ec2-transitgatewayconnectpeer") {
        connect_peer_configuration("ConnectPeerConfiguration", TransitGatewayConnectPeerConfiguration);
        tags("Tags", Vec<Tag>);
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
    }
    attributes {
        connect_peer_configuration_protocol("ConnectPeerConfiguration.Protocol", String);
        creation_time("CreationTime", String);
        state("State", String);
        transit_gateway_connect_peer_id("TransitGatewayConnectPeerId", String);
    }
    struct TransitGatewayAttachmentBgpConfiguration("TransitGatewayAttachmentBgpConfiguration", "aws-properties-ec2-transitgatewayconnectpeer-transitgatewayattachmentbgpconfiguration") {
        bgp_status("BgpStatus", String);
        peer_address("PeerAddress", String);
        peer_asn("PeerAsn", f64);
        transit_gateway_address("TransitGatewayAddress", String);
        transit_gateway_asn("TransitGatewayAsn", f64);
    }
    struct TransitGatewayConnectPeerConfiguration("TransitGatewayConnectPeerConfiguration", "aws-properties-ec2-transitgatewayconnectpeer-transitgatewayconnectpeerconfiguration") {
        bgp_configurations("BgpConfigurations", Vec<TransitGatewayAttachmentBgpConfiguration>);
        inside_cidr_blocks("InsideCidrBlocks", Vec<String>);
        peer_address("PeerAddress", String);
        protocol("Protocol", String);
        transit_gateway_address("TransitGatewayAddress", String);
    }
}

formwork::__resource! {
    mod transit_gateway_metering_policy;
    type TransitGatewayMeteringPolicy("AWS::EC2::TransitGatewayMeteringPolicy", "aws-resource-ec2-transitgatewaymeteringpolicy") {
        middlebox_attachment_ids("MiddleboxAttachmentIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        transit_gateway_id("TransitGatewayId", String);
    }
    attributes {
        state("State", String);
        transit_gateway_metering_policy_id("TransitGatewayMeteringPolicyId", String);
        update_effective_at("UpdateEffectiveAt", String);
    }
}

formwork::__resource! {
    mod transit_gateway_metering_policy_entry;
    type TransitGatewayMeteringPolicyEntry("AWS::EC2::TransitGatewayMeteringPolicyEntry", "aws-resource-ec2-transitgatewaymeteringpolicyentry") {
        destination_cidr_block("DestinationCidrBlock", String);
        destination_port_range("DestinationPortRange", String);
        destination_transit_gateway_attachment_id("DestinationTransitGatewayAttachmentId", String);
        destination_transit_gateway_attachment_type("DestinationTransitGatewayAttachmentType", String) [TransitGatewayAttachmentResourceType];
        metered_account("MeteredAccount", String) [TransitGatewayMeteringPayerType];
        policy_rule_number("PolicyRuleNumber", i64);
        protocol("Protocol", String);
        source_cidr_block("SourceCidrBlock", String);
        source_port_range("SourcePortRange", String);
        source_transit_gateway_attachment_id("SourceTransitGatewayAttachmentId", String);
        source_transit_gateway_attachment_type("SourceTransitGatewayAttachmentType", String) [TransitGatewayAttachmentResourceType];
        transit_gateway_metering_policy_id("TransitGatewayMeteringPolicyId", String);
    }
    attributes {
        state("State", String);
        update_effective_at("UpdateEffectiveAt", String);
    }
    enum TransitGatewayAttachmentResourceType("TransitGatewayAttachmentResourceType", "aws-resource-ec2-transitgatewaymeteringpolicyentry") {
        CLIENT_VPN("client-vpn");
        DIRECT_CONNECT_GATEWAY("direct-connect-gateway");
        NETWORK_FUNCTION("network-function");
        PEERING("peering");
        VPC("vpc");
        VPN("vpn");
        VPN_CONCENTRATOR("vpn-concentrator");
    }
    enum TransitGatewayMeteringPayerType("TransitGatewayMeteringPayerType", "aws-resource-ec2-transitgatewaymeteringpolicyentry") {
        DESTINATION_ATTACHMENT_OWNER("destination-attachment-owner");
        SOURCE_ATTACHMENT_OWNER("source-attachment-owner");
        TRANSIT_GATEWAY_OWNER("transit-gateway-owner");
    }
}

formwork::__resource! {
    mod transit_gateway_multicast_domain;
    type TransitGatewayMulticastDomain("AWS::EC2::TransitGatewayMulticastDomain", "aws-resource-ec2-transitgatewaymulticastdomain") {
        options("Options", Options);
        tags("Tags", Vec<Tag>);
        transit_gateway_id("TransitGatewayId", String);
    }
    attributes {
        creation_time("CreationTime", String);
        state("State", String);
        transit_gateway_multicast_domain_arn("TransitGatewayMulticastDomainArn", String);
        transit_gateway_multicast_domain_id("TransitGatewayMulticastDomainId", String);
    }
    struct Options("Options", "aws-properties-ec2-transitgatewaymulticastdomain-options") {
        auto_accept_shared_associations("AutoAcceptSharedAssociations", String) [OptionsAutoAcceptSharedAssociations];
        igmpv2_support("Igmpv2Support", String) [OptionsIgmpv2Support];
        static_sources_support("StaticSourcesSupport", String) [OptionsStaticSourcesSupport];
    }
    enum OptionsAutoAcceptSharedAssociations("OptionsAutoAcceptSharedAssociations", "aws-properties-ec2-transitgatewaymulticastdomain-options") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum OptionsIgmpv2Support("OptionsIgmpv2Support", "aws-properties-ec2-transitgatewaymulticastdomain-options") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum OptionsStaticSourcesSupport("OptionsStaticSourcesSupport", "aws-properties-ec2-transitgatewaymulticastdomain-options") {
        DISABLE("disable");
        ENABLE("enable");
    }
}

formwork::__resource! {
    mod transit_gateway_multicast_domain_association;
    type TransitGatewayMulticastDomainAssociation("AWS::EC2::TransitGatewayMulticastDomainAssociation", "aws-resource-ec2-transitgatewaymulticastdomainassociation") {
        subnet_id("SubnetId", String);
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
        transit_gateway_multicast_domain_id("TransitGatewayMulticastDomainId", String);
    }
    attributes {
        resource_id("ResourceId", String);
        resource_type("ResourceType", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod transit_gateway_multicast_group_member;
    type TransitGatewayMulticastGroupMember("AWS::EC2::TransitGatewayMulticastGroupMember", "aws-resource-ec2-transitgatewaymulticastgroupmember") {
        group_ip_address("GroupIpAddress", String);
        network_interface_id("NetworkInterfaceId", String);
        transit_gateway_multicast_domain_id("TransitGatewayMulticastDomainId", String);
    }
    attributes {
        group_member("GroupMember", bool);
        group_source("GroupSource", bool);
        member_type("MemberType", String);
        resource_id("ResourceId", String);
        resource_type("ResourceType", String);
        source_type("SourceType", String);
        subnet_id("SubnetId", String);
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
    }
}

formwork::__resource! {
    mod transit_gateway_multicast_group_source;
    type TransitGatewayMulticastGroupSource("AWS::EC2::TransitGatewayMulticastGroupSource", "aws-resource-ec2-transitgatewaymulticastgroupsource") {
        group_ip_address("GroupIpAddress", String);
        network_interface_id("NetworkInterfaceId", String);
        transit_gateway_multicast_domain_id("TransitGatewayMulticastDomainId", String);
    }
    attributes {
        group_member("GroupMember", bool);
        group_source("GroupSource", bool);
        member_type("MemberType", String);
        resource_id("ResourceId", String);
        resource_type("ResourceType", String);
        source_type("SourceType", String);
        subnet_id("SubnetId", String);
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
    }
}

formwork::__resource! {
    mod transit_gateway_network_function_attachment;
    type TransitGatewayNetworkFunctionAttachment("AWS::EC2::TransitGatewayNetworkFunctionAttachment", "aws-resource-ec2-transitgatewaynetworkfunctionattachment") {
        availability_zone_ids("AvailabilityZoneIds", Vec<String>);
        availability_zones("AvailabilityZones", Vec<String>);
        service_name("ServiceName", String);
        tags("Tags", Vec<Tag>);
        transit_gateway_id("TransitGatewayId", String);
    }
    attributes {
        creation_time("CreationTime", String);
        resource_id("ResourceId", String);
        state("State", String);
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
    }
}

formwork::__resource! {
    mod transit_gateway_peering_attachment;
    type TransitGatewayPeeringAttachment("AWS::EC2::TransitGatewayPeeringAttachment", "aws-resource-ec2-transitgatewaypeeringattachment") {
        options("Options", TransitGatewayPeeringAttachmentOptions);
        peer_account_id("PeerAccountId", String);
        peer_region("PeerRegion", String);
        peer_transit_gateway_id("PeerTransitGatewayId", String);
        tags("Tags", Vec<Tag>);
        transit_gateway_id("TransitGatewayId", String);
    }
    attributes {
        accepter_allow_multipath_resilience("AccepterAllowMultipathResilience", bool);
        creation_time("CreationTime", String);
        multipath_resilience_status("MultipathResilienceStatus", String);
        requester_allow_multipath_resilience("RequesterAllowMultipathResilience", bool);
        requester_multipath_resilience_mode("RequesterMultipathResilienceMode", String);
        state("State", String);
        status_code("Status.Code", String);
        status_message("Status.Message", String);
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
    }
    struct TransitGatewayPeeringAttachmentOptions("TransitGatewayPeeringAttachmentOptions", "aws-properties-ec2-transitgatewaypeeringattachment-transitgatewaypeeringattachmentoptions") {
        allow_multipath_resilience("AllowMultipathResilience", bool);
        multipath_resilience_mode("MultipathResilienceMode", String) [TransitGatewayPeeringAttachmentOptionsMultipathResilienceMode];
    }
    enum TransitGatewayPeeringAttachmentOptionsMultipathResilienceMode("TransitGatewayPeeringAttachmentOptionsMultipathResilienceMode", "aws-properties-ec2-transitgatewaypeeringattachment-transitgatewaypeeringattachmentoptions") {
        ALWAYS_ON("always-on");
    }
}

formwork::__resource! {
    mod transit_gateway_policy_table;
    type TransitGatewayPolicyTable("AWS::EC2::TransitGatewayPolicyTable", "aws-resource-ec2-transitgatewaypolicytable") {
        tags("Tags", Vec<Tag>);
        transit_gateway_id("TransitGatewayId", String);
    }
    attributes {
        creation_time("CreationTime", String);
        state("State", String);
        transit_gateway_policy_table_id("TransitGatewayPolicyTableId", String);
    }
}

formwork::__resource! {
    mod transit_gateway_policy_table_association;
    type TransitGatewayPolicyTableAssociation("AWS::EC2::TransitGatewayPolicyTableAssociation", "aws-resource-ec2-transitgatewaypolicytableassociation") {
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
        transit_gateway_policy_table_id("TransitGatewayPolicyTableId", String);
    }
    attributes {
        state("State", String);
    }
}

formwork::__resource! {
    mod transit_gateway_policy_table_entry;
    type TransitGatewayPolicyTableEntry("AWS::EC2::TransitGatewayPolicyTableEntry", "aws-resource-ec2-transitgatewaypolicytableentry") {
        policy_rule("PolicyRule", TransitGatewayPolicyRule);
        policy_rule_number("PolicyRuleNumber", String);
        target_route_table_id("TargetRouteTableId", String);
        transit_gateway_policy_table_id("TransitGatewayPolicyTableId", String);
    }
    attributes {
        state("State", String);
    }
    struct TransitGatewayPolicyRule("TransitGatewayPolicyRule", "aws-properties-ec2-transitgatewaypolicytableentry-transitgatewaypolicyrule") {
        destination_cidr_block("DestinationCidrBlock", String);
        destination_port_range("DestinationPortRange", String);
        protocol("Protocol", String);
        source_cidr_block("SourceCidrBlock", String);
        source_port_range("SourcePortRange", String);
    }
}

formwork::__resource! {
    mod transit_gateway_route;
    type TransitGatewayRoute("AWS::EC2::TransitGatewayRoute", "aws-resource-ec2-transitgatewayroute") {
        blackhole("Blackhole", bool);
        destination_cidr_block("DestinationCidrBlock", String);
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
        transit_gateway_route_table_id("TransitGatewayRouteTableId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod transit_gateway_route_table;
    type TransitGatewayRouteTable("AWS::EC2::TransitGatewayRouteTable", "aws-resource-ec2-transitgatewayroutetable") {
        tags("Tags", Vec<Tag>);
        transit_gateway_id("TransitGatewayId", String);
    }
    attributes {
        transit_gateway_route_table_id("TransitGatewayRouteTableId", String);
    }
}

formwork::__resource! {
    mod transit_gateway_route_table_association;
    type TransitGatewayRouteTableAssociation("AWS::EC2::TransitGatewayRouteTableAssociation", "aws-resource-ec2-transitgatewayroutetableassociation") {
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
        transit_gateway_route_table_id("TransitGatewayRouteTableId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod transit_gateway_route_table_propagation;
    type TransitGatewayRouteTablePropagation("AWS::EC2::TransitGatewayRouteTablePropagation", "aws-resource-ec2-transitgatewayroutetablepropagation") {
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
        transit_gateway_route_table_id("TransitGatewayRouteTableId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod transit_gateway_vpc_attachment;
    type TransitGatewayVpcAttachment("AWS::EC2::TransitGatewayVpcAttachment", "aws-resource-ec2-transitgatewayvpcattachment") {
        add_subnet_ids("AddSubnetIds", Vec<String>);
        options("Options", Options);
        remove_subnet_ids("RemoveSubnetIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        transit_gateway_id("TransitGatewayId", String);
        vpc_id("VpcId", String);
    }
    attributes {
        id("Id", String);
    }
    struct Options("Options", "aws-properties-ec2-transitgatewayvpcattachment-options") {
        appliance_mode_support("ApplianceModeSupport", String) [OptionsApplianceModeSupport];
        dns_support("DnsSupport", String) [OptionsDnsSupport];
        ipv6_support("Ipv6Support", String) [OptionsIpv6Support];
        security_group_referencing_support("SecurityGroupReferencingSupport", String) [OptionsSecurityGroupReferencingSupport];
    }
    enum OptionsApplianceModeSupport("OptionsApplianceModeSupport", "aws-properties-ec2-transitgatewayvpcattachment-options") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum OptionsDnsSupport("OptionsDnsSupport", "aws-properties-ec2-transitgatewayvpcattachment-options") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum OptionsIpv6Support("OptionsIpv6Support", "aws-properties-ec2-transitgatewayvpcattachment-options") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum OptionsSecurityGroupReferencingSupport("OptionsSecurityGroupReferencingSupport", "aws-properties-ec2-transitgatewayvpcattachment-options") {
        DISABLE("disable");
        ENABLE("enable");
    }
}

formwork::__resource! {
    mod vpc;
    type Vpc("AWS::EC2::VPC", "aws-resource-ec2-vpc") {
        cidr_block("CidrBlock", String);
        enable_dns_hostnames("EnableDnsHostnames", bool);
        enable_dns_support("EnableDnsSupport", bool);
        instance_tenancy("InstanceTenancy", String) [InstanceTenancy];
        ipv4_ipam_pool_id("Ipv4IpamPoolId", String);
        ipv4_netmask_length("Ipv4NetmaskLength", i64);
        tags("Tags", Vec<Tag>);
        vpc_encryption_control("VpcEncryptionControl", VpcEncryptionControl);
    }
    attributes {
        cidr_block("CidrBlock", String);
        cidr_block_associations("CidrBlockAssociations", Vec<String>);
        default_network_acl("DefaultNetworkAcl", String);
        default_security_group("DefaultSecurityGroup", String);
        ipv6_cidr_blocks("Ipv6CidrBlocks", Vec<String>);
        vpc_encryption_control_resource_exclusions_egress_only_internet_gateway_state("VpcEncryptionControl.ResourceExclusions.EgressOnlyInternetGateway.State", String);
        vpc_encryption_control_resource_exclusions_egress_only_internet_gateway_state_message("VpcEncryptionControl.ResourceExclusions.EgressOnlyInternetGateway.StateMessage", String);
        vpc_encryption_control_resource_exclusions_elastic_file_system_state("VpcEncryptionControl.ResourceExclusions.ElasticFileSystem.State", String);
        vpc_encryption_control_resource_exclusions_elastic_file_system_state_message("VpcEncryptionControl.ResourceExclusions.ElasticFileSystem.StateMessage", String);
        vpc_encryption_control_resource_exclusions_internet_gateway_state("VpcEncryptionControl.ResourceExclusions.InternetGateway.State", String);
        vpc_encryption_control_resource_exclusions_internet_gateway_state_message("VpcEncryptionControl.ResourceExclusions.InternetGateway.StateMessage", String);
        vpc_encryption_control_resource_exclusions_lambda_state("VpcEncryptionControl.ResourceExclusions.Lambda.State", String);
        vpc_encryption_control_resource_exclusions_lambda_state_message("VpcEncryptionControl.ResourceExclusions.Lambda.StateMessage", String);
        vpc_encryption_control_resource_exclusions_nat_gateway_state("VpcEncryptionControl.ResourceExclusions.NatGateway.State", String);
        vpc_encryption_control_resource_exclusions_nat_gateway_state_message("VpcEncryptionControl.ResourceExclusions.NatGateway.StateMessage", String);
        vpc_encryption_control_resource_exclusions_virtual_private_gateway_state("VpcEncryptionControl.ResourceExclusions.VirtualPrivateGateway.State", String);
        vpc_encryption_control_resource_exclusions_virtual_private_gateway_state_message("VpcEncryptionControl.ResourceExclusions.VirtualPrivateGateway.StateMessage", String);
        vpc_encryption_control_resource_exclusions_vpc_lattice_state("VpcEncryptionControl.ResourceExclusions.VpcLattice.State", String);
        vpc_encryption_control_resource_exclusions_vpc_lattice_state_message("VpcEncryptionControl.ResourceExclusions.VpcLattice.StateMessage", String);
        vpc_encryption_control_resource_exclusions_vpc_peering_state("VpcEncryptionControl.ResourceExclusions.VpcPeering.State", String);
        vpc_encryption_control_resource_exclusions_vpc_peering_state_message("VpcEncryptionControl.ResourceExclusions.VpcPeering.StateMessage", String);
        vpc_encryption_control_state("VpcEncryptionControl.State", String);
        vpc_encryption_control_state_message("VpcEncryptionControl.StateMessage", String);
        vpc_encryption_control_vpc_encryption_control_id("VpcEncryptionControl.VpcEncryptionControlId", String);
        vpc_encryption_control_vpc_id("VpcEncryptionControl.VpcId", String);
        vpc_id("VpcId", String);
    }
    struct VpcEncryptionControl("VpcEncryptionControl", "aws-properties-ec2-vpc-vpcencryptioncontrol") {
        egress_only_internet_gateway_exclusion("EgressOnlyInternetGatewayExclusion", String) [VpcEncryptionControlEgressOnlyInternetGatewayExclusion];
        elastic_file_system_exclusion("ElasticFileSystemExclusion", String) [VpcEncryptionControlElasticFileSystemExclusion];
        internet_gateway_exclusion("InternetGatewayExclusion", String) [VpcEncryptionControlInternetGatewayExclusion];
        lambda_exclusion("LambdaExclusion", String) [VpcEncryptionControlLambdaExclusion];
        mode("Mode", String) [VpcEncryptionControlMode];
        nat_gateway_exclusion("NatGatewayExclusion", String) [VpcEncryptionControlNatGatewayExclusion];
        resource_exclusions("ResourceExclusions", VpcEncryptionControlExclusions);
        state("State", String);
        state_message("StateMessage", String);
        virtual_private_gateway_exclusion("VirtualPrivateGatewayExclusion", String) [VpcEncryptionControlVirtualPrivateGatewayExclusion];
        vpc_encryption_control_id("VpcEncryptionControlId", String);
        vpc_id("VpcId", String);
        vpc_lattice_exclusion("VpcLatticeExclusion", String) [VpcEncryptionControlVpcLatticeExclusion];
        vpc_peering_exclusion("VpcPeeringExclusion", String) [VpcEncryptionControlVpcPeeringExclusion];
    }
    struct VpcEncryptionControlExclusion("VpcEncryptionControlExclusion", "aws-properties-ec2-vpc-vpcencryptioncontrolexclusion") {
        state("State", String);
        state_message("StateMessage", String);
    }
    struct VpcEncryptionControlExclusions("VpcEncryptionControlExclusions", "aws-properties-ec2-vpc-vpcencryptioncontrolexclusions") {
        egress_only_internet_gateway("EgressOnlyInternetGateway", VpcEncryptionControlExclusion);
        elastic_file_system("ElasticFileSystem", VpcEncryptionControlExclusion);
        internet_gateway("InternetGateway", VpcEncryptionControlExclusion);
        lambda("Lambda", VpcEncryptionControlExclusion);
        nat_gateway("NatGateway", VpcEncryptionControlExclusion);
        virtual_private_gateway("VirtualPrivateGateway", VpcEncryptionControlExclusion);
        vpc_lattice("VpcLattice", VpcEncryptionControlExclusion);
        vpc_peering("VpcPeering", VpcEncryptionControlExclusion);
    }
    enum InstanceTenancy("InstanceTenancy", "aws-resource-ec2-vpc") {
        DEDICATED("dedicated");
        DEFAULT("default");
        HOST("host");
    }
    enum VpcEncryptionControlEgressOnlyInternetGatewayExclusion("VpcEncryptionControlEgressOnlyInternetGatewayExclusion", "aws-properties-ec2-vpc-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum VpcEncryptionControlElasticFileSystemExclusion("VpcEncryptionControlElasticFileSystemExclusion", "aws-properties-ec2-vpc-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum VpcEncryptionControlInternetGatewayExclusion("VpcEncryptionControlInternetGatewayExclusion", "aws-properties-ec2-vpc-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum VpcEncryptionControlLambdaExclusion("VpcEncryptionControlLambdaExclusion", "aws-properties-ec2-vpc-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum VpcEncryptionControlMode("VpcEncryptionControlMode", "aws-properties-ec2-vpc-vpcencryptioncontrol") {
        ENFORCE("enforce");
        MONITOR("monitor");
    }
    enum VpcEncryptionControlNatGatewayExclusion("VpcEncryptionControlNatGatewayExclusion", "aws-properties-ec2-vpc-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum VpcEncryptionControlVirtualPrivateGatewayExclusion("VpcEncryptionControlVirtualPrivateGatewayExclusion", "aws-properties-ec2-vpc-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum VpcEncryptionControlVpcLatticeExclusion("VpcEncryptionControlVpcLatticeExclusion", "aws-properties-ec2-vpc-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum VpcEncryptionControlVpcPeeringExclusion("VpcEncryptionControlVpcPeeringExclusion", "aws-properties-ec2-vpc-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
}

formwork::__resource! {
    mod vpc_block_public_access_exclusion;
    type VpcBlockPublicAccessExclusion("AWS::EC2::VPCBlockPublicAccessExclusion", "aws-resource-ec2-vpcblockpublicaccessexclusion") {
        internet_gateway_exclusion_mode("InternetGatewayExclusionMode", String) [InternetGatewayExclusionMode];
        subnet_id("SubnetId", String);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        exclusion_id("ExclusionId", String);
    }
    enum InternetGatewayExclusionMode("InternetGatewayExclusionMode", "aws-resource-ec2-vpcblockpublicaccessexclusion") {
        ALLOW_BIDIRECTIONAL("allow-bidirectional");
        ALLOW_EGRESS("allow-egress");
    }
}

formwork::__resource! {
    mod vpc_block_public_access_options;
    type VpcBlockPublicAccessOptions("AWS::EC2::VPCBlockPublicAccessOptions", "aws-resource-ec2-vpcblockpublicaccessoptions") {
        internet_gateway_block_mode("InternetGatewayBlockMode", String) [InternetGatewayBlockMode];
    }
    attributes {
        account_id("AccountId", String);
        exclusions_allowed("ExclusionsAllowed", String);
    }
    enum InternetGatewayBlockMode("InternetGatewayBlockMode", "aws-resource-ec2-vpcblockpublicaccessoptions") {
        BLOCK_BIDIRECTIONAL("block-bidirectional");
        BLOCK_INGRESS("block-ingress");
    }
}

formwork::__resource! {
    mod vpc_cidr_block;
    type VpcCidrBlock("AWS::EC2::VPCCidrBlock", "aws-resource-ec2-vpccidrblock") {
        amazon_provided_ipv6_cidr_block("AmazonProvidedIpv6CidrBlock", bool);
        cidr_block("CidrBlock", String);
        ipv4_ipam_pool_id("Ipv4IpamPoolId", String);
        ipv4_netmask_length("Ipv4NetmaskLength", i64);
        ipv6_cidr_block("Ipv6CidrBlock", String);
        ipv6_cidr_block_network_border_group("Ipv6CidrBlockNetworkBorderGroup", String);
        ipv6_ipam_pool_id("Ipv6IpamPoolId", String);
        ipv6_netmask_length("Ipv6NetmaskLength", i64);
        ipv6_pool("Ipv6Pool", String);
        vpc_id("VpcId", String);
    }
    attributes {
        id("Id", String);
        ip_source("IpSource", String);
        ipv6_address_attribute("Ipv6AddressAttribute", String);
    }
}

formwork::__resource! {
    mod vpcdhcp_options_association;
    type VpcdhcpOptionsAssociation("AWS::EC2::VPCDHCPOptionsAssociation", "aws-resource-ec2-vpcdhcpoptionsassociation") {
        dhcp_options_id("DhcpOptionsId", String);
        vpc_id("VpcId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod vpc_encryption_control;
    type VpcEncryptionControl("AWS::EC2::VPCEncryptionControl", "aws-resource-ec2-vpcencryptioncontrol") {
        api_gateway_v2_exclusion_input("ApiGatewayV2ExclusionInput", String) [ApiGatewayV2ExclusionInput];
        egress_only_internet_gateway_exclusion_input("EgressOnlyInternetGatewayExclusionInput", String) [EgressOnlyInternetGatewayExclusionInput];
        elastic_file_system_exclusion_input("ElasticFileSystemExclusionInput", String) [ElasticFileSystemExclusionInput];
        global_accelerator_exclusion_input("GlobalAcceleratorExclusionInput", String) [GlobalAcceleratorExclusionInput];
        internet_gateway_exclusion_input("InternetGatewayExclusionInput", String) [InternetGatewayExclusionInput];
        lambda_exclusion_input("LambdaExclusionInput", String) [LambdaExclusionInput];
        mode("Mode", String) [Mode];
        nat_gateway_exclusion_input("NatGatewayExclusionInput", String) [NatGatewayExclusionInput];
        tags("Tags", Vec<Tag>);
        virtual_private_gateway_exclusion_input("VirtualPrivateGatewayExclusionInput", String) [VirtualPrivateGatewayExclusionInput];
        vpc_id("VpcId", String);
        vpc_lattice_exclusion_input("VpcLatticeExclusionInput", String) [VpcLatticeExclusionInput];
        vpc_peering_exclusion_input("VpcPeeringExclusionInput", String) [VpcPeeringExclusionInput];
    }
    attributes {
        resource_exclusions_api_gateway_v2_state("ResourceExclusions.ApiGatewayV2.State", String);
        resource_exclusions_api_gateway_v2_state_message("ResourceExclusions.ApiGatewayV2.StateMessage", String);
        resource_exclusions_egress_only_internet_gateway_state("ResourceExclusions.EgressOnlyInternetGateway.State", String);
        resource_exclusions_egress_only_internet_gateway_state_message("ResourceExclusions.EgressOnlyInternetGateway.StateMessage", String);
        resource_exclusions_elastic_file_system_state("ResourceExclusions.ElasticFileSystem.State", String);
        resource_exclusions_elastic_file_system_state_message("ResourceExclusions.ElasticFileSystem.StateMessage", String);
        resource_exclusions_global_accelerator_state("ResourceExclusions.GlobalAccelerator.State", String);
        resource_exclusions_global_accelerator_state_message("ResourceExclusions.GlobalAccelerator.StateMessage", String);
        resource_exclusions_internet_gateway_state("ResourceExclusions.InternetGateway.State", String);
        resource_exclusions_internet_gateway_state_message("ResourceExclusions.InternetGateway.StateMessage", String);
        resource_exclusions_lambda_state("ResourceExclusions.Lambda.State", String);
        resource_exclusions_lambda_state_message("ResourceExclusions.Lambda.StateMessage", String);
        resource_exclusions_nat_gateway_state("ResourceExclusions.NatGateway.State", String);
        resource_exclusions_nat_gateway_state_message("ResourceExclusions.NatGateway.StateMessage", String);
        resource_exclusions_virtual_private_gateway_state("ResourceExclusions.VirtualPrivateGateway.State", String);
        resource_exclusions_virtual_private_gateway_state_message("ResourceExclusions.VirtualPrivateGateway.StateMessage", String);
        resource_exclusions_vpc_lattice_state("ResourceExclusions.VpcLattice.State", String);
        resource_exclusions_vpc_lattice_state_message("ResourceExclusions.VpcLattice.StateMessage", String);
        resource_exclusions_vpc_peering_state("ResourceExclusions.VpcPeering.State", String);
        resource_exclusions_vpc_peering_state_message("ResourceExclusions.VpcPeering.StateMessage", String);
        state("State", String);
        state_message("StateMessage", String);
        vpc_encryption_control_id("VpcEncryptionControlId", String);
    }
    enum ApiGatewayV2ExclusionInput("ApiGatewayV2ExclusionInput", "aws-resource-ec2-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum EgressOnlyInternetGatewayExclusionInput("EgressOnlyInternetGatewayExclusionInput", "aws-resource-ec2-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum ElasticFileSystemExclusionInput("ElasticFileSystemExclusionInput", "aws-resource-ec2-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum GlobalAcceleratorExclusionInput("GlobalAcceleratorExclusionInput", "aws-resource-ec2-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum InternetGatewayExclusionInput("InternetGatewayExclusionInput", "aws-resource-ec2-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum LambdaExclusionInput("LambdaExclusionInput", "aws-resource-ec2-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum Mode("Mode", "aws-resource-ec2-vpcencryptioncontrol") {
        ENFORCE("enforce");
        MONITOR("monitor");
    }
    enum NatGatewayExclusionInput("NatGatewayExclusionInput", "aws-resource-ec2-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum VirtualPrivateGatewayExclusionInput("VirtualPrivateGatewayExclusionInput", "aws-resource-ec2-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum VpcLatticeExclusionInput("VpcLatticeExclusionInput", "aws-resource-ec2-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum VpcPeeringExclusionInput("VpcPeeringExclusionInput", "aws-resource-ec2-vpcencryptioncontrol") {
        DISABLE("disable");
        ENABLE("enable");
    }
}

formwork::__resource! {
    mod vpc_endpoint;
    type VpcEndpoint("AWS::EC2::VPCEndpoint", "aws-resource-ec2-vpcendpoint") {
        dns_options("DnsOptions", DnsOptionsSpecification);
        ip_address_type("IpAddressType", String) [IpAddressType];
        policy_document("PolicyDocument", Json);
        private_dns_enabled("PrivateDnsEnabled", bool);
        resource_configuration_arn("ResourceConfigurationArn", String);
        route_table_ids("RouteTableIds", Vec<String>);
        security_group_ids("SecurityGroupIds", Vec<String>);
        service_name("ServiceName", String);
        service_network_arn("ServiceNetworkArn", String);
        service_region("ServiceRegion", String);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        vpc_endpoint_type("VpcEndpointType", String) [VpcEndpointType];
        vpc_id("VpcId", String);
    }
    attributes {
        creation_timestamp("CreationTimestamp", String);
        dns_entries("DnsEntries", Vec<String>);
        id("Id", String);
        network_interface_ids("NetworkInterfaceIds", Vec<String>);
    }
    struct DnsOptionsSpecification("DnsOptionsSpecification", "aws-properties-ec2-vpcendpoint-dnsoptionsspecification") {
        dns_record_ip_type("DnsRecordIpType", String) [DnsOptionsSpecificationDnsRecordIpType];
        private_dns_only_for_inbound_resolver_endpoint("PrivateDnsOnlyForInboundResolverEndpoint", String) [DnsOptionsSpecificationPrivateDnsOnlyForInboundResolverEndpoint];
        private_dns_preference("PrivateDnsPreference", String) [DnsOptionsSpecificationPrivateDnsPreference];
        private_dns_specified_domains("PrivateDnsSpecifiedDomains", Vec<String>);
    }
    enum DnsOptionsSpecificationDnsRecordIpType("DnsOptionsSpecificationDnsRecordIpType", "aws-properties-ec2-vpcendpoint-dnsoptionsspecification") {
        DUALSTACK("dualstack");
        IPV4("ipv4");
        IPV6("ipv6");
        NOT_SPECIFIED("not-specified");
        SERVICE_DEFINED("service-defined");
    }
    enum DnsOptionsSpecificationPrivateDnsOnlyForInboundResolverEndpoint("DnsOptionsSpecificationPrivateDnsOnlyForInboundResolverEndpoint", "aws-properties-ec2-vpcendpoint-dnsoptionsspecification") {
        ALL_RESOLVERS("AllResolvers");
        NOT_SPECIFIED("NotSpecified");
        ONLY_INBOUND_RESOLVER("OnlyInboundResolver");
    }
    enum DnsOptionsSpecificationPrivateDnsPreference("DnsOptionsSpecificationPrivateDnsPreference", "aws-properties-ec2-vpcendpoint-dnsoptionsspecification") {
        ALL_DOMAINS("ALL_DOMAINS");
        SPECIFIED_DOMAINS_ONLY("SPECIFIED_DOMAINS_ONLY");
        VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS("VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS");
        VERIFIED_DOMAINS_ONLY("VERIFIED_DOMAINS_ONLY");
    }
    enum IpAddressType("IpAddressType", "aws-resource-ec2-vpcendpoint") {
        DUALSTACK("dualstack");
        IPV4("ipv4");
        IPV6("ipv6");
        NOT_SPECIFIED("not-specified");
    }
    enum VpcEndpointType("VpcEndpointType", "aws-resource-ec2-vpcendpoint") {
        GATEWAY("Gateway");
        GATEWAY_LOAD_BALANCER("GatewayLoadBalancer");
        INTERFACE("Interface");
        RESOURCE("Resource");
        SERVICE_NETWORK("ServiceNetwork");
        TUNNEL("Tunnel");
    }
}

formwork::__resource! {
    mod vpc_endpoint_connection_notification;
    type VpcEndpointConnectionNotification("AWS::EC2::VPCEndpointConnectionNotification", "aws-resource-ec2-vpcendpointconnectionnotification") {
        connection_events("ConnectionEvents", Vec<String>);
        connection_notification_arn("ConnectionNotificationArn", String);
        service_id("ServiceId", String);
        vpc_endpoint_id("VPCEndpointId", String);
    }
    attributes {
        vpc_endpoint_connection_notification_id("VPCEndpointConnectionNotificationId", String);
    }
}

formwork::__resource! {
    mod vpc_endpoint_service;
    type VpcEndpointService("AWS::EC2::VPCEndpointService", "aws-resource-ec2-vpcendpointservice") {
        acceptance_required("AcceptanceRequired", bool);
        contributor_insights_enabled("ContributorInsightsEnabled", bool);
        gateway_load_balancer_arns("GatewayLoadBalancerArns", Vec<String>);
        network_load_balancer_arns("NetworkLoadBalancerArns", Vec<String>);
        payer_responsibility("PayerResponsibility", String);
        private_dns_name("PrivateDnsName", String);
        private_dns_name_configuration("PrivateDnsNameConfiguration", PrivateDnsNameConfiguration);
        supported_ip_address_types("SupportedIpAddressTypes", Vec<String>) [IpAddressType];
        supported_regions("SupportedRegions", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        private_dns_name_configuration_name("PrivateDnsNameConfiguration.Name", String);
        private_dns_name_configuration_state("PrivateDnsNameConfiguration.State", String);
        private_dns_name_configuration_type("PrivateDnsNameConfiguration.Type", String);
        private_dns_name_configuration_value("PrivateDnsNameConfiguration.Value", String);
        service_id("ServiceId", String);
    }
    struct PrivateDnsNameConfiguration("PrivateDnsNameConfiguration", "aws-properties-ec2-vpcendpointservice-privatednsnameconfiguration") {
        name("Name", String);
        state("State", String);
        r#type("Type", String);
        value("Value", String);
    }
    enum IpAddressType("IpAddressType", "aws-resource-ec2-vpcendpointservice") {
        IPV4("ipv4");
        IPV6("ipv6");
    }
}

formwork::__resource! {
    mod vpc_endpoint_service_permissions;
    type VpcEndpointServicePermissions("AWS::EC2::VPCEndpointServicePermissions", "aws-resource-ec2-vpcendpointservicepermissions") {
        allowed_principals("AllowedPrincipals", Vec<String>);
        service_id("ServiceId", String);
        transit_gateway_attachment_allowed_principals("TransitGatewayAttachmentAllowedPrincipals", Vec<String>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod vpc_gateway_attachment;
    type VpcGatewayAttachment("AWS::EC2::VPCGatewayAttachment", "aws-resource-ec2-vpcgatewayattachment") {
        internet_gateway_id("InternetGatewayId", String);
        vpc_id("VpcId", String);
        vpn_gateway_id("VpnGatewayId", String);
    }
    attributes {
        attachment_type("AttachmentType", String);
    }
}

formwork::__resource! {
    mod vpc_peering_connection;
    type VpcPeeringConnection("AWS::EC2::VPCPeeringConnection", "aws-resource-ec2-vpcpeeringconnection") {
        assume_role_region("AssumeRoleRegion", String);
        peer_owner_id("PeerOwnerId", String);
        peer_region("PeerRegion", String);
        peer_role_arn("PeerRoleArn", String);
        peer_vpc_id("PeerVpcId", String);
        peer_vpc_peering_connection_options("PeerVpcPeeringConnectionOptions", VpcPeeringConnectionOptions);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
        vpc_peering_connection_options("VpcPeeringConnectionOptions", VpcPeeringConnectionOptions);
    }
    attributes {
        id("Id", String);
        multipath_resilience_status("MultipathResilienceStatus", String);
    }
    struct VpcPeeringConnectionOptions("VpcPeeringConnectionOptions", "aws-properties-ec2-vpcpeeringconnection-vpcpeeringconnectionoptions") {
        allow_dns_resolution_from_remote_vpc("AllowDnsResolutionFromRemoteVpc", bool);
        allow_multipath_resilience("AllowMultipathResilience", bool);
        multipath_resilience_mode("MultipathResilienceMode", String) [VpcPeeringConnectionOptionsMultipathResilienceMode];
    }
    enum VpcPeeringConnectionOptionsMultipathResilienceMode("VpcPeeringConnectionOptionsMultipathResilienceMode", "aws-properties-ec2-vpcpeeringconnection-vpcpeeringconnectionoptions") {
        ALWAYS_ON("always-on");
    }
}

formwork::__resource! {
    mod vpn_concentrator;
    type VpnConcentrator("AWS::EC2::VPNConcentrator", "aws-resource-ec2-vpnconcentrator") {
        tags("Tags", Vec<Tag>);
        transit_gateway_id("TransitGatewayId", String);
        r#type("Type", String);
    }
    attributes {
        transit_gateway_attachment_id("TransitGatewayAttachmentId", String);
        vpn_concentrator_id("VpnConcentratorId", String);
    }
}

formwork::__resource! {
    mod vpn_connection;
    type VpnConnection("AWS::EC2::VPNConnection", "aws-resource-ec2-vpnconnection") {
        customer_gateway_id("CustomerGatewayId", String);
        enable_acceleration("EnableAcceleration", bool);
        local_ipv4_network_cidr("LocalIpv4NetworkCidr", String);
        local_ipv6_network_cidr("LocalIpv6NetworkCidr", String);
        outside_ip_address_type("OutsideIpAddressType", String);
        pre_shared_key_storage("PreSharedKeyStorage", String) [PreSharedKeyStorage];
        remote_ipv4_network_cidr("RemoteIpv4NetworkCidr", String);
        remote_ipv6_network_cidr("RemoteIpv6NetworkCidr", String);
        static_routes_only("StaticRoutesOnly", bool);
        tags("Tags", Vec<Tag>);
        transit_gateway_id("TransitGatewayId", String);
        transport_transit_gateway_attachment_id("TransportTransitGatewayAttachmentId", String);
        tunnel_bandwidth("TunnelBandwidth", String) [TunnelBandwidth];
        tunnel_inside_ip_version("TunnelInsideIpVersion", String);
        r#type("Type", String);
        vpn_concentrator_id("VpnConcentratorId", String);
        vpn_gateway_id("VpnGatewayId", String);
        vpn_tunnel_options_specifications("VpnTunnelOptionsSpecifications", Vec<VpnTunnelOptionsSpecification>);
    }
    attributes {
        vpn_connection_id("VpnConnectionId", String);
    }
    struct CloudwatchLogOptionsSpecification("CloudwatchLogOptionsSpecification", "aws-properties-ec2-vpnconnection-cloudwatchlogoptionsspecification") {
        bgp_log_enabled("BgpLogEnabled", bool);
        bgp_log_group_arn("BgpLogGroupArn", String);
        bgp_log_output_format("BgpLogOutputFormat", String) [CloudwatchLogOptionsSpecificationBgpLogOutputFormat];
        log_enabled("LogEnabled", bool);
        log_group_arn("LogGroupArn", String);
        log_output_format("LogOutputFormat", String) [CloudwatchLogOptionsSpecificationLogOutputFormat];
    }
    struct IkeVersionsRequestListValue("IKEVersionsRequestListValue", "aws-properties-ec2-vpnconnection-ikeversionsrequestlistvalue") {
        value("Value", String) [IkeVersionsRequestListValueValue];
    }
    struct Phase1DhGroupNumbersRequestListValue("Phase1DHGroupNumbersRequestListValue", "aws-properties-ec2-vpnconnection-phase1dhgroupnumbersrequestlistvalue") {
        value("Value", i64);
    }
    struct Phase1EncryptionAlgorithmsRequestListValue("Phase1EncryptionAlgorithmsRequestListValue", "aws-properties-ec2-vpnconnection-phase1encryptionalgorithmsrequestlistvalue") {
        value("Value", String) [Phase1EncryptionAlgorithmsRequestListValueValue];
    }
    struct Phase1IntegrityAlgorithmsRequestListValue("Phase1IntegrityAlgorithmsRequestListValue", "aws-properties-ec2-vpnconnection-phase1integrityalgorithmsrequestlistvalue") {
        value("Value", String) [Phase1IntegrityAlgorithmsRequestListValueValue];
    }
    struct Phase2DhGroupNumbersRequestListValue("Phase2DHGroupNumbersRequestListValue", "aws-properties-ec2-vpnconnection-phase2dhgroupnumbersrequestlistvalue") {
        value("Value", i64);
    }
    struct Phase2EncryptionAlgorithmsRequestListValue("Phase2EncryptionAlgorithmsRequestListValue", "aws-properties-ec2-vpnconnection-phase2encryptionalgorithmsrequestlistvalue") {
        value("Value", String) [Phase2EncryptionAlgorithmsRequestListValueValue];
    }
    struct Phase2IntegrityAlgorithmsRequestListValue("Phase2IntegrityAlgorithmsRequestListValue", "aws-properties-ec2-vpnconnection-phase2integrityalgorithmsrequestlistvalue") {
        value("Value", String) [Phase2IntegrityAlgorithmsRequestListValueValue];
    }
    struct VpnTunnelLogOptionsSpecification("VpnTunnelLogOptionsSpecification", "aws-properties-ec2-vpnconnection-vpntunnellogoptionsspecification") {
        cloudwatch_log_options("CloudwatchLogOptions", CloudwatchLogOptionsSpecification);
    }
    struct VpnTunnelOptionsSpecification("VpnTunnelOptionsSpecification", "aws-properties-ec2-vpnconnection-vpntunneloptionsspecification") {
        dpd_timeout_action("DPDTimeoutAction", String) [VpnTunnelOptionsSpecificationDpdTimeoutAction];
        dpd_timeout_seconds("DPDTimeoutSeconds", i64);
        enable_tunnel_lifecycle_control("EnableTunnelLifecycleControl", bool);
        ike_versions("IKEVersions", Vec<IkeVersionsRequestListValue>);
        log_options("LogOptions", VpnTunnelLogOptionsSpecification);
        phase1_additional_key_exchanges("Phase1AdditionalKeyExchanges", Vec<Json>);
        phase1_dh_group_numbers("Phase1DHGroupNumbers", Vec<Phase1DhGroupNumbersRequestListValue>);
        phase1_encryption_algorithms("Phase1EncryptionAlgorithms", Vec<Phase1EncryptionAlgorithmsRequestListValue>);
        phase1_integrity_algorithms("Phase1IntegrityAlgorithms", Vec<Phase1IntegrityAlgorithmsRequestListValue>);
        phase1_lifetime_seconds("Phase1LifetimeSeconds", i64);
        phase2_additional_key_exchanges("Phase2AdditionalKeyExchanges", Vec<Json>);
        phase2_dh_group_numbers("Phase2DHGroupNumbers", Vec<Phase2DhGroupNumbersRequestListValue>);
        phase2_encryption_algorithms("Phase2EncryptionAlgorithms", Vec<Phase2EncryptionAlgorithmsRequestListValue>);
        phase2_integrity_algorithms("Phase2IntegrityAlgorithms", Vec<Phase2IntegrityAlgorithmsRequestListValue>);
        phase2_lifetime_seconds("Phase2LifetimeSeconds", i64);
        pre_shared_key("PreSharedKey", String);
        rekey_fuzz_percentage("RekeyFuzzPercentage", i64);
        rekey_margin_time_seconds("RekeyMarginTimeSeconds", i64);
        replay_window_size("ReplayWindowSize", i64);
        startup_action("StartupAction", String) [VpnTunnelOptionsSpecificationStartupAction];
        tunnel_inside_cidr("TunnelInsideCidr", String);
        tunnel_inside_ipv6_cidr("TunnelInsideIpv6Cidr", String);
    }
    enum CloudwatchLogOptionsSpecificationBgpLogOutputFormat("CloudwatchLogOptionsSpecificationBgpLogOutputFormat", "aws-properties-ec2-vpnconnection-cloudwatchlogoptionsspecification") {
        JSON("json");
        TEXT("text");
    }
    enum CloudwatchLogOptionsSpecificationLogOutputFormat("CloudwatchLogOptionsSpecificationLogOutputFormat", "aws-properties-ec2-vpnconnection-cloudwatchlogoptionsspecification") {
        JSON("json");
        TEXT("text");
    }
    enum IkeVersionsRequestListValueValue("IKEVersionsRequestListValueValue", "aws-properties-ec2-vpnconnection-ikeversionsrequestlistvalue") {
        IKEV1("ikev1");
        IKEV2("ikev2");
    }
    enum Phase1EncryptionAlgorithmsRequestListValueValue("Phase1EncryptionAlgorithmsRequestListValueValue", "aws-properties-ec2-vpnconnection-phase1encryptionalgorithmsrequestlistvalue") {
        AES128("AES128");
        AES128_GCM_16("AES128-GCM-16");
        AES256("AES256");
        AES256_GCM_16("AES256-GCM-16");
    }
    enum Phase1IntegrityAlgorithmsRequestListValueValue("Phase1IntegrityAlgorithmsRequestListValueValue", "aws-properties-ec2-vpnconnection-phase1integrityalgorithmsrequestlistvalue") {
        SHA1("SHA1");
        SHA2_256("SHA2-256");
        SHA2_384("SHA2-384");
        SHA2_512("SHA2-512");
    }
    enum Phase2EncryptionAlgorithmsRequestListValueValue("Phase2EncryptionAlgorithmsRequestListValueValue", "aws-properties-ec2-vpnconnection-phase2encryptionalgorithmsrequestlistvalue") {
        AES128("AES128");
        AES128_GCM_16("AES128-GCM-16");
        AES256("AES256");
        AES256_GCM_16("AES256-GCM-16");
    }
    enum Phase2IntegrityAlgorithmsRequestListValueValue("Phase2IntegrityAlgorithmsRequestListValueValue", "aws-properties-ec2-vpnconnection-phase2integrityalgorithmsrequestlistvalue") {
        SHA1("SHA1");
        SHA2_256("SHA2-256");
        SHA2_384("SHA2-384");
        SHA2_512("SHA2-512");
    }
    enum PreSharedKeyStorage("PreSharedKeyStorage", "aws-resource-ec2-vpnconnection") {
        SECRETS_MANAGER("SecretsManager");
        STANDARD("Standard");
    }
    enum TunnelBandwidth("TunnelBandwidth", "aws-resource-ec2-vpnconnection") {
        LARGE("large");
        STANDARD("standard");
    }
    enum VpnTunnelOptionsSpecificationDpdTimeoutAction("VpnTunnelOptionsSpecificationDPDTimeoutAction", "aws-properties-ec2-vpnconnection-vpntunneloptionsspecification") {
        CLEAR("clear");
        NONE("none");
        RESTART("restart");
    }
    enum VpnTunnelOptionsSpecificationStartupAction("VpnTunnelOptionsSpecificationStartupAction", "aws-properties-ec2-vpnconnection-vpntunneloptionsspecification") {
        ADD("add");
        START("start");
    }
}

formwork::__resource! {
    mod vpn_connection_route;
    type VpnConnectionRoute("AWS::EC2::VPNConnectionRoute", "aws-resource-ec2-vpnconnectionroute") {
        destination_cidr_block("DestinationCidrBlock", String);
        vpn_connection_id("VpnConnectionId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod vpn_gateway;
    type VpnGateway("AWS::EC2::VPNGateway", "aws-resource-ec2-vpngateway") {
        amazon_side_asn("AmazonSideAsn", i64);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
    }
    attributes {
        vpn_gateway_id("VPNGatewayId", String);
    }
}

formwork::__resource! {
    mod vpn_gateway_route_propagation;
    type VpnGatewayRoutePropagation("AWS::EC2::VPNGatewayRoutePropagation", "aws-resource-ec2-vpngatewayroutepropagation") {
        route_table_ids("RouteTableIds", Vec<String>);
        vpn_gateway_id("VpnGatewayId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod verified_access_endpoint;
    type VerifiedAccessEndpoint("AWS::EC2::VerifiedAccessEndpoint", "aws-resource-ec2-verifiedaccessendpoint") {
        application_domain("ApplicationDomain", String);
        attachment_type("AttachmentType", String) [AttachmentType];
        cidr_options("CidrOptions", CidrOptions);
        description("Description", String);
        domain_certificate_arn("DomainCertificateArn", String);
        endpoint_domain_prefix("EndpointDomainPrefix", String);
        endpoint_type("EndpointType", String) [EndpointType];
        load_balancer_options("LoadBalancerOptions", LoadBalancerOptions);
        network_interface_options("NetworkInterfaceOptions", NetworkInterfaceOptions);
        policy_document("PolicyDocument", String);
        policy_enabled("PolicyEnabled", bool);
        rds_options("RdsOptions", RdsOptions);
        security_group_ids("SecurityGroupIds", Vec<String>);
        sse_specification("SseSpecification", SseSpecification);
        tags("Tags", Vec<Tag>);
        verified_access_group_id("VerifiedAccessGroupId", String);
    }
    attributes {
        creation_time("CreationTime", String);
        device_validation_domain("DeviceValidationDomain", String);
        endpoint_domain("EndpointDomain", String);
        last_updated_time("LastUpdatedTime", String);
        status("Status", String);
        verified_access_endpoint_id("VerifiedAccessEndpointId", String);
        verified_access_instance_id("VerifiedAccessInstanceId", String);
    }
    struct CidrOptions("CidrOptions", "aws-properties-ec2-verifiedaccessendpoint-cidroptions") {
        cidr("Cidr", String);
        port_ranges("PortRanges", Vec<PortRange>);
        protocol("Protocol", String) [CidrOptionsProtocol];
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct LoadBalancerOptions("LoadBalancerOptions", "aws-properties-ec2-verifiedaccessendpoint-loadbalanceroptions") {
        load_balancer_arn("LoadBalancerArn", String);
        port("Port", i64);
        port_ranges("PortRanges", Vec<PortRange>);
        protocol("Protocol", String) [LoadBalancerOptionsProtocol];
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct NetworkInterfaceOptions("NetworkInterfaceOptions", "aws-properties-ec2-verifiedaccessendpoint-networkinterfaceoptions") {
        network_interface_id("NetworkInterfaceId", String);
        port("Port", i64);
        port_ranges("PortRanges", Vec<PortRange>);
        protocol("Protocol", String) [NetworkInterfaceOptionsProtocol];
    }
    struct PortRange("PortRange", "aws-properties-ec2-verifiedaccessendpoint-portrange") {
        from_port("FromPort", i64);
        to_port("ToPort", i64);
    }
    struct RdsOptions("RdsOptions", "aws-properties-ec2-verifiedaccessendpoint-rdsoptions") {
        port("Port", i64);
        protocol("Protocol", String) [RdsOptionsProtocol];
        rds_db_cluster_arn("RdsDbClusterArn", String);
        rds_db_instance_arn("RdsDbInstanceArn", String);
        rds_db_proxy_arn("RdsDbProxyArn", String);
        rds_endpoint("RdsEndpoint", String);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct SseSpecification("SseSpecification", "aws-properties-ec2-verifiedaccessendpoint-ssespecification") {
        customer_managed_key_enabled("CustomerManagedKeyEnabled", bool);
        kms_key_arn("KmsKeyArn", String);
    }
    enum AttachmentType("AttachmentType", "aws-resource-ec2-verifiedaccessendpoint") {
        VPC("vpc");
    }
    enum CidrOptionsProtocol("CidrOptionsProtocol", "aws-properties-ec2-verifiedaccessendpoint-cidroptions") {
        HTTP("http");
        HTTPS("https");
        TCP("tcp");
    }
    enum EndpointType("EndpointType", "aws-resource-ec2-verifiedaccessendpoint") {
        CIDR("cidr");
        LOAD_BALANCER("load-balancer");
        NETWORK_INTERFACE("network-interface");
        RDS("rds");
    }
    enum LoadBalancerOptionsProtocol("LoadBalancerOptionsProtocol", "aws-properties-ec2-verifiedaccessendpoint-loadbalanceroptions") {
        HTTP("http");
        HTTPS("https");
        TCP("tcp");
    }
    enum NetworkInterfaceOptionsProtocol("NetworkInterfaceOptionsProtocol", "aws-properties-ec2-verifiedaccessendpoint-networkinterfaceoptions") {
        HTTP("http");
        HTTPS("https");
        TCP("tcp");
    }
    enum RdsOptionsProtocol("RdsOptionsProtocol", "aws-properties-ec2-verifiedaccessendpoint-rdsoptions") {
        HTTP("http");
        HTTPS("https");
        TCP("tcp");
    }
}

formwork::__resource! {
    mod verified_access_group;
    type VerifiedAccessGroup("AWS::EC2::VerifiedAccessGroup", "aws-resource-ec2-verifiedaccessgroup") {
        description("Description", String);
        policy_document("PolicyDocument", String);
        policy_enabled("PolicyEnabled", bool);
        sse_specification("SseSpecification", SseSpecification);
        tags("Tags", Vec<Tag>);
        verified_access_instance_id("VerifiedAccessInstanceId", String);
    }
    attributes {
        creation_time("CreationTime", String);
        last_updated_time("LastUpdatedTime", String);
        owner("Owner", String);
        verified_access_group_arn("VerifiedAccessGroupArn", String);
        verified_access_group_id("VerifiedAccessGroupId", String);
    }
    struct SseSpecification("SseSpecification", "aws-properties-ec2-verifiedaccessgroup-ssespecification") {
        customer_managed_key_enabled("CustomerManagedKeyEnabled", bool);
        kms_key_arn("KmsKeyArn", String);
    }
}

formwork::__resource! {
    mod verified_access_instance;
    type VerifiedAccessInstance("AWS::EC2::VerifiedAccessInstance", "aws-resource-ec2-verifiedaccessinstance") {
        cidr_endpoints_custom_sub_domain("CidrEndpointsCustomSubDomain", String);
        description("Description", String);
        fips_enabled("FipsEnabled", bool);
        logging_configurations("LoggingConfigurations", VerifiedAccessLogs);
        tags("Tags", Vec<Tag>);
        verified_access_trust_provider_ids("VerifiedAccessTrustProviderIds", Vec<String>);
        verified_access_trust_providers("VerifiedAccessTrustProviders", Vec<VerifiedAccessTrustProvider>);
    }
    attributes {
        cidr_endpoints_custom_sub_domain_name_servers("CidrEndpointsCustomSubDomainNameServers", Vec<String>);
        creation_time("CreationTime", String);
        last_updated_time("LastUpdatedTime", String);
        verified_access_instance_id("VerifiedAccessInstanceId", String);
    }
    struct CloudWatchLogs("CloudWatchLogs", "aws-properties-ec2-verifiedaccessinstance-cloudwatchlogs") {
        enabled("Enabled", bool);
        log_group("LogGroup", String);
    }
    struct KinesisDataFirehose("KinesisDataFirehose", "aws-properties-ec2-verifiedaccessinstance-kinesisdatafirehose") {
        delivery_stream("DeliveryStream", String);
        enabled("Enabled", bool);
    }
    struct S3("S3", "aws-properties-ec2-verifiedaccessinstance-s3") {
        bucket_name("BucketName", String);
        bucket_owner("BucketOwner", String);
        enabled("Enabled", bool);
        prefix("Prefix", String);
    }
    struct VerifiedAccessLogs("VerifiedAccessLogs", "aws-properties-ec2-verifiedaccessinstance-verifiedaccesslogs") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogs);
        include_trust_context("IncludeTrustContext", bool);
        kinesis_data_firehose("KinesisDataFirehose", KinesisDataFirehose);
        log_version("LogVersion", String);
        s3("S3", S3);
    }
    struct VerifiedAccessTrustProvider("VerifiedAccessTrustProvider", "aws-properties-ec2-verifiedaccessinstance-verifiedaccesstrustprovider") {
        description("Description", String);
        device_trust_provider_type("DeviceTrustProviderType", String);
        trust_provider_type("TrustProviderType", String);
        user_trust_provider_type("UserTrustProviderType", String);
        verified_access_trust_provider_id("VerifiedAccessTrustProviderId", String);
    }
}

formwork::__resource! {
    mod verified_access_trust_provider;
    type VerifiedAccessTrustProvider("AWS::EC2::VerifiedAccessTrustProvider", "aws-resource-ec2-verifiedaccesstrustprovider") {
        description("Description", String);
        device_options("DeviceOptions", DeviceOptions);
        device_trust_provider_type("DeviceTrustProviderType", String) [DeviceTrustProviderType];
        native_application_oidc_options("NativeApplicationOidcOptions", NativeApplicationOidcOptions);
        oidc_options("OidcOptions", OidcOptions);
        policy_reference_name("PolicyReferenceName", String);
        sse_specification("SseSpecification", SseSpecification2);
        tags("Tags", Vec<Tag>);
        trust_provider_type("TrustProviderType", String) [TrustProviderType];
        user_trust_provider_type("UserTrustProviderType", String) [UserTrustProviderType];
    }
    attributes {
        creation_time("CreationTime", String);
        last_updated_time("LastUpdatedTime", String);
        verified_access_trust_provider_id("VerifiedAccessTrustProviderId", String);
    }
    struct DeviceOptions("DeviceOptions", "aws-properties-ec2-verifiedaccesstrustprovider-deviceoptions") {
        public_signing_key_url("PublicSigningKeyUrl", String);
        tenant_id("TenantId", String);
    }
    struct NativeApplicationOidcOptions("NativeApplicationOidcOptions", "aws-properties-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions") {
        authorization_endpoint("AuthorizationEndpoint", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        issuer("Issuer", String);
        public_signing_key_endpoint("PublicSigningKeyEndpoint", String);
        scope("Scope", String);
        token_endpoint("TokenEndpoint", String);
        user_info_endpoint("UserInfoEndpoint", String);
    }
    struct OidcOptions("OidcOptions", "aws-properties-ec2-verifiedaccesstrustprovider-oidcoptions") {
        authorization_endpoint("AuthorizationEndpoint", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        issuer("Issuer", String);
        scope("Scope", String);
        token_endpoint("TokenEndpoint", String);
        user_info_endpoint("UserInfoEndpoint", String);
    }
    struct SseSpecification2("SseSpecification2", "aws-properties-ec2-verifiedaccesstrustprovider-ssespecification2") {
        customer_managed_key_enabled("CustomerManagedKeyEnabled", bool);
        kms_key_arn("KmsKeyArn", String);
    }
    enum DeviceTrustProviderType("DeviceTrustProviderType", "aws-resource-ec2-verifiedaccesstrustprovider") {
        CROWDSTRIKE("crowdstrike");
        JAMF("jamf");
        JUMPCLOUD("jumpcloud");
    }
    enum TrustProviderType("TrustProviderType", "aws-resource-ec2-verifiedaccesstrustprovider") {
        DEVICE("device");
        USER("user");
    }
    enum UserTrustProviderType("UserTrustProviderType", "aws-resource-ec2-verifiedaccesstrustprovider") {
        IAM_IDENTITY_CENTER("iam-identity-center");
        OIDC("oidc");
    }
}

formwork::__resource! {
    mod volume;
    type Volume("AWS::EC2::Volume", "aws-resource-ec2-volume") {
        auto_enable_io("AutoEnableIO", bool);
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        multi_attach_enabled("MultiAttachEnabled", bool);
        multi_availability_zone_configuration("MultiAvailabilityZoneConfiguration", MultiAvailabilityZoneConfiguration);
        outpost_arn("OutpostArn", String);
        size("Size", i64);
        snapshot_id("SnapshotId", String);
        source_volume_id("SourceVolumeId", String);
        tags("Tags", Vec<Tag>);
        throughput("Throughput", i64);
        trim_on_attach("TrimOnAttach", String) [TrimOnAttach];
        volume_initialization_rate("VolumeInitializationRate", i64);
        volume_type("VolumeType", String) [VolumeType];
    }
    attributes {
        volume_id("VolumeId", String);
    }
    struct MultiAvailabilityZoneConfiguration("MultiAvailabilityZoneConfiguration", "aws-properties-ec2-volume-multiavailabilityzoneconfiguration") {
        configuration_type("ConfigurationType", String) [MultiAvailabilityZoneConfigurationConfigurationType];
        force_detach_standby("ForceDetachStandby", bool);
        standby_availability_zones("StandbyAvailabilityZones", Vec<StandbyAvailabilityZone>);
    }
    struct StandbyAvailabilityZone("StandbyAvailabilityZone", "aws-properties-ec2-volume-standbyavailabilityzone") {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
    }
    enum MultiAvailabilityZoneConfigurationConfigurationType("MultiAvailabilityZoneConfigurationConfigurationType", "aws-properties-ec2-volume-multiavailabilityzoneconfiguration") {
        MULTI_AZ_1("multi-az-1");
    }
    enum TrimOnAttach("TrimOnAttach", "aws-resource-ec2-volume") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum VolumeType("VolumeType", "aws-resource-ec2-volume") {
        GP2("gp2");
        GP3("gp3");
        GP3A("gp3a");
        IO1("io1");
        IO2("io2");
        IO2A("io2a");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
}

formwork::__resource! {
    mod volume_attachment;
    type VolumeAttachment("AWS::EC2::VolumeAttachment", "aws-resource-ec2-volumeattachment") {
        device("Device", String);
        ebs_card_index("EbsCardIndex", i64);
        instance_id("InstanceId", String);
        volume_id("VolumeId", String);
    }
    attributes {
    }
}
