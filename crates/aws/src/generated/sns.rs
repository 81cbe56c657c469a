// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod subscription;
    type Subscription("AWS::SNS::Subscription", "aws-resource-sns-subscription") {
        delivery_policy("DeliveryPolicy", Json);
        endpoint("Endpoint", String);
        filter_policy("FilterPolicy", Json);
        filter_policy_scope("FilterPolicyScope", String);
        protocol("Protocol", String);
        raw_message_delivery("RawMessageDelivery", bool);
        redrive_policy("RedrivePolicy", Json);
        region("Region", String);
        replay_policy("ReplayPolicy", Json);
        subscription_role_arn("SubscriptionRoleArn", String);
        topic_arn("TopicArn", String);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod topic;
    type Topic("AWS::SNS::Topic", "aws-resource-sns-topic") {
        archive_policy("ArchivePolicy", Json);
        content_based_deduplication("ContentBasedDeduplication", bool);
        data_protection_policy("DataProtectionPolicy", Json);
        delivery_status_logging("DeliveryStatusLogging", Vec<LoggingConfig>);
        display_name("DisplayName", String);
        fifo_throughput_scope("FifoThroughputScope", String);
        fifo_topic("FifoTopic", bool);
        kms_master_key_id("KmsMasterKeyId", String);
        maximum_message_size("MaximumMessageSize", i64);
        signature_version("SignatureVersion", String);
        subscription("Subscription", Vec<Subscription>);
        tags("Tags", Vec<Tag>);
        topic_name("TopicName", String);
        tracing_config("TracingConfig", String);
    }
    attributes {
        topic_arn("TopicArn", String);
        topic_name("TopicName", String);
    }
    struct LoggingConfig("LoggingConfig", "aws-properties-sns-topic-loggingconfig") {
        failure_feedback_role_arn("FailureFeedbackRoleArn", String);
        protocol("Protocol", String) [LoggingConfigProtocol];
        success_feedback_role_arn("SuccessFeedbackRoleArn", String);
        success_feedback_sample_rate("SuccessFeedbackSampleRate", String);
    }
    struct Subscription("Subscription", "aws-properties-sns-topic-subscription") {
        endpoint("Endpoint", String);
        protocol("Protocol", String);
    }
    enum LoggingConfigProtocol("LoggingConfigProtocol", "aws-properties-sns-topic-loggingconfig") {
        APPLICATION("application");
        FIREHOSE("firehose");
        HTTP_S("http/s");
        LAMBDA("lambda");
        SQS("sqs");
    }
}

formwork::__resource! {
    mod topic_inline_policy;
    type TopicInlinePolicy("AWS::SNS::TopicInlinePolicy", "aws-resource-sns-topicinlinepolicy") {
        policy_document("PolicyDocument", Json);
        topic_arn("TopicArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod topic_policy;
    type TopicPolicy("AWS::SNS::TopicPolicy", "aws-resource-sns-topicpolicy") {
        policy_document("PolicyDocument", Json);
        topics("Topics", Vec<String>);
    }
    attributes {
        id("Id", String);
    }
}
