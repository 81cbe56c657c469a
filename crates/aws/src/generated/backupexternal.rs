// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod appliance;
    type Appliance("AWS::BackupExternal::Appliance", "aws-resource-backupexternal-appliance") {
        appliance_iam_role_arn("ApplianceIamRoleArn", String);
        appliance_name("ApplianceName", String);
        environment_type("EnvironmentType", String) [EnvironmentType];
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        node_fault_tolerance("NodeFaultTolerance", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        appliance_arn("ApplianceArn", String);
        appliance_id("ApplianceId", String);
        appliance_management_status("ApplianceManagementStatus", String);
        appliance_operation_mode("ApplianceOperationMode", String);
        created_at("CreatedAt", String);
        health_status("HealthStatus", String);
        patched_at("PatchedAt", String);
        software_version("SoftwareVersion", String);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-backupexternal-appliance-networkconfiguration") {
        dns_servers("DnsServers", Vec<String>);
        domain_name("DomainName", String);
        ntp_servers("NtpServers", Vec<String>);
        search_domains("SearchDomains", Vec<String>);
        subnet_gateway("SubnetGateway", String);
        subnet_mask("SubnetMask", String);
    }
    enum EnvironmentType("EnvironmentType", "aws-resource-backupexternal-appliance") {
        EC2("EC2");
        VMWARE("VMWARE");
    }
}

