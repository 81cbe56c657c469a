// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod activity;
    type Activity("AWS::StepFunctions::Activity", "aws-resource-stepfunctions-activity") {
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-stepfunctions-activity-encryptionconfiguration") {
        kms_data_key_reuse_period_seconds("KmsDataKeyReusePeriodSeconds", i64);
        kms_key_id("KmsKeyId", String);
        r#type("Type", String) [EncryptionConfigurationType];
    }
    enum EncryptionConfigurationType("EncryptionConfigurationType", "aws-properties-stepfunctions-activity-encryptionconfiguration") {
        AWS_OWNED_KEY("AWS_OWNED_KEY");
        CUSTOMER_MANAGED_KMS_KEY("CUSTOMER_MANAGED_KMS_KEY");
    }
}

formwork::__resource! {
    mod state_machine;
    type StateMachine("AWS::StepFunctions::StateMachine", "aws-resource-stepfunctions-statemachine") {
        definition("Definition", Json);
        definition_s3_location("DefinitionS3Location", S3Location);
        definition_string("DefinitionString", String);
        definition_substitutions("DefinitionSubstitutions", Map<String>);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        logging_configuration("LoggingConfiguration", LoggingConfiguration);
        role_arn("RoleArn", String);
        state_machine_name("StateMachineName", String);
        state_machine_type("StateMachineType", String) [StateMachineType];
        tags("Tags", Vec<Tag>);
        tracing_configuration("TracingConfiguration", TracingConfiguration);
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
        state_machine_revision_id("StateMachineRevisionId", String);
    }
    struct CloudWatchLogsLogGroup("CloudWatchLogsLogGroup", "aws-properties-stepfunctions-statemachine-cloudwatchlogsloggroup") {
        log_group_arn("LogGroupArn", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-stepfunctions-statemachine-encryptionconfiguration") {
        kms_data_key_reuse_period_seconds("KmsDataKeyReusePeriodSeconds", i64);
        kms_key_id("KmsKeyId", String);
        r#type("Type", String) [EncryptionConfigurationType];
    }
    struct LogDestination("LogDestination", "aws-properties-stepfunctions-statemachine-logdestination") {
        cloud_watch_logs_log_group("CloudWatchLogsLogGroup", CloudWatchLogsLogGroup);
    }
    struct LoggingConfiguration("LoggingConfiguration", "aws-properties-stepfunctions-statemachine-loggingconfiguration") {
        destinations("Destinations", Vec<LogDestination>);
        include_execution_data("IncludeExecutionData", bool);
        level("Level", String) [LoggingConfigurationLevel];
    }
    struct S3Location("S3Location", "aws-properties-stepfunctions-statemachine-s3location") {
        bucket("Bucket", String);
        key("Key", String);
        version("Version", String);
    }
    struct TracingConfiguration("TracingConfiguration", "aws-properties-stepfunctions-statemachine-tracingconfiguration") {
        enabled("Enabled", bool);
    }
    enum EncryptionConfigurationType("EncryptionConfigurationType", "aws-properties-stepfunctions-statemachine-encryptionconfiguration") {
        AWS_OWNED_KEY("AWS_OWNED_KEY");
        CUSTOMER_MANAGED_KMS_KEY("CUSTOMER_MANAGED_KMS_KEY");
    }
    enum LoggingConfigurationLevel("LoggingConfigurationLevel", "aws-properties-stepfunctions-statemachine-loggingconfiguration") {
        ALL("ALL");
        ERROR("ERROR");
        FATAL("FATAL");
        OFF("OFF");
    }
    enum StateMachineType("StateMachineType", "aws-resource-stepfunctions-statemachine") {
        EXPRESS("EXPRESS");
        STANDARD("STANDARD");
    }
}

formwork::__resource! {
    mod state_machine_alias;
    type StateMachineAlias("AWS::StepFunctions::StateMachineAlias", "aws-resource-stepfunctions-statemachinealias") {
        deployment_preference("DeploymentPreference", DeploymentPreference);
        description("Description", String);
        name("Name", String);
        routing_configuration("RoutingConfiguration", Vec<RoutingConfigurationVersion>);
        state_machine_arn("StateMachineArn", String);
    }
    attributes {
        arn("Arn", String);
    }
    struct DeploymentPreference("DeploymentPreference", "aws-properties-stepfunctions-statemachinealias-deploymentpreference") {
        alarms("Alarms", Vec<String>);
        interval("Interval", i64);
        percentage("Percentage", i64);
        state_machine_version_arn("StateMachineVersionArn", String);
        r#type("Type", String) [DeploymentPreferenceType];
    }
    struct RoutingConfigurationVersion("RoutingConfigurationVersion", "aws-properties-stepfunctions-statemachinealias-routingconfigurationversion") {
        state_machine_version_arn("StateMachineVersionArn", String);
        weight("Weight", i64);
    }
    enum DeploymentPreferenceType("DeploymentPreferenceType", "aws-properties-stepfunctions-statemachinealias-deploymentpreference") {
        ALL_AT_ONCE("ALL_AT_ONCE");
        CANARY("CANARY");
        LINEAR("LINEAR");
    }
}

formwork::__resource! {
    mod state_machine_version;
    type StateMachineVersion("AWS::StepFunctions::StateMachineVersion", "aws-resource-stepfunctions-statemachineversion") {
        description("Description", String);
        state_machine_arn("StateMachineArn", String);
        state_machine_revision_id("StateMachineRevisionId", String);
    }
    attributes {
        arn("Arn", String);
    }
}
