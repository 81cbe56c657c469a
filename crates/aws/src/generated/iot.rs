// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod account_audit_configuration;
    type AccountAuditConfiguration("AWS::IoT::AccountAuditConfiguration", "aws-resource-iot-accountauditconfiguration") {
        account_id("AccountId", String);
        audit_check_configurations("AuditCheckConfigurations", AuditCheckConfigurations);
        audit_notification_target_configurations("AuditNotificationTargetConfigurations", AuditNotificationTargetConfigurations);
        role_arn("RoleArn", String);
    }
    attributes {
    }
    struct AuditCheckConfiguration("AuditCheckConfiguration", "aws-properties-iot-accountauditconfiguration-auditcheckconfiguration") {
        enabled("Enabled", bool);
    }
    struct AuditCheckConfigurations("AuditCheckConfigurations", "aws-properties-iot-accountauditconfiguration-auditcheckconfigurations") {
        authenticated_cognito_role_overly_permissive_check("AuthenticatedCognitoRoleOverlyPermissiveCheck", AuditCheckConfiguration);
        ca_certificate_expiring_check("CaCertificateExpiringCheck", AuditCheckConfiguration);
        ca_certificate_key_quality_check("CaCertificateKeyQualityCheck", AuditCheckConfiguration);
        conflicting_client_ids_check("ConflictingClientIdsCheck", AuditCheckConfiguration);
        device_certificate_age_check("DeviceCertificateAgeCheck", DeviceCertAgeAuditCheckConfiguration);
        device_certificate_expiring_check("DeviceCertificateExpiringCheck", DeviceCertExpirationAuditCheckConfiguration);
        device_certificate_key_quality_check("DeviceCertificateKeyQualityCheck", AuditCheckConfiguration);
        device_certificate_shared_check("DeviceCertificateSharedCheck", AuditCheckConfiguration);
        intermediate_ca_revoked_for_active_device_certificates_check("IntermediateCaRevokedForActiveDeviceCertificatesCheck", AuditCheckConfiguration);
        iot_policy_overly_permissive_check("IotPolicyOverlyPermissiveCheck", AuditCheckConfiguration);
        iot_policy_potential_mis_configuration_check("IoTPolicyPotentialMisConfigurationCheck", AuditCheckConfiguration);
        iot_role_alias_allows_access_to_unused_services_check("IotRoleAliasAllowsAccessToUnusedServicesCheck", AuditCheckConfiguration);
        iot_role_alias_overly_permissive_check("IotRoleAliasOverlyPermissiveCheck", AuditCheckConfiguration);
        logging_disabled_check("LoggingDisabledCheck", AuditCheckConfiguration);
        revoked_ca_certificate_still_active_check("RevokedCaCertificateStillActiveCheck", AuditCheckConfiguration);
        revoked_device_certificate_still_active_check("RevokedDeviceCertificateStillActiveCheck", AuditCheckConfiguration);
        unauthenticated_cognito_role_overly_permissive_check("UnauthenticatedCognitoRoleOverlyPermissiveCheck", AuditCheckConfiguration);
    }
    struct AuditNotificationTarget("AuditNotificationTarget", "aws-properties-iot-accountauditconfiguration-auditnotificationtarget") {
        enabled("Enabled", bool);
        role_arn("RoleArn", String);
        target_arn("TargetArn", String);
    }
    struct AuditNotificationTargetConfigurations("AuditNotificationTargetConfigurations", "aws-properties-iot-accountauditconfiguration-auditnotificationtargetconfigurations") {
        sns("Sns", AuditNotificationTarget);
    }
    struct CertAgeCheckCustomConfiguration("CertAgeCheckCustomConfiguration", "aws-properties-iot-accountauditconfiguration-certagecheckcustomconfiguration") {
        cert_age_threshold_in_days("CertAgeThresholdInDays", String);
    }
    struct CertExpirationCheckCustomConfiguration("CertExpirationCheckCustomConfiguration", "aws-properties-iot-accountauditconfiguration-certexpirationcheckcustomconfiguration") {
        cert_expiration_threshold_in_days("CertExpirationThresholdInDays", String);
    }
    struct DeviceCertAgeAuditCheckConfiguration("DeviceCertAgeAuditCheckConfiguration", "aws-properties-iot-accountauditconfiguration-devicecertageauditcheckconfiguration") {
        configuration("Configuration", CertAgeCheckCustomConfiguration);
        enabled("Enabled", bool);
    }
    struct DeviceCertExpirationAuditCheckConfiguration("DeviceCertExpirationAuditCheckConfiguration", "aws-properties-iot-accountauditconfiguration-devicecertexpirationauditcheckconfiguration") {
        configuration("Configuration", CertExpirationCheckCustomConfiguration);
        enabled("Enabled", bool);
    }
}

formwork::__resource! {
    mod authorizer;
    type Authorizer("AWS::IoT::Authorizer", "aws-resource-iot-authorizer") {
        authorizer_function_arn("AuthorizerFunctionArn", String);
        authorizer_name("AuthorizerName", String);
        enable_caching_for_http("EnableCachingForHttp", bool);
        signing_disabled("SigningDisabled", bool);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
        token_key_name("TokenKeyName", String);
        token_signing_public_keys("TokenSigningPublicKeys", Map<String>);
    }
    attributes {
        arn("Arn", String);
    }
    enum Status("Status", "aws-resource-iot-authorizer") {
        ACTIVE("ACTIVE");
        INACTIVE("INACTIVE");
    }
}

