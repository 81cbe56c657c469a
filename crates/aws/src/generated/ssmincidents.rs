// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod replication_set;
    type ReplicationSet("AWS::SSMIncidents::ReplicationSet", "aws-resource-ssmincidents-replicationset") {
        deletion_protected("DeletionProtected", bool);
        regions("Regions", Vec<ReplicationRegion>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct RegionConfiguration("RegionConfiguration", "aws-properties-ssmincidents-replicationset-regionconfiguration") {
        sse_kms_key_id("SseKmsKeyId", String);
    }
    struct ReplicationRegion("ReplicationRegion", "aws-properties-ssmincidents-replicationset-replicationregion") {
        region_configuration("RegionConfiguration", RegionConfiguration);
        region_name("RegionName", String);
    }
}

formwork::__resource! {
    mod response_plan;
    type ResponsePlan("AWS::SSMIncidents::ResponsePlan", "aws-resource-ssmincidents-responseplan") {
        actions("Actions", Vec<Action>);
        chat_channel("ChatChannel", ChatChannel);
        display_name("DisplayName", String);
        engagements("Engagements", Vec<String>);
        incident_template("IncidentTemplate", IncidentTemplate);
        integrations("Integrations", Vec<Integration>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct Action("Action", "aws-properties-ssmincidents-responseplan-action") {
        ssm_automation("SsmAutomation", SsmAutomation);
    }
    struct ChatChannel("ChatChannel", "aws-properties-ssmincidents-responseplan-chatchannel") {
        chatbot_sns("ChatbotSns", Vec<String>);
    }
    struct DynamicSsmParameter("DynamicSsmParameter", "aws-properties-ssmincidents-responseplan-dynamicssmparameter") {
        key("Key", String);
        value("Value", DynamicSsmParameterValue);
    }
    struct DynamicSsmParameterValue("DynamicSsmParameterValue", "aws-properties-ssmincidents-responseplan-dynamicssmparametervalue") {
        variable("Variable", String) [VariableType];
    }
    struct IncidentTemplate("IncidentTemplate", "aws-properties-ssmincidents-responseplan-incidenttemplate") {
        dedupe_string("DedupeString", String);
        impact("Impact", i64);
        incident_tags("IncidentTags", Vec<Tag>);
        notification_targets("NotificationTargets", Vec<NotificationTargetItem>);
        summary("Summary", String);
        title("Title", String);
    }
    struct Integration("Integration", "aws-properties-ssmincidents-responseplan-integration") {
        pager_duty_configuration("PagerDutyConfiguration", PagerDutyConfiguration);
    }
    struct NotificationTargetItem("NotificationTargetItem", "aws-properties-ssmincidents-responseplan-notificationtargetitem") {
        sns_topic_arn("SnsTopicArn", String);
    }
    struct PagerDutyConfiguration("PagerDutyConfiguration", "aws-properties-ssmincidents-responseplan-pagerdutyconfiguration") {
        name("Name", String);
        pager_duty_incident_configuration("PagerDutyIncidentConfiguration", PagerDutyIncidentConfiguration);
        secret_id("SecretId", String);
    }
    struct PagerDutyIncidentConfiguration("PagerDutyIncidentConfiguration", "aws-properties-ssmincidents-responseplan-pagerdutyincidentconfiguration") {
        service_id("ServiceId", String);
    }
    struct SsmAutomation("SsmAutomation", "aws-properties-ssmincidents-responseplan-ssmautomation") {
        document_name("DocumentName", String);
        document_version("DocumentVersion", String);
        dynamic_parameters("DynamicParameters", Vec<DynamicSsmParameter>);
        parameters("Parameters", Vec<SsmParameter>);
        role_arn("RoleArn", String);
        target_account("TargetAccount", String) [SsmAutomationTargetAccount];
    }
    struct SsmParameter("SsmParameter", "aws-properties-ssmincidents-responseplan-ssmparameter") {
        key("Key", String);
        values("Values", Vec<String>);
    }
    enum SsmAutomationTargetAccount("SsmAutomationTargetAccount", "aws-properties-ssmincidents-responseplan-ssmautomation") {
        IMPACTED_ACCOUNT("IMPACTED_ACCOUNT");
        RESPONSE_PLAN_OWNER_ACCOUNT("RESPONSE_PLAN_OWNER_ACCOUNT");
    }
    enum VariableType("VariableType", "aws-properties-ssmincidents-responseplan-dynamicssmparametervalue") {
        INCIDENT_RECORD_ARN("INCIDENT_RECORD_ARN");
        INVOLVED_RESOURCES("INVOLVED_RESOURCES");
    }
}
