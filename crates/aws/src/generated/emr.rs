// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::EMR::Cluster", "aws-resource-emr-cluster") {
        additional_info("AdditionalInfo", Json);
        applications("Applications", Vec<Application>);
        auto_scaling_role("AutoScalingRole", String);
        auto_termination_policy("AutoTerminationPolicy", AutoTerminationPolicy);
        bootstrap_actions("BootstrapActions", Vec<BootstrapActionConfig>);
        configurations("Configurations", Vec<EmrConfiguration>);
        custom_ami_id("CustomAmiId", String);
        ebs_root_volume_iops("EbsRootVolumeIops", i64);
        ebs_root_volume_size("EbsRootVolumeSize", i64);
        ebs_root_volume_throughput("EbsRootVolumeThroughput", i64);
        instances("Instances", JobFlowInstancesConfig);
        job_flow_role("JobFlowRole", String);
        kerberos_attributes("KerberosAttributes", KerberosAttributes);
        log_encryption_kms_key_id("LogEncryptionKmsKeyId", String);
        log_uri("LogUri", String);
        managed_scaling_policy("ManagedScalingPolicy", ManagedScalingPolicy);
        monitoring_configuration("MonitoringConfiguration", MonitoringConfiguration);
        name("Name", String);
        os_release_label("OSReleaseLabel", String);
        placement_group_configs("PlacementGroupConfigs", Vec<PlacementGroupConfig>);
        release_label("ReleaseLabel", String);
        scale_down_behavior("ScaleDownBehavior", String) [ScaleDownBehavior];
        security_configuration("SecurityConfiguration", String);
        service_role("ServiceRole", String);
        session_enabled("SessionEnabled", bool);
        step_concurrency_level("StepConcurrencyLevel", i64);
        steps("Steps", Vec<StepConfig>);
        tags("Tags", Vec<Tag>);
        visible_to_all_users("VisibleToAllUsers", bool);
    }
    attributes {
        id("Id", String);
        master_public_dns("MasterPublicDNS", String);
    }
    struct Application("Application", "aws-properties-emr-cluster-application") {
        additional_info("AdditionalInfo", Map<String>);
        args("Args", Vec<String>);
        name("Name", String);
        version("Version", String);
    }
    struct AutoScalingPolicy("AutoScalingPolicy", "aws-properties-emr-cluster-autoscalingpolicy") {
        constraints("Constraints", ScalingConstraints);
        rules("Rules", Vec<ScalingRule>);
    }
    struct AutoTerminationPolicy("AutoTerminationPolicy", "aws-properties-emr-cluster-autoterminationpolicy") {
        idle_timeout("IdleTimeout", i64);
    }
    struct BootstrapActionConfig("BootstrapActionConfig", "aws-properties-emr-cluster-bootstrapactionconfig") {
        name("Name", String);
        script_bootstrap_action("ScriptBootstrapAction", ScriptBootstrapActionConfig);
    }
    struct CloudWatchAlarmDefinition("CloudWatchAlarmDefinition", "aws-properties-emr-cluster-cloudwatchalarmdefinition") {
        comparison_operator("ComparisonOperator", String) [CloudWatchAlarmDefinitionComparisonOperator];
        dimensions("Dimensions", Vec<MetricDimension>);
        evaluation_periods("EvaluationPeriods", i64);
        metric_name("MetricName", String);
        namespace("Namespace", String);
        period("Period", i64);
        statistic("Statistic", String) [CloudWatchAlarmDefinitionStatistic];
        threshold("Threshold", f64);
        unit("Unit", String) [CloudWatchAlarmDefinitionUnit];
    }
    struct CloudWatchLogConfiguration("CloudWatchLogConfiguration", "aws-properties-emr-cluster-cloudwatchlogconfiguration") {
        enabled("Enabled", bool);
        encryption_key_arn("EncryptionKeyArn", String);
        log_group_name("LogGroupName", String);
        log_stream_name_prefix("LogStreamNamePrefix", String);
        log_types("LogTypes", Map<Vec<String>>);
    }
    struct ComputeLimits("ComputeLimits", "aws-properties-emr-cluster-computelimits") {
        maximum_capacity_units("MaximumCapacityUnits", i64);
        maximum_core_capacity_units("MaximumCoreCapacityUnits", i64);
        maximum_on_demand_capacity_units("MaximumOnDemandCapacityUnits", i64);
        minimum_capacity_units("MinimumCapacityUnits", i64);
        unit_type("UnitType", String) [ComputeLimitsUnitType];
    }
    struct EmrConfiguration("EMRConfiguration", "aws-properties-emr-cluster-emrconfiguration") {
        classification("Classification", String);
        configuration_properties("ConfigurationProperties", Map<String>);
        configurations("Configurations", Vec<EmrConfiguration>);
    }
    struct EbsBlockDeviceConfig("EbsBlockDeviceConfig", "aws-properties-emr-cluster-ebsblockdeviceconfig") {
        volume_specification("VolumeSpecification", VolumeSpecification);
        volumes_per_instance("VolumesPerInstance", i64);
    }
    struct EbsConfiguration("EbsConfiguration", "aws-properties-emr-cluster-ebsconfiguration") {
        ebs_block_device_configs("EbsBlockDeviceConfigs", Vec<EbsBlockDeviceConfig>);
        ebs_optimized("EbsOptimized", bool);
    }
    struct HadoopJarStepConfig("HadoopJarStepConfig", "aws-properties-emr-cluster-hadoopjarstepconfig") {
        args("Args", Vec<String>);
        jar("Jar", String);
        main_class("MainClass", String);
        step_properties("StepProperties", Vec<KeyValue>);
    }
    struct InstanceFleetConfig("InstanceFleetConfig", "aws-properties-emr-cluster-instancefleetconfig") {
        instance_type_configs("InstanceTypeConfigs", Vec<InstanceTypeConfig>);
        launch_specifications("LaunchSpecifications", InstanceFleetProvisioningSpecifications);
        name("Name", String);
        resize_specifications("ResizeSpecifications", InstanceFleetResizingSpecifications);
        target_on_demand_capacity("TargetOnDemandCapacity", i64);
        target_spot_capacity("TargetSpotCapacity", i64);
    }
    struct InstanceFleetProvisioningSpecifications("InstanceFleetProvisioningSpecifications", "aws-properties-emr-cluster-instancefleetprovisioningspecifications") {
        on_demand_specification("OnDemandSpecification", OnDemandProvisioningSpecification);
        spot_specification("SpotSpecification", SpotProvisioningSpecification);
    }
    struct InstanceFleetResizingSpecifications("InstanceFleetResizingSpecifications", "aws-properties-emr-cluster-instancefleetresizingspecifications") {
        on_demand_resize_specification("OnDemandResizeSpecification", OnDemandResizingSpecification);
        spot_resize_specification("SpotResizeSpecification", SpotResizingSpecification);
    }
    struct InstanceGroupConfig("InstanceGroupConfig", "aws-properties-emr-cluster-instancegroupconfig") {
        auto_scaling_policy("AutoScalingPolicy", AutoScalingPolicy);
        bid_price("BidPrice", String);
        configurations("Configurations", Vec<EmrConfiguration>);
        custom_ami_id("CustomAmiId", String);
        ebs_configuration("EbsConfiguration", EbsConfiguration);
        instance_count("InstanceCount", i64);
        instance_type("InstanceType", String);
        market("Market", String) [InstanceGroupConfigMarket];
        name("Name", String);
    }
    struct InstanceTypeConfig("InstanceTypeConfig", "aws-properties-emr-cluster-instancetypeconfig") {
        bid_price("BidPrice", String);
        bid_price_as_percentage_of_on_demand_price("BidPriceAsPercentageOfOnDemandPrice", f64);
        configurations("Configurations", Vec<EmrConfiguration>);
        custom_ami_id("CustomAmiId", String);
        ebs_configuration("EbsConfiguration", EbsConfiguration);
        instance_type("InstanceType", String);
        priority("Priority", f64);
        weighted_capacity("WeightedCapacity", i64);
    }
    struct JobFlowInstancesConfig("JobFlowInstancesConfig", "aws-properties-emr-cluster-jobflowinstancesconfig") {
        additional_master_security_groups("AdditionalMasterSecurityGroups", Vec<String>);
        additional_slave_security_groups("AdditionalSlaveSecurityGroups", Vec<String>);
        core_instance_fleet("CoreInstanceFleet", InstanceFleetConfig);
        core_instance_group("CoreInstanceGroup", InstanceGroupConfig);
        ec2_key_name("Ec2KeyName", String);
        ec2_subnet_id("Ec2SubnetId", String);
        ec2_subnet_ids("Ec2SubnetIds", Vec<String>);
        emr_managed_master_security_group("EmrManagedMasterSecurityGroup", String);
        emr_managed_slave_security_group("EmrManagedSlaveSecurityGroup", String);
        hadoop_version("HadoopVersion", String);
        keep_job_flow_alive_when_no_steps("KeepJobFlowAliveWhenNoSteps", bool);
        master_instance_fleet("MasterInstanceFleet", InstanceFleetConfig);
        master_instance_group("MasterInstanceGroup", InstanceGroupConfig);
        placement("Placement", PlacementType);
        service_access_security_group("ServiceAccessSecurityGroup", String);
        task_instance_fleets("TaskInstanceFleets", Vec<InstanceFleetConfig>);
        task_instance_groups("TaskInstanceGroups", Vec<InstanceGroupConfig>);
        termination_protected("TerminationProtected", bool);
        unhealthy_node_replacement("UnhealthyNodeReplacement", bool);
    }
    struct KerberosAttributes("KerberosAttributes", "aws-properties-emr-cluster-kerberosattributes") {
        ad_domain_join_password("ADDomainJoinPassword", String);
        ad_domain_join_user("ADDomainJoinUser", String);
        cross_realm_trust_principal_password("CrossRealmTrustPrincipalPassword", String);
        kdc_admin_password("KdcAdminPassword", String);
        realm("Realm", String);
    }
    struct KeyValue("KeyValue", "aws-properties-emr-cluster-keyvalue") {
        key("Key", String);
        value("Value", String);
    }
    struct ManagedScalingPolicy("ManagedScalingPolicy", "aws-properties-emr-cluster-managedscalingpolicy") {
        compute_limits("ComputeLimits", ComputeLimits);
        scaling_strategy("ScalingStrategy", String) [ManagedScalingPolicyScalingStrategy];
        utilization_performance_index("UtilizationPerformanceIndex", i64);
    }
    struct MetricDimension("MetricDimension", "aws-properties-emr-cluster-metricdimension") {
        key("Key", String);
        value("Value", String);
    }
    struct MonitoringConfiguration("MonitoringConfiguration", "aws-properties-emr-cluster-monitoringconfiguration") {
        cloud_watch_log_configuration("CloudWatchLogConfiguration", CloudWatchLogConfiguration);
    }
    struct OnDemandCapacityReservationOptions("OnDemandCapacityReservationOptions", "aws-properties-emr-cluster-ondemandcapacityreservationoptions") {
        capacity_reservation_preference("CapacityReservationPreference", String);
        capacity_reservation_resource_group_arn("CapacityReservationResourceGroupArn", String);
        usage_strategy("UsageStrategy", String);
    }
    struct OnDemandProvisioningSpecification("OnDemandProvisioningSpecification", "aws-properties-emr-cluster-ondemandprovisioningspecification") {
        allocation_strategy("AllocationStrategy", String);
        capacity_reservation_options("CapacityReservationOptions", OnDemandCapacityReservationOptions);
    }
    struct OnDemandResizingSpecification("OnDemandResizingSpecification", "aws-properties-emr-cluster-ondemandresizingspecification") {
        allocation_strategy("AllocationStrategy", String);
        capacity_reservation_options("CapacityReservationOptions", OnDemandCapacityReservationOptions);
        timeout_duration_minutes("TimeoutDurationMinutes", i64);
    }
    struct PlacementGroupConfig("PlacementGroupConfig", "aws-properties-emr-cluster-placementgroupconfig") {
        instance_role("InstanceRole", String) [PlacementGroupConfigInstanceRole];
        placement_strategy("PlacementStrategy", String) [PlacementGroupConfigPlacementStrategy];
    }
    struct PlacementType("PlacementType", "aws-properties-emr-cluster-placementtype") {
        availability_zone("AvailabilityZone", String);
    }
    struct ScalingAction("ScalingAction", "aws-properties-emr-cluster-scalingaction") {
        market("Market", String) [ScalingActionMarket];
        simple_scaling_policy_configuration("SimpleScalingPolicyConfiguration", SimpleScalingPolicyConfiguration);
    }
    struct ScalingConstraints("ScalingConstraints", "aws-properties-emr-cluster-scalingconstraints") {
        max_capacity("MaxCapacity", i64);
        min_capacity("MinCapacity", i64);
    }
    struct ScalingRule("ScalingRule", "aws-properties-emr-cluster-scalingrule") {
        action("Action", ScalingAction);
        description("Description", String);
        name("Name", String);
        trigger("Trigger", ScalingTrigger);
    }
    struct ScalingTrigger("ScalingTrigger", "aws-properties-emr-cluster-scalingtrigger") {
        cloud_watch_alarm_definition("CloudWatchAlarmDefinition", CloudWatchAlarmDefinition);
    }
    struct ScriptBootstrapActionConfig("ScriptBootstrapActionConfig", "aws-properties-emr-cluster-scriptbootstrapactionconfig") {
        args("Args", Vec<String>);
        path("Path", String);
    }
    struct SimpleScalingPolicyConfiguration("SimpleScalingPolicyConfiguration", "aws-properties-emr-cluster-simplescalingpolicyconfiguration") {
        adjustment_type("AdjustmentType", String) [SimpleScalingPolicyConfigurationAdjustmentType];
        cool_down("CoolDown", i64);
        scaling_adjustment("ScalingAdjustment", i64);
    }
    struct SpotProvisioningSpecification("SpotProvisioningSpecification", "aws-properties-emr-cluster-spotprovisioningspecification") {
        allocation_strategy("AllocationStrategy", String);
        block_duration_minutes("BlockDurationMinutes", i64);
        timeout_action("TimeoutAction", String) [SpotProvisioningSpecificationTimeoutAction];
        timeout_duration_minutes("TimeoutDurationMinutes", i64);
    }
    struct SpotResizingSpecification("SpotResizingSpecification", "aws-properties-emr-cluster-spotresizingspecification") {
        allocation_strategy("AllocationStrategy", String);
        timeout_duration_minutes("TimeoutDurationMinutes", i64);
    }
    struct StepConfig("StepConfig", "aws-properties-emr-cluster-stepconfig") {
        action_on_failure("ActionOnFailure", String) [StepConfigActionOnFailure];
        hadoop_jar_step("HadoopJarStep", HadoopJarStepConfig);
        name("Name", String);
    }
    struct VolumeSpecification("VolumeSpecification", "aws-properties-emr-cluster-volumespecification") {
        iops("Iops", i64);
        size_in_gb("SizeInGB", i64);
        throughput("Throughput", i64);
        volume_type("VolumeType", String);
    }
    enum CloudWatchAlarmDefinitionComparisonOperator("CloudWatchAlarmDefinitionComparisonOperator", "aws-properties-emr-cluster-cloudwatchalarmdefinition") {
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL("GREATER_THAN_OR_EQUAL");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL("LESS_THAN_OR_EQUAL");
    }
    enum CloudWatchAlarmDefinitionStatistic("CloudWatchAlarmDefinitionStatistic", "aws-properties-emr-cluster-cloudwatchalarmdefinition") {
        AVERAGE("AVERAGE");
        MAXIMUM("MAXIMUM");
        MINIMUM("MINIMUM");
        SAMPLE_COUNT("SAMPLE_COUNT");
        SUM("SUM");
    }
    enum CloudWatchAlarmDefinitionUnit("CloudWatchAlarmDefinitionUnit", "aws-properties-emr-cluster-cloudwatchalarmdefinition") {
        BITS("BITS");
        BITS_PER_SECOND("BITS_PER_SECOND");
        BYTES("BYTES");
        BYTES_PER_SECOND("BYTES_PER_SECOND");
        COUNT("COUNT");
        COUNT_PER_SECOND("COUNT_PER_SECOND");
        GIGA_BITS("GIGA_BITS");
        GIGA_BITS_PER_SECOND("GIGA_BITS_PER_SECOND");
        GIGA_BYTES("GIGA_BYTES");
        GIGA_BYTES_PER_SECOND("GIGA_BYTES_PER_SECOND");
        KILO_BITS("KILO_BITS");
        KILO_BITS_PER_SECOND("KILO_BITS_PER_SECOND");
        KILO_BYTES("KILO_BYTES");
        KILO_BYTES_PER_SECOND("KILO_BYTES_PER_SECOND");
        MEGA_BITS("MEGA_BITS");
        MEGA_BITS_PER_SECOND("MEGA_BITS_PER_SECOND");
        MEGA_BYTES("MEGA_BYTES");
        MEGA_BYTES_PER_SECOND("MEGA_BYTES_PER_SECOND");
        MICRO_SECONDS("MICRO_SECONDS");
        MILLI_SECONDS("MILLI_SECONDS");
        NONE("NONE");
        PERCENT("PERCENT");
        SECONDS("SECONDS");
        TERA_BITS("TERA_BITS");
        TERA_BITS_PER_SECOND("TERA_BITS_PER_SECOND");
        TERA_BYTES("TERA_BYTES");
        TERA_BYTES_PER_SECOND("TERA_BYTES_PER_SECOND");
    }
    enum ComputeLimitsUnitType("ComputeLimitsUnitType", "aws-properties-emr-cluster-computelimits") {
        INSTANCES("Instances");
        INSTANCE_FLEET_UNITS("InstanceFleetUnits");
        VCPU("VCPU");
    }
    enum InstanceGroupConfigMarket("InstanceGroupConfigMarket", "aws-properties-emr-cluster-instancegroupconfig") {
        ON_DEMAND("ON_DEMAND");
        SPOT("SPOT");
    }
    enum ManagedScalingPolicyScalingStrategy("ManagedScalingPolicyScalingStrategy", "aws-properties-emr-cluster-managedscalingpolicy") {
        ADVANCED("ADVANCED");
        DEFAULT("DEFAULT");
    }
    enum PlacementGroupConfigInstanceRole("PlacementGroupConfigInstanceRole", "aws-properties-emr-cluster-placementgroupconfig") {
        CORE("CORE");
        MASTER("MASTER");
        TASK("TASK");
    }
    enum PlacementGroupConfigPlacementStrategy("PlacementGroupConfigPlacementStrategy", "aws-properties-emr-cluster-placementgroupconfig") {
        CLUSTER("CLUSTER");
        NONE("NONE");
        PARTITION("PARTITION");
        SPREAD("SPREAD");
    }
    enum ScaleDownBehavior("ScaleDownBehavior", "aws-resource-emr-cluster") {
        TERMINATE_AT_INSTANCE_HOUR("TERMINATE_AT_INSTANCE_HOUR");
        TERMINATE_AT_TASK_COMPLETION("TERMINATE_AT_TASK_COMPLETION");
    }
    enum ScalingActionMarket("ScalingActionMarket", "aws-properties-emr-cluster-scalingaction") {
        ON_DEMAND("ON_DEMAND");
        SPOT("SPOT");
    }
    enum SimpleScalingPolicyConfigurationAdjustmentType("SimpleScalingPolicyConfigurationAdjustmentType", "aws-properties-emr-cluster-simplescalingpolicyconfiguration") {
        CHANGE_IN_CAPACITY("CHANGE_IN_CAPACITY");
        EXACT_CAPACITY("EXACT_CAPACITY");
        PERCENT_CHANGE_IN_CAPACITY("PERCENT_CHANGE_IN_CAPACITY");
    }
    enum SpotProvisioningSpecificationTimeoutAction("SpotProvisioningSpecificationTimeoutAction", "aws-properties-emr-cluster-spotprovisioningspecification") {
        SWITCH_TO_ON_DEMAND("SWITCH_TO_ON_DEMAND");
        TERMINATE_CLUSTER("TERMINATE_CLUSTER");
    }
    enum StepConfigActionOnFailure("StepConfigActionOnFailure", "aws-properties-emr-cluster-stepconfig") {
        CANCEL_AND_WAIT("CANCEL_AND_WAIT");
        CONTINUE("CONTINUE");
        TERMINATE_CLUSTER("TERMINATE_CLUSTER");
        TERMINATE_JOB_FLOW("TERMINATE_JOB_FLOW");
    }
}

