// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod pipeline;
    type Pipeline("AWS::OSIS::Pipeline", "aws-resource-osis-pipeline") {
        buffer_options("BufferOptions", BufferOptions);
        encryption_at_rest_options("EncryptionAtRestOptions", EncryptionAtRestOptions);
        log_publishing_options("LogPublishingOptions", LogPublishingOptions);
        max_units("MaxUnits", i64);
        min_units("MinUnits", i64);
        pipeline_configuration_body("PipelineConfigurationBody", String);
        pipeline_name("PipelineName", String);
        pipeline_role_arn("PipelineRoleArn", String);
        resource_policy("ResourcePolicy", ResourcePolicy);
        tags("Tags", Vec<Tag>);
        vpc_options("VpcOptions", VpcOptions);
    }
    attributes {
        ingest_endpoint_urls("IngestEndpointUrls", Vec<String>);
        pipeline_arn("PipelineArn", String);
        vpc_endpoint_service("VpcEndpointService", String);
    }
    struct BufferOptions("BufferOptions", "aws-properties-osis-pipeline-bufferoptions") {
        persistent_buffer_enabled("PersistentBufferEnabled", bool);
    }
    struct CloudWatchLogDestination("CloudWatchLogDestination", "aws-properties-osis-pipeline-cloudwatchlogdestination") {
        log_group("LogGroup", String);
    }
    struct EncryptionAtRestOptions("EncryptionAtRestOptions", "aws-properties-osis-pipeline-encryptionatrestoptions") {
        kms_key_arn("KmsKeyArn", String);
    }
    struct LogPublishingOptions("LogPublishingOptions", "aws-properties-osis-pipeline-logpublishingoptions") {
        cloud_watch_log_destination("CloudWatchLogDestination", CloudWatchLogDestination);
        is_logging_enabled("IsLoggingEnabled", bool);
    }
    struct ResourcePolicy("ResourcePolicy", "aws-properties-osis-pipeline-resourcepolicy") {
        policy("Policy", Json);
    }
    struct VpcAttachmentOptions("VpcAttachmentOptions", "aws-properties-osis-pipeline-vpcattachmentoptions") {
        attach_to_vpc("AttachToVpc", bool);
        cidr_block("CidrBlock", String);
    }
    struct VpcOptions("VpcOptions", "aws-properties-osis-pipeline-vpcoptions") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_attachment_options("VpcAttachmentOptions", VpcAttachmentOptions);
        vpc_endpoint_management("VpcEndpointManagement", String) [VpcOptionsVpcEndpointManagement];
    }
    enum VpcOptionsVpcEndpointManagement("VpcOptionsVpcEndpointManagement", "aws-properties-osis-pipeline-vpcoptions") {
        CUSTOMER("CUSTOMER");
        SERVICE("SERVICE");
    }
}

formwork::__resource! {
    mod pipeline_endpoint;
    type PipelineEndpoint("AWS::OSIS::PipelineEndpoint", "aws-resource-osis-pipelineendpoint") {
        pipeline_arn("PipelineArn", String);
        vpc_options("VpcOptions", VpcOptions);
    }
    attributes {
        arn("Arn", String);
        endpoint_id("EndpointId", String);
        ingest_endpoint_url("IngestEndpointUrl", String);
        status("Status", String);
        vpc_id("VpcId", String);
    }
    struct VpcOptions("VpcOptions", "aws-properties-osis-pipelineendpoint-vpcoptions") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
}
