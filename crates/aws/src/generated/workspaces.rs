// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connection_alias;
    type ConnectionAlias("AWS::WorkSpaces::ConnectionAlias", "aws-resource-workspaces-connectionalias") {
        connection_string("ConnectionString", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        alias_id("AliasId", String);
        connection_alias_state("ConnectionAliasState", String);
    }
}

formwork::__resource! {
    mod directory;
    type Directory("AWS::WorkSpaces::Directory", "aws-resource-workspaces-directory") {
        active_directory_config("ActiveDirectoryConfig", ActiveDirectoryConfig);
        certificate_based_auth_properties("CertificateBasedAuthProperties", CertificateBasedAuthProperties);
        enable_self_service("EnableSelfService", bool);
        endpoint_encryption_mode("EndpointEncryptionMode", String) [EndpointEncryptionMode];
        idc_instance_arn("IdcInstanceArn", String);
        ip_group_ids("IpGroupIds", Vec<String>);
        microsoft_entra_config("MicrosoftEntraConfig", MicrosoftEntraConfig);
        saml_properties("SamlProperties", SamlProperties);
        selfservice_permissions("SelfservicePermissions", SelfservicePermissions);
        streaming_properties("StreamingProperties", StreamingProperties);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        tenancy("Tenancy", String) [Tenancy];
        user_identity_type("UserIdentityType", String) [UserIdentityType];
        workspace_access_properties("WorkspaceAccessProperties", WorkspaceAccessProperties);
        workspace_creation_properties("WorkspaceCreationProperties", DefaultWorkspaceCreationProperties);
        workspace_directory_description("WorkspaceDirectoryDescription", String);
        workspace_directory_name("WorkspaceDirectoryName", String);
        workspace_type("WorkspaceType", String) [WorkspaceType];
    }
    attributes {
        alias("Alias", String);
        arn("Arn", String);
        customer_user_name("CustomerUserName", String);
        directory_id("DirectoryId", String);
        directory_name("DirectoryName", String);
        directory_type("DirectoryType", String);
        dns_ip_addresses("DnsIpAddresses", Vec<String>);
        dns_ipv6_addresses("DnsIpv6Addresses", Vec<String>);
        iam_role_id("IamRoleId", String);
        idc_config_application_arn("IDCConfig.ApplicationArn", String);
        idc_config_instance_arn("IDCConfig.InstanceArn", String);
        registration_code("RegistrationCode", String);
        state("State", String);
        workspace_security_group_id("WorkspaceSecurityGroupId", String);
    }
    struct AccessEndpoint("AccessEndpoint", "aws-properties-workspaces-directory-accessendpoint") {
        access_endpoint_type("AccessEndpointType", String) [AccessEndpointAccessEndpointType];
        vpc_endpoint_id("VpcEndpointId", String);
    }
    struct AccessEndpointConfig("AccessEndpointConfig", "aws-properties-workspaces-directory-accessendpointconfig") {
        access_endpoints("AccessEndpoints", Vec<AccessEndpoint>);
        internet_fallback_protocols("InternetFallbackProtocols", Vec<String>) [AccessEndpointConfigInternetFallbackProtocols];
    }
    struct ActiveDirectoryConfig("ActiveDirectoryConfig", "aws-properties-workspaces-directory-activedirectoryconfig") {
        domain_name("DomainName", String);
        service_account_secret_arn("ServiceAccountSecretArn", String);
    }
    struct CertificateBasedAuthProperties("CertificateBasedAuthProperties", "aws-properties-workspaces-directory-certificatebasedauthproperties") {
        certificate_authority_arn("CertificateAuthorityArn", String);
        status("Status", String) [CertificateBasedAuthPropertiesStatus];
    }
    struct DefaultWorkspaceCreationProperties("DefaultWorkspaceCreationProperties", "aws-properties-workspaces-directory-defaultworkspacecreationproperties") {
        custom_security_group_id("CustomSecurityGroupId", String);
        default_ou("DefaultOu", String);
        enable_internet_access("EnableInternetAccess", bool);
        enable_maintenance_mode("EnableMaintenanceMode", bool);
        instance_iam_role_arn("InstanceIamRoleArn", String);
        user_enabled_as_local_administrator("UserEnabledAsLocalAdministrator", bool);
    }
    struct GlobalAcceleratorForDirectory("GlobalAcceleratorForDirectory", "aws-properties-workspaces-directory-globalacceleratorfordirectory") {
        mode("Mode", String) [GlobalAcceleratorForDirectoryMode];
        preferred_protocol("PreferredProtocol", String) [GlobalAcceleratorForDirectoryPreferredProtocol];
    }
    struct MicrosoftEntraConfig("MicrosoftEntraConfig", "aws-properties-workspaces-directory-microsoftentraconfig") {
        application_config_secret_arn("ApplicationConfigSecretArn", String);
        tenant_id("TenantId", String);
    }
    struct SamlProperties("SamlProperties", "aws-properties-workspaces-directory-samlproperties") {
        relay_state_parameter_name("RelayStateParameterName", String);
        status("Status", String) [SamlPropertiesStatus];
        user_access_url("UserAccessUrl", String);
    }
    struct SelfservicePermissions("SelfservicePermissions", "aws-properties-workspaces-directory-selfservicepermissions") {
        change_compute_type("ChangeComputeType", String) [SelfservicePermissionsChangeComputeType];
        increase_volume_size("IncreaseVolumeSize", String) [SelfservicePermissionsIncreaseVolumeSize];
        rebuild_workspace("RebuildWorkspace", String) [SelfservicePermissionsRebuildWorkspace];
        restart_workspace("RestartWorkspace", String) [SelfservicePermissionsRestartWorkspace];
        switch_running_mode("SwitchRunningMode", String) [SelfservicePermissionsSwitchRunningMode];
    }
    struct StorageConnector("StorageConnector", "aws-properties-workspaces-directory-storageconnector") {
        connector_type("ConnectorType", String) [StorageConnectorConnectorType];
        status("Status", String) [StorageConnectorStatus];
    }
    struct StreamingProperties("StreamingProperties", "aws-properties-workspaces-directory-streamingproperties") {
        global_accelerator("GlobalAccelerator", GlobalAcceleratorForDirectory);
        storage_connectors("StorageConnectors", Vec<StorageConnector>);
        streaming_experience_preferred_protocol("StreamingExperiencePreferredProtocol", String) [StreamingPropertiesStreamingExperiencePreferredProtocol];
        user_settings("UserSettings", Vec<UserSetting>);
    }
    struct UserSetting("UserSetting", "aws-properties-workspaces-directory-usersetting") {
        action("Action", String) [UserSettingAction];
        maximum_length("MaximumLength", i64);
        permission("Permission", String) [UserSettingPermission];
    }
    struct WorkspaceAccessProperties("WorkspaceAccessProperties", "aws-properties-workspaces-directory-workspaceaccessproperties") {
        access_endpoint_config("AccessEndpointConfig", AccessEndpointConfig);
        device_type_android("DeviceTypeAndroid", String) [WorkspaceAccessPropertiesDeviceTypeAndroid];
        device_type_chrome_os("DeviceTypeChromeOs", String) [WorkspaceAccessPropertiesDeviceTypeChromeOs];
        device_type_ios("DeviceTypeIos", String) [WorkspaceAccessPropertiesDeviceTypeIos];
        device_type_linux("DeviceTypeLinux", String) [WorkspaceAccessPropertiesDeviceTypeLinux];
        device_type_osx("DeviceTypeOsx", String) [WorkspaceAccessPropertiesDeviceTypeOsx];
        device_type_web("DeviceTypeWeb", String) [WorkspaceAccessPropertiesDeviceTypeWeb];
        device_type_windows("DeviceTypeWindows", String) [WorkspaceAccessPropertiesDeviceTypeWindows];
        device_type_work_spaces_thin_client("DeviceTypeWorkSpacesThinClient", String) [WorkspaceAccessPropertiesDeviceTypeWorkSpacesThinClient];
        device_type_zero_client("DeviceTypeZeroClient", String) [WorkspaceAccessPropertiesDeviceTypeZeroClient];
    }
    enum AccessEndpointAccessEndpointType("AccessEndpointAccessEndpointType", "aws-properties-workspaces-directory-accessendpoint") {
        STREAMING_WSP("STREAMING_WSP");
    }
    enum AccessEndpointConfigInternetFallbackProtocols("AccessEndpointConfigInternetFallbackProtocols", "aws-properties-workspaces-directory-accessendpointconfig") {
        PCOIP("PCOIP");
    }
    enum CertificateBasedAuthPropertiesStatus("CertificateBasedAuthPropertiesStatus", "aws-properties-workspaces-directory-certificatebasedauthproperties") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum EndpointEncryptionMode("EndpointEncryptionMode", "aws-resource-workspaces-directory") {
        FIPS_VALIDATED("FIPS_VALIDATED");
        STANDARD_TLS("STANDARD_TLS");
    }
    enum GlobalAcceleratorForDirectoryMode("GlobalAcceleratorForDirectoryMode", "aws-properties-workspaces-directory-globalacceleratorfordirectory") {
        DISABLED("DISABLED");
        ENABLED_AUTO("ENABLED_AUTO");
    }
    enum GlobalAcceleratorForDirectoryPreferredProtocol("GlobalAcceleratorForDirectoryPreferredProtocol", "aws-properties-workspaces-directory-globalacceleratorfordirectory") {
        NONE("NONE");
        TCP("TCP");
    }
    enum SamlPropertiesStatus("SamlPropertiesStatus", "aws-properties-workspaces-directory-samlproperties") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        ENABLED_WITH_DIRECTORY_LOGIN_FALLBACK("ENABLED_WITH_DIRECTORY_LOGIN_FALLBACK");
    }
    enum SelfservicePermissionsChangeComputeType("SelfservicePermissionsChangeComputeType", "aws-properties-workspaces-directory-selfservicepermissions") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SelfservicePermissionsIncreaseVolumeSize("SelfservicePermissionsIncreaseVolumeSize", "aws-properties-workspaces-directory-selfservicepermissions") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SelfservicePermissionsRebuildWorkspace("SelfservicePermissionsRebuildWorkspace", "aws-properties-workspaces-directory-selfservicepermissions") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SelfservicePermissionsRestartWorkspace("SelfservicePermissionsRestartWorkspace", "aws-properties-workspaces-directory-selfservicepermissions") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SelfservicePermissionsSwitchRunningMode("SelfservicePermissionsSwitchRunningMode", "aws-properties-workspaces-directory-selfservicepermissions") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum StorageConnectorConnectorType("StorageConnectorConnectorType", "aws-properties-workspaces-directory-storageconnector") {
        HOME_FOLDER("HOME_FOLDER");
    }
    enum StorageConnectorStatus("StorageConnectorStatus", "aws-properties-workspaces-directory-storageconnector") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum StreamingPropertiesStreamingExperiencePreferredProtocol("StreamingPropertiesStreamingExperiencePreferredProtocol", "aws-properties-workspaces-directory-streamingproperties") {
        TCP("TCP");
        UDP("UDP");
    }
    enum Tenancy("Tenancy", "aws-resource-workspaces-directory") {
        DEDICATED("DEDICATED");
        SHARED("SHARED");
    }
    enum UserIdentityType("UserIdentityType", "aws-resource-workspaces-directory") {
        AWS_DIRECTORY_SERVICE("AWS_DIRECTORY_SERVICE");
        AWS_IAM_IDENTITY_CENTER("AWS_IAM_IDENTITY_CENTER");
        CUSTOMER_MANAGED("CUSTOMER_MANAGED");
    }
    enum UserSettingAction("UserSettingAction", "aws-properties-workspaces-directory-usersetting") {
        CLIPBOARD_COPY_FROM_LOCAL_DEVICE("CLIPBOARD_COPY_FROM_LOCAL_DEVICE");
        CLIPBOARD_COPY_TO_LOCAL_DEVICE("CLIPBOARD_COPY_TO_LOCAL_DEVICE");
        PRINTING_TO_LOCAL_DEVICE("PRINTING_TO_LOCAL_DEVICE");
        SMART_CARD("SMART_CARD");
    }
    enum UserSettingPermission("UserSettingPermission", "aws-properties-workspaces-directory-usersetting") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum WorkspaceAccessPropertiesDeviceTypeAndroid("WorkspaceAccessPropertiesDeviceTypeAndroid", "aws-properties-workspaces-directory-workspaceaccessproperties") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum WorkspaceAccessPropertiesDeviceTypeChromeOs("WorkspaceAccessPropertiesDeviceTypeChromeOs", "aws-properties-workspaces-directory-workspaceaccessproperties") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum WorkspaceAccessPropertiesDeviceTypeIos("WorkspaceAccessPropertiesDeviceTypeIos", "aws-properties-workspaces-directory-workspaceaccessproperties") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum WorkspaceAccessPropertiesDeviceTypeLinux("WorkspaceAccessPropertiesDeviceTypeLinux", "aws-properties-workspaces-directory-workspaceaccessproperties") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum WorkspaceAccessPropertiesDeviceTypeOsx("WorkspaceAccessPropertiesDeviceTypeOsx", "aws-properties-workspaces-directory-workspaceaccessproperties") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum WorkspaceAccessPropertiesDeviceTypeWeb("WorkspaceAccessPropertiesDeviceTypeWeb", "aws-properties-workspaces-directory-workspaceaccessproperties") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum WorkspaceAccessPropertiesDeviceTypeWindows("WorkspaceAccessPropertiesDeviceTypeWindows", "aws-properties-workspaces-directory-workspaceaccessproperties") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum WorkspaceAccessPropertiesDeviceTypeWorkSpacesThinClient("WorkspaceAccessPropertiesDeviceTypeWorkSpacesThinClient", "aws-properties-workspaces-directory-workspaceaccessproperties") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum WorkspaceAccessPropertiesDeviceTypeZeroClient("WorkspaceAccessPropertiesDeviceTypeZeroClient", "aws-properties-workspaces-directory-workspaceaccessproperties") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum WorkspaceType("WorkspaceType", "aws-resource-workspaces-directory") {
        PERSONAL("PERSONAL");
        POOLS("POOLS");
    }
}

