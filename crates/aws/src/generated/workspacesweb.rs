// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod browser_settings;
    type BrowserSettings("AWS::WorkSpacesWeb::BrowserSettings", "aws-resource-workspacesweb-browsersettings") {
        additional_encryption_context("AdditionalEncryptionContext", Map<String>);
        browser_policy("BrowserPolicy", String);
        customer_managed_key("CustomerManagedKey", String);
        tags("Tags", Vec<Tag>);
        web_content_filtering_policy("WebContentFilteringPolicy", WebContentFilteringPolicy);
    }
    attributes {
        associated_portal_arns("AssociatedPortalArns", Vec<String>);
        browser_settings_arn("BrowserSettingsArn", String);
    }
    struct WebContentFilteringPolicy("WebContentFilteringPolicy", "aws-properties-workspacesweb-browsersettings-webcontentfilteringpolicy") {
        allowed_urls("AllowedUrls", Vec<String>);
        blocked_categories("BlockedCategories", Vec<String>) [Category];
        blocked_urls("BlockedUrls", Vec<String>);
    }
    enum Category("Category", "aws-properties-workspacesweb-browsersettings-webcontentfilteringpolicy") {
        CHAT("Chat");
        CRIMINAL_ACTIVITY("CriminalActivity");
        CULTS("Cults");
        DOWNLOAD_SITES("DownloadSites");
        GAMBLING("Gambling");
        GAMES("Games");
        GENERATIVE_AI("GenerativeAI");
        HACKING("Hacking");
        HATE_AND_INTOLERANCE("HateAndIntolerance");
        ILLEGAL_DRUG("IllegalDrug");
        ILLEGAL_SOFTWARE("IllegalSoftware");
        IMAGE_SHARING("ImageSharing");
        INSTANT_MESSAGING("InstantMessaging");
        NUDITY("Nudity");
        PARKED_DOMAINS("ParkedDomains");
        PEER_TO_PEER("PeerToPeer");
        PORNOGRAPHY("Pornography");
        PROFESSIONAL_NETWORK("ProfessionalNetwork");
        SCHOOL_CHEATING("SchoolCheating");
        SELF_HARM("SelfHarm");
        SEX_EDUCATION("SexEducation");
        SOCIAL_NETWORKING("SocialNetworking");
        STREAMING_MEDIA_AND_DOWNLOADS("StreamingMediaAndDownloads");
        TASTELESS("Tasteless");
        VIOLENCE("Violence");
        WEAPONS("Weapons");
        WEB_BASED_EMAIL("WebBasedEmail");
    }
}

