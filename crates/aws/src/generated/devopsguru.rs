// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod log_anomaly_detection_integration;
    type LogAnomalyDetectionIntegration("AWS::DevOpsGuru::LogAnomalyDetectionIntegration", "aws-resource-devopsguru-loganomalydetectionintegration") {
    }
    attributes {
        account_id("AccountId", String);
    }
}

formwork::__resource! {
    mod notification_channel;
    type NotificationChannel("AWS::DevOpsGuru::NotificationChannel", "aws-resource-devopsguru-notificationchannel") {
        config("Config", NotificationChannelConfig);
    }
    attributes {
        id("Id", String);
    }
    struct NotificationChannelConfig("NotificationChannelConfig", "aws-properties-devopsguru-notificationchannel-notificationchannelconfig") {
        filters("Filters", NotificationFilterConfig);
        sns("Sns", SnsChannelConfig);
    }
    struct NotificationFilterConfig("NotificationFilterConfig", "aws-properties-devopsguru-notificationchannel-notificationfilterconfig") {
        message_types("MessageTypes", Vec<String>) [NotificationMessageType];
        severities("Severities", Vec<String>) [InsightSeverity];
    }
    struct SnsChannelConfig("SnsChannelConfig", "aws-properties-devopsguru-notificationchannel-snschannelconfig") {
        topic_arn("TopicArn", String);
    }
    enum InsightSeverity("InsightSeverity", "aws-properties-devopsguru-notificationchannel-notificationfilterconfig") {
        HIGH("HIGH");
        LOW("LOW");
        MEDIUM("MEDIUM");
    }
    enum NotificationMessageType("NotificationMessageType", "aws-properties-devopsguru-notificationchannel-notificationfilterconfig") {
        CLOSED_INSIGHT("CLOSED_INSIGHT");
        NEW_ASSOCIATION("NEW_ASSOCIATION");
        NEW_INSIGHT("NEW_INSIGHT");
        NEW_RECOMMENDATION("NEW_RECOMMENDATION");
        SEVERITY_UPGRADED("SEVERITY_UPGRADED");
    }
}

formwork::__resource! {
    mod resource_collection;
    type ResourceCollection("AWS::DevOpsGuru::ResourceCollection", "aws-resource-devopsguru-resourcecollection") {
        resource_collection_filter("ResourceCollectionFilter", ResourceCollectionFilter);
    }
    attributes {
        resource_collection_type("ResourceCollectionType", String);
    }
    struct CloudFormationCollectionFilter("CloudFormationCollectionFilter", "aws-properties-devopsguru-resourcecollection-cloudformationcollectionfilter") {
        stack_names("StackNames", Vec<String>);
    }
    struct ResourceCollectionFilter("ResourceCollectionFilter", "aws-properties-devopsguru-resourcecollection-resourcecollectionfilter") {
        cloud_formation("CloudFormation", CloudFormationCollectionFilter);
        tags("Tags", Vec<TagCollection>);
    }
    struct TagCollection("TagCollection", "aws-properties-devopsguru-resourcecollection-tagcollection") {
        app_boundary_key("AppBoundaryKey", String);
        tag_values("TagValues", Vec<String>);
    }
}
