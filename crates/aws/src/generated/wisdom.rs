// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod ai_agent;
    type AiAgent("AWS::Wisdom::AIAgent", "aws-resource-wisdom-aiagent") {
        assistant_id("AssistantId", String);
        configuration("Configuration", AiAgentConfiguration);
        description("Description", String);
        name("Name", String);
        tags("Tags", Map<String>);
        r#type("Type", String) [AiAgentType];
    }
    attributes {
        ai_agent_arn("AIAgentArn", String);
        ai_agent_id("AIAgentId", String);
        assistant_arn("AssistantArn", String);
        modified_time_seconds("ModifiedTimeSeconds", f64);
    }
    struct AiAgentConfiguration("AIAgentConfiguration", "aws-properties-wisdom-aiagent-aiagentconfiguration") {
        answer_recommendation_ai_agent_configuration("AnswerRecommendationAIAgentConfiguration", AnswerRecommendationAiAgentConfiguration);
        case_summarization_ai_agent_configuration("CaseSummarizationAIAgentConfiguration", CaseSummarizationAiAgentConfiguration);
        email_generative_answer_ai_agent_configuration("EmailGenerativeAnswerAIAgentConfiguration", EmailGenerativeAnswerAiAgentConfiguration);
        email_overview_ai_agent_configuration("EmailOverviewAIAgentConfiguration", EmailOverviewAiAgentConfiguration);
        email_response_ai_agent_configuration("EmailResponseAIAgentConfiguration", EmailResponseAiAgentConfiguration);
        manual_search_ai_agent_configuration("ManualSearchAIAgentConfiguration", ManualSearchAiAgentConfiguration);
        note_taking_ai_agent_configuration("NoteTakingAIAgentConfiguration", NoteTakingAiAgentConfiguration);
        orchestration_ai_agent_configuration("OrchestrationAIAgentConfiguration", OrchestrationAiAgentConfiguration);
        self_service_ai_agent_configuration("SelfServiceAIAgentConfiguration", SelfServiceAiAgentConfiguration);
    }
    struct AgentTarget("AgentTarget", "aws-properties-wisdom-aiagent-agenttarget") {
        ai_agent_id("AIAgentId", String);
        application_id("ApplicationId", String);
    }
    struct AnswerRecommendationAiAgentConfiguration("AnswerRecommendationAIAgentConfiguration", "aws-properties-wisdom-aiagent-answerrecommendationaiagentconfiguration") {
        answer_generation_ai_guardrail_id("AnswerGenerationAIGuardrailId", String);
        answer_generation_ai_prompt_id("AnswerGenerationAIPromptId", String);
        association_configurations("AssociationConfigurations", Vec<AssociationConfiguration>);
        intent_labeling_generation_ai_prompt_id("IntentLabelingGenerationAIPromptId", String);
        locale("Locale", String);
        query_reformulation_ai_prompt_id("QueryReformulationAIPromptId", String);
    }
    struct AssociationConfiguration("AssociationConfiguration", "aws-properties-wisdom-aiagent-associationconfiguration") {
        association_configuration_data("AssociationConfigurationData", AssociationConfigurationData);
        association_id("AssociationId", String);
        association_type("AssociationType", String) [AiAgentAssociationConfigurationType];
    }
    struct AssociationConfigurationData("AssociationConfigurationData", "aws-properties-wisdom-aiagent-associationconfigurationdata") {
        knowledge_base_association_configuration_data("KnowledgeBaseAssociationConfigurationData", KnowledgeBaseAssociationConfigurationData);
    }
    struct CaseSummarizationAiAgentConfiguration("CaseSummarizationAIAgentConfiguration", "aws-properties-wisdom-aiagent-casesummarizationaiagentconfiguration") {
        case_summarization_ai_guardrail_id("CaseSummarizationAIGuardrailId", String);
        case_summarization_ai_prompt_id("CaseSummarizationAIPromptId", String);
        locale("Locale", String);
    }
    struct DelegateAgentConfiguration("DelegateAgentConfiguration", "aws-properties-wisdom-aiagent-delegateagentconfiguration") {
        agent_target("AgentTarget", AgentTarget);
        instruction("Instruction", MultiAgentInstruction);
    }
    struct EmailGenerativeAnswerAiAgentConfiguration("EmailGenerativeAnswerAIAgentConfiguration", "aws-properties-wisdom-aiagent-emailgenerativeansweraiagentconfiguration") {
        association_configurations("AssociationConfigurations", Vec<AssociationConfiguration>);
        email_generative_answer_ai_prompt_id("EmailGenerativeAnswerAIPromptId", String);
        email_query_reformulation_ai_prompt_id("EmailQueryReformulationAIPromptId", String);
        locale("Locale", String);
    }
    struct EmailOverviewAiAgentConfiguration("EmailOverviewAIAgentConfiguration", "aws-properties-wisdom-aiagent-emailoverviewaiagentconfiguration") {
        email_overview_ai_prompt_id("EmailOverviewAIPromptId", String);
        locale("Locale", String);
    }
    struct EmailResponseAiAgentConfiguration("EmailResponseAIAgentConfiguration", "aws-properties-wisdom-aiagent-emailresponseaiagentconfiguration") {
        association_configurations("AssociationConfigurations", Vec<AssociationConfiguration>);
        email_query_reformulation_ai_prompt_id("EmailQueryReformulationAIPromptId", String);
        email_response_ai_prompt_id("EmailResponseAIPromptId", String);
        locale("Locale", String);
    }
    struct HandoffAgentConfiguration("HandoffAgentConfiguration", "aws-properties-wisdom-aiagent-handoffagentconfiguration") {
        agent_target("AgentTarget", AgentTarget);
        audio_streaming_enabled("AudioStreamingEnabled", bool);
        immediate_handoff("ImmediateHandoff", bool);
        instruction("Instruction", MultiAgentInstruction);
    }
    struct KnowledgeBaseAssociationConfigurationData("KnowledgeBaseAssociationConfigurationData", "aws-properties-wisdom-aiagent-knowledgebaseassociationconfigurationdata") {
        content_tag_filter("ContentTagFilter", TagFilter);
        max_results("MaxResults", f64);
        override_knowledge_base_search_type("OverrideKnowledgeBaseSearchType", String) [KnowledgeBaseSearchType];
    }
    struct ManualSearchAiAgentConfiguration("ManualSearchAIAgentConfiguration", "aws-properties-wisdom-aiagent-manualsearchaiagentconfiguration") {
        answer_generation_ai_guardrail_id("AnswerGenerationAIGuardrailId", String);
        answer_generation_ai_prompt_id("AnswerGenerationAIPromptId", String);
        association_configurations("AssociationConfigurations", Vec<AssociationConfiguration>);
        locale("Locale", String);
    }
    struct MultiAgentConfiguration("MultiAgentConfiguration", "aws-properties-wisdom-aiagent-multiagentconfiguration") {
        delegate_agent_configuration("DelegateAgentConfiguration", DelegateAgentConfiguration);
        handoff_agent_configuration("HandoffAgentConfiguration", HandoffAgentConfiguration);
    }
    struct MultiAgentInstruction("MultiAgentInstruction", "aws-properties-wisdom-aiagent-multiagentinstruction") {
        examples("Examples", Vec<String>);
        instruction("Instruction", String);
    }
    struct NoteTakingAiAgentConfiguration("NoteTakingAIAgentConfiguration", "aws-properties-wisdom-aiagent-notetakingaiagentconfiguration") {
        locale("Locale", String);
        note_taking_ai_guardrail_id("NoteTakingAIGuardrailId", String);
        note_taking_ai_prompt_id("NoteTakingAIPromptId", String);
    }
    struct OrCondition("OrCondition", "aws-properties-wisdom-aiagent-orcondition") {
        and_conditions("AndConditions", Vec<Tag>);
        tag_condition("TagCondition", Tag);
    }
    struct OrchestrationAiAgentConfiguration("OrchestrationAIAgentConfiguration", "aws-properties-wisdom-aiagent-orchestrationaiagentconfiguration") {
        connect_instance_arn("ConnectInstanceArn", String);
        input_schemas("InputSchemas", Vec<Json>);
        locale("Locale", String);
        multi_agent_configurations("MultiAgentConfigurations", Vec<MultiAgentConfiguration>);
        orchestration_ai_guardrail_id("OrchestrationAIGuardrailId", String);
        orchestration_ai_prompt_id("OrchestrationAIPromptId", String);
        output_schemas("OutputSchemas", Vec<Json>);
        tool_configurations("ToolConfigurations", Vec<ToolConfiguration>);
    }
    struct SelfServiceAiAgentConfiguration("SelfServiceAIAgentConfiguration", "aws-properties-wisdom-aiagent-selfserviceaiagentconfiguration") {
        association_configurations("AssociationConfigurations", Vec<AssociationConfiguration>);
        self_service_ai_guardrail_id("SelfServiceAIGuardrailId", String);
        self_service_answer_generation_ai_prompt_id("SelfServiceAnswerGenerationAIPromptId", String);
        self_service_pre_processing_ai_prompt_id("SelfServicePreProcessingAIPromptId", String);
    }
    struct TagFilter("TagFilter", "aws-properties-wisdom-aiagent-tagfilter") {
        and_conditions("AndConditions", Vec<Tag>);
        or_conditions("OrConditions", Vec<OrCondition>);
        tag_condition("TagCondition", Tag);
    }
    struct ToolConfiguration("ToolConfiguration", "aws-properties-wisdom-aiagent-toolconfiguration") {
        annotations("Annotations", Json);
        description("Description", String);
        input_schema("InputSchema", Json);
        instruction("Instruction", ToolInstruction);
        output_filters("OutputFilters", Vec<ToolOutputFilter>);
        output_schema("OutputSchema", Json);
        override_input_values("OverrideInputValues", Vec<ToolOverrideInputValue>);
        title("Title", String);
        tool_id("ToolId", String);
        tool_name("ToolName", String);
        tool_type("ToolType", String) [ToolType];
        user_interaction_configuration("UserInteractionConfiguration", UserInteractionConfiguration);
    }
    struct ToolInstruction("ToolInstruction", "aws-properties-wisdom-aiagent-toolinstruction") {
        examples("Examples", Vec<String>);
        instruction("Instruction", String);
    }
    struct ToolOutputConfiguration("ToolOutputConfiguration", "aws-properties-wisdom-aiagent-tooloutputconfiguration") {
        output_variable_name_override("OutputVariableNameOverride", String);
        session_data_namespace("SessionDataNamespace", String);
    }
    struct ToolOutputFilter("ToolOutputFilter", "aws-properties-wisdom-aiagent-tooloutputfilter") {
        json_path("JsonPath", String);
        output_configuration("OutputConfiguration", ToolOutputConfiguration);
    }
    struct ToolOverrideConstantInputValue("ToolOverrideConstantInputValue", "aws-properties-wisdom-aiagent-tooloverrideconstantinputvalue") {
        r#type("Type", String) [ToolOverrideInputValueType];
        value("Value", String);
    }
    struct ToolOverrideInputValue("ToolOverrideInputValue", "aws-properties-wisdom-aiagent-tooloverrideinputvalue") {
        json_path("JsonPath", String);
        value("Value", ToolOverrideInputValueConfiguration);
    }
    struct ToolOverrideInputValueConfiguration("ToolOverrideInputValueConfiguration", "aws-properties-wisdom-aiagent-tooloverrideinputvalueconfiguration") {
        constant("Constant", ToolOverrideConstantInputValue);
    }
    struct UserInteractionConfiguration("UserInteractionConfiguration", "aws-properties-wisdom-aiagent-userinteractionconfiguration") {
        is_user_confirmation_required("IsUserConfirmationRequired", bool);
    }
    enum AiAgentAssociationConfigurationType("AIAgentAssociationConfigurationType", "aws-properties-wisdom-aiagent-associationconfiguration") {
        KNOWLEDGE_BASE("KNOWLEDGE_BASE");
    }
    enum AiAgentType("AIAgentType", "aws-resource-wisdom-aiagent") {
        ANSWER_RECOMMENDATION("ANSWER_RECOMMENDATION");
        CASE_SUMMARIZATION("CASE_SUMMARIZATION");
        EMAIL_GENERATIVE_ANSWER("EMAIL_GENERATIVE_ANSWER");
        EMAIL_OVERVIEW("EMAIL_OVERVIEW");
        EMAIL_RESPONSE("EMAIL_RESPONSE");
        MANUAL_SEARCH("MANUAL_SEARCH");
        NOTE_TAKING("NOTE_TAKING");
        ORCHESTRATION("ORCHESTRATION");
        SELF_SERVICE("SELF_SERVICE");
    }
    enum KnowledgeBaseSearchType("KnowledgeBaseSearchType", "aws-properties-wisdom-aiagent-knowledgebaseassociationconfigurationdata") {
        HYBRID("HYBRID");
        SEMANTIC("SEMANTIC");
    }
    enum ToolOverrideInputValueType("ToolOverrideInputValueType", "aws-properties-wisdom-aiagent-tooloverrideconstantinputvalue") {
        JSON_STRING("JSON_STRING");
        NUMBER("NUMBER");
        STRING("STRING");
    }
    enum ToolType("ToolType", "aws-properties-wisdom-aiagent-toolconfiguration") {
        CONSTANT("CONSTANT");
        MODEL_CONTEXT_PROTOCOL("MODEL_CONTEXT_PROTOCOL");
        RETURN_TO_CONTROL("RETURN_TO_CONTROL");
    }
}

