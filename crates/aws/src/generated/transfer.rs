// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod agreement;
    type Agreement("AWS::Transfer::Agreement", "aws-resource-transfer-agreement") {
        access_role("AccessRole", String);
        base_directory("BaseDirectory", String);
        custom_directories("CustomDirectories", CustomDirectories);
        description("Description", String);
        enforce_message_signing("EnforceMessageSigning", String) [EnforceMessageSigning];
        local_profile_id("LocalProfileId", String);
        partner_profile_id("PartnerProfileId", String);
        preserve_filename("PreserveFilename", String) [PreserveFilename];
        server_id("ServerId", String);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        agreement_id("AgreementId", String);
        arn("Arn", String);
    }
    struct CustomDirectories("CustomDirectories", "aws-properties-transfer-agreement-customdirectories") {
        failed_files_directory("FailedFilesDirectory", String);
        mdn_files_directory("MdnFilesDirectory", String);
        payload_files_directory("PayloadFilesDirectory", String);
        status_files_directory("StatusFilesDirectory", String);
        temporary_files_directory("TemporaryFilesDirectory", String);
    }
    enum EnforceMessageSigning("EnforceMessageSigning", "aws-resource-transfer-agreement") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum PreserveFilename("PreserveFilename", "aws-resource-transfer-agreement") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum Status("Status", "aws-resource-transfer-agreement") {
        ACTIVE("ACTIVE");
        INACTIVE("INACTIVE");
    }
}

formwork::__resource! {
    mod certificate;
    type Certificate("AWS::Transfer::Certificate", "aws-resource-transfer-certificate") {
        active_date("ActiveDate", String);
        certificate("Certificate", String);
        certificate_chain("CertificateChain", String);
        description("Description", String);
        inactive_date("InactiveDate", String);
        private_key("PrivateKey", String);
        tags("Tags", Vec<Tag>);
        usage("Usage", String) [Usage];
    }
    attributes {
        arn("Arn", String);
        certificate_id("CertificateId", String);
        not_after_date("NotAfterDate", String);
        not_before_date("NotBeforeDate", String);
        serial("Serial", String);
        status("Status", String);
        r#type("Type", String);
    }
    enum Usage("Usage", "aws-resource-transfer-certificate") {
        ENCRYPTION("ENCRYPTION");
        SIGNING("SIGNING");
        TLS("TLS");
    }
}

