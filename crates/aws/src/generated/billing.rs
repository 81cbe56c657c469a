// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod billing_view;
    type BillingView("AWS::Billing::BillingView", "aws-resource-billing-billingview") {
        data_filter_expression("DataFilterExpression", DataFilterExpression);
        description("Description", String);
        name("Name", String);
        source_views("SourceViews", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        billing_view_type("BillingViewType", String);
        created_at("CreatedAt", f64);
        owner_account_id("OwnerAccountId", String);
        updated_at("UpdatedAt", f64);
    }
    struct DataFilterExpression("DataFilterExpression", "aws-properties-billing-billingview-datafilterexpression") {
        dimensions("Dimensions", Dimensions);
        tags("Tags", Tags);
        time_range("TimeRange", TimeRange);
    }
    struct Dimensions("Dimensions", "aws-properties-billing-billingview-dimensions") {
        key("Key", String) [DimensionKey];
        values("Values", Vec<String>);
    }
    struct Tags("Tags", "aws-properties-billing-billingview-tags") {
        key("Key", String);
        values("Values", Vec<String>);
    }
    struct TimeRange("TimeRange", "aws-properties-billing-billingview-timerange") {
        begin_date_inclusive("BeginDateInclusive", String);
        end_date_inclusive("EndDateInclusive", String);
    }
    enum DimensionKey("DimensionKey", "aws-properties-billing-billingview-dimensions") {
        LINKED_ACCOUNT("LINKED_ACCOUNT");
    }
}
