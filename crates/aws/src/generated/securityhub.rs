// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod action_target;
    type ActionTarget("AWS::SecurityHub::ActionTarget", "aws-resource-securityhub-actiontarget") {
        description("Description", String);
        id("Id", String);
        name("Name", String);
    }
    attributes {
        action_target_arn("ActionTargetArn", String);
    }
}

formwork::__resource! {
    mod aggregator_v2;
    type AggregatorV2("AWS::SecurityHub::AggregatorV2", "aws-resource-securityhub-aggregatorv2") {
        linked_regions("LinkedRegions", Vec<String>);
        region_linking_mode("RegionLinkingMode", String) [RegionLinkingMode];
        tags("Tags", Map<String>);
    }
    attributes {
        aggregation_region("AggregationRegion", String);
        aggregator_v2_arn("AggregatorV2Arn", String);
    }
    enum RegionLinkingMode("RegionLinkingMode", "aws-resource-securityhub-aggregatorv2") {
        SPECIFIED_REGIONS("SPECIFIED_REGIONS");
    }
}

formwork::__resource! {
    mod automation_rule;
    type AutomationRule("AWS::SecurityHub::AutomationRule", "aws-resource-securityhub-automationrule") {
        actions("Actions", Vec<AutomationRulesAction>);
        criteria("Criteria", AutomationRulesFindingFilters);
        description("Description", String);
        is_terminal("IsTerminal", bool);
        rule_name("RuleName", String);
        rule_order("RuleOrder", i64);
        rule_status("RuleStatus", String) [RuleStatus];
        tags("Tags", Map<String>);
    }
    attributes {
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        rule_arn("RuleArn", String);
        updated_at("UpdatedAt", String);
    }
    struct AutomationRulesAction("AutomationRulesAction", "aws-properties-securityhub-automationrule-automationrulesaction") {
        finding_fields_update("FindingFieldsUpdate", AutomationRulesFindingFieldsUpdate);
        r#type("Type", String) [AutomationRulesActionType];
    }
    struct AutomationRulesFindingFieldsUpdate("AutomationRulesFindingFieldsUpdate", "aws-properties-securityhub-automationrule-automationrulesfindingfieldsupdate") {
        confidence("Confidence", i64);
        criticality("Criticality", i64);
        note("Note", NoteUpdate);
        related_findings("RelatedFindings", Vec<RelatedFinding>);
        severity("Severity", SeverityUpdate);
        types("Types", Vec<String>);
        user_defined_fields("UserDefinedFields", Map<String>);
        verification_state("VerificationState", String) [AutomationRulesFindingFieldsUpdateVerificationState];
        workflow("Workflow", WorkflowUpdate);
    }
    struct AutomationRulesFindingFilters("AutomationRulesFindingFilters", "aws-properties-securityhub-automationrule-automationrulesfindingfilters") {
        aws_account_id("AwsAccountId", Vec<StringFilter>);
        company_name("CompanyName", Vec<StringFilter>);
        compliance_associated_standards_id("ComplianceAssociatedStandardsId", Vec<StringFilter>);
        compliance_security_control_id("ComplianceSecurityControlId", Vec<StringFilter>);
        compliance_status("ComplianceStatus", Vec<StringFilter>);
        confidence("Confidence", Vec<NumberFilter>);
        created_at("CreatedAt", Vec<DateFilter>);
        criticality("Criticality", Vec<NumberFilter>);
        description("Description", Vec<StringFilter>);
        first_observed_at("FirstObservedAt", Vec<DateFilter>);
        generator_id("GeneratorId", Vec<StringFilter>);
        id("Id", Vec<StringFilter>);
        last_observed_at("LastObservedAt", Vec<DateFilter>);
        note_text("NoteText", Vec<StringFilter>);
        note_updated_at("NoteUpdatedAt", Vec<DateFilter>);
        note_updated_by("NoteUpdatedBy", Vec<StringFilter>);
        product_arn("ProductArn", Vec<StringFilter>);
        product_name("ProductName", Vec<StringFilter>);
        record_state("RecordState", Vec<StringFilter>);
        related_findings_id("RelatedFindingsId", Vec<StringFilter>);
        related_findings_product_arn("RelatedFindingsProductArn", Vec<StringFilter>);
        resource_details_other("ResourceDetailsOther", Vec<MapFilter>);
        resource_id("ResourceId", Vec<StringFilter>);
        resource_partition("ResourcePartition", Vec<StringFilter>);
        resource_region("ResourceRegion", Vec<StringFilter>);
        resource_tags("ResourceTags", Vec<MapFilter>);
        resource_type("ResourceType", Vec<StringFilter>);
        severity_label("SeverityLabel", Vec<StringFilter>);
        source_url("SourceUrl", Vec<StringFilter>);
        title("Title", Vec<StringFilter>);
        r#type("Type", Vec<StringFilter>);
        updated_at("UpdatedAt", Vec<DateFilter>);
        user_defined_fields("UserDefinedFields", Vec<MapFilter>);
        verification_state("VerificationState", Vec<StringFilter>);
        workflow_status("WorkflowStatus", Vec<StringFilter>);
    }
    struct DateFilter("DateFilter", "aws-properties-securityhub-automationrule-datefilter") {
        date_range("DateRange", DateRange);
        end("End", String);
        start("Start", String);
    }
    struct DateRange("DateRange", "aws-properties-securityhub-automationrule-daterange") {
        unit("Unit", String) [DateRangeUnit];
        value("Value", f64);
    }
    struct MapFilter("MapFilter", "aws-properties-securityhub-automationrule-mapfilter") {
        comparison("Comparison", String) [MapFilterComparison];
        key("Key", String);
        value("Value", String);
    }
    struct NoteUpdate("NoteUpdate", "aws-properties-securityhub-automationrule-noteupdate") {
        text("Text", String);
        updated_by("UpdatedBy", String);
    }
    struct NumberFilter("NumberFilter", "aws-properties-securityhub-automationrule-numberfilter") {
        eq("Eq", f64);
        gte("Gte", f64);
        lte("Lte", f64);
    }
    struct RelatedFinding("RelatedFinding", "aws-properties-securityhub-automationrule-relatedfinding") {
        id("Id", String);
        product_arn("ProductArn", String);
    }
    struct SeverityUpdate("SeverityUpdate", "aws-properties-securityhub-automationrule-severityupdate") {
        label("Label", String) [SeverityUpdateLabel];
        normalized("Normalized", i64);
        product("Product", f64);
    }
    struct StringFilter("StringFilter", "aws-properties-securityhub-automationrule-stringfilter") {
        comparison("Comparison", String) [StringFilterComparison];
        value("Value", String);
    }
    struct WorkflowUpdate("WorkflowUpdate", "aws-properties-securityhub-automationrule-workflowupdate") {
        status("Status", String) [WorkflowUpdateStatus];
    }
    enum AutomationRulesActionType("AutomationRulesActionType", "aws-properties-securityhub-automationrule-automationrulesaction") {
        FINDING_FIELDS_UPDATE("FINDING_FIELDS_UPDATE");
    }
    enum AutomationRulesFindingFieldsUpdateVerificationState("AutomationRulesFindingFieldsUpdateVerificationState", "aws-properties-securityhub-automationrule-automationrulesfindingfieldsupdate") {
        BENIGN_POSITIVE("BENIGN_POSITIVE");
        FALSE_POSITIVE("FALSE_POSITIVE");
        TRUE_POSITIVE("TRUE_POSITIVE");
        UNKNOWN("UNKNOWN");
    }
    enum DateRangeUnit("DateRangeUnit", "aws-properties-securityhub-automationrule-daterange") {
        DAYS("DAYS");
    }
    enum MapFilterComparison("MapFilterComparison", "aws-properties-securityhub-automationrule-mapfilter") {
        CONTAINS("CONTAINS");
        EQUALS("EQUALS");
        NOT_CONTAINS("NOT_CONTAINS");
        NOT_EQUALS("NOT_EQUALS");
    }
    enum RuleStatus("RuleStatus", "aws-resource-securityhub-automationrule") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SeverityUpdateLabel("SeverityUpdateLabel", "aws-properties-securityhub-automationrule-severityupdate") {
        CRITICAL("CRITICAL");
        HIGH("HIGH");
        INFORMATIONAL("INFORMATIONAL");
        LOW("LOW");
        MEDIUM("MEDIUM");
    }
    enum StringFilterComparison("StringFilterComparison", "aws-properties-securityhub-automationrule-stringfilter") {
        CONTAINS("CONTAINS");
        EQUALS("EQUALS");
        NOT_CONTAINS("NOT_CONTAINS");
        NOT_EQUALS("NOT_EQUALS");
        PREFIX("PREFIX");
        PREFIX_NOT_EQUALS("PREFIX_NOT_EQUALS");
    }
    enum WorkflowUpdateStatus("WorkflowUpdateStatus", "aws-properties-securityhub-automationrule-workflowupdate") {
        NEW("NEW");
        NOTIFIED("NOTIFIED");
        RESOLVED("RESOLVED");
        SUPPRESSED("SUPPRESSED");
    }
}

