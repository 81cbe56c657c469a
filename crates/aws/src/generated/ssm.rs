// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod association;
    type Association("AWS::SSM::Association", "aws-resource-ssm-association") {
        apply_only_at_cron_interval("ApplyOnlyAtCronInterval", bool);
        association_dispatch_assume_role("AssociationDispatchAssumeRole", String);
        association_name("AssociationName", String);
        automation_target_parameter_name("AutomationTargetParameterName", String);
        calendar_names("CalendarNames", Vec<String>);
        compliance_severity("ComplianceSeverity", String) [ComplianceSeverity];
        document_version("DocumentVersion", String);
        instance_id("InstanceId", String);
        max_concurrency("MaxConcurrency", String);
        max_errors("MaxErrors", String);
        name("Name", String);
        output_location("OutputLocation", InstanceAssociationOutputLocation);
        parameters("Parameters", Map<Vec<String>>);
        schedule_expression("ScheduleExpression", String);
        schedule_offset("ScheduleOffset", i64);
        sync_compliance("SyncCompliance", String) [SyncCompliance];
        tags("Tags", Vec<Tag>);
        targets("Targets", Vec<Target>);
        wait_for_success_timeout_seconds("WaitForSuccessTimeoutSeconds", i64);
    }
    attributes {
        association_id("AssociationId", String);
    }
    struct InstanceAssociationOutputLocation("InstanceAssociationOutputLocation", "aws-properties-ssm-association-instanceassociationoutputlocation") {
        s3_location("S3Location", S3OutputLocation);
    }
    struct S3OutputLocation("S3OutputLocation", "aws-properties-ssm-association-s3outputlocation") {
        output_s3_bucket_name("OutputS3BucketName", String);
        output_s3_key_prefix("OutputS3KeyPrefix", String);
        output_s3_region("OutputS3Region", String);
    }
    struct Target("Target", "aws-properties-ssm-association-target") {
        key("Key", String);
        values("Values", Vec<String>);
    }
    enum ComplianceSeverity("ComplianceSeverity", "aws-resource-ssm-association") {
        CRITICAL("CRITICAL");
        HIGH("HIGH");
        LOW("LOW");
        MEDIUM("MEDIUM");
        UNSPECIFIED("UNSPECIFIED");
    }
    enum SyncCompliance("SyncCompliance", "aws-resource-ssm-association") {
        AUTO("AUTO");
        MANUAL("MANUAL");
    }
}

