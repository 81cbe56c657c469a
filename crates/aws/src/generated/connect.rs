// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod agent_status;
    type AgentStatus("AWS::Connect::AgentStatus", "aws-resource-connect-agentstatus") {
        description("Description", String);
        display_order("DisplayOrder", i64);
        instance_arn("InstanceArn", String);
        name("Name", String);
        reset_order_number("ResetOrderNumber", bool);
        state("State", String) [State];
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        agent_status_arn("AgentStatusArn", String);
        last_modified_region("LastModifiedRegion", String);
        last_modified_time("LastModifiedTime", f64);
    }
    enum State("State", "aws-resource-connect-agentstatus") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum Type("Type", "aws-resource-connect-agentstatus") {
        CUSTOM("CUSTOM");
        OFFLINE("OFFLINE");
        ROUTABLE("ROUTABLE");
    }
}

formwork::__resource! {
    mod approved_origin;
    type ApprovedOrigin("AWS::Connect::ApprovedOrigin", "aws-resource-connect-approvedorigin") {
        instance_id("InstanceId", String);
        origin("Origin", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod contact_flow;
    type ContactFlow("AWS::Connect::ContactFlow", "aws-resource-connect-contactflow") {
        content("Content", String);
        description("Description", String);
        instance_arn("InstanceArn", String);
        name("Name", String);
        state("State", String) [State];
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        contact_flow_arn("ContactFlowArn", String);
    }
    enum State("State", "aws-resource-connect-contactflow") {
        ACTIVE("ACTIVE");
        ARCHIVED("ARCHIVED");
    }
    enum Type("Type", "aws-resource-connect-contactflow") {
        AGENT_HOLD("AGENT_HOLD");
        AGENT_TRANSFER("AGENT_TRANSFER");
        AGENT_WHISPER("AGENT_WHISPER");
        CAMPAIGN("CAMPAIGN");
        CONTACT_FLOW("CONTACT_FLOW");
        CUSTOMER_HOLD("CUSTOMER_HOLD");
        CUSTOMER_QUEUE("CUSTOMER_QUEUE");
        CUSTOMER_WHISPER("CUSTOMER_WHISPER");
        OUTBOUND_WHISPER("OUTBOUND_WHISPER");
        QUEUE_TRANSFER("QUEUE_TRANSFER");
    }
}

formwork::__resource! {
    mod contact_flow_module;
    type ContactFlowModule("AWS::Connect::ContactFlowModule", "aws-resource-connect-contactflowmodule") {
        content("Content", String);
        description("Description", String);
        external_invocation_configuration("ExternalInvocationConfiguration", ExternalInvocationConfiguration);
        instance_arn("InstanceArn", String);
        name("Name", String);
        settings("Settings", String);
        state("State", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        contact_flow_module_arn("ContactFlowModuleArn", String);
        status("Status", String);
    }
    struct ExternalInvocationConfiguration("ExternalInvocationConfiguration", "aws-properties-connect-contactflowmodule-externalinvocationconfiguration") {
        enabled("Enabled", bool);
    }
}

formwork::__resource! {
    mod contact_flow_module_alias;
    type ContactFlowModuleAlias("AWS::Connect::ContactFlowModuleAlias", "aws-resource-connect-contactflowmodulealias") {
        contact_flow_module_id("ContactFlowModuleId", String);
        contact_flow_module_version("ContactFlowModuleVersion", i64);
        description("Description", String);
        name("Name", String);
    }
    attributes {
        alias_id("AliasId", String);
        contact_flow_module_alias_arn("ContactFlowModuleAliasARN", String);
    }
}

formwork::__resource! {
    mod contact_flow_module_version;
    type ContactFlowModuleVersion("AWS::Connect::ContactFlowModuleVersion", "aws-resource-connect-contactflowmoduleversion") {
        contact_flow_module_id("ContactFlowModuleId", String);
        description("Description", String);
    }
    attributes {
        contact_flow_module_version_arn("ContactFlowModuleVersionARN", String);
        flow_module_content_sha256("FlowModuleContentSha256", String);
        version("Version", i64);
    }
}

formwork::__resource! {
    mod contact_flow_version;
    type ContactFlowVersion("AWS::Connect::ContactFlowVersion", "aws-resource-connect-contactflowversion") {
        contact_flow_id("ContactFlowId", String);
        description("Description", String);
    }
    attributes {
        contact_flow_version_arn("ContactFlowVersionARN", String);
        flow_content_sha256("FlowContentSha256", String);
        version("Version", i64);
    }
}

formwork::__resource! {
    mod data_lake_association;
    type DataLakeAssociation("AWS::Connect::DataLakeAssociation", "aws-resource-connect-datalakeassociation") {
        data_set_id("DataSetId", String);
        instance_id("InstanceId", String);
        target_account_id("TargetAccountId", String);
    }
    attributes {
        resource_share_arn("ResourceShareArn", String);
        resource_share_id("ResourceShareId", String);
    }
}

formwork::__resource! {
    mod data_table;
    type DataTable("AWS::Connect::DataTable", "aws-resource-connect-datatable") {
        description("Description", String);
        instance_arn("InstanceArn", String);
        name("Name", String);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
        time_zone("TimeZone", String);
        value_lock_level("ValueLockLevel", String) [ValueLockLevel];
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", f64);
        last_modified_region("LastModifiedRegion", String);
        last_modified_time("LastModifiedTime", f64);
        lock_version_data_table("LockVersion.DataTable", String);
    }
    enum Status("Status", "aws-resource-connect-datatable") {
        PUBLISHED("PUBLISHED");
    }
    enum ValueLockLevel("ValueLockLevel", "aws-resource-connect-datatable") {
        ATTRIBUTE("ATTRIBUTE");
        DATA_TABLE("DATA_TABLE");
        NONE("NONE");
        PRIMARY_VALUE("PRIMARY_VALUE");
        VALUE("VALUE");
    }
}

formwork::__resource! {
    mod data_table_attribute;
    type DataTableAttribute("AWS::Connect::DataTableAttribute", "aws-resource-connect-datatableattribute") {
        data_table_arn("DataTableArn", String);
        description("Description", String);
        instance_arn("InstanceArn", String);
        name("Name", String);
        primary("Primary", bool);
        validation("Validation", Validation);
        value_type("ValueType", String) [ValueType];
    }
    attributes {
        attribute_id("AttributeId", String);
        last_modified_region("LastModifiedRegion", String);
        last_modified_time("LastModifiedTime", f64);
        lock_version_attribute("LockVersion.Attribute", String);
        lock_version_data_table("LockVersion.DataTable", String);
    }
    struct Enum("Enum", "aws-properties-connect-datatableattribute-enum") {
        strict("Strict", bool);
        values("Values", Vec<String>);
    }
    struct Validation("Validation", "aws-properties-connect-datatableattribute-validation") {
        r#enum("Enum", Enum);
        exclusive_maximum("ExclusiveMaximum", f64);
        exclusive_minimum("ExclusiveMinimum", f64);
        max_length("MaxLength", i64);
        max_values("MaxValues", i64);
        maximum("Maximum", f64);
        min_length("MinLength", i64);
        min_values("MinValues", i64);
        minimum("Minimum", f64);
        multiple_of("MultipleOf", f64);
    }
    enum ValueType("ValueType", "aws-resource-connect-datatableattribute") {
        BOOLEAN("BOOLEAN");
        NUMBER("NUMBER");
        NUMBER_LIST("NUMBER_LIST");
        TEXT("TEXT");
        TEXT_LIST("TEXT_LIST");
    }
}

formwork::__resource! {
    mod data_table_record;
    type DataTableRecord("AWS::Connect::DataTableRecord", "aws-resource-connect-datatablerecord") {
        data_table_arn("DataTableArn", String);
        data_table_record("DataTableRecord", DataTableRecord);
        instance_arn("InstanceArn", String);
    }
    attributes {
        record_id("RecordId", String);
    }
    struct DataTableRecord("DataTableRecord", "aws-properties-connect-datatablerecord-datatablerecord") {
        primary_values("PrimaryValues", Vec<Value>);
        values("Values", Vec<Value>);
    }
    struct Value("Value", "aws-properties-connect-datatablerecord-value") {
        attribute_id("AttributeId", String);
        attribute_value("AttributeValue", String);
    }
}

formwork::__resource! {
    mod email_address;
    type EmailAddress("AWS::Connect::EmailAddress", "aws-resource-connect-emailaddress") {
        alias_configurations("AliasConfigurations", Vec<AliasConfiguration>);
        description("Description", String);
        display_name("DisplayName", String);
        email_address("EmailAddress", String);
        instance_arn("InstanceArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        email_address_arn("EmailAddressArn", String);
    }
    struct AliasConfiguration("AliasConfiguration", "aws-properties-connect-emailaddress-aliasconfiguration") {
        email_address_arn("EmailAddressArn", String);
    }
}

formwork::__resource! {
    mod evaluation_form;
    type EvaluationForm("AWS::Connect::EvaluationForm", "aws-resource-connect-evaluationform") {
        ai_version("AIVersion", String);
        auto_evaluation_configuration("AutoEvaluationConfiguration", AutoEvaluationConfiguration);
        description("Description", String);
        instance_arn("InstanceArn", String);
        items("Items", Vec<EvaluationFormBaseItem>);
        language_configuration("LanguageConfiguration", EvaluationFormLanguageConfiguration);
        review_configuration("ReviewConfiguration", EvaluationReviewConfiguration);
        scoring_strategy("ScoringStrategy", ScoringStrategy);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
        target_configuration("TargetConfiguration", EvaluationFormTargetConfiguration);
        title("Title", String);
    }
    attributes {
        evaluation_form_arn("EvaluationFormArn", String);
    }
    struct AutoEvaluationConfiguration("AutoEvaluationConfiguration", "aws-properties-connect-evaluationform-autoevaluationconfiguration") {
        enabled("Enabled", bool);
    }
    struct AutomaticFailConfiguration("AutomaticFailConfiguration", "aws-properties-connect-evaluationform-automaticfailconfiguration") {
        target_section("TargetSection", String);
    }
    struct EvaluationFormBaseItem("EvaluationFormBaseItem", "aws-properties-connect-evaluationform-evaluationformbaseitem") {
        section("Section", EvaluationFormSection);
    }
    struct EvaluationFormItem("EvaluationFormItem", "aws-properties-connect-evaluationform-evaluationformitem") {
        question("Question", EvaluationFormQuestion);
        section("Section", EvaluationFormSection);
    }
    struct EvaluationFormItemEnablementCondition("EvaluationFormItemEnablementCondition", "aws-properties-connect-evaluationform-evaluationformitemenablementcondition") {
        operands("Operands", Vec<EvaluationFormItemEnablementConditionOperand>);
        operator("Operator", String) [EvaluationFormItemEnablementConditionOperator];
    }
    struct EvaluationFormItemEnablementConditionOperand("EvaluationFormItemEnablementConditionOperand", "aws-properties-connect-evaluationform-evaluationformitemenablementconditionoperand") {
        condition("Condition", EvaluationFormItemEnablementCondition);
        expression("Expression", EvaluationFormItemEnablementExpression);
    }
    struct EvaluationFormItemEnablementConfiguration("EvaluationFormItemEnablementConfiguration", "aws-properties-connect-evaluationform-evaluationformitemenablementconfiguration") {
        action("Action", String) [EvaluationFormItemEnablementConfigurationAction];
        condition("Condition", EvaluationFormItemEnablementCondition);
        default_action("DefaultAction", String) [EvaluationFormItemEnablementConfigurationDefaultAction];
    }
    struct EvaluationFormItemEnablementExpression("EvaluationFormItemEnablementExpression", "aws-properties-connect-evaluationform-evaluationformitemenablementexpression") {
        comparator("Comparator", String) [EvaluationFormItemEnablementExpressionComparator];
        source("Source", EvaluationFormItemEnablementSource);
        values("Values", Vec<EvaluationFormItemEnablementSourceValue>);
    }
    struct EvaluationFormItemEnablementSource("EvaluationFormItemEnablementSource", "aws-properties-connect-evaluationform-evaluationformitemenablementsource") {
        ai_metrics_field("AiMetricsField", String) [EvaluationFormAiMetricsField];
        contact_attribute_key("ContactAttributeKey", String);
        contact_field("ContactField", String) [EvaluationFormContactField];
        evaluation_metadata_field("EvaluationMetadataField", String) [EvaluationFormEvaluationMetadataField];
        ref_id("RefId", String);
        segment_attribute_key("SegmentAttributeKey", String);
        r#type("Type", String) [EvaluationFormItemEnablementSourceType];
    }
    struct EvaluationFormItemEnablementSourceValue("EvaluationFormItemEnablementSourceValue", "aws-properties-connect-evaluationform-evaluationformitemenablementsourcevalue") {
        boolean_value("BooleanValue", bool);
        numeric_value("NumericValue", f64);
        ref_id("RefId", String);
        string_value("StringValue", String);
        r#type("Type", String) [EvaluationFormItemEnablementSourceValueType];
    }
    struct EvaluationFormLanguageConfiguration("EvaluationFormLanguageConfiguration", "aws-properties-connect-evaluationform-evaluationformlanguageconfiguration") {
        form_language("FormLanguage", String) [EvaluationFormLanguageConfigurationFormLanguage];
    }
    struct EvaluationFormMetricConfiguration("EvaluationFormMetricConfiguration", "aws-properties-connect-evaluationform-evaluationformmetricconfiguration") {
        metric_name("MetricName", String);
        metric_type("MetricType", String) [EvaluationFormMetricConfigurationMetricType];
    }
    struct EvaluationFormMultiSelectQuestionAutomation("EvaluationFormMultiSelectQuestionAutomation", "aws-properties-connect-evaluationform-evaluationformmultiselectquestionautomation") {
        answer_source("AnswerSource", EvaluationFormQuestionAutomationAnswerSource);
        default_option_ref_ids("DefaultOptionRefIds", Vec<String>);
        options("Options", Vec<EvaluationFormMultiSelectQuestionAutomationOption>);
    }
    struct EvaluationFormMultiSelectQuestionAutomationOption("EvaluationFormMultiSelectQuestionAutomationOption", "aws-properties-connect-evaluationform-evaluationformmultiselectquestionautomationoption") {
        rule_category("RuleCategory", MultiSelectQuestionRuleCategoryAutomation);
    }
    struct EvaluationFormMultiSelectQuestionOption("EvaluationFormMultiSelectQuestionOption", "aws-properties-connect-evaluationform-evaluationformmultiselectquestionoption") {
        automatic_fail("AutomaticFail", bool);
        automatic_fail_configuration("AutomaticFailConfiguration", AutomaticFailConfiguration);
        points_configuration("PointsConfiguration", QuestionOptionPointsConfiguration);
        ref_id("RefId", String);
        score("Score", i64);
        text("Text", String);
    }
    struct EvaluationFormMultiSelectQuestionProperties("EvaluationFormMultiSelectQuestionProperties", "aws-properties-connect-evaluationform-evaluationformmultiselectquestionproperties") {
        automation("Automation", EvaluationFormMultiSelectQuestionAutomation);
        display_as("DisplayAs", String) [EvaluationFormMultiSelectQuestionPropertiesDisplayAs];
        options("Options", Vec<EvaluationFormMultiSelectQuestionOption>);
    }
    struct EvaluationFormNumericQuestionAutomation("EvaluationFormNumericQuestionAutomation", "aws-properties-connect-evaluationform-evaluationformnumericquestionautomation") {
        answer_source("AnswerSource", EvaluationFormQuestionAutomationAnswerSource);
        property_value("PropertyValue", NumericQuestionPropertyValueAutomation);
    }
    struct EvaluationFormNumericQuestionOption("EvaluationFormNumericQuestionOption", "aws-properties-connect-evaluationform-evaluationformnumericquestionoption") {
        automatic_fail("AutomaticFail", bool);
        automatic_fail_configuration("AutomaticFailConfiguration", AutomaticFailConfiguration);
        max_value("MaxValue", i64);
        min_value("MinValue", i64);
        points_configuration("PointsConfiguration", QuestionOptionPointsConfiguration);
        score("Score", i64);
    }
    struct EvaluationFormNumericQuestionProperties("EvaluationFormNumericQuestionProperties", "aws-properties-connect-evaluationform-evaluationformnumericquestionproperties") {
        automation("Automation", EvaluationFormNumericQuestionAutomation);
        max_value("MaxValue", i64);
        min_value("MinValue", i64);
        options("Options", Vec<EvaluationFormNumericQuestionOption>);
    }
    struct EvaluationFormQuestion("EvaluationFormQuestion", "aws-properties-connect-evaluationform-evaluationformquestion") {
        enablement("Enablement", EvaluationFormItemEnablementConfiguration);
        instructions("Instructions", String);
        metric_configuration("MetricConfiguration", EvaluationFormMetricConfiguration);
        not_applicable_enabled("NotApplicableEnabled", bool);
        question_type("QuestionType", String) [EvaluationFormQuestionQuestionType];
        question_type_properties("QuestionTypeProperties", EvaluationFormQuestionTypeProperties);
        ref_id("RefId", String);
        scoring_configuration("ScoringConfiguration", EvaluationFormQuestionScoringConfiguration);
        title("Title", String);
        weight("Weight", f64);
    }
    struct EvaluationFormQuestionAutomationAnswerSource("EvaluationFormQuestionAutomationAnswerSource", "aws-properties-connect-evaluationform-evaluationformquestionautomationanswersource") {
        source_type("SourceType", String) [EvaluationFormQuestionAutomationAnswerSourceSourceType];
    }
    struct EvaluationFormQuestionScoringConfiguration("EvaluationFormQuestionScoringConfiguration", "aws-properties-connect-evaluationform-evaluationformquestionscoringconfiguration") {
        is_excluded_from_scoring("IsExcludedFromScoring", bool);
        points_configuration("PointsConfiguration", QuestionPointsConfiguration);
        score_thresholds("ScoreThresholds", Vec<EvaluationFormScoreThreshold>);
    }
    struct EvaluationFormQuestionTypeProperties("EvaluationFormQuestionTypeProperties", "aws-properties-connect-evaluationform-evaluationformquestiontypeproperties") {
        multi_select("MultiSelect", EvaluationFormMultiSelectQuestionProperties);
        numeric("Numeric", EvaluationFormNumericQuestionProperties);
        single_select("SingleSelect", EvaluationFormSingleSelectQuestionProperties);
        text("Text", EvaluationFormTextQuestionProperties);
    }
    struct EvaluationFormScoreThreshold("EvaluationFormScoreThreshold", "aws-properties-connect-evaluationform-evaluationformscorethreshold") {
        max_score_percentage("MaxScorePercentage", f64);
        min_score_percentage("MinScorePercentage", f64);
        performance_category("PerformanceCategory", String) [EvaluationFormScoreThresholdPerformanceCategory];
    }
    struct EvaluationFormSection("EvaluationFormSection", "aws-properties-connect-evaluationform-evaluationformsection") {
        instructions("Instructions", String);
        is_excluded_from_scoring("IsExcludedFromScoring", bool);
        items("Items", Vec<EvaluationFormItem>);
        ref_id("RefId", String);
        score_thresholds("ScoreThresholds", Vec<EvaluationFormScoreThreshold>);
        title("Title", String);
        weight("Weight", f64);
    }
    struct EvaluationFormSingleSelectQuestionAutomation("EvaluationFormSingleSelectQuestionAutomation", "aws-properties-connect-evaluationform-evaluationformsingleselectquestionautomation") {
        answer_source("AnswerSource", EvaluationFormQuestionAutomationAnswerSource);
        default_option_ref_id("DefaultOptionRefId", String);
        options("Options", Vec<EvaluationFormSingleSelectQuestionAutomationOption>);
    }
    struct EvaluationFormSingleSelectQuestionAutomationOption("EvaluationFormSingleSelectQuestionAutomationOption", "aws-properties-connect-evaluationform-evaluationformsingleselectquestionautomationoption") {
        rule_category("RuleCategory", SingleSelectQuestionRuleCategoryAutomation);
    }
    struct EvaluationFormSingleSelectQuestionOption("EvaluationFormSingleSelectQuestionOption", "aws-properties-connect-evaluationform-evaluationformsingleselectquestionoption") {
        automatic_fail("AutomaticFail", bool);
        automatic_fail_configuration("AutomaticFailConfiguration", AutomaticFailConfiguration);
        points_configuration("PointsConfiguration", QuestionOptionPointsConfiguration);
        ref_id("RefId", String);
        score("Score", i64);
        text("Text", String);
    }
    struct EvaluationFormSingleSelectQuestionProperties("EvaluationFormSingleSelectQuestionProperties", "aws-properties-connect-evaluationform-evaluationformsingleselectquestionproperties") {
        automation("Automation", EvaluationFormSingleSelectQuestionAutomation);
        display_as("DisplayAs", String) [EvaluationFormSingleSelectQuestionPropertiesDisplayAs];
        options("Options", Vec<EvaluationFormSingleSelectQuestionOption>);
    }
    struct EvaluationFormTargetConfiguration("EvaluationFormTargetConfiguration", "aws-properties-connect-evaluationform-evaluationformtargetconfiguration") {
        automated_participant_role("AutomatedParticipantRole", String) [EvaluationFormTargetConfigurationAutomatedParticipantRole];
        contact_interaction_type("ContactInteractionType", String) [EvaluationFormTargetConfigurationContactInteractionType];
    }
    struct EvaluationFormTextQuestionAutomation("EvaluationFormTextQuestionAutomation", "aws-properties-connect-evaluationform-evaluationformtextquestionautomation") {
        answer_source("AnswerSource", EvaluationFormQuestionAutomationAnswerSource);
    }
    struct EvaluationFormTextQuestionProperties("EvaluationFormTextQuestionProperties", "aws-properties-connect-evaluationform-evaluationformtextquestionproperties") {
        automation("Automation", EvaluationFormTextQuestionAutomation);
    }
    struct EvaluationReviewConfiguration("EvaluationReviewConfiguration", "aws-properties-connect-evaluationform-evaluationreviewconfiguration") {
        eligibility_days("EligibilityDays", i64);
        review_notification_recipients("ReviewNotificationRecipients", Vec<EvaluationReviewNotificationRecipient>);
    }
    struct EvaluationReviewNotificationRecipient("EvaluationReviewNotificationRecipient", "aws-properties-connect-evaluationform-evaluationreviewnotificationrecipient") {
        r#type("Type", String) [EvaluationReviewNotificationRecipientType];
        value("Value", EvaluationReviewNotificationRecipientValue);
    }
    struct EvaluationReviewNotificationRecipientValue("EvaluationReviewNotificationRecipientValue", "aws-properties-connect-evaluationform-evaluationreviewnotificationrecipientvalue") {
        user_id("UserId", String);
    }
    struct MultiSelectQuestionRuleCategoryAutomation("MultiSelectQuestionRuleCategoryAutomation", "aws-properties-connect-evaluationform-multiselectquestionrulecategoryautomation") {
        category("Category", String);
        condition("Condition", String) [MultiSelectQuestionRuleCategoryAutomationCondition];
        option_ref_ids("OptionRefIds", Vec<String>);
    }
    struct NumericQuestionPropertyValueAutomation("NumericQuestionPropertyValueAutomation", "aws-properties-connect-evaluationform-numericquestionpropertyvalueautomation") {
        label("Label", String) [NumericQuestionPropertyValueAutomationLabel];
    }
    struct QuestionOptionPointsConfiguration("QuestionOptionPointsConfiguration", "aws-properties-connect-evaluationform-questionoptionpointsconfiguration") {
        is_bonus("IsBonus", bool);
        point_value("PointValue", i64);
    }
    struct QuestionPointsConfiguration("QuestionPointsConfiguration", "aws-properties-connect-evaluationform-questionpointsconfiguration") {
        is_bonus("IsBonus", bool);
        max_point_value("MaxPointValue", i64);
        min_point_value("MinPointValue", i64);
    }
    struct ScoringStrategy("ScoringStrategy", "aws-properties-connect-evaluationform-scoringstrategy") {
        mode("Mode", String) [ScoringStrategyMode];
        score_thresholds("ScoreThresholds", Vec<EvaluationFormScoreThreshold>);
        status("Status", String) [ScoringStrategyStatus];
    }
    struct SingleSelectQuestionRuleCategoryAutomation("SingleSelectQuestionRuleCategoryAutomation", "aws-properties-connect-evaluationform-singleselectquestionrulecategoryautomation") {
        category("Category", String);
        condition("Condition", String) [SingleSelectQuestionRuleCategoryAutomationCondition];
        option_ref_id("OptionRefId", String);
    }
    enum EvaluationFormAiMetricsField("EvaluationFormAiMetricsField", "aws-properties-connect-evaluationform-evaluationformitemenablementsource") {
        AI_AGENT_GOAL_SUCCESS("AI_AGENT_GOAL_SUCCESS");
        AI_AGENT_INVOCATION_SUCCESS("AI_AGENT_INVOCATION_SUCCESS");
        AI_AGENT_MAX_PROMPT_LATENCY("AI_AGENT_MAX_PROMPT_LATENCY");
        AI_SESSION_COMPLETENESS_SCORE("AI_SESSION_COMPLETENESS_SCORE");
        AI_SESSION_FAITHFULNESS_SCORE("AI_SESSION_FAITHFULNESS_SCORE");
        AI_SESSION_GOAL_SUCCESS_RATE("AI_SESSION_GOAL_SUCCESS_RATE");
        AI_SESSION_IS_HANDED_OFF("AI_SESSION_IS_HANDED_OFF");
        AI_SESSION_SELF_SERVICE_DURATION("AI_SESSION_SELF_SERVICE_DURATION");
        AI_TOOL_MAX_LATENCY("AI_TOOL_MAX_LATENCY");
        AI_TOOL_PARAMETER_ACCURACY("AI_TOOL_PARAMETER_ACCURACY");
        AI_TOOL_SELECTION_ACCURACY("AI_TOOL_SELECTION_ACCURACY");
        AI_TOOL_UTILIZATION_ACCURACY("AI_TOOL_UTILIZATION_ACCURACY");
    }
    enum EvaluationFormContactField("EvaluationFormContactField", "aws-properties-connect-evaluationform-evaluationformitemenablementsource") {
        AGENT_ARN("AGENT_ARN");
        AGENT_INTERACTION_AND_HOLD_DURATION("AGENT_INTERACTION_AND_HOLD_DURATION");
        AGENT_INTERACTION_DURATION("AGENT_INTERACTION_DURATION");
        CATEGORIES("CATEGORIES");
        CHANNEL("CHANNEL");
        CONTACT_DURATION("CONTACT_DURATION");
        CUSTOMER_HOLD_TIME("CUSTOMER_HOLD_TIME");
        CUSTOMER_SENTIMENT_SCORE_WITHOUT_AGENT("CUSTOMER_SENTIMENT_SCORE_WITHOUT_AGENT");
        CUSTOMER_SENTIMENT_SCORE_WITH_AGENT("CUSTOMER_SENTIMENT_SCORE_WITH_AGENT");
        INITIATION_METHOD("INITIATION_METHOD");
        IS_QUEUED("IS_QUEUED");
        LONGEST_HOLD_DURATION("LONGEST_HOLD_DURATION");
        NON_TALK_TIME("NON_TALK_TIME");
        NON_TALK_TIME_PERCENTAGE("NON_TALK_TIME_PERCENTAGE");
        NUMBER_OF_HOLDS("NUMBER_OF_HOLDS");
        NUMBER_OF_INTERRUPTIONS("NUMBER_OF_INTERRUPTIONS");
        OVERALL_AGENT_SENTIMENT_SCORE("OVERALL_AGENT_SENTIMENT_SCORE");
        OVERALL_CUSTOMER_SENTIMENT_SCORE("OVERALL_CUSTOMER_SENTIMENT_SCORE");
        QUEUE_ARN("QUEUE_ARN");
        RECORDING_MEDIA_STREAM_TYPES("RECORDING_MEDIA_STREAM_TYPES");
        ROUTING_PROFILE_ARN("ROUTING_PROFILE_ARN");
    }
    enum EvaluationFormEvaluationMetadataField("EvaluationFormEvaluationMetadataField", "aws-properties-connect-evaluationform-evaluationformitemenablementsource") {
        EVALUATION_TYPE("EVALUATION_TYPE");
    }
    enum EvaluationFormItemEnablementConditionOperator("EvaluationFormItemEnablementConditionOperator", "aws-properties-connect-evaluationform-evaluationformitemenablementcondition") {
        AND("AND");
        OR("OR");
    }
    enum EvaluationFormItemEnablementConfigurationAction("EvaluationFormItemEnablementConfigurationAction", "aws-properties-connect-evaluationform-evaluationformitemenablementconfiguration") {
        DISABLE("DISABLE");
        ENABLE("ENABLE");
    }
    enum EvaluationFormItemEnablementConfigurationDefaultAction("EvaluationFormItemEnablementConfigurationDefaultAction", "aws-properties-connect-evaluationform-evaluationformitemenablementconfiguration") {
        DISABLE("DISABLE");
        ENABLE("ENABLE");
    }
    enum EvaluationFormItemEnablementExpressionComparator("EvaluationFormItemEnablementExpressionComparator", "aws-properties-connect-evaluationform-evaluationformitemenablementexpression") {
        ALL_IN("ALL_IN");
        EQUAL_TO("EQUAL_TO");
        EXACT("EXACT");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL_TO("GREATER_THAN_OR_EQUAL_TO");
        IN("IN");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL_TO("LESS_THAN_OR_EQUAL_TO");
        NOT_EQUAL_TO("NOT_EQUAL_TO");
        NOT_IN("NOT_IN");
    }
    enum EvaluationFormItemEnablementSourceType("EvaluationFormItemEnablementSourceType", "aws-properties-connect-evaluationform-evaluationformitemenablementsource") {
        AI_METRICS("AI_METRICS");
        CONTACT("CONTACT");
        EVALUATION_METADATA("EVALUATION_METADATA");
        QUESTION_REF_ID("QUESTION_REF_ID");
    }
    enum EvaluationFormItemEnablementSourceValueType("EvaluationFormItemEnablementSourceValueType", "aws-properties-connect-evaluationform-evaluationformitemenablementsourcevalue") {
        BOOLEAN_VALUE("BOOLEAN_VALUE");
        NUMERIC_VALUE("NUMERIC_VALUE");
        OPTION_REF_ID("OPTION_REF_ID");
        STRING_VALUE("STRING_VALUE");
    }
    enum EvaluationFormLanguageConfigurationFormLanguage("EvaluationFormLanguageConfigurationFormLanguage", "aws-properties-connect-evaluationform-evaluationformlanguageconfiguration") {
        AF_ZA("af-ZA");
        AM_ET("am-ET");
        AR_AE("ar-AE");
        AR_SA("ar-SA");
        BE_BY("be-BY");
        BG_BG("bg-BG");
        BN_BD("bn-BD");
        BS_BA("bs-BA");
        CA_ES("ca-ES");
        CKB_IQ("ckb-IQ");
        CKB_IR("ckb-IR");
        CS_CZ("cs-CZ");
        CY_GB("cy-GB");
        DA_DK("da-DK");
        DE_AT("de-AT");
        DE_CH("de-CH");
        DE_DE("de-DE");
        EL_GR("el-GR");
        EN_AB("en-AB");
        EN_AU("en-AU");
        EN_GB("en-GB");
        EN_IE("en-IE");
        EN_IN("en-IN");
        EN_NZ("en-NZ");
        EN_SG("en-SG");
        EN_US("en-US");
        EN_WL("en-WL");
        EN_ZA("en-ZA");
        ES_ES("es-ES");
        ES_MX("es-MX");
        ES_US("es-US");
        ET_EE("et-EE");
        EU_ES("eu-ES");
        FA_AF("fa-AF");
        FA_IR("fa-IR");
        FI_FI("fi-FI");
        FR_BE("fr-BE");
        FR_CA("fr-CA");
        FR_FR("fr-FR");
        GA_IE("ga-IE");
        GL_ES("gl-ES");
        GU_IN("gu-IN");
        HE_IL("he-IL");
        HI_IN("hi-IN");
        HMN("hmn");
        HR_HR("hr-HR");
        HT_HT("ht-HT");
        HU_HU("hu-HU");
        HY_AM("hy-AM");
        ID_ID("id-ID");
        IS_IS("is-IS");
        IT_IT("it-IT");
        JA_JP("ja-JP");
        JV_ID("jv-ID");
        KA_GE("ka-GE");
        KK_KZ("kk-KZ");
        KM_KH("km-KH");
        KN_IN("kn-IN");
        KO_KR("ko-KR");
        LG_UG("lg-UG");
        LO_LA("lo-LA");
        LT_LT("lt-LT");
        LV_LV("lv-LV");
        MK_MK("mk-MK");
        ML_IN("ml-IN");
        MR_IN("mr-IN");
        MS_MY("ms-MY");
        MY_MM("my-MM");
        NE_NP("ne-NP");
        NL_BE("nl-BE");
        NL_NL("nl-NL");
        NO_NO("no-NO");
        OR_IN("or-IN");
        PA_IN("pa-IN");
        PL_PL("pl-PL");
        PS_AF("ps-AF");
        PT_BR("pt-BR");
        PT_PT("pt-PT");
        RO_RO("ro-RO");
        RU_RU("ru-RU");
        SI_LK("si-LK");
        SK_SK("sk-SK");
        SL_SI("sl-SI");
        SO_SO("so-SO");
        SQ_AL("sq-AL");
        SR_RS("sr-RS");
        SU_ID("su-ID");
        SV_SE("sv-SE");
        SW_BI("sw-BI");
        SW_KE("sw-KE");
        SW_RW("sw-RW");
        SW_TZ("sw-TZ");
        SW_UG("sw-UG");
        TA_IN("ta-IN");
        TE_IN("te-IN");
        TH_TH("th-TH");
        TL_PH("tl-PH");
        TR_TR("tr-TR");
        UK_UA("uk-UA");
        UZ_UZ("uz-UZ");
        VI_VN("vi-VN");
        XH_ZA("xh-ZA");
        YUE_HK("yue-HK");
        ZH_CN("zh-CN");
        ZH_TW("zh-TW");
        ZU_ZA("zu-ZA");
    }
    enum EvaluationFormMetricConfigurationMetricType("EvaluationFormMetricConfigurationMetricType", "aws-properties-connect-evaluationform-evaluationformmetricconfiguration") {
        BUSINESS_OUTCOME("BUSINESS_OUTCOME");
    }
    enum EvaluationFormMultiSelectQuestionPropertiesDisplayAs("EvaluationFormMultiSelectQuestionPropertiesDisplayAs", "aws-properties-connect-evaluationform-evaluationformmultiselectquestionproperties") {
        CHECKBOX("CHECKBOX");
        DROPDOWN("DROPDOWN");
    }
    enum EvaluationFormQuestionAutomationAnswerSourceSourceType("EvaluationFormQuestionAutomationAnswerSourceSourceType", "aws-properties-connect-evaluationform-evaluationformquestionautomationanswersource") {
        CONDITION("CONDITION");
        CONTACT_LENS_DATA("CONTACT_LENS_DATA");
        GEN_AI("GEN_AI");
    }
    enum EvaluationFormQuestionQuestionType("EvaluationFormQuestionQuestionType", "aws-properties-connect-evaluationform-evaluationformquestion") {
        DATETIME("DATETIME");
        MULTISELECT("MULTISELECT");
        NUMERIC("NUMERIC");
        SINGLESELECT("SINGLESELECT");
        TEXT("TEXT");
    }
    enum EvaluationFormScoreThresholdPerformanceCategory("EvaluationFormScoreThresholdPerformanceCategory", "aws-properties-connect-evaluationform-evaluationformscorethreshold") {
        EXCEEDS_EXPECTATIONS("EXCEEDS_EXPECTATIONS");
        NEEDS_IMPROVEMENT("NEEDS_IMPROVEMENT");
    }
    enum EvaluationFormSingleSelectQuestionPropertiesDisplayAs("EvaluationFormSingleSelectQuestionPropertiesDisplayAs", "aws-properties-connect-evaluationform-evaluationformsingleselectquestionproperties") {
        DROPDOWN("DROPDOWN");
        RADIO("RADIO");
    }
    enum EvaluationFormTargetConfigurationAutomatedParticipantRole("EvaluationFormTargetConfigurationAutomatedParticipantRole", "aws-properties-connect-evaluationform-evaluationformtargetconfiguration") {
        AI_AGENT("AI_AGENT");
        LEX_BOT("LEX_BOT");
        SYSTEM("SYSTEM");
    }
    enum EvaluationFormTargetConfigurationContactInteractionType("EvaluationFormTargetConfigurationContactInteractionType", "aws-properties-connect-evaluationform-evaluationformtargetconfiguration") {
        AGENT("AGENT");
        AUTOMATED("AUTOMATED");
        CUSTOMER("CUSTOMER");
    }
    enum EvaluationReviewNotificationRecipientType("EvaluationReviewNotificationRecipientType", "aws-properties-connect-evaluationform-evaluationreviewnotificationrecipient") {
        USER_ID("USER_ID");
    }
    enum MultiSelectQuestionRuleCategoryAutomationCondition("MultiSelectQuestionRuleCategoryAutomationCondition", "aws-properties-connect-evaluationform-multiselectquestionrulecategoryautomation") {
        NOT_PRESENT("NOT_PRESENT");
        PRESENT("PRESENT");
    }
    enum NumericQuestionPropertyValueAutomationLabel("NumericQuestionPropertyValueAutomationLabel", "aws-properties-connect-evaluationform-numericquestionpropertyvalueautomation") {
        AGENT_INTERACTION_AND_HOLD_DURATION("AGENT_INTERACTION_AND_HOLD_DURATION");
        AGENT_INTERACTION_DURATION("AGENT_INTERACTION_DURATION");
        AI_AGENT_CONTEXT_FIDELITY_SCORE("AI_AGENT_CONTEXT_FIDELITY_SCORE");
        AI_AGENT_CONVERSATION_TURNS("AI_AGENT_CONVERSATION_TURNS");
        AI_AGENT_MAX_PROMPT_LATENCY("AI_AGENT_MAX_PROMPT_LATENCY");
        AI_SESSION_COMPLETENESS_SCORE("AI_SESSION_COMPLETENESS_SCORE");
        AI_SESSION_FAITHFULNESS_SCORE("AI_SESSION_FAITHFULNESS_SCORE");
        AI_SESSION_GOAL_SUCCESS_RATE("AI_SESSION_GOAL_SUCCESS_RATE");
        AI_SESSION_SELF_SERVICE_DURATION("AI_SESSION_SELF_SERVICE_DURATION");
        AI_TOOL_MAX_LATENCY("AI_TOOL_MAX_LATENCY");
        AI_TOOL_PARAMETER_ACCURACY("AI_TOOL_PARAMETER_ACCURACY");
        AI_TOOL_SELECTION_ACCURACY("AI_TOOL_SELECTION_ACCURACY");
        AI_TOOL_UTILIZATION_ACCURACY("AI_TOOL_UTILIZATION_ACCURACY");
        CONTACT_DURATION("CONTACT_DURATION");
        CUSTOMER_HOLD_TIME("CUSTOMER_HOLD_TIME");
        CUSTOMER_SENTIMENT_SCORE_WITHOUT_AGENT("CUSTOMER_SENTIMENT_SCORE_WITHOUT_AGENT");
        CUSTOMER_SENTIMENT_SCORE_WITH_AGENT("CUSTOMER_SENTIMENT_SCORE_WITH_AGENT");
        LEX_BOT_INTENTS_SUCCESS_RATE("LEX_BOT_INTENTS_SUCCESS_RATE");
        LONGEST_HOLD_DURATION("LONGEST_HOLD_DURATION");
        NON_TALK_TIME("NON_TALK_TIME");
        NON_TALK_TIME_PERCENTAGE("NON_TALK_TIME_PERCENTAGE");
        NUMBER_OF_HOLDS("NUMBER_OF_HOLDS");
        NUMBER_OF_INTERRUPTIONS("NUMBER_OF_INTERRUPTIONS");
        OVERALL_AGENT_SENTIMENT_SCORE("OVERALL_AGENT_SENTIMENT_SCORE");
        OVERALL_CUSTOMER_SENTIMENT_SCORE("OVERALL_CUSTOMER_SENTIMENT_SCORE");
    }
    enum ScoringStrategyMode("ScoringStrategyMode", "aws-properties-connect-evaluationform-scoringstrategy") {
        POINTS_BASED("POINTS_BASED");
        QUESTION_ONLY("QUESTION_ONLY");
        SECTION_ONLY("SECTION_ONLY");
    }
    enum ScoringStrategyStatus("ScoringStrategyStatus", "aws-properties-connect-evaluationform-scoringstrategy") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SingleSelectQuestionRuleCategoryAutomationCondition("SingleSelectQuestionRuleCategoryAutomationCondition", "aws-properties-connect-evaluationform-singleselectquestionrulecategoryautomation") {
        NOT_PRESENT("NOT_PRESENT");
        PRESENT("PRESENT");
    }
    enum Status("Status", "aws-resource-connect-evaluationform") {
        ACTIVE("ACTIVE");
        DRAFT("DRAFT");
    }
}

formwork::__resource! {
    mod hours_of_operation;
    type HoursOfOperation("AWS::Connect::HoursOfOperation", "aws-resource-connect-hoursofoperation") {
        child_hours_of_operations("ChildHoursOfOperations", Vec<HoursOfOperationsIdentifier>);
        config("Config", Vec<HoursOfOperationConfig>);
        description("Description", String);
        hours_of_operation_overrides("HoursOfOperationOverrides", Vec<HoursOfOperationOverride>);
        instance_arn("InstanceArn", String);
        name("Name", String);
        parent_hours_of_operations("ParentHoursOfOperations", Vec<HoursOfOperationsIdentifier>);
        tags("Tags", Vec<Tag>);
        time_zone("TimeZone", String);
    }
    attributes {
        hours_of_operation_arn("HoursOfOperationArn", String);
    }
    struct HoursOfOperationConfig("HoursOfOperationConfig", "aws-properties-connect-hoursofoperation-hoursofoperationconfig") {
        day("Day", String) [HoursOfOperationConfigDay];
        end_time("EndTime", HoursOfOperationTimeSlice);
        start_time("StartTime", HoursOfOperationTimeSlice);
    }
    struct HoursOfOperationOverride("HoursOfOperationOverride", "aws-properties-connect-hoursofoperation-hoursofoperationoverride") {
        effective_from("EffectiveFrom", String);
        effective_till("EffectiveTill", String);
        hours_of_operation_override_id("HoursOfOperationOverrideId", String);
        override_config("OverrideConfig", Vec<HoursOfOperationOverrideConfig>);
        override_description("OverrideDescription", String);
        override_name("OverrideName", String);
        override_type("OverrideType", String) [OverrideType];
        recurrence_config("RecurrenceConfig", RecurrenceConfig);
    }
    struct HoursOfOperationOverrideConfig("HoursOfOperationOverrideConfig", "aws-properties-connect-hoursofoperation-hoursofoperationoverrideconfig") {
        day("Day", String) [HoursOfOperationOverrideConfigDay];
        end_time("EndTime", OverrideTimeSlice);
        start_time("StartTime", OverrideTimeSlice);
    }
    struct HoursOfOperationTimeSlice("HoursOfOperationTimeSlice", "aws-properties-connect-hoursofoperation-hoursofoperationtimeslice") {
        hours("Hours", i64);
        minutes("Minutes", i64);
    }
    struct HoursOfOperationsIdentifier("HoursOfOperationsIdentifier", "aws-properties-connect-hoursofoperation-hoursofoperationsidentifier") {
        id("Id", String);
        name("Name", String);
    }
    struct OverrideTimeSlice("OverrideTimeSlice", "aws-properties-connect-hoursofoperation-overridetimeslice") {
        hours("Hours", i64);
        minutes("Minutes", i64);
    }
    struct RecurrenceConfig("RecurrenceConfig", "aws-properties-connect-hoursofoperation-recurrenceconfig") {
        recurrence_pattern("RecurrencePattern", RecurrencePattern);
    }
    struct RecurrencePattern("RecurrencePattern", "aws-properties-connect-hoursofoperation-recurrencepattern") {
        by_month("ByMonth", Vec<i64>);
        by_month_day("ByMonthDay", Vec<i64>);
        by_weekday_occurrence("ByWeekdayOccurrence", Vec<i64>);
        frequency("Frequency", String) [RecurrenceFrequency];
        interval("Interval", i64);
    }
    enum HoursOfOperationConfigDay("HoursOfOperationConfigDay", "aws-properties-connect-hoursofoperation-hoursofoperationconfig") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum HoursOfOperationOverrideConfigDay("HoursOfOperationOverrideConfigDay", "aws-properties-connect-hoursofoperation-hoursofoperationoverrideconfig") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum OverrideType("OverrideType", "aws-properties-connect-hoursofoperation-hoursofoperationoverride") {
        CLOSED("CLOSED");
        OPEN("OPEN");
        STANDARD("STANDARD");
    }
    enum RecurrenceFrequency("RecurrenceFrequency", "aws-properties-connect-hoursofoperation-recurrencepattern") {
        MONTHLY("MONTHLY");
        WEEKLY("WEEKLY");
        YEARLY("YEARLY");
    }
}

formwork::__resource! {
    mod instance;
    type Instance("AWS::Connect::Instance", "aws-resource-connect-instance") {
        attributes("Attributes", AttributesProperty);
        directory_id("DirectoryId", String);
        identity_management_type("IdentityManagementType", String) [IdentityManagementType];
        instance_alias("InstanceAlias", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        id("Id", String);
        instance_status("InstanceStatus", String);
        service_role("ServiceRole", String);
    }
    struct AttributesProperty("Attributes", "aws-properties-connect-instance-attributes") {
        auto_mute_agent_on_hold("AutoMuteAgentOnHold", bool);
        auto_resolve_best_voices("AutoResolveBestVoices", bool);
        contact_lens("ContactLens", bool);
        contactflow_logs("ContactflowLogs", bool);
        early_media("EarlyMedia", bool);
        enhanced_chat_monitoring("EnhancedChatMonitoring", bool);
        enhanced_contact_monitoring("EnhancedContactMonitoring", bool);
        high_volume_out_bound("HighVolumeOutBound", bool);
        inbound_calls("InboundCalls", bool);
        message_streaming("MessageStreaming", bool);
        multi_party_chat_conference("MultiPartyChatConference", bool);
        multi_party_conference("MultiPartyConference", bool);
        outbound_calls("OutboundCalls", bool);
        use_custom_tts_voices("UseCustomTTSVoices", bool);
    }
    enum IdentityManagementType("IdentityManagementType", "aws-resource-connect-instance") {
        CONNECT_MANAGED("CONNECT_MANAGED");
        EXISTING_DIRECTORY("EXISTING_DIRECTORY");
        SAML("SAML");
    }
}

formwork::__resource! {
    mod instance_storage_config;
    type InstanceStorageConfig("AWS::Connect::InstanceStorageConfig", "aws-resource-connect-instancestorageconfig") {
        instance_arn("InstanceArn", String);
        kinesis_firehose_config("KinesisFirehoseConfig", KinesisFirehoseConfig);
        kinesis_stream_config("KinesisStreamConfig", KinesisStreamConfig);
        kinesis_video_stream_config("KinesisVideoStreamConfig", KinesisVideoStreamConfig);
        resource_type("ResourceType", String) [InstanceStorageResourceType];
        s3_config("S3Config", S3Config);
        storage_type("StorageType", String) [StorageType];
    }
    attributes {
        association_id("AssociationId", String);
    }
    struct EncryptionConfig("EncryptionConfig", "aws-properties-connect-instancestorageconfig-encryptionconfig") {
        encryption_type("EncryptionType", String) [EncryptionType];
        key_id("KeyId", String);
    }
    struct KinesisFirehoseConfig("KinesisFirehoseConfig", "aws-properties-connect-instancestorageconfig-kinesisfirehoseconfig") {
        firehose_arn("FirehoseArn", String);
    }
    struct KinesisStreamConfig("KinesisStreamConfig", "aws-properties-connect-instancestorageconfig-kinesisstreamconfig") {
        stream_arn("StreamArn", String);
    }
    struct KinesisVideoStreamConfig("KinesisVideoStreamConfig", "aws-properties-connect-instancestorageconfig-kinesisvideostreamconfig") {
        encryption_config("EncryptionConfig", EncryptionConfig);
        prefix("Prefix", String);
        retention_period_hours("RetentionPeriodHours", f64);
    }
    struct S3Config("S3Config", "aws-properties-connect-instancestorageconfig-s3config") {
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
        encryption_config("EncryptionConfig", EncryptionConfig);
    }
    enum EncryptionType("EncryptionType", "aws-properties-connect-instancestorageconfig-encryptionconfig") {
        KMS("KMS");
    }
    enum InstanceStorageResourceType("InstanceStorageResourceType", "aws-resource-connect-instancestorageconfig") {
        AGENT_EVENTS("AGENT_EVENTS");
        ATTACHMENTS("ATTACHMENTS");
        CALL_RECORDINGS("CALL_RECORDINGS");
        CHAT_TRANSCRIPTS("CHAT_TRANSCRIPTS");
        CONTACT_EVALUATIONS("CONTACT_EVALUATIONS");
        CONTACT_TRACE_RECORDS("CONTACT_TRACE_RECORDS");
        EMAIL_MESSAGES("EMAIL_MESSAGES");
        MEDIA_STREAMS("MEDIA_STREAMS");
        REAL_TIME_CONTACT_ANALYSIS_CHAT_SEGMENTS("REAL_TIME_CONTACT_ANALYSIS_CHAT_SEGMENTS");
        REAL_TIME_CONTACT_ANALYSIS_SEGMENTS("REAL_TIME_CONTACT_ANALYSIS_SEGMENTS");
        REAL_TIME_CONTACT_ANALYSIS_VOICE_SEGMENTS("REAL_TIME_CONTACT_ANALYSIS_VOICE_SEGMENTS");
        SCHEDULED_REPORTS("SCHEDULED_REPORTS");
        SCREEN_RECORDINGS("SCREEN_RECORDINGS");
    }
    enum StorageType("StorageType", "aws-resource-connect-instancestorageconfig") {
        KINESIS_FIREHOSE("KINESIS_FIREHOSE");
        KINESIS_STREAM("KINESIS_STREAM");
        KINESIS_VIDEO_STREAM("KINESIS_VIDEO_STREAM");
        S3("S3");
    }
}

formwork::__resource! {
    mod integration_association;
    type IntegrationAssociation("AWS::Connect::IntegrationAssociation", "aws-resource-connect-integrationassociation") {
        instance_id("InstanceId", String);
        integration_arn("IntegrationArn", String);
        integration_type("IntegrationType", String) [IntegrationType];
        source_application_name("SourceApplicationName", String);
        source_application_url("SourceApplicationUrl", String);
        source_type("SourceType", String) [SourceType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        integration_association_id("IntegrationAssociationId", String);
    }
    enum IntegrationType("IntegrationType", "aws-resource-connect-integrationassociation") {
        APPLICATION("APPLICATION");
        CASES_DOMAIN("CASES_DOMAIN");
        EVENT("EVENT");
        FILE_SCANNER("FILE_SCANNER");
        LAMBDA_FUNCTION("LAMBDA_FUNCTION");
        LEX_BOT("LEX_BOT");
        MESSAGE_PROCESSOR("MESSAGE_PROCESSOR");
        Q_MESSAGE_TEMPLATES("Q_MESSAGE_TEMPLATES");
        SES_IDENTITY("SES_IDENTITY");
        WISDOM_ASSISTANT("WISDOM_ASSISTANT");
        WISDOM_KNOWLEDGE_BASE("WISDOM_KNOWLEDGE_BASE");
        WISDOM_QUICK_RESPONSES("WISDOM_QUICK_RESPONSES");
    }
    enum SourceType("SourceType", "aws-resource-connect-integrationassociation") {
        CASES("CASES");
        SALESFORCE("SALESFORCE");
        ZENDESK("ZENDESK");
    }
}

formwork::__resource! {
    mod metric;
    type Metric("AWS::Connect::Metric", "aws-resource-connect-metric") {
        description("Description", String);
        instance_arn("InstanceArn", String);
        metric_calculation("MetricCalculation", MetricCalculation);
        name("Name", String);
        positive_trend_indicator("PositiveTrendIndicator", String) [PositiveTrendIndicator];
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
        unit("Unit", String) [Unit];
    }
    attributes {
        category("Category", String);
        created_time("CreatedTime", f64);
        created_user_aws_identity_arn("CreatedUser.AWSIdentityArn", String);
        created_user_connect_user_arn("CreatedUser.ConnectUserArn", String);
        creation_method("CreationMethod", String);
        effective_time("EffectiveTime", f64);
        groupings("Groupings", Vec<String>);
        last_modified_region("LastModifiedRegion", String);
        last_modified_time("LastModifiedTime", f64);
        last_modified_user_aws_identity_arn("LastModifiedUser.AWSIdentityArn", String);
        last_modified_user_connect_user_arn("LastModifiedUser.ConnectUserArn", String);
        metric_arn("MetricArn", String);
        primary_event_source("PrimaryEventSource", String);
        primary_event_source_effective_timestamp_type("PrimaryEventSourceEffectiveTimestampType", String);
        refresh_rate("RefreshRate", i64);
        supported_stats("SupportedStats", Vec<String>);
        supports_custom_calculation("SupportsCustomCalculation", bool);
        supports_preaggregate_calculation("SupportsPreaggregateCalculation", bool);
        r#type("Type", String);
    }
    struct CalculationComponent("CalculationComponent", "aws-properties-connect-metric-calculationcomponent") {
        alias("Alias", String);
        metric_filters("MetricFilters", Vec<MetricFilter>);
        metric_id("MetricId", String);
        metric_name("MetricName", String);
    }
    struct MetricCalculation("MetricCalculation", "aws-properties-connect-metric-metriccalculation") {
        calculation("Calculation", String);
        calculation_components("CalculationComponents", Vec<CalculationComponent>);
    }
    struct MetricFilter("MetricFilter", "aws-properties-connect-metric-metricfilter") {
        boolean_condition("BooleanCondition", MetricFilterBooleanCondition);
        metric_filter_key("MetricFilterKey", String);
        negate("Negate", bool);
        number_condition("NumberCondition", MetricFilterNumberCondition);
        string_condition("StringCondition", MetricFilterStringCondition);
    }
    struct MetricFilterBooleanCondition("MetricFilterBooleanCondition", "aws-properties-connect-metric-metricfilterbooleancondition") {
        comparison("Comparison", String) [MetricFilterBooleanConditionComparison];
    }
    struct MetricFilterNumberCondition("MetricFilterNumberCondition", "aws-properties-connect-metric-metricfilternumbercondition") {
        comparison("Comparison", String) [MetricFilterNumberConditionComparison];
        values("Values", Vec<f64>);
    }
    struct MetricFilterStringCondition("MetricFilterStringCondition", "aws-properties-connect-metric-metricfilterstringcondition") {
        comparison("Comparison", String) [MetricFilterStringConditionComparison];
        values("Values", Vec<String>);
    }
    enum MetricFilterBooleanConditionComparison("MetricFilterBooleanConditionComparison", "aws-properties-connect-metric-metricfilterbooleancondition") {
        IS_FALSE("IS_FALSE");
        IS_TRUE("IS_TRUE");
    }
    enum MetricFilterNumberConditionComparison("MetricFilterNumberConditionComparison", "aws-properties-connect-metric-metricfilternumbercondition") {
        GREATER("GREATER");
        GREATER_OR_EQUAL("GREATER_OR_EQUAL");
        LESSER("LESSER");
        LESSER_OR_EQUAL("LESSER_OR_EQUAL");
    }
    enum MetricFilterStringConditionComparison("MetricFilterStringConditionComparison", "aws-properties-connect-metric-metricfilterstringcondition") {
        MATCHES_ANY("MATCHES_ANY");
        MATCHES_NONE("MATCHES_NONE");
    }
    enum PositiveTrendIndicator("PositiveTrendIndicator", "aws-resource-connect-metric") {
        NEGATIVE("NEGATIVE");
        NEUTRAL("NEUTRAL");
        POSITIVE("POSITIVE");
    }
    enum Status("Status", "aws-resource-connect-metric") {
        PUBLISHED("PUBLISHED");
        SAVED("SAVED");
    }
    enum Unit("Unit", "aws-resource-connect-metric") {
        DOUBLE("DOUBLE");
        INTEGER("INTEGER");
        PERCENT("PERCENT");
        SECONDS("SECONDS");
    }
}

formwork::__resource! {
    mod notification;
    type Notification("AWS::Connect::Notification", "aws-resource-connect-notification") {
        content("Content", NotificationContent);
        expires_at("ExpiresAt", String);
        instance_arn("InstanceArn", String);
        priority("Priority", String) [Priority];
        recipients("Recipients", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
    }
    struct NotificationContent("NotificationContent", "aws-properties-connect-notification-notificationcontent") {
        de_de("DeDE", String);
        en_us("EnUS", String);
        es_es("EsES", String);
        fr_fr("FrFR", String);
        id_id("IdID", String);
        it_it("ItIT", String);
        ja_jp("JaJP", String);
        ko_kr("KoKR", String);
        pt_br("PtBR", String);
        zh_cn("ZhCN", String);
        zh_tw("ZhTW", String);
    }
    enum Priority("Priority", "aws-resource-connect-notification") {
        HIGH("HIGH");
        LOW("LOW");
    }
}

formwork::__resource! {
    mod phone_number;
    type PhoneNumber("AWS::Connect::PhoneNumber", "aws-resource-connect-phonenumber") {
        country_code("CountryCode", String);
        description("Description", String);
        prefix("Prefix", String);
        source_phone_number_arn("SourcePhoneNumberArn", String);
        tags("Tags", Vec<Tag>);
        target_arn("TargetArn", String);
        r#type("Type", String);
    }
    attributes {
        address("Address", String);
        phone_number_arn("PhoneNumberArn", String);
    }
}

formwork::__resource! {
    mod predefined_attribute;
    type PredefinedAttribute("AWS::Connect::PredefinedAttribute", "aws-resource-connect-predefinedattribute") {
        attribute_configuration("AttributeConfiguration", AttributeConfiguration);
        instance_arn("InstanceArn", String);
        name("Name", String);
        purposes("Purposes", Vec<String>);
        values("Values", Values);
    }
    attributes {
        last_modified_region("LastModifiedRegion", String);
        last_modified_time("LastModifiedTime", f64);
    }
    struct AttributeConfiguration("AttributeConfiguration", "aws-properties-connect-predefinedattribute-attributeconfiguration") {
        enable_value_validation_on_association("EnableValueValidationOnAssociation", bool);
        is_read_only("IsReadOnly", bool);
    }
    struct Values("Values", "aws-properties-connect-predefinedattribute-values") {
        string_list("StringList", Vec<String>);
    }
}

formwork::__resource! {
    mod prompt;
    type Prompt("AWS::Connect::Prompt", "aws-resource-connect-prompt") {
        description("Description", String);
        instance_arn("InstanceArn", String);
        name("Name", String);
        s3_uri("S3Uri", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        prompt_arn("PromptArn", String);
    }
}

formwork::__resource! {
    mod queue;
    type Queue("AWS::Connect::Queue", "aws-resource-connect-queue") {
        additional_email_addresses("AdditionalEmailAddresses", Vec<EmailAddress>);
        description("Description", String);
        hours_of_operation_arn("HoursOfOperationArn", String);
        instance_arn("InstanceArn", String);
        max_contacts("MaxContacts", i64);
        name("Name", String);
        outbound_caller_config("OutboundCallerConfig", OutboundCallerConfig);
        outbound_email_config("OutboundEmailConfig", OutboundEmailConfig);
        quick_connect_arns("QuickConnectArns", Vec<String>);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        last_modified_region("LastModifiedRegion", String);
        last_modified_time("LastModifiedTime", f64);
        queue_arn("QueueArn", String);
        r#type("Type", String);
    }
    struct EmailAddress("EmailAddress", "aws-properties-connect-queue-emailaddress") {
        email_address_arn("EmailAddressArn", String);
    }
    struct OutboundCallerConfig("OutboundCallerConfig", "aws-properties-connect-queue-outboundcallerconfig") {
        outbound_caller_id_name("OutboundCallerIdName", String);
        outbound_caller_id_number_arn("OutboundCallerIdNumberArn", String);
        outbound_flow_arn("OutboundFlowArn", String);
    }
    struct OutboundEmailConfig("OutboundEmailConfig", "aws-properties-connect-queue-outboundemailconfig") {
        outbound_email_address_id("OutboundEmailAddressId", String);
    }
    enum Status("Status", "aws-resource-connect-queue") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod quick_connect;
    type QuickConnect("AWS::Connect::QuickConnect", "aws-resource-connect-quickconnect") {
        description("Description", String);
        instance_arn("InstanceArn", String);
        name("Name", String);
        quick_connect_config("QuickConnectConfig", QuickConnectConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        quick_connect_arn("QuickConnectArn", String);
        quick_connect_type("QuickConnectType", String);
    }
    struct FlowQuickConnectConfig("FlowQuickConnectConfig", "aws-properties-connect-quickconnect-flowquickconnectconfig") {
        contact_flow_arn("ContactFlowArn", String);
    }
    struct PhoneNumberQuickConnectConfig("PhoneNumberQuickConnectConfig", "aws-properties-connect-quickconnect-phonenumberquickconnectconfig") {
        phone_number("PhoneNumber", String);
    }
    struct QueueQuickConnectConfig("QueueQuickConnectConfig", "aws-properties-connect-quickconnect-queuequickconnectconfig") {
        contact_flow_arn("ContactFlowArn", String);
        queue_arn("QueueArn", String);
    }
    struct QuickConnectConfig("QuickConnectConfig", "aws-properties-connect-quickconnect-quickconnectconfig") {
        flow_config("FlowConfig", FlowQuickConnectConfig);
        phone_config("PhoneConfig", PhoneNumberQuickConnectConfig);
        queue_config("QueueConfig", QueueQuickConnectConfig);
        quick_connect_type("QuickConnectType", String) [QuickConnectType];
        user_config("UserConfig", UserQuickConnectConfig);
    }
    struct UserQuickConnectConfig("UserQuickConnectConfig", "aws-properties-connect-quickconnect-userquickconnectconfig") {
        contact_flow_arn("ContactFlowArn", String);
        user_arn("UserArn", String);
    }
    enum QuickConnectType("QuickConnectType", "aws-properties-connect-quickconnect-quickconnectconfig") {
        FLOW("FLOW");
        PHONE_NUMBER("PHONE_NUMBER");
        QUEUE("QUEUE");
        USER("USER");
    }
}

formwork::__resource! {
    mod routing_profile;
    type RoutingProfile("AWS::Connect::RoutingProfile", "aws-resource-connect-routingprofile") {
        agent_availability_timer("AgentAvailabilityTimer", String) [AgentAvailabilityTimer];
        default_outbound_queue_arn("DefaultOutboundQueueArn", String);
        description("Description", String);
        instance_arn("InstanceArn", String);
        manual_assignment_queue_configs("ManualAssignmentQueueConfigs", Vec<RoutingProfileManualAssignmentQueueConfig>);
        media_concurrencies("MediaConcurrencies", Vec<MediaConcurrency>);
        name("Name", String);
        queue_configs("QueueConfigs", Vec<RoutingProfileQueueConfig>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        routing_profile_arn("RoutingProfileArn", String);
    }
    struct CrossChannelBehavior("CrossChannelBehavior", "aws-properties-connect-routingprofile-crosschannelbehavior") {
        behavior_type("BehaviorType", String) [BehaviorType];
    }
    struct MediaConcurrency("MediaConcurrency", "aws-properties-connect-routingprofile-mediaconcurrency") {
        channel("Channel", String) [Channel];
        concurrency("Concurrency", i64);
        cross_channel_behavior("CrossChannelBehavior", CrossChannelBehavior);
    }
    struct RoutingProfileManualAssignmentQueueConfig("RoutingProfileManualAssignmentQueueConfig", "aws-properties-connect-routingprofile-routingprofilemanualassignmentqueueconfig") {
        queue_reference("QueueReference", RoutingProfileQueueReference);
    }
    struct RoutingProfileQueueConfig("RoutingProfileQueueConfig", "aws-properties-connect-routingprofile-routingprofilequeueconfig") {
        delay("Delay", i64);
        priority("Priority", i64);
        queue_reference("QueueReference", RoutingProfileQueueReference);
    }
    struct RoutingProfileQueueReference("RoutingProfileQueueReference", "aws-properties-connect-routingprofile-routingprofilequeuereference") {
        channel("Channel", String) [Channel];
        queue_arn("QueueArn", String);
    }
    enum AgentAvailabilityTimer("AgentAvailabilityTimer", "aws-resource-connect-routingprofile") {
        TIME_SINCE_LAST_ACTIVITY("TIME_SINCE_LAST_ACTIVITY");
        TIME_SINCE_LAST_INBOUND("TIME_SINCE_LAST_INBOUND");
    }
    enum BehaviorType("BehaviorType", "aws-properties-connect-routingprofile-crosschannelbehavior") {
        ROUTE_ANY_CHANNEL("ROUTE_ANY_CHANNEL");
        ROUTE_CURRENT_CHANNEL_ONLY("ROUTE_CURRENT_CHANNEL_ONLY");
    }
    enum Channel("Channel", "aws-properties-connect-routingprofile-mediaconcurrency") {
        CHAT("CHAT");
        EMAIL("EMAIL");
        TASK("TASK");
        VOICE("VOICE");
    }
}

formwork::__resource! {
    mod rule;
    type Rule("AWS::Connect::Rule", "aws-resource-connect-rule") {
        actions("Actions", Actions);
        function("Function", String);
        instance_arn("InstanceArn", String);
        name("Name", String);
        pre_evaluation_filters("PreEvaluationFilters", PreEvaluationFilters);
        publish_status("PublishStatus", String) [PublishStatus];
        tags("Tags", Vec<Tag>);
        trigger_event_source("TriggerEventSource", RuleTriggerEventSource);
    }
    attributes {
        rule_arn("RuleArn", String);
        rule_capability_tiers("RuleCapabilityTiers", Vec<String>);
    }
    struct Actions("Actions", "aws-properties-connect-rule-actions") {
        assign_contact_category_actions("AssignContactCategoryActions", Vec<Json>);
        assign_sla_actions("AssignSlaActions", Vec<AssignSlaAction>);
        create_case_actions("CreateCaseActions", Vec<CreateCaseAction>);
        end_associated_tasks_actions("EndAssociatedTasksActions", Vec<Json>);
        event_bridge_actions("EventBridgeActions", Vec<EventBridgeAction>);
        send_in_app_notification_actions("SendInAppNotificationActions", Vec<SendInAppNotificationAction>);
        send_notification_actions("SendNotificationActions", Vec<SendNotificationAction>);
        submit_auto_evaluation_actions("SubmitAutoEvaluationActions", Vec<SubmitAutoEvaluationAction>);
        task_actions("TaskActions", Vec<TaskAction>);
        update_case_actions("UpdateCaseActions", Vec<UpdateCaseAction>);
    }
    struct AssignSlaAction("AssignSlaAction", "aws-properties-connect-rule-assignslaaction") {
        case_sla_configuration("CaseSlaConfiguration", CaseSlaConfiguration);
        sla_assignment_type("SlaAssignmentType", String) [AssignSlaActionSlaAssignmentType];
    }
    struct AutoEvaluationParticipantSelection("AutoEvaluationParticipantSelection", "aws-properties-connect-rule-autoevaluationparticipantselection") {
        participant_identifiers("ParticipantIdentifiers", Vec<String>);
        participant_type("ParticipantType", String) [AutoEvaluationParticipantSelectionParticipantType];
        selection_mode("SelectionMode", String) [AutoEvaluationParticipantSelectionSelectionMode];
    }
    struct CaseSlaConfiguration("CaseSlaConfiguration", "aws-properties-connect-rule-caseslaconfiguration") {
        field_id("FieldId", String);
        name("Name", String);
        target_field_values("TargetFieldValues", Vec<SlaTargetFieldValue>);
        target_sla_minutes("TargetSlaMinutes", f64);
        r#type("Type", String) [CaseSlaConfigurationType];
    }
    struct CreateCaseAction("CreateCaseAction", "aws-properties-connect-rule-createcaseaction") {
        fields("Fields", Vec<Field>);
        template_id("TemplateId", String);
    }
    struct EventBridgeAction("EventBridgeAction", "aws-properties-connect-rule-eventbridgeaction") {
        name("Name", String);
    }
    struct Field("Field", "aws-properties-connect-rule-field") {
        id("Id", String);
        value("Value", FieldValue);
    }
    struct FieldValue("FieldValue", "aws-properties-connect-rule-fieldvalue") {
        boolean_value("BooleanValue", bool);
        double_value("DoubleValue", f64);
        empty_value("EmptyValue", Json);
        string_value("StringValue", String);
    }
    struct InAppNotificationRecipientType("InAppNotificationRecipientType", "aws-properties-connect-rule-inappnotificationrecipienttype") {
        user_arns("UserArns", Vec<String>);
        user_tags("UserTags", Map<String>);
    }
    struct NotificationContent("NotificationContent", "aws-properties-connect-rule-notificationcontent") {
        de_de("DeDE", String);
        en_us("EnUS", String);
        es_es("EsES", String);
        fr_fr("FrFR", String);
        id_id("IdID", String);
        it_it("ItIT", String);
        ja_jp("JaJP", String);
        ko_kr("KoKR", String);
        pt_br("PtBR", String);
        zh_cn("ZhCN", String);
        zh_tw("ZhTW", String);
    }
    struct NotificationRecipientType("NotificationRecipientType", "aws-properties-connect-rule-notificationrecipienttype") {
        user_arns("UserArns", Vec<String>);
        user_tags("UserTags", Map<String>);
    }
    struct PreEvaluationFilter("PreEvaluationFilter", "aws-properties-connect-rule-preevaluationfilter") {
        filter_key("FilterKey", String);
        filter_type("FilterType", String) [PreEvaluationFilterFilterType];
        filter_value("FilterValue", String);
        operator("Operator", String) [PreEvaluationFilterOperator];
        resource_type("ResourceType", String) [PreEvaluationFilterResourceType];
    }
    struct PreEvaluationFilters("PreEvaluationFilters", "aws-properties-connect-rule-preevaluationfilters") {
        and_conditions("AndConditions", Vec<PreEvaluationFilter>);
    }
    struct Reference("Reference", "aws-properties-connect-rule-reference") {
        r#type("Type", String) [ReferenceType];
        value("Value", String);
    }
    struct RuleTriggerEventSource("RuleTriggerEventSource", "aws-properties-connect-rule-ruletriggereventsource") {
        event_source_name("EventSourceName", String) [RuleTriggerEventSourceEventSourceName];
        integration_association_arn("IntegrationAssociationArn", String);
    }
    struct SendInAppNotificationAction("SendInAppNotificationAction", "aws-properties-connect-rule-sendinappnotificationaction") {
        content("Content", NotificationContent);
        exclusion("Exclusion", InAppNotificationRecipientType);
        priority("Priority", String) [SendInAppNotificationActionPriority];
        recipient("Recipient", InAppNotificationRecipientType);
    }
    struct SendNotificationAction("SendNotificationAction", "aws-properties-connect-rule-sendnotificationaction") {
        content("Content", String);
        content_type("ContentType", String) [SendNotificationActionContentType];
        delivery_method("DeliveryMethod", String) [SendNotificationActionDeliveryMethod];
        exclusion("Exclusion", NotificationRecipientType);
        recipient("Recipient", NotificationRecipientType);
        subject("Subject", String);
    }
    struct SlaTargetFieldValue("SlaTargetFieldValue", "aws-properties-connect-rule-slatargetfieldvalue") {
        string_value("StringValue", String);
    }
    struct SubmitAutoEvaluationAction("SubmitAutoEvaluationAction", "aws-properties-connect-rule-submitautoevaluationaction") {
        evaluation_form_arn("EvaluationFormArn", String);
        participant_selection("ParticipantSelection", AutoEvaluationParticipantSelection);
    }
    struct TaskAction("TaskAction", "aws-properties-connect-rule-taskaction") {
        contact_flow_arn("ContactFlowArn", String);
        description("Description", String);
        name("Name", String);
        references("References", Map<Reference>);
    }
    struct UpdateCaseAction("UpdateCaseAction", "aws-properties-connect-rule-updatecaseaction") {
        fields("Fields", Vec<Field>);
    }
    enum AssignSlaActionSlaAssignmentType("AssignSlaActionSlaAssignmentType", "aws-properties-connect-rule-assignslaaction") {
        CASES("CASES");
    }
    enum AutoEvaluationParticipantSelectionParticipantType("AutoEvaluationParticipantSelectionParticipantType", "aws-properties-connect-rule-autoevaluationparticipantselection") {
        AI_AGENT("AI_AGENT");
        LEX_BOT("LEX_BOT");
    }
    enum AutoEvaluationParticipantSelectionSelectionMode("AutoEvaluationParticipantSelectionSelectionMode", "aws-properties-connect-rule-autoevaluationparticipantselection") {
        ALL("ALL");
        SPECIFIC("SPECIFIC");
    }
    enum CaseSlaConfigurationType("CaseSlaConfigurationType", "aws-properties-connect-rule-caseslaconfiguration") {
        CASE_FIELD("CaseField");
    }
    enum PreEvaluationFilterFilterType("PreEvaluationFilterFilterType", "aws-properties-connect-rule-preevaluationfilter") {
        TAG("TAG");
    }
    enum PreEvaluationFilterOperator("PreEvaluationFilterOperator", "aws-properties-connect-rule-preevaluationfilter") {
        EQUALS("EQUALS");
    }
    enum PreEvaluationFilterResourceType("PreEvaluationFilterResourceType", "aws-properties-connect-rule-preevaluationfilter") {
        CONTACT("CONTACT");
        CONTACT_EVALUATION("CONTACT_EVALUATION");
    }
    enum PublishStatus("PublishStatus", "aws-resource-connect-rule") {
        DRAFT("DRAFT");
        PUBLISHED("PUBLISHED");
    }
    enum ReferenceType("ReferenceType", "aws-properties-connect-rule-reference") {
        ATTACHMENT("ATTACHMENT");
        DATE("DATE");
        EMAIL("EMAIL");
        NUMBER("NUMBER");
        STRING("STRING");
        URL("URL");
    }
    enum RuleTriggerEventSourceEventSourceName("RuleTriggerEventSourceEventSourceName", "aws-properties-connect-rule-ruletriggereventsource") {
        ON_AI_AGENT_LOG_AVAILABLE("OnAIAgentLogAvailable");
        ON_CASE_CREATE("OnCaseCreate");
        ON_CASE_UPDATE("OnCaseUpdate");
        ON_CONTACT_EVALUATION_SUBMIT("OnContactEvaluationSubmit");
        ON_EMAIL_ANALYSIS_AVAILABLE("OnEmailAnalysisAvailable");
        ON_METRIC_DATA_UPDATE("OnMetricDataUpdate");
        ON_POST_CALL_ANALYSIS_AVAILABLE("OnPostCallAnalysisAvailable");
        ON_POST_CHAT_ANALYSIS_AVAILABLE("OnPostChatAnalysisAvailable");
        ON_REAL_TIME_CALL_ANALYSIS_AVAILABLE("OnRealTimeCallAnalysisAvailable");
        ON_REAL_TIME_CHAT_ANALYSIS_AVAILABLE("OnRealTimeChatAnalysisAvailable");
        ON_SALESFORCE_CASE_CREATE("OnSalesforceCaseCreate");
        ON_SCHEDULE_PUBLISH("OnSchedulePublish");
        ON_SCHEDULE_TIME_OFF_REQUEST_ACTIVITY("OnScheduleTimeOffRequestActivity");
        ON_SCHEDULE_UPDATE("OnScheduleUpdate");
        ON_SLA_BREACH("OnSlaBreach");
        ON_ZENDESK_TICKET_CREATE("OnZendeskTicketCreate");
        ON_ZENDESK_TICKET_STATUS_UPDATE("OnZendeskTicketStatusUpdate");
    }
    enum SendInAppNotificationActionPriority("SendInAppNotificationActionPriority", "aws-properties-connect-rule-sendinappnotificationaction") {
        HIGH("HIGH");
        LOW("LOW");
    }
    enum SendNotificationActionContentType("SendNotificationActionContentType", "aws-properties-connect-rule-sendnotificationaction") {
        PLAIN_TEXT("PLAIN_TEXT");
    }
    enum SendNotificationActionDeliveryMethod("SendNotificationActionDeliveryMethod", "aws-properties-connect-rule-sendnotificationaction") {
        EMAIL("EMAIL");
    }
}

formwork::__resource! {
    mod security_key;
    type SecurityKey("AWS::Connect::SecurityKey", "aws-resource-connect-securitykey") {
        instance_id("InstanceId", String);
        key("Key", String);
    }
    attributes {
        association_id("AssociationId", String);
    }
}

formwork::__resource! {
    mod security_profile;
    type SecurityProfile("AWS::Connect::SecurityProfile", "aws-resource-connect-securityprofile") {
        allowed_access_control_hierarchy_group_id("AllowedAccessControlHierarchyGroupId", String);
        allowed_access_control_tags("AllowedAccessControlTags", Vec<Tag>);
        allowed_flow_modules("AllowedFlowModules", Vec<FlowModule>);
        applications("Applications", Vec<Application>);
        description("Description", String);
        granular_access_control_configuration("GranularAccessControlConfiguration", GranularAccessControlConfiguration);
        hierarchy_restricted_resources("HierarchyRestrictedResources", Vec<String>);
        instance_arn("InstanceArn", String);
        permissions("Permissions", Vec<String>);
        security_profile_name("SecurityProfileName", String);
        tag_restricted_resources("TagRestrictedResources", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        last_modified_region("LastModifiedRegion", String);
        last_modified_time("LastModifiedTime", f64);
        security_profile_arn("SecurityProfileArn", String);
    }
    struct Application("Application", "aws-properties-connect-securityprofile-application") {
        application_permissions("ApplicationPermissions", Vec<String>);
        namespace("Namespace", String);
        r#type("Type", String) [ApplicationType];
    }
    struct DataTableAccessControlConfiguration("DataTableAccessControlConfiguration", "aws-properties-connect-securityprofile-datatableaccesscontrolconfiguration") {
        primary_attribute_access_control_configuration("PrimaryAttributeAccessControlConfiguration", PrimaryAttributeAccessControlConfigurationItem);
    }
    struct FlowModule("FlowModule", "aws-properties-connect-securityprofile-flowmodule") {
        flow_module_id("FlowModuleId", String);
        r#type("Type", String) [FlowModuleType];
    }
    struct GranularAccessControlConfiguration("GranularAccessControlConfiguration", "aws-properties-connect-securityprofile-granularaccesscontrolconfiguration") {
        data_table_access_control_configuration("DataTableAccessControlConfiguration", DataTableAccessControlConfiguration);
    }
    struct PrimaryAttributeAccessControlConfigurationItem("PrimaryAttributeAccessControlConfigurationItem", "aws-properties-connect-securityprofile-primaryattributeaccesscontrolconfigurationitem") {
        primary_attribute_values("PrimaryAttributeValues", Vec<PrimaryAttributeValue>);
    }
    struct PrimaryAttributeValue("PrimaryAttributeValue", "aws-properties-connect-securityprofile-primaryattributevalue") {
        access_type("AccessType", String) [PrimaryAttributeValueAccessType];
        attribute_name("AttributeName", String);
        values("Values", Vec<String>);
    }
    enum ApplicationType("ApplicationType", "aws-properties-connect-securityprofile-application") {
        MCP("MCP");
        THIRD_PARTY_APPLICATION("THIRD_PARTY_APPLICATION");
    }
    enum FlowModuleType("FlowModuleType", "aws-properties-connect-securityprofile-flowmodule") {
        MCP("MCP");
    }
    enum PrimaryAttributeValueAccessType("PrimaryAttributeValueAccessType", "aws-properties-connect-securityprofile-primaryattributevalue") {
        ALLOW("ALLOW");
    }
}

formwork::__resource! {
    mod task_template;
    type TaskTemplate("AWS::Connect::TaskTemplate", "aws-resource-connect-tasktemplate") {
        client_token("ClientToken", String);
        constraints("Constraints", Constraints);
        contact_flow_arn("ContactFlowArn", String);
        contact_hooks("ContactHooks", ContactHooks);
        defaults("Defaults", Vec<DefaultFieldValue>);
        description("Description", String);
        fields("Fields", Vec<Field>);
        instance_arn("InstanceArn", String);
        name("Name", String);
        self_assign_contact_flow_arn("SelfAssignContactFlowArn", String);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct Constraints("Constraints", "aws-properties-connect-tasktemplate-constraints") {
        invisible_fields("InvisibleFields", Vec<InvisibleFieldInfo>);
        read_only_fields("ReadOnlyFields", Vec<ReadOnlyFieldInfo>);
        required_fields("RequiredFields", Vec<RequiredFieldInfo>);
    }
    struct ContactHooks("ContactHooks", "aws-properties-connect-tasktemplate-contacthooks") {
        wrap_up_flow_arn("WrapUpFlowArn", String);
    }
    struct DefaultFieldValue("DefaultFieldValue", "aws-properties-connect-tasktemplate-defaultfieldvalue") {
        default_value("DefaultValue", String);
        id("Id", FieldIdentifier);
    }
    struct Field("Field", "aws-properties-connect-tasktemplate-field") {
        description("Description", String);
        id("Id", FieldIdentifier);
        single_select_options("SingleSelectOptions", Vec<String>);
        r#type("Type", String) [FieldType];
    }
    struct FieldIdentifier("FieldIdentifier", "aws-properties-connect-tasktemplate-fieldidentifier") {
        name("Name", String);
    }
    struct InvisibleFieldInfo("InvisibleFieldInfo", "aws-properties-connect-tasktemplate-invisiblefieldinfo") {
        id("Id", FieldIdentifier);
    }
    struct ReadOnlyFieldInfo("ReadOnlyFieldInfo", "aws-properties-connect-tasktemplate-readonlyfieldinfo") {
        id("Id", FieldIdentifier);
    }
    struct RequiredFieldInfo("RequiredFieldInfo", "aws-properties-connect-tasktemplate-requiredfieldinfo") {
        id("Id", FieldIdentifier);
    }
    enum FieldType("FieldType", "aws-properties-connect-tasktemplate-field") {
        BOOLEAN("BOOLEAN");
        DATE_TIME("DATE_TIME");
        DESCRIPTION("DESCRIPTION");
        EMAIL("EMAIL");
        EXPIRY_DURATION("EXPIRY_DURATION");
        NAME("NAME");
        NUMBER("NUMBER");
        QUICK_CONNECT("QUICK_CONNECT");
        SCHEDULED_TIME("SCHEDULED_TIME");
        SELF_ASSIGN("SELF_ASSIGN");
        SINGLE_SELECT("SINGLE_SELECT");
        TEXT("TEXT");
        TEXT_AREA("TEXT_AREA");
        URL("URL");
    }
    enum Status("Status", "aws-resource-connect-tasktemplate") {
        ACTIVE("ACTIVE");
        INACTIVE("INACTIVE");
    }
}

formwork::__resource! {
    mod test_case;
    type TestCase("AWS::Connect::TestCase", "aws-resource-connect-testcase") {
        content("Content", String);
        description("Description", String);
        entry_point("EntryPoint", EntryPoint);
        initialization_data("InitializationData", String);
        instance_arn("InstanceArn", String);
        name("Name", String);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        last_modified_region("LastModifiedRegion", String);
        last_modified_time("LastModifiedTime", f64);
        test_case_arn("TestCaseArn", String);
    }
    struct ChatEntryPointParameters("ChatEntryPointParameters", "aws-properties-connect-testcase-chatentrypointparameters") {
        flow_id("FlowId", String);
    }
    struct EntryPoint("EntryPoint", "aws-properties-connect-testcase-entrypoint") {
        chat_entry_point_parameters("ChatEntryPointParameters", ChatEntryPointParameters);
        r#type("Type", String) [EntryPointType];
        voice_call_entry_point_parameters("VoiceCallEntryPointParameters", VoiceCallEntryPointParameters);
    }
    struct VoiceCallEntryPointParameters("VoiceCallEntryPointParameters", "aws-properties-connect-testcase-voicecallentrypointparameters") {
        destination_phone_number("DestinationPhoneNumber", String);
        flow_id("FlowId", String);
        source_phone_number("SourcePhoneNumber", String);
    }
    enum EntryPointType("EntryPointType", "aws-properties-connect-testcase-entrypoint") {
        CHAT("CHAT");
        VOICE_CALL("VOICE_CALL");
    }
    enum Status("Status", "aws-resource-connect-testcase") {
        PUBLISHED("PUBLISHED");
        SAVED("SAVED");
    }
}

formwork::__resource! {
    mod traffic_distribution_group;
    type TrafficDistributionGroup("AWS::Connect::TrafficDistributionGroup", "aws-resource-connect-trafficdistributiongroup") {
        description("Description", String);
        instance_arn("InstanceArn", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        is_default("IsDefault", bool);
        status("Status", String);
        traffic_distribution_group_arn("TrafficDistributionGroupArn", String);
    }
}

formwork::__resource! {
    mod use_case;
    type UseCase("AWS::Connect::UseCase", "aws-resource-connect-usecase") {
        instance_id("InstanceId", String);
        integration_association_id("IntegrationAssociationId", String);
        tags("Tags", Vec<Tag>);
        use_case_type("UseCaseType", String) [UseCaseType];
    }
    attributes {
        use_case_arn("UseCaseArn", String);
        use_case_id("UseCaseId", String);
    }
    enum UseCaseType("UseCaseType", "aws-resource-connect-usecase") {
        CONNECT_CAMPAIGNS("CONNECT_CAMPAIGNS");
        RULES_EVALUATION("RULES_EVALUATION");
    }
}

formwork::__resource! {
    mod user;
    type User("AWS::Connect::User", "aws-resource-connect-user") {
        after_contact_work_configs("AfterContactWorkConfigs", Vec<AfterContactWorkConfigPerChannel>);
        auto_accept_configs("AutoAcceptConfigs", Vec<AutoAcceptConfig>);
        directory_user_id("DirectoryUserId", String);
        hierarchy_group_arn("HierarchyGroupArn", String);
        identity_info("IdentityInfo", UserIdentityInfo);
        instance_arn("InstanceArn", String);
        password("Password", String);
        persistent_connection_configs("PersistentConnectionConfigs", Vec<PersistentConnectionConfig>);
        phone_config("PhoneConfig", UserPhoneConfig);
        phone_number_configs("PhoneNumberConfigs", Vec<PhoneNumberConfig>);
        routing_profile_arn("RoutingProfileArn", String);
        security_profile_arns("SecurityProfileArns", Vec<String>);
        tags("Tags", Vec<Tag>);
        user_proficiencies("UserProficiencies", Vec<UserProficiency>);
        username("Username", String);
        voice_enhancement_configs("VoiceEnhancementConfigs", Vec<VoiceEnhancementConfig>);
    }
    attributes {
        user_arn("UserArn", String);
    }
    struct AfterContactWorkConfig("AfterContactWorkConfig", "aws-properties-connect-user-aftercontactworkconfig") {
        after_contact_work_mode("AfterContactWorkMode", String) [AfterContactWorkMode];
        after_contact_work_time_limit("AfterContactWorkTimeLimit", i64);
    }
    struct AfterContactWorkConfigPerChannel("AfterContactWorkConfigPerChannel", "aws-properties-connect-user-aftercontactworkconfigperchannel") {
        after_contact_work_config("AfterContactWorkConfig", AfterContactWorkConfig);
        agent_first_callback_after_contact_work_config("AgentFirstCallbackAfterContactWorkConfig", AfterContactWorkConfig);
        channel("Channel", String) [Channel];
    }
    struct AutoAcceptConfig("AutoAcceptConfig", "aws-properties-connect-user-autoacceptconfig") {
        agent_first_callback_auto_accept("AgentFirstCallbackAutoAccept", bool);
        auto_accept("AutoAccept", bool);
        channel("Channel", String) [Channel];
    }
    struct PersistentConnectionConfig("PersistentConnectionConfig", "aws-properties-connect-user-persistentconnectionconfig") {
        channel("Channel", String) [Channel];
        persistent_connection("PersistentConnection", bool);
    }
    struct PhoneNumberConfig("PhoneNumberConfig", "aws-properties-connect-user-phonenumberconfig") {
        channel("Channel", String) [Channel];
        phone_number("PhoneNumber", String);
        phone_type("PhoneType", String) [PhoneType];
    }
    struct UserIdentityInfo("UserIdentityInfo", "aws-properties-connect-user-useridentityinfo") {
        email("Email", String);
        first_name("FirstName", String);
        last_name("LastName", String);
        mobile("Mobile", String);
        secondary_email("SecondaryEmail", String);
    }
    struct UserPhoneConfig("UserPhoneConfig", "aws-properties-connect-user-userphoneconfig") {
        after_contact_work_time_limit("AfterContactWorkTimeLimit", i64);
        auto_accept("AutoAccept", bool);
        desk_phone_number("DeskPhoneNumber", String);
        persistent_connection("PersistentConnection", bool);
        phone_type("PhoneType", String) [PhoneType];
    }
    struct UserProficiency("UserProficiency", "aws-properties-connect-user-userproficiency") {
        attribute_name("AttributeName", String);
        attribute_value("AttributeValue", String);
        level("Level", f64);
    }
    struct VoiceEnhancementConfig("VoiceEnhancementConfig", "aws-properties-connect-user-voiceenhancementconfig") {
        channel("Channel", String) [Channel];
        voice_enhancement_mode("VoiceEnhancementMode", String) [VoiceEnhancementMode];
    }
    enum AfterContactWorkMode("AfterContactWorkMode", "aws-properties-connect-user-aftercontactworkconfig") {
        OFF("OFF");
        ON("ON");
        ON_DEMAND("ON_DEMAND");
    }
    enum Channel("Channel", "aws-properties-connect-user-aftercontactworkconfigperchannel") {
        CHAT("CHAT");
        EMAIL("EMAIL");
        TASK("TASK");
        VOICE("VOICE");
    }
    enum PhoneType("PhoneType", "aws-properties-connect-user-phonenumberconfig") {
        DESK_PHONE("DESK_PHONE");
        SOFT_PHONE("SOFT_PHONE");
    }
    enum VoiceEnhancementMode("VoiceEnhancementMode", "aws-properties-connect-user-voiceenhancementconfig") {
        NOISE_SUPPRESSION("NOISE_SUPPRESSION");
        NONE("NONE");
        VOICE_ISOLATION("VOICE_ISOLATION");
    }
}

formwork::__resource! {
    mod user_hierarchy_group;
    type UserHierarchyGroup("AWS::Connect::UserHierarchyGroup", "aws-resource-connect-userhierarchygroup") {
        instance_arn("InstanceArn", String);
        name("Name", String);
        parent_group_arn("ParentGroupArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        user_hierarchy_group_arn("UserHierarchyGroupArn", String);
    }
}

formwork::__resource! {
    mod user_hierarchy_structure;
    type UserHierarchyStructure("AWS::Connect::UserHierarchyStructure", "aws-resource-connect-userhierarchystructure") {
        instance_arn("InstanceArn", String);
        user_hierarchy_structure("UserHierarchyStructure", UserHierarchyStructure);
    }
    attributes {
        user_hierarchy_structure_arn("UserHierarchyStructureArn", String);
    }
    struct LevelFive("LevelFive", "aws-properties-connect-userhierarchystructure-levelfive") {
        hierarchy_level_arn("HierarchyLevelArn", String);
        hierarchy_level_id("HierarchyLevelId", String);
        name("Name", String);
    }
    struct LevelFour("LevelFour", "aws-properties-connect-userhierarchystructure-levelfour") {
        hierarchy_level_arn("HierarchyLevelArn", String);
        hierarchy_level_id("HierarchyLevelId", String);
        name("Name", String);
    }
    struct LevelOne("LevelOne", "aws-properties-connect-userhierarchystructure-levelone") {
        hierarchy_level_arn("HierarchyLevelArn", String);
        hierarchy_level_id("HierarchyLevelId", String);
        name("Name", String);
    }
    struct LevelThree("LevelThree", "aws-properties-connect-userhierarchystructure-levelthree") {
        hierarchy_level_arn("HierarchyLevelArn", String);
        hierarchy_level_id("HierarchyLevelId", String);
        name("Name", String);
    }
    struct LevelTwo("LevelTwo", "aws-properties-connect-userhierarchystructure-leveltwo") {
        hierarchy_level_arn("HierarchyLevelArn", String);
        hierarchy_level_id("HierarchyLevelId", String);
        name("Name", String);
    }
    struct UserHierarchyStructure("UserHierarchyStructure", "aws-properties-connect-userhierarchystructure-userhierarchystructure") {
        level_five("LevelFive", LevelFive);
        level_four("LevelFour", LevelFour);
        level_one("LevelOne", LevelOne);
        level_three("LevelThree", LevelThree);
        level_two("LevelTwo", LevelTwo);
    }
}

formwork::__resource! {
    mod view;
    type View("AWS::Connect::View", "aws-resource-connect-view") {
        actions("Actions", Vec<String>);
        description("Description", String);
        instance_arn("InstanceArn", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        template("Template", Json);
    }
    attributes {
        view_arn("ViewArn", String);
        view_content_sha256("ViewContentSha256", String);
        view_id("ViewId", String);
    }
}

formwork::__resource! {
    mod view_version;
    type ViewVersion("AWS::Connect::ViewVersion", "aws-resource-connect-viewversion") {
        version_description("VersionDescription", String);
        view_arn("ViewArn", String);
        view_content_sha256("ViewContentSha256", String);
    }
    attributes {
        version("Version", i64);
        view_version_arn("ViewVersionArn", String);
    }
}

formwork::__resource! {
    mod vocabulary;
    type Vocabulary("AWS::Connect::Vocabulary", "aws-resource-connect-vocabulary") {
        content("Content", String);
        instance_id("InstanceId", String);
        language_code("LanguageCode", String) [LanguageCode];
        tags("Tags", Vec<Tag>);
        vocabulary_name("VocabularyName", String);
    }
    attributes {
        arn("Arn", String);
        last_modified_time("LastModifiedTime", String);
        state("State", String);
        vocabulary_id("VocabularyId", String);
    }
    enum LanguageCode("LanguageCode", "aws-resource-connect-vocabulary") {
        AR_AE("ar-AE");
        CA_ES("ca-ES");
        DA_DK("da-DK");
        DE_CH("de-CH");
        DE_DE("de-DE");
        EN_AB("en-AB");
        EN_AU("en-AU");
        EN_GB("en-GB");
        EN_IE("en-IE");
        EN_IN("en-IN");
        EN_NZ("en-NZ");
        EN_US("en-US");
        EN_WL("en-WL");
        EN_ZA("en-ZA");
        ES_ES("es-ES");
        ES_US("es-US");
        FI_FI("fi-FI");
        FR_CA("fr-CA");
        FR_FR("fr-FR");
        HI_IN("hi-IN");
        ID_ID("id-ID");
        IT_IT("it-IT");
        JA_JP("ja-JP");
        KO_KR("ko-KR");
        MS_MY("ms-MY");
        NL_NL("nl-NL");
        NO_NO("no-NO");
        PL_PL("pl-PL");
        PT_BR("pt-BR");
        PT_PT("pt-PT");
        SV_SE("sv-SE");
        TL_PH("tl-PH");
        ZH_CN("zh-CN");
    }
}

formwork::__resource! {
    mod workspace;
    type Workspace("AWS::Connect::Workspace", "aws-resource-connect-workspace") {
        associations("Associations", Vec<String>);
        description("Description", String);
        instance_arn("InstanceArn", String);
        media("Media", Vec<MediaItem>);
        name("Name", String);
        pages("Pages", Vec<WorkspacePage>);
        tags("Tags", Vec<Tag>);
        theme("Theme", WorkspaceTheme);
        title("Title", String);
        visibility("Visibility", String) [Visibility];
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct FontFamily("FontFamily", "aws-properties-connect-workspace-fontfamily") {
        default("Default", String) [WorkspaceFontFamily];
    }
    struct MediaItem("MediaItem", "aws-properties-connect-workspace-mediaitem") {
        source("Source", String);
        r#type("Type", String) [MediaType];
    }
    struct PaletteCanvas("PaletteCanvas", "aws-properties-connect-workspace-palettecanvas") {
        active_background("ActiveBackground", String);
        container_background("ContainerBackground", String);
        page_background("PageBackground", String);
    }
    struct PaletteHeader("PaletteHeader", "aws-properties-connect-workspace-paletteheader") {
        background("Background", String);
        invert_actions_colors("InvertActionsColors", bool);
        text("Text", String);
        text_hover("TextHover", String);
    }
    struct PaletteNavigation("PaletteNavigation", "aws-properties-connect-workspace-palettenavigation") {
        background("Background", String);
        invert_actions_colors("InvertActionsColors", bool);
        text("Text", String);
        text_active("TextActive", String);
        text_background_active("TextBackgroundActive", String);
        text_background_hover("TextBackgroundHover", String);
        text_hover("TextHover", String);
    }
    struct PalettePrimary("PalettePrimary", "aws-properties-connect-workspace-paletteprimary") {
        active("Active", String);
        contrast_text("ContrastText", String);
        default("Default", String);
    }
    struct WorkspacePage("WorkspacePage", "aws-properties-connect-workspace-workspacepage") {
        input_data("InputData", String);
        page("Page", String);
        resource_arn("ResourceArn", String);
        slug("Slug", String);
    }
    struct WorkspaceTheme("WorkspaceTheme", "aws-properties-connect-workspace-workspacetheme") {
        dark("Dark", WorkspaceThemeConfig);
        light("Light", WorkspaceThemeConfig);
    }
    struct WorkspaceThemeConfig("WorkspaceThemeConfig", "aws-properties-connect-workspace-workspacethemeconfig") {
        palette("Palette", WorkspaceThemePalette);
        typography("Typography", WorkspaceThemeTypography);
    }
    struct WorkspaceThemePalette("WorkspaceThemePalette", "aws-properties-connect-workspace-workspacethemepalette") {
        canvas("Canvas", PaletteCanvas);
        header("Header", PaletteHeader);
        navigation("Navigation", PaletteNavigation);
        primary("Primary", PalettePrimary);
    }
    struct WorkspaceThemeTypography("WorkspaceThemeTypography", "aws-properties-connect-workspace-workspacethemetypography") {
        font_family("FontFamily", FontFamily);
    }
    enum MediaType("MediaType", "aws-properties-connect-workspace-mediaitem") {
        IMAGE_LOGO_DARK_FAVICON("IMAGE_LOGO_DARK_FAVICON");
        IMAGE_LOGO_DARK_HORIZONTAL("IMAGE_LOGO_DARK_HORIZONTAL");
        IMAGE_LOGO_LIGHT_FAVICON("IMAGE_LOGO_LIGHT_FAVICON");
        IMAGE_LOGO_LIGHT_HORIZONTAL("IMAGE_LOGO_LIGHT_HORIZONTAL");
    }
    enum Visibility("Visibility", "aws-resource-connect-workspace") {
        ALL("ALL");
        ASSIGNED("ASSIGNED");
        NONE("NONE");
        PUBLIC("PUBLIC");
    }
    enum WorkspaceFontFamily("WorkspaceFontFamily", "aws-properties-connect-workspace-fontfamily") {
        ARIAL("ARIAL");
        COURIER_NEW("COURIER_NEW");
        GEORGIA("GEORGIA");
        TIMES_NEW_ROMAN("TIMES_NEW_ROMAN");
        TREBUCHET("TREBUCHET");
        VERDANA("VERDANA");
    }
}