formwork::__resource! {
    mod ai_agent_version;
    type AiAgentVersion("AWS::Wisdom::AIAgentVersion", "aws-resource-wisdom-aiagentversion") {
        ai_agent_id("AIAgentId", String);
        assistant_id("AssistantId", String);
        modified_time_seconds("ModifiedTimeSeconds", f64);
    }
    attributes {
        ai_agent_arn("AIAgentArn", String);
        ai_agent_version_id("AIAgentVersionId", String);
        assistant_arn("AssistantArn", String);
        version_number("VersionNumber", f64);
    }
}

formwork::__resource! {
    mod ai_guardrail;
    type AiGuardrail("AWS::Wisdom::AIGuardrail", "aws-resource-wisdom-aiguardrail") {
        assistant_id("AssistantId", String);
        blocked_input_messaging("BlockedInputMessaging", String);
        blocked_outputs_messaging("BlockedOutputsMessaging", String);
        content_policy_config("ContentPolicyConfig", AiGuardrailContentPolicyConfig);
        contextual_grounding_policy_config("ContextualGroundingPolicyConfig", AiGuardrailContextualGroundingPolicyConfig);
        description("Description", String);
        name("Name", String);
        sensitive_information_policy_config("SensitiveInformationPolicyConfig", AiGuardrailSensitiveInformationPolicyConfig);
        tags("Tags", Map<String>);
        topic_policy_config("TopicPolicyConfig", AiGuardrailTopicPolicyConfig);
        word_policy_config("WordPolicyConfig", AiGuardrailWordPolicyConfig);
    }
    attributes {
        ai_guardrail_arn("AIGuardrailArn", String);
        ai_guardrail_id("AIGuardrailId", String);
        assistant_arn("AssistantArn", String);
        modified_time_seconds("ModifiedTimeSeconds", f64);
    }
    struct AiGuardrailContentPolicyConfig("AIGuardrailContentPolicyConfig", "aws-properties-wisdom-aiguardrail-aiguardrailcontentpolicyconfig") {
        filters_config("FiltersConfig", Vec<GuardrailContentFilterConfig>);
    }
    struct AiGuardrailContextualGroundingPolicyConfig("AIGuardrailContextualGroundingPolicyConfig", "aws-properties-wisdom-aiguardrail-aiguardrailcontextualgroundingpolicyconfig") {
        filters_config("FiltersConfig", Vec<GuardrailContextualGroundingFilterConfig>);
    }
    struct AiGuardrailSensitiveInformationPolicyConfig("AIGuardrailSensitiveInformationPolicyConfig", "aws-properties-wisdom-aiguardrail-aiguardrailsensitiveinformationpolicyconfig") {
        pii_entities_config("PiiEntitiesConfig", Vec<GuardrailPiiEntityConfig>);
        regexes_config("RegexesConfig", Vec<GuardrailRegexConfig>);
    }
    struct AiGuardrailTopicPolicyConfig("AIGuardrailTopicPolicyConfig", "aws-properties-wisdom-aiguardrail-aiguardrailtopicpolicyconfig") {
        topics_config("TopicsConfig", Vec<GuardrailTopicConfig>);
    }
    struct AiGuardrailWordPolicyConfig("AIGuardrailWordPolicyConfig", "aws-properties-wisdom-aiguardrail-aiguardrailwordpolicyconfig") {
        managed_word_lists_config("ManagedWordListsConfig", Vec<GuardrailManagedWordsConfig>);
        words_config("WordsConfig", Vec<GuardrailWordConfig>);
    }
    struct GuardrailContentFilterConfig("GuardrailContentFilterConfig", "aws-properties-wisdom-aiguardrail-guardrailcontentfilterconfig") {
        input_strength("InputStrength", String) [GuardrailFilterStrength];
        output_strength("OutputStrength", String) [GuardrailFilterStrength];
        r#type("Type", String) [GuardrailContentFilterType];
    }
    struct GuardrailContextualGroundingFilterConfig("GuardrailContextualGroundingFilterConfig", "aws-properties-wisdom-aiguardrail-guardrailcontextualgroundingfilterconfig") {
        threshold("Threshold", f64);
        r#type("Type", String) [GuardrailContextualGroundingFilterType];
    }
    struct GuardrailManagedWordsConfig("GuardrailManagedWordsConfig", "aws-properties-wisdom-aiguardrail-guardrailmanagedwordsconfig") {
        r#type("Type", String) [GuardrailManagedWordsType];
    }
    struct GuardrailPiiEntityConfig("GuardrailPiiEntityConfig", "aws-properties-wisdom-aiguardrail-guardrailpiientityconfig") {
        action("Action", String) [GuardrailSensitiveInformationAction];
        r#type("Type", String) [GuardrailPiiEntityType];
    }
    struct GuardrailRegexConfig("GuardrailRegexConfig", "aws-properties-wisdom-aiguardrail-guardrailregexconfig") {
        action("Action", String) [GuardrailSensitiveInformationAction];
        description("Description", String);
        name("Name", String);
        pattern("Pattern", String);
    }
    struct GuardrailTopicConfig("GuardrailTopicConfig", "aws-properties-wisdom-aiguardrail-guardrailtopicconfig") {
        definition("Definition", String);
        examples("Examples", Vec<String>);
        name("Name", String);
        r#type("Type", String) [GuardrailTopicType];
    }
    struct GuardrailWordConfig("GuardrailWordConfig", "aws-properties-wisdom-aiguardrail-guardrailwordconfig") {
        text("Text", String);
    }
    enum GuardrailContentFilterType("GuardrailContentFilterType", "aws-properties-wisdom-aiguardrail-guardrailcontentfilterconfig") {
        HATE("HATE");
        INSULTS("INSULTS");
        MISCONDUCT("MISCONDUCT");
        PROMPT_ATTACK("PROMPT_ATTACK");
        SEXUAL("SEXUAL");
        VIOLENCE("VIOLENCE");
    }
    enum GuardrailContextualGroundingFilterType("GuardrailContextualGroundingFilterType", "aws-properties-wisdom-aiguardrail-guardrailcontextualgroundingfilterconfig") {
        GROUNDING("GROUNDING");
        RELEVANCE("RELEVANCE");
    }
    enum GuardrailFilterStrength("GuardrailFilterStrength", "aws-properties-wisdom-aiguardrail-guardrailcontentfilterconfig") {
        HIGH("HIGH");
        LOW("LOW");
        MEDIUM("MEDIUM");
        NONE("NONE");
    }
    enum GuardrailManagedWordsType("GuardrailManagedWordsType", "aws-properties-wisdom-aiguardrail-guardrailmanagedwordsconfig") {
        PROFANITY("PROFANITY");
    }
    enum GuardrailPiiEntityType("GuardrailPiiEntityType", "aws-properties-wisdom-aiguardrail-guardrailpiientityconfig") {
        ADDRESS("ADDRESS");
        AGE("AGE");
        AWS_ACCESS_KEY("AWS_ACCESS_KEY");
        AWS_SECRET_KEY("AWS_SECRET_KEY");
        CA_HEALTH_NUMBER("CA_HEALTH_NUMBER");
        CA_SOCIAL_INSURANCE_NUMBER("CA_SOCIAL_INSURANCE_NUMBER");
        CREDIT_DEBIT_CARD_CVV("CREDIT_DEBIT_CARD_CVV");
        CREDIT_DEBIT_CARD_EXPIRY("CREDIT_DEBIT_CARD_EXPIRY");
        CREDIT_DEBIT_CARD_NUMBER("CREDIT_DEBIT_CARD_NUMBER");
        DRIVER_ID("DRIVER_ID");
        EMAIL("EMAIL");
        INTERNATIONAL_BANK_ACCOUNT_NUMBER("INTERNATIONAL_BANK_ACCOUNT_NUMBER");
        IP_ADDRESS("IP_ADDRESS");
        LICENSE_PLATE("LICENSE_PLATE");
        MAC_ADDRESS("MAC_ADDRESS");
        NAME("NAME");
        PASSWORD("PASSWORD");
        PHONE("PHONE");
        PIN("PIN");
        SWIFT_CODE("SWIFT_CODE");
        UK_NATIONAL_HEALTH_SERVICE_NUMBER("UK_NATIONAL_HEALTH_SERVICE_NUMBER");
        UK_NATIONAL_INSURANCE_NUMBER("UK_NATIONAL_INSURANCE_NUMBER");
        UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER("UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER");
        URL("URL");
        USERNAME("USERNAME");
        US_BANK_ACCOUNT_NUMBER("US_BANK_ACCOUNT_NUMBER");
        US_BANK_ROUTING_NUMBER("US_BANK_ROUTING_NUMBER");
        US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER("US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER");
        US_PASSPORT_NUMBER("US_PASSPORT_NUMBER");
        US_SOCIAL_SECURITY_NUMBER("US_SOCIAL_SECURITY_NUMBER");
        VEHICLE_IDENTIFICATION_NUMBER("VEHICLE_IDENTIFICATION_NUMBER");
    }
    enum GuardrailSensitiveInformationAction("GuardrailSensitiveInformationAction", "aws-properties-wisdom-aiguardrail-guardrailpiientityconfig") {
        ANONYMIZE("ANONYMIZE");
        BLOCK("BLOCK");
    }
    enum GuardrailTopicType("GuardrailTopicType", "aws-properties-wisdom-aiguardrail-guardrailtopicconfig") {
        DENY("DENY");
    }
}

