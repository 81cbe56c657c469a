// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod assessment;
    type Assessment("AWS::AuditManager::Assessment", "aws-resource-auditmanager-assessment") {
        assessment_reports_destination("AssessmentReportsDestination", AssessmentReportsDestination);
        aws_account("AwsAccount", AwsAccount);
        delegations("Delegations", Vec<Delegation>);
        description("Description", String);
        framework_id("FrameworkId", String);
        name("Name", String);
        roles("Roles", Vec<Role>);
        scope("Scope", Scope);
        status("Status", String) [AssessmentStatus];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        assessment_id("AssessmentId", String);
        creation_time("CreationTime", f64);
    }
    struct AwsAccount("AWSAccount", "aws-properties-auditmanager-assessment-awsaccount") {
        email_address("EmailAddress", String);
        id("Id", String);
        name("Name", String);
    }
    struct AwsService("AWSService", "aws-properties-auditmanager-assessment-awsservice") {
        service_name("ServiceName", String);
    }
    struct AssessmentReportsDestination("AssessmentReportsDestination", "aws-properties-auditmanager-assessment-assessmentreportsdestination") {
        destination("Destination", String);
        destination_type("DestinationType", String) [AssessmentReportDestinationType];
    }
    struct Delegation("Delegation", "aws-properties-auditmanager-assessment-delegation") {
        assessment_id("AssessmentId", String);
        assessment_name("AssessmentName", String);
        comment("Comment", String);
        control_set_id("ControlSetId", String);
        created_by("CreatedBy", String);
        creation_time("CreationTime", f64);
        id("Id", String);
        last_updated("LastUpdated", f64);
        role_arn("RoleArn", String);
        role_type("RoleType", String) [RoleType];
        status("Status", String) [DelegationStatus];
    }
    struct Role("Role", "aws-properties-auditmanager-assessment-role") {
        role_arn("RoleArn", String);
        role_type("RoleType", String) [RoleType];
    }
    struct Scope("Scope", "aws-properties-auditmanager-assessment-scope") {
        aws_accounts("AwsAccounts", Vec<AwsAccount>);
        aws_services("AwsServices", Vec<AwsService>);
    }
    enum AssessmentReportDestinationType("AssessmentReportDestinationType", "aws-properties-auditmanager-assessment-assessmentreportsdestination") {
        S3("S3");
    }
    enum AssessmentStatus("AssessmentStatus", "aws-resource-auditmanager-assessment") {
        ACTIVE("ACTIVE");
        INACTIVE("INACTIVE");
    }
    enum DelegationStatus("DelegationStatus", "aws-properties-auditmanager-assessment-delegation") {
        COMPLETE("COMPLETE");
        IN_PROGRESS("IN_PROGRESS");
        UNDER_REVIEW("UNDER_REVIEW");
    }
    enum RoleType("RoleType", "aws-properties-auditmanager-assessment-delegation") {
        PROCESS_OWNER("PROCESS_OWNER");
        RESOURCE_OWNER("RESOURCE_OWNER");
    }
}

formwork::__resource! {
    mod assessment_framework;
    type AssessmentFramework("AWS::AuditManager::AssessmentFramework", "aws-resource-auditmanager-assessmentframework") {
        compliance_type("ComplianceType", String);
        control_sets("ControlSets", Vec<ControlSet>);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        framework_id("FrameworkId", String);
        last_updated_at("LastUpdatedAt", String);
        last_updated_by("LastUpdatedBy", String);
        r#type("Type", String);
    }
    struct ControlSet("ControlSet", "aws-properties-auditmanager-assessmentframework-controlset") {
        controls("Controls", Vec<ControlSetControl>);
        name("Name", String);
    }
    struct ControlSetControl("ControlSetControl", "aws-properties-auditmanager-assessmentframework-controlsetcontrol") {
        id("Id", String);
    }
}

formwork::__resource! {
    mod control;
    type Control("AWS::AuditManager::Control", "aws-resource-auditmanager-control") {
        action_plan_instructions("ActionPlanInstructions", String);
        action_plan_title("ActionPlanTitle", String);
        control_mapping_sources("ControlMappingSources", Vec<ControlMappingSource>);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        testing_information("TestingInformation", String);
    }
    attributes {
        arn("Arn", String);
        control_sources("ControlSources", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        id("Id", String);
        last_updated_at("LastUpdatedAt", String);
        last_updated_by("LastUpdatedBy", String);
        r#type("Type", String);
    }
    struct ControlMappingSource("ControlMappingSource", "aws-properties-auditmanager-control-controlmappingsource") {
        source_description("SourceDescription", String);
        source_frequency("SourceFrequency", String) [ControlMappingSourceSourceFrequency];
        source_id("SourceId", String);
        source_keyword("SourceKeyword", SourceKeyword);
        source_name("SourceName", String);
        source_set_up_option("SourceSetUpOption", String) [ControlMappingSourceSourceSetUpOption];
        source_type("SourceType", String) [ControlMappingSourceSourceType];
        troubleshooting_text("TroubleshootingText", String);
    }
    struct SourceKeyword("SourceKeyword", "aws-properties-auditmanager-control-sourcekeyword") {
        keyword_input_type("KeywordInputType", String) [SourceKeywordKeywordInputType];
        keyword_value("KeywordValue", String);
    }
    enum ControlMappingSourceSourceFrequency("ControlMappingSourceSourceFrequency", "aws-properties-auditmanager-control-controlmappingsource") {
        DAILY("DAILY");
        MONTHLY("MONTHLY");
        WEEKLY("WEEKLY");
    }
    enum ControlMappingSourceSourceSetUpOption("ControlMappingSourceSourceSetUpOption", "aws-properties-auditmanager-control-controlmappingsource") {
        PROCEDURAL_CONTROLS_MAPPING("Procedural_Controls_Mapping");
        SYSTEM_CONTROLS_MAPPING("System_Controls_Mapping");
    }
    enum ControlMappingSourceSourceType("ControlMappingSourceSourceType", "aws-properties-auditmanager-control-controlmappingsource") {
        AWS_API_CALL("AWS_API_Call");
        AWS_CLOUDTRAIL("AWS_Cloudtrail");
        AWS_CONFIG("AWS_Config");
        AWS_SECURITY_HUB("AWS_Security_Hub");
        COMMON_CONTROL("Common_Control");
        CORE_CONTROL("Core_Control");
        MANUAL("MANUAL");
    }
    enum SourceKeywordKeywordInputType("SourceKeywordKeywordInputType", "aws-properties-auditmanager-control-sourcekeyword") {
        INPUT_TEXT("INPUT_TEXT");
        SELECT_FROM_LIST("SELECT_FROM_LIST");
        UPLOAD_FILE("UPLOAD_FILE");
    }
}
