// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod space;
    type Space("AWS::OpenSearchMemory::Space", "aws-resource-opensearchmemory-space") {
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        event_expiry_days("EventExpiryDays", i64);
        extraction_model_id("ExtractionModelId", String);
        memory_expiry_days("MemoryExpiryDays", i64);
        memory_strategies("MemoryStrategies", Vec<MemoryStrategy>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        space_id("SpaceId", String);
        status("Status", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-opensearchmemory-space-encryptionconfiguration") {
        kms_key_arn("KmsKeyArn", String);
    }
    struct MemoryStrategy("MemoryStrategy", "aws-properties-opensearchmemory-space-memorystrategy") {
        configuration("Configuration", MemoryStrategyConfiguration);
        description("Description", String);
        name("Name", String);
        r#type("Type", String) [MemoryStrategyType];
    }
    struct MemoryStrategyConfiguration("MemoryStrategyConfiguration", "aws-properties-opensearchmemory-space-memorystrategyconfiguration") {
        consolidation_enabled("ConsolidationEnabled", bool);
        extract_every_n_messages("ExtractEveryNMessages", i64);
        extract_every_n_tokens("ExtractEveryNTokens", i64);
        extraction_prompt("ExtractionPrompt", String);
        extraction_seed_recent_n("ExtractionSeedRecentN", i64);
        extraction_seed_top_k("ExtractionSeedTopK", i64);
        idle_timeout_seconds("IdleTimeoutSeconds", i64);
    }
    enum MemoryStrategyType("MemoryStrategyType", "aws-properties-opensearchmemory-space-memorystrategy") {
        CUSTOM("CUSTOM");
        SEMANTIC("SEMANTIC");
        SUMMARY("SUMMARY");
    }
}
