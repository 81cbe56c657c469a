// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod channel;
    type Channel("AWS::MediaLive::Channel", "aws-resource-medialive-channel") {
        anywhere_settings("AnywhereSettings", AnywhereSettings);
        cdi_input_specification("CdiInputSpecification", CdiInputSpecification);
        channel_class("ChannelClass", String);
        channel_engine_version("ChannelEngineVersion", ChannelEngineVersionRequest);
        channel_security_groups("ChannelSecurityGroups", Vec<String>);
        destinations("Destinations", Vec<OutputDestination>);
        dry_run("DryRun", bool);
        encoder_settings("EncoderSettings", EncoderSettings);
        inference_settings("InferenceSettings", InferenceSettings);
        input_attachments("InputAttachments", Vec<InputAttachment>);
        input_specification("InputSpecification", InputSpecification);
        linked_channel_settings("LinkedChannelSettings", LinkedChannelSettings);
        log_level("LogLevel", String);
        maintenance("Maintenance", MaintenanceCreateSettings);
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Json);
        vpc("Vpc", VpcOutputSettings);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        inputs("Inputs", Vec<String>);
    }
    struct AacSettings("AacSettings", "aws-properties-medialive-channel-aacsettings") {
        bitrate("Bitrate", f64);
        coding_mode("CodingMode", String);
        input_type("InputType", String);
        profile("Profile", String);
        rate_control_mode("RateControlMode", String);
        raw_format("RawFormat", String);
        sample_rate("SampleRate", f64);
        spec("Spec", String);
        vbr_quality("VbrQuality", String);
    }
    struct AbWatermarkingCustomProfile("AbWatermarkingCustomProfile", "aws-properties-medialive-channel-abwatermarkingcustomprofile") {
        embedding_frequency("EmbeddingFrequency", f64);
        scene_cut("SceneCut", f64);
        target_psnr("TargetPsnr", f64);
    }
    struct Ac3Settings("Ac3Settings", "aws-properties-medialive-channel-ac3settings") {
        attenuation_control("AttenuationControl", String);
        bitrate("Bitrate", f64);
        bitstream_mode("BitstreamMode", String);
        coding_mode("CodingMode", String);
        dialnorm("Dialnorm", i64);
        drc_profile("DrcProfile", String);
        lfe_filter("LfeFilter", String);
        metadata_control("MetadataControl", String);
    }
    struct AdditionalDestinations("AdditionalDestinations", "aws-properties-medialive-channel-additionaldestinations") {
        destination("Destination", OutputLocationRef);
    }
    struct AncillarySourceSettings("AncillarySourceSettings", "aws-properties-medialive-channel-ancillarysourcesettings") {
        source_ancillary_channel_number("SourceAncillaryChannelNumber", i64);
    }
    struct AnywhereSettings("AnywhereSettings", "aws-properties-medialive-channel-anywheresettings") {
        channel_placement_group_id("ChannelPlacementGroupId", String);
        cluster_id("ClusterId", String);
    }
    struct ArchiveCdnSettings("ArchiveCdnSettings", "aws-properties-medialive-channel-archivecdnsettings") {
        archive_s3_settings("ArchiveS3Settings", ArchiveFrameCaptureHlsS3Settings);
    }
    struct ArchiveContainerSettings("ArchiveContainerSettings", "aws-properties-medialive-channel-archivecontainersettings") {
        m2ts_settings("M2tsSettings", M2tsSettings);
        raw_settings("RawSettings", Json);
    }
    struct ArchiveFrameCaptureHlsS3Settings("ArchiveFrameCaptureHlsS3Settings", "aws-properties-medialive-channel-archiveframecapturehlss3settings") {
        canned_acl("CannedAcl", String);
    }
    struct ArchiveGroupSettings("ArchiveGroupSettings", "aws-properties-medialive-channel-archivegroupsettings") {
        archive_cdn_settings("ArchiveCdnSettings", ArchiveCdnSettings);
        destination("Destination", OutputLocationRef);
        rollover_interval("RolloverInterval", i64);
    }
    struct ArchiveOutputSettings("ArchiveOutputSettings", "aws-properties-medialive-channel-archiveoutputsettings") {
        container_settings("ContainerSettings", ArchiveContainerSettings);
        extension("Extension", String);
        name_modifier("NameModifier", String);
    }
    struct AudioChannelMapping("AudioChannelMapping", "aws-properties-medialive-channel-audiochannelmapping") {
        input_channel_levels("InputChannelLevels", Vec<InputChannelLevel>);
        output_channel("OutputChannel", i64);
    }
    struct AudioCodecSettings("AudioCodecSettings", "aws-properties-medialive-channel-audiocodecsettings") {
        aac_settings("AacSettings", AacSettings);
        ac3_settings("Ac3Settings", Ac3Settings);
        eac3_atmos_settings("Eac3AtmosSettings", Eac3AtmosSettings);
        eac3_settings("Eac3Settings", Eac3Settings);
        mp2_settings("Mp2Settings", Mp2Settings);
        pass_through_settings("PassThroughSettings", Json);
        wav_settings("WavSettings", WavSettings);
    }
    struct AudioDescription("AudioDescription", "aws-properties-medialive-channel-audiodescription") {
        audio_dash_roles("AudioDashRoles", Vec<String>);
        audio_normalization_settings("AudioNormalizationSettings", AudioNormalizationSettings);
        audio_selector_name("AudioSelectorName", String);
        audio_type("AudioType", String);
        audio_type_control("AudioTypeControl", String);
        audio_watermarking_settings("AudioWatermarkingSettings", AudioWatermarkSettings);
        codec_settings("CodecSettings", AudioCodecSettings);
        dvb_dash_accessibility("DvbDashAccessibility", String);
        language_code("LanguageCode", String);
        language_code_control("LanguageCodeControl", String);
        name("Name", String);
        remix_settings("RemixSettings", RemixSettings);
        stream_name("StreamName", String);
    }
    struct AudioDolbyEDecode("AudioDolbyEDecode", "aws-properties-medialive-channel-audiodolbyedecode") {
        program_selection("ProgramSelection", String);
    }
    struct AudioFeedInput("AudioFeedInput", "aws-properties-medialive-channel-audiofeedinput") {
        audio_selector_name("AudioSelectorName", String);
        feed_input("FeedInput", String);
    }
    struct AudioHlsRenditionSelection("AudioHlsRenditionSelection", "aws-properties-medialive-channel-audiohlsrenditionselection") {
        group_id("GroupId", String);
        name("Name", String);
    }
    struct AudioLanguageSelection("AudioLanguageSelection", "aws-properties-medialive-channel-audiolanguageselection") {
        language_code("LanguageCode", String);
        language_selection_policy("LanguageSelectionPolicy", String);
    }
    struct AudioNormalizationSettings("AudioNormalizationSettings", "aws-properties-medialive-channel-audionormalizationsettings") {
        algorithm("Algorithm", String);
        algorithm_control("AlgorithmControl", String);
        peak_calculation("PeakCalculation", String);
        peak_limiter_threshold("PeakLimiterThreshold", f64);
        target_lkfs("TargetLkfs", f64);
    }
    struct AudioOnlyHlsSettings("AudioOnlyHlsSettings", "aws-properties-medialive-channel-audioonlyhlssettings") {
        audio_group_id("AudioGroupId", String);
        audio_only_image("AudioOnlyImage", InputLocation);
        audio_track_type("AudioTrackType", String);
        segment_type("SegmentType", String);
    }
    struct AudioPid("AudioPid", "aws-properties-medialive-channel-audiopid") {
        dolby_e_decode("DolbyEDecode", AudioDolbyEDecode);
        pid("Pid", i64);
        premix_settings("PremixSettings", AudioPreMixerSettings);
    }
    struct AudioPidSelection("AudioPidSelection", "aws-properties-medialive-channel-audiopidselection") {
        pid("Pid", i64);
        pids("Pids", Vec<AudioPid>);
    }
    struct AudioPreMixerSettings("AudioPreMixerSettings", "aws-properties-medialive-channel-audiopremixersettings") {
        audio_normalization_settings("AudioNormalizationSettings", AudioNormalizationSettings);
        channels("Channels", i64);
        gain_db("GainDb", f64);
        remix_settings("RemixSettings", RemixSettings);
    }
    struct AudioSelector("AudioSelector", "aws-properties-medialive-channel-audioselector") {
        name("Name", String);
        selector_settings("SelectorSettings", AudioSelectorSettings);
    }
    struct AudioSelectorSettings("AudioSelectorSettings", "aws-properties-medialive-channel-audioselectorsettings") {
        audio_hls_rendition_selection("AudioHlsRenditionSelection", AudioHlsRenditionSelection);
        audio_language_selection("AudioLanguageSelection", AudioLanguageSelection);
        audio_pid_selection("AudioPidSelection", AudioPidSelection);
        audio_track_selection("AudioTrackSelection", AudioTrackSelection);
    }
    struct AudioSilenceFailoverSettings("AudioSilenceFailoverSettings", "aws-properties-medialive-channel-audiosilencefailoversettings") {
        audio_selector_name("AudioSelectorName", String);
        audio_silence_threshold_msec("AudioSilenceThresholdMsec", i64);
    }
    struct AudioTrack("AudioTrack", "aws-properties-medialive-channel-audiotrack") {
        premix_settings("PremixSettings", AudioPreMixerSettings);
        track("Track", i64);
    }
    struct AudioTrackSelection("AudioTrackSelection", "aws-properties-medialive-channel-audiotrackselection") {
        dolby_e_decode("DolbyEDecode", AudioDolbyEDecode);
        tracks("Tracks", Vec<AudioTrack>);
    }
    struct AudioWatermarkSettings("AudioWatermarkSettings", "aws-properties-medialive-channel-audiowatermarksettings") {
        nielsen_watermarks_settings("NielsenWatermarksSettings", NielsenWatermarksSettings);
    }
    struct AutomaticInputFailoverSettings("AutomaticInputFailoverSettings", "aws-properties-medialive-channel-automaticinputfailoversettings") {
        error_clear_time_msec("ErrorClearTimeMsec", i64);
        failover_conditions("FailoverConditions", Vec<FailoverCondition>);
        input_preference("InputPreference", String);
        secondary_input_id("SecondaryInputId", String);
    }
    struct Av1ColorSpaceSettings("Av1ColorSpaceSettings", "aws-properties-medialive-channel-av1colorspacesettings") {
        color_space_passthrough_settings("ColorSpacePassthroughSettings", Json);
        hdr10_settings("Hdr10Settings", Hdr10Settings);
        hlg2020_settings("Hlg2020Settings", Json);
        rec601_settings("Rec601Settings", Json);
        rec709_settings("Rec709Settings", Json);
    }
    struct Av1FilterSettings("Av1FilterSettings", "aws-properties-medialive-channel-av1filtersettings") {
        auto_filter_settings("AutoFilterSettings", Json);
        none_filter_settings("NoneFilterSettings", Json);
        perceptual_filter_settings("PerceptualFilterSettings", PerceptualFilterSettings);
    }
    struct Av1Settings("Av1Settings", "aws-properties-medialive-channel-av1settings") {
        afd_signaling("AfdSignaling", String);
        bit_depth("BitDepth", String);
        bitrate("Bitrate", i64);
        buf_size("BufSize", i64);
        color_space_settings("ColorSpaceSettings", Av1ColorSpaceSettings);
        filter_settings("FilterSettings", Av1FilterSettings);
        fixed_afd("FixedAfd", String);
        framerate_denominator("FramerateDenominator", i64);
        framerate_numerator("FramerateNumerator", i64);
        gop_size("GopSize", f64);
        gop_size_units("GopSizeUnits", String);
        level("Level", String);
        look_ahead_rate_control("LookAheadRateControl", String);
        max_bitrate("MaxBitrate", i64);
        min_bitrate("MinBitrate", i64);
        min_i_interval("MinIInterval", i64);
        par_denominator("ParDenominator", i64);
        par_numerator("ParNumerator", i64);
        qvbr_quality_level("QvbrQualityLevel", i64);
        rate_control_mode("RateControlMode", String);
        scene_change_detect("SceneChangeDetect", String);
        spatial_aq("SpatialAq", String);
        temporal_aq("TemporalAq", String);
        timecode_burnin_settings("TimecodeBurninSettings", TimecodeBurninSettings);
        timecode_insertion("TimecodeInsertion", String);
    }
    struct AvailBlanking("AvailBlanking", "aws-properties-medialive-channel-availblanking") {
        avail_blanking_image("AvailBlankingImage", InputLocation);
        state("State", String);
    }
    struct AvailConfiguration("AvailConfiguration", "aws-properties-medialive-channel-availconfiguration") {
        avail_settings("AvailSettings", AvailSettings);
        scte35_segmentation_scope("Scte35SegmentationScope", String);
    }
    struct AvailSettings("AvailSettings", "aws-properties-medialive-channel-availsettings") {
        esam("Esam", Esam);
        scte35_splice_insert("Scte35SpliceInsert", Scte35SpliceInsertTimeSignalAposSettings);
        scte35_time_signal_apos("Scte35TimeSignalApos", Scte35SpliceInsertTimeSignalAposSettings);
    }
    struct BandwidthReductionFilterSettings("BandwidthReductionFilterSettings", "aws-properties-medialive-channel-bandwidthreductionfiltersettings") {
        post_filter_sharpening("PostFilterSharpening", String);
        strength("Strength", String);
    }
    struct BlackoutSlate("BlackoutSlate", "aws-properties-medialive-channel-blackoutslate") {
        blackout_slate_image("BlackoutSlateImage", InputLocation);
        network_end_blackout("NetworkEndBlackout", String);
        network_end_blackout_image("NetworkEndBlackoutImage", InputLocation);
        network_id("NetworkId", String);
        state("State", String);
    }
    struct BurnInDvbSubDestinationSettings("BurnInDvbSubDestinationSettings", "aws-properties-medialive-channel-burnindvbsubdestinationsettings") {
        alignment("Alignment", String);
        background_color("BackgroundColor", String);
        background_opacity("BackgroundOpacity", i64);
        font("Font", InputLocation);
        font_color("FontColor", String);
        font_opacity("FontOpacity", i64);
        font_resolution("FontResolution", i64);
        font_size("FontSize", String);
        outline_color("OutlineColor", String);
        outline_size("OutlineSize", i64);
        shadow_color("ShadowColor", String);
        shadow_opacity("ShadowOpacity", i64);
        shadow_x_offset("ShadowXOffset", i64);
        shadow_y_offset("ShadowYOffset", i64);
        subtitle_rows("SubtitleRows", String);
        teletext_grid_control("TeletextGridControl", String);
        x_position("XPosition", i64);
        y_position("YPosition", i64);
    }
    struct CaptionDescription("CaptionDescription", "aws-properties-medialive-channel-captiondescription") {
        accessibility("Accessibility", String);
        caption_dash_roles("CaptionDashRoles", Vec<String>);
        caption_selector_name("CaptionSelectorName", String);
        destination_settings("DestinationSettings", CaptionDestinationSettings);
        dvb_dash_accessibility("DvbDashAccessibility", String);
        language_code("LanguageCode", String);
        language_description("LanguageDescription", String);
        name("Name", String);
    }
    struct CaptionDestinationSettings("CaptionDestinationSettings", "aws-properties-medialive-channel-captiondestinationsettings") {
        arib_destination_settings("AribDestinationSettings", Json);
        burn_in_destination_settings("BurnInDestinationSettings", BurnInDvbSubDestinationSettings);
        dvb_sub_destination_settings("DvbSubDestinationSettings", BurnInDvbSubDestinationSettings);
        ebu_tt_d_destination_settings("EbuTtDDestinationSettings", EbuTtDDestinationSettings);
        embedded_destination_settings("EmbeddedDestinationSettings", Json);
        embedded_plus_scte20_destination_settings("EmbeddedPlusScte20DestinationSettings", Json);
        rtmp_caption_info_destination_settings("RtmpCaptionInfoDestinationSettings", Json);
        scte20_plus_embedded_destination_settings("Scte20PlusEmbeddedDestinationSettings", Json);
        scte27_destination_settings("Scte27DestinationSettings", Json);
        smpte_tt_destination_settings("SmpteTtDestinationSettings", Json);
        teletext_destination_settings("TeletextDestinationSettings", Json);
        ttml_destination_settings("TtmlDestinationSettings", TtmlDestinationSettings);
        webvtt_destination_settings("WebvttDestinationSettings", WebvttDestinationSettings);
    }
    struct CaptionLanguageMapping("CaptionLanguageMapping", "aws-properties-medialive-channel-captionlanguagemapping") {
        caption_channel("CaptionChannel", i64);
        language_code("LanguageCode", String);
        language_description("LanguageDescription", String);
    }
    struct CaptionRectangle("CaptionRectangle", "aws-properties-medialive-channel-captionrectangle") {
        height("Height", f64);
        left_offset("LeftOffset", f64);
        top_offset("TopOffset", f64);
        width("Width", f64);
    }
    struct CaptionSelector("CaptionSelector", "aws-properties-medialive-channel-captionselector") {
        language_code("LanguageCode", String);
        name("Name", String);
        selector_settings("SelectorSettings", CaptionSelectorSettings);
    }
    struct CaptionSelectorSettings("CaptionSelectorSettings", "aws-properties-medialive-channel-captionselectorsettings") {
        ancillary_source_settings("AncillarySourceSettings", AncillarySourceSettings);
        arib_source_settings("AribSourceSettings", Json);
        dvb_sub_source_settings("DvbSubSourceSettings", Scte27DvbSubSourceSettings);
        embedded_source_settings("EmbeddedSourceSettings", EmbeddedSourceSettings);
        scte20_source_settings("Scte20SourceSettings", Scte20SourceSettings);
        scte27_source_settings("Scte27SourceSettings", Scte27DvbSubSourceSettings);
        smart_subtitle_source_settings("SmartSubtitleSourceSettings", SmartSubtitleSourceSettings);
        teletext_source_settings("TeletextSourceSettings", TeletextSourceSettings);
    }
    struct CdiInputSpecification("CdiInputSpecification", "aws-properties-medialive-channel-cdiinputspecification") {
        resolution("Resolution", String);
    }
    struct ChannelEngineVersionRequest("ChannelEngineVersionRequest", "aws-properties-medialive-channel-channelengineversionrequest") {
        version("Version", String);
    }
    struct CmafIngestCaptionLanguageMapping("CmafIngestCaptionLanguageMapping", "aws-properties-medialive-channel-cmafingestcaptionlanguagemapping") {
        caption_channel("CaptionChannel", i64);
        language_code("LanguageCode", String);
    }
    struct CmafIngestGroupSettings("CmafIngestGroupSettings", "aws-properties-medialive-channel-cmafingestgroupsettings") {
        additional_destinations("AdditionalDestinations", Vec<AdditionalDestinations>);
        caption_language_mappings("CaptionLanguageMappings", Vec<CmafIngestCaptionLanguageMapping>);
        destination("Destination", OutputLocationRef);
        id3_behavior("Id3Behavior", String);
        id3_name_modifier("Id3NameModifier", String);
        klv_behavior("KlvBehavior", String);
        klv_name_modifier("KlvNameModifier", String);
        nielsen_id3_behavior("NielsenId3Behavior", String);
        nielsen_id3_name_modifier("NielsenId3NameModifier", String);
        scte35_name_modifier("Scte35NameModifier", String);
        scte35_type("Scte35Type", String);
        segment_length("SegmentLength", i64);
        segment_length_units("SegmentLengthUnits", String);
        send_delay_ms("SendDelayMs", i64);
        timed_metadata_id3_frame("TimedMetadataId3Frame", String);
        timed_metadata_id3_period("TimedMetadataId3Period", i64);
        timed_metadata_passthrough("TimedMetadataPassthrough", String);
        watermarking_settings("WatermarkingSettings", CmafIngestWatermarkingSettings);
    }
    struct CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings("CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings", "aws-properties-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings") {
        additional_destinations_alternate_destinations("AdditionalDestinationsAlternateDestinations", Vec<OutputLocationRef>);
        alternate_destination("AlternateDestination", OutputLocationRef);
        custom_profile("CustomProfile", AbWatermarkingCustomProfile);
        license("License", String);
        operator_id("OperatorId", i64);
        poly_period("PolyPeriod", i64);
        profile("Profile", String);
        watermark_id_length("WatermarkIdLength", String);
    }
    struct CmafIngestOutputSettings("CmafIngestOutputSettings", "aws-properties-medialive-channel-cmafingestoutputsettings") {
        name_modifier("NameModifier", String);
    }
    struct CmafIngestWatermarkingSettings("CmafIngestWatermarkingSettings", "aws-properties-medialive-channel-cmafingestwatermarkingsettings") {
        cmaf_ingest_ab_watermarker_irdeto_settings("CmafIngestAbWatermarkerIrdetoSettings", CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings);
    }
    struct ColorCorrection("ColorCorrection", "aws-properties-medialive-channel-colorcorrection") {
        input_color_space("InputColorSpace", String);
        output_color_space("OutputColorSpace", String);
        uri("Uri", String);
    }
    struct ColorCorrectionSettings("ColorCorrectionSettings", "aws-properties-medialive-channel-colorcorrectionsettings") {
        global_color_corrections("GlobalColorCorrections", Vec<ColorCorrection>);
    }
    struct DisabledLockingSettings("DisabledLockingSettings", "aws-properties-medialive-channel-disabledlockingsettings") {
        custom_epoch("CustomEpoch", String);
    }
    struct DvbNitSettings("DvbNitSettings", "aws-properties-medialive-channel-dvbnitsettings") {
        network_id("NetworkId", i64);
        network_name("NetworkName", String);
        rep_interval("RepInterval", i64);
    }
    struct DvbSdtSettings("DvbSdtSettings", "aws-properties-medialive-channel-dvbsdtsettings") {
        output_sdt("OutputSdt", String);
        rep_interval("RepInterval", i64);
        service_name("ServiceName", String);
        service_provider_name("ServiceProviderName", String);
    }
    struct DvbTdtSettings("DvbTdtSettings", "aws-properties-medialive-channel-dvbtdtsettings") {
        rep_interval("RepInterval", i64);
    }
    struct Eac3AtmosSettings("Eac3AtmosSettings", "aws-properties-medialive-channel-eac3atmossettings") {
        bitrate("Bitrate", f64);
        coding_mode("CodingMode", String);
        dialnorm("Dialnorm", i64);
        drc_line("DrcLine", String);
        drc_rf("DrcRf", String);
        height_trim("HeightTrim", f64);
        surround_trim("SurroundTrim", f64);
    }
    struct Eac3Settings("Eac3Settings", "aws-properties-medialive-channel-eac3settings") {
        attenuation_control("AttenuationControl", String);
        bitrate("Bitrate", f64);
        bitstream_mode("BitstreamMode", String);
        coding_mode("CodingMode", String);
        dc_filter("DcFilter", String);
        dialnorm("Dialnorm", i64);
        drc_line("DrcLine", String);
        drc_rf("DrcRf", String);
        lfe_control("LfeControl", String);
        lfe_filter("LfeFilter", String);
        lo_ro_center_mix_level("LoRoCenterMixLevel", f64);
        lo_ro_surround_mix_level("LoRoSurroundMixLevel", f64);
        lt_rt_center_mix_level("LtRtCenterMixLevel", f64);
        lt_rt_surround_mix_level("LtRtSurroundMixLevel", f64);
        metadata_control("MetadataControl", String);
        passthrough_control("PassthroughControl", String);
        phase_control("PhaseControl", String);
        stereo_downmix("StereoDownmix", String);
        surround_ex_mode("SurroundExMode", String);
        surround_mode("SurroundMode", String);
    }
    struct EbuTtDDestinationSettings("EbuTtDDestinationSettings", "aws-properties-medialive-channel-ebuttddestinationsettings") {
        copyright_holder("CopyrightHolder", String);
        default_font_size("DefaultFontSize", i64);
        default_line_height("DefaultLineHeight", i64);
        fill_line_gap("FillLineGap", String);
        font_family("FontFamily", String);
        style_control("StyleControl", String);
    }
    struct EmbeddedSourceSettings("EmbeddedSourceSettings", "aws-properties-medialive-channel-embeddedsourcesettings") {
        convert608_to708("Convert608To708", String);
        scte20_detection("Scte20Detection", String);
        source608_channel_number("Source608ChannelNumber", i64);
        source608_track_number("Source608TrackNumber", i64);
    }
    struct EncoderSettings("EncoderSettings", "aws-properties-medialive-channel-encodersettings") {
        audio_descriptions("AudioDescriptions", Vec<AudioDescription>);
        avail_blanking("AvailBlanking", AvailBlanking);
        avail_configuration("AvailConfiguration", AvailConfiguration);
        blackout_slate("BlackoutSlate", BlackoutSlate);
        caption_descriptions("CaptionDescriptions", Vec<CaptionDescription>);
        color_correction_settings("ColorCorrectionSettings", ColorCorrectionSettings);
        feature_activations("FeatureActivations", FeatureActivations);
        global_configuration("GlobalConfiguration", GlobalConfiguration);
        motion_graphics_configuration("MotionGraphicsConfiguration", MotionGraphicsConfiguration);
        nielsen_configuration("NielsenConfiguration", NielsenConfiguration);
        output_groups("OutputGroups", Vec<OutputGroup>);
        thumbnail_configuration("ThumbnailConfiguration", ThumbnailConfiguration);
        timecode_config("TimecodeConfig", TimecodeConfig);
        video_descriptions("VideoDescriptions", Vec<VideoDescription>);
    }
    struct EpochLockingSettings("EpochLockingSettings", "aws-properties-medialive-channel-epochlockingsettings") {
        custom_epoch("CustomEpoch", String);
        jam_sync_time("JamSyncTime", String);
    }
    struct Esam("Esam", "aws-properties-medialive-channel-esam") {
        acquisition_point_id("AcquisitionPointId", String);
        ad_avail_offset("AdAvailOffset", i64);
        password_param("PasswordParam", String);
        pois_endpoint("PoisEndpoint", String);
        username("Username", String);
        zone_identity("ZoneIdentity", String);
    }
    struct FailoverCondition("FailoverCondition", "aws-properties-medialive-channel-failovercondition") {
        failover_condition_settings("FailoverConditionSettings", FailoverConditionSettings);
    }
    struct FailoverConditionSettings("FailoverConditionSettings", "aws-properties-medialive-channel-failoverconditionsettings") {
        audio_silence_settings("AudioSilenceSettings", AudioSilenceFailoverSettings);
        input_loss_settings("InputLossSettings", InputLossFailoverSettings);
        video_black_settings("VideoBlackSettings", VideoBlackFailoverSettings);
    }
    struct FeatureActivations("FeatureActivations", "aws-properties-medialive-channel-featureactivations") {
        input_prepare_schedule_actions("InputPrepareScheduleActions", String);
        output_static_image_overlay_schedule_actions("OutputStaticImageOverlayScheduleActions", String);
    }
    struct FecOutputSettings("FecOutputSettings", "aws-properties-medialive-channel-fecoutputsettings") {
        column_depth("ColumnDepth", i64);
        include_fec("IncludeFec", String);
        row_length("RowLength", i64);
    }
    struct Fmp4HlsSettings("Fmp4HlsSettings", "aws-properties-medialive-channel-fmp4hlssettings") {
        audio_rendition_sets("AudioRenditionSets", String);
        nielsen_id3_behavior("NielsenId3Behavior", String);
        timed_metadata_behavior("TimedMetadataBehavior", String);
    }
    struct FollowerChannelSettings("FollowerChannelSettings", "aws-properties-medialive-channel-followerchannelsettings") {
        linked_channel_type("LinkedChannelType", String);
        primary_channel_arn("PrimaryChannelArn", String);
    }
    struct FrameCaptureCdnSettings("FrameCaptureCdnSettings", "aws-properties-medialive-channel-framecapturecdnsettings") {
        frame_capture_s3_settings("FrameCaptureS3Settings", ArchiveFrameCaptureHlsS3Settings);
    }
    struct FrameCaptureGroupSettings("FrameCaptureGroupSettings", "aws-properties-medialive-channel-framecapturegroupsettings") {
        destination("Destination", OutputLocationRef);
        frame_capture_cdn_settings("FrameCaptureCdnSettings", FrameCaptureCdnSettings);
    }
    struct FrameCaptureOutputSettings("FrameCaptureOutputSettings", "aws-properties-medialive-channel-framecaptureoutputsettings") {
        name_modifier("NameModifier", String);
    }
    struct FrameCaptureSettings("FrameCaptureSettings", "aws-properties-medialive-channel-framecapturesettings") {
        capture_interval("CaptureInterval", i64);
        capture_interval_units("CaptureIntervalUnits", String);
        timecode_burnin_settings("TimecodeBurninSettings", TimecodeBurninSettings);
    }
    struct GlobalConfiguration("GlobalConfiguration", "aws-properties-medialive-channel-globalconfiguration") {
        initial_audio_gain("InitialAudioGain", i64);
        input_end_action("InputEndAction", String);
        input_loss_behavior("InputLossBehavior", InputLossBehavior);
        output_locking_mode("OutputLockingMode", String);
        output_locking_settings("OutputLockingSettings", OutputLockingSettings);
        output_timing_source("OutputTimingSource", String);
        support_low_framerate_inputs("SupportLowFramerateInputs", String);
    }
    struct H264ColorSpaceSettings("H264ColorSpaceSettings", "aws-properties-medialive-channel-h264colorspacesettings") {
        color_space_passthrough_settings("ColorSpacePassthroughSettings", Json);
        rec601_settings("Rec601Settings", Json);
        rec709_settings("Rec709Settings", Json);
    }
    struct H264h265FilterSettings("H264H265FilterSettings", "aws-properties-medialive-channel-h264h265filtersettings") {
        auto_filter_settings("AutoFilterSettings", Json);
        bandwidth_reduction_filter_settings("BandwidthReductionFilterSettings", BandwidthReductionFilterSettings);
        none_filter_settings("NoneFilterSettings", Json);
        perceptual_filter_settings("PerceptualFilterSettings", PerceptualFilterSettings);
        temporal_filter_settings("TemporalFilterSettings", TemporalFilterSettings);
    }
    struct H264Settings("H264Settings", "aws-properties-medialive-channel-h264settings") {
        adaptive_quantization("AdaptiveQuantization", String);
        afd_signaling("AfdSignaling", String);
        allow_explicit_weighted_prediction("AllowExplicitWeightedPrediction", String);
        bitrate("Bitrate", i64);
        buf_fill_pct("BufFillPct", i64);
        buf_size("BufSize", i64);
        color_metadata("ColorMetadata", String);
        color_space_settings("ColorSpaceSettings", H264ColorSpaceSettings);
        entropy_encoding("EntropyEncoding", String);
        filter_settings("FilterSettings", H264h265FilterSettings);
        fixed_afd("FixedAfd", String);
        flicker_aq("FlickerAq", String);
        force_field_pictures("ForceFieldPictures", String);
        framerate_control("FramerateControl", String);
        framerate_denominator("FramerateDenominator", i64);
        framerate_numerator("FramerateNumerator", i64);
        gop_b_reference("GopBReference", String);
        gop_closed_cadence("GopClosedCadence", i64);
        gop_num_b_frames("GopNumBFrames", i64);
        gop_size("GopSize", f64);
        gop_size_units("GopSizeUnits", String);
        level("Level", String);
        look_ahead_rate_control("LookAheadRateControl", String);
        max_bitrate("MaxBitrate", i64);
        min_bitrate("MinBitrate", i64);
        min_i_interval("MinIInterval", i64);
        min_qp("MinQp", i64);
        num_ref_frames("NumRefFrames", i64);
        par_control("ParControl", String);
        par_denominator("ParDenominator", i64);
        par_numerator("ParNumerator", i64);
        profile("Profile", String);
        quality_level("QualityLevel", String);
        qvbr_quality_level("QvbrQualityLevel", i64);
        rate_control_mode("RateControlMode", String);
        scan_type("ScanType", String);
        scene_change_detect("SceneChangeDetect", String);
        slices("Slices", i64);
        softness("Softness", i64);
        spatial_aq("SpatialAq", String);
        subgop_length("SubgopLength", String);
        syntax("Syntax", String);
        temporal_aq("TemporalAq", String);
        timecode_burnin_settings("TimecodeBurninSettings", TimecodeBurninSettings);
        timecode_insertion("TimecodeInsertion", String);
    }
    struct H265ColorSpaceSettings("H265ColorSpaceSettings", "aws-properties-medialive-channel-h265colorspacesettings") {
        color_space_passthrough_settings("ColorSpacePassthroughSettings", Json);
        dolby_vision81_settings("DolbyVision81Settings", Json);
        hdr10_settings("Hdr10Settings", Hdr10Settings);
        hlg2020_settings("Hlg2020Settings", Json);
        rec601_settings("Rec601Settings", Json);
        rec709_settings("Rec709Settings", Json);
    }
    struct H265Settings("H265Settings", "aws-properties-medialive-channel-h265settings") {
        adaptive_quantization("AdaptiveQuantization", String);
        afd_signaling("AfdSignaling", String);
        alternative_transfer_function("AlternativeTransferFunction", String);
        bitrate("Bitrate", i64);
        buf_size("BufSize", i64);
        color_metadata("ColorMetadata", String);
        color_space_settings("ColorSpaceSettings", H265ColorSpaceSettings);
        deblocking("Deblocking", String);
        filter_settings("FilterSettings", H264h265FilterSettings);
        fixed_afd("FixedAfd", String);
        flicker_aq("FlickerAq", String);
        framerate_denominator("FramerateDenominator", i64);
        framerate_numerator("FramerateNumerator", i64);
        gop_b_reference("GopBReference", String);
        gop_closed_cadence("GopClosedCadence", i64);
        gop_num_b_frames("GopNumBFrames", i64);
        gop_size("GopSize", f64);
        gop_size_units("GopSizeUnits", String);
        level("Level", String);
        look_ahead_rate_control("LookAheadRateControl", String);
        max_bitrate("MaxBitrate", i64);
        min_bitrate("MinBitrate", i64);
        min_i_interval("MinIInterval", i64);
        min_qp("MinQp", i64);
        mv_over_picture_boundaries("MvOverPictureBoundaries", String);
        mv_temporal_predictor("MvTemporalPredictor", String);
        par_denominator("ParDenominator", i64);
        par_numerator("ParNumerator", i64);
        profile("Profile", String);
        qvbr_quality_level("QvbrQualityLevel", i64);
        rate_control_mode("RateControlMode", String);
        scan_type("ScanType", String);
        scene_change_detect("SceneChangeDetect", String);
        slices("Slices", i64);
        subgop_length("SubgopLength", String);
        tier("Tier", String);
        tile_height("TileHeight", i64);
        tile_padding("TilePadding", String);
        tile_width("TileWidth", i64);
        timecode_burnin_settings("TimecodeBurninSettings", TimecodeBurninSettings);
        timecode_insertion("TimecodeInsertion", String);
        treeblock_size("TreeblockSize", String);
    }
    struct Hdr10Settings("Hdr10Settings", "aws-properties-medialive-channel-hdr10settings") {
        max_cll("MaxCll", i64);
        max_fall("MaxFall", i64);
    }
    struct HlsAkamaiSettings("HlsAkamaiSettings", "aws-properties-medialive-channel-hlsakamaisettings") {
        connection_retry_interval("ConnectionRetryInterval", i64);
        filecache_duration("FilecacheDuration", i64);
        http_transfer_mode("HttpTransferMode", String);
        num_retries("NumRetries", i64);
        restart_delay("RestartDelay", i64);
        salt("Salt", String);
        token("Token", String);
    }
    struct HlsBasicPutSettings("HlsBasicPutSettings", "aws-properties-medialive-channel-hlsbasicputsettings") {
        connection_retry_interval("ConnectionRetryInterval", i64);
        filecache_duration("FilecacheDuration", i64);
        num_retries("NumRetries", i64);
        restart_delay("RestartDelay", i64);
    }
    struct HlsCdnSettings("HlsCdnSettings", "aws-properties-medialive-channel-hlscdnsettings") {
        hls_akamai_settings("HlsAkamaiSettings", HlsAkamaiSettings);
        hls_basic_put_settings("HlsBasicPutSettings", HlsBasicPutSettings);
        hls_media_store_settings("HlsMediaStoreSettings", HlsMediaStoreSettings);
        hls_s3_settings("HlsS3Settings", ArchiveFrameCaptureHlsS3Settings);
        hls_webdav_settings("HlsWebdavSettings", HlsWebdavSettings);
    }
    struct HlsGroupSettings("HlsGroupSettings", "aws-properties-medialive-channel-hlsgroupsettings") {
        ad_markers("AdMarkers", Vec<String>);
        base_url_content("BaseUrlContent", String);
        base_url_content1("BaseUrlContent1", String);
        base_url_manifest("BaseUrlManifest", String);
        base_url_manifest1("BaseUrlManifest1", String);
        caption_language_mappings("CaptionLanguageMappings", Vec<CaptionLanguageMapping>);
        caption_language_setting("CaptionLanguageSetting", String);
        client_cache("ClientCache", String);
        codec_specification("CodecSpecification", String);
        constant_iv("ConstantIv", String);
        destination("Destination", OutputLocationRef);
        directory_structure("DirectoryStructure", String);
        discontinuity_tags("DiscontinuityTags", String);
        encryption_type("EncryptionType", String);
        hls_cdn_settings("HlsCdnSettings", HlsCdnSettings);
        hls_id3_segment_tagging("HlsId3SegmentTagging", String);
        i_frame_only_playlists("IFrameOnlyPlaylists", String);
        incomplete_segment_behavior("IncompleteSegmentBehavior", String);
        index_n_segments("IndexNSegments", i64);
        input_loss_action("InputLossAction", String);
        iv_in_manifest("IvInManifest", String);
        iv_source("IvSource", String);
        keep_segments("KeepSegments", i64);
        key_format("KeyFormat", String);
        key_format_versions("KeyFormatVersions", String);
        key_provider_settings("KeyProviderSettings", KeyProviderSettings);
        manifest_compression("ManifestCompression", String);
        manifest_duration_format("ManifestDurationFormat", String);
        min_segment_length("MinSegmentLength", i64);
        mode("Mode", String);
        output_selection("OutputSelection", String);
        program_date_time("ProgramDateTime", String);
        program_date_time_clock("ProgramDateTimeClock", String);
        program_date_time_period("ProgramDateTimePeriod", i64);
        redundant_manifest("RedundantManifest", String);
        segment_length("SegmentLength", i64);
        segmentation_mode("SegmentationMode", String);
        segments_per_subdirectory("SegmentsPerSubdirectory", i64);
        stream_inf_resolution("StreamInfResolution", String);
        timed_metadata_id3_frame("TimedMetadataId3Frame", String);
        timed_metadata_id3_period("TimedMetadataId3Period", i64);
        timestamp_delta_milliseconds("TimestampDeltaMilliseconds", i64);
        ts_file_mode("TsFileMode", String);
    }
    struct HlsInputSettings("HlsInputSettings", "aws-properties-medialive-channel-hlsinputsettings") {
        bandwidth("Bandwidth", i64);
        buffer_segments("BufferSegments", i64);
        retries("Retries", i64);
        retry_interval("RetryInterval", i64);
        scte35_source("Scte35Source", String);
    }
    struct HlsMediaStoreSettings("HlsMediaStoreSettings", "aws-properties-medialive-channel-hlsmediastoresettings") {
        connection_retry_interval("ConnectionRetryInterval", i64);
        filecache_duration("FilecacheDuration", i64);
        media_store_storage_class("MediaStoreStorageClass", String);
        num_retries("NumRetries", i64);
        restart_delay("RestartDelay", i64);
    }
    struct HlsOutputSettings("HlsOutputSettings", "aws-properties-medialive-channel-hlsoutputsettings") {
        h265_packaging_type("H265PackagingType", String);
        hls_settings("HlsSettings", HlsSettings);
        name_modifier("NameModifier", String);
        segment_modifier("SegmentModifier", String);
    }
    struct HlsSettings("HlsSettings", "aws-properties-medialive-channel-hlssettings") {
        audio_only_hls_settings("AudioOnlyHlsSettings", AudioOnlyHlsSettings);
        fmp4_hls_settings("Fmp4HlsSettings", Fmp4HlsSettings);
        frame_capture_hls_settings("FrameCaptureHlsSettings", Json);
        standard_hls_settings("StandardHlsSettings", StandardHlsSettings);
    }
    struct HlsWebdavSettings("HlsWebdavSettings", "aws-properties-medialive-channel-hlswebdavsettings") {
        connection_retry_interval("ConnectionRetryInterval", i64);
        filecache_duration("FilecacheDuration", i64);
        http_transfer_mode("HttpTransferMode", String);
        num_retries("NumRetries", i64);
        restart_delay("RestartDelay", i64);
    }
    struct InferenceSettings("InferenceSettings", "aws-properties-medialive-channel-inferencesettings") {
        audio_feed_inputs("AudioFeedInputs", Vec<AudioFeedInput>);
        enrichment_methods("EnrichmentMethods", Vec<String>);
        feed_arn("FeedArn", String);
    }
    struct InputAttachment("InputAttachment", "aws-properties-medialive-channel-inputattachment") {
        automatic_input_failover_settings("AutomaticInputFailoverSettings", AutomaticInputFailoverSettings);
        input_attachment_name("InputAttachmentName", String);
        input_id("InputId", String);
        input_settings("InputSettings", InputSettings);
        logical_interface_names("LogicalInterfaceNames", Vec<String>);
    }
    struct InputChannelLevel("InputChannelLevel", "aws-properties-medialive-channel-inputchannellevel") {
        gain("Gain", i64);
        input_channel("InputChannel", i64);
    }
    struct InputLocation("InputLocation", "aws-properties-medialive-channel-inputlocation") {
        password_param("PasswordParam", String);
        uri("Uri", String);
        username("Username", String);
    }
    struct InputLossBehavior("InputLossBehavior", "aws-properties-medialive-channel-inputlossbehavior") {
        black_frame_msec("BlackFrameMsec", i64);
        input_loss_image_color("InputLossImageColor", String);
        input_loss_image_slate("InputLossImageSlate", InputLocation);
        input_loss_image_type("InputLossImageType", String);
        repeat_frame_msec("RepeatFrameMsec", i64);
    }
    struct InputLossFailoverSettings("InputLossFailoverSettings", "aws-properties-medialive-channel-inputlossfailoversettings") {
        input_loss_threshold_msec("InputLossThresholdMsec", i64);
    }
    struct InputSettings("InputSettings", "aws-properties-medialive-channel-inputsettings") {
        audio_selectors("AudioSelectors", Vec<AudioSelector>);
        caption_selectors("CaptionSelectors", Vec<CaptionSelector>);
        deblock_filter("DeblockFilter", String);
        denoise_filter("DenoiseFilter", String);
        filter_strength("FilterStrength", i64);
        input_filter("InputFilter", String);
        network_input_settings("NetworkInputSettings", NetworkInputSettings);
        scte35_pid("Scte35Pid", i64);
        smpte2038_data_preference("Smpte2038DataPreference", String);
        source_end_behavior("SourceEndBehavior", String);
        video_selector("VideoSelector", VideoSelector);
    }
    struct InputSpecification("InputSpecification", "aws-properties-medialive-channel-inputspecification") {
        codec("Codec", String);
        maximum_bitrate("MaximumBitrate", String);
        resolution("Resolution", String);
    }
    struct KeyProviderSettings("KeyProviderSettings", "aws-properties-medialive-channel-keyprovidersettings") {
        static_key_settings("StaticKeySettings", StaticKeySettings);
    }
    struct LinkedChannelSettings("LinkedChannelSettings", "aws-properties-medialive-channel-linkedchannelsettings") {
        follower_channel_settings("FollowerChannelSettings", FollowerChannelSettings);
        primary_channel_settings("PrimaryChannelSettings", PrimaryChannelSettings);
    }
    struct M2tsSettings("M2tsSettings", "aws-properties-medialive-channel-m2tssettings") {
        absent_input_audio_behavior("AbsentInputAudioBehavior", String);
        arib("Arib", String);
        arib_captions_pid("AribCaptionsPid", String);
        arib_captions_pid_control("AribCaptionsPidControl", String);
        audio_buffer_model("AudioBufferModel", String);
        audio_frames_per_pes("AudioFramesPerPes", i64);
        audio_pids("AudioPids", String);
        audio_stream_type("AudioStreamType", String);
        bitrate("Bitrate", i64);
        buffer_model("BufferModel", String);
        cc_descriptor("CcDescriptor", String);
        dvb_nit_settings("DvbNitSettings", DvbNitSettings);
        dvb_sdt_settings("DvbSdtSettings", DvbSdtSettings);
        dvb_sub_pids("DvbSubPids", String);
        dvb_tdt_settings("DvbTdtSettings", DvbTdtSettings);
        dvb_teletext_pid("DvbTeletextPid", String);
        ebif("Ebif", String);
        ebp_audio_interval("EbpAudioInterval", String);
        ebp_lookahead_ms("EbpLookaheadMs", i64);
        ebp_placement("EbpPlacement", String);
        ecm_pid("EcmPid", String);
        es_rate_in_pes("EsRateInPes", String);
        etv_platform_pid("EtvPlatformPid", String);
        etv_signal_pid("EtvSignalPid", String);
        fragment_time("FragmentTime", f64);
        klv("Klv", String);
        klv_data_pids("KlvDataPids", String);
        nielsen_id3_behavior("NielsenId3Behavior", String);
        null_packet_bitrate("NullPacketBitrate", f64);
        pat_interval("PatInterval", i64);
        pcr_control("PcrControl", String);
        pcr_period("PcrPeriod", i64);
        pcr_pid("PcrPid", String);
        pmt_interval("PmtInterval", i64);
        pmt_pid("PmtPid", String);
        program_num("ProgramNum", i64);
        rate_mode("RateMode", String);
        scte27_pids("Scte27Pids", String);
        scte35_control("Scte35Control", String);
        scte35_pid("Scte35Pid", String);
        scte35_preroll_pullup_milliseconds("Scte35PrerollPullupMilliseconds", f64);
        segmentation_markers("SegmentationMarkers", String);
        segmentation_style("SegmentationStyle", String);
        segmentation_time("SegmentationTime", f64);
        timed_metadata_behavior("TimedMetadataBehavior", String);
        timed_metadata_pid("TimedMetadataPid", String);
        transport_stream_id("TransportStreamId", i64);
        video_pid("VideoPid", String);
    }
    struct M3u8Settings("M3u8Settings", "aws-properties-medialive-channel-m3u8settings") {
        audio_frames_per_pes("AudioFramesPerPes", i64);
        audio_pids("AudioPids", String);
        ecm_pid("EcmPid", String);
        klv_behavior("KlvBehavior", String);
        klv_data_pids("KlvDataPids", String);
        nielsen_id3_behavior("NielsenId3Behavior", String);
        pat_interval("PatInterval", i64);
        pcr_control("PcrControl", String);
        pcr_period("PcrPeriod", i64);
        pcr_pid("PcrPid", String);
        pmt_interval("PmtInterval", i64);
        pmt_pid("PmtPid", String);
        program_num("ProgramNum", i64);
        scte35_behavior("Scte35Behavior", String);
        scte35_pid("Scte35Pid", String);
        timed_metadata_behavior("TimedMetadataBehavior", String);
        timed_metadata_pid("TimedMetadataPid", String);
        transport_stream_id("TransportStreamId", i64);
        video_pid("VideoPid", String);
    }
    struct MaintenanceCreateSettings("MaintenanceCreateSettings", "aws-properties-medialive-channel-maintenancecreatesettings") {
        maintenance_day("MaintenanceDay", String);
        maintenance_start_time("MaintenanceStartTime", String);
    }
    struct MediaConnectRouterGroupSettings("MediaConnectRouterGroupSettings", "aws-properties-medialive-channel-mediaconnectroutergroupsettings") {
        availability_zones("AvailabilityZones", Vec<String>);
    }
    struct MediaConnectRouterOutputConnectionMap("MediaConnectRouterOutputConnectionMap", "aws-properties-medialive-channel-mediaconnectrouteroutputconnectionmap") {
        pipeline0("Pipeline0", String);
        pipeline1("Pipeline1", String);
    }
    struct MediaConnectRouterOutputDestinationSettings("MediaConnectRouterOutputDestinationSettings", "aws-properties-medialive-channel-mediaconnectrouteroutputdestinationsettings") {
        encryption_type("EncryptionType", String);
        secret_arn("SecretArn", String);
    }
    struct MediaConnectRouterOutputSettings("MediaConnectRouterOutputSettings", "aws-properties-medialive-channel-mediaconnectrouteroutputsettings") {
        connected_router_inputs("ConnectedRouterInputs", MediaConnectRouterOutputConnectionMap);
        container_settings("ContainerSettings", UdpMediaConnectRouterContainerSettings);
        destination("Destination", OutputLocationRef);
    }
    struct MediaPackageGroupSettings("MediaPackageGroupSettings", "aws-properties-medialive-channel-mediapackagegroupsettings") {
        destination("Destination", OutputLocationRef);
        mediapackage_v2_group_settings("MediapackageV2GroupSettings", MediaPackageV2GroupSettings);
    }
    struct MediaPackageOutputDestinationSettings("MediaPackageOutputDestinationSettings", "aws-properties-medialive-channel-mediapackageoutputdestinationsettings") {
        channel_endpoint_id("ChannelEndpointId", String);
        channel_group("ChannelGroup", String);
        channel_id("ChannelId", String);
        channel_name("ChannelName", String);
        media_package_region_name("MediaPackageRegionName", String);
    }
    struct MediaPackageV2GroupSettings("MediaPackageV2GroupSettings", "aws-properties-medialive-channel-mediapackagev2groupsettings") {
        additional_destinations("AdditionalDestinations", Vec<AdditionalDestinations>);
        caption_language_mappings("CaptionLanguageMappings", Vec<CaptionLanguageMapping>);
        caption_language_setting("CaptionLanguageSetting", String);
        id3_behavior("Id3Behavior", String);
        klv_behavior("KlvBehavior", String);
        nielsen_id3_behavior("NielsenId3Behavior", String);
        scte35_type("Scte35Type", String);
        segment_length("SegmentLength", i64);
        segment_length_units("SegmentLengthUnits", String);
        timed_metadata_id3_frame("TimedMetadataId3Frame", String);
        timed_metadata_id3_period("TimedMetadataId3Period", i64);
        timed_metadata_passthrough("TimedMetadataPassthrough", String);
        watermarking_settings("WatermarkingSettings", MediaPackageV2WatermarkingSettings);
    }
    struct MediaPackageV2WatermarkingSettings("MediaPackageV2WatermarkingSettings", "aws-properties-medialive-channel-mediapackagev2watermarkingsettings") {
        media_package_v2_ab_watermarker_irdeto_settings("MediaPackageV2AbWatermarkerIrdetoSettings", CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings);
    }
    struct MotionGraphicsConfiguration("MotionGraphicsConfiguration", "aws-properties-medialive-channel-motiongraphicsconfiguration") {
        motion_graphics_insertion("MotionGraphicsInsertion", String);
        motion_graphics_settings("MotionGraphicsSettings", MotionGraphicsSettings);
    }
    struct MotionGraphicsSettings("MotionGraphicsSettings", "aws-properties-medialive-channel-motiongraphicssettings") {
        html_motion_graphics_settings("HtmlMotionGraphicsSettings", Json);
    }
    struct Mp2Settings("Mp2Settings", "aws-properties-medialive-channel-mp2settings") {
        bitrate("Bitrate", f64);
        coding_mode("CodingMode", String);
        sample_rate("SampleRate", f64);
    }
    struct Mpeg2FilterSettings("Mpeg2FilterSettings", "aws-properties-medialive-channel-mpeg2filtersettings") {
        temporal_filter_settings("TemporalFilterSettings", TemporalFilterSettings);
    }
    struct Mpeg2Settings("Mpeg2Settings", "aws-properties-medialive-channel-mpeg2settings") {
        adaptive_quantization("AdaptiveQuantization", String);
        afd_signaling("AfdSignaling", String);
        color_metadata("ColorMetadata", String);
        color_space("ColorSpace", String);
        display_aspect_ratio("DisplayAspectRatio", String);
        filter_settings("FilterSettings", Mpeg2FilterSettings);
        fixed_afd("FixedAfd", String);
        framerate_denominator("FramerateDenominator", i64);
        framerate_numerator("FramerateNumerator", i64);
        gop_closed_cadence("GopClosedCadence", i64);
        gop_num_b_frames("GopNumBFrames", i64);
        gop_size("GopSize", f64);
        gop_size_units("GopSizeUnits", String);
        scan_type("ScanType", String);
        subgop_length("SubgopLength", String);
        timecode_burnin_settings("TimecodeBurninSettings", TimecodeBurninSettings);
        timecode_insertion("TimecodeInsertion", String);
    }
    struct MsSmoothGroupSettings("MsSmoothGroupSettings", "aws-properties-medialive-channel-mssmoothgroupsettings") {
        acquisition_point_id("AcquisitionPointId", String);
        audio_only_timecode_control("AudioOnlyTimecodeControl", String);
        certificate_mode("CertificateMode", String);
        connection_retry_interval("ConnectionRetryInterval", i64);
        destination("Destination", OutputLocationRef);
        event_id("EventId", String);
        event_id_mode("EventIdMode", String);
        event_stop_behavior("EventStopBehavior", String);
        filecache_duration("FilecacheDuration", i64);
        fragment_length("FragmentLength", i64);
        input_loss_action("InputLossAction", String);
        num_retries("NumRetries", i64);
        restart_delay("RestartDelay", i64);
        segmentation_mode("SegmentationMode", String);
        send_delay_ms("SendDelayMs", i64);
        sparse_track_type("SparseTrackType", String);
        stream_manifest_behavior("StreamManifestBehavior", String);
        timestamp_offset("TimestampOffset", String);
        timestamp_offset_mode("TimestampOffsetMode", String);
    }
    struct MsSmoothOutputSettings("MsSmoothOutputSettings", "aws-properties-medialive-channel-mssmoothoutputsettings") {
        h265_packaging_type("H265PackagingType", String);
        name_modifier("NameModifier", String);
    }
    struct MulticastInputSettings("MulticastInputSettings", "aws-properties-medialive-channel-multicastinputsettings") {
        source_ip_address("SourceIpAddress", String);
    }
    struct MultiplexContainerSettings("MultiplexContainerSettings", "aws-properties-medialive-channel-multiplexcontainersettings") {
        multiplex_m2ts_settings("MultiplexM2tsSettings", MultiplexM2tsSettings);
    }
    struct MultiplexM2tsSettings("MultiplexM2tsSettings", "aws-properties-medialive-channel-multiplexm2tssettings") {
        absent_input_audio_behavior("AbsentInputAudioBehavior", String);
        arib("Arib", String);
        audio_buffer_model("AudioBufferModel", String);
        audio_frames_per_pes("AudioFramesPerPes", i64);
        audio_stream_type("AudioStreamType", String);
        cc_descriptor("CcDescriptor", String);
        ebif("Ebif", String);
        es_rate_in_pes("EsRateInPes", String);
        klv("Klv", String);
        nielsen_id3_behavior("NielsenId3Behavior", String);
        pcr_control("PcrControl", String);
        pcr_period("PcrPeriod", i64);
        scte35_control("Scte35Control", String);
        scte35_preroll_pullup_milliseconds("Scte35PrerollPullupMilliseconds", f64);
    }
    struct MultiplexOutputSettings("MultiplexOutputSettings", "aws-properties-medialive-channel-multiplexoutputsettings") {
        container_settings("ContainerSettings", MultiplexContainerSettings);
        destination("Destination", OutputLocationRef);
    }
    struct MultiplexProgramChannelDestinationSettings("MultiplexProgramChannelDestinationSettings", "aws-properties-medialive-channel-multiplexprogramchanneldestinationsettings") {
        multiplex_id("MultiplexId", String);
        program_name("ProgramName", String);
    }
    struct NetworkInputSettings("NetworkInputSettings", "aws-properties-medialive-channel-networkinputsettings") {
        hls_input_settings("HlsInputSettings", HlsInputSettings);
        multicast_input_settings("MulticastInputSettings", MulticastInputSettings);
        server_validation("ServerValidation", String);
    }
    struct NielsenCbet("NielsenCBET", "aws-properties-medialive-channel-nielsencbet") {
        cbet_check_digit_string("CbetCheckDigitString", String);
        cbet_stepaside("CbetStepaside", String);
        csid("Csid", String);
    }
    struct NielsenConfiguration("NielsenConfiguration", "aws-properties-medialive-channel-nielsenconfiguration") {
        distributor_id("DistributorId", String);
        nielsen_pcm_to_id3_tagging("NielsenPcmToId3Tagging", String);
    }
    struct NielsenNaesIiNwOnlySettings("NielsenNaesIiNwOnlySettings", "aws-properties-medialive-channel-nielsennaesiinwonlysettings") {
        check_digit_string("CheckDigitString", String);
        sid("Sid", f64);
        timezone("Timezone", String);
    }
    struct NielsenWatermarksSettings("NielsenWatermarksSettings", "aws-properties-medialive-channel-nielsenwatermarkssettings") {
        nielsen_cbet_settings("NielsenCbetSettings", NielsenCbet);
        nielsen_distribution_type("NielsenDistributionType", String);
        nielsen_naes_ii_nw_settings("NielsenNaesIiNwSettings", NielsenNaesIiNwOnlySettings);
        nielsen_nw_only_settings("NielsenNwOnlySettings", NielsenNaesIiNwOnlySettings);
    }
    struct Output("Output", "aws-properties-medialive-channel-output") {
        audio_description_names("AudioDescriptionNames", Vec<String>);
        caption_description_names("CaptionDescriptionNames", Vec<String>);
        output_name("OutputName", String);
        output_settings("OutputSettings", OutputSettings);
        video_description_name("VideoDescriptionName", String);
    }
    struct OutputDestination("OutputDestination", "aws-properties-medialive-channel-outputdestination") {
        id("Id", String);
        logical_interface_names("LogicalInterfaceNames", Vec<String>);
        media_connect_router_settings("MediaConnectRouterSettings", Vec<MediaConnectRouterOutputDestinationSettings>);
        media_package_settings("MediaPackageSettings", Vec<MediaPackageOutputDestinationSettings>);
        multiplex_settings("MultiplexSettings", MultiplexProgramChannelDestinationSettings);
        settings("Settings", Vec<OutputDestinationSettings>);
        srt_settings("SrtSettings", Vec<SrtOutputDestinationSettings>);
    }
    struct OutputDestinationSettings("OutputDestinationSettings", "aws-properties-medialive-channel-outputdestinationsettings") {
        password_param("PasswordParam", String);
        stream_name("StreamName", String);
        url("Url", String);
        username("Username", String);
        virtual_source_address("VirtualSourceAddress", String);
    }
    struct OutputGroup("OutputGroup", "aws-properties-medialive-channel-outputgroup") {
        name("Name", String);
        output_group_settings("OutputGroupSettings", OutputGroupSettings);
        outputs("Outputs", Vec<Output>);
    }
    struct OutputGroupSettings("OutputGroupSettings", "aws-properties-medialive-channel-outputgroupsettings") {
        archive_group_settings("ArchiveGroupSettings", ArchiveGroupSettings);
        cmaf_ingest_group_settings("CmafIngestGroupSettings", CmafIngestGroupSettings);
        frame_capture_group_settings("FrameCaptureGroupSettings", FrameCaptureGroupSettings);
        hls_group_settings("HlsGroupSettings", HlsGroupSettings);
        media_connect_router_group_settings("MediaConnectRouterGroupSettings", MediaConnectRouterGroupSettings);
        media_package_group_settings("MediaPackageGroupSettings", MediaPackageGroupSettings);
        ms_smooth_group_settings("MsSmoothGroupSettings", MsSmoothGroupSettings);
        multiplex_group_settings("MultiplexGroupSettings", Json);
        rtmp_group_settings("RtmpGroupSettings", RtmpGroupSettings);
        srt_group_settings("SrtGroupSettings", SrtGroupSettings);
        udp_group_settings("UdpGroupSettings", UdpGroupSettings);
    }
    struct OutputLocationRef("OutputLocationRef", "aws-properties-medialive-channel-outputlocationref") {
        destination_ref_id("DestinationRefId", String);
    }
    struct OutputLockingSettings("OutputLockingSettings", "aws-properties-medialive-channel-outputlockingsettings") {
        disabled_locking_settings("DisabledLockingSettings", DisabledLockingSettings);
        epoch_locking_settings("EpochLockingSettings", EpochLockingSettings);
        pipeline_locking_settings("PipelineLockingSettings", Json);
    }
    struct OutputSettings("OutputSettings", "aws-properties-medialive-channel-outputsettings") {
        archive_output_settings("ArchiveOutputSettings", ArchiveOutputSettings);
        cmaf_ingest_output_settings("CmafIngestOutputSettings", CmafIngestOutputSettings);
        frame_capture_output_settings("FrameCaptureOutputSettings", FrameCaptureOutputSettings);
        hls_output_settings("HlsOutputSettings", HlsOutputSettings);
        media_connect_router_output_settings("MediaConnectRouterOutputSettings", MediaConnectRouterOutputSettings);
        media_package_output_settings("MediaPackageOutputSettings", Json);
        ms_smooth_output_settings("MsSmoothOutputSettings", MsSmoothOutputSettings);
        multiplex_output_settings("MultiplexOutputSettings", MultiplexOutputSettings);
        rtmp_output_settings("RtmpOutputSettings", RtmpOutputSettings);
        srt_output_settings("SrtOutputSettings", SrtOutputSettings);
        udp_output_settings("UdpOutputSettings", UdpOutputSettings);
    }
    struct PerceptualFilterSettings("PerceptualFilterSettings", "aws-properties-medialive-channel-perceptualfiltersettings") {
        strength("Strength", String);
    }
    struct PrimaryChannelSettings("PrimaryChannelSettings", "aws-properties-medialive-channel-primarychannelsettings") {
        linked_channel_type("LinkedChannelType", String);
    }
    struct RemixSettings("RemixSettings", "aws-properties-medialive-channel-remixsettings") {
        channel_mappings("ChannelMappings", Vec<AudioChannelMapping>);
        channels_in("ChannelsIn", i64);
        channels_out("ChannelsOut", i64);
    }
    struct RtmpGroupSettings("RtmpGroupSettings", "aws-properties-medialive-channel-rtmpgroupsettings") {
        ad_markers("AdMarkers", Vec<String>);
        authentication_scheme("AuthenticationScheme", String);
        cache_full_behavior("CacheFullBehavior", String);
        cache_length("CacheLength", i64);
        caption_data("CaptionData", String);
        include_filler_nal_units("IncludeFillerNalUnits", String);
        input_loss_action("InputLossAction", String);
        restart_delay("RestartDelay", i64);
    }
    struct RtmpOutputSettings("RtmpOutputSettings", "aws-properties-medialive-channel-rtmpoutputsettings") {
        certificate_mode("CertificateMode", String);
        connection_retry_interval("ConnectionRetryInterval", i64);
        destination("Destination", OutputLocationRef);
        num_retries("NumRetries", i64);
    }
    struct Scte20SourceSettings("Scte20SourceSettings", "aws-properties-medialive-channel-scte20sourcesettings") {
        convert608_to708("Convert608To708", String);
        source608_channel_number("Source608ChannelNumber", i64);
    }
    struct Scte27DvbSubSourceSettings("Scte27DvbSubSourceSettings", "aws-properties-medialive-channel-scte27dvbsubsourcesettings") {
        ocr_language("OcrLanguage", String);
        pid("Pid", i64);
    }
    struct Scte35SpliceInsertTimeSignalAposSettings("Scte35SpliceInsertTimeSignalAposSettings", "aws-properties-medialive-channel-scte35spliceinserttimesignalapossettings") {
        ad_avail_offset("AdAvailOffset", i64);
        no_regional_blackout_flag("NoRegionalBlackoutFlag", String);
        web_delivery_allowed_flag("WebDeliveryAllowedFlag", String);
    }
    struct SmartSubtitleSourceSettings("SmartSubtitleSourceSettings", "aws-properties-medialive-channel-smartsubtitlesourcesettings") {
        caption_synchronization_mode("CaptionSynchronizationMode", String);
        inference_feed_output("InferenceFeedOutput", String);
    }
    struct SrtGroupSettings("SrtGroupSettings", "aws-properties-medialive-channel-srtgroupsettings") {
        input_loss_action("InputLossAction", String);
    }
    struct SrtOutputDestinationSettings("SrtOutputDestinationSettings", "aws-properties-medialive-channel-srtoutputdestinationsettings") {
        connection_mode("ConnectionMode", String);
        encryption_passphrase_secret_arn("EncryptionPassphraseSecretArn", String);
        listener_port("ListenerPort", i64);
        stream_id("StreamId", String);
        url("Url", String);
    }
    struct SrtOutputSettings("SrtOutputSettings", "aws-properties-medialive-channel-srtoutputsettings") {
        buffer_msec("BufferMsec", i64);
        container_settings("ContainerSettings", UdpMediaConnectRouterContainerSettings);
        destination("Destination", OutputLocationRef);
        encryption_type("EncryptionType", String);
        latency("Latency", i64);
    }
    struct StandardHlsSettings("StandardHlsSettings", "aws-properties-medialive-channel-standardhlssettings") {
        audio_rendition_sets("AudioRenditionSets", String);
        m3u8_settings("M3u8Settings", M3u8Settings);
    }
    struct StaticKeySettings("StaticKeySettings", "aws-properties-medialive-channel-statickeysettings") {
        key_provider_server("KeyProviderServer", InputLocation);
        static_key_value("StaticKeyValue", String);
    }
    struct TeletextSourceSettings("TeletextSourceSettings", "aws-properties-medialive-channel-teletextsourcesettings") {
        output_rectangle("OutputRectangle", CaptionRectangle);
        page_number("PageNumber", String);
    }
    struct TemporalFilterSettings("TemporalFilterSettings", "aws-properties-medialive-channel-temporalfiltersettings") {
        post_filter_sharpening("PostFilterSharpening", String);
        strength("Strength", String);
    }
    struct TextCaptionPositionSettings("TextCaptionPositionSettings", "aws-properties-medialive-channel-textcaptionpositionsettings") {
        y_position_percentage("YPositionPercentage", i64);
    }
    struct ThumbnailConfiguration("ThumbnailConfiguration", "aws-properties-medialive-channel-thumbnailconfiguration") {
        state("State", String);
    }
    struct TimecodeBurninSettings("TimecodeBurninSettings", "aws-properties-medialive-channel-timecodeburninsettings") {
        font_size("FontSize", String);
        position("Position", String);
        prefix("Prefix", String);
    }
    struct TimecodeConfig("TimecodeConfig", "aws-properties-medialive-channel-timecodeconfig") {
        source("Source", String);
        sync_threshold("SyncThreshold", i64);
    }
    struct TtmlDestinationSettings("TtmlDestinationSettings", "aws-properties-medialive-channel-ttmldestinationsettings") {
        position("Position", TextCaptionPositionSettings);
        style_control("StyleControl", String);
    }
    struct UdpGroupSettings("UdpGroupSettings", "aws-properties-medialive-channel-udpgroupsettings") {
        input_loss_action("InputLossAction", String);
        timed_metadata_id3_frame("TimedMetadataId3Frame", String);
        timed_metadata_id3_period("TimedMetadataId3Period", i64);
    }
    struct UdpMediaConnectRouterContainerSettings("UdpMediaConnectRouterContainerSettings", "aws-properties-medialive-channel-udpmediaconnectroutercontainersettings") {
        m2ts_settings("M2tsSettings", M2tsSettings);
    }
    struct UdpOutputSettings("UdpOutputSettings", "aws-properties-medialive-channel-udpoutputsettings") {
        buffer_msec("BufferMsec", i64);
        container_settings("ContainerSettings", UdpMediaConnectRouterContainerSettings);
        destination("Destination", OutputLocationRef);
        fec_output_settings("FecOutputSettings", FecOutputSettings);
    }
    struct VideoBlackFailoverSettings("VideoBlackFailoverSettings", "aws-properties-medialive-channel-videoblackfailoversettings") {
        black_detect_threshold("BlackDetectThreshold", f64);
        video_black_threshold_msec("VideoBlackThresholdMsec", i64);
    }
    struct VideoCodecSettings("VideoCodecSettings", "aws-properties-medialive-channel-videocodecsettings") {
        av1_settings("Av1Settings", Av1Settings);
        frame_capture_settings("FrameCaptureSettings", FrameCaptureSettings);
        h264_settings("H264Settings", H264Settings);
        h265_settings("H265Settings", H265Settings);
        mpeg2_settings("Mpeg2Settings", Mpeg2Settings);
    }
    struct VideoDescription("VideoDescription", "aws-properties-medialive-channel-videodescription") {
        border("Border", i64);
        codec_settings("CodecSettings", VideoCodecSettings);
        crop_rectangle("CropRectangle", VideoPositionRectangle);
        height("Height", i64);
        name("Name", String);
        output_position_rectangle("OutputPositionRectangle", VideoPositionRectangle);
        respond_to_afd("RespondToAfd", String);
        scaling_behavior("ScalingBehavior", String);
        sharpness("Sharpness", i64);
        width("Width", i64);
    }
    struct VideoPositionRectangle("VideoPositionRectangle", "aws-properties-medialive-channel-videopositionrectangle") {
        height("Height", i64);
        width("Width", i64);
        x("X", i64);
        y("Y", i64);
    }
    struct VideoSelector("VideoSelector", "aws-properties-medialive-channel-videoselector") {
        color_space("ColorSpace", String);
        color_space_settings("ColorSpaceSettings", VideoSelectorColorSpaceSettings);
        color_space_usage("ColorSpaceUsage", String);
        selector_settings("SelectorSettings", VideoSelectorSettings);
    }
    struct VideoSelectorColorSpaceSettings("VideoSelectorColorSpaceSettings", "aws-properties-medialive-channel-videoselectorcolorspacesettings") {
        hdr10_settings("Hdr10Settings", Hdr10Settings);
    }
    struct VideoSelectorPid("VideoSelectorPid", "aws-properties-medialive-channel-videoselectorpid") {
        pid("Pid", i64);
    }
    struct VideoSelectorProgramId("VideoSelectorProgramId", "aws-properties-medialive-channel-videoselectorprogramid") {
        program_id("ProgramId", i64);
    }
    struct VideoSelectorSettings("VideoSelectorSettings", "aws-properties-medialive-channel-videoselectorsettings") {
        video_selector_pid("VideoSelectorPid", VideoSelectorPid);
        video_selector_program_id("VideoSelectorProgramId", VideoSelectorProgramId);
    }
    struct VpcOutputSettings("VpcOutputSettings", "aws-properties-medialive-channel-vpcoutputsettings") {
        public_address_allocation_ids("PublicAddressAllocationIds", Vec<String>);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct WavSettings("WavSettings", "aws-properties-medialive-channel-wavsettings") {
        bit_depth("BitDepth", f64);
        coding_mode("CodingMode", String);
        sample_rate("SampleRate", f64);
    }
    struct WebvttDestinationSettings("WebvttDestinationSettings", "aws-properties-medialive-channel-webvttdestinationsettings") {
        position("Position", TextCaptionPositionSettings);
        style_control("StyleControl", String);
    }
}

