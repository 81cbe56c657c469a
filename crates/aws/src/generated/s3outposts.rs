// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_point;
    type AccessPoint("AWS::S3Outposts::AccessPoint", "aws-resource-s3outposts-accesspoint") {
        bucket("Bucket", String);
        name("Name", String);
        policy("Policy", Json);
        vpc_configuration("VpcConfiguration", VpcConfiguration);
    }
    attributes {
        arn("Arn", String);
    }
    struct VpcConfiguration("VpcConfiguration", "aws-properties-s3outposts-accesspoint-vpcconfiguration") {
        vpc_id("VpcId", String);
    }
}

formwork::__resource! {
    mod bucket;
    type Bucket("AWS::S3Outposts::Bucket", "aws-resource-s3outposts-bucket") {
        bucket_name("BucketName", String);
        lifecycle_configuration("LifecycleConfiguration", LifecycleConfiguration);
        outpost_id("OutpostId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct AbortIncompleteMultipartUpload("AbortIncompleteMultipartUpload", "aws-properties-s3outposts-bucket-abortincompletemultipartupload") {
        days_after_initiation("DaysAfterInitiation", i64);
    }
    struct Filter("Filter", "aws-properties-s3outposts-bucket-filter") {
        and_operator("AndOperator", FilterAndOperator);
        prefix("Prefix", String);
        tag("Tag", Tag);
    }
    struct FilterAndOperator("FilterAndOperator", "aws-properties-s3outposts-bucket-filterandoperator") {
        prefix("Prefix", String);
        tags("Tags", Vec<Tag>);
    }
    struct LifecycleConfiguration("LifecycleConfiguration", "aws-properties-s3outposts-bucket-lifecycleconfiguration") {
        rules("Rules", Vec<Rule>);
    }
    struct Rule("Rule", "aws-properties-s3outposts-bucket-rule") {
        abort_incomplete_multipart_upload("AbortIncompleteMultipartUpload", AbortIncompleteMultipartUpload);
        expiration_date("ExpirationDate", String);
        expiration_in_days("ExpirationInDays", i64);
        filter("Filter", Filter);
        id("Id", String);
        status("Status", String) [RuleStatus];
    }
    enum RuleStatus("RuleStatus", "aws-properties-s3outposts-bucket-rule") {
        DISABLED("Disabled");
        ENABLED("Enabled");
    }
}

formwork::__resource! {
    mod bucket_policy;
    type BucketPolicy("AWS::S3Outposts::BucketPolicy", "aws-resource-s3outposts-bucketpolicy") {
        bucket("Bucket", String);
        policy_document("PolicyDocument", Json);
    }
    attributes {
    }
}

formwork::__resource! {
    mod endpoint;
    type Endpoint("AWS::S3Outposts::Endpoint", "aws-resource-s3outposts-endpoint") {
        access_type("AccessType", String) [AccessType];
        customer_owned_ipv4_pool("CustomerOwnedIpv4Pool", String);
        failed_reason("FailedReason", FailedReason);
        outpost_id("OutpostId", String);
        security_group_id("SecurityGroupId", String);
        subnet_id("SubnetId", String);
    }
    attributes {
        arn("Arn", String);
        cidr_block("CidrBlock", String);
        creation_time("CreationTime", String);
        id("Id", String);
        status("Status", String);
    }
    struct FailedReason("FailedReason", "aws-properties-s3outposts-endpoint-failedreason") {
        error_code("ErrorCode", String);
        message("Message", String);
    }
    enum AccessType("AccessType", "aws-resource-s3outposts-endpoint") {
        CUSTOMER_OWNED_IP("CustomerOwnedIp");
        PRIVATE("Private");
    }
}
