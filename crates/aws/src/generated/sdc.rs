// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod deployment;
    type Deployment("AMZN::SDC::Deployment", "amzn-resource-sdc-deployment") {
        config_name("ConfigName", String);
        dimension("Dimension", String);
        pipeline_id("PipelineId", String);
        s3_bucket("S3Bucket", String);
        s3_key("S3Key", String);
        stage("Stage", String);
        target_region_override("TargetRegionOverride", String);
    }
    attributes {
        id("Id", String);
    }
}
