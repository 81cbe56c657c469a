// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod queue;
    type Queue("AWS::SQS::Queue", "aws-resource-sqs-queue") {
        content_based_deduplication("ContentBasedDeduplication", bool);
        deduplication_scope("DeduplicationScope", String);
        delay_seconds("DelaySeconds", i64);
        fifo_queue("FifoQueue", bool);
        fifo_throughput_limit("FifoThroughputLimit", String);
        kms_data_key_reuse_period_seconds("KmsDataKeyReusePeriodSeconds", i64);
        kms_master_key_id("KmsMasterKeyId", String);
        maximum_message_size("MaximumMessageSize", i64);
        message_retention_period("MessageRetentionPeriod", i64);
        queue_name("QueueName", String);
        receive_message_wait_time_seconds("ReceiveMessageWaitTimeSeconds", i64);
        redrive_allow_policy("RedriveAllowPolicy", Json);
        redrive_policy("RedrivePolicy", Json);
        sqs_managed_sse_enabled("SqsManagedSseEnabled", bool);
        tags("Tags", Vec<Tag>);
        visibility_timeout("VisibilityTimeout", i64);
    }
    attributes {
        arn("Arn", String);
        queue_name("QueueName", String);
        queue_url("QueueUrl", String);
    }
}

formwork::__resource! {
    mod queue_inline_policy;
    type QueueInlinePolicy("AWS::SQS::QueueInlinePolicy", "aws-resource-sqs-queueinlinepolicy") {
        policy_document("PolicyDocument", Json);
        queue("Queue", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod queue_policy;
    type QueuePolicy("AWS::SQS::QueuePolicy", "aws-resource-sqs-queuepolicy") {
        policy_document("PolicyDocument", Json);
        queues("Queues", Vec<String>);
    }
    attributes {
        id("Id", String);
    }
}
