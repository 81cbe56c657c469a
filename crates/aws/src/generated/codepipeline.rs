// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod custom_action_type;
    type CustomActionType("AWS::CodePipeline::CustomActionType", "aws-resource-codepipeline-customactiontype") {
        category("Category", String) [Category];
        configuration_properties("ConfigurationProperties", Vec<ConfigurationProperties>);
        input_artifact_details("InputArtifactDetails", ArtifactDetails);
        output_artifact_details("OutputArtifactDetails", ArtifactDetails);
        provider("Provider", String);
        settings("Settings", Settings);
        tags("Tags", Vec<Tag>);
        version("Version", String);
    }
    attributes {
        id("Id", String);
    }
    struct ArtifactDetails("ArtifactDetails", "aws-properties-codepipeline-customactiontype-artifactdetails") {
        maximum_count("MaximumCount", i64);
        minimum_count("MinimumCount", i64);
    }
    struct ConfigurationProperties("ConfigurationProperties", "aws-properties-codepipeline-customactiontype-configurationproperties") {
        description("Description", String);
        key("Key", bool);
        name("Name", String);
        queryable("Queryable", bool);
        required("Required", bool);
        secret("Secret", bool);
        r#type("Type", String) [ConfigurationPropertiesType];
    }
    struct Settings("Settings", "aws-properties-codepipeline-customactiontype-settings") {
        entity_url_template("EntityUrlTemplate", String);
        execution_url_template("ExecutionUrlTemplate", String);
        revision_url_template("RevisionUrlTemplate", String);
        third_party_configuration_url("ThirdPartyConfigurationUrl", String);
    }
    enum Category("Category", "aws-resource-codepipeline-customactiontype") {
        APPROVAL("Approval");
        BUILD("Build");
        COMPUTE("Compute");
        DEPLOY("Deploy");
        INVOKE("Invoke");
        SOURCE("Source");
        TEST("Test");
    }
    enum ConfigurationPropertiesType("ConfigurationPropertiesType", "aws-properties-codepipeline-customactiontype-configurationproperties") {
        BOOLEAN("Boolean");
        NUMBER("Number");
        STRING("String");
    }
}

