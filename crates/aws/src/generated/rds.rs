// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cluster_snapshot;
    type ClusterSnapshot("AWS::RDS::ClusterSnapshot", "aws-resource-rds-clustersnapshot") {
        db_cluster_identifier("DBClusterIdentifier", String);
        db_cluster_snapshot_identifier("DBClusterSnapshotIdentifier", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        allocated_storage("AllocatedStorage", i64);
        availability_zones("AvailabilityZones", Vec<String>);
        cluster_create_time("ClusterCreateTime", String);
        db_cluster_resource_id("DbClusterResourceId", String);
        db_cluster_snapshot_arn("DBClusterSnapshotArn", String);
        engine("Engine", String);
        engine_mode("EngineMode", String);
        engine_version("EngineVersion", String);
        iam_database_authentication_enabled("IAMDatabaseAuthenticationEnabled", bool);
        kms_key_id("KmsKeyId", String);
        license_model("LicenseModel", String);
        master_username("MasterUsername", String);
        port("Port", i64);
        snapshot_create_time("SnapshotCreateTime", String);
        snapshot_type("SnapshotType", String);
        status("Status", String);
        storage_encrypted("StorageEncrypted", bool);
        vpc_id("VpcId", String);
    }
}

formwork::__resource! {
    mod custom_db_engine_version;
    type CustomDbEngineVersion("AWS::RDS::CustomDBEngineVersion", "aws-resource-rds-customdbengineversion") {
        database_installation_files("DatabaseInstallationFiles", Vec<String>);
        database_installation_files_s3_bucket_name("DatabaseInstallationFilesS3BucketName", String);
        database_installation_files_s3_prefix("DatabaseInstallationFilesS3Prefix", String);
        description("Description", String);
        engine("Engine", String);
        engine_version("EngineVersion", String);
        image_id("ImageId", String);
        kms_key_id("KMSKeyId", String);
        manifest("Manifest", String);
        source_custom_db_engine_version_identifier("SourceCustomDbEngineVersionIdentifier", String);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
        use_aws_provided_latest_image("UseAwsProvidedLatestImage", bool);
    }
    attributes {
        db_engine_version_arn("DBEngineVersionArn", String);
    }
    enum Status("Status", "aws-resource-rds-customdbengineversion") {
        AVAILABLE("available");
        INACTIVE("inactive");
        INACTIVE_EXCEPT_RESTORE("inactive-except-restore");
        PENDING_VALIDATION("pending-validation");
    }
}

