// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod alias;
    type Alias("AWS::GameLift::Alias", "aws-resource-gamelift-alias") {
        description("Description", String);
        name("Name", String);
        routing_strategy("RoutingStrategy", RoutingStrategy);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        alias_arn("AliasArn", String);
        alias_id("AliasId", String);
    }
    struct RoutingStrategy("RoutingStrategy", "aws-properties-gamelift-alias-routingstrategy") {
        fleet_id("FleetId", String);
        message("Message", String);
        r#type("Type", String) [RoutingStrategyType];
    }
    enum RoutingStrategyType("RoutingStrategyType", "aws-properties-gamelift-alias-routingstrategy") {
        SIMPLE("SIMPLE");
        TERMINAL("TERMINAL");
    }
}

formwork::__resource! {
    mod build;
    type Build("AWS::GameLift::Build", "aws-resource-gamelift-build") {
        name("Name", String);
        operating_system("OperatingSystem", String) [OperatingSystem];
        server_sdk_version("ServerSdkVersion", String);
        storage_location("StorageLocation", StorageLocation);
        tags("Tags", Vec<Tag>);
        version("Version", String);
    }
    attributes {
        build_arn("BuildArn", String);
        build_id("BuildId", String);
    }
    struct StorageLocation("StorageLocation", "aws-properties-gamelift-build-storagelocation") {
        bucket("Bucket", String);
        key("Key", String);
        object_version("ObjectVersion", String);
        role_arn("RoleArn", String);
    }
    enum OperatingSystem("OperatingSystem", "aws-resource-gamelift-build") {
        AMAZON_LINUX("AMAZON_LINUX");
        AMAZON_LINUX_2("AMAZON_LINUX_2");
        AMAZON_LINUX_2023("AMAZON_LINUX_2023");
        WINDOWS_2012("WINDOWS_2012");
        WINDOWS_2016("WINDOWS_2016");
        WINDOWS_2022("WINDOWS_2022");
    }
}

