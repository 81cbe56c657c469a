// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod collection;
    type Collection("AWS::Rekognition::Collection", "aws-resource-rekognition-collection") {
        collection_id("CollectionId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod dataset;
    type Dataset("AWS::Rekognition::Dataset", "aws-resource-rekognition-dataset") {
        dataset_type("DatasetType", String) [DatasetType];
        project_arn("ProjectArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        dataset_arn("DatasetArn", String);
    }
    enum DatasetType("DatasetType", "aws-resource-rekognition-dataset") {
        TEST("TEST");
        TRAIN("TRAIN");
    }
}

formwork::__resource! {
    mod project;
    type Project("AWS::Rekognition::Project", "aws-resource-rekognition-project") {
        project_name("ProjectName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod stream_processor;
    type StreamProcessor("AWS::Rekognition::StreamProcessor", "aws-resource-rekognition-streamprocessor") {
        bounding_box_regions_of_interest("BoundingBoxRegionsOfInterest", Vec<BoundingBox>);
        connected_home_settings("ConnectedHomeSettings", ConnectedHomeSettings);
        data_sharing_preference("DataSharingPreference", DataSharingPreference);
        face_search_settings("FaceSearchSettings", FaceSearchSettings);
        kinesis_data_stream("KinesisDataStream", KinesisDataStream);
        kinesis_video_stream("KinesisVideoStream", KinesisVideoStream);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        notification_channel("NotificationChannel", NotificationChannel);
        polygon_regions_of_interest("PolygonRegionsOfInterest", Vec<Vec<Point>>);
        role_arn("RoleArn", String);
        s3_destination("S3Destination", S3Destination);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        status("Status", String);
        status_message("StatusMessage", String);
    }
    struct BoundingBox("BoundingBox", "aws-properties-rekognition-streamprocessor-boundingbox") {
        height("Height", f64);
        left("Left", f64);
        top("Top", f64);
        width("Width", f64);
    }
    struct ConnectedHomeSettings("ConnectedHomeSettings", "aws-properties-rekognition-streamprocessor-connectedhomesettings") {
        labels("Labels", Vec<String>);
        min_confidence("MinConfidence", f64);
    }
    struct DataSharingPreference("DataSharingPreference", "aws-properties-rekognition-streamprocessor-datasharingpreference") {
        opt_in("OptIn", bool);
    }
    struct FaceSearchSettings("FaceSearchSettings", "aws-properties-rekognition-streamprocessor-facesearchsettings") {
        collection_id("CollectionId", String);
        face_match_threshold("FaceMatchThreshold", f64);
    }
    struct KinesisDataStream("KinesisDataStream", "aws-properties-rekognition-streamprocessor-kinesisdatastream") {
        arn("Arn", String);
    }
    struct KinesisVideoStream("KinesisVideoStream", "aws-properties-rekognition-streamprocessor-kinesisvideostream") {
        arn("Arn", String);
    }
    struct NotificationChannel("NotificationChannel", "aws-properties-rekognition-streamprocessor-notificationchannel") {
        arn("Arn", String);
    }
    struct Point("Point", "aws-properties-rekognition-streamprocessor-point") {
        x("X", f64);
        y("Y", f64);
    }
    struct S3Destination("S3Destination", "aws-properties-rekognition-streamprocessor-s3destination") {
        bucket_name("BucketName", String);
        object_key_prefix("ObjectKeyPrefix", String);
    }
}
