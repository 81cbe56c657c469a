// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod environment_ec2;
    type EnvironmentEc2("AWS::Cloud9::EnvironmentEC2", "aws-resource-cloud9-environmentec2") {
        automatic_stop_time_minutes("AutomaticStopTimeMinutes", i64);
        connection_type("ConnectionType", String) [ConnectionType];
        description("Description", String);
        image_id("ImageId", String);
        instance_type("InstanceType", String);
        name("Name", String);
        owner_arn("OwnerArn", String);
        repositories("Repositories", Vec<Repository>);
        subnet_id("SubnetId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        environment_id("EnvironmentId", String);
        name("Name", String);
    }
    struct Repository("Repository", "aws-properties-cloud9-environmentec2-repository") {
        path_component("PathComponent", String);
        repository_url("RepositoryUrl", String);
    }
    enum ConnectionType("ConnectionType", "aws-resource-cloud9-environmentec2") {
        CONNECT_SSH("CONNECT_SSH");
        CONNECT_SSM("CONNECT_SSM");
    }
}
