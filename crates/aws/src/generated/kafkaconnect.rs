// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connector;
    type Connector("AWS::KafkaConnect::Connector", "aws-resource-kafkaconnect-connector") {
        capacity("Capacity", Capacity);
        connector_configuration("ConnectorConfiguration", Map<String>);
        connector_description("ConnectorDescription", String);
        connector_name("ConnectorName", String);
        kafka_cluster("KafkaCluster", KafkaCluster);
        kafka_cluster_client_authentication("KafkaClusterClientAuthentication", KafkaClusterClientAuthentication);
        kafka_cluster_encryption_in_transit("KafkaClusterEncryptionInTransit", KafkaClusterEncryptionInTransit);
        kafka_connect_version("KafkaConnectVersion", String);
        log_delivery("LogDelivery", LogDelivery);
        network_type("NetworkType", String) [NetworkType];
        plugins("Plugins", Vec<Plugin>);
        service_execution_role_arn("ServiceExecutionRoleArn", String);
        tags("Tags", Vec<Tag>);
        worker_configuration("WorkerConfiguration", WorkerConfiguration);
    }
    attributes {
        connector_arn("ConnectorArn", String);
    }
    struct ApacheKafkaCluster("ApacheKafkaCluster", "aws-properties-kafkaconnect-connector-apachekafkacluster") {
        bootstrap_servers("BootstrapServers", String);
        vpc("Vpc", Vpc);
    }
    struct AutoScaling("AutoScaling", "aws-properties-kafkaconnect-connector-autoscaling") {
        max_autoscaling_task_count("MaxAutoscalingTaskCount", i64);
        max_worker_count("MaxWorkerCount", i64);
        mcu_count("McuCount", i64);
        min_worker_count("MinWorkerCount", i64);
        scale_in_policy("ScaleInPolicy", ScaleInPolicy);
        scale_out_policy("ScaleOutPolicy", ScaleOutPolicy);
    }
    struct Capacity("Capacity", "aws-properties-kafkaconnect-connector-capacity") {
        auto_scaling("AutoScaling", AutoScaling);
        provisioned_capacity("ProvisionedCapacity", ProvisionedCapacity);
    }
    struct CloudWatchLogsLogDelivery("CloudWatchLogsLogDelivery", "aws-properties-kafkaconnect-connector-cloudwatchlogslogdelivery") {
        enabled("Enabled", bool);
        log_group("LogGroup", String);
    }
    struct CustomPlugin("CustomPlugin", "aws-properties-kafkaconnect-connector-customplugin") {
        custom_plugin_arn("CustomPluginArn", String);
        revision("Revision", i64);
    }
    struct FirehoseLogDelivery("FirehoseLogDelivery", "aws-properties-kafkaconnect-connector-firehoselogdelivery") {
        delivery_stream("DeliveryStream", String);
        enabled("Enabled", bool);
    }
    struct KafkaCluster("KafkaCluster", "aws-properties-kafkaconnect-connector-kafkacluster") {
        apache_kafka_cluster("ApacheKafkaCluster", ApacheKafkaCluster);
    }
    struct KafkaClusterClientAuthentication("KafkaClusterClientAuthentication", "aws-properties-kafkaconnect-connector-kafkaclusterclientauthentication") {
        authentication_type("AuthenticationType", String) [KafkaClusterClientAuthenticationType];
    }
    struct KafkaClusterEncryptionInTransit("KafkaClusterEncryptionInTransit", "aws-properties-kafkaconnect-connector-kafkaclusterencryptionintransit") {
        encryption_type("EncryptionType", String) [KafkaClusterEncryptionInTransitType];
    }
    struct LogDelivery("LogDelivery", "aws-properties-kafkaconnect-connector-logdelivery") {
        worker_log_delivery("WorkerLogDelivery", WorkerLogDelivery);
    }
    struct Plugin("Plugin", "aws-properties-kafkaconnect-connector-plugin") {
        custom_plugin("CustomPlugin", CustomPlugin);
    }
    struct ProvisionedCapacity("ProvisionedCapacity", "aws-properties-kafkaconnect-connector-provisionedcapacity") {
        mcu_count("McuCount", i64);
        worker_count("WorkerCount", i64);
    }
    struct S3LogDelivery("S3LogDelivery", "aws-properties-kafkaconnect-connector-s3logdelivery") {
        bucket("Bucket", String);
        enabled("Enabled", bool);
        prefix("Prefix", String);
    }
    struct ScaleInPolicy("ScaleInPolicy", "aws-properties-kafkaconnect-connector-scaleinpolicy") {
        cpu_utilization_percentage("CpuUtilizationPercentage", i64);
    }
    struct ScaleOutPolicy("ScaleOutPolicy", "aws-properties-kafkaconnect-connector-scaleoutpolicy") {
        cpu_utilization_percentage("CpuUtilizationPercentage", i64);
    }
    struct Vpc("Vpc", "aws-properties-kafkaconnect-connector-vpc") {
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    struct WorkerConfiguration("WorkerConfiguration", "aws-properties-kafkaconnect-connector-workerconfiguration") {
        revision("Revision", i64);
        worker_configuration_arn("WorkerConfigurationArn", String);
    }
    struct WorkerLogDelivery("WorkerLogDelivery", "aws-properties-kafkaconnect-connector-workerlogdelivery") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogsLogDelivery);
        firehose("Firehose", FirehoseLogDelivery);
        s3("S3", S3LogDelivery);
    }
    enum KafkaClusterClientAuthenticationType("KafkaClusterClientAuthenticationType", "aws-properties-kafkaconnect-connector-kafkaclusterclientauthentication") {
        IAM("IAM");
        NONE("NONE");
    }
    enum KafkaClusterEncryptionInTransitType("KafkaClusterEncryptionInTransitType", "aws-properties-kafkaconnect-connector-kafkaclusterencryptionintransit") {
        PLAINTEXT("PLAINTEXT");
        TLS("TLS");
    }
    enum NetworkType("NetworkType", "aws-resource-kafkaconnect-connector") {
        DUAL("DUAL");
        IPV4("IPV4");
    }
}

formwork::__resource! {
    mod custom_plugin;
    type CustomPlugin("AWS::KafkaConnect::CustomPlugin", "aws-resource-kafkaconnect-customplugin") {
        content_type("ContentType", String) [ContentType];
        description("Description", String);
        location("Location", CustomPluginLocation);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        custom_plugin_arn("CustomPluginArn", String);
        file_description_file_md5("FileDescription.FileMd5", String);
        file_description_file_size("FileDescription.FileSize", i64);
        revision("Revision", i64);
    }
    struct CustomPluginLocation("CustomPluginLocation", "aws-properties-kafkaconnect-customplugin-custompluginlocation") {
        s3_location("S3Location", S3Location);
    }
    struct S3Location("S3Location", "aws-properties-kafkaconnect-customplugin-s3location") {
        bucket_arn("BucketArn", String);
        file_key("FileKey", String);
        object_version("ObjectVersion", String);
    }
    enum ContentType("ContentType", "aws-resource-kafkaconnect-customplugin") {
        JAR("JAR");
        ZIP("ZIP");
    }
}

formwork::__resource! {
    mod worker_configuration;
    type WorkerConfiguration("AWS::KafkaConnect::WorkerConfiguration", "aws-resource-kafkaconnect-workerconfiguration") {
        description("Description", String);
        name("Name", String);
        properties_file_content("PropertiesFileContent", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        revision("Revision", i64);
        worker_configuration_arn("WorkerConfigurationArn", String);
    }
}