formwork::__resource! {
    mod ai_guardrail_version;
    type AiGuardrailVersion("AWS::Wisdom::AIGuardrailVersion", "aws-resource-wisdom-aiguardrailversion") {
        ai_guardrail_id("AIGuardrailId", String);
        assistant_id("AssistantId", String);
        modified_time_seconds("ModifiedTimeSeconds", f64);
    }
    attributes {
        ai_guardrail_arn("AIGuardrailArn", String);
        ai_guardrail_version_id("AIGuardrailVersionId", String);
        assistant_arn("AssistantArn", String);
        version_number("VersionNumber", f64);
    }
}

formwork::__resource! {
    mod ai_prompt;
    type AiPrompt("AWS::Wisdom::AIPrompt", "aws-resource-wisdom-aiprompt") {
        api_format("ApiFormat", String) [AiPromptApiFormat];
        assistant_id("AssistantId", String);
        description("Description", String);
        inference_configuration("InferenceConfiguration", AiPromptInferenceConfiguration);
        model_id("ModelId", String);
        name("Name", String);
        tags("Tags", Map<String>);
        template_configuration("TemplateConfiguration", AiPromptTemplateConfiguration);
        template_type("TemplateType", String) [AiPromptTemplateType];
        r#type("Type", String) [AiPromptType];
    }
    attributes {
        ai_prompt_arn("AIPromptArn", String);
        ai_prompt_id("AIPromptId", String);
        assistant_arn("AssistantArn", String);
        modified_time_seconds("ModifiedTimeSeconds", f64);
    }
    struct AiPromptInferenceConfiguration("AIPromptInferenceConfiguration", "aws-properties-wisdom-aiprompt-aipromptinferenceconfiguration") {
        max_tokens_to_sample("MaxTokensToSample", i64);
        temperature("Temperature", f64);
        top_k("TopK", i64);
        top_p("TopP", f64);
    }
    struct AiPromptTemplateConfiguration("AIPromptTemplateConfiguration", "aws-properties-wisdom-aiprompt-aiprompttemplateconfiguration") {
        text_full_ai_prompt_edit_template_configuration("TextFullAIPromptEditTemplateConfiguration", TextFullAiPromptEditTemplateConfiguration);
    }
    struct TextFullAiPromptEditTemplateConfiguration("TextFullAIPromptEditTemplateConfiguration", "aws-properties-wisdom-aiprompt-textfullaipromptedittemplateconfiguration") {
        text("Text", String);
    }
    enum AiPromptApiFormat("AIPromptAPIFormat", "aws-resource-wisdom-aiprompt") {
        ANTHROPIC_CLAUDE_MESSAGES("ANTHROPIC_CLAUDE_MESSAGES");
        ANTHROPIC_CLAUDE_TEXT_COMPLETIONS("ANTHROPIC_CLAUDE_TEXT_COMPLETIONS");
        MESSAGES("MESSAGES");
        TEXT_COMPLETIONS("TEXT_COMPLETIONS");
    }
    enum AiPromptTemplateType("AIPromptTemplateType", "aws-resource-wisdom-aiprompt") {
        TEXT("TEXT");
    }
    enum AiPromptType("AIPromptType", "aws-resource-wisdom-aiprompt") {
        ANSWER_GENERATION("ANSWER_GENERATION");
        CASE_SUMMARIZATION("CASE_SUMMARIZATION");
        EMAIL_GENERATIVE_ANSWER("EMAIL_GENERATIVE_ANSWER");
        EMAIL_OVERVIEW("EMAIL_OVERVIEW");
        EMAIL_QUERY_REFORMULATION("EMAIL_QUERY_REFORMULATION");
        EMAIL_RESPONSE("EMAIL_RESPONSE");
        INTENT_LABELING_GENERATION("INTENT_LABELING_GENERATION");
        NOTE_TAKING("NOTE_TAKING");
        ORCHESTRATION("ORCHESTRATION");
        QUERY_REFORMULATION("QUERY_REFORMULATION");
        SELF_SERVICE_ANSWER_GENERATION("SELF_SERVICE_ANSWER_GENERATION");
        SELF_SERVICE_PRE_PROCESSING("SELF_SERVICE_PRE_PROCESSING");
    }
}

