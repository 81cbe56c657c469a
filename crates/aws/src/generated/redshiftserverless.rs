// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod express_configuration;
    type ExpressConfiguration("AWS::RedshiftServerless::ExpressConfiguration", "aws-resource-redshiftserverless-expressconfiguration") {
        config_parameters("ConfigParameters", Vec<ConfigParameter>);
        logging_configuration("LoggingConfiguration", LoggingConfiguration);
        max_capacity("MaxCapacity", i64);
    }
    attributes {
        db_name("DbName", String);
        endpoint_address("Endpoint.Address", String);
        endpoint_port("Endpoint.Port", i64);
        logging_configuration_s3_table_publish_status_enabled_all("LoggingConfiguration.S3TablePublishStatus.EnabledAll", bool);
        logging_configuration_s3_table_publish_status_s3_table_namespace("LoggingConfiguration.S3TablePublishStatus.S3TableNamespace", String);
        logging_configuration_s3_table_publish_status_s3_tables("LoggingConfiguration.S3TablePublishStatus.S3Tables", Vec<String>);
        workgroup_arn("WorkgroupArn", String);
        workgroup_name("WorkgroupName", String);
    }
    struct ConfigParameter("ConfigParameter", "aws-properties-redshiftserverless-expressconfiguration-configparameter") {
        parameter_key("ParameterKey", String);
        parameter_value("ParameterValue", String);
    }
    struct LoggingConfiguration("LoggingConfiguration", "aws-properties-redshiftserverless-expressconfiguration-loggingconfiguration") {
        log_destination_type("LogDestinationType", String) [LoggingConfigurationLogDestinationType];
        log_exports("LogExports", Vec<String>) [LoggingConfigurationLogExports];
        s3_table_action("S3TableAction", String) [LoggingConfigurationS3TableAction];
        s3_table_granularity("S3TableGranularity", String) [LoggingConfigurationS3TableGranularity];
        s3_table_kms_key_id("S3TableKmsKeyId", String);
        s3_table_names("S3TableNames", Vec<String>);
        s3_table_publish_status("S3TablePublishStatus", S3TablePublishStatus);
    }
    struct S3TablePublishStatus("S3TablePublishStatus", "aws-properties-redshiftserverless-expressconfiguration-s3tablepublishstatus") {
        enabled_all("EnabledAll", bool);
        last_ingestion_times("LastIngestionTimes", Map<String>);
        s3_table_namespace("S3TableNamespace", String);
        s3_tables("S3Tables", Vec<String>);
    }
    enum LoggingConfigurationLogDestinationType("LoggingConfigurationLogDestinationType", "aws-properties-redshiftserverless-expressconfiguration-loggingconfiguration") {
        CLOUDWATCH("cloudwatch");
        S3TABLE("s3table");
    }
    enum LoggingConfigurationLogExports("LoggingConfigurationLogExports", "aws-properties-redshiftserverless-expressconfiguration-loggingconfiguration") {
        CONNECTIONLOG("connectionlog");
        USERACTIVITYLOG("useractivitylog");
        USERLOG("userlog");
    }
    enum LoggingConfigurationS3TableAction("LoggingConfigurationS3TableAction", "aws-properties-redshiftserverless-expressconfiguration-loggingconfiguration") {
        DISABLE("Disable");
        ENABLE("Enable");
    }
    enum LoggingConfigurationS3TableGranularity("LoggingConfigurationS3TableGranularity", "aws-properties-redshiftserverless-expressconfiguration-loggingconfiguration") {
        ACCOUNT("account");
        WORKGROUP("workgroup");
    }
}

