// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod nfs_file_share;
    type NfsFileShare("AWS::StorageGateway::NFSFileShare", "aws-resource-storagegateway-nfsfileshare") {
        audit_destination_arn("AuditDestinationARN", String);
        bucket_region("BucketRegion", String);
        cache_attributes("CacheAttributes", CacheAttributes);
        client_list("ClientList", Vec<String>);
        default_storage_class("DefaultStorageClass", String);
        encryption_type("EncryptionType", String) [EncryptionType];
        file_share_name("FileShareName", String);
        gateway_arn("GatewayARN", String);
        guess_mime_type_enabled("GuessMIMETypeEnabled", bool);
        kms_encrypted("KMSEncrypted", bool);
        kms_key("KMSKey", String);
        location_arn("LocationARN", String);
        nfs_file_share_defaults("NFSFileShareDefaults", NfsFileShareDefaults);
        notification_policy("NotificationPolicy", String);
        object_acl("ObjectACL", String) [ObjectAcl];
        read_only("ReadOnly", bool);
        requester_pays("RequesterPays", bool);
        role("Role", String);
        squash("Squash", String);
        tags("Tags", Vec<Tag>);
        vpc_endpoint_dns_name("VPCEndpointDNSName", String);
    }
    attributes {
        file_share_arn("FileShareARN", String);
        file_share_id("FileShareId", String);
        file_share_status("FileShareStatus", String);
        path("Path", String);
    }
    struct CacheAttributes("CacheAttributes", "aws-properties-storagegateway-nfsfileshare-cacheattributes") {
        cache_stale_timeout_in_seconds("CacheStaleTimeoutInSeconds", i64);
    }
    struct NfsFileShareDefaults("NFSFileShareDefaults", "aws-properties-storagegateway-nfsfileshare-nfsfilesharedefaults") {
        directory_mode("DirectoryMode", String);
        file_mode("FileMode", String);
        group_id("GroupId", i64);
        owner_id("OwnerId", i64);
    }
    enum EncryptionType("EncryptionType", "aws-resource-storagegateway-nfsfileshare") {
        DSSE_KMS("DsseKms");
        SSE_KMS("SseKms");
        SSE_S3("SseS3");
    }
    enum ObjectAcl("ObjectACL", "aws-resource-storagegateway-nfsfileshare") {
        AUTHENTICATED_READ("authenticated-read");
        AWS_EXEC_READ("aws-exec-read");
        BUCKET_OWNER_FULL_CONTROL("bucket-owner-full-control");
        BUCKET_OWNER_READ("bucket-owner-read");
        PRIVATE("private");
        PUBLIC_READ("public-read");
        PUBLIC_READ_WRITE("public-read-write");
    }
}

