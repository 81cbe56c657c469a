// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod ad_configuration;
    type AdConfiguration("AWS::IVS::AdConfiguration", "aws-resource-ivs-adconfiguration") {
        media_tailor_playback_configurations("MediaTailorPlaybackConfigurations", Vec<MediaTailorPlaybackConfiguration>);
        name("Name", String);
        post_roll_configuration("PostRollConfiguration", PostRollConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct MediaTailorPlaybackConfiguration("MediaTailorPlaybackConfiguration", "aws-properties-ivs-adconfiguration-mediatailorplaybackconfiguration") {
        playback_configuration_arn("PlaybackConfigurationArn", String);
    }
    struct PostRollConfiguration("PostRollConfiguration", "aws-properties-ivs-adconfiguration-postrollconfiguration") {
        duration_seconds("DurationSeconds", i64);
        enabled("Enabled", bool);
    }
}

formwork::__resource! {
    mod channel;
    type Channel("AWS::IVS::Channel", "aws-resource-ivs-channel") {
        authorized("Authorized", bool);
        container_format("ContainerFormat", String) [ContainerFormat];
        insecure_ingest("InsecureIngest", bool);
        latency_mode("LatencyMode", String) [LatencyMode];
        multitrack_input_configuration("MultitrackInputConfiguration", MultitrackInputConfiguration);
        name("Name", String);
        preset("Preset", String) [Preset];
        recording_configuration_arn("RecordingConfigurationArn", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        ingest_endpoint("IngestEndpoint", String);
        playback_url("PlaybackUrl", String);
    }
    struct MultitrackInputConfiguration("MultitrackInputConfiguration", "aws-properties-ivs-channel-multitrackinputconfiguration") {
        enabled("Enabled", bool);
        maximum_resolution("MaximumResolution", String) [MultitrackInputConfigurationMaximumResolution];
        policy("Policy", String) [MultitrackInputConfigurationPolicy];
    }
    enum ContainerFormat("ContainerFormat", "aws-resource-ivs-channel") {
        FRAGMENTED_MP4("FRAGMENTED_MP4");
        TS("TS");
    }
    enum LatencyMode("LatencyMode", "aws-resource-ivs-channel") {
        LOW("LOW");
        NORMAL("NORMAL");
    }
    enum MultitrackInputConfigurationMaximumResolution("MultitrackInputConfigurationMaximumResolution", "aws-properties-ivs-channel-multitrackinputconfiguration") {
        FULL_HD("FULL_HD");
        HD("HD");
        SD("SD");
    }
    enum MultitrackInputConfigurationPolicy("MultitrackInputConfigurationPolicy", "aws-properties-ivs-channel-multitrackinputconfiguration") {
        ALLOW("ALLOW");
        REQUIRE("REQUIRE");
    }
    enum Preset("Preset", "aws-resource-ivs-channel") {
        CONSTRAINED_BANDWIDTH_DELIVERY("CONSTRAINED_BANDWIDTH_DELIVERY");
        HIGHER_BANDWIDTH_DELIVERY("HIGHER_BANDWIDTH_DELIVERY");
        VALUE("");
    }
    enum Type("Type", "aws-resource-ivs-channel") {
        ADVANCED_HD("ADVANCED_HD");
        ADVANCED_SD("ADVANCED_SD");
        BASIC("BASIC");
        STANDARD("STANDARD");
    }
}

formwork::__resource! {
    mod encoder_configuration;
    type EncoderConfiguration("AWS::IVS::EncoderConfiguration", "aws-resource-ivs-encoderconfiguration") {
        name("Name", String);
        tags("Tags", Vec<Tag>);
        video("Video", Video);
    }
    attributes {
        arn("Arn", String);
    }
    struct Video("Video", "aws-properties-ivs-encoderconfiguration-video") {
        bitrate("Bitrate", i64);
        framerate("Framerate", f64);
        height("Height", i64);
        width("Width", i64);
    }
}

formwork::__resource! {
    mod ingest_configuration;
    type IngestConfiguration("AWS::IVS::IngestConfiguration", "aws-resource-ivs-ingestconfiguration") {
        ingest_protocol("IngestProtocol", String) [IngestProtocol];
        insecure_ingest("InsecureIngest", bool);
        name("Name", String);
        stage_arn("StageArn", String);
        tags("Tags", Vec<Tag>);
        user_id("UserId", String);
    }
    attributes {
        arn("Arn", String);
        participant_id("ParticipantId", String);
        state("State", String);
        stream_key("StreamKey", String);
    }
    enum IngestProtocol("IngestProtocol", "aws-resource-ivs-ingestconfiguration") {
        RTMP("RTMP");
        RTMPS("RTMPS");
    }
}

formwork::__resource! {
    mod playback_key_pair;
    type PlaybackKeyPair("AWS::IVS::PlaybackKeyPair", "aws-resource-ivs-playbackkeypair") {
        name("Name", String);
        public_key_material("PublicKeyMaterial", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        fingerprint("Fingerprint", String);
    }
}

formwork::__resource! {
    mod playback_restriction_policy;
    type PlaybackRestrictionPolicy("AWS::IVS::PlaybackRestrictionPolicy", "aws-resource-ivs-playbackrestrictionpolicy") {
        allowed_countries("AllowedCountries", Vec<String>);
        allowed_origins("AllowedOrigins", Vec<String>);
        enable_strict_origin_enforcement("EnableStrictOriginEnforcement", bool);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod public_key;
    type PublicKey("AWS::IVS::PublicKey", "aws-resource-ivs-publickey") {
        name("Name", String);
        public_key_material("PublicKeyMaterial", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        fingerprint("Fingerprint", String);
    }
}

formwork::__resource! {
    mod recording_configuration;
    type RecordingConfiguration("AWS::IVS::RecordingConfiguration", "aws-resource-ivs-recordingconfiguration") {
        destination_configuration("DestinationConfiguration", DestinationConfiguration);
        name("Name", String);
        recording_reconnect_window_seconds("RecordingReconnectWindowSeconds", i64);
        rendition_configuration("RenditionConfiguration", RenditionConfiguration);
        tags("Tags", Vec<Tag>);
        thumbnail_configuration("ThumbnailConfiguration", ThumbnailConfiguration);
    }
    attributes {
        arn("Arn", String);
        state("State", String);
    }
    struct DestinationConfiguration("DestinationConfiguration", "aws-properties-ivs-recordingconfiguration-destinationconfiguration") {
        s3("S3", S3DestinationConfiguration);
    }
    struct RenditionConfiguration("RenditionConfiguration", "aws-properties-ivs-recordingconfiguration-renditionconfiguration") {
        rendition_selection("RenditionSelection", String) [RenditionConfigurationRenditionSelection];
        renditions("Renditions", Vec<String>) [RenditionConfigurationRenditions];
    }
    struct S3DestinationConfiguration("S3DestinationConfiguration", "aws-properties-ivs-recordingconfiguration-s3destinationconfiguration") {
        bucket_name("BucketName", String);
    }
    struct ThumbnailConfiguration("ThumbnailConfiguration", "aws-properties-ivs-recordingconfiguration-thumbnailconfiguration") {
        recording_mode("RecordingMode", String) [ThumbnailConfigurationRecordingMode];
        resolution("Resolution", String) [ThumbnailConfigurationResolution];
        storage("Storage", Vec<String>) [ThumbnailConfigurationStorage];
        target_interval_seconds("TargetIntervalSeconds", i64);
    }
    enum RenditionConfigurationRenditionSelection("RenditionConfigurationRenditionSelection", "aws-properties-ivs-recordingconfiguration-renditionconfiguration") {
        ALL("ALL");
        CUSTOM("CUSTOM");
        NONE("NONE");
    }
    enum RenditionConfigurationRenditions("RenditionConfigurationRenditions", "aws-properties-ivs-recordingconfiguration-renditionconfiguration") {
        FULL_HD("FULL_HD");
        HD("HD");
        LOWEST_RESOLUTION("LOWEST_RESOLUTION");
        SD("SD");
    }
    enum ThumbnailConfigurationRecordingMode("ThumbnailConfigurationRecordingMode", "aws-properties-ivs-recordingconfiguration-thumbnailconfiguration") {
        DISABLED("DISABLED");
        INTERVAL("INTERVAL");
    }
    enum ThumbnailConfigurationResolution("ThumbnailConfigurationResolution", "aws-properties-ivs-recordingconfiguration-thumbnailconfiguration") {
        FULL_HD("FULL_HD");
        HD("HD");
        LOWEST_RESOLUTION("LOWEST_RESOLUTION");
        SD("SD");
    }
    enum ThumbnailConfigurationStorage("ThumbnailConfigurationStorage", "aws-properties-ivs-recordingconfiguration-thumbnailconfiguration") {
        LATEST("LATEST");
        SEQUENTIAL("SEQUENTIAL");
    }
}

formwork::__resource! {
    mod stage;
    type Stage("AWS::IVS::Stage", "aws-resource-ivs-stage") {
        auto_participant_recording_configuration("AutoParticipantRecordingConfiguration", AutoParticipantRecordingConfiguration);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        active_session_id("ActiveSessionId", String);
        arn("Arn", String);
    }
    struct AutoParticipantRecordingConfiguration("AutoParticipantRecordingConfiguration", "aws-properties-ivs-stage-autoparticipantrecordingconfiguration") {
        hls_configuration("HlsConfiguration", HlsConfiguration);
        media_types("MediaTypes", Vec<String>) [AutoParticipantRecordingConfigurationMediaTypes];
        recording_reconnect_window_seconds("RecordingReconnectWindowSeconds", i64);
        storage_configuration_arn("StorageConfigurationArn", String);
        thumbnail_configuration("ThumbnailConfiguration", ThumbnailConfiguration);
    }
    struct HlsConfiguration("HlsConfiguration", "aws-properties-ivs-stage-hlsconfiguration") {
        participant_recording_hls_configuration("ParticipantRecordingHlsConfiguration", ParticipantRecordingHlsConfiguration);
    }
    struct ParticipantRecordingHlsConfiguration("ParticipantRecordingHlsConfiguration", "aws-properties-ivs-stage-participantrecordinghlsconfiguration") {
        target_segment_duration_seconds("TargetSegmentDurationSeconds", i64);
    }
    struct ParticipantThumbnailConfiguration("ParticipantThumbnailConfiguration", "aws-properties-ivs-stage-participantthumbnailconfiguration") {
        recording_mode("RecordingMode", String) [ParticipantThumbnailConfigurationRecordingMode];
        storage("Storage", Vec<String>) [ParticipantThumbnailConfigurationStorage];
        target_interval_seconds("TargetIntervalSeconds", i64);
    }
    struct ThumbnailConfiguration("ThumbnailConfiguration", "aws-properties-ivs-stage-thumbnailconfiguration") {
        participant_thumbnail_configuration("ParticipantThumbnailConfiguration", ParticipantThumbnailConfiguration);
    }
    enum AutoParticipantRecordingConfigurationMediaTypes("AutoParticipantRecordingConfigurationMediaTypes", "aws-properties-ivs-stage-autoparticipantrecordingconfiguration") {
        AUDIO_ONLY("AUDIO_ONLY");
        AUDIO_VIDEO("AUDIO_VIDEO");
    }
    enum ParticipantThumbnailConfigurationRecordingMode("ParticipantThumbnailConfigurationRecordingMode", "aws-properties-ivs-stage-participantthumbnailconfiguration") {
        DISABLED("DISABLED");
        INTERVAL("INTERVAL");
    }
    enum ParticipantThumbnailConfigurationStorage("ParticipantThumbnailConfigurationStorage", "aws-properties-ivs-stage-participantthumbnailconfiguration") {
        LATEST("LATEST");
        SEQUENTIAL("SEQUENTIAL");
    }
}

formwork::__resource! {
    mod storage_configuration;
    type StorageConfiguration("AWS::IVS::StorageConfiguration", "aws-resource-ivs-storageconfiguration") {
        name("Name", String);
        s3("S3", S3StorageConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct S3StorageConfiguration("S3StorageConfiguration", "aws-properties-ivs-storageconfiguration-s3storageconfiguration") {
        bucket_name("BucketName", String);
    }
}

formwork::__resource! {
    mod stream_key;
    type StreamKey("AWS::IVS::StreamKey", "aws-resource-ivs-streamkey") {
        channel_arn("ChannelArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        value("Value", String);
    }
}
