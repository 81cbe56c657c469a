// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod endpoint;
    type Endpoint("AWS::EMRContainers::Endpoint", "aws-resource-emrcontainers-endpoint") {
        configuration_overrides("ConfigurationOverrides", ConfigurationOverrides);
        execution_role_arn("ExecutionRoleArn", String);
        name("Name", String);
        release_label("ReleaseLabel", String);
        session_idle_timeout_in_minutes("SessionIdleTimeoutInMinutes", i64);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
        virtual_cluster_id("VirtualClusterId", String);
    }
    attributes {
        arn("Arn", String);
        auth_proxy_url("AuthProxyUrl", String);
        certificate_authority_certificate_arn("CertificateAuthority.CertificateArn", String);
        certificate_authority_certificate_data("CertificateAuthority.CertificateData", String);
        created_at("CreatedAt", String);
        failure_reason("FailureReason", String);
        id("Id", String);
        security_group("SecurityGroup", String);
        server_url("ServerUrl", String);
        state("State", String);
        state_details("StateDetails", String);
    }
    struct CloudWatchMonitoringConfiguration("CloudWatchMonitoringConfiguration", "aws-properties-emrcontainers-endpoint-cloudwatchmonitoringconfiguration") {
        log_group_name("LogGroupName", String);
        log_stream_name_prefix("LogStreamNamePrefix", String);
    }
    struct ConfigurationOverrides("ConfigurationOverrides", "aws-properties-emrcontainers-endpoint-configurationoverrides") {
        application_configuration("ApplicationConfiguration", Vec<EmreksConfiguration>);
        monitoring_configuration("MonitoringConfiguration", MonitoringConfiguration);
    }
    struct ContainerLogRotationConfiguration("ContainerLogRotationConfiguration", "aws-properties-emrcontainers-endpoint-containerlogrotationconfiguration") {
        max_files_to_keep("MaxFilesToKeep", i64);
        rotation_size("RotationSize", String);
    }
    struct EmreksConfiguration("EMREKSConfiguration", "aws-properties-emrcontainers-endpoint-emreksconfiguration") {
        classification("Classification", String);
        configurations("Configurations", Vec<EmreksConfiguration>);
        properties("Properties", Map<String>);
    }
    struct MonitoringConfiguration("MonitoringConfiguration", "aws-properties-emrcontainers-endpoint-monitoringconfiguration") {
        cloud_watch_monitoring_configuration("CloudWatchMonitoringConfiguration", CloudWatchMonitoringConfiguration);
        container_log_rotation_configuration("ContainerLogRotationConfiguration", ContainerLogRotationConfiguration);
        persistent_app_ui("PersistentAppUI", String) [MonitoringConfigurationPersistentAppUi];
        s3_monitoring_configuration("S3MonitoringConfiguration", S3MonitoringConfiguration);
    }
    struct S3MonitoringConfiguration("S3MonitoringConfiguration", "aws-properties-emrcontainers-endpoint-s3monitoringconfiguration") {
        log_uri("LogUri", String);
    }
    enum MonitoringConfigurationPersistentAppUi("MonitoringConfigurationPersistentAppUI", "aws-properties-emrcontainers-endpoint-monitoringconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod job_template;
    type JobTemplate("AWS::EMRContainers::JobTemplate", "aws-resource-emrcontainers-jobtemplate") {
        job_template_data("JobTemplateData", JobTemplateData);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        id("Id", String);
    }
    struct Configuration("Configuration", "aws-properties-emrcontainers-jobtemplate-configuration") {
        classification("Classification", String);
        configurations("Configurations", Vec<Configuration>);
        properties("Properties", Map<String>);
    }
    struct JobDriver("JobDriver", "aws-properties-emrcontainers-jobtemplate-jobdriver") {
        spark_sql_job_driver("SparkSqlJobDriver", SparkSqlJobDriver);
        spark_submit_job_driver("SparkSubmitJobDriver", SparkSubmitJobDriver);
    }
    struct JobTemplateData("JobTemplateData", "aws-properties-emrcontainers-jobtemplate-jobtemplatedata") {
        configuration_overrides("ConfigurationOverrides", ParametricConfigurationOverrides);
        execution_role_arn("ExecutionRoleArn", String);
        job_driver("JobDriver", JobDriver);
        job_tags("JobTags", Map<String>);
        parameter_configuration("ParameterConfiguration", Map<TemplateParameterConfiguration>);
        release_label("ReleaseLabel", String);
    }
    struct ParametricCloudWatchMonitoringConfiguration("ParametricCloudWatchMonitoringConfiguration", "aws-properties-emrcontainers-jobtemplate-parametriccloudwatchmonitoringconfiguration") {
        log_group_name("LogGroupName", String);
        log_stream_name_prefix("LogStreamNamePrefix", String);
    }
    struct ParametricConfigurationOverrides("ParametricConfigurationOverrides", "aws-properties-emrcontainers-jobtemplate-parametricconfigurationoverrides") {
        application_configuration("ApplicationConfiguration", Vec<Configuration>);
        monitoring_configuration("MonitoringConfiguration", ParametricMonitoringConfiguration);
    }
    struct ParametricMonitoringConfiguration("ParametricMonitoringConfiguration", "aws-properties-emrcontainers-jobtemplate-parametricmonitoringconfiguration") {
        cloud_watch_monitoring_configuration("CloudWatchMonitoringConfiguration", ParametricCloudWatchMonitoringConfiguration);
        persistent_app_ui("PersistentAppUI", String);
        s3_monitoring_configuration("S3MonitoringConfiguration", ParametricS3MonitoringConfiguration);
    }
    struct ParametricS3MonitoringConfiguration("ParametricS3MonitoringConfiguration", "aws-properties-emrcontainers-jobtemplate-parametrics3monitoringconfiguration") {
        log_uri("LogUri", String);
    }
    struct SparkSqlJobDriver("SparkSqlJobDriver", "aws-properties-emrcontainers-jobtemplate-sparksqljobdriver") {
        entry_point("EntryPoint", String);
        spark_sql_parameters("SparkSqlParameters", String);
    }
    struct SparkSubmitJobDriver("SparkSubmitJobDriver", "aws-properties-emrcontainers-jobtemplate-sparksubmitjobdriver") {
        entry_point("EntryPoint", String);
        entry_point_arguments("EntryPointArguments", Vec<String>);
        spark_submit_parameters("SparkSubmitParameters", String);
    }
    struct TemplateParameterConfiguration("TemplateParameterConfiguration", "aws-properties-emrcontainers-jobtemplate-templateparameterconfiguration") {
        default_value("DefaultValue", String);
        r#type("Type", String) [TemplateParameterConfigurationType];
    }
    enum TemplateParameterConfigurationType("TemplateParameterConfigurationType", "aws-properties-emrcontainers-jobtemplate-templateparameterconfiguration") {
        NUMBER("NUMBER");
        STRING("STRING");
    }
}

