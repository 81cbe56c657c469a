// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod alarm;
    type Alarm("AWS::Lightsail::Alarm", "aws-resource-lightsail-alarm") {
        alarm_name("AlarmName", String);
        comparison_operator("ComparisonOperator", String) [ComparisonOperator];
        contact_protocols("ContactProtocols", Vec<String>) [ContactProtocols];
        datapoints_to_alarm("DatapointsToAlarm", i64);
        evaluation_periods("EvaluationPeriods", i64);
        metric_name("MetricName", String) [MetricName];
        monitored_resource_name("MonitoredResourceName", String);
        notification_enabled("NotificationEnabled", bool);
        notification_triggers("NotificationTriggers", Vec<String>) [NotificationTriggers];
        threshold("Threshold", f64);
        treat_missing_data("TreatMissingData", String) [TreatMissingData];
    }
    attributes {
        alarm_arn("AlarmArn", String);
        state("State", String);
    }
    enum ComparisonOperator("ComparisonOperator", "aws-resource-lightsail-alarm") {
        GREATER_THAN_OR_EQUAL_TO_THRESHOLD("GreaterThanOrEqualToThreshold");
        GREATER_THAN_THRESHOLD("GreaterThanThreshold");
        LESS_THAN_OR_EQUAL_TO_THRESHOLD("LessThanOrEqualToThreshold");
        LESS_THAN_THRESHOLD("LessThanThreshold");
    }
    enum ContactProtocols("ContactProtocols", "aws-resource-lightsail-alarm") {
        EMAIL("Email");
        SMS("SMS");
    }
    enum MetricName("MetricName", "aws-resource-lightsail-alarm") {
        BURST_CAPACITY_PERCENTAGE("BurstCapacityPercentage");
        BURST_CAPACITY_TIME("BurstCapacityTime");
        CLIENT_TLS_NEGOTIATION_ERROR_COUNT("ClientTLSNegotiationErrorCount");
        CPU_UTILIZATION("CPUUtilization");
        DATABASE_CONNECTIONS("DatabaseConnections");
        DISK_QUEUE_DEPTH("DiskQueueDepth");
        DISK_QUEUE_LENGTH("DiskQueueLength");
        DISK_READ_BYTES("DiskReadBytes");
        DISK_READ_OPS("DiskReadOps");
        DISK_TOTAL_READ_TIME("DiskTotalReadTime");
        DISK_TOTAL_WRITE_TIME("DiskTotalWriteTime");
        DISK_WRITE_BYTES("DiskWriteBytes");
        DISK_WRITE_OPS("DiskWriteOps");
        FREEABLE_MEMORY("FreeableMemory");
        FREE_STORAGE_SPACE("FreeStorageSpace");
        HEALTHY_HOST_COUNT("HealthyHostCount");
        HTTP_CODE_INSTANCE_2XX_COUNT("HTTPCode_Instance_2XX_Count");
        HTTP_CODE_INSTANCE_3XX_COUNT("HTTPCode_Instance_3XX_Count");
        HTTP_CODE_INSTANCE_4XX_COUNT("HTTPCode_Instance_4XX_Count");
        HTTP_CODE_INSTANCE_5XX_COUNT("HTTPCode_Instance_5XX_Count");
        HTTP_CODE_LB_4XX_COUNT("HTTPCode_LB_4XX_Count");
        HTTP_CODE_LB_5XX_COUNT("HTTPCode_LB_5XX_Count");
        INSTANCE_RESPONSE_TIME("InstanceResponseTime");
        NETWORK_IN("NetworkIn");
        NETWORK_OUT("NetworkOut");
        NETWORK_RECEIVE_THROUGHPUT("NetworkReceiveThroughput");
        NETWORK_TRANSMIT_THROUGHPUT("NetworkTransmitThroughput");
        REJECTED_CONNECTION_COUNT("RejectedConnectionCount");
        REQUEST_COUNT("RequestCount");
        STATUS_CHECK_FAILED("StatusCheckFailed");
        STATUS_CHECK_FAILED_INSTANCE("StatusCheckFailed_Instance");
        STATUS_CHECK_FAILED_SYSTEM("StatusCheckFailed_System");
        SWAP_USAGE("SwapUsage");
        UNHEALTHY_HOST_COUNT("UnhealthyHostCount");
    }
    enum NotificationTriggers("NotificationTriggers", "aws-resource-lightsail-alarm") {
        ALARM("ALARM");
        INSUFFICIENT_DATA("INSUFFICIENT_DATA");
        OK("OK");
    }
    enum TreatMissingData("TreatMissingData", "aws-resource-lightsail-alarm") {
        BREACHING("breaching");
        IGNORE("ignore");
        MISSING("missing");
        NOT_BREACHING("notBreaching");
    }
}

