// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod app;
    type App("AWS::Amplify::App", "aws-resource-amplify-app") {
        access_token("AccessToken", String);
        auto_branch_creation_config("AutoBranchCreationConfig", AutoBranchCreationConfig);
        basic_auth_config("BasicAuthConfig", BasicAuthConfig);
        build_spec("BuildSpec", String);
        cache_config("CacheConfig", CacheConfig);
        compute_role_arn("ComputeRoleArn", String);
        custom_headers("CustomHeaders", String);
        custom_rules("CustomRules", Vec<CustomRule>);
        description("Description", String);
        enable_branch_auto_deletion("EnableBranchAutoDeletion", bool);
        environment_variables("EnvironmentVariables", Vec<EnvironmentVariable>);
        iam_service_role("IAMServiceRole", String);
        job_config("JobConfig", JobConfig);
        name("Name", String);
        oauth_token("OauthToken", String);
        platform("Platform", String) [Platform];
        repository("Repository", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        app_id("AppId", String);
        app_name("AppName", String);
        arn("Arn", String);
        default_domain("DefaultDomain", String);
    }
    struct AutoBranchCreationConfig("AutoBranchCreationConfig", "aws-properties-amplify-app-autobranchcreationconfig") {
        auto_branch_creation_patterns("AutoBranchCreationPatterns", Vec<String>);
        basic_auth_config("BasicAuthConfig", BasicAuthConfig);
        build_spec("BuildSpec", String);
        enable_auto_branch_creation("EnableAutoBranchCreation", bool);
        enable_auto_build("EnableAutoBuild", bool);
        enable_performance_mode("EnablePerformanceMode", bool);
        enable_pull_request_preview("EnablePullRequestPreview", bool);
        environment_variables("EnvironmentVariables", Vec<EnvironmentVariable>);
        framework("Framework", String);
        pull_request_environment_name("PullRequestEnvironmentName", String);
        stage("Stage", String) [AutoBranchCreationConfigStage];
    }
    struct BasicAuthConfig("BasicAuthConfig", "aws-properties-amplify-app-basicauthconfig") {
        enable_basic_auth("EnableBasicAuth", bool);
        password("Password", String);
        username("Username", String);
    }
    struct CacheConfig("CacheConfig", "aws-properties-amplify-app-cacheconfig") {
        r#type("Type", String) [CacheConfigType];
    }
    struct CustomRule("CustomRule", "aws-properties-amplify-app-customrule") {
        condition("Condition", String);
        source("Source", String);
        status("Status", String);
        target("Target", String);
    }
    struct EnvironmentVariable("EnvironmentVariable", "aws-properties-amplify-app-environmentvariable") {
        name("Name", String);
        value("Value", String);
    }
    struct JobConfig("JobConfig", "aws-properties-amplify-app-jobconfig") {
        build_compute_type("BuildComputeType", String) [JobConfigBuildComputeType];
    }
    enum AutoBranchCreationConfigStage("AutoBranchCreationConfigStage", "aws-properties-amplify-app-autobranchcreationconfig") {
        BETA("BETA");
        DEVELOPMENT("DEVELOPMENT");
        EXPERIMENTAL("EXPERIMENTAL");
        PRODUCTION("PRODUCTION");
        PULL_REQUEST("PULL_REQUEST");
    }
    enum CacheConfigType("CacheConfigType", "aws-properties-amplify-app-cacheconfig") {
        AMPLIFY_MANAGED("AMPLIFY_MANAGED");
        AMPLIFY_MANAGED_NO_COOKIES("AMPLIFY_MANAGED_NO_COOKIES");
    }
    enum JobConfigBuildComputeType("JobConfigBuildComputeType", "aws-properties-amplify-app-jobconfig") {
        LARGE_16GB("LARGE_16GB");
        STANDARD_8GB("STANDARD_8GB");
        XLARGE_72GB("XLARGE_72GB");
    }
    enum Platform("Platform", "aws-resource-amplify-app") {
        WEB("WEB");
        WEB_COMPUTE("WEB_COMPUTE");
        WEB_DYNAMIC("WEB_DYNAMIC");
    }
}

