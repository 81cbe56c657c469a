// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod scalable_target;
    type ScalableTarget("AWS::ApplicationAutoScaling::ScalableTarget", "aws-resource-applicationautoscaling-scalabletarget") {
        max_capacity("MaxCapacity", i64);
        min_capacity("MinCapacity", i64);
        resource_id("ResourceId", String);
        role_arn("RoleARN", String);
        scalable_dimension("ScalableDimension", String) [ScalableDimension];
        scheduled_actions("ScheduledActions", Vec<ScheduledAction>);
        service_namespace("ServiceNamespace", String) [ServiceNamespace];
        suspended_state("SuspendedState", SuspendedState);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    struct ScalableTargetAction("ScalableTargetAction", "aws-properties-applicationautoscaling-scalabletarget-scalabletargetaction") {
        max_capacity("MaxCapacity", i64);
        min_capacity("MinCapacity", i64);
    }
    struct ScheduledAction("ScheduledAction", "aws-properties-applicationautoscaling-scalabletarget-scheduledaction") {
        end_time("EndTime", String);
        scalable_target_action("ScalableTargetAction", ScalableTargetAction);
        schedule("Schedule", String);
        scheduled_action_name("ScheduledActionName", String);
        start_time("StartTime", String);
        timezone("Timezone", String);
    }
    struct SuspendedState("SuspendedState", "aws-properties-applicationautoscaling-scalabletarget-suspendedstate") {
        dynamic_scaling_in_suspended("DynamicScalingInSuspended", bool);
        dynamic_scaling_out_suspended("DynamicScalingOutSuspended", bool);
        scheduled_scaling_suspended("ScheduledScalingSuspended", bool);
    }
    enum ScalableDimension("ScalableDimension", "aws-resource-applicationautoscaling-scalabletarget") {
        APPSTREAM_FLEET_DESIRED_CAPACITY("appstream:fleet:DesiredCapacity");
        CASSANDRA_TABLE_READ_CAPACITY_UNITS("cassandra:table:ReadCapacityUnits");
        CASSANDRA_TABLE_WRITE_CAPACITY_UNITS("cassandra:table:WriteCapacityUnits");
        COMPREHEND_DOCUMENT_CLASSIFIER_ENDPOINT_DESIRED_INFERENCE_UNITS("comprehend:document-classifier-endpoint:DesiredInferenceUnits");
        COMPREHEND_ENTITY_RECOGNIZER_ENDPOINT_DESIRED_INFERENCE_UNITS("comprehend:entity-recognizer-endpoint:DesiredInferenceUnits");
        CUSTOM_RESOURCE_RESOURCE_TYPE_PROPERTY("custom-resource:ResourceType:Property");
        DYNAMODB_INDEX_READ_CAPACITY_UNITS("dynamodb:index:ReadCapacityUnits");
        DYNAMODB_INDEX_WRITE_CAPACITY_UNITS("dynamodb:index:WriteCapacityUnits");
        DYNAMODB_TABLE_READ_CAPACITY_UNITS("dynamodb:table:ReadCapacityUnits");
        DYNAMODB_TABLE_WRITE_CAPACITY_UNITS("dynamodb:table:WriteCapacityUnits");
        EC2_CAPACITY_RESERVATION_AVAILABLE_INSTANCES("ec2:capacity-reservation:AvailableInstances");
        EC2_SPOT_FLEET_REQUEST_TARGET_CAPACITY("ec2:spot-fleet-request:TargetCapacity");
        ECS_SERVICE_DESIRED_COUNT("ecs:service:DesiredCount");
        ELASTICACHE_CACHE_CLUSTER_NODES("elasticache:cache-cluster:Nodes");
        ELASTICACHE_REPLICATION_GROUP_NODE_GROUPS("elasticache:replication-group:NodeGroups");
        ELASTICACHE_REPLICATION_GROUP_REPLICAS("elasticache:replication-group:Replicas");
        ELASTICMAPREDUCE_INSTANCEGROUP_INSTANCE_COUNT("elasticmapreduce:instancegroup:InstanceCount");
        KAFKA_BROKER_STORAGE_VOLUME_SIZE("kafka:broker-storage:VolumeSize");
        LAMBDA_FUNCTION_PROVISIONED_CONCURRENCY("lambda:function:ProvisionedConcurrency");
        NEPTUNE_CLUSTER_READ_REPLICA_COUNT("neptune:cluster:ReadReplicaCount");
        RDS_CLUSTER_READ_REPLICA_COUNT("rds:cluster:ReadReplicaCount");
        SAGEMAKER_INFERENCE_COMPONENT_DESIRED_COPY_COUNT("sagemaker:inference-component:DesiredCopyCount");
        SAGEMAKER_VARIANT_DESIRED_INSTANCE_COUNT("sagemaker:variant:DesiredInstanceCount");
        SAGEMAKER_VARIANT_DESIRED_PROVISIONED_CONCURRENCY("sagemaker:variant:DesiredProvisionedConcurrency");
        WORKSPACES_WORKSPACESPOOL_DESIRED_USER_SESSIONS("workspaces:workspacespool:DesiredUserSessions");
    }
    enum ServiceNamespace("ServiceNamespace", "aws-resource-applicationautoscaling-scalabletarget") {
        APPSTREAM("appstream");
        CASSANDRA("cassandra");
        COMPREHEND("comprehend");
        CUSTOM_RESOURCE("custom-resource");
        DYNAMODB("dynamodb");
        EC2("ec2");
        ECS("ecs");
        ELASTICACHE("elasticache");
        ELASTICMAPREDUCE("elasticmapreduce");
        KAFKA("kafka");
        LAMBDA("lambda");
        NEPTUNE("neptune");
        RDS("rds");
        SAGEMAKER("sagemaker");
        WORKSPACES("workspaces");
    }
}

