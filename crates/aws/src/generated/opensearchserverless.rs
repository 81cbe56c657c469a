// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_policy;
    type AccessPolicy("AWS::OpenSearchServerless::AccessPolicy", "aws-resource-opensearchserverless-accesspolicy") {
        description("Description", String);
        name("Name", String);
        policy("Policy", String);
        r#type("Type", String) [AccessPolicyType];
    }
    attributes {
    }
    enum AccessPolicyType("AccessPolicyType", "aws-resource-opensearchserverless-accesspolicy") {
        DATA("data");
    }
}

formwork::__resource! {
    mod collection;
    type Collection("AWS::OpenSearchServerless::Collection", "aws-resource-opensearchserverless-collection") {
        collection_group_name("CollectionGroupName", String);
        deletion_protection("DeletionProtection", String) [DeletionProtection];
        description("Description", String);
        encryption_config("EncryptionConfig", EncryptionConfig);
        name("Name", String);
        standby_replicas("StandbyReplicas", String) [StandbyReplicas];
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [CollectionType];
        vector_options("VectorOptions", VectorOptions);
    }
    attributes {
        arn("Arn", String);
        collection_endpoint("CollectionEndpoint", String);
        dashboard_endpoint("DashboardEndpoint", String);
        fips_endpoints_collection_endpoint("FipsEndpoints.CollectionEndpoint", String);
        fips_endpoints_dashboard_endpoint("FipsEndpoints.DashboardEndpoint", String);
        id("Id", String);
        kms_key_arn("KmsKeyArn", String);
    }
    struct EncryptionConfig("EncryptionConfig", "aws-properties-opensearchserverless-collection-encryptionconfig") {
        aws_owned_key("AWSOwnedKey", bool);
        kms_key_arn("KmsKeyArn", String);
    }
    struct VectorOptions("VectorOptions", "aws-properties-opensearchserverless-collection-vectoroptions") {
        serverless_vector_acceleration("ServerlessVectorAcceleration", String) [ServerlessVectorAcceleration];
    }
    enum CollectionType("CollectionType", "aws-resource-opensearchserverless-collection") {
        SEARCH("SEARCH");
        TIMESERIES("TIMESERIES");
        VECTORSEARCH("VECTORSEARCH");
    }
    enum DeletionProtection("DeletionProtection", "aws-resource-opensearchserverless-collection") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ServerlessVectorAcceleration("ServerlessVectorAcceleration", "aws-properties-opensearchserverless-collection-vectoroptions") {
        ALLOWED("ALLOWED");
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum StandbyReplicas("StandbyReplicas", "aws-resource-opensearchserverless-collection") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod collection_group;
    type CollectionGroup("AWS::OpenSearchServerless::CollectionGroup", "aws-resource-opensearchserverless-collectiongroup") {
        capacity_limits("CapacityLimits", CapacityLimits);
        description("Description", String);
        generation("Generation", String) [Generation];
        name("Name", String);
        standby_replicas("StandbyReplicas", String) [StandbyReplicas];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct CapacityLimits("CapacityLimits", "aws-properties-opensearchserverless-collectiongroup-capacitylimits") {
        max_indexing_capacity_in_ocu("MaxIndexingCapacityInOcu", f64);
        max_search_capacity_in_ocu("MaxSearchCapacityInOcu", f64);
        min_indexing_capacity_in_ocu("MinIndexingCapacityInOcu", f64);
        min_search_capacity_in_ocu("MinSearchCapacityInOcu", f64);
    }
    enum Generation("Generation", "aws-resource-opensearchserverless-collectiongroup") {
        CLASSIC("CLASSIC");
        NEXTGEN("NEXTGEN");
    }
    enum StandbyReplicas("StandbyReplicas", "aws-resource-opensearchserverless-collectiongroup") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod collection_index;
    type CollectionIndex("AWS::OpenSearchServerless::CollectionIndex", "aws-resource-opensearchserverless-collectionindex") {
        id("Id", String);
        index_name("IndexName", String);
        index_schema("IndexSchema", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod index;
    type Index("AWS::OpenSearchServerless::Index", "aws-resource-opensearchserverless-index") {
        collection_endpoint("CollectionEndpoint", String);
        index_name("IndexName", String);
        mappings("Mappings", Mappings);
        settings("Settings", IndexSettings);
    }
    attributes {
        uuid("Uuid", String);
    }
    struct Analysis("Analysis", "aws-properties-opensearchserverless-index-analysis") {
        analyzer("Analyzer", Map<Analyzer>);
    }
    struct Analyzer("Analyzer", "aws-properties-opensearchserverless-index-analyzer") {
        char_filter("CharFilter", Vec<String>);
        filter("Filter", Vec<String>);
        tokenizer("Tokenizer", String);
        r#type("Type", String);
    }
    struct Index("Index", "aws-properties-opensearchserverless-index-index") {
        knn("Knn", bool);
        knn_algo_param_ef_search("KnnAlgoParamEfSearch", i64);
        refresh_interval("RefreshInterval", String);
    }
    struct IndexSettings("IndexSettings", "aws-properties-opensearchserverless-index-indexsettings") {
        analysis("Analysis", Analysis);
        index("Index", Index);
    }
    struct Mappings("Mappings", "aws-properties-opensearchserverless-index-mappings") {
        properties("Properties", Map<PropertyMapping>);
    }
    struct Method("Method", "aws-properties-opensearchserverless-index-method") {
        engine("Engine", String) [MethodEngine];
        name("Name", String) [MethodName];
        parameters("Parameters", Parameters);
        space_type("SpaceType", String) [MethodSpaceType];
    }
    struct Parameters("Parameters", "aws-properties-opensearchserverless-index-parameters") {
        ef_construction("EfConstruction", i64);
        m("M", i64);
    }
    struct PropertyMapping("PropertyMapping", "aws-properties-opensearchserverless-index-propertymapping") {
        analyzer("Analyzer", String);
        compression_level("CompressionLevel", String) [PropertyMappingCompressionLevel];
        data_type("DataType", String) [PropertyMappingDataType];
        dimension("Dimension", i64);
        index("Index", bool);
        method("Method", Method);
        properties("Properties", Map<PropertyMapping>);
        space_type("SpaceType", String) [PropertyMappingSpaceType];
        r#type("Type", String) [PropertyMappingType];
        value("Value", String);
    }
    enum MethodEngine("MethodEngine", "aws-properties-opensearchserverless-index-method") {
        FAISS("faiss");
        LUCENE("lucene");
        NMSLIB("nmslib");
    }
    enum MethodName("MethodName", "aws-properties-opensearchserverless-index-method") {
        HNSW("hnsw");
        IVF("ivf");
    }
    enum MethodSpaceType("MethodSpaceType", "aws-properties-opensearchserverless-index-method") {
        COSINESIMIL("cosinesimil");
        HAMMING("hamming");
        INNERPRODUCT("innerproduct");
        L1("l1");
        L2("l2");
        LINF("linf");
    }
    enum PropertyMappingCompressionLevel("PropertyMappingCompressionLevel", "aws-properties-opensearchserverless-index-propertymapping") {
        _16X("16x");
        _1X("1x");
        _2X("2x");
        _32X("32x");
        _4X("4x");
        _8X("8x");
    }
    enum PropertyMappingDataType("PropertyMappingDataType", "aws-properties-opensearchserverless-index-propertymapping") {
        BYTE("byte");
        FLOAT("float");
    }
    enum PropertyMappingSpaceType("PropertyMappingSpaceType", "aws-properties-opensearchserverless-index-propertymapping") {
        COSINESIMIL("cosinesimil");
        HAMMING("hamming");
        INNERPRODUCT("innerproduct");
        L1("l1");
        L2("l2");
        LINF("linf");
    }
    enum PropertyMappingType("PropertyMappingType", "aws-properties-opensearchserverless-index-propertymapping") {
        INTEGER("integer");
        KEYWORD("keyword");
        KNN_VECTOR("knn_vector");
        TEXT("text");
    }
}

formwork::__resource! {
    mod lifecycle_policy;
    type LifecyclePolicy("AWS::OpenSearchServerless::LifecyclePolicy", "aws-resource-opensearchserverless-lifecyclepolicy") {
        description("Description", String);
        name("Name", String);
        policy("Policy", String);
        r#type("Type", String) [LifecyclePolicyType];
    }
    attributes {
    }
    enum LifecyclePolicyType("LifecyclePolicyType", "aws-resource-opensearchserverless-lifecyclepolicy") {
        RETENTION("retention");
    }
}

formwork::__resource! {
    mod security_config;
    type SecurityConfig("AWS::OpenSearchServerless::SecurityConfig", "aws-resource-opensearchserverless-securityconfig") {
        description("Description", String);
        iam_federation_options("IamFederationOptions", IamFederationConfigOptions);
        iam_identity_center_options("IamIdentityCenterOptions", IamIdentityCenterConfigOptions);
        name("Name", String);
        saml_options("SamlOptions", SamlConfigOptions);
        r#type("Type", String) [SecurityConfigType];
    }
    attributes {
        iam_identity_center_options_application_arn("IamIdentityCenterOptions.ApplicationArn", String);
        iam_identity_center_options_application_description("IamIdentityCenterOptions.ApplicationDescription", String);
        iam_identity_center_options_application_name("IamIdentityCenterOptions.ApplicationName", String);
        id("Id", String);
    }
    struct IamFederationConfigOptions("IamFederationConfigOptions", "aws-properties-opensearchserverless-securityconfig-iamfederationconfigoptions") {
        group_attribute("GroupAttribute", String);
        user_attribute("UserAttribute", String);
    }
    struct IamIdentityCenterConfigOptions("IamIdentityCenterConfigOptions", "aws-properties-opensearchserverless-securityconfig-iamidentitycenterconfigoptions") {
        application_arn("ApplicationArn", String);
        application_description("ApplicationDescription", String);
        application_name("ApplicationName", String);
        group_attribute("GroupAttribute", String);
        instance_arn("InstanceArn", String);
        user_attribute("UserAttribute", String);
    }
    struct SamlConfigOptions("SamlConfigOptions", "aws-properties-opensearchserverless-securityconfig-samlconfigoptions") {
        group_attribute("GroupAttribute", String);
        metadata("Metadata", String);
        open_search_serverless_entity_id("OpenSearchServerlessEntityId", String);
        session_timeout("SessionTimeout", i64);
        user_attribute("UserAttribute", String);
    }
    enum SecurityConfigType("SecurityConfigType", "aws-resource-opensearchserverless-securityconfig") {
        IAMFEDERATION("iamfederation");
        IAMIDENTITYCENTER("iamidentitycenter");
        SAML("saml");
    }
}

formwork::__resource! {
    mod security_policy;
    type SecurityPolicy("AWS::OpenSearchServerless::SecurityPolicy", "aws-resource-opensearchserverless-securitypolicy") {
        description("Description", String);
        name("Name", String);
        policy("Policy", String);
        r#type("Type", String) [SecurityPolicyType];
    }
    attributes {
    }
    enum SecurityPolicyType("SecurityPolicyType", "aws-resource-opensearchserverless-securitypolicy") {
        ENCRYPTION("encryption");
        NETWORK("network");
    }
}

formwork::__resource! {
    mod vpc_endpoint;
    type VpcEndpoint("AWS::OpenSearchServerless::VpcEndpoint", "aws-resource-opensearchserverless-vpcendpoint") {
        name("Name", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_id("VpcId", String);
    }
    attributes {
        id("Id", String);
    }
}
