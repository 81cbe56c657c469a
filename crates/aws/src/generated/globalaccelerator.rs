// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod accelerator;
    type Accelerator("AWS::GlobalAccelerator::Accelerator", "aws-resource-globalaccelerator-accelerator") {
        enabled("Enabled", bool);
        flow_logs_enabled("FlowLogsEnabled", bool);
        flow_logs_s3_bucket("FlowLogsS3Bucket", String);
        flow_logs_s3_prefix("FlowLogsS3Prefix", String);
        ip_address_type("IpAddressType", String) [IpAddressType];
        ip_addresses("IpAddresses", Vec<String>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        accelerator_arn("AcceleratorArn", String);
        dns_name("DnsName", String);
        dual_stack_dns_name("DualStackDnsName", String);
        ipv4_addresses("Ipv4Addresses", Vec<String>);
        ipv6_addresses("Ipv6Addresses", Vec<String>);
    }
    enum IpAddressType("IpAddressType", "aws-resource-globalaccelerator-accelerator") {
        DUAL_STACK("DUAL_STACK");
        IPV4("IPV4");
    }
}

formwork::__resource! {
    mod cross_account_attachment;
    type CrossAccountAttachment("AWS::GlobalAccelerator::CrossAccountAttachment", "aws-resource-globalaccelerator-crossaccountattachment") {
        name("Name", String);
        principals("Principals", Vec<String>);
        resources("Resources", Vec<ResourceProperty>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        attachment_arn("AttachmentArn", String);
    }
    struct ResourceProperty("Resource", "aws-properties-globalaccelerator-crossaccountattachment-resource") {
        cidr("Cidr", String);
        endpoint_id("EndpointId", String);
        region("Region", String);
    }
}

formwork::__resource! {
    mod endpoint_group;
    type EndpointGroup("AWS::GlobalAccelerator::EndpointGroup", "aws-resource-globalaccelerator-endpointgroup") {
        endpoint_configurations("EndpointConfigurations", Vec<EndpointConfiguration>);
        endpoint_group_region("EndpointGroupRegion", String);
        health_check_interval_seconds("HealthCheckIntervalSeconds", i64);
        health_check_path("HealthCheckPath", String);
        health_check_port("HealthCheckPort", i64);
        health_check_protocol("HealthCheckProtocol", String) [HealthCheckProtocol];
        listener_arn("ListenerArn", String);
        port_overrides("PortOverrides", Vec<PortOverride>);
        threshold_count("ThresholdCount", i64);
        traffic_dial_percentage("TrafficDialPercentage", f64);
    }
    attributes {
        endpoint_group_arn("EndpointGroupArn", String);
    }
    struct EndpointConfiguration("EndpointConfiguration", "aws-properties-globalaccelerator-endpointgroup-endpointconfiguration") {
        attachment_arn("AttachmentArn", String);
        client_ip_preservation_enabled("ClientIPPreservationEnabled", bool);
        endpoint_id("EndpointId", String);
        weight("Weight", i64);
    }
    struct PortOverride("PortOverride", "aws-properties-globalaccelerator-endpointgroup-portoverride") {
        endpoint_port("EndpointPort", i64);
        listener_port("ListenerPort", i64);
    }
    enum HealthCheckProtocol("HealthCheckProtocol", "aws-resource-globalaccelerator-endpointgroup") {
        HTTP("HTTP");
        HTTPS("HTTPS");
        TCP("TCP");
    }
}

formwork::__resource! {
    mod listener;
    type Listener("AWS::GlobalAccelerator::Listener", "aws-resource-globalaccelerator-listener") {
        accelerator_arn("AcceleratorArn", String);
        client_affinity("ClientAffinity", String) [ClientAffinity];
        port_ranges("PortRanges", Vec<PortRange>);
        protocol("Protocol", String) [Protocol];
    }
    attributes {
        listener_arn("ListenerArn", String);
    }
    struct PortRange("PortRange", "aws-properties-globalaccelerator-listener-portrange") {
        from_port("FromPort", i64);
        to_port("ToPort", i64);
    }
    enum ClientAffinity("ClientAffinity", "aws-resource-globalaccelerator-listener") {
        NONE("NONE");
        SOURCE_IP("SOURCE_IP");
    }
    enum Protocol("Protocol", "aws-resource-globalaccelerator-listener") {
        TCP("TCP");
        UDP("UDP");
    }
}
