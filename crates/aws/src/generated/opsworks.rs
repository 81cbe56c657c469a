// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod app;
    type App("AWS::OpsWorks::App", "aws-resource-opsworks-app") {
        app_source("AppSource", Source);
        attributes("Attributes", Map<String>);
        data_sources("DataSources", Vec<DataSource>);
        description("Description", String);
        domains("Domains", Vec<String>);
        enable_ssl("EnableSsl", bool);
        environment("Environment", Vec<EnvironmentVariable>);
        name("Name", String);
        shortname("Shortname", String);
        ssl_configuration("SslConfiguration", SslConfiguration);
        stack_id("StackId", String);
        r#type("Type", String);
    }
    attributes {
        id("Id", String);
    }
    struct DataSource("DataSource", "aws-properties-opsworks-app-datasource") {
        arn("Arn", String);
        database_name("DatabaseName", String);
        r#type("Type", String);
    }
    struct EnvironmentVariable("EnvironmentVariable", "aws-properties-opsworks-app-environmentvariable") {
        key("Key", String);
        secure("Secure", bool);
        value("Value", String);
    }
    struct Source("Source", "aws-properties-opsworks-app-source") {
        password("Password", String);
        revision("Revision", String);
        ssh_key("SshKey", String);
        r#type("Type", String);
        url("Url", String);
        username("Username", String);
    }
    struct SslConfiguration("SslConfiguration", "aws-properties-opsworks-app-sslconfiguration") {
        certificate("Certificate", String);
        chain("Chain", String);
        private_key("PrivateKey", String);
    }
}

