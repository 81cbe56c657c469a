// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod public_premium_repository;
    type PublicPremiumRepository("AWS::ECR::PublicPremiumRepository", "aws-resource-ecr-publicpremiumrepository") {
        marketplace_products("MarketplaceProducts", Vec<String>);
        repository_catalog_data("RepositoryCatalogData", RepositoryCatalogData);
        repository_name("RepositoryName", String);
        repository_policy_text("RepositoryPolicyText", Json);
        state("State", String) [State];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        repository_uri("RepositoryUri", String);
    }
    struct RepositoryCatalogData("RepositoryCatalogData", "aws-properties-ecr-publicpremiumrepository-repositorycatalogdata") {
        about_text("AboutText", String);
        architectures("Architectures", Vec<String>);
        categories("Categories", Vec<String>) [Category];
        operating_systems("OperatingSystems", Vec<String>);
        repository_description("RepositoryDescription", String);
        usage_text("UsageText", String);
    }
    enum Category("Category", "aws-properties-ecr-publicpremiumrepository-repositorycatalogdata") {
        AI_ML("AI_ML");
        APPLICATION_RUNTIMES("APPLICATION_RUNTIMES");
        BASE_IMAGES("BASE_IMAGES");
        CI_CD_TOOLS("CI_CD_TOOLS");
        DATABASES("DATABASES");
        KUBERNETES_EXTENSIONS("KUBERNETES_EXTENSIONS");
        MONITORING("MONITORING");
        NETWORKING("NETWORKING");
        SECURITY("SECURITY");
        STREAMING("STREAMING");
        WEB_SERVERS("WEB_SERVERS");
    }
    enum State("State", "aws-resource-ecr-publicpremiumrepository") {
        AVAILABLE("AVAILABLE");
        DRAFT("DRAFT");
        HIDDEN("HIDDEN");
    }
}

