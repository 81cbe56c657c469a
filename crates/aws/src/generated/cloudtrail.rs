// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod channel;
    type Channel("AWS::CloudTrail::Channel", "aws-resource-cloudtrail-channel") {
        destinations("Destinations", Vec<Destination>);
        name("Name", String);
        source("Source", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        channel_arn("ChannelArn", String);
    }
    struct Destination("Destination", "aws-properties-cloudtrail-channel-destination") {
        location("Location", String);
        r#type("Type", String) [DestinationType];
    }
    enum DestinationType("DestinationType", "aws-properties-cloudtrail-channel-destination") {
        EVENT_DATA_STORE("EVENT_DATA_STORE");
    }
}

formwork::__resource! {
    mod dashboard;
    type Dashboard("AWS::CloudTrail::Dashboard", "aws-resource-cloudtrail-dashboard") {
        name("Name", String);
        refresh_schedule("RefreshSchedule", RefreshSchedule);
        tags("Tags", Vec<Tag>);
        termination_protection_enabled("TerminationProtectionEnabled", bool);
        widgets("Widgets", Vec<Widget>);
    }
    attributes {
        created_timestamp("CreatedTimestamp", String);
        dashboard_arn("DashboardArn", String);
        status("Status", String);
        r#type("Type", String);
        updated_timestamp("UpdatedTimestamp", String);
    }
    struct Frequency("Frequency", "aws-properties-cloudtrail-dashboard-frequency") {
        unit("Unit", String) [FrequencyUnit];
        value("Value", i64);
    }
    struct RefreshSchedule("RefreshSchedule", "aws-properties-cloudtrail-dashboard-refreshschedule") {
        frequency("Frequency", Frequency);
        status("Status", String) [RefreshScheduleStatus];
        time_of_day("TimeOfDay", String);
    }
    struct Widget("Widget", "aws-properties-cloudtrail-dashboard-widget") {
        query_parameters("QueryParameters", Vec<String>);
        query_statement("QueryStatement", String);
        view_properties("ViewProperties", Map<String>);
    }
    enum FrequencyUnit("FrequencyUnit", "aws-properties-cloudtrail-dashboard-frequency") {
        DAYS("DAYS");
        HOURS("HOURS");
    }
    enum RefreshScheduleStatus("RefreshScheduleStatus", "aws-properties-cloudtrail-dashboard-refreshschedule") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod event_data_store;
    type EventDataStore("AWS::CloudTrail::EventDataStore", "aws-resource-cloudtrail-eventdatastore") {
        advanced_event_selectors("AdvancedEventSelectors", Vec<AdvancedEventSelector>);
        billing_mode("BillingMode", String) [BillingMode];
        context_key_selectors("ContextKeySelectors", Vec<ContextKeySelector>);
        federation_enabled("FederationEnabled", bool);
        federation_role_arn("FederationRoleArn", String);
        ingestion_enabled("IngestionEnabled", bool);
        insight_selectors("InsightSelectors", Vec<InsightSelector>);
        insights_destination("InsightsDestination", String);
        kms_key_id("KmsKeyId", String);
        max_event_size("MaxEventSize", String) [MaxEventSize];
        multi_region_enabled("MultiRegionEnabled", bool);
        name("Name", String);
        organization_enabled("OrganizationEnabled", bool);
        retention_period("RetentionPeriod", i64);
        tags("Tags", Vec<Tag>);
        termination_protection_enabled("TerminationProtectionEnabled", bool);
    }
    attributes {
        created_timestamp("CreatedTimestamp", String);
        event_data_store_arn("EventDataStoreArn", String);
        status("Status", String);
        updated_timestamp("UpdatedTimestamp", String);
    }
    struct AdvancedEventSelector("AdvancedEventSelector", "aws-properties-cloudtrail-eventdatastore-advancedeventselector") {
        field_selectors("FieldSelectors", Vec<AdvancedFieldSelector>);
        name("Name", String);
    }
    struct AdvancedFieldSelector("AdvancedFieldSelector", "aws-properties-cloudtrail-eventdatastore-advancedfieldselector") {
        ends_with("EndsWith", Vec<String>);
        equals("Equals", Vec<String>);
        field("Field", String);
        not_ends_with("NotEndsWith", Vec<String>);
        not_equals("NotEquals", Vec<String>);
        not_starts_with("NotStartsWith", Vec<String>);
        starts_with("StartsWith", Vec<String>);
    }
    struct ContextKeySelector("ContextKeySelector", "aws-properties-cloudtrail-eventdatastore-contextkeyselector") {
        equals("Equals", Vec<String>);
        r#type("Type", String) [ContextKeySelectorType];
    }
    struct InsightSelector("InsightSelector", "aws-properties-cloudtrail-eventdatastore-insightselector") {
        insight_type("InsightType", String) [InsightSelectorInsightType];
    }
    enum BillingMode("BillingMode", "aws-resource-cloudtrail-eventdatastore") {
        EXTENDABLE_RETENTION_PRICING("EXTENDABLE_RETENTION_PRICING");
        FIXED_RETENTION_PRICING("FIXED_RETENTION_PRICING");
    }
    enum ContextKeySelectorType("ContextKeySelectorType", "aws-properties-cloudtrail-eventdatastore-contextkeyselector") {
        REQUEST_CONTEXT("RequestContext");
        TAG_CONTEXT("TagContext");
    }
    enum InsightSelectorInsightType("InsightSelectorInsightType", "aws-properties-cloudtrail-eventdatastore-insightselector") {
        API_CALL_RATE_INSIGHT("ApiCallRateInsight");
        API_ERROR_RATE_INSIGHT("ApiErrorRateInsight");
    }
    enum MaxEventSize("MaxEventSize", "aws-resource-cloudtrail-eventdatastore") {
        LARGE("Large");
        STANDARD("Standard");
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::CloudTrail::ResourcePolicy", "aws-resource-cloudtrail-resourcepolicy") {
        resource_arn("ResourceArn", String);
        resource_policy("ResourcePolicy", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod trail;
    type Trail("AWS::CloudTrail::Trail", "aws-resource-cloudtrail-trail") {
        advanced_event_selectors("AdvancedEventSelectors", Vec<AdvancedEventSelector>);
        aggregation_configurations("AggregationConfigurations", Vec<AggregationConfiguration>);
        cloud_watch_logs_log_group_arn("CloudWatchLogsLogGroupArn", String);
        cloud_watch_logs_role_arn("CloudWatchLogsRoleArn", String);
        enable_log_file_validation("EnableLogFileValidation", bool);
        event_selectors("EventSelectors", Vec<EventSelector>);
        include_global_service_events("IncludeGlobalServiceEvents", bool);
        insight_selectors("InsightSelectors", Vec<InsightSelector>);
        is_logging("IsLogging", bool);
        is_multi_region_trail("IsMultiRegionTrail", bool);
        is_organization_trail("IsOrganizationTrail", bool);
        kms_key_id("KMSKeyId", String);
        recursive_logging("RecursiveLogging", bool);
        s3_bucket_name("S3BucketName", String);
        s3_key_prefix("S3KeyPrefix", String);
        sns_topic_name("SnsTopicName", String);
        tags("Tags", Vec<Tag>);
        trail_name("TrailName", String);
    }
    attributes {
        arn("Arn", String);
        sns_topic_arn("SnsTopicArn", String);
    }
    struct AdvancedEventSelector("AdvancedEventSelector", "aws-properties-cloudtrail-trail-advancedeventselector") {
        field_selectors("FieldSelectors", Vec<AdvancedFieldSelector>);
        name("Name", String);
    }
    struct AdvancedFieldSelector("AdvancedFieldSelector", "aws-properties-cloudtrail-trail-advancedfieldselector") {
        ends_with("EndsWith", Vec<String>);
        equals("Equals", Vec<String>);
        field("Field", String);
        not_ends_with("NotEndsWith", Vec<String>);
        not_equals("NotEquals", Vec<String>);
        not_starts_with("NotStartsWith", Vec<String>);
        starts_with("StartsWith", Vec<String>);
    }
    struct AggregationConfiguration("AggregationConfiguration", "aws-properties-cloudtrail-trail-aggregationconfiguration") {
        event_category("EventCategory", String) [AggregationConfigurationEventCategory];
        templates("Templates", Vec<String>) [Template];
    }
    struct DataResource("DataResource", "aws-properties-cloudtrail-trail-dataresource") {
        r#type("Type", String) [DataResourceType];
        values("Values", Vec<String>);
    }
    struct EventSelector("EventSelector", "aws-properties-cloudtrail-trail-eventselector") {
        data_resources("DataResources", Vec<DataResource>);
        exclude_management_event_sources("ExcludeManagementEventSources", Vec<String>);
        include_management_events("IncludeManagementEvents", bool);
        read_write_type("ReadWriteType", String) [EventSelectorReadWriteType];
    }
    struct InsightSelector("InsightSelector", "aws-properties-cloudtrail-trail-insightselector") {
        event_categories("EventCategories", Vec<String>) [SourceEventCategory];
        insight_type("InsightType", String) [InsightSelectorInsightType];
    }
    enum AggregationConfigurationEventCategory("AggregationConfigurationEventCategory", "aws-properties-cloudtrail-trail-aggregationconfiguration") {
        DATA("Data");
    }
    enum DataResourceType("DataResourceType", "aws-properties-cloudtrail-trail-dataresource") {
        AWS_DYNAMO_DB_STREAM("AWS::DynamoDB::Stream");
        AWS_DYNAMO_DB_TABLE("AWS::DynamoDB::Table");
        AWS_EC2_SNAPSHOT("AWS::EC2::Snapshot");
        AWS_LAMBDA_FUNCTION("AWS::Lambda::Function");
        AWS_MANAGED_BLOCKCHAIN_NODE("AWS::ManagedBlockchain::Node");
        AWS_S3_ACCESS_POINT("AWS::S3::AccessPoint");
        AWS_S3_OBJECT("AWS::S3::Object");
        AWS_S3_OBJECT_LAMBDA_ACCESS_POINT("AWS::S3ObjectLambda::AccessPoint");
        AWS_S3_OUTPOSTS_OBJECT("AWS::S3Outposts::Object");
    }
    enum EventSelectorReadWriteType("EventSelectorReadWriteType", "aws-properties-cloudtrail-trail-eventselector") {
        ALL("All");
        READ_ONLY("ReadOnly");
        WRITE_ONLY("WriteOnly");
    }
    enum InsightSelectorInsightType("InsightSelectorInsightType", "aws-properties-cloudtrail-trail-insightselector") {
        API_CALL_RATE_INSIGHT("ApiCallRateInsight");
        API_ERROR_RATE_INSIGHT("ApiErrorRateInsight");
    }
    enum SourceEventCategory("SourceEventCategory", "aws-properties-cloudtrail-trail-insightselector") {
        DATA("Data");
        MANAGEMENT("Management");
    }
    enum Template("Template", "aws-properties-cloudtrail-trail-aggregationconfiguration") {
        API_ACTIVITY("API_ACTIVITY");
        RESOURCE_ACCESS("RESOURCE_ACCESS");
        USER_ACTIONS("USER_ACTIONS");
    }
}
