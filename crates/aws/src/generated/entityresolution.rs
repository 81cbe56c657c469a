// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod id_mapping_workflow;
    type IdMappingWorkflow("AWS::EntityResolution::IdMappingWorkflow", "aws-resource-entityresolution-idmappingworkflow") {
        description("Description", String);
        id_mapping_incremental_run_config("IdMappingIncrementalRunConfig", IdMappingIncrementalRunConfig);
        id_mapping_techniques("IdMappingTechniques", IdMappingTechniques);
        input_source_config("InputSourceConfig", Vec<IdMappingWorkflowInputSource>);
        output_source_config("OutputSourceConfig", Vec<IdMappingWorkflowOutputSource>);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        workflow_name("WorkflowName", String);
    }
    attributes {
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
        workflow_arn("WorkflowArn", String);
    }
    struct IdMappingIncrementalRunConfig("IdMappingIncrementalRunConfig", "aws-properties-entityresolution-idmappingworkflow-idmappingincrementalrunconfig") {
        incremental_run_type("IncrementalRunType", String) [IdMappingIncrementalRunConfigIncrementalRunType];
    }
    struct IdMappingRuleBasedProperties("IdMappingRuleBasedProperties", "aws-properties-entityresolution-idmappingworkflow-idmappingrulebasedproperties") {
        attribute_matching_model("AttributeMatchingModel", String) [IdMappingRuleBasedPropertiesAttributeMatchingModel];
        record_matching_model("RecordMatchingModel", String) [IdMappingRuleBasedPropertiesRecordMatchingModel];
        rule_definition_type("RuleDefinitionType", String) [IdMappingRuleBasedPropertiesRuleDefinitionType];
        rules("Rules", Vec<Rule>);
    }
    struct IdMappingTechniques("IdMappingTechniques", "aws-properties-entityresolution-idmappingworkflow-idmappingtechniques") {
        id_mapping_type("IdMappingType", String) [IdMappingTechniquesIdMappingType];
        normalization_version("NormalizationVersion", String);
        provider_properties("ProviderProperties", ProviderProperties);
        rule_based_properties("RuleBasedProperties", IdMappingRuleBasedProperties);
    }
    struct IdMappingWorkflowInputSource("IdMappingWorkflowInputSource", "aws-properties-entityresolution-idmappingworkflow-idmappingworkflowinputsource") {
        input_source_arn("InputSourceARN", String);
        schema_arn("SchemaArn", String);
        r#type("Type", String) [IdMappingWorkflowInputSourceType];
    }
    struct IdMappingWorkflowOutputSource("IdMappingWorkflowOutputSource", "aws-properties-entityresolution-idmappingworkflow-idmappingworkflowoutputsource") {
        kms_arn("KMSArn", String);
        output_s3_path("OutputS3Path", String);
    }
    struct IntermediateSourceConfiguration("IntermediateSourceConfiguration", "aws-properties-entityresolution-idmappingworkflow-intermediatesourceconfiguration") {
        intermediate_s3_path("IntermediateS3Path", String);
    }
    struct ProviderProperties("ProviderProperties", "aws-properties-entityresolution-idmappingworkflow-providerproperties") {
        intermediate_source_configuration("IntermediateSourceConfiguration", IntermediateSourceConfiguration);
        provider_configuration("ProviderConfiguration", Map<String>);
        provider_service_arn("ProviderServiceArn", String);
    }
    struct Rule("Rule", "aws-properties-entityresolution-idmappingworkflow-rule") {
        matching_keys("MatchingKeys", Vec<String>);
        rule_name("RuleName", String);
    }
    enum IdMappingIncrementalRunConfigIncrementalRunType("IdMappingIncrementalRunConfigIncrementalRunType", "aws-properties-entityresolution-idmappingworkflow-idmappingincrementalrunconfig") {
        ON_DEMAND("ON_DEMAND");
    }
    enum IdMappingRuleBasedPropertiesAttributeMatchingModel("IdMappingRuleBasedPropertiesAttributeMatchingModel", "aws-properties-entityresolution-idmappingworkflow-idmappingrulebasedproperties") {
        MANY_TO_MANY("MANY_TO_MANY");
        ONE_TO_ONE("ONE_TO_ONE");
    }
    enum IdMappingRuleBasedPropertiesRecordMatchingModel("IdMappingRuleBasedPropertiesRecordMatchingModel", "aws-properties-entityresolution-idmappingworkflow-idmappingrulebasedproperties") {
        MANY_SOURCE_TO_ONE_TARGET("MANY_SOURCE_TO_ONE_TARGET");
        ONE_SOURCE_TO_ONE_TARGET("ONE_SOURCE_TO_ONE_TARGET");
    }
    enum IdMappingRuleBasedPropertiesRuleDefinitionType("IdMappingRuleBasedPropertiesRuleDefinitionType", "aws-properties-entityresolution-idmappingworkflow-idmappingrulebasedproperties") {
        SOURCE("SOURCE");
        TARGET("TARGET");
    }
    enum IdMappingTechniquesIdMappingType("IdMappingTechniquesIdMappingType", "aws-properties-entityresolution-idmappingworkflow-idmappingtechniques") {
        PROVIDER("PROVIDER");
        RULE_BASED("RULE_BASED");
    }
    enum IdMappingWorkflowInputSourceType("IdMappingWorkflowInputSourceType", "aws-properties-entityresolution-idmappingworkflow-idmappingworkflowinputsource") {
        SOURCE("SOURCE");
        TARGET("TARGET");
    }
}