formwork::__resource! {
    mod connector;
    type Connector("AWS::Transfer::Connector", "aws-resource-transfer-connector") {
        access_role("AccessRole", String);
        as2_config("As2Config", As2Config);
        egress_config("EgressConfig", ConnectorEgressConfig);
        egress_type("EgressType", String) [ConnectorEgressType];
        ip_address_type("IpAddressType", String) [IpAddressType];
        logging_role("LoggingRole", String);
        security_policy_name("SecurityPolicyName", String);
        sftp_config("SftpConfig", SftpConfig);
        tags("Tags", Vec<Tag>);
        url("Url", String);
    }
    attributes {
        arn("Arn", String);
        connector_id("ConnectorId", String);
        error_message("ErrorMessage", String);
        service_managed_egress_ip_addresses("ServiceManagedEgressIpAddresses", Vec<String>);
        status("Status", String);
    }
    struct As2Config("As2Config", "aws-properties-transfer-connector-as2config") {
        async_mdn_config("AsyncMdnConfig", ConnectorAsyncMdnConfig);
        basic_auth_secret_id("BasicAuthSecretId", String);
        compression("Compression", String) [As2ConfigCompression];
        encryption_algorithm("EncryptionAlgorithm", String) [As2ConfigEncryptionAlgorithm];
        local_profile_id("LocalProfileId", String);
        mdn_response("MdnResponse", String) [As2ConfigMdnResponse];
        mdn_signing_algorithm("MdnSigningAlgorithm", String) [As2ConfigMdnSigningAlgorithm];
        message_subject("MessageSubject", String);
        partner_profile_id("PartnerProfileId", String);
        preserve_content_type("PreserveContentType", String) [As2ConfigPreserveContentType];
        signing_algorithm("SigningAlgorithm", String) [As2ConfigSigningAlgorithm];
    }
    struct ConnectorAsyncMdnConfig("ConnectorAsyncMdnConfig", "aws-properties-transfer-connector-connectorasyncmdnconfig") {
        server_ids("ServerIds", Vec<String>);
        url("Url", String);
    }
    struct ConnectorEgressConfig("ConnectorEgressConfig", "aws-properties-transfer-connector-connectoregressconfig") {
        vpc_lattice("VpcLattice", ConnectorVpcLatticeEgressConfig);
    }
    struct ConnectorVpcLatticeEgressConfig("ConnectorVpcLatticeEgressConfig", "aws-properties-transfer-connector-connectorvpclatticeegressconfig") {
        port_number("PortNumber", i64);
        resource_configuration_arn("ResourceConfigurationArn", String);
    }
    struct SftpConfig("SftpConfig", "aws-properties-transfer-connector-sftpconfig") {
        max_concurrent_connections("MaxConcurrentConnections", i64);
        ordered_user_secret_version_stages("OrderedUserSecretVersionStages", Vec<String>);
        trusted_host_keys("TrustedHostKeys", Vec<String>);
        user_secret_id("UserSecretId", String);
    }
    enum As2ConfigCompression("As2ConfigCompression", "aws-properties-transfer-connector-as2config") {
        DISABLED("DISABLED");
        ZLIB("ZLIB");
    }
    enum As2ConfigEncryptionAlgorithm("As2ConfigEncryptionAlgorithm", "aws-properties-transfer-connector-as2config") {
        AES128_CBC("AES128_CBC");
        AES192_CBC("AES192_CBC");
        AES256_CBC("AES256_CBC");
        DES_EDE3_CBC("DES_EDE3_CBC");
        NONE("NONE");
    }
    enum As2ConfigMdnResponse("As2ConfigMdnResponse", "aws-properties-transfer-connector-as2config") {
        ASYNC("ASYNC");
        NONE("NONE");
        SYNC("SYNC");
    }
    enum As2ConfigMdnSigningAlgorithm("As2ConfigMdnSigningAlgorithm", "aws-properties-transfer-connector-as2config") {
        DEFAULT("DEFAULT");
        NONE("NONE");
        SHA1("SHA1");
        SHA256("SHA256");
        SHA384("SHA384");
        SHA512("SHA512");
    }
    enum As2ConfigPreserveContentType("As2ConfigPreserveContentType", "aws-properties-transfer-connector-as2config") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum As2ConfigSigningAlgorithm("As2ConfigSigningAlgorithm", "aws-properties-transfer-connector-as2config") {
        NONE("NONE");
        SHA1("SHA1");
        SHA256("SHA256");
        SHA384("SHA384");
        SHA512("SHA512");
    }
    enum ConnectorEgressType("ConnectorEgressType", "aws-resource-transfer-connector") {
        SERVICE_MANAGED("SERVICE_MANAGED");
        VPC_LATTICE("VPC_LATTICE");
    }
    enum IpAddressType("IpAddressType", "aws-resource-transfer-connector") {
        DUALSTACK("DUALSTACK");
        IPV4("IPV4");
    }
}