formwork::__resource! {
    mod channel_placement_group;
    type ChannelPlacementGroup("AWS::MediaLive::ChannelPlacementGroup", "aws-resource-medialive-channelplacementgroup") {
        cluster_id("ClusterId", String);
        name("Name", String);
        nodes("Nodes", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        channels("Channels", Vec<String>);
        id("Id", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod cloud_watch_alarm_template;
    type CloudWatchAlarmTemplate("AWS::MediaLive::CloudWatchAlarmTemplate", "aws-resource-medialive-cloudwatchalarmtemplate") {
        comparison_operator("ComparisonOperator", String) [CloudWatchAlarmTemplateComparisonOperator];
        datapoints_to_alarm("DatapointsToAlarm", f64);
        description("Description", String);
        evaluation_periods("EvaluationPeriods", f64);
        group_identifier("GroupIdentifier", String);
        metric_name("MetricName", String);
        name("Name", String);
        period("Period", f64);
        statistic("Statistic", String) [CloudWatchAlarmTemplateStatistic];
        tags("Tags", Map<String>);
        target_resource_type("TargetResourceType", String) [CloudWatchAlarmTemplateTargetResourceType];
        threshold("Threshold", f64);
        treat_missing_data("TreatMissingData", String) [CloudWatchAlarmTemplateTreatMissingData];
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        group_id("GroupId", String);
        id("Id", String);
        identifier("Identifier", String);
        modified_at("ModifiedAt", String);
    }
    enum CloudWatchAlarmTemplateComparisonOperator("CloudWatchAlarmTemplateComparisonOperator", "aws-resource-medialive-cloudwatchalarmtemplate") {
        GREATER_THAN_OR_EQUAL_TO_THRESHOLD("GreaterThanOrEqualToThreshold");
        GREATER_THAN_THRESHOLD("GreaterThanThreshold");
        LESS_THAN_OR_EQUAL_TO_THRESHOLD("LessThanOrEqualToThreshold");
        LESS_THAN_THRESHOLD("LessThanThreshold");
    }
    enum CloudWatchAlarmTemplateStatistic("CloudWatchAlarmTemplateStatistic", "aws-resource-medialive-cloudwatchalarmtemplate") {
        AVERAGE("Average");
        MAXIMUM("Maximum");
        MINIMUM("Minimum");
        SAMPLE_COUNT("SampleCount");
        SUM("Sum");
    }
    enum CloudWatchAlarmTemplateTargetResourceType("CloudWatchAlarmTemplateTargetResourceType", "aws-resource-medialive-cloudwatchalarmtemplate") {
        CLOUDFRONT_DISTRIBUTION("CLOUDFRONT_DISTRIBUTION");
        ELEMENTAL_INFERENCE_FEED("ELEMENTAL_INFERENCE_FEED");
        MEDIACONNECT_FLOW("MEDIACONNECT_FLOW");
        MEDIALIVE_CHANNEL("MEDIALIVE_CHANNEL");
        MEDIALIVE_INPUT_DEVICE("MEDIALIVE_INPUT_DEVICE");
        MEDIALIVE_MULTIPLEX("MEDIALIVE_MULTIPLEX");
        MEDIAPACKAGE_CHANNEL("MEDIAPACKAGE_CHANNEL");
        MEDIAPACKAGE_ORIGIN_ENDPOINT("MEDIAPACKAGE_ORIGIN_ENDPOINT");
        MEDIATAILOR_PLAYBACK_CONFIGURATION("MEDIATAILOR_PLAYBACK_CONFIGURATION");
        S3_BUCKET("S3_BUCKET");
    }
    enum CloudWatchAlarmTemplateTreatMissingData("CloudWatchAlarmTemplateTreatMissingData", "aws-resource-medialive-cloudwatchalarmtemplate") {
        BREACHING("breaching");
        IGNORE("ignore");
        MISSING("missing");
        NOT_BREACHING("notBreaching");
    }
}

formwork::__resource! {
    mod cloud_watch_alarm_template_group;
    type CloudWatchAlarmTemplateGroup("AWS::MediaLive::CloudWatchAlarmTemplateGroup", "aws-resource-medialive-cloudwatchalarmtemplategroup") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        identifier("Identifier", String);
        modified_at("ModifiedAt", String);
    }
}

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::MediaLive::Cluster", "aws-resource-medialive-cluster") {
        cluster_type("ClusterType", String) [ClusterType];
        instance_role_arn("InstanceRoleArn", String);
        name("Name", String);
        network_settings("NetworkSettings", ClusterNetworkSettings);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        channel_ids("ChannelIds", Vec<String>);
        id("Id", String);
        state("State", String);
    }
    struct ClusterNetworkSettings("ClusterNetworkSettings", "aws-properties-medialive-cluster-clusternetworksettings") {
        default_route("DefaultRoute", String);
        interface_mappings("InterfaceMappings", Vec<InterfaceMapping>);
    }
    struct InterfaceMapping("InterfaceMapping", "aws-properties-medialive-cluster-interfacemapping") {
        logical_interface_name("LogicalInterfaceName", String);
        network_id("NetworkId", String);
    }
    enum ClusterType("ClusterType", "aws-resource-medialive-cluster") {
        EC2("EC2");
        ON_PREMISES("ON_PREMISES");
        OUTPOSTS_RACK("OUTPOSTS_RACK");
        OUTPOSTS_SERVER("OUTPOSTS_SERVER");
    }
}

