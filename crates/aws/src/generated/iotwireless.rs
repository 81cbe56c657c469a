// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod destination;
    type Destination("AWS::IoTWireless::Destination", "aws-resource-iotwireless-destination") {
        description("Description", String);
        expression("Expression", String);
        expression_type("ExpressionType", String) [ExpressionType];
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    enum ExpressionType("ExpressionType", "aws-resource-iotwireless-destination") {
        MQTT_TOPIC("MqttTopic");
        RULE_NAME("RuleName");
        SNS_TOPIC("SnsTopic");
    }
}

formwork::__resource! {
    mod device_profile;
    type DeviceProfile("AWS::IoTWireless::DeviceProfile", "aws-resource-iotwireless-deviceprofile") {
        lo_ra_wan("LoRaWAN", LoRaWanDeviceProfile);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct LoRaWanDeviceProfile("LoRaWANDeviceProfile", "aws-properties-iotwireless-deviceprofile-lorawandeviceprofile") {
        class_b_timeout("ClassBTimeout", i64);
        class_c_timeout("ClassCTimeout", i64);
        factory_preset_freqs_list("FactoryPresetFreqsList", Vec<i64>);
        mac_version("MacVersion", String);
        max_duty_cycle("MaxDutyCycle", i64);
        max_eirp("MaxEirp", i64);
        ping_slot_dr("PingSlotDr", i64);
        ping_slot_freq("PingSlotFreq", i64);
        ping_slot_period("PingSlotPeriod", i64);
        reg_params_revision("RegParamsRevision", String);
        rf_region("RfRegion", String);
        rx_data_rate2("RxDataRate2", i64);
        rx_delay1("RxDelay1", i64);
        rx_dr_offset1("RxDrOffset1", i64);
        rx_freq2("RxFreq2", i64);
        supports32_bit_f_cnt("Supports32BitFCnt", bool);
        supports_class_b("SupportsClassB", bool);
        supports_class_c("SupportsClassC", bool);
        supports_join("SupportsJoin", bool);
    }
}

formwork::__resource! {
    mod fuota_task;
    type FuotaTask("AWS::IoTWireless::FuotaTask", "aws-resource-iotwireless-fuotatask") {
        associate_multicast_group("AssociateMulticastGroup", String);
        associate_wireless_device("AssociateWirelessDevice", String);
        description("Description", String);
        disassociate_multicast_group("DisassociateMulticastGroup", String);
        disassociate_wireless_device("DisassociateWirelessDevice", String);
        firmware_update_image("FirmwareUpdateImage", String);
        firmware_update_role("FirmwareUpdateRole", String);
        lo_ra_wan("LoRaWAN", LoRaWan);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        fuota_task_status("FuotaTaskStatus", String);
        id("Id", String);
        lo_ra_wan_start_time("LoRaWAN.StartTime", String);
    }
    struct LoRaWan("LoRaWAN", "aws-properties-iotwireless-fuotatask-lorawan") {
        rf_region("RfRegion", String) [LoRaWanRfRegion];
        start_time("StartTime", String);
    }
    enum LoRaWanRfRegion("LoRaWANRfRegion", "aws-properties-iotwireless-fuotatask-lorawan") {
        AS923_1("AS923-1");
        AS923_2("AS923-2");
        AS923_3("AS923-3");
        AS923_4("AS923-4");
        AU915("AU915");
        CN470("CN470");
        CN779("CN779");
        EU433("EU433");
        EU868("EU868");
        IN865("IN865");
        KR920("KR920");
        RU864("RU864");
        US915("US915");
    }
}

formwork::__resource! {
    mod multicast_group;
    type MulticastGroup("AWS::IoTWireless::MulticastGroup", "aws-resource-iotwireless-multicastgroup") {
        associate_wireless_device("AssociateWirelessDevice", String);
        description("Description", String);
        disassociate_wireless_device("DisassociateWirelessDevice", String);
        lo_ra_wan("LoRaWAN", LoRaWan);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        lo_ra_wan_number_of_devices_in_group("LoRaWAN.NumberOfDevicesInGroup", i64);
        lo_ra_wan_number_of_devices_requested("LoRaWAN.NumberOfDevicesRequested", i64);
        status("Status", String);
    }
    struct LoRaWan("LoRaWAN", "aws-properties-iotwireless-multicastgroup-lorawan") {
        dl_class("DlClass", String) [LoRaWanDlClass];
        number_of_devices_in_group("NumberOfDevicesInGroup", i64);
        number_of_devices_requested("NumberOfDevicesRequested", i64);
        rf_region("RfRegion", String) [LoRaWanRfRegion];
    }
    enum LoRaWanDlClass("LoRaWANDlClass", "aws-properties-iotwireless-multicastgroup-lorawan") {
        CLASS_B("ClassB");
        CLASS_C("ClassC");
    }
    enum LoRaWanRfRegion("LoRaWANRfRegion", "aws-properties-iotwireless-multicastgroup-lorawan") {
        AS923_1("AS923-1");
        AS923_2("AS923-2");
        AS923_3("AS923-3");
        AS923_4("AS923-4");
        AU915("AU915");
        CN470("CN470");
        CN779("CN779");
        EU433("EU433");
        EU868("EU868");
        IN865("IN865");
        KR920("KR920");
        RU864("RU864");
        US915("US915");
    }
}

formwork::__resource! {
    mod network_analyzer_configuration;
    type NetworkAnalyzerConfiguration("AWS::IoTWireless::NetworkAnalyzerConfiguration", "aws-resource-iotwireless-networkanalyzerconfiguration") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        trace_content("TraceContent", TraceContent);
        wireless_devices("WirelessDevices", Vec<String>);
        wireless_gateways("WirelessGateways", Vec<String>);
    }
    attributes {
        arn("Arn", String);
    }
    struct TraceContent("TraceContent", "aws-properties-iotwireless-networkanalyzerconfiguration-tracecontent") {
        log_level("LogLevel", String) [LogLevel];
        wireless_device_frame_info("WirelessDeviceFrameInfo", String) [WirelessDeviceFrameInfo];
    }
    enum LogLevel("LogLevel", "aws-properties-iotwireless-networkanalyzerconfiguration-tracecontent") {
        DISABLED("DISABLED");
        ERROR("ERROR");
        INFO("INFO");
    }
    enum WirelessDeviceFrameInfo("WirelessDeviceFrameInfo", "aws-properties-iotwireless-networkanalyzerconfiguration-tracecontent") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod partner_account;
    type PartnerAccount("AWS::IoTWireless::PartnerAccount", "aws-resource-iotwireless-partneraccount") {
        account_linked("AccountLinked", bool);
        partner_account_id("PartnerAccountId", String);
        partner_type("PartnerType", String) [PartnerType];
        sidewalk("Sidewalk", SidewalkAccountInfo);
        sidewalk_response("SidewalkResponse", SidewalkAccountInfoWithFingerprint);
        sidewalk_update("SidewalkUpdate", SidewalkUpdateAccount);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        fingerprint("Fingerprint", String);
    }
    struct SidewalkAccountInfo("SidewalkAccountInfo", "aws-properties-iotwireless-partneraccount-sidewalkaccountinfo") {
        app_server_private_key("AppServerPrivateKey", String);
    }
    struct SidewalkAccountInfoWithFingerprint("SidewalkAccountInfoWithFingerprint", "aws-properties-iotwireless-partneraccount-sidewalkaccountinfowithfingerprint") {
        amazon_id("AmazonId", String);
        arn("Arn", String);
        fingerprint("Fingerprint", String);
    }
    struct SidewalkUpdateAccount("SidewalkUpdateAccount", "aws-properties-iotwireless-partneraccount-sidewalkupdateaccount") {
        app_server_private_key("AppServerPrivateKey", String);
    }
    enum PartnerType("PartnerType", "aws-resource-iotwireless-partneraccount") {
        SIDEWALK("Sidewalk");
    }
}

