// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::Redshift::Cluster", "aws-resource-redshift-cluster") {
        allow_version_upgrade("AllowVersionUpgrade", bool);
        aqua_configuration_status("AquaConfigurationStatus", String) [AquaConfigurationStatus];
        automated_snapshot_retention_period("AutomatedSnapshotRetentionPeriod", i64);
        availability_zone("AvailabilityZone", String);
        availability_zone_relocation("AvailabilityZoneRelocation", bool);
        availability_zone_relocation_status("AvailabilityZoneRelocationStatus", String);
        classic("Classic", bool);
        cluster_identifier("ClusterIdentifier", String);
        cluster_parameter_group_name("ClusterParameterGroupName", String);
        cluster_security_groups("ClusterSecurityGroups", Vec<String>);
        cluster_subnet_group_name("ClusterSubnetGroupName", String);
        cluster_type("ClusterType", String);
        cluster_version("ClusterVersion", String);
        db_name("DBName", String);
        defer_maintenance("DeferMaintenance", bool);
        defer_maintenance_duration("DeferMaintenanceDuration", i64);
        defer_maintenance_end_time("DeferMaintenanceEndTime", String);
        defer_maintenance_start_time("DeferMaintenanceStartTime", String);
        destination_region("DestinationRegion", String);
        elastic_ip("ElasticIp", String);
        encrypted("Encrypted", bool);
        endpoint("Endpoint", Endpoint);
        enhanced_vpc_routing("EnhancedVpcRouting", bool);
        hsm_client_certificate_identifier("HsmClientCertificateIdentifier", String);
        hsm_configuration_identifier("HsmConfigurationIdentifier", String);
        iam_roles("IamRoles", Vec<String>);
        kms_key_id("KmsKeyId", String);
        logging_properties("LoggingProperties", LoggingProperties);
        maintenance_track_name("MaintenanceTrackName", String);
        manage_master_password("ManageMasterPassword", bool);
        manual_snapshot_retention_period("ManualSnapshotRetentionPeriod", i64);
        master_password_secret_kms_key_id("MasterPasswordSecretKmsKeyId", String);
        master_user_password("MasterUserPassword", String);
        master_username("MasterUsername", String);
        multi_az("MultiAZ", bool);
        namespace_resource_policy("NamespaceResourcePolicy", Json);
        node_type("NodeType", String);
        number_of_nodes("NumberOfNodes", i64);
        owner_account("OwnerAccount", String);
        port("Port", i64);
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        publicly_accessible("PubliclyAccessible", bool);
        resource_action("ResourceAction", String);
        revision_target("RevisionTarget", String);
        rotate_encryption_key("RotateEncryptionKey", bool);
        snapshot_cluster_identifier("SnapshotClusterIdentifier", String);
        snapshot_copy_grant_name("SnapshotCopyGrantName", String);
        snapshot_copy_manual("SnapshotCopyManual", bool);
        snapshot_copy_retention_period("SnapshotCopyRetentionPeriod", i64);
        snapshot_identifier("SnapshotIdentifier", String);
        tags("Tags", Vec<Tag>);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
    }
    attributes {
        cluster_namespace_arn("ClusterNamespaceArn", String);
        defer_maintenance_identifier("DeferMaintenanceIdentifier", String);
        endpoint_address("Endpoint.Address", String);
        endpoint_port("Endpoint.Port", String);
        id("Id", String);
        master_password_secret_arn("MasterPasswordSecretArn", String);
    }
    struct Endpoint("Endpoint", "aws-properties-redshift-cluster-endpoint") {
        address("Address", String);
        port("Port", String);
    }
    struct LoggingProperties("LoggingProperties", "aws-properties-redshift-cluster-loggingproperties") {
        bucket_name("BucketName", String);
        log_destination_type("LogDestinationType", String);
        log_exports("LogExports", Vec<String>);
        s3_key_prefix("S3KeyPrefix", String);
    }
    enum AquaConfigurationStatus("AquaConfigurationStatus", "aws-resource-redshift-cluster") {
        AUTO("auto");
        DISABLED("disabled");
        ENABLED("enabled");
    }
}

