// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod index;
    type Index("AWS::S3Vectors::Index", "aws-resource-s3vectors-index") {
        data_type("DataType", String) [DataType];
        dimension("Dimension", i64);
        distance_metric("DistanceMetric", String) [DistanceMetric];
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        index_name("IndexName", String);
        metadata_configuration("MetadataConfiguration", MetadataConfiguration);
        tags("Tags", Vec<Tag>);
        vector_bucket_arn("VectorBucketArn", String);
        vector_bucket_name("VectorBucketName", String);
    }
    attributes {
        creation_time("CreationTime", String);
        index_arn("IndexArn", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-s3vectors-index-encryptionconfiguration") {
        kms_key_arn("KmsKeyArn", String);
        sse_type("SseType", String) [EncryptionConfigurationSseType];
    }
    struct MetadataConfiguration("MetadataConfiguration", "aws-properties-s3vectors-index-metadataconfiguration") {
        non_filterable_metadata_keys("NonFilterableMetadataKeys", Vec<String>);
        text_search_configurations("TextSearchConfigurations", Vec<TextSearchConfiguration>);
    }
    struct TextSearchConfiguration("TextSearchConfiguration", "aws-properties-s3vectors-index-textsearchconfiguration") {
        language("Language", String) [TextSearchConfigurationLanguage];
        metadata_key("MetadataKey", String);
    }
    enum DataType("DataType", "aws-resource-s3vectors-index") {
        FLOAT32("float32");
    }
    enum DistanceMetric("DistanceMetric", "aws-resource-s3vectors-index") {
        COSINE("cosine");
        EUCLIDEAN("euclidean");
    }
    enum EncryptionConfigurationSseType("EncryptionConfigurationSseType", "aws-properties-s3vectors-index-encryptionconfiguration") {
        AES256("AES256");
        AWS_KMS("aws:kms");
    }
    enum TextSearchConfigurationLanguage("TextSearchConfigurationLanguage", "aws-properties-s3vectors-index-textsearchconfiguration") {
        DE("de");
        EN("en");
        ES("es");
        FR("fr");
        IT("it");
        JA("ja");
        KO("ko");
        NL("nl");
        PT("pt");
        ZH("zh");
    }
}

formwork::__resource! {
    mod vector_bucket;
    type VectorBucket("AWS::S3Vectors::VectorBucket", "aws-resource-s3vectors-vectorbucket") {
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        logging_configuration("LoggingConfiguration", LoggingConfiguration);
        tags("Tags", Vec<Tag>);
        vector_bucket_name("VectorBucketName", String);
    }
    attributes {
        creation_time("CreationTime", String);
        vector_bucket_arn("VectorBucketArn", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-s3vectors-vectorbucket-encryptionconfiguration") {
        kms_key_arn("KmsKeyArn", String);
        sse_type("SseType", String) [EncryptionConfigurationSseType];
    }
    struct LoggingConfiguration("LoggingConfiguration", "aws-properties-s3vectors-vectorbucket-loggingconfiguration") {
        target_bucket("TargetBucket", String);
        target_object_key_format("TargetObjectKeyFormat", TargetObjectKeyFormat);
        target_prefix("TargetPrefix", String);
    }
    struct PartitionedPrefix("PartitionedPrefix", "aws-properties-s3vectors-vectorbucket-partitionedprefix") {
        partition_date_source("PartitionDateSource", String) [PartitionedPrefixPartitionDateSource];
    }
    struct TargetObjectKeyFormat("TargetObjectKeyFormat", "aws-properties-s3vectors-vectorbucket-targetobjectkeyformat") {
        partitioned_prefix("PartitionedPrefix", PartitionedPrefix);
    }
    enum EncryptionConfigurationSseType("EncryptionConfigurationSseType", "aws-properties-s3vectors-vectorbucket-encryptionconfiguration") {
        AES256("AES256");
        AWS_KMS("aws:kms");
    }
    enum PartitionedPrefixPartitionDateSource("PartitionedPrefixPartitionDateSource", "aws-properties-s3vectors-vectorbucket-partitionedprefix") {
        DELIVERY_TIME("DeliveryTime");
        EVENT_TIME("EventTime");
    }
}

formwork::__resource! {
    mod vector_bucket_policy;
    type VectorBucketPolicy("AWS::S3Vectors::VectorBucketPolicy", "aws-resource-s3vectors-vectorbucketpolicy") {
        policy("Policy", Json);
        vector_bucket_arn("VectorBucketArn", String);
        vector_bucket_name("VectorBucketName", String);
    }
    attributes {
    }
}
