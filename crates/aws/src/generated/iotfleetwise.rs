// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod campaign;
    type Campaign("AWS::IoTFleetWise::Campaign", "aws-resource-iotfleetwise-campaign") {
        action("Action", String) [UpdateCampaignAction];
        collection_scheme("CollectionScheme", CollectionScheme);
        compression("Compression", String) [Compression];
        data_destination_configs("DataDestinationConfigs", Vec<DataDestinationConfig>);
        data_extra_dimensions("DataExtraDimensions", Vec<String>);
        data_partitions("DataPartitions", Vec<DataPartition>);
        description("Description", String);
        diagnostics_mode("DiagnosticsMode", String) [DiagnosticsMode];
        expiry_time("ExpiryTime", String);
        name("Name", String);
        post_trigger_collection_duration("PostTriggerCollectionDuration", f64);
        priority("Priority", i64);
        signal_catalog_arn("SignalCatalogArn", String);
        signals_to_collect("SignalsToCollect", Vec<SignalInformation>);
        signals_to_fetch("SignalsToFetch", Vec<SignalFetchInformation>);
        spooling_mode("SpoolingMode", String) [SpoolingMode];
        start_time("StartTime", String);
        tags("Tags", Vec<Tag>);
        target_arn("TargetArn", String);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_modification_time("LastModificationTime", String);
        status("Status", String);
    }
    struct CollectionScheme("CollectionScheme", "aws-properties-iotfleetwise-campaign-collectionscheme") {
        condition_based_collection_scheme("ConditionBasedCollectionScheme", ConditionBasedCollectionScheme);
        time_based_collection_scheme("TimeBasedCollectionScheme", TimeBasedCollectionScheme);
    }
    struct ConditionBasedCollectionScheme("ConditionBasedCollectionScheme", "aws-properties-iotfleetwise-campaign-conditionbasedcollectionscheme") {
        condition_language_version("ConditionLanguageVersion", i64);
        expression("Expression", String);
        minimum_trigger_interval_ms("MinimumTriggerIntervalMs", f64);
        trigger_mode("TriggerMode", String) [TriggerMode];
    }
    struct ConditionBasedSignalFetchConfig("ConditionBasedSignalFetchConfig", "aws-properties-iotfleetwise-campaign-conditionbasedsignalfetchconfig") {
        condition_expression("ConditionExpression", String);
        trigger_mode("TriggerMode", String) [TriggerMode];
    }
    struct DataDestinationConfig("DataDestinationConfig", "aws-properties-iotfleetwise-campaign-datadestinationconfig") {
        mqtt_topic_config("MqttTopicConfig", MqttTopicConfig);
        s3_config("S3Config", S3Config);
        timestream_config("TimestreamConfig", TimestreamConfig);
    }
    struct DataPartition("DataPartition", "aws-properties-iotfleetwise-campaign-datapartition") {
        id("Id", String);
        storage_options("StorageOptions", DataPartitionStorageOptions);
        upload_options("UploadOptions", DataPartitionUploadOptions);
    }
    struct DataPartitionStorageOptions("DataPartitionStorageOptions", "aws-properties-iotfleetwise-campaign-datapartitionstorageoptions") {
        maximum_size("MaximumSize", StorageMaximumSize);
        minimum_time_to_live("MinimumTimeToLive", StorageMinimumTimeToLive);
        storage_location("StorageLocation", String);
    }
    struct DataPartitionUploadOptions("DataPartitionUploadOptions", "aws-properties-iotfleetwise-campaign-datapartitionuploadoptions") {
        condition_language_version("ConditionLanguageVersion", i64);
        expression("Expression", String);
    }
    struct MqttTopicConfig("MqttTopicConfig", "aws-properties-iotfleetwise-campaign-mqtttopicconfig") {
        execution_role_arn("ExecutionRoleArn", String);
        mqtt_topic_arn("MqttTopicArn", String);
    }
    struct S3Config("S3Config", "aws-properties-iotfleetwise-campaign-s3config") {
        bucket_arn("BucketArn", String);
        data_format("DataFormat", String) [DataFormat];
        prefix("Prefix", String);
        storage_compression_format("StorageCompressionFormat", String) [StorageCompressionFormat];
    }
    struct SignalFetchConfig("SignalFetchConfig", "aws-properties-iotfleetwise-campaign-signalfetchconfig") {
        condition_based("ConditionBased", ConditionBasedSignalFetchConfig);
        time_based("TimeBased", TimeBasedSignalFetchConfig);
    }
    struct SignalFetchInformation("SignalFetchInformation", "aws-properties-iotfleetwise-campaign-signalfetchinformation") {
        actions("Actions", Vec<String>);
        condition_language_version("ConditionLanguageVersion", f64);
        fully_qualified_name("FullyQualifiedName", String);
        signal_fetch_config("SignalFetchConfig", SignalFetchConfig);
    }
    struct SignalInformation("SignalInformation", "aws-properties-iotfleetwise-campaign-signalinformation") {
        data_partition_id("DataPartitionId", String);
        max_sample_count("MaxSampleCount", f64);
        minimum_sampling_interval_ms("MinimumSamplingIntervalMs", f64);
        name("Name", String);
    }
    struct StorageMaximumSize("StorageMaximumSize", "aws-properties-iotfleetwise-campaign-storagemaximumsize") {
        unit("Unit", String) [StorageMaximumSizeUnit];
        value("Value", i64);
    }
    struct StorageMinimumTimeToLive("StorageMinimumTimeToLive", "aws-properties-iotfleetwise-campaign-storageminimumtimetolive") {
        unit("Unit", String) [StorageMinimumTimeToLiveUnit];
        value("Value", i64);
    }
    struct TimeBasedCollectionScheme("TimeBasedCollectionScheme", "aws-properties-iotfleetwise-campaign-timebasedcollectionscheme") {
        period_ms("PeriodMs", f64);
    }
    struct TimeBasedSignalFetchConfig("TimeBasedSignalFetchConfig", "aws-properties-iotfleetwise-campaign-timebasedsignalfetchconfig") {
        execution_frequency_ms("ExecutionFrequencyMs", f64);
    }
    struct TimestreamConfig("TimestreamConfig", "aws-properties-iotfleetwise-campaign-timestreamconfig") {
        execution_role_arn("ExecutionRoleArn", String);
        timestream_table_arn("TimestreamTableArn", String);
    }
    enum Compression("Compression", "aws-resource-iotfleetwise-campaign") {
        OFF("OFF");
        SNAPPY("SNAPPY");
    }
    enum DataFormat("DataFormat", "aws-properties-iotfleetwise-campaign-s3config") {
        JSON("JSON");
        PARQUET("PARQUET");
    }
    enum DiagnosticsMode("DiagnosticsMode", "aws-resource-iotfleetwise-campaign") {
        OFF("OFF");
        SEND_ACTIVE_DTCS("SEND_ACTIVE_DTCS");
    }
    enum SpoolingMode("SpoolingMode", "aws-resource-iotfleetwise-campaign") {
        OFF("OFF");
        TO_DISK("TO_DISK");
    }
    enum StorageCompressionFormat("StorageCompressionFormat", "aws-properties-iotfleetwise-campaign-s3config") {
        GZIP("GZIP");
        NONE("NONE");
    }
    enum StorageMaximumSizeUnit("StorageMaximumSizeUnit", "aws-properties-iotfleetwise-campaign-storagemaximumsize") {
        GB("GB");
        MB("MB");
        TB("TB");
    }
    enum StorageMinimumTimeToLiveUnit("StorageMinimumTimeToLiveUnit", "aws-properties-iotfleetwise-campaign-storageminimumtimetolive") {
        DAYS("DAYS");
        HOURS("HOURS");
        WEEKS("WEEKS");
    }
    enum TriggerMode("TriggerMode", "aws-properties-iotfleetwise-campaign-conditionbasedcollectionscheme") {
        ALWAYS("ALWAYS");
        RISING_EDGE("RISING_EDGE");
    }
    enum UpdateCampaignAction("UpdateCampaignAction", "aws-resource-iotfleetwise-campaign") {
        APPROVE("APPROVE");
        RESUME("RESUME");
        SUSPEND("SUSPEND");
        UPDATE("UPDATE");
    }
}

