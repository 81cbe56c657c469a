// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod environment;
    type Environment("AWS::FinSpace::Environment", "aws-resource-finspace-environment") {
        data_bundles("DataBundles", Vec<String>);
        description("Description", String);
        federation_mode("FederationMode", String) [FederationMode];
        federation_parameters("FederationParameters", FederationParameters);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        superuser_parameters("SuperuserParameters", SuperuserParameters);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        aws_account_id("AwsAccountId", String);
        dedicated_service_account_id("DedicatedServiceAccountId", String);
        environment_arn("EnvironmentArn", String);
        environment_id("EnvironmentId", String);
        environment_url("EnvironmentUrl", String);
        sage_maker_studio_domain_url("SageMakerStudioDomainUrl", String);
        status("Status", String);
    }
    struct AttributeMap("AttributeMap", "aws-properties-finspace-environment-attributemap") {
        key("Key", String);
        value("Value", String);
    }
    struct FederationParameters("FederationParameters", "aws-properties-finspace-environment-federationparameters") {
        application_call_back_url("ApplicationCallBackURL", String);
        attribute_map("AttributeMap", Vec<AttributeMap>);
        federation_provider_name("FederationProviderName", String);
        federation_urn("FederationURN", String);
        saml_metadata_document("SamlMetadataDocument", String);
        saml_metadata_url("SamlMetadataURL", String);
    }
    struct SuperuserParameters("SuperuserParameters", "aws-properties-finspace-environment-superuserparameters") {
        email_address("EmailAddress", String);
        first_name("FirstName", String);
        last_name("LastName", String);
    }
    enum FederationMode("FederationMode", "aws-resource-finspace-environment") {
        FEDERATED("FEDERATED");
        LOCAL("LOCAL");
    }
}