formwork::__resource! {
    mod cloud_connector;
    type CloudConnector("AWS::SSM::CloudConnector", "aws-resource-ssm-cloudconnector") {
        config_connector_arn("ConfigConnectorArn", String);
        configuration("Configuration", CloudConnectorConfiguration);
        description("Description", String);
        display_name("DisplayName", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cloud_connector_arn("CloudConnectorArn", String);
        cloud_connector_id("CloudConnectorId", String);
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
    }
    struct AzureConfiguration("AzureConfiguration", "aws-properties-ssm-cloudconnector-azureconfiguration") {
        application_display_name("ApplicationDisplayName", String);
        application_id("ApplicationId", String);
        targets("Targets", ConfigurationTargets);
        tenant_display_name("TenantDisplayName", String);
        tenant_id("TenantId", String);
    }
    struct AzureSubscription("AzureSubscription", "aws-properties-ssm-cloudconnector-azuresubscription") {
        display_name("DisplayName", String);
        id("Id", String);
    }
    struct CloudConnectorConfiguration("CloudConnectorConfiguration", "aws-properties-ssm-cloudconnector-cloudconnectorconfiguration") {
        azure_configuration("AzureConfiguration", AzureConfiguration);
        gcp_configuration("GcpConfiguration", GcpConfiguration);
    }
    struct ConfigurationTargets("ConfigurationTargets", "aws-properties-ssm-cloudconnector-configurationtargets") {
        subscriptions("Subscriptions", Vec<AzureSubscription>);
    }
    struct GcpConfiguration("GcpConfiguration", "aws-properties-ssm-cloudconnector-gcpconfiguration") {
        organization_id("OrganizationId", String);
        service_account_email("ServiceAccountEmail", String);
        targets("Targets", GcpConfigurationTargets);
        workload_identity_pool_provider("WorkloadIdentityPoolProvider", String);
    }
    struct GcpConfigurationTargets("GcpConfigurationTargets", "aws-properties-ssm-cloudconnector-gcpconfigurationtargets") {
        projects("Projects", Vec<GcpProject>);
    }
    struct GcpProject("GcpProject", "aws-properties-ssm-cloudconnector-gcpproject") {
        project_display_name("ProjectDisplayName", String);
        project_id("ProjectId", String);
    }
}

formwork::__resource! {
    mod default_host_management_configuration;
    type DefaultHostManagementConfiguration("AWS::SSM::DefaultHostManagementConfiguration", "aws-resource-ssm-defaulthostmanagementconfiguration") {
        customer_managed_role_arn("CustomerManagedRoleArn", String);
        permission_model("PermissionModel", String) [DhmcPermissionModel];
    }
    attributes {
        last_modified_date("LastModifiedDate", String);
        last_modified_user("LastModifiedUser", String);
        role_arn("RoleArn", String);
        setting_arn("SettingArn", String);
        setting_id("SettingId", String);
        status("Status", String);
    }
    enum DhmcPermissionModel("DHMCPermissionModel", "aws-resource-ssm-defaulthostmanagementconfiguration") {
        SELF_MANAGED("SELF_MANAGED");
        SERVICE_MANAGED("SERVICE_MANAGED");
    }
}

formwork::__resource! {
    mod document;
    type Document("AWS::SSM::Document", "aws-resource-ssm-document") {
        attachments("Attachments", Vec<AttachmentsSource>);
        content("Content", Json);
        document_format("DocumentFormat", String) [DocumentFormat];
        document_type("DocumentType", String) [DocumentType];
        name("Name", String);
        requires("Requires", Vec<DocumentRequires>);
        tags("Tags", Vec<Tag>);
        target_type("TargetType", String);
        update_method("UpdateMethod", String) [UpdateMethod];
        version_name("VersionName", String);
    }
    attributes {
    }
    struct AttachmentsSource("AttachmentsSource", "aws-properties-ssm-document-attachmentssource") {
        key("Key", String) [AttachmentsSourceKey];
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct DocumentRequires("DocumentRequires", "aws-properties-ssm-document-documentrequires") {
        name("Name", String);
        version("Version", String);
    }
    enum AttachmentsSourceKey("AttachmentsSourceKey", "aws-properties-ssm-document-attachmentssource") {
        ATTACHMENT_REFERENCE("AttachmentReference");
        S3_FILE_URL("S3FileUrl");
        SOURCE_URL("SourceUrl");
    }
    enum DocumentFormat("DocumentFormat", "aws-resource-ssm-document") {
        JSON("JSON");
        TEXT("TEXT");
        YAML("YAML");
    }
    enum DocumentType("DocumentType", "aws-resource-ssm-document") {
        APPLICATION_CONFIGURATION("ApplicationConfiguration");
        APPLICATION_CONFIGURATION_SCHEMA("ApplicationConfigurationSchema");
        AUTOMATION("Automation");
        AUTOMATION_CHANGE_TEMPLATE("Automation.ChangeTemplate");
        AUTO_APPROVAL_POLICY("AutoApprovalPolicy");
        CHANGE_CALENDAR("ChangeCalendar");
        CLOUD_FORMATION("CloudFormation");
        COMMAND("Command");
        DEPLOYMENT_STRATEGY("DeploymentStrategy");
        MANUAL_APPROVAL_POLICY("ManualApprovalPolicy");
        PACKAGE("Package");
        POLICY("Policy");
        PROBLEM_ANALYSIS("ProblemAnalysis");
        PROBLEM_ANALYSIS_TEMPLATE("ProblemAnalysisTemplate");
        SESSION("Session");
    }
    enum UpdateMethod("UpdateMethod", "aws-resource-ssm-document") {
        NEW_VERSION("NewVersion");
        REPLACE("Replace");
    }
}

formwork::__resource! {
    mod maintenance_window;
    type MaintenanceWindow("AWS::SSM::MaintenanceWindow", "aws-resource-ssm-maintenancewindow") {
        allow_unassociated_targets("AllowUnassociatedTargets", bool);
        cutoff("Cutoff", i64);
        description("Description", String);
        duration("Duration", i64);
        end_date("EndDate", String);
        name("Name", String);
        schedule("Schedule", String);
        schedule_offset("ScheduleOffset", i64);
        schedule_timezone("ScheduleTimezone", String);
        start_date("StartDate", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        window_id("WindowId", String);
    }
}

formwork::__resource! {
    mod maintenance_window_target;
    type MaintenanceWindowTarget("AWS::SSM::MaintenanceWindowTarget", "aws-resource-ssm-maintenancewindowtarget") {
        description("Description", String);
        name("Name", String);
        owner_information("OwnerInformation", String);
        resource_type("ResourceType", String) [ResourceType];
        targets("Targets", Vec<Targets>);
        window_id("WindowId", String);
    }
    attributes {
        window_target_id("WindowTargetId", String);
    }
    struct Targets("Targets", "aws-properties-ssm-maintenancewindowtarget-targets") {
        key("Key", String);
        values("Values", Vec<String>);
    }
    enum ResourceType("ResourceType", "aws-resource-ssm-maintenancewindowtarget") {
        INSTANCE("INSTANCE");
        RESOURCE_GROUP("RESOURCE_GROUP");
    }
}

formwork::__resource! {
    mod maintenance_window_task;
    type MaintenanceWindowTask("AWS::SSM::MaintenanceWindowTask", "aws-resource-ssm-maintenancewindowtask") {
        cutoff_behavior("CutoffBehavior", String) [CutoffBehavior];
        description("Description", String);
        logging_info("LoggingInfo", LoggingInfo);
        max_concurrency("MaxConcurrency", String);
        max_errors("MaxErrors", String);
        name("Name", String);
        priority("Priority", i64);
        service_role_arn("ServiceRoleArn", String);
        targets("Targets", Vec<Target>);
        task_arn("TaskArn", String);
        task_invocation_parameters("TaskInvocationParameters", TaskInvocationParameters);
        task_parameters("TaskParameters", Json);
        task_type("TaskType", String) [TaskType];
        window_id("WindowId", String);
    }
    attributes {
        window_task_id("WindowTaskId", String);
    }
    struct CloudWatchOutputConfig("CloudWatchOutputConfig", "aws-properties-ssm-maintenancewindowtask-cloudwatchoutputconfig") {
        cloud_watch_log_group_name("CloudWatchLogGroupName", String);
        cloud_watch_output_enabled("CloudWatchOutputEnabled", bool);
    }
    struct LoggingInfo("LoggingInfo", "aws-properties-ssm-maintenancewindowtask-logginginfo") {
        region("Region", String);
        s3_bucket("S3Bucket", String);
        s3_prefix("S3Prefix", String);
    }
    struct MaintenanceWindowAutomationParameters("MaintenanceWindowAutomationParameters", "aws-properties-ssm-maintenancewindowtask-maintenancewindowautomationparameters") {
        document_version("DocumentVersion", String);
        parameters("Parameters", Json);
    }
    struct MaintenanceWindowLambdaParameters("MaintenanceWindowLambdaParameters", "aws-properties-ssm-maintenancewindowtask-maintenancewindowlambdaparameters") {
        client_context("ClientContext", String);
        payload("Payload", String);
        qualifier("Qualifier", String);
    }
    struct MaintenanceWindowRunCommandParameters("MaintenanceWindowRunCommandParameters", "aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters") {
        cloud_watch_output_config("CloudWatchOutputConfig", CloudWatchOutputConfig);
        comment("Comment", String);
        document_hash("DocumentHash", String);
        document_hash_type("DocumentHashType", String);
        document_version("DocumentVersion", String);
        notification_config("NotificationConfig", NotificationConfig);
        output_s3_bucket_name("OutputS3BucketName", String);
        output_s3_key_prefix("OutputS3KeyPrefix", String);
        parameters("Parameters", Json);
        service_role_arn("ServiceRoleArn", String);
        timeout_seconds("TimeoutSeconds", i64);
    }
    struct MaintenanceWindowStepFunctionsParameters("MaintenanceWindowStepFunctionsParameters", "aws-properties-ssm-maintenancewindowtask-maintenancewindowstepfunctionsparameters") {
        input("Input", String);
        name("Name", String);
    }
    struct NotificationConfig("NotificationConfig", "aws-properties-ssm-maintenancewindowtask-notificationconfig") {
        notification_arn("NotificationArn", String);
        notification_events("NotificationEvents", Vec<String>);
        notification_type("NotificationType", String);
    }
    struct Target("Target", "aws-properties-ssm-maintenancewindowtask-target") {
        key("Key", String);
        values("Values", Vec<String>);
    }
    struct TaskInvocationParameters("TaskInvocationParameters", "aws-properties-ssm-maintenancewindowtask-taskinvocationparameters") {
        maintenance_window_automation_parameters("MaintenanceWindowAutomationParameters", MaintenanceWindowAutomationParameters);
        maintenance_window_lambda_parameters("MaintenanceWindowLambdaParameters", MaintenanceWindowLambdaParameters);
        maintenance_window_run_command_parameters("MaintenanceWindowRunCommandParameters", MaintenanceWindowRunCommandParameters);
        maintenance_window_step_functions_parameters("MaintenanceWindowStepFunctionsParameters", MaintenanceWindowStepFunctionsParameters);
    }
    enum CutoffBehavior("CutoffBehavior", "aws-resource-ssm-maintenancewindowtask") {
        CANCEL_TASK("CANCEL_TASK");
        CONTINUE_TASK("CONTINUE_TASK");
    }
    enum TaskType("TaskType", "aws-resource-ssm-maintenancewindowtask") {
        AUTOMATION("AUTOMATION");
        LAMBDA("LAMBDA");
        RUN_COMMAND("RUN_COMMAND");
        STEP_FUNCTIONS("STEP_FUNCTIONS");
    }
}

formwork::__resource! {
    mod ops_item;
    type OpsItem("AWS::SSM::OpsItem", "aws-resource-ssm-opsitem") {
        category("Category", String);
        description("Description", String);
        priority("Priority", i64);
        severity("Severity", String);
        source("Source", String);
        tags("Tags", Vec<Tag>);
        title("Title", String);
    }
    attributes {
        created_by("CreatedBy", String);
        created_time("CreatedTime", String);
        last_modified_by("LastModifiedBy", String);
        last_modified_time("LastModifiedTime", String);
        ops_item_arn("OpsItemArn", String);
        ops_item_id("OpsItemId", String);
        ops_item_type("OpsItemType", String);
        status("Status", String);
        version("Version", String);
    }
}

formwork::__resource! {
    mod parameter;
    type Parameter("AWS::SSM::Parameter", "aws-resource-ssm-parameter") {
        allowed_pattern("AllowedPattern", String);
        data_type("DataType", String) [DataType];
        description("Description", String);
        name("Name", String);
        policies("Policies", String);
        tags("Tags", Map<String>);
        tier("Tier", String) [Tier];
        r#type("Type", String) [Type];
        value("Value", String);
    }
    attributes {
        arn("Arn", String);
        r#type("Type", String);
        value("Value", String);
    }
    enum DataType("DataType", "aws-resource-ssm-parameter") {
        AWS_ACCOUNT_ID("aws:account:id");
        AWS_EC2_IMAGE("aws:ec2:image");
        AWS_REGION("aws:region");
        BINARY("binary");
        BOOLEAN("boolean");
        EMAIL("email");
        FLOAT("float");
        HOSTNAME("hostname");
        INTEGER("integer");
        IPV4_ADDRESS("ipv4-address");
        IPV6_ADDRESS("ipv6-address");
        JSON("json");
        JSONC("jsonc");
        TEXT("text");
        URL("url");
    }
    enum Tier("Tier", "aws-resource-ssm-parameter") {
        ADVANCED("Advanced");
        INTELLIGENT_TIERING("Intelligent-Tiering");
        STANDARD("Standard");
    }
    enum Type("Type", "aws-resource-ssm-parameter") {
        STRING("String");
        STRING_LIST("StringList");
    }
}

formwork::__resource! {
    mod patch_baseline;
    type PatchBaseline("AWS::SSM::PatchBaseline", "aws-resource-ssm-patchbaseline") {
        approval_rules("ApprovalRules", RuleGroup);
        approved_patches("ApprovedPatches", Vec<String>);
        approved_patches_compliance_level("ApprovedPatchesComplianceLevel", String) [ApprovedPatchesComplianceLevel];
        approved_patches_enable_non_security("ApprovedPatchesEnableNonSecurity", bool);
        available_security_updates_compliance_status("AvailableSecurityUpdatesComplianceStatus", String) [AvailableSecurityUpdatesComplianceStatus];
        default_baseline("DefaultBaseline", bool);
        description("Description", String);
        global_filters("GlobalFilters", PatchFilterGroup);
        name("Name", String);
        operating_system("OperatingSystem", String) [OperatingSystem];
        patch_groups("PatchGroups", Vec<String>);
        rejected_patches("RejectedPatches", Vec<String>);
        rejected_patches_action("RejectedPatchesAction", String) [RejectedPatchesAction];
        sources("Sources", Vec<PatchSource>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    struct PatchFilter("PatchFilter", "aws-properties-ssm-patchbaseline-patchfilter") {
        key("Key", String) [PatchFilterKey];
        values("Values", Vec<String>);
    }
    struct PatchFilterGroup("PatchFilterGroup", "aws-properties-ssm-patchbaseline-patchfiltergroup") {
        patch_filters("PatchFilters", Vec<PatchFilter>);
    }
    struct PatchSource("PatchSource", "aws-properties-ssm-patchbaseline-patchsource") {
        configuration("Configuration", String);
        name("Name", String);
        products("Products", Vec<String>);
    }
    struct Rule("Rule", "aws-properties-ssm-patchbaseline-rule") {
        approve_after_days("ApproveAfterDays", i64);
        approve_until_date("ApproveUntilDate", String);
        compliance_level("ComplianceLevel", String) [RuleComplianceLevel];
        enable_non_security("EnableNonSecurity", bool);
        patch_filter_group("PatchFilterGroup", PatchFilterGroup);
    }
    struct RuleGroup("RuleGroup", "aws-properties-ssm-patchbaseline-rulegroup") {
        patch_rules("PatchRules", Vec<Rule>);
    }
    enum ApprovedPatchesComplianceLevel("ApprovedPatchesComplianceLevel", "aws-resource-ssm-patchbaseline") {
        CRITICAL("CRITICAL");
        HIGH("HIGH");
        INFORMATIONAL("INFORMATIONAL");
        LOW("LOW");
        MEDIUM("MEDIUM");
        UNSPECIFIED("UNSPECIFIED");
    }
    enum AvailableSecurityUpdatesComplianceStatus("AvailableSecurityUpdatesComplianceStatus", "aws-resource-ssm-patchbaseline") {
        COMPLIANT("COMPLIANT");
        NON_COMPLIANT("NON_COMPLIANT");
    }
    enum OperatingSystem("OperatingSystem", "aws-resource-ssm-patchbaseline") {
        ALMA_LINUX("ALMA_LINUX");
        AMAZON_LINUX("AMAZON_LINUX");
        AMAZON_LINUX_2("AMAZON_LINUX_2");
        AMAZON_LINUX_2022("AMAZON_LINUX_2022");
        AMAZON_LINUX_2023("AMAZON_LINUX_2023");
        CENTOS("CENTOS");
        DEBIAN("DEBIAN");
        MACOS("MACOS");
        ORACLE_LINUX("ORACLE_LINUX");
        RASPBIAN("RASPBIAN");
        REDHAT_ENTERPRISE_LINUX("REDHAT_ENTERPRISE_LINUX");
        ROCKY_LINUX("ROCKY_LINUX");
        SUSE("SUSE");
        UBUNTU("UBUNTU");
        WINDOWS("WINDOWS");
    }
    enum PatchFilterKey("PatchFilterKey", "aws-properties-ssm-patchbaseline-patchfilter") {
        ADVISORY_ID("ADVISORY_ID");
        ARCH("ARCH");
        BUGZILLA_ID("BUGZILLA_ID");
        CLASSIFICATION("CLASSIFICATION");
        CVE_ID("CVE_ID");
        EPOCH("EPOCH");
        MSRC_SEVERITY("MSRC_SEVERITY");
        NAME("NAME");
        PATCH_ID("PATCH_ID");
        PATCH_SET("PATCH_SET");
        PRIORITY("PRIORITY");
        PRODUCT("PRODUCT");
        PRODUCT_FAMILY("PRODUCT_FAMILY");
        RELEASE("RELEASE");
        REPOSITORY("REPOSITORY");
        SECTION("SECTION");
        SECURITY("SECURITY");
        SEVERITY("SEVERITY");
        VERSION("VERSION");
    }
    enum RejectedPatchesAction("RejectedPatchesAction", "aws-resource-ssm-patchbaseline") {
        ALLOW_AS_DEPENDENCY("ALLOW_AS_DEPENDENCY");
        BLOCK("BLOCK");
    }
    enum RuleComplianceLevel("RuleComplianceLevel", "aws-properties-ssm-patchbaseline-rule") {
        CRITICAL("CRITICAL");
        HIGH("HIGH");
        INFORMATIONAL("INFORMATIONAL");
        LOW("LOW");
        MEDIUM("MEDIUM");
        UNSPECIFIED("UNSPECIFIED");
    }
}

formwork::__resource! {
    mod resource_data_sync;
    type ResourceDataSync("AWS::SSM::ResourceDataSync", "aws-resource-ssm-resourcedatasync") {
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
        bucket_region("BucketRegion", String);
        kms_key_arn("KMSKeyArn", String);
        s3_destination("S3Destination", S3Destination);
        sync_format("SyncFormat", String);
        sync_name("SyncName", String);
        sync_source("SyncSource", SyncSource);
        sync_type("SyncType", String);
    }
    attributes {
        sync_name("SyncName", String);
    }
    struct AwsOrganizationsSource("AwsOrganizationsSource", "aws-properties-ssm-resourcedatasync-awsorganizationssource") {
        organization_source_type("OrganizationSourceType", String);
        organizational_units("OrganizationalUnits", Vec<String>);
    }
    struct S3Destination("S3Destination", "aws-properties-ssm-resourcedatasync-s3destination") {
        bucket_name("BucketName", String);
        bucket_prefix("BucketPrefix", String);
        bucket_region("BucketRegion", String);
        kms_key_arn("KMSKeyArn", String);
        sync_format("SyncFormat", String) [S3DestinationSyncFormat];
    }
    struct SyncSource("SyncSource", "aws-properties-ssm-resourcedatasync-syncsource") {
        aws_organizations_source("AwsOrganizationsSource", AwsOrganizationsSource);
        include_future_regions("IncludeFutureRegions", bool);
        source_regions("SourceRegions", Vec<String>);
        source_type("SourceType", String);
    }
    enum S3DestinationSyncFormat("S3DestinationSyncFormat", "aws-properties-ssm-resourcedatasync-s3destination") {
        JSON_SER_DE("JsonSerDe");
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::SSM::ResourcePolicy", "aws-resource-ssm-resourcepolicy") {
        policy("Policy", Json);
        resource_arn("ResourceArn", String);
    }
    attributes {
        policy_hash("PolicyHash", String);
        policy_id("PolicyId", String);
    }
}

formwork::__resource! {
    mod service_setting;
    type ServiceSetting("AWS::SSM::ServiceSetting", "aws-resource-ssm-servicesetting") {
        setting_id("SettingId", String);
        setting_value("SettingValue", String);
    }
    attributes {
        arn("Arn", String);
        last_modified_date("LastModifiedDate", String);
        last_modified_user("LastModifiedUser", String);
        status("Status", String);
    }
}
