// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod db_cluster;
    type DbCluster("AWS::Neptune::DBCluster", "aws-resource-neptune-dbcluster") {
        associated_roles("AssociatedRoles", Vec<DbClusterRole>);
        availability_zones("AvailabilityZones", Vec<String>);
        backup_retention_period("BackupRetentionPeriod", i64);
        copy_tags_to_snapshot("CopyTagsToSnapshot", bool);
        db_cluster_identifier("DBClusterIdentifier", String);
        db_cluster_parameter_group_name("DBClusterParameterGroupName", String);
        db_instance_parameter_group_name("DBInstanceParameterGroupName", String);
        db_port("DBPort", i64);
        db_subnet_group_name("DBSubnetGroupName", String);
        deletion_protection("DeletionProtection", bool);
        enable_cloudwatch_logs_exports("EnableCloudwatchLogsExports", Vec<String>);
        engine_version("EngineVersion", String);
        global_cluster_identifier("GlobalClusterIdentifier", String);
        iam_auth_enabled("IamAuthEnabled", bool);
        kms_key_id("KmsKeyId", String);
        network_type("NetworkType", String) [NetworkType];
        preferred_backup_window("PreferredBackupWindow", String);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        restore_to_time("RestoreToTime", String);
        restore_type("RestoreType", String);
        serverless_scaling_configuration("ServerlessScalingConfiguration", ServerlessScalingConfiguration);
        snapshot_identifier("SnapshotIdentifier", String);
        source_db_cluster_identifier("SourceDBClusterIdentifier", String);
        storage_encrypted("StorageEncrypted", bool);
        tags("Tags", Vec<Tag>);
        use_latest_restorable_time("UseLatestRestorableTime", bool);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
    }
    attributes {
        cluster_resource_id("ClusterResourceId", String);
        endpoint("Endpoint", String);
        port("Port", String);
        read_endpoint("ReadEndpoint", String);
    }
    struct DbClusterRole("DBClusterRole", "aws-properties-neptune-dbcluster-dbclusterrole") {
        feature_name("FeatureName", String);
        role_arn("RoleArn", String);
    }
    struct ServerlessScalingConfiguration("ServerlessScalingConfiguration", "aws-properties-neptune-dbcluster-serverlessscalingconfiguration") {
        max_capacity("MaxCapacity", f64);
        min_capacity("MinCapacity", f64);
    }
    enum NetworkType("NetworkType", "aws-resource-neptune-dbcluster") {
        DUAL("DUAL");
        IPV4("IPV4");
    }
}

formwork::__resource! {
    mod db_cluster_parameter_group;
    type DbClusterParameterGroup("AWS::Neptune::DBClusterParameterGroup", "aws-resource-neptune-dbclusterparametergroup") {
        description("Description", String);
        family("Family", String);
        name("Name", String);
        parameters("Parameters", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod db_instance;
    type DbInstance("AWS::Neptune::DBInstance", "aws-resource-neptune-dbinstance") {
        allow_major_version_upgrade("AllowMajorVersionUpgrade", bool);
        auto_minor_version_upgrade("AutoMinorVersionUpgrade", bool);
        availability_zone("AvailabilityZone", String);
        db_cluster_identifier("DBClusterIdentifier", String);
        db_instance_class("DBInstanceClass", String);
        db_instance_identifier("DBInstanceIdentifier", String);
        db_parameter_group_name("DBParameterGroupName", String);
        db_snapshot_identifier("DBSnapshotIdentifier", String);
        db_subnet_group_name("DBSubnetGroupName", String);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        publicly_accessible("PubliclyAccessible", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        endpoint("Endpoint", String);
        port("Port", String);
    }
}

formwork::__resource! {
    mod db_parameter_group;
    type DbParameterGroup("AWS::Neptune::DBParameterGroup", "aws-resource-neptune-dbparametergroup") {
        description("Description", String);
        family("Family", String);
        name("Name", String);
        parameters("Parameters", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod db_subnet_group;
    type DbSubnetGroup("AWS::Neptune::DBSubnetGroup", "aws-resource-neptune-dbsubnetgroup") {
        db_subnet_group_description("DBSubnetGroupDescription", String);
        db_subnet_group_name("DBSubnetGroupName", String);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod event_subscription;
    type EventSubscription("AWS::Neptune::EventSubscription", "aws-resource-neptune-eventsubscription") {
        enabled("Enabled", bool);
        event_categories("EventCategories", Vec<String>);
        sns_topic_arn("SnsTopicArn", String);
        source_ids("SourceIds", Vec<String>);
        source_type("SourceType", String);
        subscription_name("SubscriptionName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod global_cluster;
    type GlobalCluster("AWS::Neptune::GlobalCluster", "aws-resource-neptune-globalcluster") {
        deletion_protection("DeletionProtection", bool);
        engine("Engine", String) [Engine];
        engine_version("EngineVersion", String);
        global_cluster_identifier("GlobalClusterIdentifier", String);
        source_db_cluster_identifier("SourceDBClusterIdentifier", String);
        storage_encrypted("StorageEncrypted", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    enum Engine("Engine", "aws-resource-neptune-globalcluster") {
        NEPTUNE("neptune");
    }
}
