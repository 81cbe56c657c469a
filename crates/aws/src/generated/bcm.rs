// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod dashboard;
    type Dashboard("AWS::BCM::Dashboard", "aws-resource-bcm-dashboard") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        widgets("Widgets", Vec<Widget>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        r#type("Type", String);
        updated_at("UpdatedAt", String);
    }
    struct CostAndUsageExpression("CostAndUsageExpression", "aws-properties-bcm-dashboard-costandusageexpression") {
        and("And", Vec<CostAndUsageExpression>);
        cost_categories("CostCategories", CostCategoryValues);
        dimensions("Dimensions", DimensionValues);
        not("Not", CostAndUsageExpression);
        or("Or", Vec<CostAndUsageExpression>);
        tags("Tags", TagValues);
    }
    struct CostAndUsageQuery("CostAndUsageQuery", "aws-properties-bcm-dashboard-costandusagequery") {
        filter("Filter", CostAndUsageExpression);
        granularity("Granularity", String) [Granularity];
        group_by("GroupBy", Vec<GroupDefinition>);
        metrics("Metrics", Vec<String>) [MetricName];
        time_range("TimeRange", DateTimeRange);
    }
    struct CostCategoryValues("CostCategoryValues", "aws-properties-bcm-dashboard-costcategoryvalues") {
        key("Key", String);
        match_options("MatchOptions", Vec<String>) [MatchOption];
        values("Values", Vec<String>);
    }
    struct DateTimeRange("DateTimeRange", "aws-properties-bcm-dashboard-datetimerange") {
        end_time("EndTime", DateTimeValue);
        start_time("StartTime", DateTimeValue);
    }
    struct DateTimeValue("DateTimeValue", "aws-properties-bcm-dashboard-datetimevalue") {
        r#type("Type", String) [DateTimeType];
        value("Value", String);
    }
    struct DimensionValues("DimensionValues", "aws-properties-bcm-dashboard-dimensionvalues") {
        key("Key", String) [Dimension];
        match_options("MatchOptions", Vec<String>) [MatchOption];
        values("Values", Vec<String>);
    }
    struct DisplayConfig("DisplayConfig", "aws-properties-bcm-dashboard-displayconfig") {
        graph("Graph", Map<GraphDisplayConfig>);
        table("Table", Json);
    }
    struct Expression("Expression", "aws-properties-bcm-dashboard-expression") {
        and("And", Vec<Expression>);
        cost_categories("CostCategories", CostCategoryValues);
        dimensions("Dimensions", DimensionValues);
        not("Not", Expression);
        tags("Tags", TagValues);
    }
    struct GraphDisplayConfig("GraphDisplayConfig", "aws-properties-bcm-dashboard-graphdisplayconfig") {
        visual_type("VisualType", String) [VisualType];
    }
    struct GroupDefinition("GroupDefinition", "aws-properties-bcm-dashboard-groupdefinition") {
        key("Key", String);
        r#type("Type", String) [GroupDefinitionType];
    }
    struct QueryParameters("QueryParameters", "aws-properties-bcm-dashboard-queryparameters") {
        cost_and_usage("CostAndUsage", CostAndUsageQuery);
        reservation_coverage("ReservationCoverage", ReservationCoverageQuery);
        reservation_utilization("ReservationUtilization", ReservationUtilizationQuery);
        savings_plans_coverage("SavingsPlansCoverage", SavingsPlansCoverageQuery);
        savings_plans_utilization("SavingsPlansUtilization", SavingsPlansUtilizationQuery);
    }
    struct ReservationCoverageQuery("ReservationCoverageQuery", "aws-properties-bcm-dashboard-reservationcoveragequery") {
        filter("Filter", Expression);
        granularity("Granularity", String) [Granularity];
        group_by("GroupBy", Vec<GroupDefinition>);
        metrics("Metrics", Vec<String>) [MetricName];
        time_range("TimeRange", DateTimeRange);
    }
    struct ReservationUtilizationQuery("ReservationUtilizationQuery", "aws-properties-bcm-dashboard-reservationutilizationquery") {
        filter("Filter", Expression);
        granularity("Granularity", String) [Granularity];
        group_by("GroupBy", Vec<GroupDefinition>);
        time_range("TimeRange", DateTimeRange);
    }
    struct SavingsPlansCoverageQuery("SavingsPlansCoverageQuery", "aws-properties-bcm-dashboard-savingsplanscoveragequery") {
        filter("Filter", Expression);
        granularity("Granularity", String) [Granularity];
        group_by("GroupBy", Vec<GroupDefinition>);
        metrics("Metrics", Vec<String>) [MetricName];
        time_range("TimeRange", DateTimeRange);
    }
    struct SavingsPlansUtilizationQuery("SavingsPlansUtilizationQuery", "aws-properties-bcm-dashboard-savingsplansutilizationquery") {
        filter("Filter", Expression);
        granularity("Granularity", String) [Granularity];
        time_range("TimeRange", DateTimeRange);
    }
    struct TagValues("TagValues", "aws-properties-bcm-dashboard-tagvalues") {
        key("Key", String);
        match_options("MatchOptions", Vec<String>) [MatchOption];
        values("Values", Vec<String>);
    }
    struct Widget("Widget", "aws-properties-bcm-dashboard-widget") {
        configs("Configs", Vec<WidgetConfig>);
        description("Description", String);
        height("Height", i64);
        horizontal_offset("HorizontalOffset", i64);
        title("Title", String);
        width("Width", i64);
    }
    struct WidgetConfig("WidgetConfig", "aws-properties-bcm-dashboard-widgetconfig") {
        display_config("DisplayConfig", DisplayConfig);
        query_parameters("QueryParameters", QueryParameters);
    }
    enum DateTimeType("DateTimeType", "aws-properties-bcm-dashboard-datetimevalue") {
        ABSOLUTE("ABSOLUTE");
        RELATIVE("RELATIVE");
    }
    enum Dimension("Dimension", "aws-properties-bcm-dashboard-dimensionvalues") {
        AZ("AZ");
        BILLING_ENTITY("BILLING_ENTITY");
        CACHE_ENGINE("CACHE_ENGINE");
        COST_CATEGORY_NAME("COST_CATEGORY_NAME");
        DATABASE_ENGINE("DATABASE_ENGINE");
        DEPLOYMENT_OPTION("DEPLOYMENT_OPTION");
        INSTANCE_TYPE("INSTANCE_TYPE");
        INSTANCE_TYPE_FAMILY("INSTANCE_TYPE_FAMILY");
        LEGAL_ENTITY_NAME("LEGAL_ENTITY_NAME");
        LINKED_ACCOUNT("LINKED_ACCOUNT");
        OPERATING_SYSTEM("OPERATING_SYSTEM");
        OPERATION("OPERATION");
        PLATFORM("PLATFORM");
        PURCHASE_TYPE("PURCHASE_TYPE");
        RECORD_TYPE("RECORD_TYPE");
        REGION("REGION");
        RESERVATION_ID("RESERVATION_ID");
        RESOURCE_ID("RESOURCE_ID");
        SAVINGS_PLANS_TYPE("SAVINGS_PLANS_TYPE");
        SCOPE("SCOPE");
        SERVICE("SERVICE");
        SUBSCRIPTION_ID("SUBSCRIPTION_ID");
        TAG_KEY("TAG_KEY");
        TENANCY("TENANCY");
        USAGE_TYPE("USAGE_TYPE");
        USAGE_TYPE_GROUP("USAGE_TYPE_GROUP");
    }
    enum Granularity("Granularity", "aws-properties-bcm-dashboard-costandusagequery") {
        DAILY("DAILY");
        HOURLY("HOURLY");
        MONTHLY("MONTHLY");
    }
    enum GroupDefinitionType("GroupDefinitionType", "aws-properties-bcm-dashboard-groupdefinition") {
        COST_CATEGORY("COST_CATEGORY");
        DIMENSION("DIMENSION");
        TAG("TAG");
    }
    enum MatchOption("MatchOption", "aws-properties-bcm-dashboard-costcategoryvalues") {
        ABSENT("ABSENT");
        CASE_INSENSITIVE("CASE_INSENSITIVE");
        CASE_SENSITIVE("CASE_SENSITIVE");
        CONTAINS("CONTAINS");
        ENDS_WITH("ENDS_WITH");
        EQUALS("EQUALS");
        GREATER_THAN_OR_EQUAL("GREATER_THAN_OR_EQUAL");
        STARTS_WITH("STARTS_WITH");
    }
    enum MetricName("MetricName", "aws-properties-bcm-dashboard-costandusagequery") {
        AMORTIZED_COST("AmortizedCost");
        BLENDED_COST("BlendedCost");
        COST("Cost");
        HOUR("Hour");
        NET_AMORTIZED_COST("NetAmortizedCost");
        NET_UNBLENDED_COST("NetUnblendedCost");
        NORMALIZED_USAGE_AMOUNT("NormalizedUsageAmount");
        SPEND_COVERED_BY_SAVINGS_PLANS("SpendCoveredBySavingsPlans");
        UNBLENDED_COST("UnblendedCost");
        UNIT("Unit");
        USAGE_QUANTITY("UsageQuantity");
    }
    enum VisualType("VisualType", "aws-properties-bcm-dashboard-graphdisplayconfig") {
        BAR("BAR");
        LINE("LINE");
        STACK("STACK");
    }
}