formwork::__resource! {
    mod public_repository;
    type PublicRepository("AWS::ECR::PublicRepository", "aws-resource-ecr-publicrepository") {
        repository_catalog_data("RepositoryCatalogData", RepositoryCatalogData);
        repository_name("RepositoryName", String);
        repository_policy_text("RepositoryPolicyText", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        repository_uri("RepositoryUri", String);
    }
    struct RepositoryCatalogData("RepositoryCatalogData", "aws-properties-ecr-publicrepository-repositorycatalogdata") {
        about_text("AboutText", String);
        architectures("Architectures", Vec<String>);
        operating_systems("OperatingSystems", Vec<String>);
        repository_description("RepositoryDescription", String);
        usage_text("UsageText", String);
    }
}

formwork::__resource! {
    mod pull_through_cache_rule;
    type PullThroughCacheRule("AWS::ECR::PullThroughCacheRule", "aws-resource-ecr-pullthroughcacherule") {
        credential_arn("CredentialArn", String);
        custom_role_arn("CustomRoleArn", String);
        ecr_repository_prefix("EcrRepositoryPrefix", String);
        upstream_registry("UpstreamRegistry", String) [UpstreamRegistry];
        upstream_registry_url("UpstreamRegistryUrl", String);
        upstream_repository_prefix("UpstreamRepositoryPrefix", String);
        upstream_role_arn("UpstreamRoleArn", String);
    }
    attributes {
    }
    enum UpstreamRegistry("UpstreamRegistry", "aws-resource-ecr-pullthroughcacherule") {
        AZURE_CONTAINER_REGISTRY("azure-container-registry");
        CHAINGUARD("chainguard");
        DOCKER_HUB("docker-hub");
        ECR("ecr");
        ECR_PUBLIC("ecr-public");
        ECR_PUBLIC_PREMIUM("ecr-public-premium");
        GITHUB_CONTAINER_REGISTRY("github-container-registry");
        GITLAB_CONTAINER_REGISTRY("gitlab-container-registry");
        K8S("k8s");
        QUAY("quay");
    }
}

formwork::__resource! {
    mod pull_time_update_exclusion;
    type PullTimeUpdateExclusion("AWS::ECR::PullTimeUpdateExclusion", "aws-resource-ecr-pulltimeupdateexclusion") {
        principal_arn("PrincipalArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod registry_policy;
    type RegistryPolicy("AWS::ECR::RegistryPolicy", "aws-resource-ecr-registrypolicy") {
        policy_text("PolicyText", Json);
    }
    attributes {
        registry_id("RegistryId", String);
    }
}

formwork::__resource! {
    mod registry_scanning_configuration;
    type RegistryScanningConfiguration("AWS::ECR::RegistryScanningConfiguration", "aws-resource-ecr-registryscanningconfiguration") {
        rules("Rules", Vec<ScanningRule>);
        scan_type("ScanType", String) [ScanType];
    }
    attributes {
        registry_id("RegistryId", String);
    }
    struct RepositoryFilter("RepositoryFilter", "aws-properties-ecr-registryscanningconfiguration-repositoryfilter") {
        filter("Filter", String);
        filter_type("FilterType", String) [FilterType];
    }
    struct ScanningRule("ScanningRule", "aws-properties-ecr-registryscanningconfiguration-scanningrule") {
        repository_filters("RepositoryFilters", Vec<RepositoryFilter>);
        scan_frequency("ScanFrequency", String) [ScanFrequency];
    }
    enum FilterType("FilterType", "aws-properties-ecr-registryscanningconfiguration-repositoryfilter") {
        WILDCARD("WILDCARD");
    }
    enum ScanFrequency("ScanFrequency", "aws-properties-ecr-registryscanningconfiguration-scanningrule") {
        CONTINUOUS_SCAN("CONTINUOUS_SCAN");
        SCAN_ON_PUSH("SCAN_ON_PUSH");
    }
    enum ScanType("ScanType", "aws-resource-ecr-registryscanningconfiguration") {
        BASIC("BASIC");
        ENHANCED("ENHANCED");
    }
}

formwork::__resource! {
    mod replication_configuration;
    type ReplicationConfiguration("AWS::ECR::ReplicationConfiguration", "aws-resource-ecr-replicationconfiguration") {
        replication_configuration("ReplicationConfiguration", ReplicationConfiguration);
    }
    attributes {
        registry_id("RegistryId", String);
    }
    struct DeleteReplication("DeleteReplication", "aws-properties-ecr-replicationconfiguration-deletereplication") {
        enabled("Enabled", bool);
    }
    struct ReplicationConfiguration("ReplicationConfiguration", "aws-properties-ecr-replicationconfiguration-replicationconfiguration") {
        rules("Rules", Vec<ReplicationRule>);
    }
    struct ReplicationDestination("ReplicationDestination", "aws-properties-ecr-replicationconfiguration-replicationdestination") {
        region("Region", String);
        registry_id("RegistryId", String);
    }
    struct ReplicationRule("ReplicationRule", "aws-properties-ecr-replicationconfiguration-replicationrule") {
        delete_replication("DeleteReplication", DeleteReplication);
        destinations("Destinations", Vec<ReplicationDestination>);
        repository_filters("RepositoryFilters", Vec<RepositoryFilter>);
    }
    struct RepositoryFilter("RepositoryFilter", "aws-properties-ecr-replicationconfiguration-repositoryfilter") {
        filter("Filter", String);
        filter_type("FilterType", String) [FilterType];
    }
    enum FilterType("FilterType", "aws-properties-ecr-replicationconfiguration-repositoryfilter") {
        PREFIX_MATCH("PREFIX_MATCH");
    }
}

formwork::__resource! {
    mod repository;
    type Repository("AWS::ECR::Repository", "aws-resource-ecr-repository") {
        empty_on_delete("EmptyOnDelete", bool);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        image_scanning_configuration("ImageScanningConfiguration", ImageScanningConfiguration);
        image_tag_mutability("ImageTagMutability", String) [ImageTagMutability];
        image_tag_mutability_exclusion_filters("ImageTagMutabilityExclusionFilters", Vec<ImageTagMutabilityExclusionFilter>);
        lifecycle_policy("LifecyclePolicy", LifecyclePolicy);
        repository_name("RepositoryName", String);
        repository_policy_text("RepositoryPolicyText", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        repository_uri("RepositoryUri", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-ecr-repository-encryptionconfiguration") {
        encryption_type("EncryptionType", String) [EncryptionType];
        kms_key("KmsKey", String);
    }
    struct ImageScanningConfiguration("ImageScanningConfiguration", "aws-properties-ecr-repository-imagescanningconfiguration") {
        scan_on_push("ScanOnPush", bool);
    }
    struct ImageTagMutabilityExclusionFilter("ImageTagMutabilityExclusionFilter", "aws-properties-ecr-repository-imagetagmutabilityexclusionfilter") {
        image_tag_mutability_exclusion_filter_type("ImageTagMutabilityExclusionFilterType", String) [ImageTagMutabilityExclusionFilterType];
        image_tag_mutability_exclusion_filter_value("ImageTagMutabilityExclusionFilterValue", String);
    }
    struct LifecyclePolicy("LifecyclePolicy", "aws-properties-ecr-repository-lifecyclepolicy") {
        lifecycle_policy_text("LifecyclePolicyText", String);
        registry_id("RegistryId", String);
    }
    enum EncryptionType("EncryptionType", "aws-properties-ecr-repository-encryptionconfiguration") {
        AES256("AES256");
        KMS("KMS");
        KMS_DSSE("KMS_DSSE");
    }
    enum ImageTagMutability("ImageTagMutability", "aws-resource-ecr-repository") {
        IMMUTABLE("IMMUTABLE");
        IMMUTABLE_WITH_EXCLUSION("IMMUTABLE_WITH_EXCLUSION");
        MUTABLE("MUTABLE");
        MUTABLE_WITH_EXCLUSION("MUTABLE_WITH_EXCLUSION");
    }
    enum ImageTagMutabilityExclusionFilterType("ImageTagMutabilityExclusionFilterType", "aws-properties-ecr-repository-imagetagmutabilityexclusionfilter") {
        WILDCARD("WILDCARD");
    }
}

formwork::__resource! {
    mod repository_creation_template;
    type RepositoryCreationTemplate("AWS::ECR::RepositoryCreationTemplate", "aws-resource-ecr-repositorycreationtemplate") {
        applied_for("AppliedFor", Vec<String>) [AppliedForItem];
        custom_role_arn("CustomRoleArn", String);
        description("Description", String);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        image_tag_mutability("ImageTagMutability", String) [ImageTagMutability];
        image_tag_mutability_exclusion_filters("ImageTagMutabilityExclusionFilters", Vec<ImageTagMutabilityExclusionFilter>);
        lifecycle_policy("LifecyclePolicy", String);
        prefix("Prefix", String);
        repository_policy("RepositoryPolicy", String);
        resource_tags("ResourceTags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-ecr-repositorycreationtemplate-encryptionconfiguration") {
        encryption_type("EncryptionType", String) [EncryptionType];
        kms_key("KmsKey", String);
    }
    struct ImageTagMutabilityExclusionFilter("ImageTagMutabilityExclusionFilter", "aws-properties-ecr-repositorycreationtemplate-imagetagmutabilityexclusionfilter") {
        image_tag_mutability_exclusion_filter_type("ImageTagMutabilityExclusionFilterType", String) [ImageTagMutabilityExclusionFilterImageTagMutabilityExclusionFilterType];
        image_tag_mutability_exclusion_filter_value("ImageTagMutabilityExclusionFilterValue", String);
    }
    enum AppliedForItem("AppliedForItem", "aws-resource-ecr-repositorycreationtemplate") {
        CREATE_ON_PUSH("CREATE_ON_PUSH");
        PULL_THROUGH_CACHE("PULL_THROUGH_CACHE");
        REPLICATION("REPLICATION");
    }
    enum EncryptionType("EncryptionType", "aws-properties-ecr-repositorycreationtemplate-encryptionconfiguration") {
        AES256("AES256");
        KMS("KMS");
        KMS_DSSE("KMS_DSSE");
    }
    enum ImageTagMutability("ImageTagMutability", "aws-resource-ecr-repositorycreationtemplate") {
        IMMUTABLE("IMMUTABLE");
        IMMUTABLE_WITH_EXCLUSION("IMMUTABLE_WITH_EXCLUSION");
        MUTABLE("MUTABLE");
        MUTABLE_WITH_EXCLUSION("MUTABLE_WITH_EXCLUSION");
    }
    enum ImageTagMutabilityExclusionFilterImageTagMutabilityExclusionFilterType("ImageTagMutabilityExclusionFilterImageTagMutabilityExclusionFilterType", "aws-properties-ecr-repositorycreationtemplate-imagetagmutabilityexclusionfilter") {
        WILDCARD("WILDCARD");
    }
}

formwork::__resource! {
    mod signing_configuration;
    type SigningConfiguration("AWS::ECR::SigningConfiguration", "aws-resource-ecr-signingconfiguration") {
        rules("Rules", Vec<Rule>);
    }
    attributes {
        registry_id("RegistryId", String);
    }
    struct RepositoryFilter("RepositoryFilter", "aws-properties-ecr-signingconfiguration-repositoryfilter") {
        filter("Filter", String);
        filter_type("FilterType", String) [FilterType];
    }
    struct Rule("Rule", "aws-properties-ecr-signingconfiguration-rule") {
        repository_filters("RepositoryFilters", Vec<RepositoryFilter>);
        signing_profile_arn("SigningProfileArn", String);
    }
    enum FilterType("FilterType", "aws-properties-ecr-signingconfiguration-repositoryfilter") {
        WILDCARD_MATCH("WILDCARD_MATCH");
    }
}
