// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod autonomous_database;
    type AutonomousDatabase("AWS::ODB::AutonomousDatabase", "aws-resource-odb-autonomousdatabase") {
        admin_password_source("AdminPasswordSource", String) [AdminPasswordSource];
        admin_password_source_configuration("AdminPasswordSourceConfiguration", AdminPasswordSourceConfiguration);
        allowlisted_ips("AllowlistedIps", Vec<String>);
        autonomous_maintenance_schedule_type("AutonomousMaintenanceScheduleType", String) [AutonomousMaintenanceScheduleType];
        backup_retention_period_in_days("BackupRetentionPeriodInDays", i64);
        byol_compute_count_limit("ByolComputeCountLimit", f64);
        character_set("CharacterSet", String);
        compute_count("ComputeCount", f64);
        cpu_core_count("CpuCoreCount", i64);
        customer_contacts_to_send_to_oci("CustomerContactsToSendToOCI", Vec<CustomerContact>);
        data_storage_size_in_gbs("DataStorageSizeInGBs", i64);
        data_storage_size_in_tbs("DataStorageSizeInTBs", i64);
        database_edition("DatabaseEdition", String) [DatabaseEdition];
        db_name("DbName", String);
        db_tools_details("DbToolsDetails", Vec<DatabaseTool>);
        db_version("DbVersion", String);
        db_workload("DbWorkload", String) [DbWorkload];
        display_name("DisplayName", String);
        encryption_key_configuration("EncryptionKeyConfiguration", EncryptionKeyConfiguration);
        encryption_key_provider("EncryptionKeyProvider", String) [EncryptionKeyProvider];
        is_auto_scaling_enabled("IsAutoScalingEnabled", bool);
        is_auto_scaling_for_storage_enabled("IsAutoScalingForStorageEnabled", bool);
        is_backup_retention_locked("IsBackupRetentionLocked", bool);
        is_local_data_guard_enabled("IsLocalDataGuardEnabled", bool);
        is_mtls_connection_required("IsMtlsConnectionRequired", bool);
        license_model("LicenseModel", String) [LicenseModel];
        local_adg_auto_failover_max_data_loss_limit("LocalAdgAutoFailoverMaxDataLossLimit", i64);
        long_term_backup_schedule("LongTermBackupSchedule", LongTermBackupSchedule);
        ncharacter_set("NcharacterSet", String);
        odb_network_id("OdbNetworkId", String);
        open_mode("OpenMode", String) [OpenMode];
        permission_level("PermissionLevel", String) [PermissionLevel];
        private_endpoint_ip("PrivateEndpointIp", String);
        private_endpoint_label("PrivateEndpointLabel", String);
        resource_pool_leader_id("ResourcePoolLeaderId", String);
        resource_pool_summary("ResourcePoolSummary", ResourcePoolSummary);
        scheduled_operations("ScheduledOperations", Vec<ScheduledOperationDetails>);
        source("Source", String) [Source];
        source_configuration("SourceConfiguration", SourceConfiguration);
        standby_allowlisted_ips("StandbyAllowlistedIps", Vec<String>);
        standby_allowlisted_ips_source("StandbyAllowlistedIpsSource", String) [StandbyAllowlistedIpsSource];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        actual_used_data_storage_size_in_tbs("ActualUsedDataStorageSizeInTBs", f64);
        allocated_storage_size_in_tbs("AllocatedStorageSizeInTBs", f64);
        apex_details_apex_version("ApexDetails.ApexVersion", String);
        apex_details_ords_version("ApexDetails.OrdsVersion", String);
        autonomous_database_arn("AutonomousDatabaseArn", String);
        autonomous_database_id("AutonomousDatabaseId", String);
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        compute_model("ComputeModel", String);
        connection_string_details_dedicated("ConnectionStringDetails.Dedicated", String);
        connection_string_details_high("ConnectionStringDetails.High", String);
        connection_string_details_low("ConnectionStringDetails.Low", String);
        connection_string_details_medium("ConnectionStringDetails.Medium", String);
        connection_urls_apex_url("ConnectionUrls.ApexUrl", String);
        connection_urls_graph_studio_url("ConnectionUrls.GraphStudioUrl", String);
        connection_urls_machine_learning_notebook_url("ConnectionUrls.MachineLearningNotebookUrl", String);
        connection_urls_mongo_db_url("ConnectionUrls.MongoDbUrl", String);
        connection_urls_ords_url("ConnectionUrls.OrdsUrl", String);
        connection_urls_sql_dev_web_url("ConnectionUrls.SqlDevWebUrl", String);
        created_at("CreatedAt", String);
        data_safe_status("DataSafeStatus", String);
        database_management_status("DatabaseManagementStatus", String);
        database_type("DatabaseType", String);
        failed_data_recovery_in_seconds("FailedDataRecoveryInSeconds", i64);
        in_memory_area_in_gbs("InMemoryAreaInGBs", i64);
        is_refreshable_clone("IsRefreshableClone", bool);
        is_remote_data_guard_enabled("IsRemoteDataGuardEnabled", bool);
        local_disaster_recovery_type("LocalDisasterRecoveryType", String);
        memory_per_oracle_compute_unit_in_gbs("MemoryPerOracleComputeUnitInGBs", i64);
        net_services_architecture("NetServicesArchitecture", String);
        oci_resource_anchor_name("OciResourceAnchorName", String);
        oci_url("OciUrl", String);
        ocid("Ocid", String);
        odb_network_arn("OdbNetworkArn", String);
        operations_insights_status("OperationsInsightsStatus", String);
        peer_db_ids("PeerDbIds", Vec<String>);
        percent_progress("PercentProgress", f64);
        private_endpoint("PrivateEndpoint", String);
        refreshable_mode("RefreshableMode", String);
        refreshable_status("RefreshableStatus", String);
        remote_disaster_recovery_configuration_disaster_recovery_type("RemoteDisasterRecoveryConfiguration.DisasterRecoveryType", String);
        remote_disaster_recovery_configuration_is_replicate_automatic_backups("RemoteDisasterRecoveryConfiguration.IsReplicateAutomaticBackups", bool);
        remote_disaster_recovery_configuration_is_snapshot_standby("RemoteDisasterRecoveryConfiguration.IsSnapshotStandby", bool);
        role("Role", String);
        service_console_url("ServiceConsoleUrl", String);
        standby_db_lag_time_in_seconds("StandbyDb.LagTimeInSeconds", i64);
        standby_db_status("StandbyDb.Status", String);
        standby_db_status_reason("StandbyDb.StatusReason", String);
        status("Status", String);
        status_reason("StatusReason", String);
        total_backup_storage_size_in_gbs("TotalBackupStorageSizeInGBs", f64);
        used_data_storage_size_in_gbs("UsedDataStorageSizeInGBs", i64);
        used_data_storage_size_in_tbs("UsedDataStorageSizeInTBs", f64);
    }
    struct AdminPasswordSourceConfiguration("AdminPasswordSourceConfiguration", "aws-properties-odb-autonomousdatabase-adminpasswordsourceconfiguration") {
        external_id_type("ExternalIdType", String) [AdminPasswordSourceConfigurationExternalIdType];
        iam_role_arn("IamRoleArn", String);
        secret_arn("SecretArn", String);
    }
    struct AwsEncryptionKeyConfiguration("AwsEncryptionKeyConfiguration", "aws-properties-odb-autonomousdatabase-awsencryptionkeyconfiguration") {
        external_id_type("ExternalIdType", String) [AwsEncryptionKeyConfigurationExternalIdType];
        iam_role_arn("IamRoleArn", String);
        kms_key_id("KmsKeyId", String);
    }
    struct CloneToRefreshableConfiguration("CloneToRefreshableConfiguration", "aws-properties-odb-autonomousdatabase-clonetorefreshableconfiguration") {
        auto_refresh_frequency_in_seconds("AutoRefreshFrequencyInSeconds", i64);
        auto_refresh_point_lag_in_seconds("AutoRefreshPointLagInSeconds", i64);
        clone_type("CloneType", String) [CloneToRefreshableConfigurationCloneType];
        open_mode("OpenMode", String) [CloneToRefreshableConfigurationOpenMode];
        refreshable_mode("RefreshableMode", String) [CloneToRefreshableConfigurationRefreshableMode];
        source_autonomous_database_id("SourceAutonomousDatabaseId", String);
        time_of_auto_refresh_start("TimeOfAutoRefreshStart", String);
    }
    struct CrossRegionDataGuardConfiguration("CrossRegionDataGuardConfiguration", "aws-properties-odb-autonomousdatabase-crossregiondataguardconfiguration") {
        source_autonomous_database_arn("SourceAutonomousDatabaseArn", String);
    }
    struct CrossRegionDisasterRecoveryConfiguration("CrossRegionDisasterRecoveryConfiguration", "aws-properties-odb-autonomousdatabase-crossregiondisasterrecoveryconfiguration") {
        is_replicate_automatic_backups("IsReplicateAutomaticBackups", bool);
        remote_disaster_recovery_type("RemoteDisasterRecoveryType", String) [CrossRegionDisasterRecoveryConfigurationRemoteDisasterRecoveryType];
        source_autonomous_database_arn("SourceAutonomousDatabaseArn", String);
    }
    struct CustomerContact("CustomerContact", "aws-properties-odb-autonomousdatabase-customercontact") {
        email("Email", String);
    }
    struct DatabaseCloneConfiguration("DatabaseCloneConfiguration", "aws-properties-odb-autonomousdatabase-databasecloneconfiguration") {
        clone_type("CloneType", String) [DatabaseCloneConfigurationCloneType];
        source_autonomous_database_id("SourceAutonomousDatabaseId", String);
    }
    struct DatabaseTool("DatabaseTool", "aws-properties-odb-autonomousdatabase-databasetool") {
        compute_count("ComputeCount", f64);
        is_enabled("IsEnabled", bool);
        max_idle_time_in_minutes("MaxIdleTimeInMinutes", i64);
        name("Name", String);
    }
    struct EncryptionKeyConfiguration("EncryptionKeyConfiguration", "aws-properties-odb-autonomousdatabase-encryptionkeyconfiguration") {
        aws_encryption_key("AwsEncryptionKey", AwsEncryptionKeyConfiguration);
    }
    struct LongTermBackupSchedule("LongTermBackupSchedule", "aws-properties-odb-autonomousdatabase-longtermbackupschedule") {
        is_disabled("IsDisabled", bool);
        repeat_cadence("RepeatCadence", String) [LongTermBackupScheduleRepeatCadence];
        retention_period_in_days("RetentionPeriodInDays", i64);
        time_of_backup("TimeOfBackup", String);
    }
    struct PointInTimeRestoreConfiguration("PointInTimeRestoreConfiguration", "aws-properties-odb-autonomousdatabase-pointintimerestoreconfiguration") {
        clone_table_space_list("CloneTableSpaceList", Vec<i64>);
        clone_type("CloneType", String) [PointInTimeRestoreConfigurationCloneType];
        source_autonomous_database_id("SourceAutonomousDatabaseId", String);
        timestamp("Timestamp", String);
        use_latest_available_backup_timestamp("UseLatestAvailableBackupTimestamp", bool);
    }
    struct ResourcePoolSummary("ResourcePoolSummary", "aws-properties-odb-autonomousdatabase-resourcepoolsummary") {
        is_disabled("IsDisabled", bool);
        pool_size("PoolSize", i64);
    }
    struct RestoreFromBackupConfiguration("RestoreFromBackupConfiguration", "aws-properties-odb-autonomousdatabase-restorefrombackupconfiguration") {
        autonomous_database_backup_id("AutonomousDatabaseBackupId", String);
        clone_table_space_list("CloneTableSpaceList", Vec<i64>);
        clone_type("CloneType", String) [RestoreFromBackupConfigurationCloneType];
    }
    struct ScheduledOperationDetails("ScheduledOperationDetails", "aws-properties-odb-autonomousdatabase-scheduledoperationdetails") {
        day_of_week("DayOfWeek", String) [ScheduledOperationDetailsDayOfWeek];
        scheduled_start_time("ScheduledStartTime", String);
        scheduled_stop_time("ScheduledStopTime", String);
    }
    struct SourceConfiguration("SourceConfiguration", "aws-properties-odb-autonomousdatabase-sourceconfiguration") {
        clone_to_refreshable("CloneToRefreshable", CloneToRefreshableConfiguration);
        cross_region_data_guard("CrossRegionDataGuard", CrossRegionDataGuardConfiguration);
        cross_region_disaster_recovery("CrossRegionDisasterRecovery", CrossRegionDisasterRecoveryConfiguration);
        database_clone("DatabaseClone", DatabaseCloneConfiguration);
        point_in_time_restore("PointInTimeRestore", PointInTimeRestoreConfiguration);
        restore_from_backup("RestoreFromBackup", RestoreFromBackupConfiguration);
    }
    enum AdminPasswordSource("AdminPasswordSource", "aws-resource-odb-autonomousdatabase") {
        CUSTOMER_MANAGED_AWS_SECRET("CUSTOMER_MANAGED_AWS_SECRET");
    }
    enum AdminPasswordSourceConfigurationExternalIdType("AdminPasswordSourceConfigurationExternalIdType", "aws-properties-odb-autonomousdatabase-adminpasswordsourceconfiguration") {
        COMPARTMENT_OCID("compartment_ocid");
        DATABASE_OCID("database_ocid");
        TENANT_OCID("tenant_ocid");
    }
    enum AutonomousMaintenanceScheduleType("AutonomousMaintenanceScheduleType", "aws-resource-odb-autonomousdatabase") {
        EARLY("EARLY");
        REGULAR("REGULAR");
    }
    enum AwsEncryptionKeyConfigurationExternalIdType("AwsEncryptionKeyConfigurationExternalIdType", "aws-properties-odb-autonomousdatabase-awsencryptionkeyconfiguration") {
        COMPARTMENT_OCID("compartment_ocid");
        DATABASE_OCID("database_ocid");
        TENANT_OCID("tenant_ocid");
    }
    enum CloneToRefreshableConfigurationCloneType("CloneToRefreshableConfigurationCloneType", "aws-properties-odb-autonomousdatabase-clonetorefreshableconfiguration") {
        FULL("FULL");
        METADATA("METADATA");
        PARTIAL("PARTIAL");
    }
    enum CloneToRefreshableConfigurationOpenMode("CloneToRefreshableConfigurationOpenMode", "aws-properties-odb-autonomousdatabase-clonetorefreshableconfiguration") {
        READ_ONLY("READ_ONLY");
        READ_WRITE("READ_WRITE");
    }
    enum CloneToRefreshableConfigurationRefreshableMode("CloneToRefreshableConfigurationRefreshableMode", "aws-properties-odb-autonomousdatabase-clonetorefreshableconfiguration") {
        AUTOMATIC("AUTOMATIC");
        MANUAL("MANUAL");
    }
    enum CrossRegionDisasterRecoveryConfigurationRemoteDisasterRecoveryType("CrossRegionDisasterRecoveryConfigurationRemoteDisasterRecoveryType", "aws-properties-odb-autonomousdatabase-crossregiondisasterrecoveryconfiguration") {
        ADG("ADG");
        BACKUP_BASED("BACKUP_BASED");
    }
    enum DatabaseCloneConfigurationCloneType("DatabaseCloneConfigurationCloneType", "aws-properties-odb-autonomousdatabase-databasecloneconfiguration") {
        FULL("FULL");
        METADATA("METADATA");
        PARTIAL("PARTIAL");
    }
    enum DatabaseEdition("DatabaseEdition", "aws-resource-odb-autonomousdatabase") {
        ENTERPRISE_EDITION("ENTERPRISE_EDITION");
        STANDARD_EDITION("STANDARD_EDITION");
    }
    enum DbWorkload("DbWorkload", "aws-resource-odb-autonomousdatabase") {
        AJD("AJD");
        APEX("APEX");
        LH("LH");
        OLTP("OLTP");
    }
    enum EncryptionKeyProvider("EncryptionKeyProvider", "aws-resource-odb-autonomousdatabase") {
        AWS_KMS("AWS_KMS");
        ORACLE_MANAGED("ORACLE_MANAGED");
    }
    enum LicenseModel("LicenseModel", "aws-resource-odb-autonomousdatabase") {
        BRING_YOUR_OWN_LICENSE("BRING_YOUR_OWN_LICENSE");
        LICENSE_INCLUDED("LICENSE_INCLUDED");
    }
    enum LongTermBackupScheduleRepeatCadence("LongTermBackupScheduleRepeatCadence", "aws-properties-odb-autonomousdatabase-longtermbackupschedule") {
        MONTHLY("MONTHLY");
        ONE_TIME("ONE_TIME");
        WEEKLY("WEEKLY");
        YEARLY("YEARLY");
    }
    enum OpenMode("OpenMode", "aws-resource-odb-autonomousdatabase") {
        READ_ONLY("READ_ONLY");
        READ_WRITE("READ_WRITE");
    }
    enum PermissionLevel("PermissionLevel", "aws-resource-odb-autonomousdatabase") {
        RESTRICTED("RESTRICTED");
        UNRESTRICTED("UNRESTRICTED");
    }
    enum PointInTimeRestoreConfigurationCloneType("PointInTimeRestoreConfigurationCloneType", "aws-properties-odb-autonomousdatabase-pointintimerestoreconfiguration") {
        FULL("FULL");
        METADATA("METADATA");
        PARTIAL("PARTIAL");
    }
    enum RestoreFromBackupConfigurationCloneType("RestoreFromBackupConfigurationCloneType", "aws-properties-odb-autonomousdatabase-restorefrombackupconfiguration") {
        FULL("FULL");
        METADATA("METADATA");
        PARTIAL("PARTIAL");
    }
    enum ScheduledOperationDetailsDayOfWeek("ScheduledOperationDetailsDayOfWeek", "aws-properties-odb-autonomousdatabase-scheduledoperationdetails") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum Source("Source", "aws-resource-odb-autonomousdatabase") {
        BACKUP_FROM_ID("BACKUP_FROM_ID");
        BACKUP_FROM_TIMESTAMP("BACKUP_FROM_TIMESTAMP");
        CLONE_TO_REFRESHABLE("CLONE_TO_REFRESHABLE");
        CROSS_REGION_DATAGUARD("CROSS_REGION_DATAGUARD");
        CROSS_REGION_DISASTER_RECOVERY("CROSS_REGION_DISASTER_RECOVERY");
        DATABASE("DATABASE");
        NONE("NONE");
    }
    enum StandbyAllowlistedIpsSource("StandbyAllowlistedIpsSource", "aws-resource-odb-autonomousdatabase") {
        NOT_APPLICABLE("NOT_APPLICABLE");
        PRIMARY("PRIMARY");
        SEPARATE("SEPARATE");
    }
}

