// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod auto_scaling_configuration;
    type AutoScalingConfiguration("AWS::AppRunner::AutoScalingConfiguration", "aws-resource-apprunner-autoscalingconfiguration") {
        auto_scaling_configuration_name("AutoScalingConfigurationName", String);
        max_concurrency("MaxConcurrency", i64);
        max_size("MaxSize", i64);
        min_size("MinSize", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        auto_scaling_configuration_arn("AutoScalingConfigurationArn", String);
        auto_scaling_configuration_revision("AutoScalingConfigurationRevision", i64);
        latest("Latest", bool);
    }
}

formwork::__resource! {
    mod observability_configuration;
    type ObservabilityConfiguration("AWS::AppRunner::ObservabilityConfiguration", "aws-resource-apprunner-observabilityconfiguration") {
        observability_configuration_name("ObservabilityConfigurationName", String);
        tags("Tags", Vec<Tag>);
        trace_configuration("TraceConfiguration", TraceConfiguration);
    }
    attributes {
        latest("Latest", bool);
        observability_configuration_arn("ObservabilityConfigurationArn", String);
        observability_configuration_revision("ObservabilityConfigurationRevision", i64);
    }
    struct TraceConfiguration("TraceConfiguration", "aws-properties-apprunner-observabilityconfiguration-traceconfiguration") {
        vendor("Vendor", String) [TraceConfigurationVendor];
    }
    enum TraceConfigurationVendor("TraceConfigurationVendor", "aws-properties-apprunner-observabilityconfiguration-traceconfiguration") {
        AWSXRAY("AWSXRAY");
    }
}