formwork::__resource! {
    mod decoder_manifest;
    type DecoderManifest("AWS::IoTFleetWise::DecoderManifest", "aws-resource-iotfleetwise-decodermanifest") {
        default_for_unmapped_signals("DefaultForUnmappedSignals", String) [DefaultForUnmappedSignalsType];
        description("Description", String);
        model_manifest_arn("ModelManifestArn", String);
        name("Name", String);
        network_interfaces("NetworkInterfaces", Vec<NetworkInterfaces>);
        signal_decoders("SignalDecoders", Vec<SignalDecoders>);
        status("Status", String) [ManifestStatus];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_modification_time("LastModificationTime", String);
    }
    struct CanInterface("CanInterface", "aws-properties-iotfleetwise-decodermanifest-caninterface") {
        name("Name", String);
        protocol_name("ProtocolName", String);
        protocol_version("ProtocolVersion", String);
    }
    struct CanSignal("CanSignal", "aws-properties-iotfleetwise-decodermanifest-cansignal") {
        factor("Factor", String);
        is_big_endian("IsBigEndian", String);
        is_signed("IsSigned", String);
        length("Length", String);
        message_id("MessageId", String);
        name("Name", String);
        offset("Offset", String);
        signal_value_type("SignalValueType", String) [SignalValueType];
        start_bit("StartBit", String);
    }
    struct CustomDecodingInterface("CustomDecodingInterface", "aws-properties-iotfleetwise-decodermanifest-customdecodinginterface") {
        name("Name", String);
    }
    struct CustomDecodingSignal("CustomDecodingSignal", "aws-properties-iotfleetwise-decodermanifest-customdecodingsignal") {
        id("Id", String);
    }
    struct NetworkInterfaces("NetworkInterfaces", "aws-properties-iotfleetwise-decodermanifest-networkinterfaces") {
        can_interface("CanInterface", CanInterface);
        custom_decoding_interface("CustomDecodingInterface", CustomDecodingInterface);
        interface_id("InterfaceId", String);
        obd_interface("ObdInterface", ObdInterface);
        r#type("Type", String);
    }
    struct ObdInterface("ObdInterface", "aws-properties-iotfleetwise-decodermanifest-obdinterface") {
        dtc_request_interval_seconds("DtcRequestIntervalSeconds", String);
        has_transmission_ecu("HasTransmissionEcu", String);
        name("Name", String);
        obd_standard("ObdStandard", String);
        pid_request_interval_seconds("PidRequestIntervalSeconds", String);
        request_message_id("RequestMessageId", String);
        use_extended_ids("UseExtendedIds", String);
    }
    struct ObdSignal("ObdSignal", "aws-properties-iotfleetwise-decodermanifest-obdsignal") {
        bit_mask_length("BitMaskLength", String);
        bit_right_shift("BitRightShift", String);
        byte_length("ByteLength", String);
        is_signed("IsSigned", String);
        offset("Offset", String);
        pid("Pid", String);
        pid_response_length("PidResponseLength", String);
        scaling("Scaling", String);
        service_mode("ServiceMode", String);
        signal_value_type("SignalValueType", String) [SignalValueType];
        start_byte("StartByte", String);
    }
    struct SignalDecoders("SignalDecoders", "aws-properties-iotfleetwise-decodermanifest-signaldecoders") {
        can_signal("CanSignal", CanSignal);
        custom_decoding_signal("CustomDecodingSignal", CustomDecodingSignal);
        fully_qualified_name("FullyQualifiedName", String);
        interface_id("InterfaceId", String);
        obd_signal("ObdSignal", ObdSignal);
        r#type("Type", String);
    }
    enum DefaultForUnmappedSignalsType("DefaultForUnmappedSignalsType", "aws-resource-iotfleetwise-decodermanifest") {
        CUSTOM_DECODING("CUSTOM_DECODING");
    }
    enum ManifestStatus("ManifestStatus", "aws-resource-iotfleetwise-decodermanifest") {
        ACTIVE("ACTIVE");
        DRAFT("DRAFT");
    }
    enum SignalValueType("SignalValueType", "aws-properties-iotfleetwise-decodermanifest-cansignal") {
        FLOATING_POINT("FLOATING_POINT");
        INTEGER("INTEGER");
    }
}

