// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::SSO::Application", "aws-resource-sso-application") {
        application_provider_arn("ApplicationProviderArn", String);
        description("Description", String);
        instance_arn("InstanceArn", String);
        name("Name", String);
        portal_options("PortalOptions", PortalOptionsConfiguration);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        application_arn("ApplicationArn", String);
        identity_store_arn("IdentityStoreArn", String);
    }
    struct PortalOptionsConfiguration("PortalOptionsConfiguration", "aws-properties-sso-application-portaloptionsconfiguration") {
        sign_in_options("SignInOptions", SignInOptions);
        visibility("Visibility", String) [PortalOptionsConfigurationVisibility];
    }
    struct SignInOptions("SignInOptions", "aws-properties-sso-application-signinoptions") {
        application_url("ApplicationUrl", String);
        origin("Origin", String) [SignInOptionsOrigin];
    }
    enum PortalOptionsConfigurationVisibility("PortalOptionsConfigurationVisibility", "aws-properties-sso-application-portaloptionsconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SignInOptionsOrigin("SignInOptionsOrigin", "aws-properties-sso-application-signinoptions") {
        APPLICATION("APPLICATION");
        IDENTITY_CENTER("IDENTITY_CENTER");
    }
    enum Status("Status", "aws-resource-sso-application") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod application_assignment;
    type ApplicationAssignment("AWS::SSO::ApplicationAssignment", "aws-resource-sso-applicationassignment") {
        application_arn("ApplicationArn", String);
        principal_id("PrincipalId", String);
        principal_type("PrincipalType", String) [PrincipalType];
    }
    attributes {
    }
    enum PrincipalType("PrincipalType", "aws-resource-sso-applicationassignment") {
        GROUP("GROUP");
        USER("USER");
    }
}

formwork::__resource! {
    mod assignment;
    type Assignment("AWS::SSO::Assignment", "aws-resource-sso-assignment") {
        instance_arn("InstanceArn", String);
        permission_set_arn("PermissionSetArn", String);
        principal_id("PrincipalId", String);
        principal_type("PrincipalType", String) [PrincipalType];
        target_id("TargetId", String);
        target_type("TargetType", String) [TargetType];
    }
    attributes {
    }
    enum PrincipalType("PrincipalType", "aws-resource-sso-assignment") {
        GROUP("GROUP");
        USER("USER");
    }
    enum TargetType("TargetType", "aws-resource-sso-assignment") {
        AWS_ACCOUNT("AWS_ACCOUNT");
    }
}

formwork::__resource! {
    mod instance;
    type Instance("AWS::SSO::Instance", "aws-resource-sso-instance") {
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        identity_store_id("IdentityStoreId", String);
        instance_arn("InstanceArn", String);
        owner_account_id("OwnerAccountId", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod instance_access_control_attribute_configuration;
    type InstanceAccessControlAttributeConfiguration("AWS::SSO::InstanceAccessControlAttributeConfiguration", "aws-resource-sso-instanceaccesscontrolattributeconfiguration") {
        access_control_attributes("AccessControlAttributes", Vec<AccessControlAttribute>);
        instance_access_control_attribute_configuration("InstanceAccessControlAttributeConfiguration", InstanceAccessControlAttributeConfiguration);
        instance_arn("InstanceArn", String);
    }
    attributes {
    }
    struct AccessControlAttribute("AccessControlAttribute", "aws-properties-sso-instanceaccesscontrolattributeconfiguration-accesscontrolattribute") {
        key("Key", String);
        value("Value", AccessControlAttributeValue);
    }
    struct AccessControlAttributeValue("AccessControlAttributeValue", "aws-properties-sso-instanceaccesscontrolattributeconfiguration-accesscontrolattributevalue") {
        source("Source", Vec<String>);
    }
    struct InstanceAccessControlAttributeConfiguration("InstanceAccessControlAttributeConfiguration", "aws-properties-sso-instanceaccesscontrolattributeconfiguration-instanceaccesscontrolattributeconfiguration") {
        access_control_attributes("AccessControlAttributes", Vec<AccessControlAttribute>);
    }
}

formwork::__resource! {
    mod permission_set;
    type PermissionSet("AWS::SSO::PermissionSet", "aws-resource-sso-permissionset") {
        customer_managed_policy_references("CustomerManagedPolicyReferences", Vec<CustomerManagedPolicyReference>);
        description("Description", String);
        inline_policy("InlinePolicy", Json);
        instance_arn("InstanceArn", String);
        managed_policies("ManagedPolicies", Vec<String>);
        name("Name", String);
        permissions_boundary("PermissionsBoundary", PermissionsBoundary);
        relay_state_type("RelayStateType", String);
        session_duration("SessionDuration", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        permission_set_arn("PermissionSetArn", String);
    }
    struct CustomerManagedPolicyReference("CustomerManagedPolicyReference", "aws-properties-sso-permissionset-customermanagedpolicyreference") {
        name("Name", String);
        path("Path", String);
    }
    struct PermissionsBoundary("PermissionsBoundary", "aws-properties-sso-permissionset-permissionsboundary") {
        customer_managed_policy_reference("CustomerManagedPolicyReference", CustomerManagedPolicyReference);
        managed_policy_arn("ManagedPolicyArn", String);
    }
}

formwork::__resource! {
    mod trusted_token_issuer;
    type TrustedTokenIssuer("AWS::SSO::TrustedTokenIssuer", "aws-resource-sso-trustedtokenissuer") {
        instance_arn("InstanceArn", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        trusted_token_issuer_configuration("TrustedTokenIssuerConfiguration", TrustedTokenIssuerConfiguration);
        trusted_token_issuer_type("TrustedTokenIssuerType", String) [TrustedTokenIssuerType];
    }
    attributes {
        trusted_token_issuer_arn("TrustedTokenIssuerArn", String);
    }
    struct OidcJwtConfiguration("OidcJwtConfiguration", "aws-properties-sso-trustedtokenissuer-oidcjwtconfiguration") {
        claim_attribute_path("ClaimAttributePath", String);
        identity_store_attribute_path("IdentityStoreAttributePath", String);
        issuer_url("IssuerUrl", String);
        jwks_retrieval_option("JwksRetrievalOption", String) [OidcJwtConfigurationJwksRetrievalOption];
    }
    struct TrustedTokenIssuerConfiguration("TrustedTokenIssuerConfiguration", "aws-properties-sso-trustedtokenissuer-trustedtokenissuerconfiguration") {
        oidc_jwt_configuration("OidcJwtConfiguration", OidcJwtConfiguration);
    }
    enum OidcJwtConfigurationJwksRetrievalOption("OidcJwtConfigurationJwksRetrievalOption", "aws-properties-sso-trustedtokenissuer-oidcjwtconfiguration") {
        OPEN_ID_DISCOVERY("OPEN_ID_DISCOVERY");
    }
    enum TrustedTokenIssuerType("TrustedTokenIssuerType", "aws-resource-sso-trustedtokenissuer") {
        OIDC_JWT("OIDC_JWT");
    }
}
