// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::CodeDeploy::Application", "aws-resource-codedeploy-application") {
        application_name("ApplicationName", String);
        compute_platform("ComputePlatform", String) [ComputePlatform];
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    enum ComputePlatform("ComputePlatform", "aws-resource-codedeploy-application") {
        ECS("ECS");
        LAMBDA("Lambda");
        SERVER("Server");
    }
}

formwork::__resource! {
    mod deployment_config;
    type DeploymentConfig("AWS::CodeDeploy::DeploymentConfig", "aws-resource-codedeploy-deploymentconfig") {
        compute_platform("ComputePlatform", String) [ComputePlatform];
        deployment_config_name("DeploymentConfigName", String);
        minimum_healthy_hosts("MinimumHealthyHosts", MinimumHealthyHosts);
        traffic_routing_config("TrafficRoutingConfig", TrafficRoutingConfig);
        zonal_config("ZonalConfig", ZonalConfig);
    }
    attributes {
    }
    struct MinimumHealthyHosts("MinimumHealthyHosts", "aws-properties-codedeploy-deploymentconfig-minimumhealthyhosts") {
        r#type("Type", String) [MinimumHealthyHostsType];
        value("Value", i64);
    }
    struct MinimumHealthyHostsPerZone("MinimumHealthyHostsPerZone", "aws-properties-codedeploy-deploymentconfig-minimumhealthyhostsperzone") {
        r#type("Type", String) [MinimumHealthyHostsPerZoneType];
        value("Value", i64);
    }
    struct TimeBasedCanary("TimeBasedCanary", "aws-properties-codedeploy-deploymentconfig-timebasedcanary") {
        canary_interval("CanaryInterval", i64);
        canary_percentage("CanaryPercentage", i64);
    }
    struct TimeBasedLinear("TimeBasedLinear", "aws-properties-codedeploy-deploymentconfig-timebasedlinear") {
        linear_interval("LinearInterval", i64);
        linear_percentage("LinearPercentage", i64);
    }
    struct TrafficRoutingConfig("TrafficRoutingConfig", "aws-properties-codedeploy-deploymentconfig-trafficroutingconfig") {
        time_based_canary("TimeBasedCanary", TimeBasedCanary);
        time_based_linear("TimeBasedLinear", TimeBasedLinear);
        r#type("Type", String) [TrafficRoutingConfigType];
    }
    struct ZonalConfig("ZonalConfig", "aws-properties-codedeploy-deploymentconfig-zonalconfig") {
        first_zone_monitor_duration_in_seconds("FirstZoneMonitorDurationInSeconds", i64);
        minimum_healthy_hosts_per_zone("MinimumHealthyHostsPerZone", MinimumHealthyHostsPerZone);
        monitor_duration_in_seconds("MonitorDurationInSeconds", i64);
    }
    enum ComputePlatform("ComputePlatform", "aws-resource-codedeploy-deploymentconfig") {
        ECS("ECS");
        LAMBDA("Lambda");
        SERVER("Server");
    }
    enum MinimumHealthyHostsPerZoneType("MinimumHealthyHostsPerZoneType", "aws-properties-codedeploy-deploymentconfig-minimumhealthyhostsperzone") {
        FLEET_PERCENT("FLEET_PERCENT");
        HOST_COUNT("HOST_COUNT");
    }
    enum MinimumHealthyHostsType("MinimumHealthyHostsType", "aws-properties-codedeploy-deploymentconfig-minimumhealthyhosts") {
        FLEET_PERCENT("FLEET_PERCENT");
        HOST_COUNT("HOST_COUNT");
    }
    enum TrafficRoutingConfigType("TrafficRoutingConfigType", "aws-properties-codedeploy-deploymentconfig-trafficroutingconfig") {
        ALL_AT_ONCE("AllAtOnce");
        TIME_BASED_CANARY("TimeBasedCanary");
        TIME_BASED_LINEAR("TimeBasedLinear");
    }
}

