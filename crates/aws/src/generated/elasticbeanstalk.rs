// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::ElasticBeanstalk::Application", "aws-resource-elasticbeanstalk-application") {
        application_name("ApplicationName", String);
        description("Description", String);
        resource_lifecycle_config("ResourceLifecycleConfig", ApplicationResourceLifecycleConfig);
    }
    attributes {
    }
    struct ApplicationResourceLifecycleConfig("ApplicationResourceLifecycleConfig", "aws-properties-elasticbeanstalk-application-applicationresourcelifecycleconfig") {
        service_role("ServiceRole", String);
        version_lifecycle_config("VersionLifecycleConfig", ApplicationVersionLifecycleConfig);
    }
    struct ApplicationVersionLifecycleConfig("ApplicationVersionLifecycleConfig", "aws-properties-elasticbeanstalk-application-applicationversionlifecycleconfig") {
        max_age_rule("MaxAgeRule", MaxAgeRule);
        max_count_rule("MaxCountRule", MaxCountRule);
    }
    struct MaxAgeRule("MaxAgeRule", "aws-properties-elasticbeanstalk-application-maxagerule") {
        delete_source_from_s3("DeleteSourceFromS3", bool);
        enabled("Enabled", bool);
        max_age_in_days("MaxAgeInDays", i64);
    }
    struct MaxCountRule("MaxCountRule", "aws-properties-elasticbeanstalk-application-maxcountrule") {
        delete_source_from_s3("DeleteSourceFromS3", bool);
        enabled("Enabled", bool);
        max_count("MaxCount", i64);
    }
}

formwork::__resource! {
    mod application_version;
    type ApplicationVersion("AWS::ElasticBeanstalk::ApplicationVersion", "aws-resource-elasticbeanstalk-applicationversion") {
        application_name("ApplicationName", String);
        build_configuration("BuildConfiguration", BuildConfiguration);
        description("Description", String);
        image_configuration("ImageConfiguration", ImageConfiguration);
        process("Process", bool);
        source_bundle("SourceBundle", SourceBundle);
    }
    attributes {
        id("Id", String);
    }
    struct BuildConfiguration("BuildConfiguration", "aws-properties-elasticbeanstalk-applicationversion-buildconfiguration") {
        artifact_name("ArtifactName", String);
        code_build_service_role("CodeBuildServiceRole", String);
        compute_type("ComputeType", String) [BuildConfigurationComputeType];
        image("Image", String);
        timeout_in_minutes("TimeoutInMinutes", i64);
    }
    struct ImageBuildConfiguration("ImageBuildConfiguration", "aws-properties-elasticbeanstalk-applicationversion-imagebuildconfiguration") {
        architecture("Architecture", String) [ImageBuildConfigurationArchitecture];
        buildpack("Buildpack", String);
        code_build_service_role("CodeBuildServiceRole", String);
        compute_type("ComputeType", String) [ImageBuildConfigurationComputeType];
        dockerfile_location("DockerfileLocation", String);
        timeout_in_minutes("TimeoutInMinutes", i64);
        r#type("Type", String) [ImageBuildConfigurationType];
    }
    struct ImageConfiguration("ImageConfiguration", "aws-properties-elasticbeanstalk-applicationversion-imageconfiguration") {
        build("Build", ImageBuildConfiguration);
        source("Source", ImageSource);
    }
    struct ImageSource("ImageSource", "aws-properties-elasticbeanstalk-applicationversion-imagesource") {
        uri("Uri", String);
    }
    struct SourceBundle("SourceBundle", "aws-properties-elasticbeanstalk-applicationversion-sourcebundle") {
        s3_bucket("S3Bucket", String);
        s3_key("S3Key", String);
    }
    enum BuildConfigurationComputeType("BuildConfigurationComputeType", "aws-properties-elasticbeanstalk-applicationversion-buildconfiguration") {
        BUILD_GENERAL1_LARGE("BUILD_GENERAL1_LARGE");
        BUILD_GENERAL1_MEDIUM("BUILD_GENERAL1_MEDIUM");
        BUILD_GENERAL1_SMALL("BUILD_GENERAL1_SMALL");
    }
    enum ImageBuildConfigurationArchitecture("ImageBuildConfigurationArchitecture", "aws-properties-elasticbeanstalk-applicationversion-imagebuildconfiguration") {
        AMD64("amd64");
        ARM64("arm64");
    }
    enum ImageBuildConfigurationComputeType("ImageBuildConfigurationComputeType", "aws-properties-elasticbeanstalk-applicationversion-imagebuildconfiguration") {
        BUILD_GENERAL1_LARGE("BUILD_GENERAL1_LARGE");
        BUILD_GENERAL1_MEDIUM("BUILD_GENERAL1_MEDIUM");
        BUILD_GENERAL1_SMALL("BUILD_GENERAL1_SMALL");
    }
    enum ImageBuildConfigurationType("ImageBuildConfigurationType", "aws-properties-elasticbeanstalk-applicationversion-imagebuildconfiguration") {
        BUILDPACK("buildpack");
        DOCKER("docker");
    }
}

formwork::__resource! {
    mod configuration_template;
    type ConfigurationTemplate("AWS::ElasticBeanstalk::ConfigurationTemplate", "aws-resource-elasticbeanstalk-configurationtemplate") {
        application_name("ApplicationName", String);
        description("Description", String);
        environment_id("EnvironmentId", String);
        option_settings("OptionSettings", Vec<ConfigurationOptionSetting>);
        platform_arn("PlatformArn", String);
        solution_stack_name("SolutionStackName", String);
        source_configuration("SourceConfiguration", SourceConfiguration);
    }
    attributes {
        template_name("TemplateName", String);
    }
    struct ConfigurationOptionSetting("ConfigurationOptionSetting", "aws-properties-elasticbeanstalk-configurationtemplate-configurationoptionsetting") {
        namespace("Namespace", String);
        option_name("OptionName", String);
        resource_name("ResourceName", String);
        value("Value", String);
    }
    struct SourceConfiguration("SourceConfiguration", "aws-properties-elasticbeanstalk-configurationtemplate-sourceconfiguration") {
        application_name("ApplicationName", String);
        template_name("TemplateName", String);
    }
}

formwork::__resource! {
    mod environment;
    type Environment("AWS::ElasticBeanstalk::Environment", "aws-resource-elasticbeanstalk-environment") {
        application_name("ApplicationName", String);
        cname_prefix("CNAMEPrefix", String);
        description("Description", String);
        environment_name("EnvironmentName", String);
        operations_role("OperationsRole", String);
        option_settings("OptionSettings", Vec<OptionSetting>);
        platform_arn("PlatformArn", String);
        solution_stack_name("SolutionStackName", String);
        tags("Tags", Vec<Tag>);
        template_name("TemplateName", String);
        tier("Tier", Tier);
        version_label("VersionLabel", String);
    }
    attributes {
        endpoint_url("EndpointURL", String);
    }
    struct OptionSetting("OptionSetting", "aws-properties-elasticbeanstalk-environment-optionsetting") {
        namespace("Namespace", String);
        option_name("OptionName", String);
        resource_name("ResourceName", String);
        value("Value", String);
    }
    struct Tier("Tier", "aws-properties-elasticbeanstalk-environment-tier") {
        name("Name", String);
        r#type("Type", String);
        version("Version", String);
    }
}
