// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod agent_space;
    type AgentSpace("AWS::DevOpsAgent::AgentSpace", "aws-resource-devopsagent-agentspace") {
        description("Description", String);
        kms_key_arn("KmsKeyArn", String);
        locale("Locale", String);
        name("Name", String);
        operator_app("OperatorApp", OperatorApp);
        preferences("Preferences", Preferences);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        agent_space_id("AgentSpaceId", String);
        arn("Arn", String);
        created_at("CreatedAt", String);
        operator_app_iam_created_at("OperatorApp.Iam.CreatedAt", String);
        operator_app_iam_updated_at("OperatorApp.Iam.UpdatedAt", String);
        operator_app_idc_created_at("OperatorApp.Idc.CreatedAt", String);
        operator_app_idc_idc_application_arn("OperatorApp.Idc.IdcApplicationArn", String);
        operator_app_idc_updated_at("OperatorApp.Idc.UpdatedAt", String);
        operator_app_idp_created_at("OperatorApp.Idp.CreatedAt", String);
        operator_app_idp_updated_at("OperatorApp.Idp.UpdatedAt", String);
        operator_app_idp_user_id_claim("OperatorApp.Idp.UserIdClaim", String);
        updated_at("UpdatedAt", String);
    }
    struct IamAuthConfiguration("IamAuthConfiguration", "aws-properties-devopsagent-agentspace-iamauthconfiguration") {
        created_at("CreatedAt", String);
        operator_app_role_arn("OperatorAppRoleArn", String);
        updated_at("UpdatedAt", String);
    }
    struct IdcAuthConfiguration("IdcAuthConfiguration", "aws-properties-devopsagent-agentspace-idcauthconfiguration") {
        created_at("CreatedAt", String);
        idc_application_arn("IdcApplicationArn", String);
        idc_instance_arn("IdcInstanceArn", String);
        operator_app_role_arn("OperatorAppRoleArn", String);
        updated_at("UpdatedAt", String);
    }
    struct IdpAuthConfiguration("IdpAuthConfiguration", "aws-properties-devopsagent-agentspace-idpauthconfiguration") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        created_at("CreatedAt", String);
        issuer_url("IssuerUrl", String);
        operator_app_role_arn("OperatorAppRoleArn", String);
        provider("Provider", String) [IdpAuthConfigurationProvider];
        updated_at("UpdatedAt", String);
        user_id_claim("UserIdClaim", String);
    }
    struct OperatorApp("OperatorApp", "aws-properties-devopsagent-agentspace-operatorapp") {
        iam("Iam", IamAuthConfiguration);
        idc("Idc", IdcAuthConfiguration);
        idp("Idp", IdpAuthConfiguration);
    }
    struct Preferences("Preferences", "aws-properties-devopsagent-agentspace-preferences") {
        elevated_actions_enabled("ElevatedActionsEnabled", bool);
    }
    enum IdpAuthConfigurationProvider("IdpAuthConfigurationProvider", "aws-properties-devopsagent-agentspace-idpauthconfiguration") {
        ENTRA("entra");
        OKTA("okta");
    }
}

formwork::__resource! {
    mod asset;
    type Asset("AWS::DevOpsAgent::Asset", "aws-resource-devopsagent-asset") {
        agent_space_id("AgentSpaceId", String);
        asset_type("AssetType", String);
        files("Files", Vec<AssetFile>);
        metadata("Metadata", Json);
        zip("Zip", String);
    }
    attributes {
        arn("Arn", String);
        asset_id("AssetId", String);
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
        version("Version", i64);
    }
    struct AssetFile("AssetFile", "aws-properties-devopsagent-asset-assetfile") {
        content_bytes("ContentBytes", String);
        content_text("ContentText", String);
        metadata("Metadata", Json);
        path("Path", String);
    }
}