formwork::__resource! {
    mod smb_file_share;
    type SmbFileShare("AWS::StorageGateway::SMBFileShare", "aws-resource-storagegateway-smbfileshare") {
        access_based_enumeration("AccessBasedEnumeration", bool);
        admin_user_list("AdminUserList", Vec<String>);
        audit_destination_arn("AuditDestinationARN", String);
        authentication("Authentication", String);
        bucket_region("BucketRegion", String);
        cache_attributes("CacheAttributes", CacheAttributes);
        case_sensitivity("CaseSensitivity", String) [CaseSensitivity];
        default_storage_class("DefaultStorageClass", String);
        encryption_type("EncryptionType", String) [EncryptionType];
        file_share_name("FileShareName", String);
        gateway_arn("GatewayARN", String);
        guess_mime_type_enabled("GuessMIMETypeEnabled", bool);
        invalid_user_list("InvalidUserList", Vec<String>);
        kms_encrypted("KMSEncrypted", bool);
        kms_key("KMSKey", String);
        location_arn("LocationARN", String);
        notification_policy("NotificationPolicy", String);
        object_acl("ObjectACL", String) [ObjectAcl];
        oplocks_enabled("OplocksEnabled", bool);
        read_only("ReadOnly", bool);
        requester_pays("RequesterPays", bool);
        role("Role", String);
        smbacl_enabled("SMBACLEnabled", bool);
        tags("Tags", Vec<Tag>);
        valid_user_list("ValidUserList", Vec<String>);
        vpc_endpoint_dns_name("VPCEndpointDNSName", String);
    }
    attributes {
        file_share_arn("FileShareARN", String);
        file_share_id("FileShareId", String);
        file_share_status("FileShareStatus", String);
        path("Path", String);
    }
    struct CacheAttributes("CacheAttributes", "aws-properties-storagegateway-smbfileshare-cacheattributes") {
        cache_stale_timeout_in_seconds("CacheStaleTimeoutInSeconds", i64);
    }
    enum CaseSensitivity("CaseSensitivity", "aws-resource-storagegateway-smbfileshare") {
        CASE_SENSITIVE("CaseSensitive");
        CLIENT_SPECIFIED("ClientSpecified");
    }
    enum EncryptionType("EncryptionType", "aws-resource-storagegateway-smbfileshare") {
        DSSE_KMS("DsseKms");
        SSE_KMS("SseKms");
        SSE_S3("SseS3");
    }
    enum ObjectAcl("ObjectACL", "aws-resource-storagegateway-smbfileshare") {
        AUTHENTICATED_READ("authenticated-read");
        AWS_EXEC_READ("aws-exec-read");
        BUCKET_OWNER_FULL_CONTROL("bucket-owner-full-control");
        BUCKET_OWNER_READ("bucket-owner-read");
        PRIVATE("private");
        PUBLIC_READ("public-read");
        PUBLIC_READ_WRITE("public-read-write");
    }
}

formwork::__resource! {
    mod tape;
    type Tape("AWS::StorageGateway::Tape", "aws-resource-storagegateway-tape") {
        gateway_arn("GatewayARN", String);
        kms_encrypted("KMSEncrypted", bool);
        kms_key("KMSKey", String);
        pool_id("PoolId", String);
        tags("Tags", Vec<Tag>);
        tape_barcode("TapeBarcode", String);
        tape_size_in_bytes("TapeSizeInBytes", f64);
        worm("Worm", bool);
    }
    attributes {
        tape_arn("TapeARN", String);
        tape_created_date("TapeCreatedDate", String);
        tape_status("TapeStatus", String);
        tape_used_in_bytes("TapeUsedInBytes", f64);
    }
}

formwork::__resource! {
    mod tape_pool;
    type TapePool("AWS::StorageGateway::TapePool", "aws-resource-storagegateway-tapepool") {
        pool_name("PoolName", String);
        retention_lock_time_in_days("RetentionLockTimeInDays", i64);
        retention_lock_type("RetentionLockType", String) [RetentionLockType];
        storage_class("StorageClass", String) [StorageClass];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        pool_arn("PoolARN", String);
        pool_id("PoolId", String);
    }
    enum RetentionLockType("RetentionLockType", "aws-resource-storagegateway-tapepool") {
        COMPLIANCE("COMPLIANCE");
        GOVERNANCE("GOVERNANCE");
        NONE("NONE");
    }
    enum StorageClass("StorageClass", "aws-resource-storagegateway-tapepool") {
        DEEP_ARCHIVE("DEEP_ARCHIVE");
        GLACIER("GLACIER");
    }
}

formwork::__resource! {
    mod volume;
    type Volume("AWS::StorageGateway::Volume", "aws-resource-storagegateway-volume") {
        gateway_arn("GatewayARN", String);
        kms_encrypted("KMSEncrypted", bool);
        kms_key("KMSKey", String);
        network_interface_id("NetworkInterfaceId", String);
        snapshot_id("SnapshotId", String);
        source_volume_arn("SourceVolumeARN", String);
        tags("Tags", Vec<Tag>);
        target_name("TargetName", String);
        volume_size_in_bytes("VolumeSizeInBytes", f64);
    }
    attributes {
        created_date("CreatedDate", String);
        target_arn("TargetARN", String);
        volume_arn("VolumeARN", String);
        volume_attachment_status("VolumeAttachmentStatus", String);
        volume_id("VolumeId", String);
        volume_status("VolumeStatus", String);
        volume_type("VolumeType", String);
        volume_used_in_bytes("VolumeUsedInBytes", f64);
    }
}
