// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod adm_channel;
    type AdmChannel("AWS::Pinpoint::ADMChannel", "aws-resource-pinpoint-admchannel") {
        application_id("ApplicationId", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        enabled("Enabled", bool);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod apns_channel;
    type ApnsChannel("AWS::Pinpoint::APNSChannel", "aws-resource-pinpoint-apnschannel") {
        application_id("ApplicationId", String);
        bundle_id("BundleId", String);
        certificate("Certificate", String);
        default_authentication_method("DefaultAuthenticationMethod", String);
        enabled("Enabled", bool);
        private_key("PrivateKey", String);
        team_id("TeamId", String);
        token_key("TokenKey", String);
        token_key_id("TokenKeyId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod apns_sandbox_channel;
    type ApnsSandboxChannel("AWS::Pinpoint::APNSSandboxChannel", "aws-resource-pinpoint-apnssandboxchannel") {
        application_id("ApplicationId", String);
        bundle_id("BundleId", String);
        certificate("Certificate", String);
        default_authentication_method("DefaultAuthenticationMethod", String);
        enabled("Enabled", bool);
        private_key("PrivateKey", String);
        team_id("TeamId", String);
        token_key("TokenKey", String);
        token_key_id("TokenKeyId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod apns_voip_channel;
    type ApnsVoipChannel("AWS::Pinpoint::APNSVoipChannel", "aws-resource-pinpoint-apnsvoipchannel") {
        application_id("ApplicationId", String);
        bundle_id("BundleId", String);
        certificate("Certificate", String);
        default_authentication_method("DefaultAuthenticationMethod", String);
        enabled("Enabled", bool);
        private_key("PrivateKey", String);
        team_id("TeamId", String);
        token_key("TokenKey", String);
        token_key_id("TokenKeyId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod apns_voip_sandbox_channel;
    type ApnsVoipSandboxChannel("AWS::Pinpoint::APNSVoipSandboxChannel", "aws-resource-pinpoint-apnsvoipsandboxchannel") {
        application_id("ApplicationId", String);
        bundle_id("BundleId", String);
        certificate("Certificate", String);
        default_authentication_method("DefaultAuthenticationMethod", String);
        enabled("Enabled", bool);
        private_key("PrivateKey", String);
        team_id("TeamId", String);
        token_key("TokenKey", String);
        token_key_id("TokenKeyId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod app;
    type App("AWS::Pinpoint::App", "aws-resource-pinpoint-app") {
        name("Name", String);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod application_settings;
    type ApplicationSettings("AWS::Pinpoint::ApplicationSettings", "aws-resource-pinpoint-applicationsettings") {
        application_id("ApplicationId", String);
        campaign_hook("CampaignHook", CampaignHook);
        cloud_watch_metrics_enabled("CloudWatchMetricsEnabled", bool);
        limits("Limits", Limits);
        quiet_time("QuietTime", QuietTime);
    }
    attributes {
        id("Id", String);
    }
    struct CampaignHook("CampaignHook", "aws-properties-pinpoint-applicationsettings-campaignhook") {
        lambda_function_name("LambdaFunctionName", String);
        mode("Mode", String);
        web_url("WebUrl", String);
    }
    struct Limits("Limits", "aws-properties-pinpoint-applicationsettings-limits") {
        daily("Daily", i64);
        maximum_duration("MaximumDuration", i64);
        messages_per_second("MessagesPerSecond", i64);
        total("Total", i64);
    }
    struct QuietTime("QuietTime", "aws-properties-pinpoint-applicationsettings-quiettime") {
        end("End", String);
        start("Start", String);
    }
}

formwork::__resource! {
    mod baidu_channel;
    type BaiduChannel("AWS::Pinpoint::BaiduChannel", "aws-resource-pinpoint-baiduchannel") {
        api_key("ApiKey", String);
        application_id("ApplicationId", String);
        enabled("Enabled", bool);
        secret_key("SecretKey", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod campaign;
    type Campaign("AWS::Pinpoint::Campaign", "aws-resource-pinpoint-campaign") {
        additional_treatments("AdditionalTreatments", Vec<WriteTreatmentResource>);
        application_id("ApplicationId", String);
        campaign_hook("CampaignHook", CampaignHook);
        custom_delivery_configuration("CustomDeliveryConfiguration", CustomDeliveryConfiguration);
        description("Description", String);
        holdout_percent("HoldoutPercent", i64);
        is_paused("IsPaused", bool);
        limits("Limits", Limits);
        message_configuration("MessageConfiguration", MessageConfiguration);
        name("Name", String);
        priority("Priority", i64);
        schedule("Schedule", Schedule);
        segment_id("SegmentId", String);
        segment_version("SegmentVersion", i64);
        tags("Tags", Json);
        template_configuration("TemplateConfiguration", TemplateConfiguration);
        treatment_description("TreatmentDescription", String);
        treatment_name("TreatmentName", String);
    }
    attributes {
        arn("Arn", String);
        campaign_id("CampaignId", String);
    }
    struct CampaignCustomMessage("CampaignCustomMessage", "aws-properties-pinpoint-campaign-campaigncustommessage") {
        data("Data", String);
    }
    struct CampaignEmailMessage("CampaignEmailMessage", "aws-properties-pinpoint-campaign-campaignemailmessage") {
        body("Body", String);
        from_address("FromAddress", String);
        html_body("HtmlBody", String);
        title("Title", String);
    }
    struct CampaignEventFilter("CampaignEventFilter", "aws-properties-pinpoint-campaign-campaigneventfilter") {
        dimensions("Dimensions", EventDimensions);
        filter_type("FilterType", String);
    }
    struct CampaignHook("CampaignHook", "aws-properties-pinpoint-campaign-campaignhook") {
        lambda_function_name("LambdaFunctionName", String);
        mode("Mode", String);
        web_url("WebUrl", String);
    }
    struct CampaignInAppMessage("CampaignInAppMessage", "aws-properties-pinpoint-campaign-campaigninappmessage") {
        content("Content", Vec<InAppMessageContent>);
        custom_config("CustomConfig", Json);
        layout("Layout", String);
    }
    struct CampaignSmsMessage("CampaignSmsMessage", "aws-properties-pinpoint-campaign-campaignsmsmessage") {
        body("Body", String);
        entity_id("EntityId", String);
        message_type("MessageType", String);
        origination_number("OriginationNumber", String);
        sender_id("SenderId", String);
        template_id("TemplateId", String);
    }
    struct CustomDeliveryConfiguration("CustomDeliveryConfiguration", "aws-properties-pinpoint-campaign-customdeliveryconfiguration") {
        delivery_uri("DeliveryUri", String);
        endpoint_types("EndpointTypes", Vec<String>);
    }
    struct DefaultButtonConfiguration("DefaultButtonConfiguration", "aws-properties-pinpoint-campaign-defaultbuttonconfiguration") {
        background_color("BackgroundColor", String);
        border_radius("BorderRadius", i64);
        button_action("ButtonAction", String);
        link("Link", String);
        text("Text", String);
        text_color("TextColor", String);
    }
    struct EventDimensions("EventDimensions", "aws-properties-pinpoint-campaign-eventdimensions") {
        attributes("Attributes", Json);
        event_type("EventType", SetDimension);
        metrics("Metrics", Json);
    }
    struct InAppMessageBodyConfig("InAppMessageBodyConfig", "aws-properties-pinpoint-campaign-inappmessagebodyconfig") {
        alignment("Alignment", String);
        body("Body", String);
        text_color("TextColor", String);
    }
    struct InAppMessageButton("InAppMessageButton", "aws-properties-pinpoint-campaign-inappmessagebutton") {
        android("Android", OverrideButtonConfiguration);
        default_config("DefaultConfig", DefaultButtonConfiguration);
        ios("IOS", OverrideButtonConfiguration);
        web("Web", OverrideButtonConfiguration);
    }
    struct InAppMessageContent("InAppMessageContent", "aws-properties-pinpoint-campaign-inappmessagecontent") {
        background_color("BackgroundColor", String);
        body_config("BodyConfig", InAppMessageBodyConfig);
        header_config("HeaderConfig", InAppMessageHeaderConfig);
        image_url("ImageUrl", String);
        primary_btn("PrimaryBtn", InAppMessageButton);
        secondary_btn("SecondaryBtn", InAppMessageButton);
    }
    struct InAppMessageHeaderConfig("InAppMessageHeaderConfig", "aws-properties-pinpoint-campaign-inappmessageheaderconfig") {
        alignment("Alignment", String);
        header("Header", String);
        text_color("TextColor", String);
    }
    struct Limits("Limits", "aws-properties-pinpoint-campaign-limits") {
        daily("Daily", i64);
        maximum_duration("MaximumDuration", i64);
        messages_per_second("MessagesPerSecond", i64);
        session("Session", i64);
        total("Total", i64);
    }
    struct Message("Message", "aws-properties-pinpoint-campaign-message") {
        action("Action", String);
        body("Body", String);
        image_icon_url("ImageIconUrl", String);
        image_small_icon_url("ImageSmallIconUrl", String);
        image_url("ImageUrl", String);
        json_body("JsonBody", String);
        media_url("MediaUrl", String);
        raw_content("RawContent", String);
        silent_push("SilentPush", bool);
        time_to_live("TimeToLive", i64);
        title("Title", String);
        url("Url", String);
    }
    struct MessageConfiguration("MessageConfiguration", "aws-properties-pinpoint-campaign-messageconfiguration") {
        adm_message("ADMMessage", Message);
        apns_message("APNSMessage", Message);
        baidu_message("BaiduMessage", Message);
        custom_message("CustomMessage", CampaignCustomMessage);
        default_message("DefaultMessage", Message);
        email_message("EmailMessage", CampaignEmailMessage);
        gcm_message("GCMMessage", Message);
        in_app_message("InAppMessage", CampaignInAppMessage);
        sms_message("SMSMessage", CampaignSmsMessage);
    }
    struct OverrideButtonConfiguration("OverrideButtonConfiguration", "aws-properties-pinpoint-campaign-overridebuttonconfiguration") {
        button_action("ButtonAction", String);
        link("Link", String);
    }
    struct QuietTime("QuietTime", "aws-properties-pinpoint-campaign-quiettime") {
        end("End", String);
        start("Start", String);
    }
    struct Schedule("Schedule", "aws-properties-pinpoint-campaign-schedule") {
        end_time("EndTime", String);
        event_filter("EventFilter", CampaignEventFilter);
        frequency("Frequency", String);
        is_local_time("IsLocalTime", bool);
        quiet_time("QuietTime", QuietTime);
        start_time("StartTime", String);
        time_zone("TimeZone", String);
    }
    struct SetDimension("SetDimension", "aws-properties-pinpoint-campaign-setdimension") {
        dimension_type("DimensionType", String);
        values("Values", Vec<String>);
    }
    struct Template("Template", "aws-properties-pinpoint-campaign-template") {
        name("Name", String);
        version("Version", String);
    }
    struct TemplateConfiguration("TemplateConfiguration", "aws-properties-pinpoint-campaign-templateconfiguration") {
        email_template("EmailTemplate", Template);
        push_template("PushTemplate", Template);
        sms_template("SMSTemplate", Template);
        voice_template("VoiceTemplate", Template);
    }
    struct WriteTreatmentResource("WriteTreatmentResource", "aws-properties-pinpoint-campaign-writetreatmentresource") {
        custom_delivery_configuration("CustomDeliveryConfiguration", CustomDeliveryConfiguration);
        message_configuration("MessageConfiguration", MessageConfiguration);
        schedule("Schedule", Schedule);
        size_percent("SizePercent", i64);
        template_configuration("TemplateConfiguration", TemplateConfiguration);
        treatment_description("TreatmentDescription", String);
        treatment_name("TreatmentName", String);
    }
}

formwork::__resource! {
    mod email_channel;
    type EmailChannel("AWS::Pinpoint::EmailChannel", "aws-resource-pinpoint-emailchannel") {
        application_id("ApplicationId", String);
        configuration_set("ConfigurationSet", String);
        enabled("Enabled", bool);
        from_address("FromAddress", String);
        identity("Identity", String);
        orchestration_sending_role_arn("OrchestrationSendingRoleArn", String);
        role_arn("RoleArn", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod email_template;
    type EmailTemplate("AWS::Pinpoint::EmailTemplate", "aws-resource-pinpoint-emailtemplate") {
        default_substitutions("DefaultSubstitutions", String);
        html_part("HtmlPart", String);
        subject("Subject", String);
        tags("Tags", Json);
        template_description("TemplateDescription", String);
        template_name("TemplateName", String);
        text_part("TextPart", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod event_stream;
    type EventStream("AWS::Pinpoint::EventStream", "aws-resource-pinpoint-eventstream") {
        application_id("ApplicationId", String);
        destination_stream_arn("DestinationStreamArn", String);
        role_arn("RoleArn", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod gcm_channel;
    type GcmChannel("AWS::Pinpoint::GCMChannel", "aws-resource-pinpoint-gcmchannel") {
        api_key("ApiKey", String);
        application_id("ApplicationId", String);
        default_authentication_method("DefaultAuthenticationMethod", String);
        enabled("Enabled", bool);
        service_json("ServiceJson", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod in_app_template;
    type InAppTemplate("AWS::Pinpoint::InAppTemplate", "aws-resource-pinpoint-inapptemplate") {
        content("Content", Vec<InAppMessageContent>);
        custom_config("CustomConfig", Json);
        layout("Layout", String) [Layout];
        tags("Tags", Json);
        template_description("TemplateDescription", String);
        template_name("TemplateName", String);
    }
    attributes {
        arn("Arn", String);
    }
    struct BodyConfig("BodyConfig", "aws-properties-pinpoint-inapptemplate-bodyconfig") {
        alignment("Alignment", String) [Alignment];
        body("Body", String);
        text_color("TextColor", String);
    }
    struct ButtonConfig("ButtonConfig", "aws-properties-pinpoint-inapptemplate-buttonconfig") {
        android("Android", OverrideButtonConfiguration);
        default_config("DefaultConfig", DefaultButtonConfiguration);
        ios("IOS", OverrideButtonConfiguration);
        web("Web", OverrideButtonConfiguration);
    }
    struct DefaultButtonConfiguration("DefaultButtonConfiguration", "aws-properties-pinpoint-inapptemplate-defaultbuttonconfiguration") {
        background_color("BackgroundColor", String);
        border_radius("BorderRadius", i64);
        button_action("ButtonAction", String) [ButtonAction];
        link("Link", String);
        text("Text", String);
        text_color("TextColor", String);
    }
    struct HeaderConfig("HeaderConfig", "aws-properties-pinpoint-inapptemplate-headerconfig") {
        alignment("Alignment", String) [Alignment];
        header("Header", String);
        text_color("TextColor", String);
    }
    struct InAppMessageContent("InAppMessageContent", "aws-properties-pinpoint-inapptemplate-inappmessagecontent") {
        background_color("BackgroundColor", String);
        body_config("BodyConfig", BodyConfig);
        header_config("HeaderConfig", HeaderConfig);
        image_url("ImageUrl", String);
        primary_btn("PrimaryBtn", ButtonConfig);
        secondary_btn("SecondaryBtn", ButtonConfig);
    }
    struct OverrideButtonConfiguration("OverrideButtonConfiguration", "aws-properties-pinpoint-inapptemplate-overridebuttonconfiguration") {
        button_action("ButtonAction", String) [ButtonAction];
        link("Link", String);
    }
    enum Alignment("Alignment", "aws-properties-pinpoint-inapptemplate-bodyconfig") {
        CENTER("CENTER");
        LEFT("LEFT");
        RIGHT("RIGHT");
    }
    enum ButtonAction("ButtonAction", "aws-properties-pinpoint-inapptemplate-defaultbuttonconfiguration") {
        CLOSE("CLOSE");
        DEEP_LINK("DEEP_LINK");
        LINK("LINK");
    }
    enum Layout("Layout", "aws-resource-pinpoint-inapptemplate") {
        BOTTOM_BANNER("BOTTOM_BANNER");
        CAROUSEL("CAROUSEL");
        MIDDLE_BANNER("MIDDLE_BANNER");
        MOBILE_FEED("MOBILE_FEED");
        OVERLAYS("OVERLAYS");
        TOP_BANNER("TOP_BANNER");
    }
}

formwork::__resource! {
    mod push_template;
    type PushTemplate("AWS::Pinpoint::PushTemplate", "aws-resource-pinpoint-pushtemplate") {
        adm("ADM", AndroidPushNotificationTemplate);
        apns("APNS", ApnsPushNotificationTemplate);
        baidu("Baidu", AndroidPushNotificationTemplate);
        default("Default", DefaultPushNotificationTemplate);
        default_substitutions("DefaultSubstitutions", String);
        gcm("GCM", AndroidPushNotificationTemplate);
        tags("Tags", Json);
        template_description("TemplateDescription", String);
        template_name("TemplateName", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct ApnsPushNotificationTemplate("APNSPushNotificationTemplate", "aws-properties-pinpoint-pushtemplate-apnspushnotificationtemplate") {
        action("Action", String);
        body("Body", String);
        media_url("MediaUrl", String);
        sound("Sound", String);
        title("Title", String);
        url("Url", String);
    }
    struct AndroidPushNotificationTemplate("AndroidPushNotificationTemplate", "aws-properties-pinpoint-pushtemplate-androidpushnotificationtemplate") {
        action("Action", String);
        body("Body", String);
        image_icon_url("ImageIconUrl", String);
        image_url("ImageUrl", String);
        small_image_icon_url("SmallImageIconUrl", String);
        sound("Sound", String);
        title("Title", String);
        url("Url", String);
    }
    struct DefaultPushNotificationTemplate("DefaultPushNotificationTemplate", "aws-properties-pinpoint-pushtemplate-defaultpushnotificationtemplate") {
        action("Action", String);
        body("Body", String);
        sound("Sound", String);
        title("Title", String);
        url("Url", String);
    }
}

formwork::__resource! {
    mod sms_channel;
    type SmsChannel("AWS::Pinpoint::SMSChannel", "aws-resource-pinpoint-smschannel") {
        application_id("ApplicationId", String);
        enabled("Enabled", bool);
        sender_id("SenderId", String);
        short_code("ShortCode", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod segment;
    type Segment("AWS::Pinpoint::Segment", "aws-resource-pinpoint-segment") {
        application_id("ApplicationId", String);
        dimensions("Dimensions", SegmentDimensions);
        name("Name", String);
        segment_groups("SegmentGroups", SegmentGroups);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        segment_id("SegmentId", String);
    }
    struct Behavior("Behavior", "aws-properties-pinpoint-segment-behavior") {
        recency("Recency", Recency);
    }
    struct Coordinates("Coordinates", "aws-properties-pinpoint-segment-coordinates") {
        latitude("Latitude", f64);
        longitude("Longitude", f64);
    }
    struct Demographic("Demographic", "aws-properties-pinpoint-segment-demographic") {
        app_version("AppVersion", SetDimension);
        channel("Channel", SetDimension);
        device_type("DeviceType", SetDimension);
        make("Make", SetDimension);
        model("Model", SetDimension);
        platform("Platform", SetDimension);
    }
    struct GpsPoint("GPSPoint", "aws-properties-pinpoint-segment-gpspoint") {
        coordinates("Coordinates", Coordinates);
        range_in_kilometers("RangeInKilometers", f64);
    }
    struct Groups("Groups", "aws-properties-pinpoint-segment-groups") {
        dimensions("Dimensions", Vec<SegmentDimensions>);
        source_segments("SourceSegments", Vec<SourceSegments>);
        source_type("SourceType", String);
        r#type("Type", String);
    }
    struct Location("Location", "aws-properties-pinpoint-segment-location") {
        country("Country", SetDimension);
        gps_point("GPSPoint", GpsPoint);
    }
    struct Recency("Recency", "aws-properties-pinpoint-segment-recency") {
        duration("Duration", String);
        recency_type("RecencyType", String);
    }
    struct SegmentDimensions("SegmentDimensions", "aws-properties-pinpoint-segment-segmentdimensions") {
        attributes("Attributes", Json);
        behavior("Behavior", Behavior);
        demographic("Demographic", Demographic);
        location("Location", Location);
        metrics("Metrics", Json);
        user_attributes("UserAttributes", Json);
    }
    struct SegmentGroups("SegmentGroups", "aws-properties-pinpoint-segment-segmentgroups") {
        groups("Groups", Vec<Groups>);
        include("Include", String);
    }
    struct SetDimension("SetDimension", "aws-properties-pinpoint-segment-setdimension") {
        dimension_type("DimensionType", String);
        values("Values", Vec<String>);
    }
    struct SourceSegments("SourceSegments", "aws-properties-pinpoint-segment-sourcesegments") {
        id("Id", String);
        version("Version", i64);
    }
}

formwork::__resource! {
    mod sms_template;
    type SmsTemplate("AWS::Pinpoint::SmsTemplate", "aws-resource-pinpoint-smstemplate") {
        body("Body", String);
        default_substitutions("DefaultSubstitutions", String);
        tags("Tags", Json);
        template_description("TemplateDescription", String);
        template_name("TemplateName", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod voice_channel;
    type VoiceChannel("AWS::Pinpoint::VoiceChannel", "aws-resource-pinpoint-voicechannel") {
        application_id("ApplicationId", String);
        enabled("Enabled", bool);
    }
    attributes {
        id("Id", String);
    }
}