formwork::__resource! {
    mod billing_group;
    type BillingGroup("AWS::IoT::BillingGroup", "aws-resource-iot-billinggroup") {
        billing_group_name("BillingGroupName", String);
        billing_group_properties("BillingGroupProperties", BillingGroupProperties);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct BillingGroupProperties("BillingGroupProperties", "aws-properties-iot-billinggroup-billinggroupproperties") {
        billing_group_description("BillingGroupDescription", String);
    }
}

formwork::__resource! {
    mod ca_certificate;
    type CaCertificate("AWS::IoT::CACertificate", "aws-resource-iot-cacertificate") {
        auto_registration_status("AutoRegistrationStatus", String) [AutoRegistrationStatus];
        ca_certificate_pem("CACertificatePem", String);
        certificate_mode("CertificateMode", String) [CertificateMode];
        registration_config("RegistrationConfig", RegistrationConfig);
        remove_auto_registration("RemoveAutoRegistration", bool);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
        verification_certificate_pem("VerificationCertificatePem", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct RegistrationConfig("RegistrationConfig", "aws-properties-iot-cacertificate-registrationconfig") {
        role_arn("RoleArn", String);
        template_body("TemplateBody", String);
        template_name("TemplateName", String);
    }
    enum AutoRegistrationStatus("AutoRegistrationStatus", "aws-resource-iot-cacertificate") {
        DISABLE("DISABLE");
        ENABLE("ENABLE");
    }
    enum CertificateMode("CertificateMode", "aws-resource-iot-cacertificate") {
        DEFAULT("DEFAULT");
        SNI_ONLY("SNI_ONLY");
    }
    enum Status("Status", "aws-resource-iot-cacertificate") {
        ACTIVE("ACTIVE");
        INACTIVE("INACTIVE");
    }
}

formwork::__resource! {
    mod certificate;
    type Certificate("AWS::IoT::Certificate", "aws-resource-iot-certificate") {
        ca_certificate_pem("CACertificatePem", String);
        certificate_mode("CertificateMode", String) [CertificateMode];
        certificate_pem("CertificatePem", String);
        certificate_signing_request("CertificateSigningRequest", String);
        status("Status", String) [Status];
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    enum CertificateMode("CertificateMode", "aws-resource-iot-certificate") {
        DEFAULT("DEFAULT");
        SNI_ONLY("SNI_ONLY");
    }
    enum Status("Status", "aws-resource-iot-certificate") {
        ACTIVE("ACTIVE");
        INACTIVE("INACTIVE");
        PENDING_ACTIVATION("PENDING_ACTIVATION");
        PENDING_TRANSFER("PENDING_TRANSFER");
        REVOKED("REVOKED");
    }
}

formwork::__resource! {
    mod certificate_provider;
    type CertificateProvider("AWS::IoT::CertificateProvider", "aws-resource-iot-certificateprovider") {
        account_default_for_operations("AccountDefaultForOperations", Vec<String>) [CertificateProviderOperation];
        certificate_provider_name("CertificateProviderName", String);
        lambda_function_arn("LambdaFunctionArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    enum CertificateProviderOperation("CertificateProviderOperation", "aws-resource-iot-certificateprovider") {
        CREATE_CERTIFICATE_FROM_CSR("CreateCertificateFromCsr");
    }
}

formwork::__resource! {
    mod command;
    type Command("AWS::IoT::Command", "aws-resource-iot-command") {
        command_id("CommandId", String);
        created_at("CreatedAt", String);
        deprecated("Deprecated", bool);
        description("Description", String);
        display_name("DisplayName", String);
        last_updated_at("LastUpdatedAt", String);
        mandatory_parameters("MandatoryParameters", Vec<CommandParameter>);
        namespace("Namespace", String) [Namespace];
        payload("Payload", CommandPayload);
        payload_template("PayloadTemplate", String);
        pending_deletion("PendingDeletion", bool);
        preprocessor("Preprocessor", CommandPreprocessor);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        command_arn("CommandArn", String);
    }
    struct AwsJsonSubstitutionCommandPreprocessorConfig("AwsJsonSubstitutionCommandPreprocessorConfig", "aws-properties-iot-command-awsjsonsubstitutioncommandpreprocessorconfig") {
        output_format("OutputFormat", String) [OutputFormat];
    }
    struct CommandParameter("CommandParameter", "aws-properties-iot-command-commandparameter") {
        default_value("DefaultValue", CommandParameterValue);
        description("Description", String);
        name("Name", String);
        r#type("Type", String) [CommandParameterType];
        value("Value", CommandParameterValue);
        value_conditions("ValueConditions", Vec<CommandParameterValueCondition>);
    }
    struct CommandParameterValue("CommandParameterValue", "aws-properties-iot-command-commandparametervalue") {
        b("B", bool);
        bin("BIN", String);
        d("D", f64);
        i("I", i64);
        l("L", String);
        s("S", String);
        ul("UL", String);
    }
    struct CommandParameterValueComparisonOperand("CommandParameterValueComparisonOperand", "aws-properties-iot-command-commandparametervaluecomparisonoperand") {
        number("Number", String);
        number_range("NumberRange", CommandParameterValueNumberRange);
        numbers("Numbers", Vec<String>);
        string("String", String);
        strings("Strings", Vec<String>);
    }
    struct CommandParameterValueCondition("CommandParameterValueCondition", "aws-properties-iot-command-commandparametervaluecondition") {
        comparison_operator("ComparisonOperator", String) [CommandParameterValueComparisonOperator];
        operand("Operand", CommandParameterValueComparisonOperand);
    }
    struct CommandParameterValueNumberRange("CommandParameterValueNumberRange", "aws-properties-iot-command-commandparametervaluenumberrange") {
        max("Max", String);
        min("Min", String);
    }
    struct CommandPayload("CommandPayload", "aws-properties-iot-command-commandpayload") {
        content("Content", String);
        content_type("ContentType", String);
    }
    struct CommandPreprocessor("CommandPreprocessor", "aws-properties-iot-command-commandpreprocessor") {
        aws_json_substitution("AwsJsonSubstitution", AwsJsonSubstitutionCommandPreprocessorConfig);
    }
    enum CommandParameterType("CommandParameterType", "aws-properties-iot-command-commandparameter") {
        BINARY("BINARY");
        BOOLEAN("BOOLEAN");
        DOUBLE("DOUBLE");
        INTEGER("INTEGER");
        LONG("LONG");
        STRING("STRING");
        UNSIGNEDLONG("UNSIGNEDLONG");
    }
    enum CommandParameterValueComparisonOperator("CommandParameterValueComparisonOperator", "aws-properties-iot-command-commandparametervaluecondition") {
        EQUALS("EQUALS");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_EQUALS("GREATER_THAN_EQUALS");
        IN_RANGE("IN_RANGE");
        IN_SET("IN_SET");
        LESS_THAN("LESS_THAN");
        LESS_THAN_EQUALS("LESS_THAN_EQUALS");
        NOT_EQUALS("NOT_EQUALS");
        NOT_IN_RANGE("NOT_IN_RANGE");
        NOT_IN_SET("NOT_IN_SET");
    }
    enum Namespace("Namespace", "aws-resource-iot-command") {
        AWS_IOT("AWS-IoT");
        AWS_IOT_FLEET_WISE("AWS-IoT-FleetWise");
    }
    enum OutputFormat("OutputFormat", "aws-properties-iot-command-awsjsonsubstitutioncommandpreprocessorconfig") {
        CBOR("CBOR");
        JSON("JSON");
    }
}

formwork::__resource! {
    mod custom_metric;
    type CustomMetric("AWS::IoT::CustomMetric", "aws-resource-iot-custommetric") {
        display_name("DisplayName", String);
        metric_name("MetricName", String);
        metric_type("MetricType", String) [MetricType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        metric_arn("MetricArn", String);
    }
    enum MetricType("MetricType", "aws-resource-iot-custommetric") {
        IP_ADDRESS_LIST("ip-address-list");
        NUMBER("number");
        NUMBER_LIST("number-list");
        STRING_LIST("string-list");
    }
}

formwork::__resource! {
    mod dimension;
    type Dimension("AWS::IoT::Dimension", "aws-resource-iot-dimension") {
        name("Name", String);
        string_values("StringValues", Vec<String>);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
    }
    enum Type("Type", "aws-resource-iot-dimension") {
        TOPIC_FILTER("TOPIC_FILTER");
    }
}

formwork::__resource! {
    mod domain_configuration;
    type DomainConfiguration("AWS::IoT::DomainConfiguration", "aws-resource-iot-domainconfiguration") {
        application_protocol("ApplicationProtocol", String) [ApplicationProtocol];
        authentication_type("AuthenticationType", String) [AuthenticationType];
        authorizer_config("AuthorizerConfig", AuthorizerConfig);
        client_certificate_config("ClientCertificateConfig", ClientCertificateConfig);
        domain_configuration_name("DomainConfigurationName", String);
        domain_configuration_status("DomainConfigurationStatus", String) [DomainConfigurationStatus];
        domain_name("DomainName", String);
        server_certificate_arns("ServerCertificateArns", Vec<String>);
        server_certificate_config("ServerCertificateConfig", ServerCertificateConfig);
        service_type("ServiceType", String) [ServiceType];
        tags("Tags", Vec<Tag>);
        tls_config("TlsConfig", TlsConfig);
        validation_certificate_arn("ValidationCertificateArn", String);
    }
    attributes {
        arn("Arn", String);
        domain_type("DomainType", String);
    }
    struct AuthorizerConfig("AuthorizerConfig", "aws-properties-iot-domainconfiguration-authorizerconfig") {
        allow_authorizer_override("AllowAuthorizerOverride", bool);
        default_authorizer_name("DefaultAuthorizerName", String);
    }
    struct ClientCertificateConfig("ClientCertificateConfig", "aws-properties-iot-domainconfiguration-clientcertificateconfig") {
        client_certificate_callback_arn("ClientCertificateCallbackArn", String);
    }
    struct ServerCertificateConfig("ServerCertificateConfig", "aws-properties-iot-domainconfiguration-servercertificateconfig") {
        enable_ocsp_check("EnableOCSPCheck", bool);
        ocsp_authorized_responder_arn("OcspAuthorizedResponderArn", String);
        ocsp_lambda_arn("OcspLambdaArn", String);
    }
    struct TlsConfig("TlsConfig", "aws-properties-iot-domainconfiguration-tlsconfig") {
        security_policy("SecurityPolicy", String);
    }
    enum ApplicationProtocol("ApplicationProtocol", "aws-resource-iot-domainconfiguration") {
        DEFAULT("DEFAULT");
        HTTPS("HTTPS");
        MQTT_WSS("MQTT_WSS");
        SECURE_MQTT("SECURE_MQTT");
    }
    enum AuthenticationType("AuthenticationType", "aws-resource-iot-domainconfiguration") {
        AWS_SIGV4("AWS_SIGV4");
        AWS_X509("AWS_X509");
        CUSTOM_AUTH("CUSTOM_AUTH");
        CUSTOM_AUTH_X509("CUSTOM_AUTH_X509");
        DEFAULT("DEFAULT");
    }
    enum DomainConfigurationStatus("DomainConfigurationStatus", "aws-resource-iot-domainconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ServiceType("ServiceType", "aws-resource-iot-domainconfiguration") {
        CREDENTIAL_PROVIDER("CREDENTIAL_PROVIDER");
        DATA("DATA");
        JOBS("JOBS");
    }
}

formwork::__resource! {
    mod encryption_configuration;
    type EncryptionConfiguration("AWS::IoT::EncryptionConfiguration", "aws-resource-iot-encryptionconfiguration") {
        encryption_type("EncryptionType", String) [EncryptionType];
        kms_access_role_arn("KmsAccessRoleArn", String);
        kms_key_arn("KmsKeyArn", String);
    }
    attributes {
        account_id("AccountId", String);
        configuration_details_configuration_status("ConfigurationDetails.ConfigurationStatus", String);
        configuration_details_error_code("ConfigurationDetails.ErrorCode", String);
        configuration_details_error_message("ConfigurationDetails.ErrorMessage", String);
        last_modified_date("LastModifiedDate", String);
    }
    enum EncryptionType("EncryptionType", "aws-resource-iot-encryptionconfiguration") {
        AWS_OWNED_KMS_KEY("AWS_OWNED_KMS_KEY");
        CUSTOMER_MANAGED_KMS_KEY("CUSTOMER_MANAGED_KMS_KEY");
    }
}

formwork::__resource! {
    mod fleet_metric;
    type FleetMetric("AWS::IoT::FleetMetric", "aws-resource-iot-fleetmetric") {
        aggregation_field("AggregationField", String);
        aggregation_type("AggregationType", AggregationType);
        description("Description", String);
        index_name("IndexName", String);
        metric_name("MetricName", String);
        period("Period", i64);
        query_string("QueryString", String);
        query_version("QueryVersion", String);
        tags("Tags", Vec<Tag>);
        unit("Unit", String) [Unit];
    }
    attributes {
        creation_date("CreationDate", String);
        last_modified_date("LastModifiedDate", String);
        metric_arn("MetricArn", String);
        version("Version", f64);
    }
    struct AggregationType("AggregationType", "aws-properties-iot-fleetmetric-aggregationtype") {
        name("Name", String) [AggregationTypeName];
        values("Values", Vec<String>);
    }
    enum AggregationTypeName("AggregationTypeName", "aws-properties-iot-fleetmetric-aggregationtype") {
        CARDINALITY("Cardinality");
        PERCENTILES("Percentiles");
        STATISTICS("Statistics");
    }
    enum Unit("Unit", "aws-resource-iot-fleetmetric") {
        BITS("Bits");
        BITS_SECOND("Bits/Second");
        BYTES("Bytes");
        BYTES_SECOND("Bytes/Second");
        COUNT("Count");
        COUNT_SECOND("Count/Second");
        GIGABITS("Gigabits");
        GIGABITS_SECOND("Gigabits/Second");
        GIGABYTES("Gigabytes");
        GIGABYTES_SECOND("Gigabytes/Second");
        KILOBITS("Kilobits");
        KILOBITS_SECOND("Kilobits/Second");
        KILOBYTES("Kilobytes");
        KILOBYTES_SECOND("Kilobytes/Second");
        MEGABITS("Megabits");
        MEGABITS_SECOND("Megabits/Second");
        MEGABYTES("Megabytes");
        MEGABYTES_SECOND("Megabytes/Second");
        MICROSECONDS("Microseconds");
        MILLISECONDS("Milliseconds");
        NONE("None");
        PERCENT("Percent");
        SECONDS("Seconds");
        TERABITS("Terabits");
        TERABITS_SECOND("Terabits/Second");
        TERABYTES("Terabytes");
        TERABYTES_SECOND("Terabytes/Second");
    }
}

formwork::__resource! {
    mod job;
    type Job("AWS::IoT::Job", "aws-resource-iot-job") {
        abort_config("AbortConfig", AbortConfig);
        description("Description", String);
        destination_package_versions("DestinationPackageVersions", Vec<String>);
        document("Document", String);
        document_parameters("DocumentParameters", Map<String>);
        document_source("DocumentSource", String);
        job_executions_retry_config("JobExecutionsRetryConfig", JobExecutionsRetryConfig);
        job_executions_rollout_config("JobExecutionsRolloutConfig", JobExecutionsRolloutConfig);
        job_id("JobId", String);
        job_template_arn("JobTemplateArn", String);
        presigned_url_config("PresignedUrlConfig", PresignedUrlConfig);
        scheduling_config("SchedulingConfig", SchedulingConfig);
        tags("Tags", Vec<Tag>);
        target_selection("TargetSelection", String) [TargetSelection];
        targets("Targets", Vec<String>);
        timeout_config("TimeoutConfig", TimeoutConfig);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
    }
    struct AbortConfig("AbortConfig", "aws-properties-iot-job-abortconfig") {
        criteria_list("CriteriaList", Vec<AbortCriteria>);
    }
    struct AbortCriteria("AbortCriteria", "aws-properties-iot-job-abortcriteria") {
        action("Action", String) [AbortCriteriaAction];
        failure_type("FailureType", String) [AbortCriteriaFailureType];
        min_number_of_executed_things("MinNumberOfExecutedThings", i64);
        threshold_percentage("ThresholdPercentage", f64);
    }
    struct ExponentialRolloutRate("ExponentialRolloutRate", "aws-properties-iot-job-exponentialrolloutrate") {
        base_rate_per_minute("BaseRatePerMinute", i64);
        increment_factor("IncrementFactor", f64);
        rate_increase_criteria("RateIncreaseCriteria", RateIncreaseCriteria);
    }
    struct JobExecutionsRetryConfig("JobExecutionsRetryConfig", "aws-properties-iot-job-jobexecutionsretryconfig") {
        criteria_list("CriteriaList", Vec<RetryCriteria>);
    }
    struct JobExecutionsRolloutConfig("JobExecutionsRolloutConfig", "aws-properties-iot-job-jobexecutionsrolloutconfig") {
        exponential_rate("ExponentialRate", ExponentialRolloutRate);
        maximum_per_minute("MaximumPerMinute", i64);
    }
    struct MaintenanceWindow("MaintenanceWindow", "aws-properties-iot-job-maintenancewindow") {
        duration_in_minutes("DurationInMinutes", i64);
        start_time("StartTime", String);
    }
    struct PresignedUrlConfig("PresignedUrlConfig", "aws-properties-iot-job-presignedurlconfig") {
        expires_in_sec("ExpiresInSec", i64);
        role_arn("RoleArn", String);
    }
    struct RateIncreaseCriteria("RateIncreaseCriteria", "aws-properties-iot-job-rateincreasecriteria") {
        number_of_notified_things("NumberOfNotifiedThings", i64);
        number_of_succeeded_things("NumberOfSucceededThings", i64);
    }
    struct RetryCriteria("RetryCriteria", "aws-properties-iot-job-retrycriteria") {
        failure_type("FailureType", String) [RetryCriteriaFailureType];
        number_of_retries("NumberOfRetries", i64);
    }
    struct SchedulingConfig("SchedulingConfig", "aws-properties-iot-job-schedulingconfig") {
        end_behavior("EndBehavior", String) [SchedulingConfigEndBehavior];
        end_time("EndTime", String);
        maintenance_windows("MaintenanceWindows", Vec<MaintenanceWindow>);
        start_time("StartTime", String);
    }
    struct TimeoutConfig("TimeoutConfig", "aws-properties-iot-job-timeoutconfig") {
        in_progress_timeout_in_minutes("InProgressTimeoutInMinutes", i64);
    }
    enum AbortCriteriaAction("AbortCriteriaAction", "aws-properties-iot-job-abortcriteria") {
        CANCEL("CANCEL");
    }
    enum AbortCriteriaFailureType("AbortCriteriaFailureType", "aws-properties-iot-job-abortcriteria") {
        ALL("ALL");
        FAILED("FAILED");
        REJECTED("REJECTED");
        TIMED_OUT("TIMED_OUT");
    }
    enum RetryCriteriaFailureType("RetryCriteriaFailureType", "aws-properties-iot-job-retrycriteria") {
        ALL("ALL");
        FAILED("FAILED");
        TIMED_OUT("TIMED_OUT");
    }
    enum SchedulingConfigEndBehavior("SchedulingConfigEndBehavior", "aws-properties-iot-job-schedulingconfig") {
        CANCEL("CANCEL");
        FORCE_CANCEL("FORCE_CANCEL");
        STOP_ROLLOUT("STOP_ROLLOUT");
    }
    enum TargetSelection("TargetSelection", "aws-resource-iot-job") {
        CONTINUOUS("CONTINUOUS");
        SNAPSHOT("SNAPSHOT");
    }
}

formwork::__resource! {
    mod job_template;
    type JobTemplate("AWS::IoT::JobTemplate", "aws-resource-iot-jobtemplate") {
        abort_config("AbortConfig", AbortConfig);
        description("Description", String);
        destination_package_versions("DestinationPackageVersions", Vec<String>);
        document("Document", String);
        document_source("DocumentSource", String);
        job_arn("JobArn", String);
        job_executions_retry_config("JobExecutionsRetryConfig", JobExecutionsRetryConfig);
        job_executions_rollout_config("JobExecutionsRolloutConfig", JobExecutionsRolloutConfig);
        job_template_id("JobTemplateId", String);
        maintenance_windows("MaintenanceWindows", Vec<MaintenanceWindow>);
        presigned_url_config("PresignedUrlConfig", PresignedUrlConfig);
        tags("Tags", Vec<Tag>);
        timeout_config("TimeoutConfig", TimeoutConfig);
    }
    attributes {
        arn("Arn", String);
    }
    struct AbortConfig("AbortConfig", "aws-properties-iot-jobtemplate-abortconfig") {
        criteria_list("CriteriaList", Vec<AbortCriteria>);
    }
    struct AbortCriteria("AbortCriteria", "aws-properties-iot-jobtemplate-abortcriteria") {
        action("Action", String) [Action];
        failure_type("FailureType", String) [FailureType];
        min_number_of_executed_things("MinNumberOfExecutedThings", i64);
        threshold_percentage("ThresholdPercentage", f64);
    }
    struct ExponentialRolloutRate("ExponentialRolloutRate", "aws-properties-iot-jobtemplate-exponentialrolloutrate") {
        base_rate_per_minute("BaseRatePerMinute", i64);
        increment_factor("IncrementFactor", f64);
        rate_increase_criteria("RateIncreaseCriteria", RateIncreaseCriteria);
    }
    struct JobExecutionsRetryConfig("JobExecutionsRetryConfig", "aws-properties-iot-jobtemplate-jobexecutionsretryconfig") {
        retry_criteria_list("RetryCriteriaList", Vec<RetryCriteria>);
    }
    struct JobExecutionsRolloutConfig("JobExecutionsRolloutConfig", "aws-properties-iot-jobtemplate-jobexecutionsrolloutconfig") {
        exponential_rollout_rate("ExponentialRolloutRate", ExponentialRolloutRate);
        maximum_per_minute("MaximumPerMinute", i64);
    }
    struct MaintenanceWindow("MaintenanceWindow", "aws-properties-iot-jobtemplate-maintenancewindow") {
        duration_in_minutes("DurationInMinutes", i64);
        start_time("StartTime", String);
    }
    struct PresignedUrlConfig("PresignedUrlConfig", "aws-properties-iot-jobtemplate-presignedurlconfig") {
        expires_in_sec("ExpiresInSec", i64);
        role_arn("RoleArn", String);
    }
    struct RateIncreaseCriteria("RateIncreaseCriteria", "aws-properties-iot-jobtemplate-rateincreasecriteria") {
        number_of_notified_things("NumberOfNotifiedThings", i64);
        number_of_succeeded_things("NumberOfSucceededThings", i64);
    }
    struct RetryCriteria("RetryCriteria", "aws-properties-iot-jobtemplate-retrycriteria") {
        failure_type("FailureType", String) [JobRetryFailureType];
        number_of_retries("NumberOfRetries", i64);
    }
    struct TimeoutConfig("TimeoutConfig", "aws-properties-iot-jobtemplate-timeoutconfig") {
        in_progress_timeout_in_minutes("InProgressTimeoutInMinutes", i64);
    }
    enum Action("Action", "aws-properties-iot-jobtemplate-abortcriteria") {
        CANCEL("CANCEL");
    }
    enum FailureType("FailureType", "aws-properties-iot-jobtemplate-abortcriteria") {
        ALL("ALL");
        FAILED("FAILED");
        REJECTED("REJECTED");
        TIMED_OUT("TIMED_OUT");
    }
    enum JobRetryFailureType("JobRetryFailureType", "aws-properties-iot-jobtemplate-retrycriteria") {
        ALL("ALL");
        FAILED("FAILED");
        TIMED_OUT("TIMED_OUT");
    }
}

formwork::__resource! {
    mod logging;
    type Logging("AWS::IoT::Logging", "aws-resource-iot-logging") {
        account_id("AccountId", String);
        default_log_level("DefaultLogLevel", String) [DefaultLogLevel];
        event_configurations("EventConfigurations", Vec<EventConfiguration>);
        role_arn("RoleArn", String);
    }
    attributes {
    }
    struct EventConfiguration("EventConfiguration", "aws-properties-iot-logging-eventconfiguration") {
        event_type("EventType", String);
        log_destination("LogDestination", String);
        log_level("LogLevel", String) [EventConfigurationLogLevel];
    }
    enum DefaultLogLevel("DefaultLogLevel", "aws-resource-iot-logging") {
        DEBUG("DEBUG");
        DISABLED("DISABLED");
        ERROR("ERROR");
        INFO("INFO");
        WARN("WARN");
    }
    enum EventConfigurationLogLevel("EventConfigurationLogLevel", "aws-properties-iot-logging-eventconfiguration") {
        DEBUG("DEBUG");
        DISABLED("DISABLED");
        ERROR("ERROR");
        INFO("INFO");
        WARN("WARN");
    }
}

formwork::__resource! {
    mod mitigation_action;
    type MitigationAction("AWS::IoT::MitigationAction", "aws-resource-iot-mitigationaction") {
        action_name("ActionName", String);
        action_params("ActionParams", ActionParams);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        mitigation_action_arn("MitigationActionArn", String);
        mitigation_action_id("MitigationActionId", String);
    }
    struct ActionParams("ActionParams", "aws-properties-iot-mitigationaction-actionparams") {
        add_things_to_thing_group_params("AddThingsToThingGroupParams", AddThingsToThingGroupParams);
        enable_iot_logging_params("EnableIoTLoggingParams", EnableIotLoggingParams);
        publish_finding_to_sns_params("PublishFindingToSnsParams", PublishFindingToSnsParams);
        replace_default_policy_version_params("ReplaceDefaultPolicyVersionParams", ReplaceDefaultPolicyVersionParams);
        update_ca_certificate_params("UpdateCACertificateParams", UpdateCaCertificateParams);
        update_device_certificate_params("UpdateDeviceCertificateParams", UpdateDeviceCertificateParams);
    }
    struct AddThingsToThingGroupParams("AddThingsToThingGroupParams", "aws-properties-iot-mitigationaction-addthingstothinggroupparams") {
        override_dynamic_groups("OverrideDynamicGroups", bool);
        thing_group_names("ThingGroupNames", Vec<String>);
    }
    struct EnableIotLoggingParams("EnableIoTLoggingParams", "aws-properties-iot-mitigationaction-enableiotloggingparams") {
        log_level("LogLevel", String) [EnableIotLoggingParamsLogLevel];
        role_arn_for_logging("RoleArnForLogging", String);
    }
    struct PublishFindingToSnsParams("PublishFindingToSnsParams", "aws-properties-iot-mitigationaction-publishfindingtosnsparams") {
        topic_arn("TopicArn", String);
    }
    struct ReplaceDefaultPolicyVersionParams("ReplaceDefaultPolicyVersionParams", "aws-properties-iot-mitigationaction-replacedefaultpolicyversionparams") {
        template_name("TemplateName", String) [ReplaceDefaultPolicyVersionParamsTemplateName];
    }
    struct UpdateCaCertificateParams("UpdateCACertificateParams", "aws-properties-iot-mitigationaction-updatecacertificateparams") {
        action("Action", String) [UpdateCaCertificateParamsAction];
    }
    struct UpdateDeviceCertificateParams("UpdateDeviceCertificateParams", "aws-properties-iot-mitigationaction-updatedevicecertificateparams") {
        action("Action", String) [UpdateDeviceCertificateParamsAction];
    }
    enum EnableIotLoggingParamsLogLevel("EnableIoTLoggingParamsLogLevel", "aws-properties-iot-mitigationaction-enableiotloggingparams") {
        DEBUG("DEBUG");
        ERROR("ERROR");
        INFO("INFO");
        UNSET_VALUE("UNSET_VALUE");
        WARN("WARN");
    }
    enum ReplaceDefaultPolicyVersionParamsTemplateName("ReplaceDefaultPolicyVersionParamsTemplateName", "aws-properties-iot-mitigationaction-replacedefaultpolicyversionparams") {
        BLANK_POLICY("BLANK_POLICY");
        UNSET_VALUE("UNSET_VALUE");
    }
    enum UpdateCaCertificateParamsAction("UpdateCACertificateParamsAction", "aws-properties-iot-mitigationaction-updatecacertificateparams") {
        DEACTIVATE("DEACTIVATE");
        UNSET_VALUE("UNSET_VALUE");
    }
    enum UpdateDeviceCertificateParamsAction("UpdateDeviceCertificateParamsAction", "aws-properties-iot-mitigationaction-updatedevicecertificateparams") {
        DEACTIVATE("DEACTIVATE");
        UNSET_VALUE("UNSET_VALUE");
    }
}

formwork::__resource! {
    mod ota_update;
    type OtaUpdate("AWS::IoT::OTAUpdate", "aws-resource-iot-otaupdate") {
        additional_parameters("AdditionalParameters", Map<String>);
        aws_job_abort_config("AwsJobAbortConfig", AwsJobAbortConfig);
        aws_job_executions_rollout_config("AwsJobExecutionsRolloutConfig", AwsJobExecutionsRolloutConfig);
        aws_job_presigned_url_config("AwsJobPresignedUrlConfig", AwsJobPresignedUrlConfig);
        aws_job_timeout_config("AwsJobTimeoutConfig", AwsJobTimeoutConfig);
        description("Description", String);
        files("Files", Vec<OtaUpdateFile>);
        ota_update_id("OtaUpdateId", String);
        protocols("Protocols", Vec<String>) [Protocols];
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        target_selection("TargetSelection", String) [TargetSelection];
        targets("Targets", Vec<String>);
    }
    attributes {
        creation_date("CreationDate", String);
        last_modified_date("LastModifiedDate", String);
        ota_update_arn("OtaUpdateArn", String);
        ota_update_status("OtaUpdateStatus", String);
    }
    struct AwsJobAbortConfig("AwsJobAbortConfig", "aws-properties-iot-otaupdate-awsjobabortconfig") {
        abort_criteria_list("AbortCriteriaList", Vec<AwsJobAbortCriteria>);
    }
    struct AwsJobAbortCriteria("AwsJobAbortCriteria", "aws-properties-iot-otaupdate-awsjobabortcriteria") {
        action("Action", String) [AwsJobAbortCriteriaAction];
        failure_type("FailureType", String) [AwsJobAbortCriteriaFailureType];
        min_number_of_executed_things("MinNumberOfExecutedThings", i64);
        threshold_percentage("ThresholdPercentage", f64);
    }
    struct AwsJobExecutionsRolloutConfig("AwsJobExecutionsRolloutConfig", "aws-properties-iot-otaupdate-awsjobexecutionsrolloutconfig") {
        exponential_rate("ExponentialRate", AwsJobExponentialRolloutRate);
        maximum_per_minute("MaximumPerMinute", i64);
    }
    struct AwsJobExponentialRolloutRate("AwsJobExponentialRolloutRate", "aws-properties-iot-otaupdate-awsjobexponentialrolloutrate") {
        base_rate_per_minute("BaseRatePerMinute", i64);
        increment_factor("IncrementFactor", f64);
        rate_increase_criteria("RateIncreaseCriteria", AwsJobRateIncreaseCriteria);
    }
    struct AwsJobPresignedUrlConfig("AwsJobPresignedUrlConfig", "aws-properties-iot-otaupdate-awsjobpresignedurlconfig") {
        expires_in_sec("ExpiresInSec", i64);
    }
    struct AwsJobRateIncreaseCriteria("AwsJobRateIncreaseCriteria", "aws-properties-iot-otaupdate-awsjobrateincreasecriteria") {
        number_of_notified_things("NumberOfNotifiedThings", i64);
        number_of_succeeded_things("NumberOfSucceededThings", i64);
    }
    struct AwsJobTimeoutConfig("AwsJobTimeoutConfig", "aws-properties-iot-otaupdate-awsjobtimeoutconfig") {
        in_progress_timeout_in_minutes("InProgressTimeoutInMinutes", i64);
    }
    struct CodeSigning("CodeSigning", "aws-properties-iot-otaupdate-codesigning") {
        aws_signer_job_id("AwsSignerJobId", String);
        custom_code_signing("CustomCodeSigning", CustomCodeSigning);
        start_signing_job_parameter("StartSigningJobParameter", StartSigningJobParameter);
    }
    struct CodeSigningCertificateChain("CodeSigningCertificateChain", "aws-properties-iot-otaupdate-codesigningcertificatechain") {
        certificate_name("CertificateName", String);
        inline_document("InlineDocument", String);
    }
    struct CodeSigningSignature("CodeSigningSignature", "aws-properties-iot-otaupdate-codesigningsignature") {
        inline_document("InlineDocument", String);
    }
    struct CustomCodeSigning("CustomCodeSigning", "aws-properties-iot-otaupdate-customcodesigning") {
        certificate_chain("CertificateChain", CodeSigningCertificateChain);
        hash_algorithm("HashAlgorithm", String);
        signature("Signature", CodeSigningSignature);
        signature_algorithm("SignatureAlgorithm", String);
    }
    struct Destination("Destination", "aws-properties-iot-otaupdate-destination") {
        s3_destination("S3Destination", S3Destination);
    }
    struct FileLocation("FileLocation", "aws-properties-iot-otaupdate-filelocation") {
        s3_location("S3Location", S3Location);
        stream("Stream", Stream);
    }
    struct OtaUpdateFile("OTAUpdateFile", "aws-properties-iot-otaupdate-otaupdatefile") {
        attributes("Attributes", Map<String>);
        code_signing("CodeSigning", CodeSigning);
        file_location("FileLocation", FileLocation);
        file_name("FileName", String);
        file_type("FileType", i64);
        file_version("FileVersion", String);
    }
    struct S3Destination("S3Destination", "aws-properties-iot-otaupdate-s3destination") {
        bucket("Bucket", String);
        prefix("Prefix", String);
    }
    struct S3Location("S3Location", "aws-properties-iot-otaupdate-s3location") {
        bucket("Bucket", String);
        key("Key", String);
        version("Version", String);
    }
    struct SigningProfileParameter("SigningProfileParameter", "aws-properties-iot-otaupdate-signingprofileparameter") {
        certificate_arn("CertificateArn", String);
        certificate_path_on_device("CertificatePathOnDevice", String);
        platform("Platform", String);
    }
    struct StartSigningJobParameter("StartSigningJobParameter", "aws-properties-iot-otaupdate-startsigningjobparameter") {
        destination("Destination", Destination);
        signing_profile_name("SigningProfileName", String);
        signing_profile_parameter("SigningProfileParameter", SigningProfileParameter);
    }
    struct Stream("Stream", "aws-properties-iot-otaupdate-stream") {
        file_id("FileId", i64);
        stream_id("StreamId", String);
    }
    enum AwsJobAbortCriteriaAction("AwsJobAbortCriteriaAction", "aws-properties-iot-otaupdate-awsjobabortcriteria") {
        CANCEL("CANCEL");
    }
    enum AwsJobAbortCriteriaFailureType("AwsJobAbortCriteriaFailureType", "aws-properties-iot-otaupdate-awsjobabortcriteria") {
        ALL("ALL");
        FAILED("FAILED");
        REJECTED("REJECTED");
        TIMED_OUT("TIMED_OUT");
    }
    enum Protocols("Protocols", "aws-resource-iot-otaupdate") {
        HTTP("HTTP");
        MQTT("MQTT");
    }
    enum TargetSelection("TargetSelection", "aws-resource-iot-otaupdate") {
        CONTINUOUS("CONTINUOUS");
        SNAPSHOT("SNAPSHOT");
    }
}

formwork::__resource! {
    mod policy;
    type Policy("AWS::IoT::Policy", "aws-resource-iot-policy") {
        policy_document("PolicyDocument", Json);
        policy_name("PolicyName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod policy_principal_attachment;
    type PolicyPrincipalAttachment("AWS::IoT::PolicyPrincipalAttachment", "aws-resource-iot-policyprincipalattachment") {
        policy_name("PolicyName", String);
        principal("Principal", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod provisioning_template;
    type ProvisioningTemplate("AWS::IoT::ProvisioningTemplate", "aws-resource-iot-provisioningtemplate") {
        description("Description", String);
        enabled("Enabled", bool);
        pre_provisioning_hook("PreProvisioningHook", ProvisioningHook);
        provisioning_role_arn("ProvisioningRoleArn", String);
        tags("Tags", Vec<Tag>);
        template_body("TemplateBody", String);
        template_name("TemplateName", String);
        template_type("TemplateType", String) [TemplateType];
    }
    attributes {
        template_arn("TemplateArn", String);
    }
    struct ProvisioningHook("ProvisioningHook", "aws-properties-iot-provisioningtemplate-provisioninghook") {
        payload_version("PayloadVersion", String);
        target_arn("TargetArn", String);
    }
    enum TemplateType("TemplateType", "aws-resource-iot-provisioningtemplate") {
        FLEET_PROVISIONING("FLEET_PROVISIONING");
        JITP("JITP");
    }
}

formwork::__resource! {
    mod resource_specific_logging;
    type ResourceSpecificLogging("AWS::IoT::ResourceSpecificLogging", "aws-resource-iot-resourcespecificlogging") {
        log_level("LogLevel", String) [LogLevel];
        target_name("TargetName", String);
        target_type("TargetType", String) [TargetType];
    }
    attributes {
        target_id("TargetId", String);
    }
    enum LogLevel("LogLevel", "aws-resource-iot-resourcespecificlogging") {
        DEBUG("DEBUG");
        DISABLED("DISABLED");
        ERROR("ERROR");
        INFO("INFO");
        WARN("WARN");
    }
    enum TargetType("TargetType", "aws-resource-iot-resourcespecificlogging") {
        CLIENT_ID("CLIENT_ID");
        EVENT_TYPE("EVENT_TYPE");
        PRINCIPAL_ID("PRINCIPAL_ID");
        SOURCE_IP("SOURCE_IP");
        THING_GROUP("THING_GROUP");
    }
}

formwork::__resource! {
    mod role_alias;
    type RoleAlias("AWS::IoT::RoleAlias", "aws-resource-iot-rolealias") {
        credential_duration_seconds("CredentialDurationSeconds", i64);
        role_alias("RoleAlias", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        role_alias_arn("RoleAliasArn", String);
    }
}

formwork::__resource! {
    mod scheduled_audit;
    type ScheduledAudit("AWS::IoT::ScheduledAudit", "aws-resource-iot-scheduledaudit") {
        day_of_month("DayOfMonth", String);
        day_of_week("DayOfWeek", String) [DayOfWeek];
        frequency("Frequency", String) [Frequency];
        scheduled_audit_name("ScheduledAuditName", String);
        tags("Tags", Vec<Tag>);
        target_check_names("TargetCheckNames", Vec<String>);
    }
    attributes {
        scheduled_audit_arn("ScheduledAuditArn", String);
    }
    enum DayOfWeek("DayOfWeek", "aws-resource-iot-scheduledaudit") {
        FRI("FRI");
        MON("MON");
        SAT("SAT");
        SUN("SUN");
        THU("THU");
        TUE("TUE");
        UNSET_VALUE("UNSET_VALUE");
        WED("WED");
    }
    enum Frequency("Frequency", "aws-resource-iot-scheduledaudit") {
        BIWEEKLY("BIWEEKLY");
        DAILY("DAILY");
        MONTHLY("MONTHLY");
        WEEKLY("WEEKLY");
    }
}

formwork::__resource! {
    mod security_profile;
    type SecurityProfile("AWS::IoT::SecurityProfile", "aws-resource-iot-securityprofile") {
        additional_metrics_to_retain_v2("AdditionalMetricsToRetainV2", Vec<MetricToRetain>);
        alert_targets("AlertTargets", Map<AlertTarget>);
        behaviors("Behaviors", Vec<Behavior>);
        metrics_export_config("MetricsExportConfig", MetricsExportConfig);
        security_profile_description("SecurityProfileDescription", String);
        security_profile_name("SecurityProfileName", String);
        tags("Tags", Vec<Tag>);
        target_arns("TargetArns", Vec<String>);
    }
    attributes {
        security_profile_arn("SecurityProfileArn", String);
    }
    struct AlertTarget("AlertTarget", "aws-properties-iot-securityprofile-alerttarget") {
        alert_target_arn("AlertTargetArn", String);
        role_arn("RoleArn", String);
    }
    struct Behavior("Behavior", "aws-properties-iot-securityprofile-behavior") {
        criteria("Criteria", BehaviorCriteria);
        export_metric("ExportMetric", bool);
        metric("Metric", String);
        metric_dimension("MetricDimension", MetricDimension);
        name("Name", String);
        suppress_alerts("SuppressAlerts", bool);
    }
    struct BehaviorCriteria("BehaviorCriteria", "aws-properties-iot-securityprofile-behaviorcriteria") {
        comparison_operator("ComparisonOperator", String) [BehaviorCriteriaComparisonOperator];
        consecutive_datapoints_to_alarm("ConsecutiveDatapointsToAlarm", i64);
        consecutive_datapoints_to_clear("ConsecutiveDatapointsToClear", i64);
        duration_seconds("DurationSeconds", i64);
        ml_detection_config("MlDetectionConfig", MachineLearningDetectionConfig);
        statistical_threshold("StatisticalThreshold", StatisticalThreshold);
        value("Value", MetricValue);
    }
    struct MachineLearningDetectionConfig("MachineLearningDetectionConfig", "aws-properties-iot-securityprofile-machinelearningdetectionconfig") {
        confidence_level("ConfidenceLevel", String) [MachineLearningDetectionConfigConfidenceLevel];
    }
    struct MetricDimension("MetricDimension", "aws-properties-iot-securityprofile-metricdimension") {
        dimension_name("DimensionName", String);
        operator("Operator", String) [MetricDimensionOperator];
    }
    struct MetricToRetain("MetricToRetain", "aws-properties-iot-securityprofile-metrictoretain") {
        export_metric("ExportMetric", bool);
        metric("Metric", String);
        metric_dimension("MetricDimension", MetricDimension);
    }
    struct MetricValue("MetricValue", "aws-properties-iot-securityprofile-metricvalue") {
        cidrs("Cidrs", Vec<String>);
        count("Count", String);
        number("Number", f64);
        numbers("Numbers", Vec<f64>);
        ports("Ports", Vec<i64>);
        strings("Strings", Vec<String>);
    }
    struct MetricsExportConfig("MetricsExportConfig", "aws-properties-iot-securityprofile-metricsexportconfig") {
        mqtt_topic("MqttTopic", String);
        role_arn("RoleArn", String);
    }
    struct StatisticalThreshold("StatisticalThreshold", "aws-properties-iot-securityprofile-statisticalthreshold") {
        statistic("Statistic", String) [StatisticalThresholdStatistic];
    }
    enum BehaviorCriteriaComparisonOperator("BehaviorCriteriaComparisonOperator", "aws-properties-iot-securityprofile-behaviorcriteria") {
        GREATER_THAN("greater-than");
        GREATER_THAN_EQUALS("greater-than-equals");
        IN_CIDR_SET("in-cidr-set");
        IN_PORT_SET("in-port-set");
        IN_SET("in-set");
        LESS_THAN("less-than");
        LESS_THAN_EQUALS("less-than-equals");
        NOT_IN_CIDR_SET("not-in-cidr-set");
        NOT_IN_PORT_SET("not-in-port-set");
        NOT_IN_SET("not-in-set");
    }
    enum MachineLearningDetectionConfigConfidenceLevel("MachineLearningDetectionConfigConfidenceLevel", "aws-properties-iot-securityprofile-machinelearningdetectionconfig") {
        HIGH("HIGH");
        LOW("LOW");
        MEDIUM("MEDIUM");
    }
    enum MetricDimensionOperator("MetricDimensionOperator", "aws-properties-iot-securityprofile-metricdimension") {
        IN("IN");
        NOT_IN("NOT_IN");
    }
    enum StatisticalThresholdStatistic("StatisticalThresholdStatistic", "aws-properties-iot-securityprofile-statisticalthreshold") {
        AVERAGE("Average");
        P0("p0");
        P0_01("p0.01");
        P0_1("p0.1");
        P1("p1");
        P10("p10");
        P100("p100");
        P50("p50");
        P90("p90");
        P99("p99");
        P99_9("p99.9");
        P99_99("p99.99");
    }
}

formwork::__resource! {
    mod software_package;
    type SoftwarePackage("AWS::IoT::SoftwarePackage", "aws-resource-iot-softwarepackage") {
        description("Description", String);
        package_name("PackageName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        package_arn("PackageArn", String);
    }
}

formwork::__resource! {
    mod software_package_version;
    type SoftwarePackageVersion("AWS::IoT::SoftwarePackageVersion", "aws-resource-iot-softwarepackageversion") {
        artifact("Artifact", PackageVersionArtifact);
        attributes("Attributes", Map<String>);
        description("Description", String);
        package_name("PackageName", String);
        recipe("Recipe", String);
        sbom("Sbom", Sbom);
        tags("Tags", Vec<Tag>);
        version_name("VersionName", String);
    }
    attributes {
        error_reason("ErrorReason", String);
        package_version_arn("PackageVersionArn", String);
        sbom_validation_status("SbomValidationStatus", String);
        status("Status", String);
    }
    struct PackageVersionArtifact("PackageVersionArtifact", "aws-properties-iot-softwarepackageversion-packageversionartifact") {
        s3_location("S3Location", S3Location);
    }
    struct S3Location("S3Location", "aws-properties-iot-softwarepackageversion-s3location") {
        bucket("Bucket", String);
        key("Key", String);
        version("Version", String);
    }
    struct Sbom("Sbom", "aws-properties-iot-softwarepackageversion-sbom") {
        s3_location("S3Location", S3Location);
    }
}

formwork::__resource! {
    mod stream;
    type Stream("AWS::IoT::Stream", "aws-resource-iot-stream") {
        description("Description", String);
        files("Files", Vec<StreamFile>);
        role_arn("RoleArn", String);
        stream_id("StreamId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        last_updated_at("LastUpdatedAt", String);
        stream_version("StreamVersion", i64);
    }
    struct S3Location("S3Location", "aws-properties-iot-stream-s3location") {
        bucket("Bucket", String);
        key("Key", String);
        version("Version", String);
    }
    struct StreamFile("StreamFile", "aws-properties-iot-stream-streamfile") {
        file_id("FileId", i64);
        s3_location("S3Location", S3Location);
    }
}

formwork::__resource! {
    mod thing;
    type Thing("AWS::IoT::Thing", "aws-resource-iot-thing") {
        attribute_payload("AttributePayload", AttributePayload);
        thing_name("ThingName", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct AttributePayload("AttributePayload", "aws-properties-iot-thing-attributepayload") {
        attributes("Attributes", Map<String>);
    }
}

formwork::__resource! {
    mod thing_group;
    type ThingGroup("AWS::IoT::ThingGroup", "aws-resource-iot-thinggroup") {
        parent_group_name("ParentGroupName", String);
        query_string("QueryString", String);
        tags("Tags", Vec<Tag>);
        thing_group_name("ThingGroupName", String);
        thing_group_properties("ThingGroupProperties", ThingGroupProperties);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct AttributePayload("AttributePayload", "aws-properties-iot-thinggroup-attributepayload") {
        attributes("Attributes", Map<String>);
    }
    struct ThingGroupProperties("ThingGroupProperties", "aws-properties-iot-thinggroup-thinggroupproperties") {
        attribute_payload("AttributePayload", AttributePayload);
        thing_group_description("ThingGroupDescription", String);
    }
}

formwork::__resource! {
    mod thing_principal_attachment;
    type ThingPrincipalAttachment("AWS::IoT::ThingPrincipalAttachment", "aws-resource-iot-thingprincipalattachment") {
        principal("Principal", String);
        thing_name("ThingName", String);
        thing_principal_type("ThingPrincipalType", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod thing_type;
    type ThingType("AWS::IoT::ThingType", "aws-resource-iot-thingtype") {
        deprecate_thing_type("DeprecateThingType", bool);
        tags("Tags", Vec<Tag>);
        thing_type_name("ThingTypeName", String);
        thing_type_properties("ThingTypeProperties", ThingTypeProperties);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct Mqtt5Configuration("Mqtt5Configuration", "aws-properties-iot-thingtype-mqtt5configuration") {
        propagating_attributes("PropagatingAttributes", Vec<PropagatingAttribute>);
    }
    struct PropagatingAttribute("PropagatingAttribute", "aws-properties-iot-thingtype-propagatingattribute") {
        connection_attribute("ConnectionAttribute", String) [PropagatingAttributeConnectionAttribute];
        thing_attribute("ThingAttribute", String);
        user_property_key("UserPropertyKey", String);
    }
    struct ThingTypeProperties("ThingTypeProperties", "aws-properties-iot-thingtype-thingtypeproperties") {
        mqtt5_configuration("Mqtt5Configuration", Mqtt5Configuration);
        searchable_attributes("SearchableAttributes", Vec<String>);
        thing_type_description("ThingTypeDescription", String);
    }
    enum PropagatingAttributeConnectionAttribute("PropagatingAttributeConnectionAttribute", "aws-properties-iot-thingtype-propagatingattribute") {
        IOT_CLIENT_ID("iot:ClientId");
        IOT_THING_THING_NAME("iot:Thing.ThingName");
    }
}

formwork::__resource! {
    mod topic_rule;
    type TopicRule("AWS::IoT::TopicRule", "aws-resource-iot-topicrule") {
        rule_name("RuleName", String);
        tags("Tags", Vec<Tag>);
        topic_rule_payload("TopicRulePayload", TopicRulePayload);
    }
    attributes {
        arn("Arn", String);
    }
    struct Action("Action", "aws-properties-iot-topicrule-action") {
        cloudwatch_alarm("CloudwatchAlarm", CloudwatchAlarmAction);
        cloudwatch_logs("CloudwatchLogs", CloudwatchLogsAction);
        cloudwatch_metric("CloudwatchMetric", CloudwatchMetricAction);
        dynamo_d_bv2("DynamoDBv2", DynamoDBv2Action);
        dynamo_db("DynamoDB", DynamoDbAction);
        elasticsearch("Elasticsearch", ElasticsearchAction);
        firehose("Firehose", FirehoseAction);
        http("Http", HttpAction);
        influx_db("InfluxDB", InfluxDbAction);
        iot_analytics("IotAnalytics", IotAnalyticsAction);
        iot_events("IotEvents", IotEventsAction);
        iot_site_wise("IotSiteWise", IotSiteWiseAction);
        kafka("Kafka", KafkaAction);
        kinesis("Kinesis", KinesisAction);
        lambda("Lambda", LambdaAction);
        location("Location", LocationAction);
        open_search("OpenSearch", OpenSearchAction);
        republish("Republish", RepublishAction);
        s3("S3", S3Action);
        sns("Sns", SnsAction);
        sqs("Sqs", SqsAction);
        step_functions("StepFunctions", StepFunctionsAction);
        timestream("Timestream", TimestreamAction);
    }
    struct AssetPropertyTimestamp("AssetPropertyTimestamp", "aws-properties-iot-topicrule-assetpropertytimestamp") {
        offset_in_nanos("OffsetInNanos", String);
        time_in_seconds("TimeInSeconds", String);
    }
    struct AssetPropertyValue("AssetPropertyValue", "aws-properties-iot-topicrule-assetpropertyvalue") {
        quality("Quality", String);
        timestamp("Timestamp", AssetPropertyTimestamp);
        value("Value", AssetPropertyVariant);
    }
    struct AssetPropertyVariant("AssetPropertyVariant", "aws-properties-iot-topicrule-assetpropertyvariant") {
        boolean_value("BooleanValue", String);
        double_value("DoubleValue", String);
        integer_value("IntegerValue", String);
        string_value("StringValue", String);
    }
    struct BatchConfig("BatchConfig", "aws-properties-iot-topicrule-batchconfig") {
        batch_across_topics("BatchAcrossTopics", bool);
        max_batch_open_ms("MaxBatchOpenMs", i64);
        max_batch_size("MaxBatchSize", i64);
        max_batch_size_bytes("MaxBatchSizeBytes", i64);
    }
    struct CloudwatchAlarmAction("CloudwatchAlarmAction", "aws-properties-iot-topicrule-cloudwatchalarmaction") {
        alarm_name("AlarmName", String);
        role_arn("RoleArn", String);
        state_reason("StateReason", String);
        state_value("StateValue", String);
    }
    struct CloudwatchLogsAction("CloudwatchLogsAction", "aws-properties-iot-topicrule-cloudwatchlogsaction") {
        batch_mode("BatchMode", bool);
        log_group_name("LogGroupName", String);
        role_arn("RoleArn", String);
    }
    struct CloudwatchMetricAction("CloudwatchMetricAction", "aws-properties-iot-topicrule-cloudwatchmetricaction") {
        metric_name("MetricName", String);
        metric_namespace("MetricNamespace", String);
        metric_timestamp("MetricTimestamp", String);
        metric_unit("MetricUnit", String);
        metric_value("MetricValue", String);
        role_arn("RoleArn", String);
    }
    struct DynamoDbAction("DynamoDBAction", "aws-properties-iot-topicrule-dynamodbaction") {
        hash_key_field("HashKeyField", String);
        hash_key_type("HashKeyType", String) [DynamoDbActionHashKeyType];
        hash_key_value("HashKeyValue", String);
        payload_field("PayloadField", String);
        range_key_field("RangeKeyField", String);
        range_key_type("RangeKeyType", String) [DynamoDbActionRangeKeyType];
        range_key_value("RangeKeyValue", String);
        role_arn("RoleArn", String);
        table_name("TableName", String);
    }
    struct DynamoDBv2Action("DynamoDBv2Action", "aws-properties-iot-topicrule-dynamodbv2action") {
        put_item("PutItem", PutItemInput);
        role_arn("RoleArn", String);
    }
    struct ElasticsearchAction("ElasticsearchAction", "aws-properties-iot-topicrule-elasticsearchaction") {
        endpoint("Endpoint", String);
        id("Id", String);
        index("Index", String);
        role_arn("RoleArn", String);
        r#type("Type", String);
    }
    struct FirehoseAction("FirehoseAction", "aws-properties-iot-topicrule-firehoseaction") {
        batch_mode("BatchMode", bool);
        delivery_stream_name("DeliveryStreamName", String);
        role_arn("RoleArn", String);
        separator("Separator", String);
    }
    struct HttpAction("HttpAction", "aws-properties-iot-topicrule-httpaction") {
        auth("Auth", HttpAuthorization);
        batch_config("BatchConfig", BatchConfig);
        confirmation_url("ConfirmationUrl", String);
        enable_batching("EnableBatching", bool);
        headers("Headers", Vec<HttpActionHeader>);
        url("Url", String);
    }
    struct HttpActionHeader("HttpActionHeader", "aws-properties-iot-topicrule-httpactionheader") {
        key("Key", String);
        value("Value", String);
    }
    struct HttpAuthorization("HttpAuthorization", "aws-properties-iot-topicrule-httpauthorization") {
        sigv4("Sigv4", SigV4Authorization);
    }
    struct InfluxDbAction("InfluxDBAction", "aws-properties-iot-topicrule-influxdbaction") {
        batch_config("BatchConfig", InfluxDbBatchConfig);
        database_name("DatabaseName", String);
        destination_arn("DestinationArn", String);
        organization("Organization", String);
        role_arn("RoleArn", String);
        table_name("TableName", String);
        tags("Tags", Map<String>);
        timestamp_unit("TimestampUnit", String) [InfluxDbActionTimestampUnit];
    }
    struct InfluxDbBatchConfig("InfluxDBBatchConfig", "aws-properties-iot-topicrule-influxdbbatchconfig") {
        batch_across_topics("BatchAcrossTopics", bool);
        max_batch_open_ms("MaxBatchOpenMs", i64);
        max_batch_size("MaxBatchSize", i64);
        max_batch_size_bytes("MaxBatchSizeBytes", i64);
    }
    struct IotAnalyticsAction("IotAnalyticsAction", "aws-properties-iot-topicrule-iotanalyticsaction") {
        batch_mode("BatchMode", bool);
        channel_name("ChannelName", String);
        role_arn("RoleArn", String);
    }
    struct IotEventsAction("IotEventsAction", "aws-properties-iot-topicrule-ioteventsaction") {
        batch_mode("BatchMode", bool);
        input_name("InputName", String);
        message_id("MessageId", String);
        role_arn("RoleArn", String);
    }
    struct IotSiteWiseAction("IotSiteWiseAction", "aws-properties-iot-topicrule-iotsitewiseaction") {
        put_asset_property_value_entries("PutAssetPropertyValueEntries", Vec<PutAssetPropertyValueEntry>);
        role_arn("RoleArn", String);
    }
    struct KafkaAction("KafkaAction", "aws-properties-iot-topicrule-kafkaaction") {
        client_properties("ClientProperties", Map<String>);
        destination_arn("DestinationArn", String);
        headers("Headers", Vec<KafkaActionHeader>);
        key("Key", String);
        partition("Partition", String);
        topic("Topic", String);
    }
    struct KafkaActionHeader("KafkaActionHeader", "aws-properties-iot-topicrule-kafkaactionheader") {
        key("Key", String);
        value("Value", String);
    }
    struct KinesisAction("KinesisAction", "aws-properties-iot-topicrule-kinesisaction") {
        partition_key("PartitionKey", String);
        role_arn("RoleArn", String);
        stream_name("StreamName", String);
    }
    struct LambdaAction("LambdaAction", "aws-properties-iot-topicrule-lambdaaction") {
        function_arn("FunctionArn", String);
    }
    struct LocationAction("LocationAction", "aws-properties-iot-topicrule-locationaction") {
        device_id("DeviceId", String);
        latitude("Latitude", String);
        longitude("Longitude", String);
        role_arn("RoleArn", String);
        timestamp("Timestamp", Timestamp);
        tracker_name("TrackerName", String);
    }
    struct OpenSearchAction("OpenSearchAction", "aws-properties-iot-topicrule-opensearchaction") {
        endpoint("Endpoint", String);
        id("Id", String);
        index("Index", String);
        role_arn("RoleArn", String);
        r#type("Type", String);
    }
    struct PutAssetPropertyValueEntry("PutAssetPropertyValueEntry", "aws-properties-iot-topicrule-putassetpropertyvalueentry") {
        asset_id("AssetId", String);
        entry_id("EntryId", String);
        property_alias("PropertyAlias", String);
        property_id("PropertyId", String);
        property_values("PropertyValues", Vec<AssetPropertyValue>);
    }
    struct PutItemInput("PutItemInput", "aws-properties-iot-topicrule-putiteminput") {
        table_name("TableName", String);
    }
    struct RepublishAction("RepublishAction", "aws-properties-iot-topicrule-republishaction") {
        headers("Headers", RepublishActionHeaders);
        qos("Qos", i64);
        role_arn("RoleArn", String);
        topic("Topic", String);
    }
    struct RepublishActionHeaders("RepublishActionHeaders", "aws-properties-iot-topicrule-republishactionheaders") {
        content_type("ContentType", String);
        correlation_data("CorrelationData", String);
        message_expiry("MessageExpiry", String);
        payload_format_indicator("PayloadFormatIndicator", String);
        response_topic("ResponseTopic", String);
        user_properties("UserProperties", Vec<UserProperty>);
    }
    struct S3Action("S3Action", "aws-properties-iot-topicrule-s3action") {
        bucket_name("BucketName", String);
        canned_acl("CannedAcl", String) [CannedAccessControlList];
        key("Key", String);
        role_arn("RoleArn", String);
    }
    struct SigV4Authorization("SigV4Authorization", "aws-properties-iot-topicrule-sigv4authorization") {
        role_arn("RoleArn", String);
        service_name("ServiceName", String);
        signing_region("SigningRegion", String);
    }
    struct SnsAction("SnsAction", "aws-properties-iot-topicrule-snsaction") {
        message_format("MessageFormat", String) [SnsActionMessageFormat];
        role_arn("RoleArn", String);
        target_arn("TargetArn", String);
    }
    struct SqsAction("SqsAction", "aws-properties-iot-topicrule-sqsaction") {
        queue_url("QueueUrl", String);
        role_arn("RoleArn", String);
        use_base64("UseBase64", bool);
    }
    struct StepFunctionsAction("StepFunctionsAction", "aws-properties-iot-topicrule-stepfunctionsaction") {
        execution_name_prefix("ExecutionNamePrefix", String);
        role_arn("RoleArn", String);
        state_machine_name("StateMachineName", String);
    }
    struct Timestamp("Timestamp", "aws-properties-iot-topicrule-timestamp") {
        unit("Unit", String);
        value("Value", String);
    }
    struct TimestreamAction("TimestreamAction", "aws-properties-iot-topicrule-timestreamaction") {
        database_name("DatabaseName", String);
        dimensions("Dimensions", Vec<TimestreamDimension>);
        role_arn("RoleArn", String);
        table_name("TableName", String);
        timestamp("Timestamp", TimestreamTimestamp);
    }
    struct TimestreamDimension("TimestreamDimension", "aws-properties-iot-topicrule-timestreamdimension") {
        name("Name", String);
        value("Value", String);
    }
    struct TimestreamTimestamp("TimestreamTimestamp", "aws-properties-iot-topicrule-timestreamtimestamp") {
        unit("Unit", String);
        value("Value", String);
    }
    struct TopicRulePayload("TopicRulePayload", "aws-properties-iot-topicrule-topicrulepayload") {
        actions("Actions", Vec<Action>);
        aws_iot_sql_version("AwsIotSqlVersion", String);
        description("Description", String);
        error_action("ErrorAction", Action);
        rule_disabled("RuleDisabled", bool);
        sql("Sql", String);
    }
    struct UserProperty("UserProperty", "aws-properties-iot-topicrule-userproperty") {
        key("Key", String);
        value("Value", String);
    }
    enum CannedAccessControlList("CannedAccessControlList", "aws-properties-iot-topicrule-s3action") {
        AUTHENTICATED_READ("authenticated-read");
        AWS_EXEC_READ("aws-exec-read");
        BUCKET_OWNER_FULL_CONTROL("bucket-owner-full-control");
        BUCKET_OWNER_READ("bucket-owner-read");
        LOG_DELIVERY_WRITE("log-delivery-write");
        PRIVATE("private");
        PUBLIC_READ("public-read");
        PUBLIC_READ_WRITE("public-read-write");
    }
    enum DynamoDbActionHashKeyType("DynamoDBActionHashKeyType", "aws-properties-iot-topicrule-dynamodbaction") {
        NUMBER("NUMBER");
        STRING("STRING");
    }
    enum DynamoDbActionRangeKeyType("DynamoDBActionRangeKeyType", "aws-properties-iot-topicrule-dynamodbaction") {
        NUMBER("NUMBER");
        STRING("STRING");
    }
    enum InfluxDbActionTimestampUnit("InfluxDBActionTimestampUnit", "aws-properties-iot-topicrule-influxdbaction") {
        MS("ms");
        NS("ns");
        S("s");
        US("us");
    }
    enum SnsActionMessageFormat("SnsActionMessageFormat", "aws-properties-iot-topicrule-snsaction") {
        JSON("JSON");
        RAW("RAW");
    }
}

formwork::__resource! {
    mod topic_rule_destination;
    type TopicRuleDestination("AWS::IoT::TopicRuleDestination", "aws-resource-iot-topicruledestination") {
        http_url_properties("HttpUrlProperties", HttpUrlDestinationSummary);
        influx_db_properties("InfluxDBProperties", InfluxDbDestinationProperties);
        status("Status", String) [TopicRuleDestinationStatus];
        vpc_properties("VpcProperties", VpcDestinationProperties);
    }
    attributes {
        arn("Arn", String);
        status_reason("StatusReason", String);
    }
    struct HttpUrlDestinationSummary("HttpUrlDestinationSummary", "aws-properties-iot-topicruledestination-httpurldestinationsummary") {
        confirmation_url("ConfirmationUrl", String);
    }
    struct InfluxDbDestinationProperties("InfluxDBDestinationProperties", "aws-properties-iot-topicruledestination-influxdbdestinationproperties") {
        endpoint("Endpoint", String);
        influx_db_version("InfluxDBVersion", String);
        secret_id("SecretId", String);
        secret_key("SecretKey", String);
        secret_type("SecretType", String);
    }
    struct VpcDestinationProperties("VpcDestinationProperties", "aws-properties-iot-topicruledestination-vpcdestinationproperties") {
        role_arn("RoleArn", String);
        security_groups("SecurityGroups", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_id("VpcId", String);
    }
    enum TopicRuleDestinationStatus("TopicRuleDestinationStatus", "aws-resource-iot-topicruledestination") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        ERROR("ERROR");
        IN_PROGRESS("IN_PROGRESS");
    }
}
