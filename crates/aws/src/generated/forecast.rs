// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod dataset;
    type Dataset("AWS::Forecast::Dataset", "aws-resource-forecast-dataset") {
        data_frequency("DataFrequency", String);
        dataset_name("DatasetName", String);
        dataset_type("DatasetType", String) [DatasetType];
        domain("Domain", String) [Domain];
        encryption_config("EncryptionConfig", EncryptionConfig);
        schema("Schema", Schema);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct AttributesProperty("Attributes", "aws-properties-forecast-dataset-attributes") {
        attribute_name("AttributeName", String);
        attribute_type("AttributeType", String) [AttributesAttributeType];
    }
    struct EncryptionConfig("EncryptionConfig", "aws-properties-forecast-dataset-encryptionconfig") {
        kms_key_arn("KmsKeyArn", String);
        role_arn("RoleArn", String);
    }
    struct Schema("Schema", "aws-properties-forecast-dataset-schema") {
        attributes("Attributes", Vec<AttributesProperty>);
    }
    enum AttributesAttributeType("AttributesAttributeType", "aws-properties-forecast-dataset-attributes") {
        FLOAT("float");
        GEOLOCATION("geolocation");
        INTEGER("integer");
        STRING("string");
        TIMESTAMP("timestamp");
    }
    enum DatasetType("DatasetType", "aws-resource-forecast-dataset") {
        ITEM_METADATA("ITEM_METADATA");
        RELATED_TIME_SERIES("RELATED_TIME_SERIES");
        TARGET_TIME_SERIES("TARGET_TIME_SERIES");
    }
    enum Domain("Domain", "aws-resource-forecast-dataset") {
        CUSTOM("CUSTOM");
        EC2_CAPACITY("EC2_CAPACITY");
        INVENTORY_PLANNING("INVENTORY_PLANNING");
        METRICS("METRICS");
        RETAIL("RETAIL");
        WEB_TRAFFIC("WEB_TRAFFIC");
        WORK_FORCE("WORK_FORCE");
    }
}

formwork::__resource! {
    mod dataset_group;
    type DatasetGroup("AWS::Forecast::DatasetGroup", "aws-resource-forecast-datasetgroup") {
        dataset_arns("DatasetArns", Vec<String>);
        dataset_group_name("DatasetGroupName", String);
        domain("Domain", String) [Domain];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        dataset_group_arn("DatasetGroupArn", String);
    }
    enum Domain("Domain", "aws-resource-forecast-datasetgroup") {
        CUSTOM("CUSTOM");
        EC2_CAPACITY("EC2_CAPACITY");
        INVENTORY_PLANNING("INVENTORY_PLANNING");
        METRICS("METRICS");
        RETAIL("RETAIL");
        WEB_TRAFFIC("WEB_TRAFFIC");
        WORK_FORCE("WORK_FORCE");
    }
}
