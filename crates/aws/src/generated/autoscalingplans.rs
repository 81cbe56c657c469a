// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod scaling_plan;
    type ScalingPlan("AWS::AutoScalingPlans::ScalingPlan", "aws-resource-autoscalingplans-scalingplan") {
        application_source("ApplicationSource", ApplicationSource);
        scaling_instructions("ScalingInstructions", Vec<ScalingInstruction>);
    }
    attributes {
        scaling_plan_arn("ScalingPlanArn", String);
        scaling_plan_name("ScalingPlanName", String);
        scaling_plan_version("ScalingPlanVersion", String);
    }
    struct ApplicationSource("ApplicationSource", "aws-properties-autoscalingplans-scalingplan-applicationsource") {
        cloud_formation_stack_arn("CloudFormationStackARN", String);
        tag_filters("TagFilters", Vec<TagFilter>);
    }
    struct CustomizedLoadMetricSpecification("CustomizedLoadMetricSpecification", "aws-properties-autoscalingplans-scalingplan-customizedloadmetricspecification") {
        dimensions("Dimensions", Vec<MetricDimension>);
        metric_name("MetricName", String);
        namespace("Namespace", String);
        statistic("Statistic", String) [CustomizedLoadMetricSpecificationStatistic];
        unit("Unit", String);
    }
    struct CustomizedScalingMetricSpecification("CustomizedScalingMetricSpecification", "aws-properties-autoscalingplans-scalingplan-customizedscalingmetricspecification") {
        dimensions("Dimensions", Vec<MetricDimension>);
        metric_name("MetricName", String);
        namespace("Namespace", String);
        statistic("Statistic", String) [CustomizedScalingMetricSpecificationStatistic];
        unit("Unit", String);
    }
    struct MetricDimension("MetricDimension", "aws-properties-autoscalingplans-scalingplan-metricdimension") {
        name("Name", String);
        value("Value", String);
    }
    struct PredefinedLoadMetricSpecification("PredefinedLoadMetricSpecification", "aws-properties-autoscalingplans-scalingplan-predefinedloadmetricspecification") {
        predefined_load_metric_type("PredefinedLoadMetricType", String) [PredefinedLoadMetricSpecificationPredefinedLoadMetricType];
        resource_label("ResourceLabel", String);
    }
    struct PredefinedScalingMetricSpecification("PredefinedScalingMetricSpecification", "aws-properties-autoscalingplans-scalingplan-predefinedscalingmetricspecification") {
        predefined_scaling_metric_type("PredefinedScalingMetricType", String) [PredefinedScalingMetricSpecificationPredefinedScalingMetricType];
        resource_label("ResourceLabel", String);
    }
    struct ScalingInstruction("ScalingInstruction", "aws-properties-autoscalingplans-scalingplan-scalinginstruction") {
        customized_load_metric_specification("CustomizedLoadMetricSpecification", CustomizedLoadMetricSpecification);
        disable_dynamic_scaling("DisableDynamicScaling", bool);
        max_capacity("MaxCapacity", i64);
        min_capacity("MinCapacity", i64);
        predefined_load_metric_specification("PredefinedLoadMetricSpecification", PredefinedLoadMetricSpecification);
        predictive_scaling_max_capacity_behavior("PredictiveScalingMaxCapacityBehavior", String) [ScalingInstructionPredictiveScalingMaxCapacityBehavior];
        predictive_scaling_max_capacity_buffer("PredictiveScalingMaxCapacityBuffer", i64);
        predictive_scaling_mode("PredictiveScalingMode", String) [ScalingInstructionPredictiveScalingMode];
        resource_id("ResourceId", String);
        scalable_dimension("ScalableDimension", String) [ScalingInstructionScalableDimension];
        scaling_policy_update_behavior("ScalingPolicyUpdateBehavior", String) [ScalingInstructionScalingPolicyUpdateBehavior];
        scheduled_action_buffer_time("ScheduledActionBufferTime", i64);
        service_namespace("ServiceNamespace", String) [ScalingInstructionServiceNamespace];
        target_tracking_configurations("TargetTrackingConfigurations", Vec<TargetTrackingConfiguration>);
    }
    struct TagFilter("TagFilter", "aws-properties-autoscalingplans-scalingplan-tagfilter") {
        key("Key", String);
        values("Values", Vec<String>);
    }
    struct TargetTrackingConfiguration("TargetTrackingConfiguration", "aws-properties-autoscalingplans-scalingplan-targettrackingconfiguration") {
        customized_scaling_metric_specification("CustomizedScalingMetricSpecification", CustomizedScalingMetricSpecification);
        disable_scale_in("DisableScaleIn", bool);
        estimated_instance_warmup("EstimatedInstanceWarmup", i64);
        predefined_scaling_metric_specification("PredefinedScalingMetricSpecification", PredefinedScalingMetricSpecification);
        scale_in_cooldown("ScaleInCooldown", i64);
        scale_out_cooldown("ScaleOutCooldown", i64);
        target_value("TargetValue", f64);
    }
    enum CustomizedLoadMetricSpecificationStatistic("CustomizedLoadMetricSpecificationStatistic", "aws-properties-autoscalingplans-scalingplan-customizedloadmetricspecification") {
        AVERAGE("Average");
        MAXIMUM("Maximum");
        MINIMUM("Minimum");
        SAMPLE_COUNT("SampleCount");
        SUM("Sum");
    }
    enum CustomizedScalingMetricSpecificationStatistic("CustomizedScalingMetricSpecificationStatistic", "aws-properties-autoscalingplans-scalingplan-customizedscalingmetricspecification") {
        AVERAGE("Average");
        MAXIMUM("Maximum");
        MINIMUM("Minimum");
        SAMPLE_COUNT("SampleCount");
        SUM("Sum");
    }
    enum PredefinedLoadMetricSpecificationPredefinedLoadMetricType("PredefinedLoadMetricSpecificationPredefinedLoadMetricType", "aws-properties-autoscalingplans-scalingplan-predefinedloadmetricspecification") {
        ALB_TARGET_GROUP_REQUEST_COUNT("ALBTargetGroupRequestCount");
        ASG_TOTAL_CPU_UTILIZATION("ASGTotalCPUUtilization");
        ASG_TOTAL_NETWORK_IN("ASGTotalNetworkIn");
        ASG_TOTAL_NETWORK_OUT("ASGTotalNetworkOut");
    }
    enum PredefinedScalingMetricSpecificationPredefinedScalingMetricType("PredefinedScalingMetricSpecificationPredefinedScalingMetricType", "aws-properties-autoscalingplans-scalingplan-predefinedscalingmetricspecification") {
        ALB_REQUEST_COUNT_PER_TARGET("ALBRequestCountPerTarget");
        ASG_AVERAGE_CPU_UTILIZATION("ASGAverageCPUUtilization");
        ASG_AVERAGE_NETWORK_IN("ASGAverageNetworkIn");
        ASG_AVERAGE_NETWORK_OUT("ASGAverageNetworkOut");
        DYNAMO_DB_READ_CAPACITY_UTILIZATION("DynamoDBReadCapacityUtilization");
        DYNAMO_DB_WRITE_CAPACITY_UTILIZATION("DynamoDBWriteCapacityUtilization");
        EC2_SPOT_FLEET_REQUEST_AVERAGE_CPU_UTILIZATION("EC2SpotFleetRequestAverageCPUUtilization");
        EC2_SPOT_FLEET_REQUEST_AVERAGE_NETWORK_IN("EC2SpotFleetRequestAverageNetworkIn");
        EC2_SPOT_FLEET_REQUEST_AVERAGE_NETWORK_OUT("EC2SpotFleetRequestAverageNetworkOut");
        ECS_SERVICE_AVERAGE_CPU_UTILIZATION("ECSServiceAverageCPUUtilization");
        ECS_SERVICE_AVERAGE_MEMORY_UTILIZATION("ECSServiceAverageMemoryUtilization");
        RDS_READER_AVERAGE_CPU_UTILIZATION("RDSReaderAverageCPUUtilization");
        RDS_READER_AVERAGE_DATABASE_CONNECTIONS("RDSReaderAverageDatabaseConnections");
    }
    enum ScalingInstructionPredictiveScalingMaxCapacityBehavior("ScalingInstructionPredictiveScalingMaxCapacityBehavior", "aws-properties-autoscalingplans-scalingplan-scalinginstruction") {
        SET_FORECAST_CAPACITY_TO_MAX_CAPACITY("SetForecastCapacityToMaxCapacity");
        SET_MAX_CAPACITY_ABOVE_FORECAST_CAPACITY("SetMaxCapacityAboveForecastCapacity");
        SET_MAX_CAPACITY_TO_FORECAST_CAPACITY("SetMaxCapacityToForecastCapacity");
    }
    enum ScalingInstructionPredictiveScalingMode("ScalingInstructionPredictiveScalingMode", "aws-properties-autoscalingplans-scalingplan-scalinginstruction") {
        FORECAST_AND_SCALE("ForecastAndScale");
        FORECAST_ONLY("ForecastOnly");
    }
    enum ScalingInstructionScalableDimension("ScalingInstructionScalableDimension", "aws-properties-autoscalingplans-scalingplan-scalinginstruction") {
        AUTOSCALING_AUTO_SCALING_GROUP_DESIRED_CAPACITY("autoscaling:autoScalingGroup:DesiredCapacity");
        DYNAMODB_INDEX_READ_CAPACITY_UNITS("dynamodb:index:ReadCapacityUnits");
        DYNAMODB_INDEX_WRITE_CAPACITY_UNITS("dynamodb:index:WriteCapacityUnits");
        DYNAMODB_TABLE_READ_CAPACITY_UNITS("dynamodb:table:ReadCapacityUnits");
        DYNAMODB_TABLE_WRITE_CAPACITY_UNITS("dynamodb:table:WriteCapacityUnits");
        EC2_SPOT_FLEET_REQUEST_TARGET_CAPACITY("ec2:spot-fleet-request:TargetCapacity");
        ECS_SERVICE_DESIRED_COUNT("ecs:service:DesiredCount");
        RDS_CLUSTER_READ_REPLICA_COUNT("rds:cluster:ReadReplicaCount");
    }
    enum ScalingInstructionScalingPolicyUpdateBehavior("ScalingInstructionScalingPolicyUpdateBehavior", "aws-properties-autoscalingplans-scalingplan-scalinginstruction") {
        KEEP_EXTERNAL_POLICIES("KeepExternalPolicies");
        REPLACE_EXTERNAL_POLICIES("ReplaceExternalPolicies");
    }
    enum ScalingInstructionServiceNamespace("ScalingInstructionServiceNamespace", "aws-properties-autoscalingplans-scalingplan-scalinginstruction") {
        AUTOSCALING("autoscaling");
        DYNAMODB("dynamodb");
        EC2("ec2");
        ECS("ecs");
        RDS("rds");
    }
}