formwork::__resource! {
    mod namespace;
    type Namespace("AWS::RedshiftServerless::Namespace", "aws-resource-redshiftserverless-namespace") {
        admin_password_secret_kms_key_id("AdminPasswordSecretKmsKeyId", String);
        admin_user_password("AdminUserPassword", String);
        admin_username("AdminUsername", String);
        db_name("DbName", String);
        default_iam_role_arn("DefaultIamRoleArn", String);
        final_snapshot_name("FinalSnapshotName", String);
        final_snapshot_retention_period("FinalSnapshotRetentionPeriod", i64);
        iam_roles("IamRoles", Vec<String>);
        kms_key_id("KmsKeyId", String);
        log_exports("LogExports", Vec<String>) [LogExport];
        manage_admin_password("ManageAdminPassword", bool);
        namespace_name("NamespaceName", String);
        namespace_resource_policy("NamespaceResourcePolicy", Json);
        redshift_idc_application_arn("RedshiftIdcApplicationArn", String);
        snapshot_copy_configurations("SnapshotCopyConfigurations", Vec<SnapshotCopyConfiguration>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        namespace_admin_password_secret_arn("Namespace.AdminPasswordSecretArn", String);
        namespace_admin_password_secret_kms_key_id("Namespace.AdminPasswordSecretKmsKeyId", String);
        namespace_admin_username("Namespace.AdminUsername", String);
        namespace_creation_date("Namespace.CreationDate", String);
        namespace_db_name("Namespace.DbName", String);
        namespace_default_iam_role_arn("Namespace.DefaultIamRoleArn", String);
        namespace_iam_roles("Namespace.IamRoles", Vec<String>);
        namespace_kms_key_id("Namespace.KmsKeyId", String);
        namespace_log_exports("Namespace.LogExports", Vec<String>);
        namespace_namespace_arn("Namespace.NamespaceArn", String);
        namespace_namespace_id("Namespace.NamespaceId", String);
        namespace_namespace_name("Namespace.NamespaceName", String);
        namespace_status("Namespace.Status", String);
    }
    struct SnapshotCopyConfiguration("SnapshotCopyConfiguration", "aws-properties-redshiftserverless-namespace-snapshotcopyconfiguration") {
        destination_kms_key_id("DestinationKmsKeyId", String);
        destination_region("DestinationRegion", String);
        snapshot_retention_period("SnapshotRetentionPeriod", i64);
    }
    enum LogExport("LogExport", "aws-resource-redshiftserverless-namespace") {
        CONNECTIONLOG("connectionlog");
        USERACTIVITYLOG("useractivitylog");
        USERLOG("userlog");
    }
}

formwork::__resource! {
    mod snapshot;
    type Snapshot("AWS::RedshiftServerless::Snapshot", "aws-resource-redshiftserverless-snapshot") {
        namespace_name("NamespaceName", String);
        retention_period("RetentionPeriod", i64);
        snapshot_name("SnapshotName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        owner_account("OwnerAccount", String);
        snapshot_admin_username("Snapshot.AdminUsername", String);
        snapshot_kms_key_id("Snapshot.KmsKeyId", String);
        snapshot_namespace_arn("Snapshot.NamespaceArn", String);
        snapshot_namespace_name("Snapshot.NamespaceName", String);
        snapshot_owner_account("Snapshot.OwnerAccount", String);
        snapshot_retention_period("Snapshot.RetentionPeriod", i64);
        snapshot_snapshot_arn("Snapshot.SnapshotArn", String);
        snapshot_snapshot_create_time("Snapshot.SnapshotCreateTime", String);
        snapshot_snapshot_name("Snapshot.SnapshotName", String);
        snapshot_status("Snapshot.Status", String);
    }
}

formwork::__resource! {
    mod workgroup;
    type Workgroup("AWS::RedshiftServerless::Workgroup", "aws-resource-redshiftserverless-workgroup") {
        base_capacity("BaseCapacity", i64);
        config_parameters("ConfigParameters", Vec<ConfigParameter>);
        enhanced_vpc_routing("EnhancedVpcRouting", bool);
        max_capacity("MaxCapacity", i64);
        namespace_name("NamespaceName", String);
        port("Port", i64);
        price_performance_target("PricePerformanceTarget", PerformanceTarget);
        publicly_accessible("PubliclyAccessible", bool);
        recovery_point_id("RecoveryPointId", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        snapshot_arn("SnapshotArn", String);
        snapshot_name("SnapshotName", String);
        snapshot_owner_account("SnapshotOwnerAccount", String);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        track_name("TrackName", String);
        workgroup("Workgroup", Workgroup);
        workgroup_name("WorkgroupName", String);
    }
    attributes {
        workgroup_base_capacity("Workgroup.BaseCapacity", i64);
        workgroup_creation_date("Workgroup.CreationDate", String);
        workgroup_endpoint_address("Workgroup.Endpoint.Address", String);
        workgroup_endpoint_port("Workgroup.Endpoint.Port", i64);
        workgroup_enhanced_vpc_routing("Workgroup.EnhancedVpcRouting", bool);
        workgroup_max_capacity("Workgroup.MaxCapacity", i64);
        workgroup_namespace_name("Workgroup.NamespaceName", String);
        workgroup_price_performance_target_level("Workgroup.PricePerformanceTarget.Level", i64);
        workgroup_price_performance_target_status("Workgroup.PricePerformanceTarget.Status", String);
        workgroup_publicly_accessible("Workgroup.PubliclyAccessible", bool);
        workgroup_security_group_ids("Workgroup.SecurityGroupIds", Vec<String>);
        workgroup_status("Workgroup.Status", String);
        workgroup_subnet_ids("Workgroup.SubnetIds", Vec<String>);
        workgroup_track_name("Workgroup.TrackName", String);
        workgroup_workgroup_arn("Workgroup.WorkgroupArn", String);
        workgroup_workgroup_id("Workgroup.WorkgroupId", String);
        workgroup_workgroup_name("Workgroup.WorkgroupName", String);
    }
    struct ConfigParameter("ConfigParameter", "aws-properties-redshiftserverless-workgroup-configparameter") {
        parameter_key("ParameterKey", String);
        parameter_value("ParameterValue", String);
    }
    struct Endpoint("Endpoint", "aws-properties-redshiftserverless-workgroup-endpoint") {
        address("Address", String);
        port("Port", i64);
        vpc_endpoints("VpcEndpoints", Vec<VpcEndpoint>);
    }
    struct NetworkInterface("NetworkInterface", "aws-properties-redshiftserverless-workgroup-networkinterface") {
        availability_zone("AvailabilityZone", String);
        network_interface_id("NetworkInterfaceId", String);
        private_ip_address("PrivateIpAddress", String);
        subnet_id("SubnetId", String);
    }
    struct PerformanceTarget("PerformanceTarget", "aws-properties-redshiftserverless-workgroup-performancetarget") {
        level("Level", i64);
        status("Status", String) [PerformanceTargetStatus];
    }
    struct VpcEndpoint("VpcEndpoint", "aws-properties-redshiftserverless-workgroup-vpcendpoint") {
        network_interfaces("NetworkInterfaces", Vec<NetworkInterface>);
        vpc_endpoint_id("VpcEndpointId", String);
        vpc_id("VpcId", String);
    }
    struct Workgroup("Workgroup", "aws-properties-redshiftserverless-workgroup-workgroup") {
        base_capacity("BaseCapacity", i64);
        config_parameters("ConfigParameters", Vec<ConfigParameter>);
        creation_date("CreationDate", String);
        endpoint("Endpoint", Endpoint);
        enhanced_vpc_routing("EnhancedVpcRouting", bool);
        max_capacity("MaxCapacity", i64);
        namespace_name("NamespaceName", String);
        price_performance_target("PricePerformanceTarget", PerformanceTarget);
        publicly_accessible("PubliclyAccessible", bool);
        security_group_ids("SecurityGroupIds", Vec<String>);
        status("Status", String) [WorkgroupStatus];
        subnet_ids("SubnetIds", Vec<String>);
        track_name("TrackName", String);
        workgroup_arn("WorkgroupArn", String);
        workgroup_id("WorkgroupId", String);
        workgroup_name("WorkgroupName", String);
    }
    enum PerformanceTargetStatus("PerformanceTargetStatus", "aws-properties-redshiftserverless-workgroup-performancetarget") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum WorkgroupStatus("WorkgroupStatus", "aws-properties-redshiftserverless-workgroup-workgroup") {
        AVAILABLE("AVAILABLE");
        CREATING("CREATING");
        DELETING("DELETING");
        MODIFYING("MODIFYING");
    }
}
