// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod bot;
    type Bot("AWS::Lex::Bot", "aws-resource-lex-bot") {
        auto_build_bot_locales("AutoBuildBotLocales", bool);
        bot_file_s3_location("BotFileS3Location", S3Location);
        bot_locales("BotLocales", Vec<BotLocale>);
        bot_members("BotMembers", Vec<BotMember>);
        bot_tags("BotTags", Vec<Tag>);
        bot_type("BotType", String) [BotType];
        data_privacy("DataPrivacy", DataPrivacy2);
        description("Description", String);
        error_log_settings("ErrorLogSettings", ErrorLogSettings2);
        idle_session_ttl_in_seconds("IdleSessionTTLInSeconds", i64);
        name("Name", String);
        replication("Replication", Replication);
        role_arn("RoleArn", String);
        test_bot_alias_settings("TestBotAliasSettings", TestBotAliasSettings);
        test_bot_alias_tags("TestBotAliasTags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct AdvancedRecognitionSetting("AdvancedRecognitionSetting", "aws-properties-lex-bot-advancedrecognitionsetting") {
        audio_recognition_strategy("AudioRecognitionStrategy", String) [AudioRecognitionStrategy];
    }
    struct AllowedInputTypes("AllowedInputTypes", "aws-properties-lex-bot-allowedinputtypes") {
        allow_audio_input("AllowAudioInput", bool);
        allow_dtmf_input("AllowDTMFInput", bool);
    }
    struct AudioAndDtmfInputSpecification("AudioAndDTMFInputSpecification", "aws-properties-lex-bot-audioanddtmfinputspecification") {
        audio_specification("AudioSpecification", AudioSpecification);
        dtmf_specification("DTMFSpecification", DtmfSpecification);
        start_timeout_ms("StartTimeoutMs", i64);
    }
    struct AudioFillerSettings("AudioFillerSettings", "aws-properties-lex-bot-audiofillersettings") {
        audio_type("AudioType", String) [AudioFillerSettingsAudioType];
        enabled("Enabled", bool);
        minimum_play_duration_in_milliseconds("MinimumPlayDurationInMilliseconds", i64);
        response_delivery_delay_in_milliseconds("ResponseDeliveryDelayInMilliseconds", i64);
        start_delay_in_milliseconds("StartDelayInMilliseconds", i64);
    }
    struct AudioLogDestination("AudioLogDestination", "aws-properties-lex-bot-audiologdestination") {
        s3_bucket("S3Bucket", S3BucketLogDestination);
    }
    struct AudioLogSetting("AudioLogSetting", "aws-properties-lex-bot-audiologsetting") {
        destination("Destination", AudioLogDestination);
        enabled("Enabled", bool);
    }
    struct AudioSpecification("AudioSpecification", "aws-properties-lex-bot-audiospecification") {
        end_timeout_ms("EndTimeoutMs", i64);
        max_length_ms("MaxLengthMs", i64);
    }
    struct BkbExactResponseFields("BKBExactResponseFields", "aws-properties-lex-bot-bkbexactresponsefields") {
        answer_field("AnswerField", String);
    }
    struct BedrockAgentConfiguration("BedrockAgentConfiguration", "aws-properties-lex-bot-bedrockagentconfiguration") {
        bedrock_agent_alias_id("BedrockAgentAliasId", String);
        bedrock_agent_id("BedrockAgentId", String);
    }
    struct BedrockAgentIntentConfiguration("BedrockAgentIntentConfiguration", "aws-properties-lex-bot-bedrockagentintentconfiguration") {
        bedrock_agent_configuration("BedrockAgentConfiguration", BedrockAgentConfiguration);
        bedrock_agent_intent_knowledge_base_configuration("BedrockAgentIntentKnowledgeBaseConfiguration", BedrockAgentIntentKnowledgeBaseConfiguration);
    }
    struct BedrockAgentIntentKnowledgeBaseConfiguration("BedrockAgentIntentKnowledgeBaseConfiguration", "aws-properties-lex-bot-bedrockagentintentknowledgebaseconfiguration") {
        bedrock_knowledge_base_arn("BedrockKnowledgeBaseArn", String);
        bedrock_model_configuration("BedrockModelConfiguration", BedrockModelSpecification);
    }
    struct BedrockGuardrailConfiguration("BedrockGuardrailConfiguration", "aws-properties-lex-bot-bedrockguardrailconfiguration") {
        bedrock_guardrail_identifier("BedrockGuardrailIdentifier", String);
        bedrock_guardrail_version("BedrockGuardrailVersion", String);
    }
    struct BedrockKnowledgeStoreConfiguration("BedrockKnowledgeStoreConfiguration", "aws-properties-lex-bot-bedrockknowledgestoreconfiguration") {
        bedrock_knowledge_base_arn("BedrockKnowledgeBaseArn", String);
        bkb_exact_response_fields("BKBExactResponseFields", BkbExactResponseFields);
        exact_response("ExactResponse", bool);
    }
    struct BedrockModelSpecification("BedrockModelSpecification", "aws-properties-lex-bot-bedrockmodelspecification") {
        bedrock_guardrail_configuration("BedrockGuardrailConfiguration", BedrockGuardrailConfiguration);
        bedrock_model_custom_prompt("BedrockModelCustomPrompt", String);
        bedrock_trace_status("BedrockTraceStatus", String) [BedrockModelSpecificationBedrockTraceStatus];
        model_arn("ModelArn", String);
    }
    struct BotAliasLocaleSettings("BotAliasLocaleSettings", "aws-properties-lex-bot-botaliaslocalesettings") {
        code_hook_specification("CodeHookSpecification", CodeHookSpecification);
        enabled("Enabled", bool);
    }
    struct BotAliasLocaleSettingsItem("BotAliasLocaleSettingsItem", "aws-properties-lex-bot-botaliaslocalesettingsitem") {
        bot_alias_locale_setting("BotAliasLocaleSetting", BotAliasLocaleSettings);
        locale_id("LocaleId", String);
    }
    struct BotLocale("BotLocale", "aws-properties-lex-bot-botlocale") {
        audio_filler_settings("AudioFillerSettings", AudioFillerSettings);
        custom_vocabulary("CustomVocabulary", CustomVocabulary);
        description("Description", String);
        generative_ai_settings("GenerativeAISettings", GenerativeAiSettings);
        intents("Intents", Vec<Intent>);
        locale_id("LocaleId", String);
        nlu_confidence_threshold("NluConfidenceThreshold", f64);
        slot_types("SlotTypes", Vec<SlotType>);
        speech_detection_sensitivity("SpeechDetectionSensitivity", String) [SpeechDetectionSensitivity];
        speech_recognition_settings("SpeechRecognitionSettings", SpeechRecognitionSettings);
        unified_speech_settings("UnifiedSpeechSettings", UnifiedSpeechSettings);
        voice_settings("VoiceSettings", VoiceSettings);
    }
    struct BotMember("BotMember", "aws-properties-lex-bot-botmember") {
        bot_member_alias_id("BotMemberAliasId", String);
        bot_member_alias_name("BotMemberAliasName", String);
        bot_member_id("BotMemberId", String);
        bot_member_name("BotMemberName", String);
        bot_member_version("BotMemberVersion", String);
    }
    struct BuildtimeSettings("BuildtimeSettings", "aws-properties-lex-bot-buildtimesettings") {
        descriptive_bot_builder_specification("DescriptiveBotBuilderSpecification", DescriptiveBotBuilderSpecification);
        sample_utterance_generation_specification("SampleUtteranceGenerationSpecification", SampleUtteranceGenerationSpecification);
    }
    struct Button("Button", "aws-properties-lex-bot-button") {
        text("Text", String);
        value("Value", String);
    }
    struct CloudWatchLogGroupLogDestination("CloudWatchLogGroupLogDestination", "aws-properties-lex-bot-cloudwatchloggrouplogdestination") {
        cloud_watch_log_group_arn("CloudWatchLogGroupArn", String);
        log_prefix("LogPrefix", String);
    }
    struct CodeHookSpecification("CodeHookSpecification", "aws-properties-lex-bot-codehookspecification") {
        lambda_code_hook("LambdaCodeHook", LambdaCodeHook);
    }
    struct CompositeSlotTypeSetting("CompositeSlotTypeSetting", "aws-properties-lex-bot-compositeslottypesetting") {
        sub_slots("SubSlots", Vec<SubSlotTypeComposition>);
    }
    struct Condition("Condition", "aws-properties-lex-bot-condition") {
        expression_string("ExpressionString", String);
    }
    struct ConditionalBranch("ConditionalBranch", "aws-properties-lex-bot-conditionalbranch") {
        condition("Condition", Condition);
        name("Name", String);
        next_step("NextStep", DialogState);
        response("Response", ResponseSpecification);
    }
    struct ConditionalSpecification("ConditionalSpecification", "aws-properties-lex-bot-conditionalspecification") {
        conditional_branches("ConditionalBranches", Vec<ConditionalBranch>);
        default_branch("DefaultBranch", DefaultConditionalBranch);
        is_active("IsActive", bool);
    }
    struct ConversationLogSettings("ConversationLogSettings", "aws-properties-lex-bot-conversationlogsettings") {
        audio_log_settings("AudioLogSettings", Vec<AudioLogSetting>);
        text_log_settings("TextLogSettings", Vec<TextLogSetting>);
    }
    struct CustomPayload("CustomPayload", "aws-properties-lex-bot-custompayload") {
        value("Value", String);
    }
    struct CustomVocabulary("CustomVocabulary", "aws-properties-lex-bot-customvocabulary") {
        custom_vocabulary_items("CustomVocabularyItems", Vec<CustomVocabularyItem>);
    }
    struct CustomVocabularyItem("CustomVocabularyItem", "aws-properties-lex-bot-customvocabularyitem") {
        display_as("DisplayAs", String);
        phrase("Phrase", String);
        weight("Weight", i64);
    }
    struct DtmfSpecification("DTMFSpecification", "aws-properties-lex-bot-dtmfspecification") {
        deletion_character("DeletionCharacter", String);
        end_character("EndCharacter", String);
        end_timeout_ms("EndTimeoutMs", i64);
        max_length("MaxLength", i64);
    }
    struct DataPrivacy2("DataPrivacy2", "aws-properties-lex-bot-dataprivacy2") {
        child_directed("ChildDirected", bool);
    }
    struct DataSourceConfiguration("DataSourceConfiguration", "aws-properties-lex-bot-datasourceconfiguration") {
        bedrock_knowledge_store_configuration("BedrockKnowledgeStoreConfiguration", BedrockKnowledgeStoreConfiguration);
        kendra_configuration("KendraConfiguration", QnAKendraConfiguration);
        opensearch_configuration("OpensearchConfiguration", OpensearchConfiguration);
    }
    struct DeepgramSpeechModelConfig("DeepgramSpeechModelConfig", "aws-properties-lex-bot-deepgramspeechmodelconfig") {
        api_token_secret_arn("ApiTokenSecretArn", String);
        model_id("ModelId", String);
    }
    struct DefaultConditionalBranch("DefaultConditionalBranch", "aws-properties-lex-bot-defaultconditionalbranch") {
        next_step("NextStep", DialogState);
        response("Response", ResponseSpecification);
    }
    struct DescriptiveBotBuilderSpecification("DescriptiveBotBuilderSpecification", "aws-properties-lex-bot-descriptivebotbuilderspecification") {
        bedrock_model_specification("BedrockModelSpecification", BedrockModelSpecification);
        enabled("Enabled", bool);
    }
    struct DialogAction("DialogAction", "aws-properties-lex-bot-dialogaction") {
        slot_to_elicit("SlotToElicit", String);
        suppress_next_message("SuppressNextMessage", bool);
        r#type("Type", String) [DialogActionType];
    }
    struct DialogCodeHookInvocationSetting("DialogCodeHookInvocationSetting", "aws-properties-lex-bot-dialogcodehookinvocationsetting") {
        enable_code_hook_invocation("EnableCodeHookInvocation", bool);
        invocation_label("InvocationLabel", String);
        is_active("IsActive", bool);
        post_code_hook_specification("PostCodeHookSpecification", PostDialogCodeHookInvocationSpecification);
    }
    struct DialogCodeHookSetting("DialogCodeHookSetting", "aws-properties-lex-bot-dialogcodehooksetting") {
        enabled("Enabled", bool);
    }
    struct DialogState("DialogState", "aws-properties-lex-bot-dialogstate") {
        dialog_action("DialogAction", DialogAction);
        intent("Intent", IntentOverride);
        session_attributes("SessionAttributes", Vec<SessionAttribute>);
    }
    struct ElicitationCodeHookInvocationSetting("ElicitationCodeHookInvocationSetting", "aws-properties-lex-bot-elicitationcodehookinvocationsetting") {
        enable_code_hook_invocation("EnableCodeHookInvocation", bool);
        invocation_label("InvocationLabel", String);
    }
    struct ErrorLogSettings2("ErrorLogSettings2", "aws-properties-lex-bot-errorlogsettings2") {
        enabled("Enabled", bool);
    }
    struct ExactResponseFields("ExactResponseFields", "aws-properties-lex-bot-exactresponsefields") {
        answer_field("AnswerField", String);
        question_field("QuestionField", String);
    }
    struct ExternalSourceSetting("ExternalSourceSetting", "aws-properties-lex-bot-externalsourcesetting") {
        grammar_slot_type_setting("GrammarSlotTypeSetting", GrammarSlotTypeSetting);
    }
    struct FulfillmentCodeHookSetting("FulfillmentCodeHookSetting", "aws-properties-lex-bot-fulfillmentcodehooksetting") {
        enabled("Enabled", bool);
        fulfillment_updates_specification("FulfillmentUpdatesSpecification", FulfillmentUpdatesSpecification);
        is_active("IsActive", bool);
        post_fulfillment_status_specification("PostFulfillmentStatusSpecification", PostFulfillmentStatusSpecification);
    }
    struct FulfillmentStartResponseSpecification("FulfillmentStartResponseSpecification", "aws-properties-lex-bot-fulfillmentstartresponsespecification") {
        allow_interrupt("AllowInterrupt", bool);
        delay_in_seconds("DelayInSeconds", i64);
        message_groups("MessageGroups", Vec<MessageGroup>);
    }
    struct FulfillmentUpdateResponseSpecification("FulfillmentUpdateResponseSpecification", "aws-properties-lex-bot-fulfillmentupdateresponsespecification") {
        allow_interrupt("AllowInterrupt", bool);
        frequency_in_seconds("FrequencyInSeconds", i64);
        message_groups("MessageGroups", Vec<MessageGroup>);
    }
    struct FulfillmentUpdatesSpecification("FulfillmentUpdatesSpecification", "aws-properties-lex-bot-fulfillmentupdatesspecification") {
        active("Active", bool);
        start_response("StartResponse", FulfillmentStartResponseSpecification);
        timeout_in_seconds("TimeoutInSeconds", i64);
        update_response("UpdateResponse", FulfillmentUpdateResponseSpecification);
    }
    struct GenerativeAiSettings("GenerativeAISettings", "aws-properties-lex-bot-generativeaisettings") {
        buildtime_settings("BuildtimeSettings", BuildtimeSettings);
        runtime_settings("RuntimeSettings", RuntimeSettings);
    }
    struct GrammarSlotTypeSetting("GrammarSlotTypeSetting", "aws-properties-lex-bot-grammarslottypesetting") {
        source("Source", GrammarSlotTypeSource);
    }
    struct GrammarSlotTypeSource("GrammarSlotTypeSource", "aws-properties-lex-bot-grammarslottypesource") {
        kms_key_arn("KmsKeyArn", String);
        s3_bucket_name("S3BucketName", String);
        s3_object_key("S3ObjectKey", String);
    }
    struct ImageResponseCard("ImageResponseCard", "aws-properties-lex-bot-imageresponsecard") {
        buttons("Buttons", Vec<Button>);
        image_url("ImageUrl", String);
        subtitle("Subtitle", String);
        title("Title", String);
    }
    struct InitialResponseSetting("InitialResponseSetting", "aws-properties-lex-bot-initialresponsesetting") {
        code_hook("CodeHook", DialogCodeHookInvocationSetting);
        conditional("Conditional", ConditionalSpecification);
        initial_response("InitialResponse", ResponseSpecification);
        next_step("NextStep", DialogState);
    }
    struct InputContext("InputContext", "aws-properties-lex-bot-inputcontext") {
        name("Name", String);
    }
    struct Intent("Intent", "aws-properties-lex-bot-intent") {
        bedrock_agent_intent_configuration("BedrockAgentIntentConfiguration", BedrockAgentIntentConfiguration);
        description("Description", String);
        dialog_code_hook("DialogCodeHook", DialogCodeHookSetting);
        display_name("DisplayName", String);
        fulfillment_code_hook("FulfillmentCodeHook", FulfillmentCodeHookSetting);
        initial_response_setting("InitialResponseSetting", InitialResponseSetting);
        input_contexts("InputContexts", Vec<InputContext>);
        intent_closing_setting("IntentClosingSetting", IntentClosingSetting);
        intent_confirmation_setting("IntentConfirmationSetting", IntentConfirmationSetting);
        kendra_configuration("KendraConfiguration", KendraConfiguration);
        name("Name", String);
        output_contexts("OutputContexts", Vec<OutputContext>);
        parent_intent_signature("ParentIntentSignature", String);
        q_in_connect_intent_configuration("QInConnectIntentConfiguration", QInConnectIntentConfiguration);
        qn_a_intent_configuration("QnAIntentConfiguration", QnAIntentConfiguration);
        sample_utterances("SampleUtterances", Vec<SampleUtterance>);
        slot_priorities("SlotPriorities", Vec<SlotPriority>);
        slots("Slots", Vec<Slot>);
    }
    struct IntentClosingSetting("IntentClosingSetting", "aws-properties-lex-bot-intentclosingsetting") {
        closing_response("ClosingResponse", ResponseSpecification);
        conditional("Conditional", ConditionalSpecification);
        is_active("IsActive", bool);
        next_step("NextStep", DialogState);
    }
    struct IntentConfirmationSetting("IntentConfirmationSetting", "aws-properties-lex-bot-intentconfirmationsetting") {
        code_hook("CodeHook", DialogCodeHookInvocationSetting);
        confirmation_conditional("ConfirmationConditional", ConditionalSpecification);
        confirmation_next_step("ConfirmationNextStep", DialogState);
        confirmation_response("ConfirmationResponse", ResponseSpecification);
        declination_conditional("DeclinationConditional", ConditionalSpecification);
        declination_next_step("DeclinationNextStep", DialogState);
        declination_response("DeclinationResponse", ResponseSpecification);
        elicitation_code_hook("ElicitationCodeHook", ElicitationCodeHookInvocationSetting);
        failure_conditional("FailureConditional", ConditionalSpecification);
        failure_next_step("FailureNextStep", DialogState);
        failure_response("FailureResponse", ResponseSpecification);
        is_active("IsActive", bool);
        prompt_specification("PromptSpecification", PromptSpecification);
    }
    struct IntentDisambiguationSettings("IntentDisambiguationSettings", "aws-properties-lex-bot-intentdisambiguationsettings") {
        custom_disambiguation_message("CustomDisambiguationMessage", String);
        enabled("Enabled", bool);
        max_disambiguation_intents("MaxDisambiguationIntents", i64);
    }
    struct IntentOverride("IntentOverride", "aws-properties-lex-bot-intentoverride") {
        name("Name", String);
        slots("Slots", Vec<SlotValueOverrideMap>);
    }
    struct KendraConfiguration("KendraConfiguration", "aws-properties-lex-bot-kendraconfiguration") {
        kendra_index("KendraIndex", String);
        query_filter_string("QueryFilterString", String);
        query_filter_string_enabled("QueryFilterStringEnabled", bool);
    }
    struct LambdaCodeHook("LambdaCodeHook", "aws-properties-lex-bot-lambdacodehook") {
        code_hook_interface_version("CodeHookInterfaceVersion", String);
        lambda_arn("LambdaArn", String);
    }
    struct Message("Message", "aws-properties-lex-bot-message") {
        custom_payload("CustomPayload", CustomPayload);
        image_response_card("ImageResponseCard", ImageResponseCard);
        plain_text_message("PlainTextMessage", PlainTextMessage);
        ssml_message("SSMLMessage", SsmlMessage);
    }
    struct MessageGroup("MessageGroup", "aws-properties-lex-bot-messagegroup") {
        message("Message", Message);
        variations("Variations", Vec<Message>);
    }
    struct MultipleValuesSetting("MultipleValuesSetting", "aws-properties-lex-bot-multiplevaluessetting") {
        allow_multiple_values("AllowMultipleValues", bool);
    }
    struct NluImprovementSpecification("NluImprovementSpecification", "aws-properties-lex-bot-nluimprovementspecification") {
        assisted_nlu_mode("AssistedNluMode", String) [NluImprovementSpecificationAssistedNluMode];
        enabled("Enabled", bool);
        intent_disambiguation_settings("IntentDisambiguationSettings", IntentDisambiguationSettings);
    }
    struct ObfuscationSetting("ObfuscationSetting", "aws-properties-lex-bot-obfuscationsetting") {
        obfuscation_setting_type("ObfuscationSettingType", String) [ObfuscationSettingObfuscationSettingType];
    }
    struct OpensearchConfiguration("OpensearchConfiguration", "aws-properties-lex-bot-opensearchconfiguration") {
        domain_endpoint("DomainEndpoint", String);
        exact_response("ExactResponse", bool);
        exact_response_fields("ExactResponseFields", ExactResponseFields);
        include_fields("IncludeFields", Vec<String>);
        index_name("IndexName", String);
    }
    struct OutputContext("OutputContext", "aws-properties-lex-bot-outputcontext") {
        name("Name", String);
        time_to_live_in_seconds("TimeToLiveInSeconds", i64);
        turns_to_live("TurnsToLive", i64);
    }
    struct PlainTextMessage("PlainTextMessage", "aws-properties-lex-bot-plaintextmessage") {
        value("Value", String);
    }
    struct PostDialogCodeHookInvocationSpecification("PostDialogCodeHookInvocationSpecification", "aws-properties-lex-bot-postdialogcodehookinvocationspecification") {
        failure_conditional("FailureConditional", ConditionalSpecification);
        failure_next_step("FailureNextStep", DialogState);
        failure_response("FailureResponse", ResponseSpecification);
        success_conditional("SuccessConditional", ConditionalSpecification);
        success_next_step("SuccessNextStep", DialogState);
        success_response("SuccessResponse", ResponseSpecification);
        timeout_conditional("TimeoutConditional", ConditionalSpecification);
        timeout_next_step("TimeoutNextStep", DialogState);
        timeout_response("TimeoutResponse", ResponseSpecification);
    }
    struct PostFulfillmentStatusSpecification("PostFulfillmentStatusSpecification", "aws-properties-lex-bot-postfulfillmentstatusspecification") {
        failure_conditional("FailureConditional", ConditionalSpecification);
        failure_next_step("FailureNextStep", DialogState);
        failure_response("FailureResponse", ResponseSpecification);
        success_conditional("SuccessConditional", ConditionalSpecification);
        success_next_step("SuccessNextStep", DialogState);
        success_response("SuccessResponse", ResponseSpecification);
        timeout_conditional("TimeoutConditional", ConditionalSpecification);
        timeout_next_step("TimeoutNextStep", DialogState);
        timeout_response("TimeoutResponse", ResponseSpecification);
    }
    struct PromptAttemptSpecification("PromptAttemptSpecification", "aws-properties-lex-bot-promptattemptspecification") {
        allow_interrupt("AllowInterrupt", bool);
        allowed_input_types("AllowedInputTypes", AllowedInputTypes);
        audio_and_dtmf_input_specification("AudioAndDTMFInputSpecification", AudioAndDtmfInputSpecification);
        text_input_specification("TextInputSpecification", TextInputSpecification);
    }
    struct PromptSpecification("PromptSpecification", "aws-properties-lex-bot-promptspecification") {
        allow_interrupt("AllowInterrupt", bool);
        max_retries("MaxRetries", i64);
        message_groups_list("MessageGroupsList", Vec<MessageGroup>);
        message_selection_strategy("MessageSelectionStrategy", String) [MessageSelectionStrategy];
        prompt_attempts_specification("PromptAttemptsSpecification", Map<PromptAttemptSpecification>);
    }
    struct QInConnectAssistantConfiguration("QInConnectAssistantConfiguration", "aws-properties-lex-bot-qinconnectassistantconfiguration") {
        assistant_arn("AssistantArn", String);
    }
    struct QInConnectIntentConfiguration("QInConnectIntentConfiguration", "aws-properties-lex-bot-qinconnectintentconfiguration") {
        q_in_connect_assistant_configuration("QInConnectAssistantConfiguration", QInConnectAssistantConfiguration);
    }
    struct QnAIntentConfiguration("QnAIntentConfiguration", "aws-properties-lex-bot-qnaintentconfiguration") {
        bedrock_model_configuration("BedrockModelConfiguration", BedrockModelSpecification);
        data_source_configuration("DataSourceConfiguration", DataSourceConfiguration);
    }
    struct QnAKendraConfiguration("QnAKendraConfiguration", "aws-properties-lex-bot-qnakendraconfiguration") {
        exact_response("ExactResponse", bool);
        kendra_index("KendraIndex", String);
        query_filter_string("QueryFilterString", String);
        query_filter_string_enabled("QueryFilterStringEnabled", bool);
    }
    struct Replication("Replication", "aws-properties-lex-bot-replication") {
        replica_regions("ReplicaRegions", Vec<String>);
    }
    struct ResponseSpecification("ResponseSpecification", "aws-properties-lex-bot-responsespecification") {
        allow_interrupt("AllowInterrupt", bool);
        message_groups_list("MessageGroupsList", Vec<MessageGroup>);
    }
    struct RuntimeSettings("RuntimeSettings", "aws-properties-lex-bot-runtimesettings") {
        nlu_improvement_specification("NluImprovementSpecification", NluImprovementSpecification);
        slot_resolution_improvement_specification("SlotResolutionImprovementSpecification", SlotResolutionImprovementSpecification);
    }
    struct S3BucketLogDestination("S3BucketLogDestination", "aws-properties-lex-bot-s3bucketlogdestination") {
        kms_key_arn("KmsKeyArn", String);
        log_prefix("LogPrefix", String);
        s3_bucket_arn("S3BucketArn", String);
    }
    struct S3Location("S3Location", "aws-properties-lex-bot-s3location") {
        s3_bucket("S3Bucket", String);
        s3_object_key("S3ObjectKey", String);
        s3_object_version("S3ObjectVersion", String);
    }
    struct SsmlMessage("SSMLMessage", "aws-properties-lex-bot-ssmlmessage") {
        value("Value", String);
    }
    struct SampleUtterance("SampleUtterance", "aws-properties-lex-bot-sampleutterance") {
        utterance("Utterance", String);
    }
    struct SampleUtteranceGenerationSpecification("SampleUtteranceGenerationSpecification", "aws-properties-lex-bot-sampleutterancegenerationspecification") {
        bedrock_model_specification("BedrockModelSpecification", BedrockModelSpecification);
        enabled("Enabled", bool);
    }
    struct SampleValue("SampleValue", "aws-properties-lex-bot-samplevalue") {
        value("Value", String);
    }
    struct SentimentAnalysisSettings("SentimentAnalysisSettings", "aws-properties-lex-bot-sentimentanalysissettings") {
        detect_sentiment("DetectSentiment", bool);
    }
    struct SessionAttribute("SessionAttribute", "aws-properties-lex-bot-sessionattribute") {
        key("Key", String);
        value("Value", String);
    }
    struct Slot("Slot", "aws-properties-lex-bot-slot") {
        description("Description", String);
        multiple_values_setting("MultipleValuesSetting", MultipleValuesSetting);
        name("Name", String);
        obfuscation_setting("ObfuscationSetting", ObfuscationSetting);
        slot_type_name("SlotTypeName", String);
        sub_slot_setting("SubSlotSetting", SubSlotSetting);
        value_elicitation_setting("ValueElicitationSetting", SlotValueElicitationSetting);
    }
    struct SlotCaptureSetting("SlotCaptureSetting", "aws-properties-lex-bot-slotcapturesetting") {
        capture_conditional("CaptureConditional", ConditionalSpecification);
        capture_next_step("CaptureNextStep", DialogState);
        capture_response("CaptureResponse", ResponseSpecification);
        code_hook("CodeHook", DialogCodeHookInvocationSetting);
        elicitation_code_hook("ElicitationCodeHook", ElicitationCodeHookInvocationSetting);
        failure_conditional("FailureConditional", ConditionalSpecification);
        failure_next_step("FailureNextStep", DialogState);
        failure_response("FailureResponse", ResponseSpecification);
    }
    struct SlotDefaultValue("SlotDefaultValue", "aws-properties-lex-bot-slotdefaultvalue") {
        default_value("DefaultValue", String);
    }
    struct SlotDefaultValueSpecification("SlotDefaultValueSpecification", "aws-properties-lex-bot-slotdefaultvaluespecification") {
        default_value_list("DefaultValueList", Vec<SlotDefaultValue>);
    }
    struct SlotPriority("SlotPriority", "aws-properties-lex-bot-slotpriority") {
        priority("Priority", i64);
        slot_name("SlotName", String);
    }
    struct SlotResolutionImprovementSpecification("SlotResolutionImprovementSpecification", "aws-properties-lex-bot-slotresolutionimprovementspecification") {
        bedrock_model_specification("BedrockModelSpecification", BedrockModelSpecification);
        enabled("Enabled", bool);
    }
    struct SlotType("SlotType", "aws-properties-lex-bot-slottype") {
        composite_slot_type_setting("CompositeSlotTypeSetting", CompositeSlotTypeSetting);
        description("Description", String);
        external_source_setting("ExternalSourceSetting", ExternalSourceSetting);
        name("Name", String);
        parent_slot_type_signature("ParentSlotTypeSignature", String);
        slot_type_values("SlotTypeValues", Vec<SlotTypeValue>);
        value_selection_setting("ValueSelectionSetting", SlotValueSelectionSetting);
    }
    struct SlotTypeValue("SlotTypeValue", "aws-properties-lex-bot-slottypevalue") {
        sample_value("SampleValue", SampleValue);
        synonyms("Synonyms", Vec<SampleValue>);
    }
    struct SlotValue("SlotValue", "aws-properties-lex-bot-slotvalue") {
        interpreted_value("InterpretedValue", String);
    }
    struct SlotValueElicitationSetting("SlotValueElicitationSetting", "aws-properties-lex-bot-slotvalueelicitationsetting") {
        default_value_specification("DefaultValueSpecification", SlotDefaultValueSpecification);
        prompt_specification("PromptSpecification", PromptSpecification);
        sample_utterances("SampleUtterances", Vec<SampleUtterance>);
        slot_capture_setting("SlotCaptureSetting", SlotCaptureSetting);
        slot_constraint("SlotConstraint", String) [SlotConstraint];
        wait_and_continue_specification("WaitAndContinueSpecification", WaitAndContinueSpecification);
    }
    struct SlotValueOverride("SlotValueOverride", "aws-properties-lex-bot-slotvalueoverride") {
        shape("Shape", String) [SlotShape];
        value("Value", SlotValue);
        values("Values", Vec<SlotValueOverride>);
    }
    struct SlotValueOverrideMap("SlotValueOverrideMap", "aws-properties-lex-bot-slotvalueoverridemap") {
        slot_name("SlotName", String);
        slot_value_override("SlotValueOverride", SlotValueOverride);
    }
    struct SlotValueRegexFilter("SlotValueRegexFilter", "aws-properties-lex-bot-slotvalueregexfilter") {
        pattern("Pattern", String);
    }
    struct SlotValueSelectionSetting("SlotValueSelectionSetting", "aws-properties-lex-bot-slotvalueselectionsetting") {
        advanced_recognition_setting("AdvancedRecognitionSetting", AdvancedRecognitionSetting);
        regex_filter("RegexFilter", SlotValueRegexFilter);
        resolution_strategy("ResolutionStrategy", String) [SlotValueResolutionStrategy];
    }
    struct Specifications("Specifications", "aws-properties-lex-bot-specifications") {
        slot_type_id("SlotTypeId", String);
        slot_type_name("SlotTypeName", String);
        value_elicitation_setting("ValueElicitationSetting", SubSlotValueElicitationSetting);
    }
    struct SpeechFoundationModel("SpeechFoundationModel", "aws-properties-lex-bot-speechfoundationmodel") {
        model_arn("ModelArn", String);
        voice_id("VoiceId", String);
    }
    struct SpeechModelConfig("SpeechModelConfig", "aws-properties-lex-bot-speechmodelconfig") {
        deepgram_config("DeepgramConfig", DeepgramSpeechModelConfig);
    }
    struct SpeechRecognitionSettings("SpeechRecognitionSettings", "aws-properties-lex-bot-speechrecognitionsettings") {
        speech_model_config("SpeechModelConfig", SpeechModelConfig);
        speech_model_preference("SpeechModelPreference", String) [SpeechModelPreference];
    }
    struct StillWaitingResponseSpecification("StillWaitingResponseSpecification", "aws-properties-lex-bot-stillwaitingresponsespecification") {
        allow_interrupt("AllowInterrupt", bool);
        frequency_in_seconds("FrequencyInSeconds", i64);
        message_groups_list("MessageGroupsList", Vec<MessageGroup>);
        timeout_in_seconds("TimeoutInSeconds", i64);
    }
    struct SubSlotSetting("SubSlotSetting", "aws-properties-lex-bot-subslotsetting") {
        expression("Expression", String);
        slot_specifications("SlotSpecifications", Map<Specifications>);
    }
    struct SubSlotTypeComposition("SubSlotTypeComposition", "aws-properties-lex-bot-subslottypecomposition") {
        name("Name", String);
        slot_type_id("SlotTypeId", String);
        slot_type_name("SlotTypeName", String);
    }
    struct SubSlotValueElicitationSetting("SubSlotValueElicitationSetting", "aws-properties-lex-bot-subslotvalueelicitationsetting") {
        default_value_specification("DefaultValueSpecification", SlotDefaultValueSpecification);
        prompt_specification("PromptSpecification", PromptSpecification);
        sample_utterances("SampleUtterances", Vec<SampleUtterance>);
        wait_and_continue_specification("WaitAndContinueSpecification", WaitAndContinueSpecification);
    }
    struct TestBotAliasSettings("TestBotAliasSettings", "aws-properties-lex-bot-testbotaliassettings") {
        bot_alias_locale_settings("BotAliasLocaleSettings", Vec<BotAliasLocaleSettingsItem>);
        conversation_log_settings("ConversationLogSettings", ConversationLogSettings);
        description("Description", String);
        sentiment_analysis_settings("SentimentAnalysisSettings", SentimentAnalysisSettings);
    }
    struct TextInputSpecification("TextInputSpecification", "aws-properties-lex-bot-textinputspecification") {
        start_timeout_ms("StartTimeoutMs", i64);
    }
    struct TextLogDestination("TextLogDestination", "aws-properties-lex-bot-textlogdestination") {
        cloud_watch("CloudWatch", CloudWatchLogGroupLogDestination);
    }
    struct TextLogSetting("TextLogSetting", "aws-properties-lex-bot-textlogsetting") {
        destination("Destination", TextLogDestination);
        enabled("Enabled", bool);
    }
    struct UnifiedSpeechSettings("UnifiedSpeechSettings", "aws-properties-lex-bot-unifiedspeechsettings") {
        speech_foundation_model("SpeechFoundationModel", SpeechFoundationModel);
    }
    struct VoiceSettings("VoiceSettings", "aws-properties-lex-bot-voicesettings") {
        engine("Engine", String) [VoiceSettingsEngine];
        voice_id("VoiceId", String);
    }
    struct WaitAndContinueSpecification("WaitAndContinueSpecification", "aws-properties-lex-bot-waitandcontinuespecification") {
        continue_response("ContinueResponse", ResponseSpecification);
        is_active("IsActive", bool);
        still_waiting_response("StillWaitingResponse", StillWaitingResponseSpecification);
        waiting_response("WaitingResponse", ResponseSpecification);
    }
    enum AudioFillerSettingsAudioType("AudioFillerSettingsAudioType", "aws-properties-lex-bot-audiofillersettings") {
        MELODY_CHIPPER_CHIME("MELODY_CHIPPER_CHIME");
        MELODY_CURIOUS_CRAWL("MELODY_CURIOUS_CRAWL");
        MELODY_PATIENT_PING("MELODY_PATIENT_PING");
        MELODY_PONDERING_PONG("MELODY_PONDERING_PONG");
        MELODY_RISING_RIPPLE("MELODY_RISING_RIPPLE");
        TYPING_KINETIC_KEYS("TYPING_KINETIC_KEYS");
        TYPING_QUIET_QWERTY("TYPING_QUIET_QWERTY");
    }
    enum AudioRecognitionStrategy("AudioRecognitionStrategy", "aws-properties-lex-bot-advancedrecognitionsetting") {
        USE_SLOT_VALUES_AS_CUSTOM_VOCABULARY("UseSlotValuesAsCustomVocabulary");
    }
    enum BedrockModelSpecificationBedrockTraceStatus("BedrockModelSpecificationBedrockTraceStatus", "aws-properties-lex-bot-bedrockmodelspecification") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum BotType("BotType", "aws-resource-lex-bot") {
        BOT("Bot");
        BOT_NETWORK("BotNetwork");
    }
    enum DialogActionType("DialogActionType", "aws-properties-lex-bot-dialogaction") {
        CLOSE_INTENT("CloseIntent");
        CONFIRM_INTENT("ConfirmIntent");
        ELICIT_INTENT("ElicitIntent");
        ELICIT_SLOT("ElicitSlot");
        END_CONVERSATION("EndConversation");
        EVALUATE_CONDITIONAL("EvaluateConditional");
        FULFILL_INTENT("FulfillIntent");
        INVOKE_DIALOG_CODE_HOOK("InvokeDialogCodeHook");
        START_INTENT("StartIntent");
    }
    enum MessageSelectionStrategy("MessageSelectionStrategy", "aws-properties-lex-bot-promptspecification") {
        ORDERED("Ordered");
        RANDOM("Random");
    }
    enum NluImprovementSpecificationAssistedNluMode("NluImprovementSpecificationAssistedNluMode", "aws-properties-lex-bot-nluimprovementspecification") {
        DIALOG_MANAGER("DialogManager");
        FALLBACK("Fallback");
        PRIMARY("Primary");
    }
    enum ObfuscationSettingObfuscationSettingType("ObfuscationSettingObfuscationSettingType", "aws-properties-lex-bot-obfuscationsetting") {
        DEFAULT_OBFUSCATION("DefaultObfuscation");
        NONE("None");
    }
    enum SlotConstraint("SlotConstraint", "aws-properties-lex-bot-slotvalueelicitationsetting") {
        OPTIONAL("Optional");
        REQUIRED("Required");
    }
    enum SlotShape("SlotShape", "aws-properties-lex-bot-slotvalueoverride") {
        LIST("List");
        SCALAR("Scalar");
    }
    enum SlotValueResolutionStrategy("SlotValueResolutionStrategy", "aws-properties-lex-bot-slotvalueselectionsetting") {
        CONCATENATION("CONCATENATION");
        ORIGINAL_VALUE("ORIGINAL_VALUE");
        TOP_RESOLUTION("TOP_RESOLUTION");
    }
    enum SpeechDetectionSensitivity("SpeechDetectionSensitivity", "aws-properties-lex-bot-botlocale") {
        DEFAULT("Default");
        HIGH_NOISE_TOLERANCE("HighNoiseTolerance");
        MAXIMUM_NOISE_TOLERANCE("MaximumNoiseTolerance");
    }
    enum SpeechModelPreference("SpeechModelPreference", "aws-properties-lex-bot-speechrecognitionsettings") {
        ADVANCED("Advanced");
        DEEPGRAM("Deepgram");
        NEURAL("Neural");
        STANDARD("Standard");
    }
    enum VoiceSettingsEngine("VoiceSettingsEngine", "aws-properties-lex-bot-voicesettings") {
        GENERATIVE("generative");
        LONG_FORM("long-form");
        NEURAL("neural");
        STANDARD("standard");
    }
}

