// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod network;
    type Network("AWS::Wickr::Network", "aws-resource-wickr-network") {
        access_level("AccessLevel", String) [AccessLevel];
        network_name("NetworkName", String);
    }
    attributes {
        aws_account_id("AwsAccountId", String);
        migration_state("MigrationState", i64);
        network_arn("NetworkArn", String);
        network_id("NetworkId", String);
        standing("Standing", i64);
    }
    enum AccessLevel("AccessLevel", "aws-resource-wickr-network") {
        PREMIUM("PREMIUM");
        STANDARD("STANDARD");
    }
}