formwork::__resource! {
    mod id_namespace;
    type IdNamespace("AWS::EntityResolution::IdNamespace", "aws-resource-entityresolution-idnamespace") {
        description("Description", String);
        id_mapping_workflow_properties("IdMappingWorkflowProperties", Vec<IdNamespaceIdMappingWorkflowProperties>);
        id_namespace_name("IdNamespaceName", String);
        input_source_config("InputSourceConfig", Vec<IdNamespaceInputSource>);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        created_at("CreatedAt", String);
        id_namespace_arn("IdNamespaceArn", String);
        updated_at("UpdatedAt", String);
    }
    struct IdNamespaceIdMappingWorkflowProperties("IdNamespaceIdMappingWorkflowProperties", "aws-properties-entityresolution-idnamespace-idnamespaceidmappingworkflowproperties") {
        id_mapping_type("IdMappingType", String) [IdNamespaceIdMappingWorkflowPropertiesIdMappingType];
        provider_properties("ProviderProperties", NamespaceProviderProperties);
        rule_based_properties("RuleBasedProperties", NamespaceRuleBasedProperties);
    }
    struct IdNamespaceInputSource("IdNamespaceInputSource", "aws-properties-entityresolution-idnamespace-idnamespaceinputsource") {
        input_source_arn("InputSourceARN", String);
        schema_name("SchemaName", String);
    }
    struct NamespaceProviderProperties("NamespaceProviderProperties", "aws-properties-entityresolution-idnamespace-namespaceproviderproperties") {
        provider_configuration("ProviderConfiguration", Map<String>);
        provider_service_arn("ProviderServiceArn", String);
    }
    struct NamespaceRuleBasedProperties("NamespaceRuleBasedProperties", "aws-properties-entityresolution-idnamespace-namespacerulebasedproperties") {
        attribute_matching_model("AttributeMatchingModel", String) [NamespaceRuleBasedPropertiesAttributeMatchingModel];
        record_matching_models("RecordMatchingModels", Vec<String>) [RecordMatchingModel];
        rule_definition_types("RuleDefinitionTypes", Vec<String>) [RuleDefinitionType];
        rules("Rules", Vec<Rule>);
    }
    struct Rule("Rule", "aws-properties-entityresolution-idnamespace-rule") {
        matching_keys("MatchingKeys", Vec<String>);
        rule_name("RuleName", String);
    }
    enum IdNamespaceIdMappingWorkflowPropertiesIdMappingType("IdNamespaceIdMappingWorkflowPropertiesIdMappingType", "aws-properties-entityresolution-idnamespace-idnamespaceidmappingworkflowproperties") {
        PROVIDER("PROVIDER");
        RULE_BASED("RULE_BASED");
    }
    enum NamespaceRuleBasedPropertiesAttributeMatchingModel("NamespaceRuleBasedPropertiesAttributeMatchingModel", "aws-properties-entityresolution-idnamespace-namespacerulebasedproperties") {
        MANY_TO_MANY("MANY_TO_MANY");
        ONE_TO_ONE("ONE_TO_ONE");
    }
    enum RecordMatchingModel("RecordMatchingModel", "aws-properties-entityresolution-idnamespace-namespacerulebasedproperties") {
        MANY_SOURCE_TO_ONE_TARGET("MANY_SOURCE_TO_ONE_TARGET");
        ONE_SOURCE_TO_ONE_TARGET("ONE_SOURCE_TO_ONE_TARGET");
    }
    enum RuleDefinitionType("RuleDefinitionType", "aws-properties-entityresolution-idnamespace-namespacerulebasedproperties") {
        SOURCE("SOURCE");
        TARGET("TARGET");
    }
    enum Type("Type", "aws-resource-entityresolution-idnamespace") {
        SOURCE("SOURCE");
        TARGET("TARGET");
    }
}

