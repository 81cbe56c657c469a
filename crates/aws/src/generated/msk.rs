// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod batch_scram_secret;
    type BatchScramSecret("AWS::MSK::BatchScramSecret", "aws-resource-msk-batchscramsecret") {
        cluster_arn("ClusterArn", String);
        secret_arn_list("SecretArnList", Vec<String>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod channel;
    type Channel("AWS::MSK::Channel", "aws-resource-msk-channel") {
        channel_name("ChannelName", String);
        cluster_arn("ClusterArn", String);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        iceberg_destination_configuration("IcebergDestinationConfiguration", IcebergDestinationConfiguration);
        logging_info("LoggingInfo", ChannelLoggingInfo);
        s3_destination_configuration("S3DestinationConfiguration", S3DestinationConfiguration);
        tags("Tags", Map<String>);
        topic_configuration_list("TopicConfigurationList", Vec<TopicConfiguration>);
    }
    attributes {
        channel_arn("ChannelArn", String);
        state_info_code("StateInfo.Code", String);
        state_info_message("StateInfo.Message", String);
        status("Status", String);
    }
    struct CatalogProperty("Catalog", "aws-properties-msk-channel-catalog") {
        catalog_arn("CatalogArn", String);
        warehouse_location("WarehouseLocation", String);
    }
    struct ChannelLoggingInfo("ChannelLoggingInfo", "aws-properties-msk-channel-channellogginginfo") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogsLogDestination);
        firehose("Firehose", FirehoseLogDestination);
        s3("S3", S3LogDestination);
    }
    struct CloudWatchLogsLogDestination("CloudWatchLogsLogDestination", "aws-properties-msk-channel-cloudwatchlogslogdestination") {
        enabled("Enabled", bool);
        log_group("LogGroup", String);
    }
    struct DeadLetterQueueS3("DeadLetterQueueS3", "aws-properties-msk-channel-deadletterqueues3") {
        bucket_arn("BucketArn", String);
        error_output_prefix("ErrorOutputPrefix", String);
        expected_bucket_owner("ExpectedBucketOwner", String);
    }
    struct DestinationTable("DestinationTable", "aws-properties-msk-channel-destinationtable") {
        destination_database_name("DestinationDatabaseName", String);
        destination_table_name("DestinationTableName", String);
        partition_spec("PartitionSpec", PartitionSpec);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-msk-channel-encryptionconfiguration") {
        kms_key_arn("KmsKeyArn", String);
    }
    struct FirehoseLogDestination("FirehoseLogDestination", "aws-properties-msk-channel-firehoselogdestination") {
        delivery_stream("DeliveryStream", String);
        enabled("Enabled", bool);
    }
    struct IcebergDestinationConfiguration("IcebergDestinationConfiguration", "aws-properties-msk-channel-icebergdestinationconfiguration") {
        append_only("AppendOnly", bool);
        catalog("Catalog", CatalogProperty);
        compression_type("CompressionType", String) [IcebergCompressionType];
        data_freshness_in_seconds("DataFreshnessInSeconds", i64);
        dead_letter_queue_s3("DeadLetterQueueS3", DeadLetterQueueS3);
        destination_table_list("DestinationTableList", Vec<DestinationTable>);
        schema_evolution("SchemaEvolution", SchemaEvolution);
        service_execution_role_arn("ServiceExecutionRoleArn", String);
        table_creation("TableCreation", TableCreation);
    }
    struct PartitionSource("PartitionSource", "aws-properties-msk-channel-partitionsource") {
        source_name("SourceName", String);
    }
    struct PartitionSpec("PartitionSpec", "aws-properties-msk-channel-partitionspec") {
        partition_strategy("PartitionStrategy", String) [PartitionStrategy];
        source_list("SourceList", Vec<PartitionSource>);
    }
    struct RecordConverter("RecordConverter", "aws-properties-msk-channel-recordconverter") {
        value_converter("ValueConverter", String) [ValueConverter];
    }
    struct RecordSchema("RecordSchema", "aws-properties-msk-channel-recordschema") {
        gsr_arn("GsrArn", String);
    }
    struct S3DestinationConfiguration("S3DestinationConfiguration", "aws-properties-msk-channel-s3destinationconfiguration") {
        data_freshness_in_seconds("DataFreshnessInSeconds", i64);
        dead_letter_queue_s3("DeadLetterQueueS3", DeadLetterQueueS3);
        service_execution_role_arn("ServiceExecutionRoleArn", String);
        storage("Storage", S3Storage);
    }
    struct S3LogDestination("S3LogDestination", "aws-properties-msk-channel-s3logdestination") {
        bucket("Bucket", String);
        enabled("Enabled", bool);
        prefix("Prefix", String);
    }
    struct S3Storage("S3Storage", "aws-properties-msk-channel-s3storage") {
        bucket_arn("BucketArn", String);
        compression_type("CompressionType", String) [S3CompressionType];
        expected_bucket_owner("ExpectedBucketOwner", String);
        output_key_template("OutputKeyTemplate", String);
        output_prefix("OutputPrefix", String);
        storage_class("StorageClass", String) [S3StorageClass];
    }
    struct SchemaEvolution("SchemaEvolution", "aws-properties-msk-channel-schemaevolution") {
        enable_schema_evolution("EnableSchemaEvolution", bool);
    }
    struct TableCreation("TableCreation", "aws-properties-msk-channel-tablecreation") {
        enable_table_creation("EnableTableCreation", bool);
    }
    struct TopicConfiguration("TopicConfiguration", "aws-properties-msk-channel-topicconfiguration") {
        record_converter("RecordConverter", RecordConverter);
        record_schema("RecordSchema", RecordSchema);
        topic_arn("TopicArn", String);
    }
    enum IcebergCompressionType("IcebergCompressionType", "aws-properties-msk-channel-icebergdestinationconfiguration") {
        SNAPPY("SNAPPY");
        ZSTD("ZSTD");
    }
    enum PartitionStrategy("PartitionStrategy", "aws-properties-msk-channel-partitionspec") {
        TIME_HOUR("TIME_HOUR");
    }
    enum S3CompressionType("S3CompressionType", "aws-properties-msk-channel-s3storage") {
        GZIP("GZIP");
        NONE("NONE");
        ZSTD("ZSTD");
    }
    enum S3StorageClass("S3StorageClass", "aws-properties-msk-channel-s3storage") {
        GLACIER_IR("GLACIER_IR");
        INTELLIGENT_TIERING("INTELLIGENT_TIERING");
        STANDARD("STANDARD");
    }
    enum ValueConverter("ValueConverter", "aws-properties-msk-channel-recordconverter") {
        BYTE_ARRAY("BYTE_ARRAY");
        JSON("JSON");
        JSON_SCHEMA_GSR("JSON_SCHEMA_GSR");
        STRING("STRING");
    }
}

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::MSK::Cluster", "aws-resource-msk-cluster") {
        broker_node_group_info("BrokerNodeGroupInfo", BrokerNodeGroupInfo);
        client_authentication("ClientAuthentication", ClientAuthentication);
        cluster_name("ClusterName", String);
        configuration_info("ConfigurationInfo", ConfigurationInfo);
        encryption_info("EncryptionInfo", EncryptionInfo);
        enhanced_monitoring("EnhancedMonitoring", String) [EnhancedMonitoring];
        kafka_version("KafkaVersion", String);
        logging_info("LoggingInfo", LoggingInfo);
        number_of_broker_nodes("NumberOfBrokerNodes", i64);
        open_monitoring("OpenMonitoring", OpenMonitoring);
        rebalancing("Rebalancing", Rebalancing);
        storage_mode("StorageMode", String) [StorageMode];
        tags("Tags", Map<String>);
        zookeeper_access("ZookeeperAccess", ZookeeperAccess);
    }
    attributes {
        arn("Arn", String);
        current_version("CurrentVersion", String);
    }
    struct AuthorizerLogs("AuthorizerLogs", "aws-properties-msk-cluster-authorizerlogs") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogs);
        firehose("Firehose", Firehose);
        s3("S3", S3);
    }
    struct BrokerLogs("BrokerLogs", "aws-properties-msk-cluster-brokerlogs") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogs);
        firehose("Firehose", Firehose);
        s3("S3", S3);
    }
    struct BrokerNodeGroupInfo("BrokerNodeGroupInfo", "aws-properties-msk-cluster-brokernodegroupinfo") {
        broker_az_distribution("BrokerAZDistribution", String) [BrokerNodeGroupInfoBrokerAzDistribution];
        client_subnets("ClientSubnets", Vec<String>);
        connectivity_info("ConnectivityInfo", ConnectivityInfo);
        instance_type("InstanceType", String);
        security_groups("SecurityGroups", Vec<String>);
        storage_info("StorageInfo", StorageInfo);
        topic_reassignment("TopicReassignment", String) [BrokerNodeGroupInfoTopicReassignment];
    }
    struct ClientAuthentication("ClientAuthentication", "aws-properties-msk-cluster-clientauthentication") {
        sasl("Sasl", Sasl);
        tls("Tls", Tls);
        unauthenticated("Unauthenticated", Unauthenticated);
    }
    struct CloudWatchLogs("CloudWatchLogs", "aws-properties-msk-cluster-cloudwatchlogs") {
        enabled("Enabled", bool);
        log_group("LogGroup", String);
    }
    struct ConfigurationInfo("ConfigurationInfo", "aws-properties-msk-cluster-configurationinfo") {
        arn("Arn", String);
        revision("Revision", i64);
    }
    struct ConnectivityInfo("ConnectivityInfo", "aws-properties-msk-cluster-connectivityinfo") {
        network_type("NetworkType", String) [NetworkType];
        public_access("PublicAccess", PublicAccess);
        vpc_connectivity("VpcConnectivity", VpcConnectivity);
    }
    struct EbsStorageInfo("EBSStorageInfo", "aws-properties-msk-cluster-ebsstorageinfo") {
        provisioned_throughput("ProvisionedThroughput", ProvisionedThroughput);
        volume_size("VolumeSize", i64);
    }
    struct EncryptionAtRest("EncryptionAtRest", "aws-properties-msk-cluster-encryptionatrest") {
        data_volume_kms_key_id("DataVolumeKMSKeyId", String);
    }
    struct EncryptionInTransit("EncryptionInTransit", "aws-properties-msk-cluster-encryptionintransit") {
        client_broker("ClientBroker", String) [EncryptionInTransitClientBroker];
        in_cluster("InCluster", bool);
    }
    struct EncryptionInfo("EncryptionInfo", "aws-properties-msk-cluster-encryptioninfo") {
        encryption_at_rest("EncryptionAtRest", EncryptionAtRest);
        encryption_in_transit("EncryptionInTransit", EncryptionInTransit);
    }
    struct Firehose("Firehose", "aws-properties-msk-cluster-firehose") {
        delivery_stream("DeliveryStream", String);
        enabled("Enabled", bool);
    }
    struct Iam("Iam", "aws-properties-msk-cluster-iam") {
        enabled("Enabled", bool);
    }
    struct JmxExporter("JmxExporter", "aws-properties-msk-cluster-jmxexporter") {
        enabled_in_broker("EnabledInBroker", bool);
    }
    struct LoggingInfo("LoggingInfo", "aws-properties-msk-cluster-logginginfo") {
        authorizer_logs("AuthorizerLogs", AuthorizerLogs);
        broker_logs("BrokerLogs", BrokerLogs);
    }
    struct NodeExporter("NodeExporter", "aws-properties-msk-cluster-nodeexporter") {
        enabled_in_broker("EnabledInBroker", bool);
    }
    struct OpenMonitoring("OpenMonitoring", "aws-properties-msk-cluster-openmonitoring") {
        prometheus("Prometheus", Prometheus);
    }
    struct Prometheus("Prometheus", "aws-properties-msk-cluster-prometheus") {
        jmx_exporter("JmxExporter", JmxExporter);
        node_exporter("NodeExporter", NodeExporter);
    }
    struct ProvisionedThroughput("ProvisionedThroughput", "aws-properties-msk-cluster-provisionedthroughput") {
        enabled("Enabled", bool);
        volume_throughput("VolumeThroughput", i64);
    }
    struct PublicAccess("PublicAccess", "aws-properties-msk-cluster-publicaccess") {
        r#type("Type", String);
    }
    struct Rebalancing("Rebalancing", "aws-properties-msk-cluster-rebalancing") {
        status("Status", String) [RebalancingStatus];
    }
    struct S3("S3", "aws-properties-msk-cluster-s3") {
        bucket("Bucket", String);
        enabled("Enabled", bool);
        prefix("Prefix", String);
    }
    struct Sasl("Sasl", "aws-properties-msk-cluster-sasl") {
        iam("Iam", Iam);
        scram("Scram", Scram);
    }
    struct Scram("Scram", "aws-properties-msk-cluster-scram") {
        enabled("Enabled", bool);
    }
    struct StorageInfo("StorageInfo", "aws-properties-msk-cluster-storageinfo") {
        ebs_storage_info("EBSStorageInfo", EbsStorageInfo);
    }
    struct Tls("Tls", "aws-properties-msk-cluster-tls") {
        certificate_authority_arn_list("CertificateAuthorityArnList", Vec<String>);
        enabled("Enabled", bool);
    }
    struct Unauthenticated("Unauthenticated", "aws-properties-msk-cluster-unauthenticated") {
        enabled("Enabled", bool);
    }
    struct VpcConnectivity("VpcConnectivity", "aws-properties-msk-cluster-vpcconnectivity") {
        client_authentication("ClientAuthentication", VpcConnectivityClientAuthentication);
    }
    struct VpcConnectivityClientAuthentication("VpcConnectivityClientAuthentication", "aws-properties-msk-cluster-vpcconnectivityclientauthentication") {
        sasl("Sasl", VpcConnectivitySasl);
        tls("Tls", VpcConnectivityTls);
    }
    struct VpcConnectivityIam("VpcConnectivityIam", "aws-properties-msk-cluster-vpcconnectivityiam") {
        enabled("Enabled", bool);
    }
    struct VpcConnectivitySasl("VpcConnectivitySasl", "aws-properties-msk-cluster-vpcconnectivitysasl") {
        iam("Iam", VpcConnectivityIam);
        scram("Scram", VpcConnectivityScram);
    }
    struct VpcConnectivityScram("VpcConnectivityScram", "aws-properties-msk-cluster-vpcconnectivityscram") {
        enabled("Enabled", bool);
    }
    struct VpcConnectivityTls("VpcConnectivityTls", "aws-properties-msk-cluster-vpcconnectivitytls") {
        enabled("Enabled", bool);
    }
    struct ZookeeperAccess("ZookeeperAccess", "aws-properties-msk-cluster-zookeeperaccess") {
        enabled("Enabled", bool);
    }
    enum BrokerNodeGroupInfoBrokerAzDistribution("BrokerNodeGroupInfoBrokerAZDistribution", "aws-properties-msk-cluster-brokernodegroupinfo") {
        DEFAULT("DEFAULT");
    }
    enum BrokerNodeGroupInfoTopicReassignment("BrokerNodeGroupInfoTopicReassignment", "aws-properties-msk-cluster-brokernodegroupinfo") {
        AUTO("AUTO");
        MANUAL("MANUAL");
    }
    enum EncryptionInTransitClientBroker("EncryptionInTransitClientBroker", "aws-properties-msk-cluster-encryptionintransit") {
        PLAINTEXT("PLAINTEXT");
        TLS("TLS");
        TLS_PLAINTEXT("TLS_PLAINTEXT");
    }
    enum EnhancedMonitoring("EnhancedMonitoring", "aws-resource-msk-cluster") {
        DEFAULT("DEFAULT");
        PER_BROKER("PER_BROKER");
        PER_TOPIC_PER_BROKER("PER_TOPIC_PER_BROKER");
        PER_TOPIC_PER_PARTITION("PER_TOPIC_PER_PARTITION");
    }
    enum NetworkType("NetworkType", "aws-properties-msk-cluster-connectivityinfo") {
        DUAL("DUAL");
        IPV4("IPV4");
    }
    enum RebalancingStatus("RebalancingStatus", "aws-properties-msk-cluster-rebalancing") {
        ACTIVE("ACTIVE");
        PAUSED("PAUSED");
    }
    enum StorageMode("StorageMode", "aws-resource-msk-cluster") {
        LOCAL("LOCAL");
        TIERED("TIERED");
    }
}

