// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod app_monitor;
    type AppMonitor("AWS::RUM::AppMonitor", "aws-resource-rum-appmonitor") {
        app_monitor_configuration("AppMonitorConfiguration", AppMonitorConfiguration);
        custom_events("CustomEvents", CustomEvents);
        cw_log_enabled("CwLogEnabled", bool);
        deobfuscation_configuration("DeobfuscationConfiguration", DeobfuscationConfiguration);
        domain("Domain", String);
        domain_list("DomainList", Vec<String>);
        name("Name", String);
        platform("Platform", String) [Platform];
        resource_policy("ResourcePolicy", ResourcePolicy);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    struct AppMonitorConfiguration("AppMonitorConfiguration", "aws-properties-rum-appmonitor-appmonitorconfiguration") {
        allow_cookies("AllowCookies", bool);
        enable_x_ray("EnableXRay", bool);
        excluded_pages("ExcludedPages", Vec<String>);
        favorite_pages("FavoritePages", Vec<String>);
        guest_role_arn("GuestRoleArn", String);
        identity_pool_id("IdentityPoolId", String);
        included_pages("IncludedPages", Vec<String>);
        metric_destinations("MetricDestinations", Vec<MetricDestination>);
        session_sample_rate("SessionSampleRate", f64);
        telemetries("Telemetries", Vec<String>) [Telemetry];
    }
    struct CustomEvents("CustomEvents", "aws-properties-rum-appmonitor-customevents") {
        status("Status", String) [CustomEventsStatus];
    }
    struct DeobfuscationConfiguration("DeobfuscationConfiguration", "aws-properties-rum-appmonitor-deobfuscationconfiguration") {
        java_script_source_maps("JavaScriptSourceMaps", JavaScriptSourceMaps);
    }
    struct JavaScriptSourceMaps("JavaScriptSourceMaps", "aws-properties-rum-appmonitor-javascriptsourcemaps") {
        s3_uri("S3Uri", String);
        status("Status", String) [JavaScriptSourceMapsStatus];
    }
    struct MetricDefinition("MetricDefinition", "aws-properties-rum-appmonitor-metricdefinition") {
        dimension_keys("DimensionKeys", Map<String>);
        event_pattern("EventPattern", String);
        name("Name", String);
        namespace("Namespace", String);
        unit_label("UnitLabel", String);
        value_key("ValueKey", String);
    }
    struct MetricDestination("MetricDestination", "aws-properties-rum-appmonitor-metricdestination") {
        destination("Destination", String) [MetricDestinationDestination];
        destination_arn("DestinationArn", String);
        iam_role_arn("IamRoleArn", String);
        metric_definitions("MetricDefinitions", Vec<MetricDefinition>);
    }
    struct ResourcePolicy("ResourcePolicy", "aws-properties-rum-appmonitor-resourcepolicy") {
        policy_document("PolicyDocument", String);
        policy_revision_id("PolicyRevisionId", String);
    }
    enum CustomEventsStatus("CustomEventsStatus", "aws-properties-rum-appmonitor-customevents") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum JavaScriptSourceMapsStatus("JavaScriptSourceMapsStatus", "aws-properties-rum-appmonitor-javascriptsourcemaps") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum MetricDestinationDestination("MetricDestinationDestination", "aws-properties-rum-appmonitor-metricdestination") {
        CLOUD_WATCH("CloudWatch");
        EVIDENTLY("Evidently");
    }
    enum Platform("Platform", "aws-resource-rum-appmonitor") {
        ANDROID("Android");
        I_OS("iOS");
        WEB("Web");
    }
    enum Telemetry("Telemetry", "aws-properties-rum-appmonitor-appmonitorconfiguration") {
        ERRORS("errors");
        HTTP("http");
        PERFORMANCE("performance");
    }
}