formwork::__resource! {
    mod event_bridge_rule_template;
    type EventBridgeRuleTemplate("AWS::MediaLive::EventBridgeRuleTemplate", "aws-resource-medialive-eventbridgeruletemplate") {
        description("Description", String);
        event_targets("EventTargets", Vec<EventBridgeRuleTemplateTarget>);
        event_type("EventType", String) [EventBridgeRuleTemplateEventType];
        group_identifier("GroupIdentifier", String);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        group_id("GroupId", String);
        id("Id", String);
        identifier("Identifier", String);
        modified_at("ModifiedAt", String);
    }
    struct EventBridgeRuleTemplateTarget("EventBridgeRuleTemplateTarget", "aws-properties-medialive-eventbridgeruletemplate-eventbridgeruletemplatetarget") {
        arn("Arn", String);
    }
    enum EventBridgeRuleTemplateEventType("EventBridgeRuleTemplateEventType", "aws-resource-medialive-eventbridgeruletemplate") {
        MEDIACONNECT_ALERT("MEDIACONNECT_ALERT");
        MEDIACONNECT_FLOW_STATUS_CHANGE("MEDIACONNECT_FLOW_STATUS_CHANGE");
        MEDIACONNECT_OUTPUT_HEALTH("MEDIACONNECT_OUTPUT_HEALTH");
        MEDIACONNECT_SOURCE_HEALTH("MEDIACONNECT_SOURCE_HEALTH");
        MEDIALIVE_CHANNEL_ALERT("MEDIALIVE_CHANNEL_ALERT");
        MEDIALIVE_CHANNEL_INPUT_CHANGE("MEDIALIVE_CHANNEL_INPUT_CHANGE");
        MEDIALIVE_CHANNEL_STATE_CHANGE("MEDIALIVE_CHANNEL_STATE_CHANGE");
        MEDIALIVE_MULTIPLEX_ALERT("MEDIALIVE_MULTIPLEX_ALERT");
        MEDIALIVE_MULTIPLEX_STATE_CHANGE("MEDIALIVE_MULTIPLEX_STATE_CHANGE");
        MEDIAPACKAGE_HARVEST_JOB_NOTIFICATION("MEDIAPACKAGE_HARVEST_JOB_NOTIFICATION");
        MEDIAPACKAGE_INPUT_NOTIFICATION("MEDIAPACKAGE_INPUT_NOTIFICATION");
        MEDIAPACKAGE_KEY_PROVIDER_NOTIFICATION("MEDIAPACKAGE_KEY_PROVIDER_NOTIFICATION");
        SIGNAL_MAP_ACTIVE_ALARM("SIGNAL_MAP_ACTIVE_ALARM");
    }
}

