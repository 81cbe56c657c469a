// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod campaign;
    type Campaign("AWS::ConnectCampaignsV2::Campaign", "aws-resource-connectcampaignsv2-campaign") {
        channel_subtype_config("ChannelSubtypeConfig", ChannelSubtypeConfig);
        communication_limits_override("CommunicationLimitsOverride", CommunicationLimitsConfig);
        communication_time_config("CommunicationTimeConfig", CommunicationTimeConfig);
        connect_campaign_flow_arn("ConnectCampaignFlowArn", String);
        connect_instance_id("ConnectInstanceId", String);
        entry_limits_config("EntryLimitsConfig", EntryLimitsConfig);
        name("Name", String);
        schedule("Schedule", Schedule);
        source("Source", Source);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [CampaignType];
    }
    attributes {
        arn("Arn", String);
    }
    struct AnswerMachineDetectionConfig("AnswerMachineDetectionConfig", "aws-properties-connectcampaignsv2-campaign-answermachinedetectionconfig") {
        await_answer_machine_prompt("AwaitAnswerMachinePrompt", bool);
        enable_answer_machine_detection("EnableAnswerMachineDetection", bool);
    }
    struct ChannelSubtypeConfig("ChannelSubtypeConfig", "aws-properties-connectcampaignsv2-campaign-channelsubtypeconfig") {
        email("Email", EmailChannelSubtypeConfig);
        sms("Sms", SmsChannelSubtypeConfig);
        telephony("Telephony", TelephonyChannelSubtypeConfig);
        whats_app("WhatsApp", WhatsAppChannelSubtypeConfig);
    }
    struct CommunicationLimit("CommunicationLimit", "aws-properties-connectcampaignsv2-campaign-communicationlimit") {
        frequency("Frequency", i64);
        max_count_per_recipient("MaxCountPerRecipient", i64);
        unit("Unit", String) [CommunicationLimitTimeUnit];
    }
    struct CommunicationLimits("CommunicationLimits", "aws-properties-connectcampaignsv2-campaign-communicationlimits") {
        communication_limit_list("CommunicationLimitList", Vec<CommunicationLimit>);
    }
    struct CommunicationLimitsConfig("CommunicationLimitsConfig", "aws-properties-connectcampaignsv2-campaign-communicationlimitsconfig") {
        all_channels_subtypes("AllChannelsSubtypes", CommunicationLimits);
        instance_limits_handling("InstanceLimitsHandling", String) [InstanceLimitsHandling];
    }
    struct CommunicationTimeConfig("CommunicationTimeConfig", "aws-properties-connectcampaignsv2-campaign-communicationtimeconfig") {
        email("Email", TimeWindow);
        local_time_zone_config("LocalTimeZoneConfig", LocalTimeZoneConfig);
        sms("Sms", TimeWindow);
        telephony("Telephony", TimeWindow);
        whats_app("WhatsApp", TimeWindow);
    }
    struct DailyHour("DailyHour", "aws-properties-connectcampaignsv2-campaign-dailyhour") {
        key("Key", String) [DayOfWeek];
        value("Value", Vec<TimeRange>);
    }
    struct EmailChannelSubtypeConfig("EmailChannelSubtypeConfig", "aws-properties-connectcampaignsv2-campaign-emailchannelsubtypeconfig") {
        capacity("Capacity", f64);
        default_outbound_config("DefaultOutboundConfig", EmailOutboundConfig);
        outbound_mode("OutboundMode", EmailOutboundMode);
    }
    struct EmailOutboundConfig("EmailOutboundConfig", "aws-properties-connectcampaignsv2-campaign-emailoutboundconfig") {
        connect_source_email_address("ConnectSourceEmailAddress", String);
        source_email_address_display_name("SourceEmailAddressDisplayName", String);
        wisdom_template_arn("WisdomTemplateArn", String);
    }
    struct EmailOutboundMode("EmailOutboundMode", "aws-properties-connectcampaignsv2-campaign-emailoutboundmode") {
        agentless_config("AgentlessConfig", Json);
    }
    struct EntryLimitsConfig("EntryLimitsConfig", "aws-properties-connectcampaignsv2-campaign-entrylimitsconfig") {
        max_entry_count("MaxEntryCount", i64);
        min_entry_interval("MinEntryInterval", String);
    }
    struct EventTrigger("EventTrigger", "aws-properties-connectcampaignsv2-campaign-eventtrigger") {
        customer_profiles_domain_arn("CustomerProfilesDomainArn", String);
    }
    struct LocalTimeZoneConfig("LocalTimeZoneConfig", "aws-properties-connectcampaignsv2-campaign-localtimezoneconfig") {
        default_time_zone("DefaultTimeZone", String);
        local_time_zone_detection("LocalTimeZoneDetection", Vec<String>) [LocalTimeZoneDetectionType];
        local_time_zone_detection_scope("LocalTimeZoneDetectionScope", String) [LocalTimeZoneDetectionScope];
    }
    struct OpenHours("OpenHours", "aws-properties-connectcampaignsv2-campaign-openhours") {
        daily_hours("DailyHours", Vec<DailyHour>);
    }
    struct PredictiveConfig("PredictiveConfig", "aws-properties-connectcampaignsv2-campaign-predictiveconfig") {
        bandwidth_allocation("BandwidthAllocation", f64);
    }
    struct PreviewConfig("PreviewConfig", "aws-properties-connectcampaignsv2-campaign-previewconfig") {
        agent_actions("AgentActions", Vec<String>) [AgentAction];
        bandwidth_allocation("BandwidthAllocation", f64);
        timeout_config("TimeoutConfig", TimeoutConfig);
    }
    struct ProgressiveConfig("ProgressiveConfig", "aws-properties-connectcampaignsv2-campaign-progressiveconfig") {
        bandwidth_allocation("BandwidthAllocation", f64);
    }
    struct RestrictedPeriod("RestrictedPeriod", "aws-properties-connectcampaignsv2-campaign-restrictedperiod") {
        end_date("EndDate", String);
        name("Name", String);
        start_date("StartDate", String);
    }
    struct RestrictedPeriods("RestrictedPeriods", "aws-properties-connectcampaignsv2-campaign-restrictedperiods") {
        restricted_period_list("RestrictedPeriodList", Vec<RestrictedPeriod>);
    }
    struct Schedule("Schedule", "aws-properties-connectcampaignsv2-campaign-schedule") {
        end_time("EndTime", String);
        refresh_frequency("RefreshFrequency", String);
        start_time("StartTime", String);
    }
    struct SmsChannelSubtypeConfig("SmsChannelSubtypeConfig", "aws-properties-connectcampaignsv2-campaign-smschannelsubtypeconfig") {
        capacity("Capacity", f64);
        default_outbound_config("DefaultOutboundConfig", SmsOutboundConfig);
        outbound_mode("OutboundMode", SmsOutboundMode);
    }
    struct SmsOutboundConfig("SmsOutboundConfig", "aws-properties-connectcampaignsv2-campaign-smsoutboundconfig") {
        connect_source_phone_number_arn("ConnectSourcePhoneNumberArn", String);
        wisdom_template_arn("WisdomTemplateArn", String);
    }
    struct SmsOutboundMode("SmsOutboundMode", "aws-properties-connectcampaignsv2-campaign-smsoutboundmode") {
        agentless_config("AgentlessConfig", Json);
    }
    struct Source("Source", "aws-properties-connectcampaignsv2-campaign-source") {
        customer_profiles_segment_arn("CustomerProfilesSegmentArn", String);
        event_trigger("EventTrigger", EventTrigger);
    }
    struct TelephonyChannelSubtypeConfig("TelephonyChannelSubtypeConfig", "aws-properties-connectcampaignsv2-campaign-telephonychannelsubtypeconfig") {
        capacity("Capacity", f64);
        connect_queue_id("ConnectQueueId", String);
        default_outbound_config("DefaultOutboundConfig", TelephonyOutboundConfig);
        outbound_mode("OutboundMode", TelephonyOutboundMode);
    }
    struct TelephonyOutboundConfig("TelephonyOutboundConfig", "aws-properties-connectcampaignsv2-campaign-telephonyoutboundconfig") {
        answer_machine_detection_config("AnswerMachineDetectionConfig", AnswerMachineDetectionConfig);
        connect_contact_flow_id("ConnectContactFlowId", String);
        connect_source_phone_number("ConnectSourcePhoneNumber", String);
        ring_timeout("RingTimeout", i64);
    }
    struct TelephonyOutboundMode("TelephonyOutboundMode", "aws-properties-connectcampaignsv2-campaign-telephonyoutboundmode") {
        agentless_config("AgentlessConfig", Json);
        predictive_config("PredictiveConfig", PredictiveConfig);
        preview_config("PreviewConfig", PreviewConfig);
        progressive_config("ProgressiveConfig", ProgressiveConfig);
    }
    struct TimeRange("TimeRange", "aws-properties-connectcampaignsv2-campaign-timerange") {
        end_time("EndTime", String);
        start_time("StartTime", String);
    }
    struct TimeWindow("TimeWindow", "aws-properties-connectcampaignsv2-campaign-timewindow") {
        open_hours("OpenHours", OpenHours);
        restricted_periods("RestrictedPeriods", RestrictedPeriods);
    }
    struct TimeoutConfig("TimeoutConfig", "aws-properties-connectcampaignsv2-campaign-timeoutconfig") {
        duration_in_seconds("DurationInSeconds", i64);
    }
    struct WhatsAppChannelSubtypeConfig("WhatsAppChannelSubtypeConfig", "aws-properties-connectcampaignsv2-campaign-whatsappchannelsubtypeconfig") {
        capacity("Capacity", f64);
        default_outbound_config("DefaultOutboundConfig", WhatsAppOutboundConfig);
        outbound_mode("OutboundMode", WhatsAppOutboundMode);
    }
    struct WhatsAppOutboundConfig("WhatsAppOutboundConfig", "aws-properties-connectcampaignsv2-campaign-whatsappoutboundconfig") {
        connect_source_phone_number_arn("ConnectSourcePhoneNumberArn", String);
        wisdom_template_arn("WisdomTemplateArn", String);
    }
    struct WhatsAppOutboundMode("WhatsAppOutboundMode", "aws-properties-connectcampaignsv2-campaign-whatsappoutboundmode") {
        agentless_config("AgentlessConfig", Json);
    }
    enum AgentAction("AgentAction", "aws-properties-connectcampaignsv2-campaign-previewconfig") {
        DISCARD("DISCARD");
    }
    enum CampaignType("CampaignType", "aws-resource-connectcampaignsv2-campaign") {
        JOURNEY("JOURNEY");
        MANAGED("MANAGED");
    }
    enum CommunicationLimitTimeUnit("CommunicationLimitTimeUnit", "aws-properties-connectcampaignsv2-campaign-communicationlimit") {
        DAY("DAY");
    }
    enum DayOfWeek("DayOfWeek", "aws-properties-connectcampaignsv2-campaign-dailyhour") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum InstanceLimitsHandling("InstanceLimitsHandling", "aws-properties-connectcampaignsv2-campaign-communicationlimitsconfig") {
        OPT_IN("OPT_IN");
        OPT_OUT("OPT_OUT");
    }
    enum LocalTimeZoneDetectionScope("LocalTimeZoneDetectionScope", "aws-properties-connectcampaignsv2-campaign-localtimezoneconfig") {
        ALL_AVAILABLE("ALL_AVAILABLE");
        PRIMARY_ONLY("PRIMARY_ONLY");
    }
    enum LocalTimeZoneDetectionType("LocalTimeZoneDetectionType", "aws-properties-connectcampaignsv2-campaign-localtimezoneconfig") {
        AREA_CODE("AREA_CODE");
        ZIP_CODE("ZIP_CODE");
    }
}

