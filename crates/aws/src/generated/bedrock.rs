// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod agent;
    type Agent("AWS::Bedrock::Agent", "aws-resource-bedrock-agent") {
        action_groups("ActionGroups", Vec<AgentActionGroup>);
        agent_collaboration("AgentCollaboration", String) [AgentCollaboration];
        agent_collaborators("AgentCollaborators", Vec<AgentCollaborator>);
        agent_name("AgentName", String);
        agent_resource_role_arn("AgentResourceRoleArn", String);
        auto_prepare("AutoPrepare", bool);
        custom_orchestration("CustomOrchestration", CustomOrchestration);
        customer_encryption_key_arn("CustomerEncryptionKeyArn", String);
        description("Description", String);
        foundation_model("FoundationModel", String);
        guardrail_configuration("GuardrailConfiguration", GuardrailConfiguration);
        idle_session_ttl_in_seconds("IdleSessionTTLInSeconds", f64);
        instruction("Instruction", String);
        knowledge_bases("KnowledgeBases", Vec<AgentKnowledgeBase>);
        memory_configuration("MemoryConfiguration", MemoryConfiguration);
        orchestration_type("OrchestrationType", String) [OrchestrationType];
        prompt_override_configuration("PromptOverrideConfiguration", PromptOverrideConfiguration);
        skip_resource_in_use_check_on_delete("SkipResourceInUseCheckOnDelete", bool);
        tags("Tags", Map<String>);
        test_alias_tags("TestAliasTags", Map<String>);
    }
    attributes {
        agent_arn("AgentArn", String);
        agent_id("AgentId", String);
        agent_status("AgentStatus", String);
        agent_version("AgentVersion", String);
        created_at("CreatedAt", String);
        failure_reasons("FailureReasons", Vec<String>);
        prepared_at("PreparedAt", String);
        recommended_actions("RecommendedActions", Vec<String>);
        updated_at("UpdatedAt", String);
    }
    struct ApiSchema("APISchema", "aws-properties-bedrock-agent-apischema") {
        payload("Payload", String);
        s3("S3", S3Identifier);
    }
    struct ActionGroupExecutor("ActionGroupExecutor", "aws-properties-bedrock-agent-actiongroupexecutor") {
        custom_control("CustomControl", String) [CustomControlMethod];
        lambda("Lambda", String);
    }
    struct AgentActionGroup("AgentActionGroup", "aws-properties-bedrock-agent-agentactiongroup") {
        action_group_executor("ActionGroupExecutor", ActionGroupExecutor);
        action_group_name("ActionGroupName", String);
        action_group_state("ActionGroupState", String) [ActionGroupState];
        api_schema("ApiSchema", ApiSchema);
        description("Description", String);
        function_schema("FunctionSchema", FunctionSchema);
        parent_action_group_signature("ParentActionGroupSignature", String) [ActionGroupSignature];
        skip_resource_in_use_check_on_delete("SkipResourceInUseCheckOnDelete", bool);
    }
    struct AgentCollaborator("AgentCollaborator", "aws-properties-bedrock-agent-agentcollaborator") {
        agent_descriptor("AgentDescriptor", AgentDescriptor);
        collaboration_instruction("CollaborationInstruction", String);
        collaborator_name("CollaboratorName", String);
        relay_conversation_history("RelayConversationHistory", String) [RelayConversationHistory];
    }
    struct AgentDescriptor("AgentDescriptor", "aws-properties-bedrock-agent-agentdescriptor") {
        alias_arn("AliasArn", String);
    }
    struct AgentKnowledgeBase("AgentKnowledgeBase", "aws-properties-bedrock-agent-agentknowledgebase") {
        description("Description", String);
        knowledge_base_id("KnowledgeBaseId", String);
        knowledge_base_state("KnowledgeBaseState", String) [KnowledgeBaseState];
    }
    struct CustomOrchestration("CustomOrchestration", "aws-properties-bedrock-agent-customorchestration") {
        executor("Executor", OrchestrationExecutor);
    }
    struct Function("Function", "aws-properties-bedrock-agent-function") {
        description("Description", String);
        name("Name", String);
        parameters("Parameters", Map<ParameterDetail>);
        require_confirmation("RequireConfirmation", String) [RequireConfirmation];
    }
    struct FunctionSchema("FunctionSchema", "aws-properties-bedrock-agent-functionschema") {
        functions("Functions", Vec<Function>);
    }
    struct GuardrailConfiguration("GuardrailConfiguration", "aws-properties-bedrock-agent-guardrailconfiguration") {
        guardrail_identifier("GuardrailIdentifier", String);
        guardrail_version("GuardrailVersion", String);
    }
    struct InferenceConfiguration("InferenceConfiguration", "aws-properties-bedrock-agent-inferenceconfiguration") {
        maximum_length("MaximumLength", f64);
        stop_sequences("StopSequences", Vec<String>);
        temperature("Temperature", f64);
        top_k("TopK", f64);
        top_p("TopP", f64);
    }
    struct MemoryConfiguration("MemoryConfiguration", "aws-properties-bedrock-agent-memoryconfiguration") {
        enabled_memory_types("EnabledMemoryTypes", Vec<String>) [MemoryType];
        session_summary_configuration("SessionSummaryConfiguration", SessionSummaryConfiguration);
        storage_days("StorageDays", f64);
    }
    struct OrchestrationExecutor("OrchestrationExecutor", "aws-properties-bedrock-agent-orchestrationexecutor") {
        lambda("Lambda", String);
    }
    struct ParameterDetail("ParameterDetail", "aws-properties-bedrock-agent-parameterdetail") {
        description("Description", String);
        required("Required", bool);
        r#type("Type", String) [Type];
    }
    struct PromptConfiguration("PromptConfiguration", "aws-properties-bedrock-agent-promptconfiguration") {
        additional_model_request_fields("AdditionalModelRequestFields", Json);
        base_prompt_template("BasePromptTemplate", String);
        foundation_model("FoundationModel", String);
        inference_configuration("InferenceConfiguration", InferenceConfiguration);
        parser_mode("ParserMode", String) [CreationMode];
        prompt_creation_mode("PromptCreationMode", String) [CreationMode];
        prompt_state("PromptState", String) [PromptState];
        prompt_type("PromptType", String) [PromptType];
    }
    struct PromptOverrideConfiguration("PromptOverrideConfiguration", "aws-properties-bedrock-agent-promptoverrideconfiguration") {
        override_lambda("OverrideLambda", String);
        prompt_configurations("PromptConfigurations", Vec<PromptConfiguration>);
    }
    struct S3Identifier("S3Identifier", "aws-properties-bedrock-agent-s3identifier") {
        s3_bucket_name("S3BucketName", String);
        s3_object_key("S3ObjectKey", String);
    }
    struct SessionSummaryConfiguration("SessionSummaryConfiguration", "aws-properties-bedrock-agent-sessionsummaryconfiguration") {
        max_recent_sessions("MaxRecentSessions", f64);
    }
    enum ActionGroupSignature("ActionGroupSignature", "aws-properties-bedrock-agent-agentactiongroup") {
        AMAZON_CODE_INTERPRETER("AMAZON.CodeInterpreter");
        AMAZON_USER_INPUT("AMAZON.UserInput");
    }
    enum ActionGroupState("ActionGroupState", "aws-properties-bedrock-agent-agentactiongroup") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum AgentCollaboration("AgentCollaboration", "aws-resource-bedrock-agent") {
        DISABLED("DISABLED");
        SUPERVISOR("SUPERVISOR");
        SUPERVISOR_ROUTER("SUPERVISOR_ROUTER");
    }
    enum CreationMode("CreationMode", "aws-properties-bedrock-agent-promptconfiguration") {
        DEFAULT("DEFAULT");
        OVERRIDDEN("OVERRIDDEN");
    }
    enum CustomControlMethod("CustomControlMethod", "aws-properties-bedrock-agent-actiongroupexecutor") {
        RETURN_CONTROL("RETURN_CONTROL");
    }
    enum KnowledgeBaseState("KnowledgeBaseState", "aws-properties-bedrock-agent-agentknowledgebase") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum MemoryType("MemoryType", "aws-properties-bedrock-agent-memoryconfiguration") {
        SESSION_SUMMARY("SESSION_SUMMARY");
    }
    enum OrchestrationType("OrchestrationType", "aws-resource-bedrock-agent") {
        CUSTOM_ORCHESTRATION("CUSTOM_ORCHESTRATION");
        DEFAULT("DEFAULT");
    }
    enum PromptState("PromptState", "aws-properties-bedrock-agent-promptconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum PromptType("PromptType", "aws-properties-bedrock-agent-promptconfiguration") {
        KNOWLEDGE_BASE_RESPONSE_GENERATION("KNOWLEDGE_BASE_RESPONSE_GENERATION");
        MEMORY_SUMMARIZATION("MEMORY_SUMMARIZATION");
        ORCHESTRATION("ORCHESTRATION");
        POST_PROCESSING("POST_PROCESSING");
        PRE_PROCESSING("PRE_PROCESSING");
        ROUTING_CLASSIFIER("ROUTING_CLASSIFIER");
    }
    enum RelayConversationHistory("RelayConversationHistory", "aws-properties-bedrock-agent-agentcollaborator") {
        DISABLED("DISABLED");
        TO_COLLABORATOR("TO_COLLABORATOR");
    }
    enum RequireConfirmation("RequireConfirmation", "aws-properties-bedrock-agent-function") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum Type("Type", "aws-properties-bedrock-agent-parameterdetail") {
        ARRAY("array");
        BOOLEAN("boolean");
        INTEGER("integer");
        NUMBER("number");
        STRING("string");
    }
}

formwork::__resource! {
    mod agent_alias;
    type AgentAlias("AWS::Bedrock::AgentAlias", "aws-resource-bedrock-agentalias") {
        agent_alias_name("AgentAliasName", String);
        agent_id("AgentId", String);
        description("Description", String);
        routing_configuration("RoutingConfiguration", Vec<AgentAliasRoutingConfigurationListItem>);
        tags("Tags", Map<String>);
    }
    attributes {
        agent_alias_arn("AgentAliasArn", String);
        agent_alias_id("AgentAliasId", String);
        agent_alias_status("AgentAliasStatus", String);
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
    }
    struct AgentAliasRoutingConfigurationListItem("AgentAliasRoutingConfigurationListItem", "aws-properties-bedrock-agentalias-agentaliasroutingconfigurationlistitem") {
        agent_version("AgentVersion", String);
    }
}

formwork::__resource! {
    mod application_inference_profile;
    type ApplicationInferenceProfile("AWS::Bedrock::ApplicationInferenceProfile", "aws-resource-bedrock-applicationinferenceprofile") {
        description("Description", String);
        inference_profile_name("InferenceProfileName", String);
        model_source("ModelSource", InferenceProfileModelSource);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        inference_profile_arn("InferenceProfileArn", String);
        inference_profile_id("InferenceProfileId", String);
        inference_profile_identifier("InferenceProfileIdentifier", String);
        status("Status", String);
        r#type("Type", String);
        updated_at("UpdatedAt", String);
    }
    struct InferenceProfileModelSource("InferenceProfileModelSource", "aws-properties-bedrock-applicationinferenceprofile-inferenceprofilemodelsource") {
        copy_from("CopyFrom", String);
    }
}