formwork::__resource! {
    mod container_fleet;
    type ContainerFleet("AWS::GameLift::ContainerFleet", "aws-resource-gamelift-containerfleet") {
        billing_type("BillingType", String) [BillingType];
        deployment_configuration("DeploymentConfiguration", DeploymentConfiguration);
        description("Description", String);
        fleet_role_arn("FleetRoleArn", String);
        game_server_container_group_definition_name("GameServerContainerGroupDefinitionName", String);
        game_server_container_groups_per_instance("GameServerContainerGroupsPerInstance", i64);
        game_session_creation_limit_policy("GameSessionCreationLimitPolicy", GameSessionCreationLimitPolicy);
        instance_connection_port_range("InstanceConnectionPortRange", ConnectionPortRange);
        instance_inbound_permissions("InstanceInboundPermissions", Vec<IpPermission>);
        instance_type("InstanceType", String);
        locations("Locations", Vec<LocationConfiguration>);
        log_configuration("LogConfiguration", LogConfiguration);
        metric_groups("MetricGroups", Vec<String>);
        new_game_session_protection_policy("NewGameSessionProtectionPolicy", String) [NewGameSessionProtectionPolicy];
        per_instance_container_group_definition_name("PerInstanceContainerGroupDefinitionName", String);
        player_gateway_mode("PlayerGatewayMode", String) [PlayerGatewayMode];
        scaling_policies("ScalingPolicies", Vec<ScalingPolicy>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        deployment_details_latest_deployment_id("DeploymentDetails.LatestDeploymentId", String);
        fleet_arn("FleetArn", String);
        fleet_id("FleetId", String);
        game_server_container_group_definition_arn("GameServerContainerGroupDefinitionArn", String);
        maximum_game_server_container_groups_per_instance("MaximumGameServerContainerGroupsPerInstance", i64);
        per_instance_container_group_definition_arn("PerInstanceContainerGroupDefinitionArn", String);
        status("Status", String);
    }
    struct ConnectionPortRange("ConnectionPortRange", "aws-properties-gamelift-containerfleet-connectionportrange") {
        from_port("FromPort", i64);
        to_port("ToPort", i64);
    }
    struct DeploymentConfiguration("DeploymentConfiguration", "aws-properties-gamelift-containerfleet-deploymentconfiguration") {
        impairment_strategy("ImpairmentStrategy", String) [DeploymentConfigurationImpairmentStrategy];
        minimum_healthy_percentage("MinimumHealthyPercentage", i64);
        protection_strategy("ProtectionStrategy", String) [DeploymentConfigurationProtectionStrategy];
    }
    struct GameSessionCreationLimitPolicy("GameSessionCreationLimitPolicy", "aws-properties-gamelift-containerfleet-gamesessioncreationlimitpolicy") {
        new_game_sessions_per_creator("NewGameSessionsPerCreator", i64);
        policy_period_in_minutes("PolicyPeriodInMinutes", i64);
    }
    struct IpPermission("IpPermission", "aws-properties-gamelift-containerfleet-ippermission") {
        from_port("FromPort", i64);
        ip_range("IpRange", String);
        protocol("Protocol", String) [IpPermissionProtocol];
        to_port("ToPort", i64);
    }
    struct LocationCapacity("LocationCapacity", "aws-properties-gamelift-containerfleet-locationcapacity") {
        desired_ec2_instances("DesiredEC2Instances", i64);
        managed_capacity_configuration("ManagedCapacityConfiguration", ManagedCapacityConfiguration);
        max_size("MaxSize", i64);
        min_size("MinSize", i64);
    }
    struct LocationConfiguration("LocationConfiguration", "aws-properties-gamelift-containerfleet-locationconfiguration") {
        location("Location", String);
        location_capacity("LocationCapacity", LocationCapacity);
        player_gateway_status("PlayerGatewayStatus", String) [LocationConfigurationPlayerGatewayStatus];
        stopped_actions("StoppedActions", Vec<String>) [StoppedActions];
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-gamelift-containerfleet-logconfiguration") {
        log_destination("LogDestination", String) [LogDestination];
        log_group_arn("LogGroupArn", String);
        s3_bucket_name("S3BucketName", String);
    }
    struct ManagedCapacityConfiguration("ManagedCapacityConfiguration", "aws-properties-gamelift-containerfleet-managedcapacityconfiguration") {
        scale_in_after_inactivity_minutes("ScaleInAfterInactivityMinutes", i64);
        zero_capacity_strategy("ZeroCapacityStrategy", String) [ManagedCapacityConfigurationZeroCapacityStrategy];
    }
    struct ScalingPolicy("ScalingPolicy", "aws-properties-gamelift-containerfleet-scalingpolicy") {
        comparison_operator("ComparisonOperator", String) [ScalingPolicyComparisonOperator];
        evaluation_periods("EvaluationPeriods", i64);
        metric_name("MetricName", String) [ScalingPolicyMetricName];
        name("Name", String);
        policy_type("PolicyType", String) [ScalingPolicyPolicyType];
        scaling_adjustment("ScalingAdjustment", i64);
        scaling_adjustment_type("ScalingAdjustmentType", String) [ScalingPolicyScalingAdjustmentType];
        target_configuration("TargetConfiguration", TargetConfiguration);
        threshold("Threshold", f64);
    }
    struct TargetConfiguration("TargetConfiguration", "aws-properties-gamelift-containerfleet-targetconfiguration") {
        target_value("TargetValue", f64);
    }
    enum BillingType("BillingType", "aws-resource-gamelift-containerfleet") {
        ON_DEMAND("ON_DEMAND");
        SPOT("SPOT");
    }
    enum DeploymentConfigurationImpairmentStrategy("DeploymentConfigurationImpairmentStrategy", "aws-properties-gamelift-containerfleet-deploymentconfiguration") {
        MAINTAIN("MAINTAIN");
        ROLLBACK("ROLLBACK");
    }
    enum DeploymentConfigurationProtectionStrategy("DeploymentConfigurationProtectionStrategy", "aws-properties-gamelift-containerfleet-deploymentconfiguration") {
        IGNORE_PROTECTION("IGNORE_PROTECTION");
        WITH_PROTECTION("WITH_PROTECTION");
    }
    enum IpPermissionProtocol("IpPermissionProtocol", "aws-properties-gamelift-containerfleet-ippermission") {
        TCP("TCP");
        UDP("UDP");
    }
    enum LocationConfigurationPlayerGatewayStatus("LocationConfigurationPlayerGatewayStatus", "aws-properties-gamelift-containerfleet-locationconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum LogDestination("LogDestination", "aws-properties-gamelift-containerfleet-logconfiguration") {
        CLOUDWATCH("CLOUDWATCH");
        NONE("NONE");
        S3("S3");
    }
    enum ManagedCapacityConfigurationZeroCapacityStrategy("ManagedCapacityConfigurationZeroCapacityStrategy", "aws-properties-gamelift-containerfleet-managedcapacityconfiguration") {
        MANUAL("MANUAL");
        SCALE_TO_AND_FROM_ZERO("SCALE_TO_AND_FROM_ZERO");
    }
    enum NewGameSessionProtectionPolicy("NewGameSessionProtectionPolicy", "aws-resource-gamelift-containerfleet") {
        FULL_PROTECTION("FullProtection");
        NO_PROTECTION("NoProtection");
    }
    enum PlayerGatewayMode("PlayerGatewayMode", "aws-resource-gamelift-containerfleet") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        REQUIRED("REQUIRED");
    }
    enum ScalingPolicyComparisonOperator("ScalingPolicyComparisonOperator", "aws-properties-gamelift-containerfleet-scalingpolicy") {
        GREATER_THAN_OR_EQUAL_TO_THRESHOLD("GreaterThanOrEqualToThreshold");
        GREATER_THAN_THRESHOLD("GreaterThanThreshold");
        LESS_THAN_OR_EQUAL_TO_THRESHOLD("LessThanOrEqualToThreshold");
        LESS_THAN_THRESHOLD("LessThanThreshold");
    }
    enum ScalingPolicyMetricName("ScalingPolicyMetricName", "aws-properties-gamelift-containerfleet-scalingpolicy") {
        ACTIVATING_GAME_SESSIONS("ActivatingGameSessions");
        ACTIVE_GAME_SESSIONS("ActiveGameSessions");
        ACTIVE_INSTANCES("ActiveInstances");
        AVAILABLE_GAME_SESSIONS("AvailableGameSessions");
        AVAILABLE_PLAYER_SESSIONS("AvailablePlayerSessions");
        CONCURRENT_ACTIVATABLE_GAME_SESSIONS("ConcurrentActivatableGameSessions");
        CURRENT_PLAYER_SESSIONS("CurrentPlayerSessions");
        IDLE_INSTANCES("IdleInstances");
        PERCENT_AVAILABLE_GAME_SESSIONS("PercentAvailableGameSessions");
        PERCENT_IDLE_INSTANCES("PercentIdleInstances");
        QUEUE_DEPTH("QueueDepth");
        WAIT_TIME("WaitTime");
    }
    enum ScalingPolicyPolicyType("ScalingPolicyPolicyType", "aws-properties-gamelift-containerfleet-scalingpolicy") {
        MANAGED_SCALING("ManagedScaling");
        RULE_BASED("RuleBased");
        TARGET_BASED("TargetBased");
    }
    enum ScalingPolicyScalingAdjustmentType("ScalingPolicyScalingAdjustmentType", "aws-properties-gamelift-containerfleet-scalingpolicy") {
        CHANGE_IN_CAPACITY("ChangeInCapacity");
        EXACT_CAPACITY("ExactCapacity");
        PERCENT_CHANGE_IN_CAPACITY("PercentChangeInCapacity");
    }
    enum StoppedActions("StoppedActions", "aws-properties-gamelift-containerfleet-locationconfiguration") {
        AUTO_SCALING("AUTO_SCALING");
    }
}