formwork::__resource! {
    mod bot_alias;
    type BotAlias("AWS::Lex::BotAlias", "aws-resource-lex-botalias") {
        bot_alias_locale_settings("BotAliasLocaleSettings", Vec<BotAliasLocaleSettingsItem>);
        bot_alias_name("BotAliasName", String);
        bot_alias_tags("BotAliasTags", Vec<Tag>);
        bot_id("BotId", String);
        bot_version("BotVersion", String);
        conversation_log_settings("ConversationLogSettings", ConversationLogSettings);
        description("Description", String);
        sentiment_analysis_settings("SentimentAnalysisSettings", SentimentAnalysisSettings);
    }
    attributes {
        arn("Arn", String);
        bot_alias_id("BotAliasId", String);
        bot_alias_status("BotAliasStatus", String);
    }
    struct AudioLogDestination("AudioLogDestination", "aws-properties-lex-botalias-audiologdestination") {
        s3_bucket("S3Bucket", S3BucketLogDestination);
    }
    struct AudioLogSetting("AudioLogSetting", "aws-properties-lex-botalias-audiologsetting") {
        destination("Destination", AudioLogDestination);
        enabled("Enabled", bool);
    }
    struct BotAliasLocaleSettings("BotAliasLocaleSettings", "aws-properties-lex-botalias-botaliaslocalesettings") {
        code_hook_specification("CodeHookSpecification", CodeHookSpecification);
        enabled("Enabled", bool);
    }
    struct BotAliasLocaleSettingsItem("BotAliasLocaleSettingsItem", "aws-properties-lex-botalias-botaliaslocalesettingsitem") {
        bot_alias_locale_setting("BotAliasLocaleSetting", BotAliasLocaleSettings);
        locale_id("LocaleId", String);
    }
    struct CloudWatchLogGroupLogDestination("CloudWatchLogGroupLogDestination", "aws-properties-lex-botalias-cloudwatchloggrouplogdestination") {
        cloud_watch_log_group_arn("CloudWatchLogGroupArn", String);
        log_prefix("LogPrefix", String);
    }
    struct CodeHookSpecification("CodeHookSpecification", "aws-properties-lex-botalias-codehookspecification") {
        lambda_code_hook("LambdaCodeHook", LambdaCodeHook);
    }
    struct ConversationLogSettings("ConversationLogSettings", "aws-properties-lex-botalias-conversationlogsettings") {
        audio_log_settings("AudioLogSettings", Vec<AudioLogSetting>);
        text_log_settings("TextLogSettings", Vec<TextLogSetting>);
    }
    struct LambdaCodeHook("LambdaCodeHook", "aws-properties-lex-botalias-lambdacodehook") {
        code_hook_interface_version("CodeHookInterfaceVersion", String);
        lambda_arn("LambdaArn", String);
    }
    struct S3BucketLogDestination("S3BucketLogDestination", "aws-properties-lex-botalias-s3bucketlogdestination") {
        kms_key_arn("KmsKeyArn", String);
        log_prefix("LogPrefix", String);
        s3_bucket_arn("S3BucketArn", String);
    }
    struct SentimentAnalysisSettings("SentimentAnalysisSettings", "aws-properties-lex-botalias-sentimentanalysissettings") {
        detect_sentiment("DetectSentiment", bool);
    }
    struct TextLogDestination("TextLogDestination", "aws-properties-lex-botalias-textlogdestination") {
        cloud_watch("CloudWatch", CloudWatchLogGroupLogDestination);
    }
    struct TextLogSetting("TextLogSetting", "aws-properties-lex-botalias-textlogsetting") {
        destination("Destination", TextLogDestination);
        enabled("Enabled", bool);
    }
}

formwork::__resource! {
    mod bot_version;
    type BotVersion("AWS::Lex::BotVersion", "aws-resource-lex-botversion") {
        bot_id("BotId", String);
        bot_version_locale_specification("BotVersionLocaleSpecification", Vec<BotVersionLocaleSpecification>);
        description("Description", String);
    }
    attributes {
        bot_version("BotVersion", String);
    }
    struct BotVersionLocaleDetails("BotVersionLocaleDetails", "aws-properties-lex-botversion-botversionlocaledetails") {
        source_bot_version("SourceBotVersion", String);
    }
    struct BotVersionLocaleSpecification("BotVersionLocaleSpecification", "aws-properties-lex-botversion-botversionlocalespecification") {
        bot_version_locale_details("BotVersionLocaleDetails", BotVersionLocaleDetails);
        locale_id("LocaleId", String);
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::Lex::ResourcePolicy", "aws-resource-lex-resourcepolicy") {
        policy("Policy", Json);
        resource_arn("ResourceArn", String);
    }
    attributes {
        id("Id", String);
        revision_id("RevisionId", String);
    }
}
