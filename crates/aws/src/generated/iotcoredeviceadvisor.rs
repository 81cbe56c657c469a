// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod suite_definition;
    type SuiteDefinition("AWS::IoTCoreDeviceAdvisor::SuiteDefinition", "aws-resource-iotcoredeviceadvisor-suitedefinition") {
        suite_definition_configuration("SuiteDefinitionConfiguration", SuiteDefinitionConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        suite_definition_arn("SuiteDefinitionArn", String);
        suite_definition_id("SuiteDefinitionId", String);
        suite_definition_version("SuiteDefinitionVersion", String);
    }
    struct DeviceUnderTest("DeviceUnderTest", "aws-properties-iotcoredeviceadvisor-suitedefinition-deviceundertest") {
        certificate_arn("CertificateArn", String);
        thing_arn("ThingArn", String);
    }
    struct SuiteDefinitionConfiguration("SuiteDefinitionConfiguration", "aws-properties-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration") {
        device_permission_role_arn("DevicePermissionRoleArn", String);
        devices("Devices", Vec<DeviceUnderTest>);
        intended_for_qualification("IntendedForQualification", bool);
        root_group("RootGroup", String);
        suite_definition_name("SuiteDefinitionName", String);
    }
}