formwork::__resource! {
    mod db_cluster;
    type DbCluster("AWS::RDS::DBCluster", "aws-resource-rds-dbcluster") {
        allocated_storage("AllocatedStorage", i64);
        associated_roles("AssociatedRoles", Vec<DbClusterRole>);
        auto_minor_version_upgrade("AutoMinorVersionUpgrade", bool);
        availability_zones("AvailabilityZones", Vec<String>);
        backtrack_window("BacktrackWindow", i64);
        backup_retention_period("BackupRetentionPeriod", i64);
        cluster_scalability_type("ClusterScalabilityType", String) [ClusterScalabilityType];
        copy_tags_to_snapshot("CopyTagsToSnapshot", bool);
        database_insights_mode("DatabaseInsightsMode", String) [DatabaseInsightsMode];
        database_name("DatabaseName", String);
        db_cluster_identifier("DBClusterIdentifier", String);
        db_cluster_instance_class("DBClusterInstanceClass", String);
        db_cluster_parameter_group_name("DBClusterParameterGroupName", String);
        db_instance_parameter_group_name("DBInstanceParameterGroupName", String);
        db_subnet_group_name("DBSubnetGroupName", String);
        db_system_id("DBSystemId", String);
        delete_automated_backups("DeleteAutomatedBackups", bool);
        deletion_protection("DeletionProtection", bool);
        domain("Domain", String);
        domain_iam_role_name("DomainIAMRoleName", String);
        enable_cloudwatch_logs_exports("EnableCloudwatchLogsExports", Vec<String>);
        enable_global_write_forwarding("EnableGlobalWriteForwarding", bool);
        enable_http_endpoint("EnableHttpEndpoint", bool);
        enable_iam_database_authentication("EnableIAMDatabaseAuthentication", bool);
        enable_internet_access_gateway("EnableInternetAccessGateway", bool);
        enable_local_write_forwarding("EnableLocalWriteForwarding", bool);
        enable_vpc_networking("EnableVPCNetworking", bool);
        engine("Engine", String);
        engine_lifecycle_support("EngineLifecycleSupport", String);
        engine_mode("EngineMode", String);
        engine_version("EngineVersion", String);
        global_cluster_identifier("GlobalClusterIdentifier", String);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        manage_master_user_password("ManageMasterUserPassword", bool);
        master_user_authentication_type("MasterUserAuthenticationType", String) [MasterUserAuthenticationType];
        master_user_password("MasterUserPassword", String);
        master_user_secret("MasterUserSecret", MasterUserSecret);
        master_username("MasterUsername", String);
        monitoring_interval("MonitoringInterval", i64);
        monitoring_role_arn("MonitoringRoleArn", String);
        network_type("NetworkType", String);
        performance_insights_enabled("PerformanceInsightsEnabled", bool);
        performance_insights_kms_key_id("PerformanceInsightsKmsKeyId", String);
        performance_insights_retention_period("PerformanceInsightsRetentionPeriod", i64);
        port("Port", i64);
        preferred_backup_window("PreferredBackupWindow", String);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        publicly_accessible("PubliclyAccessible", bool);
        replication_source_identifier("ReplicationSourceIdentifier", String);
        restore_to_time("RestoreToTime", String);
        restore_type("RestoreType", String);
        scaling_configuration("ScalingConfiguration", ScalingConfiguration);
        serverless_v2_scaling_configuration("ServerlessV2ScalingConfiguration", ServerlessV2ScalingConfiguration);
        snapshot_identifier("SnapshotIdentifier", String);
        source_db_cluster_identifier("SourceDBClusterIdentifier", String);
        source_db_cluster_resource_id("SourceDbClusterResourceId", String);
        source_region("SourceRegion", String);
        storage_encrypted("StorageEncrypted", bool);
        storage_type("StorageType", String);
        tags("Tags", Vec<Tag>);
        use_latest_restorable_time("UseLatestRestorableTime", bool);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
        with_express_configuration("WithExpressConfiguration", bool);
    }
    attributes {
        db_cluster_arn("DBClusterArn", String);
        db_cluster_resource_id("DBClusterResourceId", String);
        endpoint_address("Endpoint.Address", String);
        endpoint_port("Endpoint.Port", String);
        master_user_secret_secret_arn("MasterUserSecret.SecretArn", String);
        read_endpoint_address("ReadEndpoint.Address", String);
        storage_encryption_type("StorageEncryptionType", String);
        storage_throughput("StorageThroughput", i64);
    }
    struct DbClusterRole("DBClusterRole", "aws-properties-rds-dbcluster-dbclusterrole") {
        feature_name("FeatureName", String);
        role_arn("RoleArn", String);
    }
    struct MasterUserSecret("MasterUserSecret", "aws-properties-rds-dbcluster-masterusersecret") {
        kms_key_id("KmsKeyId", String);
        secret_arn("SecretArn", String);
    }
    struct ScalingConfiguration("ScalingConfiguration", "aws-properties-rds-dbcluster-scalingconfiguration") {
        auto_pause("AutoPause", bool);
        max_capacity("MaxCapacity", i64);
        min_capacity("MinCapacity", i64);
        seconds_before_timeout("SecondsBeforeTimeout", i64);
        seconds_until_auto_pause("SecondsUntilAutoPause", i64);
        timeout_action("TimeoutAction", String);
    }
    struct ServerlessV2ScalingConfiguration("ServerlessV2ScalingConfiguration", "aws-properties-rds-dbcluster-serverlessv2scalingconfiguration") {
        max_capacity("MaxCapacity", f64);
        min_capacity("MinCapacity", f64);
        seconds_until_auto_pause("SecondsUntilAutoPause", i64);
    }
    enum ClusterScalabilityType("ClusterScalabilityType", "aws-resource-rds-dbcluster") {
        LIMITLESS("limitless");
        STANDARD("standard");
    }
    enum DatabaseInsightsMode("DatabaseInsightsMode", "aws-resource-rds-dbcluster") {
        ADVANCED("advanced");
        STANDARD("standard");
    }
    enum MasterUserAuthenticationType("MasterUserAuthenticationType", "aws-resource-rds-dbcluster") {
        IAM_DB_AUTH("iam-db-auth");
        PASSWORD("password");
    }
}

