// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod compute_environment;
    type ComputeEnvironment("AWS::Batch::ComputeEnvironment", "aws-resource-batch-computeenvironment") {
        compute_environment_name("ComputeEnvironmentName", String);
        compute_resources("ComputeResources", ComputeResources);
        context("Context", String);
        ecs_settings("EcsSettings", EcsSettings);
        eks_configuration("EksConfiguration", EksConfiguration);
        replace_compute_environment("ReplaceComputeEnvironment", bool);
        service_role("ServiceRole", String);
        state("State", String);
        tags("Tags", Map<String>);
        r#type("Type", String) [Type];
        unmanagedv_cpus("UnmanagedvCpus", i64);
        update_policy("UpdatePolicy", UpdatePolicy);
    }
    attributes {
        compute_environment_arn("ComputeEnvironmentArn", String);
        eks_configuration_access_entry_status("EksConfiguration.AccessEntry.Status", String);
    }
    struct CapacityReservations("CapacityReservations", "aws-properties-batch-computeenvironment-capacityreservations") {
        reservation_group_arn("ReservationGroupArn", String);
        reservation_preference("ReservationPreference", String);
    }
    struct ComputeResources("ComputeResources", "aws-properties-batch-computeenvironment-computeresources") {
        allocation_strategy("AllocationStrategy", String) [ComputeResourcesAllocationStrategy];
        bid_percentage("BidPercentage", i64);
        capacity_tags("CapacityTags", Map<String>);
        desiredv_cpus("DesiredvCpus", i64);
        ec2_configuration("Ec2Configuration", Vec<Ec2ConfigurationObject>);
        ec2_key_pair("Ec2KeyPair", String);
        image_id("ImageId", String);
        instance_role("InstanceRole", String);
        instance_types("InstanceTypes", Vec<String>);
        launch_template("LaunchTemplate", LaunchTemplateSpecification);
        managed_instances_provider("ManagedInstancesProvider", ManagedInstancesProvider);
        maxv_cpus("MaxvCpus", i64);
        minv_cpus("MinvCpus", i64);
        placement_group("PlacementGroup", String);
        scaling_policy("ScalingPolicy", ComputeScalingPolicy);
        security_group_ids("SecurityGroupIds", Vec<String>);
        spot_iam_fleet_role("SpotIamFleetRole", String);
        subnets("Subnets", Vec<String>);
        tags("Tags", Map<String>);
        r#type("Type", String) [ComputeResourcesType];
        update_to_latest_image_version("UpdateToLatestImageVersion", bool);
    }
    struct ComputeScalingPolicy("ComputeScalingPolicy", "aws-properties-batch-computeenvironment-computescalingpolicy") {
        min_scale_down_delay_minutes("MinScaleDownDelayMinutes", i64);
    }
    struct Ec2ConfigurationObject("Ec2ConfigurationObject", "aws-properties-batch-computeenvironment-ec2configurationobject") {
        batch_image_status("BatchImageStatus", String);
        image_id_override("ImageIdOverride", String);
        image_kubernetes_version("ImageKubernetesVersion", String);
        image_type("ImageType", String);
    }
    struct EcsSettings("EcsSettings", "aws-properties-batch-computeenvironment-ecssettings") {
        container_insights("ContainerInsights", String) [EcsSettingsContainerInsights];
    }
    struct EksAccessEntry("EksAccessEntry", "aws-properties-batch-computeenvironment-eksaccessentry") {
        desired_state("DesiredState", String) [EksAccessEntryDesiredState];
        status("Status", String) [EksAccessEntryStatus];
    }
    struct EksConfiguration("EksConfiguration", "aws-properties-batch-computeenvironment-eksconfiguration") {
        access_entry("AccessEntry", EksAccessEntry);
        eks_cluster_arn("EksClusterArn", String);
        kubernetes_namespace("KubernetesNamespace", String);
    }
    struct InfrastructureOptimization("InfrastructureOptimization", "aws-properties-batch-computeenvironment-infrastructureoptimization") {
        scale_in_after("ScaleInAfter", i64);
    }
    struct InstanceLaunchTemplate("InstanceLaunchTemplate", "aws-properties-batch-computeenvironment-instancelaunchtemplate") {
        capacity_option_type("CapacityOptionType", String) [InstanceLaunchTemplateCapacityOptionType];
        capacity_reservations("CapacityReservations", CapacityReservations);
        ec2_instance_profile_arn("Ec2InstanceProfileArn", String);
        fips_enabled("FipsEnabled", bool);
        instance_metadata_tags_propagation("InstanceMetadataTagsPropagation", bool);
        instance_requirements("InstanceRequirements", InstanceRequirements);
        local_storage_configuration("LocalStorageConfiguration", ManagedInstancesLocalStorageConfiguration);
        monitoring("Monitoring", String);
        network_configuration("NetworkConfiguration", ManagedInstancesNetworkConfiguration);
        storage_configuration("StorageConfiguration", ManagedInstancesStorageConfiguration);
    }
    struct InstanceRequirements("InstanceRequirements", "aws-properties-batch-computeenvironment-instancerequirements") {
        allowed_instance_types("AllowedInstanceTypes", Vec<String>);
    }
    struct LaunchTemplateSpecification("LaunchTemplateSpecification", "aws-properties-batch-computeenvironment-launchtemplatespecification") {
        launch_template_id("LaunchTemplateId", String);
        launch_template_name("LaunchTemplateName", String);
        overrides("Overrides", Vec<LaunchTemplateSpecificationOverride>);
        userdata_type("UserdataType", String) [LaunchTemplateSpecificationUserdataType];
        version("Version", String);
    }
    struct LaunchTemplateSpecificationOverride("LaunchTemplateSpecificationOverride", "aws-properties-batch-computeenvironment-launchtemplatespecificationoverride") {
        launch_template_id("LaunchTemplateId", String);
        launch_template_name("LaunchTemplateName", String);
        target_instance_types("TargetInstanceTypes", Vec<String>);
        userdata_type("UserdataType", String) [LaunchTemplateSpecificationOverrideUserdataType];
        version("Version", String);
    }
    struct ManagedInstancesLocalStorageConfiguration("ManagedInstancesLocalStorageConfiguration", "aws-properties-batch-computeenvironment-managedinstanceslocalstorageconfiguration") {
        use_local_storage("UseLocalStorage", bool);
    }
    struct ManagedInstancesNetworkConfiguration("ManagedInstancesNetworkConfiguration", "aws-properties-batch-computeenvironment-managedinstancesnetworkconfiguration") {
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    struct ManagedInstancesProvider("ManagedInstancesProvider", "aws-properties-batch-computeenvironment-managedinstancesprovider") {
        infrastructure_optimization("InfrastructureOptimization", InfrastructureOptimization);
        infrastructure_role_arn("InfrastructureRoleArn", String);
        instance_launch_template("InstanceLaunchTemplate", InstanceLaunchTemplate);
        propagate_tags("PropagateTags", String) [ManagedInstancesProviderPropagateTags];
    }
    struct ManagedInstancesStorageConfiguration("ManagedInstancesStorageConfiguration", "aws-properties-batch-computeenvironment-managedinstancesstorageconfiguration") {
        storage_size_gib("StorageSizeGiB", i64);
    }
    struct UpdatePolicy("UpdatePolicy", "aws-properties-batch-computeenvironment-updatepolicy") {
        job_execution_timeout_minutes("JobExecutionTimeoutMinutes", i64);
        terminate_jobs_on_update("TerminateJobsOnUpdate", bool);
    }
    enum ComputeResourcesAllocationStrategy("ComputeResourcesAllocationStrategy", "aws-properties-batch-computeenvironment-computeresources") {
        BEST_FIT("best_fit");
        BEST_FIT_PROGRESSIVE("best_fit_progressive");
        BEST_FIT_PROGRESSIVE_ORDERED("best_fit_progressive_ordered");
        FLEXIBLE("flexible");
        SPOT_CAPACITY_OPTIMIZED("spot_capacity_optimized");
        SPOT_CAPACITY_OPTIMIZED_PRIORITIZED("spot_capacity_optimized_prioritized");
        SPOT_PRICE_CAPACITY_OPTIMIZED("spot_price_capacity_optimized");
    }
    enum ComputeResourcesType("ComputeResourcesType", "aws-properties-batch-computeenvironment-computeresources") {
        EC2("ec2");
        ECS_MANAGED_INSTANCES("ecs_managed_instances");
        FARGATE("fargate");
        FARGATE_SPOT("fargate_spot");
        SPOT("spot");
    }
    enum EcsSettingsContainerInsights("EcsSettingsContainerInsights", "aws-properties-batch-computeenvironment-ecssettings") {
        DISABLED("disabled");
        ENABLED("enabled");
        ENHANCED("enhanced");
    }
    enum EksAccessEntryDesiredState("EksAccessEntryDesiredState", "aws-properties-batch-computeenvironment-eksaccessentry") {
        DISABLED("disabled");
        ENABLED("enabled");
        INHERIT_FROM_CLUSTER("inherit_from_cluster");
    }
    enum EksAccessEntryStatus("EksAccessEntryStatus", "aws-properties-batch-computeenvironment-eksaccessentry") {
        ACTIVE("active");
        INACTIVE("inactive");
    }
    enum InstanceLaunchTemplateCapacityOptionType("InstanceLaunchTemplateCapacityOptionType", "aws-properties-batch-computeenvironment-instancelaunchtemplate") {
        ON_DEMAND("ON_DEMAND");
        RESERVED("RESERVED");
        SPOT("SPOT");
    }
    enum LaunchTemplateSpecificationOverrideUserdataType("LaunchTemplateSpecificationOverrideUserdataType", "aws-properties-batch-computeenvironment-launchtemplatespecificationoverride") {
        EKS_BOOTSTRAP_SH("eks_bootstrap_sh");
        EKS_NODEADM("eks_nodeadm");
    }
    enum LaunchTemplateSpecificationUserdataType("LaunchTemplateSpecificationUserdataType", "aws-properties-batch-computeenvironment-launchtemplatespecification") {
        EKS_BOOTSTRAP_SH("eks_bootstrap_sh");
        EKS_NODEADM("eks_nodeadm");
    }
    enum ManagedInstancesProviderPropagateTags("ManagedInstancesProviderPropagateTags", "aws-properties-batch-computeenvironment-managedinstancesprovider") {
        CAPACITY_PROVIDER("CAPACITY_PROVIDER");
        NONE("NONE");
    }
    enum Type("Type", "aws-resource-batch-computeenvironment") {
        MANAGED("managed");
        UNMANAGED("unmanaged");
    }
}

