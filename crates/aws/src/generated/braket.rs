// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod spending_limit;
    type SpendingLimit("AWS::Braket::SpendingLimit", "aws-resource-braket-spendinglimit") {
        device_arn("DeviceArn", String);
        spending_limit("SpendingLimit", String);
        tags("Tags", Vec<Tag>);
        time_period("TimePeriod", TimePeriod);
    }
    attributes {
        created_at("CreatedAt", String);
        queued_spend("QueuedSpend", String);
        spending_limit_arn("SpendingLimitArn", String);
        total_spend("TotalSpend", String);
        updated_at("UpdatedAt", String);
    }
    struct TimePeriod("TimePeriod", "aws-properties-braket-spendinglimit-timeperiod") {
        end_at("EndAt", String);
        start_at("StartAt", String);
    }
}
