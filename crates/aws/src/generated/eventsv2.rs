// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod event_bus;
    type EventBus("AWS::EventsV2::EventBus", "aws-resource-eventsv2-eventbus") {
        description("Description", String);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        name("Name", String);
        storage_configuration("StorageConfiguration", StorageConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        event_bus_arn("EventBusArn", String);
        last_modified_time("LastModifiedTime", String);
        state("State", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-eventsv2-eventbus-encryptionconfiguration") {
        kms_key_identifier("KmsKeyIdentifier", String);
    }
    struct StorageConfiguration("StorageConfiguration", "aws-properties-eventsv2-eventbus-storageconfiguration") {
        retention_period_in_days("RetentionPeriodInDays", i64);
    }
}

formwork::__resource! {
    mod event_source;
    type EventSource("AWS::EventsV2::EventSource", "aws-resource-eventsv2-eventsource") {
        configuration("Configuration", EventSourceConfiguration);
        description("Description", String);
        details("Details", EventSourceDetails);
        event_bus_arn("EventBusArn", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        details_webhook_details_secret_arn("Details.WebhookDetails.SecretArn", String);
        details_webhook_details_webhook_url("Details.WebhookDetails.WebhookUrl", String);
        event_source_arn("EventSourceArn", String);
        last_modified_time("LastModifiedTime", String);
        revoked("Revoked", bool);
        state("State", String);
    }
    struct AwsServiceEventsConfiguration("AwsServiceEventsConfiguration", "aws-properties-eventsv2-eventsource-awsserviceeventsconfiguration") {
        aws_service("AwsService", String);
        on_failure_configuration("OnFailureConfiguration", OnFailureConfiguration);
        pattern("Pattern", String);
    }
    struct EventSourceConfiguration("EventSourceConfiguration", "aws-properties-eventsv2-eventsource-eventsourceconfiguration") {
        aws_service_events_configuration("AwsServiceEventsConfiguration", AwsServiceEventsConfiguration);
        partner_events_configuration("PartnerEventsConfiguration", PartnerEventsConfiguration);
        webhook_events_configuration("WebhookEventsConfiguration", WebhookEventsConfiguration);
    }
    struct EventSourceDetails("EventSourceDetails", "aws-properties-eventsv2-eventsource-eventsourcedetails") {
        webhook_details("WebhookDetails", WebhookDetails);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-eventsv2-eventsource-logconfiguration") {
        include_payload("IncludePayload", String) [LogConfigurationIncludePayload];
        level("Level", String) [LogConfigurationLevel];
    }
    struct OnFailureConfiguration("OnFailureConfiguration", "aws-properties-eventsv2-eventsource-onfailureconfiguration") {
        arn("Arn", String);
    }
    struct PartnerEventsConfiguration("PartnerEventsConfiguration", "aws-properties-eventsv2-eventsource-partnereventsconfiguration") {
        on_failure_configuration("OnFailureConfiguration", OnFailureConfiguration);
        partner_bus_kms_key_identifier("PartnerBusKmsKeyIdentifier", String);
        partner_event_source_arn("PartnerEventSourceArn", String);
        pattern("Pattern", String);
    }
    struct WebhookAuthConfiguration("WebhookAuthConfiguration", "aws-properties-eventsv2-eventsource-webhookauthconfiguration") {
        basic_http_auth_configuration("BasicHttpAuthConfiguration", WebhookBasicHttpAuthConfiguration);
        hmac_auth_configuration("HmacAuthConfiguration", WebhookHmacAuthConfiguration);
        static_token_auth_configuration("StaticTokenAuthConfiguration", WebhookStaticTokenAuthConfiguration);
    }
    struct WebhookBasicHttpAuthConfiguration("WebhookBasicHttpAuthConfiguration", "aws-properties-eventsv2-eventsource-webhookbasichttpauthconfiguration") {
        password("Password", String);
        username("Username", String);
    }
    struct WebhookDeduplicationConfiguration("WebhookDeduplicationConfiguration", "aws-properties-eventsv2-eventsource-webhookdeduplicationconfiguration") {
        deduplication_type("DeduplicationType", String) [WebhookDeduplicationConfigurationDeduplicationType];
    }
    struct WebhookDetails("WebhookDetails", "aws-properties-eventsv2-eventsource-webhookdetails") {
        secret_arn("SecretArn", String);
        webhook_url("WebhookUrl", String);
    }
    struct WebhookEventsConfiguration("WebhookEventsConfiguration", "aws-properties-eventsv2-eventsource-webhookeventsconfiguration") {
        auth_configuration("AuthConfiguration", WebhookAuthConfiguration);
        deduplication_configuration("DeduplicationConfiguration", WebhookDeduplicationConfiguration);
        kms_key_identifier("KmsKeyIdentifier", String);
        log_configuration("LogConfiguration", LogConfiguration);
        metadata_http_headers("MetadataHttpHeaders", Vec<String>);
        role_arn("RoleArn", String);
    }
    struct WebhookHmacAuthConfiguration("WebhookHmacAuthConfiguration", "aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration") {
        algorithm("Algorithm", String) [WebhookHmacAuthConfigurationAlgorithm];
        delimiter("Delimiter", String);
        encoding("Encoding", String) [WebhookHmacAuthConfigurationEncoding];
        message_id_http_header("MessageIdHttpHeader", String);
        secret_encoding("SecretEncoding", String) [WebhookHmacAuthConfigurationSecretEncoding];
        secret_value("SecretValue", String);
        signature_http_header("SignatureHttpHeader", String);
        signature_prefix("SignaturePrefix", String);
        signed_message_composition("SignedMessageComposition", String) [WebhookHmacAuthConfigurationSignedMessageComposition];
        timestamp_http_header("TimestampHttpHeader", String);
        timestamp_prefix("TimestampPrefix", String);
        timestamp_tolerance_in_seconds("TimestampToleranceInSeconds", i64);
    }
    struct WebhookStaticTokenAuthConfiguration("WebhookStaticTokenAuthConfiguration", "aws-properties-eventsv2-eventsource-webhookstatictokenauthconfiguration") {
        secret_value("SecretValue", String);
        token_http_header("TokenHttpHeader", String);
    }
    enum LogConfigurationIncludePayload("LogConfigurationIncludePayload", "aws-properties-eventsv2-eventsource-logconfiguration") {
        FULL("FULL");
        ON_ERROR_ONLY("ON_ERROR_ONLY");
    }
    enum LogConfigurationLevel("LogConfigurationLevel", "aws-properties-eventsv2-eventsource-logconfiguration") {
        ERROR("ERROR");
        INFO("INFO");
        OFF("OFF");
    }
    enum WebhookDeduplicationConfigurationDeduplicationType("WebhookDeduplicationConfigurationDeduplicationType", "aws-properties-eventsv2-eventsource-webhookdeduplicationconfiguration") {
        CONTENT_BASED("CONTENT_BASED");
    }
    enum WebhookHmacAuthConfigurationAlgorithm("WebhookHmacAuthConfigurationAlgorithm", "aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration") {
        SHA1("SHA1");
        SHA256("SHA256");
    }
    enum WebhookHmacAuthConfigurationEncoding("WebhookHmacAuthConfigurationEncoding", "aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration") {
        BASE64("BASE64");
        HEX("HEX");
    }
    enum WebhookHmacAuthConfigurationSecretEncoding("WebhookHmacAuthConfigurationSecretEncoding", "aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration") {
        BASE64("BASE64");
        RAW("RAW");
    }
    enum WebhookHmacAuthConfigurationSignedMessageComposition("WebhookHmacAuthConfigurationSignedMessageComposition", "aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration") {
        BODY("BODY");
        MESSAGE_ID_DOT_TIMESTAMP_DOT_BODY("MESSAGE_ID_DOT_TIMESTAMP_DOT_BODY");
        TIMESTAMP_DOT_BODY("TIMESTAMP_DOT_BODY");
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::EventsV2::ResourcePolicy", "aws-resource-eventsv2-resourcepolicy") {
        event_bus_arn("EventBusArn", String);
        policy_document("PolicyDocument", Json);
    }
    attributes {
        revision_id("RevisionId", String);
    }
}

formwork::__resource! {
    mod subscriber;
    type Subscriber("AWS::EventsV2::Subscriber", "aws-resource-eventsv2-subscriber") {
        batch_configuration("BatchConfiguration", BatchConfiguration);
        description("Description", String);
        event_bus_arn("EventBusArn", String);
        filter_configuration("FilterConfiguration", FilterConfiguration);
        invoke_configuration("InvokeConfiguration", InvokeConfiguration);
        log_configuration("LogConfiguration", LogConfiguration);
        name("Name", String);
        on_failure_configuration("OnFailureConfiguration", OnFailureConfiguration);
        point_in_time_configuration("PointInTimeConfiguration", PointInTimeConfiguration);
        resume_position("ResumePosition", String) [ResumePosition];
        retry_policy("RetryPolicy", RetryPolicy);
        starting_position("StartingPosition", String) [StartingPosition];
        state("State", String) [State];
        tags("Tags", Vec<Tag>);
        transformer("Transformer", Transformer);
        r#type("Type", String) [Type];
    }
    attributes {
        bus_name("BusName", String);
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
        subscriber_arn("SubscriberArn", String);
    }
    struct BatchConfiguration("BatchConfiguration", "aws-properties-eventsv2-subscriber-batchconfiguration") {
        max_batch_size("MaxBatchSize", i64);
        max_batch_window_in_seconds("MaxBatchWindowInSeconds", i64);
    }
    struct DeduplicationConfiguration("DeduplicationConfiguration", "aws-properties-eventsv2-subscriber-deduplicationconfiguration") {
        deduplication_type("DeduplicationType", String) [DeduplicationConfigurationDeduplicationType];
    }
    struct EventBusV2Parameters("EventBusV2Parameters", "aws-properties-eventsv2-subscriber-eventbusv2parameters") {
        deduplication_configuration("DeduplicationConfiguration", DeduplicationConfiguration);
        metadata("Metadata", Map<String>);
        system_metadata("SystemMetadata", EventBusV2SystemMetadata);
    }
    struct EventBusV2SystemMetadata("EventBusV2SystemMetadata", "aws-properties-eventsv2-subscriber-eventbusv2systemmetadata") {
        deduplication_id("DeduplicationId", String);
        event_group_id("EventGroupId", String);
    }
    struct Filter("Filter", "aws-properties-eventsv2-subscriber-filter") {
        pattern("Pattern", String);
        scope("Scope", String) [FilterScope];
    }
    struct FilterConfiguration("FilterConfiguration", "aws-properties-eventsv2-subscriber-filterconfiguration") {
        filters("Filters", Vec<Filter>);
        language("Language", String) [FilterConfigurationLanguage];
    }
    struct HttpParameters("HttpParameters", "aws-properties-eventsv2-subscriber-httpparameters") {
        header_parameters("HeaderParameters", Map<String>);
        invocation_timeout_seconds("InvocationTimeoutSeconds", String);
        path_parameter_values("PathParameterValues", Vec<String>);
        query_string_parameters("QueryStringParameters", Map<String>);
    }
    struct InvokeConfiguration("InvokeConfiguration", "aws-properties-eventsv2-subscriber-invokeconfiguration") {
        event_bus_v2_parameters("EventBusV2Parameters", EventBusV2Parameters);
        http_parameters("HttpParameters", HttpParameters);
        kinesis_parameters("KinesisParameters", KinesisParameters);
        lambda_parameters("LambdaParameters", LambdaParameters);
        msk_parameters("MskParameters", MskParameters);
        role_arn("RoleArn", String);
        sns_parameters("SnsParameters", SnsParameters);
        sqs_parameters("SqsParameters", SqsParameters);
        step_functions_parameters("StepFunctionsParameters", StepFunctionsParameters);
        target_arn("TargetArn", String);
        universal_target_parameters("UniversalTargetParameters", UniversalTargetParameters);
    }
    struct JsonataConfiguration("JsonataConfiguration", "aws-properties-eventsv2-subscriber-jsonataconfiguration") {
        expression("Expression", String);
    }
    struct KinesisParameters("KinesisParameters", "aws-properties-eventsv2-subscriber-kinesisparameters") {
        explicit_hash_key("ExplicitHashKey", String);
        partition_key("PartitionKey", String);
    }
    struct LambdaParameters("LambdaParameters", "aws-properties-eventsv2-subscriber-lambdaparameters") {
        durable_execution_name("DurableExecutionName", String);
        invocation_timeout_seconds("InvocationTimeoutSeconds", String);
        invocation_type("InvocationType", String);
        qualifier("Qualifier", String);
        tenant_id("TenantId", String);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-eventsv2-subscriber-logconfiguration") {
        include_payload("IncludePayload", String) [LogConfigurationIncludePayload];
        level("Level", String) [LogConfigurationLevel];
    }
    struct MessageAttributeValue("MessageAttributeValue", "aws-properties-eventsv2-subscriber-messageattributevalue") {
        binary_value("BinaryValue", String);
        data_type("DataType", String);
        string_value("StringValue", String);
    }
    struct MskHeader("MskHeader", "aws-properties-eventsv2-subscriber-mskheader") {
        key("Key", String);
        value("Value", String);
    }
    struct MskParameters("MskParameters", "aws-properties-eventsv2-subscriber-mskparameters") {
        acks("Acks", String) [MskParametersAcks];
        client_id("ClientId", String);
        compression("Compression", String) [MskParametersCompression];
        connectivity("Connectivity", String) [MskParametersConnectivity];
        headers("Headers", Vec<MskHeader>);
        partition_key("PartitionKey", String);
        topic_name("TopicName", String);
    }
    struct OnFailureConfiguration("OnFailureConfiguration", "aws-properties-eventsv2-subscriber-onfailureconfiguration") {
        arn("Arn", String);
    }
    struct PointInTimeConfiguration("PointInTimeConfiguration", "aws-properties-eventsv2-subscriber-pointintimeconfiguration") {
        end_point("EndPoint", i64);
        point_type("PointType", String) [PointInTimeConfigurationPointType];
        starting_point("StartingPoint", i64);
    }
    struct RetryPolicy("RetryPolicy", "aws-properties-eventsv2-subscriber-retrypolicy") {
        max_event_age_in_seconds("MaxEventAgeInSeconds", i64);
        max_retry_attempts("MaxRetryAttempts", i64);
        retry_strategy("RetryStrategy", String) [RetryPolicyRetryStrategy];
    }
    struct SnsParameters("SnsParameters", "aws-properties-eventsv2-subscriber-snsparameters") {
        message_attributes("MessageAttributes", Map<MessageAttributeValue>);
        message_deduplication_id("MessageDeduplicationId", String);
        message_group_id("MessageGroupId", String);
        message_structure("MessageStructure", String);
        subject("Subject", String);
    }
    struct SqsParameters("SqsParameters", "aws-properties-eventsv2-subscriber-sqsparameters") {
        delay_seconds("DelaySeconds", String);
        message_attributes("MessageAttributes", Map<MessageAttributeValue>);
        message_deduplication_id("MessageDeduplicationId", String);
        message_group_id("MessageGroupId", String);
        message_system_attributes("MessageSystemAttributes", Map<MessageAttributeValue>);
    }
    struct StepFunctionsParameters("StepFunctionsParameters", "aws-properties-eventsv2-subscriber-stepfunctionsparameters") {
        invocation_timeout_seconds("InvocationTimeoutSeconds", String);
        invocation_type("InvocationType", String);
        name("Name", String);
        trace_header("TraceHeader", String);
    }
    struct Transformer("Transformer", "aws-properties-eventsv2-subscriber-transformer") {
        jsonata_configuration("JsonataConfiguration", JsonataConfiguration);
        r#type("Type", String) [TransformerType];
    }
    struct UniversalTargetParameters("UniversalTargetParameters", "aws-properties-eventsv2-subscriber-universaltargetparameters") {
        input("Input", String);
        invocation_timeout_seconds("InvocationTimeoutSeconds", String);
    }
    enum DeduplicationConfigurationDeduplicationType("DeduplicationConfigurationDeduplicationType", "aws-properties-eventsv2-subscriber-deduplicationconfiguration") {
        CONTENT_BASED("CONTENT_BASED");
    }
    enum FilterConfigurationLanguage("FilterConfigurationLanguage", "aws-properties-eventsv2-subscriber-filterconfiguration") {
        EVENT_BRIDGE_PATTERN("EVENT_BRIDGE_PATTERN");
    }
    enum FilterScope("FilterScope", "aws-properties-eventsv2-subscriber-filter") {
        DATA("DATA");
        METADATA("METADATA");
        SYSTEM_METADATA("SYSTEM_METADATA");
    }
    enum LogConfigurationIncludePayload("LogConfigurationIncludePayload", "aws-properties-eventsv2-subscriber-logconfiguration") {
        FULL("FULL");
        ON_ERROR_ONLY("ON_ERROR_ONLY");
    }
    enum LogConfigurationLevel("LogConfigurationLevel", "aws-properties-eventsv2-subscriber-logconfiguration") {
        ERROR("ERROR");
        INFO("INFO");
        OFF("OFF");
    }
    enum MskParametersAcks("MskParametersAcks", "aws-properties-eventsv2-subscriber-mskparameters") {
        ALL("ALL");
        LEADER("LEADER");
    }
    enum MskParametersCompression("MskParametersCompression", "aws-properties-eventsv2-subscriber-mskparameters") {
        GZIP("GZIP");
        LZ4("LZ4");
        NONE("NONE");
        SNAPPY("SNAPPY");
        ZSTD("ZSTD");
    }
    enum MskParametersConnectivity("MskParametersConnectivity", "aws-properties-eventsv2-subscriber-mskparameters") {
        PRIVATE("PRIVATE");
        PUBLIC("PUBLIC");
    }
    enum PointInTimeConfigurationPointType("PointInTimeConfigurationPointType", "aws-properties-eventsv2-subscriber-pointintimeconfiguration") {
        HORIZON("HORIZON");
        TIMESTAMP("TIMESTAMP");
    }
    enum ResumePosition("ResumePosition", "aws-resource-eventsv2-subscriber") {
        LAST_PROCESSED("LAST_PROCESSED");
        LATEST("LATEST");
    }
    enum RetryPolicyRetryStrategy("RetryPolicyRetryStrategy", "aws-properties-eventsv2-subscriber-retrypolicy") {
        ALL("ALL");
    }
    enum StartingPosition("StartingPosition", "aws-resource-eventsv2-subscriber") {
        LATEST("LATEST");
        POINT_IN_TIME("POINT_IN_TIME");
    }
    enum State("State", "aws-resource-eventsv2-subscriber") {
        RUNNING("RUNNING");
        STOPPED("STOPPED");
    }
    enum TransformerType("TransformerType", "aws-properties-eventsv2-subscriber-transformer") {
        JSONATA("JSONATA");
        RAW("RAW");
        WITH_METADATA("WITH_METADATA");
    }
    enum Type("Type", "aws-resource-eventsv2-subscriber") {
        FIFO("FIFO");
        UNORDERED("UNORDERED");
    }
}
