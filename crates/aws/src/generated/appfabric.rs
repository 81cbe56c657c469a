// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod app_authorization;
    type AppAuthorization("AWS::AppFabric::AppAuthorization", "aws-resource-appfabric-appauthorization") {
        app("App", String);
        app_bundle_identifier("AppBundleIdentifier", String);
        auth_type("AuthType", String) [AuthType];
        credential("Credential", Credential);
        tags("Tags", Vec<Tag>);
        tenant("Tenant", Tenant);
    }
    attributes {
        app_authorization_arn("AppAuthorizationArn", String);
        app_authorization_identifier("AppAuthorizationIdentifier", String);
        app_bundle_arn("AppBundleArn", String);
        created_at("CreatedAt", String);
        persona("Persona", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct ApiKeyCredential("ApiKeyCredential", "aws-properties-appfabric-appauthorization-apikeycredential") {
        api_key("ApiKey", String);
    }
    struct Credential("Credential", "aws-properties-appfabric-appauthorization-credential") {
        api_key_credential("ApiKeyCredential", ApiKeyCredential);
        oauth2_credential("Oauth2Credential", Oauth2Credential);
    }
    struct Oauth2Credential("Oauth2Credential", "aws-properties-appfabric-appauthorization-oauth2credential") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
    }
    struct Tenant("Tenant", "aws-properties-appfabric-appauthorization-tenant") {
        tenant_display_name("TenantDisplayName", String);
        tenant_identifier("TenantIdentifier", String);
    }
    enum AuthType("AuthType", "aws-resource-appfabric-appauthorization") {
        API_KEY("apiKey");
        OAUTH2("oauth2");
    }
}

formwork::__resource! {
    mod app_bundle;
    type AppBundle("AWS::AppFabric::AppBundle", "aws-resource-appfabric-appbundle") {
        customer_managed_key_identifier("CustomerManagedKeyIdentifier", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod ingestion;
    type Ingestion("AWS::AppFabric::Ingestion", "aws-resource-appfabric-ingestion") {
        app("App", String);
        app_bundle_arn("AppBundleArn", String);
        ingestion_type("IngestionType", String) [IngestionType];
        tags("Tags", Vec<Tag>);
        tenant_id("TenantId", String);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        state("State", String);
        updated_at("UpdatedAt", String);
    }
    enum IngestionType("IngestionType", "aws-resource-appfabric-ingestion") {
        AUDIT_LOG("auditLog");
    }
}

formwork::__resource! {
    mod ingestion_destination;
    type IngestionDestination("AWS::AppFabric::IngestionDestination", "aws-resource-appfabric-ingestiondestination") {
        app_bundle_arn("AppBundleArn", String);
        destination_configuration("DestinationConfiguration", DestinationConfiguration);
        ingestion_arn("IngestionArn", String);
        processing_configuration("ProcessingConfiguration", ProcessingConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct AuditLogDestinationConfiguration("AuditLogDestinationConfiguration", "aws-properties-appfabric-ingestiondestination-auditlogdestinationconfiguration") {
        destination("Destination", Destination);
    }
    struct AuditLogProcessingConfiguration("AuditLogProcessingConfiguration", "aws-properties-appfabric-ingestiondestination-auditlogprocessingconfiguration") {
        format("Format", String) [AuditLogProcessingConfigurationFormat];
        schema("Schema", String) [AuditLogProcessingConfigurationSchema];
    }
    struct Destination("Destination", "aws-properties-appfabric-ingestiondestination-destination") {
        firehose_stream("FirehoseStream", FirehoseStream);
        s3_bucket("S3Bucket", S3Bucket);
    }
    struct DestinationConfiguration("DestinationConfiguration", "aws-properties-appfabric-ingestiondestination-destinationconfiguration") {
        audit_log("AuditLog", AuditLogDestinationConfiguration);
    }
    struct FirehoseStream("FirehoseStream", "aws-properties-appfabric-ingestiondestination-firehosestream") {
        stream_name("StreamName", String);
    }
    struct ProcessingConfiguration("ProcessingConfiguration", "aws-properties-appfabric-ingestiondestination-processingconfiguration") {
        audit_log("AuditLog", AuditLogProcessingConfiguration);
    }
    struct S3Bucket("S3Bucket", "aws-properties-appfabric-ingestiondestination-s3bucket") {
        bucket_name("BucketName", String);
        prefix("Prefix", String);
    }
    enum AuditLogProcessingConfigurationFormat("AuditLogProcessingConfigurationFormat", "aws-properties-appfabric-ingestiondestination-auditlogprocessingconfiguration") {
        JSON("json");
        PARQUET("parquet");
    }
    enum AuditLogProcessingConfigurationSchema("AuditLogProcessingConfigurationSchema", "aws-properties-appfabric-ingestiondestination-auditlogprocessingconfiguration") {
        OCSF("ocsf");
        RAW("raw");
    }
}
