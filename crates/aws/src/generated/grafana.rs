// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod workspace;
    type Workspace("AWS::Grafana::Workspace", "aws-resource-grafana-workspace") {
        account_access_type("AccountAccessType", String) [AccountAccessType];
        authentication_providers("AuthenticationProviders", Vec<String>) [AuthenticationProviderTypes];
        client_token("ClientToken", String);
        data_sources("DataSources", Vec<String>) [DataSourceType];
        description("Description", String);
        grafana_version("GrafanaVersion", String);
        name("Name", String);
        network_access_control("NetworkAccessControl", NetworkAccessControl);
        notification_destinations("NotificationDestinations", Vec<String>) [NotificationDestinationType];
        organization_role_name("OrganizationRoleName", String);
        organizational_units("OrganizationalUnits", Vec<String>);
        permission_type("PermissionType", String) [PermissionType];
        plugin_admin_enabled("PluginAdminEnabled", bool);
        role_arn("RoleArn", String);
        saml_configuration("SamlConfiguration", SamlConfiguration);
        stack_set_name("StackSetName", String);
        tags("Tags", Vec<Tag>);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    attributes {
        creation_timestamp("CreationTimestamp", String);
        endpoint("Endpoint", String);
        grafana_version("GrafanaVersion", String);
        id("Id", String);
        modification_timestamp("ModificationTimestamp", String);
        saml_configuration_status("SamlConfigurationStatus", String);
        sso_client_id("SsoClientId", String);
        status("Status", String);
    }
    struct AssertionAttributes("AssertionAttributes", "aws-properties-grafana-workspace-assertionattributes") {
        email("Email", String);
        groups("Groups", String);
        login("Login", String);
        name("Name", String);
        org("Org", String);
        role("Role", String);
    }
    struct IdpMetadata("IdpMetadata", "aws-properties-grafana-workspace-idpmetadata") {
        url("Url", String);
        xml("Xml", String);
    }
    struct NetworkAccessControl("NetworkAccessControl", "aws-properties-grafana-workspace-networkaccesscontrol") {
        prefix_list_ids("PrefixListIds", Vec<String>);
        vpce_ids("VpceIds", Vec<String>);
    }
    struct RoleValues("RoleValues", "aws-properties-grafana-workspace-rolevalues") {
        admin("Admin", Vec<String>);
        editor("Editor", Vec<String>);
    }
    struct SamlConfiguration("SamlConfiguration", "aws-properties-grafana-workspace-samlconfiguration") {
        allowed_organizations("AllowedOrganizations", Vec<String>);
        assertion_attributes("AssertionAttributes", AssertionAttributes);
        idp_metadata("IdpMetadata", IdpMetadata);
        login_validity_duration("LoginValidityDuration", f64);
        role_values("RoleValues", RoleValues);
    }
    struct VpcConfiguration("VpcConfiguration", "aws-properties-grafana-workspace-vpcconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    enum AccountAccessType("AccountAccessType", "aws-resource-grafana-workspace") {
        CURRENT_ACCOUNT("CURRENT_ACCOUNT");
        ORGANIZATION("ORGANIZATION");
    }
    enum AuthenticationProviderTypes("AuthenticationProviderTypes", "aws-resource-grafana-workspace") {
        AWS_SSO("AWS_SSO");
        SAML("SAML");
    }
    enum DataSourceType("DataSourceType", "aws-resource-grafana-workspace") {
        AMAZON_OPENSEARCH_SERVICE("AMAZON_OPENSEARCH_SERVICE");
        ATHENA("ATHENA");
        CLOUDWATCH("CLOUDWATCH");
        PROMETHEUS("PROMETHEUS");
        REDSHIFT("REDSHIFT");
        SITEWISE("SITEWISE");
        TIMESTREAM("TIMESTREAM");
        XRAY("XRAY");
    }
    enum NotificationDestinationType("NotificationDestinationType", "aws-resource-grafana-workspace") {
        SNS("SNS");
    }
    enum PermissionType("PermissionType", "aws-resource-grafana-workspace") {
        CUSTOMER_MANAGED("CUSTOMER_MANAGED");
        SERVICE_MANAGED("SERVICE_MANAGED");
    }
}
