// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod automation_rule;
    type AutomationRule("AWS::ComputeOptimizer::AutomationRule", "aws-resource-computeoptimizer-automationrule") {
        criteria("Criteria", Criteria);
        description("Description", String);
        name("Name", String);
        organization_configuration("OrganizationConfiguration", OrganizationConfiguration);
        priority("Priority", String);
        recommended_action_types("RecommendedActionTypes", Vec<String>) [RecommendedActionTypes];
        rule_type("RuleType", String) [RuleType];
        schedule("Schedule", Schedule);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        account_id("AccountId", String);
        created_timestamp("CreatedTimestamp", String);
        last_updated_timestamp("LastUpdatedTimestamp", String);
        rule_arn("RuleArn", String);
        rule_id("RuleId", String);
        rule_revision("RuleRevision", String);
    }
    struct Criteria("Criteria", "aws-properties-computeoptimizer-automationrule-criteria") {
        ebs_volume_size_in_gib("EbsVolumeSizeInGib", Vec<IntegerCriteriaCondition>);
        ebs_volume_type("EbsVolumeType", Vec<StringCriteriaCondition>);
        estimated_monthly_savings("EstimatedMonthlySavings", Vec<DoubleCriteriaCondition>);
        look_back_period_in_days("LookBackPeriodInDays", Vec<IntegerCriteriaCondition>);
        region("Region", Vec<StringCriteriaCondition>);
        resource_arn("ResourceArn", Vec<StringCriteriaCondition>);
        resource_tag("ResourceTag", Vec<ResourceTagsCriteriaCondition>);
        restart_needed("RestartNeeded", Vec<StringCriteriaCondition>);
    }
    struct DoubleCriteriaCondition("DoubleCriteriaCondition", "aws-properties-computeoptimizer-automationrule-doublecriteriacondition") {
        comparison("Comparison", String) [DoubleCriteriaConditionComparison];
        values("Values", Vec<f64>);
    }
    struct IntegerCriteriaCondition("IntegerCriteriaCondition", "aws-properties-computeoptimizer-automationrule-integercriteriacondition") {
        comparison("Comparison", String) [IntegerCriteriaConditionComparison];
        values("Values", Vec<i64>);
    }
    struct OrganizationConfiguration("OrganizationConfiguration", "aws-properties-computeoptimizer-automationrule-organizationconfiguration") {
        account_ids("AccountIds", Vec<String>);
        excluded_account_ids("ExcludedAccountIds", Vec<String>);
        excluded_organizational_unit_ids("ExcludedOrganizationalUnitIds", Vec<String>);
        organizational_unit_ids("OrganizationalUnitIds", Vec<String>);
        rule_apply_order("RuleApplyOrder", String) [OrganizationConfigurationRuleApplyOrder];
    }
    struct ResourceTagsCriteriaCondition("ResourceTagsCriteriaCondition", "aws-properties-computeoptimizer-automationrule-resourcetagscriteriacondition") {
        comparison("Comparison", String) [ResourceTagsCriteriaConditionComparison];
        key("Key", String);
        values("Values", Vec<String>);
    }
    struct Schedule("Schedule", "aws-properties-computeoptimizer-automationrule-schedule") {
        execution_window_in_minutes("ExecutionWindowInMinutes", i64);
        schedule_expression("ScheduleExpression", String);
        schedule_expression_timezone("ScheduleExpressionTimezone", String);
    }
    struct StringCriteriaCondition("StringCriteriaCondition", "aws-properties-computeoptimizer-automationrule-stringcriteriacondition") {
        comparison("Comparison", String) [StringCriteriaConditionComparison];
        values("Values", Vec<String>);
    }
    enum DoubleCriteriaConditionComparison("DoubleCriteriaConditionComparison", "aws-properties-computeoptimizer-automationrule-doublecriteriacondition") {
        NUMERIC_EQUALS("NumericEquals");
        NUMERIC_GREATER_THAN("NumericGreaterThan");
        NUMERIC_GREATER_THAN_EQUALS("NumericGreaterThanEquals");
        NUMERIC_LESS_THAN("NumericLessThan");
        NUMERIC_LESS_THAN_EQUALS("NumericLessThanEquals");
        NUMERIC_NOT_EQUALS("NumericNotEquals");
        STRING_EQUALS("StringEquals");
        STRING_EQUALS_IGNORE_CASE("StringEqualsIgnoreCase");
        STRING_LIKE("StringLike");
        STRING_NOT_EQUALS("StringNotEquals");
        STRING_NOT_EQUALS_IGNORE_CASE("StringNotEqualsIgnoreCase");
        STRING_NOT_LIKE("StringNotLike");
    }
    enum IntegerCriteriaConditionComparison("IntegerCriteriaConditionComparison", "aws-properties-computeoptimizer-automationrule-integercriteriacondition") {
        NUMERIC_EQUALS("NumericEquals");
        NUMERIC_GREATER_THAN("NumericGreaterThan");
        NUMERIC_GREATER_THAN_EQUALS("NumericGreaterThanEquals");
        NUMERIC_LESS_THAN("NumericLessThan");
        NUMERIC_LESS_THAN_EQUALS("NumericLessThanEquals");
        NUMERIC_NOT_EQUALS("NumericNotEquals");
        STRING_EQUALS("StringEquals");
        STRING_EQUALS_IGNORE_CASE("StringEqualsIgnoreCase");
        STRING_LIKE("StringLike");
        STRING_NOT_EQUALS("StringNotEquals");
        STRING_NOT_EQUALS_IGNORE_CASE("StringNotEqualsIgnoreCase");
        STRING_NOT_LIKE("StringNotLike");
    }
    enum OrganizationConfigurationRuleApplyOrder("OrganizationConfigurationRuleApplyOrder", "aws-properties-computeoptimizer-automationrule-organizationconfiguration") {
        AFTER_ACCOUNT_RULES("AfterAccountRules");
        BEFORE_ACCOUNT_RULES("BeforeAccountRules");
    }
    enum RecommendedActionTypes("RecommendedActionTypes", "aws-resource-computeoptimizer-automationrule") {
        SNAPSHOT_AND_DELETE_UNATTACHED_EBS_VOLUME("SnapshotAndDeleteUnattachedEbsVolume");
        UPGRADE_EBS_VOLUME_TYPE("UpgradeEbsVolumeType");
    }
    enum ResourceTagsCriteriaConditionComparison("ResourceTagsCriteriaConditionComparison", "aws-properties-computeoptimizer-automationrule-resourcetagscriteriacondition") {
        NUMERIC_EQUALS("NumericEquals");
        NUMERIC_GREATER_THAN("NumericGreaterThan");
        NUMERIC_GREATER_THAN_EQUALS("NumericGreaterThanEquals");
        NUMERIC_LESS_THAN("NumericLessThan");
        NUMERIC_LESS_THAN_EQUALS("NumericLessThanEquals");
        NUMERIC_NOT_EQUALS("NumericNotEquals");
        STRING_EQUALS("StringEquals");
        STRING_EQUALS_IGNORE_CASE("StringEqualsIgnoreCase");
        STRING_LIKE("StringLike");
        STRING_NOT_EQUALS("StringNotEquals");
        STRING_NOT_EQUALS_IGNORE_CASE("StringNotEqualsIgnoreCase");
        STRING_NOT_LIKE("StringNotLike");
    }
    enum RuleType("RuleType", "aws-resource-computeoptimizer-automationrule") {
        ACCOUNT_RULE("AccountRule");
        ORGANIZATION_RULE("OrganizationRule");
    }
    enum Status("Status", "aws-resource-computeoptimizer-automationrule") {
        ACTIVE("Active");
        INACTIVE("Inactive");
    }
    enum StringCriteriaConditionComparison("StringCriteriaConditionComparison", "aws-properties-computeoptimizer-automationrule-stringcriteriacondition") {
        NUMERIC_EQUALS("NumericEquals");
        NUMERIC_GREATER_THAN("NumericGreaterThan");
        NUMERIC_GREATER_THAN_EQUALS("NumericGreaterThanEquals");
        NUMERIC_LESS_THAN("NumericLessThan");
        NUMERIC_LESS_THAN_EQUALS("NumericLessThanEquals");
        NUMERIC_NOT_EQUALS("NumericNotEquals");
        STRING_EQUALS("StringEquals");
        STRING_EQUALS_IGNORE_CASE("StringEqualsIgnoreCase");
        STRING_LIKE("StringLike");
        STRING_NOT_EQUALS("StringNotEquals");
        STRING_NOT_EQUALS_IGNORE_CASE("StringNotEqualsIgnoreCase");
        STRING_NOT_LIKE("StringNotLike");
    }
}
