// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod signaling_channel;
    type SignalingChannel("AWS::KinesisVideo::SignalingChannel", "aws-resource-kinesisvideo-signalingchannel") {
        message_ttl_seconds("MessageTtlSeconds", i64);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
    }
    enum Type("Type", "aws-resource-kinesisvideo-signalingchannel") {
        SINGLE_MASTER("SINGLE_MASTER");
    }
}

formwork::__resource! {
    mod stream;
    type Stream("AWS::KinesisVideo::Stream", "aws-resource-kinesisvideo-stream") {
        data_retention_in_hours("DataRetentionInHours", i64);
        device_name("DeviceName", String);
        kms_key_id("KmsKeyId", String);
        media_type("MediaType", String);
        name("Name", String);
        stream_storage_configuration("StreamStorageConfiguration", StreamStorageConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct StreamStorageConfiguration("StreamStorageConfiguration", "aws-properties-kinesisvideo-stream-streamstorageconfiguration") {
        default_storage_tier("DefaultStorageTier", String) [StreamStorageConfigurationDefaultStorageTier];
    }
    enum StreamStorageConfigurationDefaultStorageTier("StreamStorageConfigurationDefaultStorageTier", "aws-properties-kinesisvideo-stream-streamstorageconfiguration") {
        HOT("HOT");
        WARM("WARM");
    }
}