formwork::__resource! {
    mod matching_workflow;
    type MatchingWorkflow("AWS::EntityResolution::MatchingWorkflow", "aws-resource-entityresolution-matchingworkflow") {
        description("Description", String);
        incremental_run_config("IncrementalRunConfig", IncrementalRunConfig);
        input_source_config("InputSourceConfig", Vec<InputSource>);
        output_source_config("OutputSourceConfig", Vec<OutputSource>);
        resolution_techniques("ResolutionTechniques", ResolutionTechniques);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        workflow_name("WorkflowName", String);
    }
    attributes {
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
        workflow_arn("WorkflowArn", String);
    }
    struct CustomerProfilesIntegrationConfig("CustomerProfilesIntegrationConfig", "aws-properties-entityresolution-matchingworkflow-customerprofilesintegrationconfig") {
        domain_arn("DomainArn", String);
        object_type_arn("ObjectTypeArn", String);
    }
    struct IncrementalRunConfig("IncrementalRunConfig", "aws-properties-entityresolution-matchingworkflow-incrementalrunconfig") {
        incremental_run_type("IncrementalRunType", String) [IncrementalRunConfigIncrementalRunType];
    }
    struct InputSource("InputSource", "aws-properties-entityresolution-matchingworkflow-inputsource") {
        apply_normalization("ApplyNormalization", bool);
        input_source_arn("InputSourceARN", String);
        schema_arn("SchemaArn", String);
    }
    struct IntermediateSourceConfiguration("IntermediateSourceConfiguration", "aws-properties-entityresolution-matchingworkflow-intermediatesourceconfiguration") {
        intermediate_s3_path("IntermediateS3Path", String);
    }
    struct MatchingConfig("MatchingConfig", "aws-properties-entityresolution-matchingworkflow-matchingconfig") {
        enable_transitive_matching("EnableTransitiveMatching", bool);
    }
    struct OutputAttribute("OutputAttribute", "aws-properties-entityresolution-matchingworkflow-outputattribute") {
        hashed("Hashed", bool);
        name("Name", String);
    }
    struct OutputSource("OutputSource", "aws-properties-entityresolution-matchingworkflow-outputsource") {
        apply_normalization("ApplyNormalization", bool);
        customer_profiles_integration_config("CustomerProfilesIntegrationConfig", CustomerProfilesIntegrationConfig);
        kms_arn("KMSArn", String);
        output("Output", Vec<OutputAttribute>);
        output_s3_path("OutputS3Path", String);
    }
    struct ProviderProperties("ProviderProperties", "aws-properties-entityresolution-matchingworkflow-providerproperties") {
        intermediate_source_configuration("IntermediateSourceConfiguration", IntermediateSourceConfiguration);
        provider_configuration("ProviderConfiguration", Map<String>);
        provider_service_arn("ProviderServiceArn", String);
    }
    struct ResolutionTechniques("ResolutionTechniques", "aws-properties-entityresolution-matchingworkflow-resolutiontechniques") {
        enable_real_time_matching("EnableRealTimeMatching", bool);
        provider_properties("ProviderProperties", ProviderProperties);
        resolution_type("ResolutionType", String) [ResolutionType];
        rule_based_properties("RuleBasedProperties", RuleBasedProperties);
        rule_condition_properties("RuleConditionProperties", RuleConditionProperties);
    }
    struct Rule("Rule", "aws-properties-entityresolution-matchingworkflow-rule") {
        matching_keys("MatchingKeys", Vec<String>);
        rule_name("RuleName", String);
    }
    struct RuleBasedProperties("RuleBasedProperties", "aws-properties-entityresolution-matchingworkflow-rulebasedproperties") {
        attribute_matching_model("AttributeMatchingModel", String) [RuleBasedPropertiesAttributeMatchingModel];
        match_purpose("MatchPurpose", String) [RuleBasedPropertiesMatchPurpose];
        rules("Rules", Vec<Rule>);
    }
    struct RuleCondition("RuleCondition", "aws-properties-entityresolution-matchingworkflow-rulecondition") {
        condition("Condition", String);
        rule_name("RuleName", String);
    }
    struct RuleConditionProperties("RuleConditionProperties", "aws-properties-entityresolution-matchingworkflow-ruleconditionproperties") {
        matching_config("MatchingConfig", MatchingConfig);
        rules("Rules", Vec<RuleCondition>);
    }
    enum IncrementalRunConfigIncrementalRunType("IncrementalRunConfigIncrementalRunType", "aws-properties-entityresolution-matchingworkflow-incrementalrunconfig") {
        IMMEDIATE("IMMEDIATE");
    }
    enum ResolutionType("ResolutionType", "aws-properties-entityresolution-matchingworkflow-resolutiontechniques") {
        ML_MATCHING("ML_MATCHING");
        PROVIDER("PROVIDER");
        RULE_MATCHING("RULE_MATCHING");
    }
    enum RuleBasedPropertiesAttributeMatchingModel("RuleBasedPropertiesAttributeMatchingModel", "aws-properties-entityresolution-matchingworkflow-rulebasedproperties") {
        MANY_TO_MANY("MANY_TO_MANY");
        ONE_TO_ONE("ONE_TO_ONE");
    }
    enum RuleBasedPropertiesMatchPurpose("RuleBasedPropertiesMatchPurpose", "aws-properties-entityresolution-matchingworkflow-rulebasedproperties") {
        IDENTIFIER_GENERATION("IDENTIFIER_GENERATION");
        INDEXING("INDEXING");
    }
}

