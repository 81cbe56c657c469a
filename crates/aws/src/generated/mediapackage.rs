// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod asset;
    type Asset("AWS::MediaPackage::Asset", "aws-resource-mediapackage-asset") {
        egress_endpoints("EgressEndpoints", Vec<EgressEndpoint>);
        id("Id", String);
        packaging_group_id("PackagingGroupId", String);
        resource_id("ResourceId", String);
        source_arn("SourceArn", String);
        source_role_arn("SourceRoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
    }
    struct EgressEndpoint("EgressEndpoint", "aws-properties-mediapackage-asset-egressendpoint") {
        packaging_configuration_id("PackagingConfigurationId", String);
        url("Url", String);
    }
}

formwork::__resource! {
    mod channel;
    type Channel("AWS::MediaPackage::Channel", "aws-resource-mediapackage-channel") {
        description("Description", String);
        egress_access_logs("EgressAccessLogs", LogConfiguration);
        hls_ingest("HlsIngest", HlsIngest);
        id("Id", String);
        ingress_access_logs("IngressAccessLogs", LogConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct HlsIngest("HlsIngest", "aws-properties-mediapackage-channel-hlsingest") {
        ingest_endpoints("ingestEndpoints", Vec<IngestEndpoint>);
    }
    struct IngestEndpoint("IngestEndpoint", "aws-properties-mediapackage-channel-ingestendpoint") {
        id("Id", String);
        password("Password", String);
        url("Url", String);
        username("Username", String);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-mediapackage-channel-logconfiguration") {
        log_group_name("LogGroupName", String);
    }
}

formwork::__resource! {
    mod origin_endpoint;
    type OriginEndpoint("AWS::MediaPackage::OriginEndpoint", "aws-resource-mediapackage-originendpoint") {
        authorization("Authorization", Authorization);
        channel_id("ChannelId", String);
        cmaf_package("CmafPackage", CmafPackage);
        dash_package("DashPackage", DashPackage);
        description("Description", String);
        hls_package("HlsPackage", HlsPackage);
        id("Id", String);
        manifest_name("ManifestName", String);
        mss_package("MssPackage", MssPackage);
        origination("Origination", String) [Origination];
        startover_window_seconds("StartoverWindowSeconds", i64);
        tags("Tags", Vec<Tag>);
        time_delay_seconds("TimeDelaySeconds", i64);
        whitelist("Whitelist", Vec<String>);
    }
    attributes {
        arn("Arn", String);
        url("Url", String);
    }
    struct Authorization("Authorization", "aws-properties-mediapackage-originendpoint-authorization") {
        cdn_identifier_secret("CdnIdentifierSecret", String);
        secrets_role_arn("SecretsRoleArn", String);
    }
    struct CmafEncryption("CmafEncryption", "aws-properties-mediapackage-originendpoint-cmafencryption") {
        constant_initialization_vector("ConstantInitializationVector", String);
        encryption_method("EncryptionMethod", String) [CmafEncryptionEncryptionMethod];
        key_rotation_interval_seconds("KeyRotationIntervalSeconds", i64);
        speke_key_provider("SpekeKeyProvider", SpekeKeyProvider);
    }
    struct CmafPackage("CmafPackage", "aws-properties-mediapackage-originendpoint-cmafpackage") {
        encryption("Encryption", CmafEncryption);
        hls_manifests("HlsManifests", Vec<HlsManifest>);
        segment_duration_seconds("SegmentDurationSeconds", i64);
        segment_prefix("SegmentPrefix", String);
        stream_selection("StreamSelection", StreamSelection);
    }
    struct DashEncryption("DashEncryption", "aws-properties-mediapackage-originendpoint-dashencryption") {
        key_rotation_interval_seconds("KeyRotationIntervalSeconds", i64);
        speke_key_provider("SpekeKeyProvider", SpekeKeyProvider);
    }
    struct DashPackage("DashPackage", "aws-properties-mediapackage-originendpoint-dashpackage") {
        ad_triggers("AdTriggers", Vec<String>) [DashPackageAdTriggers];
        ads_on_delivery_restrictions("AdsOnDeliveryRestrictions", String) [AdsOnDeliveryRestrictions];
        encryption("Encryption", DashEncryption);
        include_iframe_only_stream("IncludeIframeOnlyStream", bool);
        manifest_layout("ManifestLayout", String) [DashPackageManifestLayout];
        manifest_window_seconds("ManifestWindowSeconds", i64);
        min_buffer_time_seconds("MinBufferTimeSeconds", i64);
        min_update_period_seconds("MinUpdatePeriodSeconds", i64);
        period_triggers("PeriodTriggers", Vec<String>) [DashPackagePeriodTriggers];
        profile("Profile", String) [DashPackageProfile];
        segment_duration_seconds("SegmentDurationSeconds", i64);
        segment_template_format("SegmentTemplateFormat", String) [DashPackageSegmentTemplateFormat];
        stream_selection("StreamSelection", StreamSelection);
        suggested_presentation_delay_seconds("SuggestedPresentationDelaySeconds", i64);
        utc_timing("UtcTiming", String) [DashPackageUtcTiming];
        utc_timing_uri("UtcTimingUri", String);
    }
    struct EncryptionContractConfiguration("EncryptionContractConfiguration", "aws-properties-mediapackage-originendpoint-encryptioncontractconfiguration") {
        preset_speke20_audio("PresetSpeke20Audio", String) [EncryptionContractConfigurationPresetSpeke20Audio];
        preset_speke20_video("PresetSpeke20Video", String) [EncryptionContractConfigurationPresetSpeke20Video];
    }
    struct HlsEncryption("HlsEncryption", "aws-properties-mediapackage-originendpoint-hlsencryption") {
        constant_initialization_vector("ConstantInitializationVector", String);
        encryption_method("EncryptionMethod", String) [HlsEncryptionEncryptionMethod];
        key_rotation_interval_seconds("KeyRotationIntervalSeconds", i64);
        repeat_ext_x_key("RepeatExtXKey", bool);
        speke_key_provider("SpekeKeyProvider", SpekeKeyProvider);
    }
    struct HlsManifest("HlsManifest", "aws-properties-mediapackage-originendpoint-hlsmanifest") {
        ad_markers("AdMarkers", String) [HlsManifestAdMarkers];
        ad_triggers("AdTriggers", Vec<String>) [HlsManifestAdTriggers];
        ads_on_delivery_restrictions("AdsOnDeliveryRestrictions", String) [AdsOnDeliveryRestrictions];
        id("Id", String);
        include_iframe_only_stream("IncludeIframeOnlyStream", bool);
        manifest_name("ManifestName", String);
        playlist_type("PlaylistType", String) [HlsManifestPlaylistType];
        playlist_window_seconds("PlaylistWindowSeconds", i64);
        program_date_time_interval_seconds("ProgramDateTimeIntervalSeconds", i64);
        url("Url", String);
    }
    struct HlsPackage("HlsPackage", "aws-properties-mediapackage-originendpoint-hlspackage") {
        ad_markers("AdMarkers", String) [HlsPackageAdMarkers];
        ad_triggers("AdTriggers", Vec<String>) [HlsPackageAdTriggers];
        ads_on_delivery_restrictions("AdsOnDeliveryRestrictions", String) [AdsOnDeliveryRestrictions];
        encryption("Encryption", HlsEncryption);
        include_dvb_subtitles("IncludeDvbSubtitles", bool);
        include_iframe_only_stream("IncludeIframeOnlyStream", bool);
        playlist_type("PlaylistType", String) [HlsPackagePlaylistType];
        playlist_window_seconds("PlaylistWindowSeconds", i64);
        program_date_time_interval_seconds("ProgramDateTimeIntervalSeconds", i64);
        segment_duration_seconds("SegmentDurationSeconds", i64);
        stream_selection("StreamSelection", StreamSelection);
        use_audio_rendition_group("UseAudioRenditionGroup", bool);
    }
    struct MssEncryption("MssEncryption", "aws-properties-mediapackage-originendpoint-mssencryption") {
        speke_key_provider("SpekeKeyProvider", SpekeKeyProvider);
    }
    struct MssPackage("MssPackage", "aws-properties-mediapackage-originendpoint-msspackage") {
        encryption("Encryption", MssEncryption);
        manifest_window_seconds("ManifestWindowSeconds", i64);
        segment_duration_seconds("SegmentDurationSeconds", i64);
        stream_selection("StreamSelection", StreamSelection);
    }
    struct SpekeKeyProvider("SpekeKeyProvider", "aws-properties-mediapackage-originendpoint-spekekeyprovider") {
        certificate_arn("CertificateArn", String);
        encryption_contract_configuration("EncryptionContractConfiguration", EncryptionContractConfiguration);
        resource_id("ResourceId", String);
        role_arn("RoleArn", String);
        system_ids("SystemIds", Vec<String>);
        url("Url", String);
    }
    struct StreamSelection("StreamSelection", "aws-properties-mediapackage-originendpoint-streamselection") {
        max_video_bits_per_second("MaxVideoBitsPerSecond", i64);
        min_video_bits_per_second("MinVideoBitsPerSecond", i64);
        stream_order("StreamOrder", String) [StreamSelectionStreamOrder];
    }
    enum AdsOnDeliveryRestrictions("AdsOnDeliveryRestrictions", "aws-properties-mediapackage-originendpoint-dashpackage") {
        BOTH("BOTH");
        NONE("NONE");
        RESTRICTED("RESTRICTED");
        UNRESTRICTED("UNRESTRICTED");
    }
    enum CmafEncryptionEncryptionMethod("CmafEncryptionEncryptionMethod", "aws-properties-mediapackage-originendpoint-cmafencryption") {
        AES_CTR("AES_CTR");
        SAMPLE_AES("SAMPLE_AES");
    }
    enum DashPackageAdTriggers("DashPackageAdTriggers", "aws-properties-mediapackage-originendpoint-dashpackage") {
        BREAK("BREAK");
        DISTRIBUTOR_ADVERTISEMENT("DISTRIBUTOR_ADVERTISEMENT");
        DISTRIBUTOR_OVERLAY_PLACEMENT_OPPORTUNITY("DISTRIBUTOR_OVERLAY_PLACEMENT_OPPORTUNITY");
        DISTRIBUTOR_PLACEMENT_OPPORTUNITY("DISTRIBUTOR_PLACEMENT_OPPORTUNITY");
        PROVIDER_ADVERTISEMENT("PROVIDER_ADVERTISEMENT");
        PROVIDER_OVERLAY_PLACEMENT_OPPORTUNITY("PROVIDER_OVERLAY_PLACEMENT_OPPORTUNITY");
        PROVIDER_PLACEMENT_OPPORTUNITY("PROVIDER_PLACEMENT_OPPORTUNITY");
        SPLICE_INSERT("SPLICE_INSERT");
    }
    enum DashPackageManifestLayout("DashPackageManifestLayout", "aws-properties-mediapackage-originendpoint-dashpackage") {
        COMPACT("COMPACT");
        DRM_TOP_LEVEL_COMPACT("DRM_TOP_LEVEL_COMPACT");
        FULL("FULL");
    }
    enum DashPackagePeriodTriggers("DashPackagePeriodTriggers", "aws-properties-mediapackage-originendpoint-dashpackage") {
        ADS("ADS");
    }
    enum DashPackageProfile("DashPackageProfile", "aws-properties-mediapackage-originendpoint-dashpackage") {
        DVB_DASH_2014("DVB_DASH_2014");
        HBBTV_1_5("HBBTV_1_5");
        HYBRIDCAST("HYBRIDCAST");
        NONE("NONE");
    }
    enum DashPackageSegmentTemplateFormat("DashPackageSegmentTemplateFormat", "aws-properties-mediapackage-originendpoint-dashpackage") {
        NUMBER_WITH_DURATION("NUMBER_WITH_DURATION");
        NUMBER_WITH_TIMELINE("NUMBER_WITH_TIMELINE");
        TIME_WITH_TIMELINE("TIME_WITH_TIMELINE");
    }
    enum DashPackageUtcTiming("DashPackageUtcTiming", "aws-properties-mediapackage-originendpoint-dashpackage") {
        HTTP_HEAD("HTTP-HEAD");
        HTTP_ISO("HTTP-ISO");
        HTTP_XSDATE("HTTP-XSDATE");
        NONE("NONE");
    }
    enum EncryptionContractConfigurationPresetSpeke20Audio("EncryptionContractConfigurationPresetSpeke20Audio", "aws-properties-mediapackage-originendpoint-encryptioncontractconfiguration") {
        PRESET_AUDIO_1("PRESET-AUDIO-1");
        PRESET_AUDIO_2("PRESET-AUDIO-2");
        PRESET_AUDIO_3("PRESET-AUDIO-3");
        SHARED("SHARED");
        UNENCRYPTED("UNENCRYPTED");
    }
    enum EncryptionContractConfigurationPresetSpeke20Video("EncryptionContractConfigurationPresetSpeke20Video", "aws-properties-mediapackage-originendpoint-encryptioncontractconfiguration") {
        PRESET_VIDEO_1("PRESET-VIDEO-1");
        PRESET_VIDEO_2("PRESET-VIDEO-2");
        PRESET_VIDEO_3("PRESET-VIDEO-3");
        PRESET_VIDEO_4("PRESET-VIDEO-4");
        PRESET_VIDEO_5("PRESET-VIDEO-5");
        PRESET_VIDEO_6("PRESET-VIDEO-6");
        PRESET_VIDEO_7("PRESET-VIDEO-7");
        PRESET_VIDEO_8("PRESET-VIDEO-8");
        SHARED("SHARED");
        UNENCRYPTED("UNENCRYPTED");
    }
    enum HlsEncryptionEncryptionMethod("HlsEncryptionEncryptionMethod", "aws-properties-mediapackage-originendpoint-hlsencryption") {
        AES_128("AES_128");
        SAMPLE_AES("SAMPLE_AES");
    }
    enum HlsManifestAdMarkers("HlsManifestAdMarkers", "aws-properties-mediapackage-originendpoint-hlsmanifest") {
        DATERANGE("DATERANGE");
        NONE("NONE");
        PASSTHROUGH("PASSTHROUGH");
        SCTE35_ENHANCED("SCTE35_ENHANCED");
    }
    enum HlsManifestAdTriggers("HlsManifestAdTriggers", "aws-properties-mediapackage-originendpoint-hlsmanifest") {
        BREAK("BREAK");
        DISTRIBUTOR_ADVERTISEMENT("DISTRIBUTOR_ADVERTISEMENT");
        DISTRIBUTOR_OVERLAY_PLACEMENT_OPPORTUNITY("DISTRIBUTOR_OVERLAY_PLACEMENT_OPPORTUNITY");
        DISTRIBUTOR_PLACEMENT_OPPORTUNITY("DISTRIBUTOR_PLACEMENT_OPPORTUNITY");
        PROVIDER_ADVERTISEMENT("PROVIDER_ADVERTISEMENT");
        PROVIDER_OVERLAY_PLACEMENT_OPPORTUNITY("PROVIDER_OVERLAY_PLACEMENT_OPPORTUNITY");
        PROVIDER_PLACEMENT_OPPORTUNITY("PROVIDER_PLACEMENT_OPPORTUNITY");
        SPLICE_INSERT("SPLICE_INSERT");
    }
    enum HlsManifestPlaylistType("HlsManifestPlaylistType", "aws-properties-mediapackage-originendpoint-hlsmanifest") {
        EVENT("EVENT");
        NONE("NONE");
        VOD("VOD");
    }
    enum HlsPackageAdMarkers("HlsPackageAdMarkers", "aws-properties-mediapackage-originendpoint-hlspackage") {
        DATERANGE("DATERANGE");
        NONE("NONE");
        PASSTHROUGH("PASSTHROUGH");
        SCTE35_ENHANCED("SCTE35_ENHANCED");
    }
    enum HlsPackageAdTriggers("HlsPackageAdTriggers", "aws-properties-mediapackage-originendpoint-hlspackage") {
        BREAK("BREAK");
        DISTRIBUTOR_ADVERTISEMENT("DISTRIBUTOR_ADVERTISEMENT");
        DISTRIBUTOR_OVERLAY_PLACEMENT_OPPORTUNITY("DISTRIBUTOR_OVERLAY_PLACEMENT_OPPORTUNITY");
        DISTRIBUTOR_PLACEMENT_OPPORTUNITY("DISTRIBUTOR_PLACEMENT_OPPORTUNITY");
        PROVIDER_ADVERTISEMENT("PROVIDER_ADVERTISEMENT");
        PROVIDER_OVERLAY_PLACEMENT_OPPORTUNITY("PROVIDER_OVERLAY_PLACEMENT_OPPORTUNITY");
        PROVIDER_PLACEMENT_OPPORTUNITY("PROVIDER_PLACEMENT_OPPORTUNITY");
        SPLICE_INSERT("SPLICE_INSERT");
    }
    enum HlsPackagePlaylistType("HlsPackagePlaylistType", "aws-properties-mediapackage-originendpoint-hlspackage") {
        EVENT("EVENT");
        NONE("NONE");
        VOD("VOD");
    }
    enum Origination("Origination", "aws-resource-mediapackage-originendpoint") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum StreamSelectionStreamOrder("StreamSelectionStreamOrder", "aws-properties-mediapackage-originendpoint-streamselection") {
        ORIGINAL("ORIGINAL");
        VIDEO_BITRATE_ASCENDING("VIDEO_BITRATE_ASCENDING");
        VIDEO_BITRATE_DESCENDING("VIDEO_BITRATE_DESCENDING");
    }
}

formwork::__resource! {
    mod packaging_configuration;
    type PackagingConfiguration("AWS::MediaPackage::PackagingConfiguration", "aws-resource-mediapackage-packagingconfiguration") {
        cmaf_package("CmafPackage", CmafPackage);
        dash_package("DashPackage", DashPackage);
        hls_package("HlsPackage", HlsPackage);
        id("Id", String);
        mss_package("MssPackage", MssPackage);
        packaging_group_id("PackagingGroupId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct CmafEncryption("CmafEncryption", "aws-properties-mediapackage-packagingconfiguration-cmafencryption") {
        speke_key_provider("SpekeKeyProvider", SpekeKeyProvider);
    }
    struct CmafPackage("CmafPackage", "aws-properties-mediapackage-packagingconfiguration-cmafpackage") {
        encryption("Encryption", CmafEncryption);
        hls_manifests("HlsManifests", Vec<HlsManifest>);
        include_encoder_configuration_in_segments("IncludeEncoderConfigurationInSegments", bool);
        segment_duration_seconds("SegmentDurationSeconds", i64);
    }
    struct DashEncryption("DashEncryption", "aws-properties-mediapackage-packagingconfiguration-dashencryption") {
        speke_key_provider("SpekeKeyProvider", SpekeKeyProvider);
    }
    struct DashManifest("DashManifest", "aws-properties-mediapackage-packagingconfiguration-dashmanifest") {
        manifest_layout("ManifestLayout", String) [DashManifestManifestLayout];
        manifest_name("ManifestName", String);
        min_buffer_time_seconds("MinBufferTimeSeconds", i64);
        profile("Profile", String) [DashManifestProfile];
        scte_markers_source("ScteMarkersSource", String) [DashManifestScteMarkersSource];
        stream_selection("StreamSelection", StreamSelection);
    }
    struct DashPackage("DashPackage", "aws-properties-mediapackage-packagingconfiguration-dashpackage") {
        dash_manifests("DashManifests", Vec<DashManifest>);
        encryption("Encryption", DashEncryption);
        include_encoder_configuration_in_segments("IncludeEncoderConfigurationInSegments", bool);
        include_iframe_only_stream("IncludeIframeOnlyStream", bool);
        period_triggers("PeriodTriggers", Vec<String>) [DashPackagePeriodTriggers];
        segment_duration_seconds("SegmentDurationSeconds", i64);
        segment_template_format("SegmentTemplateFormat", String) [DashPackageSegmentTemplateFormat];
    }
    struct EncryptionContractConfiguration("EncryptionContractConfiguration", "aws-properties-mediapackage-packagingconfiguration-encryptioncontractconfiguration") {
        preset_speke20_audio("PresetSpeke20Audio", String) [EncryptionContractConfigurationPresetSpeke20Audio];
        preset_speke20_video("PresetSpeke20Video", String) [EncryptionContractConfigurationPresetSpeke20Video];
    }
    struct HlsEncryption("HlsEncryption", "aws-properties-mediapackage-packagingconfiguration-hlsencryption") {
        constant_initialization_vector("ConstantInitializationVector", String);
        encryption_method("EncryptionMethod", String) [HlsEncryptionEncryptionMethod];
        speke_key_provider("SpekeKeyProvider", SpekeKeyProvider);
    }
    struct HlsManifest("HlsManifest", "aws-properties-mediapackage-packagingconfiguration-hlsmanifest") {
        ad_markers("AdMarkers", String) [HlsManifestAdMarkers];
        include_iframe_only_stream("IncludeIframeOnlyStream", bool);
        manifest_name("ManifestName", String);
        program_date_time_interval_seconds("ProgramDateTimeIntervalSeconds", i64);
        repeat_ext_x_key("RepeatExtXKey", bool);
        stream_selection("StreamSelection", StreamSelection);
    }
    struct HlsPackage("HlsPackage", "aws-properties-mediapackage-packagingconfiguration-hlspackage") {
        encryption("Encryption", HlsEncryption);
        hls_manifests("HlsManifests", Vec<HlsManifest>);
        include_dvb_subtitles("IncludeDvbSubtitles", bool);
        segment_duration_seconds("SegmentDurationSeconds", i64);
        use_audio_rendition_group("UseAudioRenditionGroup", bool);
    }
    struct MssEncryption("MssEncryption", "aws-properties-mediapackage-packagingconfiguration-mssencryption") {
        speke_key_provider("SpekeKeyProvider", SpekeKeyProvider);
    }
    struct MssManifest("MssManifest", "aws-properties-mediapackage-packagingconfiguration-mssmanifest") {
        manifest_name("ManifestName", String);
        stream_selection("StreamSelection", StreamSelection);
    }
    struct MssPackage("MssPackage", "aws-properties-mediapackage-packagingconfiguration-msspackage") {
        encryption("Encryption", MssEncryption);
        mss_manifests("MssManifests", Vec<MssManifest>);
        segment_duration_seconds("SegmentDurationSeconds", i64);
    }
    struct SpekeKeyProvider("SpekeKeyProvider", "aws-properties-mediapackage-packagingconfiguration-spekekeyprovider") {
        encryption_contract_configuration("EncryptionContractConfiguration", EncryptionContractConfiguration);
        role_arn("RoleArn", String);
        system_ids("SystemIds", Vec<String>);
        url("Url", String);
    }
    struct StreamSelection("StreamSelection", "aws-properties-mediapackage-packagingconfiguration-streamselection") {
        max_video_bits_per_second("MaxVideoBitsPerSecond", i64);
        min_video_bits_per_second("MinVideoBitsPerSecond", i64);
        stream_order("StreamOrder", String) [StreamSelectionStreamOrder];
    }
    enum DashManifestManifestLayout("DashManifestManifestLayout", "aws-properties-mediapackage-packagingconfiguration-dashmanifest") {
        COMPACT("COMPACT");
        FULL("FULL");
    }
    enum DashManifestProfile("DashManifestProfile", "aws-properties-mediapackage-packagingconfiguration-dashmanifest") {
        HBBTV_1_5("HBBTV_1_5");
        NONE("NONE");
    }
    enum DashManifestScteMarkersSource("DashManifestScteMarkersSource", "aws-properties-mediapackage-packagingconfiguration-dashmanifest") {
        MANIFEST("MANIFEST");
        SEGMENTS("SEGMENTS");
    }
    enum DashPackagePeriodTriggers("DashPackagePeriodTriggers", "aws-properties-mediapackage-packagingconfiguration-dashpackage") {
        ADS("ADS");
    }
    enum DashPackageSegmentTemplateFormat("DashPackageSegmentTemplateFormat", "aws-properties-mediapackage-packagingconfiguration-dashpackage") {
        NUMBER_WITH_DURATION("NUMBER_WITH_DURATION");
        NUMBER_WITH_TIMELINE("NUMBER_WITH_TIMELINE");
        TIME_WITH_TIMELINE("TIME_WITH_TIMELINE");
    }
    enum EncryptionContractConfigurationPresetSpeke20Audio("EncryptionContractConfigurationPresetSpeke20Audio", "aws-properties-mediapackage-packagingconfiguration-encryptioncontractconfiguration") {
        PRESET_AUDIO_1("PRESET-AUDIO-1");
        PRESET_AUDIO_2("PRESET-AUDIO-2");
        PRESET_AUDIO_3("PRESET-AUDIO-3");
        SHARED("SHARED");
        UNENCRYPTED("UNENCRYPTED");
    }
    enum EncryptionContractConfigurationPresetSpeke20Video("EncryptionContractConfigurationPresetSpeke20Video", "aws-properties-mediapackage-packagingconfiguration-encryptioncontractconfiguration") {
        PRESET_VIDEO_1("PRESET-VIDEO-1");
        PRESET_VIDEO_2("PRESET-VIDEO-2");
        PRESET_VIDEO_3("PRESET-VIDEO-3");
        PRESET_VIDEO_4("PRESET-VIDEO-4");
        PRESET_VIDEO_5("PRESET-VIDEO-5");
        PRESET_VIDEO_6("PRESET-VIDEO-6");
        PRESET_VIDEO_7("PRESET-VIDEO-7");
        PRESET_VIDEO_8("PRESET-VIDEO-8");
        SHARED("SHARED");
        UNENCRYPTED("UNENCRYPTED");
    }
    enum HlsEncryptionEncryptionMethod("HlsEncryptionEncryptionMethod", "aws-properties-mediapackage-packagingconfiguration-hlsencryption") {
        AES_128("AES_128");
        SAMPLE_AES("SAMPLE_AES");
    }
    enum HlsManifestAdMarkers("HlsManifestAdMarkers", "aws-properties-mediapackage-packagingconfiguration-hlsmanifest") {
        NONE("NONE");
        PASSTHROUGH("PASSTHROUGH");
        SCTE35_ENHANCED("SCTE35_ENHANCED");
    }
    enum StreamSelectionStreamOrder("StreamSelectionStreamOrder", "aws-properties-mediapackage-packagingconfiguration-streamselection") {
        ORIGINAL("ORIGINAL");
        VIDEO_BITRATE_ASCENDING("VIDEO_BITRATE_ASCENDING");
        VIDEO_BITRATE_DESCENDING("VIDEO_BITRATE_DESCENDING");
    }
}

formwork::__resource! {
    mod packaging_group;
    type PackagingGroup("AWS::MediaPackage::PackagingGroup", "aws-resource-mediapackage-packaginggroup") {
        authorization("Authorization", Authorization);
        egress_access_logs("EgressAccessLogs", LogConfiguration);
        id("Id", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        domain_name("DomainName", String);
    }
    struct Authorization("Authorization", "aws-properties-mediapackage-packaginggroup-authorization") {
        cdn_identifier_secret("CdnIdentifierSecret", String);
        secrets_role_arn("SecretsRoleArn", String);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-mediapackage-packaginggroup-logconfiguration") {
        log_group_name("LogGroupName", String);
    }
}
