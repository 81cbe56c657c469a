// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod channel;
    type Channel("AWS::IoTAnalytics::Channel", "aws-resource-iotanalytics-channel") {
        channel_name("ChannelName", String);
        channel_storage("ChannelStorage", ChannelStorage);
        retention_period("RetentionPeriod", RetentionPeriod);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    struct ChannelStorage("ChannelStorage", "aws-properties-iotanalytics-channel-channelstorage") {
        customer_managed_s3("CustomerManagedS3", CustomerManagedS3);
        service_managed_s3("ServiceManagedS3", Json);
    }
    struct CustomerManagedS3("CustomerManagedS3", "aws-properties-iotanalytics-channel-customermanageds3") {
        bucket("Bucket", String);
        key_prefix("KeyPrefix", String);
        role_arn("RoleArn", String);
    }
    struct RetentionPeriod("RetentionPeriod", "aws-properties-iotanalytics-channel-retentionperiod") {
        number_of_days("NumberOfDays", i64);
        unlimited("Unlimited", bool);
    }
}

formwork::__resource! {
    mod dataset;
    type Dataset("AWS::IoTAnalytics::Dataset", "aws-resource-iotanalytics-dataset") {
        actions("Actions", Vec<Action>);
        content_delivery_rules("ContentDeliveryRules", Vec<DatasetContentDeliveryRule>);
        dataset_name("DatasetName", String);
        late_data_rules("LateDataRules", Vec<LateDataRule>);
        retention_period("RetentionPeriod", RetentionPeriod);
        tags("Tags", Vec<Tag>);
        triggers("Triggers", Vec<Trigger>);
        versioning_configuration("VersioningConfiguration", VersioningConfiguration);
    }
    attributes {
        id("Id", String);
    }
    struct Action("Action", "aws-properties-iotanalytics-dataset-action") {
        action_name("ActionName", String);
        container_action("ContainerAction", ContainerAction);
        query_action("QueryAction", QueryAction);
    }
    struct ContainerAction("ContainerAction", "aws-properties-iotanalytics-dataset-containeraction") {
        execution_role_arn("ExecutionRoleArn", String);
        image("Image", String);
        resource_configuration("ResourceConfiguration", ResourceConfiguration);
        variables("Variables", Vec<Variable>);
    }
    struct DatasetContentDeliveryRule("DatasetContentDeliveryRule", "aws-properties-iotanalytics-dataset-datasetcontentdeliveryrule") {
        destination("Destination", DatasetContentDeliveryRuleDestination);
        entry_name("EntryName", String);
    }
    struct DatasetContentDeliveryRuleDestination("DatasetContentDeliveryRuleDestination", "aws-properties-iotanalytics-dataset-datasetcontentdeliveryruledestination") {
        iot_events_destination_configuration("IotEventsDestinationConfiguration", IotEventsDestinationConfiguration);
        s3_destination_configuration("S3DestinationConfiguration", S3DestinationConfiguration);
    }
    struct DatasetContentVersionValue("DatasetContentVersionValue", "aws-properties-iotanalytics-dataset-datasetcontentversionvalue") {
        dataset_name("DatasetName", String);
    }
    struct DeltaTime("DeltaTime", "aws-properties-iotanalytics-dataset-deltatime") {
        offset_seconds("OffsetSeconds", i64);
        time_expression("TimeExpression", String);
    }
    struct DeltaTimeSessionWindowConfiguration("DeltaTimeSessionWindowConfiguration", "aws-properties-iotanalytics-dataset-deltatimesessionwindowconfiguration") {
        timeout_in_minutes("TimeoutInMinutes", i64);
    }
    struct Filter("Filter", "aws-properties-iotanalytics-dataset-filter") {
        delta_time("DeltaTime", DeltaTime);
    }
    struct GlueConfiguration("GlueConfiguration", "aws-properties-iotanalytics-dataset-glueconfiguration") {
        database_name("DatabaseName", String);
        table_name("TableName", String);
    }
    struct IotEventsDestinationConfiguration("IotEventsDestinationConfiguration", "aws-properties-iotanalytics-dataset-ioteventsdestinationconfiguration") {
        input_name("InputName", String);
        role_arn("RoleArn", String);
    }
    struct LateDataRule("LateDataRule", "aws-properties-iotanalytics-dataset-latedatarule") {
        rule_configuration("RuleConfiguration", LateDataRuleConfiguration);
        rule_name("RuleName", String);
    }
    struct LateDataRuleConfiguration("LateDataRuleConfiguration", "aws-properties-iotanalytics-dataset-latedataruleconfiguration") {
        delta_time_session_window_configuration("DeltaTimeSessionWindowConfiguration", DeltaTimeSessionWindowConfiguration);
    }
    struct OutputFileUriValue("OutputFileUriValue", "aws-properties-iotanalytics-dataset-outputfileurivalue") {
        file_name("FileName", String);
    }
    struct QueryAction("QueryAction", "aws-properties-iotanalytics-dataset-queryaction") {
        filters("Filters", Vec<Filter>);
        sql_query("SqlQuery", String);
    }
    struct ResourceConfiguration("ResourceConfiguration", "aws-properties-iotanalytics-dataset-resourceconfiguration") {
        compute_type("ComputeType", String) [ResourceConfigurationComputeType];
        volume_size_in_gb("VolumeSizeInGB", i64);
    }
    struct RetentionPeriod("RetentionPeriod", "aws-properties-iotanalytics-dataset-retentionperiod") {
        number_of_days("NumberOfDays", i64);
        unlimited("Unlimited", bool);
    }
    struct S3DestinationConfiguration("S3DestinationConfiguration", "aws-properties-iotanalytics-dataset-s3destinationconfiguration") {
        bucket("Bucket", String);
        glue_configuration("GlueConfiguration", GlueConfiguration);
        key("Key", String);
        role_arn("RoleArn", String);
    }
    struct Schedule("Schedule", "aws-properties-iotanalytics-dataset-schedule") {
        schedule_expression("ScheduleExpression", String);
    }
    struct Trigger("Trigger", "aws-properties-iotanalytics-dataset-trigger") {
        schedule("Schedule", Schedule);
        triggering_dataset("TriggeringDataset", TriggeringDataset);
    }
    struct TriggeringDataset("TriggeringDataset", "aws-properties-iotanalytics-dataset-triggeringdataset") {
        dataset_name("DatasetName", String);
    }
    struct Variable("Variable", "aws-properties-iotanalytics-dataset-variable") {
        dataset_content_version_value("DatasetContentVersionValue", DatasetContentVersionValue);
        double_value("DoubleValue", f64);
        output_file_uri_value("OutputFileUriValue", OutputFileUriValue);
        string_value("StringValue", String);
        variable_name("VariableName", String);
    }
    struct VersioningConfiguration("VersioningConfiguration", "aws-properties-iotanalytics-dataset-versioningconfiguration") {
        max_versions("MaxVersions", i64);
        unlimited("Unlimited", bool);
    }
    enum ResourceConfigurationComputeType("ResourceConfigurationComputeType", "aws-properties-iotanalytics-dataset-resourceconfiguration") {
        ACU_1("ACU_1");
        ACU_2("ACU_2");
    }
}

