// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_point;
    type AccessPoint("AWS::S3Express::AccessPoint", "aws-resource-s3express-accesspoint") {
        bucket("Bucket", String);
        bucket_account_id("BucketAccountId", String);
        name("Name", String);
        policy("Policy", Json);
        public_access_block_configuration("PublicAccessBlockConfiguration", PublicAccessBlockConfiguration);
        scope("Scope", Scope);
        tags("Tags", Vec<Tag>);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    attributes {
        arn("Arn", String);
        network_origin("NetworkOrigin", String);
    }
    struct PublicAccessBlockConfiguration("PublicAccessBlockConfiguration", "aws-properties-s3express-accesspoint-publicaccessblockconfiguration") {
        block_public_acls("BlockPublicAcls", bool);
        block_public_policy("BlockPublicPolicy", bool);
        ignore_public_acls("IgnorePublicAcls", bool);
        restrict_public_buckets("RestrictPublicBuckets", bool);
    }
    struct Scope("Scope", "aws-properties-s3express-accesspoint-scope") {
        permissions("Permissions", Vec<String>) [ScopePermissions];
        prefixes("Prefixes", Vec<String>);
    }
    struct VpcConfiguration("VpcConfiguration", "aws-properties-s3express-accesspoint-vpcconfiguration") {
        vpc_id("VpcId", String);
    }
    enum ScopePermissions("ScopePermissions", "aws-properties-s3express-accesspoint-scope") {
        ABORT_MULTIPART_UPLOAD("AbortMultipartUpload");
        DELETE_OBJECT("DeleteObject");
        GET_OBJECT("GetObject");
        GET_OBJECT_ATTRIBUTES("GetObjectAttributes");
        LIST_BUCKET("ListBucket");
        LIST_BUCKET_MULTIPART_UPLOADS("ListBucketMultipartUploads");
        LIST_MULTIPART_UPLOAD_PARTS("ListMultipartUploadParts");
        PUT_OBJECT("PutObject");
    }
}

