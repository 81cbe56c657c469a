// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod app_block;
    type AppBlock("AWS::AppStream::AppBlock", "aws-resource-appstream-appblock") {
        description("Description", String);
        display_name("DisplayName", String);
        name("Name", String);
        packaging_type("PackagingType", String) [PackagingType];
        post_setup_script_details("PostSetupScriptDetails", ScriptDetails);
        setup_script_details("SetupScriptDetails", ScriptDetails);
        source_s3_location("SourceS3Location", S3Location);
        tags("Tags", Vec<TagProperty>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
    }
    struct S3Location("S3Location", "aws-properties-appstream-appblock-s3location") {
        s3_bucket("S3Bucket", String);
        s3_key("S3Key", String);
    }
    struct ScriptDetails("ScriptDetails", "aws-properties-appstream-appblock-scriptdetails") {
        executable_parameters("ExecutableParameters", String);
        executable_path("ExecutablePath", String);
        script_s3_location("ScriptS3Location", S3Location);
        timeout_in_seconds("TimeoutInSeconds", i64);
    }
    struct TagProperty("Tag", "aws-properties-appstream-appblock-tag") {
        key("Key", String);
        tag_key("TagKey", String);
        tag_value("TagValue", String);
        value("Value", String);
    }
    enum PackagingType("PackagingType", "aws-resource-appstream-appblock") {
        APPSTREAM2("APPSTREAM2");
        CUSTOM("CUSTOM");
    }
}

formwork::__resource! {
    mod app_block_builder;
    type AppBlockBuilder("AWS::AppStream::AppBlockBuilder", "aws-resource-appstream-appblockbuilder") {
        access_endpoints("AccessEndpoints", Vec<AccessEndpoint>);
        app_block_arns("AppBlockArns", Vec<String>);
        description("Description", String);
        disable_imdsv1("DisableIMDSV1", bool);
        display_name("DisplayName", String);
        enable_default_internet_access("EnableDefaultInternetAccess", bool);
        iam_role_arn("IamRoleArn", String);
        instance_type("InstanceType", String);
        name("Name", String);
        platform("Platform", String) [PlatformType];
        tags("Tags", Vec<Tag>);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
    }
    struct AccessEndpoint("AccessEndpoint", "aws-properties-appstream-appblockbuilder-accessendpoint") {
        endpoint_type("EndpointType", String) [AccessEndpointEndpointType];
        vpce_id("VpceId", String);
    }
    struct VpcConfig("VpcConfig", "aws-properties-appstream-appblockbuilder-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    enum AccessEndpointEndpointType("AccessEndpointEndpointType", "aws-properties-appstream-appblockbuilder-accessendpoint") {
        STREAMING("STREAMING");
    }
    enum PlatformType("PlatformType", "aws-resource-appstream-appblockbuilder") {
        WINDOWS_SERVER_2019("WINDOWS_SERVER_2019");
    }
}

formwork::__resource! {
    mod application;
    type Application("AWS::AppStream::Application", "aws-resource-appstream-application") {
        app_block_arn("AppBlockArn", String);
        attributes_to_delete("AttributesToDelete", Vec<String>);
        description("Description", String);
        display_name("DisplayName", String);
        icon_s3_location("IconS3Location", S3Location);
        instance_families("InstanceFamilies", Vec<String>);
        launch_parameters("LaunchParameters", String);
        launch_path("LaunchPath", String);
        name("Name", String);
        platforms("Platforms", Vec<String>) [PlatformType];
        tags("Tags", Vec<TagProperty>);
        working_directory("WorkingDirectory", String);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
    }
    struct S3Location("S3Location", "aws-properties-appstream-application-s3location") {
        s3_bucket("S3Bucket", String);
        s3_key("S3Key", String);
    }
    struct TagProperty("Tag", "aws-properties-appstream-application-tag") {
        key("Key", String);
        tag_key("TagKey", String);
        tag_value("TagValue", String);
        value("Value", String);
    }
    enum PlatformType("PlatformType", "aws-resource-appstream-application") {
        AMAZON_LINUX2("AMAZON_LINUX2");
        RHEL8("RHEL8");
        ROCKY_LINUX8("ROCKY_LINUX8");
        UBUNTU_PRO_2404("UBUNTU_PRO_2404");
        WINDOWS("WINDOWS");
        WINDOWS_11("WINDOWS_11");
        WINDOWS_SERVER_2016("WINDOWS_SERVER_2016");
        WINDOWS_SERVER_2019("WINDOWS_SERVER_2019");
        WINDOWS_SERVER_2022("WINDOWS_SERVER_2022");
        WINDOWS_SERVER_2025("WINDOWS_SERVER_2025");
    }
}