formwork::__resource! {
    mod workspace;
    type Workspace("AWS::WorkSpaces::Workspace", "aws-resource-workspaces-workspace") {
        bundle_id("BundleId", String);
        directory_id("DirectoryId", String);
        root_volume_encryption_enabled("RootVolumeEncryptionEnabled", bool);
        tags("Tags", Vec<Tag>);
        user_name("UserName", String);
        user_volume_encryption_enabled("UserVolumeEncryptionEnabled", bool);
        volume_encryption_key("VolumeEncryptionKey", String);
        workspace_properties("WorkspaceProperties", WorkspaceProperties);
    }
    attributes {
        id("Id", String);
        workspace_id("WorkspaceId", String);
    }
    struct WorkspaceProperties("WorkspaceProperties", "aws-properties-workspaces-workspace-workspaceproperties") {
        compute_type_name("ComputeTypeName", String);
        root_volume_size_gib("RootVolumeSizeGib", i64);
        running_mode("RunningMode", String);
        running_mode_auto_stop_timeout_in_minutes("RunningModeAutoStopTimeoutInMinutes", i64);
        user_volume_size_gib("UserVolumeSizeGib", i64);
    }
}

formwork::__resource! {
    mod workspace_ip_group;
    type WorkspaceIpGroup("AWS::WorkSpaces::WorkspaceIpGroup", "aws-resource-workspaces-workspaceipgroup") {
        group_desc("GroupDesc", String);
        group_name("GroupName", String);
        tags("Tags", Vec<Tag>);
        user_rules("UserRules", Vec<IpRuleItem>);
    }
    attributes {
        arn("Arn", String);
        group_id("GroupId", String);
    }
    struct IpRuleItem("IpRuleItem", "aws-properties-workspaces-workspaceipgroup-ipruleitem") {
        ip_rule("IpRule", String);
        rule_desc("RuleDesc", String);
    }
}

