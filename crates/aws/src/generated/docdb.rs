// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod db_cluster;
    type DbCluster("AWS::DocDB::DBCluster", "aws-resource-docdb-dbcluster") {
        availability_zones("AvailabilityZones", Vec<String>);
        backup_retention_period("BackupRetentionPeriod", i64);
        copy_tags_to_snapshot("CopyTagsToSnapshot", bool);
        db_cluster_identifier("DBClusterIdentifier", String);
        db_cluster_parameter_group_name("DBClusterParameterGroupName", String);
        db_subnet_group_name("DBSubnetGroupName", String);
        deletion_protection("DeletionProtection", bool);
        enable_cloudwatch_logs_exports("EnableCloudwatchLogsExports", Vec<String>);
        engine_version("EngineVersion", String) [EngineVersion];
        global_cluster_identifier("GlobalClusterIdentifier", String);
        kms_key_id("KmsKeyId", String);
        manage_master_user_password("ManageMasterUserPassword", bool);
        master_user_password("MasterUserPassword", String);
        master_user_secret_kms_key_id("MasterUserSecretKmsKeyId", String);
        master_username("MasterUsername", String);
        network_type("NetworkType", String);
        port("Port", i64);
        preferred_backup_window("PreferredBackupWindow", String);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        restore_to_time("RestoreToTime", String);
        restore_type("RestoreType", String);
        rotate_master_user_password("RotateMasterUserPassword", bool);
        serverless_v2_scaling_configuration("ServerlessV2ScalingConfiguration", ServerlessV2ScalingConfiguration);
        snapshot_identifier("SnapshotIdentifier", String);
        source_db_cluster_identifier("SourceDBClusterIdentifier", String);
        storage_encrypted("StorageEncrypted", bool);
        storage_type("StorageType", String);
        tags("Tags", Vec<Tag>);
        use_latest_restorable_time("UseLatestRestorableTime", bool);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
    }
    attributes {
        cluster_resource_id("ClusterResourceId", String);
        endpoint("Endpoint", String);
        id("Id", String);
        port("Port", i64);
        port_as_string("PortAsString", String);
        read_endpoint("ReadEndpoint", String);
        serverless_v2_platform_version("ServerlessV2PlatformVersion", String);
    }
    struct ServerlessV2ScalingConfiguration("ServerlessV2ScalingConfiguration", "aws-properties-docdb-dbcluster-serverlessv2scalingconfiguration") {
        max_capacity("MaxCapacity", f64);
        min_capacity("MinCapacity", f64);
    }
    enum EngineVersion("EngineVersion", "aws-resource-docdb-dbcluster") {
        _3_6_0("3.6.0");
        _4_0_0("4.0.0");
        _5_0_0("5.0.0");
        _5_0_1("5.0.1");
        _5_0_2("5.0.2");
        _8_0_0("8.0.0");
        _8_0_1("8.0.1");
        _8_0_2("8.0.2");
    }
}

formwork::__resource! {
    mod db_cluster_parameter_group;
    type DbClusterParameterGroup("AWS::DocDB::DBClusterParameterGroup", "aws-resource-docdb-dbclusterparametergroup") {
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
    type DbInstance("AWS::DocDB::DBInstance", "aws-resource-docdb-dbinstance") {
        auto_minor_version_upgrade("AutoMinorVersionUpgrade", bool);
        availability_zone("AvailabilityZone", String);
        ca_certificate_identifier("CACertificateIdentifier", String);
        certificate_rotation_restart("CertificateRotationRestart", bool);
        db_cluster_identifier("DBClusterIdentifier", String);
        db_instance_class("DBInstanceClass", String);
        db_instance_identifier("DBInstanceIdentifier", String);
        enable_performance_insights("EnablePerformanceInsights", bool);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        endpoint("Endpoint", String);
        port("Port", String);
    }
}

formwork::__resource! {
    mod db_subnet_group;
    type DbSubnetGroup("AWS::DocDB::DBSubnetGroup", "aws-resource-docdb-dbsubnetgroup") {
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
    type EventSubscription("AWS::DocDB::EventSubscription", "aws-resource-docdb-eventsubscription") {
        enabled("Enabled", bool);
        event_categories("EventCategories", Vec<String>);
        sns_topic_arn("SnsTopicArn", String);
        source_ids("SourceIds", Vec<String>);
        source_type("SourceType", String) [SourceType];
        subscription_name("SubscriptionName", String);
    }
    attributes {
    }
    enum SourceType("SourceType", "aws-resource-docdb-eventsubscription") {
        DB_CLUSTER("db-cluster");
        DB_CLUSTER_SNAPSHOT("db-cluster-snapshot");
        DB_INSTANCE("db-instance");
        DB_PARAMETER_GROUP("db-parameter-group");
        DB_SECURITY_GROUP("db-security-group");
    }
}

formwork::__resource! {
    mod global_cluster;
    type GlobalCluster("AWS::DocDB::GlobalCluster", "aws-resource-docdb-globalcluster") {
        deletion_protection("DeletionProtection", bool);
        engine("Engine", String) [Engine];
        engine_version("EngineVersion", String);
        global_cluster_identifier("GlobalClusterIdentifier", String);
        source_db_cluster_identifier("SourceDBClusterIdentifier", String);
        storage_encrypted("StorageEncrypted", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        global_cluster_arn("GlobalClusterArn", String);
        global_cluster_resource_id("GlobalClusterResourceId", String);
    }
    enum Engine("Engine", "aws-resource-docdb-globalcluster") {
        DOCDB("docdb");
    }
}
