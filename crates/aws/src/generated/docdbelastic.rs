// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::DocDBElastic::Cluster", "aws-resource-docdbelastic-cluster") {
        admin_user_name("AdminUserName", String);
        admin_user_password("AdminUserPassword", String);
        auth_type("AuthType", String);
        backup_retention_period("BackupRetentionPeriod", i64);
        cluster_name("ClusterName", String);
        kms_key_id("KmsKeyId", String);
        preferred_backup_window("PreferredBackupWindow", String);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        shard_capacity("ShardCapacity", i64);
        shard_count("ShardCount", i64);
        shard_instance_count("ShardInstanceCount", i64);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
    }
    attributes {
        cluster_arn("ClusterArn", String);
        cluster_endpoint("ClusterEndpoint", String);
    }
}

formwork::__resource! {
    mod cluster_snapshot;
    type ClusterSnapshot("AWS::DocDBElastic::ClusterSnapshot", "aws-resource-docdbelastic-clustersnapshot") {
        cluster_arn("ClusterArn", String);
        snapshot_name("SnapshotName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        admin_user_name("AdminUserName", String);
        cluster_creation_time("ClusterCreationTime", String);
        kms_key_id("KmsKeyId", String);
        snapshot_arn("SnapshotArn", String);
        snapshot_creation_time("SnapshotCreationTime", String);
        snapshot_type("SnapshotType", String);
        status("Status", String);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
    }
}
