// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod anomaly_monitor;
    type AnomalyMonitor("AWS::CE::AnomalyMonitor", "aws-resource-ce-anomalymonitor") {
        monitor_dimension("MonitorDimension", String) [MonitorDimension];
        monitor_name("MonitorName", String);
        monitor_specification("MonitorSpecification", String);
        monitor_type("MonitorType", String) [MonitorType];
        resource_tags("ResourceTags", Vec<Tag>);
    }
    attributes {
        creation_date("CreationDate", String);
        dimensional_value_count("DimensionalValueCount", i64);
        last_evaluated_date("LastEvaluatedDate", String);
        last_updated_date("LastUpdatedDate", String);
        monitor_arn("MonitorArn", String);
    }
    enum MonitorDimension("MonitorDimension", "aws-resource-ce-anomalymonitor") {
        COST_CATEGORY("COST_CATEGORY");
        LINKED_ACCOUNT("LINKED_ACCOUNT");
        SERVICE("SERVICE");
        TAG("TAG");
    }
    enum MonitorType("MonitorType", "aws-resource-ce-anomalymonitor") {
        CUSTOM("CUSTOM");
        DIMENSIONAL("DIMENSIONAL");
    }
}

formwork::__resource! {
    mod anomaly_subscription;
    type AnomalySubscription("AWS::CE::AnomalySubscription", "aws-resource-ce-anomalysubscription") {
        frequency("Frequency", String) [Frequency];
        monitor_arn_list("MonitorArnList", Vec<String>);
        resource_tags("ResourceTags", Vec<Tag>);
        subscribers("Subscribers", Vec<Subscriber>);
        subscription_name("SubscriptionName", String);
        threshold("Threshold", f64);
        threshold_expression("ThresholdExpression", String);
    }
    attributes {
        account_id("AccountId", String);
        subscription_arn("SubscriptionArn", String);
    }
    struct Subscriber("Subscriber", "aws-properties-ce-anomalysubscription-subscriber") {
        address("Address", String);
        status("Status", String) [SubscriberStatus];
        r#type("Type", String) [SubscriberType];
    }
    enum Frequency("Frequency", "aws-resource-ce-anomalysubscription") {
        DAILY("DAILY");
        IMMEDIATE("IMMEDIATE");
        WEEKLY("WEEKLY");
    }
    enum SubscriberStatus("SubscriberStatus", "aws-properties-ce-anomalysubscription-subscriber") {
        CONFIRMED("CONFIRMED");
        DECLINED("DECLINED");
    }
    enum SubscriberType("SubscriberType", "aws-properties-ce-anomalysubscription-subscriber") {
        EMAIL("EMAIL");
        SNS("SNS");
    }
}

formwork::__resource! {
    mod cost_category;
    type CostCategory("AWS::CE::CostCategory", "aws-resource-ce-costcategory") {
        default_value("DefaultValue", String);
        name("Name", String);
        rule_version("RuleVersion", String) [RuleVersion];
        rules("Rules", String);
        split_charge_rules("SplitChargeRules", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        effective_start("EffectiveStart", String);
    }
    enum RuleVersion("RuleVersion", "aws-resource-ce-costcategory") {
        COST_CATEGORY_EXPRESSION_V1("CostCategoryExpression.v1");
    }
}
