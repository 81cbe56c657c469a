// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod preferences;
    type Preferences("AWS::SSMGuiConnect::Preferences", "aws-resource-ssmguiconnect-preferences") {
        connection_recording_preferences("ConnectionRecordingPreferences", ConnectionRecordingPreferences);
    }
    attributes {
        account_id("AccountId", String);
    }
    struct ConnectionRecordingPreferences("ConnectionRecordingPreferences", "aws-properties-ssmguiconnect-preferences-connectionrecordingpreferences") {
        kms_key_arn("KMSKeyArn", String);
        recording_destinations("RecordingDestinations", RecordingDestinations);
    }
    struct RecordingDestinations("RecordingDestinations", "aws-properties-ssmguiconnect-preferences-recordingdestinations") {
        s3_buckets("S3Buckets", Vec<S3Bucket>);
    }
    struct S3Bucket("S3Bucket", "aws-properties-ssmguiconnect-preferences-s3bucket") {
        bucket_name("BucketName", String);
        bucket_owner("BucketOwner", String);
    }
}
