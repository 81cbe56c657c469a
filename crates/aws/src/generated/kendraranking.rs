// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod execution_plan;
    type ExecutionPlan("AWS::KendraRanking::ExecutionPlan", "aws-resource-kendraranking-executionplan") {
        capacity_units("CapacityUnits", CapacityUnitsConfiguration);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct CapacityUnitsConfiguration("CapacityUnitsConfiguration", "aws-properties-kendraranking-executionplan-capacityunitsconfiguration") {
        rescore_capacity_units("RescoreCapacityUnits", i64);
    }
}
