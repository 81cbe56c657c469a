// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod capacity_reservation;
    type CapacityReservation("AWS::Athena::CapacityReservation", "aws-resource-athena-capacityreservation") {
        capacity_assignment_configuration("CapacityAssignmentConfiguration", CapacityAssignmentConfiguration);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        target_dpus("TargetDpus", i64);
    }
    attributes {
        allocated_dpus("AllocatedDpus", i64);
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_successful_allocation_time("LastSuccessfulAllocationTime", String);
        status("Status", String);
    }
    struct CapacityAssignment("CapacityAssignment", "aws-properties-athena-capacityreservation-capacityassignment") {
        workgroup_names("WorkgroupNames", Vec<String>);
    }
    struct CapacityAssignmentConfiguration("CapacityAssignmentConfiguration", "aws-properties-athena-capacityreservation-capacityassignmentconfiguration") {
        capacity_assignments("CapacityAssignments", Vec<CapacityAssignment>);
    }
}

formwork::__resource! {
    mod data_catalog;
    type DataCatalog("AWS::Athena::DataCatalog", "aws-resource-athena-datacatalog") {
        connection_type("ConnectionType", String);
        description("Description", String);
        error("Error", String);
        name("Name", String);
        parameters("Parameters", Map<String>);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
    }
    enum Status("Status", "aws-resource-athena-datacatalog") {
        CREATE_COMPLETE("CREATE_COMPLETE");
        CREATE_FAILED("CREATE_FAILED");
        CREATE_FAILED_CLEANUP_COMPLETE("CREATE_FAILED_CLEANUP_COMPLETE");
        CREATE_FAILED_CLEANUP_FAILED("CREATE_FAILED_CLEANUP_FAILED");
        CREATE_FAILED_CLEANUP_IN_PROGRESS("CREATE_FAILED_CLEANUP_IN_PROGRESS");
        CREATE_IN_PROGRESS("CREATE_IN_PROGRESS");
        DELETE_COMPLETE("DELETE_COMPLETE");
        DELETE_FAILED("DELETE_FAILED");
        DELETE_IN_PROGRESS("DELETE_IN_PROGRESS");
    }
    enum Type("Type", "aws-resource-athena-datacatalog") {
        FEDERATED("FEDERATED");
        GLUE("GLUE");
        HIVE("HIVE");
        LAMBDA("LAMBDA");
    }
}

formwork::__resource! {
    mod named_query;
    type NamedQuery("AWS::Athena::NamedQuery", "aws-resource-athena-namedquery") {
        database("Database", String);
        description("Description", String);
        name("Name", String);
        query_string("QueryString", String);
        work_group("WorkGroup", String);
    }
    attributes {
        named_query_id("NamedQueryId", String);
    }
}