formwork::__resource! {
    mod instance_fleet_config;
    type InstanceFleetConfig("AWS::EMR::InstanceFleetConfig", "aws-resource-emr-instancefleetconfig") {
        cluster_id("ClusterId", String);
        instance_fleet_type("InstanceFleetType", String);
        instance_type_configs("InstanceTypeConfigs", Vec<InstanceTypeConfig>);
        launch_specifications("LaunchSpecifications", InstanceFleetProvisioningSpecifications);
        name("Name", String);
        resize_specifications("ResizeSpecifications", InstanceFleetResizingSpecifications);
        target_on_demand_capacity("TargetOnDemandCapacity", i64);
        target_spot_capacity("TargetSpotCapacity", i64);
    }
    attributes {
        instance_fleet_id("InstanceFleetId", String);
    }
    struct ApplicationConfiguration("ApplicationConfiguration", "aws-properties-emr-instancefleetconfig-applicationconfiguration") {
        classification("Classification", String);
        configuration_properties("ConfigurationProperties", Map<String>);
        configurations("Configurations", Vec<ApplicationConfiguration>);
    }
    struct EbsBlockDeviceConfig("EbsBlockDeviceConfig", "aws-properties-emr-instancefleetconfig-ebsblockdeviceconfig") {
        volume_specification("VolumeSpecification", VolumeSpecification);
        volumes_per_instance("VolumesPerInstance", i64);
    }
    struct EbsConfiguration("EbsConfiguration", "aws-properties-emr-instancefleetconfig-ebsconfiguration") {
        ebs_block_device_configs("EbsBlockDeviceConfigs", Vec<EbsBlockDeviceConfig>);
        ebs_optimized("EbsOptimized", bool);
    }
    struct InstanceFleetProvisioningSpecifications("InstanceFleetProvisioningSpecifications", "aws-properties-emr-instancefleetconfig-instancefleetprovisioningspecifications") {
        on_demand_specification("OnDemandSpecification", OnDemandProvisioningSpecification);
        spot_specification("SpotSpecification", SpotProvisioningSpecification);
    }
    struct InstanceFleetResizingSpecifications("InstanceFleetResizingSpecifications", "aws-properties-emr-instancefleetconfig-instancefleetresizingspecifications") {
        on_demand_resize_specification("OnDemandResizeSpecification", OnDemandResizingSpecification);
        spot_resize_specification("SpotResizeSpecification", SpotResizingSpecification);
    }
    struct InstanceTypeConfig("InstanceTypeConfig", "aws-properties-emr-instancefleetconfig-instancetypeconfig") {
        bid_price("BidPrice", String);
        bid_price_as_percentage_of_on_demand_price("BidPriceAsPercentageOfOnDemandPrice", f64);
        configurations("Configurations", Vec<ApplicationConfiguration>);
        custom_ami_id("CustomAmiId", String);
        ebs_configuration("EbsConfiguration", EbsConfiguration);
        instance_type("InstanceType", String);
        priority("Priority", f64);
        weighted_capacity("WeightedCapacity", i64);
    }
    struct OnDemandCapacityReservationOptions("OnDemandCapacityReservationOptions", "aws-properties-emr-instancefleetconfig-ondemandcapacityreservationoptions") {
        capacity_reservation_preference("CapacityReservationPreference", String);
        capacity_reservation_resource_group_arn("CapacityReservationResourceGroupArn", String);
        usage_strategy("UsageStrategy", String);
    }
    struct OnDemandProvisioningSpecification("OnDemandProvisioningSpecification", "aws-properties-emr-instancefleetconfig-ondemandprovisioningspecification") {
        allocation_strategy("AllocationStrategy", String);
        capacity_reservation_options("CapacityReservationOptions", OnDemandCapacityReservationOptions);
    }
    struct OnDemandResizingSpecification("OnDemandResizingSpecification", "aws-properties-emr-instancefleetconfig-ondemandresizingspecification") {
        allocation_strategy("AllocationStrategy", String);
        capacity_reservation_options("CapacityReservationOptions", OnDemandCapacityReservationOptions);
        timeout_duration_minutes("TimeoutDurationMinutes", i64);
    }
    struct SpotProvisioningSpecification("SpotProvisioningSpecification", "aws-properties-emr-instancefleetconfig-spotprovisioningspecification") {
        allocation_strategy("AllocationStrategy", String);
        block_duration_minutes("BlockDurationMinutes", i64);
        timeout_action("TimeoutAction", String);
        timeout_duration_minutes("TimeoutDurationMinutes", i64);
    }
    struct SpotResizingSpecification("SpotResizingSpecification", "aws-properties-emr-instancefleetconfig-spotresizingspecification") {
        allocation_strategy("AllocationStrategy", String);
        timeout_duration_minutes("TimeoutDurationMinutes", i64);
    }
    struct VolumeSpecification("VolumeSpecification", "aws-properties-emr-instancefleetconfig-volumespecification") {
        iops("Iops", i64);
        size_in_gb("SizeInGB", i64);
        throughput("Throughput", i64);
        volume_type("VolumeType", String);
    }
}

