// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod approval_team;
    type ApprovalTeam("AWS::MPA::ApprovalTeam", "aws-resource-mpa-approvalteam") {
        approval_strategy("ApprovalStrategy", ApprovalStrategy);
        approvers("Approvers", Vec<Approver>);
        description("Description", String);
        name("Name", String);
        policies("Policies", Vec<Policy>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_update_time("LastUpdateTime", String);
        number_of_approvers("NumberOfApprovers", i64);
        status("Status", String);
        status_code("StatusCode", String);
        status_message("StatusMessage", String);
        update_session_arn("UpdateSessionArn", String);
        version_id("VersionId", String);
    }
    struct ApprovalStrategy("ApprovalStrategy", "aws-properties-mpa-approvalteam-approvalstrategy") {
        mof_n("MofN", MofNApprovalStrategy);
    }
    struct Approver("Approver", "aws-properties-mpa-approvalteam-approver") {
        approver_id("ApproverId", String);
        primary_identity_id("PrimaryIdentityId", String);
        primary_identity_source_arn("PrimaryIdentitySourceArn", String);
        primary_identity_status("PrimaryIdentityStatus", String);
        response_time("ResponseTime", String);
    }
    struct MofNApprovalStrategy("MofNApprovalStrategy", "aws-properties-mpa-approvalteam-mofnapprovalstrategy") {
        min_approvals_required("MinApprovalsRequired", i64);
    }
    struct Policy("Policy", "aws-properties-mpa-approvalteam-policy") {
        policy_arn("PolicyArn", String);
    }
}

formwork::__resource! {
    mod identity_source;
    type IdentitySource("AWS::MPA::IdentitySource", "aws-resource-mpa-identitysource") {
        identity_source_parameters("IdentitySourceParameters", IdentitySourceParameters);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        identity_source_arn("IdentitySourceArn", String);
        identity_source_parameters_iam_identity_center_approval_portal_url("IdentitySourceParameters.IamIdentityCenter.ApprovalPortalUrl", String);
        identity_source_type("IdentitySourceType", String);
        status("Status", String);
        status_code("StatusCode", String);
        status_message("StatusMessage", String);
    }
    struct IamIdentityCenter("IamIdentityCenter", "aws-properties-mpa-identitysource-iamidentitycenter") {
        approval_portal_url("ApprovalPortalUrl", String);
        instance_arn("InstanceArn", String);
        region("Region", String);
    }
    struct IdentitySourceParameters("IdentitySourceParameters", "aws-properties-mpa-identitysource-identitysourceparameters") {
        iam_identity_center("IamIdentityCenter", IamIdentityCenter);
    }
}
