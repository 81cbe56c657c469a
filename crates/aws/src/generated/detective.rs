// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod graph;
    type Graph("AWS::Detective::Graph", "aws-resource-detective-graph") {
        auto_enable_members("AutoEnableMembers", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod member_invitation;
    type MemberInvitation("AWS::Detective::MemberInvitation", "aws-resource-detective-memberinvitation") {
        disable_email_notification("DisableEmailNotification", bool);
        graph_arn("GraphArn", String);
        member_email_address("MemberEmailAddress", String);
        member_id("MemberId", String);
        message("Message", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod organization_admin;
    type OrganizationAdmin("AWS::Detective::OrganizationAdmin", "aws-resource-detective-organizationadmin") {
        account_id("AccountId", String);
    }
    attributes {
        graph_arn("GraphArn", String);
    }
}
