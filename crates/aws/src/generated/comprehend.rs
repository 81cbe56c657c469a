// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod document_classifier;
    type DocumentClassifier("AWS::Comprehend::DocumentClassifier", "aws-resource-comprehend-documentclassifier") {
        data_access_role_arn("DataAccessRoleArn", String);
        document_classifier_name("DocumentClassifierName", String);
        input_data_config("InputDataConfig", DocumentClassifierInputDataConfig);
        language_code("LanguageCode", String) [LanguageCode];
        mode("Mode", String) [Mode];
        model_kms_key_id("ModelKmsKeyId", String);
        model_policy("ModelPolicy", String);
        output_data_config("OutputDataConfig", DocumentClassifierOutputDataConfig);
        tags("Tags", Vec<Tag>);
        version_name("VersionName", String);
        volume_kms_key_id("VolumeKmsKeyId", String);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        arn("Arn", String);
    }
    struct AugmentedManifestsListItem("AugmentedManifestsListItem", "aws-properties-comprehend-documentclassifier-augmentedmanifestslistitem") {
        attribute_names("AttributeNames", Vec<String>);
        s3_uri("S3Uri", String);
        split("Split", String) [AugmentedManifestsListItemSplit];
    }
    struct DocumentClassifierDocuments("DocumentClassifierDocuments", "aws-properties-comprehend-documentclassifier-documentclassifierdocuments") {
        s3_uri("S3Uri", String);
        test_s3_uri("TestS3Uri", String);
    }
    struct DocumentClassifierInputDataConfig("DocumentClassifierInputDataConfig", "aws-properties-comprehend-documentclassifier-documentclassifierinputdataconfig") {
        augmented_manifests("AugmentedManifests", Vec<AugmentedManifestsListItem>);
        data_format("DataFormat", String) [DocumentClassifierInputDataConfigDataFormat];
        document_reader_config("DocumentReaderConfig", DocumentReaderConfig);
        document_type("DocumentType", String) [DocumentClassifierInputDataConfigDocumentType];
        documents("Documents", DocumentClassifierDocuments);
        label_delimiter("LabelDelimiter", String);
        s3_uri("S3Uri", String);
        test_s3_uri("TestS3Uri", String);
    }
    struct DocumentClassifierOutputDataConfig("DocumentClassifierOutputDataConfig", "aws-properties-comprehend-documentclassifier-documentclassifieroutputdataconfig") {
        kms_key_id("KmsKeyId", String);
        s3_uri("S3Uri", String);
    }
    struct DocumentReaderConfig("DocumentReaderConfig", "aws-properties-comprehend-documentclassifier-documentreaderconfig") {
        document_read_action("DocumentReadAction", String) [DocumentReaderConfigDocumentReadAction];
        document_read_mode("DocumentReadMode", String) [DocumentReaderConfigDocumentReadMode];
        feature_types("FeatureTypes", Vec<String>) [DocumentReaderConfigFeatureTypes];
    }
    struct VpcConfig("VpcConfig", "aws-properties-comprehend-documentclassifier-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum AugmentedManifestsListItemSplit("AugmentedManifestsListItemSplit", "aws-properties-comprehend-documentclassifier-augmentedmanifestslistitem") {
        TEST("TEST");
        TRAIN("TRAIN");
    }
    enum DocumentClassifierInputDataConfigDataFormat("DocumentClassifierInputDataConfigDataFormat", "aws-properties-comprehend-documentclassifier-documentclassifierinputdataconfig") {
        AUGMENTED_MANIFEST("AUGMENTED_MANIFEST");
        COMPREHEND_CSV("COMPREHEND_CSV");
    }
    enum DocumentClassifierInputDataConfigDocumentType("DocumentClassifierInputDataConfigDocumentType", "aws-properties-comprehend-documentclassifier-documentclassifierinputdataconfig") {
        PLAIN_TEXT_DOCUMENT("PLAIN_TEXT_DOCUMENT");
        SEMI_STRUCTURED_DOCUMENT("SEMI_STRUCTURED_DOCUMENT");
    }
    enum DocumentReaderConfigDocumentReadAction("DocumentReaderConfigDocumentReadAction", "aws-properties-comprehend-documentclassifier-documentreaderconfig") {
        TEXTRACT_ANALYZE_DOCUMENT("TEXTRACT_ANALYZE_DOCUMENT");
        TEXTRACT_DETECT_DOCUMENT_TEXT("TEXTRACT_DETECT_DOCUMENT_TEXT");
    }
    enum DocumentReaderConfigDocumentReadMode("DocumentReaderConfigDocumentReadMode", "aws-properties-comprehend-documentclassifier-documentreaderconfig") {
        FORCE_DOCUMENT_READ_ACTION("FORCE_DOCUMENT_READ_ACTION");
        SERVICE_DEFAULT("SERVICE_DEFAULT");
    }
    enum DocumentReaderConfigFeatureTypes("DocumentReaderConfigFeatureTypes", "aws-properties-comprehend-documentclassifier-documentreaderconfig") {
        FORMS("FORMS");
        TABLES("TABLES");
    }
    enum LanguageCode("LanguageCode", "aws-resource-comprehend-documentclassifier") {
        DE("de");
        EN("en");
        ES("es");
        FR("fr");
        IT("it");
        PT("pt");
    }
    enum Mode("Mode", "aws-resource-comprehend-documentclassifier") {
        MULTI_CLASS("MULTI_CLASS");
        MULTI_LABEL("MULTI_LABEL");
    }
}

