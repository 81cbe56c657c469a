// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod profiling_group;
    type ProfilingGroup("AWS::CodeGuruProfiler::ProfilingGroup", "aws-resource-codeguruprofiler-profilinggroup") {
        agent_permissions("AgentPermissions", AgentPermissions);
        anomaly_detection_notification_configuration("AnomalyDetectionNotificationConfiguration", Vec<Channel>);
        compute_platform("ComputePlatform", String) [ComputePlatform];
        profiling_group_name("ProfilingGroupName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct AgentPermissions("AgentPermissions", "aws-properties-codeguruprofiler-profilinggroup-agentpermissions") {
        principals("Principals", Vec<String>);
    }
    struct Channel("Channel", "aws-properties-codeguruprofiler-profilinggroup-channel") {
        channel_id("channelId", String);
        channel_uri("channelUri", String);
    }
    enum ComputePlatform("ComputePlatform", "aws-resource-codeguruprofiler-profilinggroup") {
        AWS_LAMBDA("AWSLambda");
        DEFAULT("Default");
    }
}
