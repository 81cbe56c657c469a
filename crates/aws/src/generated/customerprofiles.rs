// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod calculated_attribute_definition;
    type CalculatedAttributeDefinition("AWS::CustomerProfiles::CalculatedAttributeDefinition", "aws-resource-customerprofiles-calculatedattributedefinition") {
        attribute_details("AttributeDetails", AttributeDetails);
        calculated_attribute_name("CalculatedAttributeName", String);
        conditions("Conditions", Conditions);
        description("Description", String);
        display_name("DisplayName", String);
        domain_name("DomainName", String);
        filter("Filter", Filter);
        statistic("Statistic", String) [Statistic];
        tags("Tags", Vec<Tag>);
        use_historical_data("UseHistoricalData", bool);
    }
    attributes {
        created_at("CreatedAt", String);
        last_updated_at("LastUpdatedAt", String);
        readiness_message("Readiness.Message", String);
        readiness_progress_percentage("Readiness.ProgressPercentage", i64);
        status("Status", String);
    }
    struct AttributeDetails("AttributeDetails", "aws-properties-customerprofiles-calculatedattributedefinition-attributedetails") {
        attributes("Attributes", Vec<AttributeItem>);
        expression("Expression", String);
    }
    struct AttributeItem("AttributeItem", "aws-properties-customerprofiles-calculatedattributedefinition-attributeitem") {
        name("Name", String);
    }
    struct Conditions("Conditions", "aws-properties-customerprofiles-calculatedattributedefinition-conditions") {
        object_count("ObjectCount", i64);
        range("Range", Range);
        threshold("Threshold", Threshold);
    }
    struct Filter("Filter", "aws-properties-customerprofiles-calculatedattributedefinition-filter") {
        groups("Groups", Vec<FilterGroup>);
        include("Include", String) [FilterInclude];
    }
    struct FilterAttributeDimension("FilterAttributeDimension", "aws-properties-customerprofiles-calculatedattributedefinition-filterattributedimension") {
        dimension_type("DimensionType", String) [FilterDimensionType];
        values("Values", Vec<String>);
    }
    struct FilterDimension("FilterDimension", "aws-properties-customerprofiles-calculatedattributedefinition-filterdimension") {
        attributes("Attributes", Map<FilterAttributeDimension>);
    }
    struct FilterGroup("FilterGroup", "aws-properties-customerprofiles-calculatedattributedefinition-filtergroup") {
        dimensions("Dimensions", Vec<FilterDimension>);
        r#type("Type", String) [FilterGroupType];
    }
    struct Range("Range", "aws-properties-customerprofiles-calculatedattributedefinition-range") {
        timestamp_format("TimestampFormat", String);
        timestamp_source("TimestampSource", String);
        unit("Unit", String) [RangeUnit];
        value("Value", i64);
        value_range("ValueRange", ValueRange);
    }
    struct Threshold("Threshold", "aws-properties-customerprofiles-calculatedattributedefinition-threshold") {
        operator("Operator", String) [ThresholdOperator];
        value("Value", String);
    }
    struct ValueRange("ValueRange", "aws-properties-customerprofiles-calculatedattributedefinition-valuerange") {
        end("End", i64);
        start("Start", i64);
    }
    enum FilterDimensionType("FilterDimensionType", "aws-properties-customerprofiles-calculatedattributedefinition-filterattributedimension") {
        AFTER("AFTER");
        BEFORE("BEFORE");
        BEGINS_WITH("BEGINS_WITH");
        BETWEEN("BETWEEN");
        CONTAINS("CONTAINS");
        ENDS_WITH("ENDS_WITH");
        EQUAL("EQUAL");
        EXCLUSIVE("EXCLUSIVE");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL("GREATER_THAN_OR_EQUAL");
        INCLUSIVE("INCLUSIVE");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL("LESS_THAN_OR_EQUAL");
        NOT_BETWEEN("NOT_BETWEEN");
        ON("ON");
    }
    enum FilterGroupType("FilterGroupType", "aws-properties-customerprofiles-calculatedattributedefinition-filtergroup") {
        ALL("ALL");
        ANY("ANY");
        NONE("NONE");
    }
    enum FilterInclude("FilterInclude", "aws-properties-customerprofiles-calculatedattributedefinition-filter") {
        ALL("ALL");
        ANY("ANY");
        NONE("NONE");
    }
    enum RangeUnit("RangeUnit", "aws-properties-customerprofiles-calculatedattributedefinition-range") {
        DAYS("DAYS");
    }
    enum Statistic("Statistic", "aws-resource-customerprofiles-calculatedattributedefinition") {
        AVERAGE("AVERAGE");
        COUNT("COUNT");
        FIRST_OCCURRENCE("FIRST_OCCURRENCE");
        LAST_OCCURRENCE("LAST_OCCURRENCE");
        MAXIMUM("MAXIMUM");
        MAX_OCCURRENCE("MAX_OCCURRENCE");
        MINIMUM("MINIMUM");
        SUM("SUM");
    }
    enum ThresholdOperator("ThresholdOperator", "aws-properties-customerprofiles-calculatedattributedefinition-threshold") {
        EQUAL_TO("EQUAL_TO");
        GREATER_THAN("GREATER_THAN");
        LESS_THAN("LESS_THAN");
        NOT_EQUAL_TO("NOT_EQUAL_TO");
    }
}

