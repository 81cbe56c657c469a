// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::SystemsManagerSAP::Application", "aws-resource-systemsmanagersap-application") {
        application_id("ApplicationId", String);
        application_type("ApplicationType", String) [ApplicationType];
        components_info("ComponentsInfo", Vec<ComponentInfo>);
        credentials("Credentials", Vec<Credential>);
        database_arn("DatabaseArn", String);
        instances("Instances", Vec<String>);
        sap_instance_number("SapInstanceNumber", String);
        sid("Sid", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct ComponentInfo("ComponentInfo", "aws-properties-systemsmanagersap-application-componentinfo") {
        component_type("ComponentType", String) [ComponentInfoComponentType];
        ec2_instance_id("Ec2InstanceId", String);
        sid("Sid", String);
    }
    struct Credential("Credential", "aws-properties-systemsmanagersap-application-credential") {
        credential_type("CredentialType", String) [CredentialCredentialType];
        database_name("DatabaseName", String);
        secret_id("SecretId", String);
    }
    enum ApplicationType("ApplicationType", "aws-resource-systemsmanagersap-application") {
        HANA("HANA");
        SAP_ABAP("SAP_ABAP");
    }
    enum ComponentInfoComponentType("ComponentInfoComponentType", "aws-properties-systemsmanagersap-application-componentinfo") {
        ABAP("ABAP");
        ASCS("ASCS");
        DIALOG("DIALOG");
        ERS("ERS");
        HANA("HANA");
        HANA_NODE("HANA_NODE");
        WD("WD");
        WEBDISP("WEBDISP");
    }
    enum CredentialCredentialType("CredentialCredentialType", "aws-properties-systemsmanagersap-application-credential") {
        ADMIN("ADMIN");
    }
}
