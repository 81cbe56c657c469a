// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod capacity_provider;
    type CapacityProvider("AWS::ECS::CapacityProvider", "aws-resource-ecs-capacityprovider") {
        auto_scaling_group_provider("AutoScalingGroupProvider", AutoScalingGroupProvider);
        cluster_name("ClusterName", String);
        managed_instances_provider("ManagedInstancesProvider", ManagedInstancesProvider);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct AcceleratorCountRequest("AcceleratorCountRequest", "aws-properties-ecs-capacityprovider-acceleratorcountrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct AcceleratorTotalMemoryMibRequest("AcceleratorTotalMemoryMiBRequest", "aws-properties-ecs-capacityprovider-acceleratortotalmemorymibrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct AutoRepairConfiguration("AutoRepairConfiguration", "aws-properties-ecs-capacityprovider-autorepairconfiguration") {
        actions_status("ActionsStatus", String) [AutoRepairConfigurationActionsStatus];
    }
    struct AutoScalingGroupProvider("AutoScalingGroupProvider", "aws-properties-ecs-capacityprovider-autoscalinggroupprovider") {
        auto_scaling_group_arn("AutoScalingGroupArn", String);
        managed_draining("ManagedDraining", String) [AutoScalingGroupProviderManagedDraining];
        managed_scaling("ManagedScaling", ManagedScaling);
        managed_termination_protection("ManagedTerminationProtection", String) [AutoScalingGroupProviderManagedTerminationProtection];
    }
    struct BaselineEbsBandwidthMbpsRequest("BaselineEbsBandwidthMbpsRequest", "aws-properties-ecs-capacityprovider-baselineebsbandwidthmbpsrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct CapacityReservationRequest("CapacityReservationRequest", "aws-properties-ecs-capacityprovider-capacityreservationrequest") {
        reservation_group_arn("ReservationGroupArn", String);
        reservation_preference("ReservationPreference", String) [CapacityReservationRequestReservationPreference];
    }
    struct InfrastructureOptimization("InfrastructureOptimization", "aws-properties-ecs-capacityprovider-infrastructureoptimization") {
        scale_in_after("ScaleInAfter", i64);
    }
    struct InstanceLaunchTemplate("InstanceLaunchTemplate", "aws-properties-ecs-capacityprovider-instancelaunchtemplate") {
        capacity_option_type("CapacityOptionType", String) [InstanceLaunchTemplateCapacityOptionType];
        capacity_reservations("CapacityReservations", CapacityReservationRequest);
        ec2_instance_profile_arn("Ec2InstanceProfileArn", String);
        fips_enabled("FipsEnabled", bool);
        instance_metadata_tags_propagation("InstanceMetadataTagsPropagation", bool);
        instance_requirements("InstanceRequirements", InstanceRequirementsRequest);
        local_storage_configuration("LocalStorageConfiguration", ManagedInstancesLocalStorageConfiguration);
        monitoring("Monitoring", String) [ManagedInstancesMonitoringOptions];
        network_configuration("NetworkConfiguration", ManagedInstancesNetworkConfiguration);
        nitro_enclaves_enabled("NitroEnclavesEnabled", bool);
        storage_configuration("StorageConfiguration", ManagedInstancesStorageConfiguration);
    }
    struct InstanceRequirementsRequest("InstanceRequirementsRequest", "aws-properties-ecs-capacityprovider-instancerequirementsrequest") {
        accelerator_count("AcceleratorCount", AcceleratorCountRequest);
        accelerator_manufacturers("AcceleratorManufacturers", Vec<String>) [InstanceRequirementsRequestAcceleratorManufacturers];
        accelerator_names("AcceleratorNames", Vec<String>) [InstanceRequirementsRequestAcceleratorNames];
        accelerator_total_memory_mib("AcceleratorTotalMemoryMiB", AcceleratorTotalMemoryMibRequest);
        accelerator_types("AcceleratorTypes", Vec<String>) [InstanceRequirementsRequestAcceleratorTypes];
        allowed_instance_types("AllowedInstanceTypes", Vec<String>);
        bare_metal("BareMetal", String) [InstanceRequirementsRequestBareMetal];
        baseline_ebs_bandwidth_mbps("BaselineEbsBandwidthMbps", BaselineEbsBandwidthMbpsRequest);
        burstable_performance("BurstablePerformance", String) [InstanceRequirementsRequestBurstablePerformance];
        cpu_manufacturers("CpuManufacturers", Vec<String>) [InstanceRequirementsRequestCpuManufacturers];
        excluded_instance_types("ExcludedInstanceTypes", Vec<String>);
        instance_generations("InstanceGenerations", Vec<String>) [InstanceRequirementsRequestInstanceGenerations];
        local_storage("LocalStorage", String) [InstanceRequirementsRequestLocalStorage];
        local_storage_types("LocalStorageTypes", Vec<String>) [InstanceRequirementsRequestLocalStorageTypes];
        max_spot_price_as_percentage_of_optimal_on_demand_price("MaxSpotPriceAsPercentageOfOptimalOnDemandPrice", i64);
        memory_gib_per_v_cpu("MemoryGiBPerVCpu", MemoryGibPerVCpuRequest);
        memory_mib("MemoryMiB", MemoryMibRequest);
        network_bandwidth_gbps("NetworkBandwidthGbps", NetworkBandwidthGbpsRequest);
        network_interface_count("NetworkInterfaceCount", NetworkInterfaceCountRequest);
        on_demand_max_price_percentage_over_lowest_price("OnDemandMaxPricePercentageOverLowestPrice", i64);
        require_hibernate_support("RequireHibernateSupport", bool);
        spot_max_price_percentage_over_lowest_price("SpotMaxPricePercentageOverLowestPrice", i64);
        total_local_storage_gb("TotalLocalStorageGB", TotalLocalStorageGbRequest);
        v_cpu_count("VCpuCount", VCpuCountRangeRequest);
    }
    struct ManagedInstancesLocalStorageConfiguration("ManagedInstancesLocalStorageConfiguration", "aws-properties-ecs-capacityprovider-managedinstanceslocalstorageconfiguration") {
        use_local_storage("UseLocalStorage", bool);
    }
    struct ManagedInstancesNetworkConfiguration("ManagedInstancesNetworkConfiguration", "aws-properties-ecs-capacityprovider-managedinstancesnetworkconfiguration") {
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    struct ManagedInstancesProvider("ManagedInstancesProvider", "aws-properties-ecs-capacityprovider-managedinstancesprovider") {
        auto_repair_configuration("AutoRepairConfiguration", AutoRepairConfiguration);
        infrastructure_optimization("InfrastructureOptimization", InfrastructureOptimization);
        infrastructure_role_arn("InfrastructureRoleArn", String);
        instance_launch_template("InstanceLaunchTemplate", InstanceLaunchTemplate);
        propagate_tags("PropagateTags", String) [ManagedInstancesProviderPropagateTags];
    }
    struct ManagedInstancesStorageConfiguration("ManagedInstancesStorageConfiguration", "aws-properties-ecs-capacityprovider-managedinstancesstorageconfiguration") {
        storage_size_gib("StorageSizeGiB", i64);
    }
    struct ManagedScaling("ManagedScaling", "aws-properties-ecs-capacityprovider-managedscaling") {
        instance_warmup_period("InstanceWarmupPeriod", i64);
        maximum_scaling_step_size("MaximumScalingStepSize", i64);
        minimum_scaling_step_size("MinimumScalingStepSize", i64);
        status("Status", String) [ManagedScalingStatus];
        target_capacity("TargetCapacity", i64);
    }
    struct MemoryGibPerVCpuRequest("MemoryGiBPerVCpuRequest", "aws-properties-ecs-capacityprovider-memorygibpervcpurequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct MemoryMibRequest("MemoryMiBRequest", "aws-properties-ecs-capacityprovider-memorymibrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct NetworkBandwidthGbpsRequest("NetworkBandwidthGbpsRequest", "aws-properties-ecs-capacityprovider-networkbandwidthgbpsrequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct NetworkInterfaceCountRequest("NetworkInterfaceCountRequest", "aws-properties-ecs-capacityprovider-networkinterfacecountrequest") {
        max("Max", i64);
        min("Min", i64);
    }
    struct TotalLocalStorageGbRequest("TotalLocalStorageGBRequest", "aws-properties-ecs-capacityprovider-totallocalstoragegbrequest") {
        max("Max", f64);
        min("Min", f64);
    }
    struct VCpuCountRangeRequest("VCpuCountRangeRequest", "aws-properties-ecs-capacityprovider-vcpucountrangerequest") {
        max("Max", i64);
        min("Min", i64);
    }
    enum AutoRepairConfigurationActionsStatus("AutoRepairConfigurationActionsStatus", "aws-properties-ecs-capacityprovider-autorepairconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum AutoScalingGroupProviderManagedDraining("AutoScalingGroupProviderManagedDraining", "aws-properties-ecs-capacityprovider-autoscalinggroupprovider") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum AutoScalingGroupProviderManagedTerminationProtection("AutoScalingGroupProviderManagedTerminationProtection", "aws-properties-ecs-capacityprovider-autoscalinggroupprovider") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum CapacityReservationRequestReservationPreference("CapacityReservationRequestReservationPreference", "aws-properties-ecs-capacityprovider-capacityreservationrequest") {
        RESERVATIONS_EXCLUDED("RESERVATIONS_EXCLUDED");
        RESERVATIONS_FIRST("RESERVATIONS_FIRST");
        RESERVATIONS_ONLY("RESERVATIONS_ONLY");
    }
    enum InstanceLaunchTemplateCapacityOptionType("InstanceLaunchTemplateCapacityOptionType", "aws-properties-ecs-capacityprovider-instancelaunchtemplate") {
        ON_DEMAND("ON_DEMAND");
        RESERVED("RESERVED");
        SPOT("SPOT");
    }
    enum InstanceRequirementsRequestAcceleratorManufacturers("InstanceRequirementsRequestAcceleratorManufacturers", "aws-properties-ecs-capacityprovider-instancerequirementsrequest") {
        AMAZON_WEB_SERVICES("amazon-web-services");
        AMD("amd");
        HABANA("habana");
        NVIDIA("nvidia");
        XILINX("xilinx");
    }
    enum InstanceRequirementsRequestAcceleratorNames("InstanceRequirementsRequestAcceleratorNames", "aws-properties-ecs-capacityprovider-instancerequirementsrequest") {
        A100("a100");
        A10G("a10g");
        GAUDI_HL_205("gaudi-hl-205");
        H100("h100");
        INFERENTIA("inferentia");
        INFERENTIA2("inferentia2");
        K520("k520");
        K80("k80");
        L4("l4");
        L40S("l40s");
        M60("m60");
        RADEON_PRO_V520("radeon-pro-v520");
        T4("t4");
        T4G("t4g");
        TRAINIUM("trainium");
        TRAINIUM2("trainium2");
        U30("u30");
        V100("v100");
        VU9P("vu9p");
    }
    enum InstanceRequirementsRequestAcceleratorTypes("InstanceRequirementsRequestAcceleratorTypes", "aws-properties-ecs-capacityprovider-instancerequirementsrequest") {
        FPGA("fpga");
        GPU("gpu");
        INFERENCE("inference");
    }
    enum InstanceRequirementsRequestBareMetal("InstanceRequirementsRequestBareMetal", "aws-properties-ecs-capacityprovider-instancerequirementsrequest") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsRequestBurstablePerformance("InstanceRequirementsRequestBurstablePerformance", "aws-properties-ecs-capacityprovider-instancerequirementsrequest") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsRequestCpuManufacturers("InstanceRequirementsRequestCpuManufacturers", "aws-properties-ecs-capacityprovider-instancerequirementsrequest") {
        AMAZON_WEB_SERVICES("amazon-web-services");
        AMD("amd");
        INTEL("intel");
    }
    enum InstanceRequirementsRequestInstanceGenerations("InstanceRequirementsRequestInstanceGenerations", "aws-properties-ecs-capacityprovider-instancerequirementsrequest") {
        CURRENT("current");
        PREVIOUS("previous");
    }
    enum InstanceRequirementsRequestLocalStorage("InstanceRequirementsRequestLocalStorage", "aws-properties-ecs-capacityprovider-instancerequirementsrequest") {
        EXCLUDED("excluded");
        INCLUDED("included");
        REQUIRED("required");
    }
    enum InstanceRequirementsRequestLocalStorageTypes("InstanceRequirementsRequestLocalStorageTypes", "aws-properties-ecs-capacityprovider-instancerequirementsrequest") {
        HDD("hdd");
        SSD("ssd");
    }
    enum ManagedInstancesMonitoringOptions("ManagedInstancesMonitoringOptions", "aws-properties-ecs-capacityprovider-instancelaunchtemplate") {
        BASIC("BASIC");
        DETAILED("DETAILED");
    }
    enum ManagedInstancesProviderPropagateTags("ManagedInstancesProviderPropagateTags", "aws-properties-ecs-capacityprovider-managedinstancesprovider") {
        CAPACITY_PROVIDER("CAPACITY_PROVIDER");
        NONE("NONE");
    }
    enum ManagedScalingStatus("ManagedScalingStatus", "aws-properties-ecs-capacityprovider-managedscaling") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::ECS::Cluster", "aws-resource-ecs-cluster") {
        capacity_providers("CapacityProviders", Vec<String>);
        cluster_name("ClusterName", String);
        cluster_settings("ClusterSettings", Vec<ClusterSettings>);
        configuration("Configuration", ClusterConfiguration);
        default_capacity_provider_strategy("DefaultCapacityProviderStrategy", Vec<CapacityProviderStrategyItem>);
        service_connect_defaults("ServiceConnectDefaults", ServiceConnectDefaults);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct CapacityProviderStrategyItem("CapacityProviderStrategyItem", "aws-properties-ecs-cluster-capacityproviderstrategyitem") {
        base("Base", i64);
        capacity_provider("CapacityProvider", String);
        weight("Weight", i64);
    }
    struct ClusterConfiguration("ClusterConfiguration", "aws-properties-ecs-cluster-clusterconfiguration") {
        execute_command_configuration("ExecuteCommandConfiguration", ExecuteCommandConfiguration);
        managed_storage_configuration("ManagedStorageConfiguration", ManagedStorageConfiguration);
    }
    struct ClusterSettings("ClusterSettings", "aws-properties-ecs-cluster-clustersettings") {
        name("Name", String);
        value("Value", String);
    }
    struct ExecuteCommandConfiguration("ExecuteCommandConfiguration", "aws-properties-ecs-cluster-executecommandconfiguration") {
        kms_key_id("KmsKeyId", String);
        log_configuration("LogConfiguration", ExecuteCommandLogConfiguration);
        logging("Logging", String) [ExecuteCommandConfigurationLogging];
    }
    struct ExecuteCommandLogConfiguration("ExecuteCommandLogConfiguration", "aws-properties-ecs-cluster-executecommandlogconfiguration") {
        cloud_watch_encryption_enabled("CloudWatchEncryptionEnabled", bool);
        cloud_watch_log_group_name("CloudWatchLogGroupName", String);
        s3_bucket_name("S3BucketName", String);
        s3_encryption_enabled("S3EncryptionEnabled", bool);
        s3_key_prefix("S3KeyPrefix", String);
    }
    struct ManagedStorageConfiguration("ManagedStorageConfiguration", "aws-properties-ecs-cluster-managedstorageconfiguration") {
        fargate_ephemeral_storage_kms_key_id("FargateEphemeralStorageKmsKeyId", String);
        kms_key_id("KmsKeyId", String);
    }
    struct ServiceConnectDefaults("ServiceConnectDefaults", "aws-properties-ecs-cluster-serviceconnectdefaults") {
        namespace("Namespace", String);
    }
    enum ExecuteCommandConfigurationLogging("ExecuteCommandConfigurationLogging", "aws-properties-ecs-cluster-executecommandconfiguration") {
        DEFAULT("DEFAULT");
        NONE("NONE");
        OVERRIDE("OVERRIDE");
    }
}

formwork::__resource! {
    mod cluster_capacity_provider_associations;
    type ClusterCapacityProviderAssociations("AWS::ECS::ClusterCapacityProviderAssociations", "aws-resource-ecs-clustercapacityproviderassociations") {
        capacity_providers("CapacityProviders", Vec<String>);
        cluster("Cluster", String);
        default_capacity_provider_strategy("DefaultCapacityProviderStrategy", Vec<CapacityProviderStrategy>);
    }
    attributes {
    }
    struct CapacityProviderStrategy("CapacityProviderStrategy", "aws-properties-ecs-clustercapacityproviderassociations-capacityproviderstrategy") {
        base("Base", i64);
        capacity_provider("CapacityProvider", String);
        weight("Weight", i64);
    }
}

formwork::__resource! {
    mod daemon;
    type Daemon("AWS::ECS::Daemon", "aws-resource-ecs-daemon") {
        capacity_provider_arns("CapacityProviderArns", Vec<String>);
        cluster_arn("ClusterArn", String);
        critical("Critical", bool);
        daemon_name("DaemonName", String);
        daemon_task_definition_arn("DaemonTaskDefinitionArn", String);
        deployment_configuration("DeploymentConfiguration", DaemonDeploymentConfiguration);
        enable_ecs_managed_tags("EnableECSManagedTags", bool);
        enable_execute_command("EnableExecuteCommand", bool);
        propagate_tags("PropagateTags", String) [PropagateTags];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        daemon_arn("DaemonArn", String);
        daemon_status("DaemonStatus", String);
        deployment_arn("DeploymentArn", String);
        updated_at("UpdatedAt", String);
    }
    struct DaemonAlarmConfiguration("DaemonAlarmConfiguration", "aws-properties-ecs-daemon-daemonalarmconfiguration") {
        alarm_names("AlarmNames", Vec<String>);
        enable("Enable", bool);
    }
    struct DaemonDeploymentConfiguration("DaemonDeploymentConfiguration", "aws-properties-ecs-daemon-daemondeploymentconfiguration") {
        alarms("Alarms", DaemonAlarmConfiguration);
        bake_time_in_minutes("BakeTimeInMinutes", i64);
        drain_percent("DrainPercent", f64);
    }
    enum PropagateTags("PropagateTags", "aws-resource-ecs-daemon") {
        DAEMON("DAEMON");
        NONE("NONE");
    }
}

formwork::__resource! {
    mod daemon_task_definition;
    type DaemonTaskDefinition("AWS::ECS::DaemonTaskDefinition", "aws-resource-ecs-daemontaskdefinition") {
        container_definitions("ContainerDefinitions", Vec<DaemonContainerDefinition>);
        cpu("Cpu", String);
        execution_role_arn("ExecutionRoleArn", String);
        family("Family", String);
        ipc_mode("IpcMode", String) [IpcMode];
        memory("Memory", String);
        pid_mode("PidMode", String) [PidMode];
        tags("Tags", Vec<Tag>);
        task_role_arn("TaskRoleArn", String);
        volumes("Volumes", Vec<Volume>);
    }
    attributes {
        daemon_task_definition_arn("DaemonTaskDefinitionArn", String);
    }
    struct ContainerDependency("ContainerDependency", "aws-properties-ecs-daemontaskdefinition-containerdependency") {
        condition("Condition", String) [ContainerDependencyCondition];
        container_name("ContainerName", String);
    }
    struct DaemonContainerDefinition("DaemonContainerDefinition", "aws-properties-ecs-daemontaskdefinition-daemoncontainerdefinition") {
        command("Command", Vec<String>);
        cpu("Cpu", i64);
        depends_on("DependsOn", Vec<ContainerDependency>);
        entry_point("EntryPoint", Vec<String>);
        environment("Environment", Vec<KeyValuePair>);
        environment_files("EnvironmentFiles", Vec<EnvironmentFile>);
        essential("Essential", bool);
        firelens_configuration("FirelensConfiguration", FirelensConfiguration);
        health_check("HealthCheck", HealthCheck);
        image("Image", String);
        interactive("Interactive", bool);
        linux_parameters("LinuxParameters", LinuxParameters);
        log_configuration("LogConfiguration", LogConfiguration);
        memory("Memory", i64);
        memory_reservation("MemoryReservation", i64);
        mount_points("MountPoints", Vec<MountPoint>);
        name("Name", String);
        privileged("Privileged", bool);
        pseudo_terminal("PseudoTerminal", bool);
        readonly_root_filesystem("ReadonlyRootFilesystem", bool);
        repository_credentials("RepositoryCredentials", RepositoryCredentials);
        restart_policy("RestartPolicy", RestartPolicy);
        secrets("Secrets", Vec<Secret>);
        start_timeout("StartTimeout", i64);
        stop_timeout("StopTimeout", i64);
        system_controls("SystemControls", Vec<SystemControl>);
        ulimits("Ulimits", Vec<Ulimit>);
        user("User", String);
        working_directory("WorkingDirectory", String);
    }
    struct Device("Device", "aws-properties-ecs-daemontaskdefinition-device") {
        container_path("ContainerPath", String);
        host_path("HostPath", String);
        permissions("Permissions", Vec<String>) [DevicePermissions];
    }
    struct EnvironmentFile("EnvironmentFile", "aws-properties-ecs-daemontaskdefinition-environmentfile") {
        r#type("Type", String) [EnvironmentFileType];
        value("Value", String);
    }
    struct FirelensConfiguration("FirelensConfiguration", "aws-properties-ecs-daemontaskdefinition-firelensconfiguration") {
        options("Options", Map<String>);
        r#type("Type", String) [FirelensConfigurationType];
    }
    struct HealthCheck("HealthCheck", "aws-properties-ecs-daemontaskdefinition-healthcheck") {
        command("Command", Vec<String>);
        interval("Interval", i64);
        retries("Retries", i64);
        start_period("StartPeriod", i64);
        timeout("Timeout", i64);
    }
    struct HostVolumeProperties("HostVolumeProperties", "aws-properties-ecs-daemontaskdefinition-hostvolumeproperties") {
        source_path("SourcePath", String);
    }
    struct KernelCapabilities("KernelCapabilities", "aws-properties-ecs-daemontaskdefinition-kernelcapabilities") {
        add("Add", Vec<String>);
        drop("Drop", Vec<String>);
    }
    struct KeyValuePair("KeyValuePair", "aws-properties-ecs-daemontaskdefinition-keyvaluepair") {
        name("Name", String);
        value("Value", String);
    }
    struct LinuxParameters("LinuxParameters", "aws-properties-ecs-daemontaskdefinition-linuxparameters") {
        capabilities("Capabilities", KernelCapabilities);
        devices("Devices", Vec<Device>);
        init_process_enabled("InitProcessEnabled", bool);
        tmpfs("Tmpfs", Vec<Tmpfs>);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-ecs-daemontaskdefinition-logconfiguration") {
        log_driver("LogDriver", String);
        options("Options", Map<String>);
        secret_options("SecretOptions", Vec<Secret>);
    }
    struct LogDriverVolumeConfiguration("LogDriverVolumeConfiguration", "aws-properties-ecs-daemontaskdefinition-logdrivervolumeconfiguration") {
        driver("Driver", String) [LogDriverVolumeConfigurationDriver];
    }
    struct MountPoint("MountPoint", "aws-properties-ecs-daemontaskdefinition-mountpoint") {
        container_path("ContainerPath", String);
        read_only("ReadOnly", bool);
        source_volume("SourceVolume", String);
    }
    struct RepositoryCredentials("RepositoryCredentials", "aws-properties-ecs-daemontaskdefinition-repositorycredentials") {
        credentials_parameter("CredentialsParameter", String);
    }
    struct RestartPolicy("RestartPolicy", "aws-properties-ecs-daemontaskdefinition-restartpolicy") {
        enabled("Enabled", bool);
        ignored_exit_codes("IgnoredExitCodes", Vec<i64>);
        restart_attempt_period("RestartAttemptPeriod", i64);
    }
    struct Secret("Secret", "aws-properties-ecs-daemontaskdefinition-secret") {
        name("Name", String);
        value_from("ValueFrom", String);
    }
    struct SystemControl("SystemControl", "aws-properties-ecs-daemontaskdefinition-systemcontrol") {
        namespace("Namespace", String);
        value("Value", String);
    }
    struct Tmpfs("Tmpfs", "aws-properties-ecs-daemontaskdefinition-tmpfs") {
        container_path("ContainerPath", String);
        mount_options("MountOptions", Vec<String>);
        size("Size", i64);
    }
    struct Ulimit("Ulimit", "aws-properties-ecs-daemontaskdefinition-ulimit") {
        hard_limit("HardLimit", i64);
        name("Name", String) [UlimitName];
        soft_limit("SoftLimit", i64);
    }
    struct Volume("Volume", "aws-properties-ecs-daemontaskdefinition-volume") {
        host("Host", HostVolumeProperties);
        log_driver_volume_configuration("LogDriverVolumeConfiguration", LogDriverVolumeConfiguration);
        name("Name", String);
    }
    enum ContainerDependencyCondition("ContainerDependencyCondition", "aws-properties-ecs-daemontaskdefinition-containerdependency") {
        COMPLETE("COMPLETE");
        HEALTHY("HEALTHY");
        START("START");
        SUCCESS("SUCCESS");
    }
    enum DevicePermissions("DevicePermissions", "aws-properties-ecs-daemontaskdefinition-device") {
        MKNOD("mknod");
        READ("read");
        WRITE("write");
    }
    enum EnvironmentFileType("EnvironmentFileType", "aws-properties-ecs-daemontaskdefinition-environmentfile") {
        S3("s3");
    }
    enum FirelensConfigurationType("FirelensConfigurationType", "aws-properties-ecs-daemontaskdefinition-firelensconfiguration") {
        FLUENTBIT("fluentbit");
        FLUENTD("fluentd");
    }
    enum IpcMode("IpcMode", "aws-resource-ecs-daemontaskdefinition") {
        NONE("none");
        SHARED("shared");
    }
    enum LogDriverVolumeConfigurationDriver("LogDriverVolumeConfigurationDriver", "aws-properties-ecs-daemontaskdefinition-logdrivervolumeconfiguration") {
        AWSFIRELENS("awsfirelens");
        AWSLOGS("awslogs");
        FLUENTD("fluentd");
        GELF("gelf");
        JOURNALD("journald");
        JSON_FILE("json-file");
        SPLUNK("splunk");
        SYSLOG("syslog");
    }
    enum PidMode("PidMode", "aws-resource-ecs-daemontaskdefinition") {
        NONE("none");
        SHARED("shared");
    }
    enum UlimitName("UlimitName", "aws-properties-ecs-daemontaskdefinition-ulimit") {
        CORE("core");
        CPU("cpu");
        DATA("data");
        FSIZE("fsize");
        LOCKS("locks");
        MEMLOCK("memlock");
        MSGQUEUE("msgqueue");
        NICE("nice");
        NOFILE("nofile");
        NPROC("nproc");
        RSS("rss");
        RTPRIO("rtprio");
        RTTIME("rttime");
        SIGPENDING("sigpending");
        STACK("stack");
    }
}

formwork::__resource! {
    mod express_gateway_service;
    type ExpressGatewayService("AWS::ECS::ExpressGatewayService", "aws-resource-ecs-expressgatewayservice") {
        cluster("Cluster", String);
        cpu("Cpu", String);
        execution_role_arn("ExecutionRoleArn", String);
        health_check_path("HealthCheckPath", String);
        infrastructure_role_arn("InfrastructureRoleArn", String);
        memory("Memory", String);
        network_configuration("NetworkConfiguration", ExpressGatewayServiceNetworkConfiguration);
        primary_container("PrimaryContainer", ExpressGatewayContainer);
        scaling_target("ScalingTarget", ExpressGatewayScalingTarget);
        service_name("ServiceName", String);
        tags("Tags", Vec<Tag>);
        task_definition_arn("TaskDefinitionArn", String);
        task_role_arn("TaskRoleArn", String);
    }
    attributes {
        created_at("CreatedAt", String);
        ecs_managed_resource_arns_auto_scaling_application_auto_scaling_policies("ECSManagedResourceArns.AutoScaling.ApplicationAutoScalingPolicies", Vec<String>);
        ecs_managed_resource_arns_auto_scaling_scalable_target("ECSManagedResourceArns.AutoScaling.ScalableTarget", String);
        ecs_managed_resource_arns_ingress_path_certificate_arn("ECSManagedResourceArns.IngressPath.CertificateArn", String);
        ecs_managed_resource_arns_ingress_path_listener_arn("ECSManagedResourceArns.IngressPath.ListenerArn", String);
        ecs_managed_resource_arns_ingress_path_listener_rule_arn("ECSManagedResourceArns.IngressPath.ListenerRuleArn", String);
        ecs_managed_resource_arns_ingress_path_load_balancer_arn("ECSManagedResourceArns.IngressPath.LoadBalancerArn", String);
        ecs_managed_resource_arns_ingress_path_load_balancer_security_groups("ECSManagedResourceArns.IngressPath.LoadBalancerSecurityGroups", Vec<String>);
        ecs_managed_resource_arns_ingress_path_target_group_arns("ECSManagedResourceArns.IngressPath.TargetGroupArns", Vec<String>);
        ecs_managed_resource_arns_log_groups("ECSManagedResourceArns.LogGroups", Vec<String>);
        ecs_managed_resource_arns_metric_alarms("ECSManagedResourceArns.MetricAlarms", Vec<String>);
        ecs_managed_resource_arns_service_security_groups("ECSManagedResourceArns.ServiceSecurityGroups", Vec<String>);
        endpoint("Endpoint", String);
        service_arn("ServiceArn", String);
        status_status_code("Status.StatusCode", String);
        updated_at("UpdatedAt", String);
    }
    struct ExpressGatewayContainer("ExpressGatewayContainer", "aws-properties-ecs-expressgatewayservice-expressgatewaycontainer") {
        aws_logs_configuration("AwsLogsConfiguration", ExpressGatewayServiceAwsLogsConfiguration);
        command("Command", Vec<String>);
        container_port("ContainerPort", i64);
        environment("Environment", Vec<KeyValuePair>);
        image("Image", String);
        repository_credentials("RepositoryCredentials", ExpressGatewayRepositoryCredentials);
        secrets("Secrets", Vec<Secret>);
    }
    struct ExpressGatewayRepositoryCredentials("ExpressGatewayRepositoryCredentials", "aws-properties-ecs-expressgatewayservice-expressgatewayrepositorycredentials") {
        credentials_parameter("CredentialsParameter", String);
    }
    struct ExpressGatewayScalingTarget("ExpressGatewayScalingTarget", "aws-properties-ecs-expressgatewayservice-expressgatewayscalingtarget") {
        auto_scaling_metric("AutoScalingMetric", String) [ExpressGatewayServiceScalingMetric];
        auto_scaling_target_value("AutoScalingTargetValue", i64);
        max_task_count("MaxTaskCount", i64);
        min_task_count("MinTaskCount", i64);
    }
    struct ExpressGatewayServiceAwsLogsConfiguration("ExpressGatewayServiceAwsLogsConfiguration", "aws-properties-ecs-expressgatewayservice-expressgatewayserviceawslogsconfiguration") {
        log_group("LogGroup", String);
        log_stream_prefix("LogStreamPrefix", String);
    }
    struct ExpressGatewayServiceNetworkConfiguration("ExpressGatewayServiceNetworkConfiguration", "aws-properties-ecs-expressgatewayservice-expressgatewayservicenetworkconfiguration") {
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    struct KeyValuePair("KeyValuePair", "aws-properties-ecs-expressgatewayservice-keyvaluepair") {
        name("Name", String);
        value("Value", String);
    }
    struct Secret("Secret", "aws-properties-ecs-expressgatewayservice-secret") {
        name("Name", String);
        value_from("ValueFrom", String);
    }
    enum ExpressGatewayServiceScalingMetric("ExpressGatewayServiceScalingMetric", "aws-properties-ecs-expressgatewayservice-expressgatewayscalingtarget") {
        AVERAGE_CPU("AVERAGE_CPU");
        AVERAGE_MEMORY("AVERAGE_MEMORY");
        REQUEST_COUNT_PER_TARGET("REQUEST_COUNT_PER_TARGET");
    }
}

formwork::__resource! {
    mod gateway;
    type Gateway("AWS::ECS::Gateway", "aws-resource-ecs-gateway") {
        configuration("Configuration", GatewayConfiguration);
        deletion_protection("DeletionProtection", bool);
        gateway_name("GatewayName", String);
        infrastructure_role_arn("InfrastructureRoleArn", String);
        propagate_tags("PropagateTags", String) [PropagateGatewayTags];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        access_type("AccessType", String);
        arn("Arn", String);
        configuration_host_shared_alb_current_alb_count("Configuration.HostSharedAlb.CurrentAlbCount", i64);
        created_at("CreatedAt", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct GatewayAlbTestTrafficRules("GatewayAlbTestTrafficRules", "aws-properties-ecs-gateway-gatewayalbtesttrafficrules") {
        header("Header", GatewayTestTrafficHeader);
    }
    struct GatewayConfiguration("GatewayConfiguration", "aws-properties-ecs-gateway-gatewayconfiguration") {
        host_shared_alb("HostSharedAlb", HostSharedAlbConfiguration);
    }
    struct GatewayElbAccessLogConfiguration("GatewayElbAccessLogConfiguration", "aws-properties-ecs-gateway-gatewayelbaccesslogconfiguration") {
        destination("Destination", GatewayElbAccessLogDestination);
    }
    struct GatewayElbAccessLogDestination("GatewayElbAccessLogDestination", "aws-properties-ecs-gateway-gatewayelbaccesslogdestination") {
        s3("S3", GatewayElbAccessLogS3Destination);
    }
    struct GatewayElbAccessLogS3Destination("GatewayElbAccessLogS3Destination", "aws-properties-ecs-gateway-gatewayelbaccesslogs3destination") {
        bucket("Bucket", String);
        prefix("Prefix", String);
    }
    struct GatewayElbNetworkConfiguration("GatewayElbNetworkConfiguration", "aws-properties-ecs-gateway-gatewayelbnetworkconfiguration") {
        inbound_security_group("InboundSecurityGroup", String);
        ip_address_type("IpAddressType", String) [GatewayElbIpAddressType];
        subnets("Subnets", Vec<String>);
    }
    struct GatewayTestTrafficHeader("GatewayTestTrafficHeader", "aws-properties-ecs-gateway-gatewaytesttrafficheader") {
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct HostSharedAlbConfiguration("HostSharedAlbConfiguration", "aws-properties-ecs-gateway-hostsharedalbconfiguration") {
        access_logs("AccessLogs", GatewayElbAccessLogConfiguration);
        current_alb_count("CurrentAlbCount", i64);
        http_desync("HttpDesync", String) [GatewayAlbDesyncMitigationMode];
        max_alb_count("MaxAlbCount", i64);
        network_configuration("NetworkConfiguration", GatewayElbNetworkConfiguration);
        port("Port", i64);
        protocol("Protocol", String) [GatewayAlbProtocol];
        scheme("Scheme", String) [GatewayElbScheme];
        test_traffic_rules("TestTrafficRules", GatewayAlbTestTrafficRules);
        web_acl_arn("WebACLArn", String);
    }
    enum GatewayAlbDesyncMitigationMode("GatewayAlbDesyncMitigationMode", "aws-properties-ecs-gateway-hostsharedalbconfiguration") {
        DEFENSIVE("defensive");
        MONITOR("monitor");
        STRICTEST("strictest");
    }
    enum GatewayAlbProtocol("GatewayAlbProtocol", "aws-properties-ecs-gateway-hostsharedalbconfiguration") {
        HTTP("HTTP");
        HTTPS("HTTPS");
    }
    enum GatewayElbIpAddressType("GatewayElbIpAddressType", "aws-properties-ecs-gateway-gatewayelbnetworkconfiguration") {
        DUALSTACK("dualstack");
        DUALSTACK_WITHOUT_PUBLIC_IPV4("dualstack-without-public-ipv4");
        IPV4("ipv4");
    }
    enum GatewayElbScheme("GatewayElbScheme", "aws-properties-ecs-gateway-hostsharedalbconfiguration") {
        INTERNAL("internal");
        INTERNET_FACING("internet-facing");
    }
    enum PropagateGatewayTags("PropagateGatewayTags", "aws-resource-ecs-gateway") {
        GATEWAY("GATEWAY");
        NONE("NONE");
    }
}

formwork::__resource! {
    mod gateway_cluster_associations;
    type GatewayClusterAssociations("AWS::ECS::GatewayClusterAssociations", "aws-resource-ecs-gatewayclusterassociations") {
        cluster("Cluster", String);
        gateway("Gateway", String);
    }
    attributes {
        cluster_arn("ClusterArn", String);
        gateway_arn("GatewayArn", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod primary_task_set;
    type PrimaryTaskSet("AWS::ECS::PrimaryTaskSet", "aws-resource-ecs-primarytaskset") {
        cluster("Cluster", String);
        service("Service", String);
        task_set_id("TaskSetId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod service;
    type Service("AWS::ECS::Service", "aws-resource-ecs-service") {
        availability_zone_rebalancing("AvailabilityZoneRebalancing", String) [AvailabilityZoneRebalancing];
        capacity_provider_strategy("CapacityProviderStrategy", Vec<CapacityProviderStrategyItem>);
        cluster("Cluster", String);
        deployment_configuration("DeploymentConfiguration", DeploymentConfiguration);
        deployment_controller("DeploymentController", DeploymentController);
        desired_count("DesiredCount", i64);
        enable_ecs_managed_tags("EnableECSManagedTags", bool);
        enable_execute_command("EnableExecuteCommand", bool);
        force_new_deployment("ForceNewDeployment", ForceNewDeployment);
        gateway_connectors("GatewayConnectors", Vec<GatewayConnector>);
        health_check_grace_period_seconds("HealthCheckGracePeriodSeconds", i64);
        launch_type("LaunchType", String) [LaunchType];
        load_balancers("LoadBalancers", Vec<LoadBalancer>);
        monitoring("Monitoring", MonitoringConfiguration);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        placement_constraints("PlacementConstraints", Vec<PlacementConstraint>);
        placement_strategies("PlacementStrategies", Vec<PlacementStrategy>);
        platform_version("PlatformVersion", String);
        propagate_tags("PropagateTags", String) [PropagateTags];
        role("Role", String);
        scheduling_strategy("SchedulingStrategy", String) [SchedulingStrategy];
        service_connect_configuration("ServiceConnectConfiguration", ServiceConnectConfiguration);
        service_name("ServiceName", String);
        service_registries("ServiceRegistries", Vec<ServiceRegistry>);
        tags("Tags", Vec<Tag>);
        task_definition("TaskDefinition", String);
        volume_configurations("VolumeConfigurations", Vec<ServiceVolumeConfiguration>);
        vpc_lattice_configurations("VpcLatticeConfigurations", Vec<VpcLatticeConfiguration>);
    }
    attributes {
        name("Name", String);
        service_arn("ServiceArn", String);
    }
    struct AdvancedConfiguration("AdvancedConfiguration", "aws-properties-ecs-service-advancedconfiguration") {
        alternate_target_group_arn("AlternateTargetGroupArn", String);
        production_listener_rule("ProductionListenerRule", String);
        role_arn("RoleArn", String);
        test_listener_rule("TestListenerRule", String);
    }
    struct AwsVpcConfiguration("AwsVpcConfiguration", "aws-properties-ecs-service-awsvpcconfiguration") {
        assign_public_ip("AssignPublicIp", String) [AwsVpcConfigurationAssignPublicIp];
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    struct CanaryConfiguration("CanaryConfiguration", "aws-properties-ecs-service-canaryconfiguration") {
        canary_bake_time_in_minutes("CanaryBakeTimeInMinutes", i64);
        canary_percent("CanaryPercent", f64);
    }
    struct CapacityProviderStrategyItem("CapacityProviderStrategyItem", "aws-properties-ecs-service-capacityproviderstrategyitem") {
        base("Base", i64);
        capacity_provider("CapacityProvider", String);
        weight("Weight", i64);
    }
    struct DeploymentAlarms("DeploymentAlarms", "aws-properties-ecs-service-deploymentalarms") {
        alarm_names("AlarmNames", Vec<String>);
        enable("Enable", bool);
        rollback("Rollback", bool);
    }
    struct DeploymentCircuitBreaker("DeploymentCircuitBreaker", "aws-properties-ecs-service-deploymentcircuitbreaker") {
        enable("Enable", bool);
        reset_on_healthy_task("ResetOnHealthyTask", bool);
        rollback("Rollback", bool);
        threshold_configuration("ThresholdConfiguration", ThresholdConfiguration);
    }
    struct DeploymentConfiguration("DeploymentConfiguration", "aws-properties-ecs-service-deploymentconfiguration") {
        alarms("Alarms", DeploymentAlarms);
        bake_time_in_minutes("BakeTimeInMinutes", i64);
        canary_configuration("CanaryConfiguration", CanaryConfiguration);
        deployment_circuit_breaker("DeploymentCircuitBreaker", DeploymentCircuitBreaker);
        early_success_criteria("EarlySuccessCriteria", DeploymentEarlySuccessCriteria);
        lifecycle_hooks("LifecycleHooks", Vec<DeploymentLifecycleHook>);
        linear_configuration("LinearConfiguration", LinearConfiguration);
        maximum_percent("MaximumPercent", i64);
        minimum_healthy_percent("MinimumHealthyPercent", i64);
        strategy("Strategy", String) [DeploymentConfigurationStrategy];
    }
    struct DeploymentController("DeploymentController", "aws-properties-ecs-service-deploymentcontroller") {
        r#type("Type", String) [DeploymentControllerType];
    }
    struct DeploymentEarlySuccessCriteria("DeploymentEarlySuccessCriteria", "aws-properties-ecs-service-deploymentearlysuccesscriteria") {
        enable("Enable", bool);
        healthy_percent("HealthyPercent", i64);
        source_service_revision_cleanup("SourceServiceRevisionCleanup", String) [DeploymentEarlySuccessCriteriaSourceServiceRevisionCleanup];
    }
    struct DeploymentLifecycleHook("DeploymentLifecycleHook", "aws-properties-ecs-service-deploymentlifecyclehook") {
        hook_details("HookDetails", Json);
        hook_target_arn("HookTargetArn", String);
        lifecycle_stages("LifecycleStages", Vec<String>) [DeploymentLifecycleHookLifecycleStages];
        role_arn("RoleArn", String);
        target_type("TargetType", String) [DeploymentLifecycleHookTargetType];
        timeout_configuration("TimeoutConfiguration", HookTimeoutConfig);
    }
    struct EbsTagSpecification("EBSTagSpecification", "aws-properties-ecs-service-ebstagspecification") {
        propagate_tags("PropagateTags", String) [EbsTagSpecificationPropagateTags];
        resource_type("ResourceType", String) [EbsTagSpecificationResourceType];
        tags("Tags", Vec<Tag>);
    }
    struct ForceNewDeployment("ForceNewDeployment", "aws-properties-ecs-service-forcenewdeployment") {
        enable_force_new_deployment("EnableForceNewDeployment", bool);
        force_new_deployment_nonce("ForceNewDeploymentNonce", String);
    }
    struct GatewayConnector("GatewayConnector", "aws-properties-ecs-service-gatewayconnector") {
        deregistration_delay("DeregistrationDelay", GatewayConnectorDeregistrationDelay);
        filters("Filters", GatewayConnectorFilters);
        health_check("HealthCheck", GatewayConnectorHealthCheck);
        port_name("PortName", String);
    }
    struct GatewayConnectorDeregistrationDelay("GatewayConnectorDeregistrationDelay", "aws-properties-ecs-service-gatewayconnectorderegistrationdelay") {
        timeout_seconds("TimeoutSeconds", i64);
    }
    struct GatewayConnectorFilters("GatewayConnectorFilters", "aws-properties-ecs-service-gatewayconnectorfilters") {
        access_types("AccessTypes", Vec<String>) [GatewayConnectorFiltersAccessTypes];
    }
    struct GatewayConnectorHealthCheck("GatewayConnectorHealthCheck", "aws-properties-ecs-service-gatewayconnectorhealthcheck") {
        health_check_interval_seconds("HealthCheckIntervalSeconds", i64);
        health_check_path("HealthCheckPath", String);
        health_check_port("HealthCheckPort", i64);
        health_check_protocol("HealthCheckProtocol", String) [GatewayConnectorHealthCheckHealthCheckProtocol];
        health_check_timeout_seconds("HealthCheckTimeoutSeconds", i64);
        healthy_threshold_count("HealthyThresholdCount", i64);
        matcher("Matcher", GatewayConnectorHealthCheckMatcher);
        unhealthy_threshold_count("UnhealthyThresholdCount", i64);
    }
    struct GatewayConnectorHealthCheckMatcher("GatewayConnectorHealthCheckMatcher", "aws-properties-ecs-service-gatewayconnectorhealthcheckmatcher") {
        grpc_code("GrpcCode", String);
        http_code("HttpCode", String);
    }
    struct HookTimeoutConfig("HookTimeoutConfig", "aws-properties-ecs-service-hooktimeoutconfig") {
        action("Action", String) [HookTimeoutConfigAction];
        timeout_in_minutes("TimeoutInMinutes", i64);
    }
    struct LinearConfiguration("LinearConfiguration", "aws-properties-ecs-service-linearconfiguration") {
        step_bake_time_in_minutes("StepBakeTimeInMinutes", i64);
        step_percent("StepPercent", f64);
    }
    struct LoadBalancer("LoadBalancer", "aws-properties-ecs-service-loadbalancer") {
        advanced_configuration("AdvancedConfiguration", AdvancedConfiguration);
        container_name("ContainerName", String);
        container_port("ContainerPort", i64);
        load_balancer_name("LoadBalancerName", String);
        target_group_arn("TargetGroupArn", String);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-ecs-service-logconfiguration") {
        log_driver("LogDriver", String);
        options("Options", Map<String>);
        secret_options("SecretOptions", Vec<Secret>);
    }
    struct MetricConfiguration("MetricConfiguration", "aws-properties-ecs-service-metricconfiguration") {
        metric_names("MetricNames", Vec<String>) [MetricConfigurationMetricNames];
        resolution_seconds("ResolutionSeconds", i64);
    }
    struct MonitoringConfiguration("MonitoringConfiguration", "aws-properties-ecs-service-monitoringconfiguration") {
        metric_configurations("MetricConfigurations", Vec<MetricConfiguration>);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-ecs-service-networkconfiguration") {
        awsvpc_configuration("AwsvpcConfiguration", AwsVpcConfiguration);
    }
    struct PlacementConstraint("PlacementConstraint", "aws-properties-ecs-service-placementconstraint") {
        expression("Expression", String);
        r#type("Type", String) [PlacementConstraintType];
    }
    struct PlacementStrategy("PlacementStrategy", "aws-properties-ecs-service-placementstrategy") {
        field("Field", String);
        r#type("Type", String) [PlacementStrategyType];
    }
    struct Secret("Secret", "aws-properties-ecs-service-secret") {
        name("Name", String);
        value_from("ValueFrom", String);
    }
    struct ServiceConnectAccessLogConfiguration("ServiceConnectAccessLogConfiguration", "aws-properties-ecs-service-serviceconnectaccesslogconfiguration") {
        format("Format", String) [ServiceConnectAccessLogConfigurationFormat];
        include_query_parameters("IncludeQueryParameters", String) [ServiceConnectAccessLogConfigurationIncludeQueryParameters];
    }
    struct ServiceConnectClientAlias("ServiceConnectClientAlias", "aws-properties-ecs-service-serviceconnectclientalias") {
        dns_name("DnsName", String);
        port("Port", i64);
        test_traffic_rules("TestTrafficRules", ServiceConnectTestTrafficRules);
    }
    struct ServiceConnectConfiguration("ServiceConnectConfiguration", "aws-properties-ecs-service-serviceconnectconfiguration") {
        access_log_configuration("AccessLogConfiguration", ServiceConnectAccessLogConfiguration);
        container_configurations("ContainerConfigurations", Vec<ServiceConnectContainerConfiguration>);
        enabled("Enabled", bool);
        log_configuration("LogConfiguration", LogConfiguration);
        namespace("Namespace", String);
        services("Services", Vec<ServiceConnectService>);
    }
    struct ServiceConnectContainerConfiguration("ServiceConnectContainerConfiguration", "aws-properties-ecs-service-serviceconnectcontainerconfiguration") {
        log_level("LogLevel", String) [ServiceConnectContainerConfigurationLogLevel];
    }
    struct ServiceConnectService("ServiceConnectService", "aws-properties-ecs-service-serviceconnectservice") {
        client_aliases("ClientAliases", Vec<ServiceConnectClientAlias>);
        discovery_name("DiscoveryName", String);
        ingress_port_override("IngressPortOverride", i64);
        port_name("PortName", String);
        timeout("Timeout", TimeoutConfiguration);
        tls("Tls", ServiceConnectTlsConfiguration);
    }
    struct ServiceConnectTestTrafficRules("ServiceConnectTestTrafficRules", "aws-properties-ecs-service-serviceconnecttesttrafficrules") {
        header("Header", ServiceConnectTestTrafficRulesHeader);
    }
    struct ServiceConnectTestTrafficRulesHeader("ServiceConnectTestTrafficRulesHeader", "aws-properties-ecs-service-serviceconnecttesttrafficrulesheader") {
        name("Name", String);
        value("Value", ServiceConnectTestTrafficRulesHeaderValue);
    }
    struct ServiceConnectTestTrafficRulesHeaderValue("ServiceConnectTestTrafficRulesHeaderValue", "aws-properties-ecs-service-serviceconnecttesttrafficrulesheadervalue") {
        exact("Exact", String);
    }
    struct ServiceConnectTlsCertificateAuthority("ServiceConnectTlsCertificateAuthority", "aws-properties-ecs-service-serviceconnecttlscertificateauthority") {
        aws_pca_authority_arn("AwsPcaAuthorityArn", String);
    }
    struct ServiceConnectTlsConfiguration("ServiceConnectTlsConfiguration", "aws-properties-ecs-service-serviceconnecttlsconfiguration") {
        issuer_certificate_authority("IssuerCertificateAuthority", ServiceConnectTlsCertificateAuthority);
        kms_key("KmsKey", String);
        role_arn("RoleArn", String);
    }
    struct ServiceManagedEbsVolumeConfiguration("ServiceManagedEBSVolumeConfiguration", "aws-properties-ecs-service-servicemanagedebsvolumeconfiguration") {
        encrypted("Encrypted", bool);
        filesystem_type("FilesystemType", String) [ServiceManagedEbsVolumeConfigurationFilesystemType];
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        role_arn("RoleArn", String);
        size_in_gib("SizeInGiB", i64);
        snapshot_id("SnapshotId", String);
        tag_specifications("TagSpecifications", Vec<EbsTagSpecification>);
        throughput("Throughput", i64);
        volume_initialization_rate("VolumeInitializationRate", i64);
        volume_type("VolumeType", String);
    }
    struct ServiceRegistry("ServiceRegistry", "aws-properties-ecs-service-serviceregistry") {
        container_name("ContainerName", String);
        container_port("ContainerPort", i64);
        port("Port", i64);
        registry_arn("RegistryArn", String);
    }
    struct ServiceVolumeConfiguration("ServiceVolumeConfiguration", "aws-properties-ecs-service-servicevolumeconfiguration") {
        managed_ebs_volume("ManagedEBSVolume", ServiceManagedEbsVolumeConfiguration);
        name("Name", String);
    }
    struct ThresholdConfiguration("ThresholdConfiguration", "aws-properties-ecs-service-thresholdconfiguration") {
        r#type("Type", String) [ThresholdConfigurationType];
        value("Value", i64);
    }
    struct TimeoutConfiguration("TimeoutConfiguration", "aws-properties-ecs-service-timeoutconfiguration") {
        idle_timeout_seconds("IdleTimeoutSeconds", i64);
        per_request_timeout_seconds("PerRequestTimeoutSeconds", i64);
    }
    struct VpcLatticeAdvancedConfiguration("VpcLatticeAdvancedConfiguration", "aws-properties-ecs-service-vpclatticeadvancedconfiguration") {
        alternate_target_group_arn("AlternateTargetGroupArn", String);
        production_listener_rule("ProductionListenerRule", String);
        test_listener_rule("TestListenerRule", String);
    }
    struct VpcLatticeConfiguration("VpcLatticeConfiguration", "aws-properties-ecs-service-vpclatticeconfiguration") {
        advanced_configuration("AdvancedConfiguration", VpcLatticeAdvancedConfiguration);
        port_name("PortName", String);
        role_arn("RoleArn", String);
        target_group_arn("TargetGroupArn", String);
    }
    enum AvailabilityZoneRebalancing("AvailabilityZoneRebalancing", "aws-resource-ecs-service") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum AwsVpcConfigurationAssignPublicIp("AwsVpcConfigurationAssignPublicIp", "aws-properties-ecs-service-awsvpcconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DeploymentConfigurationStrategy("DeploymentConfigurationStrategy", "aws-properties-ecs-service-deploymentconfiguration") {
        BLUE_GREEN("BLUE_GREEN");
        CANARY("CANARY");
        LINEAR("LINEAR");
        ROLLING("ROLLING");
    }
    enum DeploymentControllerType("DeploymentControllerType", "aws-properties-ecs-service-deploymentcontroller") {
        CODE_DEPLOY("CODE_DEPLOY");
        ECS("ECS");
        EXTERNAL("EXTERNAL");
    }
    enum DeploymentEarlySuccessCriteriaSourceServiceRevisionCleanup("DeploymentEarlySuccessCriteriaSourceServiceRevisionCleanup", "aws-properties-ecs-service-deploymentearlysuccesscriteria") {
        BLOCKING("BLOCKING");
        DEFERRED("DEFERRED");
    }
    enum DeploymentLifecycleHookLifecycleStages("DeploymentLifecycleHookLifecycleStages", "aws-properties-ecs-service-deploymentlifecyclehook") {
        POST_PRODUCTION_TRAFFIC_SHIFT("POST_PRODUCTION_TRAFFIC_SHIFT");
        POST_SCALE_UP("POST_SCALE_UP");
        POST_TEST_TRAFFIC_SHIFT("POST_TEST_TRAFFIC_SHIFT");
        PRE_PRODUCTION_TRAFFIC_SHIFT("PRE_PRODUCTION_TRAFFIC_SHIFT");
        PRE_SCALE_UP("PRE_SCALE_UP");
        PRODUCTION_TRAFFIC_SHIFT("PRODUCTION_TRAFFIC_SHIFT");
        RECONCILE_SERVICE("RECONCILE_SERVICE");
        TEST_TRAFFIC_SHIFT("TEST_TRAFFIC_SHIFT");
    }
    enum DeploymentLifecycleHookTargetType("DeploymentLifecycleHookTargetType", "aws-properties-ecs-service-deploymentlifecyclehook") {
        AWS_LAMBDA("AWS_LAMBDA");
        PAUSE("PAUSE");
    }
    enum EbsTagSpecificationPropagateTags("EBSTagSpecificationPropagateTags", "aws-properties-ecs-service-ebstagspecification") {
        SERVICE("SERVICE");
        TASK_DEFINITION("TASK_DEFINITION");
    }
    enum EbsTagSpecificationResourceType("EBSTagSpecificationResourceType", "aws-properties-ecs-service-ebstagspecification") {
        VOLUME("volume");
    }
    enum GatewayConnectorFiltersAccessTypes("GatewayConnectorFiltersAccessTypes", "aws-properties-ecs-service-gatewayconnectorfilters") {
        PRIVATE("PRIVATE");
        PUBLIC("PUBLIC");
    }
    enum GatewayConnectorHealthCheckHealthCheckProtocol("GatewayConnectorHealthCheckHealthCheckProtocol", "aws-properties-ecs-service-gatewayconnectorhealthcheck") {
        HTTP("HTTP");
        HTTPS("HTTPS");
    }
    enum HookTimeoutConfigAction("HookTimeoutConfigAction", "aws-properties-ecs-service-hooktimeoutconfig") {
        CONTINUE("CONTINUE");
        ROLLBACK("ROLLBACK");
    }
    enum LaunchType("LaunchType", "aws-resource-ecs-service") {
        EC2("EC2");
        EXTERNAL("EXTERNAL");
        FARGATE("FARGATE");
    }
    enum MetricConfigurationMetricNames("MetricConfigurationMetricNames", "aws-properties-ecs-service-metricconfiguration") {
        CPU_UTILIZATION("CPUUtilization");
        MEMORY_UTILIZATION("MemoryUtilization");
    }
    enum PlacementConstraintType("PlacementConstraintType", "aws-properties-ecs-service-placementconstraint") {
        DISTINCT_INSTANCE("distinctInstance");
        MEMBER_OF("memberOf");
    }
    enum PlacementStrategyType("PlacementStrategyType", "aws-properties-ecs-service-placementstrategy") {
        BINPACK("binpack");
        RANDOM("random");
        SPREAD("spread");
    }
    enum PropagateTags("PropagateTags", "aws-resource-ecs-service") {
        SERVICE("SERVICE");
        TASK_DEFINITION("TASK_DEFINITION");
    }
    enum SchedulingStrategy("SchedulingStrategy", "aws-resource-ecs-service") {
        DAEMON("DAEMON");
        REPLICA("REPLICA");
    }
    enum ServiceConnectAccessLogConfigurationFormat("ServiceConnectAccessLogConfigurationFormat", "aws-properties-ecs-service-serviceconnectaccesslogconfiguration") {
        JSON("JSON");
        TEXT("TEXT");
    }
    enum ServiceConnectAccessLogConfigurationIncludeQueryParameters("ServiceConnectAccessLogConfigurationIncludeQueryParameters", "aws-properties-ecs-service-serviceconnectaccesslogconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ServiceConnectContainerConfigurationLogLevel("ServiceConnectContainerConfigurationLogLevel", "aws-properties-ecs-service-serviceconnectcontainerconfiguration") {
        DEBUG("debug");
        INFO("info");
    }
    enum ServiceManagedEbsVolumeConfigurationFilesystemType("ServiceManagedEBSVolumeConfigurationFilesystemType", "aws-properties-ecs-service-servicemanagedebsvolumeconfiguration") {
        EXT3("ext3");
        EXT4("ext4");
        NTFS("ntfs");
        XFS("xfs");
    }
    enum ThresholdConfigurationType("ThresholdConfigurationType", "aws-properties-ecs-service-thresholdconfiguration") {
        BOUNDED_PERCENT("BOUNDED_PERCENT");
        COUNT("COUNT");
        UNBOUNDED_PERCENT("UNBOUNDED_PERCENT");
    }
}

formwork::__resource! {
    mod task_definition;
    type TaskDefinition("AWS::ECS::TaskDefinition", "aws-resource-ecs-taskdefinition") {
        container_definitions("ContainerDefinitions", Vec<ContainerDefinition>);
        cpu("Cpu", String);
        enable_fault_injection("EnableFaultInjection", bool);
        ephemeral_storage("EphemeralStorage", EphemeralStorage);
        execution_role_arn("ExecutionRoleArn", String);
        family("Family", String);
        inference_accelerators("InferenceAccelerators", Vec<InferenceAccelerator>);
        ipc_mode("IpcMode", String) [IpcMode];
        memory("Memory", String);
        network_mode("NetworkMode", String) [NetworkMode];
        pid_mode("PidMode", String) [PidMode];
        placement_constraints("PlacementConstraints", Vec<TaskDefinitionPlacementConstraint>);
        proxy_configuration("ProxyConfiguration", ProxyConfiguration);
        requires_compatibilities("RequiresCompatibilities", Vec<String>) [RequiresCompatibilities];
        runtime_platform("RuntimePlatform", RuntimePlatform);
        tags("Tags", Vec<Tag>);
        task_role_arn("TaskRoleArn", String);
        trusted_execution_configuration("TrustedExecutionConfiguration", TrustedExecutionConfiguration);
        volumes("Volumes", Vec<Volume>);
    }
    attributes {
        task_definition_arn("TaskDefinitionArn", String);
    }
    struct AuthorizationConfig("AuthorizationConfig", "aws-properties-ecs-taskdefinition-authorizationconfig") {
        access_point_id("AccessPointId", String);
        iam("IAM", String) [AuthorizationConfigIam];
    }
    struct ContainerDefinition("ContainerDefinition", "aws-properties-ecs-taskdefinition-containerdefinition") {
        command("Command", Vec<String>);
        cpu("Cpu", i64);
        credential_specs("CredentialSpecs", Vec<String>);
        depends_on("DependsOn", Vec<ContainerDependency>);
        disable_networking("DisableNetworking", bool);
        dns_search_domains("DnsSearchDomains", Vec<String>);
        dns_servers("DnsServers", Vec<String>);
        docker_labels("DockerLabels", Map<String>);
        docker_security_options("DockerSecurityOptions", Vec<String>);
        entry_point("EntryPoint", Vec<String>);
        environment("Environment", Vec<KeyValuePair>);
        environment_files("EnvironmentFiles", Vec<EnvironmentFile>);
        essential("Essential", bool);
        extra_hosts("ExtraHosts", Vec<HostEntry>);
        firelens_configuration("FirelensConfiguration", FirelensConfiguration);
        health_check("HealthCheck", HealthCheck);
        hostname("Hostname", String);
        image("Image", String);
        interactive("Interactive", bool);
        links("Links", Vec<String>);
        linux_parameters("LinuxParameters", LinuxParameters);
        log_configuration("LogConfiguration", LogConfiguration);
        memory("Memory", i64);
        memory_reservation("MemoryReservation", i64);
        mount_points("MountPoints", Vec<MountPoint>);
        name("Name", String);
        port_mappings("PortMappings", Vec<PortMapping>);
        privileged("Privileged", bool);
        pseudo_terminal("PseudoTerminal", bool);
        readonly_root_filesystem("ReadonlyRootFilesystem", bool);
        repository_credentials("RepositoryCredentials", RepositoryCredentials);
        resource_requirements("ResourceRequirements", Vec<ResourceRequirement>);
        restart_policy("RestartPolicy", RestartPolicy);
        secrets("Secrets", Vec<Secret>);
        start_timeout("StartTimeout", i64);
        stop_timeout("StopTimeout", i64);
        system_controls("SystemControls", Vec<SystemControl>);
        ulimits("Ulimits", Vec<Ulimit>);
        user("User", String);
        version_consistency("VersionConsistency", String) [ContainerDefinitionVersionConsistency];
        volumes_from("VolumesFrom", Vec<VolumeFrom>);
        working_directory("WorkingDirectory", String);
    }
    struct ContainerDependency("ContainerDependency", "aws-properties-ecs-taskdefinition-containerdependency") {
        condition("Condition", String) [ContainerDependencyCondition];
        container_name("ContainerName", String);
    }
    struct Device("Device", "aws-properties-ecs-taskdefinition-device") {
        container_path("ContainerPath", String);
        host_path("HostPath", String);
        permissions("Permissions", Vec<String>) [DevicePermissions];
    }
    struct DockerVolumeConfiguration("DockerVolumeConfiguration", "aws-properties-ecs-taskdefinition-dockervolumeconfiguration") {
        autoprovision("Autoprovision", bool);
        driver("Driver", String);
        driver_opts("DriverOpts", Map<String>);
        labels("Labels", Map<String>);
        scope("Scope", String) [DockerVolumeConfigurationScope];
    }
    struct EfsVolumeConfiguration("EFSVolumeConfiguration", "aws-properties-ecs-taskdefinition-efsvolumeconfiguration") {
        authorization_config("AuthorizationConfig", AuthorizationConfig);
        filesystem_id("FilesystemId", String);
        root_directory("RootDirectory", String);
        transit_encryption("TransitEncryption", String) [EfsVolumeConfigurationTransitEncryption];
        transit_encryption_port("TransitEncryptionPort", i64);
    }
    struct EnvironmentFile("EnvironmentFile", "aws-properties-ecs-taskdefinition-environmentfile") {
        r#type("Type", String) [EnvironmentFileType];
        value("Value", String);
    }
    struct EphemeralStorage("EphemeralStorage", "aws-properties-ecs-taskdefinition-ephemeralstorage") {
        size_in_gib("SizeInGiB", i64);
    }
    struct FsxAuthorizationConfig("FSxAuthorizationConfig", "aws-properties-ecs-taskdefinition-fsxauthorizationconfig") {
        credentials_parameter("CredentialsParameter", String);
        domain("Domain", String);
    }
    struct FsxWindowsFileServerVolumeConfiguration("FSxWindowsFileServerVolumeConfiguration", "aws-properties-ecs-taskdefinition-fsxwindowsfileservervolumeconfiguration") {
        authorization_config("AuthorizationConfig", FsxAuthorizationConfig);
        file_system_id("FileSystemId", String);
        root_directory("RootDirectory", String);
    }
    struct FirelensConfiguration("FirelensConfiguration", "aws-properties-ecs-taskdefinition-firelensconfiguration") {
        options("Options", Map<String>);
        r#type("Type", String) [FirelensConfigurationType];
    }
    struct HealthCheck("HealthCheck", "aws-properties-ecs-taskdefinition-healthcheck") {
        command("Command", Vec<String>);
        interval("Interval", i64);
        retries("Retries", i64);
        start_period("StartPeriod", i64);
        timeout("Timeout", i64);
    }
    struct HostEntry("HostEntry", "aws-properties-ecs-taskdefinition-hostentry") {
        hostname("Hostname", String);
        ip_address("IpAddress", String);
    }
    struct HostVolumeProperties("HostVolumeProperties", "aws-properties-ecs-taskdefinition-hostvolumeproperties") {
        source_path("SourcePath", String);
    }
    struct InferenceAccelerator("InferenceAccelerator", "aws-properties-ecs-taskdefinition-inferenceaccelerator") {
        device_name("DeviceName", String);
        device_type("DeviceType", String);
    }
    struct KernelCapabilities("KernelCapabilities", "aws-properties-ecs-taskdefinition-kernelcapabilities") {
        add("Add", Vec<String>);
        drop("Drop", Vec<String>);
    }
    struct KeyValuePair("KeyValuePair", "aws-properties-ecs-taskdefinition-keyvaluepair") {
        name("Name", String);
        value("Value", String);
    }
    struct LinuxParameters("LinuxParameters", "aws-properties-ecs-taskdefinition-linuxparameters") {
        capabilities("Capabilities", KernelCapabilities);
        devices("Devices", Vec<Device>);
        init_process_enabled("InitProcessEnabled", bool);
        max_swap("MaxSwap", i64);
        shared_memory_size("SharedMemorySize", i64);
        swappiness("Swappiness", i64);
        tmpfs("Tmpfs", Vec<Tmpfs>);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-ecs-taskdefinition-logconfiguration") {
        log_driver("LogDriver", String);
        options("Options", Map<String>);
        secret_options("SecretOptions", Vec<Secret>);
    }
    struct MountPoint("MountPoint", "aws-properties-ecs-taskdefinition-mountpoint") {
        container_path("ContainerPath", String);
        read_only("ReadOnly", bool);
        source_volume("SourceVolume", String);
    }
    struct NvidiaMpsAllocation("NvidiaMpsAllocation", "aws-properties-ecs-taskdefinition-nvidiampsallocation") {
        max_compute_percent("MaxComputePercent", i64);
        memory("Memory", i64);
    }
    struct PortMapping("PortMapping", "aws-properties-ecs-taskdefinition-portmapping") {
        app_protocol("AppProtocol", String) [PortMappingAppProtocol];
        container_port("ContainerPort", i64);
        container_port_range("ContainerPortRange", String);
        host_port("HostPort", i64);
        name("Name", String);
        protocol("Protocol", String) [PortMappingProtocol];
    }
    struct ProxyConfiguration("ProxyConfiguration", "aws-properties-ecs-taskdefinition-proxyconfiguration") {
        container_name("ContainerName", String);
        proxy_configuration_properties("ProxyConfigurationProperties", Vec<KeyValuePair>);
        r#type("Type", String) [ProxyConfigurationType];
    }
    struct RepositoryCredentials("RepositoryCredentials", "aws-properties-ecs-taskdefinition-repositorycredentials") {
        credentials_parameter("CredentialsParameter", String);
    }
    struct ResourceRequirement("ResourceRequirement", "aws-properties-ecs-taskdefinition-resourcerequirement") {
        sharing_strategy("SharingStrategy", SharingStrategy);
        r#type("Type", String) [ResourceRequirementType];
        value("Value", String);
    }
    struct RestartPolicy("RestartPolicy", "aws-properties-ecs-taskdefinition-restartpolicy") {
        enabled("Enabled", bool);
        ignored_exit_codes("IgnoredExitCodes", Vec<i64>);
        restart_attempt_period("RestartAttemptPeriod", i64);
    }
    struct RuntimePlatform("RuntimePlatform", "aws-properties-ecs-taskdefinition-runtimeplatform") {
        cpu_architecture("CpuArchitecture", String) [RuntimePlatformCpuArchitecture];
        operating_system_family("OperatingSystemFamily", String) [RuntimePlatformOperatingSystemFamily];
    }
    struct S3FilesVolumeConfiguration("S3FilesVolumeConfiguration", "aws-properties-ecs-taskdefinition-s3filesvolumeconfiguration") {
        access_point_arn("AccessPointArn", String);
        file_system_arn("FileSystemArn", String);
        root_directory("RootDirectory", String);
        transit_encryption_port("TransitEncryptionPort", i64);
    }
    struct Secret("Secret", "aws-properties-ecs-taskdefinition-secret") {
        name("Name", String);
        value_from("ValueFrom", String);
    }
    struct SharingStrategy("SharingStrategy", "aws-properties-ecs-taskdefinition-sharingstrategy") {
        nvidia_mps("NvidiaMps", NvidiaMpsAllocation);
    }
    struct SystemControl("SystemControl", "aws-properties-ecs-taskdefinition-systemcontrol") {
        namespace("Namespace", String);
        value("Value", String);
    }
    struct TaskDefinitionPlacementConstraint("TaskDefinitionPlacementConstraint", "aws-properties-ecs-taskdefinition-taskdefinitionplacementconstraint") {
        expression("Expression", String);
        r#type("Type", String) [TaskDefinitionPlacementConstraintType];
    }
    struct Tmpfs("Tmpfs", "aws-properties-ecs-taskdefinition-tmpfs") {
        container_path("ContainerPath", String);
        mount_options("MountOptions", Vec<String>);
        size("Size", i64);
    }
    struct TrustedExecutionConfiguration("TrustedExecutionConfiguration", "aws-properties-ecs-taskdefinition-trustedexecutionconfiguration") {
        attestation_policy("AttestationPolicy", String);
        isolation_mode("IsolationMode", String) [TrustedExecutionConfigurationIsolationMode];
    }
    struct Ulimit("Ulimit", "aws-properties-ecs-taskdefinition-ulimit") {
        hard_limit("HardLimit", i64);
        name("Name", String) [UlimitName];
        soft_limit("SoftLimit", i64);
    }
    struct Volume("Volume", "aws-properties-ecs-taskdefinition-volume") {
        configured_at_launch("ConfiguredAtLaunch", bool);
        docker_volume_configuration("DockerVolumeConfiguration", DockerVolumeConfiguration);
        efs_volume_configuration("EFSVolumeConfiguration", EfsVolumeConfiguration);
        fsx_windows_file_server_volume_configuration("FSxWindowsFileServerVolumeConfiguration", FsxWindowsFileServerVolumeConfiguration);
        host("Host", HostVolumeProperties);
        name("Name", String);
        s3_files_volume_configuration("S3FilesVolumeConfiguration", S3FilesVolumeConfiguration);
    }
    struct VolumeFrom("VolumeFrom", "aws-properties-ecs-taskdefinition-volumefrom") {
        read_only("ReadOnly", bool);
        source_container("SourceContainer", String);
    }
    enum AuthorizationConfigIam("AuthorizationConfigIAM", "aws-properties-ecs-taskdefinition-authorizationconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ContainerDefinitionVersionConsistency("ContainerDefinitionVersionConsistency", "aws-properties-ecs-taskdefinition-containerdefinition") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum ContainerDependencyCondition("ContainerDependencyCondition", "aws-properties-ecs-taskdefinition-containerdependency") {
        COMPLETE("COMPLETE");
        HEALTHY("HEALTHY");
        START("START");
        SUCCESS("SUCCESS");
    }
    enum DevicePermissions("DevicePermissions", "aws-properties-ecs-taskdefinition-device") {
        MKNOD("mknod");
        READ("read");
        WRITE("write");
    }
    enum DockerVolumeConfigurationScope("DockerVolumeConfigurationScope", "aws-properties-ecs-taskdefinition-dockervolumeconfiguration") {
        SHARED("shared");
        TASK("task");
    }
    enum EfsVolumeConfigurationTransitEncryption("EFSVolumeConfigurationTransitEncryption", "aws-properties-ecs-taskdefinition-efsvolumeconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum EnvironmentFileType("EnvironmentFileType", "aws-properties-ecs-taskdefinition-environmentfile") {
        S3("s3");
    }
    enum FirelensConfigurationType("FirelensConfigurationType", "aws-properties-ecs-taskdefinition-firelensconfiguration") {
        FLUENTBIT("fluentbit");
        FLUENTD("fluentd");
    }
    enum IpcMode("IpcMode", "aws-resource-ecs-taskdefinition") {
        HOST("host");
        NONE("none");
        TASK("task");
    }
    enum NetworkMode("NetworkMode", "aws-resource-ecs-taskdefinition") {
        AWSVPC("awsvpc");
        BRIDGE("bridge");
        HOST("host");
        NONE("none");
    }
    enum PidMode("PidMode", "aws-resource-ecs-taskdefinition") {
        HOST("host");
        TASK("task");
    }
    enum PortMappingAppProtocol("PortMappingAppProtocol", "aws-properties-ecs-taskdefinition-portmapping") {
        GRPC("grpc");
        HTTP("http");
        HTTP2("http2");
    }
    enum PortMappingProtocol("PortMappingProtocol", "aws-properties-ecs-taskdefinition-portmapping") {
        TCP("tcp");
        UDP("udp");
    }
    enum ProxyConfigurationType("ProxyConfigurationType", "aws-properties-ecs-taskdefinition-proxyconfiguration") {
        APPMESH("APPMESH");
    }
    enum RequiresCompatibilities("RequiresCompatibilities", "aws-resource-ecs-taskdefinition") {
        EC2("EC2");
        EXTERNAL("EXTERNAL");
        FARGATE("FARGATE");
        MANAGED_INSTANCES("MANAGED_INSTANCES");
    }
    enum ResourceRequirementType("ResourceRequirementType", "aws-properties-ecs-taskdefinition-resourcerequirement") {
        GPU("GPU");
        INFERENCE_ACCELERATOR("InferenceAccelerator");
        NEURON_DEVICE("NeuronDevice");
    }
    enum RuntimePlatformCpuArchitecture("RuntimePlatformCpuArchitecture", "aws-properties-ecs-taskdefinition-runtimeplatform") {
        ARM64("ARM64");
        X86_64("X86_64");
    }
    enum RuntimePlatformOperatingSystemFamily("RuntimePlatformOperatingSystemFamily", "aws-properties-ecs-taskdefinition-runtimeplatform") {
        LINUX("LINUX");
        WINDOWS_SERVER_2004_CORE("WINDOWS_SERVER_2004_CORE");
        WINDOWS_SERVER_2016_FULL("WINDOWS_SERVER_2016_FULL");
        WINDOWS_SERVER_2019_CORE("WINDOWS_SERVER_2019_CORE");
        WINDOWS_SERVER_2019_FULL("WINDOWS_SERVER_2019_FULL");
        WINDOWS_SERVER_2022_CORE("WINDOWS_SERVER_2022_CORE");
        WINDOWS_SERVER_2022_FULL("WINDOWS_SERVER_2022_FULL");
        WINDOWS_SERVER_2025_CORE("WINDOWS_SERVER_2025_CORE");
        WINDOWS_SERVER_2025_FULL("WINDOWS_SERVER_2025_FULL");
        WINDOWS_SERVER_20H2_CORE("WINDOWS_SERVER_20H2_CORE");
    }
    enum TaskDefinitionPlacementConstraintType("TaskDefinitionPlacementConstraintType", "aws-properties-ecs-taskdefinition-taskdefinitionplacementconstraint") {
        MEMBER_OF("memberOf");
    }
    enum TrustedExecutionConfigurationIsolationMode("TrustedExecutionConfigurationIsolationMode", "aws-properties-ecs-taskdefinition-trustedexecutionconfiguration") {
        CONFIDENTIAL_SANDBOX("CONFIDENTIAL_SANDBOX");
        ISOLATED_SANDBOX("ISOLATED_SANDBOX");
        SHARED("SHARED");
    }
    enum UlimitName("UlimitName", "aws-properties-ecs-taskdefinition-ulimit") {
        CORE("core");
        CPU("cpu");
        DATA("data");
        FSIZE("fsize");
        LOCKS("locks");
        MEMLOCK("memlock");
        MSGQUEUE("msgqueue");
        NICE("nice");
        NOFILE("nofile");
        NPROC("nproc");
        RSS("rss");
        RTPRIO("rtprio");
        RTTIME("rttime");
        SIGPENDING("sigpending");
        STACK("stack");
    }
}

formwork::__resource! {
    mod task_set;
    type TaskSet("AWS::ECS::TaskSet", "aws-resource-ecs-taskset") {
        capacity_provider_strategy("CapacityProviderStrategy", Vec<CapacityProviderStrategyItem>);
        cluster("Cluster", String);
        external_id("ExternalId", String);
        launch_type("LaunchType", String) [LaunchType];
        load_balancers("LoadBalancers", Vec<LoadBalancer>);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        platform_version("PlatformVersion", String);
        scale("Scale", Scale);
        service("Service", String);
        service_registries("ServiceRegistries", Vec<ServiceRegistry>);
        tags("Tags", Vec<Tag>);
        task_definition("TaskDefinition", String);
    }
    attributes {
        id("Id", String);
    }
    struct AwsVpcConfiguration("AwsVpcConfiguration", "aws-properties-ecs-taskset-awsvpcconfiguration") {
        assign_public_ip("AssignPublicIp", String) [AwsVpcConfigurationAssignPublicIp];
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    struct CapacityProviderStrategyItem("CapacityProviderStrategyItem", "aws-properties-ecs-taskset-capacityproviderstrategyitem") {
        base("Base", i64);
        capacity_provider("CapacityProvider", String);
        weight("Weight", i64);
    }
    struct LoadBalancer("LoadBalancer", "aws-properties-ecs-taskset-loadbalancer") {
        container_name("ContainerName", String);
        container_port("ContainerPort", i64);
        target_group_arn("TargetGroupArn", String);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-ecs-taskset-networkconfiguration") {
        aws_vpc_configuration("AwsVpcConfiguration", AwsVpcConfiguration);
    }
    struct Scale("Scale", "aws-properties-ecs-taskset-scale") {
        unit("Unit", String) [ScaleUnit];
        value("Value", f64);
    }
    struct ServiceRegistry("ServiceRegistry", "aws-properties-ecs-taskset-serviceregistry") {
        container_name("ContainerName", String);
        container_port("ContainerPort", i64);
        port("Port", i64);
        registry_arn("RegistryArn", String);
    }
    enum AwsVpcConfigurationAssignPublicIp("AwsVpcConfigurationAssignPublicIp", "aws-properties-ecs-taskset-awsvpcconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum LaunchType("LaunchType", "aws-resource-ecs-taskset") {
        EC2("EC2");
        FARGATE("FARGATE");
    }
    enum ScaleUnit("ScaleUnit", "aws-properties-ecs-taskset-scale") {
        PERCENT("PERCENT");
    }
}