formwork::__resource! {
    mod pipeline;
    type Pipeline("AWS::CodePipeline::Pipeline", "aws-resource-codepipeline-pipeline") {
        artifact_store("ArtifactStore", ArtifactStore);
        artifact_stores("ArtifactStores", Vec<ArtifactStoreMap>);
        disable_inbound_stage_transitions("DisableInboundStageTransitions", Vec<StageTransition>);
        execution_mode("ExecutionMode", String) [ExecutionMode];
        name("Name", String);
        pipeline_type("PipelineType", String) [PipelineType];
        restart_execution_on_update("RestartExecutionOnUpdate", bool);
        role_arn("RoleArn", String);
        stages("Stages", Vec<StageDeclaration>);
        tags("Tags", Vec<Tag>);
        triggers("Triggers", Vec<PipelineTriggerDeclaration>);
        variables("Variables", Vec<VariableDeclaration>);
    }
    attributes {
        arn("Arn", String);
        version("Version", String);
    }
    struct ActionDeclaration("ActionDeclaration", "aws-properties-codepipeline-pipeline-actiondeclaration") {
        action_type_id("ActionTypeId", ActionTypeId);
        commands("Commands", Vec<String>);
        configuration("Configuration", Json);
        environment_variables("EnvironmentVariables", Vec<EnvironmentVariable>);
        input_artifacts("InputArtifacts", Vec<InputArtifact>);
        name("Name", String);
        namespace("Namespace", String);
        output_artifacts("OutputArtifacts", Vec<OutputArtifact>);
        output_variables("OutputVariables", Vec<String>);
        region("Region", String);
        role_arn("RoleArn", String);
        run_order("RunOrder", i64);
        timeout_in_minutes("TimeoutInMinutes", i64);
    }
    struct ActionTypeId("ActionTypeId", "aws-properties-codepipeline-pipeline-actiontypeid") {
        category("Category", String) [ActionTypeIdCategory];
        owner("Owner", String);
        provider("Provider", String);
        version("Version", String);
    }
    struct ArtifactStore("ArtifactStore", "aws-properties-codepipeline-pipeline-artifactstore") {
        encryption_key("EncryptionKey", EncryptionKey);
        location("Location", String);
        r#type("Type", String) [ArtifactStoreType];
    }
    struct ArtifactStoreMap("ArtifactStoreMap", "aws-properties-codepipeline-pipeline-artifactstoremap") {
        artifact_store("ArtifactStore", ArtifactStore);
        region("Region", String);
    }
    struct BeforeEntryConditions("BeforeEntryConditions", "aws-properties-codepipeline-pipeline-beforeentryconditions") {
        conditions("Conditions", Vec<Condition>);
    }
    struct BlockerDeclaration("BlockerDeclaration", "aws-properties-codepipeline-pipeline-blockerdeclaration") {
        name("Name", String);
        r#type("Type", String) [BlockerDeclarationType];
    }
    struct Condition("Condition", "aws-properties-codepipeline-pipeline-condition") {
        result("Result", String);
        rules("Rules", Vec<RuleDeclaration>);
    }
    struct EncryptionKey("EncryptionKey", "aws-properties-codepipeline-pipeline-encryptionkey") {
        id("Id", String);
        r#type("Type", String);
    }
    struct EnvironmentVariable("EnvironmentVariable", "aws-properties-codepipeline-pipeline-environmentvariable") {
        name("Name", String);
        r#type("Type", String) [EnvironmentVariableType];
        value("Value", String);
    }
    struct FailureConditions("FailureConditions", "aws-properties-codepipeline-pipeline-failureconditions") {
        conditions("Conditions", Vec<Condition>);
        result("Result", String) [FailureConditionsResult];
        retry_configuration("RetryConfiguration", RetryConfiguration);
    }
    struct GitBranchFilterCriteria("GitBranchFilterCriteria", "aws-properties-codepipeline-pipeline-gitbranchfiltercriteria") {
        excludes("Excludes", Vec<String>);
        includes("Includes", Vec<String>);
    }
    struct GitConfiguration("GitConfiguration", "aws-properties-codepipeline-pipeline-gitconfiguration") {
        pull_request("PullRequest", Vec<GitPullRequestFilter>);
        push("Push", Vec<GitPushFilter>);
        source_action_name("SourceActionName", String);
    }
    struct GitFilePathFilterCriteria("GitFilePathFilterCriteria", "aws-properties-codepipeline-pipeline-gitfilepathfiltercriteria") {
        excludes("Excludes", Vec<String>);
        includes("Includes", Vec<String>);
    }
    struct GitPullRequestFilter("GitPullRequestFilter", "aws-properties-codepipeline-pipeline-gitpullrequestfilter") {
        branches("Branches", GitBranchFilterCriteria);
        events("Events", Vec<String>);
        file_paths("FilePaths", GitFilePathFilterCriteria);
    }
    struct GitPushFilter("GitPushFilter", "aws-properties-codepipeline-pipeline-gitpushfilter") {
        branches("Branches", GitBranchFilterCriteria);
        file_paths("FilePaths", GitFilePathFilterCriteria);
        tags("Tags", GitTagFilterCriteria);
    }
    struct GitTagFilterCriteria("GitTagFilterCriteria", "aws-properties-codepipeline-pipeline-gittagfiltercriteria") {
        excludes("Excludes", Vec<String>);
        includes("Includes", Vec<String>);
    }
    struct InputArtifact("InputArtifact", "aws-properties-codepipeline-pipeline-inputartifact") {
        name("Name", String);
    }
    struct OutputArtifact("OutputArtifact", "aws-properties-codepipeline-pipeline-outputartifact") {
        files("Files", Vec<String>);
        name("Name", String);
    }
    struct PipelineTriggerDeclaration("PipelineTriggerDeclaration", "aws-properties-codepipeline-pipeline-pipelinetriggerdeclaration") {
        git_configuration("GitConfiguration", GitConfiguration);
        provider_type("ProviderType", String) [PipelineTriggerDeclarationProviderType];
    }
    struct RetryConfiguration("RetryConfiguration", "aws-properties-codepipeline-pipeline-retryconfiguration") {
        retry_mode("RetryMode", String) [RetryConfigurationRetryMode];
    }
    struct RuleDeclaration("RuleDeclaration", "aws-properties-codepipeline-pipeline-ruledeclaration") {
        commands("Commands", Vec<String>);
        configuration("Configuration", Json);
        input_artifacts("InputArtifacts", Vec<InputArtifact>);
        name("Name", String);
        region("Region", String);
        role_arn("RoleArn", String);
        rule_type_id("RuleTypeId", RuleTypeId);
    }
    struct RuleTypeId("RuleTypeId", "aws-properties-codepipeline-pipeline-ruletypeid") {
        category("Category", String);
        owner("Owner", String);
        provider("Provider", String);
        version("Version", String);
    }
    struct StageDeclaration("StageDeclaration", "aws-properties-codepipeline-pipeline-stagedeclaration") {
        actions("Actions", Vec<ActionDeclaration>);
        before_entry("BeforeEntry", BeforeEntryConditions);
        blockers("Blockers", Vec<BlockerDeclaration>);
        name("Name", String);
        on_failure("OnFailure", FailureConditions);
        on_success("OnSuccess", SuccessConditions);
    }
    struct StageTransition("StageTransition", "aws-properties-codepipeline-pipeline-stagetransition") {
        reason("Reason", String);
        stage_name("StageName", String);
    }
    struct SuccessConditions("SuccessConditions", "aws-properties-codepipeline-pipeline-successconditions") {
        conditions("Conditions", Vec<Condition>);
    }
    struct VariableDeclaration("VariableDeclaration", "aws-properties-codepipeline-pipeline-variabledeclaration") {
        default_value("DefaultValue", String);
        description("Description", String);
        name("Name", String);
    }
    enum ActionTypeIdCategory("ActionTypeIdCategory", "aws-properties-codepipeline-pipeline-actiontypeid") {
        APPROVAL("Approval");
        BUILD("Build");
        COMPUTE("Compute");
        DEPLOY("Deploy");
        INVOKE("Invoke");
        SOURCE("Source");
        TEST("Test");
    }
    enum ArtifactStoreType("ArtifactStoreType", "aws-properties-codepipeline-pipeline-artifactstore") {
        S3("S3");
    }
    enum BlockerDeclarationType("BlockerDeclarationType", "aws-properties-codepipeline-pipeline-blockerdeclaration") {
        SCHEDULE("Schedule");
    }
    enum EnvironmentVariableType("EnvironmentVariableType", "aws-properties-codepipeline-pipeline-environmentvariable") {
        PLAINTEXT("PLAINTEXT");
        SECRETS_MANAGER("SECRETS_MANAGER");
    }
    enum ExecutionMode("ExecutionMode", "aws-resource-codepipeline-pipeline") {
        PARALLEL("PARALLEL");
        QUEUED("QUEUED");
        SUPERSEDED("SUPERSEDED");
    }
    enum FailureConditionsResult("FailureConditionsResult", "aws-properties-codepipeline-pipeline-failureconditions") {
        RETRY("RETRY");
        ROLLBACK("ROLLBACK");
    }
    enum PipelineTriggerDeclarationProviderType("PipelineTriggerDeclarationProviderType", "aws-properties-codepipeline-pipeline-pipelinetriggerdeclaration") {
        CODE_STAR_SOURCE_CONNECTION("CodeStarSourceConnection");
    }
    enum PipelineType("PipelineType", "aws-resource-codepipeline-pipeline") {
        V1("V1");
        V2("V2");
    }
    enum RetryConfigurationRetryMode("RetryConfigurationRetryMode", "aws-properties-codepipeline-pipeline-retryconfiguration") {
        ALL_ACTIONS("ALL_ACTIONS");
        FAILED_ACTIONS("FAILED_ACTIONS");
    }
}