formwork::__resource! {
    mod bucket_policy;
    type BucketPolicy("AWS::S3Express::BucketPolicy", "aws-resource-s3express-bucketpolicy") {
        bucket("Bucket", String);
        policy_document("PolicyDocument", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod directory_bucket;
    type DirectoryBucket("AWS::S3Express::DirectoryBucket", "aws-resource-s3express-directorybucket") {
        bucket_encryption("BucketEncryption", BucketEncryption);
        bucket_name("BucketName", String);
        data_redundancy("DataRedundancy", String) [DataRedundancy];
        inventory_configurations("InventoryConfigurations", Vec<InventoryConfiguration>);
        lifecycle_configuration("LifecycleConfiguration", LifecycleConfiguration);
        location_name("LocationName", String);
        metrics_configurations("MetricsConfigurations", Vec<MetricsConfiguration>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        availability_zone_name("AvailabilityZoneName", String);
    }
    struct AbortIncompleteMultipartUpload("AbortIncompleteMultipartUpload", "aws-properties-s3express-directorybucket-abortincompletemultipartupload") {
        days_after_initiation("DaysAfterInitiation", i64);
    }
    struct BucketEncryption("BucketEncryption", "aws-properties-s3express-directorybucket-bucketencryption") {
        server_side_encryption_configuration("ServerSideEncryptionConfiguration", Vec<ServerSideEncryptionRule>);
    }
    struct Destination("Destination", "aws-properties-s3express-directorybucket-destination") {
        bucket_account_id("BucketAccountId", String);
        bucket_arn("BucketArn", String);
        format("Format", String) [DestinationFormat];
        prefix("Prefix", String);
    }
    struct InventoryConfiguration("InventoryConfiguration", "aws-properties-s3express-directorybucket-inventoryconfiguration") {
        destination("Destination", Destination);
        enabled("Enabled", bool);
        id("Id", String);
        included_object_versions("IncludedObjectVersions", String) [InventoryConfigurationIncludedObjectVersions];
        optional_fields("OptionalFields", Vec<String>) [InventoryConfigurationOptionalFields];
        prefix("Prefix", String);
        schedule_frequency("ScheduleFrequency", String) [InventoryConfigurationScheduleFrequency];
    }
    struct LifecycleConfiguration("LifecycleConfiguration", "aws-properties-s3express-directorybucket-lifecycleconfiguration") {
        rules("Rules", Vec<Rule>);
    }
    struct MetricsConfiguration("MetricsConfiguration", "aws-properties-s3express-directorybucket-metricsconfiguration") {
        access_point_arn("AccessPointArn", String);
        id("Id", String);
        prefix("Prefix", String);
    }
    struct Rule("Rule", "aws-properties-s3express-directorybucket-rule") {
        abort_incomplete_multipart_upload("AbortIncompleteMultipartUpload", AbortIncompleteMultipartUpload);
        expiration_in_days("ExpirationInDays", i64);
        id("Id", String);
        object_size_greater_than("ObjectSizeGreaterThan", String);
        object_size_less_than("ObjectSizeLessThan", String);
        prefix("Prefix", String);
        status("Status", String) [RuleStatus];
    }
    struct ServerSideEncryptionByDefault("ServerSideEncryptionByDefault", "aws-properties-s3express-directorybucket-serversideencryptionbydefault") {
        kms_master_key_id("KMSMasterKeyID", String);
        sse_algorithm("SSEAlgorithm", String) [ServerSideEncryptionByDefaultSseAlgorithm];
    }
    struct ServerSideEncryptionRule("ServerSideEncryptionRule", "aws-properties-s3express-directorybucket-serversideencryptionrule") {
        bucket_key_enabled("BucketKeyEnabled", bool);
        server_side_encryption_by_default("ServerSideEncryptionByDefault", ServerSideEncryptionByDefault);
    }
    enum DataRedundancy("DataRedundancy", "aws-resource-s3express-directorybucket") {
        SINGLE_AVAILABILITY_ZONE("SingleAvailabilityZone");
        SINGLE_LOCAL_ZONE("SingleLocalZone");
    }
    enum DestinationFormat("DestinationFormat", "aws-properties-s3express-directorybucket-destination") {
        CSV("CSV");
        ORC("ORC");
        PARQUET("Parquet");
    }
    enum InventoryConfigurationIncludedObjectVersions("InventoryConfigurationIncludedObjectVersions", "aws-properties-s3express-directorybucket-inventoryconfiguration") {
        ALL("All");
        CURRENT("Current");
    }
    enum InventoryConfigurationOptionalFields("InventoryConfigurationOptionalFields", "aws-properties-s3express-directorybucket-inventoryconfiguration") {
        BUCKET_KEY_STATUS("BucketKeyStatus");
        CHECKSUM_ALGORITHM("ChecksumAlgorithm");
        ENCRYPTION_STATUS("EncryptionStatus");
        E_TAG("ETag");
        IS_MULTIPART_UPLOADED("IsMultipartUploaded");
        LAST_MODIFIED_DATE("LastModifiedDate");
        LIFECYCLE_EXPIRATION_DATE("LifecycleExpirationDate");
        SIZE("Size");
        STORAGE_CLASS("StorageClass");
    }
    enum InventoryConfigurationScheduleFrequency("InventoryConfigurationScheduleFrequency", "aws-properties-s3express-directorybucket-inventoryconfiguration") {
        DAILY("Daily");
        WEEKLY("Weekly");
    }
    enum RuleStatus("RuleStatus", "aws-properties-s3express-directorybucket-rule") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum ServerSideEncryptionByDefaultSseAlgorithm("ServerSideEncryptionByDefaultSSEAlgorithm", "aws-properties-s3express-directorybucket-serversideencryptionbydefault") {
        AES256("AES256");
        AWS_KMS("aws:kms");
    }
}
