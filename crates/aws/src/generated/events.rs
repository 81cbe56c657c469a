// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod api_destination;
    type ApiDestination("AWS::Events::ApiDestination", "aws-resource-events-apidestination") {
        connection_arn("ConnectionArn", String);
        description("Description", String);
        http_method("HttpMethod", String) [HttpMethod];
        invocation_endpoint("InvocationEndpoint", String);
        invocation_rate_limit_per_second("InvocationRateLimitPerSecond", i64);
        name("Name", String);
    }
    attributes {
        arn("Arn", String);
        arn_for_policy("ArnForPolicy", String);
    }
    enum HttpMethod("HttpMethod", "aws-resource-events-apidestination") {
        DELETE("DELETE");
        GET("GET");
        HEAD("HEAD");
        OPTIONS("OPTIONS");
        PATCH("PATCH");
        POST("POST");
        PUT("PUT");
    }
}

formwork::__resource! {
    mod archive;
    type Archive("AWS::Events::Archive", "aws-resource-events-archive") {
        archive_name("ArchiveName", String);
        description("Description", String);
        event_pattern("EventPattern", Json);
        kms_key_identifier("KmsKeyIdentifier", String);
        retention_days("RetentionDays", i64);
        source_arn("SourceArn", String);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod connection;
    type Connection("AWS::Events::Connection", "aws-resource-events-connection") {
        auth_parameters("AuthParameters", AuthParameters);
        authorization_type("AuthorizationType", String) [AuthorizationType];
        description("Description", String);
        invocation_connectivity_parameters("InvocationConnectivityParameters", InvocationConnectivityParameters);
        kms_key_identifier("KmsKeyIdentifier", String);
        name("Name", String);
    }
    attributes {
        arn("Arn", String);
        arn_for_policy("ArnForPolicy", String);
        auth_parameters_connectivity_parameters_resource_parameters_resource_association_arn("AuthParameters.ConnectivityParameters.ResourceParameters.ResourceAssociationArn", String);
        invocation_connectivity_parameters_resource_parameters_resource_association_arn("InvocationConnectivityParameters.ResourceParameters.ResourceAssociationArn", String);
        secret_arn("SecretArn", String);
    }
    struct ApiKeyAuthParameters("ApiKeyAuthParameters", "aws-properties-events-connection-apikeyauthparameters") {
        api_key_name("ApiKeyName", String);
        api_key_value("ApiKeyValue", String);
    }
    struct AuthParameters("AuthParameters", "aws-properties-events-connection-authparameters") {
        api_key_auth_parameters("ApiKeyAuthParameters", ApiKeyAuthParameters);
        basic_auth_parameters("BasicAuthParameters", BasicAuthParameters);
        connectivity_parameters("ConnectivityParameters", ConnectivityParameters);
        invocation_http_parameters("InvocationHttpParameters", ConnectionHttpParameters);
        oauth_parameters("OAuthParameters", OauthParameters);
    }
    struct BasicAuthParameters("BasicAuthParameters", "aws-properties-events-connection-basicauthparameters") {
        password("Password", String);
        username("Username", String);
    }
    struct ClientParameters("ClientParameters", "aws-properties-events-connection-clientparameters") {
        client_id("ClientID", String);
        client_secret("ClientSecret", String);
    }
    struct ConnectionHttpParameters("ConnectionHttpParameters", "aws-properties-events-connection-connectionhttpparameters") {
        body_parameters("BodyParameters", Vec<Parameter>);
        header_parameters("HeaderParameters", Vec<Parameter>);
        query_string_parameters("QueryStringParameters", Vec<Parameter>);
    }
    struct ConnectivityParameters("ConnectivityParameters", "aws-properties-events-connection-connectivityparameters") {
        resource_parameters("ResourceParameters", ResourceParameters);
    }
    struct InvocationConnectivityParameters("InvocationConnectivityParameters", "aws-properties-events-connection-invocationconnectivityparameters") {
        resource_parameters("ResourceParameters", ResourceParameters);
    }
    struct OauthParameters("OAuthParameters", "aws-properties-events-connection-oauthparameters") {
        authorization_endpoint("AuthorizationEndpoint", String);
        client_parameters("ClientParameters", ClientParameters);
        http_method("HttpMethod", String) [OauthParametersHttpMethod];
        oauth_http_parameters("OAuthHttpParameters", ConnectionHttpParameters);
    }
    struct Parameter("Parameter", "aws-properties-events-connection-parameter") {
        is_value_secret("IsValueSecret", bool);
        key("Key", String);
        value("Value", String);
    }
    struct ResourceParameters("ResourceParameters", "aws-properties-events-connection-resourceparameters") {
        resource_association_arn("ResourceAssociationArn", String);
        resource_configuration_arn("ResourceConfigurationArn", String);
    }
    enum AuthorizationType("AuthorizationType", "aws-resource-events-connection") {
        API_KEY("API_KEY");
        BASIC("BASIC");
        OAUTH_CLIENT_CREDENTIALS("OAUTH_CLIENT_CREDENTIALS");
    }
    enum OauthParametersHttpMethod("OAuthParametersHttpMethod", "aws-properties-events-connection-oauthparameters") {
        GET("GET");
        POST("POST");
        PUT("PUT");
    }
}

formwork::__resource! {
    mod endpoint;
    type Endpoint("AWS::Events::Endpoint", "aws-resource-events-endpoint") {
        description("Description", String);
        event_buses("EventBuses", Vec<EndpointEventBus>);
        name("Name", String);
        replication_config("ReplicationConfig", ReplicationConfig);
        role_arn("RoleArn", String);
        routing_config("RoutingConfig", RoutingConfig);
    }
    attributes {
        arn("Arn", String);
        endpoint_id("EndpointId", String);
        endpoint_url("EndpointUrl", String);
        state("State", String);
        state_reason("StateReason", String);
    }
    struct EndpointEventBus("EndpointEventBus", "aws-properties-events-endpoint-endpointeventbus") {
        event_bus_arn("EventBusArn", String);
    }
    struct FailoverConfig("FailoverConfig", "aws-properties-events-endpoint-failoverconfig") {
        primary("Primary", Primary);
        secondary("Secondary", Secondary);
    }
    struct Primary("Primary", "aws-properties-events-endpoint-primary") {
        health_check("HealthCheck", String);
    }
    struct ReplicationConfig("ReplicationConfig", "aws-properties-events-endpoint-replicationconfig") {
        state("State", String) [ReplicationState];
    }
    struct RoutingConfig("RoutingConfig", "aws-properties-events-endpoint-routingconfig") {
        failover_config("FailoverConfig", FailoverConfig);
    }
    struct Secondary("Secondary", "aws-properties-events-endpoint-secondary") {
        route("Route", String);
    }
    enum ReplicationState("ReplicationState", "aws-properties-events-endpoint-replicationconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod event_bus;
    type EventBus("AWS::Events::EventBus", "aws-resource-events-eventbus") {
        dead_letter_config("DeadLetterConfig", DeadLetterConfig);
        description("Description", String);
        event_source_name("EventSourceName", String);
        kms_key_identifier("KmsKeyIdentifier", String);
        log_config("LogConfig", LogConfig);
        name("Name", String);
        policy("Policy", Json);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        name("Name", String);
    }
    struct DeadLetterConfig("DeadLetterConfig", "aws-properties-events-eventbus-deadletterconfig") {
        arn("Arn", String);
    }
    struct LogConfig("LogConfig", "aws-properties-events-eventbus-logconfig") {
        include_detail("IncludeDetail", String) [LogConfigIncludeDetail];
        level("Level", String) [LogConfigLevel];
    }
    enum LogConfigIncludeDetail("LogConfigIncludeDetail", "aws-properties-events-eventbus-logconfig") {
        FULL("FULL");
        NONE("NONE");
    }
    enum LogConfigLevel("LogConfigLevel", "aws-properties-events-eventbus-logconfig") {
        ERROR("ERROR");
        INFO("INFO");
        OFF("OFF");
        TRACE("TRACE");
    }
}

formwork::__resource! {
    mod event_bus_policy;
    type EventBusPolicy("AWS::Events::EventBusPolicy", "aws-resource-events-eventbuspolicy") {
        action("Action", String) [Action];
        condition("Condition", Condition);
        event_bus_name("EventBusName", String);
        principal("Principal", String);
        statement("Statement", Json);
        statement_id("StatementId", String);
    }
    attributes {
    }
    struct Condition("Condition", "aws-properties-events-eventbuspolicy-condition") {
        key("Key", String);
        r#type("Type", String) [ConditionType];
        value("Value", String);
    }
    enum Action("Action", "aws-resource-events-eventbuspolicy") {
        EVENTS_PUT_EVENTS("events:PutEvents");
    }
    enum ConditionType("ConditionType", "aws-properties-events-eventbuspolicy-condition") {
        STRING_EQUALS("StringEquals");
    }
}

formwork::__resource! {
    mod rule;
    type Rule("AWS::Events::Rule", "aws-resource-events-rule") {
        description("Description", String);
        event_bus_name("EventBusName", String);
        event_pattern("EventPattern", Json);
        name("Name", String);
        role_arn("RoleArn", String);
        schedule_expression("ScheduleExpression", String);
        state("State", String) [State];
        tags("Tags", Vec<Tag>);
        targets("Targets", Vec<Target>);
    }
    attributes {
        arn("Arn", String);
        rule_name("RuleName", String);
    }
    struct AppSyncParameters("AppSyncParameters", "aws-properties-events-rule-appsyncparameters") {
        graphql_operation("GraphQLOperation", String);
    }
    struct AwsVpcConfiguration("AwsVpcConfiguration", "aws-properties-events-rule-awsvpcconfiguration") {
        assign_public_ip("AssignPublicIp", String) [AwsVpcConfigurationAssignPublicIp];
        security_groups("SecurityGroups", Vec<String>);
        subnets("Subnets", Vec<String>);
    }
    struct BatchArrayProperties("BatchArrayProperties", "aws-properties-events-rule-batcharrayproperties") {
        size("Size", i64);
    }
    struct BatchParameters("BatchParameters", "aws-properties-events-rule-batchparameters") {
        array_properties("ArrayProperties", BatchArrayProperties);
        job_definition("JobDefinition", String);
        job_name("JobName", String);
        retry_strategy("RetryStrategy", BatchRetryStrategy);
    }
    struct BatchRetryStrategy("BatchRetryStrategy", "aws-properties-events-rule-batchretrystrategy") {
        attempts("Attempts", i64);
    }
    struct CapacityProviderStrategyItem("CapacityProviderStrategyItem", "aws-properties-events-rule-capacityproviderstrategyitem") {
        base("Base", i64);
        capacity_provider("CapacityProvider", String);
        weight("Weight", i64);
    }
    struct DeadLetterConfig("DeadLetterConfig", "aws-properties-events-rule-deadletterconfig") {
        arn("Arn", String);
    }
    struct EcsParameters("EcsParameters", "aws-properties-events-rule-ecsparameters") {
        capacity_provider_strategy("CapacityProviderStrategy", Vec<CapacityProviderStrategyItem>);
        enable_ecs_managed_tags("EnableECSManagedTags", bool);
        enable_execute_command("EnableExecuteCommand", bool);
        group("Group", String);
        launch_type("LaunchType", String) [EcsParametersLaunchType];
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        placement_constraints("PlacementConstraints", Vec<PlacementConstraint>);
        placement_strategies("PlacementStrategies", Vec<PlacementStrategy>);
        platform_version("PlatformVersion", String);
        propagate_tags("PropagateTags", String) [EcsParametersPropagateTags];
        reference_id("ReferenceId", String);
        tag_list("TagList", Vec<Tag>);
        task_count("TaskCount", i64);
        task_definition_arn("TaskDefinitionArn", String);
    }
    struct HttpParameters("HttpParameters", "aws-properties-events-rule-httpparameters") {
        header_parameters("HeaderParameters", Map<String>);
        path_parameter_values("PathParameterValues", Vec<String>);
        query_string_parameters("QueryStringParameters", Map<String>);
    }
    struct InputTransformer("InputTransformer", "aws-properties-events-rule-inputtransformer") {
        input_paths_map("InputPathsMap", Map<String>);
        input_template("InputTemplate", String);
    }
    struct KinesisParameters("KinesisParameters", "aws-properties-events-rule-kinesisparameters") {
        partition_key_path("PartitionKeyPath", String);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-events-rule-networkconfiguration") {
        aws_vpc_configuration("AwsVpcConfiguration", AwsVpcConfiguration);
    }
    struct PlacementConstraint("PlacementConstraint", "aws-properties-events-rule-placementconstraint") {
        expression("Expression", String);
        r#type("Type", String) [PlacementConstraintType];
    }
    struct PlacementStrategy("PlacementStrategy", "aws-properties-events-rule-placementstrategy") {
        field("Field", String);
        r#type("Type", String);
    }
    struct RedshiftDataParameters("RedshiftDataParameters", "aws-properties-events-rule-redshiftdataparameters") {
        database("Database", String);
        db_user("DbUser", String);
        secret_manager_arn("SecretManagerArn", String);
        sql("Sql", String);
        sqls("Sqls", Vec<String>);
        statement_name("StatementName", String);
        with_event("WithEvent", bool);
    }
    struct RetryPolicy("RetryPolicy", "aws-properties-events-rule-retrypolicy") {
        maximum_event_age_in_seconds("MaximumEventAgeInSeconds", i64);
        maximum_retry_attempts("MaximumRetryAttempts", i64);
    }
    struct RunCommandParameters("RunCommandParameters", "aws-properties-events-rule-runcommandparameters") {
        run_command_targets("RunCommandTargets", Vec<RunCommandTarget>);
    }
    struct RunCommandTarget("RunCommandTarget", "aws-properties-events-rule-runcommandtarget") {
        key("Key", String);
        values("Values", Vec<String>);
    }
    struct SageMakerPipelineParameter("SageMakerPipelineParameter", "aws-properties-events-rule-sagemakerpipelineparameter") {
        name("Name", String);
        value("Value", String);
    }
    struct SageMakerPipelineParameters("SageMakerPipelineParameters", "aws-properties-events-rule-sagemakerpipelineparameters") {
        pipeline_parameter_list("PipelineParameterList", Vec<SageMakerPipelineParameter>);
    }
    struct SqsParameters("SqsParameters", "aws-properties-events-rule-sqsparameters") {
        message_group_id("MessageGroupId", String);
    }
    struct Target("Target", "aws-properties-events-rule-target") {
        app_sync_parameters("AppSyncParameters", AppSyncParameters);
        arn("Arn", String);
        batch_parameters("BatchParameters", BatchParameters);
        dead_letter_config("DeadLetterConfig", DeadLetterConfig);
        ecs_parameters("EcsParameters", EcsParameters);
        http_parameters("HttpParameters", HttpParameters);
        id("Id", String);
        input("Input", String);
        input_path("InputPath", String);
        input_transformer("InputTransformer", InputTransformer);
        kinesis_parameters("KinesisParameters", KinesisParameters);
        redshift_data_parameters("RedshiftDataParameters", RedshiftDataParameters);
        retry_policy("RetryPolicy", RetryPolicy);
        role_arn("RoleArn", String);
        run_command_parameters("RunCommandParameters", RunCommandParameters);
        sage_maker_pipeline_parameters("SageMakerPipelineParameters", SageMakerPipelineParameters);
        sqs_parameters("SqsParameters", SqsParameters);
    }
    enum AwsVpcConfigurationAssignPublicIp("AwsVpcConfigurationAssignPublicIp", "aws-properties-events-rule-awsvpcconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum EcsParametersLaunchType("EcsParametersLaunchType", "aws-properties-events-rule-ecsparameters") {
        EC2("EC2");
        EXTERNAL("EXTERNAL");
        FARGATE("FARGATE");
    }
    enum EcsParametersPropagateTags("EcsParametersPropagateTags", "aws-properties-events-rule-ecsparameters") {
        TASK_DEFINITION("TASK_DEFINITION");
    }
    enum PlacementConstraintType("PlacementConstraintType", "aws-properties-events-rule-placementconstraint") {
        DISTINCT_INSTANCE("distinctInstance");
        MEMBER_OF("memberOf");
    }
    enum State("State", "aws-resource-events-rule") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
        ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS("ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS");
    }
}
