// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod container;
    type Container("AWS::MediaStore::Container", "aws-resource-mediastore-container") {
        access_logging_enabled("AccessLoggingEnabled", bool);
        container_name("ContainerName", String);
        cors_policy("CorsPolicy", Vec<CorsRule>);
        lifecycle_policy("LifecyclePolicy", String);
        metric_policy("MetricPolicy", MetricPolicy);
        policy("Policy", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        endpoint("Endpoint", String);
        id("Id", String);
    }
    struct CorsRule("CorsRule", "aws-properties-mediastore-container-corsrule") {
        allowed_headers("AllowedHeaders", Vec<String>);
        allowed_methods("AllowedMethods", Vec<String>);
        allowed_origins("AllowedOrigins", Vec<String>);
        expose_headers("ExposeHeaders", Vec<String>);
        max_age_seconds("MaxAgeSeconds", i64);
    }
    struct MetricPolicy("MetricPolicy", "aws-properties-mediastore-container-metricpolicy") {
        container_level_metrics("ContainerLevelMetrics", String);
        metric_policy_rules("MetricPolicyRules", Vec<MetricPolicyRule>);
    }
    struct MetricPolicyRule("MetricPolicyRule", "aws-properties-mediastore-container-metricpolicyrule") {
        object_group("ObjectGroup", String);
        object_group_name("ObjectGroupName", String);
    }
}
