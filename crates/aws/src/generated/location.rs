// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod api_key;
    type ApiKey("AWS::Location::APIKey", "aws-resource-location-apikey") {
        description("Description", String);
        expire_time("ExpireTime", String);
        force_delete("ForceDelete", bool);
        force_update("ForceUpdate", bool);
        key_name("KeyName", String);
        no_expiry("NoExpiry", bool);
        restrictions("Restrictions", ApiKeyRestrictions);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        create_time("CreateTime", String);
        key_arn("KeyArn", String);
        update_time("UpdateTime", String);
    }
    struct AndroidApp("AndroidApp", "aws-properties-location-apikey-androidapp") {
        certificate_fingerprint("CertificateFingerprint", String);
        package("Package", String);
    }
    struct ApiKeyRestrictions("ApiKeyRestrictions", "aws-properties-location-apikey-apikeyrestrictions") {
        allow_actions("AllowActions", Vec<String>);
        allow_android_apps("AllowAndroidApps", Vec<AndroidApp>);
        allow_apple_apps("AllowAppleApps", Vec<AppleApp>);
        allow_referers("AllowReferers", Vec<String>);
        allow_resources("AllowResources", Vec<String>);
    }
    struct AppleApp("AppleApp", "aws-properties-location-apikey-appleapp") {
        bundle_id("BundleId", String);
    }
}

formwork::__resource! {
    mod geofence_collection;
    type GeofenceCollection("AWS::Location::GeofenceCollection", "aws-resource-location-geofencecollection") {
        collection_name("CollectionName", String);
        description("Description", String);
        kms_key_id("KmsKeyId", String);
        pricing_plan("PricingPlan", String) [PricingPlan];
        pricing_plan_data_source("PricingPlanDataSource", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        collection_arn("CollectionArn", String);
        create_time("CreateTime", String);
        update_time("UpdateTime", String);
    }
    enum PricingPlan("PricingPlan", "aws-resource-location-geofencecollection") {
        REQUEST_BASED_USAGE("RequestBasedUsage");
    }
}

formwork::__resource! {
    mod map;
    type Map("AWS::Location::Map", "aws-resource-location-map") {
        configuration("Configuration", MapConfiguration);
        description("Description", String);
        map_name("MapName", String);
        pricing_plan("PricingPlan", String) [PricingPlan];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        create_time("CreateTime", String);
        data_source("DataSource", String);
        map_arn("MapArn", String);
        update_time("UpdateTime", String);
    }
    struct MapConfiguration("MapConfiguration", "aws-properties-location-map-mapconfiguration") {
        custom_layers("CustomLayers", Vec<String>);
        political_view("PoliticalView", String);
        style("Style", String);
    }
    enum PricingPlan("PricingPlan", "aws-resource-location-map") {
        REQUEST_BASED_USAGE("RequestBasedUsage");
    }
}

formwork::__resource! {
    mod place_index;
    type PlaceIndex("AWS::Location::PlaceIndex", "aws-resource-location-placeindex") {
        data_source("DataSource", String);
        data_source_configuration("DataSourceConfiguration", DataSourceConfiguration);
        description("Description", String);
        index_name("IndexName", String);
        pricing_plan("PricingPlan", String) [PricingPlan];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        create_time("CreateTime", String);
        index_arn("IndexArn", String);
        update_time("UpdateTime", String);
    }
    struct DataSourceConfiguration("DataSourceConfiguration", "aws-properties-location-placeindex-datasourceconfiguration") {
        intended_use("IntendedUse", String) [IntendedUse];
    }
    enum IntendedUse("IntendedUse", "aws-properties-location-placeindex-datasourceconfiguration") {
        SINGLE_USE("SingleUse");
        STORAGE("Storage");
    }
    enum PricingPlan("PricingPlan", "aws-resource-location-placeindex") {
        REQUEST_BASED_USAGE("RequestBasedUsage");
    }
}

formwork::__resource! {
    mod route_calculator;
    type RouteCalculator("AWS::Location::RouteCalculator", "aws-resource-location-routecalculator") {
        calculator_name("CalculatorName", String);
        data_source("DataSource", String);
        description("Description", String);
        pricing_plan("PricingPlan", String) [PricingPlan];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        calculator_arn("CalculatorArn", String);
        create_time("CreateTime", String);
        update_time("UpdateTime", String);
    }
    enum PricingPlan("PricingPlan", "aws-resource-location-routecalculator") {
        REQUEST_BASED_USAGE("RequestBasedUsage");
    }
}

formwork::__resource! {
    mod tracker;
    type Tracker("AWS::Location::Tracker", "aws-resource-location-tracker") {
        description("Description", String);
        event_bridge_enabled("EventBridgeEnabled", bool);
        kms_key_enable_geospatial_queries("KmsKeyEnableGeospatialQueries", bool);
        kms_key_id("KmsKeyId", String);
        position_filtering("PositionFiltering", String) [PositionFiltering];
        pricing_plan("PricingPlan", String) [PricingPlan];
        pricing_plan_data_source("PricingPlanDataSource", String);
        tags("Tags", Vec<Tag>);
        tracker_name("TrackerName", String);
    }
    attributes {
        arn("Arn", String);
        create_time("CreateTime", String);
        tracker_arn("TrackerArn", String);
        update_time("UpdateTime", String);
    }
    enum PositionFiltering("PositionFiltering", "aws-resource-location-tracker") {
        ACCURACY_BASED("AccuracyBased");
        DISTANCE_BASED("DistanceBased");
        TIME_BASED("TimeBased");
    }
    enum PricingPlan("PricingPlan", "aws-resource-location-tracker") {
        REQUEST_BASED_USAGE("RequestBasedUsage");
    }
}

formwork::__resource! {
    mod tracker_consumer;
    type TrackerConsumer("AWS::Location::TrackerConsumer", "aws-resource-location-trackerconsumer") {
        consumer_arn("ConsumerArn", String);
        tracker_name("TrackerName", String);
    }
    attributes {
    }
}
