// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::OpenSearchService::Application", "aws-resource-opensearchservice-application") {
        app_configs("AppConfigs", Vec<AppConfig>);
        data_sources("DataSources", Vec<DataSource>);
        endpoint("Endpoint", String);
        iam_identity_center_options("IamIdentityCenterOptions", IamIdentityCenterOptions);
        kms_key_arn("KmsKeyArn", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct AppConfig("AppConfig", "aws-properties-opensearchservice-application-appconfig") {
        key("Key", String) [AppConfigType];
        value("Value", String);
    }
    struct DataSource("DataSource", "aws-properties-opensearchservice-application-datasource") {
        data_source_arn("DataSourceArn", String);
        data_source_description("DataSourceDescription", String);
    }
    struct IamIdentityCenterOptions("IamIdentityCenterOptions", "aws-properties-opensearchservice-application-iamidentitycenteroptions") {
        enabled("Enabled", bool);
        iam_identity_center_instance_arn("IamIdentityCenterInstanceArn", String);
        iam_role_for_identity_center_application_arn("IamRoleForIdentityCenterApplicationArn", String);
    }
    enum AppConfigType("AppConfigType", "aws-properties-opensearchservice-application-appconfig") {
        OPENSEARCH_DASHBOARDS_DASHBOARD_ADMIN_GROUPS("opensearchDashboards.dashboardAdmin.groups");
        OPENSEARCH_DASHBOARDS_DASHBOARD_ADMIN_USERS("opensearchDashboards.dashboardAdmin.users");
    }
}