formwork::__resource! {
    mod association;
    type Association("AWS::DevOpsAgent::Association", "aws-resource-devopsagent-association") {
        agent_space_id("AgentSpaceId", String);
        capabilities("Capabilities", Capabilities);
        configuration("Configuration", ServiceConfiguration);
        linked_association_ids("LinkedAssociationIds", Vec<String>);
        service_id("ServiceId", String);
    }
    attributes {
        association_id("AssociationId", String);
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
    }
    struct AwsConfiguration("AWSConfiguration", "aws-properties-devopsagent-association-awsconfiguration") {
        account_id("AccountId", String);
        account_type("AccountType", String) [AwsConfigurationAccountType];
        agent_elevated_role_arn("AgentElevatedRoleArn", String);
        assumable_role_arn("AssumableRoleArn", String);
        resources("Resources", Vec<AwsResource>);
        tags("Tags", Vec<KeyValuePair>);
    }
    struct AwsResource("AWSResource", "aws-properties-devopsagent-association-awsresource") {
        resource_arn("ResourceArn", String);
        resource_metadata("ResourceMetadata", Json);
        resource_type("ResourceType", String) [AwsResourceResourceType];
    }
    struct AutomatedTestingCapabilityConfiguration("AutomatedTestingCapabilityConfiguration", "aws-properties-devopsagent-association-automatedtestingcapabilityconfiguration") {
        enabled("Enabled", bool);
    }
    struct AzureConfiguration("AzureConfiguration", "aws-properties-devopsagent-association-azureconfiguration") {
        subscription_id("SubscriptionId", String);
    }
    struct Capabilities("Capabilities", "aws-properties-devopsagent-association-capabilities") {
        code_change_risk_analysis("CodeChangeRiskAnalysis", CapabilityConfiguration);
        code_change_risk_analysis_automated_testing("CodeChangeRiskAnalysisAutomatedTesting", AutomatedTestingCapabilityConfiguration);
    }
    struct CapabilityConfiguration("CapabilityConfiguration", "aws-properties-devopsagent-association-capabilityconfiguration") {
        enabled("Enabled", bool);
        trigger_filter_groups("TriggerFilterGroups", Vec<TriggerFilterGroup>);
    }
    struct DynatraceConfiguration("DynatraceConfiguration", "aws-properties-devopsagent-association-dynatraceconfiguration") {
        enable_webhook_updates("EnableWebhookUpdates", bool);
        env_id("EnvId", String);
        resources("Resources", Vec<String>);
    }
    struct EventChannelConfiguration("EventChannelConfiguration", "aws-properties-devopsagent-association-eventchannelconfiguration") {
        enable_webhook_updates("EnableWebhookUpdates", bool);
    }
    struct GitHubConfiguration("GitHubConfiguration", "aws-properties-devopsagent-association-githubconfiguration") {
        owner("Owner", String);
        owner_type("OwnerType", String) [GitHubConfigurationOwnerType];
        release_management_association_id("ReleaseManagementAssociationId", String);
        repo_id("RepoId", String);
        repo_name("RepoName", String);
    }
    struct GitLabConfiguration("GitLabConfiguration", "aws-properties-devopsagent-association-gitlabconfiguration") {
        enable_webhook_updates("EnableWebhookUpdates", bool);
        instance_identifier("InstanceIdentifier", String);
        project_id("ProjectId", String);
        project_path("ProjectPath", String);
        release_management_association_id("ReleaseManagementAssociationId", String);
    }
    struct KeyValuePair("KeyValuePair", "aws-properties-devopsagent-association-keyvaluepair") {
        key("Key", String);
        value("Value", String);
    }
    struct McpServerConfiguration("MCPServerConfiguration", "aws-properties-devopsagent-association-mcpserverconfiguration") {
        description("Description", String);
        enable_webhook_updates("EnableWebhookUpdates", bool);
        endpoint("Endpoint", String);
        name("Name", String);
        tools("Tools", Vec<String>);
    }
    struct McpServerDatadogConfiguration("MCPServerDatadogConfiguration", "aws-properties-devopsagent-association-mcpserverdatadogconfiguration") {
        description("Description", String);
        enable_webhook_updates("EnableWebhookUpdates", bool);
        enabled_elevated_tools("EnabledElevatedTools", Vec<String>);
        endpoint("Endpoint", String);
        name("Name", String);
    }
    struct McpServerGrafanaConfiguration("MCPServerGrafanaConfiguration", "aws-properties-devopsagent-association-mcpservergrafanaconfiguration") {
        enable_webhook_updates("EnableWebhookUpdates", bool);
        enabled_elevated_tools("EnabledElevatedTools", Vec<String>);
        endpoint("Endpoint", String);
        tools("Tools", Vec<String>) [McpServerGrafanaConfigurationTools];
    }
    struct McpServerNewRelicConfiguration("MCPServerNewRelicConfiguration", "aws-properties-devopsagent-association-mcpservernewrelicconfiguration") {
        account_id("AccountId", String);
        endpoint("Endpoint", String);
    }
    struct McpServerSigV4Configuration("MCPServerSigV4Configuration", "aws-properties-devopsagent-association-mcpserversigv4configuration") {
        tools("Tools", Vec<String>);
    }
    struct McpServerSplunkConfiguration("MCPServerSplunkConfiguration", "aws-properties-devopsagent-association-mcpserversplunkconfiguration") {
        description("Description", String);
        enable_webhook_updates("EnableWebhookUpdates", bool);
        endpoint("Endpoint", String);
        name("Name", String);
    }
    struct NetworkAccessConfiguration("NetworkAccessConfiguration", "aws-properties-devopsagent-association-networkaccessconfiguration") {
        private_access("PrivateAccess", PrivateNetworkAccess);
    }
    struct PagerDutyConfiguration("PagerDutyConfiguration", "aws-properties-devopsagent-association-pagerdutyconfiguration") {
        customer_email("CustomerEmail", String);
        enable_webhook_updates("EnableWebhookUpdates", bool);
        services("Services", Vec<String>);
    }
    struct PatternFilter("PatternFilter", "aws-properties-devopsagent-association-patternfilter") {
        patterns("Patterns", Vec<String>);
    }
    struct PrivateNetworkAccess("PrivateNetworkAccess", "aws-properties-devopsagent-association-privatenetworkaccess") {
        private_connection_name("PrivateConnectionName", String);
        runtime_role_arn("RuntimeRoleArn", String);
    }
    struct ReleaseManagementConfiguration("ReleaseManagementConfiguration", "aws-properties-devopsagent-association-releasemanagementconfiguration") {
        name("Name", String);
        network_access("NetworkAccess", NetworkAccessConfiguration);
    }
    struct ServiceConfiguration("ServiceConfiguration", "aws-properties-devopsagent-association-serviceconfiguration") {
        aws("Aws", AwsConfiguration);
        azure("Azure", AzureConfiguration);
        dynatrace("Dynatrace", DynatraceConfiguration);
        event_channel("EventChannel", EventChannelConfiguration);
        git_hub("GitHub", GitHubConfiguration);
        git_lab("GitLab", GitLabConfiguration);
        mcp_server("MCPServer", McpServerConfiguration);
        mcp_server_datadog("MCPServerDatadog", McpServerDatadogConfiguration);
        mcp_server_grafana("MCPServerGrafana", McpServerGrafanaConfiguration);
        mcp_server_new_relic("MCPServerNewRelic", McpServerNewRelicConfiguration);
        mcp_server_sig_v4("MCPServerSigV4", McpServerSigV4Configuration);
        mcp_server_splunk("MCPServerSplunk", McpServerSplunkConfiguration);
        pager_duty("PagerDuty", PagerDutyConfiguration);
        release_management("ReleaseManagement", ReleaseManagementConfiguration);
        service_now("ServiceNow", ServiceNowConfiguration);
        slack("Slack", SlackConfiguration);
        source_aws("SourceAws", SourceAwsConfiguration);
    }
    struct ServiceNowConfiguration("ServiceNowConfiguration", "aws-properties-devopsagent-association-servicenowconfiguration") {
        enable_webhook_updates("EnableWebhookUpdates", bool);
        instance_id("InstanceId", String);
    }
    struct SlackBidirectionalConfiguration("SlackBidirectionalConfiguration", "aws-properties-devopsagent-association-slackbidirectionalconfiguration") {
        enabled("Enabled", bool);
        role_arn("RoleArn", String);
    }
    struct SlackChannel("SlackChannel", "aws-properties-devopsagent-association-slackchannel") {
        channel_id("ChannelId", String);
        channel_name("ChannelName", String);
    }
    struct SlackConfiguration("SlackConfiguration", "aws-properties-devopsagent-association-slackconfiguration") {
        bidirectional("Bidirectional", SlackBidirectionalConfiguration);
        transmission_target("TransmissionTarget", SlackTransmissionTarget);
        workspace_id("WorkspaceId", String);
        workspace_name("WorkspaceName", String);
    }
    struct SlackTransmissionTarget("SlackTransmissionTarget", "aws-properties-devopsagent-association-slacktransmissiontarget") {
        incident_response_target("IncidentResponseTarget", SlackChannel);
    }
    struct SourceAwsConfiguration("SourceAwsConfiguration", "aws-properties-devopsagent-association-sourceawsconfiguration") {
        account_id("AccountId", String);
        account_type("AccountType", String) [SourceAwsConfigurationAccountType];
        agent_elevated_role_arn("AgentElevatedRoleArn", String);
        assumable_role_arn("AssumableRoleArn", String);
        resources("Resources", Vec<AwsResource>);
        tags("Tags", Vec<KeyValuePair>);
    }
    struct TriggerFilterGroup("TriggerFilterGroup", "aws-properties-devopsagent-association-triggerfiltergroup") {
        events("Events", Vec<String>) [TriggerFilterGroupEvents];
        target_branches("TargetBranches", PatternFilter);
    }
    enum AwsConfigurationAccountType("AWSConfigurationAccountType", "aws-properties-devopsagent-association-awsconfiguration") {
        MONITOR("monitor");
    }
    enum AwsResourceResourceType("AWSResourceResourceType", "aws-properties-devopsagent-association-awsresource") {
        AWS_CLOUD_FORMATION_STACK("AWS::CloudFormation::Stack");
        AWS_ECR_REPOSITORY("AWS::ECR::Repository");
        AWS_S3_BUCKET("AWS::S3::Bucket");
        AWS_S3_OBJECT("AWS::S3::Object");
    }
    enum GitHubConfigurationOwnerType("GitHubConfigurationOwnerType", "aws-properties-devopsagent-association-githubconfiguration") {
        ORGANIZATION("organization");
        USER("user");
    }
    enum McpServerGrafanaConfigurationTools("MCPServerGrafanaConfigurationTools", "aws-properties-devopsagent-association-mcpservergrafanaconfiguration") {
        ALERTING("alerting");
        ANNOTATIONS("annotations");
        ASSERTS("asserts");
        CLOUDWATCH("cloudwatch");
        DASHBOARD("dashboard");
        DATASOURCE("datasource");
        ELASTICSEARCH("elasticsearch");
        EXAMPLES("examples");
        INCIDENT("incident");
        LOKI("loki");
        NAVIGATION("navigation");
        ONCALL("oncall");
        PROMETHEUS("prometheus");
        PYROSCOPE("pyroscope");
        RENDERING("rendering");
        RUNPANELQUERY("runpanelquery");
        SEARCH("search");
        SEARCHLOGS("searchlogs");
        SIFT("sift");
    }
    enum SourceAwsConfigurationAccountType("SourceAwsConfigurationAccountType", "aws-properties-devopsagent-association-sourceawsconfiguration") {
        SOURCE("source");
    }
    enum TriggerFilterGroupEvents("TriggerFilterGroupEvents", "aws-properties-devopsagent-association-triggerfiltergroup") {
        PULL_REQUEST_DRAFT("PULL_REQUEST_DRAFT");
        PULL_REQUEST_READY_FOR_REVIEW("PULL_REQUEST_READY_FOR_REVIEW");
    }
}

