// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod channel;
    type Channel("AWS::MediaTailor::Channel", "aws-resource-mediatailor-channel") {
        audiences("Audiences", Vec<String>);
        channel_name("ChannelName", String);
        filler_slate("FillerSlate", SlateSource);
        log_configuration("LogConfiguration", LogConfigurationForChannel);
        outputs("Outputs", Vec<RequestOutputItem>);
        playback_mode("PlaybackMode", String) [PlaybackMode];
        tags("Tags", Vec<Tag>);
        tier("Tier", String) [Tier];
        time_shift_configuration("TimeShiftConfiguration", TimeShiftConfiguration);
    }
    attributes {
        arn("Arn", String);
    }
    struct DashPlaylistSettings("DashPlaylistSettings", "aws-properties-mediatailor-channel-dashplaylistsettings") {
        manifest_window_seconds("ManifestWindowSeconds", f64);
        min_buffer_time_seconds("MinBufferTimeSeconds", f64);
        min_update_period_seconds("MinUpdatePeriodSeconds", f64);
        suggested_presentation_delay_seconds("SuggestedPresentationDelaySeconds", f64);
    }
    struct HlsPlaylistSettings("HlsPlaylistSettings", "aws-properties-mediatailor-channel-hlsplaylistsettings") {
        ad_markup_type("AdMarkupType", Vec<String>) [AdMarkupType];
        manifest_window_seconds("ManifestWindowSeconds", f64);
    }
    struct LogConfigurationForChannel("LogConfigurationForChannel", "aws-properties-mediatailor-channel-logconfigurationforchannel") {
        log_types("LogTypes", Vec<String>) [LogType];
    }
    struct RequestOutputItem("RequestOutputItem", "aws-properties-mediatailor-channel-requestoutputitem") {
        dash_playlist_settings("DashPlaylistSettings", DashPlaylistSettings);
        hls_playlist_settings("HlsPlaylistSettings", HlsPlaylistSettings);
        manifest_name("ManifestName", String);
        source_group("SourceGroup", String);
    }
    struct SlateSource("SlateSource", "aws-properties-mediatailor-channel-slatesource") {
        source_location_name("SourceLocationName", String);
        vod_source_name("VodSourceName", String);
    }
    struct TimeShiftConfiguration("TimeShiftConfiguration", "aws-properties-mediatailor-channel-timeshiftconfiguration") {
        max_time_delay_seconds("MaxTimeDelaySeconds", f64);
    }
    enum AdMarkupType("AdMarkupType", "aws-properties-mediatailor-channel-hlsplaylistsettings") {
        DATERANGE("DATERANGE");
        SCTE35_ENHANCED("SCTE35_ENHANCED");
    }
    enum LogType("LogType", "aws-properties-mediatailor-channel-logconfigurationforchannel") {
        AS_RUN("AS_RUN");
    }
    enum PlaybackMode("PlaybackMode", "aws-resource-mediatailor-channel") {
        LINEAR("LINEAR");
        LOOP("LOOP");
    }
    enum Tier("Tier", "aws-resource-mediatailor-channel") {
        BASIC("BASIC");
        STANDARD("STANDARD");
    }
}

