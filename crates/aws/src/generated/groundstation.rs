// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod config;
    type Config("AWS::GroundStation::Config", "aws-resource-groundstation-config") {
        config_data("ConfigData", ConfigData);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        r#type("Type", String);
    }
    struct AntennaDownlinkConfig("AntennaDownlinkConfig", "aws-properties-groundstation-config-antennadownlinkconfig") {
        spectrum_config("SpectrumConfig", SpectrumConfig);
    }
    struct AntennaDownlinkDemodDecodeConfig("AntennaDownlinkDemodDecodeConfig", "aws-properties-groundstation-config-antennadownlinkdemoddecodeconfig") {
        decode_config("DecodeConfig", DecodeConfig);
        demodulation_config("DemodulationConfig", DemodulationConfig);
        spectrum_config("SpectrumConfig", SpectrumConfig);
    }
    struct AntennaUplinkConfig("AntennaUplinkConfig", "aws-properties-groundstation-config-antennauplinkconfig") {
        spectrum_config("SpectrumConfig", UplinkSpectrumConfig);
        target_eirp("TargetEirp", Eirp);
        transmit_disabled("TransmitDisabled", bool);
    }
    struct ConfigData("ConfigData", "aws-properties-groundstation-config-configdata") {
        antenna_downlink_config("AntennaDownlinkConfig", AntennaDownlinkConfig);
        antenna_downlink_demod_decode_config("AntennaDownlinkDemodDecodeConfig", AntennaDownlinkDemodDecodeConfig);
        antenna_uplink_config("AntennaUplinkConfig", AntennaUplinkConfig);
        dataflow_endpoint_config("DataflowEndpointConfig", DataflowEndpointConfig);
        s3_recording_config("S3RecordingConfig", S3RecordingConfig);
        telemetry_sink_config("TelemetrySinkConfig", TelemetrySinkConfig);
        tracking_config("TrackingConfig", TrackingConfig);
        uplink_echo_config("UplinkEchoConfig", UplinkEchoConfig);
    }
    struct DataflowEndpointConfig("DataflowEndpointConfig", "aws-properties-groundstation-config-dataflowendpointconfig") {
        dataflow_endpoint_name("DataflowEndpointName", String);
        dataflow_endpoint_region("DataflowEndpointRegion", String);
    }
    struct DecodeConfig("DecodeConfig", "aws-properties-groundstation-config-decodeconfig") {
        unvalidated_json("UnvalidatedJSON", String);
    }
    struct DemodulationConfig("DemodulationConfig", "aws-properties-groundstation-config-demodulationconfig") {
        unvalidated_json("UnvalidatedJSON", String);
    }
    struct Eirp("Eirp", "aws-properties-groundstation-config-eirp") {
        units("Units", String) [EirpUnits];
        value("Value", f64);
    }
    struct Frequency("Frequency", "aws-properties-groundstation-config-frequency") {
        units("Units", String) [FrequencyUnits];
        value("Value", f64);
    }
    struct FrequencyBandwidth("FrequencyBandwidth", "aws-properties-groundstation-config-frequencybandwidth") {
        units("Units", String) [BandwidthUnits];
        value("Value", f64);
    }
    struct KinesisDataStreamData("KinesisDataStreamData", "aws-properties-groundstation-config-kinesisdatastreamdata") {
        kinesis_data_stream_arn("KinesisDataStreamArn", String);
        kinesis_role_arn("KinesisRoleArn", String);
    }
    struct S3RecordingConfig("S3RecordingConfig", "aws-properties-groundstation-config-s3recordingconfig") {
        bucket_arn("BucketArn", String);
        prefix("Prefix", String);
        role_arn("RoleArn", String);
    }
    struct SpectrumConfig("SpectrumConfig", "aws-properties-groundstation-config-spectrumconfig") {
        bandwidth("Bandwidth", FrequencyBandwidth);
        center_frequency("CenterFrequency", Frequency);
        polarization("Polarization", String) [Polarization];
    }
    struct TelemetrySinkConfig("TelemetrySinkConfig", "aws-properties-groundstation-config-telemetrysinkconfig") {
        telemetry_sink_data("TelemetrySinkData", TelemetrySinkData);
        telemetry_sink_type("TelemetrySinkType", String) [TelemetrySinkType];
    }
    struct TelemetrySinkData("TelemetrySinkData", "aws-properties-groundstation-config-telemetrysinkdata") {
        kinesis_data_stream_data("KinesisDataStreamData", KinesisDataStreamData);
    }
    struct TrackingConfig("TrackingConfig", "aws-properties-groundstation-config-trackingconfig") {
        autotrack("Autotrack", String) [TrackingConfigAutotrack];
    }
    struct UplinkEchoConfig("UplinkEchoConfig", "aws-properties-groundstation-config-uplinkechoconfig") {
        antenna_uplink_config_arn("AntennaUplinkConfigArn", String);
        enabled("Enabled", bool);
    }
    struct UplinkSpectrumConfig("UplinkSpectrumConfig", "aws-properties-groundstation-config-uplinkspectrumconfig") {
        center_frequency("CenterFrequency", Frequency);
        polarization("Polarization", String) [Polarization];
    }
    enum BandwidthUnits("BandwidthUnits", "aws-properties-groundstation-config-frequencybandwidth") {
        G_HZ("GHz");
        K_HZ("kHz");
        M_HZ("MHz");
    }
    enum EirpUnits("EirpUnits", "aws-properties-groundstation-config-eirp") {
        D_BW("dBW");
    }
    enum FrequencyUnits("FrequencyUnits", "aws-properties-groundstation-config-frequency") {
        G_HZ("GHz");
        K_HZ("kHz");
        M_HZ("MHz");
    }
    enum Polarization("Polarization", "aws-properties-groundstation-config-spectrumconfig") {
        LEFT_HAND("LEFT_HAND");
        NONE("NONE");
        RIGHT_HAND("RIGHT_HAND");
    }
    enum TelemetrySinkType("TelemetrySinkType", "aws-properties-groundstation-config-telemetrysinkconfig") {
        KINESIS_DATA_STREAM("KINESIS_DATA_STREAM");
    }
    enum TrackingConfigAutotrack("TrackingConfigAutotrack", "aws-properties-groundstation-config-trackingconfig") {
        PREFERRED("PREFERRED");
        REMOVED("REMOVED");
        REQUIRED("REQUIRED");
    }
}

