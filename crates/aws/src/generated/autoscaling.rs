// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod auto_scaling_group;
    type AutoScalingGroup("AWS::AutoScaling::AutoScalingGroup", "aws-resource-autoscaling-autoscalinggroup") {
        auto_scaling_group_name("AutoScalingGroupName", String);
        availability_zone_distribution("AvailabilityZoneDistribution", AvailabilityZoneDistribution);
        availability_zone_ids("AvailabilityZoneIds", Vec<String>);
        availability_zone_impairment_policy("AvailabilityZoneImpairmentPolicy", AvailabilityZoneImpairmentPolicy);
        availability_zones("AvailabilityZones", Vec<String>);
        capacity_rebalance("CapacityRebalance", bool);
        capacity_reservation_specification("CapacityReservationSpecification", CapacityReservationSpecification);
        context("Context", String);
        cooldown("Cooldown", String);
        default_instance_warmup("DefaultInstanceWarmup", i64);
        deletion_protection("DeletionProtection", String) [DeletionProtection];
        desired_capacity("DesiredCapacity", String);
        desired_capacity_type("DesiredCapacityType", String);
        health_check_grace_period("HealthCheckGracePeriod", i64);
        health_check_type("HealthCheckType", String);
        instance_id("InstanceId", String);
        instance_lifecycle_policy("InstanceLifecyclePolicy", InstanceLifecyclePolicy);
        instance_maintenance_policy("InstanceMaintenancePolicy", InstanceMaintenancePolicy);
        launch_configuration_name("LaunchConfigurationName", String);
        launch_template("LaunchTemplate", LaunchTemplateSpecification);
        lifecycle_hook_specification_list("LifecycleHookSpecificationList", Vec<LifecycleHookSpecification>);
        load_balancer_names("LoadBalancerNames", Vec<String>);
        max_instance_lifetime("MaxInstanceLifetime", i64);
        max_size("MaxSize", String);
        metrics_collection("MetricsCollection", Vec<MetricsCollection>);
        min_size("MinSize", String);
        mixed_instances_policy("MixedInstancesPolicy", MixedInstancesPolicy);
        new_instances_protected_from_scale_in("NewInstancesProtectedFromScaleIn", bool);
        notification_configuration("NotificationConfiguration", NotificationConfiguration);
        notification_configurations("NotificationConfigurations", Vec<NotificationConfiguration>);
        placement_group("PlacementGroup", String);
        service_linked_role_arn("ServiceLinkedRoleARN", String);
        skip_zonal_shift_validation("SkipZonalShiftValidation", bool);
        tags("Tags", Vec<TagProperty>);
        target_group_arns("TargetGroupARNs", Vec<String>);
        termination_policies("TerminationPolicies", Vec<String>);
        traffic_sources("TrafficSources", Vec<TrafficSourceIdentifier>);
        vpc_zone_identifier("VPCZoneIdentifier", Vec<String>);
    }
    attributes {
        auto_scaling_group_arn("AutoScalingGroupARN", String);
    }
    struct AcceleratorCountRequest("AcceleratorCountRequest", "aws-properties-autoscaling-autoscalinggroup-acceleratorcountrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct AcceleratorTotalMemoryMibRequest("AcceleratorTotalMemoryMiBRequest", "aws-properties-autoscaling-autoscalinggroup-acceleratortotalmemorymibrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct AvailabilityZoneDistribution("AvailabilityZoneDistribution", "aws-properties-autoscaling-autoscalinggroup-availabilityzonedistribution") {
        capacity_distribution_strategy("CapacityDistributionStrategy", String) [AvailabilityZoneDistributionCapacityDistributionStrategy];
    }
    struct AvailabilityZoneImpairmentPolicy("AvailabilityZoneImpairmentPolicy", "aws-properties-autoscaling-autoscalinggroup-availabilityzoneimpairmentpolicy") {
        impaired_zone_health_check_behavior("ImpairedZoneHealthCheckBehavior", String) [AvailabilityZoneImpairmentPolicyImpairedZoneHealthCheckBehavior];
        zonal_shift_enabled("ZonalShiftEnabled", bool);
    }
    struct BaselineEbsBandwidthMbpsRequest("BaselineEbsBandwidthMbpsRequest", "aws-properties-autoscaling-autoscalinggroup-baselineebsbandwidthmbpsrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct BaselinePerformanceFactorsRequest("BaselinePerformanceFactorsRequest", "aws-properties-autoscaling-autoscalinggroup-baselineperformancefactorsrequest") {
        cpu("Cpu", CpuPerformanceFactorRequest);
    }
    struct CapacityReservationSpecification("CapacityReservationSpecification", "aws-properties-autoscaling-autoscalinggroup-capacityreservationspecification") {
        capacity_reservation_preference("CapacityReservationPreference", String) [CapacityReservationSpecificationCapacityReservationPreference];
        capacity_reservation_target("CapacityReservationTarget", CapacityReservationTarget);
    }
    struct CapacityReservationTarget("CapacityReservationTarget", "aws-properties-autoscaling-autoscalinggroup-capacityreservationtarget") {
        capacity_reservation_ids("CapacityReservationIds", Vec<String>);
        capacity_reservation_resource_group_arns("CapacityReservationResourceGroupArns", Vec<String>);
    }
    struct CpuPerformanceFactorRequest("CpuPerformanceFactorRequest", "aws-properties-autoscaling-autoscalinggroup-cpuperformancefactorrequest") {
        references("References", Vec<PerformanceFactorReferenceRequest>);
    }
    struct DistributionSegment("DistributionSegment", "aws-properties-autoscaling-autoscalinggroup-distributionsegment") {
        target_capacity_types("TargetCapacityTypes", Vec<String>) [DistributionSegmentTargetCapacityTypes];
    }
    struct InstanceLifecyclePolicy("InstanceLifecyclePolicy", "aws-properties-autoscaling-autoscalinggroup-instancelifecyclepolicy") {
        retention_triggers("RetentionTriggers", RetentionTriggers);
    }
    struct InstanceMaintenancePolicy("InstanceMaintenancePolicy", "aws-properties-autoscaling-autoscalinggroup-instancemaintenancepolicy") {
        max_healthy_percentage("MaxHealthyPercentage", i64);
        min_healthy_percentage("MinHealthyPercentage", i64);
    }
    struct InstanceRequirements("InstanceRequirements", "aws-properties-autoscaling-autoscalinggroup-instancerequirements") {
        accelerator_count("AcceleratorCount", AcceleratorCountRequest);
        accelerator_manufacturers("AcceleratorManufacturers", Vec<String>) [InstanceRequirementsAcceleratorManufacturers];
        accelerator_names("AcceleratorNames", Vec<String>) [InstanceRequirementsAcceleratorNames];
        accelerator_total_memory_mib("AcceleratorTotalMemoryMiB", AcceleratorTotalMemoryMibRequest);
        accelerator_types("AcceleratorTypes", Vec<String>) [InstanceRequirementsAcceleratorTypes];
        allowed_instance_types("AllowedInstanceTypes", Vec<String>);
        bare_metal("BareMetal", String) [InstanceRequirementsBareMetal];
        baseline_ebs_bandwidth_mbps("BaselineEbsBandwidthMbps", BaselineEbsBandwidthMbpsRequest);
        baseline_performance_factors("BaselinePerformanceFactors", BaselinePerformanceFactorsRequest);
        burstable_performance("BurstablePerformance", String) [InstanceRequirementsBurstablePerformance];
        cpu_manufacturers("CpuManufacturers", Vec<String>) [InstanceRequirementsCpuManufacturers];
        excluded_instance_types("ExcludedInstanceTypes", Vec<String>);
        instance_generations("InstanceGenerations", Vec<String>) [InstanceRequirementsInstanceGenerations];
        local_storage("LocalStorage", String) [InstanceRequirementsLocalStorage];
        local_storage_types("LocalStorageTypes", Vec<String>) [InstanceRequirementsLocalStorageTypes];
        max_spot_price_as_percentage_of_optimal_on_demand_price("MaxSpotPriceAsPercentageOfOptimalOnDemandPrice", i64);
        memory_gib_per_v_cpu("MemoryGiBPerVCpu", MemoryGibPerVCpuRequest);
        memory_mib("MemoryMiB", MemoryMibRequest);
        network_bandwidth_gbps("NetworkBandwidthGbps", NetworkBandwidthGbpsRequest);
        network_interface_count("NetworkInterfaceCount", NetworkInterfaceCountRequest);
        on_demand_max_price_percentage_over_lowest_price("OnDemandMaxPricePercentageOverLowestPrice", i64);
        require_hibernate_support("RequireHibernateSupport", bool);
        spot_max_price_percentage_over_lowest_price("SpotMaxPricePercentageOverLowestPrice", i64);
        total_local_storage_gb("TotalLocalStorageGB", TotalLocalStorageGbRequest);
        v_cpu_count("VCpuCount", VCpuCountRequest);
    }
    struct InstancesDistribution("InstancesDistribution", "aws-properties-autoscaling-autoscalinggroup-instancesdistribution") {
        distribution_segments("DistributionSegments", Vec<DistributionSegment>);
        on_demand_allocation_strategy("OnDemandAllocationStrategy", String);
        on_demand_base_capacity("OnDemandBaseCapacity", i64);
        on_demand_percentage_above_base_capacity("OnDemandPercentageAboveBaseCapacity", i64);
        spot_allocation_strategy("SpotAllocationStrategy", String);
        spot_instance_pools("SpotInstancePools", i64);
        spot_max_price("SpotMaxPrice", String);
    }
    struct LaunchTemplate("LaunchTemplate", "aws-properties-autoscaling-autoscalinggroup-launchtemplate") {
        launch_template_specification("LaunchTemplateSpecification", LaunchTemplateSpecification);
        overrides("Overrides", Vec<LaunchTemplateOverrides>);
    }
    struct LaunchTemplateOverrides("LaunchTemplateOverrides", "aws-properties-autoscaling-autoscalinggroup-launchtemplateoverrides") {
        image_id("ImageId", String);
        instance_requirements("InstanceRequirements", InstanceRequirements);
        instance_type("InstanceType", String);
        launch_template_specification("LaunchTemplateSpecification", LaunchTemplateSpecification);
        weighted_capacity("WeightedCapacity", String);
    }
    struct LaunchTemplateSpecification("LaunchTemplateSpecification", "aws-properties-autoscaling-autoscalinggroup-launchtemplatespecification") {
        launch_template_id("LaunchTemplateId", String);
        launch_template_name("LaunchTemplateName", String);
        version("Version", String);
    }
    struct LifecycleHookSpecification("LifecycleHookSpecification", "aws-properties-autoscaling-autoscalinggroup-lifecyclehookspecification") {
        default_result("DefaultResult", String);
        heartbeat_timeout("HeartbeatTimeout", i64);
        lifecycle_hook_name("LifecycleHookName", String);
        lifecycle_transition("LifecycleTransition", String);
        notification_metadata("NotificationMetadata", String);
        notification_target_arn("NotificationTargetARN", String);
        role_arn("RoleARN", String);
    }
    struct MemoryGibPerVCpuRequest("MemoryGiBPerVCpuRequest", "aws-properties-autoscaling-autoscalinggroup-memorygibpervcpurequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct MemoryMibRequest("MemoryMiBRequest", "aws-properties-autoscaling-autoscalinggroup-memorymibrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct MetricsCollection("MetricsCollection", "aws-properties-autoscaling-autoscalinggroup-metricscollection") {
        granularity("Granularity", String);
        metrics("Metrics", Vec<String>);
    }
    struct MixedInstancesPolicy("MixedInstancesPolicy", "aws-properties-autoscaling-autoscalinggroup-mixedinstancespolicy") {
        instances_distribution("InstancesDistribution", InstancesDistribution);
        launch_template("LaunchTemplate", LaunchTemplate);
    }
    struct NetworkBandwidthGbpsRequest("NetworkBandwidthGbpsRequest", "aws-properties-autoscaling-autoscalinggroup-networkbandwidthgbpsrequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct NetworkInterfaceCountRequest("NetworkInterfaceCountRequest", "aws-properties-autoscaling-autoscalinggroup-networkinterfacecountrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct NotificationConfiguration("NotificationConfiguration", "aws-properties-autoscaling-autoscalinggroup-notificationconfiguration") {
        notification_types("NotificationTypes", Vec<String>);
        topic_arn("TopicARN", Json);
    }
    struct PerformanceFactorReferenceRequest("PerformanceFactorReferenceRequest", "aws-properties-autoscaling-autoscalinggroup-performancefactorreferencerequest") {
        instance_family("InstanceFamily", String);
    }
    struct RetentionTriggers("RetentionTriggers", "aws-properties-autoscaling-autoscalinggroup-retentiontriggers") {
        terminate_hook_abandon("TerminateHookAbandon", String) [RetentionTriggersTerminateHookAbandon];
    }
    struct TagProperty("TagProperty", "aws-properties-autoscaling-autoscalinggroup-tagproperty") {
        key("Key", String);
        propagate_at_launch("PropagateAtLaunch", bool);
        value("Value", String);
    }
    struct TotalLocalStorageGbRequest("TotalLocalStorageGBRequest", "aws-properties-autoscaling-autoscalinggroup-totallocalstoragegbrequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct TrafficSourceIdentifier("TrafficSourceIdentifier", "aws-properties-autoscaling-autoscalinggroup-trafficsourceidentifier") {
        identifier("Identifier", String);
        r#type("Type", String);
    }
    struct VCpuCountRequest("VCpuCountRequest", "aws-properties-autoscaling-autoscalinggroup-vcpucountrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    enum AvailabilityZoneDistributionCapacityDistributionStrategy("AvailabilityZoneDistributionCapacityDistributionStrategy", "aws-properties-autoscaling-autoscalinggroup-availabilityzonedistribution") {
        BALANCED_BEST_EFFORT("balanced-best-effort");
        BALANCED_ONLY("balanced-only");
        RESERVATIONS_THEN_BALANCED("reservations-then-balanced");
    }
    enum AvailabilityZoneImpairmentPolicyImpairedZoneHealthCheckBehavior("AvailabilityZoneImpairmentPolicyImpairedZoneHealthCheckBehavior", "aws-properties-autoscaling-autoscalinggroup-availabilityzoneimpairmentpolicy") {
        IGNORE_UNHEALTHY("IgnoreUnhealthy");
        REPLACE_UNHEALTHY("ReplaceUnhealthy");
    }
    enum CapacityReservationSpecificationCapacityReservationPreference("CapacityReservationSpecificationCapacityReservationPreference", "aws-properties-autoscaling-autoscalinggroup-capacityreservationspecification") {
        CAPACITY_RESERVATIONS_FIRST("capacity-reservations-first");
        CAPACITY_RESERVATIONS_ONLY("capacity-reservations-only");
        DEFAULT("default");
        NONE("none");
    }
    enum DeletionProtection("DeletionProtection", "aws-resource-autoscaling-autoscalinggroup") {
        NONE("none");
        PREVENT_ALL_DELETION("prevent-all-deletion");
        PREVENT_FORCE_DELETION("prevent-force-deletion");
    }
    enum DistributionSegmentTargetCapacityTypes("DistributionSegmentTargetCapacityTypes", "aws-properties-autoscaling-autoscalinggroup-distributionsegment") {
        CAPACITY_BLOCK("capacity-block");
        INTERRUPTIBLE_CAPACITY_RESERVATION("interruptible-capacity-reservation");
        ON_DEMAND("on-demand");
        ON_DEMAND_CAPACITY_RESERVATION("on-demand-capacity-reservation");
    }
    enum InstanceRequirementsAcceleratorManufacturers("InstanceRequirementsAcceleratorManufacturers", "aws-properties-autoscaling-autoscalinggroup-instancerequirements") {
        AMAZON_WEB_SERVICES("amazon-web-services");
        AMD("amd");
        NVIDIA("nvidia");
        XILINX("xilinx");
    }
    enum InstanceRequirementsAcceleratorNames("InstanceRequirementsAcceleratorNames", "aws-properties-autoscaling-autoscalinggroup-instancerequirements") {
        A100("a100");
        K80("k80");
        M60("m60");
        RADEON_PRO_V520("radeon-pro-v520");
        T4("t4");
        V100("v100");
        VU9P("vu9p");
    }
    enum InstanceRequirementsAcceleratorTypes("InstanceRequirementsAcceleratorTypes", "aws-properties-autoscaling-autoscalinggroup-instancerequirements") {
        FPGA("fpga");
        GPU("gpu");
        INFERENCE("inference");
    }
    enum InstanceRequirementsBareMetal("InstanceRequirementsBareMetal", "aws-properties-autoscaling-autoscalinggroup-instancerequirements") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsBurstablePerformance("InstanceRequirementsBurstablePerformance", "aws-properties-autoscaling-autoscalinggroup-instancerequirements") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsCpuManufacturers("InstanceRequirementsCpuManufacturers", "aws-properties-autoscaling-autoscalinggroup-instancerequirements") {
        AMAZON_WEB_SERVICES("amazon-web-services");
        AMD("amd");
        APPLE("apple");
        INTEL("intel");
    }
    enum InstanceRequirementsInstanceGenerations("InstanceRequirementsInstanceGenerations", "aws-properties-autoscaling-autoscalinggroup-instancerequirements") {
        CURRENT("current");
        PREVIOUS("previous");
    }
    enum InstanceRequirementsLocalStorage("InstanceRequirementsLocalStorage", "aws-properties-autoscaling-autoscalinggroup-instancerequirements") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsLocalStorageTypes("InstanceRequirementsLocalStorageTypes", "aws-properties-autoscaling-autoscalinggroup-instancerequirements") {
        HDD("hdd");
        SSD("ssd");
    }
    enum RetentionTriggersTerminateHookAbandon("RetentionTriggersTerminateHookAbandon", "aws-properties-autoscaling-autoscalinggroup-retentiontriggers") {
        RETAIN("retain");
        TERMINATE("terminate");
    }
}

formwork::__resource! {
    mod launch_configuration;
    type LaunchConfiguration("AWS::AutoScaling::LaunchConfiguration", "aws-resource-autoscaling-launchconfiguration") {
        associate_public_ip_address("AssociatePublicIpAddress", bool);
        block_device_mappings("BlockDeviceMappings", Vec<BlockDeviceMapping>);
        classic_link_vpc_id("ClassicLinkVPCId", String);
        classic_link_vpc_security_groups("ClassicLinkVPCSecurityGroups", Vec<String>);
        ebs_optimized("EbsOptimized", bool);
        iam_instance_profile("IamInstanceProfile", String);
        image_id("ImageId", String);
        instance_id("InstanceId", String);
        instance_monitoring("InstanceMonitoring", bool);
        instance_type("InstanceType", String);
        kernel_id("KernelId", String);
        key_name("KeyName", String);
        launch_configuration_name("LaunchConfigurationName", String);
        metadata_options("MetadataOptions", MetadataOptions);
        placement_tenancy("PlacementTenancy", String);
        ram_disk_id("RamDiskId", String);
        security_groups("SecurityGroups", Vec<String>);
        spot_price("SpotPrice", String);
        user_data("UserData", String);
    }
    attributes {
    }
    struct BlockDevice("BlockDevice", "aws-properties-autoscaling-launchconfiguration-blockdevice") {
        delete_on_termination("DeleteOnTermination", bool);
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        snapshot_id("SnapshotId", String);
        throughput("Throughput", i64);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String);
    }
    struct BlockDeviceMapping("BlockDeviceMapping", "aws-properties-autoscaling-launchconfiguration-blockdevicemapping") {
        device_name("DeviceName", String);
        ebs("Ebs", BlockDevice);
        no_device("NoDevice", bool);
        virtual_name("VirtualName", String);
    }
    struct MetadataOptions("MetadataOptions", "aws-properties-autoscaling-launchconfiguration-metadataoptions") {
        http_endpoint("HttpEndpoint", String) [MetadataOptionsHttpEndpoint];
        http_put_response_hop_limit("HttpPutResponseHopLimit", i64);
        http_tokens("HttpTokens", String) [MetadataOptionsHttpTokens];
    }
    enum MetadataOptionsHttpEndpoint("MetadataOptionsHttpEndpoint", "aws-properties-autoscaling-launchconfiguration-metadataoptions") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum MetadataOptionsHttpTokens("MetadataOptionsHttpTokens", "aws-properties-autoscaling-launchconfiguration-metadataoptions") {
        OPTIONAL("optional");
        REQUIRED("required");
    }
}

formwork::__resource! {
    mod lifecycle_hook;
    type LifecycleHook("AWS::AutoScaling::LifecycleHook", "aws-resource-autoscaling-lifecyclehook") {
        auto_scaling_group_name("AutoScalingGroupName", String);
        default_result("DefaultResult", String) [DefaultResult];
        heartbeat_timeout("HeartbeatTimeout", i64);
        lifecycle_hook_name("LifecycleHookName", String);
        lifecycle_transition("LifecycleTransition", String) [LifecycleTransition];
        notification_metadata("NotificationMetadata", String);
        notification_target_arn("NotificationTargetARN", String);
        role_arn("RoleARN", String);
    }
    attributes {
    }
    enum DefaultResult("DefaultResult", "aws-resource-autoscaling-lifecyclehook") {
        ABANDON("ABANDON");
        CONTINUE("CONTINUE");
    }
    enum LifecycleTransition("LifecycleTransition", "aws-resource-autoscaling-lifecyclehook") {
        AUTOSCALING_EC2_INSTANCE_LAUNCHING("autoscaling:EC2_INSTANCE_LAUNCHING");
        AUTOSCALING_EC2_INSTANCE_TERMINATING("autoscaling:EC2_INSTANCE_TERMINATING");
    }
}

formwork::__resource! {
    mod scaling_policy;
    type ScalingPolicy("AWS::AutoScaling::ScalingPolicy", "aws-resource-autoscaling-scalingpolicy") {
        adjustment_type("AdjustmentType", String) [AdjustmentType];
        auto_scaling_group_name("AutoScalingGroupName", String);
        cooldown("Cooldown", String);
        estimated_instance_warmup("EstimatedInstanceWarmup", i64);
        metric_aggregation_type("MetricAggregationType", String) [MetricAggregationType];
        min_adjustment_magnitude("MinAdjustmentMagnitude", i64);
        policy_type("PolicyType", String) [PolicyType];
        predictive_scaling_configuration("PredictiveScalingConfiguration", PredictiveScalingConfiguration);
        scaling_adjustment("ScalingAdjustment", i64);
        step_adjustments("StepAdjustments", Vec<StepAdjustment>);
        target_tracking_configuration("TargetTrackingConfiguration", TargetTrackingConfiguration);
    }
    attributes {
        arn("Arn", String);
        policy_name("PolicyName", String);
    }
    struct CustomizedMetricSpecification("CustomizedMetricSpecification", "aws-properties-autoscaling-scalingpolicy-customizedmetricspecification") {
        dimensions("Dimensions", Vec<MetricDimension>);
        metric_name("MetricName", String);
        metrics("Metrics", Vec<TargetTrackingMetricDataQuery>);
        namespace("Namespace", String);
        period("Period", i64);
        statistic("Statistic", String) [CustomizedMetricSpecificationStatistic];
        unit("Unit", String);
    }
    struct Metric("Metric", "aws-properties-autoscaling-scalingpolicy-metric") {
        dimensions("Dimensions", Vec<MetricDimension>);
        metric_name("MetricName", String);
        namespace("Namespace", String);
    }
    struct MetricDataQuery("MetricDataQuery", "aws-properties-autoscaling-scalingpolicy-metricdataquery") {
        expression("Expression", String);
        id("Id", String);
        label("Label", String);
        metric_stat("MetricStat", MetricStat);
        return_data("ReturnData", bool);
    }
    struct MetricDimension("MetricDimension", "aws-properties-autoscaling-scalingpolicy-metricdimension") {
        name("Name", String);
        value("Value", String);
    }
    struct MetricStat("MetricStat", "aws-properties-autoscaling-scalingpolicy-metricstat") {
        metric("Metric", Metric);
        stat("Stat", String);
        unit("Unit", String);
    }
    struct PredefinedMetricSpecification("PredefinedMetricSpecification", "aws-properties-autoscaling-scalingpolicy-predefinedmetricspecification") {
        predefined_metric_type("PredefinedMetricType", String) [PredefinedMetricSpecificationPredefinedMetricType];
        resource_label("ResourceLabel", String);
    }
    struct PredictiveScalingConfiguration("PredictiveScalingConfiguration", "aws-properties-autoscaling-scalingpolicy-predictivescalingconfiguration") {
        max_capacity_breach_behavior("MaxCapacityBreachBehavior", String) [PredictiveScalingConfigurationMaxCapacityBreachBehavior];
        max_capacity_buffer("MaxCapacityBuffer", i64);
        metric_specifications("MetricSpecifications", Vec<PredictiveScalingMetricSpecification>);
        mode("Mode", String) [PredictiveScalingConfigurationMode];
        scheduling_buffer_time("SchedulingBufferTime", i64);
    }
    struct PredictiveScalingCustomizedCapacityMetric("PredictiveScalingCustomizedCapacityMetric", "aws-properties-autoscaling-scalingpolicy-predictivescalingcustomizedcapacitymetric") {
        metric_data_queries("MetricDataQueries", Vec<MetricDataQuery>);
    }
    struct PredictiveScalingCustomizedLoadMetric("PredictiveScalingCustomizedLoadMetric", "aws-properties-autoscaling-scalingpolicy-predictivescalingcustomizedloadmetric") {
        metric_data_queries("MetricDataQueries", Vec<MetricDataQuery>);
    }
    struct PredictiveScalingCustomizedScalingMetric("PredictiveScalingCustomizedScalingMetric", "aws-properties-autoscaling-scalingpolicy-predictivescalingcustomizedscalingmetric") {
        metric_data_queries("MetricDataQueries", Vec<MetricDataQuery>);
    }
    struct PredictiveScalingMetricSpecification("PredictiveScalingMetricSpecification", "aws-properties-autoscaling-scalingpolicy-predictivescalingmetricspecification") {
        customized_capacity_metric_specification("CustomizedCapacityMetricSpecification", PredictiveScalingCustomizedCapacityMetric);
        customized_load_metric_specification("CustomizedLoadMetricSpecification", PredictiveScalingCustomizedLoadMetric);
        customized_scaling_metric_specification("CustomizedScalingMetricSpecification", PredictiveScalingCustomizedScalingMetric);
        predefined_load_metric_specification("PredefinedLoadMetricSpecification", PredictiveScalingPredefinedLoadMetric);
        predefined_metric_pair_specification("PredefinedMetricPairSpecification", PredictiveScalingPredefinedMetricPair);
        predefined_scaling_metric_specification("PredefinedScalingMetricSpecification", PredictiveScalingPredefinedScalingMetric);
        target_value("TargetValue", f64);
    }
    struct PredictiveScalingPredefinedLoadMetric("PredictiveScalingPredefinedLoadMetric", "aws-properties-autoscaling-scalingpolicy-predictivescalingpredefinedloadmetric") {
        predefined_metric_type("PredefinedMetricType", String) [PredictiveScalingPredefinedLoadMetricPredefinedMetricType];
        resource_label("ResourceLabel", String);
    }
    struct PredictiveScalingPredefinedMetricPair("PredictiveScalingPredefinedMetricPair", "aws-properties-autoscaling-scalingpolicy-predictivescalingpredefinedmetricpair") {
        predefined_metric_type("PredefinedMetricType", String) [PredictiveScalingPredefinedMetricPairPredefinedMetricType];
        resource_label("ResourceLabel", String);
    }
    struct PredictiveScalingPredefinedScalingMetric("PredictiveScalingPredefinedScalingMetric", "aws-properties-autoscaling-scalingpolicy-predictivescalingpredefinedscalingmetric") {
        predefined_metric_type("PredefinedMetricType", String) [PredictiveScalingPredefinedScalingMetricPredefinedMetricType];
        resource_label("ResourceLabel", String);
    }
    struct StepAdjustment("StepAdjustment", "aws-properties-autoscaling-scalingpolicy-stepadjustment") {
        metric_interval_lower_bound("MetricIntervalLowerBound", f64);
        metric_interval_upper_bound("MetricIntervalUpperBound", f64);
        scaling_adjustment("ScalingAdjustment", i64);
    }
    struct TargetTrackingConfiguration("TargetTrackingConfiguration", "aws-properties-autoscaling-scalingpolicy-targettrackingconfiguration") {
        customized_metric_specification("CustomizedMetricSpecification", CustomizedMetricSpecification);
        disable_scale_in("DisableScaleIn", bool);
        predefined_metric_specification("PredefinedMetricSpecification", PredefinedMetricSpecification);
        target_value("TargetValue", f64);
    }
    struct TargetTrackingMetricDataQuery("TargetTrackingMetricDataQuery", "aws-properties-autoscaling-scalingpolicy-targettrackingmetricdataquery") {
        expression("Expression", String);
        id("Id", String);
        label("Label", String);
        metric_stat("MetricStat", TargetTrackingMetricStat);
        period("Period", i64);
        return_data("ReturnData", bool);
    }
    struct TargetTrackingMetricStat("TargetTrackingMetricStat", "aws-properties-autoscaling-scalingpolicy-targettrackingmetricstat") {
        metric("Metric", Metric);
        period("Period", i64);
        stat("Stat", String);
        unit("Unit", String);
    }
    enum AdjustmentType("AdjustmentType", "aws-resource-autoscaling-scalingpolicy") {
        CHANGE_IN_CAPACITY("ChangeInCapacity");
        EXACT_CAPACITY("ExactCapacity");
        PERCENT_CHANGE_IN_CAPACITY("PercentChangeInCapacity");
    }
    enum CustomizedMetricSpecificationStatistic("CustomizedMetricSpecificationStatistic", "aws-properties-autoscaling-scalingpolicy-customizedmetricspecification") {
        AVERAGE("Average");
        MAXIMUM("Maximum");
        MINIMUM("Minimum");
        SAMPLE_COUNT("SampleCount");
        SUM("Sum");
    }
    enum MetricAggregationType("MetricAggregationType", "aws-resource-autoscaling-scalingpolicy") {
        AVERAGE("Average");
        MAXIMUM("Maximum");
        MINIMUM("Minimum");
    }
    enum PolicyType("PolicyType", "aws-resource-autoscaling-scalingpolicy") {
        PREDICTIVE_SCALING("PredictiveScaling");
        SIMPLE_SCALING("SimpleScaling");
        STEP_SCALING("StepScaling");
        TARGET_TRACKING_SCALING("TargetTrackingScaling");
    }
    enum PredefinedMetricSpecificationPredefinedMetricType("PredefinedMetricSpecificationPredefinedMetricType", "aws-properties-autoscaling-scalingpolicy-predefinedmetricspecification") {
        ALB_REQUEST_COUNT_PER_TARGET("ALBRequestCountPerTarget");
        ASG_AVERAGE_CPU_UTILIZATION("ASGAverageCPUUtilization");
        ASG_AVERAGE_CPU_UTILIZATION_HIGH_RESOLUTION("ASGAverageCPUUtilizationHighResolution");
        ASG_AVERAGE_NETWORK_IN("ASGAverageNetworkIn");
        ASG_AVERAGE_NETWORK_OUT("ASGAverageNetworkOut");
    }
    enum PredictiveScalingConfigurationMaxCapacityBreachBehavior("PredictiveScalingConfigurationMaxCapacityBreachBehavior", "aws-properties-autoscaling-scalingpolicy-predictivescalingconfiguration") {
        HONOR_MAX_CAPACITY("HonorMaxCapacity");
        INCREASE_MAX_CAPACITY("IncreaseMaxCapacity");
    }
    enum PredictiveScalingConfigurationMode("PredictiveScalingConfigurationMode", "aws-properties-autoscaling-scalingpolicy-predictivescalingconfiguration") {
        FORECAST_AND_SCALE("ForecastAndScale");
        FORECAST_ONLY("ForecastOnly");
    }
    enum PredictiveScalingPredefinedLoadMetricPredefinedMetricType("PredictiveScalingPredefinedLoadMetricPredefinedMetricType", "aws-properties-autoscaling-scalingpolicy-predictivescalingpredefinedloadmetric") {
        ALB_TARGET_GROUP_REQUEST_COUNT("ALBTargetGroupRequestCount");
        ASG_TOTAL_CPU_UTILIZATION("ASGTotalCPUUtilization");
        ASG_TOTAL_NETWORK_IN("ASGTotalNetworkIn");
        ASG_TOTAL_NETWORK_OUT("ASGTotalNetworkOut");
    }
    enum PredictiveScalingPredefinedMetricPairPredefinedMetricType("PredictiveScalingPredefinedMetricPairPredefinedMetricType", "aws-properties-autoscaling-scalingpolicy-predictivescalingpredefinedmetricpair") {
        ALB_REQUEST_COUNT("ALBRequestCount");
        ASGCPU_UTILIZATION("ASGCPUUtilization");
        ASG_NETWORK_IN("ASGNetworkIn");
        ASG_NETWORK_OUT("ASGNetworkOut");
    }
    enum PredictiveScalingPredefinedScalingMetricPredefinedMetricType("PredictiveScalingPredefinedScalingMetricPredefinedMetricType", "aws-properties-autoscaling-scalingpolicy-predictivescalingpredefinedscalingmetric") {
        ALB_REQUEST_COUNT_PER_TARGET("ALBRequestCountPerTarget");
        ASG_AVERAGE_CPU_UTILIZATION("ASGAverageCPUUtilization");
        ASG_AVERAGE_NETWORK_IN("ASGAverageNetworkIn");
        ASG_AVERAGE_NETWORK_OUT("ASGAverageNetworkOut");
    }
}

formwork::__resource! {
    mod scheduled_action;
    type ScheduledAction("AWS::AutoScaling::ScheduledAction", "aws-resource-autoscaling-scheduledaction") {
        auto_scaling_group_name("AutoScalingGroupName", String);
        desired_capacity("DesiredCapacity", i64);
        end_time("EndTime", String);
        max_size("MaxSize", i64);
        min_size("MinSize", i64);
        recurrence("Recurrence", String);
        start_time("StartTime", String);
        time_zone("TimeZone", String);
    }
    attributes {
        scheduled_action_name("ScheduledActionName", String);
    }
}

formwork::__resource! {
    mod warm_pool;
    type WarmPool("AWS::AutoScaling::WarmPool", "aws-resource-autoscaling-warmpool") {
        auto_scaling_group_name("AutoScalingGroupName", String);
        instance_reuse_policy("InstanceReusePolicy", InstanceReusePolicy);
        max_group_prepared_capacity("MaxGroupPreparedCapacity", i64);
        min_size("MinSize", i64);
        pool_state("PoolState", String) [PoolState];
    }
    attributes {
    }
    struct InstanceReusePolicy("InstanceReusePolicy", "aws-properties-autoscaling-warmpool-instancereusepolicy") {
        reuse_on_scale_in("ReuseOnScaleIn", bool);
    }
    enum PoolState("PoolState", "aws-resource-autoscaling-warmpool") {
        HIBERNATED("Hibernated");
        RUNNING("Running");
        STOPPED("Stopped");
    }
}