formwork::__resource! {
    mod ai_prompt_version;
    type AiPromptVersion("AWS::Wisdom::AIPromptVersion", "aws-resource-wisdom-aipromptversion") {
        ai_prompt_id("AIPromptId", String);
        assistant_id("AssistantId", String);
        modified_time_seconds("ModifiedTimeSeconds", f64);
    }
    attributes {
        ai_prompt_arn("AIPromptArn", String);
        ai_prompt_version_id("AIPromptVersionId", String);
        assistant_arn("AssistantArn", String);
        version_number("VersionNumber", f64);
    }
}

formwork::__resource! {
    mod assistant;
    type Assistant("AWS::Wisdom::Assistant", "aws-resource-wisdom-assistant") {
        description("Description", String);
        name("Name", String);
        server_side_encryption_configuration("ServerSideEncryptionConfiguration", ServerSideEncryptionConfiguration);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [AssistantType];
    }
    attributes {
        assistant_arn("AssistantArn", String);
        assistant_id("AssistantId", String);
    }
    struct ServerSideEncryptionConfiguration("ServerSideEncryptionConfiguration", "aws-properties-wisdom-assistant-serversideencryptionconfiguration") {
        kms_key_id("KmsKeyId", String);
    }
    enum AssistantType("AssistantType", "aws-resource-wisdom-assistant") {
        AGENT("AGENT");
    }
}