formwork::__resource! {
    mod automated_reasoning_policy;
    type AutomatedReasoningPolicy("AWS::Bedrock::AutomatedReasoningPolicy", "aws-resource-bedrock-automatedreasoningpolicy") {
        description("Description", String);
        force_delete("ForceDelete", bool);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        policy_definition("PolicyDefinition", PolicyDefinition);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        definition_hash("DefinitionHash", String);
        kms_key_arn("KmsKeyArn", String);
        policy_arn("PolicyArn", String);
        policy_id("PolicyId", String);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
    struct PolicyDefinition("PolicyDefinition", "aws-properties-bedrock-automatedreasoningpolicy-policydefinition") {
        rules("Rules", Vec<PolicyDefinitionRule>);
        types("Types", Vec<PolicyDefinitionType>);
        variables("Variables", Vec<PolicyDefinitionVariable>);
        version("Version", String);
    }
    struct PolicyDefinitionRule("PolicyDefinitionRule", "aws-properties-bedrock-automatedreasoningpolicy-policydefinitionrule") {
        alternate_expression("AlternateExpression", String);
        expression("Expression", String);
        id("Id", String);
    }
    struct PolicyDefinitionType("PolicyDefinitionType", "aws-properties-bedrock-automatedreasoningpolicy-policydefinitiontype") {
        description("Description", String);
        name("Name", String);
        values("Values", Vec<PolicyDefinitionTypeValue>);
    }
    struct PolicyDefinitionTypeValue("PolicyDefinitionTypeValue", "aws-properties-bedrock-automatedreasoningpolicy-policydefinitiontypevalue") {
        description("Description", String);
        value("Value", String);
    }
    struct PolicyDefinitionVariable("PolicyDefinitionVariable", "aws-properties-bedrock-automatedreasoningpolicy-policydefinitionvariable") {
        description("Description", String);
        name("Name", String);
        r#type("Type", String);
    }
}

formwork::__resource! {
    mod automated_reasoning_policy_version;
    type AutomatedReasoningPolicyVersion("AWS::Bedrock::AutomatedReasoningPolicyVersion", "aws-resource-bedrock-automatedreasoningpolicyversion") {
        last_updated_definition_hash("LastUpdatedDefinitionHash", String);
        policy_arn("PolicyArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        definition_hash("DefinitionHash", String);
        description("Description", String);
        name("Name", String);
        policy_id("PolicyId", String);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
}

formwork::__resource! {
    mod blueprint;
    type Blueprint("AWS::Bedrock::Blueprint", "aws-resource-bedrock-blueprint") {
        blueprint_name("BlueprintName", String);
        kms_encryption_context("KmsEncryptionContext", Map<String>);
        kms_key_id("KmsKeyId", String);
        schema("Schema", Json);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        blueprint_arn("BlueprintArn", String);
        blueprint_stage("BlueprintStage", String);
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
    }
    enum Type("Type", "aws-resource-bedrock-blueprint") {
        AUDIO("AUDIO");
        DOCUMENT("DOCUMENT");
        IMAGE("IMAGE");
        VIDEO("VIDEO");
    }
}

formwork::__resource! {
    mod data_automation_library;
    type DataAutomationLibrary("AWS::Bedrock::DataAutomationLibrary", "aws-resource-bedrock-dataautomationlibrary") {
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        library_description("LibraryDescription", String);
        library_name("LibraryName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        library_arn("LibraryArn", String);
        status("Status", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-bedrock-dataautomationlibrary-encryptionconfiguration") {
        kms_encryption_context("KmsEncryptionContext", Map<String>);
        kms_key_id("KmsKeyId", String);
    }
}

formwork::__resource! {
    mod data_automation_project;
    type DataAutomationProject("AWS::Bedrock::DataAutomationProject", "aws-resource-bedrock-dataautomationproject") {
        custom_output_configuration("CustomOutputConfiguration", CustomOutputConfiguration);
        kms_encryption_context("KmsEncryptionContext", Map<String>);
        kms_key_id("KmsKeyId", String);
        override_configuration("OverrideConfiguration", OverrideConfiguration);
        project_description("ProjectDescription", String);
        project_name("ProjectName", String);
        project_type("ProjectType", String) [ProjectType];
        standard_output_configuration("StandardOutputConfiguration", StandardOutputConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        last_modified_time("LastModifiedTime", String);
        project_arn("ProjectArn", String);
        project_stage("ProjectStage", String);
        status("Status", String);
    }
    struct AudioExtractionCategory("AudioExtractionCategory", "aws-properties-bedrock-dataautomationproject-audioextractioncategory") {
        state("State", String) [State];
        type_configuration("TypeConfiguration", AudioExtractionCategoryTypeConfiguration);
        types("Types", Vec<String>) [AudioExtractionCategoryType];
    }
    struct AudioExtractionCategoryTypeConfiguration("AudioExtractionCategoryTypeConfiguration", "aws-properties-bedrock-dataautomationproject-audioextractioncategorytypeconfiguration") {
        transcript("Transcript", TranscriptConfiguration);
    }
    struct AudioLanguageConfiguration("AudioLanguageConfiguration", "aws-properties-bedrock-dataautomationproject-audiolanguageconfiguration") {
        generative_output_language("GenerativeOutputLanguage", String) [AudioGenerativeOutputLanguage];
        identify_multiple_languages("IdentifyMultipleLanguages", bool);
        input_languages("InputLanguages", Vec<String>) [Language];
    }
    struct AudioOverrideConfiguration("AudioOverrideConfiguration", "aws-properties-bedrock-dataautomationproject-audiooverrideconfiguration") {
        language_configuration("LanguageConfiguration", AudioLanguageConfiguration);
        modality_processing("ModalityProcessing", ModalityProcessingConfiguration);
        sensitive_data_configuration("SensitiveDataConfiguration", SensitiveDataConfiguration);
    }
    struct AudioStandardExtraction("AudioStandardExtraction", "aws-properties-bedrock-dataautomationproject-audiostandardextraction") {
        category("Category", AudioExtractionCategory);
    }
    struct AudioStandardGenerativeField("AudioStandardGenerativeField", "aws-properties-bedrock-dataautomationproject-audiostandardgenerativefield") {
        state("State", String) [State];
        types("Types", Vec<String>) [AudioStandardGenerativeFieldType];
    }
    struct AudioStandardOutputConfiguration("AudioStandardOutputConfiguration", "aws-properties-bedrock-dataautomationproject-audiostandardoutputconfiguration") {
        extraction("Extraction", AudioStandardExtraction);
        generative_field("GenerativeField", AudioStandardGenerativeField);
    }
    struct BlueprintItem("BlueprintItem", "aws-properties-bedrock-dataautomationproject-blueprintitem") {
        blueprint_arn("BlueprintArn", String);
        blueprint_stage("BlueprintStage", String) [BlueprintStage];
        blueprint_version("BlueprintVersion", String);
    }
    struct ChannelLabelingConfiguration("ChannelLabelingConfiguration", "aws-properties-bedrock-dataautomationproject-channellabelingconfiguration") {
        state("State", String) [State];
    }
    struct CustomOutputConfiguration("CustomOutputConfiguration", "aws-properties-bedrock-dataautomationproject-customoutputconfiguration") {
        blueprints("Blueprints", Vec<BlueprintItem>);
    }
    struct DocumentBoundingBox("DocumentBoundingBox", "aws-properties-bedrock-dataautomationproject-documentboundingbox") {
        state("State", String) [State];
    }
    struct DocumentExtractionGranularity("DocumentExtractionGranularity", "aws-properties-bedrock-dataautomationproject-documentextractiongranularity") {
        types("Types", Vec<String>) [DocumentExtractionGranularityType];
    }
    struct DocumentOutputAdditionalFileFormat("DocumentOutputAdditionalFileFormat", "aws-properties-bedrock-dataautomationproject-documentoutputadditionalfileformat") {
        state("State", String) [State];
    }
    struct DocumentOutputFormat("DocumentOutputFormat", "aws-properties-bedrock-dataautomationproject-documentoutputformat") {
        additional_file_format("AdditionalFileFormat", DocumentOutputAdditionalFileFormat);
        text_format("TextFormat", DocumentOutputTextFormat);
    }
    struct DocumentOutputTextFormat("DocumentOutputTextFormat", "aws-properties-bedrock-dataautomationproject-documentoutputtextformat") {
        types("Types", Vec<String>) [DocumentOutputTextFormatType];
    }
    struct DocumentOverrideConfiguration("DocumentOverrideConfiguration", "aws-properties-bedrock-dataautomationproject-documentoverrideconfiguration") {
        modality_processing("ModalityProcessing", ModalityProcessingConfiguration);
        sensitive_data_configuration("SensitiveDataConfiguration", SensitiveDataConfiguration);
        splitter("Splitter", SplitterConfiguration);
    }
    struct DocumentStandardExtraction("DocumentStandardExtraction", "aws-properties-bedrock-dataautomationproject-documentstandardextraction") {
        bounding_box("BoundingBox", DocumentBoundingBox);
        granularity("Granularity", DocumentExtractionGranularity);
    }
    struct DocumentStandardGenerativeField("DocumentStandardGenerativeField", "aws-properties-bedrock-dataautomationproject-documentstandardgenerativefield") {
        state("State", String) [State];
    }
    struct DocumentStandardOutputConfiguration("DocumentStandardOutputConfiguration", "aws-properties-bedrock-dataautomationproject-documentstandardoutputconfiguration") {
        extraction("Extraction", DocumentStandardExtraction);
        generative_field("GenerativeField", DocumentStandardGenerativeField);
        output_format("OutputFormat", DocumentOutputFormat);
    }
    struct ImageBoundingBox("ImageBoundingBox", "aws-properties-bedrock-dataautomationproject-imageboundingbox") {
        state("State", String) [State];
    }
    struct ImageExtractionCategory("ImageExtractionCategory", "aws-properties-bedrock-dataautomationproject-imageextractioncategory") {
        state("State", String) [State];
        types("Types", Vec<String>) [ImageExtractionCategoryType];
    }
    struct ImageOverrideConfiguration("ImageOverrideConfiguration", "aws-properties-bedrock-dataautomationproject-imageoverrideconfiguration") {
        modality_processing("ModalityProcessing", ModalityProcessingConfiguration);
        sensitive_data_configuration("SensitiveDataConfiguration", SensitiveDataConfiguration);
    }
    struct ImageStandardExtraction("ImageStandardExtraction", "aws-properties-bedrock-dataautomationproject-imagestandardextraction") {
        bounding_box("BoundingBox", ImageBoundingBox);
        category("Category", ImageExtractionCategory);
    }
    struct ImageStandardGenerativeField("ImageStandardGenerativeField", "aws-properties-bedrock-dataautomationproject-imagestandardgenerativefield") {
        state("State", String) [State];
        types("Types", Vec<String>) [ImageStandardGenerativeFieldType];
    }
    struct ImageStandardOutputConfiguration("ImageStandardOutputConfiguration", "aws-properties-bedrock-dataautomationproject-imagestandardoutputconfiguration") {
        extraction("Extraction", ImageStandardExtraction);
        generative_field("GenerativeField", ImageStandardGenerativeField);
    }
    struct ModalityProcessingConfiguration("ModalityProcessingConfiguration", "aws-properties-bedrock-dataautomationproject-modalityprocessingconfiguration") {
        state("State", String) [State];
    }
    struct ModalityRoutingConfiguration("ModalityRoutingConfiguration", "aws-properties-bedrock-dataautomationproject-modalityroutingconfiguration") {
        jpeg("jpeg", String) [DesiredModality];
        mov("mov", String) [DesiredModality];
        mp4("mp4", String) [DesiredModality];
        png("png", String) [DesiredModality];
    }
    struct OverrideConfiguration("OverrideConfiguration", "aws-properties-bedrock-dataautomationproject-overrideconfiguration") {
        audio("Audio", AudioOverrideConfiguration);
        document("Document", DocumentOverrideConfiguration);
        image("Image", ImageOverrideConfiguration);
        modality_routing("ModalityRouting", ModalityRoutingConfiguration);
        video("Video", VideoOverrideConfiguration);
    }
    struct PiiEntitiesConfiguration("PIIEntitiesConfiguration", "aws-properties-bedrock-dataautomationproject-piientitiesconfiguration") {
        pii_entity_types("PiiEntityTypes", Vec<String>) [PiiEntityTypes];
        redaction_mask_mode("RedactionMaskMode", String) [PiiRedactionMaskMode];
    }
    struct SensitiveDataConfiguration("SensitiveDataConfiguration", "aws-properties-bedrock-dataautomationproject-sensitivedataconfiguration") {
        detection_mode("DetectionMode", String) [SensitiveDataDetectionMode];
        detection_scope("DetectionScope", Vec<String>) [SensitiveDataDetectionScope];
        pii_entities_configuration("PiiEntitiesConfiguration", PiiEntitiesConfiguration);
    }
    struct SpeakerLabelingConfiguration("SpeakerLabelingConfiguration", "aws-properties-bedrock-dataautomationproject-speakerlabelingconfiguration") {
        state("State", String) [State];
    }
    struct SplitterConfiguration("SplitterConfiguration", "aws-properties-bedrock-dataautomationproject-splitterconfiguration") {
        state("State", String) [State];
    }
    struct StandardOutputConfiguration("StandardOutputConfiguration", "aws-properties-bedrock-dataautomationproject-standardoutputconfiguration") {
        audio("Audio", AudioStandardOutputConfiguration);
        document("Document", DocumentStandardOutputConfiguration);
        image("Image", ImageStandardOutputConfiguration);
        video("Video", VideoStandardOutputConfiguration);
    }
    struct TranscriptConfiguration("TranscriptConfiguration", "aws-properties-bedrock-dataautomationproject-transcriptconfiguration") {
        channel_labeling("ChannelLabeling", ChannelLabelingConfiguration);
        speaker_labeling("SpeakerLabeling", SpeakerLabelingConfiguration);
    }
    struct VideoBoundingBox("VideoBoundingBox", "aws-properties-bedrock-dataautomationproject-videoboundingbox") {
        state("State", String) [State];
    }
    struct VideoExtractionCategory("VideoExtractionCategory", "aws-properties-bedrock-dataautomationproject-videoextractioncategory") {
        state("State", String) [State];
        types("Types", Vec<String>) [VideoExtractionCategoryType];
    }
    struct VideoOverrideConfiguration("VideoOverrideConfiguration", "aws-properties-bedrock-dataautomationproject-videooverrideconfiguration") {
        modality_processing("ModalityProcessing", ModalityProcessingConfiguration);
        sensitive_data_configuration("SensitiveDataConfiguration", SensitiveDataConfiguration);
    }
    struct VideoStandardExtraction("VideoStandardExtraction", "aws-properties-bedrock-dataautomationproject-videostandardextraction") {
        bounding_box("BoundingBox", VideoBoundingBox);
        category("Category", VideoExtractionCategory);
    }
    struct VideoStandardGenerativeField("VideoStandardGenerativeField", "aws-properties-bedrock-dataautomationproject-videostandardgenerativefield") {
        state("State", String) [State];
        types("Types", Vec<String>) [VideoStandardGenerativeFieldType];
    }
    struct VideoStandardOutputConfiguration("VideoStandardOutputConfiguration", "aws-properties-bedrock-dataautomationproject-videostandardoutputconfiguration") {
        extraction("Extraction", VideoStandardExtraction);
        generative_field("GenerativeField", VideoStandardGenerativeField);
    }
    enum AudioExtractionCategoryType("AudioExtractionCategoryType", "aws-properties-bedrock-dataautomationproject-audioextractioncategory") {
        AUDIO_CONTENT_MODERATION("AUDIO_CONTENT_MODERATION");
        TOPIC_CONTENT_MODERATION("TOPIC_CONTENT_MODERATION");
        TRANSCRIPT("TRANSCRIPT");
    }
    enum AudioGenerativeOutputLanguage("AudioGenerativeOutputLanguage", "aws-properties-bedrock-dataautomationproject-audiolanguageconfiguration") {
        DEFAULT("DEFAULT");
        EN("EN");
    }
    enum AudioStandardGenerativeFieldType("AudioStandardGenerativeFieldType", "aws-properties-bedrock-dataautomationproject-audiostandardgenerativefield") {
        AUDIO_SUMMARY("AUDIO_SUMMARY");
        IAB("IAB");
        TOPIC_SUMMARY("TOPIC_SUMMARY");
    }
    enum BlueprintStage("BlueprintStage", "aws-properties-bedrock-dataautomationproject-blueprintitem") {
        DEVELOPMENT("DEVELOPMENT");
        LIVE("LIVE");
    }
    enum DesiredModality("DesiredModality", "aws-properties-bedrock-dataautomationproject-modalityroutingconfiguration") {
        AUDIO("AUDIO");
        DOCUMENT("DOCUMENT");
        IMAGE("IMAGE");
        VIDEO("VIDEO");
    }
    enum DocumentExtractionGranularityType("DocumentExtractionGranularityType", "aws-properties-bedrock-dataautomationproject-documentextractiongranularity") {
        DOCUMENT("DOCUMENT");
        ELEMENT("ELEMENT");
        LINE("LINE");
        PAGE("PAGE");
        WORD("WORD");
    }
    enum DocumentOutputTextFormatType("DocumentOutputTextFormatType", "aws-properties-bedrock-dataautomationproject-documentoutputtextformat") {
        CSV("CSV");
        HTML("HTML");
        MARKDOWN("MARKDOWN");
        PLAIN_TEXT("PLAIN_TEXT");
    }
    enum ImageExtractionCategoryType("ImageExtractionCategoryType", "aws-properties-bedrock-dataautomationproject-imageextractioncategory") {
        CONTENT_MODERATION("CONTENT_MODERATION");
        LOGOS("LOGOS");
        TEXT_DETECTION("TEXT_DETECTION");
    }
    enum ImageStandardGenerativeFieldType("ImageStandardGenerativeFieldType", "aws-properties-bedrock-dataautomationproject-imagestandardgenerativefield") {
        IAB("IAB");
        IMAGE_SUMMARY("IMAGE_SUMMARY");
    }
    enum Language("Language", "aws-properties-bedrock-dataautomationproject-audiolanguageconfiguration") {
        CN("CN");
        DE("DE");
        EN("EN");
        ES("ES");
        FR("FR");
        HK("HK");
        IT("IT");
        JA("JA");
        KO("KO");
        PT("PT");
        TW("TW");
    }
    enum PiiEntityTypes("PIIEntityTypes", "aws-properties-bedrock-dataautomationproject-piientitiesconfiguration") {
        ADDRESS("ADDRESS");
        AGE("AGE");
        ALL("ALL");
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
    enum PiiRedactionMaskMode("PIIRedactionMaskMode", "aws-properties-bedrock-dataautomationproject-piientitiesconfiguration") {
        ENTITY_TYPE("ENTITY_TYPE");
        PII("PII");
    }
    enum ProjectType("ProjectType", "aws-resource-bedrock-dataautomationproject") {
        ASYNC("ASYNC");
        SYNC("SYNC");
    }
    enum SensitiveDataDetectionMode("SensitiveDataDetectionMode", "aws-properties-bedrock-dataautomationproject-sensitivedataconfiguration") {
        DETECTION("DETECTION");
        DETECTION_AND_REDACTION("DETECTION_AND_REDACTION");
    }
    enum SensitiveDataDetectionScope("SensitiveDataDetectionScope", "aws-properties-bedrock-dataautomationproject-sensitivedataconfiguration") {
        CUSTOM("CUSTOM");
        STANDARD("STANDARD");
    }
    enum State("State", "aws-properties-bedrock-dataautomationproject-audioextractioncategory") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum VideoExtractionCategoryType("VideoExtractionCategoryType", "aws-properties-bedrock-dataautomationproject-videoextractioncategory") {
        CONTENT_MODERATION("CONTENT_MODERATION");
        LOGOS("LOGOS");
        TEXT_DETECTION("TEXT_DETECTION");
        TRANSCRIPT("TRANSCRIPT");
    }
    enum VideoStandardGenerativeFieldType("VideoStandardGenerativeFieldType", "aws-properties-bedrock-dataautomationproject-videostandardgenerativefield") {
        CHAPTER_SUMMARY("CHAPTER_SUMMARY");
        IAB("IAB");
        VIDEO_SUMMARY("VIDEO_SUMMARY");
    }
}

formwork::__resource! {
    mod data_source;
    type DataSource("AWS::Bedrock::DataSource", "aws-resource-bedrock-datasource") {
        data_deletion_policy("DataDeletionPolicy", String) [DataDeletionPolicy];
        data_source_configuration("DataSourceConfiguration", DataSourceConfiguration);
        description("Description", String);
        knowledge_base_id("KnowledgeBaseId", String);
        name("Name", String);
        server_side_encryption_configuration("ServerSideEncryptionConfiguration", ServerSideEncryptionConfiguration);
        vector_ingestion_configuration("VectorIngestionConfiguration", VectorIngestionConfiguration);
    }
    attributes {
        created_at("CreatedAt", String);
        data_source_configuration_web_configuration_crawler_configuration_user_agent_header("DataSourceConfiguration.WebConfiguration.CrawlerConfiguration.UserAgentHeader", String);
        data_source_id("DataSourceId", String);
        data_source_status("DataSourceStatus", String);
        failure_reasons("FailureReasons", Vec<String>);
        updated_at("UpdatedAt", String);
    }
    struct AudioExtractionConfiguration("AudioExtractionConfiguration", "aws-properties-bedrock-datasource-audioextractionconfiguration") {
        audio_extraction_status("AudioExtractionStatus", String) [EnabledOrDisabledState];
    }
    struct BedrockDataAutomationConfiguration("BedrockDataAutomationConfiguration", "aws-properties-bedrock-datasource-bedrockdataautomationconfiguration") {
        parsing_modality("ParsingModality", String) [ParsingModality];
    }
    struct BedrockFoundationModelConfiguration("BedrockFoundationModelConfiguration", "aws-properties-bedrock-datasource-bedrockfoundationmodelconfiguration") {
        model_arn("ModelArn", String);
        parsing_modality("ParsingModality", String) [ParsingModality];
        parsing_prompt("ParsingPrompt", ParsingPrompt);
    }
    struct BedrockFoundationModelContextEnrichmentConfiguration("BedrockFoundationModelContextEnrichmentConfiguration", "aws-properties-bedrock-datasource-bedrockfoundationmodelcontextenrichmentconfiguration") {
        enrichment_strategy_configuration("EnrichmentStrategyConfiguration", EnrichmentStrategyConfiguration);
        model_arn("ModelArn", String);
    }
    struct ChunkingConfiguration("ChunkingConfiguration", "aws-properties-bedrock-datasource-chunkingconfiguration") {
        chunking_strategy("ChunkingStrategy", String) [ChunkingStrategy];
        fixed_size_chunking_configuration("FixedSizeChunkingConfiguration", FixedSizeChunkingConfiguration);
        hierarchical_chunking_configuration("HierarchicalChunkingConfiguration", HierarchicalChunkingConfiguration);
        semantic_chunking_configuration("SemanticChunkingConfiguration", SemanticChunkingConfiguration);
    }
    struct ConfluenceCrawlerConfiguration("ConfluenceCrawlerConfiguration", "aws-properties-bedrock-datasource-confluencecrawlerconfiguration") {
        filter_configuration("FilterConfiguration", CrawlFilterConfiguration);
    }
    struct ConfluenceDataSourceConfiguration("ConfluenceDataSourceConfiguration", "aws-properties-bedrock-datasource-confluencedatasourceconfiguration") {
        crawler_configuration("CrawlerConfiguration", ConfluenceCrawlerConfiguration);
        source_configuration("SourceConfiguration", ConfluenceSourceConfiguration);
    }
    struct ConfluenceSourceConfiguration("ConfluenceSourceConfiguration", "aws-properties-bedrock-datasource-confluencesourceconfiguration") {
        auth_type("AuthType", String) [ConfluenceSourceConfigurationAuthType];
        credentials_secret_arn("CredentialsSecretArn", String);
        host_type("HostType", String) [ConfluenceSourceConfigurationHostType];
        host_url("HostUrl", String);
    }
    struct ContextEnrichmentConfiguration("ContextEnrichmentConfiguration", "aws-properties-bedrock-datasource-contextenrichmentconfiguration") {
        bedrock_foundation_model_configuration("BedrockFoundationModelConfiguration", BedrockFoundationModelContextEnrichmentConfiguration);
        r#type("Type", String) [ContextEnrichmentType];
    }
    struct CrawlFilterConfiguration("CrawlFilterConfiguration", "aws-properties-bedrock-datasource-crawlfilterconfiguration") {
        pattern_object_filter("PatternObjectFilter", PatternObjectFilterConfiguration);
        r#type("Type", String) [CrawlFilterConfigurationType];
    }
    struct CustomTransformationConfiguration("CustomTransformationConfiguration", "aws-properties-bedrock-datasource-customtransformationconfiguration") {
        intermediate_storage("IntermediateStorage", IntermediateStorage);
        transformations("Transformations", Vec<Transformation>);
    }
    struct DataSourceConfiguration("DataSourceConfiguration", "aws-properties-bedrock-datasource-datasourceconfiguration") {
        confluence_configuration("ConfluenceConfiguration", ConfluenceDataSourceConfiguration);
        managed_knowledge_base_connector_configuration("ManagedKnowledgeBaseConnectorConfiguration", ManagedKnowledgeBaseConnectorConfiguration);
        s3_configuration("S3Configuration", S3DataSourceConfiguration);
        salesforce_configuration("SalesforceConfiguration", SalesforceDataSourceConfiguration);
        share_point_configuration("SharePointConfiguration", SharePointDataSourceConfiguration);
        r#type("Type", String) [DataSourceType];
        web_configuration("WebConfiguration", WebDataSourceConfiguration);
    }
    struct DayOfMonth("DayOfMonth", "aws-properties-bedrock-datasource-dayofmonth") {
        day_number("DayNumber", i64);
        last_day_of_month("LastDayOfMonth", Json);
    }
    struct DeletionProtectionConfiguration("DeletionProtectionConfiguration", "aws-properties-bedrock-datasource-deletionprotectionconfiguration") {
        deletion_protection_status("DeletionProtectionStatus", String) [EnabledOrDisabledState];
        deletion_protection_threshold("DeletionProtectionThreshold", i64);
    }
    struct EnrichmentStrategyConfiguration("EnrichmentStrategyConfiguration", "aws-properties-bedrock-datasource-enrichmentstrategyconfiguration") {
        method("Method", String) [EnrichmentStrategyMethod];
    }
    struct FixedSizeChunkingConfiguration("FixedSizeChunkingConfiguration", "aws-properties-bedrock-datasource-fixedsizechunkingconfiguration") {
        max_tokens("MaxTokens", i64);
        overlap_percentage("OverlapPercentage", i64);
    }
    struct HierarchicalChunkingConfiguration("HierarchicalChunkingConfiguration", "aws-properties-bedrock-datasource-hierarchicalchunkingconfiguration") {
        level_configurations("LevelConfigurations", Vec<HierarchicalChunkingLevelConfiguration>);
        overlap_tokens("OverlapTokens", i64);
    }
    struct HierarchicalChunkingLevelConfiguration("HierarchicalChunkingLevelConfiguration", "aws-properties-bedrock-datasource-hierarchicalchunkinglevelconfiguration") {
        max_tokens("MaxTokens", i64);
    }
    struct ImageExtractionConfiguration("ImageExtractionConfiguration", "aws-properties-bedrock-datasource-imageextractionconfiguration") {
        image_extraction_status("ImageExtractionStatus", String) [EnabledOrDisabledState];
    }
    struct IntermediateStorage("IntermediateStorage", "aws-properties-bedrock-datasource-intermediatestorage") {
        s3_location("S3Location", S3Location);
    }
    struct ManagedKnowledgeBaseConnectorConfiguration("ManagedKnowledgeBaseConnectorConfiguration", "aws-properties-bedrock-datasource-managedknowledgebaseconnectorconfiguration") {
        connector_parameters("ConnectorParameters", Json);
        deletion_protection_configuration("DeletionProtectionConfiguration", DeletionProtectionConfiguration);
        media_extraction_configuration("MediaExtractionConfiguration", MediaExtractionConfiguration);
        sync_schedule("SyncSchedule", SyncSchedule);
    }
    struct MediaExtractionConfiguration("MediaExtractionConfiguration", "aws-properties-bedrock-datasource-mediaextractionconfiguration") {
        audio_extraction_configuration("AudioExtractionConfiguration", AudioExtractionConfiguration);
        image_extraction_configuration("ImageExtractionConfiguration", ImageExtractionConfiguration);
        video_extraction_configuration("VideoExtractionConfiguration", VideoExtractionConfiguration);
    }
    struct MonthlySchedule("MonthlySchedule", "aws-properties-bedrock-datasource-monthlyschedule") {
        day_of_month("DayOfMonth", DayOfMonth);
    }
    struct ParsingConfiguration("ParsingConfiguration", "aws-properties-bedrock-datasource-parsingconfiguration") {
        bedrock_data_automation_configuration("BedrockDataAutomationConfiguration", BedrockDataAutomationConfiguration);
        bedrock_foundation_model_configuration("BedrockFoundationModelConfiguration", BedrockFoundationModelConfiguration);
        parsing_strategy("ParsingStrategy", String) [ParsingStrategy];
    }
    struct ParsingPrompt("ParsingPrompt", "aws-properties-bedrock-datasource-parsingprompt") {
        parsing_prompt_text("ParsingPromptText", String);
    }
    struct PatternObjectFilter("PatternObjectFilter", "aws-properties-bedrock-datasource-patternobjectfilter") {
        exclusion_filters("ExclusionFilters", Vec<String>);
        inclusion_filters("InclusionFilters", Vec<String>);
        object_type("ObjectType", String);
    }
    struct PatternObjectFilterConfiguration("PatternObjectFilterConfiguration", "aws-properties-bedrock-datasource-patternobjectfilterconfiguration") {
        filters("Filters", Vec<PatternObjectFilter>);
    }
    struct S3DataSourceConfiguration("S3DataSourceConfiguration", "aws-properties-bedrock-datasource-s3datasourceconfiguration") {
        bucket_arn("BucketArn", String);
        bucket_owner_account_id("BucketOwnerAccountId", String);
        inclusion_prefixes("InclusionPrefixes", Vec<String>);
    }
    struct S3Location("S3Location", "aws-properties-bedrock-datasource-s3location") {
        uri("URI", String);
    }
    struct SalesforceCrawlerConfiguration("SalesforceCrawlerConfiguration", "aws-properties-bedrock-datasource-salesforcecrawlerconfiguration") {
        filter_configuration("FilterConfiguration", CrawlFilterConfiguration);
    }
    struct SalesforceDataSourceConfiguration("SalesforceDataSourceConfiguration", "aws-properties-bedrock-datasource-salesforcedatasourceconfiguration") {
        crawler_configuration("CrawlerConfiguration", SalesforceCrawlerConfiguration);
        source_configuration("SourceConfiguration", SalesforceSourceConfiguration);
    }
    struct SalesforceSourceConfiguration("SalesforceSourceConfiguration", "aws-properties-bedrock-datasource-salesforcesourceconfiguration") {
        auth_type("AuthType", String) [SalesforceSourceConfigurationAuthType];
        credentials_secret_arn("CredentialsSecretArn", String);
        host_url("HostUrl", String);
    }
    struct SeedUrl("SeedUrl", "aws-properties-bedrock-datasource-seedurl") {
        url("Url", String);
    }
    struct SemanticChunkingConfiguration("SemanticChunkingConfiguration", "aws-properties-bedrock-datasource-semanticchunkingconfiguration") {
        breakpoint_percentile_threshold("BreakpointPercentileThreshold", i64);
        buffer_size("BufferSize", i64);
        max_tokens("MaxTokens", i64);
    }
    struct ServerSideEncryptionConfiguration("ServerSideEncryptionConfiguration", "aws-properties-bedrock-datasource-serversideencryptionconfiguration") {
        kms_key_arn("KmsKeyArn", String);
    }
    struct SharePointCrawlerConfiguration("SharePointCrawlerConfiguration", "aws-properties-bedrock-datasource-sharepointcrawlerconfiguration") {
        filter_configuration("FilterConfiguration", CrawlFilterConfiguration);
    }
    struct SharePointDataSourceConfiguration("SharePointDataSourceConfiguration", "aws-properties-bedrock-datasource-sharepointdatasourceconfiguration") {
        crawler_configuration("CrawlerConfiguration", SharePointCrawlerConfiguration);
        source_configuration("SourceConfiguration", SharePointSourceConfiguration);
    }
    struct SharePointSourceConfiguration("SharePointSourceConfiguration", "aws-properties-bedrock-datasource-sharepointsourceconfiguration") {
        auth_type("AuthType", String) [SharePointSourceConfigurationAuthType];
        credentials_secret_arn("CredentialsSecretArn", String);
        domain("Domain", String);
        host_type("HostType", String) [SharePointSourceConfigurationHostType];
        site_urls("SiteUrls", Vec<String>);
        tenant_id("TenantId", String);
    }
    struct SyncSchedule("SyncSchedule", "aws-properties-bedrock-datasource-syncschedule") {
        daily("Daily", Json);
        monthly("Monthly", MonthlySchedule);
        weekly("Weekly", WeeklySchedule);
    }
    struct Transformation("Transformation", "aws-properties-bedrock-datasource-transformation") {
        step_to_apply("StepToApply", String) [TransformationStepToApply];
        transformation_function("TransformationFunction", TransformationFunction);
    }
    struct TransformationFunction("TransformationFunction", "aws-properties-bedrock-datasource-transformationfunction") {
        transformation_lambda_configuration("TransformationLambdaConfiguration", TransformationLambdaConfiguration);
    }
    struct TransformationLambdaConfiguration("TransformationLambdaConfiguration", "aws-properties-bedrock-datasource-transformationlambdaconfiguration") {
        lambda_arn("LambdaArn", String);
    }
    struct UrlConfiguration("UrlConfiguration", "aws-properties-bedrock-datasource-urlconfiguration") {
        seed_urls("SeedUrls", Vec<SeedUrl>);
    }
    struct VectorIngestionConfiguration("VectorIngestionConfiguration", "aws-properties-bedrock-datasource-vectoringestionconfiguration") {
        chunking_configuration("ChunkingConfiguration", ChunkingConfiguration);
        context_enrichment_configuration("ContextEnrichmentConfiguration", ContextEnrichmentConfiguration);
        custom_transformation_configuration("CustomTransformationConfiguration", CustomTransformationConfiguration);
        parsing_configuration("ParsingConfiguration", ParsingConfiguration);
    }
    struct VideoExtractionConfiguration("VideoExtractionConfiguration", "aws-properties-bedrock-datasource-videoextractionconfiguration") {
        video_extraction_status("VideoExtractionStatus", String) [EnabledOrDisabledState];
    }
    struct WebCrawlerConfiguration("WebCrawlerConfiguration", "aws-properties-bedrock-datasource-webcrawlerconfiguration") {
        crawler_limits("CrawlerLimits", WebCrawlerLimits);
        exclusion_filters("ExclusionFilters", Vec<String>);
        inclusion_filters("InclusionFilters", Vec<String>);
        scope("Scope", String) [WebScopeType];
        user_agent("UserAgent", String);
        user_agent_header("UserAgentHeader", String);
    }
    struct WebCrawlerLimits("WebCrawlerLimits", "aws-properties-bedrock-datasource-webcrawlerlimits") {
        max_pages("MaxPages", i64);
        rate_limit("RateLimit", i64);
    }
    struct WebDataSourceConfiguration("WebDataSourceConfiguration", "aws-properties-bedrock-datasource-webdatasourceconfiguration") {
        crawler_configuration("CrawlerConfiguration", WebCrawlerConfiguration);
        source_configuration("SourceConfiguration", WebSourceConfiguration);
    }
    struct WebSourceConfiguration("WebSourceConfiguration", "aws-properties-bedrock-datasource-websourceconfiguration") {
        url_configuration("UrlConfiguration", UrlConfiguration);
    }
    struct WeeklySchedule("WeeklySchedule", "aws-properties-bedrock-datasource-weeklyschedule") {
        day_of_week("DayOfWeek", String) [DayOfWeek];
    }
    enum ChunkingStrategy("ChunkingStrategy", "aws-properties-bedrock-datasource-chunkingconfiguration") {
        FIXED_SIZE("FIXED_SIZE");
        HIERARCHICAL("HIERARCHICAL");
        NONE("NONE");
        SEMANTIC("SEMANTIC");
    }
    enum ConfluenceSourceConfigurationAuthType("ConfluenceSourceConfigurationAuthType", "aws-properties-bedrock-datasource-confluencesourceconfiguration") {
        BASIC("BASIC");
        OAUTH2_CLIENT_CREDENTIALS("OAUTH2_CLIENT_CREDENTIALS");
    }
    enum ConfluenceSourceConfigurationHostType("ConfluenceSourceConfigurationHostType", "aws-properties-bedrock-datasource-confluencesourceconfiguration") {
        SAAS("SAAS");
    }
    enum ContextEnrichmentType("ContextEnrichmentType", "aws-properties-bedrock-datasource-contextenrichmentconfiguration") {
        BEDROCK_FOUNDATION_MODEL("BEDROCK_FOUNDATION_MODEL");
    }
    enum CrawlFilterConfigurationType("CrawlFilterConfigurationType", "aws-properties-bedrock-datasource-crawlfilterconfiguration") {
        PATTERN("PATTERN");
    }
    enum DataDeletionPolicy("DataDeletionPolicy", "aws-resource-bedrock-datasource") {
        DELETE("DELETE");
        RETAIN("RETAIN");
    }
    enum DataSourceType("DataSourceType", "aws-properties-bedrock-datasource-datasourceconfiguration") {
        CONFLUENCE("CONFLUENCE");
        CUSTOM("CUSTOM");
        MANAGED_KNOWLEDGE_BASE_CONNECTOR("MANAGED_KNOWLEDGE_BASE_CONNECTOR");
        REDSHIFT_METADATA("REDSHIFT_METADATA");
        S3("S3");
        SALESFORCE("SALESFORCE");
        SHAREPOINT("SHAREPOINT");
        WEB("WEB");
    }
    enum DayOfWeek("DayOfWeek", "aws-properties-bedrock-datasource-weeklyschedule") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum EnabledOrDisabledState("EnabledOrDisabledState", "aws-properties-bedrock-datasource-audioextractionconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum EnrichmentStrategyMethod("EnrichmentStrategyMethod", "aws-properties-bedrock-datasource-enrichmentstrategyconfiguration") {
        CHUNK_ENTITY_EXTRACTION("CHUNK_ENTITY_EXTRACTION");
    }
    enum ParsingModality("ParsingModality", "aws-properties-bedrock-datasource-bedrockdataautomationconfiguration") {
        MULTIMODAL("MULTIMODAL");
    }
    enum ParsingStrategy("ParsingStrategy", "aws-properties-bedrock-datasource-parsingconfiguration") {
        BEDROCK_DATA_AUTOMATION("BEDROCK_DATA_AUTOMATION");
        BEDROCK_FOUNDATION_MODEL("BEDROCK_FOUNDATION_MODEL");
        MULTI_MODAL_EMBEDDINGS("MULTI_MODAL_EMBEDDINGS");
        SMART_PARSING("SMART_PARSING");
    }
    enum SalesforceSourceConfigurationAuthType("SalesforceSourceConfigurationAuthType", "aws-properties-bedrock-datasource-salesforcesourceconfiguration") {
        OAUTH2_CLIENT_CREDENTIALS("OAUTH2_CLIENT_CREDENTIALS");
    }
    enum SharePointSourceConfigurationAuthType("SharePointSourceConfigurationAuthType", "aws-properties-bedrock-datasource-sharepointsourceconfiguration") {
        OAUTH2_CLIENT_CREDENTIALS("OAUTH2_CLIENT_CREDENTIALS");
        OAUTH2_SHAREPOINT_APP_ONLY_CLIENT_CREDENTIALS("OAUTH2_SHAREPOINT_APP_ONLY_CLIENT_CREDENTIALS");
    }
    enum SharePointSourceConfigurationHostType("SharePointSourceConfigurationHostType", "aws-properties-bedrock-datasource-sharepointsourceconfiguration") {
        ONLINE("ONLINE");
    }
    enum TransformationStepToApply("TransformationStepToApply", "aws-properties-bedrock-datasource-transformation") {
        POST_CHUNKING("POST_CHUNKING");
    }
    enum WebScopeType("WebScopeType", "aws-properties-bedrock-datasource-webcrawlerconfiguration") {
        HOST_ONLY("HOST_ONLY");
        SUBDOMAINS("SUBDOMAINS");
    }
}

formwork::__resource! {
    mod enforced_guardrail_configuration;
    type EnforcedGuardrailConfiguration("AWS::Bedrock::EnforcedGuardrailConfiguration", "aws-resource-bedrock-enforcedguardrailconfiguration") {
        guardrail_identifier("GuardrailIdentifier", String);
        guardrail_version("GuardrailVersion", String);
        model_enforcement("ModelEnforcement", ModelEnforcement);
        selective_content_guarding("SelectiveContentGuarding", SelectiveContentGuarding);
    }
    attributes {
        config_id("ConfigId", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        guardrail_arn("GuardrailArn", String);
        guardrail_id("GuardrailId", String);
        owner("Owner", String);
        updated_at("UpdatedAt", String);
        updated_by("UpdatedBy", String);
    }
    struct ModelEnforcement("ModelEnforcement", "aws-properties-bedrock-enforcedguardrailconfiguration-modelenforcement") {
        excluded_models("ExcludedModels", Vec<String>);
        included_models("IncludedModels", Vec<String>);
    }
    struct SelectiveContentGuarding("SelectiveContentGuarding", "aws-properties-bedrock-enforcedguardrailconfiguration-selectivecontentguarding") {
        messages("Messages", String) [SelectiveContentGuardingMessages];
        system("System", String) [SelectiveContentGuardingSystem];
    }
    enum SelectiveContentGuardingMessages("SelectiveContentGuardingMessages", "aws-properties-bedrock-enforcedguardrailconfiguration-selectivecontentguarding") {
        COMPREHENSIVE("COMPREHENSIVE");
        SELECTIVE("SELECTIVE");
    }
    enum SelectiveContentGuardingSystem("SelectiveContentGuardingSystem", "aws-properties-bedrock-enforcedguardrailconfiguration-selectivecontentguarding") {
        COMPREHENSIVE("COMPREHENSIVE");
        SELECTIVE("SELECTIVE");
    }
}

formwork::__resource! {
    mod flow;
    type Flow("AWS::Bedrock::Flow", "aws-resource-bedrock-flow") {
        customer_encryption_key_arn("CustomerEncryptionKeyArn", String);
        definition("Definition", FlowDefinition);
        definition_s3_location("DefinitionS3Location", S3Location);
        definition_string("DefinitionString", String);
        definition_substitutions("DefinitionSubstitutions", Map<String>);
        description("Description", String);
        execution_role_arn("ExecutionRoleArn", String);
        name("Name", String);
        tags("Tags", Map<String>);
        test_alias_tags("TestAliasTags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
    struct AgentFlowNodeConfiguration("AgentFlowNodeConfiguration", "aws-properties-bedrock-flow-agentflownodeconfiguration") {
        agent_alias_arn("AgentAliasArn", String);
    }
    struct ConditionFlowNodeConfiguration("ConditionFlowNodeConfiguration", "aws-properties-bedrock-flow-conditionflownodeconfiguration") {
        conditions("Conditions", Vec<FlowCondition>);
    }
    struct FieldForReranking("FieldForReranking", "aws-properties-bedrock-flow-fieldforreranking") {
        field_name("FieldName", String);
    }
    struct FlowCondition("FlowCondition", "aws-properties-bedrock-flow-flowcondition") {
        expression("Expression", String);
        name("Name", String);
    }
    struct FlowConditionalConnectionConfiguration("FlowConditionalConnectionConfiguration", "aws-properties-bedrock-flow-flowconditionalconnectionconfiguration") {
        condition("Condition", String);
    }
    struct FlowConnection("FlowConnection", "aws-properties-bedrock-flow-flowconnection") {
        configuration("Configuration", FlowConnectionConfiguration);
        name("Name", String);
        source("Source", String);
        target("Target", String);
        r#type("Type", String) [FlowConnectionType];
    }
    struct FlowConnectionConfiguration("FlowConnectionConfiguration", "aws-properties-bedrock-flow-flowconnectionconfiguration") {
        conditional("Conditional", FlowConditionalConnectionConfiguration);
        data("Data", FlowDataConnectionConfiguration);
    }
    struct FlowDataConnectionConfiguration("FlowDataConnectionConfiguration", "aws-properties-bedrock-flow-flowdataconnectionconfiguration") {
        source_output("SourceOutput", String);
        target_input("TargetInput", String);
    }
    struct FlowDefinition("FlowDefinition", "aws-properties-bedrock-flow-flowdefinition") {
        connections("Connections", Vec<FlowConnection>);
        nodes("Nodes", Vec<FlowNode>);
    }
    struct FlowNode("FlowNode", "aws-properties-bedrock-flow-flownode") {
        configuration("Configuration", FlowNodeConfiguration);
        inputs("Inputs", Vec<FlowNodeInput>);
        name("Name", String);
        outputs("Outputs", Vec<FlowNodeOutput>);
        r#type("Type", String) [FlowNodeType];
    }
    struct FlowNodeConfiguration("FlowNodeConfiguration", "aws-properties-bedrock-flow-flownodeconfiguration") {
        agent("Agent", AgentFlowNodeConfiguration);
        collector("Collector", Json);
        condition("Condition", ConditionFlowNodeConfiguration);
        inline_code("InlineCode", InlineCodeFlowNodeConfiguration);
        input("Input", Json);
        iterator("Iterator", Json);
        knowledge_base("KnowledgeBase", KnowledgeBaseFlowNodeConfiguration);
        lambda_function("LambdaFunction", LambdaFunctionFlowNodeConfiguration);
        lex("Lex", LexFlowNodeConfiguration);
        r#loop("Loop", LoopFlowNodeConfiguration);
        loop_controller("LoopController", LoopControllerFlowNodeConfiguration);
        loop_input("LoopInput", Json);
        output("Output", Json);
        prompt("Prompt", PromptFlowNodeConfiguration);
        retrieval("Retrieval", RetrievalFlowNodeConfiguration);
        storage("Storage", StorageFlowNodeConfiguration);
    }
    struct FlowNodeInput("FlowNodeInput", "aws-properties-bedrock-flow-flownodeinput") {
        category("Category", String) [FlowNodeInputCategory];
        expression("Expression", String);
        name("Name", String);
        r#type("Type", String) [FlowNodeIoDataType];
    }
    struct FlowNodeOutput("FlowNodeOutput", "aws-properties-bedrock-flow-flownodeoutput") {
        name("Name", String);
        r#type("Type", String) [FlowNodeIoDataType];
    }
    struct GuardrailConfiguration("GuardrailConfiguration", "aws-properties-bedrock-flow-guardrailconfiguration") {
        guardrail_identifier("GuardrailIdentifier", String);
        guardrail_version("GuardrailVersion", String);
    }
    struct InlineCodeFlowNodeConfiguration("InlineCodeFlowNodeConfiguration", "aws-properties-bedrock-flow-inlinecodeflownodeconfiguration") {
        code("Code", String);
        language("Language", String) [SupportedLanguages];
    }
    struct KnowledgeBaseFlowNodeConfiguration("KnowledgeBaseFlowNodeConfiguration", "aws-properties-bedrock-flow-knowledgebaseflownodeconfiguration") {
        guardrail_configuration("GuardrailConfiguration", GuardrailConfiguration);
        inference_configuration("InferenceConfiguration", PromptInferenceConfiguration);
        knowledge_base_id("KnowledgeBaseId", String);
        model_id("ModelId", String);
        number_of_results("NumberOfResults", f64);
        orchestration_configuration("OrchestrationConfiguration", KnowledgeBaseOrchestrationConfiguration);
        prompt_template("PromptTemplate", KnowledgeBasePromptTemplate);
        reranking_configuration("RerankingConfiguration", VectorSearchRerankingConfiguration);
    }
    struct KnowledgeBaseOrchestrationConfiguration("KnowledgeBaseOrchestrationConfiguration", "aws-properties-bedrock-flow-knowledgebaseorchestrationconfiguration") {
        additional_model_request_fields("AdditionalModelRequestFields", Json);
        inference_config("InferenceConfig", PromptInferenceConfiguration);
        performance_config("PerformanceConfig", PerformanceConfiguration);
        prompt_template("PromptTemplate", KnowledgeBasePromptTemplate);
    }
    struct KnowledgeBasePromptTemplate("KnowledgeBasePromptTemplate", "aws-properties-bedrock-flow-knowledgebaseprompttemplate") {
        text_prompt_template("TextPromptTemplate", String);
    }
    struct LambdaFunctionFlowNodeConfiguration("LambdaFunctionFlowNodeConfiguration", "aws-properties-bedrock-flow-lambdafunctionflownodeconfiguration") {
        lambda_arn("LambdaArn", String);
    }
    struct LexFlowNodeConfiguration("LexFlowNodeConfiguration", "aws-properties-bedrock-flow-lexflownodeconfiguration") {
        bot_alias_arn("BotAliasArn", String);
        locale_id("LocaleId", String);
    }
    struct LoopControllerFlowNodeConfiguration("LoopControllerFlowNodeConfiguration", "aws-properties-bedrock-flow-loopcontrollerflownodeconfiguration") {
        continue_condition("ContinueCondition", FlowCondition);
        max_iterations("MaxIterations", f64);
    }
    struct LoopFlowNodeConfiguration("LoopFlowNodeConfiguration", "aws-properties-bedrock-flow-loopflownodeconfiguration") {
        definition("Definition", FlowDefinition);
    }
    struct MetadataConfigurationForReranking("MetadataConfigurationForReranking", "aws-properties-bedrock-flow-metadataconfigurationforreranking") {
        selection_mode("SelectionMode", String) [RerankingMetadataSelectionMode];
        selective_mode_configuration("SelectiveModeConfiguration", RerankingMetadataSelectiveModeConfiguration);
    }
    struct PerformanceConfiguration("PerformanceConfiguration", "aws-properties-bedrock-flow-performanceconfiguration") {
        latency("Latency", String) [PerformanceConfigurationLatency];
    }
    struct PromptFlowNodeConfiguration("PromptFlowNodeConfiguration", "aws-properties-bedrock-flow-promptflownodeconfiguration") {
        guardrail_configuration("GuardrailConfiguration", GuardrailConfiguration);
        source_configuration("SourceConfiguration", PromptFlowNodeSourceConfiguration);
    }
    struct PromptFlowNodeInlineConfiguration("PromptFlowNodeInlineConfiguration", "aws-properties-bedrock-flow-promptflownodeinlineconfiguration") {
        inference_configuration("InferenceConfiguration", PromptInferenceConfiguration);
        model_id("ModelId", String);
        template_configuration("TemplateConfiguration", PromptTemplateConfiguration);
        template_type("TemplateType", String) [PromptTemplateType];
    }
    struct PromptFlowNodeResourceConfiguration("PromptFlowNodeResourceConfiguration", "aws-properties-bedrock-flow-promptflownoderesourceconfiguration") {
        prompt_arn("PromptArn", String);
    }
    struct PromptFlowNodeSourceConfiguration("PromptFlowNodeSourceConfiguration", "aws-properties-bedrock-flow-promptflownodesourceconfiguration") {
        inline("Inline", PromptFlowNodeInlineConfiguration);
        resource("Resource", PromptFlowNodeResourceConfiguration);
    }
    struct PromptInferenceConfiguration("PromptInferenceConfiguration", "aws-properties-bedrock-flow-promptinferenceconfiguration") {
        text("Text", PromptModelInferenceConfiguration);
    }
    struct PromptInputVariable("PromptInputVariable", "aws-properties-bedrock-flow-promptinputvariable") {
        name("Name", String);
    }
    struct PromptModelInferenceConfiguration("PromptModelInferenceConfiguration", "aws-properties-bedrock-flow-promptmodelinferenceconfiguration") {
        max_tokens("MaxTokens", f64);
        stop_sequences("StopSequences", Vec<String>);
        temperature("Temperature", f64);
        top_p("TopP", f64);
    }
    struct PromptTemplateConfiguration("PromptTemplateConfiguration", "aws-properties-bedrock-flow-prompttemplateconfiguration") {
        text("Text", TextPromptTemplateConfiguration);
    }
    struct RerankingMetadataSelectiveModeConfiguration("RerankingMetadataSelectiveModeConfiguration", "aws-properties-bedrock-flow-rerankingmetadataselectivemodeconfiguration") {
        fields_to_exclude("FieldsToExclude", Vec<FieldForReranking>);
        fields_to_include("FieldsToInclude", Vec<FieldForReranking>);
    }
    struct RetrievalFlowNodeConfiguration("RetrievalFlowNodeConfiguration", "aws-properties-bedrock-flow-retrievalflownodeconfiguration") {
        service_configuration("ServiceConfiguration", RetrievalFlowNodeServiceConfiguration);
    }
    struct RetrievalFlowNodeS3Configuration("RetrievalFlowNodeS3Configuration", "aws-properties-bedrock-flow-retrievalflownodes3configuration") {
        bucket_name("BucketName", String);
    }
    struct RetrievalFlowNodeServiceConfiguration("RetrievalFlowNodeServiceConfiguration", "aws-properties-bedrock-flow-retrievalflownodeserviceconfiguration") {
        s3("S3", RetrievalFlowNodeS3Configuration);
    }
    struct S3Location("S3Location", "aws-properties-bedrock-flow-s3location") {
        bucket("Bucket", String);
        key("Key", String);
        version("Version", String);
    }
    struct StorageFlowNodeConfiguration("StorageFlowNodeConfiguration", "aws-properties-bedrock-flow-storageflownodeconfiguration") {
        service_configuration("ServiceConfiguration", StorageFlowNodeServiceConfiguration);
    }
    struct StorageFlowNodeS3Configuration("StorageFlowNodeS3Configuration", "aws-properties-bedrock-flow-storageflownodes3configuration") {
        bucket_name("BucketName", String);
    }
    struct StorageFlowNodeServiceConfiguration("StorageFlowNodeServiceConfiguration", "aws-properties-bedrock-flow-storageflownodeserviceconfiguration") {
        s3("S3", StorageFlowNodeS3Configuration);
    }
    struct TextPromptTemplateConfiguration("TextPromptTemplateConfiguration", "aws-properties-bedrock-flow-textprompttemplateconfiguration") {
        input_variables("InputVariables", Vec<PromptInputVariable>);
        text("Text", String);
    }
    struct VectorSearchBedrockRerankingConfiguration("VectorSearchBedrockRerankingConfiguration", "aws-properties-bedrock-flow-vectorsearchbedrockrerankingconfiguration") {
        metadata_configuration("MetadataConfiguration", MetadataConfigurationForReranking);
        model_configuration("ModelConfiguration", VectorSearchBedrockRerankingModelConfiguration);
        number_of_reranked_results("NumberOfRerankedResults", f64);
    }
    struct VectorSearchBedrockRerankingModelConfiguration("VectorSearchBedrockRerankingModelConfiguration", "aws-properties-bedrock-flow-vectorsearchbedrockrerankingmodelconfiguration") {
        additional_model_request_fields("AdditionalModelRequestFields", Json);
        model_arn("ModelArn", String);
    }
    struct VectorSearchRerankingConfiguration("VectorSearchRerankingConfiguration", "aws-properties-bedrock-flow-vectorsearchrerankingconfiguration") {
        bedrock_reranking_configuration("BedrockRerankingConfiguration", VectorSearchBedrockRerankingConfiguration);
        r#type("Type", String) [VectorSearchRerankingConfigurationType];
    }
    enum FlowConnectionType("FlowConnectionType", "aws-properties-bedrock-flow-flowconnection") {
        CONDITIONAL("Conditional");
        DATA("Data");
    }
    enum FlowNodeIoDataType("FlowNodeIODataType", "aws-properties-bedrock-flow-flownodeinput") {
        ARRAY("Array");
        BOOLEAN("Boolean");
        NUMBER("Number");
        OBJECT("Object");
        STRING("String");
    }
    enum FlowNodeInputCategory("FlowNodeInputCategory", "aws-properties-bedrock-flow-flownodeinput") {
        EXIT_LOOP("ExitLoop");
        LOOP_CONDITION("LoopCondition");
        RETURN_VALUE_TO_LOOP_START("ReturnValueToLoopStart");
    }
    enum FlowNodeType("FlowNodeType", "aws-properties-bedrock-flow-flownode") {
        AGENT("Agent");
        COLLECTOR("Collector");
        CONDITION("Condition");
        INLINE_CODE("InlineCode");
        INPUT("Input");
        ITERATOR("Iterator");
        KNOWLEDGE_BASE("KnowledgeBase");
        LAMBDA_FUNCTION("LambdaFunction");
        LEX("Lex");
        LOOP("Loop");
        LOOP_CONTROLLER("LoopController");
        LOOP_INPUT("LoopInput");
        OUTPUT("Output");
        PROMPT("Prompt");
        RETRIEVAL("Retrieval");
        STORAGE("Storage");
    }
    enum PerformanceConfigurationLatency("PerformanceConfigurationLatency", "aws-properties-bedrock-flow-performanceconfiguration") {
        OPTIMIZED("optimized");
        STANDARD("standard");
    }
    enum PromptTemplateType("PromptTemplateType", "aws-properties-bedrock-flow-promptflownodeinlineconfiguration") {
        TEXT("TEXT");
    }
    enum RerankingMetadataSelectionMode("RerankingMetadataSelectionMode", "aws-properties-bedrock-flow-metadataconfigurationforreranking") {
        ALL("ALL");
        SELECTIVE("SELECTIVE");
    }
    enum SupportedLanguages("SupportedLanguages", "aws-properties-bedrock-flow-inlinecodeflownodeconfiguration") {
        PYTHON_3("Python_3");
    }
    enum VectorSearchRerankingConfigurationType("VectorSearchRerankingConfigurationType", "aws-properties-bedrock-flow-vectorsearchrerankingconfiguration") {
        BEDROCK_RERANKING_MODEL("BEDROCK_RERANKING_MODEL");
    }
}

formwork::__resource! {
    mod flow_alias;
    type FlowAlias("AWS::Bedrock::FlowAlias", "aws-resource-bedrock-flowalias") {
        concurrency_configuration("ConcurrencyConfiguration", FlowAliasConcurrencyConfiguration);
        description("Description", String);
        flow_arn("FlowArn", String);
        name("Name", String);
        routing_configuration("RoutingConfiguration", Vec<FlowAliasRoutingConfigurationListItem>);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        flow_id("FlowId", String);
        id("Id", String);
        updated_at("UpdatedAt", String);
    }
    struct FlowAliasConcurrencyConfiguration("FlowAliasConcurrencyConfiguration", "aws-properties-bedrock-flowalias-flowaliasconcurrencyconfiguration") {
        max_concurrency("MaxConcurrency", f64);
        r#type("Type", String) [ConcurrencyType];
    }
    struct FlowAliasRoutingConfigurationListItem("FlowAliasRoutingConfigurationListItem", "aws-properties-bedrock-flowalias-flowaliasroutingconfigurationlistitem") {
        flow_version("FlowVersion", String);
    }
    enum ConcurrencyType("ConcurrencyType", "aws-properties-bedrock-flowalias-flowaliasconcurrencyconfiguration") {
        AUTOMATIC("Automatic");
        MANUAL("Manual");
    }
}

formwork::__resource! {
    mod flow_version;
    type FlowVersion("AWS::Bedrock::FlowVersion", "aws-resource-bedrock-flowversion") {
        description("Description", String);
        flow_arn("FlowArn", String);
    }
    attributes {
        created_at("CreatedAt", String);
        customer_encryption_key_arn("CustomerEncryptionKeyArn", String);
        execution_role_arn("ExecutionRoleArn", String);
        flow_id("FlowId", String);
        name("Name", String);
        status("Status", String);
        version("Version", String);
    }
}

formwork::__resource! {
    mod guardrail;
    type Guardrail("AWS::Bedrock::Guardrail", "aws-resource-bedrock-guardrail") {
        automated_reasoning_policy_config("AutomatedReasoningPolicyConfig", AutomatedReasoningPolicyConfig);
        blocked_input_messaging("BlockedInputMessaging", String);
        blocked_outputs_messaging("BlockedOutputsMessaging", String);
        content_policy_config("ContentPolicyConfig", ContentPolicyConfig);
        contextual_grounding_policy_config("ContextualGroundingPolicyConfig", ContextualGroundingPolicyConfig);
        cross_region_config("CrossRegionConfig", GuardrailCrossRegionConfig);
        description("Description", String);
        kms_key_arn("KmsKeyArn", String);
        name("Name", String);
        sensitive_information_policy_config("SensitiveInformationPolicyConfig", SensitiveInformationPolicyConfig);
        tags("Tags", Vec<Tag>);
        topic_policy_config("TopicPolicyConfig", TopicPolicyConfig);
        word_policy_config("WordPolicyConfig", WordPolicyConfig);
    }
    attributes {
        created_at("CreatedAt", String);
        failure_recommendations("FailureRecommendations", Vec<String>);
        guardrail_arn("GuardrailArn", String);
        guardrail_id("GuardrailId", String);
        status("Status", String);
        status_reasons("StatusReasons", Vec<String>);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
    struct AutomatedReasoningPolicyConfig("AutomatedReasoningPolicyConfig", "aws-properties-bedrock-guardrail-automatedreasoningpolicyconfig") {
        confidence_threshold("ConfidenceThreshold", f64);
        policies("Policies", Vec<String>);
    }
    struct ContentFilterConfig("ContentFilterConfig", "aws-properties-bedrock-guardrail-contentfilterconfig") {
        input_action("InputAction", String) [ContentFilterAction];
        input_enabled("InputEnabled", bool);
        input_modalities("InputModalities", Vec<String>) [Modality];
        input_strength("InputStrength", String) [FilterStrength];
        output_action("OutputAction", String) [ContentFilterAction];
        output_enabled("OutputEnabled", bool);
        output_modalities("OutputModalities", Vec<String>) [Modality];
        output_strength("OutputStrength", String) [FilterStrength];
        r#type("Type", String) [ContentFilterType];
    }
    struct ContentFiltersTierConfig("ContentFiltersTierConfig", "aws-properties-bedrock-guardrail-contentfilterstierconfig") {
        tier_name("TierName", String) [ContentFiltersTierName];
    }
    struct ContentPolicyConfig("ContentPolicyConfig", "aws-properties-bedrock-guardrail-contentpolicyconfig") {
        content_filters_tier_config("ContentFiltersTierConfig", ContentFiltersTierConfig);
        filters_config("FiltersConfig", Vec<ContentFilterConfig>);
    }
    struct ContextualGroundingFilterConfig("ContextualGroundingFilterConfig", "aws-properties-bedrock-guardrail-contextualgroundingfilterconfig") {
        action("Action", String) [ContextualGroundingAction];
        enabled("Enabled", bool);
        threshold("Threshold", f64);
        r#type("Type", String) [ContextualGroundingFilterType];
    }
    struct ContextualGroundingPolicyConfig("ContextualGroundingPolicyConfig", "aws-properties-bedrock-guardrail-contextualgroundingpolicyconfig") {
        filters_config("FiltersConfig", Vec<ContextualGroundingFilterConfig>);
    }
    struct GuardrailCrossRegionConfig("GuardrailCrossRegionConfig", "aws-properties-bedrock-guardrail-guardrailcrossregionconfig") {
        guardrail_profile_arn("GuardrailProfileArn", String);
    }
    struct ManagedWordsConfig("ManagedWordsConfig", "aws-properties-bedrock-guardrail-managedwordsconfig") {
        input_action("InputAction", String) [WordAction];
        input_enabled("InputEnabled", bool);
        output_action("OutputAction", String) [WordAction];
        output_enabled("OutputEnabled", bool);
        r#type("Type", String) [ManagedWordsType];
    }
    struct PiiEntityConfig("PiiEntityConfig", "aws-properties-bedrock-guardrail-piientityconfig") {
        action("Action", String) [SensitiveInformationAction];
        input_action("InputAction", String) [SensitiveInformationAction];
        input_enabled("InputEnabled", bool);
        output_action("OutputAction", String) [SensitiveInformationAction];
        output_enabled("OutputEnabled", bool);
        r#type("Type", String) [PiiEntityType];
    }
    struct RegexConfig("RegexConfig", "aws-properties-bedrock-guardrail-regexconfig") {
        action("Action", String) [SensitiveInformationAction];
        description("Description", String);
        input_action("InputAction", String) [SensitiveInformationAction];
        input_enabled("InputEnabled", bool);
        name("Name", String);
        output_action("OutputAction", String) [SensitiveInformationAction];
        output_enabled("OutputEnabled", bool);
        pattern("Pattern", String);
    }
    struct SensitiveInformationPolicyConfig("SensitiveInformationPolicyConfig", "aws-properties-bedrock-guardrail-sensitiveinformationpolicyconfig") {
        pii_entities_config("PiiEntitiesConfig", Vec<PiiEntityConfig>);
        regexes_config("RegexesConfig", Vec<RegexConfig>);
    }
    struct TopicConfig("TopicConfig", "aws-properties-bedrock-guardrail-topicconfig") {
        definition("Definition", String);
        examples("Examples", Vec<String>);
        input_action("InputAction", String) [TopicAction];
        input_enabled("InputEnabled", bool);
        name("Name", String);
        output_action("OutputAction", String) [TopicAction];
        output_enabled("OutputEnabled", bool);
        r#type("Type", String) [TopicType];
    }
    struct TopicPolicyConfig("TopicPolicyConfig", "aws-properties-bedrock-guardrail-topicpolicyconfig") {
        topics_config("TopicsConfig", Vec<TopicConfig>);
        topics_tier_config("TopicsTierConfig", TopicsTierConfig);
    }
    struct TopicsTierConfig("TopicsTierConfig", "aws-properties-bedrock-guardrail-topicstierconfig") {
        tier_name("TierName", String) [TopicsTierName];
    }
    struct WordConfig("WordConfig", "aws-properties-bedrock-guardrail-wordconfig") {
        input_action("InputAction", String) [WordAction];
        input_enabled("InputEnabled", bool);
        output_action("OutputAction", String) [WordAction];
        output_enabled("OutputEnabled", bool);
        text("Text", String);
    }
    struct WordPolicyConfig("WordPolicyConfig", "aws-properties-bedrock-guardrail-wordpolicyconfig") {
        managed_word_lists_config("ManagedWordListsConfig", Vec<ManagedWordsConfig>);
        words_config("WordsConfig", Vec<WordConfig>);
    }
    enum ContentFilterAction("ContentFilterAction", "aws-properties-bedrock-guardrail-contentfilterconfig") {
        BLOCK("BLOCK");
        NONE("NONE");
    }
    enum ContentFilterType("ContentFilterType", "aws-properties-bedrock-guardrail-contentfilterconfig") {
        HATE("HATE");
        INSULTS("INSULTS");
        MISCONDUCT("MISCONDUCT");
        PROMPT_ATTACK("PROMPT_ATTACK");
        SEXUAL("SEXUAL");
        VIOLENCE("VIOLENCE");
    }
    enum ContentFiltersTierName("ContentFiltersTierName", "aws-properties-bedrock-guardrail-contentfilterstierconfig") {
        CLASSIC("CLASSIC");
        STANDARD("STANDARD");
    }
    enum ContextualGroundingAction("ContextualGroundingAction", "aws-properties-bedrock-guardrail-contextualgroundingfilterconfig") {
        BLOCK("BLOCK");
        NONE("NONE");
    }
    enum ContextualGroundingFilterType("ContextualGroundingFilterType", "aws-properties-bedrock-guardrail-contextualgroundingfilterconfig") {
        GROUNDING("GROUNDING");
        RELEVANCE("RELEVANCE");
    }
    enum FilterStrength("FilterStrength", "aws-properties-bedrock-guardrail-contentfilterconfig") {
        HIGH("HIGH");
        LOW("LOW");
        MEDIUM("MEDIUM");
        NONE("NONE");
    }
    enum ManagedWordsType("ManagedWordsType", "aws-properties-bedrock-guardrail-managedwordsconfig") {
        PROFANITY("PROFANITY");
    }
    enum Modality("Modality", "aws-properties-bedrock-guardrail-contentfilterconfig") {
        IMAGE("IMAGE");
        TEXT("TEXT");
    }
    enum PiiEntityType("PiiEntityType", "aws-properties-bedrock-guardrail-piientityconfig") {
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
    enum SensitiveInformationAction("SensitiveInformationAction", "aws-properties-bedrock-guardrail-piientityconfig") {
        ANONYMIZE("ANONYMIZE");
        BLOCK("BLOCK");
        NONE("NONE");
    }
    enum TopicAction("TopicAction", "aws-properties-bedrock-guardrail-topicconfig") {
        BLOCK("BLOCK");
        NONE("NONE");
    }
    enum TopicType("TopicType", "aws-properties-bedrock-guardrail-topicconfig") {
        DENY("DENY");
    }
    enum TopicsTierName("TopicsTierName", "aws-properties-bedrock-guardrail-topicstierconfig") {
        CLASSIC("CLASSIC");
        STANDARD("STANDARD");
    }
    enum WordAction("WordAction", "aws-properties-bedrock-guardrail-managedwordsconfig") {
        BLOCK("BLOCK");
        NONE("NONE");
    }
}

formwork::__resource! {
    mod guardrail_version;
    type GuardrailVersion("AWS::Bedrock::GuardrailVersion", "aws-resource-bedrock-guardrailversion") {
        description("Description", String);
        guardrail_identifier("GuardrailIdentifier", String);
    }
    attributes {
        guardrail_arn("GuardrailArn", String);
        guardrail_id("GuardrailId", String);
        version("Version", String);
    }
}

formwork::__resource! {
    mod intelligent_prompt_router;
    type IntelligentPromptRouter("AWS::Bedrock::IntelligentPromptRouter", "aws-resource-bedrock-intelligentpromptrouter") {
        description("Description", String);
        fallback_model("FallbackModel", PromptRouterTargetModel);
        models("Models", Vec<PromptRouterTargetModel>);
        prompt_router_name("PromptRouterName", String);
        routing_criteria("RoutingCriteria", RoutingCriteria);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        prompt_router_arn("PromptRouterArn", String);
        status("Status", String);
        r#type("Type", String);
        updated_at("UpdatedAt", String);
    }
    struct PromptRouterTargetModel("PromptRouterTargetModel", "aws-properties-bedrock-intelligentpromptrouter-promptroutertargetmodel") {
        model_arn("ModelArn", String);
    }
    struct RoutingCriteria("RoutingCriteria", "aws-properties-bedrock-intelligentpromptrouter-routingcriteria") {
        response_quality_difference("ResponseQualityDifference", f64);
    }
}

formwork::__resource! {
    mod knowledge_base;
    type KnowledgeBase("AWS::Bedrock::KnowledgeBase", "aws-resource-bedrock-knowledgebase") {
        description("Description", String);
        knowledge_base_configuration("KnowledgeBaseConfiguration", KnowledgeBaseConfiguration);
        name("Name", String);
        role_arn("RoleArn", String);
        storage_configuration("StorageConfiguration", StorageConfiguration);
        tags("Tags", Map<String>);
    }
    attributes {
        created_at("CreatedAt", String);
        failure_reasons("FailureReasons", Vec<String>);
        knowledge_base_arn("KnowledgeBaseArn", String);
        knowledge_base_id("KnowledgeBaseId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct AudioConfiguration("AudioConfiguration", "aws-properties-bedrock-knowledgebase-audioconfiguration") {
        segmentation_configuration("SegmentationConfiguration", AudioSegmentationConfiguration);
    }
    struct AudioSegmentationConfiguration("AudioSegmentationConfiguration", "aws-properties-bedrock-knowledgebase-audiosegmentationconfiguration") {
        fixed_length_duration("FixedLengthDuration", i64);
    }
    struct BedrockEmbeddingModelConfiguration("BedrockEmbeddingModelConfiguration", "aws-properties-bedrock-knowledgebase-bedrockembeddingmodelconfiguration") {
        audio("Audio", Vec<AudioConfiguration>);
        dimensions("Dimensions", i64);
        embedding_data_type("EmbeddingDataType", String) [BedrockEmbeddingModelConfigurationEmbeddingDataType];
        model_configuration("ModelConfiguration", Json);
        video("Video", Vec<VideoConfiguration>);
    }
    struct CuratedQuery("CuratedQuery", "aws-properties-bedrock-knowledgebase-curatedquery") {
        natural_language("NaturalLanguage", String);
        sql("Sql", String);
    }
    struct EmbeddingModelConfiguration("EmbeddingModelConfiguration", "aws-properties-bedrock-knowledgebase-embeddingmodelconfiguration") {
        bedrock_embedding_model_configuration("BedrockEmbeddingModelConfiguration", BedrockEmbeddingModelConfiguration);
    }
    struct KendraKnowledgeBaseConfiguration("KendraKnowledgeBaseConfiguration", "aws-properties-bedrock-knowledgebase-kendraknowledgebaseconfiguration") {
        kendra_index_arn("KendraIndexArn", String);
    }
    struct KnowledgeBaseConfiguration("KnowledgeBaseConfiguration", "aws-properties-bedrock-knowledgebase-knowledgebaseconfiguration") {
        kendra_knowledge_base_configuration("KendraKnowledgeBaseConfiguration", KendraKnowledgeBaseConfiguration);
        managed_knowledge_base_configuration("ManagedKnowledgeBaseConfiguration", ManagedKnowledgeBaseConfiguration);
        sql_knowledge_base_configuration("SqlKnowledgeBaseConfiguration", SqlKnowledgeBaseConfiguration);
        r#type("Type", String) [KnowledgeBaseType];
        vector_knowledge_base_configuration("VectorKnowledgeBaseConfiguration", VectorKnowledgeBaseConfiguration);
    }
    struct ManagedKnowledgeBaseConfiguration("ManagedKnowledgeBaseConfiguration", "aws-properties-bedrock-knowledgebase-managedknowledgebaseconfiguration") {
        embedding_model_arn("EmbeddingModelArn", String);
        embedding_model_configuration("EmbeddingModelConfiguration", EmbeddingModelConfiguration);
        embedding_model_type("EmbeddingModelType", String) [EmbeddingModelType];
        server_side_encryption_configuration("ServerSideEncryptionConfiguration", ManagedKnowledgeBaseServerSideEncryptionConfiguration);
        supplemental_data_storage_configuration("SupplementalDataStorageConfiguration", SupplementalDataStorageConfiguration);
    }
    struct ManagedKnowledgeBaseServerSideEncryptionConfiguration("ManagedKnowledgeBaseServerSideEncryptionConfiguration", "aws-properties-bedrock-knowledgebase-managedknowledgebaseserversideencryptionconfiguration") {
        kms_key_arn("KmsKeyArn", String);
    }
    struct MongoDbAtlasConfiguration("MongoDbAtlasConfiguration", "aws-properties-bedrock-knowledgebase-mongodbatlasconfiguration") {
        collection_name("CollectionName", String);
        credentials_secret_arn("CredentialsSecretArn", String);
        database_name("DatabaseName", String);
        endpoint("Endpoint", String);
        endpoint_service_name("EndpointServiceName", String);
        field_mapping("FieldMapping", MongoDbAtlasFieldMapping);
        text_index_name("TextIndexName", String);
        vector_index_name("VectorIndexName", String);
    }
    struct MongoDbAtlasFieldMapping("MongoDbAtlasFieldMapping", "aws-properties-bedrock-knowledgebase-mongodbatlasfieldmapping") {
        metadata_field("MetadataField", String);
        text_field("TextField", String);
        vector_field("VectorField", String);
    }
    struct NeptuneAnalyticsConfiguration("NeptuneAnalyticsConfiguration", "aws-properties-bedrock-knowledgebase-neptuneanalyticsconfiguration") {
        field_mapping("FieldMapping", NeptuneAnalyticsFieldMapping);
        graph_arn("GraphArn", String);
    }
    struct NeptuneAnalyticsFieldMapping("NeptuneAnalyticsFieldMapping", "aws-properties-bedrock-knowledgebase-neptuneanalyticsfieldmapping") {
        metadata_field("MetadataField", String);
        text_field("TextField", String);
    }
    struct OpenSearchManagedClusterConfiguration("OpenSearchManagedClusterConfiguration", "aws-properties-bedrock-knowledgebase-opensearchmanagedclusterconfiguration") {
        domain_arn("DomainArn", String);
        domain_endpoint("DomainEndpoint", String);
        field_mapping("FieldMapping", OpenSearchManagedClusterFieldMapping);
        vector_index_name("VectorIndexName", String);
    }
    struct OpenSearchManagedClusterFieldMapping("OpenSearchManagedClusterFieldMapping", "aws-properties-bedrock-knowledgebase-opensearchmanagedclusterfieldmapping") {
        metadata_field("MetadataField", String);
        text_field("TextField", String);
        vector_field("VectorField", String);
    }
    struct OpenSearchServerlessConfiguration("OpenSearchServerlessConfiguration", "aws-properties-bedrock-knowledgebase-opensearchserverlessconfiguration") {
        collection_arn("CollectionArn", String);
        field_mapping("FieldMapping", OpenSearchServerlessFieldMapping);
        vector_index_name("VectorIndexName", String);
    }
    struct OpenSearchServerlessFieldMapping("OpenSearchServerlessFieldMapping", "aws-properties-bedrock-knowledgebase-opensearchserverlessfieldmapping") {
        metadata_field("MetadataField", String);
        text_field("TextField", String);
        vector_field("VectorField", String);
    }
    struct PineconeConfiguration("PineconeConfiguration", "aws-properties-bedrock-knowledgebase-pineconeconfiguration") {
        connection_string("ConnectionString", String);
        credentials_secret_arn("CredentialsSecretArn", String);
        field_mapping("FieldMapping", PineconeFieldMapping);
        namespace("Namespace", String);
    }
    struct PineconeFieldMapping("PineconeFieldMapping", "aws-properties-bedrock-knowledgebase-pineconefieldmapping") {
        metadata_field("MetadataField", String);
        text_field("TextField", String);
    }
    struct QueryGenerationColumn("QueryGenerationColumn", "aws-properties-bedrock-knowledgebase-querygenerationcolumn") {
        description("Description", String);
        inclusion("Inclusion", String) [InclusionType];
        name("Name", String);
    }
    struct QueryGenerationConfiguration("QueryGenerationConfiguration", "aws-properties-bedrock-knowledgebase-querygenerationconfiguration") {
        execution_timeout_seconds("ExecutionTimeoutSeconds", i64);
        generation_context("GenerationContext", QueryGenerationContext);
    }
    struct QueryGenerationContext("QueryGenerationContext", "aws-properties-bedrock-knowledgebase-querygenerationcontext") {
        curated_queries("CuratedQueries", Vec<CuratedQuery>);
        tables("Tables", Vec<QueryGenerationTable>);
    }
    struct QueryGenerationTable("QueryGenerationTable", "aws-properties-bedrock-knowledgebase-querygenerationtable") {
        columns("Columns", Vec<QueryGenerationColumn>);
        description("Description", String);
        inclusion("Inclusion", String) [InclusionType];
        name("Name", String);
    }
    struct RdsConfiguration("RdsConfiguration", "aws-properties-bedrock-knowledgebase-rdsconfiguration") {
        credentials_secret_arn("CredentialsSecretArn", String);
        database_name("DatabaseName", String);
        field_mapping("FieldMapping", RdsFieldMapping);
        resource_arn("ResourceArn", String);
        table_name("TableName", String);
    }
    struct RdsFieldMapping("RdsFieldMapping", "aws-properties-bedrock-knowledgebase-rdsfieldmapping") {
        custom_metadata_field("CustomMetadataField", String);
        metadata_field("MetadataField", String);
        primary_key_field("PrimaryKeyField", String);
        text_field("TextField", String);
        vector_field("VectorField", String);
    }
    struct RedshiftConfiguration("RedshiftConfiguration", "aws-properties-bedrock-knowledgebase-redshiftconfiguration") {
        query_engine_configuration("QueryEngineConfiguration", RedshiftQueryEngineConfiguration);
        query_generation_configuration("QueryGenerationConfiguration", QueryGenerationConfiguration);
        storage_configurations("StorageConfigurations", Vec<RedshiftQueryEngineStorageConfiguration>);
    }
    struct RedshiftProvisionedAuthConfiguration("RedshiftProvisionedAuthConfiguration", "aws-properties-bedrock-knowledgebase-redshiftprovisionedauthconfiguration") {
        database_user("DatabaseUser", String);
        r#type("Type", String) [RedshiftProvisionedAuthType];
        username_password_secret_arn("UsernamePasswordSecretArn", String);
    }
    struct RedshiftProvisionedConfiguration("RedshiftProvisionedConfiguration", "aws-properties-bedrock-knowledgebase-redshiftprovisionedconfiguration") {
        auth_configuration("AuthConfiguration", RedshiftProvisionedAuthConfiguration);
        cluster_identifier("ClusterIdentifier", String);
    }
    struct RedshiftQueryEngineAwsDataCatalogStorageConfiguration("RedshiftQueryEngineAwsDataCatalogStorageConfiguration", "aws-properties-bedrock-knowledgebase-redshiftqueryengineawsdatacatalogstorageconfiguration") {
        table_names("TableNames", Vec<String>);
    }
    struct RedshiftQueryEngineConfiguration("RedshiftQueryEngineConfiguration", "aws-properties-bedrock-knowledgebase-redshiftqueryengineconfiguration") {
        provisioned_configuration("ProvisionedConfiguration", RedshiftProvisionedConfiguration);
        serverless_configuration("ServerlessConfiguration", RedshiftServerlessConfiguration);
        r#type("Type", String) [RedshiftQueryEngineType];
    }
    struct RedshiftQueryEngineRedshiftStorageConfiguration("RedshiftQueryEngineRedshiftStorageConfiguration", "aws-properties-bedrock-knowledgebase-redshiftqueryengineredshiftstorageconfiguration") {
        database_name("DatabaseName", String);
    }
    struct RedshiftQueryEngineStorageConfiguration("RedshiftQueryEngineStorageConfiguration", "aws-properties-bedrock-knowledgebase-redshiftqueryenginestorageconfiguration") {
        aws_data_catalog_configuration("AwsDataCatalogConfiguration", RedshiftQueryEngineAwsDataCatalogStorageConfiguration);
        redshift_configuration("RedshiftConfiguration", RedshiftQueryEngineRedshiftStorageConfiguration);
        r#type("Type", String) [RedshiftQueryEngineStorageType];
    }
    struct RedshiftServerlessAuthConfiguration("RedshiftServerlessAuthConfiguration", "aws-properties-bedrock-knowledgebase-redshiftserverlessauthconfiguration") {
        r#type("Type", String) [RedshiftServerlessAuthType];
        username_password_secret_arn("UsernamePasswordSecretArn", String);
    }
    struct RedshiftServerlessConfiguration("RedshiftServerlessConfiguration", "aws-properties-bedrock-knowledgebase-redshiftserverlessconfiguration") {
        auth_configuration("AuthConfiguration", RedshiftServerlessAuthConfiguration);
        workgroup_arn("WorkgroupArn", String);
    }
    struct S3Location("S3Location", "aws-properties-bedrock-knowledgebase-s3location") {
        uri("URI", String);
    }
    struct S3VectorsConfiguration("S3VectorsConfiguration", "aws-properties-bedrock-knowledgebase-s3vectorsconfiguration") {
        index_arn("IndexArn", String);
        index_name("IndexName", String);
        vector_bucket_arn("VectorBucketArn", String);
    }
    struct SqlKnowledgeBaseConfiguration("SqlKnowledgeBaseConfiguration", "aws-properties-bedrock-knowledgebase-sqlknowledgebaseconfiguration") {
        redshift_configuration("RedshiftConfiguration", RedshiftConfiguration);
        r#type("Type", String) [QueryEngineType];
    }
    struct StorageConfiguration("StorageConfiguration", "aws-properties-bedrock-knowledgebase-storageconfiguration") {
        mongo_db_atlas_configuration("MongoDbAtlasConfiguration", MongoDbAtlasConfiguration);
        neptune_analytics_configuration("NeptuneAnalyticsConfiguration", NeptuneAnalyticsConfiguration);
        opensearch_managed_cluster_configuration("OpensearchManagedClusterConfiguration", OpenSearchManagedClusterConfiguration);
        opensearch_serverless_configuration("OpensearchServerlessConfiguration", OpenSearchServerlessConfiguration);
        pinecone_configuration("PineconeConfiguration", PineconeConfiguration);
        rds_configuration("RdsConfiguration", RdsConfiguration);
        s3_vectors_configuration("S3VectorsConfiguration", S3VectorsConfiguration);
        r#type("Type", String) [KnowledgeBaseStorageType];
    }
    struct SupplementalDataStorageConfiguration("SupplementalDataStorageConfiguration", "aws-properties-bedrock-knowledgebase-supplementaldatastorageconfiguration") {
        supplemental_data_storage_locations("SupplementalDataStorageLocations", Vec<SupplementalDataStorageLocation>);
    }
    struct SupplementalDataStorageLocation("SupplementalDataStorageLocation", "aws-properties-bedrock-knowledgebase-supplementaldatastoragelocation") {
        s3_location("S3Location", S3Location);
        supplemental_data_storage_location_type("SupplementalDataStorageLocationType", String) [SupplementalDataStorageLocationType];
    }
    struct VectorKnowledgeBaseConfiguration("VectorKnowledgeBaseConfiguration", "aws-properties-bedrock-knowledgebase-vectorknowledgebaseconfiguration") {
        embedding_model_arn("EmbeddingModelArn", String);
        embedding_model_configuration("EmbeddingModelConfiguration", EmbeddingModelConfiguration);
        supplemental_data_storage_configuration("SupplementalDataStorageConfiguration", SupplementalDataStorageConfiguration);
    }
    struct VideoConfiguration("VideoConfiguration", "aws-properties-bedrock-knowledgebase-videoconfiguration") {
        segmentation_configuration("SegmentationConfiguration", VideoSegmentationConfiguration);
    }
    struct VideoSegmentationConfiguration("VideoSegmentationConfiguration", "aws-properties-bedrock-knowledgebase-videosegmentationconfiguration") {
        fixed_length_duration("FixedLengthDuration", i64);
    }
    enum BedrockEmbeddingModelConfigurationEmbeddingDataType("BedrockEmbeddingModelConfigurationEmbeddingDataType", "aws-properties-bedrock-knowledgebase-bedrockembeddingmodelconfiguration") {
        BINARY("BINARY");
        FLOAT32("FLOAT32");
    }
    enum EmbeddingModelType("EmbeddingModelType", "aws-properties-bedrock-knowledgebase-managedknowledgebaseconfiguration") {
        CUSTOM("CUSTOM");
        MANAGED("MANAGED");
    }
    enum InclusionType("InclusionType", "aws-properties-bedrock-knowledgebase-querygenerationcolumn") {
        EXCLUDE("EXCLUDE");
        INCLUDE("INCLUDE");
    }
    enum KnowledgeBaseStorageType("KnowledgeBaseStorageType", "aws-properties-bedrock-knowledgebase-storageconfiguration") {
        MONGO_DB_ATLAS("MONGO_DB_ATLAS");
        NEPTUNE_ANALYTICS("NEPTUNE_ANALYTICS");
        OPENSEARCH_MANAGED_CLUSTER("OPENSEARCH_MANAGED_CLUSTER");
        OPENSEARCH_SERVERLESS("OPENSEARCH_SERVERLESS");
        PINECONE("PINECONE");
        RDS("RDS");
        S3_VECTORS("S3_VECTORS");
    }
    enum KnowledgeBaseType("KnowledgeBaseType", "aws-properties-bedrock-knowledgebase-knowledgebaseconfiguration") {
        KENDRA("KENDRA");
        MANAGED("MANAGED");
        SQL("SQL");
        VECTOR("VECTOR");
    }
    enum QueryEngineType("QueryEngineType", "aws-properties-bedrock-knowledgebase-sqlknowledgebaseconfiguration") {
        REDSHIFT("REDSHIFT");
    }
    enum RedshiftProvisionedAuthType("RedshiftProvisionedAuthType", "aws-properties-bedrock-knowledgebase-redshiftprovisionedauthconfiguration") {
        IAM("IAM");
        USERNAME("USERNAME");
        USERNAME_PASSWORD("USERNAME_PASSWORD");
    }
    enum RedshiftQueryEngineStorageType("RedshiftQueryEngineStorageType", "aws-properties-bedrock-knowledgebase-redshiftqueryenginestorageconfiguration") {
        AWS_DATA_CATALOG("AWS_DATA_CATALOG");
        REDSHIFT("REDSHIFT");
    }
    enum RedshiftQueryEngineType("RedshiftQueryEngineType", "aws-properties-bedrock-knowledgebase-redshiftqueryengineconfiguration") {
        PROVISIONED("PROVISIONED");
        SERVERLESS("SERVERLESS");
    }
    enum RedshiftServerlessAuthType("RedshiftServerlessAuthType", "aws-properties-bedrock-knowledgebase-redshiftserverlessauthconfiguration") {
        IAM("IAM");
        USERNAME_PASSWORD("USERNAME_PASSWORD");
    }
    enum SupplementalDataStorageLocationType("SupplementalDataStorageLocationType", "aws-properties-bedrock-knowledgebase-supplementaldatastoragelocation") {
        S3("S3");
    }
}

formwork::__resource! {
    mod knowledge_base_policy;
    type KnowledgeBasePolicy("AWS::Bedrock::KnowledgeBasePolicy", "aws-resource-bedrock-knowledgebasepolicy") {
        knowledge_base_id("KnowledgeBaseId", String);
        policy_document("PolicyDocument", Json);
    }
    attributes {
        revision_id("RevisionId", String);
    }
}

formwork::__resource! {
    mod prompt;
    type Prompt("AWS::Bedrock::Prompt", "aws-resource-bedrock-prompt") {
        customer_encryption_key_arn("CustomerEncryptionKeyArn", String);
        default_variant("DefaultVariant", String);
        description("Description", String);
        name("Name", String);
        tags("Tags", Map<String>);
        variants("Variants", Vec<PromptVariant>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
    struct CachePointBlock("CachePointBlock", "aws-properties-bedrock-prompt-cachepointblock") {
        r#type("Type", String) [CachePointType];
    }
    struct ChatPromptTemplateConfiguration("ChatPromptTemplateConfiguration", "aws-properties-bedrock-prompt-chatprompttemplateconfiguration") {
        input_variables("InputVariables", Vec<PromptInputVariable>);
        messages("Messages", Vec<Message>);
        system("System", Vec<SystemContentBlock>);
        tool_configuration("ToolConfiguration", ToolConfiguration);
    }
    struct ContentBlock("ContentBlock", "aws-properties-bedrock-prompt-contentblock") {
        cache_point("CachePoint", CachePointBlock);
        text("Text", String);
    }
    struct Message("Message", "aws-properties-bedrock-prompt-message") {
        content("Content", Vec<ContentBlock>);
        role("Role", String) [ConversationRole];
    }
    struct PromptAgentResource("PromptAgentResource", "aws-properties-bedrock-prompt-promptagentresource") {
        agent_identifier("AgentIdentifier", String);
    }
    struct PromptGenAiResource("PromptGenAiResource", "aws-properties-bedrock-prompt-promptgenairesource") {
        agent("Agent", PromptAgentResource);
    }
    struct PromptInferenceConfiguration("PromptInferenceConfiguration", "aws-properties-bedrock-prompt-promptinferenceconfiguration") {
        text("Text", PromptModelInferenceConfiguration);
    }
    struct PromptInputVariable("PromptInputVariable", "aws-properties-bedrock-prompt-promptinputvariable") {
        name("Name", String);
    }
    struct PromptMetadataEntry("PromptMetadataEntry", "aws-properties-bedrock-prompt-promptmetadataentry") {
        key("Key", String);
        value("Value", String);
    }
    struct PromptModelInferenceConfiguration("PromptModelInferenceConfiguration", "aws-properties-bedrock-prompt-promptmodelinferenceconfiguration") {
        max_tokens("MaxTokens", f64);
        stop_sequences("StopSequences", Vec<String>);
        temperature("Temperature", f64);
        top_p("TopP", f64);
    }
    struct PromptTemplateConfiguration("PromptTemplateConfiguration", "aws-properties-bedrock-prompt-prompttemplateconfiguration") {
        chat("Chat", ChatPromptTemplateConfiguration);
        text("Text", TextPromptTemplateConfiguration);
    }
    struct PromptVariant("PromptVariant", "aws-properties-bedrock-prompt-promptvariant") {
        additional_model_request_fields("AdditionalModelRequestFields", Json);
        gen_ai_resource("GenAiResource", PromptGenAiResource);
        inference_configuration("InferenceConfiguration", PromptInferenceConfiguration);
        metadata("Metadata", Vec<PromptMetadataEntry>);
        model_id("ModelId", String);
        name("Name", String);
        template_configuration("TemplateConfiguration", PromptTemplateConfiguration);
        template_type("TemplateType", String) [PromptTemplateType];
    }
    struct SpecificToolChoice("SpecificToolChoice", "aws-properties-bedrock-prompt-specifictoolchoice") {
        name("Name", String);
    }
    struct SystemContentBlock("SystemContentBlock", "aws-properties-bedrock-prompt-systemcontentblock") {
        cache_point("CachePoint", CachePointBlock);
        text("Text", String);
    }
    struct TextPromptTemplateConfiguration("TextPromptTemplateConfiguration", "aws-properties-bedrock-prompt-textprompttemplateconfiguration") {
        cache_point("CachePoint", CachePointBlock);
        input_variables("InputVariables", Vec<PromptInputVariable>);
        text("Text", String);
        text_s3_location("TextS3Location", TextS3Location);
    }
    struct TextS3Location("TextS3Location", "aws-properties-bedrock-prompt-texts3location") {
        bucket("Bucket", String);
        key("Key", String);
        version("Version", String);
    }
    struct Tool("Tool", "aws-properties-bedrock-prompt-tool") {
        cache_point("CachePoint", CachePointBlock);
        tool_spec("ToolSpec", ToolSpecification);
    }
    struct ToolChoice("ToolChoice", "aws-properties-bedrock-prompt-toolchoice") {
        any("Any", Json);
        auto("Auto", Json);
        tool("Tool", SpecificToolChoice);
    }
    struct ToolConfiguration("ToolConfiguration", "aws-properties-bedrock-prompt-toolconfiguration") {
        tool_choice("ToolChoice", ToolChoice);
        tools("Tools", Vec<Tool>);
    }
    struct ToolInputSchema("ToolInputSchema", "aws-properties-bedrock-prompt-toolinputschema") {
        json("Json", Json);
    }
    struct ToolSpecification("ToolSpecification", "aws-properties-bedrock-prompt-toolspecification") {
        description("Description", String);
        input_schema("InputSchema", ToolInputSchema);
        name("Name", String);
    }
    enum CachePointType("CachePointType", "aws-properties-bedrock-prompt-cachepointblock") {
        DEFAULT("default");
    }
    enum ConversationRole("ConversationRole", "aws-properties-bedrock-prompt-message") {
        ASSISTANT("assistant");
        USER("user");
    }
    enum PromptTemplateType("PromptTemplateType", "aws-properties-bedrock-prompt-promptvariant") {
        CHAT("CHAT");
        TEXT("TEXT");
    }
}

formwork::__resource! {
    mod prompt_version;
    type PromptVersion("AWS::Bedrock::PromptVersion", "aws-resource-bedrock-promptversion") {
        description("Description", String);
        prompt_arn("PromptArn", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        customer_encryption_key_arn("CustomerEncryptionKeyArn", String);
        default_variant("DefaultVariant", String);
        name("Name", String);
        prompt_id("PromptId", String);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::Bedrock::ResourcePolicy", "aws-resource-bedrock-resourcepolicy") {
        policy_document("PolicyDocument", Json);
        resource_arn("ResourceArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod retrieval_instruction;
    type RetrievalInstruction("AWS::Bedrock::RetrievalInstruction", "aws-resource-bedrock-retrievalinstruction") {
        customer_encryption_key_arn("CustomerEncryptionKeyArn", String);
        description("Description", String);
        instruction("Instruction", Instruction);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        last_transition_status("LastTransitionStatus", String);
        retrieval_instruction_id("RetrievalInstructionId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct Instruction("Instruction", "aws-properties-bedrock-retrievalinstruction-instruction") {
        answer_format("AnswerFormat", String);
        answer_policy("AnswerPolicy", String);
        persona("Persona", String);
        retrieval_guidance("RetrievalGuidance", String);
    }
}

formwork::__resource! {
    mod session;
    type Session("AWS::Bedrock::Session", "aws-resource-bedrock-session") {
        encryption_key_arn("EncryptionKeyArn", String);
        session_metadata("SessionMetadata", Map<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        last_updated_at("LastUpdatedAt", String);
        session_arn("SessionArn", String);
        session_id("SessionId", String);
        session_status("SessionStatus", String);
    }
}
