// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod experiment_template;
    type ExperimentTemplate("AWS::FIS::ExperimentTemplate", "aws-resource-fis-experimenttemplate") {
        actions("Actions", Map<ExperimentTemplateAction>);
        description("Description", String);
        experiment_options("ExperimentOptions", ExperimentTemplateExperimentOptions);
        experiment_report_configuration("ExperimentReportConfiguration", ExperimentTemplateExperimentReportConfiguration);
        log_configuration("LogConfiguration", ExperimentTemplateLogConfiguration);
        role_arn("RoleArn", String);
        stop_conditions("StopConditions", Vec<ExperimentTemplateStopCondition>);
        tags("Tags", Map<String>);
        targets("Targets", Map<ExperimentTemplateTarget>);
    }
    attributes {
        id("Id", String);
    }
    struct CloudWatchDashboard("CloudWatchDashboard", "aws-properties-fis-experimenttemplate-cloudwatchdashboard") {
        dashboard_identifier("DashboardIdentifier", String);
    }
    struct CloudWatchLogsConfiguration("CloudWatchLogsConfiguration", "aws-properties-fis-experimenttemplate-cloudwatchlogsconfiguration") {
        log_group_arn("LogGroupArn", String);
    }
    struct DataSources("DataSources", "aws-properties-fis-experimenttemplate-datasources") {
        cloud_watch_dashboards("CloudWatchDashboards", Vec<CloudWatchDashboard>);
    }
    struct ExperimentReportS3Configuration("ExperimentReportS3Configuration", "aws-properties-fis-experimenttemplate-experimentreports3configuration") {
        bucket_name("BucketName", String);
        prefix("Prefix", String);
    }
    struct ExperimentTemplateAction("ExperimentTemplateAction", "aws-properties-fis-experimenttemplate-experimenttemplateaction") {
        action_id("ActionId", String);
        description("Description", String);
        parameters("Parameters", Map<String>);
        start_after("StartAfter", Vec<String>);
        targets("Targets", Map<String>);
    }
    struct ExperimentTemplateExperimentOptions("ExperimentTemplateExperimentOptions", "aws-properties-fis-experimenttemplate-experimenttemplateexperimentoptions") {
        account_targeting("AccountTargeting", String) [ExperimentTemplateExperimentOptionsAccountTargeting];
        empty_target_resolution_mode("EmptyTargetResolutionMode", String) [ExperimentTemplateExperimentOptionsEmptyTargetResolutionMode];
    }
    struct ExperimentTemplateExperimentReportConfiguration("ExperimentTemplateExperimentReportConfiguration", "aws-properties-fis-experimenttemplate-experimenttemplateexperimentreportconfiguration") {
        data_sources("DataSources", DataSources);
        outputs("Outputs", Outputs);
        post_experiment_duration("PostExperimentDuration", String);
        pre_experiment_duration("PreExperimentDuration", String);
    }
    struct ExperimentTemplateLogConfiguration("ExperimentTemplateLogConfiguration", "aws-properties-fis-experimenttemplate-experimenttemplatelogconfiguration") {
        cloud_watch_logs_configuration("CloudWatchLogsConfiguration", CloudWatchLogsConfiguration);
        log_schema_version("LogSchemaVersion", i64);
        s3_configuration("S3Configuration", S3Configuration);
    }
    struct ExperimentTemplateStopCondition("ExperimentTemplateStopCondition", "aws-properties-fis-experimenttemplate-experimenttemplatestopcondition") {
        source("Source", String);
        value("Value", String);
    }
    struct ExperimentTemplateTarget("ExperimentTemplateTarget", "aws-properties-fis-experimenttemplate-experimenttemplatetarget") {
        filters("Filters", Vec<ExperimentTemplateTargetFilter>);
        parameters("Parameters", Map<String>);
        resource_arns("ResourceArns", Vec<String>);
        resource_tags("ResourceTags", Map<String>);
        resource_type("ResourceType", String);
        selection_mode("SelectionMode", String);
    }
    struct ExperimentTemplateTargetFilter("ExperimentTemplateTargetFilter", "aws-properties-fis-experimenttemplate-experimenttemplatetargetfilter") {
        path("Path", String);
        values("Values", Vec<String>);
    }
    struct Outputs("Outputs", "aws-properties-fis-experimenttemplate-outputs") {
        experiment_report_s3_configuration("ExperimentReportS3Configuration", ExperimentReportS3Configuration);
    }
    struct S3Configuration("S3Configuration", "aws-properties-fis-experimenttemplate-s3configuration") {
        bucket_name("BucketName", String);
        prefix("Prefix", String);
    }
    enum ExperimentTemplateExperimentOptionsAccountTargeting("ExperimentTemplateExperimentOptionsAccountTargeting", "aws-properties-fis-experimenttemplate-experimenttemplateexperimentoptions") {
        MULTI_ACCOUNT("multi-account");
        SINGLE_ACCOUNT("single-account");
    }
    enum ExperimentTemplateExperimentOptionsEmptyTargetResolutionMode("ExperimentTemplateExperimentOptionsEmptyTargetResolutionMode", "aws-properties-fis-experimenttemplate-experimenttemplateexperimentoptions") {
        FAIL("fail");
        SKIP("skip");
    }
}

formwork::__resource! {
    mod target_account_configuration;
    type TargetAccountConfiguration("AWS::FIS::TargetAccountConfiguration", "aws-resource-fis-targetaccountconfiguration") {
        account_id("AccountId", String);
        description("Description", String);
        experiment_template_id("ExperimentTemplateId", String);
        role_arn("RoleArn", String);
    }
    attributes {
    }
}
