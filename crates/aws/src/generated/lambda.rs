// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod alias;
    type Alias("AWS::Lambda::Alias", "aws-resource-lambda-alias") {
        description("Description", String);
        function_name("FunctionName", String);
        function_version("FunctionVersion", String);
        name("Name", String);
        provisioned_concurrency_config("ProvisionedConcurrencyConfig", ProvisionedConcurrencyConfiguration);
        routing_config("RoutingConfig", AliasRoutingConfiguration);
    }
    attributes {
        alias_arn("AliasArn", String);
    }
    struct AliasRoutingConfiguration("AliasRoutingConfiguration", "aws-properties-lambda-alias-aliasroutingconfiguration") {
        additional_version_weights("AdditionalVersionWeights", Vec<VersionWeight>);
    }
    struct ProvisionedConcurrencyConfiguration("ProvisionedConcurrencyConfiguration", "aws-properties-lambda-alias-provisionedconcurrencyconfiguration") {
        provisioned_concurrent_executions("ProvisionedConcurrentExecutions", i64);
    }
    struct VersionWeight("VersionWeight", "aws-properties-lambda-alias-versionweight") {
        function_version("FunctionVersion", String);
        function_weight("FunctionWeight", f64);
    }
}

formwork::__resource! {
    mod capacity_provider;
    type CapacityProvider("AWS::Lambda::CapacityProvider", "aws-resource-lambda-capacityprovider") {
        capacity_provider_name("CapacityProviderName", String);
        capacity_provider_scaling_config("CapacityProviderScalingConfig", CapacityProviderScalingConfig);
        instance_requirements("InstanceRequirements", InstanceRequirements);
        kms_key_arn("KmsKeyArn", String);
        permissions_config("PermissionsConfig", CapacityProviderPermissionsConfig);
        propagate_tags("PropagateTags", PropagateTagsConfig);
        tags("Tags", Vec<Tag>);
        telemetry_config("TelemetryConfig", CapacityProviderTelemetryConfig);
        vpc_config("VpcConfig", CapacityProviderVpcConfig);
    }
    attributes {
        arn("Arn", String);
        state("State", String);
    }
    struct CapacityProviderLoggingConfig("CapacityProviderLoggingConfig", "aws-properties-lambda-capacityprovider-capacityproviderloggingconfig") {
        log_group("LogGroup", String);
        system_log_level("SystemLogLevel", String) [CapacityProviderLoggingConfigSystemLogLevel];
    }
    struct CapacityProviderPermissionsConfig("CapacityProviderPermissionsConfig", "aws-properties-lambda-capacityprovider-capacityproviderpermissionsconfig") {
        capacity_provider_operator_role_arn("CapacityProviderOperatorRoleArn", String);
    }
    struct CapacityProviderScalingConfig("CapacityProviderScalingConfig", "aws-properties-lambda-capacityprovider-capacityproviderscalingconfig") {
        max_v_cpu_count("MaxVCpuCount", i64);
        scaling_mode("ScalingMode", String) [CapacityProviderScalingMode];
        scaling_policies("ScalingPolicies", Vec<TargetTrackingScalingPolicy>);
    }
    struct CapacityProviderTelemetryConfig("CapacityProviderTelemetryConfig", "aws-properties-lambda-capacityprovider-capacityprovidertelemetryconfig") {
        logging_config("LoggingConfig", CapacityProviderLoggingConfig);
    }
    struct CapacityProviderVpcConfig("CapacityProviderVpcConfig", "aws-properties-lambda-capacityprovider-capacityprovidervpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct InstanceRequirements("InstanceRequirements", "aws-properties-lambda-capacityprovider-instancerequirements") {
        allowed_instance_types("AllowedInstanceTypes", Vec<String>);
        architectures("Architectures", Vec<String>) [Architecture];
        excluded_instance_types("ExcludedInstanceTypes", Vec<String>);
    }
    struct PropagateTagsConfig("PropagateTagsConfig", "aws-properties-lambda-capacityprovider-propagatetagsconfig") {
        explicit_tags("ExplicitTags", Vec<Tag>);
        mode("Mode", String) [PropagateTagsMode];
    }
    struct TargetTrackingScalingPolicy("TargetTrackingScalingPolicy", "aws-properties-lambda-capacityprovider-targettrackingscalingpolicy") {
        predefined_metric_type("PredefinedMetricType", String) [CapacityProviderPredefinedMetricType];
        target_value("TargetValue", f64);
    }
    enum Architecture("Architecture", "aws-properties-lambda-capacityprovider-instancerequirements") {
        ARM64("arm64");
        X86_64("x86_64");
    }
    enum CapacityProviderLoggingConfigSystemLogLevel("CapacityProviderLoggingConfigSystemLogLevel", "aws-properties-lambda-capacityprovider-capacityproviderloggingconfig") {
        DEBUG("DEBUG");
        INFO("INFO");
        WARN("WARN");
    }
    enum CapacityProviderPredefinedMetricType("CapacityProviderPredefinedMetricType", "aws-properties-lambda-capacityprovider-targettrackingscalingpolicy") {
        LAMBDA_CAPACITY_PROVIDER_AVERAGE_CPU_UTILIZATION("LambdaCapacityProviderAverageCPUUtilization");
        LAMBDA_CAPACITY_PROVIDER_AVERAGE_GPU_UTILIZATION("LambdaCapacityProviderAverageGPUUtilization");
    }
    enum CapacityProviderScalingMode("CapacityProviderScalingMode", "aws-properties-lambda-capacityprovider-capacityproviderscalingconfig") {
        AUTO("Auto");
        MANUAL("Manual");
    }
    enum PropagateTagsMode("PropagateTagsMode", "aws-properties-lambda-capacityprovider-propagatetagsconfig") {
        EXPLICIT("Explicit");
        NONE("None");
    }
}

