// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod bill_estimate;
    type BillEstimate("AWS::BcmPricingCalculator::BillEstimate", "aws-resource-bcmpricingcalculator-billestimate") {
        bill_scenario_id("BillScenarioId", String);
        expires_at("ExpiresAt", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        bill_interval_end("BillInterval.End", String);
        bill_interval_start("BillInterval.Start", String);
        cost_category_group_sharing_preference_arn("CostCategoryGroupSharingPreferenceArn", String);
        cost_category_group_sharing_preference_effective_date("CostCategoryGroupSharingPreferenceEffectiveDate", String);
        created_at("CreatedAt", String);
        group_sharing_preference("GroupSharingPreference", String);
        id("Id", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod bill_scenario;
    type BillScenario("AWS::BcmPricingCalculator::BillScenario", "aws-resource-bcmpricingcalculator-billscenario") {
        cost_category_group_sharing_preference_arn("CostCategoryGroupSharingPreferenceArn", String);
        expires_at("ExpiresAt", String);
        group_sharing_preference("GroupSharingPreference", String) [GroupSharingPreference];
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        bill_interval_end("BillInterval.End", String);
        bill_interval_start("BillInterval.Start", String);
        created_at("CreatedAt", String);
        failure_message("FailureMessage", String);
        id("Id", String);
        status("Status", String);
    }
    enum GroupSharingPreference("GroupSharingPreference", "aws-resource-bcmpricingcalculator-billscenario") {
        OPEN("OPEN");
        PRIORITIZED("PRIORITIZED");
        RESTRICTED("RESTRICTED");
    }
}

formwork::__resource! {
    mod workload_estimate;
    type WorkloadEstimate("AWS::BcmPricingCalculator::WorkloadEstimate", "aws-resource-bcmpricingcalculator-workloadestimate") {
        expires_at("ExpiresAt", String);
        name("Name", String);
        rate_type("RateType", String) [WorkloadEstimateRateType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        cost_currency("CostCurrency", String);
        created_at("CreatedAt", String);
        failure_message("FailureMessage", String);
        id("Id", String);
        rate_timestamp("RateTimestamp", String);
        status("Status", String);
        total_cost("TotalCost", f64);
    }
    enum WorkloadEstimateRateType("WorkloadEstimateRateType", "aws-resource-bcmpricingcalculator-workloadestimate") {
        AFTER_DISCOUNTS("AFTER_DISCOUNTS");
        AFTER_DISCOUNTS_AND_COMMITMENTS("AFTER_DISCOUNTS_AND_COMMITMENTS");
        BEFORE_DISCOUNTS("BEFORE_DISCOUNTS");
    }
}
