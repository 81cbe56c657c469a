// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_point;
    type AccessPoint("AWS::S3Files::AccessPoint", "aws-resource-s3files-accesspoint") {
        client_token("ClientToken", String);
        file_system_id("FileSystemId", String);
        posix_user("PosixUser", PosixUser);
        root_directory("RootDirectory", RootDirectory);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        access_point_arn("AccessPointArn", String);
        access_point_id("AccessPointId", String);
        owner_id("OwnerId", String);
        status("Status", String);
    }
    struct CreationPermissions("CreationPermissions", "aws-properties-s3files-accesspoint-creationpermissions") {
        owner_gid("OwnerGid", String);
        owner_uid("OwnerUid", String);
        permissions("Permissions", String);
    }
    struct PosixUser("PosixUser", "aws-properties-s3files-accesspoint-posixuser") {
        gid("Gid", String);
        secondary_gids("SecondaryGids", Vec<String>);
        uid("Uid", String);
    }
    struct RootDirectory("RootDirectory", "aws-properties-s3files-accesspoint-rootdirectory") {
        creation_permissions("CreationPermissions", CreationPermissions);
        path("Path", String);
    }
}

formwork::__resource! {
    mod file_system;
    type FileSystem("AWS::S3Files::FileSystem", "aws-resource-s3files-filesystem") {
        accept_bucket_warning("AcceptBucketWarning", bool);
        bucket("Bucket", String);
        client_token("ClientToken", String);
        kms_key_id("KmsKeyId", String);
        prefix("Prefix", String);
        role_arn("RoleArn", String);
        synchronization_configuration("SynchronizationConfiguration", SynchronizationConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        file_system_arn("FileSystemArn", String);
        file_system_id("FileSystemId", String);
        owner_id("OwnerId", String);
        status("Status", String);
        status_message("StatusMessage", String);
        synchronization_configuration_latest_version_number("SynchronizationConfiguration.LatestVersionNumber", i64);
    }
    struct ExpirationDataRule("ExpirationDataRule", "aws-properties-s3files-filesystem-expirationdatarule") {
        days_after_last_access("DaysAfterLastAccess", i64);
    }
    struct ImportDataRule("ImportDataRule", "aws-properties-s3files-filesystem-importdatarule") {
        prefix("Prefix", String);
        size_less_than("SizeLessThan", i64);
        trigger("Trigger", String) [ImportDataRuleTrigger];
    }
    struct SynchronizationConfiguration("SynchronizationConfiguration", "aws-properties-s3files-filesystem-synchronizationconfiguration") {
        expiration_data_rules("ExpirationDataRules", Vec<ExpirationDataRule>);
        import_data_rules("ImportDataRules", Vec<ImportDataRule>);
        latest_version_number("LatestVersionNumber", i64);
    }
    enum ImportDataRuleTrigger("ImportDataRuleTrigger", "aws-properties-s3files-filesystem-importdatarule") {
        ON_DIRECTORY_FIRST_ACCESS("ON_DIRECTORY_FIRST_ACCESS");
        ON_FILE_ACCESS("ON_FILE_ACCESS");
    }
}

formwork::__resource! {
    mod file_system_policy;
    type FileSystemPolicy("AWS::S3Files::FileSystemPolicy", "aws-resource-s3files-filesystempolicy") {
        file_system_id("FileSystemId", String);
        policy("Policy", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod mount_target;
    type MountTarget("AWS::S3Files::MountTarget", "aws-resource-s3files-mounttarget") {
        file_system_id("FileSystemId", String);
        ip_address_type("IpAddressType", String) [IpAddressType];
        ipv4_address("Ipv4Address", String);
        ipv6_address("Ipv6Address", String);
        security_groups("SecurityGroups", Vec<String>);
        subnet_id("SubnetId", String);
    }
    attributes {
        availability_zone_id("AvailabilityZoneId", String);
        mount_target_id("MountTargetId", String);
        network_interface_id("NetworkInterfaceId", String);
        owner_id("OwnerId", String);
        status("Status", String);
        status_message("StatusMessage", String);
        vpc_id("VpcId", String);
    }
    enum IpAddressType("IpAddressType", "aws-resource-s3files-mounttarget") {
        DUAL_STACK("DUAL_STACK");
        IPV4_ONLY("IPV4_ONLY");
        IPV6_ONLY("IPV6_ONLY");
    }
}
