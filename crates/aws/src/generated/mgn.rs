// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::MGN::Application", "aws-resource-mgn-application") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        application_id("ApplicationID", String);
        arn("Arn", String);
        creation_date_time("CreationDateTime", String);
        is_archived("IsArchived", bool);
        last_modified_date_time("LastModifiedDateTime", String);
    }
}

formwork::__resource! {
    mod connector;
    type Connector("AWS::MGN::Connector", "aws-resource-mgn-connector") {
        name("Name", String);
        ssm_command_config("SsmCommandConfig", ConnectorSsmCommandConfig);
        ssm_instance_id("SsmInstanceID", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        connector_id("ConnectorID", String);
    }
    struct ConnectorSsmCommandConfig("ConnectorSsmCommandConfig", "aws-properties-mgn-connector-connectorssmcommandconfig") {
        cloud_watch_log_group_name("CloudWatchLogGroupName", String);
        cloud_watch_output_enabled("CloudWatchOutputEnabled", bool);
        output_s3_bucket_name("OutputS3BucketName", String);
        s3_output_enabled("S3OutputEnabled", bool);
    }
}

formwork::__resource! {
    mod launch_configuration_template;
    type LaunchConfigurationTemplate("AWS::MGN::LaunchConfigurationTemplate", "aws-resource-mgn-launchconfigurationtemplate") {
        associate_public_ip_address("AssociatePublicIpAddress", bool);
        boot_mode("BootMode", String) [BootMode];
        copy_private_ip("CopyPrivateIp", bool);
        copy_tags("CopyTags", bool);
        enable_map_auto_tagging("EnableMapAutoTagging", bool);
        enable_parameters_encryption("EnableParametersEncryption", bool);
        large_volume_conf("LargeVolumeConf", LaunchTemplateDiskConf);
        launch_disposition("LaunchDisposition", String) [LaunchDisposition];
        licensing("Licensing", Licensing);
        map_auto_tagging_mpe_id("MapAutoTaggingMpeID", String);
        parameters_encryption_key("ParametersEncryptionKey", String);
        post_launch_actions("PostLaunchActions", PostLaunchActions);
        small_volume_conf("SmallVolumeConf", LaunchTemplateDiskConf);
        small_volume_max_size("SmallVolumeMaxSize", i64);
        tags("Tags", Vec<Tag>);
        target_instance_type_right_sizing_method("TargetInstanceTypeRightSizingMethod", String) [TargetInstanceTypeRightSizingMethod];
    }
    attributes {
        arn("Arn", String);
        ec2_launch_template_id("Ec2LaunchTemplateID", String);
        launch_configuration_template_id("LaunchConfigurationTemplateID", String);
    }
    struct LaunchTemplateDiskConf("LaunchTemplateDiskConf", "aws-properties-mgn-launchconfigurationtemplate-launchtemplatediskconf") {
        iops("Iops", i64);
        throughput("Throughput", i64);
        volume_type("VolumeType", String) [LaunchTemplateDiskConfVolumeType];
    }
    struct Licensing("Licensing", "aws-properties-mgn-launchconfigurationtemplate-licensing") {
        os_byol("OsByol", bool);
    }
    struct PostLaunchActions("PostLaunchActions", "aws-properties-mgn-launchconfigurationtemplate-postlaunchactions") {
        cloud_watch_log_group_name("CloudWatchLogGroupName", String);
        deployment("Deployment", String) [PostLaunchActionsDeployment];
        s3_log_bucket("S3LogBucket", String);
        s3_output_key_prefix("S3OutputKeyPrefix", String);
        ssm_documents("SsmDocuments", Vec<SsmDocument>);
    }
    struct SsmDocument("SsmDocument", "aws-properties-mgn-launchconfigurationtemplate-ssmdocument") {
        action_name("ActionName", String);
        external_parameters("ExternalParameters", Map<SsmExternalParameter>);
        must_succeed_for_cutover("MustSucceedForCutover", bool);
        parameters("Parameters", Map<Vec<SsmParameterStoreParameter>>);
        ssm_document_name("SsmDocumentName", String);
        timeout_seconds("TimeoutSeconds", i64);
    }
    struct SsmExternalParameter("SsmExternalParameter", "aws-properties-mgn-launchconfigurationtemplate-ssmexternalparameter") {
        dynamic_path("DynamicPath", String);
    }
    struct SsmParameterStoreParameter("SsmParameterStoreParameter", "aws-properties-mgn-launchconfigurationtemplate-ssmparameterstoreparameter") {
        parameter_name("ParameterName", String);
        parameter_type("ParameterType", String) [SsmParameterStoreParameterParameterType];
    }
    enum BootMode("BootMode", "aws-resource-mgn-launchconfigurationtemplate") {
        LEGACY_BIOS("LEGACY_BIOS");
        UEFI("UEFI");
        USE_SOURCE("USE_SOURCE");
    }
    enum LaunchDisposition("LaunchDisposition", "aws-resource-mgn-launchconfigurationtemplate") {
        STARTED("STARTED");
        STOPPED("STOPPED");
    }
    enum LaunchTemplateDiskConfVolumeType("LaunchTemplateDiskConfVolumeType", "aws-properties-mgn-launchconfigurationtemplate-launchtemplatediskconf") {
        GP2("gp2");
        GP3("gp3");
        IO1("io1");
        IO2("io2");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
    enum PostLaunchActionsDeployment("PostLaunchActionsDeployment", "aws-properties-mgn-launchconfigurationtemplate-postlaunchactions") {
        CUTOVER_ONLY("CUTOVER_ONLY");
        TEST_AND_CUTOVER("TEST_AND_CUTOVER");
        TEST_ONLY("TEST_ONLY");
    }
    enum SsmParameterStoreParameterParameterType("SsmParameterStoreParameterParameterType", "aws-properties-mgn-launchconfigurationtemplate-ssmparameterstoreparameter") {
        SECURE_STRING("SECURE_STRING");
        STRING("STRING");
    }
    enum TargetInstanceTypeRightSizingMethod("TargetInstanceTypeRightSizingMethod", "aws-resource-mgn-launchconfigurationtemplate") {
        BASIC("BASIC");
        NONE("NONE");
    }
}

formwork::__resource! {
    mod network_migration_definition;
    type NetworkMigrationDefinition("AWS::MGN::NetworkMigrationDefinition", "aws-resource-mgn-networkmigrationdefinition") {
        cidr_mappings("CidrMappings", Vec<CidrMapping>);
        description("Description", String);
        name("Name", String);
        scope_tags("ScopeTags", Map<String>);
        source_configurations("SourceConfigurations", Vec<SourceConfiguration>);
        tags("Tags", Vec<Tag>);
        target_deployment("TargetDeployment", String) [TargetDeployment];
        target_network("TargetNetwork", TargetNetwork);
        target_s3_configuration("TargetS3Configuration", TargetS3Configuration);
        vpc_provisioning_strategy("VpcProvisioningStrategy", String) [VpcProvisioningStrategy];
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        network_migration_definition_id("NetworkMigrationDefinitionID", String);
        updated_at("UpdatedAt", String);
    }
    struct CidrMapping("CidrMapping", "aws-properties-mgn-networkmigrationdefinition-cidrmapping") {
        original_cidr("OriginalCidr", String);
        updated_cidr("UpdatedCidr", String);
    }
    struct SourceConfiguration("SourceConfiguration", "aws-properties-mgn-networkmigrationdefinition-sourceconfiguration") {
        source_environment("SourceEnvironment", String) [SourceConfigurationSourceEnvironment];
        source_s3_configuration("SourceS3Configuration", SourceS3Configuration);
    }
    struct SourceS3Configuration("SourceS3Configuration", "aws-properties-mgn-networkmigrationdefinition-sources3configuration") {
        s3_bucket("S3Bucket", String);
        s3_bucket_owner("S3BucketOwner", String);
        s3_key("S3Key", String);
    }
    struct TargetNetwork("TargetNetwork", "aws-properties-mgn-networkmigrationdefinition-targetnetwork") {
        inbound_cidr("InboundCidr", String);
        inspection_cidr("InspectionCidr", String);
        outbound_cidr("OutboundCidr", String);
        topology("Topology", String) [TargetNetworkTopology];
    }
    struct TargetS3Configuration("TargetS3Configuration", "aws-properties-mgn-networkmigrationdefinition-targets3configuration") {
        s3_bucket("S3Bucket", String);
        s3_bucket_owner("S3BucketOwner", String);
    }
    enum SourceConfigurationSourceEnvironment("SourceConfigurationSourceEnvironment", "aws-properties-mgn-networkmigrationdefinition-sourceconfiguration") {
        AWS_DISCOVERY_COLLECTOR("AWS_DISCOVERY_COLLECTOR");
        CISCO_ACI("CISCO_ACI");
        FORTIGATE_FIREWALL("FORTIGATE_FIREWALL");
        LOGICAL_MODEL("LOGICAL_MODEL");
        MIGRATION_PLANNING_ARTIFACTS("MIGRATION_PLANNING_ARTIFACTS");
        MODELIZE_IT("MODELIZE_IT");
        NSX("NSX");
        PALO_ALTO_FIREWALL("PALO_ALTO_FIREWALL");
        VSPHERE("VSPHERE");
    }
    enum TargetDeployment("TargetDeployment", "aws-resource-mgn-networkmigrationdefinition") {
        MULTI_ACCOUNT("MULTI_ACCOUNT");
        SINGLE_ACCOUNT("SINGLE_ACCOUNT");
    }
    enum TargetNetworkTopology("TargetNetworkTopology", "aws-properties-mgn-networkmigrationdefinition-targetnetwork") {
        HUB_AND_SPOKE("HUB_AND_SPOKE");
        ISOLATED_VPC("ISOLATED_VPC");
    }
    enum VpcProvisioningStrategy("VpcProvisioningStrategy", "aws-resource-mgn-networkmigrationdefinition") {
        CREATE_NEW("CREATE_NEW");
        USE_EXISTING("USE_EXISTING");
    }
}

formwork::__resource! {
    mod replication_configuration_template;
    type ReplicationConfigurationTemplate("AWS::MGN::ReplicationConfigurationTemplate", "aws-resource-mgn-replicationconfigurationtemplate") {
        associate_default_security_group("AssociateDefaultSecurityGroup", bool);
        bandwidth_throttling("BandwidthThrottling", i64);
        create_public_ip("CreatePublicIP", bool);
        data_plane_routing("DataPlaneRouting", String) [DataPlaneRouting];
        default_large_staging_disk_type("DefaultLargeStagingDiskType", String) [DefaultLargeStagingDiskType];
        ebs_encryption("EbsEncryption", String) [EbsEncryption];
        ebs_encryption_key_arn("EbsEncryptionKeyArn", String);
        internet_protocol("InternetProtocol", String) [InternetProtocol];
        replication_server_instance_type("ReplicationServerInstanceType", String);
        replication_servers_security_groups_ids("ReplicationServersSecurityGroupsIDs", Vec<String>);
        staging_area_subnet_id("StagingAreaSubnetId", String);
        staging_area_tags("StagingAreaTags", Map<String>);
        store_snapshot_on_local_zone("StoreSnapshotOnLocalZone", bool);
        tags("Tags", Vec<Tag>);
        use_dedicated_replication_server("UseDedicatedReplicationServer", bool);
        use_fips_endpoint("UseFipsEndpoint", bool);
    }
    attributes {
        arn("Arn", String);
        replication_configuration_template_id("ReplicationConfigurationTemplateID", String);
    }
    enum DataPlaneRouting("DataPlaneRouting", "aws-resource-mgn-replicationconfigurationtemplate") {
        PRIVATE_IP("PRIVATE_IP");
        PUBLIC_IP("PUBLIC_IP");
    }
    enum DefaultLargeStagingDiskType("DefaultLargeStagingDiskType", "aws-resource-mgn-replicationconfigurationtemplate") {
        GP2("GP2");
        GP3("GP3");
        ST1("ST1");
    }
    enum EbsEncryption("EbsEncryption", "aws-resource-mgn-replicationconfigurationtemplate") {
        CUSTOM("CUSTOM");
        DEFAULT("DEFAULT");
    }
    enum InternetProtocol("InternetProtocol", "aws-resource-mgn-replicationconfigurationtemplate") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
}

formwork::__resource! {
    mod wave;
    type Wave("AWS::MGN::Wave", "aws-resource-mgn-wave") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_date_time("CreationDateTime", String);
        is_archived("IsArchived", bool);
        last_modified_date_time("LastModifiedDateTime", String);
        wave_aggregated_status_health_status("WaveAggregatedStatus.HealthStatus", String);
        wave_aggregated_status_progress_status("WaveAggregatedStatus.ProgressStatus", String);
        wave_aggregated_status_total_applications("WaveAggregatedStatus.TotalApplications", i64);
        wave_id("WaveID", String);
    }
}