formwork::__resource! {
    mod host_key;
    type HostKey("AWS::Transfer::HostKey", "aws-resource-transfer-hostkey") {
        description("Description", String);
        host_key_body("HostKeyBody", String);
        kms_key("KmsKey", String);
        server_id("ServerId", String);
        storage_type("StorageType", String) [StorageType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        date_imported("DateImported", String);
        host_key_fingerprint("HostKeyFingerprint", String);
        host_key_id("HostKeyId", String);
        secret_id("SecretId", String);
        r#type("Type", String);
    }
    enum StorageType("StorageType", "aws-resource-transfer-hostkey") {
        SECRETS_MANAGER("SECRETS_MANAGER");
        SERVICE_MANAGED("SERVICE_MANAGED");
    }
}

formwork::__resource! {
    mod profile;
    type Profile("AWS::Transfer::Profile", "aws-resource-transfer-profile") {
        as2_id("As2Id", String);
        certificate_ids("CertificateIds", Vec<String>);
        profile_type("ProfileType", String) [ProfileType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        profile_id("ProfileId", String);
    }
    enum ProfileType("ProfileType", "aws-resource-transfer-profile") {
        LOCAL("LOCAL");
        PARTNER("PARTNER");
    }
}

formwork::__resource! {
    mod server;
    type Server("AWS::Transfer::Server", "aws-resource-transfer-server") {
        certificate("Certificate", String);
        create_with_host_key("CreateWithHostKey", bool);
        domain("Domain", String) [Domain];
        endpoint_details("EndpointDetails", EndpointDetails);
        endpoint_type("EndpointType", String) [EndpointType];
        identity_provider_details("IdentityProviderDetails", IdentityProviderDetails);
        identity_provider_type("IdentityProviderType", String) [IdentityProviderType];
        ip_address_type("IpAddressType", String) [IpAddressType];
        logging_role("LoggingRole", String);
        post_authentication_login_banner("PostAuthenticationLoginBanner", String);
        pre_authentication_login_banner("PreAuthenticationLoginBanner", String);
        protocol_details("ProtocolDetails", ProtocolDetails);
        protocols("Protocols", Vec<String>) [Protocol];
        s3_storage_options("S3StorageOptions", S3StorageOptions);
        security_policy_name("SecurityPolicyName", String);
        structured_log_destinations("StructuredLogDestinations", Vec<String>);
        tags("Tags", Vec<Tag>);
        workflow_details("WorkflowDetails", WorkflowDetails);
    }
    attributes {
        arn("Arn", String);
        as2_service_managed_egress_ip_addresses("As2ServiceManagedEgressIpAddresses", Vec<String>);
        server_id("ServerId", String);
        state("State", String);
    }
    struct EndpointDetails("EndpointDetails", "aws-properties-transfer-server-endpointdetails") {
        address_allocation_ids("AddressAllocationIds", Vec<String>);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_endpoint_id("VpcEndpointId", String);
        vpc_id("VpcId", String);
    }
    struct IdentityProviderDetails("IdentityProviderDetails", "aws-properties-transfer-server-identityproviderdetails") {
        directory_id("DirectoryId", String);
        function("Function", String);
        invocation_role("InvocationRole", String);
        sftp_authentication_methods("SftpAuthenticationMethods", String) [SftpAuthenticationMethods];
        url("Url", String);
    }
    struct ProtocolDetails("ProtocolDetails", "aws-properties-transfer-server-protocoldetails") {
        as2_transports("As2Transports", Vec<String>) [As2Transport];
        passive_ip("PassiveIp", String);
        proxy_config("ProxyConfig", ProxyConfig);
        set_stat_option("SetStatOption", String) [SetStatOption];
        sftp_ports("SftpPorts", Vec<SftpPortWithOptions>);
        tls_session_resumption_mode("TlsSessionResumptionMode", String) [TlsSessionResumptionMode];
    }
    struct ProxyConfig("ProxyConfig", "aws-properties-transfer-server-proxyconfig") {
        sftp_mode("SftpMode", String) [ProxyMode];
    }
    struct S3StorageOptions("S3StorageOptions", "aws-properties-transfer-server-s3storageoptions") {
        directory_listing_optimization("DirectoryListingOptimization", String) [DirectoryListingOptimization];
    }
    struct SftpPortWithOptions("SftpPortWithOptions", "aws-properties-transfer-server-sftpportwithoptions") {
        communication_mode("CommunicationMode", String) [CommunicationMode];
        sftp_port("SftpPort", i64);
    }
    struct WorkflowDetail("WorkflowDetail", "aws-properties-transfer-server-workflowdetail") {
        execution_role("ExecutionRole", String);
        workflow_id("WorkflowId", String);
    }
    struct WorkflowDetails("WorkflowDetails", "aws-properties-transfer-server-workflowdetails") {
        on_partial_upload("OnPartialUpload", Vec<WorkflowDetail>);
        on_upload("OnUpload", Vec<WorkflowDetail>);
    }
    enum As2Transport("As2Transport", "aws-properties-transfer-server-protocoldetails") {
        HTTP("HTTP");
    }
    enum CommunicationMode("CommunicationMode", "aws-properties-transfer-server-sftpportwithoptions") {
        CLIENT_TALK_FIRST("CLIENT_TALK_FIRST");
        SERVER_TALK_FIRST("SERVER_TALK_FIRST");
    }
    enum DirectoryListingOptimization("DirectoryListingOptimization", "aws-properties-transfer-server-s3storageoptions") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum Domain("Domain", "aws-resource-transfer-server") {
        EFS("EFS");
        S3("S3");
    }
    enum EndpointType("EndpointType", "aws-resource-transfer-server") {
        PUBLIC("PUBLIC");
        VPC("VPC");
        VPC_ENDPOINT("VPC_ENDPOINT");
    }
    enum IdentityProviderType("IdentityProviderType", "aws-resource-transfer-server") {
        API_GATEWAY("API_GATEWAY");
        AWS_DIRECTORY_SERVICE("AWS_DIRECTORY_SERVICE");
        AWS_LAMBDA("AWS_LAMBDA");
        SERVICE_MANAGED("SERVICE_MANAGED");
    }
    enum IpAddressType("IpAddressType", "aws-resource-transfer-server") {
        DUALSTACK("DUALSTACK");
        IPV4("IPV4");
    }
    enum Protocol("Protocol", "aws-resource-transfer-server") {
        AS2("AS2");
        FTP("FTP");
        FTPS("FTPS");
        SFTP("SFTP");
    }
    enum ProxyMode("ProxyMode", "aws-properties-transfer-server-proxyconfig") {
        NONE("NONE");
        PROXY_PROTOCOL_V2_ENFORCED("PROXY_PROTOCOL_V2_ENFORCED");
    }
    enum SetStatOption("SetStatOption", "aws-properties-transfer-server-protocoldetails") {
        DEFAULT("DEFAULT");
        ENABLE_NO_OP("ENABLE_NO_OP");
    }
    enum SftpAuthenticationMethods("SftpAuthenticationMethods", "aws-properties-transfer-server-identityproviderdetails") {
        PASSWORD("PASSWORD");
        PUBLIC_KEY("PUBLIC_KEY");
        PUBLIC_KEY_AND_PASSWORD("PUBLIC_KEY_AND_PASSWORD");
        PUBLIC_KEY_OR_PASSWORD("PUBLIC_KEY_OR_PASSWORD");
    }
    enum TlsSessionResumptionMode("TlsSessionResumptionMode", "aws-properties-transfer-server-protocoldetails") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        ENFORCED("ENFORCED");
    }
}

formwork::__resource! {
    mod user;
    type User("AWS::Transfer::User", "aws-resource-transfer-user") {
        home_directory("HomeDirectory", String);
        home_directory_mappings("HomeDirectoryMappings", Vec<HomeDirectoryMapEntry>);
        home_directory_type("HomeDirectoryType", String) [HomeDirectoryType];
        policy("Policy", String);
        posix_profile("PosixProfile", PosixProfile);
        role("Role", String);
        server_id("ServerId", String);
        ssh_public_keys("SshPublicKeys", Vec<String>);
        tags("Tags", Vec<Tag>);
        user_name("UserName", String);
    }
    attributes {
        arn("Arn", String);
        server_id("ServerId", String);
        user_name("UserName", String);
    }
    struct HomeDirectoryMapEntry("HomeDirectoryMapEntry", "aws-properties-transfer-user-homedirectorymapentry") {
        entry("Entry", String);
        target("Target", String);
        r#type("Type", String) [MapType];
    }
    struct PosixProfile("PosixProfile", "aws-properties-transfer-user-posixprofile") {
        gid("Gid", f64);
        secondary_gids("SecondaryGids", Vec<f64>);
        uid("Uid", f64);
    }
    enum HomeDirectoryType("HomeDirectoryType", "aws-resource-transfer-user") {
        LOGICAL("LOGICAL");
        PATH("PATH");
    }
    enum MapType("MapType", "aws-properties-transfer-user-homedirectorymapentry") {
        DIRECTORY("DIRECTORY");
        FILE("FILE");
    }
}

formwork::__resource! {
    mod web_app;
    type WebApp("AWS::Transfer::WebApp", "aws-resource-transfer-webapp") {
        access_endpoint("AccessEndpoint", String);
        endpoint_details("EndpointDetails", EndpointDetails);
        identity_provider_details("IdentityProviderDetails", IdentityProviderDetails);
        tags("Tags", Vec<Tag>);
        web_app_customization("WebAppCustomization", WebAppCustomization);
        web_app_endpoint_policy("WebAppEndpointPolicy", String) [WebAppEndpointPolicy];
        web_app_units("WebAppUnits", WebAppUnits);
    }
    attributes {
        arn("Arn", String);
        identity_provider_details_application_arn("IdentityProviderDetails.ApplicationArn", String);
        vpc_endpoint_id("VpcEndpointId", String);
        web_app_id("WebAppId", String);
    }
    struct EndpointDetails("EndpointDetails", "aws-properties-transfer-webapp-endpointdetails") {
        vpc("Vpc", Vpc);
    }
    struct IdentityProviderDetails("IdentityProviderDetails", "aws-properties-transfer-webapp-identityproviderdetails") {
        application_arn("ApplicationArn", String);
        instance_arn("InstanceArn", String);
        role("Role", String);
    }
    struct Vpc("Vpc", "aws-properties-transfer-webapp-vpc") {
        ip_address_type("IpAddressType", String) [VpcIpAddressType];
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_id("VpcId", String);
    }
    struct WebAppCustomization("WebAppCustomization", "aws-properties-transfer-webapp-webappcustomization") {
        favicon_file("FaviconFile", String);
        logo_file("LogoFile", String);
        title("Title", String);
    }
    struct WebAppUnits("WebAppUnits", "aws-properties-transfer-webapp-webappunits") {
        provisioned("Provisioned", i64);
    }
    enum VpcIpAddressType("VpcIpAddressType", "aws-properties-transfer-webapp-vpc") {
        DUALSTACK("DUALSTACK");
        IPV4("IPV4");
    }
    enum WebAppEndpointPolicy("WebAppEndpointPolicy", "aws-resource-transfer-webapp") {
        FIPS("FIPS");
        STANDARD("STANDARD");
    }
}

formwork::__resource! {
    mod workflow;
    type Workflow("AWS::Transfer::Workflow", "aws-resource-transfer-workflow") {
        description("Description", String);
        on_exception_steps("OnExceptionSteps", Vec<WorkflowStep>);
        steps("Steps", Vec<WorkflowStep>);
        structured_log_destinations("StructuredLogDestinations", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        workflow_id("WorkflowId", String);
    }
    struct CopyStepDetails("CopyStepDetails", "aws-properties-transfer-workflow-copystepdetails") {
        destination_file_location("DestinationFileLocation", S3FileLocation);
        name("Name", String);
        overwrite_existing("OverwriteExisting", String) [CopyStepDetailsOverwriteExisting];
        source_file_location("SourceFileLocation", String);
    }
    struct CustomStepDetails("CustomStepDetails", "aws-properties-transfer-workflow-customstepdetails") {
        name("Name", String);
        source_file_location("SourceFileLocation", String);
        target("Target", String);
        timeout_seconds("TimeoutSeconds", i64);
    }
    struct DecryptStepDetails("DecryptStepDetails", "aws-properties-transfer-workflow-decryptstepdetails") {
        destination_file_location("DestinationFileLocation", InputFileLocation);
        name("Name", String);
        overwrite_existing("OverwriteExisting", String) [DecryptStepDetailsOverwriteExisting];
        source_file_location("SourceFileLocation", String);
        r#type("Type", String) [DecryptStepDetailsType];
    }
    struct DeleteStepDetails("DeleteStepDetails", "aws-properties-transfer-workflow-deletestepdetails") {
        name("Name", String);
        source_file_location("SourceFileLocation", String);
    }
    struct EfsInputFileLocation("EfsInputFileLocation", "aws-properties-transfer-workflow-efsinputfilelocation") {
        file_system_id("FileSystemId", String);
        path("Path", String);
    }
    struct InputFileLocation("InputFileLocation", "aws-properties-transfer-workflow-inputfilelocation") {
        efs_file_location("EfsFileLocation", EfsInputFileLocation);
        s3_file_location("S3FileLocation", S3InputFileLocation);
    }
    struct S3FileLocation("S3FileLocation", "aws-properties-transfer-workflow-s3filelocation") {
        s3_file_location("S3FileLocation", S3InputFileLocation);
    }
    struct S3InputFileLocation("S3InputFileLocation", "aws-properties-transfer-workflow-s3inputfilelocation") {
        bucket("Bucket", String);
        key("Key", String);
    }
    struct TagStepDetails("TagStepDetails", "aws-properties-transfer-workflow-tagstepdetails") {
        name("Name", String);
        source_file_location("SourceFileLocation", String);
        tags("Tags", Vec<Tag>);
    }
    struct WorkflowStep("WorkflowStep", "aws-properties-transfer-workflow-workflowstep") {
        copy_step_details("CopyStepDetails", CopyStepDetails);
        custom_step_details("CustomStepDetails", CustomStepDetails);
        decrypt_step_details("DecryptStepDetails", DecryptStepDetails);
        delete_step_details("DeleteStepDetails", DeleteStepDetails);
        tag_step_details("TagStepDetails", TagStepDetails);
        r#type("Type", String) [WorkflowStepType];
    }
    enum CopyStepDetailsOverwriteExisting("CopyStepDetailsOverwriteExisting", "aws-properties-transfer-workflow-copystepdetails") {
        FALSE("FALSE");
        TRUE("TRUE");
    }
    enum DecryptStepDetailsOverwriteExisting("DecryptStepDetailsOverwriteExisting", "aws-properties-transfer-workflow-decryptstepdetails") {
        FALSE("FALSE");
        TRUE("TRUE");
    }
    enum DecryptStepDetailsType("DecryptStepDetailsType", "aws-properties-transfer-workflow-decryptstepdetails") {
        PGP("PGP");
    }
    enum WorkflowStepType("WorkflowStepType", "aws-properties-transfer-workflow-workflowstep") {
        COPY("COPY");
        CUSTOM("CUSTOM");
        DECRYPT("DECRYPT");
        DELETE("DELETE");
        TAG("TAG");
    }
}
