// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod api_key_credential_provider;
    type ApiKeyCredentialProvider("AWS::BedrockAgentCore::ApiKeyCredentialProvider", "aws-resource-bedrockagentcore-apikeycredentialprovider") {
        api_key("ApiKey", String);
        api_key_secret_config("ApiKeySecretConfig", SecretReference);
        api_key_secret_source("ApiKeySecretSource", String) [ApiKeySecretSource];
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        api_key_secret_arn_secret_arn("ApiKeySecretArn.SecretArn", String);
        api_key_secret_json_key("ApiKeySecretJsonKey", String);
        created_time("CreatedTime", String);
        credential_provider_arn("CredentialProviderArn", String);
        last_updated_time("LastUpdatedTime", String);
    }
    struct SecretReference("SecretReference", "aws-properties-bedrockagentcore-apikeycredentialprovider-secretreference") {
        json_key("JsonKey", String);
        secret_id("SecretId", String);
    }
    enum ApiKeySecretSource("ApiKeySecretSource", "aws-resource-bedrockagentcore-apikeycredentialprovider") {
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
    }
}

formwork::__resource! {
    mod browser_custom;
    type BrowserCustom("AWS::BedrockAgentCore::BrowserCustom", "aws-resource-bedrockagentcore-browsercustom") {
        browser_signing("BrowserSigning", BrowserSigning);
        certificates("Certificates", Vec<Certificate>);
        description("Description", String);
        enterprise_policies("EnterprisePolicies", Vec<BrowserEnterprisePolicy>);
        execution_role_arn("ExecutionRoleArn", String);
        name("Name", String);
        network_configuration("NetworkConfiguration", BrowserNetworkConfiguration);
        recording_config("RecordingConfig", RecordingConfig);
        tags("Tags", Map<String>);
    }
    attributes {
        browser_arn("BrowserArn", String);
        browser_id("BrowserId", String);
        created_at("CreatedAt", String);
        failure_reason("FailureReason", String);
        last_updated_at("LastUpdatedAt", String);
        status("Status", String);
    }
    struct BrowserEnterprisePolicy("BrowserEnterprisePolicy", "aws-properties-bedrockagentcore-browsercustom-browserenterprisepolicy") {
        location("Location", S3Location);
        r#type("Type", String) [BrowserEnterprisePolicyType];
    }
    struct BrowserNetworkConfiguration("BrowserNetworkConfiguration", "aws-properties-bedrockagentcore-browsercustom-browsernetworkconfiguration") {
        network_mode("NetworkMode", String) [BrowserNetworkMode];
        vpc_config("VpcConfig", VpcConfig);
    }
    struct BrowserSigning("BrowserSigning", "aws-properties-bedrockagentcore-browsercustom-browsersigning") {
        enabled("Enabled", bool);
    }
    struct Certificate("Certificate", "aws-properties-bedrockagentcore-browsercustom-certificate") {
        certificate_location("CertificateLocation", CertificateLocation);
    }
    struct CertificateLocation("CertificateLocation", "aws-properties-bedrockagentcore-browsercustom-certificatelocation") {
        secret_arn("SecretArn", String);
    }
    struct RecordingConfig("RecordingConfig", "aws-properties-bedrockagentcore-browsercustom-recordingconfig") {
        enabled("Enabled", bool);
        s3_location("S3Location", S3Location);
    }
    struct S3Location("S3Location", "aws-properties-bedrockagentcore-browsercustom-s3location") {
        bucket("Bucket", String);
        prefix("Prefix", String);
    }
    struct VpcConfig("VpcConfig", "aws-properties-bedrockagentcore-browsercustom-vpcconfig") {
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum BrowserEnterprisePolicyType("BrowserEnterprisePolicyType", "aws-properties-bedrockagentcore-browsercustom-browserenterprisepolicy") {
        MANAGED("MANAGED");
        RECOMMENDED("RECOMMENDED");
    }
    enum BrowserNetworkMode("BrowserNetworkMode", "aws-properties-bedrockagentcore-browsercustom-browsernetworkconfiguration") {
        PUBLIC("PUBLIC");
        VPC("VPC");
    }
}

formwork::__resource! {
    mod browser_profile;
    type BrowserProfile("AWS::BedrockAgentCore::BrowserProfile", "aws-resource-bedrockagentcore-browserprofile") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        created_at("CreatedAt", String);
        last_saved_at("LastSavedAt", String);
        last_saved_browser_id("LastSavedBrowserId", String);
        last_saved_browser_session_id("LastSavedBrowserSessionId", String);
        last_updated_at("LastUpdatedAt", String);
        profile_arn("ProfileArn", String);
        profile_id("ProfileId", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod capacity_provider;
    type CapacityProvider("AWS::BedrockAgentCore::CapacityProvider", "aws-resource-bedrockagentcore-capacityprovider") {
        compute_configuration("ComputeConfiguration", ComputeConfiguration);
        description("Description", String);
        name("Name", String);
        permissions_configuration("PermissionsConfiguration", PermissionsConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        capacity_provider_id("CapacityProviderId", String);
        created_at("CreatedAt", String);
        last_updated_at("LastUpdatedAt", String);
        status("Status", String);
    }
    struct CapacityReservationSpecification("CapacityReservationSpecification", "aws-properties-bedrockagentcore-capacityprovider-capacityreservationspecification") {
        capacity_reservation_preference("CapacityReservationPreference", String) [CapacityReservationSpecificationCapacityReservationPreference];
        capacity_reservation_target("CapacityReservationTarget", CapacityReservationTarget);
    }
    struct CapacityReservationTarget("CapacityReservationTarget", "aws-properties-bedrockagentcore-capacityprovider-capacityreservationtarget") {
        capacity_reservation_id("CapacityReservationId", String);
        capacity_reservation_resource_group_arn("CapacityReservationResourceGroupArn", String);
    }
    struct ComputeConfiguration("ComputeConfiguration", "aws-properties-bedrockagentcore-capacityprovider-computeconfiguration") {
        ec2_configuration("Ec2Configuration", Ec2Configuration);
    }
    struct CpuOptions("CpuOptions", "aws-properties-bedrockagentcore-capacityprovider-cpuoptions") {
        nested_virtualization("NestedVirtualization", String) [CpuOptionsNestedVirtualization];
    }
    struct EbsVolumeConfiguration("EbsVolumeConfiguration", "aws-properties-bedrockagentcore-capacityprovider-ebsvolumeconfiguration") {
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        size_gib("SizeGiB", i64);
        snapshot_id("SnapshotId", String);
        throughput("Throughput", i64);
        volume_type("VolumeType", String) [EbsVolumeConfigurationVolumeType];
    }
    struct Ec2Configuration("Ec2Configuration", "aws-properties-bedrockagentcore-capacityprovider-ec2configuration") {
        launch_template_source("LaunchTemplateSource", LaunchTemplateSource);
        lifecycle_configuration("LifecycleConfiguration", InstanceLifecycleConfiguration);
        root_volume("RootVolume", RootVolumeConfiguration);
        volumes("Volumes", Vec<VolumeConfiguration>);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    struct EphemeralBlockDeviceMapping("EphemeralBlockDeviceMapping", "aws-properties-bedrockagentcore-capacityprovider-ephemeralblockdevicemapping") {
        device_name("DeviceName", String);
        ebs("Ebs", EphemeralEbsVolumeConfiguration);
        virtual_name("VirtualName", String);
    }
    struct EphemeralEbsVolumeConfiguration("EphemeralEBSVolumeConfiguration", "aws-properties-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration") {
        ebs_card_index("EbsCardIndex", i64);
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        snapshot_id("SnapshotId", String);
        throughput("Throughput", i64);
        volume_initialization_rate("VolumeInitializationRate", i64);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String) [EphemeralEbsVolumeConfigurationVolumeType];
    }
    struct InstanceLifecycleConfiguration("InstanceLifecycleConfiguration", "aws-properties-bedrockagentcore-capacityprovider-instancelifecycleconfiguration") {
        idle_instance_timeout("IdleInstanceTimeout", i64);
        max_lifetime("MaxLifetime", i64);
    }
    struct InstanceRequirements("InstanceRequirements", "aws-properties-bedrockagentcore-capacityprovider-instancerequirements") {
        allowed_instance_types("AllowedInstanceTypes", Vec<String>);
    }
    struct LaunchParameters("LaunchParameters", "aws-properties-bedrockagentcore-capacityprovider-launchparameters") {
        capacity_reservation_specification("CapacityReservationSpecification", CapacityReservationSpecification);
        cpu_options("CpuOptions", CpuOptions);
        ephemeral_volumes("EphemeralVolumes", Vec<EphemeralBlockDeviceMapping>);
        instance_profile_arn("InstanceProfileArn", String);
        instance_requirements("InstanceRequirements", InstanceRequirements);
        license_specifications("LicenseSpecifications", Vec<LicenseSpecification>);
        monitoring("Monitoring", String) [LaunchParametersMonitoring];
        operating_system("OperatingSystem", String) [LaunchParametersOperatingSystem];
        propagated_tags("PropagatedTags", Map<String>);
        ssh_key_name("SshKeyName", String);
    }
    struct LaunchTemplateSource("LaunchTemplateSource", "aws-properties-bedrockagentcore-capacityprovider-launchtemplatesource") {
        launch_parameters("LaunchParameters", LaunchParameters);
    }
    struct LicenseSpecification("LicenseSpecification", "aws-properties-bedrockagentcore-capacityprovider-licensespecification") {
        license_configuration_arn("LicenseConfigurationArn", String);
    }
    struct PermissionsConfiguration("PermissionsConfiguration", "aws-properties-bedrockagentcore-capacityprovider-permissionsconfiguration") {
        capacity_provider_operator_role_arn("CapacityProviderOperatorRoleArn", String);
    }
    struct RootVolumeConfiguration("RootVolumeConfiguration", "aws-properties-bedrockagentcore-capacityprovider-rootvolumeconfiguration") {
        encrypted("Encrypted", bool);
        free_space_gib("FreeSpaceGiB", i64);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        throughput("Throughput", i64);
        volume_type("VolumeType", String) [RootVolumeConfigurationVolumeType];
    }
    struct VolumeConfiguration("VolumeConfiguration", "aws-properties-bedrockagentcore-capacityprovider-volumeconfiguration") {
        ebs_configuration("EbsConfiguration", EbsVolumeConfiguration);
    }
    struct VpcConfiguration("VpcConfiguration", "aws-properties-bedrockagentcore-capacityprovider-vpcconfiguration") {
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum CapacityReservationSpecificationCapacityReservationPreference("CapacityReservationSpecificationCapacityReservationPreference", "aws-properties-bedrockagentcore-capacityprovider-capacityreservationspecification") {
        CAPACITY_RESERVATIONS_ONLY("capacity-reservations-only");
        NONE("none");
        OPEN("open");
    }
    enum CpuOptionsNestedVirtualization("CpuOptionsNestedVirtualization", "aws-properties-bedrockagentcore-capacityprovider-cpuoptions") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum EbsVolumeConfigurationVolumeType("EbsVolumeConfigurationVolumeType", "aws-properties-bedrockagentcore-capacityprovider-ebsvolumeconfiguration") {
        GP2("gp2");
        GP3("gp3");
        IO1("io1");
        IO2("io2");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
    enum EphemeralEbsVolumeConfigurationVolumeType("EphemeralEBSVolumeConfigurationVolumeType", "aws-properties-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration") {
        GP2("gp2");
        GP3("gp3");
        IO1("io1");
        IO2("io2");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
    enum LaunchParametersMonitoring("LaunchParametersMonitoring", "aws-properties-bedrockagentcore-capacityprovider-launchparameters") {
        BASIC("BASIC");
        DETAILED("DETAILED");
    }
    enum LaunchParametersOperatingSystem("LaunchParametersOperatingSystem", "aws-properties-bedrockagentcore-capacityprovider-launchparameters") {
        LINUX_ARM64("LINUX_ARM64");
        LINUX_X86_64("LINUX_X86_64");
    }
    enum RootVolumeConfigurationVolumeType("RootVolumeConfigurationVolumeType", "aws-properties-bedrockagentcore-capacityprovider-rootvolumeconfiguration") {
        GP2("gp2");
        GP3("gp3");
        IO1("io1");
        IO2("io2");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
}

formwork::__resource! {
    mod code_interpreter_custom;
    type CodeInterpreterCustom("AWS::BedrockAgentCore::CodeInterpreterCustom", "aws-resource-bedrockagentcore-codeinterpretercustom") {
        certificates("Certificates", Vec<Certificate>);
        description("Description", String);
        execution_role_arn("ExecutionRoleArn", String);
        name("Name", String);
        network_configuration("NetworkConfiguration", CodeInterpreterNetworkConfiguration);
        tags("Tags", Map<String>);
    }
    attributes {
        code_interpreter_arn("CodeInterpreterArn", String);
        code_interpreter_id("CodeInterpreterId", String);
        created_at("CreatedAt", String);
        failure_reason("FailureReason", String);
        last_updated_at("LastUpdatedAt", String);
        status("Status", String);
    }
    struct Certificate("Certificate", "aws-properties-bedrockagentcore-codeinterpretercustom-certificate") {
        certificate_location("CertificateLocation", CertificateLocation);
    }
    struct CertificateLocation("CertificateLocation", "aws-properties-bedrockagentcore-codeinterpretercustom-certificatelocation") {
        secret_arn("SecretArn", String);
    }
    struct CodeInterpreterNetworkConfiguration("CodeInterpreterNetworkConfiguration", "aws-properties-bedrockagentcore-codeinterpretercustom-codeinterpreternetworkconfiguration") {
        network_mode("NetworkMode", String) [CodeInterpreterNetworkMode];
        vpc_config("VpcConfig", VpcConfig);
    }
    struct VpcConfig("VpcConfig", "aws-properties-bedrockagentcore-codeinterpretercustom-vpcconfig") {
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum CodeInterpreterNetworkMode("CodeInterpreterNetworkMode", "aws-properties-bedrockagentcore-codeinterpretercustom-codeinterpreternetworkconfiguration") {
        PUBLIC("PUBLIC");
        SANDBOX("SANDBOX");
        VPC("VPC");
    }
}

formwork::__resource! {
    mod configuration_bundle;
    type ConfigurationBundle("AWS::BedrockAgentCore::ConfigurationBundle", "aws-resource-bedrockagentcore-configurationbundle") {
        branch_name("BranchName", String);
        bundle_name("BundleName", String);
        commit_message("CommitMessage", String);
        components("Components", Map<ComponentConfiguration>);
        created_by("CreatedBy", VersionCreatedBySource);
        description("Description", String);
        kms_key_arn("KmsKeyArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        bundle_arn("BundleArn", String);
        bundle_id("BundleId", String);
        created_at("CreatedAt", String);
        lineage_metadata_branch_name("LineageMetadata.BranchName", String);
        lineage_metadata_commit_message("LineageMetadata.CommitMessage", String);
        lineage_metadata_created_by_arn("LineageMetadata.CreatedBy.Arn", String);
        lineage_metadata_created_by_name("LineageMetadata.CreatedBy.Name", String);
        lineage_metadata_parent_version_ids("LineageMetadata.ParentVersionIds", Vec<String>);
        updated_at("UpdatedAt", String);
        version_id("VersionId", String);
    }
    struct ComponentConfiguration("ComponentConfiguration", "aws-properties-bedrockagentcore-configurationbundle-componentconfiguration") {
        configuration("Configuration", Json);
    }
    struct VersionCreatedBySource("VersionCreatedBySource", "aws-properties-bedrockagentcore-configurationbundle-versioncreatedbysource") {
        arn("Arn", String);
        name("Name", String);
    }
}

formwork::__resource! {
    mod consent_portal;
    type ConsentPortal("AWS::BedrockAgentCore::ConsentPortal", "aws-resource-bedrockagentcore-consentportal") {
        description("Description", String);
        execution_role_arn("ExecutionRoleArn", String);
        idp_config("IdpConfig", IdpConfig);
        name("Name", String);
        sources("Sources", Vec<ConsentPortalSource>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        consent_portal_arn("ConsentPortalArn", String);
        consent_portal_id("ConsentPortalId", String);
        created_at("CreatedAt", String);
        portal_url("PortalUrl", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct ConsentPortalSource("ConsentPortalSource", "aws-properties-bedrockagentcore-consentportal-consentportalsource") {
        identifier("Identifier", String);
        r#type("Type", String) [ConsentPortalSourceType];
    }
    struct IdpConfig("IdpConfig", "aws-properties-bedrockagentcore-consentportal-idpconfig") {
        audience("Audience", String);
        credential_provider_arn("CredentialProviderArn", String);
        scopes("Scopes", Vec<String>);
    }
    enum ConsentPortalSourceType("ConsentPortalSourceType", "aws-properties-bedrockagentcore-consentportal-consentportalsource") {
        AGENTCORE_GATEWAY("agentcore-gateway");
    }
}

formwork::__resource! {
    mod dataset;
    type Dataset("AWS::BedrockAgentCore::Dataset", "aws-resource-bedrockagentcore-dataset") {
        dataset_name("DatasetName", String);
        description("Description", String);
        kms_key_arn("KmsKeyArn", String);
        schema_type("SchemaType", String) [SchemaType];
        source("Source", DataSourceType);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        dataset_arn("DatasetArn", String);
        dataset_id("DatasetId", String);
        example_count("ExampleCount", i64);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct DataSourceType("DataSourceType", "aws-properties-bedrockagentcore-dataset-datasourcetype") {
        inline_examples("InlineExamples", InlineExamplesSource);
        s3_source("S3Source", S3Source);
    }
    struct InlineExamplesSource("InlineExamplesSource", "aws-properties-bedrockagentcore-dataset-inlineexamplessource") {
        examples("Examples", Vec<Json>);
    }
    struct S3Source("S3Source", "aws-properties-bedrockagentcore-dataset-s3source") {
        s3_uri("S3Uri", String);
    }
    enum SchemaType("SchemaType", "aws-resource-bedrockagentcore-dataset") {
        AGENTCORE_EVALUATION_PREDEFINED_V1("AGENTCORE_EVALUATION_PREDEFINED_V1");
        AGENTCORE_EVALUATION_SIMULATED_V1("AGENTCORE_EVALUATION_SIMULATED_V1");
        GENERIC_EVALUATION_PREDEFINED_V1("GENERIC_EVALUATION_PREDEFINED_V1");
        THIRD_PARTY_EVALUATION_V1("THIRD_PARTY_EVALUATION_V1");
    }
}

formwork::__resource! {
    mod evaluator;
    type Evaluator("AWS::BedrockAgentCore::Evaluator", "aws-resource-bedrockagentcore-evaluator") {
        description("Description", String);
        evaluator_config("EvaluatorConfig", EvaluatorConfig);
        evaluator_name("EvaluatorName", String);
        kms_key_arn("KmsKeyArn", String);
        level("Level", String) [EvaluatorLevel];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        evaluator_arn("EvaluatorArn", String);
        evaluator_id("EvaluatorId", String);
        evaluator_type("EvaluatorType", String);
        provider("Provider", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct BedrockEvaluatorModelConfig("BedrockEvaluatorModelConfig", "aws-properties-bedrockagentcore-evaluator-bedrockevaluatormodelconfig") {
        additional_model_request_fields("AdditionalModelRequestFields", Json);
        inference_config("InferenceConfig", InferenceConfiguration);
        model_id("ModelId", String);
    }
    struct CategoricalScaleDefinition("CategoricalScaleDefinition", "aws-properties-bedrockagentcore-evaluator-categoricalscaledefinition") {
        definition("Definition", String);
        label("Label", String);
    }
    struct CodeBasedEvaluatorConfig("CodeBasedEvaluatorConfig", "aws-properties-bedrockagentcore-evaluator-codebasedevaluatorconfig") {
        lambda_config("LambdaConfig", LambdaEvaluatorConfig);
    }
    struct DerivedEvaluatorConfig("DerivedEvaluatorConfig", "aws-properties-bedrockagentcore-evaluator-derivedevaluatorconfig") {
        base_evaluator_id("BaseEvaluatorId", String);
        model_config("ModelConfig", EvaluatorModelConfig);
    }
    struct DimensionRatingScale("DimensionRatingScale", "aws-properties-bedrockagentcore-evaluator-dimensionratingscale") {
        categorical("Categorical", Vec<CategoricalScaleDefinition>);
        numerical("Numerical", Vec<NumericalScaleDefinition>);
    }
    struct EvaluationDimension("EvaluationDimension", "aws-properties-bedrockagentcore-evaluator-evaluationdimension") {
        dimension_instruction("DimensionInstruction", String);
        dimension_name("DimensionName", String);
        dimension_rating_scale("DimensionRatingScale", DimensionRatingScale);
    }
    struct EvaluatorConfig("EvaluatorConfig", "aws-properties-bedrockagentcore-evaluator-evaluatorconfig") {
        code_based("CodeBased", CodeBasedEvaluatorConfig);
        derived("Derived", DerivedEvaluatorConfig);
        llm_as_a_judge("LlmAsAJudge", LlmAsAJudgeEvaluatorConfig);
    }
    struct EvaluatorModelConfig("EvaluatorModelConfig", "aws-properties-bedrockagentcore-evaluator-evaluatormodelconfig") {
        bedrock_evaluator_model_config("BedrockEvaluatorModelConfig", BedrockEvaluatorModelConfig);
        responses_evaluator_model_config("ResponsesEvaluatorModelConfig", OpenResponsesEvaluatorModelConfig);
    }
    struct InferenceConfiguration("InferenceConfiguration", "aws-properties-bedrockagentcore-evaluator-inferenceconfiguration") {
        max_tokens("MaxTokens", i64);
        stop_sequences("StopSequences", Vec<String>);
        temperature("Temperature", f64);
        top_p("TopP", f64);
    }
    struct LambdaEvaluatorConfig("LambdaEvaluatorConfig", "aws-properties-bedrockagentcore-evaluator-lambdaevaluatorconfig") {
        lambda_arn("LambdaArn", String);
        lambda_timeout_in_seconds("LambdaTimeoutInSeconds", i64);
    }
    struct LlmAsAJudgeEvaluatorConfig("LlmAsAJudgeEvaluatorConfig", "aws-properties-bedrockagentcore-evaluator-llmasajudgeevaluatorconfig") {
        instructions("Instructions", String);
        model_config("ModelConfig", EvaluatorModelConfig);
        rating_scale("RatingScale", RatingScale);
    }
    struct NumericalScaleDefinition("NumericalScaleDefinition", "aws-properties-bedrockagentcore-evaluator-numericalscaledefinition") {
        definition("Definition", String);
        label("Label", String);
        value("Value", f64);
    }
    struct OpenResponsesEvaluatorModelConfig("OpenResponsesEvaluatorModelConfig", "aws-properties-bedrockagentcore-evaluator-openresponsesevaluatormodelconfig") {
        max_output_tokens("MaxOutputTokens", i64);
        model_id("ModelId", String);
        reasoning("Reasoning", ReasoningConfiguration);
        temperature("Temperature", f64);
        top_p("TopP", f64);
    }
    struct RatingScale("RatingScale", "aws-properties-bedrockagentcore-evaluator-ratingscale") {
        categorical("Categorical", Vec<CategoricalScaleDefinition>);
        multi_dimensional("MultiDimensional", Vec<EvaluationDimension>);
        numerical("Numerical", Vec<NumericalScaleDefinition>);
    }
    struct ReasoningConfiguration("ReasoningConfiguration", "aws-properties-bedrockagentcore-evaluator-reasoningconfiguration") {
        effort("Effort", String);
    }
    enum EvaluatorLevel("EvaluatorLevel", "aws-resource-bedrockagentcore-evaluator") {
        SESSION("SESSION");
        TOOL_CALL("TOOL_CALL");
        TRACE("TRACE");
    }
}

formwork::__resource! {
    mod gateway;
    type Gateway("AWS::BedrockAgentCore::Gateway", "aws-resource-bedrockagentcore-gateway") {
        authorizer_configuration("AuthorizerConfiguration", AuthorizerConfiguration);
        authorizer_type("AuthorizerType", String) [AuthorizerType];
        description("Description", String);
        domain_override("DomainOverride", DomainOverride);
        exception_level("ExceptionLevel", String) [ExceptionLevel];
        interceptor_configurations("InterceptorConfigurations", Vec<GatewayInterceptorConfiguration>);
        kms_key_arn("KmsKeyArn", String);
        name("Name", String);
        policy_engine_configuration("PolicyEngineConfiguration", GatewayPolicyEngineConfiguration);
        protocol_configuration("ProtocolConfiguration", GatewayProtocolConfiguration);
        protocol_type("ProtocolType", String) [ProtocolType];
        role_arn("RoleArn", String);
        tags("Tags", Map<String>);
        waf_configuration("WafConfiguration", WafConfiguration);
        workload_identity_template_arn("WorkloadIdentityTemplateArn", String);
    }
    attributes {
        created_at("CreatedAt", String);
        gateway_arn("GatewayArn", String);
        gateway_identifier("GatewayIdentifier", String);
        gateway_url("GatewayUrl", String);
        status("Status", String);
        status_reasons("StatusReasons", Vec<String>);
        updated_at("UpdatedAt", String);
        web_acl_arn("WebAclArn", String);
        workload_identity_details_workload_identity_arn("WorkloadIdentityDetails.WorkloadIdentityArn", String);
    }
    struct AuthorizerConfiguration("AuthorizerConfiguration", "aws-properties-bedrockagentcore-gateway-authorizerconfiguration") {
        custom_jwt_authorizer("CustomJWTAuthorizer", CustomJwtAuthorizerConfiguration);
    }
    struct AuthorizingClaimMatchValueType("AuthorizingClaimMatchValueType", "aws-properties-bedrockagentcore-gateway-authorizingclaimmatchvaluetype") {
        claim_match_operator("ClaimMatchOperator", String) [ClaimMatchOperatorType];
        claim_match_value("ClaimMatchValue", ClaimMatchValueType);
    }
    struct CertificateConfiguration("CertificateConfiguration", "aws-properties-bedrockagentcore-gateway-certificateconfiguration") {
        s3("S3", S3CertificateConfiguration);
        secrets_manager("SecretsManager", SecretsManagerCertificateConfiguration);
    }
    struct ClaimMatchValueType("ClaimMatchValueType", "aws-properties-bedrockagentcore-gateway-claimmatchvaluetype") {
        match_value_string("MatchValueString", String);
        match_value_string_list("MatchValueStringList", Vec<String>);
    }
    struct CustomClaimValidationType("CustomClaimValidationType", "aws-properties-bedrockagentcore-gateway-customclaimvalidationtype") {
        authorizing_claim_match_value("AuthorizingClaimMatchValue", AuthorizingClaimMatchValueType);
        inbound_token_claim_name("InboundTokenClaimName", String);
        inbound_token_claim_value_type("InboundTokenClaimValueType", String) [InboundTokenClaimValueType];
    }
    struct CustomJwtAuthorizerConfiguration("CustomJWTAuthorizerConfiguration", "aws-properties-bedrockagentcore-gateway-customjwtauthorizerconfiguration") {
        advertised_scope_mapping("AdvertisedScopeMapping", Map<String>);
        allowed_audience("AllowedAudience", Vec<String>);
        allowed_clients("AllowedClients", Vec<String>);
        allowed_scopes("AllowedScopes", Vec<String>);
        certificate_configurations("CertificateConfigurations", Vec<CertificateConfiguration>);
        custom_claims("CustomClaims", Vec<CustomClaimValidationType>);
        discovery_url("DiscoveryUrl", String);
        private_endpoint("PrivateEndpoint", PrivateEndpoint);
    }
    struct DomainOverride("DomainOverride", "aws-properties-bedrockagentcore-gateway-domainoverride") {
        alternate_domains("AlternateDomains", Vec<String>);
        default_domain("DefaultDomain", String);
    }
    struct GatewayInterceptorConfiguration("GatewayInterceptorConfiguration", "aws-properties-bedrockagentcore-gateway-gatewayinterceptorconfiguration") {
        input_configuration("InputConfiguration", InterceptorInputConfiguration);
        interception_points("InterceptionPoints", Vec<String>) [GatewayInterceptionPoint];
        interceptor("Interceptor", InterceptorConfiguration);
        response_interception_mode("ResponseInterceptionMode", String) [ResponseInterceptionMode];
        response_streaming_configuration("ResponseStreamingConfiguration", ResponseStreamingConfiguration);
    }
    struct GatewayPolicyEngineConfiguration("GatewayPolicyEngineConfiguration", "aws-properties-bedrockagentcore-gateway-gatewaypolicyengineconfiguration") {
        arn("Arn", String);
        mode("Mode", String) [GatewayPolicyEngineMode];
    }
    struct GatewayProtocolConfiguration("GatewayProtocolConfiguration", "aws-properties-bedrockagentcore-gateway-gatewayprotocolconfiguration") {
        mcp("Mcp", McpGatewayConfiguration);
    }
    struct InterceptorConfiguration("InterceptorConfiguration", "aws-properties-bedrockagentcore-gateway-interceptorconfiguration") {
        lambda("Lambda", LambdaInterceptorConfiguration);
    }
    struct InterceptorInputConfiguration("InterceptorInputConfiguration", "aws-properties-bedrockagentcore-gateway-interceptorinputconfiguration") {
        pass_request_headers("PassRequestHeaders", bool);
        payload_filter("PayloadFilter", InterceptorPayloadFilter);
    }
    struct InterceptorPayloadExclusionSelector("InterceptorPayloadExclusionSelector", "aws-properties-bedrockagentcore-gateway-interceptorpayloadexclusionselector") {
        field("Field", String) [InterceptorPayloadExclusion];
    }
    struct InterceptorPayloadFilter("InterceptorPayloadFilter", "aws-properties-bedrockagentcore-gateway-interceptorpayloadfilter") {
        exclude("Exclude", Vec<InterceptorPayloadExclusionSelector>);
    }
    struct LambdaInterceptorConfiguration("LambdaInterceptorConfiguration", "aws-properties-bedrockagentcore-gateway-lambdainterceptorconfiguration") {
        arn("Arn", String);
    }
    struct McpGatewayConfiguration("MCPGatewayConfiguration", "aws-properties-bedrockagentcore-gateway-mcpgatewayconfiguration") {
        disable_mcp_list_tools_pagination("DisableMcpListToolsPagination", bool);
        instructions("Instructions", String);
        search_type("SearchType", String) [SearchType];
        session_configuration("SessionConfiguration", SessionConfiguration);
        streaming_configuration("StreamingConfiguration", StreamingConfiguration);
        supported_versions("SupportedVersions", Vec<String>);
    }
    struct ManagedVpcResource("ManagedVpcResource", "aws-properties-bedrockagentcore-gateway-managedvpcresource") {
        endpoint_ip_address_type("EndpointIpAddressType", String) [EndpointIpAddressType];
        routing_domain("RoutingDomain", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Map<String>);
        vpc_identifier("VpcIdentifier", String);
    }
    struct PrivateEndpoint("PrivateEndpoint", "aws-properties-bedrockagentcore-gateway-privateendpoint") {
        managed_vpc_resource("ManagedVpcResource", ManagedVpcResource);
        self_managed_lattice_resource("SelfManagedLatticeResource", SelfManagedLatticeResource);
    }
    struct ResponseStreamingConfiguration("ResponseStreamingConfiguration", "aws-properties-bedrockagentcore-gateway-responsestreamingconfiguration") {
        max_events_per_invocation("MaxEventsPerInvocation", i64);
    }
    struct S3CertificateConfiguration("S3CertificateConfiguration", "aws-properties-bedrockagentcore-gateway-s3certificateconfiguration") {
        bucket_owner_account_id("BucketOwnerAccountId", String);
        uri("Uri", String);
    }
    struct SecretsManagerCertificateConfiguration("SecretsManagerCertificateConfiguration", "aws-properties-bedrockagentcore-gateway-secretsmanagercertificateconfiguration") {
        secret_arn("SecretArn", String);
    }
    struct SelfManagedLatticeResource("SelfManagedLatticeResource", "aws-properties-bedrockagentcore-gateway-selfmanagedlatticeresource") {
        resource_configuration_identifier("ResourceConfigurationIdentifier", String);
    }
    struct SessionConfiguration("SessionConfiguration", "aws-properties-bedrockagentcore-gateway-sessionconfiguration") {
        session_timeout_in_seconds("SessionTimeoutInSeconds", f64);
    }
    struct StreamingConfiguration("StreamingConfiguration", "aws-properties-bedrockagentcore-gateway-streamingconfiguration") {
        enable_response_streaming("EnableResponseStreaming", bool);
    }
    struct WafConfiguration("WafConfiguration", "aws-properties-bedrockagentcore-gateway-wafconfiguration") {
        failure_mode("FailureMode", String) [WafFailureMode];
    }
    enum AuthorizerType("AuthorizerType", "aws-resource-bedrockagentcore-gateway") {
        AUTHENTICATE_ONLY("AUTHENTICATE_ONLY");
        AWS_IAM("AWS_IAM");
        CUSTOM_JWT("CUSTOM_JWT");
        NONE("NONE");
    }
    enum ClaimMatchOperatorType("ClaimMatchOperatorType", "aws-properties-bedrockagentcore-gateway-authorizingclaimmatchvaluetype") {
        CONTAINS("CONTAINS");
        CONTAINS_ANY("CONTAINS_ANY");
        EQUALS("EQUALS");
    }
    enum EndpointIpAddressType("EndpointIpAddressType", "aws-properties-bedrockagentcore-gateway-managedvpcresource") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum ExceptionLevel("ExceptionLevel", "aws-resource-bedrockagentcore-gateway") {
        DEBUG("DEBUG");
    }
    enum GatewayInterceptionPoint("GatewayInterceptionPoint", "aws-properties-bedrockagentcore-gateway-gatewayinterceptorconfiguration") {
        REQUEST("REQUEST");
        RESPONSE("RESPONSE");
    }
    enum GatewayPolicyEngineMode("GatewayPolicyEngineMode", "aws-properties-bedrockagentcore-gateway-gatewaypolicyengineconfiguration") {
        ENFORCE("ENFORCE");
        LOG_ONLY("LOG_ONLY");
    }
    enum InboundTokenClaimValueType("InboundTokenClaimValueType", "aws-properties-bedrockagentcore-gateway-customclaimvalidationtype") {
        STRING("STRING");
        STRING_ARRAY("STRING_ARRAY");
    }
    enum InterceptorPayloadExclusion("InterceptorPayloadExclusion", "aws-properties-bedrockagentcore-gateway-interceptorpayloadexclusionselector") {
        RESPONSE_BODY("RESPONSE_BODY");
    }
    enum ProtocolType("ProtocolType", "aws-resource-bedrockagentcore-gateway") {
        MCP("MCP");
    }
    enum ResponseInterceptionMode("ResponseInterceptionMode", "aws-properties-bedrockagentcore-gateway-gatewayinterceptorconfiguration") {
        BUFFERED("BUFFERED");
        STREAM("STREAM");
    }
    enum SearchType("SearchType", "aws-properties-bedrockagentcore-gateway-mcpgatewayconfiguration") {
        SEMANTIC("SEMANTIC");
    }
    enum WafFailureMode("WafFailureMode", "aws-properties-bedrockagentcore-gateway-wafconfiguration") {
        FAIL_CLOSE("FAIL_CLOSE");
        FAIL_OPEN("FAIL_OPEN");
    }
}

formwork::__resource! {
    mod gateway_rate_limit;
    type GatewayRateLimit("AWS::BedrockAgentCore::GatewayRateLimit", "aws-resource-bedrockagentcore-gatewayratelimit") {
        description("Description", String);
        dimension_keys("DimensionKeys", Vec<String>);
        entries("Entries", Vec<LimitEntry>);
        gateway_identifier("GatewayIdentifier", String);
        rate_limit_id("RateLimitId", String);
    }
    attributes {
        created_at("CreatedAt", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct LimitEntry("LimitEntry", "aws-properties-bedrockagentcore-gatewayratelimit-limitentry") {
        connections("Connections", Vec<RateConfig>);
        dimensions("Dimensions", Map<String>);
        requests("Requests", Vec<RateConfig>);
        tokens("Tokens", Vec<RateConfig>);
    }
    struct RateConfig("RateConfig", "aws-properties-bedrockagentcore-gatewayratelimit-rateconfig") {
        period("Period", String) [Period];
        rate("Rate", f64);
    }
    enum Period("Period", "aws-properties-bedrockagentcore-gatewayratelimit-rateconfig") {
        MINUTE("minute");
        SECOND("second");
    }
}

formwork::__resource! {
    mod gateway_rule;
    type GatewayRule("AWS::BedrockAgentCore::GatewayRule", "aws-resource-bedrockagentcore-gatewayrule") {
        actions("Actions", Vec<Action>);
        conditions("Conditions", Vec<Condition>);
        description("Description", String);
        gateway_identifier("GatewayIdentifier", String);
        priority("Priority", f64);
    }
    attributes {
        created_at("CreatedAt", String);
        gateway_arn("GatewayArn", String);
        rule_id("RuleId", String);
        status("Status", String);
        system_managed_by("System.ManagedBy", String);
        updated_at("UpdatedAt", String);
    }
    struct Action("Action", "aws-properties-bedrockagentcore-gatewayrule-action") {
        configuration_bundle("ConfigurationBundle", ConfigurationBundleAction);
        route_to_target("RouteToTarget", RouteToTargetAction);
    }
    struct CircuitBreakerConfiguration("CircuitBreakerConfiguration", "aws-properties-bedrockagentcore-gatewayrule-circuitbreakerconfiguration") {
        mode("Mode", String) [CircuitBreakerMode];
    }
    struct Condition("Condition", "aws-properties-bedrockagentcore-gatewayrule-condition") {
        match_models("MatchModels", MatchModels);
        match_paths("MatchPaths", MatchPaths);
        match_principals("MatchPrincipals", MatchPrincipals);
    }
    struct ConfigurationBundleAction("ConfigurationBundleAction", "aws-properties-bedrockagentcore-gatewayrule-configurationbundleaction") {
        static_override("StaticOverride", StaticOverride);
        weighted_override("WeightedOverride", WeightedOverride);
    }
    struct ConfigurationBundleReference("ConfigurationBundleReference", "aws-properties-bedrockagentcore-gatewayrule-configurationbundlereference") {
        bundle_arn("BundleArn", String);
        bundle_version("BundleVersion", String);
    }
    struct Fallback("Fallback", "aws-properties-bedrockagentcore-gatewayrule-fallback") {
        circuit_breaker("CircuitBreaker", CircuitBreakerConfiguration);
        first_byte_timeout_milliseconds("FirstByteTimeoutMilliseconds", i64);
        target_fallback("TargetFallback", Vec<FallbackTarget>);
        trigger_on("TriggerOn", FallbackTriggers);
    }
    struct FallbackTarget("FallbackTarget", "aws-properties-bedrockagentcore-gatewayrule-fallbacktarget") {
        first_byte_timeout_milliseconds("FirstByteTimeoutMilliseconds", i64);
        model("Model", String);
        target_name("TargetName", String);
        trigger_on("TriggerOn", FallbackTriggers);
    }
    struct FallbackTriggers("FallbackTriggers", "aws-properties-bedrockagentcore-gatewayrule-fallbacktriggers") {
        errors("Errors", Vec<String>) [FallbackError];
        status_codes("StatusCodes", Vec<String>);
    }
    struct IamPrincipal("IamPrincipal", "aws-properties-bedrockagentcore-gatewayrule-iamprincipal") {
        arn("Arn", String);
        operator("Operator", String) [PrincipalMatchOperator];
    }
    struct MatchModelEntry("MatchModelEntry", "aws-properties-bedrockagentcore-gatewayrule-matchmodelentry") {
        operator("Operator", String) [MatchOperator];
        value("Value", String);
    }
    struct MatchModels("MatchModels", "aws-properties-bedrockagentcore-gatewayrule-matchmodels") {
        any_of("AnyOf", Vec<MatchModelEntry>);
    }
    struct MatchPaths("MatchPaths", "aws-properties-bedrockagentcore-gatewayrule-matchpaths") {
        any_of("AnyOf", Vec<String>);
    }
    struct MatchPrincipalEntry("MatchPrincipalEntry", "aws-properties-bedrockagentcore-gatewayrule-matchprincipalentry") {
        iam_principal("IamPrincipal", IamPrincipal);
    }
    struct MatchPrincipals("MatchPrincipals", "aws-properties-bedrockagentcore-gatewayrule-matchprincipals") {
        any_of("AnyOf", Vec<MatchPrincipalEntry>);
    }
    struct RouteToTargetAction("RouteToTargetAction", "aws-properties-bedrockagentcore-gatewayrule-routetotargetaction") {
        static_route("StaticRoute", StaticRoute);
        weighted_route("WeightedRoute", WeightedRoute);
    }
    struct StaticOverride("StaticOverride", "aws-properties-bedrockagentcore-gatewayrule-staticoverride") {
        bundle_arn("BundleArn", String);
        bundle_version("BundleVersion", String);
    }
    struct StaticRoute("StaticRoute", "aws-properties-bedrockagentcore-gatewayrule-staticroute") {
        fallback("Fallback", Fallback);
        model("Model", String);
        target_name("TargetName", String);
    }
    struct TargetTrafficSplitEntry("TargetTrafficSplitEntry", "aws-properties-bedrockagentcore-gatewayrule-targettrafficsplitentry") {
        description("Description", String);
        fallback("Fallback", Fallback);
        metadata("Metadata", Map<String>);
        model("Model", String);
        name("Name", String);
        target_name("TargetName", String);
        weight("Weight", f64);
    }
    struct TrafficSplitEntry("TrafficSplitEntry", "aws-properties-bedrockagentcore-gatewayrule-trafficsplitentry") {
        configuration_bundle("ConfigurationBundle", ConfigurationBundleReference);
        description("Description", String);
        metadata("Metadata", Map<String>);
        name("Name", String);
        weight("Weight", f64);
    }
    struct WeightedOverride("WeightedOverride", "aws-properties-bedrockagentcore-gatewayrule-weightedoverride") {
        traffic_split("TrafficSplit", Vec<TrafficSplitEntry>);
    }
    struct WeightedRoute("WeightedRoute", "aws-properties-bedrockagentcore-gatewayrule-weightedroute") {
        traffic_split("TrafficSplit", Vec<TargetTrafficSplitEntry>);
    }
    enum CircuitBreakerMode("CircuitBreakerMode", "aws-properties-bedrockagentcore-gatewayrule-circuitbreakerconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum FallbackError("FallbackError", "aws-properties-bedrockagentcore-gatewayrule-fallbacktriggers") {
        CONNECTION_ERROR("CONNECTION_ERROR");
        FIRST_BYTE_TIMEOUT("FIRST_BYTE_TIMEOUT");
        UNROUTABLE("UNROUTABLE");
    }
    enum MatchOperator("MatchOperator", "aws-properties-bedrockagentcore-gatewayrule-matchmodelentry") {
        STRING_EQUALS("StringEquals");
        STRING_LIKE("StringLike");
    }
    enum PrincipalMatchOperator("PrincipalMatchOperator", "aws-properties-bedrockagentcore-gatewayrule-iamprincipal") {
        STRING_EQUALS("StringEquals");
        STRING_LIKE("StringLike");
    }
}

formwork::__resource! {
    mod gateway_target;
    type GatewayTarget("AWS::BedrockAgentCore::GatewayTarget", "aws-resource-bedrockagentcore-gatewaytarget") {
        certificate_configurations("CertificateConfigurations", Vec<CertificateConfiguration>);
        credential_provider_configurations("CredentialProviderConfigurations", Vec<CredentialProviderConfiguration>);
        description("Description", String);
        gateway_identifier("GatewayIdentifier", String);
        metadata_configuration("MetadataConfiguration", MetadataConfiguration);
        name("Name", String);
        private_endpoint("PrivateEndpoint", PrivateEndpoint);
        target_configuration("TargetConfiguration", TargetConfiguration);
    }
    attributes {
        authorization_data_oauth2_authorization_url("AuthorizationData.Oauth2.AuthorizationUrl", String);
        authorization_data_oauth2_user_id("AuthorizationData.Oauth2.UserId", String);
        created_at("CreatedAt", String);
        gateway_arn("GatewayArn", String);
        last_synchronized_at("LastSynchronizedAt", String);
        protocol_type("ProtocolType", String);
        status("Status", String);
        status_reasons("StatusReasons", Vec<String>);
        target_id("TargetId", String);
        updated_at("UpdatedAt", String);
    }
    struct ApiGatewayTargetConfiguration("ApiGatewayTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-apigatewaytargetconfiguration") {
        api_gateway_tool_configuration("ApiGatewayToolConfiguration", ApiGatewayToolConfiguration);
        rest_api_id("RestApiId", String);
        stage("Stage", String);
    }
    struct ApiGatewayToolConfiguration("ApiGatewayToolConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-apigatewaytoolconfiguration") {
        tool_filters("ToolFilters", Vec<ApiGatewayToolFilter>);
        tool_overrides("ToolOverrides", Vec<ApiGatewayToolOverride>);
    }
    struct ApiGatewayToolFilter("ApiGatewayToolFilter", "aws-properties-bedrockagentcore-gatewaytarget-apigatewaytoolfilter") {
        filter_path("FilterPath", String);
        methods("Methods", Vec<String>) [RestApiMethod];
    }
    struct ApiGatewayToolOverride("ApiGatewayToolOverride", "aws-properties-bedrockagentcore-gatewaytarget-apigatewaytooloverride") {
        description("Description", String);
        method("Method", String) [RestApiMethod];
        name("Name", String);
        path("Path", String);
    }
    struct ApiKeyCredentialProvider("ApiKeyCredentialProvider", "aws-properties-bedrockagentcore-gatewaytarget-apikeycredentialprovider") {
        credential_location("CredentialLocation", String) [ApiKeyCredentialLocation];
        credential_parameter_name("CredentialParameterName", String);
        credential_prefix("CredentialPrefix", String);
        provider_arn("ProviderArn", String);
    }
    struct ApiSchemaConfiguration("ApiSchemaConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-apischemaconfiguration") {
        inline_payload("InlinePayload", String);
        s3("S3", S3Configuration);
    }
    struct CertificateConfiguration("CertificateConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-certificateconfiguration") {
        s3("S3", S3CertificateConfiguration);
        secrets_manager("SecretsManager", SecretsManagerCertificateConfiguration);
    }
    struct ConnectorConfiguration("ConnectorConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-connectorconfiguration") {
        description("Description", String);
        name("Name", String);
        parameter_overrides("ParameterOverrides", Vec<ConnectorParameterOverride>);
        parameter_values("ParameterValues", Json);
    }
    struct ConnectorParameterOverride("ConnectorParameterOverride", "aws-properties-bedrockagentcore-gatewaytarget-connectorparameteroverride") {
        description("Description", String);
        path("Path", String);
        visible("Visible", bool);
    }
    struct ConnectorSource("ConnectorSource", "aws-properties-bedrockagentcore-gatewaytarget-connectorsource") {
        connector_id("ConnectorId", String);
    }
    struct ConnectorTargetConfiguration("ConnectorTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-connectortargetconfiguration") {
        configurations("Configurations", Vec<ConnectorConfiguration>);
        enabled("Enabled", Vec<String>);
        source("Source", ConnectorSource);
    }
    struct CredentialProvider("CredentialProvider", "aws-properties-bedrockagentcore-gatewaytarget-credentialprovider") {
        api_key_credential_provider("ApiKeyCredentialProvider", ApiKeyCredentialProvider);
        iam_credential_provider("IamCredentialProvider", IamCredentialProvider);
        oauth_credential_provider("OauthCredentialProvider", OauthCredentialProvider);
        svid_credential_provider("SvidCredentialProvider", SvidCredentialProvider);
    }
    struct CredentialProviderConfiguration("CredentialProviderConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-credentialproviderconfiguration") {
        credential_provider("CredentialProvider", CredentialProvider);
        credential_provider_type("CredentialProviderType", String) [CredentialProviderType];
    }
    struct HttpApiSchemaConfiguration("HttpApiSchemaConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-httpapischemaconfiguration") {
        source("Source", ApiSchemaConfiguration);
    }
    struct HttpConnectorSource("HttpConnectorSource", "aws-properties-bedrockagentcore-gatewaytarget-httpconnectorsource") {
        connector_id("ConnectorId", String);
    }
    struct HttpConnectorTargetConfiguration("HttpConnectorTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-httpconnectortargetconfiguration") {
        parameters("Parameters", Map<String>);
        source("Source", HttpConnectorSource);
    }
    struct HttpTargetConfiguration("HttpTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-httptargetconfiguration") {
        agentcore_runtime("AgentcoreRuntime", RuntimeTargetConfiguration);
        connector("Connector", HttpConnectorTargetConfiguration);
        passthrough("Passthrough", PassthroughTargetConfiguration);
    }
    struct IamCredentialProvider("IamCredentialProvider", "aws-properties-bedrockagentcore-gatewaytarget-iamcredentialprovider") {
        region("Region", String);
        service("Service", String);
    }
    struct InferenceConnectorSource("InferenceConnectorSource", "aws-properties-bedrockagentcore-gatewaytarget-inferenceconnectorsource") {
        connector_id("ConnectorId", String);
    }
    struct InferenceConnectorTargetConfiguration("InferenceConnectorTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-inferenceconnectortargetconfiguration") {
        source("Source", InferenceConnectorSource);
    }
    struct InferenceOperationConfiguration("InferenceOperationConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-inferenceoperationconfiguration") {
        models("Models", Vec<ModelEntry>);
        path("Path", String);
        provider_path("ProviderPath", String);
    }
    struct InferenceProviderTargetConfiguration("InferenceProviderTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-inferenceprovidertargetconfiguration") {
        endpoint("Endpoint", String);
        model_mapping("ModelMapping", ModelMapping);
        operations("Operations", Vec<InferenceOperationConfiguration>);
    }
    struct InferenceTargetConfiguration("InferenceTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-inferencetargetconfiguration") {
        connector("Connector", InferenceConnectorTargetConfiguration);
        provider("Provider", InferenceProviderTargetConfiguration);
    }
    struct ManagedVpcResource("ManagedVpcResource", "aws-properties-bedrockagentcore-gatewaytarget-managedvpcresource") {
        endpoint_ip_address_type("EndpointIpAddressType", String) [EndpointIpAddressType];
        routing_domain("RoutingDomain", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Map<String>);
        vpc_identifier("VpcIdentifier", String);
    }
    struct McpLambdaTargetConfiguration("McpLambdaTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-mcplambdatargetconfiguration") {
        lambda_arn("LambdaArn", String);
        tool_schema("ToolSchema", ToolSchema);
    }
    struct McpServerTargetConfiguration("McpServerTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-mcpservertargetconfiguration") {
        endpoint("Endpoint", String);
        listing_mode("ListingMode", String) [ListingMode];
        mcp_tool_schema("McpToolSchema", McpToolSchemaConfiguration);
        resource_priority("ResourcePriority", f64);
    }
    struct McpTargetConfiguration("McpTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-mcptargetconfiguration") {
        api_gateway("ApiGateway", ApiGatewayTargetConfiguration);
        connector("Connector", ConnectorTargetConfiguration);
        lambda("Lambda", McpLambdaTargetConfiguration);
        mcp_server("McpServer", McpServerTargetConfiguration);
        open_api_schema("OpenApiSchema", ApiSchemaConfiguration);
        smithy_model("SmithyModel", ApiSchemaConfiguration);
    }
    struct McpToolSchemaConfiguration("McpToolSchemaConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-mcptoolschemaconfiguration") {
        inline_payload("InlinePayload", String);
        s3("S3", S3Configuration);
    }
    struct MetadataConfiguration("MetadataConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-metadataconfiguration") {
        allowed_query_parameters("AllowedQueryParameters", Vec<String>);
        allowed_request_headers("AllowedRequestHeaders", Vec<String>);
        allowed_response_headers("AllowedResponseHeaders", Vec<String>);
    }
    struct ModelEntry("ModelEntry", "aws-properties-bedrockagentcore-gatewaytarget-modelentry") {
        model("Model", String);
    }
    struct ModelMapping("ModelMapping", "aws-properties-bedrockagentcore-gatewaytarget-modelmapping") {
        provider_prefix("ProviderPrefix", ProviderPrefix);
    }
    struct OauthCredentialProvider("OAuthCredentialProvider", "aws-properties-bedrockagentcore-gatewaytarget-oauthcredentialprovider") {
        custom_parameters("CustomParameters", Map<String>);
        default_return_url("DefaultReturnUrl", String);
        grant_type("GrantType", String) [OauthGrantType];
        provider_arn("ProviderArn", String);
        scopes("Scopes", Vec<String>);
    }
    struct PassthroughTargetConfiguration("PassthroughTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-passthroughtargetconfiguration") {
        endpoint("Endpoint", String);
        protocol_type("ProtocolType", String) [PassthroughProtocolType];
        schema("Schema", HttpApiSchemaConfiguration);
        stickiness_configuration("StickinessConfiguration", StickinessConfiguration);
    }
    struct PrivateEndpoint("PrivateEndpoint", "aws-properties-bedrockagentcore-gatewaytarget-privateendpoint") {
        managed_vpc_resource("ManagedVpcResource", ManagedVpcResource);
        self_managed_lattice_resource("SelfManagedLatticeResource", SelfManagedLatticeResource);
    }
    struct ProviderPrefix("ProviderPrefix", "aws-properties-bedrockagentcore-gatewaytarget-providerprefix") {
        separator("Separator", String);
        strip("Strip", bool);
    }
    struct RuntimeTargetConfiguration("RuntimeTargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-runtimetargetconfiguration") {
        arn("Arn", String);
        qualifier("Qualifier", String);
        schema("Schema", HttpApiSchemaConfiguration);
    }
    struct S3CertificateConfiguration("S3CertificateConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-s3certificateconfiguration") {
        bucket_owner_account_id("BucketOwnerAccountId", String);
        uri("Uri", String);
    }
    struct S3Configuration("S3Configuration", "aws-properties-bedrockagentcore-gatewaytarget-s3configuration") {
        bucket_owner_account_id("BucketOwnerAccountId", String);
        uri("Uri", String);
    }
    struct SchemaDefinition("SchemaDefinition", "aws-properties-bedrockagentcore-gatewaytarget-schemadefinition") {
        description("Description", String);
        items("Items", SchemaDefinition);
        properties("Properties", Map<SchemaDefinition>);
        required("Required", Vec<String>);
        r#type("Type", String) [SchemaType];
    }
    struct SecretsManagerCertificateConfiguration("SecretsManagerCertificateConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-secretsmanagercertificateconfiguration") {
        secret_arn("SecretArn", String);
    }
    struct SelfManagedLatticeResource("SelfManagedLatticeResource", "aws-properties-bedrockagentcore-gatewaytarget-selfmanagedlatticeresource") {
        resource_configuration_identifier("ResourceConfigurationIdentifier", String);
    }
    struct StickinessConfiguration("StickinessConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-stickinessconfiguration") {
        identifier("Identifier", String);
        timeout("Timeout", f64);
    }
    struct SvidCredentialProvider("SvidCredentialProvider", "aws-properties-bedrockagentcore-gatewaytarget-svidcredentialprovider") {
        audiences("Audiences", Vec<String>);
        signing_algorithm("SigningAlgorithm", String) [SvidSigningAlgorithm];
    }
    struct TargetConfiguration("TargetConfiguration", "aws-properties-bedrockagentcore-gatewaytarget-targetconfiguration") {
        http("Http", HttpTargetConfiguration);
        inference("Inference", InferenceTargetConfiguration);
        mcp("Mcp", McpTargetConfiguration);
    }
    struct ToolDefinition("ToolDefinition", "aws-properties-bedrockagentcore-gatewaytarget-tooldefinition") {
        description("Description", String);
        input_schema("InputSchema", SchemaDefinition);
        name("Name", String);
        output_schema("OutputSchema", SchemaDefinition);
    }
    struct ToolSchema("ToolSchema", "aws-properties-bedrockagentcore-gatewaytarget-toolschema") {
        inline_payload("InlinePayload", Vec<ToolDefinition>);
        s3("S3", S3Configuration);
    }
    enum ApiKeyCredentialLocation("ApiKeyCredentialLocation", "aws-properties-bedrockagentcore-gatewaytarget-apikeycredentialprovider") {
        HEADER("HEADER");
        QUERY_PARAMETER("QUERY_PARAMETER");
    }
    enum CredentialProviderType("CredentialProviderType", "aws-properties-bedrockagentcore-gatewaytarget-credentialproviderconfiguration") {
        API_KEY("API_KEY");
        CALLER_IAM_CREDENTIALS("CALLER_IAM_CREDENTIALS");
        GATEWAY_IAM_ROLE("GATEWAY_IAM_ROLE");
        JWT_PASSTHROUGH("JWT_PASSTHROUGH");
        JWT_SVID("JWT_SVID");
        OAUTH("OAUTH");
    }
    enum EndpointIpAddressType("EndpointIpAddressType", "aws-properties-bedrockagentcore-gatewaytarget-managedvpcresource") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum ListingMode("ListingMode", "aws-properties-bedrockagentcore-gatewaytarget-mcpservertargetconfiguration") {
        DEFAULT("DEFAULT");
        DYNAMIC("DYNAMIC");
    }
    enum OauthGrantType("OAuthGrantType", "aws-properties-bedrockagentcore-gatewaytarget-oauthcredentialprovider") {
        AUTHORIZATION_CODE("AUTHORIZATION_CODE");
        CLIENT_CREDENTIALS("CLIENT_CREDENTIALS");
        TOKEN_EXCHANGE("TOKEN_EXCHANGE");
    }
    enum PassthroughProtocolType("PassthroughProtocolType", "aws-properties-bedrockagentcore-gatewaytarget-passthroughtargetconfiguration") {
        A2A("A2A");
        CUSTOM("CUSTOM");
        INFERENCE("INFERENCE");
        MCP("MCP");
    }
    enum RestApiMethod("RestApiMethod", "aws-properties-bedrockagentcore-gatewaytarget-apigatewaytoolfilter") {
        DELETE("DELETE");
        GET("GET");
        HEAD("HEAD");
        OPTIONS("OPTIONS");
        PATCH("PATCH");
        POST("POST");
        PUT("PUT");
    }
    enum SchemaType("SchemaType", "aws-properties-bedrockagentcore-gatewaytarget-schemadefinition") {
        ARRAY("array");
        BOOLEAN("boolean");
        INTEGER("integer");
        NUMBER("number");
        OBJECT("object");
        STRING("string");
    }
    enum SvidSigningAlgorithm("SvidSigningAlgorithm", "aws-properties-bedrockagentcore-gatewaytarget-svidcredentialprovider") {
        ES384("ES384");
        RS256("RS256");
    }
}

formwork::__resource! {
    mod harness;
    type Harness("AWS::BedrockAgentCore::Harness", "aws-resource-bedrockagentcore-harness") {
        allowed_tools("AllowedTools", Vec<String>);
        authorizer_configuration("AuthorizerConfiguration", AuthorizerConfiguration);
        environment("Environment", HarnessEnvironmentProvider);
        environment_artifact("EnvironmentArtifact", HarnessEnvironmentArtifact);
        environment_variables("EnvironmentVariables", Map<String>);
        execution_role_arn("ExecutionRoleArn", String);
        harness_name("HarnessName", String);
        hooks("Hooks", Vec<HarnessHook>);
        max_iterations("MaxIterations", i64);
        max_tokens("MaxTokens", i64);
        memory("Memory", HarnessMemoryConfiguration);
        model("Model", HarnessModelConfiguration);
        skills("Skills", Vec<HarnessSkill>);
        system_prompt("SystemPrompt", Vec<HarnessSystemContentBlock>);
        tags("Tags", Vec<Tag>);
        timeout_seconds("TimeoutSeconds", i64);
        tools("Tools", Vec<HarnessTool>);
        truncation("Truncation", HarnessTruncationConfiguration);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        environment_agent_core_runtime_environment_agent_runtime_arn("Environment.AgentCoreRuntimeEnvironment.AgentRuntimeArn", String);
        environment_agent_core_runtime_environment_agent_runtime_id("Environment.AgentCoreRuntimeEnvironment.AgentRuntimeId", String);
        environment_agent_core_runtime_environment_agent_runtime_name("Environment.AgentCoreRuntimeEnvironment.AgentRuntimeName", String);
        harness_id("HarnessId", String);
        memory_managed_memory_configuration_arn("Memory.ManagedMemoryConfiguration.Arn", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
        version("Version", String);
    }
    struct AuthorizerConfiguration("AuthorizerConfiguration", "aws-properties-bedrockagentcore-harness-authorizerconfiguration") {
        custom_jwt_authorizer("CustomJWTAuthorizer", CustomJwtAuthorizerConfiguration);
    }
    struct AuthorizingClaimMatchValueType("AuthorizingClaimMatchValueType", "aws-properties-bedrockagentcore-harness-authorizingclaimmatchvaluetype") {
        claim_match_operator("ClaimMatchOperator", String) [AuthorizingClaimMatchValueTypeClaimMatchOperator];
        claim_match_value("ClaimMatchValue", ClaimMatchValueType);
    }
    struct ClaimMatchValueType("ClaimMatchValueType", "aws-properties-bedrockagentcore-harness-claimmatchvaluetype") {
        match_value_string("MatchValueString", String);
        match_value_string_list("MatchValueStringList", Vec<String>);
    }
    struct ContainerConfiguration("ContainerConfiguration", "aws-properties-bedrockagentcore-harness-containerconfiguration") {
        container_uri("ContainerUri", String);
    }
    struct CustomClaimValidationType("CustomClaimValidationType", "aws-properties-bedrockagentcore-harness-customclaimvalidationtype") {
        authorizing_claim_match_value("AuthorizingClaimMatchValue", AuthorizingClaimMatchValueType);
        inbound_token_claim_name("InboundTokenClaimName", String);
        inbound_token_claim_value_type("InboundTokenClaimValueType", String) [CustomClaimValidationTypeInboundTokenClaimValueType];
    }
    struct CustomJwtAuthorizerConfiguration("CustomJWTAuthorizerConfiguration", "aws-properties-bedrockagentcore-harness-customjwtauthorizerconfiguration") {
        advertised_scope_mapping("AdvertisedScopeMapping", Map<String>);
        allowed_audience("AllowedAudience", Vec<String>);
        allowed_clients("AllowedClients", Vec<String>);
        allowed_scopes("AllowedScopes", Vec<String>);
        custom_claims("CustomClaims", Vec<CustomClaimValidationType>);
        discovery_url("DiscoveryUrl", String);
        private_endpoint("PrivateEndpoint", PrivateEndpoint);
        private_endpoint_overrides("PrivateEndpointOverrides", Vec<PrivateEndpointOverride>);
    }
    struct EfsAccessPointConfiguration("EfsAccessPointConfiguration", "aws-properties-bedrockagentcore-harness-efsaccesspointconfiguration") {
        access_point_arn("AccessPointArn", String);
        mount_path("MountPath", String);
    }
    struct FilesystemConfiguration("FilesystemConfiguration", "aws-properties-bedrockagentcore-harness-filesystemconfiguration") {
        efs_access_point("EfsAccessPoint", EfsAccessPointConfiguration);
        s3_files_access_point("S3FilesAccessPoint", S3FilesAccessPointConfiguration);
        session_storage("SessionStorage", SessionStorageConfiguration);
    }
    struct HarnessAfterInvocationHook("HarnessAfterInvocationHook", "aws-properties-bedrockagentcore-harness-harnessafterinvocationhook") {
        name("Name", String);
        target("Target", HarnessHookTarget);
    }
    struct HarnessAfterToolCallHook("HarnessAfterToolCallHook", "aws-properties-bedrockagentcore-harness-harnessaftertoolcallhook") {
        name("Name", String);
        target("Target", HarnessHookTarget);
    }
    struct HarnessAgentCoreBrowserConfig("HarnessAgentCoreBrowserConfig", "aws-properties-bedrockagentcore-harness-harnessagentcorebrowserconfig") {
        browser_arn("BrowserArn", String);
    }
    struct HarnessAgentCoreCodeInterpreterConfig("HarnessAgentCoreCodeInterpreterConfig", "aws-properties-bedrockagentcore-harness-harnessagentcorecodeinterpreterconfig") {
        code_interpreter_arn("CodeInterpreterArn", String);
    }
    struct HarnessAgentCoreGatewayConfig("HarnessAgentCoreGatewayConfig", "aws-properties-bedrockagentcore-harness-harnessagentcoregatewayconfig") {
        gateway_arn("GatewayArn", String);
        outbound_auth("OutboundAuth", HarnessGatewayOutboundAuth);
    }
    struct HarnessAgentCoreMemoryConfiguration("HarnessAgentCoreMemoryConfiguration", "aws-properties-bedrockagentcore-harness-harnessagentcorememoryconfiguration") {
        actor_id("ActorId", String);
        arn("Arn", String);
        messages_count("MessagesCount", i64);
        retrieval_config("RetrievalConfig", Map<HarnessAgentCoreMemoryRetrievalConfig>);
    }
    struct HarnessAgentCoreMemoryRetrievalConfig("HarnessAgentCoreMemoryRetrievalConfig", "aws-properties-bedrockagentcore-harness-harnessagentcorememoryretrievalconfig") {
        relevance_score("RelevanceScore", f64);
        strategy_id("StrategyId", String);
        top_k("TopK", i64);
    }
    struct HarnessAgentCoreRuntimeEnvironment("HarnessAgentCoreRuntimeEnvironment", "aws-properties-bedrockagentcore-harness-harnessagentcoreruntimeenvironment") {
        agent_runtime_arn("AgentRuntimeArn", String);
        agent_runtime_id("AgentRuntimeId", String);
        agent_runtime_name("AgentRuntimeName", String);
        filesystem_configurations("FilesystemConfigurations", Vec<FilesystemConfiguration>);
        lifecycle_configuration("LifecycleConfiguration", LifecycleConfiguration);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
    }
    struct HarnessBedrockModelConfig("HarnessBedrockModelConfig", "aws-properties-bedrockagentcore-harness-harnessbedrockmodelconfig") {
        additional_params("AdditionalParams", Json);
        api_format("ApiFormat", String) [HarnessBedrockModelConfigApiFormat];
        max_tokens("MaxTokens", i64);
        model_id("ModelId", String);
        temperature("Temperature", f64);
        top_p("TopP", f64);
    }
    struct HarnessBeforeInvocationHook("HarnessBeforeInvocationHook", "aws-properties-bedrockagentcore-harness-harnessbeforeinvocationhook") {
        name("Name", String);
        target("Target", HarnessHookTarget);
    }
    struct HarnessBeforeToolCallHook("HarnessBeforeToolCallHook", "aws-properties-bedrockagentcore-harness-harnessbeforetoolcallhook") {
        name("Name", String);
        target("Target", HarnessHookTarget);
    }
    struct HarnessEnvironmentArtifact("HarnessEnvironmentArtifact", "aws-properties-bedrockagentcore-harness-harnessenvironmentartifact") {
        container_configuration("ContainerConfiguration", ContainerConfiguration);
    }
    struct HarnessEnvironmentProvider("HarnessEnvironmentProvider", "aws-properties-bedrockagentcore-harness-harnessenvironmentprovider") {
        agent_core_runtime_environment("AgentCoreRuntimeEnvironment", HarnessAgentCoreRuntimeEnvironment);
    }
    struct HarnessGatewayOutboundAuth("HarnessGatewayOutboundAuth", "aws-properties-bedrockagentcore-harness-harnessgatewayoutboundauth") {
        aws_iam("AwsIam", Json);
        none("None", Json);
        oauth("Oauth", OauthCredentialProvider);
    }
    struct HarnessGeminiModelConfig("HarnessGeminiModelConfig", "aws-properties-bedrockagentcore-harness-harnessgeminimodelconfig") {
        additional_params("AdditionalParams", Json);
        api_key_arn("ApiKeyArn", String);
        max_tokens("MaxTokens", i64);
        model_id("ModelId", String);
        temperature("Temperature", f64);
        top_k("TopK", i64);
        top_p("TopP", f64);
    }
    struct HarnessHook("HarnessHook", "aws-properties-bedrockagentcore-harness-harnesshook") {
        after_invocation("AfterInvocation", HarnessAfterInvocationHook);
        after_tool_call("AfterToolCall", HarnessAfterToolCallHook);
        before_invocation("BeforeInvocation", HarnessBeforeInvocationHook);
        before_tool_call("BeforeToolCall", HarnessBeforeToolCallHook);
    }
    struct HarnessHookEventBridgeTarget("HarnessHookEventBridgeTarget", "aws-properties-bedrockagentcore-harness-harnesshookeventbridgetarget") {
        arn("Arn", String);
    }
    struct HarnessHookLambdaTarget("HarnessHookLambdaTarget", "aws-properties-bedrockagentcore-harness-harnesshooklambdatarget") {
        arn("Arn", String);
        failure_mode("FailureMode", String) [HarnessHookLambdaTargetFailureMode];
        timeout_seconds("TimeoutSeconds", i64);
    }
    struct HarnessHookSnsTarget("HarnessHookSnsTarget", "aws-properties-bedrockagentcore-harness-harnesshooksnstarget") {
        arn("Arn", String);
    }
    struct HarnessHookTarget("HarnessHookTarget", "aws-properties-bedrockagentcore-harness-harnesshooktarget") {
        event_bridge("EventBridge", HarnessHookEventBridgeTarget);
        lambda("Lambda", HarnessHookLambdaTarget);
        sns("Sns", HarnessHookSnsTarget);
    }
    struct HarnessInlineFunctionConfig("HarnessInlineFunctionConfig", "aws-properties-bedrockagentcore-harness-harnessinlinefunctionconfig") {
        description("Description", String);
        input_schema("InputSchema", Json);
    }
    struct HarnessLiteLlmModelConfig("HarnessLiteLlmModelConfig", "aws-properties-bedrockagentcore-harness-harnesslitellmmodelconfig") {
        additional_params("AdditionalParams", Json);
        api_base("ApiBase", String);
        api_key_arn("ApiKeyArn", String);
        max_tokens("MaxTokens", i64);
        model_id("ModelId", String);
        temperature("Temperature", f64);
        top_p("TopP", f64);
    }
    struct HarnessManagedMemoryConfiguration("HarnessManagedMemoryConfiguration", "aws-properties-bedrockagentcore-harness-harnessmanagedmemoryconfiguration") {
        arn("Arn", String);
        encryption_key_arn("EncryptionKeyArn", String);
        event_expiry_duration("EventExpiryDuration", i64);
        strategies("Strategies", Vec<String>) [HarnessManagedMemoryConfigurationStrategies];
    }
    struct HarnessMemoryConfiguration("HarnessMemoryConfiguration", "aws-properties-bedrockagentcore-harness-harnessmemoryconfiguration") {
        agent_core_memory_configuration("AgentCoreMemoryConfiguration", HarnessAgentCoreMemoryConfiguration);
        disabled("Disabled", Json);
        managed_memory_configuration("ManagedMemoryConfiguration", HarnessManagedMemoryConfiguration);
    }
    struct HarnessModelConfiguration("HarnessModelConfiguration", "aws-properties-bedrockagentcore-harness-harnessmodelconfiguration") {
        bedrock_model_config("BedrockModelConfig", HarnessBedrockModelConfig);
        gemini_model_config("GeminiModelConfig", HarnessGeminiModelConfig);
        lite_llm_model_config("LiteLlmModelConfig", HarnessLiteLlmModelConfig);
        open_ai_model_config("OpenAiModelConfig", HarnessOpenAiModelConfig);
    }
    struct HarnessOpenAiModelConfig("HarnessOpenAiModelConfig", "aws-properties-bedrockagentcore-harness-harnessopenaimodelconfig") {
        additional_params("AdditionalParams", Json);
        api_base("ApiBase", String);
        api_format("ApiFormat", String) [HarnessOpenAiModelConfigApiFormat];
        api_key_arn("ApiKeyArn", String);
        max_tokens("MaxTokens", i64);
        model_id("ModelId", String);
        temperature("Temperature", f64);
        top_p("TopP", f64);
    }
    struct HarnessRemoteMcpConfig("HarnessRemoteMcpConfig", "aws-properties-bedrockagentcore-harness-harnessremotemcpconfig") {
        headers("Headers", Map<String>);
        outbound_auth("OutboundAuth", HarnessRemoteMcpOutboundAuth);
        url("Url", String);
    }
    struct HarnessRemoteMcpOutboundAuth("HarnessRemoteMcpOutboundAuth", "aws-properties-bedrockagentcore-harness-harnessremotemcpoutboundauth") {
        aws_iam("AwsIam", IamCredentialProvider);
        none("None", Json);
    }
    struct HarnessSkill("HarnessSkill", "aws-properties-bedrockagentcore-harness-harnessskill") {
        aws_skills("AwsSkills", HarnessSkillAwsSkillsSource);
        git("Git", HarnessSkillGitSource);
        path("Path", String);
        s3("S3", HarnessSkillS3Source);
    }
    struct HarnessSkillAwsSkillsSource("HarnessSkillAwsSkillsSource", "aws-properties-bedrockagentcore-harness-harnessskillawsskillssource") {
        paths("Paths", Vec<String>);
    }
    struct HarnessSkillGitAuth("HarnessSkillGitAuth", "aws-properties-bedrockagentcore-harness-harnessskillgitauth") {
        credential_arn("CredentialArn", String);
        username("Username", String);
    }
    struct HarnessSkillGitSource("HarnessSkillGitSource", "aws-properties-bedrockagentcore-harness-harnessskillgitsource") {
        auth("Auth", HarnessSkillGitAuth);
        path("Path", String);
        url("Url", String);
    }
    struct HarnessSkillS3Source("HarnessSkillS3Source", "aws-properties-bedrockagentcore-harness-harnessskills3source") {
        uri("Uri", String);
    }
    struct HarnessSlidingWindowConfiguration("HarnessSlidingWindowConfiguration", "aws-properties-bedrockagentcore-harness-harnessslidingwindowconfiguration") {
        messages_count("MessagesCount", i64);
    }
    struct HarnessSummarizationConfiguration("HarnessSummarizationConfiguration", "aws-properties-bedrockagentcore-harness-harnesssummarizationconfiguration") {
        preserve_recent_messages("PreserveRecentMessages", i64);
        summarization_system_prompt("SummarizationSystemPrompt", String);
        summary_ratio("SummaryRatio", f64);
    }
    struct HarnessSystemContentBlock("HarnessSystemContentBlock", "aws-properties-bedrockagentcore-harness-harnesssystemcontentblock") {
        text("Text", String);
    }
    struct HarnessTool("HarnessTool", "aws-properties-bedrockagentcore-harness-harnesstool") {
        config("Config", HarnessToolConfiguration);
        name("Name", String);
        r#type("Type", String) [HarnessToolType];
    }
    struct HarnessToolConfiguration("HarnessToolConfiguration", "aws-properties-bedrockagentcore-harness-harnesstoolconfiguration") {
        agent_core_browser("AgentCoreBrowser", HarnessAgentCoreBrowserConfig);
        agent_core_code_interpreter("AgentCoreCodeInterpreter", HarnessAgentCoreCodeInterpreterConfig);
        agent_core_gateway("AgentCoreGateway", HarnessAgentCoreGatewayConfig);
        inline_function("InlineFunction", HarnessInlineFunctionConfig);
        remote_mcp("RemoteMcp", HarnessRemoteMcpConfig);
    }
    struct HarnessTruncationConfiguration("HarnessTruncationConfiguration", "aws-properties-bedrockagentcore-harness-harnesstruncationconfiguration") {
        config("Config", HarnessTruncationStrategyConfiguration);
        strategy("Strategy", String) [HarnessTruncationConfigurationStrategy];
    }
    struct HarnessTruncationStrategyConfiguration("HarnessTruncationStrategyConfiguration", "aws-properties-bedrockagentcore-harness-harnesstruncationstrategyconfiguration") {
        sliding_window("SlidingWindow", HarnessSlidingWindowConfiguration);
        summarization("Summarization", HarnessSummarizationConfiguration);
    }
    struct IamCredentialProvider("IamCredentialProvider", "aws-properties-bedrockagentcore-harness-iamcredentialprovider") {
        region("Region", String);
        service("Service", String);
    }
    struct LifecycleConfiguration("LifecycleConfiguration", "aws-properties-bedrockagentcore-harness-lifecycleconfiguration") {
        idle_runtime_session_timeout("IdleRuntimeSessionTimeout", i64);
        max_lifetime("MaxLifetime", i64);
    }
    struct ManagedVpcResource("ManagedVpcResource", "aws-properties-bedrockagentcore-harness-managedvpcresource") {
        endpoint_ip_address_type("EndpointIpAddressType", String) [ManagedVpcResourceEndpointIpAddressType];
        routing_domain("RoutingDomain", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Map<String>);
        vpc_identifier("VpcIdentifier", String);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-bedrockagentcore-harness-networkconfiguration") {
        network_mode("NetworkMode", String) [NetworkConfigurationNetworkMode];
        network_mode_config("NetworkModeConfig", VpcConfig);
    }
    struct OauthCredentialProvider("OAuthCredentialProvider", "aws-properties-bedrockagentcore-harness-oauthcredentialprovider") {
        custom_parameters("CustomParameters", Map<String>);
        default_return_url("DefaultReturnUrl", String);
        grant_type("GrantType", String) [OauthCredentialProviderGrantType];
        provider_arn("ProviderArn", String);
        scopes("Scopes", Vec<String>);
    }
    struct PrivateEndpoint("PrivateEndpoint", "aws-properties-bedrockagentcore-harness-privateendpoint") {
        managed_vpc_resource("ManagedVpcResource", ManagedVpcResource);
        self_managed_lattice_resource("SelfManagedLatticeResource", SelfManagedLatticeResource);
    }
    struct PrivateEndpointOverride("PrivateEndpointOverride", "aws-properties-bedrockagentcore-harness-privateendpointoverride") {
        domain("Domain", String);
        private_endpoint("PrivateEndpoint", PrivateEndpoint);
    }
    struct S3FilesAccessPointConfiguration("S3FilesAccessPointConfiguration", "aws-properties-bedrockagentcore-harness-s3filesaccesspointconfiguration") {
        access_point_arn("AccessPointArn", String);
        mount_path("MountPath", String);
    }
    struct SelfManagedLatticeResource("SelfManagedLatticeResource", "aws-properties-bedrockagentcore-harness-selfmanagedlatticeresource") {
        resource_configuration_identifier("ResourceConfigurationIdentifier", String);
    }
    struct SessionStorageConfiguration("SessionStorageConfiguration", "aws-properties-bedrockagentcore-harness-sessionstorageconfiguration") {
        mount_path("MountPath", String);
    }
    struct VpcConfig("VpcConfig", "aws-properties-bedrockagentcore-harness-vpcconfig") {
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum AuthorizingClaimMatchValueTypeClaimMatchOperator("AuthorizingClaimMatchValueTypeClaimMatchOperator", "aws-properties-bedrockagentcore-harness-authorizingclaimmatchvaluetype") {
        CONTAINS("CONTAINS");
        CONTAINS_ANY("CONTAINS_ANY");
        EQUALS("EQUALS");
    }
    enum CustomClaimValidationTypeInboundTokenClaimValueType("CustomClaimValidationTypeInboundTokenClaimValueType", "aws-properties-bedrockagentcore-harness-customclaimvalidationtype") {
        STRING("STRING");
        STRING_ARRAY("STRING_ARRAY");
    }
    enum HarnessBedrockModelConfigApiFormat("HarnessBedrockModelConfigApiFormat", "aws-properties-bedrockagentcore-harness-harnessbedrockmodelconfig") {
        CHAT_COMPLETIONS("chat_completions");
        CONVERSE_STREAM("converse_stream");
        RESPONSES("responses");
    }
    enum HarnessHookLambdaTargetFailureMode("HarnessHookLambdaTargetFailureMode", "aws-properties-bedrockagentcore-harness-harnesshooklambdatarget") {
        ALLOW("allow");
        DENY("deny");
    }
    enum HarnessManagedMemoryConfigurationStrategies("HarnessManagedMemoryConfigurationStrategies", "aws-properties-bedrockagentcore-harness-harnessmanagedmemoryconfiguration") {
        EPISODIC("EPISODIC");
        SEMANTIC("SEMANTIC");
        SUMMARIZATION("SUMMARIZATION");
        USER_PREFERENCE("USER_PREFERENCE");
    }
    enum HarnessOpenAiModelConfigApiFormat("HarnessOpenAiModelConfigApiFormat", "aws-properties-bedrockagentcore-harness-harnessopenaimodelconfig") {
        CHAT_COMPLETIONS("chat_completions");
        RESPONSES("responses");
    }
    enum HarnessToolType("HarnessToolType", "aws-properties-bedrockagentcore-harness-harnesstool") {
        AGENTCORE_BROWSER("agentcore_browser");
        AGENTCORE_CODE_INTERPRETER("agentcore_code_interpreter");
        AGENTCORE_GATEWAY("agentcore_gateway");
        INLINE_FUNCTION("inline_function");
        REMOTE_MCP("remote_mcp");
    }
    enum HarnessTruncationConfigurationStrategy("HarnessTruncationConfigurationStrategy", "aws-properties-bedrockagentcore-harness-harnesstruncationconfiguration") {
        NONE("none");
        SLIDING_WINDOW("sliding_window");
        SUMMARIZATION("summarization");
    }
    enum ManagedVpcResourceEndpointIpAddressType("ManagedVpcResourceEndpointIpAddressType", "aws-properties-bedrockagentcore-harness-managedvpcresource") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum NetworkConfigurationNetworkMode("NetworkConfigurationNetworkMode", "aws-properties-bedrockagentcore-harness-networkconfiguration") {
        PUBLIC("PUBLIC");
        VPC("VPC");
    }
    enum OauthCredentialProviderGrantType("OAuthCredentialProviderGrantType", "aws-properties-bedrockagentcore-harness-oauthcredentialprovider") {
        AUTHORIZATION_CODE("AUTHORIZATION_CODE");
        CLIENT_CREDENTIALS("CLIENT_CREDENTIALS");
        TOKEN_EXCHANGE("TOKEN_EXCHANGE");
    }
}

formwork::__resource! {
    mod harness_endpoint;
    type HarnessEndpoint("AWS::BedrockAgentCore::HarnessEndpoint", "aws-resource-bedrockagentcore-harnessendpoint") {
        description("Description", String);
        endpoint_name("EndpointName", String);
        harness_id("HarnessId", String);
        tags("Tags", Vec<Tag>);
        target_version("TargetVersion", String);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        harness_name("HarnessName", String);
        live_version("LiveVersion", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod memory;
    type Memory("AWS::BedrockAgentCore::Memory", "aws-resource-bedrockagentcore-memory") {
        description("Description", String);
        encryption_key_arn("EncryptionKeyArn", String);
        event_expiry_duration("EventExpiryDuration", i64);
        indexed_keys("IndexedKeys", Vec<IndexedKey>);
        memory_execution_role_arn("MemoryExecutionRoleArn", String);
        memory_strategies("MemoryStrategies", Vec<MemoryStrategy>);
        name("Name", String);
        namespace_keys("NamespaceKeys", Vec<NamespaceKeyEntry>);
        stream_delivery_resources("StreamDeliveryResources", StreamDeliveryResources);
        tags("Tags", Map<String>);
    }
    attributes {
        created_at("CreatedAt", String);
        failure_reason("FailureReason", String);
        memory_arn("MemoryArn", String);
        memory_id("MemoryId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct ContentConfiguration("ContentConfiguration", "aws-properties-bedrockagentcore-memory-contentconfiguration") {
        level("Level", String) [ContentConfigurationLevel];
        r#type("Type", String) [ContentConfigurationType];
    }
    struct CustomConfigurationInput("CustomConfigurationInput", "aws-properties-bedrockagentcore-memory-customconfigurationinput") {
        episodic_override("EpisodicOverride", EpisodicOverride);
        self_managed_configuration("SelfManagedConfiguration", SelfManagedConfiguration);
        semantic_override("SemanticOverride", SemanticOverride);
        summary_override("SummaryOverride", SummaryOverride);
        user_preference_override("UserPreferenceOverride", UserPreferenceOverride);
    }
    struct CustomMemoryStrategy("CustomMemoryStrategy", "aws-properties-bedrockagentcore-memory-custommemorystrategy") {
        configuration("Configuration", CustomConfigurationInput);
        created_at("CreatedAt", String);
        description("Description", String);
        memory_record_schema("MemoryRecordSchema", MemoryRecordSchema);
        name("Name", String);
        namespace_templates("NamespaceTemplates", Vec<String>);
        namespaces("Namespaces", Vec<String>);
        record_expiry_duration_days("RecordExpiryDurationDays", i64);
        record_expiry_specification("RecordExpirySpecification", RecordExpirySpecification);
        status("Status", String) [CustomMemoryStrategyStatus];
        strategy_id("StrategyId", String);
        r#type("Type", String) [CustomMemoryStrategyType];
        updated_at("UpdatedAt", String);
    }
    struct EpisodicMemoryStrategy("EpisodicMemoryStrategy", "aws-properties-bedrockagentcore-memory-episodicmemorystrategy") {
        created_at("CreatedAt", String);
        description("Description", String);
        memory_record_schema("MemoryRecordSchema", MemoryRecordSchema);
        name("Name", String);
        namespace_templates("NamespaceTemplates", Vec<String>);
        namespaces("Namespaces", Vec<String>);
        record_expiry_duration_days("RecordExpiryDurationDays", i64);
        record_expiry_specification("RecordExpirySpecification", RecordExpirySpecification);
        reflection_configuration("ReflectionConfiguration", EpisodicReflectionConfigurationInput);
        status("Status", String) [EpisodicMemoryStrategyStatus];
        strategy_id("StrategyId", String);
        r#type("Type", String) [EpisodicMemoryStrategyType];
        updated_at("UpdatedAt", String);
    }
    struct EpisodicOverride("EpisodicOverride", "aws-properties-bedrockagentcore-memory-episodicoverride") {
        consolidation("Consolidation", EpisodicOverrideConsolidationConfigurationInput);
        extraction("Extraction", EpisodicOverrideExtractionConfigurationInput);
        reflection("Reflection", EpisodicOverrideReflectionConfigurationInput);
    }
    struct EpisodicOverrideConsolidationConfigurationInput("EpisodicOverrideConsolidationConfigurationInput", "aws-properties-bedrockagentcore-memory-episodicoverrideconsolidationconfigurationinput") {
        append_to_prompt("AppendToPrompt", String);
        model_id("ModelId", String);
    }
    struct EpisodicOverrideExtractionConfigurationInput("EpisodicOverrideExtractionConfigurationInput", "aws-properties-bedrockagentcore-memory-episodicoverrideextractionconfigurationinput") {
        append_to_prompt("AppendToPrompt", String);
        model_id("ModelId", String);
    }
    struct EpisodicOverrideReflectionConfigurationInput("EpisodicOverrideReflectionConfigurationInput", "aws-properties-bedrockagentcore-memory-episodicoverridereflectionconfigurationinput") {
        append_to_prompt("AppendToPrompt", String);
        memory_record_schema("MemoryRecordSchema", MemoryRecordSchema);
        model_id("ModelId", String);
        namespace_templates("NamespaceTemplates", Vec<String>);
        namespaces("Namespaces", Vec<String>);
    }
    struct EpisodicReflectionConfigurationInput("EpisodicReflectionConfigurationInput", "aws-properties-bedrockagentcore-memory-episodicreflectionconfigurationinput") {
        memory_record_schema("MemoryRecordSchema", MemoryRecordSchema);
        namespace_templates("NamespaceTemplates", Vec<String>);
        namespaces("Namespaces", Vec<String>);
    }
    struct ExtractionConfig("ExtractionConfig", "aws-properties-bedrockagentcore-memory-extractionconfig") {
        llm_extraction_config("LlmExtractionConfig", LlmExtractionConfig);
    }
    struct IndexedKey("IndexedKey", "aws-properties-bedrockagentcore-memory-indexedkey") {
        key("Key", String);
        r#type("Type", String) [MetadataValueType];
    }
    struct InvocationConfigurationInput("InvocationConfigurationInput", "aws-properties-bedrockagentcore-memory-invocationconfigurationinput") {
        payload_delivery_bucket_name("PayloadDeliveryBucketName", String);
        topic_arn("TopicArn", String);
    }
    struct KinesisResource("KinesisResource", "aws-properties-bedrockagentcore-memory-kinesisresource") {
        content_configurations("ContentConfigurations", Vec<ContentConfiguration>);
        data_stream_arn("DataStreamArn", String);
    }
    struct LlmExtractionConfig("LlmExtractionConfig", "aws-properties-bedrockagentcore-memory-llmextractionconfig") {
        definition("Definition", String);
        llm_extraction_instruction("LlmExtractionInstruction", String);
        validation("Validation", Validation);
    }
    struct MemoryRecordSchema("MemoryRecordSchema", "aws-properties-bedrockagentcore-memory-memoryrecordschema") {
        metadata_schema("MetadataSchema", Vec<MetadataSchemaEntry>);
    }
    struct MemoryStrategy("MemoryStrategy", "aws-properties-bedrockagentcore-memory-memorystrategy") {
        custom_memory_strategy("CustomMemoryStrategy", CustomMemoryStrategy);
        episodic_memory_strategy("EpisodicMemoryStrategy", EpisodicMemoryStrategy);
        semantic_memory_strategy("SemanticMemoryStrategy", SemanticMemoryStrategy);
        summary_memory_strategy("SummaryMemoryStrategy", SummaryMemoryStrategy);
        user_preference_memory_strategy("UserPreferenceMemoryStrategy", UserPreferenceMemoryStrategy);
    }
    struct MessageBasedTriggerInput("MessageBasedTriggerInput", "aws-properties-bedrockagentcore-memory-messagebasedtriggerinput") {
        message_count("MessageCount", i64);
    }
    struct MetadataSchemaEntry("MetadataSchemaEntry", "aws-properties-bedrockagentcore-memory-metadataschemaentry") {
        extraction_config("ExtractionConfig", ExtractionConfig);
        extraction_type("ExtractionType", String) [ExtractionType];
        key("Key", String);
        r#type("Type", String) [MetadataValueType];
    }
    struct NamespaceKeyEntry("NamespaceKeyEntry", "aws-properties-bedrockagentcore-memory-namespacekeyentry") {
        key("Key", String);
        validation("Validation", NamespaceKeyValidation);
    }
    struct NamespaceKeyValidation("NamespaceKeyValidation", "aws-properties-bedrockagentcore-memory-namespacekeyvalidation") {
        allowed_values("AllowedValues", Vec<String>);
        regex_pattern("RegexPattern", String);
    }
    struct NumberValidation("NumberValidation", "aws-properties-bedrockagentcore-memory-numbervalidation") {
        max_value("MaxValue", f64);
        min_value("MinValue", f64);
    }
    struct RecordExpirySpecification("RecordExpirySpecification", "aws-properties-bedrockagentcore-memory-recordexpiryspecification") {
        record_expiry_duration_days("RecordExpiryDurationDays", i64);
    }
    struct SelfManagedConfiguration("SelfManagedConfiguration", "aws-properties-bedrockagentcore-memory-selfmanagedconfiguration") {
        historical_context_window_size("HistoricalContextWindowSize", i64);
        invocation_configuration("InvocationConfiguration", InvocationConfigurationInput);
        trigger_conditions("TriggerConditions", Vec<TriggerConditionInput>);
    }
    struct SemanticMemoryStrategy("SemanticMemoryStrategy", "aws-properties-bedrockagentcore-memory-semanticmemorystrategy") {
        created_at("CreatedAt", String);
        description("Description", String);
        memory_record_schema("MemoryRecordSchema", MemoryRecordSchema);
        name("Name", String);
        namespace_templates("NamespaceTemplates", Vec<String>);
        namespaces("Namespaces", Vec<String>);
        record_expiry_duration_days("RecordExpiryDurationDays", i64);
        record_expiry_specification("RecordExpirySpecification", RecordExpirySpecification);
        status("Status", String) [SemanticMemoryStrategyStatus];
        strategy_id("StrategyId", String);
        r#type("Type", String) [SemanticMemoryStrategyType];
        updated_at("UpdatedAt", String);
    }
    struct SemanticOverride("SemanticOverride", "aws-properties-bedrockagentcore-memory-semanticoverride") {
        consolidation("Consolidation", SemanticOverrideConsolidationConfigurationInput);
        extraction("Extraction", SemanticOverrideExtractionConfigurationInput);
    }
    struct SemanticOverrideConsolidationConfigurationInput("SemanticOverrideConsolidationConfigurationInput", "aws-properties-bedrockagentcore-memory-semanticoverrideconsolidationconfigurationinput") {
        append_to_prompt("AppendToPrompt", String);
        model_id("ModelId", String);
    }
    struct SemanticOverrideExtractionConfigurationInput("SemanticOverrideExtractionConfigurationInput", "aws-properties-bedrockagentcore-memory-semanticoverrideextractionconfigurationinput") {
        append_to_prompt("AppendToPrompt", String);
        model_id("ModelId", String);
    }
    struct StreamDeliveryResource("StreamDeliveryResource", "aws-properties-bedrockagentcore-memory-streamdeliveryresource") {
        kinesis("Kinesis", KinesisResource);
    }
    struct StreamDeliveryResources("StreamDeliveryResources", "aws-properties-bedrockagentcore-memory-streamdeliveryresources") {
        resources("Resources", Vec<StreamDeliveryResource>);
    }
    struct StringListValidation("StringListValidation", "aws-properties-bedrockagentcore-memory-stringlistvalidation") {
        allowed_values("AllowedValues", Vec<String>);
        max_items("MaxItems", i64);
    }
    struct StringValidation("StringValidation", "aws-properties-bedrockagentcore-memory-stringvalidation") {
        allowed_values("AllowedValues", Vec<String>);
    }
    struct SummaryMemoryStrategy("SummaryMemoryStrategy", "aws-properties-bedrockagentcore-memory-summarymemorystrategy") {
        created_at("CreatedAt", String);
        description("Description", String);
        memory_record_schema("MemoryRecordSchema", MemoryRecordSchema);
        name("Name", String);
        namespace_templates("NamespaceTemplates", Vec<String>);
        namespaces("Namespaces", Vec<String>);
        record_expiry_duration_days("RecordExpiryDurationDays", i64);
        record_expiry_specification("RecordExpirySpecification", RecordExpirySpecification);
        status("Status", String) [SummaryMemoryStrategyStatus];
        strategy_id("StrategyId", String);
        r#type("Type", String) [SummaryMemoryStrategyType];
        updated_at("UpdatedAt", String);
    }
    struct SummaryOverride("SummaryOverride", "aws-properties-bedrockagentcore-memory-summaryoverride") {
        consolidation("Consolidation", SummaryOverrideConsolidationConfigurationInput);
    }
    struct SummaryOverrideConsolidationConfigurationInput("SummaryOverrideConsolidationConfigurationInput", "aws-properties-bedrockagentcore-memory-summaryoverrideconsolidationconfigurationinput") {
        append_to_prompt("AppendToPrompt", String);
        model_id("ModelId", String);
    }
    struct TimeBasedTriggerInput("TimeBasedTriggerInput", "aws-properties-bedrockagentcore-memory-timebasedtriggerinput") {
        idle_session_timeout("IdleSessionTimeout", i64);
    }
    struct TokenBasedTriggerInput("TokenBasedTriggerInput", "aws-properties-bedrockagentcore-memory-tokenbasedtriggerinput") {
        token_count("TokenCount", i64);
    }
    struct TriggerConditionInput("TriggerConditionInput", "aws-properties-bedrockagentcore-memory-triggerconditioninput") {
        message_based_trigger("MessageBasedTrigger", MessageBasedTriggerInput);
        time_based_trigger("TimeBasedTrigger", TimeBasedTriggerInput);
        token_based_trigger("TokenBasedTrigger", TokenBasedTriggerInput);
    }
    struct UserPreferenceMemoryStrategy("UserPreferenceMemoryStrategy", "aws-properties-bedrockagentcore-memory-userpreferencememorystrategy") {
        created_at("CreatedAt", String);
        description("Description", String);
        memory_record_schema("MemoryRecordSchema", MemoryRecordSchema);
        name("Name", String);
        namespace_templates("NamespaceTemplates", Vec<String>);
        namespaces("Namespaces", Vec<String>);
        record_expiry_duration_days("RecordExpiryDurationDays", i64);
        record_expiry_specification("RecordExpirySpecification", RecordExpirySpecification);
        status("Status", String) [UserPreferenceMemoryStrategyStatus];
        strategy_id("StrategyId", String);
        r#type("Type", String) [UserPreferenceMemoryStrategyType];
        updated_at("UpdatedAt", String);
    }
    struct UserPreferenceOverride("UserPreferenceOverride", "aws-properties-bedrockagentcore-memory-userpreferenceoverride") {
        consolidation("Consolidation", UserPreferenceOverrideConsolidationConfigurationInput);
        extraction("Extraction", UserPreferenceOverrideExtractionConfigurationInput);
    }
    struct UserPreferenceOverrideConsolidationConfigurationInput("UserPreferenceOverrideConsolidationConfigurationInput", "aws-properties-bedrockagentcore-memory-userpreferenceoverrideconsolidationconfigurationinput") {
        append_to_prompt("AppendToPrompt", String);
        model_id("ModelId", String);
    }
    struct UserPreferenceOverrideExtractionConfigurationInput("UserPreferenceOverrideExtractionConfigurationInput", "aws-properties-bedrockagentcore-memory-userpreferenceoverrideextractionconfigurationinput") {
        append_to_prompt("AppendToPrompt", String);
        model_id("ModelId", String);
    }
    struct Validation("Validation", "aws-properties-bedrockagentcore-memory-validation") {
        number_validation("NumberValidation", NumberValidation);
        string_list_validation("StringListValidation", StringListValidation);
        string_validation("StringValidation", StringValidation);
    }
    enum ContentConfigurationLevel("ContentConfigurationLevel", "aws-properties-bedrockagentcore-memory-contentconfiguration") {
        FULL_CONTENT("FULL_CONTENT");
        METADATA_ONLY("METADATA_ONLY");
    }
    enum ContentConfigurationType("ContentConfigurationType", "aws-properties-bedrockagentcore-memory-contentconfiguration") {
        MEMORY_RECORDS("MEMORY_RECORDS");
    }
    enum CustomMemoryStrategyStatus("CustomMemoryStrategyStatus", "aws-properties-bedrockagentcore-memory-custommemorystrategy") {
        ACTIVE("ACTIVE");
        CREATING("CREATING");
        DELETING("DELETING");
        FAILED("FAILED");
    }
    enum CustomMemoryStrategyType("CustomMemoryStrategyType", "aws-properties-bedrockagentcore-memory-custommemorystrategy") {
        CUSTOM("CUSTOM");
        EPISODIC("EPISODIC");
        SEMANTIC("SEMANTIC");
        SUMMARIZATION("SUMMARIZATION");
        USER_PREFERENCE("USER_PREFERENCE");
    }
    enum EpisodicMemoryStrategyStatus("EpisodicMemoryStrategyStatus", "aws-properties-bedrockagentcore-memory-episodicmemorystrategy") {
        ACTIVE("ACTIVE");
        CREATING("CREATING");
        DELETING("DELETING");
        FAILED("FAILED");
    }
    enum EpisodicMemoryStrategyType("EpisodicMemoryStrategyType", "aws-properties-bedrockagentcore-memory-episodicmemorystrategy") {
        CUSTOM("CUSTOM");
        EPISODIC("EPISODIC");
        SEMANTIC("SEMANTIC");
        SUMMARIZATION("SUMMARIZATION");
        USER_PREFERENCE("USER_PREFERENCE");
    }
    enum ExtractionType("ExtractionType", "aws-properties-bedrockagentcore-memory-metadataschemaentry") {
        LLM_INFERRED("LLM_INFERRED");
        STRICTLY_CONSISTENT("STRICTLY_CONSISTENT");
    }
    enum MetadataValueType("MetadataValueType", "aws-properties-bedrockagentcore-memory-indexedkey") {
        NUMBER("NUMBER");
        STRING("STRING");
        STRINGLIST("STRINGLIST");
    }
    enum SemanticMemoryStrategyStatus("SemanticMemoryStrategyStatus", "aws-properties-bedrockagentcore-memory-semanticmemorystrategy") {
        ACTIVE("ACTIVE");
        CREATING("CREATING");
        DELETING("DELETING");
        FAILED("FAILED");
    }
    enum SemanticMemoryStrategyType("SemanticMemoryStrategyType", "aws-properties-bedrockagentcore-memory-semanticmemorystrategy") {
        CUSTOM("CUSTOM");
        EPISODIC("EPISODIC");
        SEMANTIC("SEMANTIC");
        SUMMARIZATION("SUMMARIZATION");
        USER_PREFERENCE("USER_PREFERENCE");
    }
    enum SummaryMemoryStrategyStatus("SummaryMemoryStrategyStatus", "aws-properties-bedrockagentcore-memory-summarymemorystrategy") {
        ACTIVE("ACTIVE");
        CREATING("CREATING");
        DELETING("DELETING");
        FAILED("FAILED");
    }
    enum SummaryMemoryStrategyType("SummaryMemoryStrategyType", "aws-properties-bedrockagentcore-memory-summarymemorystrategy") {
        CUSTOM("CUSTOM");
        EPISODIC("EPISODIC");
        SEMANTIC("SEMANTIC");
        SUMMARIZATION("SUMMARIZATION");
        USER_PREFERENCE("USER_PREFERENCE");
    }
    enum UserPreferenceMemoryStrategyStatus("UserPreferenceMemoryStrategyStatus", "aws-properties-bedrockagentcore-memory-userpreferencememorystrategy") {
        ACTIVE("ACTIVE");
        CREATING("CREATING");
        DELETING("DELETING");
        FAILED("FAILED");
    }
    enum UserPreferenceMemoryStrategyType("UserPreferenceMemoryStrategyType", "aws-properties-bedrockagentcore-memory-userpreferencememorystrategy") {
        CUSTOM("CUSTOM");
        EPISODIC("EPISODIC");
        SEMANTIC("SEMANTIC");
        SUMMARIZATION("SUMMARIZATION");
        USER_PREFERENCE("USER_PREFERENCE");
    }
}

formwork::__resource! {
    mod oauth2_credential_provider;
    type Oauth2CredentialProvider("AWS::BedrockAgentCore::OAuth2CredentialProvider", "aws-resource-bedrockagentcore-oauth2credentialprovider") {
        credential_provider_vendor("CredentialProviderVendor", String) [CredentialProviderVendor];
        name("Name", String);
        oauth2_provider_config_input("Oauth2ProviderConfigInput", Oauth2ProviderConfigInput);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        callback_url("CallbackUrl", String);
        client_secret_arn_secret_arn("ClientSecretArn.SecretArn", String);
        client_secret_json_key("ClientSecretJsonKey", String);
        client_secret_source("ClientSecretSource", String);
        created_time("CreatedTime", String);
        credential_provider_arn("CredentialProviderArn", String);
        last_updated_time("LastUpdatedTime", String);
        oauth2_provider_config_output_client_authentication_method("Oauth2ProviderConfigOutput.ClientAuthenticationMethod", String);
        oauth2_provider_config_output_client_id("Oauth2ProviderConfigOutput.ClientId", String);
        oauth2_provider_config_output_oauth_discovery_authorization_server_metadata_authorization_endpoint("Oauth2ProviderConfigOutput.OauthDiscovery.AuthorizationServerMetadata.AuthorizationEndpoint", String);
        oauth2_provider_config_output_oauth_discovery_authorization_server_metadata_issuer("Oauth2ProviderConfigOutput.OauthDiscovery.AuthorizationServerMetadata.Issuer", String);
        oauth2_provider_config_output_oauth_discovery_authorization_server_metadata_response_types("Oauth2ProviderConfigOutput.OauthDiscovery.AuthorizationServerMetadata.ResponseTypes", Vec<String>);
        oauth2_provider_config_output_oauth_discovery_authorization_server_metadata_token_endpoint("Oauth2ProviderConfigOutput.OauthDiscovery.AuthorizationServerMetadata.TokenEndpoint", String);
        oauth2_provider_config_output_oauth_discovery_discovery_url("Oauth2ProviderConfigOutput.OauthDiscovery.DiscoveryUrl", String);
        oauth2_provider_config_output_on_behalf_of_token_exchange_config_grant_type("Oauth2ProviderConfigOutput.OnBehalfOfTokenExchangeConfig.GrantType", String);
        oauth2_provider_config_output_on_behalf_of_token_exchange_config_token_exchange_grant_type_config_actor_token_content("Oauth2ProviderConfigOutput.OnBehalfOfTokenExchangeConfig.TokenExchangeGrantTypeConfig.ActorTokenContent", String);
        oauth2_provider_config_output_on_behalf_of_token_exchange_config_token_exchange_grant_type_config_actor_token_scopes("Oauth2ProviderConfigOutput.OnBehalfOfTokenExchangeConfig.TokenExchangeGrantTypeConfig.ActorTokenScopes", Vec<String>);
        oauth2_provider_config_output_private_endpoint_managed_vpc_resource_endpoint_ip_address_type("Oauth2ProviderConfigOutput.PrivateEndpoint.ManagedVpcResource.EndpointIpAddressType", String);
        oauth2_provider_config_output_private_endpoint_managed_vpc_resource_routing_domain("Oauth2ProviderConfigOutput.PrivateEndpoint.ManagedVpcResource.RoutingDomain", String);
        oauth2_provider_config_output_private_endpoint_managed_vpc_resource_security_group_ids("Oauth2ProviderConfigOutput.PrivateEndpoint.ManagedVpcResource.SecurityGroupIds", Vec<String>);
        oauth2_provider_config_output_private_endpoint_managed_vpc_resource_subnet_ids("Oauth2ProviderConfigOutput.PrivateEndpoint.ManagedVpcResource.SubnetIds", Vec<String>);
        oauth2_provider_config_output_private_endpoint_managed_vpc_resource_vpc_identifier("Oauth2ProviderConfigOutput.PrivateEndpoint.ManagedVpcResource.VpcIdentifier", String);
        oauth2_provider_config_output_private_endpoint_self_managed_lattice_resource_resource_configuration_identifier("Oauth2ProviderConfigOutput.PrivateEndpoint.SelfManagedLatticeResource.ResourceConfigurationIdentifier", String);
        oauth2_provider_config_output_private_key_jwt_config_private_key_source_kms_key_source_kms_key_arn("Oauth2ProviderConfigOutput.PrivateKeyJwtConfig.PrivateKeySource.KmsKeySource.KmsKeyArn", String);
        oauth2_provider_config_output_private_key_jwt_config_signing_algorithm("Oauth2ProviderConfigOutput.PrivateKeyJwtConfig.SigningAlgorithm", String);
        status("Status", String);
    }
    struct AtlassianOauth2ProviderConfigInput("AtlassianOauth2ProviderConfigInput", "aws-properties-bedrockagentcore-oauth2credentialprovider-atlassianoauth2providerconfiginput") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        client_secret_config("ClientSecretConfig", SecretReference);
        client_secret_source("ClientSecretSource", String) [AtlassianOauth2ProviderConfigInputClientSecretSource];
    }
    struct CertificateConfiguration("CertificateConfiguration", "aws-properties-bedrockagentcore-oauth2credentialprovider-certificateconfiguration") {
        s3("S3", S3CertificateConfiguration);
        secrets_manager("SecretsManager", SecretsManagerCertificateConfiguration);
    }
    struct CustomOauth2ProviderConfigInput("CustomOauth2ProviderConfigInput", "aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput") {
        certificate_configurations("CertificateConfigurations", Vec<CertificateConfiguration>);
        client_authentication_method("ClientAuthenticationMethod", String) [CustomOauth2ProviderConfigInputClientAuthenticationMethod];
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        client_secret_config("ClientSecretConfig", SecretReference);
        client_secret_source("ClientSecretSource", String) [CustomOauth2ProviderConfigInputClientSecretSource];
        oauth_discovery("OauthDiscovery", Oauth2Discovery);
        on_behalf_of_token_exchange_config("OnBehalfOfTokenExchangeConfig", OnBehalfOfTokenExchangeConfig);
        private_endpoint("PrivateEndpoint", PrivateEndpoint);
        private_endpoint_overrides("PrivateEndpointOverrides", Vec<PrivateEndpointOverride>);
        private_key_jwt_config("PrivateKeyJwtConfig", PrivateKeyJwtConfig);
    }
    struct GithubOauth2ProviderConfigInput("GithubOauth2ProviderConfigInput", "aws-properties-bedrockagentcore-oauth2credentialprovider-githuboauth2providerconfiginput") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        client_secret_config("ClientSecretConfig", SecretReference);
        client_secret_source("ClientSecretSource", String) [GithubOauth2ProviderConfigInputClientSecretSource];
    }
    struct GoogleOauth2ProviderConfigInput("GoogleOauth2ProviderConfigInput", "aws-properties-bedrockagentcore-oauth2credentialprovider-googleoauth2providerconfiginput") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        client_secret_config("ClientSecretConfig", SecretReference);
        client_secret_source("ClientSecretSource", String) [GoogleOauth2ProviderConfigInputClientSecretSource];
    }
    struct IncludedOauth2ProviderConfigInput("IncludedOauth2ProviderConfigInput", "aws-properties-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput") {
        authorization_endpoint("AuthorizationEndpoint", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        client_secret_config("ClientSecretConfig", SecretReference);
        client_secret_source("ClientSecretSource", String) [IncludedOauth2ProviderConfigInputClientSecretSource];
        issuer("Issuer", String);
        token_endpoint("TokenEndpoint", String);
    }
    struct KmsKeySourceType("KmsKeySourceType", "aws-properties-bedrockagentcore-oauth2credentialprovider-kmskeysourcetype") {
        kms_key_arn("KmsKeyArn", String);
    }
    struct LinkedinOauth2ProviderConfigInput("LinkedinOauth2ProviderConfigInput", "aws-properties-bedrockagentcore-oauth2credentialprovider-linkedinoauth2providerconfiginput") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        client_secret_config("ClientSecretConfig", SecretReference);
        client_secret_source("ClientSecretSource", String) [LinkedinOauth2ProviderConfigInputClientSecretSource];
    }
    struct ManagedVpcResource("ManagedVpcResource", "aws-properties-bedrockagentcore-oauth2credentialprovider-managedvpcresource") {
        endpoint_ip_address_type("EndpointIpAddressType", String) [ManagedVpcResourceEndpointIpAddressType];
        routing_domain("RoutingDomain", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Map<String>);
        vpc_identifier("VpcIdentifier", String);
    }
    struct MicrosoftOauth2ProviderConfigInput("MicrosoftOauth2ProviderConfigInput", "aws-properties-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        client_secret_config("ClientSecretConfig", SecretReference);
        client_secret_source("ClientSecretSource", String) [MicrosoftOauth2ProviderConfigInputClientSecretSource];
        tenant_id("TenantId", String);
    }
    struct Oauth2AuthorizationServerMetadata("Oauth2AuthorizationServerMetadata", "aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2authorizationservermetadata") {
        authorization_endpoint("AuthorizationEndpoint", String);
        issuer("Issuer", String);
        response_types("ResponseTypes", Vec<String>);
        token_endpoint("TokenEndpoint", String);
    }
    struct Oauth2Discovery("Oauth2Discovery", "aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2discovery") {
        authorization_server_metadata("AuthorizationServerMetadata", Oauth2AuthorizationServerMetadata);
        discovery_url("DiscoveryUrl", String);
    }
    struct Oauth2ProviderConfigInput("Oauth2ProviderConfigInput", "aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput") {
        atlassian_oauth2_provider_config("AtlassianOauth2ProviderConfig", AtlassianOauth2ProviderConfigInput);
        custom_oauth2_provider_config("CustomOauth2ProviderConfig", CustomOauth2ProviderConfigInput);
        github_oauth2_provider_config("GithubOauth2ProviderConfig", GithubOauth2ProviderConfigInput);
        google_oauth2_provider_config("GoogleOauth2ProviderConfig", GoogleOauth2ProviderConfigInput);
        included_oauth2_provider_config("IncludedOauth2ProviderConfig", IncludedOauth2ProviderConfigInput);
        linkedin_oauth2_provider_config("LinkedinOauth2ProviderConfig", LinkedinOauth2ProviderConfigInput);
        microsoft_oauth2_provider_config("MicrosoftOauth2ProviderConfig", MicrosoftOauth2ProviderConfigInput);
        salesforce_oauth2_provider_config("SalesforceOauth2ProviderConfig", SalesforceOauth2ProviderConfigInput);
        slack_oauth2_provider_config("SlackOauth2ProviderConfig", SlackOauth2ProviderConfigInput);
    }
    struct OnBehalfOfTokenExchangeConfig("OnBehalfOfTokenExchangeConfig", "aws-properties-bedrockagentcore-oauth2credentialprovider-onbehalfoftokenexchangeconfig") {
        grant_type("GrantType", String) [OnBehalfOfTokenExchangeConfigGrantType];
        token_exchange_grant_type_config("TokenExchangeGrantTypeConfig", TokenExchangeGrantTypeConfig);
    }
    struct PrivateEndpoint("PrivateEndpoint", "aws-properties-bedrockagentcore-oauth2credentialprovider-privateendpoint") {
        managed_vpc_resource("ManagedVpcResource", ManagedVpcResource);
        self_managed_lattice_resource("SelfManagedLatticeResource", SelfManagedLatticeResource);
    }
    struct PrivateEndpointOverride("PrivateEndpointOverride", "aws-properties-bedrockagentcore-oauth2credentialprovider-privateendpointoverride") {
        domain("Domain", String);
        private_endpoint("PrivateEndpoint", PrivateEndpoint);
    }
    struct PrivateKeyJwtConfig("PrivateKeyJwtConfig", "aws-properties-bedrockagentcore-oauth2credentialprovider-privatekeyjwtconfig") {
        additional_header_claims("AdditionalHeaderClaims", Map<String>);
        additional_payload_claims("AdditionalPayloadClaims", Map<String>);
        private_key_source("PrivateKeySource", PrivateKeySource);
        signing_algorithm("SigningAlgorithm", String) [PrivateKeyJwtConfigSigningAlgorithm];
    }
    struct PrivateKeySource("PrivateKeySource", "aws-properties-bedrockagentcore-oauth2credentialprovider-privatekeysource") {
        kms_key_source("KmsKeySource", KmsKeySourceType);
    }
    struct S3CertificateConfiguration("S3CertificateConfiguration", "aws-properties-bedrockagentcore-oauth2credentialprovider-s3certificateconfiguration") {
        bucket_owner_account_id("BucketOwnerAccountId", String);
        uri("Uri", String);
    }
    struct SalesforceOauth2ProviderConfigInput("SalesforceOauth2ProviderConfigInput", "aws-properties-bedrockagentcore-oauth2credentialprovider-salesforceoauth2providerconfiginput") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        client_secret_config("ClientSecretConfig", SecretReference);
        client_secret_source("ClientSecretSource", String) [SalesforceOauth2ProviderConfigInputClientSecretSource];
    }
    struct SecretReference("SecretReference", "aws-properties-bedrockagentcore-oauth2credentialprovider-secretreference") {
        json_key("JsonKey", String);
        secret_id("SecretId", String);
    }
    struct SecretsManagerCertificateConfiguration("SecretsManagerCertificateConfiguration", "aws-properties-bedrockagentcore-oauth2credentialprovider-secretsmanagercertificateconfiguration") {
        secret_arn("SecretArn", String);
    }
    struct SelfManagedLatticeResource("SelfManagedLatticeResource", "aws-properties-bedrockagentcore-oauth2credentialprovider-selfmanagedlatticeresource") {
        resource_configuration_identifier("ResourceConfigurationIdentifier", String);
    }
    struct SlackOauth2ProviderConfigInput("SlackOauth2ProviderConfigInput", "aws-properties-bedrockagentcore-oauth2credentialprovider-slackoauth2providerconfiginput") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        client_secret_config("ClientSecretConfig", SecretReference);
        client_secret_source("ClientSecretSource", String) [SlackOauth2ProviderConfigInputClientSecretSource];
    }
    struct TokenExchangeGrantTypeConfig("TokenExchangeGrantTypeConfig", "aws-properties-bedrockagentcore-oauth2credentialprovider-tokenexchangegranttypeconfig") {
        actor_token_content("ActorTokenContent", String) [TokenExchangeGrantTypeConfigActorTokenContent];
        actor_token_scopes("ActorTokenScopes", Vec<String>);
    }
    enum AtlassianOauth2ProviderConfigInputClientSecretSource("AtlassianOauth2ProviderConfigInputClientSecretSource", "aws-properties-bedrockagentcore-oauth2credentialprovider-atlassianoauth2providerconfiginput") {
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
    }
    enum CredentialProviderVendor("CredentialProviderVendor", "aws-resource-bedrockagentcore-oauth2credentialprovider") {
        ATLASSIAN_OAUTH2("AtlassianOauth2");
        AUTH0_OAUTH2("Auth0Oauth2");
        COGNITO_OAUTH2("CognitoOauth2");
        CUSTOM_OAUTH2("CustomOauth2");
        CYBER_ARK_OAUTH2("CyberArkOauth2");
        DROPBOX_OAUTH2("DropboxOauth2");
        FACEBOOK_OAUTH2("FacebookOauth2");
        FUSION_AUTH_OAUTH2("FusionAuthOauth2");
        GITHUB_OAUTH2("GithubOauth2");
        GOOGLE_OAUTH2("GoogleOauth2");
        HUBSPOT_OAUTH2("HubspotOauth2");
        LINKEDIN_OAUTH2("LinkedinOauth2");
        MICROSOFT_OAUTH2("MicrosoftOauth2");
        NOTION_OAUTH2("NotionOauth2");
        OKTA_OAUTH2("OktaOauth2");
        ONE_LOGIN_OAUTH2("OneLoginOauth2");
        PING_ONE_OAUTH2("PingOneOauth2");
        REDDIT_OAUTH2("RedditOauth2");
        SALESFORCE_OAUTH2("SalesforceOauth2");
        SLACK_OAUTH2("SlackOauth2");
        SPOTIFY_OAUTH2("SpotifyOauth2");
        TWITCH_OAUTH2("TwitchOauth2");
        X_OAUTH2("XOauth2");
        YANDEX_OAUTH2("YandexOauth2");
        ZOOM_OAUTH2("ZoomOauth2");
    }
    enum CustomOauth2ProviderConfigInputClientAuthenticationMethod("CustomOauth2ProviderConfigInputClientAuthenticationMethod", "aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput") {
        AWS_IAM_ID_TOKEN_JWT("AWS_IAM_ID_TOKEN_JWT");
        CLIENT_SECRET_BASIC("CLIENT_SECRET_BASIC");
        CLIENT_SECRET_POST("CLIENT_SECRET_POST");
        PRIVATE_KEY_JWT("PRIVATE_KEY_JWT");
    }
    enum CustomOauth2ProviderConfigInputClientSecretSource("CustomOauth2ProviderConfigInputClientSecretSource", "aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput") {
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
    }
    enum GithubOauth2ProviderConfigInputClientSecretSource("GithubOauth2ProviderConfigInputClientSecretSource", "aws-properties-bedrockagentcore-oauth2credentialprovider-githuboauth2providerconfiginput") {
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
    }
    enum GoogleOauth2ProviderConfigInputClientSecretSource("GoogleOauth2ProviderConfigInputClientSecretSource", "aws-properties-bedrockagentcore-oauth2credentialprovider-googleoauth2providerconfiginput") {
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
    }
    enum IncludedOauth2ProviderConfigInputClientSecretSource("IncludedOauth2ProviderConfigInputClientSecretSource", "aws-properties-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput") {
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
    }
    enum LinkedinOauth2ProviderConfigInputClientSecretSource("LinkedinOauth2ProviderConfigInputClientSecretSource", "aws-properties-bedrockagentcore-oauth2credentialprovider-linkedinoauth2providerconfiginput") {
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
    }
    enum ManagedVpcResourceEndpointIpAddressType("ManagedVpcResourceEndpointIpAddressType", "aws-properties-bedrockagentcore-oauth2credentialprovider-managedvpcresource") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum MicrosoftOauth2ProviderConfigInputClientSecretSource("MicrosoftOauth2ProviderConfigInputClientSecretSource", "aws-properties-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput") {
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
    }
    enum OnBehalfOfTokenExchangeConfigGrantType("OnBehalfOfTokenExchangeConfigGrantType", "aws-properties-bedrockagentcore-oauth2credentialprovider-onbehalfoftokenexchangeconfig") {
        JWT_AUTHORIZATION_GRANT("JWT_AUTHORIZATION_GRANT");
        TOKEN_EXCHANGE("TOKEN_EXCHANGE");
    }
    enum PrivateKeyJwtConfigSigningAlgorithm("PrivateKeyJwtConfigSigningAlgorithm", "aws-properties-bedrockagentcore-oauth2credentialprovider-privatekeyjwtconfig") {
        ES256("ES256");
        PS256("PS256");
        RS256("RS256");
    }
    enum SalesforceOauth2ProviderConfigInputClientSecretSource("SalesforceOauth2ProviderConfigInputClientSecretSource", "aws-properties-bedrockagentcore-oauth2credentialprovider-salesforceoauth2providerconfiginput") {
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
    }
    enum SlackOauth2ProviderConfigInputClientSecretSource("SlackOauth2ProviderConfigInputClientSecretSource", "aws-properties-bedrockagentcore-oauth2credentialprovider-slackoauth2providerconfiginput") {
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
    }
    enum TokenExchangeGrantTypeConfigActorTokenContent("TokenExchangeGrantTypeConfigActorTokenContent", "aws-properties-bedrockagentcore-oauth2credentialprovider-tokenexchangegranttypeconfig") {
        AWS_IAM_ID_TOKEN_JWT("AWS_IAM_ID_TOKEN_JWT");
        M2M("M2M");
        NONE("NONE");
    }
}

formwork::__resource! {
    mod online_evaluation_config;
    type OnlineEvaluationConfig("AWS::BedrockAgentCore::OnlineEvaluationConfig", "aws-resource-bedrockagentcore-onlineevaluationconfig") {
        clustering_config("ClusteringConfig", ClusteringConfig);
        data_source_config("DataSourceConfig", DataSourceConfig);
        description("Description", String);
        evaluation_execution_role_arn("EvaluationExecutionRoleArn", String);
        evaluators("Evaluators", Vec<EvaluatorReference>);
        execution_status("ExecutionStatus", String) [ExecutionStatus];
        insights("Insights", Vec<Insight>);
        online_evaluation_config_name("OnlineEvaluationConfigName", String);
        output_config("OutputConfig", OutputConfig);
        rule("Rule", Rule);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        online_evaluation_config_arn("OnlineEvaluationConfigArn", String);
        online_evaluation_config_id("OnlineEvaluationConfigId", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct CloudWatchLogsInputConfig("CloudWatchLogsInputConfig", "aws-properties-bedrockagentcore-onlineevaluationconfig-cloudwatchlogsinputconfig") {
        log_group_name_prefixes("LogGroupNamePrefixes", Vec<String>);
        log_group_names("LogGroupNames", Vec<String>);
        service_names("ServiceNames", Vec<String>);
    }
    struct CloudWatchOutputConfig("CloudWatchOutputConfig", "aws-properties-bedrockagentcore-onlineevaluationconfig-cloudwatchoutputconfig") {
        log_group_name("LogGroupName", String);
        metrics_namespace("MetricsNamespace", String);
        result_destination("ResultDestination", String) [CloudWatchOutputConfigResultDestination];
    }
    struct ClusteringConfig("ClusteringConfig", "aws-properties-bedrockagentcore-onlineevaluationconfig-clusteringconfig") {
        frequencies("Frequencies", Vec<String>) [ClusteringFrequency];
    }
    struct DataSourceConfig("DataSourceConfig", "aws-properties-bedrockagentcore-onlineevaluationconfig-datasourceconfig") {
        cloud_watch_logs("CloudWatchLogs", CloudWatchLogsInputConfig);
    }
    struct EvaluatorReference("EvaluatorReference", "aws-properties-bedrockagentcore-onlineevaluationconfig-evaluatorreference") {
        evaluator_id("EvaluatorId", String);
    }
    struct Filter("Filter", "aws-properties-bedrockagentcore-onlineevaluationconfig-filter") {
        key("Key", String);
        operator("Operator", String) [FilterOperator];
        value("Value", FilterValue);
    }
    struct FilterValue("FilterValue", "aws-properties-bedrockagentcore-onlineevaluationconfig-filtervalue") {
        boolean_value("BooleanValue", bool);
        double_value("DoubleValue", f64);
        string_value("StringValue", String);
    }
    struct Insight("Insight", "aws-properties-bedrockagentcore-onlineevaluationconfig-insight") {
        insight_id("InsightId", String);
    }
    struct OutputConfig("OutputConfig", "aws-properties-bedrockagentcore-onlineevaluationconfig-outputconfig") {
        cloud_watch_config("CloudWatchConfig", CloudWatchOutputConfig);
    }
    struct Rule("Rule", "aws-properties-bedrockagentcore-onlineevaluationconfig-rule") {
        filters("Filters", Vec<Filter>);
        sampling_config("SamplingConfig", SamplingConfig);
        session_config("SessionConfig", SessionConfig);
    }
    struct SamplingConfig("SamplingConfig", "aws-properties-bedrockagentcore-onlineevaluationconfig-samplingconfig") {
        sampling_percentage("SamplingPercentage", f64);
    }
    struct SessionConfig("SessionConfig", "aws-properties-bedrockagentcore-onlineevaluationconfig-sessionconfig") {
        session_timeout_minutes("SessionTimeoutMinutes", i64);
    }
    enum CloudWatchOutputConfigResultDestination("CloudWatchOutputConfigResultDestination", "aws-properties-bedrockagentcore-onlineevaluationconfig-cloudwatchoutputconfig") {
        DEDICATED_LOG_GROUP("DEDICATED_LOG_GROUP");
        SOURCE_LOG_GROUP("SOURCE_LOG_GROUP");
    }
    enum ClusteringFrequency("ClusteringFrequency", "aws-properties-bedrockagentcore-onlineevaluationconfig-clusteringconfig") {
        DAILY("DAILY");
        MONTHLY("MONTHLY");
        WEEKLY("WEEKLY");
    }
    enum ExecutionStatus("ExecutionStatus", "aws-resource-bedrockagentcore-onlineevaluationconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum FilterOperator("FilterOperator", "aws-properties-bedrockagentcore-onlineevaluationconfig-filter") {
        CONTAINS("Contains");
        EQUALS("Equals");
        GREATER_THAN("GreaterThan");
        GREATER_THAN_OR_EQUAL("GreaterThanOrEqual");
        LESS_THAN("LessThan");
        LESS_THAN_OR_EQUAL("LessThanOrEqual");
        NOT_CONTAINS("NotContains");
        NOT_EQUALS("NotEquals");
    }
}

formwork::__resource! {
    mod payment_connector;
    type PaymentConnector("AWS::BedrockAgentCore::PaymentConnector", "aws-resource-bedrockagentcore-paymentconnector") {
        connector_name("ConnectorName", String);
        connector_type("ConnectorType", String) [PaymentConnectorType];
        credential_provider_configurations("CredentialProviderConfigurations", Vec<CredentialsProviderConfiguration>);
        description("Description", String);
        payment_manager_id("PaymentManagerId", String);
        provision_mode("ProvisionMode", String) [PaymentConnectorProvisionMode];
    }
    attributes {
        authorization_url("AuthorizationUrl", String);
        aws_billing_iam_role_arn("AwsBillingIamRoleArn", String);
        connector_created_at("ConnectorCreatedAt", String);
        connector_last_updated_at("ConnectorLastUpdatedAt", String);
        connector_status("ConnectorStatus", String);
        payment_connector_arn("PaymentConnectorArn", String);
        payment_connector_id("PaymentConnectorId", String);
    }
    struct CredentialsProviderConfiguration("CredentialsProviderConfiguration", "aws-properties-bedrockagentcore-paymentconnector-credentialsproviderconfiguration") {
        amazon_pay("AmazonPay", PaymentCredentialProviderConfiguration);
        coinbase_cdp("CoinbaseCDP", PaymentCredentialProviderConfiguration);
        pay_pal("PayPal", PaymentCredentialProviderConfiguration);
        stripe("Stripe", PaymentCredentialProviderConfiguration);
        stripe_privy("StripePrivy", PaymentCredentialProviderConfiguration);
    }
    struct PaymentCredentialProviderConfiguration("PaymentCredentialProviderConfiguration", "aws-properties-bedrockagentcore-paymentconnector-paymentcredentialproviderconfiguration") {
        credential_provider_arn("CredentialProviderArn", String);
    }
    enum PaymentConnectorProvisionMode("PaymentConnectorProvisionMode", "aws-resource-bedrockagentcore-paymentconnector") {
        MANUAL("MANUAL");
        QUICK_CREATE("QUICK_CREATE");
    }
    enum PaymentConnectorType("PaymentConnectorType", "aws-resource-bedrockagentcore-paymentconnector") {
        AMAZON_PAY("AmazonPay");
        AWS_BILLING("AwsBilling");
        COINBASE_CDP("CoinbaseCDP");
        PAY_PAL("PayPal");
        STRIPE("Stripe");
        STRIPE_PRIVY("StripePrivy");
    }
}

formwork::__resource! {
    mod payment_credential_provider;
    type PaymentCredentialProvider("AWS::BedrockAgentCore::PaymentCredentialProvider", "aws-resource-bedrockagentcore-paymentcredentialprovider") {
        credential_provider_vendor("CredentialProviderVendor", String) [PaymentCredentialProviderVendorType];
        name("Name", String);
        provider_configuration_input("ProviderConfigurationInput", PaymentProviderConfigurationInput);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_time("CreatedTime", String);
        credential_provider_arn("CredentialProviderArn", String);
        last_updated_time("LastUpdatedTime", String);
        provider_configuration_output_amazon_pay_configuration_amazon_pay_region("ProviderConfigurationOutput.AmazonPayConfiguration.AmazonPayRegion", String);
        provider_configuration_output_amazon_pay_configuration_authorization_token_arn_secret_arn("ProviderConfigurationOutput.AmazonPayConfiguration.AuthorizationTokenArn.SecretArn", String);
        provider_configuration_output_amazon_pay_configuration_authorization_token_json_key("ProviderConfigurationOutput.AmazonPayConfiguration.AuthorizationTokenJsonKey", String);
        provider_configuration_output_amazon_pay_configuration_authorization_token_source("ProviderConfigurationOutput.AmazonPayConfiguration.AuthorizationTokenSource", String);
        provider_configuration_output_amazon_pay_configuration_environment("ProviderConfigurationOutput.AmazonPayConfiguration.Environment", String);
        provider_configuration_output_amazon_pay_configuration_merchant_id("ProviderConfigurationOutput.AmazonPayConfiguration.MerchantId", String);
        provider_configuration_output_amazon_pay_configuration_store_id("ProviderConfigurationOutput.AmazonPayConfiguration.StoreId", String);
        provider_configuration_output_coinbase_cdp_configuration_api_key_id("ProviderConfigurationOutput.CoinbaseCdpConfiguration.ApiKeyId", String);
        provider_configuration_output_coinbase_cdp_configuration_api_key_secret_arn_secret_arn("ProviderConfigurationOutput.CoinbaseCdpConfiguration.ApiKeySecretArn.SecretArn", String);
        provider_configuration_output_coinbase_cdp_configuration_api_key_secret_json_key("ProviderConfigurationOutput.CoinbaseCdpConfiguration.ApiKeySecretJsonKey", String);
        provider_configuration_output_coinbase_cdp_configuration_api_key_secret_source("ProviderConfigurationOutput.CoinbaseCdpConfiguration.ApiKeySecretSource", String);
        provider_configuration_output_coinbase_cdp_configuration_wallet_secret_arn_secret_arn("ProviderConfigurationOutput.CoinbaseCdpConfiguration.WalletSecretArn.SecretArn", String);
        provider_configuration_output_coinbase_cdp_configuration_wallet_secret_json_key("ProviderConfigurationOutput.CoinbaseCdpConfiguration.WalletSecretJsonKey", String);
        provider_configuration_output_coinbase_cdp_configuration_wallet_secret_source("ProviderConfigurationOutput.CoinbaseCdpConfiguration.WalletSecretSource", String);
        provider_configuration_output_pay_pal_configuration_client_id("ProviderConfigurationOutput.PayPalConfiguration.ClientId", String);
        provider_configuration_output_pay_pal_configuration_client_secret_arn_secret_arn("ProviderConfigurationOutput.PayPalConfiguration.ClientSecretArn.SecretArn", String);
        provider_configuration_output_pay_pal_configuration_client_secret_json_key("ProviderConfigurationOutput.PayPalConfiguration.ClientSecretJsonKey", String);
        provider_configuration_output_pay_pal_configuration_client_secret_source("ProviderConfigurationOutput.PayPalConfiguration.ClientSecretSource", String);
        provider_configuration_output_pay_pal_configuration_environment("ProviderConfigurationOutput.PayPalConfiguration.Environment", String);
        provider_configuration_output_stripe_configuration_publishable_key("ProviderConfigurationOutput.StripeConfiguration.PublishableKey", String);
        provider_configuration_output_stripe_configuration_restricted_key_arn_secret_arn("ProviderConfigurationOutput.StripeConfiguration.RestrictedKeyArn.SecretArn", String);
        provider_configuration_output_stripe_configuration_restricted_key_json_key("ProviderConfigurationOutput.StripeConfiguration.RestrictedKeyJsonKey", String);
        provider_configuration_output_stripe_configuration_restricted_key_source("ProviderConfigurationOutput.StripeConfiguration.RestrictedKeySource", String);
        provider_configuration_output_stripe_privy_configuration_app_id("ProviderConfigurationOutput.StripePrivyConfiguration.AppId", String);
        provider_configuration_output_stripe_privy_configuration_app_secret_arn_secret_arn("ProviderConfigurationOutput.StripePrivyConfiguration.AppSecretArn.SecretArn", String);
        provider_configuration_output_stripe_privy_configuration_app_secret_json_key("ProviderConfigurationOutput.StripePrivyConfiguration.AppSecretJsonKey", String);
        provider_configuration_output_stripe_privy_configuration_app_secret_source("ProviderConfigurationOutput.StripePrivyConfiguration.AppSecretSource", String);
        provider_configuration_output_stripe_privy_configuration_authorization_id("ProviderConfigurationOutput.StripePrivyConfiguration.AuthorizationId", String);
        provider_configuration_output_stripe_privy_configuration_authorization_private_key_arn_secret_arn("ProviderConfigurationOutput.StripePrivyConfiguration.AuthorizationPrivateKeyArn.SecretArn", String);
        provider_configuration_output_stripe_privy_configuration_authorization_private_key_json_key("ProviderConfigurationOutput.StripePrivyConfiguration.AuthorizationPrivateKeyJsonKey", String);
        provider_configuration_output_stripe_privy_configuration_authorization_private_key_source("ProviderConfigurationOutput.StripePrivyConfiguration.AuthorizationPrivateKeySource", String);
    }
    struct AmazonPayConfigurationInput("AmazonPayConfigurationInput", "aws-properties-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput") {
        amazon_pay_region("AmazonPayRegion", String) [AmazonPayRegionType];
        authorization_token("AuthorizationToken", String);
        authorization_token_config("AuthorizationTokenConfig", SecretReference);
        authorization_token_source("AuthorizationTokenSource", String) [SecretSourceType];
        environment("Environment", String) [AmazonPayEnvironmentType];
        merchant_id("MerchantId", String);
        store_id("StoreId", String);
    }
    struct CoinbaseCdpConfigurationInput("CoinbaseCdpConfigurationInput", "aws-properties-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput") {
        api_key_id("ApiKeyId", String);
        api_key_secret("ApiKeySecret", String);
        api_key_secret_config("ApiKeySecretConfig", SecretReference);
        api_key_secret_source("ApiKeySecretSource", String) [SecretSourceType];
        wallet_secret("WalletSecret", String);
        wallet_secret_config("WalletSecretConfig", SecretReference);
        wallet_secret_source("WalletSecretSource", String) [SecretSourceType];
    }
    struct PayPalConfigurationInput("PayPalConfigurationInput", "aws-properties-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        client_secret_config("ClientSecretConfig", SecretReference);
        client_secret_source("ClientSecretSource", String) [SecretSourceType];
        environment("Environment", String) [PayPalEnvironmentType];
    }
    struct PaymentProviderConfigurationInput("PaymentProviderConfigurationInput", "aws-properties-bedrockagentcore-paymentcredentialprovider-paymentproviderconfigurationinput") {
        amazon_pay_configuration("AmazonPayConfiguration", AmazonPayConfigurationInput);
        coinbase_cdp_configuration("CoinbaseCdpConfiguration", CoinbaseCdpConfigurationInput);
        pay_pal_configuration("PayPalConfiguration", PayPalConfigurationInput);
        stripe_configuration("StripeConfiguration", StripeConfigurationInput);
        stripe_privy_configuration("StripePrivyConfiguration", StripePrivyConfigurationInput);
    }
    struct SecretReference("SecretReference", "aws-properties-bedrockagentcore-paymentcredentialprovider-secretreference") {
        json_key("JsonKey", String);
        secret_id("SecretId", String);
    }
    struct StripeConfigurationInput("StripeConfigurationInput", "aws-properties-bedrockagentcore-paymentcredentialprovider-stripeconfigurationinput") {
        publishable_key("PublishableKey", String);
        restricted_key("RestrictedKey", String);
        restricted_key_config("RestrictedKeyConfig", SecretReference);
        restricted_key_source("RestrictedKeySource", String) [SecretSourceType];
    }
    struct StripePrivyConfigurationInput("StripePrivyConfigurationInput", "aws-properties-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput") {
        app_id("AppId", String);
        app_secret("AppSecret", String);
        app_secret_config("AppSecretConfig", SecretReference);
        app_secret_source("AppSecretSource", String) [SecretSourceType];
        authorization_id("AuthorizationId", String);
        authorization_private_key("AuthorizationPrivateKey", String);
        authorization_private_key_config("AuthorizationPrivateKeyConfig", SecretReference);
        authorization_private_key_source("AuthorizationPrivateKeySource", String) [SecretSourceType];
    }
    enum AmazonPayEnvironmentType("AmazonPayEnvironmentType", "aws-properties-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput") {
        LIVE("LIVE");
        SANDBOX("SANDBOX");
    }
    enum AmazonPayRegionType("AmazonPayRegionType", "aws-properties-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput") {
        EU("EU");
        JP("JP");
        NA("NA");
    }
    enum PayPalEnvironmentType("PayPalEnvironmentType", "aws-properties-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput") {
        LIVE("LIVE");
        SANDBOX("SANDBOX");
    }
    enum PaymentCredentialProviderVendorType("PaymentCredentialProviderVendorType", "aws-resource-bedrockagentcore-paymentcredentialprovider") {
        AMAZON_PAY("AmazonPay");
        COINBASE_CDP("CoinbaseCDP");
        PAY_PAL("PayPal");
        STRIPE("Stripe");
        STRIPE_PRIVY("StripePrivy");
    }
    enum SecretSourceType("SecretSourceType", "aws-properties-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput") {
        EXTERNAL("EXTERNAL");
        MANAGED("MANAGED");
    }
}

formwork::__resource! {
    mod payment_manager;
    type PaymentManager("AWS::BedrockAgentCore::PaymentManager", "aws-resource-bedrockagentcore-paymentmanager") {
        authorizer_configuration("AuthorizerConfiguration", AuthorizerConfiguration);
        authorizer_type("AuthorizerType", String) [AuthorizerType];
        description("Description", String);
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        last_updated_at("LastUpdatedAt", String);
        payment_manager_arn("PaymentManagerArn", String);
        payment_manager_id("PaymentManagerId", String);
        status("Status", String);
        workload_identity_details_workload_identity_arn("WorkloadIdentityDetails.WorkloadIdentityArn", String);
    }
    struct AuthorizerConfiguration("AuthorizerConfiguration", "aws-properties-bedrockagentcore-paymentmanager-authorizerconfiguration") {
        custom_jwt_authorizer("CustomJWTAuthorizer", CustomJwtAuthorizerConfiguration);
    }
    struct AuthorizingClaimMatchValueType("AuthorizingClaimMatchValueType", "aws-properties-bedrockagentcore-paymentmanager-authorizingclaimmatchvaluetype") {
        claim_match_operator("ClaimMatchOperator", String) [AuthorizingClaimMatchValueTypeClaimMatchOperator];
        claim_match_value("ClaimMatchValue", ClaimMatchValueType);
    }
    struct ClaimMatchValueType("ClaimMatchValueType", "aws-properties-bedrockagentcore-paymentmanager-claimmatchvaluetype") {
        match_value_string("MatchValueString", String);
        match_value_string_list("MatchValueStringList", Vec<String>);
    }
    struct CustomClaimValidationType("CustomClaimValidationType", "aws-properties-bedrockagentcore-paymentmanager-customclaimvalidationtype") {
        authorizing_claim_match_value("AuthorizingClaimMatchValue", AuthorizingClaimMatchValueType);
        inbound_token_claim_name("InboundTokenClaimName", String);
        inbound_token_claim_value_type("InboundTokenClaimValueType", String) [CustomClaimValidationTypeInboundTokenClaimValueType];
    }
    struct CustomJwtAuthorizerConfiguration("CustomJWTAuthorizerConfiguration", "aws-properties-bedrockagentcore-paymentmanager-customjwtauthorizerconfiguration") {
        allowed_audience("AllowedAudience", Vec<String>);
        allowed_clients("AllowedClients", Vec<String>);
        allowed_scopes("AllowedScopes", Vec<String>);
        custom_claims("CustomClaims", Vec<CustomClaimValidationType>);
        discovery_url("DiscoveryUrl", String);
    }
    enum AuthorizerType("AuthorizerType", "aws-resource-bedrockagentcore-paymentmanager") {
        AWS_IAM("AWS_IAM");
        CUSTOM_JWT("CUSTOM_JWT");
    }
    enum AuthorizingClaimMatchValueTypeClaimMatchOperator("AuthorizingClaimMatchValueTypeClaimMatchOperator", "aws-properties-bedrockagentcore-paymentmanager-authorizingclaimmatchvaluetype") {
        CONTAINS("CONTAINS");
        CONTAINS_ANY("CONTAINS_ANY");
        EQUALS("EQUALS");
    }
    enum CustomClaimValidationTypeInboundTokenClaimValueType("CustomClaimValidationTypeInboundTokenClaimValueType", "aws-properties-bedrockagentcore-paymentmanager-customclaimvalidationtype") {
        STRING("STRING");
        STRING_ARRAY("STRING_ARRAY");
    }
}

formwork::__resource! {
    mod policy;
    type Policy("AWS::BedrockAgentCore::Policy", "aws-resource-bedrockagentcore-policy") {
        definition("Definition", PolicyDefinition);
        description("Description", String);
        enforcement_mode("EnforcementMode", String) [EnforcementMode];
        name("Name", String);
        policy_engine_id("PolicyEngineId", String);
        validation_mode("ValidationMode", String) [PolicyValidationMode];
    }
    attributes {
        created_at("CreatedAt", String);
        policy_arn("PolicyArn", String);
        policy_id("PolicyId", String);
        status("Status", String);
        status_reasons("StatusReasons", Vec<String>);
        updated_at("UpdatedAt", String);
    }
    struct CedarPolicy("CedarPolicy", "aws-properties-bedrockagentcore-policy-cedarpolicy") {
        statement("Statement", String);
    }
    struct PolicyDefinition("PolicyDefinition", "aws-properties-bedrockagentcore-policy-policydefinition") {
        cedar("Cedar", CedarPolicy);
        policy("Policy", PolicyStatement);
    }
    struct PolicyStatement("PolicyStatement", "aws-properties-bedrockagentcore-policy-policystatement") {
        statement("Statement", String);
    }
    enum EnforcementMode("EnforcementMode", "aws-resource-bedrockagentcore-policy") {
        ACTIVE("ACTIVE");
        LOG_ONLY("LOG_ONLY");
    }
    enum PolicyValidationMode("PolicyValidationMode", "aws-resource-bedrockagentcore-policy") {
        FAIL_ON_ANY_FINDINGS("FAIL_ON_ANY_FINDINGS");
        IGNORE_ALL_FINDINGS("IGNORE_ALL_FINDINGS");
    }
}

formwork::__resource! {
    mod policy_engine;
    type PolicyEngine("AWS::BedrockAgentCore::PolicyEngine", "aws-resource-bedrockagentcore-policyengine") {
        description("Description", String);
        encryption_key_arn("EncryptionKeyArn", String);
        name("Name", String);
        policy_information_provider_configuration("PolicyInformationProviderConfiguration", Map<PolicyInformationProviderConfiguration>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        policy_engine_arn("PolicyEngineArn", String);
        policy_engine_id("PolicyEngineId", String);
        status("Status", String);
        status_reasons("StatusReasons", Vec<String>);
        updated_at("UpdatedAt", String);
    }
    struct ApiKeyCredentialProvider("ApiKeyCredentialProvider", "aws-properties-bedrockagentcore-policyengine-apikeycredentialprovider") {
        arn("Arn", String);
    }
    struct PolicyInformationProviderConfiguration("PolicyInformationProviderConfiguration", "aws-properties-bedrockagentcore-policyengine-policyinformationproviderconfiguration") {
        credential_provider("CredentialProvider", PolicyInformationProviderCredentialProvider);
        settings("Settings", Map<Json>);
        url("Url", String);
    }
    struct PolicyInformationProviderCredentialProvider("PolicyInformationProviderCredentialProvider", "aws-properties-bedrockagentcore-policyengine-policyinformationprovidercredentialprovider") {
        api_key("ApiKey", ApiKeyCredentialProvider);
        iam("Iam", Json);
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::BedrockAgentCore::ResourcePolicy", "aws-resource-bedrockagentcore-resourcepolicy") {
        policy("Policy", String);
        resource_arn("ResourceArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod runtime;
    type Runtime("AWS::BedrockAgentCore::Runtime", "aws-resource-bedrockagentcore-runtime") {
        agent_runtime_artifact("AgentRuntimeArtifact", AgentRuntimeArtifact);
        agent_runtime_name("AgentRuntimeName", String);
        authorizer_configuration("AuthorizerConfiguration", AuthorizerConfiguration);
        capacity_provider_configuration("CapacityProviderConfiguration", CapacityProviderConfiguration);
        cpu_configurations("CpuConfigurations", Vec<CpuConfiguration>);
        description("Description", String);
        environment_variables("EnvironmentVariables", Map<String>);
        filesystem_configurations("FilesystemConfigurations", Vec<FilesystemConfiguration>);
        hooks_configuration("HooksConfiguration", RuntimeHooksConfiguration);
        lifecycle_configuration("LifecycleConfiguration", LifecycleConfiguration);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        platform_version("PlatformVersion", String);
        protocol_configuration("ProtocolConfiguration", String) [ProtocolConfiguration];
        request_header_configuration("RequestHeaderConfiguration", RequestHeaderConfiguration);
        resource_configurations("ResourceConfigurations", Vec<ResourceConfiguration>);
        role_arn("RoleArn", String);
        tags("Tags", Map<String>);
        workload_identity_template_arn("WorkloadIdentityTemplateArn", String);
    }
    attributes {
        agent_runtime_arn("AgentRuntimeArn", String);
        agent_runtime_id("AgentRuntimeId", String);
        agent_runtime_version("AgentRuntimeVersion", String);
        created_at("CreatedAt", String);
        failure_reason("FailureReason", String);
        last_updated_at("LastUpdatedAt", String);
        status("Status", String);
        workload_identity_details_workload_identity_arn("WorkloadIdentityDetails.WorkloadIdentityArn", String);
    }
    struct AgentRuntimeArtifact("AgentRuntimeArtifact", "aws-properties-bedrockagentcore-runtime-agentruntimeartifact") {
        code_configuration("CodeConfiguration", CodeConfiguration);
        container_configuration("ContainerConfiguration", ContainerConfiguration);
    }
    struct AllowedWorkloadConfiguration("AllowedWorkloadConfiguration", "aws-properties-bedrockagentcore-runtime-allowedworkloadconfiguration") {
        hosting_environments("HostingEnvironments", Vec<HostingEnvironment>);
        workload_identities("WorkloadIdentities", Vec<String>);
    }
    struct AuthorizerConfiguration("AuthorizerConfiguration", "aws-properties-bedrockagentcore-runtime-authorizerconfiguration") {
        custom_jwt_authorizer("CustomJWTAuthorizer", CustomJwtAuthorizerConfiguration);
    }
    struct AuthorizingClaimMatchValueType("AuthorizingClaimMatchValueType", "aws-properties-bedrockagentcore-runtime-authorizingclaimmatchvaluetype") {
        claim_match_operator("ClaimMatchOperator", String) [ClaimMatchOperator];
        claim_match_value("ClaimMatchValue", ClaimMatchValueType);
    }
    struct BuildLifecycleHooks("BuildLifecycleHooks", "aws-properties-bedrockagentcore-runtime-buildlifecyclehooks") {
        warmup("Warmup", LifecycleHook);
    }
    struct CapacityProviderConfiguration("CapacityProviderConfiguration", "aws-properties-bedrockagentcore-runtime-capacityproviderconfiguration") {
        capacity_provider_arn("CapacityProviderArn", String);
        operating_system_configuration("OperatingSystemConfiguration", OperatingSystemConfiguration);
    }
    struct CapacityProviderVolumeConfiguration("CapacityProviderVolumeConfiguration", "aws-properties-bedrockagentcore-runtime-capacityprovidervolumeconfiguration") {
        mount_path("MountPath", String);
        volume_name("VolumeName", String);
    }
    struct CertificateConfiguration("CertificateConfiguration", "aws-properties-bedrockagentcore-runtime-certificateconfiguration") {
        s3("S3", S3CertificateConfiguration);
        secrets_manager("SecretsManager", SecretsManagerCertificateConfiguration);
    }
    struct ClaimMatchValueType("ClaimMatchValueType", "aws-properties-bedrockagentcore-runtime-claimmatchvaluetype") {
        match_value_string("MatchValueString", String);
        match_value_string_list("MatchValueStringList", Vec<String>);
    }
    struct Code("Code", "aws-properties-bedrockagentcore-runtime-code") {
        s3("S3", S3Location);
    }
    struct CodeConfiguration("CodeConfiguration", "aws-properties-bedrockagentcore-runtime-codeconfiguration") {
        code("Code", Code);
        entry_point("EntryPoint", Vec<String>);
        runtime("Runtime", String) [AgentManagedRuntimeType];
    }
    struct ContainerConfiguration("ContainerConfiguration", "aws-properties-bedrockagentcore-runtime-containerconfiguration") {
        container_uri("ContainerUri", String);
    }
    struct CpuConfiguration("CpuConfiguration", "aws-properties-bedrockagentcore-runtime-cpuconfiguration") {
        architecture("Architecture", String) [CpuArchitecture];
    }
    struct CustomClaimValidationType("CustomClaimValidationType", "aws-properties-bedrockagentcore-runtime-customclaimvalidationtype") {
        authorizing_claim_match_value("AuthorizingClaimMatchValue", AuthorizingClaimMatchValueType);
        inbound_token_claim_name("InboundTokenClaimName", String);
        inbound_token_claim_value_type("InboundTokenClaimValueType", String) [InboundTokenClaimValueType];
    }
    struct CustomJwtAuthorizerConfiguration("CustomJWTAuthorizerConfiguration", "aws-properties-bedrockagentcore-runtime-customjwtauthorizerconfiguration") {
        allowed_audience("AllowedAudience", Vec<String>);
        allowed_clients("AllowedClients", Vec<String>);
        allowed_scopes("AllowedScopes", Vec<String>);
        allowed_workload_configuration("AllowedWorkloadConfiguration", AllowedWorkloadConfiguration);
        certificate_configurations("CertificateConfigurations", Vec<CertificateConfiguration>);
        custom_claims("CustomClaims", Vec<CustomClaimValidationType>);
        discovery_url("DiscoveryUrl", String);
        private_endpoint("PrivateEndpoint", PrivateEndpoint);
        private_endpoint_overrides("PrivateEndpointOverrides", Vec<PrivateEndpointOverride>);
    }
    struct EfsAccessPointConfiguration("EfsAccessPointConfiguration", "aws-properties-bedrockagentcore-runtime-efsaccesspointconfiguration") {
        access_point_arn("AccessPointArn", String);
        mount_path("MountPath", String);
    }
    struct FilesystemConfiguration("FilesystemConfiguration", "aws-properties-bedrockagentcore-runtime-filesystemconfiguration") {
        capacity_provider_volume("CapacityProviderVolume", CapacityProviderVolumeConfiguration);
        efs_access_point("EfsAccessPoint", EfsAccessPointConfiguration);
        s3_bucket_mount("S3BucketMount", S3BucketMountConfiguration);
        s3_files_access_point("S3FilesAccessPoint", S3FilesAccessPointConfiguration);
        session_storage("SessionStorage", SessionStorageConfiguration);
    }
    struct HostingEnvironment("HostingEnvironment", "aws-properties-bedrockagentcore-runtime-hostingenvironment") {
        arn("Arn", String);
    }
    struct HttpPostLifecycleHookAction("HttpPostLifecycleHookAction", "aws-properties-bedrockagentcore-runtime-httppostlifecyclehookaction") {
        path("Path", String);
        port("Port", i64);
    }
    struct LifecycleConfiguration("LifecycleConfiguration", "aws-properties-bedrockagentcore-runtime-lifecycleconfiguration") {
        idle_runtime_session_timeout("IdleRuntimeSessionTimeout", i64);
        max_lifetime("MaxLifetime", i64);
    }
    struct LifecycleHook("LifecycleHook", "aws-properties-bedrockagentcore-runtime-lifecyclehook") {
        action("Action", LifecycleHookAction);
    }
    struct LifecycleHookAction("LifecycleHookAction", "aws-properties-bedrockagentcore-runtime-lifecyclehookaction") {
        http_post("HttpPost", HttpPostLifecycleHookAction);
    }
    struct LinuxOperatingSystemConfiguration("LinuxOperatingSystemConfiguration", "aws-properties-bedrockagentcore-runtime-linuxoperatingsystemconfiguration") {
        privilege_mode("PrivilegeMode", String) [PrivilegeMode];
    }
    struct ManagedVpcResource("ManagedVpcResource", "aws-properties-bedrockagentcore-runtime-managedvpcresource") {
        endpoint_ip_address_type("EndpointIpAddressType", String) [ManagedVpcResourceEndpointIpAddressType];
        routing_domain("RoutingDomain", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Map<String>);
        vpc_identifier("VpcIdentifier", String);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-bedrockagentcore-runtime-networkconfiguration") {
        network_mode("NetworkMode", String) [NetworkMode];
        network_mode_config("NetworkModeConfig", VpcConfig);
    }
    struct OperatingSystemConfiguration("OperatingSystemConfiguration", "aws-properties-bedrockagentcore-runtime-operatingsystemconfiguration") {
        linux("Linux", LinuxOperatingSystemConfiguration);
    }
    struct PrivateEndpoint("PrivateEndpoint", "aws-properties-bedrockagentcore-runtime-privateendpoint") {
        managed_vpc_resource("ManagedVpcResource", ManagedVpcResource);
        self_managed_lattice_resource("SelfManagedLatticeResource", SelfManagedLatticeResource);
    }
    struct PrivateEndpointOverride("PrivateEndpointOverride", "aws-properties-bedrockagentcore-runtime-privateendpointoverride") {
        domain("Domain", String);
        private_endpoint("PrivateEndpoint", PrivateEndpoint);
    }
    struct RequestHeaderConfiguration("RequestHeaderConfiguration", "aws-properties-bedrockagentcore-runtime-requestheaderconfiguration") {
        request_header_allowlist("RequestHeaderAllowlist", Vec<String>);
    }
    struct ResourceConfiguration("ResourceConfiguration", "aws-properties-bedrockagentcore-runtime-resourceconfiguration") {
        minimum_memory_in_mib("MinimumMemoryInMiB", i64);
    }
    struct RuntimeHooksConfiguration("RuntimeHooksConfiguration", "aws-properties-bedrockagentcore-runtime-runtimehooksconfiguration") {
        build("Build", BuildLifecycleHooks);
    }
    struct S3BucketMountConfiguration("S3BucketMountConfiguration", "aws-properties-bedrockagentcore-runtime-s3bucketmountconfiguration") {
        bucket("Bucket", String);
        mount_path("MountPath", String);
        prefix("Prefix", String);
        s3_bucket_owner("S3BucketOwner", String);
        s3_bucket_region("S3BucketRegion", String);
    }
    struct S3CertificateConfiguration("S3CertificateConfiguration", "aws-properties-bedrockagentcore-runtime-s3certificateconfiguration") {
        bucket_owner_account_id("BucketOwnerAccountId", String);
        uri("Uri", String);
    }
    struct S3FilesAccessPointConfiguration("S3FilesAccessPointConfiguration", "aws-properties-bedrockagentcore-runtime-s3filesaccesspointconfiguration") {
        access_point_arn("AccessPointArn", String);
        mount_path("MountPath", String);
    }
    struct S3Location("S3Location", "aws-properties-bedrockagentcore-runtime-s3location") {
        bucket("Bucket", String);
        prefix("Prefix", String);
        version_id("VersionId", String);
    }
    struct SecretsManagerCertificateConfiguration("SecretsManagerCertificateConfiguration", "aws-properties-bedrockagentcore-runtime-secretsmanagercertificateconfiguration") {
        secret_arn("SecretArn", String);
    }
    struct SelfManagedLatticeResource("SelfManagedLatticeResource", "aws-properties-bedrockagentcore-runtime-selfmanagedlatticeresource") {
        resource_configuration_identifier("ResourceConfigurationIdentifier", String);
    }
    struct SessionStorageConfiguration("SessionStorageConfiguration", "aws-properties-bedrockagentcore-runtime-sessionstorageconfiguration") {
        mount_path("MountPath", String);
    }
    struct VpcConfig("VpcConfig", "aws-properties-bedrockagentcore-runtime-vpcconfig") {
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum AgentManagedRuntimeType("AgentManagedRuntimeType", "aws-properties-bedrockagentcore-runtime-codeconfiguration") {
        NODE_22("NODE_22");
        PYTHON_3_10("PYTHON_3_10");
        PYTHON_3_11("PYTHON_3_11");
        PYTHON_3_12("PYTHON_3_12");
        PYTHON_3_13("PYTHON_3_13");
        PYTHON_3_14("PYTHON_3_14");
    }
    enum ClaimMatchOperator("ClaimMatchOperator", "aws-properties-bedrockagentcore-runtime-authorizingclaimmatchvaluetype") {
        CONTAINS("CONTAINS");
        CONTAINS_ANY("CONTAINS_ANY");
        EQUALS("EQUALS");
    }
    enum CpuArchitecture("CpuArchitecture", "aws-properties-bedrockagentcore-runtime-cpuconfiguration") {
        ARM64("ARM64");
        X86_64("X86_64");
    }
    enum InboundTokenClaimValueType("InboundTokenClaimValueType", "aws-properties-bedrockagentcore-runtime-customclaimvalidationtype") {
        STRING("STRING");
        STRING_ARRAY("STRING_ARRAY");
    }
    enum ManagedVpcResourceEndpointIpAddressType("ManagedVpcResourceEndpointIpAddressType", "aws-properties-bedrockagentcore-runtime-managedvpcresource") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum NetworkMode("NetworkMode", "aws-properties-bedrockagentcore-runtime-networkconfiguration") {
        PUBLIC("PUBLIC");
        VPC("VPC");
    }
    enum PrivilegeMode("PrivilegeMode", "aws-properties-bedrockagentcore-runtime-linuxoperatingsystemconfiguration") {
        PRIVILEGED("PRIVILEGED");
        STANDARD("STANDARD");
    }
    enum ProtocolConfiguration("ProtocolConfiguration", "aws-resource-bedrockagentcore-runtime") {
        A2A("A2A");
        AGUI("AGUI");
        HTTP("HTTP");
        MCP("MCP");
    }
}

formwork::__resource! {
    mod runtime_endpoint;
    type RuntimeEndpoint("AWS::BedrockAgentCore::RuntimeEndpoint", "aws-resource-bedrockagentcore-runtimeendpoint") {
        agent_runtime_id("AgentRuntimeId", String);
        agent_runtime_version("AgentRuntimeVersion", String);
        description("Description", String);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        agent_runtime_arn("AgentRuntimeArn", String);
        agent_runtime_endpoint_arn("AgentRuntimeEndpointArn", String);
        created_at("CreatedAt", String);
        failure_reason("FailureReason", String);
        id("Id", String);
        last_updated_at("LastUpdatedAt", String);
        live_version("LiveVersion", String);
        status("Status", String);
        target_version("TargetVersion", String);
    }
}

formwork::__resource! {
    mod workload_identity;
    type WorkloadIdentity("AWS::BedrockAgentCore::WorkloadIdentity", "aws-resource-bedrockagentcore-workloadidentity") {
        allowed_resource_oauth2_return_urls("AllowedResourceOauth2ReturnUrls", Vec<String>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_time("CreatedTime", f64);
        last_updated_time("LastUpdatedTime", f64);
        workload_identity_arn("WorkloadIdentityArn", String);
    }
}
