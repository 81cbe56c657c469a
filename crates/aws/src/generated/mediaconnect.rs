// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod bridge;
    type Bridge("AWS::MediaConnect::Bridge", "aws-resource-mediaconnect-bridge") {
        egress_gateway_bridge("EgressGatewayBridge", EgressGatewayBridge);
        ingress_gateway_bridge("IngressGatewayBridge", IngressGatewayBridge);
        name("Name", String);
        outputs("Outputs", Vec<BridgeOutput>);
        placement_arn("PlacementArn", String);
        source_failover_config("SourceFailoverConfig", FailoverConfig);
        sources("Sources", Vec<BridgeSource>);
    }
    attributes {
        bridge_arn("BridgeArn", String);
        bridge_state("BridgeState", String);
    }
    struct BridgeFlowSource("BridgeFlowSource", "aws-properties-mediaconnect-bridge-bridgeflowsource") {
        flow_arn("FlowArn", String);
        flow_vpc_interface_attachment("FlowVpcInterfaceAttachment", VpcInterfaceAttachment);
        name("Name", String);
    }
    struct BridgeNetworkOutput("BridgeNetworkOutput", "aws-properties-mediaconnect-bridge-bridgenetworkoutput") {
        ip_address("IpAddress", String);
        name("Name", String);
        network_name("NetworkName", String);
        port("Port", i64);
        protocol("Protocol", String) [ProtocolEnum];
        ttl("Ttl", i64);
    }
    struct BridgeNetworkSource("BridgeNetworkSource", "aws-properties-mediaconnect-bridge-bridgenetworksource") {
        multicast_ip("MulticastIp", String);
        multicast_source_settings("MulticastSourceSettings", MulticastSourceSettings);
        name("Name", String);
        network_name("NetworkName", String);
        port("Port", i64);
        protocol("Protocol", String) [ProtocolEnum];
    }
    struct BridgeOutput("BridgeOutput", "aws-properties-mediaconnect-bridge-bridgeoutput") {
        network_output("NetworkOutput", BridgeNetworkOutput);
    }
    struct BridgeSource("BridgeSource", "aws-properties-mediaconnect-bridge-bridgesource") {
        flow_source("FlowSource", BridgeFlowSource);
        network_source("NetworkSource", BridgeNetworkSource);
    }
    struct EgressGatewayBridge("EgressGatewayBridge", "aws-properties-mediaconnect-bridge-egressgatewaybridge") {
        max_bitrate("MaxBitrate", i64);
    }
    struct FailoverConfig("FailoverConfig", "aws-properties-mediaconnect-bridge-failoverconfig") {
        failover_mode("FailoverMode", String) [FailoverModeEnum];
        source_priority("SourcePriority", SourcePriority);
        state("State", String) [FailoverConfigStateEnum];
    }
    struct IngressGatewayBridge("IngressGatewayBridge", "aws-properties-mediaconnect-bridge-ingressgatewaybridge") {
        max_bitrate("MaxBitrate", i64);
        max_outputs("MaxOutputs", i64);
    }
    struct MulticastSourceSettings("MulticastSourceSettings", "aws-properties-mediaconnect-bridge-multicastsourcesettings") {
        multicast_source_ip("MulticastSourceIp", String);
    }
    struct SourcePriority("SourcePriority", "aws-properties-mediaconnect-bridge-sourcepriority") {
        primary_source("PrimarySource", String);
    }
    struct VpcInterfaceAttachment("VpcInterfaceAttachment", "aws-properties-mediaconnect-bridge-vpcinterfaceattachment") {
        vpc_interface_name("VpcInterfaceName", String);
    }
    enum FailoverConfigStateEnum("FailoverConfigStateEnum", "aws-properties-mediaconnect-bridge-failoverconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum FailoverModeEnum("FailoverModeEnum", "aws-properties-mediaconnect-bridge-failoverconfig") {
        FAILOVER("FAILOVER");
    }
    enum ProtocolEnum("ProtocolEnum", "aws-properties-mediaconnect-bridge-bridgenetworkoutput") {
        RTP("rtp");
        RTP_FEC("rtp-fec");
        UDP("udp");
    }
}

formwork::__resource! {
    mod bridge_output;
    type BridgeOutput("AWS::MediaConnect::BridgeOutput", "aws-resource-mediaconnect-bridgeoutput") {
        bridge_arn("BridgeArn", String);
        name("Name", String);
        network_output("NetworkOutput", BridgeNetworkOutput);
    }
    attributes {
    }
    struct BridgeNetworkOutput("BridgeNetworkOutput", "aws-properties-mediaconnect-bridgeoutput-bridgenetworkoutput") {
        ip_address("IpAddress", String);
        network_name("NetworkName", String);
        port("Port", i64);
        protocol("Protocol", String) [BridgeNetworkOutputProtocol];
        ttl("Ttl", i64);
    }
    enum BridgeNetworkOutputProtocol("BridgeNetworkOutputProtocol", "aws-properties-mediaconnect-bridgeoutput-bridgenetworkoutput") {
        RTP("rtp");
        RTP_FEC("rtp-fec");
        UDP("udp");
    }
}

formwork::__resource! {
    mod bridge_source;
    type BridgeSource("AWS::MediaConnect::BridgeSource", "aws-resource-mediaconnect-bridgesource") {
        bridge_arn("BridgeArn", String);
        flow_source("FlowSource", BridgeFlowSource);
        name("Name", String);
        network_source("NetworkSource", BridgeNetworkSource);
    }
    attributes {
    }
    struct BridgeFlowSource("BridgeFlowSource", "aws-properties-mediaconnect-bridgesource-bridgeflowsource") {
        flow_arn("FlowArn", String);
        flow_vpc_interface_attachment("FlowVpcInterfaceAttachment", VpcInterfaceAttachment);
    }
    struct BridgeNetworkSource("BridgeNetworkSource", "aws-properties-mediaconnect-bridgesource-bridgenetworksource") {
        multicast_ip("MulticastIp", String);
        multicast_source_settings("MulticastSourceSettings", MulticastSourceSettings);
        network_name("NetworkName", String);
        port("Port", i64);
        protocol("Protocol", String) [ProtocolEnum];
    }
    struct MulticastSourceSettings("MulticastSourceSettings", "aws-properties-mediaconnect-bridgesource-multicastsourcesettings") {
        multicast_source_ip("MulticastSourceIp", String);
    }
    struct VpcInterfaceAttachment("VpcInterfaceAttachment", "aws-properties-mediaconnect-bridgesource-vpcinterfaceattachment") {
        vpc_interface_name("VpcInterfaceName", String);
    }
    enum ProtocolEnum("ProtocolEnum", "aws-properties-mediaconnect-bridgesource-bridgenetworksource") {
        RTP("rtp");
        RTP_FEC("rtp-fec");
        UDP("udp");
    }
}

