// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod group;
    type Group("AWS::XRay::Group", "aws-resource-xray-group") {
        filter_expression("FilterExpression", String);
        group_name("GroupName", String);
        insights_configuration("InsightsConfiguration", InsightsConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        group_arn("GroupARN", String);
    }
    struct InsightsConfiguration("InsightsConfiguration", "aws-properties-xray-group-insightsconfiguration") {
        insights_enabled("InsightsEnabled", bool);
        notifications_enabled("NotificationsEnabled", bool);
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::XRay::ResourcePolicy", "aws-resource-xray-resourcepolicy") {
        bypass_policy_lockout_check("BypassPolicyLockoutCheck", bool);
        policy_document("PolicyDocument", String);
        policy_name("PolicyName", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod sampling_rule;
    type SamplingRule("AWS::XRay::SamplingRule", "aws-resource-xray-samplingrule") {
        rule_name("RuleName", String);
        sampling_rule("SamplingRule", SamplingRule);
        sampling_rule_record("SamplingRuleRecord", SamplingRuleRecord);
        sampling_rule_update("SamplingRuleUpdate", SamplingRuleUpdate);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        rule_arn("RuleARN", String);
    }
    struct SamplingRateBoost("SamplingRateBoost", "aws-properties-xray-samplingrule-samplingrateboost") {
        cooldown_window_minutes("CooldownWindowMinutes", i64);
        max_rate("MaxRate", f64);
    }
    struct SamplingRule("SamplingRule", "aws-properties-xray-samplingrule-samplingrule") {
        attributes("Attributes", Map<String>);
        fixed_rate("FixedRate", f64);
        host("Host", String);
        http_method("HTTPMethod", String);
        priority("Priority", i64);
        reservoir_size("ReservoirSize", i64);
        resource_arn("ResourceARN", String);
        rule_arn("RuleARN", String);
        rule_name("RuleName", String);
        sampling_rate_boost("SamplingRateBoost", SamplingRateBoost);
        service_name("ServiceName", String);
        service_type("ServiceType", String);
        url_path("URLPath", String);
        version("Version", i64);
    }
    struct SamplingRuleRecord("SamplingRuleRecord", "aws-properties-xray-samplingrule-samplingrulerecord") {
        created_at("CreatedAt", String);
        modified_at("ModifiedAt", String);
        sampling_rule("SamplingRule", SamplingRule);
    }
    struct SamplingRuleUpdate("SamplingRuleUpdate", "aws-properties-xray-samplingrule-samplingruleupdate") {
        attributes("Attributes", Map<String>);
        fixed_rate("FixedRate", f64);
        host("Host", String);
        http_method("HTTPMethod", String);
        priority("Priority", i64);
        reservoir_size("ReservoirSize", i64);
        resource_arn("ResourceARN", String);
        rule_arn("RuleARN", String);
        rule_name("RuleName", String);
        sampling_rate_boost("SamplingRateBoost", SamplingRateBoost);
        service_name("ServiceName", String);
        service_type("ServiceType", String);
        url_path("URLPath", String);
    }
}

formwork::__resource! {
    mod transaction_search_config;
    type TransactionSearchConfig("AWS::XRay::TransactionSearchConfig", "aws-resource-xray-transactionsearchconfig") {
        cloud_watch_logs_configuration("CloudWatchLogsConfiguration", CloudWatchLogsConfiguration);
        indexing_percentage("IndexingPercentage", f64);
    }
    attributes {
        account_id("AccountId", String);
    }
    struct CloudWatchLogsConfiguration("CloudWatchLogsConfiguration", "aws-properties-xray-transactionsearchconfig-cloudwatchlogsconfiguration") {
        spans_log_group_kms_key_id("SpansLogGroupKmsKeyId", String);
    }
}
