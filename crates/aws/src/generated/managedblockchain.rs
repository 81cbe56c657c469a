// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod accessor;
    type Accessor("AWS::ManagedBlockchain::Accessor", "aws-resource-managedblockchain-accessor") {
        accessor_type("AccessorType", String) [AccessorType];
        network_type("NetworkType", String) [NetworkAccessorType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        billing_token("BillingToken", String);
        creation_date("CreationDate", String);
        id("Id", String);
        status("Status", String);
    }
    enum AccessorType("AccessorType", "aws-resource-managedblockchain-accessor") {
        BILLING_TOKEN("BILLING_TOKEN");
    }
    enum NetworkAccessorType("NetworkAccessorType", "aws-resource-managedblockchain-accessor") {
        ETHEREUM_GOERLI("ETHEREUM_GOERLI");
        ETHEREUM_MAINNET("ETHEREUM_MAINNET");
        ETHEREUM_MAINNET_AND_GOERLI("ETHEREUM_MAINNET_AND_GOERLI");
        POLYGON_MAINNET("POLYGON_MAINNET");
        POLYGON_MUMBAI("POLYGON_MUMBAI");
    }
}

formwork::__resource! {
    mod member;
    type Member("AWS::ManagedBlockchain::Member", "aws-resource-managedblockchain-member") {
        invitation_id("InvitationId", String);
        member_configuration("MemberConfiguration", MemberConfiguration);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        network_id("NetworkId", String);
    }
    attributes {
        member_id("MemberId", String);
        network_id("NetworkId", String);
    }
    struct ApprovalThresholdPolicy("ApprovalThresholdPolicy", "aws-properties-managedblockchain-member-approvalthresholdpolicy") {
        proposal_duration_in_hours("ProposalDurationInHours", i64);
        threshold_comparator("ThresholdComparator", String);
        threshold_percentage("ThresholdPercentage", i64);
    }
    struct MemberConfiguration("MemberConfiguration", "aws-properties-managedblockchain-member-memberconfiguration") {
        description("Description", String);
        member_framework_configuration("MemberFrameworkConfiguration", MemberFrameworkConfiguration);
        name("Name", String);
    }
    struct MemberFabricConfiguration("MemberFabricConfiguration", "aws-properties-managedblockchain-member-memberfabricconfiguration") {
        admin_password("AdminPassword", String);
        admin_username("AdminUsername", String);
    }
    struct MemberFrameworkConfiguration("MemberFrameworkConfiguration", "aws-properties-managedblockchain-member-memberframeworkconfiguration") {
        member_fabric_configuration("MemberFabricConfiguration", MemberFabricConfiguration);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-managedblockchain-member-networkconfiguration") {
        description("Description", String);
        framework("Framework", String);
        framework_version("FrameworkVersion", String);
        name("Name", String);
        network_framework_configuration("NetworkFrameworkConfiguration", NetworkFrameworkConfiguration);
        voting_policy("VotingPolicy", VotingPolicy);
    }
    struct NetworkFabricConfiguration("NetworkFabricConfiguration", "aws-properties-managedblockchain-member-networkfabricconfiguration") {
        edition("Edition", String);
    }
    struct NetworkFrameworkConfiguration("NetworkFrameworkConfiguration", "aws-properties-managedblockchain-member-networkframeworkconfiguration") {
        network_fabric_configuration("NetworkFabricConfiguration", NetworkFabricConfiguration);
    }
    struct VotingPolicy("VotingPolicy", "aws-properties-managedblockchain-member-votingpolicy") {
        approval_threshold_policy("ApprovalThresholdPolicy", ApprovalThresholdPolicy);
    }
}

formwork::__resource! {
    mod node;
    type Node("AWS::ManagedBlockchain::Node", "aws-resource-managedblockchain-node") {
        member_id("MemberId", String);
        network_id("NetworkId", String);
        node_configuration("NodeConfiguration", NodeConfiguration);
    }
    attributes {
        arn("Arn", String);
        member_id("MemberId", String);
        network_id("NetworkId", String);
        node_id("NodeId", String);
    }
    struct NodeConfiguration("NodeConfiguration", "aws-properties-managedblockchain-node-nodeconfiguration") {
        availability_zone("AvailabilityZone", String);
        instance_type("InstanceType", String);
    }
}
