// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::DAX::Cluster", "aws-resource-dax-cluster") {
        availability_zones("AvailabilityZones", Vec<String>);
        cluster_endpoint_encryption_type("ClusterEndpointEncryptionType", String) [ClusterEndpointEncryptionType];
        cluster_name("ClusterName", String);
        description("Description", String);
        iam_role_arn("IAMRoleARN", String);
        network_type("NetworkType", String) [NetworkType];
        node_type("NodeType", String);
        notification_topic_arn("NotificationTopicARN", String);
        parameter_group_name("ParameterGroupName", String);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        replication_factor("ReplicationFactor", i64);
        security_group_ids("SecurityGroupIds", Vec<String>);
        sse_specification("SSESpecification", SseSpecification);
        subnet_group_name("SubnetGroupName", String);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        cluster_discovery_endpoint("ClusterDiscoveryEndpoint", String);
        cluster_discovery_endpoint_url("ClusterDiscoveryEndpointURL", String);
    }
    struct SseSpecification("SSESpecification", "aws-properties-dax-cluster-ssespecification") {
        sse_enabled("SSEEnabled", bool);
    }
    enum ClusterEndpointEncryptionType("ClusterEndpointEncryptionType", "aws-resource-dax-cluster") {
        NONE("NONE");
        TLS("TLS");
    }
    enum NetworkType("NetworkType", "aws-resource-dax-cluster") {
        DUAL_STACK("dual_stack");
        IPV4("ipv4");
        IPV6("ipv6");
    }
}

formwork::__resource! {
    mod parameter_group;
    type ParameterGroup("AWS::DAX::ParameterGroup", "aws-resource-dax-parametergroup") {
        description("Description", String);
        parameter_group_name("ParameterGroupName", String);
        parameter_name_values("ParameterNameValues", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod subnet_group;
    type SubnetGroup("AWS::DAX::SubnetGroup", "aws-resource-dax-subnetgroup") {
        description("Description", String);
        subnet_group_name("SubnetGroupName", String);
        subnet_ids("SubnetIds", Vec<String>);
    }
    attributes {
    }
}
