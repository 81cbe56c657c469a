// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod channel;
    type Channel("AWS::MediaPackageV2::Channel", "aws-resource-mediapackagev2-channel") {
        channel_group_name("ChannelGroupName", String);
        channel_name("ChannelName", String);
        description("Description", String);
        input_switch_configuration("InputSwitchConfiguration", InputSwitchConfiguration);
        input_type("InputType", String) [InputType];
        multiview_configuration("MultiviewConfiguration", MultiviewConfiguration);
        output_header_configuration("OutputHeaderConfiguration", OutputHeaderConfiguration);
        output_locking_mode("OutputLockingMode", String) [OutputLockingMode];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        attached_multiview_channels("AttachedMultiviewChannels", Vec<String>);
        created_at("CreatedAt", String);
        ingest_endpoint_urls("IngestEndpointUrls", Vec<String>);
        modified_at("ModifiedAt", String);
    }
    struct InputSwitchConfiguration("InputSwitchConfiguration", "aws-properties-mediapackagev2-channel-inputswitchconfiguration") {
        mqcs_input_switching("MQCSInputSwitching", bool);
        preferred_input("PreferredInput", i64);
    }
    struct MultiviewConfiguration("MultiviewConfiguration", "aws-properties-mediapackagev2-channel-multiviewconfiguration") {
        available_layouts("AvailableLayouts", Vec<String>) [MultiviewLayoutType];
        available_sources("AvailableSources", Vec<String>);
    }
    struct OutputHeaderConfiguration("OutputHeaderConfiguration", "aws-properties-mediapackagev2-channel-outputheaderconfiguration") {
        publish_mqcs("PublishMQCS", bool);
    }
    enum InputType("InputType", "aws-resource-mediapackagev2-channel") {
        CMAF("CMAF");
        HLS("HLS");
        MULTIVIEW("MULTIVIEW");
    }
    enum MultiviewLayoutType("MultiviewLayoutType", "aws-properties-mediapackagev2-channel-multiviewconfiguration") {
        LAYOUT_2EH("LAYOUT_2EH");
        LAYOUT_2PL("LAYOUT_2PL");
        LAYOUT_3EL("LAYOUT_3EL");
        LAYOUT_3PL("LAYOUT_3PL");
        LAYOUT_4E("LAYOUT_4E");
        LAYOUT_4PL("LAYOUT_4PL");
    }
    enum OutputLockingMode("OutputLockingMode", "aws-resource-mediapackagev2-channel") {
        EPOCH_LOCKED("EPOCH_LOCKED");
        NON_EPOCH_LOCKED("NON_EPOCH_LOCKED");
    }
}

