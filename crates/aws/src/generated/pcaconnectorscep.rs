// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod challenge;
    type Challenge("AWS::PCAConnectorSCEP::Challenge", "aws-resource-pcaconnectorscep-challenge") {
        connector_arn("ConnectorArn", String);
        tags("Tags", Map<String>);
    }
    attributes {
        challenge_arn("ChallengeArn", String);
    }
}

formwork::__resource! {
    mod connector;
    type Connector("AWS::PCAConnectorSCEP::Connector", "aws-resource-pcaconnectorscep-connector") {
        certificate_authority_arn("CertificateAuthorityArn", String);
        mobile_device_management("MobileDeviceManagement", MobileDeviceManagement);
        tags("Tags", Map<String>);
        vpc_endpoint_id("VpcEndpointId", String);
    }
    attributes {
        connector_arn("ConnectorArn", String);
        endpoint("Endpoint", String);
        open_id_configuration_audience("OpenIdConfiguration.Audience", String);
        open_id_configuration_issuer("OpenIdConfiguration.Issuer", String);
        open_id_configuration_subject("OpenIdConfiguration.Subject", String);
        r#type("Type", String);
    }
    struct IntuneConfiguration("IntuneConfiguration", "aws-properties-pcaconnectorscep-connector-intuneconfiguration") {
        azure_application_id("AzureApplicationId", String);
        domain("Domain", String);
    }
    struct MobileDeviceManagement("MobileDeviceManagement", "aws-properties-pcaconnectorscep-connector-mobiledevicemanagement") {
        intune("Intune", IntuneConfiguration);
    }
}
