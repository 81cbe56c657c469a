// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod account_policy;
    type AccountPolicy("AWS::Logs::AccountPolicy", "aws-resource-logs-accountpolicy") {
        policy_document("PolicyDocument", String);
        policy_name("PolicyName", String);
        policy_type("PolicyType", String) [PolicyType];
        scope("Scope", String) [Scope];
        selection_criteria("SelectionCriteria", String);
    }
    attributes {
        account_id("AccountId", String);
    }
    enum PolicyType("PolicyType", "aws-resource-logs-accountpolicy") {
        DATA_PROTECTION_POLICY("DATA_PROTECTION_POLICY");
        FIELD_INDEX_POLICY("FIELD_INDEX_POLICY");
        METRIC_EXTRACTION_POLICY("METRIC_EXTRACTION_POLICY");
        RETENTION_POLICY("RETENTION_POLICY");
        SUBSCRIPTION_FILTER_POLICY("SUBSCRIPTION_FILTER_POLICY");
        TRANSFORMER_POLICY("TRANSFORMER_POLICY");
    }
    enum Scope("Scope", "aws-resource-logs-accountpolicy") {
        ALL("ALL");
    }
}

formwork::__resource! {
    mod delivery;
    type Delivery("AWS::Logs::Delivery", "aws-resource-logs-delivery") {
        delivery_destination_arn("DeliveryDestinationArn", String);
        delivery_source_name("DeliverySourceName", String);
        field_delimiter("FieldDelimiter", String);
        record_fields("RecordFields", Vec<String>);
        s3_enable_hive_compatible_path("S3EnableHiveCompatiblePath", bool);
        s3_suffix_path("S3SuffixPath", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        delivery_destination_type("DeliveryDestinationType", String);
        delivery_id("DeliveryId", String);
    }
}

formwork::__resource! {
    mod delivery_destination;
    type DeliveryDestination("AWS::Logs::DeliveryDestination", "aws-resource-logs-deliverydestination") {
        delivery_destination_policy("DeliveryDestinationPolicy", DestinationPolicy);
        delivery_destination_type("DeliveryDestinationType", String);
        destination_resource_arn("DestinationResourceArn", String);
        name("Name", String);
        output_format("OutputFormat", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct DestinationPolicy("DestinationPolicy", "aws-properties-logs-deliverydestination-destinationpolicy") {
        delivery_destination_name("DeliveryDestinationName", String);
        delivery_destination_policy("DeliveryDestinationPolicy", Json);
    }
}

formwork::__resource! {
    mod delivery_source;
    type DeliverySource("AWS::Logs::DeliverySource", "aws-resource-logs-deliverysource") {
        delivery_source_configuration("DeliverySourceConfiguration", Map<String>);
        log_type("LogType", String);
        name("Name", String);
        resource_arn("ResourceArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        resource_arns("ResourceArns", Vec<String>);
        service("Service", String);
        status("Status", String);
        status_reason("StatusReason", String);
    }
}

formwork::__resource! {
    mod destination;
    type Destination("AWS::Logs::Destination", "aws-resource-logs-destination") {
        destination_name("DestinationName", String);
        destination_policy("DestinationPolicy", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        target_arn("TargetArn", String);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod integration;
    type Integration("AWS::Logs::Integration", "aws-resource-logs-integration") {
        integration_name("IntegrationName", String);
        integration_type("IntegrationType", String) [IntegrationType];
        resource_config("ResourceConfig", ResourceConfig);
    }
    attributes {
        integration_status("IntegrationStatus", String);
    }
    struct OpenSearchResourceConfig("OpenSearchResourceConfig", "aws-properties-logs-integration-opensearchresourceconfig") {
        application_arn("ApplicationARN", String);
        dashboard_viewer_principals("DashboardViewerPrincipals", Vec<String>);
        data_source_role_arn("DataSourceRoleArn", String);
        kms_key_arn("KmsKeyArn", String);
        retention_days("RetentionDays", i64);
    }
    struct ResourceConfig("ResourceConfig", "aws-properties-logs-integration-resourceconfig") {
        open_search_resource_config("OpenSearchResourceConfig", OpenSearchResourceConfig);
    }
    enum IntegrationType("IntegrationType", "aws-resource-logs-integration") {
        OPENSEARCH("OPENSEARCH");
    }
}

formwork::__resource! {
    mod log_anomaly_detector;
    type LogAnomalyDetector("AWS::Logs::LogAnomalyDetector", "aws-resource-logs-loganomalydetector") {
        account_id("AccountId", String);
        anomaly_visibility_time("AnomalyVisibilityTime", f64);
        detector_name("DetectorName", String);
        evaluation_frequency("EvaluationFrequency", String) [EvaluationFrequency];
        filter_pattern("FilterPattern", String);
        kms_key_id("KmsKeyId", String);
        log_group_arn_list("LogGroupArnList", Vec<String>);
    }
    attributes {
        anomaly_detector_arn("AnomalyDetectorArn", String);
        anomaly_detector_status("AnomalyDetectorStatus", String);
        creation_time_stamp("CreationTimeStamp", f64);
        last_modified_time_stamp("LastModifiedTimeStamp", f64);
    }
    enum EvaluationFrequency("EvaluationFrequency", "aws-resource-logs-loganomalydetector") {
        FIFTEEN_MIN("FIFTEEN_MIN");
        FIVE_MIN("FIVE_MIN");
        ONE_HOUR("ONE_HOUR");
        TEN_MIN("TEN_MIN");
        THIRTY_MIN("THIRTY_MIN");
    }
}

formwork::__resource! {
    mod log_group;
    type LogGroup("AWS::Logs::LogGroup", "aws-resource-logs-loggroup") {
        bearer_token_authentication_enabled("BearerTokenAuthenticationEnabled", bool);
        data_protection_policy("DataProtectionPolicy", Json);
        deletion_protection_enabled("DeletionProtectionEnabled", bool);
        field_index_policies("FieldIndexPolicies", Vec<Json>);
        kms_key_id("KmsKeyId", String);
        log_group_class("LogGroupClass", String) [LogGroupClass];
        log_group_name("LogGroupName", String);
        resource_policy_document("ResourcePolicyDocument", Json);
        retention_in_days("RetentionInDays", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        log_group_arn("LogGroupArn", String);
    }
    enum LogGroupClass("LogGroupClass", "aws-resource-logs-loggroup") {
        DELIVERY("DELIVERY");
        ESSENTIALS("ESSENTIALS");
        INFREQUENT_ACCESS("INFREQUENT_ACCESS");
        STANDARD("STANDARD");
    }
}

formwork::__resource! {
    mod log_stream;
    type LogStream("AWS::Logs::LogStream", "aws-resource-logs-logstream") {
        log_group_name("LogGroupName", String);
        log_stream_name("LogStreamName", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod metric_filter;
    type MetricFilter("AWS::Logs::MetricFilter", "aws-resource-logs-metricfilter") {
        apply_on_transformed_logs("ApplyOnTransformedLogs", bool);
        emit_system_field_dimensions("EmitSystemFieldDimensions", Vec<String>);
        field_selection_criteria("FieldSelectionCriteria", String);
        filter_name("FilterName", String);
        filter_pattern("FilterPattern", String);
        log_group_name("LogGroupName", String);
        metric_transformations("MetricTransformations", Vec<MetricTransformation>);
    }
    attributes {
    }
    struct Dimension("Dimension", "aws-properties-logs-metricfilter-dimension") {
        key("Key", String);
        value("Value", String);
    }
    struct MetricTransformation("MetricTransformation", "aws-properties-logs-metricfilter-metrictransformation") {
        default_value("DefaultValue", f64);
        dimensions("Dimensions", Vec<Dimension>);
        metric_name("MetricName", String);
        metric_namespace("MetricNamespace", String);
        metric_value("MetricValue", String);
        unit("Unit", String) [MetricTransformationUnit];
    }
    enum MetricTransformationUnit("MetricTransformationUnit", "aws-properties-logs-metricfilter-metrictransformation") {
        BITS("Bits");
        BITS_SECOND("Bits/Second");
        BYTES("Bytes");
        BYTES_SECOND("Bytes/Second");
        COUNT("Count");
        COUNT_SECOND("Count/Second");
        GIGABITS("Gigabits");
        GIGABITS_SECOND("Gigabits/Second");
        GIGABYTES("Gigabytes");
        GIGABYTES_SECOND("Gigabytes/Second");
        KILOBITS("Kilobits");
        KILOBITS_SECOND("Kilobits/Second");
        KILOBYTES("Kilobytes");
        KILOBYTES_SECOND("Kilobytes/Second");
        MEGABITS("Megabits");
        MEGABITS_SECOND("Megabits/Second");
        MEGABYTES("Megabytes");
        MEGABYTES_SECOND("Megabytes/Second");
        MICROSECONDS("Microseconds");
        MILLISECONDS("Milliseconds");
        NONE("None");
        PERCENT("Percent");
        SECONDS("Seconds");
        TERABITS("Terabits");
        TERABITS_SECOND("Terabits/Second");
        TERABYTES("Terabytes");
        TERABYTES_SECOND("Terabytes/Second");
    }
}

formwork::__resource! {
    mod query_definition;
    type QueryDefinition("AWS::Logs::QueryDefinition", "aws-resource-logs-querydefinition") {
        log_group_names("LogGroupNames", Vec<String>);
        name("Name", String);
        parameters("Parameters", Vec<QueryParameter>);
        query_language("QueryLanguage", String) [QueryLanguage];
        query_string("QueryString", String);
    }
    attributes {
        query_definition_id("QueryDefinitionId", String);
    }
    struct QueryParameter("QueryParameter", "aws-properties-logs-querydefinition-queryparameter") {
        default_value("DefaultValue", String);
        description("Description", String);
        name("Name", String);
    }
    enum QueryLanguage("QueryLanguage", "aws-resource-logs-querydefinition") {
        CWLI("CWLI");
        PPL("PPL");
        SQL("SQL");
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::Logs::ResourcePolicy", "aws-resource-logs-resourcepolicy") {
        policy_document("PolicyDocument", Json);
        policy_name("PolicyName", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod scheduled_query;
    type ScheduledQuery("AWS::Logs::ScheduledQuery", "aws-resource-logs-scheduledquery") {
        description("Description", String);
        destination_configuration("DestinationConfiguration", DestinationConfiguration);
        execution_role_arn("ExecutionRoleArn", String);
        log_group_identifiers("LogGroupIdentifiers", Vec<String>);
        name("Name", String);
        query_language("QueryLanguage", String) [QueryLanguage];
        query_string("QueryString", String);
        schedule_end_time("ScheduleEndTime", f64);
        schedule_expression("ScheduleExpression", String);
        schedule_start_time("ScheduleStartTime", f64);
        start_time_offset("StartTimeOffset", i64);
        state("State", String) [ScheduledQueryState];
        tags("Tags", Vec<Tag>);
        timezone("Timezone", String);
    }
    attributes {
        creation_time("CreationTime", f64);
        last_execution_status("LastExecutionStatus", String);
        last_triggered_time("LastTriggeredTime", f64);
        last_updated_time("LastUpdatedTime", f64);
        scheduled_query_arn("ScheduledQueryArn", String);
    }
    struct DestinationConfiguration("DestinationConfiguration", "aws-properties-logs-scheduledquery-destinationconfiguration") {
        s3_configuration("S3Configuration", S3Configuration);
    }
    struct S3Configuration("S3Configuration", "aws-properties-logs-scheduledquery-s3configuration") {
        destination_identifier("DestinationIdentifier", String);
        role_arn("RoleArn", String);
    }
    enum QueryLanguage("QueryLanguage", "aws-resource-logs-scheduledquery") {
        CWLI("CWLI");
        PPL("PPL");
        SQL("SQL");
    }
    enum ScheduledQueryState("ScheduledQueryState", "aws-resource-logs-scheduledquery") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod storage_tier_policy;
    type StorageTierPolicy("AWS::Logs::StorageTierPolicy", "aws-resource-logs-storagetierpolicy") {
        storage_tier("StorageTier", String) [StorageTier];
    }
    attributes {
        account_id("AccountId", String);
        last_updated_time("LastUpdatedTime", f64);
    }
    enum StorageTier("StorageTier", "aws-resource-logs-storagetierpolicy") {
        INTELLIGENT_TIERING("INTELLIGENT_TIERING");
    }
}

formwork::__resource! {
    mod subscription_filter;
    type SubscriptionFilter("AWS::Logs::SubscriptionFilter", "aws-resource-logs-subscriptionfilter") {
        apply_on_transformed_logs("ApplyOnTransformedLogs", bool);
        destination_arn("DestinationArn", String);
        distribution("Distribution", String) [Distribution];
        emit_system_fields("EmitSystemFields", Vec<String>);
        field_selection_criteria("FieldSelectionCriteria", String);
        filter_name("FilterName", String);
        filter_pattern("FilterPattern", String);
        log_group_name("LogGroupName", String);
        role_arn("RoleArn", String);
    }
    attributes {
    }
    enum Distribution("Distribution", "aws-resource-logs-subscriptionfilter") {
        BY_LOG_STREAM("ByLogStream");
        RANDOM("Random");
    }
}

formwork::__resource! {
    mod transformer;
    type Transformer("AWS::Logs::Transformer", "aws-resource-logs-transformer") {
        log_group_identifier("LogGroupIdentifier", String);
        transformer_config("TransformerConfig", Vec<Processor>);
    }
    attributes {
    }
    struct AddKeyEntry("AddKeyEntry", "aws-properties-logs-transformer-addkeyentry") {
        key("Key", String);
        overwrite_if_exists("OverwriteIfExists", bool);
        value("Value", String);
    }
    struct AddKeys("AddKeys", "aws-properties-logs-transformer-addkeys") {
        entries("Entries", Vec<AddKeyEntry>);
    }
    struct CopyValue("CopyValue", "aws-properties-logs-transformer-copyvalue") {
        entries("Entries", Vec<CopyValueEntry>);
    }
    struct CopyValueEntry("CopyValueEntry", "aws-properties-logs-transformer-copyvalueentry") {
        overwrite_if_exists("OverwriteIfExists", bool);
        source("Source", String);
        target("Target", String);
    }
    struct Csv("Csv", "aws-properties-logs-transformer-csv") {
        columns("Columns", Vec<String>);
        delimiter("Delimiter", String);
        quote_character("QuoteCharacter", String);
        source("Source", String);
    }
    struct DateTimeConverter("DateTimeConverter", "aws-properties-logs-transformer-datetimeconverter") {
        locale("Locale", String);
        match_patterns("MatchPatterns", Vec<String>);
        source("Source", String);
        source_timezone("SourceTimezone", String);
        target("Target", String);
        target_format("TargetFormat", String);
        target_timezone("TargetTimezone", String);
    }
    struct DeleteKeys("DeleteKeys", "aws-properties-logs-transformer-deletekeys") {
        with_keys("WithKeys", Vec<String>);
    }
    struct Grok("Grok", "aws-properties-logs-transformer-grok") {
        r#match("Match", String);
        source("Source", String);
    }
    struct ListToMap("ListToMap", "aws-properties-logs-transformer-listtomap") {
        flatten("Flatten", bool);
        flattened_element("FlattenedElement", String) [ListToMapFlattenedElement];
        key("Key", String);
        source("Source", String);
        target("Target", String);
        value_key("ValueKey", String);
    }
    struct LowerCaseString("LowerCaseString", "aws-properties-logs-transformer-lowercasestring") {
        with_keys("WithKeys", Vec<String>);
    }
    struct MoveKeyEntry("MoveKeyEntry", "aws-properties-logs-transformer-movekeyentry") {
        overwrite_if_exists("OverwriteIfExists", bool);
        source("Source", String);
        target("Target", String);
    }
    struct MoveKeys("MoveKeys", "aws-properties-logs-transformer-movekeys") {
        entries("Entries", Vec<MoveKeyEntry>);
    }
    struct ParseCloudfront("ParseCloudfront", "aws-properties-logs-transformer-parsecloudfront") {
        source("Source", String);
    }
    struct ParseJson("ParseJSON", "aws-properties-logs-transformer-parsejson") {
        destination("Destination", String);
        source("Source", String);
    }
    struct ParseKeyValue("ParseKeyValue", "aws-properties-logs-transformer-parsekeyvalue") {
        destination("Destination", String);
        field_delimiter("FieldDelimiter", String);
        key_prefix("KeyPrefix", String);
        key_value_delimiter("KeyValueDelimiter", String);
        non_match_value("NonMatchValue", String);
        overwrite_if_exists("OverwriteIfExists", bool);
        source("Source", String);
    }
    struct ParsePostgres("ParsePostgres", "aws-properties-logs-transformer-parsepostgres") {
        source("Source", String);
    }
    struct ParseRoute53("ParseRoute53", "aws-properties-logs-transformer-parseroute53") {
        source("Source", String);
    }
    struct ParseToOcsf("ParseToOCSF", "aws-properties-logs-transformer-parsetoocsf") {
        event_source("EventSource", String) [EventSource];
        mapping_version("MappingVersion", String);
        ocsf_version("OcsfVersion", String) [OcsfVersion];
        source("Source", String);
    }
    struct ParseVpc("ParseVPC", "aws-properties-logs-transformer-parsevpc") {
        source("Source", String);
    }
    struct ParseWaf("ParseWAF", "aws-properties-logs-transformer-parsewaf") {
        source("Source", String);
    }
    struct Processor("Processor", "aws-properties-logs-transformer-processor") {
        add_keys("AddKeys", AddKeys);
        copy_value("CopyValue", CopyValue);
        csv("Csv", Csv);
        date_time_converter("DateTimeConverter", DateTimeConverter);
        delete_keys("DeleteKeys", DeleteKeys);
        grok("Grok", Grok);
        list_to_map("ListToMap", ListToMap);
        lower_case_string("LowerCaseString", LowerCaseString);
        move_keys("MoveKeys", MoveKeys);
        parse_cloudfront("ParseCloudfront", ParseCloudfront);
        parse_json("ParseJSON", ParseJson);
        parse_key_value("ParseKeyValue", ParseKeyValue);
        parse_postgres("ParsePostgres", ParsePostgres);
        parse_route53("ParseRoute53", ParseRoute53);
        parse_to_ocsf("ParseToOCSF", ParseToOcsf);
        parse_vpc("ParseVPC", ParseVpc);
        parse_waf("ParseWAF", ParseWaf);
        rename_keys("RenameKeys", RenameKeys);
        split_string("SplitString", SplitString);
        substitute_string("SubstituteString", SubstituteString);
        trim_string("TrimString", TrimString);
        type_converter("TypeConverter", TypeConverter);
        upper_case_string("UpperCaseString", UpperCaseString);
    }
    struct RenameKeyEntry("RenameKeyEntry", "aws-properties-logs-transformer-renamekeyentry") {
        key("Key", String);
        overwrite_if_exists("OverwriteIfExists", bool);
        rename_to("RenameTo", String);
    }
    struct RenameKeys("RenameKeys", "aws-properties-logs-transformer-renamekeys") {
        entries("Entries", Vec<RenameKeyEntry>);
    }
    struct SplitString("SplitString", "aws-properties-logs-transformer-splitstring") {
        entries("Entries", Vec<SplitStringEntry>);
    }
    struct SplitStringEntry("SplitStringEntry", "aws-properties-logs-transformer-splitstringentry") {
        delimiter("Delimiter", String);
        source("Source", String);
    }
    struct SubstituteString("SubstituteString", "aws-properties-logs-transformer-substitutestring") {
        entries("Entries", Vec<SubstituteStringEntry>);
    }
    struct SubstituteStringEntry("SubstituteStringEntry", "aws-properties-logs-transformer-substitutestringentry") {
        from("From", String);
        source("Source", String);
        to("To", String);
    }
    struct TrimString("TrimString", "aws-properties-logs-transformer-trimstring") {
        with_keys("WithKeys", Vec<String>);
    }
    struct TypeConverter("TypeConverter", "aws-properties-logs-transformer-typeconverter") {
        entries("Entries", Vec<TypeConverterEntry>);
    }
    struct TypeConverterEntry("TypeConverterEntry", "aws-properties-logs-transformer-typeconverterentry") {
        key("Key", String);
        r#type("Type", String) [TypeConverterEntryType];
    }
    struct UpperCaseString("UpperCaseString", "aws-properties-logs-transformer-uppercasestring") {
        with_keys("WithKeys", Vec<String>);
    }
    enum EventSource("EventSource", "aws-properties-logs-transformer-parsetoocsf") {
        AWSWAF("AWSWAF");
        CLOUD_TRAIL("CloudTrail");
        EKS_AUDIT("EKSAudit");
        ROUTE53_RESOLVER("Route53Resolver");
        VPC_FLOW("VPCFlow");
    }
    enum ListToMapFlattenedElement("ListToMapFlattenedElement", "aws-properties-logs-transformer-listtomap") {
        FIRST("first");
        LAST("last");
    }
    enum OcsfVersion("OcsfVersion", "aws-properties-logs-transformer-parsetoocsf") {
        V1_1("V1.1");
        V1_5("V1.5");
    }
    enum TypeConverterEntryType("TypeConverterEntryType", "aws-properties-logs-transformer-typeconverterentry") {
        BOOLEAN("boolean");
        DOUBLE("double");
        INTEGER("integer");
        STRING("string");
    }
}
