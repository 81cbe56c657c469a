// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod workflow;
    type Workflow("AWS::MWAAServerless::Workflow", "aws-resource-mwaaserverless-workflow") {
        code("Code", Code);
        definition_s3_location("DefinitionS3Location", S3Location);
        description("Description", String);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        environment("Environment", Environment);
        logging_configuration("LoggingConfiguration", LoggingConfiguration);
        name("Name", String);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        role_arn("RoleArn", String);
        tags("Tags", Map<String>);
        trigger_mode("TriggerMode", String);
    }
    attributes {
        code_snapshotted_at("CodeSnapshottedAt", String);
        created_at("CreatedAt", String);
        modified_at("ModifiedAt", String);
        schedule_configuration_cron_expression("ScheduleConfiguration.CronExpression", String);
        workflow_arn("WorkflowArn", String);
        workflow_status("WorkflowStatus", String);
        workflow_version("WorkflowVersion", String);
    }
    struct Code("Code", "aws-properties-mwaaserverless-workflow-code") {
        s3_location("S3Location", CodeS3Location);
    }
    struct CodeS3Location("CodeS3Location", "aws-properties-mwaaserverless-workflow-codes3location") {
        bucket("Bucket", String);
        object_key("ObjectKey", String);
        version_id("VersionId", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-mwaaserverless-workflow-encryptionconfiguration") {
        kms_key_id("KmsKeyId", String);
        r#type("Type", String) [EncryptionConfigurationType];
    }
    struct Environment("Environment", "aws-properties-mwaaserverless-workflow-environment") {
        variables("Variables", Map<String>);
    }
    struct LoggingConfiguration("LoggingConfiguration", "aws-properties-mwaaserverless-workflow-loggingconfiguration") {
        log_group_name("LogGroupName", String);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-mwaaserverless-workflow-networkconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct S3Location("S3Location", "aws-properties-mwaaserverless-workflow-s3location") {
        bucket("Bucket", String);
        object_key("ObjectKey", String);
        version_id("VersionId", String);
    }
    enum EncryptionConfigurationType("EncryptionConfigurationType", "aws-properties-mwaaserverless-workflow-encryptionconfiguration") {
        AWS_MANAGED_KEY("AWS_MANAGED_KEY");
        CUSTOMER_MANAGED_KEY("CUSTOMER_MANAGED_KEY");
    }
}
