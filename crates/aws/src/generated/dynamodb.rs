// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod global_table;
    type GlobalTable("AWS::DynamoDB::GlobalTable", "aws-resource-dynamodb-globaltable") {
        attribute_definitions("AttributeDefinitions", Vec<AttributeDefinition>);
        billing_mode("BillingMode", String) [BillingMode];
        global_secondary_indexes("GlobalSecondaryIndexes", Vec<GlobalSecondaryIndex>);
        global_table_source_arn("GlobalTableSourceArn", String);
        global_table_witnesses("GlobalTableWitnesses", Vec<GlobalTableWitness>);
        key_schema("KeySchema", Vec<KeySchema>);
        local_secondary_indexes("LocalSecondaryIndexes", Vec<LocalSecondaryIndex>);
        multi_region_consistency("MultiRegionConsistency", String) [MultiRegionConsistency];
        read_on_demand_throughput_settings("ReadOnDemandThroughputSettings", ReadOnDemandThroughputSettings);
        read_provisioned_throughput_settings("ReadProvisionedThroughputSettings", GlobalReadProvisionedThroughputSettings);
        replicas("Replicas", Vec<ReplicaSpecification>);
        sse_specification("SSESpecification", SseSpecification);
        stream_specification("StreamSpecification", StreamSpecification);
        table_name("TableName", String);
        table_type("TableType", String) [TableType];
        time_to_live_specification("TimeToLiveSpecification", TimeToLiveSpecification);
        vector_indexes("VectorIndexes", Vec<VectorIndex>);
        warm_throughput("WarmThroughput", WarmThroughput);
        write_on_demand_throughput_settings("WriteOnDemandThroughputSettings", WriteOnDemandThroughputSettings);
        write_provisioned_throughput_settings("WriteProvisionedThroughputSettings", WriteProvisionedThroughputSettings);
    }
    attributes {
        arn("Arn", String);
        stream_arn("StreamArn", String);
        table_id("TableId", String);
    }
    struct AttributeDefinition("AttributeDefinition", "aws-properties-dynamodb-globaltable-attributedefinition") {
        attribute_name("AttributeName", String);
        attribute_type("AttributeType", String) [AttributeDefinitionAttributeType];
    }
    struct CapacityAutoScalingSettings("CapacityAutoScalingSettings", "aws-properties-dynamodb-globaltable-capacityautoscalingsettings") {
        max_capacity("MaxCapacity", i64);
        min_capacity("MinCapacity", i64);
        seed_capacity("SeedCapacity", i64);
        target_tracking_scaling_policy_configuration("TargetTrackingScalingPolicyConfiguration", TargetTrackingScalingPolicyConfiguration);
    }
    struct ContributorInsightsSpecification("ContributorInsightsSpecification", "aws-properties-dynamodb-globaltable-contributorinsightsspecification") {
        enabled("Enabled", bool);
        mode("Mode", String) [ContributorInsightsSpecificationMode];
    }
    struct GlobalReadProvisionedThroughputSettings("GlobalReadProvisionedThroughputSettings", "aws-properties-dynamodb-globaltable-globalreadprovisionedthroughputsettings") {
        read_capacity_units("ReadCapacityUnits", i64);
    }
    struct GlobalSecondaryIndex("GlobalSecondaryIndex", "aws-properties-dynamodb-globaltable-globalsecondaryindex") {
        index_name("IndexName", String);
        key_schema("KeySchema", Vec<GlobalSecondaryIndexKeySchema>);
        projection("Projection", Projection);
        read_on_demand_throughput_settings("ReadOnDemandThroughputSettings", ReadOnDemandThroughputSettings);
        read_provisioned_throughput_settings("ReadProvisionedThroughputSettings", GlobalReadProvisionedThroughputSettings);
        warm_throughput("WarmThroughput", WarmThroughput);
        write_on_demand_throughput_settings("WriteOnDemandThroughputSettings", WriteOnDemandThroughputSettings);
        write_provisioned_throughput_settings("WriteProvisionedThroughputSettings", WriteProvisionedThroughputSettings);
    }
    struct GlobalSecondaryIndexKeySchema("GlobalSecondaryIndexKeySchema", "aws-properties-dynamodb-globaltable-globalsecondaryindexkeyschema") {
        attribute_name("AttributeName", String);
        key_type("KeyType", String) [GlobalSecondaryIndexKeySchemaKeyType];
    }
    struct GlobalTableWitness("GlobalTableWitness", "aws-properties-dynamodb-globaltable-globaltablewitness") {
        region("Region", String);
    }
    struct KeySchema("KeySchema", "aws-properties-dynamodb-globaltable-keyschema") {
        attribute_name("AttributeName", String);
        key_type("KeyType", String) [KeySchemaKeyType];
    }
    struct KinesisStreamSpecification("KinesisStreamSpecification", "aws-properties-dynamodb-globaltable-kinesisstreamspecification") {
        approximate_creation_date_time_precision("ApproximateCreationDateTimePrecision", String) [KinesisStreamSpecificationApproximateCreationDateTimePrecision];
        stream_arn("StreamArn", String);
    }
    struct LocalSecondaryIndex("LocalSecondaryIndex", "aws-properties-dynamodb-globaltable-localsecondaryindex") {
        index_name("IndexName", String);
        key_schema("KeySchema", Vec<KeySchema>);
        projection("Projection", Projection);
    }
    struct PointInTimeRecoverySpecification("PointInTimeRecoverySpecification", "aws-properties-dynamodb-globaltable-pointintimerecoveryspecification") {
        point_in_time_recovery_enabled("PointInTimeRecoveryEnabled", bool);
        recovery_period_in_days("RecoveryPeriodInDays", i64);
    }
    struct Projection("Projection", "aws-properties-dynamodb-globaltable-projection") {
        non_key_attributes("NonKeyAttributes", Vec<String>);
        projection_type("ProjectionType", String) [ProjectionProjectionType];
    }
    struct ReadOnDemandThroughputSettings("ReadOnDemandThroughputSettings", "aws-properties-dynamodb-globaltable-readondemandthroughputsettings") {
        max_read_request_units("MaxReadRequestUnits", i64);
    }
    struct ReadProvisionedThroughputSettings("ReadProvisionedThroughputSettings", "aws-properties-dynamodb-globaltable-readprovisionedthroughputsettings") {
        read_capacity_auto_scaling_settings("ReadCapacityAutoScalingSettings", CapacityAutoScalingSettings);
        read_capacity_units("ReadCapacityUnits", i64);
    }
    struct ReplicaGlobalSecondaryIndexSpecification("ReplicaGlobalSecondaryIndexSpecification", "aws-properties-dynamodb-globaltable-replicaglobalsecondaryindexspecification") {
        contributor_insights_specification("ContributorInsightsSpecification", ContributorInsightsSpecification);
        index_name("IndexName", String);
        read_on_demand_throughput_settings("ReadOnDemandThroughputSettings", ReadOnDemandThroughputSettings);
        read_provisioned_throughput_settings("ReadProvisionedThroughputSettings", ReadProvisionedThroughputSettings);
    }
    struct ReplicaSseSpecification("ReplicaSSESpecification", "aws-properties-dynamodb-globaltable-replicassespecification") {
        kms_master_key_id("KMSMasterKeyId", String);
    }
    struct ReplicaSpecification("ReplicaSpecification", "aws-properties-dynamodb-globaltable-replicaspecification") {
        contributor_insights_specification("ContributorInsightsSpecification", ContributorInsightsSpecification);
        deletion_protection_enabled("DeletionProtectionEnabled", bool);
        disassociation_protection_enabled("DisassociationProtectionEnabled", bool);
        global_secondary_indexes("GlobalSecondaryIndexes", Vec<ReplicaGlobalSecondaryIndexSpecification>);
        global_table_settings_replication_mode("GlobalTableSettingsReplicationMode", String) [ReplicaSpecificationGlobalTableSettingsReplicationMode];
        kinesis_stream_specification("KinesisStreamSpecification", KinesisStreamSpecification);
        point_in_time_recovery_specification("PointInTimeRecoverySpecification", PointInTimeRecoverySpecification);
        read_on_demand_throughput_settings("ReadOnDemandThroughputSettings", ReadOnDemandThroughputSettings);
        read_provisioned_throughput_settings("ReadProvisionedThroughputSettings", ReadProvisionedThroughputSettings);
        region("Region", String);
        replica_stream_specification("ReplicaStreamSpecification", ReplicaStreamSpecification);
        resource_policy("ResourcePolicy", ResourcePolicy);
        sse_specification("SSESpecification", ReplicaSseSpecification);
        table_class("TableClass", String);
        tags("Tags", Vec<Tag>);
    }
    struct ReplicaStreamSpecification("ReplicaStreamSpecification", "aws-properties-dynamodb-globaltable-replicastreamspecification") {
        resource_policy("ResourcePolicy", ResourcePolicy);
        tags("Tags", Vec<Tag>);
    }
    struct ResourcePolicy("ResourcePolicy", "aws-properties-dynamodb-globaltable-resourcepolicy") {
        policy_document("PolicyDocument", Json);
    }
    struct SseSpecification("SSESpecification", "aws-properties-dynamodb-globaltable-ssespecification") {
        sse_enabled("SSEEnabled", bool);
        sse_type("SSEType", String) [SseSpecificationSseType];
    }
    struct SearchSchemaElement("SearchSchemaElement", "aws-properties-dynamodb-globaltable-searchschemaelement") {
        attribute_name("AttributeName", String);
        search_schema_element_type("SearchSchemaElementType", String) [SearchSchemaElementSearchSchemaElementType];
    }
    struct StreamSpecification("StreamSpecification", "aws-properties-dynamodb-globaltable-streamspecification") {
        stream_view_type("StreamViewType", String) [StreamSpecificationStreamViewType];
    }
    struct TargetTrackingScalingPolicyConfiguration("TargetTrackingScalingPolicyConfiguration", "aws-properties-dynamodb-globaltable-targettrackingscalingpolicyconfiguration") {
        disable_scale_in("DisableScaleIn", bool);
        scale_in_cooldown("ScaleInCooldown", i64);
        scale_out_cooldown("ScaleOutCooldown", i64);
        target_value("TargetValue", f64);
    }
    struct TimeToLiveSpecification("TimeToLiveSpecification", "aws-properties-dynamodb-globaltable-timetolivespecification") {
        attribute_name("AttributeName", String);
        enabled("Enabled", bool);
    }
    struct VectorAttribute("VectorAttribute", "aws-properties-dynamodb-globaltable-vectorattribute") {
        attribute_name("AttributeName", String);
    }
    struct VectorIndex("VectorIndex", "aws-properties-dynamodb-globaltable-vectorindex") {
        dimensions("Dimensions", i64);
        distance_function("DistanceFunction", String) [VectorIndexDistanceFunction];
        index_name("IndexName", String);
        projection("Projection", Projection);
        search_schema("SearchSchema", Vec<SearchSchemaElement>);
        vector_attribute("VectorAttribute", VectorAttribute);
    }
    struct WarmThroughput("WarmThroughput", "aws-properties-dynamodb-globaltable-warmthroughput") {
        read_units_per_second("ReadUnitsPerSecond", i64);
        write_units_per_second("WriteUnitsPerSecond", i64);
    }
    struct WriteOnDemandThroughputSettings("WriteOnDemandThroughputSettings", "aws-properties-dynamodb-globaltable-writeondemandthroughputsettings") {
        max_write_request_units("MaxWriteRequestUnits", i64);
    }
    struct WriteProvisionedThroughputSettings("WriteProvisionedThroughputSettings", "aws-properties-dynamodb-globaltable-writeprovisionedthroughputsettings") {
        write_capacity_auto_scaling_settings("WriteCapacityAutoScalingSettings", CapacityAutoScalingSettings);
    }
    enum AttributeDefinitionAttributeType("AttributeDefinitionAttributeType", "aws-properties-dynamodb-globaltable-attributedefinition") {
        B("B");
        N("N");
        S("S");
    }
    enum BillingMode("BillingMode", "aws-resource-dynamodb-globaltable") {
        PAY_PER_REQUEST("PAY_PER_REQUEST");
        PROVISIONED("PROVISIONED");
    }
    enum ContributorInsightsSpecificationMode("ContributorInsightsSpecificationMode", "aws-properties-dynamodb-globaltable-contributorinsightsspecification") {
        ACCESSED_AND_THROTTLED_KEYS("ACCESSED_AND_THROTTLED_KEYS");
        THROTTLED_KEYS("THROTTLED_KEYS");
    }
    enum GlobalSecondaryIndexKeySchemaKeyType("GlobalSecondaryIndexKeySchemaKeyType", "aws-properties-dynamodb-globaltable-globalsecondaryindexkeyschema") {
        HASH("HASH");
        RANGE("RANGE");
    }
    enum KeySchemaKeyType("KeySchemaKeyType", "aws-properties-dynamodb-globaltable-keyschema") {
        HASH("HASH");
        RANGE("RANGE");
    }
    enum KinesisStreamSpecificationApproximateCreationDateTimePrecision("KinesisStreamSpecificationApproximateCreationDateTimePrecision", "aws-properties-dynamodb-globaltable-kinesisstreamspecification") {
        MICROSECOND("MICROSECOND");
        MILLISECOND("MILLISECOND");
    }
    enum MultiRegionConsistency("MultiRegionConsistency", "aws-resource-dynamodb-globaltable") {
        EVENTUAL("EVENTUAL");
        STRONG("STRONG");
    }
    enum ProjectionProjectionType("ProjectionProjectionType", "aws-properties-dynamodb-globaltable-projection") {
        ALL("ALL");
        INCLUDE("INCLUDE");
        KEYS_ONLY("KEYS_ONLY");
    }
    enum ReplicaSpecificationGlobalTableSettingsReplicationMode("ReplicaSpecificationGlobalTableSettingsReplicationMode", "aws-properties-dynamodb-globaltable-replicaspecification") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SseSpecificationSseType("SSESpecificationSSEType", "aws-properties-dynamodb-globaltable-ssespecification") {
        KMS("KMS");
    }
    enum SearchSchemaElementSearchSchemaElementType("SearchSchemaElementSearchSchemaElementType", "aws-properties-dynamodb-globaltable-searchschemaelement") {
        HASH("HASH");
        INLINE_FILTER("INLINE_FILTER");
    }
    enum StreamSpecificationStreamViewType("StreamSpecificationStreamViewType", "aws-properties-dynamodb-globaltable-streamspecification") {
        KEYS_ONLY("KEYS_ONLY");
        NEW_AND_OLD_IMAGES("NEW_AND_OLD_IMAGES");
        NEW_IMAGE("NEW_IMAGE");
        OLD_IMAGE("OLD_IMAGE");
    }
    enum TableType("TableType", "aws-resource-dynamodb-globaltable") {
        GLOBAL_TABLE_REPLICA("GlobalTableReplica");
        REGIONAL("Regional");
    }
    enum VectorIndexDistanceFunction("VectorIndexDistanceFunction", "aws-properties-dynamodb-globaltable-vectorindex") {
        COSINE("COSINE");
        DOT_PRODUCT("DOT_PRODUCT");
        EUCLIDEAN("EUCLIDEAN");
    }
}

