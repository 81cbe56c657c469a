// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod plan;
    type Plan("AWS::ARCRegionSwitch::Plan", "aws-resource-arcregionswitch-plan") {
        associated_alarms("AssociatedAlarms", Map<AssociatedAlarm>);
        description("Description", String);
        execution_role("ExecutionRole", String);
        name("Name", String);
        primary_region("PrimaryRegion", String);
        recovery_approach("RecoveryApproach", String) [RecoveryApproach];
        recovery_time_objective_minutes("RecoveryTimeObjectiveMinutes", f64);
        regions("Regions", Vec<String>);
        report_configuration("ReportConfiguration", ReportConfiguration);
        service_quota_checks_enabled("ServiceQuotaChecksEnabled", bool);
        tags("Tags", Map<String>);
        triggers("Triggers", Vec<Trigger>);
        workflows("Workflows", Vec<Workflow>);
    }
    attributes {
        arn("Arn", String);
        owner("Owner", String);
        plan_health_checks("PlanHealthChecks", Vec<String>);
        route53_health_checks_health_check_ids("Route53HealthChecks.HealthCheckIds", Vec<String>);
        route53_health_checks_hosted_zone_ids("Route53HealthChecks.HostedZoneIds", Vec<String>);
        route53_health_checks_record_names("Route53HealthChecks.RecordNames", Vec<String>);
        route53_health_checks_regions("Route53HealthChecks.Regions", Vec<String>);
        version("Version", String);
    }
    struct ArcRoutingControlConfiguration("ArcRoutingControlConfiguration", "aws-properties-arcregionswitch-plan-arcroutingcontrolconfiguration") {
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
        region_and_routing_controls("RegionAndRoutingControls", Map<Vec<ArcRoutingControlState>>);
        timeout_minutes("TimeoutMinutes", f64);
    }
    struct ArcRoutingControlState("ArcRoutingControlState", "aws-properties-arcregionswitch-plan-arcroutingcontrolstate") {
        routing_control_arn("RoutingControlArn", String);
        state("State", String) [RoutingControlStateChange];
    }
    struct Asg("Asg", "aws-properties-arcregionswitch-plan-asg") {
        arn("Arn", String);
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
    }
    struct AssociatedAlarm("AssociatedAlarm", "aws-properties-arcregionswitch-plan-associatedalarm") {
        alarm_type("AlarmType", String) [AlarmType];
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
        resource_identifier("ResourceIdentifier", String);
    }
    struct AuroraProvisionedScalingConfiguration("AuroraProvisionedScalingConfiguration", "aws-properties-arcregionswitch-plan-auroraprovisionedscalingconfiguration") {
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
        global_cluster_identifier("GlobalClusterIdentifier", String);
        instance_arns("InstanceArns", Map<String>);
        region_database_cluster_arns("RegionDatabaseClusterArns", Map<String>);
        timeout_minutes("TimeoutMinutes", f64);
    }
    struct AuroraServerlessScalingConfiguration("AuroraServerlessScalingConfiguration", "aws-properties-arcregionswitch-plan-auroraserverlessscalingconfiguration") {
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
        global_cluster_identifier("GlobalClusterIdentifier", String);
        region_database_cluster_arns("RegionDatabaseClusterArns", Map<String>);
        target_percent("TargetPercent", f64);
        timeout_minutes("TimeoutMinutes", f64);
    }
    struct CustomActionLambdaConfiguration("CustomActionLambdaConfiguration", "aws-properties-arcregionswitch-plan-customactionlambdaconfiguration") {
        lambdas("Lambdas", Vec<Lambdas>);
        region_to_run("RegionToRun", String) [RegionToRunIn];
        retry_interval_minutes("RetryIntervalMinutes", f64);
        timeout_minutes("TimeoutMinutes", f64);
        ungraceful("Ungraceful", LambdaUngraceful);
    }
    struct DocumentDbConfiguration("DocumentDbConfiguration", "aws-properties-arcregionswitch-plan-documentdbconfiguration") {
        behavior("Behavior", String) [DocumentDbDefaultBehavior];
        cross_account_role("CrossAccountRole", String);
        database_cluster_arns("DatabaseClusterArns", Vec<String>);
        external_id("ExternalId", String);
        global_cluster_identifier("GlobalClusterIdentifier", String);
        timeout_minutes("TimeoutMinutes", f64);
        ungraceful("Ungraceful", DocumentDbUngraceful);
    }
    struct DocumentDbUngraceful("DocumentDbUngraceful", "aws-properties-arcregionswitch-plan-documentdbungraceful") {
        ungraceful("Ungraceful", String) [DocumentDbUngracefulBehavior];
    }
    struct Ec2AsgCapacityIncreaseConfiguration("Ec2AsgCapacityIncreaseConfiguration", "aws-properties-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration") {
        asgs("Asgs", Vec<Asg>);
        capacity_monitoring_approach("CapacityMonitoringApproach", String) [Ec2AsgCapacityMonitoringApproach];
        target_percent("TargetPercent", f64);
        timeout_minutes("TimeoutMinutes", f64);
        ungraceful("Ungraceful", Ec2Ungraceful);
        wait_elb_target_group_healthy("WaitELBTargetGroupHealthy", String) [WaitElbTargetGroupHealthy];
    }
    struct Ec2Ungraceful("Ec2Ungraceful", "aws-properties-arcregionswitch-plan-ec2ungraceful") {
        minimum_success_percentage("MinimumSuccessPercentage", f64);
    }
    struct EcsCapacityIncreaseConfiguration("EcsCapacityIncreaseConfiguration", "aws-properties-arcregionswitch-plan-ecscapacityincreaseconfiguration") {
        capacity_monitoring_approach("CapacityMonitoringApproach", String) [EcsCapacityMonitoringApproach];
        services("Services", Vec<Service>);
        target_percent("TargetPercent", f64);
        timeout_minutes("TimeoutMinutes", f64);
        ungraceful("Ungraceful", EcsUngraceful);
        wait_elb_target_group_healthy("WaitELBTargetGroupHealthy", String) [WaitElbTargetGroupHealthy];
    }
    struct EcsUngraceful("EcsUngraceful", "aws-properties-arcregionswitch-plan-ecsungraceful") {
        minimum_success_percentage("MinimumSuccessPercentage", f64);
    }
    struct EksCluster("EksCluster", "aws-properties-arcregionswitch-plan-ekscluster") {
        cluster_arn("ClusterArn", String);
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
    }
    struct EksResourceScalingConfiguration("EksResourceScalingConfiguration", "aws-properties-arcregionswitch-plan-eksresourcescalingconfiguration") {
        capacity_monitoring_approach("CapacityMonitoringApproach", String) [EksCapacityMonitoringApproach];
        eks_clusters("EksClusters", Vec<EksCluster>);
        kubernetes_resource_type("KubernetesResourceType", KubernetesResourceType);
        scaling_resources("ScalingResources", Vec<Map<Map<KubernetesScalingResource>>>);
        target_percent("TargetPercent", f64);
        timeout_minutes("TimeoutMinutes", f64);
        ungraceful("Ungraceful", EksResourceScalingUngraceful);
    }
    struct EksResourceScalingUngraceful("EksResourceScalingUngraceful", "aws-properties-arcregionswitch-plan-eksresourcescalingungraceful") {
        minimum_success_percentage("MinimumSuccessPercentage", f64);
    }
    struct EventSourceMapping("EventSourceMapping", "aws-properties-arcregionswitch-plan-eventsourcemapping") {
        arn("Arn", String);
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
    }
    struct ExecutionApprovalConfiguration("ExecutionApprovalConfiguration", "aws-properties-arcregionswitch-plan-executionapprovalconfiguration") {
        approval_role("ApprovalRole", String);
        timeout_minutes("TimeoutMinutes", f64);
    }
    struct ExecutionBlockConfiguration("ExecutionBlockConfiguration", "aws-properties-arcregionswitch-plan-executionblockconfiguration") {
        arc_routing_control_config("ArcRoutingControlConfig", ArcRoutingControlConfiguration);
        aurora_provisioned_scaling_config("AuroraProvisionedScalingConfig", AuroraProvisionedScalingConfiguration);
        aurora_serverless_scaling_config("AuroraServerlessScalingConfig", AuroraServerlessScalingConfiguration);
        custom_action_lambda_config("CustomActionLambdaConfig", CustomActionLambdaConfiguration);
        document_db_config("DocumentDbConfig", DocumentDbConfiguration);
        ec2_asg_capacity_increase_config("Ec2AsgCapacityIncreaseConfig", Ec2AsgCapacityIncreaseConfiguration);
        ecs_capacity_increase_config("EcsCapacityIncreaseConfig", EcsCapacityIncreaseConfiguration);
        eks_resource_scaling_config("EksResourceScalingConfig", EksResourceScalingConfiguration);
        execution_approval_config("ExecutionApprovalConfig", ExecutionApprovalConfiguration);
        global_aurora_config("GlobalAuroraConfig", GlobalAuroraConfiguration);
        lambda_event_source_mapping_config("LambdaEventSourceMappingConfig", LambdaEventSourceMappingConfiguration);
        neptune_global_database_config("NeptuneGlobalDatabaseConfig", NeptuneGlobalDatabaseConfiguration);
        parallel_config("ParallelConfig", ParallelExecutionBlockConfiguration);
        rds_create_cross_region_read_replica_config("RdsCreateCrossRegionReadReplicaConfig", RdsCreateCrossRegionReplicaConfiguration);
        rds_promote_read_replica_config("RdsPromoteReadReplicaConfig", RdsPromoteReadReplicaConfiguration);
        rds_switchover_read_replica_config("RdsSwitchoverReadReplicaConfig", RdsSwitchoverReadReplicaConfiguration);
        region_switch_plan_config("RegionSwitchPlanConfig", RegionSwitchPlanConfiguration);
        route53_health_check_config("Route53HealthCheckConfig", Route53HealthCheckConfiguration);
        ssm_send_command_config("SsmSendCommandConfig", SsmSendCommandConfiguration);
    }
    struct GlobalAuroraConfiguration("GlobalAuroraConfiguration", "aws-properties-arcregionswitch-plan-globalauroraconfiguration") {
        behavior("Behavior", String) [GlobalAuroraDefaultBehavior];
        cross_account_role("CrossAccountRole", String);
        database_cluster_arns("DatabaseClusterArns", Vec<String>);
        external_id("ExternalId", String);
        global_cluster_identifier("GlobalClusterIdentifier", String);
        timeout_minutes("TimeoutMinutes", f64);
        ungraceful("Ungraceful", GlobalAuroraUngraceful);
    }
    struct GlobalAuroraUngraceful("GlobalAuroraUngraceful", "aws-properties-arcregionswitch-plan-globalauroraungraceful") {
        ungraceful("Ungraceful", String) [GlobalAuroraUngracefulBehavior];
    }
    struct KubernetesResourceType("KubernetesResourceType", "aws-properties-arcregionswitch-plan-kubernetesresourcetype") {
        api_version("ApiVersion", String);
        kind("Kind", String);
    }
    struct KubernetesScalingResource("KubernetesScalingResource", "aws-properties-arcregionswitch-plan-kubernetesscalingresource") {
        hpa_name("HpaName", String);
        name("Name", String);
        namespace("Namespace", String);
    }
    struct LambdaEventSourceMappingConfiguration("LambdaEventSourceMappingConfiguration", "aws-properties-arcregionswitch-plan-lambdaeventsourcemappingconfiguration") {
        action("Action", String) [LambdaEventSourceMappingConfigurationAction];
        region_event_source_mappings("RegionEventSourceMappings", Map<EventSourceMapping>);
        timeout_minutes("TimeoutMinutes", f64);
        ungraceful("Ungraceful", LambdaEventSourceMappingUngraceful);
    }
    struct LambdaEventSourceMappingUngraceful("LambdaEventSourceMappingUngraceful", "aws-properties-arcregionswitch-plan-lambdaeventsourcemappingungraceful") {
        behavior("Behavior", String) [LambdaEventSourceMappingUngracefulBehavior];
    }
    struct LambdaUngraceful("LambdaUngraceful", "aws-properties-arcregionswitch-plan-lambdaungraceful") {
        behavior("Behavior", String) [LambdaUngracefulBehavior];
    }
    struct Lambdas("Lambdas", "aws-properties-arcregionswitch-plan-lambdas") {
        arn("Arn", String);
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
        payload("Payload", String);
    }
    struct NeptuneGlobalDatabaseConfiguration("NeptuneGlobalDatabaseConfiguration", "aws-properties-arcregionswitch-plan-neptuneglobaldatabaseconfiguration") {
        behavior("Behavior", String) [NeptuneDefaultBehavior];
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
        global_cluster_identifier("GlobalClusterIdentifier", String);
        region_database_cluster_arns("RegionDatabaseClusterArns", Map<String>);
        timeout_minutes("TimeoutMinutes", f64);
        ungraceful("Ungraceful", NeptuneUngraceful);
    }
    struct NeptuneUngraceful("NeptuneUngraceful", "aws-properties-arcregionswitch-plan-neptuneungraceful") {
        ungraceful("Ungraceful", String) [NeptuneUngracefulBehavior];
    }
    struct ParallelExecutionBlockConfiguration("ParallelExecutionBlockConfiguration", "aws-properties-arcregionswitch-plan-parallelexecutionblockconfiguration") {
        steps("Steps", Vec<Step>);
    }
    struct RdsCreateCrossRegionReplicaConfiguration("RdsCreateCrossRegionReplicaConfiguration", "aws-properties-arcregionswitch-plan-rdscreatecrossregionreplicaconfiguration") {
        cross_account_role("CrossAccountRole", String);
        db_instance_arn_map("DbInstanceArnMap", Map<String>);
        external_id("ExternalId", String);
        timeout_minutes("TimeoutMinutes", f64);
    }
    struct RdsPromoteReadReplicaConfiguration("RdsPromoteReadReplicaConfiguration", "aws-properties-arcregionswitch-plan-rdspromotereadreplicaconfiguration") {
        cross_account_role("CrossAccountRole", String);
        db_instance_arn_map("DbInstanceArnMap", Map<String>);
        external_id("ExternalId", String);
        timeout_minutes("TimeoutMinutes", f64);
    }
    struct RdsSwitchoverReadReplicaConfiguration("RdsSwitchoverReadReplicaConfiguration", "aws-properties-arcregionswitch-plan-rdsswitchoverreadreplicaconfiguration") {
        cross_account_role("CrossAccountRole", String);
        db_instance_arn_map("DbInstanceArnMap", Map<String>);
        external_id("ExternalId", String);
        timeout_minutes("TimeoutMinutes", f64);
        ungraceful("Ungraceful", RdsUngraceful);
    }
    struct RdsUngraceful("RdsUngraceful", "aws-properties-arcregionswitch-plan-rdsungraceful") {
        ungraceful("Ungraceful", String) [RdsUngracefulBehavior];
    }
    struct RegionSwitchPlanConfiguration("RegionSwitchPlanConfiguration", "aws-properties-arcregionswitch-plan-regionswitchplanconfiguration") {
        arn("Arn", String);
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
    }
    struct ReportConfiguration("ReportConfiguration", "aws-properties-arcregionswitch-plan-reportconfiguration") {
        report_output("ReportOutput", Vec<ReportOutputConfiguration>);
    }
    struct ReportOutputConfiguration("ReportOutputConfiguration", "aws-properties-arcregionswitch-plan-reportoutputconfiguration") {
        s3_configuration("S3Configuration", S3ReportOutputConfiguration);
    }
    struct Route53HealthCheckConfiguration("Route53HealthCheckConfiguration", "aws-properties-arcregionswitch-plan-route53healthcheckconfiguration") {
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
        hosted_zone_id("HostedZoneId", String);
        record_name("RecordName", String);
        record_sets("RecordSets", Vec<Route53ResourceRecordSet>);
        timeout_minutes("TimeoutMinutes", f64);
    }
    struct Route53ResourceRecordSet("Route53ResourceRecordSet", "aws-properties-arcregionswitch-plan-route53resourcerecordset") {
        record_set_identifier("RecordSetIdentifier", String);
        region("Region", String);
    }
    struct S3ReportOutputConfiguration("S3ReportOutputConfiguration", "aws-properties-arcregionswitch-plan-s3reportoutputconfiguration") {
        bucket_owner("BucketOwner", String);
        bucket_path("BucketPath", String);
    }
    struct Service("Service", "aws-properties-arcregionswitch-plan-service") {
        cluster_arn("ClusterArn", String);
        cross_account_role("CrossAccountRole", String);
        external_id("ExternalId", String);
        service_arn("ServiceArn", String);
    }
    struct SsmDocumentConfig("SsmDocumentConfig", "aws-properties-arcregionswitch-plan-ssmdocumentconfig") {
        cross_account_role("CrossAccountRole", String);
        document_arn("DocumentArn", String);
        document_version("DocumentVersion", String);
        external_id("ExternalId", String);
        parameters("Parameters", Map<Vec<String>>);
        targets("Targets", Vec<SsmTarget>);
    }
    struct SsmSendCommandConfiguration("SsmSendCommandConfiguration", "aws-properties-arcregionswitch-plan-ssmsendcommandconfiguration") {
        region_documents("RegionDocuments", Map<SsmDocumentConfig>);
        retry_interval_minutes("RetryIntervalMinutes", f64);
        timeout_minutes("TimeoutMinutes", f64);
        ungraceful("Ungraceful", SsmSendCommandUngraceful);
    }
    struct SsmSendCommandUngraceful("SsmSendCommandUngraceful", "aws-properties-arcregionswitch-plan-ssmsendcommandungraceful") {
        behavior("Behavior", String) [SsmSendCommandUngracefulBehavior];
    }
    struct SsmTarget("SsmTarget", "aws-properties-arcregionswitch-plan-ssmtarget") {
        key("Key", String);
        values("Values", Vec<String>);
    }
    struct Step("Step", "aws-properties-arcregionswitch-plan-step") {
        description("Description", String);
        execution_block_configuration("ExecutionBlockConfiguration", ExecutionBlockConfiguration);
        execution_block_type("ExecutionBlockType", String) [ExecutionBlockType];
        name("Name", String);
    }
    struct Trigger("Trigger", "aws-properties-arcregionswitch-plan-trigger") {
        action("Action", String) [WorkflowTargetAction];
        conditions("Conditions", Vec<TriggerCondition>);
        description("Description", String);
        min_delay_minutes_between_executions("MinDelayMinutesBetweenExecutions", f64);
        target_region("TargetRegion", String);
    }
    struct TriggerCondition("TriggerCondition", "aws-properties-arcregionswitch-plan-triggercondition") {
        associated_alarm_name("AssociatedAlarmName", String);
        condition("Condition", String) [AlarmCondition];
    }
    struct Workflow("Workflow", "aws-properties-arcregionswitch-plan-workflow") {
        steps("Steps", Vec<Step>);
        workflow_description("WorkflowDescription", String);
        workflow_target_action("WorkflowTargetAction", String) [WorkflowTargetAction];
        workflow_target_region("WorkflowTargetRegion", String);
    }
    enum AlarmCondition("AlarmCondition", "aws-properties-arcregionswitch-plan-triggercondition") {
        GREEN("green");
        RED("red");
    }
    enum AlarmType("AlarmType", "aws-properties-arcregionswitch-plan-associatedalarm") {
        APPLICATION_HEALTH("applicationHealth");
        TRIGGER("trigger");
    }
    enum DocumentDbDefaultBehavior("DocumentDbDefaultBehavior", "aws-properties-arcregionswitch-plan-documentdbconfiguration") {
        FAILOVER("failover");
        SWITCHOVER_ONLY("switchoverOnly");
    }
    enum DocumentDbUngracefulBehavior("DocumentDbUngracefulBehavior", "aws-properties-arcregionswitch-plan-documentdbungraceful") {
        FAILOVER("failover");
    }
    enum Ec2AsgCapacityMonitoringApproach("Ec2AsgCapacityMonitoringApproach", "aws-properties-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration") {
        AUTOSCALING_MAX_IN_LAST24_HOURS("autoscalingMaxInLast24Hours");
        SAMPLED_MAX_IN_LAST24_HOURS("sampledMaxInLast24Hours");
    }
    enum EcsCapacityMonitoringApproach("EcsCapacityMonitoringApproach", "aws-properties-arcregionswitch-plan-ecscapacityincreaseconfiguration") {
        CONTAINER_INSIGHTS_MAX_IN_LAST24_HOURS("containerInsightsMaxInLast24Hours");
        SAMPLED_MAX_IN_LAST24_HOURS("sampledMaxInLast24Hours");
    }
    enum EksCapacityMonitoringApproach("EksCapacityMonitoringApproach", "aws-properties-arcregionswitch-plan-eksresourcescalingconfiguration") {
        SAMPLED_MAX_IN_LAST24_HOURS("sampledMaxInLast24Hours");
    }
    enum ExecutionBlockType("ExecutionBlockType", "aws-properties-arcregionswitch-plan-step") {
        ARC_REGION_SWITCH_PLAN("ARCRegionSwitchPlan");
        ARC_ROUTING_CONTROL("ARCRoutingControl");
        AURORA_GLOBAL_DATABASE("AuroraGlobalDatabase");
        AURORA_PROVISIONED_SCALING("AuroraProvisionedScaling");
        AURORA_SERVERLESS_SCALING("AuroraServerlessScaling");
        CUSTOM_ACTION_LAMBDA("CustomActionLambda");
        DOCUMENT_DB("DocumentDb");
        EC2_AUTO_SCALING("EC2AutoScaling");
        ECS_SERVICE_SCALING("ECSServiceScaling");
        EKS_RESOURCE_SCALING("EKSResourceScaling");
        LAMBDA_EVENT_SOURCE_MAPPING("LambdaEventSourceMapping");
        MANUAL_APPROVAL("ManualApproval");
        NEPTUNE_GLOBAL_DATABASE("NeptuneGlobalDatabase");
        PARALLEL("Parallel");
        RDS_CREATE_CROSS_REGION_REPLICA("RdsCreateCrossRegionReplica");
        RDS_PROMOTE_READ_REPLICA("RdsPromoteReadReplica");
        RDS_SWITCHOVER_READ_REPLICA("RdsSwitchoverReadReplica");
        ROUTE53_HEALTH_CHECK("Route53HealthCheck");
        SSM_SEND_COMMAND("SSMSendCommand");
    }
    enum GlobalAuroraDefaultBehavior("GlobalAuroraDefaultBehavior", "aws-properties-arcregionswitch-plan-globalauroraconfiguration") {
        FAILOVER("failover");
        SWITCHOVER_ONLY("switchoverOnly");
    }
    enum GlobalAuroraUngracefulBehavior("GlobalAuroraUngracefulBehavior", "aws-properties-arcregionswitch-plan-globalauroraungraceful") {
        FAILOVER("failover");
    }
    enum LambdaEventSourceMappingConfigurationAction("LambdaEventSourceMappingConfigurationAction", "aws-properties-arcregionswitch-plan-lambdaeventsourcemappingconfiguration") {
        DISABLE("disable");
        ENABLE("enable");
    }
    enum LambdaEventSourceMappingUngracefulBehavior("LambdaEventSourceMappingUngracefulBehavior", "aws-properties-arcregionswitch-plan-lambdaeventsourcemappingungraceful") {
        SKIP("skip");
    }
    enum LambdaUngracefulBehavior("LambdaUngracefulBehavior", "aws-properties-arcregionswitch-plan-lambdaungraceful") {
        SKIP("skip");
    }
    enum NeptuneDefaultBehavior("NeptuneDefaultBehavior", "aws-properties-arcregionswitch-plan-neptuneglobaldatabaseconfiguration") {
        FAILOVER("failover");
        SWITCHOVER_ONLY("switchoverOnly");
    }
    enum NeptuneUngracefulBehavior("NeptuneUngracefulBehavior", "aws-properties-arcregionswitch-plan-neptuneungraceful") {
        FAILOVER("failover");
    }
    enum RdsUngracefulBehavior("RdsUngracefulBehavior", "aws-properties-arcregionswitch-plan-rdsungraceful") {
        PROMOTE_READ_REPLICA("promoteReadReplica");
    }
    enum RecoveryApproach("RecoveryApproach", "aws-resource-arcregionswitch-plan") {
        ACTIVE_ACTIVE("activeActive");
        ACTIVE_PASSIVE("activePassive");
    }
    enum RegionToRunIn("RegionToRunIn", "aws-properties-arcregionswitch-plan-customactionlambdaconfiguration") {
        ACTIVATING_REGION("activatingRegion");
        ACTIVE_REGION("activeRegion");
        DEACTIVATING_REGION("deactivatingRegion");
        INACTIVE_REGION("inactiveRegion");
    }
    enum RoutingControlStateChange("RoutingControlStateChange", "aws-properties-arcregionswitch-plan-arcroutingcontrolstate") {
        OFF("Off");
        ON("On");
    }
    enum SsmSendCommandUngracefulBehavior("SsmSendCommandUngracefulBehavior", "aws-properties-arcregionswitch-plan-ssmsendcommandungraceful") {
        SKIP("skip");
    }
    enum WaitElbTargetGroupHealthy("WaitELBTargetGroupHealthy", "aws-properties-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum WorkflowTargetAction("WorkflowTargetAction", "aws-properties-arcregionswitch-plan-trigger") {
        ACTIVATE("activate");
        DEACTIVATE("deactivate");
        POST_RECOVERY("postRecovery");
    }
}
