// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod acl;
    type Acl("AWS::MemoryDB::ACL", "aws-resource-memorydb-acl") {
        acl_name("ACLName", String);
        tags("Tags", Vec<Tag>);
        user_names("UserNames", Vec<String>);
    }
    attributes {
        arn("Arn", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::MemoryDB::Cluster", "aws-resource-memorydb-cluster") {
        acl_name("ACLName", String);
        auto_minor_version_upgrade("AutoMinorVersionUpgrade", bool);
        cluster_endpoint("ClusterEndpoint", Endpoint);
        cluster_name("ClusterName", String);
        data_tiering("DataTiering", String) [DataTieringStatus];
        description("Description", String);
        engine("Engine", String);
        engine_version("EngineVersion", String);
        final_snapshot_name("FinalSnapshotName", String);
        ip_discovery("IpDiscovery", String) [SupportedIpDiscoveryTypes];
        kms_key_id("KmsKeyId", String);
        maintenance_window("MaintenanceWindow", String);
        multi_region_cluster_name("MultiRegionClusterName", String);
        network_type("NetworkType", String) [SupportedNetworkTypes];
        node_type("NodeType", String);
        num_replicas_per_shard("NumReplicasPerShard", i64);
        num_shards("NumShards", i64);
        parameter_group_name("ParameterGroupName", String);
        port("Port", i64);
        security_group_ids("SecurityGroupIds", Vec<String>);
        snapshot_arns("SnapshotArns", Vec<String>);
        snapshot_name("SnapshotName", String);
        snapshot_retention_limit("SnapshotRetentionLimit", i64);
        snapshot_window("SnapshotWindow", String);
        sns_topic_arn("SnsTopicArn", String);
        sns_topic_status("SnsTopicStatus", String);
        subnet_group_name("SubnetGroupName", String);
        tags("Tags", Vec<Tag>);
        tls_enabled("TLSEnabled", bool);
    }
    attributes {
        arn("ARN", String);
        cluster_endpoint_address("ClusterEndpoint.Address", String);
        cluster_endpoint_port("ClusterEndpoint.Port", i64);
        parameter_group_status("ParameterGroupStatus", String);
        status("Status", String);
    }
    struct Endpoint("Endpoint", "aws-properties-memorydb-cluster-endpoint") {
        address("Address", String);
        port("Port", i64);
    }
    enum DataTieringStatus("DataTieringStatus", "aws-resource-memorydb-cluster") {
        FALSE("false");
        TRUE("true");
    }
    enum SupportedIpDiscoveryTypes("SupportedIpDiscoveryTypes", "aws-resource-memorydb-cluster") {
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum SupportedNetworkTypes("SupportedNetworkTypes", "aws-resource-memorydb-cluster") {
        DUAL_STACK("dual_stack");
        IPV4("ipv4");
        IPV6("ipv6");
    }
}

formwork::__resource! {
    mod multi_region_cluster;
    type MultiRegionCluster("AWS::MemoryDB::MultiRegionCluster", "aws-resource-memorydb-multiregioncluster") {
        description("Description", String);
        engine("Engine", String);
        engine_version("EngineVersion", String);
        multi_region_cluster_name_suffix("MultiRegionClusterNameSuffix", String);
        multi_region_parameter_group_name("MultiRegionParameterGroupName", String);
        node_type("NodeType", String);
        num_shards("NumShards", i64);
        tags("Tags", Vec<Tag>);
        tls_enabled("TLSEnabled", bool);
        update_strategy("UpdateStrategy", String) [UpdateStrategy];
    }
    attributes {
        arn("ARN", String);
        multi_region_cluster_name("MultiRegionClusterName", String);
        status("Status", String);
    }
    enum UpdateStrategy("UpdateStrategy", "aws-resource-memorydb-multiregioncluster") {
        COORDINATED("COORDINATED");
        UNCOORDINATED("UNCOORDINATED");
    }
}

formwork::__resource! {
    mod parameter_group;
    type ParameterGroup("AWS::MemoryDB::ParameterGroup", "aws-resource-memorydb-parametergroup") {
        description("Description", String);
        family("Family", String);
        parameter_group_name("ParameterGroupName", String);
        parameters("Parameters", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("ARN", String);
    }
}

formwork::__resource! {
    mod snapshot;
    type Snapshot("AWS::MemoryDB::Snapshot", "aws-resource-memorydb-snapshot") {
        cluster_name("ClusterName", String);
        kms_key_id("KmsKeyId", String);
        snapshot_name("SnapshotName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        cluster_configuration_description("ClusterConfiguration.Description", String);
        cluster_configuration_engine("ClusterConfiguration.Engine", String);
        cluster_configuration_engine_version("ClusterConfiguration.EngineVersion", String);
        cluster_configuration_maintenance_window("ClusterConfiguration.MaintenanceWindow", String);
        cluster_configuration_name("ClusterConfiguration.Name", String);
        cluster_configuration_node_type("ClusterConfiguration.NodeType", String);
        cluster_configuration_num_shards("ClusterConfiguration.NumShards", i64);
        cluster_configuration_parameter_group_name("ClusterConfiguration.ParameterGroupName", String);
        cluster_configuration_port("ClusterConfiguration.Port", i64);
        cluster_configuration_snapshot_retention_limit("ClusterConfiguration.SnapshotRetentionLimit", i64);
        cluster_configuration_snapshot_window("ClusterConfiguration.SnapshotWindow", String);
        cluster_configuration_subnet_group_name("ClusterConfiguration.SubnetGroupName", String);
        cluster_configuration_topic_arn("ClusterConfiguration.TopicArn", String);
        cluster_configuration_vpc_id("ClusterConfiguration.VpcId", String);
        data_tiering("DataTiering", String);
        source("Source", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod subnet_group;
    type SubnetGroup("AWS::MemoryDB::SubnetGroup", "aws-resource-memorydb-subnetgroup") {
        description("Description", String);
        subnet_group_name("SubnetGroupName", String);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("ARN", String);
        supported_network_types("SupportedNetworkTypes", Vec<String>);
    }
}

formwork::__resource! {
    mod user;
    type User("AWS::MemoryDB::User", "aws-resource-memorydb-user") {
        access_string("AccessString", String);
        authentication_mode("AuthenticationMode", AuthenticationMode);
        tags("Tags", Vec<Tag>);
        user_name("UserName", String);
    }
    attributes {
        arn("Arn", String);
        status("Status", String);
    }
    struct AuthenticationMode("AuthenticationMode", "aws-properties-memorydb-user-authenticationmode") {
        passwords("Passwords", Vec<String>);
        r#type("Type", String) [AuthenticationModeType];
    }
    enum AuthenticationModeType("AuthenticationModeType", "aws-properties-memorydb-user-authenticationmode") {
        IAM("iam");
        PASSWORD("password");
    }
}