formwork::__resource! {
    mod bucket;
    type Bucket("AWS::Lightsail::Bucket", "aws-resource-lightsail-bucket") {
        access_rules("AccessRules", AccessRules);
        bucket_name("BucketName", String);
        bundle_id("BundleId", String);
        object_versioning("ObjectVersioning", bool);
        read_only_access_accounts("ReadOnlyAccessAccounts", Vec<String>);
        resources_receiving_access("ResourcesReceivingAccess", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        able_to_update_bundle("AbleToUpdateBundle", bool);
        bucket_arn("BucketArn", String);
        url("Url", String);
    }
    struct AccessRules("AccessRules", "aws-properties-lightsail-bucket-accessrules") {
        allow_public_overrides("AllowPublicOverrides", bool);
        get_object("GetObject", String);
    }
}

formwork::__resource! {
    mod certificate;
    type Certificate("AWS::Lightsail::Certificate", "aws-resource-lightsail-certificate") {
        certificate_name("CertificateName", String);
        domain_name("DomainName", String);
        subject_alternative_names("SubjectAlternativeNames", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        certificate_arn("CertificateArn", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod contact_method;
    type ContactMethod("AWS::Lightsail::ContactMethod", "aws-resource-lightsail-contactmethod") {
        contact_endpoint("ContactEndpoint", String);
        protocol("Protocol", String) [Protocol];
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        name("Name", String);
        resource_type("ResourceType", String);
        status("Status", String);
        support_code("SupportCode", String);
    }
    enum Protocol("Protocol", "aws-resource-lightsail-contactmethod") {
        EMAIL("Email");
        SMS("SMS");
    }
}

formwork::__resource! {
    mod container;
    type Container("AWS::Lightsail::Container", "aws-resource-lightsail-container") {
        container_service_deployment("ContainerServiceDeployment", ContainerServiceDeployment);
        is_disabled("IsDisabled", bool);
        power("Power", String) [Power];
        private_registry_access("PrivateRegistryAccess", PrivateRegistryAccess);
        public_domain_names("PublicDomainNames", Vec<PublicDomainName>);
        scale("Scale", i64);
        service_name("ServiceName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        container_arn("ContainerArn", String);
        principal_arn("PrincipalArn", String);
        private_registry_access_ecr_image_puller_role_principal_arn("PrivateRegistryAccess.EcrImagePullerRole.PrincipalArn", String);
        url("Url", String);
    }
    struct Container("Container", "aws-properties-lightsail-container-container") {
        command("Command", Vec<String>);
        container_name("ContainerName", String);
        environment("Environment", Vec<EnvironmentVariable>);
        image("Image", String);
        ports("Ports", Vec<PortInfo>);
    }
    struct ContainerServiceDeployment("ContainerServiceDeployment", "aws-properties-lightsail-container-containerservicedeployment") {
        containers("Containers", Vec<Container>);
        public_endpoint("PublicEndpoint", PublicEndpoint);
    }
    struct EcrImagePullerRole("EcrImagePullerRole", "aws-properties-lightsail-container-ecrimagepullerrole") {
        is_active("IsActive", bool);
        principal_arn("PrincipalArn", String);
    }
    struct EnvironmentVariable("EnvironmentVariable", "aws-properties-lightsail-container-environmentvariable") {
        value("Value", String);
        variable("Variable", String);
    }
    struct HealthCheckConfig("HealthCheckConfig", "aws-properties-lightsail-container-healthcheckconfig") {
        healthy_threshold("HealthyThreshold", i64);
        interval_seconds("IntervalSeconds", i64);
        path("Path", String);
        success_codes("SuccessCodes", String);
        timeout_seconds("TimeoutSeconds", i64);
        unhealthy_threshold("UnhealthyThreshold", i64);
    }
    struct PortInfo("PortInfo", "aws-properties-lightsail-container-portinfo") {
        port("Port", String);
        protocol("Protocol", String);
    }
    struct PrivateRegistryAccess("PrivateRegistryAccess", "aws-properties-lightsail-container-privateregistryaccess") {
        ecr_image_puller_role("EcrImagePullerRole", EcrImagePullerRole);
    }
    struct PublicDomainName("PublicDomainName", "aws-properties-lightsail-container-publicdomainname") {
        certificate_name("CertificateName", String);
        domain_names("DomainNames", Vec<String>);
    }
    struct PublicEndpoint("PublicEndpoint", "aws-properties-lightsail-container-publicendpoint") {
        container_name("ContainerName", String);
        container_port("ContainerPort", i64);
        health_check_config("HealthCheckConfig", HealthCheckConfig);
    }
    enum Power("Power", "aws-resource-lightsail-container") {
        LARGE("large");
        MEDIUM("medium");
        MICRO("micro");
        NANO("nano");
        SMALL("small");
        XLARGE("xlarge");
    }
}

formwork::__resource! {
    mod database;
    type Database("AWS::Lightsail::Database", "aws-resource-lightsail-database") {
        availability_zone("AvailabilityZone", String);
        backup_retention("BackupRetention", bool);
        ca_certificate_identifier("CaCertificateIdentifier", String);
        master_database_name("MasterDatabaseName", String);
        master_user_password("MasterUserPassword", String);
        master_username("MasterUsername", String);
        preferred_backup_window("PreferredBackupWindow", String);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        publicly_accessible("PubliclyAccessible", bool);
        relational_database_blueprint_id("RelationalDatabaseBlueprintId", String);
        relational_database_bundle_id("RelationalDatabaseBundleId", String);
        relational_database_name("RelationalDatabaseName", String);
        relational_database_parameters("RelationalDatabaseParameters", Vec<RelationalDatabaseParameter>);
        rotate_master_user_password("RotateMasterUserPassword", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        database_arn("DatabaseArn", String);
    }
    struct RelationalDatabaseParameter("RelationalDatabaseParameter", "aws-properties-lightsail-database-relationaldatabaseparameter") {
        allowed_values("AllowedValues", String);
        apply_method("ApplyMethod", String);
        apply_type("ApplyType", String);
        data_type("DataType", String);
        description("Description", String);
        is_modifiable("IsModifiable", bool);
        parameter_name("ParameterName", String);
        parameter_value("ParameterValue", String);
    }
}

formwork::__resource! {
    mod database_snapshot;
    type DatabaseSnapshot("AWS::Lightsail::DatabaseSnapshot", "aws-resource-lightsail-databasesnapshot") {
        relational_database_name("RelationalDatabaseName", String);
        relational_database_snapshot_name("RelationalDatabaseSnapshotName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        engine("Engine", String);
        engine_version("EngineVersion", String);
        from_relational_database_arn("FromRelationalDatabaseArn", String);
        from_relational_database_blueprint_id("FromRelationalDatabaseBlueprintId", String);
        from_relational_database_bundle_id("FromRelationalDatabaseBundleId", String);
        from_relational_database_name("FromRelationalDatabaseName", String);
        location_availability_zone("Location.AvailabilityZone", String);
        location_region_name("Location.RegionName", String);
        name("Name", String);
        resource_type("ResourceType", String);
        size_in_gb("SizeInGb", i64);
        state("State", String);
        support_code("SupportCode", String);
    }
}

formwork::__resource! {
    mod disk;
    type Disk("AWS::Lightsail::Disk", "aws-resource-lightsail-disk") {
        add_ons("AddOns", Vec<AddOn>);
        availability_zone("AvailabilityZone", String);
        disk_name("DiskName", String);
        location("Location", Location);
        size_in_gb("SizeInGb", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        attached_to("AttachedTo", String);
        attachment_state("AttachmentState", String);
        disk_arn("DiskArn", String);
        iops("Iops", i64);
        is_attached("IsAttached", bool);
        location_availability_zone("Location.AvailabilityZone", String);
        location_region_name("Location.RegionName", String);
        path("Path", String);
        resource_type("ResourceType", String);
        state("State", String);
        support_code("SupportCode", String);
    }
    struct AddOn("AddOn", "aws-properties-lightsail-disk-addon") {
        add_on_type("AddOnType", String) [AddOnAddOnType];
        auto_snapshot_add_on_request("AutoSnapshotAddOnRequest", AutoSnapshotAddOn);
        status("Status", String) [AddOnStatus];
    }
    struct AutoSnapshotAddOn("AutoSnapshotAddOn", "aws-properties-lightsail-disk-autosnapshotaddon") {
        snapshot_time_of_day("SnapshotTimeOfDay", String);
    }
    struct Location("Location", "aws-properties-lightsail-disk-location") {
        availability_zone("AvailabilityZone", String);
        region_name("RegionName", String);
    }
    enum AddOnAddOnType("AddOnAddOnType", "aws-properties-lightsail-disk-addon") {
        AUTO_SNAPSHOT("AutoSnapshot");
        STOP_INSTANCE_ON_IDLE("StopInstanceOnIdle");
    }
    enum AddOnStatus("AddOnStatus", "aws-properties-lightsail-disk-addon") {
        DISABLED("Disabled");
        DISABLING("Disabling");
        ENABLED("Enabled");
        ENABLING("Enabling");
        FAILED("Failed");
        TERMINATED("Terminated");
        TERMINATING("Terminating");
    }
}

formwork::__resource! {
    mod disk_snapshot;
    type DiskSnapshot("AWS::Lightsail::DiskSnapshot", "aws-resource-lightsail-disksnapshot") {
        disk_name("DiskName", String);
        disk_snapshot_name("DiskSnapshotName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        disk_snapshot_arn("DiskSnapshotArn", String);
        from_disk_name("FromDiskName", String);
        is_from_auto_snapshot("IsFromAutoSnapshot", bool);
        location_availability_zone("Location.AvailabilityZone", String);
        location_region_name("Location.RegionName", String);
        progress("Progress", String);
        resource_type("ResourceType", String);
        size_in_gb("SizeInGb", i64);
        state("State", String);
        support_code("SupportCode", String);
    }
}

formwork::__resource! {
    mod distribution;
    type Distribution("AWS::Lightsail::Distribution", "aws-resource-lightsail-distribution") {
        bundle_id("BundleId", String);
        cache_behavior_settings("CacheBehaviorSettings", CacheSettings);
        cache_behaviors("CacheBehaviors", Vec<CacheBehaviorPerPath>);
        certificate_name("CertificateName", String);
        default_cache_behavior("DefaultCacheBehavior", CacheBehavior);
        distribution_name("DistributionName", String);
        ip_address_type("IpAddressType", String) [IpAddressType];
        is_enabled("IsEnabled", bool);
        origin("Origin", InputOrigin);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        able_to_update_bundle("AbleToUpdateBundle", bool);
        distribution_arn("DistributionArn", String);
        status("Status", String);
    }
    struct CacheBehavior("CacheBehavior", "aws-properties-lightsail-distribution-cachebehavior") {
        behavior("Behavior", String) [CacheBehaviorBehavior];
    }
    struct CacheBehaviorPerPath("CacheBehaviorPerPath", "aws-properties-lightsail-distribution-cachebehaviorperpath") {
        behavior("Behavior", String) [CacheBehaviorPerPathBehavior];
        path("Path", String);
    }
    struct CacheSettings("CacheSettings", "aws-properties-lightsail-distribution-cachesettings") {
        allowed_http_methods("AllowedHTTPMethods", String);
        cached_http_methods("CachedHTTPMethods", String);
        default_ttl("DefaultTTL", i64);
        forwarded_cookies("ForwardedCookies", CookieObject);
        forwarded_headers("ForwardedHeaders", HeaderObject);
        forwarded_query_strings("ForwardedQueryStrings", QueryStringObject);
        maximum_ttl("MaximumTTL", i64);
        minimum_ttl("MinimumTTL", i64);
    }
    struct CookieObject("CookieObject", "aws-properties-lightsail-distribution-cookieobject") {
        cookies_allow_list("CookiesAllowList", Vec<String>);
        option("Option", String) [CookieObjectOption];
    }
    struct HeaderObject("HeaderObject", "aws-properties-lightsail-distribution-headerobject") {
        headers_allow_list("HeadersAllowList", Vec<String>);
        option("Option", String) [HeaderObjectOption];
    }
    struct InputOrigin("InputOrigin", "aws-properties-lightsail-distribution-inputorigin") {
        name("Name", String);
        protocol_policy("ProtocolPolicy", String) [InputOriginProtocolPolicy];
        region_name("RegionName", String) [InputOriginRegionName];
    }
    struct QueryStringObject("QueryStringObject", "aws-properties-lightsail-distribution-querystringobject") {
        option("Option", bool);
        query_strings_allow_list("QueryStringsAllowList", Vec<String>);
    }
    enum CacheBehaviorBehavior("CacheBehaviorBehavior", "aws-properties-lightsail-distribution-cachebehavior") {
        CACHE("cache");
        DONT_CACHE("dont-cache");
    }
    enum CacheBehaviorPerPathBehavior("CacheBehaviorPerPathBehavior", "aws-properties-lightsail-distribution-cachebehaviorperpath") {
        CACHE("cache");
        DONT_CACHE("dont-cache");
    }
    enum CookieObjectOption("CookieObjectOption", "aws-properties-lightsail-distribution-cookieobject") {
        ALL("all");
        ALLOW_LIST("allow-list");
        NONE("none");
    }
    enum HeaderObjectOption("HeaderObjectOption", "aws-properties-lightsail-distribution-headerobject") {
        ALL("all");
        ALLOW_LIST("allow-list");
        NONE("none");
    }
    enum InputOriginProtocolPolicy("InputOriginProtocolPolicy", "aws-properties-lightsail-distribution-inputorigin") {
        HTTPS_ONLY("https-only");
        HTTP_ONLY("http-only");
    }
    enum InputOriginRegionName("InputOriginRegionName", "aws-properties-lightsail-distribution-inputorigin") {
        AP_EAST_1("ap-east-1");
        AP_NORTHEAST_1("ap-northeast-1");
        AP_NORTHEAST_2("ap-northeast-2");
        AP_SOUTHEAST_1("ap-southeast-1");
        AP_SOUTHEAST_2("ap-southeast-2");
        AP_SOUTHEAST_3("ap-southeast-3");
        AP_SOUTHEAST_5("ap-southeast-5");
        AP_SOUTH_1("ap-south-1");
        CA_CENTRAL_1("ca-central-1");
        EU_CENTRAL_1("eu-central-1");
        EU_NORTH_1("eu-north-1");
        EU_SOUTH_2("eu-south-2");
        EU_WEST_1("eu-west-1");
        EU_WEST_2("eu-west-2");
        EU_WEST_3("eu-west-3");
        SA_EAST_1("sa-east-1");
        US_EAST_1("us-east-1");
        US_EAST_2("us-east-2");
        US_WEST_1("us-west-1");
        US_WEST_2("us-west-2");
    }
    enum IpAddressType("IpAddressType", "aws-resource-lightsail-distribution") {
        DUALSTACK("dualstack");
        IPV4("ipv4");
        IPV6("ipv6");
    }
}

formwork::__resource! {
    mod domain;
    type Domain("AWS::Lightsail::Domain", "aws-resource-lightsail-domain") {
        domain_entries("DomainEntries", Vec<DomainEntry>);
        domain_name("DomainName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        location_availability_zone("Location.AvailabilityZone", String);
        location_region_name("Location.RegionName", String);
        resource_type("ResourceType", String);
        support_code("SupportCode", String);
    }
    struct DomainEntry("DomainEntry", "aws-properties-lightsail-domain-domainentry") {
        id("Id", String);
        is_alias("IsAlias", bool);
        name("Name", String);
        target("Target", String);
        r#type("Type", String) [DomainEntryType];
    }
    enum DomainEntryType("DomainEntryType", "aws-properties-lightsail-domain-domainentry") {
        A("A");
        AAAA("AAAA");
        CNAME("CNAME");
        MX("MX");
        NS("NS");
        SOA("SOA");
        SRV("SRV");
        TXT("TXT");
    }
}

formwork::__resource! {
    mod instance;
    type Instance("AWS::Lightsail::Instance", "aws-resource-lightsail-instance") {
        add_ons("AddOns", Vec<AddOn>);
        availability_zone("AvailabilityZone", String);
        blueprint_id("BlueprintId", String);
        bundle_id("BundleId", String);
        hardware("Hardware", Hardware);
        instance_name("InstanceName", String);
        key_pair_name("KeyPairName", String);
        location("Location", Location);
        networking("Networking", Networking);
        state("State", State);
        tags("Tags", Vec<Tag>);
        user_data("UserData", String);
    }
    attributes {
        hardware_cpu_count("Hardware.CpuCount", i64);
        hardware_ram_size_in_gb("Hardware.RamSizeInGb", i64);
        instance_arn("InstanceArn", String);
        ipv6_addresses("Ipv6Addresses", Vec<String>);
        is_static_ip("IsStaticIp", bool);
        location_availability_zone("Location.AvailabilityZone", String);
        location_region_name("Location.RegionName", String);
        networking_monthly_transfer_gb_per_month_allocated("Networking.MonthlyTransfer.GbPerMonthAllocated", String);
        private_ip_address("PrivateIpAddress", String);
        public_ip_address("PublicIpAddress", String);
        resource_type("ResourceType", String);
        ssh_key_name("SshKeyName", String);
        state_code("State.Code", i64);
        state_name("State.Name", String);
        support_code("SupportCode", String);
        user_name("UserName", String);
    }
    struct AddOn("AddOn", "aws-properties-lightsail-instance-addon") {
        add_on_type("AddOnType", String) [AddOnAddOnType];
        auto_snapshot_add_on_request("AutoSnapshotAddOnRequest", AutoSnapshotAddOn);
        status("Status", String) [AddOnStatus];
    }
    struct AutoSnapshotAddOn("AutoSnapshotAddOn", "aws-properties-lightsail-instance-autosnapshotaddon") {
        snapshot_time_of_day("SnapshotTimeOfDay", String);
    }
    struct Disk("Disk", "aws-properties-lightsail-instance-disk") {
        attached_to("AttachedTo", String);
        attachment_state("AttachmentState", String);
        disk_name("DiskName", String);
        iops("IOPS", i64);
        is_system_disk("IsSystemDisk", bool);
        path("Path", String);
        size_in_gb("SizeInGb", String);
    }
    struct Hardware("Hardware", "aws-properties-lightsail-instance-hardware") {
        cpu_count("CpuCount", i64);
        disks("Disks", Vec<Disk>);
        ram_size_in_gb("RamSizeInGb", i64);
    }
    struct Location("Location", "aws-properties-lightsail-instance-location") {
        availability_zone("AvailabilityZone", String);
        region_name("RegionName", String);
    }
    struct MonthlyTransfer("MonthlyTransfer", "aws-properties-lightsail-instance-monthlytransfer") {
        gb_per_month_allocated("GbPerMonthAllocated", String);
    }
    struct Networking("Networking", "aws-properties-lightsail-instance-networking") {
        monthly_transfer("MonthlyTransfer", MonthlyTransfer);
        ports("Ports", Vec<Port>);
    }
    struct Port("Port", "aws-properties-lightsail-instance-port") {
        access_direction("AccessDirection", String);
        access_from("AccessFrom", String);
        access_type("AccessType", String);
        cidr_list_aliases("CidrListAliases", Vec<String>);
        cidrs("Cidrs", Vec<String>);
        common_name("CommonName", String);
        from_port("FromPort", i64);
        ipv6_cidrs("Ipv6Cidrs", Vec<String>);
        protocol("Protocol", String);
        to_port("ToPort", i64);
    }
    struct State("State", "aws-properties-lightsail-instance-state") {
        code("Code", i64);
        name("Name", String);
    }
    enum AddOnAddOnType("AddOnAddOnType", "aws-properties-lightsail-instance-addon") {
        AUTO_SNAPSHOT("AutoSnapshot");
        STOP_INSTANCE_ON_IDLE("StopInstanceOnIdle");
    }
    enum AddOnStatus("AddOnStatus", "aws-properties-lightsail-instance-addon") {
        DISABLED("Disabled");
        DISABLING("Disabling");
        ENABLED("Enabled");
        ENABLING("Enabling");
        FAILED("Failed");
        TERMINATED("Terminated");
        TERMINATING("Terminating");
    }
}

formwork::__resource! {
    mod instance_snapshot;
    type InstanceSnapshot("AWS::Lightsail::InstanceSnapshot", "aws-resource-lightsail-instancesnapshot") {
        instance_name("InstanceName", String);
        instance_snapshot_name("InstanceSnapshotName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        from_instance_arn("FromInstanceArn", String);
        from_instance_name("FromInstanceName", String);
        is_from_auto_snapshot("IsFromAutoSnapshot", bool);
        location_availability_zone("Location.AvailabilityZone", String);
        location_region_name("Location.RegionName", String);
        resource_type("ResourceType", String);
        size_in_gb("SizeInGb", i64);
        state("State", String);
        support_code("SupportCode", String);
    }
}

formwork::__resource! {
    mod key_pair;
    type KeyPair("AWS::Lightsail::KeyPair", "aws-resource-lightsail-keypair") {
        key_pair_name("KeyPairName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        fingerprint("Fingerprint", String);
        key_pair_arn("KeyPairArn", String);
        location_availability_zone("Location.AvailabilityZone", String);
        location_region_name("Location.RegionName", String);
        resource_type("ResourceType", String);
        support_code("SupportCode", String);
    }
}

formwork::__resource! {
    mod load_balancer;
    type LoadBalancer("AWS::Lightsail::LoadBalancer", "aws-resource-lightsail-loadbalancer") {
        attached_instances("AttachedInstances", Vec<String>);
        health_check_path("HealthCheckPath", String);
        instance_port("InstancePort", i64);
        ip_address_type("IpAddressType", String) [IpAddressType];
        load_balancer_name("LoadBalancerName", String);
        session_stickiness_enabled("SessionStickinessEnabled", bool);
        session_stickiness_lb_cookie_duration_seconds("SessionStickinessLBCookieDurationSeconds", String);
        tags("Tags", Vec<Tag>);
        tls_policy_name("TlsPolicyName", String);
    }
    attributes {
        load_balancer_arn("LoadBalancerArn", String);
    }
    enum IpAddressType("IpAddressType", "aws-resource-lightsail-loadbalancer") {
        DUALSTACK("dualstack");
        IPV4("ipv4");
        IPV6("ipv6");
    }
}

formwork::__resource! {
    mod load_balancer_tls_certificate;
    type LoadBalancerTlsCertificate("AWS::Lightsail::LoadBalancerTlsCertificate", "aws-resource-lightsail-loadbalancertlscertificate") {
        certificate_alternative_names("CertificateAlternativeNames", Vec<String>);
        certificate_domain_name("CertificateDomainName", String);
        certificate_name("CertificateName", String);
        https_redirection_enabled("HttpsRedirectionEnabled", bool);
        is_attached("IsAttached", bool);
        load_balancer_name("LoadBalancerName", String);
    }
    attributes {
        load_balancer_tls_certificate_arn("LoadBalancerTlsCertificateArn", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod static_ip;
    type StaticIp("AWS::Lightsail::StaticIp", "aws-resource-lightsail-staticip") {
        attached_to("AttachedTo", String);
        static_ip_name("StaticIpName", String);
    }
    attributes {
        ip_address("IpAddress", String);
        is_attached("IsAttached", bool);
        static_ip_arn("StaticIpArn", String);
    }
}
