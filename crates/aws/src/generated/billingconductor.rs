// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod billing_group;
    type BillingGroup("AWS::BillingConductor::BillingGroup", "aws-resource-billingconductor-billinggroup") {
        account_grouping("AccountGrouping", AccountGrouping);
        computation_preference("ComputationPreference", ComputationPreference);
        description("Description", String);
        name("Name", String);
        primary_account_id("PrimaryAccountId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", i64);
        last_modified_time("LastModifiedTime", i64);
        size("Size", i64);
        status("Status", String);
        status_reason("StatusReason", String);
    }
    struct AccountGrouping("AccountGrouping", "aws-properties-billingconductor-billinggroup-accountgrouping") {
        auto_associate("AutoAssociate", bool);
        linked_account_ids("LinkedAccountIds", Vec<String>);
        responsibility_transfer_arn("ResponsibilityTransferArn", String);
    }
    struct ComputationPreference("ComputationPreference", "aws-properties-billingconductor-billinggroup-computationpreference") {
        pricing_plan_arn("PricingPlanArn", String);
    }
}

formwork::__resource! {
    mod custom_line_item;
    type CustomLineItem("AWS::BillingConductor::CustomLineItem", "aws-resource-billingconductor-customlineitem") {
        account_id("AccountId", String);
        billing_group_arn("BillingGroupArn", String);
        billing_period_range("BillingPeriodRange", BillingPeriodRange);
        computation_rule("ComputationRule", String) [ComputationRule];
        custom_line_item_charge_details("CustomLineItemChargeDetails", CustomLineItemChargeDetails);
        description("Description", String);
        name("Name", String);
        presentation_details("PresentationDetails", PresentationDetails);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        association_size("AssociationSize", i64);
        creation_time("CreationTime", i64);
        currency_code("CurrencyCode", String);
        last_modified_time("LastModifiedTime", i64);
        product_code("ProductCode", String);
    }
    struct BillingPeriodRange("BillingPeriodRange", "aws-properties-billingconductor-customlineitem-billingperiodrange") {
        exclusive_end_billing_period("ExclusiveEndBillingPeriod", String);
        inclusive_start_billing_period("InclusiveStartBillingPeriod", String);
    }
    struct CustomLineItemChargeDetails("CustomLineItemChargeDetails", "aws-properties-billingconductor-customlineitem-customlineitemchargedetails") {
        flat("Flat", CustomLineItemFlatChargeDetails);
        line_item_filters("LineItemFilters", Vec<LineItemFilter>);
        percentage("Percentage", CustomLineItemPercentageChargeDetails);
        r#type("Type", String) [Type];
    }
    struct CustomLineItemFlatChargeDetails("CustomLineItemFlatChargeDetails", "aws-properties-billingconductor-customlineitem-customlineitemflatchargedetails") {
        charge_value("ChargeValue", f64);
    }
    struct CustomLineItemPercentageChargeDetails("CustomLineItemPercentageChargeDetails", "aws-properties-billingconductor-customlineitem-customlineitempercentagechargedetails") {
        child_associated_resources("ChildAssociatedResources", Vec<String>);
        percentage_value("PercentageValue", f64);
    }
    struct LineItemFilter("LineItemFilter", "aws-properties-billingconductor-customlineitem-lineitemfilter") {
        attribute("Attribute", String) [LineItemFilterAttribute];
        attribute_values("AttributeValues", Vec<String>);
        match_option("MatchOption", String) [LineItemFilterMatchOption];
        values("Values", Vec<String>) [LineItemFilterValue];
    }
    struct PresentationDetails("PresentationDetails", "aws-properties-billingconductor-customlineitem-presentationdetails") {
        service("Service", String);
    }
    enum ComputationRule("ComputationRule", "aws-resource-billingconductor-customlineitem") {
        CONSOLIDATED("CONSOLIDATED");
        ITEMIZED("ITEMIZED");
    }
    enum LineItemFilterAttribute("LineItemFilterAttribute", "aws-properties-billingconductor-customlineitem-lineitemfilter") {
        LINE_ITEM_TYPE("LINE_ITEM_TYPE");
        SERVICE("SERVICE");
    }
    enum LineItemFilterMatchOption("LineItemFilterMatchOption", "aws-properties-billingconductor-customlineitem-lineitemfilter") {
        EQUAL("EQUAL");
        NOT_EQUAL("NOT_EQUAL");
    }
    enum LineItemFilterValue("LineItemFilterValue", "aws-properties-billingconductor-customlineitem-lineitemfilter") {
        SAVINGS_PLAN_NEGATION("SAVINGS_PLAN_NEGATION");
    }
    enum Type("Type", "aws-properties-billingconductor-customlineitem-customlineitemchargedetails") {
        CREDIT("CREDIT");
        FEE("FEE");
    }
}

formwork::__resource! {
    mod pricing_plan;
    type PricingPlan("AWS::BillingConductor::PricingPlan", "aws-resource-billingconductor-pricingplan") {
        description("Description", String);
        name("Name", String);
        pricing_rule_arns("PricingRuleArns", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", i64);
        last_modified_time("LastModifiedTime", i64);
        size("Size", i64);
    }
}

formwork::__resource! {
    mod pricing_rule;
    type PricingRule("AWS::BillingConductor::PricingRule", "aws-resource-billingconductor-pricingrule") {
        billing_entity("BillingEntity", String) [BillingEntity];
        description("Description", String);
        modifier_percentage("ModifierPercentage", f64);
        name("Name", String);
        operation("Operation", String);
        scope("Scope", String) [Scope];
        service("Service", String);
        tags("Tags", Vec<Tag>);
        tiering("Tiering", Tiering);
        r#type("Type", String) [Type];
        usage_type("UsageType", String);
    }
    attributes {
        arn("Arn", String);
        associated_pricing_plan_count("AssociatedPricingPlanCount", i64);
        creation_time("CreationTime", i64);
        last_modified_time("LastModifiedTime", i64);
    }
    struct CustomTier("CustomTier", "aws-properties-billingconductor-pricingrule-customtier") {
        begin_range_inclusive("BeginRangeInclusive", f64);
        end_range_exclusive("EndRangeExclusive", f64);
        rate_value("RateValue", f64);
    }
    struct FreeTier("FreeTier", "aws-properties-billingconductor-pricingrule-freetier") {
        activated("Activated", bool);
    }
    struct Tiering("Tiering", "aws-properties-billingconductor-pricingrule-tiering") {
        custom_tiers("CustomTiers", Vec<CustomTier>);
        free_tier("FreeTier", FreeTier);
    }
    enum BillingEntity("BillingEntity", "aws-resource-billingconductor-pricingrule") {
        AISPL("AISPL");
        AWS("AWS");
        AWS_MARKETPLACE("AWS Marketplace");
        CHINA_BEIJING("China (Beijing)");
        CHINA_NINGXIA("China (Ningxia)");
    }
    enum Scope("Scope", "aws-resource-billingconductor-pricingrule") {
        BILLING_ENTITY("BILLING_ENTITY");
        GLOBAL("GLOBAL");
        SERVICE("SERVICE");
        SKU("SKU");
    }
    enum Type("Type", "aws-resource-billingconductor-pricingrule") {
        DISCOUNT("DISCOUNT");
        MARKUP("MARKUP");
        TIERING("TIERING");
    }
}
