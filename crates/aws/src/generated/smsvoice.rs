// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod configuration_set;
    type ConfigurationSet("AWS::SMSVOICE::ConfigurationSet", "aws-resource-smsvoice-configurationset") {
        configuration_set_name("ConfigurationSetName", String);
        default_sender_id("DefaultSenderId", String);
        event_destinations("EventDestinations", Vec<EventDestination>);
        message_feedback_enabled("MessageFeedbackEnabled", bool);
        protect_configuration_id("ProtectConfigurationId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct CloudWatchLogsDestination("CloudWatchLogsDestination", "aws-properties-smsvoice-configurationset-cloudwatchlogsdestination") {
        iam_role_arn("IamRoleArn", String);
        log_group_arn("LogGroupArn", String);
    }
    struct EventDestination("EventDestination", "aws-properties-smsvoice-configurationset-eventdestination") {
        cloud_watch_logs_destination("CloudWatchLogsDestination", CloudWatchLogsDestination);
        enabled("Enabled", bool);
        event_destination_name("EventDestinationName", String);
        kinesis_firehose_destination("KinesisFirehoseDestination", KinesisFirehoseDestination);
        matching_event_types("MatchingEventTypes", Vec<String>);
        sns_destination("SnsDestination", SnsDestination);
    }
    struct KinesisFirehoseDestination("KinesisFirehoseDestination", "aws-properties-smsvoice-configurationset-kinesisfirehosedestination") {
        delivery_stream_arn("DeliveryStreamArn", String);
        iam_role_arn("IamRoleArn", String);
    }
    struct SnsDestination("SnsDestination", "aws-properties-smsvoice-configurationset-snsdestination") {
        topic_arn("TopicArn", String);
    }
}

formwork::__resource! {
    mod notify_configuration;
    type NotifyConfiguration("AWS::SMSVOICE::NotifyConfiguration", "aws-resource-smsvoice-notifyconfiguration") {
        default_template_id("DefaultTemplateId", String);
        deletion_protection_enabled("DeletionProtectionEnabled", bool);
        display_name("DisplayName", String);
        enabled_channels("EnabledChannels", Vec<String>) [EnabledChannels];
        enabled_countries("EnabledCountries", Vec<String>);
        pool_id("PoolId", String);
        tags("Tags", Vec<Tag>);
        use_case("UseCase", String) [UseCase];
    }
    attributes {
        created_timestamp("CreatedTimestamp", String);
        notify_configuration_arn("NotifyConfigurationArn", String);
        notify_configuration_id("NotifyConfigurationId", String);
        status("Status", String);
        tier("Tier", String);
        tier_upgrade_status("TierUpgradeStatus", String);
    }
    enum EnabledChannels("EnabledChannels", "aws-resource-smsvoice-notifyconfiguration") {
        MMS("MMS");
        RCS("RCS");
        SMS("SMS");
        VOICE("VOICE");
    }
    enum UseCase("UseCase", "aws-resource-smsvoice-notifyconfiguration") {
        CODE_VERIFICATION("CODE_VERIFICATION");
    }
}

