// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod ledger;
    type Ledger("AWS::QLDB::Ledger", "aws-resource-qldb-ledger") {
        deletion_protection("DeletionProtection", bool);
        kms_key("KmsKey", String);
        name("Name", String);
        permissions_mode("PermissionsMode", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod stream;
    type Stream("AWS::QLDB::Stream", "aws-resource-qldb-stream") {
        exclusive_end_time("ExclusiveEndTime", String);
        inclusive_start_time("InclusiveStartTime", String);
        kinesis_configuration("KinesisConfiguration", KinesisConfiguration);
        ledger_name("LedgerName", String);
        role_arn("RoleArn", String);
        stream_name("StreamName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct KinesisConfiguration("KinesisConfiguration", "aws-properties-qldb-stream-kinesisconfiguration") {
        aggregation_enabled("AggregationEnabled", bool);
        stream_arn("StreamArn", Json);
    }
}
