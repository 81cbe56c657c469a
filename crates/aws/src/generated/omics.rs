// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod annotation_store;
    type AnnotationStore("AWS::Omics::AnnotationStore", "aws-resource-omics-annotationstore") {
        description("Description", String);
        name("Name", String);
        reference("Reference", ReferenceItem);
        sse_config("SseConfig", SseConfig);
        store_format("StoreFormat", String) [StoreFormat];
        store_options("StoreOptions", StoreOptions);
        tags("Tags", Map<String>);
    }
    attributes {
        creation_time("CreationTime", String);
        id("Id", String);
        status("Status", String);
        status_message("StatusMessage", String);
        store_arn("StoreArn", String);
        store_size_bytes("StoreSizeBytes", f64);
        update_time("UpdateTime", String);
    }
    struct ReferenceItem("ReferenceItem", "aws-properties-omics-annotationstore-referenceitem") {
        reference_arn("ReferenceArn", String);
    }
    struct SseConfig("SseConfig", "aws-properties-omics-annotationstore-sseconfig") {
        key_arn("KeyArn", String);
        r#type("Type", String) [EncryptionType];
    }
    struct StoreOptions("StoreOptions", "aws-properties-omics-annotationstore-storeoptions") {
        tsv_store_options("TsvStoreOptions", TsvStoreOptions);
    }
    struct TsvStoreOptions("TsvStoreOptions", "aws-properties-omics-annotationstore-tsvstoreoptions") {
        annotation_type("AnnotationType", String) [AnnotationType];
        format_to_header("FormatToHeader", Map<String>);
        schema("Schema", Vec<Map<String>>) [SchemaValueType];
    }
    enum AnnotationType("AnnotationType", "aws-properties-omics-annotationstore-tsvstoreoptions") {
        CHR_POS("CHR_POS");
        CHR_POS_REF_ALT("CHR_POS_REF_ALT");
        CHR_START_END_ONE_BASE("CHR_START_END_ONE_BASE");
        CHR_START_END_REF_ALT_ONE_BASE("CHR_START_END_REF_ALT_ONE_BASE");
        CHR_START_END_REF_ALT_ZERO_BASE("CHR_START_END_REF_ALT_ZERO_BASE");
        CHR_START_END_ZERO_BASE("CHR_START_END_ZERO_BASE");
        GENERIC("GENERIC");
    }
    enum EncryptionType("EncryptionType", "aws-properties-omics-annotationstore-sseconfig") {
        KMS("KMS");
    }
    enum SchemaValueType("SchemaValueType", "aws-properties-omics-annotationstore-tsvstoreoptions") {
        BOOLEAN("BOOLEAN");
        DOUBLE("DOUBLE");
        FLOAT("FLOAT");
        INT("INT");
        LONG("LONG");
        STRING("STRING");
    }
    enum StoreFormat("StoreFormat", "aws-resource-omics-annotationstore") {
        GFF("GFF");
        TSV("TSV");
        VCF("VCF");
    }
}

formwork::__resource! {
    mod configuration;
    type Configuration("AWS::Omics::Configuration", "aws-resource-omics-configuration") {
        description("Description", String);
        name("Name", String);
        run_configurations("RunConfigurations", RunConfigurations);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        status("Status", String);
        uuid("Uuid", String);
    }
    struct RunConfigurations("RunConfigurations", "aws-properties-omics-configuration-runconfigurations") {
        vpc_config("VpcConfig", VpcConfig);
    }
    struct VpcConfig("VpcConfig", "aws-properties-omics-configuration-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_owner_account_id("VpcOwnerAccountId", String);
    }
}

formwork::__resource! {
    mod reference_store;
    type ReferenceStore("AWS::Omics::ReferenceStore", "aws-resource-omics-referencestore") {
        description("Description", String);
        name("Name", String);
        sse_config("SseConfig", SseConfig);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        reference_store_id("ReferenceStoreId", String);
    }
    struct SseConfig("SseConfig", "aws-properties-omics-referencestore-sseconfig") {
        key_arn("KeyArn", String);
        r#type("Type", String) [EncryptionType];
    }
    enum EncryptionType("EncryptionType", "aws-properties-omics-referencestore-sseconfig") {
        KMS("KMS");
    }
}

formwork::__resource! {
    mod run_cache;
    type RunCache("AWS::Omics::RunCache", "aws-resource-omics-runcache") {
        cache_behavior("CacheBehavior", String) [CacheBehavior];
        cache_bucket_owner_id("CacheBucketOwnerId", String);
        cache_s3_location("CacheS3Location", String);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        id("Id", String);
        status("Status", String);
    }
    enum CacheBehavior("CacheBehavior", "aws-resource-omics-runcache") {
        CACHE_ALWAYS("CACHE_ALWAYS");
        CACHE_ON_FAILURE("CACHE_ON_FAILURE");
    }
}

