// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod license_server_endpoint;
    type LicenseServerEndpoint("AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint", "aws-resource-licensemanagerusersubscriptions-licenseserverendpoint") {
        identity_provider_arn("IdentityProviderArn", String);
        license_server_settings("LicenseServerSettings", LicenseServerSettings);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_time("CreationTime", String);
        license_server_endpoint_arn("LicenseServerEndpointArn", String);
        license_server_endpoint_id("LicenseServerEndpointId", String);
        license_server_endpoint_provisioning_status("LicenseServerEndpointProvisioningStatus", String);
        server_endpoint_endpoint("ServerEndpoint.Endpoint", String);
        server_type("ServerType", String);
    }
    struct CredentialsProvider("CredentialsProvider", "aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-credentialsprovider") {
        secrets_manager_credentials_provider("SecretsManagerCredentialsProvider", SecretsManagerCredentialsProvider);
    }
    struct LicenseServerSettings("LicenseServerSettings", "aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-licenseserversettings") {
        server_settings("ServerSettings", ServerSettings);
        server_type("ServerType", String) [LicenseServerSettingsServerType];
    }
    struct RdsSalSettings("RdsSalSettings", "aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-rdssalsettings") {
        rds_sal_credentials_provider("RdsSalCredentialsProvider", CredentialsProvider);
    }
    struct SecretsManagerCredentialsProvider("SecretsManagerCredentialsProvider", "aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-secretsmanagercredentialsprovider") {
        secret_id("SecretId", String);
    }
    struct ServerSettings("ServerSettings", "aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-serversettings") {
        rds_sal_settings("RdsSalSettings", RdsSalSettings);
    }
    enum LicenseServerSettingsServerType("LicenseServerSettingsServerType", "aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-licenseserversettings") {
        RDS_SAL("RDS_SAL");
    }
}
