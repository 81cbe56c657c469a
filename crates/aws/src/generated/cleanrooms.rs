// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod analysis_template;
    type AnalysisTemplate("AWS::CleanRooms::AnalysisTemplate", "aws-resource-cleanrooms-analysistemplate") {
        analysis_parameters("AnalysisParameters", Vec<AnalysisParameter>);
        description("Description", String);
        error_message_configuration("ErrorMessageConfiguration", ErrorMessageConfiguration);
        format("Format", String) [Format];
        membership_identifier("MembershipIdentifier", String);
        name("Name", String);
        schema("Schema", AnalysisSchema);
        source("Source", AnalysisSource);
        source_metadata("SourceMetadata", AnalysisSourceMetadata);
        synthetic_data_parameters("SyntheticDataParameters", SyntheticDataParameters);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        analysis_template_identifier("AnalysisTemplateIdentifier", String);
        arn("Arn", String);
        collaboration_arn("CollaborationArn", String);
        collaboration_identifier("CollaborationIdentifier", String);
        membership_arn("MembershipArn", String);
        schema_referenced_tables("Schema.ReferencedTables", Vec<String>);
    }
    struct AnalysisParameter("AnalysisParameter", "aws-properties-cleanrooms-analysistemplate-analysisparameter") {
        default_value("DefaultValue", String);
        name("Name", String);
        r#type("Type", String) [AnalysisParameterType];
    }
    struct AnalysisSchema("AnalysisSchema", "aws-properties-cleanrooms-analysistemplate-analysisschema") {
        referenced_tables("ReferencedTables", Vec<String>);
    }
    struct AnalysisSource("AnalysisSource", "aws-properties-cleanrooms-analysistemplate-analysissource") {
        artifacts("Artifacts", AnalysisTemplateArtifacts);
        text("Text", String);
    }
    struct AnalysisSourceMetadata("AnalysisSourceMetadata", "aws-properties-cleanrooms-analysistemplate-analysissourcemetadata") {
        artifacts("Artifacts", AnalysisTemplateArtifactMetadata);
    }
    struct AnalysisTemplateArtifact("AnalysisTemplateArtifact", "aws-properties-cleanrooms-analysistemplate-analysistemplateartifact") {
        location("Location", S3Location);
    }
    struct AnalysisTemplateArtifactMetadata("AnalysisTemplateArtifactMetadata", "aws-properties-cleanrooms-analysistemplate-analysistemplateartifactmetadata") {
        additional_artifact_hashes("AdditionalArtifactHashes", Vec<Hash>);
        entry_point_hash("EntryPointHash", Hash);
    }
    struct AnalysisTemplateArtifacts("AnalysisTemplateArtifacts", "aws-properties-cleanrooms-analysistemplate-analysistemplateartifacts") {
        additional_artifacts("AdditionalArtifacts", Vec<AnalysisTemplateArtifact>);
        entry_point("EntryPoint", AnalysisTemplateArtifact);
        role_arn("RoleArn", String);
    }
    struct ColumnClassificationDetails("ColumnClassificationDetails", "aws-properties-cleanrooms-analysistemplate-columnclassificationdetails") {
        column_mapping("ColumnMapping", Vec<SyntheticDataColumnProperties>);
    }
    struct ErrorMessageConfiguration("ErrorMessageConfiguration", "aws-properties-cleanrooms-analysistemplate-errormessageconfiguration") {
        r#type("Type", String) [ErrorMessageConfigurationType];
    }
    struct Hash("Hash", "aws-properties-cleanrooms-analysistemplate-hash") {
        sha256("Sha256", String);
    }
    struct MlSyntheticDataParameters("MLSyntheticDataParameters", "aws-properties-cleanrooms-analysistemplate-mlsyntheticdataparameters") {
        column_classification("ColumnClassification", ColumnClassificationDetails);
        epsilon("Epsilon", f64);
        max_membership_inference_attack_score("MaxMembershipInferenceAttackScore", f64);
    }
    struct S3Location("S3Location", "aws-properties-cleanrooms-analysistemplate-s3location") {
        bucket("Bucket", String);
        key("Key", String);
    }
    struct SyntheticDataColumnProperties("SyntheticDataColumnProperties", "aws-properties-cleanrooms-analysistemplate-syntheticdatacolumnproperties") {
        column_name("ColumnName", String);
        column_type("ColumnType", String) [SyntheticDataColumnPropertiesColumnType];
        is_predictive_value("IsPredictiveValue", bool);
    }
    struct SyntheticDataParameters("SyntheticDataParameters", "aws-properties-cleanrooms-analysistemplate-syntheticdataparameters") {
        ml_synthetic_data_parameters("MlSyntheticDataParameters", MlSyntheticDataParameters);
    }
    enum AnalysisParameterType("AnalysisParameterType", "aws-properties-cleanrooms-analysistemplate-analysisparameter") {
        BIGINT("BIGINT");
        BINARY("BINARY");
        BOOLEAN("BOOLEAN");
        BYTE("BYTE");
        CHAR("CHAR");
        CHARACTER("CHARACTER");
        DATE("DATE");
        DECIMAL("DECIMAL");
        DOUBLE("DOUBLE");
        DOUBLE_PRECISION("DOUBLE_PRECISION");
        FLOAT("FLOAT");
        INT("INT");
        INTEGER("INTEGER");
        LONG("LONG");
        NUMERIC("NUMERIC");
        REAL("REAL");
        SHORT("SHORT");
        SMALLINT("SMALLINT");
        STRING("STRING");
        TIME("TIME");
        TIMESTAMP("TIMESTAMP");
        TIMESTAMPTZ("TIMESTAMPTZ");
        TIMESTAMP_LTZ("TIMESTAMP_LTZ");
        TIMESTAMP_NTZ("TIMESTAMP_NTZ");
        TIMETZ("TIMETZ");
        TINYINT("TINYINT");
        VARBYTE("VARBYTE");
        VARCHAR("VARCHAR");
    }
    enum ErrorMessageConfigurationType("ErrorMessageConfigurationType", "aws-properties-cleanrooms-analysistemplate-errormessageconfiguration") {
        DETAILED("DETAILED");
    }
    enum Format("Format", "aws-resource-cleanrooms-analysistemplate") {
        PYSPARK_1_0("PYSPARK_1_0");
        PYSPARK_2_0("PYSPARK_2_0");
        SQL("SQL");
    }
    enum SyntheticDataColumnPropertiesColumnType("SyntheticDataColumnPropertiesColumnType", "aws-properties-cleanrooms-analysistemplate-syntheticdatacolumnproperties") {
        CATEGORICAL("CATEGORICAL");
        NUMERICAL("NUMERICAL");
    }
}