formwork::__resource! {
    mod consumable_resource;
    type ConsumableResource("AWS::Batch::ConsumableResource", "aws-resource-batch-consumableresource") {
        consumable_resource_name("ConsumableResourceName", String);
        resource_type("ResourceType", String) [ResourceType];
        tags("Tags", Map<String>);
        total_quantity("TotalQuantity", i64);
    }
    attributes {
        available_quantity("AvailableQuantity", i64);
        consumable_resource_arn("ConsumableResourceArn", String);
        created_at("CreatedAt", i64);
        in_use_quantity("InUseQuantity", i64);
    }
    enum ResourceType("ResourceType", "aws-resource-batch-consumableresource") {
        NON_REPLENISHABLE("NON_REPLENISHABLE");
        REPLENISHABLE("REPLENISHABLE");
    }
}

formwork::__resource! {
    mod job_definition;
    type JobDefinition("AWS::Batch::JobDefinition", "aws-resource-batch-jobdefinition") {
        consumable_resource_properties("ConsumableResourceProperties", ConsumableResourceProperties);
        container_properties("ContainerProperties", ContainerProperties);
        ecs_properties("EcsProperties", EcsProperties);
        eks_properties("EksProperties", EksProperties);
        job_definition_name("JobDefinitionName", String);
        node_properties("NodeProperties", NodeProperties);
        parameters("Parameters", Map<String>);
        platform_capabilities("PlatformCapabilities", Vec<String>) [PlatformCapabilities];
        propagate_tags("PropagateTags", bool);
        resource_retention_policy("ResourceRetentionPolicy", ResourceRetentionPolicy);
        retry_strategy("RetryStrategy", RetryStrategy);
        scheduling_priority("SchedulingPriority", i64);
        tags("Tags", Map<String>);
        timeout("Timeout", JobTimeout);
        r#type("Type", String) [Type];
    }
    attributes {
        job_definition_arn("JobDefinitionArn", String);
    }
    struct ConsumableResourceProperties("ConsumableResourceProperties", "aws-properties-batch-jobdefinition-consumableresourceproperties") {
        consumable_resource_list("ConsumableResourceList", Vec<ConsumableResourceRequirement>);
    }
    struct ConsumableResourceRequirement("ConsumableResourceRequirement", "aws-properties-batch-jobdefinition-consumableresourcerequirement") {
        consumable_resource("ConsumableResource", String);
        quantity("Quantity", i64);
    }
    struct ContainerProperties("ContainerProperties", "aws-properties-batch-jobdefinition-containerproperties") {
        command("Command", Vec<String>);
        enable_execute_command("EnableExecuteCommand", bool);
        environment("Environment", Vec<Environment>);
        ephemeral_storage("EphemeralStorage", EphemeralStorage);
        execution_role_arn("ExecutionRoleArn", String);
        fargate_platform_configuration("FargatePlatformConfiguration", FargatePlatformConfiguration);
        image("Image", String);
        job_role_arn("JobRoleArn", String);
        linux_parameters("LinuxParameters", LinuxParameters);
        log_configuration("LogConfiguration", LogConfiguration);
        memory("Memory", i64);
        mount_points("MountPoints", Vec<MountPoint>);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        privileged("Privileged", bool);
        readonly_root_filesystem("ReadonlyRootFilesystem", bool);
        repository_credentials("RepositoryCredentials", RepositoryCredentials);
        resource_requirements("ResourceRequirements", Vec<ResourceRequirement>);
        runtime_platform("RuntimePlatform", RuntimePlatform);
        secrets("Secrets", Vec<Secret>);
        ulimits("Ulimits", Vec<Ulimit>);
        user("User", String);
        vcpus("Vcpus", i64);
        volumes("Volumes", Vec<Volume>);
    }
    struct Device("Device", "aws-properties-batch-jobdefinition-device") {
        container_path("ContainerPath", String);
        host_path("HostPath", String);
        permissions("Permissions", Vec<String>) [DevicePermissions];
    }
    struct EfsAuthorizationConfig("EFSAuthorizationConfig", "aws-properties-batch-jobdefinition-efsauthorizationconfig") {
        access_point_id("AccessPointId", String);
        iam("Iam", String) [EfsAuthorizationConfigIam];
    }
    struct EfsVolumeConfiguration("EFSVolumeConfiguration", "aws-properties-batch-jobdefinition-efsvolumeconfiguration") {
        authorization_config("AuthorizationConfig", EfsAuthorizationConfig);
        file_system_id("FileSystemId", String);
        root_directory("RootDirectory", String);
        transit_encryption("TransitEncryption", String) [EfsVolumeConfigurationTransitEncryption];
        transit_encryption_port("TransitEncryptionPort", i64);
    }
    struct EcsProperties("EcsProperties", "aws-properties-batch-jobdefinition-ecsproperties") {
        task_properties("TaskProperties", Vec<EcsTaskProperties>);
    }
    struct EcsTaskProperties("EcsTaskProperties", "aws-properties-batch-jobdefinition-ecstaskproperties") {
        containers("Containers", Vec<TaskContainerProperties>);
        enable_execute_command("EnableExecuteCommand", bool);
        ephemeral_storage("EphemeralStorage", EphemeralStorage);
        execution_role_arn("ExecutionRoleArn", String);
        ipc_mode("IpcMode", String);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        network_mode("NetworkMode", String);
        pid_mode("PidMode", String);
        platform_version("PlatformVersion", String);
        runtime_platform("RuntimePlatform", RuntimePlatform);
        task_role_arn("TaskRoleArn", String);
        volumes("Volumes", Vec<Volume>);
    }
    struct EksContainer("EksContainer", "aws-properties-batch-jobdefinition-ekscontainer") {
        args("Args", Vec<String>);
        command("Command", Vec<String>);
        env("Env", Vec<EksContainerEnvironmentVariable>);
        image("Image", String);
        image_pull_policy("ImagePullPolicy", String);
        name("Name", String);
        resources("Resources", EksContainerResourceRequirements);
        security_context("SecurityContext", EksContainerSecurityContext);
        volume_mounts("VolumeMounts", Vec<EksContainerVolumeMount>);
    }
    struct EksContainerEnvironmentVariable("EksContainerEnvironmentVariable", "aws-properties-batch-jobdefinition-ekscontainerenvironmentvariable") {
        name("Name", String);
        value("Value", String);
    }
    struct EksContainerLinuxCapabilities("EksContainerLinuxCapabilities", "aws-properties-batch-jobdefinition-ekscontainerlinuxcapabilities") {
        add("Add", Vec<String>);
        drop("Drop", Vec<String>);
    }
    struct EksContainerResourceRequirements("EksContainerResourceRequirements", "aws-properties-batch-jobdefinition-ekscontainerresourcerequirements") {
        limits("Limits", Map<String>);
        requests("Requests", Map<String>);
    }
    struct EksContainerSecurityContext("EksContainerSecurityContext", "aws-properties-batch-jobdefinition-ekscontainersecuritycontext") {
        allow_privilege_escalation("AllowPrivilegeEscalation", bool);
        capabilities("Capabilities", EksContainerLinuxCapabilities);
        privileged("Privileged", bool);
        read_only_root_filesystem("ReadOnlyRootFilesystem", bool);
        run_as_group("RunAsGroup", i64);
        run_as_non_root("RunAsNonRoot", bool);
        run_as_user("RunAsUser", i64);
        seccomp_profile("SeccompProfile", EksSeccompProfile);
    }
    struct EksContainerVolumeMount("EksContainerVolumeMount", "aws-properties-batch-jobdefinition-ekscontainervolumemount") {
        mount_path("MountPath", String);
        name("Name", String);
        read_only("ReadOnly", bool);
        sub_path("SubPath", String);
    }
    struct EksEmptyDir("EksEmptyDir", "aws-properties-batch-jobdefinition-eksemptydir") {
        medium("Medium", String);
        size_limit("SizeLimit", String);
    }
    struct EksHostPath("EksHostPath", "aws-properties-batch-jobdefinition-ekshostpath") {
        path("Path", String);
    }
    struct EksMetadata("EksMetadata", "aws-properties-batch-jobdefinition-eksmetadata") {
        annotations("Annotations", Map<String>);
        labels("Labels", Map<String>);
        namespace("Namespace", String);
    }
    struct EksPersistentVolumeClaim("EksPersistentVolumeClaim", "aws-properties-batch-jobdefinition-ekspersistentvolumeclaim") {
        claim_name("ClaimName", String);
        read_only("ReadOnly", bool);
    }
    struct EksPodProperties("EksPodProperties", "aws-properties-batch-jobdefinition-ekspodproperties") {
        containers("Containers", Vec<EksContainer>);
        dns_policy("DnsPolicy", String);
        host_network("HostNetwork", bool);
        image_pull_secrets("ImagePullSecrets", Vec<ImagePullSecret>);
        init_containers("InitContainers", Vec<EksContainer>);
        metadata("Metadata", EksMetadata);
        security_context("SecurityContext", EksPodSecurityContext);
        service_account_name("ServiceAccountName", String);
        share_process_namespace("ShareProcessNamespace", bool);
        volumes("Volumes", Vec<EksVolume>);
    }
    struct EksPodSecurityContext("EksPodSecurityContext", "aws-properties-batch-jobdefinition-ekspodsecuritycontext") {
        fs_group("FsGroup", i64);
        run_as_group("RunAsGroup", i64);
        run_as_non_root("RunAsNonRoot", bool);
        run_as_user("RunAsUser", i64);
        seccomp_profile("SeccompProfile", EksSeccompProfile);
    }
    struct EksProperties("EksProperties", "aws-properties-batch-jobdefinition-eksproperties") {
        pod_properties("PodProperties", EksPodProperties);
    }
    struct EksSeccompProfile("EksSeccompProfile", "aws-properties-batch-jobdefinition-eksseccompprofile") {
        localhost_profile("LocalhostProfile", String);
        r#type("Type", String) [EksSeccompProfileType];
    }
    struct EksSecret("EksSecret", "aws-properties-batch-jobdefinition-ekssecret") {
        optional("Optional", bool);
        secret_name("SecretName", String);
    }
    struct EksVolume("EksVolume", "aws-properties-batch-jobdefinition-eksvolume") {
        empty_dir("EmptyDir", EksEmptyDir);
        host_path("HostPath", EksHostPath);
        name("Name", String);
        persistent_volume_claim("PersistentVolumeClaim", EksPersistentVolumeClaim);
        secret("Secret", EksSecret);
    }
    struct Environment("Environment", "aws-properties-batch-jobdefinition-environment") {
        name("Name", String);
        value("Value", String);
    }
    struct EphemeralStorage("EphemeralStorage", "aws-properties-batch-jobdefinition-ephemeralstorage") {
        size_in_gib("SizeInGiB", i64);
    }
    struct EvaluateOnExit("EvaluateOnExit", "aws-properties-batch-jobdefinition-evaluateonexit") {
        action("Action", String) [EvaluateOnExitAction];
        on_exit_code("OnExitCode", String);
        on_reason("OnReason", String);
        on_status_reason("OnStatusReason", String);
    }
    struct FargatePlatformConfiguration("FargatePlatformConfiguration", "aws-properties-batch-jobdefinition-fargateplatformconfiguration") {
        platform_version("PlatformVersion", String);
    }
    struct FirelensConfiguration("FirelensConfiguration", "aws-properties-batch-jobdefinition-firelensconfiguration") {
        options("Options", Map<String>);
        r#type("Type", String) [FirelensConfigurationType];
    }
    struct Host("Host", "aws-properties-batch-jobdefinition-host") {
        source_path("SourcePath", String);
    }
    struct ImagePullSecret("ImagePullSecret", "aws-properties-batch-jobdefinition-imagepullsecret") {
        name("Name", String);
    }
    struct JobTimeout("JobTimeout", "aws-properties-batch-jobdefinition-jobtimeout") {
        attempt_duration_seconds("AttemptDurationSeconds", i64);
    }
    struct LinuxParameters("LinuxParameters", "aws-properties-batch-jobdefinition-linuxparameters") {
        devices("Devices", Vec<Device>);
        init_process_enabled("InitProcessEnabled", bool);
        max_swap("MaxSwap", i64);
        shared_memory_size("SharedMemorySize", i64);
        swappiness("Swappiness", i64);
        tmpfs("Tmpfs", Vec<Tmpfs>);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-batch-jobdefinition-logconfiguration") {
        log_driver("LogDriver", String) [LogConfigurationLogDriver];
        options("Options", Map<String>);
        secret_options("SecretOptions", Vec<Secret>);
    }
    struct MountPoint("MountPoint", "aws-properties-batch-jobdefinition-mountpoint") {
        container_path("ContainerPath", String);
        read_only("ReadOnly", bool);
        source_volume("SourceVolume", String);
    }
    struct MultiNodeContainerProperties("MultiNodeContainerProperties", "aws-properties-batch-jobdefinition-multinodecontainerproperties") {
        command("Command", Vec<String>);
        enable_execute_command("EnableExecuteCommand", bool);
        environment("Environment", Vec<Environment>);
        ephemeral_storage("EphemeralStorage", EphemeralStorage);
        execution_role_arn("ExecutionRoleArn", String);
        image("Image", String);
        instance_type("InstanceType", String);
        job_role_arn("JobRoleArn", String);
        linux_parameters("LinuxParameters", LinuxParameters);
        log_configuration("LogConfiguration", LogConfiguration);
        memory("Memory", i64);
        mount_points("MountPoints", Vec<MountPoint>);
        privileged("Privileged", bool);
        readonly_root_filesystem("ReadonlyRootFilesystem", bool);
        repository_credentials("RepositoryCredentials", RepositoryCredentials);
        resource_requirements("ResourceRequirements", Vec<ResourceRequirement>);
        runtime_platform("RuntimePlatform", RuntimePlatform);
        secrets("Secrets", Vec<Secret>);
        ulimits("Ulimits", Vec<Ulimit>);
        user("User", String);
        vcpus("Vcpus", i64);
        volumes("Volumes", Vec<Volume>);
    }
    struct MultiNodeEcsProperties("MultiNodeEcsProperties", "aws-properties-batch-jobdefinition-multinodeecsproperties") {
        task_properties("TaskProperties", Vec<MultiNodeEcsTaskProperties>);
    }
    struct MultiNodeEcsTaskProperties("MultiNodeEcsTaskProperties", "aws-properties-batch-jobdefinition-multinodeecstaskproperties") {
        containers("Containers", Vec<TaskContainerProperties>);
        enable_execute_command("EnableExecuteCommand", bool);
        execution_role_arn("ExecutionRoleArn", String);
        ipc_mode("IpcMode", String);
        pid_mode("PidMode", String);
        task_role_arn("TaskRoleArn", String);
        volumes("Volumes", Vec<Volume>);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-batch-jobdefinition-networkconfiguration") {
        assign_public_ip("AssignPublicIp", String) [NetworkConfigurationAssignPublicIp];
    }
    struct NodeProperties("NodeProperties", "aws-properties-batch-jobdefinition-nodeproperties") {
        main_node("MainNode", i64);
        node_range_properties("NodeRangeProperties", Vec<NodeRangeProperty>);
        num_nodes("NumNodes", i64);
    }
    struct NodeRangeProperty("NodeRangeProperty", "aws-properties-batch-jobdefinition-noderangeproperty") {
        consumable_resource_properties("ConsumableResourceProperties", ConsumableResourceProperties);
        container("Container", MultiNodeContainerProperties);
        ecs_properties("EcsProperties", MultiNodeEcsProperties);
        eks_properties("EksProperties", EksProperties);
        instance_types("InstanceTypes", Vec<String>);
        target_nodes("TargetNodes", String);
    }
    struct RepositoryCredentials("RepositoryCredentials", "aws-properties-batch-jobdefinition-repositorycredentials") {
        credentials_parameter("CredentialsParameter", String);
    }
    struct ResourceRequirement("ResourceRequirement", "aws-properties-batch-jobdefinition-resourcerequirement") {
        r#type("Type", String) [ResourceRequirementType];
        value("Value", String);
    }
    struct ResourceRetentionPolicy("ResourceRetentionPolicy", "aws-properties-batch-jobdefinition-resourceretentionpolicy") {
        skip_deregister_on_update("SkipDeregisterOnUpdate", bool);
    }
    struct RetryStrategy("RetryStrategy", "aws-properties-batch-jobdefinition-retrystrategy") {
        attempts("Attempts", i64);
        evaluate_on_exit("EvaluateOnExit", Vec<EvaluateOnExit>);
    }
    struct RuntimePlatform("RuntimePlatform", "aws-properties-batch-jobdefinition-runtimeplatform") {
        cpu_architecture("CpuArchitecture", String);
        operating_system_family("OperatingSystemFamily", String);
    }
    struct S3FilesVolumeConfiguration("S3FilesVolumeConfiguration", "aws-properties-batch-jobdefinition-s3filesvolumeconfiguration") {
        access_point_arn("AccessPointArn", String);
        file_system_arn("FileSystemArn", String);
        root_directory("RootDirectory", String);
        transit_encryption_port("TransitEncryptionPort", i64);
    }
    struct Secret("Secret", "aws-properties-batch-jobdefinition-secret") {
        name("Name", String);
        value_from("ValueFrom", String);
    }
    struct TaskContainerDependency("TaskContainerDependency", "aws-properties-batch-jobdefinition-taskcontainerdependency") {
        condition("Condition", String);
        container_name("ContainerName", String);
    }
    struct TaskContainerProperties("TaskContainerProperties", "aws-properties-batch-jobdefinition-taskcontainerproperties") {
        command("Command", Vec<String>);
        depends_on("DependsOn", Vec<TaskContainerDependency>);
        environment("Environment", Vec<Environment>);
        essential("Essential", bool);
        firelens_configuration("FirelensConfiguration", FirelensConfiguration);
        image("Image", String);
        linux_parameters("LinuxParameters", LinuxParameters);
        log_configuration("LogConfiguration", LogConfiguration);
        mount_points("MountPoints", Vec<MountPoint>);
        name("Name", String);
        privileged("Privileged", bool);
        readonly_root_filesystem("ReadonlyRootFilesystem", bool);
        repository_credentials("RepositoryCredentials", RepositoryCredentials);
        resource_requirements("ResourceRequirements", Vec<ResourceRequirement>);
        secrets("Secrets", Vec<Secret>);
        start_timeout("StartTimeout", i64);
        stop_timeout("StopTimeout", i64);
        ulimits("Ulimits", Vec<Ulimit>);
        user("User", String);
    }
    struct Tmpfs("Tmpfs", "aws-properties-batch-jobdefinition-tmpfs") {
        container_path("ContainerPath", String);
        mount_options("MountOptions", Vec<String>);
        size("Size", i64);
    }
    struct Ulimit("Ulimit", "aws-properties-batch-jobdefinition-ulimit") {
        hard_limit("HardLimit", i64);
        name("Name", String);
        soft_limit("SoftLimit", i64);
    }
    struct Volume("Volume", "aws-properties-batch-jobdefinition-volume") {
        efs_volume_configuration("EfsVolumeConfiguration", EfsVolumeConfiguration);
        host("Host", Host);
        name("Name", String);
        s3_files_volume_configuration("S3FilesVolumeConfiguration", S3FilesVolumeConfiguration);
    }
    enum DevicePermissions("DevicePermissions", "aws-properties-batch-jobdefinition-device") {
        MKNOD("mknod");
        READ("read");
        WRITE("write");
    }
    enum EfsAuthorizationConfigIam("EFSAuthorizationConfigIam", "aws-properties-batch-jobdefinition-efsauthorizationconfig") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum EfsVolumeConfigurationTransitEncryption("EFSVolumeConfigurationTransitEncryption", "aws-properties-batch-jobdefinition-efsvolumeconfiguration") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum EksSeccompProfileType("EksSeccompProfileType", "aws-properties-batch-jobdefinition-eksseccompprofile") {
        LOCALHOST("localhost");
        RUNTIMEDEFAULT("runtimedefault");
        UNCONFINED("unconfined");
    }
    enum EvaluateOnExitAction("EvaluateOnExitAction", "aws-properties-batch-jobdefinition-evaluateonexit") {
        EXIT("exit");
        RETRY("retry");
    }
    enum FirelensConfigurationType("FirelensConfigurationType", "aws-properties-batch-jobdefinition-firelensconfiguration") {
        FLUENTBIT("fluentbit");
        FLUENTD("fluentd");
    }
    enum LogConfigurationLogDriver("LogConfigurationLogDriver", "aws-properties-batch-jobdefinition-logconfiguration") {
        AWSFIRELENS("awsfirelens");
        AWSLOGS("awslogs");
        FLUENTD("fluentd");
        GELF("gelf");
        JOURNALD("journald");
        JSON_FILE("json-file");
        SPLUNK("splunk");
        SYSLOG("syslog");
    }
    enum NetworkConfigurationAssignPublicIp("NetworkConfigurationAssignPublicIp", "aws-properties-batch-jobdefinition-networkconfiguration") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum PlatformCapabilities("PlatformCapabilities", "aws-resource-batch-jobdefinition") {
        EC2("ec2");
        FARGATE("fargate");
        MANAGED_INSTANCES("managed_instances");
    }
    enum ResourceRequirementType("ResourceRequirementType", "aws-properties-batch-jobdefinition-resourcerequirement") {
        GPU("gpu");
        MEMORY("memory");
        VCPU("vcpu");
    }
    enum Type("Type", "aws-resource-batch-jobdefinition") {
        CONTAINER("container");
        MULTINODE("multinode");
    }
}