formwork::__resource! {
    mod automation_rule_v2;
    type AutomationRuleV2("AWS::SecurityHub::AutomationRuleV2", "aws-resource-securityhub-automationrulev2") {
        actions("Actions", Vec<AutomationRulesActionV2>);
        criteria("Criteria", Criteria);
        description("Description", String);
        rule_name("RuleName", String);
        rule_order("RuleOrder", f64);
        rule_status("RuleStatus", String) [RuleStatus];
        tags("Tags", Map<String>);
    }
    attributes {
        created_at("CreatedAt", String);
        rule_arn("RuleArn", String);
        rule_id("RuleId", String);
        updated_at("UpdatedAt", String);
    }
    struct AutomationRulesActionV2("AutomationRulesActionV2", "aws-properties-securityhub-automationrulev2-automationrulesactionv2") {
        external_integration_configuration("ExternalIntegrationConfiguration", ExternalIntegrationConfiguration);
        finding_fields_update("FindingFieldsUpdate", AutomationRulesFindingFieldsUpdateV2);
        r#type("Type", String) [AutomationRulesActionV2Type];
    }
    struct AutomationRulesFindingFieldsUpdateV2("AutomationRulesFindingFieldsUpdateV2", "aws-properties-securityhub-automationrulev2-automationrulesfindingfieldsupdatev2") {
        comment("Comment", String);
        severity_id("SeverityId", i64);
        status_id("StatusId", i64);
    }
    struct BooleanFilter("BooleanFilter", "aws-properties-securityhub-automationrulev2-booleanfilter") {
        value("Value", bool);
    }
    struct CompositeFilter("CompositeFilter", "aws-properties-securityhub-automationrulev2-compositefilter") {
        boolean_filters("BooleanFilters", Vec<OcsfBooleanFilter>);
        date_filters("DateFilters", Vec<OcsfDateFilter>);
        map_filters("MapFilters", Vec<OcsfMapFilter>);
        number_filters("NumberFilters", Vec<OcsfNumberFilter>);
        operator("Operator", String) [AllowedOperators];
        string_filters("StringFilters", Vec<OcsfStringFilter>);
    }
    struct Criteria("Criteria", "aws-properties-securityhub-automationrulev2-criteria") {
        ocsf_finding_criteria("OcsfFindingCriteria", OcsfFindingFilters);
    }
    struct DateFilter("DateFilter", "aws-properties-securityhub-automationrulev2-datefilter") {
        date_range("DateRange", DateRange);
        end("End", String);
        start("Start", String);
    }
    struct DateRange("DateRange", "aws-properties-securityhub-automationrulev2-daterange") {
        unit("Unit", String) [DateRangeUnit];
        value("Value", f64);
    }
    struct ExternalIntegrationConfiguration("ExternalIntegrationConfiguration", "aws-properties-securityhub-automationrulev2-externalintegrationconfiguration") {
        connector_arn("ConnectorArn", String);
    }
    struct MapFilter("MapFilter", "aws-properties-securityhub-automationrulev2-mapfilter") {
        comparison("Comparison", String) [MapFilterComparison];
        key("Key", String);
        value("Value", String);
    }
    struct NumberFilter("NumberFilter", "aws-properties-securityhub-automationrulev2-numberfilter") {
        eq("Eq", f64);
        gte("Gte", f64);
        lte("Lte", f64);
    }
    struct OcsfBooleanFilter("OcsfBooleanFilter", "aws-properties-securityhub-automationrulev2-ocsfbooleanfilter") {
        field_name("FieldName", String) [OcsfBooleanFilterFieldName];
        filter("Filter", BooleanFilter);
    }
    struct OcsfDateFilter("OcsfDateFilter", "aws-properties-securityhub-automationrulev2-ocsfdatefilter") {
        field_name("FieldName", String) [OcsfDateFilterFieldName];
        filter("Filter", DateFilter);
    }
    struct OcsfFindingFilters("OcsfFindingFilters", "aws-properties-securityhub-automationrulev2-ocsffindingfilters") {
        composite_filters("CompositeFilters", Vec<CompositeFilter>);
        composite_operator("CompositeOperator", String) [AllowedOperators];
    }
    struct OcsfMapFilter("OcsfMapFilter", "aws-properties-securityhub-automationrulev2-ocsfmapfilter") {
        field_name("FieldName", String) [OcsfMapFilterFieldName];
        filter("Filter", MapFilter);
    }
    struct OcsfNumberFilter("OcsfNumberFilter", "aws-properties-securityhub-automationrulev2-ocsfnumberfilter") {
        field_name("FieldName", String) [OcsfNumberFilterFieldName];
        filter("Filter", NumberFilter);
    }
    struct OcsfStringFilter("OcsfStringFilter", "aws-properties-securityhub-automationrulev2-ocsfstringfilter") {
        field_name("FieldName", String) [OcsfStringField];
        filter("Filter", StringFilter);
    }
    struct StringFilter("StringFilter", "aws-properties-securityhub-automationrulev2-stringfilter") {
        comparison("Comparison", String) [StringFilterComparison];
        value("Value", String);
    }
    enum AllowedOperators("AllowedOperators", "aws-properties-securityhub-automationrulev2-compositefilter") {
        AND("AND");
        OR("OR");
    }
    enum AutomationRulesActionV2Type("AutomationRulesActionV2Type", "aws-properties-securityhub-automationrulev2-automationrulesactionv2") {
        EXTERNAL_INTEGRATION("EXTERNAL_INTEGRATION");
        FINDING_FIELDS_UPDATE("FINDING_FIELDS_UPDATE");
    }
    enum DateRangeUnit("DateRangeUnit", "aws-properties-securityhub-automationrulev2-daterange") {
        DAYS("DAYS");
    }
    enum MapFilterComparison("MapFilterComparison", "aws-properties-securityhub-automationrulev2-mapfilter") {
        EQUALS("EQUALS");
        NOT_EQUALS("NOT_EQUALS");
    }
    enum OcsfBooleanFilterFieldName("OcsfBooleanFilterFieldName", "aws-properties-securityhub-automationrulev2-ocsfbooleanfilter") {
        COMPLIANCE_ASSESSMENTS_MEETS_CRITERIA("compliance.assessments.meets_criteria");
        VULNERABILITIES_IS_EXPLOIT_AVAILABLE("vulnerabilities.is_exploit_available");
        VULNERABILITIES_IS_FIX_AVAILABLE("vulnerabilities.is_fix_available");
    }
    enum OcsfDateFilterFieldName("OcsfDateFilterFieldName", "aws-properties-securityhub-automationrulev2-ocsfdatefilter") {
        FINDING_INFO_CREATED_TIME_DT("finding_info.created_time_dt");
        FINDING_INFO_FIRST_SEEN_TIME_DT("finding_info.first_seen_time_dt");
        FINDING_INFO_LAST_SEEN_TIME_DT("finding_info.last_seen_time_dt");
        FINDING_INFO_MODIFIED_TIME_DT("finding_info.modified_time_dt");
    }
    enum OcsfMapFilterFieldName("OcsfMapFilterFieldName", "aws-properties-securityhub-automationrulev2-ocsfmapfilter") {
        RESOURCES_TAGS("resources.tags");
    }
    enum OcsfNumberFilterFieldName("OcsfNumberFilterFieldName", "aws-properties-securityhub-automationrulev2-ocsfnumberfilter") {
        ACTIVITY_ID("activity_id");
        COMPLIANCE_STATUS_ID("compliance.status_id");
        CONFIDENCE_SCORE("confidence_score");
        FINDING_INFO_RELATED_EVENTS_COUNT("finding_info.related_events_count");
        VENDOR_ATTRIBUTES_SEVERITY_ID("vendor_attributes.severity_id");
    }
    enum OcsfStringField("OcsfStringField", "aws-properties-securityhub-automationrulev2-ocsfstringfilter") {
        ACTIVITY_NAME("activity_name");
        CLASS_NAME("class_name");
        CLOUD_ACCOUNT_NAME("cloud.account.name");
        CLOUD_ACCOUNT_UID("cloud.account.uid");
        CLOUD_PROVIDER("cloud.provider");
        CLOUD_REGION("cloud.region");
        COMPLIANCE_ASSESSMENTS_CATEGORY("compliance.assessments.category");
        COMPLIANCE_ASSESSMENTS_NAME("compliance.assessments.name");
        COMPLIANCE_CONTROL("compliance.control");
        COMPLIANCE_STANDARDS("compliance.standards");
        COMPLIANCE_STATUS("compliance.status");
        FINDING_INFO_DESC("finding_info.desc");
        FINDING_INFO_RELATED_EVENTS_PRODUCT_UID("finding_info.related_events.product.uid");
        FINDING_INFO_RELATED_EVENTS_TITLE("finding_info.related_events.title");
        FINDING_INFO_RELATED_EVENTS_UID("finding_info.related_events.uid");
        FINDING_INFO_SRC_URL("finding_info.src_url");
        FINDING_INFO_TITLE("finding_info.title");
        FINDING_INFO_TYPES("finding_info.types");
        FINDING_INFO_UID("finding_info.uid");
        METADATA_PRODUCT_FEATURE_UID("metadata.product.feature.uid");
        METADATA_PRODUCT_NAME("metadata.product.name");
        METADATA_PRODUCT_UID("metadata.product.uid");
        METADATA_PRODUCT_VENDOR_NAME("metadata.product.vendor_name");
        REMEDIATION_DESC("remediation.desc");
        REMEDIATION_REFERENCES("remediation.references");
        RESOURCES_CLOUD_PARTITION("resources.cloud_partition");
        RESOURCES_NAME("resources.name");
        RESOURCES_REGION("resources.region");
        RESOURCES_TYPE("resources.type");
        RESOURCES_UID("resources.uid");
        VENDOR_ATTRIBUTES_SEVERITY("vendor_attributes.severity");
        VULNERABILITIES_FIX_COVERAGE("vulnerabilities.fix_coverage");
    }
    enum RuleStatus("RuleStatus", "aws-resource-securityhub-automationrulev2") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum StringFilterComparison("StringFilterComparison", "aws-properties-securityhub-automationrulev2-stringfilter") {
        CONTAINS("CONTAINS");
        EQUALS("EQUALS");
        NOT_EQUALS("NOT_EQUALS");
        PREFIX("PREFIX");
        PREFIX_NOT_EQUALS("PREFIX_NOT_EQUALS");
    }
}

