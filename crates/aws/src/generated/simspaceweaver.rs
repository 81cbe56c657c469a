// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod simulation;
    type Simulation("AWS::SimSpaceWeaver::Simulation", "aws-resource-simspaceweaver-simulation") {
        maximum_duration("MaximumDuration", String);
        name("Name", String);
        role_arn("RoleArn", String);
        schema_s3_location("SchemaS3Location", S3Location);
        snapshot_s3_location("SnapshotS3Location", S3Location);
    }
    attributes {
        describe_payload("DescribePayload", String);
    }
    struct S3Location("S3Location", "aws-properties-simspaceweaver-simulation-s3location") {
        bucket_name("BucketName", String);
        object_key("ObjectKey", String);
    }
}
