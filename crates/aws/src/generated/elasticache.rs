// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cache_cluster;
    type CacheCluster("AWS::ElastiCache::CacheCluster", "aws-resource-elasticache-cachecluster") {
        auto_minor_version_upgrade("AutoMinorVersionUpgrade", bool);
        az_mode("AZMode", String) [AzMode];
        cache_node_type("CacheNodeType", String);
        cache_parameter_group_name("CacheParameterGroupName", String);
        cache_security_group_names("CacheSecurityGroupNames", Vec<String>);
        cache_subnet_group_name("CacheSubnetGroupName", String);
        cluster_name("ClusterName", String);
        engine("Engine", String);
        engine_version("EngineVersion", String);
        ip_discovery("IpDiscovery", String) [IpDiscovery];
        log_delivery_configurations("LogDeliveryConfigurations", Vec<LogDeliveryConfigurationRequest>);
        network_type("NetworkType", String) [NetworkType];
        notification_topic_arn("NotificationTopicArn", String);
        num_cache_nodes("NumCacheNodes", i64);
        port("Port", i64);
        preferred_availability_zone("PreferredAvailabilityZone", String);
        preferred_availability_zones("PreferredAvailabilityZones", Vec<String>);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        snapshot_arns("SnapshotArns", Vec<String>);
        snapshot_name("SnapshotName", String);
        snapshot_retention_limit("SnapshotRetentionLimit", i64);
        snapshot_window("SnapshotWindow", String);
        tags("Tags", Vec<Tag>);
        transit_encryption_enabled("TransitEncryptionEnabled", bool);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
    }
    attributes {
        configuration_endpoint_address("ConfigurationEndpoint.Address", String);
        configuration_endpoint_port("ConfigurationEndpoint.Port", String);
        redis_endpoint_address("RedisEndpoint.Address", String);
        redis_endpoint_port("RedisEndpoint.Port", String);
    }
    struct CloudWatchLogsDestinationDetails("CloudWatchLogsDestinationDetails", "aws-properties-elasticache-cachecluster-cloudwatchlogsdestinationdetails") {
        log_group("LogGroup", String);
    }
    struct DestinationDetails("DestinationDetails", "aws-properties-elasticache-cachecluster-destinationdetails") {
        cloud_watch_logs_details("CloudWatchLogsDetails", CloudWatchLogsDestinationDetails);
        kinesis_firehose_details("KinesisFirehoseDetails", KinesisFirehoseDestinationDetails);
    }
    struct KinesisFirehoseDestinationDetails("KinesisFirehoseDestinationDetails", "aws-properties-elasticache-cachecluster-kinesisfirehosedestinationdetails") {
        delivery_stream("DeliveryStream", String);
    }
    struct LogDeliveryConfigurationRequest("LogDeliveryConfigurationRequest", "aws-properties-elasticache-cachecluster-logdeliveryconfigurationrequest") {
        destination_details("DestinationDetails", DestinationDetails);
        destination_type("DestinationType", String) [LogDeliveryConfigurationRequestDestinationType];
        log_format("LogFormat", String) [LogDeliveryConfigurationRequestLogFormat];
        log_type("LogType", String) [LogDeliveryConfigurationRequestLogType];
    }
    enum AzMode("AZMode", "aws-resource-elasticache-cachecluster") {
        CROSS_AZ("cross-az");
        SINGLE_AZ("single-az");
    }
    enum IpDiscovery("IpDiscovery", "aws-resource-elasticache-cachecluster") {
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum LogDeliveryConfigurationRequestDestinationType("LogDeliveryConfigurationRequestDestinationType", "aws-properties-elasticache-cachecluster-logdeliveryconfigurationrequest") {
        CLOUDWATCH_LOGS("cloudwatch-logs");
        KINESIS_FIREHOSE("kinesis-firehose");
    }
    enum LogDeliveryConfigurationRequestLogFormat("LogDeliveryConfigurationRequestLogFormat", "aws-properties-elasticache-cachecluster-logdeliveryconfigurationrequest") {
        JSON("json");
        TEXT("text");
    }
    enum LogDeliveryConfigurationRequestLogType("LogDeliveryConfigurationRequestLogType", "aws-properties-elasticache-cachecluster-logdeliveryconfigurationrequest") {
        ENGINE_LOG("engine-log");
        SLOW_LOG("slow-log");
    }
    enum NetworkType("NetworkType", "aws-resource-elasticache-cachecluster") {
        DUAL_STACK("dual_stack");
        IPV4("ipv4");
        IPV6("ipv6");
    }
}