formwork::__resource! {
    mod collaboration;
    type Collaboration("AWS::CleanRooms::Collaboration", "aws-resource-cleanrooms-collaboration") {
        allowed_result_regions("AllowedResultRegions", Vec<String>) [SupportedS3Region];
        analytics_engine("AnalyticsEngine", String) [AnalyticsEngine];
        auto_approved_change_types("AutoApprovedChangeTypes", Vec<String>) [AutoApprovedChangeType];
        creator_display_name("CreatorDisplayName", String);
        creator_member_abilities("CreatorMemberAbilities", Vec<String>) [MemberAbility];
        creator_ml_member_abilities("CreatorMLMemberAbilities", MlMemberAbilities);
        creator_payment_configuration("CreatorPaymentConfiguration", PaymentConfiguration);
        data_encryption_metadata("DataEncryptionMetadata", DataEncryptionMetadata);
        description("Description", String);
        is_metrics_enabled("IsMetricsEnabled", bool);
        job_log_status("JobLogStatus", String) [CollaborationJobLogStatus];
        members("Members", Vec<MemberSpecification>);
        name("Name", String);
        query_log_status("QueryLogStatus", String) [CollaborationQueryLogStatus];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        collaboration_identifier("CollaborationIdentifier", String);
    }
    struct DataEncryptionMetadata("DataEncryptionMetadata", "aws-properties-cleanrooms-collaboration-dataencryptionmetadata") {
        allow_cleartext("AllowCleartext", bool);
        allow_duplicates("AllowDuplicates", bool);
        allow_joins_on_columns_with_different_names("AllowJoinsOnColumnsWithDifferentNames", bool);
        preserve_nulls("PreserveNulls", bool);
    }
    struct JobComputePaymentConfig("JobComputePaymentConfig", "aws-properties-cleanrooms-collaboration-jobcomputepaymentconfig") {
        is_responsible("IsResponsible", bool);
    }
    struct MlMemberAbilities("MLMemberAbilities", "aws-properties-cleanrooms-collaboration-mlmemberabilities") {
        custom_ml_member_abilities("CustomMLMemberAbilities", Vec<String>) [CustomMlMemberAbility];
    }
    struct MlPaymentConfig("MLPaymentConfig", "aws-properties-cleanrooms-collaboration-mlpaymentconfig") {
        model_inference("ModelInference", ModelInferencePaymentConfig);
        model_training("ModelTraining", ModelTrainingPaymentConfig);
        synthetic_data_generation("SyntheticDataGeneration", SyntheticDataGenerationPaymentConfig);
    }
    struct MemberSpecification("MemberSpecification", "aws-properties-cleanrooms-collaboration-memberspecification") {
        account_id("AccountId", String);
        display_name("DisplayName", String);
        member_abilities("MemberAbilities", Vec<String>) [MemberAbility];
        ml_member_abilities("MLMemberAbilities", MlMemberAbilities);
        payment_configuration("PaymentConfiguration", PaymentConfiguration);
    }
    struct ModelInferencePaymentConfig("ModelInferencePaymentConfig", "aws-properties-cleanrooms-collaboration-modelinferencepaymentconfig") {
        is_responsible("IsResponsible", bool);
    }
    struct ModelTrainingPaymentConfig("ModelTrainingPaymentConfig", "aws-properties-cleanrooms-collaboration-modeltrainingpaymentconfig") {
        is_responsible("IsResponsible", bool);
    }
    struct PaymentConfiguration("PaymentConfiguration", "aws-properties-cleanrooms-collaboration-paymentconfiguration") {
        job_compute("JobCompute", JobComputePaymentConfig);
        machine_learning("MachineLearning", MlPaymentConfig);
        query_compute("QueryCompute", QueryComputePaymentConfig);
    }
    struct QueryComputePaymentConfig("QueryComputePaymentConfig", "aws-properties-cleanrooms-collaboration-querycomputepaymentconfig") {
        is_responsible("IsResponsible", bool);
    }
    struct SyntheticDataGenerationPaymentConfig("SyntheticDataGenerationPaymentConfig", "aws-properties-cleanrooms-collaboration-syntheticdatagenerationpaymentconfig") {
        is_responsible("IsResponsible", bool);
    }
    enum AnalyticsEngine("AnalyticsEngine", "aws-resource-cleanrooms-collaboration") {
        CLEAN_ROOMS_SQL("CLEAN_ROOMS_SQL");
        SPARK("SPARK");
    }
    enum AutoApprovedChangeType("AutoApprovedChangeType", "aws-resource-cleanrooms-collaboration") {
        ADD_MEMBER("ADD_MEMBER");
        GRANT_RECEIVE_RESULTS_ABILITY("GRANT_RECEIVE_RESULTS_ABILITY");
        REVOKE_RECEIVE_RESULTS_ABILITY("REVOKE_RECEIVE_RESULTS_ABILITY");
    }
    enum CollaborationJobLogStatus("CollaborationJobLogStatus", "aws-resource-cleanrooms-collaboration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum CollaborationQueryLogStatus("CollaborationQueryLogStatus", "aws-resource-cleanrooms-collaboration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum CustomMlMemberAbility("CustomMLMemberAbility", "aws-properties-cleanrooms-collaboration-mlmemberabilities") {
        CAN_RECEIVE_INFERENCE_OUTPUT("CAN_RECEIVE_INFERENCE_OUTPUT");
        CAN_RECEIVE_MODEL_OUTPUT("CAN_RECEIVE_MODEL_OUTPUT");
    }
    enum MemberAbility("MemberAbility", "aws-resource-cleanrooms-collaboration") {
        CAN_QUERY("CAN_QUERY");
        CAN_RECEIVE_RESULTS("CAN_RECEIVE_RESULTS");
        CAN_RUN_JOB("CAN_RUN_JOB");
    }
    enum SupportedS3Region("SupportedS3Region", "aws-resource-cleanrooms-collaboration") {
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
        AP_SOUTHEAST_7("ap-southeast-7");
        AP_SOUTH_1("ap-south-1");
        AP_SOUTH_2("ap-south-2");
        CA_CENTRAL_1("ca-central-1");
        CA_WEST_1("ca-west-1");
        EU_CENTRAL_1("eu-central-1");
        EU_CENTRAL_2("eu-central-2");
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
        US_EAST_1("us-east-1");
        US_EAST_2("us-east-2");
        US_WEST_1("us-west-1");
        US_WEST_2("us-west-2");
    }
}

formwork::__resource! {
    mod configured_table;
    type ConfiguredTable("AWS::CleanRooms::ConfiguredTable", "aws-resource-cleanrooms-configuredtable") {
        allowed_columns("AllowedColumns", Vec<String>);
        analysis_method("AnalysisMethod", String) [AnalysisMethod];
        analysis_rules("AnalysisRules", Vec<AnalysisRule>);
        description("Description", String);
        name("Name", String);
        selected_analysis_methods("SelectedAnalysisMethods", Vec<String>) [SelectedAnalysisMethod];
        table_reference("TableReference", TableReference);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        configured_table_identifier("ConfiguredTableIdentifier", String);
    }
    struct AggregateColumn("AggregateColumn", "aws-properties-cleanrooms-configuredtable-aggregatecolumn") {
        column_names("ColumnNames", Vec<String>);
        function("Function", String) [AggregateFunctionName];
    }
    struct AggregationConstraint("AggregationConstraint", "aws-properties-cleanrooms-configuredtable-aggregationconstraint") {
        column_name("ColumnName", String);
        minimum("Minimum", f64);
        r#type("Type", String) [AggregationType];
    }
    struct AggregationThreshold("AggregationThreshold", "aws-properties-cleanrooms-configuredtable-aggregationthreshold") {
        allowed_aggregate_expression_type("AllowedAggregateExpressionType", String) [AllowedAggregateExpressionType];
        identity_columns("IdentityColumns", Vec<String>);
        minimum_identity_count("MinimumIdentityCount", i64);
        output_column_thresholds("OutputColumnThresholds", Vec<OutputColumnThreshold>);
        r#type("Type", String) [AggregationThresholdType];
    }
    struct AnalysisRule("AnalysisRule", "aws-properties-cleanrooms-configuredtable-analysisrule") {
        policy("Policy", ConfiguredTableAnalysisRulePolicy);
        r#type("Type", String) [ConfiguredTableAnalysisRuleType];
    }
    struct AnalysisRuleAggregation("AnalysisRuleAggregation", "aws-properties-cleanrooms-configuredtable-analysisruleaggregation") {
        additional_analyses("AdditionalAnalyses", String) [AdditionalAnalyses];
        aggregate_columns("AggregateColumns", Vec<AggregateColumn>);
        allowed_join_operators("AllowedJoinOperators", Vec<String>) [JoinOperator];
        dimension_columns("DimensionColumns", Vec<String>);
        join_columns("JoinColumns", Vec<String>);
        join_required("JoinRequired", String) [JoinRequiredOption];
        output_constraints("OutputConstraints", Vec<AggregationConstraint>);
        scalar_functions("ScalarFunctions", Vec<String>) [ScalarFunctions];
    }
    struct AnalysisRuleCustom("AnalysisRuleCustom", "aws-properties-cleanrooms-configuredtable-analysisrulecustom") {
        additional_analyses("AdditionalAnalyses", String) [AdditionalAnalyses];
        aggregation_thresholds("AggregationThresholds", Vec<AggregationThreshold>);
        allowed_analyses("AllowedAnalyses", Vec<String>);
        allowed_analysis_providers("AllowedAnalysisProviders", Vec<String>);
        comparison_controls("ComparisonControls", ComparisonControls);
        differential_privacy("DifferentialPrivacy", DifferentialPrivacy);
        disallowed_output_columns("DisallowedOutputColumns", Vec<String>);
    }
    struct AnalysisRuleList("AnalysisRuleList", "aws-properties-cleanrooms-configuredtable-analysisrulelist") {
        additional_analyses("AdditionalAnalyses", String) [AdditionalAnalyses];
        allowed_join_operators("AllowedJoinOperators", Vec<String>) [JoinOperator];
        join_columns("JoinColumns", Vec<String>);
        list_columns("ListColumns", Vec<String>);
    }
    struct AthenaTableReference("AthenaTableReference", "aws-properties-cleanrooms-configuredtable-athenatablereference") {
        catalog_name("CatalogName", String);
        database_name("DatabaseName", String);
        output_location("OutputLocation", String);
        region("Region", String) [CommercialRegion];
        table_name("TableName", String);
        work_group("WorkGroup", String);
    }
    struct ComparisonControls("ComparisonControls", "aws-properties-cleanrooms-configuredtable-comparisoncontrols") {
        allowed_column_comparison_columns("AllowedColumnComparisonColumns", Vec<String>);
        allowed_literal_comparison_columns("AllowedLiteralComparisonColumns", Vec<String>);
    }
    struct ConfiguredTableAnalysisRulePolicy("ConfiguredTableAnalysisRulePolicy", "aws-properties-cleanrooms-configuredtable-configuredtableanalysisrulepolicy") {
        v1("V1", ConfiguredTableAnalysisRulePolicyV1);
    }
    struct ConfiguredTableAnalysisRulePolicyV1("ConfiguredTableAnalysisRulePolicyV1", "aws-properties-cleanrooms-configuredtable-configuredtableanalysisrulepolicyv1") {
        aggregation("Aggregation", AnalysisRuleAggregation);
        custom("Custom", AnalysisRuleCustom);
        list("List", AnalysisRuleList);
    }
    struct DatabricksConnectionType("DatabricksConnectionType", "aws-properties-cleanrooms-configuredtable-databricksconnectiontype") {
        delta_sharing("DeltaSharing", DatabricksDeltaSharingConnection);
    }
    struct DatabricksDeltaSharingConnection("DatabricksDeltaSharingConnection", "aws-properties-cleanrooms-configuredtable-databricksdeltasharingconnection") {
        delta_share_endpoint("DeltaShareEndpoint", String);
        share_name("ShareName", String);
    }
    struct DatabricksTableReference("DatabricksTableReference", "aws-properties-cleanrooms-configuredtable-databrickstablereference") {
        connection_type("ConnectionType", DatabricksConnectionType);
        schema_name("SchemaName", String);
        table_name("TableName", String);
        workspace_url("WorkspaceUrl", String);
    }
    struct DifferentialPrivacy("DifferentialPrivacy", "aws-properties-cleanrooms-configuredtable-differentialprivacy") {
        columns("Columns", Vec<DifferentialPrivacyColumn>);
    }
    struct DifferentialPrivacyColumn("DifferentialPrivacyColumn", "aws-properties-cleanrooms-configuredtable-differentialprivacycolumn") {
        name("Name", String);
    }
    struct GlueTableReference("GlueTableReference", "aws-properties-cleanrooms-configuredtable-gluetablereference") {
        database_name("DatabaseName", String);
        region("Region", String) [CommercialRegion];
        table_name("TableName", String);
    }
    struct OutputColumnThreshold("OutputColumnThreshold", "aws-properties-cleanrooms-configuredtable-outputcolumnthreshold") {
        minimum_identity_count("MinimumIdentityCount", i64);
        output_column_name("OutputColumnName", String);
    }
    struct SnowflakeTableReference("SnowflakeTableReference", "aws-properties-cleanrooms-configuredtable-snowflaketablereference") {
        account_identifier("AccountIdentifier", String);
        database_name("DatabaseName", String);
        schema_name("SchemaName", String);
        secret_arn("SecretArn", String);
        table_name("TableName", String);
        table_schema("TableSchema", SnowflakeTableSchema);
    }
    struct SnowflakeTableSchema("SnowflakeTableSchema", "aws-properties-cleanrooms-configuredtable-snowflaketableschema") {
        v1("V1", Vec<SnowflakeTableSchemaV1>);
    }
    struct SnowflakeTableSchemaV1("SnowflakeTableSchemaV1", "aws-properties-cleanrooms-configuredtable-snowflaketableschemav1") {
        column_name("ColumnName", String);
        column_type("ColumnType", String);
    }
    struct TableReference("TableReference", "aws-properties-cleanrooms-configuredtable-tablereference") {
        athena("Athena", AthenaTableReference);
        databricks("Databricks", DatabricksTableReference);
        glue("Glue", GlueTableReference);
        snowflake("Snowflake", SnowflakeTableReference);
    }
    enum AdditionalAnalyses("AdditionalAnalyses", "aws-properties-cleanrooms-configuredtable-analysisruleaggregation") {
        ALLOWED("ALLOWED");
        NOT_ALLOWED("NOT_ALLOWED");
        REQUIRED("REQUIRED");
    }
    enum AggregateFunctionName("AggregateFunctionName", "aws-properties-cleanrooms-configuredtable-aggregatecolumn") {
        AVG("AVG");
        COUNT("COUNT");
        COUNT_DISTINCT("COUNT_DISTINCT");
        SUM("SUM");
        SUM_DISTINCT("SUM_DISTINCT");
    }
    enum AggregationThresholdType("AggregationThresholdType", "aws-properties-cleanrooms-configuredtable-aggregationthreshold") {
        COUNT_DISTINCT("COUNT_DISTINCT");
    }
    enum AggregationType("AggregationType", "aws-properties-cleanrooms-configuredtable-aggregationconstraint") {
        COUNT_DISTINCT("COUNT_DISTINCT");
    }
    enum AllowedAggregateExpressionType("AllowedAggregateExpressionType", "aws-properties-cleanrooms-configuredtable-aggregationthreshold") {
        ANY_EXPRESSION("ANY_EXPRESSION");
        COLUMNS_ONLY("COLUMNS_ONLY");
    }
    enum AnalysisMethod("AnalysisMethod", "aws-resource-cleanrooms-configuredtable") {
        DIRECT_JOB("DIRECT_JOB");
        DIRECT_QUERY("DIRECT_QUERY");
        MULTIPLE("MULTIPLE");
    }
    enum CommercialRegion("CommercialRegion", "aws-properties-cleanrooms-configuredtable-athenatablereference") {
        AF_SOUTH_1("af-south-1");
        AP_EAST_1("ap-east-1");
        AP_EAST_2("ap-east-2");
        AP_NORTHEAST_1("ap-northeast-1");
        AP_NORTHEAST_2("ap-northeast-2");
        AP_NORTHEAST_3("ap-northeast-3");
        AP_SOUTHEAST_1("ap-southeast-1");
        AP_SOUTHEAST_2("ap-southeast-2");
        AP_SOUTHEAST_4("ap-southeast-4");
        AP_SOUTHEAST_5("ap-southeast-5");
        AP_SOUTHEAST_7("ap-southeast-7");
        AP_SOUTH_1("ap-south-1");
        AP_SOUTH_2("ap-south-2");
        CA_CENTRAL_1("ca-central-1");
        CA_WEST_1("ca-west-1");
        EU_CENTRAL_1("eu-central-1");
        EU_CENTRAL_2("eu-central-2");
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
        US_EAST_1("us-east-1");
        US_EAST_2("us-east-2");
        US_WEST_1("us-west-1");
        US_WEST_2("us-west-2");
    }
    enum ConfiguredTableAnalysisRuleType("ConfiguredTableAnalysisRuleType", "aws-properties-cleanrooms-configuredtable-analysisrule") {
        AGGREGATION("AGGREGATION");
        CUSTOM("CUSTOM");
        LIST("LIST");
    }
    enum JoinOperator("JoinOperator", "aws-properties-cleanrooms-configuredtable-analysisruleaggregation") {
        AND("AND");
        OR("OR");
    }
    enum JoinRequiredOption("JoinRequiredOption", "aws-properties-cleanrooms-configuredtable-analysisruleaggregation") {
        QUERY_RUNNER("QUERY_RUNNER");
    }
    enum ScalarFunctions("ScalarFunctions", "aws-properties-cleanrooms-configuredtable-analysisruleaggregation") {
        ABS("ABS");
        CAST("CAST");
        CEILING("CEILING");
        COALESCE("COALESCE");
        CONVERT("CONVERT");
        CURRENT_DATE("CURRENT_DATE");
        DATEADD("DATEADD");
        EXTRACT("EXTRACT");
        FLOOR("FLOOR");
        GETDATE("GETDATE");
        LN("LN");
        LOG("LOG");
        LOWER("LOWER");
        ROUND("ROUND");
        RTRIM("RTRIM");
        SQRT("SQRT");
        SUBSTRING("SUBSTRING");
        TO_CHAR("TO_CHAR");
        TO_DATE("TO_DATE");
        TO_NUMBER("TO_NUMBER");
        TO_TIMESTAMP("TO_TIMESTAMP");
        TRIM("TRIM");
        TRUNC("TRUNC");
        UPPER("UPPER");
    }
    enum SelectedAnalysisMethod("SelectedAnalysisMethod", "aws-resource-cleanrooms-configuredtable") {
        DIRECT_JOB("DIRECT_JOB");
        DIRECT_QUERY("DIRECT_QUERY");
    }
}

formwork::__resource! {
    mod configured_table_association;
    type ConfiguredTableAssociation("AWS::CleanRooms::ConfiguredTableAssociation", "aws-resource-cleanrooms-configuredtableassociation") {
        configured_table_association_analysis_rules("ConfiguredTableAssociationAnalysisRules", Vec<ConfiguredTableAssociationAnalysisRule>);
        configured_table_identifier("ConfiguredTableIdentifier", String);
        description("Description", String);
        membership_identifier("MembershipIdentifier", String);
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        configured_table_association_identifier("ConfiguredTableAssociationIdentifier", String);
    }
    struct ConfiguredTableAssociationAnalysisRule("ConfiguredTableAssociationAnalysisRule", "aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrule") {
        policy("Policy", ConfiguredTableAssociationAnalysisRulePolicy);
        r#type("Type", String) [ConfiguredTableAssociationAnalysisRuleType];
    }
    struct ConfiguredTableAssociationAnalysisRuleAggregation("ConfiguredTableAssociationAnalysisRuleAggregation", "aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisruleaggregation") {
        allowed_additional_analyses("AllowedAdditionalAnalyses", Vec<String>);
        allowed_result_receivers("AllowedResultReceivers", Vec<String>);
    }
    struct ConfiguredTableAssociationAnalysisRuleCustom("ConfiguredTableAssociationAnalysisRuleCustom", "aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulecustom") {
        allowed_additional_analyses("AllowedAdditionalAnalyses", Vec<String>);
        allowed_result_receivers("AllowedResultReceivers", Vec<String>);
    }
    struct ConfiguredTableAssociationAnalysisRuleList("ConfiguredTableAssociationAnalysisRuleList", "aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulelist") {
        allowed_additional_analyses("AllowedAdditionalAnalyses", Vec<String>);
        allowed_result_receivers("AllowedResultReceivers", Vec<String>);
    }
    struct ConfiguredTableAssociationAnalysisRulePolicy("ConfiguredTableAssociationAnalysisRulePolicy", "aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulepolicy") {
        v1("V1", ConfiguredTableAssociationAnalysisRulePolicyV1);
    }
    struct ConfiguredTableAssociationAnalysisRulePolicyV1("ConfiguredTableAssociationAnalysisRulePolicyV1", "aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulepolicyv1") {
        aggregation("Aggregation", ConfiguredTableAssociationAnalysisRuleAggregation);
        custom("Custom", ConfiguredTableAssociationAnalysisRuleCustom);
        list("List", ConfiguredTableAssociationAnalysisRuleList);
    }
    enum ConfiguredTableAssociationAnalysisRuleType("ConfiguredTableAssociationAnalysisRuleType", "aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrule") {
        AGGREGATION("AGGREGATION");
        CUSTOM("CUSTOM");
        LIST("LIST");
    }
}

formwork::__resource! {
    mod id_mapping_table;
    type IdMappingTable("AWS::CleanRooms::IdMappingTable", "aws-resource-cleanrooms-idmappingtable") {
        description("Description", String);
        input_reference_config("InputReferenceConfig", IdMappingTableInputReferenceConfig);
        kms_key_arn("KmsKeyArn", String);
        membership_identifier("MembershipIdentifier", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        collaboration_arn("CollaborationArn", String);
        collaboration_identifier("CollaborationIdentifier", String);
        id_mapping_table_identifier("IdMappingTableIdentifier", String);
        membership_arn("MembershipArn", String);
    }
    struct IdMappingTableInputReferenceConfig("IdMappingTableInputReferenceConfig", "aws-properties-cleanrooms-idmappingtable-idmappingtableinputreferenceconfig") {
        input_reference_arn("InputReferenceArn", String);
        manage_resource_policies("ManageResourcePolicies", bool);
    }
}

formwork::__resource! {
    mod id_namespace_association;
    type IdNamespaceAssociation("AWS::CleanRooms::IdNamespaceAssociation", "aws-resource-cleanrooms-idnamespaceassociation") {
        description("Description", String);
        id_mapping_config("IdMappingConfig", IdMappingConfig);
        input_reference_config("InputReferenceConfig", IdNamespaceAssociationInputReferenceConfig);
        membership_identifier("MembershipIdentifier", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        collaboration_arn("CollaborationArn", String);
        collaboration_identifier("CollaborationIdentifier", String);
        id_namespace_association_identifier("IdNamespaceAssociationIdentifier", String);
        input_reference_properties_id_namespace_type("InputReferenceProperties.IdNamespaceType", String);
        membership_arn("MembershipArn", String);
    }
    struct IdMappingConfig("IdMappingConfig", "aws-properties-cleanrooms-idnamespaceassociation-idmappingconfig") {
        allow_use_as_dimension_column("AllowUseAsDimensionColumn", bool);
    }
    struct IdNamespaceAssociationInputReferenceConfig("IdNamespaceAssociationInputReferenceConfig", "aws-properties-cleanrooms-idnamespaceassociation-idnamespaceassociationinputreferenceconfig") {
        input_reference_arn("InputReferenceArn", String);
        manage_resource_policies("ManageResourcePolicies", bool);
    }
}

formwork::__resource! {
    mod intermediate_table;
    type IntermediateTable("AWS::CleanRooms::IntermediateTable", "aws-resource-cleanrooms-intermediatetable") {
        analysis_rules("AnalysisRules", Vec<IntermediateTableAnalysisRule>);
        description("Description", String);
        kms_key_arn("KmsKeyArn", String);
        membership_identifier("MembershipIdentifier", String);
        name("Name", String);
        population_analysis_configuration("PopulationAnalysisConfiguration", PopulationAnalysisConfiguration);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        collaboration_arn("CollaborationArn", String);
        collaboration_identifier("CollaborationIdentifier", String);
        intermediate_table_identifier("IntermediateTableIdentifier", String);
        membership_arn("MembershipArn", String);
        status("Status", String);
    }
    struct AggregationThreshold("AggregationThreshold", "aws-properties-cleanrooms-intermediatetable-aggregationthreshold") {
        allowed_aggregate_expression_type("AllowedAggregateExpressionType", String) [AllowedAggregateExpressionType];
        identity_columns("IdentityColumns", Vec<String>);
        minimum_identity_count("MinimumIdentityCount", i64);
        output_column_thresholds("OutputColumnThresholds", Vec<OutputColumnThreshold>);
        r#type("Type", String) [AggregationThresholdType];
    }
    struct ComparisonControls("ComparisonControls", "aws-properties-cleanrooms-intermediatetable-comparisoncontrols") {
        allowed_column_comparison_columns("AllowedColumnComparisonColumns", Vec<String>);
        allowed_literal_comparison_columns("AllowedLiteralComparisonColumns", Vec<String>);
    }
    struct DifferentialPrivacy("DifferentialPrivacy", "aws-properties-cleanrooms-intermediatetable-differentialprivacy") {
        columns("Columns", Vec<DifferentialPrivacyColumn>);
    }
    struct DifferentialPrivacyColumn("DifferentialPrivacyColumn", "aws-properties-cleanrooms-intermediatetable-differentialprivacycolumn") {
        name("Name", String);
    }
    struct IntermediateTableAnalysisRule("IntermediateTableAnalysisRule", "aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrule") {
        policy("Policy", IntermediateTableAnalysisRulePolicy);
        r#type("Type", String) [IntermediateTableAnalysisRuleType];
    }
    struct IntermediateTableAnalysisRuleCustom("IntermediateTableAnalysisRuleCustom", "aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom") {
        additional_analyses("AdditionalAnalyses", String) [AdditionalAnalyses];
        aggregation_thresholds("AggregationThresholds", Vec<AggregationThreshold>);
        allowed_analyses("AllowedAnalyses", Vec<String>);
        allowed_analysis_providers("AllowedAnalysisProviders", Vec<String>);
        allowed_result_receivers("AllowedResultReceivers", Vec<String>);
        comparison_controls("ComparisonControls", ComparisonControls);
        differential_privacy("DifferentialPrivacy", DifferentialPrivacy);
        disallowed_output_columns("DisallowedOutputColumns", Vec<String>);
    }
    struct IntermediateTableAnalysisRulePolicy("IntermediateTableAnalysisRulePolicy", "aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulepolicy") {
        v1("V1", IntermediateTableAnalysisRulePolicyV1);
    }
    struct IntermediateTableAnalysisRulePolicyV1("IntermediateTableAnalysisRulePolicyV1", "aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulepolicyv1") {
        custom("Custom", IntermediateTableAnalysisRuleCustom);
    }
    struct OutputColumnThreshold("OutputColumnThreshold", "aws-properties-cleanrooms-intermediatetable-outputcolumnthreshold") {
        minimum_identity_count("MinimumIdentityCount", i64);
        output_column_name("OutputColumnName", String);
    }
    struct PopulationAnalysisConfiguration("PopulationAnalysisConfiguration", "aws-properties-cleanrooms-intermediatetable-populationanalysisconfiguration") {
        job_parameters("JobParameters", PopulationAnalysisJobParameters);
        sql_parameters("SqlParameters", PopulationAnalysisSqlParameters);
    }
    struct PopulationAnalysisJobParameters("PopulationAnalysisJobParameters", "aws-properties-cleanrooms-intermediatetable-populationanalysisjobparameters") {
        analysis_template_arn("AnalysisTemplateArn", String);
    }
    struct PopulationAnalysisSqlParameters("PopulationAnalysisSqlParameters", "aws-properties-cleanrooms-intermediatetable-populationanalysissqlparameters") {
        analysis_template_arn("AnalysisTemplateArn", String);
        query_string("QueryString", String);
    }
    enum AdditionalAnalyses("AdditionalAnalyses", "aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom") {
        ALLOWED("ALLOWED");
        NOT_ALLOWED("NOT_ALLOWED");
        REQUIRED("REQUIRED");
    }
    enum AggregationThresholdType("AggregationThresholdType", "aws-properties-cleanrooms-intermediatetable-aggregationthreshold") {
        COUNT_DISTINCT("COUNT_DISTINCT");
    }
    enum AllowedAggregateExpressionType("AllowedAggregateExpressionType", "aws-properties-cleanrooms-intermediatetable-aggregationthreshold") {
        ANY_EXPRESSION("ANY_EXPRESSION");
        COLUMNS_ONLY("COLUMNS_ONLY");
    }
    enum IntermediateTableAnalysisRuleType("IntermediateTableAnalysisRuleType", "aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrule") {
        CUSTOM("CUSTOM");
    }
}

formwork::__resource! {
    mod membership;
    type Membership("AWS::CleanRooms::Membership", "aws-resource-cleanrooms-membership") {
        collaboration_identifier("CollaborationIdentifier", String);
        default_job_result_configuration("DefaultJobResultConfiguration", MembershipProtectedJobResultConfiguration);
        default_result_configuration("DefaultResultConfiguration", MembershipProtectedQueryResultConfiguration);
        is_metrics_enabled("IsMetricsEnabled", bool);
        job_log_status("JobLogStatus", String) [MembershipJobLogStatus];
        payment_configuration("PaymentConfiguration", MembershipPaymentConfiguration);
        query_log_status("QueryLogStatus", String) [MembershipQueryLogStatus];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        collaboration_arn("CollaborationArn", String);
        collaboration_creator_account_id("CollaborationCreatorAccountId", String);
        membership_identifier("MembershipIdentifier", String);
    }
    struct MembershipJobComputePaymentConfig("MembershipJobComputePaymentConfig", "aws-properties-cleanrooms-membership-membershipjobcomputepaymentconfig") {
        is_responsible("IsResponsible", bool);
    }
    struct MembershipMlPaymentConfig("MembershipMLPaymentConfig", "aws-properties-cleanrooms-membership-membershipmlpaymentconfig") {
        model_inference("ModelInference", MembershipModelInferencePaymentConfig);
        model_training("ModelTraining", MembershipModelTrainingPaymentConfig);
        synthetic_data_generation("SyntheticDataGeneration", MembershipSyntheticDataGenerationPaymentConfig);
    }
    struct MembershipModelInferencePaymentConfig("MembershipModelInferencePaymentConfig", "aws-properties-cleanrooms-membership-membershipmodelinferencepaymentconfig") {
        is_responsible("IsResponsible", bool);
    }
    struct MembershipModelTrainingPaymentConfig("MembershipModelTrainingPaymentConfig", "aws-properties-cleanrooms-membership-membershipmodeltrainingpaymentconfig") {
        is_responsible("IsResponsible", bool);
    }
    struct MembershipPaymentConfiguration("MembershipPaymentConfiguration", "aws-properties-cleanrooms-membership-membershippaymentconfiguration") {
        job_compute("JobCompute", MembershipJobComputePaymentConfig);
        machine_learning("MachineLearning", MembershipMlPaymentConfig);
        query_compute("QueryCompute", MembershipQueryComputePaymentConfig);
    }
    struct MembershipProtectedJobOutputConfiguration("MembershipProtectedJobOutputConfiguration", "aws-properties-cleanrooms-membership-membershipprotectedjoboutputconfiguration") {
        s3("S3", ProtectedJobS3OutputConfigurationInput);
    }
    struct MembershipProtectedJobResultConfiguration("MembershipProtectedJobResultConfiguration", "aws-properties-cleanrooms-membership-membershipprotectedjobresultconfiguration") {
        output_configuration("OutputConfiguration", MembershipProtectedJobOutputConfiguration);
        role_arn("RoleArn", String);
    }
    struct MembershipProtectedQueryOutputConfiguration("MembershipProtectedQueryOutputConfiguration", "aws-properties-cleanrooms-membership-membershipprotectedqueryoutputconfiguration") {
        s3("S3", ProtectedQueryS3OutputConfiguration);
    }
    struct MembershipProtectedQueryResultConfiguration("MembershipProtectedQueryResultConfiguration", "aws-properties-cleanrooms-membership-membershipprotectedqueryresultconfiguration") {
        output_configuration("OutputConfiguration", MembershipProtectedQueryOutputConfiguration);
        role_arn("RoleArn", String);
    }
    struct MembershipQueryComputePaymentConfig("MembershipQueryComputePaymentConfig", "aws-properties-cleanrooms-membership-membershipquerycomputepaymentconfig") {
        is_responsible("IsResponsible", bool);
    }
    struct MembershipSyntheticDataGenerationPaymentConfig("MembershipSyntheticDataGenerationPaymentConfig", "aws-properties-cleanrooms-membership-membershipsyntheticdatagenerationpaymentconfig") {
        is_responsible("IsResponsible", bool);
    }
    struct ProtectedJobS3OutputConfigurationInput("ProtectedJobS3OutputConfigurationInput", "aws-properties-cleanrooms-membership-protectedjobs3outputconfigurationinput") {
        bucket("Bucket", String);
        key_prefix("KeyPrefix", String);
        result_format("ResultFormat", String) [ResultFormat];
    }
    struct ProtectedQueryS3OutputConfiguration("ProtectedQueryS3OutputConfiguration", "aws-properties-cleanrooms-membership-protectedquerys3outputconfiguration") {
        bucket("Bucket", String);
        key_prefix("KeyPrefix", String);
        result_format("ResultFormat", String) [ResultFormat];
        single_file_output("SingleFileOutput", bool);
    }
    enum MembershipJobLogStatus("MembershipJobLogStatus", "aws-resource-cleanrooms-membership") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum MembershipQueryLogStatus("MembershipQueryLogStatus", "aws-resource-cleanrooms-membership") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ResultFormat("ResultFormat", "aws-properties-cleanrooms-membership-protectedjobs3outputconfigurationinput") {
        CSV("CSV");
        PARQUET("PARQUET");
    }
}

formwork::__resource! {
    mod privacy_budget_template;
    type PrivacyBudgetTemplate("AWS::CleanRooms::PrivacyBudgetTemplate", "aws-resource-cleanrooms-privacybudgettemplate") {
        auto_refresh("AutoRefresh", String) [AutoRefresh];
        membership_identifier("MembershipIdentifier", String);
        parameters("Parameters", Parameters);
        privacy_budget_type("PrivacyBudgetType", String) [PrivacyBudgetType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        collaboration_arn("CollaborationArn", String);
        collaboration_identifier("CollaborationIdentifier", String);
        membership_arn("MembershipArn", String);
        privacy_budget_template_identifier("PrivacyBudgetTemplateIdentifier", String);
    }
    struct BudgetParameter("BudgetParameter", "aws-properties-cleanrooms-privacybudgettemplate-budgetparameter") {
        auto_refresh("AutoRefresh", String) [BudgetParameterAutoRefresh];
        budget("Budget", i64);
        r#type("Type", String) [BudgetParameterType];
    }
    struct Parameters("Parameters", "aws-properties-cleanrooms-privacybudgettemplate-parameters") {
        budget_parameters("BudgetParameters", Vec<BudgetParameter>);
        epsilon("Epsilon", i64);
        resource_arn("ResourceArn", String);
        users_noise_per_query("UsersNoisePerQuery", i64);
    }
    enum AutoRefresh("AutoRefresh", "aws-resource-cleanrooms-privacybudgettemplate") {
        CALENDAR_MONTH("CALENDAR_MONTH");
        NONE("NONE");
    }
    enum BudgetParameterAutoRefresh("BudgetParameterAutoRefresh", "aws-properties-cleanrooms-privacybudgettemplate-budgetparameter") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum BudgetParameterType("BudgetParameterType", "aws-properties-cleanrooms-privacybudgettemplate-budgetparameter") {
        CALENDAR_DAY("CALENDAR_DAY");
        CALENDAR_MONTH("CALENDAR_MONTH");
        CALENDAR_WEEK("CALENDAR_WEEK");
        LIFETIME("LIFETIME");
    }
    enum PrivacyBudgetType("PrivacyBudgetType", "aws-resource-cleanrooms-privacybudgettemplate") {
        ACCESS_BUDGET("ACCESS_BUDGET");
        DIFFERENTIAL_PRIVACY("DIFFERENTIAL_PRIVACY");
    }
}