formwork::__resource! {
    mod container_group_definition;
    type ContainerGroupDefinition("AWS::GameLift::ContainerGroupDefinition", "aws-resource-gamelift-containergroupdefinition") {
        container_group_type("ContainerGroupType", String) [ContainerGroupType];
        game_server_container_definition("GameServerContainerDefinition", GameServerContainerDefinition);
        name("Name", String);
        operating_system("OperatingSystem", String) [OperatingSystem];
        source_version_number("SourceVersionNumber", i64);
        support_container_definitions("SupportContainerDefinitions", Vec<SupportContainerDefinition>);
        tags("Tags", Vec<Tag>);
        total_memory_limit_mebibytes("TotalMemoryLimitMebibytes", i64);
        total_vcpu_limit("TotalVcpuLimit", f64);
        version_description("VersionDescription", String);
    }
    attributes {
        container_group_definition_arn("ContainerGroupDefinitionArn", String);
        creation_time("CreationTime", String);
        status("Status", String);
        status_reason("StatusReason", String);
        version_number("VersionNumber", i64);
    }
    struct ContainerDependency("ContainerDependency", "aws-properties-gamelift-containergroupdefinition-containerdependency") {
        condition("Condition", String) [ContainerDependencyCondition];
        container_name("ContainerName", String);
    }
    struct ContainerEnvironment("ContainerEnvironment", "aws-properties-gamelift-containergroupdefinition-containerenvironment") {
        name("Name", String);
        value("Value", String);
    }
    struct ContainerHealthCheck("ContainerHealthCheck", "aws-properties-gamelift-containergroupdefinition-containerhealthcheck") {
        command("Command", Vec<String>);
        interval("Interval", i64);
        retries("Retries", i64);
        start_period("StartPeriod", i64);
        timeout("Timeout", i64);
    }
    struct ContainerMountPoint("ContainerMountPoint", "aws-properties-gamelift-containergroupdefinition-containermountpoint") {
        access_level("AccessLevel", String) [ContainerMountPointAccessLevel];
        container_path("ContainerPath", String);
        instance_path("InstancePath", String);
    }
    struct ContainerPortRange("ContainerPortRange", "aws-properties-gamelift-containergroupdefinition-containerportrange") {
        from_port("FromPort", i64);
        protocol("Protocol", String) [ContainerPortRangeProtocol];
        to_port("ToPort", i64);
    }
    struct GameServerContainerDefinition("GameServerContainerDefinition", "aws-properties-gamelift-containergroupdefinition-gameservercontainerdefinition") {
        container_name("ContainerName", String);
        depends_on("DependsOn", Vec<ContainerDependency>);
        environment_override("EnvironmentOverride", Vec<ContainerEnvironment>);
        image_uri("ImageUri", String);
        linux_capabilities("LinuxCapabilities", LinuxCapabilities);
        mount_points("MountPoints", Vec<ContainerMountPoint>);
        port_configuration("PortConfiguration", PortConfiguration);
        resolved_image_digest("ResolvedImageDigest", String);
        server_sdk_version("ServerSdkVersion", String);
        vcpu("Vcpu", f64);
    }
    struct LinuxCapabilities("LinuxCapabilities", "aws-properties-gamelift-containergroupdefinition-linuxcapabilities") {
        include("Include", Vec<String>) [LinuxCapabilitiesInclude];
    }
    struct PortConfiguration("PortConfiguration", "aws-properties-gamelift-containergroupdefinition-portconfiguration") {
        container_port_ranges("ContainerPortRanges", Vec<ContainerPortRange>);
    }
    struct SupportContainerDefinition("SupportContainerDefinition", "aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition") {
        container_name("ContainerName", String);
        depends_on("DependsOn", Vec<ContainerDependency>);
        environment_override("EnvironmentOverride", Vec<ContainerEnvironment>);
        essential("Essential", bool);
        health_check("HealthCheck", ContainerHealthCheck);
        image_uri("ImageUri", String);
        linux_capabilities("LinuxCapabilities", LinuxCapabilities);
        memory_hard_limit_mebibytes("MemoryHardLimitMebibytes", i64);
        mount_points("MountPoints", Vec<ContainerMountPoint>);
        port_configuration("PortConfiguration", PortConfiguration);
        resolved_image_digest("ResolvedImageDigest", String);
        vcpu("Vcpu", f64);
    }
    enum ContainerDependencyCondition("ContainerDependencyCondition", "aws-properties-gamelift-containergroupdefinition-containerdependency") {
        COMPLETE("COMPLETE");
        HEALTHY("HEALTHY");
        START("START");
        SUCCESS("SUCCESS");
    }
    enum ContainerGroupType("ContainerGroupType", "aws-resource-gamelift-containergroupdefinition") {
        GAME_SERVER("GAME_SERVER");
        PER_INSTANCE("PER_INSTANCE");
    }
    enum ContainerMountPointAccessLevel("ContainerMountPointAccessLevel", "aws-properties-gamelift-containergroupdefinition-containermountpoint") {
        READ_AND_WRITE("READ_AND_WRITE");
        READ_ONLY("READ_ONLY");
    }
    enum ContainerPortRangeProtocol("ContainerPortRangeProtocol", "aws-properties-gamelift-containergroupdefinition-containerportrange") {
        TCP("TCP");
        UDP("UDP");
    }
    enum LinuxCapabilitiesInclude("LinuxCapabilitiesInclude", "aws-properties-gamelift-containergroupdefinition-linuxcapabilities") {
        AUDIT_CONTROL("AUDIT_CONTROL");
        AUDIT_WRITE("AUDIT_WRITE");
        BLOCK_SUSPEND("BLOCK_SUSPEND");
        CHOWN("CHOWN");
        DAC_OVERRIDE("DAC_OVERRIDE");
        DAC_READ_SEARCH("DAC_READ_SEARCH");
        FOWNER("FOWNER");
        FSETID("FSETID");
        IPC_LOCK("IPC_LOCK");
        IPC_OWNER("IPC_OWNER");
        KILL("KILL");
        LEASE("LEASE");
        LINUX_IMMUTABLE("LINUX_IMMUTABLE");
        MAC_ADMIN("MAC_ADMIN");
        MAC_OVERRIDE("MAC_OVERRIDE");
        MKNOD("MKNOD");
        NET_ADMIN("NET_ADMIN");
        NET_BIND_SERVICE("NET_BIND_SERVICE");
        NET_BROADCAST("NET_BROADCAST");
        NET_RAW("NET_RAW");
        SETFCAP("SETFCAP");
        SETGID("SETGID");
        SETPCAP("SETPCAP");
        SETUID("SETUID");
        SYSLOG("SYSLOG");
        SYS_ADMIN("SYS_ADMIN");
        SYS_BOOT("SYS_BOOT");
        SYS_CHROOT("SYS_CHROOT");
        SYS_MODULE("SYS_MODULE");
        SYS_NICE("SYS_NICE");
        SYS_PACCT("SYS_PACCT");
        SYS_PTRACE("SYS_PTRACE");
        SYS_RAWIO("SYS_RAWIO");
        SYS_RESOURCE("SYS_RESOURCE");
        SYS_TIME("SYS_TIME");
        SYS_TTY_CONFIG("SYS_TTY_CONFIG");
        WAKE_ALARM("WAKE_ALARM");
    }
    enum OperatingSystem("OperatingSystem", "aws-resource-gamelift-containergroupdefinition") {
        AMAZON_LINUX_2023("AMAZON_LINUX_2023");
    }
}

