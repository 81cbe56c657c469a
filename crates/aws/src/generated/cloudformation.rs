// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod change_set;
    type ChangeSet("AWS::CloudFormation::ChangeSet", "aws-resource-cloudformation-changeset") {
        capabilities("Capabilities", Vec<String>) [Capabilities];
        change_set_name("ChangeSetName", String);
        change_set_type("ChangeSetType", String) [ChangeSetType];
        deployment_mode("DeploymentMode", String) [DeploymentMode];
        description("Description", String);
        import_existing_resources("ImportExistingResources", bool);
        include_nested_stacks("IncludeNestedStacks", bool);
        notification_arns("NotificationARNs", Vec<String>);
        on_stack_failure("OnStackFailure", String) [OnStackFailure];
        role_arn("RoleARN", String);
        stack_name("StackName", String);
        tags("Tags", Vec<Tag>);
        template_body("TemplateBody", String);
        template_url("TemplateURL", String);
        use_previous_template("UsePreviousTemplate", bool);
    }
    attributes {
        change_set_id("ChangeSetId", String);
        creation_time("CreationTime", String);
        stack_id("StackId", String);
    }
    enum Capabilities("Capabilities", "aws-resource-cloudformation-changeset") {
        CAPABILITY_AUTO_EXPAND("CAPABILITY_AUTO_EXPAND");
        CAPABILITY_IAM("CAPABILITY_IAM");
        CAPABILITY_NAMED_IAM("CAPABILITY_NAMED_IAM");
    }
    enum ChangeSetType("ChangeSetType", "aws-resource-cloudformation-changeset") {
        CREATE("CREATE");
        IMPORT("IMPORT");
        UPDATE("UPDATE");
    }
    enum DeploymentMode("DeploymentMode", "aws-resource-cloudformation-changeset") {
        REVERT_DRIFT("REVERT_DRIFT");
    }
    enum OnStackFailure("OnStackFailure", "aws-resource-cloudformation-changeset") {
        DELETE("DELETE");
        DO_NOTHING("DO_NOTHING");
        ROLLBACK("ROLLBACK");
    }
}

