// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod device_pool;
    type DevicePool("AWS::DeviceFarm::DevicePool", "aws-resource-devicefarm-devicepool") {
        description("Description", String);
        max_devices("MaxDevices", i64);
        name("Name", String);
        project_arn("ProjectArn", String);
        rules("Rules", Vec<Rule>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct Rule("Rule", "aws-properties-devicefarm-devicepool-rule") {
        attribute("Attribute", String) [RuleAttribute];
        operator("Operator", String) [RuleOperator];
        value("Value", String);
    }
    enum RuleAttribute("RuleAttribute", "aws-properties-devicefarm-devicepool-rule") {
        APPIUM_VERSION("APPIUM_VERSION");
        ARN("ARN");
        AVAILABILITY("AVAILABILITY");
        FLEET_TYPE("FLEET_TYPE");
        FORM_FACTOR("FORM_FACTOR");
        INSTANCE_ARN("INSTANCE_ARN");
        INSTANCE_LABELS("INSTANCE_LABELS");
        MANUFACTURER("MANUFACTURER");
        MODEL("MODEL");
        OS_VERSION("OS_VERSION");
        PLATFORM("PLATFORM");
        REMOTE_ACCESS_ENABLED("REMOTE_ACCESS_ENABLED");
        REMOTE_DEBUG_ENABLED("REMOTE_DEBUG_ENABLED");
    }
    enum RuleOperator("RuleOperator", "aws-properties-devicefarm-devicepool-rule") {
        CONTAINS("CONTAINS");
        EQUALS("EQUALS");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUALS("GREATER_THAN_OR_EQUALS");
        IN("IN");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUALS("LESS_THAN_OR_EQUALS");
        NOT_IN("NOT_IN");
    }
}

formwork::__resource! {
    mod instance_profile;
    type InstanceProfile("AWS::DeviceFarm::InstanceProfile", "aws-resource-devicefarm-instanceprofile") {
        description("Description", String);
        exclude_app_packages_from_cleanup("ExcludeAppPackagesFromCleanup", Vec<String>);
        name("Name", String);
        package_cleanup("PackageCleanup", bool);
        reboot_after_use("RebootAfterUse", bool);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod network_profile;
    type NetworkProfile("AWS::DeviceFarm::NetworkProfile", "aws-resource-devicefarm-networkprofile") {
        description("Description", String);
        downlink_bandwidth_bits("DownlinkBandwidthBits", i64);
        downlink_delay_ms("DownlinkDelayMs", i64);
        downlink_jitter_ms("DownlinkJitterMs", i64);
        downlink_loss_percent("DownlinkLossPercent", i64);
        name("Name", String);
        project_arn("ProjectArn", String);
        tags("Tags", Vec<Tag>);
        uplink_bandwidth_bits("UplinkBandwidthBits", i64);
        uplink_delay_ms("UplinkDelayMs", i64);
        uplink_jitter_ms("UplinkJitterMs", i64);
        uplink_loss_percent("UplinkLossPercent", i64);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod project;
    type Project("AWS::DeviceFarm::Project", "aws-resource-devicefarm-project") {
        default_job_timeout_minutes("DefaultJobTimeoutMinutes", i64);
        environment_variables("EnvironmentVariables", Vec<EnvironmentVariable>);
        execution_role_arn("ExecutionRoleArn", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        arn("Arn", String);
    }
    struct EnvironmentVariable("EnvironmentVariable", "aws-properties-devicefarm-project-environmentvariable") {
        name("Name", String);
        value("Value", String);
    }
    struct VpcConfig("VpcConfig", "aws-properties-devicefarm-project-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_id("VpcId", String);
    }
}

formwork::__resource! {
    mod test_grid_project;
    type TestGridProject("AWS::DeviceFarm::TestGridProject", "aws-resource-devicefarm-testgridproject") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        vpc_config("VpcConfig", VpcConfig);
    }
    attributes {
        arn("Arn", String);
    }
    struct VpcConfig("VpcConfig", "aws-properties-devicefarm-testgridproject-vpcconfig") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_id("VpcId", String);
    }
}

formwork::__resource! {
    mod upload;
    type Upload("AWS::DeviceFarm::Upload", "aws-resource-devicefarm-upload") {
        content_type("ContentType", String);
        name("Name", String);
        project_arn("ProjectArn", String);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        category("Category", String);
        created("Created", String);
        status("Status", String);
    }
    enum Type("Type", "aws-resource-devicefarm-upload") {
        ANDROID_APP("ANDROID_APP");
        APPIUM_JAVA_JUNIT_TEST_PACKAGE("APPIUM_JAVA_JUNIT_TEST_PACKAGE");
        APPIUM_JAVA_JUNIT_TEST_SPEC("APPIUM_JAVA_JUNIT_TEST_SPEC");
        APPIUM_JAVA_TESTNG_TEST_PACKAGE("APPIUM_JAVA_TESTNG_TEST_PACKAGE");
        APPIUM_JAVA_TESTNG_TEST_SPEC("APPIUM_JAVA_TESTNG_TEST_SPEC");
        APPIUM_NODE_TEST_PACKAGE("APPIUM_NODE_TEST_PACKAGE");
        APPIUM_NODE_TEST_SPEC("APPIUM_NODE_TEST_SPEC");
        APPIUM_PYTHON_TEST_PACKAGE("APPIUM_PYTHON_TEST_PACKAGE");
        APPIUM_PYTHON_TEST_SPEC("APPIUM_PYTHON_TEST_SPEC");
        APPIUM_RUBY_TEST_PACKAGE("APPIUM_RUBY_TEST_PACKAGE");
        APPIUM_RUBY_TEST_SPEC("APPIUM_RUBY_TEST_SPEC");
        APPIUM_WEB_JAVA_JUNIT_TEST_PACKAGE("APPIUM_WEB_JAVA_JUNIT_TEST_PACKAGE");
        APPIUM_WEB_JAVA_JUNIT_TEST_SPEC("APPIUM_WEB_JAVA_JUNIT_TEST_SPEC");
        APPIUM_WEB_JAVA_TESTNG_TEST_PACKAGE("APPIUM_WEB_JAVA_TESTNG_TEST_PACKAGE");
        APPIUM_WEB_JAVA_TESTNG_TEST_SPEC("APPIUM_WEB_JAVA_TESTNG_TEST_SPEC");
        APPIUM_WEB_NODE_TEST_PACKAGE("APPIUM_WEB_NODE_TEST_PACKAGE");
        APPIUM_WEB_NODE_TEST_SPEC("APPIUM_WEB_NODE_TEST_SPEC");
        APPIUM_WEB_PYTHON_TEST_PACKAGE("APPIUM_WEB_PYTHON_TEST_PACKAGE");
        APPIUM_WEB_PYTHON_TEST_SPEC("APPIUM_WEB_PYTHON_TEST_SPEC");
        APPIUM_WEB_RUBY_TEST_PACKAGE("APPIUM_WEB_RUBY_TEST_PACKAGE");
        APPIUM_WEB_RUBY_TEST_SPEC("APPIUM_WEB_RUBY_TEST_SPEC");
        CALABASH_TEST_PACKAGE("CALABASH_TEST_PACKAGE");
        EXTERNAL_DATA("EXTERNAL_DATA");
        INSTRUMENTATION_TEST_PACKAGE("INSTRUMENTATION_TEST_PACKAGE");
        INSTRUMENTATION_TEST_SPEC("INSTRUMENTATION_TEST_SPEC");
        IOS_APP("IOS_APP");
        UIAUTOMATION_TEST_PACKAGE("UIAUTOMATION_TEST_PACKAGE");
        UIAUTOMATOR_TEST_PACKAGE("UIAUTOMATOR_TEST_PACKAGE");
        WEB_APP("WEB_APP");
        XCTEST_TEST_PACKAGE("XCTEST_TEST_PACKAGE");
        XCTEST_UI_TEST_PACKAGE("XCTEST_UI_TEST_PACKAGE");
        XCTEST_UI_TEST_SPEC("XCTEST_UI_TEST_SPEC");
    }
}

formwork::__resource! {
    mod vpce_configuration;
    type VpceConfiguration("AWS::DeviceFarm::VPCEConfiguration", "aws-resource-devicefarm-vpceconfiguration") {
        service_dns_name("ServiceDnsName", String);
        tags("Tags", Vec<Tag>);
        vpce_configuration_description("VpceConfigurationDescription", String);
        vpce_configuration_name("VpceConfigurationName", String);
        vpce_service_name("VpceServiceName", String);
    }
    attributes {
        arn("Arn", String);
    }
}
