// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod agent;
    type Agent("AWS::DataSync::Agent", "aws-resource-datasync-agent") {
        activation_key("ActivationKey", String);
        agent_name("AgentName", String);
        security_group_arns("SecurityGroupArns", Vec<String>);
        subnet_arns("SubnetArns", Vec<String>);
        tags("Tags", Vec<Tag>);
        vpc_endpoint_id("VpcEndpointId", String);
    }
    attributes {
        agent_arn("AgentArn", String);
        endpoint_type("EndpointType", String);
    }
}

formwork::__resource! {
    mod location_azure_blob;
    type LocationAzureBlob("AWS::DataSync::LocationAzureBlob", "aws-resource-datasync-locationazureblob") {
        agent_arns("AgentArns", Vec<String>);
        azure_access_tier("AzureAccessTier", String) [AzureAccessTier];
        azure_blob_authentication_type("AzureBlobAuthenticationType", String) [AzureBlobAuthenticationType];
        azure_blob_container_url("AzureBlobContainerUrl", String);
        azure_blob_sas_configuration("AzureBlobSasConfiguration", AzureBlobSasConfiguration);
        azure_blob_type("AzureBlobType", String) [AzureBlobType];
        cmk_secret_config("CmkSecretConfig", CmkSecretConfig);
        custom_secret_config("CustomSecretConfig", CustomSecretConfig);
        federated_identity("FederatedIdentity", AzureFederatedIdentityConfig);
        subdirectory("Subdirectory", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cmk_secret_config_secret_arn("CmkSecretConfig.SecretArn", String);
        location_arn("LocationArn", String);
        location_uri("LocationUri", String);
        managed_secret_config_secret_arn("ManagedSecretConfig.SecretArn", String);
    }
    struct AzureBlobSasConfiguration("AzureBlobSasConfiguration", "aws-properties-datasync-locationazureblob-azureblobsasconfiguration") {
        azure_blob_sas_token("AzureBlobSasToken", String);
    }
    struct AzureFederatedIdentityConfig("AzureFederatedIdentityConfig", "aws-properties-datasync-locationazureblob-azurefederatedidentityconfig") {
        aws_iam_role("AwsIamRole", String);
        azure_oidc("AzureOidc", AzureOidcConfig);
    }
    struct AzureOidcConfig("AzureOidcConfig", "aws-properties-datasync-locationazureblob-azureoidcconfig") {
        client_id("ClientId", String);
        tenant_id("TenantId", String);
    }
    struct CmkSecretConfig("CmkSecretConfig", "aws-properties-datasync-locationazureblob-cmksecretconfig") {
        kms_key_arn("KmsKeyArn", String);
        secret_arn("SecretArn", String);
    }
    struct CustomSecretConfig("CustomSecretConfig", "aws-properties-datasync-locationazureblob-customsecretconfig") {
        secret_access_role_arn("SecretAccessRoleArn", String);
        secret_arn("SecretArn", String);
    }
    enum AzureAccessTier("AzureAccessTier", "aws-resource-datasync-locationazureblob") {
        ARCHIVE("ARCHIVE");
        COOL("COOL");
        HOT("HOT");
    }
    enum AzureBlobAuthenticationType("AzureBlobAuthenticationType", "aws-resource-datasync-locationazureblob") {
        NONE("NONE");
        OIDC("OIDC");
        SAS("SAS");
    }
    enum AzureBlobType("AzureBlobType", "aws-resource-datasync-locationazureblob") {
        BLOCK("BLOCK");
    }
}

formwork::__resource! {
    mod location_efs;
    type LocationEfs("AWS::DataSync::LocationEFS", "aws-resource-datasync-locationefs") {
        access_point_arn("AccessPointArn", String);
        ec2_config("Ec2Config", Ec2Config);
        efs_filesystem_arn("EfsFilesystemArn", String);
        file_system_access_role_arn("FileSystemAccessRoleArn", String);
        in_transit_encryption("InTransitEncryption", String) [InTransitEncryption];
        subdirectory("Subdirectory", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        location_arn("LocationArn", String);
        location_uri("LocationUri", String);
    }
    struct Ec2Config("Ec2Config", "aws-properties-datasync-locationefs-ec2config") {
        security_group_arns("SecurityGroupArns", Vec<String>);
        subnet_arn("SubnetArn", String);
    }
    enum InTransitEncryption("InTransitEncryption", "aws-resource-datasync-locationefs") {
        NONE("NONE");
        TLS1_2("TLS1_2");
    }
}

formwork::__resource! {
    mod location_fsx_lustre;
    type LocationFsxLustre("AWS::DataSync::LocationFSxLustre", "aws-resource-datasync-locationfsxlustre") {
        fsx_filesystem_arn("FsxFilesystemArn", String);
        security_group_arns("SecurityGroupArns", Vec<String>);
        subdirectory("Subdirectory", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        location_arn("LocationArn", String);
        location_uri("LocationUri", String);
    }
}

formwork::__resource! {
    mod location_fsx_ontap;
    type LocationFsxOntap("AWS::DataSync::LocationFSxONTAP", "aws-resource-datasync-locationfsxontap") {
        protocol("Protocol", Protocol);
        security_group_arns("SecurityGroupArns", Vec<String>);
        storage_virtual_machine_arn("StorageVirtualMachineArn", String);
        subdirectory("Subdirectory", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        fsx_filesystem_arn("FsxFilesystemArn", String);
        location_arn("LocationArn", String);
        location_uri("LocationUri", String);
        protocol_smb_cmk_secret_config_secret_arn("Protocol.SMB.CmkSecretConfig.SecretArn", String);
        protocol_smb_managed_secret_config_secret_arn("Protocol.SMB.ManagedSecretConfig.SecretArn", String);
    }
    struct CmkSecretConfig("CmkSecretConfig", "aws-properties-datasync-locationfsxontap-cmksecretconfig") {
        kms_key_arn("KmsKeyArn", String);
        secret_arn("SecretArn", String);
    }
    struct CustomSecretConfig("CustomSecretConfig", "aws-properties-datasync-locationfsxontap-customsecretconfig") {
        secret_access_role_arn("SecretAccessRoleArn", String);
        secret_arn("SecretArn", String);
    }
    struct ManagedSecretConfig("ManagedSecretConfig", "aws-properties-datasync-locationfsxontap-managedsecretconfig") {
        secret_arn("SecretArn", String);
    }
    struct Nfs("NFS", "aws-properties-datasync-locationfsxontap-nfs") {
        mount_options("MountOptions", NfsMountOptions);
    }
    struct NfsMountOptions("NfsMountOptions", "aws-properties-datasync-locationfsxontap-nfsmountoptions") {
        version("Version", String) [NfsMountOptionsVersion];
    }
    struct Protocol("Protocol", "aws-properties-datasync-locationfsxontap-protocol") {
        nfs("NFS", Nfs);
        smb("SMB", Smb);
    }
    struct Smb("SMB", "aws-properties-datasync-locationfsxontap-smb") {
        cmk_secret_config("CmkSecretConfig", CmkSecretConfig);
        custom_secret_config("CustomSecretConfig", CustomSecretConfig);
        domain("Domain", String);
        managed_secret_config("ManagedSecretConfig", ManagedSecretConfig);
        mount_options("MountOptions", SmbMountOptions);
        password("Password", String);
        user("User", String);
    }
    struct SmbMountOptions("SmbMountOptions", "aws-properties-datasync-locationfsxontap-smbmountoptions") {
        version("Version", String) [SmbMountOptionsVersion];
    }
    enum NfsMountOptionsVersion("NfsMountOptionsVersion", "aws-properties-datasync-locationfsxontap-nfsmountoptions") {
        AUTOMATIC("AUTOMATIC");
        NFS3("NFS3");
        NFS4_0("NFS4_0");
        NFS4_1("NFS4_1");
    }
    enum SmbMountOptionsVersion("SmbMountOptionsVersion", "aws-properties-datasync-locationfsxontap-smbmountoptions") {
        AUTOMATIC("AUTOMATIC");
        SMB2("SMB2");
        SMB3("SMB3");
    }
}

formwork::__resource! {
    mod location_fsx_open_zfs;
    type LocationFsxOpenZfs("AWS::DataSync::LocationFSxOpenZFS", "aws-resource-datasync-locationfsxopenzfs") {
        fsx_filesystem_arn("FsxFilesystemArn", String);
        protocol("Protocol", Protocol);
        security_group_arns("SecurityGroupArns", Vec<String>);
        subdirectory("Subdirectory", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        location_arn("LocationArn", String);
        location_uri("LocationUri", String);
    }
    struct MountOptions("MountOptions", "aws-properties-datasync-locationfsxopenzfs-mountoptions") {
        version("Version", String) [MountOptionsVersion];
    }
    struct Nfs("NFS", "aws-properties-datasync-locationfsxopenzfs-nfs") {
        mount_options("MountOptions", MountOptions);
    }
    struct Protocol("Protocol", "aws-properties-datasync-locationfsxopenzfs-protocol") {
        nfs("NFS", Nfs);
    }
    enum MountOptionsVersion("MountOptionsVersion", "aws-properties-datasync-locationfsxopenzfs-mountoptions") {
        AUTOMATIC("AUTOMATIC");
        NFS3("NFS3");
        NFS4_0("NFS4_0");
        NFS4_1("NFS4_1");
        NFS4_2("NFS4_2");
    }
}

formwork::__resource! {
    mod location_fsx_windows;
    type LocationFsxWindows("AWS::DataSync::LocationFSxWindows", "aws-resource-datasync-locationfsxwindows") {
        cmk_secret_config("CmkSecretConfig", CmkSecretConfig);
        custom_secret_config("CustomSecretConfig", CustomSecretConfig);
        domain("Domain", String);
        fsx_filesystem_arn("FsxFilesystemArn", String);
        password("Password", String);
        security_group_arns("SecurityGroupArns", Vec<String>);
        subdirectory("Subdirectory", String);
        tags("Tags", Vec<Tag>);
        user("User", String);
    }
    attributes {
        cmk_secret_config_secret_arn("CmkSecretConfig.SecretArn", String);
        location_arn("LocationArn", String);
        location_uri("LocationUri", String);
        managed_secret_config_secret_arn("ManagedSecretConfig.SecretArn", String);
    }
    struct CmkSecretConfig("CmkSecretConfig", "aws-properties-datasync-locationfsxwindows-cmksecretconfig") {
        kms_key_arn("KmsKeyArn", String);
        secret_arn("SecretArn", String);
    }
    struct CustomSecretConfig("CustomSecretConfig", "aws-properties-datasync-locationfsxwindows-customsecretconfig") {
        secret_access_role_arn("SecretAccessRoleArn", String);
        secret_arn("SecretArn", String);
    }
}

formwork::__resource! {
    mod location_hdfs;
    type LocationHdfs("AWS::DataSync::LocationHDFS", "aws-resource-datasync-locationhdfs") {
        agent_arns("AgentArns", Vec<String>);
        authentication_type("AuthenticationType", String) [AuthenticationType];
        block_size("BlockSize", i64);
        cmk_secret_config("CmkSecretConfig", CmkSecretConfig);
        custom_secret_config("CustomSecretConfig", CustomSecretConfig);
        kerberos_keytab("KerberosKeytab", String);
        kerberos_krb5_conf("KerberosKrb5Conf", String);
        kerberos_principal("KerberosPrincipal", String);
        kms_key_provider_uri("KmsKeyProviderUri", String);
        name_nodes("NameNodes", Vec<NameNode>);
        qop_configuration("QopConfiguration", QopConfiguration);
        replication_factor("ReplicationFactor", i64);
        simple_user("SimpleUser", String);
        subdirectory("Subdirectory", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cmk_secret_config_secret_arn("CmkSecretConfig.SecretArn", String);
        location_arn("LocationArn", String);
        location_uri("LocationUri", String);
        managed_secret_config_secret_arn("ManagedSecretConfig.SecretArn", String);
    }
    struct CmkSecretConfig("CmkSecretConfig", "aws-properties-datasync-locationhdfs-cmksecretconfig") {
        kms_key_arn("KmsKeyArn", String);
        secret_arn("SecretArn", String);
    }
    struct CustomSecretConfig("CustomSecretConfig", "aws-properties-datasync-locationhdfs-customsecretconfig") {
        secret_access_role_arn("SecretAccessRoleArn", String);
        secret_arn("SecretArn", String);
    }
    struct NameNode("NameNode", "aws-properties-datasync-locationhdfs-namenode") {
        hostname("Hostname", String);
        port("Port", i64);
    }
    struct QopConfiguration("QopConfiguration", "aws-properties-datasync-locationhdfs-qopconfiguration") {
        data_transfer_protection("DataTransferProtection", String) [QopConfigurationDataTransferProtection];
        rpc_protection("RpcProtection", String) [QopConfigurationRpcProtection];
    }
    enum AuthenticationType("AuthenticationType", "aws-resource-datasync-locationhdfs") {
        KERBEROS("KERBEROS");
        SIMPLE("SIMPLE");
    }
    enum QopConfigurationDataTransferProtection("QopConfigurationDataTransferProtection", "aws-properties-datasync-locationhdfs-qopconfiguration") {
        AUTHENTICATION("AUTHENTICATION");
        DISABLED("DISABLED");
        INTEGRITY("INTEGRITY");
        PRIVACY("PRIVACY");
    }
    enum QopConfigurationRpcProtection("QopConfigurationRpcProtection", "aws-properties-datasync-locationhdfs-qopconfiguration") {
        AUTHENTICATION("AUTHENTICATION");
        DISABLED("DISABLED");
        INTEGRITY("INTEGRITY");
        PRIVACY("PRIVACY");
    }
}

formwork::__resource! {
    mod location_nfs;
    type LocationNfs("AWS::DataSync::LocationNFS", "aws-resource-datasync-locationnfs") {
        mount_options("MountOptions", MountOptions);
        on_prem_config("OnPremConfig", OnPremConfig);
        server_hostname("ServerHostname", String);
        subdirectory("Subdirectory", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        location_arn("LocationArn", String);
        location_uri("LocationUri", String);
    }
    struct MountOptions("MountOptions", "aws-properties-datasync-locationnfs-mountoptions") {
        version("Version", String) [MountOptionsVersion];
    }
    struct OnPremConfig("OnPremConfig", "aws-properties-datasync-locationnfs-onpremconfig") {
        agent_arns("AgentArns", Vec<String>);
    }
    enum MountOptionsVersion("MountOptionsVersion", "aws-properties-datasync-locationnfs-mountoptions") {
        AUTOMATIC("AUTOMATIC");
        NFS3("NFS3");
        NFS4_0("NFS4_0");
        NFS4_1("NFS4_1");
        NFS4_2("NFS4_2");
    }
}

formwork::__resource! {
    mod location_object_storage;
    type LocationObjectStorage("AWS::DataSync::LocationObjectStorage", "aws-resource-datasync-locationobjectstorage") {
        access_key("AccessKey", String);
        agent_arns("AgentArns", Vec<String>);
        bucket_name("BucketName", String);
        cmk_secret_config("CmkSecretConfig", CmkSecretConfig);
        custom_secret_config("CustomSecretConfig", CustomSecretConfig);
        federated_identity("FederatedIdentity", ObjectStorageFederatedIdentityConfig);
        secret_key("SecretKey", String);
        server_certificate("ServerCertificate", String);
        server_hostname("ServerHostname", String);
        server_port("ServerPort", i64);
        server_protocol("ServerProtocol", String) [ServerProtocol];
        subdirectory("Subdirectory", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cmk_secret_config_secret_arn("CmkSecretConfig.SecretArn", String);
        location_arn("LocationArn", String);
        location_uri("LocationUri", String);
        managed_secret_config_secret_arn("ManagedSecretConfig.SecretArn", String);
    }
    struct CmkSecretConfig("CmkSecretConfig", "aws-properties-datasync-locationobjectstorage-cmksecretconfig") {
        kms_key_arn("KmsKeyArn", String);
        secret_arn("SecretArn", String);
    }
    struct CustomSecretConfig("CustomSecretConfig", "aws-properties-datasync-locationobjectstorage-customsecretconfig") {
        secret_access_role_arn("SecretAccessRoleArn", String);
        secret_arn("SecretArn", String);
    }
    struct GoogleOidcConfig("GoogleOidcConfig", "aws-properties-datasync-locationobjectstorage-googleoidcconfig") {
        identity_pool_name("IdentityPoolName", String);
        identity_provider_name("IdentityProviderName", String);
        project_name("ProjectName", String);
        project_number("ProjectNumber", String);
    }
    struct ObjectStorageExternalIdentityConfig("ObjectStorageExternalIdentityConfig", "aws-properties-datasync-locationobjectstorage-objectstorageexternalidentityconfig") {
        google_oidc("GoogleOidc", GoogleOidcConfig);
    }
    struct ObjectStorageFederatedIdentityConfig("ObjectStorageFederatedIdentityConfig", "aws-properties-datasync-locationobjectstorage-objectstoragefederatedidentityconfig") {
        aws_iam_role("AwsIamRole", String);
        external_identity("ExternalIdentity", ObjectStorageExternalIdentityConfig);
    }
    enum ServerProtocol("ServerProtocol", "aws-resource-datasync-locationobjectstorage") {
        HTTP("HTTP");
        HTTPS("HTTPS");
    }
}

formwork::__resource! {
    mod location_s3;
    type LocationS3("AWS::DataSync::LocationS3", "aws-resource-datasync-locations3") {
        s3_bucket_arn("S3BucketArn", String);
        s3_config("S3Config", S3Config);
        s3_storage_class("S3StorageClass", String) [S3StorageClass];
        subdirectory("Subdirectory", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        location_arn("LocationArn", String);
        location_uri("LocationUri", String);
    }
    struct S3Config("S3Config", "aws-properties-datasync-locations3-s3config") {
        bucket_access_role_arn("BucketAccessRoleArn", String);
    }
    enum S3StorageClass("S3StorageClass", "aws-resource-datasync-locations3") {
        DEEP_ARCHIVE("DEEP_ARCHIVE");
        GLACIER("GLACIER");
        GLACIER_INSTANT_RETRIEVAL("GLACIER_INSTANT_RETRIEVAL");
        INTELLIGENT_TIERING("INTELLIGENT_TIERING");
        ONEZONE_IA("ONEZONE_IA");
        STANDARD("STANDARD");
        STANDARD_IA("STANDARD_IA");
    }
}

formwork::__resource! {
    mod location_smb;
    type LocationSmb("AWS::DataSync::LocationSMB", "aws-resource-datasync-locationsmb") {
        agent_arns("AgentArns", Vec<String>);
        authentication_type("AuthenticationType", String) [AuthenticationType];
        cmk_secret_config("CmkSecretConfig", CmkSecretConfig);
        custom_secret_config("CustomSecretConfig", CustomSecretConfig);
        dns_ip_addresses("DnsIpAddresses", Vec<String>);
        domain("Domain", String);
        kerberos_keytab("KerberosKeytab", String);
        kerberos_krb5_conf("KerberosKrb5Conf", String);
        kerberos_principal("KerberosPrincipal", String);
        mount_options("MountOptions", MountOptions);
        password("Password", String);
        server_hostname("ServerHostname", String);
        subdirectory("Subdirectory", String);
        tags("Tags", Vec<Tag>);
        user("User", String);
    }
    attributes {
        cmk_secret_config_secret_arn("CmkSecretConfig.SecretArn", String);
        location_arn("LocationArn", String);
        location_uri("LocationUri", String);
        managed_secret_config_secret_arn("ManagedSecretConfig.SecretArn", String);
    }
    struct CmkSecretConfig("CmkSecretConfig", "aws-properties-datasync-locationsmb-cmksecretconfig") {
        kms_key_arn("KmsKeyArn", String);
        secret_arn("SecretArn", String);
    }
    struct CustomSecretConfig("CustomSecretConfig", "aws-properties-datasync-locationsmb-customsecretconfig") {
        secret_access_role_arn("SecretAccessRoleArn", String);
        secret_arn("SecretArn", String);
    }
    struct MountOptions("MountOptions", "aws-properties-datasync-locationsmb-mountoptions") {
        version("Version", String) [MountOptionsVersion];
    }
    enum AuthenticationType("AuthenticationType", "aws-resource-datasync-locationsmb") {
        KERBEROS("KERBEROS");
        NTLM("NTLM");
    }
    enum MountOptionsVersion("MountOptionsVersion", "aws-properties-datasync-locationsmb-mountoptions") {
        AUTOMATIC("AUTOMATIC");
        SMB1("SMB1");
        SMB2("SMB2");
        SMB2_0("SMB2_0");
        SMB3("SMB3");
    }
}

formwork::__resource! {
    mod task;
    type Task("AWS::DataSync::Task", "aws-resource-datasync-task") {
        cloud_watch_log_group_arn("CloudWatchLogGroupArn", String);
        destination_location_arn("DestinationLocationArn", String);
        excludes("Excludes", Vec<FilterRule>);
        includes("Includes", Vec<FilterRule>);
        manifest_config("ManifestConfig", ManifestConfig);
        name("Name", String);
        options("Options", Options);
        schedule("Schedule", TaskSchedule);
        source_location_arn("SourceLocationArn", String);
        tags("Tags", Vec<Tag>);
        task_mode("TaskMode", String) [TaskMode];
        task_report_config("TaskReportConfig", TaskReportConfig);
    }
    attributes {
        destination_network_interface_arns("DestinationNetworkInterfaceArns", Vec<String>);
        source_network_interface_arns("SourceNetworkInterfaceArns", Vec<String>);
        status("Status", String);
        task_arn("TaskArn", String);
    }
    struct Deleted("Deleted", "aws-properties-datasync-task-deleted") {
        report_level("ReportLevel", String) [DeletedReportLevel];
    }
    struct Destination("Destination", "aws-properties-datasync-task-destination") {
        s3("S3", TaskReportConfigDestinationS3);
    }
    struct FilterRule("FilterRule", "aws-properties-datasync-task-filterrule") {
        filter_type("FilterType", String) [FilterRuleFilterType];
        value("Value", String);
    }
    struct ManifestConfig("ManifestConfig", "aws-properties-datasync-task-manifestconfig") {
        action("Action", String) [ManifestConfigAction];
        format("Format", String) [ManifestConfigFormat];
        source("Source", Source);
    }
    struct ManifestConfigSourceS3("ManifestConfigSourceS3", "aws-properties-datasync-task-manifestconfigsources3") {
        bucket_access_role_arn("BucketAccessRoleArn", String);
        manifest_object_path("ManifestObjectPath", String);
        manifest_object_version_id("ManifestObjectVersionId", String);
        s3_bucket_arn("S3BucketArn", String);
    }
    struct Options("Options", "aws-properties-datasync-task-options") {
        atime("Atime", String) [OptionsAtime];
        bytes_per_second("BytesPerSecond", i64);
        gid("Gid", String) [OptionsGid];
        log_level("LogLevel", String) [OptionsLogLevel];
        mtime("Mtime", String) [OptionsMtime];
        object_metadata("ObjectMetadata", String) [OptionsObjectMetadata];
        object_tags("ObjectTags", String) [OptionsObjectTags];
        overwrite_mode("OverwriteMode", String) [OptionsOverwriteMode];
        posix_permissions("PosixPermissions", String) [OptionsPosixPermissions];
        preserve_deleted_files("PreserveDeletedFiles", String) [OptionsPreserveDeletedFiles];
        preserve_devices("PreserveDevices", String) [OptionsPreserveDevices];
        security_descriptor_copy_flags("SecurityDescriptorCopyFlags", String) [OptionsSecurityDescriptorCopyFlags];
        task_queueing("TaskQueueing", String) [OptionsTaskQueueing];
        transfer_mode("TransferMode", String) [OptionsTransferMode];
        uid("Uid", String) [OptionsUid];
        verify_mode("VerifyMode", String) [OptionsVerifyMode];
    }
    struct Overrides("Overrides", "aws-properties-datasync-task-overrides") {
        deleted("Deleted", Deleted);
        skipped("Skipped", Skipped);
        transferred("Transferred", Transferred);
        verified("Verified", Verified);
    }
    struct Skipped("Skipped", "aws-properties-datasync-task-skipped") {
        report_level("ReportLevel", String) [SkippedReportLevel];
    }
    struct Source("Source", "aws-properties-datasync-task-source") {
        s3("S3", ManifestConfigSourceS3);
    }
    struct TaskReportConfig("TaskReportConfig", "aws-properties-datasync-task-taskreportconfig") {
        destination("Destination", Destination);
        object_version_ids("ObjectVersionIds", String) [TaskReportConfigObjectVersionIds];
        output_type("OutputType", String) [TaskReportConfigOutputType];
        overrides("Overrides", Overrides);
        report_level("ReportLevel", String) [TaskReportConfigReportLevel];
    }
    struct TaskReportConfigDestinationS3("TaskReportConfigDestinationS3", "aws-properties-datasync-task-taskreportconfigdestinations3") {
        bucket_access_role_arn("BucketAccessRoleArn", String);
        s3_bucket_arn("S3BucketArn", String);
        subdirectory("Subdirectory", String);
    }
    struct TaskSchedule("TaskSchedule", "aws-properties-datasync-task-taskschedule") {
        schedule_expression("ScheduleExpression", String);
        status("Status", String) [TaskScheduleStatus];
    }
    struct Transferred("Transferred", "aws-properties-datasync-task-transferred") {
        report_level("ReportLevel", String) [TransferredReportLevel];
    }
    struct Verified("Verified", "aws-properties-datasync-task-verified") {
        report_level("ReportLevel", String) [VerifiedReportLevel];
    }
    enum DeletedReportLevel("DeletedReportLevel", "aws-properties-datasync-task-deleted") {
        ERRORS_ONLY("ERRORS_ONLY");
        SUCCESSES_AND_ERRORS("SUCCESSES_AND_ERRORS");
    }
    enum FilterRuleFilterType("FilterRuleFilterType", "aws-properties-datasync-task-filterrule") {
        SIMPLE_PATTERN("SIMPLE_PATTERN");
    }
    enum ManifestConfigAction("ManifestConfigAction", "aws-properties-datasync-task-manifestconfig") {
        TRANSFER("TRANSFER");
    }
    enum ManifestConfigFormat("ManifestConfigFormat", "aws-properties-datasync-task-manifestconfig") {
        CSV("CSV");
    }
    enum OptionsAtime("OptionsAtime", "aws-properties-datasync-task-options") {
        BEST_EFFORT("BEST_EFFORT");
        NONE("NONE");
    }
    enum OptionsGid("OptionsGid", "aws-properties-datasync-task-options") {
        BOTH("BOTH");
        INT_VALUE("INT_VALUE");
        NAME("NAME");
        NONE("NONE");
    }
    enum OptionsLogLevel("OptionsLogLevel", "aws-properties-datasync-task-options") {
        BASIC("BASIC");
        OFF("OFF");
        TRANSFER("TRANSFER");
    }
    enum OptionsMtime("OptionsMtime", "aws-properties-datasync-task-options") {
        NONE("NONE");
        PRESERVE("PRESERVE");
    }
    enum OptionsObjectMetadata("OptionsObjectMetadata", "aws-properties-datasync-task-options") {
        NONE("NONE");
        PRESERVE("PRESERVE");
    }
    enum OptionsObjectTags("OptionsObjectTags", "aws-properties-datasync-task-options") {
        NONE("NONE");
        PRESERVE("PRESERVE");
    }
    enum OptionsOverwriteMode("OptionsOverwriteMode", "aws-properties-datasync-task-options") {
        ALWAYS("ALWAYS");
        NEVER("NEVER");
    }
    enum OptionsPosixPermissions("OptionsPosixPermissions", "aws-properties-datasync-task-options") {
        NONE("NONE");
        PRESERVE("PRESERVE");
    }
    enum OptionsPreserveDeletedFiles("OptionsPreserveDeletedFiles", "aws-properties-datasync-task-options") {
        PRESERVE("PRESERVE");
        REMOVE("REMOVE");
    }
    enum OptionsPreserveDevices("OptionsPreserveDevices", "aws-properties-datasync-task-options") {
        NONE("NONE");
        PRESERVE("PRESERVE");
    }
    enum OptionsSecurityDescriptorCopyFlags("OptionsSecurityDescriptorCopyFlags", "aws-properties-datasync-task-options") {
        NONE("NONE");
        OWNER_DACL("OWNER_DACL");
        OWNER_DACL_SACL("OWNER_DACL_SACL");
    }
    enum OptionsTaskQueueing("OptionsTaskQueueing", "aws-properties-datasync-task-options") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum OptionsTransferMode("OptionsTransferMode", "aws-properties-datasync-task-options") {
        ALL("ALL");
        CHANGED("CHANGED");
    }
    enum OptionsUid("OptionsUid", "aws-properties-datasync-task-options") {
        BOTH("BOTH");
        INT_VALUE("INT_VALUE");
        NAME("NAME");
        NONE("NONE");
    }
    enum OptionsVerifyMode("OptionsVerifyMode", "aws-properties-datasync-task-options") {
        NONE("NONE");
        ONLY_FILES_TRANSFERRED("ONLY_FILES_TRANSFERRED");
        POINT_IN_TIME_CONSISTENT("POINT_IN_TIME_CONSISTENT");
    }
    enum SkippedReportLevel("SkippedReportLevel", "aws-properties-datasync-task-skipped") {
        ERRORS_ONLY("ERRORS_ONLY");
        SUCCESSES_AND_ERRORS("SUCCESSES_AND_ERRORS");
    }
    enum TaskMode("TaskMode", "aws-resource-datasync-task") {
        BASIC("BASIC");
        ENHANCED("ENHANCED");
    }
    enum TaskReportConfigObjectVersionIds("TaskReportConfigObjectVersionIds", "aws-properties-datasync-task-taskreportconfig") {
        INCLUDE("INCLUDE");
        NONE("NONE");
    }
    enum TaskReportConfigOutputType("TaskReportConfigOutputType", "aws-properties-datasync-task-taskreportconfig") {
        STANDARD("STANDARD");
        SUMMARY_ONLY("SUMMARY_ONLY");
    }
    enum TaskReportConfigReportLevel("TaskReportConfigReportLevel", "aws-properties-datasync-task-taskreportconfig") {
        ERRORS_ONLY("ERRORS_ONLY");
        SUCCESSES_AND_ERRORS("SUCCESSES_AND_ERRORS");
    }
    enum TaskScheduleStatus("TaskScheduleStatus", "aws-properties-datasync-task-taskschedule") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum TransferredReportLevel("TransferredReportLevel", "aws-properties-datasync-task-transferred") {
        ERRORS_ONLY("ERRORS_ONLY");
        SUCCESSES_AND_ERRORS("SUCCESSES_AND_ERRORS");
    }
    enum VerifiedReportLevel("VerifiedReportLevel", "aws-properties-datasync-task-verified") {
        ERRORS_ONLY("ERRORS_ONLY");
        SUCCESSES_AND_ERRORS("SUCCESSES_AND_ERRORS");
    }
}
