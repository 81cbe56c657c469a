// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod agent_space;
    type AgentSpace("AWS::SecurityAgent::AgentSpace", "aws-resource-securityagent-agentspace") {
        aws_resources("AwsResources", AwsResources);
        code_review_settings("CodeReviewSettings", CodeReviewSettings);
        description("Description", String);
        integrated_resources("IntegratedResources", Vec<IntegratedResource>);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        target_domain_ids("TargetDomainIds", Vec<String>);
    }
    attributes {
        agent_space_id("AgentSpaceId", String);
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
    }
    struct AwsResources("AWSResources", "aws-properties-securityagent-agentspace-awsresources") {
        iam_roles("IamRoles", Vec<String>);
        lambda_function_arns("LambdaFunctionArns", Vec<String>);
        log_groups("LogGroups", Vec<String>);
        s3_buckets("S3Buckets", Vec<String>);
        secret_arns("SecretArns", Vec<String>);
        vpcs("Vpcs", Vec<VpcConfig>);
    }
    struct AzureDevOpsCapabilitiesResource("AzureDevOpsCapabilitiesResource", "aws-properties-securityagent-agentspace-azuredevopscapabilitiesresource") {
        leave_comments("LeaveComments", bool);
        remediate_code("RemediateCode", bool);
    }
    struct AzureDevOpsRepositoryResource("AzureDevOpsRepositoryResource", "aws-properties-securityagent-agentspace-azuredevopsrepositoryresource") {
        name("Name", String);
        organization("Organization", String);
        project("Project", String);
    }
    struct BitbucketCapabilitiesResource("BitbucketCapabilitiesResource", "aws-properties-securityagent-agentspace-bitbucketcapabilitiesresource") {
        leave_comments("LeaveComments", bool);
        remediate_code("RemediateCode", bool);
    }
    struct BitbucketRepositoryResource("BitbucketRepositoryResource", "aws-properties-securityagent-agentspace-bitbucketrepositoryresource") {
        name("Name", String);
        workspace("Workspace", String);
    }
    struct CodeReviewSettings("CodeReviewSettings", "aws-properties-securityagent-agentspace-codereviewsettings") {
        controls_scanning("ControlsScanning", bool);
        general_purpose_scanning("GeneralPurposeScanning", bool);
    }
    struct ConfluenceCapabilitiesResource("ConfluenceCapabilitiesResource", "aws-properties-securityagent-agentspace-confluencecapabilitiesresource") {
        create_document("CreateDocument", bool);
        fetch_document("FetchDocument", bool);
        update_document("UpdateDocument", bool);
    }
    struct ConfluenceDocumentResource("ConfluenceDocumentResource", "aws-properties-securityagent-agentspace-confluencedocumentresource") {
        name("Name", String);
        page_id("PageId", String);
        space_key("SpaceKey", String);
        space_title("SpaceTitle", String);
        title("Title", String);
    }
    struct GitHubCapabilitiesResource("GitHubCapabilitiesResource", "aws-properties-securityagent-agentspace-githubcapabilitiesresource") {
        leave_comments("LeaveComments", bool);
        remediate_code("RemediateCode", bool);
    }
    struct GitHubRepositoryResource("GitHubRepositoryResource", "aws-properties-securityagent-agentspace-githubrepositoryresource") {
        name("Name", String);
        owner("Owner", String);
    }
    struct GitLabCapabilitiesResource("GitLabCapabilitiesResource", "aws-properties-securityagent-agentspace-gitlabcapabilitiesresource") {
        leave_comments("LeaveComments", bool);
        remediate_code("RemediateCode", bool);
    }
    struct GitLabRepositoryResource("GitLabRepositoryResource", "aws-properties-securityagent-agentspace-gitlabrepositoryresource") {
        name("Name", String);
        namespace("Namespace", String);
    }
    struct IntegratedResource("IntegratedResource", "aws-properties-securityagent-agentspace-integratedresource") {
        integration("Integration", String);
        provider_resources("ProviderResources", Vec<ProviderResource>);
    }
    struct ProviderResource("ProviderResource", "aws-properties-securityagent-agentspace-providerresource") {
        azure_dev_ops_capabilities("AzureDevOpsCapabilities", AzureDevOpsCapabilitiesResource);
        azure_dev_ops_repository("AzureDevOpsRepository", AzureDevOpsRepositoryResource);
        bitbucket_capabilities("BitbucketCapabilities", BitbucketCapabilitiesResource);
        bitbucket_repository("BitbucketRepository", BitbucketRepositoryResource);
        confluence_capabilities("ConfluenceCapabilities", ConfluenceCapabilitiesResource);
        confluence_document("ConfluenceDocument", ConfluenceDocumentResource);
        git_hub_capabilities("GitHubCapabilities", GitHubCapabilitiesResource);
        git_hub_repository("GitHubRepository", GitHubRepositoryResource);
        git_lab_capabilities("GitLabCapabilities", GitLabCapabilitiesResource);
        git_lab_repository("GitLabRepository", GitLabRepositoryResource);
    }
    struct VpcConfig("VpcConfig", "aws-properties-securityagent-agentspace-vpcconfig") {
        security_group_arns("SecurityGroupArns", Vec<String>);
        subnet_arns("SubnetArns", Vec<String>);
        vpc_arn("VpcArn", String);
    }
}