formwork::__resource! {
    mod db_cluster_endpoint;
    type DbClusterEndpoint("AWS::RDS::DBClusterEndpoint", "aws-resource-rds-dbclusterendpoint") {
        custom_endpoint_type("CustomEndpointType", String) [CustomEndpointType];
        db_cluster_endpoint_identifier("DBClusterEndpointIdentifier", String);
        db_cluster_identifier("DBClusterIdentifier", String);
        excluded_members("ExcludedMembers", Vec<String>);
        static_members("StaticMembers", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        db_cluster_endpoint_arn("DBClusterEndpointArn", String);
        db_cluster_endpoint_resource_identifier("DBClusterEndpointResourceIdentifier", String);
        endpoint("Endpoint", String);
        endpoint_type("EndpointType", String);
        status("Status", String);
    }
    enum CustomEndpointType("CustomEndpointType", "aws-resource-rds-dbclusterendpoint") {
        ANY("ANY");
        READER("READER");
        WRITER("WRITER");
    }
}

formwork::__resource! {
    mod db_cluster_parameter_group;
    type DbClusterParameterGroup("AWS::RDS::DBClusterParameterGroup", "aws-resource-rds-dbclusterparametergroup") {
        db_cluster_parameter_group_name("DBClusterParameterGroupName", String);
        description("Description", String);
        family("Family", String);
        parameters("Parameters", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod db_instance;
    type DbInstance("AWS::RDS::DBInstance", "aws-resource-rds-dbinstance") {
        additional_storage_volumes("AdditionalStorageVolumes", Vec<AdditionalStorageVolume>);
        allocated_storage("AllocatedStorage", String);
        allow_major_version_upgrade("AllowMajorVersionUpgrade", bool);
        apply_immediately("ApplyImmediately", bool);
        associated_roles("AssociatedRoles", Vec<DbInstanceRole>);
        auto_minor_version_upgrade("AutoMinorVersionUpgrade", bool);
        automatic_backup_replication_kms_key_id("AutomaticBackupReplicationKmsKeyId", String);
        automatic_backup_replication_region("AutomaticBackupReplicationRegion", String);
        automatic_backup_replication_retention_period("AutomaticBackupReplicationRetentionPeriod", i64);
        availability_zone("AvailabilityZone", String);
        backup_retention_period("BackupRetentionPeriod", i64);
        backup_target("BackupTarget", String);
        ca_certificate_identifier("CACertificateIdentifier", String);
        certificate_rotation_restart("CertificateRotationRestart", bool);
        character_set_name("CharacterSetName", String);
        copy_tags_to_snapshot("CopyTagsToSnapshot", bool);
        custom_iam_instance_profile("CustomIAMInstanceProfile", String);
        database_insights_mode("DatabaseInsightsMode", String) [DatabaseInsightsMode];
        db_cluster_identifier("DBClusterIdentifier", String);
        db_cluster_snapshot_identifier("DBClusterSnapshotIdentifier", String);
        db_instance_class("DBInstanceClass", String);
        db_instance_identifier("DBInstanceIdentifier", String);
        db_name("DBName", String);
        db_parameter_group_name("DBParameterGroupName", String);
        db_security_groups("DBSecurityGroups", Vec<String>);
        db_snapshot_identifier("DBSnapshotIdentifier", String);
        db_subnet_group_name("DBSubnetGroupName", String);
        db_system_id("DBSystemId", String);
        dedicated_log_volume("DedicatedLogVolume", bool);
        delete_automated_backups("DeleteAutomatedBackups", bool);
        deletion_protection("DeletionProtection", bool);
        domain("Domain", String);
        domain_auth_secret_arn("DomainAuthSecretArn", String);
        domain_dns_ips("DomainDnsIps", Vec<String>);
        domain_fqdn("DomainFqdn", String);
        domain_iam_role_name("DomainIAMRoleName", String);
        domain_ou("DomainOu", String);
        enable_cloudwatch_logs_exports("EnableCloudwatchLogsExports", Vec<String>);
        enable_iam_database_authentication("EnableIAMDatabaseAuthentication", bool);
        enable_performance_insights("EnablePerformanceInsights", bool);
        engine("Engine", String);
        engine_lifecycle_support("EngineLifecycleSupport", String);
        engine_version("EngineVersion", String);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        license_model("LicenseModel", String);
        manage_master_user_password("ManageMasterUserPassword", bool);
        master_user_authentication_type("MasterUserAuthenticationType", String) [MasterUserAuthenticationType];
        master_user_password("MasterUserPassword", String);
        master_user_secret("MasterUserSecret", MasterUserSecret);
        master_username("MasterUsername", String);
        max_allocated_storage("MaxAllocatedStorage", i64);
        monitoring_interval("MonitoringInterval", i64);
        monitoring_role_arn("MonitoringRoleArn", String);
        multi_az("MultiAZ", bool);
        nchar_character_set_name("NcharCharacterSetName", String);
        network_type("NetworkType", String);
        option_group_name("OptionGroupName", String);
        performance_insights_kms_key_id("PerformanceInsightsKMSKeyId", String);
        performance_insights_retention_period("PerformanceInsightsRetentionPeriod", i64);
        port("Port", String);
        preferred_backup_window("PreferredBackupWindow", String);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        processor_features("ProcessorFeatures", Vec<ProcessorFeature>);
        promotion_tier("PromotionTier", i64);
        publicly_accessible("PubliclyAccessible", bool);
        replica_mode("ReplicaMode", String);
        restore_time("RestoreTime", String);
        source_db_cluster_identifier("SourceDBClusterIdentifier", String);
        source_db_instance_automated_backups_arn("SourceDBInstanceAutomatedBackupsArn", String);
        source_db_instance_identifier("SourceDBInstanceIdentifier", String);
        source_dbi_resource_id("SourceDbiResourceId", String);
        source_region("SourceRegion", String);
        storage_encrypted("StorageEncrypted", bool);
        storage_throughput("StorageThroughput", i64);
        storage_type("StorageType", String);
        tags("Tags", Vec<Tag>);
        tde_credential_arn("TdeCredentialArn", String);
        tde_credential_password("TdeCredentialPassword", String);
        timezone("Timezone", String);
        use_default_processor_features("UseDefaultProcessorFeatures", bool);
        use_latest_restorable_time("UseLatestRestorableTime", bool);
        vpc_security_groups("VPCSecurityGroups", Vec<String>);
    }
    attributes {
        automatic_restart_time("AutomaticRestartTime", String);
        certificate_details_ca_identifier("CertificateDetails.CAIdentifier", String);
        certificate_details_valid_till("CertificateDetails.ValidTill", String);
        db_instance_arn("DBInstanceArn", String);
        db_instance_status("DBInstanceStatus", String);
        db_system_id("DBSystemId", String);
        dbi_resource_id("DbiResourceId", String);
        endpoint_address("Endpoint.Address", String);
        endpoint_hosted_zone_id("Endpoint.HostedZoneId", String);
        endpoint_port("Endpoint.Port", String);
        instance_create_time("InstanceCreateTime", String);
        is_storage_config_upgrade_available("IsStorageConfigUpgradeAvailable", bool);
        latest_restorable_time("LatestRestorableTime", String);
        listener_endpoint_address("ListenerEndpoint.Address", String);
        listener_endpoint_hosted_zone_id("ListenerEndpoint.HostedZoneId", String);
        listener_endpoint_port("ListenerEndpoint.Port", String);
        master_user_secret_secret_arn("MasterUserSecret.SecretArn", String);
        percent_progress("PercentProgress", String);
        read_replica_db_cluster_identifiers("ReadReplicaDBClusterIdentifiers", Vec<String>);
        read_replica_db_instance_identifiers("ReadReplicaDBInstanceIdentifiers", Vec<String>);
        resume_full_automation_mode_time("ResumeFullAutomationModeTime", String);
        secondary_availability_zone("SecondaryAvailabilityZone", String);
        storage_operation_percent_progress("StorageOperationPercentProgress", i64);
        storage_operation_status("StorageOperationStatus", String);
    }
    struct AdditionalStorageVolume("AdditionalStorageVolume", "aws-properties-rds-dbinstance-additionalstoragevolume") {
        allocated_storage("AllocatedStorage", String);
        iops("Iops", i64);
        max_allocated_storage("MaxAllocatedStorage", i64);
        storage_operation_percent_progress("StorageOperationPercentProgress", i64);
        storage_operation_status("StorageOperationStatus", String);
        storage_throughput("StorageThroughput", i64);
        storage_type("StorageType", String);
        volume_name("VolumeName", String);
    }
    struct DbInstanceRole("DBInstanceRole", "aws-properties-rds-dbinstance-dbinstancerole") {
        feature_name("FeatureName", String);
        role_arn("RoleArn", String);
    }
    struct MasterUserSecret("MasterUserSecret", "aws-properties-rds-dbinstance-masterusersecret") {
        kms_key_id("KmsKeyId", String);
        secret_arn("SecretArn", String);
    }
    struct ProcessorFeature("ProcessorFeature", "aws-properties-rds-dbinstance-processorfeature") {
        name("Name", String) [ProcessorFeatureName];
        value("Value", String);
    }
    enum DatabaseInsightsMode("DatabaseInsightsMode", "aws-resource-rds-dbinstance") {
        ADVANCED("advanced");
        STANDARD("standard");
    }
    enum MasterUserAuthenticationType("MasterUserAuthenticationType", "aws-resource-rds-dbinstance") {
        IAM_DB_AUTH("iam-db-auth");
        PASSWORD("password");
    }
    enum ProcessorFeatureName("ProcessorFeatureName", "aws-properties-rds-dbinstance-processorfeature") {
        CORE_COUNT("coreCount");
        THREADS_PER_CORE("threadsPerCore");
    }
}

formwork::__resource! {
    mod db_parameter_group;
    type DbParameterGroup("AWS::RDS::DBParameterGroup", "aws-resource-rds-dbparametergroup") {
        db_parameter_group_name("DBParameterGroupName", String);
        description("Description", String);
        family("Family", String);
        parameters("Parameters", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        db_parameter_group_arn("DBParameterGroupArn", String);
        db_parameter_group_name("DBParameterGroupName", String);
    }
}

formwork::__resource! {
    mod db_proxy;
    type DbProxy("AWS::RDS::DBProxy", "aws-resource-rds-dbproxy") {
        auth("Auth", Vec<AuthFormat>);
        db_proxy_name("DBProxyName", String);
        debug_logging("DebugLogging", bool);
        default_auth_scheme("DefaultAuthScheme", String) [DefaultAuthScheme];
        endpoint_network_type("EndpointNetworkType", String) [EndpointNetworkType];
        engine_family("EngineFamily", String) [EngineFamily];
        idle_client_timeout("IdleClientTimeout", i64);
        require_tls("RequireTLS", bool);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        target_connection_network_type("TargetConnectionNetworkType", String) [TargetConnectionNetworkType];
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
        vpc_subnet_ids("VpcSubnetIds", Vec<String>);
    }
    attributes {
        db_proxy_arn("DBProxyArn", String);
        endpoint("Endpoint", String);
        vpc_id("VpcId", String);
    }
    struct AuthFormat("AuthFormat", "aws-properties-rds-dbproxy-authformat") {
        auth_scheme("AuthScheme", String) [AuthFormatAuthScheme];
        client_password_auth_type("ClientPasswordAuthType", String) [AuthFormatClientPasswordAuthType];
        description("Description", String);
        iam_auth("IAMAuth", String) [AuthFormatIamAuth];
        secret_arn("SecretArn", String);
    }
    enum AuthFormatAuthScheme("AuthFormatAuthScheme", "aws-properties-rds-dbproxy-authformat") {
        SECRETS("SECRETS");
    }
    enum AuthFormatClientPasswordAuthType("AuthFormatClientPasswordAuthType", "aws-properties-rds-dbproxy-authformat") {
        MYSQL_CACHING_SHA2_PASSWORD("MYSQL_CACHING_SHA2_PASSWORD");
        MYSQL_NATIVE_PASSWORD("MYSQL_NATIVE_PASSWORD");
        POSTGRES_MD5("POSTGRES_MD5");
        POSTGRES_SCRAM_SHA_256("POSTGRES_SCRAM_SHA_256");
        SQL_SERVER_AUTHENTICATION("SQL_SERVER_AUTHENTICATION");
    }
    enum AuthFormatIamAuth("AuthFormatIAMAuth", "aws-properties-rds-dbproxy-authformat") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        REQUIRED("REQUIRED");
    }
    enum DefaultAuthScheme("DefaultAuthScheme", "aws-resource-rds-dbproxy") {
        IAM_AUTH("IAM_AUTH");
        NONE("NONE");
    }
    enum EndpointNetworkType("EndpointNetworkType", "aws-resource-rds-dbproxy") {
        DUAL("DUAL");
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum EngineFamily("EngineFamily", "aws-resource-rds-dbproxy") {
        MYSQL("MYSQL");
        POSTGRESQL("POSTGRESQL");
        SQLSERVER("SQLSERVER");
    }
    enum TargetConnectionNetworkType("TargetConnectionNetworkType", "aws-resource-rds-dbproxy") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
}

formwork::__resource! {
    mod db_proxy_endpoint;
    type DbProxyEndpoint("AWS::RDS::DBProxyEndpoint", "aws-resource-rds-dbproxyendpoint") {
        db_proxy_endpoint_name("DBProxyEndpointName", String);
        db_proxy_name("DBProxyName", String);
        endpoint_network_type("EndpointNetworkType", String) [EndpointNetworkType];
        tags("Tags", Vec<Tag>);
        target_role("TargetRole", String) [TargetRole];
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
        vpc_subnet_ids("VpcSubnetIds", Vec<String>);
    }
    attributes {
        db_proxy_endpoint_arn("DBProxyEndpointArn", String);
        endpoint("Endpoint", String);
        is_default("IsDefault", bool);
        vpc_id("VpcId", String);
    }
    enum EndpointNetworkType("EndpointNetworkType", "aws-resource-rds-dbproxyendpoint") {
        DUAL("DUAL");
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum TargetRole("TargetRole", "aws-resource-rds-dbproxyendpoint") {
        READ_ONLY("READ_ONLY");
        READ_WRITE("READ_WRITE");
    }
}

formwork::__resource! {
    mod db_proxy_target_group;
    type DbProxyTargetGroup("AWS::RDS::DBProxyTargetGroup", "aws-resource-rds-dbproxytargetgroup") {
        connection_pool_configuration_info("ConnectionPoolConfigurationInfo", ConnectionPoolConfigurationInfoFormat);
        db_cluster_identifiers("DBClusterIdentifiers", Vec<String>);
        db_instance_identifiers("DBInstanceIdentifiers", Vec<String>);
        db_proxy_name("DBProxyName", String);
        tags("Tags", Vec<Tag>);
        target_group_name("TargetGroupName", String) [TargetGroupName];
    }
    attributes {
        target_group_arn("TargetGroupArn", String);
    }
    struct ConnectionPoolConfigurationInfoFormat("ConnectionPoolConfigurationInfoFormat", "aws-properties-rds-dbproxytargetgroup-connectionpoolconfigurationinfoformat") {
        connection_borrow_timeout("ConnectionBorrowTimeout", i64);
        init_query("InitQuery", String);
        max_connections_percent("MaxConnectionsPercent", i64);
        max_idle_connections_percent("MaxIdleConnectionsPercent", i64);
        session_pinning_filters("SessionPinningFilters", Vec<String>);
    }
    enum TargetGroupName("TargetGroupName", "aws-resource-rds-dbproxytargetgroup") {
        DEFAULT("default");
    }
}

formwork::__resource! {
    mod db_security_group;
    type DbSecurityGroup("AWS::RDS::DBSecurityGroup", "aws-resource-rds-dbsecuritygroup") {
        db_security_group_ingress("DBSecurityGroupIngress", Vec<Ingress>);
        ec2_vpc_id("EC2VpcId", String);
        group_description("GroupDescription", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    struct Ingress("Ingress", "aws-properties-rds-dbsecuritygroup-ingress") {
        cidrip("CIDRIP", String);
        ec2_security_group_id("EC2SecurityGroupId", String);
        ec2_security_group_name("EC2SecurityGroupName", String);
        ec2_security_group_owner_id("EC2SecurityGroupOwnerId", String);
    }
}

formwork::__resource! {
    mod db_security_group_ingress;
    type DbSecurityGroupIngress("AWS::RDS::DBSecurityGroupIngress", "aws-resource-rds-dbsecuritygroupingress") {
        cidrip("CIDRIP", String);
        db_security_group_name("DBSecurityGroupName", String);
        ec2_security_group_id("EC2SecurityGroupId", String);
        ec2_security_group_name("EC2SecurityGroupName", String);
        ec2_security_group_owner_id("EC2SecurityGroupOwnerId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod db_shard_group;
    type DbShardGroup("AWS::RDS::DBShardGroup", "aws-resource-rds-dbshardgroup") {
        compute_redundancy("ComputeRedundancy", i64);
        db_cluster_identifier("DBClusterIdentifier", String);
        db_shard_group_identifier("DBShardGroupIdentifier", String);
        max_acu("MaxACU", f64);
        min_acu("MinACU", f64);
        publicly_accessible("PubliclyAccessible", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        db_shard_group_resource_id("DBShardGroupResourceId", String);
        endpoint("Endpoint", String);
    }
}

formwork::__resource! {
    mod db_snapshot;
    type DbSnapshot("AWS::RDS::DBSnapshot", "aws-resource-rds-dbsnapshot") {
        db_instance_identifier("DBInstanceIdentifier", String);
        db_snapshot_identifier("DBSnapshotIdentifier", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        allocated_storage("AllocatedStorage", i64);
        availability_zone("AvailabilityZone", String);
        db_snapshot_arn("DBSnapshotArn", String);
        dbi_resource_id("DbiResourceId", String);
        encrypted("Encrypted", bool);
        engine("Engine", String);
        engine_version("EngineVersion", String);
        iam_database_authentication_enabled("IAMDatabaseAuthenticationEnabled", bool);
        instance_create_time("InstanceCreateTime", String);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        license_model("LicenseModel", String);
        master_username("MasterUsername", String);
        option_group_name("OptionGroupName", String);
        original_snapshot_create_time("OriginalSnapshotCreateTime", String);
        port("Port", i64);
        snapshot_create_time("SnapshotCreateTime", String);
        snapshot_type("SnapshotType", String);
        status("Status", String);
        storage_throughput("StorageThroughput", i64);
        storage_type("StorageType", String);
        vpc_id("VpcId", String);
    }
}

formwork::__resource! {
    mod db_subnet_group;
    type DbSubnetGroup("AWS::RDS::DBSubnetGroup", "aws-resource-rds-dbsubnetgroup") {
        db_subnet_group_description("DBSubnetGroupDescription", String);
        db_subnet_group_name("DBSubnetGroupName", String);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        db_subnet_group_arn("DBSubnetGroupArn", String);
    }
}

formwork::__resource! {
    mod deployment;
    type Deployment("AWS::RDS::Deployment", "aws-resource-rds-deployment") {
        blue_green_deployment_name("BlueGreenDeploymentName", String);
        source("Source", String);
        tags("Tags", Vec<Tag>);
        target_allocated_storage("TargetAllocatedStorage", i64);
        target_db_cluster_parameter_group_name("TargetDBClusterParameterGroupName", String);
        target_db_instance_class("TargetDBInstanceClass", String);
        target_db_parameter_group_name("TargetDBParameterGroupName", String);
        target_engine_version("TargetEngineVersion", String);
        target_iops("TargetIops", i64);
        target_storage_throughput("TargetStorageThroughput", i64);
        target_storage_type("TargetStorageType", String);
        upgrade_target_storage_config("UpgradeTargetStorageConfig", bool);
    }
    attributes {
        arn("Arn", String);
        blue_green_deployment_identifier("BlueGreenDeploymentIdentifier", String);
        create_time("CreateTime", String);
        status("Status", String);
        target("Target", String);
    }
}

formwork::__resource! {
    mod event_subscription;
    type EventSubscription("AWS::RDS::EventSubscription", "aws-resource-rds-eventsubscription") {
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
    type GlobalCluster("AWS::RDS::GlobalCluster", "aws-resource-rds-globalcluster") {
        deletion_protection("DeletionProtection", bool);
        engine("Engine", String) [Engine];
        engine_lifecycle_support("EngineLifecycleSupport", String);
        engine_version("EngineVersion", String);
        global_cluster_identifier("GlobalClusterIdentifier", String);
        source_db_cluster_identifier("SourceDBClusterIdentifier", String);
        storage_encrypted("StorageEncrypted", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        global_endpoint_address("GlobalEndpoint.Address", String);
    }
    enum Engine("Engine", "aws-resource-rds-globalcluster") {
        AURORA("aurora");
        AURORA_MYSQL("aurora-mysql");
        AURORA_POSTGRESQL("aurora-postgresql");
    }
}

formwork::__resource! {
    mod integration;
    type Integration("AWS::RDS::Integration", "aws-resource-rds-integration") {
        additional_encryption_context("AdditionalEncryptionContext", Map<String>);
        data_filter("DataFilter", String);
        data_rules("DataRules", String);
        description("Description", String);
        integration_name("IntegrationName", String);
        kms_key_id("KMSKeyId", String);
        source_arn("SourceArn", String);
        tags("Tags", Vec<Tag>);
        target_arn("TargetArn", String);
    }
    attributes {
        create_time("CreateTime", String);
        integration_arn("IntegrationArn", String);
        statistics_replication_lag_milliseconds("Statistics.ReplicationLagMilliseconds", i64);
        statistics_tables_dropped("Statistics.TablesDropped", i64);
        statistics_tables_errored("Statistics.TablesErrored", i64);
        statistics_tables_replicating("Statistics.TablesReplicating", i64);
    }
}

formwork::__resource! {
    mod option_group;
    type OptionGroup("AWS::RDS::OptionGroup", "aws-resource-rds-optiongroup") {
        engine_name("EngineName", String);
        major_engine_version("MajorEngineVersion", String);
        option_configurations("OptionConfigurations", Vec<OptionConfiguration>);
        option_group_description("OptionGroupDescription", String);
        option_group_name("OptionGroupName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct OptionConfiguration("OptionConfiguration", "aws-properties-rds-optiongroup-optionconfiguration") {
        db_security_group_memberships("DBSecurityGroupMemberships", Vec<String>);
        option_name("OptionName", String);
        option_settings("OptionSettings", Vec<OptionSetting>);
        option_version("OptionVersion", String);
        port("Port", i64);
        vpc_security_group_memberships("VpcSecurityGroupMemberships", Vec<String>);
    }
    struct OptionSetting("OptionSetting", "aws-properties-rds-optiongroup-optionsetting") {
        name("Name", String);
        value("Value", String);
    }
}
