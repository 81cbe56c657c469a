// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod budget;
    type Budget("AWS::Deadline::Budget", "aws-resource-deadline-budget") {
        actions("Actions", Vec<BudgetActionToAdd>);
        approximate_dollar_limit("ApproximateDollarLimit", f64);
        description("Description", String);
        display_name("DisplayName", String);
        farm_id("FarmId", String);
        schedule("Schedule", BudgetSchedule);
        tags("Tags", Vec<Tag>);
        usage_tracking_resource("UsageTrackingResource", UsageTrackingResource);
    }
    attributes {
        arn("Arn", String);
        budget_id("BudgetId", String);
        status("Status", String);
    }
    struct BudgetActionToAdd("BudgetActionToAdd", "aws-properties-deadline-budget-budgetactiontoadd") {
        description("Description", String);
        threshold_percentage("ThresholdPercentage", f64);
        r#type("Type", String) [BudgetActionToAddType];
    }
    struct BudgetSchedule("BudgetSchedule", "aws-properties-deadline-budget-budgetschedule") {
        fixed("Fixed", FixedBudgetSchedule);
    }
    struct FixedBudgetSchedule("FixedBudgetSchedule", "aws-properties-deadline-budget-fixedbudgetschedule") {
        end_time("EndTime", String);
        start_time("StartTime", String);
    }
    struct UsageTrackingResource("UsageTrackingResource", "aws-properties-deadline-budget-usagetrackingresource") {
        queue_id("QueueId", String);
    }
    enum BudgetActionToAddType("BudgetActionToAddType", "aws-properties-deadline-budget-budgetactiontoadd") {
        STOP_SCHEDULING_AND_CANCEL_TASKS("STOP_SCHEDULING_AND_CANCEL_TASKS");
        STOP_SCHEDULING_AND_COMPLETE_TASKS("STOP_SCHEDULING_AND_COMPLETE_TASKS");
    }
}

