// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::EMRServerless::Application", "aws-resource-emrserverless-application") {
        architecture("Architecture", String) [Architecture];
        auto_start_configuration("AutoStartConfiguration", AutoStartConfiguration);
        auto_stop_configuration("AutoStopConfiguration", AutoStopConfiguration);
        identity_center_configuration("IdentityCenterConfiguration", IdentityCenterConfiguration);
        image_configuration("ImageConfiguration", ImageConfigurationInput);
        initial_capacity("InitialCapacity", Vec<InitialCapacityConfigKeyValuePair>);
        interactive_configuration("InteractiveConfiguration", InteractiveConfiguration);
        maximum_capacity("MaximumCapacity", MaximumAllowedResources);
        monitoring_configuration("MonitoringConfiguration", MonitoringConfiguration);
        name("Name", String);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        release_label("ReleaseLabel", String);
        runtime_configuration("RuntimeConfiguration", Vec<ConfigurationObject>);
        scheduler_configuration("SchedulerConfiguration", SchedulerConfiguration);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
        worker_type_specifications("WorkerTypeSpecifications", Map<WorkerTypeSpecificationInput>);
    }
    attributes {
        application_id("ApplicationId", String);
        arn("Arn", String);
    }
    struct AutoStartConfiguration("AutoStartConfiguration", "aws-properties-emrserverless-application-autostartconfiguration") {
        enabled("Enabled", bool);
    }
    struct AutoStopConfiguration("AutoStopConfiguration", "aws-properties-emrserverless-application-autostopconfiguration") {
        enabled("Enabled", bool);
        idle_timeout_minutes("IdleTimeoutMinutes", i64);
    }
    struct CloudWatchLoggingConfiguration("CloudWatchLoggingConfiguration", "aws-properties-emrserverless-application-cloudwatchloggingconfiguration") {
        enabled("Enabled", bool);
        encryption_key_arn("EncryptionKeyArn", String);
        log_group_name("LogGroupName", String);
        log_stream_name_prefix("LogStreamNamePrefix", String);
        log_type_map("LogTypeMap", Vec<LogTypeMapKeyValuePair>);
    }
    struct ConfigurationObject("ConfigurationObject", "aws-properties-emrserverless-application-configurationobject") {
        classification("Classification", String);
        configurations("Configurations", Vec<ConfigurationObject>);
        properties("Properties", Map<String>);
    }
    struct IdentityCenterConfiguration("IdentityCenterConfiguration", "aws-properties-emrserverless-application-identitycenterconfiguration") {
        identity_center_instance_arn("IdentityCenterInstanceArn", String);
        user_background_sessions_enabled("UserBackgroundSessionsEnabled", bool);
    }
    struct ImageConfigurationInput("ImageConfigurationInput", "aws-properties-emrserverless-application-imageconfigurationinput") {
        image_uri("ImageUri", String);
    }
    struct InitialCapacityConfig("InitialCapacityConfig", "aws-properties-emrserverless-application-initialcapacityconfig") {
        worker_configuration("WorkerConfiguration", WorkerConfiguration);
        worker_count("WorkerCount", i64);
    }
    struct InitialCapacityConfigKeyValuePair("InitialCapacityConfigKeyValuePair", "aws-properties-emrserverless-application-initialcapacityconfigkeyvaluepair") {
        key("Key", String);
        value("Value", InitialCapacityConfig);
    }
    struct InteractiveConfiguration("InteractiveConfiguration", "aws-properties-emrserverless-application-interactiveconfiguration") {
        livy_endpoint_enabled("LivyEndpointEnabled", bool);
        session_enabled("SessionEnabled", bool);
        studio_enabled("StudioEnabled", bool);
    }
    struct LogTypeMapKeyValuePair("LogTypeMapKeyValuePair", "aws-properties-emrserverless-application-logtypemapkeyvaluepair") {
        key("Key", String);
        value("Value", Vec<String>);
    }
    struct ManagedPersistenceMonitoringConfiguration("ManagedPersistenceMonitoringConfiguration", "aws-properties-emrserverless-application-managedpersistencemonitoringconfiguration") {
        enabled("Enabled", bool);
        encryption_key_arn("EncryptionKeyArn", String);
    }
    struct MaximumAllowedResources("MaximumAllowedResources", "aws-properties-emrserverless-application-maximumallowedresources") {
        cpu("Cpu", String);
        disk("Disk", String);
        memory("Memory", String);
    }
    struct MonitoringConfiguration("MonitoringConfiguration", "aws-properties-emrserverless-application-monitoringconfiguration") {
        cloud_watch_logging_configuration("CloudWatchLoggingConfiguration", CloudWatchLoggingConfiguration);
        managed_persistence_monitoring_configuration("ManagedPersistenceMonitoringConfiguration", ManagedPersistenceMonitoringConfiguration);
        prometheus_monitoring_configuration("PrometheusMonitoringConfiguration", PrometheusMonitoringConfiguration);
        s3_monitoring_configuration("S3MonitoringConfiguration", S3MonitoringConfiguration);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-emrserverless-application-networkconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct PrometheusMonitoringConfiguration("PrometheusMonitoringConfiguration", "aws-properties-emrserverless-application-prometheusmonitoringconfiguration") {
        remote_write_url("RemoteWriteUrl", String);
    }
    struct S3MonitoringConfiguration("S3MonitoringConfiguration", "aws-properties-emrserverless-application-s3monitoringconfiguration") {
        encryption_key_arn("EncryptionKeyArn", String);
        log_uri("LogUri", String);
    }
    struct SchedulerConfiguration("SchedulerConfiguration", "aws-properties-emrserverless-application-schedulerconfiguration") {
        max_concurrent_runs("MaxConcurrentRuns", i64);
        queue_timeout_minutes("QueueTimeoutMinutes", i64);
    }
    struct WorkerConfiguration("WorkerConfiguration", "aws-properties-emrserverless-application-workerconfiguration") {
        cpu("Cpu", String);
        disk("Disk", String);
        disk_type("DiskType", String);
        memory("Memory", String);
    }
    struct WorkerTypeSpecificationInput("WorkerTypeSpecificationInput", "aws-properties-emrserverless-application-workertypespecificationinput") {
        image_configuration("ImageConfiguration", ImageConfigurationInput);
    }
    enum Architecture("Architecture", "aws-resource-emrserverless-application") {
        ARM64("ARM64");
        X86_64("X86_64");
    }
}
