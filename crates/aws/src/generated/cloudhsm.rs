// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::CloudHSM::Cluster", "aws-resource-cloudhsm-cluster") {
        backup_retention_policy("BackupRetentionPolicy", BackupRetentionPolicy);
        hsm_type("HsmType", String);
        mode("Mode", String) [Mode];
        network_type("NetworkType", String) [NetworkType];
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        backup_policy("BackupPolicy", String);
        cluster_id("ClusterId", String);
        security_group("SecurityGroup", String);
        state("State", String);
        vpc_id("VpcId", String);
    }
    struct BackupRetentionPolicy("BackupRetentionPolicy", "aws-properties-cloudhsm-cluster-backupretentionpolicy") {
        r#type("Type", String) [BackupRetentionPolicyType];
        value("Value", String);
    }
    enum BackupRetentionPolicyType("BackupRetentionPolicyType", "aws-properties-cloudhsm-cluster-backupretentionpolicy") {
        DAYS("DAYS");
    }
    enum Mode("Mode", "aws-resource-cloudhsm-cluster") {
        FIPS("FIPS");
        NON_FIPS("NON_FIPS");
    }
    enum NetworkType("NetworkType", "aws-resource-cloudhsm-cluster") {
        DUALSTACK("DUALSTACK");
        IPV4("IPV4");
    }
}
