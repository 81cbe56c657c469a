// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod channel_association;
    type ChannelAssociation("AWS::Notifications::ChannelAssociation", "aws-resource-notifications-channelassociation") {
        arn("Arn", String);
        notification_configuration_arn("NotificationConfigurationArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod event_rule;
    type EventRule("AWS::Notifications::EventRule", "aws-resource-notifications-eventrule") {
        event_pattern("EventPattern", String);
        event_type("EventType", String);
        notification_configuration_arn("NotificationConfigurationArn", String);
        regions("Regions", Vec<String>);
        source("Source", String);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        managed_rules("ManagedRules", Vec<String>);
    }
}

formwork::__resource! {
    mod managed_notification_account_contact_association;
    type ManagedNotificationAccountContactAssociation("AWS::Notifications::ManagedNotificationAccountContactAssociation", "aws-resource-notifications-managednotificationaccountcontactassociation") {
        contact_identifier("ContactIdentifier", String) [ContactIdentifier];
        is_sensitive_events_subscribed("IsSensitiveEventsSubscribed", bool);
        managed_notification_configuration_arn("ManagedNotificationConfigurationArn", String);
    }
    attributes {
    }
    enum ContactIdentifier("ContactIdentifier", "aws-resource-notifications-managednotificationaccountcontactassociation") {
        ACCOUNT_ALTERNATE_BILLING("ACCOUNT_ALTERNATE_BILLING");
        ACCOUNT_ALTERNATE_OPERATIONS("ACCOUNT_ALTERNATE_OPERATIONS");
        ACCOUNT_ALTERNATE_SECURITY("ACCOUNT_ALTERNATE_SECURITY");
        ACCOUNT_PRIMARY("ACCOUNT_PRIMARY");
    }
}

formwork::__resource! {
    mod managed_notification_additional_channel_association;
    type ManagedNotificationAdditionalChannelAssociation("AWS::Notifications::ManagedNotificationAdditionalChannelAssociation", "aws-resource-notifications-managednotificationadditionalchannelassociation") {
        channel_arn("ChannelArn", String);
        is_sensitive_events_subscribed("IsSensitiveEventsSubscribed", bool);
        managed_notification_configuration_arn("ManagedNotificationConfigurationArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod notification_configuration;
    type NotificationConfiguration("AWS::Notifications::NotificationConfiguration", "aws-resource-notifications-notificationconfiguration") {
        aggregation_duration("AggregationDuration", String) [AggregationDuration];
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        status("Status", String);
    }
    enum AggregationDuration("AggregationDuration", "aws-resource-notifications-notificationconfiguration") {
        LONG("LONG");
        NONE("NONE");
        SHORT("SHORT");
    }
}

formwork::__resource! {
    mod notification_hub;
    type NotificationHub("AWS::Notifications::NotificationHub", "aws-resource-notifications-notificationhub") {
        region("Region", String);
    }
    attributes {
        creation_time("CreationTime", String);
        notification_hub_status_summary_notification_hub_status("NotificationHubStatusSummary.NotificationHubStatus", String);
        notification_hub_status_summary_notification_hub_status_reason("NotificationHubStatusSummary.NotificationHubStatusReason", String);
    }
}

formwork::__resource! {
    mod organizational_unit_association;
    type OrganizationalUnitAssociation("AWS::Notifications::OrganizationalUnitAssociation", "aws-resource-notifications-organizationalunitassociation") {
        notification_configuration_arn("NotificationConfigurationArn", String);
        organizational_unit_id("OrganizationalUnitId", String);
    }
    attributes {
    }
}
