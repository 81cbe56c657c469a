// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod launch_configuration_template;
    type LaunchConfigurationTemplate("AWS::DRS::LaunchConfigurationTemplate", "aws-resource-drs-launchconfigurationtemplate") {
        copy_private_ip("CopyPrivateIp", bool);
        copy_tags("CopyTags", bool);
        export_bucket_arn("ExportBucketArn", String);
        launch_disposition("LaunchDisposition", String) [LaunchDisposition];
        launch_into_source_instance("LaunchIntoSourceInstance", bool);
        licensing("Licensing", Licensing);
        post_launch_enabled("PostLaunchEnabled", bool);
        recovery_mode("RecoveryMode", String) [RecoveryMode];
        tags("Tags", Vec<Tag>);
        target_instance_type_right_sizing_method("TargetInstanceTypeRightSizingMethod", String) [TargetInstanceTypeRightSizingMethod];
    }
    attributes {
        arn("Arn", String);
        launch_configuration_template_id("LaunchConfigurationTemplateID", String);
    }
    struct Licensing("Licensing", "aws-properties-drs-launchconfigurationtemplate-licensing") {
        os_byol("OsByol", bool);
    }
    enum LaunchDisposition("LaunchDisposition", "aws-resource-drs-launchconfigurationtemplate") {
        STARTED("STARTED");
        STOPPED("STOPPED");
    }
    enum RecoveryMode("RecoveryMode", "aws-resource-drs-launchconfigurationtemplate") {
        FAST("FAST");
        OPTIMAL("OPTIMAL");
    }
    enum TargetInstanceTypeRightSizingMethod("TargetInstanceTypeRightSizingMethod", "aws-resource-drs-launchconfigurationtemplate") {
        BASIC("BASIC");
        IN_AWS("IN_AWS");
        NONE("NONE");
    }
}

formwork::__resource! {
    mod recovery_plan;
    type RecoveryPlan("AWS::DRS::RecoveryPlan", "aws-resource-drs-recoveryplan") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        recovery_plan_id("RecoveryPlanID", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod replication_configuration_template;
    type ReplicationConfigurationTemplate("AWS::DRS::ReplicationConfigurationTemplate", "aws-resource-drs-replicationconfigurationtemplate") {
        associate_default_security_group("AssociateDefaultSecurityGroup", bool);
        auto_replicate_new_disks("AutoReplicateNewDisks", bool);
        bandwidth_throttling("BandwidthThrottling", i64);
        create_public_ip("CreatePublicIP", bool);
        data_plane_routing("DataPlaneRouting", String) [DataPlaneRouting];
        default_large_staging_disk_type("DefaultLargeStagingDiskType", String) [DefaultLargeStagingDiskType];
        ebs_encryption("EbsEncryption", String) [EbsEncryption];
        ebs_encryption_key_arn("EbsEncryptionKeyArn", String);
        internet_protocol("InternetProtocol", String) [InternetProtocol];
        pit_policy("PitPolicy", Vec<PitPolicyRule>);
        replication_server_instance_type("ReplicationServerInstanceType", String);
        replication_servers_security_groups_ids("ReplicationServersSecurityGroupsIDs", Vec<String>);
        staging_area_subnet_id("StagingAreaSubnetId", String);
        staging_area_tags("StagingAreaTags", Map<String>);
        tags("Tags", Vec<Tag>);
        use_dedicated_replication_server("UseDedicatedReplicationServer", bool);
    }
    attributes {
        arn("Arn", String);
        replication_configuration_template_id("ReplicationConfigurationTemplateID", String);
    }
    struct PitPolicyRule("PITPolicyRule", "aws-properties-drs-replicationconfigurationtemplate-pitpolicyrule") {
        enabled("Enabled", bool);
        interval("Interval", i64);
        retention_duration("RetentionDuration", i64);
        rule_id("RuleID", i64);
        units("Units", String) [PitPolicyRuleUnits];
    }
    enum DataPlaneRouting("DataPlaneRouting", "aws-resource-drs-replicationconfigurationtemplate") {
        PRIVATE_IP("PRIVATE_IP");
        PUBLIC_IP("PUBLIC_IP");
    }
    enum DefaultLargeStagingDiskType("DefaultLargeStagingDiskType", "aws-resource-drs-replicationconfigurationtemplate") {
        AUTO("AUTO");
        GP2("GP2");
        GP3("GP3");
        ST1("ST1");
    }
    enum EbsEncryption("EbsEncryption", "aws-resource-drs-replicationconfigurationtemplate") {
        CUSTOM("CUSTOM");
        DEFAULT("DEFAULT");
        NONE("NONE");
    }
    enum InternetProtocol("InternetProtocol", "aws-resource-drs-replicationconfigurationtemplate") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum PitPolicyRuleUnits("PITPolicyRuleUnits", "aws-properties-drs-replicationconfigurationtemplate-pitpolicyrule") {
        DAY("DAY");
        HOUR("HOUR");
        MINUTE("MINUTE");
    }
}

formwork::__resource! {
    mod source_network;
    type SourceNetwork("AWS::DRS::SourceNetwork", "aws-resource-drs-sourcenetwork") {
        origin_account_id("OriginAccountID", String);
        origin_region("OriginRegion", String);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcID", String);
    }
    attributes {
        arn("Arn", String);
        source_network_id("SourceNetworkID", String);
    }
}