formwork::__resource! {
    mod assistant_association;
    type AssistantAssociation("AWS::Wisdom::AssistantAssociation", "aws-resource-wisdom-assistantassociation") {
        assistant_id("AssistantId", String);
        association("Association", AssociationData);
        association_type("AssociationType", String) [AssociationType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        assistant_arn("AssistantArn", String);
        assistant_association_arn("AssistantAssociationArn", String);
        assistant_association_id("AssistantAssociationId", String);
    }
    struct AssociationData("AssociationData", "aws-properties-wisdom-assistantassociation-associationdata") {
        external_bedrock_knowledge_base_config("ExternalBedrockKnowledgeBaseConfig", ExternalBedrockKnowledgeBaseConfig);
        knowledge_base_id("KnowledgeBaseId", String);
    }
    struct ExternalBedrockKnowledgeBaseConfig("ExternalBedrockKnowledgeBaseConfig", "aws-properties-wisdom-assistantassociation-externalbedrockknowledgebaseconfig") {
        access_role_arn("AccessRoleArn", String);
        bedrock_knowledge_base_arn("BedrockKnowledgeBaseArn", String);
    }
    enum AssociationType("AssociationType", "aws-resource-wisdom-assistantassociation") {
        EXTERNAL_BEDROCK_KNOWLEDGE_BASE("EXTERNAL_BEDROCK_KNOWLEDGE_BASE");
        KNOWLEDGE_BASE("KNOWLEDGE_BASE");
    }
}

formwork::__resource! {
    mod content;
    type Content("AWS::Wisdom::Content", "aws-resource-wisdom-content") {
        knowledge_base_id("KnowledgeBaseId", String);
        metadata("Metadata", Map<String>);
        name("Name", String);
        override_link_out_uri("OverrideLinkOutUri", String);
        tags("Tags", Vec<Tag>);
        title("Title", String);
        upload_id("UploadId", String);
    }
    attributes {
        content_arn("ContentArn", String);
        content_id("ContentId", String);
        content_type("ContentType", String);
        knowledge_base_arn("KnowledgeBaseArn", String);
        link_out_uri("LinkOutUri", String);
        revision_id("RevisionId", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod content_association;
    type ContentAssociation("AWS::Wisdom::ContentAssociation", "aws-resource-wisdom-contentassociation") {
        association("Association", ContentAssociationContents);
        association_type("AssociationType", String) [AssociationType];
        content_id("ContentId", String);
        knowledge_base_id("KnowledgeBaseId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        content_arn("ContentArn", String);
        content_association_arn("ContentAssociationArn", String);
        content_association_id("ContentAssociationId", String);
        knowledge_base_arn("KnowledgeBaseArn", String);
    }
    struct AmazonConnectGuideAssociationData("AmazonConnectGuideAssociationData", "aws-properties-wisdom-contentassociation-amazonconnectguideassociationdata") {
        flow_id("FlowId", String);
    }
    struct ContentAssociationContents("ContentAssociationContents", "aws-properties-wisdom-contentassociation-contentassociationcontents") {
        amazon_connect_guide_association("AmazonConnectGuideAssociation", AmazonConnectGuideAssociationData);
    }
    enum AssociationType("AssociationType", "aws-resource-wisdom-contentassociation") {
        AMAZON_CONNECT_GUIDE("AMAZON_CONNECT_GUIDE");
    }
}

formwork::__resource! {
    mod knowledge_base;
    type KnowledgeBase("AWS::Wisdom::KnowledgeBase", "aws-resource-wisdom-knowledgebase") {
        description("Description", String);
        knowledge_base_type("KnowledgeBaseType", String) [KnowledgeBaseType];
        name("Name", String);
        rendering_configuration("RenderingConfiguration", RenderingConfiguration);
        server_side_encryption_configuration("ServerSideEncryptionConfiguration", ServerSideEncryptionConfiguration);
        source_configuration("SourceConfiguration", SourceConfiguration);
        tags("Tags", Vec<Tag>);
        vector_ingestion_configuration("VectorIngestionConfiguration", VectorIngestionConfiguration);
    }
    attributes {
        knowledge_base_arn("KnowledgeBaseArn", String);
        knowledge_base_id("KnowledgeBaseId", String);
    }
    struct AppIntegrationsConfiguration("AppIntegrationsConfiguration", "aws-properties-wisdom-knowledgebase-appintegrationsconfiguration") {
        app_integration_arn("AppIntegrationArn", String);
        object_fields("ObjectFields", Vec<String>);
    }
    struct BedrockFoundationModelConfiguration("BedrockFoundationModelConfiguration", "aws-properties-wisdom-knowledgebase-bedrockfoundationmodelconfiguration") {
        model_arn("ModelArn", String);
        parsing_prompt("ParsingPrompt", ParsingPrompt);
    }
    struct ChunkingConfiguration("ChunkingConfiguration", "aws-properties-wisdom-knowledgebase-chunkingconfiguration") {
        chunking_strategy("ChunkingStrategy", String) [ChunkingConfigurationChunkingStrategy];
        fixed_size_chunking_configuration("FixedSizeChunkingConfiguration", FixedSizeChunkingConfiguration);
        hierarchical_chunking_configuration("HierarchicalChunkingConfiguration", HierarchicalChunkingConfiguration);
        semantic_chunking_configuration("SemanticChunkingConfiguration", SemanticChunkingConfiguration);
    }
    struct CrawlerLimits("CrawlerLimits", "aws-properties-wisdom-knowledgebase-crawlerlimits") {
        rate_limit("RateLimit", f64);
    }
    struct FixedSizeChunkingConfiguration("FixedSizeChunkingConfiguration", "aws-properties-wisdom-knowledgebase-fixedsizechunkingconfiguration") {
        max_tokens("MaxTokens", f64);
        overlap_percentage("OverlapPercentage", f64);
    }
    struct HierarchicalChunkingConfiguration("HierarchicalChunkingConfiguration", "aws-properties-wisdom-knowledgebase-hierarchicalchunkingconfiguration") {
        level_configurations("LevelConfigurations", Vec<HierarchicalChunkingLevelConfiguration>);
        overlap_tokens("OverlapTokens", f64);
    }
    struct HierarchicalChunkingLevelConfiguration("HierarchicalChunkingLevelConfiguration", "aws-properties-wisdom-knowledgebase-hierarchicalchunkinglevelconfiguration") {
        max_tokens("MaxTokens", f64);
    }
    struct ManagedSourceConfiguration("ManagedSourceConfiguration", "aws-properties-wisdom-knowledgebase-managedsourceconfiguration") {
        web_crawler_configuration("WebCrawlerConfiguration", WebCrawlerConfiguration);
    }
    struct ParsingConfiguration("ParsingConfiguration", "aws-properties-wisdom-knowledgebase-parsingconfiguration") {
        bedrock_foundation_model_configuration("BedrockFoundationModelConfiguration", BedrockFoundationModelConfiguration);
        parsing_strategy("ParsingStrategy", String) [ParsingConfigurationParsingStrategy];
    }
    struct ParsingPrompt("ParsingPrompt", "aws-properties-wisdom-knowledgebase-parsingprompt") {
        parsing_prompt_text("ParsingPromptText", String);
    }
    struct RenderingConfiguration("RenderingConfiguration", "aws-properties-wisdom-knowledgebase-renderingconfiguration") {
        template_uri("TemplateUri", String);
    }
    struct SeedUrl("SeedUrl", "aws-properties-wisdom-knowledgebase-seedurl") {
        url("Url", String);
    }
    struct SemanticChunkingConfiguration("SemanticChunkingConfiguration", "aws-properties-wisdom-knowledgebase-semanticchunkingconfiguration") {
        breakpoint_percentile_threshold("BreakpointPercentileThreshold", f64);
        buffer_size("BufferSize", f64);
        max_tokens("MaxTokens", f64);
    }
    struct ServerSideEncryptionConfiguration("ServerSideEncryptionConfiguration", "aws-properties-wisdom-knowledgebase-serversideencryptionconfiguration") {
        kms_key_id("KmsKeyId", String);
    }
    struct SourceConfiguration("SourceConfiguration", "aws-properties-wisdom-knowledgebase-sourceconfiguration") {
        app_integrations("AppIntegrations", AppIntegrationsConfiguration);
        managed_source_configuration("ManagedSourceConfiguration", ManagedSourceConfiguration);
    }
    struct UrlConfiguration("UrlConfiguration", "aws-properties-wisdom-knowledgebase-urlconfiguration") {
        seed_urls("SeedUrls", Vec<SeedUrl>);
    }
    struct VectorIngestionConfiguration("VectorIngestionConfiguration", "aws-properties-wisdom-knowledgebase-vectoringestionconfiguration") {
        chunking_configuration("ChunkingConfiguration", ChunkingConfiguration);
        parsing_configuration("ParsingConfiguration", ParsingConfiguration);
    }
    struct WebCrawlerConfiguration("WebCrawlerConfiguration", "aws-properties-wisdom-knowledgebase-webcrawlerconfiguration") {
        crawler_limits("CrawlerLimits", CrawlerLimits);
        exclusion_filters("ExclusionFilters", Vec<String>);
        inclusion_filters("InclusionFilters", Vec<String>);
        scope("Scope", String) [WebCrawlerConfigurationScope];
        url_configuration("UrlConfiguration", UrlConfiguration);
    }
    enum ChunkingConfigurationChunkingStrategy("ChunkingConfigurationChunkingStrategy", "aws-properties-wisdom-knowledgebase-chunkingconfiguration") {
        FIXED_SIZE("FIXED_SIZE");
        HIERARCHICAL("HIERARCHICAL");
        NONE("NONE");
        SEMANTIC("SEMANTIC");
    }
    enum KnowledgeBaseType("KnowledgeBaseType", "aws-resource-wisdom-knowledgebase") {
        CUSTOM("CUSTOM");
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
        MESSAGE_TEMPLATES("MESSAGE_TEMPLATES");
        QUICK_RESPONSES("QUICK_RESPONSES");
    }
    enum ParsingConfigurationParsingStrategy("ParsingConfigurationParsingStrategy", "aws-properties-wisdom-knowledgebase-parsingconfiguration") {
        BEDROCK_FOUNDATION_MODEL("BEDROCK_FOUNDATION_MODEL");
    }
    enum WebCrawlerConfigurationScope("WebCrawlerConfigurationScope", "aws-properties-wisdom-knowledgebase-webcrawlerconfiguration") {
        HOST_ONLY("HOST_ONLY");
        SUBDOMAINS("SUBDOMAINS");
    }
}

formwork::__resource! {
    mod message_template;
    type MessageTemplate("AWS::Wisdom::MessageTemplate", "aws-resource-wisdom-messagetemplate") {
        channel_subtype("ChannelSubtype", String) [ChannelSubtype];
        content("Content", Content);
        default_attributes("DefaultAttributes", MessageTemplateAttributes);
        description("Description", String);
        grouping_configuration("GroupingConfiguration", GroupingConfiguration);
        knowledge_base_arn("KnowledgeBaseArn", String);
        language("Language", String);
        message_template_attachments("MessageTemplateAttachments", Vec<MessageTemplateAttachment>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        message_template_arn("MessageTemplateArn", String);
        message_template_content_sha256("MessageTemplateContentSha256", String);
        message_template_id("MessageTemplateId", String);
    }
    struct AgentAttributes("AgentAttributes", "aws-properties-wisdom-messagetemplate-agentattributes") {
        first_name("FirstName", String);
        last_name("LastName", String);
    }
    struct Content("Content", "aws-properties-wisdom-messagetemplate-content") {
        email_message_template_content("EmailMessageTemplateContent", EmailMessageTemplateContent);
        sms_message_template_content("SmsMessageTemplateContent", SmsMessageTemplateContent);
    }
    struct CustomerProfileAttributes("CustomerProfileAttributes", "aws-properties-wisdom-messagetemplate-customerprofileattributes") {
        account_number("AccountNumber", String);
        additional_information("AdditionalInformation", String);
        address1("Address1", String);
        address2("Address2", String);
        address3("Address3", String);
        address4("Address4", String);
        billing_address1("BillingAddress1", String);
        billing_address2("BillingAddress2", String);
        billing_address3("BillingAddress3", String);
        billing_address4("BillingAddress4", String);
        billing_city("BillingCity", String);
        billing_country("BillingCountry", String);
        billing_county("BillingCounty", String);
        billing_postal_code("BillingPostalCode", String);
        billing_province("BillingProvince", String);
        billing_state("BillingState", String);
        birth_date("BirthDate", String);
        business_email_address("BusinessEmailAddress", String);
        business_name("BusinessName", String);
        business_phone_number("BusinessPhoneNumber", String);
        city("City", String);
        country("Country", String);
        county("County", String);
        custom("Custom", Map<String>);
        email_address("EmailAddress", String);
        first_name("FirstName", String);
        gender("Gender", String);
        home_phone_number("HomePhoneNumber", String);
        last_name("LastName", String);
        mailing_address1("MailingAddress1", String);
        mailing_address2("MailingAddress2", String);
        mailing_address3("MailingAddress3", String);
        mailing_address4("MailingAddress4", String);
        mailing_city("MailingCity", String);
        mailing_country("MailingCountry", String);
        mailing_county("MailingCounty", String);
        mailing_postal_code("MailingPostalCode", String);
        mailing_province("MailingProvince", String);
        mailing_state("MailingState", String);
        middle_name("MiddleName", String);
        mobile_phone_number("MobilePhoneNumber", String);
        party_type("PartyType", String);
        phone_number("PhoneNumber", String);
        postal_code("PostalCode", String);
        profile_arn("ProfileARN", String);
        profile_id("ProfileId", String);
        province("Province", String);
        shipping_address1("ShippingAddress1", String);
        shipping_address2("ShippingAddress2", String);
        shipping_address3("ShippingAddress3", String);
        shipping_address4("ShippingAddress4", String);
        shipping_city("ShippingCity", String);
        shipping_country("ShippingCountry", String);
        shipping_county("ShippingCounty", String);
        shipping_postal_code("ShippingPostalCode", String);
        shipping_province("ShippingProvince", String);
        shipping_state("ShippingState", String);
        state("State", String);
    }
    struct EmailMessageTemplateContent("EmailMessageTemplateContent", "aws-properties-wisdom-messagetemplate-emailmessagetemplatecontent") {
        body("Body", EmailMessageTemplateContentBody);
        headers("Headers", Vec<EmailMessageTemplateHeader>);
        subject("Subject", String);
    }
    struct EmailMessageTemplateContentBody("EmailMessageTemplateContentBody", "aws-properties-wisdom-messagetemplate-emailmessagetemplatecontentbody") {
        html("Html", MessageTemplateBodyContentProvider);
        plain_text("PlainText", MessageTemplateBodyContentProvider);
    }
    struct EmailMessageTemplateHeader("EmailMessageTemplateHeader", "aws-properties-wisdom-messagetemplate-emailmessagetemplateheader") {
        name("Name", String);
        value("Value", String);
    }
    struct GroupingConfiguration("GroupingConfiguration", "aws-properties-wisdom-messagetemplate-groupingconfiguration") {
        criteria("Criteria", String);
        values("Values", Vec<String>);
    }
    struct MessageTemplateAttachment("MessageTemplateAttachment", "aws-properties-wisdom-messagetemplate-messagetemplateattachment") {
        attachment_id("AttachmentId", String);
        attachment_name("AttachmentName", String);
        s3_presigned_url("S3PresignedUrl", String);
    }
    struct MessageTemplateAttributes("MessageTemplateAttributes", "aws-properties-wisdom-messagetemplate-messagetemplateattributes") {
        agent_attributes("AgentAttributes", AgentAttributes);
        custom_attributes("CustomAttributes", Map<String>);
        customer_profile_attributes("CustomerProfileAttributes", CustomerProfileAttributes);
        system_attributes("SystemAttributes", SystemAttributes);
    }
    struct MessageTemplateBodyContentProvider("MessageTemplateBodyContentProvider", "aws-properties-wisdom-messagetemplate-messagetemplatebodycontentprovider") {
        content("Content", String);
    }
    struct SmsMessageTemplateContent("SmsMessageTemplateContent", "aws-properties-wisdom-messagetemplate-smsmessagetemplatecontent") {
        body("Body", SmsMessageTemplateContentBody);
    }
    struct SmsMessageTemplateContentBody("SmsMessageTemplateContentBody", "aws-properties-wisdom-messagetemplate-smsmessagetemplatecontentbody") {
        plain_text("PlainText", MessageTemplateBodyContentProvider);
    }
    struct SystemAttributes("SystemAttributes", "aws-properties-wisdom-messagetemplate-systemattributes") {
        customer_endpoint("CustomerEndpoint", SystemEndpointAttributes);
        name("Name", String);
        system_endpoint("SystemEndpoint", SystemEndpointAttributes);
    }
    struct SystemEndpointAttributes("SystemEndpointAttributes", "aws-properties-wisdom-messagetemplate-systemendpointattributes") {
        address("Address", String);
    }
    enum ChannelSubtype("ChannelSubtype", "aws-resource-wisdom-messagetemplate") {
        EMAIL("EMAIL");
        SMS("SMS");
    }
}

formwork::__resource! {
    mod message_template_version;
    type MessageTemplateVersion("AWS::Wisdom::MessageTemplateVersion", "aws-resource-wisdom-messagetemplateversion") {
        message_template_arn("MessageTemplateArn", String);
        message_template_content_sha256("MessageTemplateContentSha256", String);
    }
    attributes {
        message_template_version_arn("MessageTemplateVersionArn", String);
        message_template_version_number("MessageTemplateVersionNumber", f64);
    }
}

formwork::__resource! {
    mod quick_response;
    type QuickResponse("AWS::Wisdom::QuickResponse", "aws-resource-wisdom-quickresponse") {
        channels("Channels", Vec<String>) [ChannelType];
        content("Content", QuickResponseContentProvider);
        content_type("ContentType", String);
        description("Description", String);
        grouping_configuration("GroupingConfiguration", GroupingConfiguration);
        is_active("IsActive", bool);
        knowledge_base_arn("KnowledgeBaseArn", String);
        language("Language", String);
        name("Name", String);
        shortcut_key("ShortcutKey", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        contents_markdown_content("Contents.Markdown.Content", String);
        contents_plain_text_content("Contents.PlainText.Content", String);
        quick_response_arn("QuickResponseArn", String);
        quick_response_id("QuickResponseId", String);
        status("Status", String);
    }
    struct GroupingConfiguration("GroupingConfiguration", "aws-properties-wisdom-quickresponse-groupingconfiguration") {
        criteria("Criteria", String);
        values("Values", Vec<String>);
    }
    struct QuickResponseContentProvider("QuickResponseContentProvider", "aws-properties-wisdom-quickresponse-quickresponsecontentprovider") {
        content("Content", String);
    }
    enum ChannelType("ChannelType", "aws-resource-wisdom-quickresponse") {
        CHAT("Chat");
        EMAIL("Email");
    }
}
