// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod parallel_data;
    type ParallelData("AWS::Translate::ParallelData", "aws-resource-translate-paralleldata") {
        description("Description", String);
        encryption_key("EncryptionKey", EncryptionKey);
        name("Name", String);
        parallel_data_config("ParallelDataConfig", ParallelDataConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        failed_record_count("FailedRecordCount", i64);
        imported_data_size("ImportedDataSize", i64);
        imported_record_count("ImportedRecordCount", i64);
        last_updated_at("LastUpdatedAt", String);
        skipped_record_count("SkippedRecordCount", i64);
        source_language_code("SourceLanguageCode", String);
        status("Status", String);
        target_language_codes("TargetLanguageCodes", Vec<String>);
    }
    struct EncryptionKey("EncryptionKey", "aws-properties-translate-paralleldata-encryptionkey") {
        id("Id", String);
        r#type("Type", String) [EncryptionKeyType];
    }
    struct ParallelDataConfig("ParallelDataConfig", "aws-properties-translate-paralleldata-paralleldataconfig") {
        format("Format", String) [ParallelDataConfigFormat];
        s3_uri("S3Uri", String);
    }
    enum EncryptionKeyType("EncryptionKeyType", "aws-properties-translate-paralleldata-encryptionkey") {
        KMS("KMS");
    }
    enum ParallelDataConfigFormat("ParallelDataConfigFormat", "aws-properties-translate-paralleldata-paralleldataconfig") {
        CSV("CSV");
        TMX("TMX");
        TSV("TSV");
    }
}

formwork::__resource! {
    mod terminology;
    type Terminology("AWS::Translate::Terminology", "aws-resource-translate-terminology") {
        description("Description", String);
        encryption_key("EncryptionKey", EncryptionKey);
        merge_strategy("MergeStrategy", String) [MergeStrategy];
        name("Name", String);
        tags("Tags", Vec<Tag>);
        terminology_data("TerminologyData", TerminologyData);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        directionality("Directionality", String);
        format("Format", String);
        last_updated_at("LastUpdatedAt", String);
        size_bytes("SizeBytes", i64);
        source_language_code("SourceLanguageCode", String);
        target_language_codes("TargetLanguageCodes", Vec<String>);
        term_count("TermCount", i64);
    }
    struct EncryptionKey("EncryptionKey", "aws-properties-translate-terminology-encryptionkey") {
        id("Id", String);
        r#type("Type", String) [EncryptionKeyType];
    }
    struct TerminologyData("TerminologyData", "aws-properties-translate-terminology-terminologydata") {
        directionality("Directionality", String) [TerminologyDataDirectionality];
        file("File", String);
        format("Format", String) [TerminologyDataFormat];
    }
    enum EncryptionKeyType("EncryptionKeyType", "aws-properties-translate-terminology-encryptionkey") {
        KMS("KMS");
    }
    enum MergeStrategy("MergeStrategy", "aws-resource-translate-terminology") {
        OVERWRITE("OVERWRITE");
    }
    enum TerminologyDataDirectionality("TerminologyDataDirectionality", "aws-properties-translate-terminology-terminologydata") {
        MULTI("MULTI");
        UNI("UNI");
    }
    enum TerminologyDataFormat("TerminologyDataFormat", "aws-properties-translate-terminology-terminologydata") {
        CSV("CSV");
        TMX("TMX");
        TSV("TSV");
    }
}