formwork::__resource! {
    mod opt_out_list;
    type OptOutList("AWS::SMSVOICE::OptOutList", "aws-resource-smsvoice-optoutlist") {
        opt_out_list_name("OptOutListName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod phone_number;
    type PhoneNumber("AWS::SMSVOICE::PhoneNumber", "aws-resource-smsvoice-phonenumber") {
        deletion_protection_enabled("DeletionProtectionEnabled", bool);
        iso_country_code("IsoCountryCode", String);
        mandatory_keywords("MandatoryKeywords", MandatoryKeywords);
        number_capabilities("NumberCapabilities", Vec<String>) [NumberCapabilities];
        number_type("NumberType", String) [NumberType];
        opt_out_list_name("OptOutListName", String);
        optional_keywords("OptionalKeywords", Vec<OptionalKeyword>);
        self_managed_opt_outs_enabled("SelfManagedOptOutsEnabled", bool);
        tags("Tags", Vec<Tag>);
        two_way("TwoWay", TwoWay);
    }
    attributes {
        arn("Arn", String);
        phone_number("PhoneNumber", String);
        phone_number_id("PhoneNumberId", String);
    }
    struct MandatoryKeyword("MandatoryKeyword", "aws-properties-smsvoice-phonenumber-mandatorykeyword") {
        message("Message", String);
    }
    struct MandatoryKeywords("MandatoryKeywords", "aws-properties-smsvoice-phonenumber-mandatorykeywords") {
        help("HELP", MandatoryKeyword);
        stop("STOP", MandatoryKeyword);
    }
    struct OptionalKeyword("OptionalKeyword", "aws-properties-smsvoice-phonenumber-optionalkeyword") {
        action("Action", String) [OptionalKeywordAction];
        keyword("Keyword", String);
        message("Message", String);
    }
    struct TwoWay("TwoWay", "aws-properties-smsvoice-phonenumber-twoway") {
        channel_arn("ChannelArn", String);
        channel_role("ChannelRole", String);
        enabled("Enabled", bool);
    }
    enum NumberCapabilities("NumberCapabilities", "aws-resource-smsvoice-phonenumber") {
        MMS("MMS");
        SMS("SMS");
        VOICE("VOICE");
    }
    enum NumberType("NumberType", "aws-resource-smsvoice-phonenumber") {
        LONG_CODE("LONG_CODE");
        SIMULATOR("SIMULATOR");
        TEN_DLC("TEN_DLC");
        TOLL_FREE("TOLL_FREE");
    }
    enum OptionalKeywordAction("OptionalKeywordAction", "aws-properties-smsvoice-phonenumber-optionalkeyword") {
        AUTOMATIC_RESPONSE("AUTOMATIC_RESPONSE");
        OPT_IN("OPT_IN");
        OPT_OUT("OPT_OUT");
    }
}

formwork::__resource! {
    mod pool;
    type Pool("AWS::SMSVOICE::Pool", "aws-resource-smsvoice-pool") {
        deletion_protection_enabled("DeletionProtectionEnabled", bool);
        mandatory_keywords("MandatoryKeywords", MandatoryKeywords);
        opt_out_list_name("OptOutListName", String);
        optional_keywords("OptionalKeywords", Vec<OptionalKeyword>);
        origination_identities("OriginationIdentities", Vec<String>);
        self_managed_opt_outs_enabled("SelfManagedOptOutsEnabled", bool);
        shared_routes_enabled("SharedRoutesEnabled", bool);
        tags("Tags", Vec<Tag>);
        two_way("TwoWay", TwoWay);
    }
    attributes {
        arn("Arn", String);
        pool_id("PoolId", String);
    }
    struct MandatoryKeyword("MandatoryKeyword", "aws-properties-smsvoice-pool-mandatorykeyword") {
        message("Message", String);
    }
    struct MandatoryKeywords("MandatoryKeywords", "aws-properties-smsvoice-pool-mandatorykeywords") {
        help("HELP", MandatoryKeyword);
        stop("STOP", MandatoryKeyword);
    }
    struct OptionalKeyword("OptionalKeyword", "aws-properties-smsvoice-pool-optionalkeyword") {
        action("Action", String) [OptionalKeywordAction];
        keyword("Keyword", String);
        message("Message", String);
    }
    struct TwoWay("TwoWay", "aws-properties-smsvoice-pool-twoway") {
        channel_arn("ChannelArn", String);
        channel_role("ChannelRole", String);
        enabled("Enabled", bool);
    }
    enum OptionalKeywordAction("OptionalKeywordAction", "aws-properties-smsvoice-pool-optionalkeyword") {
        AUTOMATIC_RESPONSE("AUTOMATIC_RESPONSE");
        OPT_IN("OPT_IN");
        OPT_OUT("OPT_OUT");
    }
}

formwork::__resource! {
    mod protect_configuration;
    type ProtectConfiguration("AWS::SMSVOICE::ProtectConfiguration", "aws-resource-smsvoice-protectconfiguration") {
        country_rule_set("CountryRuleSet", CountryRuleSet);
        deletion_protection_enabled("DeletionProtectionEnabled", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        protect_configuration_id("ProtectConfigurationId", String);
    }
    struct CountryRule("CountryRule", "aws-properties-smsvoice-protectconfiguration-countryrule") {
        country_code("CountryCode", String);
        protect_status("ProtectStatus", String) [CountryRuleProtectStatus];
    }
    struct CountryRuleSet("CountryRuleSet", "aws-properties-smsvoice-protectconfiguration-countryruleset") {
        mms("MMS", Vec<CountryRule>);
        sms("SMS", Vec<CountryRule>);
        voice("VOICE", Vec<CountryRule>);
    }
    enum CountryRuleProtectStatus("CountryRuleProtectStatus", "aws-properties-smsvoice-protectconfiguration-countryrule") {
        ALLOW("ALLOW");
        BLOCK("BLOCK");
        FILTER("FILTER");
        MONITOR("MONITOR");
    }
}

formwork::__resource! {
    mod rcs_agent;
    type RcsAgent("AWS::SMSVOICE::RcsAgent", "aws-resource-smsvoice-rcsagent") {
        deletion_protection_enabled("DeletionProtectionEnabled", bool);
        opt_out_list_name("OptOutListName", String);
        self_managed_opt_outs_enabled("SelfManagedOptOutsEnabled", bool);
        tags("Tags", Vec<Tag>);
        two_way_channel_arn("TwoWayChannelArn", String);
        two_way_channel_role("TwoWayChannelRole", String);
        two_way_enabled("TwoWayEnabled", bool);
        two_way_media_s3_bucket_name("TwoWayMediaS3BucketName", String);
        two_way_media_s3_key_prefix("TwoWayMediaS3KeyPrefix", String);
        two_way_media_s3_role("TwoWayMediaS3Role", String);
        two_way_rcs_events_enabled("TwoWayRcsEventsEnabled", Vec<String>);
    }
    attributes {
        created_timestamp("CreatedTimestamp", String);
        pool_id("PoolId", String);
        rcs_agent_arn("RcsAgentArn", String);
        rcs_agent_id("RcsAgentId", String);
        status("Status", String);
        testing_agent_registration_id("TestingAgent.RegistrationId", String);
        testing_agent_testing_agent_id("TestingAgent.TestingAgentId", String);
        testing_agent_testing_agent_status("TestingAgent.TestingAgentStatus", String);
    }
}

formwork::__resource! {
    mod registration;
    type Registration("AWS::SMSVOICE::Registration", "aws-resource-smsvoice-registration") {
        registration_type("RegistrationType", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_timestamp("CreatedTimestamp", String);
        current_version_number("CurrentVersionNumber", i64);
        registration_arn("RegistrationArn", String);
        registration_id("RegistrationId", String);
        registration_status("RegistrationStatus", String);
    }
}

formwork::__resource! {
    mod registration_attachment;
    type RegistrationAttachment("AWS::SMSVOICE::RegistrationAttachment", "aws-resource-smsvoice-registrationattachment") {
        attachment_body("AttachmentBody", String);
        attachment_url("AttachmentUrl", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        attachment_status("AttachmentStatus", String);
        created_timestamp("CreatedTimestamp", String);
        registration_attachment_arn("RegistrationAttachmentArn", String);
        registration_attachment_id("RegistrationAttachmentId", String);
        uploaded_attachment_url("UploadedAttachmentUrl", String);
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::SMSVOICE::ResourcePolicy", "aws-resource-smsvoice-resourcepolicy") {
        policy_document("PolicyDocument", Json);
        resource_arn("ResourceArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod sender_id;
    type SenderId("AWS::SMSVOICE::SenderId", "aws-resource-smsvoice-senderid") {
        deletion_protection_enabled("DeletionProtectionEnabled", bool);
        iso_country_code("IsoCountryCode", String);
        sender_id("SenderId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod verified_destination_number;
    type VerifiedDestinationNumber("AWS::SMSVOICE::VerifiedDestinationNumber", "aws-resource-smsvoice-verifieddestinationnumber") {
        destination_phone_number("DestinationPhoneNumber", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_timestamp("CreatedTimestamp", String);
        status("Status", String);
        verified_destination_number_arn("VerifiedDestinationNumberArn", String);
        verified_destination_number_id("VerifiedDestinationNumberId", String);
    }
}
