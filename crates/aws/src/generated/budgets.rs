// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod budget;
    type Budget("AWS::Budgets::Budget", "aws-resource-budgets-budget") {
        budget("Budget", BudgetData);
        notifications_with_subscribers("NotificationsWithSubscribers", Vec<NotificationWithSubscribers>);
        resource_tags("ResourceTags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    struct AutoAdjustData("AutoAdjustData", "aws-properties-budgets-budget-autoadjustdata") {
        auto_adjust_type("AutoAdjustType", String);
        historical_options("HistoricalOptions", HistoricalOptions);
    }
    struct BudgetData("BudgetData", "aws-properties-budgets-budget-budgetdata") {
        auto_adjust_data("AutoAdjustData", AutoAdjustData);
        billing_view_arn("BillingViewArn", String);
        budget_limit("BudgetLimit", Spend);
        budget_name("BudgetName", String);
        budget_type("BudgetType", String);
        cost_filters("CostFilters", Json);
        cost_types("CostTypes", CostTypes);
        filter_expression("FilterExpression", Expression);
        metrics("Metrics", Vec<String>);
        planned_budget_limits("PlannedBudgetLimits", Json);
        time_period("TimePeriod", TimePeriod);
        time_unit("TimeUnit", String);
    }
    struct CostCategoryValues("CostCategoryValues", "aws-properties-budgets-budget-costcategoryvalues") {
        key("Key", String);
        match_options("MatchOptions", Vec<String>);
        values("Values", Vec<String>);
    }
    struct CostTypes("CostTypes", "aws-properties-budgets-budget-costtypes") {
        include_credit("IncludeCredit", bool);
        include_discount("IncludeDiscount", bool);
        include_other_subscription("IncludeOtherSubscription", bool);
        include_recurring("IncludeRecurring", bool);
        include_refund("IncludeRefund", bool);
        include_subscription("IncludeSubscription", bool);
        include_support("IncludeSupport", bool);
        include_tax("IncludeTax", bool);
        include_upfront("IncludeUpfront", bool);
        use_amortized("UseAmortized", bool);
        use_blended("UseBlended", bool);
    }
    struct Expression("Expression", "aws-properties-budgets-budget-expression") {
        and("And", Vec<Expression>);
        cost_categories("CostCategories", CostCategoryValues);
        dimensions("Dimensions", ExpressionDimensionValues);
        not("Not", Expression);
        or("Or", Vec<Expression>);
        tags("Tags", TagValues);
    }
    struct ExpressionDimensionValues("ExpressionDimensionValues", "aws-properties-budgets-budget-expressiondimensionvalues") {
        key("Key", String);
        match_options("MatchOptions", Vec<String>);
        values("Values", Vec<String>);
    }
    struct HistoricalOptions("HistoricalOptions", "aws-properties-budgets-budget-historicaloptions") {
        budget_adjustment_period("BudgetAdjustmentPeriod", i64);
    }
    struct Notification("Notification", "aws-properties-budgets-budget-notification") {
        comparison_operator("ComparisonOperator", String);
        notification_type("NotificationType", String);
        threshold("Threshold", f64);
        threshold_type("ThresholdType", String);
    }
    struct NotificationWithSubscribers("NotificationWithSubscribers", "aws-properties-budgets-budget-notificationwithsubscribers") {
        notification("Notification", Notification);
        subscribers("Subscribers", Vec<Subscriber>);
    }
    struct Spend("Spend", "aws-properties-budgets-budget-spend") {
        amount("Amount", f64);
        unit("Unit", String);
    }
    struct Subscriber("Subscriber", "aws-properties-budgets-budget-subscriber") {
        address("Address", String);
        subscription_type("SubscriptionType", String);
    }
    struct TagValues("TagValues", "aws-properties-budgets-budget-tagvalues") {
        key("Key", String);
        match_options("MatchOptions", Vec<String>);
        values("Values", Vec<String>);
    }
    struct TimePeriod("TimePeriod", "aws-properties-budgets-budget-timeperiod") {
        end("End", String);
        start("Start", String);
    }
}