formwork::__resource! {
    mod document_classifier_endpoint;
    type DocumentClassifierEndpoint("AWS::Comprehend::DocumentClassifierEndpoint", "aws-resource-comprehend-documentclassifierendpoint") {
        desired_inference_units("DesiredInferenceUnits", i64);
        endpoint_name("EndpointName", String);
        model_arn("ModelArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        current_inference_units("CurrentInferenceUnits", i64);
        last_modified_time("LastModifiedTime", String);
    }
}

formwork::__resource! {
    mod entity_recognizer;
    type EntityRecognizer("AWS::Comprehend::EntityRecognizer", "aws-resource-comprehend-entityrecognizer") {
        data_access_role_arn("DataAccessRoleArn", String);
        input_data_config("InputDataConfig", EntityRecognizerInputDataConfig);
        language_code("LanguageCode", String) [LanguageCode];
        model_kms_key_id("ModelKmsKeyId", String);
        model_policy("ModelPolicy", String);
        recognizer_name("RecognizerName", String);
        tags("Tags", Vec<Tag>);
        version_name("VersionName", String);
        volume_kms_key_id("VolumeKmsKeyId", String);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        arn("Arn", String);
    }
    struct AugmentedManifestsListItem("AugmentedManifestsListItem", "aws-properties-comprehend-entityrecognizer-augmentedmanifestslistitem") {
        annotation_data_s3_uri("AnnotationDataS3Uri", String);
        attribute_names("AttributeNames", Vec<String>);
        document_type("DocumentType", String) [AugmentedManifestsListItemDocumentType];
        s3_uri("S3Uri", String);
        source_documents_s3_uri("SourceDocumentsS3Uri", String);
        split("Split", String) [AugmentedManifestsListItemSplit];
    }
    struct EntityRecognizerAnnotations("EntityRecognizerAnnotations", "aws-properties-comprehend-entityrecognizer-entityrecognizerannotations") {
        s3_uri("S3Uri", String);
        test_s3_uri("TestS3Uri", String);
    }
    struct EntityRecognizerDocuments("EntityRecognizerDocuments", "aws-properties-comprehend-entityrecognizer-entityrecognizerdocuments") {
        input_format("InputFormat", String) [EntityRecognizerDocumentsInputFormat];
        s3_uri("S3Uri", String);
        test_s3_uri("TestS3Uri", String);
    }
    struct EntityRecognizerEntityList("EntityRecognizerEntityList", "aws-properties-comprehend-entityrecognizer-entityrecognizerentitylist") {
        s3_uri("S3Uri", String);
    }
    struct EntityRecognizerInputDataConfig("EntityRecognizerInputDataConfig", "aws-properties-comprehend-entityrecognizer-entityrecognizerinputdataconfig") {
        annotations("Annotations", EntityRecognizerAnnotations);
        augmented_manifests("AugmentedManifests", Vec<AugmentedManifestsListItem>);
        data_format("DataFormat", String) [EntityRecognizerInputDataConfigDataFormat];
        documents("Documents", EntityRecognizerDocuments);
        entity_list("EntityList", EntityRecognizerEntityList);
        entity_types("EntityTypes", Vec<EntityTypesListItem>);
    }
    struct EntityTypesListItem("EntityTypesListItem", "aws-properties-comprehend-entityrecognizer-entitytypeslistitem") {
        r#type("Type", String);
    }
    struct VpcConfig("VpcConfig", "aws-properties-comprehend-entityrecognizer-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum AugmentedManifestsListItemDocumentType("AugmentedManifestsListItemDocumentType", "aws-properties-comprehend-entityrecognizer-augmentedmanifestslistitem") {
        PLAIN_TEXT_DOCUMENT("PLAIN_TEXT_DOCUMENT");
        SEMI_STRUCTURED_DOCUMENT("SEMI_STRUCTURED_DOCUMENT");
    }
    enum AugmentedManifestsListItemSplit("AugmentedManifestsListItemSplit", "aws-properties-comprehend-entityrecognizer-augmentedmanifestslistitem") {
        TEST("TEST");
        TRAIN("TRAIN");
    }
    enum EntityRecognizerDocumentsInputFormat("EntityRecognizerDocumentsInputFormat", "aws-properties-comprehend-entityrecognizer-entityrecognizerdocuments") {
        ONE_DOC_PER_FILE("ONE_DOC_PER_FILE");
        ONE_DOC_PER_LINE("ONE_DOC_PER_LINE");
    }
    enum EntityRecognizerInputDataConfigDataFormat("EntityRecognizerInputDataConfigDataFormat", "aws-properties-comprehend-entityrecognizer-entityrecognizerinputdataconfig") {
        AUGMENTED_MANIFEST("AUGMENTED_MANIFEST");
        COMPREHEND_CSV("COMPREHEND_CSV");
    }
    enum LanguageCode("LanguageCode", "aws-resource-comprehend-entityrecognizer") {
        AR("ar");
        DE("de");
        EN("en");
        ES("es");
        FR("fr");
        HI("hi");
        IT("it");
        JA("ja");
        KO("ko");
        PT("pt");
        ZH("zh");
        ZH_TW("zh-TW");
    }
}

formwork::__resource! {
    mod entity_recognizer_endpoint;
    type EntityRecognizerEndpoint("AWS::Comprehend::EntityRecognizerEndpoint", "aws-resource-comprehend-entityrecognizerendpoint") {
        data_access_role_arn("DataAccessRoleArn", String);
        desired_inference_units("DesiredInferenceUnits", i64);
        endpoint_name("EndpointName", String);
        flywheel_arn("FlywheelArn", String);
        model_arn("ModelArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        current_inference_units("CurrentInferenceUnits", i64);
        endpoint_status("EndpointStatus", String);
        last_modified_time("LastModifiedTime", String);
    }
}

formwork::__resource! {
    mod flywheel;
    type Flywheel("AWS::Comprehend::Flywheel", "aws-resource-comprehend-flywheel") {
        active_model_arn("ActiveModelArn", String);
        data_access_role_arn("DataAccessRoleArn", String);
        data_lake_s3_uri("DataLakeS3Uri", String);
        data_security_config("DataSecurityConfig", DataSecurityConfig);
        flywheel_name("FlywheelName", String);
        model_type("ModelType", String) [ModelType];
        tags("Tags", Vec<Tag>);
        task_config("TaskConfig", TaskConfig);
    }
    attributes {
        arn("Arn", String);
    }
    struct DataSecurityConfig("DataSecurityConfig", "aws-properties-comprehend-flywheel-datasecurityconfig") {
        data_lake_kms_key_id("DataLakeKmsKeyId", String);
        model_kms_key_id("ModelKmsKeyId", String);
        volume_kms_key_id("VolumeKmsKeyId", String);
        vpc_config("VpcConfig", VpcConfig);
    }
    struct DocumentClassificationConfig("DocumentClassificationConfig", "aws-properties-comprehend-flywheel-documentclassificationconfig") {
        labels("Labels", Vec<String>);
        mode("Mode", String) [DocumentClassificationConfigMode];
    }
    struct EntityRecognitionConfig("EntityRecognitionConfig", "aws-properties-comprehend-flywheel-entityrecognitionconfig") {
        entity_types("EntityTypes", Vec<EntityTypesListItem>);
    }
    struct EntityTypesListItem("EntityTypesListItem", "aws-properties-comprehend-flywheel-entitytypeslistitem") {
        r#type("Type", String);
    }
    struct TaskConfig("TaskConfig", "aws-properties-comprehend-flywheel-taskconfig") {
        document_classification_config("DocumentClassificationConfig", DocumentClassificationConfig);
        entity_recognition_config("EntityRecognitionConfig", EntityRecognitionConfig);
        language_code("LanguageCode", String) [TaskConfigLanguageCode];
    }
    struct VpcConfig("VpcConfig", "aws-properties-comprehend-flywheel-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    enum DocumentClassificationConfigMode("DocumentClassificationConfigMode", "aws-properties-comprehend-flywheel-documentclassificationconfig") {
        MULTI_CLASS("MULTI_CLASS");
        MULTI_LABEL("MULTI_LABEL");
    }
    enum ModelType("ModelType", "aws-resource-comprehend-flywheel") {
        DOCUMENT_CLASSIFIER("DOCUMENT_CLASSIFIER");
        ENTITY_RECOGNIZER("ENTITY_RECOGNIZER");
    }
    enum TaskConfigLanguageCode("TaskConfigLanguageCode", "aws-properties-comprehend-flywheel-taskconfig") {
        DE("de");
        EN("en");
        ES("es");
        FR("fr");
        IT("it");
        PT("pt");
    }
}
