// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::DSQL::Cluster", "aws-resource-dsql-cluster") {
        deletion_protection_enabled("DeletionProtectionEnabled", bool);
        kms_encryption_key("KmsEncryptionKey", String);
        metric_groups("MetricGroups", Vec<MetricGroup>);
        multi_region_properties("MultiRegionProperties", MultiRegionProperties);
        policy_document("PolicyDocument", String);
        recovery_period_in_days("RecoveryPeriodInDays", i64);
        source("Source", Source);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        encryption_details_encryption_status("EncryptionDetails.EncryptionStatus", String);
        encryption_details_encryption_type("EncryptionDetails.EncryptionType", String);
        encryption_details_kms_key_arn("EncryptionDetails.KmsKeyArn", String);
        endpoint("Endpoint", String);
        identifier("Identifier", String);
        policy_version("PolicyVersion", String);
        resource_arn("ResourceArn", String);
        status("Status", String);
        vpc_endpoint("VpcEndpoint", String);
        vpc_endpoint_service_name("VpcEndpointServiceName", String);
    }
    struct MetricGroup("MetricGroup", "aws-properties-dsql-cluster-metricgroup") {
        metric_group("MetricGroup", String) [MetricGroupMetricGroup];
    }
    struct MultiRegionProperties("MultiRegionProperties", "aws-properties-dsql-cluster-multiregionproperties") {
        clusters("Clusters", Vec<String>);
        witness_region("WitnessRegion", String);
    }
    struct PointInTimeSource("PointInTimeSource", "aws-properties-dsql-cluster-pointintimesource") {
        source_cluster_identifier("SourceClusterIdentifier", String);
        target("Target", PointInTimeTarget);
    }
    struct PointInTimeTarget("PointInTimeTarget", "aws-properties-dsql-cluster-pointintimetarget") {
        timespec("Timespec", Timespec);
        timestamp("Timestamp", String);
    }
    struct Source("Source", "aws-properties-dsql-cluster-source") {
        point_in_time("PointInTime", PointInTimeSource);
    }
    struct Timespec("Timespec", "aws-properties-dsql-cluster-timespec") {
        nanoseconds("Nanoseconds", i64);
        seconds("Seconds", i64);
    }
    enum MetricGroupMetricGroup("MetricGroupMetricGroup", "aws-properties-dsql-cluster-metricgroup") {
        STATEMENT_STATISTICS("STATEMENT_STATISTICS");
    }
}

formwork::__resource! {
    mod stream;
    type Stream("AWS::DSQL::Stream", "aws-resource-dsql-stream") {
        cluster_identifier("ClusterIdentifier", String);
        format("Format", String) [Format];
        ordering("Ordering", String) [Ordering];
        tags("Tags", Vec<Tag>);
        target_definition("TargetDefinition", TargetDefinition);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        status("Status", String);
        stream_identifier("StreamIdentifier", String);
    }
    struct KinesisTargetDefinition("KinesisTargetDefinition", "aws-properties-dsql-stream-kinesistargetdefinition") {
        role_arn("RoleArn", String);
        stream_arn("StreamArn", String);
    }
    struct TargetDefinition("TargetDefinition", "aws-properties-dsql-stream-targetdefinition") {
        kinesis("Kinesis", KinesisTargetDefinition);
    }
    enum Format("Format", "aws-resource-dsql-stream") {
        JSON("JSON");
    }
    enum Ordering("Ordering", "aws-resource-dsql-stream") {
        UNORDERED("UNORDERED");
    }
}
