// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connection;
    type Connection("AWS::CodeStarConnections::Connection", "aws-resource-codestarconnections-connection") {
        connection_name("ConnectionName", String);
        host_arn("HostArn", String);
        provider_type("ProviderType", String) [ProviderType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        connection_arn("ConnectionArn", String);
        connection_status("ConnectionStatus", String);
        owner_account_id("OwnerAccountId", String);
    }
    enum ProviderType("ProviderType", "aws-resource-codestarconnections-connection") {
        BITBUCKET("Bitbucket");
        GIT_HUB("GitHub");
        GIT_HUB_ENTERPRISE_SERVER("GitHubEnterpriseServer");
        GIT_LAB("GitLab");
        GIT_LAB_SELF_MANAGED("GitLabSelfManaged");
    }
}

formwork::__resource! {
    mod repository_link;
    type RepositoryLink("AWS::CodeStarConnections::RepositoryLink", "aws-resource-codestarconnections-repositorylink") {
        connection_arn("ConnectionArn", String);
        encryption_key_arn("EncryptionKeyArn", String);
        owner_id("OwnerId", String);
        repository_name("RepositoryName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        provider_type("ProviderType", String);
        repository_link_arn("RepositoryLinkArn", String);
        repository_link_id("RepositoryLinkId", String);
    }
}

formwork::__resource! {
    mod sync_configuration;
    type SyncConfiguration("AWS::CodeStarConnections::SyncConfiguration", "aws-resource-codestarconnections-syncconfiguration") {
        branch("Branch", String);
        config_file("ConfigFile", String);
        publish_deployment_status("PublishDeploymentStatus", String) [PublishDeploymentStatus];
        repository_link_id("RepositoryLinkId", String);
        resource_name("ResourceName", String);
        role_arn("RoleArn", String);
        sync_type("SyncType", String) [SyncType];
        trigger_resource_update_on("TriggerResourceUpdateOn", String) [TriggerResourceUpdateOn];
    }
    attributes {
        owner_id("OwnerId", String);
        provider_type("ProviderType", String);
        repository_name("RepositoryName", String);
    }
    enum PublishDeploymentStatus("PublishDeploymentStatus", "aws-resource-codestarconnections-syncconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SyncType("SyncType", "aws-resource-codestarconnections-syncconfiguration") {
        CFN_STACK_SYNC("CFN_STACK_SYNC");
    }
    enum TriggerResourceUpdateOn("TriggerResourceUpdateOn", "aws-resource-codestarconnections-syncconfiguration") {
        ANY_CHANGE("ANY_CHANGE");
        FILE_CHANGE("FILE_CHANGE");
    }
}
