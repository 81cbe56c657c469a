// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod certificate_association;
    type CertificateAssociation("AWS::MediaConvert::CertificateAssociation", "aws-resource-mediaconvert-certificateassociation") {
        arn("Arn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod job_template;
    type JobTemplate("AWS::MediaConvert::JobTemplate", "aws-resource-mediaconvert-jobtemplate") {
        acceleration_settings("AccelerationSettings", AccelerationSettings);
        category("Category", String);
        description("Description", String);
        hop_destinations("HopDestinations", Vec<HopDestination>);
        name("Name", String);
        priority("Priority", i64);
        queue("Queue", String);
        settings_json("SettingsJson", Json);
        status_update_interval("StatusUpdateInterval", String) [StatusUpdateInterval];
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
    }
    struct AccelerationSettings("AccelerationSettings", "aws-properties-mediaconvert-jobtemplate-accelerationsettings") {
        mode("Mode", String) [AccelerationSettingsMode];
    }
    struct HopDestination("HopDestination", "aws-properties-mediaconvert-jobtemplate-hopdestination") {
        priority("Priority", i64);
        queue("Queue", String);
        wait_minutes("WaitMinutes", i64);
    }
    enum AccelerationSettingsMode("AccelerationSettingsMode", "aws-properties-mediaconvert-jobtemplate-accelerationsettings") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        PREFERRED("PREFERRED");
    }
    enum StatusUpdateInterval("StatusUpdateInterval", "aws-resource-mediaconvert-jobtemplate") {
        SECONDS_10("SECONDS_10");
        SECONDS_12("SECONDS_12");
        SECONDS_120("SECONDS_120");
        SECONDS_15("SECONDS_15");
        SECONDS_180("SECONDS_180");
        SECONDS_20("SECONDS_20");
        SECONDS_240("SECONDS_240");
        SECONDS_30("SECONDS_30");
        SECONDS_300("SECONDS_300");
        SECONDS_360("SECONDS_360");
        SECONDS_420("SECONDS_420");
        SECONDS_480("SECONDS_480");
        SECONDS_540("SECONDS_540");
        SECONDS_60("SECONDS_60");
        SECONDS_600("SECONDS_600");
    }
}

formwork::__resource! {
    mod preset;
    type Preset("AWS::MediaConvert::Preset", "aws-resource-mediaconvert-preset") {
        category("Category", String);
        description("Description", String);
        name("Name", String);
        settings_json("SettingsJson", Json);
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
    }
}

formwork::__resource! {
    mod queue;
    type Queue("AWS::MediaConvert::Queue", "aws-resource-mediaconvert-queue") {
        concurrent_jobs("ConcurrentJobs", i64);
        description("Description", String);
        maximum_concurrent_feeds("MaximumConcurrentFeeds", i64);
        name("Name", String);
        pricing_plan("PricingPlan", String) [PricingPlan];
        status("Status", String) [Status];
        tags("Tags", Json);
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
    }
    enum PricingPlan("PricingPlan", "aws-resource-mediaconvert-queue") {
        ON_DEMAND("ON_DEMAND");
        RESERVED("RESERVED");
    }
    enum Status("Status", "aws-resource-mediaconvert-queue") {
        ACTIVE("ACTIVE");
        PAUSED("PAUSED");
    }
}
