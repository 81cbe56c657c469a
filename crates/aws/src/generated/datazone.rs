// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connection;
    type Connection("AWS::DataZone::Connection", "aws-resource-datazone-connection") {
        aws_location("AwsLocation", AwsLocation);
        configurations("Configurations", Vec<ConnectionConfiguration>);
        description("Description", String);
        domain_identifier("DomainIdentifier", String);
        enable_trusted_identity_propagation("EnableTrustedIdentityPropagation", bool);
        environment_identifier("EnvironmentIdentifier", String);
        name("Name", String);
        project_identifier("ProjectIdentifier", String);
        props("Props", ConnectionPropertiesInput);
        scope("Scope", String) [Scope];
    }
    attributes {
        connection_id("ConnectionId", String);
        domain_id("DomainId", String);
        domain_unit_id("DomainUnitId", String);
        environment_id("EnvironmentId", String);
        environment_user_role("EnvironmentUserRole", String);
        project_id("ProjectId", String);
        r#type("Type", String);
    }
    struct AmazonQPropertiesInput("AmazonQPropertiesInput", "aws-properties-datazone-connection-amazonqpropertiesinput") {
        auth_mode("AuthMode", String);
        is_enabled("IsEnabled", bool);
        profile_arn("ProfileArn", String);
    }
    struct AthenaPropertiesInput("AthenaPropertiesInput", "aws-properties-datazone-connection-athenapropertiesinput") {
        workgroup_name("WorkgroupName", String);
    }
    struct AuthenticationConfigurationInput("AuthenticationConfigurationInput", "aws-properties-datazone-connection-authenticationconfigurationinput") {
        authentication_type("AuthenticationType", String) [AuthenticationType];
        basic_authentication_credentials("BasicAuthenticationCredentials", BasicAuthenticationCredentials);
        custom_authentication_credentials("CustomAuthenticationCredentials", Map<String>);
        kms_key_arn("KmsKeyArn", String);
        oauth2_properties("OAuth2Properties", Oauth2Properties);
        secret_arn("SecretArn", String);
    }
    struct AuthorizationCodeProperties("AuthorizationCodeProperties", "aws-properties-datazone-connection-authorizationcodeproperties") {
        authorization_code("AuthorizationCode", String);
        redirect_uri("RedirectUri", String);
    }
    struct AwsLocation("AwsLocation", "aws-properties-datazone-connection-awslocation") {
        access_role("AccessRole", String);
        aws_account_id("AwsAccountId", String);
        aws_region("AwsRegion", String);
        iam_connection_id("IamConnectionId", String);
    }
    struct BasicAuthenticationCredentials("BasicAuthenticationCredentials", "aws-properties-datazone-connection-basicauthenticationcredentials") {
        password("Password", String);
        user_name("UserName", String);
    }
    struct ConnectionConfiguration("ConnectionConfiguration", "aws-properties-datazone-connection-connectionconfiguration") {
        classification("Classification", String);
        properties("Properties", Map<String>);
    }
    struct ConnectionPropertiesInput("ConnectionPropertiesInput", "aws-properties-datazone-connection-connectionpropertiesinput") {
        amazon_q_properties("AmazonQProperties", AmazonQPropertiesInput);
        athena_properties("AthenaProperties", AthenaPropertiesInput);
        glue_properties("GlueProperties", GluePropertiesInput);
        hyper_pod_properties("HyperPodProperties", HyperPodPropertiesInput);
        iam_properties("IamProperties", IamPropertiesInput);
        lakehouse_properties("LakehouseProperties", LakehousePropertiesInput);
        mlflow_properties("MlflowProperties", MlflowPropertiesInput);
        redshift_properties("RedshiftProperties", RedshiftPropertiesInput);
        s3_properties("S3Properties", S3PropertiesInput);
        spark_emr_properties("SparkEmrProperties", SparkEmrPropertiesInput);
        spark_glue_properties("SparkGlueProperties", SparkGluePropertiesInput);
        workflows_mwaa_properties("WorkflowsMwaaProperties", WorkflowsMwaaPropertiesInput);
        workflows_serverless_properties("WorkflowsServerlessProperties", Json);
    }
    struct GlueConnectionInput("GlueConnectionInput", "aws-properties-datazone-connection-glueconnectioninput") {
        athena_properties("AthenaProperties", Map<String>);
        authentication_configuration("AuthenticationConfiguration", AuthenticationConfigurationInput);
        connection_properties("ConnectionProperties", Map<String>);
        connection_type("ConnectionType", String);
        description("Description", String);
        match_criteria("MatchCriteria", String);
        name("Name", String);
        physical_connection_requirements("PhysicalConnectionRequirements", PhysicalConnectionRequirements);
        python_properties("PythonProperties", Map<String>);
        spark_properties("SparkProperties", Map<String>);
        validate_credentials("ValidateCredentials", bool);
        validate_for_compute_environments("ValidateForComputeEnvironments", Vec<String>);
    }
    struct GlueOauth2Credentials("GlueOAuth2Credentials", "aws-properties-datazone-connection-glueoauth2credentials") {
        access_token("AccessToken", String);
        jwt_token("JwtToken", String);
        refresh_token("RefreshToken", String);
        user_managed_client_application_client_secret("UserManagedClientApplicationClientSecret", String);
    }
    struct GluePropertiesInput("GluePropertiesInput", "aws-properties-datazone-connection-gluepropertiesinput") {
        glue_connection_input("GlueConnectionInput", GlueConnectionInput);
    }
    struct HyperPodPropertiesInput("HyperPodPropertiesInput", "aws-properties-datazone-connection-hyperpodpropertiesinput") {
        cluster_name("ClusterName", String);
    }
    struct IamPropertiesInput("IamPropertiesInput", "aws-properties-datazone-connection-iampropertiesinput") {
        glue_lineage_sync_enabled("GlueLineageSyncEnabled", bool);
        role_arn("RoleArn", String);
    }
    struct LakehousePropertiesInput("LakehousePropertiesInput", "aws-properties-datazone-connection-lakehousepropertiesinput") {
        glue_lineage_sync_enabled("GlueLineageSyncEnabled", bool);
    }
    struct LineageSyncSchedule("LineageSyncSchedule", "aws-properties-datazone-connection-lineagesyncschedule") {
        schedule("Schedule", String);
    }
    struct MlflowPropertiesInput("MlflowPropertiesInput", "aws-properties-datazone-connection-mlflowpropertiesinput") {
        tracking_server_arn("TrackingServerArn", String);
    }
    struct Oauth2ClientApplication("OAuth2ClientApplication", "aws-properties-datazone-connection-oauth2clientapplication") {
        aws_managed_client_application_reference("AWSManagedClientApplicationReference", String);
        user_managed_client_application_client_id("UserManagedClientApplicationClientId", String);
    }
    struct Oauth2Properties("OAuth2Properties", "aws-properties-datazone-connection-oauth2properties") {
        authorization_code_properties("AuthorizationCodeProperties", AuthorizationCodeProperties);
        oauth2_client_application("OAuth2ClientApplication", Oauth2ClientApplication);
        oauth2_credentials("OAuth2Credentials", GlueOauth2Credentials);
        oauth2_grant_type("OAuth2GrantType", String) [Oauth2GrantType];
        token_url("TokenUrl", String);
        token_url_parameters_map("TokenUrlParametersMap", Map<String>);
    }
    struct PhysicalConnectionRequirements("PhysicalConnectionRequirements", "aws-properties-datazone-connection-physicalconnectionrequirements") {
        availability_zone("AvailabilityZone", String);
        security_group_id_list("SecurityGroupIdList", Vec<String>);
        subnet_id("SubnetId", String);
        subnet_id_list("SubnetIdList", Vec<String>);
    }
    struct RedshiftCredentials("RedshiftCredentials", "aws-properties-datazone-connection-redshiftcredentials") {
        secret_arn("SecretArn", String);
        username_password("UsernamePassword", UsernamePassword);
    }
    struct RedshiftLineageSyncConfigurationInput("RedshiftLineageSyncConfigurationInput", "aws-properties-datazone-connection-redshiftlineagesyncconfigurationinput") {
        enabled("Enabled", bool);
        schedule("Schedule", LineageSyncSchedule);
    }
    struct RedshiftPropertiesInput("RedshiftPropertiesInput", "aws-properties-datazone-connection-redshiftpropertiesinput") {
        credentials("Credentials", RedshiftCredentials);
        database_name("DatabaseName", String);
        host("Host", String);
        lineage_sync("LineageSync", RedshiftLineageSyncConfigurationInput);
        port("Port", f64);
        storage("Storage", RedshiftStorageProperties);
    }
    struct RedshiftStorageProperties("RedshiftStorageProperties", "aws-properties-datazone-connection-redshiftstorageproperties") {
        cluster_name("ClusterName", String);
        workgroup_name("WorkgroupName", String);
    }
    struct S3PropertiesInput("S3PropertiesInput", "aws-properties-datazone-connection-s3propertiesinput") {
        register_s3_access_grant_location("RegisterS3AccessGrantLocation", bool);
        s3_access_grant_location_id("S3AccessGrantLocationId", String);
        s3_uri("S3Uri", String);
    }
    struct SparkEmrPropertiesInput("SparkEmrPropertiesInput", "aws-properties-datazone-connection-sparkemrpropertiesinput") {
        compute_arn("ComputeArn", String);
        instance_profile_arn("InstanceProfileArn", String);
        java_virtual_env("JavaVirtualEnv", String);
        log_uri("LogUri", String);
        managed_endpoint_arn("ManagedEndpointArn", String);
        python_virtual_env("PythonVirtualEnv", String);
        runtime_role("RuntimeRole", String);
        trusted_certificates_s3_uri("TrustedCertificatesS3Uri", String);
    }
    struct SparkGlueArgs("SparkGlueArgs", "aws-properties-datazone-connection-sparkglueargs") {
        connection("Connection", String);
    }
    struct SparkGluePropertiesInput("SparkGluePropertiesInput", "aws-properties-datazone-connection-sparkgluepropertiesinput") {
        additional_args("AdditionalArgs", SparkGlueArgs);
        glue_connection_name("GlueConnectionName", String);
        glue_version("GlueVersion", String);
        idle_timeout("IdleTimeout", f64);
        java_virtual_env("JavaVirtualEnv", String);
        number_of_workers("NumberOfWorkers", f64);
        python_virtual_env("PythonVirtualEnv", String);
        worker_type("WorkerType", String);
    }
    struct UsernamePassword("UsernamePassword", "aws-properties-datazone-connection-usernamepassword") {
        password("Password", String);
        username("Username", String);
    }
    struct WorkflowsMwaaPropertiesInput("WorkflowsMwaaPropertiesInput", "aws-properties-datazone-connection-workflowsmwaapropertiesinput") {
        mwaa_environment_name("MwaaEnvironmentName", String);
    }
    enum AuthenticationType("AuthenticationType", "aws-properties-datazone-connection-authenticationconfigurationinput") {
        BASIC("BASIC");
        CUSTOM("CUSTOM");
        OAUTH2("OAUTH2");
    }
    enum Oauth2GrantType("OAuth2GrantType", "aws-properties-datazone-connection-oauth2properties") {
        AUTHORIZATION_CODE("AUTHORIZATION_CODE");
        CLIENT_CREDENTIALS("CLIENT_CREDENTIALS");
        JWT_BEARER("JWT_BEARER");
    }
    enum Scope("Scope", "aws-resource-datazone-connection") {
        DOMAIN("DOMAIN");
        PROJECT("PROJECT");
    }
}