formwork::__resource! {
    mod global_replication_group;
    type GlobalReplicationGroup("AWS::ElastiCache::GlobalReplicationGroup", "aws-resource-elasticache-globalreplicationgroup") {
        automatic_failover_enabled("AutomaticFailoverEnabled", bool);
        cache_node_type("CacheNodeType", String);
        cache_parameter_group_name("CacheParameterGroupName", String);
        engine("Engine", String);
        engine_version("EngineVersion", String);
        global_node_group_count("GlobalNodeGroupCount", i64);
        global_replication_group_description("GlobalReplicationGroupDescription", String);
        global_replication_group_id_suffix("GlobalReplicationGroupIdSuffix", String);
        members("Members", Vec<GlobalReplicationGroupMember>);
        regional_configurations("RegionalConfigurations", Vec<RegionalConfiguration>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        global_replication_group_id("GlobalReplicationGroupId", String);
        status("Status", String);
    }
    struct GlobalReplicationGroupMember("GlobalReplicationGroupMember", "aws-properties-elasticache-globalreplicationgroup-globalreplicationgroupmember") {
        replication_group_id("ReplicationGroupId", String);
        replication_group_region("ReplicationGroupRegion", String);
        role("Role", String) [GlobalReplicationGroupMemberRole];
    }
    struct RegionalConfiguration("RegionalConfiguration", "aws-properties-elasticache-globalreplicationgroup-regionalconfiguration") {
        replication_group_id("ReplicationGroupId", String);
        replication_group_region("ReplicationGroupRegion", String);
        resharding_configurations("ReshardingConfigurations", Vec<ReshardingConfiguration>);
    }
    struct ReshardingConfiguration("ReshardingConfiguration", "aws-properties-elasticache-globalreplicationgroup-reshardingconfiguration") {
        node_group_id("NodeGroupId", String);
        preferred_availability_zones("PreferredAvailabilityZones", Vec<String>);
    }
    enum GlobalReplicationGroupMemberRole("GlobalReplicationGroupMemberRole", "aws-properties-elasticache-globalreplicationgroup-globalreplicationgroupmember") {
        PRIMARY("PRIMARY");
        SECONDARY("SECONDARY");
    }
}

formwork::__resource! {
    mod parameter_group;
    type ParameterGroup("AWS::ElastiCache::ParameterGroup", "aws-resource-elasticache-parametergroup") {
        cache_parameter_group_family("CacheParameterGroupFamily", String);
        description("Description", String);
        properties("Properties", Map<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cache_parameter_group_name("CacheParameterGroupName", String);
    }
}

formwork::__resource! {
    mod replication_group;
    type ReplicationGroup("AWS::ElastiCache::ReplicationGroup", "aws-resource-elasticache-replicationgroup") {
        at_rest_encryption_enabled("AtRestEncryptionEnabled", bool);
        auth_token("AuthToken", String);
        auto_minor_version_upgrade("AutoMinorVersionUpgrade", bool);
        automatic_failover_enabled("AutomaticFailoverEnabled", bool);
        cache_node_type("CacheNodeType", String);
        cache_parameter_group_name("CacheParameterGroupName", String);
        cache_security_group_names("CacheSecurityGroupNames", Vec<String>);
        cache_subnet_group_name("CacheSubnetGroupName", String);
        cluster_mode("ClusterMode", String) [ClusterMode];
        data_tiering_enabled("DataTieringEnabled", bool);
        durability("Durability", String) [Durability];
        engine("Engine", String);
        engine_version("EngineVersion", String);
        global_replication_group_id("GlobalReplicationGroupId", String);
        ip_discovery("IpDiscovery", String) [IpDiscovery];
        kms_key_id("KmsKeyId", String);
        log_delivery_configurations("LogDeliveryConfigurations", Vec<LogDeliveryConfigurationRequest>);
        multi_az_enabled("MultiAZEnabled", bool);
        network_type("NetworkType", String) [NetworkType];
        node_group_configuration("NodeGroupConfiguration", Vec<NodeGroupConfiguration>);
        notification_topic_arn("NotificationTopicArn", String);
        num_cache_clusters("NumCacheClusters", i64);
        num_node_groups("NumNodeGroups", i64);
        port("Port", i64);
        preferred_cache_cluster_azs("PreferredCacheClusterAZs", Vec<String>);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        primary_cluster_id("PrimaryClusterId", String);
        replicas_per_node_group("ReplicasPerNodeGroup", i64);
        replication_group_description("ReplicationGroupDescription", String);
        replication_group_id("ReplicationGroupId", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        snapshot_arns("SnapshotArns", Vec<String>);
        snapshot_name("SnapshotName", String);
        snapshot_retention_limit("SnapshotRetentionLimit", i64);
        snapshot_window("SnapshotWindow", String);
        snapshotting_cluster_id("SnapshottingClusterId", String);
        tags("Tags", Vec<Tag>);
        transit_encryption_enabled("TransitEncryptionEnabled", bool);
        transit_encryption_mode("TransitEncryptionMode", String) [TransitEncryptionMode];
        user_group_ids("UserGroupIds", Vec<String>);
    }
    attributes {
        configuration_end_point_address("ConfigurationEndPoint.Address", String);
        configuration_end_point_port("ConfigurationEndPoint.Port", String);
        effective_durability("EffectiveDurability", String);
        primary_end_point_address("PrimaryEndPoint.Address", String);
        primary_end_point_port("PrimaryEndPoint.Port", String);
        read_end_point_addresses("ReadEndPoint.Addresses", String);
        read_end_point_addresses_list("ReadEndPoint.AddressesList", Vec<String>);
        read_end_point_ports("ReadEndPoint.Ports", String);
        read_end_point_ports_list("ReadEndPoint.PortsList", Vec<String>);
        reader_end_point_address("ReaderEndPoint.Address", String);
        reader_end_point_port("ReaderEndPoint.Port", String);
    }
    struct CloudWatchLogsDestinationDetails("CloudWatchLogsDestinationDetails", "aws-properties-elasticache-replicationgroup-cloudwatchlogsdestinationdetails") {
        log_group("LogGroup", String);
    }
    struct DestinationDetails("DestinationDetails", "aws-properties-elasticache-replicationgroup-destinationdetails") {
        cloud_watch_logs_details("CloudWatchLogsDetails", CloudWatchLogsDestinationDetails);
        kinesis_firehose_details("KinesisFirehoseDetails", KinesisFirehoseDestinationDetails);
    }
    struct KinesisFirehoseDestinationDetails("KinesisFirehoseDestinationDetails", "aws-properties-elasticache-replicationgroup-kinesisfirehosedestinationdetails") {
        delivery_stream("DeliveryStream", String);
    }
    struct LogDeliveryConfigurationRequest("LogDeliveryConfigurationRequest", "aws-properties-elasticache-replicationgroup-logdeliveryconfigurationrequest") {
        destination_details("DestinationDetails", DestinationDetails);
        destination_type("DestinationType", String) [LogDeliveryConfigurationRequestDestinationType];
        log_format("LogFormat", String) [LogDeliveryConfigurationRequestLogFormat];
        log_type("LogType", String) [LogDeliveryConfigurationRequestLogType];
    }
    struct NodeGroupConfiguration("NodeGroupConfiguration", "aws-properties-elasticache-replicationgroup-nodegroupconfiguration") {
        node_group_id("NodeGroupId", String);
        primary_availability_zone("PrimaryAvailabilityZone", String);
        replica_availability_zones("ReplicaAvailabilityZones", Vec<String>);
        replica_count("ReplicaCount", i64);
        slots("Slots", String);
    }
    enum ClusterMode("ClusterMode", "aws-resource-elasticache-replicationgroup") {
        COMPATIBLE("compatible");
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum Durability("Durability", "aws-resource-elasticache-replicationgroup") {
        ASYNC("async");
        DEFAULT("default");
        DISABLED("disabled");
        SYNC("sync");
    }
    enum IpDiscovery("IpDiscovery", "aws-resource-elasticache-replicationgroup") {
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum LogDeliveryConfigurationRequestDestinationType("LogDeliveryConfigurationRequestDestinationType", "aws-properties-elasticache-replicationgroup-logdeliveryconfigurationrequest") {
        CLOUDWATCH_LOGS("cloudwatch-logs");
        KINESIS_FIREHOSE("kinesis-firehose");
    }
    enum LogDeliveryConfigurationRequestLogFormat("LogDeliveryConfigurationRequestLogFormat", "aws-properties-elasticache-replicationgroup-logdeliveryconfigurationrequest") {
        JSON("json");
        TEXT("text");
    }
    enum LogDeliveryConfigurationRequestLogType("LogDeliveryConfigurationRequestLogType", "aws-properties-elasticache-replicationgroup-logdeliveryconfigurationrequest") {
        ENGINE_LOG("engine-log");
        SLOW_LOG("slow-log");
    }
    enum NetworkType("NetworkType", "aws-resource-elasticache-replicationgroup") {
        DUAL_STACK("dual_stack");
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum TransitEncryptionMode("TransitEncryptionMode", "aws-resource-elasticache-replicationgroup") {
        PREFERRED("preferred");
        REQUIRED("required");
    }
}

formwork::__resource! {
    mod security_group;
    type SecurityGroup("AWS::ElastiCache::SecurityGroup", "aws-resource-elasticache-securitygroup") {
        description("Description", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod security_group_ingress;
    type SecurityGroupIngress("AWS::ElastiCache::SecurityGroupIngress", "aws-resource-elasticache-securitygroupingress") {
        cache_security_group_name("CacheSecurityGroupName", String);
        ec2_security_group_name("EC2SecurityGroupName", String);
        ec2_security_group_owner_id("EC2SecurityGroupOwnerId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod serverless_cache;
    type ServerlessCache("AWS::ElastiCache::ServerlessCache", "aws-resource-elasticache-serverlesscache") {
        cache_usage_limits("CacheUsageLimits", CacheUsageLimits);
        connection_type("ConnectionType", String) [ConnectionType];
        daily_snapshot_time("DailySnapshotTime", String);
        description("Description", String);
        endpoint("Endpoint", Endpoint);
        engine("Engine", String);
        final_snapshot_name("FinalSnapshotName", String);
        kms_key_id("KmsKeyId", String);
        major_engine_version("MajorEngineVersion", String);
        network_type("NetworkType", String) [NetworkType];
        reader_endpoint("ReaderEndpoint", Endpoint);
        security_group_ids("SecurityGroupIds", Vec<String>);
        serverless_cache_name("ServerlessCacheName", String);
        snapshot_arns_to_restore("SnapshotArnsToRestore", Vec<String>);
        snapshot_retention_limit("SnapshotRetentionLimit", i64);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        user_group_id("UserGroupId", String);
    }
    attributes {
        arn("ARN", String);
        create_time("CreateTime", String);
        endpoint_address("Endpoint.Address", String);
        endpoint_port("Endpoint.Port", String);
        full_engine_version("FullEngineVersion", String);
        reader_endpoint_address("ReaderEndpoint.Address", String);
        reader_endpoint_port("ReaderEndpoint.Port", String);
        status("Status", String);
    }
    struct CacheUsageLimits("CacheUsageLimits", "aws-properties-elasticache-serverlesscache-cacheusagelimits") {
        data_storage("DataStorage", DataStorage);
        ecpu_per_second("ECPUPerSecond", EcpuPerSecond);
    }
    struct DataStorage("DataStorage", "aws-properties-elasticache-serverlesscache-datastorage") {
        maximum("Maximum", i64);
        minimum("Minimum", i64);
        unit("Unit", String) [DataStorageUnit];
    }
    struct EcpuPerSecond("ECPUPerSecond", "aws-properties-elasticache-serverlesscache-ecpupersecond") {
        maximum("Maximum", i64);
        minimum("Minimum", i64);
    }
    struct Endpoint("Endpoint", "aws-properties-elasticache-serverlesscache-endpoint") {
        address("Address", String);
        port("Port", String);
    }
    enum ConnectionType("ConnectionType", "aws-resource-elasticache-serverlesscache") {
        PUBLIC("public");
        VPC("vpc");
    }
    enum DataStorageUnit("DataStorageUnit", "aws-properties-elasticache-serverlesscache-datastorage") {
        GB("gb");
    }
    enum NetworkType("NetworkType", "aws-resource-elasticache-serverlesscache") {
        DUAL_STACK("dual_stack");
        IPV4("ipv4");
        IPV6("ipv6");
    }
}

formwork::__resource! {
    mod serverless_cache_snapshot;
    type ServerlessCacheSnapshot("AWS::ElastiCache::ServerlessCacheSnapshot", "aws-resource-elasticache-serverlesscachesnapshot") {
        kms_key_id("KmsKeyId", String);
        serverless_cache_name("ServerlessCacheName", String);
        serverless_cache_snapshot_name("ServerlessCacheSnapshotName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("ARN", String);
        bytes_used_for_cache("BytesUsedForCache", String);
        create_time("CreateTime", String);
        serverless_cache_configuration_engine("ServerlessCacheConfiguration.Engine", String);
        serverless_cache_configuration_major_engine_version("ServerlessCacheConfiguration.MajorEngineVersion", String);
        serverless_cache_configuration_serverless_cache_name("ServerlessCacheConfiguration.ServerlessCacheName", String);
        snapshot_type("SnapshotType", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod snapshot;
    type Snapshot("AWS::ElastiCache::Snapshot", "aws-resource-elasticache-snapshot") {
        cache_cluster_id("CacheClusterId", String);
        kms_key_id("KmsKeyId", String);
        replication_group_id("ReplicationGroupId", String);
        snapshot_name("SnapshotName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        auto_minor_version_upgrade("AutoMinorVersionUpgrade", bool);
        automatic_failover("AutomaticFailover", String);
        cache_cluster_create_time("CacheClusterCreateTime", String);
        cache_node_type("CacheNodeType", String);
        cache_parameter_group_name("CacheParameterGroupName", String);
        cache_subnet_group_name("CacheSubnetGroupName", String);
        data_tiering("DataTiering", String);
        engine("Engine", String);
        engine_version("EngineVersion", String);
        num_cache_nodes("NumCacheNodes", i64);
        num_node_groups("NumNodeGroups", i64);
        port("Port", i64);
        preferred_availability_zone("PreferredAvailabilityZone", String);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        replication_group_description("ReplicationGroupDescription", String);
        snapshot_retention_limit("SnapshotRetentionLimit", i64);
        snapshot_source("SnapshotSource", String);
        snapshot_status("SnapshotStatus", String);
        snapshot_window("SnapshotWindow", String);
        topic_arn("TopicArn", String);
        vpc_id("VpcId", String);
    }
}

formwork::__resource! {
    mod subnet_group;
    type SubnetGroup("AWS::ElastiCache::SubnetGroup", "aws-resource-elasticache-subnetgroup") {
        cache_subnet_group_name("CacheSubnetGroupName", String);
        description("Description", String);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod user;
    type User("AWS::ElastiCache::User", "aws-resource-elasticache-user") {
        access_string("AccessString", String);
        authentication_mode("AuthenticationMode", AuthenticationMode);
        engine("Engine", String) [Engine];
        no_password_required("NoPasswordRequired", bool);
        passwords("Passwords", Vec<String>);
        tags("Tags", Vec<Tag>);
        user_id("UserId", String);
        user_name("UserName", String);
    }
    attributes {
        arn("Arn", String);
        status("Status", String);
    }
    struct AuthenticationMode("AuthenticationMode", "aws-properties-elasticache-user-authenticationmode") {
        passwords("Passwords", Vec<String>);
        r#type("Type", String) [AuthenticationModeType];
    }
    enum AuthenticationModeType("AuthenticationModeType", "aws-properties-elasticache-user-authenticationmode") {
        IAM("iam");
        NO_PASSWORD_REQUIRED("no-password-required");
        PASSWORD("password");
    }
    enum Engine("Engine", "aws-resource-elasticache-user") {
        REDIS("redis");
        VALKEY("valkey");
    }
}

formwork::__resource! {
    mod user_group;
    type UserGroup("AWS::ElastiCache::UserGroup", "aws-resource-elasticache-usergroup") {
        engine("Engine", String) [Engine];
        tags("Tags", Vec<Tag>);
        user_group_id("UserGroupId", String);
        user_ids("UserIds", Vec<String>);
    }
    attributes {
        arn("Arn", String);
        status("Status", String);
    }
    enum Engine("Engine", "aws-resource-elasticache-usergroup") {
        REDIS("redis");
        VALKEY("valkey");
    }
}
