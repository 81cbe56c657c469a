// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod environment_account_connection;
    type EnvironmentAccountConnection("AWS::Proton::EnvironmentAccountConnection", "aws-resource-proton-environmentaccountconnection") {
        codebuild_role_arn("CodebuildRoleArn", String);
        component_role_arn("ComponentRoleArn", String);
        environment_account_id("EnvironmentAccountId", String);
        environment_name("EnvironmentName", String);
        management_account_id("ManagementAccountId", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod environment_template;
    type EnvironmentTemplate("AWS::Proton::EnvironmentTemplate", "aws-resource-proton-environmenttemplate") {
        description("Description", String);
        display_name("DisplayName", String);
        encryption_key("EncryptionKey", String);
        name("Name", String);
        provisioning("Provisioning", String) [Provisioning];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    enum Provisioning("Provisioning", "aws-resource-proton-environmenttemplate") {
        CUSTOMER_MANAGED("CUSTOMER_MANAGED");
    }
}

formwork::__resource! {
    mod service_template;
    type ServiceTemplate("AWS::Proton::ServiceTemplate", "aws-resource-proton-servicetemplate") {
        description("Description", String);
        display_name("DisplayName", String);
        encryption_key("EncryptionKey", String);
        name("Name", String);
        pipeline_provisioning("PipelineProvisioning", String) [Provisioning];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    enum Provisioning("Provisioning", "aws-resource-proton-servicetemplate") {
        CUSTOMER_MANAGED("CUSTOMER_MANAGED");
    }
}
