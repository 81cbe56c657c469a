// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod outpost;
    type Outpost("AWS::Outposts::Outpost", "aws-resource-outposts-outpost") {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        description("Description", String);
        name("Name", String);
        site_id("SiteId", String);
        supported_hardware_type("SupportedHardwareType", String) [SupportedHardwareType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        life_cycle_status("LifeCycleStatus", String);
        outpost_arn("OutpostArn", String);
        outpost_id("OutpostId", String);
        owner_id("OwnerId", String);
        site_arn("SiteArn", String);
    }
    enum SupportedHardwareType("SupportedHardwareType", "aws-resource-outposts-outpost") {
        RACK("RACK");
        SERVER("SERVER");
    }
}

formwork::__resource! {
    mod site;
    type Site("AWS::Outposts::Site", "aws-resource-outposts-site") {
        description("Description", String);
        name("Name", String);
        notes("Notes", String);
        operating_address("OperatingAddress", Address);
        rack_physical_properties("RackPhysicalProperties", RackPhysicalProperties);
        shipping_address("ShippingAddress", Address);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        site_arn("SiteArn", String);
        site_id("SiteId", String);
    }
    struct Address("Address", "aws-properties-outposts-site-address") {
        address_line1("AddressLine1", String);
        address_line2("AddressLine2", String);
        address_line3("AddressLine3", String);
        city("City", String);
        contact_name("ContactName", String);
        contact_phone_number("ContactPhoneNumber", String);
        country_code("CountryCode", String);
        district_or_county("DistrictOrCounty", String);
        municipality("Municipality", String);
        postal_code("PostalCode", String);
        state_or_region("StateOrRegion", String);
    }
    struct RackPhysicalProperties("RackPhysicalProperties", "aws-properties-outposts-site-rackphysicalproperties") {
        fiber_optic_cable_type("FiberOpticCableType", String) [RackPhysicalPropertiesFiberOpticCableType];
        maximum_supported_weight_lbs("MaximumSupportedWeightLbs", String) [RackPhysicalPropertiesMaximumSupportedWeightLbs];
        optical_standard("OpticalStandard", String) [RackPhysicalPropertiesOpticalStandard];
        power_connector("PowerConnector", String) [RackPhysicalPropertiesPowerConnector];
        power_draw_kva("PowerDrawKva", String) [RackPhysicalPropertiesPowerDrawKva];
        power_feed_drop("PowerFeedDrop", String) [RackPhysicalPropertiesPowerFeedDrop];
        power_phase("PowerPhase", String) [RackPhysicalPropertiesPowerPhase];
        uplink_count("UplinkCount", String) [RackPhysicalPropertiesUplinkCount];
        uplink_gbps("UplinkGbps", String) [RackPhysicalPropertiesUplinkGbps];
    }
    enum RackPhysicalPropertiesFiberOpticCableType("RackPhysicalPropertiesFiberOpticCableType", "aws-properties-outposts-site-rackphysicalproperties") {
        MULTI_MODE("MULTI_MODE");
        SINGLE_MODE("SINGLE_MODE");
    }
    enum RackPhysicalPropertiesMaximumSupportedWeightLbs("RackPhysicalPropertiesMaximumSupportedWeightLbs", "aws-properties-outposts-site-rackphysicalproperties") {
        MAX_1400_LBS("MAX_1400_LBS");
        MAX_1600_LBS("MAX_1600_LBS");
        MAX_1800_LBS("MAX_1800_LBS");
        MAX_2000_LBS("MAX_2000_LBS");
        NO_LIMIT("NO_LIMIT");
    }
    enum RackPhysicalPropertiesOpticalStandard("RackPhysicalPropertiesOpticalStandard", "aws-properties-outposts-site-rackphysicalproperties") {
        OPTIC_1000BASE_LX("OPTIC_1000BASE_LX");
        OPTIC_1000BASE_SX("OPTIC_1000BASE_SX");
        OPTIC_100GBASE_CWDM4("OPTIC_100GBASE_CWDM4");
        OPTIC_100GBASE_LR4("OPTIC_100GBASE_LR4");
        OPTIC_100GBASE_SR4("OPTIC_100GBASE_SR4");
        OPTIC_100G_PSM4_MSA("OPTIC_100G_PSM4_MSA");
        OPTIC_10GBASE_IR("OPTIC_10GBASE_IR");
        OPTIC_10GBASE_LR("OPTIC_10GBASE_LR");
        OPTIC_10GBASE_SR("OPTIC_10GBASE_SR");
        OPTIC_40GBASE_ESR("OPTIC_40GBASE_ESR");
        OPTIC_40GBASE_IR4_LR4L("OPTIC_40GBASE_IR4_LR4L");
        OPTIC_40GBASE_LR4("OPTIC_40GBASE_LR4");
        OPTIC_40GBASE_SR("OPTIC_40GBASE_SR");
    }
    enum RackPhysicalPropertiesPowerConnector("RackPhysicalPropertiesPowerConnector", "aws-properties-outposts-site-rackphysicalproperties") {
        AH530P7W("AH530P7W");
        AH532P6W("AH532P6W");
        CS8365C("CS8365C");
        IEC309("IEC309");
        L6_30P("L6_30P");
    }
    enum RackPhysicalPropertiesPowerDrawKva("RackPhysicalPropertiesPowerDrawKva", "aws-properties-outposts-site-rackphysicalproperties") {
        POWER_10_KVA("POWER_10_KVA");
        POWER_15_KVA("POWER_15_KVA");
        POWER_30_KVA("POWER_30_KVA");
        POWER_5_KVA("POWER_5_KVA");
    }
    enum RackPhysicalPropertiesPowerFeedDrop("RackPhysicalPropertiesPowerFeedDrop", "aws-properties-outposts-site-rackphysicalproperties") {
        ABOVE_RACK("ABOVE_RACK");
        BELOW_RACK("BELOW_RACK");
    }
    enum RackPhysicalPropertiesPowerPhase("RackPhysicalPropertiesPowerPhase", "aws-properties-outposts-site-rackphysicalproperties") {
        SINGLE_PHASE("SINGLE_PHASE");
        THREE_PHASE("THREE_PHASE");
    }
    enum RackPhysicalPropertiesUplinkCount("RackPhysicalPropertiesUplinkCount", "aws-properties-outposts-site-rackphysicalproperties") {
        UPLINK_COUNT_1("UPLINK_COUNT_1");
        UPLINK_COUNT_12("UPLINK_COUNT_12");
        UPLINK_COUNT_16("UPLINK_COUNT_16");
        UPLINK_COUNT_2("UPLINK_COUNT_2");
        UPLINK_COUNT_3("UPLINK_COUNT_3");
        UPLINK_COUNT_4("UPLINK_COUNT_4");
        UPLINK_COUNT_5("UPLINK_COUNT_5");
        UPLINK_COUNT_6("UPLINK_COUNT_6");
        UPLINK_COUNT_7("UPLINK_COUNT_7");
        UPLINK_COUNT_8("UPLINK_COUNT_8");
    }
    enum RackPhysicalPropertiesUplinkGbps("RackPhysicalPropertiesUplinkGbps", "aws-properties-outposts-site-rackphysicalproperties") {
        UPLINK_100G("UPLINK_100G");
        UPLINK_10G("UPLINK_10G");
        UPLINK_1G("UPLINK_1G");
        UPLINK_40G("UPLINK_40G");
    }
}