formwork::__resource! {
    mod event_bridge_rule_template_group;
    type EventBridgeRuleTemplateGroup("AWS::MediaLive::EventBridgeRuleTemplateGroup", "aws-resource-medialive-eventbridgeruletemplategroup") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        identifier("Identifier", String);
        modified_at("ModifiedAt", String);
    }
}

formwork::__resource! {
    mod input;
    type Input("AWS::MediaLive::Input", "aws-resource-medialive-input") {
        destinations("Destinations", Vec<InputDestination>);
        input_devices("InputDevices", Vec<InputDeviceSettings>);
        input_network_location("InputNetworkLocation", String) [InputNetworkLocation];
        input_security_groups("InputSecurityGroups", Vec<String>);
        media_connect_flows("MediaConnectFlows", Vec<MediaConnectFlow>);
        multicast_settings("MulticastSettings", MulticastSettings);
        name("Name", String);
        role_arn("RoleArn", String);
        router_settings("RouterSettings", RouterSettings);
        sdi_sources("SdiSources", Vec<String>);
        smpte2110_receiver_group_settings("Smpte2110ReceiverGroupSettings", Smpte2110ReceiverGroupSettings);
        sources("Sources", Vec<InputSource>);
        srt_settings("SrtSettings", SrtSettings);
        tags("Tags", Json);
        r#type("Type", String) [InputType];
        vpc("Vpc", InputVpcRequest);
    }
    attributes {
        arn("Arn", String);
        attached_channels("AttachedChannels", Vec<String>);
        destination_urls("DestinationUrls", Vec<String>);
        id("Id", String);
        input_class("InputClass", String);
        input_partner_ids("InputPartnerIds", Vec<String>);
        input_source_type("InputSourceType", String);
        security_groups("SecurityGroups", Vec<String>);
        source_urls("SourceUrls", Vec<String>);
        state("State", String);
    }
    struct InputDestination("InputDestination", "aws-properties-medialive-input-inputdestination") {
        ip("Ip", String);
        network("Network", String);
        network_routes("NetworkRoutes", Vec<InputDestinationRoute>);
        port("Port", String);
        static_ip_address("StaticIpAddress", String);
        stream_name("StreamName", String);
        url("Url", String);
        vpc("Vpc", InputDestinationVpc);
    }
    struct InputDestinationRoute("InputDestinationRoute", "aws-properties-medialive-input-inputdestinationroute") {
        cidr("Cidr", String);
        gateway("Gateway", String);
    }
    struct InputDestinationVpc("InputDestinationVpc", "aws-properties-medialive-input-inputdestinationvpc") {
        availability_zone("AvailabilityZone", String);
        network_interface_id("NetworkInterfaceId", String);
    }
    struct InputDeviceSettings("InputDeviceSettings", "aws-properties-medialive-input-inputdevicesettings") {
        id("Id", String);
    }
    struct InputSdpLocation("InputSdpLocation", "aws-properties-medialive-input-inputsdplocation") {
        media_index("MediaIndex", i64);
        sdp_url("SdpUrl", String);
    }
    struct InputSource("InputSource", "aws-properties-medialive-input-inputsource") {
        password_param("PasswordParam", String);
        url("Url", String);
        username("Username", String);
    }
    struct InputVpcRequest("InputVpcRequest", "aws-properties-medialive-input-inputvpcrequest") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct MediaConnectFlow("MediaConnectFlow", "aws-properties-medialive-input-mediaconnectflow") {
        flow_arn("FlowArn", String);
    }
    struct MulticastSettings("MulticastSettings", "aws-properties-medialive-input-multicastsettings") {
        sources("Sources", Vec<MulticastSource>);
    }
    struct MulticastSource("MulticastSource", "aws-properties-medialive-input-multicastsource") {
        secondary_source_ip("SecondarySourceIp", String);
        secondary_url("SecondaryUrl", String);
        source_ip("SourceIp", String);
        url("Url", String);
    }
    struct RouterDestinationSettings("RouterDestinationSettings", "aws-properties-medialive-input-routerdestinationsettings") {
        availability_zone_name("AvailabilityZoneName", String);
        router_output_arn("RouterOutputArn", String);
    }
    struct RouterSettings("RouterSettings", "aws-properties-medialive-input-routersettings") {
        destinations("Destinations", Vec<RouterDestinationSettings>);
        encryption_type("EncryptionType", String) [RouterSettingsEncryptionType];
        secret_arn("SecretArn", String);
    }
    struct Smpte2110ReceiverGroup("Smpte2110ReceiverGroup", "aws-properties-medialive-input-smpte2110receivergroup") {
        sdp_settings("SdpSettings", Smpte2110ReceiverGroupSdpSettings);
    }
    struct Smpte2110ReceiverGroupSdpSettings("Smpte2110ReceiverGroupSdpSettings", "aws-properties-medialive-input-smpte2110receivergroupsdpsettings") {
        ancillary_sdps("AncillarySdps", Vec<InputSdpLocation>);
        audio_sdps("AudioSdps", Vec<InputSdpLocation>);
        video_sdp("VideoSdp", InputSdpLocation);
    }
    struct Smpte2110ReceiverGroupSettings("Smpte2110ReceiverGroupSettings", "aws-properties-medialive-input-smpte2110receivergroupsettings") {
        smpte2110_receiver_groups("Smpte2110ReceiverGroups", Vec<Smpte2110ReceiverGroup>);
    }
    struct SrtCallerDecryption("SrtCallerDecryption", "aws-properties-medialive-input-srtcallerdecryption") {
        algorithm("Algorithm", String) [Algorithm];
        passphrase_secret_arn("PassphraseSecretArn", String);
    }
    struct SrtCallerSource("SrtCallerSource", "aws-properties-medialive-input-srtcallersource") {
        decryption("Decryption", SrtCallerDecryption);
        minimum_latency("MinimumLatency", i64);
        srt_listener_address("SrtListenerAddress", String);
        srt_listener_port("SrtListenerPort", String);
        stream_id("StreamId", String);
    }
    struct SrtListenerDecryption("SrtListenerDecryption", "aws-properties-medialive-input-srtlistenerdecryption") {
        algorithm("Algorithm", String) [Algorithm];
        passphrase_secret_arn("PassphraseSecretArn", String);
    }
    struct SrtListenerSettings("SrtListenerSettings", "aws-properties-medialive-input-srtlistenersettings") {
        decryption("Decryption", SrtListenerDecryption);
        minimum_latency("MinimumLatency", i64);
        stream_id("StreamId", String);
    }
    struct SrtSettings("SrtSettings", "aws-properties-medialive-input-srtsettings") {
        srt_caller_sources("SrtCallerSources", Vec<SrtCallerSource>);
        srt_listener_settings("SrtListenerSettings", SrtListenerSettings);
    }
    enum Algorithm("Algorithm", "aws-properties-medialive-input-srtcallerdecryption") {
        AES128("AES128");
        AES192("AES192");
        AES256("AES256");
    }
    enum InputNetworkLocation("InputNetworkLocation", "aws-resource-medialive-input") {
        AWS("AWS");
        ON_PREMISES("ON_PREMISES");
    }
    enum InputType("InputType", "aws-resource-medialive-input") {
        AWS_CDI("AWS_CDI");
        INPUT_DEVICE("INPUT_DEVICE");
        MEDIACONNECT("MEDIACONNECT");
        MEDIACONNECT_ROUTER("MEDIACONNECT_ROUTER");
        MP4_FILE("MP4_FILE");
        MULTICAST("MULTICAST");
        RTMP_PULL("RTMP_PULL");
        RTMP_PUSH("RTMP_PUSH");
        RTP_PUSH("RTP_PUSH");
        SDI("SDI");
        SMPTE_2110_RECEIVER_GROUP("SMPTE_2110_RECEIVER_GROUP");
        SRT_CALLER("SRT_CALLER");
        SRT_LISTENER("SRT_LISTENER");
        TS_FILE("TS_FILE");
        UDP_PUSH("UDP_PUSH");
        URL_PULL("URL_PULL");
    }
    enum RouterSettingsEncryptionType("RouterSettingsEncryptionType", "aws-properties-medialive-input-routersettings") {
        AUTOMATIC("AUTOMATIC");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
}

formwork::__resource! {
    mod input_security_group;
    type InputSecurityGroup("AWS::MediaLive::InputSecurityGroup", "aws-resource-medialive-inputsecuritygroup") {
        tags("Tags", Json);
        whitelist_rules("WhitelistRules", Vec<InputWhitelistRule>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        inputs("Inputs", Vec<String>);
    }
    struct InputWhitelistRule("InputWhitelistRule", "aws-properties-medialive-inputsecuritygroup-inputwhitelistrule") {
        cidr("Cidr", String);
    }
}

formwork::__resource! {
    mod multiplex;
    type Multiplex("AWS::MediaLive::Multiplex", "aws-resource-medialive-multiplex") {
        availability_zones("AvailabilityZones", Vec<String>);
        destinations("Destinations", Vec<MultiplexOutputDestination>);
        multiplex_settings("MultiplexSettings", MultiplexSettings);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        pipelines_running_count("PipelinesRunningCount", i64);
        program_count("ProgramCount", i64);
        state("State", String);
    }
    struct MultiplexMediaConnectOutputDestinationSettings("MultiplexMediaConnectOutputDestinationSettings", "aws-properties-medialive-multiplex-multiplexmediaconnectoutputdestinationsettings") {
        entitlement_arn("EntitlementArn", String);
    }
    struct MultiplexOutputDestination("MultiplexOutputDestination", "aws-properties-medialive-multiplex-multiplexoutputdestination") {
        multiplex_media_connect_output_destination_settings("MultiplexMediaConnectOutputDestinationSettings", MultiplexMediaConnectOutputDestinationSettings);
    }
    struct MultiplexSettings("MultiplexSettings", "aws-properties-medialive-multiplex-multiplexsettings") {
        maximum_video_buffer_delay_milliseconds("MaximumVideoBufferDelayMilliseconds", i64);
        transport_stream_bitrate("TransportStreamBitrate", i64);
        transport_stream_id("TransportStreamId", i64);
        transport_stream_reserved_bitrate("TransportStreamReservedBitrate", i64);
    }
}

formwork::__resource! {
    mod multiplexprogram;
    type Multiplexprogram("AWS::MediaLive::Multiplexprogram", "aws-resource-medialive-multiplexprogram") {
        multiplex_id("MultiplexId", String);
        multiplex_program_settings("MultiplexProgramSettings", MultiplexProgramSettings);
        packet_identifiers_map("PacketIdentifiersMap", MultiplexProgramPacketIdentifiersMap);
        pipeline_details("PipelineDetails", Vec<MultiplexProgramPipelineDetail>);
        preferred_channel_pipeline("PreferredChannelPipeline", String) [PreferredChannelPipeline];
        program_name("ProgramName", String);
    }
    attributes {
        channel_id("ChannelId", String);
    }
    struct MultiplexProgramPacketIdentifiersMap("MultiplexProgramPacketIdentifiersMap", "aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap") {
        audio_pids("AudioPids", Vec<i64>);
        dvb_sub_pids("DvbSubPids", Vec<i64>);
        dvb_teletext_pid("DvbTeletextPid", i64);
        etv_platform_pid("EtvPlatformPid", i64);
        etv_signal_pid("EtvSignalPid", i64);
        klv_data_pids("KlvDataPids", Vec<i64>);
        pcr_pid("PcrPid", i64);
        pmt_pid("PmtPid", i64);
        private_metadata_pid("PrivateMetadataPid", i64);
        scte27_pids("Scte27Pids", Vec<i64>);
        scte35_pid("Scte35Pid", i64);
        timed_metadata_pid("TimedMetadataPid", i64);
        video_pid("VideoPid", i64);
    }
    struct MultiplexProgramPipelineDetail("MultiplexProgramPipelineDetail", "aws-properties-medialive-multiplexprogram-multiplexprogrampipelinedetail") {
        active_channel_pipeline("ActiveChannelPipeline", String);
        pipeline_id("PipelineId", String);
    }
    struct MultiplexProgramServiceDescriptor("MultiplexProgramServiceDescriptor", "aws-properties-medialive-multiplexprogram-multiplexprogramservicedescriptor") {
        provider_name("ProviderName", String);
        service_name("ServiceName", String);
    }
    struct MultiplexProgramSettings("MultiplexProgramSettings", "aws-properties-medialive-multiplexprogram-multiplexprogramsettings") {
        preferred_channel_pipeline("PreferredChannelPipeline", String) [PreferredChannelPipeline];
        program_number("ProgramNumber", i64);
        service_descriptor("ServiceDescriptor", MultiplexProgramServiceDescriptor);
        video_settings("VideoSettings", MultiplexVideoSettings);
    }
    struct MultiplexStatmuxVideoSettings("MultiplexStatmuxVideoSettings", "aws-properties-medialive-multiplexprogram-multiplexstatmuxvideosettings") {
        maximum_bitrate("MaximumBitrate", i64);
        minimum_bitrate("MinimumBitrate", i64);
        priority("Priority", i64);
    }
    struct MultiplexVideoSettings("MultiplexVideoSettings", "aws-properties-medialive-multiplexprogram-multiplexvideosettings") {
        constant_bitrate("ConstantBitrate", i64);
        statmux_settings("StatmuxSettings", MultiplexStatmuxVideoSettings);
    }
    enum PreferredChannelPipeline("PreferredChannelPipeline", "aws-resource-medialive-multiplexprogram") {
        CURRENTLY_ACTIVE("CURRENTLY_ACTIVE");
        PIPELINE_0("PIPELINE_0");
        PIPELINE_1("PIPELINE_1");
    }
}

formwork::__resource! {
    mod network;
    type Network("AWS::MediaLive::Network", "aws-resource-medialive-network") {
        ip_pools("IpPools", Vec<IpPool>);
        name("Name", String);
        routes("Routes", Vec<Route>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        associated_cluster_ids("AssociatedClusterIds", Vec<String>);
        id("Id", String);
        state("State", String);
    }
    struct IpPool("IpPool", "aws-properties-medialive-network-ippool") {
        cidr("Cidr", String);
    }
    struct Route("Route", "aws-properties-medialive-network-route") {
        cidr("Cidr", String);
        gateway("Gateway", String);
    }
}

formwork::__resource! {
    mod node;
    type Node("AWS::MediaLive::Node", "aws-resource-medialive-node") {
        cluster_id("ClusterId", String);
        name("Name", String);
        node_interface_mappings("NodeInterfaceMappings", Vec<NodeInterfaceMapping>);
        role("Role", String) [NodeRole];
        sdi_source_mappings("SdiSourceMappings", Vec<SdiSourceMapping>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        channel_placement_groups("ChannelPlacementGroups", Vec<String>);
        connection_state("ConnectionState", String);
        id("Id", String);
        instance_arn("InstanceArn", String);
        state("State", String);
    }
    struct NodeInterfaceMapping("NodeInterfaceMapping", "aws-properties-medialive-node-nodeinterfacemapping") {
        logical_interface_name("LogicalInterfaceName", String);
        network_interface_mode("NetworkInterfaceMode", String) [NodeInterfaceMappingNetworkInterfaceMode];
        physical_interface_name("PhysicalInterfaceName", String);
    }
    struct SdiSourceMapping("SdiSourceMapping", "aws-properties-medialive-node-sdisourcemapping") {
        card_number("CardNumber", i64);
        channel_number("ChannelNumber", i64);
        sdi_source("SdiSource", String);
    }
    enum NodeInterfaceMappingNetworkInterfaceMode("NodeInterfaceMappingNetworkInterfaceMode", "aws-properties-medialive-node-nodeinterfacemapping") {
        BRIDGE("BRIDGE");
        NAT("NAT");
    }
    enum NodeRole("NodeRole", "aws-resource-medialive-node") {
        ACTIVE("ACTIVE");
        BACKUP("BACKUP");
    }
}

formwork::__resource! {
    mod sdi_source;
    type SdiSource("AWS::MediaLive::SdiSource", "aws-resource-medialive-sdisource") {
        mode("Mode", String) [SdiSourceMode];
        name("Name", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [SdiSourceType];
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        inputs("Inputs", Vec<String>);
        state("State", String);
    }
    enum SdiSourceMode("SdiSourceMode", "aws-resource-medialive-sdisource") {
        INTERLEAVE("INTERLEAVE");
        QUADRANT("QUADRANT");
    }
    enum SdiSourceType("SdiSourceType", "aws-resource-medialive-sdisource") {
        QUAD("QUAD");
        SINGLE("SINGLE");
    }
}

formwork::__resource! {
    mod signal_map;
    type SignalMap("AWS::MediaLive::SignalMap", "aws-resource-medialive-signalmap") {
        cloud_watch_alarm_template_group_identifiers("CloudWatchAlarmTemplateGroupIdentifiers", Vec<String>);
        description("Description", String);
        discovery_entry_point_arn("DiscoveryEntryPointArn", String);
        event_bridge_rule_template_group_identifiers("EventBridgeRuleTemplateGroupIdentifiers", Vec<String>);
        force_rediscovery("ForceRediscovery", bool);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        cloud_watch_alarm_template_group_ids("CloudWatchAlarmTemplateGroupIds", Vec<String>);
        created_at("CreatedAt", String);
        error_message("ErrorMessage", String);
        event_bridge_rule_template_group_ids("EventBridgeRuleTemplateGroupIds", Vec<String>);
        id("Id", String);
        identifier("Identifier", String);
        last_discovered_at("LastDiscoveredAt", String);
        last_successful_monitor_deployment_details_uri("LastSuccessfulMonitorDeployment.DetailsUri", String);
        last_successful_monitor_deployment_status("LastSuccessfulMonitorDeployment.Status", String);
        modified_at("ModifiedAt", String);
        monitor_changes_pending_deployment("MonitorChangesPendingDeployment", bool);
        monitor_deployment_details_uri("MonitorDeployment.DetailsUri", String);
        monitor_deployment_error_message("MonitorDeployment.ErrorMessage", String);
        monitor_deployment_status("MonitorDeployment.Status", String);
        status("Status", String);
    }
}