formwork::__resource! {
    mod fleet;
    type Fleet("AWS::GameLift::Fleet", "aws-resource-gamelift-fleet") {
        anywhere_configuration("AnywhereConfiguration", AnywhereConfiguration);
        apply_capacity("ApplyCapacity", String) [ApplyCapacity];
        build_id("BuildId", String);
        certificate_configuration("CertificateConfiguration", CertificateConfiguration);
        compute_type("ComputeType", String) [ComputeType];
        description("Description", String);
        desired_ec2_instances("DesiredEC2Instances", i64);
        ec2_inbound_permissions("EC2InboundPermissions", Vec<IpPermission>);
        ec2_instance_type("EC2InstanceType", String);
        fleet_type("FleetType", String) [FleetType];
        instance_role_arn("InstanceRoleARN", String);
        instance_role_credentials_provider("InstanceRoleCredentialsProvider", String) [InstanceRoleCredentialsProvider];
        locations("Locations", Vec<LocationConfiguration>);
        log_paths("LogPaths", Vec<String>);
        max_size("MaxSize", i64);
        metric_groups("MetricGroups", Vec<String>);
        min_size("MinSize", i64);
        name("Name", String);
        new_game_session_protection_policy("NewGameSessionProtectionPolicy", String) [NewGameSessionProtectionPolicy];
        peer_vpc_aws_account_id("PeerVpcAwsAccountId", String);
        peer_vpc_id("PeerVpcId", String);
        player_gateway_configuration("PlayerGatewayConfiguration", PlayerGatewayConfiguration);
        player_gateway_mode("PlayerGatewayMode", String) [PlayerGatewayMode];
        resource_creation_limit_policy("ResourceCreationLimitPolicy", ResourceCreationLimitPolicy);
        runtime_configuration("RuntimeConfiguration", RuntimeConfiguration);
        scaling_policies("ScalingPolicies", Vec<ScalingPolicy>);
        script_id("ScriptId", String);
        server_launch_parameters("ServerLaunchParameters", String);
        server_launch_path("ServerLaunchPath", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        fleet_arn("FleetArn", String);
        fleet_id("FleetId", String);
    }
    struct AnywhereConfiguration("AnywhereConfiguration", "aws-properties-gamelift-fleet-anywhereconfiguration") {
        cost("Cost", String);
    }
    struct CertificateConfiguration("CertificateConfiguration", "aws-properties-gamelift-fleet-certificateconfiguration") {
        certificate_type("CertificateType", String) [CertificateConfigurationCertificateType];
    }
    struct IpPermission("IpPermission", "aws-properties-gamelift-fleet-ippermission") {
        from_port("FromPort", i64);
        ip_range("IpRange", String);
        protocol("Protocol", String) [IpPermissionProtocol];
        to_port("ToPort", i64);
    }
    struct LocationCapacity("LocationCapacity", "aws-properties-gamelift-fleet-locationcapacity") {
        desired_ec2_instances("DesiredEC2Instances", i64);
        managed_capacity_configuration("ManagedCapacityConfiguration", ManagedCapacityConfiguration);
        max_size("MaxSize", i64);
        min_size("MinSize", i64);
    }
    struct LocationConfiguration("LocationConfiguration", "aws-properties-gamelift-fleet-locationconfiguration") {
        location("Location", String);
        location_capacity("LocationCapacity", LocationCapacity);
        player_gateway_status("PlayerGatewayStatus", String) [LocationConfigurationPlayerGatewayStatus];
    }
    struct ManagedCapacityConfiguration("ManagedCapacityConfiguration", "aws-properties-gamelift-fleet-managedcapacityconfiguration") {
        scale_in_after_inactivity_minutes("ScaleInAfterInactivityMinutes", i64);
        zero_capacity_strategy("ZeroCapacityStrategy", String) [ManagedCapacityConfigurationZeroCapacityStrategy];
    }
    struct PlayerGatewayConfiguration("PlayerGatewayConfiguration", "aws-properties-gamelift-fleet-playergatewayconfiguration") {
        game_server_ip_protocol_supported("GameServerIpProtocolSupported", String) [PlayerGatewayConfigurationGameServerIpProtocolSupported];
    }
    struct ResourceCreationLimitPolicy("ResourceCreationLimitPolicy", "aws-properties-gamelift-fleet-resourcecreationlimitpolicy") {
        new_game_sessions_per_creator("NewGameSessionsPerCreator", i64);
        policy_period_in_minutes("PolicyPeriodInMinutes", i64);
    }
    struct RuntimeConfiguration("RuntimeConfiguration", "aws-properties-gamelift-fleet-runtimeconfiguration") {
        game_session_activation_timeout_seconds("GameSessionActivationTimeoutSeconds", i64);
        max_concurrent_game_session_activations("MaxConcurrentGameSessionActivations", i64);
        server_processes("ServerProcesses", Vec<ServerProcess>);
    }
    struct ScalingPolicy("ScalingPolicy", "aws-properties-gamelift-fleet-scalingpolicy") {
        comparison_operator("ComparisonOperator", String) [ScalingPolicyComparisonOperator];
        evaluation_periods("EvaluationPeriods", i64);
        location("Location", String);
        metric_name("MetricName", String) [ScalingPolicyMetricName];
        name("Name", String);
        policy_type("PolicyType", String) [ScalingPolicyPolicyType];
        scaling_adjustment("ScalingAdjustment", i64);
        scaling_adjustment_type("ScalingAdjustmentType", String) [ScalingPolicyScalingAdjustmentType];
        status("Status", String) [ScalingPolicyStatus];
        target_configuration("TargetConfiguration", TargetConfiguration);
        threshold("Threshold", f64);
        update_status("UpdateStatus", String) [ScalingPolicyUpdateStatus];
    }
    struct ServerProcess("ServerProcess", "aws-properties-gamelift-fleet-serverprocess") {
        concurrent_executions("ConcurrentExecutions", i64);
        launch_path("LaunchPath", String);
        parameters("Parameters", String);
    }
    struct TargetConfiguration("TargetConfiguration", "aws-properties-gamelift-fleet-targetconfiguration") {
        target_value("TargetValue", f64);
    }
    enum ApplyCapacity("ApplyCapacity", "aws-resource-gamelift-fleet") {
        ON_CREATE_AND_UPDATE("ON_CREATE_AND_UPDATE");
        ON_CREATE_AND_UPDATE_WITH_AUTOSCALING("ON_CREATE_AND_UPDATE_WITH_AUTOSCALING");
        ON_UPDATE("ON_UPDATE");
    }
    enum CertificateConfigurationCertificateType("CertificateConfigurationCertificateType", "aws-properties-gamelift-fleet-certificateconfiguration") {
        DISABLED("DISABLED");
        GENERATED("GENERATED");
    }
    enum ComputeType("ComputeType", "aws-resource-gamelift-fleet") {
        ANYWHERE("ANYWHERE");
        EC2("EC2");
    }
    enum FleetType("FleetType", "aws-resource-gamelift-fleet") {
        ON_DEMAND("ON_DEMAND");
        SPOT("SPOT");
    }
    enum InstanceRoleCredentialsProvider("InstanceRoleCredentialsProvider", "aws-resource-gamelift-fleet") {
        SHARED_CREDENTIAL_FILE("SHARED_CREDENTIAL_FILE");
    }
    enum IpPermissionProtocol("IpPermissionProtocol", "aws-properties-gamelift-fleet-ippermission") {
        TCP("TCP");
        UDP("UDP");
    }
    enum LocationConfigurationPlayerGatewayStatus("LocationConfigurationPlayerGatewayStatus", "aws-properties-gamelift-fleet-locationconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ManagedCapacityConfigurationZeroCapacityStrategy("ManagedCapacityConfigurationZeroCapacityStrategy", "aws-properties-gamelift-fleet-managedcapacityconfiguration") {
        MANUAL("MANUAL");
        SCALE_TO_AND_FROM_ZERO("SCALE_TO_AND_FROM_ZERO");
    }
    enum NewGameSessionProtectionPolicy("NewGameSessionProtectionPolicy", "aws-resource-gamelift-fleet") {
        FULL_PROTECTION("FullProtection");
        NO_PROTECTION("NoProtection");
    }
    enum PlayerGatewayConfigurationGameServerIpProtocolSupported("PlayerGatewayConfigurationGameServerIpProtocolSupported", "aws-properties-gamelift-fleet-playergatewayconfiguration") {
        DUAL_STACK("DUAL_STACK");
        IPV4("IPv4");
    }
    enum PlayerGatewayMode("PlayerGatewayMode", "aws-resource-gamelift-fleet") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        REQUIRED("REQUIRED");
    }
    enum ScalingPolicyComparisonOperator("ScalingPolicyComparisonOperator", "aws-properties-gamelift-fleet-scalingpolicy") {
        GREATER_THAN_OR_EQUAL_TO_THRESHOLD("GreaterThanOrEqualToThreshold");
        GREATER_THAN_THRESHOLD("GreaterThanThreshold");
        LESS_THAN_OR_EQUAL_TO_THRESHOLD("LessThanOrEqualToThreshold");
        LESS_THAN_THRESHOLD("LessThanThreshold");
    }
    enum ScalingPolicyMetricName("ScalingPolicyMetricName", "aws-properties-gamelift-fleet-scalingpolicy") {
        ACTIVATING_GAME_SESSIONS("ActivatingGameSessions");
        ACTIVE_GAME_SESSIONS("ActiveGameSessions");
        ACTIVE_INSTANCES("ActiveInstances");
        AVAILABLE_GAME_SESSIONS("AvailableGameSessions");
        AVAILABLE_PLAYER_SESSIONS("AvailablePlayerSessions");
        CONCURRENT_ACTIVATABLE_GAME_SESSIONS("ConcurrentActivatableGameSessions");
        CURRENT_PLAYER_SESSIONS("CurrentPlayerSessions");
        IDLE_INSTANCES("IdleInstances");
        PERCENT_AVAILABLE_GAME_SESSIONS("PercentAvailableGameSessions");
        PERCENT_IDLE_INSTANCES("PercentIdleInstances");
        QUEUE_DEPTH("QueueDepth");
        WAIT_TIME("WaitTime");
    }
    enum ScalingPolicyPolicyType("ScalingPolicyPolicyType", "aws-properties-gamelift-fleet-scalingpolicy") {
        MANAGED_SCALING("ManagedScaling");
        RULE_BASED("RuleBased");
        TARGET_BASED("TargetBased");
    }
    enum ScalingPolicyScalingAdjustmentType("ScalingPolicyScalingAdjustmentType", "aws-properties-gamelift-fleet-scalingpolicy") {
        CHANGE_IN_CAPACITY("ChangeInCapacity");
        EXACT_CAPACITY("ExactCapacity");
        PERCENT_CHANGE_IN_CAPACITY("PercentChangeInCapacity");
    }
    enum ScalingPolicyStatus("ScalingPolicyStatus", "aws-properties-gamelift-fleet-scalingpolicy") {
        ACTIVE("ACTIVE");
        DELETED("DELETED");
        DELETE_REQUESTED("DELETE_REQUESTED");
        DELETING("DELETING");
        ERROR("ERROR");
        UPDATE_REQUESTED("UPDATE_REQUESTED");
        UPDATING("UPDATING");
    }
    enum ScalingPolicyUpdateStatus("ScalingPolicyUpdateStatus", "aws-properties-gamelift-fleet-scalingpolicy") {
        PENDING_UPDATE("PENDING_UPDATE");
    }
}