formwork::__resource! {
    mod autonomous_database_backup;
    type AutonomousDatabaseBackup("AWS::ODB::AutonomousDatabaseBackup", "aws-resource-odb-autonomousdatabasebackup") {
        autonomous_database_id("AutonomousDatabaseId", String);
        display_name("DisplayName", String);
        retention_period_in_days("RetentionPeriodInDays", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        autonomous_database_backup_arn("AutonomousDatabaseBackupArn", String);
        autonomous_database_backup_id("AutonomousDatabaseBackupId", String);
        db_version("DbVersion", String);
        is_automatic("IsAutomatic", bool);
        ocid("Ocid", String);
        size_in_tbs("SizeInTBs", f64);
        status("Status", String);
        time_available_till("TimeAvailableTill", String);
        time_ended("TimeEnded", String);
        time_started("TimeStarted", String);
        r#type("Type", String);
    }
}

formwork::__resource! {
    mod cloud_autonomous_vm_cluster;
    type CloudAutonomousVmCluster("AWS::ODB::CloudAutonomousVmCluster", "aws-resource-odb-cloudautonomousvmcluster") {
        autonomous_data_storage_size_in_tbs("AutonomousDataStorageSizeInTBs", f64);
        cloud_exadata_infrastructure_id("CloudExadataInfrastructureId", String);
        cpu_core_count_per_node("CpuCoreCountPerNode", i64);
        db_servers("DbServers", Vec<String>);
        description("Description", String);
        display_name("DisplayName", String);
        iam_roles("IamRoles", Vec<IamRole>);
        is_mtls_enabled_vm_cluster("IsMtlsEnabledVmCluster", bool);
        license_model("LicenseModel", String) [LicenseModel];
        maintenance_window("MaintenanceWindow", MaintenanceWindow);
        memory_per_oracle_compute_unit_in_gbs("MemoryPerOracleComputeUnitInGBs", i64);
        odb_network_id("OdbNetworkId", String);
        scan_listener_port_non_tls("ScanListenerPortNonTls", i64);
        scan_listener_port_tls("ScanListenerPortTls", i64);
        tags("Tags", Vec<Tag>);
        time_zone("TimeZone", String);
        total_container_databases("TotalContainerDatabases", i64);
    }
    attributes {
        autonomous_data_storage_percentage("AutonomousDataStoragePercentage", f64);
        available_autonomous_data_storage_size_in_tbs("AvailableAutonomousDataStorageSizeInTBs", f64);
        available_container_databases("AvailableContainerDatabases", i64);
        available_cpus("AvailableCpus", f64);
        cloud_autonomous_vm_cluster_arn("CloudAutonomousVmClusterArn", String);
        cloud_autonomous_vm_cluster_id("CloudAutonomousVmClusterId", String);
        compute_model("ComputeModel", String);
        cpu_core_count("CpuCoreCount", i64);
        cpu_percentage("CpuPercentage", f64);
        data_storage_size_in_gbs("DataStorageSizeInGBs", f64);
        data_storage_size_in_tbs("DataStorageSizeInTBs", f64);
        db_node_storage_size_in_gbs("DbNodeStorageSizeInGBs", i64);
        domain("Domain", String);
        exadata_storage_in_tbs_lowest_scaled_value("ExadataStorageInTBsLowestScaledValue", f64);
        hostname("Hostname", String);
        max_acds_lowest_scaled_value("MaxAcdsLowestScaledValue", i64);
        memory_size_in_gbs("MemorySizeInGBs", i64);
        node_count("NodeCount", i64);
        non_provisionable_autonomous_container_databases("NonProvisionableAutonomousContainerDatabases", i64);
        oci_resource_anchor_name("OciResourceAnchorName", String);
        oci_url("OciUrl", String);
        ocid("Ocid", String);
        provisionable_autonomous_container_databases("ProvisionableAutonomousContainerDatabases", i64);
        provisioned_autonomous_container_databases("ProvisionedAutonomousContainerDatabases", i64);
        provisioned_cpus("ProvisionedCpus", f64);
        reclaimable_cpus("ReclaimableCpus", f64);
        reserved_cpus("ReservedCpus", f64);
        shape("Shape", String);
    }
    struct IamRole("IamRole", "aws-properties-odb-cloudautonomousvmcluster-iamrole") {
        aws_integration("AwsIntegration", String);
        iam_role_arn("IamRoleArn", String);
        status("Status", String);
    }
    struct MaintenanceWindow("MaintenanceWindow", "aws-properties-odb-cloudautonomousvmcluster-maintenancewindow") {
        days_of_week("DaysOfWeek", Vec<String>) [MaintenanceWindowDaysOfWeek];
        hours_of_day("HoursOfDay", Vec<i64>);
        lead_time_in_weeks("LeadTimeInWeeks", i64);
        months("Months", Vec<String>) [MaintenanceWindowMonths];
        preference("Preference", String) [MaintenanceWindowPreference];
        weeks_of_month("WeeksOfMonth", Vec<i64>);
    }
    enum LicenseModel("LicenseModel", "aws-resource-odb-cloudautonomousvmcluster") {
        BRING_YOUR_OWN_LICENSE("BRING_YOUR_OWN_LICENSE");
        LICENSE_INCLUDED("LICENSE_INCLUDED");
    }
    enum MaintenanceWindowDaysOfWeek("MaintenanceWindowDaysOfWeek", "aws-properties-odb-cloudautonomousvmcluster-maintenancewindow") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum MaintenanceWindowMonths("MaintenanceWindowMonths", "aws-properties-odb-cloudautonomousvmcluster-maintenancewindow") {
        APRIL("APRIL");
        AUGUST("AUGUST");
        DECEMBER("DECEMBER");
        FEBRUARY("FEBRUARY");
        JANUARY("JANUARY");
        JULY("JULY");
        JUNE("JUNE");
        MARCH("MARCH");
        MAY("MAY");
        NOVEMBER("NOVEMBER");
        OCTOBER("OCTOBER");
        SEPTEMBER("SEPTEMBER");
    }
    enum MaintenanceWindowPreference("MaintenanceWindowPreference", "aws-properties-odb-cloudautonomousvmcluster-maintenancewindow") {
        CUSTOM_PREFERENCE("CUSTOM_PREFERENCE");
        NO_PREFERENCE("NO_PREFERENCE");
    }
}

formwork::__resource! {
    mod cloud_exadata_infrastructure;
    type CloudExadataInfrastructure("AWS::ODB::CloudExadataInfrastructure", "aws-resource-odb-cloudexadatainfrastructure") {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        compute_count("ComputeCount", i64);
        customer_contacts_to_send_to_oci("CustomerContactsToSendToOCI", Vec<CustomerContact>);
        database_server_type("DatabaseServerType", String);
        display_name("DisplayName", String);
        maintenance_window("MaintenanceWindow", MaintenanceWindow);
        shape("Shape", String);
        storage_count("StorageCount", i64);
        storage_server_type("StorageServerType", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        activated_storage_count("ActivatedStorageCount", i64);
        additional_storage_count("AdditionalStorageCount", i64);
        available_storage_size_in_gbs("AvailableStorageSizeInGBs", i64);
        cloud_exadata_infrastructure_arn("CloudExadataInfrastructureArn", String);
        cloud_exadata_infrastructure_id("CloudExadataInfrastructureId", String);
        compute_model("ComputeModel", String);
        cpu_count("CpuCount", i64);
        data_storage_size_in_tbs("DataStorageSizeInTBs", f64);
        db_node_storage_size_in_gbs("DbNodeStorageSizeInGBs", i64);
        db_server_ids("DbServerIds", Vec<String>);
        db_server_version("DbServerVersion", String);
        max_cpu_count("MaxCpuCount", i64);
        max_data_storage_in_tbs("MaxDataStorageInTBs", f64);
        max_db_node_storage_size_in_gbs("MaxDbNodeStorageSizeInGBs", i64);
        max_memory_in_gbs("MaxMemoryInGBs", i64);
        memory_size_in_gbs("MemorySizeInGBs", i64);
        oci_resource_anchor_name("OciResourceAnchorName", String);
        oci_url("OciUrl", String);
        ocid("Ocid", String);
        storage_server_version("StorageServerVersion", String);
        total_storage_size_in_gbs("TotalStorageSizeInGBs", i64);
    }
    struct CustomerContact("CustomerContact", "aws-properties-odb-cloudexadatainfrastructure-customercontact") {
        email("Email", String);
    }
    struct MaintenanceWindow("MaintenanceWindow", "aws-properties-odb-cloudexadatainfrastructure-maintenancewindow") {
        custom_action_timeout_in_mins("CustomActionTimeoutInMins", i64);
        days_of_week("DaysOfWeek", Vec<String>) [MaintenanceWindowDaysOfWeek];
        hours_of_day("HoursOfDay", Vec<i64>);
        is_custom_action_timeout_enabled("IsCustomActionTimeoutEnabled", bool);
        lead_time_in_weeks("LeadTimeInWeeks", i64);
        months("Months", Vec<String>) [MaintenanceWindowMonths];
        patching_mode("PatchingMode", String) [MaintenanceWindowPatchingMode];
        preference("Preference", String) [MaintenanceWindowPreference];
        weeks_of_month("WeeksOfMonth", Vec<i64>);
    }
    enum MaintenanceWindowDaysOfWeek("MaintenanceWindowDaysOfWeek", "aws-properties-odb-cloudexadatainfrastructure-maintenancewindow") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum MaintenanceWindowMonths("MaintenanceWindowMonths", "aws-properties-odb-cloudexadatainfrastructure-maintenancewindow") {
        APRIL("APRIL");
        AUGUST("AUGUST");
        DECEMBER("DECEMBER");
        FEBRUARY("FEBRUARY");
        JANUARY("JANUARY");
        JULY("JULY");
        JUNE("JUNE");
        MARCH("MARCH");
        MAY("MAY");
        NOVEMBER("NOVEMBER");
        OCTOBER("OCTOBER");
        SEPTEMBER("SEPTEMBER");
    }
    enum MaintenanceWindowPatchingMode("MaintenanceWindowPatchingMode", "aws-properties-odb-cloudexadatainfrastructure-maintenancewindow") {
        NONROLLING("NONROLLING");
        ROLLING("ROLLING");
    }
    enum MaintenanceWindowPreference("MaintenanceWindowPreference", "aws-properties-odb-cloudexadatainfrastructure-maintenancewindow") {
        CUSTOM_PREFERENCE("CUSTOM_PREFERENCE");
        NO_PREFERENCE("NO_PREFERENCE");
    }
}

formwork::__resource! {
    mod cloud_vm_cluster;
    type CloudVmCluster("AWS::ODB::CloudVmCluster", "aws-resource-odb-cloudvmcluster") {
        cloud_exadata_infrastructure_id("CloudExadataInfrastructureId", String);
        cluster_name("ClusterName", String);
        cpu_core_count("CpuCoreCount", i64);
        data_collection_options("DataCollectionOptions", DataCollectionOptions);
        data_storage_size_in_tbs("DataStorageSizeInTBs", f64);
        db_node_storage_size_in_gbs("DbNodeStorageSizeInGBs", i64);
        db_nodes("DbNodes", Vec<DbNode>);
        db_servers("DbServers", Vec<String>);
        display_name("DisplayName", String);
        gi_version("GiVersion", String);
        hostname("Hostname", String);
        iam_roles("IamRoles", Vec<IamRole>);
        is_local_backup_enabled("IsLocalBackupEnabled", bool);
        is_sparse_diskgroup_enabled("IsSparseDiskgroupEnabled", bool);
        license_model("LicenseModel", String) [LicenseModel];
        memory_size_in_gbs("MemorySizeInGBs", i64);
        odb_network_id("OdbNetworkId", String);
        scan_listener_port_tcp("ScanListenerPortTcp", i64);
        ssh_public_keys("SshPublicKeys", Vec<String>);
        system_version("SystemVersion", String);
        tags("Tags", Vec<Tag>);
        time_zone("TimeZone", String);
    }
    attributes {
        cloud_vm_cluster_arn("CloudVmClusterArn", String);
        cloud_vm_cluster_id("CloudVmClusterId", String);
        compute_model("ComputeModel", String);
        disk_redundancy("DiskRedundancy", String);
        domain("Domain", String);
        listener_port("ListenerPort", i64);
        node_count("NodeCount", i64);
        oci_resource_anchor_name("OciResourceAnchorName", String);
        oci_url("OciUrl", String);
        ocid("Ocid", String);
        scan_dns_name("ScanDnsName", String);
        scan_ip_ids("ScanIpIds", Vec<String>);
        shape("Shape", String);
        storage_size_in_gbs("StorageSizeInGBs", i64);
        vip_ids("VipIds", Vec<String>);
    }
    struct DataCollectionOptions("DataCollectionOptions", "aws-properties-odb-cloudvmcluster-datacollectionoptions") {
        is_diagnostics_events_enabled("IsDiagnosticsEventsEnabled", bool);
        is_health_monitoring_enabled("IsHealthMonitoringEnabled", bool);
        is_incident_logs_enabled("IsIncidentLogsEnabled", bool);
    }
    struct DbNode("DbNode", "aws-properties-odb-cloudvmcluster-dbnode") {
        backup_ip_id("BackupIpId", String);
        backup_vnic2_id("BackupVnic2Id", String);
        cpu_core_count("CpuCoreCount", i64);
        db_node_arn("DbNodeArn", String);
        db_node_id("DbNodeId", String);
        db_node_storage_size_in_gbs("DbNodeStorageSizeInGBs", i64);
        db_server_id("DbServerId", String);
        db_system_id("DbSystemId", String);
        host_ip_id("HostIpId", String);
        hostname("Hostname", String);
        memory_size_in_gbs("MemorySizeInGBs", i64);
        ocid("Ocid", String);
        status("Status", String);
        tags("Tags", Vec<Tag>);
        vnic2_id("Vnic2Id", String);
        vnic_id("VnicId", String);
    }
    struct IamRole("IamRole", "aws-properties-odb-cloudvmcluster-iamrole") {
        aws_integration("AwsIntegration", String);
        iam_role_arn("IamRoleArn", String);
        status("Status", String);
    }
    enum LicenseModel("LicenseModel", "aws-resource-odb-cloudvmcluster") {
        BRING_YOUR_OWN_LICENSE("BRING_YOUR_OWN_LICENSE");
        LICENSE_INCLUDED("LICENSE_INCLUDED");
    }
}

formwork::__resource! {
    mod odb_network;
    type OdbNetwork("AWS::ODB::OdbNetwork", "aws-resource-odb-odbnetwork") {
        availability_zone("AvailabilityZone", String);
        availability_zone_id("AvailabilityZoneId", String);
        backup_subnet_cidr("BackupSubnetCidr", String);
        client_subnet_cidr("ClientSubnetCidr", String);
        cross_region_s3_restore_sources("CrossRegionS3RestoreSources", Vec<String>);
        custom_domain_name("CustomDomainName", String);
        default_dns_prefix("DefaultDnsPrefix", String);
        delete_associated_resources("DeleteAssociatedResources", bool);
        display_name("DisplayName", String);
        kms_access("KmsAccess", String) [KmsAccess];
        kms_policy_document("KmsPolicyDocument", String);
        s3_access("S3Access", String) [S3Access];
        s3_policy_document("S3PolicyDocument", String);
        sts_access("StsAccess", String) [StsAccess];
        sts_policy_document("StsPolicyDocument", String);
        tags("Tags", Vec<Tag>);
        zero_etl_access("ZeroEtlAccess", String) [ZeroEtlAccess];
    }
    attributes {
        ec2_placement_group_ids("Ec2PlacementGroupIds", Vec<String>);
        managed_services_kms_access_domain_name("ManagedServices.KmsAccess.DomainName", String);
        managed_services_kms_access_ipv4_addresses("ManagedServices.KmsAccess.Ipv4Addresses", Vec<String>);
        managed_services_kms_access_kms_policy_document("ManagedServices.KmsAccess.KmsPolicyDocument", String);
        managed_services_kms_access_status("ManagedServices.KmsAccess.Status", String);
        managed_services_managed_s3_backup_access_ipv4_addresses("ManagedServices.ManagedS3BackupAccess.Ipv4Addresses", Vec<String>);
        managed_services_managed_s3_backup_access_status("ManagedServices.ManagedS3BackupAccess.Status", String);
        managed_services_managed_services_ipv4_cidrs("ManagedServices.ManagedServicesIpv4Cidrs", Vec<String>);
        managed_services_resource_gateway_arn("ManagedServices.ResourceGatewayArn", String);
        managed_services_s3_access_domain_name("ManagedServices.S3Access.DomainName", String);
        managed_services_s3_access_ipv4_addresses("ManagedServices.S3Access.Ipv4Addresses", Vec<String>);
        managed_services_s3_access_s3_policy_document("ManagedServices.S3Access.S3PolicyDocument", String);
        managed_services_s3_access_status("ManagedServices.S3Access.Status", String);
        managed_services_service_network_arn("ManagedServices.ServiceNetworkArn", String);
        managed_services_service_network_endpoint_vpc_endpoint_id("ManagedServices.ServiceNetworkEndpoint.VpcEndpointId", String);
        managed_services_service_network_endpoint_vpc_endpoint_type("ManagedServices.ServiceNetworkEndpoint.VpcEndpointType", String);
        managed_services_sts_access_domain_name("ManagedServices.StsAccess.DomainName", String);
        managed_services_sts_access_ipv4_addresses("ManagedServices.StsAccess.Ipv4Addresses", Vec<String>);
        managed_services_sts_access_status("ManagedServices.StsAccess.Status", String);
        managed_services_sts_access_sts_policy_document("ManagedServices.StsAccess.StsPolicyDocument", String);
        managed_services_zero_etl_access_cidr("ManagedServices.ZeroEtlAccess.Cidr", String);
        managed_services_zero_etl_access_status("ManagedServices.ZeroEtlAccess.Status", String);
        oci_network_anchor_id("OciNetworkAnchorId", String);
        oci_resource_anchor_name("OciResourceAnchorName", String);
        oci_vcn_url("OciVcnUrl", String);
        odb_network_arn("OdbNetworkArn", String);
        odb_network_id("OdbNetworkId", String);
    }
    enum KmsAccess("KmsAccess", "aws-resource-odb-odbnetwork") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum S3Access("S3Access", "aws-resource-odb-odbnetwork") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum StsAccess("StsAccess", "aws-resource-odb-odbnetwork") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ZeroEtlAccess("ZeroEtlAccess", "aws-resource-odb-odbnetwork") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod odb_peering_connection;
    type OdbPeeringConnection("AWS::ODB::OdbPeeringConnection", "aws-resource-odb-odbpeeringconnection") {
        additional_peer_network_cidrs("AdditionalPeerNetworkCidrs", Vec<String>);
        display_name("DisplayName", String);
        odb_network_id("OdbNetworkId", String);
        peer_network_id("PeerNetworkId", String);
        peer_network_route_table_ids("PeerNetworkRouteTableIds", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        odb_network_arn("OdbNetworkArn", String);
        odb_peering_connection_arn("OdbPeeringConnectionArn", String);
        odb_peering_connection_id("OdbPeeringConnectionId", String);
        peer_network_arn("PeerNetworkArn", String);
        peer_network_cidrs("PeerNetworkCidrs", Vec<String>);
    }
}