formwork::__resource! {
    mod workspaces_pool;
    type WorkspacesPool("AWS::WorkSpaces::WorkspacesPool", "aws-resource-workspaces-workspacespool") {
        application_settings("ApplicationSettings", ApplicationSettings);
        bundle_id("BundleId", String);
        capacity("Capacity", Capacity);
        description("Description", String);
        directory_id("DirectoryId", String);
        pool_name("PoolName", String);
        running_mode("RunningMode", String) [RunningMode];
        tags("Tags", Vec<Tag>);
        timeout_settings("TimeoutSettings", TimeoutSettings);
    }
    attributes {
        created_at("CreatedAt", String);
        pool_arn("PoolArn", String);
        pool_id("PoolId", String);
    }
    struct ApplicationSettings("ApplicationSettings", "aws-properties-workspaces-workspacespool-applicationsettings") {
        settings_group("SettingsGroup", String);
        status("Status", String) [ApplicationSettingsStatus];
    }
    struct Capacity("Capacity", "aws-properties-workspaces-workspacespool-capacity") {
        desired_user_sessions("DesiredUserSessions", i64);
    }
    struct TimeoutSettings("TimeoutSettings", "aws-properties-workspaces-workspacespool-timeoutsettings") {
        disconnect_timeout_in_seconds("DisconnectTimeoutInSeconds", i64);
        idle_disconnect_timeout_in_seconds("IdleDisconnectTimeoutInSeconds", i64);
        max_user_duration_in_seconds("MaxUserDurationInSeconds", i64);
    }
    enum ApplicationSettingsStatus("ApplicationSettingsStatus", "aws-properties-workspaces-workspacespool-applicationsettings") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum RunningMode("RunningMode", "aws-resource-workspaces-workspacespool") {
        ALWAYS_ON("ALWAYS_ON");
        AUTO_STOP("AUTO_STOP");
    }
}
