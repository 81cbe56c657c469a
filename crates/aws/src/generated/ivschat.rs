// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod logging_configuration;
    type LoggingConfiguration("AWS::IVSChat::LoggingConfiguration", "aws-resource-ivschat-loggingconfiguration") {
        destination_configuration("DestinationConfiguration", DestinationConfiguration);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        state("State", String);
    }
    struct CloudWatchLogsDestinationConfiguration("CloudWatchLogsDestinationConfiguration", "aws-properties-ivschat-loggingconfiguration-cloudwatchlogsdestinationconfiguration") {
        log_group_name("LogGroupName", String);
    }
    struct DestinationConfiguration("DestinationConfiguration", "aws-properties-ivschat-loggingconfiguration-destinationconfiguration") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogsDestinationConfiguration);
        firehose("Firehose", FirehoseDestinationConfiguration);
        s3("S3", S3DestinationConfiguration);
    }
    struct FirehoseDestinationConfiguration("FirehoseDestinationConfiguration", "aws-properties-ivschat-loggingconfiguration-firehosedestinationconfiguration") {
        delivery_stream_name("DeliveryStreamName", String);
    }
    struct S3DestinationConfiguration("S3DestinationConfiguration", "aws-properties-ivschat-loggingconfiguration-s3destinationconfiguration") {
        bucket_name("BucketName", String);
    }
}

formwork::__resource! {
    mod room;
    type Room("AWS::IVSChat::Room", "aws-resource-ivschat-room") {
        logging_configuration_identifiers("LoggingConfigurationIdentifiers", Vec<String>);
        maximum_message_length("MaximumMessageLength", i64);
        maximum_message_rate_per_second("MaximumMessageRatePerSecond", i64);
        message_review_handler("MessageReviewHandler", MessageReviewHandler);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct MessageReviewHandler("MessageReviewHandler", "aws-properties-ivschat-room-messagereviewhandler") {
        fallback_result("FallbackResult", String) [MessageReviewHandlerFallbackResult];
        uri("Uri", String);
    }
    enum MessageReviewHandlerFallbackResult("MessageReviewHandlerFallbackResult", "aws-properties-ivschat-room-messagereviewhandler") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
}
