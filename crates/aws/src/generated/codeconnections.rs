// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connection;
    type Connection("AWS::CodeConnections::Connection", "aws-resource-codeconnections-connection") {
        connection_name("ConnectionName", String);
        host_arn("HostArn", String);
        provider_endpoint("ProviderEndpoint", String);
        provider_type("ProviderType", String) [ProviderType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        connection_arn("ConnectionArn", String);
        connection_status("ConnectionStatus", String);
        owner_account_id("OwnerAccountId", String);
    }
    enum ProviderType("ProviderType", "aws-resource-codeconnections-connection") {
        AZURE_DEV_OPS("AzureDevOps");
        BITBUCKET("Bitbucket");
        GIT_HUB("GitHub");
        GIT_HUB_ENTERPRISE_CLOUD_DATA_RESIDENCY("GitHubEnterpriseCloudDataResidency");
        GIT_HUB_ENTERPRISE_SERVER("GitHubEnterpriseServer");
        GIT_LAB("GitLab");
        GIT_LAB_SELF_MANAGED("GitLabSelfManaged");
    }
}

formwork::__resource! {
    mod host;
    type Host("AWS::CodeConnections::Host", "aws-resource-codeconnections-host") {
        name("Name", String);
        provider_endpoint("ProviderEndpoint", String);
        provider_type("ProviderType", String) [ProviderType];
        tags("Tags", Vec<Tag>);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    attributes {
        host_arn("HostArn", String);
        host_id("HostId", String);
        status("Status", String);
    }
    struct VpcConfiguration("VpcConfiguration", "aws-properties-codeconnections-host-vpcconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tls_certificate("TlsCertificate", String);
        vpc_id("VpcId", String);
    }
    enum ProviderType("ProviderType", "aws-resource-codeconnections-host") {
        AZURE_DEV_OPS("AzureDevOps");
        BITBUCKET("Bitbucket");
        GIT_HUB("GitHub");
        GIT_HUB_ENTERPRISE_SERVER("GitHubEnterpriseServer");
        GIT_LAB("GitLab");
        GIT_LAB_SELF_MANAGED("GitLabSelfManaged");
    }
}
