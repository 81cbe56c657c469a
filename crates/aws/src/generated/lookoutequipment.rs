// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod inference_scheduler;
    type InferenceScheduler("AWS::LookoutEquipment::InferenceScheduler", "aws-resource-lookoutequipment-inferencescheduler") {
        data_delay_offset_in_minutes("DataDelayOffsetInMinutes", i64);
        data_input_configuration("DataInputConfiguration", DataInputConfiguration);
        data_output_configuration("DataOutputConfiguration", DataOutputConfiguration);
        data_upload_frequency("DataUploadFrequency", String) [DataUploadFrequency];
        inference_scheduler_name("InferenceSchedulerName", String);
        model_name("ModelName", String);
        role_arn("RoleArn", String);
        server_side_kms_key_id("ServerSideKmsKeyId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        inference_scheduler_arn("InferenceSchedulerArn", String);
    }
    struct DataInputConfiguration("DataInputConfiguration", "aws-properties-lookoutequipment-inferencescheduler-datainputconfiguration") {
        inference_input_name_configuration("InferenceInputNameConfiguration", InputNameConfiguration);
        input_time_zone_offset("InputTimeZoneOffset", String);
        s3_input_configuration("S3InputConfiguration", S3InputConfiguration);
    }
    struct DataOutputConfiguration("DataOutputConfiguration", "aws-properties-lookoutequipment-inferencescheduler-dataoutputconfiguration") {
        kms_key_id("KmsKeyId", String);
        s3_output_configuration("S3OutputConfiguration", S3OutputConfiguration);
    }
    struct InputNameConfiguration("InputNameConfiguration", "aws-properties-lookoutequipment-inferencescheduler-inputnameconfiguration") {
        component_timestamp_delimiter("ComponentTimestampDelimiter", String);
        timestamp_format("TimestampFormat", String);
    }
    struct S3InputConfiguration("S3InputConfiguration", "aws-properties-lookoutequipment-inferencescheduler-s3inputconfiguration") {
        bucket("Bucket", String);
        prefix("Prefix", String);
    }
    struct S3OutputConfiguration("S3OutputConfiguration", "aws-properties-lookoutequipment-inferencescheduler-s3outputconfiguration") {
        bucket("Bucket", String);
        prefix("Prefix", String);
    }
    enum DataUploadFrequency("DataUploadFrequency", "aws-resource-lookoutequipment-inferencescheduler") {
        PT10M("PT10M");
        PT15M("PT15M");
        PT1H("PT1H");
        PT30M("PT30M");
        PT5M("PT5M");
    }
}
