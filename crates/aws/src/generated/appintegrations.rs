// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::AppIntegrations::Application", "aws-resource-appintegrations-application") {
        application_config("ApplicationConfig", ApplicationConfig);
        application_source_config("ApplicationSourceConfig", ApplicationSourceConfig);
        application_type("ApplicationType", String) [ApplicationType];
        auth_config("AuthConfig", AuthConfig);
        description("Description", String);
        iframe_config("IframeConfig", IframeConfig);
        initialization_timeout("InitializationTimeout", i64);
        is_service("IsService", bool);
        name("Name", String);
        namespace("Namespace", String);
        permissions("Permissions", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        application_arn("ApplicationArn", String);
        id("Id", String);
        last_modified_region("LastModifiedRegion", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct ApplicationConfig("ApplicationConfig", "aws-properties-appintegrations-application-applicationconfig") {
        contact_handling("ContactHandling", ContactHandling);
    }
    struct ApplicationSourceConfig("ApplicationSourceConfig", "aws-properties-appintegrations-application-applicationsourceconfig") {
        external_url_config("ExternalUrlConfig", ExternalUrlConfig);
    }
    struct AuthConfig("AuthConfig", "aws-properties-appintegrations-application-authconfig") {
        audience_override("AudienceOverride", String);
        auth_type("AuthType", String) [AuthConfigAuthType];
        credential_provider_identifier("CredentialProviderIdentifier", String);
    }
    struct ContactHandling("ContactHandling", "aws-properties-appintegrations-application-contacthandling") {
        scope("Scope", String) [ContactHandlingScope];
    }
    struct ExternalUrlConfig("ExternalUrlConfig", "aws-properties-appintegrations-application-externalurlconfig") {
        access_url("AccessUrl", String);
        approved_origins("ApprovedOrigins", Vec<String>);
    }
    struct IframeConfig("IframeConfig", "aws-properties-appintegrations-application-iframeconfig") {
        allow("Allow", Vec<String>);
        sandbox("Sandbox", Vec<String>);
    }
    enum ApplicationType("ApplicationType", "aws-resource-appintegrations-application") {
        A2A_SERVER("A2A_SERVER");
        MCP_SERVER("MCP_SERVER");
        SERVICE("SERVICE");
        STANDARD("STANDARD");
    }
    enum AuthConfigAuthType("AuthConfigAuthType", "aws-properties-appintegrations-application-authconfig") {
        API_KEY("API_KEY");
        CONNECT_JWT("CONNECT_JWT");
    }
    enum ContactHandlingScope("ContactHandlingScope", "aws-properties-appintegrations-application-contacthandling") {
        CROSS_CONTACTS("CROSS_CONTACTS");
        PER_CONTACT("PER_CONTACT");
    }
}

formwork::__resource! {
    mod data_integration;
    type DataIntegration("AWS::AppIntegrations::DataIntegration", "aws-resource-appintegrations-dataintegration") {
        description("Description", String);
        file_configuration("FileConfiguration", FileConfiguration);
        kms_key("KmsKey", String);
        name("Name", String);
        object_configuration("ObjectConfiguration", Map<Map<Vec<String>>>);
        schedule_config("ScheduleConfig", ScheduleConfig);
        source_uri("SourceURI", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        data_integration_arn("DataIntegrationArn", String);
        id("Id", String);
    }
    struct FileConfiguration("FileConfiguration", "aws-properties-appintegrations-dataintegration-fileconfiguration") {
        filters("Filters", Map<Vec<String>>);
        folders("Folders", Vec<String>);
    }
    struct ScheduleConfig("ScheduleConfig", "aws-properties-appintegrations-dataintegration-scheduleconfig") {
        first_execution_from("FirstExecutionFrom", String);
        object("Object", String);
        schedule_expression("ScheduleExpression", String);
    }
}

formwork::__resource! {
    mod event_integration;
    type EventIntegration("AWS::AppIntegrations::EventIntegration", "aws-resource-appintegrations-eventintegration") {
        description("Description", String);
        event_bridge_bus("EventBridgeBus", String);
        event_filter("EventFilter", EventFilter);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        event_integration_arn("EventIntegrationArn", String);
    }
    struct EventFilter("EventFilter", "aws-properties-appintegrations-eventintegration-eventfilter") {
        source("Source", String);
    }
}