formwork::__resource! {
    mod elastic_load_balancer_attachment;
    type ElasticLoadBalancerAttachment("AWS::OpsWorks::ElasticLoadBalancerAttachment", "aws-resource-opsworks-elasticloadbalancerattachment") {
        elastic_load_balancer_name("ElasticLoadBalancerName", String);
        layer_id("LayerId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod instance;
    type Instance("AWS::OpsWorks::Instance", "aws-resource-opsworks-instance") {
        agent_version("AgentVersion", String);
        ami_id("AmiId", String);
        architecture("Architecture", String);
        auto_scaling_type("AutoScalingType", String);
        availability_zone("AvailabilityZone", String);
        block_device_mappings("BlockDeviceMappings", Vec<BlockDeviceMapping>);
        ebs_optimized("EbsOptimized", bool);
        elastic_ips("ElasticIps", Vec<String>);
        hostname("Hostname", String);
        install_updates_on_boot("InstallUpdatesOnBoot", bool);
        instance_type("InstanceType", String);
        layer_ids("LayerIds", Vec<String>);
        os("Os", String);
        root_device_type("RootDeviceType", String);
        ssh_key_name("SshKeyName", String);
        stack_id("StackId", String);
        subnet_id("SubnetId", String);
        tenancy("Tenancy", String);
        time_based_auto_scaling("TimeBasedAutoScaling", TimeBasedAutoScaling);
        virtualization_type("VirtualizationType", String);
        volumes("Volumes", Vec<String>);
    }
    attributes {
        availability_zone("AvailabilityZone", String);
        id("Id", String);
        private_dns_name("PrivateDnsName", String);
        private_ip("PrivateIp", String);
        public_dns_name("PublicDnsName", String);
        public_ip("PublicIp", String);
    }
    struct BlockDeviceMapping("BlockDeviceMapping", "aws-properties-opsworks-instance-blockdevicemapping") {
        device_name("DeviceName", String);
        ebs("Ebs", EbsBlockDevice);
        no_device("NoDevice", String);
        virtual_name("VirtualName", String);
    }
    struct EbsBlockDevice("EbsBlockDevice", "aws-properties-opsworks-instance-ebsblockdevice") {
        delete_on_termination("DeleteOnTermination", bool);
        iops("Iops", i64);
        snapshot_id("SnapshotId", String);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String);
    }
    struct TimeBasedAutoScaling("TimeBasedAutoScaling", "aws-properties-opsworks-instance-timebasedautoscaling") {
        friday("Friday", Map<String>);
        monday("Monday", Map<String>);
        saturday("Saturday", Map<String>);
        sunday("Sunday", Map<String>);
        thursday("Thursday", Map<String>);
        tuesday("Tuesday", Map<String>);
        wednesday("Wednesday", Map<String>);
    }
}

formwork::__resource! {
    mod layer;
    type Layer("AWS::OpsWorks::Layer", "aws-resource-opsworks-layer") {
        attributes("Attributes", Map<String>);
        auto_assign_elastic_ips("AutoAssignElasticIps", bool);
        auto_assign_public_ips("AutoAssignPublicIps", bool);
        custom_instance_profile_arn("CustomInstanceProfileArn", String);
        custom_json("CustomJson", Json);
        custom_recipes("CustomRecipes", Recipes);
        custom_security_group_ids("CustomSecurityGroupIds", Vec<String>);
        enable_auto_healing("EnableAutoHealing", bool);
        install_updates_on_boot("InstallUpdatesOnBoot", bool);
        lifecycle_event_configuration("LifecycleEventConfiguration", LifecycleEventConfiguration);
        load_based_auto_scaling("LoadBasedAutoScaling", LoadBasedAutoScaling);
        name("Name", String);
        packages("Packages", Vec<String>);
        shortname("Shortname", String);
        stack_id("StackId", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
        use_ebs_optimized_instances("UseEbsOptimizedInstances", bool);
        volume_configurations("VolumeConfigurations", Vec<VolumeConfiguration>);
    }
    attributes {
        id("Id", String);
    }
    struct AutoScalingThresholds("AutoScalingThresholds", "aws-properties-opsworks-layer-autoscalingthresholds") {
        cpu_threshold("CpuThreshold", f64);
        ignore_metrics_time("IgnoreMetricsTime", i64);
        instance_count("InstanceCount", i64);
        load_threshold("LoadThreshold", f64);
        memory_threshold("MemoryThreshold", f64);
        thresholds_wait_time("ThresholdsWaitTime", i64);
    }
    struct LifecycleEventConfiguration("LifecycleEventConfiguration", "aws-properties-opsworks-layer-lifecycleeventconfiguration") {
        shutdown_event_configuration("ShutdownEventConfiguration", ShutdownEventConfiguration);
    }
    struct LoadBasedAutoScaling("LoadBasedAutoScaling", "aws-properties-opsworks-layer-loadbasedautoscaling") {
        down_scaling("DownScaling", AutoScalingThresholds);
        enable("Enable", bool);
        up_scaling("UpScaling", AutoScalingThresholds);
    }
    struct Recipes("Recipes", "aws-properties-opsworks-layer-recipes") {
        configure("Configure", Vec<String>);
        deploy("Deploy", Vec<String>);
        setup("Setup", Vec<String>);
        shutdown("Shutdown", Vec<String>);
        undeploy("Undeploy", Vec<String>);
    }
    struct ShutdownEventConfiguration("ShutdownEventConfiguration", "aws-properties-opsworks-layer-shutdowneventconfiguration") {
        delay_until_elb_connections_drained("DelayUntilElbConnectionsDrained", bool);
        execution_timeout("ExecutionTimeout", i64);
    }
    struct VolumeConfiguration("VolumeConfiguration", "aws-properties-opsworks-layer-volumeconfiguration") {
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        mount_point("MountPoint", String);
        number_of_disks("NumberOfDisks", i64);
        raid_level("RaidLevel", i64);
        size("Size", i64);
        volume_type("VolumeType", String);
    }
}

formwork::__resource! {
    mod stack;
    type Stack("AWS::OpsWorks::Stack", "aws-resource-opsworks-stack") {
        agent_version("AgentVersion", String);
        attributes("Attributes", Map<String>);
        chef_configuration("ChefConfiguration", ChefConfiguration);
        clone_app_ids("CloneAppIds", Vec<String>);
        clone_permissions("ClonePermissions", bool);
        configuration_manager("ConfigurationManager", StackConfigurationManager);
        custom_cookbooks_source("CustomCookbooksSource", Source);
        custom_json("CustomJson", Json);
        default_availability_zone("DefaultAvailabilityZone", String);
        default_instance_profile_arn("DefaultInstanceProfileArn", String);
        default_os("DefaultOs", String);
        default_root_device_type("DefaultRootDeviceType", String);
        default_ssh_key_name("DefaultSshKeyName", String);
        default_subnet_id("DefaultSubnetId", String);
        ecs_cluster_arn("EcsClusterArn", String);
        elastic_ips("ElasticIps", Vec<ElasticIp>);
        hostname_theme("HostnameTheme", String);
        name("Name", String);
        rds_db_instances("RdsDbInstances", Vec<RdsDbInstance>);
        service_role_arn("ServiceRoleArn", String);
        source_stack_id("SourceStackId", String);
        tags("Tags", Vec<Tag>);
        use_custom_cookbooks("UseCustomCookbooks", bool);
        use_opsworks_security_groups("UseOpsworksSecurityGroups", bool);
        vpc_id("VpcId", String);
    }
    attributes {
        id("Id", String);
    }
    struct ChefConfiguration("ChefConfiguration", "aws-properties-opsworks-stack-chefconfiguration") {
        berkshelf_version("BerkshelfVersion", String);
        manage_berkshelf("ManageBerkshelf", bool);
    }
    struct ElasticIp("ElasticIp", "aws-properties-opsworks-stack-elasticip") {
        ip("Ip", String);
        name("Name", String);
    }
    struct RdsDbInstance("RdsDbInstance", "aws-properties-opsworks-stack-rdsdbinstance") {
        db_password("DbPassword", String);
        db_user("DbUser", String);
        rds_db_instance_arn("RdsDbInstanceArn", String);
    }
    struct Source("Source", "aws-properties-opsworks-stack-source") {
        password("Password", String);
        revision("Revision", String);
        ssh_key("SshKey", String);
        r#type("Type", String);
        url("Url", String);
        username("Username", String);
    }
    struct StackConfigurationManager("StackConfigurationManager", "aws-properties-opsworks-stack-stackconfigurationmanager") {
        name("Name", String);
        version("Version", String);
    }
}

formwork::__resource! {
    mod user_profile;
    type UserProfile("AWS::OpsWorks::UserProfile", "aws-resource-opsworks-userprofile") {
        allow_self_management("AllowSelfManagement", bool);
        iam_user_arn("IamUserArn", String);
        ssh_public_key("SshPublicKey", String);
        ssh_username("SshUsername", String);
    }
    attributes {
        id("Id", String);
        ssh_username("SshUsername", String);
    }
}

formwork::__resource! {
    mod volume;
    type Volume("AWS::OpsWorks::Volume", "aws-resource-opsworks-volume") {
        ec2_volume_id("Ec2VolumeId", String);
        mount_point("MountPoint", String);
        name("Name", String);
        stack_id("StackId", String);
    }
    attributes {
        id("Id", String);
    }
}