formwork::__resource! {
    mod cluster_policy;
    type ClusterPolicy("AWS::MSK::ClusterPolicy", "aws-resource-msk-clusterpolicy") {
        cluster_arn("ClusterArn", String);
        policy("Policy", Json);
    }
    attributes {
        current_version("CurrentVersion", String);
    }
}

formwork::__resource! {
    mod configuration;
    type Configuration("AWS::MSK::Configuration", "aws-resource-msk-configuration") {
        description("Description", String);
        kafka_versions_list("KafkaVersionsList", Vec<String>);
        latest_revision("LatestRevision", LatestRevision);
        name("Name", String);
        server_properties("ServerProperties", String);
    }
    attributes {
        arn("Arn", String);
        latest_revision_creation_time("LatestRevision.CreationTime", String);
        latest_revision_description("LatestRevision.Description", String);
        latest_revision_revision("LatestRevision.Revision", i64);
    }
    struct LatestRevision("LatestRevision", "aws-properties-msk-configuration-latestrevision") {
        creation_time("CreationTime", String);
        description("Description", String);
        revision("Revision", i64);
    }
}

formwork::__resource! {
    mod replicator;
    type Replicator("AWS::MSK::Replicator", "aws-resource-msk-replicator") {
        description("Description", String);
        kafka_clusters("KafkaClusters", Vec<KafkaCluster>);
        log_delivery("LogDelivery", LogDelivery);
        replication_info_list("ReplicationInfoList", Vec<ReplicationInfo>);
        replicator_name("ReplicatorName", String);
        service_execution_role_arn("ServiceExecutionRoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        current_version("CurrentVersion", String);
        replicator_arn("ReplicatorArn", String);
    }
    struct AmazonMskCluster("AmazonMskCluster", "aws-properties-msk-replicator-amazonmskcluster") {
        msk_cluster_arn("MskClusterArn", String);
    }
    struct ApacheKafkaCluster("ApacheKafkaCluster", "aws-properties-msk-replicator-apachekafkacluster") {
        apache_kafka_cluster_id("ApacheKafkaClusterId", String);
        bootstrap_broker_string("BootstrapBrokerString", String);
    }
    struct CloudWatchLogs("CloudWatchLogs", "aws-properties-msk-replicator-cloudwatchlogs") {
        enabled("Enabled", bool);
        log_group("LogGroup", String);
    }
    struct ConsumerGroupReplication("ConsumerGroupReplication", "aws-properties-msk-replicator-consumergroupreplication") {
        consumer_group_offset_sync_mode("ConsumerGroupOffsetSyncMode", String) [ConsumerGroupOffsetSyncMode];
        consumer_groups_to_exclude("ConsumerGroupsToExclude", Vec<String>);
        consumer_groups_to_replicate("ConsumerGroupsToReplicate", Vec<String>);
        detect_and_copy_new_consumer_groups("DetectAndCopyNewConsumerGroups", bool);
        synchronise_consumer_group_offsets("SynchroniseConsumerGroupOffsets", bool);
    }
    struct Firehose("Firehose", "aws-properties-msk-replicator-firehose") {
        delivery_stream("DeliveryStream", String);
        enabled("Enabled", bool);
    }
    struct KafkaCluster("KafkaCluster", "aws-properties-msk-replicator-kafkacluster") {
        amazon_msk_cluster("AmazonMskCluster", AmazonMskCluster);
        apache_kafka_cluster("ApacheKafkaCluster", ApacheKafkaCluster);
        client_authentication("ClientAuthentication", KafkaClusterClientAuthentication);
        encryption_in_transit("EncryptionInTransit", KafkaClusterEncryptionInTransit);
        vpc_config("VpcConfig", KafkaClusterClientVpcConfig);
    }
    struct KafkaClusterClientAuthentication("KafkaClusterClientAuthentication", "aws-properties-msk-replicator-kafkaclusterclientauthentication") {
        mtls("MTLS", KafkaClusterMtlsAuthentication);
        sasl_oauth_bearer("SaslOAuthBearer", KafkaClusterSaslOauthBearerAuthentication);
        sasl_scram("SaslScram", KafkaClusterSaslScramAuthentication);
    }
    struct KafkaClusterClientVpcConfig("KafkaClusterClientVpcConfig", "aws-properties-msk-replicator-kafkaclusterclientvpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct KafkaClusterEncryptionInTransit("KafkaClusterEncryptionInTransit", "aws-properties-msk-replicator-kafkaclusterencryptionintransit") {
        encryption_type("EncryptionType", String) [KafkaClusterEncryptionInTransitType];
        root_ca_certificate("RootCaCertificate", String);
    }
    struct KafkaClusterMtlsAuthentication("KafkaClusterMtlsAuthentication", "aws-properties-msk-replicator-kafkaclustermtlsauthentication") {
        secret_arn("SecretArn", String);
    }
    struct KafkaClusterOauthClientCredentials("KafkaClusterOAuthClientCredentials", "aws-properties-msk-replicator-kafkaclusteroauthclientcredentials") {
        token_request_secret_arn("TokenRequestSecretArn", String);
    }
    struct KafkaClusterOauthClientCredentialsAssertion("KafkaClusterOAuthClientCredentialsAssertion", "aws-properties-msk-replicator-kafkaclusteroauthclientcredentialsassertion") {
        audience("Audience", String);
        signing_algorithm("SigningAlgorithm", String) [JwtSigningAlgorithm];
        token_request_secret_arn("TokenRequestSecretArn", String);
    }
    struct KafkaClusterOauthIamJwtBearer("KafkaClusterOAuthIamJwtBearer", "aws-properties-msk-replicator-kafkaclusteroauthiamjwtbearer") {
        audience("Audience", String);
        signing_algorithm("SigningAlgorithm", String) [JwtSigningAlgorithm];
        token_request_secret_arn("TokenRequestSecretArn", String);
    }
    struct KafkaClusterSaslOauthBearerAuthentication("KafkaClusterSaslOAuthBearerAuthentication", "aws-properties-msk-replicator-kafkaclustersasloauthbearerauthentication") {
        client_credentials("ClientCredentials", KafkaClusterOauthClientCredentials);
        client_credentials_assertion("ClientCredentialsAssertion", KafkaClusterOauthClientCredentialsAssertion);
        iam_jwt_bearer("IamJwtBearer", KafkaClusterOauthIamJwtBearer);
        scope("Scope", String);
        token_endpoint_authentication_method("TokenEndpointAuthenticationMethod", String) [TokenEndpointAuthenticationMethod];
        token_endpoint_tls_certificate_arn("TokenEndpointTlsCertificateArn", String);
        token_endpoint_url("TokenEndpointUrl", String);
    }
    struct KafkaClusterSaslScramAuthentication("KafkaClusterSaslScramAuthentication", "aws-properties-msk-replicator-kafkaclustersaslscramauthentication") {
        mechanism("Mechanism", String) [KafkaClusterSaslScramMechanism];
        secret_arn("SecretArn", String);
    }
    struct LogDelivery("LogDelivery", "aws-properties-msk-replicator-logdelivery") {
        replicator_log_delivery("ReplicatorLogDelivery", ReplicatorLogDelivery);
    }
    struct ReplicationInfo("ReplicationInfo", "aws-properties-msk-replicator-replicationinfo") {
        consumer_group_replication("ConsumerGroupReplication", ConsumerGroupReplication);
        source_kafka_cluster_arn("SourceKafkaClusterArn", String);
        source_kafka_cluster_id("SourceKafkaClusterId", String);
        target_compression_type("TargetCompressionType", String) [ReplicationInfoTargetCompressionType];
        target_kafka_cluster_arn("TargetKafkaClusterArn", String);
        target_kafka_cluster_id("TargetKafkaClusterId", String);
        topic_replication("TopicReplication", TopicReplication);
    }
    struct ReplicationStartingPosition("ReplicationStartingPosition", "aws-properties-msk-replicator-replicationstartingposition") {
        r#type("Type", String) [ReplicationStartingPositionType];
    }
    struct ReplicationTopicNameConfiguration("ReplicationTopicNameConfiguration", "aws-properties-msk-replicator-replicationtopicnameconfiguration") {
        r#type("Type", String) [ReplicationTopicNameConfigurationType];
    }
    struct ReplicatorLogDelivery("ReplicatorLogDelivery", "aws-properties-msk-replicator-replicatorlogdelivery") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogs);
        firehose("Firehose", Firehose);
        s3("S3", S3);
    }
    struct S3("S3", "aws-properties-msk-replicator-s3") {
        bucket("Bucket", String);
        enabled("Enabled", bool);
        prefix("Prefix", String);
    }
    struct TopicReplication("TopicReplication", "aws-properties-msk-replicator-topicreplication") {
        copy_access_control_lists_for_topics("CopyAccessControlListsForTopics", bool);
        copy_topic_configurations("CopyTopicConfigurations", bool);
        detect_and_copy_new_topics("DetectAndCopyNewTopics", bool);
        starting_position("StartingPosition", ReplicationStartingPosition);
        topic_name_configuration("TopicNameConfiguration", ReplicationTopicNameConfiguration);
        topics_to_exclude("TopicsToExclude", Vec<String>);
        topics_to_replicate("TopicsToReplicate", Vec<String>);
    }
    enum ConsumerGroupOffsetSyncMode("ConsumerGroupOffsetSyncMode", "aws-properties-msk-replicator-consumergroupreplication") {
        ENHANCED("ENHANCED");
        LEGACY("LEGACY");
    }
    enum JwtSigningAlgorithm("JwtSigningAlgorithm", "aws-properties-msk-replicator-kafkaclusteroauthclientcredentialsassertion") {
        ES384("ES384");
        RS256("RS256");
    }
    enum KafkaClusterEncryptionInTransitType("KafkaClusterEncryptionInTransitType", "aws-properties-msk-replicator-kafkaclusterencryptionintransit") {
        TLS("TLS");
    }
    enum KafkaClusterSaslScramMechanism("KafkaClusterSaslScramMechanism", "aws-properties-msk-replicator-kafkaclustersaslscramauthentication") {
        SHA256("SHA256");
        SHA512("SHA512");
    }
    enum ReplicationInfoTargetCompressionType("ReplicationInfoTargetCompressionType", "aws-properties-msk-replicator-replicationinfo") {
        GZIP("GZIP");
        LZ4("LZ4");
        NONE("NONE");
        SNAPPY("SNAPPY");
        ZSTD("ZSTD");
    }
    enum ReplicationStartingPositionType("ReplicationStartingPositionType", "aws-properties-msk-replicator-replicationstartingposition") {
        EARLIEST("EARLIEST");
        LATEST("LATEST");
    }
    enum ReplicationTopicNameConfigurationType("ReplicationTopicNameConfigurationType", "aws-properties-msk-replicator-replicationtopicnameconfiguration") {
        IDENTICAL("IDENTICAL");
        PREFIXED_WITH_SOURCE_CLUSTER_ALIAS("PREFIXED_WITH_SOURCE_CLUSTER_ALIAS");
    }
    enum TokenEndpointAuthenticationMethod("TokenEndpointAuthenticationMethod", "aws-properties-msk-replicator-kafkaclustersasloauthbearerauthentication") {
        BASIC("BASIC");
        NONE("NONE");
        POST("POST");
    }
}