formwork::__resource! {
    mod application;
    type Application("AWS::SecurityAgent::Application", "aws-resource-securityagent-application") {
        default_kms_key_id("DefaultKmsKeyId", String);
        id_c_configuration("IdCConfiguration", IdCConfiguration);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        application_id("ApplicationId", String);
        application_name("ApplicationName", String);
        domain("Domain", String);
        id_c_configuration_id_c_application_arn("IdCConfiguration.IdCApplicationArn", String);
    }
    struct IdCConfiguration("IdCConfiguration", "aws-properties-securityagent-application-idcconfiguration") {
        id_c_application_arn("IdCApplicationArn", String);
        id_c_instance_arn("IdCInstanceArn", String);
    }
}

formwork::__resource! {
    mod artifact;
    type Artifact("AWS::SecurityAgent::Artifact", "aws-resource-securityagent-artifact") {
        agent_space_id("AgentSpaceId", String);
        artifact_content("ArtifactContent", String);
        artifact_type("ArtifactType", String) [ArtifactType];
        file_name("FileName", String);
    }
    attributes {
        arn("Arn", String);
        artifact_id("ArtifactId", String);
        updated_at("UpdatedAt", String);
    }
    enum ArtifactType("ArtifactType", "aws-resource-securityagent-artifact") {
        DOC("DOC");
        DOCX("DOCX");
        JPEG("JPEG");
        JSON("JSON");
        MD("MD");
        PDF("PDF");
        PNG("PNG");
        TXT("TXT");
        YAML("YAML");
    }
}

formwork::__resource! {
    mod integration;
    type Integration("AWS::SecurityAgent::Integration", "aws-resource-securityagent-integration") {
        display_name("DisplayName", String);
        kms_key_id("KmsKeyId", String);
        private_connection_name("PrivateConnectionName", String);
        provider("Provider", String) [Provider];
        provider_input("ProviderInput", ProviderInput);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        installation_id("InstallationId", String);
        integration_id("IntegrationId", String);
        provider_type("ProviderType", String);
        target_url("TargetUrl", String);
    }
    struct BitbucketInput("BitbucketInput", "aws-properties-securityagent-integration-bitbucketinput") {
        code("Code", String);
        installation_id("InstallationId", String);
        state("State", String);
        workspace("Workspace", String);
    }
    struct ConfluenceInput("ConfluenceInput", "aws-properties-securityagent-integration-confluenceinput") {
        code("Code", String);
        installation_id("InstallationId", String);
        site_url("SiteUrl", String);
        state("State", String);
    }
    struct GitHubInput("GitHubInput", "aws-properties-securityagent-integration-githubinput") {
        code("Code", String);
        installation_id("InstallationId", String);
        organization_name("OrganizationName", String);
        state("State", String);
        target_url("TargetUrl", String);
    }
    struct GitLabInput("GitLabInput", "aws-properties-securityagent-integration-gitlabinput") {
        access_token("AccessToken", String);
        group_id("GroupId", String);
        target_url("TargetUrl", String);
        token_type("TokenType", String) [GitLabInputTokenType];
    }
    struct ProviderInput("ProviderInput", "aws-properties-securityagent-integration-providerinput") {
        bitbucket("Bitbucket", BitbucketInput);
        confluence("Confluence", ConfluenceInput);
        github("Github", GitHubInput);
        gitlab("Gitlab", GitLabInput);
    }
    enum GitLabInputTokenType("GitLabInputTokenType", "aws-properties-securityagent-integration-gitlabinput") {
        GROUP("GROUP");
        PERSONAL("PERSONAL");
    }
    enum Provider("Provider", "aws-resource-securityagent-integration") {
        BITBUCKET("BITBUCKET");
        CONFLUENCE("CONFLUENCE");
        GITHUB("GITHUB");
        GITLAB("GITLAB");
    }
}

