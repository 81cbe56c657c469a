// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod deployment;
    type Deployment("AWS::NetworkSecurityManager::Deployment", "aws-resource-networksecuritymanager-deployment") {
        associated_policy_list("AssociatedPolicyList", Vec<AssociatedPolicy>);
        associated_scope_list("AssociatedScopeList", Vec<AssociatedScope>);
        deployment_configuration("DeploymentConfiguration", DeploymentConfiguration);
        deployment_description("DeploymentDescription", String);
        deployment_name("DeploymentName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        deployment_arn("DeploymentArn", String);
        deployment_id("DeploymentId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
    struct AssociatedPolicy("AssociatedPolicy", "aws-properties-networksecuritymanager-deployment-associatedpolicy") {
        policy_arn("PolicyArn", String);
    }
    struct AssociatedScope("AssociatedScope", "aws-properties-networksecuritymanager-deployment-associatedscope") {
        scope_arn("ScopeArn", String);
    }
    struct DeploymentConfiguration("DeploymentConfiguration", "aws-properties-networksecuritymanager-deployment-deploymentconfiguration") {
        enable_cross_account_visibility("EnableCrossAccountVisibility", bool);
    }
}

formwork::__resource! {
    mod policy;
    type Policy("AWS::NetworkSecurityManager::Policy", "aws-resource-networksecuritymanager-policy") {
        associated_template_and_rule_list("AssociatedTemplateAndRuleList", Vec<AssociatedTemplateAndRule>);
        firewall_type("FirewallType", String) [FirewallType];
        policy_configuration("PolicyConfiguration", PolicyConfiguration);
        policy_description("PolicyDescription", String);
        policy_name("PolicyName", String);
        priority("Priority", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        policy_arn("PolicyArn", String);
        policy_id("PolicyId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
    struct AssociatedTemplateAndRule("AssociatedTemplateAndRule", "aws-properties-networksecuritymanager-policy-associatedtemplateandrule") {
        rule_arn("RuleArn", String);
        template_arn("TemplateArn", String);
    }
    struct IgwFirewallConfig("IgwFirewallConfig", "aws-properties-networksecuritymanager-policy-igwfirewallconfig") {
        default_subnet_connectivity("DefaultSubnetConnectivity", String) [IgwFirewallConfigDefaultSubnetConnectivity];
        subnet_connectivity_overrides("SubnetConnectivityOverrides", Vec<SubnetConnectivityOverride>);
    }
    struct PolicyConfiguration("PolicyConfiguration", "aws-properties-networksecuritymanager-policy-policyconfiguration") {
        igw_firewall_config("IgwFirewallConfig", IgwFirewallConfig);
        remediation_enabled("RemediationEnabled", bool);
        resources_clean_up("ResourcesCleanUp", bool);
        waf_config("WafConfig", WafConfig);
    }
    struct SubnetConnectivityOverride("SubnetConnectivityOverride", "aws-properties-networksecuritymanager-policy-subnetconnectivityoverride") {
        connectivity_type("ConnectivityType", String) [SubnetConnectivityOverrideConnectivityType];
        scopes("Scopes", Vec<String>);
    }
    struct WafConfig("WafConfig", "aws-properties-networksecuritymanager-policy-wafconfig") {
        conflict_resolution("ConflictResolution", String) [WafConfigConflictResolution];
        existing_customer_web_acl_resolution("ExistingCustomerWebACLResolution", String) [WafConfigExistingCustomerWebAclResolution];
    }
    enum FirewallType("FirewallType", "aws-resource-networksecuritymanager-policy") {
        IGW_FIREWALL("IGW_FIREWALL");
        SHIELD_ADVANCED("SHIELD_ADVANCED");
        WAF("WAF");
    }
    enum IgwFirewallConfigDefaultSubnetConnectivity("IgwFirewallConfigDefaultSubnetConnectivity", "aws-properties-networksecuritymanager-policy-igwfirewallconfig") {
        BIDIRECTIONAL("bidirectional");
        FLEXIBLE("flexible");
        OUTBOUND_ONLY("outbound-only");
    }
    enum SubnetConnectivityOverrideConnectivityType("SubnetConnectivityOverrideConnectivityType", "aws-properties-networksecuritymanager-policy-subnetconnectivityoverride") {
        BIDIRECTIONAL("bidirectional");
        EXCLUDE("exclude");
        FLEXIBLE("flexible");
        OUTBOUND_ONLY("outbound-only");
    }
    enum WafConfigConflictResolution("WafConfigConflictResolution", "aws-properties-networksecuritymanager-policy-wafconfig") {
        MERGE_WHERE_APPLICABLE("MERGE_WHERE_APPLICABLE");
    }
    enum WafConfigExistingCustomerWebAclResolution("WafConfigExistingCustomerWebACLResolution", "aws-properties-networksecuritymanager-policy-wafconfig") {
        NO_REMEDIATION("NO_REMEDIATION");
        OVERRIDE_ASSOCIATION("OVERRIDE_ASSOCIATION");
        RETROFIT("RETROFIT");
    }
}

formwork::__resource! {
    mod rule;
    type Rule("AWS::NetworkSecurityManager::Rule", "aws-resource-networksecuritymanager-rule") {
        configuration("Configuration", String);
        firewall_type("FirewallType", String) [FirewallType];
        rule_description("RuleDescription", String);
        rule_name("RuleName", String);
        rule_type("RuleType", String) [RuleType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        rule_arn("RuleArn", String);
        rule_id("RuleId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
    enum FirewallType("FirewallType", "aws-resource-networksecuritymanager-rule") {
        IGW_FIREWALL("IGW_FIREWALL");
        WAF("WAF");
    }
    enum RuleType("RuleType", "aws-resource-networksecuritymanager-rule") {
        CONFIGURATION("CONFIGURATION");
        INSPECTION("INSPECTION");
    }
}

formwork::__resource! {
    mod scope;
    type Scope("AWS::NetworkSecurityManager::Scope", "aws-resource-networksecuritymanager-scope") {
        scope_configuration("ScopeConfiguration", String);
        scope_description("ScopeDescription", String);
        scope_name("ScopeName", String);
        specialized_scope_type("SpecializedScopeType", String) [SpecializedScopeType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        scope_arn("ScopeArn", String);
        scope_id("ScopeId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
    enum SpecializedScopeType("SpecializedScopeType", "aws-resource-networksecuritymanager-scope") {
        IGW_FIREWALL_SUBNET_CONNECTIVITY_OVERRIDE("IGW_FIREWALL_SUBNET_CONNECTIVITY_OVERRIDE");
    }
}

formwork::__resource! {
    mod template;
    type Template("AWS::NetworkSecurityManager::Template", "aws-resource-networksecuritymanager-template") {
        associated_rule_list("AssociatedRuleList", Vec<AssociatedRule>);
        firewall_type("FirewallType", String) [FirewallType];
        tags("Tags", Vec<Tag>);
        template_description("TemplateDescription", String);
        template_name("TemplateName", String);
    }
    attributes {
        status("Status", String);
        template_arn("TemplateArn", String);
        template_id("TemplateId", String);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
    struct AssociatedRule("AssociatedRule", "aws-properties-networksecuritymanager-template-associatedrule") {
        rule_arn("RuleArn", String);
    }
    enum FirewallType("FirewallType", "aws-resource-networksecuritymanager-template") {
        IGW_FIREWALL("IGW_FIREWALL");
        NETWORK_FIREWALL("NETWORK_FIREWALL");
        NETWORK_FIREWALL_V2("NETWORK_FIREWALL_V2");
        WAF("WAF");
    }
}