formwork::__resource! {
    mod service_profile;
    type ServiceProfile("AWS::IoTWireless::ServiceProfile", "aws-resource-iotwireless-serviceprofile") {
        lo_ra_wan("LoRaWAN", LoRaWanServiceProfile);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        lo_ra_wan_channel_mask("LoRaWAN.ChannelMask", String);
        lo_ra_wan_dev_status_req_freq("LoRaWAN.DevStatusReqFreq", i64);
        lo_ra_wan_dl_bucket_size("LoRaWAN.DlBucketSize", i64);
        lo_ra_wan_dl_rate("LoRaWAN.DlRate", i64);
        lo_ra_wan_dl_rate_policy("LoRaWAN.DlRatePolicy", String);
        lo_ra_wan_dr_max("LoRaWAN.DrMax", i64);
        lo_ra_wan_dr_min("LoRaWAN.DrMin", i64);
        lo_ra_wan_hr_allowed("LoRaWAN.HrAllowed", bool);
        lo_ra_wan_min_gw_diversity("LoRaWAN.MinGwDiversity", i64);
        lo_ra_wan_nwk_geo_loc("LoRaWAN.NwkGeoLoc", bool);
        lo_ra_wan_report_dev_status_battery("LoRaWAN.ReportDevStatusBattery", bool);
        lo_ra_wan_report_dev_status_margin("LoRaWAN.ReportDevStatusMargin", bool);
        lo_ra_wan_response("LoRaWANResponse", String);
        lo_ra_wan_target_per("LoRaWAN.TargetPer", i64);
        lo_ra_wan_ul_bucket_size("LoRaWAN.UlBucketSize", i64);
        lo_ra_wan_ul_rate("LoRaWAN.UlRate", i64);
        lo_ra_wan_ul_rate_policy("LoRaWAN.UlRatePolicy", String);
    }
    struct LoRaWanServiceProfile("LoRaWANServiceProfile", "aws-properties-iotwireless-serviceprofile-lorawanserviceprofile") {
        add_gw_metadata("AddGwMetadata", bool);
        channel_mask("ChannelMask", String);
        dev_status_req_freq("DevStatusReqFreq", i64);
        dl_bucket_size("DlBucketSize", i64);
        dl_rate("DlRate", i64);
        dl_rate_policy("DlRatePolicy", String);
        dr_max("DrMax", i64);
        dr_min("DrMin", i64);
        hr_allowed("HrAllowed", bool);
        min_gw_diversity("MinGwDiversity", i64);
        nwk_geo_loc("NwkGeoLoc", bool);
        pr_allowed("PrAllowed", bool);
        ra_allowed("RaAllowed", bool);
        report_dev_status_battery("ReportDevStatusBattery", bool);
        report_dev_status_margin("ReportDevStatusMargin", bool);
        target_per("TargetPer", i64);
        ul_bucket_size("UlBucketSize", i64);
        ul_rate("UlRate", i64);
        ul_rate_policy("UlRatePolicy", String);
    }
}