formwork::__resource! {
    mod instance_integration;
    type InstanceIntegration("AWS::ConnectCampaignsV2::InstanceIntegration", "aws-resource-connectcampaignsv2-instanceintegration") {
        connect_instance_id("ConnectInstanceId", String);
        integration_arn("IntegrationArn", String);
        integration_type("IntegrationType", String) [IntegrationType];
        object_type_names("ObjectTypeNames", Map<String>);
    }
    attributes {
    }
    enum IntegrationType("IntegrationType", "aws-resource-connectcampaignsv2-instanceintegration") {
        CUSTOMER_PROFILES("CUSTOMER_PROFILES");
        LAMBDA("LAMBDA");
        Q_CONNECT("Q_CONNECT");
    }
}

formwork::__resource! {
    mod instance_onboarding;
    type InstanceOnboarding("AWS::ConnectCampaignsV2::InstanceOnboarding", "aws-resource-connectcampaignsv2-instanceonboarding") {
        connect_instance_id("ConnectInstanceId", String);
        encryption_config("EncryptionConfig", EncryptionConfig);
    }
    attributes {
        service_linked_role_arn("ServiceLinkedRoleArn", String);
    }
    struct EncryptionConfig("EncryptionConfig", "aws-properties-connectcampaignsv2-instanceonboarding-encryptionconfig") {
        enabled("Enabled", bool);
        encryption_type("EncryptionType", String) [EncryptionType];
        key_arn("KeyArn", String);
    }
    enum EncryptionType("EncryptionType", "aws-properties-connectcampaignsv2-instanceonboarding-encryptionconfig") {
        KMS("KMS");
    }
}
