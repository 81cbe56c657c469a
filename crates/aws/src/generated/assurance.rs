// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod environment;
    type Environment("AWS::Assurance::Environment", "aws-resource-assurance-environment") {
        description("Description", String);
        domain_prefix("DomainPrefix", String);
        environment_name("EnvironmentName", String);
        environment_scope("EnvironmentScope", String) [EnvironmentScope];
        identity_store("IdentityStore", IdentityStore);
        kms_key_arn("KmsKeyArn", String);
        operator_role("OperatorRole", String);
        organizational_unit_ids("OrganizationalUnitIds", Vec<String>);
        regions("Regions", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        environment_arn("EnvironmentArn", String);
        environment_id("EnvironmentId", String);
        identity_store_application_arn("IdentityStore.ApplicationArn", String);
        identity_store_region("IdentityStore.Region", String);
        service_role("ServiceRole", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct IdentityStore("IdentityStore", "aws-properties-assurance-environment-identitystore") {
        application_arn("ApplicationArn", String);
        identity_center_role("IdentityCenterRole", String);
        instance_arn("InstanceArn", String);
        region("Region", String);
    }
    enum EnvironmentScope("EnvironmentScope", "aws-resource-assurance-environment") {
        ORGANIZATION("ORGANIZATION");
        SINGLE_ACCOUNT("SINGLE_ACCOUNT");
    }
}
