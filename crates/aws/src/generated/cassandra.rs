// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod keyspace;
    type Keyspace("AWS::Cassandra::Keyspace", "aws-resource-cassandra-keyspace") {
        client_side_timestamps_enabled("ClientSideTimestampsEnabled", bool);
        keyspace_name("KeyspaceName", String);
        replication_specification("ReplicationSpecification", ReplicationSpecification);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct ReplicationSpecification("ReplicationSpecification", "aws-properties-cassandra-keyspace-replicationspecification") {
        region_list("RegionList", Vec<String>);
        replication_strategy("ReplicationStrategy", String) [ReplicationSpecificationReplicationStrategy];
    }
    enum ReplicationSpecificationReplicationStrategy("ReplicationSpecificationReplicationStrategy", "aws-properties-cassandra-keyspace-replicationspecification") {
        MULTI_REGION("MULTI_REGION");
        SINGLE_REGION("SINGLE_REGION");
    }
}

formwork::__resource! {
    mod table;
    type Table("AWS::Cassandra::Table", "aws-resource-cassandra-table") {
        auto_scaling_specifications("AutoScalingSpecifications", AutoScalingSpecification);
        billing_mode("BillingMode", BillingMode);
        cdc_specification("CdcSpecification", CdcSpecification);
        client_side_timestamps_enabled("ClientSideTimestampsEnabled", bool);
        clustering_key_columns("ClusteringKeyColumns", Vec<ClusteringKeyColumn>);
        default_time_to_live("DefaultTimeToLive", i64);
        encryption_specification("EncryptionSpecification", EncryptionSpecification);
        keyspace_name("KeyspaceName", String);
        partition_key_columns("PartitionKeyColumns", Vec<Column>);
        point_in_time_recovery_enabled("PointInTimeRecoveryEnabled", bool);
        regular_columns("RegularColumns", Vec<Column>);
        replica_specifications("ReplicaSpecifications", Vec<ReplicaSpecification>);
        table_name("TableName", String);
        tags("Tags", Vec<Tag>);
        warm_throughput("WarmThroughput", WarmThroughput);
    }
    attributes {
    }
    struct AutoScalingSetting("AutoScalingSetting", "aws-properties-cassandra-table-autoscalingsetting") {
        auto_scaling_disabled("AutoScalingDisabled", bool);
        maximum_units("MaximumUnits", i64);
        minimum_units("MinimumUnits", i64);
        scaling_policy("ScalingPolicy", ScalingPolicy);
    }
    struct AutoScalingSpecification("AutoScalingSpecification", "aws-properties-cassandra-table-autoscalingspecification") {
        read_capacity_auto_scaling("ReadCapacityAutoScaling", AutoScalingSetting);
        write_capacity_auto_scaling("WriteCapacityAutoScaling", AutoScalingSetting);
    }
    struct BillingMode("BillingMode", "aws-properties-cassandra-table-billingmode") {
        mode("Mode", String) [Mode];
        provisioned_throughput("ProvisionedThroughput", ProvisionedThroughput);
    }
    struct CdcSpecification("CdcSpecification", "aws-properties-cassandra-table-cdcspecification") {
        status("Status", String) [CdcStatus];
        tags("Tags", Vec<Tag>);
        view_type("ViewType", String) [CdcViewType];
    }
    struct ClusteringKeyColumn("ClusteringKeyColumn", "aws-properties-cassandra-table-clusteringkeycolumn") {
        column("Column", Column);
        order_by("OrderBy", String) [ClusteringKeyColumnOrderBy];
    }
    struct Column("Column", "aws-properties-cassandra-table-column") {
        column_name("ColumnName", String);
        column_type("ColumnType", String);
    }
    struct EncryptionSpecification("EncryptionSpecification", "aws-properties-cassandra-table-encryptionspecification") {
        encryption_type("EncryptionType", String) [EncryptionType];
        kms_key_identifier("KmsKeyIdentifier", String);
    }
    struct ProvisionedThroughput("ProvisionedThroughput", "aws-properties-cassandra-table-provisionedthroughput") {
        read_capacity_units("ReadCapacityUnits", i64);
        write_capacity_units("WriteCapacityUnits", i64);
    }
    struct ReplicaSpecification("ReplicaSpecification", "aws-properties-cassandra-table-replicaspecification") {
        read_capacity_auto_scaling("ReadCapacityAutoScaling", AutoScalingSetting);
        read_capacity_units("ReadCapacityUnits", i64);
        region("Region", String);
    }
    struct ScalingPolicy("ScalingPolicy", "aws-properties-cassandra-table-scalingpolicy") {
        target_tracking_scaling_policy_configuration("TargetTrackingScalingPolicyConfiguration", TargetTrackingScalingPolicyConfiguration);
    }
    struct TargetTrackingScalingPolicyConfiguration("TargetTrackingScalingPolicyConfiguration", "aws-properties-cassandra-table-targettrackingscalingpolicyconfiguration") {
        disable_scale_in("DisableScaleIn", bool);
        scale_in_cooldown("ScaleInCooldown", i64);
        scale_out_cooldown("ScaleOutCooldown", i64);
        target_value("TargetValue", i64);
    }
    struct WarmThroughput("WarmThroughput", "aws-properties-cassandra-table-warmthroughput") {
        read_units_per_second("ReadUnitsPerSecond", i64);
        write_units_per_second("WriteUnitsPerSecond", i64);
    }
    enum CdcStatus("CdcStatus", "aws-properties-cassandra-table-cdcspecification") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum CdcViewType("CdcViewType", "aws-properties-cassandra-table-cdcspecification") {
        KEYS_ONLY("KEYS_ONLY");
        NEW_AND_OLD_IMAGES("NEW_AND_OLD_IMAGES");
        NEW_IMAGE("NEW_IMAGE");
        OLD_IMAGE("OLD_IMAGE");
    }
    enum ClusteringKeyColumnOrderBy("ClusteringKeyColumnOrderBy", "aws-properties-cassandra-table-clusteringkeycolumn") {
        ASC("ASC");
        DESC("DESC");
    }
    enum EncryptionType("EncryptionType", "aws-properties-cassandra-table-encryptionspecification") {
        AWS_OWNED_KMS_KEY("AWS_OWNED_KMS_KEY");
        CUSTOMER_MANAGED_KMS_KEY("CUSTOMER_MANAGED_KMS_KEY");
    }
    enum Mode("Mode", "aws-properties-cassandra-table-billingmode") {
        ON_DEMAND("ON_DEMAND");
        PROVISIONED("PROVISIONED");
    }
}

formwork::__resource! {
    mod r#type;
    type Type("AWS::Cassandra::Type", "aws-resource-cassandra-type") {
        fields("Fields", Vec<Field>);
        keyspace_name("KeyspaceName", String);
        type_name("TypeName", String);
    }
    attributes {
        direct_parent_types("DirectParentTypes", Vec<String>);
        direct_referring_tables("DirectReferringTables", Vec<String>);
        keyspace_arn("KeyspaceArn", String);
        last_modified_timestamp("LastModifiedTimestamp", f64);
        max_nesting_depth("MaxNestingDepth", i64);
    }
    struct Field("Field", "aws-properties-cassandra-type-field") {
        field_name("FieldName", String);
        field_type("FieldType", String);
    }
}
