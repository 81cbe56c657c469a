// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod configuration_manager;
    type ConfigurationManager("AWS::SSMQuickSetup::ConfigurationManager", "aws-resource-ssmquicksetup-configurationmanager") {
        configuration_definitions("ConfigurationDefinitions", Vec<ConfigurationDefinition>);
        description("Description", String);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        created_at("CreatedAt", String);
        last_modified_at("LastModifiedAt", String);
        manager_arn("ManagerArn", String);
    }
    struct ConfigurationDefinition("ConfigurationDefinition", "aws-properties-ssmquicksetup-configurationmanager-configurationdefinition") {
        id("id", String);
        local_deployment_administration_role_arn("LocalDeploymentAdministrationRoleArn", String);
        local_deployment_execution_role_name("LocalDeploymentExecutionRoleName", String);
        parameters("Parameters", Map<String>);
        r#type("Type", String);
        type_version("TypeVersion", String);
    }
}

formwork::__resource! {
    mod lifecycle_automation;
    type LifecycleAutomation("AWS::SSMQuickSetup::LifecycleAutomation", "aws-resource-ssmquicksetup-lifecycleautomation") {
        automation_document("AutomationDocument", String);
        automation_parameters("AutomationParameters", Map<Vec<String>>);
        resource_key("ResourceKey", String);
        tags("Tags", Map<String>);
    }
    attributes {
        association_id("AssociationId", String);
    }
}
