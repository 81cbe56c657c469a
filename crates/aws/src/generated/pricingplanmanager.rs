// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod subscription;
    type Subscription("AWS::PricingPlanManager::Subscription", "aws-resource-pricingplanmanager-subscription") {
        plan_family("PlanFamily", String) [PlanFamily];
        plan_tier("PlanTier", String);
        resource_arns("ResourceArns", Vec<String>);
        usage_level("UsageLevel", String) [UsageLevel];
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        current_plan_tier("CurrentPlanTier", String);
        status("Status", String);
        status_reason("StatusReason", String);
        updated_at("UpdatedAt", String);
    }
    enum PlanFamily("PlanFamily", "aws-resource-pricingplanmanager-subscription") {
        CLOUD_FRONT("CloudFront");
    }
    enum UsageLevel("UsageLevel", "aws-resource-pricingplanmanager-subscription") {
        CF_PREMIUM_L2("CF_PREMIUM_L2");
        CF_PREMIUM_L3("CF_PREMIUM_L3");
        CF_PREMIUM_L4("CF_PREMIUM_L4");
        CF_PREMIUM_L5("CF_PREMIUM_L5");
        CF_PREMIUM_L6("CF_PREMIUM_L6");
        CF_PREMIUM_L7("CF_PREMIUM_L7");
        DEFAULT("DEFAULT");
    }
}
