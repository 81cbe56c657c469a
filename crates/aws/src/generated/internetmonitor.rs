// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod monitor;
    type Monitor("AWS::InternetMonitor::Monitor", "aws-resource-internetmonitor-monitor") {
        health_events_config("HealthEventsConfig", HealthEventsConfig);
        include_linked_accounts("IncludeLinkedAccounts", bool);
        internet_measurements_log_delivery("InternetMeasurementsLogDelivery", InternetMeasurementsLogDelivery);
        linked_account_id("LinkedAccountId", String);
        max_city_networks_to_monitor("MaxCityNetworksToMonitor", i64);
        monitor_name("MonitorName", String);
        resources("Resources", Vec<String>);
        resources_to_add("ResourcesToAdd", Vec<String>);
        resources_to_remove("ResourcesToRemove", Vec<String>);
        status("Status", String) [MonitorConfigState];
        tags("Tags", Vec<Tag>);
        traffic_percentage_to_monitor("TrafficPercentageToMonitor", i64);
    }
    attributes {
        created_at("CreatedAt", String);
        modified_at("ModifiedAt", String);
        monitor_arn("MonitorArn", String);
        processing_status("ProcessingStatus", String);
        processing_status_info("ProcessingStatusInfo", String);
    }
    struct HealthEventsConfig("HealthEventsConfig", "aws-properties-internetmonitor-monitor-healtheventsconfig") {
        availability_local_health_events_config("AvailabilityLocalHealthEventsConfig", LocalHealthEventsConfig);
        availability_score_threshold("AvailabilityScoreThreshold", f64);
        performance_local_health_events_config("PerformanceLocalHealthEventsConfig", LocalHealthEventsConfig);
        performance_score_threshold("PerformanceScoreThreshold", f64);
    }
    struct InternetMeasurementsLogDelivery("InternetMeasurementsLogDelivery", "aws-properties-internetmonitor-monitor-internetmeasurementslogdelivery") {
        s3_config("S3Config", S3Config);
    }
    struct LocalHealthEventsConfig("LocalHealthEventsConfig", "aws-properties-internetmonitor-monitor-localhealtheventsconfig") {
        health_score_threshold("HealthScoreThreshold", f64);
        min_traffic_impact("MinTrafficImpact", f64);
        status("Status", String) [LocalHealthEventsConfigStatus];
    }
    struct S3Config("S3Config", "aws-properties-internetmonitor-monitor-s3config") {
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
        log_delivery_status("LogDeliveryStatus", String) [S3ConfigLogDeliveryStatus];
    }
    enum LocalHealthEventsConfigStatus("LocalHealthEventsConfigStatus", "aws-properties-internetmonitor-monitor-localhealtheventsconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum MonitorConfigState("MonitorConfigState", "aws-resource-internetmonitor-monitor") {
        ACTIVE("ACTIVE");
        ERROR("ERROR");
        INACTIVE("INACTIVE");
        PENDING("PENDING");
    }
    enum S3ConfigLogDeliveryStatus("S3ConfigLogDeliveryStatus", "aws-properties-internetmonitor-monitor-s3config") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}