formwork::__resource! {
    mod custom_resource;
    type CustomResource("AWS::CloudFormation::CustomResource", "aws-resource-cloudformation-customresource") {
        service_timeout("ServiceTimeout", i64);
        service_token("ServiceToken", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod generated_template;
    type GeneratedTemplate("AWS::CloudFormation::GeneratedTemplate", "aws-resource-cloudformation-generatedtemplate") {
        generated_template_name("GeneratedTemplateName", String);
        stack_id("StackId", String);
        template_configuration("TemplateConfiguration", TemplateConfiguration);
    }
    attributes {
        creation_time("CreationTime", String);
        generated_template_id("GeneratedTemplateId", String);
        last_updated_time("LastUpdatedTime", String);
        progress_resources_failed("Progress.ResourcesFailed", i64);
        progress_resources_pending("Progress.ResourcesPending", i64);
        progress_resources_processing("Progress.ResourcesProcessing", i64);
        progress_resources_succeeded("Progress.ResourcesSucceeded", i64);
        status("Status", String);
        total_warnings("TotalWarnings", i64);
    }
    struct TemplateConfiguration("TemplateConfiguration", "aws-properties-cloudformation-generatedtemplate-templateconfiguration") {
        deletion_policy("DeletionPolicy", String) [TemplateConfigurationDeletionPolicy];
        update_replace_policy("UpdateReplacePolicy", String) [TemplateConfigurationUpdateReplacePolicy];
    }
    enum TemplateConfigurationDeletionPolicy("TemplateConfigurationDeletionPolicy", "aws-properties-cloudformation-generatedtemplate-templateconfiguration") {
        DELETE("DELETE");
        RETAIN("RETAIN");
    }
    enum TemplateConfigurationUpdateReplacePolicy("TemplateConfigurationUpdateReplacePolicy", "aws-properties-cloudformation-generatedtemplate-templateconfiguration") {
        DELETE("DELETE");
        RETAIN("RETAIN");
    }
}

formwork::__resource! {
    mod guard_hook;
    type GuardHook("AWS::CloudFormation::GuardHook", "aws-resource-cloudformation-guardhook") {
        alias("Alias", String);
        execution_role("ExecutionRole", String);
        failure_mode("FailureMode", String) [FailureMode];
        hook_status("HookStatus", String) [HookStatus];
        log_bucket("LogBucket", String);
        options("Options", Options);
        rule_location("RuleLocation", S3Location);
        stack_filters("StackFilters", StackFilters);
        target_filters("TargetFilters", TargetFilters);
        target_operations("TargetOperations", Vec<String>) [TargetOperation];
    }
    attributes {
        hook_arn("HookArn", String);
    }
    struct HookTarget("HookTarget", "aws-properties-cloudformation-guardhook-hooktarget") {
        action("Action", String) [Action];
        invocation_point("InvocationPoint", String) [InvocationPoint];
        target_name("TargetName", String);
    }
    struct Options("Options", "aws-properties-cloudformation-guardhook-options") {
        input_params("InputParams", Json);
    }
    struct S3Location("S3Location", "aws-properties-cloudformation-guardhook-s3location") {
        uri("Uri", String);
        version_id("VersionId", String);
    }
    struct StackFilters("StackFilters", "aws-properties-cloudformation-guardhook-stackfilters") {
        filtering_criteria("FilteringCriteria", String) [StackFiltersFilteringCriteria];
        stack_names("StackNames", StackNames);
        stack_roles("StackRoles", StackRoles);
    }
    struct StackNames("StackNames", "aws-properties-cloudformation-guardhook-stacknames") {
        exclude("Exclude", Vec<String>);
        include("Include", Vec<String>);
    }
    struct StackRoles("StackRoles", "aws-properties-cloudformation-guardhook-stackroles") {
        exclude("Exclude", Vec<String>);
        include("Include", Vec<String>);
    }
    struct TargetFilters("TargetFilters", "aws-properties-cloudformation-guardhook-targetfilters") {
        actions("Actions", Vec<String>) [Action];
        invocation_points("InvocationPoints", Vec<String>) [InvocationPoint];
        target_names("TargetNames", Vec<String>);
        targets("Targets", Vec<HookTarget>);
    }
    enum Action("Action", "aws-properties-cloudformation-guardhook-hooktarget") {
        CREATE("CREATE");
        DELETE("DELETE");
        UPDATE("UPDATE");
    }
    enum FailureMode("FailureMode", "aws-resource-cloudformation-guardhook") {
        FAIL("FAIL");
        WARN("WARN");
    }
    enum HookStatus("HookStatus", "aws-resource-cloudformation-guardhook") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum InvocationPoint("InvocationPoint", "aws-properties-cloudformation-guardhook-hooktarget") {
        PRE_PROVISION("PRE_PROVISION");
    }
    enum StackFiltersFilteringCriteria("StackFiltersFilteringCriteria", "aws-properties-cloudformation-guardhook-stackfilters") {
        ALL("ALL");
        ANY("ANY");
    }
    enum TargetOperation("TargetOperation", "aws-resource-cloudformation-guardhook") {
        CHANGE_SET("CHANGE_SET");
        CLOUD_CONTROL("CLOUD_CONTROL");
        RESOURCE("RESOURCE");
        STACK("STACK");
    }
}

formwork::__resource! {
    mod hook_default_version;
    type HookDefaultVersion("AWS::CloudFormation::HookDefaultVersion", "aws-resource-cloudformation-hookdefaultversion") {
        type_name("TypeName", String);
        type_version_arn("TypeVersionArn", String);
        version_id("VersionId", String);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod hook_type_config;
    type HookTypeConfig("AWS::CloudFormation::HookTypeConfig", "aws-resource-cloudformation-hooktypeconfig") {
        configuration("Configuration", String);
        configuration_alias("ConfigurationAlias", String) [ConfigurationAlias];
        type_arn("TypeArn", String);
        type_name("TypeName", String);
    }
    attributes {
        configuration_arn("ConfigurationArn", String);
    }
    enum ConfigurationAlias("ConfigurationAlias", "aws-resource-cloudformation-hooktypeconfig") {
        DEFAULT("default");
    }
}

formwork::__resource! {
    mod hook_version;
    type HookVersion("AWS::CloudFormation::HookVersion", "aws-resource-cloudformation-hookversion") {
        execution_role_arn("ExecutionRoleArn", String);
        logging_config("LoggingConfig", LoggingConfig);
        schema_handler_package("SchemaHandlerPackage", String);
        type_name("TypeName", String);
    }
    attributes {
        arn("Arn", String);
        is_default_version("IsDefaultVersion", bool);
        type_arn("TypeArn", String);
        version_id("VersionId", String);
        visibility("Visibility", String);
    }
    struct LoggingConfig("LoggingConfig", "aws-properties-cloudformation-hookversion-loggingconfig") {
        log_group_name("LogGroupName", String);
        log_role_arn("LogRoleArn", String);
    }
}

formwork::__resource! {
    mod lambda_hook;
    type LambdaHook("AWS::CloudFormation::LambdaHook", "aws-resource-cloudformation-lambdahook") {
        alias("Alias", String);
        auto_update("AutoUpdate", bool);
        execution_role("ExecutionRole", String);
        failure_mode("FailureMode", String) [FailureMode];
        hook_status("HookStatus", String) [HookStatus];
        lambda_function("LambdaFunction", String);
        logging_config("LoggingConfig", LoggingConfig);
        stack_filters("StackFilters", StackFilters);
        target_filters("TargetFilters", TargetFilters);
        target_operations("TargetOperations", Vec<String>) [TargetOperation];
    }
    attributes {
        hook_arn("HookArn", String);
    }
    struct HookTarget("HookTarget", "aws-properties-cloudformation-lambdahook-hooktarget") {
        action("Action", String) [Action];
        invocation_point("InvocationPoint", String) [InvocationPoint];
        target_name("TargetName", String);
    }
    struct LoggingConfig("LoggingConfig", "aws-properties-cloudformation-lambdahook-loggingconfig") {
        log_group_name("LogGroupName", String);
        log_role_arn("LogRoleArn", String);
    }
    struct StackFilters("StackFilters", "aws-properties-cloudformation-lambdahook-stackfilters") {
        filtering_criteria("FilteringCriteria", String) [StackFiltersFilteringCriteria];
        stack_names("StackNames", StackNames);
        stack_roles("StackRoles", StackRoles);
    }
    struct StackNames("StackNames", "aws-properties-cloudformation-lambdahook-stacknames") {
        exclude("Exclude", Vec<String>);
        include("Include", Vec<String>);
    }
    struct StackRoles("StackRoles", "aws-properties-cloudformation-lambdahook-stackroles") {
        exclude("Exclude", Vec<String>);
        include("Include", Vec<String>);
    }
    struct TargetFilters("TargetFilters", "aws-properties-cloudformation-lambdahook-targetfilters") {
        actions("Actions", Vec<String>) [Action];
        invocation_points("InvocationPoints", Vec<String>) [InvocationPoint];
        target_names("TargetNames", Vec<String>);
        targets("Targets", Vec<HookTarget>);
    }
    enum Action("Action", "aws-properties-cloudformation-lambdahook-hooktarget") {
        CREATE("CREATE");
        DELETE("DELETE");
        UPDATE("UPDATE");
    }
    enum FailureMode("FailureMode", "aws-resource-cloudformation-lambdahook") {
        FAIL("FAIL");
        WARN("WARN");
    }
    enum HookStatus("HookStatus", "aws-resource-cloudformation-lambdahook") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum InvocationPoint("InvocationPoint", "aws-properties-cloudformation-lambdahook-hooktarget") {
        PRE_PROVISION("PRE_PROVISION");
    }
    enum StackFiltersFilteringCriteria("StackFiltersFilteringCriteria", "aws-properties-cloudformation-lambdahook-stackfilters") {
        ALL("ALL");
        ANY("ANY");
    }
    enum TargetOperation("TargetOperation", "aws-resource-cloudformation-lambdahook") {
        CHANGE_SET("CHANGE_SET");
        CLOUD_CONTROL("CLOUD_CONTROL");
        RESOURCE("RESOURCE");
        STACK("STACK");
    }
}

formwork::__resource! {
    mod r#macro;
    type Macro("AWS::CloudFormation::Macro", "aws-resource-cloudformation-macro") {
        description("Description", String);
        function_name("FunctionName", String);
        log_group_name("LogGroupName", String);
        log_role_arn("LogRoleARN", String);
        name("Name", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod module_default_version;
    type ModuleDefaultVersion("AWS::CloudFormation::ModuleDefaultVersion", "aws-resource-cloudformation-moduledefaultversion") {
        arn("Arn", String);
        module_name("ModuleName", String);
        version_id("VersionId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod module_version;
    type ModuleVersion("AWS::CloudFormation::ModuleVersion", "aws-resource-cloudformation-moduleversion") {
        module_name("ModuleName", String);
        module_package("ModulePackage", String);
    }
    attributes {
        arn("Arn", String);
        description("Description", String);
        documentation_url("DocumentationUrl", String);
        is_default_version("IsDefaultVersion", bool);
        schema("Schema", String);
        time_created("TimeCreated", String);
        version_id("VersionId", String);
        visibility("Visibility", String);
    }
}

formwork::__resource! {
    mod public_type_version;
    type PublicTypeVersion("AWS::CloudFormation::PublicTypeVersion", "aws-resource-cloudformation-publictypeversion") {
        arn("Arn", String);
        log_delivery_bucket("LogDeliveryBucket", String);
        public_version_number("PublicVersionNumber", String);
        r#type("Type", String) [Type];
        type_name("TypeName", String);
    }
    attributes {
        public_type_arn("PublicTypeArn", String);
        publisher_id("PublisherId", String);
        type_version_arn("TypeVersionArn", String);
    }
    enum Type("Type", "aws-resource-cloudformation-publictypeversion") {
        HOOK("HOOK");
        MODULE("MODULE");
        RESOURCE("RESOURCE");
    }
}

formwork::__resource! {
    mod publisher;
    type Publisher("AWS::CloudFormation::Publisher", "aws-resource-cloudformation-publisher") {
        accept_terms_and_conditions("AcceptTermsAndConditions", bool);
        connection_arn("ConnectionArn", String);
    }
    attributes {
        identity_provider("IdentityProvider", String);
        publisher_id("PublisherId", String);
        publisher_profile("PublisherProfile", String);
        publisher_status("PublisherStatus", String);
    }
}

formwork::__resource! {
    mod resource_default_version;
    type ResourceDefaultVersion("AWS::CloudFormation::ResourceDefaultVersion", "aws-resource-cloudformation-resourcedefaultversion") {
        type_name("TypeName", String);
        type_version_arn("TypeVersionArn", String);
        version_id("VersionId", String);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod resource_version;
    type ResourceVersion("AWS::CloudFormation::ResourceVersion", "aws-resource-cloudformation-resourceversion") {
        execution_role_arn("ExecutionRoleArn", String);
        logging_config("LoggingConfig", LoggingConfig);
        schema_handler_package("SchemaHandlerPackage", String);
        type_name("TypeName", String);
    }
    attributes {
        arn("Arn", String);
        is_default_version("IsDefaultVersion", bool);
        provisioning_type("ProvisioningType", String);
        type_arn("TypeArn", String);
        version_id("VersionId", String);
        visibility("Visibility", String);
    }
    struct LoggingConfig("LoggingConfig", "aws-properties-cloudformation-resourceversion-loggingconfig") {
        log_group_name("LogGroupName", String);
        log_role_arn("LogRoleArn", String);
    }
}

formwork::__resource! {
    mod stack;
    type Stack("AWS::CloudFormation::Stack", "aws-resource-cloudformation-stack") {
        notification_arns("NotificationARNs", Vec<String>);
        parameters("Parameters", Map<Json>);
        tags("Tags", Vec<Tag>);
        template_url("TemplateURL", String);
        timeout_in_minutes("TimeoutInMinutes", i64);
    }
    attributes {
        change_set_id("ChangeSetId", String);
        creation_time("CreationTime", String);
        last_update_time("LastUpdateTime", String);
        outputs("Outputs", String);
        parent_id("ParentId", String);
        root_id("RootId", String);
        stack_id("StackId", String);
        stack_status("StackStatus", String);
    }
}

formwork::__resource! {
    mod stack_set;
    type StackSet("AWS::CloudFormation::StackSet", "aws-resource-cloudformation-stackset") {
        administration_role_arn("AdministrationRoleARN", String);
        auto_deployment("AutoDeployment", AutoDeployment);
        call_as("CallAs", String) [CallAs];
        capabilities("Capabilities", Vec<String>) [Capability];
        description("Description", String);
        execution_role_name("ExecutionRoleName", String);
        managed_execution("ManagedExecution", ManagedExecution);
        operation_preferences("OperationPreferences", OperationPreferences);
        parameters("Parameters", Vec<Parameter>);
        permission_model("PermissionModel", String) [PermissionModel];
        stack_instances_group("StackInstancesGroup", Vec<StackInstances>);
        stack_set_name("StackSetName", String);
        tags("Tags", Vec<Tag>);
        template_body("TemplateBody", String);
        template_url("TemplateURL", String);
    }
    attributes {
        stack_set_id("StackSetId", String);
    }
    struct AutoDeployment("AutoDeployment", "aws-properties-cloudformation-stackset-autodeployment") {
        depends_on("DependsOn", Vec<String>);
        enabled("Enabled", bool);
        retain_stacks_on_account_removal("RetainStacksOnAccountRemoval", bool);
    }
    struct DeploymentTargets("DeploymentTargets", "aws-properties-cloudformation-stackset-deploymenttargets") {
        account_filter_type("AccountFilterType", String) [DeploymentTargetsAccountFilterType];
        accounts("Accounts", Vec<String>);
        accounts_url("AccountsUrl", String);
        organizational_unit_ids("OrganizationalUnitIds", Vec<String>);
    }
    struct ManagedExecution("ManagedExecution", "aws-properties-cloudformation-stackset-managedexecution") {
        active("Active", bool);
    }
    struct OperationPreferences("OperationPreferences", "aws-properties-cloudformation-stackset-operationpreferences") {
        concurrency_mode("ConcurrencyMode", String) [ConcurrencyMode];
        failure_tolerance_count("FailureToleranceCount", i64);
        failure_tolerance_percentage("FailureTolerancePercentage", i64);
        max_concurrent_count("MaxConcurrentCount", i64);
        max_concurrent_percentage("MaxConcurrentPercentage", i64);
        region_concurrency_type("RegionConcurrencyType", String) [RegionConcurrencyType];
        region_order("RegionOrder", Vec<String>);
    }
    struct Parameter("Parameter", "aws-properties-cloudformation-stackset-parameter") {
        parameter_key("ParameterKey", String);
        parameter_value("ParameterValue", String);
    }
    struct StackInstances("StackInstances", "aws-properties-cloudformation-stackset-stackinstances") {
        deployment_targets("DeploymentTargets", DeploymentTargets);
        parameter_overrides("ParameterOverrides", Vec<Parameter>);
        regions("Regions", Vec<String>);
    }
    enum CallAs("CallAs", "aws-resource-cloudformation-stackset") {
        DELEGATED_ADMIN("DELEGATED_ADMIN");
        SELF("SELF");
    }
    enum Capability("Capability", "aws-resource-cloudformation-stackset") {
        CAPABILITY_AUTO_EXPAND("CAPABILITY_AUTO_EXPAND");
        CAPABILITY_IAM("CAPABILITY_IAM");
        CAPABILITY_NAMED_IAM("CAPABILITY_NAMED_IAM");
    }
    enum ConcurrencyMode("ConcurrencyMode", "aws-properties-cloudformation-stackset-operationpreferences") {
        SOFT_FAILURE_TOLERANCE("SOFT_FAILURE_TOLERANCE");
        STRICT_FAILURE_TOLERANCE("STRICT_FAILURE_TOLERANCE");
    }
    enum DeploymentTargetsAccountFilterType("DeploymentTargetsAccountFilterType", "aws-properties-cloudformation-stackset-deploymenttargets") {
        DIFFERENCE("DIFFERENCE");
        INTERSECTION("INTERSECTION");
        NONE("NONE");
        UNION("UNION");
    }
    enum PermissionModel("PermissionModel", "aws-resource-cloudformation-stackset") {
        SELF_MANAGED("SELF_MANAGED");
        SERVICE_MANAGED("SERVICE_MANAGED");
    }
    enum RegionConcurrencyType("RegionConcurrencyType", "aws-properties-cloudformation-stackset-operationpreferences") {
        PARALLEL("PARALLEL");
        SEQUENTIAL("SEQUENTIAL");
    }
}

formwork::__resource! {
    mod type_activation;
    type TypeActivation("AWS::CloudFormation::TypeActivation", "aws-resource-cloudformation-typeactivation") {
        auto_update("AutoUpdate", bool);
        execution_role_arn("ExecutionRoleArn", String);
        logging_config("LoggingConfig", LoggingConfig);
        major_version("MajorVersion", String);
        public_type_arn("PublicTypeArn", String);
        publisher_id("PublisherId", String);
        r#type("Type", String) [Type];
        type_name("TypeName", String);
        type_name_alias("TypeNameAlias", String);
        version_bump("VersionBump", String) [VersionBump];
    }
    attributes {
        arn("Arn", String);
    }
    struct LoggingConfig("LoggingConfig", "aws-properties-cloudformation-typeactivation-loggingconfig") {
        log_group_name("LogGroupName", String);
        log_role_arn("LogRoleArn", String);
    }
    enum Type("Type", "aws-resource-cloudformation-typeactivation") {
        HOOK("HOOK");
        MODULE("MODULE");
        RESOURCE("RESOURCE");
    }
    enum VersionBump("VersionBump", "aws-resource-cloudformation-typeactivation") {
        MAJOR("MAJOR");
        MINOR("MINOR");
    }
}

formwork::__resource! {
    mod type_policy;
    type TypePolicy("AWS::CloudFormation::TypePolicy", "aws-resource-cloudformation-typepolicy") {
        policy_document("PolicyDocument", Json);
        type_arn("TypeArn", String);
    }
    attributes {
        organization_id("OrganizationId", String);
        owner_account_id("OwnerAccountId", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod wait_condition;
    type WaitCondition("AWS::CloudFormation::WaitCondition", "aws-resource-cloudformation-waitcondition") {
        count("Count", i64);
        handle("Handle", String);
        timeout("Timeout", Duration);
    }
    attributes {
        data("Data", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod wait_condition_handle;
    type WaitConditionHandle("AWS::CloudFormation::WaitConditionHandle", "aws-resource-cloudformation-waitconditionhandle") {
    }
    attributes {
        id("Id", String);
    }
}