formwork::__resource! {
    mod domain;
    type Domain("AWS::CustomerProfiles::Domain", "aws-resource-customerprofiles-domain") {
        data_store("DataStore", DataStore);
        dead_letter_queue_url("DeadLetterQueueUrl", String);
        default_encryption_key("DefaultEncryptionKey", String);
        default_expiration_days("DefaultExpirationDays", i64);
        domain_name("DomainName", String);
        matching("Matching", Matching);
        rule_based_matching("RuleBasedMatching", RuleBasedMatching);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        data_store_readiness_message("DataStore.Readiness.Message", String);
        data_store_readiness_progress_percentage("DataStore.Readiness.ProgressPercentage", i64);
        last_updated_at("LastUpdatedAt", String);
        rule_based_matching_status("RuleBasedMatching.Status", String);
        stats_metering_profile_count("Stats.MeteringProfileCount", f64);
        stats_object_count("Stats.ObjectCount", f64);
        stats_profile_count("Stats.ProfileCount", f64);
        stats_total_size("Stats.TotalSize", f64);
    }
    struct AttributeTypesSelector("AttributeTypesSelector", "aws-properties-customerprofiles-domain-attributetypesselector") {
        address("Address", Vec<String>);
        attribute_matching_model("AttributeMatchingModel", String) [AttributeTypesSelectorAttributeMatchingModel];
        email_address("EmailAddress", Vec<String>);
        phone_number("PhoneNumber", Vec<String>);
    }
    struct AutoMerging("AutoMerging", "aws-properties-customerprofiles-domain-automerging") {
        conflict_resolution("ConflictResolution", ConflictResolution);
        consolidation("Consolidation", Consolidation);
        enabled("Enabled", bool);
        min_allowed_confidence_score_for_merging("MinAllowedConfidenceScoreForMerging", f64);
    }
    struct ConflictResolution("ConflictResolution", "aws-properties-customerprofiles-domain-conflictresolution") {
        conflict_resolving_model("ConflictResolvingModel", String) [ConflictResolutionConflictResolvingModel];
        source_name("SourceName", String);
    }
    struct Consolidation("Consolidation", "aws-properties-customerprofiles-domain-consolidation") {
        matching_attributes_list("MatchingAttributesList", Vec<Vec<String>>);
    }
    struct DataStore("DataStore", "aws-properties-customerprofiles-domain-datastore") {
        enabled("Enabled", bool);
        readiness("Readiness", Readiness);
    }
    struct ExportingConfig("ExportingConfig", "aws-properties-customerprofiles-domain-exportingconfig") {
        s3_exporting("S3Exporting", S3ExportingConfig);
    }
    struct JobSchedule("JobSchedule", "aws-properties-customerprofiles-domain-jobschedule") {
        day_of_the_week("DayOfTheWeek", String) [JobScheduleDayOfTheWeek];
        time("Time", String);
    }
    struct Matching("Matching", "aws-properties-customerprofiles-domain-matching") {
        auto_merging("AutoMerging", AutoMerging);
        enabled("Enabled", bool);
        exporting_config("ExportingConfig", ExportingConfig);
        job_schedule("JobSchedule", JobSchedule);
    }
    struct MatchingRule("MatchingRule", "aws-properties-customerprofiles-domain-matchingrule") {
        rule("Rule", Vec<String>);
    }
    struct Readiness("Readiness", "aws-properties-customerprofiles-domain-readiness") {
        message("Message", String);
        progress_percentage("ProgressPercentage", i64);
    }
    struct RuleBasedMatching("RuleBasedMatching", "aws-properties-customerprofiles-domain-rulebasedmatching") {
        attribute_types_selector("AttributeTypesSelector", AttributeTypesSelector);
        conflict_resolution("ConflictResolution", ConflictResolution);
        enabled("Enabled", bool);
        exporting_config("ExportingConfig", ExportingConfig);
        matching_rules("MatchingRules", Vec<MatchingRule>);
        max_allowed_rule_level_for_matching("MaxAllowedRuleLevelForMatching", i64);
        max_allowed_rule_level_for_merging("MaxAllowedRuleLevelForMerging", i64);
        status("Status", String) [RuleBasedMatchingStatus];
    }
    struct S3ExportingConfig("S3ExportingConfig", "aws-properties-customerprofiles-domain-s3exportingconfig") {
        s3_bucket_name("S3BucketName", String);
        s3_key_name("S3KeyName", String);
    }
    enum AttributeTypesSelectorAttributeMatchingModel("AttributeTypesSelectorAttributeMatchingModel", "aws-properties-customerprofiles-domain-attributetypesselector") {
        MANY_TO_MANY("MANY_TO_MANY");
        ONE_TO_ONE("ONE_TO_ONE");
    }
    enum ConflictResolutionConflictResolvingModel("ConflictResolutionConflictResolvingModel", "aws-properties-customerprofiles-domain-conflictresolution") {
        RECENCY("RECENCY");
        SOURCE("SOURCE");
    }
    enum JobScheduleDayOfTheWeek("JobScheduleDayOfTheWeek", "aws-properties-customerprofiles-domain-jobschedule") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum RuleBasedMatchingStatus("RuleBasedMatchingStatus", "aws-properties-customerprofiles-domain-rulebasedmatching") {
        ACTIVE("ACTIVE");
        IN_PROGRESS("IN_PROGRESS");
        PENDING("PENDING");
    }
}