formwork::__resource! {
    mod scheduled_report;
    type ScheduledReport("AWS::BCM::ScheduledReport", "aws-resource-bcm-scheduledreport") {
        dashboard_arn("DashboardArn", String);
        description("Description", String);
        name("Name", String);
        schedule_config("ScheduleConfig", ScheduleConfig);
        scheduled_report_execution_role_arn("ScheduledReportExecutionRoleArn", String);
        tags("Tags", Vec<Tag>);
        widget_date_range_override("WidgetDateRangeOverride", DateTimeRange);
        widget_ids("WidgetIds", Vec<String>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        health_status_last_refreshed_at("HealthStatus.LastRefreshedAt", String);
        health_status_status_code("HealthStatus.StatusCode", String);
        updated_at("UpdatedAt", String);
    }
    struct DateTimeRange("DateTimeRange", "aws-properties-bcm-scheduledreport-datetimerange") {
        end_time("EndTime", DateTimeValue);
        start_time("StartTime", DateTimeValue);
    }
    struct DateTimeValue("DateTimeValue", "aws-properties-bcm-scheduledreport-datetimevalue") {
        r#type("Type", String) [DateTimeType];
        value("Value", String);
    }
    struct ScheduleConfig("ScheduleConfig", "aws-properties-bcm-scheduledreport-scheduleconfig") {
        schedule_expression("ScheduleExpression", String);
        schedule_expression_time_zone("ScheduleExpressionTimeZone", String);
        schedule_period("SchedulePeriod", SchedulePeriod);
        state("State", String) [ScheduleState];
    }
    struct SchedulePeriod("SchedulePeriod", "aws-properties-bcm-scheduledreport-scheduleperiod") {
        end_time("EndTime", String);
        start_time("StartTime", String);
    }
    enum DateTimeType("DateTimeType", "aws-properties-bcm-scheduledreport-datetimevalue") {
        ABSOLUTE("ABSOLUTE");
        RELATIVE("RELATIVE");
    }
    enum ScheduleState("ScheduleState", "aws-properties-bcm-scheduledreport-scheduleconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}