formwork::__resource! {
    mod fleet;
    type Fleet("AWS::IoTFleetWise::Fleet", "aws-resource-iotfleetwise-fleet") {
        description("Description", String);
        id("Id", String);
        signal_catalog_arn("SignalCatalogArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_modification_time("LastModificationTime", String);
    }
}

formwork::__resource! {
    mod model_manifest;
    type ModelManifest("AWS::IoTFleetWise::ModelManifest", "aws-resource-iotfleetwise-modelmanifest") {
        description("Description", String);
        name("Name", String);
        nodes("Nodes", Vec<String>);
        signal_catalog_arn("SignalCatalogArn", String);
        status("Status", String) [ManifestStatus];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_modification_time("LastModificationTime", String);
    }
    enum ManifestStatus("ManifestStatus", "aws-resource-iotfleetwise-modelmanifest") {
        ACTIVE("ACTIVE");
        DRAFT("DRAFT");
    }
}

formwork::__resource! {
    mod signal_catalog;
    type SignalCatalog("AWS::IoTFleetWise::SignalCatalog", "aws-resource-iotfleetwise-signalcatalog") {
        description("Description", String);
        name("Name", String);
        node_counts("NodeCounts", NodeCounts);
        nodes("Nodes", Vec<NodeProperty>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_modification_time("LastModificationTime", String);
        node_counts_total_actuators("NodeCounts.TotalActuators", f64);
        node_counts_total_attributes("NodeCounts.TotalAttributes", f64);
        node_counts_total_branches("NodeCounts.TotalBranches", f64);
        node_counts_total_nodes("NodeCounts.TotalNodes", f64);
        node_counts_total_sensors("NodeCounts.TotalSensors", f64);
    }
    struct Actuator("Actuator", "aws-properties-iotfleetwise-signalcatalog-actuator") {
        allowed_values("AllowedValues", Vec<String>);
        assigned_value("AssignedValue", String);
        data_type("DataType", String) [NodeDataType];
        description("Description", String);
        fully_qualified_name("FullyQualifiedName", String);
        max("Max", f64);
        min("Min", f64);
        unit("Unit", String);
    }
    struct Attribute("Attribute", "aws-properties-iotfleetwise-signalcatalog-attribute") {
        allowed_values("AllowedValues", Vec<String>);
        assigned_value("AssignedValue", String);
        data_type("DataType", String) [NodeDataType];
        default_value("DefaultValue", String);
        description("Description", String);
        fully_qualified_name("FullyQualifiedName", String);
        max("Max", f64);
        min("Min", f64);
        unit("Unit", String);
    }
    struct Branch("Branch", "aws-properties-iotfleetwise-signalcatalog-branch") {
        description("Description", String);
        fully_qualified_name("FullyQualifiedName", String);
    }
    struct NodeProperty("Node", "aws-properties-iotfleetwise-signalcatalog-node") {
        actuator("Actuator", Actuator);
        attribute("Attribute", Attribute);
        branch("Branch", Branch);
        sensor("Sensor", Sensor);
    }
    struct NodeCounts("NodeCounts", "aws-properties-iotfleetwise-signalcatalog-nodecounts") {
        total_actuators("TotalActuators", f64);
        total_attributes("TotalAttributes", f64);
        total_branches("TotalBranches", f64);
        total_nodes("TotalNodes", f64);
        total_sensors("TotalSensors", f64);
    }
    struct Sensor("Sensor", "aws-properties-iotfleetwise-signalcatalog-sensor") {
        allowed_values("AllowedValues", Vec<String>);
        data_type("DataType", String) [NodeDataType];
        description("Description", String);
        fully_qualified_name("FullyQualifiedName", String);
        max("Max", f64);
        min("Min", f64);
        unit("Unit", String);
    }
    enum NodeDataType("NodeDataType", "aws-properties-iotfleetwise-signalcatalog-actuator") {
        BOOLEAN("BOOLEAN");
        BOOLEAN_ARRAY("BOOLEAN_ARRAY");
        DOUBLE("DOUBLE");
        DOUBLE_ARRAY("DOUBLE_ARRAY");
        FLOAT("FLOAT");
        FLOAT_ARRAY("FLOAT_ARRAY");
        INT16("INT16");
        INT16_ARRAY("INT16_ARRAY");
        INT32("INT32");
        INT32_ARRAY("INT32_ARRAY");
        INT64("INT64");
        INT64_ARRAY("INT64_ARRAY");
        INT8("INT8");
        INT8_ARRAY("INT8_ARRAY");
        STRING("STRING");
        STRING_ARRAY("STRING_ARRAY");
        UINT16("UINT16");
        UINT16_ARRAY("UINT16_ARRAY");
        UINT32("UINT32");
        UINT32_ARRAY("UINT32_ARRAY");
        UINT64("UINT64");
        UINT64_ARRAY("UINT64_ARRAY");
        UINT8("UINT8");
        UINT8_ARRAY("UINT8_ARRAY");
        UNIX_TIMESTAMP("UNIX_TIMESTAMP");
        UNIX_TIMESTAMP_ARRAY("UNIX_TIMESTAMP_ARRAY");
        UNKNOWN("UNKNOWN");
    }
}

formwork::__resource! {
    mod state_template;
    type StateTemplate("AWS::IoTFleetWise::StateTemplate", "aws-resource-iotfleetwise-statetemplate") {
        data_extra_dimensions("DataExtraDimensions", Vec<String>);
        description("Description", String);
        metadata_extra_dimensions("MetadataExtraDimensions", Vec<String>);
        name("Name", String);
        signal_catalog_arn("SignalCatalogArn", String);
        state_template_properties("StateTemplateProperties", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        id("Id", String);
        last_modification_time("LastModificationTime", String);
    }
}

formwork::__resource! {
    mod vehicle;
    type Vehicle("AWS::IoTFleetWise::Vehicle", "aws-resource-iotfleetwise-vehicle") {
        association_behavior("AssociationBehavior", String) [VehicleAssociationBehavior];
        attributes("Attributes", Map<String>);
        decoder_manifest_arn("DecoderManifestArn", String);
        model_manifest_arn("ModelManifestArn", String);
        name("Name", String);
        state_templates("StateTemplates", Vec<StateTemplateAssociation>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        last_modification_time("LastModificationTime", String);
    }
    struct PeriodicStateTemplateUpdateStrategy("PeriodicStateTemplateUpdateStrategy", "aws-properties-iotfleetwise-vehicle-periodicstatetemplateupdatestrategy") {
        state_template_update_rate("StateTemplateUpdateRate", TimePeriod);
    }
    struct StateTemplateAssociation("StateTemplateAssociation", "aws-properties-iotfleetwise-vehicle-statetemplateassociation") {
        identifier("Identifier", String);
        state_template_update_strategy("StateTemplateUpdateStrategy", StateTemplateUpdateStrategy);
    }
    struct StateTemplateUpdateStrategy("StateTemplateUpdateStrategy", "aws-properties-iotfleetwise-vehicle-statetemplateupdatestrategy") {
        on_change("OnChange", Json);
        periodic("Periodic", PeriodicStateTemplateUpdateStrategy);
    }
    struct TimePeriod("TimePeriod", "aws-properties-iotfleetwise-vehicle-timeperiod") {
        unit("Unit", String) [TimeUnit];
        value("Value", f64);
    }
    enum TimeUnit("TimeUnit", "aws-properties-iotfleetwise-vehicle-timeperiod") {
        HOUR("HOUR");
        MILLISECOND("MILLISECOND");
        MINUTE("MINUTE");
        SECOND("SECOND");
    }
    enum VehicleAssociationBehavior("VehicleAssociationBehavior", "aws-resource-iotfleetwise-vehicle") {
        CREATE_IOT_THING("CreateIotThing");
        VALIDATE_IOT_THING_EXISTS("ValidateIotThingExists");
    }
}