formwork::__resource! {
    mod prepared_statement;
    type PreparedStatement("AWS::Athena::PreparedStatement", "aws-resource-athena-preparedstatement") {
        description("Description", String);
        query_statement("QueryStatement", String);
        statement_name("StatementName", String);
        work_group("WorkGroup", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod system_tables;
    type SystemTables("AWS::Athena::SystemTables", "aws-resource-athena-systemtables") {
        kms_key_arn("KmsKeyArn", String);
        table_name("TableName", String) [TableName];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        last_modified_at("LastModifiedAt", String);
    }
    enum TableName("TableName", "aws-resource-athena-systemtables") {
        ALL("ALL");
    }
}

formwork::__resource! {
    mod work_group;
    type WorkGroup("AWS::Athena::WorkGroup", "aws-resource-athena-workgroup") {
        description("Description", String);
        name("Name", String);
        recursive_delete_option("RecursiveDeleteOption", bool);
        state("State", String) [State];
        tags("Tags", Vec<Tag>);
        work_group_configuration("WorkGroupConfiguration", WorkGroupConfiguration);
        work_group_configuration_updates("WorkGroupConfigurationUpdates", WorkGroupConfigurationUpdates);
    }
    attributes {
        creation_time("CreationTime", String);
        work_group_configuration_engine_version_effective_engine_version("WorkGroupConfiguration.EngineVersion.EffectiveEngineVersion", String);
        work_group_configuration_updates_engine_version_effective_engine_version("WorkGroupConfigurationUpdates.EngineVersion.EffectiveEngineVersion", String);
    }
    struct AclConfiguration("AclConfiguration", "aws-properties-athena-workgroup-aclconfiguration") {
        s3_acl_option("S3AclOption", String) [S3AclOption];
    }
    struct Classification("Classification", "aws-properties-athena-workgroup-classification") {
        name("Name", String);
        properties("Properties", Map<String>);
    }
    struct CloudWatchLoggingConfiguration("CloudWatchLoggingConfiguration", "aws-properties-athena-workgroup-cloudwatchloggingconfiguration") {
        enabled("Enabled", bool);
        log_group("LogGroup", String);
        log_stream_name_prefix("LogStreamNamePrefix", String);
        log_types("LogTypes", Map<Vec<String>>);
    }
    struct CustomerContentEncryptionConfiguration("CustomerContentEncryptionConfiguration", "aws-properties-athena-workgroup-customercontentencryptionconfiguration") {
        kms_key("KmsKey", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-athena-workgroup-encryptionconfiguration") {
        encryption_option("EncryptionOption", String) [EncryptionOption];
        kms_key("KmsKey", String);
    }
    struct EngineConfiguration("EngineConfiguration", "aws-properties-athena-workgroup-engineconfiguration") {
        additional_configs("AdditionalConfigs", Map<String>);
        classifications("Classifications", Vec<Classification>);
        coordinator_dpu_size("CoordinatorDpuSize", i64);
        default_executor_dpu_size("DefaultExecutorDpuSize", i64);
        max_concurrent_dpus("MaxConcurrentDpus", i64);
        spark_properties("SparkProperties", Map<String>);
    }
    struct EngineVersion("EngineVersion", "aws-properties-athena-workgroup-engineversion") {
        effective_engine_version("EffectiveEngineVersion", String);
        selected_engine_version("SelectedEngineVersion", String);
    }
    struct ManagedLoggingConfiguration("ManagedLoggingConfiguration", "aws-properties-athena-workgroup-managedloggingconfiguration") {
        enabled("Enabled", bool);
        kms_key("KmsKey", String);
    }
    struct ManagedQueryResultsConfiguration("ManagedQueryResultsConfiguration", "aws-properties-athena-workgroup-managedqueryresultsconfiguration") {
        enabled("Enabled", bool);
        encryption_configuration("EncryptionConfiguration", ManagedStorageEncryptionConfiguration);
    }
    struct ManagedStorageEncryptionConfiguration("ManagedStorageEncryptionConfiguration", "aws-properties-athena-workgroup-managedstorageencryptionconfiguration") {
        kms_key("KmsKey", String);
    }
    struct MonitoringConfiguration("MonitoringConfiguration", "aws-properties-athena-workgroup-monitoringconfiguration") {
        cloud_watch_logging_configuration("CloudWatchLoggingConfiguration", CloudWatchLoggingConfiguration);
        managed_logging_configuration("ManagedLoggingConfiguration", ManagedLoggingConfiguration);
        s3_logging_configuration("S3LoggingConfiguration", S3LoggingConfiguration);
    }
    struct ResultConfiguration("ResultConfiguration", "aws-properties-athena-workgroup-resultconfiguration") {
        acl_configuration("AclConfiguration", AclConfiguration);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        expected_bucket_owner("ExpectedBucketOwner", String);
        output_location("OutputLocation", String);
    }
    struct ResultConfigurationUpdates("ResultConfigurationUpdates", "aws-properties-athena-workgroup-resultconfigurationupdates") {
        acl_configuration("AclConfiguration", AclConfiguration);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        expected_bucket_owner("ExpectedBucketOwner", String);
        output_location("OutputLocation", String);
        remove_acl_configuration("RemoveAclConfiguration", bool);
        remove_encryption_configuration("RemoveEncryptionConfiguration", bool);
        remove_expected_bucket_owner("RemoveExpectedBucketOwner", bool);
        remove_output_location("RemoveOutputLocation", bool);
    }
    struct S3LoggingConfiguration("S3LoggingConfiguration", "aws-properties-athena-workgroup-s3loggingconfiguration") {
        enabled("Enabled", bool);
        kms_key("KmsKey", String);
        log_location("LogLocation", String);
    }
    struct WorkGroupConfiguration("WorkGroupConfiguration", "aws-properties-athena-workgroup-workgroupconfiguration") {
        additional_configuration("AdditionalConfiguration", String);
        bytes_scanned_cutoff_per_query("BytesScannedCutoffPerQuery", i64);
        customer_content_encryption_configuration("CustomerContentEncryptionConfiguration", CustomerContentEncryptionConfiguration);
        enforce_work_group_configuration("EnforceWorkGroupConfiguration", bool);
        engine_configuration("EngineConfiguration", EngineConfiguration);
        engine_version("EngineVersion", EngineVersion);
        execution_role("ExecutionRole", String);
        managed_query_results_configuration("ManagedQueryResultsConfiguration", ManagedQueryResultsConfiguration);
        monitoring_configuration("MonitoringConfiguration", MonitoringConfiguration);
        publish_cloud_watch_metrics_enabled("PublishCloudWatchMetricsEnabled", bool);
        requester_pays_enabled("RequesterPaysEnabled", bool);
        result_configuration("ResultConfiguration", ResultConfiguration);
    }
    struct WorkGroupConfigurationUpdates("WorkGroupConfigurationUpdates", "aws-properties-athena-workgroup-workgroupconfigurationupdates") {
        additional_configuration("AdditionalConfiguration", String);
        bytes_scanned_cutoff_per_query("BytesScannedCutoffPerQuery", i64);
        customer_content_encryption_configuration("CustomerContentEncryptionConfiguration", CustomerContentEncryptionConfiguration);
        enforce_work_group_configuration("EnforceWorkGroupConfiguration", bool);
        engine_configuration("EngineConfiguration", EngineConfiguration);
        engine_version("EngineVersion", EngineVersion);
        execution_role("ExecutionRole", String);
        managed_query_results_configuration("ManagedQueryResultsConfiguration", ManagedQueryResultsConfiguration);
        monitoring_configuration("MonitoringConfiguration", MonitoringConfiguration);
        publish_cloud_watch_metrics_enabled("PublishCloudWatchMetricsEnabled", bool);
        remove_bytes_scanned_cutoff_per_query("RemoveBytesScannedCutoffPerQuery", bool);
        remove_customer_content_encryption_configuration("RemoveCustomerContentEncryptionConfiguration", bool);
        requester_pays_enabled("RequesterPaysEnabled", bool);
        result_configuration_updates("ResultConfigurationUpdates", ResultConfigurationUpdates);
    }
    enum EncryptionOption("EncryptionOption", "aws-properties-athena-workgroup-encryptionconfiguration") {
        CSE_KMS("CSE_KMS");
        SSE_KMS("SSE_KMS");
        SSE_S3("SSE_S3");
    }
    enum S3AclOption("S3AclOption", "aws-properties-athena-workgroup-aclconfiguration") {
        BUCKET_OWNER_FULL_CONTROL("BUCKET_OWNER_FULL_CONTROL");
    }
    enum State("State", "aws-resource-athena-workgroup") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}
