// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cidr_collection;
    type CidrCollection("AWS::Route53::CidrCollection", "aws-resource-route53-cidrcollection") {
        locations("Locations", Vec<Location>);
        name("Name", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct Location("Location", "aws-properties-route53-cidrcollection-location") {
        cidr_list("CidrList", Vec<String>);
        location_name("LocationName", String);
    }
}

formwork::__resource! {
    mod dnssec;
    type Dnssec("AWS::Route53::DNSSEC", "aws-resource-route53-dnssec") {
        hosted_zone_id("HostedZoneId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod delegation_set;
    type DelegationSet("AWS::Route53::DelegationSet", "aws-resource-route53-delegationset") {
    }
    attributes {
        arn("Arn", String);
        caller_reference("CallerReference", String);
        id("Id", String);
        name_servers("NameServers", Vec<String>);
    }
}

formwork::__resource! {
    mod health_check;
    type HealthCheck("AWS::Route53::HealthCheck", "aws-resource-route53-healthcheck") {
        health_check_config("HealthCheckConfig", HealthCheckConfig);
        health_check_tags("HealthCheckTags", Vec<Tag>);
    }
    attributes {
        health_check_id("HealthCheckId", String);
    }
    struct AlarmIdentifier("AlarmIdentifier", "aws-properties-route53-healthcheck-alarmidentifier") {
        name("Name", String);
        region("Region", String) [AlarmIdentifierRegion];
    }
    struct HealthCheckConfig("HealthCheckConfig", "aws-properties-route53-healthcheck-healthcheckconfig") {
        alarm_identifier("AlarmIdentifier", AlarmIdentifier);
        child_health_checks("ChildHealthChecks", Vec<String>);
        enable_sni("EnableSNI", bool);
        endpoint_type("EndpointType", String) [HealthCheckConfigEndpointType];
        failure_threshold("FailureThreshold", i64);
        fully_qualified_domain_name("FullyQualifiedDomainName", String);
        health_check_source_id("HealthCheckSourceId", String);
        health_threshold("HealthThreshold", i64);
        insufficient_data_health_status("InsufficientDataHealthStatus", String) [HealthCheckConfigInsufficientDataHealthStatus];
        inverted("Inverted", bool);
        ip_address("IPAddress", String);
        measure_latency("MeasureLatency", bool);
        port("Port", i64);
        regions("Regions", Vec<String>) [HealthCheckConfigRegions];
        request_interval("RequestInterval", i64);
        resource_path("ResourcePath", String);
        routing_control_arn("RoutingControlArn", String);
        search_string("SearchString", String);
        r#type("Type", String) [HealthCheckConfigType];
    }
    enum AlarmIdentifierRegion("AlarmIdentifierRegion", "aws-properties-route53-healthcheck-alarmidentifier") {
        AF_SOUTH_1("af-south-1");
        AP_EAST_1("ap-east-1");
        AP_EAST_2("ap-east-2");
        AP_NORTHEAST_1("ap-northeast-1");
        AP_NORTHEAST_2("ap-northeast-2");
        AP_NORTHEAST_3("ap-northeast-3");
        AP_SOUTHEAST_1("ap-southeast-1");
        AP_SOUTHEAST_2("ap-southeast-2");
        AP_SOUTHEAST_3("ap-southeast-3");
        AP_SOUTHEAST_4("ap-southeast-4");
        AP_SOUTHEAST_5("ap-southeast-5");
        AP_SOUTHEAST_6("ap-southeast-6");
        AP_SOUTHEAST_7("ap-southeast-7");
        AP_SOUTH_1("ap-south-1");
        AP_SOUTH_2("ap-south-2");
        CA_CENTRAL_1("ca-central-1");
        CA_WEST_1("ca-west-1");
        CN_NORTHWEST_1("cn-northwest-1");
        CN_NORTH_1("cn-north-1");
        EUSC_DE_EAST_1("eusc-de-east-1");
        EU_CENTRAL_1("eu-central-1");
        EU_CENTRAL_2("eu-central-2");
        EU_ISOE_WEST_1("eu-isoe-west-1");
        EU_NORTH_1("eu-north-1");
        EU_SOUTH_1("eu-south-1");
        EU_SOUTH_2("eu-south-2");
        EU_WEST_1("eu-west-1");
        EU_WEST_2("eu-west-2");
        EU_WEST_3("eu-west-3");
        IL_CENTRAL_1("il-central-1");
        ME_CENTRAL_1("me-central-1");
        ME_SOUTH_1("me-south-1");
        MX_CENTRAL_1("mx-central-1");
        SA_EAST_1("sa-east-1");
        SA_WEST_1("sa-west-1");
        US_EAST_1("us-east-1");
        US_EAST_2("us-east-2");
        US_GOV_EAST_1("us-gov-east-1");
        US_GOV_WEST_1("us-gov-west-1");
        US_ISOB_EAST_1("us-isob-east-1");
        US_ISOB_WEST_1("us-isob-west-1");
        US_ISOF_EAST_1("us-isof-east-1");
        US_ISOF_SOUTH_1("us-isof-south-1");
        US_ISO_EAST_1("us-iso-east-1");
        US_ISO_WEST_1("us-iso-west-1");
        US_WEST_1("us-west-1");
        US_WEST_2("us-west-2");
    }
    enum HealthCheckConfigEndpointType("HealthCheckConfigEndpointType", "aws-properties-route53-healthcheck-healthcheckconfig") {
        PRIVATE("PRIVATE");
        PUBLIC("PUBLIC");
    }
    enum HealthCheckConfigInsufficientDataHealthStatus("HealthCheckConfigInsufficientDataHealthStatus", "aws-properties-route53-healthcheck-healthcheckconfig") {
        HEALTHY("Healthy");
        LAST_KNOWN_STATUS("LastKnownStatus");
        UNHEALTHY("Unhealthy");
    }
    enum HealthCheckConfigRegions("HealthCheckConfigRegions", "aws-properties-route53-healthcheck-healthcheckconfig") {
        AP_NORTHEAST_1("ap-northeast-1");
        AP_SOUTHEAST_1("ap-southeast-1");
        AP_SOUTHEAST_2("ap-southeast-2");
        EU_WEST_1("eu-west-1");
        SA_EAST_1("sa-east-1");
        US_EAST_1("us-east-1");
        US_WEST_1("us-west-1");
        US_WEST_2("us-west-2");
    }
    enum HealthCheckConfigType("HealthCheckConfigType", "aws-properties-route53-healthcheck-healthcheckconfig") {
        CALCULATED("CALCULATED");
        CLOUDWATCH_METRIC("CLOUDWATCH_METRIC");
        HTTP("HTTP");
        HTTPS("HTTPS");
        HTTPS_STR_MATCH("HTTPS_STR_MATCH");
        HTTP_STR_MATCH("HTTP_STR_MATCH");
        RECOVERY_CONTROL("RECOVERY_CONTROL");
        TCP("TCP");
    }
}

formwork::__resource! {
    mod health_check_source;
    type HealthCheckSource("AWS::Route53::HealthCheckSource", "aws-resource-route53-healthchecksource") {
        health_check_source_config("HealthCheckSourceConfig", HealthCheckSourceConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        health_check_source_id("HealthCheckSourceId", String);
        health_check_source_status("HealthCheckSourceStatus", String);
    }
    struct HealthCheckSourceConfig("HealthCheckSourceConfig", "aws-properties-route53-healthchecksource-healthchecksourceconfig") {
        subnet_configuration_list("SubnetConfigurationList", Vec<SubnetConfiguration>);
        vpc_id("VpcId", String);
    }
    struct SubnetConfiguration("SubnetConfiguration", "aws-properties-route53-healthchecksource-subnetconfiguration") {
        availability_zone_id("AvailabilityZoneId", String);
        security_group_id_list("SecurityGroupIdList", Vec<String>);
        subnet_id("SubnetId", String);
    }
}

formwork::__resource! {
    mod hosted_zone;
    type HostedZone("AWS::Route53::HostedZone", "aws-resource-route53-hostedzone") {
        delegation_set_id("DelegationSetId", String);
        hosted_zone_config("HostedZoneConfig", HostedZoneConfig);
        hosted_zone_features("HostedZoneFeatures", HostedZoneFeatures);
        hosted_zone_tags("HostedZoneTags", Vec<Tag>);
        name("Name", String);
        query_logging_config("QueryLoggingConfig", QueryLoggingConfig);
        vpcs("VPCs", Vec<Vpc>);
    }
    attributes {
        hosted_zone_features_change_history_retention_starts_at("HostedZoneFeatures.ChangeHistory.RetentionStartsAt", String);
        hosted_zone_features_change_history_status("HostedZoneFeatures.ChangeHistory.Status", String);
        id("Id", String);
        name_servers("NameServers", Vec<String>);
    }
    struct ChangeGuardrail("ChangeGuardrail", "aws-properties-route53-hostedzone-changeguardrail") {
        name("Name", String) [ChangeGuardrailName];
        status("Status", String) [ChangeGuardrailStatus];
    }
    struct ChangeHistory("ChangeHistory", "aws-properties-route53-hostedzone-changehistory") {
        retention_starts_at("RetentionStartsAt", String);
        status("Status", String) [ChangeHistoryStatus];
    }
    struct HostedZoneConfig("HostedZoneConfig", "aws-properties-route53-hostedzone-hostedzoneconfig") {
        comment("Comment", String);
        hosted_zone_tier("HostedZoneTier", String) [HostedZoneConfigHostedZoneTier];
    }
    struct HostedZoneFeatures("HostedZoneFeatures", "aws-properties-route53-hostedzone-hostedzonefeatures") {
        change_guardrails("ChangeGuardrails", Vec<ChangeGuardrail>);
        change_history("ChangeHistory", ChangeHistory);
        enable_accelerated_recovery("EnableAcceleratedRecovery", bool);
        enable_public_dns_fallback("EnablePublicDNSFallback", bool);
    }
    struct QueryLoggingConfig("QueryLoggingConfig", "aws-properties-route53-hostedzone-queryloggingconfig") {
        cloud_watch_logs_log_group_arn("CloudWatchLogsLogGroupArn", String);
    }
    struct Vpc("VPC", "aws-properties-route53-hostedzone-vpc") {
        vpc_id("VPCId", String);
        vpc_region("VPCRegion", String);
    }
    enum ChangeGuardrailName("ChangeGuardrailName", "aws-properties-route53-hostedzone-changeguardrail") {
        ACTIVE_DELEGATION_CHECK("ACTIVE_DELEGATION_CHECK");
        ACTIVE_RECORD_CHECK("ACTIVE_RECORD_CHECK");
        ALIAS_TARGET_CHECK("ALIAS_TARGET_CHECK");
        NS_OCCLUSION_CHECK("NS_OCCLUSION_CHECK");
    }
    enum ChangeGuardrailStatus("ChangeGuardrailStatus", "aws-properties-route53-hostedzone-changeguardrail") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ChangeHistoryStatus("ChangeHistoryStatus", "aws-properties-route53-hostedzone-changehistory") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum HostedZoneConfigHostedZoneTier("HostedZoneConfigHostedZoneTier", "aws-properties-route53-hostedzone-hostedzoneconfig") {
        ADVANCED("ADVANCED");
        STANDARD("STANDARD");
    }
}

formwork::__resource! {
    mod key_signing_key;
    type KeySigningKey("AWS::Route53::KeySigningKey", "aws-resource-route53-keysigningkey") {
        hosted_zone_id("HostedZoneId", String);
        key_management_service_arn("KeyManagementServiceArn", String);
        name("Name", String);
        status("Status", String) [Status];
    }
    attributes {
    }
    enum Status("Status", "aws-resource-route53-keysigningkey") {
        ACTIVE("ACTIVE");
        INACTIVE("INACTIVE");
    }
}

formwork::__resource! {
    mod query_logging_config;
    type QueryLoggingConfig("AWS::Route53::QueryLoggingConfig", "aws-resource-route53-queryloggingconfig") {
        cloud_watch_logs_log_group_arn("CloudWatchLogsLogGroupArn", String);
        hosted_zone_id("HostedZoneId", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod record_set;
    type RecordSet("AWS::Route53::RecordSet", "aws-resource-route53-recordset") {
        alias_target("AliasTarget", AliasTarget);
        az_affinity("AZAffinity", AzAffinity);
        cidr_routing_config("CidrRoutingConfig", CidrRoutingConfig);
        comment("Comment", String);
        failover("Failover", String) [Failover];
        geo_location("GeoLocation", GeoLocation);
        geo_proximity_location("GeoProximityLocation", GeoProximityLocation);
        health_check_id("HealthCheckId", String);
        hosted_zone_id("HostedZoneId", String);
        hosted_zone_name("HostedZoneName", String);
        multi_value_answer("MultiValueAnswer", bool);
        name("Name", String);
        region("Region", String);
        resource_records("ResourceRecords", Vec<String>);
        set_identifier("SetIdentifier", String);
        ttl("TTL", String);
        r#type("Type", String);
        weight("Weight", i64);
    }
    attributes {
    }
    struct AzAffinity("AZAffinity", "aws-properties-route53-recordset-azaffinity") {
        location_id("LocationId", String);
        location_type("LocationType", String) [AzAffinityLocationType];
    }
    struct AliasTarget("AliasTarget", "aws-properties-route53-recordset-aliastarget") {
        dns_name("DNSName", String);
        evaluate_target_health("EvaluateTargetHealth", bool);
        hosted_zone_id("HostedZoneId", String);
    }
    struct CidrRoutingConfig("CidrRoutingConfig", "aws-properties-route53-recordset-cidrroutingconfig") {
        collection_id("CollectionId", String);
        location_name("LocationName", String);
    }
    struct Coordinates("Coordinates", "aws-properties-route53-recordset-coordinates") {
        latitude("Latitude", String);
        longitude("Longitude", String);
    }
    struct GeoLocation("GeoLocation", "aws-properties-route53-recordset-geolocation") {
        continent_code("ContinentCode", String);
        country_code("CountryCode", String);
        subdivision_code("SubdivisionCode", String);
    }
    struct GeoProximityLocation("GeoProximityLocation", "aws-properties-route53-recordset-geoproximitylocation") {
        aws_region("AWSRegion", String);
        bias("Bias", i64);
        coordinates("Coordinates", Coordinates);
        local_zone_group("LocalZoneGroup", String);
    }
    enum AzAffinityLocationType("AZAffinityLocationType", "aws-properties-route53-recordset-azaffinity") {
        AVAILABILITY_ZONE("AvailabilityZone");
        AVAILABILITY_ZONE_GROUP("AvailabilityZoneGroup");
        GLOBAL("Global");
        PARTITION("Partition");
        REGION("Region");
    }
    enum Failover("Failover", "aws-resource-route53-recordset") {
        PRIMARY("PRIMARY");
        SECONDARY("SECONDARY");
    }
}

formwork::__resource! {
    mod record_set_group;
    type RecordSetGroup("AWS::Route53::RecordSetGroup", "aws-resource-route53-recordsetgroup") {
        comment("Comment", String);
        hosted_zone_id("HostedZoneId", String);
        hosted_zone_name("HostedZoneName", String);
        record_sets("RecordSets", Vec<RecordSet>);
    }
    attributes {
        id("Id", String);
    }
    struct AliasTarget("AliasTarget", "aws-properties-route53-recordsetgroup-aliastarget") {
        dns_name("DNSName", String);
        evaluate_target_health("EvaluateTargetHealth", bool);
        hosted_zone_id("HostedZoneId", String);
    }
    struct CidrRoutingConfig("CidrRoutingConfig", "aws-properties-route53-recordsetgroup-cidrroutingconfig") {
        collection_id("CollectionId", String);
        location_name("LocationName", String);
    }
    struct Coordinates("Coordinates", "aws-properties-route53-recordsetgroup-coordinates") {
        latitude("Latitude", String);
        longitude("Longitude", String);
    }
    struct GeoLocation("GeoLocation", "aws-properties-route53-recordsetgroup-geolocation") {
        continent_code("ContinentCode", String);
        country_code("CountryCode", String);
        subdivision_code("SubdivisionCode", String);
    }
    struct GeoProximityLocation("GeoProximityLocation", "aws-properties-route53-recordsetgroup-geoproximitylocation") {
        aws_region("AWSRegion", String);
        bias("Bias", i64);
        coordinates("Coordinates", Coordinates);
        local_zone_group("LocalZoneGroup", String);
    }
    struct RecordSet("RecordSet", "aws-properties-route53-recordsetgroup-recordset") {
        alias_target("AliasTarget", AliasTarget);
        cidr_routing_config("CidrRoutingConfig", CidrRoutingConfig);
        failover("Failover", String);
        geo_location("GeoLocation", GeoLocation);
        geo_proximity_location("GeoProximityLocation", GeoProximityLocation);
        health_check_id("HealthCheckId", String);
        hosted_zone_id("HostedZoneId", String);
        hosted_zone_name("HostedZoneName", String);
        multi_value_answer("MultiValueAnswer", bool);
        name("Name", String);
        region("Region", String);
        resource_records("ResourceRecords", Vec<String>);
        set_identifier("SetIdentifier", String);
        ttl("TTL", String);
        r#type("Type", String);
        weight("Weight", i64);
    }
}

formwork::__resource! {
    mod record_set_protection;
    type RecordSetProtection("AWS::Route53::RecordSetProtection", "aws-resource-route53-recordsetprotection") {
        comment("Comment", String);
        hosted_zone_id("HostedZoneId", String);
        record_name("RecordName", String);
        record_type("RecordType", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod traffic_policy;
    type TrafficPolicy("AWS::Route53::TrafficPolicy", "aws-resource-route53-trafficpolicy") {
        comment("Comment", String);
        document("Document", String);
        name("Name", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        r#type("Type", String);
        version("Version", i64);
    }
}

formwork::__resource! {
    mod traffic_policy_instance;
    type TrafficPolicyInstance("AWS::Route53::TrafficPolicyInstance", "aws-resource-route53-trafficpolicyinstance") {
        hosted_zone_id("HostedZoneId", String);
        name("Name", String);
        traffic_policy_id("TrafficPolicyId", String);
        traffic_policy_version("TrafficPolicyVersion", i64);
        ttl("TTL", i64);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        state("State", String);
        traffic_policy_type("TrafficPolicyType", String);
    }
}