formwork::__resource! {
    mod instance_group_config;
    type InstanceGroupConfig("AWS::EMR::InstanceGroupConfig", "aws-resource-emr-instancegroupconfig") {
        auto_scaling_policy("AutoScalingPolicy", AutoScalingPolicy);
        bid_price("BidPrice", String);
        configurations("Configurations", Vec<AppConfiguration>);
        custom_ami_id("CustomAmiId", String);
        ebs_configuration("EbsConfiguration", EbsConfiguration);
        instance_count("InstanceCount", i64);
        instance_role("InstanceRole", String);
        instance_type("InstanceType", String);
        job_flow_id("JobFlowId", String);
        market("Market", String);
        name("Name", String);
    }
    attributes {
        instance_group_id("InstanceGroupId", String);
    }
    struct AppConfiguration("AppConfiguration", "aws-properties-emr-instancegroupconfig-appconfiguration") {
        classification("Classification", String);
        configuration_properties("ConfigurationProperties", Map<String>);
        configurations("Configurations", Vec<AppConfiguration>);
    }
    struct AutoScalingPolicy("AutoScalingPolicy", "aws-properties-emr-instancegroupconfig-autoscalingpolicy") {
        constraints("Constraints", ScalingConstraints);
        rules("Rules", Vec<ScalingRule>);
    }
    struct CloudWatchAlarmDefinition("CloudWatchAlarmDefinition", "aws-properties-emr-instancegroupconfig-cloudwatchalarmdefinition") {
        comparison_operator("ComparisonOperator", String);
        dimensions("Dimensions", Vec<MetricDimension>);
        evaluation_periods("EvaluationPeriods", i64);
        metric_name("MetricName", String);
        namespace("Namespace", String);
        period("Period", i64);
        statistic("Statistic", String);
        threshold("Threshold", f64);
        unit("Unit", String);
    }
    struct EbsBlockDeviceConfig("EbsBlockDeviceConfig", "aws-properties-emr-instancegroupconfig-ebsblockdeviceconfig") {
        volume_specification("VolumeSpecification", VolumeSpecification);
        volumes_per_instance("VolumesPerInstance", i64);
    }
    struct EbsConfiguration("EbsConfiguration", "aws-properties-emr-instancegroupconfig-ebsconfiguration") {
        ebs_block_device_configs("EbsBlockDeviceConfigs", Vec<EbsBlockDeviceConfig>);
        ebs_optimized("EbsOptimized", bool);
    }
    struct MetricDimension("MetricDimension", "aws-properties-emr-instancegroupconfig-metricdimension") {
        key("Key", String);
        value("Value", String);
    }
    struct ScalingAction("ScalingAction", "aws-properties-emr-instancegroupconfig-scalingaction") {
        market("Market", String);
        simple_scaling_policy_configuration("SimpleScalingPolicyConfiguration", SimpleScalingPolicyConfiguration);
    }
    struct ScalingConstraints("ScalingConstraints", "aws-properties-emr-instancegroupconfig-scalingconstraints") {
        max_capacity("MaxCapacity", i64);
        min_capacity("MinCapacity", i64);
    }
    struct ScalingRule("ScalingRule", "aws-properties-emr-instancegroupconfig-scalingrule") {
        action("Action", ScalingAction);
        description("Description", String);
        name("Name", String);
        trigger("Trigger", ScalingTrigger);
    }
    struct ScalingTrigger("ScalingTrigger", "aws-properties-emr-instancegroupconfig-scalingtrigger") {
        cloud_watch_alarm_definition("CloudWatchAlarmDefinition", CloudWatchAlarmDefinition);
    }
    struct SimpleScalingPolicyConfiguration("SimpleScalingPolicyConfiguration", "aws-properties-emr-instancegroupconfig-simplescalingpolicyconfiguration") {
        adjustment_type("AdjustmentType", String);
        cool_down("CoolDown", i64);
        scaling_adjustment("ScalingAdjustment", i64);
    }
    struct VolumeSpecification("VolumeSpecification", "aws-properties-emr-instancegroupconfig-volumespecification") {
        iops("Iops", i64);
        size_in_gb("SizeInGB", i64);
        throughput("Throughput", i64);
        volume_type("VolumeType", String);
    }
}