formwork::__resource! {
    mod dataflow_endpoint_group;
    type DataflowEndpointGroup("AWS::GroundStation::DataflowEndpointGroup", "aws-resource-groundstation-dataflowendpointgroup") {
        contact_post_pass_duration_seconds("ContactPostPassDurationSeconds", i64);
        contact_pre_pass_duration_seconds("ContactPrePassDurationSeconds", i64);
        endpoint_details("EndpointDetails", Vec<EndpointDetails>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct AwsGroundStationAgentEndpoint("AwsGroundStationAgentEndpoint", "aws-properties-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint") {
        agent_status("AgentStatus", String) [AgentStatus];
        audit_results("AuditResults", String) [AuditResults];
        egress_address("EgressAddress", ConnectionDetails);
        ingress_address("IngressAddress", RangedConnectionDetails);
        name("Name", String);
    }
    struct ConnectionDetails("ConnectionDetails", "aws-properties-groundstation-dataflowendpointgroup-connectiondetails") {
        mtu("Mtu", i64);
        socket_address("SocketAddress", SocketAddress);
    }
    struct DataflowEndpoint("DataflowEndpoint", "aws-properties-groundstation-dataflowendpointgroup-dataflowendpoint") {
        address("Address", SocketAddress);
        mtu("Mtu", i64);
        name("Name", String);
    }
    struct EndpointDetails("EndpointDetails", "aws-properties-groundstation-dataflowendpointgroup-endpointdetails") {
        aws_ground_station_agent_endpoint("AwsGroundStationAgentEndpoint", AwsGroundStationAgentEndpoint);
        endpoint("Endpoint", DataflowEndpoint);
        security_details("SecurityDetails", SecurityDetails);
    }
    struct IntegerRange("IntegerRange", "aws-properties-groundstation-dataflowendpointgroup-integerrange") {
        maximum("Maximum", i64);
        minimum("Minimum", i64);
    }
    struct RangedConnectionDetails("RangedConnectionDetails", "aws-properties-groundstation-dataflowendpointgroup-rangedconnectiondetails") {
        mtu("Mtu", i64);
        socket_address("SocketAddress", RangedSocketAddress);
    }
    struct RangedSocketAddress("RangedSocketAddress", "aws-properties-groundstation-dataflowendpointgroup-rangedsocketaddress") {
        name("Name", String);
        port_range("PortRange", IntegerRange);
    }
    struct SecurityDetails("SecurityDetails", "aws-properties-groundstation-dataflowendpointgroup-securitydetails") {
        role_arn("RoleArn", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct SocketAddress("SocketAddress", "aws-properties-groundstation-dataflowendpointgroup-socketaddress") {
        name("Name", String);
        port("Port", i64);
    }
    enum AgentStatus("AgentStatus", "aws-properties-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint") {
        ACTIVE("ACTIVE");
        FAILED("FAILED");
        INACTIVE("INACTIVE");
        SUCCESS("SUCCESS");
    }
    enum AuditResults("AuditResults", "aws-properties-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint") {
        HEALTHY("HEALTHY");
        UNHEALTHY("UNHEALTHY");
    }
}

formwork::__resource! {
    mod dataflow_endpoint_group_v2;
    type DataflowEndpointGroupV2("AWS::GroundStation::DataflowEndpointGroupV2", "aws-resource-groundstation-dataflowendpointgroupv2") {
        contact_post_pass_duration_seconds("ContactPostPassDurationSeconds", i64);
        contact_pre_pass_duration_seconds("ContactPrePassDurationSeconds", i64);
        endpoints("Endpoints", Vec<CreateEndpointDetails>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct ConnectionDetails("ConnectionDetails", "aws-properties-groundstation-dataflowendpointgroupv2-connectiondetails") {
        mtu("Mtu", i64);
        socket_address("SocketAddress", SocketAddress);
    }
    struct CreateEndpointDetails("CreateEndpointDetails", "aws-properties-groundstation-dataflowendpointgroupv2-createendpointdetails") {
        downlink_aws_ground_station_agent_endpoint("DownlinkAwsGroundStationAgentEndpoint", DownlinkAwsGroundStationAgentEndpoint);
        uplink_aws_ground_station_agent_endpoint("UplinkAwsGroundStationAgentEndpoint", UplinkAwsGroundStationAgentEndpoint);
    }
    struct DownlinkAwsGroundStationAgentEndpoint("DownlinkAwsGroundStationAgentEndpoint", "aws-properties-groundstation-dataflowendpointgroupv2-downlinkawsgroundstationagentendpoint") {
        dataflow_details("DataflowDetails", DownlinkDataflowDetails);
        name("Name", String);
    }
    struct DownlinkConnectionDetails("DownlinkConnectionDetails", "aws-properties-groundstation-dataflowendpointgroupv2-downlinkconnectiondetails") {
        agent_ip_and_port_address("AgentIpAndPortAddress", RangedConnectionDetails);
        egress_address_and_port("EgressAddressAndPort", ConnectionDetails);
    }
    struct DownlinkDataflowDetails("DownlinkDataflowDetails", "aws-properties-groundstation-dataflowendpointgroupv2-downlinkdataflowdetails") {
        agent_connection_details("AgentConnectionDetails", DownlinkConnectionDetails);
    }
    struct IntegerRange("IntegerRange", "aws-properties-groundstation-dataflowendpointgroupv2-integerrange") {
        maximum("Maximum", i64);
        minimum("Minimum", i64);
    }
    struct RangedConnectionDetails("RangedConnectionDetails", "aws-properties-groundstation-dataflowendpointgroupv2-rangedconnectiondetails") {
        mtu("Mtu", i64);
        socket_address("SocketAddress", RangedSocketAddress);
    }
    struct RangedSocketAddress("RangedSocketAddress", "aws-properties-groundstation-dataflowendpointgroupv2-rangedsocketaddress") {
        name("Name", String);
        port_range("PortRange", IntegerRange);
    }
    struct SocketAddress("SocketAddress", "aws-properties-groundstation-dataflowendpointgroupv2-socketaddress") {
        name("Name", String);
        port("Port", i64);
    }
    struct UplinkAwsGroundStationAgentEndpoint("UplinkAwsGroundStationAgentEndpoint", "aws-properties-groundstation-dataflowendpointgroupv2-uplinkawsgroundstationagentendpoint") {
        dataflow_details("DataflowDetails", UplinkDataflowDetails);
        name("Name", String);
    }
    struct UplinkConnectionDetails("UplinkConnectionDetails", "aws-properties-groundstation-dataflowendpointgroupv2-uplinkconnectiondetails") {
        agent_ip_and_port_address("AgentIpAndPortAddress", RangedConnectionDetails);
        ingress_address_and_port("IngressAddressAndPort", ConnectionDetails);
    }
    struct UplinkDataflowDetails("UplinkDataflowDetails", "aws-properties-groundstation-dataflowendpointgroupv2-uplinkdataflowdetails") {
        agent_connection_details("AgentConnectionDetails", UplinkConnectionDetails);
    }
}

formwork::__resource! {
    mod mission_profile;
    type MissionProfile("AWS::GroundStation::MissionProfile", "aws-resource-groundstation-missionprofile") {
        contact_post_pass_duration_seconds("ContactPostPassDurationSeconds", i64);
        contact_pre_pass_duration_seconds("ContactPrePassDurationSeconds", i64);
        dataflow_edges("DataflowEdges", Vec<DataflowEdge>);
        minimum_viable_contact_duration_seconds("MinimumViableContactDurationSeconds", i64);
        name("Name", String);
        streams_kms_key("StreamsKmsKey", StreamsKmsKey);
        streams_kms_role("StreamsKmsRole", String);
        tags("Tags", Vec<Tag>);
        telemetry_sink_config_arn("TelemetrySinkConfigArn", String);
        tracking_config_arn("TrackingConfigArn", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        region("Region", String);
    }
    struct DataflowEdge("DataflowEdge", "aws-properties-groundstation-missionprofile-dataflowedge") {
        destination("Destination", String);
        source("Source", String);
    }
    struct StreamsKmsKey("StreamsKmsKey", "aws-properties-groundstation-missionprofile-streamskmskey") {
        kms_alias_arn("KmsAliasArn", String);
        kms_alias_name("KmsAliasName", String);
        kms_key_arn("KmsKeyArn", String);
    }
}
