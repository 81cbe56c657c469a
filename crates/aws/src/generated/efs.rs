// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_point;
    type AccessPoint("AWS::EFS::AccessPoint", "aws-resource-efs-accesspoint") {
        access_point_tags("AccessPointTags", Vec<Tag>);
        client_token("ClientToken", String);
        file_system_id("FileSystemId", String);
        posix_user("PosixUser", PosixUser);
        root_directory("RootDirectory", RootDirectory);
    }
    attributes {
        access_point_id("AccessPointId", String);
        arn("Arn", String);
    }
    struct CreationInfo("CreationInfo", "aws-properties-efs-accesspoint-creationinfo") {
        owner_gid("OwnerGid", String);
        owner_uid("OwnerUid", String);
        permissions("Permissions", String);
    }
    struct PosixUser("PosixUser", "aws-properties-efs-accesspoint-posixuser") {
        gid("Gid", String);
        secondary_gids("SecondaryGids", Vec<String>);
        uid("Uid", String);
    }
    struct RootDirectory("RootDirectory", "aws-properties-efs-accesspoint-rootdirectory") {
        creation_info("CreationInfo", CreationInfo);
        path("Path", String);
    }
}

formwork::__resource! {
    mod file_system;
    type FileSystem("AWS::EFS::FileSystem", "aws-resource-efs-filesystem") {
        availability_zone_name("AvailabilityZoneName", String);
        backup_policy("BackupPolicy", BackupPolicy);
        bypass_policy_lockout_safety_check("BypassPolicyLockoutSafetyCheck", bool);
        encrypted("Encrypted", bool);
        file_system_policy("FileSystemPolicy", Json);
        file_system_protection("FileSystemProtection", FileSystemProtection);
        file_system_tags("FileSystemTags", Vec<Tag>);
        kms_key_id("KmsKeyId", String);
        lifecycle_policies("LifecyclePolicies", Vec<LifecyclePolicy>);
        performance_mode("PerformanceMode", String) [PerformanceMode];
        provisioned_throughput_in_mibps("ProvisionedThroughputInMibps", f64);
        replication_configuration("ReplicationConfiguration", ReplicationConfiguration);
        throughput_mode("ThroughputMode", String) [ThroughputMode];
    }
    attributes {
        arn("Arn", String);
        file_system_id("FileSystemId", String);
    }
    struct BackupPolicy("BackupPolicy", "aws-properties-efs-filesystem-backuppolicy") {
        status("Status", String) [BackupPolicyStatus];
    }
    struct FileSystemProtection("FileSystemProtection", "aws-properties-efs-filesystem-filesystemprotection") {
        replication_overwrite_protection("ReplicationOverwriteProtection", String) [FileSystemProtectionReplicationOverwriteProtection];
    }
    struct LifecyclePolicy("LifecyclePolicy", "aws-properties-efs-filesystem-lifecyclepolicy") {
        transition_to_archive("TransitionToArchive", String) [LifecyclePolicyTransitionToArchive];
        transition_to_ia("TransitionToIA", String) [LifecyclePolicyTransitionToIa];
        transition_to_primary_storage_class("TransitionToPrimaryStorageClass", String) [LifecyclePolicyTransitionToPrimaryStorageClass];
    }
    struct ReplicationConfiguration("ReplicationConfiguration", "aws-properties-efs-filesystem-replicationconfiguration") {
        destinations("Destinations", Vec<ReplicationDestination>);
    }
    struct ReplicationDestination("ReplicationDestination", "aws-properties-efs-filesystem-replicationdestination") {
        availability_zone_name("AvailabilityZoneName", String);
        file_system_id("FileSystemId", String);
        kms_key_id("KmsKeyId", String);
        region("Region", String);
        role_arn("RoleArn", String);
        status("Status", String);
        status_message("StatusMessage", String);
    }
    enum BackupPolicyStatus("BackupPolicyStatus", "aws-properties-efs-filesystem-backuppolicy") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum FileSystemProtectionReplicationOverwriteProtection("FileSystemProtectionReplicationOverwriteProtection", "aws-properties-efs-filesystem-filesystemprotection") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum LifecyclePolicyTransitionToArchive("LifecyclePolicyTransitionToArchive", "aws-properties-efs-filesystem-lifecyclepolicy") {
        AFTER_14_DAYS("AFTER_14_DAYS");
        AFTER_180_DAYS("AFTER_180_DAYS");
        AFTER_1_DAY("AFTER_1_DAY");
        AFTER_270_DAYS("AFTER_270_DAYS");
        AFTER_30_DAYS("AFTER_30_DAYS");
        AFTER_365_DAYS("AFTER_365_DAYS");
        AFTER_60_DAYS("AFTER_60_DAYS");
        AFTER_7_DAYS("AFTER_7_DAYS");
        AFTER_90_DAYS("AFTER_90_DAYS");
    }
    enum LifecyclePolicyTransitionToIa("LifecyclePolicyTransitionToIA", "aws-properties-efs-filesystem-lifecyclepolicy") {
        AFTER_14_DAYS("AFTER_14_DAYS");
        AFTER_180_DAYS("AFTER_180_DAYS");
        AFTER_1_DAY("AFTER_1_DAY");
        AFTER_270_DAYS("AFTER_270_DAYS");
        AFTER_30_DAYS("AFTER_30_DAYS");
        AFTER_365_DAYS("AFTER_365_DAYS");
        AFTER_60_DAYS("AFTER_60_DAYS");
        AFTER_7_DAYS("AFTER_7_DAYS");
        AFTER_90_DAYS("AFTER_90_DAYS");
    }
    enum LifecyclePolicyTransitionToPrimaryStorageClass("LifecyclePolicyTransitionToPrimaryStorageClass", "aws-properties-efs-filesystem-lifecyclepolicy") {
        AFTER_1_ACCESS("AFTER_1_ACCESS");
    }
    enum PerformanceMode("PerformanceMode", "aws-resource-efs-filesystem") {
        GENERAL_PURPOSE("generalPurpose");
        MAX_IO("maxIO");
    }
    enum ThroughputMode("ThroughputMode", "aws-resource-efs-filesystem") {
        BURSTING("bursting");
        ELASTIC("elastic");
        PROVISIONED("provisioned");
    }
}

formwork::__resource! {
    mod mount_target;
    type MountTarget("AWS::EFS::MountTarget", "aws-resource-efs-mounttarget") {
        file_system_id("FileSystemId", String);
        ip_address("IpAddress", String);
        ip_address_type("IpAddressType", String) [IpAddressType];
        ipv6_address("Ipv6Address", String);
        security_groups("SecurityGroups", Vec<String>);
        subnet_id("SubnetId", String);
    }
    attributes {
        id("Id", String);
        ip_address("IpAddress", String);
    }
    enum IpAddressType("IpAddressType", "aws-resource-efs-mounttarget") {
        DUAL_STACK("DUAL_STACK");
        IPV4_ONLY("IPV4_ONLY");
        IPV6_ONLY("IPV6_ONLY");
    }
}
