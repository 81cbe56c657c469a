// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod experiment;
    type Experiment("AWS::Evidently::Experiment", "aws-resource-evidently-experiment") {
        description("Description", String);
        metric_goals("MetricGoals", Vec<MetricGoalObject>);
        name("Name", String);
        online_ab_config("OnlineAbConfig", OnlineAbConfigObject);
        project("Project", String);
        randomization_salt("RandomizationSalt", String);
        remove_segment("RemoveSegment", bool);
        running_status("RunningStatus", RunningStatusObject);
        sampling_rate("SamplingRate", i64);
        segment("Segment", String);
        tags("Tags", Vec<Tag>);
        treatments("Treatments", Vec<TreatmentObject>);
    }
    attributes {
        arn("Arn", String);
    }
    struct MetricGoalObject("MetricGoalObject", "aws-properties-evidently-experiment-metricgoalobject") {
        desired_change("DesiredChange", String) [MetricGoalObjectDesiredChange];
        entity_id_key("EntityIdKey", String);
        event_pattern("EventPattern", String);
        metric_name("MetricName", String);
        unit_label("UnitLabel", String);
        value_key("ValueKey", String);
    }
    struct OnlineAbConfigObject("OnlineAbConfigObject", "aws-properties-evidently-experiment-onlineabconfigobject") {
        control_treatment_name("ControlTreatmentName", String);
        treatment_weights("TreatmentWeights", Vec<TreatmentToWeight>);
    }
    struct RunningStatusObject("RunningStatusObject", "aws-properties-evidently-experiment-runningstatusobject") {
        analysis_complete_time("AnalysisCompleteTime", String);
        desired_state("DesiredState", String);
        reason("Reason", String);
        status("Status", String);
    }
    struct TreatmentObject("TreatmentObject", "aws-properties-evidently-experiment-treatmentobject") {
        description("Description", String);
        feature("Feature", String);
        treatment_name("TreatmentName", String);
        variation("Variation", String);
    }
    struct TreatmentToWeight("TreatmentToWeight", "aws-properties-evidently-experiment-treatmenttoweight") {
        split_weight("SplitWeight", i64);
        treatment("Treatment", String);
    }
    enum MetricGoalObjectDesiredChange("MetricGoalObjectDesiredChange", "aws-properties-evidently-experiment-metricgoalobject") {
        DECREASE("DECREASE");
        INCREASE("INCREASE");
    }
}

formwork::__resource! {
    mod feature;
    type Feature("AWS::Evidently::Feature", "aws-resource-evidently-feature") {
        default_variation("DefaultVariation", String);
        description("Description", String);
        entity_overrides("EntityOverrides", Vec<EntityOverride>);
        evaluation_strategy("EvaluationStrategy", String) [EvaluationStrategy];
        name("Name", String);
        project("Project", String);
        tags("Tags", Vec<Tag>);
        variations("Variations", Vec<VariationObject>);
    }
    attributes {
        arn("Arn", String);
    }
    struct EntityOverride("EntityOverride", "aws-properties-evidently-feature-entityoverride") {
        entity_id("EntityId", String);
        variation("Variation", String);
    }
    struct VariationObject("VariationObject", "aws-properties-evidently-feature-variationobject") {
        boolean_value("BooleanValue", bool);
        double_value("DoubleValue", f64);
        long_value("LongValue", f64);
        string_value("StringValue", String);
        variation_name("VariationName", String);
    }
    enum EvaluationStrategy("EvaluationStrategy", "aws-resource-evidently-feature") {
        ALL_RULES("ALL_RULES");
        DEFAULT_VARIATION("DEFAULT_VARIATION");
    }
}

formwork::__resource! {
    mod launch;
    type Launch("AWS::Evidently::Launch", "aws-resource-evidently-launch") {
        description("Description", String);
        execution_status("ExecutionStatus", ExecutionStatusObject);
        groups("Groups", Vec<LaunchGroupObject>);
        metric_monitors("MetricMonitors", Vec<MetricDefinitionObject>);
        name("Name", String);
        project("Project", String);
        randomization_salt("RandomizationSalt", String);
        scheduled_splits_config("ScheduledSplitsConfig", Vec<StepConfig>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct ExecutionStatusObject("ExecutionStatusObject", "aws-properties-evidently-launch-executionstatusobject") {
        desired_state("DesiredState", String);
        reason("Reason", String);
        status("Status", String);
    }
    struct GroupToWeight("GroupToWeight", "aws-properties-evidently-launch-grouptoweight") {
        group_name("GroupName", String);
        split_weight("SplitWeight", i64);
    }
    struct LaunchGroupObject("LaunchGroupObject", "aws-properties-evidently-launch-launchgroupobject") {
        description("Description", String);
        feature("Feature", String);
        group_name("GroupName", String);
        variation("Variation", String);
    }
    struct MetricDefinitionObject("MetricDefinitionObject", "aws-properties-evidently-launch-metricdefinitionobject") {
        entity_id_key("EntityIdKey", String);
        event_pattern("EventPattern", String);
        metric_name("MetricName", String);
        unit_label("UnitLabel", String);
        value_key("ValueKey", String);
    }
    struct SegmentOverride("SegmentOverride", "aws-properties-evidently-launch-segmentoverride") {
        evaluation_order("EvaluationOrder", i64);
        segment("Segment", String);
        weights("Weights", Vec<GroupToWeight>);
    }
    struct StepConfig("StepConfig", "aws-properties-evidently-launch-stepconfig") {
        group_weights("GroupWeights", Vec<GroupToWeight>);
        segment_overrides("SegmentOverrides", Vec<SegmentOverride>);
        start_time("StartTime", String);
    }
}

formwork::__resource! {
    mod project;
    type Project("AWS::Evidently::Project", "aws-resource-evidently-project") {
        app_config_resource("AppConfigResource", AppConfigResourceObject);
        data_delivery("DataDelivery", DataDeliveryObject);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct AppConfigResourceObject("AppConfigResourceObject", "aws-properties-evidently-project-appconfigresourceobject") {
        application_id("ApplicationId", String);
        environment_id("EnvironmentId", String);
    }
    struct DataDeliveryObject("DataDeliveryObject", "aws-properties-evidently-project-datadeliveryobject") {
        log_group("LogGroup", String);
        s3("S3", S3Destination);
    }
    struct S3Destination("S3Destination", "aws-properties-evidently-project-s3destination") {
        bucket_name("BucketName", String);
        prefix("Prefix", String);
    }
}

formwork::__resource! {
    mod segment;
    type Segment("AWS::Evidently::Segment", "aws-resource-evidently-segment") {
        description("Description", String);
        name("Name", String);
        pattern("Pattern", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}
