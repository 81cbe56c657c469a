// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod backup;
    type Backup("AWS::FSx::Backup", "aws-resource-fsx-backup") {
        file_system_id("FileSystemId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        backup_id("BackupId", String);
        creation_time("CreationTime", String);
        lifecycle("Lifecycle", String);
        resource_arn("ResourceARN", String);
        r#type("Type", String);
    }
}

formwork::__resource! {
    mod cluster_peer;
    type ClusterPeer("AWS::FSx::ClusterPeer", "aws-resource-fsx-clusterpeer") {
        allowed_svm_ids("AllowedSvmIds", Vec<String>);
        allowed_svm_mode("AllowedSvmMode", String) [AllowedSvmMode];
        file_system_id("FileSystemId", String);
        passphrase_secret_arn("PassphraseSecretArn", String);
        peer_addresses("PeerAddresses", Vec<String>);
        peer_cluster_name("PeerClusterName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        authentication_status_in_use("AuthenticationStatus.InUse", String);
        authentication_status_state("AuthenticationStatus.State", String);
        cluster_peer_id("ClusterPeerId", String);
        lifecycle("Lifecycle", String);
        resource_arn("ResourceARN", String);
        status("Status", String);
        uuid("UUID", String);
    }
    enum AllowedSvmMode("AllowedSvmMode", "aws-resource-fsx-clusterpeer") {
        ALL("ALL");
        NONE("NONE");
        SPECIFIED("SPECIFIED");
    }
}

formwork::__resource! {
    mod data_repository_association;
    type DataRepositoryAssociation("AWS::FSx::DataRepositoryAssociation", "aws-resource-fsx-datarepositoryassociation") {
        batch_import_meta_data_on_create("BatchImportMetaDataOnCreate", bool);
        data_repository_path("DataRepositoryPath", String);
        file_system_id("FileSystemId", String);
        file_system_path("FileSystemPath", String);
        imported_file_chunk_size("ImportedFileChunkSize", i64);
        s3("S3", S3);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        association_id("AssociationId", String);
        resource_arn("ResourceARN", String);
    }
    struct AutoExportPolicy("AutoExportPolicy", "aws-properties-fsx-datarepositoryassociation-autoexportpolicy") {
        events("Events", Vec<String>) [EventType];
    }
    struct AutoImportPolicy("AutoImportPolicy", "aws-properties-fsx-datarepositoryassociation-autoimportpolicy") {
        events("Events", Vec<String>) [EventType];
    }
    struct S3("S3", "aws-properties-fsx-datarepositoryassociation-s3") {
        auto_export_policy("AutoExportPolicy", AutoExportPolicy);
        auto_import_policy("AutoImportPolicy", AutoImportPolicy);
    }
    enum EventType("EventType", "aws-properties-fsx-datarepositoryassociation-autoexportpolicy") {
        CHANGED("CHANGED");
        DELETED("DELETED");
        NEW("NEW");
    }
}

formwork::__resource! {
    mod file_cache;
    type FileCache("AWS::FSx::FileCache", "aws-resource-fsx-filecache") {
        copy_tags_to_data_repository_associations("CopyTagsToDataRepositoryAssociations", bool);
        data_repository_associations("DataRepositoryAssociations", Vec<DataRepositoryAssociation>);
        file_cache_type("FileCacheType", String) [FileCacheType];
        file_cache_type_version("FileCacheTypeVersion", String);
        kms_key_id("KmsKeyId", String);
        lustre_configuration("LustreConfiguration", LustreConfiguration);
        security_group_ids("SecurityGroupIds", Vec<String>);
        storage_capacity("StorageCapacity", i64);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        data_repository_association_ids("DataRepositoryAssociationIds", Vec<String>);
        dns_name("DNSName", String);
        file_cache_id("FileCacheId", String);
        lifecycle("Lifecycle", String);
        lustre_configuration_log_configuration_destination("LustreConfiguration.LogConfiguration.Destination", String);
        lustre_configuration_log_configuration_level("LustreConfiguration.LogConfiguration.Level", String);
        lustre_configuration_mount_name("LustreConfiguration.MountName", String);
        network_interface_ids("NetworkInterfaceIds", Vec<String>);
        owner_id("OwnerId", String);
        resource_arn("ResourceARN", String);
        vpc_id("VpcId", String);
    }
    struct DataRepositoryAssociation("DataRepositoryAssociation", "aws-properties-fsx-filecache-datarepositoryassociation") {
        data_repository_path("DataRepositoryPath", String);
        file_cache_path("FileCachePath", String);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-fsx-filecache-logconfiguration") {
        destination("Destination", String);
        level("Level", String) [LogConfigurationLevel];
    }
    struct LustreConfiguration("LustreConfiguration", "aws-properties-fsx-filecache-lustreconfiguration") {
        deployment_type("DeploymentType", String) [LustreConfigurationDeploymentType];
        log_configuration("LogConfiguration", LogConfiguration);
        metadata_configuration("MetadataConfiguration", MetadataConfiguration);
        mount_name("MountName", String);
        per_unit_storage_throughput("PerUnitStorageThroughput", i64);
        weekly_maintenance_start_time("WeeklyMaintenanceStartTime", String);
    }
    struct MetadataConfiguration("MetadataConfiguration", "aws-properties-fsx-filecache-metadataconfiguration") {
        storage_capacity("StorageCapacity", i64);
    }
    enum FileCacheType("FileCacheType", "aws-resource-fsx-filecache") {
        LUSTRE("LUSTRE");
    }
    enum LogConfigurationLevel("LogConfigurationLevel", "aws-properties-fsx-filecache-logconfiguration") {
        DISABLED("DISABLED");
        ERROR_ONLY("ERROR_ONLY");
        WARN_ERROR("WARN_ERROR");
        WARN_ONLY("WARN_ONLY");
    }
    enum LustreConfigurationDeploymentType("LustreConfigurationDeploymentType", "aws-properties-fsx-filecache-lustreconfiguration") {
        CACHE_1("CACHE_1");
    }
}

formwork::__resource! {
    mod file_system;
    type FileSystem("AWS::FSx::FileSystem", "aws-resource-fsx-filesystem") {
        backup_id("BackupId", String);
        file_system_type("FileSystemType", String);
        file_system_type_version("FileSystemTypeVersion", String);
        kms_key_id("KmsKeyId", String);
        lustre_configuration("LustreConfiguration", LustreConfiguration);
        network_type("NetworkType", String);
        ontap_configuration("OntapConfiguration", OntapConfiguration);
        open_zfs_configuration("OpenZFSConfiguration", OpenZfsConfiguration);
        security_group_ids("SecurityGroupIds", Vec<String>);
        storage_capacity("StorageCapacity", i64);
        storage_type("StorageType", String);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        windows_configuration("WindowsConfiguration", WindowsConfiguration);
    }
    attributes {
        dns_name("DNSName", String);
        id("Id", String);
        lustre_mount_name("LustreMountName", String);
        ontap_intercluster_ip_addresses("OntapInterclusterIpAddresses", Vec<String>);
        resource_arn("ResourceARN", String);
        root_volume_id("RootVolumeId", String);
    }
    struct AuditLogConfiguration("AuditLogConfiguration", "aws-properties-fsx-filesystem-auditlogconfiguration") {
        audit_log_destination("AuditLogDestination", String);
        file_access_audit_log_level("FileAccessAuditLogLevel", String);
        file_share_access_audit_log_level("FileShareAccessAuditLogLevel", String);
    }
    struct ClientConfigurations("ClientConfigurations", "aws-properties-fsx-filesystem-clientconfigurations") {
        clients("Clients", String);
        options("Options", Vec<String>);
    }
    struct DataReadCacheConfiguration("DataReadCacheConfiguration", "aws-properties-fsx-filesystem-datareadcacheconfiguration") {
        size_gib("SizeGiB", i64);
        sizing_mode("SizingMode", String);
    }
    struct DiskIopsConfiguration("DiskIopsConfiguration", "aws-properties-fsx-filesystem-diskiopsconfiguration") {
        iops("Iops", i64);
        mode("Mode", String);
    }
    struct FsrmConfiguration("FsrmConfiguration", "aws-properties-fsx-filesystem-fsrmconfiguration") {
        event_log_destination("EventLogDestination", String);
        fsrm_service_enabled("FsrmServiceEnabled", bool);
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-fsx-filesystem-logconfiguration") {
        destination("Destination", String);
        level("Level", String);
    }
    struct LustreConfiguration("LustreConfiguration", "aws-properties-fsx-filesystem-lustreconfiguration") {
        auto_import_policy("AutoImportPolicy", String);
        automatic_backup_retention_days("AutomaticBackupRetentionDays", i64);
        copy_tags_to_backups("CopyTagsToBackups", bool);
        daily_automatic_backup_start_time("DailyAutomaticBackupStartTime", String);
        data_compression_type("DataCompressionType", String);
        data_read_cache_configuration("DataReadCacheConfiguration", DataReadCacheConfiguration);
        deployment_type("DeploymentType", String);
        drive_cache_type("DriveCacheType", String);
        efa_enabled("EfaEnabled", bool);
        export_path("ExportPath", String);
        import_path("ImportPath", String);
        imported_file_chunk_size("ImportedFileChunkSize", i64);
        log_configuration("LogConfiguration", LogConfiguration);
        metadata_configuration("MetadataConfiguration", MetadataConfiguration);
        per_unit_storage_throughput("PerUnitStorageThroughput", i64);
        throughput_capacity("ThroughputCapacity", i64);
        weekly_maintenance_start_time("WeeklyMaintenanceStartTime", String);
    }
    struct MetadataConfiguration("MetadataConfiguration", "aws-properties-fsx-filesystem-metadataconfiguration") {
        iops("Iops", i64);
        mode("Mode", String);
    }
    struct NfsExports("NfsExports", "aws-properties-fsx-filesystem-nfsexports") {
        client_configurations("ClientConfigurations", Vec<ClientConfigurations>);
    }
    struct OntapConfiguration("OntapConfiguration", "aws-properties-fsx-filesystem-ontapconfiguration") {
        automatic_backup_retention_days("AutomaticBackupRetentionDays", i64);
        daily_automatic_backup_start_time("DailyAutomaticBackupStartTime", String);
        deployment_type("DeploymentType", String);
        disk_iops_configuration("DiskIopsConfiguration", DiskIopsConfiguration);
        endpoint_ip_address_range("EndpointIpAddressRange", String);
        endpoint_ipv6_address_range("EndpointIpv6AddressRange", String);
        fsx_admin_password("FsxAdminPassword", String);
        ha_pairs("HAPairs", i64);
        preferred_subnet_id("PreferredSubnetId", String);
        route_table_ids("RouteTableIds", Vec<String>);
        throughput_capacity("ThroughputCapacity", i64);
        throughput_capacity_per_ha_pair("ThroughputCapacityPerHAPair", i64);
        weekly_maintenance_start_time("WeeklyMaintenanceStartTime", String);
    }
    struct OpenZfsConfiguration("OpenZFSConfiguration", "aws-properties-fsx-filesystem-openzfsconfiguration") {
        automatic_backup_retention_days("AutomaticBackupRetentionDays", i64);
        copy_tags_to_backups("CopyTagsToBackups", bool);
        copy_tags_to_volumes("CopyTagsToVolumes", bool);
        daily_automatic_backup_start_time("DailyAutomaticBackupStartTime", String);
        deployment_type("DeploymentType", String);
        disk_iops_configuration("DiskIopsConfiguration", DiskIopsConfiguration);
        endpoint_ip_address_range("EndpointIpAddressRange", String);
        endpoint_ipv6_address_range("EndpointIpv6AddressRange", String);
        options("Options", Vec<String>);
        preferred_subnet_id("PreferredSubnetId", String);
        read_cache_configuration("ReadCacheConfiguration", ReadCacheConfiguration);
        root_volume_configuration("RootVolumeConfiguration", RootVolumeConfiguration);
        route_table_ids("RouteTableIds", Vec<String>);
        throughput_capacity("ThroughputCapacity", i64);
        weekly_maintenance_start_time("WeeklyMaintenanceStartTime", String);
    }
    struct ReadCacheConfiguration("ReadCacheConfiguration", "aws-properties-fsx-filesystem-readcacheconfiguration") {
        size_gib("SizeGiB", i64);
        sizing_mode("SizingMode", String);
    }
    struct RootVolumeConfiguration("RootVolumeConfiguration", "aws-properties-fsx-filesystem-rootvolumeconfiguration") {
        copy_tags_to_snapshots("CopyTagsToSnapshots", bool);
        data_compression_type("DataCompressionType", String);
        nfs_exports("NfsExports", Vec<NfsExports>);
        read_only("ReadOnly", bool);
        record_size_ki_b("RecordSizeKiB", i64);
        user_and_group_quotas("UserAndGroupQuotas", Vec<UserAndGroupQuotas>);
    }
    struct SelfManagedActiveDirectoryConfiguration("SelfManagedActiveDirectoryConfiguration", "aws-properties-fsx-filesystem-selfmanagedactivedirectoryconfiguration") {
        dns_ips("DnsIps", Vec<String>);
        domain_join_service_account_secret("DomainJoinServiceAccountSecret", String);
        domain_name("DomainName", String);
        file_system_administrators_group("FileSystemAdministratorsGroup", String);
        organizational_unit_distinguished_name("OrganizationalUnitDistinguishedName", String);
        password("Password", String);
        user_name("UserName", String);
    }
    struct UserAndGroupQuotas("UserAndGroupQuotas", "aws-properties-fsx-filesystem-userandgroupquotas") {
        id("Id", i64);
        storage_capacity_quota_gib("StorageCapacityQuotaGiB", i64);
        r#type("Type", String);
    }
    struct WindowsConfiguration("WindowsConfiguration", "aws-properties-fsx-filesystem-windowsconfiguration") {
        active_directory_id("ActiveDirectoryId", String);
        aliases("Aliases", Vec<String>);
        audit_log_configuration("AuditLogConfiguration", AuditLogConfiguration);
        automatic_backup_retention_days("AutomaticBackupRetentionDays", i64);
        copy_tags_to_backups("CopyTagsToBackups", bool);
        daily_automatic_backup_start_time("DailyAutomaticBackupStartTime", String);
        deployment_type("DeploymentType", String);
        disk_iops_configuration("DiskIopsConfiguration", DiskIopsConfiguration);
        fsrm_configuration("FsrmConfiguration", FsrmConfiguration);
        preferred_subnet_id("PreferredSubnetId", String);
        self_managed_active_directory_configuration("SelfManagedActiveDirectoryConfiguration", SelfManagedActiveDirectoryConfiguration);
        throughput_capacity("ThroughputCapacity", i64);
        weekly_maintenance_start_time("WeeklyMaintenanceStartTime", String);
    }
}

formwork::__resource! {
    mod s3_access_point_attachment;
    type S3AccessPointAttachment("AWS::FSx::S3AccessPointAttachment", "aws-resource-fsx-s3accesspointattachment") {
        name("Name", String);
        ontap_configuration("OntapConfiguration", S3AccessPointOntapConfiguration);
        open_zfs_configuration("OpenZFSConfiguration", S3AccessPointOpenZfsConfiguration);
        s3_access_point("S3AccessPoint", S3AccessPoint);
        r#type("Type", String) [Type];
    }
    attributes {
        lifecycle("Lifecycle", String);
        s3_access_point_alias("S3AccessPoint.Alias", String);
        s3_access_point_resource_arn("S3AccessPoint.ResourceARN", String);
    }
    struct FileSystemGid("FileSystemGID", "aws-properties-fsx-s3accesspointattachment-filesystemgid") {
        gid("Gid", f64);
    }
    struct OntapFileSystemIdentity("OntapFileSystemIdentity", "aws-properties-fsx-s3accesspointattachment-ontapfilesystemidentity") {
        r#type("Type", String) [OntapFileSystemIdentityType];
        unix_user("UnixUser", OntapUnixFileSystemUser);
        windows_user("WindowsUser", OntapWindowsFileSystemUser);
    }
    struct OntapUnixFileSystemUser("OntapUnixFileSystemUser", "aws-properties-fsx-s3accesspointattachment-ontapunixfilesystemuser") {
        name("Name", String);
    }
    struct OntapWindowsFileSystemUser("OntapWindowsFileSystemUser", "aws-properties-fsx-s3accesspointattachment-ontapwindowsfilesystemuser") {
        name("Name", String);
    }
    struct OpenZfsFileSystemIdentity("OpenZFSFileSystemIdentity", "aws-properties-fsx-s3accesspointattachment-openzfsfilesystemidentity") {
        posix_user("PosixUser", OpenZfsPosixFileSystemUser);
        r#type("Type", String) [OpenZfsFileSystemIdentityType];
    }
    struct OpenZfsPosixFileSystemUser("OpenZFSPosixFileSystemUser", "aws-properties-fsx-s3accesspointattachment-openzfsposixfilesystemuser") {
        gid("Gid", f64);
        secondary_gids("SecondaryGids", Vec<FileSystemGid>);
        uid("Uid", f64);
    }
    struct S3AccessPoint("S3AccessPoint", "aws-properties-fsx-s3accesspointattachment-s3accesspoint") {
        alias("Alias", String);
        policy("Policy", Json);
        resource_arn("ResourceARN", String);
        vpc_configuration("VpcConfiguration", S3AccessPointVpcConfiguration);
    }
    struct S3AccessPointOntapConfiguration("S3AccessPointOntapConfiguration", "aws-properties-fsx-s3accesspointattachment-s3accesspointontapconfiguration") {
        file_system_identity("FileSystemIdentity", OntapFileSystemIdentity);
        volume_id("VolumeId", String);
    }
    struct S3AccessPointOpenZfsConfiguration("S3AccessPointOpenZFSConfiguration", "aws-properties-fsx-s3accesspointattachment-s3accesspointopenzfsconfiguration") {
        file_system_identity("FileSystemIdentity", OpenZfsFileSystemIdentity);
        volume_id("VolumeId", String);
    }
    struct S3AccessPointVpcConfiguration("S3AccessPointVpcConfiguration", "aws-properties-fsx-s3accesspointattachment-s3accesspointvpcconfiguration") {
        vpc_id("VpcId", String);
    }
    enum OntapFileSystemIdentityType("OntapFileSystemIdentityType", "aws-properties-fsx-s3accesspointattachment-ontapfilesystemidentity") {
        UNIX("UNIX");
        WINDOWS("WINDOWS");
    }
    enum OpenZfsFileSystemIdentityType("OpenZFSFileSystemIdentityType", "aws-properties-fsx-s3accesspointattachment-openzfsfilesystemidentity") {
        POSIX("POSIX");
    }
    enum Type("Type", "aws-resource-fsx-s3accesspointattachment") {
        ONTAP("ONTAP");
        OPENZFS("OPENZFS");
    }
}

formwork::__resource! {
    mod snapmirror_policy;
    type SnapmirrorPolicy("AWS::FSx::SnapmirrorPolicy", "aws-resource-fsx-snapmirrorpolicy") {
        file_system_id("FileSystemId", String);
        name("Name", String);
        network_compression_enabled("NetworkCompressionEnabled", bool);
        retention_rules("RetentionRules", Vec<RetentionRule>);
        snapshot_copy_mode("SnapshotCopyMode", String) [SnapshotCopyMode];
        storage_virtual_machine_id("StorageVirtualMachineId", String);
        tags("Tags", Vec<Tag>);
        throttle_in_kbps("ThrottleInKbps", i64);
        transfer_schedule("TransferSchedule", String);
    }
    attributes {
        lifecycle("Lifecycle", String);
        resource_arn("ResourceARN", String);
        scope("Scope", String);
        snapmirror_policy_id("SnapmirrorPolicyId", String);
        uuid("UUID", String);
    }
    struct RetentionRule("RetentionRule", "aws-properties-fsx-snapmirrorpolicy-retentionrule") {
        count("Count", i64);
        creation_schedule("CreationSchedule", String);
        label("Label", String);
    }
    enum SnapshotCopyMode("SnapshotCopyMode", "aws-resource-fsx-snapmirrorpolicy") {
        COPY_ALL_SOURCE_SNAPSHOTS("COPY_ALL_SOURCE_SNAPSHOTS");
        COPY_LATEST_SOURCE_SNAPSHOT("COPY_LATEST_SOURCE_SNAPSHOT");
        NO_CREATE_SNAPSHOT_ON_SOURCE("NO_CREATE_SNAPSHOT_ON_SOURCE");
    }
}

formwork::__resource! {
    mod snapmirror_relationship;
    type SnapmirrorRelationship("AWS::FSx::SnapmirrorRelationship", "aws-resource-fsx-snapmirrorrelationship") {
        destination("Destination", Destination);
        policy_id("PolicyId", String);
        source("Source", Source);
        tags("Tags", Vec<Tag>);
        throttle_in_kbps("ThrottleInKbps", i64);
        transfer_schedule("TransferSchedule", String);
    }
    attributes {
        destination_path("Destination.Path", String);
        file_system_id("FileSystemId", String);
        healthy("Healthy", bool);
        lag_time_in_minutes("LagTimeInMinutes", i64);
        lifecycle("Lifecycle", String);
        resource_arn("ResourceARN", String);
        snapmirror_relationship_id("SnapmirrorRelationshipId", String);
        state("State", String);
        uuid("UUID", String);
    }
    struct Destination("Destination", "aws-properties-fsx-snapmirrorrelationship-destination") {
        path("Path", String);
        volume_id("VolumeId", String);
    }
    struct Source("Source", "aws-properties-fsx-snapmirrorrelationship-source") {
        path("Path", String);
    }
}

formwork::__resource! {
    mod snapshot;
    type Snapshot("AWS::FSx::Snapshot", "aws-resource-fsx-snapshot") {
        name("Name", String);
        tags("Tags", Vec<Tag>);
        volume_id("VolumeId", String);
    }
    attributes {
        id("Id", String);
        resource_arn("ResourceARN", String);
    }
}

formwork::__resource! {
    mod snapshot_policy;
    type SnapshotPolicy("AWS::FSx::SnapshotPolicy", "aws-resource-fsx-snapshotpolicy") {
        enabled("Enabled", bool);
        file_system_id("FileSystemId", String);
        name("Name", String);
        schedules("Schedules", Vec<SnapshotPolicySchedule>);
        storage_virtual_machine_id("StorageVirtualMachineId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        lifecycle("Lifecycle", String);
        resource_arn("ResourceARN", String);
        scope("Scope", String);
        snapshot_policy_id("SnapshotPolicyId", String);
        uuid("UUID", String);
    }
    struct SnapshotPolicyRetentionPeriod("SnapshotPolicyRetentionPeriod", "aws-properties-fsx-snapshotpolicy-snapshotpolicyretentionperiod") {
        r#type("Type", String) [SnapshotPolicyRetentionPeriodType];
        value("Value", i64);
    }
    struct SnapshotPolicySchedule("SnapshotPolicySchedule", "aws-properties-fsx-snapshotpolicy-snapshotpolicyschedule") {
        count("Count", i64);
        name("Name", String);
        prefix("Prefix", String);
        retention_period("RetentionPeriod", SnapshotPolicyRetentionPeriod);
        snapmirror_label("SnapmirrorLabel", String);
    }
    enum SnapshotPolicyRetentionPeriodType("SnapshotPolicyRetentionPeriodType", "aws-properties-fsx-snapshotpolicy-snapshotpolicyretentionperiod") {
        DAYS("DAYS");
        HOURS("HOURS");
        INFINITE("INFINITE");
        MINUTES("MINUTES");
        MONTHS("MONTHS");
        SECONDS("SECONDS");
        YEARS("YEARS");
    }
}

formwork::__resource! {
    mod storage_virtual_machine;
    type StorageVirtualMachine("AWS::FSx::StorageVirtualMachine", "aws-resource-fsx-storagevirtualmachine") {
        active_directory_configuration("ActiveDirectoryConfiguration", ActiveDirectoryConfiguration);
        file_system_id("FileSystemId", String);
        name("Name", String);
        root_volume_security_style("RootVolumeSecurityStyle", String) [RootVolumeSecurityStyle];
        svm_admin_password("SvmAdminPassword", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        resource_arn("ResourceARN", String);
        storage_virtual_machine_id("StorageVirtualMachineId", String);
        uuid("UUID", String);
    }
    struct ActiveDirectoryConfiguration("ActiveDirectoryConfiguration", "aws-properties-fsx-storagevirtualmachine-activedirectoryconfiguration") {
        net_bios_name("NetBiosName", String);
        self_managed_active_directory_configuration("SelfManagedActiveDirectoryConfiguration", SelfManagedActiveDirectoryConfiguration);
    }
    struct SelfManagedActiveDirectoryConfiguration("SelfManagedActiveDirectoryConfiguration", "aws-properties-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration") {
        dns_ips("DnsIps", Vec<String>);
        domain_join_service_account_secret("DomainJoinServiceAccountSecret", String);
        domain_name("DomainName", String);
        file_system_administrators_group("FileSystemAdministratorsGroup", String);
        organizational_unit_distinguished_name("OrganizationalUnitDistinguishedName", String);
        password("Password", String);
        user_name("UserName", String);
    }
    enum RootVolumeSecurityStyle("RootVolumeSecurityStyle", "aws-resource-fsx-storagevirtualmachine") {
        MIXED("MIXED");
        NTFS("NTFS");
        UNIX("UNIX");
    }
}

formwork::__resource! {
    mod storage_virtual_machine_peer;
    type StorageVirtualMachinePeer("AWS::FSx::StorageVirtualMachinePeer", "aws-resource-fsx-storagevirtualmachinepeer") {
        applications("Applications", Vec<String>) [Applications];
        peer_cluster_name("PeerClusterName", String);
        peer_svm_alias("PeerSvmAlias", String);
        peer_svm_name("PeerSvmName", String);
        storage_virtual_machine_id("StorageVirtualMachineId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        file_system_id("FileSystemId", String);
        lifecycle("Lifecycle", String);
        resource_arn("ResourceARN", String);
        state("State", String);
        storage_virtual_machine_peer_id("StorageVirtualMachinePeerId", String);
        uuid("UUID", String);
    }
    enum Applications("Applications", "aws-resource-fsx-storagevirtualmachinepeer") {
        FILE_COPY("FILE_COPY");
        FLEXCACHE("FLEXCACHE");
        LUN_COPY("LUN_COPY");
        SNAPMIRROR("SNAPMIRROR");
    }
}

formwork::__resource! {
    mod volume;
    type Volume("AWS::FSx::Volume", "aws-resource-fsx-volume") {
        backup_id("BackupId", String);
        name("Name", String);
        ontap_configuration("OntapConfiguration", OntapConfiguration);
        open_zfs_configuration("OpenZFSConfiguration", OpenZfsConfiguration);
        tags("Tags", Vec<Tag>);
        volume_type("VolumeType", String) [VolumeType];
    }
    attributes {
        resource_arn("ResourceARN", String);
        uuid("UUID", String);
        volume_id("VolumeId", String);
    }
    struct AggregateConfiguration("AggregateConfiguration", "aws-properties-fsx-volume-aggregateconfiguration") {
        aggregates("Aggregates", Vec<String>);
        constituents_per_aggregate("ConstituentsPerAggregate", i64);
    }
    struct AutocommitPeriod("AutocommitPeriod", "aws-properties-fsx-volume-autocommitperiod") {
        r#type("Type", String) [AutocommitPeriodType];
        value("Value", i64);
    }
    struct ClientConfigurations("ClientConfigurations", "aws-properties-fsx-volume-clientconfigurations") {
        clients("Clients", String);
        options("Options", Vec<String>);
    }
    struct CloneConfiguration("CloneConfiguration", "aws-properties-fsx-volume-cloneconfiguration") {
        parent_volume_id("ParentVolumeId", String);
        snapshot_id("SnapshotId", String);
    }
    struct NfsExports("NfsExports", "aws-properties-fsx-volume-nfsexports") {
        client_configurations("ClientConfigurations", Vec<ClientConfigurations>);
    }
    struct OntapConfiguration("OntapConfiguration", "aws-properties-fsx-volume-ontapconfiguration") {
        aggregate_configuration("AggregateConfiguration", AggregateConfiguration);
        clone_configuration("CloneConfiguration", CloneConfiguration);
        copy_tags_to_backups("CopyTagsToBackups", String);
        junction_path("JunctionPath", String);
        ontap_volume_type("OntapVolumeType", String) [OntapConfigurationOntapVolumeType];
        security_style("SecurityStyle", String) [OntapConfigurationSecurityStyle];
        size_in_bytes("SizeInBytes", String);
        size_in_megabytes("SizeInMegabytes", String);
        snaplock_configuration("SnaplockConfiguration", SnaplockConfiguration);
        snapshot_policy("SnapshotPolicy", String);
        storage_efficiency_enabled("StorageEfficiencyEnabled", String);
        storage_virtual_machine_id("StorageVirtualMachineId", String);
        tiering_policy("TieringPolicy", TieringPolicy);
        volume_style("VolumeStyle", String) [OntapConfigurationVolumeStyle];
    }
    struct OpenZfsConfiguration("OpenZFSConfiguration", "aws-properties-fsx-volume-openzfsconfiguration") {
        copy_tags_to_snapshots("CopyTagsToSnapshots", bool);
        data_compression_type("DataCompressionType", String) [OpenZfsConfigurationDataCompressionType];
        nfs_exports("NfsExports", Vec<NfsExports>);
        options("Options", Vec<String>);
        origin_snapshot("OriginSnapshot", OriginSnapshot);
        parent_volume_id("ParentVolumeId", String);
        read_only("ReadOnly", bool);
        record_size_ki_b("RecordSizeKiB", i64);
        storage_capacity_quota_gib("StorageCapacityQuotaGiB", i64);
        storage_capacity_reservation_gib("StorageCapacityReservationGiB", i64);
        user_and_group_quotas("UserAndGroupQuotas", Vec<UserAndGroupQuotas>);
    }
    struct OriginSnapshot("OriginSnapshot", "aws-properties-fsx-volume-originsnapshot") {
        copy_strategy("CopyStrategy", String) [OriginSnapshotCopyStrategy];
        snapshot_arn("SnapshotARN", String);
    }
    struct RetentionPeriod("RetentionPeriod", "aws-properties-fsx-volume-retentionperiod") {
        r#type("Type", String) [RetentionPeriodType];
        value("Value", i64);
    }
    struct SnaplockConfiguration("SnaplockConfiguration", "aws-properties-fsx-volume-snaplockconfiguration") {
        audit_log_volume("AuditLogVolume", String);
        autocommit_period("AutocommitPeriod", AutocommitPeriod);
        privileged_delete("PrivilegedDelete", String) [SnaplockConfigurationPrivilegedDelete];
        retention_period("RetentionPeriod", SnaplockRetentionPeriod);
        snaplock_type("SnaplockType", String) [SnaplockConfigurationSnaplockType];
        volume_append_mode_enabled("VolumeAppendModeEnabled", String);
    }
    struct SnaplockRetentionPeriod("SnaplockRetentionPeriod", "aws-properties-fsx-volume-snaplockretentionperiod") {
        default_retention("DefaultRetention", RetentionPeriod);
        maximum_retention("MaximumRetention", RetentionPeriod);
        minimum_retention("MinimumRetention", RetentionPeriod);
    }
    struct TieringPolicy("TieringPolicy", "aws-properties-fsx-volume-tieringpolicy") {
        cooling_period("CoolingPeriod", i64);
        name("Name", String) [TieringPolicyName];
    }
    struct UserAndGroupQuotas("UserAndGroupQuotas", "aws-properties-fsx-volume-userandgroupquotas") {
        id("Id", i64);
        storage_capacity_quota_gib("StorageCapacityQuotaGiB", i64);
        r#type("Type", String) [UserAndGroupQuotasType];
    }
    enum AutocommitPeriodType("AutocommitPeriodType", "aws-properties-fsx-volume-autocommitperiod") {
        DAYS("DAYS");
        HOURS("HOURS");
        MINUTES("MINUTES");
        MONTHS("MONTHS");
        NONE("NONE");
        YEARS("YEARS");
    }
    enum OntapConfigurationOntapVolumeType("OntapConfigurationOntapVolumeType", "aws-properties-fsx-volume-ontapconfiguration") {
        DP("DP");
        RW("RW");
    }
    enum OntapConfigurationSecurityStyle("OntapConfigurationSecurityStyle", "aws-properties-fsx-volume-ontapconfiguration") {
        MIXED("MIXED");
        NTFS("NTFS");
        UNIX("UNIX");
    }
    enum OntapConfigurationVolumeStyle("OntapConfigurationVolumeStyle", "aws-properties-fsx-volume-ontapconfiguration") {
        FLEXGROUP("FLEXGROUP");
        FLEXVOL("FLEXVOL");
    }
    enum OpenZfsConfigurationDataCompressionType("OpenZFSConfigurationDataCompressionType", "aws-properties-fsx-volume-openzfsconfiguration") {
        LZ4("LZ4");
        NONE("NONE");
        ZSTD("ZSTD");
    }
    enum OriginSnapshotCopyStrategy("OriginSnapshotCopyStrategy", "aws-properties-fsx-volume-originsnapshot") {
        CLONE("CLONE");
        FULL_COPY("FULL_COPY");
        INCREMENTAL_COPY("INCREMENTAL_COPY");
    }
    enum RetentionPeriodType("RetentionPeriodType", "aws-properties-fsx-volume-retentionperiod") {
        DAYS("DAYS");
        HOURS("HOURS");
        INFINITE("INFINITE");
        MINUTES("MINUTES");
        MONTHS("MONTHS");
        SECONDS("SECONDS");
        UNSPECIFIED("UNSPECIFIED");
        YEARS("YEARS");
    }
    enum SnaplockConfigurationPrivilegedDelete("SnaplockConfigurationPrivilegedDelete", "aws-properties-fsx-volume-snaplockconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        PERMANENTLY_DISABLED("PERMANENTLY_DISABLED");
    }
    enum SnaplockConfigurationSnaplockType("SnaplockConfigurationSnaplockType", "aws-properties-fsx-volume-snaplockconfiguration") {
        COMPLIANCE("COMPLIANCE");
        ENTERPRISE("ENTERPRISE");
    }
    enum TieringPolicyName("TieringPolicyName", "aws-properties-fsx-volume-tieringpolicy") {
        ALL("ALL");
        AUTO("AUTO");
        NONE("NONE");
        SNAPSHOT_ONLY("SNAPSHOT_ONLY");
    }
    enum UserAndGroupQuotasType("UserAndGroupQuotasType", "aws-properties-fsx-volume-userandgroupquotas") {
        GROUP("GROUP");
        USER("USER");
    }
    enum VolumeType("VolumeType", "aws-resource-fsx-volume") {
        ONTAP("ONTAP");
        OPENZFS("OPENZFS");
    }
}