formwork::__resource! {
    mod game_server_group;
    type GameServerGroup("AWS::GameLift::GameServerGroup", "aws-resource-gamelift-gameservergroup") {
        auto_scaling_policy("AutoScalingPolicy", AutoScalingPolicy);
        balancing_strategy("BalancingStrategy", String) [BalancingStrategy];
        delete_option("DeleteOption", String) [DeleteOption];
        game_server_group_name("GameServerGroupName", String);
        game_server_protection_policy("GameServerProtectionPolicy", String) [GameServerProtectionPolicy];
        instance_definitions("InstanceDefinitions", Vec<InstanceDefinition>);
        launch_template("LaunchTemplate", LaunchTemplate);
        max_size("MaxSize", f64);
        min_size("MinSize", f64);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        vpc_subnets("VpcSubnets", Vec<String>);
    }
    attributes {
        auto_scaling_group_arn("AutoScalingGroupArn", String);
        game_server_group_arn("GameServerGroupArn", String);
    }
    struct AutoScalingPolicy("AutoScalingPolicy", "aws-properties-gamelift-gameservergroup-autoscalingpolicy") {
        estimated_instance_warmup("EstimatedInstanceWarmup", f64);
        target_tracking_configuration("TargetTrackingConfiguration", TargetTrackingConfiguration);
    }
    struct InstanceDefinition("InstanceDefinition", "aws-properties-gamelift-gameservergroup-instancedefinition") {
        instance_type("InstanceType", String);
        weighted_capacity("WeightedCapacity", String);
    }
    struct LaunchTemplate("LaunchTemplate", "aws-properties-gamelift-gameservergroup-launchtemplate") {
        launch_template_id("LaunchTemplateId", String);
        launch_template_name("LaunchTemplateName", String);
        version("Version", String);
    }
    struct TargetTrackingConfiguration("TargetTrackingConfiguration", "aws-properties-gamelift-gameservergroup-targettrackingconfiguration") {
        target_value("TargetValue", f64);
    }
    enum BalancingStrategy("BalancingStrategy", "aws-resource-gamelift-gameservergroup") {
        ON_DEMAND_ONLY("ON_DEMAND_ONLY");
        SPOT_ONLY("SPOT_ONLY");
        SPOT_PREFERRED("SPOT_PREFERRED");
    }
    enum DeleteOption("DeleteOption", "aws-resource-gamelift-gameservergroup") {
        FORCE_DELETE("FORCE_DELETE");
        RETAIN("RETAIN");
        SAFE_DELETE("SAFE_DELETE");
    }
    enum GameServerProtectionPolicy("GameServerProtectionPolicy", "aws-resource-gamelift-gameservergroup") {
        FULL_PROTECTION("FULL_PROTECTION");
        NO_PROTECTION("NO_PROTECTION");
    }
}

