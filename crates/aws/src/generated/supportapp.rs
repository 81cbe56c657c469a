// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod account_alias;
    type AccountAlias("AWS::SupportApp::AccountAlias", "aws-resource-supportapp-accountalias") {
        account_alias("AccountAlias", String);
    }
    attributes {
        account_alias_resource_id("AccountAliasResourceId", String);
    }
}

formwork::__resource! {
    mod slack_channel_configuration;
    type SlackChannelConfiguration("AWS::SupportApp::SlackChannelConfiguration", "aws-resource-supportapp-slackchannelconfiguration") {
        channel_id("ChannelId", String);
        channel_name("ChannelName", String);
        channel_role_arn("ChannelRoleArn", String);
        notify_on_add_correspondence_to_case("NotifyOnAddCorrespondenceToCase", bool);
        notify_on_case_severity("NotifyOnCaseSeverity", String) [NotifyOnCaseSeverity];
        notify_on_create_or_reopen_case("NotifyOnCreateOrReopenCase", bool);
        notify_on_resolve_case("NotifyOnResolveCase", bool);
        team_id("TeamId", String);
    }
    attributes {
    }
    enum NotifyOnCaseSeverity("NotifyOnCaseSeverity", "aws-resource-supportapp-slackchannelconfiguration") {
        ALL("all");
        HIGH("high");
        NONE("none");
    }
}

formwork::__resource! {
    mod slack_workspace_configuration;
    type SlackWorkspaceConfiguration("AWS::SupportApp::SlackWorkspaceConfiguration", "aws-resource-supportapp-slackworkspaceconfiguration") {
        team_id("TeamId", String);
        version_id("VersionId", String);
    }
    attributes {
    }
}
