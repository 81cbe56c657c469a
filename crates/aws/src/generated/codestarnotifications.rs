// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod notification_rule;
    type NotificationRule("AWS::CodeStarNotifications::NotificationRule", "aws-resource-codestarnotifications-notificationrule") {
        created_by("CreatedBy", String);
        detail_type("DetailType", String) [DetailType];
        event_type_id("EventTypeId", String);
        event_type_ids("EventTypeIds", Vec<String>);
        name("Name", String);
        resource("Resource", String);
        status("Status", String) [Status];
        tags("Tags", Map<String>);
        target_address("TargetAddress", String);
        targets("Targets", Vec<Target>);
    }
    attributes {
        arn("Arn", String);
    }
    struct Target("Target", "aws-properties-codestarnotifications-notificationrule-target") {
        target_address("TargetAddress", String);
        target_type("TargetType", String);
    }
    enum DetailType("DetailType", "aws-resource-codestarnotifications-notificationrule") {
        BASIC("BASIC");
        FULL("FULL");
    }
    enum Status("Status", "aws-resource-codestarnotifications-notificationrule") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}