formwork::__resource! {
    mod game_session_queue;
    type GameSessionQueue("AWS::GameLift::GameSessionQueue", "aws-resource-gamelift-gamesessionqueue") {
        custom_event_data("CustomEventData", String);
        destinations("Destinations", Vec<GameSessionQueueDestination>);
        filter_configuration("FilterConfiguration", FilterConfiguration);
        log_configuration("LogConfiguration", LogConfiguration);
        name("Name", String);
        notification_target("NotificationTarget", String);
        player_latency_policies("PlayerLatencyPolicies", Vec<PlayerLatencyPolicy>);
        priority_configuration("PriorityConfiguration", PriorityConfiguration);
        tags("Tags", Vec<Tag>);
        timeout_in_seconds("TimeoutInSeconds", i64);
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
    }
    struct DeliveryDestination("DeliveryDestination", "aws-properties-gamelift-gamesessionqueue-deliverydestination") {
        destination_arn("DestinationArn", String);
        log_destination("LogDestination", String) [DeliveryDestinationLogDestination];
    }
    struct FilterConfiguration("FilterConfiguration", "aws-properties-gamelift-gamesessionqueue-filterconfiguration") {
        allowed_locations("AllowedLocations", Vec<String>);
    }
    struct GameSessionQueueDestination("GameSessionQueueDestination", "aws-properties-gamelift-gamesessionqueue-gamesessionqueuedestination") {
        destination_arn("DestinationArn", String);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-gamelift-gamesessionqueue-logconfiguration") {
        delivery_destinations("DeliveryDestinations", Vec<DeliveryDestination>);
    }
    struct PlayerLatencyPolicy("PlayerLatencyPolicy", "aws-properties-gamelift-gamesessionqueue-playerlatencypolicy") {
        maximum_individual_player_latency_milliseconds("MaximumIndividualPlayerLatencyMilliseconds", i64);
        policy_duration_seconds("PolicyDurationSeconds", i64);
    }
    struct PriorityConfiguration("PriorityConfiguration", "aws-properties-gamelift-gamesessionqueue-priorityconfiguration") {
        location_order("LocationOrder", Vec<String>);
        priority_order("PriorityOrder", Vec<String>) [PriorityOrder];
    }
    enum DeliveryDestinationLogDestination("DeliveryDestinationLogDestination", "aws-properties-gamelift-gamesessionqueue-deliverydestination") {
        CLOUDWATCH("CLOUDWATCH");
        FIREHOSE("FIREHOSE");
        S3("S3");
    }
    enum PriorityOrder("PriorityOrder", "aws-properties-gamelift-gamesessionqueue-priorityconfiguration") {
        COST("COST");
        DESTINATION("DESTINATION");
        LATENCY("LATENCY");
        LOCATION("LOCATION");
    }
}