formwork::__resource! {
    mod private_connection;
    type PrivateConnection("AWS::DevOpsAgent::PrivateConnection", "aws-resource-devopsagent-privateconnection") {
        certificate("Certificate", String);
        connection_configuration("ConnectionConfiguration", ConnectionConfiguration);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        certificate_expiry_time("CertificateExpiryTime", String);
        status("Status", String);
    }
    struct ConnectionConfiguration("ConnectionConfiguration", "aws-properties-devopsagent-privateconnection-connectionconfiguration") {
        self_managed("SelfManaged", SelfManagedMode);
        service_managed("ServiceManaged", ServiceManagedMode);
    }
    struct SelfManagedMode("SelfManagedMode", "aws-properties-devopsagent-privateconnection-selfmanagedmode") {
        resource_configuration_id("ResourceConfigurationId", String);
    }
    struct ServiceManagedMode("ServiceManagedMode", "aws-properties-devopsagent-privateconnection-servicemanagedmode") {
        dns_resolution("DnsResolution", String) [ServiceManagedModeDnsResolution];
        host_address("HostAddress", String);
        ip_address_type("IpAddressType", String) [ServiceManagedModeIpAddressType];
        ipv4_addresses_per_eni("Ipv4AddressesPerEni", i64);
        port_ranges("PortRanges", Vec<String>);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_id("VpcId", String);
    }
    enum ServiceManagedModeDnsResolution("ServiceManagedModeDnsResolution", "aws-properties-devopsagent-privateconnection-servicemanagedmode") {
        IN_VPC("IN_VPC");
        PUBLIC("PUBLIC");
    }
    enum ServiceManagedModeIpAddressType("ServiceManagedModeIpAddressType", "aws-properties-devopsagent-privateconnection-servicemanagedmode") {
        DUAL_STACK("DUAL_STACK");
        IPV4("IPV4");
        IPV6("IPV6");
    }
}

