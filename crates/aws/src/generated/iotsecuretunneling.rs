// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod tunnel;
    type Tunnel("AWS::IoTSecureTunneling::Tunnel", "aws-resource-iotsecuretunneling-tunnel") {
        description("Description", String);
        destination_config("DestinationConfig", DestinationConfig);
        tags("Tags", Vec<Tag>);
        timeout_config("TimeoutConfig", TimeoutConfig);
    }
    attributes {
        status("Status", String);
        tunnel_arn("TunnelArn", String);
        tunnel_id("TunnelId", String);
    }
    struct DestinationConfig("DestinationConfig", "aws-properties-iotsecuretunneling-tunnel-destinationconfig") {
        services("Services", Vec<String>);
        thing_name("ThingName", String);
    }
    struct TimeoutConfig("TimeoutConfig", "aws-properties-iotsecuretunneling-tunnel-timeoutconfig") {
        max_lifetime_timeout_minutes("MaxLifetimeTimeoutMinutes", i64);
    }
}