formwork::__resource! {
    mod appliance_node;
    type ApplianceNode("AWS::BackupExternal::ApplianceNode", "aws-resource-backupexternal-appliancenode") {
        appliance_arn("ApplianceArn", String);
        instance_id("InstanceId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        environment_type("EnvironmentType", String);
        health_status("HealthStatus", String);
        ip_address("IpAddress", String);
        node_arn("NodeArn", String);
        node_id("NodeId", String);
        node_management_status("NodeManagementStatus", String);
    }
}

formwork::__resource! {
    mod resource_provider;
    type ResourceProvider("AWS::BackupExternal::ResourceProvider", "aws-resource-backupexternal-resourceprovider") {
        appliance_arn("ApplianceArn", String);
        auto_delete_not_found_targets_after_days("AutoDeleteNotFoundTargetsAfterDays", i64);
        name("Name", String);
        provider_configuration("ProviderConfiguration", ResourceProviderConfiguration);
        provider_type("ProviderType", String) [ProviderType];
        secret_configuration_arn("SecretConfigurationArn", String);
        tags("Tags", Vec<Tag>);
        target_configuration("TargetConfiguration", ResourceTargetConfigurations);
        target_tag_keys_to_sync("TargetTagKeysToSync", Vec<String>);
        target_tags_on_create("TargetTagsOnCreate", Vec<Tag>);
    }
    attributes {
        agent_compliance_status("AgentComplianceStatus", String);
        agent_upgrade_status("AgentUpgradeStatus", String);
        agent_upgrade_status_message("AgentUpgradeStatusMessage", String);
        agent_version_current("AgentVersionCurrent", String);
        agent_version_latest("AgentVersionLatest", String);
        arn("Arn", String);
        created_at("CreatedAt", String);
        last_sync_completed_at("LastSyncCompletedAt", String);
        last_sync_started_at("LastSyncStartedAt", String);
        status("Status", String);
        status_message("StatusMessage", String);
        updated_at("UpdatedAt", String);
    }
    struct MssqlDatabaseTargetConfiguration("MssqlDatabaseTargetConfiguration", "aws-properties-backupexternal-resourceprovider-mssqldatabasetargetconfiguration") {
        backup_stream_count("BackupStreamCount", i64);
        full_backup_after_days("FullBackupAfterDays", i64);
        full_backup_after_schedule_expression("FullBackupAfterScheduleExpression", String);
        is_copy_only_full("IsCopyOnlyFull", bool);
        log_backup_frequency_in_minutes("LogBackupFrequencyInMinutes", i64);
    }
    struct MssqlServerConfiguration("MssqlServerConfiguration", "aws-properties-backupexternal-resourceprovider-mssqlserverconfiguration") {
        endpoint("Endpoint", String);
    }
    struct NasFilesystemTargetConfiguration("NasFilesystemTargetConfiguration", "aws-properties-backupexternal-resourceprovider-nasfilesystemtargetconfiguration") {
        allow_unencrypted_data_transfer("AllowUnencryptedDataTransfer", bool);
    }
    struct NasShareConfiguration("NasShareConfiguration", "aws-properties-backupexternal-resourceprovider-nasshareconfiguration") {
        protocol("Protocol", String) [NasShareConfigurationProtocol];
        share_path("SharePath", String);
    }
    struct OracledbClusterConfiguration("OracledbClusterConfiguration", "aws-properties-backupexternal-resourceprovider-oracledbclusterconfiguration") {
        alternative_endpoint("AlternativeEndpoint", String);
        endpoint("Endpoint", String);
    }
    struct OracledbDatabaseTargetConfiguration("OracledbDatabaseTargetConfiguration", "aws-properties-backupexternal-resourceprovider-oracledbdatabasetargetconfiguration") {
        backup_channel_count("BackupChannelCount", i64);
        backup_node_host_name("BackupNodeHostName", String);
        full_backup_after_days("FullBackupAfterDays", i64);
        full_backup_after_schedule_expression("FullBackupAfterScheduleExpression", String);
        log_backup_frequency_in_minutes("LogBackupFrequencyInMinutes", i64);
        log_retention_on_host_in_hours("LogRetentionOnHostInHours", i64);
    }
    struct OracledbServerConfiguration("OracledbServerConfiguration", "aws-properties-backupexternal-resourceprovider-oracledbserverconfiguration") {
        endpoint("Endpoint", String);
    }
    struct PostBackupScript("PostBackupScript", "aws-properties-backupexternal-resourceprovider-postbackupscript") {
        script_params("ScriptParams", String);
        script_path("ScriptPath", String);
        timeout_in_minutes("TimeoutInMinutes", i64);
    }
    struct PreBackupScript("PreBackupScript", "aws-properties-backupexternal-resourceprovider-prebackupscript") {
        continue_backup_on_script_failure("ContinueBackupOnScriptFailure", bool);
        script_params("ScriptParams", String);
        script_path("ScriptPath", String);
        timeout_in_minutes("TimeoutInMinutes", i64);
    }
    struct ResourceProviderConfiguration("ResourceProviderConfiguration", "aws-properties-backupexternal-resourceprovider-resourceproviderconfiguration") {
        mssql_server("MssqlServer", MssqlServerConfiguration);
        nas_share("NasShare", NasShareConfiguration);
        oracledb_cluster("OracledbCluster", OracledbClusterConfiguration);
        oracledb_server("OracledbServer", OracledbServerConfiguration);
        server_host("ServerHost", ServerHostConfiguration);
        vmware_esxi("VmwareEsxi", VmwareEsxiConfiguration);
        vmware_vcenter("VmwareVcenter", VmwareVcenterConfiguration);
    }
    struct ResourceTargetConfigurations("ResourceTargetConfigurations", "aws-properties-backupexternal-resourceprovider-resourcetargetconfigurations") {
        mssql_database("MssqlDatabase", MssqlDatabaseTargetConfiguration);
        nas_filesystem("NasFilesystem", NasFilesystemTargetConfiguration);
        oracledb_database("OracledbDatabase", OracledbDatabaseTargetConfiguration);
        server_filesystem("ServerFilesystem", ServerFilesystemTargetConfiguration);
        vmware_vm("VmwareVm", VmwareVmTargetConfiguration);
    }
    struct ServerFilesystemTargetConfiguration("ServerFilesystemTargetConfiguration", "aws-properties-backupexternal-resourceprovider-serverfilesystemtargetconfiguration") {
        backup_consistency("BackupConsistency", String) [ServerFilesystemTargetConfigurationBackupConsistency];
        post_backup_script("PostBackupScript", PostBackupScript);
        pre_backup_script("PreBackupScript", PreBackupScript);
    }
    struct ServerHostConfiguration("ServerHostConfiguration", "aws-properties-backupexternal-resourceprovider-serverhostconfiguration") {
        endpoint("Endpoint", String);
    }
    struct VmwareEsxiConfiguration("VmwareEsxiConfiguration", "aws-properties-backupexternal-resourceprovider-vmwareesxiconfiguration") {
        endpoint("Endpoint", String);
        max_concurrent_streams_per_datastore("MaxConcurrentStreamsPerDatastore", i64);
        min_free_datastore_space_for_backup_gb("MinFreeDatastoreSpaceForBackupGB", f64);
        min_free_datastore_space_for_backup_percentage("MinFreeDatastoreSpaceForBackupPercentage", f64);
    }
    struct VmwareVcenterConfiguration("VmwareVcenterConfiguration", "aws-properties-backupexternal-resourceprovider-vmwarevcenterconfiguration") {
        endpoint("Endpoint", String);
        max_concurrent_streams_per_datastore("MaxConcurrentStreamsPerDatastore", i64);
        max_concurrent_vm_backups("MaxConcurrentVmBackups", i64);
        min_free_datastore_space_for_backup_gb("MinFreeDatastoreSpaceForBackupGB", f64);
        min_free_datastore_space_for_backup_percentage("MinFreeDatastoreSpaceForBackupPercentage", f64);
    }
    struct VmwareVmTargetConfiguration("VmwareVmTargetConfiguration", "aws-properties-backupexternal-resourceprovider-vmwarevmtargetconfiguration") {
        backup_consistency("BackupConsistency", String) [VmwareVmTargetConfigurationBackupConsistency];
    }
    enum NasShareConfigurationProtocol("NasShareConfigurationProtocol", "aws-properties-backupexternal-resourceprovider-nasshareconfiguration") {
        NFS_3("NFS_3");
        NFS_4_1("NFS_4_1");
        SMB("SMB");
    }
    enum ProviderType("ProviderType", "aws-resource-backupexternal-resourceprovider") {
        MSSQL_SERVER("MSSQL_SERVER");
        NAS_SHARE("NAS_SHARE");
        ORACLEDB_CLUSTER("ORACLEDB_CLUSTER");
        ORACLEDB_SERVER("ORACLEDB_SERVER");
        SERVER_HOST("SERVER_HOST");
        VMWARE_ESXI("VMWARE_ESXI");
        VMWARE_VCENTER("VMWARE_VCENTER");
    }
    enum ServerFilesystemTargetConfigurationBackupConsistency("ServerFilesystemTargetConfigurationBackupConsistency", "aws-properties-backupexternal-resourceprovider-serverfilesystemtargetconfiguration") {
        CRASH_CONSISTENT("CRASH_CONSISTENT");
        CRASH_CONSISTENT_FALLBACK_TO_NON_CONSISTENT("CRASH_CONSISTENT_FALLBACK_TO_NON_CONSISTENT");
        NON_CONSISTENT("NON_CONSISTENT");
    }
    enum VmwareVmTargetConfigurationBackupConsistency("VmwareVmTargetConfigurationBackupConsistency", "aws-properties-backupexternal-resourceprovider-vmwarevmtargetconfiguration") {
        APP_CONSISTENT("APP_CONSISTENT");
        APP_CONSISTENT_FALLBACK_TO_CRASH_CONSISTENT("APP_CONSISTENT_FALLBACK_TO_CRASH_CONSISTENT");
        CRASH_CONSISTENT("CRASH_CONSISTENT");
    }
}

formwork::__resource! {
    mod resource_target;
    type ResourceTarget("AWS::BackupExternal::ResourceTarget", "aws-resource-backupexternal-resourcetarget") {
        arn("Arn", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        target_configuration("TargetConfiguration", ResourceTargetConfiguration);
        target_configuration_source("TargetConfigurationSource", String) [TargetConfigurationSource];
    }
    attributes {
        created_at("CreatedAt", String);
        external_identifier("ExternalIdentifier", String);
        external_name("ExternalName", String);
        last_synced_at("LastSyncedAt", String);
        provider_arn("ProviderArn", String);
        provider_type("ProviderType", String);
        status("Status", String);
        status_message("StatusMessage", String);
        target_type("TargetType", String);
        updated_at("UpdatedAt", String);
    }
    struct MssqlDatabaseTargetConfiguration("MssqlDatabaseTargetConfiguration", "aws-properties-backupexternal-resourcetarget-mssqldatabasetargetconfiguration") {
        backup_stream_count("BackupStreamCount", i64);
        full_backup_after_days("FullBackupAfterDays", i64);
        full_backup_after_schedule_expression("FullBackupAfterScheduleExpression", String);
        is_copy_only_full("IsCopyOnlyFull", bool);
        log_backup_frequency_in_minutes("LogBackupFrequencyInMinutes", i64);
    }
    struct NasFilesystemTargetConfiguration("NasFilesystemTargetConfiguration", "aws-properties-backupexternal-resourcetarget-nasfilesystemtargetconfiguration") {
        allow_unencrypted_data_transfer("AllowUnencryptedDataTransfer", bool);
    }
    struct OracledbDatabaseTargetConfiguration("OracledbDatabaseTargetConfiguration", "aws-properties-backupexternal-resourcetarget-oracledbdatabasetargetconfiguration") {
        backup_channel_count("BackupChannelCount", i64);
        backup_node_host_name("BackupNodeHostName", String);
        full_backup_after_days("FullBackupAfterDays", i64);
        full_backup_after_schedule_expression("FullBackupAfterScheduleExpression", String);
        log_backup_frequency_in_minutes("LogBackupFrequencyInMinutes", i64);
        log_retention_on_host_in_hours("LogRetentionOnHostInHours", i64);
    }
    struct PostBackupScript("PostBackupScript", "aws-properties-backupexternal-resourcetarget-postbackupscript") {
        script_params("ScriptParams", String);
        script_path("ScriptPath", String);
        timeout_in_minutes("TimeoutInMinutes", i64);
    }
    struct PreBackupScript("PreBackupScript", "aws-properties-backupexternal-resourcetarget-prebackupscript") {
        continue_backup_on_script_failure("ContinueBackupOnScriptFailure", bool);
        script_params("ScriptParams", String);
        script_path("ScriptPath", String);
        timeout_in_minutes("TimeoutInMinutes", i64);
    }
    struct ResourceTargetConfiguration("ResourceTargetConfiguration", "aws-properties-backupexternal-resourcetarget-resourcetargetconfiguration") {
        mssql_database("MssqlDatabase", MssqlDatabaseTargetConfiguration);
        nas_filesystem("NasFilesystem", NasFilesystemTargetConfiguration);
        oracledb_database("OracledbDatabase", OracledbDatabaseTargetConfiguration);
        server_filesystem("ServerFilesystem", ServerFilesystemTargetConfiguration);
        vmware_vm("VmwareVm", VmwareVmTargetConfiguration);
    }
    struct ServerFilesystemTargetConfiguration("ServerFilesystemTargetConfiguration", "aws-properties-backupexternal-resourcetarget-serverfilesystemtargetconfiguration") {
        backup_consistency("BackupConsistency", String) [ServerFilesystemTargetConfigurationBackupConsistency];
        post_backup_script("PostBackupScript", PostBackupScript);
        pre_backup_script("PreBackupScript", PreBackupScript);
    }
    struct VmwareVmTargetConfiguration("VmwareVmTargetConfiguration", "aws-properties-backupexternal-resourcetarget-vmwarevmtargetconfiguration") {
        backup_consistency("BackupConsistency", String) [VmwareVmTargetConfigurationBackupConsistency];
    }
    enum ServerFilesystemTargetConfigurationBackupConsistency("ServerFilesystemTargetConfigurationBackupConsistency", "aws-properties-backupexternal-resourcetarget-serverfilesystemtargetconfiguration") {
        CRASH_CONSISTENT("CRASH_CONSISTENT");
        CRASH_CONSISTENT_FALLBACK_TO_NON_CONSISTENT("CRASH_CONSISTENT_FALLBACK_TO_NON_CONSISTENT");
        NON_CONSISTENT("NON_CONSISTENT");
    }
    enum TargetConfigurationSource("TargetConfigurationSource", "aws-resource-backupexternal-resourcetarget") {
        PROVIDER("PROVIDER");
        TARGET("TARGET");
    }
    enum VmwareVmTargetConfigurationBackupConsistency("VmwareVmTargetConfigurationBackupConsistency", "aws-properties-backupexternal-resourcetarget-vmwarevmtargetconfiguration") {
        APP_CONSISTENT("APP_CONSISTENT");
        APP_CONSISTENT_FALLBACK_TO_CRASH_CONSISTENT("APP_CONSISTENT_FALLBACK_TO_CRASH_CONSISTENT");
        CRASH_CONSISTENT("CRASH_CONSISTENT");
    }
}
