// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::ApplicationInsights::Application", "aws-resource-applicationinsights-application") {
        attach_missing_permission("AttachMissingPermission", bool);
        auto_configuration_enabled("AutoConfigurationEnabled", bool);
        component_monitoring_settings("ComponentMonitoringSettings", Vec<ComponentMonitoringSetting>);
        custom_components("CustomComponents", Vec<CustomComponent>);
        cwe_monitor_enabled("CWEMonitorEnabled", bool);
        grouping_type("GroupingType", String) [GroupingType];
        log_pattern_sets("LogPatternSets", Vec<LogPatternSet>);
        ops_center_enabled("OpsCenterEnabled", bool);
        ops_item_sns_topic_arn("OpsItemSNSTopicArn", String);
        resource_group_name("ResourceGroupName", String);
        sns_notification_arn("SNSNotificationArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        application_arn("ApplicationARN", String);
    }
    struct Alarm("Alarm", "aws-properties-applicationinsights-application-alarm") {
        alarm_name("AlarmName", String);
        severity("Severity", String) [AlarmSeverity];
    }
    struct AlarmMetric("AlarmMetric", "aws-properties-applicationinsights-application-alarmmetric") {
        alarm_metric_name("AlarmMetricName", String);
    }
    struct ComponentConfiguration("ComponentConfiguration", "aws-properties-applicationinsights-application-componentconfiguration") {
        configuration_details("ConfigurationDetails", ConfigurationDetails);
        sub_component_type_configurations("SubComponentTypeConfigurations", Vec<SubComponentTypeConfiguration>);
    }
    struct ComponentMonitoringSetting("ComponentMonitoringSetting", "aws-properties-applicationinsights-application-componentmonitoringsetting") {
        component_arn("ComponentARN", String);
        component_configuration_mode("ComponentConfigurationMode", String) [ComponentMonitoringSettingComponentConfigurationMode];
        component_name("ComponentName", String);
        custom_component_configuration("CustomComponentConfiguration", ComponentConfiguration);
        default_overwrite_component_configuration("DefaultOverwriteComponentConfiguration", ComponentConfiguration);
        tier("Tier", String);
    }
    struct ConfigurationDetails("ConfigurationDetails", "aws-properties-applicationinsights-application-configurationdetails") {
        alarm_metrics("AlarmMetrics", Vec<AlarmMetric>);
        alarms("Alarms", Vec<Alarm>);
        ha_cluster_prometheus_exporter("HAClusterPrometheusExporter", HaClusterPrometheusExporter);
        hana_prometheus_exporter("HANAPrometheusExporter", HanaPrometheusExporter);
        jmx_prometheus_exporter("JMXPrometheusExporter", JmxPrometheusExporter);
        logs("Logs", Vec<Log>);
        net_weaver_prometheus_exporter("NetWeaverPrometheusExporter", NetWeaverPrometheusExporter);
        processes("Processes", Vec<Process>);
        sql_server_prometheus_exporter("SQLServerPrometheusExporter", SqlServerPrometheusExporter);
        windows_events("WindowsEvents", Vec<WindowsEvent>);
    }
    struct CustomComponent("CustomComponent", "aws-properties-applicationinsights-application-customcomponent") {
        component_name("ComponentName", String);
        resource_list("ResourceList", Vec<String>);
    }
    struct HaClusterPrometheusExporter("HAClusterPrometheusExporter", "aws-properties-applicationinsights-application-haclusterprometheusexporter") {
        prometheus_port("PrometheusPort", String);
    }
    struct HanaPrometheusExporter("HANAPrometheusExporter", "aws-properties-applicationinsights-application-hanaprometheusexporter") {
        agree_to_install_hanadb_client("AgreeToInstallHANADBClient", bool);
        hana_port("HANAPort", String);
        hana_secret_name("HANASecretName", String);
        hanasid("HANASID", String);
        prometheus_port("PrometheusPort", String);
    }
    struct JmxPrometheusExporter("JMXPrometheusExporter", "aws-properties-applicationinsights-application-jmxprometheusexporter") {
        host_port("HostPort", String);
        jmxurl("JMXURL", String);
        prometheus_port("PrometheusPort", String);
    }
    struct Log("Log", "aws-properties-applicationinsights-application-log") {
        encoding("Encoding", String) [LogEncoding];
        log_group_name("LogGroupName", String);
        log_path("LogPath", String);
        log_type("LogType", String);
        pattern_set("PatternSet", String);
    }
    struct LogPattern("LogPattern", "aws-properties-applicationinsights-application-logpattern") {
        pattern("Pattern", String);
        pattern_name("PatternName", String);
        rank("Rank", i64);
    }
    struct LogPatternSet("LogPatternSet", "aws-properties-applicationinsights-application-logpatternset") {
        log_patterns("LogPatterns", Vec<LogPattern>);
        pattern_set_name("PatternSetName", String);
    }
    struct NetWeaverPrometheusExporter("NetWeaverPrometheusExporter", "aws-properties-applicationinsights-application-netweaverprometheusexporter") {
        instance_numbers("InstanceNumbers", Vec<String>);
        prometheus_port("PrometheusPort", String);
        sapsid("SAPSID", String);
    }
    struct Process("Process", "aws-properties-applicationinsights-application-process") {
        alarm_metrics("AlarmMetrics", Vec<AlarmMetric>);
        process_name("ProcessName", String);
    }
    struct SqlServerPrometheusExporter("SQLServerPrometheusExporter", "aws-properties-applicationinsights-application-sqlserverprometheusexporter") {
        prometheus_port("PrometheusPort", String);
        sql_secret_name("SQLSecretName", String);
    }
    struct SubComponentConfigurationDetails("SubComponentConfigurationDetails", "aws-properties-applicationinsights-application-subcomponentconfigurationdetails") {
        alarm_metrics("AlarmMetrics", Vec<AlarmMetric>);
        logs("Logs", Vec<Log>);
        processes("Processes", Vec<Process>);
        windows_events("WindowsEvents", Vec<WindowsEvent>);
    }
    struct SubComponentTypeConfiguration("SubComponentTypeConfiguration", "aws-properties-applicationinsights-application-subcomponenttypeconfiguration") {
        sub_component_configuration_details("SubComponentConfigurationDetails", SubComponentConfigurationDetails);
        sub_component_type("SubComponentType", String) [SubComponentTypeConfigurationSubComponentType];
    }
    struct WindowsEvent("WindowsEvent", "aws-properties-applicationinsights-application-windowsevent") {
        event_levels("EventLevels", Vec<String>) [EventLevel];
        event_name("EventName", String);
        log_group_name("LogGroupName", String);
        pattern_set("PatternSet", String);
    }
    enum AlarmSeverity("AlarmSeverity", "aws-properties-applicationinsights-application-alarm") {
        HIGH("HIGH");
        LOW("LOW");
        MEDIUM("MEDIUM");
    }
    enum ComponentMonitoringSettingComponentConfigurationMode("ComponentMonitoringSettingComponentConfigurationMode", "aws-properties-applicationinsights-application-componentmonitoringsetting") {
        CUSTOM("CUSTOM");
        DEFAULT("DEFAULT");
        DEFAULT_WITH_OVERWRITE("DEFAULT_WITH_OVERWRITE");
    }
    enum EventLevel("EventLevel", "aws-properties-applicationinsights-application-windowsevent") {
        CRITICAL("CRITICAL");
        ERROR("ERROR");
        INFORMATION("INFORMATION");
        VERBOSE("VERBOSE");
        WARNING("WARNING");
    }
    enum GroupingType("GroupingType", "aws-resource-applicationinsights-application") {
        ACCOUNT_BASED("ACCOUNT_BASED");
    }
    enum LogEncoding("LogEncoding", "aws-properties-applicationinsights-application-log") {
        ASCII("ascii");
        UTF_16("utf-16");
        UTF_8("utf-8");
    }
    enum SubComponentTypeConfigurationSubComponentType("SubComponentTypeConfigurationSubComponentType", "aws-properties-applicationinsights-application-subcomponenttypeconfiguration") {
        AWS_EC2_INSTANCE("AWS::EC2::Instance");
        AWS_EC2_VOLUME("AWS::EC2::Volume");
    }
}
