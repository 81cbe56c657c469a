// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod aws_log_source;
    type AwsLogSource("AWS::SecurityLake::AwsLogSource", "aws-resource-securitylake-awslogsource") {
        accounts("Accounts", Vec<String>);
        data_lake_arn("DataLakeArn", String);
        source_name("SourceName", String);
        source_version("SourceVersion", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod data_lake;
    type DataLake("AWS::SecurityLake::DataLake", "aws-resource-securitylake-datalake") {
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        lifecycle_configuration("LifecycleConfiguration", LifecycleConfiguration);
        meta_store_manager_role_arn("MetaStoreManagerRoleArn", String);
        replication_configuration("ReplicationConfiguration", ReplicationConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        s3_bucket_arn("S3BucketArn", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-securitylake-datalake-encryptionconfiguration") {
        kms_key_id("KmsKeyId", String);
    }
    struct Expiration("Expiration", "aws-properties-securitylake-datalake-expiration") {
        days("Days", i64);
    }
    struct LifecycleConfiguration("LifecycleConfiguration", "aws-properties-securitylake-datalake-lifecycleconfiguration") {
        expiration("Expiration", Expiration);
        transitions("Transitions", Vec<Transitions>);
    }
    struct ReplicationConfiguration("ReplicationConfiguration", "aws-properties-securitylake-datalake-replicationconfiguration") {
        regions("Regions", Vec<String>);
        role_arn("RoleArn", String);
    }
    struct Transitions("Transitions", "aws-properties-securitylake-datalake-transitions") {
        days("Days", i64);
        storage_class("StorageClass", String);
    }
}

formwork::__resource! {
    mod subscriber;
    type Subscriber("AWS::SecurityLake::Subscriber", "aws-resource-securitylake-subscriber") {
        access_types("AccessTypes", Vec<String>) [AccessTypes];
        data_lake_arn("DataLakeArn", String);
        sources("Sources", Vec<Source>);
        subscriber_description("SubscriberDescription", String);
        subscriber_identity("SubscriberIdentity", SubscriberIdentity);
        subscriber_name("SubscriberName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        resource_share_arn("ResourceShareArn", String);
        resource_share_name("ResourceShareName", String);
        s3_bucket_arn("S3BucketArn", String);
        subscriber_arn("SubscriberArn", String);
        subscriber_role_arn("SubscriberRoleArn", String);
    }
    struct AwsLogSource("AwsLogSource", "aws-properties-securitylake-subscriber-awslogsource") {
        source_name("SourceName", String);
        source_version("SourceVersion", String);
    }
    struct CustomLogSource("CustomLogSource", "aws-properties-securitylake-subscriber-customlogsource") {
        source_name("SourceName", String);
        source_version("SourceVersion", String);
    }
    struct Source("Source", "aws-properties-securitylake-subscriber-source") {
        aws_log_source("AwsLogSource", AwsLogSource);
        custom_log_source("CustomLogSource", CustomLogSource);
    }
    struct SubscriberIdentity("SubscriberIdentity", "aws-properties-securitylake-subscriber-subscriberidentity") {
        external_id("ExternalId", String);
        principal("Principal", String);
    }
    enum AccessTypes("AccessTypes", "aws-resource-securitylake-subscriber") {
        LAKEFORMATION("LAKEFORMATION");
        S3("S3");
    }
}

formwork::__resource! {
    mod subscriber_notification;
    type SubscriberNotification("AWS::SecurityLake::SubscriberNotification", "aws-resource-securitylake-subscribernotification") {
        notification_configuration("NotificationConfiguration", NotificationConfiguration);
        subscriber_arn("SubscriberArn", String);
    }
    attributes {
        subscriber_endpoint("SubscriberEndpoint", String);
    }
    struct HttpsNotificationConfiguration("HttpsNotificationConfiguration", "aws-properties-securitylake-subscribernotification-httpsnotificationconfiguration") {
        authorization_api_key_name("AuthorizationApiKeyName", String);
        authorization_api_key_value("AuthorizationApiKeyValue", String);
        endpoint("Endpoint", String);
        http_method("HttpMethod", String) [HttpsNotificationConfigurationHttpMethod];
        target_role_arn("TargetRoleArn", String);
    }
    struct NotificationConfiguration("NotificationConfiguration", "aws-properties-securitylake-subscribernotification-notificationconfiguration") {
        https_notification_configuration("HttpsNotificationConfiguration", HttpsNotificationConfiguration);
        sqs_notification_configuration("SqsNotificationConfiguration", Json);
    }
    enum HttpsNotificationConfigurationHttpMethod("HttpsNotificationConfigurationHttpMethod", "aws-properties-securitylake-subscribernotification-httpsnotificationconfiguration") {
        POST("POST");
        PUT("PUT");
    }
}
