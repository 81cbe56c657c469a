// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::AccountAccess::Application", "aws-resource-accountaccess-application") {
        identity_source("IdentitySource", IdentitySource);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        application_arn("ApplicationArn", String);
        created_at("CreatedAt", String);
        identity_source_identity_center_application_arn("IdentitySource.IdentityCenter.ApplicationArn", String);
        status("Status", String);
        tenant_id("TenantId", String);
        updated_at("UpdatedAt", String);
    }
    struct IdentityCenter("IdentityCenter", "aws-properties-accountaccess-application-identitycenter") {
        application_arn("ApplicationArn", String);
        instance_arn("InstanceArn", String);
    }
    struct IdentitySource("IdentitySource", "aws-properties-accountaccess-application-identitysource") {
        identity_center("IdentityCenter", IdentityCenter);
    }
}

formwork::__resource! {
    mod entitlement;
    type Entitlement("AWS::AccountAccess::Entitlement", "aws-resource-accountaccess-entitlement") {
        application_arn("ApplicationArn", String);
        entitlement("Entitlement", Entitlement);
    }
    attributes {
        created_at("CreatedAt", String);
        entitlement_id("EntitlementId", String);
        entitlement_principal_role_account("Entitlement.PrincipalRole.Account", String);
    }
    struct Entitlement("Entitlement", "aws-properties-accountaccess-entitlement-entitlement") {
        principal_role("PrincipalRole", PrincipalRoleEntitlement);
    }
    struct IdentityCenterPrincipal("IdentityCenterPrincipal", "aws-properties-accountaccess-entitlement-identitycenterprincipal") {
        group_id("GroupId", String);
        user_id("UserId", String);
    }
    struct Principal("Principal", "aws-properties-accountaccess-entitlement-principal") {
        identity_center("IdentityCenter", IdentityCenterPrincipal);
    }
    struct PrincipalRoleEntitlement("PrincipalRoleEntitlement", "aws-properties-accountaccess-entitlement-principalroleentitlement") {
        account("Account", String);
        principal("Principal", Principal);
        role_arn("RoleArn", String);
    }
}
