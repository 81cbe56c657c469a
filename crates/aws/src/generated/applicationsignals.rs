// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod discovery;
    type Discovery("AWS::ApplicationSignals::Discovery", "aws-resource-applicationsignals-discovery") {
    }
    attributes {
        account_id("AccountId", String);
    }
}

formwork::__resource! {
    mod grouping_configuration;
    type GroupingConfiguration("AWS::ApplicationSignals::GroupingConfiguration", "aws-resource-applicationsignals-groupingconfiguration") {
        grouping_attribute_definitions("GroupingAttributeDefinitions", Vec<GroupingAttributeDefinition>);
    }
    attributes {
        account_id("AccountId", String);
        updated_at("UpdatedAt", String);
    }
    struct GroupingAttributeDefinition("GroupingAttributeDefinition", "aws-properties-applicationsignals-groupingconfiguration-groupingattributedefinition") {
        default_grouping_value("DefaultGroupingValue", String);
        grouping_name("GroupingName", String);
        grouping_source_keys("GroupingSourceKeys", Vec<String>);
    }
}

formwork::__resource! {
    mod instrumentation_config;
    type InstrumentationConfig("AWS::ApplicationSignals::InstrumentationConfig", "aws-resource-applicationsignals-instrumentationconfig") {
        attribute_filters("AttributeFilters", Vec<Map<String>>);
        capture_configuration("CaptureConfiguration", CaptureConfiguration);
        description("Description", String);
        environment("Environment", String);
        expires_at("ExpiresAt", String);
        instrumentation_type("InstrumentationType", String) [InstrumentationType];
        location("Location", Location);
        service("Service", String);
        signal_type("SignalType", String) [SignalType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        location_hash("LocationHash", String);
    }
    struct CaptureConfiguration("CaptureConfiguration", "aws-properties-applicationsignals-instrumentationconfig-captureconfiguration") {
        code_capture("CodeCapture", CodeCaptureConfiguration);
    }
    struct CaptureLimitsConfig("CaptureLimitsConfig", "aws-properties-applicationsignals-instrumentationconfig-capturelimitsconfig") {
        max_collection_depth("MaxCollectionDepth", i64);
        max_collection_width("MaxCollectionWidth", i64);
        max_fields_per_object("MaxFieldsPerObject", i64);
        max_hits("MaxHits", i64);
        max_object_depth("MaxObjectDepth", i64);
        max_stack_frames("MaxStackFrames", i64);
        max_stack_trace_size("MaxStackTraceSize", i64);
        max_string_length("MaxStringLength", i64);
    }
    struct CodeCaptureConfiguration("CodeCaptureConfiguration", "aws-properties-applicationsignals-instrumentationconfig-codecaptureconfiguration") {
        capture_arguments("CaptureArguments", Vec<String>);
        capture_limits("CaptureLimits", CaptureLimitsConfig);
        capture_locals("CaptureLocals", Vec<String>);
        capture_return("CaptureReturn", bool);
        capture_stack_trace("CaptureStackTrace", bool);
    }
    struct CodeLocation("CodeLocation", "aws-properties-applicationsignals-instrumentationconfig-codelocation") {
        class_name("ClassName", String);
        code_unit("CodeUnit", String);
        file_path("FilePath", String);
        language("Language", String) [CodeLocationLanguage];
        line_number("LineNumber", i64);
        method_name("MethodName", String);
    }
    struct Location("Location", "aws-properties-applicationsignals-instrumentationconfig-location") {
        code_location("CodeLocation", CodeLocation);
    }
    enum CodeLocationLanguage("CodeLocationLanguage", "aws-properties-applicationsignals-instrumentationconfig-codelocation") {
        JAVA("Java");
        JAVASCRIPT("Javascript");
        PYTHON("Python");
    }
    enum InstrumentationType("InstrumentationType", "aws-resource-applicationsignals-instrumentationconfig") {
        BREAKPOINT("BREAKPOINT");
        PROBE("PROBE");
    }
    enum SignalType("SignalType", "aws-resource-applicationsignals-instrumentationconfig") {
        SNAPSHOT("SNAPSHOT");
    }
}

formwork::__resource! {
    mod service_level_objective;
    type ServiceLevelObjective("AWS::ApplicationSignals::ServiceLevelObjective", "aws-resource-applicationsignals-servicelevelobjective") {
        burn_rate_configurations("BurnRateConfigurations", Vec<BurnRateConfiguration>);
        description("Description", String);
        exclusion_windows("ExclusionWindows", Vec<ExclusionWindow>);
        goal("Goal", Goal);
        name("Name", String);
        request_based_sli("RequestBasedSli", RequestBasedSli);
        sli("Sli", Sli);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", i64);
        evaluation_type("EvaluationType", String);
        last_updated_time("LastUpdatedTime", i64);
    }
    struct BurnRateConfiguration("BurnRateConfiguration", "aws-properties-applicationsignals-servicelevelobjective-burnrateconfiguration") {
        look_back_window_minutes("LookBackWindowMinutes", i64);
    }
    struct CalendarInterval("CalendarInterval", "aws-properties-applicationsignals-servicelevelobjective-calendarinterval") {
        duration("Duration", i64);
        duration_unit("DurationUnit", String) [DurationUnit];
        start_time("StartTime", i64);
    }
    struct CompositeSliComponent("CompositeSliComponent", "aws-properties-applicationsignals-servicelevelobjective-compositeslicomponent") {
        operation_name("OperationName", String);
    }
    struct CompositeSliConfig("CompositeSliConfig", "aws-properties-applicationsignals-servicelevelobjective-compositesliconfig") {
        composite_sli_components("CompositeSliComponents", Vec<CompositeSliComponent>);
        selection_config("SelectionConfig", SelectionConfig);
    }
    struct DependencyConfig("DependencyConfig", "aws-properties-applicationsignals-servicelevelobjective-dependencyconfig") {
        dependency_key_attributes("DependencyKeyAttributes", Map<String>);
        dependency_operation_name("DependencyOperationName", String);
    }
    struct Dimension("Dimension", "aws-properties-applicationsignals-servicelevelobjective-dimension") {
        name("Name", String);
        value("Value", String);
    }
    struct ExclusionWindow("ExclusionWindow", "aws-properties-applicationsignals-servicelevelobjective-exclusionwindow") {
        reason("Reason", String);
        recurrence_rule("RecurrenceRule", RecurrenceRule);
        start_time("StartTime", String);
        window("Window", Window);
    }
    struct Goal("Goal", "aws-properties-applicationsignals-servicelevelobjective-goal") {
        attainment_goal("AttainmentGoal", f64);
        interval("Interval", Interval);
        warning_threshold("WarningThreshold", f64);
    }
    struct Interval("Interval", "aws-properties-applicationsignals-servicelevelobjective-interval") {
        calendar_interval("CalendarInterval", CalendarInterval);
        rolling_interval("RollingInterval", RollingInterval);
    }
    struct Metric("Metric", "aws-properties-applicationsignals-servicelevelobjective-metric") {
        dimensions("Dimensions", Vec<Dimension>);
        metric_name("MetricName", String);
        namespace("Namespace", String);
    }
    struct MetricDataQuery("MetricDataQuery", "aws-properties-applicationsignals-servicelevelobjective-metricdataquery") {
        account_id("AccountId", String);
        expression("Expression", String);
        id("Id", String);
        metric_stat("MetricStat", MetricStat);
        return_data("ReturnData", bool);
    }
    struct MetricSource("MetricSource", "aws-properties-applicationsignals-servicelevelobjective-metricsource") {
        metric_source_attributes("MetricSourceAttributes", Map<String>);
        metric_source_key_attributes("MetricSourceKeyAttributes", Map<String>);
    }
    struct MetricStat("MetricStat", "aws-properties-applicationsignals-servicelevelobjective-metricstat") {
        metric("Metric", Metric);
        period("Period", i64);
        stat("Stat", String);
        unit("Unit", String);
    }
    struct MonitoredRequestCountMetric("MonitoredRequestCountMetric", "aws-properties-applicationsignals-servicelevelobjective-monitoredrequestcountmetric") {
        bad_count_metric("BadCountMetric", Vec<MetricDataQuery>);
        good_count_metric("GoodCountMetric", Vec<MetricDataQuery>);
    }
    struct RecurrenceRule("RecurrenceRule", "aws-properties-applicationsignals-servicelevelobjective-recurrencerule") {
        expression("Expression", String);
    }
    struct RequestBasedSli("RequestBasedSli", "aws-properties-applicationsignals-servicelevelobjective-requestbasedsli") {
        comparison_operator("ComparisonOperator", String) [RequestBasedSliComparisonOperator];
        metric_threshold("MetricThreshold", f64);
        request_based_sli_metric("RequestBasedSliMetric", RequestBasedSliMetric);
    }
    struct RequestBasedSliMetric("RequestBasedSliMetric", "aws-properties-applicationsignals-servicelevelobjective-requestbasedslimetric") {
        composite_sli_config("CompositeSliConfig", CompositeSliConfig);
        dependency_config("DependencyConfig", DependencyConfig);
        key_attributes("KeyAttributes", Map<String>);
        metric_name("MetricName", String);
        metric_source("MetricSource", MetricSource);
        metric_type("MetricType", String) [RequestBasedSliMetricMetricType];
        monitored_request_count_metric("MonitoredRequestCountMetric", MonitoredRequestCountMetric);
        operation_name("OperationName", String);
        total_request_count_metric("TotalRequestCountMetric", Vec<MetricDataQuery>);
    }
    struct RollingInterval("RollingInterval", "aws-properties-applicationsignals-servicelevelobjective-rollinginterval") {
        duration("Duration", i64);
        duration_unit("DurationUnit", String) [DurationUnit];
    }
    struct SelectionConfig("SelectionConfig", "aws-properties-applicationsignals-servicelevelobjective-selectionconfig") {
        pattern("Pattern", String);
        r#type("Type", String) [SelectionType];
    }
    struct Sli("Sli", "aws-properties-applicationsignals-servicelevelobjective-sli") {
        comparison_operator("ComparisonOperator", String) [SliComparisonOperator];
        metric_threshold("MetricThreshold", f64);
        sli_metric("SliMetric", SliMetric);
    }
    struct SliMetric("SliMetric", "aws-properties-applicationsignals-servicelevelobjective-slimetric") {
        composite_sli_config("CompositeSliConfig", CompositeSliConfig);
        dependency_config("DependencyConfig", DependencyConfig);
        key_attributes("KeyAttributes", Map<String>);
        metric_data_queries("MetricDataQueries", Vec<MetricDataQuery>);
        metric_name("MetricName", String);
        metric_source("MetricSource", MetricSource);
        metric_type("MetricType", String) [SliMetricMetricType];
        operation_name("OperationName", String);
        period_seconds("PeriodSeconds", i64);
        statistic("Statistic", String);
    }
    struct Window("Window", "aws-properties-applicationsignals-servicelevelobjective-window") {
        duration("Duration", i64);
        duration_unit("DurationUnit", String) [DurationUnit];
    }
    enum DurationUnit("DurationUnit", "aws-properties-applicationsignals-servicelevelobjective-calendarinterval") {
        DAY("DAY");
        HOUR("HOUR");
        MINUTE("MINUTE");
        MONTH("MONTH");
    }
    enum RequestBasedSliComparisonOperator("RequestBasedSliComparisonOperator", "aws-properties-applicationsignals-servicelevelobjective-requestbasedsli") {
        GREATER_THAN("GreaterThan");
        GREATER_THAN_OR_EQUAL_TO("GreaterThanOrEqualTo");
        LESS_THAN("LessThan");
        LESS_THAN_OR_EQUAL_TO("LessThanOrEqualTo");
    }
    enum RequestBasedSliMetricMetricType("RequestBasedSliMetricMetricType", "aws-properties-applicationsignals-servicelevelobjective-requestbasedslimetric") {
        AVAILABILITY("AVAILABILITY");
        LATENCY("LATENCY");
    }
    enum SelectionType("SelectionType", "aws-properties-applicationsignals-servicelevelobjective-selectionconfig") {
        EXPLICIT("EXPLICIT");
        PREFIX("PREFIX");
        REGEX("REGEX");
    }
    enum SliComparisonOperator("SliComparisonOperator", "aws-properties-applicationsignals-servicelevelobjective-sli") {
        GREATER_THAN("GreaterThan");
        GREATER_THAN_OR_EQUAL_TO("GreaterThanOrEqualTo");
        LESS_THAN("LessThan");
        LESS_THAN_OR_EQUAL_TO("LessThanOrEqualTo");
    }
    enum SliMetricMetricType("SliMetricMetricType", "aws-properties-applicationsignals-servicelevelobjective-slimetric") {
        AVAILABILITY("AVAILABILITY");
        LATENCY("LATENCY");
    }
}