formwork::__resource! {
    mod cluster_parameter_group;
    type ClusterParameterGroup("AWS::Redshift::ClusterParameterGroup", "aws-resource-redshift-clusterparametergroup") {
        description("Description", String);
        parameter_group_family("ParameterGroupFamily", String);
        parameter_group_name("ParameterGroupName", String);
        parameters("Parameters", Vec<Parameter>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct Parameter("Parameter", "aws-properties-redshift-clusterparametergroup-parameter") {
        parameter_name("ParameterName", String);
        parameter_value("ParameterValue", String);
    }
}

formwork::__resource! {
    mod cluster_security_group;
    type ClusterSecurityGroup("AWS::Redshift::ClusterSecurityGroup", "aws-resource-redshift-clustersecuritygroup") {
        description("Description", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod cluster_security_group_ingress;
    type ClusterSecurityGroupIngress("AWS::Redshift::ClusterSecurityGroupIngress", "aws-resource-redshift-clustersecuritygroupingress") {
        cidrip("CIDRIP", String);
        cluster_security_group_name("ClusterSecurityGroupName", String);
        ec2_security_group_name("EC2SecurityGroupName", String);
        ec2_security_group_owner_id("EC2SecurityGroupOwnerId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod cluster_subnet_group;
    type ClusterSubnetGroup("AWS::Redshift::ClusterSubnetGroup", "aws-resource-redshift-clustersubnetgroup") {
        description("Description", String);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cluster_subnet_group_name("ClusterSubnetGroupName", String);
    }
}

formwork::__resource! {
    mod endpoint_access;
    type EndpointAccess("AWS::Redshift::EndpointAccess", "aws-resource-redshift-endpointaccess") {
        cluster_identifier("ClusterIdentifier", String);
        endpoint_name("EndpointName", String);
        resource_owner("ResourceOwner", String);
        subnet_group_name("SubnetGroupName", String);
        vpc_security_group_ids("VpcSecurityGroupIds", Vec<String>);
    }
    attributes {
        address("Address", String);
        endpoint_create_time("EndpointCreateTime", String);
        endpoint_status("EndpointStatus", String);
        port("Port", i64);
        vpc_endpoint_vpc_endpoint_id("VpcEndpoint.VpcEndpointId", String);
        vpc_endpoint_vpc_id("VpcEndpoint.VpcId", String);
    }
}

formwork::__resource! {
    mod endpoint_authorization;
    type EndpointAuthorization("AWS::Redshift::EndpointAuthorization", "aws-resource-redshift-endpointauthorization") {
        account("Account", String);
        cluster_identifier("ClusterIdentifier", String);
        force("Force", bool);
        vpc_ids("VpcIds", Vec<String>);
    }
    attributes {
        allowed_all_vpcs("AllowedAllVPCs", bool);
        allowed_vpcs("AllowedVPCs", Vec<String>);
        authorize_time("AuthorizeTime", String);
        cluster_status("ClusterStatus", String);
        endpoint_count("EndpointCount", i64);
        grantee("Grantee", String);
        grantor("Grantor", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod event_subscription;
    type EventSubscription("AWS::Redshift::EventSubscription", "aws-resource-redshift-eventsubscription") {
        enabled("Enabled", bool);
        event_categories("EventCategories", Vec<String>) [EventCategories];
        severity("Severity", String) [Severity];
        sns_topic_arn("SnsTopicArn", String);
        source_ids("SourceIds", Vec<String>);
        source_type("SourceType", String) [SourceType];
        subscription_name("SubscriptionName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cust_subscription_id("CustSubscriptionId", String);
        customer_aws_id("CustomerAwsId", String);
        event_categories_list("EventCategoriesList", Vec<String>);
        source_ids_list("SourceIdsList", Vec<String>);
        status("Status", String);
        subscription_creation_time("SubscriptionCreationTime", String);
    }
    enum EventCategories("EventCategories", "aws-resource-redshift-eventsubscription") {
        CONFIGURATION("configuration");
        MANAGEMENT("management");
        MONITORING("monitoring");
        PENDING("pending");
        SECURITY("security");
    }
    enum Severity("Severity", "aws-resource-redshift-eventsubscription") {
        ERROR("ERROR");
        INFO("INFO");
    }
    enum SourceType("SourceType", "aws-resource-redshift-eventsubscription") {
        CLUSTER("cluster");
        CLUSTER_PARAMETER_GROUP("cluster-parameter-group");
        CLUSTER_SECURITY_GROUP("cluster-security-group");
        CLUSTER_SNAPSHOT("cluster-snapshot");
        SCHEDULED_ACTION("scheduled-action");
    }
}

formwork::__resource! {
    mod integration;
    type Integration("AWS::Redshift::Integration", "aws-resource-redshift-integration") {
        additional_encryption_context("AdditionalEncryptionContext", Map<String>);
        integration_name("IntegrationName", String);
        kms_key_id("KMSKeyId", String);
        source_arn("SourceArn", String);
        tags("Tags", Vec<Tag>);
        target_arn("TargetArn", String);
    }
    attributes {
        create_time("CreateTime", String);
        integration_arn("IntegrationArn", String);
    }
}

formwork::__resource! {
    mod qev2_idc_application;
    type Qev2IdcApplication("AWS::Redshift::QEV2IdcApplication", "aws-resource-redshift-qev2idcapplication") {
        idc_display_name("IdcDisplayName", String);
        idc_instance_arn("IdcInstanceArn", String);
        qev2_idc_application_name("Qev2IdcApplicationName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        idc_managed_application_arn("IdcManagedApplicationArn", String);
        idc_onboard_status("IdcOnboardStatus", String);
        qev2_idc_application_arn("Qev2IdcApplicationArn", String);
    }
}

formwork::__resource! {
    mod redshift_idc_application;
    type RedshiftIdcApplication("AWS::Redshift::RedshiftIdcApplication", "aws-resource-redshift-redshiftidcapplication") {
        application_type("ApplicationType", String) [ApplicationType];
        authorized_token_issuer_list("AuthorizedTokenIssuerList", Vec<AuthorizedTokenIssuer>);
        iam_role_arn("IamRoleArn", String);
        idc_display_name("IdcDisplayName", String);
        idc_instance_arn("IdcInstanceArn", String);
        identity_namespace("IdentityNamespace", String);
        redshift_idc_application_name("RedshiftIdcApplicationName", String);
        service_integrations("ServiceIntegrations", Vec<ServiceIntegrationsUnion>);
        sso_tag_keys("SsoTagKeys", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        idc_managed_application_arn("IdcManagedApplicationArn", String);
        idc_onboard_status("IdcOnboardStatus", String);
        redshift_idc_application_arn("RedshiftIdcApplicationArn", String);
    }
    struct AuthorizedTokenIssuer("AuthorizedTokenIssuer", "aws-properties-redshift-redshiftidcapplication-authorizedtokenissuer") {
        authorized_audiences_list("AuthorizedAudiencesList", Vec<String>);
        trusted_token_issuer_arn("TrustedTokenIssuerArn", String);
    }
    struct Connect("Connect", "aws-properties-redshift-redshiftidcapplication-connect") {
        authorization("Authorization", String) [ConnectAuthorization];
    }
    struct LakeFormationQuery("LakeFormationQuery", "aws-properties-redshift-redshiftidcapplication-lakeformationquery") {
        authorization("Authorization", String) [LakeFormationQueryAuthorization];
    }
    struct LakeFormationScopeUnion("LakeFormationScopeUnion", "aws-properties-redshift-redshiftidcapplication-lakeformationscopeunion") {
        lake_formation_query("LakeFormationQuery", LakeFormationQuery);
    }
    struct ReadWriteAccess("ReadWriteAccess", "aws-properties-redshift-redshiftidcapplication-readwriteaccess") {
        authorization("Authorization", String) [ReadWriteAccessAuthorization];
    }
    struct RedshiftScopeUnion("RedshiftScopeUnion", "aws-properties-redshift-redshiftidcapplication-redshiftscopeunion") {
        connect("Connect", Connect);
    }
    struct S3AccessGrantsScopeUnion("S3AccessGrantsScopeUnion", "aws-properties-redshift-redshiftidcapplication-s3accessgrantsscopeunion") {
        read_write_access("ReadWriteAccess", ReadWriteAccess);
    }
    struct ServiceIntegrationsUnion("ServiceIntegrationsUnion", "aws-properties-redshift-redshiftidcapplication-serviceintegrationsunion") {
        lake_formation("LakeFormation", Vec<LakeFormationScopeUnion>);
        redshift("Redshift", Vec<RedshiftScopeUnion>);
        s3_access_grants("S3AccessGrants", Vec<S3AccessGrantsScopeUnion>);
    }
    enum ApplicationType("ApplicationType", "aws-resource-redshift-redshiftidcapplication") {
        LAKEHOUSE("Lakehouse");
        NONE("None");
    }
    enum ConnectAuthorization("ConnectAuthorization", "aws-properties-redshift-redshiftidcapplication-connect") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum LakeFormationQueryAuthorization("LakeFormationQueryAuthorization", "aws-properties-redshift-redshiftidcapplication-lakeformationquery") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum ReadWriteAccessAuthorization("ReadWriteAccessAuthorization", "aws-properties-redshift-redshiftidcapplication-readwriteaccess") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
}

formwork::__resource! {
    mod scheduled_action;
    type ScheduledAction("AWS::Redshift::ScheduledAction", "aws-resource-redshift-scheduledaction") {
        enable("Enable", bool);
        end_time("EndTime", String);
        iam_role("IamRole", String);
        schedule("Schedule", String);
        scheduled_action_description("ScheduledActionDescription", String);
        scheduled_action_name("ScheduledActionName", String);
        start_time("StartTime", String);
        target_action("TargetAction", ScheduledActionType);
    }
    attributes {
        next_invocations("NextInvocations", Vec<String>);
        state("State", String);
    }
    struct PauseClusterMessage("PauseClusterMessage", "aws-properties-redshift-scheduledaction-pauseclustermessage") {
        cluster_identifier("ClusterIdentifier", String);
    }
    struct ResizeClusterMessage("ResizeClusterMessage", "aws-properties-redshift-scheduledaction-resizeclustermessage") {
        classic("Classic", bool);
        cluster_identifier("ClusterIdentifier", String);
        cluster_type("ClusterType", String);
        node_type("NodeType", String);
        number_of_nodes("NumberOfNodes", i64);
    }
    struct ResumeClusterMessage("ResumeClusterMessage", "aws-properties-redshift-scheduledaction-resumeclustermessage") {
        cluster_identifier("ClusterIdentifier", String);
    }
    struct ScheduledActionType("ScheduledActionType", "aws-properties-redshift-scheduledaction-scheduledactiontype") {
        pause_cluster("PauseCluster", PauseClusterMessage);
        resize_cluster("ResizeCluster", ResizeClusterMessage);
        resume_cluster("ResumeCluster", ResumeClusterMessage);
    }
}

formwork::__resource! {
    mod snapshot;
    type Snapshot("AWS::Redshift::Snapshot", "aws-resource-redshift-snapshot") {
        cluster_identifier("ClusterIdentifier", String);
        manual_snapshot_retention_period("ManualSnapshotRetentionPeriod", i64);
        snapshot_identifier("SnapshotIdentifier", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        availability_zone("AvailabilityZone", String);
        cluster_create_time("ClusterCreateTime", String);
        cluster_version("ClusterVersion", String);
        db_name("DBName", String);
        encrypted("Encrypted", bool);
        encrypted_with_hsm("EncryptedWithHSM", bool);
        engine_full_version("EngineFullVersion", String);
        enhanced_vpc_routing("EnhancedVpcRouting", bool);
        kms_key_id("KmsKeyId", String);
        maintenance_track_name("MaintenanceTrackName", String);
        master_username("MasterUsername", String);
        node_type("NodeType", String);
        number_of_nodes("NumberOfNodes", i64);
        owner_account("OwnerAccount", String);
        port("Port", i64);
        snapshot_arn("SnapshotArn", String);
        snapshot_create_time("SnapshotCreateTime", String);
        snapshot_type("SnapshotType", String);
        status("Status", String);
        vpc_id("VpcId", String);
    }
}

formwork::__resource! {
    mod snapshot_copy_grant;
    type SnapshotCopyGrant("AWS::Redshift::SnapshotCopyGrant", "aws-resource-redshift-snapshotcopygrant") {
        kms_key_id("KmsKeyId", String);
        snapshot_copy_grant_name("SnapshotCopyGrantName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod snapshot_schedule;
    type SnapshotSchedule("AWS::Redshift::SnapshotSchedule", "aws-resource-redshift-snapshotschedule") {
        schedule_definitions("ScheduleDefinitions", Vec<String>);
        schedule_description("ScheduleDescription", String);
        schedule_identifier("ScheduleIdentifier", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        associated_cluster_count("AssociatedClusterCount", i64);
    }
}

formwork::__resource! {
    mod usage_limit;
    type UsageLimit("AWS::Redshift::UsageLimit", "aws-resource-redshift-usagelimit") {
        amount("Amount", f64);
        breach_action("BreachAction", String) [BreachAction];
        cluster_identifier("ClusterIdentifier", String);
        feature_type("FeatureType", String) [FeatureType];
        limit_type("LimitType", String) [LimitType];
        period("Period", String) [Period];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        usage_limit_id("UsageLimitId", String);
    }
    enum BreachAction("BreachAction", "aws-resource-redshift-usagelimit") {
        DISABLE("disable");
        EMIT_METRIC("emit-metric");
        LOG("log");
    }
    enum FeatureType("FeatureType", "aws-resource-redshift-usagelimit") {
        CONCURRENCY_SCALING("concurrency-scaling");
        CROSS_REGION_DATASHARING("cross-region-datasharing");
        EXTRA_COMPUTE_FOR_AUTOMATIC_OPTIMIZATION("extra-compute-for-automatic-optimization");
        SPECTRUM("spectrum");
    }
    enum LimitType("LimitType", "aws-resource-redshift-usagelimit") {
        DATA_SCANNED("data-scanned");
        TIME("time");
    }
    enum Period("Period", "aws-resource-redshift-usagelimit") {
        DAILY("daily");
        MONTHLY("monthly");
        WEEKLY("weekly");
    }
}
