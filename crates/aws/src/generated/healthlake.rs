// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod data_transformation_profile;
    type DataTransformationProfile("AWS::HealthLake::DataTransformationProfile", "aws-resource-healthlake-datatransformationprofile") {
        kms_key_id("KmsKeyId", String);
        profile_description("ProfileDescription", String);
        profile_name("ProfileName", String);
        source("Source", Source);
        source_format("SourceFormat", String) [SourceFormat];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        profile_id("ProfileId", String);
        target_format("TargetFormat", String);
    }
    struct ExistingVersionedProfileSource("ExistingVersionedProfileSource", "aws-properties-healthlake-datatransformationprofile-existingversionedprofilesource") {
        profile_id("ProfileId", String);
        version("Version", i64);
    }
    struct ProfileMappingSource("ProfileMappingSource", "aws-properties-healthlake-datatransformationprofile-profilemappingsource") {
        profile_mapping("ProfileMapping", Map<String>);
    }
    struct Source("Source", "aws-properties-healthlake-datatransformationprofile-source") {
        existing_versioned_profile_id("ExistingVersionedProfileId", ExistingVersionedProfileSource);
        profile_mapping("ProfileMapping", ProfileMappingSource);
        starter_profile("StarterProfile", StarterProfileSource);
    }
    struct StarterProfileSource("StarterProfileSource", "aws-properties-healthlake-datatransformationprofile-starterprofilesource") {
        starter_profile_name("StarterProfileName", String);
    }
    enum SourceFormat("SourceFormat", "aws-resource-healthlake-datatransformationprofile") {
        CCDA("CCDA");
        CSV("CSV");
    }
}

formwork::__resource! {
    mod fhir_datastore;
    type FhirDatastore("AWS::HealthLake::FHIRDatastore", "aws-resource-healthlake-fhirdatastore") {
        analytics_configuration("AnalyticsConfiguration", AnalyticsConfiguration);
        datastore_name("DatastoreName", String);
        datastore_type_version("DatastoreTypeVersion", String) [DatastoreTypeVersion];
        identity_provider_configuration("IdentityProviderConfiguration", IdentityProviderConfiguration);
        nlp_configuration("NlpConfiguration", NlpConfiguration);
        preload_data_config("PreloadDataConfig", PreloadDataConfig);
        profile_configuration("ProfileConfiguration", ProfileConfiguration);
        sse_configuration("SseConfiguration", SseConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at_nanos("CreatedAt.Nanos", i64);
        created_at_seconds("CreatedAt.Seconds", String);
        datastore_arn("DatastoreArn", String);
        datastore_endpoint("DatastoreEndpoint", String);
        datastore_id("DatastoreId", String);
        datastore_status("DatastoreStatus", String);
    }
    struct AnalyticsConfiguration("AnalyticsConfiguration", "aws-properties-healthlake-fhirdatastore-analyticsconfiguration") {
        status("Status", String) [AnalyticsConfigurationStatus];
    }
    struct IdentityProviderConfiguration("IdentityProviderConfiguration", "aws-properties-healthlake-fhirdatastore-identityproviderconfiguration") {
        authorization_strategy("AuthorizationStrategy", String) [IdentityProviderConfigurationAuthorizationStrategy];
        fine_grained_authorization_enabled("FineGrainedAuthorizationEnabled", bool);
        idp_lambda_arn("IdpLambdaArn", String);
        metadata("Metadata", String);
    }
    struct KmsEncryptionConfig("KmsEncryptionConfig", "aws-properties-healthlake-fhirdatastore-kmsencryptionconfig") {
        cmk_type("CmkType", String) [KmsEncryptionConfigCmkType];
        kms_key_id("KmsKeyId", String);
    }
    struct NlpConfiguration("NlpConfiguration", "aws-properties-healthlake-fhirdatastore-nlpconfiguration") {
        status("Status", String) [NlpConfigurationStatus];
    }
    struct PreloadDataConfig("PreloadDataConfig", "aws-properties-healthlake-fhirdatastore-preloaddataconfig") {
        preload_data_type("PreloadDataType", String) [PreloadDataConfigPreloadDataType];
    }
    struct ProfileConfiguration("ProfileConfiguration", "aws-properties-healthlake-fhirdatastore-profileconfiguration") {
        default_profiles("DefaultProfiles", Vec<String>);
    }
    struct SseConfiguration("SseConfiguration", "aws-properties-healthlake-fhirdatastore-sseconfiguration") {
        kms_encryption_config("KmsEncryptionConfig", KmsEncryptionConfig);
    }
    enum AnalyticsConfigurationStatus("AnalyticsConfigurationStatus", "aws-properties-healthlake-fhirdatastore-analyticsconfiguration") {
        ENABLED("ENABLED");
        PAUSED("PAUSED");
    }
    enum DatastoreTypeVersion("DatastoreTypeVersion", "aws-resource-healthlake-fhirdatastore") {
        R4("R4");
    }
    enum IdentityProviderConfigurationAuthorizationStrategy("IdentityProviderConfigurationAuthorizationStrategy", "aws-properties-healthlake-fhirdatastore-identityproviderconfiguration") {
        AWS_AUTH("AWS_AUTH");
        SMART_ON_FHIR("SMART_ON_FHIR");
        SMART_ON_FHIR_V1("SMART_ON_FHIR_V1");
    }
    enum KmsEncryptionConfigCmkType("KmsEncryptionConfigCmkType", "aws-properties-healthlake-fhirdatastore-kmsencryptionconfig") {
        AWS_OWNED_KMS_KEY("AWS_OWNED_KMS_KEY");
        CUSTOMER_MANAGED_KMS_KEY("CUSTOMER_MANAGED_KMS_KEY");
    }
    enum NlpConfigurationStatus("NlpConfigurationStatus", "aws-properties-healthlake-fhirdatastore-nlpconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum PreloadDataConfigPreloadDataType("PreloadDataConfigPreloadDataType", "aws-properties-healthlake-fhirdatastore-preloaddataconfig") {
        SYNTHEA("SYNTHEA");
    }
}
