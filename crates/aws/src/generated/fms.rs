// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod applications_list;
    type ApplicationsList("AWS::FMS::ApplicationsList", "aws-resource-fms-applicationslist") {
        apps_list("AppsList", Vec<App>);
        list_name("ListName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        create_time("CreateTime", String);
        last_update_time("LastUpdateTime", String);
        list_id("ListId", String);
    }
    struct App("App", "aws-properties-fms-applicationslist-app") {
        app_name("AppName", String);
        port("Port", i64);
        protocol("Protocol", String);
    }
}

formwork::__resource! {
    mod notification_channel;
    type NotificationChannel("AWS::FMS::NotificationChannel", "aws-resource-fms-notificationchannel") {
        sns_role_name("SnsRoleName", String);
        sns_topic_arn("SnsTopicArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod policy;
    type Policy("AWS::FMS::Policy", "aws-resource-fms-policy") {
        delete_all_policy_resources("DeleteAllPolicyResources", bool);
        exclude_map("ExcludeMap", IeMap);
        exclude_resource_tags("ExcludeResourceTags", bool);
        include_map("IncludeMap", IeMap);
        policy_description("PolicyDescription", String);
        policy_name("PolicyName", String);
        remediation_enabled("RemediationEnabled", bool);
        resource_set_ids("ResourceSetIds", Vec<String>);
        resource_tag_logical_operator("ResourceTagLogicalOperator", String) [ResourceTagLogicalOperator];
        resource_tags("ResourceTags", Vec<Tag>);
        resource_type("ResourceType", String);
        resource_type_list("ResourceTypeList", Vec<String>);
        resources_clean_up("ResourcesCleanUp", bool);
        security_service_policy_data("SecurityServicePolicyData", SecurityServicePolicyData);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct IeMap("IEMap", "aws-properties-fms-policy-iemap") {
        account("ACCOUNT", Vec<String>);
        orgunit("ORGUNIT", Vec<String>);
    }
    struct IcmpTypeCode("IcmpTypeCode", "aws-properties-fms-policy-icmptypecode") {
        code("Code", i64);
        r#type("Type", i64);
    }
    struct NetworkAclCommonPolicy("NetworkAclCommonPolicy", "aws-properties-fms-policy-networkaclcommonpolicy") {
        network_acl_entry_set("NetworkAclEntrySet", NetworkAclEntrySet);
    }
    struct NetworkAclEntry("NetworkAclEntry", "aws-properties-fms-policy-networkaclentry") {
        cidr_block("CidrBlock", String);
        egress("Egress", bool);
        icmp_type_code("IcmpTypeCode", IcmpTypeCode);
        ipv6_cidr_block("Ipv6CidrBlock", String);
        port_range("PortRange", PortRange);
        protocol("Protocol", String);
        rule_action("RuleAction", String) [NetworkAclEntryRuleAction];
    }
    struct NetworkAclEntrySet("NetworkAclEntrySet", "aws-properties-fms-policy-networkaclentryset") {
        first_entries("FirstEntries", Vec<NetworkAclEntry>);
        force_remediate_for_first_entries("ForceRemediateForFirstEntries", bool);
        force_remediate_for_last_entries("ForceRemediateForLastEntries", bool);
        last_entries("LastEntries", Vec<NetworkAclEntry>);
    }
    struct NetworkFirewallPolicy("NetworkFirewallPolicy", "aws-properties-fms-policy-networkfirewallpolicy") {
        firewall_deployment_model("FirewallDeploymentModel", String) [FirewallDeploymentModel];
    }
    struct PolicyOption("PolicyOption", "aws-properties-fms-policy-policyoption") {
        network_acl_common_policy("NetworkAclCommonPolicy", NetworkAclCommonPolicy);
        network_firewall_policy("NetworkFirewallPolicy", NetworkFirewallPolicy);
        third_party_firewall_policy("ThirdPartyFirewallPolicy", ThirdPartyFirewallPolicy);
    }
    struct PortRange("PortRange", "aws-properties-fms-policy-portrange") {
        from("From", i64);
        to("To", i64);
    }
    struct SecurityServicePolicyData("SecurityServicePolicyData", "aws-properties-fms-policy-securityservicepolicydata") {
        managed_service_data("ManagedServiceData", String);
        policy_option("PolicyOption", PolicyOption);
        r#type("Type", String) [PolicyType];
    }
    struct ThirdPartyFirewallPolicy("ThirdPartyFirewallPolicy", "aws-properties-fms-policy-thirdpartyfirewallpolicy") {
        firewall_deployment_model("FirewallDeploymentModel", String) [FirewallDeploymentModel];
    }
    enum FirewallDeploymentModel("FirewallDeploymentModel", "aws-properties-fms-policy-networkfirewallpolicy") {
        CENTRALIZED("CENTRALIZED");
        DISTRIBUTED("DISTRIBUTED");
    }
    enum NetworkAclEntryRuleAction("NetworkAclEntryRuleAction", "aws-properties-fms-policy-networkaclentry") {
        ALLOW("allow");
        DENY("deny");
    }
    enum PolicyType("PolicyType", "aws-properties-fms-policy-securityservicepolicydata") {
        DNS_FIREWALL("DNS_FIREWALL");
        IMPORT_NETWORK_FIREWALL("IMPORT_NETWORK_FIREWALL");
        NETWORK_ACL_COMMON("NETWORK_ACL_COMMON");
        NETWORK_FIREWALL("NETWORK_FIREWALL");
        SECURITY_GROUPS_COMMON("SECURITY_GROUPS_COMMON");
        SECURITY_GROUPS_CONTENT_AUDIT("SECURITY_GROUPS_CONTENT_AUDIT");
        SECURITY_GROUPS_USAGE_AUDIT("SECURITY_GROUPS_USAGE_AUDIT");
        SHIELD_ADVANCED("SHIELD_ADVANCED");
        THIRD_PARTY_FIREWALL("THIRD_PARTY_FIREWALL");
        WAF("WAF");
        WAFV2("WAFV2");
    }
    enum ResourceTagLogicalOperator("ResourceTagLogicalOperator", "aws-resource-fms-policy") {
        AND("AND");
        OR("OR");
    }
}

formwork::__resource! {
    mod protocols_list;
    type ProtocolsList("AWS::FMS::ProtocolsList", "aws-resource-fms-protocolslist") {
        list_name("ListName", String);
        protocols_list("ProtocolsList", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        create_time("CreateTime", String);
        last_update_time("LastUpdateTime", String);
        list_id("ListId", String);
    }
}

formwork::__resource! {
    mod resource_set;
    type ResourceSet("AWS::FMS::ResourceSet", "aws-resource-fms-resourceset") {
        description("Description", String);
        name("Name", String);
        resource_type_list("ResourceTypeList", Vec<String>);
        resources("Resources", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
}
