// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod job_definition;
    type JobDefinition("AWS::GammaDilithium::JobDefinition", "aws-resource-gammadilithium-jobdefinition") {
        container_properties("ContainerProperties", ContainerProperties);
        ecs_properties("EcsProperties", EcsProperties);
        eks_properties("EksProperties", EksProperties);
        job_definition_name("JobDefinitionName", String);
        node_properties("NodeProperties", NodeProperties);
        parameters("Parameters", Json);
        platform_capabilities("PlatformCapabilities", Vec<String>);
        propagate_tags("PropagateTags", bool);
        retry_strategy("RetryStrategy", RetryStrategy);
        scheduling_priority("SchedulingPriority", i64);
        tags("Tags", Vec<Tag>);
        timeout("Timeout", Timeout);
        r#type("Type", String);
    }
    attributes {
        id("Id", String);
    }
    struct AuthorizationConfig("AuthorizationConfig", "aws-properties-gammadilithium-jobdefinition-authorizationconfig") {
        access_point_id("AccessPointId", String);
        iam("Iam", String);
    }
    struct ContainerProperties("ContainerProperties", "aws-properties-gammadilithium-jobdefinition-containerproperties") {
        command("Command", Vec<String>);
        environment("Environment", Vec<Environment>);
        ephemeral_storage("EphemeralStorage", EphemeralStorage);
        execution_role_arn("ExecutionRoleArn", String);
        fargate_platform_configuration("FargatePlatformConfiguration", FargatePlatformConfiguration);
        image("Image", String);
        instance_type("InstanceType", String);
        job_role_arn("JobRoleArn", String);
        linux_parameters("LinuxParameters", LinuxParameters);
        log_configuration("LogConfiguration", LogConfiguration);
        memory("Memory", i64);
        mount_points("MountPoints", Vec<MountPoints>);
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
        volumes("Volumes", Vec<Volumes>);
    }
    struct Device("Device", "aws-properties-gammadilithium-jobdefinition-device") {
        container_path("ContainerPath", String);
        host_path("HostPath", String);
        permissions("Permissions", Vec<String>);
    }
    struct EcsProperties("EcsProperties", "aws-properties-gammadilithium-jobdefinition-ecsproperties") {
        task_properties("TaskProperties", Vec<EcsTaskProperties>);
    }
    struct EcsTaskProperties("EcsTaskProperties", "aws-properties-gammadilithium-jobdefinition-ecstaskproperties") {
        containers("Containers", Vec<TaskContainerProperties>);
        ephemeral_storage("EphemeralStorage", EphemeralStorage);
        execution_role_arn("ExecutionRoleArn", String);
        ipc_mode("IpcMode", String);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        pid_mode("PidMode", String);
        platform_version("PlatformVersion", String);
        runtime_platform("RuntimePlatform", RuntimePlatform);
        task_role_arn("TaskRoleArn", String);
        volumes("Volumes", Vec<Volumes>);
    }
    struct EfsVolumeConfiguration("EfsVolumeConfiguration", "aws-properties-gammadilithium-jobdefinition-efsvolumeconfiguration") {
        authorization_config("AuthorizationConfig", AuthorizationConfig);
        file_system_id("FileSystemId", String);
        root_directory("RootDirectory", String);
        transit_encryption("TransitEncryption", String);
        transit_encryption_port("TransitEncryptionPort", i64);
    }
    struct EksContainer("EksContainer", "aws-properties-gammadilithium-jobdefinition-ekscontainer") {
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
    struct EksContainerEnvironmentVariable("EksContainerEnvironmentVariable", "aws-properties-gammadilithium-jobdefinition-ekscontainerenvironmentvariable") {
        name("Name", String);
        value("Value", String);
    }
    struct EksContainerResourceRequirements("EksContainerResourceRequirements", "aws-properties-gammadilithium-jobdefinition-ekscontainerresourcerequirements") {
        limits("Limits", Json);
        requests("Requests", Json);
    }
    struct EksContainerSecurityContext("EksContainerSecurityContext", "aws-properties-gammadilithium-jobdefinition-ekscontainersecuritycontext") {
        allow_privilege_escalation("AllowPrivilegeEscalation", bool);
        privileged("Privileged", bool);
        read_only_root_filesystem("ReadOnlyRootFilesystem", bool);
        run_as_group("RunAsGroup", i64);
        run_as_non_root("RunAsNonRoot", bool);
        run_as_user("RunAsUser", i64);
    }
    struct EksContainerVolumeMount("EksContainerVolumeMount", "aws-properties-gammadilithium-jobdefinition-ekscontainervolumemount") {
        mount_path("MountPath", String);
        name("Name", String);
        read_only("ReadOnly", bool);
    }
    struct EksEmptyDir("EksEmptyDir", "aws-properties-gammadilithium-jobdefinition-eksemptydir") {
        medium("Medium", String);
        size_limit("SizeLimit", String);
    }
    struct EksHostPath("EksHostPath", "aws-properties-gammadilithium-jobdefinition-ekshostpath") {
        path("Path", String);
    }
    struct EksProperties("EksProperties", "aws-properties-gammadilithium-jobdefinition-eksproperties") {
        pod_properties("PodProperties", PodProperties);
    }
    struct EksSecret("EksSecret", "aws-properties-gammadilithium-jobdefinition-ekssecret") {
        optional("Optional", bool);
        secret_name("SecretName", String);
    }
    struct EksVolume("EksVolume", "aws-properties-gammadilithium-jobdefinition-eksvolume") {
        empty_dir("EmptyDir", EksEmptyDir);
        host_path("HostPath", EksHostPath);
        name("Name", String);
        secret("Secret", EksSecret);
    }
    struct Environment("Environment", "aws-properties-gammadilithium-jobdefinition-environment") {
        name("Name", String);
        value("Value", String);
    }
    struct EphemeralStorage("EphemeralStorage", "aws-properties-gammadilithium-jobdefinition-ephemeralstorage") {
        size_in_gib("SizeInGiB", i64);
    }
    struct EvaluateOnExit("EvaluateOnExit", "aws-properties-gammadilithium-jobdefinition-evaluateonexit") {
        action("Action", String);
        on_exit_code("OnExitCode", String);
        on_reason("OnReason", String);
        on_status_reason("OnStatusReason", String);
    }
    struct FargatePlatformConfiguration("FargatePlatformConfiguration", "aws-properties-gammadilithium-jobdefinition-fargateplatformconfiguration") {
        platform_version("PlatformVersion", String);
    }
    struct ImagePullSecret("ImagePullSecret", "aws-properties-gammadilithium-jobdefinition-imagepullsecret") {
        name("Name", String);
    }
    struct LinuxParameters("LinuxParameters", "aws-properties-gammadilithium-jobdefinition-linuxparameters") {
        devices("Devices", Vec<Device>);
        init_process_enabled("InitProcessEnabled", bool);
        max_swap("MaxSwap", i64);
        shared_memory_size("SharedMemorySize", i64);
        swappiness("Swappiness", i64);
        tmpfs("Tmpfs", Vec<Tmpfs>);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-gammadilithium-jobdefinition-logconfiguration") {
        log_driver("LogDriver", String);
        options("Options", Json);
        secret_options("SecretOptions", Vec<Secret>);
    }
    struct Metadata("Metadata", "aws-properties-gammadilithium-jobdefinition-metadata") {
        labels("Labels", Json);
    }
    struct MountPoints("MountPoints", "aws-properties-gammadilithium-jobdefinition-mountpoints") {
        container_path("ContainerPath", String);
        read_only("ReadOnly", bool);
        source_volume("SourceVolume", String);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-gammadilithium-jobdefinition-networkconfiguration") {
        assign_public_ip("AssignPublicIp", String);
    }
    struct NodeProperties("NodeProperties", "aws-properties-gammadilithium-jobdefinition-nodeproperties") {
        main_node("MainNode", i64);
        node_range_properties("NodeRangeProperties", Vec<NodeRangeProperty>);
        num_nodes("NumNodes", i64);
    }
    struct NodeRangeProperty("NodeRangeProperty", "aws-properties-gammadilithium-jobdefinition-noderangeproperty") {
        container("Container", ContainerProperties);
        ecs_properties("EcsProperties", EcsProperties);
        eks_properties("EksProperties", EksProperties);
        instance_types("InstanceTypes", Vec<String>);
        target_nodes("TargetNodes", String);
    }
    struct PodProperties("PodProperties", "aws-properties-gammadilithium-jobdefinition-podproperties") {
        containers("Containers", Vec<EksContainer>);
        dns_policy("DnsPolicy", String);
        host_network("HostNetwork", bool);
        image_pull_secrets("ImagePullSecrets", Vec<ImagePullSecret>);
        init_containers("InitContainers", Vec<EksContainer>);
        metadata("Metadata", Metadata);
        service_account_name("ServiceAccountName", String);
        share_process_namespace("ShareProcessNamespace", bool);
        volumes("Volumes", Vec<EksVolume>);
    }
    struct RepositoryCredentials("RepositoryCredentials", "aws-properties-gammadilithium-jobdefinition-repositorycredentials") {
        credentials_parameter("CredentialsParameter", String);
    }
    struct ResourceRequirement("ResourceRequirement", "aws-properties-gammadilithium-jobdefinition-resourcerequirement") {
        r#type("Type", String);
        value("Value", String);
    }
    struct RetryStrategy("RetryStrategy", "aws-properties-gammadilithium-jobdefinition-retrystrategy") {
        attempts("Attempts", i64);
        evaluate_on_exit("EvaluateOnExit", Vec<EvaluateOnExit>);
    }
    struct RuntimePlatform("RuntimePlatform", "aws-properties-gammadilithium-jobdefinition-runtimeplatform") {
        cpu_architecture("CpuArchitecture", String);
        operating_system_family("OperatingSystemFamily", String);
    }
    struct Secret("Secret", "aws-properties-gammadilithium-jobdefinition-secret") {
        name("Name", String);
        value_from("ValueFrom", String);
    }
    struct TaskContainerDependency("TaskContainerDependency", "aws-properties-gammadilithium-jobdefinition-taskcontainerdependency") {
        condition("Condition", String);
        container_name("ContainerName", String);
    }
    struct TaskContainerProperties("TaskContainerProperties", "aws-properties-gammadilithium-jobdefinition-taskcontainerproperties") {
        command("Command", Vec<String>);
        depends_on("DependsOn", Vec<TaskContainerDependency>);
        environment("Environment", Vec<Environment>);
        essential("Essential", bool);
        image("Image", String);
        linux_parameters("LinuxParameters", LinuxParameters);
        log_configuration("LogConfiguration", LogConfiguration);
        mount_points("MountPoints", Vec<MountPoints>);
        name("Name", String);
        privileged("Privileged", bool);
        readonly_root_filesystem("ReadonlyRootFilesystem", bool);
        repository_credentials("RepositoryCredentials", RepositoryCredentials);
        resource_requirements("ResourceRequirements", Vec<ResourceRequirement>);
        secrets("Secrets", Vec<Secret>);
        ulimits("Ulimits", Vec<Ulimit>);
        user("User", String);
    }
    struct Timeout("Timeout", "aws-properties-gammadilithium-jobdefinition-timeout") {
        attempt_duration_seconds("AttemptDurationSeconds", i64);
    }
    struct Tmpfs("Tmpfs", "aws-properties-gammadilithium-jobdefinition-tmpfs") {
        container_path("ContainerPath", String);
        mount_options("MountOptions", Vec<String>);
        size("Size", i64);
    }
    struct Ulimit("Ulimit", "aws-properties-gammadilithium-jobdefinition-ulimit") {
        hard_limit("HardLimit", i64);
        name("Name", String);
        soft_limit("SoftLimit", i64);
    }
    struct Volumes("Volumes", "aws-properties-gammadilithium-jobdefinition-volumes") {
        efs_volume_configuration("EfsVolumeConfiguration", EfsVolumeConfiguration);
        host("Host", VolumesHost);
        name("Name", String);
    }
    struct VolumesHost("VolumesHost", "aws-properties-gammadilithium-jobdefinition-volumeshost") {
        source_path("SourcePath", String);
    }
}