formwork::__resource! {
    mod pentest;
    type Pentest("AWS::SecurityAgent::Pentest", "aws-resource-securityagent-pentest") {
        agent_space_id("AgentSpaceId", String);
        assets("Assets", Assets);
        ci_cd_configuration("CiCdConfiguration", CiCdConfiguration);
        clean_up_strategy("CleanUpStrategy", String) [CleanUpStrategy];
        code_remediation_strategy("CodeRemediationStrategy", String) [CodeRemediationStrategy];
        disable_managed_skills("DisableManagedSkills", Vec<String>) [SkillType];
        exclude_risk_types("ExcludeRiskTypes", Vec<String>) [RiskType];
        log_config("LogConfig", CloudWatchLog);
        max_task_hours("MaxTaskHours", f64);
        network_traffic_config("NetworkTrafficConfig", NetworkTrafficConfig);
        report_destination("ReportDestination", ReportDestination);
        report_filters("ReportFilters", ReportFilters);
        service_role("ServiceRole", String);
        test_scope("TestScope", TestScope);
        title("Title", String);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        created_at("CreatedAt", String);
        pentest_id("PentestId", String);
        updated_at("UpdatedAt", String);
    }
    struct Actor("Actor", "aws-properties-securityagent-pentest-actor") {
        authentication("Authentication", Authentication);
        description("Description", String);
        enable_email_mfa("EnableEmailMfa", bool);
        identifier("Identifier", String);
        mfa_forwarding_address("MfaForwardingAddress", String);
        uris("Uris", Vec<String>);
    }
    struct Assets("Assets", "aws-properties-securityagent-pentest-assets") {
        actors("Actors", Vec<Actor>);
        client_certificates("ClientCertificates", Vec<ClientCertificate>);
        documents("Documents", Vec<DocumentInfo>);
        endpoints("Endpoints", Vec<Endpoint>);
        integrated_repositories("IntegratedRepositories", Vec<IntegratedRepository>);
        source_code("SourceCode", Vec<SourceCodeRepository>);
        trusted_ca_certificates("TrustedCaCertificates", Vec<TrustedCaCertificate>);
    }
    struct Authentication("Authentication", "aws-properties-securityagent-pentest-authentication") {
        provider_type("ProviderType", String) [AuthenticationProviderType];
        value("Value", String);
    }
    struct CaCertificateSource("CaCertificateSource", "aws-properties-securityagent-pentest-cacertificatesource") {
        artifact_id("ArtifactId", String);
        inline_pem("InlinePem", String);
        s3_location("S3Location", String);
    }
    struct CiCdConfiguration("CiCdConfiguration", "aws-properties-securityagent-pentest-cicdconfiguration") {
        enabled("Enabled", bool);
    }
    struct ClientCertificate("ClientCertificate", "aws-properties-securityagent-pentest-clientcertificate") {
        name("Name", String);
        origins("Origins", Vec<String>);
        secret_arn("SecretArn", String);
    }
    struct CloudWatchLog("CloudWatchLog", "aws-properties-securityagent-pentest-cloudwatchlog") {
        log_group("LogGroup", String);
        log_stream("LogStream", String);
    }
    struct CustomHeader("CustomHeader", "aws-properties-securityagent-pentest-customheader") {
        name("Name", String);
        value("Value", String);
    }
    struct DocumentInfo("DocumentInfo", "aws-properties-securityagent-pentest-documentinfo") {
        artifact_id("ArtifactId", String);
        s3_location("S3Location", String);
    }
    struct Endpoint("Endpoint", "aws-properties-securityagent-pentest-endpoint") {
        uri("Uri", String);
    }
    struct IntegratedRepository("IntegratedRepository", "aws-properties-securityagent-pentest-integratedrepository") {
        branch("Branch", String);
        integration_id("IntegrationId", String);
        provider_resource_id("ProviderResourceId", String);
    }
    struct NetworkTrafficConfig("NetworkTrafficConfig", "aws-properties-securityagent-pentest-networktrafficconfig") {
        custom_headers("CustomHeaders", Vec<CustomHeader>);
        rules("Rules", Vec<NetworkTrafficRule>);
    }
    struct NetworkTrafficRule("NetworkTrafficRule", "aws-properties-securityagent-pentest-networktrafficrule") {
        effect("Effect", String) [NetworkTrafficRuleEffect];
        network_traffic_rule_type("NetworkTrafficRuleType", String) [NetworkTrafficRuleNetworkTrafficRuleType];
        pattern("Pattern", String);
    }
    struct ReportDestination("ReportDestination", "aws-properties-securityagent-pentest-reportdestination") {
        container_id("ContainerId", String);
        document_id("DocumentId", String);
        integration_id("IntegrationId", String);
        parent_id("ParentId", String);
    }
    struct ReportFilters("ReportFilters", "aws-properties-securityagent-pentest-reportfilters") {
        annotation_notes("AnnotationNotes", bool);
        compliance_report("ComplianceReport", bool);
        confidence_levels("ConfidenceLevels", Vec<String>) [ReportFiltersConfidenceLevels];
        finding_types("FindingTypes", Vec<String>);
        risk_levels("RiskLevels", Vec<String>) [ReportFiltersRiskLevels];
        risk_types("RiskTypes", Vec<String>) [RiskType];
        statuses("Statuses", Vec<String>) [ReportFiltersStatuses];
        task_statuses("TaskStatuses", Vec<String>) [ReportFiltersTaskStatuses];
    }
    struct SourceCodeRepository("SourceCodeRepository", "aws-properties-securityagent-pentest-sourcecoderepository") {
        s3_location("S3Location", String);
    }
    struct TestScope("TestScope", "aws-properties-securityagent-pentest-testscope") {
        r#type("Type", String) [TestScopeType];
    }
    struct TrustedCaCertificate("TrustedCaCertificate", "aws-properties-securityagent-pentest-trustedcacertificate") {
        source("Source", CaCertificateSource);
    }
    struct VpcConfig("VpcConfig", "aws-properties-securityagent-pentest-vpcconfig") {
        security_group_arns("SecurityGroupArns", Vec<String>);
        subnet_arns("SubnetArns", Vec<String>);
        vpc_arn("VpcArn", String);
    }
    enum AuthenticationProviderType("AuthenticationProviderType", "aws-properties-securityagent-pentest-authentication") {
        AWS_IAM_ROLE("AWS_IAM_ROLE");
        AWS_INTERNAL("AWS_INTERNAL");
        AWS_LAMBDA("AWS_LAMBDA");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum CleanUpStrategy("CleanUpStrategy", "aws-resource-securityagent-pentest") {
        BEST_EFFORT_DELETE("BEST_EFFORT_DELETE");
        RETAIN_ALL("RETAIN_ALL");
    }
    enum CodeRemediationStrategy("CodeRemediationStrategy", "aws-resource-securityagent-pentest") {
        AUTOMATIC("AUTOMATIC");
        DISABLED("DISABLED");
    }
    enum NetworkTrafficRuleEffect("NetworkTrafficRuleEffect", "aws-properties-securityagent-pentest-networktrafficrule") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum NetworkTrafficRuleNetworkTrafficRuleType("NetworkTrafficRuleNetworkTrafficRuleType", "aws-properties-securityagent-pentest-networktrafficrule") {
        URL("URL");
    }
    enum ReportFiltersConfidenceLevels("ReportFiltersConfidenceLevels", "aws-properties-securityagent-pentest-reportfilters") {
        FALSE_POSITIVE("FALSE_POSITIVE");
        HIGH("HIGH");
        LOW("LOW");
        MEDIUM("MEDIUM");
        UNCONFIRMED("UNCONFIRMED");
    }
    enum ReportFiltersRiskLevels("ReportFiltersRiskLevels", "aws-properties-securityagent-pentest-reportfilters") {
        CRITICAL("CRITICAL");
        HIGH("HIGH");
        INFORMATIONAL("INFORMATIONAL");
        LOW("LOW");
        MEDIUM("MEDIUM");
        UNKNOWN("UNKNOWN");
    }
    enum ReportFiltersStatuses("ReportFiltersStatuses", "aws-properties-securityagent-pentest-reportfilters") {
        ACCEPTED("ACCEPTED");
        ACTIVE("ACTIVE");
        FALSE_POSITIVE("FALSE_POSITIVE");
        RESOLVED("RESOLVED");
    }
    enum ReportFiltersTaskStatuses("ReportFiltersTaskStatuses", "aws-properties-securityagent-pentest-reportfilters") {
        ABORTED("ABORTED");
        COMPLETED("COMPLETED");
        FAILED("FAILED");
        INTERNAL_ERROR("INTERNAL_ERROR");
        IN_PROGRESS("IN_PROGRESS");
    }
    enum RiskType("RiskType", "aws-resource-securityagent-pentest") {
        ARBITRARY_FILE_UPLOAD("ARBITRARY_FILE_UPLOAD");
        BUSINESS_LOGIC_VULNERABILITIES("BUSINESS_LOGIC_VULNERABILITIES");
        CODE_INJECTION("CODE_INJECTION");
        COMMAND_INJECTION("COMMAND_INJECTION");
        CROSS_SITE_SCRIPTING("CROSS_SITE_SCRIPTING");
        CRYPTOGRAPHIC_VULNERABILITIES("CRYPTOGRAPHIC_VULNERABILITIES");
        DATABASE_ACCESS("DATABASE_ACCESS");
        DATABASE_MODIFICATION("DATABASE_MODIFICATION");
        DEFAULT_CREDENTIALS("DEFAULT_CREDENTIALS");
        DENIAL_OF_SERVICE("DENIAL_OF_SERVICE");
        FILE_ACCESS("FILE_ACCESS");
        FILE_CREATION("FILE_CREATION");
        FILE_DELETION("FILE_DELETION");
        GRAPHQL_VULNERABILITIES("GRAPHQL_VULNERABILITIES");
        INFORMATION_DISCLOSURE("INFORMATION_DISCLOSURE");
        INSECURE_DESERIALIZATION("INSECURE_DESERIALIZATION");
        INSECURE_DIRECT_OBJECT_REFERENCE("INSECURE_DIRECT_OBJECT_REFERENCE");
        JSON_WEB_TOKEN_VULNERABILITIES("JSON_WEB_TOKEN_VULNERABILITIES");
        LOCAL_FILE_INCLUSION("LOCAL_FILE_INCLUSION");
        OTHER("OTHER");
        OUTBOUND_SERVICE_REQUEST("OUTBOUND_SERVICE_REQUEST");
        PATH_TRAVERSAL("PATH_TRAVERSAL");
        PRIVILEGE_ESCALATION("PRIVILEGE_ESCALATION");
        SERVER_SIDE_REQUEST_FORGERY("SERVER_SIDE_REQUEST_FORGERY");
        SERVER_SIDE_TEMPLATE_INJECTION("SERVER_SIDE_TEMPLATE_INJECTION");
        SQL_INJECTION("SQL_INJECTION");
        UNKNOWN("UNKNOWN");
        XML_EXTERNAL_ENTITY("XML_EXTERNAL_ENTITY");
    }
    enum SkillType("SkillType", "aws-resource-securityagent-pentest") {
        FINDING_PERSONALIZATION("FINDING_PERSONALIZATION");
        LOGIN_OPTIMIZATION("LOGIN_OPTIMIZATION");
    }
    enum TestScopeType("TestScopeType", "aws-properties-securityagent-pentest-testscope") {
        GENERATIVE_AI_APP("GENERATIVE_AI_APP");
        WEB_APP("WEB_APP");
    }
}

formwork::__resource! {
    mod private_connection;
    type PrivateConnection("AWS::SecurityAgent::PrivateConnection", "aws-resource-securityagent-privateconnection") {
        certificate("Certificate", String);
        mode("Mode", Mode);
        private_connection_name("PrivateConnectionName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        certificate_expiry_time("CertificateExpiryTime", String);
        dns_resolution("DnsResolution", String);
        host_address("HostAddress", String);
        resource_configuration_id("ResourceConfigurationId", String);
        resource_gateway_id("ResourceGatewayId", String);
        status("Status", String);
        r#type("Type", String);
        vpc_id("VpcId", String);
    }
    struct Mode("Mode", "aws-properties-securityagent-privateconnection-mode") {
        self_managed("SelfManaged", SelfManaged);
        service_managed("ServiceManaged", ServiceManaged);
    }
    struct SelfManaged("SelfManaged", "aws-properties-securityagent-privateconnection-selfmanaged") {
        resource_configuration_id("ResourceConfigurationId", String);
    }
    struct ServiceManaged("ServiceManaged", "aws-properties-securityagent-privateconnection-servicemanaged") {
        dns_resolution("DnsResolution", String) [ServiceManagedDnsResolution];
        host_address("HostAddress", String);
        ip_address_type("IpAddressType", String) [ServiceManagedIpAddressType];
        ipv4_addresses_per_eni("Ipv4AddressesPerEni", i64);
        port_ranges("PortRanges", Vec<String>);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_id("VpcId", String);
    }
    enum ServiceManagedDnsResolution("ServiceManagedDnsResolution", "aws-properties-securityagent-privateconnection-servicemanaged") {
        IN_VPC("IN_VPC");
        PUBLIC("PUBLIC");
    }
    enum ServiceManagedIpAddressType("ServiceManagedIpAddressType", "aws-properties-securityagent-privateconnection-servicemanaged") {
        DUAL_STACK("DUAL_STACK");
        IPV4("IPV4");
        IPV6("IPV6");
    }
}

formwork::__resource! {
    mod security_requirement_pack;
    type SecurityRequirementPack("AWS::SecurityAgent::SecurityRequirementPack", "aws-resource-securityagent-securityrequirementpack") {
        description("Description", String);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        security_requirements("SecurityRequirements", Vec<SecurityRequirement>);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        pack_id("PackId", String);
    }
    struct SecurityRequirement("SecurityRequirement", "aws-properties-securityagent-securityrequirementpack-securityrequirement") {
        description("Description", String);
        domain("Domain", String);
        evaluation("Evaluation", String);
        name("Name", String);
        remediation("Remediation", String);
    }
    enum Status("Status", "aws-resource-securityagent-securityrequirementpack") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod target_domain;
    type TargetDomain("AWS::SecurityAgent::TargetDomain", "aws-resource-securityagent-targetdomain") {
        tags("Tags", Vec<Tag>);
        target_domain_name("TargetDomainName", String);
        verification_method("VerificationMethod", String) [VerificationMethod];
    }
    attributes {
        created_at("CreatedAt", String);
        target_domain_id("TargetDomainId", String);
        verification_details_dns_txt_dns_record_name("VerificationDetails.DnsTxt.DnsRecordName", String);
        verification_details_dns_txt_dns_record_type("VerificationDetails.DnsTxt.DnsRecordType", String);
        verification_details_dns_txt_token("VerificationDetails.DnsTxt.Token", String);
        verification_details_http_route_route_path("VerificationDetails.HttpRoute.RoutePath", String);
        verification_details_http_route_token("VerificationDetails.HttpRoute.Token", String);
        verification_details_method("VerificationDetails.Method", String);
        verification_status("VerificationStatus", String);
        verification_status_reason("VerificationStatusReason", String);
        verified_at("VerifiedAt", String);
    }
    enum VerificationMethod("VerificationMethod", "aws-resource-securityagent-targetdomain") {
        DNS_TXT("DNS_TXT");
        HTTP_ROUTE("HTTP_ROUTE");
        PRIVATE_VPC("PRIVATE_VPC");
    }
}