formwork::__resource! {
    mod domain;
    type Domain("AWS::OpenSearchService::Domain", "aws-resource-opensearchservice-domain") {
        accepted_warnings("AcceptedWarnings", Vec<String>);
        access_policies("AccessPolicies", Json);
        advanced_options("AdvancedOptions", Map<String>);
        advanced_security_options("AdvancedSecurityOptions", AdvancedSecurityOptionsInput);
        aiml_options("AIMLOptions", AimlOptions);
        automated_snapshot_pause_options("AutomatedSnapshotPauseOptions", AutomatedSnapshotPauseOptions);
        cluster_config("ClusterConfig", ClusterConfig);
        cognito_options("CognitoOptions", CognitoOptions);
        deployment_strategy_options("DeploymentStrategyOptions", DeploymentStrategyOptions);
        domain_endpoint_options("DomainEndpointOptions", DomainEndpointOptions);
        domain_name("DomainName", String);
        ebs_options("EBSOptions", EbsOptions);
        encryption_at_rest_options("EncryptionAtRestOptions", EncryptionAtRestOptions);
        engine_mode("EngineMode", String) [EngineMode];
        engine_version("EngineVersion", String);
        identity_center_options("IdentityCenterOptions", IdentityCenterOptions);
        ip_address_type("IPAddressType", String);
        log_publishing_options("LogPublishingOptions", Map<LogPublishingOption>);
        node_to_node_encryption_options("NodeToNodeEncryptionOptions", NodeToNodeEncryptionOptions);
        off_peak_window_options("OffPeakWindowOptions", OffPeakWindowOptions);
        skip_shard_migration_wait("SkipShardMigrationWait", bool);
        snapshot_options("SnapshotOptions", SnapshotOptions);
        software_update_options("SoftwareUpdateOptions", SoftwareUpdateOptions);
        tags("Tags", Vec<Tag>);
        use_case("UseCase", String) [UseCase];
        vpc_options("VPCOptions", VpcOptions);
    }
    attributes {
        advanced_security_options_anonymous_auth_disable_date("AdvancedSecurityOptions.AnonymousAuthDisableDate", String);
        arn("Arn", String);
        domain_arn("DomainArn", String);
        domain_endpoint("DomainEndpoint", String);
        domain_endpoint_v2("DomainEndpointV2", String);
        id("Id", String);
        identity_center_options_identity_center_application_arn("IdentityCenterOptions.IdentityCenterApplicationARN", String);
        identity_center_options_identity_store_id("IdentityCenterOptions.IdentityStoreId", String);
        service_software_options_automated_update_date("ServiceSoftwareOptions.AutomatedUpdateDate", String);
        service_software_options_cancellable("ServiceSoftwareOptions.Cancellable", bool);
        service_software_options_current_version("ServiceSoftwareOptions.CurrentVersion", String);
        service_software_options_description("ServiceSoftwareOptions.Description", String);
        service_software_options_new_version("ServiceSoftwareOptions.NewVersion", String);
        service_software_options_optional_deployment("ServiceSoftwareOptions.OptionalDeployment", bool);
        service_software_options_update_available("ServiceSoftwareOptions.UpdateAvailable", bool);
        service_software_options_update_status("ServiceSoftwareOptions.UpdateStatus", String);
    }
    struct AimlOptions("AIMLOptions", "aws-properties-opensearchservice-domain-aimloptions") {
        s3_vectors_engine("S3VectorsEngine", S3VectorsEngine);
        serverless_vector_acceleration("ServerlessVectorAcceleration", ServerlessVectorAcceleration);
    }
    struct AdvancedSecurityOptionsInput("AdvancedSecurityOptionsInput", "aws-properties-opensearchservice-domain-advancedsecurityoptionsinput") {
        anonymous_auth_disable_date("AnonymousAuthDisableDate", String);
        anonymous_auth_enabled("AnonymousAuthEnabled", bool);
        enabled("Enabled", bool);
        iam_federation_options("IAMFederationOptions", IamFederationOptions);
        internal_user_database_enabled("InternalUserDatabaseEnabled", bool);
        jwt_options("JWTOptions", JwtOptions);
        master_user_options("MasterUserOptions", MasterUserOptions);
        saml_options("SAMLOptions", SamlOptions);
    }
    struct AutomatedSnapshotPauseOptions("AutomatedSnapshotPauseOptions", "aws-properties-opensearchservice-domain-automatedsnapshotpauseoptions") {
        enabled("Enabled", bool);
        end_time("EndTime", String);
        start_time("StartTime", String);
    }
    struct ClusterConfig("ClusterConfig", "aws-properties-opensearchservice-domain-clusterconfig") {
        cold_storage_options("ColdStorageOptions", ColdStorageOptions);
        dedicated_master_count("DedicatedMasterCount", i64);
        dedicated_master_enabled("DedicatedMasterEnabled", bool);
        dedicated_master_type("DedicatedMasterType", String);
        instance_count("InstanceCount", i64);
        instance_type("InstanceType", String);
        multi_az_with_standby_enabled("MultiAZWithStandbyEnabled", bool);
        node_options("NodeOptions", Vec<NodeOption>);
        warm_count("WarmCount", i64);
        warm_enabled("WarmEnabled", bool);
        warm_type("WarmType", String);
        zone_awareness_config("ZoneAwarenessConfig", ZoneAwarenessConfig);
        zone_awareness_enabled("ZoneAwarenessEnabled", bool);
    }
    struct CognitoOptions("CognitoOptions", "aws-properties-opensearchservice-domain-cognitooptions") {
        enabled("Enabled", bool);
        identity_pool_id("IdentityPoolId", String);
        role_arn("RoleArn", String);
        user_pool_id("UserPoolId", String);
    }
    struct ColdStorageOptions("ColdStorageOptions", "aws-properties-opensearchservice-domain-coldstorageoptions") {
        enabled("Enabled", bool);
    }
    struct DeploymentStrategyOptions("DeploymentStrategyOptions", "aws-properties-opensearchservice-domain-deploymentstrategyoptions") {
        deployment_strategy("DeploymentStrategy", String) [DeploymentStrategyOptionsDeploymentStrategy];
    }
    struct DomainEndpointOptions("DomainEndpointOptions", "aws-properties-opensearchservice-domain-domainendpointoptions") {
        custom_endpoint("CustomEndpoint", String);
        custom_endpoint_certificate_arn("CustomEndpointCertificateArn", String);
        custom_endpoint_enabled("CustomEndpointEnabled", bool);
        enforce_https("EnforceHTTPS", bool);
        tls_security_policy("TLSSecurityPolicy", String);
    }
    struct EbsOptions("EBSOptions", "aws-properties-opensearchservice-domain-ebsoptions") {
        ebs_enabled("EBSEnabled", bool);
        iops("Iops", i64);
        throughput("Throughput", i64);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String);
    }
    struct EncryptionAtRestOptions("EncryptionAtRestOptions", "aws-properties-opensearchservice-domain-encryptionatrestoptions") {
        enabled("Enabled", bool);
        encryption_mode("EncryptionMode", String) [EncryptionAtRestOptionsEncryptionMode];
        kms_key_id("KmsKeyId", String);
    }
    struct IamFederationOptions("IAMFederationOptions", "aws-properties-opensearchservice-domain-iamfederationoptions") {
        enabled("Enabled", bool);
        roles_key("RolesKey", String);
        subject_key("SubjectKey", String);
    }
    struct IdentityCenterOptions("IdentityCenterOptions", "aws-properties-opensearchservice-domain-identitycenteroptions") {
        enabled_api_access("EnabledAPIAccess", bool);
        identity_center_application_arn("IdentityCenterApplicationARN", String);
        identity_center_instance_arn("IdentityCenterInstanceARN", String);
        identity_store_id("IdentityStoreId", String);
        roles_key("RolesKey", String) [RolesKeyIdcType];
        subject_key("SubjectKey", String) [SubjectKeyIdcType];
    }
    struct Idp("Idp", "aws-properties-opensearchservice-domain-idp") {
        entity_id("EntityId", String);
        metadata_content("MetadataContent", String);
    }
    struct JwtOptions("JWTOptions", "aws-properties-opensearchservice-domain-jwtoptions") {
        enabled("Enabled", bool);
        public_key("PublicKey", String);
        roles_key("RolesKey", String);
        subject_key("SubjectKey", String);
    }
    struct LogPublishingOption("LogPublishingOption", "aws-properties-opensearchservice-domain-logpublishingoption") {
        cloud_watch_logs_log_group_arn("CloudWatchLogsLogGroupArn", String);
        enabled("Enabled", bool);
    }
    struct MasterUserOptions("MasterUserOptions", "aws-properties-opensearchservice-domain-masteruseroptions") {
        master_user_arn("MasterUserARN", String);
        master_user_name("MasterUserName", String);
        master_user_password("MasterUserPassword", String);
    }
    struct NodeConfig("NodeConfig", "aws-properties-opensearchservice-domain-nodeconfig") {
        count("Count", i64);
        enabled("Enabled", bool);
        r#type("Type", String);
    }
    struct NodeOption("NodeOption", "aws-properties-opensearchservice-domain-nodeoption") {
        node_config("NodeConfig", NodeConfig);
        node_type("NodeType", String) [NodeOptionNodeType];
    }
    struct NodeToNodeEncryptionOptions("NodeToNodeEncryptionOptions", "aws-properties-opensearchservice-domain-nodetonodeencryptionoptions") {
        enabled("Enabled", bool);
    }
    struct OffPeakWindow("OffPeakWindow", "aws-properties-opensearchservice-domain-offpeakwindow") {
        window_start_time("WindowStartTime", WindowStartTime);
    }
    struct OffPeakWindowOptions("OffPeakWindowOptions", "aws-properties-opensearchservice-domain-offpeakwindowoptions") {
        enabled("Enabled", bool);
        off_peak_window("OffPeakWindow", OffPeakWindow);
    }
    struct S3VectorsEngine("S3VectorsEngine", "aws-properties-opensearchservice-domain-s3vectorsengine") {
        enabled("Enabled", bool);
    }
    struct SamlOptions("SAMLOptions", "aws-properties-opensearchservice-domain-samloptions") {
        enabled("Enabled", bool);
        idp("Idp", Idp);
        master_backend_role("MasterBackendRole", String);
        master_user_name("MasterUserName", String);
        roles_key("RolesKey", String);
        session_timeout_minutes("SessionTimeoutMinutes", i64);
        subject_key("SubjectKey", String);
    }
    struct ServerlessVectorAcceleration("ServerlessVectorAcceleration", "aws-properties-opensearchservice-domain-serverlessvectoracceleration") {
        enabled("Enabled", bool);
    }
    struct SnapshotOptions("SnapshotOptions", "aws-properties-opensearchservice-domain-snapshotoptions") {
        automated_snapshot_start_hour("AutomatedSnapshotStartHour", i64);
    }
    struct SoftwareUpdateOptions("SoftwareUpdateOptions", "aws-properties-opensearchservice-domain-softwareupdateoptions") {
        auto_software_update_enabled("AutoSoftwareUpdateEnabled", bool);
        use_latest_service_software_for_blue_green("UseLatestServiceSoftwareForBlueGreen", bool);
    }
    struct VpcOptions("VPCOptions", "aws-properties-opensearchservice-domain-vpcoptions") {
        egress_enabled("EgressEnabled", bool);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct WindowStartTime("WindowStartTime", "aws-properties-opensearchservice-domain-windowstarttime") {
        hours("Hours", i64);
        minutes("Minutes", i64);
    }
    struct ZoneAwarenessConfig("ZoneAwarenessConfig", "aws-properties-opensearchservice-domain-zoneawarenessconfig") {
        availability_zone_count("AvailabilityZoneCount", i64);
    }
    enum DeploymentStrategyOptionsDeploymentStrategy("DeploymentStrategyOptionsDeploymentStrategy", "aws-properties-opensearchservice-domain-deploymentstrategyoptions") {
        CAPACITY_OPTIMIZED("CapacityOptimized");
        DEFAULT("Default");
    }
    enum EncryptionAtRestOptionsEncryptionMode("EncryptionAtRestOptionsEncryptionMode", "aws-properties-opensearchservice-domain-encryptionatrestoptions") {
        DISK("DISK");
        NATIVE("NATIVE");
    }
    enum EngineMode("EngineMode", "aws-resource-opensearchservice-domain") {
        GENERAL("GENERAL");
        OPTIMIZED("OPTIMIZED");
    }
    enum NodeOptionNodeType("NodeOptionNodeType", "aws-properties-opensearchservice-domain-nodeoption") {
        COORDINATOR("coordinator");
    }
    enum RolesKeyIdcType("RolesKeyIdcType", "aws-properties-opensearchservice-domain-identitycenteroptions") {
        GROUP_ID("GroupId");
        GROUP_NAME("GroupName");
    }
    enum SubjectKeyIdcType("SubjectKeyIdcType", "aws-properties-opensearchservice-domain-identitycenteroptions") {
        EMAIL("Email");
        USER_ID("UserId");
        USER_NAME("UserName");
    }
    enum UseCase("UseCase", "aws-resource-opensearchservice-domain") {
        MIXED("MIXED");
        OBSERVABILITY("OBSERVABILITY");
        SEARCH("SEARCH");
        VECTOR("VECTOR");
    }
}

formwork::__resource! {
    mod replication_peer;
    type ReplicationPeer("AWS::OpenSearchService::ReplicationPeer", "aws-resource-opensearchservice-replicationpeer") {
        domain_name("DomainName", String);
        peer_domain_arn("PeerDomainArn", String);
    }
    attributes {
        domain_arn("DomainArn", String);
        peer_role("PeerRole", String);
        role("Role", String);
        status("Status", String);
    }
}
