// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_grant;
    type AccessGrant("AWS::S3::AccessGrant", "aws-resource-s3-accessgrant") {
        access_grants_location_configuration("AccessGrantsLocationConfiguration", AccessGrantsLocationConfiguration);
        access_grants_location_id("AccessGrantsLocationId", String);
        application_arn("ApplicationArn", String);
        grantee("Grantee", Grantee);
        permission("Permission", String) [Permission];
        s3_prefix_type("S3PrefixType", String) [S3PrefixType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        access_grant_arn("AccessGrantArn", String);
        access_grant_id("AccessGrantId", String);
        grant_scope("GrantScope", String);
    }
    struct AccessGrantsLocationConfiguration("AccessGrantsLocationConfiguration", "aws-properties-s3-accessgrant-accessgrantslocationconfiguration") {
        s3_sub_prefix("S3SubPrefix", String);
    }
    struct Grantee("Grantee", "aws-properties-s3-accessgrant-grantee") {
        grantee_identifier("GranteeIdentifier", String);
        grantee_type("GranteeType", String) [GranteeGranteeType];
    }
    enum GranteeGranteeType("GranteeGranteeType", "aws-properties-s3-accessgrant-grantee") {
        ATTRIBUTE("ATTRIBUTE");
        DIRECTORY_GROUP("DIRECTORY_GROUP");
        DIRECTORY_USER("DIRECTORY_USER");
        IAM("IAM");
    }
    enum Permission("Permission", "aws-resource-s3-accessgrant") {
        READ("READ");
        READWRITE("READWRITE");
        WRITE("WRITE");
    }
    enum S3PrefixType("S3PrefixType", "aws-resource-s3-accessgrant") {
        OBJECT("Object");
    }
}