formwork::__resource! {
    mod application_entitlement_association;
    type ApplicationEntitlementAssociation("AWS::AppStream::ApplicationEntitlementAssociation", "aws-resource-appstream-applicationentitlementassociation") {
        application_identifier("ApplicationIdentifier", String);
        entitlement_name("EntitlementName", String);
        stack_name("StackName", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod application_fleet_association;
    type ApplicationFleetAssociation("AWS::AppStream::ApplicationFleetAssociation", "aws-resource-appstream-applicationfleetassociation") {
        application_arn("ApplicationArn", String);
        fleet_name("FleetName", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod directory_config;
    type DirectoryConfig("AWS::AppStream::DirectoryConfig", "aws-resource-appstream-directoryconfig") {
        certificate_based_auth_properties("CertificateBasedAuthProperties", CertificateBasedAuthProperties);
        directory_name("DirectoryName", String);
        organizational_unit_distinguished_names("OrganizationalUnitDistinguishedNames", Vec<String>);
        service_account_credentials("ServiceAccountCredentials", ServiceAccountCredentials);
    }
    attributes {
    }
    struct CertificateBasedAuthProperties("CertificateBasedAuthProperties", "aws-properties-appstream-directoryconfig-certificatebasedauthproperties") {
        certificate_authority_arn("CertificateAuthorityArn", String);
        status("Status", String) [CertificateBasedAuthPropertiesStatus];
    }
    struct ServiceAccountCredentials("ServiceAccountCredentials", "aws-properties-appstream-directoryconfig-serviceaccountcredentials") {
        account_name("AccountName", String);
        account_password("AccountPassword", String);
    }
    enum CertificateBasedAuthPropertiesStatus("CertificateBasedAuthPropertiesStatus", "aws-properties-appstream-directoryconfig-certificatebasedauthproperties") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        ENABLED_NO_DIRECTORY_LOGIN_FALLBACK("ENABLED_NO_DIRECTORY_LOGIN_FALLBACK");
    }
}

formwork::__resource! {
    mod entitlement;
    type Entitlement("AWS::AppStream::Entitlement", "aws-resource-appstream-entitlement") {
        app_visibility("AppVisibility", String) [AppVisibility];
        attributes("Attributes", Vec<Attribute>);
        description("Description", String);
        name("Name", String);
        stack_name("StackName", String);
    }
    attributes {
        created_time("CreatedTime", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct Attribute("Attribute", "aws-properties-appstream-entitlement-attribute") {
        name("Name", String);
        value("Value", String);
    }
    enum AppVisibility("AppVisibility", "aws-resource-appstream-entitlement") {
        ALL("ALL");
        ASSOCIATED("ASSOCIATED");
    }
}

formwork::__resource! {
    mod fleet;
    type Fleet("AWS::AppStream::Fleet", "aws-resource-appstream-fleet") {
        attributes_to_delete("AttributesToDelete", Vec<String>) [AttributesToDelete];
        compute_capacity("ComputeCapacity", ComputeCapacity);
        description("Description", String);
        disable_imdsv1("DisableIMDSV1", bool);
        disconnect_timeout_in_seconds("DisconnectTimeoutInSeconds", i64);
        display_name("DisplayName", String);
        domain_join_info("DomainJoinInfo", DomainJoinInfo);
        enable_default_internet_access("EnableDefaultInternetAccess", bool);
        fleet_type("FleetType", String);
        iam_role_arn("IamRoleArn", String);
        idle_disconnect_timeout_in_seconds("IdleDisconnectTimeoutInSeconds", i64);
        image_arn("ImageArn", String);
        image_name("ImageName", String);
        instance_type("InstanceType", String);
        max_concurrent_sessions("MaxConcurrentSessions", i64);
        max_sessions_per_instance("MaxSessionsPerInstance", i64);
        max_user_duration_in_seconds("MaxUserDurationInSeconds", i64);
        name("Name", String);
        platform("Platform", String) [Platform];
        root_volume_config("RootVolumeConfig", VolumeConfig);
        session_script_s3_location("SessionScriptS3Location", S3Location);
        stream_view("StreamView", String) [StreamView];
        tags("Tags", Vec<Tag>);
        usb_device_filter_strings("UsbDeviceFilterStrings", Vec<String>);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        arn("Arn", String);
    }
    struct ComputeCapacity("ComputeCapacity", "aws-properties-appstream-fleet-computecapacity") {
        desired_instances("DesiredInstances", i64);
        desired_sessions("DesiredSessions", i64);
    }
    struct DomainJoinInfo("DomainJoinInfo", "aws-properties-appstream-fleet-domainjoininfo") {
        directory_name("DirectoryName", String);
        organizational_unit_distinguished_name("OrganizationalUnitDistinguishedName", String);
    }
    struct S3Location("S3Location", "aws-properties-appstream-fleet-s3location") {
        s3_bucket("S3Bucket", String);
        s3_key("S3Key", String);
    }
    struct VolumeConfig("VolumeConfig", "aws-properties-appstream-fleet-volumeconfig") {
        volume_size_in_gb("VolumeSizeInGb", i64);
    }
    struct VpcConfig("VpcConfig", "aws-properties-appstream-fleet-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    enum AttributesToDelete("AttributesToDelete", "aws-resource-appstream-fleet") {
        DOMAIN_JOIN_INFO("DOMAIN_JOIN_INFO");
        IAM_ROLE_ARN("IAM_ROLE_ARN");
        MAX_SESSIONS_PER_INSTANCE("MAX_SESSIONS_PER_INSTANCE");
        SESSION_SCRIPT_S3_LOCATION("SESSION_SCRIPT_S3_LOCATION");
        USB_DEVICE_FILTER_STRINGS("USB_DEVICE_FILTER_STRINGS");
        VPC_CONFIGURATION("VPC_CONFIGURATION");
        VPC_CONFIGURATION_SECURITY_GROUP_IDS("VPC_CONFIGURATION_SECURITY_GROUP_IDS");
    }
    enum Platform("Platform", "aws-resource-appstream-fleet") {
        AMAZON_LINUX2("AMAZON_LINUX2");
        RHEL8("RHEL8");
        ROCKY_LINUX8("ROCKY_LINUX8");
        UBUNTU_PRO_2404("UBUNTU_PRO_2404");
        WINDOWS("WINDOWS");
        WINDOWS_11("WINDOWS_11");
        WINDOWS_SERVER_2016("WINDOWS_SERVER_2016");
        WINDOWS_SERVER_2019("WINDOWS_SERVER_2019");
        WINDOWS_SERVER_2022("WINDOWS_SERVER_2022");
        WINDOWS_SERVER_2025("WINDOWS_SERVER_2025");
    }
    enum StreamView("StreamView", "aws-resource-appstream-fleet") {
        APP("APP");
        DESKTOP("DESKTOP");
    }
}

formwork::__resource! {
    mod image_builder;
    type ImageBuilder("AWS::AppStream::ImageBuilder", "aws-resource-appstream-imagebuilder") {
        access_endpoints("AccessEndpoints", Vec<AccessEndpoint>);
        agent_access_config("AgentAccessConfig", AgentAccessConfig);
        appstream_agent_version("AppstreamAgentVersion", String);
        description("Description", String);
        disable_imdsv1("DisableIMDSV1", bool);
        display_name("DisplayName", String);
        domain_join_info("DomainJoinInfo", DomainJoinInfo);
        enable_default_internet_access("EnableDefaultInternetAccess", bool);
        iam_role_arn("IamRoleArn", String);
        image_arn("ImageArn", String);
        image_name("ImageName", String);
        instance_type("InstanceType", String);
        name("Name", String);
        root_volume_config("RootVolumeConfig", VolumeConfig);
        softwares_to_install("SoftwaresToInstall", Vec<String>);
        softwares_to_uninstall("SoftwaresToUninstall", Vec<String>);
        tags("Tags", Vec<Tag>);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        streaming_url("StreamingUrl", String);
    }
    struct AccessEndpoint("AccessEndpoint", "aws-properties-appstream-imagebuilder-accessendpoint") {
        endpoint_type("EndpointType", String) [AccessEndpointEndpointType];
        vpce_id("VpceId", String);
    }
    struct AgentAccessConfig("AgentAccessConfig", "aws-properties-appstream-imagebuilder-agentaccessconfig") {
        s3_bucket_arn("S3BucketArn", String);
        screen_image_format("ScreenImageFormat", String) [AgentAccessConfigScreenImageFormat];
        screen_resolution("ScreenResolution", String) [AgentAccessConfigScreenResolution];
        screenshots_upload_enabled("ScreenshotsUploadEnabled", bool);
        settings("Settings", Vec<AgentAccessSetting>);
        user_control_mode("UserControlMode", String) [AgentAccessConfigUserControlMode];
    }
    struct AgentAccessSetting("AgentAccessSetting", "aws-properties-appstream-imagebuilder-agentaccesssetting") {
        agent_action("AgentAction", String) [AgentAccessSettingAgentAction];
        permission("Permission", String) [AgentAccessSettingPermission];
    }
    struct DomainJoinInfo("DomainJoinInfo", "aws-properties-appstream-imagebuilder-domainjoininfo") {
        directory_name("DirectoryName", String);
        organizational_unit_distinguished_name("OrganizationalUnitDistinguishedName", String);
    }
    struct VolumeConfig("VolumeConfig", "aws-properties-appstream-imagebuilder-volumeconfig") {
        volume_size_in_gb("VolumeSizeInGb", i64);
    }
    struct VpcConfig("VpcConfig", "aws-properties-appstream-imagebuilder-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    enum AccessEndpointEndpointType("AccessEndpointEndpointType", "aws-properties-appstream-imagebuilder-accessendpoint") {
        STREAMING("STREAMING");
    }
    enum AgentAccessConfigScreenImageFormat("AgentAccessConfigScreenImageFormat", "aws-properties-appstream-imagebuilder-agentaccessconfig") {
        JPEG("JPEG");
        PNG("PNG");
    }
    enum AgentAccessConfigScreenResolution("AgentAccessConfigScreenResolution", "aws-properties-appstream-imagebuilder-agentaccessconfig") {
        W_1280X_H_720("W_1280xH_720");
    }
    enum AgentAccessConfigUserControlMode("AgentAccessConfigUserControlMode", "aws-properties-appstream-imagebuilder-agentaccessconfig") {
        DISABLED("DISABLED");
        VIEW_ONLY("VIEW_ONLY");
        VIEW_STOP("VIEW_STOP");
    }
    enum AgentAccessSettingAgentAction("AgentAccessSettingAgentAction", "aws-properties-appstream-imagebuilder-agentaccesssetting") {
        COMPUTER_INPUT("COMPUTER_INPUT");
        COMPUTER_VISION("COMPUTER_VISION");
        FORWARD_MCP_TOOLS("FORWARD_MCP_TOOLS");
    }
    enum AgentAccessSettingPermission("AgentAccessSettingPermission", "aws-properties-appstream-imagebuilder-agentaccesssetting") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod stack;
    type Stack("AWS::AppStream::Stack", "aws-resource-appstream-stack") {
        access_endpoints("AccessEndpoints", Vec<AccessEndpoint>);
        agent_access_config("AgentAccessConfig", AgentAccessConfig);
        application_settings("ApplicationSettings", ApplicationSettings);
        attributes_to_delete("AttributesToDelete", Vec<String>);
        content_redirection("ContentRedirection", ContentRedirection);
        delete_storage_connectors("DeleteStorageConnectors", bool);
        description("Description", String);
        display_name("DisplayName", String);
        embed_host_domains("EmbedHostDomains", Vec<String>);
        feedback_url("FeedbackURL", String);
        name("Name", String);
        redirect_url("RedirectURL", String);
        storage_connector_authentication("StorageConnectorAuthentication", String) [StorageConnectorAuthentication];
        storage_connectors("StorageConnectors", Vec<StorageConnector>);
        streaming_experience_settings("StreamingExperienceSettings", StreamingExperienceSettings);
        tags("Tags", Vec<Tag>);
        user_settings("UserSettings", Vec<UserSetting>);
    }
    attributes {
    }
    struct AccessEndpoint("AccessEndpoint", "aws-properties-appstream-stack-accessendpoint") {
        endpoint_type("EndpointType", String) [AccessEndpointEndpointType];
        vpce_id("VpceId", String);
    }
    struct AgentAccessConfig("AgentAccessConfig", "aws-properties-appstream-stack-agentaccessconfig") {
        kms_key_arn("KmsKeyArn", String);
        replay_session_enabled("ReplaySessionEnabled", bool);
        s3_bucket_arn("S3BucketArn", String);
        screen_image_format("ScreenImageFormat", String) [AgentAccessConfigScreenImageFormat];
        screen_resolution("ScreenResolution", String) [AgentAccessConfigScreenResolution];
        screenshots_upload_enabled("ScreenshotsUploadEnabled", bool);
        settings("Settings", Vec<AgentAccessSetting>);
        user_control_mode("UserControlMode", String) [AgentAccessConfigUserControlMode];
    }
    struct AgentAccessSetting("AgentAccessSetting", "aws-properties-appstream-stack-agentaccesssetting") {
        agent_action("AgentAction", String) [AgentAccessSettingAgentAction];
        permission("Permission", String) [AgentAccessSettingPermission];
    }
    struct ApplicationSettings("ApplicationSettings", "aws-properties-appstream-stack-applicationsettings") {
        enabled("Enabled", bool);
        settings_group("SettingsGroup", String);
    }
    struct ContentRedirection("ContentRedirection", "aws-properties-appstream-stack-contentredirection") {
        host_to_client("HostToClient", UrlRedirectionConfig);
    }
    struct StorageConnector("StorageConnector", "aws-properties-appstream-stack-storageconnector") {
        connector_type("ConnectorType", String) [StorageConnectorConnectorType];
        domains("Domains", Vec<String>);
        resource_identifier("ResourceIdentifier", String);
    }
    struct StreamingExperienceSettings("StreamingExperienceSettings", "aws-properties-appstream-stack-streamingexperiencesettings") {
        preferred_protocol("PreferredProtocol", String) [StreamingExperienceSettingsPreferredProtocol];
    }
    struct UrlRedirectionConfig("UrlRedirectionConfig", "aws-properties-appstream-stack-urlredirectionconfig") {
        allowed_urls("AllowedUrls", Vec<String>);
        denied_urls("DeniedUrls", Vec<String>);
        enabled("Enabled", bool);
    }
    struct UserSetting("UserSetting", "aws-properties-appstream-stack-usersetting") {
        action("Action", String) [UserSettingAction];
        maximum_length("MaximumLength", i64);
        permission("Permission", String) [UserSettingPermission];
    }
    enum AccessEndpointEndpointType("AccessEndpointEndpointType", "aws-properties-appstream-stack-accessendpoint") {
        STREAMING("STREAMING");
    }
    enum AgentAccessConfigScreenImageFormat("AgentAccessConfigScreenImageFormat", "aws-properties-appstream-stack-agentaccessconfig") {
        JPEG("JPEG");
        PNG("PNG");
    }
    enum AgentAccessConfigScreenResolution("AgentAccessConfigScreenResolution", "aws-properties-appstream-stack-agentaccessconfig") {
        W_1280X_H_720("W_1280xH_720");
    }
    enum AgentAccessConfigUserControlMode("AgentAccessConfigUserControlMode", "aws-properties-appstream-stack-agentaccessconfig") {
        DISABLED("DISABLED");
        VIEW_ONLY("VIEW_ONLY");
        VIEW_STOP("VIEW_STOP");
    }
    enum AgentAccessSettingAgentAction("AgentAccessSettingAgentAction", "aws-properties-appstream-stack-agentaccesssetting") {
        COMPUTER_INPUT("COMPUTER_INPUT");
        COMPUTER_VISION("COMPUTER_VISION");
        FORWARD_MCP_TOOLS("FORWARD_MCP_TOOLS");
    }
    enum AgentAccessSettingPermission("AgentAccessSettingPermission", "aws-properties-appstream-stack-agentaccesssetting") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum StorageConnectorAuthentication("StorageConnectorAuthentication", "aws-resource-appstream-stack") {
        FORCE_REAUTHENTICATION("FORCE_REAUTHENTICATION");
        REUSE_CREDENTIALS("REUSE_CREDENTIALS");
    }
    enum StorageConnectorConnectorType("StorageConnectorConnectorType", "aws-properties-appstream-stack-storageconnector") {
        GOOGLE_DRIVE("GOOGLE_DRIVE");
        HOMEFOLDERS("HOMEFOLDERS");
        ONE_DRIVE("ONE_DRIVE");
    }
    enum StreamingExperienceSettingsPreferredProtocol("StreamingExperienceSettingsPreferredProtocol", "aws-properties-appstream-stack-streamingexperiencesettings") {
        TCP("TCP");
        UDP("UDP");
    }
    enum UserSettingAction("UserSettingAction", "aws-properties-appstream-stack-usersetting") {
        AUTO_TIME_ZONE_REDIRECTION("AUTO_TIME_ZONE_REDIRECTION");
        CLIPBOARD_COPY_FROM_LOCAL_DEVICE("CLIPBOARD_COPY_FROM_LOCAL_DEVICE");
        CLIPBOARD_COPY_TO_LOCAL_DEVICE("CLIPBOARD_COPY_TO_LOCAL_DEVICE");
        DOMAIN_PASSWORD_SIGNIN("DOMAIN_PASSWORD_SIGNIN");
        DOMAIN_SMART_CARD_SIGNIN("DOMAIN_SMART_CARD_SIGNIN");
        FILE_DOWNLOAD("FILE_DOWNLOAD");
        FILE_UPLOAD("FILE_UPLOAD");
        PRINTING_TO_LOCAL_DEVICE("PRINTING_TO_LOCAL_DEVICE");
        SMART_CARD_REDIRECTION("SMART_CARD_REDIRECTION");
    }
    enum UserSettingPermission("UserSettingPermission", "aws-properties-appstream-stack-usersetting") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod stack_fleet_association;
    type StackFleetAssociation("AWS::AppStream::StackFleetAssociation", "aws-resource-appstream-stackfleetassociation") {
        fleet_name("FleetName", String);
        stack_name("StackName", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod stack_user_association;
    type StackUserAssociation("AWS::AppStream::StackUserAssociation", "aws-resource-appstream-stackuserassociation") {
        authentication_type("AuthenticationType", String);
        send_email_notification("SendEmailNotification", bool);
        stack_name("StackName", String);
        user_name("UserName", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod user;
    type User("AWS::AppStream::User", "aws-resource-appstream-user") {
        authentication_type("AuthenticationType", String) [AuthenticationType];
        first_name("FirstName", String);
        last_name("LastName", String);
        message_action("MessageAction", String) [MessageAction];
        user_name("UserName", String);
    }
    attributes {
        arn("Arn", String);
    }
    enum AuthenticationType("AuthenticationType", "aws-resource-appstream-user") {
        API("API");
        AWS_AD("AWS_AD");
        SAML("SAML");
        USERPOOL("USERPOOL");
    }
    enum MessageAction("MessageAction", "aws-resource-appstream-user") {
        RESEND("RESEND");
        SUPPRESS("SUPPRESS");
    }
}
