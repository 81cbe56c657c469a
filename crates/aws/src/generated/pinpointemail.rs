// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod configuration_set;
    type ConfigurationSet("AWS::PinpointEmail::ConfigurationSet", "aws-resource-pinpointemail-configurationset") {
        delivery_options("DeliveryOptions", DeliveryOptions);
        name("Name", String);
        reputation_options("ReputationOptions", ReputationOptions);
        sending_options("SendingOptions", SendingOptions);
        tags("Tags", Vec<Tag>);
        tracking_options("TrackingOptions", TrackingOptions);
    }
    attributes {
        id("Id", String);
    }
    struct DeliveryOptions("DeliveryOptions", "aws-properties-pinpointemail-configurationset-deliveryoptions") {
        sending_pool_name("SendingPoolName", String);
    }
    struct ReputationOptions("ReputationOptions", "aws-properties-pinpointemail-configurationset-reputationoptions") {
        reputation_metrics_enabled("ReputationMetricsEnabled", bool);
    }
    struct SendingOptions("SendingOptions", "aws-properties-pinpointemail-configurationset-sendingoptions") {
        sending_enabled("SendingEnabled", bool);
    }
    struct TrackingOptions("TrackingOptions", "aws-properties-pinpointemail-configurationset-trackingoptions") {
        custom_redirect_domain("CustomRedirectDomain", String);
    }
}

formwork::__resource! {
    mod configuration_set_event_destination;
    type ConfigurationSetEventDestination("AWS::PinpointEmail::ConfigurationSetEventDestination", "aws-resource-pinpointemail-configurationseteventdestination") {
        configuration_set_name("ConfigurationSetName", String);
        event_destination("EventDestination", EventDestination);
        event_destination_name("EventDestinationName", String);
    }
    attributes {
        id("Id", String);
    }
    struct CloudWatchDestination("CloudWatchDestination", "aws-properties-pinpointemail-configurationseteventdestination-cloudwatchdestination") {
        dimension_configurations("DimensionConfigurations", Vec<DimensionConfiguration>);
    }
    struct DimensionConfiguration("DimensionConfiguration", "aws-properties-pinpointemail-configurationseteventdestination-dimensionconfiguration") {
        default_dimension_value("DefaultDimensionValue", String);
        dimension_name("DimensionName", String);
        dimension_value_source("DimensionValueSource", String);
    }
    struct EventDestination("EventDestination", "aws-properties-pinpointemail-configurationseteventdestination-eventdestination") {
        cloud_watch_destination("CloudWatchDestination", CloudWatchDestination);
        enabled("Enabled", bool);
        kinesis_firehose_destination("KinesisFirehoseDestination", KinesisFirehoseDestination);
        matching_event_types("MatchingEventTypes", Vec<String>);
        pinpoint_destination("PinpointDestination", PinpointDestination);
        sns_destination("SnsDestination", SnsDestination);
    }
    struct KinesisFirehoseDestination("KinesisFirehoseDestination", "aws-properties-pinpointemail-configurationseteventdestination-kinesisfirehosedestination") {
        delivery_stream_arn("DeliveryStreamArn", String);
        iam_role_arn("IamRoleArn", String);
    }
    struct PinpointDestination("PinpointDestination", "aws-properties-pinpointemail-configurationseteventdestination-pinpointdestination") {
        application_arn("ApplicationArn", String);
    }
    struct SnsDestination("SnsDestination", "aws-properties-pinpointemail-configurationseteventdestination-snsdestination") {
        topic_arn("TopicArn", String);
    }
}

formwork::__resource! {
    mod dedicated_ip_pool;
    type DedicatedIpPool("AWS::PinpointEmail::DedicatedIpPool", "aws-resource-pinpointemail-dedicatedippool") {
        pool_name("PoolName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod identity;
    type Identity("AWS::PinpointEmail::Identity", "aws-resource-pinpointemail-identity") {
        dkim_signing_enabled("DkimSigningEnabled", bool);
        feedback_forwarding_enabled("FeedbackForwardingEnabled", bool);
        mail_from_attributes("MailFromAttributes", MailFromAttributes);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
        identity_dns_record_name1("IdentityDNSRecordName1", String);
        identity_dns_record_name2("IdentityDNSRecordName2", String);
        identity_dns_record_name3("IdentityDNSRecordName3", String);
        identity_dns_record_value1("IdentityDNSRecordValue1", String);
        identity_dns_record_value2("IdentityDNSRecordValue2", String);
        identity_dns_record_value3("IdentityDNSRecordValue3", String);
    }
    struct MailFromAttributes("MailFromAttributes", "aws-properties-pinpointemail-identity-mailfromattributes") {
        behavior_on_mx_failure("BehaviorOnMxFailure", String);
        mail_from_domain("MailFromDomain", String);
    }
}