formwork::__resource! {
    mod service;
    type Service("AWS::DevOpsAgent::Service", "aws-resource-devopsagent-service") {
        exchange_url_private_connection_name("ExchangeUrlPrivateConnectionName", String);
        kms_key_arn("KmsKeyArn", String);
        name("Name", String);
        private_connection_name("PrivateConnectionName", String);
        service_details("ServiceDetails", ServiceDetails);
        service_type("ServiceType", String) [ServiceType];
        tags("Tags", Vec<Tag>);
        target_url_private_connection_name("TargetUrlPrivateConnectionName", String);
    }
    attributes {
        additional_service_details_azure_identity_client_id("AdditionalServiceDetails.AzureIdentity.ClientId", String);
        additional_service_details_azure_identity_tenant_id("AdditionalServiceDetails.AzureIdentity.TenantId", String);
        additional_service_details_azure_identity_web_identity_role_arn("AdditionalServiceDetails.AzureIdentity.WebIdentityRoleArn", String);
        additional_service_details_azure_identity_web_identity_token_audiences("AdditionalServiceDetails.AzureIdentity.WebIdentityTokenAudiences", Vec<String>);
        additional_service_details_dynatrace_account_urn("AdditionalServiceDetails.Dynatrace.AccountUrn", String);
        additional_service_details_git_hub_app_variant("AdditionalServiceDetails.GitHub.AppVariant", String);
        additional_service_details_git_hub_auth_mode("AdditionalServiceDetails.GitHub.AuthMode", String);
        additional_service_details_git_hub_hosting_type("AdditionalServiceDetails.GitHub.HostingType", String);
        additional_service_details_git_hub_owner("AdditionalServiceDetails.GitHub.Owner", String);
        additional_service_details_git_hub_owner_type("AdditionalServiceDetails.GitHub.OwnerType", String);
        additional_service_details_git_hub_target_url("AdditionalServiceDetails.GitHub.TargetUrl", String);
        additional_service_details_git_lab_group_id("AdditionalServiceDetails.GitLab.GroupId", String);
        additional_service_details_git_lab_target_url("AdditionalServiceDetails.GitLab.TargetUrl", String);
        additional_service_details_git_lab_token_type("AdditionalServiceDetails.GitLab.TokenType", String);
        additional_service_details_mcp_server_api_key_header("AdditionalServiceDetails.MCPServer.ApiKeyHeader", String);
        additional_service_details_mcp_server_authorization_method("AdditionalServiceDetails.MCPServer.AuthorizationMethod", String);
        additional_service_details_mcp_server_description("AdditionalServiceDetails.MCPServer.Description", String);
        additional_service_details_mcp_server_endpoint("AdditionalServiceDetails.MCPServer.Endpoint", String);
        additional_service_details_mcp_server_grafana_authorization_method("AdditionalServiceDetails.MCPServerGrafana.AuthorizationMethod", String);
        additional_service_details_mcp_server_grafana_description("AdditionalServiceDetails.MCPServerGrafana.Description", String);
        additional_service_details_mcp_server_grafana_endpoint("AdditionalServiceDetails.MCPServerGrafana.Endpoint", String);
        additional_service_details_mcp_server_grafana_name("AdditionalServiceDetails.MCPServerGrafana.Name", String);
        additional_service_details_mcp_server_name("AdditionalServiceDetails.MCPServer.Name", String);
        additional_service_details_mcp_server_new_relic_account_id("AdditionalServiceDetails.MCPServerNewRelic.AccountId", String);
        additional_service_details_mcp_server_new_relic_description("AdditionalServiceDetails.MCPServerNewRelic.Description", String);
        additional_service_details_mcp_server_new_relic_region("AdditionalServiceDetails.MCPServerNewRelic.Region", String);
        additional_service_details_mcp_server_sig_v4_description("AdditionalServiceDetails.MCPServerSigV4.Description", String);
        additional_service_details_mcp_server_sig_v4_endpoint("AdditionalServiceDetails.MCPServerSigV4.Endpoint", String);
        additional_service_details_mcp_server_sig_v4_mcp_role_arn("AdditionalServiceDetails.MCPServerSigV4.McpRoleArn", String);
        additional_service_details_mcp_server_sig_v4_name("AdditionalServiceDetails.MCPServerSigV4.Name", String);
        additional_service_details_mcp_server_sig_v4_region("AdditionalServiceDetails.MCPServerSigV4.Region", String);
        additional_service_details_mcp_server_sig_v4_role_arn("AdditionalServiceDetails.MCPServerSigV4.RoleArn", String);
        additional_service_details_mcp_server_sig_v4_service("AdditionalServiceDetails.MCPServerSigV4.Service", String);
        additional_service_details_mcp_server_splunk_api_key_header("AdditionalServiceDetails.MCPServerSplunk.ApiKeyHeader", String);
        additional_service_details_mcp_server_splunk_authorization_method("AdditionalServiceDetails.MCPServerSplunk.AuthorizationMethod", String);
        additional_service_details_mcp_server_splunk_description("AdditionalServiceDetails.MCPServerSplunk.Description", String);
        additional_service_details_mcp_server_splunk_endpoint("AdditionalServiceDetails.MCPServerSplunk.Endpoint", String);
        additional_service_details_mcp_server_splunk_name("AdditionalServiceDetails.MCPServerSplunk.Name", String);
        additional_service_details_pager_duty_scopes("AdditionalServiceDetails.PagerDuty.Scopes", Vec<String>);
        additional_service_details_service_now_instance_url("AdditionalServiceDetails.ServiceNow.InstanceUrl", String);
        arn("Arn", String);
        service_id("ServiceId", String);
    }
    struct ApiKeyDetails("ApiKeyDetails", "aws-properties-devopsagent-service-apikeydetails") {
        api_key_header("ApiKeyHeader", String);
        api_key_name("ApiKeyName", String);
        api_key_value("ApiKeyValue", String);
    }
    struct AzureIdentityServiceDetails("AzureIdentityServiceDetails", "aws-properties-devopsagent-service-azureidentityservicedetails") {
        client_id("ClientId", String);
        tenant_id("TenantId", String);
        web_identity_role_arn("WebIdentityRoleArn", String);
        web_identity_token_audiences("WebIdentityTokenAudiences", Vec<String>);
    }
    struct BearerTokenDetails("BearerTokenDetails", "aws-properties-devopsagent-service-bearertokendetails") {
        authorization_header("AuthorizationHeader", String);
        token_name("TokenName", String);
        token_value("TokenValue", String);
    }
    struct DynatraceAuthorizationConfig("DynatraceAuthorizationConfig", "aws-properties-devopsagent-service-dynatraceauthorizationconfig") {
        oauth_client_credentials("OAuthClientCredentials", OauthClientDetails);
    }
    struct DynatraceServiceDetails("DynatraceServiceDetails", "aws-properties-devopsagent-service-dynatraceservicedetails") {
        account_urn("AccountUrn", String);
        authorization_config("AuthorizationConfig", DynatraceAuthorizationConfig);
    }
    struct GitHubAppVerificationDetails("GitHubAppVerificationDetails", "aws-properties-devopsagent-service-githubappverificationdetails") {
        app_variant("AppVariant", String) [GitHubAppVerificationDetailsAppVariant];
        organization_name("OrganizationName", String);
        target_url("TargetUrl", String);
        token_value("TokenValue", String);
    }
    struct GitHubDetails("GitHubDetails", "aws-properties-devopsagent-service-githubdetails") {
        app_verification("AppVerification", GitHubAppVerificationDetails);
        direct_access("DirectAccess", GitHubPatDetails);
    }
    struct GitHubPatDetails("GitHubPatDetails", "aws-properties-devopsagent-service-githubpatdetails") {
        organization_name("OrganizationName", String);
        target_url("TargetUrl", String);
        token_value("TokenValue", String);
    }
    struct GitLabDetails("GitLabDetails", "aws-properties-devopsagent-service-gitlabdetails") {
        group_id("GroupId", String);
        target_url("TargetUrl", String);
        token_type("TokenType", String) [GitLabDetailsTokenType];
        token_value("TokenValue", String);
    }
    struct McpServerAuthorizationConfig("MCPServerAuthorizationConfig", "aws-properties-devopsagent-service-mcpserverauthorizationconfig") {
        api_key("ApiKey", ApiKeyDetails);
        bearer_token("BearerToken", BearerTokenDetails);
        oauth_client_credentials("OAuthClientCredentials", McpServerOauthClientCredentialsConfig);
    }
    struct McpServerDetails("MCPServerDetails", "aws-properties-devopsagent-service-mcpserverdetails") {
        authorization_config("AuthorizationConfig", McpServerAuthorizationConfig);
        description("Description", String);
        endpoint("Endpoint", String);
        name("Name", String);
    }
    struct McpServerGrafanaAuthorizationConfig("MCPServerGrafanaAuthorizationConfig", "aws-properties-devopsagent-service-mcpservergrafanaauthorizationconfig") {
        bearer_token("BearerToken", BearerTokenDetails);
    }
    struct McpServerGrafanaDetails("MCPServerGrafanaDetails", "aws-properties-devopsagent-service-mcpservergrafanadetails") {
        authorization_config("AuthorizationConfig", McpServerGrafanaAuthorizationConfig);
        description("Description", String);
        endpoint("Endpoint", String);
        name("Name", String);
    }
    struct McpServerOauthClientCredentialsConfig("MCPServerOAuthClientCredentialsConfig", "aws-properties-devopsagent-service-mcpserveroauthclientcredentialsconfig") {
        client_id("ClientId", String);
        client_name("ClientName", String);
        client_secret("ClientSecret", String);
        exchange_parameters("ExchangeParameters", Json);
        exchange_url("ExchangeUrl", String);
        scopes("Scopes", Vec<String>);
    }
    struct McpServerSigV4AuthorizationConfig("MCPServerSigV4AuthorizationConfig", "aws-properties-devopsagent-service-mcpserversigv4authorizationconfig") {
        custom_headers("CustomHeaders", Map<String>);
        mcp_role_arn("McpRoleArn", String);
        region("Region", String);
        role_arn("RoleArn", String);
        service("Service", String);
    }
    struct McpServerSigV4Details("MCPServerSigV4Details", "aws-properties-devopsagent-service-mcpserversigv4details") {
        authorization_config("AuthorizationConfig", McpServerSigV4AuthorizationConfig);
        description("Description", String);
        endpoint("Endpoint", String);
        name("Name", String);
    }
    struct McpServerSplunkAuthorizationConfig("MCPServerSplunkAuthorizationConfig", "aws-properties-devopsagent-service-mcpserversplunkauthorizationconfig") {
        bearer_token("BearerToken", BearerTokenDetails);
    }
    struct McpServerSplunkDetails("MCPServerSplunkDetails", "aws-properties-devopsagent-service-mcpserversplunkdetails") {
        authorization_config("AuthorizationConfig", McpServerSplunkAuthorizationConfig);
        description("Description", String);
        endpoint("Endpoint", String);
        name("Name", String);
    }
    struct NewRelicApiKeyConfig("NewRelicApiKeyConfig", "aws-properties-devopsagent-service-newrelicapikeyconfig") {
        account_id("AccountId", String);
        alert_policy_ids("AlertPolicyIds", Vec<String>);
        api_key("ApiKey", String);
        application_ids("ApplicationIds", Vec<String>);
        entity_guids("EntityGuids", Vec<String>);
        region("Region", String) [NewRelicApiKeyConfigRegion];
    }
    struct NewRelicAuthorizationConfig("NewRelicAuthorizationConfig", "aws-properties-devopsagent-service-newrelicauthorizationconfig") {
        api_key("ApiKey", NewRelicApiKeyConfig);
    }
    struct NewRelicServiceDetails("NewRelicServiceDetails", "aws-properties-devopsagent-service-newrelicservicedetails") {
        authorization_config("AuthorizationConfig", NewRelicAuthorizationConfig);
    }
    struct OauthClientDetails("OAuthClientDetails", "aws-properties-devopsagent-service-oauthclientdetails") {
        client_id("ClientId", String);
        client_name("ClientName", String);
        client_secret("ClientSecret", String);
        exchange_parameters("ExchangeParameters", Json);
    }
    struct PagerDutyAuthorizationConfig("PagerDutyAuthorizationConfig", "aws-properties-devopsagent-service-pagerdutyauthorizationconfig") {
        oauth_client_credentials("OAuthClientCredentials", OauthClientDetails);
    }
    struct PagerDutyDetails("PagerDutyDetails", "aws-properties-devopsagent-service-pagerdutydetails") {
        authorization_config("AuthorizationConfig", PagerDutyAuthorizationConfig);
        scopes("Scopes", Vec<String>);
    }
    struct ServiceDetails("ServiceDetails", "aws-properties-devopsagent-service-servicedetails") {
        azure_identity("AzureIdentity", AzureIdentityServiceDetails);
        dynatrace("Dynatrace", DynatraceServiceDetails);
        git_hub("GitHub", GitHubDetails);
        git_lab("GitLab", GitLabDetails);
        mcp_server("MCPServer", McpServerDetails);
        mcp_server_grafana("MCPServerGrafana", McpServerGrafanaDetails);
        mcp_server_new_relic("MCPServerNewRelic", NewRelicServiceDetails);
        mcp_server_sig_v4("MCPServerSigV4", McpServerSigV4Details);
        mcp_server_splunk("MCPServerSplunk", McpServerSplunkDetails);
        pager_duty("PagerDuty", PagerDutyDetails);
        service_now("ServiceNow", ServiceNowServiceDetails);
    }
    struct ServiceNowAuthorizationConfig("ServiceNowAuthorizationConfig", "aws-properties-devopsagent-service-servicenowauthorizationconfig") {
        oauth_client_credentials("OAuthClientCredentials", OauthClientDetails);
    }
    struct ServiceNowServiceDetails("ServiceNowServiceDetails", "aws-properties-devopsagent-service-servicenowservicedetails") {
        authorization_config("AuthorizationConfig", ServiceNowAuthorizationConfig);
        instance_url("InstanceUrl", String);
    }
    enum GitHubAppVerificationDetailsAppVariant("GitHubAppVerificationDetailsAppVariant", "aws-properties-devopsagent-service-githubappverificationdetails") {
        CUSTOM_APP("CUSTOM_APP");
        READ_ONLY("READ_ONLY");
        READ_WRITE("READ_WRITE");
    }
    enum GitLabDetailsTokenType("GitLabDetailsTokenType", "aws-properties-devopsagent-service-gitlabdetails") {
        GROUP("group");
        PERSONAL("personal");
    }
    enum NewRelicApiKeyConfigRegion("NewRelicApiKeyConfigRegion", "aws-properties-devopsagent-service-newrelicapikeyconfig") {
        EU("EU");
        US("US");
    }
    enum ServiceType("ServiceType", "aws-resource-devopsagent-service") {
        AZUREIDENTITY("azureidentity");
        DYNATRACE("dynatrace");
        GITHUB("github");
        GITLAB("gitlab");
        MCPSERVER("mcpserver");
        MCPSERVERGRAFANA("mcpservergrafana");
        MCPSERVERNEWRELIC("mcpservernewrelic");
        MCPSERVERSIGV4("mcpserversigv4");
        MCPSERVERSPLUNK("mcpserversplunk");
        PAGERDUTY("pagerduty");
        SERVICENOW("servicenow");
    }
}

formwork::__resource! {
    mod trigger;
    type Trigger("AWS::DevOpsAgent::Trigger", "aws-resource-devopsagent-trigger") {
        action("Action", Json);
        agent_space_id("AgentSpaceId", String);
        condition("Condition", Condition);
        status("Status", String) [Status];
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        trigger_id("TriggerId", String);
        updated_at("UpdatedAt", String);
    }
    struct Condition("Condition", "aws-properties-devopsagent-trigger-condition") {
        schedule("Schedule", Schedule);
    }
    struct Schedule("Schedule", "aws-properties-devopsagent-trigger-schedule") {
        expression("Expression", String);
    }
    enum Status("Status", "aws-resource-devopsagent-trigger") {
        ACTIVE("Active");
        INACTIVE("Inactive");
    }
    enum Type("Type", "aws-resource-devopsagent-trigger") {
        TIME_BASED("TIME_BASED");
    }
}
