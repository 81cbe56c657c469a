// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod app_instance;
    type AppInstance("AWS::Chime::AppInstance", "aws-resource-chime-appinstance") {
        metadata("Metadata", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        app_instance_arn("AppInstanceArn", String);
        created_timestamp("CreatedTimestamp", String);
        last_updated_timestamp("LastUpdatedTimestamp", String);
    }
}

formwork::__resource! {
    mod app_instance_bot;
    type AppInstanceBot("AWS::Chime::AppInstanceBot", "aws-resource-chime-appinstancebot") {
        app_instance_arn("AppInstanceArn", String);
        configuration("Configuration", Configuration);
        metadata("Metadata", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        app_instance_bot_arn("AppInstanceBotArn", String);
        created_timestamp("CreatedTimestamp", String);
        last_updated_timestamp("LastUpdatedTimestamp", String);
    }
    struct Configuration("Configuration", "aws-properties-chime-appinstancebot-configuration") {
        lex("Lex", LexConfiguration);
    }
    struct InvokedBy("InvokedBy", "aws-properties-chime-appinstancebot-invokedby") {
        standard_messages("StandardMessages", String) [InvokedByStandardMessages];
        targeted_messages("TargetedMessages", String) [InvokedByTargetedMessages];
    }
    struct LexConfiguration("LexConfiguration", "aws-properties-chime-appinstancebot-lexconfiguration") {
        invoked_by("InvokedBy", InvokedBy);
        lex_bot_alias_arn("LexBotAliasArn", String);
        locale_id("LocaleId", String);
        responds_to("RespondsTo", String) [LexConfigurationRespondsTo];
        welcome_intent("WelcomeIntent", String);
    }
    enum InvokedByStandardMessages("InvokedByStandardMessages", "aws-properties-chime-appinstancebot-invokedby") {
        ALL("ALL");
        AUTO("AUTO");
        MENTIONS("MENTIONS");
        NONE("NONE");
    }
    enum InvokedByTargetedMessages("InvokedByTargetedMessages", "aws-properties-chime-appinstancebot-invokedby") {
        ALL("ALL");
        NONE("NONE");
    }
    enum LexConfigurationRespondsTo("LexConfigurationRespondsTo", "aws-properties-chime-appinstancebot-lexconfiguration") {
        STANDARD_MESSAGES("STANDARD_MESSAGES");
    }
}

formwork::__resource! {
    mod app_instance_user;
    type AppInstanceUser("AWS::Chime::AppInstanceUser", "aws-resource-chime-appinstanceuser") {
        app_instance_arn("AppInstanceArn", String);
        app_instance_user_id("AppInstanceUserId", String);
        expiration_settings("ExpirationSettings", ExpirationSettings);
        metadata("Metadata", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        app_instance_user_arn("AppInstanceUserArn", String);
    }
    struct ExpirationSettings("ExpirationSettings", "aws-properties-chime-appinstanceuser-expirationsettings") {
        expiration_criterion("ExpirationCriterion", String) [ExpirationSettingsExpirationCriterion];
        expiration_days("ExpirationDays", i64);
    }
    enum ExpirationSettingsExpirationCriterion("ExpirationSettingsExpirationCriterion", "aws-properties-chime-appinstanceuser-expirationsettings") {
        CREATED_TIMESTAMP("CREATED_TIMESTAMP");
    }
}

formwork::__resource! {
    mod channel;
    type Channel("AWS::Chime::Channel", "aws-resource-chime-channel") {
        app_instance_arn("AppInstanceArn", String);
        channel_id("ChannelId", String);
        chime_bearer("ChimeBearer", String);
        elastic_channel_configuration("ElasticChannelConfiguration", ElasticChannelConfiguration);
        expiration_settings("ExpirationSettings", ExpirationSettings);
        member_arns("MemberArns", Vec<String>);
        metadata("Metadata", String);
        mode("Mode", String) [Mode];
        moderator_arns("ModeratorArns", Vec<String>);
        name("Name", String);
        privacy("Privacy", String) [Privacy];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        channel_flow_arn("ChannelFlowArn", String);
        created_by_arn("CreatedBy.Arn", String);
        created_by_name("CreatedBy.Name", String);
        created_timestamp("CreatedTimestamp", String);
        last_message_timestamp("LastMessageTimestamp", String);
        last_updated_timestamp("LastUpdatedTimestamp", String);
    }
    struct ElasticChannelConfiguration("ElasticChannelConfiguration", "aws-properties-chime-channel-elasticchannelconfiguration") {
        maximum_sub_channels("MaximumSubChannels", i64);
        minimum_membership_percentage("MinimumMembershipPercentage", i64);
        target_memberships_per_sub_channel("TargetMembershipsPerSubChannel", i64);
    }
    struct ExpirationSettings("ExpirationSettings", "aws-properties-chime-channel-expirationsettings") {
        expiration_criterion("ExpirationCriterion", String) [ExpirationSettingsExpirationCriterion];
        expiration_days("ExpirationDays", i64);
    }
    enum ExpirationSettingsExpirationCriterion("ExpirationSettingsExpirationCriterion", "aws-properties-chime-channel-expirationsettings") {
        CREATED_TIMESTAMP("CREATED_TIMESTAMP");
        LAST_MESSAGE_TIMESTAMP("LAST_MESSAGE_TIMESTAMP");
    }
    enum Mode("Mode", "aws-resource-chime-channel") {
        RESTRICTED("RESTRICTED");
        UNRESTRICTED("UNRESTRICTED");
    }
    enum Privacy("Privacy", "aws-resource-chime-channel") {
        PRIVATE("PRIVATE");
        PUBLIC("PUBLIC");
    }
}

formwork::__resource! {
    mod channel_flow;
    type ChannelFlow("AWS::Chime::ChannelFlow", "aws-resource-chime-channelflow") {
        app_instance_arn("AppInstanceArn", String);
        name("Name", String);
        processors("Processors", Vec<Processor>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        app_instance_id("AppInstanceId", String);
        arn("Arn", String);
        channel_flow_id("ChannelFlowId", String);
        created_timestamp("CreatedTimestamp", String);
        last_updated_timestamp("LastUpdatedTimestamp", String);
    }
    struct LambdaConfiguration("LambdaConfiguration", "aws-properties-chime-channelflow-lambdaconfiguration") {
        invocation_type("InvocationType", String) [LambdaConfigurationInvocationType];
        resource_arn("ResourceArn", String);
    }
    struct Processor("Processor", "aws-properties-chime-channelflow-processor") {
        configuration("Configuration", ProcessorConfiguration);
        execution_order("ExecutionOrder", i64);
        fallback_action("FallbackAction", String) [ProcessorFallbackAction];
        name("Name", String);
    }
    struct ProcessorConfiguration("ProcessorConfiguration", "aws-properties-chime-channelflow-processorconfiguration") {
        lambda("Lambda", LambdaConfiguration);
    }
    enum LambdaConfigurationInvocationType("LambdaConfigurationInvocationType", "aws-properties-chime-channelflow-lambdaconfiguration") {
        ASYNC("ASYNC");
    }
    enum ProcessorFallbackAction("ProcessorFallbackAction", "aws-properties-chime-channelflow-processor") {
        ABORT("ABORT");
        CONTINUE("CONTINUE");
    }
}

formwork::__resource! {
    mod media_insights_pipeline_configuration;
    type MediaInsightsPipelineConfiguration("AWS::Chime::MediaInsightsPipelineConfiguration", "aws-resource-chime-mediainsightspipelineconfiguration") {
        elements("Elements", Vec<MediaInsightsPipelineConfigurationElement>);
        media_insights_pipeline_configuration_name("MediaInsightsPipelineConfigurationName", String);
        real_time_alert_configuration("RealTimeAlertConfiguration", RealTimeAlertConfiguration);
        resource_access_role_arn("ResourceAccessRoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_timestamp("CreatedTimestamp", String);
        media_insights_pipeline_configuration_arn("MediaInsightsPipelineConfigurationArn", String);
        media_insights_pipeline_configuration_id("MediaInsightsPipelineConfigurationId", String);
        updated_timestamp("UpdatedTimestamp", String);
    }
    struct AmazonTranscribeCallAnalyticsProcessorConfiguration("AmazonTranscribeCallAnalyticsProcessorConfiguration", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration") {
        call_analytics_stream_categories("CallAnalyticsStreamCategories", Vec<String>);
        content_identification_type("ContentIdentificationType", String) [AmazonTranscribeCallAnalyticsProcessorConfigurationContentIdentificationType];
        content_redaction_type("ContentRedactionType", String) [AmazonTranscribeCallAnalyticsProcessorConfigurationContentRedactionType];
        enable_partial_results_stabilization("EnablePartialResultsStabilization", bool);
        filter_partial_results("FilterPartialResults", bool);
        language_code("LanguageCode", String) [AmazonTranscribeCallAnalyticsProcessorConfigurationLanguageCode];
        language_model_name("LanguageModelName", String);
        partial_results_stability("PartialResultsStability", String) [AmazonTranscribeCallAnalyticsProcessorConfigurationPartialResultsStability];
        pii_entity_types("PiiEntityTypes", String);
        post_call_analytics_settings("PostCallAnalyticsSettings", PostCallAnalyticsSettings);
        vocabulary_filter_method("VocabularyFilterMethod", String) [AmazonTranscribeCallAnalyticsProcessorConfigurationVocabularyFilterMethod];
        vocabulary_filter_name("VocabularyFilterName", String);
        vocabulary_name("VocabularyName", String);
    }
    struct AmazonTranscribeProcessorConfiguration("AmazonTranscribeProcessorConfiguration", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration") {
        content_identification_type("ContentIdentificationType", String) [AmazonTranscribeProcessorConfigurationContentIdentificationType];
        content_redaction_type("ContentRedactionType", String) [AmazonTranscribeProcessorConfigurationContentRedactionType];
        enable_partial_results_stabilization("EnablePartialResultsStabilization", bool);
        filter_partial_results("FilterPartialResults", bool);
        identify_language("IdentifyLanguage", bool);
        identify_multiple_languages("IdentifyMultipleLanguages", bool);
        language_code("LanguageCode", String) [AmazonTranscribeProcessorConfigurationLanguageCode];
        language_model_name("LanguageModelName", String);
        language_options("LanguageOptions", String);
        partial_results_stability("PartialResultsStability", String) [AmazonTranscribeProcessorConfigurationPartialResultsStability];
        pii_entity_types("PiiEntityTypes", String);
        preferred_language("PreferredLanguage", String) [AmazonTranscribeProcessorConfigurationPreferredLanguage];
        show_speaker_label("ShowSpeakerLabel", bool);
        vocabulary_filter_method("VocabularyFilterMethod", String) [AmazonTranscribeProcessorConfigurationVocabularyFilterMethod];
        vocabulary_filter_name("VocabularyFilterName", String);
        vocabulary_filter_names("VocabularyFilterNames", String);
        vocabulary_name("VocabularyName", String);
        vocabulary_names("VocabularyNames", String);
    }
    struct IssueDetectionConfiguration("IssueDetectionConfiguration", "aws-properties-chime-mediainsightspipelineconfiguration-issuedetectionconfiguration") {
        rule_name("RuleName", String);
    }
    struct KeywordMatchConfiguration("KeywordMatchConfiguration", "aws-properties-chime-mediainsightspipelineconfiguration-keywordmatchconfiguration") {
        keywords("Keywords", Vec<String>);
        negate("Negate", bool);
        rule_name("RuleName", String);
    }
    struct KinesisDataStreamSinkConfiguration("KinesisDataStreamSinkConfiguration", "aws-properties-chime-mediainsightspipelineconfiguration-kinesisdatastreamsinkconfiguration") {
        insights_target("InsightsTarget", String);
    }
    struct MediaInsightsPipelineConfigurationElement("MediaInsightsPipelineConfigurationElement", "aws-properties-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement") {
        amazon_transcribe_call_analytics_processor_configuration("AmazonTranscribeCallAnalyticsProcessorConfiguration", AmazonTranscribeCallAnalyticsProcessorConfiguration);
        amazon_transcribe_processor_configuration("AmazonTranscribeProcessorConfiguration", AmazonTranscribeProcessorConfiguration);
        kinesis_data_stream_sink_configuration("KinesisDataStreamSinkConfiguration", KinesisDataStreamSinkConfiguration);
        s3_recording_sink_configuration("S3RecordingSinkConfiguration", S3RecordingSinkConfiguration);
        r#type("Type", String) [MediaInsightsPipelineConfigurationElementType];
    }
    struct PostCallAnalyticsSettings("PostCallAnalyticsSettings", "aws-properties-chime-mediainsightspipelineconfiguration-postcallanalyticssettings") {
        content_redaction_output("ContentRedactionOutput", String) [PostCallAnalyticsSettingsContentRedactionOutput];
        data_access_role_arn("DataAccessRoleArn", String);
        output_encryption_kms_key_id("OutputEncryptionKMSKeyId", String);
        output_location("OutputLocation", String);
    }
    struct RealTimeAlertConfiguration("RealTimeAlertConfiguration", "aws-properties-chime-mediainsightspipelineconfiguration-realtimealertconfiguration") {
        disabled("Disabled", bool);
        rules("Rules", Vec<RealTimeAlertRule>);
    }
    struct RealTimeAlertRule("RealTimeAlertRule", "aws-properties-chime-mediainsightspipelineconfiguration-realtimealertrule") {
        issue_detection_configuration("IssueDetectionConfiguration", IssueDetectionConfiguration);
        keyword_match_configuration("KeywordMatchConfiguration", KeywordMatchConfiguration);
        sentiment_configuration("SentimentConfiguration", SentimentConfiguration);
        r#type("Type", String) [RealTimeAlertRuleType];
    }
    struct S3RecordingSinkConfiguration("S3RecordingSinkConfiguration", "aws-properties-chime-mediainsightspipelineconfiguration-s3recordingsinkconfiguration") {
        destination("Destination", String);
        recording_file_format("RecordingFileFormat", String) [S3RecordingSinkConfigurationRecordingFileFormat];
    }
    struct SentimentConfiguration("SentimentConfiguration", "aws-properties-chime-mediainsightspipelineconfiguration-sentimentconfiguration") {
        rule_name("RuleName", String);
        sentiment_type("SentimentType", String) [SentimentConfigurationSentimentType];
        time_period("TimePeriod", i64);
    }
    enum AmazonTranscribeCallAnalyticsProcessorConfigurationContentIdentificationType("AmazonTranscribeCallAnalyticsProcessorConfigurationContentIdentificationType", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration") {
        PII("PII");
    }
    enum AmazonTranscribeCallAnalyticsProcessorConfigurationContentRedactionType("AmazonTranscribeCallAnalyticsProcessorConfigurationContentRedactionType", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration") {
        PII("PII");
    }
    enum AmazonTranscribeCallAnalyticsProcessorConfigurationLanguageCode("AmazonTranscribeCallAnalyticsProcessorConfigurationLanguageCode", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration") {
        DE_DE("de-DE");
        EN_AU("en-AU");
        EN_GB("en-GB");
        EN_US("en-US");
        ES_US("es-US");
        FR_CA("fr-CA");
        FR_FR("fr-FR");
        IT_IT("it-IT");
        PT_BR("pt-BR");
    }
    enum AmazonTranscribeCallAnalyticsProcessorConfigurationPartialResultsStability("AmazonTranscribeCallAnalyticsProcessorConfigurationPartialResultsStability", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration") {
        HIGH("high");
        LOW("low");
        MEDIUM("medium");
    }
    enum AmazonTranscribeCallAnalyticsProcessorConfigurationVocabularyFilterMethod("AmazonTranscribeCallAnalyticsProcessorConfigurationVocabularyFilterMethod", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration") {
        MASK("mask");
        REMOVE("remove");
        TAG("tag");
    }
    enum AmazonTranscribeProcessorConfigurationContentIdentificationType("AmazonTranscribeProcessorConfigurationContentIdentificationType", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration") {
        PII("PII");
    }
    enum AmazonTranscribeProcessorConfigurationContentRedactionType("AmazonTranscribeProcessorConfigurationContentRedactionType", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration") {
        PII("PII");
    }
    enum AmazonTranscribeProcessorConfigurationLanguageCode("AmazonTranscribeProcessorConfigurationLanguageCode", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration") {
        DE_DE("de-DE");
        EN_AU("en-AU");
        EN_GB("en-GB");
        EN_US("en-US");
        ES_US("es-US");
        FR_CA("fr-CA");
        FR_FR("fr-FR");
        IT_IT("it-IT");
        PT_BR("pt-BR");
    }
    enum AmazonTranscribeProcessorConfigurationPartialResultsStability("AmazonTranscribeProcessorConfigurationPartialResultsStability", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration") {
        HIGH("high");
        LOW("low");
        MEDIUM("medium");
    }
    enum AmazonTranscribeProcessorConfigurationPreferredLanguage("AmazonTranscribeProcessorConfigurationPreferredLanguage", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration") {
        DE_DE("de-DE");
        EN_AU("en-AU");
        EN_GB("en-GB");
        EN_US("en-US");
        ES_US("es-US");
        FR_CA("fr-CA");
        FR_FR("fr-FR");
        IT_IT("it-IT");
        PT_BR("pt-BR");
    }
    enum AmazonTranscribeProcessorConfigurationVocabularyFilterMethod("AmazonTranscribeProcessorConfigurationVocabularyFilterMethod", "aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration") {
        MASK("mask");
        REMOVE("remove");
        TAG("tag");
    }
    enum MediaInsightsPipelineConfigurationElementType("MediaInsightsPipelineConfigurationElementType", "aws-properties-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement") {
        AMAZON_TRANSCRIBE_CALL_ANALYTICS_PROCESSOR("AmazonTranscribeCallAnalyticsProcessor");
        AMAZON_TRANSCRIBE_PROCESSOR("AmazonTranscribeProcessor");
        KINESIS_DATA_STREAM_SINK("KinesisDataStreamSink");
        S3_RECORDING_SINK("S3RecordingSink");
    }
    enum PostCallAnalyticsSettingsContentRedactionOutput("PostCallAnalyticsSettingsContentRedactionOutput", "aws-properties-chime-mediainsightspipelineconfiguration-postcallanalyticssettings") {
        REDACTED("redacted");
        REDACTED_AND_UNREDACTED("redacted_and_unredacted");
    }
    enum RealTimeAlertRuleType("RealTimeAlertRuleType", "aws-properties-chime-mediainsightspipelineconfiguration-realtimealertrule") {
        ISSUE_DETECTION("IssueDetection");
        KEYWORD_MATCH("KeywordMatch");
        SENTIMENT("Sentiment");
    }
    enum S3RecordingSinkConfigurationRecordingFileFormat("S3RecordingSinkConfigurationRecordingFileFormat", "aws-properties-chime-mediainsightspipelineconfiguration-s3recordingsinkconfiguration") {
        OPUS("Opus");
        WAV("Wav");
    }
    enum SentimentConfigurationSentimentType("SentimentConfigurationSentimentType", "aws-properties-chime-mediainsightspipelineconfiguration-sentimentconfiguration") {
        NEGATIVE("NEGATIVE");
    }
}

formwork::__resource! {
    mod media_pipeline_kinesis_video_stream_pool;
    type MediaPipelineKinesisVideoStreamPool("AWS::Chime::MediaPipelineKinesisVideoStreamPool", "aws-resource-chime-mediapipelinekinesisvideostreampool") {
        pool_name("PoolName", String);
        stream_configuration("StreamConfiguration", StreamConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_timestamp("CreatedTimestamp", String);
        pool_id("PoolId", String);
        pool_status("PoolStatus", String);
        updated_timestamp("UpdatedTimestamp", String);
    }
    struct StreamConfiguration("StreamConfiguration", "aws-properties-chime-mediapipelinekinesisvideostreampool-streamconfiguration") {
        data_retention_in_hours("DataRetentionInHours", i64);
        region("Region", String);
    }
}

formwork::__resource! {
    mod sip_media_application;
    type SipMediaApplication("AWS::Chime::SipMediaApplication", "aws-resource-chime-sipmediaapplication") {
        aws_region("AwsRegion", String);
        endpoints("Endpoints", Vec<SipMediaApplicationEndpoint>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_timestamp("CreatedTimestamp", String);
        sip_media_application_arn("SipMediaApplicationArn", String);
        sip_media_application_id("SipMediaApplicationId", String);
        updated_timestamp("UpdatedTimestamp", String);
    }
    struct SipMediaApplicationEndpoint("SipMediaApplicationEndpoint", "aws-properties-chime-sipmediaapplication-sipmediaapplicationendpoint") {
        lambda_arn("LambdaArn", String);
    }
}

formwork::__resource! {
    mod voice_connector;
    type VoiceConnector("AWS::Chime::VoiceConnector", "aws-resource-chime-voiceconnector") {
        aws_region("AwsRegion", String) [AwsRegion];
        name("Name", String);
        network_type("NetworkType", String) [NetworkType];
        require_encryption("RequireEncryption", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_timestamp("CreatedTimestamp", String);
        outbound_host_name("OutboundHostName", String);
        updated_timestamp("UpdatedTimestamp", String);
        voice_connector_arn("VoiceConnectorArn", String);
        voice_connector_id("VoiceConnectorId", String);
    }
    enum AwsRegion("AwsRegion", "aws-resource-chime-voiceconnector") {
        AP_NORTHEAST_1("ap-northeast-1");
        AP_NORTHEAST_2("ap-northeast-2");
        AP_SOUTHEAST_1("ap-southeast-1");
        AP_SOUTHEAST_2("ap-southeast-2");
        CA_CENTRAL_1("ca-central-1");
        EU_CENTRAL_1("eu-central-1");
        EU_WEST_1("eu-west-1");
        EU_WEST_2("eu-west-2");
        US_EAST_1("us-east-1");
        US_WEST_2("us-west-2");
    }
    enum NetworkType("NetworkType", "aws-resource-chime-voiceconnector") {
        DUAL_STACK("DUAL_STACK");
        IPV4_ONLY("IPV4_ONLY");
    }
}
