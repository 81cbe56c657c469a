// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod domain;
    type Domain("AWS::Elasticsearch::Domain", "aws-resource-elasticsearch-domain") {
        access_policies("AccessPolicies", Json);
        advanced_options("AdvancedOptions", Map<String>);
        advanced_security_options("AdvancedSecurityOptions", AdvancedSecurityOptionsInput);
        cognito_options("CognitoOptions", CognitoOptions);
        domain_endpoint_options("DomainEndpointOptions", DomainEndpointOptions);
        domain_name("DomainName", String);
        ebs_options("EBSOptions", EbsOptions);
        elasticsearch_cluster_config("ElasticsearchClusterConfig", ElasticsearchClusterConfig);
        elasticsearch_version("ElasticsearchVersion", String);
        encryption_at_rest_options("EncryptionAtRestOptions", EncryptionAtRestOptions);
        log_publishing_options("LogPublishingOptions", Map<LogPublishingOption>);
        node_to_node_encryption_options("NodeToNodeEncryptionOptions", NodeToNodeEncryptionOptions);
        snapshot_options("SnapshotOptions", SnapshotOptions);
        tags("Tags", Vec<Tag>);
        vpc_options("VPCOptions", VpcOptions);
    }
    attributes {
        arn("Arn", String);
        domain_arn("DomainArn", String);
        domain_endpoint("DomainEndpoint", String);
        id("Id", String);
    }
    struct AdvancedSecurityOptionsInput("AdvancedSecurityOptionsInput", "aws-properties-elasticsearch-domain-advancedsecurityoptionsinput") {
        anonymous_auth_enabled("AnonymousAuthEnabled", bool);
        enabled("Enabled", bool);
        internal_user_database_enabled("InternalUserDatabaseEnabled", bool);
        master_user_options("MasterUserOptions", MasterUserOptions);
    }
    struct CognitoOptions("CognitoOptions", "aws-properties-elasticsearch-domain-cognitooptions") {
        enabled("Enabled", bool);
        identity_pool_id("IdentityPoolId", String);
        role_arn("RoleArn", String);
        user_pool_id("UserPoolId", String);
    }
    struct ColdStorageOptions("ColdStorageOptions", "aws-properties-elasticsearch-domain-coldstorageoptions") {
        enabled("Enabled", bool);
    }
    struct DomainEndpointOptions("DomainEndpointOptions", "aws-properties-elasticsearch-domain-domainendpointoptions") {
        custom_endpoint("CustomEndpoint", String);
        custom_endpoint_certificate_arn("CustomEndpointCertificateArn", String);
        custom_endpoint_enabled("CustomEndpointEnabled", bool);
        enforce_https("EnforceHTTPS", bool);
        tls_security_policy("TLSSecurityPolicy", String) [DomainEndpointOptionsTlsSecurityPolicy];
    }
    struct EbsOptions("EBSOptions", "aws-properties-elasticsearch-domain-ebsoptions") {
        ebs_enabled("EBSEnabled", bool);
        iops("Iops", i64);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String) [EbsOptionsVolumeType];
    }
    struct ElasticsearchClusterConfig("ElasticsearchClusterConfig", "aws-properties-elasticsearch-domain-elasticsearchclusterconfig") {
        cold_storage_options("ColdStorageOptions", ColdStorageOptions);
        dedicated_master_count("DedicatedMasterCount", i64);
        dedicated_master_enabled("DedicatedMasterEnabled", bool);
        dedicated_master_type("DedicatedMasterType", String);
        instance_count("InstanceCount", i64);
        instance_type("InstanceType", String);
        warm_count("WarmCount", i64);
        warm_enabled("WarmEnabled", bool);
        warm_type("WarmType", String) [ElasticsearchClusterConfigWarmType];
        zone_awareness_config("ZoneAwarenessConfig", ZoneAwarenessConfig);
        zone_awareness_enabled("ZoneAwarenessEnabled", bool);
    }
    struct EncryptionAtRestOptions("EncryptionAtRestOptions", "aws-properties-elasticsearch-domain-encryptionatrestoptions") {
        enabled("Enabled", bool);
        kms_key_id("KmsKeyId", String);
    }
    struct LogPublishingOption("LogPublishingOption", "aws-properties-elasticsearch-domain-logpublishingoption") {
        cloud_watch_logs_log_group_arn("CloudWatchLogsLogGroupArn", String);
        enabled("Enabled", bool);
    }
    struct MasterUserOptions("MasterUserOptions", "aws-properties-elasticsearch-domain-masteruseroptions") {
        master_user_arn("MasterUserARN", String);
        master_user_name("MasterUserName", String);
        master_user_password("MasterUserPassword", String);
    }
    struct NodeToNodeEncryptionOptions("NodeToNodeEncryptionOptions", "aws-properties-elasticsearch-domain-nodetonodeencryptionoptions") {
        enabled("Enabled", bool);
    }
    struct SnapshotOptions("SnapshotOptions", "aws-properties-elasticsearch-domain-snapshotoptions") {
        automated_snapshot_start_hour("AutomatedSnapshotStartHour", i64);
    }
    struct VpcOptions("VPCOptions", "aws-properties-elasticsearch-domain-vpcoptions") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct ZoneAwarenessConfig("ZoneAwarenessConfig", "aws-properties-elasticsearch-domain-zoneawarenessconfig") {
        availability_zone_count("AvailabilityZoneCount", i64);
    }
    enum DomainEndpointOptionsTlsSecurityPolicy("DomainEndpointOptionsTLSSecurityPolicy", "aws-properties-elasticsearch-domain-domainendpointoptions") {
        POLICY_MIN_TLS_1_0_2019_07("Policy-Min-TLS-1-0-2019-07");
        POLICY_MIN_TLS_1_2_2019_07("Policy-Min-TLS-1-2-2019-07");
        POLICY_MIN_TLS_1_2_PFS_2023_10("Policy-Min-TLS-1-2-PFS-2023-10");
        POLICY_MIN_TLS_1_2_RFC9151_FIPS_2024_08("Policy-Min-TLS-1-2-RFC9151-FIPS-2024-08");
    }
    enum EbsOptionsVolumeType("EBSOptionsVolumeType", "aws-properties-elasticsearch-domain-ebsoptions") {
        GP2("gp2");
        GP3("gp3");
        IO1("io1");
        STANDARD("standard");
    }
    enum ElasticsearchClusterConfigWarmType("ElasticsearchClusterConfigWarmType", "aws-properties-elasticsearch-domain-elasticsearchclusterconfig") {
        ULTRAWARM1_LARGE_ELASTICSEARCH("ultrawarm1.large.elasticsearch");
        ULTRAWARM1_MEDIUM_ELASTICSEARCH("ultrawarm1.medium.elasticsearch");
    }
}
