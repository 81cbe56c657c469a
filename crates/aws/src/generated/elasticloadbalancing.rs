// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod load_balancer;
    type LoadBalancer("AWS::ElasticLoadBalancing::LoadBalancer", "aws-resource-elasticloadbalancing-loadbalancer") {
        access_logging_policy("AccessLoggingPolicy", AccessLoggingPolicy);
        app_cookie_stickiness_policy("AppCookieStickinessPolicy", Vec<AppCookieStickinessPolicy>);
        availability_zones("AvailabilityZones", Vec<String>);
        connection_draining_policy("ConnectionDrainingPolicy", ConnectionDrainingPolicy);
        connection_settings("ConnectionSettings", ConnectionSettings);
        cross_zone("CrossZone", bool);
        health_check("HealthCheck", HealthCheck);
        instances("Instances", Vec<String>);
        lb_cookie_stickiness_policy("LBCookieStickinessPolicy", Vec<LbCookieStickinessPolicy>);
        listeners("Listeners", Vec<Listeners>);
        load_balancer_name("LoadBalancerName", String);
        policies("Policies", Vec<Policies>);
        scheme("Scheme", String);
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        canonical_hosted_zone_name("CanonicalHostedZoneName", String);
        canonical_hosted_zone_name_id("CanonicalHostedZoneNameID", String);
        dns_name("DNSName", String);
        source_security_group_group_name("SourceSecurityGroup.GroupName", String);
        source_security_group_owner_alias("SourceSecurityGroup.OwnerAlias", String);
    }
    struct AccessLoggingPolicy("AccessLoggingPolicy", "aws-properties-elasticloadbalancing-loadbalancer-accessloggingpolicy") {
        emit_interval("EmitInterval", i64);
        enabled("Enabled", bool);
        s3_bucket_name("S3BucketName", String);
        s3_bucket_prefix("S3BucketPrefix", String);
    }
    struct AppCookieStickinessPolicy("AppCookieStickinessPolicy", "aws-properties-elasticloadbalancing-loadbalancer-appcookiestickinesspolicy") {
        cookie_name("CookieName", String);
        policy_name("PolicyName", String);
    }
    struct ConnectionDrainingPolicy("ConnectionDrainingPolicy", "aws-properties-elasticloadbalancing-loadbalancer-connectiondrainingpolicy") {
        enabled("Enabled", bool);
        timeout("Timeout", i64);
    }
    struct ConnectionSettings("ConnectionSettings", "aws-properties-elasticloadbalancing-loadbalancer-connectionsettings") {
        idle_timeout("IdleTimeout", i64);
    }
    struct HealthCheck("HealthCheck", "aws-properties-elasticloadbalancing-loadbalancer-healthcheck") {
        healthy_threshold("HealthyThreshold", String);
        interval("Interval", String);
        target("Target", String);
        timeout("Timeout", String);
        unhealthy_threshold("UnhealthyThreshold", String);
    }
    struct LbCookieStickinessPolicy("LBCookieStickinessPolicy", "aws-properties-elasticloadbalancing-loadbalancer-lbcookiestickinesspolicy") {
        cookie_expiration_period("CookieExpirationPeriod", String);
        policy_name("PolicyName", String);
    }
    struct Listeners("Listeners", "aws-properties-elasticloadbalancing-loadbalancer-listeners") {
        instance_port("InstancePort", String);
        instance_protocol("InstanceProtocol", String) [ListenersInstanceProtocol];
        load_balancer_port("LoadBalancerPort", String);
        policy_names("PolicyNames", Vec<String>);
        protocol("Protocol", String) [ListenersProtocol];
        ssl_certificate_id("SSLCertificateId", String);
    }
    struct Policies("Policies", "aws-properties-elasticloadbalancing-loadbalancer-policies") {
        attributes("Attributes", Vec<PolicyItem>);
        instance_ports("InstancePorts", Vec<String>);
        load_balancer_ports("LoadBalancerPorts", Vec<String>);
        policy_name("PolicyName", String);
        policy_type("PolicyType", String);
    }
    struct PolicyItem("PolicyItem", "aws-properties-elasticloadbalancing-loadbalancer-policyitem") {
        name("Name", String);
        value("Value", String);
    }
    enum ListenersInstanceProtocol("ListenersInstanceProtocol", "aws-properties-elasticloadbalancing-loadbalancer-listeners") {
        HTTP("http");
        HTTPS("https");
        SSL("ssl");
        TCP("tcp");
    }
    enum ListenersProtocol("ListenersProtocol", "aws-properties-elasticloadbalancing-loadbalancer-listeners") {
        HTTP("http");
        HTTPS("https");
        SSL("ssl");
        TCP("tcp");
    }
}
