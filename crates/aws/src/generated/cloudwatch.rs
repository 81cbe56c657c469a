// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_grant;
    type AccessGrant("AWS::CloudWatch::AccessGrant", "aws-resource-cloudwatch-accessgrant") {
        domain_id("DomainId", String);
        name("Name", String);
        permission("Permission", String) [Permission];
        principal("Principal", AccessGrantPrincipal);
        scoped_actions("ScopedActions", Vec<ScopedActions>);
        space_id("SpaceId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        account_id("AccountId", String);
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        grant_id("GrantId", String);
        grant_type("GrantType", String);
        updated_at("UpdatedAt", String);
    }
    struct AccessGrantPrincipal("AccessGrantPrincipal", "aws-properties-cloudwatch-accessgrant-accessgrantprincipal") {
        principal_attributes("PrincipalAttributes", Vec<AccessGrantPrincipalAttribute>);
        principal_id("PrincipalId", String);
        principal_type("PrincipalType", String) [AccessGrantPrincipalPrincipalType];
    }
    struct AccessGrantPrincipalAttribute("AccessGrantPrincipalAttribute", "aws-properties-cloudwatch-accessgrant-accessgrantprincipalattribute") {
        key("Key", String);
        value("Value", String);
    }
    struct ResourceScope("ResourceScope", "aws-properties-cloudwatch-accessgrant-resourcescope") {
        resource_arns("ResourceArns", Vec<String>);
        resource_type("ResourceType", String);
        row_scope_groups("RowScopeGroups", Vec<Vec<RowScope>>);
        signal_types("SignalTypes", Vec<String>) [ResourceScopeSignalTypes];
        tags("Tags", Map<String>);
    }
    struct RowScope("RowScope", "aws-properties-cloudwatch-accessgrant-rowscope") {
        field("Field", String);
        operator("Operator", String) [RowScopeOperator];
        values("Values", Vec<String>);
    }
    struct ScopedActions("ScopedActions", "aws-properties-cloudwatch-accessgrant-scopedactions") {
        actions("Actions", Vec<String>);
        context_conditions("ContextConditions", Map<Vec<String>>);
        resources("Resources", Vec<ResourceScope>);
    }
    enum AccessGrantPrincipalPrincipalType("AccessGrantPrincipalPrincipalType", "aws-properties-cloudwatch-accessgrant-accessgrantprincipal") {
        ACCESS_PROFILE("ACCESS_PROFILE");
        AGENT("AGENT");
        ALERT("ALERT");
        IAM_ROLE("IAM_ROLE");
        IAM_ROOT("IAM_ROOT");
        IAM_USER("IAM_USER");
        IDC_GROUP("IDC_GROUP");
        IDC_USER("IDC_USER");
    }
    enum Permission("Permission", "aws-resource-cloudwatch-accessgrant") {
        CUSTOM("CUSTOM");
        READ("READ");
        READ_WRITE_DELETE("READ_WRITE_DELETE");
        SPACE_ADMIN("SPACE_ADMIN");
    }
    enum ResourceScopeSignalTypes("ResourceScopeSignalTypes", "aws-properties-cloudwatch-accessgrant-resourcescope") {
        LOGS("LOGS");
        TRACES("TRACES");
    }
    enum RowScopeOperator("RowScopeOperator", "aws-properties-cloudwatch-accessgrant-rowscope") {
        IN("IN");
    }
}

