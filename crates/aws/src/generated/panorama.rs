// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application_instance;
    type ApplicationInstance("AWS::Panorama::ApplicationInstance", "aws-resource-panorama-applicationinstance") {
        application_instance_id_to_replace("ApplicationInstanceIdToReplace", String);
        default_runtime_context_device("DefaultRuntimeContextDevice", String);
        description("Description", String);
        manifest_overrides_payload("ManifestOverridesPayload", ManifestOverridesPayload);
        manifest_payload("ManifestPayload", ManifestPayload);
        name("Name", String);
        runtime_role_arn("RuntimeRoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        application_instance_id("ApplicationInstanceId", String);
        arn("Arn", String);
        created_time("CreatedTime", i64);
        default_runtime_context_device_name("DefaultRuntimeContextDeviceName", String);
        health_status("HealthStatus", String);
        last_updated_time("LastUpdatedTime", i64);
        status("Status", String);
        status_description("StatusDescription", String);
    }
    struct ManifestOverridesPayload("ManifestOverridesPayload", "aws-properties-panorama-applicationinstance-manifestoverridespayload") {
        payload_data("PayloadData", String);
    }
    struct ManifestPayload("ManifestPayload", "aws-properties-panorama-applicationinstance-manifestpayload") {
        payload_data("PayloadData", String);
    }
}

formwork::__resource! {
    mod package;
    type Package("AWS::Panorama::Package", "aws-resource-panorama-package") {
        package_name("PackageName", String);
        storage_location("StorageLocation", StorageLocation);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", i64);
        package_id("PackageId", String);
        storage_location_binary_prefix_location("StorageLocation.BinaryPrefixLocation", String);
        storage_location_bucket("StorageLocation.Bucket", String);
        storage_location_generated_prefix_location("StorageLocation.GeneratedPrefixLocation", String);
        storage_location_manifest_prefix_location("StorageLocation.ManifestPrefixLocation", String);
        storage_location_repo_prefix_location("StorageLocation.RepoPrefixLocation", String);
    }
    struct StorageLocation("StorageLocation", "aws-properties-panorama-package-storagelocation") {
        binary_prefix_location("BinaryPrefixLocation", String);
        bucket("Bucket", String);
        generated_prefix_location("GeneratedPrefixLocation", String);
        manifest_prefix_location("ManifestPrefixLocation", String);
        repo_prefix_location("RepoPrefixLocation", String);
    }
}

formwork::__resource! {
    mod package_version;
    type PackageVersion("AWS::Panorama::PackageVersion", "aws-resource-panorama-packageversion") {
        mark_latest("MarkLatest", bool);
        owner_account("OwnerAccount", String);
        package_id("PackageId", String);
        package_version("PackageVersion", String);
        patch_version("PatchVersion", String);
        updated_latest_patch_version("UpdatedLatestPatchVersion", String);
    }
    attributes {
        is_latest_patch("IsLatestPatch", bool);
        package_arn("PackageArn", String);
        package_name("PackageName", String);
        registered_time("RegisteredTime", i64);
        status("Status", String);
        status_description("StatusDescription", String);
    }
}