formwork::__resource! {
    mod job_queue;
    type JobQueue("AWS::Batch::JobQueue", "aws-resource-batch-jobqueue") {
        compute_environment_order("ComputeEnvironmentOrder", Vec<ComputeEnvironmentOrder>);
        job_queue_name("JobQueueName", String);
        job_queue_type("JobQueueType", String) [JobQueueType];
        job_state_time_limit_actions("JobStateTimeLimitActions", Vec<JobStateTimeLimitAction>);
        priority("Priority", i64);
        scheduling_policy_arn("SchedulingPolicyArn", String);
        service_environment_order("ServiceEnvironmentOrder", Vec<ServiceEnvironmentOrder>);
        state("State", String) [State];
        tags("Tags", Map<String>);
    }
    attributes {
        job_queue_arn("JobQueueArn", String);
    }
    struct ComputeEnvironmentOrder("ComputeEnvironmentOrder", "aws-properties-batch-jobqueue-computeenvironmentorder") {
        compute_environment("ComputeEnvironment", String);
        order("Order", i64);
    }
    struct JobStateTimeLimitAction("JobStateTimeLimitAction", "aws-properties-batch-jobqueue-jobstatetimelimitaction") {
        action("Action", String) [JobStateTimeLimitActionAction];
        max_time_seconds("MaxTimeSeconds", i64);
        reason("Reason", String);
        state("State", String) [JobStateTimeLimitActionState];
    }
    struct ServiceEnvironmentOrder("ServiceEnvironmentOrder", "aws-properties-batch-jobqueue-serviceenvironmentorder") {
        order("Order", i64);
        service_environment("ServiceEnvironment", String);
    }
    enum JobQueueType("JobQueueType", "aws-resource-batch-jobqueue") {
        ECS("ecs");
        ECS_FARGATE("ecs_fargate");
        ECS_MANAGED_INSTANCES("ecs_managed_instances");
        EKS("eks");
        SAGEMAKER_TRAINING("sagemaker_training");
    }
    enum JobStateTimeLimitActionAction("JobStateTimeLimitActionAction", "aws-properties-batch-jobqueue-jobstatetimelimitaction") {
        CANCEL("cancel");
        TERMINATE("terminate");
    }
    enum JobStateTimeLimitActionState("JobStateTimeLimitActionState", "aws-properties-batch-jobqueue-jobstatetimelimitaction") {
        RUNNABLE("RUNNABLE");
    }
    enum State("State", "aws-resource-batch-jobqueue") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod quota_share;
    type QuotaShare("AWS::Batch::QuotaShare", "aws-resource-batch-quotashare") {
        capacity_limits("CapacityLimits", Vec<QuotaShareCapacityLimit>);
        job_queue("JobQueue", String);
        preemption_configuration("PreemptionConfiguration", QuotaSharePreemptionConfiguration);
        quota_share_name("QuotaShareName", String);
        resource_sharing_configuration("ResourceSharingConfiguration", QuotaShareResourceSharingConfiguration);
        state("State", String) [State];
        tags("Tags", Map<String>);
    }
    attributes {
        quota_share_arn("QuotaShareArn", String);
    }
    struct QuotaShareCapacityLimit("QuotaShareCapacityLimit", "aws-properties-batch-quotashare-quotasharecapacitylimit") {
        capacity_unit("CapacityUnit", String);
        max_capacity("MaxCapacity", i64);
    }
    struct QuotaSharePreemptionConfiguration("QuotaSharePreemptionConfiguration", "aws-properties-batch-quotashare-quotasharepreemptionconfiguration") {
        in_share_preemption("InSharePreemption", String) [QuotaSharePreemptionConfigurationInSharePreemption];
    }
    struct QuotaShareResourceSharingConfiguration("QuotaShareResourceSharingConfiguration", "aws-properties-batch-quotashare-quotashareresourcesharingconfiguration") {
        borrow_limit("BorrowLimit", i64);
        strategy("Strategy", String) [QuotaShareResourceSharingConfigurationStrategy];
    }
    enum QuotaSharePreemptionConfigurationInSharePreemption("QuotaSharePreemptionConfigurationInSharePreemption", "aws-properties-batch-quotashare-quotasharepreemptionconfiguration") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum QuotaShareResourceSharingConfigurationStrategy("QuotaShareResourceSharingConfigurationStrategy", "aws-properties-batch-quotashare-quotashareresourcesharingconfiguration") {
        LEND("lend");
        LEND_AND_BORROW("lend_and_borrow");
        RESERVE("reserve");
    }
    enum State("State", "aws-resource-batch-quotashare") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod scheduling_policy;
    type SchedulingPolicy("AWS::Batch::SchedulingPolicy", "aws-resource-batch-schedulingpolicy") {
        fairshare_policy("FairsharePolicy", FairsharePolicy);
        name("Name", String);
        quota_share_policy("QuotaSharePolicy", QuotaSharePolicy);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
    }
    struct FairsharePolicy("FairsharePolicy", "aws-properties-batch-schedulingpolicy-fairsharepolicy") {
        compute_reservation("ComputeReservation", f64);
        share_decay_seconds("ShareDecaySeconds", f64);
        share_distribution("ShareDistribution", Vec<ShareAttributes>);
    }
    struct QuotaSharePolicy("QuotaSharePolicy", "aws-properties-batch-schedulingpolicy-quotasharepolicy") {
        idle_resource_assignment_strategy("IdleResourceAssignmentStrategy", String) [QuotaSharePolicyIdleResourceAssignmentStrategy];
    }
    struct ShareAttributes("ShareAttributes", "aws-properties-batch-schedulingpolicy-shareattributes") {
        share_identifier("ShareIdentifier", String);
        weight_factor("WeightFactor", f64);
    }
    enum QuotaSharePolicyIdleResourceAssignmentStrategy("QuotaSharePolicyIdleResourceAssignmentStrategy", "aws-properties-batch-schedulingpolicy-quotasharepolicy") {
        FIFO("fifo");
    }
}

formwork::__resource! {
    mod service_environment;
    type ServiceEnvironment("AWS::Batch::ServiceEnvironment", "aws-resource-batch-serviceenvironment") {
        capacity_limits("CapacityLimits", Vec<CapacityLimit>);
        service_environment_name("ServiceEnvironmentName", String);
        service_environment_type("ServiceEnvironmentType", String) [ServiceEnvironmentType];
        state("State", String);
        tags("Tags", Map<String>);
    }
    attributes {
        service_environment_arn("ServiceEnvironmentArn", String);
    }
    struct CapacityLimit("CapacityLimit", "aws-properties-batch-serviceenvironment-capacitylimit") {
        capacity_unit("CapacityUnit", String);
        max_capacity("MaxCapacity", i64);
    }
    enum ServiceEnvironmentType("ServiceEnvironmentType", "aws-resource-batch-serviceenvironment") {
        SAGEMAKER_TRAINING("sagemaker_training");
    }
}