formwork::__resource! {
    mod access_profile;
    type AccessProfile("AWS::CloudWatch::AccessProfile", "aws-resource-cloudwatch-accessprofile") {
        description("Description", String);
        name("Name", String);
        space_id("SpaceId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        assume_status("AssumeStatus", String);
        created_at("CreatedAt", String);
        profile_id("ProfileId", String);
        profile_type("ProfileType", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod alarm;
    type Alarm("AWS::CloudWatch::Alarm", "aws-resource-cloudwatch-alarm") {
        action_configuration("ActionConfiguration", ActionConfiguration);
        actions_enabled("ActionsEnabled", bool);
        alarm_actions("AlarmActions", Vec<String>);
        alarm_description("AlarmDescription", String);
        alarm_name("AlarmName", String);
        comparison_operator("ComparisonOperator", String) [ComparisonOperator];
        datapoints_to_alarm("DatapointsToAlarm", i64);
        dimensions("Dimensions", Vec<Dimension>);
        evaluate_low_sample_count_percentile("EvaluateLowSampleCountPercentile", String);
        evaluation_criteria("EvaluationCriteria", EvaluationCriteria);
        evaluation_interval("EvaluationInterval", i64);
        evaluation_periods("EvaluationPeriods", i64);
        evaluation_window("EvaluationWindow", EvaluationWindow);
        extended_statistic("ExtendedStatistic", String);
        insufficient_data_actions("InsufficientDataActions", Vec<String>);
        metric_name("MetricName", String);
        metrics("Metrics", Vec<MetricDataQuery>);
        namespace("Namespace", String);
        ok_actions("OKActions", Vec<String>);
        period("Period", i64);
        statistic("Statistic", String) [Statistic];
        tags("Tags", Vec<Tag>);
        threshold("Threshold", f64);
        threshold_metric_id("ThresholdMetricId", String);
        treat_missing_data("TreatMissingData", String) [TreatMissingData];
        unit("Unit", String) [Unit];
        warm_up_configuration("WarmUpConfiguration", WarmUpConfiguration);
    }
    attributes {
        arn("Arn", String);
    }
    struct ActionConfiguration("ActionConfiguration", "aws-properties-cloudwatch-alarm-actionconfiguration") {
        alarm_tags_propagation("AlarmTagsPropagation", AlarmTagsPropagation);
    }
    struct AlarmPromQlCriteria("AlarmPromQLCriteria", "aws-properties-cloudwatch-alarm-alarmpromqlcriteria") {
        pending_period("PendingPeriod", i64);
        query("Query", String);
        recovery_period("RecoveryPeriod", i64);
    }
    struct AlarmTagsPropagation("AlarmTagsPropagation", "aws-properties-cloudwatch-alarm-alarmtagspropagation") {
        enabled("Enabled", bool);
        excluded_tag_keys("ExcludedTagKeys", Vec<String>);
        included_tag_keys("IncludedTagKeys", Vec<String>);
    }
    struct Dimension("Dimension", "aws-properties-cloudwatch-alarm-dimension") {
        name("Name", String);
        value("Value", String);
    }
    struct EvaluationCriteria("EvaluationCriteria", "aws-properties-cloudwatch-alarm-evaluationcriteria") {
        prom_ql_criteria("PromQLCriteria", AlarmPromQlCriteria);
    }
    struct EvaluationWindow("EvaluationWindow", "aws-properties-cloudwatch-alarm-evaluationwindow") {
        sliding_window("SlidingWindow", Json);
        wall_clock_window("WallClockWindow", WallClockWindow);
    }
    struct Metric("Metric", "aws-properties-cloudwatch-alarm-metric") {
        dimensions("Dimensions", Vec<Dimension>);
        metric_name("MetricName", String);
        namespace("Namespace", String);
    }
    struct MetricDataQuery("MetricDataQuery", "aws-properties-cloudwatch-alarm-metricdataquery") {
        account_id("AccountId", String);
        expression("Expression", String);
        id("Id", String);
        label("Label", String);
        metric_stat("MetricStat", MetricStat);
        period("Period", i64);
        return_data("ReturnData", bool);
    }
    struct MetricStat("MetricStat", "aws-properties-cloudwatch-alarm-metricstat") {
        metric("Metric", Metric);
        period("Period", i64);
        stat("Stat", String);
        unit("Unit", String) [MetricStatUnit];
    }
    struct WallClockWindow("WallClockWindow", "aws-properties-cloudwatch-alarm-wallclockwindow") {
        timezone("Timezone", String);
    }
    struct WarmUpConfiguration("WarmUpConfiguration", "aws-properties-cloudwatch-alarm-warmupconfiguration") {
        only_start_evaluating_after_warm_up_period_ends("OnlyStartEvaluatingAfterWarmUpPeriodEnds", bool);
        warm_up_period_duration_in_minutes("WarmUpPeriodDurationInMinutes", i64);
    }
    enum ComparisonOperator("ComparisonOperator", "aws-resource-cloudwatch-alarm") {
        GREATER_THAN_OR_EQUAL_TO_THRESHOLD("GreaterThanOrEqualToThreshold");
        GREATER_THAN_THRESHOLD("GreaterThanThreshold");
        GREATER_THAN_UPPER_THRESHOLD("GreaterThanUpperThreshold");
        LESS_THAN_LOWER_OR_GREATER_THAN_UPPER_THRESHOLD("LessThanLowerOrGreaterThanUpperThreshold");
        LESS_THAN_LOWER_THRESHOLD("LessThanLowerThreshold");
        LESS_THAN_OR_EQUAL_TO_THRESHOLD("LessThanOrEqualToThreshold");
        LESS_THAN_THRESHOLD("LessThanThreshold");
    }
    enum MetricStatUnit("MetricStatUnit", "aws-properties-cloudwatch-alarm-metricstat") {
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
    enum Statistic("Statistic", "aws-resource-cloudwatch-alarm") {
        AVERAGE("Average");
        MAXIMUM("Maximum");
        MINIMUM("Minimum");
        SAMPLE_COUNT("SampleCount");
        SUM("Sum");
    }
    enum TreatMissingData("TreatMissingData", "aws-resource-cloudwatch-alarm") {
        BREACHING("breaching");
        IGNORE("ignore");
        MISSING("missing");
        NOT_BREACHING("notBreaching");
    }
    enum Unit("Unit", "aws-resource-cloudwatch-alarm") {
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
    mod alarm_mute_rule;
    type AlarmMuteRule("AWS::CloudWatch::AlarmMuteRule", "aws-resource-cloudwatch-alarmmuterule") {
        description("Description", String);
        expire_date("ExpireDate", String);
        mute_targets("MuteTargets", MuteTargets);
        name("Name", String);
        rule("Rule", Rule);
        start_date("StartDate", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        last_updated_timestamp("LastUpdatedTimestamp", String);
        mute_type("MuteType", String);
        status("Status", String);
    }
    struct MuteTargets("MuteTargets", "aws-properties-cloudwatch-alarmmuterule-mutetargets") {
        alarm_names("AlarmNames", Vec<String>);
    }
    struct Rule("Rule", "aws-properties-cloudwatch-alarmmuterule-rule") {
        schedule("Schedule", Schedule);
    }
    struct Schedule("Schedule", "aws-properties-cloudwatch-alarmmuterule-schedule") {
        duration("Duration", String);
        expression("Expression", String);
        timezone("Timezone", String);
    }
}

formwork::__resource! {
    mod alert;
    type Alert("AWS::CloudWatch::Alert", "aws-resource-cloudwatch-alert") {
        description("Description", String);
        name("Name", String);
        notification_rules("NotificationRules", Vec<NotificationRule>);
        notifications_enabled("NotificationsEnabled", bool);
        profile_id("ProfileId", String);
        rule("Rule", Rule);
        space_id("SpaceId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        account_id("AccountId", String);
        alert_id("AlertId", String);
        arn("Arn", String);
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
    }
    struct Condition("Condition", "aws-properties-cloudwatch-alert-condition") {
        comparator("Comparator", String) [ConditionComparator];
        critical_threshold("CriticalThreshold", f64);
        threshold_field("ThresholdField", String);
        threshold_mode("ThresholdMode", String) [ConditionThresholdMode];
        warning_threshold("WarningThreshold", f64);
    }
    struct Evaluation("Evaluation", "aws-properties-cloudwatch-alert-evaluation") {
        interval_seconds("IntervalSeconds", i64);
        pending_duration_seconds("PendingDurationSeconds", i64);
        recovery_duration_seconds("RecoveryDurationSeconds", i64);
    }
    struct NoData("NoData", "aws-properties-cloudwatch-alert-nodata") {
        treat_as("TreatAs", String) [NoDataTreatAs];
    }
    struct NotificationRule("NotificationRule", "aws-properties-cloudwatch-alert-notificationrule") {
        target("Target", Target);
        trigger("Trigger", Trigger);
    }
    struct Query("Query", "aws-properties-cloudwatch-alert-query") {
        expression("Expression", String);
        language("Language", String) [QueryLanguage];
    }
    struct Rule("Rule", "aws-properties-cloudwatch-alert-rule") {
        slo_rule("SloRule", SloRule);
        telemetry_rule("TelemetryRule", TelemetryRule);
    }
    struct SloAlertCondition("SloAlertCondition", "aws-properties-cloudwatch-alert-sloalertcondition") {
        burn_rate("BurnRate", SloBurnRateCondition);
        error_budget("ErrorBudget", SloErrorBudgetCondition);
    }
    struct SloBurnRateCondition("SloBurnRateCondition", "aws-properties-cloudwatch-alert-sloburnratecondition") {
        critical_threshold("CriticalThreshold", f64);
        short_window_minutes("ShortWindowMinutes", i64);
        warning_threshold("WarningThreshold", f64);
        window_minutes("WindowMinutes", i64);
    }
    struct SloErrorBudgetCondition("SloErrorBudgetCondition", "aws-properties-cloudwatch-alert-sloerrorbudgetcondition") {
        critical_threshold("CriticalThreshold", f64);
        warning_threshold("WarningThreshold", f64);
    }
    struct SloEvaluation("SloEvaluation", "aws-properties-cloudwatch-alert-sloevaluation") {
        interval_seconds("IntervalSeconds", i64);
        pending_duration_seconds("PendingDurationSeconds", i64);
        recovery_duration_seconds("RecoveryDurationSeconds", i64);
    }
    struct SloRule("SloRule", "aws-properties-cloudwatch-alert-slorule") {
        condition("Condition", SloAlertCondition);
        evaluation("Evaluation", SloEvaluation);
        no_data("NoData", NoData);
        slo_id("SloId", String);
    }
    struct Target("Target", "aws-properties-cloudwatch-alert-target") {
        arn("Arn", String);
        metadata("Metadata", Map<String>);
        r#type("Type", String) [TargetType];
    }
    struct TelemetryRule("TelemetryRule", "aws-properties-cloudwatch-alert-telemetryrule") {
        condition("Condition", Condition);
        evaluation("Evaluation", Evaluation);
        no_data("NoData", NoData);
        query("Query", Query);
    }
    struct Trigger("Trigger", "aws-properties-cloudwatch-alert-trigger") {
        state_values("StateValues", Vec<String>) [TriggerStateValues];
    }
    enum ConditionComparator("ConditionComparator", "aws-properties-cloudwatch-alert-condition") {
        GT("GT");
        GTE("GTE");
        LT("LT");
        LTE("LTE");
    }
    enum ConditionThresholdMode("ConditionThresholdMode", "aws-properties-cloudwatch-alert-condition") {
        COUNT_OF_RESULTS("COUNT_OF_RESULTS");
        FIELD_VALUE("FIELD_VALUE");
    }
    enum NoDataTreatAs("NoDataTreatAs", "aws-properties-cloudwatch-alert-nodata") {
        CRITICAL("CRITICAL");
        NODATA("NODATA");
        OK("OK");
        WARNING("WARNING");
    }
    enum QueryLanguage("QueryLanguage", "aws-properties-cloudwatch-alert-query") {
        PROMQL("PROMQL");
        SQL("SQL");
    }
    enum TargetType("TargetType", "aws-properties-cloudwatch-alert-target") {
        INVESTIGATION("investigation");
        PAGERDUTY("pagerduty");
        SLACK("slack");
        SNS("sns");
    }
    enum TriggerStateValues("TriggerStateValues", "aws-properties-cloudwatch-alert-trigger") {
        CRITICAL("CRITICAL");
        NODATA("NODATA");
        OK("OK");
        WARNING("WARNING");
    }
}

formwork::__resource! {
    mod anomaly_detector;
    type AnomalyDetector("AWS::CloudWatch::AnomalyDetector", "aws-resource-cloudwatch-anomalydetector") {
        configuration("Configuration", MetricConfiguration);
        dimensions("Dimensions", Vec<Dimension>);
        metric_characteristics("MetricCharacteristics", MetricCharacteristics);
        metric_math_anomaly_detector("MetricMathAnomalyDetector", MetricMathAnomalyDetector);
        metric_name("MetricName", String);
        namespace("Namespace", String);
        single_metric_anomaly_detector("SingleMetricAnomalyDetector", SingleMetricAnomalyDetector);
        stat("Stat", String);
    }
    attributes {
        anomaly_detector_id("AnomalyDetectorId", String);
        id("Id", String);
    }
    struct Dimension("Dimension", "aws-properties-cloudwatch-anomalydetector-dimension") {
        name("Name", String);
        value("Value", String);
    }
    struct Metric("Metric", "aws-properties-cloudwatch-anomalydetector-metric") {
        dimensions("Dimensions", Vec<Dimension>);
        metric_name("MetricName", String);
        namespace("Namespace", String);
    }
    struct MetricCharacteristics("MetricCharacteristics", "aws-properties-cloudwatch-anomalydetector-metriccharacteristics") {
        periodic_spikes("PeriodicSpikes", bool);
    }
    struct MetricConfiguration("MetricConfiguration", "aws-properties-cloudwatch-anomalydetector-metricconfiguration") {
        adaptation_speed("AdaptationSpeed", String) [MetricConfigurationAdaptationSpeed];
        excluded_time_ranges("ExcludedTimeRanges", Vec<Range>);
        metric_time_zone("MetricTimeZone", String);
        outlier_filtering_strength("OutlierFilteringStrength", String) [MetricConfigurationOutlierFilteringStrength];
    }
    struct MetricDataQuery("MetricDataQuery", "aws-properties-cloudwatch-anomalydetector-metricdataquery") {
        account_id("AccountId", String);
        expression("Expression", String);
        id("Id", String);
        label("Label", String);
        metric_stat("MetricStat", MetricStat);
        period("Period", i64);
        return_data("ReturnData", bool);
    }
    struct MetricMathAnomalyDetector("MetricMathAnomalyDetector", "aws-properties-cloudwatch-anomalydetector-metricmathanomalydetector") {
        metric_data_queries("MetricDataQueries", Vec<MetricDataQuery>);
    }
    struct MetricStat("MetricStat", "aws-properties-cloudwatch-anomalydetector-metricstat") {
        metric("Metric", Metric);
        period("Period", i64);
        stat("Stat", String);
        unit("Unit", String);
    }
    struct Range("Range", "aws-properties-cloudwatch-anomalydetector-range") {
        end_time("EndTime", String);
        start_time("StartTime", String);
    }
    struct SingleMetricAnomalyDetector("SingleMetricAnomalyDetector", "aws-properties-cloudwatch-anomalydetector-singlemetricanomalydetector") {
        account_id("AccountId", String);
        dimensions("Dimensions", Vec<Dimension>);
        metric_name("MetricName", String);
        namespace("Namespace", String);
        stat("Stat", String);
    }
    enum MetricConfigurationAdaptationSpeed("MetricConfigurationAdaptationSpeed", "aws-properties-cloudwatch-anomalydetector-metricconfiguration") {
        FAST("FAST");
        NORMAL("NORMAL");
        SLOW("SLOW");
    }
    enum MetricConfigurationOutlierFilteringStrength("MetricConfigurationOutlierFilteringStrength", "aws-properties-cloudwatch-anomalydetector-metricconfiguration") {
        MINIMAL("MINIMAL");
        MODERATE("MODERATE");
        STRICT("STRICT");
    }
}

formwork::__resource! {
    mod composite_alarm;
    type CompositeAlarm("AWS::CloudWatch::CompositeAlarm", "aws-resource-cloudwatch-compositealarm") {
        action_configuration("ActionConfiguration", ActionConfiguration);
        actions_enabled("ActionsEnabled", bool);
        actions_suppressor("ActionsSuppressor", String);
        actions_suppressor_extension_period("ActionsSuppressorExtensionPeriod", i64);
        actions_suppressor_wait_period("ActionsSuppressorWaitPeriod", i64);
        alarm_actions("AlarmActions", Vec<String>);
        alarm_description("AlarmDescription", String);
        alarm_name("AlarmName", String);
        alarm_rule("AlarmRule", String);
        insufficient_data_actions("InsufficientDataActions", Vec<String>);
        ok_actions("OKActions", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct ActionConfiguration("ActionConfiguration", "aws-properties-cloudwatch-compositealarm-actionconfiguration") {
        alarm_tags_propagation("AlarmTagsPropagation", AlarmTagsPropagation);
    }
    struct AlarmTagsPropagation("AlarmTagsPropagation", "aws-properties-cloudwatch-compositealarm-alarmtagspropagation") {
        enabled("Enabled", bool);
        excluded_tag_keys("ExcludedTagKeys", Vec<String>);
        included_tag_keys("IncludedTagKeys", Vec<String>);
    }
}

formwork::__resource! {
    mod dashboard;
    type Dashboard("AWS::CloudWatch::Dashboard", "aws-resource-cloudwatch-dashboard") {
        dashboard_body("DashboardBody", String);
        dashboard_name("DashboardName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod domain;
    type Domain("AWS::CloudWatch::Domain", "aws-resource-cloudwatch-domain") {
        identity_provider_configuration("IdentityProviderConfiguration", IdentityProviderConfiguration);
        identity_providers("IdentityProviders", Vec<String>) [IdentityProviders];
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        custom_endpoint_urls("CustomEndpointUrls", Vec<String>);
        domain_endpoint_url("DomainEndpointUrl", String);
        domain_id("DomainId", String);
        identity_center_application_arn("IdentityCenterApplicationArn", String);
        region("Region", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct IdentityCenterConfiguration("IdentityCenterConfiguration", "aws-properties-cloudwatch-domain-identitycenterconfiguration") {
        identity_center_instance_arn("IdentityCenterInstanceArn", String);
    }
    struct IdentityProviderConfiguration("IdentityProviderConfiguration", "aws-properties-cloudwatch-domain-identityproviderconfiguration") {
        identity_center_configuration("IdentityCenterConfiguration", IdentityCenterConfiguration);
    }
    enum IdentityProviders("IdentityProviders", "aws-resource-cloudwatch-domain") {
        IAM("IAM");
        IDC("IDC");
    }
}

formwork::__resource! {
    mod domain_access_grant_for_organization;
    type DomainAccessGrantForOrganization("AWS::CloudWatch::DomainAccessGrantForOrganization", "aws-resource-cloudwatch-domainaccessgrantfororganization") {
        domain_id("DomainId", String);
        name("Name", String);
        permission("Permission", String) [Permission];
        principal("Principal", OrganizationAccessGrantPrincipal);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        grant_id("GrantId", String);
        grant_type("GrantType", String);
        updated_at("UpdatedAt", String);
    }
    struct OrganizationAccessGrantPrincipal("OrganizationAccessGrantPrincipal", "aws-properties-cloudwatch-domainaccessgrantfororganization-organizationaccessgrantprincipal") {
        principal_attributes("PrincipalAttributes", Vec<PrincipalAttribute>);
        principal_id("PrincipalId", String);
        principal_type("PrincipalType", String) [OrganizationAccessGrantPrincipalPrincipalType];
    }
    struct PrincipalAttribute("PrincipalAttribute", "aws-properties-cloudwatch-domainaccessgrantfororganization-principalattribute") {
        key("Key", String);
        value("Value", String);
    }
    enum OrganizationAccessGrantPrincipalPrincipalType("OrganizationAccessGrantPrincipalPrincipalType", "aws-properties-cloudwatch-domainaccessgrantfororganization-organizationaccessgrantprincipal") {
        IAM_ROLE("IAM_ROLE");
        IAM_ROOT("IAM_ROOT");
        IAM_USER("IAM_USER");
        IDC_GROUP("IDC_GROUP");
        IDC_USER("IDC_USER");
    }
    enum Permission("Permission", "aws-resource-cloudwatch-domainaccessgrantfororganization") {
        ADMIN("ADMIN");
    }
}

formwork::__resource! {
    mod domain_for_organization;
    type DomainForOrganization("AWS::CloudWatch::DomainForOrganization", "aws-resource-cloudwatch-domainfororganization") {
        domain_access_role_arn("DomainAccessRoleArn", String);
        identity_provider_configuration("IdentityProviderConfiguration", IdentityProviderConfiguration);
        identity_providers("IdentityProviders", Vec<String>) [IdentityProviders];
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        custom_endpoint_urls("CustomEndpointUrls", Vec<String>);
        domain_endpoint_url("DomainEndpointUrl", String);
        domain_id("DomainId", String);
        identity_center_application_arn("IdentityCenterApplicationArn", String);
        organization_id("OrganizationId", String);
        owner_account_id("OwnerAccountId", String);
        region("Region", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct IdentityCenterConfiguration("IdentityCenterConfiguration", "aws-properties-cloudwatch-domainfororganization-identitycenterconfiguration") {
        identity_center_instance_arn("IdentityCenterInstanceArn", String);
    }
    struct IdentityProviderConfiguration("IdentityProviderConfiguration", "aws-properties-cloudwatch-domainfororganization-identityproviderconfiguration") {
        identity_center_configuration("IdentityCenterConfiguration", IdentityCenterConfiguration);
    }
    enum IdentityProviders("IdentityProviders", "aws-resource-cloudwatch-domainfororganization") {
        IAM("IAM");
        IDC("IDC");
    }
}

formwork::__resource! {
    mod experiment;
    type Experiment("AWS::CloudWatch::Experiment", "aws-resource-cloudwatch-experiment") {
        description("Description", String);
        experiment_config("ExperimentConfig", ExperimentConfig);
        experiment_type("ExperimentType", String) [ExperimentType];
        name("Name", String);
        tags("Tags", Vec<Tag>);
        target("Target", ExperimentTarget);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        experiment_id("ExperimentId", String);
        updated_at("UpdatedAt", String);
    }
    struct AgentCoreRuntimeDefinition("AgentCoreRuntimeDefinition", "aws-properties-cloudwatch-experiment-agentcoreruntimedefinition") {
        runtime_arn("RuntimeArn", String);
    }
    struct DatasetExperimentConfig("DatasetExperimentConfig", "aws-properties-cloudwatch-experiment-datasetexperimentconfig") {
        collect_trace_stats("CollectTraceStats", bool);
        execution_role_arn("ExecutionRoleArn", String);
        results_log_group("ResultsLogGroup", String);
        trace_log_groups("TraceLogGroups", Vec<String>);
    }
    struct ExperimentConfig("ExperimentConfig", "aws-properties-cloudwatch-experiment-experimentconfig") {
        dataset("Dataset", DatasetExperimentConfig);
    }
    struct ExperimentTarget("ExperimentTarget", "aws-properties-cloudwatch-experiment-experimenttarget") {
        definition("Definition", TargetDefinition);
        environment("Environment", String);
        name("Name", String);
        service_name("ServiceName", String);
    }
    struct HttpsEndpointDefinition("HttpsEndpointDefinition", "aws-properties-cloudwatch-experiment-httpsendpointdefinition") {
        base_url("BaseUrl", String);
    }
    struct TargetDefinition("TargetDefinition", "aws-properties-cloudwatch-experiment-targetdefinition") {
        agent_core_runtime("AgentCoreRuntime", AgentCoreRuntimeDefinition);
        custom("Custom", Json);
        https_endpoint("HttpsEndpoint", HttpsEndpointDefinition);
    }
    enum ExperimentType("ExperimentType", "aws-resource-cloudwatch-experiment") {
        DATASET("DATASET");
    }
}

formwork::__resource! {
    mod insight_rule;
    type InsightRule("AWS::CloudWatch::InsightRule", "aws-resource-cloudwatch-insightrule") {
        apply_on_transformed_logs("ApplyOnTransformedLogs", bool);
        rule_body("RuleBody", String);
        rule_name("RuleName", String);
        rule_state("RuleState", String) [RuleState];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        rule_name("RuleName", String);
    }
    enum RuleState("RuleState", "aws-resource-cloudwatch-insightrule") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod integration;
    type Integration("AWS::CloudWatch::Integration", "aws-resource-cloudwatch-integration") {
        credential("Credential", IntegrationCredential);
        integration_attributes("IntegrationAttributes", Map<String>);
        integration_type("IntegrationType", String) [IntegrationType];
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        integration_arn("IntegrationArn", String);
        integration_id("IntegrationId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct ApiKeyCredential("ApiKeyCredential", "aws-properties-cloudwatch-integration-apikeycredential") {
        api_key_value("ApiKeyValue", String);
    }
    struct IntegrationCredential("IntegrationCredential", "aws-properties-cloudwatch-integration-integrationcredential") {
        api_key_credential("ApiKeyCredential", ApiKeyCredential);
    }
    enum IntegrationType("IntegrationType", "aws-resource-cloudwatch-integration") {
        AWS_CONFIG_SLREC("AWS_CONFIG_SLREC");
        AWS_INTEGRATION("AWS_INTEGRATION");
        EXTERNAL_AGENT("EXTERNAL_AGENT");
    }
}

formwork::__resource! {
    mod log_alarm;
    type LogAlarm("AWS::CloudWatch::LogAlarm", "aws-resource-cloudwatch-logalarm") {
        action_configuration("ActionConfiguration", ActionConfiguration);
        action_log_line_count("ActionLogLineCount", i64);
        action_log_line_role_arn("ActionLogLineRoleArn", String);
        actions_enabled("ActionsEnabled", bool);
        alarm_actions("AlarmActions", Vec<String>);
        alarm_description("AlarmDescription", String);
        alarm_name("AlarmName", String);
        comparison_operator("ComparisonOperator", String) [ComparisonOperator];
        insufficient_data_actions("InsufficientDataActions", Vec<String>);
        ok_actions("OKActions", Vec<String>);
        query_results_to_alarm("QueryResultsToAlarm", i64);
        query_results_to_evaluate("QueryResultsToEvaluate", i64);
        scheduled_query_configuration("ScheduledQueryConfiguration", ScheduledQueryConfiguration);
        tags("Tags", Vec<Tag>);
        threshold("Threshold", f64);
        treat_missing_data("TreatMissingData", String);
        warm_up_configuration("WarmUpConfiguration", WarmUpConfiguration);
    }
    attributes {
        arn("Arn", String);
    }
    struct ActionConfiguration("ActionConfiguration", "aws-properties-cloudwatch-logalarm-actionconfiguration") {
        alarm_tags_propagation("AlarmTagsPropagation", AlarmTagsPropagation);
    }
    struct AlarmTagsPropagation("AlarmTagsPropagation", "aws-properties-cloudwatch-logalarm-alarmtagspropagation") {
        enabled("Enabled", bool);
        excluded_tag_keys("ExcludedTagKeys", Vec<String>);
        included_tag_keys("IncludedTagKeys", Vec<String>);
    }
    struct ScheduleConfiguration("ScheduleConfiguration", "aws-properties-cloudwatch-logalarm-scheduleconfiguration") {
        end_time_offset("EndTimeOffset", i64);
        schedule_expression("ScheduleExpression", String);
        start_time_offset("StartTimeOffset", i64);
    }
    struct ScheduledQueryConfiguration("ScheduledQueryConfiguration", "aws-properties-cloudwatch-logalarm-scheduledqueryconfiguration") {
        aggregation_expression("AggregationExpression", String);
        log_group_identifiers("LogGroupIdentifiers", Vec<String>);
        query_string("QueryString", String);
        schedule_configuration("ScheduleConfiguration", ScheduleConfiguration);
        scheduled_query_role_arn("ScheduledQueryRoleARN", String);
        tags("Tags", Vec<Tag>);
    }
    struct WarmUpConfiguration("WarmUpConfiguration", "aws-properties-cloudwatch-logalarm-warmupconfiguration") {
        only_start_evaluating_after_warm_up_period_ends("OnlyStartEvaluatingAfterWarmUpPeriodEnds", bool);
        warm_up_period_duration_in_minutes("WarmUpPeriodDurationInMinutes", i64);
    }
    enum ComparisonOperator("ComparisonOperator", "aws-resource-cloudwatch-logalarm") {
        GREATER_THAN_OR_EQUAL_TO_THRESHOLD("GreaterThanOrEqualToThreshold");
        GREATER_THAN_THRESHOLD("GreaterThanThreshold");
        GREATER_THAN_UPPER_THRESHOLD("GreaterThanUpperThreshold");
        LESS_THAN_LOWER_OR_GREATER_THAN_UPPER_THRESHOLD("LessThanLowerOrGreaterThanUpperThreshold");
        LESS_THAN_LOWER_THRESHOLD("LessThanLowerThreshold");
        LESS_THAN_OR_EQUAL_TO_THRESHOLD("LessThanOrEqualToThreshold");
        LESS_THAN_THRESHOLD("LessThanThreshold");
    }
}

formwork::__resource! {
    mod metric_data_query_definition;
    type MetricDataQueryDefinition("AWS::CloudWatch::MetricDataQueryDefinition", "aws-resource-cloudwatch-metricdataquerydefinition") {
        expression("Expression", String);
        path("Path", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        updated_at("UpdatedAt", String);
    }
    enum Type("Type", "aws-resource-cloudwatch-metricdataquerydefinition") {
        METRIC_MATH("METRIC_MATH");
        PROMQL("PROMQL");
        SQL("SQL");
    }
}

formwork::__resource! {
    mod metric_stream;
    type MetricStream("AWS::CloudWatch::MetricStream", "aws-resource-cloudwatch-metricstream") {
        exclude_filters("ExcludeFilters", Vec<MetricStreamFilter>);
        firehose_arn("FirehoseArn", String);
        include_filters("IncludeFilters", Vec<MetricStreamFilter>);
        include_linked_accounts_metrics("IncludeLinkedAccountsMetrics", bool);
        name("Name", String);
        output_format("OutputFormat", String) [OutputFormat];
        role_arn("RoleArn", String);
        statistics_configurations("StatisticsConfigurations", Vec<MetricStreamStatisticsConfiguration>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_date("CreationDate", String);
        last_update_date("LastUpdateDate", String);
        state("State", String);
    }
    struct MetricStreamFilter("MetricStreamFilter", "aws-properties-cloudwatch-metricstream-metricstreamfilter") {
        metric_names("MetricNames", Vec<String>);
        namespace("Namespace", String);
    }
    struct MetricStreamStatisticsConfiguration("MetricStreamStatisticsConfiguration", "aws-properties-cloudwatch-metricstream-metricstreamstatisticsconfiguration") {
        additional_statistics("AdditionalStatistics", Vec<String>);
        include_metrics("IncludeMetrics", Vec<MetricStreamStatisticsMetric>);
    }
    struct MetricStreamStatisticsMetric("MetricStreamStatisticsMetric", "aws-properties-cloudwatch-metricstream-metricstreamstatisticsmetric") {
        metric_name("MetricName", String);
        namespace("Namespace", String);
    }
    enum OutputFormat("OutputFormat", "aws-resource-cloudwatch-metricstream") {
        JSON("json");
        OPENTELEMETRY0_7("opentelemetry0.7");
        OPENTELEMETRY1_0("opentelemetry1.0");
    }
}

formwork::__resource! {
    mod o_tel_enrichment;
    type OTelEnrichment("AWS::CloudWatch::OTelEnrichment", "aws-resource-cloudwatch-otelenrichment") {
        enable_tag_enrichment("EnableTagEnrichment", bool);
        exclude_filters("ExcludeFilters", Vec<OTelEnrichmentMetricSelector>);
        include_filters("IncludeFilters", Vec<OTelEnrichmentMetricSelector>);
    }
    attributes {
        account_id("AccountId", String);
        status("Status", String);
    }
    struct OTelEnrichmentMetricSelector("OTelEnrichmentMetricSelector", "aws-properties-cloudwatch-otelenrichment-otelenrichmentmetricselector") {
        metric_names("MetricNames", Vec<String>);
        namespace("Namespace", String);
    }
}

formwork::__resource! {
    mod omni_dashboard;
    type OmniDashboard("AWS::CloudWatch::OmniDashboard", "aws-resource-cloudwatch-omnidashboard") {
        body("Body", String);
        description("Description", String);
        name("Name", String);
        space_id("SpaceId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        dashboard_id("DashboardId", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod resource_metrics_configuration;
    type ResourceMetricsConfiguration("AWS::CloudWatch::ResourceMetricsConfiguration", "aws-resource-cloudwatch-resourcemetricsconfiguration") {
        metric_selections("MetricSelections", Vec<ResourceMetricSelection>);
        resource_arn("ResourceArn", String);
    }
    attributes {
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
    }
    struct ResourceMetricSelection("ResourceMetricSelection", "aws-properties-cloudwatch-resourcemetricsconfiguration-resourcemetricselection") {
        include_metrics("IncludeMetrics", Vec<String>);
    }
}

formwork::__resource! {
    mod space;
    type Space("AWS::CloudWatch::Space", "aws-resource-cloudwatch-space") {
        agent_core_evaluation_role_arn("AgentCoreEvaluationRoleArn", String);
        data_access_role_arn("DataAccessRoleArn", String);
        domain_id("DomainId", String);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        owner_account_id("OwnerAccountId", String);
        region("Region", String);
        space_id("SpaceId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-cloudwatch-space-encryptionconfiguration") {
        encryption_strategy("EncryptionStrategy", String) [EncryptionConfigurationEncryptionStrategy];
        kms_key_arn("KmsKeyArn", String);
    }
    enum EncryptionConfigurationEncryptionStrategy("EncryptionConfigurationEncryptionStrategy", "aws-properties-cloudwatch-space-encryptionconfiguration") {
        AWS_OWNED("AWS_OWNED");
        CUSTOMER_MANAGED("CUSTOMER_MANAGED");
    }
}

formwork::__resource! {
    mod view;
    type View("AWS::CloudWatch::View", "aws-resource-cloudwatch-view") {
        definition("Definition", String);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        r#type("Type", String);
        updated_at("UpdatedAt", String);
    }
}