formwork::__resource! {
    mod security_configuration;
    type SecurityConfiguration("AWS::EMR::SecurityConfiguration", "aws-resource-emr-securityconfiguration") {
        name("Name", String);
        security_configuration("SecurityConfiguration", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod step;
    type Step("AWS::EMR::Step", "aws-resource-emr-step") {
        action_on_failure("ActionOnFailure", String);
        encryption_key_arn("EncryptionKeyArn", String);
        hadoop_jar_step("HadoopJarStep", HadoopJarStepConfig);
        job_flow_id("JobFlowId", String);
        log_uri("LogUri", String);
        name("Name", String);
    }
    attributes {
        id("Id", String);
    }
    struct HadoopJarStepConfig("HadoopJarStepConfig", "aws-properties-emr-step-hadoopjarstepconfig") {
        args("Args", Vec<String>);
        jar("Jar", String);
        main_class("MainClass", String);
        step_properties("StepProperties", Vec<KeyValue>);
    }
    struct KeyValue("KeyValue", "aws-properties-emr-step-keyvalue") {
        key("Key", String);
        value("Value", String);
    }
}

formwork::__resource! {
    mod studio;
    type Studio("AWS::EMR::Studio", "aws-resource-emr-studio") {
        auth_mode("AuthMode", String) [AuthMode];
        default_s3_location("DefaultS3Location", String);
        description("Description", String);
        encryption_key_arn("EncryptionKeyArn", String);
        engine_security_group_id("EngineSecurityGroupId", String);
        idc_instance_arn("IdcInstanceArn", String);
        idc_user_assignment("IdcUserAssignment", String) [IdcUserAssignment];
        idp_auth_url("IdpAuthUrl", String);
        idp_relay_state_parameter_name("IdpRelayStateParameterName", String);
        name("Name", String);
        service_role("ServiceRole", String);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        trusted_identity_propagation_enabled("TrustedIdentityPropagationEnabled", bool);
        user_role("UserRole", String);
        vpc_id("VpcId", String);
        workspace_security_group_id("WorkspaceSecurityGroupId", String);
    }
    attributes {
        arn("Arn", String);
        studio_id("StudioId", String);
        url("Url", String);
    }
    enum AuthMode("AuthMode", "aws-resource-emr-studio") {
        IAM("IAM");
        SSO("SSO");
    }
    enum IdcUserAssignment("IdcUserAssignment", "aws-resource-emr-studio") {
        OPTIONAL("OPTIONAL");
        REQUIRED("REQUIRED");
    }
}

formwork::__resource! {
    mod studio_session_mapping;
    type StudioSessionMapping("AWS::EMR::StudioSessionMapping", "aws-resource-emr-studiosessionmapping") {
        identity_name("IdentityName", String);
        identity_type("IdentityType", String) [IdentityType];
        session_policy_arn("SessionPolicyArn", String);
        studio_id("StudioId", String);
    }
    attributes {
    }
    enum IdentityType("IdentityType", "aws-resource-emr-studiosessionmapping") {
        GROUP("GROUP");
        USER("USER");
    }
}

formwork::__resource! {
    mod wal_workspace;
    type WalWorkspace("AWS::EMR::WALWorkspace", "aws-resource-emr-walworkspace") {
        tags("Tags", Vec<Tag>);
        wal_workspace_name("WALWorkspaceName", String);
    }
    attributes {
    }
}