formwork::__resource! {
    mod webhook;
    type Webhook("AWS::CodePipeline::Webhook", "aws-resource-codepipeline-webhook") {
        authentication("Authentication", String) [Authentication];
        authentication_configuration("AuthenticationConfiguration", WebhookAuthConfiguration);
        filters("Filters", Vec<WebhookFilterRule>);
        name("Name", String);
        register_with_third_party("RegisterWithThirdParty", bool);
        tags("Tags", Vec<Tag>);
        target_action("TargetAction", String);
        target_pipeline("TargetPipeline", String);
        target_pipeline_version("TargetPipelineVersion", i64);
    }
    attributes {
        id("Id", String);
        url("Url", String);
    }
    struct WebhookAuthConfiguration("WebhookAuthConfiguration", "aws-properties-codepipeline-webhook-webhookauthconfiguration") {
        allowed_ip_range("AllowedIPRange", String);
        secret_token("SecretToken", String);
    }
    struct WebhookFilterRule("WebhookFilterRule", "aws-properties-codepipeline-webhook-webhookfilterrule") {
        json_path("JsonPath", String);
        match_equals("MatchEquals", String);
    }
    enum Authentication("Authentication", "aws-resource-codepipeline-webhook") {
        GITHUB_HMAC("GITHUB_HMAC");
        IP("IP");
        UNAUTHENTICATED("UNAUTHENTICATED");
    }
}