formwork::__resource! {
    mod table;
    type Table("AWS::DynamoDB::Table", "aws-resource-dynamodb-table") {
        attribute_definitions("AttributeDefinitions", Vec<AttributeDefinition>);
        billing_mode("BillingMode", String) [BillingMode];
        contributor_insights_specification("ContributorInsightsSpecification", ContributorInsightsSpecification);
        deletion_protection_enabled("DeletionProtectionEnabled", bool);
        global_secondary_indexes("GlobalSecondaryIndexes", Vec<GlobalSecondaryIndex>);
        import_source_specification("ImportSourceSpecification", ImportSourceSpecification);
        key_schema("KeySchema", Json);
        kinesis_stream_specification("KinesisStreamSpecification", KinesisStreamSpecification);
        local_secondary_indexes("LocalSecondaryIndexes", Vec<LocalSecondaryIndex>);
        on_demand_throughput("OnDemandThroughput", OnDemandThroughput);
        point_in_time_recovery_specification("PointInTimeRecoverySpecification", PointInTimeRecoverySpecification);
        provisioned_throughput("ProvisionedThroughput", ProvisionedThroughput);
        resource_policy("ResourcePolicy", ResourcePolicy);
        sse_specification("SSESpecification", SseSpecification);
        stream_specification("StreamSpecification", StreamSpecification);
        table_class("TableClass", String) [TableClass];
        table_name("TableName", String);
        tags("Tags", Vec<Tag>);
        time_to_live_specification("TimeToLiveSpecification", TimeToLiveSpecification);
        vector_indexes("VectorIndexes", Vec<VectorIndex>);
        warm_throughput("WarmThroughput", WarmThroughput);
    }
    attributes {
        arn("Arn", String);
        stream_arn("StreamArn", String);
    }
    struct AttributeDefinition("AttributeDefinition", "aws-properties-dynamodb-table-attributedefinition") {
        attribute_name("AttributeName", String);
        attribute_type("AttributeType", String) [AttributeDefinitionAttributeType];
    }
    struct ContributorInsightsSpecification("ContributorInsightsSpecification", "aws-properties-dynamodb-table-contributorinsightsspecification") {
        enabled("Enabled", bool);
        mode("Mode", String) [ContributorInsightsSpecificationMode];
    }
    struct Csv("Csv", "aws-properties-dynamodb-table-csv") {
        delimiter("Delimiter", String);
        header_list("HeaderList", Vec<String>);
    }
    struct GlobalSecondaryIndex("GlobalSecondaryIndex", "aws-properties-dynamodb-table-globalsecondaryindex") {
        contributor_insights_specification("ContributorInsightsSpecification", ContributorInsightsSpecification);
        index_name("IndexName", String);
        key_schema("KeySchema", Vec<GlobalSecondaryIndexKeySchema>);
        on_demand_throughput("OnDemandThroughput", OnDemandThroughput);
        projection("Projection", Projection);
        provisioned_throughput("ProvisionedThroughput", ProvisionedThroughput);
        warm_throughput("WarmThroughput", WarmThroughput);
    }
    struct GlobalSecondaryIndexKeySchema("GlobalSecondaryIndexKeySchema", "aws-properties-dynamodb-table-globalsecondaryindexkeyschema") {
        attribute_name("AttributeName", String);
        key_type("KeyType", String);
    }
    struct ImportSourceSpecification("ImportSourceSpecification", "aws-properties-dynamodb-table-importsourcespecification") {
        input_compression_type("InputCompressionType", String);
        input_format("InputFormat", String);
        input_format_options("InputFormatOptions", InputFormatOptions);
        s3_bucket_source("S3BucketSource", S3BucketSource);
    }
    struct InputFormatOptions("InputFormatOptions", "aws-properties-dynamodb-table-inputformatoptions") {
        csv("Csv", Csv);
    }
    struct KeySchema("KeySchema", "aws-properties-dynamodb-table-keyschema") {
        attribute_name("AttributeName", String);
        key_type("KeyType", String);
    }
    struct KinesisStreamSpecification("KinesisStreamSpecification", "aws-properties-dynamodb-table-kinesisstreamspecification") {
        approximate_creation_date_time_precision("ApproximateCreationDateTimePrecision", String) [KinesisStreamSpecificationApproximateCreationDateTimePrecision];
        stream_arn("StreamArn", String);
    }
    struct LocalSecondaryIndex("LocalSecondaryIndex", "aws-properties-dynamodb-table-localsecondaryindex") {
        index_name("IndexName", String);
        key_schema("KeySchema", Vec<KeySchema>);
        projection("Projection", Projection);
    }
    struct OnDemandThroughput("OnDemandThroughput", "aws-properties-dynamodb-table-ondemandthroughput") {
        max_read_request_units("MaxReadRequestUnits", i64);
        max_write_request_units("MaxWriteRequestUnits", i64);
    }
    struct PointInTimeRecoverySpecification("PointInTimeRecoverySpecification", "aws-properties-dynamodb-table-pointintimerecoveryspecification") {
        point_in_time_recovery_enabled("PointInTimeRecoveryEnabled", bool);
        recovery_period_in_days("RecoveryPeriodInDays", i64);
    }
    struct Projection("Projection", "aws-properties-dynamodb-table-projection") {
        non_key_attributes("NonKeyAttributes", Vec<String>);
        projection_type("ProjectionType", String) [ProjectionProjectionType];
    }
    struct ProvisionedThroughput("ProvisionedThroughput", "aws-properties-dynamodb-table-provisionedthroughput") {
        read_capacity_units("ReadCapacityUnits", i64);
        write_capacity_units("WriteCapacityUnits", i64);
    }
    struct ResourcePolicy("ResourcePolicy", "aws-properties-dynamodb-table-resourcepolicy") {
        policy_document("PolicyDocument", Json);
    }
    struct S3BucketSource("S3BucketSource", "aws-properties-dynamodb-table-s3bucketsource") {
        s3_bucket("S3Bucket", String);
        s3_bucket_owner("S3BucketOwner", String);
        s3_key_prefix("S3KeyPrefix", String);
    }
    struct SseSpecification("SSESpecification", "aws-properties-dynamodb-table-ssespecification") {
        kms_master_key_id("KMSMasterKeyId", String);
        sse_enabled("SSEEnabled", bool);
        sse_type("SSEType", String) [SseSpecificationSseType];
    }
    struct SearchSchemaElement("SearchSchemaElement", "aws-properties-dynamodb-table-searchschemaelement") {
        attribute_name("AttributeName", String);
        search_schema_element_type("SearchSchemaElementType", String) [SearchSchemaElementSearchSchemaElementType];
    }
    struct StreamSpecification("StreamSpecification", "aws-properties-dynamodb-table-streamspecification") {
        resource_policy("ResourcePolicy", ResourcePolicy);
        stream_view_type("StreamViewType", String) [StreamSpecificationStreamViewType];
        tags("Tags", Vec<Tag>);
    }
    struct TimeToLiveSpecification("TimeToLiveSpecification", "aws-properties-dynamodb-table-timetolivespecification") {
        attribute_name("AttributeName", String);
        enabled("Enabled", bool);
    }
    struct VectorAttribute("VectorAttribute", "aws-properties-dynamodb-table-vectorattribute") {
        attribute_name("AttributeName", String);
    }
    struct VectorIndex("VectorIndex", "aws-properties-dynamodb-table-vectorindex") {
        dimensions("Dimensions", i64);
        distance_function("DistanceFunction", String) [VectorIndexDistanceFunction];
        index_name("IndexName", String);
        projection("Projection", Projection);
        search_schema("SearchSchema", Vec<SearchSchemaElement>);
        vector_attribute("VectorAttribute", VectorAttribute);
    }
    struct WarmThroughput("WarmThroughput", "aws-properties-dynamodb-table-warmthroughput") {
        read_units_per_second("ReadUnitsPerSecond", i64);
        write_units_per_second("WriteUnitsPerSecond", i64);
    }
    enum AttributeDefinitionAttributeType("AttributeDefinitionAttributeType", "aws-properties-dynamodb-table-attributedefinition") {
        B("B");
        N("N");
        S("S");
    }
    enum BillingMode("BillingMode", "aws-resource-dynamodb-table") {
        PAY_PER_REQUEST("PAY_PER_REQUEST");
        PROVISIONED("PROVISIONED");
    }
    enum ContributorInsightsSpecificationMode("ContributorInsightsSpecificationMode", "aws-properties-dynamodb-table-contributorinsightsspecification") {
        ACCESSED_AND_THROTTLED_KEYS("ACCESSED_AND_THROTTLED_KEYS");
        THROTTLED_KEYS("THROTTLED_KEYS");
    }
    enum KinesisStreamSpecificationApproximateCreationDateTimePrecision("KinesisStreamSpecificationApproximateCreationDateTimePrecision", "aws-properties-dynamodb-table-kinesisstreamspecification") {
        MICROSECOND("MICROSECOND");
        MILLISECOND("MILLISECOND");
    }
    enum ProjectionProjectionType("ProjectionProjectionType", "aws-properties-dynamodb-table-projection") {
        ALL("ALL");
        INCLUDE("INCLUDE");
        KEYS_ONLY("KEYS_ONLY");
    }
    enum SseSpecificationSseType("SSESpecificationSSEType", "aws-properties-dynamodb-table-ssespecification") {
        KMS("KMS");
    }
    enum SearchSchemaElementSearchSchemaElementType("SearchSchemaElementSearchSchemaElementType", "aws-properties-dynamodb-table-searchschemaelement") {
        HASH("HASH");
        INLINE_FILTER("INLINE_FILTER");
    }
    enum StreamSpecificationStreamViewType("StreamSpecificationStreamViewType", "aws-properties-dynamodb-table-streamspecification") {
        KEYS_ONLY("KEYS_ONLY");
        NEW_AND_OLD_IMAGES("NEW_AND_OLD_IMAGES");
        NEW_IMAGE("NEW_IMAGE");
        OLD_IMAGE("OLD_IMAGE");
    }
    enum TableClass("TableClass", "aws-resource-dynamodb-table") {
        STANDARD("STANDARD");
        STANDARD_INFREQUENT_ACCESS("STANDARD_INFREQUENT_ACCESS");
    }
    enum VectorIndexDistanceFunction("VectorIndexDistanceFunction", "aws-properties-dynamodb-table-vectorindex") {
        COSINE("COSINE");
        DOT_PRODUCT("DOT_PRODUCT");
        EUCLIDEAN("EUCLIDEAN");
    }
}
