// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod datastore;
    type Datastore("AWS::HealthImaging::Datastore", "aws-resource-healthimaging-datastore") {
        datastore_name("DatastoreName", String);
        kms_key_arn("KmsKeyArn", String);
        tags("Tags", Map<String>);
    }
    attributes {
        created_at("CreatedAt", String);
        datastore_arn("DatastoreArn", String);
        datastore_id("DatastoreId", String);
        datastore_status("DatastoreStatus", String);
        updated_at("UpdatedAt", String);
    }
}
