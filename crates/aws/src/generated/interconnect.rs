// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod connection;
    type Connection("AWS::Interconnect::Connection", "aws-resource-interconnect-connection") {
        activation_key("ActivationKey", String);
        attach_point("AttachPoint", AttachPoint);
        bandwidth("Bandwidth", String);
        description("Description", String);
        environment_id("EnvironmentId", String);
        remote_account("RemoteAccount", RemoteAccount);
        remote_owner_account("RemoteOwnerAccount", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        billing_tier("BillingTier", i64);
        connection_id("ConnectionId", String);
        owner_account("OwnerAccount", String);
        provider_cloud_service_provider("Provider.CloudServiceProvider", String);
        provider_last_mile_provider("Provider.LastMileProvider", String);
        shared_id("SharedId", String);
        state("State", String);
        r#type("Type", String);
    }
    struct AttachPoint("AttachPoint", "aws-properties-interconnect-connection-attachpoint") {
        arn("Arn", String);
        direct_connect_gateway("DirectConnectGateway", String);
    }
    struct RemoteAccount("RemoteAccount", "aws-properties-interconnect-connection-remoteaccount") {
        identifier("Identifier", String);
    }
}
