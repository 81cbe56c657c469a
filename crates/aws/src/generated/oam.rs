// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod link;
    type Link("AWS::Oam::Link", "aws-resource-oam-link") {
        label_template("LabelTemplate", String);
        link_configuration("LinkConfiguration", LinkConfiguration);
        resource_types("ResourceTypes", Vec<String>) [ResourceType];
        sink_identifier("SinkIdentifier", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        label("Label", String);
    }
    struct LinkConfiguration("LinkConfiguration", "aws-properties-oam-link-linkconfiguration") {
        log_group_configuration("LogGroupConfiguration", LinkFilter);
        metric_configuration("MetricConfiguration", LinkFilter);
    }
    struct LinkFilter("LinkFilter", "aws-properties-oam-link-linkfilter") {
        filter("Filter", String);
    }
    enum ResourceType("ResourceType", "aws-resource-oam-link") {
        AWS_APPLICATION_INSIGHTS_APPLICATION("AWS::ApplicationInsights::Application");
        AWS_APPLICATION_SIGNALS_SERVICE("AWS::ApplicationSignals::Service");
        AWS_APPLICATION_SIGNALS_SERVICE_LEVEL_OBJECTIVE("AWS::ApplicationSignals::ServiceLevelObjective");
        AWS_CLOUD_WATCH_METRIC("AWS::CloudWatch::Metric");
        AWS_INTERNET_MONITOR_MONITOR("AWS::InternetMonitor::Monitor");
        AWS_LOGS_LOG_GROUP("AWS::Logs::LogGroup");
        AWS_X_RAY_TRACE("AWS::XRay::Trace");
    }
}

formwork::__resource! {
    mod sink;
    type Sink("AWS::Oam::Sink", "aws-resource-oam-sink") {
        name("Name", String);
        policy("Policy", Json);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
    }
}
