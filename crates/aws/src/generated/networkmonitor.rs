// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod monitor;
    type Monitor("AWS::NetworkMonitor::Monitor", "aws-resource-networkmonitor-monitor") {
        aggregation_period("AggregationPeriod", i64);
        monitor_name("MonitorName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        modified_at("ModifiedAt", String);
        monitor_arn("MonitorArn", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod probe;
    type Probe("AWS::NetworkMonitor::Probe", "aws-resource-networkmonitor-probe") {
        destination("Destination", String);
        destination_port("DestinationPort", i64);
        monitor_name("MonitorName", String);
        packet_size("PacketSize", i64);
        protocol("Protocol", String) [Protocol];
        source_arn("SourceArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        address_family("AddressFamily", String);
        created_at("CreatedAt", String);
        modified_at("ModifiedAt", String);
        probe_arn("ProbeArn", String);
        probe_id("ProbeId", String);
        state("State", String);
        vpc_id("VpcId", String);
    }
    enum Protocol("Protocol", "aws-resource-networkmonitor-probe") {
        ICMP("ICMP");
        TCP("TCP");
    }
}
