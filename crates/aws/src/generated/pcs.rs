// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::PCS::Cluster", "aws-resource-pcs-cluster") {
        name("Name", String);
        networking("Networking", Networking);
        scheduler("Scheduler", Scheduler);
        size("Size", String) [Size];
        slurm_configuration("SlurmConfiguration", SlurmConfiguration);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        status("Status", String);
    }
    struct Accounting("Accounting", "aws-properties-pcs-cluster-accounting") {
        default_purge_time_in_days("DefaultPurgeTimeInDays", i64);
        mode("Mode", String) [AccountingMode];
    }
    struct AuthKey("AuthKey", "aws-properties-pcs-cluster-authkey") {
        secret_arn("SecretArn", String);
        secret_version("SecretVersion", String);
    }
    struct CgroupCustomSetting("CgroupCustomSetting", "aws-properties-pcs-cluster-cgroupcustomsetting") {
        parameter_name("ParameterName", String);
        parameter_value("ParameterValue", String);
    }
    struct JobSubmitPlugin("JobSubmitPlugin", "aws-properties-pcs-cluster-jobsubmitplugin") {
        name("Name", String);
        script_source("ScriptSource", JobSubmitScriptSource);
        r#type("Type", String) [JobSubmitPluginType];
    }
    struct JobSubmitScriptSource("JobSubmitScriptSource", "aws-properties-pcs-cluster-jobsubmitscriptsource") {
        checksum("Checksum", String);
        s3_version_id("S3VersionId", String);
        script_location("ScriptLocation", String);
    }
    struct JwtAuth("JwtAuth", "aws-properties-pcs-cluster-jwtauth") {
        jwt_key("JwtKey", JwtKey);
    }
    struct JwtKey("JwtKey", "aws-properties-pcs-cluster-jwtkey") {
        secret_arn("SecretArn", String);
        secret_version("SecretVersion", String);
    }
    struct Networking("Networking", "aws-properties-pcs-cluster-networking") {
        network_type("NetworkType", String) [NetworkingNetworkType];
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct Scheduler("Scheduler", "aws-properties-pcs-cluster-scheduler") {
        r#type("Type", String) [SchedulerType];
        version("Version", String);
    }
    struct SlurmConfiguration("SlurmConfiguration", "aws-properties-pcs-cluster-slurmconfiguration") {
        accounting("Accounting", Accounting);
        auth_key("AuthKey", AuthKey);
        cgroup_custom_settings("CgroupCustomSettings", Vec<CgroupCustomSetting>);
        job_submit_plugins("JobSubmitPlugins", Vec<JobSubmitPlugin>);
        jwt_auth("JwtAuth", JwtAuth);
        scale_down_idle_time_in_seconds("ScaleDownIdleTimeInSeconds", i64);
        slurm_custom_settings("SlurmCustomSettings", Vec<SlurmCustomSetting>);
        slurm_rest("SlurmRest", SlurmRest);
        slurmdbd_custom_settings("SlurmdbdCustomSettings", Vec<SlurmdbdCustomSetting>);
    }
    struct SlurmCustomSetting("SlurmCustomSetting", "aws-properties-pcs-cluster-slurmcustomsetting") {
        parameter_name("ParameterName", String);
        parameter_value("ParameterValue", String);
    }
    struct SlurmRest("SlurmRest", "aws-properties-pcs-cluster-slurmrest") {
        mode("Mode", String) [SlurmRestMode];
    }
    struct SlurmdbdCustomSetting("SlurmdbdCustomSetting", "aws-properties-pcs-cluster-slurmdbdcustomsetting") {
        parameter_name("ParameterName", String);
        parameter_value("ParameterValue", String);
    }
    enum AccountingMode("AccountingMode", "aws-properties-pcs-cluster-accounting") {
        NONE("NONE");
        STANDARD("STANDARD");
    }
    enum JobSubmitPluginType("JobSubmitPluginType", "aws-properties-pcs-cluster-jobsubmitplugin") {
        STARLARK("STARLARK");
    }
    enum NetworkingNetworkType("NetworkingNetworkType", "aws-properties-pcs-cluster-networking") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum SchedulerType("SchedulerType", "aws-properties-pcs-cluster-scheduler") {
        SLURM("SLURM");
    }
    enum Size("Size", "aws-resource-pcs-cluster") {
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        SMALL("SMALL");
    }
    enum SlurmRestMode("SlurmRestMode", "aws-properties-pcs-cluster-slurmrest") {
        NONE("NONE");
        STANDARD("STANDARD");
    }
}