formwork::__resource! {
    mod datastore;
    type Datastore("AWS::IoTAnalytics::Datastore", "aws-resource-iotanalytics-datastore") {
        datastore_name("DatastoreName", String);
        datastore_partitions("DatastorePartitions", DatastorePartitions);
        datastore_storage("DatastoreStorage", DatastoreStorage);
        file_format_configuration("FileFormatConfiguration", FileFormatConfiguration);
        retention_period("RetentionPeriod", RetentionPeriod);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    struct Column("Column", "aws-properties-iotanalytics-datastore-column") {
        name("Name", String);
        r#type("Type", String);
    }
    struct CustomerManagedS3("CustomerManagedS3", "aws-properties-iotanalytics-datastore-customermanageds3") {
        bucket("Bucket", String);
        key_prefix("KeyPrefix", String);
        role_arn("RoleArn", String);
    }
    struct CustomerManagedS3Storage("CustomerManagedS3Storage", "aws-properties-iotanalytics-datastore-customermanageds3storage") {
        bucket("Bucket", String);
        key_prefix("KeyPrefix", String);
    }
    struct DatastorePartition("DatastorePartition", "aws-properties-iotanalytics-datastore-datastorepartition") {
        partition("Partition", Partition);
        timestamp_partition("TimestampPartition", TimestampPartition);
    }
    struct DatastorePartitions("DatastorePartitions", "aws-properties-iotanalytics-datastore-datastorepartitions") {
        partitions("Partitions", Vec<DatastorePartition>);
    }
    struct DatastoreStorage("DatastoreStorage", "aws-properties-iotanalytics-datastore-datastorestorage") {
        customer_managed_s3("CustomerManagedS3", CustomerManagedS3);
        iot_site_wise_multi_layer_storage("IotSiteWiseMultiLayerStorage", IotSiteWiseMultiLayerStorage);
        service_managed_s3("ServiceManagedS3", Json);
    }
    struct FileFormatConfiguration("FileFormatConfiguration", "aws-properties-iotanalytics-datastore-fileformatconfiguration") {
        json_configuration("JsonConfiguration", Json);
        parquet_configuration("ParquetConfiguration", ParquetConfiguration);
    }
    struct IotSiteWiseMultiLayerStorage("IotSiteWiseMultiLayerStorage", "aws-properties-iotanalytics-datastore-iotsitewisemultilayerstorage") {
        customer_managed_s3_storage("CustomerManagedS3Storage", CustomerManagedS3Storage);
    }
    struct ParquetConfiguration("ParquetConfiguration", "aws-properties-iotanalytics-datastore-parquetconfiguration") {
        schema_definition("SchemaDefinition", SchemaDefinition);
    }
    struct Partition("Partition", "aws-properties-iotanalytics-datastore-partition") {
        attribute_name("AttributeName", String);
    }
    struct RetentionPeriod("RetentionPeriod", "aws-properties-iotanalytics-datastore-retentionperiod") {
        number_of_days("NumberOfDays", i64);
        unlimited("Unlimited", bool);
    }
    struct SchemaDefinition("SchemaDefinition", "aws-properties-iotanalytics-datastore-schemadefinition") {
        columns("Columns", Vec<Column>);
    }
    struct TimestampPartition("TimestampPartition", "aws-properties-iotanalytics-datastore-timestamppartition") {
        attribute_name("AttributeName", String);
        timestamp_format("TimestampFormat", String);
    }
}

formwork::__resource! {
    mod pipeline;
    type Pipeline("AWS::IoTAnalytics::Pipeline", "aws-resource-iotanalytics-pipeline") {
        pipeline_activities("PipelineActivities", Vec<Activity>);
        pipeline_name("PipelineName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
    struct Activity("Activity", "aws-properties-iotanalytics-pipeline-activity") {
        add_attributes("AddAttributes", AddAttributes);
        channel("Channel", Channel);
        datastore("Datastore", Datastore);
        device_registry_enrich("DeviceRegistryEnrich", DeviceRegistryEnrich);
        device_shadow_enrich("DeviceShadowEnrich", DeviceShadowEnrich);
        filter("Filter", Filter);
        lambda("Lambda", Lambda);
        math("Math", Math);
        remove_attributes("RemoveAttributes", RemoveAttributes);
        select_attributes("SelectAttributes", SelectAttributes);
    }
    struct AddAttributes("AddAttributes", "aws-properties-iotanalytics-pipeline-addattributes") {
        attributes("Attributes", Map<String>);
        name("Name", String);
        next("Next", String);
    }
    struct Channel("Channel", "aws-properties-iotanalytics-pipeline-channel") {
        channel_name("ChannelName", String);
        name("Name", String);
        next("Next", String);
    }
    struct Datastore("Datastore", "aws-properties-iotanalytics-pipeline-datastore") {
        datastore_name("DatastoreName", String);
        name("Name", String);
    }
    struct DeviceRegistryEnrich("DeviceRegistryEnrich", "aws-properties-iotanalytics-pipeline-deviceregistryenrich") {
        attribute("Attribute", String);
        name("Name", String);
        next("Next", String);
        role_arn("RoleArn", String);
        thing_name("ThingName", String);
    }
    struct DeviceShadowEnrich("DeviceShadowEnrich", "aws-properties-iotanalytics-pipeline-deviceshadowenrich") {
        attribute("Attribute", String);
        name("Name", String);
        next("Next", String);
        role_arn("RoleArn", String);
        thing_name("ThingName", String);
    }
    struct Filter("Filter", "aws-properties-iotanalytics-pipeline-filter") {
        filter("Filter", String);
        name("Name", String);
        next("Next", String);
    }
    struct Lambda("Lambda", "aws-properties-iotanalytics-pipeline-lambda") {
        batch_size("BatchSize", i64);
        lambda_name("LambdaName", String);
        name("Name", String);
        next("Next", String);
    }
    struct Math("Math", "aws-properties-iotanalytics-pipeline-math") {
        attribute("Attribute", String);
        math("Math", String);
        name("Name", String);
        next("Next", String);
    }
    struct RemoveAttributes("RemoveAttributes", "aws-properties-iotanalytics-pipeline-removeattributes") {
        attributes("Attributes", Vec<String>);
        name("Name", String);
        next("Next", String);
    }
    struct SelectAttributes("SelectAttributes", "aws-properties-iotanalytics-pipeline-selectattributes") {
        attributes("Attributes", Vec<String>);
        name("Name", String);
        next("Next", String);
    }
}