formwork::__resource! {
    mod destination_endpoint;
    type DestinationEndpoint("AWS::MediaConnect::DestinationEndpoint", "aws-resource-mediaconnect-destinationendpoint") {
        configuration("Configuration", DestinationEndpointConfiguration);
        description("Description", String);
        region_name("RegionName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        associated_resource_details_router_input_maximum_bitrate("AssociatedResourceDetails.RouterInput.MaximumBitrate", i64);
        associated_resource_details_router_input_name("AssociatedResourceDetails.RouterInput.Name", String);
        associated_resource_details_router_input_state("AssociatedResourceDetails.RouterInput.State", String);
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        connection_state("ConnectionState", String);
        created_at("CreatedAt", String);
        destination_type("DestinationType", String);
        id("Id", String);
        lifecycle_management("LifecycleManagement", String);
        name("Name", String);
        registration_state("RegistrationState", String);
        updated_at("UpdatedAt", String);
    }
    struct DestinationEndpointConfiguration("DestinationEndpointConfiguration", "aws-properties-mediaconnect-destinationendpoint-destinationendpointconfiguration") {
        router_input("RouterInput", RouterInputDestinationEndpointConfiguration);
        standard("Standard", StandardDestinationEndpointConfiguration);
    }
    struct EndpointEncryptionSecretConfiguration("EndpointEncryptionSecretConfiguration", "aws-properties-mediaconnect-destinationendpoint-endpointencryptionsecretconfiguration") {
        secret_arn("SecretArn", String);
    }
    struct PublicDestinationEndpointNetworkingConfiguration("PublicDestinationEndpointNetworkingConfiguration", "aws-properties-mediaconnect-destinationendpoint-publicdestinationendpointnetworkingconfiguration") {
        destination_allow_rules("DestinationAllowRules", Vec<PublicDestinationEndpointNetworkingConfigurationAllowRule>);
    }
    struct PublicDestinationEndpointNetworkingConfigurationAllowRule("PublicDestinationEndpointNetworkingConfigurationAllowRule", "aws-properties-mediaconnect-destinationendpoint-publicdestinationendpointnetworkingconfigurationallowrule") {
        cidr("Cidr", String);
    }
    struct RistStandardDestinationEndpointConfiguration("RistStandardDestinationEndpointConfiguration", "aws-properties-mediaconnect-destinationendpoint-riststandarddestinationendpointconfiguration") {
        destination_address("DestinationAddress", String);
        destination_ingest_port("DestinationIngestPort", i64);
    }
    struct RouterInputDestinationEndpointConfiguration("RouterInputDestinationEndpointConfiguration", "aws-properties-mediaconnect-destinationendpoint-routerinputdestinationendpointconfiguration") {
        router_input_arn("RouterInputArn", String);
    }
    struct RtpStandardDestinationEndpointConfiguration("RtpStandardDestinationEndpointConfiguration", "aws-properties-mediaconnect-destinationendpoint-rtpstandarddestinationendpointconfiguration") {
        destination_address("DestinationAddress", String);
        destination_ingest_port("DestinationIngestPort", i64);
        forward_error_correction_state("ForwardErrorCorrectionState", String) [ForwardErrorCorrectionState];
    }
    struct SrtCallerStandardDestinationEndpointConfiguration("SrtCallerStandardDestinationEndpointConfiguration", "aws-properties-mediaconnect-destinationendpoint-srtcallerstandarddestinationendpointconfiguration") {
        encryption_passphrase("EncryptionPassphrase", EndpointEncryptionSecretConfiguration);
        minimum_latency_milliseconds("MinimumLatencyMilliseconds", i64);
        source_listener_port("SourceListenerPort", i64);
    }
    struct SrtListenerStandardDestinationEndpointConfiguration("SrtListenerStandardDestinationEndpointConfiguration", "aws-properties-mediaconnect-destinationendpoint-srtlistenerstandarddestinationendpointconfiguration") {
        destination_address("DestinationAddress", String);
        destination_ingest_port("DestinationIngestPort", i64);
        encryption_passphrase("EncryptionPassphrase", EndpointEncryptionSecretConfiguration);
        minimum_latency_milliseconds("MinimumLatencyMilliseconds", i64);
        stream_id("StreamId", String);
    }
    struct StandardDestinationEndpointConfiguration("StandardDestinationEndpointConfiguration", "aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration") {
        destination_networking_configuration("DestinationNetworkingConfiguration", StandardDestinationEndpointNetworkingConfiguration);
        destination_networking_type("DestinationNetworkingType", String) [DestinationEndpointNetworkingType];
        name("Name", String);
        protocol("Protocol", String) [DestinationEndpointProtocol];
        protocol_configuration("ProtocolConfiguration", StandardDestinationEndpointProtocolConfiguration);
    }
    struct StandardDestinationEndpointNetworkingConfiguration("StandardDestinationEndpointNetworkingConfiguration", "aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointnetworkingconfiguration") {
        public("Public", PublicDestinationEndpointNetworkingConfiguration);
        vpc("Vpc", VpcDestinationEndpointNetworkingConfiguration);
    }
    struct StandardDestinationEndpointProtocolConfiguration("StandardDestinationEndpointProtocolConfiguration", "aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointprotocolconfiguration") {
        rist("Rist", RistStandardDestinationEndpointConfiguration);
        rtp("Rtp", RtpStandardDestinationEndpointConfiguration);
        srt_caller("SrtCaller", SrtCallerStandardDestinationEndpointConfiguration);
        srt_listener("SrtListener", SrtListenerStandardDestinationEndpointConfiguration);
    }
    struct VpcDestinationEndpointNetworkingConfiguration("VpcDestinationEndpointNetworkingConfiguration", "aws-properties-mediaconnect-destinationendpoint-vpcdestinationendpointnetworkingconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_id("SubnetId", String);
    }
    enum DestinationEndpointNetworkingType("DestinationEndpointNetworkingType", "aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration") {
        PUBLIC("PUBLIC");
        VPC("VPC");
    }
    enum DestinationEndpointProtocol("DestinationEndpointProtocol", "aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration") {
        RIST("RIST");
        RTP("RTP");
        SRT_CALLER("SRT_CALLER");
        SRT_LISTENER("SRT_LISTENER");
    }
    enum ForwardErrorCorrectionState("ForwardErrorCorrectionState", "aws-properties-mediaconnect-destinationendpoint-rtpstandarddestinationendpointconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod flow;
    type Flow("AWS::MediaConnect::Flow", "aws-resource-mediaconnect-flow") {
        availability_zone("AvailabilityZone", String);
        encoding_config("EncodingConfig", EncodingConfig);
        flow_size("FlowSize", String) [FlowSize];
        maintenance("Maintenance", Maintenance);
        media_streams("MediaStreams", Vec<MediaStream>);
        name("Name", String);
        ndi_config("NdiConfig", NdiConfig);
        source("Source", Source);
        source_failover_config("SourceFailoverConfig", FailoverConfig);
        source_monitoring_config("SourceMonitoringConfig", SourceMonitoringConfig);
        tags("Tags", Vec<Tag>);
        vpc_interfaces("VpcInterfaces", Vec<VpcInterface>);
    }
    attributes {
        egress_ip("EgressIp", String);
        flow_arn("FlowArn", String);
        flow_availability_zone("FlowAvailabilityZone", String);
        flow_ndi_machine_name("FlowNdiMachineName", String);
        source_ingest_ip("Source.IngestIp", String);
        source_rtmp_push_details_application_name("Source.RtmpPushDetails.ApplicationName", String);
        source_rtmp_push_details_stream_name("Source.RtmpPushDetails.StreamName", String);
        source_source_arn("Source.SourceArn", String);
        source_source_ingest_port("Source.SourceIngestPort", String);
    }
    struct AudioMonitoringSetting("AudioMonitoringSetting", "aws-properties-mediaconnect-flow-audiomonitoringsetting") {
        silent_audio("SilentAudio", SilentAudio);
    }
    struct BlackFrames("BlackFrames", "aws-properties-mediaconnect-flow-blackframes") {
        state("State", String) [BlackFramesState];
        threshold_seconds("ThresholdSeconds", i64);
    }
    struct EncodingConfig("EncodingConfig", "aws-properties-mediaconnect-flow-encodingconfig") {
        encoding_profile("EncodingProfile", String) [EncodingProfile];
        video_max_bitrate("VideoMaxBitrate", i64);
    }
    struct Encryption("Encryption", "aws-properties-mediaconnect-flow-encryption") {
        algorithm("Algorithm", String) [EncryptionAlgorithm];
        constant_initialization_vector("ConstantInitializationVector", String);
        device_id("DeviceId", String);
        key_type("KeyType", String) [EncryptionKeyType];
        region("Region", String);
        resource_id("ResourceId", String);
        role_arn("RoleArn", String);
        secret_arn("SecretArn", String);
        url("Url", String);
    }
    struct FailoverConfig("FailoverConfig", "aws-properties-mediaconnect-flow-failoverconfig") {
        failover_mode("FailoverMode", String) [FailoverConfigFailoverMode];
        recovery_window("RecoveryWindow", i64);
        source_priority("SourcePriority", SourcePriority);
        state("State", String) [FailoverConfigState];
    }
    struct FlowTransitEncryption("FlowTransitEncryption", "aws-properties-mediaconnect-flow-flowtransitencryption") {
        encryption_key_configuration("EncryptionKeyConfiguration", FlowTransitEncryptionKeyConfiguration);
        encryption_key_type("EncryptionKeyType", String) [FlowTransitEncryptionKeyType];
    }
    struct FlowTransitEncryptionKeyConfiguration("FlowTransitEncryptionKeyConfiguration", "aws-properties-mediaconnect-flow-flowtransitencryptionkeyconfiguration") {
        automatic("Automatic", Json);
        secrets_manager("SecretsManager", SecretsManagerEncryptionKeyConfiguration);
    }
    struct Fmtp("Fmtp", "aws-properties-mediaconnect-flow-fmtp") {
        channel_order("ChannelOrder", String);
        colorimetry("Colorimetry", String) [FmtpColorimetry];
        exact_framerate("ExactFramerate", String);
        par("Par", String);
        range("Range", String) [FmtpRange];
        scan_mode("ScanMode", String) [FmtpScanMode];
        tcs("Tcs", String) [FmtpTcs];
    }
    struct FrozenFrames("FrozenFrames", "aws-properties-mediaconnect-flow-frozenframes") {
        state("State", String) [FrozenFramesState];
        threshold_seconds("ThresholdSeconds", i64);
    }
    struct GatewayBridgeSource("GatewayBridgeSource", "aws-properties-mediaconnect-flow-gatewaybridgesource") {
        bridge_arn("BridgeArn", String);
        vpc_interface_attachment("VpcInterfaceAttachment", VpcInterfaceAttachment);
    }
    struct InputConfiguration("InputConfiguration", "aws-properties-mediaconnect-flow-inputconfiguration") {
        input_port("InputPort", i64);
        interface("Interface", Interface);
    }
    struct Interface("Interface", "aws-properties-mediaconnect-flow-interface") {
        name("Name", String);
    }
    struct Maintenance("Maintenance", "aws-properties-mediaconnect-flow-maintenance") {
        maintenance_day("MaintenanceDay", String) [MaintenanceMaintenanceDay];
        maintenance_start_hour("MaintenanceStartHour", String);
    }
    struct ManualRtmpPushNamingConfiguration("ManualRtmpPushNamingConfiguration", "aws-properties-mediaconnect-flow-manualrtmppushnamingconfiguration") {
        application_name("ApplicationName", String);
        stream_name("StreamName", String);
    }
    struct MediaStream("MediaStream", "aws-properties-mediaconnect-flow-mediastream") {
        attributes("Attributes", MediaStreamAttributes);
        clock_rate("ClockRate", i64);
        description("Description", String);
        fmt("Fmt", i64);
        media_stream_id("MediaStreamId", i64);
        media_stream_name("MediaStreamName", String);
        media_stream_type("MediaStreamType", String) [MediaStreamMediaStreamType];
        tags("Tags", Vec<Tag>);
        video_format("VideoFormat", String) [MediaStreamVideoFormat];
    }
    struct MediaStreamAttributes("MediaStreamAttributes", "aws-properties-mediaconnect-flow-mediastreamattributes") {
        fmtp("Fmtp", Fmtp);
        lang("Lang", String);
    }
    struct MediaStreamSourceConfiguration("MediaStreamSourceConfiguration", "aws-properties-mediaconnect-flow-mediastreamsourceconfiguration") {
        encoding_name("EncodingName", String) [MediaStreamSourceConfigurationEncodingName];
        input_configurations("InputConfigurations", Vec<InputConfiguration>);
        media_stream_name("MediaStreamName", String);
    }
    struct NdiConfig("NdiConfig", "aws-properties-mediaconnect-flow-ndiconfig") {
        machine_name("MachineName", String);
        ndi_discovery_servers("NdiDiscoveryServers", Vec<NdiDiscoveryServerConfig>);
        ndi_state("NdiState", String) [NdiState];
    }
    struct NdiDiscoveryServerConfig("NdiDiscoveryServerConfig", "aws-properties-mediaconnect-flow-ndidiscoveryserverconfig") {
        discovery_server_address("DiscoveryServerAddress", String);
        discovery_server_port("DiscoveryServerPort", i64);
        vpc_interface_adapter("VpcInterfaceAdapter", String);
    }
    struct NdiSourceSettings("NdiSourceSettings", "aws-properties-mediaconnect-flow-ndisourcesettings") {
        audio_reference_level("AudioReferenceLevel", i64);
        source_name("SourceName", String);
    }
    struct RtmpPushDetails("RtmpPushDetails", "aws-properties-mediaconnect-flow-rtmppushdetails") {
        application_name("ApplicationName", String);
        stream_name("StreamName", String);
    }
    struct RtmpPushNamingConfiguration("RtmpPushNamingConfiguration", "aws-properties-mediaconnect-flow-rtmppushnamingconfiguration") {
        automatic("Automatic", Json);
        manual("Manual", ManualRtmpPushNamingConfiguration);
    }
    struct RtmpPushSettings("RtmpPushSettings", "aws-properties-mediaconnect-flow-rtmppushsettings") {
        naming_configuration("NamingConfiguration", RtmpPushNamingConfiguration);
    }
    struct SecretsManagerEncryptionKeyConfiguration("SecretsManagerEncryptionKeyConfiguration", "aws-properties-mediaconnect-flow-secretsmanagerencryptionkeyconfiguration") {
        role_arn("RoleArn", String);
        secret_arn("SecretArn", String);
    }
    struct SilentAudio("SilentAudio", "aws-properties-mediaconnect-flow-silentaudio") {
        state("State", String) [SilentAudioState];
        threshold_seconds("ThresholdSeconds", i64);
    }
    struct Source("Source", "aws-properties-mediaconnect-flow-source") {
        decryption("Decryption", Encryption);
        description("Description", String);
        entitlement_arn("EntitlementArn", String);
        gateway_bridge_source("GatewayBridgeSource", GatewayBridgeSource);
        ingest_ip("IngestIp", String);
        ingest_port("IngestPort", i64);
        max_bitrate("MaxBitrate", i64);
        max_latency("MaxLatency", i64);
        max_sync_buffer("MaxSyncBuffer", i64);
        media_stream_source_configurations("MediaStreamSourceConfigurations", Vec<MediaStreamSourceConfiguration>);
        min_latency("MinLatency", i64);
        name("Name", String);
        ndi_source_settings("NdiSourceSettings", NdiSourceSettings);
        protocol("Protocol", String) [SourceProtocol];
        router_integration_state("RouterIntegrationState", String) [SourceRouterIntegrationState];
        router_integration_transit_decryption("RouterIntegrationTransitDecryption", FlowTransitEncryption);
        rtmp_push_details("RtmpPushDetails", RtmpPushDetails);
        rtmp_push_settings("RtmpPushSettings", RtmpPushSettings);
        sender_control_port("SenderControlPort", i64);
        sender_ip_address("SenderIpAddress", String);
        source_arn("SourceArn", String);
        source_ingest_port("SourceIngestPort", String);
        source_listener_address("SourceListenerAddress", String);
        source_listener_port("SourceListenerPort", i64);
        stream_id("StreamId", String);
        tags("Tags", Vec<Tag>);
        vpc_interface_name("VpcInterfaceName", String);
        whitelist_cidr("WhitelistCidr", String);
    }
    struct SourceMonitoringConfig("SourceMonitoringConfig", "aws-properties-mediaconnect-flow-sourcemonitoringconfig") {
        audio_monitoring_settings("AudioMonitoringSettings", Vec<AudioMonitoringSetting>);
        content_quality_analysis_state("ContentQualityAnalysisState", String) [SourceMonitoringConfigContentQualityAnalysisState];
        thumbnail_state("ThumbnailState", String) [SourceMonitoringConfigThumbnailState];
        video_monitoring_settings("VideoMonitoringSettings", Vec<VideoMonitoringSetting>);
    }
    struct SourcePriority("SourcePriority", "aws-properties-mediaconnect-flow-sourcepriority") {
        primary_source("PrimarySource", String);
    }
    struct VideoMonitoringSetting("VideoMonitoringSetting", "aws-properties-mediaconnect-flow-videomonitoringsetting") {
        black_frames("BlackFrames", BlackFrames);
        frozen_frames("FrozenFrames", FrozenFrames);
    }
    struct VpcInterface("VpcInterface", "aws-properties-mediaconnect-flow-vpcinterface") {
        name("Name", String);
        network_interface_ids("NetworkInterfaceIds", Vec<String>);
        network_interface_type("NetworkInterfaceType", String) [VpcInterfaceNetworkInterfaceType];
        role_arn("RoleArn", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_id("SubnetId", String);
        tags("Tags", Vec<Tag>);
    }
    struct VpcInterfaceAttachment("VpcInterfaceAttachment", "aws-properties-mediaconnect-flow-vpcinterfaceattachment") {
        vpc_interface_name("VpcInterfaceName", String);
    }
    enum BlackFramesState("BlackFramesState", "aws-properties-mediaconnect-flow-blackframes") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum EncodingProfile("EncodingProfile", "aws-properties-mediaconnect-flow-encodingconfig") {
        CONTRIBUTION_H264_DEFAULT("CONTRIBUTION_H264_DEFAULT");
        DISTRIBUTION_H264_DEFAULT("DISTRIBUTION_H264_DEFAULT");
    }
    enum EncryptionAlgorithm("EncryptionAlgorithm", "aws-properties-mediaconnect-flow-encryption") {
        AES128("aes128");
        AES192("aes192");
        AES256("aes256");
    }
    enum EncryptionKeyType("EncryptionKeyType", "aws-properties-mediaconnect-flow-encryption") {
        SPEKE("speke");
        SRT_PASSWORD("srt-password");
        STATIC_KEY("static-key");
    }
    enum FailoverConfigFailoverMode("FailoverConfigFailoverMode", "aws-properties-mediaconnect-flow-failoverconfig") {
        FAILOVER("FAILOVER");
        MERGE("MERGE");
    }
    enum FailoverConfigState("FailoverConfigState", "aws-properties-mediaconnect-flow-failoverconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum FlowSize("FlowSize", "aws-resource-mediaconnect-flow") {
        LARGE("LARGE");
        LARGE_4X("LARGE_4X");
        MEDIUM("MEDIUM");
    }
    enum FlowTransitEncryptionKeyType("FlowTransitEncryptionKeyType", "aws-properties-mediaconnect-flow-flowtransitencryption") {
        AUTOMATIC("AUTOMATIC");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum FmtpColorimetry("FmtpColorimetry", "aws-properties-mediaconnect-flow-fmtp") {
        BT2020("BT2020");
        BT2100("BT2100");
        BT601("BT601");
        BT709("BT709");
        ST2065_1("ST2065-1");
        ST2065_3("ST2065-3");
        XYZ("XYZ");
    }
    enum FmtpRange("FmtpRange", "aws-properties-mediaconnect-flow-fmtp") {
        FULL("FULL");
        FULLPROTECT("FULLPROTECT");
        NARROW("NARROW");
    }
    enum FmtpScanMode("FmtpScanMode", "aws-properties-mediaconnect-flow-fmtp") {
        INTERLACE("interlace");
        PROGRESSIVE("progressive");
        PROGRESSIVE_SEGMENTED_FRAME("progressive-segmented-frame");
    }
    enum FmtpTcs("FmtpTcs", "aws-properties-mediaconnect-flow-fmtp") {
        BT2100LINHLG("BT2100LINHLG");
        BT2100LINPQ("BT2100LINPQ");
        DENSITY("DENSITY");
        HLG("HLG");
        LINEAR("LINEAR");
        PQ("PQ");
        SDR("SDR");
        ST2065_1("ST2065-1");
        ST428_1("ST428-1");
    }
    enum FrozenFramesState("FrozenFramesState", "aws-properties-mediaconnect-flow-frozenframes") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum MaintenanceMaintenanceDay("MaintenanceMaintenanceDay", "aws-properties-mediaconnect-flow-maintenance") {
        FRIDAY("Friday");
        MONDAY("Monday");
        SATURDAY("Saturday");
        SUNDAY("Sunday");
        THURSDAY("Thursday");
        TUESDAY("Tuesday");
        WEDNESDAY("Wednesday");
    }
    enum MediaStreamMediaStreamType("MediaStreamMediaStreamType", "aws-properties-mediaconnect-flow-mediastream") {
        ANCILLARY_DATA("ancillary-data");
        AUDIO("audio");
        VIDEO("video");
    }
    enum MediaStreamSourceConfigurationEncodingName("MediaStreamSourceConfigurationEncodingName", "aws-properties-mediaconnect-flow-mediastreamsourceconfiguration") {
        JXSV("jxsv");
        PCM("pcm");
        RAW("raw");
        SMPTE291("smpte291");
    }
    enum MediaStreamVideoFormat("MediaStreamVideoFormat", "aws-properties-mediaconnect-flow-mediastream") {
        _1080I("1080i");
        _1080P("1080p");
        _2160P("2160p");
        _480P("480p");
        _720P("720p");
    }
    enum NdiState("NdiState", "aws-properties-mediaconnect-flow-ndiconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SilentAudioState("SilentAudioState", "aws-properties-mediaconnect-flow-silentaudio") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SourceMonitoringConfigContentQualityAnalysisState("SourceMonitoringConfigContentQualityAnalysisState", "aws-properties-mediaconnect-flow-sourcemonitoringconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SourceMonitoringConfigThumbnailState("SourceMonitoringConfigThumbnailState", "aws-properties-mediaconnect-flow-sourcemonitoringconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SourceProtocol("SourceProtocol", "aws-properties-mediaconnect-flow-source") {
        CDI("cdi");
        NDI_SPEED_HQ("ndi-speed-hq");
        RIST("rist");
        RTMP_PUSH("rtmp-push");
        RTP("rtp");
        RTP_FEC("rtp-fec");
        SRT_CALLER("srt-caller");
        SRT_LISTENER("srt-listener");
        ST2110_JPEGXS("st2110-jpegxs");
        ZIXI_PUSH("zixi-push");
    }
    enum SourceRouterIntegrationState("SourceRouterIntegrationState", "aws-properties-mediaconnect-flow-source") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum VpcInterfaceNetworkInterfaceType("VpcInterfaceNetworkInterfaceType", "aws-properties-mediaconnect-flow-vpcinterface") {
        EFA("efa");
        ENA("ena");
    }
}

formwork::__resource! {
    mod flow_entitlement;
    type FlowEntitlement("AWS::MediaConnect::FlowEntitlement", "aws-resource-mediaconnect-flowentitlement") {
        data_transfer_subscriber_fee_percent("DataTransferSubscriberFeePercent", i64);
        description("Description", String);
        encryption("Encryption", Encryption);
        entitlement_status("EntitlementStatus", String) [EntitlementStatus];
        flow_arn("FlowArn", String);
        name("Name", String);
        subscribers("Subscribers", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        entitlement_arn("EntitlementArn", String);
    }
    struct Encryption("Encryption", "aws-properties-mediaconnect-flowentitlement-encryption") {
        algorithm("Algorithm", String) [EncryptionAlgorithm];
        constant_initialization_vector("ConstantInitializationVector", String);
        device_id("DeviceId", String);
        key_type("KeyType", String) [EncryptionKeyType];
        region("Region", String);
        resource_id("ResourceId", String);
        role_arn("RoleArn", String);
        secret_arn("SecretArn", String);
        url("Url", String);
    }
    enum EncryptionAlgorithm("EncryptionAlgorithm", "aws-properties-mediaconnect-flowentitlement-encryption") {
        AES128("aes128");
        AES192("aes192");
        AES256("aes256");
    }
    enum EncryptionKeyType("EncryptionKeyType", "aws-properties-mediaconnect-flowentitlement-encryption") {
        SPEKE("speke");
        STATIC_KEY("static-key");
    }
    enum EntitlementStatus("EntitlementStatus", "aws-resource-mediaconnect-flowentitlement") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod flow_media_stream;
    type FlowMediaStream("AWS::MediaConnect::FlowMediaStream", "aws-resource-mediaconnect-flowmediastream") {
        attributes("Attributes", MediaStreamAttributes);
        clock_rate("ClockRate", i64);
        description("Description", String);
        flow_arn("FlowArn", String);
        media_stream_id("MediaStreamId", i64);
        media_stream_name("MediaStreamName", String);
        media_stream_type("MediaStreamType", String) [MediaStreamType];
        tags("Tags", Vec<Tag>);
        video_format("VideoFormat", String);
    }
    attributes {
        arn("Arn", String);
        fmt("Fmt", i64);
    }
    struct Fmtp("Fmtp", "aws-properties-mediaconnect-flowmediastream-fmtp") {
        channel_order("ChannelOrder", String);
        colorimetry("Colorimetry", String) [FmtpColorimetry];
        exact_framerate("ExactFramerate", String);
        par("Par", String);
        range("Range", String) [FmtpRange];
        scan_mode("ScanMode", String) [FmtpScanMode];
        tcs("Tcs", String) [FmtpTcs];
    }
    struct MediaStreamAttributes("MediaStreamAttributes", "aws-properties-mediaconnect-flowmediastream-mediastreamattributes") {
        fmtp("Fmtp", Fmtp);
        lang("Lang", String);
    }
    enum FmtpColorimetry("FmtpColorimetry", "aws-properties-mediaconnect-flowmediastream-fmtp") {
        BT2020("BT2020");
        BT2100("BT2100");
        BT601("BT601");
        BT709("BT709");
        ST2065_1("ST2065-1");
        ST2065_3("ST2065-3");
        XYZ("XYZ");
    }
    enum FmtpRange("FmtpRange", "aws-properties-mediaconnect-flowmediastream-fmtp") {
        FULL("FULL");
        FULLPROTECT("FULLPROTECT");
        NARROW("NARROW");
    }
    enum FmtpScanMode("FmtpScanMode", "aws-properties-mediaconnect-flowmediastream-fmtp") {
        INTERLACE("interlace");
        PROGRESSIVE("progressive");
        PROGRESSIVE_SEGMENTED_FRAME("progressive-segmented-frame");
    }
    enum FmtpTcs("FmtpTcs", "aws-properties-mediaconnect-flowmediastream-fmtp") {
        BT2100LINHLG("BT2100LINHLG");
        BT2100LINPQ("BT2100LINPQ");
        DENSITY("DENSITY");
        HLG("HLG");
        LINEAR("LINEAR");
        PQ("PQ");
        SDR("SDR");
        ST2065_1("ST2065-1");
        ST428_1("ST428-1");
    }
    enum MediaStreamType("MediaStreamType", "aws-resource-mediaconnect-flowmediastream") {
        ANCILLARY_DATA("ancillary-data");
        AUDIO("audio");
        VIDEO("video");
    }
}

formwork::__resource! {
    mod flow_output;
    type FlowOutput("AWS::MediaConnect::FlowOutput", "aws-resource-mediaconnect-flowoutput") {
        cidr_allow_list("CidrAllowList", Vec<String>);
        description("Description", String);
        destination("Destination", String);
        encryption("Encryption", Encryption);
        flow_arn("FlowArn", String);
        max_latency("MaxLatency", i64);
        media_stream_output_configurations("MediaStreamOutputConfigurations", Vec<MediaStreamOutputConfiguration>);
        min_latency("MinLatency", i64);
        name("Name", String);
        ndi_audio_reference_level("NdiAudioReferenceLevel", i64);
        ndi_output_timecode_source("NdiOutputTimecodeSource", String) [NdiOutputTimecodeSource];
        ndi_program_name("NdiProgramName", String);
        ndi_speed_hq_quality("NdiSpeedHqQuality", i64);
        output_status("OutputStatus", String) [OutputStatus];
        port("Port", i64);
        protocol("Protocol", String) [Protocol];
        remote_id("RemoteId", String);
        router_integration_state("RouterIntegrationState", String) [RouterIntegrationState];
        router_integration_transit_encryption("RouterIntegrationTransitEncryption", FlowTransitEncryption);
        rtmp_push_settings("RtmpPushSettings", RtmpPushSettings);
        smoothing_latency("SmoothingLatency", i64);
        stream_id("StreamId", String);
        tags("Tags", Vec<Tag>);
        vpc_interface_attachment("VpcInterfaceAttachment", VpcInterfaceAttachment);
    }
    attributes {
        output_arn("OutputArn", String);
    }
    struct DestinationConfiguration("DestinationConfiguration", "aws-properties-mediaconnect-flowoutput-destinationconfiguration") {
        destination_ip("DestinationIp", String);
        destination_port("DestinationPort", i64);
        interface("Interface", Interface);
    }
    struct EncodingParameters("EncodingParameters", "aws-properties-mediaconnect-flowoutput-encodingparameters") {
        compression_factor("CompressionFactor", f64);
        encoder_profile("EncoderProfile", String) [EncodingParametersEncoderProfile];
    }
    struct Encryption("Encryption", "aws-properties-mediaconnect-flowoutput-encryption") {
        algorithm("Algorithm", String) [EncryptionAlgorithm];
        key_type("KeyType", String) [EncryptionKeyType];
        role_arn("RoleArn", String);
        secret_arn("SecretArn", String);
    }
    struct FlowTransitEncryption("FlowTransitEncryption", "aws-properties-mediaconnect-flowoutput-flowtransitencryption") {
        encryption_key_configuration("EncryptionKeyConfiguration", FlowTransitEncryptionKeyConfiguration);
        encryption_key_type("EncryptionKeyType", String) [FlowTransitEncryptionKeyType];
    }
    struct FlowTransitEncryptionKeyConfiguration("FlowTransitEncryptionKeyConfiguration", "aws-properties-mediaconnect-flowoutput-flowtransitencryptionkeyconfiguration") {
        automatic("Automatic", Json);
        secrets_manager("SecretsManager", SecretsManagerEncryptionKeyConfiguration);
    }
    struct Interface("Interface", "aws-properties-mediaconnect-flowoutput-interface") {
        name("Name", String);
    }
    struct MediaStreamOutputConfiguration("MediaStreamOutputConfiguration", "aws-properties-mediaconnect-flowoutput-mediastreamoutputconfiguration") {
        destination_configurations("DestinationConfigurations", Vec<DestinationConfiguration>);
        encoding_name("EncodingName", String) [MediaStreamOutputConfigurationEncodingName];
        encoding_parameters("EncodingParameters", EncodingParameters);
        media_stream_name("MediaStreamName", String);
    }
    struct RtmpPushSettings("RtmpPushSettings", "aws-properties-mediaconnect-flowoutput-rtmppushsettings") {
        application_name("ApplicationName", String);
        stream_name("StreamName", String);
        tls_encryption("TlsEncryption", TlsEncryption);
    }
    struct SecretsManagerEncryptionKeyConfiguration("SecretsManagerEncryptionKeyConfiguration", "aws-properties-mediaconnect-flowoutput-secretsmanagerencryptionkeyconfiguration") {
        role_arn("RoleArn", String);
        secret_arn("SecretArn", String);
    }
    struct TlsEncryption("TlsEncryption", "aws-properties-mediaconnect-flowoutput-tlsencryption") {
        encryption_configuration("EncryptionConfiguration", TlsEncryptionConfiguration);
        encryption_type("EncryptionType", String) [TlsEncryptionType];
    }
    struct TlsEncryptionConfiguration("TlsEncryptionConfiguration", "aws-properties-mediaconnect-flowoutput-tlsencryptionconfiguration") {
        public("Public", Json);
    }
    struct VpcInterfaceAttachment("VpcInterfaceAttachment", "aws-properties-mediaconnect-flowoutput-vpcinterfaceattachment") {
        vpc_interface_name("VpcInterfaceName", String);
    }
    enum EncodingParametersEncoderProfile("EncodingParametersEncoderProfile", "aws-properties-mediaconnect-flowoutput-encodingparameters") {
        HIGH("high");
        MAIN("main");
    }
    enum EncryptionAlgorithm("EncryptionAlgorithm", "aws-properties-mediaconnect-flowoutput-encryption") {
        AES128("aes128");
        AES192("aes192");
        AES256("aes256");
    }
    enum EncryptionKeyType("EncryptionKeyType", "aws-properties-mediaconnect-flowoutput-encryption") {
        SRT_PASSWORD("srt-password");
        STATIC_KEY("static-key");
    }
    enum FlowTransitEncryptionKeyType("FlowTransitEncryptionKeyType", "aws-properties-mediaconnect-flowoutput-flowtransitencryption") {
        AUTOMATIC("AUTOMATIC");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum MediaStreamOutputConfigurationEncodingName("MediaStreamOutputConfigurationEncodingName", "aws-properties-mediaconnect-flowoutput-mediastreamoutputconfiguration") {
        JXSV("jxsv");
        PCM("pcm");
        RAW("raw");
        SMPTE291("smpte291");
    }
    enum NdiOutputTimecodeSource("NdiOutputTimecodeSource", "aws-resource-mediaconnect-flowoutput") {
        EMBEDDED_TIMECODE("EMBEDDED_TIMECODE");
        UTC_SYSTEM_TIME("UTC_SYSTEM_TIME");
    }
    enum OutputStatus("OutputStatus", "aws-resource-mediaconnect-flowoutput") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum Protocol("Protocol", "aws-resource-mediaconnect-flowoutput") {
        CDI("cdi");
        NDI_SPEED_HQ("ndi-speed-hq");
        RIST("rist");
        RTMP_PUSH("rtmp-push");
        RTP("rtp");
        RTP_FEC("rtp-fec");
        SRT_CALLER("srt-caller");
        SRT_LISTENER("srt-listener");
        ST2110_JPEGXS("st2110-jpegxs");
        ZIXI_PULL("zixi-pull");
        ZIXI_PUSH("zixi-push");
    }
    enum RouterIntegrationState("RouterIntegrationState", "aws-resource-mediaconnect-flowoutput") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum TlsEncryptionType("TlsEncryptionType", "aws-properties-mediaconnect-flowoutput-tlsencryption") {
        PUBLIC("PUBLIC");
    }
}

formwork::__resource! {
    mod flow_source;
    type FlowSource("AWS::MediaConnect::FlowSource", "aws-resource-mediaconnect-flowsource") {
        decryption("Decryption", Encryption);
        description("Description", String);
        entitlement_arn("EntitlementArn", String);
        flow_arn("FlowArn", String);
        gateway_bridge_source("GatewayBridgeSource", GatewayBridgeSource);
        ingest_port("IngestPort", i64);
        max_bitrate("MaxBitrate", i64);
        max_latency("MaxLatency", i64);
        min_latency("MinLatency", i64);
        name("Name", String);
        protocol("Protocol", String) [Protocol];
        rtmp_push_settings("RtmpPushSettings", RtmpPushSettings);
        sender_control_port("SenderControlPort", i64);
        sender_ip_address("SenderIpAddress", String);
        source_listener_address("SourceListenerAddress", String);
        source_listener_port("SourceListenerPort", i64);
        stream_id("StreamId", String);
        tags("Tags", Vec<Tag>);
        vpc_interface_name("VpcInterfaceName", String);
        whitelist_cidr("WhitelistCidr", String);
    }
    attributes {
        ingest_ip("IngestIp", String);
        rtmp_push_details_application_name("RtmpPushDetails.ApplicationName", String);
        rtmp_push_details_stream_name("RtmpPushDetails.StreamName", String);
        source_arn("SourceArn", String);
        source_ingest_port("SourceIngestPort", String);
    }
    struct Encryption("Encryption", "aws-properties-mediaconnect-flowsource-encryption") {
        algorithm("Algorithm", String) [EncryptionAlgorithm];
        constant_initialization_vector("ConstantInitializationVector", String);
        device_id("DeviceId", String);
        key_type("KeyType", String) [EncryptionKeyType];
        region("Region", String);
        resource_id("ResourceId", String);
        role_arn("RoleArn", String);
        secret_arn("SecretArn", String);
        url("Url", String);
    }
    struct GatewayBridgeSource("GatewayBridgeSource", "aws-properties-mediaconnect-flowsource-gatewaybridgesource") {
        bridge_arn("BridgeArn", String);
        vpc_interface_attachment("VpcInterfaceAttachment", VpcInterfaceAttachment);
    }
    struct ManualRtmpPushNamingConfiguration("ManualRtmpPushNamingConfiguration", "aws-properties-mediaconnect-flowsource-manualrtmppushnamingconfiguration") {
        application_name("ApplicationName", String);
        stream_name("StreamName", String);
    }
    struct RtmpPushNamingConfiguration("RtmpPushNamingConfiguration", "aws-properties-mediaconnect-flowsource-rtmppushnamingconfiguration") {
        automatic("Automatic", Json);
        manual("Manual", ManualRtmpPushNamingConfiguration);
    }
    struct RtmpPushSettings("RtmpPushSettings", "aws-properties-mediaconnect-flowsource-rtmppushsettings") {
        naming_configuration("NamingConfiguration", RtmpPushNamingConfiguration);
    }
    struct VpcInterfaceAttachment("VpcInterfaceAttachment", "aws-properties-mediaconnect-flowsource-vpcinterfaceattachment") {
        vpc_interface_name("VpcInterfaceName", String);
    }
    enum EncryptionAlgorithm("EncryptionAlgorithm", "aws-properties-mediaconnect-flowsource-encryption") {
        AES128("aes128");
        AES192("aes192");
        AES256("aes256");
    }
    enum EncryptionKeyType("EncryptionKeyType", "aws-properties-mediaconnect-flowsource-encryption") {
        SPEKE("speke");
        SRT_PASSWORD("srt-password");
        STATIC_KEY("static-key");
    }
    enum Protocol("Protocol", "aws-resource-mediaconnect-flowsource") {
        RIST("rist");
        RTMP_PUSH("rtmp-push");
        RTP("rtp");
        RTP_FEC("rtp-fec");
        SRT_CALLER("srt-caller");
        SRT_LISTENER("srt-listener");
        ZIXI_PUSH("zixi-push");
    }
}

formwork::__resource! {
    mod flow_vpc_interface;
    type FlowVpcInterface("AWS::MediaConnect::FlowVpcInterface", "aws-resource-mediaconnect-flowvpcinterface") {
        flow_arn("FlowArn", String);
        name("Name", String);
        role_arn("RoleArn", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_id("SubnetId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        network_interface_ids("NetworkInterfaceIds", Vec<String>);
    }
}

formwork::__resource! {
    mod gateway;
    type Gateway("AWS::MediaConnect::Gateway", "aws-resource-mediaconnect-gateway") {
        egress_cidr_blocks("EgressCidrBlocks", Vec<String>);
        name("Name", String);
        networks("Networks", Vec<GatewayNetwork>);
    }
    attributes {
        gateway_arn("GatewayArn", String);
        gateway_state("GatewayState", String);
    }
    struct GatewayNetwork("GatewayNetwork", "aws-properties-mediaconnect-gateway-gatewaynetwork") {
        cidr_block("CidrBlock", String);
        name("Name", String);
    }
}

formwork::__resource! {
    mod router_input;
    type RouterInput("AWS::MediaConnect::RouterInput", "aws-resource-mediaconnect-routerinput") {
        availability_zone("AvailabilityZone", String);
        configuration("Configuration", RouterInputConfiguration);
        content_quality_analysis_configuration("ContentQualityAnalysisConfiguration", RouterContentQualityAnalysisConfiguration);
        maintenance_configuration("MaintenanceConfiguration", MaintenanceConfiguration);
        maximum_bitrate("MaximumBitrate", i64);
        name("Name", String);
        region_name("RegionName", String);
        routing_scope("RoutingScope", String) [RoutingScope];
        tags("Tags", Vec<Tag>);
        tier("Tier", String) [RouterInputTier];
        transit_encryption("TransitEncryption", RouterInputTransitEncryption);
    }
    attributes {
        arn("Arn", String);
        associated_destination_endpoint_arns("AssociatedDestinationEndpointArns", Vec<String>);
        content_quality_analysis_type("ContentQualityAnalysisType", String);
        created_at("CreatedAt", String);
        id("Id", String);
        input_type("InputType", String);
        ip_address("IpAddress", String);
        maintenance_type("MaintenanceType", String);
        routed_outputs("RoutedOutputs", i64);
        state("State", String);
        stream_details_failover_source_index_one_stream_details_rtmp_push_application_name("StreamDetails.Failover.SourceIndexOneStreamDetails.RtmpPush.ApplicationName", String);
        stream_details_failover_source_index_one_stream_details_rtmp_push_stream_name("StreamDetails.Failover.SourceIndexOneStreamDetails.RtmpPush.StreamName", String);
        stream_details_failover_source_index_one_stream_details_source_index("StreamDetails.Failover.SourceIndexOneStreamDetails.SourceIndex", i64);
        stream_details_failover_source_index_zero_stream_details_rtmp_push_application_name("StreamDetails.Failover.SourceIndexZeroStreamDetails.RtmpPush.ApplicationName", String);
        stream_details_failover_source_index_zero_stream_details_rtmp_push_stream_name("StreamDetails.Failover.SourceIndexZeroStreamDetails.RtmpPush.StreamName", String);
        stream_details_failover_source_index_zero_stream_details_source_index("StreamDetails.Failover.SourceIndexZeroStreamDetails.SourceIndex", i64);
        stream_details_merge_source_index_one_stream_details_source_index("StreamDetails.Merge.SourceIndexOneStreamDetails.SourceIndex", i64);
        stream_details_merge_source_index_zero_stream_details_source_index("StreamDetails.Merge.SourceIndexZeroStreamDetails.SourceIndex", i64);
        stream_details_standard_rtmp_push_application_name("StreamDetails.Standard.RtmpPush.ApplicationName", String);
        stream_details_standard_rtmp_push_stream_name("StreamDetails.Standard.RtmpPush.StreamName", String);
        updated_at("UpdatedAt", String);
    }
    struct BlackFramesConfiguration("BlackFramesConfiguration", "aws-properties-mediaconnect-routerinput-blackframesconfiguration") {
        state("State", String) [ContentQualityAnalysisState];
        threshold_seconds("ThresholdSeconds", i64);
    }
    struct ContentQualityAnalysisFeatureConfiguration("ContentQualityAnalysisFeatureConfiguration", "aws-properties-mediaconnect-routerinput-contentqualityanalysisfeatureconfiguration") {
        black_frames("BlackFrames", BlackFramesConfiguration);
        frozen_frames("FrozenFrames", FrozenFramesConfiguration);
        silent_audio("SilentAudio", SilentAudioConfiguration);
    }
    struct DestinationEndpointRouterInputConfiguration("DestinationEndpointRouterInputConfiguration", "aws-properties-mediaconnect-routerinput-destinationendpointrouterinputconfiguration") {
        endpoint_lifecycle_management("EndpointLifecycleManagement", String) [EndpointLifecycle];
        source_transit_decryption("SourceTransitDecryption", EndpointEncryptionConfiguration);
        source_transit_decryption_type("SourceTransitDecryptionType", String) [EndpointEncryptionType];
    }
    struct EndpointEncryptionConfiguration("EndpointEncryptionConfiguration", "aws-properties-mediaconnect-routerinput-endpointencryptionconfiguration") {
        automatic("Automatic", Json);
        secrets_manager("SecretsManager", SecretsManagerEndpointEncryptionConfiguration);
    }
    struct EndpointEncryptionSecretConfiguration("EndpointEncryptionSecretConfiguration", "aws-properties-mediaconnect-routerinput-endpointencryptionsecretconfiguration") {
        secret_arn("SecretArn", String);
    }
    struct FailoverRouterInputConfiguration("FailoverRouterInputConfiguration", "aws-properties-mediaconnect-routerinput-failoverrouterinputconfiguration") {
        network_interface_arn("NetworkInterfaceArn", String);
        primary_source_index("PrimarySourceIndex", i64);
        protocol_configurations("ProtocolConfigurations", Vec<FailoverRouterInputProtocolConfiguration>);
        source_priority_mode("SourcePriorityMode", String) [FailoverInputSourcePriorityMode];
    }
    struct FailoverRouterInputProtocolConfiguration("FailoverRouterInputProtocolConfiguration", "aws-properties-mediaconnect-routerinput-failoverrouterinputprotocolconfiguration") {
        rist("Rist", RistRouterInputConfiguration);
        rtmp_push("RtmpPush", RtmpPushRouterInputConfiguration);
        rtp("Rtp", RtpRouterInputConfiguration);
        srt_caller("SrtCaller", SrtCallerRouterInputConfiguration);
        srt_listener("SrtListener", SrtListenerRouterInputConfiguration);
    }
    struct FlowTransitEncryption("FlowTransitEncryption", "aws-properties-mediaconnect-routerinput-flowtransitencryption") {
        encryption_key_configuration("EncryptionKeyConfiguration", FlowTransitEncryptionKeyConfiguration);
        encryption_key_type("EncryptionKeyType", String) [FlowTransitEncryptionKeyType];
    }
    struct FlowTransitEncryptionKeyConfiguration("FlowTransitEncryptionKeyConfiguration", "aws-properties-mediaconnect-routerinput-flowtransitencryptionkeyconfiguration") {
        automatic("Automatic", Json);
        secrets_manager("SecretsManager", SecretsManagerEncryptionKeyConfiguration);
    }
    struct FrozenFramesConfiguration("FrozenFramesConfiguration", "aws-properties-mediaconnect-routerinput-frozenframesconfiguration") {
        state("State", String) [ContentQualityAnalysisState];
        threshold_seconds("ThresholdSeconds", i64);
    }
    struct MaintenanceConfiguration("MaintenanceConfiguration", "aws-properties-mediaconnect-routerinput-maintenanceconfiguration") {
        default("Default", Json);
        preferred_day_time("PreferredDayTime", PreferredDayTimeMaintenanceConfiguration);
    }
    struct ManualRtmpPushNamingConfiguration("ManualRtmpPushNamingConfiguration", "aws-properties-mediaconnect-routerinput-manualrtmppushnamingconfiguration") {
        application_name("ApplicationName", String);
        stream_name("StreamName", String);
    }
    struct MediaConnectFlowRouterInputConfiguration("MediaConnectFlowRouterInputConfiguration", "aws-properties-mediaconnect-routerinput-mediaconnectflowrouterinputconfiguration") {
        flow_arn("FlowArn", String);
        flow_output_arn("FlowOutputArn", String);
        source_transit_decryption("SourceTransitDecryption", FlowTransitEncryption);
    }
    struct MediaLiveChannelRouterInputConfiguration("MediaLiveChannelRouterInputConfiguration", "aws-properties-mediaconnect-routerinput-medialivechannelrouterinputconfiguration") {
        media_live_channel_arn("MediaLiveChannelArn", String);
        media_live_channel_output_name("MediaLiveChannelOutputName", String);
        media_live_pipeline_id("MediaLivePipelineId", String) [MediaLiveChannelPipelineId];
        source_transit_decryption("SourceTransitDecryption", MediaLiveTransitEncryption);
    }
    struct MediaLiveTransitEncryption("MediaLiveTransitEncryption", "aws-properties-mediaconnect-routerinput-medialivetransitencryption") {
        encryption_key_configuration("EncryptionKeyConfiguration", MediaLiveTransitEncryptionKeyConfiguration);
        encryption_key_type("EncryptionKeyType", String) [MediaLiveTransitEncryptionKeyType];
    }
    struct MediaLiveTransitEncryptionKeyConfiguration("MediaLiveTransitEncryptionKeyConfiguration", "aws-properties-mediaconnect-routerinput-medialivetransitencryptionkeyconfiguration") {
        automatic("Automatic", Json);
        secrets_manager("SecretsManager", SecretsManagerEncryptionKeyConfiguration);
    }
    struct MergeRouterInputConfiguration("MergeRouterInputConfiguration", "aws-properties-mediaconnect-routerinput-mergerouterinputconfiguration") {
        merge_recovery_window_milliseconds("MergeRecoveryWindowMilliseconds", i64);
        network_interface_arn("NetworkInterfaceArn", String);
        protocol_configurations("ProtocolConfigurations", Vec<MergeRouterInputProtocolConfiguration>);
    }
    struct MergeRouterInputProtocolConfiguration("MergeRouterInputProtocolConfiguration", "aws-properties-mediaconnect-routerinput-mergerouterinputprotocolconfiguration") {
        rist("Rist", RistRouterInputConfiguration);
        rtp("Rtp", RtpRouterInputConfiguration);
        srt_caller("SrtCaller", SrtCallerRouterInputConfiguration);
        srt_listener("SrtListener", SrtListenerRouterInputConfiguration);
    }
    struct PreferredDayTimeMaintenanceConfiguration("PreferredDayTimeMaintenanceConfiguration", "aws-properties-mediaconnect-routerinput-preferreddaytimemaintenanceconfiguration") {
        day("Day", String) [Day];
        time("Time", String);
    }
    struct RistRouterInputConfiguration("RistRouterInputConfiguration", "aws-properties-mediaconnect-routerinput-ristrouterinputconfiguration") {
        port("Port", i64);
        recovery_latency_milliseconds("RecoveryLatencyMilliseconds", i64);
    }
    struct RouterContentQualityAnalysisConfiguration("RouterContentQualityAnalysisConfiguration", "aws-properties-mediaconnect-routerinput-routercontentqualityanalysisconfiguration") {
        content_level("ContentLevel", ContentQualityAnalysisFeatureConfiguration);
    }
    struct RouterInputConfiguration("RouterInputConfiguration", "aws-properties-mediaconnect-routerinput-routerinputconfiguration") {
        destination_endpoint("DestinationEndpoint", DestinationEndpointRouterInputConfiguration);
        failover("Failover", FailoverRouterInputConfiguration);
        media_connect_flow("MediaConnectFlow", MediaConnectFlowRouterInputConfiguration);
        media_live_channel("MediaLiveChannel", MediaLiveChannelRouterInputConfiguration);
        merge("Merge", MergeRouterInputConfiguration);
        standard("Standard", StandardRouterInputConfiguration);
    }
    struct RouterInputProtocolConfiguration("RouterInputProtocolConfiguration", "aws-properties-mediaconnect-routerinput-routerinputprotocolconfiguration") {
        rist("Rist", RistRouterInputConfiguration);
        rtmp_push("RtmpPush", RtmpPushRouterInputConfiguration);
        rtp("Rtp", RtpRouterInputConfiguration);
        srt_caller("SrtCaller", SrtCallerRouterInputConfiguration);
        srt_listener("SrtListener", SrtListenerRouterInputConfiguration);
    }
    struct RouterInputTransitEncryption("RouterInputTransitEncryption", "aws-properties-mediaconnect-routerinput-routerinputtransitencryption") {
        encryption_key_configuration("EncryptionKeyConfiguration", RouterInputTransitEncryptionKeyConfiguration);
        encryption_key_type("EncryptionKeyType", String) [RouterInputTransitEncryptionKeyType];
    }
    struct RouterInputTransitEncryptionKeyConfiguration("RouterInputTransitEncryptionKeyConfiguration", "aws-properties-mediaconnect-routerinput-routerinputtransitencryptionkeyconfiguration") {
        automatic("Automatic", Json);
        secrets_manager("SecretsManager", SecretsManagerEncryptionKeyConfiguration);
    }
    struct RtmpPushNamingConfiguration("RtmpPushNamingConfiguration", "aws-properties-mediaconnect-routerinput-rtmppushnamingconfiguration") {
        automatic("Automatic", Json);
        manual("Manual", ManualRtmpPushNamingConfiguration);
    }
    struct RtmpPushRouterInputConfiguration("RtmpPushRouterInputConfiguration", "aws-properties-mediaconnect-routerinput-rtmppushrouterinputconfiguration") {
        naming_configuration("NamingConfiguration", RtmpPushNamingConfiguration);
        naming_type("NamingType", String) [RtmpPushNamingType];
        port("Port", i64);
    }
    struct RtpRouterInputConfiguration("RtpRouterInputConfiguration", "aws-properties-mediaconnect-routerinput-rtprouterinputconfiguration") {
        forward_error_correction("ForwardErrorCorrection", String) [ForwardErrorCorrectionState];
        port("Port", i64);
    }
    struct SecretsManagerEncryptionKeyConfiguration("SecretsManagerEncryptionKeyConfiguration", "aws-properties-mediaconnect-routerinput-secretsmanagerencryptionkeyconfiguration") {
        role_arn("RoleArn", String);
        secret_arn("SecretArn", String);
    }
    struct SecretsManagerEndpointEncryptionConfiguration("SecretsManagerEndpointEncryptionConfiguration", "aws-properties-mediaconnect-routerinput-secretsmanagerendpointencryptionconfiguration") {
        encryption_secret("EncryptionSecret", EndpointEncryptionSecretConfiguration);
        encryption_secret_type("EncryptionSecretType", String) [EndpointEncryptionSecretType];
    }
    struct SilentAudioConfiguration("SilentAudioConfiguration", "aws-properties-mediaconnect-routerinput-silentaudioconfiguration") {
        state("State", String) [ContentQualityAnalysisState];
        threshold_seconds("ThresholdSeconds", i64);
    }
    struct SrtCallerRouterInputConfiguration("SrtCallerRouterInputConfiguration", "aws-properties-mediaconnect-routerinput-srtcallerrouterinputconfiguration") {
        decryption_configuration("DecryptionConfiguration", SrtDecryptionConfiguration);
        minimum_latency_milliseconds("MinimumLatencyMilliseconds", i64);
        source_address("SourceAddress", String);
        source_port("SourcePort", i64);
        stream_id("StreamId", String);
    }
    struct SrtDecryptionConfiguration("SrtDecryptionConfiguration", "aws-properties-mediaconnect-routerinput-srtdecryptionconfiguration") {
        encryption_key("EncryptionKey", SecretsManagerEncryptionKeyConfiguration);
    }
    struct SrtListenerRouterInputConfiguration("SrtListenerRouterInputConfiguration", "aws-properties-mediaconnect-routerinput-srtlistenerrouterinputconfiguration") {
        decryption_configuration("DecryptionConfiguration", SrtDecryptionConfiguration);
        minimum_latency_milliseconds("MinimumLatencyMilliseconds", i64);
        port("Port", i64);
    }
    struct StandardRouterInputConfiguration("StandardRouterInputConfiguration", "aws-properties-mediaconnect-routerinput-standardrouterinputconfiguration") {
        network_interface_arn("NetworkInterfaceArn", String);
        protocol("Protocol", String) [RouterInputProtocol];
        protocol_configuration("ProtocolConfiguration", RouterInputProtocolConfiguration);
    }
    enum ContentQualityAnalysisState("ContentQualityAnalysisState", "aws-properties-mediaconnect-routerinput-blackframesconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum Day("Day", "aws-properties-mediaconnect-routerinput-preferreddaytimemaintenanceconfiguration") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum EndpointEncryptionSecretType("EndpointEncryptionSecretType", "aws-properties-mediaconnect-routerinput-secretsmanagerendpointencryptionconfiguration") {
        AES_128_KEY("AES_128_KEY");
        AES_192_KEY("AES_192_KEY");
        AES_256_KEY("AES_256_KEY");
        SRT_PASSPHRASE("SRT_PASSPHRASE");
    }
    enum EndpointEncryptionType("EndpointEncryptionType", "aws-properties-mediaconnect-routerinput-destinationendpointrouterinputconfiguration") {
        AUTOMATIC("AUTOMATIC");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum EndpointLifecycle("EndpointLifecycle", "aws-properties-mediaconnect-routerinput-destinationendpointrouterinputconfiguration") {
        MANAGED("MANAGED");
        UNMANAGED("UNMANAGED");
    }
    enum FailoverInputSourcePriorityMode("FailoverInputSourcePriorityMode", "aws-properties-mediaconnect-routerinput-failoverrouterinputconfiguration") {
        NO_PRIORITY("NO_PRIORITY");
        PRIMARY_SECONDARY("PRIMARY_SECONDARY");
    }
    enum FlowTransitEncryptionKeyType("FlowTransitEncryptionKeyType", "aws-properties-mediaconnect-routerinput-flowtransitencryption") {
        AUTOMATIC("AUTOMATIC");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum ForwardErrorCorrectionState("ForwardErrorCorrectionState", "aws-properties-mediaconnect-routerinput-rtprouterinputconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum MediaLiveChannelPipelineId("MediaLiveChannelPipelineId", "aws-properties-mediaconnect-routerinput-medialivechannelrouterinputconfiguration") {
        PIPELINE_0("PIPELINE_0");
        PIPELINE_1("PIPELINE_1");
    }
    enum MediaLiveTransitEncryptionKeyType("MediaLiveTransitEncryptionKeyType", "aws-properties-mediaconnect-routerinput-medialivetransitencryption") {
        AUTOMATIC("AUTOMATIC");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum RouterInputProtocol("RouterInputProtocol", "aws-properties-mediaconnect-routerinput-standardrouterinputconfiguration") {
        RIST("RIST");
        RTMP_PUSH("RTMP_PUSH");
        RTP("RTP");
        SRT_CALLER("SRT_CALLER");
        SRT_LISTENER("SRT_LISTENER");
    }
    enum RouterInputTier("RouterInputTier", "aws-resource-mediaconnect-routerinput") {
        INPUT_100("INPUT_100");
        INPUT_20("INPUT_20");
        INPUT_250("INPUT_250");
        INPUT_50("INPUT_50");
        INPUT_500("INPUT_500");
    }
    enum RouterInputTransitEncryptionKeyType("RouterInputTransitEncryptionKeyType", "aws-properties-mediaconnect-routerinput-routerinputtransitencryption") {
        AUTOMATIC("AUTOMATIC");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum RoutingScope("RoutingScope", "aws-resource-mediaconnect-routerinput") {
        GLOBAL("GLOBAL");
        REGIONAL("REGIONAL");
    }
    enum RtmpPushNamingType("RtmpPushNamingType", "aws-properties-mediaconnect-routerinput-rtmppushrouterinputconfiguration") {
        AUTOMATIC("AUTOMATIC");
        MANUAL("MANUAL");
    }
}

formwork::__resource! {
    mod router_network_interface;
    type RouterNetworkInterface("AWS::MediaConnect::RouterNetworkInterface", "aws-resource-mediaconnect-routernetworkinterface") {
        configuration("Configuration", RouterNetworkInterfaceConfiguration);
        name("Name", String);
        region_name("RegionName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        associated_input_count("AssociatedInputCount", i64);
        associated_output_count("AssociatedOutputCount", i64);
        created_at("CreatedAt", String);
        id("Id", String);
        network_interface_type("NetworkInterfaceType", String);
        state("State", String);
        updated_at("UpdatedAt", String);
    }
    struct PublicRouterNetworkInterfaceConfiguration("PublicRouterNetworkInterfaceConfiguration", "aws-properties-mediaconnect-routernetworkinterface-publicrouternetworkinterfaceconfiguration") {
        allow_rules("AllowRules", Vec<PublicRouterNetworkInterfaceRule>);
    }
    struct PublicRouterNetworkInterfaceRule("PublicRouterNetworkInterfaceRule", "aws-properties-mediaconnect-routernetworkinterface-publicrouternetworkinterfacerule") {
        cidr("Cidr", String);
    }
    struct RouterNetworkInterfaceConfiguration("RouterNetworkInterfaceConfiguration", "aws-properties-mediaconnect-routernetworkinterface-routernetworkinterfaceconfiguration") {
        public("Public", PublicRouterNetworkInterfaceConfiguration);
        vpc("Vpc", VpcRouterNetworkInterfaceConfiguration);
    }
    struct VpcRouterNetworkInterfaceConfiguration("VpcRouterNetworkInterfaceConfiguration", "aws-properties-mediaconnect-routernetworkinterface-vpcrouternetworkinterfaceconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_id("SubnetId", String);
    }
}

formwork::__resource! {
    mod router_output;
    type RouterOutput("AWS::MediaConnect::RouterOutput", "aws-resource-mediaconnect-routeroutput") {
        availability_zone("AvailabilityZone", String);
        configuration("Configuration", RouterOutputConfiguration);
        fabric_configuration("FabricConfiguration", FabricConfiguration);
        maintenance_configuration("MaintenanceConfiguration", MaintenanceConfiguration);
        maximum_bitrate("MaximumBitrate", i64);
        name("Name", String);
        region_name("RegionName", String);
        routing_scope("RoutingScope", String) [RoutingScope];
        tags("Tags", Vec<Tag>);
        tier("Tier", String) [RouterOutputTier];
    }
    attributes {
        arn("Arn", String);
        associated_source_endpoint_arns("AssociatedSourceEndpointArns", Vec<String>);
        created_at("CreatedAt", String);
        id("Id", String);
        ip_address("IpAddress", String);
        maintenance_type("MaintenanceType", String);
        output_type("OutputType", String);
        routed_state("RoutedState", String);
        state("State", String);
        updated_at("UpdatedAt", String);
    }
    struct EndpointEncryptionConfiguration("EndpointEncryptionConfiguration", "aws-properties-mediaconnect-routeroutput-endpointencryptionconfiguration") {
        automatic("Automatic", Json);
        secrets_manager("SecretsManager", SecretsManagerEndpointEncryptionConfiguration);
    }
    struct EndpointEncryptionSecretConfiguration("EndpointEncryptionSecretConfiguration", "aws-properties-mediaconnect-routeroutput-endpointencryptionsecretconfiguration") {
        secret_arn("SecretArn", String);
    }
    struct FabricConfiguration("FabricConfiguration", "aws-properties-mediaconnect-routeroutput-fabricconfiguration") {
        recovery_latency_mode("RecoveryLatencyMode", String) [FabricLatencyMode];
        switching_configuration("SwitchingConfiguration", FabricSwitchingConfiguration);
        switching_mode("SwitchingMode", String) [FabricSwitchingMode];
    }
    struct FabricSwitchingConfiguration("FabricSwitchingConfiguration", "aws-properties-mediaconnect-routeroutput-fabricswitchingconfiguration") {
        immediate("Immediate", Json);
        key_frame("KeyFrame", KeyFrameFabricSwitchingConfiguration);
    }
    struct FlowTransitEncryption("FlowTransitEncryption", "aws-properties-mediaconnect-routeroutput-flowtransitencryption") {
        encryption_key_configuration("EncryptionKeyConfiguration", FlowTransitEncryptionKeyConfiguration);
        encryption_key_type("EncryptionKeyType", String) [FlowTransitEncryptionKeyType];
    }
    struct FlowTransitEncryptionKeyConfiguration("FlowTransitEncryptionKeyConfiguration", "aws-properties-mediaconnect-routeroutput-flowtransitencryptionkeyconfiguration") {
        automatic("Automatic", Json);
        secrets_manager("SecretsManager", SecretsManagerEncryptionKeyConfiguration);
    }
    struct KeyFrameFabricSwitchingConfiguration("KeyFrameFabricSwitchingConfiguration", "aws-properties-mediaconnect-routeroutput-keyframefabricswitchingconfiguration") {
        key_frame_wait_milliseconds("KeyFrameWaitMilliseconds", i64);
    }
    struct MaintenanceConfiguration("MaintenanceConfiguration", "aws-properties-mediaconnect-routeroutput-maintenanceconfiguration") {
        default("Default", Json);
        preferred_day_time("PreferredDayTime", PreferredDayTimeMaintenanceConfiguration);
    }
    struct MediaConnectFlowRouterOutputConfiguration("MediaConnectFlowRouterOutputConfiguration", "aws-properties-mediaconnect-routeroutput-mediaconnectflowrouteroutputconfiguration") {
        destination_transit_encryption("DestinationTransitEncryption", FlowTransitEncryption);
        flow_arn("FlowArn", String);
        flow_source_arn("FlowSourceArn", String);
    }
    struct MediaLiveInputRouterOutputConfiguration("MediaLiveInputRouterOutputConfiguration", "aws-properties-mediaconnect-routeroutput-medialiveinputrouteroutputconfiguration") {
        destination_transit_encryption("DestinationTransitEncryption", MediaLiveTransitEncryption);
        media_live_input_arn("MediaLiveInputArn", String);
        media_live_pipeline_id("MediaLivePipelineId", String) [MediaLiveInputPipelineId];
    }
    struct MediaLiveTransitEncryption("MediaLiveTransitEncryption", "aws-properties-mediaconnect-routeroutput-medialivetransitencryption") {
        encryption_key_configuration("EncryptionKeyConfiguration", MediaLiveTransitEncryptionKeyConfiguration);
        encryption_key_type("EncryptionKeyType", String) [MediaLiveTransitEncryptionKeyType];
    }
    struct MediaLiveTransitEncryptionKeyConfiguration("MediaLiveTransitEncryptionKeyConfiguration", "aws-properties-mediaconnect-routeroutput-medialivetransitencryptionkeyconfiguration") {
        automatic("Automatic", Json);
        secrets_manager("SecretsManager", SecretsManagerEncryptionKeyConfiguration);
    }
    struct PreferredDayTimeMaintenanceConfiguration("PreferredDayTimeMaintenanceConfiguration", "aws-properties-mediaconnect-routeroutput-preferreddaytimemaintenanceconfiguration") {
        day("Day", String) [Day];
        time("Time", String);
    }
    struct RistRouterOutputConfiguration("RistRouterOutputConfiguration", "aws-properties-mediaconnect-routeroutput-ristrouteroutputconfiguration") {
        destination_address("DestinationAddress", String);
        destination_port("DestinationPort", i64);
    }
    struct RouterOutputConfiguration("RouterOutputConfiguration", "aws-properties-mediaconnect-routeroutput-routeroutputconfiguration") {
        media_connect_flow("MediaConnectFlow", MediaConnectFlowRouterOutputConfiguration);
        media_live_input("MediaLiveInput", MediaLiveInputRouterOutputConfiguration);
        source_endpoint("SourceEndpoint", SourceEndpointRouterOutputConfiguration);
        standard("Standard", StandardRouterOutputConfiguration);
    }
    struct RouterOutputProtocolConfiguration("RouterOutputProtocolConfiguration", "aws-properties-mediaconnect-routeroutput-routeroutputprotocolconfiguration") {
        rist("Rist", RistRouterOutputConfiguration);
        rtmp_push("RtmpPush", RtmpPushRouterOutputConfiguration);
        rtp("Rtp", RtpRouterOutputConfiguration);
        srt_caller("SrtCaller", SrtCallerRouterOutputConfiguration);
        srt_listener("SrtListener", SrtListenerRouterOutputConfiguration);
    }
    struct RtmpPushRouterOutputConfiguration("RtmpPushRouterOutputConfiguration", "aws-properties-mediaconnect-routeroutput-rtmppushrouteroutputconfiguration") {
        application_name("ApplicationName", String);
        destination_address("DestinationAddress", String);
        destination_port("DestinationPort", i64);
        stream_name("StreamName", String);
        tls_encryption("TlsEncryption", TlsEncryption);
    }
    struct RtpRouterOutputConfiguration("RtpRouterOutputConfiguration", "aws-properties-mediaconnect-routeroutput-rtprouteroutputconfiguration") {
        destination_address("DestinationAddress", String);
        destination_port("DestinationPort", i64);
        forward_error_correction("ForwardErrorCorrection", String) [ForwardErrorCorrectionState];
    }
    struct SecretsManagerEncryptionKeyConfiguration("SecretsManagerEncryptionKeyConfiguration", "aws-properties-mediaconnect-routeroutput-secretsmanagerencryptionkeyconfiguration") {
        role_arn("RoleArn", String);
        secret_arn("SecretArn", String);
    }
    struct SecretsManagerEndpointEncryptionConfiguration("SecretsManagerEndpointEncryptionConfiguration", "aws-properties-mediaconnect-routeroutput-secretsmanagerendpointencryptionconfiguration") {
        encryption_secret("EncryptionSecret", EndpointEncryptionSecretConfiguration);
        encryption_secret_type("EncryptionSecretType", String) [EndpointEncryptionSecretType];
    }
    struct SourceEndpointRouterOutputConfiguration("SourceEndpointRouterOutputConfiguration", "aws-properties-mediaconnect-routeroutput-sourceendpointrouteroutputconfiguration") {
        destination_transit_encryption("DestinationTransitEncryption", EndpointEncryptionConfiguration);
        destination_transit_encryption_type("DestinationTransitEncryptionType", String) [EndpointEncryptionType];
        endpoint_lifecycle_management("EndpointLifecycleManagement", String) [EndpointLifecycle];
    }
    struct SrtCallerRouterOutputConfiguration("SrtCallerRouterOutputConfiguration", "aws-properties-mediaconnect-routeroutput-srtcallerrouteroutputconfiguration") {
        destination_address("DestinationAddress", String);
        destination_port("DestinationPort", i64);
        encryption_configuration("EncryptionConfiguration", SrtEncryptionConfiguration);
        minimum_latency_milliseconds("MinimumLatencyMilliseconds", i64);
        stream_id("StreamId", String);
    }
    struct SrtEncryptionConfiguration("SrtEncryptionConfiguration", "aws-properties-mediaconnect-routeroutput-srtencryptionconfiguration") {
        encryption_key("EncryptionKey", SecretsManagerEncryptionKeyConfiguration);
    }
    struct SrtListenerRouterOutputConfiguration("SrtListenerRouterOutputConfiguration", "aws-properties-mediaconnect-routeroutput-srtlistenerrouteroutputconfiguration") {
        encryption_configuration("EncryptionConfiguration", SrtEncryptionConfiguration);
        minimum_latency_milliseconds("MinimumLatencyMilliseconds", i64);
        port("Port", i64);
    }
    struct StandardRouterOutputConfiguration("StandardRouterOutputConfiguration", "aws-properties-mediaconnect-routeroutput-standardrouteroutputconfiguration") {
        network_interface_arn("NetworkInterfaceArn", String);
        protocol("Protocol", String) [RouterOutputProtocol];
        protocol_configuration("ProtocolConfiguration", RouterOutputProtocolConfiguration);
    }
    struct TlsEncryption("TlsEncryption", "aws-properties-mediaconnect-routeroutput-tlsencryption") {
        encryption_configuration("EncryptionConfiguration", TlsEncryptionConfiguration);
        encryption_type("EncryptionType", String) [TlsEncryptionType];
    }
    struct TlsEncryptionConfiguration("TlsEncryptionConfiguration", "aws-properties-mediaconnect-routeroutput-tlsencryptionconfiguration") {
        public("Public", Json);
    }
    enum Day("Day", "aws-properties-mediaconnect-routeroutput-preferreddaytimemaintenanceconfiguration") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum EndpointEncryptionSecretType("EndpointEncryptionSecretType", "aws-properties-mediaconnect-routeroutput-secretsmanagerendpointencryptionconfiguration") {
        AES_128_KEY("AES_128_KEY");
        AES_192_KEY("AES_192_KEY");
        AES_256_KEY("AES_256_KEY");
        SRT_PASSPHRASE("SRT_PASSPHRASE");
    }
    enum EndpointEncryptionType("EndpointEncryptionType", "aws-properties-mediaconnect-routeroutput-sourceendpointrouteroutputconfiguration") {
        AUTOMATIC("AUTOMATIC");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum EndpointLifecycle("EndpointLifecycle", "aws-properties-mediaconnect-routeroutput-sourceendpointrouteroutputconfiguration") {
        MANAGED("MANAGED");
        UNMANAGED("UNMANAGED");
    }
    enum FabricLatencyMode("FabricLatencyMode", "aws-properties-mediaconnect-routeroutput-fabricconfiguration") {
        BALANCED("BALANCED");
        LOW_LATENCY("LOW_LATENCY");
    }
    enum FabricSwitchingMode("FabricSwitchingMode", "aws-properties-mediaconnect-routeroutput-fabricconfiguration") {
        IMMEDIATE("IMMEDIATE");
        KEY_FRAME("KEY_FRAME");
    }
    enum FlowTransitEncryptionKeyType("FlowTransitEncryptionKeyType", "aws-properties-mediaconnect-routeroutput-flowtransitencryption") {
        AUTOMATIC("AUTOMATIC");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum ForwardErrorCorrectionState("ForwardErrorCorrectionState", "aws-properties-mediaconnect-routeroutput-rtprouteroutputconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum MediaLiveInputPipelineId("MediaLiveInputPipelineId", "aws-properties-mediaconnect-routeroutput-medialiveinputrouteroutputconfiguration") {
        PIPELINE_0("PIPELINE_0");
        PIPELINE_1("PIPELINE_1");
    }
    enum MediaLiveTransitEncryptionKeyType("MediaLiveTransitEncryptionKeyType", "aws-properties-mediaconnect-routeroutput-medialivetransitencryption") {
        AUTOMATIC("AUTOMATIC");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum RouterOutputProtocol("RouterOutputProtocol", "aws-properties-mediaconnect-routeroutput-standardrouteroutputconfiguration") {
        RIST("RIST");
        RTMP_PUSH("RTMP_PUSH");
        RTP("RTP");
        SRT_CALLER("SRT_CALLER");
        SRT_LISTENER("SRT_LISTENER");
    }
    enum RouterOutputTier("RouterOutputTier", "aws-resource-mediaconnect-routeroutput") {
        OUTPUT_100("OUTPUT_100");
        OUTPUT_20("OUTPUT_20");
        OUTPUT_250("OUTPUT_250");
        OUTPUT_50("OUTPUT_50");
        OUTPUT_500("OUTPUT_500");
    }
    enum RoutingScope("RoutingScope", "aws-resource-mediaconnect-routeroutput") {
        GLOBAL("GLOBAL");
        REGIONAL("REGIONAL");
    }
    enum TlsEncryptionType("TlsEncryptionType", "aws-properties-mediaconnect-routeroutput-tlsencryption") {
        PUBLIC("PUBLIC");
    }
}

formwork::__resource! {
    mod source_endpoint;
    type SourceEndpoint("AWS::MediaConnect::SourceEndpoint", "aws-resource-mediaconnect-sourceendpoint") {
        configuration("Configuration", SourceEndpointConfiguration);
        description("Description", String);
        region_name("RegionName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        associated_resource_details_router_output_maximum_bitrate("AssociatedResourceDetails.RouterOutput.MaximumBitrate", i64);
        associated_resource_details_router_output_name("AssociatedResourceDetails.RouterOutput.Name", String);
        associated_resource_details_router_output_state("AssociatedResourceDetails.RouterOutput.State", String);
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        connection_state("ConnectionState", String);
        created_at("CreatedAt", String);
        id("Id", String);
        lifecycle_management("LifecycleManagement", String);
        name("Name", String);
        registration_state("RegistrationState", String);
        source_type("SourceType", String);
        updated_at("UpdatedAt", String);
    }
    struct EndpointEncryptionSecretConfiguration("EndpointEncryptionSecretConfiguration", "aws-properties-mediaconnect-sourceendpoint-endpointencryptionsecretconfiguration") {
        secret_arn("SecretArn", String);
    }
    struct PublicSourceEndpointNetworkingConfiguration("PublicSourceEndpointNetworkingConfiguration", "aws-properties-mediaconnect-sourceendpoint-publicsourceendpointnetworkingconfiguration") {
        source_allow_rules("SourceAllowRules", Vec<PublicSourceEndpointNetworkingConfigurationAllowRule>);
    }
    struct PublicSourceEndpointNetworkingConfigurationAllowRule("PublicSourceEndpointNetworkingConfigurationAllowRule", "aws-properties-mediaconnect-sourceendpoint-publicsourceendpointnetworkingconfigurationallowrule") {
        cidr("Cidr", String);
    }
    struct RistStandardSourceEndpointConfiguration("RistStandardSourceEndpointConfiguration", "aws-properties-mediaconnect-sourceendpoint-riststandardsourceendpointconfiguration") {
        destination_ingest_port("DestinationIngestPort", i64);
        recovery_latency_milliseconds("RecoveryLatencyMilliseconds", i64);
    }
    struct RouterOutputSourceEndpointConfiguration("RouterOutputSourceEndpointConfiguration", "aws-properties-mediaconnect-sourceendpoint-routeroutputsourceendpointconfiguration") {
        router_output_arn("RouterOutputArn", String);
    }
    struct RtpStandardSourceEndpointConfiguration("RtpStandardSourceEndpointConfiguration", "aws-properties-mediaconnect-sourceendpoint-rtpstandardsourceendpointconfiguration") {
        destination_ingest_port("DestinationIngestPort", i64);
        forward_error_correction_state("ForwardErrorCorrectionState", String) [ForwardErrorCorrectionState];
    }
    struct SourceEndpointConfiguration("SourceEndpointConfiguration", "aws-properties-mediaconnect-sourceendpoint-sourceendpointconfiguration") {
        router_output("RouterOutput", RouterOutputSourceEndpointConfiguration);
        standard("Standard", StandardSourceEndpointConfiguration);
    }
    struct SrtCallerStandardSourceEndpointConfiguration("SrtCallerStandardSourceEndpointConfiguration", "aws-properties-mediaconnect-sourceendpoint-srtcallerstandardsourceendpointconfiguration") {
        destination_ingest_port("DestinationIngestPort", i64);
        encryption_passphrase("EncryptionPassphrase", EndpointEncryptionSecretConfiguration);
        minimum_latency_milliseconds("MinimumLatencyMilliseconds", i64);
    }
    struct SrtListenerStandardSourceEndpointConfiguration("SrtListenerStandardSourceEndpointConfiguration", "aws-properties-mediaconnect-sourceendpoint-srtlistenerstandardsourceendpointconfiguration") {
        encryption_passphrase("EncryptionPassphrase", EndpointEncryptionSecretConfiguration);
        minimum_latency_milliseconds("MinimumLatencyMilliseconds", i64);
        source_address("SourceAddress", String);
        source_listener_port("SourceListenerPort", i64);
        stream_id("StreamId", String);
    }
    struct StandardSourceEndpointConfiguration("StandardSourceEndpointConfiguration", "aws-properties-mediaconnect-sourceendpoint-standardsourceendpointconfiguration") {
        name("Name", String);
        protocol("Protocol", String) [SourceEndpointProtocol];
        protocol_configuration("ProtocolConfiguration", StandardSourceEndpointProtocolConfiguration);
        source_networking_configuration("SourceNetworkingConfiguration", StandardSourceEndpointNetworkingConfiguration);
        source_networking_type("SourceNetworkingType", String) [SourceEndpointNetworkingType];
    }
    struct StandardSourceEndpointNetworkingConfiguration("StandardSourceEndpointNetworkingConfiguration", "aws-properties-mediaconnect-sourceendpoint-standardsourceendpointnetworkingconfiguration") {
        public("Public", PublicSourceEndpointNetworkingConfiguration);
        vpc("Vpc", VpcSourceEndpointNetworkingConfiguration);
    }
    struct StandardSourceEndpointProtocolConfiguration("StandardSourceEndpointProtocolConfiguration", "aws-properties-mediaconnect-sourceendpoint-standardsourceendpointprotocolconfiguration") {
        rist("Rist", RistStandardSourceEndpointConfiguration);
        rtp("Rtp", RtpStandardSourceEndpointConfiguration);
        srt_caller("SrtCaller", SrtCallerStandardSourceEndpointConfiguration);
        srt_listener("SrtListener", SrtListenerStandardSourceEndpointConfiguration);
    }
    struct VpcSourceEndpointNetworkingConfiguration("VpcSourceEndpointNetworkingConfiguration", "aws-properties-mediaconnect-sourceendpoint-vpcsourceendpointnetworkingconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_id("SubnetId", String);
    }
    enum ForwardErrorCorrectionState("ForwardErrorCorrectionState", "aws-properties-mediaconnect-sourceendpoint-rtpstandardsourceendpointconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SourceEndpointNetworkingType("SourceEndpointNetworkingType", "aws-properties-mediaconnect-sourceendpoint-standardsourceendpointconfiguration") {
        PUBLIC("PUBLIC");
        VPC("VPC");
    }
    enum SourceEndpointProtocol("SourceEndpointProtocol", "aws-properties-mediaconnect-sourceendpoint-standardsourceendpointconfiguration") {
        RIST("RIST");
        RTP("RTP");
        SRT_CALLER("SRT_CALLER");
        SRT_LISTENER("SRT_LISTENER");
    }
}