formwork::__resource! {
    mod budgets_action;
    type BudgetsAction("AWS::Budgets::BudgetsAction", "aws-resource-budgets-budgetsaction") {
        action_threshold("ActionThreshold", ActionThreshold);
        action_type("ActionType", String) [ActionType];
        approval_model("ApprovalModel", String) [ApprovalModel];
        budget_name("BudgetName", String);
        definition("Definition", Definition);
        execution_role_arn("ExecutionRoleArn", String);
        notification_type("NotificationType", String) [NotificationType];
        resource_tags("ResourceTags", Vec<Tag>);
        subscribers("Subscribers", Vec<Subscriber>);
    }
    attributes {
        action_id("ActionId", String);
    }
    struct ActionThreshold("ActionThreshold", "aws-properties-budgets-budgetsaction-actionthreshold") {
        r#type("Type", String) [ActionThresholdType];
        value("Value", f64);
    }
    struct Definition("Definition", "aws-properties-budgets-budgetsaction-definition") {
        iam_action_definition("IamActionDefinition", IamActionDefinition);
        scp_action_definition("ScpActionDefinition", ScpActionDefinition);
        ssm_action_definition("SsmActionDefinition", SsmActionDefinition);
    }
    struct IamActionDefinition("IamActionDefinition", "aws-properties-budgets-budgetsaction-iamactiondefinition") {
        groups("Groups", Vec<String>);
        policy_arn("PolicyArn", String);
        roles("Roles", Vec<String>);
        users("Users", Vec<String>);
    }
    struct ScpActionDefinition("ScpActionDefinition", "aws-properties-budgets-budgetsaction-scpactiondefinition") {
        policy_id("PolicyId", String);
        target_ids("TargetIds", Vec<String>);
    }
    struct SsmActionDefinition("SsmActionDefinition", "aws-properties-budgets-budgetsaction-ssmactiondefinition") {
        instance_ids("InstanceIds", Vec<String>);
        region("Region", String);
        subtype("Subtype", String) [SsmActionDefinitionSubtype];
    }
    struct Subscriber("Subscriber", "aws-properties-budgets-budgetsaction-subscriber") {
        address("Address", String);
        r#type("Type", String) [SubscriberType];
    }
    enum ActionThresholdType("ActionThresholdType", "aws-properties-budgets-budgetsaction-actionthreshold") {
        ABSOLUTE_VALUE("ABSOLUTE_VALUE");
        PERCENTAGE("PERCENTAGE");
    }
    enum ActionType("ActionType", "aws-resource-budgets-budgetsaction") {
        APPLY_IAM_POLICY("APPLY_IAM_POLICY");
        APPLY_SCP_POLICY("APPLY_SCP_POLICY");
        RUN_SSM_DOCUMENTS("RUN_SSM_DOCUMENTS");
    }
    enum ApprovalModel("ApprovalModel", "aws-resource-budgets-budgetsaction") {
        AUTOMATIC("AUTOMATIC");
        MANUAL("MANUAL");
    }
    enum NotificationType("NotificationType", "aws-resource-budgets-budgetsaction") {
        ACTUAL("ACTUAL");
        FORECASTED("FORECASTED");
    }
    enum SsmActionDefinitionSubtype("SsmActionDefinitionSubtype", "aws-properties-budgets-budgetsaction-ssmactiondefinition") {
        STOP_EC2_INSTANCES("STOP_EC2_INSTANCES");
        STOP_RDS_INSTANCES("STOP_RDS_INSTANCES");
    }
    enum SubscriberType("SubscriberType", "aws-properties-budgets-budgetsaction-subscriber") {
        EMAIL("EMAIL");
        SNS("SNS");
    }
}