formwork::__resource! {
    mod channel_policy;
    type ChannelPolicy("AWS::MediaTailor::ChannelPolicy", "aws-resource-mediatailor-channelpolicy") {
        channel_name("ChannelName", String);
        policy("Policy", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod function;
    type Function("AWS::MediaTailor::Function", "aws-resource-mediatailor-function") {
        aws_service_request_configuration("AwsServiceRequestConfiguration", AwsServiceRequestConfiguration);
        concurrent_executor_configuration("ConcurrentExecutorConfiguration", ConcurrentExecutorConfiguration);
        custom_output_configuration("CustomOutputConfiguration", CustomOutputConfiguration);
        description("Description", String);
        function_id("FunctionId", String);
        function_type("FunctionType", String) [FunctionType];
        http_request_configuration("HttpRequestConfiguration", HttpRequestConfiguration);
        sequential_executor_configuration("SequentialExecutorConfiguration", SequentialExecutorConfiguration);
        tags("Tags", Vec<Tag>);
        vast_request_configuration("VastRequestConfiguration", VastRequestConfiguration);
    }
    attributes {
        arn("Arn", String);
    }
    struct AwsServiceRequestConfiguration("AwsServiceRequestConfiguration", "aws-properties-mediatailor-function-awsservicerequestconfiguration") {
        body("Body", String);
        cache("Cache", HttpRequestCacheConfiguration);
        headers("Headers", Map<String>);
        method_type("MethodType", String) [MethodType];
        output("Output", Map<String>);
        request_timeout_milliseconds("RequestTimeoutMilliseconds", i64);
        runtime("Runtime", String) [RuntimeType];
        target_region("TargetRegion", String);
        target_service("TargetService", String);
        url("Url", String);
    }
    struct ConcurrentExecutorConfiguration("ConcurrentExecutorConfiguration", "aws-properties-mediatailor-function-concurrentexecutorconfiguration") {
        function_list("FunctionList", Vec<FunctionRef>);
        max_concurrency("MaxConcurrency", i64);
        output("Output", Map<String>);
        runtime("Runtime", String) [RuntimeType];
        timeout_milliseconds("TimeoutMilliseconds", i64);
    }
    struct CustomOutputConfiguration("CustomOutputConfiguration", "aws-properties-mediatailor-function-customoutputconfiguration") {
        output("Output", Map<String>);
        runtime("Runtime", String) [RuntimeType];
    }
    struct FunctionRef("FunctionRef", "aws-properties-mediatailor-function-functionref") {
        alias("Alias", String);
        function_id("FunctionId", String);
        run_condition("RunCondition", String);
    }
    struct HttpRequestCacheConfiguration("HttpRequestCacheConfiguration", "aws-properties-mediatailor-function-httprequestcacheconfiguration") {
        key("Key", String);
        ttl_maximum_seconds("TtlMaximumSeconds", i64);
        ttl_minimum_seconds("TtlMinimumSeconds", i64);
    }
    struct HttpRequestConfiguration("HttpRequestConfiguration", "aws-properties-mediatailor-function-httprequestconfiguration") {
        body("Body", String);
        cache("Cache", HttpRequestCacheConfiguration);
        headers("Headers", Map<String>);
        method_type("MethodType", String) [MethodType];
        output("Output", Map<String>);
        request_timeout_milliseconds("RequestTimeoutMilliseconds", i64);
        runtime("Runtime", String) [RuntimeType];
        url("Url", String);
    }
    struct SequentialExecutorConfiguration("SequentialExecutorConfiguration", "aws-properties-mediatailor-function-sequentialexecutorconfiguration") {
        function_list("FunctionList", Vec<FunctionRef>);
        output("Output", Map<String>);
        runtime("Runtime", String) [RuntimeType];
        timeout_milliseconds("TimeoutMilliseconds", i64);
    }
    struct VastRequestConfiguration("VastRequestConfiguration", "aws-properties-mediatailor-function-vastrequestconfiguration") {
        body("Body", String);
        cache("Cache", HttpRequestCacheConfiguration);
        headers("Headers", Map<String>);
        method_type("MethodType", String) [MethodType];
        output("Output", Map<String>);
        request_timeout_milliseconds("RequestTimeoutMilliseconds", i64);
        runtime("Runtime", String) [RuntimeType];
        url("Url", String);
    }
    enum FunctionType("FunctionType", "aws-resource-mediatailor-function") {
        AWS_SERVICE_REQUEST("AWS_SERVICE_REQUEST");
        CONCURRENT_EXECUTOR("CONCURRENT_EXECUTOR");
        CUSTOM_OUTPUT("CUSTOM_OUTPUT");
        HTTP_REQUEST("HTTP_REQUEST");
        SEQUENTIAL_EXECUTOR("SEQUENTIAL_EXECUTOR");
        VAST_REQUEST("VAST_REQUEST");
    }
    enum MethodType("MethodType", "aws-properties-mediatailor-function-awsservicerequestconfiguration") {
        GET("GET");
        POST("POST");
    }
    enum RuntimeType("RuntimeType", "aws-properties-mediatailor-function-awsservicerequestconfiguration") {
        JSONATA("JSONATA");
    }
}

formwork::__resource! {
    mod live_source;
    type LiveSource("AWS::MediaTailor::LiveSource", "aws-resource-mediatailor-livesource") {
        http_package_configurations("HttpPackageConfigurations", Vec<HttpPackageConfiguration>);
        live_source_name("LiveSourceName", String);
        source_location_name("SourceLocationName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct HttpPackageConfiguration("HttpPackageConfiguration", "aws-properties-mediatailor-livesource-httppackageconfiguration") {
        path("Path", String);
        source_group("SourceGroup", String);
        r#type("Type", String) [Type];
    }
    enum Type("Type", "aws-properties-mediatailor-livesource-httppackageconfiguration") {
        DASH("DASH");
        HLS("HLS");
    }
}

formwork::__resource! {
    mod playback_configuration;
    type PlaybackConfiguration("AWS::MediaTailor::PlaybackConfiguration", "aws-resource-mediatailor-playbackconfiguration") {
        ad_conditioning_configuration("AdConditioningConfiguration", AdConditioningConfiguration);
        ad_decision_server_configuration("AdDecisionServerConfiguration", AdDecisionServerConfiguration);
        ad_decision_server_url("AdDecisionServerUrl", String);
        ads_personalization_concurrency("AdsPersonalizationConcurrency", AdsPersonalizationConcurrency);
        ads_personalization_timeouts("AdsPersonalizationTimeouts", AdsPersonalizationTimeouts);
        avail_suppression("AvailSuppression", AvailSuppression);
        beaconing_configuration("BeaconingConfiguration", BeaconingConfiguration);
        bumper("Bumper", Bumper);
        cdn_configuration("CdnConfiguration", CdnConfiguration);
        configuration_aliases("ConfigurationAliases", Map<Json>);
        dash_configuration("DashConfiguration", DashConfiguration);
        function_mapping("FunctionMapping", Map<String>);
        hls_configuration("HlsConfiguration", HlsConfiguration);
        insertion_mode("InsertionMode", String) [InsertionMode];
        live_pre_roll_configuration("LivePreRollConfiguration", LivePreRollConfiguration);
        log_configuration("LogConfiguration", LogConfiguration);
        manifest_processing_rules("ManifestProcessingRules", ManifestProcessingRules);
        name("Name", String);
        personalization_threshold_seconds("PersonalizationThresholdSeconds", i64);
        slate_ad_url("SlateAdUrl", String);
        tags("Tags", Vec<Tag>);
        transcode_profile_name("TranscodeProfileName", String);
        video_content_source_url("VideoContentSourceUrl", String);
    }
    attributes {
        dash_configuration_manifest_endpoint_prefix("DashConfiguration.ManifestEndpointPrefix", String);
        hls_configuration_manifest_endpoint_prefix("HlsConfiguration.ManifestEndpointPrefix", String);
        playback_configuration_arn("PlaybackConfigurationArn", String);
        playback_endpoint_prefix("PlaybackEndpointPrefix", String);
        session_initialization_endpoint_prefix("SessionInitializationEndpointPrefix", String);
    }
    struct AdConditioningConfiguration("AdConditioningConfiguration", "aws-properties-mediatailor-playbackconfiguration-adconditioningconfiguration") {
        streaming_media_file_conditioning("StreamingMediaFileConditioning", String) [StreamingMediaFileConditioning];
    }
    struct AdDecisionServerConfiguration("AdDecisionServerConfiguration", "aws-properties-mediatailor-playbackconfiguration-addecisionserverconfiguration") {
        http_request("HttpRequest", HttpRequest);
        vast_response("VastResponse", VastResponse);
    }
    struct AdMarkerPassthrough("AdMarkerPassthrough", "aws-properties-mediatailor-playbackconfiguration-admarkerpassthrough") {
        enabled("Enabled", bool);
    }
    struct AdsInteractionLog("AdsInteractionLog", "aws-properties-mediatailor-playbackconfiguration-adsinteractionlog") {
        exclude_event_types("ExcludeEventTypes", Vec<String>);
        publish_opt_in_event_types("PublishOptInEventTypes", Vec<String>);
    }
    struct AdsPersonalizationConcurrency("AdsPersonalizationConcurrency", "aws-properties-mediatailor-playbackconfiguration-adspersonalizationconcurrency") {
        enable_vod_vast_parallelization("EnableVodVastParallelization", bool);
        max_concurrent_ads_requests("MaxConcurrentAdsRequests", i64);
    }
    struct AdsPersonalizationTimeouts("AdsPersonalizationTimeouts", "aws-properties-mediatailor-playbackconfiguration-adspersonalizationtimeouts") {
        ads_request_timeout_milliseconds("AdsRequestTimeoutMilliseconds", i64);
        live_maximum_ads_personalization_time_milliseconds("LiveMaximumAdsPersonalizationTimeMilliseconds", i64);
        prefetch_ads_request_timeout_milliseconds("PrefetchAdsRequestTimeoutMilliseconds", i64);
        prefetch_maximum_ads_personalization_time_milliseconds("PrefetchMaximumAdsPersonalizationTimeMilliseconds", i64);
        vod_maximum_ads_personalization_time_milliseconds("VodMaximumAdsPersonalizationTimeMilliseconds", i64);
    }
    struct AvailSuppression("AvailSuppression", "aws-properties-mediatailor-playbackconfiguration-availsuppression") {
        fill_policy("FillPolicy", String) [AvailSuppressionFillPolicy];
        mode("Mode", String) [AvailSuppressionMode];
        value("Value", String);
    }
    struct BeaconingConfiguration("BeaconingConfiguration", "aws-properties-mediatailor-playbackconfiguration-beaconingconfiguration") {
        client_side("ClientSide", ClientSideBeaconingConfiguration);
    }
    struct Bumper("Bumper", "aws-properties-mediatailor-playbackconfiguration-bumper") {
        end_url("EndUrl", String);
        start_url("StartUrl", String);
    }
    struct CdnConfiguration("CdnConfiguration", "aws-properties-mediatailor-playbackconfiguration-cdnconfiguration") {
        ad_segment_url_prefix("AdSegmentUrlPrefix", String);
        content_segment_url_prefix("ContentSegmentUrlPrefix", String);
    }
    struct ClientSideBeaconingConfiguration("ClientSideBeaconingConfiguration", "aws-properties-mediatailor-playbackconfiguration-clientsidebeaconingconfiguration") {
        additional_event_types("AdditionalEventTypes", Vec<String>) [ClientSideBeaconingConfigurationAdditionalEventTypes];
        reporting_mode("ReportingMode", String) [ClientSideBeaconingConfigurationReportingMode];
    }
    struct DashConfiguration("DashConfiguration", "aws-properties-mediatailor-playbackconfiguration-dashconfiguration") {
        manifest_endpoint_prefix("ManifestEndpointPrefix", String);
        mpd_location("MpdLocation", String);
        origin_manifest_type("OriginManifestType", String) [DashConfigurationOriginManifestType];
    }
    struct HlsConfiguration("HlsConfiguration", "aws-properties-mediatailor-playbackconfiguration-hlsconfiguration") {
        manifest_endpoint_prefix("ManifestEndpointPrefix", String);
    }
    struct HttpRequest("HttpRequest", "aws-properties-mediatailor-playbackconfiguration-httprequest") {
        body("Body", String);
        compress_request("CompressRequest", String) [HttpRequestCompressRequest];
        headers("Headers", Map<String>);
        http_method("HttpMethod", String) [HttpRequestHttpMethod];
    }
    struct LivePreRollConfiguration("LivePreRollConfiguration", "aws-properties-mediatailor-playbackconfiguration-liveprerollconfiguration") {
        ad_decision_server_configuration("AdDecisionServerConfiguration", PreRollAdDecisionServerConfiguration);
        ad_decision_server_url("AdDecisionServerUrl", String);
        max_duration_seconds("MaxDurationSeconds", i64);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-mediatailor-playbackconfiguration-logconfiguration") {
        ads_interaction_log("AdsInteractionLog", AdsInteractionLog);
        enabled_logging_strategies("EnabledLoggingStrategies", Vec<String>);
        manifest_service_interaction_log("ManifestServiceInteractionLog", ManifestServiceInteractionLog);
        percent_enabled("PercentEnabled", i64);
    }
    struct ManifestProcessingRules("ManifestProcessingRules", "aws-properties-mediatailor-playbackconfiguration-manifestprocessingrules") {
        ad_marker_passthrough("AdMarkerPassthrough", AdMarkerPassthrough);
    }
    struct ManifestServiceInteractionLog("ManifestServiceInteractionLog", "aws-properties-mediatailor-playbackconfiguration-manifestserviceinteractionlog") {
        exclude_event_types("ExcludeEventTypes", Vec<String>);
    }
    struct PreRollAdDecisionServerConfiguration("PreRollAdDecisionServerConfiguration", "aws-properties-mediatailor-playbackconfiguration-prerolladdecisionserverconfiguration") {
        vast_response("VastResponse", PreRollVastResponse);
    }
    struct PreRollVastResponse("PreRollVastResponse", "aws-properties-mediatailor-playbackconfiguration-prerollvastresponse") {
        ad_sequencing_mode("AdSequencingMode", String) [PreRollVastResponseAdSequencingMode];
    }
    struct VastResponse("VastResponse", "aws-properties-mediatailor-playbackconfiguration-vastresponse") {
        ad_sequencing_mode("AdSequencingMode", String) [VastResponseAdSequencingMode];
    }
    enum AvailSuppressionFillPolicy("AvailSuppressionFillPolicy", "aws-properties-mediatailor-playbackconfiguration-availsuppression") {
        FULL_AVAIL_ONLY("FULL_AVAIL_ONLY");
        PARTIAL_AVAIL("PARTIAL_AVAIL");
    }
    enum AvailSuppressionMode("AvailSuppressionMode", "aws-properties-mediatailor-playbackconfiguration-availsuppression") {
        AFTER_LIVE_EDGE("AFTER_LIVE_EDGE");
        BEHIND_LIVE_EDGE("BEHIND_LIVE_EDGE");
        OFF("OFF");
    }
    enum ClientSideBeaconingConfigurationAdditionalEventTypes("ClientSideBeaconingConfigurationAdditionalEventTypes", "aws-properties-mediatailor-playbackconfiguration-clientsidebeaconingconfiguration") {
        MUTE("MUTE");
        PAUSE("PAUSE");
        SKIP("SKIP");
        UNMUTE("UNMUTE");
    }
    enum ClientSideBeaconingConfigurationReportingMode("ClientSideBeaconingConfigurationReportingMode", "aws-properties-mediatailor-playbackconfiguration-clientsidebeaconingconfiguration") {
        DISABLED("DISABLED");
        INSIGHTS("INSIGHTS");
    }
    enum DashConfigurationOriginManifestType("DashConfigurationOriginManifestType", "aws-properties-mediatailor-playbackconfiguration-dashconfiguration") {
        MULTI_PERIOD("MULTI_PERIOD");
        SINGLE_PERIOD("SINGLE_PERIOD");
    }
    enum HttpRequestCompressRequest("HttpRequestCompressRequest", "aws-properties-mediatailor-playbackconfiguration-httprequest") {
        GZIP("GZIP");
        NONE("NONE");
    }
    enum HttpRequestHttpMethod("HttpRequestHttpMethod", "aws-properties-mediatailor-playbackconfiguration-httprequest") {
        GET("GET");
        POST("POST");
    }
    enum InsertionMode("InsertionMode", "aws-resource-mediatailor-playbackconfiguration") {
        PLAYER_SELECT("PLAYER_SELECT");
        STITCHED_ONLY("STITCHED_ONLY");
    }
    enum PreRollVastResponseAdSequencingMode("PreRollVastResponseAdSequencingMode", "aws-properties-mediatailor-playbackconfiguration-prerollvastresponse") {
        FOLLOW_AD_SEQUENCE("FOLLOW_AD_SEQUENCE");
        IGNORE_AD_SEQUENCE("IGNORE_AD_SEQUENCE");
    }
    enum StreamingMediaFileConditioning("StreamingMediaFileConditioning", "aws-properties-mediatailor-playbackconfiguration-adconditioningconfiguration") {
        NONE("NONE");
        TRANSCODE("TRANSCODE");
    }
    enum VastResponseAdSequencingMode("VastResponseAdSequencingMode", "aws-properties-mediatailor-playbackconfiguration-vastresponse") {
        FOLLOW_AD_SEQUENCE("FOLLOW_AD_SEQUENCE");
        FOLLOW_AD_SEQUENCE_ONLY_LIVE("FOLLOW_AD_SEQUENCE_ONLY_LIVE");
        FOLLOW_AD_SEQUENCE_ONLY_VOD("FOLLOW_AD_SEQUENCE_ONLY_VOD");
        IGNORE_AD_SEQUENCE("IGNORE_AD_SEQUENCE");
    }
}

formwork::__resource! {
    mod prefetch_schedule;
    type PrefetchSchedule("AWS::MediaTailor::PrefetchSchedule", "aws-resource-mediatailor-prefetchschedule") {
        consumption("Consumption", PrefetchConsumption);
        name("Name", String);
        playback_configuration_name("PlaybackConfigurationName", String);
        recurring_prefetch_configuration("RecurringPrefetchConfiguration", RecurringPrefetchConfiguration);
        retrieval("Retrieval", PrefetchRetrieval);
        schedule_type("ScheduleType", String) [ScheduleType];
        stream_id("StreamId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct AvailMatchingCriteria("AvailMatchingCriteria", "aws-properties-mediatailor-prefetchschedule-availmatchingcriteria") {
        dynamic_variable("DynamicVariable", String);
        operator("Operator", String) [AvailMatchingCriteriaOperator];
    }
    struct PrefetchConsumption("PrefetchConsumption", "aws-properties-mediatailor-prefetchschedule-prefetchconsumption") {
        avail_matching_criteria("AvailMatchingCriteria", Vec<AvailMatchingCriteria>);
        end_time("EndTime", String);
        start_time("StartTime", String);
    }
    struct PrefetchRetrieval("PrefetchRetrieval", "aws-properties-mediatailor-prefetchschedule-prefetchretrieval") {
        dynamic_variables("DynamicVariables", Map<String>);
        end_time("EndTime", String);
        start_time("StartTime", String);
        traffic_shaping_retrieval_window("TrafficShapingRetrievalWindow", TrafficShapingRetrievalWindow);
        traffic_shaping_tps_configuration("TrafficShapingTpsConfiguration", TrafficShapingTpsConfiguration);
        traffic_shaping_type("TrafficShapingType", String) [PrefetchRetrievalTrafficShapingType];
    }
    struct RecurringConsumption("RecurringConsumption", "aws-properties-mediatailor-prefetchschedule-recurringconsumption") {
        avail_matching_criteria("AvailMatchingCriteria", Vec<AvailMatchingCriteria>);
        retrieved_ad_expiration_seconds("RetrievedAdExpirationSeconds", i64);
    }
    struct RecurringPrefetchConfiguration("RecurringPrefetchConfiguration", "aws-properties-mediatailor-prefetchschedule-recurringprefetchconfiguration") {
        end_time("EndTime", String);
        recurring_consumption("RecurringConsumption", RecurringConsumption);
        recurring_retrieval("RecurringRetrieval", RecurringRetrieval);
        start_time("StartTime", String);
    }
    struct RecurringRetrieval("RecurringRetrieval", "aws-properties-mediatailor-prefetchschedule-recurringretrieval") {
        delay_after_avail_end_seconds("DelayAfterAvailEndSeconds", i64);
        dynamic_variables("DynamicVariables", Map<String>);
        traffic_shaping_retrieval_window("TrafficShapingRetrievalWindow", TrafficShapingRetrievalWindow);
        traffic_shaping_tps_configuration("TrafficShapingTpsConfiguration", TrafficShapingTpsConfiguration);
        traffic_shaping_type("TrafficShapingType", String) [RecurringRetrievalTrafficShapingType];
    }
    struct TrafficShapingRetrievalWindow("TrafficShapingRetrievalWindow", "aws-properties-mediatailor-prefetchschedule-trafficshapingretrievalwindow") {
        retrieval_window_duration_seconds("RetrievalWindowDurationSeconds", i64);
    }
    struct TrafficShapingTpsConfiguration("TrafficShapingTpsConfiguration", "aws-properties-mediatailor-prefetchschedule-trafficshapingtpsconfiguration") {
        peak_concurrent_users("PeakConcurrentUsers", i64);
        peak_tps("PeakTps", i64);
    }
    enum AvailMatchingCriteriaOperator("AvailMatchingCriteriaOperator", "aws-properties-mediatailor-prefetchschedule-availmatchingcriteria") {
        EQUALS("EQUALS");
    }
    enum PrefetchRetrievalTrafficShapingType("PrefetchRetrievalTrafficShapingType", "aws-properties-mediatailor-prefetchschedule-prefetchretrieval") {
        RETRIEVAL_WINDOW("RETRIEVAL_WINDOW");
        TPS("TPS");
    }
    enum RecurringRetrievalTrafficShapingType("RecurringRetrievalTrafficShapingType", "aws-properties-mediatailor-prefetchschedule-recurringretrieval") {
        RETRIEVAL_WINDOW("RETRIEVAL_WINDOW");
        TPS("TPS");
    }
    enum ScheduleType("ScheduleType", "aws-resource-mediatailor-prefetchschedule") {
        RECURRING("RECURRING");
        SINGLE("SINGLE");
    }
}

formwork::__resource! {
    mod program;
    type Program("AWS::MediaTailor::Program", "aws-resource-mediatailor-program") {
        ad_breaks("AdBreaks", Vec<AdBreak>);
        audience_media("AudienceMedia", Vec<AudienceMedia>);
        channel_name("ChannelName", String);
        live_source_name("LiveSourceName", String);
        program_name("ProgramName", String);
        schedule_configuration("ScheduleConfiguration", ScheduleConfiguration);
        source_location_name("SourceLocationName", String);
        vod_source_name("VodSourceName", String);
    }
    attributes {
        arn("Arn", String);
        clip_range_end_offset_millis("ClipRange.EndOffsetMillis", i64);
        clip_range_start_offset_millis("ClipRange.StartOffsetMillis", i64);
        creation_time("CreationTime", String);
        duration_millis("DurationMillis", i64);
        scheduled_start_time("ScheduledStartTime", String);
    }
    struct AdBreak("AdBreak", "aws-properties-mediatailor-program-adbreak") {
        ad_break_metadata("AdBreakMetadata", Vec<KeyValuePair>);
        message_type("MessageType", String) [AdBreakMessageType];
        offset_millis("OffsetMillis", i64);
        slate("Slate", SlateSource);
        splice_insert_message("SpliceInsertMessage", SpliceInsertMessage);
        time_signal_message("TimeSignalMessage", TimeSignalMessage);
    }
    struct AlternateMedia("AlternateMedia", "aws-properties-mediatailor-program-alternatemedia") {
        ad_breaks("AdBreaks", Vec<AdBreak>);
        clip_range("ClipRange", ClipRange);
        duration_millis("DurationMillis", i64);
        live_source_name("LiveSourceName", String);
        scheduled_start_time_millis("ScheduledStartTimeMillis", i64);
        source_location_name("SourceLocationName", String);
        vod_source_name("VodSourceName", String);
    }
    struct AudienceMedia("AudienceMedia", "aws-properties-mediatailor-program-audiencemedia") {
        alternate_media("AlternateMedia", Vec<AlternateMedia>);
        audience("Audience", String);
    }
    struct ClipRange("ClipRange", "aws-properties-mediatailor-program-cliprange") {
        end_offset_millis("EndOffsetMillis", i64);
        start_offset_millis("StartOffsetMillis", i64);
    }
    struct KeyValuePair("KeyValuePair", "aws-properties-mediatailor-program-keyvaluepair") {
        key("Key", String);
        value("Value", String);
    }
    struct ScheduleConfiguration("ScheduleConfiguration", "aws-properties-mediatailor-program-scheduleconfiguration") {
        clip_range("ClipRange", ClipRange);
        transition("Transition", Transition);
    }
    struct SegmentationDescriptor("SegmentationDescriptor", "aws-properties-mediatailor-program-segmentationdescriptor") {
        segment_num("SegmentNum", i64);
        segmentation_event_id("SegmentationEventId", i64);
        segmentation_type_id("SegmentationTypeId", i64);
        segmentation_upid("SegmentationUpid", String);
        segmentation_upid_type("SegmentationUpidType", i64);
        segments_expected("SegmentsExpected", i64);
        sub_segment_num("SubSegmentNum", i64);
        sub_segments_expected("SubSegmentsExpected", i64);
    }
    struct SlateSource("SlateSource", "aws-properties-mediatailor-program-slatesource") {
        source_location_name("SourceLocationName", String);
        vod_source_name("VodSourceName", String);
    }
    struct SpliceInsertMessage("SpliceInsertMessage", "aws-properties-mediatailor-program-spliceinsertmessage") {
        avail_num("AvailNum", i64);
        avails_expected("AvailsExpected", i64);
        splice_event_id("SpliceEventId", i64);
        unique_program_id("UniqueProgramId", i64);
    }
    struct TimeSignalMessage("TimeSignalMessage", "aws-properties-mediatailor-program-timesignalmessage") {
        segmentation_descriptors("SegmentationDescriptors", Vec<SegmentationDescriptor>);
    }
    struct Transition("Transition", "aws-properties-mediatailor-program-transition") {
        duration_millis("DurationMillis", i64);
        relative_position("RelativePosition", String) [TransitionRelativePosition];
        relative_program("RelativeProgram", String);
        scheduled_start_time_millis("ScheduledStartTimeMillis", i64);
        r#type("Type", String);
    }
    enum AdBreakMessageType("AdBreakMessageType", "aws-properties-mediatailor-program-adbreak") {
        SPLICE_INSERT("SPLICE_INSERT");
        TIME_SIGNAL("TIME_SIGNAL");
    }
    enum TransitionRelativePosition("TransitionRelativePosition", "aws-properties-mediatailor-program-transition") {
        AFTER_PROGRAM("AFTER_PROGRAM");
        BEFORE_PROGRAM("BEFORE_PROGRAM");
    }
}

formwork::__resource! {
    mod source_location;
    type SourceLocation("AWS::MediaTailor::SourceLocation", "aws-resource-mediatailor-sourcelocation") {
        access_configuration("AccessConfiguration", AccessConfiguration);
        default_segment_delivery_configuration("DefaultSegmentDeliveryConfiguration", DefaultSegmentDeliveryConfiguration);
        http_configuration("HttpConfiguration", HttpConfiguration);
        segment_delivery_configurations("SegmentDeliveryConfigurations", Vec<SegmentDeliveryConfiguration>);
        source_location_name("SourceLocationName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct AccessConfiguration("AccessConfiguration", "aws-properties-mediatailor-sourcelocation-accessconfiguration") {
        access_type("AccessType", String) [AccessType];
        secrets_manager_access_token_configuration("SecretsManagerAccessTokenConfiguration", SecretsManagerAccessTokenConfiguration);
    }
    struct DefaultSegmentDeliveryConfiguration("DefaultSegmentDeliveryConfiguration", "aws-properties-mediatailor-sourcelocation-defaultsegmentdeliveryconfiguration") {
        base_url("BaseUrl", String);
    }
    struct HttpConfiguration("HttpConfiguration", "aws-properties-mediatailor-sourcelocation-httpconfiguration") {
        base_url("BaseUrl", String);
    }
    struct SecretsManagerAccessTokenConfiguration("SecretsManagerAccessTokenConfiguration", "aws-properties-mediatailor-sourcelocation-secretsmanageraccesstokenconfiguration") {
        header_name("HeaderName", String);
        secret_arn("SecretArn", String);
        secret_string_key("SecretStringKey", String);
    }
    struct SegmentDeliveryConfiguration("SegmentDeliveryConfiguration", "aws-properties-mediatailor-sourcelocation-segmentdeliveryconfiguration") {
        base_url("BaseUrl", String);
        name("Name", String);
    }
    enum AccessType("AccessType", "aws-properties-mediatailor-sourcelocation-accessconfiguration") {
        AUTODETECT_SIGV4("AUTODETECT_SIGV4");
        S3_SIGV4("S3_SIGV4");
        SECRETS_MANAGER_ACCESS_TOKEN("SECRETS_MANAGER_ACCESS_TOKEN");
    }
}

formwork::__resource! {
    mod vod_source;
    type VodSource("AWS::MediaTailor::VodSource", "aws-resource-mediatailor-vodsource") {
        http_package_configurations("HttpPackageConfigurations", Vec<HttpPackageConfiguration>);
        source_location_name("SourceLocationName", String);
        tags("Tags", Vec<Tag>);
        vod_source_name("VodSourceName", String);
    }
    attributes {
        arn("Arn", String);
    }
    struct HttpPackageConfiguration("HttpPackageConfiguration", "aws-properties-mediatailor-vodsource-httppackageconfiguration") {
        path("Path", String);
        source_group("SourceGroup", String);
        r#type("Type", String) [Type];
    }
    enum Type("Type", "aws-properties-mediatailor-vodsource-httppackageconfiguration") {
        DASH("DASH");
        HLS("HLS");
    }
}
