// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod accepted_portfolio_share;
    type AcceptedPortfolioShare("AWS::ServiceCatalog::AcceptedPortfolioShare", "aws-resource-servicecatalog-acceptedportfolioshare") {
        accept_language("AcceptLanguage", String);
        portfolio_id("PortfolioId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod cloud_formation_product;
    type CloudFormationProduct("AWS::ServiceCatalog::CloudFormationProduct", "aws-resource-servicecatalog-cloudformationproduct") {
        accept_language("AcceptLanguage", String);
        description("Description", String);
        distributor("Distributor", String);
        name("Name", String);
        owner("Owner", String);
        product_type("ProductType", String) [ProductType];
        provisioning_artifact_parameters("ProvisioningArtifactParameters", Vec<ProvisioningArtifactProperties>);
        replace_provisioning_artifacts("ReplaceProvisioningArtifacts", bool);
        source_connection("SourceConnection", SourceConnection);
        support_description("SupportDescription", String);
        support_email("SupportEmail", String);
        support_url("SupportUrl", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
        product_name("ProductName", String);
        provisioning_artifact_ids("ProvisioningArtifactIds", String);
        provisioning_artifact_names("ProvisioningArtifactNames", String);
    }
    struct CodeStarParameters("CodeStarParameters", "aws-properties-servicecatalog-cloudformationproduct-codestarparameters") {
        artifact_path("ArtifactPath", String);
        branch("Branch", String);
        connection_arn("ConnectionArn", String);
        repository("Repository", String);
    }
    struct ProvisioningArtifactProperties("ProvisioningArtifactProperties", "aws-properties-servicecatalog-cloudformationproduct-provisioningartifactproperties") {
        description("Description", String);
        disable_template_validation("DisableTemplateValidation", bool);
        info("Info", Json);
        name("Name", String);
        r#type("Type", String) [ProvisioningArtifactPropertiesType];
    }
    struct SourceConnection("SourceConnection", "aws-properties-servicecatalog-cloudformationproduct-sourceconnection") {
        connection_parameters("ConnectionParameters", SourceConnectionConnectionParameters);
        r#type("Type", String) [SourceConnectionType];
    }
    struct SourceConnectionConnectionParameters("SourceConnectionConnectionParameters", "aws-properties-servicecatalog-cloudformationproduct-sourceconnectionconnectionparameters") {
        code_star("CodeStar", CodeStarParameters);
    }
    enum ProductType("ProductType", "aws-resource-servicecatalog-cloudformationproduct") {
        CLOUD_FORMATION_TEMPLATE("CLOUD_FORMATION_TEMPLATE");
        EXTERNAL("EXTERNAL");
        MARKETPLACE_AMI("MARKETPLACE_AMI");
        MARKETPLACE_CAR("MARKETPLACE_CAR");
        TERRAFORM_CLOUD("TERRAFORM_CLOUD");
        TERRAFORM_OPEN_SOURCE("TERRAFORM_OPEN_SOURCE");
    }
    enum ProvisioningArtifactPropertiesType("ProvisioningArtifactPropertiesType", "aws-properties-servicecatalog-cloudformationproduct-provisioningartifactproperties") {
        CLOUD_FORMATION_TEMPLATE("CLOUD_FORMATION_TEMPLATE");
        EXTERNAL("EXTERNAL");
        MARKETPLACE_AMI("MARKETPLACE_AMI");
        MARKETPLACE_CAR("MARKETPLACE_CAR");
        TERRAFORM_CLOUD("TERRAFORM_CLOUD");
        TERRAFORM_OPEN_SOURCE("TERRAFORM_OPEN_SOURCE");
    }
    enum SourceConnectionType("SourceConnectionType", "aws-properties-servicecatalog-cloudformationproduct-sourceconnection") {
        CODESTAR("CODESTAR");
    }
}

formwork::__resource! {
    mod cloud_formation_provisioned_product;
    type CloudFormationProvisionedProduct("AWS::ServiceCatalog::CloudFormationProvisionedProduct", "aws-resource-servicecatalog-cloudformationprovisionedproduct") {
        accept_language("AcceptLanguage", String) [AcceptLanguage];
        notification_arns("NotificationArns", Vec<String>);
        path_id("PathId", String);
        path_name("PathName", String);
        product_id("ProductId", String);
        product_name("ProductName", String);
        provisioned_product_name("ProvisionedProductName", String);
        provisioning_artifact_id("ProvisioningArtifactId", String);
        provisioning_artifact_name("ProvisioningArtifactName", String);
        provisioning_parameters("ProvisioningParameters", Vec<ProvisioningParameter>);
        provisioning_preferences("ProvisioningPreferences", ProvisioningPreferences);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cloudformation_stack_arn("CloudformationStackArn", String);
        provisioned_product_id("ProvisionedProductId", String);
        record_id("RecordId", String);
    }
    struct ProvisioningParameter("ProvisioningParameter", "aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningparameter") {
        key("Key", String);
        value("Value", String);
    }
    struct ProvisioningPreferences("ProvisioningPreferences", "aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences") {
        stack_set_accounts("StackSetAccounts", Vec<String>);
        stack_set_failure_tolerance_count("StackSetFailureToleranceCount", i64);
        stack_set_failure_tolerance_percentage("StackSetFailureTolerancePercentage", i64);
        stack_set_max_concurrency_count("StackSetMaxConcurrencyCount", i64);
        stack_set_max_concurrency_percentage("StackSetMaxConcurrencyPercentage", i64);
        stack_set_operation_type("StackSetOperationType", String) [ProvisioningPreferencesStackSetOperationType];
        stack_set_regions("StackSetRegions", Vec<String>);
    }
    enum AcceptLanguage("AcceptLanguage", "aws-resource-servicecatalog-cloudformationprovisionedproduct") {
        EN("en");
        JP("jp");
        ZH("zh");
    }
    enum ProvisioningPreferencesStackSetOperationType("ProvisioningPreferencesStackSetOperationType", "aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences") {
        CREATE("CREATE");
        DELETE("DELETE");
        UPDATE("UPDATE");
    }
}

formwork::__resource! {
    mod launch_notification_constraint;
    type LaunchNotificationConstraint("AWS::ServiceCatalog::LaunchNotificationConstraint", "aws-resource-servicecatalog-launchnotificationconstraint") {
        accept_language("AcceptLanguage", String);
        description("Description", String);
        notification_arns("NotificationArns", Vec<String>);
        portfolio_id("PortfolioId", String);
        product_id("ProductId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod launch_role_constraint;
    type LaunchRoleConstraint("AWS::ServiceCatalog::LaunchRoleConstraint", "aws-resource-servicecatalog-launchroleconstraint") {
        accept_language("AcceptLanguage", String);
        description("Description", String);
        local_role_name("LocalRoleName", String);
        portfolio_id("PortfolioId", String);
        product_id("ProductId", String);
        role_arn("RoleArn", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod launch_template_constraint;
    type LaunchTemplateConstraint("AWS::ServiceCatalog::LaunchTemplateConstraint", "aws-resource-servicecatalog-launchtemplateconstraint") {
        accept_language("AcceptLanguage", String);
        description("Description", String);
        portfolio_id("PortfolioId", String);
        product_id("ProductId", String);
        rules("Rules", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod portfolio;
    type Portfolio("AWS::ServiceCatalog::Portfolio", "aws-resource-servicecatalog-portfolio") {
        accept_language("AcceptLanguage", String);
        description("Description", String);
        display_name("DisplayName", String);
        provider_name("ProviderName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
        portfolio_name("PortfolioName", String);
    }
}

formwork::__resource! {
    mod portfolio_principal_association;
    type PortfolioPrincipalAssociation("AWS::ServiceCatalog::PortfolioPrincipalAssociation", "aws-resource-servicecatalog-portfolioprincipalassociation") {
        accept_language("AcceptLanguage", String);
        portfolio_id("PortfolioId", String);
        principal_arn("PrincipalARN", String);
        principal_type("PrincipalType", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod portfolio_product_association;
    type PortfolioProductAssociation("AWS::ServiceCatalog::PortfolioProductAssociation", "aws-resource-servicecatalog-portfolioproductassociation") {
        accept_language("AcceptLanguage", String);
        portfolio_id("PortfolioId", String);
        product_id("ProductId", String);
        source_portfolio_id("SourcePortfolioId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod portfolio_share;
    type PortfolioShare("AWS::ServiceCatalog::PortfolioShare", "aws-resource-servicecatalog-portfolioshare") {
        accept_language("AcceptLanguage", String);
        account_id("AccountId", String);
        portfolio_id("PortfolioId", String);
        share_tag_options("ShareTagOptions", bool);
    }
    attributes {
    }
}

formwork::__resource! {
    mod resource_update_constraint;
    type ResourceUpdateConstraint("AWS::ServiceCatalog::ResourceUpdateConstraint", "aws-resource-servicecatalog-resourceupdateconstraint") {
        accept_language("AcceptLanguage", String);
        description("Description", String);
        portfolio_id("PortfolioId", String);
        product_id("ProductId", String);
        tag_update_on_provisioned_product("TagUpdateOnProvisionedProduct", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod service_action;
    type ServiceAction("AWS::ServiceCatalog::ServiceAction", "aws-resource-servicecatalog-serviceaction") {
        accept_language("AcceptLanguage", String) [AcceptLanguage];
        definition("Definition", Vec<DefinitionParameter>);
        definition_type("DefinitionType", String) [DefinitionType];
        description("Description", String);
        name("Name", String);
    }
    attributes {
        id("Id", String);
    }
    struct DefinitionParameter("DefinitionParameter", "aws-properties-servicecatalog-serviceaction-definitionparameter") {
        key("Key", String);
        value("Value", String);
    }
    enum AcceptLanguage("AcceptLanguage", "aws-resource-servicecatalog-serviceaction") {
        EN("en");
        JP("jp");
        ZH("zh");
    }
    enum DefinitionType("DefinitionType", "aws-resource-servicecatalog-serviceaction") {
        SSM_AUTOMATION("SSM_AUTOMATION");
    }
}

formwork::__resource! {
    mod service_action_association;
    type ServiceActionAssociation("AWS::ServiceCatalog::ServiceActionAssociation", "aws-resource-servicecatalog-serviceactionassociation") {
        product_id("ProductId", String);
        provisioning_artifact_id("ProvisioningArtifactId", String);
        service_action_id("ServiceActionId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod stack_set_constraint;
    type StackSetConstraint("AWS::ServiceCatalog::StackSetConstraint", "aws-resource-servicecatalog-stacksetconstraint") {
        accept_language("AcceptLanguage", String);
        account_list("AccountList", Vec<String>);
        admin_role("AdminRole", String);
        description("Description", String);
        execution_role("ExecutionRole", String);
        portfolio_id("PortfolioId", String);
        product_id("ProductId", String);
        region_list("RegionList", Vec<String>);
        stack_instance_control("StackInstanceControl", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod tag_option;
    type TagOption("AWS::ServiceCatalog::TagOption", "aws-resource-servicecatalog-tagoption") {
        active("Active", bool);
        key("Key", String);
        value("Value", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod tag_option_association;
    type TagOptionAssociation("AWS::ServiceCatalog::TagOptionAssociation", "aws-resource-servicecatalog-tagoptionassociation") {
        resource_id("ResourceId", String);
        tag_option_id("TagOptionId", String);
    }
    attributes {
    }
}
