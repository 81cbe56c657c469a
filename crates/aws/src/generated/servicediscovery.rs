// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod http_namespace;
    type HttpNamespace("AWS::ServiceDiscovery::HttpNamespace", "aws-resource-servicediscovery-httpnamespace") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod instance;
    type Instance("AWS::ServiceDiscovery::Instance", "aws-resource-servicediscovery-instance") {
        instance_attributes("InstanceAttributes", Json);
        instance_id("InstanceId", String);
        service_id("ServiceId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod private_dns_namespace;
    type PrivateDnsNamespace("AWS::ServiceDiscovery::PrivateDnsNamespace", "aws-resource-servicediscovery-privatednsnamespace") {
        description("Description", String);
        name("Name", String);
        properties("Properties", PropertiesProperty);
        tags("Tags", Vec<Tag>);
        vpc("Vpc", String);
    }
    attributes {
        arn("Arn", String);
        hosted_zone_id("HostedZoneId", String);
        id("Id", String);
    }
    struct PrivateDnsPropertiesMutable("PrivateDnsPropertiesMutable", "aws-properties-servicediscovery-privatednsnamespace-privatednspropertiesmutable") {
        soa("SOA", Soa);
    }
    struct PropertiesProperty("Properties", "aws-properties-servicediscovery-privatednsnamespace-properties") {
        dns_properties("DnsProperties", PrivateDnsPropertiesMutable);
    }
    struct Soa("SOA", "aws-properties-servicediscovery-privatednsnamespace-soa") {
        ttl("TTL", f64);
    }
}

formwork::__resource! {
    mod public_dns_namespace;
    type PublicDnsNamespace("AWS::ServiceDiscovery::PublicDnsNamespace", "aws-resource-servicediscovery-publicdnsnamespace") {
        description("Description", String);
        name("Name", String);
        properties("Properties", PropertiesProperty);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        hosted_zone_id("HostedZoneId", String);
        id("Id", String);
    }
    struct PropertiesProperty("Properties", "aws-properties-servicediscovery-publicdnsnamespace-properties") {
        dns_properties("DnsProperties", PublicDnsPropertiesMutable);
    }
    struct PublicDnsPropertiesMutable("PublicDnsPropertiesMutable", "aws-properties-servicediscovery-publicdnsnamespace-publicdnspropertiesmutable") {
        soa("SOA", Soa);
    }
    struct Soa("SOA", "aws-properties-servicediscovery-publicdnsnamespace-soa") {
        ttl("TTL", f64);
    }
}

formwork::__resource! {
    mod service;
    type Service("AWS::ServiceDiscovery::Service", "aws-resource-servicediscovery-service") {
        description("Description", String);
        dns_config("DnsConfig", DnsConfig);
        health_check_config("HealthCheckConfig", HealthCheckConfig);
        health_check_custom_config("HealthCheckCustomConfig", HealthCheckCustomConfig);
        name("Name", String);
        namespace_id("NamespaceId", String);
        service_attributes("ServiceAttributes", Map<String>);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        name("Name", String);
    }
    struct DnsConfig("DnsConfig", "aws-properties-servicediscovery-service-dnsconfig") {
        dns_records("DnsRecords", Vec<DnsRecord>);
        namespace_id("NamespaceId", String);
        routing_policy("RoutingPolicy", String) [DnsConfigRoutingPolicy];
    }
    struct DnsRecord("DnsRecord", "aws-properties-servicediscovery-service-dnsrecord") {
        ttl("TTL", f64);
        r#type("Type", String) [DnsRecordType];
    }
    struct HealthCheckConfig("HealthCheckConfig", "aws-properties-servicediscovery-service-healthcheckconfig") {
        failure_threshold("FailureThreshold", f64);
        resource_path("ResourcePath", String);
        r#type("Type", String) [HealthCheckConfigType];
    }
    struct HealthCheckCustomConfig("HealthCheckCustomConfig", "aws-properties-servicediscovery-service-healthcheckcustomconfig") {
        failure_threshold("FailureThreshold", f64);
    }
    enum DnsConfigRoutingPolicy("DnsConfigRoutingPolicy", "aws-properties-servicediscovery-service-dnsconfig") {
        MULTIVALUE("MULTIVALUE");
        WEIGHTED("WEIGHTED");
    }
    enum DnsRecordType("DnsRecordType", "aws-properties-servicediscovery-service-dnsrecord") {
        A("A");
        AAAA("AAAA");
        CNAME("CNAME");
        SRV("SRV");
    }
    enum HealthCheckConfigType("HealthCheckConfigType", "aws-properties-servicediscovery-service-healthcheckconfig") {
        HTTP("HTTP");
        HTTPS("HTTPS");
        TCP("TCP");
    }
    enum Type("Type", "aws-resource-servicediscovery-service") {
        HTTP("HTTP");
    }
}
