// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod backup_access_point;
    type BackupAccessPoint("AWS::Backup::BackupAccessPoint", "aws-resource-backup-backupaccesspoint") {
        access_point_in_time("AccessPointInTime", String);
        access_point_policy("AccessPointPolicy", Json);
        name("Name", String);
        recovery_point_arn("RecoveryPointArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        access_point_metadata_access_point_in_time("AccessPointMetadata.AccessPointInTime", String);
        access_point_metadata_s3_access_point_alias("AccessPointMetadata.S3AccessPointAlias", String);
        access_point_metadata_s3_access_point_arn("AccessPointMetadata.S3AccessPointArn", String);
        arn("Arn", String);
        backup_vault_arn("BackupVaultArn", String);
        backup_vault_name("BackupVaultName", String);
        creation_time("CreationTime", String);
        resource_arn("ResourceArn", String);
        resource_type("ResourceType", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod backup_plan;
    type BackupPlan("AWS::Backup::BackupPlan", "aws-resource-backup-backupplan") {
        backup_plan("BackupPlan", BackupPlanResourceType);
        backup_plan_tags("BackupPlanTags", Map<String>);
    }
    attributes {
        backup_plan_arn("BackupPlanArn", String);
        backup_plan_id("BackupPlanId", String);
        version_id("VersionId", String);
    }
    struct AdvancedBackupSettingResourceType("AdvancedBackupSettingResourceType", "aws-properties-backup-backupplan-advancedbackupsettingresourcetype") {
        backup_options("BackupOptions", Json);
        resource_type("ResourceType", String);
    }
    struct BackupPlanResourceType("BackupPlanResourceType", "aws-properties-backup-backupplan-backupplanresourcetype") {
        advanced_backup_settings("AdvancedBackupSettings", Vec<AdvancedBackupSettingResourceType>);
        backup_plan_name("BackupPlanName", String);
        backup_plan_rule("BackupPlanRule", Vec<BackupRuleResourceType>);
        scan_settings("ScanSettings", Vec<ScanSettingResourceType>);
    }
    struct BackupRuleResourceType("BackupRuleResourceType", "aws-properties-backup-backupplan-backupruleresourcetype") {
        completion_window_minutes("CompletionWindowMinutes", f64);
        copy_actions("CopyActions", Vec<CopyActionResourceType>);
        enable_continuous_backup("EnableContinuousBackup", bool);
        index_actions("IndexActions", Vec<IndexActionsResourceType>);
        lifecycle("Lifecycle", LifecycleResourceType);
        recovery_point_tags("RecoveryPointTags", Map<String>);
        rule_name("RuleName", String);
        scan_actions("ScanActions", Vec<ScanActionResourceType>);
        schedule_expression("ScheduleExpression", String);
        schedule_expression_timezone("ScheduleExpressionTimezone", String);
        start_window_minutes("StartWindowMinutes", f64);
        target_backup_vault("TargetBackupVault", String);
        target_logically_air_gapped_backup_vault_arn("TargetLogicallyAirGappedBackupVaultArn", String);
    }
    struct CopyActionResourceType("CopyActionResourceType", "aws-properties-backup-backupplan-copyactionresourcetype") {
        destination_backup_vault_arn("DestinationBackupVaultArn", String);
        lifecycle("Lifecycle", LifecycleResourceType);
    }
    struct IndexActionsResourceType("IndexActionsResourceType", "aws-properties-backup-backupplan-indexactionsresourcetype") {
        resource_types("ResourceTypes", Vec<String>);
    }
    struct LifecycleResourceType("LifecycleResourceType", "aws-properties-backup-backupplan-lifecycleresourcetype") {
        delete_after_days("DeleteAfterDays", f64);
        move_to_cold_storage_after_days("MoveToColdStorageAfterDays", f64);
        opt_in_to_archive_for_supported_resources("OptInToArchiveForSupportedResources", bool);
    }
    struct ScanActionResourceType("ScanActionResourceType", "aws-properties-backup-backupplan-scanactionresourcetype") {
        malware_scanner("MalwareScanner", String) [MalwareScanner];
        scan_mode("ScanMode", String) [ScanMode];
    }
    struct ScanSettingResourceType("ScanSettingResourceType", "aws-properties-backup-backupplan-scansettingresourcetype") {
        malware_scanner("MalwareScanner", String) [MalwareScanner];
        resource_types("ResourceTypes", Vec<String>);
        scanner_role_arn("ScannerRoleArn", String);
    }
    enum MalwareScanner("MalwareScanner", "aws-properties-backup-backupplan-scanactionresourcetype") {
        GUARDDUTY("GUARDDUTY");
    }
    enum ScanMode("ScanMode", "aws-properties-backup-backupplan-scanactionresourcetype") {
        FULL_SCAN("FULL_SCAN");
        INCREMENTAL_SCAN("INCREMENTAL_SCAN");
    }
}

formwork::__resource! {
    mod backup_selection;
    type BackupSelection("AWS::Backup::BackupSelection", "aws-resource-backup-backupselection") {
        backup_plan_id("BackupPlanId", String);
        backup_selection("BackupSelection", BackupSelectionResourceType);
    }
    attributes {
        backup_plan_id("BackupPlanId", String);
        id("Id", String);
        selection_id("SelectionId", String);
    }
    struct BackupSelectionResourceType("BackupSelectionResourceType", "aws-properties-backup-backupselection-backupselectionresourcetype") {
        conditions("Conditions", Conditions);
        iam_role_arn("IamRoleArn", String);
        list_of_tags("ListOfTags", Vec<ConditionResourceType>);
        not_resources("NotResources", Vec<String>);
        resources("Resources", Vec<String>);
        selection_name("SelectionName", String);
    }
    struct ConditionParameter("ConditionParameter", "aws-properties-backup-backupselection-conditionparameter") {
        condition_key("ConditionKey", String);
        condition_value("ConditionValue", String);
    }
    struct ConditionResourceType("ConditionResourceType", "aws-properties-backup-backupselection-conditionresourcetype") {
        condition_key("ConditionKey", String);
        condition_type("ConditionType", String) [ConditionResourceTypeConditionType];
        condition_value("ConditionValue", String);
    }
    struct Conditions("Conditions", "aws-properties-backup-backupselection-conditions") {
        string_equals("StringEquals", Vec<ConditionParameter>);
        string_like("StringLike", Vec<ConditionParameter>);
        string_not_equals("StringNotEquals", Vec<ConditionParameter>);
        string_not_like("StringNotLike", Vec<ConditionParameter>);
    }
    enum ConditionResourceTypeConditionType("ConditionResourceTypeConditionType", "aws-properties-backup-backupselection-conditionresourcetype") {
        STRINGEQUALS("stringequals");
    }
}

formwork::__resource! {
    mod backup_vault;
    type BackupVault("AWS::Backup::BackupVault", "aws-resource-backup-backupvault") {
        access_policy("AccessPolicy", Json);
        backup_vault_name("BackupVaultName", String);
        backup_vault_tags("BackupVaultTags", Map<String>);
        encryption_key_arn("EncryptionKeyArn", String);
        lock_configuration("LockConfiguration", LockConfigurationType);
        notifications("Notifications", NotificationObjectType);
    }
    attributes {
        backup_vault_arn("BackupVaultArn", String);
        backup_vault_name("BackupVaultName", String);
    }
    struct LockConfigurationType("LockConfigurationType", "aws-properties-backup-backupvault-lockconfigurationtype") {
        changeable_for_days("ChangeableForDays", i64);
        max_retention_days("MaxRetentionDays", i64);
        min_retention_days("MinRetentionDays", i64);
    }
    struct NotificationObjectType("NotificationObjectType", "aws-properties-backup-backupvault-notificationobjecttype") {
        backup_vault_events("BackupVaultEvents", Vec<String>);
        sns_topic_arn("SNSTopicArn", String);
    }
}

formwork::__resource! {
    mod framework;
    type Framework("AWS::Backup::Framework", "aws-resource-backup-framework") {
        framework_controls("FrameworkControls", Vec<FrameworkControl>);
        framework_description("FrameworkDescription", String);
        framework_name("FrameworkName", String);
        framework_tags("FrameworkTags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        deployment_status("DeploymentStatus", String);
        framework_arn("FrameworkArn", String);
        framework_status("FrameworkStatus", String);
    }
    struct ControlInputParameter("ControlInputParameter", "aws-properties-backup-framework-controlinputparameter") {
        parameter_name("ParameterName", String);
        parameter_value("ParameterValue", String);
    }
    struct ControlScope("ControlScope", "aws-properties-backup-framework-controlscope") {
        compliance_resource_ids("ComplianceResourceIds", Vec<String>);
        compliance_resource_types("ComplianceResourceTypes", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    struct FrameworkControl("FrameworkControl", "aws-properties-backup-framework-frameworkcontrol") {
        control_input_parameters("ControlInputParameters", Vec<ControlInputParameter>);
        control_name("ControlName", String);
        control_scope("ControlScope", ControlScope);
    }
}

formwork::__resource! {
    mod legal_hold;
    type LegalHold("AWS::Backup::LegalHold", "aws-resource-backup-legalhold") {
        description("Description", String);
        recovery_point_selection("RecoveryPointSelection", RecoveryPointSelection);
        tags("Tags", Vec<Tag>);
        title("Title", String);
    }
    attributes {
        arn("Arn", String);
        creation_date("CreationDate", String);
        legal_hold_id("LegalHoldId", String);
        status("Status", String);
    }
    struct DateRange("DateRange", "aws-properties-backup-legalhold-daterange") {
        from_date("FromDate", String);
        to_date("ToDate", String);
    }
    struct RecoveryPointSelection("RecoveryPointSelection", "aws-properties-backup-legalhold-recoverypointselection") {
        date_range("DateRange", DateRange);
        resource_identifiers("ResourceIdentifiers", Vec<String>);
        vault_names("VaultNames", Vec<String>);
    }
}

formwork::__resource! {
    mod logically_air_gapped_backup_vault;
    type LogicallyAirGappedBackupVault("AWS::Backup::LogicallyAirGappedBackupVault", "aws-resource-backup-logicallyairgappedbackupvault") {
        access_policy("AccessPolicy", Json);
        backup_vault_name("BackupVaultName", String);
        backup_vault_tags("BackupVaultTags", Map<String>);
        encryption_key_arn("EncryptionKeyArn", String);
        max_retention_days("MaxRetentionDays", i64);
        min_retention_days("MinRetentionDays", i64);
        mpa_approval_team_arn("MpaApprovalTeamArn", String);
        notifications("Notifications", NotificationObjectType);
    }
    attributes {
        backup_vault_arn("BackupVaultArn", String);
        vault_state("VaultState", String);
        vault_type("VaultType", String);
    }
    struct NotificationObjectType("NotificationObjectType", "aws-properties-backup-logicallyairgappedbackupvault-notificationobjecttype") {
        backup_vault_events("BackupVaultEvents", Vec<String>);
        sns_topic_arn("SNSTopicArn", String);
    }
}

formwork::__resource! {
    mod report_plan;
    type ReportPlan("AWS::Backup::ReportPlan", "aws-resource-backup-reportplan") {
        report_delivery_channel("ReportDeliveryChannel", ReportDeliveryChannel);
        report_plan_description("ReportPlanDescription", String);
        report_plan_name("ReportPlanName", String);
        report_plan_tags("ReportPlanTags", Vec<Tag>);
        report_setting("ReportSetting", ReportSetting);
    }
    attributes {
        report_plan_arn("ReportPlanArn", String);
    }
    struct ReportDeliveryChannel("ReportDeliveryChannel", "aws-properties-backup-reportplan-reportdeliverychannel") {
        formats("Formats", Vec<String>);
        s3_bucket_name("S3BucketName", String);
        s3_key_prefix("S3KeyPrefix", String);
    }
    struct ReportSetting("ReportSetting", "aws-properties-backup-reportplan-reportsetting") {
        accounts("Accounts", Vec<String>);
        framework_arns("FrameworkArns", Vec<String>);
        organization_units("OrganizationUnits", Vec<String>);
        regions("Regions", Vec<String>);
        report_template("ReportTemplate", String);
    }
}

formwork::__resource! {
    mod restore_testing_plan;
    type RestoreTestingPlan("AWS::Backup::RestoreTestingPlan", "aws-resource-backup-restoretestingplan") {
        recovery_point_selection("RecoveryPointSelection", RestoreTestingRecoveryPointSelection);
        restore_testing_plan_name("RestoreTestingPlanName", String);
        schedule_expression("ScheduleExpression", String);
        schedule_expression_timezone("ScheduleExpressionTimezone", String);
        start_window_hours("StartWindowHours", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        restore_testing_plan_arn("RestoreTestingPlanArn", String);
    }
    struct RestoreTestingRecoveryPointSelection("RestoreTestingRecoveryPointSelection", "aws-properties-backup-restoretestingplan-restoretestingrecoverypointselection") {
        algorithm("Algorithm", String) [RestoreTestingRecoveryPointSelectionAlgorithm];
        exclude_vaults("ExcludeVaults", Vec<String>);
        include_vaults("IncludeVaults", Vec<String>);
        recovery_point_types("RecoveryPointTypes", Vec<String>) [RestoreTestingRecoveryPointType];
        selection_window_days("SelectionWindowDays", i64);
    }
    enum RestoreTestingRecoveryPointSelectionAlgorithm("RestoreTestingRecoveryPointSelectionAlgorithm", "aws-properties-backup-restoretestingplan-restoretestingrecoverypointselection") {
        LATEST_WITHIN_WINDOW("LATEST_WITHIN_WINDOW");
        RANDOM_WITHIN_WINDOW("RANDOM_WITHIN_WINDOW");
    }
    enum RestoreTestingRecoveryPointType("RestoreTestingRecoveryPointType", "aws-properties-backup-restoretestingplan-restoretestingrecoverypointselection") {
        CONTINUOUS("CONTINUOUS");
        SNAPSHOT("SNAPSHOT");
    }
}

formwork::__resource! {
    mod restore_testing_selection;
    type RestoreTestingSelection("AWS::Backup::RestoreTestingSelection", "aws-resource-backup-restoretestingselection") {
        iam_role_arn("IamRoleArn", String);
        protected_resource_arns("ProtectedResourceArns", Vec<String>);
        protected_resource_conditions("ProtectedResourceConditions", ProtectedResourceConditions);
        protected_resource_type("ProtectedResourceType", String);
        restore_metadata_overrides("RestoreMetadataOverrides", Map<String>);
        restore_testing_plan_name("RestoreTestingPlanName", String);
        restore_testing_selection_name("RestoreTestingSelectionName", String);
        validation_window_hours("ValidationWindowHours", i64);
    }
    attributes {
    }
    struct KeyValue("KeyValue", "aws-properties-backup-restoretestingselection-keyvalue") {
        key("Key", String);
        value("Value", String);
    }
    struct ProtectedResourceConditions("ProtectedResourceConditions", "aws-properties-backup-restoretestingselection-protectedresourceconditions") {
        string_equals("StringEquals", Vec<KeyValue>);
        string_not_equals("StringNotEquals", Vec<KeyValue>);
    }
}

formwork::__resource! {
    mod tiering_configuration;
    type TieringConfiguration("AWS::Backup::TieringConfiguration", "aws-resource-backup-tieringconfiguration") {
        backup_vault_name("BackupVaultName", String);
        resource_selection("ResourceSelection", Vec<ResourceSelection>);
        tiering_configuration_name("TieringConfigurationName", String);
        tiering_configuration_tags("TieringConfigurationTags", Map<String>);
    }
    attributes {
        creation_time("CreationTime", String);
        last_updated_time("LastUpdatedTime", String);
        tiering_configuration_arn("TieringConfigurationArn", String);
    }
    struct ResourceSelection("ResourceSelection", "aws-properties-backup-tieringconfiguration-resourceselection") {
        resource_type("ResourceType", String);
        resources("Resources", Vec<String>);
        tiering_down_settings_in_days("TieringDownSettingsInDays", i64);
    }
}
