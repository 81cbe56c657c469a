// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod campaign;
    type Campaign("AWS::Personalize::Campaign", "aws-resource-personalize-campaign") {
        campaign_config("CampaignConfig", CampaignConfig);
        min_provisioned_tps("MinProvisionedTPS", i64);
        name("Name", String);
        solution_version_arn("SolutionVersionArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        campaign_arn("CampaignArn", String);
        creation_date_time("CreationDateTime", String);
        last_updated_date_time("LastUpdatedDateTime", String);
        status("Status", String);
    }
    struct CampaignConfig("CampaignConfig", "aws-properties-personalize-campaign-campaignconfig") {
        enable_metadata_with_recommendations("EnableMetadataWithRecommendations", bool);
        item_exploration_config("ItemExplorationConfig", Map<String>);
        ranking_influence("RankingInfluence", Map<f64>);
        sync_with_latest_solution_version("SyncWithLatestSolutionVersion", bool);
    }
}

formwork::__resource! {
    mod dataset;
    type Dataset("AWS::Personalize::Dataset", "aws-resource-personalize-dataset") {
        dataset_group_arn("DatasetGroupArn", String);
        dataset_import_job("DatasetImportJob", DatasetImportJob);
        dataset_type("DatasetType", String) [DatasetType];
        name("Name", String);
        schema_arn("SchemaArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        dataset_arn("DatasetArn", String);
    }
    struct DataSource("DataSource", "aws-properties-personalize-dataset-datasource") {
        data_location("DataLocation", String);
    }
    struct DatasetImportJob("DatasetImportJob", "aws-properties-personalize-dataset-datasetimportjob") {
        data_source("DataSource", DataSource);
        dataset_arn("DatasetArn", String);
        dataset_import_job_arn("DatasetImportJobArn", String);
        job_name("JobName", String);
        role_arn("RoleArn", String);
    }
    enum DatasetType("DatasetType", "aws-resource-personalize-dataset") {
        INTERACTIONS("Interactions");
        ITEMS("Items");
        USERS("Users");
    }
}

formwork::__resource! {
    mod dataset_group;
    type DatasetGroup("AWS::Personalize::DatasetGroup", "aws-resource-personalize-datasetgroup") {
        domain("Domain", String) [Domain];
        kms_key_arn("KmsKeyArn", String);
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        dataset_group_arn("DatasetGroupArn", String);
    }
    enum Domain("Domain", "aws-resource-personalize-datasetgroup") {
        ECOMMERCE("ECOMMERCE");
        VIDEO_ON_DEMAND("VIDEO_ON_DEMAND");
    }
}

formwork::__resource! {
    mod event_tracker;
    type EventTracker("AWS::Personalize::EventTracker", "aws-resource-personalize-eventtracker") {
        dataset_group_arn("DatasetGroupArn", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        event_tracker_arn("EventTrackerArn", String);
        tracking_id("TrackingId", String);
    }
}

formwork::__resource! {
    mod filter;
    type Filter("AWS::Personalize::Filter", "aws-resource-personalize-filter") {
        dataset_group_arn("DatasetGroupArn", String);
        filter_expression("FilterExpression", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_date_time("CreationDateTime", String);
        filter_arn("FilterArn", String);
        last_updated_date_time("LastUpdatedDateTime", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod metric_attribution;
    type MetricAttribution("AWS::Personalize::MetricAttribution", "aws-resource-personalize-metricattribution") {
        dataset_group_arn("DatasetGroupArn", String);
        metrics("Metrics", Vec<MetricAttribute>);
        metrics_output_config("MetricsOutputConfig", MetricsOutputConfig);
        name("Name", String);
    }
    attributes {
        metric_attribution_arn("MetricAttributionArn", String);
        status("Status", String);
    }
    struct MetricAttribute("MetricAttribute", "aws-properties-personalize-metricattribution-metricattribute") {
        event_type("EventType", String);
        expression("Expression", String);
        metric_name("MetricName", String);
    }
    struct MetricsOutputConfig("MetricsOutputConfig", "aws-properties-personalize-metricattribution-metricsoutputconfig") {
        role_arn("RoleArn", String);
        s3_data_destination("S3DataDestination", S3DataDestination);
    }
    struct S3DataDestination("S3DataDestination", "aws-properties-personalize-metricattribution-s3datadestination") {
        kms_key_arn("KmsKeyArn", String);
        path("Path", String);
    }
}

formwork::__resource! {
    mod recommender;
    type Recommender("AWS::Personalize::Recommender", "aws-resource-personalize-recommender") {
        dataset_group_arn("DatasetGroupArn", String);
        name("Name", String);
        recipe_arn("RecipeArn", String);
        recommender_config("RecommenderConfig", RecommenderConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        creation_date_time("CreationDateTime", String);
        last_updated_date_time("LastUpdatedDateTime", String);
        recommender_arn("RecommenderArn", String);
        status("Status", String);
    }
    struct RecommenderConfig("RecommenderConfig", "aws-properties-personalize-recommender-recommenderconfig") {
        enable_metadata_with_recommendations("EnableMetadataWithRecommendations", bool);
        item_exploration_config("ItemExplorationConfig", Map<String>);
        min_recommendation_requests_per_second("MinRecommendationRequestsPerSecond", i64);
        training_data_config("TrainingDataConfig", TrainingDataConfig);
    }
    struct TrainingDataConfig("TrainingDataConfig", "aws-properties-personalize-recommender-trainingdataconfig") {
        excluded_dataset_columns("ExcludedDatasetColumns", Map<Vec<String>>);
    }
}

formwork::__resource! {
    mod schema;
    type Schema("AWS::Personalize::Schema", "aws-resource-personalize-schema") {
        domain("Domain", String) [Domain];
        name("Name", String);
        schema("Schema", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        schema_arn("SchemaArn", String);
    }
    enum Domain("Domain", "aws-resource-personalize-schema") {
        ECOMMERCE("ECOMMERCE");
        VIDEO_ON_DEMAND("VIDEO_ON_DEMAND");
    }
}

formwork::__resource! {
    mod solution;
    type Solution("AWS::Personalize::Solution", "aws-resource-personalize-solution") {
        dataset_group_arn("DatasetGroupArn", String);
        event_type("EventType", String);
        name("Name", String);
        perform_auto_ml("PerformAutoML", bool);
        perform_hpo("PerformHPO", bool);
        recipe_arn("RecipeArn", String);
        solution_config("SolutionConfig", SolutionConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        solution_arn("SolutionArn", String);
    }
    struct AlgorithmHyperParameterRanges("AlgorithmHyperParameterRanges", "aws-properties-personalize-solution-algorithmhyperparameterranges") {
        categorical_hyper_parameter_ranges("CategoricalHyperParameterRanges", Vec<CategoricalHyperParameterRange>);
        continuous_hyper_parameter_ranges("ContinuousHyperParameterRanges", Vec<ContinuousHyperParameterRange>);
        integer_hyper_parameter_ranges("IntegerHyperParameterRanges", Vec<IntegerHyperParameterRange>);
    }
    struct AutoMlConfig("AutoMLConfig", "aws-properties-personalize-solution-automlconfig") {
        metric_name("MetricName", String);
        recipe_list("RecipeList", Vec<String>);
    }
    struct CategoricalHyperParameterRange("CategoricalHyperParameterRange", "aws-properties-personalize-solution-categoricalhyperparameterrange") {
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct ContinuousHyperParameterRange("ContinuousHyperParameterRange", "aws-properties-personalize-solution-continuoushyperparameterrange") {
        max_value("MaxValue", f64);
        min_value("MinValue", f64);
        name("Name", String);
    }
    struct HpoConfig("HpoConfig", "aws-properties-personalize-solution-hpoconfig") {
        algorithm_hyper_parameter_ranges("AlgorithmHyperParameterRanges", AlgorithmHyperParameterRanges);
        hpo_objective("HpoObjective", HpoObjective);
        hpo_resource_config("HpoResourceConfig", HpoResourceConfig);
    }
    struct HpoObjective("HpoObjective", "aws-properties-personalize-solution-hpoobjective") {
        metric_name("MetricName", String);
        metric_regex("MetricRegex", String);
        r#type("Type", String) [HpoObjectiveType];
    }
    struct HpoResourceConfig("HpoResourceConfig", "aws-properties-personalize-solution-hporesourceconfig") {
        max_number_of_training_jobs("MaxNumberOfTrainingJobs", String);
        max_parallel_training_jobs("MaxParallelTrainingJobs", String);
    }
    struct IntegerHyperParameterRange("IntegerHyperParameterRange", "aws-properties-personalize-solution-integerhyperparameterrange") {
        max_value("MaxValue", i64);
        min_value("MinValue", i64);
        name("Name", String);
    }
    struct SolutionConfig("SolutionConfig", "aws-properties-personalize-solution-solutionconfig") {
        algorithm_hyper_parameters("AlgorithmHyperParameters", Map<String>);
        auto_ml_config("AutoMLConfig", AutoMlConfig);
        event_value_threshold("EventValueThreshold", String);
        feature_transformation_parameters("FeatureTransformationParameters", Map<String>);
        hpo_config("HpoConfig", HpoConfig);
    }
    enum HpoObjectiveType("HpoObjectiveType", "aws-properties-personalize-solution-hpoobjective") {
        MAXIMIZE("Maximize");
        MINIMIZE("Minimize");
    }
}