formwork::__resource! {
    mod service;
    type Service("AWS::AppRunner::Service", "aws-resource-apprunner-service") {
        auto_scaling_configuration_arn("AutoScalingConfigurationArn", String);
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        health_check_configuration("HealthCheckConfiguration", HealthCheckConfiguration);
        instance_configuration("InstanceConfiguration", InstanceConfiguration);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        observability_configuration("ObservabilityConfiguration", ServiceObservabilityConfiguration);
        service_name("ServiceName", String);
        source_configuration("SourceConfiguration", SourceConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        service_arn("ServiceArn", String);
        service_id("ServiceId", String);
        service_url("ServiceUrl", String);
        status("Status", String);
    }
    struct AuthenticationConfiguration("AuthenticationConfiguration", "aws-properties-apprunner-service-authenticationconfiguration") {
        access_role_arn("AccessRoleArn", String);
        connection_arn("ConnectionArn", String);
    }
    struct CodeConfiguration("CodeConfiguration", "aws-properties-apprunner-service-codeconfiguration") {
        code_configuration_values("CodeConfigurationValues", CodeConfigurationValues);
        configuration_source("ConfigurationSource", String) [CodeConfigurationConfigurationSource];
    }
    struct CodeConfigurationValues("CodeConfigurationValues", "aws-properties-apprunner-service-codeconfigurationvalues") {
        build_command("BuildCommand", String);
        port("Port", String);
        runtime("Runtime", String) [CodeConfigurationValuesRuntime];
        runtime_environment_secrets("RuntimeEnvironmentSecrets", Vec<KeyValuePair>);
        runtime_environment_variables("RuntimeEnvironmentVariables", Vec<KeyValuePair>);
        start_command("StartCommand", String);
    }
    struct CodeRepository("CodeRepository", "aws-properties-apprunner-service-coderepository") {
        code_configuration("CodeConfiguration", CodeConfiguration);
        repository_url("RepositoryUrl", String);
        source_code_version("SourceCodeVersion", SourceCodeVersion);
        source_directory("SourceDirectory", String);
    }
    struct EgressConfiguration("EgressConfiguration", "aws-properties-apprunner-service-egressconfiguration") {
        egress_type("EgressType", String) [EgressConfigurationEgressType];
        vpc_connector_arn("VpcConnectorArn", String);
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-apprunner-service-encryptionconfiguration") {
        kms_key("KmsKey", String);
    }
    struct HealthCheckConfiguration("HealthCheckConfiguration", "aws-properties-apprunner-service-healthcheckconfiguration") {
        healthy_threshold("HealthyThreshold", i64);
        interval("Interval", i64);
        path("Path", String);
        protocol("Protocol", String) [HealthCheckConfigurationProtocol];
        timeout("Timeout", i64);
        unhealthy_threshold("UnhealthyThreshold", i64);
    }
    struct ImageConfiguration("ImageConfiguration", "aws-properties-apprunner-service-imageconfiguration") {
        port("Port", String);
        runtime_environment_secrets("RuntimeEnvironmentSecrets", Vec<KeyValuePair>);
        runtime_environment_variables("RuntimeEnvironmentVariables", Vec<KeyValuePair>);
        start_command("StartCommand", String);
    }
    struct ImageRepository("ImageRepository", "aws-properties-apprunner-service-imagerepository") {
        image_configuration("ImageConfiguration", ImageConfiguration);
        image_identifier("ImageIdentifier", String);
        image_repository_type("ImageRepositoryType", String) [ImageRepositoryImageRepositoryType];
    }
    struct IngressConfiguration("IngressConfiguration", "aws-properties-apprunner-service-ingressconfiguration") {
        is_publicly_accessible("IsPubliclyAccessible", bool);
    }
    struct InstanceConfiguration("InstanceConfiguration", "aws-properties-apprunner-service-instanceconfiguration") {
        cpu("Cpu", String);
        instance_role_arn("InstanceRoleArn", String);
        memory("Memory", String);
    }
    struct KeyValuePair("KeyValuePair", "aws-properties-apprunner-service-keyvaluepair") {
        name("Name", String);
        value("Value", String);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-apprunner-service-networkconfiguration") {
        egress_configuration("EgressConfiguration", EgressConfiguration);
        ingress_configuration("IngressConfiguration", IngressConfiguration);
        ip_address_type("IpAddressType", String) [NetworkConfigurationIpAddressType];
    }
    struct ServiceObservabilityConfiguration("ServiceObservabilityConfiguration", "aws-properties-apprunner-service-serviceobservabilityconfiguration") {
        observability_configuration_arn("ObservabilityConfigurationArn", String);
        observability_enabled("ObservabilityEnabled", bool);
    }
    struct SourceCodeVersion("SourceCodeVersion", "aws-properties-apprunner-service-sourcecodeversion") {
        r#type("Type", String) [SourceCodeVersionType];
        value("Value", String);
    }
    struct SourceConfiguration("SourceConfiguration", "aws-properties-apprunner-service-sourceconfiguration") {
        authentication_configuration("AuthenticationConfiguration", AuthenticationConfiguration);
        auto_deployments_enabled("AutoDeploymentsEnabled", bool);
        code_repository("CodeRepository", CodeRepository);
        image_repository("ImageRepository", ImageRepository);
    }
    enum CodeConfigurationConfigurationSource("CodeConfigurationConfigurationSource", "aws-properties-apprunner-service-codeconfiguration") {
        API("API");
        REPOSITORY("REPOSITORY");
    }
    enum CodeConfigurationValuesRuntime("CodeConfigurationValuesRuntime", "aws-properties-apprunner-service-codeconfigurationvalues") {
        CORRETTO_11("CORRETTO_11");
        CORRETTO_8("CORRETTO_8");
        DOTNET_6("DOTNET_6");
        GO_1("GO_1");
        NODEJS_12("NODEJS_12");
        NODEJS_14("NODEJS_14");
        NODEJS_16("NODEJS_16");
        NODEJS_18("NODEJS_18");
        NODEJS_22("NODEJS_22");
        PHP_81("PHP_81");
        PYTHON_3("PYTHON_3");
        PYTHON_311("PYTHON_311");
        RUBY_31("RUBY_31");
    }
    enum EgressConfigurationEgressType("EgressConfigurationEgressType", "aws-properties-apprunner-service-egressconfiguration") {
        DEFAULT("DEFAULT");
        VPC("VPC");
    }
    enum HealthCheckConfigurationProtocol("HealthCheckConfigurationProtocol", "aws-properties-apprunner-service-healthcheckconfiguration") {
        HTTP("HTTP");
        TCP("TCP");
    }
    enum ImageRepositoryImageRepositoryType("ImageRepositoryImageRepositoryType", "aws-properties-apprunner-service-imagerepository") {
        ECR("ECR");
        ECR_PUBLIC("ECR_PUBLIC");
    }
    enum NetworkConfigurationIpAddressType("NetworkConfigurationIpAddressType", "aws-properties-apprunner-service-networkconfiguration") {
        DUAL_STACK("DUAL_STACK");
        IPV4("IPV4");
    }
    enum SourceCodeVersionType("SourceCodeVersionType", "aws-properties-apprunner-service-sourcecodeversion") {
        BRANCH("BRANCH");
    }
}

formwork::__resource! {
    mod vpc_connector;
    type VpcConnector("AWS::AppRunner::VpcConnector", "aws-resource-apprunner-vpcconnector") {
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
        tags("Tags", Vec<Tag>);
        vpc_connector_name("VpcConnectorName", String);
    }
    attributes {
        vpc_connector_arn("VpcConnectorArn", String);
        vpc_connector_revision("VpcConnectorRevision", i64);
    }
}

formwork::__resource! {
    mod vpc_ingress_connection;
    type VpcIngressConnection("AWS::AppRunner::VpcIngressConnection", "aws-resource-apprunner-vpcingressconnection") {
        ingress_vpc_configuration("IngressVpcConfiguration", IngressVpcConfiguration);
        service_arn("ServiceArn", String);
        tags("Tags", Vec<Tag>);
        vpc_ingress_connection_name("VpcIngressConnectionName", String);
    }
    attributes {
        domain_name("DomainName", String);
        status("Status", String);
        vpc_ingress_connection_arn("VpcIngressConnectionArn", String);
    }
    struct IngressVpcConfiguration("IngressVpcConfiguration", "aws-properties-apprunner-vpcingressconnection-ingressvpcconfiguration") {
        vpc_endpoint_id("VpcEndpointId", String);
        vpc_id("VpcId", String);
    }
}
