// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::GameLiftStreams::Application", "aws-resource-gameliftstreams-application") {
        application_log_output_uri("ApplicationLogOutputUri", String);
        application_log_paths("ApplicationLogPaths", Vec<String>);
        application_source_uri("ApplicationSourceUri", String);
        description("Description", String);
        executable_path("ExecutablePath", String);
        runtime_environment("RuntimeEnvironment", RuntimeEnvironment);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct RuntimeEnvironment("RuntimeEnvironment", "aws-properties-gameliftstreams-application-runtimeenvironment") {
        r#type("Type", String);
        version("Version", String);
    }
}

formwork::__resource! {
    mod stream_group;
    type StreamGroup("AWS::GameLiftStreams::StreamGroup", "aws-resource-gameliftstreams-streamgroup") {
        default_application("DefaultApplication", DefaultApplication);
        description("Description", String);
        location_configurations("LocationConfigurations", Vec<LocationConfiguration>);
        stream_class("StreamClass", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct DefaultApplication("DefaultApplication", "aws-properties-gameliftstreams-streamgroup-defaultapplication") {
        arn("Arn", String);
        id("Id", String);
    }
    struct LocationConfiguration("LocationConfiguration", "aws-properties-gameliftstreams-streamgroup-locationconfiguration") {
        always_on_capacity("AlwaysOnCapacity", i64);
        location_name("LocationName", String);
        maximum_capacity("MaximumCapacity", i64);
        on_demand_capacity("OnDemandCapacity", i64);
        target_idle_capacity("TargetIdleCapacity", i64);
        vpc_transit_configuration("VpcTransitConfiguration", VpcTransitConfiguration);
    }
    struct VpcTransitConfiguration("VpcTransitConfiguration", "aws-properties-gameliftstreams-streamgroup-vpctransitconfiguration") {
        ipv4_cidr_blocks("Ipv4CidrBlocks", Vec<String>);
        vpc_id("VpcId", String);
    }
}