formwork::__resource! {
    mod data_protection_settings;
    type DataProtectionSettings("AWS::WorkSpacesWeb::DataProtectionSettings", "aws-resource-workspacesweb-dataprotectionsettings") {
        additional_encryption_context("AdditionalEncryptionContext", Map<String>);
        customer_managed_key("CustomerManagedKey", String);
        description("Description", String);
        display_name("DisplayName", String);
        inline_redaction_configuration("InlineRedactionConfiguration", InlineRedactionConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        associated_portal_arns("AssociatedPortalArns", Vec<String>);
        creation_date("CreationDate", String);
        data_protection_settings_arn("DataProtectionSettingsArn", String);
    }
    struct CustomPattern("CustomPattern", "aws-properties-workspacesweb-dataprotectionsettings-custompattern") {
        keyword_regex("KeywordRegex", String);
        pattern_description("PatternDescription", String);
        pattern_name("PatternName", String);
        pattern_regex("PatternRegex", String);
    }
    struct InlineRedactionConfiguration("InlineRedactionConfiguration", "aws-properties-workspacesweb-dataprotectionsettings-inlineredactionconfiguration") {
        global_confidence_level("GlobalConfidenceLevel", f64);
        global_enforced_urls("GlobalEnforcedUrls", Vec<String>);
        global_exempt_urls("GlobalExemptUrls", Vec<String>);
        inline_redaction_patterns("InlineRedactionPatterns", Vec<InlineRedactionPattern>);
    }
    struct InlineRedactionPattern("InlineRedactionPattern", "aws-properties-workspacesweb-dataprotectionsettings-inlineredactionpattern") {
        built_in_pattern_id("BuiltInPatternId", String);
        confidence_level("ConfidenceLevel", f64);
        custom_pattern("CustomPattern", CustomPattern);
        enforced_urls("EnforcedUrls", Vec<String>);
        exempt_urls("ExemptUrls", Vec<String>);
        redaction_place_holder("RedactionPlaceHolder", RedactionPlaceHolder);
    }
    struct RedactionPlaceHolder("RedactionPlaceHolder", "aws-properties-workspacesweb-dataprotectionsettings-redactionplaceholder") {
        redaction_place_holder_text("RedactionPlaceHolderText", String);
        redaction_place_holder_type("RedactionPlaceHolderType", String) [RedactionPlaceHolderType];
    }
    enum RedactionPlaceHolderType("RedactionPlaceHolderType", "aws-properties-workspacesweb-dataprotectionsettings-redactionplaceholder") {
        CUSTOM_TEXT("CustomText");
    }
}

formwork::__resource! {
    mod identity_provider;
    type IdentityProvider("AWS::WorkSpacesWeb::IdentityProvider", "aws-resource-workspacesweb-identityprovider") {
        identity_provider_details("IdentityProviderDetails", Map<String>);
        identity_provider_name("IdentityProviderName", String);
        identity_provider_type("IdentityProviderType", String) [IdentityProviderType];
        portal_arn("PortalArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        identity_provider_arn("IdentityProviderArn", String);
    }
    enum IdentityProviderType("IdentityProviderType", "aws-resource-workspacesweb-identityprovider") {
        FACEBOOK("Facebook");
        GOOGLE("Google");
        LOGIN_WITH_AMAZON("LoginWithAmazon");
        OIDC("OIDC");
        SAML("SAML");
        SIGN_IN_WITH_APPLE("SignInWithApple");
    }
}

formwork::__resource! {
    mod ip_access_settings;
    type IpAccessSettings("AWS::WorkSpacesWeb::IpAccessSettings", "aws-resource-workspacesweb-ipaccesssettings") {
        additional_encryption_context("AdditionalEncryptionContext", Map<String>);
        customer_managed_key("CustomerManagedKey", String);
        description("Description", String);
        display_name("DisplayName", String);
        ip_rules("IpRules", Vec<IpRule>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        associated_portal_arns("AssociatedPortalArns", Vec<String>);
        creation_date("CreationDate", String);
        ip_access_settings_arn("IpAccessSettingsArn", String);
    }
    struct IpRule("IpRule", "aws-properties-workspacesweb-ipaccesssettings-iprule") {
        description("Description", String);
        ip_range("IpRange", String);
    }
}

formwork::__resource! {
    mod network_settings;
    type NetworkSettings("AWS::WorkSpacesWeb::NetworkSettings", "aws-resource-workspacesweb-networksettings") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        vpc_id("VpcId", String);
    }
    attributes {
        associated_portal_arns("AssociatedPortalArns", Vec<String>);
        network_settings_arn("NetworkSettingsArn", String);
    }
}

formwork::__resource! {
    mod portal;
    type Portal("AWS::WorkSpacesWeb::Portal", "aws-resource-workspacesweb-portal") {
        additional_encryption_context("AdditionalEncryptionContext", Map<String>);
        authentication_type("AuthenticationType", String) [AuthenticationType];
        browser_settings_arn("BrowserSettingsArn", String);
        customer_managed_key("CustomerManagedKey", String);
        data_protection_settings_arn("DataProtectionSettingsArn", String);
        display_name("DisplayName", String);
        instance_type("InstanceType", String) [InstanceType];
        ip_access_settings_arn("IpAccessSettingsArn", String);
        max_concurrent_sessions("MaxConcurrentSessions", f64);
        network_settings_arn("NetworkSettingsArn", String);
        portal_custom_domain("PortalCustomDomain", String);
        session_logger_arn("SessionLoggerArn", String);
        tags("Tags", Vec<Tag>);
        trust_store_arn("TrustStoreArn", String);
        user_access_logging_settings_arn("UserAccessLoggingSettingsArn", String);
        user_settings_arn("UserSettingsArn", String);
    }
    attributes {
        browser_type("BrowserType", String);
        creation_date("CreationDate", String);
        portal_arn("PortalArn", String);
        portal_endpoint("PortalEndpoint", String);
        portal_status("PortalStatus", String);
        renderer_type("RendererType", String);
        service_provider_saml_metadata("ServiceProviderSamlMetadata", String);
        status_reason("StatusReason", String);
    }
    enum AuthenticationType("AuthenticationType", "aws-resource-workspacesweb-portal") {
        IAM_IDENTITY_CENTER("IAM_Identity_Center");
        STANDARD("Standard");
    }
    enum InstanceType("InstanceType", "aws-resource-workspacesweb-portal") {
        STANDARD_LARGE("standard.large");
        STANDARD_REGULAR("standard.regular");
        STANDARD_XLARGE("standard.xlarge");
    }
}

formwork::__resource! {
    mod session_logger;
    type SessionLogger("AWS::WorkSpacesWeb::SessionLogger", "aws-resource-workspacesweb-sessionlogger") {
        additional_encryption_context("AdditionalEncryptionContext", Map<String>);
        customer_managed_key("CustomerManagedKey", String);
        display_name("DisplayName", String);
        event_filter("EventFilter", EventFilter);
        log_configuration("LogConfiguration", LogConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        associated_portal_arns("AssociatedPortalArns", Vec<String>);
        creation_date("CreationDate", String);
        session_logger_arn("SessionLoggerArn", String);
    }
    struct EventFilter("EventFilter", "aws-properties-workspacesweb-sessionlogger-eventfilter") {
        all("All", Json);
        include("Include", Vec<String>) [Event];
    }
    struct LogConfiguration("LogConfiguration", "aws-properties-workspacesweb-sessionlogger-logconfiguration") {
        s3("S3", S3LogConfiguration);
    }
    struct S3LogConfiguration("S3LogConfiguration", "aws-properties-workspacesweb-sessionlogger-s3logconfiguration") {
        bucket("Bucket", String);
        bucket_owner("BucketOwner", String);
        folder_structure("FolderStructure", String) [FolderStructure];
        key_prefix("KeyPrefix", String);
        log_file_format("LogFileFormat", String) [LogFileFormat];
    }
    enum Event("Event", "aws-properties-workspacesweb-sessionlogger-eventfilter") {
        CONTENT_COPY_FROM_WEBSITE("ContentCopyFromWebsite");
        CONTENT_PASTE_TO_WEBSITE("ContentPasteToWebsite");
        CONTENT_TRANSFER_FROM_LOCAL_TO_REMOTE_CLIPBOARD("ContentTransferFromLocalToRemoteClipboard");
        FILE_DOWNLOAD_FROM_SECURE_BROWSER_TO_REMOTE_DISK("FileDownloadFromSecureBrowserToRemoteDisk");
        FILE_TRANSFER_FROM_LOCAL_TO_REMOTE_DISK("FileTransferFromLocalToRemoteDisk");
        FILE_TRANSFER_FROM_REMOTE_TO_LOCAL_DISK("FileTransferFromRemoteToLocalDisk");
        FILE_UPLOAD_FROM_REMOTE_DISK_TO_SECURE_BROWSER("FileUploadFromRemoteDiskToSecureBrowser");
        PRINT_JOB_SUBMIT("PrintJobSubmit");
        SESSION_CONNECT("SessionConnect");
        SESSION_DISCONNECT("SessionDisconnect");
        SESSION_END("SessionEnd");
        SESSION_START("SessionStart");
        TAB_CLOSE("TabClose");
        TAB_OPEN("TabOpen");
        URL_BLOCK_BY_CONTENT_FILTER("UrlBlockByContentFilter");
        URL_LOAD("UrlLoad");
        WEBSITE_INTERACT("WebsiteInteract");
    }
    enum FolderStructure("FolderStructure", "aws-properties-workspacesweb-sessionlogger-s3logconfiguration") {
        FLAT("Flat");
        NESTED_BY_DATE("NestedByDate");
    }
    enum LogFileFormat("LogFileFormat", "aws-properties-workspacesweb-sessionlogger-s3logconfiguration") {
        JSON("Json");
        JSON_LINES("JSONLines");
    }
}

formwork::__resource! {
    mod trust_store;
    type TrustStore("AWS::WorkSpacesWeb::TrustStore", "aws-resource-workspacesweb-truststore") {
        certificate_list("CertificateList", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        associated_portal_arns("AssociatedPortalArns", Vec<String>);
        trust_store_arn("TrustStoreArn", String);
    }
}

formwork::__resource! {
    mod user_access_logging_settings;
    type UserAccessLoggingSettings("AWS::WorkSpacesWeb::UserAccessLoggingSettings", "aws-resource-workspacesweb-useraccessloggingsettings") {
        kinesis_stream_arn("KinesisStreamArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        associated_portal_arns("AssociatedPortalArns", Vec<String>);
        user_access_logging_settings_arn("UserAccessLoggingSettingsArn", String);
    }
}

formwork::__resource! {
    mod user_settings;
    type UserSettings("AWS::WorkSpacesWeb::UserSettings", "aws-resource-workspacesweb-usersettings") {
        additional_encryption_context("AdditionalEncryptionContext", Map<String>);
        branding_configuration("BrandingConfiguration", BrandingConfiguration);
        cookie_synchronization_configuration("CookieSynchronizationConfiguration", CookieSynchronizationConfiguration);
        copy_allowed("CopyAllowed", String) [EnabledType];
        customer_managed_key("CustomerManagedKey", String);
        deep_link_allowed("DeepLinkAllowed", String) [EnabledType];
        disconnect_timeout_in_minutes("DisconnectTimeoutInMinutes", f64);
        download_allowed("DownloadAllowed", String) [EnabledType];
        idle_disconnect_timeout_in_minutes("IdleDisconnectTimeoutInMinutes", f64);
        paste_allowed("PasteAllowed", String) [EnabledType];
        print_allowed("PrintAllowed", String) [EnabledType];
        tags("Tags", Vec<Tag>);
        toolbar_configuration("ToolbarConfiguration", ToolbarConfiguration);
        upload_allowed("UploadAllowed", String) [EnabledType];
        web_authn_allowed("WebAuthnAllowed", String) [EnabledType];
    }
    attributes {
        associated_portal_arns("AssociatedPortalArns", Vec<String>);
        branding_configuration_favicon_metadata_file_extension("BrandingConfiguration.FaviconMetadata.FileExtension", String);
        branding_configuration_favicon_metadata_last_upload_timestamp("BrandingConfiguration.FaviconMetadata.LastUploadTimestamp", String);
        branding_configuration_favicon_metadata_mime_type("BrandingConfiguration.FaviconMetadata.MimeType", String);
        branding_configuration_logo_metadata_file_extension("BrandingConfiguration.LogoMetadata.FileExtension", String);
        branding_configuration_logo_metadata_last_upload_timestamp("BrandingConfiguration.LogoMetadata.LastUploadTimestamp", String);
        branding_configuration_logo_metadata_mime_type("BrandingConfiguration.LogoMetadata.MimeType", String);
        branding_configuration_wallpaper_metadata_file_extension("BrandingConfiguration.WallpaperMetadata.FileExtension", String);
        branding_configuration_wallpaper_metadata_last_upload_timestamp("BrandingConfiguration.WallpaperMetadata.LastUploadTimestamp", String);
        branding_configuration_wallpaper_metadata_mime_type("BrandingConfiguration.WallpaperMetadata.MimeType", String);
        user_settings_arn("UserSettingsArn", String);
    }
    struct BrandingConfiguration("BrandingConfiguration", "aws-properties-workspacesweb-usersettings-brandingconfiguration") {
        color_theme("ColorTheme", String) [ColorTheme];
        favicon("Favicon", String);
        favicon_metadata("FaviconMetadata", ImageMetadata);
        localized_strings("LocalizedStrings", Map<LocalizedBrandingStrings>);
        logo("Logo", String);
        logo_metadata("LogoMetadata", ImageMetadata);
        terms_of_service("TermsOfService", String);
        wallpaper("Wallpaper", String);
        wallpaper_metadata("WallpaperMetadata", ImageMetadata);
    }
    struct CookieSpecification("CookieSpecification", "aws-properties-workspacesweb-usersettings-cookiespecification") {
        domain("Domain", String);
        name("Name", String);
        path("Path", String);
    }
    struct CookieSynchronizationConfiguration("CookieSynchronizationConfiguration", "aws-properties-workspacesweb-usersettings-cookiesynchronizationconfiguration") {
        allowlist("Allowlist", Vec<CookieSpecification>);
        blocklist("Blocklist", Vec<CookieSpecification>);
    }
    struct ImageMetadata("ImageMetadata", "aws-properties-workspacesweb-usersettings-imagemetadata") {
        file_extension("FileExtension", String);
        last_upload_timestamp("LastUploadTimestamp", String);
        mime_type("MimeType", String) [MimeType];
    }
    struct LocalizedBrandingStrings("LocalizedBrandingStrings", "aws-properties-workspacesweb-usersettings-localizedbrandingstrings") {
        browser_tab_title("BrowserTabTitle", String);
        contact_button_text("ContactButtonText", String);
        contact_link("ContactLink", String);
        loading_text("LoadingText", String);
        login_button_text("LoginButtonText", String);
        login_description("LoginDescription", String);
        login_title("LoginTitle", String);
        welcome_text("WelcomeText", String);
    }
    struct ToolbarConfiguration("ToolbarConfiguration", "aws-properties-workspacesweb-usersettings-toolbarconfiguration") {
        hidden_toolbar_items("HiddenToolbarItems", Vec<String>) [ToolbarItem];
        max_display_resolution("MaxDisplayResolution", String) [MaxDisplayResolution];
        toolbar_type("ToolbarType", String) [ToolbarType];
        visual_mode("VisualMode", String) [VisualMode];
    }
    enum ColorTheme("ColorTheme", "aws-properties-workspacesweb-usersettings-brandingconfiguration") {
        DARK("Dark");
        LIGHT("Light");
    }
    enum EnabledType("EnabledType", "aws-resource-workspacesweb-usersettings") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
    enum MaxDisplayResolution("MaxDisplayResolution", "aws-properties-workspacesweb-usersettings-toolbarconfiguration") {
        SIZE1024_X768("size1024X768");
        SIZE1280_X720("size1280X720");
        SIZE1920_X1080("size1920X1080");
        SIZE2560_X1440("size2560X1440");
        SIZE3440_X1440("size3440X1440");
        SIZE3840_X2160("size3840X2160");
        SIZE4096_X2160("size4096X2160");
        SIZE800_X600("size800X600");
    }
    enum MimeType("MimeType", "aws-properties-workspacesweb-usersettings-imagemetadata") {
        IMAGE_JPEG("image/jpeg");
        IMAGE_PNG("image/png");
        IMAGE_X_ICON("image/x-icon");
    }
    enum ToolbarItem("ToolbarItem", "aws-properties-workspacesweb-usersettings-toolbarconfiguration") {
        DUAL_MONITOR("DualMonitor");
        FULL_SCREEN("FullScreen");
        MICROPHONE("Microphone");
        WEBCAM("Webcam");
        WINDOWS("Windows");
    }
    enum ToolbarType("ToolbarType", "aws-properties-workspacesweb-usersettings-toolbarconfiguration") {
        DOCKED("Docked");
        FLOATING("Floating");
    }
    enum VisualMode("VisualMode", "aws-properties-workspacesweb-usersettings-toolbarconfiguration") {
        DARK("Dark");
        LIGHT("Light");
    }
}