formwork::__resource! {
    mod scaling_policy;
    type ScalingPolicy("AWS::ApplicationAutoScaling::ScalingPolicy", "aws-resource-applicationautoscaling-scalingpolicy") {
        policy_name("PolicyName", String);
        policy_type("PolicyType", String) [PolicyType];
        predictive_scaling_policy_configuration("PredictiveScalingPolicyConfiguration", PredictiveScalingPolicyConfiguration);
        resource_id("ResourceId", String);
        scalable_dimension("ScalableDimension", String) [ScalableDimension];
        scaling_target_id("ScalingTargetId", String);
        service_namespace("ServiceNamespace", String) [ServiceNamespace];
        step_scaling_policy_configuration("StepScalingPolicyConfiguration", StepScalingPolicyConfiguration);
        target_tracking_scaling_policy_configuration("TargetTrackingScalingPolicyConfiguration", TargetTrackingScalingPolicyConfiguration);
    }
    attributes {
        arn("Arn", String);
    }
    struct CustomizedMetricSpecification("CustomizedMetricSpecification", "aws-properties-applicationautoscaling-scalingpolicy-customizedmetricspecification") {
        dimensions("Dimensions", Vec<MetricDimension>);
        metric_name("MetricName", String);
        metrics("Metrics", Vec<TargetTrackingMetricDataQuery>);
        namespace("Namespace", String);
        statistic("Statistic", String) [CustomizedMetricSpecificationStatistic];
        unit("Unit", String);
    }
    struct MetricDimension("MetricDimension", "aws-properties-applicationautoscaling-scalingpolicy-metricdimension") {
        name("Name", String);
        value("Value", String);
    }
    struct PredefinedMetricSpecification("PredefinedMetricSpecification", "aws-properties-applicationautoscaling-scalingpolicy-predefinedmetricspecification") {
        predefined_metric_type("PredefinedMetricType", String) [PredefinedMetricSpecificationPredefinedMetricType];
        resource_label("ResourceLabel", String);
    }
    struct PredictiveScalingCustomizedCapacityMetric("PredictiveScalingCustomizedCapacityMetric", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingcustomizedcapacitymetric") {
        metric_data_queries("MetricDataQueries", Vec<PredictiveScalingMetricDataQuery>);
    }
    struct PredictiveScalingCustomizedLoadMetric("PredictiveScalingCustomizedLoadMetric", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingcustomizedloadmetric") {
        metric_data_queries("MetricDataQueries", Vec<PredictiveScalingMetricDataQuery>);
    }
    struct PredictiveScalingCustomizedScalingMetric("PredictiveScalingCustomizedScalingMetric", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingcustomizedscalingmetric") {
        metric_data_queries("MetricDataQueries", Vec<PredictiveScalingMetricDataQuery>);
    }
    struct PredictiveScalingMetric("PredictiveScalingMetric", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetric") {
        dimensions("Dimensions", Vec<PredictiveScalingMetricDimension>);
        metric_name("MetricName", String);
        namespace("Namespace", String);
    }
    struct PredictiveScalingMetricDataQuery("PredictiveScalingMetricDataQuery", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricdataquery") {
        expression("Expression", String);
        id("Id", String);
        label("Label", String);
        metric_stat("MetricStat", PredictiveScalingMetricStat);
        return_data("ReturnData", bool);
    }
    struct PredictiveScalingMetricDimension("PredictiveScalingMetricDimension", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricdimension") {
        name("Name", String);
        value("Value", String);
    }
    struct PredictiveScalingMetricSpecification("PredictiveScalingMetricSpecification", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification") {
        customized_capacity_metric_specification("CustomizedCapacityMetricSpecification", PredictiveScalingCustomizedCapacityMetric);
        customized_load_metric_specification("CustomizedLoadMetricSpecification", PredictiveScalingCustomizedLoadMetric);
        customized_scaling_metric_specification("CustomizedScalingMetricSpecification", PredictiveScalingCustomizedScalingMetric);
        predefined_load_metric_specification("PredefinedLoadMetricSpecification", PredictiveScalingPredefinedLoadMetric);
        predefined_metric_pair_specification("PredefinedMetricPairSpecification", PredictiveScalingPredefinedMetricPair);
        predefined_scaling_metric_specification("PredefinedScalingMetricSpecification", PredictiveScalingPredefinedScalingMetric);
        target_value("TargetValue", f64);
    }
    struct PredictiveScalingMetricStat("PredictiveScalingMetricStat", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricstat") {
        metric("Metric", PredictiveScalingMetric);
        stat("Stat", String);
        unit("Unit", String);
    }
    struct PredictiveScalingPolicyConfiguration("PredictiveScalingPolicyConfiguration", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration") {
        max_capacity_breach_behavior("MaxCapacityBreachBehavior", String) [PredictiveScalingPolicyConfigurationMaxCapacityBreachBehavior];
        max_capacity_buffer("MaxCapacityBuffer", i64);
        metric_specifications("MetricSpecifications", Vec<PredictiveScalingMetricSpecification>);
        mode("Mode", String) [PredictiveScalingPolicyConfigurationMode];
        scheduling_buffer_time("SchedulingBufferTime", i64);
    }
    struct PredictiveScalingPredefinedLoadMetric("PredictiveScalingPredefinedLoadMetric", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedloadmetric") {
        predefined_metric_type("PredefinedMetricType", String) [PredictiveScalingPredefinedLoadMetricPredefinedMetricType];
        resource_label("ResourceLabel", String);
    }
    struct PredictiveScalingPredefinedMetricPair("PredictiveScalingPredefinedMetricPair", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedmetricpair") {
        predefined_metric_type("PredefinedMetricType", String) [PredictiveScalingPredefinedMetricPairPredefinedMetricType];
        resource_label("ResourceLabel", String);
    }
    struct PredictiveScalingPredefinedScalingMetric("PredictiveScalingPredefinedScalingMetric", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedscalingmetric") {
        predefined_metric_type("PredefinedMetricType", String) [PredictiveScalingPredefinedScalingMetricPredefinedMetricType];
        resource_label("ResourceLabel", String);
    }
    struct StepAdjustment("StepAdjustment", "aws-properties-applicationautoscaling-scalingpolicy-stepadjustment") {
        metric_interval_lower_bound("MetricIntervalLowerBound", f64);
        metric_interval_upper_bound("MetricIntervalUpperBound", f64);
        scaling_adjustment("ScalingAdjustment", i64);
    }
    struct StepScalingPolicyConfiguration("StepScalingPolicyConfiguration", "aws-properties-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration") {
        adjustment_type("AdjustmentType", String) [StepScalingPolicyConfigurationAdjustmentType];
        cooldown("Cooldown", i64);
        metric_aggregation_type("MetricAggregationType", String) [StepScalingPolicyConfigurationMetricAggregationType];
        min_adjustment_magnitude("MinAdjustmentMagnitude", i64);
        step_adjustments("StepAdjustments", Vec<StepAdjustment>);
    }
    struct TargetTrackingMetric("TargetTrackingMetric", "aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetric") {
        dimensions("Dimensions", Vec<TargetTrackingMetricDimension>);
        metric_name("MetricName", String);
        namespace("Namespace", String);
    }
    struct TargetTrackingMetricDataQuery("TargetTrackingMetricDataQuery", "aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricdataquery") {
        expression("Expression", String);
        id("Id", String);
        label("Label", String);
        metric_stat("MetricStat", TargetTrackingMetricStat);
        return_data("ReturnData", bool);
    }
    struct TargetTrackingMetricDimension("TargetTrackingMetricDimension", "aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricdimension") {
        name("Name", String);
        value("Value", String);
    }
    struct TargetTrackingMetricStat("TargetTrackingMetricStat", "aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricstat") {
        metric("Metric", TargetTrackingMetric);
        stat("Stat", String);
        unit("Unit", String);
    }
    struct TargetTrackingScalingPolicyConfiguration("TargetTrackingScalingPolicyConfiguration", "aws-properties-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration") {
        customized_metric_specification("CustomizedMetricSpecification", CustomizedMetricSpecification);
        disable_scale_in("DisableScaleIn", bool);
        predefined_metric_specification("PredefinedMetricSpecification", PredefinedMetricSpecification);
        scale_in_cooldown("ScaleInCooldown", i64);
        scale_out_cooldown("ScaleOutCooldown", i64);
        target_value("TargetValue", f64);
    }
    enum CustomizedMetricSpecificationStatistic("CustomizedMetricSpecificationStatistic", "aws-properties-applicationautoscaling-scalingpolicy-customizedmetricspecification") {
        AVERAGE("Average");
        MAXIMUM("Maximum");
        MINIMUM("Minimum");
        SAMPLE_COUNT("SampleCount");
        SUM("Sum");
    }
    enum PolicyType("PolicyType", "aws-resource-applicationautoscaling-scalingpolicy") {
        PREDICTIVE_SCALING("PredictiveScaling");
        STEP_SCALING("StepScaling");
        TARGET_TRACKING_SCALING("TargetTrackingScaling");
    }
    enum PredefinedMetricSpecificationPredefinedMetricType("PredefinedMetricSpecificationPredefinedMetricType", "aws-properties-applicationautoscaling-scalingpolicy-predefinedmetricspecification") {
        ALB_REQUEST_COUNT_PER_TARGET("ALBRequestCountPerTarget");
        APP_STREAM_AVERAGE_CAPACITY_UTILIZATION("AppStreamAverageCapacityUtilization");
        CASSANDRA_READ_CAPACITY_UTILIZATION("CassandraReadCapacityUtilization");
        CASSANDRA_WRITE_CAPACITY_UTILIZATION("CassandraWriteCapacityUtilization");
        COMPREHEND_INFERENCE_UTILIZATION("ComprehendInferenceUtilization");
        DYNAMO_DB_READ_CAPACITY_UTILIZATION("DynamoDBReadCapacityUtilization");
        DYNAMO_DB_WRITE_CAPACITY_UTILIZATION("DynamoDBWriteCapacityUtilization");
        EC2_SPOT_FLEET_REQUEST_AVERAGE_CPU_UTILIZATION("EC2SpotFleetRequestAverageCPUUtilization");
        EC2_SPOT_FLEET_REQUEST_AVERAGE_NETWORK_IN("EC2SpotFleetRequestAverageNetworkIn");
        EC2_SPOT_FLEET_REQUEST_AVERAGE_NETWORK_OUT("EC2SpotFleetRequestAverageNetworkOut");
        ECS_SERVICE_AVERAGE_CPU_UTILIZATION("ECSServiceAverageCPUUtilization");
        ECS_SERVICE_AVERAGE_CPU_UTILIZATION_HIGH_RESOLUTION("ECSServiceAverageCPUUtilizationHighResolution");
        ECS_SERVICE_AVERAGE_MEMORY_UTILIZATION("ECSServiceAverageMemoryUtilization");
        ECS_SERVICE_AVERAGE_MEMORY_UTILIZATION_HIGH_RESOLUTION("ECSServiceAverageMemoryUtilizationHighResolution");
        ELASTI_CACHE_DATABASE_CAPACITY_USAGE_COUNTED_FOR_EVICT_PERCENTAGE("ElastiCacheDatabaseCapacityUsageCountedForEvictPercentage");
        ELASTI_CACHE_DATABASE_MEMORY_USAGE_COUNTED_FOR_EVICT_PERCENTAGE("ElastiCacheDatabaseMemoryUsageCountedForEvictPercentage");
        ELASTI_CACHE_DATABASE_MEMORY_USAGE_PERCENTAGE("ElastiCacheDatabaseMemoryUsagePercentage");
        ELASTI_CACHE_ENGINE_CPU_UTILIZATION("ElastiCacheEngineCPUUtilization");
        ELASTI_CACHE_PRIMARY_ENGINE_CPU_UTILIZATION("ElastiCachePrimaryEngineCPUUtilization");
        ELASTI_CACHE_REPLICA_ENGINE_CPU_UTILIZATION("ElastiCacheReplicaEngineCPUUtilization");
        KAFKA_BROKER_STORAGE_UTILIZATION("KafkaBrokerStorageUtilization");
        LAMBDA_PROVISIONED_CONCURRENCY_UTILIZATION("LambdaProvisionedConcurrencyUtilization");
        NEPTUNE_READER_AVERAGE_CPU_UTILIZATION("NeptuneReaderAverageCPUUtilization");
        RDS_READER_AVERAGE_CPU_UTILIZATION("RDSReaderAverageCPUUtilization");
        RDS_READER_AVERAGE_DATABASE_CONNECTIONS("RDSReaderAverageDatabaseConnections");
        SAGE_MAKER_INFERENCE_COMPONENT_CONCURRENT_REQUESTS_PER_COPY_HIGH_RESOLUTION("SageMakerInferenceComponentConcurrentRequestsPerCopyHighResolution");
        SAGE_MAKER_INFERENCE_COMPONENT_INVOCATIONS_PER_COPY("SageMakerInferenceComponentInvocationsPerCopy");
        SAGE_MAKER_VARIANT_CONCURRENT_REQUESTS_PER_MODEL_HIGH_RESOLUTION("SageMakerVariantConcurrentRequestsPerModelHighResolution");
        SAGE_MAKER_VARIANT_INVOCATIONS_PER_INSTANCE("SageMakerVariantInvocationsPerInstance");
        SAGE_MAKER_VARIANT_PROVISIONED_CONCURRENCY_UTILIZATION("SageMakerVariantProvisionedConcurrencyUtilization");
        WORK_SPACES_AVERAGE_USER_SESSIONS_CAPACITY_UTILIZATION("WorkSpacesAverageUserSessionsCapacityUtilization");
    }
    enum PredictiveScalingPolicyConfigurationMaxCapacityBreachBehavior("PredictiveScalingPolicyConfigurationMaxCapacityBreachBehavior", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration") {
        HONOR_MAX_CAPACITY("HonorMaxCapacity");
        INCREASE_MAX_CAPACITY("IncreaseMaxCapacity");
    }
    enum PredictiveScalingPolicyConfigurationMode("PredictiveScalingPolicyConfigurationMode", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration") {
        FORECAST_AND_SCALE("ForecastAndScale");
        FORECAST_ONLY("ForecastOnly");
    }
    enum PredictiveScalingPredefinedLoadMetricPredefinedMetricType("PredictiveScalingPredefinedLoadMetricPredefinedMetricType", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedloadmetric") {
        ALB_REQUEST_COUNT("ALBRequestCount");
        ALB_REQUEST_COUNT_PER_TARGET("ALBRequestCountPerTarget");
        ECS_SERVICE_AVERAGE_CPU_UTILIZATION("ECSServiceAverageCPUUtilization");
        ECS_SERVICE_AVERAGE_MEMORY_UTILIZATION("ECSServiceAverageMemoryUtilization");
        ECS_SERVICE_CPU_UTILIZATION("ECSServiceCPUUtilization");
        ECS_SERVICE_MEMORY_UTILIZATION("ECSServiceMemoryUtilization");
        ECS_SERVICE_TOTAL_CPU_UTILIZATION("ECSServiceTotalCPUUtilization");
        ECS_SERVICE_TOTAL_MEMORY_UTILIZATION("ECSServiceTotalMemoryUtilization");
        TOTAL_ALB_REQUEST_COUNT("TotalALBRequestCount");
    }
    enum PredictiveScalingPredefinedMetricPairPredefinedMetricType("PredictiveScalingPredefinedMetricPairPredefinedMetricType", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedmetricpair") {
        ALB_REQUEST_COUNT("ALBRequestCount");
        ALB_REQUEST_COUNT_PER_TARGET("ALBRequestCountPerTarget");
        ECS_SERVICE_AVERAGE_CPU_UTILIZATION("ECSServiceAverageCPUUtilization");
        ECS_SERVICE_AVERAGE_MEMORY_UTILIZATION("ECSServiceAverageMemoryUtilization");
        ECS_SERVICE_CPU_UTILIZATION("ECSServiceCPUUtilization");
        ECS_SERVICE_MEMORY_UTILIZATION("ECSServiceMemoryUtilization");
        ECS_SERVICE_TOTAL_CPU_UTILIZATION("ECSServiceTotalCPUUtilization");
        ECS_SERVICE_TOTAL_MEMORY_UTILIZATION("ECSServiceTotalMemoryUtilization");
        TOTAL_ALB_REQUEST_COUNT("TotalALBRequestCount");
    }
    enum PredictiveScalingPredefinedScalingMetricPredefinedMetricType("PredictiveScalingPredefinedScalingMetricPredefinedMetricType", "aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedscalingmetric") {
        ALB_REQUEST_COUNT("ALBRequestCount");
        ALB_REQUEST_COUNT_PER_TARGET("ALBRequestCountPerTarget");
        ECS_SERVICE_AVERAGE_CPU_UTILIZATION("ECSServiceAverageCPUUtilization");
        ECS_SERVICE_AVERAGE_MEMORY_UTILIZATION("ECSServiceAverageMemoryUtilization");
        ECS_SERVICE_CPU_UTILIZATION("ECSServiceCPUUtilization");
        ECS_SERVICE_MEMORY_UTILIZATION("ECSServiceMemoryUtilization");
        ECS_SERVICE_TOTAL_CPU_UTILIZATION("ECSServiceTotalCPUUtilization");
        ECS_SERVICE_TOTAL_MEMORY_UTILIZATION("ECSServiceTotalMemoryUtilization");
        TOTAL_ALB_REQUEST_COUNT("TotalALBRequestCount");
    }
    enum ScalableDimension("ScalableDimension", "aws-resource-applicationautoscaling-scalingpolicy") {
        APPSTREAM_FLEET_DESIRED_CAPACITY("appstream:fleet:DesiredCapacity");
        CASSANDRA_TABLE_READ_CAPACITY_UNITS("cassandra:table:ReadCapacityUnits");
        CASSANDRA_TABLE_WRITE_CAPACITY_UNITS("cassandra:table:WriteCapacityUnits");
        COMPREHEND_DOCUMENT_CLASSIFIER_ENDPOINT_DESIRED_INFERENCE_UNITS("comprehend:document-classifier-endpoint:DesiredInferenceUnits");
        COMPREHEND_ENTITY_RECOGNIZER_ENDPOINT_DESIRED_INFERENCE_UNITS("comprehend:entity-recognizer-endpoint:DesiredInferenceUnits");
        CUSTOM_RESOURCE_RESOURCE_TYPE_PROPERTY("custom-resource:ResourceType:Property");
        DYNAMODB_INDEX_READ_CAPACITY_UNITS("dynamodb:index:ReadCapacityUnits");
        DYNAMODB_INDEX_WRITE_CAPACITY_UNITS("dynamodb:index:WriteCapacityUnits");
        DYNAMODB_TABLE_READ_CAPACITY_UNITS("dynamodb:table:ReadCapacityUnits");
        DYNAMODB_TABLE_WRITE_CAPACITY_UNITS("dynamodb:table:WriteCapacityUnits");
        EC2_SPOT_FLEET_REQUEST_TARGET_CAPACITY("ec2:spot-fleet-request:TargetCapacity");
        ECS_SERVICE_DESIRED_COUNT("ecs:service:DesiredCount");
        ELASTICACHE_CACHE_CLUSTER_NODES("elasticache:cache-cluster:Nodes");
        ELASTICACHE_REPLICATION_GROUP_NODE_GROUPS("elasticache:replication-group:NodeGroups");
        ELASTICACHE_REPLICATION_GROUP_REPLICAS("elasticache:replication-group:Replicas");
        ELASTICMAPREDUCE_INSTANCEGROUP_INSTANCE_COUNT("elasticmapreduce:instancegroup:InstanceCount");
        KAFKA_BROKER_STORAGE_VOLUME_SIZE("kafka:broker-storage:VolumeSize");
        LAMBDA_FUNCTION_PROVISIONED_CONCURRENCY("lambda:function:ProvisionedConcurrency");
        NEPTUNE_CLUSTER_READ_REPLICA_COUNT("neptune:cluster:ReadReplicaCount");
        RDS_CLUSTER_READ_REPLICA_COUNT("rds:cluster:ReadReplicaCount");
        SAGEMAKER_INFERENCE_COMPONENT_DESIRED_COPY_COUNT("sagemaker:inference-component:DesiredCopyCount");
        SAGEMAKER_VARIANT_DESIRED_INSTANCE_COUNT("sagemaker:variant:DesiredInstanceCount");
        SAGEMAKER_VARIANT_DESIRED_PROVISIONED_CONCURRENCY("sagemaker:variant:DesiredProvisionedConcurrency");
        WORKSPACES_WORKSPACESPOOL_DESIRED_USER_SESSIONS("workspaces:workspacespool:DesiredUserSessions");
    }
    enum ServiceNamespace("ServiceNamespace", "aws-resource-applicationautoscaling-scalingpolicy") {
        APPSTREAM("appstream");
        CASSANDRA("cassandra");
        COMPREHEND("comprehend");
        CUSTOM_RESOURCE("custom-resource");
        DYNAMODB("dynamodb");
        EC2("ec2");
        ECS("ecs");
        ELASTICACHE("elasticache");
        ELASTICMAPREDUCE("elasticmapreduce");
        KAFKA("kafka");
        LAMBDA("lambda");
        NEPTUNE("neptune");
        RDS("rds");
        SAGEMAKER("sagemaker");
        WORKSPACES("workspaces");
    }
    enum StepScalingPolicyConfigurationAdjustmentType("StepScalingPolicyConfigurationAdjustmentType", "aws-properties-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration") {
        CHANGE_IN_CAPACITY("ChangeInCapacity");
        EXACT_CAPACITY("ExactCapacity");
        PERCENT_CHANGE_IN_CAPACITY("PercentChangeInCapacity");
    }
    enum StepScalingPolicyConfigurationMetricAggregationType("StepScalingPolicyConfigurationMetricAggregationType", "aws-properties-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration") {
        AVERAGE("Average");
        MAXIMUM("Maximum");
        MINIMUM("Minimum");
    }
}