formwork::__resource! {
    mod serverless_cluster;
    type ServerlessCluster("AWS::MSK::ServerlessCluster", "aws-resource-msk-serverlesscluster") {
        client_authentication("ClientAuthentication", ClientAuthentication);
        cluster_name("ClusterName", String);
        tags("Tags", Map<String>);
        vpc_configs("VpcConfigs", Vec<VpcConfig>);
    }
    attributes {
        arn("Arn", String);
    }
    struct ClientAuthentication("ClientAuthentication", "aws-properties-msk-serverlesscluster-clientauthentication") {
        sasl("Sasl", Sasl);
    }
    struct Iam("Iam", "aws-properties-msk-serverlesscluster-iam") {
        enabled("Enabled", bool);
    }
    struct Sasl("Sasl", "aws-properties-msk-serverlesscluster-sasl") {
        iam("Iam", Iam);
    }
    struct VpcConfig("VpcConfig", "aws-properties-msk-serverlesscluster-vpcconfig") {
        security_groups("SecurityGroups", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
}

formwork::__resource! {
    mod topic;
    type Topic("AWS::MSK::Topic", "aws-resource-msk-topic") {
        cluster_arn("ClusterArn", String);
        configs("Configs", String);
        partition_count("PartitionCount", i64);
        replication_factor("ReplicationFactor", i64);
        topic_name("TopicName", String);
    }
    attributes {
        topic_arn("TopicArn", String);
    }
}

formwork::__resource! {
    mod vpc_connection;
    type VpcConnection("AWS::MSK::VpcConnection", "aws-resource-msk-vpcconnection") {
        authentication("Authentication", String) [Authentication];
        client_subnets("ClientSubnets", Vec<String>);
        security_groups("SecurityGroups", Vec<String>);
        tags("Tags", Map<String>);
        target_cluster_arn("TargetClusterArn", String);
        vpc_id("VpcId", String);
    }
    attributes {
        arn("Arn", String);
    }
    enum Authentication("Authentication", "aws-resource-msk-vpcconnection") {
        SASL_IAM("SASL_IAM");
        SASL_SCRAM("SASL_SCRAM");
        TLS("TLS");
    }
}