formwork::__resource! {
    mod configuration_policy;
    type ConfigurationPolicy("AWS::SecurityHub::ConfigurationPolicy", "aws-resource-securityhub-configurationpolicy") {
        configuration_policy("ConfigurationPolicy", Policy);
        description("Description", String);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        service_enabled("ServiceEnabled", bool);
        updated_at("UpdatedAt", String);
    }
    struct ParameterConfiguration("ParameterConfiguration", "aws-properties-securityhub-configurationpolicy-parameterconfiguration") {
        value("Value", ParameterValue);
        value_type("ValueType", String) [ParameterConfigurationValueType];
    }
    struct ParameterValue("ParameterValue", "aws-properties-securityhub-configurationpolicy-parametervalue") {
        boolean("Boolean", bool);
        double("Double", f64);
        r#enum("Enum", String);
        enum_list("EnumList", Vec<String>);
        integer("Integer", i64);
        integer_list("IntegerList", Vec<i64>);
        string("String", String);
        string_list("StringList", Vec<String>);
    }
    struct Policy("Policy", "aws-properties-securityhub-configurationpolicy-policy") {
        security_hub("SecurityHub", SecurityHubPolicy);
    }
    struct SecurityControlCustomParameter("SecurityControlCustomParameter", "aws-properties-securityhub-configurationpolicy-securitycontrolcustomparameter") {
        parameters("Parameters", Map<ParameterConfiguration>);
        security_control_id("SecurityControlId", String);
    }
    struct SecurityControlsConfiguration("SecurityControlsConfiguration", "aws-properties-securityhub-configurationpolicy-securitycontrolsconfiguration") {
        disabled_security_control_identifiers("DisabledSecurityControlIdentifiers", Vec<String>);
        enabled_security_control_identifiers("EnabledSecurityControlIdentifiers", Vec<String>);
        security_control_custom_parameters("SecurityControlCustomParameters", Vec<SecurityControlCustomParameter>);
    }
    struct SecurityHubPolicy("SecurityHubPolicy", "aws-properties-securityhub-configurationpolicy-securityhubpolicy") {
        enabled_standard_identifiers("EnabledStandardIdentifiers", Vec<String>);
        security_controls_configuration("SecurityControlsConfiguration", SecurityControlsConfiguration);
        service_enabled("ServiceEnabled", bool);
    }
    enum ParameterConfigurationValueType("ParameterConfigurationValueType", "aws-properties-securityhub-configurationpolicy-parameterconfiguration") {
        CUSTOM("CUSTOM");
        DEFAULT("DEFAULT");
    }
}

