// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod certificate_association;
    type CertificateAssociation("AWS::ElasticLoadBalancingProxy::CertificateAssociation", "aws-resource-elasticloadbalancingproxy-certificateassociation") {
        certificate_arn("CertificateArn", String);
        proxy_arn("ProxyArn", String);
    }
    attributes {
        arn("Arn", String);
        certificate_id("CertificateId", String);
        created_at("CreatedAt", String);
        proxy_id("ProxyId", String);
        proxy_name("ProxyName", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod proxy;
    type Proxy("AWS::ElasticLoadBalancingProxy::Proxy", "aws-resource-elasticloadbalancingproxy-proxy") {
        attributes("Attributes", Vec<Attribute>);
        configuration_archive("ConfigurationArchive", ConfigurationArchive);
        configuration_file("ConfigurationFile", ConfigurationFile);
        customer_kms_key_arn("CustomerKmsKeyArn", String);
        ip_addressing_configuration("IpAddressingConfiguration", IpAddressingConfiguration);
        name("Name", String);
        proxy_version("ProxyVersion", String);
        role_arn("RoleArn", String);
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        configuration_metadata_config_archive_hash("ConfigurationMetadata.ConfigArchiveHash", String);
        configuration_metadata_config_archive_last_updated_at("ConfigurationMetadata.ConfigArchiveLastUpdatedAt", String);
        configuration_metadata_config_file_hash("ConfigurationMetadata.ConfigFileHash", String);
        configuration_metadata_config_file_last_updated_at("ConfigurationMetadata.ConfigFileLastUpdatedAt", String);
        created_at("CreatedAt", String);
        dns_name("DnsName", String);
        status("Status", String);
        vpc_id("VpcId", String);
    }
    struct Attribute("Attribute", "aws-properties-elasticloadbalancingproxy-proxy-attribute") {
        key("Key", String);
        value("Value", String);
    }
    struct ConfigurationArchive("ConfigurationArchive", "aws-properties-elasticloadbalancingproxy-proxy-configurationarchive") {
        configuration_bytes("ConfigurationBytes", String);
    }
    struct ConfigurationFile("ConfigurationFile", "aws-properties-elasticloadbalancingproxy-proxy-configurationfile") {
        configuration_bytes("ConfigurationBytes", String);
    }
    struct IpAddressingConfiguration("IpAddressingConfiguration", "aws-properties-elasticloadbalancingproxy-proxy-ipaddressingconfiguration") {
        ipv4_addressability("Ipv4Addressability", String) [IpAddressingConfigurationIpv4Addressability];
        ipv6_addressability("Ipv6Addressability", String) [IpAddressingConfigurationIpv6Addressability];
    }
    enum IpAddressingConfigurationIpv4Addressability("IpAddressingConfigurationIpv4Addressability", "aws-properties-elasticloadbalancingproxy-proxy-ipaddressingconfiguration") {
        INTERNAL("internal");
        INTERNET_FACING("internet-facing");
        OFF("off");
    }
    enum IpAddressingConfigurationIpv6Addressability("IpAddressingConfigurationIpv6Addressability", "aws-properties-elasticloadbalancingproxy-proxy-ipaddressingconfiguration") {
        INTERNAL("internal");
        INTERNET_FACING("internet-facing");
        OFF("off");
    }
    enum Type("Type", "aws-resource-elasticloadbalancingproxy-proxy") {
        ENVOY("envoy");
    }
}
