// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_key;
    type AccessKey("AWS::IAM::AccessKey", "aws-resource-iam-accesskey") {
        serial("Serial", i64);
        status("Status", String);
        user_name("UserName", String);
    }
    attributes {
        id("Id", String);
        secret_access_key("SecretAccessKey", String);
    }
}

formwork::__resource! {
    mod group;
    type Group("AWS::IAM::Group", "aws-resource-iam-group") {
        group_name("GroupName", String);
        managed_policy_arns("ManagedPolicyArns", Vec<String>);
        path("Path", String);
        policies("Policies", Vec<Policy>);
    }
    attributes {
        arn("Arn", String);
    }
    struct Policy("Policy", "aws-properties-iam-group-policy") {
        policy_document("PolicyDocument", Json);
        policy_name("PolicyName", String);
    }
}

formwork::__resource! {
    mod group_policy;
    type GroupPolicy("AWS::IAM::GroupPolicy", "aws-resource-iam-grouppolicy") {
        group_name("GroupName", String);
        policy_document("PolicyDocument", Json);
        policy_name("PolicyName", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod instance_profile;
    type InstanceProfile("AWS::IAM::InstanceProfile", "aws-resource-iam-instanceprofile") {
        instance_profile_name("InstanceProfileName", String);
        path("Path", String);
        roles("Roles", Vec<String>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod managed_policy;
    type ManagedPolicy("AWS::IAM::ManagedPolicy", "aws-resource-iam-managedpolicy") {
        description("Description", String);
        groups("Groups", Vec<String>);
        managed_policy_name("ManagedPolicyName", String);
        path("Path", String);
        policy_document("PolicyDocument", Json);
        roles("Roles", Vec<String>);
        users("Users", Vec<String>);
    }
    attributes {
        attachment_count("AttachmentCount", i64);
        create_date("CreateDate", String);
        default_version_id("DefaultVersionId", String);
        is_attachable("IsAttachable", bool);
        permissions_boundary_usage_count("PermissionsBoundaryUsageCount", i64);
        policy_arn("PolicyArn", String);
        policy_id("PolicyId", String);
        update_date("UpdateDate", String);
    }
}

formwork::__resource! {
    mod oidc_provider;
    type OidcProvider("AWS::IAM::OIDCProvider", "aws-resource-iam-oidcprovider") {
        client_id_list("ClientIdList", Vec<String>);
        context_provider("ContextProvider", ContextProvider);
        identity_center_instance_arn("IdentityCenterInstanceArn", String);
        tags("Tags", Vec<Tag>);
        thumbprint_list("ThumbprintList", Vec<String>);
        url("Url", String);
    }
    attributes {
        arn("Arn", String);
        identity_store_arn("IdentityStoreArn", String);
    }
    struct ContextProvider("ContextProvider", "aws-properties-iam-oidcprovider-contextprovider") {
        key_definition_list("KeyDefinitionList", Vec<ContextProviderKeyDefinition>);
        subject_source_key("SubjectSourceKey", String);
        subject_type_source_key("SubjectTypeSourceKey", String);
        subject_type_value("SubjectTypeValue", String);
    }
    struct ContextProviderKeyDefinition("ContextProviderKeyDefinition", "aws-properties-iam-oidcprovider-contextproviderkeydefinition") {
        source_key("SourceKey", String);
        target_key("TargetKey", String);
    }
}

formwork::__resource! {
    mod policy;
    type Policy("AWS::IAM::Policy", "aws-resource-iam-policy") {
        groups("Groups", Vec<String>);
        policy_document("PolicyDocument", Json);
        policy_name("PolicyName", String);
        roles("Roles", Vec<String>);
        users("Users", Vec<String>);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod role;
    type Role("AWS::IAM::Role", "aws-resource-iam-role") {
        assume_role_policy_document("AssumeRolePolicyDocument", Json);
        description("Description", String);
        managed_policy_arns("ManagedPolicyArns", Vec<String>);
        max_session_duration("MaxSessionDuration", i64);
        max_signin_session_duration("MaxSigninSessionDuration", i64);
        path("Path", String);
        permissions_boundary("PermissionsBoundary", String);
        policies("Policies", Vec<Policy>);
        role_name("RoleName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        role_id("RoleId", String);
    }
    struct Policy("Policy", "aws-properties-iam-role-policy") {
        policy_document("PolicyDocument", Json);
        policy_name("PolicyName", String);
    }
}

formwork::__resource! {
    mod role_policy;
    type RolePolicy("AWS::IAM::RolePolicy", "aws-resource-iam-rolepolicy") {
        policy_document("PolicyDocument", Json);
        policy_name("PolicyName", String);
        role_name("RoleName", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod saml_provider;
    type SamlProvider("AWS::IAM::SAMLProvider", "aws-resource-iam-samlprovider") {
        add_private_key("AddPrivateKey", String);
        assertion_encryption_mode("AssertionEncryptionMode", String) [AssertionEncryptionMode];
        context_provider("ContextProvider", ContextProvider);
        identity_center_instance_arn("IdentityCenterInstanceArn", String);
        name("Name", String);
        private_key_list("PrivateKeyList", Vec<SamlPrivateKey>);
        remove_private_key("RemovePrivateKey", String);
        saml_metadata_document("SamlMetadataDocument", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        identity_store_arn("IdentityStoreArn", String);
        saml_provider_uuid("SamlProviderUUID", String);
    }
    struct ContextProvider("ContextProvider", "aws-properties-iam-samlprovider-contextprovider") {
        key_definition_list("KeyDefinitionList", Vec<ContextProviderKeyDefinition>);
        subject_source_key("SubjectSourceKey", String);
        subject_type_source_key("SubjectTypeSourceKey", String);
        subject_type_value("SubjectTypeValue", String);
    }
    struct ContextProviderKeyDefinition("ContextProviderKeyDefinition", "aws-properties-iam-samlprovider-contextproviderkeydefinition") {
        source_key("SourceKey", String);
        target_key("TargetKey", String);
    }
    struct SamlPrivateKey("SAMLPrivateKey", "aws-properties-iam-samlprovider-samlprivatekey") {
        key_id("KeyId", String);
        timestamp("Timestamp", String);
    }
    enum AssertionEncryptionMode("AssertionEncryptionMode", "aws-resource-iam-samlprovider") {
        ALLOWED("Allowed");
        REQUIRED("Required");
    }
}

formwork::__resource! {
    mod server_certificate;
    type ServerCertificate("AWS::IAM::ServerCertificate", "aws-resource-iam-servercertificate") {
        certificate_body("CertificateBody", String);
        certificate_chain("CertificateChain", String);
        path("Path", String);
        private_key("PrivateKey", String);
        server_certificate_name("ServerCertificateName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod service_linked_role;
    type ServiceLinkedRole("AWS::IAM::ServiceLinkedRole", "aws-resource-iam-servicelinkedrole") {
        aws_service_name("AWSServiceName", String);
        custom_suffix("CustomSuffix", String);
        description("Description", String);
    }
    attributes {
        role_name("RoleName", String);
    }
}

formwork::__resource! {
    mod user;
    type User("AWS::IAM::User", "aws-resource-iam-user") {
        groups("Groups", Vec<String>);
        login_profile("LoginProfile", LoginProfile);
        managed_policy_arns("ManagedPolicyArns", Vec<String>);
        path("Path", String);
        permissions_boundary("PermissionsBoundary", String);
        policies("Policies", Vec<Policy>);
        tags("Tags", Vec<Tag>);
        user_name("UserName", String);
    }
    attributes {
        arn("Arn", String);
    }
    struct LoginProfile("LoginProfile", "aws-properties-iam-user-loginprofile") {
        max_signin_session_duration("MaxSigninSessionDuration", i64);
        password("Password", String);
        password_reset_required("PasswordResetRequired", bool);
    }
    struct Policy("Policy", "aws-properties-iam-user-policy") {
        policy_document("PolicyDocument", Json);
        policy_name("PolicyName", String);
    }
}

formwork::__resource! {
    mod user_policy;
    type UserPolicy("AWS::IAM::UserPolicy", "aws-resource-iam-userpolicy") {
        policy_document("PolicyDocument", Json);
        policy_name("PolicyName", String);
        user_name("UserName", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod user_to_group_addition;
    type UserToGroupAddition("AWS::IAM::UserToGroupAddition", "aws-resource-iam-usertogroupaddition") {
        group_name("GroupName", String);
        users("Users", Vec<String>);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod virtual_mfa_device;
    type VirtualMfaDevice("AWS::IAM::VirtualMFADevice", "aws-resource-iam-virtualmfadevice") {
        path("Path", String);
        tags("Tags", Vec<Tag>);
        users("Users", Vec<String>);
        virtual_mfa_device_name("VirtualMfaDeviceName", String);
    }
    attributes {
        serial_number("SerialNumber", String);
    }
}

formwork::__resource! {
    mod workload_identity_provider;
    type WorkloadIdentityProvider("AWS::IAM::WorkloadIdentityProvider", "aws-resource-iam-workloadidentityprovider") {
        description("Description", String);
        outbound_signers("OutboundSigners", OutboundSigners);
        policy_document("PolicyDocument", Json);
        provider_name("ProviderName", String);
        resource_scope("ResourceScope", String) [ResourceScope];
        scheme("Scheme", String) [Scheme];
        tags("Tags", Vec<Tag>);
        workload_identity_domain("WorkloadIdentityDomain", String);
    }
    attributes {
        arn("Arn", String);
        provider_id("ProviderId", String);
        verifiers_jwt_jwks_uri("Verifiers.JWT.JwksUri", String);
        verifiers_jwt_oidc_discovery_uri("Verifiers.JWT.OidcDiscoveryUri", String);
        verifiers_jwt_oidc_issuer_uri("Verifiers.JWT.OidcIssuerUri", String);
        verifiers_x509_bundle_endpoint_url("Verifiers.X509.BundleEndpointUrl", String);
    }
    struct OutboundSigners("OutboundSigners", "aws-properties-iam-workloadidentityprovider-outboundsigners") {
        x509("X509", X509);
    }
    struct X509("X509", "aws-properties-iam-workloadidentityprovider-x509") {
        enabled("Enabled", bool);
        signers("Signers", Vec<X509Signer>);
    }
    struct X509Signer("X509Signer", "aws-properties-iam-workloadidentityprovider-x509signer") {
        account_id("AccountId", String);
        certificate_authority_id("CertificateAuthorityId", String);
        key_algorithm("KeyAlgorithm", String);
        signing_delay_in_hours("SigningDelayInHours", i64);
    }
    enum ResourceScope("ResourceScope", "aws-resource-iam-workloadidentityprovider") {
        ACCOUNT("ACCOUNT");
        ORGANIZATION("ORGANIZATION");
    }
    enum Scheme("Scheme", "aws-resource-iam-workloadidentityprovider") {
        NONE("NONE");
        SPIFFE("SPIFFE");
    }
}

formwork::__resource! {
    mod workload_identity_template;
    type WorkloadIdentityTemplate("AWS::IAM::WorkloadIdentityTemplate", "aws-resource-iam-workloadidentitytemplate") {
        attestation_policy("AttestationPolicy", Json);
        description("Description", String);
        name("Name", String);
        path_pattern("PathPattern", String);
        path_prefix("PathPrefix", String);
        resource_scope("ResourceScope", String) [ResourceScope];
        tags("Tags", Vec<Tag>);
        template_definition("TemplateDefinition", TemplateDefinition);
        workload_identity_provider_arn("WorkloadIdentityProviderArn", String);
    }
    attributes {
        arn("Arn", String);
    }
    struct ReplacementValues("ReplacementValues", "aws-properties-iam-workloadidentitytemplate-replacementvalues") {
        values("Values", Vec<String>);
    }
    struct TemplateDefinition("TemplateDefinition", "aws-properties-iam-workloadidentitytemplate-templatedefinition") {
        replacement_values("ReplacementValues", Map<ReplacementValues>);
        template_definition_arn("TemplateDefinitionArn", String);
    }
    enum ResourceScope("ResourceScope", "aws-resource-iam-workloadidentitytemplate") {
        ACCOUNT("ACCOUNT");
        ORGANIZATION("ORGANIZATION");
    }
}
