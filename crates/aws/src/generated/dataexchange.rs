// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod data_set;
    type DataSet("AWS::DataExchange::DataSet", "aws-resource-dataexchange-dataset") {
        asset_type("AssetType", String) [AssetType];
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        origin("Origin", String);
        updated_at("UpdatedAt", String);
    }
    enum AssetType("AssetType", "aws-resource-dataexchange-dataset") {
        API_GATEWAY_API("API_GATEWAY_API");
        LAKE_FORMATION_DATA_PERMISSION("LAKE_FORMATION_DATA_PERMISSION");
        REDSHIFT_DATA_SHARE("REDSHIFT_DATA_SHARE");
        S3_DATA_ACCESS("S3_DATA_ACCESS");
        S3_SNAPSHOT("S3_SNAPSHOT");
    }
}

formwork::__resource! {
    mod event_action;
    type EventAction("AWS::DataExchange::EventAction", "aws-resource-dataexchange-eventaction") {
        action("Action", Action);
        event("Event", Event);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        event_action_id("EventActionId", String);
        updated_at("UpdatedAt", String);
    }
    struct Action("Action", "aws-properties-dataexchange-eventaction-action") {
        export_revision_to_s3("ExportRevisionToS3", AutoExportRevisionToS3RequestDetails);
    }
    struct AutoExportRevisionDestinationEntry("AutoExportRevisionDestinationEntry", "aws-properties-dataexchange-eventaction-autoexportrevisiondestinationentry") {
        bucket("Bucket", String);
        key_pattern("KeyPattern", String);
    }
    struct AutoExportRevisionToS3RequestDetails("AutoExportRevisionToS3RequestDetails", "aws-properties-dataexchange-eventaction-autoexportrevisiontos3requestdetails") {
        encryption("Encryption", ExportServerSideEncryption);
        revision_destination("RevisionDestination", AutoExportRevisionDestinationEntry);
    }
    struct Event("Event", "aws-properties-dataexchange-eventaction-event") {
        revision_published("RevisionPublished", RevisionPublished);
    }
    struct ExportServerSideEncryption("ExportServerSideEncryption", "aws-properties-dataexchange-eventaction-exportserversideencryption") {
        kms_key_arn("KmsKeyArn", String);
        r#type("Type", String) [ExportServerSideEncryptionType];
    }
    struct RevisionPublished("RevisionPublished", "aws-properties-dataexchange-eventaction-revisionpublished") {
        data_set_id("DataSetId", String);
    }
    enum ExportServerSideEncryptionType("ExportServerSideEncryptionType", "aws-properties-dataexchange-eventaction-exportserversideencryption") {
        AES256("AES256");
        AWS_KMS("aws:kms");
    }
}
