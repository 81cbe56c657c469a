// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod publisher;
    type Publisher("AWS::AgentRegistry::Publisher", "aws-resource-agentregistry-publisher") {
        tags("Tags", Vec<Tag>);
        value("Value", Identifier);
    }
    attributes {
        created_at("CreatedAt", String);
        publisher_arn("PublisherArn", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct Identifier("Identifier", "aws-properties-agentregistry-publisher-identifier") {
        domain("Domain", String);
    }
}

formwork::__resource! {
    mod registry;
    type Registry("AWS::AgentRegistry::Registry", "aws-resource-agentregistry-registry") {
        approval_configuration("ApprovalConfiguration", ApprovalConfiguration);
        authorizer_type("AuthorizerType", String) [RegistryAuthorizerType];
        auto_detection_enabled("AutoDetectionEnabled", bool);
        auto_detection_scope("AutoDetectionScope", String) [AutoDetectionScope];
        custom_metadata_schema_configuration("CustomMetadataSchemaConfiguration", CustomMetadataSchemaConfiguration);
        description("Description", String);
        discovery_configuration("DiscoveryConfiguration", DiscoveryConfiguration);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        auto_detection_status("AutoDetectionStatus", String);
        created_at("CreatedAt", String);
        registry_arn("RegistryArn", String);
        registry_id("RegistryId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct ApprovalConfiguration("ApprovalConfiguration", "aws-properties-agentregistry-registry-approvalconfiguration") {
        auto_approval_rules("AutoApprovalRules", Vec<String>) [AutoApprovalRule];
    }
    struct AuthorizerConfiguration("AuthorizerConfiguration", "aws-properties-agentregistry-registry-authorizerconfiguration") {
        custom_jwt_authorizer("CustomJWTAuthorizer", CustomJwtAuthorizerConfiguration);
    }
    struct AuthorizingClaimMatchValueType("AuthorizingClaimMatchValueType", "aws-properties-agentregistry-registry-authorizingclaimmatchvaluetype") {
        claim_match_operator("ClaimMatchOperator", String) [AuthorizingClaimMatchValueTypeClaimMatchOperator];
        claim_match_value("ClaimMatchValue", ClaimMatchValueType);
    }
    struct ClaimMatchValueType("ClaimMatchValueType", "aws-properties-agentregistry-registry-claimmatchvaluetype") {
        match_value_string("MatchValueString", String);
        match_value_string_list("MatchValueStringList", Vec<String>);
    }
    struct CustomClaimValidationType("CustomClaimValidationType", "aws-properties-agentregistry-registry-customclaimvalidationtype") {
        authorizing_claim_match_value("AuthorizingClaimMatchValue", AuthorizingClaimMatchValueType);
        inbound_token_claim_name("InboundTokenClaimName", String);
        inbound_token_claim_value_type("InboundTokenClaimValueType", String) [CustomClaimValidationTypeInboundTokenClaimValueType];
    }
    struct CustomJwtAuthorizerConfiguration("CustomJWTAuthorizerConfiguration", "aws-properties-agentregistry-registry-customjwtauthorizerconfiguration") {
        allowed_audience("AllowedAudience", Vec<String>);
        allowed_clients("AllowedClients", Vec<String>);
        allowed_scopes("AllowedScopes", Vec<String>);
        custom_claims("CustomClaims", Vec<CustomClaimValidationType>);
        discovery_url("DiscoveryUrl", String);
    }
    struct CustomMetadataSchemaConfiguration("CustomMetadataSchemaConfiguration", "aws-properties-agentregistry-registry-custommetadataschemaconfiguration") {
        default_schema("DefaultSchema", String);
        record_type_schema_overrides("RecordTypeSchemaOverrides", Vec<RecordTypeSchemaOverride>);
    }
    struct DiscoveryConfiguration("DiscoveryConfiguration", "aws-properties-agentregistry-registry-discoveryconfiguration") {
        authorizer_configuration("AuthorizerConfiguration", AuthorizerConfiguration);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-agentregistry-registry-encryptionconfiguration") {
        kms_key_arn("KmsKeyArn", String);
    }
    struct RecordTypeSchemaOverride("RecordTypeSchemaOverride", "aws-properties-agentregistry-registry-recordtypeschemaoverride") {
        record_type("RecordType", String) [RecordTypeSchemaOverrideRecordType];
        schema("Schema", String);
    }
    enum AuthorizingClaimMatchValueTypeClaimMatchOperator("AuthorizingClaimMatchValueTypeClaimMatchOperator", "aws-properties-agentregistry-registry-authorizingclaimmatchvaluetype") {
        CONTAINS("CONTAINS");
        CONTAINS_ANY("CONTAINS_ANY");
        EQUALS("EQUALS");
    }
    enum AutoApprovalRule("AutoApprovalRule", "aws-properties-agentregistry-registry-approvalconfiguration") {
        APPROVE_ALL("APPROVE_ALL");
    }
    enum AutoDetectionScope("AutoDetectionScope", "aws-resource-agentregistry-registry") {
        ACCOUNT("ACCOUNT");
        ORGANIZATION("ORGANIZATION");
    }
    enum CustomClaimValidationTypeInboundTokenClaimValueType("CustomClaimValidationTypeInboundTokenClaimValueType", "aws-properties-agentregistry-registry-customclaimvalidationtype") {
        STRING("STRING");
        STRING_ARRAY("STRING_ARRAY");
    }
    enum RecordTypeSchemaOverrideRecordType("RecordTypeSchemaOverrideRecordType", "aws-properties-agentregistry-registry-recordtypeschemaoverride") {
        AGENT("AGENT");
        CUSTOM("CUSTOM");
        GATEWAY("GATEWAY");
        MCP("MCP");
        SKILL("SKILL");
    }
    enum RegistryAuthorizerType("RegistryAuthorizerType", "aws-resource-agentregistry-registry") {
        AWS_IAM("AWS_IAM");
        CUSTOM_JWT("CUSTOM_JWT");
    }
}

formwork::__resource! {
    mod registry_record;
    type RegistryRecord("AWS::AgentRegistry::RegistryRecord", "aws-resource-agentregistry-registryrecord") {
        custom_metadata("CustomMetadata", Json);
        description("Description", String);
        descriptors("Descriptors", Descriptors);
        display_name("DisplayName", String);
        name("Name", String);
        record_type("RecordType", String) [RecordType];
        record_version("RecordVersion", String);
        registry_id("RegistryId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        artifact_sha256("Artifact.Sha256", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        quarantine_status("QuarantineStatus", String);
        quarantined_at("QuarantinedAt", String);
        quarantined_by("QuarantinedBy", String);
        record_arn("RecordArn", String);
        record_id("RecordId", String);
        registry_arn("RegistryArn", String);
        status("Status", String);
        synchronized_source_s3_e_tag("SynchronizedSource.S3.ETag", String);
        synchronized_source_s3_synchronized_at("SynchronizedSource.S3.SynchronizedAt", String);
        synchronized_source_s3_version_id("SynchronizedSource.S3.VersionId", String);
        updated_at("UpdatedAt", String);
    }
    struct A2aAgentCardDescriptor("A2aAgentCardDescriptor", "aws-properties-agentregistry-registryrecord-a2aagentcarddescriptor") {
        data("Data", String);
        data_schema_version("DataSchemaVersion", String);
        source("Source", DescriptorSource);
    }
    struct AgUiDescriptor("AgUiDescriptor", "aws-properties-agentregistry-registryrecord-aguidescriptor") {
        source("Source", SourceOnlyDescriptorSource);
    }
    struct AgentSkillsAdditionalData("AgentSkillsAdditionalData", "aws-properties-agentregistry-registryrecord-agentskillsadditionaldata") {
        skill_md("SkillMd", AgentSkillsMdDescriptor);
        skill_package("SkillPackage", AgentSkillsPackageDescriptor);
        source_configuration("SourceConfiguration", AgentSkillsSourceConfiguration);
    }
    struct AgentSkillsDefinitionDescriptor("AgentSkillsDefinitionDescriptor", "aws-properties-agentregistry-registryrecord-agentskillsdefinitiondescriptor") {
        additional_data("AdditionalData", AgentSkillsAdditionalData);
        data("Data", String);
        data_schema_version("DataSchemaVersion", String);
    }
    struct AgentSkillsMdDescriptor("AgentSkillsMdDescriptor", "aws-properties-agentregistry-registryrecord-agentskillsmddescriptor") {
        data("Data", String);
        data_schema_version("DataSchemaVersion", String);
        source("Source", SkillMdSource);
    }
    struct AgentSkillsPackageDescriptor("AgentSkillsPackageDescriptor", "aws-properties-agentregistry-registryrecord-agentskillspackagedescriptor") {
        source("Source", SkillMdSource);
    }
    struct AgentSkillsSourceConfiguration("AgentSkillsSourceConfiguration", "aws-properties-agentregistry-registryrecord-agentskillssourceconfiguration") {
        s3("S3", S3SourceConfiguration);
    }
    struct CustomDescriptor("CustomDescriptor", "aws-properties-agentregistry-registryrecord-customdescriptor") {
        data("Data", String);
    }
    struct DescriptorSource("DescriptorSource", "aws-properties-agentregistry-registryrecord-descriptorsource") {
        from_url("FromUrl", DescriptorSourceFromUrl);
    }
    struct DescriptorSourceFromUrl("DescriptorSourceFromUrl", "aws-properties-agentregistry-registryrecord-descriptorsourcefromurl") {
        credential_provider_configurations("CredentialProviderConfigurations", Vec<RegistryRecordCredentialProviderConfiguration>);
        url("Url", String);
    }
    struct Descriptors("Descriptors", "aws-properties-agentregistry-registryrecord-descriptors") {
        a2a_agent_card("A2aAgentCard", A2aAgentCardDescriptor);
        agent_skills_definition("AgentSkillsDefinition", AgentSkillsDefinitionDescriptor);
        agui("Agui", AgUiDescriptor);
        custom("Custom", CustomDescriptor);
        http("Http", HttpDescriptor);
        mcp_server("McpServer", McpServerDescriptor);
    }
    struct HttpDescriptor("HttpDescriptor", "aws-properties-agentregistry-registryrecord-httpdescriptor") {
        source("Source", SourceOnlyDescriptorSource);
    }
    struct McpServerAdditionalData("McpServerAdditionalData", "aws-properties-agentregistry-registryrecord-mcpserveradditionaldata") {
        tools("Tools", McpToolsDescriptor);
    }
    struct McpServerDescriptor("McpServerDescriptor", "aws-properties-agentregistry-registryrecord-mcpserverdescriptor") {
        additional_data("AdditionalData", McpServerAdditionalData);
        data("Data", String);
        data_schema_version("DataSchemaVersion", String);
        source("Source", DescriptorSource);
    }
    struct McpToolsDescriptor("McpToolsDescriptor", "aws-properties-agentregistry-registryrecord-mcptoolsdescriptor") {
        data("Data", String);
        data_schema_version("DataSchemaVersion", String);
    }
    struct RegistryRecordCredentialProviderConfiguration("RegistryRecordCredentialProviderConfiguration", "aws-properties-agentregistry-registryrecord-registryrecordcredentialproviderconfiguration") {
        credential_provider("CredentialProvider", RegistryRecordCredentialProviderUnion);
        credential_provider_type("CredentialProviderType", String) [RegistryRecordCredentialProviderConfigurationCredentialProviderType];
    }
    struct RegistryRecordCredentialProviderUnion("RegistryRecordCredentialProviderUnion", "aws-properties-agentregistry-registryrecord-registryrecordcredentialproviderunion") {
        iam_credential_provider("IamCredentialProvider", RegistryRecordIamCredentialProvider);
        oauth_credential_provider("OauthCredentialProvider", RegistryRecordOauthCredentialProvider);
    }
    struct RegistryRecordIamCredentialProvider("RegistryRecordIamCredentialProvider", "aws-properties-agentregistry-registryrecord-registryrecordiamcredentialprovider") {
        region("Region", String);
        role_arn("RoleArn", String);
        service("Service", String);
    }
    struct RegistryRecordOauthCredentialProvider("RegistryRecordOAuthCredentialProvider", "aws-properties-agentregistry-registryrecord-registryrecordoauthcredentialprovider") {
        custom_parameters("CustomParameters", Map<String>);
        grant_type("GrantType", String) [RegistryRecordOauthCredentialProviderGrantType];
        provider_arn("ProviderArn", String);
        scopes("Scopes", Vec<String>);
    }
    struct S3SourceConfiguration("S3SourceConfiguration", "aws-properties-agentregistry-registryrecord-s3sourceconfiguration") {
        bucket_owner_account_id("BucketOwnerAccountId", String);
    }
    struct SkillMdSource("SkillMdSource", "aws-properties-agentregistry-registryrecord-skillmdsource") {
        from_url("FromUrl", SkillMdSourceFromUrl);
    }
    struct SkillMdSourceFromUrl("SkillMdSourceFromUrl", "aws-properties-agentregistry-registryrecord-skillmdsourcefromurl") {
        credential_provider_configurations("CredentialProviderConfigurations", Vec<SkillSourceCredentialProviderConfiguration>);
        url("Url", String);
    }
    struct SkillSourceCredentialProviderConfiguration("SkillSourceCredentialProviderConfiguration", "aws-properties-agentregistry-registryrecord-skillsourcecredentialproviderconfiguration") {
        credential_provider("CredentialProvider", SkillSourceCredentialProviderUnion);
        credential_provider_type("CredentialProviderType", String) [SkillSourceCredentialProviderConfigurationCredentialProviderType];
    }
    struct SkillSourceCredentialProviderUnion("SkillSourceCredentialProviderUnion", "aws-properties-agentregistry-registryrecord-skillsourcecredentialproviderunion") {
        iam_credential_provider("IamCredentialProvider", RegistryRecordIamCredentialProvider);
    }
    struct SourceOnlyDescriptorSource("SourceOnlyDescriptorSource", "aws-properties-agentregistry-registryrecord-sourceonlydescriptorsource") {
        from_url("FromUrl", SourceOnlyDescriptorSourceFromUrl);
    }
    struct SourceOnlyDescriptorSourceFromUrl("SourceOnlyDescriptorSourceFromUrl", "aws-properties-agentregistry-registryrecord-sourceonlydescriptorsourcefromurl") {
        url("Url", String);
    }
    enum RecordType("RecordType", "aws-resource-agentregistry-registryrecord") {
        AGENT("AGENT");
        CUSTOM("CUSTOM");
        GATEWAY("GATEWAY");
        MCP("MCP");
        SKILL("SKILL");
    }
    enum RegistryRecordCredentialProviderConfigurationCredentialProviderType("RegistryRecordCredentialProviderConfigurationCredentialProviderType", "aws-properties-agentregistry-registryrecord-registryrecordcredentialproviderconfiguration") {
        IAM("IAM");
        OAUTH("OAUTH");
    }
    enum RegistryRecordOauthCredentialProviderGrantType("RegistryRecordOAuthCredentialProviderGrantType", "aws-properties-agentregistry-registryrecord-registryrecordoauthcredentialprovider") {
        CLIENT_CREDENTIALS("CLIENT_CREDENTIALS");
    }
    enum SkillSourceCredentialProviderConfigurationCredentialProviderType("SkillSourceCredentialProviderConfigurationCredentialProviderType", "aws-properties-agentregistry-registryrecord-skillsourcecredentialproviderconfiguration") {
        IAM("IAM");
    }
}
