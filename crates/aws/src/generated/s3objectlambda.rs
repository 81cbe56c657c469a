// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_point;
    type AccessPoint("AWS::S3ObjectLambda::AccessPoint", "aws-resource-s3objectlambda-accesspoint") {
        name("Name", String);
        object_lambda_configuration("ObjectLambdaConfiguration", ObjectLambdaConfiguration);
    }
    attributes {
        alias_status("Alias.Status", String);
        alias_value("Alias.Value", String);
        arn("Arn", String);
        creation_date("CreationDate", String);
        policy_status_is_public("PolicyStatus.IsPublic", bool);
        public_access_block_configuration_block_public_acls("PublicAccessBlockConfiguration.BlockPublicAcls", bool);
        public_access_block_configuration_block_public_policy("PublicAccessBlockConfiguration.BlockPublicPolicy", bool);
        public_access_block_configuration_ignore_public_acls("PublicAccessBlockConfiguration.IgnorePublicAcls", bool);
        public_access_block_configuration_restrict_public_buckets("PublicAccessBlockConfiguration.RestrictPublicBuckets", bool);
    }
    struct AwsLambda("AwsLambda", "aws-properties-s3objectlambda-accesspoint-awslambda") {
        function_arn("FunctionArn", String);
        function_payload("FunctionPayload", String);
    }
    struct ContentTransformation("ContentTransformation", "aws-properties-s3objectlambda-accesspoint-contenttransformation") {
        aws_lambda("AwsLambda", AwsLambda);
    }
    struct ObjectLambdaConfiguration("ObjectLambdaConfiguration", "aws-properties-s3objectlambda-accesspoint-objectlambdaconfiguration") {
        allowed_features("AllowedFeatures", Vec<String>);
        cloud_watch_metrics_enabled("CloudWatchMetricsEnabled", bool);
        supporting_access_point("SupportingAccessPoint", String);
        transformation_configurations("TransformationConfigurations", Vec<TransformationConfiguration>);
    }
    struct TransformationConfiguration("TransformationConfiguration", "aws-properties-s3objectlambda-accesspoint-transformationconfiguration") {
        actions("Actions", Vec<String>);
        content_transformation("ContentTransformation", ContentTransformation);
    }
}

formwork::__resource! {
    mod access_point_policy;
    type AccessPointPolicy("AWS::S3ObjectLambda::AccessPointPolicy", "aws-resource-s3objectlambda-accesspointpolicy") {
        object_lambda_access_point("ObjectLambdaAccessPoint", String);
        policy_document("PolicyDocument", Json);
    }
    attributes {
    }
}
