// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod account;
    type Account("AWS::Organizations::Account", "aws-resource-organizations-account") {
        account_name("AccountName", String);
        email("Email", String);
        parent_ids("ParentIds", Vec<String>);
        role_name("RoleName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        account_id("AccountId", String);
        arn("Arn", String);
        joined_method("JoinedMethod", String);
        joined_timestamp("JoinedTimestamp", String);
        paths("Paths", Vec<String>);
        state("State", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod organization;
    type Organization("AWS::Organizations::Organization", "aws-resource-organizations-organization") {
        feature_set("FeatureSet", String) [FeatureSet];
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        management_account_arn("ManagementAccountArn", String);
        management_account_email("ManagementAccountEmail", String);
        management_account_id("ManagementAccountId", String);
        root_id("RootId", String);
    }
    enum FeatureSet("FeatureSet", "aws-resource-organizations-organization") {
        ALL("ALL");
        CONSOLIDATED_BILLING("CONSOLIDATED_BILLING");
    }
}

formwork::__resource! {
    mod organizational_unit;
    type OrganizationalUnit("AWS::Organizations::OrganizationalUnit", "aws-resource-organizations-organizationalunit") {
        name("Name", String);
        parent_id("ParentId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        path("Path", String);
    }
}

formwork::__resource! {
    mod policy;
    type Policy("AWS::Organizations::Policy", "aws-resource-organizations-policy") {
        content("Content", Json);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        target_ids("TargetIds", Vec<String>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        aws_managed("AwsManaged", bool);
        id("Id", String);
    }
    enum Type("Type", "aws-resource-organizations-policy") {
        AISERVICES_OPT_OUT_POLICY("AISERVICES_OPT_OUT_POLICY");
        BACKUP_POLICY("BACKUP_POLICY");
        BEDROCK_POLICY("BEDROCK_POLICY");
        CHATBOT_POLICY("CHATBOT_POLICY");
        DECLARATIVE_POLICY_EC2("DECLARATIVE_POLICY_EC2");
        GUARDDUTY_POLICY("GUARDDUTY_POLICY");
        INSPECTOR_POLICY("INSPECTOR_POLICY");
        NETWORK_SECURITY_DIRECTOR_POLICY("NETWORK_SECURITY_DIRECTOR_POLICY");
        RESOURCE_CONTROL_POLICY("RESOURCE_CONTROL_POLICY");
        S3_POLICY("S3_POLICY");
        SECURITYHUB_CSPM_POLICY("SECURITYHUB_CSPM_POLICY");
        SECURITYHUB_POLICY("SECURITYHUB_POLICY");
        SERVICE_CONTROL_POLICY("SERVICE_CONTROL_POLICY");
        TAG_POLICY("TAG_POLICY");
        UPGRADE_ROLLOUT_POLICY("UPGRADE_ROLLOUT_POLICY");
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::Organizations::ResourcePolicy", "aws-resource-organizations-resourcepolicy") {
        content("Content", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
}
