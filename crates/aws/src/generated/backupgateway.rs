// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod hypervisor;
    type Hypervisor("AWS::BackupGateway::Hypervisor", "aws-resource-backupgateway-hypervisor") {
        host("Host", String);
        kms_key_arn("KmsKeyArn", String);
        log_group_arn("LogGroupArn", String);
        name("Name", String);
        password("Password", String);
        tags("Tags", Vec<Tag>);
        username("Username", String);
    }
    attributes {
        hypervisor_arn("HypervisorArn", String);
    }
}