formwork::__resource! {
    mod policy_statement;
    type PolicyStatement("AWS::EntityResolution::PolicyStatement", "aws-resource-entityresolution-policystatement") {
        action("Action", Vec<String>);
        arn("Arn", String);
        condition("Condition", String);
        effect("Effect", String) [StatementEffect];
        principal("Principal", Vec<String>);
        statement_id("StatementId", String);
    }
    attributes {
    }
    enum StatementEffect("StatementEffect", "aws-resource-entityresolution-policystatement") {
        ALLOW("Allow");
        DENY("Deny");
    }
}

formwork::__resource! {
    mod schema_mapping;
    type SchemaMapping("AWS::EntityResolution::SchemaMapping", "aws-resource-entityresolution-schemamapping") {
        description("Description", String);
        mapped_input_fields("MappedInputFields", Vec<SchemaInputAttribute>);
        schema_name("SchemaName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        has_workflows("HasWorkflows", bool);
        schema_arn("SchemaArn", String);
        updated_at("UpdatedAt", String);
    }
    struct SchemaInputAttribute("SchemaInputAttribute", "aws-properties-entityresolution-schemamapping-schemainputattribute") {
        field_name("FieldName", String);
        group_name("GroupName", String);
        hashed("Hashed", bool);
        match_key("MatchKey", String);
        sub_type("SubType", String);
        r#type("Type", String) [SchemaAttributeType];
    }
    enum SchemaAttributeType("SchemaAttributeType", "aws-properties-entityresolution-schemamapping-schemainputattribute") {
        ADDRESS("ADDRESS");
        ADDRESS_CITY("ADDRESS_CITY");
        ADDRESS_COUNTRY("ADDRESS_COUNTRY");
        ADDRESS_POSTALCODE("ADDRESS_POSTALCODE");
        ADDRESS_STATE("ADDRESS_STATE");
        ADDRESS_STREET1("ADDRESS_STREET1");
        ADDRESS_STREET2("ADDRESS_STREET2");
        ADDRESS_STREET3("ADDRESS_STREET3");
        DATE("DATE");
        EMAIL_ADDRESS("EMAIL_ADDRESS");
        NAME("NAME");
        NAME_FIRST("NAME_FIRST");
        NAME_LAST("NAME_LAST");
        NAME_MIDDLE("NAME_MIDDLE");
        PHONE("PHONE");
        PHONE_COUNTRYCODE("PHONE_COUNTRYCODE");
        PHONE_NUMBER("PHONE_NUMBER");
        PROVIDER_ID("PROVIDER_ID");
        STRING("STRING");
        UNIQUE_ID("UNIQUE_ID");
    }
}