formwork::__resource! {
    mod run_group;
    type RunGroup("AWS::Omics::RunGroup", "aws-resource-omics-rungroup") {
        max_cpus("MaxCpus", f64);
        max_duration("MaxDuration", f64);
        max_gpus("MaxGpus", f64);
        max_runs("MaxRuns", f64);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod sequence_store;
    type SequenceStore("AWS::Omics::SequenceStore", "aws-resource-omics-sequencestore") {
        access_log_location("AccessLogLocation", String);
        description("Description", String);
        e_tag_algorithm_family("ETagAlgorithmFamily", String) [ETagAlgorithmFamily];
        fallback_location("FallbackLocation", String);
        name("Name", String);
        propagated_set_level_tags("PropagatedSetLevelTags", Vec<String>);
        s3_access_policy("S3AccessPolicy", Json);
        sse_config("SseConfig", SseConfig);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        s3_access_point_arn("S3AccessPointArn", String);
        s3_uri("S3Uri", String);
        sequence_store_id("SequenceStoreId", String);
        status("Status", String);
        status_message("StatusMessage", String);
        update_time("UpdateTime", String);
    }
    struct SseConfig("SseConfig", "aws-properties-omics-sequencestore-sseconfig") {
        key_arn("KeyArn", String);
        r#type("Type", String) [EncryptionType];
    }
    enum ETagAlgorithmFamily("ETagAlgorithmFamily", "aws-resource-omics-sequencestore") {
        MD5UP("MD5up");
        SHA256UP("SHA256up");
        SHA512UP("SHA512up");
    }
    enum EncryptionType("EncryptionType", "aws-properties-omics-sequencestore-sseconfig") {
        KMS("KMS");
    }
}

formwork::__resource! {
    mod variant_store;
    type VariantStore("AWS::Omics::VariantStore", "aws-resource-omics-variantstore") {
        description("Description", String);
        name("Name", String);
        reference("Reference", ReferenceItem);
        sse_config("SseConfig", SseConfig);
        tags("Tags", Map<String>);
    }
    attributes {
        creation_time("CreationTime", String);
        id("Id", String);
        status("Status", String);
        status_message("StatusMessage", String);
        store_arn("StoreArn", String);
        store_size_bytes("StoreSizeBytes", f64);
        update_time("UpdateTime", String);
    }
    struct ReferenceItem("ReferenceItem", "aws-properties-omics-variantstore-referenceitem") {
        reference_arn("ReferenceArn", String);
    }
    struct SseConfig("SseConfig", "aws-properties-omics-variantstore-sseconfig") {
        key_arn("KeyArn", String);
        r#type("Type", String) [EncryptionType];
    }
    enum EncryptionType("EncryptionType", "aws-properties-omics-variantstore-sseconfig") {
        KMS("KMS");
    }
}

formwork::__resource! {
    mod workflow;
    type Workflow("AWS::Omics::Workflow", "aws-resource-omics-workflow") {
        accelerators("Accelerators", String) [Accelerators];
        container_registry_map("ContainerRegistryMap", ContainerRegistryMap);
        container_registry_map_uri("ContainerRegistryMapUri", String);
        definition_repository("DefinitionRepository", DefinitionRepository);
        definition_uri("DefinitionUri", String);
        description("Description", String);
        engine("Engine", String) [WorkflowEngine];
        main("Main", String);
        name("Name", String);
        parameter_template("ParameterTemplate", Map<WorkflowParameter>);
        parameter_template_path("ParameterTemplatePath", String);
        readme_markdown("readmeMarkdown", String);
        readme_path("readmePath", String);
        readme_uri("readmeUri", String);
        storage_capacity("StorageCapacity", f64);
        storage_type("StorageType", String) [StorageType];
        tags("Tags", Map<String>);
        workflow_bucket_owner_id("WorkflowBucketOwnerId", String);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        id("Id", String);
        status("Status", String);
        r#type("Type", String);
        uuid("Uuid", String);
    }
    struct ContainerRegistryMap("ContainerRegistryMap", "aws-properties-omics-workflow-containerregistrymap") {
        image_mappings("ImageMappings", Vec<ImageMapping>);
        registry_mappings("RegistryMappings", Vec<RegistryMapping>);
    }
    struct DefinitionRepository("DefinitionRepository", "aws-properties-omics-workflow-definitionrepository") {
        connection_arn("connectionArn", String);
        exclude_file_patterns("excludeFilePatterns", Vec<String>);
        full_repository_id("fullRepositoryId", String);
        source_reference("sourceReference", SourceReference);
    }
    struct ImageMapping("ImageMapping", "aws-properties-omics-workflow-imagemapping") {
        destination_image("DestinationImage", String);
        source_image("SourceImage", String);
    }
    struct RegistryMapping("RegistryMapping", "aws-properties-omics-workflow-registrymapping") {
        ecr_account_id("EcrAccountId", String);
        ecr_repository_prefix("EcrRepositoryPrefix", String);
        upstream_registry_url("UpstreamRegistryUrl", String);
        upstream_repository_prefix("UpstreamRepositoryPrefix", String);
    }
    struct SourceReference("SourceReference", "aws-properties-omics-workflow-sourcereference") {
        r#type("type", String) [SourceReferencetype];
        value("value", String);
    }
    struct WorkflowParameter("WorkflowParameter", "aws-properties-omics-workflow-workflowparameter") {
        description("Description", String);
        optional("Optional", bool);
    }
    enum Accelerators("Accelerators", "aws-resource-omics-workflow") {
        GPU("GPU");
    }
    enum SourceReferencetype("SourceReferencetype", "aws-properties-omics-workflow-sourcereference") {
        BRANCH("BRANCH");
        COMMIT("COMMIT");
        TAG("TAG");
    }
    enum StorageType("StorageType", "aws-resource-omics-workflow") {
        DYNAMIC("DYNAMIC");
        STATIC("STATIC");
    }
    enum WorkflowEngine("WorkflowEngine", "aws-resource-omics-workflow") {
        CWL("CWL");
        NEXTFLOW("NEXTFLOW");
        WDL("WDL");
    }
}

formwork::__resource! {
    mod workflow_version;
    type WorkflowVersion("AWS::Omics::WorkflowVersion", "aws-resource-omics-workflowversion") {
        accelerators("Accelerators", String) [Accelerators];
        container_registry_map("ContainerRegistryMap", ContainerRegistryMap);
        container_registry_map_uri("ContainerRegistryMapUri", String);
        definition_repository("DefinitionRepository", DefinitionRepository);
        definition_uri("DefinitionUri", String);
        description("Description", String);
        engine("Engine", String) [WorkflowEngine];
        main("Main", String);
        parameter_template("ParameterTemplate", Map<WorkflowParameter>);
        parameter_template_path("ParameterTemplatePath", String);
        readme_markdown("readmeMarkdown", String);
        readme_path("readmePath", String);
        readme_uri("readmeUri", String);
        storage_capacity("StorageCapacity", f64);
        storage_type("StorageType", String) [StorageType];
        tags("Tags", Map<String>);
        version_name("VersionName", String);
        workflow_bucket_owner_id("WorkflowBucketOwnerId", String);
        workflow_id("WorkflowId", String);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        status("Status", String);
        r#type("Type", String);
        uuid("Uuid", String);
    }
    struct ContainerRegistryMap("ContainerRegistryMap", "aws-properties-omics-workflowversion-containerregistrymap") {
        image_mappings("ImageMappings", Vec<ImageMapping>);
        registry_mappings("RegistryMappings", Vec<RegistryMapping>);
    }
    struct DefinitionRepository("DefinitionRepository", "aws-properties-omics-workflowversion-definitionrepository") {
        connection_arn("connectionArn", String);
        exclude_file_patterns("excludeFilePatterns", Vec<String>);
        full_repository_id("fullRepositoryId", String);
        source_reference("sourceReference", SourceReference);
    }
    struct ImageMapping("ImageMapping", "aws-properties-omics-workflowversion-imagemapping") {
        destination_image("DestinationImage", String);
        source_image("SourceImage", String);
    }
    struct RegistryMapping("RegistryMapping", "aws-properties-omics-workflowversion-registrymapping") {
        ecr_account_id("EcrAccountId", String);
        ecr_repository_prefix("EcrRepositoryPrefix", String);
        upstream_registry_url("UpstreamRegistryUrl", String);
        upstream_repository_prefix("UpstreamRepositoryPrefix", String);
    }
    struct SourceReference("SourceReference", "aws-properties-omics-workflowversion-sourcereference") {
        r#type("type", String) [SourceReferencetype];
        value("value", String);
    }
    struct WorkflowParameter("WorkflowParameter", "aws-properties-omics-workflowversion-workflowparameter") {
        description("Description", String);
        optional("Optional", bool);
    }
    enum Accelerators("Accelerators", "aws-resource-omics-workflowversion") {
        GPU("GPU");
    }
    enum SourceReferencetype("SourceReferencetype", "aws-properties-omics-workflowversion-sourcereference") {
        BRANCH("BRANCH");
        COMMIT("COMMIT");
        TAG("TAG");
    }
    enum StorageType("StorageType", "aws-resource-omics-workflowversion") {
        DYNAMIC("DYNAMIC");
        STATIC("STATIC");
    }
    enum WorkflowEngine("WorkflowEngine", "aws-resource-omics-workflowversion") {
        CWL("CWL");
        NEXTFLOW("NEXTFLOW");
        WDL("WDL");
    }
}