formwork::__resource! {
    mod compute_node_group;
    type ComputeNodeGroup("AWS::PCS::ComputeNodeGroup", "aws-resource-pcs-computenodegroup") {
        ami_id("AmiId", String);
        cluster_id("ClusterId", String);
        custom_launch_template("CustomLaunchTemplate", CustomLaunchTemplate);
        iam_instance_profile_arn("IamInstanceProfileArn", String);
        instance_configs("InstanceConfigs", Vec<InstanceConfig>);
        instance_health_checks("InstanceHealthChecks", InstanceHealthChecks);
        launch_template_mode("LaunchTemplateMode", String) [LaunchTemplateMode];
        name("Name", String);
        node_lifecycle_actions("NodeLifecycleActions", NodeLifecycleActions);
        purchase_option("PurchaseOption", String) [PurchaseOption];
        scaling_configuration("ScalingConfiguration", ScalingConfiguration);
        security_group_ids("SecurityGroupIds", Vec<String>);
        slurm_configuration("SlurmConfiguration", SlurmConfiguration);
        spot_options("SpotOptions", SpotOptions);
        ssh_key_name("SshKeyName", String);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        status("Status", String);
    }
    struct CustomLaunchTemplate("CustomLaunchTemplate", "aws-properties-pcs-computenodegroup-customlaunchtemplate") {
        template_id("TemplateId", String);
        version("Version", String);
    }
    struct DeepHealthCheckOnStart("DeepHealthCheckOnStart", "aws-properties-pcs-computenodegroup-deephealthcheckonstart") {
        profile("Profile", String) [DeepHealthCheckOnStartProfile];
        repair_action("RepairAction", String) [DeepHealthCheckOnStartRepairAction];
    }
    struct DeepHealthChecks("DeepHealthChecks", "aws-properties-pcs-computenodegroup-deephealthchecks") {
        on_start("OnStart", DeepHealthCheckOnStart);
    }
    struct HealthMonitoring("HealthMonitoring", "aws-properties-pcs-computenodegroup-healthmonitoring") {
        mode("Mode", String) [HealthMonitoringMode];
        repair_action("RepairAction", String) [HealthMonitoringRepairAction];
    }
    struct InstanceConfig("InstanceConfig", "aws-properties-pcs-computenodegroup-instanceconfig") {
        instance_type("InstanceType", String);
    }
    struct InstanceHealthChecks("InstanceHealthChecks", "aws-properties-pcs-computenodegroup-instancehealthchecks") {
        deep_health_checks("DeepHealthChecks", DeepHealthChecks);
        health_monitoring("HealthMonitoring", HealthMonitoring);
    }
    struct NodeLifecycleActions("NodeLifecycleActions", "aws-properties-pcs-computenodegroup-nodelifecycleactions") {
        script_caching_policy("ScriptCachingPolicy", String) [NodeLifecycleActionsScriptCachingPolicy];
        stages("Stages", NodeLifecycleStages);
    }
    struct NodeLifecycleScript("NodeLifecycleScript", "aws-properties-pcs-computenodegroup-nodelifecyclescript") {
        arguments("Arguments", Vec<String>);
        execution_policy("ExecutionPolicy", String) [NodeLifecycleScriptExecutionPolicy];
        name("Name", String);
        on_error("OnError", String) [NodeLifecycleScriptOnError];
        script_source("ScriptSource", ScriptSource);
    }
    struct NodeLifecycleStages("NodeLifecycleStages", "aws-properties-pcs-computenodegroup-nodelifecyclestages") {
        node_bootstrapped("NodeBootstrapped", Vec<NodeLifecycleScript>);
        node_ready("NodeReady", Vec<NodeLifecycleScript>);
    }
    struct ScalingConfiguration("ScalingConfiguration", "aws-properties-pcs-computenodegroup-scalingconfiguration") {
        max_instance_count("MaxInstanceCount", i64);
        min_instance_count("MinInstanceCount", i64);
    }
    struct ScriptSource("ScriptSource", "aws-properties-pcs-computenodegroup-scriptsource") {
        checksum("Checksum", String);
        s3_version_id("S3VersionId", String);
        script_location("ScriptLocation", String);
    }
    struct SlurmConfiguration("SlurmConfiguration", "aws-properties-pcs-computenodegroup-slurmconfiguration") {
        gres_custom_settings("GresCustomSettings", Vec<Map<String>>);
        scale_down_idle_time_in_seconds("ScaleDownIdleTimeInSeconds", i64);
        slurm_custom_settings("SlurmCustomSettings", Vec<SlurmCustomSetting>);
    }
    struct SlurmCustomSetting("SlurmCustomSetting", "aws-properties-pcs-computenodegroup-slurmcustomsetting") {
        parameter_name("ParameterName", String);
        parameter_value("ParameterValue", String);
    }
    struct SpotOptions("SpotOptions", "aws-properties-pcs-computenodegroup-spotoptions") {
        allocation_strategy("AllocationStrategy", String) [SpotOptionsAllocationStrategy];
    }
    enum DeepHealthCheckOnStartProfile("DeepHealthCheckOnStartProfile", "aws-properties-pcs-computenodegroup-deephealthcheckonstart") {
        LONG("LONG");
        MEDIUM("MEDIUM");
        NONE("NONE");
        QUICK("QUICK");
    }
    enum DeepHealthCheckOnStartRepairAction("DeepHealthCheckOnStartRepairAction", "aws-properties-pcs-computenodegroup-deephealthcheckonstart") {
        AUTO("AUTO");
        ISOLATE("ISOLATE");
        NONE("NONE");
        REPLACE("REPLACE");
    }
    enum HealthMonitoringMode("HealthMonitoringMode", "aws-properties-pcs-computenodegroup-healthmonitoring") {
        NONE("NONE");
        STANDARD("STANDARD");
    }
    enum HealthMonitoringRepairAction("HealthMonitoringRepairAction", "aws-properties-pcs-computenodegroup-healthmonitoring") {
        AUTO("AUTO");
        ISOLATE("ISOLATE");
        NONE("NONE");
        REPLACE("REPLACE");
    }
    enum LaunchTemplateMode("LaunchTemplateMode", "aws-resource-pcs-computenodegroup") {
        CUSTOM("CUSTOM");
        MANAGED("MANAGED");
    }
    enum NodeLifecycleActionsScriptCachingPolicy("NodeLifecycleActionsScriptCachingPolicy", "aws-properties-pcs-computenodegroup-nodelifecycleactions") {
        CACHE_ONCE("CACHE_ONCE");
        REFRESH_ON_REBOOT("REFRESH_ON_REBOOT");
    }
    enum NodeLifecycleScriptExecutionPolicy("NodeLifecycleScriptExecutionPolicy", "aws-properties-pcs-computenodegroup-nodelifecyclescript") {
        EVERY_BOOT("EVERY_BOOT");
        FIRST_BOOT_ONLY("FIRST_BOOT_ONLY");
    }
    enum NodeLifecycleScriptOnError("NodeLifecycleScriptOnError", "aws-properties-pcs-computenodegroup-nodelifecyclescript") {
        CONTINUE("CONTINUE");
        STOP_SEQUENCE("STOP_SEQUENCE");
        TERMINATE("TERMINATE");
    }
    enum PurchaseOption("PurchaseOption", "aws-resource-pcs-computenodegroup") {
        CAPACITY_BLOCK("CAPACITY_BLOCK");
        INTERRUPTIBLE_CAPACITY_RESERVATION("INTERRUPTIBLE_CAPACITY_RESERVATION");
        ONDEMAND("ONDEMAND");
        SPOT("SPOT");
    }
    enum SpotOptionsAllocationStrategy("SpotOptionsAllocationStrategy", "aws-properties-pcs-computenodegroup-spotoptions") {
        CAPACITY_OPTIMIZED("capacity-optimized");
        LOWEST_PRICE("lowest-price");
        PRICE_CAPACITY_OPTIMIZED("price-capacity-optimized");
    }
}

formwork::__resource! {
    mod queue;
    type Queue("AWS::PCS::Queue", "aws-resource-pcs-queue") {
        cluster_id("ClusterId", String);
        compute_node_group_configurations("ComputeNodeGroupConfigurations", Vec<ComputeNodeGroupConfiguration>);
        name("Name", String);
        slurm_configuration("SlurmConfiguration", SlurmConfiguration);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        status("Status", String);
    }
    struct ComputeNodeGroupConfiguration("ComputeNodeGroupConfiguration", "aws-properties-pcs-queue-computenodegroupconfiguration") {
        compute_node_group_id("ComputeNodeGroupId", String);
    }
    struct SlurmConfiguration("SlurmConfiguration", "aws-properties-pcs-queue-slurmconfiguration") {
        slurm_custom_settings("SlurmCustomSettings", Vec<SlurmCustomSetting>);
    }
    struct SlurmCustomSetting("SlurmCustomSetting", "aws-properties-pcs-queue-slurmcustomsetting") {
        parameter_name("ParameterName", String);
        parameter_value("ParameterValue", String);
    }
}