formwork::__resource! {
    mod access_grants_instance;
    type AccessGrantsInstance("AWS::S3::AccessGrantsInstance", "aws-resource-s3-accessgrantsinstance") {
        identity_center_arn("IdentityCenterArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        access_grants_instance_arn("AccessGrantsInstanceArn", String);
        access_grants_instance_id("AccessGrantsInstanceId", String);
    }
}

formwork::__resource! {
    mod access_grants_location;
    type AccessGrantsLocation("AWS::S3::AccessGrantsLocation", "aws-resource-s3-accessgrantslocation") {
        iam_role_arn("IamRoleArn", String);
        location_scope("LocationScope", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        access_grants_location_arn("AccessGrantsLocationArn", String);
        access_grants_location_id("AccessGrantsLocationId", String);
    }
}

formwork::__resource! {
    mod access_point;
    type AccessPoint("AWS::S3::AccessPoint", "aws-resource-s3-accesspoint") {
        bucket("Bucket", String);
        bucket_account_id("BucketAccountId", String);
        name("Name", String);
        policy("Policy", Json);
        public_access_block_configuration("PublicAccessBlockConfiguration", PublicAccessBlockConfiguration);
        tags("Tags", Vec<Tag>);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    attributes {
        alias("Alias", String);
        arn("Arn", String);
        name("Name", String);
        network_origin("NetworkOrigin", String);
    }
    struct PublicAccessBlockConfiguration("PublicAccessBlockConfiguration", "aws-properties-s3-accesspoint-publicaccessblockconfiguration") {
        block_public_acls("BlockPublicAcls", bool);
        block_public_policy("BlockPublicPolicy", bool);
        ignore_public_acls("IgnorePublicAcls", bool);
        restrict_public_buckets("RestrictPublicBuckets", bool);
    }
    struct VpcConfiguration("VpcConfiguration", "aws-properties-s3-accesspoint-vpcconfiguration") {
        vpc_id("VpcId", String);
    }
}

formwork::__resource! {
    mod bucket;
    type Bucket("AWS::S3::Bucket", "aws-resource-s3-bucket") {
        abac_status("AbacStatus", String) [AbacStatus];
        accelerate_configuration("AccelerateConfiguration", AccelerateConfiguration);
        access_control("AccessControl", String) [AccessControl];
        analytics_configurations("AnalyticsConfigurations", Vec<AnalyticsConfiguration>);
        bucket_encryption("BucketEncryption", BucketEncryption);
        bucket_name("BucketName", String);
        bucket_name_prefix("BucketNamePrefix", String);
        bucket_namespace("BucketNamespace", String) [BucketNamespace];
        cors_configuration("CorsConfiguration", CorsConfiguration);
        default_storage_class("DefaultStorageClass", String) [DefaultStorageClass];
        intelligent_tiering_configurations("IntelligentTieringConfigurations", Vec<IntelligentTieringConfiguration>);
        inventory_configurations("InventoryConfigurations", Vec<InventoryConfiguration>);
        lifecycle_configuration("LifecycleConfiguration", LifecycleConfiguration);
        logging_configuration("LoggingConfiguration", LoggingConfiguration);
        metadata_configuration("MetadataConfiguration", MetadataConfiguration);
        metadata_table_configuration("MetadataTableConfiguration", MetadataTableConfiguration);
        metrics_configurations("MetricsConfigurations", Vec<MetricsConfiguration>);
        notification_configuration("NotificationConfiguration", NotificationConfiguration);
        object_lock_configuration("ObjectLockConfiguration", ObjectLockConfiguration);
        object_lock_enabled("ObjectLockEnabled", bool);
        ownership_controls("OwnershipControls", OwnershipControls);
        public_access_block_configuration("PublicAccessBlockConfiguration", PublicAccessBlockConfiguration);
        replication_configuration("ReplicationConfiguration", ReplicationConfiguration);
        tags("Tags", Vec<Tag>);
        versioning_configuration("VersioningConfiguration", VersioningConfiguration);
        website_configuration("WebsiteConfiguration", WebsiteConfiguration);
    }
    attributes {
        arn("Arn", String);
        domain_name("DomainName", String);
        dual_stack_domain_name("DualStackDomainName", String);
        metadata_configuration_annotation_table_configuration_table_arn("MetadataConfiguration.AnnotationTableConfiguration.TableArn", String);
        metadata_configuration_annotation_table_configuration_table_name("MetadataConfiguration.AnnotationTableConfiguration.TableName", String);
        metadata_configuration_destination_table_bucket_arn("MetadataConfiguration.Destination.TableBucketArn", String);
        metadata_configuration_destination_table_bucket_type("MetadataConfiguration.Destination.TableBucketType", String);
        metadata_configuration_destination_table_namespace("MetadataConfiguration.Destination.TableNamespace", String);
        metadata_configuration_inventory_table_configuration_table_arn("MetadataConfiguration.InventoryTableConfiguration.TableArn", String);
        metadata_configuration_inventory_table_configuration_table_name("MetadataConfiguration.InventoryTableConfiguration.TableName", String);
        metadata_configuration_journal_table_configuration_table_arn("MetadataConfiguration.JournalTableConfiguration.TableArn", String);
        metadata_configuration_journal_table_configuration_table_name("MetadataConfiguration.JournalTableConfiguration.TableName", String);
        metadata_table_configuration_s3_tables_destination_table_arn("MetadataTableConfiguration.S3TablesDestination.TableArn", String);
        metadata_table_configuration_s3_tables_destination_table_namespace("MetadataTableConfiguration.S3TablesDestination.TableNamespace", String);
        regional_domain_name("RegionalDomainName", String);
        website_url("WebsiteURL", String);
    }
    struct AbortIncompleteMultipartUpload("AbortIncompleteMultipartUpload", "aws-properties-s3-bucket-abortincompletemultipartupload") {
        days_after_initiation("DaysAfterInitiation", i64);
    }
    struct AccelerateConfiguration("AccelerateConfiguration", "aws-properties-s3-bucket-accelerateconfiguration") {
        acceleration_status("AccelerationStatus", String) [AccelerateConfigurationAccelerationStatus];
    }
    struct AccessControlTranslation("AccessControlTranslation", "aws-properties-s3-bucket-accesscontroltranslation") {
        owner("Owner", String) [AccessControlTranslationOwner];
    }
    struct AnalyticsConfiguration("AnalyticsConfiguration", "aws-properties-s3-bucket-analyticsconfiguration") {
        id("Id", String);
        prefix("Prefix", String);
        storage_class_analysis("StorageClassAnalysis", StorageClassAnalysis);
        tag_filters("TagFilters", Vec<Tag>);
    }
    struct AnnotationTableConfiguration("AnnotationTableConfiguration", "aws-properties-s3-bucket-annotationtableconfiguration") {
        configuration_state("ConfigurationState", String) [AnnotationTableConfigurationConfigurationState];
        encryption_configuration("EncryptionConfiguration", MetadataTableEncryptionConfiguration);
        role("Role", String);
        table_arn("TableArn", String);
        table_name("TableName", String);
    }
    struct BlockedEncryptionTypes("BlockedEncryptionTypes", "aws-properties-s3-bucket-blockedencryptiontypes") {
        encryption_type("EncryptionType", Vec<String>) [BlockedEncryptionTypeList];
    }
    struct BucketEncryption("BucketEncryption", "aws-properties-s3-bucket-bucketencryption") {
        server_side_encryption_configuration("ServerSideEncryptionConfiguration", Vec<ServerSideEncryptionRule>);
    }
    struct CorsConfiguration("CorsConfiguration", "aws-properties-s3-bucket-corsconfiguration") {
        cors_rules("CorsRules", Vec<CorsRule>);
    }
    struct CorsRule("CorsRule", "aws-properties-s3-bucket-corsrule") {
        allowed_headers("AllowedHeaders", Vec<String>);
        allowed_methods("AllowedMethods", Vec<String>) [CorsRuleAllowedMethods];
        allowed_origins("AllowedOrigins", Vec<String>);
        exposed_headers("ExposedHeaders", Vec<String>);
        id("Id", String);
        max_age("MaxAge", i64);
    }
    struct DataExport("DataExport", "aws-properties-s3-bucket-dataexport") {
        destination("Destination", Destination);
        output_schema_version("OutputSchemaVersion", String);
    }
    struct DefaultEventHold("DefaultEventHold", "aws-properties-s3-bucket-defaulteventhold") {
        days("Days", i64);
        years("Years", i64);
    }
    struct DefaultRetention("DefaultRetention", "aws-properties-s3-bucket-defaultretention") {
        days("Days", i64);
        default_event_hold("DefaultEventHold", DefaultEventHold);
        mode("Mode", String) [DefaultRetentionMode];
        years("Years", i64);
    }
    struct DeleteMarkerReplication("DeleteMarkerReplication", "aws-properties-s3-bucket-deletemarkerreplication") {
        status("Status", String) [DeleteMarkerReplicationStatus];
    }
    struct Destination("Destination", "aws-properties-s3-bucket-destination") {
        bucket_account_id("BucketAccountId", String);
        bucket_arn("BucketArn", String);
        format("Format", String) [DestinationFormat];
        prefix("Prefix", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-s3-bucket-encryptionconfiguration") {
        replica_kms_key_id("ReplicaKmsKeyID", String);
    }
    struct EventBridgeConfiguration("EventBridgeConfiguration", "aws-properties-s3-bucket-eventbridgeconfiguration") {
        event_bridge_enabled("EventBridgeEnabled", bool);
    }
    struct FilterRule("FilterRule", "aws-properties-s3-bucket-filterrule") {
        name("Name", String);
        value("Value", String);
    }
    struct IntelligentTieringConfiguration("IntelligentTieringConfiguration", "aws-properties-s3-bucket-intelligenttieringconfiguration") {
        id("Id", String);
        prefix("Prefix", String);
        status("Status", String) [IntelligentTieringConfigurationStatus];
        tag_filters("TagFilters", Vec<Tag>);
        tierings("Tierings", Vec<Tiering>);
    }
    struct InventoryConfiguration("InventoryConfiguration", "aws-properties-s3-bucket-inventoryconfiguration") {
        destination("Destination", Destination);
        enabled("Enabled", bool);
        id("Id", String);
        included_object_versions("IncludedObjectVersions", String) [InventoryConfigurationIncludedObjectVersions];
        optional_fields("OptionalFields", Vec<String>) [InventoryConfigurationOptionalFields];
        prefix("Prefix", String);
        schedule_frequency("ScheduleFrequency", String) [InventoryConfigurationScheduleFrequency];
    }
    struct InventoryTableConfiguration("InventoryTableConfiguration", "aws-properties-s3-bucket-inventorytableconfiguration") {
        configuration_state("ConfigurationState", String) [InventoryTableConfigurationConfigurationState];
        encryption_configuration("EncryptionConfiguration", MetadataTableEncryptionConfiguration);
        table_arn("TableArn", String);
        table_name("TableName", String);
    }
    struct JournalTableConfiguration("JournalTableConfiguration", "aws-properties-s3-bucket-journaltableconfiguration") {
        encryption_configuration("EncryptionConfiguration", MetadataTableEncryptionConfiguration);
        record_expiration("RecordExpiration", RecordExpiration);
        table_arn("TableArn", String);
        table_name("TableName", String);
    }
    struct LambdaConfiguration("LambdaConfiguration", "aws-properties-s3-bucket-lambdaconfiguration") {
        event("Event", String);
        filter("Filter", NotificationFilter);
        function("Function", String);
    }
    struct LifecycleConfiguration("LifecycleConfiguration", "aws-properties-s3-bucket-lifecycleconfiguration") {
        rules("Rules", Vec<Rule>);
        transition_default_minimum_object_size("TransitionDefaultMinimumObjectSize", String) [LifecycleConfigurationTransitionDefaultMinimumObjectSize];
    }
    struct LoggingConfiguration("LoggingConfiguration", "aws-properties-s3-bucket-loggingconfiguration") {
        destination_bucket_name("DestinationBucketName", String);
        log_file_prefix("LogFilePrefix", String);
        target_object_key_format("TargetObjectKeyFormat", TargetObjectKeyFormat);
    }
    struct MetadataConfiguration("MetadataConfiguration", "aws-properties-s3-bucket-metadataconfiguration") {
        annotation_table_configuration("AnnotationTableConfiguration", AnnotationTableConfiguration);
        destination("Destination", MetadataDestination);
        inventory_table_configuration("InventoryTableConfiguration", InventoryTableConfiguration);
        journal_table_configuration("JournalTableConfiguration", JournalTableConfiguration);
    }
    struct MetadataDestination("MetadataDestination", "aws-properties-s3-bucket-metadatadestination") {
        table_bucket_arn("TableBucketArn", String);
        table_bucket_type("TableBucketType", String) [MetadataDestinationTableBucketType];
        table_namespace("TableNamespace", String);
    }
    struct MetadataTableConfiguration("MetadataTableConfiguration", "aws-properties-s3-bucket-metadatatableconfiguration") {
        s3_tables_destination("S3TablesDestination", S3TablesDestination);
    }
    struct MetadataTableEncryptionConfiguration("MetadataTableEncryptionConfiguration", "aws-properties-s3-bucket-metadatatableencryptionconfiguration") {
        kms_key_arn("KmsKeyArn", String);
        sse_algorithm("SseAlgorithm", String) [MetadataTableEncryptionConfigurationSseAlgorithm];
    }
    struct Metrics("Metrics", "aws-properties-s3-bucket-metrics") {
        event_threshold("EventThreshold", ReplicationTimeValue);
        status("Status", String) [MetricsStatus];
    }
    struct MetricsConfiguration("MetricsConfiguration", "aws-properties-s3-bucket-metricsconfiguration") {
        access_point_arn("AccessPointArn", String);
        id("Id", String);
        prefix("Prefix", String);
        tag_filters("TagFilters", Vec<Tag>);
    }
    struct NoncurrentVersionExpiration("NoncurrentVersionExpiration", "aws-properties-s3-bucket-noncurrentversionexpiration") {
        newer_noncurrent_versions("NewerNoncurrentVersions", i64);
        noncurrent_days("NoncurrentDays", i64);
    }
    struct NoncurrentVersionTransition("NoncurrentVersionTransition", "aws-properties-s3-bucket-noncurrentversiontransition") {
        newer_noncurrent_versions("NewerNoncurrentVersions", i64);
        storage_class("StorageClass", String) [NoncurrentVersionTransitionStorageClass];
        transition_in_days("TransitionInDays", i64);
    }
    struct NotificationConfiguration("NotificationConfiguration", "aws-properties-s3-bucket-notificationconfiguration") {
        event_bridge_configuration("EventBridgeConfiguration", EventBridgeConfiguration);
        lambda_configurations("LambdaConfigurations", Vec<LambdaConfiguration>);
        queue_configurations("QueueConfigurations", Vec<QueueConfiguration>);
        topic_configurations("TopicConfigurations", Vec<TopicConfiguration>);
    }
    struct NotificationFilter("NotificationFilter", "aws-properties-s3-bucket-notificationfilter") {
        s3_key("S3Key", S3KeyFilter);
    }
    struct ObjectLockConfiguration("ObjectLockConfiguration", "aws-properties-s3-bucket-objectlockconfiguration") {
        object_lock_enabled("ObjectLockEnabled", String) [ObjectLockConfigurationObjectLockEnabled];
        rule("Rule", ObjectLockRule);
    }
    struct ObjectLockRule("ObjectLockRule", "aws-properties-s3-bucket-objectlockrule") {
        default_retention("DefaultRetention", DefaultRetention);
    }
    struct OwnershipControls("OwnershipControls", "aws-properties-s3-bucket-ownershipcontrols") {
        rules("Rules", Vec<OwnershipControlsRule>);
    }
    struct OwnershipControlsRule("OwnershipControlsRule", "aws-properties-s3-bucket-ownershipcontrolsrule") {
        object_ownership("ObjectOwnership", String) [OwnershipControlsRuleObjectOwnership];
    }
    struct PartitionedPrefix("PartitionedPrefix", "aws-properties-s3-bucket-partitionedprefix") {
        partition_date_source("PartitionDateSource", String) [PartitionedPrefixPartitionDateSource];
    }
    struct PublicAccessBlockConfiguration("PublicAccessBlockConfiguration", "aws-properties-s3-bucket-publicaccessblockconfiguration") {
        block_public_acls("BlockPublicAcls", bool);
        block_public_policy("BlockPublicPolicy", bool);
        ignore_public_acls("IgnorePublicAcls", bool);
        restrict_public_buckets("RestrictPublicBuckets", bool);
    }
    struct QueueConfiguration("QueueConfiguration", "aws-properties-s3-bucket-queueconfiguration") {
        event("Event", String);
        filter("Filter", NotificationFilter);
        queue("Queue", String);
    }
    struct RecordExpiration("RecordExpiration", "aws-properties-s3-bucket-recordexpiration") {
        days("Days", i64);
        expiration("Expiration", String) [RecordExpirationExpiration];
    }
    struct RedirectAllRequestsTo("RedirectAllRequestsTo", "aws-properties-s3-bucket-redirectallrequeststo") {
        host_name("HostName", String);
        protocol("Protocol", String) [RedirectAllRequestsToProtocol];
    }
    struct RedirectRule("RedirectRule", "aws-properties-s3-bucket-redirectrule") {
        host_name("HostName", String);
        http_redirect_code("HttpRedirectCode", String);
        protocol("Protocol", String) [RedirectRuleProtocol];
        replace_key_prefix_with("ReplaceKeyPrefixWith", String);
        replace_key_with("ReplaceKeyWith", String);
    }
    struct ReplicaModifications("ReplicaModifications", "aws-properties-s3-bucket-replicamodifications") {
        status("Status", String) [ReplicaModificationsStatus];
    }
    struct ReplicationConfiguration("ReplicationConfiguration", "aws-properties-s3-bucket-replicationconfiguration") {
        role("Role", String);
        rules("Rules", Vec<ReplicationRule>);
    }
    struct ReplicationDestination("ReplicationDestination", "aws-properties-s3-bucket-replicationdestination") {
        access_control_translation("AccessControlTranslation", AccessControlTranslation);
        account("Account", String);
        bucket("Bucket", String);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        metrics("Metrics", Metrics);
        replication_time("ReplicationTime", ReplicationTime);
        storage_class("StorageClass", String) [ReplicationDestinationStorageClass];
    }
    struct ReplicationRule("ReplicationRule", "aws-properties-s3-bucket-replicationrule") {
        delete_marker_replication("DeleteMarkerReplication", DeleteMarkerReplication);
        destination("Destination", ReplicationDestination);
        filter("Filter", ReplicationRuleFilter);
        id("Id", String);
        prefix("Prefix", String);
        priority("Priority", i64);
        source_selection_criteria("SourceSelectionCriteria", SourceSelectionCriteria);
        status("Status", String) [ReplicationRuleStatus];
    }
    struct ReplicationRuleAndOperator("ReplicationRuleAndOperator", "aws-properties-s3-bucket-replicationruleandoperator") {
        prefix("Prefix", String);
        tag_filters("TagFilters", Vec<Tag>);
    }
    struct ReplicationRuleFilter("ReplicationRuleFilter", "aws-properties-s3-bucket-replicationrulefilter") {
        and("And", ReplicationRuleAndOperator);
        prefix("Prefix", String);
        tag_filter("TagFilter", Tag);
    }
    struct ReplicationTime("ReplicationTime", "aws-properties-s3-bucket-replicationtime") {
        status("Status", String) [ReplicationTimeStatus];
        time("Time", ReplicationTimeValue);
    }
    struct ReplicationTimeValue("ReplicationTimeValue", "aws-properties-s3-bucket-replicationtimevalue") {
        minutes("Minutes", i64);
    }
    struct RoutingRule("RoutingRule", "aws-properties-s3-bucket-routingrule") {
        redirect_rule("RedirectRule", RedirectRule);
        routing_rule_condition("RoutingRuleCondition", RoutingRuleCondition);
    }
    struct RoutingRuleCondition("RoutingRuleCondition", "aws-properties-s3-bucket-routingrulecondition") {
        http_error_code_returned_equals("HttpErrorCodeReturnedEquals", String);
        key_prefix_equals("KeyPrefixEquals", String);
    }
    struct Rule("Rule", "aws-properties-s3-bucket-rule") {
        abort_incomplete_multipart_upload("AbortIncompleteMultipartUpload", AbortIncompleteMultipartUpload);
        expiration_date("ExpirationDate", String);
        expiration_in_days("ExpirationInDays", i64);
        expired_object_delete_marker("ExpiredObjectDeleteMarker", bool);
        id("Id", String);
        noncurrent_version_expiration("NoncurrentVersionExpiration", NoncurrentVersionExpiration);
        noncurrent_version_expiration_in_days("NoncurrentVersionExpirationInDays", i64);
        noncurrent_version_transition("NoncurrentVersionTransition", NoncurrentVersionTransition);
        noncurrent_version_transitions("NoncurrentVersionTransitions", Vec<NoncurrentVersionTransition>);
        object_size_greater_than("ObjectSizeGreaterThan", String);
        object_size_less_than("ObjectSizeLessThan", String);
        prefix("Prefix", String);
        status("Status", String) [RuleStatus];
        tag_filters("TagFilters", Vec<Tag>);
        transition("Transition", Transition);
        transitions("Transitions", Vec<Transition>);
    }
    struct S3KeyFilter("S3KeyFilter", "aws-properties-s3-bucket-s3keyfilter") {
        rules("Rules", Vec<FilterRule>);
    }
    struct S3TablesDestination("S3TablesDestination", "aws-properties-s3-bucket-s3tablesdestination") {
        table_arn("TableArn", String);
        table_bucket_arn("TableBucketArn", String);
        table_name("TableName", String);
        table_namespace("TableNamespace", String);
    }
    struct ServerSideEncryptionByDefault("ServerSideEncryptionByDefault", "aws-properties-s3-bucket-serversideencryptionbydefault") {
        kms_master_key_id("KMSMasterKeyID", String);
        sse_algorithm("SSEAlgorithm", String) [ServerSideEncryptionByDefaultSseAlgorithm];
    }
    struct ServerSideEncryptionRule("ServerSideEncryptionRule", "aws-properties-s3-bucket-serversideencryptionrule") {
        blocked_encryption_types("BlockedEncryptionTypes", BlockedEncryptionTypes);
        bucket_key_enabled("BucketKeyEnabled", bool);
        server_side_encryption_by_default("ServerSideEncryptionByDefault", ServerSideEncryptionByDefault);
    }
    struct SourceSelectionCriteria("SourceSelectionCriteria", "aws-properties-s3-bucket-sourceselectioncriteria") {
        replica_modifications("ReplicaModifications", ReplicaModifications);
        sse_kms_encrypted_objects("SseKmsEncryptedObjects", SseKmsEncryptedObjects);
    }
    struct SseKmsEncryptedObjects("SseKmsEncryptedObjects", "aws-properties-s3-bucket-ssekmsencryptedobjects") {
        status("Status", String) [SseKmsEncryptedObjectsStatus];
    }
    struct StorageClassAnalysis("StorageClassAnalysis", "aws-properties-s3-bucket-storageclassanalysis") {
        data_export("DataExport", DataExport);
    }
    struct TargetObjectKeyFormat("TargetObjectKeyFormat", "aws-properties-s3-bucket-targetobjectkeyformat") {
        partitioned_prefix("PartitionedPrefix", PartitionedPrefix);
        simple_prefix("SimplePrefix", Json);
    }
    struct Tiering("Tiering", "aws-properties-s3-bucket-tiering") {
        access_tier("AccessTier", String) [TieringAccessTier];
        days("Days", i64);
    }
    struct TopicConfiguration("TopicConfiguration", "aws-properties-s3-bucket-topicconfiguration") {
        event("Event", String);
        filter("Filter", NotificationFilter);
        topic("Topic", String);
    }
    struct Transition("Transition", "aws-properties-s3-bucket-transition") {
        storage_class("StorageClass", String) [TransitionStorageClass];
        transition_date("TransitionDate", String);
        transition_in_days("TransitionInDays", i64);
    }
    struct VersioningConfiguration("VersioningConfiguration", "aws-properties-s3-bucket-versioningconfiguration") {
        status("Status", String) [VersioningConfigurationStatus];
    }
    struct WebsiteConfiguration("WebsiteConfiguration", "aws-properties-s3-bucket-websiteconfiguration") {
        error_document("ErrorDocument", String);
        index_document("IndexDocument", String);
        redirect_all_requests_to("RedirectAllRequestsTo", RedirectAllRequestsTo);
        routing_rules("RoutingRules", Vec<RoutingRule>);
    }
    enum AbacStatus("AbacStatus", "aws-resource-s3-bucket") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum AccelerateConfigurationAccelerationStatus("AccelerateConfigurationAccelerationStatus", "aws-properties-s3-bucket-accelerateconfiguration") {
        ENABLED("Enabled");
        SUSPENDED("Suspended");
    }
    enum AccessControl("AccessControl", "aws-resource-s3-bucket") {
        AUTHENTICATED_READ("AuthenticatedRead");
        AWS_EXEC_READ("AwsExecRead");
        BUCKET_OWNER_FULL_CONTROL("BucketOwnerFullControl");
        BUCKET_OWNER_READ("BucketOwnerRead");
        LOG_DELIVERY_WRITE("LogDeliveryWrite");
        PRIVATE("Private");
        PUBLIC_READ("PublicRead");
        PUBLIC_READ_WRITE("PublicReadWrite");
    }
    enum AccessControlTranslationOwner("AccessControlTranslationOwner", "aws-properties-s3-bucket-accesscontroltranslation") {
        DESTINATION("Destination");
    }
    enum AnnotationTableConfigurationConfigurationState("AnnotationTableConfigurationConfigurationState", "aws-properties-s3-bucket-annotationtableconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum BlockedEncryptionTypeList("BlockedEncryptionTypeList", "aws-properties-s3-bucket-blockedencryptiontypes") {
        NONE("NONE");
        SSE_C("SSE-C");
    }
    enum BucketNamespace("BucketNamespace", "aws-resource-s3-bucket") {
        ACCOUNT_REGIONAL("account-regional");
        GLOBAL("global");
    }
    enum CorsRuleAllowedMethods("CorsRuleAllowedMethods", "aws-properties-s3-bucket-corsrule") {
        DELETE("DELETE");
        GET("GET");
        HEAD("HEAD");
        POST("POST");
        PUT("PUT");
    }
    enum DefaultRetentionMode("DefaultRetentionMode", "aws-properties-s3-bucket-defaultretention") {
        COMPLIANCE("COMPLIANCE");
        GOVERNANCE("GOVERNANCE");
    }
    enum DefaultStorageClass("DefaultStorageClass", "aws-resource-s3-bucket") {
        INTELLIGENT_TIERING("INTELLIGENT_TIERING");
        STANDARD("STANDARD");
    }
    enum DeleteMarkerReplicationStatus("DeleteMarkerReplicationStatus", "aws-properties-s3-bucket-deletemarkerreplication") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum DestinationFormat("DestinationFormat", "aws-properties-s3-bucket-destination") {
        CSV("CSV");
        ORC("ORC");
        PARQUET("Parquet");
    }
    enum IntelligentTieringConfigurationStatus("IntelligentTieringConfigurationStatus", "aws-properties-s3-bucket-intelligenttieringconfiguration") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum InventoryConfigurationIncludedObjectVersions("InventoryConfigurationIncludedObjectVersions", "aws-properties-s3-bucket-inventoryconfiguration") {
        ALL("All");
        CURRENT("Current");
    }
    enum InventoryConfigurationOptionalFields("InventoryConfigurationOptionalFields", "aws-properties-s3-bucket-inventoryconfiguration") {
        BUCKET_KEY_STATUS("BucketKeyStatus");
        CHECKSUM_ALGORITHM("ChecksumAlgorithm");
        ENCRYPTION_STATUS("EncryptionStatus");
        E_TAG("ETag");
        INTELLIGENT_TIERING_ACCESS_TIER("IntelligentTieringAccessTier");
        INTELLIGENT_TIERING_REFERENCE_DATE("IntelligentTieringReferenceDate");
        IS_MULTIPART_UPLOADED("IsMultipartUploaded");
        LAST_MODIFIED_DATE("LastModifiedDate");
        LIFECYCLE_EXPIRATION_DATE("LifecycleExpirationDate");
        OBJECT_ACCESS_CONTROL_LIST("ObjectAccessControlList");
        OBJECT_LOCK_EVENT_HOLD_DURATION("ObjectLockEventHoldDuration");
        OBJECT_LOCK_EVENT_HOLD_STATUS("ObjectLockEventHoldStatus");
        OBJECT_LOCK_LEGAL_HOLD_STATUS("ObjectLockLegalHoldStatus");
        OBJECT_LOCK_MODE("ObjectLockMode");
        OBJECT_LOCK_RETAIN_UNTIL_DATE("ObjectLockRetainUntilDate");
        OBJECT_OWNER("ObjectOwner");
        REPLICATION_STATUS("ReplicationStatus");
        SIZE("Size");
        STORAGE_CLASS("StorageClass");
    }
    enum InventoryConfigurationScheduleFrequency("InventoryConfigurationScheduleFrequency", "aws-properties-s3-bucket-inventoryconfiguration") {
        DAILY("Daily");
        WEEKLY("Weekly");
    }
    enum InventoryTableConfigurationConfigurationState("InventoryTableConfigurationConfigurationState", "aws-properties-s3-bucket-inventorytableconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum LifecycleConfigurationTransitionDefaultMinimumObjectSize("LifecycleConfigurationTransitionDefaultMinimumObjectSize", "aws-properties-s3-bucket-lifecycleconfiguration") {
        ALL_STORAGE_CLASSES_128K("all_storage_classes_128K");
        VARIES_BY_STORAGE_CLASS("varies_by_storage_class");
    }
    enum MetadataDestinationTableBucketType("MetadataDestinationTableBucketType", "aws-properties-s3-bucket-metadatadestination") {
        AWS("aws");
        CUSTOMER("customer");
    }
    enum MetadataTableEncryptionConfigurationSseAlgorithm("MetadataTableEncryptionConfigurationSseAlgorithm", "aws-properties-s3-bucket-metadatatableencryptionconfiguration") {
        AES256("AES256");
        AWS_KMS("aws:kms");
    }
    enum MetricsStatus("MetricsStatus", "aws-properties-s3-bucket-metrics") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum NoncurrentVersionTransitionStorageClass("NoncurrentVersionTransitionStorageClass", "aws-properties-s3-bucket-noncurrentversiontransition") {
        DEEP_ARCHIVE("DEEP_ARCHIVE");
        GLACIER("GLACIER");
        GLACIER_2("Glacier");
        GLACIER_IR("GLACIER_IR");
        INTELLIGENT_TIERING("INTELLIGENT_TIERING");
        ONEZONE_IA("ONEZONE_IA");
        STANDARD_IA("STANDARD_IA");
    }
    enum ObjectLockConfigurationObjectLockEnabled("ObjectLockConfigurationObjectLockEnabled", "aws-properties-s3-bucket-objectlockconfiguration") {
        ENABLED("Enabled");
    }
    enum OwnershipControlsRuleObjectOwnership("OwnershipControlsRuleObjectOwnership", "aws-properties-s3-bucket-ownershipcontrolsrule") {
        BUCKET_OWNER_ENFORCED("BucketOwnerEnforced");
        BUCKET_OWNER_PREFERRED("BucketOwnerPreferred");
        OBJECT_WRITER("ObjectWriter");
    }
    enum PartitionedPrefixPartitionDateSource("PartitionedPrefixPartitionDateSource", "aws-properties-s3-bucket-partitionedprefix") {
        DELIVERY_TIME("DeliveryTime");
        EVENT_TIME("EventTime");
    }
    enum RecordExpirationExpiration("RecordExpirationExpiration", "aws-properties-s3-bucket-recordexpiration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum RedirectAllRequestsToProtocol("RedirectAllRequestsToProtocol", "aws-properties-s3-bucket-redirectallrequeststo") {
        HTTP("http");
        HTTPS("https");
    }
    enum RedirectRuleProtocol("RedirectRuleProtocol", "aws-properties-s3-bucket-redirectrule") {
        HTTP("http");
        HTTPS("https");
    }
    enum ReplicaModificationsStatus("ReplicaModificationsStatus", "aws-properties-s3-bucket-replicamodifications") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum ReplicationDestinationStorageClass("ReplicationDestinationStorageClass", "aws-properties-s3-bucket-replicationdestination") {
        DEEP_ARCHIVE("DEEP_ARCHIVE");
        GLACIER("GLACIER");
        GLACIER_IR("GLACIER_IR");
        INTELLIGENT_TIERING("INTELLIGENT_TIERING");
        ONEZONE_IA("ONEZONE_IA");
        REDUCED_REDUNDANCY("REDUCED_REDUNDANCY");
        STANDARD("STANDARD");
        STANDARD_IA("STANDARD_IA");
    }
    enum ReplicationRuleStatus("ReplicationRuleStatus", "aws-properties-s3-bucket-replicationrule") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum ReplicationTimeStatus("ReplicationTimeStatus", "aws-properties-s3-bucket-replicationtime") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum RuleStatus("RuleStatus", "aws-properties-s3-bucket-rule") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum ServerSideEncryptionByDefaultSseAlgorithm("ServerSideEncryptionByDefaultSSEAlgorithm", "aws-properties-s3-bucket-serversideencryptionbydefault") {
        AES256("AES256");
        AWS_KMS("aws:kms");
        AWS_KMS_DSSE("aws:kms:dsse");
    }
    enum SseKmsEncryptedObjectsStatus("SseKmsEncryptedObjectsStatus", "aws-properties-s3-bucket-ssekmsencryptedobjects") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum TieringAccessTier("TieringAccessTier", "aws-properties-s3-bucket-tiering") {
        ARCHIVE_ACCESS("ARCHIVE_ACCESS");
        DEEP_ARCHIVE_ACCESS("DEEP_ARCHIVE_ACCESS");
    }
    enum TransitionStorageClass("TransitionStorageClass", "aws-properties-s3-bucket-transition") {
        DEEP_ARCHIVE("DEEP_ARCHIVE");
        GLACIER("GLACIER");
        GLACIER_2("Glacier");
        GLACIER_IR("GLACIER_IR");
        INTELLIGENT_TIERING("INTELLIGENT_TIERING");
        ONEZONE_IA("ONEZONE_IA");
        STANDARD_IA("STANDARD_IA");
    }
    enum VersioningConfigurationStatus("VersioningConfigurationStatus", "aws-properties-s3-bucket-versioningconfiguration") {
        ENABLED("Enabled");
        SUSPENDED("Suspended");
    }
}

formwork::__resource! {
    mod bucket_policy;
    type BucketPolicy("AWS::S3::BucketPolicy", "aws-resource-s3-bucketpolicy") {
        bucket("Bucket", String);
        policy_document("PolicyDocument", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod multi_region_access_point;
    type MultiRegionAccessPoint("AWS::S3::MultiRegionAccessPoint", "aws-resource-s3-multiregionaccesspoint") {
        name("Name", String);
        public_access_block_configuration("PublicAccessBlockConfiguration", PublicAccessBlockConfiguration);
        regions("Regions", Vec<Region>);
    }
    attributes {
        alias("Alias", String);
        created_at("CreatedAt", String);
    }
    struct PublicAccessBlockConfiguration("PublicAccessBlockConfiguration", "aws-properties-s3-multiregionaccesspoint-publicaccessblockconfiguration") {
        block_public_acls("BlockPublicAcls", bool);
        block_public_policy("BlockPublicPolicy", bool);
        ignore_public_acls("IgnorePublicAcls", bool);
        restrict_public_buckets("RestrictPublicBuckets", bool);
    }
    struct Region("Region", "aws-properties-s3-multiregionaccesspoint-region") {
        bucket("Bucket", String);
        bucket_account_id("BucketAccountId", String);
    }
}

formwork::__resource! {
    mod multi_region_access_point_policy;
    type MultiRegionAccessPointPolicy("AWS::S3::MultiRegionAccessPointPolicy", "aws-resource-s3-multiregionaccesspointpolicy") {
        mrap_name("MrapName", String);
        policy("Policy", Json);
    }
    attributes {
        policy_status_is_public("PolicyStatus.IsPublic", String);
    }
}

formwork::__resource! {
    mod storage_lens;
    type StorageLens("AWS::S3::StorageLens", "aws-resource-s3-storagelens") {
        storage_lens_configuration("StorageLensConfiguration", StorageLensConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        storage_lens_configuration_storage_lens_arn("StorageLensConfiguration.StorageLensArn", String);
    }
    struct AccountLevel("AccountLevel", "aws-properties-s3-storagelens-accountlevel") {
        activity_metrics("ActivityMetrics", ActivityMetrics);
        advanced_cost_optimization_metrics("AdvancedCostOptimizationMetrics", AdvancedCostOptimizationMetrics);
        advanced_data_protection_metrics("AdvancedDataProtectionMetrics", AdvancedDataProtectionMetrics);
        advanced_performance_metrics("AdvancedPerformanceMetrics", AdvancedPerformanceMetrics);
        bucket_level("BucketLevel", BucketLevel);
        detailed_status_codes_metrics("DetailedStatusCodesMetrics", DetailedStatusCodesMetrics);
        storage_lens_group_level("StorageLensGroupLevel", StorageLensGroupLevel);
    }
    struct ActivityMetrics("ActivityMetrics", "aws-properties-s3-storagelens-activitymetrics") {
        is_enabled("IsEnabled", bool);
    }
    struct AdvancedCostOptimizationMetrics("AdvancedCostOptimizationMetrics", "aws-properties-s3-storagelens-advancedcostoptimizationmetrics") {
        is_enabled("IsEnabled", bool);
    }
    struct AdvancedDataProtectionMetrics("AdvancedDataProtectionMetrics", "aws-properties-s3-storagelens-advanceddataprotectionmetrics") {
        is_enabled("IsEnabled", bool);
    }
    struct AdvancedPerformanceMetrics("AdvancedPerformanceMetrics", "aws-properties-s3-storagelens-advancedperformancemetrics") {
        is_enabled("IsEnabled", bool);
    }
    struct AwsOrg("AwsOrg", "aws-properties-s3-storagelens-awsorg") {
        arn("Arn", String);
    }
    struct BucketLevel("BucketLevel", "aws-properties-s3-storagelens-bucketlevel") {
        activity_metrics("ActivityMetrics", ActivityMetrics);
        advanced_cost_optimization_metrics("AdvancedCostOptimizationMetrics", AdvancedCostOptimizationMetrics);
        advanced_data_protection_metrics("AdvancedDataProtectionMetrics", AdvancedDataProtectionMetrics);
        advanced_performance_metrics("AdvancedPerformanceMetrics", AdvancedPerformanceMetrics);
        detailed_status_codes_metrics("DetailedStatusCodesMetrics", DetailedStatusCodesMetrics);
        prefix_level("PrefixLevel", PrefixLevel);
    }
    struct BucketsAndRegions("BucketsAndRegions", "aws-properties-s3-storagelens-bucketsandregions") {
        buckets("Buckets", Vec<String>);
        regions("Regions", Vec<String>);
    }
    struct CloudWatchMetrics("CloudWatchMetrics", "aws-properties-s3-storagelens-cloudwatchmetrics") {
        is_enabled("IsEnabled", bool);
    }
    struct CostAndUsageReportsPrefixLevel("CostAndUsageReportsPrefixLevel", "aws-properties-s3-storagelens-costandusagereportsprefixlevel") {
        is_enabled("IsEnabled", bool);
        selection_criteria("SelectionCriteria", CostAndUsageReportsSelectionCriteria);
    }
    struct CostAndUsageReportsPublish("CostAndUsageReportsPublish", "aws-properties-s3-storagelens-costandusagereportspublish") {
        prefix_level("PrefixLevel", CostAndUsageReportsPrefixLevel);
    }
    struct CostAndUsageReportsSelectionCriteria("CostAndUsageReportsSelectionCriteria", "aws-properties-s3-storagelens-costandusagereportsselectioncriteria") {
        max_depth("MaxDepth", i64);
        min_depth("MinDepth", i64);
    }
    struct DataExport("DataExport", "aws-properties-s3-storagelens-dataexport") {
        cloud_watch_metrics("CloudWatchMetrics", CloudWatchMetrics);
        s3_bucket_destination("S3BucketDestination", S3BucketDestination);
        storage_lens_table_destination("StorageLensTableDestination", StorageLensTableDestination);
    }
    struct DetailedStatusCodesMetrics("DetailedStatusCodesMetrics", "aws-properties-s3-storagelens-detailedstatuscodesmetrics") {
        is_enabled("IsEnabled", bool);
    }
    struct Encryption("Encryption", "aws-properties-s3-storagelens-encryption") {
        ssekms("SSEKMS", Ssekms);
        sses3("SSES3", Json);
    }
    struct IntAccessTiers("IntAccessTiers", "aws-properties-s3-storagelens-intaccesstiers") {
        is_enabled("IsEnabled", bool);
    }
    struct PrefixLevel("PrefixLevel", "aws-properties-s3-storagelens-prefixlevel") {
        storage_metrics("StorageMetrics", PrefixLevelStorageMetrics);
    }
    struct PrefixLevelStorageMetrics("PrefixLevelStorageMetrics", "aws-properties-s3-storagelens-prefixlevelstoragemetrics") {
        is_enabled("IsEnabled", bool);
        selection_criteria("SelectionCriteria", SelectionCriteria);
    }
    struct S3BucketDestination("S3BucketDestination", "aws-properties-s3-storagelens-s3bucketdestination") {
        account_id("AccountId", String);
        arn("Arn", String);
        encryption("Encryption", Encryption);
        format("Format", String) [S3BucketDestinationFormat];
        output_schema_version("OutputSchemaVersion", String) [S3BucketDestinationOutputSchemaVersion];
        prefix("Prefix", String);
    }
    struct Ssekms("SSEKMS", "aws-properties-s3-storagelens-ssekms") {
        key_id("KeyId", String);
    }
    struct SelectionCriteria("SelectionCriteria", "aws-properties-s3-storagelens-selectioncriteria") {
        delimiter("Delimiter", String);
        max_depth("MaxDepth", i64);
        min_storage_bytes_percentage("MinStorageBytesPercentage", f64);
    }
    struct StorageLensConfiguration("StorageLensConfiguration", "aws-properties-s3-storagelens-storagelensconfiguration") {
        account_level("AccountLevel", AccountLevel);
        aws_org("AwsOrg", AwsOrg);
        cost_and_usage_reports_publish("CostAndUsageReportsPublish", CostAndUsageReportsPublish);
        data_export("DataExport", DataExport);
        exclude("Exclude", BucketsAndRegions);
        expanded_prefixes_data_export("ExpandedPrefixesDataExport", StorageLensExpandedPrefixesDataExport);
        id("Id", String);
        include("Include", BucketsAndRegions);
        int_access_tiers("IntAccessTiers", IntAccessTiers);
        is_enabled("IsEnabled", bool);
        prefix_delimiter("PrefixDelimiter", String);
        storage_lens_arn("StorageLensArn", String);
    }
    struct StorageLensExpandedPrefixesDataExport("StorageLensExpandedPrefixesDataExport", "aws-properties-s3-storagelens-storagelensexpandedprefixesdataexport") {
        s3_bucket_destination("S3BucketDestination", S3BucketDestination);
        storage_lens_table_destination("StorageLensTableDestination", StorageLensTableDestination);
    }
    struct StorageLensGroupLevel("StorageLensGroupLevel", "aws-properties-s3-storagelens-storagelensgrouplevel") {
        storage_lens_group_selection_criteria("StorageLensGroupSelectionCriteria", StorageLensGroupSelectionCriteria);
    }
    struct StorageLensGroupSelectionCriteria("StorageLensGroupSelectionCriteria", "aws-properties-s3-storagelens-storagelensgroupselectioncriteria") {
        exclude("Exclude", Vec<String>);
        include("Include", Vec<String>);
    }
    struct StorageLensTableDestination("StorageLensTableDestination", "aws-properties-s3-storagelens-storagelenstabledestination") {
        encryption("Encryption", Encryption);
        is_enabled("IsEnabled", bool);
    }
    enum S3BucketDestinationFormat("S3BucketDestinationFormat", "aws-properties-s3-storagelens-s3bucketdestination") {
        CSV("CSV");
        PARQUET("Parquet");
    }
    enum S3BucketDestinationOutputSchemaVersion("S3BucketDestinationOutputSchemaVersion", "aws-properties-s3-storagelens-s3bucketdestination") {
        V_1("V_1");
    }
}

formwork::__resource! {
    mod storage_lens_group;
    type StorageLensGroup("AWS::S3::StorageLensGroup", "aws-resource-s3-storagelensgroup") {
        filter("Filter", Filter);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        storage_lens_group_arn("StorageLensGroupArn", String);
    }
    struct And("And", "aws-properties-s3-storagelensgroup-and") {
        match_any_prefix("MatchAnyPrefix", Vec<String>);
        match_any_suffix("MatchAnySuffix", Vec<String>);
        match_any_tag("MatchAnyTag", Vec<Tag>);
        match_object_age("MatchObjectAge", MatchObjectAge);
        match_object_size("MatchObjectSize", MatchObjectSize);
    }
    struct Filter("Filter", "aws-properties-s3-storagelensgroup-filter") {
        and("And", And);
        match_any_prefix("MatchAnyPrefix", Vec<String>);
        match_any_suffix("MatchAnySuffix", Vec<String>);
        match_any_tag("MatchAnyTag", Vec<Tag>);
        match_object_age("MatchObjectAge", MatchObjectAge);
        match_object_size("MatchObjectSize", MatchObjectSize);
        or("Or", Or);
    }
    struct MatchObjectAge("MatchObjectAge", "aws-properties-s3-storagelensgroup-matchobjectage") {
        days_greater_than("DaysGreaterThan", i64);
        days_less_than("DaysLessThan", i64);
    }
    struct MatchObjectSize("MatchObjectSize", "aws-properties-s3-storagelensgroup-matchobjectsize") {
        bytes_greater_than("BytesGreaterThan", i64);
        bytes_less_than("BytesLessThan", i64);
    }
    struct Or("Or", "aws-properties-s3-storagelensgroup-or") {
        match_any_prefix("MatchAnyPrefix", Vec<String>);
        match_any_suffix("MatchAnySuffix", Vec<String>);
        match_any_tag("MatchAnyTag", Vec<Tag>);
        match_object_age("MatchObjectAge", MatchObjectAge);
        match_object_size("MatchObjectSize", MatchObjectSize);
    }
}
