// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::AppConfig::Application", "aws-resource-appconfig-application") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        application_id("ApplicationId", String);
    }
}

formwork::__resource! {
    mod configuration_profile;
    type ConfigurationProfile("AWS::AppConfig::ConfigurationProfile", "aws-resource-appconfig-configurationprofile") {
        application_id("ApplicationId", String);
        deletion_protection_check("DeletionProtectionCheck", String) [DeletionProtectionCheck];
        description("Description", String);
        kms_key_identifier("KmsKeyIdentifier", String);
        location_uri("LocationUri", String);
        name("Name", String);
        retrieval_role_arn("RetrievalRoleArn", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
        validators("Validators", Vec<Validators>);
    }
    attributes {
        configuration_profile_id("ConfigurationProfileId", String);
        kms_key_arn("KmsKeyArn", String);
    }
    struct Validators("Validators", "aws-properties-appconfig-configurationprofile-validators") {
        content("Content", String);
        r#type("Type", String) [ValidatorsType];
    }
    enum DeletionProtectionCheck("DeletionProtectionCheck", "aws-resource-appconfig-configurationprofile") {
        ACCOUNT_DEFAULT("ACCOUNT_DEFAULT");
        APPLY("APPLY");
        BYPASS("BYPASS");
    }
    enum ValidatorsType("ValidatorsType", "aws-properties-appconfig-configurationprofile-validators") {
        JSON_SCHEMA("JSON_SCHEMA");
        LAMBDA("LAMBDA");
    }
}

formwork::__resource! {
    mod deployment;
    type Deployment("AWS::AppConfig::Deployment", "aws-resource-appconfig-deployment") {
        application_id("ApplicationId", String);
        configuration_profile_id("ConfigurationProfileId", String);
        configuration_version("ConfigurationVersion", String);
        deployment_strategy_id("DeploymentStrategyId", String);
        description("Description", String);
        dynamic_extension_parameters("DynamicExtensionParameters", Vec<DynamicExtensionParameters>);
        environment_id("EnvironmentId", String);
        kms_key_identifier("KmsKeyIdentifier", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        deployment_number("DeploymentNumber", String);
        state("State", String);
    }
    struct DynamicExtensionParameters("DynamicExtensionParameters", "aws-properties-appconfig-deployment-dynamicextensionparameters") {
        extension_reference("ExtensionReference", String);
        parameter_name("ParameterName", String);
        parameter_value("ParameterValue", String);
    }
}

formwork::__resource! {
    mod deployment_strategy;
    type DeploymentStrategy("AWS::AppConfig::DeploymentStrategy", "aws-resource-appconfig-deploymentstrategy") {
        deployment_duration_in_minutes("DeploymentDurationInMinutes", f64);
        description("Description", String);
        final_bake_time_in_minutes("FinalBakeTimeInMinutes", f64);
        growth_factor("GrowthFactor", f64);
        growth_type("GrowthType", String) [GrowthType];
        name("Name", String);
        replicate_to("ReplicateTo", String) [ReplicateTo];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    enum GrowthType("GrowthType", "aws-resource-appconfig-deploymentstrategy") {
        EXPONENTIAL("EXPONENTIAL");
        LINEAR("LINEAR");
    }
    enum ReplicateTo("ReplicateTo", "aws-resource-appconfig-deploymentstrategy") {
        NONE("NONE");
        SSM_DOCUMENT("SSM_DOCUMENT");
    }
}

formwork::__resource! {
    mod environment;
    type Environment("AWS::AppConfig::Environment", "aws-resource-appconfig-environment") {
        application_id("ApplicationId", String);
        deletion_protection_check("DeletionProtectionCheck", String) [DeletionProtectionCheck];
        description("Description", String);
        monitors("Monitors", Vec<Monitor>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        environment_id("EnvironmentId", String);
    }
    struct Monitor("Monitor", "aws-properties-appconfig-environment-monitor") {
        alarm_arn("AlarmArn", String);
        alarm_role_arn("AlarmRoleArn", String);
    }
    enum DeletionProtectionCheck("DeletionProtectionCheck", "aws-resource-appconfig-environment") {
        ACCOUNT_DEFAULT("ACCOUNT_DEFAULT");
        APPLY("APPLY");
        BYPASS("BYPASS");
    }
}

formwork::__resource! {
    mod experiment_definition;
    type ExperimentDefinition("AWS::AppConfig::ExperimentDefinition", "aws-resource-appconfig-experimentdefinition") {
        application_identifier("ApplicationIdentifier", String);
        audience_description("AudienceDescription", String);
        audience_rule("AudienceRule", String);
        configuration_profile_identifier("ConfigurationProfileIdentifier", String);
        control("Control", Treatment);
        environment_identifier("EnvironmentIdentifier", String);
        flag_key("FlagKey", String);
        hypothesis("Hypothesis", String);
        launch_criteria("LaunchCriteria", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        treatments("Treatments", Vec<Treatment>);
    }
    attributes {
        application_id("ApplicationId", String);
        control_key("Control.Key", String);
        created_at("CreatedAt", String);
        id("Id", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct AttributeValue("AttributeValue", "aws-properties-appconfig-experimentdefinition-attributevalue") {
        boolean_value("BooleanValue", bool);
        number_array("NumberArray", Vec<f64>);
        number_value("NumberValue", f64);
        string_array("StringArray", Vec<String>);
        string_value("StringValue", String);
    }
    struct Treatment("Treatment", "aws-properties-appconfig-experimentdefinition-treatment") {
        attribute_values("AttributeValues", Map<AttributeValue>);
        description("Description", String);
        enabled("Enabled", bool);
        key("Key", String);
        weight("Weight", f64);
    }
}

formwork::__resource! {
    mod experiment_run;
    type ExperimentRun("AWS::AppConfig::ExperimentRun", "aws-resource-appconfig-experimentrun") {
        application_identifier("ApplicationIdentifier", String);
        description("Description", String);
        experiment_definition_identifier("ExperimentDefinitionIdentifier", String);
        exposure_percentage("ExposurePercentage", f64);
        tags("Tags", Vec<Tag>);
        treatment_overrides("TreatmentOverrides", TreatmentOverrides);
    }
    attributes {
        application_id("ApplicationId", String);
        experiment_definition_id("ExperimentDefinitionId", String);
        run("Run", String);
        started_at("StartedAt", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct TreatmentOverrides("TreatmentOverrides", "aws-properties-appconfig-experimentrun-treatmentoverrides") {
        inline("Inline", Map<String>);
    }
}

formwork::__resource! {
    mod extension;
    type Extension("AWS::AppConfig::Extension", "aws-resource-appconfig-extension") {
        actions("Actions", Map<Vec<Action>>);
        description("Description", String);
        latest_version_number("LatestVersionNumber", i64);
        name("Name", String);
        parameters("Parameters", Map<Parameter>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        version_number("VersionNumber", i64);
    }
    struct Action("Action", "aws-properties-appconfig-extension-action") {
        description("Description", String);
        name("Name", String);
        role_arn("RoleArn", String);
        uri("Uri", String);
    }
    struct Parameter("Parameter", "aws-properties-appconfig-extension-parameter") {
        description("Description", String);
        dynamic("Dynamic", bool);
        required("Required", bool);
    }
}

formwork::__resource! {
    mod extension_association;
    type ExtensionAssociation("AWS::AppConfig::ExtensionAssociation", "aws-resource-appconfig-extensionassociation") {
        extension_identifier("ExtensionIdentifier", String);
        extension_version_number("ExtensionVersionNumber", i64);
        parameters("Parameters", Map<String>);
        resource_identifier("ResourceIdentifier", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        extension_arn("ExtensionArn", String);
        id("Id", String);
        resource_arn("ResourceArn", String);
    }
}

formwork::__resource! {
    mod hosted_configuration_version;
    type HostedConfigurationVersion("AWS::AppConfig::HostedConfigurationVersion", "aws-resource-appconfig-hostedconfigurationversion") {
        application_id("ApplicationId", String);
        configuration_profile_id("ConfigurationProfileId", String);
        content("Content", String);
        content_type("ContentType", String);
        description("Description", String);
        latest_version_number("LatestVersionNumber", i64);
        version_label("VersionLabel", String);
    }
    attributes {
        version_number("VersionNumber", String);
    }
}