formwork::__resource! {
    mod location;
    type Location("AWS::GameLift::Location", "aws-resource-gamelift-location") {
        location_name("LocationName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        location_arn("LocationArn", String);
    }
}

formwork::__resource! {
    mod matchmaking_configuration;
    type MatchmakingConfiguration("AWS::GameLift::MatchmakingConfiguration", "aws-resource-gamelift-matchmakingconfiguration") {
        acceptance_required("AcceptanceRequired", bool);
        acceptance_timeout_seconds("AcceptanceTimeoutSeconds", i64);
        additional_player_count("AdditionalPlayerCount", i64);
        backfill_mode("BackfillMode", String) [BackfillMode];
        creation_time("CreationTime", String);
        custom_event_data("CustomEventData", String);
        description("Description", String);
        flex_match_mode("FlexMatchMode", String) [FlexMatchMode];
        game_properties("GameProperties", Vec<GameProperty>);
        game_session_data("GameSessionData", String);
        game_session_queue_arns("GameSessionQueueArns", Vec<String>);
        name("Name", String);
        notification_target("NotificationTarget", String);
        request_timeout_seconds("RequestTimeoutSeconds", i64);
        rule_set_arn("RuleSetArn", String);
        rule_set_name("RuleSetName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
    }
    struct GameProperty("GameProperty", "aws-properties-gamelift-matchmakingconfiguration-gameproperty") {
        key("Key", String);
        value("Value", String);
    }
    enum BackfillMode("BackfillMode", "aws-resource-gamelift-matchmakingconfiguration") {
        AUTOMATIC("AUTOMATIC");
        MANUAL("MANUAL");
    }
    enum FlexMatchMode("FlexMatchMode", "aws-resource-gamelift-matchmakingconfiguration") {
        STANDALONE("STANDALONE");
        WITH_QUEUE("WITH_QUEUE");
    }
}

formwork::__resource! {
    mod matchmaking_rule_set;
    type MatchmakingRuleSet("AWS::GameLift::MatchmakingRuleSet", "aws-resource-gamelift-matchmakingruleset") {
        name("Name", String);
        rule_set_body("RuleSetBody", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        name("Name", String);
    }
}

formwork::__resource! {
    mod script;
    type Script("AWS::GameLift::Script", "aws-resource-gamelift-script") {
        name("Name", String);
        node_js_version("NodeJsVersion", String);
        storage_location("StorageLocation", S3Location);
        tags("Tags", Vec<Tag>);
        version("Version", String);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        id("Id", String);
        size_on_disk("SizeOnDisk", i64);
    }
    struct S3Location("S3Location", "aws-properties-gamelift-script-s3location") {
        bucket("Bucket", String);
        key("Key", String);
        object_version("ObjectVersion", String);
        role_arn("RoleArn", String);
    }
}
