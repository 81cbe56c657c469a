// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod canary;
    type Canary("AWS::Synthetics::Canary", "aws-resource-synthetics-canary") {
        artifact_config("ArtifactConfig", ArtifactConfig);
        artifact_s3_location("ArtifactS3Location", String);
        browser_configs("BrowserConfigs", Vec<BrowserConfig>);
        code("Code", Code);
        delete_lambda_resources_on_canary_deletion("DeleteLambdaResourcesOnCanaryDeletion", bool);
        dry_run_and_update("DryRunAndUpdate", bool);
        execution_role_arn("ExecutionRoleArn", String);
        failure_retention_period("FailureRetentionPeriod", i64);
        kms_key_arn("KmsKeyArn", String);
        name("Name", String);
        provisioned_resource_cleanup("ProvisionedResourceCleanup", String) [ProvisionedResourceCleanup];
        replicas("Replicas", Vec<Replica>);
        resources_to_replicate_tags("ResourcesToReplicateTags", Vec<String>) [ResourceToTag];
        run_config("RunConfig", RunConfig);
        runtime_version("RuntimeVersion", String);
        schedule("Schedule", Schedule);
        start_canary_after_creation("StartCanaryAfterCreation", bool);
        success_retention_period("SuccessRetentionPeriod", i64);
        tags("Tags", Vec<Tag>);
        visual_reference("VisualReference", VisualReference);
        visual_references("VisualReferences", Vec<VisualReference>);
        vpc_config("VPCConfig", VpcConfig);
    }
    attributes {
        code_source_location_arn("Code.SourceLocationArn", String);
        id("Id", String);
        state("State", String);
    }
    struct ArtifactConfig("ArtifactConfig", "aws-properties-synthetics-canary-artifactconfig") {
        s3_encryption("S3Encryption", S3Encryption);
    }
    struct BaseScreenshot("BaseScreenshot", "aws-properties-synthetics-canary-basescreenshot") {
        ignore_coordinates("IgnoreCoordinates", Vec<String>);
        screenshot_name("ScreenshotName", String);
    }
    struct BrowserConfig("BrowserConfig", "aws-properties-synthetics-canary-browserconfig") {
        browser_type("BrowserType", String) [BrowserType];
    }
    struct Code("Code", "aws-properties-synthetics-canary-code") {
        blueprint_types("BlueprintTypes", Vec<String>);
        dependencies("Dependencies", Vec<Dependency>);
        handler("Handler", String);
        s3_bucket("S3Bucket", String);
        s3_key("S3Key", String);
        s3_object_version("S3ObjectVersion", String);
        script("Script", String);
        source_location_arn("SourceLocationArn", String);
    }
    struct Dependency("Dependency", "aws-properties-synthetics-canary-dependency") {
        reference("Reference", String);
        r#type("Type", String) [DependencyType];
    }
    struct Replica("Replica", "aws-properties-synthetics-canary-replica") {
        canary_state("CanaryState", String);
        kms_key_arn("KmsKeyArn", String);
        last_modified("LastModified", f64);
        location("Location", String);
        replication_status("ReplicationStatus", ReplicaReplicationStatus);
        resources_to_replicate_tags("ResourcesToReplicateTags", Vec<String>) [ResourceToTag];
        tags("Tags", Vec<Tag>);
        vpc_config("VpcConfig", VpcConfig);
    }
    struct ReplicaReplicationStatus("ReplicaReplicationStatus", "aws-properties-synthetics-canary-replicareplicationstatus") {
        state("State", String);
    }
    struct RetryConfig("RetryConfig", "aws-properties-synthetics-canary-retryconfig") {
        max_retries("MaxRetries", i64);
    }
    struct RunConfig("RunConfig", "aws-properties-synthetics-canary-runconfig") {
        active_tracing("ActiveTracing", bool);
        environment_variables("EnvironmentVariables", Map<String>);
        ephemeral_storage("EphemeralStorage", i64);
        memory_in_mb("MemoryInMB", i64);
        timeout_in_seconds("TimeoutInSeconds", i64);
    }
    struct S3Encryption("S3Encryption", "aws-properties-synthetics-canary-s3encryption") {
        encryption_mode("EncryptionMode", String) [S3EncryptionEncryptionMode];
        kms_key_arn("KmsKeyArn", String);
    }
    struct Schedule("Schedule", "aws-properties-synthetics-canary-schedule") {
        duration_in_seconds("DurationInSeconds", String);
        expression("Expression", String);
        retry_config("RetryConfig", RetryConfig);
    }
    struct VpcConfig("VPCConfig", "aws-properties-synthetics-canary-vpcconfig") {
        ipv6_allowed_for_dual_stack("Ipv6AllowedForDualStack", bool);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_id("VpcId", String);
    }
    struct VisualReference("VisualReference", "aws-properties-synthetics-canary-visualreference") {
        base_canary_run_id("BaseCanaryRunId", String);
        base_screenshots("BaseScreenshots", Vec<BaseScreenshot>);
        browser_type("BrowserType", String) [BrowserType];
    }
    enum BrowserType("BrowserType", "aws-properties-synthetics-canary-browserconfig") {
        CHROME("CHROME");
        FIREFOX("FIREFOX");
    }
    enum DependencyType("DependencyType", "aws-properties-synthetics-canary-dependency") {
        LAMBDA_LAYER("LambdaLayer");
    }
    enum ProvisionedResourceCleanup("ProvisionedResourceCleanup", "aws-resource-synthetics-canary") {
        AUTOMATIC("AUTOMATIC");
        OFF("OFF");
    }
    enum ResourceToTag("ResourceToTag", "aws-resource-synthetics-canary") {
        LAMBDA_FUNCTION("lambda-function");
    }
    enum S3EncryptionEncryptionMode("S3EncryptionEncryptionMode", "aws-properties-synthetics-canary-s3encryption") {
        SSE_KMS("SSE_KMS");
        SSE_S3("SSE_S3");
    }
}

formwork::__resource! {
    mod group;
    type Group("AWS::Synthetics::Group", "aws-resource-synthetics-group") {
        name("Name", String);
        resource_arns("ResourceArns", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
}
