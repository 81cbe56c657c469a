// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod anomaly_detector;
    type AnomalyDetector("AWS::APS::AnomalyDetector", "aws-resource-aps-anomalydetector") {
        alias("Alias", String);
        configuration("Configuration", AnomalyDetectorConfiguration);
        evaluation_interval_in_seconds("EvaluationIntervalInSeconds", i64);
        labels("Labels", Vec<Label>);
        missing_data_action("MissingDataAction", MissingDataAction);
        tags("Tags", Vec<Tag>);
        workspace("Workspace", String);
    }
    attributes {
        arn("Arn", String);
    }
    struct AnomalyDetectorConfiguration("AnomalyDetectorConfiguration", "aws-properties-aps-anomalydetector-anomalydetectorconfiguration") {
        random_cut_forest("RandomCutForest", RandomCutForestConfiguration);
    }
    struct IgnoreNearExpected("IgnoreNearExpected", "aws-properties-aps-anomalydetector-ignorenearexpected") {
        amount("Amount", f64);
        ratio("Ratio", f64);
    }
    struct Label("Label", "aws-properties-aps-anomalydetector-label") {
        key("Key", String);
        value("Value", String);
    }
    struct MissingDataAction("MissingDataAction", "aws-properties-aps-anomalydetector-missingdataaction") {
        mark_as_anomaly("MarkAsAnomaly", bool);
        skip("Skip", bool);
    }
    struct RandomCutForestConfiguration("RandomCutForestConfiguration", "aws-properties-aps-anomalydetector-randomcutforestconfiguration") {
        ignore_near_expected_from_above("IgnoreNearExpectedFromAbove", IgnoreNearExpected);
        ignore_near_expected_from_below("IgnoreNearExpectedFromBelow", IgnoreNearExpected);
        query("Query", String);
        sample_size("SampleSize", i64);
        shingle_size("ShingleSize", i64);
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::APS::ResourcePolicy", "aws-resource-aps-resourcepolicy") {
        policy_document("PolicyDocument", String);
        workspace_arn("WorkspaceArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod rule_groups_namespace;
    type RuleGroupsNamespace("AWS::APS::RuleGroupsNamespace", "aws-resource-aps-rulegroupsnamespace") {
        data("Data", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        workspace("Workspace", String);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod scraper;
    type Scraper("AWS::APS::Scraper", "aws-resource-aps-scraper") {
        alias("Alias", String);
        destination("Destination", Destination);
        role_configuration("RoleConfiguration", RoleConfiguration);
        scrape_configuration("ScrapeConfiguration", ScrapeConfiguration);
        scraper_logging_configuration("ScraperLoggingConfiguration", ScraperLoggingConfiguration);
        source("Source", Source);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        role_arn("RoleArn", String);
        scraper_id("ScraperId", String);
    }
    struct AmpConfiguration("AmpConfiguration", "aws-properties-aps-scraper-ampconfiguration") {
        workspace_arn("WorkspaceArn", String);
    }
    struct CloudWatchConfiguration("CloudWatchConfiguration", "aws-properties-aps-scraper-cloudwatchconfiguration") {
        dataset_arn("DatasetArn", String);
    }
    struct CloudWatchLogDestination("CloudWatchLogDestination", "aws-properties-aps-scraper-cloudwatchlogdestination") {
        log_group_arn("LogGroupArn", String);
    }
    struct ComponentConfig("ComponentConfig", "aws-properties-aps-scraper-componentconfig") {
        options("Options", Map<String>);
    }
    struct Destination("Destination", "aws-properties-aps-scraper-destination") {
        amp_configuration("AmpConfiguration", AmpConfiguration);
        cloud_watch_configuration("CloudWatchConfiguration", CloudWatchConfiguration);
    }
    struct EksConfiguration("EksConfiguration", "aws-properties-aps-scraper-eksconfiguration") {
        cluster_arn("ClusterArn", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct RoleConfiguration("RoleConfiguration", "aws-properties-aps-scraper-roleconfiguration") {
        source_role_arn("SourceRoleArn", String);
        target_role_arn("TargetRoleArn", String);
    }
    struct ScrapeConfiguration("ScrapeConfiguration", "aws-properties-aps-scraper-scrapeconfiguration") {
        configuration_blob("ConfigurationBlob", String);
    }
    struct ScraperComponent("ScraperComponent", "aws-properties-aps-scraper-scrapercomponent") {
        config("Config", ComponentConfig);
        r#type("Type", String) [ScraperComponentType];
    }
    struct ScraperLoggingConfiguration("ScraperLoggingConfiguration", "aws-properties-aps-scraper-scraperloggingconfiguration") {
        logging_destination("LoggingDestination", ScraperLoggingDestination);
        scraper_components("ScraperComponents", Vec<ScraperComponent>);
    }
    struct ScraperLoggingDestination("ScraperLoggingDestination", "aws-properties-aps-scraper-scraperloggingdestination") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogDestination);
    }
    struct Source("Source", "aws-properties-aps-scraper-source") {
        eks_configuration("EksConfiguration", EksConfiguration);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    struct VpcConfiguration("VpcConfiguration", "aws-properties-aps-scraper-vpcconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    enum ScraperComponentType("ScraperComponentType", "aws-properties-aps-scraper-scrapercomponent") {
        COLLECTOR("COLLECTOR");
        EXPORTER("EXPORTER");
        SERVICE_DISCOVERY("SERVICE_DISCOVERY");
    }
}

formwork::__resource! {
    mod workspace;
    type Workspace("AWS::APS::Workspace", "aws-resource-aps-workspace") {
        alert_manager_definition("AlertManagerDefinition", String);
        alias("Alias", String);
        kms_key_arn("KmsKeyArn", String);
        logging_configuration("LoggingConfiguration", LoggingConfiguration);
        query_logging_configuration("QueryLoggingConfiguration", QueryLoggingConfiguration);
        tags("Tags", Vec<Tag>);
        workspace_configuration("WorkspaceConfiguration", WorkspaceConfiguration);
    }
    attributes {
        arn("Arn", String);
        prometheus_endpoint("PrometheusEndpoint", String);
        workspace_id("WorkspaceId", String);
    }
    struct CloudWatchLogDestination("CloudWatchLogDestination", "aws-properties-aps-workspace-cloudwatchlogdestination") {
        log_group_arn("LogGroupArn", String);
    }
    struct Label("Label", "aws-properties-aps-workspace-label") {
        name("Name", String);
        value("Value", String);
    }
    struct LimitsPerLabelSet("LimitsPerLabelSet", "aws-properties-aps-workspace-limitsperlabelset") {
        label_set("LabelSet", Vec<Label>);
        limits("Limits", LimitsPerLabelSetEntry);
    }
    struct LimitsPerLabelSetEntry("LimitsPerLabelSetEntry", "aws-properties-aps-workspace-limitsperlabelsetentry") {
        max_series("MaxSeries", i64);
    }
    struct LoggingConfiguration("LoggingConfiguration", "aws-properties-aps-workspace-loggingconfiguration") {
        log_group_arn("LogGroupArn", String);
    }
    struct LoggingDestination("LoggingDestination", "aws-properties-aps-workspace-loggingdestination") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogDestination);
        filters("Filters", LoggingFilter);
    }
    struct LoggingFilter("LoggingFilter", "aws-properties-aps-workspace-loggingfilter") {
        qsp_threshold("QspThreshold", i64);
    }
    struct QueryLoggingConfiguration("QueryLoggingConfiguration", "aws-properties-aps-workspace-queryloggingconfiguration") {
        destinations("Destinations", Vec<LoggingDestination>);
    }
    struct WorkspaceConfiguration("WorkspaceConfiguration", "aws-properties-aps-workspace-workspaceconfiguration") {
        limits_per_label_sets("LimitsPerLabelSets", Vec<LimitsPerLabelSet>);
        out_of_order_time_window_in_seconds("OutOfOrderTimeWindowInSeconds", i64);
        retention_period_in_days("RetentionPeriodInDays", i64);
        rule_query_offset_in_seconds("RuleQueryOffsetInSeconds", i64);
    }
}