formwork::__resource! {
    mod code_signing_config;
    type CodeSigningConfig("AWS::Lambda::CodeSigningConfig", "aws-resource-lambda-codesigningconfig") {
        allowed_publishers("AllowedPublishers", AllowedPublishers);
        code_signing_policies("CodeSigningPolicies", CodeSigningPolicies);
        description("Description", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        code_signing_config_arn("CodeSigningConfigArn", String);
        code_signing_config_id("CodeSigningConfigId", String);
    }
    struct AllowedPublishers("AllowedPublishers", "aws-properties-lambda-codesigningconfig-allowedpublishers") {
        signing_profile_version_arns("SigningProfileVersionArns", Vec<String>);
    }
    struct CodeSigningPolicies("CodeSigningPolicies", "aws-properties-lambda-codesigningconfig-codesigningpolicies") {
        untrusted_artifact_on_deployment("UntrustedArtifactOnDeployment", String) [CodeSigningPoliciesUntrustedArtifactOnDeployment];
    }
    enum CodeSigningPoliciesUntrustedArtifactOnDeployment("CodeSigningPoliciesUntrustedArtifactOnDeployment", "aws-properties-lambda-codesigningconfig-codesigningpolicies") {
        ENFORCE("Enforce");
        WARN("Warn");
    }
}

formwork::__resource! {
    mod event_invoke_config;
    type EventInvokeConfig("AWS::Lambda::EventInvokeConfig", "aws-resource-lambda-eventinvokeconfig") {
        destination_config("DestinationConfig", DestinationConfig);
        function_name("FunctionName", String);
        maximum_event_age_in_seconds("MaximumEventAgeInSeconds", i64);
        maximum_retry_attempts("MaximumRetryAttempts", i64);
        qualifier("Qualifier", String);
    }
    attributes {
    }
    struct DestinationConfig("DestinationConfig", "aws-properties-lambda-eventinvokeconfig-destinationconfig") {
        on_failure("OnFailure", OnFailure);
        on_success("OnSuccess", OnSuccess);
    }
    struct OnFailure("OnFailure", "aws-properties-lambda-eventinvokeconfig-onfailure") {
        destination("Destination", String);
    }
    struct OnSuccess("OnSuccess", "aws-properties-lambda-eventinvokeconfig-onsuccess") {
        destination("Destination", String);
    }
}

formwork::__resource! {
    mod event_source_mapping;
    type EventSourceMapping("AWS::Lambda::EventSourceMapping", "aws-resource-lambda-eventsourcemapping") {
        amazon_managed_kafka_event_source_config("AmazonManagedKafkaEventSourceConfig", AmazonManagedKafkaEventSourceConfig);
        batch_size("BatchSize", i64);
        bisect_batch_on_function_error("BisectBatchOnFunctionError", bool);
        destination_config("DestinationConfig", DestinationConfig);
        document_db_event_source_config("DocumentDBEventSourceConfig", DocumentDbEventSourceConfig);
        enabled("Enabled", bool);
        event_source_arn("EventSourceArn", String);
        filter_criteria("FilterCriteria", FilterCriteria);
        function_name("FunctionName", String);
        function_response_types("FunctionResponseTypes", Vec<String>) [FunctionResponseTypes];
        kms_key_arn("KmsKeyArn", String);
        logging_config("LoggingConfig", LoggingConfig);
        maximum_batching_window_in_seconds("MaximumBatchingWindowInSeconds", i64);
        maximum_record_age_in_seconds("MaximumRecordAgeInSeconds", i64);
        maximum_retry_attempts("MaximumRetryAttempts", i64);
        metrics_config("MetricsConfig", MetricsConfig);
        parallelization_factor("ParallelizationFactor", i64);
        provisioned_poller_config("ProvisionedPollerConfig", ProvisionedPollerConfig);
        queues("Queues", Vec<String>);
        scaling_config("ScalingConfig", ScalingConfig);
        self_managed_event_source("SelfManagedEventSource", SelfManagedEventSource);
        self_managed_kafka_event_source_config("SelfManagedKafkaEventSourceConfig", SelfManagedKafkaEventSourceConfig);
        source_access_configurations("SourceAccessConfigurations", Vec<SourceAccessConfiguration>);
        starting_position("StartingPosition", String);
        starting_position_timestamp("StartingPositionTimestamp", f64);
        tags("Tags", Vec<Tag>);
        topics("Topics", Vec<String>);
        tumbling_window_in_seconds("TumblingWindowInSeconds", i64);
    }
    attributes {
        event_source_mapping_arn("EventSourceMappingArn", String);
        id("Id", String);
    }
    struct AmazonManagedKafkaEventSourceConfig("AmazonManagedKafkaEventSourceConfig", "aws-properties-lambda-eventsourcemapping-amazonmanagedkafkaeventsourceconfig") {
        consumer_group_id("ConsumerGroupId", String);
        schema_registry_config("SchemaRegistryConfig", SchemaRegistryConfig);
    }
    struct DestinationConfig("DestinationConfig", "aws-properties-lambda-eventsourcemapping-destinationconfig") {
        on_failure("OnFailure", OnFailure);
    }
    struct DocumentDbEventSourceConfig("DocumentDBEventSourceConfig", "aws-properties-lambda-eventsourcemapping-documentdbeventsourceconfig") {
        collection_name("CollectionName", String);
        database_name("DatabaseName", String);
        full_document("FullDocument", String) [DocumentDbEventSourceConfigFullDocument];
    }
    struct Endpoints("Endpoints", "aws-properties-lambda-eventsourcemapping-endpoints") {
        kafka_bootstrap_servers("KafkaBootstrapServers", Vec<String>);
    }
    struct Filter("Filter", "aws-properties-lambda-eventsourcemapping-filter") {
        pattern("Pattern", String);
    }
    struct FilterCriteria("FilterCriteria", "aws-properties-lambda-eventsourcemapping-filtercriteria") {
        filters("Filters", Vec<Filter>);
    }
    struct LoggingConfig("LoggingConfig", "aws-properties-lambda-eventsourcemapping-loggingconfig") {
        system_log_level("SystemLogLevel", String) [LoggingConfigSystemLogLevel];
    }
    struct MetricsConfig("MetricsConfig", "aws-properties-lambda-eventsourcemapping-metricsconfig") {
        metrics("Metrics", Vec<String>) [MetricsConfigMetrics];
    }
    struct OnFailure("OnFailure", "aws-properties-lambda-eventsourcemapping-onfailure") {
        destination("Destination", String);
    }
    struct ProvisionedPollerConfig("ProvisionedPollerConfig", "aws-properties-lambda-eventsourcemapping-provisionedpollerconfig") {
        maximum_pollers("MaximumPollers", i64);
        minimum_pollers("MinimumPollers", i64);
        poller_group_name("PollerGroupName", String);
    }
    struct ScalingConfig("ScalingConfig", "aws-properties-lambda-eventsourcemapping-scalingconfig") {
        maximum_concurrency("MaximumConcurrency", i64);
    }
    struct SchemaRegistryAccessConfig("SchemaRegistryAccessConfig", "aws-properties-lambda-eventsourcemapping-schemaregistryaccessconfig") {
        r#type("Type", String) [SchemaRegistryAccessConfigType];
        uri("URI", String);
    }
    struct SchemaRegistryConfig("SchemaRegistryConfig", "aws-properties-lambda-eventsourcemapping-schemaregistryconfig") {
        access_configs("AccessConfigs", Vec<SchemaRegistryAccessConfig>);
        event_record_format("EventRecordFormat", String) [SchemaRegistryConfigEventRecordFormat];
        schema_registry_uri("SchemaRegistryURI", String);
        schema_validation_configs("SchemaValidationConfigs", Vec<SchemaValidationConfig>);
    }
    struct SchemaValidationConfig("SchemaValidationConfig", "aws-properties-lambda-eventsourcemapping-schemavalidationconfig") {
        attribute("Attribute", String) [SchemaValidationConfigAttribute];
    }
    struct SelfManagedEventSource("SelfManagedEventSource", "aws-properties-lambda-eventsourcemapping-selfmanagedeventsource") {
        endpoints("Endpoints", Endpoints);
    }
    struct SelfManagedKafkaEventSourceConfig("SelfManagedKafkaEventSourceConfig", "aws-properties-lambda-eventsourcemapping-selfmanagedkafkaeventsourceconfig") {
        consumer_group_id("ConsumerGroupId", String);
        consumption_mode("ConsumptionMode", String) [ConsumptionMode];
        schema_registry_config("SchemaRegistryConfig", SchemaRegistryConfig);
    }
    struct SourceAccessConfiguration("SourceAccessConfiguration", "aws-properties-lambda-eventsourcemapping-sourceaccessconfiguration") {
        r#type("Type", String) [SourceAccessConfigurationType];
        uri("URI", String);
    }
    enum ConsumptionMode("ConsumptionMode", "aws-properties-lambda-eventsourcemapping-selfmanagedkafkaeventsourceconfig") {
        QUEUE("Queue");
        STREAM("Stream");
    }
    enum DocumentDbEventSourceConfigFullDocument("DocumentDBEventSourceConfigFullDocument", "aws-properties-lambda-eventsourcemapping-documentdbeventsourceconfig") {
        DEFAULT("Default");
        UPDATE_LOOKUP("UpdateLookup");
    }
    enum FunctionResponseTypes("FunctionResponseTypes", "aws-resource-lambda-eventsourcemapping") {
        REPORT_BATCH_ITEM_FAILURES("ReportBatchItemFailures");
    }
    enum LoggingConfigSystemLogLevel("LoggingConfigSystemLogLevel", "aws-properties-lambda-eventsourcemapping-loggingconfig") {
        DEBUG("DEBUG");
        INFO("INFO");
        WARN("WARN");
    }
    enum MetricsConfigMetrics("MetricsConfigMetrics", "aws-properties-lambda-eventsourcemapping-metricsconfig") {
        ERROR_COUNT("ErrorCount");
        EVENT_COUNT("EventCount");
        KAFKA_METRICS("KafkaMetrics");
    }
    enum SchemaRegistryAccessConfigType("SchemaRegistryAccessConfigType", "aws-properties-lambda-eventsourcemapping-schemaregistryaccessconfig") {
        BASIC_AUTH("BASIC_AUTH");
        CLIENT_CERTIFICATE_TLS_AUTH("CLIENT_CERTIFICATE_TLS_AUTH");
        OAUTHBEARER_AUTH("OAUTHBEARER_AUTH");
        SERVER_ROOT_CA_CERTIFICATE("SERVER_ROOT_CA_CERTIFICATE");
    }
    enum SchemaRegistryConfigEventRecordFormat("SchemaRegistryConfigEventRecordFormat", "aws-properties-lambda-eventsourcemapping-schemaregistryconfig") {
        JSON("JSON");
        SOURCE("SOURCE");
    }
    enum SchemaValidationConfigAttribute("SchemaValidationConfigAttribute", "aws-properties-lambda-eventsourcemapping-schemavalidationconfig") {
        KEY("KEY");
        VALUE("VALUE");
    }
    enum SourceAccessConfigurationType("SourceAccessConfigurationType", "aws-properties-lambda-eventsourcemapping-sourceaccessconfiguration") {
        BASIC_AUTH("BASIC_AUTH");
        CLIENT_CERTIFICATE_TLS_AUTH("CLIENT_CERTIFICATE_TLS_AUTH");
        IAM_AUTH("IAM_AUTH");
        IAM_OAUTHBEARER_AUTH("IAM_OAUTHBEARER_AUTH");
        OAUTHBEARER_AUDIENCE("OAUTHBEARER_AUDIENCE");
        OAUTHBEARER_AUTH("OAUTHBEARER_AUTH");
        OAUTHBEARER_IDENTITY_POOL("OAUTHBEARER_IDENTITY_POOL");
        OAUTHBEARER_LOGICAL_CLUSTER("OAUTHBEARER_LOGICAL_CLUSTER");
        OAUTHBEARER_SCOPE("OAUTHBEARER_SCOPE");
        SASL_SCRAM_256_AUTH("SASL_SCRAM_256_AUTH");
        SASL_SCRAM_512_AUTH("SASL_SCRAM_512_AUTH");
        SERVER_ROOT_CA_CERTIFICATE("SERVER_ROOT_CA_CERTIFICATE");
        VIRTUAL_HOST("VIRTUAL_HOST");
        VPC_SECURITY_GROUP("VPC_SECURITY_GROUP");
        VPC_SUBNET("VPC_SUBNET");
    }
}

formwork::__resource! {
    mod function;
    type Function("AWS::Lambda::Function", "aws-resource-lambda-function") {
        accelerator_config("AcceleratorConfig", AcceleratorConfig);
        architectures("Architectures", Vec<String>) [Architectures];
        capacity_provider_config("CapacityProviderConfig", CapacityProviderConfig);
        code("Code", Code);
        code_signing_config_arn("CodeSigningConfigArn", String);
        dead_letter_config("DeadLetterConfig", DeadLetterConfig);
        description("Description", String);
        durable_config("DurableConfig", DurableConfig);
        environment("Environment", Environment);
        ephemeral_storage("EphemeralStorage", EphemeralStorage);
        file_system_configs("FileSystemConfigs", Vec<FileSystemConfig>);
        function_name("FunctionName", String);
        function_scaling_config("FunctionScalingConfig", FunctionScalingConfig);
        handler("Handler", String);
        image_config("ImageConfig", ImageConfig);
        kms_key_arn("KmsKeyArn", String);
        layers("Layers", Vec<String>);
        logging_config("LoggingConfig", LoggingConfig);
        memory_size("MemorySize", i64);
        package_type("PackageType", String) [PackageType];
        publish_to_latest_published("PublishToLatestPublished", bool);
        recursive_loop("RecursiveLoop", String) [RecursiveLoop];
        reserved_concurrent_executions("ReservedConcurrentExecutions", i64);
        role("Role", String);
        runtime("Runtime", String) [Runtime];
        runtime_config("RuntimeConfig", RuntimeConfig);
        runtime_management_config("RuntimeManagementConfig", RuntimeManagementConfig);
        snap_start("SnapStart", SnapStart);
        tags("Tags", Vec<Tag>);
        tenancy_config("TenancyConfig", TenancyConfig);
        timeout("Timeout", i64);
        tracing_config("TracingConfig", TracingConfig);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        arn("Arn", String);
        snap_start_response_apply_on("SnapStartResponse.ApplyOn", String);
        snap_start_response_optimization_status("SnapStartResponse.OptimizationStatus", String);
    }
    struct AcceleratorConfig("AcceleratorConfig", "aws-properties-lambda-function-acceleratorconfig") {
        accelerator_memory_size("AcceleratorMemorySize", i64);
    }
    struct CapacityProviderConfig("CapacityProviderConfig", "aws-properties-lambda-function-capacityproviderconfig") {
        lambda_managed_instances_capacity_provider_config("LambdaManagedInstancesCapacityProviderConfig", LambdaManagedInstancesCapacityProviderConfig);
    }
    struct Code("Code", "aws-properties-lambda-function-code") {
        image_uri("ImageUri", String);
        s3_bucket("S3Bucket", String);
        s3_key("S3Key", String);
        s3_object_storage_mode("S3ObjectStorageMode", String) [CodeS3ObjectStorageMode];
        s3_object_version("S3ObjectVersion", String);
        source_kms_key_arn("SourceKMSKeyArn", String);
        zip_file("ZipFile", String);
    }
    struct DeadLetterConfig("DeadLetterConfig", "aws-properties-lambda-function-deadletterconfig") {
        target_arn("TargetArn", String);
    }
    struct DurableConfig("DurableConfig", "aws-properties-lambda-function-durableconfig") {
        execution_timeout("ExecutionTimeout", i64);
        kms_key_arn("KMSKeyArn", String);
        retention_period_in_days("RetentionPeriodInDays", i64);
    }
    struct Environment("Environment", "aws-properties-lambda-function-environment") {
        variables("Variables", Map<Json>);
    }
    struct EphemeralStorage("EphemeralStorage", "aws-properties-lambda-function-ephemeralstorage") {
        size("Size", i64);
    }
    struct FileSystemConfig("FileSystemConfig", "aws-properties-lambda-function-filesystemconfig") {
        arn("Arn", String);
        local_mount_path("LocalMountPath", String);
        s3_files_config("S3FilesConfig", S3FilesConfig);
    }
    struct FunctionScalingConfig("FunctionScalingConfig", "aws-properties-lambda-function-functionscalingconfig") {
        max_execution_environments("MaxExecutionEnvironments", i64);
        min_execution_environments("MinExecutionEnvironments", i64);
    }
    struct ImageConfig("ImageConfig", "aws-properties-lambda-function-imageconfig") {
        command("Command", Vec<String>);
        entry_point("EntryPoint", Vec<String>);
        working_directory("WorkingDirectory", String);
    }
    struct LambdaManagedInstancesCapacityProviderConfig("LambdaManagedInstancesCapacityProviderConfig", "aws-properties-lambda-function-lambdamanagedinstancescapacityproviderconfig") {
        capacity_provider_arn("CapacityProviderArn", String);
        execution_environment_memory_gib_per_v_cpu("ExecutionEnvironmentMemoryGiBPerVCpu", f64);
        per_execution_environment_max_concurrency("PerExecutionEnvironmentMaxConcurrency", i64);
    }
    struct LoggingConfig("LoggingConfig", "aws-properties-lambda-function-loggingconfig") {
        application_log_level("ApplicationLogLevel", String) [LoggingConfigApplicationLogLevel];
        log_format("LogFormat", String) [LoggingConfigLogFormat];
        log_group("LogGroup", String);
        system_log_level("SystemLogLevel", String) [LoggingConfigSystemLogLevel];
    }
    struct RuntimeConfig("RuntimeConfig", "aws-properties-lambda-function-runtimeconfig") {
        runtime_alias("RuntimeAlias", String);
        runtime_arn("RuntimeArn", String);
    }
    struct RuntimeManagementConfig("RuntimeManagementConfig", "aws-properties-lambda-function-runtimemanagementconfig") {
        runtime_version_arn("RuntimeVersionArn", String);
        update_runtime_on("UpdateRuntimeOn", String) [RuntimeManagementConfigUpdateRuntimeOn];
    }
    struct S3FilesConfig("S3FilesConfig", "aws-properties-lambda-function-s3filesconfig") {
        direct_s3_read("DirectS3Read", String) [S3FilesConfigDirectS3Read];
    }
    struct SnapStart("SnapStart", "aws-properties-lambda-function-snapstart") {
        apply_on("ApplyOn", String) [SnapStartApplyOn];
    }
    struct TenancyConfig("TenancyConfig", "aws-properties-lambda-function-tenancyconfig") {
        tenant_isolation_mode("TenantIsolationMode", String) [TenancyConfigTenantIsolationMode];
    }
    struct TracingConfig("TracingConfig", "aws-properties-lambda-function-tracingconfig") {
        mode("Mode", String) [TracingConfigMode];
    }
    struct VpcConfig("VpcConfig", "aws-properties-lambda-function-vpcconfig") {
        ipv6_allowed_for_dual_stack("Ipv6AllowedForDualStack", bool);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    enum Architectures("Architectures", "aws-resource-lambda-function") {
        ARM64("arm64");
        X86_64("x86_64");
    }
    enum CodeS3ObjectStorageMode("CodeS3ObjectStorageMode", "aws-properties-lambda-function-code") {
        COPY("COPY");
        REFERENCE("REFERENCE");
    }
    enum LoggingConfigApplicationLogLevel("LoggingConfigApplicationLogLevel", "aws-properties-lambda-function-loggingconfig") {
        DEBUG("DEBUG");
        ERROR("ERROR");
        FATAL("FATAL");
        INFO("INFO");
        TRACE("TRACE");
        WARN("WARN");
    }
    enum LoggingConfigLogFormat("LoggingConfigLogFormat", "aws-properties-lambda-function-loggingconfig") {
        JSON("JSON");
        TEXT("Text");
    }
    enum LoggingConfigSystemLogLevel("LoggingConfigSystemLogLevel", "aws-properties-lambda-function-loggingconfig") {
        DEBUG("DEBUG");
        INFO("INFO");
        WARN("WARN");
    }
    enum PackageType("PackageType", "aws-resource-lambda-function") {
        IMAGE("Image");
        ZIP("Zip");
    }
    enum RecursiveLoop("RecursiveLoop", "aws-resource-lambda-function") {
        ALLOW("Allow");
        TERMINATE("Terminate");
    }
    enum Runtime("Runtime", "aws-resource-lambda-function") {
        CUSTOM("custom");
        DOTNET10("dotnet10");
        DOTNET6("dotnet6");
        DOTNET8("dotnet8");
        DOTNETCORE1_0("dotnetcore1.0");
        DOTNETCORE2_0("dotnetcore2.0");
        DOTNETCORE2_1("dotnetcore2.1");
        DOTNETCORE3_1("dotnetcore3.1");
        GO1_X("go1.x");
        JAVA11("java11");
        JAVA11_AL2023("java11.al2023");
        JAVA17("java17");
        JAVA17_AL2023("java17.al2023");
        JAVA21("java21");
        JAVA25("java25");
        JAVA8("java8");
        JAVA8_AL2("java8.al2");
        JAVA8_AL2023("java8.al2023");
        NODEJS("nodejs");
        NODEJS10_X("nodejs10.x");
        NODEJS12_X("nodejs12.x");
        NODEJS14_X("nodejs14.x");
        NODEJS16_X("nodejs16.x");
        NODEJS18_X("nodejs18.x");
        NODEJS20_X("nodejs20.x");
        NODEJS22_X("nodejs22.x");
        NODEJS24_X("nodejs24.x");
        NODEJS26_X("nodejs26.x");
        NODEJS4_3("nodejs4.3");
        NODEJS4_3_EDGE("nodejs4.3-edge");
        NODEJS6_10("nodejs6.10");
        NODEJS8_10("nodejs8.10");
        PROVIDED("provided");
        PROVIDED_AL2("provided.al2");
        PROVIDED_AL2023("provided.al2023");
        PYTHON2_7("python2.7");
        PYTHON3_10("python3.10");
        PYTHON3_11("python3.11");
        PYTHON3_12("python3.12");
        PYTHON3_13("python3.13");
        PYTHON3_14("python3.14");
        PYTHON3_15("python3.15");
        PYTHON3_6("python3.6");
        PYTHON3_7("python3.7");
        PYTHON3_8("python3.8");
        PYTHON3_9("python3.9");
        RUBY2_5("ruby2.5");
        RUBY2_7("ruby2.7");
        RUBY3_2("ruby3.2");
        RUBY3_3("ruby3.3");
        RUBY3_4("ruby3.4");
        RUBY4_0("ruby4.0");
    }
    enum RuntimeManagementConfigUpdateRuntimeOn("RuntimeManagementConfigUpdateRuntimeOn", "aws-properties-lambda-function-runtimemanagementconfig") {
        AUTO("Auto");
        FUNCTION_UPDATE("FunctionUpdate");
        MANUAL("Manual");
    }
    enum S3FilesConfigDirectS3Read("S3FilesConfigDirectS3Read", "aws-properties-lambda-function-s3filesconfig") {
        AUTO("AUTO");
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SnapStartApplyOn("SnapStartApplyOn", "aws-properties-lambda-function-snapstart") {
        NONE("None");
        PUBLISHED_VERSIONS("PublishedVersions");
    }
    enum TenancyConfigTenantIsolationMode("TenancyConfigTenantIsolationMode", "aws-properties-lambda-function-tenancyconfig") {
        PER_TENANT("PER_TENANT");
    }
    enum TracingConfigMode("TracingConfigMode", "aws-properties-lambda-function-tracingconfig") {
        ACTIVE("Active");
        PASS_THROUGH("PassThrough");
    }
}

formwork::__resource! {
    mod layer;
    type Layer("AWS::Lambda::Layer", "aws-resource-lambda-layer") {
        description("Description", String);
        layer_name("LayerName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod layer_version;
    type LayerVersion("AWS::Lambda::LayerVersion", "aws-resource-lambda-layerversion") {
        compatible_architectures("CompatibleArchitectures", Vec<String>) [CompatibleArchitectures];
        compatible_runtimes("CompatibleRuntimes", Vec<String>) [CompatibleRuntimes];
        content("Content", Content);
        description("Description", String);
        layer_name("LayerName", String);
        license_info("LicenseInfo", String);
    }
    attributes {
        layer_version_arn("LayerVersionArn", String);
    }
    struct Content("Content", "aws-properties-lambda-layerversion-content") {
        s3_bucket("S3Bucket", String);
        s3_key("S3Key", String);
        s3_object_storage_mode("S3ObjectStorageMode", String) [ContentS3ObjectStorageMode];
        s3_object_version("S3ObjectVersion", String);
    }
    enum CompatibleArchitectures("CompatibleArchitectures", "aws-resource-lambda-layerversion") {
        ARM64("arm64");
        X86_64("x86_64");
    }
    enum CompatibleRuntimes("CompatibleRuntimes", "aws-resource-lambda-layerversion") {
        CUSTOM("custom");
        DOTNET10("dotnet10");
        DOTNET6("dotnet6");
        DOTNET8("dotnet8");
        DOTNETCORE1_0("dotnetcore1.0");
        DOTNETCORE2_0("dotnetcore2.0");
        DOTNETCORE2_1("dotnetcore2.1");
        DOTNETCORE3_1("dotnetcore3.1");
        GO1_X("go1.x");
        JAVA11("java11");
        JAVA11_AL2023("java11.al2023");
        JAVA17("java17");
        JAVA17_AL2023("java17.al2023");
        JAVA21("java21");
        JAVA25("java25");
        JAVA8("java8");
        JAVA8_AL2("java8.al2");
        JAVA8_AL2023("java8.al2023");
        NODEJS("nodejs");
        NODEJS10_X("nodejs10.x");
        NODEJS12_X("nodejs12.x");
        NODEJS14_X("nodejs14.x");
        NODEJS16_X("nodejs16.x");
        NODEJS18_X("nodejs18.x");
        NODEJS20_X("nodejs20.x");
        NODEJS22_X("nodejs22.x");
        NODEJS24_X("nodejs24.x");
        NODEJS26_X("nodejs26.x");
        NODEJS4_3("nodejs4.3");
        NODEJS4_3_EDGE("nodejs4.3-edge");
        NODEJS6_10("nodejs6.10");
        NODEJS8_10("nodejs8.10");
        PROVIDED("provided");
        PROVIDED_AL2("provided.al2");
        PROVIDED_AL2023("provided.al2023");
        PYTHON2_7("python2.7");
        PYTHON3_10("python3.10");
        PYTHON3_11("python3.11");
        PYTHON3_12("python3.12");
        PYTHON3_13("python3.13");
        PYTHON3_14("python3.14");
        PYTHON3_15("python3.15");
        PYTHON3_6("python3.6");
        PYTHON3_7("python3.7");
        PYTHON3_8("python3.8");
        PYTHON3_9("python3.9");
        RUBY2_5("ruby2.5");
        RUBY2_7("ruby2.7");
        RUBY3_2("ruby3.2");
        RUBY3_3("ruby3.3");
        RUBY3_4("ruby3.4");
        RUBY4_0("ruby4.0");
    }
    enum ContentS3ObjectStorageMode("ContentS3ObjectStorageMode", "aws-properties-lambda-layerversion-content") {
        COPY("COPY");
        REFERENCE("REFERENCE");
    }
}

formwork::__resource! {
    mod layer_version_permission;
    type LayerVersionPermission("AWS::Lambda::LayerVersionPermission", "aws-resource-lambda-layerversionpermission") {
        action("Action", String);
        layer_version_arn("LayerVersionArn", String);
        organization_id("OrganizationId", String);
        principal("Principal", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod microvm_image;
    type MicrovmImage("AWS::Lambda::MicrovmImage", "aws-resource-lambda-microvmimage") {
        additional_os_capabilities("AdditionalOsCapabilities", Vec<String>) [AdditionalOsCapabilities];
        base_image_arn("BaseImageArn", String);
        base_image_version("BaseImageVersion", String);
        build_role_arn("BuildRoleArn", String);
        code_artifact("CodeArtifact", CodeArtifact);
        cpu_configurations("CpuConfigurations", Vec<CpuConfiguration>);
        description("Description", String);
        egress_network_connectors("EgressNetworkConnectors", Vec<String>);
        environment_variables("EnvironmentVariables", Vec<EnvironmentVariable>);
        hooks("Hooks", Hooks);
        kms_key_identifier("KmsKeyIdentifier", String);
        logging("Logging", Logging);
        name("Name", String);
        resources("Resources", Vec<Resources>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        image_arn("ImageArn", String);
        latest_active_image_version("LatestActiveImageVersion", String);
        latest_failed_image_version("LatestFailedImageVersion", String);
        state("State", String);
        updated_at("UpdatedAt", String);
    }
    struct CloudWatchLogging("CloudWatchLogging", "aws-properties-lambda-microvmimage-cloudwatchlogging") {
        log_group("LogGroup", String);
        log_stream("LogStream", String);
    }
    struct CodeArtifact("CodeArtifact", "aws-properties-lambda-microvmimage-codeartifact") {
        uri("Uri", String);
    }
    struct CpuConfiguration("CpuConfiguration", "aws-properties-lambda-microvmimage-cpuconfiguration") {
        architecture("Architecture", String) [CpuConfigurationArchitecture];
    }
    struct EnvironmentVariable("EnvironmentVariable", "aws-properties-lambda-microvmimage-environmentvariable") {
        key("Key", String);
        value("Value", String);
    }
    struct Hooks("Hooks", "aws-properties-lambda-microvmimage-hooks") {
        microvm_hooks("MicrovmHooks", MicrovmHooks);
        microvm_image_hooks("MicrovmImageHooks", MicrovmImageHooks);
        port("Port", i64);
    }
    struct Logging("Logging", "aws-properties-lambda-microvmimage-logging") {
        cloud_watch("CloudWatch", CloudWatchLogging);
        disabled("Disabled", bool);
    }
    struct MicrovmHooks("MicrovmHooks", "aws-properties-lambda-microvmimage-microvmhooks") {
        resume("Resume", String) [HookState];
        resume_timeout_in_seconds("ResumeTimeoutInSeconds", i64);
        run("Run", String) [HookState];
        run_timeout_in_seconds("RunTimeoutInSeconds", i64);
        suspend("Suspend", String) [HookState];
        suspend_timeout_in_seconds("SuspendTimeoutInSeconds", i64);
        terminate("Terminate", String) [HookState];
        terminate_timeout_in_seconds("TerminateTimeoutInSeconds", i64);
    }
    struct MicrovmImageHooks("MicrovmImageHooks", "aws-properties-lambda-microvmimage-microvmimagehooks") {
        ready("Ready", String) [HookState];
        ready_timeout_in_seconds("ReadyTimeoutInSeconds", i64);
        validate("Validate", String) [HookState];
        validate_timeout_in_seconds("ValidateTimeoutInSeconds", i64);
    }
    struct Resources("Resources", "aws-properties-lambda-microvmimage-resources") {
        minimum_memory_in_mib("MinimumMemoryInMiB", i64);
    }
    enum AdditionalOsCapabilities("AdditionalOsCapabilities", "aws-resource-lambda-microvmimage") {
        ALL("ALL");
    }
    enum CpuConfigurationArchitecture("CpuConfigurationArchitecture", "aws-properties-lambda-microvmimage-cpuconfiguration") {
        ARM_64("ARM_64");
        X86_64("X86_64");
    }
    enum HookState("HookState", "aws-properties-lambda-microvmimage-microvmhooks") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod network_connector;
    type NetworkConnector("AWS::Lambda::NetworkConnector", "aws-resource-lambda-networkconnector") {
        configuration("Configuration", Config);
        name("Name", String);
        operator_role("OperatorRole", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        latest_version("LatestVersion", i64);
        latest_version_arn("LatestVersionArn", String);
        state("State", String);
    }
    struct Config("Config", "aws-properties-lambda-networkconnector-config") {
        vpc_egress_configuration("VpcEgressConfiguration", VpcEgressConfiguration);
    }
    struct ElasticIpConfiguration("ElasticIpConfiguration", "aws-properties-lambda-networkconnector-elasticipconfiguration") {
        r#type("Type", String) [ElasticIpConfigurationType];
    }
    struct VpcEgressConfiguration("VpcEgressConfiguration", "aws-properties-lambda-networkconnector-vpcegressconfiguration") {
        associated_compute_resource_types("AssociatedComputeResourceTypes", Vec<String>) [VpcEgressConfigurationAssociatedComputeResourceTypes];
        elastic_ip_configuration("ElasticIpConfiguration", ElasticIpConfiguration);
        network_protocol("NetworkProtocol", String) [VpcEgressConfigurationNetworkProtocol];
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    enum ElasticIpConfigurationType("ElasticIpConfigurationType", "aws-properties-lambda-networkconnector-elasticipconfiguration") {
        NONE("None");
        SERVICE_MANAGED("ServiceManaged");
    }
    enum VpcEgressConfigurationAssociatedComputeResourceTypes("VpcEgressConfigurationAssociatedComputeResourceTypes", "aws-properties-lambda-networkconnector-vpcegressconfiguration") {
        MICRO_VM("MicroVm");
        WEB_FUNCTION("WebFunction");
    }
    enum VpcEgressConfigurationNetworkProtocol("VpcEgressConfigurationNetworkProtocol", "aws-properties-lambda-networkconnector-vpcegressconfiguration") {
        DUAL_STACK("DualStack");
        IPV4("IPv4");
    }
}

formwork::__resource! {
    mod permission;
    type Permission("AWS::Lambda::Permission", "aws-resource-lambda-permission") {
        action("Action", String);
        event_source_token("EventSourceToken", String);
        function_name("FunctionName", String);
        function_url_auth_type("FunctionUrlAuthType", String) [FunctionUrlAuthType];
        invoked_via_function_url("InvokedViaFunctionUrl", bool);
        principal("Principal", String);
        principal_org_id("PrincipalOrgID", String);
        source_account("SourceAccount", String);
        source_arn("SourceArn", String);
    }
    attributes {
        id("Id", String);
    }
    enum FunctionUrlAuthType("FunctionUrlAuthType", "aws-resource-lambda-permission") {
        AWS_IAM("AWS_IAM");
        NONE("NONE");
    }
}

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::Lambda::ResourcePolicy", "aws-resource-lambda-resourcepolicy") {
        policy_document("PolicyDocument", Json);
        resource_arn("ResourceArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod runtime;
    type Runtime("AWS::Lambda::Runtime", "aws-resource-lambda-runtime") {
        description("Description", String);
        license_info("LicenseInfo", String);
        name("Name", String);
        release_lifecycle("ReleaseLifecycle", ReleaseLifecycle);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created("Created", String);
        last_modified("LastModified", String);
        state("State", String);
    }
    struct ReleaseLifecycle("ReleaseLifecycle", "aws-properties-lambda-runtime-releaselifecycle") {
        deprecation_date("DeprecationDate", String);
        function_create_block_date("FunctionCreateBlockDate", String);
        function_update_block_date("FunctionUpdateBlockDate", String);
        release_state("ReleaseState", String) [ReleaseLifecycleReleaseState];
    }
    enum ReleaseLifecycleReleaseState("ReleaseLifecycleReleaseState", "aws-properties-lambda-runtime-releaselifecycle") {
        DEPRECATED("DEPRECATED");
        GA("GA");
        PREVIEW("PREVIEW");
    }
}

formwork::__resource! {
    mod runtime_alias;
    type RuntimeAlias("AWS::Lambda::RuntimeAlias", "aws-resource-lambda-runtimealias") {
        description("Description", String);
        name("Name", String);
        release_lifecycle("ReleaseLifecycle", ReleaseLifecycle);
        runtime_name("RuntimeName", String);
        runtime_version("RuntimeVersion", String);
    }
    attributes {
        arn("Arn", String);
        compatibility_architectures("Compatibility.Architectures", Vec<String>);
        compatibility_integration_models("Compatibility.IntegrationModels", Vec<String>);
        compatibility_managed_instances("Compatibility.ManagedInstances", String);
        created("Created", String);
        last_modified("LastModified", String);
        runtime_version_arn("RuntimeVersionArn", String);
        state("State", String);
    }
    struct ReleaseLifecycle("ReleaseLifecycle", "aws-properties-lambda-runtimealias-releaselifecycle") {
        deprecation_date("DeprecationDate", String);
        function_create_block_date("FunctionCreateBlockDate", String);
        function_update_block_date("FunctionUpdateBlockDate", String);
        release_state("ReleaseState", String) [ReleaseLifecycleReleaseState];
    }
    enum ReleaseLifecycleReleaseState("ReleaseLifecycleReleaseState", "aws-properties-lambda-runtimealias-releaselifecycle") {
        DEPRECATED("DEPRECATED");
        GA("GA");
        PREVIEW("PREVIEW");
    }
}

formwork::__resource! {
    mod runtime_version;
    type RuntimeVersion("AWS::Lambda::RuntimeVersion", "aws-resource-lambda-runtimeversion") {
        image_uri("ImageUri", String);
        name("Name", String);
        release_notes("ReleaseNotes", String);
        runtime_name("RuntimeName", String);
    }
    attributes {
        arn("Arn", String);
        compatibility_architectures("Compatibility.Architectures", Vec<String>);
        compatibility_integration_models("Compatibility.IntegrationModels", Vec<String>);
        compatibility_managed_instances("Compatibility.ManagedInstances", String);
        created("Created", String);
        last_modified("LastModified", String);
        resolved_uri("ResolvedUri", String);
        state("State", String);
    }
}

formwork::__resource! {
    mod url;
    type Url("AWS::Lambda::Url", "aws-resource-lambda-url") {
        auth_type("AuthType", String) [AuthType];
        cors("Cors", Cors);
        invoke_mode("InvokeMode", String) [InvokeMode];
        qualifier("Qualifier", String);
        target_function_arn("TargetFunctionArn", String);
    }
    attributes {
        function_arn("FunctionArn", String);
        function_url("FunctionUrl", String);
    }
    struct Cors("Cors", "aws-properties-lambda-url-cors") {
        allow_credentials("AllowCredentials", bool);
        allow_headers("AllowHeaders", Vec<String>);
        allow_methods("AllowMethods", Vec<String>) [AllowMethods];
        allow_origins("AllowOrigins", Vec<String>);
        expose_headers("ExposeHeaders", Vec<String>);
        max_age("MaxAge", i64);
    }
    enum AllowMethods("AllowMethods", "aws-properties-lambda-url-cors") {
        ALL("*");
        DELETE("DELETE");
        GET("GET");
        HEAD("HEAD");
        PATCH("PATCH");
        POST("POST");
        PUT("PUT");
    }
    enum AuthType("AuthType", "aws-resource-lambda-url") {
        AWS_IAM("AWS_IAM");
        NONE("NONE");
    }
    enum InvokeMode("InvokeMode", "aws-resource-lambda-url") {
        BUFFERED("BUFFERED");
        RESPONSE_STREAM("RESPONSE_STREAM");
    }
}

formwork::__resource! {
    mod version;
    type Version("AWS::Lambda::Version", "aws-resource-lambda-version") {
        code_sha256("CodeSha256", String);
        description("Description", String);
        function_name("FunctionName", String);
        function_scaling_config("FunctionScalingConfig", FunctionScalingConfig);
        provisioned_concurrency_config("ProvisionedConcurrencyConfig", ProvisionedConcurrencyConfiguration);
        runtime_policy("RuntimePolicy", RuntimePolicy);
    }
    attributes {
        function_arn("FunctionArn", String);
        version("Version", String);
    }
    struct FunctionScalingConfig("FunctionScalingConfig", "aws-properties-lambda-version-functionscalingconfig") {
        max_execution_environments("MaxExecutionEnvironments", i64);
        min_execution_environments("MinExecutionEnvironments", i64);
    }
    struct ProvisionedConcurrencyConfiguration("ProvisionedConcurrencyConfiguration", "aws-properties-lambda-version-provisionedconcurrencyconfiguration") {
        provisioned_concurrent_executions("ProvisionedConcurrentExecutions", i64);
    }
    struct RuntimePolicy("RuntimePolicy", "aws-properties-lambda-version-runtimepolicy") {
        runtime_version_arn("RuntimeVersionArn", String);
        update_runtime_on("UpdateRuntimeOn", String);
    }
}

formwork::__resource! {
    mod web_function;
    type WebFunction("AWS::Lambda::WebFunction", "aws-resource-lambda-webfunction") {
        function_name("FunctionName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        function_arn("FunctionArn", String);
        state("State", String);
        state_reason("StateReason", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod web_function_endpoint;
    type WebFunctionEndpoint("AWS::Lambda::WebFunctionEndpoint", "aws-resource-lambda-webfunctionendpoint") {
        auth_type("AuthType", String) [AuthType];
        description("Description", String);
        endpoint_name("EndpointName", String);
        endpoint_type("EndpointType", String) [EndpointType];
        function_name("FunctionName", String);
        regions("Regions", Vec<String>);
        revision_weights("RevisionWeights", Vec<RevisionWeight>);
        scaling_config("ScalingConfig", ScalingConfig);
        throttle_config("ThrottleConfig", ThrottleConfig);
    }
    attributes {
        created_at("CreatedAt", String);
        domain_name("DomainName", String);
        endpoint_arn("EndpointArn", String);
        function_arn("FunctionArn", String);
        state("State", String);
        state_reason("StateReason", String);
        update_status("UpdateStatus", String);
        update_status_reason("UpdateStatusReason", String);
        updated_at("UpdatedAt", String);
    }
    struct RevisionWeight("RevisionWeight", "aws-properties-lambda-webfunctionendpoint-revisionweight") {
        revision_id("RevisionId", String);
        weight("Weight", i64);
    }
    struct ScalingConfig("ScalingConfig", "aws-properties-lambda-webfunctionendpoint-scalingconfig") {
        max_environments("MaxEnvironments", i64);
    }
    struct ThrottleConfig("ThrottleConfig", "aws-properties-lambda-webfunctionendpoint-throttleconfig") {
        rate_limit("RateLimit", i64);
    }
    enum AuthType("AuthType", "aws-resource-lambda-webfunctionendpoint") {
        APPLICATION_MANAGED("ApplicationManaged");
        IAM_AUTH("IamAuth");
    }
    enum EndpointType("EndpointType", "aws-resource-lambda-webfunctionendpoint") {
        HOME_REGION("HomeRegion");
        MULTI_REGION("MultiRegion");
        PER_REGION("PerRegion");
    }
}

formwork::__resource! {
    mod web_function_revision;
    type WebFunctionRevision("AWS::Lambda::WebFunctionRevision", "aws-resource-lambda-webfunctionrevision") {
        build_config("BuildConfig", BuildConfig);
        description("Description", String);
        function_name("FunctionName", String);
        kms_key_arn("KmsKeyArn", String);
        service_config("ServiceConfig", ServiceConfig);
    }
    attributes {
        created_at("CreatedAt", String);
        function_arn("FunctionArn", String);
        revision_arn("RevisionArn", String);
        revision_id("RevisionId", String);
        state("State", String);
        state_reason("StateReason", String);
    }
    struct BuildConfig("BuildConfig", "aws-properties-lambda-webfunctionrevision-buildconfig") {
        code_config("CodeConfig", CodeConfig);
        runtime_config("RuntimeConfig", RuntimeConfig);
    }
    struct CodeConfig("CodeConfig", "aws-properties-lambda-webfunctionrevision-codeconfig") {
        s3_object("S3Object", S3Object);
    }
    struct LoggingConfig("LoggingConfig", "aws-properties-lambda-webfunctionrevision-loggingconfig") {
        application_log_level("ApplicationLogLevel", String) [LoggingConfigApplicationLogLevel];
        log_group("LogGroup", String);
        system_log_level("SystemLogLevel", String) [LoggingConfigSystemLogLevel];
    }
    struct RuntimeConfig("RuntimeConfig", "aws-properties-lambda-webfunctionrevision-runtimeconfig") {
        runtime("Runtime", String);
    }
    struct S3Object("S3Object", "aws-properties-lambda-webfunctionrevision-s3object") {
        bucket("Bucket", String);
        key("Key", String);
        version_id("VersionId", String);
    }
    struct ServiceConfig("ServiceConfig", "aws-properties-lambda-webfunctionrevision-serviceconfig") {
        egress_network_connector_arn("EgressNetworkConnectorArn", String);
        environment_variables("EnvironmentVariables", Map<String>);
        execution_role_arn("ExecutionRoleArn", String);
        max_concurrency_per_environment("MaxConcurrencyPerEnvironment", i64);
        telemetry_config("TelemetryConfig", TelemetryConfig);
        timeout_seconds("TimeoutSeconds", i64);
    }
    struct TelemetryConfig("TelemetryConfig", "aws-properties-lambda-webfunctionrevision-telemetryconfig") {
        logging_config("LoggingConfig", LoggingConfig);
    }
    enum LoggingConfigApplicationLogLevel("LoggingConfigApplicationLogLevel", "aws-properties-lambda-webfunctionrevision-loggingconfig") {
        DEBUG("DEBUG");
        ERROR("ERROR");
        FATAL("FATAL");
        INFO("INFO");
        TRACE("TRACE");
        WARN("WARN");
    }
    enum LoggingConfigSystemLogLevel("LoggingConfigSystemLogLevel", "aws-properties-lambda-webfunctionrevision-loggingconfig") {
        DEBUG("DEBUG");
        INFO("INFO");
        WARN("WARN");
    }
}