formwork::__resource! {
    mod branch;
    type Branch("AWS::Amplify::Branch", "aws-resource-amplify-branch") {
        app_id("AppId", String);
        backend("Backend", Backend);
        basic_auth_config("BasicAuthConfig", BasicAuthConfig);
        branch_name("BranchName", String);
        build_spec("BuildSpec", String);
        compute_role_arn("ComputeRoleArn", String);
        description("Description", String);
        enable_auto_build("EnableAutoBuild", bool);
        enable_performance_mode("EnablePerformanceMode", bool);
        enable_pull_request_preview("EnablePullRequestPreview", bool);
        enable_skew_protection("EnableSkewProtection", bool);
        environment_variables("EnvironmentVariables", Vec<EnvironmentVariable>);
        framework("Framework", String);
        pull_request_environment_name("PullRequestEnvironmentName", String);
        stage("Stage", String) [Stage];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        branch_name("BranchName", String);
    }
    struct Backend("Backend", "aws-properties-amplify-branch-backend") {
        stack_arn("StackArn", String);
    }
    struct BasicAuthConfig("BasicAuthConfig", "aws-properties-amplify-branch-basicauthconfig") {
        enable_basic_auth("EnableBasicAuth", bool);
        password("Password", String);
        username("Username", String);
    }
    struct EnvironmentVariable("EnvironmentVariable", "aws-properties-amplify-branch-environmentvariable") {
        name("Name", String);
        value("Value", String);
    }
    enum Stage("Stage", "aws-resource-amplify-branch") {
        BETA("BETA");
        DEVELOPMENT("DEVELOPMENT");
        EXPERIMENTAL("EXPERIMENTAL");
        PRODUCTION("PRODUCTION");
        PULL_REQUEST("PULL_REQUEST");
    }
}

formwork::__resource! {
    mod domain;
    type Domain("AWS::Amplify::Domain", "aws-resource-amplify-domain") {
        app_id("AppId", String);
        auto_sub_domain_creation_patterns("AutoSubDomainCreationPatterns", Vec<String>);
        auto_sub_domain_iam_role("AutoSubDomainIAMRole", String);
        certificate_settings("CertificateSettings", CertificateSettings);
        domain_name("DomainName", String);
        enable_auto_sub_domain("EnableAutoSubDomain", bool);
        sub_domain_settings("SubDomainSettings", Vec<SubDomainSetting>);
    }
    attributes {
        arn("Arn", String);
        auto_sub_domain_creation_patterns("AutoSubDomainCreationPatterns", Vec<String>);
        auto_sub_domain_iam_role("AutoSubDomainIAMRole", String);
        certificate_certificate_arn("Certificate.CertificateArn", String);
        certificate_certificate_type("Certificate.CertificateType", String);
        certificate_certificate_verification_dns_record("Certificate.CertificateVerificationDNSRecord", String);
        certificate_record("CertificateRecord", String);
        domain_name("DomainName", String);
        domain_status("DomainStatus", String);
        enable_auto_sub_domain("EnableAutoSubDomain", bool);
        status_reason("StatusReason", String);
        update_status("UpdateStatus", String);
    }
    struct CertificateSettings("CertificateSettings", "aws-properties-amplify-domain-certificatesettings") {
        certificate_type("CertificateType", String) [CertificateSettingsCertificateType];
        custom_certificate_arn("CustomCertificateArn", String);
    }
    struct SubDomainSetting("SubDomainSetting", "aws-properties-amplify-domain-subdomainsetting") {
        branch_name("BranchName", String);
        prefix("Prefix", String);
    }
    enum CertificateSettingsCertificateType("CertificateSettingsCertificateType", "aws-properties-amplify-domain-certificatesettings") {
        AMPLIFY_MANAGED("AMPLIFY_MANAGED");
        CUSTOM("CUSTOM");
    }
}

formwork::__resource! {
    mod webhook;
    type Webhook("AWS::Amplify::Webhook", "aws-resource-amplify-webhook") {
        app_id("AppId", String);
        branch_name("BranchName", String);
        description("Description", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        webhook_id("WebhookId", String);
        webhook_url("WebhookUrl", String);
    }
}