formwork::__resource! {
    mod channel_group;
    type ChannelGroup("AWS::MediaPackageV2::ChannelGroup", "aws-resource-mediapackagev2-channelgroup") {
        channel_group_name("ChannelGroupName", String);
        description("Description", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        egress_domain("EgressDomain", String);
        modified_at("ModifiedAt", String);
    }
}

formwork::__resource! {
    mod channel_policy;
    type ChannelPolicy("AWS::MediaPackageV2::ChannelPolicy", "aws-resource-mediapackagev2-channelpolicy") {
        channel_group_name("ChannelGroupName", String);
        channel_name("ChannelName", String);
        policy("Policy", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod origin_endpoint;
    type OriginEndpoint("AWS::MediaPackageV2::OriginEndpoint", "aws-resource-mediapackagev2-originendpoint") {
        channel_group_name("ChannelGroupName", String);
        channel_name("ChannelName", String);
        container_type("ContainerType", String) [ContainerType];
        dash_manifests("DashManifests", Vec<DashManifestConfiguration>);
        description("Description", String);
        force_endpoint_error_configuration("ForceEndpointErrorConfiguration", ForceEndpointErrorConfiguration);
        hls_manifests("HlsManifests", Vec<HlsManifestConfiguration>);
        low_latency_hls_manifests("LowLatencyHlsManifests", Vec<LowLatencyHlsManifestConfiguration>);
        mss_manifests("MssManifests", Vec<MssManifestConfiguration>);
        origin_endpoint_name("OriginEndpointName", String);
        segment("Segment", Segment);
        startover_window_seconds("StartoverWindowSeconds", i64);
        stream_name_output_mode("StreamNameOutputMode", String) [StreamNameOutputMode];
        tags("Tags", Vec<Tag>);
        uri_separator("UriSeparator", String) [UriSeparator];
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        dash_manifest_urls("DashManifestUrls", Vec<String>);
        hls_manifest_urls("HlsManifestUrls", Vec<String>);
        low_latency_hls_manifest_urls("LowLatencyHlsManifestUrls", Vec<String>);
        modified_at("ModifiedAt", String);
        mss_manifest_urls("MssManifestUrls", Vec<String>);
    }
    struct ContentKeyPeriodConfiguration("ContentKeyPeriodConfiguration", "aws-properties-mediapackagev2-originendpoint-contentkeyperiodconfiguration") {
        content_key_period_timing("ContentKeyPeriodTiming", String) [ContentKeyPeriodTiming];
    }
    struct DashAvailabilityStartTimeConfiguration("DashAvailabilityStartTimeConfiguration", "aws-properties-mediapackagev2-originendpoint-dashavailabilitystarttimeconfiguration") {
        fixed_availability_start_time("FixedAvailabilityStartTime", String);
    }
    struct DashBaseUrl("DashBaseUrl", "aws-properties-mediapackagev2-originendpoint-dashbaseurl") {
        dvb_priority("DvbPriority", i64);
        dvb_weight("DvbWeight", i64);
        service_location("ServiceLocation", String);
        url("Url", String);
    }
    struct DashDvbFontDownload("DashDvbFontDownload", "aws-properties-mediapackagev2-originendpoint-dashdvbfontdownload") {
        font_family("FontFamily", String);
        mime_type("MimeType", String);
        url("Url", String);
    }
    struct DashDvbMetricsReporting("DashDvbMetricsReporting", "aws-properties-mediapackagev2-originendpoint-dashdvbmetricsreporting") {
        probability("Probability", i64);
        reporting_url("ReportingUrl", String);
    }
    struct DashDvbSettings("DashDvbSettings", "aws-properties-mediapackagev2-originendpoint-dashdvbsettings") {
        error_metrics("ErrorMetrics", Vec<DashDvbMetricsReporting>);
        font_download("FontDownload", DashDvbFontDownload);
    }
    struct DashManifestConfiguration("DashManifestConfiguration", "aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration") {
        audio_timeline_pattern("AudioTimelinePattern", String) [DashAudioTimelinePattern];
        availability_start_time_configuration("AvailabilityStartTimeConfiguration", DashAvailabilityStartTimeConfiguration);
        bandwidth_reporting_mode("BandwidthReportingMode", String) [DashBandwidthReportingMode];
        base_urls("BaseUrls", Vec<DashBaseUrl>);
        compactness("Compactness", String) [DashCompactness];
        drm_signaling("DrmSignaling", String) [DashDrmSignaling];
        dvb_settings("DvbSettings", DashDvbSettings);
        filter_configuration("FilterConfiguration", FilterConfiguration);
        manifest_name("ManifestName", String);
        manifest_window_seconds("ManifestWindowSeconds", i64);
        min_buffer_time_seconds("MinBufferTimeSeconds", i64);
        min_update_period_seconds("MinUpdatePeriodSeconds", i64);
        period_triggers("PeriodTriggers", Vec<String>) [DashPeriodTrigger];
        profiles("Profiles", Vec<String>) [DashProfile];
        program_information("ProgramInformation", DashProgramInformation);
        scte_dash("ScteDash", ScteDash);
        segment_template_format("SegmentTemplateFormat", String) [DashSegmentTemplateFormat];
        subtitle_configuration("SubtitleConfiguration", DashSubtitleConfiguration);
        suggested_presentation_delay_seconds("SuggestedPresentationDelaySeconds", i64);
        uri_path_type("UriPathType", String) [UriPathType];
        utc_timing("UtcTiming", DashUtcTiming);
    }
    struct DashProgramInformation("DashProgramInformation", "aws-properties-mediapackagev2-originendpoint-dashprograminformation") {
        copyright("Copyright", String);
        language_code("LanguageCode", String);
        more_information_url("MoreInformationUrl", String);
        source("Source", String);
        title("Title", String);
    }
    struct DashSubtitleConfiguration("DashSubtitleConfiguration", "aws-properties-mediapackagev2-originendpoint-dashsubtitleconfiguration") {
        ttml_configuration("TtmlConfiguration", DashTtmlConfiguration);
    }
    struct DashTtmlConfiguration("DashTtmlConfiguration", "aws-properties-mediapackagev2-originendpoint-dashttmlconfiguration") {
        ttml_profile("TtmlProfile", String) [DashTtmlProfile];
    }
    struct DashUtcTiming("DashUtcTiming", "aws-properties-mediapackagev2-originendpoint-dashutctiming") {
        timing_mode("TimingMode", String) [DashUtcTimingMode];
        timing_source("TimingSource", String);
    }
    struct Encryption("Encryption", "aws-properties-mediapackagev2-originendpoint-encryption") {
        cmaf_exclude_segment_drm_metadata("CmafExcludeSegmentDrmMetadata", bool);
        constant_initialization_vector("ConstantInitializationVector", String);
        encryption_method("EncryptionMethod", EncryptionMethod);
        key_rotation_interval_seconds("KeyRotationIntervalSeconds", i64);
        speke_key_provider("SpekeKeyProvider", SpekeKeyProvider);
    }
    struct EncryptionContractConfiguration("EncryptionContractConfiguration", "aws-properties-mediapackagev2-originendpoint-encryptioncontractconfiguration") {
        preset_speke20_audio("PresetSpeke20Audio", String) [PresetSpeke20Audio];
        preset_speke20_video("PresetSpeke20Video", String) [PresetSpeke20Video];
    }
    struct EncryptionMethod("EncryptionMethod", "aws-properties-mediapackagev2-originendpoint-encryptionmethod") {
        cmaf_encryption_method("CmafEncryptionMethod", String) [CmafEncryptionMethod];
        ism_encryption_method("IsmEncryptionMethod", String) [IsmEncryptionMethod];
        ts_encryption_method("TsEncryptionMethod", String) [TsEncryptionMethod];
    }
    struct FilterConfiguration("FilterConfiguration", "aws-properties-mediapackagev2-originendpoint-filterconfiguration") {
        clip_start_time("ClipStartTime", String);
        drm_settings("DrmSettings", String);
        end("End", String);
        manifest_filter("ManifestFilter", String);
        multiview("Multiview", MultiviewFilterConfiguration);
        start("Start", String);
        time_delay_seconds("TimeDelaySeconds", i64);
    }
    struct ForceEndpointErrorConfiguration("ForceEndpointErrorConfiguration", "aws-properties-mediapackagev2-originendpoint-forceendpointerrorconfiguration") {
        endpoint_error_conditions("EndpointErrorConditions", Vec<String>) [EndpointErrorCondition];
    }
    struct HlsManifestConfiguration("HlsManifestConfiguration", "aws-properties-mediapackagev2-originendpoint-hlsmanifestconfiguration") {
        child_manifest_name("ChildManifestName", String);
        filter_configuration("FilterConfiguration", FilterConfiguration);
        manifest_name("ManifestName", String);
        manifest_window_seconds("ManifestWindowSeconds", i64);
        program_date_time_interval_seconds("ProgramDateTimeIntervalSeconds", i64);
        scte_hls("ScteHls", ScteHls);
        start_tag("StartTag", StartTag);
        uri_path_type("UriPathType", String) [UriPathType];
        url("Url", String);
        url_encode_child_manifest("UrlEncodeChildManifest", bool);
    }
    struct LowLatencyHlsFilterConfiguration("LowLatencyHlsFilterConfiguration", "aws-properties-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration") {
        clip_start_time("ClipStartTime", String);
        drm_settings("DrmSettings", String);
        end("End", String);
        manifest_filter("ManifestFilter", String);
        start("Start", String);
        time_delay_seconds("TimeDelaySeconds", i64);
    }
    struct LowLatencyHlsManifestConfiguration("LowLatencyHlsManifestConfiguration", "aws-properties-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration") {
        child_manifest_name("ChildManifestName", String);
        filter_configuration("FilterConfiguration", LowLatencyHlsFilterConfiguration);
        manifest_name("ManifestName", String);
        manifest_window_seconds("ManifestWindowSeconds", i64);
        program_date_time_interval_seconds("ProgramDateTimeIntervalSeconds", i64);
        scte_hls("ScteHls", ScteHls);
        start_tag("StartTag", StartTag);
        uri_path_type("UriPathType", String) [UriPathType];
        url("Url", String);
        url_encode_child_manifest("UrlEncodeChildManifest", bool);
    }
    struct MssFilterConfiguration("MssFilterConfiguration", "aws-properties-mediapackagev2-originendpoint-mssfilterconfiguration") {
        clip_start_time("ClipStartTime", String);
        drm_settings("DrmSettings", String);
        end("End", String);
        manifest_filter("ManifestFilter", String);
        start("Start", String);
        time_delay_seconds("TimeDelaySeconds", i64);
    }
    struct MssManifestConfiguration("MssManifestConfiguration", "aws-properties-mediapackagev2-originendpoint-mssmanifestconfiguration") {
        filter_configuration("FilterConfiguration", MssFilterConfiguration);
        manifest_layout("ManifestLayout", String) [MssManifestLayout];
        manifest_name("ManifestName", String);
        manifest_window_seconds("ManifestWindowSeconds", i64);
    }
    struct MultiviewFilterConfiguration("MultiviewFilterConfiguration", "aws-properties-mediapackagev2-originendpoint-multiviewfilterconfiguration") {
        layout("Layout", String) [MultiviewLayoutType];
        sources("Sources", Vec<String>);
    }
    struct Scte("Scte", "aws-properties-mediapackagev2-originendpoint-scte") {
        custom_ad_types("CustomAdTypes", Vec<String>) [CustomAdType];
        scte_filter("ScteFilter", Vec<String>) [ScteFilter];
        scte_in_segments("ScteInSegments", String) [ScteInSegments];
    }
    struct ScteDash("ScteDash", "aws-properties-mediapackagev2-originendpoint-sctedash") {
        ad_marker_dash("AdMarkerDash", String) [AdMarkerDash];
        scte_in_manifests("ScteInManifests", String) [ScteInManifests];
    }
    struct ScteHls("ScteHls", "aws-properties-mediapackagev2-originendpoint-sctehls") {
        ad_marker_hls("AdMarkerHls", String) [AdMarkerHls];
        scte_in_manifests("ScteInManifests", String) [ScteInManifests];
    }
    struct Segment("Segment", "aws-properties-mediapackagev2-originendpoint-segment") {
        encryption("Encryption", Encryption);
        include_iframe_only_streams("IncludeIframeOnlyStreams", bool);
        output_timestamp_mode("OutputTimestampMode", String) [OutputTimestampMode];
        scte("Scte", Scte);
        segment_duration_seconds("SegmentDurationSeconds", i64);
        segment_name("SegmentName", String);
        ts_include_dvb_subtitles("TsIncludeDvbSubtitles", bool);
        ts_use_audio_rendition_group("TsUseAudioRenditionGroup", bool);
    }
    struct SpekeKeyProvider("SpekeKeyProvider", "aws-properties-mediapackagev2-originendpoint-spekekeyprovider") {
        certificate_arn("CertificateArn", String);
        content_key_period_configuration("ContentKeyPeriodConfiguration", ContentKeyPeriodConfiguration);
        drm_systems("DrmSystems", Vec<String>) [DrmSystem];
        encryption_contract_configuration("EncryptionContractConfiguration", EncryptionContractConfiguration);
        resource_id("ResourceId", String);
        role_arn("RoleArn", String);
        speke_version("SpekeVersion", String) [SpekeVersion];
        url("Url", String);
    }
    struct StartTag("StartTag", "aws-properties-mediapackagev2-originendpoint-starttag") {
        precise("Precise", bool);
        time_offset("TimeOffset", f64);
    }
    enum AdMarkerDash("AdMarkerDash", "aws-properties-mediapackagev2-originendpoint-sctedash") {
        BINARY("BINARY");
        XML("XML");
    }
    enum AdMarkerHls("AdMarkerHls", "aws-properties-mediapackagev2-originendpoint-sctehls") {
        DATERANGE("DATERANGE");
        SCTE35_ENHANCED("SCTE35_ENHANCED");
    }
    enum CmafEncryptionMethod("CmafEncryptionMethod", "aws-properties-mediapackagev2-originendpoint-encryptionmethod") {
        CBCS("CBCS");
        CENC("CENC");
    }
    enum ContainerType("ContainerType", "aws-resource-mediapackagev2-originendpoint") {
        CMAF("CMAF");
        ISM("ISM");
        TS("TS");
    }
    enum ContentKeyPeriodTiming("ContentKeyPeriodTiming", "aws-properties-mediapackagev2-originendpoint-contentkeyperiodconfiguration") {
        INDEX_ONLY("INDEX_ONLY");
        INDEX_WITH_START_END("INDEX_WITH_START_END");
        START_END_ONLY("START_END_ONLY");
    }
    enum CustomAdType("CustomAdType", "aws-properties-mediapackagev2-originendpoint-scte") {
        ALTERNATE_CONTENT_OPPORTUNITY("ALTERNATE_CONTENT_OPPORTUNITY");
        CHAPTER("CHAPTER");
        NETWORK("NETWORK");
        PROGRAM("PROGRAM");
        UNSCHEDULED_EVENT("UNSCHEDULED_EVENT");
    }
    enum DashAudioTimelinePattern("DashAudioTimelinePattern", "aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration") {
        NONE("NONE");
        PATTERNED("PATTERNED");
    }
    enum DashBandwidthReportingMode("DashBandwidthReportingMode", "aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration") {
        AVERAGE("AVERAGE");
        MAX("MAX");
    }
    enum DashCompactness("DashCompactness", "aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration") {
        NONE("NONE");
        STANDARD("STANDARD");
    }
    enum DashDrmSignaling("DashDrmSignaling", "aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration") {
        INDIVIDUAL("INDIVIDUAL");
        REFERENCED("REFERENCED");
    }
    enum DashPeriodTrigger("DashPeriodTrigger", "aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration") {
        AVAILS("AVAILS");
        DRM_KEY_ROTATION("DRM_KEY_ROTATION");
        NONE("NONE");
        SOURCE_CHANGES("SOURCE_CHANGES");
        SOURCE_DISRUPTIONS("SOURCE_DISRUPTIONS");
    }
    enum DashProfile("DashProfile", "aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration") {
        DVB_DASH("DVB_DASH");
    }
    enum DashSegmentTemplateFormat("DashSegmentTemplateFormat", "aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration") {
        NUMBER_WITH_TIMELINE("NUMBER_WITH_TIMELINE");
    }
    enum DashTtmlProfile("DashTtmlProfile", "aws-properties-mediapackagev2-originendpoint-dashttmlconfiguration") {
        EBU_TT_D_101("EBU_TT_D_101");
        IMSC_1("IMSC_1");
    }
    enum DashUtcTimingMode("DashUtcTimingMode", "aws-properties-mediapackagev2-originendpoint-dashutctiming") {
        HTTP_HEAD("HTTP_HEAD");
        HTTP_ISO("HTTP_ISO");
        HTTP_XSDATE("HTTP_XSDATE");
        UTC_DIRECT("UTC_DIRECT");
    }
    enum DrmSystem("DrmSystem", "aws-properties-mediapackagev2-originendpoint-spekekeyprovider") {
        CLEAR_KEY_AES_128("CLEAR_KEY_AES_128");
        FAIRPLAY("FAIRPLAY");
        IRDETO("IRDETO");
        PLAYREADY("PLAYREADY");
        WIDEVINE("WIDEVINE");
    }
    enum EndpointErrorCondition("EndpointErrorCondition", "aws-properties-mediapackagev2-originendpoint-forceendpointerrorconfiguration") {
        INCOMPLETE_MANIFEST("INCOMPLETE_MANIFEST");
        MISSING_DRM_KEY("MISSING_DRM_KEY");
        SLATE_INPUT("SLATE_INPUT");
        STALE_MANIFEST("STALE_MANIFEST");
    }
    enum IsmEncryptionMethod("IsmEncryptionMethod", "aws-properties-mediapackagev2-originendpoint-encryptionmethod") {
        CENC("CENC");
    }
    enum MssManifestLayout("MssManifestLayout", "aws-properties-mediapackagev2-originendpoint-mssmanifestconfiguration") {
        COMPACT("COMPACT");
        FULL("FULL");
    }
    enum MultiviewLayoutType("MultiviewLayoutType", "aws-properties-mediapackagev2-originendpoint-multiviewfilterconfiguration") {
        LAYOUT_2EH("LAYOUT_2EH");
        LAYOUT_2PL("LAYOUT_2PL");
        LAYOUT_3EL("LAYOUT_3EL");
        LAYOUT_3PL("LAYOUT_3PL");
        LAYOUT_4E("LAYOUT_4E");
        LAYOUT_4PL("LAYOUT_4PL");
    }
    enum OutputTimestampMode("OutputTimestampMode", "aws-properties-mediapackagev2-originendpoint-segment") {
        PASSTHROUGH("PASSTHROUGH");
        REBASED_TO_CHANNEL_START("REBASED_TO_CHANNEL_START");
    }
    enum PresetSpeke20Audio("PresetSpeke20Audio", "aws-properties-mediapackagev2-originendpoint-encryptioncontractconfiguration") {
        PRESET_AUDIO_1("PRESET_AUDIO_1");
        PRESET_AUDIO_2("PRESET_AUDIO_2");
        PRESET_AUDIO_3("PRESET_AUDIO_3");
        SHARED("SHARED");
        UNENCRYPTED("UNENCRYPTED");
    }
    enum PresetSpeke20Video("PresetSpeke20Video", "aws-properties-mediapackagev2-originendpoint-encryptioncontractconfiguration") {
        PRESET_VIDEO_1("PRESET_VIDEO_1");
        PRESET_VIDEO_2("PRESET_VIDEO_2");
        PRESET_VIDEO_3("PRESET_VIDEO_3");
        PRESET_VIDEO_4("PRESET_VIDEO_4");
        PRESET_VIDEO_5("PRESET_VIDEO_5");
        PRESET_VIDEO_6("PRESET_VIDEO_6");
        PRESET_VIDEO_7("PRESET_VIDEO_7");
        PRESET_VIDEO_8("PRESET_VIDEO_8");
        SHARED("SHARED");
        UNENCRYPTED("UNENCRYPTED");
    }
    enum ScteFilter("ScteFilter", "aws-properties-mediapackagev2-originendpoint-scte") {
        ALTERNATE_CONTENT_OPPORTUNITY("ALTERNATE_CONTENT_OPPORTUNITY");
        BREAK("BREAK");
        CALL_AD_SERVER("CALL_AD_SERVER");
        CHAPTER("CHAPTER");
        CONTENT_IDENTIFICATION("CONTENT_IDENTIFICATION");
        DISTRIBUTOR_ADVERTISEMENT("DISTRIBUTOR_ADVERTISEMENT");
        DISTRIBUTOR_AD_BLOCK("DISTRIBUTOR_AD_BLOCK");
        DISTRIBUTOR_OVERLAY_PLACEMENT_OPPORTUNITY("DISTRIBUTOR_OVERLAY_PLACEMENT_OPPORTUNITY");
        DISTRIBUTOR_PLACEMENT_OPPORTUNITY("DISTRIBUTOR_PLACEMENT_OPPORTUNITY");
        DISTRIBUTOR_PROMO("DISTRIBUTOR_PROMO");
        NETWORK("NETWORK");
        PROGRAM("PROGRAM");
        PROVIDER_ADVERTISEMENT("PROVIDER_ADVERTISEMENT");
        PROVIDER_AD_BLOCK("PROVIDER_AD_BLOCK");
        PROVIDER_OVERLAY_PLACEMENT_OPPORTUNITY("PROVIDER_OVERLAY_PLACEMENT_OPPORTUNITY");
        PROVIDER_PLACEMENT_OPPORTUNITY("PROVIDER_PLACEMENT_OPPORTUNITY");
        PROVIDER_PROMO("PROVIDER_PROMO");
        SPLICE_INSERT("SPLICE_INSERT");
        UNSCHEDULED_EVENT("UNSCHEDULED_EVENT");
    }
    enum ScteInManifests("ScteInManifests", "aws-properties-mediapackagev2-originendpoint-sctedash") {
        ALL("ALL");
        MATCHES_FILTER("MATCHES_FILTER");
    }
    enum ScteInSegments("ScteInSegments", "aws-properties-mediapackagev2-originendpoint-scte") {
        ALL("ALL");
        MATCHES_FILTER("MATCHES_FILTER");
        NONE("NONE");
    }
    enum SpekeVersion("SpekeVersion", "aws-properties-mediapackagev2-originendpoint-spekekeyprovider") {
        V2_0("V2_0");
        V2_1("V2_1");
    }
    enum StreamNameOutputMode("StreamNameOutputMode", "aws-resource-mediapackagev2-originendpoint") {
        INDEX("INDEX");
        PASSTHROUGH_NAME("PASSTHROUGH_NAME");
    }
    enum TsEncryptionMethod("TsEncryptionMethod", "aws-properties-mediapackagev2-originendpoint-encryptionmethod") {
        AES_128("AES_128");
        SAMPLE_AES("SAMPLE_AES");
    }
    enum UriPathType("UriPathType", "aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration") {
        LEAF("LEAF");
        ROOT("ROOT");
    }
    enum UriSeparator("UriSeparator", "aws-resource-mediapackagev2-originendpoint") {
        HYPHEN("HYPHEN");
        UNDERSCORE("UNDERSCORE");
    }
}

formwork::__resource! {
    mod origin_endpoint_policy;
    type OriginEndpointPolicy("AWS::MediaPackageV2::OriginEndpointPolicy", "aws-resource-mediapackagev2-originendpointpolicy") {
        cdn_auth_configuration("CdnAuthConfiguration", CdnAuthConfiguration);
        channel_group_name("ChannelGroupName", String);
        channel_name("ChannelName", String);
        origin_endpoint_name("OriginEndpointName", String);
        policy("Policy", Json);
    }
    attributes {
    }
    struct CdnAuthConfiguration("CdnAuthConfiguration", "aws-properties-mediapackagev2-originendpointpolicy-cdnauthconfiguration") {
        cdn_identifier_secret_arns("CdnIdentifierSecretArns", Vec<String>);
        secrets_role_arn("SecretsRoleArn", String);
    }
}
