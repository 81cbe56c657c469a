// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod environment;
    type Environment("AWS::MWAA::Environment", "aws-resource-mwaa-environment") {
        airflow_configuration_options("AirflowConfigurationOptions", Json);
        airflow_version("AirflowVersion", String);
        dag_s3_path("DagS3Path", String);
        endpoint_management("EndpointManagement", String) [EndpointManagement];
        environment_class("EnvironmentClass", String);
        execution_role_arn("ExecutionRoleArn", String);
        identity_center_configuration("IdentityCenterConfiguration", IdentityCenterConfiguration);
        kms_key("KmsKey", String);
        logging_configuration("LoggingConfiguration", LoggingConfiguration);
        max_webservers("MaxWebservers", i64);
        max_workers("MaxWorkers", i64);
        min_webservers("MinWebservers", i64);
        min_workers("MinWorkers", i64);
        name("Name", String);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        plugins_s3_object_version("PluginsS3ObjectVersion", String);
        plugins_s3_path("PluginsS3Path", String);
        requirements_s3_object_version("RequirementsS3ObjectVersion", String);
        requirements_s3_path("RequirementsS3Path", String);
        schedulers("Schedulers", i64);
        source_bucket_arn("SourceBucketArn", String);
        startup_script_s3_object_version("StartupScriptS3ObjectVersion", String);
        startup_script_s3_path("StartupScriptS3Path", String);
        tags("Tags", Json);
        teams("Teams", Map<TeamConfig>);
        webserver_access_mode("WebserverAccessMode", String) [WebserverAccessMode];
        weekly_maintenance_window_start("WeeklyMaintenanceWindowStart", String);
        worker_replacement_strategy("WorkerReplacementStrategy", String) [WorkerReplacementStrategy];
    }
    attributes {
        arn("Arn", String);
        celery_executor_queue("CeleryExecutorQueue", String);
        database_vpc_endpoint_service("DatabaseVpcEndpointService", String);
        logging_configuration_dag_processing_logs_cloud_watch_log_group_arn("LoggingConfiguration.DagProcessingLogs.CloudWatchLogGroupArn", String);
        logging_configuration_scheduler_logs_cloud_watch_log_group_arn("LoggingConfiguration.SchedulerLogs.CloudWatchLogGroupArn", String);
        logging_configuration_task_logs_cloud_watch_log_group_arn("LoggingConfiguration.TaskLogs.CloudWatchLogGroupArn", String);
        logging_configuration_webserver_logs_cloud_watch_log_group_arn("LoggingConfiguration.WebserverLogs.CloudWatchLogGroupArn", String);
        logging_configuration_worker_logs_cloud_watch_log_group_arn("LoggingConfiguration.WorkerLogs.CloudWatchLogGroupArn", String);
        webserver_url("WebserverUrl", String);
        webserver_vpc_endpoint_service("WebserverVpcEndpointService", String);
    }
    struct IdentityCenterConfiguration("IdentityCenterConfiguration", "aws-properties-mwaa-environment-identitycenterconfiguration") {
        identity_store_id("IdentityStoreId", String);
        start_url("StartUrl", String);
    }
    struct LoggingConfiguration("LoggingConfiguration", "aws-properties-mwaa-environment-loggingconfiguration") {
        dag_processing_logs("DagProcessingLogs", ModuleLoggingConfiguration);
        scheduler_logs("SchedulerLogs", ModuleLoggingConfiguration);
        task_logs("TaskLogs", ModuleLoggingConfiguration);
        webserver_logs("WebserverLogs", ModuleLoggingConfiguration);
        worker_logs("WorkerLogs", ModuleLoggingConfiguration);
    }
    struct ModuleLoggingConfiguration("ModuleLoggingConfiguration", "aws-properties-mwaa-environment-moduleloggingconfiguration") {
        cloud_watch_log_group_arn("CloudWatchLogGroupArn", String);
        enabled("Enabled", bool);
        log_level("LogLevel", String) [LoggingLevel];
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-mwaa-environment-networkconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct TeamConfig("TeamConfig", "aws-properties-mwaa-environment-teamconfig") {
        dag_s3_path("DagS3Path", String);
        source_bucket_arn("SourceBucketArn", String);
    }
    enum EndpointManagement("EndpointManagement", "aws-resource-mwaa-environment") {
        CUSTOMER("CUSTOMER");
        SERVICE("SERVICE");
    }
    enum LoggingLevel("LoggingLevel", "aws-properties-mwaa-environment-moduleloggingconfiguration") {
        CRITICAL("CRITICAL");
        DEBUG("DEBUG");
        ERROR("ERROR");
        INFO("INFO");
        WARNING("WARNING");
    }
    enum WebserverAccessMode("WebserverAccessMode", "aws-resource-mwaa-environment") {
        PRIVATE_ONLY("PRIVATE_ONLY");
        PUBLIC_AND_PRIVATE("PUBLIC_AND_PRIVATE");
        PUBLIC_ONLY("PUBLIC_ONLY");
    }
    enum WorkerReplacementStrategy("WorkerReplacementStrategy", "aws-resource-mwaa-environment") {
        FORCED("FORCED");
        GRACEFUL("GRACEFUL");
    }
}
