// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod custom_action;
    type CustomAction("AWS::Chatbot::CustomAction", "aws-resource-chatbot-customaction") {
        action_name("ActionName", String);
        alias_name("AliasName", String);
        attachments("Attachments", Vec<CustomActionAttachment>);
        definition("Definition", CustomActionDefinition);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        custom_action_arn("CustomActionArn", String);
    }
    struct CustomActionAttachment("CustomActionAttachment", "aws-properties-chatbot-customaction-customactionattachment") {
        button_text("ButtonText", String);
        criteria("Criteria", Vec<CustomActionAttachmentCriteria>);
        notification_type("NotificationType", String);
        variables("Variables", Map<String>);
    }
    struct CustomActionAttachmentCriteria("CustomActionAttachmentCriteria", "aws-properties-chatbot-customaction-customactionattachmentcriteria") {
        operator("Operator", String) [CustomActionAttachmentCriteriaOperator];
        value("Value", String);
        variable_name("VariableName", String);
    }
    struct CustomActionDefinition("CustomActionDefinition", "aws-properties-chatbot-customaction-customactiondefinition") {
        command_text("CommandText", String);
    }
    enum CustomActionAttachmentCriteriaOperator("CustomActionAttachmentCriteriaOperator", "aws-properties-chatbot-customaction-customactionattachmentcriteria") {
        EQUALS("EQUALS");
        HAS_VALUE("HAS_VALUE");
    }
}

formwork::__resource! {
    mod microsoft_teams_channel_configuration;
    type MicrosoftTeamsChannelConfiguration("AWS::Chatbot::MicrosoftTeamsChannelConfiguration", "aws-resource-chatbot-microsoftteamschannelconfiguration") {
        configuration_name("ConfigurationName", String);
        customization_resource_arns("CustomizationResourceArns", Vec<String>);
        guardrail_policies("GuardrailPolicies", Vec<String>);
        iam_role_arn("IamRoleArn", String);
        logging_level("LoggingLevel", String);
        sns_topic_arns("SnsTopicArns", Vec<String>);
        tags("Tags", Vec<Tag>);
        team_id("TeamId", String);
        teams_channel_id("TeamsChannelId", String);
        teams_channel_name("TeamsChannelName", String);
        teams_tenant_id("TeamsTenantId", String);
        user_role_required("UserRoleRequired", bool);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod slack_channel_configuration;
    type SlackChannelConfiguration("AWS::Chatbot::SlackChannelConfiguration", "aws-resource-chatbot-slackchannelconfiguration") {
        configuration_name("ConfigurationName", String);
        customization_resource_arns("CustomizationResourceArns", Vec<String>);
        guardrail_policies("GuardrailPolicies", Vec<String>);
        iam_role_arn("IamRoleArn", String);
        logging_level("LoggingLevel", String);
        slack_channel_id("SlackChannelId", String);
        slack_workspace_id("SlackWorkspaceId", String);
        sns_topic_arns("SnsTopicArns", Vec<String>);
        tags("Tags", Vec<Tag>);
        user_role_required("UserRoleRequired", bool);
    }
    attributes {
        arn("Arn", String);
    }
}