formwork::__resource! {
    mod farm;
    type Farm("AWS::Deadline::Farm", "aws-resource-deadline-farm") {
        cost_scale_factor("CostScaleFactor", f64);
        description("Description", String);
        display_name("DisplayName", String);
        kms_key_arn("KmsKeyArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        farm_id("FarmId", String);
    }
}

formwork::__resource! {
    mod fleet;
    type Fleet("AWS::Deadline::Fleet", "aws-resource-deadline-fleet") {
        configuration("Configuration", FleetConfiguration);
        description("Description", String);
        display_name("DisplayName", String);
        farm_id("FarmId", String);
        host_configuration("HostConfiguration", HostConfiguration);
        max_worker_count("MaxWorkerCount", i64);
        min_worker_count("MinWorkerCount", i64);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        fleet_id("FleetId", String);
        status("Status", String);
        status_message("StatusMessage", String);
        worker_count("WorkerCount", i64);
    }
    struct AcceleratorCapabilities("AcceleratorCapabilities", "aws-properties-deadline-fleet-acceleratorcapabilities") {
        count("Count", AcceleratorCountRange);
        selections("Selections", Vec<AcceleratorSelection>);
    }
    struct AcceleratorCountRange("AcceleratorCountRange", "aws-properties-deadline-fleet-acceleratorcountrange") {
        max("Max", i64);
        min("Min", i64);
    }
    struct AcceleratorSelection("AcceleratorSelection", "aws-properties-deadline-fleet-acceleratorselection") {
        name("Name", String) [AcceleratorSelectionName];
        runtime("Runtime", String);
    }
    struct AcceleratorTotalMemoryMibRange("AcceleratorTotalMemoryMiBRange", "aws-properties-deadline-fleet-acceleratortotalmemorymibrange") {
        max("Max", i64);
        min("Min", i64);
    }
    struct CustomerManagedAutoScalingConfiguration("CustomerManagedAutoScalingConfiguration", "aws-properties-deadline-fleet-customermanagedautoscalingconfiguration") {
        scale_out_workers_per_minute("ScaleOutWorkersPerMinute", i64);
        standby_worker_count("StandbyWorkerCount", i64);
        worker_idle_duration_seconds("WorkerIdleDurationSeconds", i64);
    }
    struct CustomerManagedFleetConfiguration("CustomerManagedFleetConfiguration", "aws-properties-deadline-fleet-customermanagedfleetconfiguration") {
        auto_scaling_configuration("AutoScalingConfiguration", CustomerManagedAutoScalingConfiguration);
        mode("Mode", String) [AutoScalingMode];
        storage_profile_id("StorageProfileId", String);
        tag_propagation_mode("TagPropagationMode", String) [TagPropagationMode];
        worker_capabilities("WorkerCapabilities", CustomerManagedWorkerCapabilities);
    }
    struct CustomerManagedWorkerCapabilities("CustomerManagedWorkerCapabilities", "aws-properties-deadline-fleet-customermanagedworkercapabilities") {
        accelerator_count("AcceleratorCount", AcceleratorCountRange);
        accelerator_total_memory_mib("AcceleratorTotalMemoryMiB", AcceleratorTotalMemoryMibRange);
        accelerator_types("AcceleratorTypes", Vec<String>) [AcceleratorType];
        cpu_architecture_type("CpuArchitectureType", String) [CpuArchitectureType];
        custom_amounts("CustomAmounts", Vec<FleetAmountCapability>);
        custom_attributes("CustomAttributes", Vec<FleetAttributeCapability>);
        memory_mib("MemoryMiB", MemoryMibRange);
        os_family("OsFamily", String) [CustomerManagedFleetOperatingSystemFamily];
        v_cpu_count("VCpuCount", VCpuCountRange);
    }
    struct Ec2EbsVolume("Ec2EbsVolume", "aws-properties-deadline-fleet-ec2ebsvolume") {
        iops("Iops", i64);
        size_gib("SizeGiB", i64);
        throughput_mib("ThroughputMiB", i64);
    }
    struct FleetAmountCapability("FleetAmountCapability", "aws-properties-deadline-fleet-fleetamountcapability") {
        max("Max", f64);
        min("Min", f64);
        name("Name", String);
    }
    struct FleetAttributeCapability("FleetAttributeCapability", "aws-properties-deadline-fleet-fleetattributecapability") {
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct FleetConfiguration("FleetConfiguration", "aws-properties-deadline-fleet-fleetconfiguration") {
        customer_managed("CustomerManaged", CustomerManagedFleetConfiguration);
        service_managed_ec2("ServiceManagedEc2", ServiceManagedEc2FleetConfiguration);
    }
    struct FleetSoftwareAddOn("FleetSoftwareAddOn", "aws-properties-deadline-fleet-fleetsoftwareaddon") {
        name("Name", String) [FleetSoftwareAddOnName];
    }
    struct HostConfiguration("HostConfiguration", "aws-properties-deadline-fleet-hostconfiguration") {
        script_body("ScriptBody", String);
        script_timeout_seconds("ScriptTimeoutSeconds", i64);
    }
    struct MemoryMibRange("MemoryMiBRange", "aws-properties-deadline-fleet-memorymibrange") {
        max("Max", i64);
        min("Min", i64);
    }
    struct MultiRegionConfiguration("MultiRegionConfiguration", "aws-properties-deadline-fleet-multiregionconfiguration") {
        region_selection("RegionSelection", RegionSelectionConfiguration);
    }
    struct PersistentVolumeConfiguration("PersistentVolumeConfiguration", "aws-properties-deadline-fleet-persistentvolumeconfiguration") {
        iops("Iops", i64);
        last_used_ttl_hours("LastUsedTtlHours", i64);
        mount_path("MountPath", String);
        size_gib("SizeGiB", i64);
        throughput_mib("ThroughputMiB", i64);
    }
    struct RegionConfiguration("RegionConfiguration", "aws-properties-deadline-fleet-regionconfiguration") {
        region("Region", String);
    }
    struct RegionSelectionConfiguration("RegionSelectionConfiguration", "aws-properties-deadline-fleet-regionselectionconfiguration") {
        regions("Regions", Vec<RegionConfiguration>);
    }
    struct ServiceManagedEc2AutoScalingConfiguration("ServiceManagedEc2AutoScalingConfiguration", "aws-properties-deadline-fleet-servicemanagedec2autoscalingconfiguration") {
        scale_out_workers_per_minute("ScaleOutWorkersPerMinute", i64);
        standby_worker_count("StandbyWorkerCount", i64);
        worker_idle_duration_seconds("WorkerIdleDurationSeconds", i64);
    }
    struct ServiceManagedEc2FleetConfiguration("ServiceManagedEc2FleetConfiguration", "aws-properties-deadline-fleet-servicemanagedec2fleetconfiguration") {
        auto_scaling_configuration("AutoScalingConfiguration", ServiceManagedEc2AutoScalingConfiguration);
        instance_capabilities("InstanceCapabilities", ServiceManagedEc2InstanceCapabilities);
        instance_market_options("InstanceMarketOptions", ServiceManagedEc2InstanceMarketOptions);
        multi_region_configuration("MultiRegionConfiguration", MultiRegionConfiguration);
        persistent_volume_configuration("PersistentVolumeConfiguration", PersistentVolumeConfiguration);
        storage_profile_id("StorageProfileId", String);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    struct ServiceManagedEc2InstanceCapabilities("ServiceManagedEc2InstanceCapabilities", "aws-properties-deadline-fleet-servicemanagedec2instancecapabilities") {
        accelerator_capabilities("AcceleratorCapabilities", AcceleratorCapabilities);
        allowed_instance_types("AllowedInstanceTypes", Vec<String>);
        cpu_architecture_type("CpuArchitectureType", String) [CpuArchitectureType];
        custom_amounts("CustomAmounts", Vec<FleetAmountCapability>);
        custom_attributes("CustomAttributes", Vec<FleetAttributeCapability>);
        excluded_instance_types("ExcludedInstanceTypes", Vec<String>);
        memory_mib("MemoryMiB", MemoryMibRange);
        os_family("OsFamily", String) [ServiceManagedFleetOperatingSystemFamily];
        root_ebs_volume("RootEbsVolume", Ec2EbsVolume);
        software_add_ons("SoftwareAddOns", Vec<FleetSoftwareAddOn>);
        v_cpu_count("VCpuCount", VCpuCountRange);
    }
    struct ServiceManagedEc2InstanceMarketOptions("ServiceManagedEc2InstanceMarketOptions", "aws-properties-deadline-fleet-servicemanagedec2instancemarketoptions") {
        r#type("Type", String) [Ec2MarketType];
    }
    struct VCpuCountRange("VCpuCountRange", "aws-properties-deadline-fleet-vcpucountrange") {
        max("Max", i64);
        min("Min", i64);
    }
    struct VpcConfiguration("VpcConfiguration", "aws-properties-deadline-fleet-vpcconfiguration") {
        resource_configuration_arns("ResourceConfigurationArns", Vec<String>);
    }
    enum AcceleratorSelectionName("AcceleratorSelectionName", "aws-properties-deadline-fleet-acceleratorselection") {
        A10G("a10g");
        L4("l4");
        L40S("l40s");
        RTX_PRO_4500("rtx-pro-4500");
        RTX_PRO_SERVER_6000("rtx-pro-server-6000");
        T4("t4");
    }
    enum AcceleratorType("AcceleratorType", "aws-properties-deadline-fleet-customermanagedworkercapabilities") {
        GPU("gpu");
    }
    enum AutoScalingMode("AutoScalingMode", "aws-properties-deadline-fleet-customermanagedfleetconfiguration") {
        EVENT_BASED_AUTO_SCALING("EVENT_BASED_AUTO_SCALING");
        NO_SCALING("NO_SCALING");
    }
    enum CpuArchitectureType("CpuArchitectureType", "aws-properties-deadline-fleet-customermanagedworkercapabilities") {
        ARM64("arm64");
        X86_64("x86_64");
    }
    enum CustomerManagedFleetOperatingSystemFamily("CustomerManagedFleetOperatingSystemFamily", "aws-properties-deadline-fleet-customermanagedworkercapabilities") {
        LINUX("LINUX");
        MACOS("MACOS");
        WINDOWS("WINDOWS");
    }
    enum Ec2MarketType("Ec2MarketType", "aws-properties-deadline-fleet-servicemanagedec2instancemarketoptions") {
        ON_DEMAND("on-demand");
        SPOT("spot");
        WAIT_AND_SAVE("wait-and-save");
    }
    enum FleetSoftwareAddOnName("FleetSoftwareAddOnName", "aws-properties-deadline-fleet-fleetsoftwareaddon") {
        DOCKER("docker");
    }
    enum ServiceManagedFleetOperatingSystemFamily("ServiceManagedFleetOperatingSystemFamily", "aws-properties-deadline-fleet-servicemanagedec2instancecapabilities") {
        LINUX("LINUX");
        WINDOWS("WINDOWS");
    }
    enum TagPropagationMode("TagPropagationMode", "aws-properties-deadline-fleet-customermanagedfleetconfiguration") {
        NO_PROPAGATION("NO_PROPAGATION");
        PROPAGATE_TAGS_TO_WORKERS_AT_LAUNCH("PROPAGATE_TAGS_TO_WORKERS_AT_LAUNCH");
    }
}

formwork::__resource! {
    mod license_endpoint;
    type LicenseEndpoint("AWS::Deadline::LicenseEndpoint", "aws-resource-deadline-licenseendpoint") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        arn("Arn", String);
        dns_name("DnsName", String);
        license_endpoint_id("LicenseEndpointId", String);
        status("Status", String);
        status_message("StatusMessage", String);
    }
}

formwork::__resource! {
    mod limit;
    type Limit("AWS::Deadline::Limit", "aws-resource-deadline-limit") {
        amount_requirement_name("AmountRequirementName", String);
        description("Description", String);
        display_name("DisplayName", String);
        farm_id("FarmId", String);
        max_count("MaxCount", i64);
    }
    attributes {
        current_count("CurrentCount", i64);
        limit_id("LimitId", String);
    }
}

formwork::__resource! {
    mod metered_product;
    type MeteredProduct("AWS::Deadline::MeteredProduct", "aws-resource-deadline-meteredproduct") {
        license_endpoint_id("LicenseEndpointId", String);
        product_id("ProductId", String);
    }
    attributes {
        arn("Arn", String);
        family("Family", String);
        port("Port", i64);
        vendor("Vendor", String);
    }
}

formwork::__resource! {
    mod monitor;
    type Monitor("AWS::Deadline::Monitor", "aws-resource-deadline-monitor") {
        display_name("DisplayName", String);
        identity_center_instance_arn("IdentityCenterInstanceArn", String);
        identity_center_region("IdentityCenterRegion", String);
        role_arn("RoleArn", String);
        subdomain("Subdomain", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        identity_center_application_arn("IdentityCenterApplicationArn", String);
        monitor_id("MonitorId", String);
        url("Url", String);
    }
}

formwork::__resource! {
    mod queue;
    type Queue("AWS::Deadline::Queue", "aws-resource-deadline-queue") {
        allowed_storage_profile_ids("AllowedStorageProfileIds", Vec<String>);
        default_budget_action("DefaultBudgetAction", String) [DefaultQueueBudgetAction];
        description("Description", String);
        display_name("DisplayName", String);
        farm_id("FarmId", String);
        job_attachment_settings("JobAttachmentSettings", JobAttachmentSettings);
        job_run_as_user("JobRunAsUser", JobRunAsUser);
        required_file_system_location_names("RequiredFileSystemLocationNames", Vec<String>);
        role_arn("RoleArn", String);
        scheduling_configuration("SchedulingConfiguration", SchedulingConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        queue_id("QueueId", String);
    }
    struct JobAttachmentSettings("JobAttachmentSettings", "aws-properties-deadline-queue-jobattachmentsettings") {
        multi_region_settings("MultiRegionSettings", MultiRegionJobAttachmentSettings);
        root_prefix("RootPrefix", String);
        s3_bucket_name("S3BucketName", String);
    }
    struct JobRunAsUser("JobRunAsUser", "aws-properties-deadline-queue-jobrunasuser") {
        posix("Posix", PosixUser);
        run_as("RunAs", String) [RunAs];
        windows("Windows", WindowsUser);
    }
    struct MultiRegionJobAttachmentSettings("MultiRegionJobAttachmentSettings", "aws-properties-deadline-queue-multiregionjobattachmentsettings") {
        regions("Regions", Vec<RegionalJobAttachmentSetting>);
    }
    struct PosixUser("PosixUser", "aws-properties-deadline-queue-posixuser") {
        group("Group", String);
        user("User", String);
    }
    struct PriorityBalancedSchedulingConfiguration("PriorityBalancedSchedulingConfiguration", "aws-properties-deadline-queue-prioritybalancedschedulingconfiguration") {
        rendering_task_buffer("RenderingTaskBuffer", i64);
    }
    struct RegionalJobAttachmentSetting("RegionalJobAttachmentSetting", "aws-properties-deadline-queue-regionaljobattachmentsetting") {
        region("Region", String);
        root_prefix("RootPrefix", String);
        s3_bucket_name("S3BucketName", String);
    }
    struct SchedulingConfiguration("SchedulingConfiguration", "aws-properties-deadline-queue-schedulingconfiguration") {
        priority_balanced("PriorityBalanced", PriorityBalancedSchedulingConfiguration);
        priority_fifo("PriorityFifo", Json);
        weighted_balanced("WeightedBalanced", WeightedBalancedSchedulingConfiguration);
    }
    struct SchedulingMaxPriorityOverride("SchedulingMaxPriorityOverride", "aws-properties-deadline-queue-schedulingmaxpriorityoverride") {
        always_schedule_first("AlwaysScheduleFirst", Json);
    }
    struct SchedulingMinPriorityOverride("SchedulingMinPriorityOverride", "aws-properties-deadline-queue-schedulingminpriorityoverride") {
        always_schedule_last("AlwaysScheduleLast", Json);
    }
    struct WeightedBalancedSchedulingConfiguration("WeightedBalancedSchedulingConfiguration", "aws-properties-deadline-queue-weightedbalancedschedulingconfiguration") {
        error_weight("ErrorWeight", f64);
        max_priority_override("MaxPriorityOverride", SchedulingMaxPriorityOverride);
        min_priority_override("MinPriorityOverride", SchedulingMinPriorityOverride);
        priority_weight("PriorityWeight", f64);
        rendering_task_buffer("RenderingTaskBuffer", i64);
        rendering_task_weight("RenderingTaskWeight", f64);
        submission_time_weight("SubmissionTimeWeight", f64);
    }
    struct WindowsUser("WindowsUser", "aws-properties-deadline-queue-windowsuser") {
        password_arn("PasswordArn", String);
        user("User", String);
    }
    enum DefaultQueueBudgetAction("DefaultQueueBudgetAction", "aws-resource-deadline-queue") {
        NONE("NONE");
        STOP_SCHEDULING_AND_CANCEL_TASKS("STOP_SCHEDULING_AND_CANCEL_TASKS");
        STOP_SCHEDULING_AND_COMPLETE_TASKS("STOP_SCHEDULING_AND_COMPLETE_TASKS");
    }
    enum RunAs("RunAs", "aws-properties-deadline-queue-jobrunasuser") {
        QUEUE_CONFIGURED_USER("QUEUE_CONFIGURED_USER");
        WORKER_AGENT_USER("WORKER_AGENT_USER");
    }
}

formwork::__resource! {
    mod queue_environment;
    type QueueEnvironment("AWS::Deadline::QueueEnvironment", "aws-resource-deadline-queueenvironment") {
        farm_id("FarmId", String);
        priority("Priority", i64);
        queue_id("QueueId", String);
        template("Template", String);
        template_type("TemplateType", String) [EnvironmentTemplateType];
    }
    attributes {
        name("Name", String);
        queue_environment_id("QueueEnvironmentId", String);
    }
    enum EnvironmentTemplateType("EnvironmentTemplateType", "aws-resource-deadline-queueenvironment") {
        JSON("JSON");
        YAML("YAML");
    }
}

formwork::__resource! {
    mod queue_fleet_association;
    type QueueFleetAssociation("AWS::Deadline::QueueFleetAssociation", "aws-resource-deadline-queuefleetassociation") {
        farm_id("FarmId", String);
        fleet_id("FleetId", String);
        queue_id("QueueId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod queue_limit_association;
    type QueueLimitAssociation("AWS::Deadline::QueueLimitAssociation", "aws-resource-deadline-queuelimitassociation") {
        farm_id("FarmId", String);
        limit_id("LimitId", String);
        queue_id("QueueId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod storage_profile;
    type StorageProfile("AWS::Deadline::StorageProfile", "aws-resource-deadline-storageprofile") {
        display_name("DisplayName", String);
        farm_id("FarmId", String);
        file_system_locations("FileSystemLocations", Vec<FileSystemLocation>);
        os_family("OsFamily", String) [StorageProfileOperatingSystemFamily];
    }
    attributes {
        storage_profile_id("StorageProfileId", String);
    }
    struct FileSystemLocation("FileSystemLocation", "aws-properties-deadline-storageprofile-filesystemlocation") {
        name("Name", String);
        path("Path", String);
        r#type("Type", String) [FileSystemLocationType];
    }
    enum FileSystemLocationType("FileSystemLocationType", "aws-properties-deadline-storageprofile-filesystemlocation") {
        LOCAL("LOCAL");
        SHARED("SHARED");
    }
    enum StorageProfileOperatingSystemFamily("StorageProfileOperatingSystemFamily", "aws-resource-deadline-storageprofile") {
        LINUX("LINUX");
        MACOS("MACOS");
        WINDOWS("WINDOWS");
    }
}

formwork::__resource! {
    mod worker;
    type Worker("AWS::Deadline::Worker", "aws-resource-deadline-worker") {
        farm_id("FarmId", String);
        fleet_id("FleetId", String);
        host_properties("HostProperties", HostPropertiesRequest);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        status("Status", String);
        worker_id("WorkerId", String);
    }
    struct HostPropertiesRequest("HostPropertiesRequest", "aws-properties-deadline-worker-hostpropertiesrequest") {
        host_name("HostName", String);
        ip_addresses("IpAddresses", IpAddresses);
    }
    struct IpAddresses("IpAddresses", "aws-properties-deadline-worker-ipaddresses") {
        ip_v4_addresses("IpV4Addresses", Vec<String>);
        ip_v6_addresses("IpV6Addresses", Vec<String>);
    }
}
