// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod schedule;
    type Schedule("AWS::Scheduler::Schedule", "aws-resource-scheduler-schedule") {
        description("Description", String);
        end_date("EndDate", String);
        flexible_time_window("FlexibleTimeWindow", FlexibleTimeWindow);
        group_name("GroupName", String);
        kms_key_arn("KmsKeyArn", String);
        name("Name", String);
        schedule_expression("ScheduleExpression", String);
        schedule_expression_timezone("ScheduleExpressionTimezone", String);
        start_date("StartDate", String);
        state("State", String) [ScheduleState];
        target("Target", Target);
    }
    attributes {
        arn("Arn", String);
    }
    struct AwsVpcConfiguration("AwsVpcConfiguration", "aws-properties-scheduler-schedule-awsvpcconfiguration") {
        assign_public_ip("AssignPublicIp", String) [AssignPublicIp];
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    struct CapacityProviderStrategyItem("CapacityProviderStrategyItem", "aws-properties-scheduler-schedule-capacityproviderstrategyitem") {
        base("Base", f64);
        capacity_provider("CapacityProvider", String);
        weight("Weight", f64);
    }
    struct DeadLetterConfig("DeadLetterConfig", "aws-properties-scheduler-schedule-deadletterconfig") {
        arn("Arn", String);
    }
    struct EcsParameters("EcsParameters", "aws-properties-scheduler-schedule-ecsparameters") {
        capacity_provider_strategy("CapacityProviderStrategy", Vec<CapacityProviderStrategyItem>);
        enable_ecs_managed_tags("EnableECSManagedTags", bool);
        enable_execute_command("EnableExecuteCommand", bool);
        group("Group", String);
        launch_type("LaunchType", String) [LaunchType];
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        placement_constraints("PlacementConstraints", Vec<PlacementConstraint>);
        placement_strategy("PlacementStrategy", Vec<PlacementStrategy>);
        platform_version("PlatformVersion", String);
        propagate_tags("PropagateTags", String) [PropagateTags];
        reference_id("ReferenceId", String);
        tags("Tags", Vec<Map<String>>);
        task_count("TaskCount", f64);
        task_definition_arn("TaskDefinitionArn", String);
    }
    struct EventBridgeParameters("EventBridgeParameters", "aws-properties-scheduler-schedule-eventbridgeparameters") {
        detail_type("DetailType", String);
        source("Source", String);
    }
    struct EventBridgePutEventsV2Parameters("EventBridgePutEventsV2Parameters", "aws-properties-scheduler-schedule-eventbridgeputeventsv2parameters") {
        detail_type("DetailType", String);
        source("Source", String);
    }
    struct EventBridgePutRawEventsParameters("EventBridgePutRawEventsParameters", "aws-properties-scheduler-schedule-eventbridgeputraweventsparameters") {
        metadata("Metadata", Map<String>);
    }
    struct FlexibleTimeWindow("FlexibleTimeWindow", "aws-properties-scheduler-schedule-flexibletimewindow") {
        maximum_window_in_minutes("MaximumWindowInMinutes", f64);
        mode("Mode", String) [FlexibleTimeWindowMode];
    }
    struct KinesisParameters("KinesisParameters", "aws-properties-scheduler-schedule-kinesisparameters") {
        partition_key("PartitionKey", String);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-scheduler-schedule-networkconfiguration") {
        awsvpc_configuration("AwsvpcConfiguration", AwsVpcConfiguration);
    }
    struct PlacementConstraint("PlacementConstraint", "aws-properties-scheduler-schedule-placementconstraint") {
        expression("Expression", String);
        r#type("Type", String) [PlacementConstraintType];
    }
    struct PlacementStrategy("PlacementStrategy", "aws-properties-scheduler-schedule-placementstrategy") {
        field("Field", String);
        r#type("Type", String) [PlacementStrategyType];
    }
    struct RetryPolicy("RetryPolicy", "aws-properties-scheduler-schedule-retrypolicy") {
        maximum_event_age_in_seconds("MaximumEventAgeInSeconds", f64);
        maximum_retry_attempts("MaximumRetryAttempts", f64);
    }
    struct SageMakerPipelineParameter("SageMakerPipelineParameter", "aws-properties-scheduler-schedule-sagemakerpipelineparameter") {
        name("Name", String);
        value("Value", String);
    }
    struct SageMakerPipelineParameters("SageMakerPipelineParameters", "aws-properties-scheduler-schedule-sagemakerpipelineparameters") {
        pipeline_parameter_list("PipelineParameterList", Vec<SageMakerPipelineParameter>);
    }
    struct SqsParameters("SqsParameters", "aws-properties-scheduler-schedule-sqsparameters") {
        message_group_id("MessageGroupId", String);
    }
    struct Target("Target", "aws-properties-scheduler-schedule-target") {
        arn("Arn", String);
        dead_letter_config("DeadLetterConfig", DeadLetterConfig);
        ecs_parameters("EcsParameters", EcsParameters);
        event_bridge_parameters("EventBridgeParameters", EventBridgeParameters);
        event_bridge_put_events_v2_parameters("EventBridgePutEventsV2Parameters", EventBridgePutEventsV2Parameters);
        event_bridge_put_raw_events_parameters("EventBridgePutRawEventsParameters", EventBridgePutRawEventsParameters);
        input("Input", String);
        kinesis_parameters("KinesisParameters", KinesisParameters);
        retry_policy("RetryPolicy", RetryPolicy);
        role_arn("RoleArn", String);
        sage_maker_pipeline_parameters("SageMakerPipelineParameters", SageMakerPipelineParameters);
        sqs_parameters("SqsParameters", SqsParameters);
    }
    enum AssignPublicIp("AssignPublicIp", "aws-properties-scheduler-schedule-awsvpcconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum FlexibleTimeWindowMode("FlexibleTimeWindowMode", "aws-properties-scheduler-schedule-flexibletimewindow") {
        FLEXIBLE("FLEXIBLE");
        OFF("OFF");
    }
    enum LaunchType("LaunchType", "aws-properties-scheduler-schedule-ecsparameters") {
        EC2("EC2");
        EXTERNAL("EXTERNAL");
        FARGATE("FARGATE");
    }
    enum PlacementConstraintType("PlacementConstraintType", "aws-properties-scheduler-schedule-placementconstraint") {
        DISTINCT_INSTANCE("distinctInstance");
        MEMBER_OF("memberOf");
    }
    enum PlacementStrategyType("PlacementStrategyType", "aws-properties-scheduler-schedule-placementstrategy") {
        BINPACK("binpack");
        RANDOM("random");
        SPREAD("spread");
    }
    enum PropagateTags("PropagateTags", "aws-properties-scheduler-schedule-ecsparameters") {
        TASK_DEFINITION("TASK_DEFINITION");
    }
    enum ScheduleState("ScheduleState", "aws-resource-scheduler-schedule") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod schedule_group;
    type ScheduleGroup("AWS::Scheduler::ScheduleGroup", "aws-resource-scheduler-schedulegroup") {
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_date("CreationDate", String);
        last_modification_date("LastModificationDate", String);
        state("State", String);
    }
}