formwork::__resource! {
    mod security_configuration;
    type SecurityConfiguration("AWS::EMRContainers::SecurityConfiguration", "aws-resource-emrcontainers-securityconfiguration") {
        container_provider("ContainerProvider", ContainerProvider);
        name("Name", String);
        security_configuration_data("SecurityConfigurationData", SecurityConfigurationData);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct AtRestEncryptionConfiguration("AtRestEncryptionConfiguration", "aws-properties-emrcontainers-securityconfiguration-atrestencryptionconfiguration") {
        local_disk_encryption_configuration("LocalDiskEncryptionConfiguration", LocalDiskEncryptionConfiguration);
        s3_encryption_configuration("S3EncryptionConfiguration", S3EncryptionConfiguration);
    }
    struct AuthenticationConfiguration("AuthenticationConfiguration", "aws-properties-emrcontainers-securityconfiguration-authenticationconfiguration") {
        iam_configuration("IAMConfiguration", IamConfiguration);
        identity_center_configuration("IdentityCenterConfiguration", IdentityCenterConfiguration);
    }
    struct AuthorizationConfiguration("AuthorizationConfiguration", "aws-properties-emrcontainers-securityconfiguration-authorizationconfiguration") {
        lake_formation_configuration("LakeFormationConfiguration", LakeFormationConfiguration);
    }
    struct ContainerInfo("ContainerInfo", "aws-properties-emrcontainers-securityconfiguration-containerinfo") {
        eks_info("EksInfo", EksInfo);
    }
    struct ContainerProvider("ContainerProvider", "aws-properties-emrcontainers-securityconfiguration-containerprovider") {
        id("Id", String);
        info("Info", ContainerInfo);
        r#type("Type", String) [ContainerProviderType];
    }
    struct EksInfo("EksInfo", "aws-properties-emrcontainers-securityconfiguration-eksinfo") {
        namespace("Namespace", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-emrcontainers-securityconfiguration-encryptionconfiguration") {
        at_rest_encryption_configuration("AtRestEncryptionConfiguration", AtRestEncryptionConfiguration);
        in_transit_encryption_configuration("InTransitEncryptionConfiguration", InTransitEncryptionConfiguration);
    }
    struct IamConfiguration("IAMConfiguration", "aws-properties-emrcontainers-securityconfiguration-iamconfiguration") {
        system_role("SystemRole", String);
    }
    struct IdentityCenterConfiguration("IdentityCenterConfiguration", "aws-properties-emrcontainers-securityconfiguration-identitycenterconfiguration") {
        enable_identity_center("EnableIdentityCenter", bool);
        identity_center_application_assignment_required("IdentityCenterApplicationAssignmentRequired", bool);
        identity_center_instance_arn("IdentityCenterInstanceARN", String);
    }
    struct InTransitEncryptionConfiguration("InTransitEncryptionConfiguration", "aws-properties-emrcontainers-securityconfiguration-intransitencryptionconfiguration") {
        tls_certificate_configuration("TLSCertificateConfiguration", TlsCertificateConfiguration);
    }
    struct LakeFormationConfiguration("LakeFormationConfiguration", "aws-properties-emrcontainers-securityconfiguration-lakeformationconfiguration") {
        authorized_session_tag_value("AuthorizedSessionTagValue", String);
        query_access_control_enabled("QueryAccessControlEnabled", bool);
        query_engine_role_arn("QueryEngineRoleArn", String);
        secure_namespace_info("SecureNamespaceInfo", SecureNamespaceInfo);
    }
    struct LocalDiskEncryptionConfiguration("LocalDiskEncryptionConfiguration", "aws-properties-emrcontainers-securityconfiguration-localdiskencryptionconfiguration") {
        aws_kms_key_id("AwsKmsKeyId", String);
        encryption_key_provider_type("EncryptionKeyProviderType", String) [LocalDiskEncryptionConfigurationEncryptionKeyProviderType];
    }
    struct S3EncryptionConfiguration("S3EncryptionConfiguration", "aws-properties-emrcontainers-securityconfiguration-s3encryptionconfiguration") {
        encryption_option("EncryptionOption", String) [S3EncryptionConfigurationEncryptionOption];
        kms_key_id("KMSKeyId", String);
    }
    struct SecureNamespaceInfo("SecureNamespaceInfo", "aws-properties-emrcontainers-securityconfiguration-securenamespaceinfo") {
        cluster_id("ClusterId", String);
        namespace("Namespace", String);
    }
    struct SecurityConfigurationData("SecurityConfigurationData", "aws-properties-emrcontainers-securityconfiguration-securityconfigurationdata") {
        authentication_configuration("AuthenticationConfiguration", AuthenticationConfiguration);
        authorization_configuration("AuthorizationConfiguration", AuthorizationConfiguration);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
    }
    struct TlsCertificateConfiguration("TLSCertificateConfiguration", "aws-properties-emrcontainers-securityconfiguration-tlscertificateconfiguration") {
        certificate_provider_type("CertificateProviderType", String) [TlsCertificateConfigurationCertificateProviderType];
        private_key_secret_arn("PrivateKeySecretArn", String);
        public_key_secret_arn("PublicKeySecretArn", String);
    }
    enum ContainerProviderType("ContainerProviderType", "aws-properties-emrcontainers-securityconfiguration-containerprovider") {
        EKS("EKS");
    }
    enum LocalDiskEncryptionConfigurationEncryptionKeyProviderType("LocalDiskEncryptionConfigurationEncryptionKeyProviderType", "aws-properties-emrcontainers-securityconfiguration-localdiskencryptionconfiguration") {
        AWS_KMS("AwsKms");
    }
    enum S3EncryptionConfigurationEncryptionOption("S3EncryptionConfigurationEncryptionOption", "aws-properties-emrcontainers-securityconfiguration-s3encryptionconfiguration") {
        CSE_KMS("CSE-KMS");
        SSE_KMS("SSE-KMS");
        SSE_S3("SSE-S3");
    }
    enum TlsCertificateConfigurationCertificateProviderType("TLSCertificateConfigurationCertificateProviderType", "aws-properties-emrcontainers-securityconfiguration-tlscertificateconfiguration") {
        PEM("PEM");
    }
}

formwork::__resource! {
    mod virtual_cluster;
    type VirtualCluster("AWS::EMRContainers::VirtualCluster", "aws-resource-emrcontainers-virtualcluster") {
        container_provider("ContainerProvider", ContainerProvider);
        name("Name", String);
        security_configuration_id("SecurityConfigurationId", String);
        session_enabled("SessionEnabled", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct ContainerInfo("ContainerInfo", "aws-properties-emrcontainers-virtualcluster-containerinfo") {
        eks_info("EksInfo", EksInfo);
    }
    struct ContainerProvider("ContainerProvider", "aws-properties-emrcontainers-virtualcluster-containerprovider") {
        id("Id", String);
        info("Info", ContainerInfo);
        r#type("Type", String) [ContainerProviderType];
    }
    struct EksInfo("EksInfo", "aws-properties-emrcontainers-virtualcluster-eksinfo") {
        namespace("Namespace", String);
    }
    enum ContainerProviderType("ContainerProviderType", "aws-properties-emrcontainers-virtualcluster-containerprovider") {
        EKS("EKS");
    }
}