formwork::__resource! {
    mod domain_object_type;
    type DomainObjectType("AWS::CustomerProfiles::DomainObjectType", "aws-resource-customerprofiles-domainobjecttype") {
        description("Description", String);
        domain_name("DomainName", String);
        encryption_key("EncryptionKey", String);
        fields("Fields", Map<DomainObjectTypeField>);
        object_type_name("ObjectTypeName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        last_updated_at("LastUpdatedAt", String);
    }
    struct DomainObjectTypeField("DomainObjectTypeField", "aws-properties-customerprofiles-domainobjecttype-domainobjecttypefield") {
        content_type("ContentType", String) [DomainObjectTypeFieldContentType];
        feature_type("FeatureType", String) [DomainObjectTypeFieldFeatureType];
        source("Source", String);
        target("Target", String);
    }
    enum DomainObjectTypeFieldContentType("DomainObjectTypeFieldContentType", "aws-properties-customerprofiles-domainobjecttype-domainobjecttypefield") {
        NUMBER("NUMBER");
        STRING("STRING");
    }
    enum DomainObjectTypeFieldFeatureType("DomainObjectTypeFieldFeatureType", "aws-properties-customerprofiles-domainobjecttype-domainobjecttypefield") {
        CATEGORICAL("CATEGORICAL");
        TEXTUAL("TEXTUAL");
    }
}

formwork::__resource! {
    mod event_stream;
    type EventStream("AWS::CustomerProfiles::EventStream", "aws-resource-customerprofiles-eventstream") {
        domain_name("DomainName", String);
        event_stream_name("EventStreamName", String);
        tags("Tags", Vec<Tag>);
        uri("Uri", String);
    }
    attributes {
        created_at("CreatedAt", String);
        destination_details_status("DestinationDetails.Status", String);
        destination_details_uri("DestinationDetails.Uri", String);
        event_stream_arn("EventStreamArn", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod event_trigger;
    type EventTrigger("AWS::CustomerProfiles::EventTrigger", "aws-resource-customerprofiles-eventtrigger") {
        description("Description", String);
        domain_name("DomainName", String);
        event_trigger_conditions("EventTriggerConditions", Vec<EventTriggerCondition>);
        event_trigger_limits("EventTriggerLimits", EventTriggerLimits);
        event_trigger_name("EventTriggerName", String);
        intent_filter_definition("IntentFilterDefinition", IntentFilterDefinition);
        object_type_name("ObjectTypeName", String);
        segment_filter("SegmentFilter", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        last_updated_at("LastUpdatedAt", String);
    }
    struct EventTriggerCondition("EventTriggerCondition", "aws-properties-customerprofiles-eventtrigger-eventtriggercondition") {
        event_trigger_dimensions("EventTriggerDimensions", Vec<EventTriggerDimension>);
        logical_operator("LogicalOperator", String) [EventTriggerLogicalOperator];
    }
    struct EventTriggerDimension("EventTriggerDimension", "aws-properties-customerprofiles-eventtrigger-eventtriggerdimension") {
        object_attributes("ObjectAttributes", Vec<ObjectAttribute>);
    }
    struct EventTriggerLimits("EventTriggerLimits", "aws-properties-customerprofiles-eventtrigger-eventtriggerlimits") {
        event_expiration("EventExpiration", i64);
        periods("Periods", Vec<Period>);
    }
    struct Intent("Intent", "aws-properties-customerprofiles-eventtrigger-intent") {
        intent_domain("IntentDomain", String) [IntentIntentDomain];
        r#type("Type", String) [IntentType];
    }
    struct IntentFilterCondition("IntentFilterCondition", "aws-properties-customerprofiles-eventtrigger-intentfiltercondition") {
        comparison_operator("ComparisonOperator", String) [IntentFilterConditionComparisonOperator];
        intent("Intent", Intent);
        values("Values", Vec<String>);
    }
    struct IntentFilterDefinition("IntentFilterDefinition", "aws-properties-customerprofiles-eventtrigger-intentfilterdefinition") {
        groups("Groups", Vec<IntentFilterGroup>);
        logical_operator("LogicalOperator", String) [EventTriggerLogicalOperator];
    }
    struct IntentFilterGroup("IntentFilterGroup", "aws-properties-customerprofiles-eventtrigger-intentfiltergroup") {
        conditions("Conditions", Vec<IntentFilterCondition>);
        logical_operator("LogicalOperator", String) [EventTriggerLogicalOperator];
    }
    struct ObjectAttribute("ObjectAttribute", "aws-properties-customerprofiles-eventtrigger-objectattribute") {
        comparison_operator("ComparisonOperator", String) [ObjectAttributeComparisonOperator];
        field_name("FieldName", String);
        source("Source", String);
        values("Values", Vec<String>);
    }
    struct Period("Period", "aws-properties-customerprofiles-eventtrigger-period") {
        max_invocations_per_profile("MaxInvocationsPerProfile", i64);
        unit("Unit", String) [PeriodUnit];
        unlimited("Unlimited", bool);
        value("Value", i64);
    }
    enum EventTriggerLogicalOperator("EventTriggerLogicalOperator", "aws-properties-customerprofiles-eventtrigger-eventtriggercondition") {
        ALL("ALL");
        ANY("ANY");
        NONE("NONE");
    }
    enum IntentFilterConditionComparisonOperator("IntentFilterConditionComparisonOperator", "aws-properties-customerprofiles-eventtrigger-intentfiltercondition") {
        CONTAINS("CONTAINS");
        EQUAL("EQUAL");
        EXCLUSIVE("EXCLUSIVE");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL("GREATER_THAN_OR_EQUAL");
        INCLUSIVE("INCLUSIVE");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL("LESS_THAN_OR_EQUAL");
    }
    enum IntentIntentDomain("IntentIntentDomain", "aws-properties-customerprofiles-eventtrigger-intent") {
        DEFAULT("DEFAULT");
    }
    enum IntentType("IntentType", "aws-properties-customerprofiles-eventtrigger-intent") {
        LAST_SEARCH_INTENT("LAST_SEARCH_INTENT");
        PRICE_SENSITIVITY("PRICE_SENSITIVITY");
        UPGRADE_UPSELL_PROPENSITY("UPGRADE_UPSELL_PROPENSITY");
    }
    enum ObjectAttributeComparisonOperator("ObjectAttributeComparisonOperator", "aws-properties-customerprofiles-eventtrigger-objectattribute") {
        AFTER("AFTER");
        BEFORE("BEFORE");
        BEGINS_WITH("BEGINS_WITH");
        BETWEEN("BETWEEN");
        CONTAINS("CONTAINS");
        ENDS_WITH("ENDS_WITH");
        EQUAL("EQUAL");
        EXCLUSIVE("EXCLUSIVE");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL("GREATER_THAN_OR_EQUAL");
        INCLUSIVE("INCLUSIVE");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL("LESS_THAN_OR_EQUAL");
        NOT_BETWEEN("NOT_BETWEEN");
        ON("ON");
    }
    enum PeriodUnit("PeriodUnit", "aws-properties-customerprofiles-eventtrigger-period") {
        DAYS("DAYS");
        HOURS("HOURS");
        MINUTES("MINUTES");
        MONTHS("MONTHS");
        WEEKS("WEEKS");
    }
}

formwork::__resource! {
    mod integration;
    type Integration("AWS::CustomerProfiles::Integration", "aws-resource-customerprofiles-integration") {
        domain_name("DomainName", String);
        event_trigger_names("EventTriggerNames", Vec<String>);
        flow_definition("FlowDefinition", FlowDefinition);
        object_type_name("ObjectTypeName", String);
        object_type_names("ObjectTypeNames", Vec<ObjectTypeMapping>);
        scope("Scope", String) [Scope];
        tags("Tags", Vec<Tag>);
        uri("Uri", String);
    }
    attributes {
        created_at("CreatedAt", String);
        last_updated_at("LastUpdatedAt", String);
    }
    struct ConnectorOperator("ConnectorOperator", "aws-properties-customerprofiles-integration-connectoroperator") {
        marketo("Marketo", String) [MarketoConnectorOperator];
        s3("S3", String) [S3ConnectorOperator];
        salesforce("Salesforce", String) [SalesforceConnectorOperator];
        service_now("ServiceNow", String) [ServiceNowConnectorOperator];
        zendesk("Zendesk", String) [ZendeskConnectorOperator];
    }
    struct FlowDefinition("FlowDefinition", "aws-properties-customerprofiles-integration-flowdefinition") {
        description("Description", String);
        flow_name("FlowName", String);
        kms_arn("KmsArn", String);
        source_flow_config("SourceFlowConfig", SourceFlowConfig);
        tasks("Tasks", Vec<Task>);
        trigger_config("TriggerConfig", TriggerConfig);
    }
    struct IncrementalPullConfig("IncrementalPullConfig", "aws-properties-customerprofiles-integration-incrementalpullconfig") {
        datetime_type_field_name("DatetimeTypeFieldName", String);
    }
    struct MarketoSourceProperties("MarketoSourceProperties", "aws-properties-customerprofiles-integration-marketosourceproperties") {
        object("Object", String);
    }
    struct ObjectTypeMapping("ObjectTypeMapping", "aws-properties-customerprofiles-integration-objecttypemapping") {
        key("Key", String);
        value("Value", String);
    }
    struct S3SourceProperties("S3SourceProperties", "aws-properties-customerprofiles-integration-s3sourceproperties") {
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
    }
    struct SalesforceSourceProperties("SalesforceSourceProperties", "aws-properties-customerprofiles-integration-salesforcesourceproperties") {
        enable_dynamic_field_update("EnableDynamicFieldUpdate", bool);
        include_deleted_records("IncludeDeletedRecords", bool);
        object("Object", String);
    }
    struct ScheduledTriggerProperties("ScheduledTriggerProperties", "aws-properties-customerprofiles-integration-scheduledtriggerproperties") {
        data_pull_mode("DataPullMode", String) [ScheduledTriggerPropertiesDataPullMode];
        first_execution_from("FirstExecutionFrom", f64);
        schedule_end_time("ScheduleEndTime", f64);
        schedule_expression("ScheduleExpression", String) [ScheduledTriggerPropertiesScheduleExpression];
        schedule_offset("ScheduleOffset", i64);
        schedule_start_time("ScheduleStartTime", f64);
        timezone("Timezone", String);
    }
    struct ServiceNowSourceProperties("ServiceNowSourceProperties", "aws-properties-customerprofiles-integration-servicenowsourceproperties") {
        object("Object", String);
    }
    struct SourceConnectorProperties("SourceConnectorProperties", "aws-properties-customerprofiles-integration-sourceconnectorproperties") {
        marketo("Marketo", MarketoSourceProperties);
        s3("S3", S3SourceProperties);
        salesforce("Salesforce", SalesforceSourceProperties);
        service_now("ServiceNow", ServiceNowSourceProperties);
        zendesk("Zendesk", ZendeskSourceProperties);
    }
    struct SourceFlowConfig("SourceFlowConfig", "aws-properties-customerprofiles-integration-sourceflowconfig") {
        connector_profile_name("ConnectorProfileName", String);
        connector_type("ConnectorType", String) [ConnectorType];
        incremental_pull_config("IncrementalPullConfig", IncrementalPullConfig);
        source_connector_properties("SourceConnectorProperties", SourceConnectorProperties);
    }
    struct Task("Task", "aws-properties-customerprofiles-integration-task") {
        connector_operator("ConnectorOperator", ConnectorOperator);
        destination_field("DestinationField", String);
        source_fields("SourceFields", Vec<String>);
        task_properties("TaskProperties", Vec<TaskPropertiesMap>);
        task_type("TaskType", String) [TaskType];
    }
    struct TaskPropertiesMap("TaskPropertiesMap", "aws-properties-customerprofiles-integration-taskpropertiesmap") {
        operator_property_key("OperatorPropertyKey", String) [OperatorPropertiesKeys];
        property("Property", String);
    }
    struct TriggerConfig("TriggerConfig", "aws-properties-customerprofiles-integration-triggerconfig") {
        trigger_properties("TriggerProperties", TriggerProperties);
        trigger_type("TriggerType", String) [TriggerType];
    }
    struct TriggerProperties("TriggerProperties", "aws-properties-customerprofiles-integration-triggerproperties") {
        scheduled("Scheduled", ScheduledTriggerProperties);
    }
    struct ZendeskSourceProperties("ZendeskSourceProperties", "aws-properties-customerprofiles-integration-zendesksourceproperties") {
        object("Object", String);
    }
    enum ConnectorType("ConnectorType", "aws-properties-customerprofiles-integration-sourceflowconfig") {
        MARKETO("Marketo");
        S3("S3");
        SALESFORCE("Salesforce");
        SERVICE_NOW("ServiceNow");
        ZENDESK("Zendesk");
    }
    enum MarketoConnectorOperator("MarketoConnectorOperator", "aws-properties-customerprofiles-integration-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        DIVISION("DIVISION");
        GREATER_THAN("GREATER_THAN");
        LESS_THAN("LESS_THAN");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum OperatorPropertiesKeys("OperatorPropertiesKeys", "aws-properties-customerprofiles-integration-taskpropertiesmap") {
        CONCAT_FORMAT("CONCAT_FORMAT");
        DATA_TYPE("DATA_TYPE");
        DESTINATION_DATA_TYPE("DESTINATION_DATA_TYPE");
        LOWER_BOUND("LOWER_BOUND");
        MASK_LENGTH("MASK_LENGTH");
        MASK_VALUE("MASK_VALUE");
        MATH_OPERATION_FIELDS_ORDER("MATH_OPERATION_FIELDS_ORDER");
        SOURCE_DATA_TYPE("SOURCE_DATA_TYPE");
        SUBFIELD_CATEGORY_MAP("SUBFIELD_CATEGORY_MAP");
        TRUNCATE_LENGTH("TRUNCATE_LENGTH");
        UPPER_BOUND("UPPER_BOUND");
        VALIDATION_ACTION("VALIDATION_ACTION");
        VALUE("VALUE");
        VALUES("VALUES");
    }
    enum S3ConnectorOperator("S3ConnectorOperator", "aws-properties-customerprofiles-integration-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL_TO("GREATER_THAN_OR_EQUAL_TO");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL_TO("LESS_THAN_OR_EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NOT_EQUAL_TO("NOT_EQUAL_TO");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum SalesforceConnectorOperator("SalesforceConnectorOperator", "aws-properties-customerprofiles-integration-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        CONTAINS("CONTAINS");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL_TO("GREATER_THAN_OR_EQUAL_TO");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL_TO("LESS_THAN_OR_EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NOT_EQUAL_TO("NOT_EQUAL_TO");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum ScheduledTriggerPropertiesDataPullMode("ScheduledTriggerPropertiesDataPullMode", "aws-properties-customerprofiles-integration-scheduledtriggerproperties") {
        COMPLETE("Complete");
        INCREMENTAL("Incremental");
    }
    enum ScheduledTriggerPropertiesScheduleExpression("ScheduledTriggerPropertiesScheduleExpression", "aws-properties-customerprofiles-integration-scheduledtriggerproperties") {
        RATE_15MINUTES("rate(15minutes)");
        RATE_1DAYS("rate(1days)");
        RATE_1HOURS("rate(1hours)");
        RATE_5MINUTES("rate(5minutes)");
    }
    enum Scope("Scope", "aws-resource-customerprofiles-integration") {
        DOMAIN("DOMAIN");
        PROFILE("PROFILE");
    }
    enum ServiceNowConnectorOperator("ServiceNowConnectorOperator", "aws-properties-customerprofiles-integration-connectoroperator") {
        ADDITION("ADDITION");
        BETWEEN("BETWEEN");
        CONTAINS("CONTAINS");
        DIVISION("DIVISION");
        EQUAL_TO("EQUAL_TO");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL_TO("GREATER_THAN_OR_EQUAL_TO");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL_TO("LESS_THAN_OR_EQUAL_TO");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NOT_EQUAL_TO("NOT_EQUAL_TO");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
    enum TaskType("TaskType", "aws-properties-customerprofiles-integration-task") {
        ARITHMETIC("Arithmetic");
        FILTER("Filter");
        MAP("Map");
        MASK("Mask");
        MERGE("Merge");
        TRUNCATE("Truncate");
        VALIDATE("Validate");
    }
    enum TriggerType("TriggerType", "aws-properties-customerprofiles-integration-triggerconfig") {
        EVENT("Event");
        ON_DEMAND("OnDemand");
        SCHEDULED("Scheduled");
    }
    enum ZendeskConnectorOperator("ZendeskConnectorOperator", "aws-properties-customerprofiles-integration-connectoroperator") {
        ADDITION("ADDITION");
        DIVISION("DIVISION");
        GREATER_THAN("GREATER_THAN");
        MASK_ALL("MASK_ALL");
        MASK_FIRST_N("MASK_FIRST_N");
        MASK_LAST_N("MASK_LAST_N");
        MULTIPLICATION("MULTIPLICATION");
        NO_OP("NO_OP");
        PROJECTION("PROJECTION");
        SUBTRACTION("SUBTRACTION");
        VALIDATE_NON_NEGATIVE("VALIDATE_NON_NEGATIVE");
        VALIDATE_NON_NULL("VALIDATE_NON_NULL");
        VALIDATE_NON_ZERO("VALIDATE_NON_ZERO");
        VALIDATE_NUMERIC("VALIDATE_NUMERIC");
    }
}

formwork::__resource! {
    mod intent_definition;
    type IntentDefinition("AWS::CustomerProfiles::IntentDefinition", "aws-resource-customerprofiles-intentdefinition") {
        domain_name("DomainName", String);
        intent_domain("IntentDomain", String) [IntentDomain];
        intents("Intents", Vec<IntentConfig>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        intent_definition_arn("IntentDefinitionArn", String);
        last_updated_at("LastUpdatedAt", String);
    }
    struct IntentConfig("IntentConfig", "aws-properties-customerprofiles-intentdefinition-intentconfig") {
        last_search_intent_config("LastSearchIntentConfig", IntentTypeConfig);
        price_sensitivity_config("PriceSensitivityConfig", IntentTypeConfig);
        upgrade_upsell_propensity_config("UpgradeUpsellPropensityConfig", IntentTypeConfig);
        web_session_summary_config("WebSessionSummaryConfig", IntentTypeConfig);
    }
    struct IntentTypeConfig("IntentTypeConfig", "aws-properties-customerprofiles-intentdefinition-intenttypeconfig") {
        enabled("Enabled", bool);
    }
    enum IntentDomain("IntentDomain", "aws-resource-customerprofiles-intentdefinition") {
        DEFAULT("DEFAULT");
    }
}

formwork::__resource! {
    mod object_type;
    type ObjectType("AWS::CustomerProfiles::ObjectType", "aws-resource-customerprofiles-objecttype") {
        allow_profile_creation("AllowProfileCreation", bool);
        description("Description", String);
        domain_name("DomainName", String);
        encryption_key("EncryptionKey", String);
        expiration_days("ExpirationDays", i64);
        fields("Fields", Vec<FieldMap>);
        keys("Keys", Vec<KeyMap>);
        max_profile_object_count("MaxProfileObjectCount", i64);
        object_type_name("ObjectTypeName", String);
        source_last_updated_timestamp_format("SourceLastUpdatedTimestampFormat", String);
        source_priority("SourcePriority", i64);
        tags("Tags", Vec<Tag>);
        template_id("TemplateId", String);
    }
    attributes {
        created_at("CreatedAt", String);
        last_updated_at("LastUpdatedAt", String);
        max_available_profile_object_count("MaxAvailableProfileObjectCount", i64);
    }
    struct FieldMap("FieldMap", "aws-properties-customerprofiles-objecttype-fieldmap") {
        name("Name", String);
        object_type_field("ObjectTypeField", ObjectTypeField);
    }
    struct KeyMap("KeyMap", "aws-properties-customerprofiles-objecttype-keymap") {
        name("Name", String);
        object_type_key_list("ObjectTypeKeyList", Vec<ObjectTypeKey>);
    }
    struct ObjectTypeField("ObjectTypeField", "aws-properties-customerprofiles-objecttype-objecttypefield") {
        content_type("ContentType", String) [ObjectTypeFieldContentType];
        source("Source", String);
        target("Target", String);
    }
    struct ObjectTypeKey("ObjectTypeKey", "aws-properties-customerprofiles-objecttype-objecttypekey") {
        field_names("FieldNames", Vec<String>);
        standard_identifiers("StandardIdentifiers", Vec<String>) [ObjectTypeKeyStandardIdentifiers];
    }
    enum ObjectTypeFieldContentType("ObjectTypeFieldContentType", "aws-properties-customerprofiles-objecttype-objecttypefield") {
        EMAIL_ADDRESS("EMAIL_ADDRESS");
        NAME("NAME");
        NUMBER("NUMBER");
        PHONE_NUMBER("PHONE_NUMBER");
        STRING("STRING");
    }
    enum ObjectTypeKeyStandardIdentifiers("ObjectTypeKeyStandardIdentifiers", "aws-properties-customerprofiles-objecttype-objecttypekey") {
        AIR_BOOKING("AIR_BOOKING");
        AIR_PREFERENCE("AIR_PREFERENCE");
        AIR_SEGMENT("AIR_SEGMENT");
        ASSET("ASSET");
        CASE("CASE");
        COMMUNICATION_RECORD("COMMUNICATION_RECORD");
        DEVICE("DEVICE");
        HOTEL_PREFERENCE("HOTEL_PREFERENCE");
        HOTEL_RESERVATION("HOTEL_RESERVATION");
        HOTEL_STAY_REVENUE("HOTEL_STAY_REVENUE");
        LOOKUP_ONLY("LOOKUP_ONLY");
        LOYALTY("LOYALTY");
        LOYALTY_PROMOTION("LOYALTY_PROMOTION");
        LOYALTY_TRANSACTION("LOYALTY_TRANSACTION");
        NEW_ONLY("NEW_ONLY");
        ORDER("ORDER");
        PROFILE("PROFILE");
        SECONDARY("SECONDARY");
        UNIQUE("UNIQUE");
        WEB_ANALYTICS("WEB_ANALYTICS");
    }
}

formwork::__resource! {
    mod recommender;
    type Recommender("AWS::CustomerProfiles::Recommender", "aws-resource-customerprofiles-recommender") {
        description("Description", String);
        domain_name("DomainName", String);
        recommender_config("RecommenderConfig", RecommenderConfig);
        recommender_name("RecommenderName", String);
        recommender_recipe_name("RecommenderRecipeName", String) [RecommenderRecipeName];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        failure_reason("FailureReason", String);
        last_updated_at("LastUpdatedAt", String);
        latest_recommender_update_creation_date_time("LatestRecommenderUpdate.CreationDateTime", String);
        latest_recommender_update_failure_reason("LatestRecommenderUpdate.FailureReason", String);
        latest_recommender_update_last_updated_date_time("LatestRecommenderUpdate.LastUpdatedDateTime", String);
        latest_recommender_update_status("LatestRecommenderUpdate.Status", String);
        recommender_arn("RecommenderArn", String);
        status("Status", String);
    }
    struct EventParameters("EventParameters", "aws-properties-customerprofiles-recommender-eventparameters") {
        event_type("EventType", String);
        event_value_threshold("EventValueThreshold", f64);
    }
    struct EventsConfig("EventsConfig", "aws-properties-customerprofiles-recommender-eventsconfig") {
        event_parameters_list("EventParametersList", Vec<EventParameters>);
    }
    struct RecommenderConfig("RecommenderConfig", "aws-properties-customerprofiles-recommender-recommenderconfig") {
        events_config("EventsConfig", EventsConfig);
    }
    enum RecommenderRecipeName("RecommenderRecipeName", "aws-resource-customerprofiles-recommender") {
        FREQUENTLY_PAIRED_ITEMS("frequently-paired-items");
        PERSONALIZED_RANKING("personalized-ranking");
        POPULAR_ITEMS("popular-items");
        RECOMMENDED_FOR_YOU("recommended-for-you");
        SIMILAR_ITEMS("similar-items");
        TRENDING_NOW("trending-now");
    }
}

formwork::__resource! {
    mod recommender_filter;
    type RecommenderFilter("AWS::CustomerProfiles::RecommenderFilter", "aws-resource-customerprofiles-recommenderfilter") {
        description("Description", String);
        domain_name("DomainName", String);
        recommender_filter_expression("RecommenderFilterExpression", String);
        recommender_filter_name("RecommenderFilterName", String);
        recommender_schema_name("RecommenderSchemaName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        recommender_filter_arn("RecommenderFilterArn", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod recommender_schema;
    type RecommenderSchema("AWS::CustomerProfiles::RecommenderSchema", "aws-resource-customerprofiles-recommenderschema") {
        domain_name("DomainName", String);
        fields("Fields", Map<Vec<RecommenderSchemaField>>);
        recommender_schema_name("RecommenderSchemaName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        status("Status", String);
    }
    struct RecommenderSchemaField("RecommenderSchemaField", "aws-properties-customerprofiles-recommenderschema-recommenderschemafield") {
        content_type("ContentType", String) [RecommenderSchemaFieldContentType];
        feature_type("FeatureType", String) [RecommenderSchemaFieldFeatureType];
        target_field_name("TargetFieldName", String);
    }
    enum RecommenderSchemaFieldContentType("RecommenderSchemaFieldContentType", "aws-properties-customerprofiles-recommenderschema-recommenderschemafield") {
        NUMBER("NUMBER");
        STRING("STRING");
    }
    enum RecommenderSchemaFieldFeatureType("RecommenderSchemaFieldFeatureType", "aws-properties-customerprofiles-recommenderschema-recommenderschemafield") {
        CATEGORICAL("CATEGORICAL");
        TEXTUAL("TEXTUAL");
    }
}

formwork::__resource! {
    mod segment_definition;
    type SegmentDefinition("AWS::CustomerProfiles::SegmentDefinition", "aws-resource-customerprofiles-segmentdefinition") {
        description("Description", String);
        display_name("DisplayName", String);
        domain_name("DomainName", String);
        segment_definition_name("SegmentDefinitionName", String);
        segment_groups("SegmentGroups", SegmentGroup);
        segment_sort("SegmentSort", SegmentSort);
        segment_sql_query("SegmentSqlQuery", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        segment_definition_arn("SegmentDefinitionArn", String);
        segment_type("SegmentType", String);
    }
    struct AddressDimension("AddressDimension", "aws-properties-customerprofiles-segmentdefinition-addressdimension") {
        city("City", ProfileDimension);
        country("Country", ProfileDimension);
        county("County", ProfileDimension);
        postal_code("PostalCode", ProfileDimension);
        province("Province", ProfileDimension);
        state("State", ProfileDimension);
    }
    struct AttributeDimension("AttributeDimension", "aws-properties-customerprofiles-segmentdefinition-attributedimension") {
        dimension_type("DimensionType", String) [AttributeDimensionType];
        values("Values", Vec<String>);
    }
    struct CalculatedAttributeDimension("CalculatedAttributeDimension", "aws-properties-customerprofiles-segmentdefinition-calculatedattributedimension") {
        condition_overrides("ConditionOverrides", ConditionOverrides);
        dimension_type("DimensionType", String) [AttributeDimensionType];
        values("Values", Vec<String>);
    }
    struct ConditionOverrides("ConditionOverrides", "aws-properties-customerprofiles-segmentdefinition-conditionoverrides") {
        range("Range", RangeOverride);
    }
    struct DateDimension("DateDimension", "aws-properties-customerprofiles-segmentdefinition-datedimension") {
        dimension_type("DimensionType", String) [DateDimensionType];
        values("Values", Vec<String>);
    }
    struct Dimension("Dimension", "aws-properties-customerprofiles-segmentdefinition-dimension") {
        calculated_attributes("CalculatedAttributes", Map<CalculatedAttributeDimension>);
        profile_attributes("ProfileAttributes", ProfileAttributes);
    }
    struct ExtraLengthValueProfileDimension("ExtraLengthValueProfileDimension", "aws-properties-customerprofiles-segmentdefinition-extralengthvalueprofiledimension") {
        dimension_type("DimensionType", String) [StringDimensionType];
        values("Values", Vec<String>);
    }
    struct Group("Group", "aws-properties-customerprofiles-segmentdefinition-group") {
        dimensions("Dimensions", Vec<Dimension>);
        source_segments("SourceSegments", Vec<SourceSegment>);
        source_type("SourceType", String) [IncludeOptions];
        r#type("Type", String) [IncludeOptions];
    }
    struct ProfileAttributes("ProfileAttributes", "aws-properties-customerprofiles-segmentdefinition-profileattributes") {
        account_number("AccountNumber", ProfileDimension);
        additional_information("AdditionalInformation", ExtraLengthValueProfileDimension);
        address("Address", AddressDimension);
        attributes("Attributes", Map<AttributeDimension>);
        billing_address("BillingAddress", AddressDimension);
        birth_date("BirthDate", DateDimension);
        business_email_address("BusinessEmailAddress", ProfileDimension);
        business_name("BusinessName", ProfileDimension);
        business_phone_number("BusinessPhoneNumber", ProfileDimension);
        email_address("EmailAddress", ProfileDimension);
        first_name("FirstName", ProfileDimension);
        gender_string("GenderString", ProfileDimension);
        home_phone_number("HomePhoneNumber", ProfileDimension);
        last_name("LastName", ProfileDimension);
        mailing_address("MailingAddress", AddressDimension);
        middle_name("MiddleName", ProfileDimension);
        mobile_phone_number("MobilePhoneNumber", ProfileDimension);
        party_type_string("PartyTypeString", ProfileDimension);
        personal_email_address("PersonalEmailAddress", ProfileDimension);
        phone_number("PhoneNumber", ProfileDimension);
        profile_type("ProfileType", ProfileTypeDimension);
        shipping_address("ShippingAddress", AddressDimension);
    }
    struct ProfileDimension("ProfileDimension", "aws-properties-customerprofiles-segmentdefinition-profiledimension") {
        dimension_type("DimensionType", String) [StringDimensionType];
        values("Values", Vec<String>);
    }
    struct ProfileTypeDimension("ProfileTypeDimension", "aws-properties-customerprofiles-segmentdefinition-profiletypedimension") {
        dimension_type("DimensionType", String) [ProfileTypeDimensionType];
        values("Values", Vec<String>) [ProfileType];
    }
    struct RangeOverride("RangeOverride", "aws-properties-customerprofiles-segmentdefinition-rangeoverride") {
        end("End", i64);
        start("Start", i64);
        unit("Unit", String) [RangeOverrideUnit];
    }
    struct SegmentGroup("SegmentGroup", "aws-properties-customerprofiles-segmentdefinition-segmentgroup") {
        groups("Groups", Vec<Group>);
        include("Include", String) [IncludeOptions];
    }
    struct SegmentSort("SegmentSort", "aws-properties-customerprofiles-segmentdefinition-segmentsort") {
        attributes("Attributes", Vec<SortAttribute>);
    }
    struct SortAttribute("SortAttribute", "aws-properties-customerprofiles-segmentdefinition-sortattribute") {
        data_type("DataType", String) [SegmentSortDataType];
        name("Name", String);
        order("Order", String) [SegmentSortOrder];
        r#type("Type", String) [SortAttributeType];
    }
    struct SourceSegment("SourceSegment", "aws-properties-customerprofiles-segmentdefinition-sourcesegment") {
        segment_definition_name("SegmentDefinitionName", String);
    }
    enum AttributeDimensionType("AttributeDimensionType", "aws-properties-customerprofiles-segmentdefinition-attributedimension") {
        AFTER("AFTER");
        BEFORE("BEFORE");
        BEGINS_WITH("BEGINS_WITH");
        BETWEEN("BETWEEN");
        CONTAINS("CONTAINS");
        ENDS_WITH("ENDS_WITH");
        EQUAL("EQUAL");
        EXCLUSIVE("EXCLUSIVE");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL("GREATER_THAN_OR_EQUAL");
        INCLUSIVE("INCLUSIVE");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL("LESS_THAN_OR_EQUAL");
        NOT_BETWEEN("NOT_BETWEEN");
        ON("ON");
    }
    enum DateDimensionType("DateDimensionType", "aws-properties-customerprofiles-segmentdefinition-datedimension") {
        AFTER("AFTER");
        BEFORE("BEFORE");
        BETWEEN("BETWEEN");
        NOT_BETWEEN("NOT_BETWEEN");
        ON("ON");
    }
    enum IncludeOptions("IncludeOptions", "aws-properties-customerprofiles-segmentdefinition-group") {
        ALL("ALL");
        ANY("ANY");
        NONE("NONE");
    }
    enum ProfileType("ProfileType", "aws-properties-customerprofiles-segmentdefinition-profiletypedimension") {
        ACCOUNT_PROFILE("ACCOUNT_PROFILE");
        PROFILE("PROFILE");
    }
    enum ProfileTypeDimensionType("ProfileTypeDimensionType", "aws-properties-customerprofiles-segmentdefinition-profiletypedimension") {
        EXCLUSIVE("EXCLUSIVE");
        INCLUSIVE("INCLUSIVE");
    }
    enum RangeOverrideUnit("RangeOverrideUnit", "aws-properties-customerprofiles-segmentdefinition-rangeoverride") {
        DAYS("DAYS");
    }
    enum SegmentSortDataType("SegmentSortDataType", "aws-properties-customerprofiles-segmentdefinition-sortattribute") {
        DATE("DATE");
        NUMBER("NUMBER");
        STRING("STRING");
    }
    enum SegmentSortOrder("SegmentSortOrder", "aws-properties-customerprofiles-segmentdefinition-sortattribute") {
        ASC("ASC");
        DESC("DESC");
    }
    enum SortAttributeType("SortAttributeType", "aws-properties-customerprofiles-segmentdefinition-sortattribute") {
        CALCULATED("CALCULATED");
        PROFILE("PROFILE");
    }
    enum StringDimensionType("StringDimensionType", "aws-properties-customerprofiles-segmentdefinition-extralengthvalueprofiledimension") {
        BEGINS_WITH("BEGINS_WITH");
        CONTAINS("CONTAINS");
        ENDS_WITH("ENDS_WITH");
        EXCLUSIVE("EXCLUSIVE");
        INCLUSIVE("INCLUSIVE");
    }
}