formwork::__resource! {
    mod deployment_group;
    type DeploymentGroup("AWS::CodeDeploy::DeploymentGroup", "aws-resource-codedeploy-deploymentgroup") {
        alarm_configuration("AlarmConfiguration", AlarmConfiguration);
        application_name("ApplicationName", String);
        auto_rollback_configuration("AutoRollbackConfiguration", AutoRollbackConfiguration);
        auto_scaling_groups("AutoScalingGroups", Vec<String>);
        blue_green_deployment_configuration("BlueGreenDeploymentConfiguration", BlueGreenDeploymentConfiguration);
        deployment("Deployment", Deployment);
        deployment_config_name("DeploymentConfigName", String);
        deployment_group_name("DeploymentGroupName", String);
        deployment_style("DeploymentStyle", DeploymentStyle);
        ec2_deployment_options("Ec2DeploymentOptions", Ec2DeploymentOptions);
        ec2_tag_filters("Ec2TagFilters", Vec<Ec2TagFilter>);
        ec2_tag_set("Ec2TagSet", Ec2TagSet);
        ecs_services("ECSServices", Vec<EcsService>);
        load_balancer_info("LoadBalancerInfo", LoadBalancerInfo);
        on_premises_instance_tag_filters("OnPremisesInstanceTagFilters", Vec<TagFilter>);
        on_premises_tag_set("OnPremisesTagSet", OnPremisesTagSet);
        outdated_instances_strategy("OutdatedInstancesStrategy", String) [OutdatedInstancesStrategy];
        service_role_arn("ServiceRoleArn", String);
        tags("Tags", Vec<Tag>);
        termination_hook_enabled("TerminationHookEnabled", bool);
        trigger_configurations("TriggerConfigurations", Vec<TriggerConfig>);
    }
    attributes {
    }
    struct Alarm("Alarm", "aws-properties-codedeploy-deploymentgroup-alarm") {
        name("Name", String);
    }
    struct AlarmConfiguration("AlarmConfiguration", "aws-properties-codedeploy-deploymentgroup-alarmconfiguration") {
        alarms("Alarms", Vec<Alarm>);
        enabled("Enabled", bool);
        ignore_poll_alarm_failure("IgnorePollAlarmFailure", bool);
    }
    struct AutoRollbackConfiguration("AutoRollbackConfiguration", "aws-properties-codedeploy-deploymentgroup-autorollbackconfiguration") {
        enabled("Enabled", bool);
        events("Events", Vec<String>) [AutoRollbackConfigurationEvents];
    }
    struct BlueGreenDeploymentConfiguration("BlueGreenDeploymentConfiguration", "aws-properties-codedeploy-deploymentgroup-bluegreendeploymentconfiguration") {
        deployment_ready_option("DeploymentReadyOption", DeploymentReadyOption);
        green_fleet_provisioning_option("GreenFleetProvisioningOption", GreenFleetProvisioningOption);
        terminate_blue_instances_on_deployment_success("TerminateBlueInstancesOnDeploymentSuccess", BlueInstanceTerminationOption);
    }
    struct BlueInstanceTerminationOption("BlueInstanceTerminationOption", "aws-properties-codedeploy-deploymentgroup-blueinstanceterminationoption") {
        action("Action", String) [BlueInstanceTerminationOptionAction];
        termination_wait_time_in_minutes("TerminationWaitTimeInMinutes", i64);
    }
    struct Deployment("Deployment", "aws-properties-codedeploy-deploymentgroup-deployment") {
        description("Description", String);
        ignore_application_stop_failures("IgnoreApplicationStopFailures", bool);
        revision("Revision", RevisionLocation);
    }
    struct DeploymentReadyOption("DeploymentReadyOption", "aws-properties-codedeploy-deploymentgroup-deploymentreadyoption") {
        action_on_timeout("ActionOnTimeout", String) [DeploymentReadyOptionActionOnTimeout];
        wait_time_in_minutes("WaitTimeInMinutes", i64);
    }
    struct DeploymentStyle("DeploymentStyle", "aws-properties-codedeploy-deploymentgroup-deploymentstyle") {
        deployment_option("DeploymentOption", String) [DeploymentStyleDeploymentOption];
        deployment_type("DeploymentType", String) [DeploymentStyleDeploymentType];
    }
    struct Ec2TagFilter("EC2TagFilter", "aws-properties-codedeploy-deploymentgroup-ec2tagfilter") {
        key("Key", String);
        r#type("Type", String) [Ec2TagFilterType];
        value("Value", String);
    }
    struct Ec2TagSet("EC2TagSet", "aws-properties-codedeploy-deploymentgroup-ec2tagset") {
        ec2_tag_set_list("Ec2TagSetList", Vec<Ec2TagSetListObject>);
    }
    struct Ec2TagSetListObject("EC2TagSetListObject", "aws-properties-codedeploy-deploymentgroup-ec2tagsetlistobject") {
        ec2_tag_group("Ec2TagGroup", Vec<Ec2TagFilter>);
    }
    struct EcsService("ECSService", "aws-properties-codedeploy-deploymentgroup-ecsservice") {
        cluster_name("ClusterName", String);
        service_name("ServiceName", String);
    }
    struct ElbInfo("ELBInfo", "aws-properties-codedeploy-deploymentgroup-elbinfo") {
        name("Name", String);
    }
    struct Ec2DeploymentOptions("Ec2DeploymentOptions", "aws-properties-codedeploy-deploymentgroup-ec2deploymentoptions") {
        auto_scaling_group_processes_to_suspend("AutoScalingGroupProcessesToSuspend", Vec<String>) [Ec2DeploymentOptionsAutoScalingGroupProcessesToSuspend];
    }
    struct GitHubLocation("GitHubLocation", "aws-properties-codedeploy-deploymentgroup-githublocation") {
        commit_id("CommitId", String);
        repository("Repository", String);
    }
    struct GreenFleetProvisioningOption("GreenFleetProvisioningOption", "aws-properties-codedeploy-deploymentgroup-greenfleetprovisioningoption") {
        action("Action", String) [GreenFleetProvisioningOptionAction];
    }
    struct LoadBalancerInfo("LoadBalancerInfo", "aws-properties-codedeploy-deploymentgroup-loadbalancerinfo") {
        elb_info_list("ElbInfoList", Vec<ElbInfo>);
        target_group_info_list("TargetGroupInfoList", Vec<TargetGroupInfo>);
        target_group_pair_info_list("TargetGroupPairInfoList", Vec<TargetGroupPairInfo>);
    }
    struct OnPremisesTagSet("OnPremisesTagSet", "aws-properties-codedeploy-deploymentgroup-onpremisestagset") {
        on_premises_tag_set_list("OnPremisesTagSetList", Vec<OnPremisesTagSetListObject>);
    }
    struct OnPremisesTagSetListObject("OnPremisesTagSetListObject", "aws-properties-codedeploy-deploymentgroup-onpremisestagsetlistobject") {
        on_premises_tag_group("OnPremisesTagGroup", Vec<TagFilter>);
    }
    struct RevisionLocation("RevisionLocation", "aws-properties-codedeploy-deploymentgroup-revisionlocation") {
        git_hub_location("GitHubLocation", GitHubLocation);
        revision_type("RevisionType", String);
        s3_location("S3Location", S3Location);
    }
    struct S3Location("S3Location", "aws-properties-codedeploy-deploymentgroup-s3location") {
        bucket("Bucket", String);
        bundle_type("BundleType", String);
        e_tag("ETag", String);
        key("Key", String);
        version("Version", String);
    }
    struct TagFilter("TagFilter", "aws-properties-codedeploy-deploymentgroup-tagfilter") {
        key("Key", String);
        r#type("Type", String) [TagFilterType];
        value("Value", String);
    }
    struct TargetGroupInfo("TargetGroupInfo", "aws-properties-codedeploy-deploymentgroup-targetgroupinfo") {
        name("Name", String);
    }
    struct TargetGroupPairInfo("TargetGroupPairInfo", "aws-properties-codedeploy-deploymentgroup-targetgrouppairinfo") {
        prod_traffic_route("ProdTrafficRoute", TrafficRoute);
        target_groups("TargetGroups", Vec<TargetGroupInfo>);
        test_traffic_route("TestTrafficRoute", TrafficRoute);
    }
    struct TrafficRoute("TrafficRoute", "aws-properties-codedeploy-deploymentgroup-trafficroute") {
        listener_arns("ListenerArns", Vec<String>);
    }
    struct TriggerConfig("TriggerConfig", "aws-properties-codedeploy-deploymentgroup-triggerconfig") {
        trigger_events("TriggerEvents", Vec<String>) [TriggerConfigTriggerEvents];
        trigger_name("TriggerName", String);
        trigger_target_arn("TriggerTargetArn", String);
    }
    enum AutoRollbackConfigurationEvents("AutoRollbackConfigurationEvents", "aws-properties-codedeploy-deploymentgroup-autorollbackconfiguration") {
        DEPLOYMENT_FAILURE("DEPLOYMENT_FAILURE");
        DEPLOYMENT_STOP_ON_ALARM("DEPLOYMENT_STOP_ON_ALARM");
        DEPLOYMENT_STOP_ON_REQUEST("DEPLOYMENT_STOP_ON_REQUEST");
    }
    enum BlueInstanceTerminationOptionAction("BlueInstanceTerminationOptionAction", "aws-properties-codedeploy-deploymentgroup-blueinstanceterminationoption") {
        KEEP_ALIVE("KEEP_ALIVE");
        TERMINATE("TERMINATE");
    }
    enum DeploymentReadyOptionActionOnTimeout("DeploymentReadyOptionActionOnTimeout", "aws-properties-codedeploy-deploymentgroup-deploymentreadyoption") {
        CONTINUE_DEPLOYMENT("CONTINUE_DEPLOYMENT");
        STOP_DEPLOYMENT("STOP_DEPLOYMENT");
    }
    enum DeploymentStyleDeploymentOption("DeploymentStyleDeploymentOption", "aws-properties-codedeploy-deploymentgroup-deploymentstyle") {
        WITHOUT_TRAFFIC_CONTROL("WITHOUT_TRAFFIC_CONTROL");
        WITH_TRAFFIC_CONTROL("WITH_TRAFFIC_CONTROL");
    }
    enum DeploymentStyleDeploymentType("DeploymentStyleDeploymentType", "aws-properties-codedeploy-deploymentgroup-deploymentstyle") {
        BLUE_GREEN("BLUE_GREEN");
        IN_PLACE("IN_PLACE");
    }
    enum Ec2TagFilterType("EC2TagFilterType", "aws-properties-codedeploy-deploymentgroup-ec2tagfilter") {
        KEY_AND_VALUE("KEY_AND_VALUE");
        KEY_ONLY("KEY_ONLY");
        VALUE_ONLY("VALUE_ONLY");
    }
    enum Ec2DeploymentOptionsAutoScalingGroupProcessesToSuspend("Ec2DeploymentOptionsAutoScalingGroupProcessesToSuspend", "aws-properties-codedeploy-deploymentgroup-ec2deploymentoptions") {
        AZ_REBALANCE("AZRebalance");
        INSTANCE_REFRESH("InstanceRefresh");
        SCHEDULED_ACTIONS("ScheduledActions");
        TERMINATE("Terminate");
    }
    enum GreenFleetProvisioningOptionAction("GreenFleetProvisioningOptionAction", "aws-properties-codedeploy-deploymentgroup-greenfleetprovisioningoption") {
        COPY_AUTO_SCALING_GROUP("COPY_AUTO_SCALING_GROUP");
        DISCOVER_EXISTING("DISCOVER_EXISTING");
    }
    enum OutdatedInstancesStrategy("OutdatedInstancesStrategy", "aws-resource-codedeploy-deploymentgroup") {
        IGNORE("IGNORE");
        UPDATE("UPDATE");
    }
    enum TagFilterType("TagFilterType", "aws-properties-codedeploy-deploymentgroup-tagfilter") {
        KEY_AND_VALUE("KEY_AND_VALUE");
        KEY_ONLY("KEY_ONLY");
        VALUE_ONLY("VALUE_ONLY");
    }
    enum TriggerConfigTriggerEvents("TriggerConfigTriggerEvents", "aws-properties-codedeploy-deploymentgroup-triggerconfig") {
        DEPLOYMENT_FAILURE("DeploymentFailure");
        DEPLOYMENT_READY("DeploymentReady");
        DEPLOYMENT_ROLLBACK("DeploymentRollback");
        DEPLOYMENT_START("DeploymentStart");
        DEPLOYMENT_STOP("DeploymentStop");
        DEPLOYMENT_SUCCESS("DeploymentSuccess");
        INSTANCE_FAILURE("InstanceFailure");
        INSTANCE_READY("InstanceReady");
        INSTANCE_START("InstanceStart");
        INSTANCE_SUCCESS("InstanceSuccess");
    }
}