formwork::__resource! {
    mod task_definition;
    type TaskDefinition("AWS::IoTWireless::TaskDefinition", "aws-resource-iotwireless-taskdefinition") {
        auto_create_tasks("AutoCreateTasks", bool);
        lo_ra_wan_update_gateway_task_entry("LoRaWANUpdateGatewayTaskEntry", LoRaWanUpdateGatewayTaskEntry);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        task_definition_type("TaskDefinitionType", String) [TaskDefinitionType];
        update("Update", UpdateWirelessGatewayTaskCreate);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct LoRaWanGatewayVersion("LoRaWANGatewayVersion", "aws-properties-iotwireless-taskdefinition-lorawangatewayversion") {
        model("Model", String);
        package_version("PackageVersion", String);
        station("Station", String);
    }
    struct LoRaWanUpdateGatewayTaskCreate("LoRaWANUpdateGatewayTaskCreate", "aws-properties-iotwireless-taskdefinition-lorawanupdategatewaytaskcreate") {
        current_version("CurrentVersion", LoRaWanGatewayVersion);
        sig_key_crc("SigKeyCrc", i64);
        update_signature("UpdateSignature", String);
        update_version("UpdateVersion", LoRaWanGatewayVersion);
    }
    struct LoRaWanUpdateGatewayTaskEntry("LoRaWANUpdateGatewayTaskEntry", "aws-properties-iotwireless-taskdefinition-lorawanupdategatewaytaskentry") {
        current_version("CurrentVersion", LoRaWanGatewayVersion);
        update_version("UpdateVersion", LoRaWanGatewayVersion);
    }
    struct UpdateWirelessGatewayTaskCreate("UpdateWirelessGatewayTaskCreate", "aws-properties-iotwireless-taskdefinition-updatewirelessgatewaytaskcreate") {
        lo_ra_wan("LoRaWAN", LoRaWanUpdateGatewayTaskCreate);
        update_data_role("UpdateDataRole", String);
        update_data_source("UpdateDataSource", String);
    }
    enum TaskDefinitionType("TaskDefinitionType", "aws-resource-iotwireless-taskdefinition") {
        UPDATE("UPDATE");
    }
}

formwork::__resource! {
    mod wireless_device;
    type WirelessDevice("AWS::IoTWireless::WirelessDevice", "aws-resource-iotwireless-wirelessdevice") {
        description("Description", String);
        destination_name("DestinationName", String);
        last_uplink_received_at("LastUplinkReceivedAt", String);
        lo_ra_wan("LoRaWAN", LoRaWanDevice);
        name("Name", String);
        positioning("Positioning", String) [Positioning];
        tags("Tags", Vec<Tag>);
        thing_arn("ThingArn", String);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        thing_name("ThingName", String);
    }
    struct AbpV10x("AbpV10x", "aws-properties-iotwireless-wirelessdevice-abpv10x") {
        dev_addr("DevAddr", String);
        session_keys("SessionKeys", SessionKeysAbpV10x);
    }
    struct AbpV11("AbpV11", "aws-properties-iotwireless-wirelessdevice-abpv11") {
        dev_addr("DevAddr", String);
        session_keys("SessionKeys", SessionKeysAbpV11);
    }
    struct Application("Application", "aws-properties-iotwireless-wirelessdevice-application") {
        destination_name("DestinationName", String);
        f_port("FPort", i64);
        r#type("Type", String) [ApplicationType];
    }
    struct FPorts("FPorts", "aws-properties-iotwireless-wirelessdevice-fports") {
        applications("Applications", Vec<Application>);
    }
    struct LoRaWanDevice("LoRaWANDevice", "aws-properties-iotwireless-wirelessdevice-lorawandevice") {
        abp_v10x("AbpV10x", AbpV10x);
        abp_v11("AbpV11", AbpV11);
        dev_eui("DevEui", String);
        device_profile_id("DeviceProfileId", String);
        f_ports("FPorts", FPorts);
        otaa_v10x("OtaaV10x", OtaaV10x);
        otaa_v11("OtaaV11", OtaaV11);
        service_profile_id("ServiceProfileId", String);
    }
    struct OtaaV10x("OtaaV10x", "aws-properties-iotwireless-wirelessdevice-otaav10x") {
        app_eui("AppEui", String);
        app_key("AppKey", String);
    }
    struct OtaaV11("OtaaV11", "aws-properties-iotwireless-wirelessdevice-otaav11") {
        app_key("AppKey", String);
        join_eui("JoinEui", String);
        nwk_key("NwkKey", String);
    }
    struct SessionKeysAbpV10x("SessionKeysAbpV10x", "aws-properties-iotwireless-wirelessdevice-sessionkeysabpv10x") {
        app_s_key("AppSKey", String);
        nwk_s_key("NwkSKey", String);
    }
    struct SessionKeysAbpV11("SessionKeysAbpV11", "aws-properties-iotwireless-wirelessdevice-sessionkeysabpv11") {
        app_s_key("AppSKey", String);
        f_nwk_s_int_key("FNwkSIntKey", String);
        nwk_s_enc_key("NwkSEncKey", String);
        s_nwk_s_int_key("SNwkSIntKey", String);
    }
    enum ApplicationType("ApplicationType", "aws-properties-iotwireless-wirelessdevice-application") {
        SEMTECH_GEOLOCATION("SemtechGeolocation");
        SEMTECH_GNSS("SemtechGNSS");
        SEMTECH_GNSSNG("SemtechGNSSNG");
        SEMTECH_WI_FI("SemtechWiFi");
    }
    enum Positioning("Positioning", "aws-resource-iotwireless-wirelessdevice") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum Type("Type", "aws-resource-iotwireless-wirelessdevice") {
        LO_RA_WAN("LoRaWAN");
        SIDEWALK("Sidewalk");
    }
}

formwork::__resource! {
    mod wireless_device_import_task;
    type WirelessDeviceImportTask("AWS::IoTWireless::WirelessDeviceImportTask", "aws-resource-iotwireless-wirelessdeviceimporttask") {
        destination_name("DestinationName", String);
        sidewalk("Sidewalk", Sidewalk);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_date("CreationDate", String);
        failed_imported_devices_count("FailedImportedDevicesCount", i64);
        id("Id", String);
        initialized_imported_devices_count("InitializedImportedDevicesCount", i64);
        onboarded_imported_devices_count("OnboardedImportedDevicesCount", i64);
        pending_imported_devices_count("PendingImportedDevicesCount", i64);
        sidewalk_device_creation_file_list("Sidewalk.DeviceCreationFileList", Vec<String>);
        status("Status", String);
        status_reason("StatusReason", String);
    }
    struct Sidewalk("Sidewalk", "aws-properties-iotwireless-wirelessdeviceimporttask-sidewalk") {
        device_creation_file("DeviceCreationFile", String);
        device_creation_file_list("DeviceCreationFileList", Vec<String>);
        role("Role", String);
        sidewalk_manufacturing_sn("SidewalkManufacturingSn", String);
    }
}

formwork::__resource! {
    mod wireless_gateway;
    type WirelessGateway("AWS::IoTWireless::WirelessGateway", "aws-resource-iotwireless-wirelessgateway") {
        description("Description", String);
        last_uplink_received_at("LastUplinkReceivedAt", String);
        lo_ra_wan("LoRaWAN", LoRaWanGateway);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        thing_arn("ThingArn", String);
        thing_name("ThingName", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct LoRaWanGateway("LoRaWANGateway", "aws-properties-iotwireless-wirelessgateway-lorawangateway") {
        gateway_eui("GatewayEui", String);
        rf_region("RfRegion", String);
    }
}
