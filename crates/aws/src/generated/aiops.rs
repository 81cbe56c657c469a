// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod investigation_group;
    type InvestigationGroup("AWS::AIOps::InvestigationGroup", "aws-resource-aiops-investigationgroup") {
        chatbot_notification_channels("ChatbotNotificationChannels", Vec<ChatbotNotificationChannel>);
        cross_account_configurations("CrossAccountConfigurations", Vec<CrossAccountConfiguration>);
        encryption_config("EncryptionConfig", EncryptionConfigMap);
        investigation_group_policy("InvestigationGroupPolicy", String);
        is_cloud_trail_event_history_enabled("IsCloudTrailEventHistoryEnabled", bool);
        name("Name", String);
        retention_in_days("RetentionInDays", i64);
        role_arn("RoleArn", String);
        tag_key_boundaries("TagKeyBoundaries", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        last_modified_at("LastModifiedAt", String);
        last_modified_by("LastModifiedBy", String);
    }
    struct ChatbotNotificationChannel("ChatbotNotificationChannel", "aws-properties-aiops-investigationgroup-chatbotnotificationchannel") {
        chat_configuration_arns("ChatConfigurationArns", Vec<String>);
        sns_topic_arn("SNSTopicArn", String);
    }
    struct CrossAccountConfiguration("CrossAccountConfiguration", "aws-properties-aiops-investigationgroup-crossaccountconfiguration") {
        source_role_arn("SourceRoleArn", String);
    }
    struct EncryptionConfigMap("EncryptionConfigMap", "aws-properties-aiops-investigationgroup-encryptionconfigmap") {
        encryption_configuration_type("EncryptionConfigurationType", String);
        kms_key_id("KmsKeyId", String);
    }
}