formwork::__resource! {
    mod data_source;
    type DataSource("AWS::DataZone::DataSource", "aws-resource-datazone-datasource") {
        asset_forms_input("AssetFormsInput", Vec<FormInput>);
        configuration("Configuration", DataSourceConfigurationInput);
        connection_identifier("ConnectionIdentifier", String);
        description("Description", String);
        domain_identifier("DomainIdentifier", String);
        enable_setting("EnableSetting", String) [EnableSetting];
        environment_identifier("EnvironmentIdentifier", String);
        name("Name", String);
        project_identifier("ProjectIdentifier", String);
        publish_on_import("PublishOnImport", bool);
        recommendation("Recommendation", RecommendationConfiguration);
        schedule("Schedule", ScheduleConfiguration);
        r#type("Type", String);
    }
    attributes {
        connection_id("ConnectionId", String);
        created_at("CreatedAt", String);
        domain_id("DomainId", String);
        environment_id("EnvironmentId", String);
        id("Id", String);
        last_run_asset_count("LastRunAssetCount", f64);
        last_run_at("LastRunAt", String);
        last_run_status("LastRunStatus", String);
        project_id("ProjectId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct DataSourceConfigurationInput("DataSourceConfigurationInput", "aws-properties-datazone-datasource-datasourceconfigurationinput") {
        glue_run_configuration("GlueRunConfiguration", GlueRunConfigurationInput);
        redshift_run_configuration("RedshiftRunConfiguration", RedshiftRunConfigurationInput);
        sage_maker_run_configuration("SageMakerRunConfiguration", SageMakerRunConfigurationInput);
    }
    struct FilterExpression("FilterExpression", "aws-properties-datazone-datasource-filterexpression") {
        expression("Expression", String);
        r#type("Type", String) [FilterExpressionType];
    }
    struct FormInput("FormInput", "aws-properties-datazone-datasource-forminput") {
        content("Content", String);
        form_name("FormName", String);
        type_identifier("TypeIdentifier", String);
        type_revision("TypeRevision", String);
    }
    struct GlueRunConfigurationInput("GlueRunConfigurationInput", "aws-properties-datazone-datasource-gluerunconfigurationinput") {
        auto_import_data_quality_result("AutoImportDataQualityResult", bool);
        catalog_name("CatalogName", String);
        data_access_role("DataAccessRole", String);
        relational_filter_configurations("RelationalFilterConfigurations", Vec<RelationalFilterConfiguration>);
    }
    struct RecommendationConfiguration("RecommendationConfiguration", "aws-properties-datazone-datasource-recommendationconfiguration") {
        enable_business_name_generation("EnableBusinessNameGeneration", bool);
    }
    struct RedshiftClusterStorage("RedshiftClusterStorage", "aws-properties-datazone-datasource-redshiftclusterstorage") {
        cluster_name("ClusterName", String);
    }
    struct RedshiftCredentialConfiguration("RedshiftCredentialConfiguration", "aws-properties-datazone-datasource-redshiftcredentialconfiguration") {
        secret_manager_arn("SecretManagerArn", String);
    }
    struct RedshiftRunConfigurationInput("RedshiftRunConfigurationInput", "aws-properties-datazone-datasource-redshiftrunconfigurationinput") {
        data_access_role("DataAccessRole", String);
        redshift_credential_configuration("RedshiftCredentialConfiguration", RedshiftCredentialConfiguration);
        redshift_storage("RedshiftStorage", RedshiftStorage);
        relational_filter_configurations("RelationalFilterConfigurations", Vec<RelationalFilterConfiguration>);
    }
    struct RedshiftServerlessStorage("RedshiftServerlessStorage", "aws-properties-datazone-datasource-redshiftserverlessstorage") {
        workgroup_name("WorkgroupName", String);
    }
    struct RedshiftStorage("RedshiftStorage", "aws-properties-datazone-datasource-redshiftstorage") {
        redshift_cluster_source("RedshiftClusterSource", RedshiftClusterStorage);
        redshift_serverless_source("RedshiftServerlessSource", RedshiftServerlessStorage);
    }
    struct RelationalFilterConfiguration("RelationalFilterConfiguration", "aws-properties-datazone-datasource-relationalfilterconfiguration") {
        database_name("DatabaseName", String);
        filter_expressions("FilterExpressions", Vec<FilterExpression>);
        schema_name("SchemaName", String);
    }
    struct SageMakerRunConfigurationInput("SageMakerRunConfigurationInput", "aws-properties-datazone-datasource-sagemakerrunconfigurationinput") {
        tracking_assets("TrackingAssets", Map<Vec<String>>);
    }
    struct ScheduleConfiguration("ScheduleConfiguration", "aws-properties-datazone-datasource-scheduleconfiguration") {
        schedule("Schedule", String);
        timezone("Timezone", String) [Timezone];
    }
    enum EnableSetting("EnableSetting", "aws-resource-datazone-datasource") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum FilterExpressionType("FilterExpressionType", "aws-properties-datazone-datasource-filterexpression") {
        EXCLUDE("EXCLUDE");
        INCLUDE("INCLUDE");
    }
    enum Timezone("Timezone", "aws-properties-datazone-datasource-scheduleconfiguration") {
        AFRICA_JOHANNESBURG("AFRICA_JOHANNESBURG");
        AMERICA_MONTREAL("AMERICA_MONTREAL");
        AMERICA_SAO_PAULO("AMERICA_SAO_PAULO");
        ASIA_BAHRAIN("ASIA_BAHRAIN");
        ASIA_BANGKOK("ASIA_BANGKOK");
        ASIA_CALCUTTA("ASIA_CALCUTTA");
        ASIA_DUBAI("ASIA_DUBAI");
        ASIA_HONG_KONG("ASIA_HONG_KONG");
        ASIA_JAKARTA("ASIA_JAKARTA");
        ASIA_KUALA_LUMPUR("ASIA_KUALA_LUMPUR");
        ASIA_SEOUL("ASIA_SEOUL");
        ASIA_SHANGHAI("ASIA_SHANGHAI");
        ASIA_SINGAPORE("ASIA_SINGAPORE");
        ASIA_TAIPEI("ASIA_TAIPEI");
        ASIA_TOKYO("ASIA_TOKYO");
        AUSTRALIA_MELBOURNE("AUSTRALIA_MELBOURNE");
        AUSTRALIA_SYDNEY("AUSTRALIA_SYDNEY");
        CANADA_CENTRAL("CANADA_CENTRAL");
        CET("CET");
        CST6CDT("CST6CDT");
        ETC_GMT("ETC_GMT");
        ETC_GMT0("ETC_GMT0");
        ETC_GMT_ADD_0("ETC_GMT_ADD_0");
        ETC_GMT_ADD_1("ETC_GMT_ADD_1");
        ETC_GMT_ADD_10("ETC_GMT_ADD_10");
        ETC_GMT_ADD_11("ETC_GMT_ADD_11");
        ETC_GMT_ADD_12("ETC_GMT_ADD_12");
        ETC_GMT_ADD_2("ETC_GMT_ADD_2");
        ETC_GMT_ADD_3("ETC_GMT_ADD_3");
        ETC_GMT_ADD_4("ETC_GMT_ADD_4");
        ETC_GMT_ADD_5("ETC_GMT_ADD_5");
        ETC_GMT_ADD_6("ETC_GMT_ADD_6");
        ETC_GMT_ADD_7("ETC_GMT_ADD_7");
        ETC_GMT_ADD_8("ETC_GMT_ADD_8");
        ETC_GMT_ADD_9("ETC_GMT_ADD_9");
        ETC_GMT_NEG_0("ETC_GMT_NEG_0");
        ETC_GMT_NEG_1("ETC_GMT_NEG_1");
        ETC_GMT_NEG_10("ETC_GMT_NEG_10");
        ETC_GMT_NEG_11("ETC_GMT_NEG_11");
        ETC_GMT_NEG_12("ETC_GMT_NEG_12");
        ETC_GMT_NEG_13("ETC_GMT_NEG_13");
        ETC_GMT_NEG_14("ETC_GMT_NEG_14");
        ETC_GMT_NEG_2("ETC_GMT_NEG_2");
        ETC_GMT_NEG_3("ETC_GMT_NEG_3");
        ETC_GMT_NEG_4("ETC_GMT_NEG_4");
        ETC_GMT_NEG_5("ETC_GMT_NEG_5");
        ETC_GMT_NEG_6("ETC_GMT_NEG_6");
        ETC_GMT_NEG_7("ETC_GMT_NEG_7");
        ETC_GMT_NEG_8("ETC_GMT_NEG_8");
        ETC_GMT_NEG_9("ETC_GMT_NEG_9");
        EUROPE_DUBLIN("EUROPE_DUBLIN");
        EUROPE_LONDON("EUROPE_LONDON");
        EUROPE_PARIS("EUROPE_PARIS");
        EUROPE_STOCKHOLM("EUROPE_STOCKHOLM");
        EUROPE_ZURICH("EUROPE_ZURICH");
        ISRAEL("ISRAEL");
        MEXICO_GENERAL("MEXICO_GENERAL");
        MST7MDT("MST7MDT");
        PACIFIC_AUCKLAND("PACIFIC_AUCKLAND");
        US_CENTRAL("US_CENTRAL");
        US_EASTERN("US_EASTERN");
        US_MOUNTAIN("US_MOUNTAIN");
        US_PACIFIC("US_PACIFIC");
        UTC("UTC");
    }
}

formwork::__resource! {
    mod domain;
    type Domain("AWS::DataZone::Domain", "aws-resource-datazone-domain") {
        description("Description", String);
        domain_execution_role("DomainExecutionRole", String);
        domain_version("DomainVersion", String) [DomainVersion];
        kms_key_identifier("KmsKeyIdentifier", String);
        name("Name", String);
        service_role("ServiceRole", String);
        single_sign_on("SingleSignOn", SingleSignOn);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        last_updated_at("LastUpdatedAt", String);
        managed_account_id("ManagedAccountId", String);
        portal_url("PortalUrl", String);
        root_domain_unit_id("RootDomainUnitId", String);
        status("Status", String);
    }
    struct SingleSignOn("SingleSignOn", "aws-properties-datazone-domain-singlesignon") {
        idc_instance_arn("IdcInstanceArn", String);
        r#type("Type", String) [AuthType];
        user_assignment("UserAssignment", String) [UserAssignment];
    }
    enum AuthType("AuthType", "aws-properties-datazone-domain-singlesignon") {
        DISABLED("DISABLED");
        IAM_IDC("IAM_IDC");
    }
    enum DomainVersion("DomainVersion", "aws-resource-datazone-domain") {
        V1("V1");
        V2("V2");
    }
    enum UserAssignment("UserAssignment", "aws-properties-datazone-domain-singlesignon") {
        AUTOMATIC("AUTOMATIC");
        MANUAL("MANUAL");
    }
}

formwork::__resource! {
    mod domain_unit;
    type DomainUnit("AWS::DataZone::DomainUnit", "aws-resource-datazone-domainunit") {
        description("Description", String);
        domain_identifier("DomainIdentifier", String);
        name("Name", String);
        parent_domain_unit_identifier("ParentDomainUnitIdentifier", String);
    }
    attributes {
        created_at("CreatedAt", String);
        domain_id("DomainId", String);
        id("Id", String);
        identifier("Identifier", String);
        last_updated_at("LastUpdatedAt", String);
        parent_domain_unit_id("ParentDomainUnitId", String);
    }
}

formwork::__resource! {
    mod environment;
    type Environment("AWS::DataZone::Environment", "aws-resource-datazone-environment") {
        deployment_order("DeploymentOrder", i64);
        description("Description", String);
        domain_identifier("DomainIdentifier", String);
        environment_account_identifier("EnvironmentAccountIdentifier", String);
        environment_account_region("EnvironmentAccountRegion", String);
        environment_blueprint_identifier("EnvironmentBlueprintIdentifier", String);
        environment_configuration_id("EnvironmentConfigurationId", String);
        environment_profile_identifier("EnvironmentProfileIdentifier", String);
        environment_role_arn("EnvironmentRoleArn", String);
        glossary_terms("GlossaryTerms", Vec<String>);
        name("Name", String);
        project_identifier("ProjectIdentifier", String);
        user_parameters("UserParameters", Vec<EnvironmentParameter>);
    }
    attributes {
        aws_account_id("AwsAccountId", String);
        aws_account_region("AwsAccountRegion", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        domain_id("DomainId", String);
        environment_blueprint_id("EnvironmentBlueprintId", String);
        environment_profile_id("EnvironmentProfileId", String);
        id("Id", String);
        project_id("ProjectId", String);
        provider("Provider", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct EnvironmentParameter("EnvironmentParameter", "aws-properties-datazone-environment-environmentparameter") {
        name("Name", String);
        value("Value", String);
    }
}

formwork::__resource! {
    mod environment_actions;
    type EnvironmentActions("AWS::DataZone::EnvironmentActions", "aws-resource-datazone-environmentactions") {
        description("Description", String);
        domain_identifier("DomainIdentifier", String);
        environment_identifier("EnvironmentIdentifier", String);
        identifier("Identifier", String);
        name("Name", String);
        parameters("Parameters", AwsConsoleLinkParameters);
    }
    attributes {
        domain_id("DomainId", String);
        environment_id("EnvironmentId", String);
        id("Id", String);
    }
    struct AwsConsoleLinkParameters("AwsConsoleLinkParameters", "aws-properties-datazone-environmentactions-awsconsolelinkparameters") {
        uri("Uri", String);
    }
}

formwork::__resource! {
    mod environment_blueprint_configuration;
    type EnvironmentBlueprintConfiguration("AWS::DataZone::EnvironmentBlueprintConfiguration", "aws-resource-datazone-environmentblueprintconfiguration") {
        domain_identifier("DomainIdentifier", String);
        enabled_regions("EnabledRegions", Vec<String>);
        environment_blueprint_identifier("EnvironmentBlueprintIdentifier", String);
        environment_role_permission_boundary("EnvironmentRolePermissionBoundary", String);
        global_parameters("GlobalParameters", Map<String>);
        manage_access_role_arn("ManageAccessRoleArn", String);
        provisioning_configurations("ProvisioningConfigurations", Vec<ProvisioningConfiguration>);
        provisioning_role_arn("ProvisioningRoleArn", String);
        regional_parameters("RegionalParameters", Vec<RegionalParameter>);
    }
    attributes {
        created_at("CreatedAt", String);
        domain_id("DomainId", String);
        environment_blueprint_id("EnvironmentBlueprintId", String);
        updated_at("UpdatedAt", String);
    }
    struct LakeFormationConfiguration("LakeFormationConfiguration", "aws-properties-datazone-environmentblueprintconfiguration-lakeformationconfiguration") {
        location_registration_exclude_s3_locations("LocationRegistrationExcludeS3Locations", Vec<String>);
        location_registration_role("LocationRegistrationRole", String);
    }
    struct ProvisioningConfiguration("ProvisioningConfiguration", "aws-properties-datazone-environmentblueprintconfiguration-provisioningconfiguration") {
        lake_formation_configuration("LakeFormationConfiguration", LakeFormationConfiguration);
    }
    struct RegionalParameter("RegionalParameter", "aws-properties-datazone-environmentblueprintconfiguration-regionalparameter") {
        parameters("Parameters", Map<String>);
        region("Region", String);
    }
}

formwork::__resource! {
    mod environment_profile;
    type EnvironmentProfile("AWS::DataZone::EnvironmentProfile", "aws-resource-datazone-environmentprofile") {
        aws_account_id("AwsAccountId", String);
        aws_account_region("AwsAccountRegion", String);
        description("Description", String);
        domain_identifier("DomainIdentifier", String);
        environment_blueprint_identifier("EnvironmentBlueprintIdentifier", String);
        name("Name", String);
        project_identifier("ProjectIdentifier", String);
        user_parameters("UserParameters", Vec<EnvironmentParameter>);
    }
    attributes {
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        domain_id("DomainId", String);
        environment_blueprint_id("EnvironmentBlueprintId", String);
        id("Id", String);
        project_id("ProjectId", String);
        updated_at("UpdatedAt", String);
    }
    struct EnvironmentParameter("EnvironmentParameter", "aws-properties-datazone-environmentprofile-environmentparameter") {
        name("Name", String);
        value("Value", String);
    }
}

formwork::__resource! {
    mod form_type;
    type FormType("AWS::DataZone::FormType", "aws-resource-datazone-formtype") {
        description("Description", String);
        domain_identifier("DomainIdentifier", String);
        model("Model", Model);
        name("Name", String);
        owning_project_identifier("OwningProjectIdentifier", String);
        status("Status", String) [Status];
    }
    attributes {
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        domain_id("DomainId", String);
        form_type_identifier("FormTypeIdentifier", String);
        owning_project_id("OwningProjectId", String);
        revision("Revision", String);
    }
    struct Model("Model", "aws-properties-datazone-formtype-model") {
        smithy("Smithy", String);
    }
    enum Status("Status", "aws-resource-datazone-formtype") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod group_profile;
    type GroupProfile("AWS::DataZone::GroupProfile", "aws-resource-datazone-groupprofile") {
        domain_identifier("DomainIdentifier", String);
        group_identifier("GroupIdentifier", String);
        group_type("GroupType", String) [GroupType];
        role_principal_arn("RolePrincipalArn", String);
        status("Status", String) [GroupProfileStatus];
    }
    attributes {
        domain_id("DomainId", String);
        group_name("GroupName", String);
        id("Id", String);
        role_principal_id("RolePrincipalId", String);
    }
    enum GroupProfileStatus("GroupProfileStatus", "aws-resource-datazone-groupprofile") {
        ASSIGNED("ASSIGNED");
        NOT_ASSIGNED("NOT_ASSIGNED");
    }
    enum GroupType("GroupType", "aws-resource-datazone-groupprofile") {
        DATAZONE_SSO_GROUP("DATAZONE_SSO_GROUP");
        IAM_ROLE_SESSION_GROUP("IAM_ROLE_SESSION_GROUP");
    }
}

formwork::__resource! {
    mod owner;
    type Owner("AWS::DataZone::Owner", "aws-resource-datazone-owner") {
        domain_identifier("DomainIdentifier", String);
        entity_identifier("EntityIdentifier", String);
        entity_type("EntityType", String) [EntityType];
        owner("Owner", OwnerProperties);
    }
    attributes {
        owner_identifier("OwnerIdentifier", String);
        owner_type("OwnerType", String);
    }
    struct OwnerGroupProperties("OwnerGroupProperties", "aws-properties-datazone-owner-ownergroupproperties") {
        group_identifier("GroupIdentifier", String);
    }
    struct OwnerProperties("OwnerProperties", "aws-properties-datazone-owner-ownerproperties") {
        group("Group", OwnerGroupProperties);
        user("User", OwnerUserProperties);
    }
    struct OwnerUserProperties("OwnerUserProperties", "aws-properties-datazone-owner-owneruserproperties") {
        user_identifier("UserIdentifier", String);
    }
    enum EntityType("EntityType", "aws-resource-datazone-owner") {
        DOMAIN_UNIT("DOMAIN_UNIT");
    }
}

formwork::__resource! {
    mod policy_grant;
    type PolicyGrant("AWS::DataZone::PolicyGrant", "aws-resource-datazone-policygrant") {
        detail("Detail", PolicyGrantDetail);
        domain_identifier("DomainIdentifier", String);
        entity_identifier("EntityIdentifier", String);
        entity_type("EntityType", String) [TargetEntityType];
        policy_type("PolicyType", String) [ManagedPolicyType];
        principal("Principal", PolicyGrantPrincipal);
    }
    attributes {
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        grant_id("GrantId", String);
    }
    struct AddToProjectMemberPoolPolicyGrantDetail("AddToProjectMemberPoolPolicyGrantDetail", "aws-properties-datazone-policygrant-addtoprojectmemberpoolpolicygrantdetail") {
        include_child_domain_units("IncludeChildDomainUnits", bool);
    }
    struct CreateAssetTypePolicyGrantDetail("CreateAssetTypePolicyGrantDetail", "aws-properties-datazone-policygrant-createassettypepolicygrantdetail") {
        include_child_domain_units("IncludeChildDomainUnits", bool);
    }
    struct CreateDomainUnitPolicyGrantDetail("CreateDomainUnitPolicyGrantDetail", "aws-properties-datazone-policygrant-createdomainunitpolicygrantdetail") {
        include_child_domain_units("IncludeChildDomainUnits", bool);
    }
    struct CreateEnvironmentProfilePolicyGrantDetail("CreateEnvironmentProfilePolicyGrantDetail", "aws-properties-datazone-policygrant-createenvironmentprofilepolicygrantdetail") {
        domain_unit_id("DomainUnitId", String);
    }
    struct CreateFormTypePolicyGrantDetail("CreateFormTypePolicyGrantDetail", "aws-properties-datazone-policygrant-createformtypepolicygrantdetail") {
        include_child_domain_units("IncludeChildDomainUnits", bool);
    }
    struct CreateGlossaryPolicyGrantDetail("CreateGlossaryPolicyGrantDetail", "aws-properties-datazone-policygrant-createglossarypolicygrantdetail") {
        include_child_domain_units("IncludeChildDomainUnits", bool);
    }
    struct CreateProjectFromProjectProfilePolicyGrantDetail("CreateProjectFromProjectProfilePolicyGrantDetail", "aws-properties-datazone-policygrant-createprojectfromprojectprofilepolicygrantdetail") {
        include_child_domain_units("IncludeChildDomainUnits", bool);
        project_profiles("ProjectProfiles", Vec<String>);
    }
    struct CreateProjectPolicyGrantDetail("CreateProjectPolicyGrantDetail", "aws-properties-datazone-policygrant-createprojectpolicygrantdetail") {
        include_child_domain_units("IncludeChildDomainUnits", bool);
    }
    struct DomainUnitFilterForProject("DomainUnitFilterForProject", "aws-properties-datazone-policygrant-domainunitfilterforproject") {
        domain_unit("DomainUnit", String);
        include_child_domain_units("IncludeChildDomainUnits", bool);
    }
    struct DomainUnitGrantFilter("DomainUnitGrantFilter", "aws-properties-datazone-policygrant-domainunitgrantfilter") {
        all_domain_units_grant_filter("AllDomainUnitsGrantFilter", Json);
    }
    struct DomainUnitPolicyGrantPrincipal("DomainUnitPolicyGrantPrincipal", "aws-properties-datazone-policygrant-domainunitpolicygrantprincipal") {
        domain_unit_designation("DomainUnitDesignation", String) [DomainUnitDesignation];
        domain_unit_grant_filter("DomainUnitGrantFilter", DomainUnitGrantFilter);
        domain_unit_identifier("DomainUnitIdentifier", String);
    }
    struct GroupPolicyGrantPrincipal("GroupPolicyGrantPrincipal", "aws-properties-datazone-policygrant-grouppolicygrantprincipal") {
        group_identifier("GroupIdentifier", String);
    }
    struct OverrideDomainUnitOwnersPolicyGrantDetail("OverrideDomainUnitOwnersPolicyGrantDetail", "aws-properties-datazone-policygrant-overridedomainunitownerspolicygrantdetail") {
        include_child_domain_units("IncludeChildDomainUnits", bool);
    }
    struct OverrideProjectOwnersPolicyGrantDetail("OverrideProjectOwnersPolicyGrantDetail", "aws-properties-datazone-policygrant-overrideprojectownerspolicygrantdetail") {
        include_child_domain_units("IncludeChildDomainUnits", bool);
    }
    struct PolicyGrantDetail("PolicyGrantDetail", "aws-properties-datazone-policygrant-policygrantdetail") {
        add_to_project_member_pool("AddToProjectMemberPool", AddToProjectMemberPoolPolicyGrantDetail);
        create_asset_type("CreateAssetType", CreateAssetTypePolicyGrantDetail);
        create_domain_unit("CreateDomainUnit", CreateDomainUnitPolicyGrantDetail);
        create_environment("CreateEnvironment", Json);
        create_environment_from_blueprint("CreateEnvironmentFromBlueprint", Json);
        create_environment_profile("CreateEnvironmentProfile", CreateEnvironmentProfilePolicyGrantDetail);
        create_form_type("CreateFormType", CreateFormTypePolicyGrantDetail);
        create_glossary("CreateGlossary", CreateGlossaryPolicyGrantDetail);
        create_project("CreateProject", CreateProjectPolicyGrantDetail);
        create_project_from_project_profile("CreateProjectFromProjectProfile", CreateProjectFromProjectProfilePolicyGrantDetail);
        delegate_create_environment_profile("DelegateCreateEnvironmentProfile", Json);
        override_domain_unit_owners("OverrideDomainUnitOwners", OverrideDomainUnitOwnersPolicyGrantDetail);
        override_project_owners("OverrideProjectOwners", OverrideProjectOwnersPolicyGrantDetail);
    }
    struct PolicyGrantPrincipal("PolicyGrantPrincipal", "aws-properties-datazone-policygrant-policygrantprincipal") {
        domain_unit("DomainUnit", DomainUnitPolicyGrantPrincipal);
        group("Group", GroupPolicyGrantPrincipal);
        project("Project", ProjectPolicyGrantPrincipal);
        user("User", UserPolicyGrantPrincipal);
    }
    struct ProjectGrantFilter("ProjectGrantFilter", "aws-properties-datazone-policygrant-projectgrantfilter") {
        domain_unit_filter("DomainUnitFilter", DomainUnitFilterForProject);
    }
    struct ProjectPolicyGrantPrincipal("ProjectPolicyGrantPrincipal", "aws-properties-datazone-policygrant-projectpolicygrantprincipal") {
        project_designation("ProjectDesignation", String);
        project_grant_filter("ProjectGrantFilter", ProjectGrantFilter);
        project_identifier("ProjectIdentifier", String);
        user_created_designation_id("UserCreatedDesignationId", String);
    }
    struct UserPolicyGrantPrincipal("UserPolicyGrantPrincipal", "aws-properties-datazone-policygrant-userpolicygrantprincipal") {
        all_users_grant_filter("AllUsersGrantFilter", Json);
        user_identifier("UserIdentifier", String);
    }
    enum DomainUnitDesignation("DomainUnitDesignation", "aws-properties-datazone-policygrant-domainunitpolicygrantprincipal") {
        OWNER("OWNER");
    }
    enum ManagedPolicyType("ManagedPolicyType", "aws-resource-datazone-policygrant") {
        ADD_TO_PROJECT_MEMBER_POOL("ADD_TO_PROJECT_MEMBER_POOL");
        CREATE_ASSET_TYPE("CREATE_ASSET_TYPE");
        CREATE_DOMAIN_UNIT("CREATE_DOMAIN_UNIT");
        CREATE_ENVIRONMENT("CREATE_ENVIRONMENT");
        CREATE_ENVIRONMENT_FROM_BLUEPRINT("CREATE_ENVIRONMENT_FROM_BLUEPRINT");
        CREATE_ENVIRONMENT_PROFILE("CREATE_ENVIRONMENT_PROFILE");
        CREATE_FORM_TYPE("CREATE_FORM_TYPE");
        CREATE_GLOSSARY("CREATE_GLOSSARY");
        CREATE_PROJECT("CREATE_PROJECT");
        CREATE_PROJECT_FROM_PROJECT_PROFILE("CREATE_PROJECT_FROM_PROJECT_PROFILE");
        DELEGATE_CREATE_ENVIRONMENT_PROFILE("DELEGATE_CREATE_ENVIRONMENT_PROFILE");
        OVERRIDE_DOMAIN_UNIT_OWNERS("OVERRIDE_DOMAIN_UNIT_OWNERS");
        OVERRIDE_PROJECT_OWNERS("OVERRIDE_PROJECT_OWNERS");
    }
    enum TargetEntityType("TargetEntityType", "aws-resource-datazone-policygrant") {
        ASSET_TYPE("ASSET_TYPE");
        DOMAIN_UNIT("DOMAIN_UNIT");
        ENVIRONMENT_BLUEPRINT_CONFIGURATION("ENVIRONMENT_BLUEPRINT_CONFIGURATION");
        ENVIRONMENT_PROFILE("ENVIRONMENT_PROFILE");
    }
}

formwork::__resource! {
    mod project;
    type Project("AWS::DataZone::Project", "aws-resource-datazone-project") {
        description("Description", String);
        domain_identifier("DomainIdentifier", String);
        domain_unit_id("DomainUnitId", String);
        glossary_terms("GlossaryTerms", Vec<String>);
        membership_assignments("MembershipAssignments", Vec<ProjectMembershipAssignment>);
        name("Name", String);
        project_category("ProjectCategory", String);
        project_execution_role("ProjectExecutionRole", String);
        project_profile_id("ProjectProfileId", String);
        project_profile_version("ProjectProfileVersion", String);
        resource_tags("ResourceTags", Vec<Tag>);
        user_parameters("UserParameters", Vec<EnvironmentConfigurationUserParameter>);
    }
    attributes {
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        domain_id("DomainId", String);
        id("Id", String);
        last_updated_at("LastUpdatedAt", String);
        project_status("ProjectStatus", String);
    }
    struct EnvironmentConfigurationUserParameter("EnvironmentConfigurationUserParameter", "aws-properties-datazone-project-environmentconfigurationuserparameter") {
        environment_configuration_name("EnvironmentConfigurationName", String);
        environment_id("EnvironmentId", String);
        environment_parameters("EnvironmentParameters", Vec<EnvironmentParameter>);
    }
    struct EnvironmentParameter("EnvironmentParameter", "aws-properties-datazone-project-environmentparameter") {
        name("Name", String);
        value("Value", String);
    }
    struct Member("Member", "aws-properties-datazone-project-member") {
        group_identifier("GroupIdentifier", String);
        user_identifier("UserIdentifier", String);
    }
    struct ProjectMembershipAssignment("ProjectMembershipAssignment", "aws-properties-datazone-project-projectmembershipassignment") {
        designation("Designation", String);
        member("Member", Member);
        user_created_designation_id("UserCreatedDesignationId", String);
    }
}

formwork::__resource! {
    mod project_membership;
    type ProjectMembership("AWS::DataZone::ProjectMembership", "aws-resource-datazone-projectmembership") {
        designation("Designation", String);
        domain_identifier("DomainIdentifier", String);
        member("Member", Member);
        project_identifier("ProjectIdentifier", String);
        user_created_designation_id("UserCreatedDesignationId", String);
    }
    attributes {
        member_identifier("MemberIdentifier", String);
        member_identifier_type("MemberIdentifierType", String);
    }
    struct Member("Member", "aws-properties-datazone-projectmembership-member") {
        group_identifier("GroupIdentifier", String);
        user_identifier("UserIdentifier", String);
    }
}

formwork::__resource! {
    mod project_profile;
    type ProjectProfile("AWS::DataZone::ProjectProfile", "aws-resource-datazone-projectprofile") {
        allow_custom_project_resource_tags("AllowCustomProjectResourceTags", bool);
        description("Description", String);
        domain_identifier("DomainIdentifier", String);
        domain_unit_identifier("DomainUnitIdentifier", String);
        environment_configurations("EnvironmentConfigurations", Vec<EnvironmentConfiguration>);
        name("Name", String);
        project_resource_tags("ProjectResourceTags", Vec<ResourceTagParameter>);
        project_resource_tags_description("ProjectResourceTagsDescription", String);
        status("Status", String) [Status];
        use_default_configurations("UseDefaultConfigurations", bool);
    }
    attributes {
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        domain_id("DomainId", String);
        domain_unit_id("DomainUnitId", String);
        id("Id", String);
        identifier("Identifier", String);
        last_updated_at("LastUpdatedAt", String);
    }
    struct AwsAccount("AwsAccount", "aws-properties-datazone-projectprofile-awsaccount") {
        aws_account_id("AwsAccountId", String);
    }
    struct EnvironmentConfiguration("EnvironmentConfiguration", "aws-properties-datazone-projectprofile-environmentconfiguration") {
        aws_account("AwsAccount", AwsAccount);
        aws_region("AwsRegion", Region);
        configuration_parameters("ConfigurationParameters", EnvironmentConfigurationParametersDetails);
        deployment_mode("DeploymentMode", String) [DeploymentMode];
        deployment_order("DeploymentOrder", f64);
        description("Description", String);
        environment_blueprint_id("EnvironmentBlueprintId", String);
        environment_configuration_id("EnvironmentConfigurationId", String);
        name("Name", String);
    }
    struct EnvironmentConfigurationParameter("EnvironmentConfigurationParameter", "aws-properties-datazone-projectprofile-environmentconfigurationparameter") {
        is_editable("IsEditable", bool);
        name("Name", String);
        value("Value", String);
    }
    struct EnvironmentConfigurationParametersDetails("EnvironmentConfigurationParametersDetails", "aws-properties-datazone-projectprofile-environmentconfigurationparametersdetails") {
        parameter_overrides("ParameterOverrides", Vec<EnvironmentConfigurationParameter>);
        resolved_parameters("ResolvedParameters", Vec<EnvironmentConfigurationParameter>);
        ssm_path("SsmPath", String);
    }
    struct Region("Region", "aws-properties-datazone-projectprofile-region") {
        region_name("RegionName", String);
    }
    struct ResourceTagParameter("ResourceTagParameter", "aws-properties-datazone-projectprofile-resourcetagparameter") {
        is_value_editable("IsValueEditable", bool);
        key("Key", String);
        value("Value", String);
    }
    enum DeploymentMode("DeploymentMode", "aws-properties-datazone-projectprofile-environmentconfiguration") {
        ON_CREATE("ON_CREATE");
        ON_DEMAND("ON_DEMAND");
    }
    enum Status("Status", "aws-resource-datazone-projectprofile") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod subscription_target;
    type SubscriptionTarget("AWS::DataZone::SubscriptionTarget", "aws-resource-datazone-subscriptiontarget") {
        applicable_asset_types("ApplicableAssetTypes", Vec<String>);
        authorized_principals("AuthorizedPrincipals", Vec<String>);
        domain_identifier("DomainIdentifier", String);
        environment_identifier("EnvironmentIdentifier", String);
        manage_access_role("ManageAccessRole", String);
        name("Name", String);
        provider("Provider", String);
        subscription_target_config("SubscriptionTargetConfig", Vec<SubscriptionTargetForm>);
        r#type("Type", String);
    }
    attributes {
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        domain_id("DomainId", String);
        environment_id("EnvironmentId", String);
        id("Id", String);
        project_id("ProjectId", String);
        updated_at("UpdatedAt", String);
        updated_by("UpdatedBy", String);
    }
    struct SubscriptionTargetForm("SubscriptionTargetForm", "aws-properties-datazone-subscriptiontarget-subscriptiontargetform") {
        content("Content", String);
        form_name("FormName", String);
    }
}

formwork::__resource! {
    mod user_profile;
    type UserProfile("AWS::DataZone::UserProfile", "aws-resource-datazone-userprofile") {
        domain_identifier("DomainIdentifier", String);
        session_name("SessionName", String);
        status("Status", String) [UserProfileStatus];
        user_identifier("UserIdentifier", String);
        user_type("UserType", String) [UserType];
    }
    attributes {
        details_iam_arn("Details.Iam.Arn", String);
        details_iam_group_profile_id("Details.Iam.GroupProfileId", String);
        details_iam_session_name("Details.Iam.SessionName", String);
        details_sso_first_name("Details.Sso.FirstName", String);
        details_sso_last_name("Details.Sso.LastName", String);
        details_sso_username("Details.Sso.Username", String);
        domain_id("DomainId", String);
        id("Id", String);
        r#type("Type", String);
    }
    enum UserProfileStatus("UserProfileStatus", "aws-resource-datazone-userprofile") {
        ACTIVATED("ACTIVATED");
        ASSIGNED("ASSIGNED");
        DEACTIVATED("DEACTIVATED");
        NOT_ASSIGNED("NOT_ASSIGNED");
    }
    enum UserType("UserType", "aws-resource-datazone-userprofile") {
        IAM_ROLE("IAM_ROLE");
        IAM_ROLE_SESSION("IAM_ROLE_SESSION");
        IAM_USER("IAM_USER");
        SSO_USER("SSO_USER");
    }
}