formwork::__resource! {
    mod connector;
    type Connector("AWS::SecurityHub::Connector", "aws-resource-securityhub-connector") {
        description("Description", String);
        name("Name", String);
        provider("Provider", Provider);
        tags("Tags", Map<String>);
    }
    attributes {
        connector_arn("ConnectorArn", String);
        connector_id("ConnectorId", String);
        connector_status("ConnectorStatus", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        enablement_status("EnablementStatus", String);
        last_checked_at("LastCheckedAt", String);
        last_updated_at("LastUpdatedAt", String);
        message("Message", String);
    }
    struct AzureProviderConfiguration("AzureProviderConfiguration", "aws-properties-securityhub-connector-azureproviderconfiguration") {
        aws_config_connector_arn("AWSConfigConnectorArn", String);
        azure_regions("AzureRegions", Vec<String>);
        scope_configuration("ScopeConfiguration", AzureScopeConfiguration);
    }
    struct AzureScopeConfiguration("AzureScopeConfiguration", "aws-properties-securityhub-connector-azurescopeconfiguration") {
        scope_type("ScopeType", String) [AzureScopeConfigurationScopeType];
        scope_values("ScopeValues", Vec<String>);
    }
    struct GcpProviderConfiguration("GcpProviderConfiguration", "aws-properties-securityhub-connector-gcpproviderconfiguration") {
        aws_config_connector_arn("AWSConfigConnectorArn", String);
        gcp_regions("GCPRegions", Vec<String>);
        scope_configuration("ScopeConfiguration", GcpScopeConfiguration);
    }
    struct GcpScopeConfiguration("GcpScopeConfiguration", "aws-properties-securityhub-connector-gcpscopeconfiguration") {
        scope_type("ScopeType", String) [GcpScopeConfigurationScopeType];
        scope_values("ScopeValues", Vec<String>);
    }
    struct Provider("Provider", "aws-properties-securityhub-connector-provider") {
        azure("Azure", AzureProviderConfiguration);
        gcp("GCP", GcpProviderConfiguration);
    }
    enum AzureScopeConfigurationScopeType("AzureScopeConfigurationScopeType", "aws-properties-securityhub-connector-azurescopeconfiguration") {
        SUBSCRIPTION("SUBSCRIPTION");
        TENANT("TENANT");
    }
    enum GcpScopeConfigurationScopeType("GcpScopeConfigurationScopeType", "aws-properties-securityhub-connector-gcpscopeconfiguration") {
        ORGANIZATION("ORGANIZATION");
        PROJECT("PROJECT");
    }
}

formwork::__resource! {
    mod connector_v2;
    type ConnectorV2("AWS::SecurityHub::ConnectorV2", "aws-resource-securityhub-connectorv2") {
        description("Description", String);
        kms_key_arn("KmsKeyArn", String);
        name("Name", String);
        provider("Provider", Provider);
        tags("Tags", Map<String>);
    }
    attributes {
        connector_arn("ConnectorArn", String);
        connector_id("ConnectorId", String);
        connector_status("ConnectorStatus", String);
        created_at("CreatedAt", String);
        enablement_status("EnablementStatus", String);
        enablement_status_reason("EnablementStatusReason", String);
        last_checked_at("LastCheckedAt", String);
        last_updated_at("LastUpdatedAt", String);
        message("Message", String);
    }
    struct AzureProviderConfiguration("AzureProviderConfiguration", "aws-properties-securityhub-connectorv2-azureproviderconfiguration") {
        aws_config_connector_arn("AWSConfigConnectorArn", String);
        azure_regions("AzureRegions", Vec<String>);
        scope_configuration("ScopeConfiguration", AzureScopeConfiguration);
    }
    struct AzureScopeConfiguration("AzureScopeConfiguration", "aws-properties-securityhub-connectorv2-azurescopeconfiguration") {
        scope_type("ScopeType", String) [AzureScopeConfigurationScopeType];
        scope_values("ScopeValues", Vec<String>);
    }
    struct GcpProviderConfiguration("GcpProviderConfiguration", "aws-properties-securityhub-connectorv2-gcpproviderconfiguration") {
        aws_config_connector_arn("AWSConfigConnectorArn", String);
        gcp_regions("GCPRegions", Vec<String>);
        scope_configuration("ScopeConfiguration", GcpScopeConfiguration);
    }
    struct GcpScopeConfiguration("GcpScopeConfiguration", "aws-properties-securityhub-connectorv2-gcpscopeconfiguration") {
        scope_type("ScopeType", String) [GcpScopeConfigurationScopeType];
        scope_values("ScopeValues", Vec<String>);
    }
    struct JiraCloudProviderConfiguration("JiraCloudProviderConfiguration", "aws-properties-securityhub-connectorv2-jiracloudproviderconfiguration") {
        project_key("ProjectKey", String);
    }
    struct Provider("Provider", "aws-properties-securityhub-connectorv2-provider") {
        azure("Azure", AzureProviderConfiguration);
        gcp("GCP", GcpProviderConfiguration);
        jira_cloud("JiraCloud", JiraCloudProviderConfiguration);
        service_now("ServiceNow", ServiceNowProviderConfiguration);
    }
    struct ServiceNowProviderConfiguration("ServiceNowProviderConfiguration", "aws-properties-securityhub-connectorv2-servicenowproviderconfiguration") {
        instance_name("InstanceName", String);
        secret_arn("SecretArn", String);
    }
    enum AzureScopeConfigurationScopeType("AzureScopeConfigurationScopeType", "aws-properties-securityhub-connectorv2-azurescopeconfiguration") {
        SUBSCRIPTION("SUBSCRIPTION");
        TENANT("TENANT");
    }
    enum GcpScopeConfigurationScopeType("GcpScopeConfigurationScopeType", "aws-properties-securityhub-connectorv2-gcpscopeconfiguration") {
        ORGANIZATION("ORGANIZATION");
        PROJECT("PROJECT");
    }
}

formwork::__resource! {
    mod delegated_admin;
    type DelegatedAdmin("AWS::SecurityHub::DelegatedAdmin", "aws-resource-securityhub-delegatedadmin") {
        admin_account_id("AdminAccountId", String);
    }
    attributes {
        delegated_admin_identifier("DelegatedAdminIdentifier", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod finding_aggregator;
    type FindingAggregator("AWS::SecurityHub::FindingAggregator", "aws-resource-securityhub-findingaggregator") {
        region_linking_mode("RegionLinkingMode", String) [RegionLinkingMode];
        regions("Regions", Vec<String>);
    }
    attributes {
        finding_aggregation_region("FindingAggregationRegion", String);
        finding_aggregator_arn("FindingAggregatorArn", String);
    }
    enum RegionLinkingMode("RegionLinkingMode", "aws-resource-securityhub-findingaggregator") {
        ALL_REGIONS("ALL_REGIONS");
        ALL_REGIONS_EXCEPT_SPECIFIED("ALL_REGIONS_EXCEPT_SPECIFIED");
        NO_REGIONS("NO_REGIONS");
        SPECIFIED_REGIONS("SPECIFIED_REGIONS");
    }
}

formwork::__resource! {
    mod hub;
    type Hub("AWS::SecurityHub::Hub", "aws-resource-securityhub-hub") {
        auto_enable_controls("AutoEnableControls", bool);
        control_finding_generator("ControlFindingGenerator", String);
        enable_default_standards("EnableDefaultStandards", bool);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("ARN", String);
        subscribed_at("SubscribedAt", String);
    }
}

formwork::__resource! {
    mod hub_v2;
    type HubV2("AWS::SecurityHub::HubV2", "aws-resource-securityhub-hubv2") {
        network_scanning("NetworkScanning", NetworkScanning);
        security_hub_plan("SecurityHubPlan", String) [SecurityHubPlan];
        tags("Tags", Map<String>);
    }
    attributes {
        hub_v2_arn("HubV2Arn", String);
        subscribed_at("SubscribedAt", String);
    }
    struct NetworkScanning("NetworkScanning", "aws-properties-securityhub-hubv2-networkscanning") {
        status("Status", String) [NetworkScanningStatus];
    }
    enum NetworkScanningStatus("NetworkScanningStatus", "aws-properties-securityhub-hubv2-networkscanning") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SecurityHubPlan("SecurityHubPlan", "aws-resource-securityhub-hubv2") {
        SECURITYHUB("SECURITYHUB");
        SECURITYHUB_ESSENTIALS("SECURITYHUB_ESSENTIALS");
    }
}

formwork::__resource! {
    mod insight;
    type Insight("AWS::SecurityHub::Insight", "aws-resource-securityhub-insight") {
        filters("Filters", AwsSecurityFindingFilters);
        group_by_attribute("GroupByAttribute", String);
        name("Name", String);
    }
    attributes {
        insight_arn("InsightArn", String);
    }
    struct AwsSecurityFindingFilters("AwsSecurityFindingFilters", "aws-properties-securityhub-insight-awssecurityfindingfilters") {
        aws_account_id("AwsAccountId", Vec<StringFilter>);
        aws_account_name("AwsAccountName", Vec<StringFilter>);
        company_name("CompanyName", Vec<StringFilter>);
        compliance_associated_standards_id("ComplianceAssociatedStandardsId", Vec<StringFilter>);
        compliance_security_control_id("ComplianceSecurityControlId", Vec<StringFilter>);
        compliance_security_control_parameters_name("ComplianceSecurityControlParametersName", Vec<StringFilter>);
        compliance_security_control_parameters_value("ComplianceSecurityControlParametersValue", Vec<StringFilter>);
        compliance_status("ComplianceStatus", Vec<StringFilter>);
        confidence("Confidence", Vec<NumberFilter>);
        created_at("CreatedAt", Vec<DateFilter>);
        criticality("Criticality", Vec<NumberFilter>);
        description("Description", Vec<StringFilter>);
        finding_provider_fields_confidence("FindingProviderFieldsConfidence", Vec<NumberFilter>);
        finding_provider_fields_criticality("FindingProviderFieldsCriticality", Vec<NumberFilter>);
        finding_provider_fields_related_findings_id("FindingProviderFieldsRelatedFindingsId", Vec<StringFilter>);
        finding_provider_fields_related_findings_product_arn("FindingProviderFieldsRelatedFindingsProductArn", Vec<StringFilter>);
        finding_provider_fields_severity_label("FindingProviderFieldsSeverityLabel", Vec<StringFilter>);
        finding_provider_fields_severity_original("FindingProviderFieldsSeverityOriginal", Vec<StringFilter>);
        finding_provider_fields_types("FindingProviderFieldsTypes", Vec<StringFilter>);
        first_observed_at("FirstObservedAt", Vec<DateFilter>);
        generator_id("GeneratorId", Vec<StringFilter>);
        id("Id", Vec<StringFilter>);
        keyword("Keyword", Vec<KeywordFilter>);
        last_observed_at("LastObservedAt", Vec<DateFilter>);
        malware_name("MalwareName", Vec<StringFilter>);
        malware_path("MalwarePath", Vec<StringFilter>);
        malware_state("MalwareState", Vec<StringFilter>);
        malware_type("MalwareType", Vec<StringFilter>);
        network_destination_domain("NetworkDestinationDomain", Vec<StringFilter>);
        network_destination_ip_v4("NetworkDestinationIpV4", Vec<IpFilter>);
        network_destination_ip_v6("NetworkDestinationIpV6", Vec<IpFilter>);
        network_destination_port("NetworkDestinationPort", Vec<NumberFilter>);
        network_direction("NetworkDirection", Vec<StringFilter>);
        network_protocol("NetworkProtocol", Vec<StringFilter>);
        network_source_domain("NetworkSourceDomain", Vec<StringFilter>);
        network_source_ip_v4("NetworkSourceIpV4", Vec<IpFilter>);
        network_source_ip_v6("NetworkSourceIpV6", Vec<IpFilter>);
        network_source_mac("NetworkSourceMac", Vec<StringFilter>);
        network_source_port("NetworkSourcePort", Vec<NumberFilter>);
        note_text("NoteText", Vec<StringFilter>);
        note_updated_at("NoteUpdatedAt", Vec<DateFilter>);
        note_updated_by("NoteUpdatedBy", Vec<StringFilter>);
        process_launched_at("ProcessLaunchedAt", Vec<DateFilter>);
        process_name("ProcessName", Vec<StringFilter>);
        process_parent_pid("ProcessParentPid", Vec<NumberFilter>);
        process_path("ProcessPath", Vec<StringFilter>);
        process_pid("ProcessPid", Vec<NumberFilter>);
        process_terminated_at("ProcessTerminatedAt", Vec<DateFilter>);
        product_arn("ProductArn", Vec<StringFilter>);
        product_fields("ProductFields", Vec<MapFilter>);
        product_name("ProductName", Vec<StringFilter>);
        recommendation_text("RecommendationText", Vec<StringFilter>);
        record_state("RecordState", Vec<StringFilter>);
        region("Region", Vec<StringFilter>);
        related_findings_id("RelatedFindingsId", Vec<StringFilter>);
        related_findings_product_arn("RelatedFindingsProductArn", Vec<StringFilter>);
        resource_application_arn("ResourceApplicationArn", Vec<StringFilter>);
        resource_application_name("ResourceApplicationName", Vec<StringFilter>);
        resource_aws_ec2_instance_iam_instance_profile_arn("ResourceAwsEc2InstanceIamInstanceProfileArn", Vec<StringFilter>);
        resource_aws_ec2_instance_image_id("ResourceAwsEc2InstanceImageId", Vec<StringFilter>);
        resource_aws_ec2_instance_ip_v4_addresses("ResourceAwsEc2InstanceIpV4Addresses", Vec<IpFilter>);
        resource_aws_ec2_instance_ip_v6_addresses("ResourceAwsEc2InstanceIpV6Addresses", Vec<IpFilter>);
        resource_aws_ec2_instance_key_name("ResourceAwsEc2InstanceKeyName", Vec<StringFilter>);
        resource_aws_ec2_instance_launched_at("ResourceAwsEc2InstanceLaunchedAt", Vec<DateFilter>);
        resource_aws_ec2_instance_subnet_id("ResourceAwsEc2InstanceSubnetId", Vec<StringFilter>);
        resource_aws_ec2_instance_type("ResourceAwsEc2InstanceType", Vec<StringFilter>);
        resource_aws_ec2_instance_vpc_id("ResourceAwsEc2InstanceVpcId", Vec<StringFilter>);
        resource_aws_iam_access_key_created_at("ResourceAwsIamAccessKeyCreatedAt", Vec<DateFilter>);
        resource_aws_iam_access_key_principal_name("ResourceAwsIamAccessKeyPrincipalName", Vec<StringFilter>);
        resource_aws_iam_access_key_status("ResourceAwsIamAccessKeyStatus", Vec<StringFilter>);
        resource_aws_iam_access_key_user_name("ResourceAwsIamAccessKeyUserName", Vec<StringFilter>);
        resource_aws_iam_user_user_name("ResourceAwsIamUserUserName", Vec<StringFilter>);
        resource_aws_s3_bucket_owner_id("ResourceAwsS3BucketOwnerId", Vec<StringFilter>);
        resource_aws_s3_bucket_owner_name("ResourceAwsS3BucketOwnerName", Vec<StringFilter>);
        resource_container_image_id("ResourceContainerImageId", Vec<StringFilter>);
        resource_container_image_name("ResourceContainerImageName", Vec<StringFilter>);
        resource_container_launched_at("ResourceContainerLaunchedAt", Vec<DateFilter>);
        resource_container_name("ResourceContainerName", Vec<StringFilter>);
        resource_details_other("ResourceDetailsOther", Vec<MapFilter>);
        resource_id("ResourceId", Vec<StringFilter>);
        resource_partition("ResourcePartition", Vec<StringFilter>);
        resource_region("ResourceRegion", Vec<StringFilter>);
        resource_tags("ResourceTags", Vec<MapFilter>);
        resource_type("ResourceType", Vec<StringFilter>);
        sample("Sample", Vec<BooleanFilter>);
        severity_label("SeverityLabel", Vec<StringFilter>);
        severity_normalized("SeverityNormalized", Vec<NumberFilter>);
        severity_product("SeverityProduct", Vec<NumberFilter>);
        source_url("SourceUrl", Vec<StringFilter>);
        threat_intel_indicator_category("ThreatIntelIndicatorCategory", Vec<StringFilter>);
        threat_intel_indicator_last_observed_at("ThreatIntelIndicatorLastObservedAt", Vec<DateFilter>);
        threat_intel_indicator_source("ThreatIntelIndicatorSource", Vec<StringFilter>);
        threat_intel_indicator_source_url("ThreatIntelIndicatorSourceUrl", Vec<StringFilter>);
        threat_intel_indicator_type("ThreatIntelIndicatorType", Vec<StringFilter>);
        threat_intel_indicator_value("ThreatIntelIndicatorValue", Vec<StringFilter>);
        title("Title", Vec<StringFilter>);
        r#type("Type", Vec<StringFilter>);
        updated_at("UpdatedAt", Vec<DateFilter>);
        user_defined_fields("UserDefinedFields", Vec<MapFilter>);
        verification_state("VerificationState", Vec<StringFilter>);
        vulnerabilities_exploit_available("VulnerabilitiesExploitAvailable", Vec<StringFilter>);
        vulnerabilities_fix_available("VulnerabilitiesFixAvailable", Vec<StringFilter>);
        workflow_state("WorkflowState", Vec<StringFilter>);
        workflow_status("WorkflowStatus", Vec<StringFilter>);
    }
    struct BooleanFilter("BooleanFilter", "aws-properties-securityhub-insight-booleanfilter") {
        value("Value", bool);
    }
    struct DateFilter("DateFilter", "aws-properties-securityhub-insight-datefilter") {
        date_range("DateRange", DateRange);
        end("End", String);
        start("Start", String);
    }
    struct DateRange("DateRange", "aws-properties-securityhub-insight-daterange") {
        unit("Unit", String) [DateRangeUnit];
        value("Value", f64);
    }
    struct IpFilter("IpFilter", "aws-properties-securityhub-insight-ipfilter") {
        cidr("Cidr", String);
    }
    struct KeywordFilter("KeywordFilter", "aws-properties-securityhub-insight-keywordfilter") {
        value("Value", String);
    }
    struct MapFilter("MapFilter", "aws-properties-securityhub-insight-mapfilter") {
        comparison("Comparison", String) [MapFilterComparison];
        key("Key", String);
        value("Value", String);
    }
    struct NumberFilter("NumberFilter", "aws-properties-securityhub-insight-numberfilter") {
        eq("Eq", f64);
        gte("Gte", f64);
        lte("Lte", f64);
    }
    struct StringFilter("StringFilter", "aws-properties-securityhub-insight-stringfilter") {
        comparison("Comparison", String) [StringFilterComparison];
        value("Value", String);
    }
    enum DateRangeUnit("DateRangeUnit", "aws-properties-securityhub-insight-daterange") {
        DAYS("DAYS");
    }
    enum MapFilterComparison("MapFilterComparison", "aws-properties-securityhub-insight-mapfilter") {
        EQUALS("EQUALS");
        NOT_EQUALS("NOT_EQUALS");
    }
    enum StringFilterComparison("StringFilterComparison", "aws-properties-securityhub-insight-stringfilter") {
        EQUALS("EQUALS");
        NOT_EQUALS("NOT_EQUALS");
        PREFIX("PREFIX");
        PREFIX_NOT_EQUALS("PREFIX_NOT_EQUALS");
    }
}

formwork::__resource! {
    mod organization_configuration;
    type OrganizationConfiguration("AWS::SecurityHub::OrganizationConfiguration", "aws-resource-securityhub-organizationconfiguration") {
        auto_enable("AutoEnable", bool);
        auto_enable_standards("AutoEnableStandards", String) [AutoEnableStandards];
        configuration_type("ConfigurationType", String) [ConfigurationType];
    }
    attributes {
        member_account_limit_reached("MemberAccountLimitReached", bool);
        organization_configuration_identifier("OrganizationConfigurationIdentifier", String);
        status("Status", String);
        status_message("StatusMessage", String);
    }
    enum AutoEnableStandards("AutoEnableStandards", "aws-resource-securityhub-organizationconfiguration") {
        DEFAULT("DEFAULT");
        NONE("NONE");
    }
    enum ConfigurationType("ConfigurationType", "aws-resource-securityhub-organizationconfiguration") {
        CENTRAL("CENTRAL");
        LOCAL("LOCAL");
    }
}

formwork::__resource! {
    mod policy_association;
    type PolicyAssociation("AWS::SecurityHub::PolicyAssociation", "aws-resource-securityhub-policyassociation") {
        configuration_policy_id("ConfigurationPolicyId", String);
        target_id("TargetId", String);
        target_type("TargetType", String) [TargetType];
    }
    attributes {
        association_identifier("AssociationIdentifier", String);
        association_status("AssociationStatus", String);
        association_status_message("AssociationStatusMessage", String);
        association_type("AssociationType", String);
        updated_at("UpdatedAt", String);
    }
    enum TargetType("TargetType", "aws-resource-securityhub-policyassociation") {
        ACCOUNT("ACCOUNT");
        ORGANIZATIONAL_UNIT("ORGANIZATIONAL_UNIT");
        ROOT("ROOT");
    }
}

formwork::__resource! {
    mod product_subscription;
    type ProductSubscription("AWS::SecurityHub::ProductSubscription", "aws-resource-securityhub-productsubscription") {
        product_arn("ProductArn", String);
    }
    attributes {
        product_subscription_arn("ProductSubscriptionArn", String);
    }
}

formwork::__resource! {
    mod security_control;
    type SecurityControl("AWS::SecurityHub::SecurityControl", "aws-resource-securityhub-securitycontrol") {
        last_update_reason("LastUpdateReason", String);
        parameters("Parameters", Map<ParameterConfiguration>);
        security_control_arn("SecurityControlArn", String);
        security_control_id("SecurityControlId", String);
    }
    attributes {
    }
    struct ParameterConfiguration("ParameterConfiguration", "aws-properties-securityhub-securitycontrol-parameterconfiguration") {
        value("Value", ParameterValue);
        value_type("ValueType", String) [ParameterConfigurationValueType];
    }
    struct ParameterValue("ParameterValue", "aws-properties-securityhub-securitycontrol-parametervalue") {
        boolean("Boolean", bool);
        double("Double", f64);
        r#enum("Enum", String);
        enum_list("EnumList", Vec<String>);
        integer("Integer", i64);
        integer_list("IntegerList", Vec<i64>);
        string("String", String);
        string_list("StringList", Vec<String>);
    }
    enum ParameterConfigurationValueType("ParameterConfigurationValueType", "aws-properties-securityhub-securitycontrol-parameterconfiguration") {
        CUSTOM("CUSTOM");
        DEFAULT("DEFAULT");
    }
}

formwork::__resource! {
    mod standard;
    type Standard("AWS::SecurityHub::Standard", "aws-resource-securityhub-standard") {
        disabled_standards_controls("DisabledStandardsControls", Vec<StandardsControl>);
        standards_arn("StandardsArn", String);
    }
    attributes {
        standards_subscription_arn("StandardsSubscriptionArn", String);
    }
    struct StandardsControl("StandardsControl", "aws-properties-securityhub-standard-standardscontrol") {
        reason("Reason", String);
        standards_control_arn("StandardsControlArn", String);
    }
}
