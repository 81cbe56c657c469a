// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod account;
    type Account("AWS::QuickSight::Account", "aws-resource-quicksight-account") {
        account_name("AccountName", String);
        active_directory_name("ActiveDirectoryName", String);
        admin_group("AdminGroup", Vec<String>);
        admin_pro_group("AdminProGroup", Vec<String>);
        authentication_method("AuthenticationMethod", String) [AuthenticationMethod];
        author_group("AuthorGroup", Vec<String>);
        author_pro_group("AuthorProGroup", Vec<String>);
        contact_number("ContactNumber", String);
        directory_id("DirectoryId", String);
        edition("Edition", String) [Edition];
        email_address("EmailAddress", String);
        first_name("FirstName", String);
        iam_identity_center_instance_arn("IAMIdentityCenterInstanceArn", String);
        last_name("LastName", String);
        notification_email("NotificationEmail", String);
        reader_group("ReaderGroup", Vec<String>);
        reader_pro_group("ReaderProGroup", Vec<String>);
        realm("Realm", String);
        termination_protection_enabled("TerminationProtectionEnabled", bool);
    }
    attributes {
        account_subscription_status("AccountSubscriptionStatus", String);
        aws_account_id("AwsAccountId", String);
    }
    enum AuthenticationMethod("AuthenticationMethod", "aws-resource-quicksight-account") {
        ACTIVE_DIRECTORY("ACTIVE_DIRECTORY");
        IAM_AND_QUICKSIGHT("IAM_AND_QUICKSIGHT");
        IAM_IDENTITY_CENTER("IAM_IDENTITY_CENTER");
        IAM_ONLY("IAM_ONLY");
    }
    enum Edition("Edition", "aws-resource-quicksight-account") {
        ENTERPRISE("ENTERPRISE");
        ENTERPRISE_AND_Q("ENTERPRISE_AND_Q");
        STANDARD("STANDARD");
    }
}

formwork::__resource! {
    mod action_connector;
    type ActionConnector("AWS::QuickSight::ActionConnector", "aws-resource-quicksight-actionconnector") {
        action_connector_id("ActionConnectorId", String);
        authentication_config("AuthenticationConfig", AuthConfig);
        aws_account_id("AwsAccountId", String);
        description("Description", String);
        name("Name", String);
        permissions("Permissions", Vec<ResourcePermission>);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [ActionConnectorType];
        vpc_connection_arn("VpcConnectionArn", String);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        enabled_actions("EnabledActions", Vec<String>);
        last_updated_time("LastUpdatedTime", String);
        status("Status", String);
    }
    struct ApiKeyConnectionMetadata("APIKeyConnectionMetadata", "aws-properties-quicksight-actionconnector-apikeyconnectionmetadata") {
        api_key("ApiKey", String);
        base_endpoint("BaseEndpoint", String);
        email("Email", String);
    }
    struct AuthConfig("AuthConfig", "aws-properties-quicksight-actionconnector-authconfig") {
        authentication_metadata("AuthenticationMetadata", AuthenticationMetadata);
        authentication_type("AuthenticationType", String) [ConnectionAuthType];
    }
    struct AuthenticationMetadata("AuthenticationMetadata", "aws-properties-quicksight-actionconnector-authenticationmetadata") {
        api_key_connection_metadata("ApiKeyConnectionMetadata", ApiKeyConnectionMetadata);
        authorization_code_grant_metadata("AuthorizationCodeGrantMetadata", AuthorizationCodeGrantMetadata);
        basic_auth_connection_metadata("BasicAuthConnectionMetadata", BasicAuthConnectionMetadata);
        client_credentials_grant_metadata("ClientCredentialsGrantMetadata", ClientCredentialsGrantMetadata);
        iam_connection_metadata("IamConnectionMetadata", IamConnectionMetadata);
        none_connection_metadata("NoneConnectionMetadata", NoneConnectionMetadata);
    }
    struct AuthorizationCodeGrantCredentialsDetails("AuthorizationCodeGrantCredentialsDetails", "aws-properties-quicksight-actionconnector-authorizationcodegrantcredentialsdetails") {
        authorization_code_grant_details("AuthorizationCodeGrantDetails", AuthorizationCodeGrantDetails);
    }
    struct AuthorizationCodeGrantDetails("AuthorizationCodeGrantDetails", "aws-properties-quicksight-actionconnector-authorizationcodegrantdetails") {
        authorization_endpoint("AuthorizationEndpoint", String);
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        token_endpoint("TokenEndpoint", String);
    }
    struct AuthorizationCodeGrantMetadata("AuthorizationCodeGrantMetadata", "aws-properties-quicksight-actionconnector-authorizationcodegrantmetadata") {
        authorization_code_grant_credentials_details("AuthorizationCodeGrantCredentialsDetails", AuthorizationCodeGrantCredentialsDetails);
        authorization_code_grant_credentials_source("AuthorizationCodeGrantCredentialsSource", String) [AuthorizationCodeGrantCredentialsSource];
        base_endpoint("BaseEndpoint", String);
        redirect_url("RedirectUrl", String);
    }
    struct BasicAuthConnectionMetadata("BasicAuthConnectionMetadata", "aws-properties-quicksight-actionconnector-basicauthconnectionmetadata") {
        base_endpoint("BaseEndpoint", String);
        password("Password", String);
        username("Username", String);
    }
    struct ClientCredentialsDetails("ClientCredentialsDetails", "aws-properties-quicksight-actionconnector-clientcredentialsdetails") {
        client_credentials_grant_details("ClientCredentialsGrantDetails", ClientCredentialsGrantDetails);
    }
    struct ClientCredentialsGrantDetails("ClientCredentialsGrantDetails", "aws-properties-quicksight-actionconnector-clientcredentialsgrantdetails") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        token_endpoint("TokenEndpoint", String);
    }
    struct ClientCredentialsGrantMetadata("ClientCredentialsGrantMetadata", "aws-properties-quicksight-actionconnector-clientcredentialsgrantmetadata") {
        base_endpoint("BaseEndpoint", String);
        client_credentials_details("ClientCredentialsDetails", ClientCredentialsDetails);
        client_credentials_source("ClientCredentialsSource", String) [ClientCredentialsSource];
    }
    struct IamConnectionMetadata("IAMConnectionMetadata", "aws-properties-quicksight-actionconnector-iamconnectionmetadata") {
        role_arn("RoleArn", String);
    }
    struct NoneConnectionMetadata("NoneConnectionMetadata", "aws-properties-quicksight-actionconnector-noneconnectionmetadata") {
        base_endpoint("BaseEndpoint", String);
    }
    struct ResourcePermission("ResourcePermission", "aws-properties-quicksight-actionconnector-resourcepermission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
    }
    enum ActionConnectorType("ActionConnectorType", "aws-resource-quicksight-actionconnector") {
        AMAZON_BEDROCK_AGENT_RUNTIME("AMAZON_BEDROCK_AGENT_RUNTIME");
        AMAZON_BEDROCK_DATA_AUTOMATION_RUNTIME("AMAZON_BEDROCK_DATA_AUTOMATION_RUNTIME");
        AMAZON_BEDROCK_RUNTIME("AMAZON_BEDROCK_RUNTIME");
        AMAZON_COMPREHEND("AMAZON_COMPREHEND");
        AMAZON_COMPREHEND_MEDICAL("AMAZON_COMPREHEND_MEDICAL");
        AMAZON_S3("AMAZON_S3");
        AMAZON_TEXTRACT("AMAZON_TEXTRACT");
        ASANA("ASANA");
        ATLASSIAN_CONFLUENCE("ATLASSIAN_CONFLUENCE");
        BAMBOO_HR("BAMBOO_HR");
        GENERIC_HTTP("GENERIC_HTTP");
        JIRA_CLOUD("JIRA_CLOUD");
        MICROSOFT_ONEDRIVE("MICROSOFT_ONEDRIVE");
        MICROSOFT_OUTLOOK("MICROSOFT_OUTLOOK");
        MICROSOFT_SHAREPOINT("MICROSOFT_SHAREPOINT");
        MICROSOFT_TEAMS("MICROSOFT_TEAMS");
        PAGERDUTY_ADVANCE("PAGERDUTY_ADVANCE");
        SALESFORCE_CRM("SALESFORCE_CRM");
        SAP_BILLOFMATERIALS("SAP_BILLOFMATERIALS");
        SAP_BUSINESSPARTNER("SAP_BUSINESSPARTNER");
        SAP_MATERIALSTOCK("SAP_MATERIALSTOCK");
        SAP_PHYSICALINVENTORY("SAP_PHYSICALINVENTORY");
        SAP_PRODUCTMASTERDATA("SAP_PRODUCTMASTERDATA");
        SERVICENOW_NOW_PLATFORM("SERVICENOW_NOW_PLATFORM");
        SLACK("SLACK");
        SMARTSHEET("SMARTSHEET");
        ZENDESK_SUITE("ZENDESK_SUITE");
    }
    enum AuthorizationCodeGrantCredentialsSource("AuthorizationCodeGrantCredentialsSource", "aws-properties-quicksight-actionconnector-authorizationcodegrantmetadata") {
        PLAIN_CREDENTIALS("PLAIN_CREDENTIALS");
    }
    enum ClientCredentialsSource("ClientCredentialsSource", "aws-properties-quicksight-actionconnector-clientcredentialsgrantmetadata") {
        PLAIN_CREDENTIALS("PLAIN_CREDENTIALS");
    }
    enum ConnectionAuthType("ConnectionAuthType", "aws-properties-quicksight-actionconnector-authconfig") {
        API_KEY("API_KEY");
        BASIC("BASIC");
        IAM("IAM");
        NONE("NONE");
        OAUTH2_AUTHORIZATION_CODE("OAUTH2_AUTHORIZATION_CODE");
        OAUTH2_CLIENT_CREDENTIALS("OAUTH2_CLIENT_CREDENTIALS");
    }
}

formwork::__resource! {
    mod agent;
    type Agent("AWS::QuickSight::Agent", "aws-resource-quicksight-agent") {
        action_connectors("ActionConnectors", Vec<String>);
        agent_id("AgentId", String);
        agent_lifecycle("AgentLifecycle", String) [AgentLifecycle];
        aws_account_id("AwsAccountId", String);
        custom_prompt_input("CustomPromptInput", CustomPromptInput);
        description("Description", String);
        icon_id("IconId", String);
        name("Name", String);
        spaces("Spaces", Vec<String>);
        starter_prompts("StarterPrompts", Vec<String>);
        tags("Tags", Vec<Tag>);
        welcome_message("WelcomeMessage", String);
    }
    attributes {
        agent_status("AgentStatus", String);
        arn("Arn", String);
        created_at("CreatedAt", String);
        creator("Creator", String);
        custom_prompt_interface_custom_instructions("CustomPromptInterface.CustomInstructions", String);
        custom_prompt_interface_identity("CustomPromptInterface.Identity", String);
        custom_prompt_interface_model_profile_id("CustomPromptInterface.ModelProfileId", String);
        custom_prompt_interface_output_style("CustomPromptInterface.OutputStyle", String);
        custom_prompt_interface_prompt_summary("CustomPromptInterface.PromptSummary", String);
        custom_prompt_interface_qbs_aws_account_id("CustomPromptInterface.QbsAwsAccountId", String);
        custom_prompt_interface_response_length("CustomPromptInterface.ResponseLength", String);
        custom_prompt_interface_subscription_id("CustomPromptInterface.SubscriptionId", String);
        custom_prompt_interface_tone("CustomPromptInterface.Tone", String);
        error_message("ErrorMessage", String);
        updated_at("UpdatedAt", String);
    }
    struct CustomPromptInput("CustomPromptInput", "aws-properties-quicksight-agent-custompromptinput") {
        existing_prompt("ExistingPrompt", CustomPromptProfile);
        new_prompt("NewPrompt", CustomPromptInputParameters);
    }
    struct CustomPromptInputParameters("CustomPromptInputParameters", "aws-properties-quicksight-agent-custompromptinputparameters") {
        custom_instructions("CustomInstructions", String);
        identity("Identity", String);
        output_style("OutputStyle", String);
        response_length("ResponseLength", String);
        tone("Tone", String);
    }
    struct CustomPromptProfile("CustomPromptProfile", "aws-properties-quicksight-agent-custompromptprofile") {
        model_profile_id("ModelProfileId", String);
        qbs_aws_account_id("QbsAwsAccountId", String);
        subscription_id("SubscriptionId", String);
    }
    enum AgentLifecycle("AgentLifecycle", "aws-resource-quicksight-agent") {
        PREVIEW("PREVIEW");
        PUBLISHED("PUBLISHED");
    }
}

formwork::__resource! {
    mod analysis;
    type Analysis("AWS::QuickSight::Analysis", "aws-resource-quicksight-analysis") {
        analysis_id("AnalysisId", String);
        aws_account_id("AwsAccountId", String);
        definition("Definition", AnalysisDefinition);
        errors("Errors", Vec<AnalysisError>);
        folder_arns("FolderArns", Vec<String>);
        name("Name", String);
        parameters("Parameters", Parameters);
        permissions("Permissions", Vec<ResourcePermission>);
        sheets("Sheets", Vec<Sheet>);
        source_entity("SourceEntity", AnalysisSourceEntity);
        status("Status", String) [ResourceStatus];
        tags("Tags", Vec<Tag>);
        theme_arn("ThemeArn", String);
        validation_strategy("ValidationStrategy", ValidationStrategy);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        data_set_arns("DataSetArns", Vec<String>);
        last_updated_time("LastUpdatedTime", String);
    }
    struct AggregationFunction("AggregationFunction", "aws-properties-quicksight-analysis-aggregationfunction") {
        attribute_aggregation_function("AttributeAggregationFunction", AttributeAggregationFunction);
        categorical_aggregation_function("CategoricalAggregationFunction", String) [CategoricalAggregationFunction];
        date_aggregation_function("DateAggregationFunction", String) [DateAggregationFunction];
        numerical_aggregation_function("NumericalAggregationFunction", NumericalAggregationFunction);
    }
    struct AggregationSortConfiguration("AggregationSortConfiguration", "aws-properties-quicksight-analysis-aggregationsortconfiguration") {
        aggregation_function("AggregationFunction", AggregationFunction);
        column("Column", ColumnIdentifier);
        sort_direction("SortDirection", String) [SortDirection];
    }
    struct AnalysisDefaults("AnalysisDefaults", "aws-properties-quicksight-analysis-analysisdefaults") {
        default_new_sheet_configuration("DefaultNewSheetConfiguration", DefaultNewSheetConfiguration);
    }
    struct AnalysisDefinition("AnalysisDefinition", "aws-properties-quicksight-analysis-analysisdefinition") {
        analysis_defaults("AnalysisDefaults", AnalysisDefaults);
        calculated_fields("CalculatedFields", Vec<CalculatedField>);
        column_configurations("ColumnConfigurations", Vec<ColumnConfiguration>);
        data_set_identifier_declarations("DataSetIdentifierDeclarations", Vec<DataSetIdentifierDeclaration>);
        filter_groups("FilterGroups", Vec<FilterGroup>);
        options("Options", AssetOptions);
        parameter_declarations("ParameterDeclarations", Vec<ParameterDeclaration>);
        query_execution_options("QueryExecutionOptions", QueryExecutionOptions);
        sheets("Sheets", Vec<SheetDefinition>);
        static_files("StaticFiles", Vec<StaticFile>);
        topic_identifier_declarations("TopicIdentifierDeclarations", Vec<TopicIdentifierDeclaration>);
    }
    struct AnalysisError("AnalysisError", "aws-properties-quicksight-analysis-analysiserror") {
        message("Message", String);
        r#type("Type", String) [AnalysisErrorType];
        violated_entities("ViolatedEntities", Vec<Entity>);
    }
    struct AnalysisSourceEntity("AnalysisSourceEntity", "aws-properties-quicksight-analysis-analysissourceentity") {
        source_template("SourceTemplate", AnalysisSourceTemplate);
    }
    struct AnalysisSourceTemplate("AnalysisSourceTemplate", "aws-properties-quicksight-analysis-analysissourcetemplate") {
        arn("Arn", String);
        data_set_references("DataSetReferences", Vec<DataSetReference>);
        topic_references("TopicReferences", Vec<TopicReference>);
    }
    struct AnchorDateConfiguration("AnchorDateConfiguration", "aws-properties-quicksight-analysis-anchordateconfiguration") {
        anchor_option("AnchorOption", String) [AnchorOption];
        parameter_name("ParameterName", String);
    }
    struct ArcAxisConfiguration("ArcAxisConfiguration", "aws-properties-quicksight-analysis-arcaxisconfiguration") {
        range("Range", ArcAxisDisplayRange);
        reserve_range("ReserveRange", f64);
    }
    struct ArcAxisDisplayRange("ArcAxisDisplayRange", "aws-properties-quicksight-analysis-arcaxisdisplayrange") {
        max("Max", f64);
        min("Min", f64);
    }
    struct ArcConfiguration("ArcConfiguration", "aws-properties-quicksight-analysis-arcconfiguration") {
        arc_angle("ArcAngle", f64);
        arc_thickness("ArcThickness", String) [ArcThicknessOptions];
    }
    struct ArcOptions("ArcOptions", "aws-properties-quicksight-analysis-arcoptions") {
        arc_thickness("ArcThickness", String) [ArcThickness];
    }
    struct AssetOptions("AssetOptions", "aws-properties-quicksight-analysis-assetoptions") {
        custom_action_defaults("CustomActionDefaults", VisualCustomActionDefaults);
        timezone("Timezone", String);
        visual_messages("VisualMessages", VisualMessages);
        week_start("WeekStart", String) [DayOfTheWeek];
    }
    struct AttributeAggregationFunction("AttributeAggregationFunction", "aws-properties-quicksight-analysis-attributeaggregationfunction") {
        simple_attribute_aggregation("SimpleAttributeAggregation", String) [SimpleAttributeAggregationFunction];
        value_for_multiple_values("ValueForMultipleValues", String);
    }
    struct AxisDataOptions("AxisDataOptions", "aws-properties-quicksight-analysis-axisdataoptions") {
        date_axis_options("DateAxisOptions", DateAxisOptions);
        numeric_axis_options("NumericAxisOptions", NumericAxisOptions);
    }
    struct AxisDisplayMinMaxRange("AxisDisplayMinMaxRange", "aws-properties-quicksight-analysis-axisdisplayminmaxrange") {
        maximum("Maximum", f64);
        minimum("Minimum", f64);
    }
    struct AxisDisplayOptions("AxisDisplayOptions", "aws-properties-quicksight-analysis-axisdisplayoptions") {
        axis_line_visibility("AxisLineVisibility", String) [Visibility];
        axis_offset("AxisOffset", String);
        data_options("DataOptions", AxisDataOptions);
        grid_line_visibility("GridLineVisibility", String) [Visibility];
        scrollbar_options("ScrollbarOptions", ScrollBarOptions);
        tick_label_options("TickLabelOptions", AxisTickLabelOptions);
    }
    struct AxisDisplayRange("AxisDisplayRange", "aws-properties-quicksight-analysis-axisdisplayrange") {
        data_driven("DataDriven", Json);
        min_max("MinMax", AxisDisplayMinMaxRange);
    }
    struct AxisLabelOptions("AxisLabelOptions", "aws-properties-quicksight-analysis-axislabeloptions") {
        apply_to("ApplyTo", AxisLabelReferenceOptions);
        custom_label("CustomLabel", String);
        font_configuration("FontConfiguration", FontConfiguration);
    }
    struct AxisLabelReferenceOptions("AxisLabelReferenceOptions", "aws-properties-quicksight-analysis-axislabelreferenceoptions") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
    }
    struct AxisLinearScale("AxisLinearScale", "aws-properties-quicksight-analysis-axislinearscale") {
        step_count("StepCount", f64);
        step_size("StepSize", f64);
    }
    struct AxisLogarithmicScale("AxisLogarithmicScale", "aws-properties-quicksight-analysis-axislogarithmicscale") {
        base("Base", f64);
    }
    struct AxisScale("AxisScale", "aws-properties-quicksight-analysis-axisscale") {
        linear("Linear", AxisLinearScale);
        logarithmic("Logarithmic", AxisLogarithmicScale);
    }
    struct AxisTickLabelOptions("AxisTickLabelOptions", "aws-properties-quicksight-analysis-axisticklabeloptions") {
        label_options("LabelOptions", LabelOptions);
        rotation_angle("RotationAngle", f64);
    }
    struct BarChartAggregatedFieldWells("BarChartAggregatedFieldWells", "aws-properties-quicksight-analysis-barchartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        colors("Colors", Vec<DimensionField>);
        small_multiples("SmallMultiples", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct BarChartConfiguration("BarChartConfiguration", "aws-properties-quicksight-analysis-barchartconfiguration") {
        bars_arrangement("BarsArrangement", String) [BarsArrangement];
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        contribution_analysis_defaults("ContributionAnalysisDefaults", Vec<ContributionAnalysisDefault>);
        data_labels("DataLabels", DataLabelOptions);
        default_series_settings("DefaultSeriesSettings", BarChartDefaultSeriesSettings);
        field_wells("FieldWells", BarChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        orientation("Orientation", String) [BarChartOrientation];
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        series("Series", Vec<BarSeriesItem>);
        small_multiples_options("SmallMultiplesOptions", SmallMultiplesOptions);
        sort_configuration("SortConfiguration", BarChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        value_axis("ValueAxis", AxisDisplayOptions);
        value_label_options("ValueLabelOptions", ChartAxisLabelOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct BarChartDefaultSeriesSettings("BarChartDefaultSeriesSettings", "aws-properties-quicksight-analysis-barchartdefaultseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
    }
    struct BarChartFieldWells("BarChartFieldWells", "aws-properties-quicksight-analysis-barchartfieldwells") {
        bar_chart_aggregated_field_wells("BarChartAggregatedFieldWells", BarChartAggregatedFieldWells);
    }
    struct BarChartSeriesSettings("BarChartSeriesSettings", "aws-properties-quicksight-analysis-barchartseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
    }
    struct BarChartSortConfiguration("BarChartSortConfiguration", "aws-properties-quicksight-analysis-barchartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit("ColorItemsLimit", ItemsLimitConfiguration);
        color_sort("ColorSort", Vec<FieldSortOptions>);
        small_multiples_limit_configuration("SmallMultiplesLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_sort("SmallMultiplesSort", Vec<FieldSortOptions>);
    }
    struct BarChartVisual("BarChartVisual", "aws-properties-quicksight-analysis-barchartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", BarChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct BarSeriesItem("BarSeriesItem", "aws-properties-quicksight-analysis-barseriesitem") {
        data_field_bar_series_item("DataFieldBarSeriesItem", DataFieldBarSeriesItem);
        field_bar_series_item("FieldBarSeriesItem", FieldBarSeriesItem);
    }
    struct BinCountOptions("BinCountOptions", "aws-properties-quicksight-analysis-bincountoptions") {
        value("Value", f64);
    }
    struct BinWidthOptions("BinWidthOptions", "aws-properties-quicksight-analysis-binwidthoptions") {
        bin_count_limit("BinCountLimit", f64);
        value("Value", f64);
    }
    struct BodySectionConfiguration("BodySectionConfiguration", "aws-properties-quicksight-analysis-bodysectionconfiguration") {
        content("Content", BodySectionContent);
        page_break_configuration("PageBreakConfiguration", SectionPageBreakConfiguration);
        repeat_configuration("RepeatConfiguration", BodySectionRepeatConfiguration);
        section_id("SectionId", String);
        style("Style", SectionStyle);
    }
    struct BodySectionContent("BodySectionContent", "aws-properties-quicksight-analysis-bodysectioncontent") {
        layout("Layout", SectionLayoutConfiguration);
    }
    struct BodySectionDynamicCategoryDimensionConfiguration("BodySectionDynamicCategoryDimensionConfiguration", "aws-properties-quicksight-analysis-bodysectiondynamiccategorydimensionconfiguration") {
        column("Column", ColumnIdentifier);
        limit("Limit", f64);
        sort_by_metrics("SortByMetrics", Vec<ColumnSort>);
    }
    struct BodySectionDynamicNumericDimensionConfiguration("BodySectionDynamicNumericDimensionConfiguration", "aws-properties-quicksight-analysis-bodysectiondynamicnumericdimensionconfiguration") {
        column("Column", ColumnIdentifier);
        limit("Limit", f64);
        sort_by_metrics("SortByMetrics", Vec<ColumnSort>);
    }
    struct BodySectionRepeatConfiguration("BodySectionRepeatConfiguration", "aws-properties-quicksight-analysis-bodysectionrepeatconfiguration") {
        dimension_configurations("DimensionConfigurations", Vec<BodySectionRepeatDimensionConfiguration>);
        non_repeating_visuals("NonRepeatingVisuals", Vec<String>);
        page_break_configuration("PageBreakConfiguration", BodySectionRepeatPageBreakConfiguration);
    }
    struct BodySectionRepeatDimensionConfiguration("BodySectionRepeatDimensionConfiguration", "aws-properties-quicksight-analysis-bodysectionrepeatdimensionconfiguration") {
        dynamic_category_dimension_configuration("DynamicCategoryDimensionConfiguration", BodySectionDynamicCategoryDimensionConfiguration);
        dynamic_numeric_dimension_configuration("DynamicNumericDimensionConfiguration", BodySectionDynamicNumericDimensionConfiguration);
    }
    struct BodySectionRepeatPageBreakConfiguration("BodySectionRepeatPageBreakConfiguration", "aws-properties-quicksight-analysis-bodysectionrepeatpagebreakconfiguration") {
        after("After", SectionAfterPageBreak);
    }
    struct BorderSettings("BorderSettings", "aws-properties-quicksight-analysis-bordersettings") {
        border_color("BorderColor", String);
        border_visibility("BorderVisibility", String) [Visibility];
        border_width("BorderWidth", String);
    }
    struct BoxPlotAggregatedFieldWells("BoxPlotAggregatedFieldWells", "aws-properties-quicksight-analysis-boxplotaggregatedfieldwells") {
        group_by("GroupBy", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct BoxPlotChartConfiguration("BoxPlotChartConfiguration", "aws-properties-quicksight-analysis-boxplotchartconfiguration") {
        box_plot_options("BoxPlotOptions", BoxPlotOptions);
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        field_wells("FieldWells", BoxPlotFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", AxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        sort_configuration("SortConfiguration", BoxPlotSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct BoxPlotFieldWells("BoxPlotFieldWells", "aws-properties-quicksight-analysis-boxplotfieldwells") {
        box_plot_aggregated_field_wells("BoxPlotAggregatedFieldWells", BoxPlotAggregatedFieldWells);
    }
    struct BoxPlotOptions("BoxPlotOptions", "aws-properties-quicksight-analysis-boxplotoptions") {
        all_data_points_visibility("AllDataPointsVisibility", String) [Visibility];
        outlier_visibility("OutlierVisibility", String) [Visibility];
        style_options("StyleOptions", BoxPlotStyleOptions);
    }
    struct BoxPlotSortConfiguration("BoxPlotSortConfiguration", "aws-properties-quicksight-analysis-boxplotsortconfiguration") {
        category_sort("CategorySort", Vec<FieldSortOptions>);
        pagination_configuration("PaginationConfiguration", PaginationConfiguration);
    }
    struct BoxPlotStyleOptions("BoxPlotStyleOptions", "aws-properties-quicksight-analysis-boxplotstyleoptions") {
        fill_style("FillStyle", String) [BoxPlotFillStyle];
    }
    struct BoxPlotVisual("BoxPlotVisual", "aws-properties-quicksight-analysis-boxplotvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", BoxPlotChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct CalculatedField("CalculatedField", "aws-properties-quicksight-analysis-calculatedfield") {
        data_set_identifier("DataSetIdentifier", String);
        expression("Expression", String);
        name("Name", String);
        topic_identifier("TopicIdentifier", String);
    }
    struct CalculatedMeasureField("CalculatedMeasureField", "aws-properties-quicksight-analysis-calculatedmeasurefield") {
        expression("Expression", String);
        field_id("FieldId", String);
    }
    struct CascadingControlConfiguration("CascadingControlConfiguration", "aws-properties-quicksight-analysis-cascadingcontrolconfiguration") {
        source_controls("SourceControls", Vec<CascadingControlSource>);
    }
    struct CascadingControlSource("CascadingControlSource", "aws-properties-quicksight-analysis-cascadingcontrolsource") {
        column_to_match("ColumnToMatch", ColumnIdentifier);
        source_sheet_control_id("SourceSheetControlId", String);
    }
    struct CategoricalDimensionField("CategoricalDimensionField", "aws-properties-quicksight-analysis-categoricaldimensionfield") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", StringFormatConfiguration);
        hierarchy_id("HierarchyId", String);
    }
    struct CategoricalMeasureField("CategoricalMeasureField", "aws-properties-quicksight-analysis-categoricalmeasurefield") {
        aggregation_function("AggregationFunction", String) [CategoricalAggregationFunction];
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", StringFormatConfiguration);
    }
    struct CategoryDrillDownFilter("CategoryDrillDownFilter", "aws-properties-quicksight-analysis-categorydrilldownfilter") {
        category_values("CategoryValues", Vec<String>);
        column("Column", ColumnIdentifier);
    }
    struct CategoryFilter("CategoryFilter", "aws-properties-quicksight-analysis-categoryfilter") {
        column("Column", ColumnIdentifier);
        configuration("Configuration", CategoryFilterConfiguration);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
    }
    struct CategoryFilterConfiguration("CategoryFilterConfiguration", "aws-properties-quicksight-analysis-categoryfilterconfiguration") {
        custom_filter_configuration("CustomFilterConfiguration", CustomFilterConfiguration);
        custom_filter_list_configuration("CustomFilterListConfiguration", CustomFilterListConfiguration);
        filter_list_configuration("FilterListConfiguration", FilterListConfiguration);
    }
    struct CategoryInnerFilter("CategoryInnerFilter", "aws-properties-quicksight-analysis-categoryinnerfilter") {
        column("Column", ColumnIdentifier);
        configuration("Configuration", CategoryFilterConfiguration);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
    }
    struct ChartAxisLabelOptions("ChartAxisLabelOptions", "aws-properties-quicksight-analysis-chartaxislabeloptions") {
        axis_label_options("AxisLabelOptions", Vec<AxisLabelOptions>);
        sort_icon_visibility("SortIconVisibility", String) [Visibility];
        visibility("Visibility", String) [Visibility];
    }
    struct ClusterMarker("ClusterMarker", "aws-properties-quicksight-analysis-clustermarker") {
        simple_cluster_marker("SimpleClusterMarker", SimpleClusterMarker);
    }
    struct ClusterMarkerConfiguration("ClusterMarkerConfiguration", "aws-properties-quicksight-analysis-clustermarkerconfiguration") {
        cluster_marker("ClusterMarker", ClusterMarker);
    }
    struct ColorScale("ColorScale", "aws-properties-quicksight-analysis-colorscale") {
        color_fill_type("ColorFillType", String) [ColorFillType];
        colors("Colors", Vec<DataColor>);
        null_value_color("NullValueColor", DataColor);
    }
    struct ColorsConfiguration("ColorsConfiguration", "aws-properties-quicksight-analysis-colorsconfiguration") {
        custom_colors("CustomColors", Vec<CustomColor>);
    }
    struct ColumnConfiguration("ColumnConfiguration", "aws-properties-quicksight-analysis-columnconfiguration") {
        colors_configuration("ColorsConfiguration", ColorsConfiguration);
        column("Column", ColumnIdentifier);
        decal_settings_configuration("DecalSettingsConfiguration", DecalSettingsConfiguration);
        format_configuration("FormatConfiguration", FormatConfiguration);
        role("Role", String) [ColumnRole];
    }
    struct ColumnHierarchy("ColumnHierarchy", "aws-properties-quicksight-analysis-columnhierarchy") {
        date_time_hierarchy("DateTimeHierarchy", DateTimeHierarchy);
        explicit_hierarchy("ExplicitHierarchy", ExplicitHierarchy);
        predefined_hierarchy("PredefinedHierarchy", PredefinedHierarchy);
    }
    struct ColumnIdentifier("ColumnIdentifier", "aws-properties-quicksight-analysis-columnidentifier") {
        column_name("ColumnName", String);
        data_set_identifier("DataSetIdentifier", String);
        topic_identifier("TopicIdentifier", String);
    }
    struct ColumnSort("ColumnSort", "aws-properties-quicksight-analysis-columnsort") {
        aggregation_function("AggregationFunction", AggregationFunction);
        direction("Direction", String) [SortDirection];
        sort_by("SortBy", ColumnIdentifier);
    }
    struct ColumnTooltipItem("ColumnTooltipItem", "aws-properties-quicksight-analysis-columntooltipitem") {
        aggregation("Aggregation", AggregationFunction);
        column("Column", ColumnIdentifier);
        label("Label", String);
        tooltip_target("TooltipTarget", String) [TooltipTarget];
        visibility("Visibility", String) [Visibility];
    }
    struct ComboChartAggregatedFieldWells("ComboChartAggregatedFieldWells", "aws-properties-quicksight-analysis-combochartaggregatedfieldwells") {
        bar_values("BarValues", Vec<MeasureField>);
        category("Category", Vec<DimensionField>);
        colors("Colors", Vec<DimensionField>);
        line_values("LineValues", Vec<MeasureField>);
    }
    struct ComboChartConfiguration("ComboChartConfiguration", "aws-properties-quicksight-analysis-combochartconfiguration") {
        bar_data_labels("BarDataLabels", DataLabelOptions);
        bars_arrangement("BarsArrangement", String) [BarsArrangement];
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        default_series_settings("DefaultSeriesSettings", ComboChartDefaultSeriesSettings);
        field_wells("FieldWells", ComboChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        line_data_labels("LineDataLabels", DataLabelOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", AxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        secondary_y_axis_display_options("SecondaryYAxisDisplayOptions", AxisDisplayOptions);
        secondary_y_axis_label_options("SecondaryYAxisLabelOptions", ChartAxisLabelOptions);
        series("Series", Vec<ComboSeriesItem>);
        single_axis_options("SingleAxisOptions", SingleAxisOptions);
        sort_configuration("SortConfiguration", ComboChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct ComboChartDefaultSeriesSettings("ComboChartDefaultSeriesSettings", "aws-properties-quicksight-analysis-combochartdefaultseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct ComboChartFieldWells("ComboChartFieldWells", "aws-properties-quicksight-analysis-combochartfieldwells") {
        combo_chart_aggregated_field_wells("ComboChartAggregatedFieldWells", ComboChartAggregatedFieldWells);
    }
    struct ComboChartSeriesSettings("ComboChartSeriesSettings", "aws-properties-quicksight-analysis-combochartseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct ComboChartSortConfiguration("ComboChartSortConfiguration", "aws-properties-quicksight-analysis-combochartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit("ColorItemsLimit", ItemsLimitConfiguration);
        color_sort("ColorSort", Vec<FieldSortOptions>);
    }
    struct ComboChartVisual("ComboChartVisual", "aws-properties-quicksight-analysis-combochartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", ComboChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ComboSeriesItem("ComboSeriesItem", "aws-properties-quicksight-analysis-comboseriesitem") {
        data_field_combo_series_item("DataFieldComboSeriesItem", DataFieldComboSeriesItem);
        field_combo_series_item("FieldComboSeriesItem", FieldComboSeriesItem);
    }
    struct ComparisonConfiguration("ComparisonConfiguration", "aws-properties-quicksight-analysis-comparisonconfiguration") {
        comparison_format("ComparisonFormat", ComparisonFormatConfiguration);
        comparison_method("ComparisonMethod", String) [ComparisonMethod];
    }
    struct ComparisonFormatConfiguration("ComparisonFormatConfiguration", "aws-properties-quicksight-analysis-comparisonformatconfiguration") {
        number_display_format_configuration("NumberDisplayFormatConfiguration", NumberDisplayFormatConfiguration);
        percentage_display_format_configuration("PercentageDisplayFormatConfiguration", PercentageDisplayFormatConfiguration);
    }
    struct Computation("Computation", "aws-properties-quicksight-analysis-computation") {
        forecast("Forecast", ForecastComputation);
        growth_rate("GrowthRate", GrowthRateComputation);
        maximum_minimum("MaximumMinimum", MaximumMinimumComputation);
        metric_comparison("MetricComparison", MetricComparisonComputation);
        period_over_period("PeriodOverPeriod", PeriodOverPeriodComputation);
        period_to_date("PeriodToDate", PeriodToDateComputation);
        top_bottom_movers("TopBottomMovers", TopBottomMoversComputation);
        top_bottom_ranked("TopBottomRanked", TopBottomRankedComputation);
        total_aggregation("TotalAggregation", TotalAggregationComputation);
        unique_values("UniqueValues", UniqueValuesComputation);
    }
    struct ConditionalFormattingColor("ConditionalFormattingColor", "aws-properties-quicksight-analysis-conditionalformattingcolor") {
        gradient("Gradient", ConditionalFormattingGradientColor);
        solid("Solid", ConditionalFormattingSolidColor);
    }
    struct ConditionalFormattingCustomIconCondition("ConditionalFormattingCustomIconCondition", "aws-properties-quicksight-analysis-conditionalformattingcustomiconcondition") {
        color("Color", String);
        display_configuration("DisplayConfiguration", ConditionalFormattingIconDisplayConfiguration);
        expression("Expression", String);
        icon_options("IconOptions", ConditionalFormattingCustomIconOptions);
    }
    struct ConditionalFormattingCustomIconOptions("ConditionalFormattingCustomIconOptions", "aws-properties-quicksight-analysis-conditionalformattingcustomiconoptions") {
        icon("Icon", String) [Icon];
        unicode_icon("UnicodeIcon", String);
    }
    struct ConditionalFormattingGradientColor("ConditionalFormattingGradientColor", "aws-properties-quicksight-analysis-conditionalformattinggradientcolor") {
        color("Color", GradientColor);
        expression("Expression", String);
    }
    struct ConditionalFormattingIcon("ConditionalFormattingIcon", "aws-properties-quicksight-analysis-conditionalformattingicon") {
        custom_condition("CustomCondition", ConditionalFormattingCustomIconCondition);
        icon_set("IconSet", ConditionalFormattingIconSet);
    }
    struct ConditionalFormattingIconDisplayConfiguration("ConditionalFormattingIconDisplayConfiguration", "aws-properties-quicksight-analysis-conditionalformattingicondisplayconfiguration") {
        icon_display_option("IconDisplayOption", String) [ConditionalFormattingIconDisplayOption];
    }
    struct ConditionalFormattingIconSet("ConditionalFormattingIconSet", "aws-properties-quicksight-analysis-conditionalformattingiconset") {
        expression("Expression", String);
        icon_set_type("IconSetType", String) [ConditionalFormattingIconSetType];
    }
    struct ConditionalFormattingSolidColor("ConditionalFormattingSolidColor", "aws-properties-quicksight-analysis-conditionalformattingsolidcolor") {
        color("Color", String);
        expression("Expression", String);
    }
    struct ContributionAnalysisDefault("ContributionAnalysisDefault", "aws-properties-quicksight-analysis-contributionanalysisdefault") {
        contributor_dimensions("ContributorDimensions", Vec<ColumnIdentifier>);
        measure_field_id("MeasureFieldId", String);
    }
    struct CurrencyDisplayFormatConfiguration("CurrencyDisplayFormatConfiguration", "aws-properties-quicksight-analysis-currencydisplayformatconfiguration") {
        decimal_places_configuration("DecimalPlacesConfiguration", DecimalPlacesConfiguration);
        negative_value_configuration("NegativeValueConfiguration", NegativeValueConfiguration);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        number_scale("NumberScale", String) [NumberScale];
        prefix("Prefix", String);
        separator_configuration("SeparatorConfiguration", NumericSeparatorConfiguration);
        suffix("Suffix", String);
        symbol("Symbol", String);
    }
    struct CustomActionFilterOperation("CustomActionFilterOperation", "aws-properties-quicksight-analysis-customactionfilteroperation") {
        selected_fields_configuration("SelectedFieldsConfiguration", FilterOperationSelectedFieldsConfiguration);
        target_visuals_configuration("TargetVisualsConfiguration", FilterOperationTargetVisualsConfiguration);
    }
    struct CustomActionNavigationOperation("CustomActionNavigationOperation", "aws-properties-quicksight-analysis-customactionnavigationoperation") {
        local_navigation_configuration("LocalNavigationConfiguration", LocalNavigationConfiguration);
    }
    struct CustomActionSetParametersOperation("CustomActionSetParametersOperation", "aws-properties-quicksight-analysis-customactionsetparametersoperation") {
        parameter_value_configurations("ParameterValueConfigurations", Vec<SetParameterValueConfiguration>);
    }
    struct CustomActionUrlOperation("CustomActionURLOperation", "aws-properties-quicksight-analysis-customactionurloperation") {
        url_target("URLTarget", String) [UrlTargetConfiguration];
        url_template("URLTemplate", String);
    }
    struct CustomColor("CustomColor", "aws-properties-quicksight-analysis-customcolor") {
        color("Color", String);
        field_value("FieldValue", String);
        special_value("SpecialValue", String) [SpecialValue];
    }
    struct CustomContentConfiguration("CustomContentConfiguration", "aws-properties-quicksight-analysis-customcontentconfiguration") {
        content_type("ContentType", String) [CustomContentType];
        content_url("ContentUrl", String);
        image_scaling("ImageScaling", String) [CustomContentImageScalingConfiguration];
        interactions("Interactions", VisualInteractionOptions);
    }
    struct CustomContentVisual("CustomContentVisual", "aws-properties-quicksight-analysis-customcontentvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", CustomContentConfiguration);
        data_set_identifier("DataSetIdentifier", String);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        topic_identifier("TopicIdentifier", String);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct CustomFilterConfiguration("CustomFilterConfiguration", "aws-properties-quicksight-analysis-customfilterconfiguration") {
        category_value("CategoryValue", String);
        match_operator("MatchOperator", String) [CategoryFilterMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        parameter_name("ParameterName", String);
        select_all_options("SelectAllOptions", String) [CategoryFilterSelectAllOptions];
    }
    struct CustomFilterListConfiguration("CustomFilterListConfiguration", "aws-properties-quicksight-analysis-customfilterlistconfiguration") {
        category_values("CategoryValues", Vec<String>);
        match_operator("MatchOperator", String) [CategoryFilterMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        select_all_options("SelectAllOptions", String) [CategoryFilterSelectAllOptions];
    }
    struct CustomNarrativeOptions("CustomNarrativeOptions", "aws-properties-quicksight-analysis-customnarrativeoptions") {
        narrative("Narrative", String);
    }
    struct CustomParameterValues("CustomParameterValues", "aws-properties-quicksight-analysis-customparametervalues") {
        date_time_values("DateTimeValues", Vec<String>);
        decimal_values("DecimalValues", Vec<f64>);
        integer_values("IntegerValues", Vec<f64>);
        string_values("StringValues", Vec<String>);
    }
    struct CustomValuesConfiguration("CustomValuesConfiguration", "aws-properties-quicksight-analysis-customvaluesconfiguration") {
        custom_values("CustomValues", CustomParameterValues);
        include_null_value("IncludeNullValue", bool);
    }
    struct DataBarsOptions("DataBarsOptions", "aws-properties-quicksight-analysis-databarsoptions") {
        field_id("FieldId", String);
        negative_color("NegativeColor", String);
        positive_color("PositiveColor", String);
    }
    struct DataColor("DataColor", "aws-properties-quicksight-analysis-datacolor") {
        color("Color", String);
        data_value("DataValue", f64);
    }
    struct DataFieldBarSeriesItem("DataFieldBarSeriesItem", "aws-properties-quicksight-analysis-datafieldbarseriesitem") {
        field_id("FieldId", String);
        field_value("FieldValue", String);
        settings("Settings", BarChartSeriesSettings);
    }
    struct DataFieldComboSeriesItem("DataFieldComboSeriesItem", "aws-properties-quicksight-analysis-datafieldcomboseriesitem") {
        field_id("FieldId", String);
        field_value("FieldValue", String);
        settings("Settings", ComboChartSeriesSettings);
    }
    struct DataFieldSeriesItem("DataFieldSeriesItem", "aws-properties-quicksight-analysis-datafieldseriesitem") {
        axis_binding("AxisBinding", String) [AxisBinding];
        field_id("FieldId", String);
        field_value("FieldValue", String);
        settings("Settings", LineChartSeriesSettings);
    }
    struct DataLabelOptions("DataLabelOptions", "aws-properties-quicksight-analysis-datalabeloptions") {
        category_label_visibility("CategoryLabelVisibility", String) [Visibility];
        data_label_types("DataLabelTypes", Vec<DataLabelType>);
        label_color("LabelColor", String);
        label_content("LabelContent", String) [DataLabelContent];
        label_font_configuration("LabelFontConfiguration", FontConfiguration);
        measure_label_visibility("MeasureLabelVisibility", String) [Visibility];
        overlap("Overlap", String) [DataLabelOverlap];
        position("Position", String) [DataLabelPosition];
        totals_visibility("TotalsVisibility", String) [Visibility];
        visibility("Visibility", String) [Visibility];
    }
    struct DataLabelType("DataLabelType", "aws-properties-quicksight-analysis-datalabeltype") {
        data_path_label_type("DataPathLabelType", DataPathLabelType);
        field_label_type("FieldLabelType", FieldLabelType);
        maximum_label_type("MaximumLabelType", MaximumLabelType);
        minimum_label_type("MinimumLabelType", MinimumLabelType);
        range_ends_label_type("RangeEndsLabelType", RangeEndsLabelType);
    }
    struct DataPathColor("DataPathColor", "aws-properties-quicksight-analysis-datapathcolor") {
        color("Color", String);
        element("Element", DataPathValue);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct DataPathLabelType("DataPathLabelType", "aws-properties-quicksight-analysis-datapathlabeltype") {
        field_id("FieldId", String);
        field_value("FieldValue", String);
        visibility("Visibility", String) [Visibility];
    }
    struct DataPathSort("DataPathSort", "aws-properties-quicksight-analysis-datapathsort") {
        direction("Direction", String) [SortDirection];
        sort_paths("SortPaths", Vec<DataPathValue>);
    }
    struct DataPathType("DataPathType", "aws-properties-quicksight-analysis-datapathtype") {
        pivot_table_data_path_type("PivotTableDataPathType", String) [PivotTableDataPathType];
    }
    struct DataPathValue("DataPathValue", "aws-properties-quicksight-analysis-datapathvalue") {
        data_path_type("DataPathType", DataPathType);
        field_id("FieldId", String);
        field_value("FieldValue", String);
    }
    struct DataSetIdentifierDeclaration("DataSetIdentifierDeclaration", "aws-properties-quicksight-analysis-datasetidentifierdeclaration") {
        data_set_arn("DataSetArn", String);
        identifier("Identifier", String);
    }
    struct DataSetReference("DataSetReference", "aws-properties-quicksight-analysis-datasetreference") {
        data_set_arn("DataSetArn", String);
        data_set_placeholder("DataSetPlaceholder", String);
    }
    struct DateAxisOptions("DateAxisOptions", "aws-properties-quicksight-analysis-dateaxisoptions") {
        missing_date_visibility("MissingDateVisibility", String) [Visibility];
    }
    struct DateDimensionField("DateDimensionField", "aws-properties-quicksight-analysis-datedimensionfield") {
        column("Column", ColumnIdentifier);
        date_granularity("DateGranularity", String) [TimeGranularity];
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", DateTimeFormatConfiguration);
        hierarchy_id("HierarchyId", String);
    }
    struct DateMeasureField("DateMeasureField", "aws-properties-quicksight-analysis-datemeasurefield") {
        aggregation_function("AggregationFunction", String) [DateAggregationFunction];
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", DateTimeFormatConfiguration);
    }
    struct DateTimeDefaultValues("DateTimeDefaultValues", "aws-properties-quicksight-analysis-datetimedefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        rolling_date("RollingDate", RollingDateConfiguration);
        static_values("StaticValues", Vec<String>);
    }
    struct DateTimeFormatConfiguration("DateTimeFormatConfiguration", "aws-properties-quicksight-analysis-datetimeformatconfiguration") {
        date_time_format("DateTimeFormat", String);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        numeric_format_configuration("NumericFormatConfiguration", NumericFormatConfiguration);
    }
    struct DateTimeHierarchy("DateTimeHierarchy", "aws-properties-quicksight-analysis-datetimehierarchy") {
        drill_down_filters("DrillDownFilters", Vec<DrillDownFilter>);
        hierarchy_id("HierarchyId", String);
    }
    struct DateTimeParameter("DateTimeParameter", "aws-properties-quicksight-analysis-datetimeparameter") {
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct DateTimeParameterDeclaration("DateTimeParameterDeclaration", "aws-properties-quicksight-analysis-datetimeparameterdeclaration") {
        default_values("DefaultValues", DateTimeDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        time_granularity("TimeGranularity", String) [TimeGranularity];
        value_when_unset("ValueWhenUnset", DateTimeValueWhenUnsetConfiguration);
    }
    struct DateTimePickerControlDisplayOptions("DateTimePickerControlDisplayOptions", "aws-properties-quicksight-analysis-datetimepickercontroldisplayoptions") {
        date_icon_visibility("DateIconVisibility", String) [Visibility];
        date_time_format("DateTimeFormat", String);
        helper_text_visibility("HelperTextVisibility", String) [Visibility];
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct DateTimeValueWhenUnsetConfiguration("DateTimeValueWhenUnsetConfiguration", "aws-properties-quicksight-analysis-datetimevaluewhenunsetconfiguration") {
        custom_value("CustomValue", String);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct DecalSettings("DecalSettings", "aws-properties-quicksight-analysis-decalsettings") {
        decal_color("DecalColor", String);
        decal_pattern_type("DecalPatternType", String) [DecalPatternType];
        decal_style_type("DecalStyleType", String) [DecalStyleType];
        decal_visibility("DecalVisibility", String) [Visibility];
        element_value("ElementValue", String);
    }
    struct DecalSettingsConfiguration("DecalSettingsConfiguration", "aws-properties-quicksight-analysis-decalsettingsconfiguration") {
        custom_decal_settings("CustomDecalSettings", Vec<DecalSettings>);
    }
    struct DecimalDefaultValues("DecimalDefaultValues", "aws-properties-quicksight-analysis-decimaldefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        static_values("StaticValues", Vec<f64>);
    }
    struct DecimalParameter("DecimalParameter", "aws-properties-quicksight-analysis-decimalparameter") {
        name("Name", String);
        values("Values", Vec<f64>);
    }
    struct DecimalParameterDeclaration("DecimalParameterDeclaration", "aws-properties-quicksight-analysis-decimalparameterdeclaration") {
        default_values("DefaultValues", DecimalDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        parameter_value_type("ParameterValueType", String) [ParameterValueType];
        value_when_unset("ValueWhenUnset", DecimalValueWhenUnsetConfiguration);
    }
    struct DecimalPlacesConfiguration("DecimalPlacesConfiguration", "aws-properties-quicksight-analysis-decimalplacesconfiguration") {
        decimal_places("DecimalPlaces", f64);
    }
    struct DecimalValueWhenUnsetConfiguration("DecimalValueWhenUnsetConfiguration", "aws-properties-quicksight-analysis-decimalvaluewhenunsetconfiguration") {
        custom_value("CustomValue", f64);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct DefaultDateTimePickerControlOptions("DefaultDateTimePickerControlOptions", "aws-properties-quicksight-analysis-defaultdatetimepickercontroloptions") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DateTimePickerControlDisplayOptions);
        r#type("Type", String) [SheetControlDateTimePickerType];
    }
    struct DefaultFilterControlConfiguration("DefaultFilterControlConfiguration", "aws-properties-quicksight-analysis-defaultfiltercontrolconfiguration") {
        control_options("ControlOptions", DefaultFilterControlOptions);
        title("Title", String);
    }
    struct DefaultFilterControlOptions("DefaultFilterControlOptions", "aws-properties-quicksight-analysis-defaultfiltercontroloptions") {
        default_date_time_picker_options("DefaultDateTimePickerOptions", DefaultDateTimePickerControlOptions);
        default_dropdown_options("DefaultDropdownOptions", DefaultFilterDropDownControlOptions);
        default_list_options("DefaultListOptions", DefaultFilterListControlOptions);
        default_relative_date_time_options("DefaultRelativeDateTimeOptions", DefaultRelativeDateTimeControlOptions);
        default_slider_options("DefaultSliderOptions", DefaultSliderControlOptions);
        default_text_area_options("DefaultTextAreaOptions", DefaultTextAreaControlOptions);
        default_text_field_options("DefaultTextFieldOptions", DefaultTextFieldControlOptions);
    }
    struct DefaultFilterDropDownControlOptions("DefaultFilterDropDownControlOptions", "aws-properties-quicksight-analysis-defaultfilterdropdowncontroloptions") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DropDownControlDisplayOptions);
        selectable_values("SelectableValues", FilterSelectableValues);
        r#type("Type", String) [SheetControlListType];
    }
    struct DefaultFilterListControlOptions("DefaultFilterListControlOptions", "aws-properties-quicksight-analysis-defaultfilterlistcontroloptions") {
        display_options("DisplayOptions", ListControlDisplayOptions);
        selectable_values("SelectableValues", FilterSelectableValues);
        r#type("Type", String) [SheetControlListType];
    }
    struct DefaultFreeFormLayoutConfiguration("DefaultFreeFormLayoutConfiguration", "aws-properties-quicksight-analysis-defaultfreeformlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", FreeFormLayoutCanvasSizeOptions);
    }
    struct DefaultGridLayoutConfiguration("DefaultGridLayoutConfiguration", "aws-properties-quicksight-analysis-defaultgridlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", GridLayoutCanvasSizeOptions);
    }
    struct DefaultInteractiveLayoutConfiguration("DefaultInteractiveLayoutConfiguration", "aws-properties-quicksight-analysis-defaultinteractivelayoutconfiguration") {
        free_form("FreeForm", DefaultFreeFormLayoutConfiguration);
        grid("Grid", DefaultGridLayoutConfiguration);
    }
    struct DefaultNewSheetConfiguration("DefaultNewSheetConfiguration", "aws-properties-quicksight-analysis-defaultnewsheetconfiguration") {
        interactive_layout_configuration("InteractiveLayoutConfiguration", DefaultInteractiveLayoutConfiguration);
        paginated_layout_configuration("PaginatedLayoutConfiguration", DefaultPaginatedLayoutConfiguration);
        sheet_content_type("SheetContentType", String) [SheetContentType];
    }
    struct DefaultPaginatedLayoutConfiguration("DefaultPaginatedLayoutConfiguration", "aws-properties-quicksight-analysis-defaultpaginatedlayoutconfiguration") {
        section_based("SectionBased", DefaultSectionBasedLayoutConfiguration);
    }
    struct DefaultRelativeDateTimeControlOptions("DefaultRelativeDateTimeControlOptions", "aws-properties-quicksight-analysis-defaultrelativedatetimecontroloptions") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", RelativeDateTimeControlDisplayOptions);
    }
    struct DefaultSectionBasedLayoutConfiguration("DefaultSectionBasedLayoutConfiguration", "aws-properties-quicksight-analysis-defaultsectionbasedlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", SectionBasedLayoutCanvasSizeOptions);
    }
    struct DefaultSliderControlOptions("DefaultSliderControlOptions", "aws-properties-quicksight-analysis-defaultslidercontroloptions") {
        display_options("DisplayOptions", SliderControlDisplayOptions);
        maximum_value("MaximumValue", f64);
        minimum_value("MinimumValue", f64);
        step_size("StepSize", f64);
        r#type("Type", String) [SheetControlSliderType];
    }
    struct DefaultTextAreaControlOptions("DefaultTextAreaControlOptions", "aws-properties-quicksight-analysis-defaulttextareacontroloptions") {
        delimiter("Delimiter", String);
        display_options("DisplayOptions", TextAreaControlDisplayOptions);
    }
    struct DefaultTextFieldControlOptions("DefaultTextFieldControlOptions", "aws-properties-quicksight-analysis-defaulttextfieldcontroloptions") {
        display_options("DisplayOptions", TextFieldControlDisplayOptions);
    }
    struct DestinationParameterValueConfiguration("DestinationParameterValueConfiguration", "aws-properties-quicksight-analysis-destinationparametervalueconfiguration") {
        custom_values_configuration("CustomValuesConfiguration", CustomValuesConfiguration);
        select_all_value_options("SelectAllValueOptions", String) [SelectAllValueOptions];
        source_column("SourceColumn", ColumnIdentifier);
        source_field("SourceField", String);
        source_parameter_name("SourceParameterName", String);
    }
    struct DimensionField("DimensionField", "aws-properties-quicksight-analysis-dimensionfield") {
        categorical_dimension_field("CategoricalDimensionField", CategoricalDimensionField);
        date_dimension_field("DateDimensionField", DateDimensionField);
        numerical_dimension_field("NumericalDimensionField", NumericalDimensionField);
    }
    struct DonutCenterOptions("DonutCenterOptions", "aws-properties-quicksight-analysis-donutcenteroptions") {
        label_visibility("LabelVisibility", String) [Visibility];
    }
    struct DonutOptions("DonutOptions", "aws-properties-quicksight-analysis-donutoptions") {
        arc_options("ArcOptions", ArcOptions);
        donut_center_options("DonutCenterOptions", DonutCenterOptions);
    }
    struct DrillDownFilter("DrillDownFilter", "aws-properties-quicksight-analysis-drilldownfilter") {
        category_filter("CategoryFilter", CategoryDrillDownFilter);
        numeric_equality_filter("NumericEqualityFilter", NumericEqualityDrillDownFilter);
        time_range_filter("TimeRangeFilter", TimeRangeDrillDownFilter);
    }
    struct DropDownControlDisplayOptions("DropDownControlDisplayOptions", "aws-properties-quicksight-analysis-dropdowncontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        select_all_options("SelectAllOptions", ListControlSelectAllOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct DynamicDefaultValue("DynamicDefaultValue", "aws-properties-quicksight-analysis-dynamicdefaultvalue") {
        default_value_column("DefaultValueColumn", ColumnIdentifier);
        group_name_column("GroupNameColumn", ColumnIdentifier);
        user_name_column("UserNameColumn", ColumnIdentifier);
    }
    struct EmptyVisual("EmptyVisual", "aws-properties-quicksight-analysis-emptyvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        data_set_identifier("DataSetIdentifier", String);
        topic_identifier("TopicIdentifier", String);
        visual_id("VisualId", String);
    }
    struct Entity("Entity", "aws-properties-quicksight-analysis-entity") {
        path("Path", String);
    }
    struct ExcludePeriodConfiguration("ExcludePeriodConfiguration", "aws-properties-quicksight-analysis-excludeperiodconfiguration") {
        amount("Amount", f64);
        granularity("Granularity", String) [TimeGranularity];
        status("Status", String) [WidgetStatus];
    }
    struct ExplicitHierarchy("ExplicitHierarchy", "aws-properties-quicksight-analysis-explicithierarchy") {
        columns("Columns", Vec<ColumnIdentifier>);
        drill_down_filters("DrillDownFilters", Vec<DrillDownFilter>);
        hierarchy_id("HierarchyId", String);
    }
    struct FieldBarSeriesItem("FieldBarSeriesItem", "aws-properties-quicksight-analysis-fieldbarseriesitem") {
        field_id("FieldId", String);
        settings("Settings", BarChartSeriesSettings);
    }
    struct FieldBasedTooltip("FieldBasedTooltip", "aws-properties-quicksight-analysis-fieldbasedtooltip") {
        aggregation_visibility("AggregationVisibility", String) [Visibility];
        tooltip_fields("TooltipFields", Vec<TooltipItem>);
        tooltip_title_type("TooltipTitleType", String) [TooltipTitleType];
    }
    struct FieldComboSeriesItem("FieldComboSeriesItem", "aws-properties-quicksight-analysis-fieldcomboseriesitem") {
        field_id("FieldId", String);
        settings("Settings", ComboChartSeriesSettings);
    }
    struct FieldLabelType("FieldLabelType", "aws-properties-quicksight-analysis-fieldlabeltype") {
        field_id("FieldId", String);
        visibility("Visibility", String) [Visibility];
    }
    struct FieldSeriesItem("FieldSeriesItem", "aws-properties-quicksight-analysis-fieldseriesitem") {
        axis_binding("AxisBinding", String) [AxisBinding];
        field_id("FieldId", String);
        settings("Settings", LineChartSeriesSettings);
    }
    struct FieldSort("FieldSort", "aws-properties-quicksight-analysis-fieldsort") {
        direction("Direction", String) [SortDirection];
        field_id("FieldId", String);
    }
    struct FieldSortOptions("FieldSortOptions", "aws-properties-quicksight-analysis-fieldsortoptions") {
        column_sort("ColumnSort", ColumnSort);
        field_sort("FieldSort", FieldSort);
    }
    struct FieldTooltipItem("FieldTooltipItem", "aws-properties-quicksight-analysis-fieldtooltipitem") {
        field_id("FieldId", String);
        label("Label", String);
        tooltip_target("TooltipTarget", String) [TooltipTarget];
        visibility("Visibility", String) [Visibility];
    }
    struct FilledMapAggregatedFieldWells("FilledMapAggregatedFieldWells", "aws-properties-quicksight-analysis-filledmapaggregatedfieldwells") {
        geospatial("Geospatial", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct FilledMapConditionalFormatting("FilledMapConditionalFormatting", "aws-properties-quicksight-analysis-filledmapconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<FilledMapConditionalFormattingOption>);
    }
    struct FilledMapConditionalFormattingOption("FilledMapConditionalFormattingOption", "aws-properties-quicksight-analysis-filledmapconditionalformattingoption") {
        shape("Shape", FilledMapShapeConditionalFormatting);
    }
    struct FilledMapConfiguration("FilledMapConfiguration", "aws-properties-quicksight-analysis-filledmapconfiguration") {
        field_wells("FieldWells", FilledMapFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        map_style_options("MapStyleOptions", GeospatialMapStyleOptions);
        sort_configuration("SortConfiguration", FilledMapSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        window_options("WindowOptions", GeospatialWindowOptions);
    }
    struct FilledMapFieldWells("FilledMapFieldWells", "aws-properties-quicksight-analysis-filledmapfieldwells") {
        filled_map_aggregated_field_wells("FilledMapAggregatedFieldWells", FilledMapAggregatedFieldWells);
    }
    struct FilledMapShapeConditionalFormatting("FilledMapShapeConditionalFormatting", "aws-properties-quicksight-analysis-filledmapshapeconditionalformatting") {
        field_id("FieldId", String);
        format("Format", ShapeConditionalFormat);
    }
    struct FilledMapSortConfiguration("FilledMapSortConfiguration", "aws-properties-quicksight-analysis-filledmapsortconfiguration") {
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct FilledMapVisual("FilledMapVisual", "aws-properties-quicksight-analysis-filledmapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", FilledMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        conditional_formatting("ConditionalFormatting", FilledMapConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct Filter("Filter", "aws-properties-quicksight-analysis-filter") {
        category_filter("CategoryFilter", CategoryFilter);
        nested_filter("NestedFilter", NestedFilter);
        numeric_equality_filter("NumericEqualityFilter", NumericEqualityFilter);
        numeric_range_filter("NumericRangeFilter", NumericRangeFilter);
        relative_dates_filter("RelativeDatesFilter", RelativeDatesFilter);
        time_equality_filter("TimeEqualityFilter", TimeEqualityFilter);
        time_range_filter("TimeRangeFilter", TimeRangeFilter);
        top_bottom_filter("TopBottomFilter", TopBottomFilter);
    }
    struct FilterControl("FilterControl", "aws-properties-quicksight-analysis-filtercontrol") {
        cross_sheet("CrossSheet", FilterCrossSheetControl);
        date_time_picker("DateTimePicker", FilterDateTimePickerControl);
        dropdown("Dropdown", FilterDropDownControl);
        list("List", FilterListControl);
        relative_date_time("RelativeDateTime", FilterRelativeDateTimeControl);
        slider("Slider", FilterSliderControl);
        text_area("TextArea", FilterTextAreaControl);
        text_field("TextField", FilterTextFieldControl);
    }
    struct FilterCrossSheetControl("FilterCrossSheetControl", "aws-properties-quicksight-analysis-filtercrosssheetcontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
    }
    struct FilterDateTimePickerControl("FilterDateTimePickerControl", "aws-properties-quicksight-analysis-filterdatetimepickercontrol") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DateTimePickerControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
        r#type("Type", String) [SheetControlDateTimePickerType];
    }
    struct FilterDropDownControl("FilterDropDownControl", "aws-properties-quicksight-analysis-filterdropdowncontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DropDownControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        selectable_values("SelectableValues", FilterSelectableValues);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct FilterGroup("FilterGroup", "aws-properties-quicksight-analysis-filtergroup") {
        cross_dataset("CrossDataset", String) [CrossDatasetTypes];
        filter_group_id("FilterGroupId", String);
        filters("Filters", Vec<Filter>);
        scope_configuration("ScopeConfiguration", FilterScopeConfiguration);
        status("Status", String) [WidgetStatus];
    }
    struct FilterListConfiguration("FilterListConfiguration", "aws-properties-quicksight-analysis-filterlistconfiguration") {
        category_values("CategoryValues", Vec<String>);
        match_operator("MatchOperator", String) [CategoryFilterMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        select_all_options("SelectAllOptions", String) [CategoryFilterSelectAllOptions];
    }
    struct FilterListControl("FilterListControl", "aws-properties-quicksight-analysis-filterlistcontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        display_options("DisplayOptions", ListControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        selectable_values("SelectableValues", FilterSelectableValues);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct FilterOperationSelectedFieldsConfiguration("FilterOperationSelectedFieldsConfiguration", "aws-properties-quicksight-analysis-filteroperationselectedfieldsconfiguration") {
        selected_columns("SelectedColumns", Vec<ColumnIdentifier>);
        selected_field_options("SelectedFieldOptions", String) [SelectedFieldOptions];
        selected_fields("SelectedFields", Vec<String>);
    }
    struct FilterOperationTargetVisualsConfiguration("FilterOperationTargetVisualsConfiguration", "aws-properties-quicksight-analysis-filteroperationtargetvisualsconfiguration") {
        same_sheet_target_visual_configuration("SameSheetTargetVisualConfiguration", SameSheetTargetVisualConfiguration);
    }
    struct FilterRelativeDateTimeControl("FilterRelativeDateTimeControl", "aws-properties-quicksight-analysis-filterrelativedatetimecontrol") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", RelativeDateTimeControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
    }
    struct FilterScopeConfiguration("FilterScopeConfiguration", "aws-properties-quicksight-analysis-filterscopeconfiguration") {
        all_sheets("AllSheets", Json);
        selected_sheets("SelectedSheets", SelectedSheetsFilterScopeConfiguration);
    }
    struct FilterSelectableValues("FilterSelectableValues", "aws-properties-quicksight-analysis-filterselectablevalues") {
        values("Values", Vec<String>);
    }
    struct FilterSliderControl("FilterSliderControl", "aws-properties-quicksight-analysis-filterslidercontrol") {
        display_options("DisplayOptions", SliderControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        maximum_value("MaximumValue", f64);
        minimum_value("MinimumValue", f64);
        source_filter_id("SourceFilterId", String);
        step_size("StepSize", f64);
        title("Title", String);
        r#type("Type", String) [SheetControlSliderType];
    }
    struct FilterTextAreaControl("FilterTextAreaControl", "aws-properties-quicksight-analysis-filtertextareacontrol") {
        delimiter("Delimiter", String);
        display_options("DisplayOptions", TextAreaControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
    }
    struct FilterTextFieldControl("FilterTextFieldControl", "aws-properties-quicksight-analysis-filtertextfieldcontrol") {
        display_options("DisplayOptions", TextFieldControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
    }
    struct FontConfiguration("FontConfiguration", "aws-properties-quicksight-analysis-fontconfiguration") {
        font_color("FontColor", String);
        font_decoration("FontDecoration", String) [FontDecoration];
        font_family("FontFamily", String);
        font_size("FontSize", FontSize);
        font_style("FontStyle", String) [FontStyle];
        font_weight("FontWeight", FontWeight);
    }
    struct FontSize("FontSize", "aws-properties-quicksight-analysis-fontsize") {
        absolute("Absolute", String);
        relative("Relative", String) [RelativeFontSize];
    }
    struct FontWeight("FontWeight", "aws-properties-quicksight-analysis-fontweight") {
        name("Name", String) [FontWeightName];
    }
    struct ForecastComputation("ForecastComputation", "aws-properties-quicksight-analysis-forecastcomputation") {
        computation_id("ComputationId", String);
        custom_seasonality_value("CustomSeasonalityValue", f64);
        lower_boundary("LowerBoundary", f64);
        name("Name", String);
        periods_backward("PeriodsBackward", f64);
        periods_forward("PeriodsForward", f64);
        prediction_interval("PredictionInterval", f64);
        seasonality("Seasonality", String) [ForecastComputationSeasonality];
        time("Time", DimensionField);
        upper_boundary("UpperBoundary", f64);
        value("Value", MeasureField);
    }
    struct ForecastConfiguration("ForecastConfiguration", "aws-properties-quicksight-analysis-forecastconfiguration") {
        forecast_properties("ForecastProperties", TimeBasedForecastProperties);
        scenario("Scenario", ForecastScenario);
    }
    struct ForecastScenario("ForecastScenario", "aws-properties-quicksight-analysis-forecastscenario") {
        what_if_point_scenario("WhatIfPointScenario", WhatIfPointScenario);
        what_if_range_scenario("WhatIfRangeScenario", WhatIfRangeScenario);
    }
    struct FormatConfiguration("FormatConfiguration", "aws-properties-quicksight-analysis-formatconfiguration") {
        date_time_format_configuration("DateTimeFormatConfiguration", DateTimeFormatConfiguration);
        number_format_configuration("NumberFormatConfiguration", NumberFormatConfiguration);
        string_format_configuration("StringFormatConfiguration", StringFormatConfiguration);
    }
    struct FreeFormLayoutCanvasSizeOptions("FreeFormLayoutCanvasSizeOptions", "aws-properties-quicksight-analysis-freeformlayoutcanvassizeoptions") {
        screen_canvas_size_options("ScreenCanvasSizeOptions", FreeFormLayoutScreenCanvasSizeOptions);
    }
    struct FreeFormLayoutConfiguration("FreeFormLayoutConfiguration", "aws-properties-quicksight-analysis-freeformlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", FreeFormLayoutCanvasSizeOptions);
        elements("Elements", Vec<FreeFormLayoutElement>);
        groups("Groups", Vec<SheetLayoutGroup>);
    }
    struct FreeFormLayoutElement("FreeFormLayoutElement", "aws-properties-quicksight-analysis-freeformlayoutelement") {
        background_style("BackgroundStyle", FreeFormLayoutElementBackgroundStyle);
        border_radius("BorderRadius", String);
        border_style("BorderStyle", FreeFormLayoutElementBorderStyle);
        element_id("ElementId", String);
        element_type("ElementType", String) [LayoutElementType];
        height("Height", String);
        loading_animation("LoadingAnimation", LoadingAnimation);
        padding("Padding", String);
        rendering_rules("RenderingRules", Vec<SheetElementRenderingRule>);
        selected_border_style("SelectedBorderStyle", FreeFormLayoutElementBorderStyle);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
        x_axis_location("XAxisLocation", String);
        y_axis_location("YAxisLocation", String);
    }
    struct FreeFormLayoutElementBackgroundStyle("FreeFormLayoutElementBackgroundStyle", "aws-properties-quicksight-analysis-freeformlayoutelementbackgroundstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
    }
    struct FreeFormLayoutElementBorderStyle("FreeFormLayoutElementBorderStyle", "aws-properties-quicksight-analysis-freeformlayoutelementborderstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
    }
    struct FreeFormLayoutScreenCanvasSizeOptions("FreeFormLayoutScreenCanvasSizeOptions", "aws-properties-quicksight-analysis-freeformlayoutscreencanvassizeoptions") {
        optimized_view_port_width("OptimizedViewPortWidth", String);
    }
    struct FreeFormSectionLayoutConfiguration("FreeFormSectionLayoutConfiguration", "aws-properties-quicksight-analysis-freeformsectionlayoutconfiguration") {
        elements("Elements", Vec<FreeFormLayoutElement>);
    }
    struct FunnelChartAggregatedFieldWells("FunnelChartAggregatedFieldWells", "aws-properties-quicksight-analysis-funnelchartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct FunnelChartConfiguration("FunnelChartConfiguration", "aws-properties-quicksight-analysis-funnelchartconfiguration") {
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        data_label_options("DataLabelOptions", FunnelChartDataLabelOptions);
        field_wells("FieldWells", FunnelChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        sort_configuration("SortConfiguration", FunnelChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        value_label_options("ValueLabelOptions", ChartAxisLabelOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct FunnelChartDataLabelOptions("FunnelChartDataLabelOptions", "aws-properties-quicksight-analysis-funnelchartdatalabeloptions") {
        category_label_visibility("CategoryLabelVisibility", String) [Visibility];
        label_color("LabelColor", String);
        label_font_configuration("LabelFontConfiguration", FontConfiguration);
        measure_data_label_style("MeasureDataLabelStyle", String) [FunnelChartMeasureDataLabelStyle];
        measure_label_visibility("MeasureLabelVisibility", String) [Visibility];
        position("Position", String) [DataLabelPosition];
        visibility("Visibility", String) [Visibility];
    }
    struct FunnelChartFieldWells("FunnelChartFieldWells", "aws-properties-quicksight-analysis-funnelchartfieldwells") {
        funnel_chart_aggregated_field_wells("FunnelChartAggregatedFieldWells", FunnelChartAggregatedFieldWells);
    }
    struct FunnelChartSortConfiguration("FunnelChartSortConfiguration", "aws-properties-quicksight-analysis-funnelchartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct FunnelChartVisual("FunnelChartVisual", "aws-properties-quicksight-analysis-funnelchartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", FunnelChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct GaugeChartArcConditionalFormatting("GaugeChartArcConditionalFormatting", "aws-properties-quicksight-analysis-gaugechartarcconditionalformatting") {
        foreground_color("ForegroundColor", ConditionalFormattingColor);
    }
    struct GaugeChartColorConfiguration("GaugeChartColorConfiguration", "aws-properties-quicksight-analysis-gaugechartcolorconfiguration") {
        background_color("BackgroundColor", String);
        foreground_color("ForegroundColor", String);
    }
    struct GaugeChartConditionalFormatting("GaugeChartConditionalFormatting", "aws-properties-quicksight-analysis-gaugechartconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<GaugeChartConditionalFormattingOption>);
    }
    struct GaugeChartConditionalFormattingOption("GaugeChartConditionalFormattingOption", "aws-properties-quicksight-analysis-gaugechartconditionalformattingoption") {
        arc("Arc", GaugeChartArcConditionalFormatting);
        primary_value("PrimaryValue", GaugeChartPrimaryValueConditionalFormatting);
    }
    struct GaugeChartConfiguration("GaugeChartConfiguration", "aws-properties-quicksight-analysis-gaugechartconfiguration") {
        color_configuration("ColorConfiguration", GaugeChartColorConfiguration);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", GaugeChartFieldWells);
        gauge_chart_options("GaugeChartOptions", GaugeChartOptions);
        interactions("Interactions", VisualInteractionOptions);
        tooltip_options("TooltipOptions", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct GaugeChartFieldWells("GaugeChartFieldWells", "aws-properties-quicksight-analysis-gaugechartfieldwells") {
        target_values("TargetValues", Vec<MeasureField>);
        values("Values", Vec<MeasureField>);
    }
    struct GaugeChartOptions("GaugeChartOptions", "aws-properties-quicksight-analysis-gaugechartoptions") {
        arc("Arc", ArcConfiguration);
        arc_axis("ArcAxis", ArcAxisConfiguration);
        comparison("Comparison", ComparisonConfiguration);
        primary_value_display_type("PrimaryValueDisplayType", String) [PrimaryValueDisplayType];
        primary_value_font_configuration("PrimaryValueFontConfiguration", FontConfiguration);
    }
    struct GaugeChartPrimaryValueConditionalFormatting("GaugeChartPrimaryValueConditionalFormatting", "aws-properties-quicksight-analysis-gaugechartprimaryvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct GaugeChartVisual("GaugeChartVisual", "aws-properties-quicksight-analysis-gaugechartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", GaugeChartConfiguration);
        conditional_formatting("ConditionalFormatting", GaugeChartConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct GeospatialCategoricalColor("GeospatialCategoricalColor", "aws-properties-quicksight-analysis-geospatialcategoricalcolor") {
        category_data_colors("CategoryDataColors", Vec<GeospatialCategoricalDataColor>);
        default_opacity("DefaultOpacity", f64);
        null_data_settings("NullDataSettings", GeospatialNullDataSettings);
        null_data_visibility("NullDataVisibility", String) [Visibility];
    }
    struct GeospatialCategoricalDataColor("GeospatialCategoricalDataColor", "aws-properties-quicksight-analysis-geospatialcategoricaldatacolor") {
        color("Color", String);
        data_value("DataValue", String);
    }
    struct GeospatialCircleRadius("GeospatialCircleRadius", "aws-properties-quicksight-analysis-geospatialcircleradius") {
        radius("Radius", f64);
    }
    struct GeospatialCircleSymbolStyle("GeospatialCircleSymbolStyle", "aws-properties-quicksight-analysis-geospatialcirclesymbolstyle") {
        circle_radius("CircleRadius", GeospatialCircleRadius);
        fill_color("FillColor", GeospatialColor);
        stroke_color("StrokeColor", GeospatialColor);
        stroke_width("StrokeWidth", GeospatialLineWidth);
    }
    struct GeospatialColor("GeospatialColor", "aws-properties-quicksight-analysis-geospatialcolor") {
        categorical("Categorical", GeospatialCategoricalColor);
        gradient("Gradient", GeospatialGradientColor);
        solid("Solid", GeospatialSolidColor);
    }
    struct GeospatialCoordinateBounds("GeospatialCoordinateBounds", "aws-properties-quicksight-analysis-geospatialcoordinatebounds") {
        east("East", f64);
        north("North", f64);
        south("South", f64);
        west("West", f64);
    }
    struct GeospatialDataSourceItem("GeospatialDataSourceItem", "aws-properties-quicksight-analysis-geospatialdatasourceitem") {
        static_file_data_source("StaticFileDataSource", GeospatialStaticFileSource);
    }
    struct GeospatialGradientColor("GeospatialGradientColor", "aws-properties-quicksight-analysis-geospatialgradientcolor") {
        default_opacity("DefaultOpacity", f64);
        null_data_settings("NullDataSettings", GeospatialNullDataSettings);
        null_data_visibility("NullDataVisibility", String) [Visibility];
        step_colors("StepColors", Vec<GeospatialGradientStepColor>);
    }
    struct GeospatialGradientStepColor("GeospatialGradientStepColor", "aws-properties-quicksight-analysis-geospatialgradientstepcolor") {
        color("Color", String);
        data_value("DataValue", f64);
    }
    struct GeospatialHeatmapColorScale("GeospatialHeatmapColorScale", "aws-properties-quicksight-analysis-geospatialheatmapcolorscale") {
        colors("Colors", Vec<GeospatialHeatmapDataColor>);
    }
    struct GeospatialHeatmapConfiguration("GeospatialHeatmapConfiguration", "aws-properties-quicksight-analysis-geospatialheatmapconfiguration") {
        heatmap_color("HeatmapColor", GeospatialHeatmapColorScale);
    }
    struct GeospatialHeatmapDataColor("GeospatialHeatmapDataColor", "aws-properties-quicksight-analysis-geospatialheatmapdatacolor") {
        color("Color", String);
    }
    struct GeospatialLayerColorField("GeospatialLayerColorField", "aws-properties-quicksight-analysis-geospatiallayercolorfield") {
        color_dimensions_fields("ColorDimensionsFields", Vec<DimensionField>);
        color_values_fields("ColorValuesFields", Vec<MeasureField>);
    }
    struct GeospatialLayerDefinition("GeospatialLayerDefinition", "aws-properties-quicksight-analysis-geospatiallayerdefinition") {
        line_layer("LineLayer", GeospatialLineLayer);
        point_layer("PointLayer", GeospatialPointLayer);
        polygon_layer("PolygonLayer", GeospatialPolygonLayer);
    }
    struct GeospatialLayerItem("GeospatialLayerItem", "aws-properties-quicksight-analysis-geospatiallayeritem") {
        actions("Actions", Vec<LayerCustomAction>);
        data_source("DataSource", GeospatialDataSourceItem);
        join_definition("JoinDefinition", GeospatialLayerJoinDefinition);
        label("Label", String);
        layer_definition("LayerDefinition", GeospatialLayerDefinition);
        layer_id("LayerId", String);
        layer_type("LayerType", String) [GeospatialLayerType];
        tooltip("Tooltip", TooltipOptions);
        visibility("Visibility", String) [Visibility];
    }
    struct GeospatialLayerJoinDefinition("GeospatialLayerJoinDefinition", "aws-properties-quicksight-analysis-geospatiallayerjoindefinition") {
        color_field("ColorField", GeospatialLayerColorField);
        dataset_key_field("DatasetKeyField", UnaggregatedField);
        shape_key_field("ShapeKeyField", String);
    }
    struct GeospatialLayerMapConfiguration("GeospatialLayerMapConfiguration", "aws-properties-quicksight-analysis-geospatiallayermapconfiguration") {
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        map_layers("MapLayers", Vec<GeospatialLayerItem>);
        map_state("MapState", GeospatialMapState);
        map_style("MapStyle", GeospatialMapStyle);
    }
    struct GeospatialLineLayer("GeospatialLineLayer", "aws-properties-quicksight-analysis-geospatiallinelayer") {
        style("Style", GeospatialLineStyle);
    }
    struct GeospatialLineStyle("GeospatialLineStyle", "aws-properties-quicksight-analysis-geospatiallinestyle") {
        line_symbol_style("LineSymbolStyle", GeospatialLineSymbolStyle);
    }
    struct GeospatialLineSymbolStyle("GeospatialLineSymbolStyle", "aws-properties-quicksight-analysis-geospatiallinesymbolstyle") {
        fill_color("FillColor", GeospatialColor);
        line_width("LineWidth", GeospatialLineWidth);
    }
    struct GeospatialLineWidth("GeospatialLineWidth", "aws-properties-quicksight-analysis-geospatiallinewidth") {
        line_width("LineWidth", f64);
    }
    struct GeospatialMapAggregatedFieldWells("GeospatialMapAggregatedFieldWells", "aws-properties-quicksight-analysis-geospatialmapaggregatedfieldwells") {
        colors("Colors", Vec<DimensionField>);
        geospatial("Geospatial", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct GeospatialMapConfiguration("GeospatialMapConfiguration", "aws-properties-quicksight-analysis-geospatialmapconfiguration") {
        field_wells("FieldWells", GeospatialMapFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        map_style_options("MapStyleOptions", GeospatialMapStyleOptions);
        point_style_options("PointStyleOptions", GeospatialPointStyleOptions);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
        window_options("WindowOptions", GeospatialWindowOptions);
    }
    struct GeospatialMapFieldWells("GeospatialMapFieldWells", "aws-properties-quicksight-analysis-geospatialmapfieldwells") {
        geospatial_map_aggregated_field_wells("GeospatialMapAggregatedFieldWells", GeospatialMapAggregatedFieldWells);
    }
    struct GeospatialMapState("GeospatialMapState", "aws-properties-quicksight-analysis-geospatialmapstate") {
        bounds("Bounds", GeospatialCoordinateBounds);
        map_navigation("MapNavigation", String) [GeospatialMapNavigation];
    }
    struct GeospatialMapStyle("GeospatialMapStyle", "aws-properties-quicksight-analysis-geospatialmapstyle") {
        background_color("BackgroundColor", String);
        base_map_style("BaseMapStyle", String) [BaseMapStyleType];
        base_map_visibility("BaseMapVisibility", String) [Visibility];
    }
    struct GeospatialMapStyleOptions("GeospatialMapStyleOptions", "aws-properties-quicksight-analysis-geospatialmapstyleoptions") {
        base_map_style("BaseMapStyle", String) [BaseMapStyleType];
    }
    struct GeospatialMapVisual("GeospatialMapVisual", "aws-properties-quicksight-analysis-geospatialmapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", GeospatialMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct GeospatialNullDataSettings("GeospatialNullDataSettings", "aws-properties-quicksight-analysis-geospatialnulldatasettings") {
        symbol_style("SymbolStyle", GeospatialNullSymbolStyle);
    }
    struct GeospatialNullSymbolStyle("GeospatialNullSymbolStyle", "aws-properties-quicksight-analysis-geospatialnullsymbolstyle") {
        fill_color("FillColor", String);
        stroke_color("StrokeColor", String);
        stroke_width("StrokeWidth", f64);
    }
    struct GeospatialPointLayer("GeospatialPointLayer", "aws-properties-quicksight-analysis-geospatialpointlayer") {
        style("Style", GeospatialPointStyle);
    }
    struct GeospatialPointStyle("GeospatialPointStyle", "aws-properties-quicksight-analysis-geospatialpointstyle") {
        circle_symbol_style("CircleSymbolStyle", GeospatialCircleSymbolStyle);
    }
    struct GeospatialPointStyleOptions("GeospatialPointStyleOptions", "aws-properties-quicksight-analysis-geospatialpointstyleoptions") {
        cluster_marker_configuration("ClusterMarkerConfiguration", ClusterMarkerConfiguration);
        heatmap_configuration("HeatmapConfiguration", GeospatialHeatmapConfiguration);
        selected_point_style("SelectedPointStyle", String) [GeospatialSelectedPointStyle];
    }
    struct GeospatialPolygonLayer("GeospatialPolygonLayer", "aws-properties-quicksight-analysis-geospatialpolygonlayer") {
        style("Style", GeospatialPolygonStyle);
    }
    struct GeospatialPolygonStyle("GeospatialPolygonStyle", "aws-properties-quicksight-analysis-geospatialpolygonstyle") {
        polygon_symbol_style("PolygonSymbolStyle", GeospatialPolygonSymbolStyle);
    }
    struct GeospatialPolygonSymbolStyle("GeospatialPolygonSymbolStyle", "aws-properties-quicksight-analysis-geospatialpolygonsymbolstyle") {
        fill_color("FillColor", GeospatialColor);
        stroke_color("StrokeColor", GeospatialColor);
        stroke_width("StrokeWidth", GeospatialLineWidth);
    }
    struct GeospatialSolidColor("GeospatialSolidColor", "aws-properties-quicksight-analysis-geospatialsolidcolor") {
        color("Color", String);
        state("State", String) [GeospatialColorState];
    }
    struct GeospatialStaticFileSource("GeospatialStaticFileSource", "aws-properties-quicksight-analysis-geospatialstaticfilesource") {
        static_file_id("StaticFileId", String);
    }
    struct GeospatialWindowOptions("GeospatialWindowOptions", "aws-properties-quicksight-analysis-geospatialwindowoptions") {
        bounds("Bounds", GeospatialCoordinateBounds);
        map_zoom_mode("MapZoomMode", String) [MapZoomMode];
    }
    struct GlobalTableBorderOptions("GlobalTableBorderOptions", "aws-properties-quicksight-analysis-globaltableborderoptions") {
        side_specific_border("SideSpecificBorder", TableSideBorderOptions);
        uniform_border("UniformBorder", TableBorderOptions);
    }
    struct GradientColor("GradientColor", "aws-properties-quicksight-analysis-gradientcolor") {
        stops("Stops", Vec<GradientStop>);
    }
    struct GradientStop("GradientStop", "aws-properties-quicksight-analysis-gradientstop") {
        color("Color", String);
        data_value("DataValue", f64);
        gradient_offset("GradientOffset", f64);
    }
    struct GridLayoutCanvasSizeOptions("GridLayoutCanvasSizeOptions", "aws-properties-quicksight-analysis-gridlayoutcanvassizeoptions") {
        screen_canvas_size_options("ScreenCanvasSizeOptions", GridLayoutScreenCanvasSizeOptions);
    }
    struct GridLayoutConfiguration("GridLayoutConfiguration", "aws-properties-quicksight-analysis-gridlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", GridLayoutCanvasSizeOptions);
        elements("Elements", Vec<GridLayoutElement>);
    }
    struct GridLayoutElement("GridLayoutElement", "aws-properties-quicksight-analysis-gridlayoutelement") {
        background_style("BackgroundStyle", GridLayoutElementBackgroundStyle);
        border_radius("BorderRadius", String);
        border_style("BorderStyle", GridLayoutElementBorderStyle);
        column_index("ColumnIndex", f64);
        column_span("ColumnSpan", f64);
        element_id("ElementId", String);
        element_type("ElementType", String) [LayoutElementType];
        loading_animation("LoadingAnimation", LoadingAnimation);
        padding("Padding", String);
        row_index("RowIndex", f64);
        row_span("RowSpan", f64);
        selected_border_style("SelectedBorderStyle", GridLayoutElementBorderStyle);
    }
    struct GridLayoutElementBackgroundStyle("GridLayoutElementBackgroundStyle", "aws-properties-quicksight-analysis-gridlayoutelementbackgroundstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
    }
    struct GridLayoutElementBorderStyle("GridLayoutElementBorderStyle", "aws-properties-quicksight-analysis-gridlayoutelementborderstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
    }
    struct GridLayoutScreenCanvasSizeOptions("GridLayoutScreenCanvasSizeOptions", "aws-properties-quicksight-analysis-gridlayoutscreencanvassizeoptions") {
        optimized_view_port_width("OptimizedViewPortWidth", String);
        resize_option("ResizeOption", String) [ResizeOption];
    }
    struct GrowthRateComputation("GrowthRateComputation", "aws-properties-quicksight-analysis-growthratecomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        period_size("PeriodSize", f64);
        time("Time", DimensionField);
        value("Value", MeasureField);
    }
    struct HeaderFooterSectionConfiguration("HeaderFooterSectionConfiguration", "aws-properties-quicksight-analysis-headerfootersectionconfiguration") {
        layout("Layout", SectionLayoutConfiguration);
        section_id("SectionId", String);
        style("Style", SectionStyle);
    }
    struct HeatMapAggregatedFieldWells("HeatMapAggregatedFieldWells", "aws-properties-quicksight-analysis-heatmapaggregatedfieldwells") {
        columns("Columns", Vec<DimensionField>);
        rows("Rows", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct HeatMapConfiguration("HeatMapConfiguration", "aws-properties-quicksight-analysis-heatmapconfiguration") {
        color_scale("ColorScale", ColorScale);
        column_label_options("ColumnLabelOptions", ChartAxisLabelOptions);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", HeatMapFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        row_label_options("RowLabelOptions", ChartAxisLabelOptions);
        sort_configuration("SortConfiguration", HeatMapSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
    }
    struct HeatMapFieldWells("HeatMapFieldWells", "aws-properties-quicksight-analysis-heatmapfieldwells") {
        heat_map_aggregated_field_wells("HeatMapAggregatedFieldWells", HeatMapAggregatedFieldWells);
    }
    struct HeatMapSortConfiguration("HeatMapSortConfiguration", "aws-properties-quicksight-analysis-heatmapsortconfiguration") {
        heat_map_column_items_limit_configuration("HeatMapColumnItemsLimitConfiguration", ItemsLimitConfiguration);
        heat_map_column_sort("HeatMapColumnSort", Vec<FieldSortOptions>);
        heat_map_row_items_limit_configuration("HeatMapRowItemsLimitConfiguration", ItemsLimitConfiguration);
        heat_map_row_sort("HeatMapRowSort", Vec<FieldSortOptions>);
    }
    struct HeatMapVisual("HeatMapVisual", "aws-properties-quicksight-analysis-heatmapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", HeatMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct HistogramAggregatedFieldWells("HistogramAggregatedFieldWells", "aws-properties-quicksight-analysis-histogramaggregatedfieldwells") {
        values("Values", Vec<MeasureField>);
    }
    struct HistogramBinOptions("HistogramBinOptions", "aws-properties-quicksight-analysis-histogrambinoptions") {
        bin_count("BinCount", BinCountOptions);
        bin_width("BinWidth", BinWidthOptions);
        selected_bin_type("SelectedBinType", String) [HistogramBinType];
        start_value("StartValue", f64);
    }
    struct HistogramConfiguration("HistogramConfiguration", "aws-properties-quicksight-analysis-histogramconfiguration") {
        bin_options("BinOptions", HistogramBinOptions);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", HistogramFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
        x_axis_display_options("XAxisDisplayOptions", AxisDisplayOptions);
        x_axis_label_options("XAxisLabelOptions", ChartAxisLabelOptions);
        y_axis_display_options("YAxisDisplayOptions", AxisDisplayOptions);
    }
    struct HistogramFieldWells("HistogramFieldWells", "aws-properties-quicksight-analysis-histogramfieldwells") {
        histogram_aggregated_field_wells("HistogramAggregatedFieldWells", HistogramAggregatedFieldWells);
    }
    struct HistogramVisual("HistogramVisual", "aws-properties-quicksight-analysis-histogramvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", HistogramConfiguration);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ImageCustomAction("ImageCustomAction", "aws-properties-quicksight-analysis-imagecustomaction") {
        action_operations("ActionOperations", Vec<ImageCustomActionOperation>);
        custom_action_id("CustomActionId", String);
        name("Name", String);
        status("Status", String) [WidgetStatus];
        trigger("Trigger", String) [ImageCustomActionTrigger];
    }
    struct ImageCustomActionOperation("ImageCustomActionOperation", "aws-properties-quicksight-analysis-imagecustomactionoperation") {
        navigation_operation("NavigationOperation", CustomActionNavigationOperation);
        set_parameters_operation("SetParametersOperation", CustomActionSetParametersOperation);
        url_operation("URLOperation", CustomActionUrlOperation);
    }
    struct ImageInteractionOptions("ImageInteractionOptions", "aws-properties-quicksight-analysis-imageinteractionoptions") {
        image_menu_option("ImageMenuOption", ImageMenuOption);
    }
    struct ImageMenuOption("ImageMenuOption", "aws-properties-quicksight-analysis-imagemenuoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct ImageStaticFile("ImageStaticFile", "aws-properties-quicksight-analysis-imagestaticfile") {
        source("Source", StaticFileSource);
        static_file_id("StaticFileId", String);
    }
    struct InnerFilter("InnerFilter", "aws-properties-quicksight-analysis-innerfilter") {
        category_inner_filter("CategoryInnerFilter", CategoryInnerFilter);
    }
    struct InsightConfiguration("InsightConfiguration", "aws-properties-quicksight-analysis-insightconfiguration") {
        computations("Computations", Vec<Computation>);
        custom_narrative("CustomNarrative", CustomNarrativeOptions);
        interactions("Interactions", VisualInteractionOptions);
    }
    struct InsightVisual("InsightVisual", "aws-properties-quicksight-analysis-insightvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        data_set_identifier("DataSetIdentifier", String);
        insight_configuration("InsightConfiguration", InsightConfiguration);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        topic_identifier("TopicIdentifier", String);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct IntegerDefaultValues("IntegerDefaultValues", "aws-properties-quicksight-analysis-integerdefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        static_values("StaticValues", Vec<f64>);
    }
    struct IntegerParameter("IntegerParameter", "aws-properties-quicksight-analysis-integerparameter") {
        name("Name", String);
        values("Values", Vec<f64>);
    }
    struct IntegerParameterDeclaration("IntegerParameterDeclaration", "aws-properties-quicksight-analysis-integerparameterdeclaration") {
        default_values("DefaultValues", IntegerDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        parameter_value_type("ParameterValueType", String) [ParameterValueType];
        value_when_unset("ValueWhenUnset", IntegerValueWhenUnsetConfiguration);
    }
    struct IntegerValueWhenUnsetConfiguration("IntegerValueWhenUnsetConfiguration", "aws-properties-quicksight-analysis-integervaluewhenunsetconfiguration") {
        custom_value("CustomValue", f64);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct ItemsLimitConfiguration("ItemsLimitConfiguration", "aws-properties-quicksight-analysis-itemslimitconfiguration") {
        items_limit("ItemsLimit", f64);
        other_categories("OtherCategories", String) [OtherCategories];
    }
    struct KpiActualValueConditionalFormatting("KPIActualValueConditionalFormatting", "aws-properties-quicksight-analysis-kpiactualvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct KpiComparisonValueConditionalFormatting("KPIComparisonValueConditionalFormatting", "aws-properties-quicksight-analysis-kpicomparisonvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct KpiConditionalFormatting("KPIConditionalFormatting", "aws-properties-quicksight-analysis-kpiconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<KpiConditionalFormattingOption>);
    }
    struct KpiConditionalFormattingOption("KPIConditionalFormattingOption", "aws-properties-quicksight-analysis-kpiconditionalformattingoption") {
        actual_value("ActualValue", KpiActualValueConditionalFormatting);
        comparison_value("ComparisonValue", KpiComparisonValueConditionalFormatting);
        primary_value("PrimaryValue", KpiPrimaryValueConditionalFormatting);
        progress_bar("ProgressBar", KpiProgressBarConditionalFormatting);
    }
    struct KpiConfiguration("KPIConfiguration", "aws-properties-quicksight-analysis-kpiconfiguration") {
        field_wells("FieldWells", KpiFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        kpi_options("KPIOptions", KpiOptions);
        sort_configuration("SortConfiguration", KpiSortConfiguration);
    }
    struct KpiFieldWells("KPIFieldWells", "aws-properties-quicksight-analysis-kpifieldwells") {
        target_values("TargetValues", Vec<MeasureField>);
        trend_groups("TrendGroups", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct KpiOptions("KPIOptions", "aws-properties-quicksight-analysis-kpioptions") {
        comparison("Comparison", ComparisonConfiguration);
        primary_value_display_type("PrimaryValueDisplayType", String) [PrimaryValueDisplayType];
        primary_value_font_configuration("PrimaryValueFontConfiguration", FontConfiguration);
        progress_bar("ProgressBar", ProgressBarOptions);
        secondary_value("SecondaryValue", SecondaryValueOptions);
        secondary_value_font_configuration("SecondaryValueFontConfiguration", FontConfiguration);
        sparkline("Sparkline", KpiSparklineOptions);
        trend_arrows("TrendArrows", TrendArrowOptions);
        visual_layout_options("VisualLayoutOptions", KpiVisualLayoutOptions);
    }
    struct KpiPrimaryValueConditionalFormatting("KPIPrimaryValueConditionalFormatting", "aws-properties-quicksight-analysis-kpiprimaryvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct KpiProgressBarConditionalFormatting("KPIProgressBarConditionalFormatting", "aws-properties-quicksight-analysis-kpiprogressbarconditionalformatting") {
        foreground_color("ForegroundColor", ConditionalFormattingColor);
    }
    struct KpiSortConfiguration("KPISortConfiguration", "aws-properties-quicksight-analysis-kpisortconfiguration") {
        trend_group_sort("TrendGroupSort", Vec<FieldSortOptions>);
    }
    struct KpiSparklineOptions("KPISparklineOptions", "aws-properties-quicksight-analysis-kpisparklineoptions") {
        color("Color", String);
        tooltip_visibility("TooltipVisibility", String) [Visibility];
        r#type("Type", String) [KpiSparklineType];
        visibility("Visibility", String) [Visibility];
    }
    struct KpiVisual("KPIVisual", "aws-properties-quicksight-analysis-kpivisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", KpiConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        conditional_formatting("ConditionalFormatting", KpiConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct KpiVisualLayoutOptions("KPIVisualLayoutOptions", "aws-properties-quicksight-analysis-kpivisuallayoutoptions") {
        standard_layout("StandardLayout", KpiVisualStandardLayout);
    }
    struct KpiVisualStandardLayout("KPIVisualStandardLayout", "aws-properties-quicksight-analysis-kpivisualstandardlayout") {
        r#type("Type", String) [KpiVisualStandardLayoutType];
    }
    struct LabelOptions("LabelOptions", "aws-properties-quicksight-analysis-labeloptions") {
        custom_label("CustomLabel", String);
        font_configuration("FontConfiguration", FontConfiguration);
        visibility("Visibility", String) [Visibility];
    }
    struct LayerCustomAction("LayerCustomAction", "aws-properties-quicksight-analysis-layercustomaction") {
        action_operations("ActionOperations", Vec<LayerCustomActionOperation>);
        custom_action_id("CustomActionId", String);
        name("Name", String);
        status("Status", String) [WidgetStatus];
        trigger("Trigger", String) [LayerCustomActionTrigger];
    }
    struct LayerCustomActionOperation("LayerCustomActionOperation", "aws-properties-quicksight-analysis-layercustomactionoperation") {
        filter_operation("FilterOperation", CustomActionFilterOperation);
        navigation_operation("NavigationOperation", CustomActionNavigationOperation);
        set_parameters_operation("SetParametersOperation", CustomActionSetParametersOperation);
        url_operation("URLOperation", CustomActionUrlOperation);
    }
    struct LayerMapVisual("LayerMapVisual", "aws-properties-quicksight-analysis-layermapvisual") {
        chart_configuration("ChartConfiguration", GeospatialLayerMapConfiguration);
        data_set_identifier("DataSetIdentifier", String);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        topic_identifier("TopicIdentifier", String);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct Layout("Layout", "aws-properties-quicksight-analysis-layout") {
        configuration("Configuration", LayoutConfiguration);
    }
    struct LayoutConfiguration("LayoutConfiguration", "aws-properties-quicksight-analysis-layoutconfiguration") {
        free_form_layout("FreeFormLayout", FreeFormLayoutConfiguration);
        grid_layout("GridLayout", GridLayoutConfiguration);
        section_based_layout("SectionBasedLayout", SectionBasedLayoutConfiguration);
    }
    struct LegendOptions("LegendOptions", "aws-properties-quicksight-analysis-legendoptions") {
        height("Height", String);
        position("Position", String) [LegendPosition];
        title("Title", LabelOptions);
        value_font_configuration("ValueFontConfiguration", FontConfiguration);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
    }
    struct LineChartAggregatedFieldWells("LineChartAggregatedFieldWells", "aws-properties-quicksight-analysis-linechartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        colors("Colors", Vec<DimensionField>);
        small_multiples("SmallMultiples", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct LineChartConfiguration("LineChartConfiguration", "aws-properties-quicksight-analysis-linechartconfiguration") {
        contribution_analysis_defaults("ContributionAnalysisDefaults", Vec<ContributionAnalysisDefault>);
        data_labels("DataLabels", DataLabelOptions);
        default_series_settings("DefaultSeriesSettings", LineChartDefaultSeriesSettings);
        field_wells("FieldWells", LineChartFieldWells);
        forecast_configurations("ForecastConfigurations", Vec<ForecastConfiguration>);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", LineSeriesAxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        secondary_y_axis_display_options("SecondaryYAxisDisplayOptions", LineSeriesAxisDisplayOptions);
        secondary_y_axis_label_options("SecondaryYAxisLabelOptions", ChartAxisLabelOptions);
        series("Series", Vec<SeriesItem>);
        single_axis_options("SingleAxisOptions", SingleAxisOptions);
        small_multiples_options("SmallMultiplesOptions", SmallMultiplesOptions);
        sort_configuration("SortConfiguration", LineChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        r#type("Type", String) [LineChartType];
        visual_palette("VisualPalette", VisualPalette);
        x_axis_display_options("XAxisDisplayOptions", AxisDisplayOptions);
        x_axis_label_options("XAxisLabelOptions", ChartAxisLabelOptions);
    }
    struct LineChartDefaultSeriesSettings("LineChartDefaultSeriesSettings", "aws-properties-quicksight-analysis-linechartdefaultseriessettings") {
        axis_binding("AxisBinding", String) [AxisBinding];
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct LineChartFieldWells("LineChartFieldWells", "aws-properties-quicksight-analysis-linechartfieldwells") {
        line_chart_aggregated_field_wells("LineChartAggregatedFieldWells", LineChartAggregatedFieldWells);
    }
    struct LineChartLineStyleSettings("LineChartLineStyleSettings", "aws-properties-quicksight-analysis-linechartlinestylesettings") {
        line_interpolation("LineInterpolation", String) [LineInterpolation];
        line_style("LineStyle", String) [LineChartLineStyle];
        line_visibility("LineVisibility", String) [Visibility];
        line_width("LineWidth", String);
    }
    struct LineChartMarkerStyleSettings("LineChartMarkerStyleSettings", "aws-properties-quicksight-analysis-linechartmarkerstylesettings") {
        marker_color("MarkerColor", String);
        marker_shape("MarkerShape", String) [LineChartMarkerShape];
        marker_size("MarkerSize", String);
        marker_visibility("MarkerVisibility", String) [Visibility];
    }
    struct LineChartSeriesSettings("LineChartSeriesSettings", "aws-properties-quicksight-analysis-linechartseriessettings") {
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct LineChartSortConfiguration("LineChartSortConfiguration", "aws-properties-quicksight-analysis-linechartsortconfiguration") {
        category_items_limit_configuration("CategoryItemsLimitConfiguration", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit_configuration("ColorItemsLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_limit_configuration("SmallMultiplesLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_sort("SmallMultiplesSort", Vec<FieldSortOptions>);
    }
    struct LineChartVisual("LineChartVisual", "aws-properties-quicksight-analysis-linechartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", LineChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct LineSeriesAxisDisplayOptions("LineSeriesAxisDisplayOptions", "aws-properties-quicksight-analysis-lineseriesaxisdisplayoptions") {
        axis_options("AxisOptions", AxisDisplayOptions);
        missing_data_configurations("MissingDataConfigurations", Vec<MissingDataConfiguration>);
    }
    struct ListControlDisplayOptions("ListControlDisplayOptions", "aws-properties-quicksight-analysis-listcontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        search_options("SearchOptions", ListControlSearchOptions);
        select_all_options("SelectAllOptions", ListControlSelectAllOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct ListControlSearchOptions("ListControlSearchOptions", "aws-properties-quicksight-analysis-listcontrolsearchoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct ListControlSelectAllOptions("ListControlSelectAllOptions", "aws-properties-quicksight-analysis-listcontrolselectalloptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct LoadingAnimation("LoadingAnimation", "aws-properties-quicksight-analysis-loadinganimation") {
        visibility("Visibility", String) [Visibility];
    }
    struct LocalNavigationConfiguration("LocalNavigationConfiguration", "aws-properties-quicksight-analysis-localnavigationconfiguration") {
        target_sheet_id("TargetSheetId", String);
    }
    struct LongFormatText("LongFormatText", "aws-properties-quicksight-analysis-longformattext") {
        plain_text("PlainText", String);
        rich_text("RichText", String);
    }
    struct MappedDataSetParameter("MappedDataSetParameter", "aws-properties-quicksight-analysis-mappeddatasetparameter") {
        data_set_identifier("DataSetIdentifier", String);
        data_set_parameter_name("DataSetParameterName", String);
    }
    struct MaximumLabelType("MaximumLabelType", "aws-properties-quicksight-analysis-maximumlabeltype") {
        visibility("Visibility", String) [Visibility];
    }
    struct MaximumMinimumComputation("MaximumMinimumComputation", "aws-properties-quicksight-analysis-maximumminimumcomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        time("Time", DimensionField);
        r#type("Type", String) [MaximumMinimumComputationType];
        value("Value", MeasureField);
    }
    struct MeasureField("MeasureField", "aws-properties-quicksight-analysis-measurefield") {
        calculated_measure_field("CalculatedMeasureField", CalculatedMeasureField);
        categorical_measure_field("CategoricalMeasureField", CategoricalMeasureField);
        date_measure_field("DateMeasureField", DateMeasureField);
        numerical_measure_field("NumericalMeasureField", NumericalMeasureField);
    }
    struct MetricComparisonComputation("MetricComparisonComputation", "aws-properties-quicksight-analysis-metriccomparisoncomputation") {
        computation_id("ComputationId", String);
        from_value("FromValue", MeasureField);
        name("Name", String);
        target_value("TargetValue", MeasureField);
        time("Time", DimensionField);
    }
    struct MinimumLabelType("MinimumLabelType", "aws-properties-quicksight-analysis-minimumlabeltype") {
        visibility("Visibility", String) [Visibility];
    }
    struct MissingDataConfiguration("MissingDataConfiguration", "aws-properties-quicksight-analysis-missingdataconfiguration") {
        treatment_option("TreatmentOption", String) [MissingDataTreatmentOption];
    }
    struct NegativeValueConfiguration("NegativeValueConfiguration", "aws-properties-quicksight-analysis-negativevalueconfiguration") {
        display_mode("DisplayMode", String) [NegativeValueDisplayMode];
    }
    struct NestedFilter("NestedFilter", "aws-properties-quicksight-analysis-nestedfilter") {
        column("Column", ColumnIdentifier);
        filter_id("FilterId", String);
        include_inner_set("IncludeInnerSet", bool);
        inner_filter("InnerFilter", InnerFilter);
    }
    struct NullValueFormatConfiguration("NullValueFormatConfiguration", "aws-properties-quicksight-analysis-nullvalueformatconfiguration") {
        null_string("NullString", String);
    }
    struct NumberDisplayFormatConfiguration("NumberDisplayFormatConfiguration", "aws-properties-quicksight-analysis-numberdisplayformatconfiguration") {
        decimal_places_configuration("DecimalPlacesConfiguration", DecimalPlacesConfiguration);
        negative_value_configuration("NegativeValueConfiguration", NegativeValueConfiguration);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        number_scale("NumberScale", String) [NumberScale];
        prefix("Prefix", String);
        separator_configuration("SeparatorConfiguration", NumericSeparatorConfiguration);
        suffix("Suffix", String);
    }
    struct NumberFormatConfiguration("NumberFormatConfiguration", "aws-properties-quicksight-analysis-numberformatconfiguration") {
        format_configuration("FormatConfiguration", NumericFormatConfiguration);
    }
    struct NumericAxisOptions("NumericAxisOptions", "aws-properties-quicksight-analysis-numericaxisoptions") {
        range("Range", AxisDisplayRange);
        scale("Scale", AxisScale);
    }
    struct NumericEqualityDrillDownFilter("NumericEqualityDrillDownFilter", "aws-properties-quicksight-analysis-numericequalitydrilldownfilter") {
        column("Column", ColumnIdentifier);
        value("Value", f64);
    }
    struct NumericEqualityFilter("NumericEqualityFilter", "aws-properties-quicksight-analysis-numericequalityfilter") {
        aggregation_function("AggregationFunction", AggregationFunction);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        match_operator("MatchOperator", String) [NumericEqualityMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        parameter_name("ParameterName", String);
        select_all_options("SelectAllOptions", String) [NumericFilterSelectAllOptions];
        value("Value", f64);
    }
    struct NumericFormatConfiguration("NumericFormatConfiguration", "aws-properties-quicksight-analysis-numericformatconfiguration") {
        currency_display_format_configuration("CurrencyDisplayFormatConfiguration", CurrencyDisplayFormatConfiguration);
        number_display_format_configuration("NumberDisplayFormatConfiguration", NumberDisplayFormatConfiguration);
        percentage_display_format_configuration("PercentageDisplayFormatConfiguration", PercentageDisplayFormatConfiguration);
    }
    struct NumericRangeFilter("NumericRangeFilter", "aws-properties-quicksight-analysis-numericrangefilter") {
        aggregation_function("AggregationFunction", AggregationFunction);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        include_maximum("IncludeMaximum", bool);
        include_minimum("IncludeMinimum", bool);
        null_option("NullOption", String) [FilterNullOption];
        range_maximum("RangeMaximum", NumericRangeFilterValue);
        range_minimum("RangeMinimum", NumericRangeFilterValue);
        select_all_options("SelectAllOptions", String) [NumericFilterSelectAllOptions];
    }
    struct NumericRangeFilterValue("NumericRangeFilterValue", "aws-properties-quicksight-analysis-numericrangefiltervalue") {
        parameter("Parameter", String);
        static_value("StaticValue", f64);
    }
    struct NumericSeparatorConfiguration("NumericSeparatorConfiguration", "aws-properties-quicksight-analysis-numericseparatorconfiguration") {
        decimal_separator("DecimalSeparator", String) [NumericSeparatorSymbol];
        thousands_separator("ThousandsSeparator", ThousandSeparatorOptions);
    }
    struct NumericalAggregationFunction("NumericalAggregationFunction", "aws-properties-quicksight-analysis-numericalaggregationfunction") {
        percentile_aggregation("PercentileAggregation", PercentileAggregation);
        simple_numerical_aggregation("SimpleNumericalAggregation", String) [SimpleNumericalAggregationFunction];
    }
    struct NumericalDimensionField("NumericalDimensionField", "aws-properties-quicksight-analysis-numericaldimensionfield") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", NumberFormatConfiguration);
        hierarchy_id("HierarchyId", String);
    }
    struct NumericalMeasureField("NumericalMeasureField", "aws-properties-quicksight-analysis-numericalmeasurefield") {
        aggregation_function("AggregationFunction", NumericalAggregationFunction);
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", NumberFormatConfiguration);
    }
    struct PaginationConfiguration("PaginationConfiguration", "aws-properties-quicksight-analysis-paginationconfiguration") {
        page_number("PageNumber", f64);
        page_size("PageSize", f64);
    }
    struct PanelConfiguration("PanelConfiguration", "aws-properties-quicksight-analysis-panelconfiguration") {
        background_color("BackgroundColor", String);
        background_visibility("BackgroundVisibility", String) [Visibility];
        border_color("BorderColor", String);
        border_style("BorderStyle", String) [PanelBorderStyle];
        border_thickness("BorderThickness", String);
        border_visibility("BorderVisibility", String) [Visibility];
        gutter_spacing("GutterSpacing", String);
        gutter_visibility("GutterVisibility", String) [Visibility];
        title("Title", PanelTitleOptions);
    }
    struct PanelTitleOptions("PanelTitleOptions", "aws-properties-quicksight-analysis-paneltitleoptions") {
        font_configuration("FontConfiguration", FontConfiguration);
        horizontal_text_alignment("HorizontalTextAlignment", String) [HorizontalTextAlignment];
        visibility("Visibility", String) [Visibility];
    }
    struct ParameterControl("ParameterControl", "aws-properties-quicksight-analysis-parametercontrol") {
        date_time_picker("DateTimePicker", ParameterDateTimePickerControl);
        dropdown("Dropdown", ParameterDropDownControl);
        list("List", ParameterListControl);
        slider("Slider", ParameterSliderControl);
        text_area("TextArea", ParameterTextAreaControl);
        text_field("TextField", ParameterTextFieldControl);
    }
    struct ParameterDateTimePickerControl("ParameterDateTimePickerControl", "aws-properties-quicksight-analysis-parameterdatetimepickercontrol") {
        display_options("DisplayOptions", DateTimePickerControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
    }
    struct ParameterDeclaration("ParameterDeclaration", "aws-properties-quicksight-analysis-parameterdeclaration") {
        date_time_parameter_declaration("DateTimeParameterDeclaration", DateTimeParameterDeclaration);
        decimal_parameter_declaration("DecimalParameterDeclaration", DecimalParameterDeclaration);
        integer_parameter_declaration("IntegerParameterDeclaration", IntegerParameterDeclaration);
        string_parameter_declaration("StringParameterDeclaration", StringParameterDeclaration);
    }
    struct ParameterDropDownControl("ParameterDropDownControl", "aws-properties-quicksight-analysis-parameterdropdowncontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DropDownControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        selectable_values("SelectableValues", ParameterSelectableValues);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct ParameterListControl("ParameterListControl", "aws-properties-quicksight-analysis-parameterlistcontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        display_options("DisplayOptions", ListControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        selectable_values("SelectableValues", ParameterSelectableValues);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct ParameterSelectableValues("ParameterSelectableValues", "aws-properties-quicksight-analysis-parameterselectablevalues") {
        link_to_data_set_column("LinkToDataSetColumn", ColumnIdentifier);
        values("Values", Vec<String>);
    }
    struct ParameterSliderControl("ParameterSliderControl", "aws-properties-quicksight-analysis-parameterslidercontrol") {
        display_options("DisplayOptions", SliderControlDisplayOptions);
        maximum_value("MaximumValue", f64);
        minimum_value("MinimumValue", f64);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        step_size("StepSize", f64);
        title("Title", String);
    }
    struct ParameterTextAreaControl("ParameterTextAreaControl", "aws-properties-quicksight-analysis-parametertextareacontrol") {
        delimiter("Delimiter", String);
        display_options("DisplayOptions", TextAreaControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
    }
    struct ParameterTextFieldControl("ParameterTextFieldControl", "aws-properties-quicksight-analysis-parametertextfieldcontrol") {
        display_options("DisplayOptions", TextFieldControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
    }
    struct Parameters("Parameters", "aws-properties-quicksight-analysis-parameters") {
        date_time_parameters("DateTimeParameters", Vec<DateTimeParameter>);
        decimal_parameters("DecimalParameters", Vec<DecimalParameter>);
        integer_parameters("IntegerParameters", Vec<IntegerParameter>);
        string_parameters("StringParameters", Vec<StringParameter>);
    }
    struct PercentVisibleRange("PercentVisibleRange", "aws-properties-quicksight-analysis-percentvisiblerange") {
        from("From", f64);
        to("To", f64);
    }
    struct PercentageDisplayFormatConfiguration("PercentageDisplayFormatConfiguration", "aws-properties-quicksight-analysis-percentagedisplayformatconfiguration") {
        decimal_places_configuration("DecimalPlacesConfiguration", DecimalPlacesConfiguration);
        negative_value_configuration("NegativeValueConfiguration", NegativeValueConfiguration);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        prefix("Prefix", String);
        separator_configuration("SeparatorConfiguration", NumericSeparatorConfiguration);
        suffix("Suffix", String);
    }
    struct PercentileAggregation("PercentileAggregation", "aws-properties-quicksight-analysis-percentileaggregation") {
        percentile_value("PercentileValue", f64);
    }
    struct PeriodOverPeriodComputation("PeriodOverPeriodComputation", "aws-properties-quicksight-analysis-periodoverperiodcomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        time("Time", DimensionField);
        value("Value", MeasureField);
    }
    struct PeriodToDateComputation("PeriodToDateComputation", "aws-properties-quicksight-analysis-periodtodatecomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        period_time_granularity("PeriodTimeGranularity", String) [TimeGranularity];
        time("Time", DimensionField);
        value("Value", MeasureField);
    }
    struct PieChartAggregatedFieldWells("PieChartAggregatedFieldWells", "aws-properties-quicksight-analysis-piechartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        small_multiples("SmallMultiples", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct PieChartConfiguration("PieChartConfiguration", "aws-properties-quicksight-analysis-piechartconfiguration") {
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        contribution_analysis_defaults("ContributionAnalysisDefaults", Vec<ContributionAnalysisDefault>);
        data_labels("DataLabels", DataLabelOptions);
        donut_options("DonutOptions", DonutOptions);
        field_wells("FieldWells", PieChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        small_multiples_options("SmallMultiplesOptions", SmallMultiplesOptions);
        sort_configuration("SortConfiguration", PieChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        value_label_options("ValueLabelOptions", ChartAxisLabelOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct PieChartFieldWells("PieChartFieldWells", "aws-properties-quicksight-analysis-piechartfieldwells") {
        pie_chart_aggregated_field_wells("PieChartAggregatedFieldWells", PieChartAggregatedFieldWells);
    }
    struct PieChartSortConfiguration("PieChartSortConfiguration", "aws-properties-quicksight-analysis-piechartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        small_multiples_limit_configuration("SmallMultiplesLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_sort("SmallMultiplesSort", Vec<FieldSortOptions>);
    }
    struct PieChartVisual("PieChartVisual", "aws-properties-quicksight-analysis-piechartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", PieChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct PivotFieldSortOptions("PivotFieldSortOptions", "aws-properties-quicksight-analysis-pivotfieldsortoptions") {
        field_id("FieldId", String);
        sort_by("SortBy", PivotTableSortBy);
    }
    struct PivotTableAggregatedFieldWells("PivotTableAggregatedFieldWells", "aws-properties-quicksight-analysis-pivottableaggregatedfieldwells") {
        columns("Columns", Vec<DimensionField>);
        rows("Rows", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct PivotTableCellConditionalFormatting("PivotTableCellConditionalFormatting", "aws-properties-quicksight-analysis-pivottablecellconditionalformatting") {
        field_id("FieldId", String);
        scope("Scope", PivotTableConditionalFormattingScope);
        scopes("Scopes", Vec<PivotTableConditionalFormattingScope>);
        text_format("TextFormat", TextConditionalFormat);
    }
    struct PivotTableConditionalFormatting("PivotTableConditionalFormatting", "aws-properties-quicksight-analysis-pivottableconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<PivotTableConditionalFormattingOption>);
    }
    struct PivotTableConditionalFormattingOption("PivotTableConditionalFormattingOption", "aws-properties-quicksight-analysis-pivottableconditionalformattingoption") {
        cell("Cell", PivotTableCellConditionalFormatting);
    }
    struct PivotTableConditionalFormattingScope("PivotTableConditionalFormattingScope", "aws-properties-quicksight-analysis-pivottableconditionalformattingscope") {
        role("Role", String) [PivotTableConditionalFormattingScopeRole];
    }
    struct PivotTableConfiguration("PivotTableConfiguration", "aws-properties-quicksight-analysis-pivottableconfiguration") {
        field_options("FieldOptions", PivotTableFieldOptions);
        field_wells("FieldWells", PivotTableFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        paginated_report_options("PaginatedReportOptions", PivotTablePaginatedReportOptions);
        sort_configuration("SortConfiguration", PivotTableSortConfiguration);
        table_options("TableOptions", PivotTableOptions);
        total_options("TotalOptions", PivotTableTotalOptions);
    }
    struct PivotTableDataPathOption("PivotTableDataPathOption", "aws-properties-quicksight-analysis-pivottabledatapathoption") {
        data_path_list("DataPathList", Vec<DataPathValue>);
        width("Width", String);
    }
    struct PivotTableFieldCollapseStateOption("PivotTableFieldCollapseStateOption", "aws-properties-quicksight-analysis-pivottablefieldcollapsestateoption") {
        state("State", String) [PivotTableFieldCollapseState];
        target("Target", PivotTableFieldCollapseStateTarget);
    }
    struct PivotTableFieldCollapseStateTarget("PivotTableFieldCollapseStateTarget", "aws-properties-quicksight-analysis-pivottablefieldcollapsestatetarget") {
        field_data_path_values("FieldDataPathValues", Vec<DataPathValue>);
        field_id("FieldId", String);
    }
    struct PivotTableFieldOption("PivotTableFieldOption", "aws-properties-quicksight-analysis-pivottablefieldoption") {
        custom_label("CustomLabel", String);
        field_id("FieldId", String);
        visibility("Visibility", String) [Visibility];
    }
    struct PivotTableFieldOptions("PivotTableFieldOptions", "aws-properties-quicksight-analysis-pivottablefieldoptions") {
        collapse_state_options("CollapseStateOptions", Vec<PivotTableFieldCollapseStateOption>);
        data_path_options("DataPathOptions", Vec<PivotTableDataPathOption>);
        selected_field_options("SelectedFieldOptions", Vec<PivotTableFieldOption>);
    }
    struct PivotTableFieldSubtotalOptions("PivotTableFieldSubtotalOptions", "aws-properties-quicksight-analysis-pivottablefieldsubtotaloptions") {
        field_id("FieldId", String);
    }
    struct PivotTableFieldWells("PivotTableFieldWells", "aws-properties-quicksight-analysis-pivottablefieldwells") {
        pivot_table_aggregated_field_wells("PivotTableAggregatedFieldWells", PivotTableAggregatedFieldWells);
    }
    struct PivotTableOptions("PivotTableOptions", "aws-properties-quicksight-analysis-pivottableoptions") {
        cell_style("CellStyle", TableCellStyle);
        collapsed_row_dimensions_visibility("CollapsedRowDimensionsVisibility", String) [Visibility];
        column_header_style("ColumnHeaderStyle", TableCellStyle);
        column_names_visibility("ColumnNamesVisibility", String) [Visibility];
        default_cell_width("DefaultCellWidth", String);
        metric_placement("MetricPlacement", String) [PivotTableMetricPlacement];
        row_alternate_color_options("RowAlternateColorOptions", RowAlternateColorOptions);
        row_field_names_style("RowFieldNamesStyle", TableCellStyle);
        row_header_style("RowHeaderStyle", TableCellStyle);
        rows_label_options("RowsLabelOptions", PivotTableRowsLabelOptions);
        rows_layout("RowsLayout", String) [PivotTableRowsLayout];
        single_metric_visibility("SingleMetricVisibility", String) [Visibility];
        toggle_buttons_visibility("ToggleButtonsVisibility", String) [Visibility];
    }
    struct PivotTablePaginatedReportOptions("PivotTablePaginatedReportOptions", "aws-properties-quicksight-analysis-pivottablepaginatedreportoptions") {
        overflow_column_header_visibility("OverflowColumnHeaderVisibility", String) [Visibility];
        vertical_overflow_visibility("VerticalOverflowVisibility", String) [Visibility];
    }
    struct PivotTableRowsLabelOptions("PivotTableRowsLabelOptions", "aws-properties-quicksight-analysis-pivottablerowslabeloptions") {
        custom_label("CustomLabel", String);
        visibility("Visibility", String) [Visibility];
    }
    struct PivotTableSortBy("PivotTableSortBy", "aws-properties-quicksight-analysis-pivottablesortby") {
        column("Column", ColumnSort);
        data_path("DataPath", DataPathSort);
        field("Field", FieldSort);
    }
    struct PivotTableSortConfiguration("PivotTableSortConfiguration", "aws-properties-quicksight-analysis-pivottablesortconfiguration") {
        field_sort_options("FieldSortOptions", Vec<PivotFieldSortOptions>);
    }
    struct PivotTableTotalOptions("PivotTableTotalOptions", "aws-properties-quicksight-analysis-pivottabletotaloptions") {
        column_subtotal_options("ColumnSubtotalOptions", SubtotalOptions);
        column_total_options("ColumnTotalOptions", PivotTotalOptions);
        row_subtotal_options("RowSubtotalOptions", SubtotalOptions);
        row_total_options("RowTotalOptions", PivotTotalOptions);
    }
    struct PivotTableVisual("PivotTableVisual", "aws-properties-quicksight-analysis-pivottablevisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", PivotTableConfiguration);
        conditional_formatting("ConditionalFormatting", PivotTableConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct PivotTotalOptions("PivotTotalOptions", "aws-properties-quicksight-analysis-pivottotaloptions") {
        custom_label("CustomLabel", String);
        metric_header_cell_style("MetricHeaderCellStyle", TableCellStyle);
        placement("Placement", String) [TableTotalsPlacement];
        scroll_status("ScrollStatus", String) [TableTotalsScrollStatus];
        total_aggregation_options("TotalAggregationOptions", Vec<TotalAggregationOption>);
        total_cell_style("TotalCellStyle", TableCellStyle);
        totals_visibility("TotalsVisibility", String) [Visibility];
        value_cell_style("ValueCellStyle", TableCellStyle);
    }
    struct PluginVisual("PluginVisual", "aws-properties-quicksight-analysis-pluginvisual") {
        chart_configuration("ChartConfiguration", PluginVisualConfiguration);
        plugin_arn("PluginArn", String);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct PluginVisualConfiguration("PluginVisualConfiguration", "aws-properties-quicksight-analysis-pluginvisualconfiguration") {
        field_wells("FieldWells", Vec<PluginVisualFieldWell>);
        sort_configuration("SortConfiguration", PluginVisualSortConfiguration);
        visual_options("VisualOptions", PluginVisualOptions);
    }
    struct PluginVisualFieldWell("PluginVisualFieldWell", "aws-properties-quicksight-analysis-pluginvisualfieldwell") {
        axis_name("AxisName", String) [PluginVisualAxisName];
        dimensions("Dimensions", Vec<DimensionField>);
        measures("Measures", Vec<MeasureField>);
        unaggregated("Unaggregated", Vec<UnaggregatedField>);
    }
    struct PluginVisualItemsLimitConfiguration("PluginVisualItemsLimitConfiguration", "aws-properties-quicksight-analysis-pluginvisualitemslimitconfiguration") {
        items_limit("ItemsLimit", f64);
    }
    struct PluginVisualOptions("PluginVisualOptions", "aws-properties-quicksight-analysis-pluginvisualoptions") {
        visual_properties("VisualProperties", Vec<PluginVisualProperty>);
    }
    struct PluginVisualProperty("PluginVisualProperty", "aws-properties-quicksight-analysis-pluginvisualproperty") {
        name("Name", String);
        value("Value", String);
    }
    struct PluginVisualSortConfiguration("PluginVisualSortConfiguration", "aws-properties-quicksight-analysis-pluginvisualsortconfiguration") {
        plugin_visual_table_query_sort("PluginVisualTableQuerySort", PluginVisualTableQuerySort);
    }
    struct PluginVisualTableQuerySort("PluginVisualTableQuerySort", "aws-properties-quicksight-analysis-pluginvisualtablequerysort") {
        items_limit_configuration("ItemsLimitConfiguration", PluginVisualItemsLimitConfiguration);
        row_sort("RowSort", Vec<FieldSortOptions>);
    }
    struct PredefinedHierarchy("PredefinedHierarchy", "aws-properties-quicksight-analysis-predefinedhierarchy") {
        columns("Columns", Vec<ColumnIdentifier>);
        drill_down_filters("DrillDownFilters", Vec<DrillDownFilter>);
        hierarchy_id("HierarchyId", String);
    }
    struct ProgressBarOptions("ProgressBarOptions", "aws-properties-quicksight-analysis-progressbaroptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct QueryExecutionOptions("QueryExecutionOptions", "aws-properties-quicksight-analysis-queryexecutionoptions") {
        query_execution_mode("QueryExecutionMode", String) [QueryExecutionMode];
    }
    struct RadarChartAggregatedFieldWells("RadarChartAggregatedFieldWells", "aws-properties-quicksight-analysis-radarchartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        color("Color", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct RadarChartAreaStyleSettings("RadarChartAreaStyleSettings", "aws-properties-quicksight-analysis-radarchartareastylesettings") {
        visibility("Visibility", String) [Visibility];
    }
    struct RadarChartConfiguration("RadarChartConfiguration", "aws-properties-quicksight-analysis-radarchartconfiguration") {
        alternate_band_colors_visibility("AlternateBandColorsVisibility", String) [Visibility];
        alternate_band_even_color("AlternateBandEvenColor", String);
        alternate_band_odd_color("AlternateBandOddColor", String);
        axes_range_scale("AxesRangeScale", String) [RadarChartAxesRangeScale];
        base_series_settings("BaseSeriesSettings", RadarChartSeriesSettings);
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        color_axis("ColorAxis", AxisDisplayOptions);
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        field_wells("FieldWells", RadarChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        shape("Shape", String) [RadarChartShape];
        sort_configuration("SortConfiguration", RadarChartSortConfiguration);
        start_angle("StartAngle", f64);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct RadarChartFieldWells("RadarChartFieldWells", "aws-properties-quicksight-analysis-radarchartfieldwells") {
        radar_chart_aggregated_field_wells("RadarChartAggregatedFieldWells", RadarChartAggregatedFieldWells);
    }
    struct RadarChartSeriesSettings("RadarChartSeriesSettings", "aws-properties-quicksight-analysis-radarchartseriessettings") {
        area_style_settings("AreaStyleSettings", RadarChartAreaStyleSettings);
    }
    struct RadarChartSortConfiguration("RadarChartSortConfiguration", "aws-properties-quicksight-analysis-radarchartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit("ColorItemsLimit", ItemsLimitConfiguration);
        color_sort("ColorSort", Vec<FieldSortOptions>);
    }
    struct RadarChartVisual("RadarChartVisual", "aws-properties-quicksight-analysis-radarchartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", RadarChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct RangeEndsLabelType("RangeEndsLabelType", "aws-properties-quicksight-analysis-rangeendslabeltype") {
        visibility("Visibility", String) [Visibility];
    }
    struct ReferenceLine("ReferenceLine", "aws-properties-quicksight-analysis-referenceline") {
        data_configuration("DataConfiguration", ReferenceLineDataConfiguration);
        label_configuration("LabelConfiguration", ReferenceLineLabelConfiguration);
        status("Status", String) [WidgetStatus];
        style_configuration("StyleConfiguration", ReferenceLineStyleConfiguration);
    }
    struct ReferenceLineCustomLabelConfiguration("ReferenceLineCustomLabelConfiguration", "aws-properties-quicksight-analysis-referencelinecustomlabelconfiguration") {
        custom_label("CustomLabel", String);
    }
    struct ReferenceLineDataConfiguration("ReferenceLineDataConfiguration", "aws-properties-quicksight-analysis-referencelinedataconfiguration") {
        axis_binding("AxisBinding", String) [AxisBinding];
        dynamic_configuration("DynamicConfiguration", ReferenceLineDynamicDataConfiguration);
        series_type("SeriesType", String) [ReferenceLineSeriesType];
        static_configuration("StaticConfiguration", ReferenceLineStaticDataConfiguration);
    }
    struct ReferenceLineDynamicDataConfiguration("ReferenceLineDynamicDataConfiguration", "aws-properties-quicksight-analysis-referencelinedynamicdataconfiguration") {
        calculation("Calculation", NumericalAggregationFunction);
        column("Column", ColumnIdentifier);
        measure_aggregation_function("MeasureAggregationFunction", AggregationFunction);
    }
    struct ReferenceLineLabelConfiguration("ReferenceLineLabelConfiguration", "aws-properties-quicksight-analysis-referencelinelabelconfiguration") {
        custom_label_configuration("CustomLabelConfiguration", ReferenceLineCustomLabelConfiguration);
        font_color("FontColor", String);
        font_configuration("FontConfiguration", FontConfiguration);
        horizontal_position("HorizontalPosition", String) [ReferenceLineLabelHorizontalPosition];
        value_label_configuration("ValueLabelConfiguration", ReferenceLineValueLabelConfiguration);
        vertical_position("VerticalPosition", String) [ReferenceLineLabelVerticalPosition];
    }
    struct ReferenceLineStaticDataConfiguration("ReferenceLineStaticDataConfiguration", "aws-properties-quicksight-analysis-referencelinestaticdataconfiguration") {
        value("Value", f64);
    }
    struct ReferenceLineStyleConfiguration("ReferenceLineStyleConfiguration", "aws-properties-quicksight-analysis-referencelinestyleconfiguration") {
        color("Color", String);
        pattern("Pattern", String) [ReferenceLinePatternType];
    }
    struct ReferenceLineValueLabelConfiguration("ReferenceLineValueLabelConfiguration", "aws-properties-quicksight-analysis-referencelinevaluelabelconfiguration") {
        format_configuration("FormatConfiguration", NumericFormatConfiguration);
        relative_position("RelativePosition", String) [ReferenceLineValueLabelRelativePosition];
    }
    struct RelativeDateTimeControlDisplayOptions("RelativeDateTimeControlDisplayOptions", "aws-properties-quicksight-analysis-relativedatetimecontroldisplayoptions") {
        date_time_format("DateTimeFormat", String);
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct RelativeDatesFilter("RelativeDatesFilter", "aws-properties-quicksight-analysis-relativedatesfilter") {
        anchor_date_configuration("AnchorDateConfiguration", AnchorDateConfiguration);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        exclude_period_configuration("ExcludePeriodConfiguration", ExcludePeriodConfiguration);
        filter_id("FilterId", String);
        minimum_granularity("MinimumGranularity", String) [TimeGranularity];
        null_option("NullOption", String) [FilterNullOption];
        parameter_name("ParameterName", String);
        relative_date_type("RelativeDateType", String) [RelativeDateType];
        relative_date_value("RelativeDateValue", f64);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct ResourcePermission("ResourcePermission", "aws-properties-quicksight-analysis-resourcepermission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
    }
    struct RollingDateConfiguration("RollingDateConfiguration", "aws-properties-quicksight-analysis-rollingdateconfiguration") {
        data_set_identifier("DataSetIdentifier", String);
        expression("Expression", String);
    }
    struct RowAlternateColorOptions("RowAlternateColorOptions", "aws-properties-quicksight-analysis-rowalternatecoloroptions") {
        row_alternate_colors("RowAlternateColors", Vec<String>);
        status("Status", String) [WidgetStatus];
        use_primary_background_color("UsePrimaryBackgroundColor", String) [WidgetStatus];
    }
    struct SameSheetTargetVisualConfiguration("SameSheetTargetVisualConfiguration", "aws-properties-quicksight-analysis-samesheettargetvisualconfiguration") {
        target_visual_options("TargetVisualOptions", String) [TargetVisualOptions];
        target_visuals("TargetVisuals", Vec<String>);
    }
    struct SankeyDiagramAggregatedFieldWells("SankeyDiagramAggregatedFieldWells", "aws-properties-quicksight-analysis-sankeydiagramaggregatedfieldwells") {
        destination("Destination", Vec<DimensionField>);
        source("Source", Vec<DimensionField>);
        weight("Weight", Vec<MeasureField>);
    }
    struct SankeyDiagramChartConfiguration("SankeyDiagramChartConfiguration", "aws-properties-quicksight-analysis-sankeydiagramchartconfiguration") {
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", SankeyDiagramFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        sort_configuration("SortConfiguration", SankeyDiagramSortConfiguration);
    }
    struct SankeyDiagramFieldWells("SankeyDiagramFieldWells", "aws-properties-quicksight-analysis-sankeydiagramfieldwells") {
        sankey_diagram_aggregated_field_wells("SankeyDiagramAggregatedFieldWells", SankeyDiagramAggregatedFieldWells);
    }
    struct SankeyDiagramSortConfiguration("SankeyDiagramSortConfiguration", "aws-properties-quicksight-analysis-sankeydiagramsortconfiguration") {
        destination_items_limit("DestinationItemsLimit", ItemsLimitConfiguration);
        source_items_limit("SourceItemsLimit", ItemsLimitConfiguration);
        weight_sort("WeightSort", Vec<FieldSortOptions>);
    }
    struct SankeyDiagramVisual("SankeyDiagramVisual", "aws-properties-quicksight-analysis-sankeydiagramvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", SankeyDiagramChartConfiguration);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ScatterPlotCategoricallyAggregatedFieldWells("ScatterPlotCategoricallyAggregatedFieldWells", "aws-properties-quicksight-analysis-scatterplotcategoricallyaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        label("Label", Vec<DimensionField>);
        size("Size", Vec<MeasureField>);
        x_axis("XAxis", Vec<MeasureField>);
        y_axis("YAxis", Vec<MeasureField>);
    }
    struct ScatterPlotConfiguration("ScatterPlotConfiguration", "aws-properties-quicksight-analysis-scatterplotconfiguration") {
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", ScatterPlotFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        sort_configuration("SortConfiguration", ScatterPlotSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
        x_axis_display_options("XAxisDisplayOptions", AxisDisplayOptions);
        x_axis_label_options("XAxisLabelOptions", ChartAxisLabelOptions);
        y_axis_display_options("YAxisDisplayOptions", AxisDisplayOptions);
        y_axis_label_options("YAxisLabelOptions", ChartAxisLabelOptions);
    }
    struct ScatterPlotFieldWells("ScatterPlotFieldWells", "aws-properties-quicksight-analysis-scatterplotfieldwells") {
        scatter_plot_categorically_aggregated_field_wells("ScatterPlotCategoricallyAggregatedFieldWells", ScatterPlotCategoricallyAggregatedFieldWells);
        scatter_plot_unaggregated_field_wells("ScatterPlotUnaggregatedFieldWells", ScatterPlotUnaggregatedFieldWells);
    }
    struct ScatterPlotSortConfiguration("ScatterPlotSortConfiguration", "aws-properties-quicksight-analysis-scatterplotsortconfiguration") {
        scatter_plot_limit_configuration("ScatterPlotLimitConfiguration", ItemsLimitConfiguration);
    }
    struct ScatterPlotUnaggregatedFieldWells("ScatterPlotUnaggregatedFieldWells", "aws-properties-quicksight-analysis-scatterplotunaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        label("Label", Vec<DimensionField>);
        size("Size", Vec<MeasureField>);
        x_axis("XAxis", Vec<DimensionField>);
        y_axis("YAxis", Vec<DimensionField>);
    }
    struct ScatterPlotVisual("ScatterPlotVisual", "aws-properties-quicksight-analysis-scatterplotvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", ScatterPlotConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ScrollBarOptions("ScrollBarOptions", "aws-properties-quicksight-analysis-scrollbaroptions") {
        visibility("Visibility", String) [Visibility];
        visible_range("VisibleRange", VisibleRangeOptions);
    }
    struct SecondaryValueOptions("SecondaryValueOptions", "aws-properties-quicksight-analysis-secondaryvalueoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct SectionAfterPageBreak("SectionAfterPageBreak", "aws-properties-quicksight-analysis-sectionafterpagebreak") {
        status("Status", String) [SectionPageBreakStatus];
    }
    struct SectionBasedLayoutCanvasSizeOptions("SectionBasedLayoutCanvasSizeOptions", "aws-properties-quicksight-analysis-sectionbasedlayoutcanvassizeoptions") {
        paper_canvas_size_options("PaperCanvasSizeOptions", SectionBasedLayoutPaperCanvasSizeOptions);
    }
    struct SectionBasedLayoutConfiguration("SectionBasedLayoutConfiguration", "aws-properties-quicksight-analysis-sectionbasedlayoutconfiguration") {
        body_sections("BodySections", Vec<BodySectionConfiguration>);
        canvas_size_options("CanvasSizeOptions", SectionBasedLayoutCanvasSizeOptions);
        footer_sections("FooterSections", Vec<HeaderFooterSectionConfiguration>);
        header_sections("HeaderSections", Vec<HeaderFooterSectionConfiguration>);
    }
    struct SectionBasedLayoutPaperCanvasSizeOptions("SectionBasedLayoutPaperCanvasSizeOptions", "aws-properties-quicksight-analysis-sectionbasedlayoutpapercanvassizeoptions") {
        paper_margin("PaperMargin", Spacing);
        paper_orientation("PaperOrientation", String) [PaperOrientation];
        paper_size("PaperSize", String) [PaperSize];
    }
    struct SectionLayoutConfiguration("SectionLayoutConfiguration", "aws-properties-quicksight-analysis-sectionlayoutconfiguration") {
        free_form_layout("FreeFormLayout", FreeFormSectionLayoutConfiguration);
    }
    struct SectionPageBreakConfiguration("SectionPageBreakConfiguration", "aws-properties-quicksight-analysis-sectionpagebreakconfiguration") {
        after("After", SectionAfterPageBreak);
    }
    struct SectionStyle("SectionStyle", "aws-properties-quicksight-analysis-sectionstyle") {
        height("Height", String);
        padding("Padding", Spacing);
    }
    struct SelectedSheetsFilterScopeConfiguration("SelectedSheetsFilterScopeConfiguration", "aws-properties-quicksight-analysis-selectedsheetsfilterscopeconfiguration") {
        sheet_visual_scoping_configurations("SheetVisualScopingConfigurations", Vec<SheetVisualScopingConfiguration>);
    }
    struct SeriesItem("SeriesItem", "aws-properties-quicksight-analysis-seriesitem") {
        data_field_series_item("DataFieldSeriesItem", DataFieldSeriesItem);
        field_series_item("FieldSeriesItem", FieldSeriesItem);
    }
    struct SetParameterValueConfiguration("SetParameterValueConfiguration", "aws-properties-quicksight-analysis-setparametervalueconfiguration") {
        destination_parameter_name("DestinationParameterName", String);
        value("Value", DestinationParameterValueConfiguration);
    }
    struct ShapeConditionalFormat("ShapeConditionalFormat", "aws-properties-quicksight-analysis-shapeconditionalformat") {
        background_color("BackgroundColor", ConditionalFormattingColor);
    }
    struct Sheet("Sheet", "aws-properties-quicksight-analysis-sheet") {
        name("Name", String);
        sheet_id("SheetId", String);
    }
    struct SheetControlInfoIconLabelOptions("SheetControlInfoIconLabelOptions", "aws-properties-quicksight-analysis-sheetcontrolinfoiconlabeloptions") {
        info_icon_text("InfoIconText", String);
        visibility("Visibility", String) [Visibility];
    }
    struct SheetControlLayout("SheetControlLayout", "aws-properties-quicksight-analysis-sheetcontrollayout") {
        configuration("Configuration", SheetControlLayoutConfiguration);
    }
    struct SheetControlLayoutConfiguration("SheetControlLayoutConfiguration", "aws-properties-quicksight-analysis-sheetcontrollayoutconfiguration") {
        grid_layout("GridLayout", GridLayoutConfiguration);
    }
    struct SheetDefinition("SheetDefinition", "aws-properties-quicksight-analysis-sheetdefinition") {
        content_type("ContentType", String) [SheetContentType];
        custom_action_defaults("CustomActionDefaults", VisualCustomActionDefaults);
        description("Description", String);
        filter_controls("FilterControls", Vec<FilterControl>);
        images("Images", Vec<SheetImage>);
        layouts("Layouts", Vec<Layout>);
        name("Name", String);
        parameter_controls("ParameterControls", Vec<ParameterControl>);
        sheet_control_layouts("SheetControlLayouts", Vec<SheetControlLayout>);
        sheet_id("SheetId", String);
        text_boxes("TextBoxes", Vec<SheetTextBox>);
        title("Title", String);
        visuals("Visuals", Vec<Visual>);
    }
    struct SheetElementConfigurationOverrides("SheetElementConfigurationOverrides", "aws-properties-quicksight-analysis-sheetelementconfigurationoverrides") {
        visibility("Visibility", String) [Visibility];
    }
    struct SheetElementRenderingRule("SheetElementRenderingRule", "aws-properties-quicksight-analysis-sheetelementrenderingrule") {
        configuration_overrides("ConfigurationOverrides", SheetElementConfigurationOverrides);
        expression("Expression", String);
    }
    struct SheetImage("SheetImage", "aws-properties-quicksight-analysis-sheetimage") {
        actions("Actions", Vec<ImageCustomAction>);
        image_content_alt_text("ImageContentAltText", String);
        interactions("Interactions", ImageInteractionOptions);
        scaling("Scaling", SheetImageScalingConfiguration);
        sheet_image_id("SheetImageId", String);
        source("Source", SheetImageSource);
        tooltip("Tooltip", SheetImageTooltipConfiguration);
    }
    struct SheetImageScalingConfiguration("SheetImageScalingConfiguration", "aws-properties-quicksight-analysis-sheetimagescalingconfiguration") {
        scaling_type("ScalingType", String) [SheetImageScalingType];
    }
    struct SheetImageSource("SheetImageSource", "aws-properties-quicksight-analysis-sheetimagesource") {
        sheet_image_static_file_source("SheetImageStaticFileSource", SheetImageStaticFileSource);
    }
    struct SheetImageStaticFileSource("SheetImageStaticFileSource", "aws-properties-quicksight-analysis-sheetimagestaticfilesource") {
        static_file_id("StaticFileId", String);
    }
    struct SheetImageTooltipConfiguration("SheetImageTooltipConfiguration", "aws-properties-quicksight-analysis-sheetimagetooltipconfiguration") {
        tooltip_text("TooltipText", SheetImageTooltipText);
        visibility("Visibility", String) [Visibility];
    }
    struct SheetImageTooltipText("SheetImageTooltipText", "aws-properties-quicksight-analysis-sheetimagetooltiptext") {
        plain_text("PlainText", String);
    }
    struct SheetLayoutGroup("SheetLayoutGroup", "aws-properties-quicksight-analysis-sheetlayoutgroup") {
        id("Id", String);
        members("Members", Vec<SheetLayoutGroupMember>);
    }
    struct SheetLayoutGroupMember("SheetLayoutGroupMember", "aws-properties-quicksight-analysis-sheetlayoutgroupmember") {
        id("Id", String);
        r#type("Type", String) [SheetLayoutGroupMemberType];
    }
    struct SheetTextBox("SheetTextBox", "aws-properties-quicksight-analysis-sheettextbox") {
        content("Content", String);
        sheet_text_box_id("SheetTextBoxId", String);
    }
    struct SheetVisualScopingConfiguration("SheetVisualScopingConfiguration", "aws-properties-quicksight-analysis-sheetvisualscopingconfiguration") {
        scope("Scope", String) [FilterVisualScope];
        sheet_id("SheetId", String);
        visual_ids("VisualIds", Vec<String>);
    }
    struct ShortFormatText("ShortFormatText", "aws-properties-quicksight-analysis-shortformattext") {
        plain_text("PlainText", String);
        rich_text("RichText", String);
    }
    struct SimpleClusterMarker("SimpleClusterMarker", "aws-properties-quicksight-analysis-simpleclustermarker") {
        color("Color", String);
    }
    struct SingleAxisOptions("SingleAxisOptions", "aws-properties-quicksight-analysis-singleaxisoptions") {
        y_axis_options("YAxisOptions", SingleAxisOptionsYAxisOptions);
    }
    struct SingleAxisOptionsYAxisOptions("SingleAxisOptionsYAxisOptions", "aws-properties-quicksight-analysis-singleaxisoptionsyaxisoptions") {
        y_axis("YAxis", String) [SingleYAxisOption];
    }
    struct SliderControlDisplayOptions("SliderControlDisplayOptions", "aws-properties-quicksight-analysis-slidercontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct SmallMultiplesAxisProperties("SmallMultiplesAxisProperties", "aws-properties-quicksight-analysis-smallmultiplesaxisproperties") {
        placement("Placement", String) [SmallMultiplesAxisPlacement];
        scale("Scale", String) [SmallMultiplesAxisScale];
    }
    struct SmallMultiplesOptions("SmallMultiplesOptions", "aws-properties-quicksight-analysis-smallmultiplesoptions") {
        max_visible_columns("MaxVisibleColumns", f64);
        max_visible_rows("MaxVisibleRows", f64);
        panel_configuration("PanelConfiguration", PanelConfiguration);
        x_axis("XAxis", SmallMultiplesAxisProperties);
        y_axis("YAxis", SmallMultiplesAxisProperties);
    }
    struct Spacing("Spacing", "aws-properties-quicksight-analysis-spacing") {
        bottom("Bottom", String);
        left("Left", String);
        right("Right", String);
        top("Top", String);
    }
    struct SparklinesOptions("SparklinesOptions", "aws-properties-quicksight-analysis-sparklinesoptions") {
        all_points_marker("AllPointsMarker", LineChartMarkerStyleSettings);
        field_id("FieldId", String);
        line_color("LineColor", String);
        line_interpolation("LineInterpolation", String) [LineInterpolation];
        max_value_marker("MaxValueMarker", LineChartMarkerStyleSettings);
        min_value_marker("MinValueMarker", LineChartMarkerStyleSettings);
        visual_type("VisualType", String) [SparklineVisualType];
        x_axis_field("XAxisField", DimensionField);
        y_axis_behavior("YAxisBehavior", String) [SparklineAxisBehavior];
    }
    struct SpatialStaticFile("SpatialStaticFile", "aws-properties-quicksight-analysis-spatialstaticfile") {
        source("Source", StaticFileSource);
        static_file_id("StaticFileId", String);
    }
    struct StaticFile("StaticFile", "aws-properties-quicksight-analysis-staticfile") {
        image_static_file("ImageStaticFile", ImageStaticFile);
        spatial_static_file("SpatialStaticFile", SpatialStaticFile);
    }
    struct StaticFileS3SourceOptions("StaticFileS3SourceOptions", "aws-properties-quicksight-analysis-staticfiles3sourceoptions") {
        bucket_name("BucketName", String);
        object_key("ObjectKey", String);
        region("Region", String);
    }
    struct StaticFileSource("StaticFileSource", "aws-properties-quicksight-analysis-staticfilesource") {
        s3_options("S3Options", StaticFileS3SourceOptions);
        url_options("UrlOptions", StaticFileUrlSourceOptions);
    }
    struct StaticFileUrlSourceOptions("StaticFileUrlSourceOptions", "aws-properties-quicksight-analysis-staticfileurlsourceoptions") {
        url("Url", String);
    }
    struct StringDefaultValues("StringDefaultValues", "aws-properties-quicksight-analysis-stringdefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        static_values("StaticValues", Vec<String>);
    }
    struct StringFormatConfiguration("StringFormatConfiguration", "aws-properties-quicksight-analysis-stringformatconfiguration") {
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        numeric_format_configuration("NumericFormatConfiguration", NumericFormatConfiguration);
    }
    struct StringParameter("StringParameter", "aws-properties-quicksight-analysis-stringparameter") {
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct StringParameterDeclaration("StringParameterDeclaration", "aws-properties-quicksight-analysis-stringparameterdeclaration") {
        default_values("DefaultValues", StringDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        parameter_value_type("ParameterValueType", String) [ParameterValueType];
        value_when_unset("ValueWhenUnset", StringValueWhenUnsetConfiguration);
    }
    struct StringValueWhenUnsetConfiguration("StringValueWhenUnsetConfiguration", "aws-properties-quicksight-analysis-stringvaluewhenunsetconfiguration") {
        custom_value("CustomValue", String);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct SubtotalOptions("SubtotalOptions", "aws-properties-quicksight-analysis-subtotaloptions") {
        custom_label("CustomLabel", String);
        field_level("FieldLevel", String) [PivotTableSubtotalLevel];
        field_level_options("FieldLevelOptions", Vec<PivotTableFieldSubtotalOptions>);
        metric_header_cell_style("MetricHeaderCellStyle", TableCellStyle);
        style_targets("StyleTargets", Vec<TableStyleTarget>);
        total_cell_style("TotalCellStyle", TableCellStyle);
        totals_visibility("TotalsVisibility", String) [Visibility];
        value_cell_style("ValueCellStyle", TableCellStyle);
    }
    struct TableAggregatedFieldWells("TableAggregatedFieldWells", "aws-properties-quicksight-analysis-tableaggregatedfieldwells") {
        group_by("GroupBy", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct TableBorderOptions("TableBorderOptions", "aws-properties-quicksight-analysis-tableborderoptions") {
        color("Color", String);
        style("Style", String) [TableBorderStyle];
        thickness("Thickness", f64);
    }
    struct TableCellConditionalFormatting("TableCellConditionalFormatting", "aws-properties-quicksight-analysis-tablecellconditionalformatting") {
        field_id("FieldId", String);
        text_format("TextFormat", TextConditionalFormat);
    }
    struct TableCellImageSizingConfiguration("TableCellImageSizingConfiguration", "aws-properties-quicksight-analysis-tablecellimagesizingconfiguration") {
        table_cell_image_scaling_configuration("TableCellImageScalingConfiguration", String) [TableCellImageScalingConfiguration];
    }
    struct TableCellStyle("TableCellStyle", "aws-properties-quicksight-analysis-tablecellstyle") {
        background_color("BackgroundColor", String);
        border("Border", GlobalTableBorderOptions);
        font_configuration("FontConfiguration", FontConfiguration);
        height("Height", f64);
        horizontal_text_alignment("HorizontalTextAlignment", String) [HorizontalTextAlignment];
        text_wrap("TextWrap", String) [TextWrap];
        vertical_text_alignment("VerticalTextAlignment", String) [VerticalTextAlignment];
        visibility("Visibility", String) [Visibility];
    }
    struct TableConditionalFormatting("TableConditionalFormatting", "aws-properties-quicksight-analysis-tableconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<TableConditionalFormattingOption>);
    }
    struct TableConditionalFormattingOption("TableConditionalFormattingOption", "aws-properties-quicksight-analysis-tableconditionalformattingoption") {
        cell("Cell", TableCellConditionalFormatting);
        row("Row", TableRowConditionalFormatting);
    }
    struct TableConfiguration("TableConfiguration", "aws-properties-quicksight-analysis-tableconfiguration") {
        field_options("FieldOptions", TableFieldOptions);
        field_wells("FieldWells", TableFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        paginated_report_options("PaginatedReportOptions", TablePaginatedReportOptions);
        sort_configuration("SortConfiguration", TableSortConfiguration);
        table_inline_visualizations("TableInlineVisualizations", Vec<TableInlineVisualization>);
        table_options("TableOptions", TableOptions);
        total_options("TotalOptions", TotalOptions);
    }
    struct TableFieldCustomIconContent("TableFieldCustomIconContent", "aws-properties-quicksight-analysis-tablefieldcustomiconcontent") {
        icon("Icon", String) [TableFieldIconSetType];
    }
    struct TableFieldCustomTextContent("TableFieldCustomTextContent", "aws-properties-quicksight-analysis-tablefieldcustomtextcontent") {
        font_configuration("FontConfiguration", FontConfiguration);
        value("Value", String);
    }
    struct TableFieldImageConfiguration("TableFieldImageConfiguration", "aws-properties-quicksight-analysis-tablefieldimageconfiguration") {
        sizing_options("SizingOptions", TableCellImageSizingConfiguration);
    }
    struct TableFieldLinkConfiguration("TableFieldLinkConfiguration", "aws-properties-quicksight-analysis-tablefieldlinkconfiguration") {
        content("Content", TableFieldLinkContentConfiguration);
        target("Target", String) [UrlTargetConfiguration];
    }
    struct TableFieldLinkContentConfiguration("TableFieldLinkContentConfiguration", "aws-properties-quicksight-analysis-tablefieldlinkcontentconfiguration") {
        custom_icon_content("CustomIconContent", TableFieldCustomIconContent);
        custom_text_content("CustomTextContent", TableFieldCustomTextContent);
    }
    struct TableFieldOption("TableFieldOption", "aws-properties-quicksight-analysis-tablefieldoption") {
        custom_label("CustomLabel", String);
        field_id("FieldId", String);
        url_styling("URLStyling", TableFieldUrlConfiguration);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
    }
    struct TableFieldOptions("TableFieldOptions", "aws-properties-quicksight-analysis-tablefieldoptions") {
        order("Order", Vec<String>);
        pinned_field_options("PinnedFieldOptions", TablePinnedFieldOptions);
        selected_field_options("SelectedFieldOptions", Vec<TableFieldOption>);
        transposed_table_options("TransposedTableOptions", Vec<TransposedTableOption>);
    }
    struct TableFieldUrlConfiguration("TableFieldURLConfiguration", "aws-properties-quicksight-analysis-tablefieldurlconfiguration") {
        image_configuration("ImageConfiguration", TableFieldImageConfiguration);
        link_configuration("LinkConfiguration", TableFieldLinkConfiguration);
    }
    struct TableFieldWells("TableFieldWells", "aws-properties-quicksight-analysis-tablefieldwells") {
        table_aggregated_field_wells("TableAggregatedFieldWells", TableAggregatedFieldWells);
        table_unaggregated_field_wells("TableUnaggregatedFieldWells", TableUnaggregatedFieldWells);
    }
    struct TableInlineVisualization("TableInlineVisualization", "aws-properties-quicksight-analysis-tableinlinevisualization") {
        data_bars("DataBars", DataBarsOptions);
        sparklines("Sparklines", SparklinesOptions);
    }
    struct TableOptions("TableOptions", "aws-properties-quicksight-analysis-tableoptions") {
        cell_style("CellStyle", TableCellStyle);
        header_style("HeaderStyle", TableCellStyle);
        orientation("Orientation", String) [TableOrientation];
        row_alternate_color_options("RowAlternateColorOptions", RowAlternateColorOptions);
    }
    struct TablePaginatedReportOptions("TablePaginatedReportOptions", "aws-properties-quicksight-analysis-tablepaginatedreportoptions") {
        overflow_column_header_visibility("OverflowColumnHeaderVisibility", String) [Visibility];
        vertical_overflow_visibility("VerticalOverflowVisibility", String) [Visibility];
    }
    struct TablePinnedFieldOptions("TablePinnedFieldOptions", "aws-properties-quicksight-analysis-tablepinnedfieldoptions") {
        pinned_left_fields("PinnedLeftFields", Vec<String>);
    }
    struct TableRowConditionalFormatting("TableRowConditionalFormatting", "aws-properties-quicksight-analysis-tablerowconditionalformatting") {
        background_color("BackgroundColor", ConditionalFormattingColor);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct TableSideBorderOptions("TableSideBorderOptions", "aws-properties-quicksight-analysis-tablesideborderoptions") {
        bottom("Bottom", TableBorderOptions);
        inner_horizontal("InnerHorizontal", TableBorderOptions);
        inner_vertical("InnerVertical", TableBorderOptions);
        left("Left", TableBorderOptions);
        right("Right", TableBorderOptions);
        top("Top", TableBorderOptions);
    }
    struct TableSortConfiguration("TableSortConfiguration", "aws-properties-quicksight-analysis-tablesortconfiguration") {
        pagination_configuration("PaginationConfiguration", PaginationConfiguration);
        row_sort("RowSort", Vec<FieldSortOptions>);
    }
    struct TableStyleTarget("TableStyleTarget", "aws-properties-quicksight-analysis-tablestyletarget") {
        cell_type("CellType", String) [StyledCellType];
    }
    struct TableUnaggregatedFieldWells("TableUnaggregatedFieldWells", "aws-properties-quicksight-analysis-tableunaggregatedfieldwells") {
        values("Values", Vec<UnaggregatedField>);
    }
    struct TableVisual("TableVisual", "aws-properties-quicksight-analysis-tablevisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", TableConfiguration);
        conditional_formatting("ConditionalFormatting", TableConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct TextAreaControlDisplayOptions("TextAreaControlDisplayOptions", "aws-properties-quicksight-analysis-textareacontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        placeholder_options("PlaceholderOptions", TextControlPlaceholderOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct TextConditionalFormat("TextConditionalFormat", "aws-properties-quicksight-analysis-textconditionalformat") {
        background_color("BackgroundColor", ConditionalFormattingColor);
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct TextControlPlaceholderOptions("TextControlPlaceholderOptions", "aws-properties-quicksight-analysis-textcontrolplaceholderoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct TextFieldControlDisplayOptions("TextFieldControlDisplayOptions", "aws-properties-quicksight-analysis-textfieldcontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        placeholder_options("PlaceholderOptions", TextControlPlaceholderOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct ThousandSeparatorOptions("ThousandSeparatorOptions", "aws-properties-quicksight-analysis-thousandseparatoroptions") {
        grouping_style("GroupingStyle", String) [DigitGroupingStyle];
        symbol("Symbol", String) [NumericSeparatorSymbol];
        visibility("Visibility", String) [Visibility];
    }
    struct TimeBasedForecastProperties("TimeBasedForecastProperties", "aws-properties-quicksight-analysis-timebasedforecastproperties") {
        lower_boundary("LowerBoundary", f64);
        periods_backward("PeriodsBackward", f64);
        periods_forward("PeriodsForward", f64);
        prediction_interval("PredictionInterval", f64);
        seasonality("Seasonality", f64);
        upper_boundary("UpperBoundary", f64);
    }
    struct TimeEqualityFilter("TimeEqualityFilter", "aws-properties-quicksight-analysis-timeequalityfilter") {
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        parameter_name("ParameterName", String);
        rolling_date("RollingDate", RollingDateConfiguration);
        time_granularity("TimeGranularity", String) [TimeGranularity];
        value("Value", String);
    }
    struct TimeRangeDrillDownFilter("TimeRangeDrillDownFilter", "aws-properties-quicksight-analysis-timerangedrilldownfilter") {
        column("Column", ColumnIdentifier);
        range_maximum("RangeMaximum", String);
        range_minimum("RangeMinimum", String);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct TimeRangeFilter("TimeRangeFilter", "aws-properties-quicksight-analysis-timerangefilter") {
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        exclude_period_configuration("ExcludePeriodConfiguration", ExcludePeriodConfiguration);
        filter_id("FilterId", String);
        include_maximum("IncludeMaximum", bool);
        include_minimum("IncludeMinimum", bool);
        null_option("NullOption", String) [FilterNullOption];
        range_maximum_value("RangeMaximumValue", TimeRangeFilterValue);
        range_minimum_value("RangeMinimumValue", TimeRangeFilterValue);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct TimeRangeFilterValue("TimeRangeFilterValue", "aws-properties-quicksight-analysis-timerangefiltervalue") {
        parameter("Parameter", String);
        rolling_date("RollingDate", RollingDateConfiguration);
        static_value("StaticValue", String);
    }
    struct TooltipItem("TooltipItem", "aws-properties-quicksight-analysis-tooltipitem") {
        column_tooltip_item("ColumnTooltipItem", ColumnTooltipItem);
        field_tooltip_item("FieldTooltipItem", FieldTooltipItem);
    }
    struct TooltipOptions("TooltipOptions", "aws-properties-quicksight-analysis-tooltipoptions") {
        field_based_tooltip("FieldBasedTooltip", FieldBasedTooltip);
        selected_tooltip_type("SelectedTooltipType", String) [SelectedTooltipType];
        tooltip_visibility("TooltipVisibility", String) [Visibility];
    }
    struct TopBottomFilter("TopBottomFilter", "aws-properties-quicksight-analysis-topbottomfilter") {
        aggregation_sort_configurations("AggregationSortConfigurations", Vec<AggregationSortConfiguration>);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        limit("Limit", f64);
        parameter_name("ParameterName", String);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct TopBottomMoversComputation("TopBottomMoversComputation", "aws-properties-quicksight-analysis-topbottommoverscomputation") {
        category("Category", DimensionField);
        computation_id("ComputationId", String);
        mover_size("MoverSize", f64);
        name("Name", String);
        sort_order("SortOrder", String) [TopBottomSortOrder];
        time("Time", DimensionField);
        r#type("Type", String) [TopBottomComputationType];
        value("Value", MeasureField);
    }
    struct TopBottomRankedComputation("TopBottomRankedComputation", "aws-properties-quicksight-analysis-topbottomrankedcomputation") {
        category("Category", DimensionField);
        computation_id("ComputationId", String);
        name("Name", String);
        result_size("ResultSize", f64);
        r#type("Type", String) [TopBottomComputationType];
        value("Value", MeasureField);
    }
    struct TopicIdentifierDeclaration("TopicIdentifierDeclaration", "aws-properties-quicksight-analysis-topicidentifierdeclaration") {
        identifier("Identifier", String);
        topic_arn("TopicArn", String);
    }
    struct TopicReference("TopicReference", "aws-properties-quicksight-analysis-topicreference") {
        topic_arn("TopicArn", String);
        topic_placeholder("TopicPlaceholder", String);
    }
    struct TotalAggregationComputation("TotalAggregationComputation", "aws-properties-quicksight-analysis-totalaggregationcomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        value("Value", MeasureField);
    }
    struct TotalAggregationFunction("TotalAggregationFunction", "aws-properties-quicksight-analysis-totalaggregationfunction") {
        simple_total_aggregation_function("SimpleTotalAggregationFunction", String) [SimpleTotalAggregationFunction];
    }
    struct TotalAggregationOption("TotalAggregationOption", "aws-properties-quicksight-analysis-totalaggregationoption") {
        field_id("FieldId", String);
        total_aggregation_function("TotalAggregationFunction", TotalAggregationFunction);
    }
    struct TotalOptions("TotalOptions", "aws-properties-quicksight-analysis-totaloptions") {
        custom_label("CustomLabel", String);
        placement("Placement", String) [TableTotalsPlacement];
        scroll_status("ScrollStatus", String) [TableTotalsScrollStatus];
        total_aggregation_options("TotalAggregationOptions", Vec<TotalAggregationOption>);
        total_cell_style("TotalCellStyle", TableCellStyle);
        totals_visibility("TotalsVisibility", String) [Visibility];
    }
    struct TransposedTableOption("TransposedTableOption", "aws-properties-quicksight-analysis-transposedtableoption") {
        column_index("ColumnIndex", f64);
        column_type("ColumnType", String) [TransposedColumnType];
        column_width("ColumnWidth", String);
    }
    struct TreeMapAggregatedFieldWells("TreeMapAggregatedFieldWells", "aws-properties-quicksight-analysis-treemapaggregatedfieldwells") {
        colors("Colors", Vec<MeasureField>);
        groups("Groups", Vec<DimensionField>);
        sizes("Sizes", Vec<MeasureField>);
    }
    struct TreeMapConfiguration("TreeMapConfiguration", "aws-properties-quicksight-analysis-treemapconfiguration") {
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        color_scale("ColorScale", ColorScale);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", TreeMapFieldWells);
        group_label_options("GroupLabelOptions", ChartAxisLabelOptions);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        size_label_options("SizeLabelOptions", ChartAxisLabelOptions);
        sort_configuration("SortConfiguration", TreeMapSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
    }
    struct TreeMapFieldWells("TreeMapFieldWells", "aws-properties-quicksight-analysis-treemapfieldwells") {
        tree_map_aggregated_field_wells("TreeMapAggregatedFieldWells", TreeMapAggregatedFieldWells);
    }
    struct TreeMapSortConfiguration("TreeMapSortConfiguration", "aws-properties-quicksight-analysis-treemapsortconfiguration") {
        tree_map_group_items_limit_configuration("TreeMapGroupItemsLimitConfiguration", ItemsLimitConfiguration);
        tree_map_sort("TreeMapSort", Vec<FieldSortOptions>);
    }
    struct TreeMapVisual("TreeMapVisual", "aws-properties-quicksight-analysis-treemapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", TreeMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct TrendArrowOptions("TrendArrowOptions", "aws-properties-quicksight-analysis-trendarrowoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct UnaggregatedField("UnaggregatedField", "aws-properties-quicksight-analysis-unaggregatedfield") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", FormatConfiguration);
    }
    struct UniqueValuesComputation("UniqueValuesComputation", "aws-properties-quicksight-analysis-uniquevaluescomputation") {
        category("Category", DimensionField);
        computation_id("ComputationId", String);
        name("Name", String);
    }
    struct ValidationStrategy("ValidationStrategy", "aws-properties-quicksight-analysis-validationstrategy") {
        mode("Mode", String) [ValidationStrategyMode];
    }
    struct VisibleRangeOptions("VisibleRangeOptions", "aws-properties-quicksight-analysis-visiblerangeoptions") {
        percent_range("PercentRange", PercentVisibleRange);
    }
    struct Visual("Visual", "aws-properties-quicksight-analysis-visual") {
        bar_chart_visual("BarChartVisual", BarChartVisual);
        box_plot_visual("BoxPlotVisual", BoxPlotVisual);
        combo_chart_visual("ComboChartVisual", ComboChartVisual);
        custom_content_visual("CustomContentVisual", CustomContentVisual);
        empty_visual("EmptyVisual", EmptyVisual);
        filled_map_visual("FilledMapVisual", FilledMapVisual);
        funnel_chart_visual("FunnelChartVisual", FunnelChartVisual);
        gauge_chart_visual("GaugeChartVisual", GaugeChartVisual);
        geospatial_map_visual("GeospatialMapVisual", GeospatialMapVisual);
        heat_map_visual("HeatMapVisual", HeatMapVisual);
        histogram_visual("HistogramVisual", HistogramVisual);
        insight_visual("InsightVisual", InsightVisual);
        kpi_visual("KPIVisual", KpiVisual);
        layer_map_visual("LayerMapVisual", LayerMapVisual);
        line_chart_visual("LineChartVisual", LineChartVisual);
        pie_chart_visual("PieChartVisual", PieChartVisual);
        pivot_table_visual("PivotTableVisual", PivotTableVisual);
        plugin_visual("PluginVisual", PluginVisual);
        radar_chart_visual("RadarChartVisual", RadarChartVisual);
        sankey_diagram_visual("SankeyDiagramVisual", SankeyDiagramVisual);
        scatter_plot_visual("ScatterPlotVisual", ScatterPlotVisual);
        table_visual("TableVisual", TableVisual);
        tree_map_visual("TreeMapVisual", TreeMapVisual);
        waterfall_visual("WaterfallVisual", WaterfallVisual);
        word_cloud_visual("WordCloudVisual", WordCloudVisual);
    }
    struct VisualCustomAction("VisualCustomAction", "aws-properties-quicksight-analysis-visualcustomaction") {
        action_operations("ActionOperations", Vec<VisualCustomActionOperation>);
        custom_action_id("CustomActionId", String);
        name("Name", String);
        status("Status", String) [WidgetStatus];
        trigger("Trigger", String) [VisualCustomActionTrigger];
    }
    struct VisualCustomActionDefaults("VisualCustomActionDefaults", "aws-properties-quicksight-analysis-visualcustomactiondefaults") {
        highlight_operation("HighlightOperation", VisualHighlightOperation);
    }
    struct VisualCustomActionOperation("VisualCustomActionOperation", "aws-properties-quicksight-analysis-visualcustomactionoperation") {
        filter_operation("FilterOperation", CustomActionFilterOperation);
        navigation_operation("NavigationOperation", CustomActionNavigationOperation);
        set_parameters_operation("SetParametersOperation", CustomActionSetParametersOperation);
        url_operation("URLOperation", CustomActionUrlOperation);
    }
    struct VisualHighlightOperation("VisualHighlightOperation", "aws-properties-quicksight-analysis-visualhighlightoperation") {
        trigger("Trigger", String) [VisualHighlightTrigger];
    }
    struct VisualInteractionOptions("VisualInteractionOptions", "aws-properties-quicksight-analysis-visualinteractionoptions") {
        context_menu_option("ContextMenuOption", VisualInteractionOptionsContextMenuOption);
        visual_menu_option("VisualMenuOption", VisualInteractionOptionsVisualMenuOption);
    }
    struct VisualInteractionOptionsContextMenuOption("VisualInteractionOptionsContextMenuOption", "aws-properties-quicksight-analysis-visualinteractionoptionscontextmenuoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct VisualInteractionOptionsVisualMenuOption("VisualInteractionOptionsVisualMenuOption", "aws-properties-quicksight-analysis-visualinteractionoptionsvisualmenuoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct VisualMessageConfiguration("VisualMessageConfiguration", "aws-properties-quicksight-analysis-visualmessageconfiguration") {
        description("Description", String);
        description_visibility("DescriptionVisibility", String) [Visibility];
        enabled("Enabled", bool);
        link_text("LinkText", String);
        link_url("LinkUrl", String);
        link_visibility("LinkVisibility", String) [Visibility];
        title("Title", String);
        title_visibility("TitleVisibility", String) [Visibility];
    }
    struct VisualMessages("VisualMessages", "aws-properties-quicksight-analysis-visualmessages") {
        no_data_message("NoDataMessage", VisualMessageConfiguration);
    }
    struct VisualPalette("VisualPalette", "aws-properties-quicksight-analysis-visualpalette") {
        chart_color("ChartColor", String);
        color_map("ColorMap", Vec<DataPathColor>);
    }
    struct VisualSubtitleLabelOptions("VisualSubtitleLabelOptions", "aws-properties-quicksight-analysis-visualsubtitlelabeloptions") {
        format_text("FormatText", LongFormatText);
        visibility("Visibility", String) [Visibility];
    }
    struct VisualTitleLabelOptions("VisualTitleLabelOptions", "aws-properties-quicksight-analysis-visualtitlelabeloptions") {
        format_text("FormatText", ShortFormatText);
        visibility("Visibility", String) [Visibility];
    }
    struct WaterfallChartAggregatedFieldWells("WaterfallChartAggregatedFieldWells", "aws-properties-quicksight-analysis-waterfallchartaggregatedfieldwells") {
        breakdowns("Breakdowns", Vec<DimensionField>);
        categories("Categories", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct WaterfallChartColorConfiguration("WaterfallChartColorConfiguration", "aws-properties-quicksight-analysis-waterfallchartcolorconfiguration") {
        group_color_configuration("GroupColorConfiguration", WaterfallChartGroupColorConfiguration);
    }
    struct WaterfallChartConfiguration("WaterfallChartConfiguration", "aws-properties-quicksight-analysis-waterfallchartconfiguration") {
        category_axis_display_options("CategoryAxisDisplayOptions", AxisDisplayOptions);
        category_axis_label_options("CategoryAxisLabelOptions", ChartAxisLabelOptions);
        color_configuration("ColorConfiguration", WaterfallChartColorConfiguration);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", WaterfallChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", AxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        sort_configuration("SortConfiguration", WaterfallChartSortConfiguration);
        visual_palette("VisualPalette", VisualPalette);
        waterfall_chart_options("WaterfallChartOptions", WaterfallChartOptions);
    }
    struct WaterfallChartFieldWells("WaterfallChartFieldWells", "aws-properties-quicksight-analysis-waterfallchartfieldwells") {
        waterfall_chart_aggregated_field_wells("WaterfallChartAggregatedFieldWells", WaterfallChartAggregatedFieldWells);
    }
    struct WaterfallChartGroupColorConfiguration("WaterfallChartGroupColorConfiguration", "aws-properties-quicksight-analysis-waterfallchartgroupcolorconfiguration") {
        negative_bar_color("NegativeBarColor", String);
        positive_bar_color("PositiveBarColor", String);
        total_bar_color("TotalBarColor", String);
    }
    struct WaterfallChartOptions("WaterfallChartOptions", "aws-properties-quicksight-analysis-waterfallchartoptions") {
        total_bar_label("TotalBarLabel", String);
    }
    struct WaterfallChartSortConfiguration("WaterfallChartSortConfiguration", "aws-properties-quicksight-analysis-waterfallchartsortconfiguration") {
        breakdown_items_limit("BreakdownItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct WaterfallVisual("WaterfallVisual", "aws-properties-quicksight-analysis-waterfallvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", WaterfallChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct WhatIfPointScenario("WhatIfPointScenario", "aws-properties-quicksight-analysis-whatifpointscenario") {
        date("Date", String);
        value("Value", f64);
    }
    struct WhatIfRangeScenario("WhatIfRangeScenario", "aws-properties-quicksight-analysis-whatifrangescenario") {
        end_date("EndDate", String);
        start_date("StartDate", String);
        value("Value", f64);
    }
    struct WordCloudAggregatedFieldWells("WordCloudAggregatedFieldWells", "aws-properties-quicksight-analysis-wordcloudaggregatedfieldwells") {
        group_by("GroupBy", Vec<DimensionField>);
        size("Size", Vec<MeasureField>);
    }
    struct WordCloudChartConfiguration("WordCloudChartConfiguration", "aws-properties-quicksight-analysis-wordcloudchartconfiguration") {
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        field_wells("FieldWells", WordCloudFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        sort_configuration("SortConfiguration", WordCloudSortConfiguration);
        word_cloud_options("WordCloudOptions", WordCloudOptions);
    }
    struct WordCloudFieldWells("WordCloudFieldWells", "aws-properties-quicksight-analysis-wordcloudfieldwells") {
        word_cloud_aggregated_field_wells("WordCloudAggregatedFieldWells", WordCloudAggregatedFieldWells);
    }
    struct WordCloudOptions("WordCloudOptions", "aws-properties-quicksight-analysis-wordcloudoptions") {
        cloud_layout("CloudLayout", String) [WordCloudCloudLayout];
        maximum_string_length("MaximumStringLength", f64);
        word_casing("WordCasing", String) [WordCloudWordCasing];
        word_orientation("WordOrientation", String) [WordCloudWordOrientation];
        word_padding("WordPadding", String) [WordCloudWordPadding];
        word_scaling("WordScaling", String) [WordCloudWordScaling];
    }
    struct WordCloudSortConfiguration("WordCloudSortConfiguration", "aws-properties-quicksight-analysis-wordcloudsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct WordCloudVisual("WordCloudVisual", "aws-properties-quicksight-analysis-wordcloudvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", WordCloudChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    enum AnalysisErrorType("AnalysisErrorType", "aws-properties-quicksight-analysis-analysiserror") {
        ACCESS_DENIED("ACCESS_DENIED");
        COLUMN_GEOGRAPHIC_ROLE_MISMATCH("COLUMN_GEOGRAPHIC_ROLE_MISMATCH");
        COLUMN_REPLACEMENT_MISSING("COLUMN_REPLACEMENT_MISSING");
        COLUMN_TYPE_MISMATCH("COLUMN_TYPE_MISMATCH");
        DATA_SET_NOT_FOUND("DATA_SET_NOT_FOUND");
        INTERNAL_FAILURE("INTERNAL_FAILURE");
        PARAMETER_NOT_FOUND("PARAMETER_NOT_FOUND");
        PARAMETER_TYPE_INVALID("PARAMETER_TYPE_INVALID");
        PARAMETER_VALUE_INCOMPATIBLE("PARAMETER_VALUE_INCOMPATIBLE");
        SOURCE_NOT_FOUND("SOURCE_NOT_FOUND");
    }
    enum AnchorOption("AnchorOption", "aws-properties-quicksight-analysis-anchordateconfiguration") {
        NOW("NOW");
    }
    enum ArcThickness("ArcThickness", "aws-properties-quicksight-analysis-arcoptions") {
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        SMALL("SMALL");
        WHOLE("WHOLE");
    }
    enum ArcThicknessOptions("ArcThicknessOptions", "aws-properties-quicksight-analysis-arcconfiguration") {
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        SMALL("SMALL");
    }
    enum AxisBinding("AxisBinding", "aws-properties-quicksight-analysis-datafieldseriesitem") {
        PRIMARY_YAXIS("PRIMARY_YAXIS");
        SECONDARY_YAXIS("SECONDARY_YAXIS");
    }
    enum BarChartOrientation("BarChartOrientation", "aws-properties-quicksight-analysis-barchartconfiguration") {
        HORIZONTAL("HORIZONTAL");
        VERTICAL("VERTICAL");
    }
    enum BarsArrangement("BarsArrangement", "aws-properties-quicksight-analysis-barchartconfiguration") {
        CLUSTERED("CLUSTERED");
        STACKED("STACKED");
        STACKED_PERCENT("STACKED_PERCENT");
    }
    enum BaseMapStyleType("BaseMapStyleType", "aws-properties-quicksight-analysis-geospatialmapstyle") {
        DARK_GRAY("DARK_GRAY");
        IMAGERY("IMAGERY");
        LIGHT_GRAY("LIGHT_GRAY");
        STREET("STREET");
    }
    enum BoxPlotFillStyle("BoxPlotFillStyle", "aws-properties-quicksight-analysis-boxplotstyleoptions") {
        SOLID("SOLID");
        TRANSPARENT("TRANSPARENT");
    }
    enum CategoricalAggregationFunction("CategoricalAggregationFunction", "aws-properties-quicksight-analysis-aggregationfunction") {
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
    }
    enum CategoryFilterMatchOperator("CategoryFilterMatchOperator", "aws-properties-quicksight-analysis-customfilterconfiguration") {
        CONTAINS("CONTAINS");
        DOES_NOT_CONTAIN("DOES_NOT_CONTAIN");
        DOES_NOT_EQUAL("DOES_NOT_EQUAL");
        ENDS_WITH("ENDS_WITH");
        EQUALS("EQUALS");
        STARTS_WITH("STARTS_WITH");
    }
    enum CategoryFilterSelectAllOptions("CategoryFilterSelectAllOptions", "aws-properties-quicksight-analysis-customfilterconfiguration") {
        FILTER_ALL_VALUES("FILTER_ALL_VALUES");
    }
    enum ColorFillType("ColorFillType", "aws-properties-quicksight-analysis-colorscale") {
        DISCRETE("DISCRETE");
        GRADIENT("GRADIENT");
    }
    enum ColumnRole("ColumnRole", "aws-properties-quicksight-analysis-columnconfiguration") {
        DIMENSION("DIMENSION");
        MEASURE("MEASURE");
    }
    enum CommitMode("CommitMode", "aws-properties-quicksight-analysis-defaultdatetimepickercontroloptions") {
        AUTO("AUTO");
        MANUAL("MANUAL");
    }
    enum ComparisonMethod("ComparisonMethod", "aws-properties-quicksight-analysis-comparisonconfiguration") {
        DIFFERENCE("DIFFERENCE");
        PERCENT("PERCENT");
        PERCENT_DIFFERENCE("PERCENT_DIFFERENCE");
    }
    enum ConditionalFormattingIconDisplayOption("ConditionalFormattingIconDisplayOption", "aws-properties-quicksight-analysis-conditionalformattingicondisplayconfiguration") {
        ICON_ONLY("ICON_ONLY");
    }
    enum ConditionalFormattingIconSetType("ConditionalFormattingIconSetType", "aws-properties-quicksight-analysis-conditionalformattingiconset") {
        BARS("BARS");
        CARET_UP_MINUS_DOWN("CARET_UP_MINUS_DOWN");
        CHECK_X("CHECK_X");
        FLAGS("FLAGS");
        FOUR_COLOR_ARROW("FOUR_COLOR_ARROW");
        FOUR_GRAY_ARROW("FOUR_GRAY_ARROW");
        PLUS_MINUS("PLUS_MINUS");
        THREE_CIRCLE("THREE_CIRCLE");
        THREE_COLOR_ARROW("THREE_COLOR_ARROW");
        THREE_GRAY_ARROW("THREE_GRAY_ARROW");
        THREE_SHAPE("THREE_SHAPE");
    }
    enum CrossDatasetTypes("CrossDatasetTypes", "aws-properties-quicksight-analysis-filtergroup") {
        ALL_DATASETS("ALL_DATASETS");
        SINGLE_DATASET("SINGLE_DATASET");
    }
    enum CustomContentImageScalingConfiguration("CustomContentImageScalingConfiguration", "aws-properties-quicksight-analysis-customcontentconfiguration") {
        DO_NOT_SCALE("DO_NOT_SCALE");
        FIT_TO_HEIGHT("FIT_TO_HEIGHT");
        FIT_TO_WIDTH("FIT_TO_WIDTH");
        SCALE_TO_VISUAL("SCALE_TO_VISUAL");
    }
    enum CustomContentType("CustomContentType", "aws-properties-quicksight-analysis-customcontentconfiguration") {
        IMAGE("IMAGE");
        OTHER_EMBEDDED_CONTENT("OTHER_EMBEDDED_CONTENT");
    }
    enum DashboardBehavior("DashboardBehavior", "aws-properties-quicksight-analysis-imagemenuoption") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DataLabelContent("DataLabelContent", "aws-properties-quicksight-analysis-datalabeloptions") {
        PERCENT("PERCENT");
        VALUE("VALUE");
        VALUE_AND_PERCENT("VALUE_AND_PERCENT");
    }
    enum DataLabelOverlap("DataLabelOverlap", "aws-properties-quicksight-analysis-datalabeloptions") {
        DISABLE_OVERLAP("DISABLE_OVERLAP");
        ENABLE_OVERLAP("ENABLE_OVERLAP");
    }
    enum DataLabelPosition("DataLabelPosition", "aws-properties-quicksight-analysis-datalabeloptions") {
        BOTTOM("BOTTOM");
        INSIDE("INSIDE");
        LEFT("LEFT");
        OUTSIDE("OUTSIDE");
        RIGHT("RIGHT");
        TOP("TOP");
    }
    enum DateAggregationFunction("DateAggregationFunction", "aws-properties-quicksight-analysis-aggregationfunction") {
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
        MAX("MAX");
        MIN("MIN");
    }
    enum DayOfTheWeek("DayOfTheWeek", "aws-properties-quicksight-analysis-assetoptions") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum DecalPatternType("DecalPatternType", "aws-properties-quicksight-analysis-decalsettings") {
        CHECKERBOARD_LARGE("CHECKERBOARD_LARGE");
        CHECKERBOARD_MEDIUM("CHECKERBOARD_MEDIUM");
        CHECKERBOARD_SMALL("CHECKERBOARD_SMALL");
        CIRCLE_LARGE("CIRCLE_LARGE");
        CIRCLE_MEDIUM("CIRCLE_MEDIUM");
        CIRCLE_SMALL("CIRCLE_SMALL");
        DIAGONAL_LARGE("DIAGONAL_LARGE");
        DIAGONAL_MEDIUM("DIAGONAL_MEDIUM");
        DIAGONAL_OPPOSITE_LARGE("DIAGONAL_OPPOSITE_LARGE");
        DIAGONAL_OPPOSITE_MEDIUM("DIAGONAL_OPPOSITE_MEDIUM");
        DIAGONAL_OPPOSITE_SMALL("DIAGONAL_OPPOSITE_SMALL");
        DIAGONAL_SMALL("DIAGONAL_SMALL");
        DIAMOND_GRID_LARGE("DIAMOND_GRID_LARGE");
        DIAMOND_GRID_MEDIUM("DIAMOND_GRID_MEDIUM");
        DIAMOND_GRID_SMALL("DIAMOND_GRID_SMALL");
        DIAMOND_LARGE("DIAMOND_LARGE");
        DIAMOND_MEDIUM("DIAMOND_MEDIUM");
        DIAMOND_SMALL("DIAMOND_SMALL");
        SOLID("SOLID");
        TRIANGLE_LARGE("TRIANGLE_LARGE");
        TRIANGLE_MEDIUM("TRIANGLE_MEDIUM");
        TRIANGLE_SMALL("TRIANGLE_SMALL");
    }
    enum DecalStyleType("DecalStyleType", "aws-properties-quicksight-analysis-decalsettings") {
        AUTO("Auto");
        MANUAL("Manual");
    }
    enum DigitGroupingStyle("DigitGroupingStyle", "aws-properties-quicksight-analysis-thousandseparatoroptions") {
        DEFAULT("DEFAULT");
        LAKHS("LAKHS");
    }
    enum FilterNullOption("FilterNullOption", "aws-properties-quicksight-analysis-customfilterconfiguration") {
        ALL_VALUES("ALL_VALUES");
        NON_NULLS_ONLY("NON_NULLS_ONLY");
        NULLS_ONLY("NULLS_ONLY");
    }
    enum FilterVisualScope("FilterVisualScope", "aws-properties-quicksight-analysis-sheetvisualscopingconfiguration") {
        ALL_VISUALS("ALL_VISUALS");
        SELECTED_VISUALS("SELECTED_VISUALS");
    }
    enum FontDecoration("FontDecoration", "aws-properties-quicksight-analysis-fontconfiguration") {
        NONE("NONE");
        UNDERLINE("UNDERLINE");
    }
    enum FontStyle("FontStyle", "aws-properties-quicksight-analysis-fontconfiguration") {
        ITALIC("ITALIC");
        NORMAL("NORMAL");
    }
    enum FontWeightName("FontWeightName", "aws-properties-quicksight-analysis-fontweight") {
        BOLD("BOLD");
        NORMAL("NORMAL");
    }
    enum ForecastComputationSeasonality("ForecastComputationSeasonality", "aws-properties-quicksight-analysis-forecastcomputation") {
        AUTOMATIC("AUTOMATIC");
        CUSTOM("CUSTOM");
    }
    enum FunnelChartMeasureDataLabelStyle("FunnelChartMeasureDataLabelStyle", "aws-properties-quicksight-analysis-funnelchartdatalabeloptions") {
        PERCENTAGE_BY_FIRST_STAGE("PERCENTAGE_BY_FIRST_STAGE");
        PERCENTAGE_BY_PREVIOUS_STAGE("PERCENTAGE_BY_PREVIOUS_STAGE");
        VALUE_AND_PERCENTAGE_BY_FIRST_STAGE("VALUE_AND_PERCENTAGE_BY_FIRST_STAGE");
        VALUE_AND_PERCENTAGE_BY_PREVIOUS_STAGE("VALUE_AND_PERCENTAGE_BY_PREVIOUS_STAGE");
        VALUE_ONLY("VALUE_ONLY");
    }
    enum GeospatialColorState("GeospatialColorState", "aws-properties-quicksight-analysis-geospatialsolidcolor") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum GeospatialLayerType("GeospatialLayerType", "aws-properties-quicksight-analysis-geospatiallayeritem") {
        LINE("LINE");
        POINT("POINT");
        POLYGON("POLYGON");
    }
    enum GeospatialMapNavigation("GeospatialMapNavigation", "aws-properties-quicksight-analysis-geospatialmapstate") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum GeospatialSelectedPointStyle("GeospatialSelectedPointStyle", "aws-properties-quicksight-analysis-geospatialpointstyleoptions") {
        CLUSTER("CLUSTER");
        HEATMAP("HEATMAP");
        POINT("POINT");
    }
    enum HistogramBinType("HistogramBinType", "aws-properties-quicksight-analysis-histogrambinoptions") {
        BIN_COUNT("BIN_COUNT");
        BIN_WIDTH("BIN_WIDTH");
    }
    enum HorizontalTextAlignment("HorizontalTextAlignment", "aws-properties-quicksight-analysis-paneltitleoptions") {
        AUTO("AUTO");
        CENTER("CENTER");
        LEFT("LEFT");
        RIGHT("RIGHT");
    }
    enum Icon("Icon", "aws-properties-quicksight-analysis-conditionalformattingcustomiconoptions") {
        ARROW_DOWN("ARROW_DOWN");
        ARROW_DOWN_LEFT("ARROW_DOWN_LEFT");
        ARROW_DOWN_RIGHT("ARROW_DOWN_RIGHT");
        ARROW_LEFT("ARROW_LEFT");
        ARROW_RIGHT("ARROW_RIGHT");
        ARROW_UP("ARROW_UP");
        ARROW_UP_LEFT("ARROW_UP_LEFT");
        ARROW_UP_RIGHT("ARROW_UP_RIGHT");
        CARET_DOWN("CARET_DOWN");
        CARET_UP("CARET_UP");
        CHECKMARK("CHECKMARK");
        CIRCLE("CIRCLE");
        FACE_DOWN("FACE_DOWN");
        FACE_FLAT("FACE_FLAT");
        FACE_UP("FACE_UP");
        FLAG("FLAG");
        MINUS("MINUS");
        ONE_BAR("ONE_BAR");
        PLUS("PLUS");
        SQUARE("SQUARE");
        THREE_BAR("THREE_BAR");
        THUMBS_DOWN("THUMBS_DOWN");
        THUMBS_UP("THUMBS_UP");
        TRIANGLE("TRIANGLE");
        TWO_BAR("TWO_BAR");
        X("X");
    }
    enum ImageCustomActionTrigger("ImageCustomActionTrigger", "aws-properties-quicksight-analysis-imagecustomaction") {
        CLICK("CLICK");
        MENU("MENU");
    }
    enum KpiSparklineType("KPISparklineType", "aws-properties-quicksight-analysis-kpisparklineoptions") {
        AREA("AREA");
        LINE("LINE");
    }
    enum KpiVisualStandardLayoutType("KPIVisualStandardLayoutType", "aws-properties-quicksight-analysis-kpivisualstandardlayout") {
        CLASSIC("CLASSIC");
        VERTICAL("VERTICAL");
    }
    enum LayerCustomActionTrigger("LayerCustomActionTrigger", "aws-properties-quicksight-analysis-layercustomaction") {
        DATA_POINT_CLICK("DATA_POINT_CLICK");
        DATA_POINT_MENU("DATA_POINT_MENU");
    }
    enum LayoutElementType("LayoutElementType", "aws-properties-quicksight-analysis-freeformlayoutelement") {
        FILTER_CONTROL("FILTER_CONTROL");
        IMAGE("IMAGE");
        PARAMETER_CONTROL("PARAMETER_CONTROL");
        TEXT_BOX("TEXT_BOX");
        VISUAL("VISUAL");
    }
    enum LegendPosition("LegendPosition", "aws-properties-quicksight-analysis-legendoptions") {
        AUTO("AUTO");
        BOTTOM("BOTTOM");
        RIGHT("RIGHT");
        TOP("TOP");
    }
    enum LineChartLineStyle("LineChartLineStyle", "aws-properties-quicksight-analysis-linechartlinestylesettings") {
        DASHED("DASHED");
        DOTTED("DOTTED");
        SOLID("SOLID");
    }
    enum LineChartMarkerShape("LineChartMarkerShape", "aws-properties-quicksight-analysis-linechartmarkerstylesettings") {
        CIRCLE("CIRCLE");
        DIAMOND("DIAMOND");
        ROUNDED_SQUARE("ROUNDED_SQUARE");
        SQUARE("SQUARE");
        TRIANGLE("TRIANGLE");
    }
    enum LineChartType("LineChartType", "aws-properties-quicksight-analysis-linechartconfiguration") {
        AREA("AREA");
        LINE("LINE");
        STACKED_AREA("STACKED_AREA");
    }
    enum LineInterpolation("LineInterpolation", "aws-properties-quicksight-analysis-linechartlinestylesettings") {
        LINEAR("LINEAR");
        SMOOTH("SMOOTH");
        STEPPED("STEPPED");
    }
    enum MapZoomMode("MapZoomMode", "aws-properties-quicksight-analysis-geospatialwindowoptions") {
        AUTO("AUTO");
        MANUAL("MANUAL");
    }
    enum MaximumMinimumComputationType("MaximumMinimumComputationType", "aws-properties-quicksight-analysis-maximumminimumcomputation") {
        MAXIMUM("MAXIMUM");
        MINIMUM("MINIMUM");
    }
    enum MissingDataTreatmentOption("MissingDataTreatmentOption", "aws-properties-quicksight-analysis-missingdataconfiguration") {
        INTERPOLATE("INTERPOLATE");
        SHOW_AS_BLANK("SHOW_AS_BLANK");
        SHOW_AS_ZERO("SHOW_AS_ZERO");
    }
    enum NegativeValueDisplayMode("NegativeValueDisplayMode", "aws-properties-quicksight-analysis-negativevalueconfiguration") {
        NEGATIVE("NEGATIVE");
        POSITIVE("POSITIVE");
    }
    enum NumberScale("NumberScale", "aws-properties-quicksight-analysis-currencydisplayformatconfiguration") {
        AUTO("AUTO");
        BILLIONS("BILLIONS");
        CRORES("CRORES");
        LAKHS("LAKHS");
        MILLIONS("MILLIONS");
        NONE("NONE");
        THOUSANDS("THOUSANDS");
        TRILLIONS("TRILLIONS");
    }
    enum NumericEqualityMatchOperator("NumericEqualityMatchOperator", "aws-properties-quicksight-analysis-numericequalityfilter") {
        DOES_NOT_EQUAL("DOES_NOT_EQUAL");
        EQUALS("EQUALS");
    }
    enum NumericFilterSelectAllOptions("NumericFilterSelectAllOptions", "aws-properties-quicksight-analysis-numericequalityfilter") {
        FILTER_ALL_VALUES("FILTER_ALL_VALUES");
    }
    enum NumericSeparatorSymbol("NumericSeparatorSymbol", "aws-properties-quicksight-analysis-numericseparatorconfiguration") {
        COMMA("COMMA");
        DOT("DOT");
        SPACE("SPACE");
    }
    enum OtherCategories("OtherCategories", "aws-properties-quicksight-analysis-itemslimitconfiguration") {
        EXCLUDE("EXCLUDE");
        INCLUDE("INCLUDE");
    }
    enum PanelBorderStyle("PanelBorderStyle", "aws-properties-quicksight-analysis-panelconfiguration") {
        DASHED("DASHED");
        DOTTED("DOTTED");
        SOLID("SOLID");
    }
    enum PaperOrientation("PaperOrientation", "aws-properties-quicksight-analysis-sectionbasedlayoutpapercanvassizeoptions") {
        LANDSCAPE("LANDSCAPE");
        PORTRAIT("PORTRAIT");
    }
    enum PaperSize("PaperSize", "aws-properties-quicksight-analysis-sectionbasedlayoutpapercanvassizeoptions") {
        A0("A0");
        A1("A1");
        A2("A2");
        A3("A3");
        A4("A4");
        A5("A5");
        JIS_B4("JIS_B4");
        JIS_B5("JIS_B5");
        US_LEGAL("US_LEGAL");
        US_LETTER("US_LETTER");
        US_TABLOID_LEDGER("US_TABLOID_LEDGER");
    }
    enum ParameterValueType("ParameterValueType", "aws-properties-quicksight-analysis-decimalparameterdeclaration") {
        MULTI_VALUED("MULTI_VALUED");
        SINGLE_VALUED("SINGLE_VALUED");
    }
    enum PivotTableConditionalFormattingScopeRole("PivotTableConditionalFormattingScopeRole", "aws-properties-quicksight-analysis-pivottableconditionalformattingscope") {
        FIELD("FIELD");
        FIELD_TOTAL("FIELD_TOTAL");
        GRAND_TOTAL("GRAND_TOTAL");
    }
    enum PivotTableDataPathType("PivotTableDataPathType", "aws-properties-quicksight-analysis-datapathtype") {
        COUNT_METRIC_COLUMN("COUNT_METRIC_COLUMN");
        EMPTY_COLUMN_HEADER("EMPTY_COLUMN_HEADER");
        HIERARCHY_ROWS_LAYOUT_COLUMN("HIERARCHY_ROWS_LAYOUT_COLUMN");
        MULTIPLE_ROW_METRICS_COLUMN("MULTIPLE_ROW_METRICS_COLUMN");
    }
    enum PivotTableFieldCollapseState("PivotTableFieldCollapseState", "aws-properties-quicksight-analysis-pivottablefieldcollapsestateoption") {
        COLLAPSED("COLLAPSED");
        EXPANDED("EXPANDED");
    }
    enum PivotTableMetricPlacement("PivotTableMetricPlacement", "aws-properties-quicksight-analysis-pivottableoptions") {
        COLUMN("COLUMN");
        ROW("ROW");
    }
    enum PivotTableRowsLayout("PivotTableRowsLayout", "aws-properties-quicksight-analysis-pivottableoptions") {
        HIERARCHY("HIERARCHY");
        TABULAR("TABULAR");
    }
    enum PivotTableSubtotalLevel("PivotTableSubtotalLevel", "aws-properties-quicksight-analysis-subtotaloptions") {
        ALL("ALL");
        CUSTOM("CUSTOM");
        LAST("LAST");
    }
    enum PluginVisualAxisName("PluginVisualAxisName", "aws-properties-quicksight-analysis-pluginvisualfieldwell") {
        GROUP_BY("GROUP_BY");
        VALUE("VALUE");
    }
    enum PrimaryValueDisplayType("PrimaryValueDisplayType", "aws-properties-quicksight-analysis-gaugechartoptions") {
        ACTUAL("ACTUAL");
        COMPARISON("COMPARISON");
        HIDDEN("HIDDEN");
    }
    enum QueryExecutionMode("QueryExecutionMode", "aws-properties-quicksight-analysis-queryexecutionoptions") {
        AUTO("AUTO");
        MANUAL("MANUAL");
    }
    enum RadarChartAxesRangeScale("RadarChartAxesRangeScale", "aws-properties-quicksight-analysis-radarchartconfiguration") {
        AUTO("AUTO");
        INDEPENDENT("INDEPENDENT");
        SHARED("SHARED");
    }
    enum RadarChartShape("RadarChartShape", "aws-properties-quicksight-analysis-radarchartconfiguration") {
        CIRCLE("CIRCLE");
        POLYGON("POLYGON");
    }
    enum ReferenceLineLabelHorizontalPosition("ReferenceLineLabelHorizontalPosition", "aws-properties-quicksight-analysis-referencelinelabelconfiguration") {
        CENTER("CENTER");
        LEFT("LEFT");
        RIGHT("RIGHT");
    }
    enum ReferenceLineLabelVerticalPosition("ReferenceLineLabelVerticalPosition", "aws-properties-quicksight-analysis-referencelinelabelconfiguration") {
        ABOVE("ABOVE");
        BELOW("BELOW");
    }
    enum ReferenceLinePatternType("ReferenceLinePatternType", "aws-properties-quicksight-analysis-referencelinestyleconfiguration") {
        DASHED("DASHED");
        DOTTED("DOTTED");
        SOLID("SOLID");
    }
    enum ReferenceLineSeriesType("ReferenceLineSeriesType", "aws-properties-quicksight-analysis-referencelinedataconfiguration") {
        BAR("BAR");
        LINE("LINE");
    }
    enum ReferenceLineValueLabelRelativePosition("ReferenceLineValueLabelRelativePosition", "aws-properties-quicksight-analysis-referencelinevaluelabelconfiguration") {
        AFTER_CUSTOM_LABEL("AFTER_CUSTOM_LABEL");
        BEFORE_CUSTOM_LABEL("BEFORE_CUSTOM_LABEL");
    }
    enum RelativeDateType("RelativeDateType", "aws-properties-quicksight-analysis-relativedatesfilter") {
        LAST("LAST");
        NEXT("NEXT");
        NOW("NOW");
        PREVIOUS("PREVIOUS");
        THIS("THIS");
    }
    enum RelativeFontSize("RelativeFontSize", "aws-properties-quicksight-analysis-fontsize") {
        EXTRA_LARGE("EXTRA_LARGE");
        EXTRA_SMALL("EXTRA_SMALL");
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        SMALL("SMALL");
    }
    enum ResizeOption("ResizeOption", "aws-properties-quicksight-analysis-gridlayoutscreencanvassizeoptions") {
        FIXED("FIXED");
        RESPONSIVE("RESPONSIVE");
    }
    enum ResourceStatus("ResourceStatus", "aws-resource-quicksight-analysis") {
        CREATION_FAILED("CREATION_FAILED");
        CREATION_IN_PROGRESS("CREATION_IN_PROGRESS");
        CREATION_SUCCESSFUL("CREATION_SUCCESSFUL");
        DELETED("DELETED");
        PENDING_UPDATE("PENDING_UPDATE");
        UPDATE_FAILED("UPDATE_FAILED");
        UPDATE_IN_PROGRESS("UPDATE_IN_PROGRESS");
        UPDATE_SUCCESSFUL("UPDATE_SUCCESSFUL");
    }
    enum SectionPageBreakStatus("SectionPageBreakStatus", "aws-properties-quicksight-analysis-sectionafterpagebreak") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SelectAllValueOptions("SelectAllValueOptions", "aws-properties-quicksight-analysis-destinationparametervalueconfiguration") {
        ALL_VALUES("ALL_VALUES");
    }
    enum SelectedFieldOptions("SelectedFieldOptions", "aws-properties-quicksight-analysis-filteroperationselectedfieldsconfiguration") {
        ALL_FIELDS("ALL_FIELDS");
    }
    enum SelectedTooltipType("SelectedTooltipType", "aws-properties-quicksight-analysis-tooltipoptions") {
        BASIC("BASIC");
        DETAILED("DETAILED");
        SHEET("SHEET");
    }
    enum SheetContentType("SheetContentType", "aws-properties-quicksight-analysis-defaultnewsheetconfiguration") {
        INTERACTIVE("INTERACTIVE");
        PAGINATED("PAGINATED");
    }
    enum SheetControlDateTimePickerType("SheetControlDateTimePickerType", "aws-properties-quicksight-analysis-defaultdatetimepickercontroloptions") {
        DATE_RANGE("DATE_RANGE");
        SINGLE_VALUED("SINGLE_VALUED");
    }
    enum SheetControlListType("SheetControlListType", "aws-properties-quicksight-analysis-defaultfilterdropdowncontroloptions") {
        MULTI_SELECT("MULTI_SELECT");
        SINGLE_SELECT("SINGLE_SELECT");
    }
    enum SheetControlSliderType("SheetControlSliderType", "aws-properties-quicksight-analysis-defaultslidercontroloptions") {
        RANGE("RANGE");
        SINGLE_POINT("SINGLE_POINT");
    }
    enum SheetImageScalingType("SheetImageScalingType", "aws-properties-quicksight-analysis-sheetimagescalingconfiguration") {
        SCALE_NONE("SCALE_NONE");
        SCALE_TO_CONTAINER("SCALE_TO_CONTAINER");
        SCALE_TO_HEIGHT("SCALE_TO_HEIGHT");
        SCALE_TO_WIDTH("SCALE_TO_WIDTH");
    }
    enum SheetLayoutGroupMemberType("SheetLayoutGroupMemberType", "aws-properties-quicksight-analysis-sheetlayoutgroupmember") {
        ELEMENT("ELEMENT");
        GROUP("GROUP");
    }
    enum SimpleAttributeAggregationFunction("SimpleAttributeAggregationFunction", "aws-properties-quicksight-analysis-attributeaggregationfunction") {
        UNIQUE_VALUE("UNIQUE_VALUE");
    }
    enum SimpleNumericalAggregationFunction("SimpleNumericalAggregationFunction", "aws-properties-quicksight-analysis-numericalaggregationfunction") {
        AVERAGE("AVERAGE");
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
        MAX("MAX");
        MEDIAN("MEDIAN");
        MIN("MIN");
        STDEV("STDEV");
        STDEVP("STDEVP");
        SUM("SUM");
        VAR("VAR");
        VARP("VARP");
    }
    enum SimpleTotalAggregationFunction("SimpleTotalAggregationFunction", "aws-properties-quicksight-analysis-totalaggregationfunction") {
        AVERAGE("AVERAGE");
        DEFAULT("DEFAULT");
        MAX("MAX");
        MIN("MIN");
        NONE("NONE");
        SUM("SUM");
    }
    enum SingleYAxisOption("SingleYAxisOption", "aws-properties-quicksight-analysis-singleaxisoptionsyaxisoptions") {
        PRIMARY_Y_AXIS("PRIMARY_Y_AXIS");
    }
    enum SmallMultiplesAxisPlacement("SmallMultiplesAxisPlacement", "aws-properties-quicksight-analysis-smallmultiplesaxisproperties") {
        INSIDE("INSIDE");
        OUTSIDE("OUTSIDE");
    }
    enum SmallMultiplesAxisScale("SmallMultiplesAxisScale", "aws-properties-quicksight-analysis-smallmultiplesaxisproperties") {
        INDEPENDENT("INDEPENDENT");
        SHARED("SHARED");
    }
    enum SortDirection("SortDirection", "aws-properties-quicksight-analysis-aggregationsortconfiguration") {
        ASC("ASC");
        DESC("DESC");
    }
    enum SparklineAxisBehavior("SparklineAxisBehavior", "aws-properties-quicksight-analysis-sparklinesoptions") {
        INDEPENDENT("INDEPENDENT");
        SHARED("SHARED");
    }
    enum SparklineVisualType("SparklineVisualType", "aws-properties-quicksight-analysis-sparklinesoptions") {
        AREA_LINE("AREA_LINE");
        LINE("LINE");
    }
    enum SpecialValue("SpecialValue", "aws-properties-quicksight-analysis-customcolor") {
        EMPTY("EMPTY");
        NULL("NULL");
        OTHER("OTHER");
    }
    enum StyledCellType("StyledCellType", "aws-properties-quicksight-analysis-tablestyletarget") {
        METRIC_HEADER("METRIC_HEADER");
        TOTAL("TOTAL");
        VALUE("VALUE");
    }
    enum TableBorderStyle("TableBorderStyle", "aws-properties-quicksight-analysis-tableborderoptions") {
        NONE("NONE");
        SOLID("SOLID");
    }
    enum TableCellImageScalingConfiguration("TableCellImageScalingConfiguration", "aws-properties-quicksight-analysis-tablecellimagesizingconfiguration") {
        DO_NOT_SCALE("DO_NOT_SCALE");
        FIT_TO_CELL_HEIGHT("FIT_TO_CELL_HEIGHT");
        FIT_TO_CELL_WIDTH("FIT_TO_CELL_WIDTH");
    }
    enum TableFieldIconSetType("TableFieldIconSetType", "aws-properties-quicksight-analysis-tablefieldcustomiconcontent") {
        LINK("LINK");
    }
    enum TableOrientation("TableOrientation", "aws-properties-quicksight-analysis-tableoptions") {
        HORIZONTAL("HORIZONTAL");
        VERTICAL("VERTICAL");
    }
    enum TableTotalsPlacement("TableTotalsPlacement", "aws-properties-quicksight-analysis-pivottotaloptions") {
        AUTO("AUTO");
        END("END");
        START("START");
    }
    enum TableTotalsScrollStatus("TableTotalsScrollStatus", "aws-properties-quicksight-analysis-pivottotaloptions") {
        PINNED("PINNED");
        SCROLLED("SCROLLED");
    }
    enum TargetVisualOptions("TargetVisualOptions", "aws-properties-quicksight-analysis-samesheettargetvisualconfiguration") {
        ALL_VISUALS("ALL_VISUALS");
    }
    enum TextWrap("TextWrap", "aws-properties-quicksight-analysis-tablecellstyle") {
        NONE("NONE");
        WRAP("WRAP");
    }
    enum TimeGranularity("TimeGranularity", "aws-properties-quicksight-analysis-datapathcolor") {
        DAY("DAY");
        HOUR("HOUR");
        MILLISECOND("MILLISECOND");
        MINUTE("MINUTE");
        MONTH("MONTH");
        QUARTER("QUARTER");
        SECOND("SECOND");
        WEEK("WEEK");
        YEAR("YEAR");
    }
    enum TooltipTarget("TooltipTarget", "aws-properties-quicksight-analysis-columntooltipitem") {
        BAR("BAR");
        BOTH("BOTH");
        LINE("LINE");
    }
    enum TooltipTitleType("TooltipTitleType", "aws-properties-quicksight-analysis-fieldbasedtooltip") {
        NONE("NONE");
        PRIMARY_VALUE("PRIMARY_VALUE");
    }
    enum TopBottomComputationType("TopBottomComputationType", "aws-properties-quicksight-analysis-topbottommoverscomputation") {
        BOTTOM("BOTTOM");
        TOP("TOP");
    }
    enum TopBottomSortOrder("TopBottomSortOrder", "aws-properties-quicksight-analysis-topbottommoverscomputation") {
        ABSOLUTE_DIFFERENCE("ABSOLUTE_DIFFERENCE");
        PERCENT_DIFFERENCE("PERCENT_DIFFERENCE");
    }
    enum TransposedColumnType("TransposedColumnType", "aws-properties-quicksight-analysis-transposedtableoption") {
        ROW_HEADER_COLUMN("ROW_HEADER_COLUMN");
        VALUE_COLUMN("VALUE_COLUMN");
    }
    enum UrlTargetConfiguration("URLTargetConfiguration", "aws-properties-quicksight-analysis-customactionurloperation") {
        NEW_TAB("NEW_TAB");
        NEW_WINDOW("NEW_WINDOW");
        SAME_TAB("SAME_TAB");
    }
    enum ValidationStrategyMode("ValidationStrategyMode", "aws-properties-quicksight-analysis-validationstrategy") {
        LENIENT("LENIENT");
        STRICT("STRICT");
    }
    enum ValueWhenUnsetOption("ValueWhenUnsetOption", "aws-properties-quicksight-analysis-datetimevaluewhenunsetconfiguration") {
        NULL("NULL");
        RECOMMENDED_VALUE("RECOMMENDED_VALUE");
    }
    enum VerticalTextAlignment("VerticalTextAlignment", "aws-properties-quicksight-analysis-tablecellstyle") {
        AUTO("AUTO");
        BOTTOM("BOTTOM");
        MIDDLE("MIDDLE");
        TOP("TOP");
    }
    enum Visibility("Visibility", "aws-properties-quicksight-analysis-axisdisplayoptions") {
        HIDDEN("HIDDEN");
        VISIBLE("VISIBLE");
    }
    enum VisualCustomActionTrigger("VisualCustomActionTrigger", "aws-properties-quicksight-analysis-visualcustomaction") {
        DATA_POINT_CLICK("DATA_POINT_CLICK");
        DATA_POINT_MENU("DATA_POINT_MENU");
    }
    enum VisualHighlightTrigger("VisualHighlightTrigger", "aws-properties-quicksight-analysis-visualhighlightoperation") {
        DATA_POINT_CLICK("DATA_POINT_CLICK");
        DATA_POINT_HOVER("DATA_POINT_HOVER");
        NONE("NONE");
    }
    enum WidgetStatus("WidgetStatus", "aws-properties-quicksight-analysis-excludeperiodconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum WordCloudCloudLayout("WordCloudCloudLayout", "aws-properties-quicksight-analysis-wordcloudoptions") {
        FLUID("FLUID");
        NORMAL("NORMAL");
    }
    enum WordCloudWordCasing("WordCloudWordCasing", "aws-properties-quicksight-analysis-wordcloudoptions") {
        EXISTING_CASE("EXISTING_CASE");
        LOWER_CASE("LOWER_CASE");
    }
    enum WordCloudWordOrientation("WordCloudWordOrientation", "aws-properties-quicksight-analysis-wordcloudoptions") {
        HORIZONTAL("HORIZONTAL");
        HORIZONTAL_AND_VERTICAL("HORIZONTAL_AND_VERTICAL");
    }
    enum WordCloudWordPadding("WordCloudWordPadding", "aws-properties-quicksight-analysis-wordcloudoptions") {
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        NONE("NONE");
        SMALL("SMALL");
    }
    enum WordCloudWordScaling("WordCloudWordScaling", "aws-properties-quicksight-analysis-wordcloudoptions") {
        EMPHASIZE("EMPHASIZE");
        NORMAL("NORMAL");
    }
}

formwork::__resource! {
    mod approval_policy;
    type ApprovalPolicy("AWS::QuickSight::ApprovalPolicy", "aws-resource-quicksight-approvalpolicy") {
        actions("Actions", Vec<String>) [GovernedAction];
        applicable_to("ApplicableTo", ApplicableTo);
        approval_groups("ApprovalGroups", Vec<String>);
        asset_types("AssetTypes", Vec<String>) [AssetType];
        description("Description", String);
        name("Name", String);
        policy_id("PolicyId", String);
    }
    attributes {
        created_at("CreatedAt", String);
        policy_arn("PolicyArn", String);
        updated_at("UpdatedAt", String);
    }
    struct ApplicableTo("ApplicableTo", "aws-properties-quicksight-approvalpolicy-applicableto") {
        group_arns("GroupArns", Vec<String>);
        r#type("Type", String) [ApplicableToType];
    }
    enum ApplicableToType("ApplicableToType", "aws-properties-quicksight-approvalpolicy-applicableto") {
        GROUP("GROUP");
    }
    enum AssetType("AssetType", "aws-resource-quicksight-approvalpolicy") {
        AGENT("AGENT");
        FLOW("FLOW");
        KNOWLEDGE_BASE("KNOWLEDGE_BASE");
        SPACE("SPACE");
    }
    enum GovernedAction("GovernedAction", "aws-resource-quicksight-approvalpolicy") {
        SHARE("SHARE");
    }
}

formwork::__resource! {
    mod assignment;
    type Assignment("AWS::QuickSight::Assignment", "aws-resource-quicksight-assignment") {
        assignment_name("AssignmentName", String);
        assignment_status("AssignmentStatus", String) [AssignmentStatus];
        identities("Identities", Map<Vec<String>>);
        namespace("Namespace", String);
        policy_arn("PolicyArn", String);
    }
    attributes {
        arn("Arn", String);
        assignment_id("AssignmentId", String);
    }
    enum AssignmentStatus("AssignmentStatus", "aws-resource-quicksight-assignment") {
        DISABLED("DISABLED");
        DRAFT("DRAFT");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod brand;
    type Brand("AWS::QuickSight::Brand", "aws-resource-quicksight-brand") {
        brand_definition("BrandDefinition", BrandDefinition);
        brand_id("BrandId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        aws_account_id("AwsAccountId", String);
        brand_status("BrandStatus", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
        version_id("VersionId", String);
        version_status("VersionStatus", String);
    }
    struct ApplicationTheme("ApplicationTheme", "aws-properties-quicksight-brand-applicationtheme") {
        brand_color_palette("BrandColorPalette", BrandColorPalette);
        brand_element_style("BrandElementStyle", BrandElementStyle);
    }
    struct BrandColorPalette("BrandColorPalette", "aws-properties-quicksight-brand-brandcolorpalette") {
        accent("Accent", Palette);
        danger("Danger", Palette);
        dimension("Dimension", Palette);
        info("Info", Palette);
        measure("Measure", Palette);
        primary("Primary", Palette);
        secondary("Secondary", Palette);
        success("Success", Palette);
        warning("Warning", Palette);
    }
    struct BrandDefinition("BrandDefinition", "aws-properties-quicksight-brand-branddefinition") {
        application_theme("ApplicationTheme", ApplicationTheme);
        brand_name("BrandName", String);
        description("Description", String);
    }
    struct BrandElementStyle("BrandElementStyle", "aws-properties-quicksight-brand-brandelementstyle") {
        navbar_style("NavbarStyle", NavbarStyle);
    }
    struct NavbarStyle("NavbarStyle", "aws-properties-quicksight-brand-navbarstyle") {
        contextual_navbar("ContextualNavbar", Palette);
        global_navbar("GlobalNavbar", Palette);
    }
    struct Palette("Palette", "aws-properties-quicksight-brand-palette") {
        background("Background", String);
        foreground("Foreground", String);
    }
}

formwork::__resource! {
    mod custom_permissions;
    type CustomPermissions("AWS::QuickSight::CustomPermissions", "aws-resource-quicksight-custompermissions") {
        aws_account_id("AwsAccountId", String);
        capabilities("Capabilities", Capabilities);
        custom_permissions_name("CustomPermissionsName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct Capabilities("Capabilities", "aws-properties-quicksight-custompermissions-capabilities") {
        access_apps_native_data_store("AccessAppsNativeDataStore", String) [CapabilityState];
        action("Action", String) [CapabilityState];
        add_or_run_anomaly_detection_for_analyses("AddOrRunAnomalyDetectionForAnalyses", String) [CapabilityState];
        adobe_analytics_data_source("AdobeAnalyticsDataSource", String) [CapabilityState];
        amazon_bedrock_ars_action("AmazonBedrockARSAction", String) [CapabilityState];
        amazon_bedrock_fs_action("AmazonBedrockFSAction", String) [CapabilityState];
        amazon_bedrock_krs_action("AmazonBedrockKRSAction", String) [CapabilityState];
        amazon_s_three_action("AmazonSThreeAction", String) [CapabilityState];
        analysis("Analysis", String) [CapabilityState];
        approve_flow_share_requests("ApproveFlowShareRequests", String) [CapabilityState];
        apps("Apps", String) [CapabilityState];
        asana_action("AsanaAction", String) [CapabilityState];
        athena_data_source("AthenaDataSource", String) [CapabilityState];
        aurora_data_source("AuroraDataSource", String) [CapabilityState];
        automate("Automate", String) [CapabilityState];
        bamboo_hr_action("BambooHRAction", String) [CapabilityState];
        bedrock_managed_knowledge_base("BedrockManagedKnowledgeBase", String) [CapabilityState];
        box_agent_action("BoxAgentAction", String) [CapabilityState];
        box_knowledge_base("BoxKnowledgeBase", String) [CapabilityState];
        build_calculated_field_with_q("BuildCalculatedFieldWithQ", String) [CapabilityState];
        canva_agent_action("CanvaAgentAction", String) [CapabilityState];
        chat_agent("ChatAgent", String) [CapabilityState];
        comprehend_action("ComprehendAction", String) [CapabilityState];
        comprehend_medical_action("ComprehendMedicalAction", String) [CapabilityState];
        confluence_action("ConfluenceAction", String) [CapabilityState];
        confluence_knowledge_base("ConfluenceKnowledgeBase", String) [CapabilityState];
        create_adobe_analytics_data_source("CreateAdobeAnalyticsDataSource", String) [CapabilityState];
        create_and_update_amazon_bedrock_ars_action("CreateAndUpdateAmazonBedrockARSAction", String) [CapabilityState];
        create_and_update_amazon_bedrock_fs_action("CreateAndUpdateAmazonBedrockFSAction", String) [CapabilityState];
        create_and_update_amazon_bedrock_krs_action("CreateAndUpdateAmazonBedrockKRSAction", String) [CapabilityState];
        create_and_update_amazon_s_three_action("CreateAndUpdateAmazonSThreeAction", String) [CapabilityState];
        create_and_update_apps("CreateAndUpdateApps", String) [CapabilityState];
        create_and_update_asana_action("CreateAndUpdateAsanaAction", String) [CapabilityState];
        create_and_update_bamboo_hr_action("CreateAndUpdateBambooHRAction", String) [CapabilityState];
        create_and_update_bedrock_managed_knowledge_base("CreateAndUpdateBedrockManagedKnowledgeBase", String) [CapabilityState];
        create_and_update_box_agent_action("CreateAndUpdateBoxAgentAction", String) [CapabilityState];
        create_and_update_box_knowledge_base("CreateAndUpdateBoxKnowledgeBase", String) [CapabilityState];
        create_and_update_canva_agent_action("CreateAndUpdateCanvaAgentAction", String) [CapabilityState];
        create_and_update_comprehend_action("CreateAndUpdateComprehendAction", String) [CapabilityState];
        create_and_update_comprehend_medical_action("CreateAndUpdateComprehendMedicalAction", String) [CapabilityState];
        create_and_update_confluence_action("CreateAndUpdateConfluenceAction", String) [CapabilityState];
        create_and_update_confluence_knowledge_base("CreateAndUpdateConfluenceKnowledgeBase", String) [CapabilityState];
        create_and_update_dashboard_email_reports("CreateAndUpdateDashboardEmailReports", String) [CapabilityState];
        create_and_update_data_sources("CreateAndUpdateDataSources", String) [CapabilityState];
        create_and_update_datasets("CreateAndUpdateDatasets", String) [CapabilityState];
        create_and_update_fact_set_action("CreateAndUpdateFactSetAction", String) [CapabilityState];
        create_and_update_generic_http_action("CreateAndUpdateGenericHTTPAction", String) [CapabilityState];
        create_and_update_github_action("CreateAndUpdateGithubAction", String) [CapabilityState];
        create_and_update_google_calendar_action("CreateAndUpdateGoogleCalendarAction", String) [CapabilityState];
        create_and_update_google_drive_knowledge_base("CreateAndUpdateGoogleDriveKnowledgeBase", String) [CapabilityState];
        create_and_update_hubspot_action("CreateAndUpdateHubspotAction", String) [CapabilityState];
        create_and_update_hugging_face_action("CreateAndUpdateHuggingFaceAction", String) [CapabilityState];
        create_and_update_idc_knowledge_base("CreateAndUpdateIDCKnowledgeBase", String) [CapabilityState];
        create_and_update_intercom_action("CreateAndUpdateIntercomAction", String) [CapabilityState];
        create_and_update_jira_action("CreateAndUpdateJiraAction", String) [CapabilityState];
        create_and_update_knowledge_bases("CreateAndUpdateKnowledgeBases", String) [CapabilityState];
        create_and_update_linear_action("CreateAndUpdateLinearAction", String) [CapabilityState];
        create_and_update_mcp_action("CreateAndUpdateMCPAction", String) [CapabilityState];
        create_and_update_monday_action("CreateAndUpdateMondayAction", String) [CapabilityState];
        create_and_update_ms_exchange_action("CreateAndUpdateMSExchangeAction", String) [CapabilityState];
        create_and_update_ms_teams_action("CreateAndUpdateMSTeamsAction", String) [CapabilityState];
        create_and_update_new_relic_action("CreateAndUpdateNewRelicAction", String) [CapabilityState];
        create_and_update_notion_action("CreateAndUpdateNotionAction", String) [CapabilityState];
        create_and_update_one_drive_action("CreateAndUpdateOneDriveAction", String) [CapabilityState];
        create_and_update_one_drive_knowledge_base("CreateAndUpdateOneDriveKnowledgeBase", String) [CapabilityState];
        create_and_update_open_api_action("CreateAndUpdateOpenAPIAction", String) [CapabilityState];
        create_and_update_pager_duty_action("CreateAndUpdatePagerDutyAction", String) [CapabilityState];
        create_and_update_q_business_knowledge_base("CreateAndUpdateQBusinessKnowledgeBase", String) [CapabilityState];
        create_and_update_s3_knowledge_base("CreateAndUpdateS3KnowledgeBase", String) [CapabilityState];
        create_and_update_salesforce_action("CreateAndUpdateSalesforceAction", String) [CapabilityState];
        create_and_update_sand_p_global_energy_action("CreateAndUpdateSandPGlobalEnergyAction", String) [CapabilityState];
        create_and_update_sand_pgmi_action("CreateAndUpdateSandPGMIAction", String) [CapabilityState];
        create_and_update_sap_bill_of_material_action("CreateAndUpdateSAPBillOfMaterialAction", String) [CapabilityState];
        create_and_update_sap_business_partner_action("CreateAndUpdateSAPBusinessPartnerAction", String) [CapabilityState];
        create_and_update_sap_material_stock_action("CreateAndUpdateSAPMaterialStockAction", String) [CapabilityState];
        create_and_update_sap_physical_inventory_action("CreateAndUpdateSAPPhysicalInventoryAction", String) [CapabilityState];
        create_and_update_sap_product_master_data_action("CreateAndUpdateSAPProductMasterDataAction", String) [CapabilityState];
        create_and_update_service_now_action("CreateAndUpdateServiceNowAction", String) [CapabilityState];
        create_and_update_share_point_action("CreateAndUpdateSharePointAction", String) [CapabilityState];
        create_and_update_share_point_knowledge_base("CreateAndUpdateSharePointKnowledgeBase", String) [CapabilityState];
        create_and_update_slack_action("CreateAndUpdateSlackAction", String) [CapabilityState];
        create_and_update_smartsheet_action("CreateAndUpdateSmartsheetAction", String) [CapabilityState];
        create_and_update_textract_action("CreateAndUpdateTextractAction", String) [CapabilityState];
        create_and_update_themes("CreateAndUpdateThemes", String) [CapabilityState];
        create_and_update_threshold_alerts("CreateAndUpdateThresholdAlerts", String) [CapabilityState];
        create_and_update_web_crawler_knowledge_base("CreateAndUpdateWebCrawlerKnowledgeBase", String) [CapabilityState];
        create_and_update_zendesk_action("CreateAndUpdateZendeskAction", String) [CapabilityState];
        create_athena_data_source("CreateAthenaDataSource", String) [CapabilityState];
        create_aurora_data_source("CreateAuroraDataSource", String) [CapabilityState];
        create_chat_agents("CreateChatAgents", String) [CapabilityState];
        create_dashboard_executive_summary_with_q("CreateDashboardExecutiveSummaryWithQ", String) [CapabilityState];
        create_databricks_data_source("CreateDatabricksDataSource", String) [CapabilityState];
        create_db2_data_source("CreateDb2DataSource", String) [CapabilityState];
        create_denodo_data_source("CreateDenodoDataSource", String) [CapabilityState];
        create_document_db_data_source("CreateDocumentDbDataSource", String) [CapabilityState];
        create_dremio_data_source("CreateDremioDataSource", String) [CapabilityState];
        create_dynamo_db_data_source("CreateDynamoDbDataSource", String) [CapabilityState];
        create_exasol_data_source("CreateExasolDataSource", String) [CapabilityState];
        create_file_data_source("CreateFileDataSource", String) [CapabilityState];
        create_git_hub_data_source("CreateGitHubDataSource", String) [CapabilityState];
        create_google_analytics_data_source("CreateGoogleAnalyticsDataSource", String) [CapabilityState];
        create_google_big_query_data_source("CreateGoogleBigQueryDataSource", String) [CapabilityState];
        create_google_sheets_data_source("CreateGoogleSheetsDataSource", String) [CapabilityState];
        create_impala_data_source("CreateImpalaDataSource", String) [CapabilityState];
        create_jira_data_source("CreateJiraDataSource", String) [CapabilityState];
        create_maria_db_data_source("CreateMariaDbDataSource", String) [CapabilityState];
        create_mongo_atlas_data_source("CreateMongoAtlasDataSource", String) [CapabilityState];
        create_mongo_db_data_source("CreateMongoDbDataSource", String) [CapabilityState];
        create_my_sql_data_source("CreateMySqlDataSource", String) [CapabilityState];
        create_open_search_data_source("CreateOpenSearchDataSource", String) [CapabilityState];
        create_oracle_data_source("CreateOracleDataSource", String) [CapabilityState];
        create_pay_pal_data_source("CreatePayPalDataSource", String) [CapabilityState];
        create_postgre_sql_data_source("CreatePostgreSqlDataSource", String) [CapabilityState];
        create_presto_data_source("CreatePrestoDataSource", String) [CapabilityState];
        create_radiant_data_source("CreateRadiantDataSource", String) [CapabilityState];
        create_rds_data_source("CreateRdsDataSource", String) [CapabilityState];
        create_redshift_auto_discovered_data_source("CreateRedshiftAutoDiscoveredDataSource", String) [CapabilityState];
        create_redshift_manual_data_source("CreateRedshiftManualDataSource", String) [CapabilityState];
        create_s3_analytics_data_source("CreateS3AnalyticsDataSource", String) [CapabilityState];
        create_s3_data_source("CreateS3DataSource", String) [CapabilityState];
        create_s3_tables_data_source("CreateS3TablesDataSource", String) [CapabilityState];
        create_salesforce_data_source("CreateSalesforceDataSource", String) [CapabilityState];
        create_sap_hana_data_source("CreateSapHanaDataSource", String) [CapabilityState];
        create_service_now_data_source("CreateServiceNowDataSource", String) [CapabilityState];
        create_shared_folders("CreateSharedFolders", String) [CapabilityState];
        create_snowflake_data_source("CreateSnowflakeDataSource", String) [CapabilityState];
        create_spaces("CreateSpaces", String) [CapabilityState];
        create_spark_data_source("CreateSparkDataSource", String) [CapabilityState];
        create_spice_dataset("CreateSPICEDataset", String) [CapabilityState];
        create_sql_server_data_source("CreateSqlServerDataSource", String) [CapabilityState];
        create_square_data_source("CreateSquareDataSource", String) [CapabilityState];
        create_starburst_data_source("CreateStarburstDataSource", String) [CapabilityState];
        create_teradata_data_source("CreateTeradataDataSource", String) [CapabilityState];
        create_timestream_data_source("CreateTimestreamDataSource", String) [CapabilityState];
        create_trino_data_source("CreateTrinoDataSource", String) [CapabilityState];
        create_twitter_data_source("CreateTwitterDataSource", String) [CapabilityState];
        dashboard("Dashboard", String) [CapabilityState];
        databricks_data_source("DatabricksDataSource", String) [CapabilityState];
        db2_data_source("Db2DataSource", String) [CapabilityState];
        denodo_data_source("DenodoDataSource", String) [CapabilityState];
        document_db_data_source("DocumentDbDataSource", String) [CapabilityState];
        dremio_data_source("DremioDataSource", String) [CapabilityState];
        dynamo_db_data_source("DynamoDbDataSource", String) [CapabilityState];
        edit_visual_with_q("EditVisualWithQ", String) [CapabilityState];
        exasol_data_source("ExasolDataSource", String) [CapabilityState];
        export_to_csv("ExportToCsv", String) [CapabilityState];
        export_to_csv_in_scheduled_reports("ExportToCsvInScheduledReports", String) [CapabilityState];
        export_to_excel("ExportToExcel", String) [CapabilityState];
        export_to_excel_in_scheduled_reports("ExportToExcelInScheduledReports", String) [CapabilityState];
        export_to_pdf("ExportToPdf", String) [CapabilityState];
        export_to_pdf_in_scheduled_reports("ExportToPdfInScheduledReports", String) [CapabilityState];
        extension("Extension", String) [CapabilityState];
        fact_set_action("FactSetAction", String) [CapabilityState];
        file_data_source("FileDataSource", String) [CapabilityState];
        flow("Flow", String) [CapabilityState];
        generic_http_action("GenericHTTPAction", String) [CapabilityState];
        git_hub_data_source("GitHubDataSource", String) [CapabilityState];
        github_action("GithubAction", String) [CapabilityState];
        google_analytics_data_source("GoogleAnalyticsDataSource", String) [CapabilityState];
        google_big_query_data_source("GoogleBigQueryDataSource", String) [CapabilityState];
        google_calendar_action("GoogleCalendarAction", String) [CapabilityState];
        google_drive_knowledge_base("GoogleDriveKnowledgeBase", String) [CapabilityState];
        google_sheets_data_source("GoogleSheetsDataSource", String) [CapabilityState];
        hubspot_action("HubspotAction", String) [CapabilityState];
        hugging_face_action("HuggingFaceAction", String) [CapabilityState];
        idc_knowledge_base("IDCKnowledgeBase", String) [CapabilityState];
        impala_data_source("ImpalaDataSource", String) [CapabilityState];
        inbound_email_trigger("InboundEmailTrigger", String) [CapabilityState];
        include_content_in_scheduled_reports_email("IncludeContentInScheduledReportsEmail", String) [CapabilityState];
        intercom_action("IntercomAction", String) [CapabilityState];
        invoke_apps_ai_inference("InvokeAppsAIInference", String) [CapabilityState];
        jira_action("JiraAction", String) [CapabilityState];
        jira_data_source("JiraDataSource", String) [CapabilityState];
        knowledge_base("KnowledgeBase", String) [CapabilityState];
        linear_action("LinearAction", String) [CapabilityState];
        manage_shared_folders("ManageSharedFolders", String) [CapabilityState];
        maria_db_data_source("MariaDbDataSource", String) [CapabilityState];
        mcp_action("MCPAction", String) [CapabilityState];
        monday_action("MondayAction", String) [CapabilityState];
        mongo_atlas_data_source("MongoAtlasDataSource", String) [CapabilityState];
        mongo_db_data_source("MongoDbDataSource", String) [CapabilityState];
        ms_exchange_action("MSExchangeAction", String) [CapabilityState];
        ms_teams_action("MSTeamsAction", String) [CapabilityState];
        my_sql_data_source("MySqlDataSource", String) [CapabilityState];
        new_relic_action("NewRelicAction", String) [CapabilityState];
        notion_action("NotionAction", String) [CapabilityState];
        one_drive_action("OneDriveAction", String) [CapabilityState];
        one_drive_knowledge_base("OneDriveKnowledgeBase", String) [CapabilityState];
        open_api_action("OpenAPIAction", String) [CapabilityState];
        open_search_data_source("OpenSearchDataSource", String) [CapabilityState];
        oracle_data_source("OracleDataSource", String) [CapabilityState];
        pager_duty_action("PagerDutyAction", String) [CapabilityState];
        pay_pal_data_source("PayPalDataSource", String) [CapabilityState];
        perform_flow_ui_task("PerformFlowUiTask", String) [CapabilityState];
        postgre_sql_data_source("PostgreSqlDataSource", String) [CapabilityState];
        presto_data_source("PrestoDataSource", String) [CapabilityState];
        print_reports("PrintReports", String) [CapabilityState];
        publish_without_approval("PublishWithoutApproval", String) [CapabilityState];
        q_business_knowledge_base("QBusinessKnowledgeBase", String) [CapabilityState];
        quick_event_trigger("QuickEventTrigger", String) [CapabilityState];
        radiant_data_source("RadiantDataSource", String) [CapabilityState];
        rds_data_source("RdsDataSource", String) [CapabilityState];
        redshift_auto_discovered_data_source("RedshiftAutoDiscoveredDataSource", String) [CapabilityState];
        redshift_manual_data_source("RedshiftManualDataSource", String) [CapabilityState];
        rename_shared_folders("RenameSharedFolders", String) [CapabilityState];
        research("Research", String) [CapabilityState];
        s3_analytics_data_source("S3AnalyticsDataSource", String) [CapabilityState];
        s3_data_source("S3DataSource", String) [CapabilityState];
        s3_knowledge_base("S3KnowledgeBase", String) [CapabilityState];
        s3_tables_data_source("S3TablesDataSource", String) [CapabilityState];
        salesforce_action("SalesforceAction", String) [CapabilityState];
        salesforce_data_source("SalesforceDataSource", String) [CapabilityState];
        sand_p_global_energy_action("SandPGlobalEnergyAction", String) [CapabilityState];
        sand_pgmi_action("SandPGMIAction", String) [CapabilityState];
        sap_bill_of_material_action("SAPBillOfMaterialAction", String) [CapabilityState];
        sap_business_partner_action("SAPBusinessPartnerAction", String) [CapabilityState];
        sap_hana_data_source("SapHanaDataSource", String) [CapabilityState];
        sap_material_stock_action("SAPMaterialStockAction", String) [CapabilityState];
        sap_physical_inventory_action("SAPPhysicalInventoryAction", String) [CapabilityState];
        sap_product_master_data_action("SAPProductMasterDataAction", String) [CapabilityState];
        schedule_trigger("ScheduleTrigger", String) [CapabilityState];
        service_now_action("ServiceNowAction", String) [CapabilityState];
        service_now_data_source("ServiceNowDataSource", String) [CapabilityState];
        share_adobe_analytics_data_source("ShareAdobeAnalyticsDataSource", String) [CapabilityState];
        share_amazon_bedrock_ars_action("ShareAmazonBedrockARSAction", String) [CapabilityState];
        share_amazon_bedrock_fs_action("ShareAmazonBedrockFSAction", String) [CapabilityState];
        share_amazon_bedrock_krs_action("ShareAmazonBedrockKRSAction", String) [CapabilityState];
        share_amazon_s_three_action("ShareAmazonSThreeAction", String) [CapabilityState];
        share_analyses("ShareAnalyses", String) [CapabilityState];
        share_apps("ShareApps", String) [CapabilityState];
        share_asana_action("ShareAsanaAction", String) [CapabilityState];
        share_athena_data_source("ShareAthenaDataSource", String) [CapabilityState];
        share_aurora_data_source("ShareAuroraDataSource", String) [CapabilityState];
        share_bamboo_hr_action("ShareBambooHRAction", String) [CapabilityState];
        share_bedrock_managed_knowledge_base("ShareBedrockManagedKnowledgeBase", String) [CapabilityState];
        share_box_agent_action("ShareBoxAgentAction", String) [CapabilityState];
        share_box_knowledge_base("ShareBoxKnowledgeBase", String) [CapabilityState];
        share_canva_agent_action("ShareCanvaAgentAction", String) [CapabilityState];
        share_chat_agents("ShareChatAgents", String) [CapabilityState];
        share_comprehend_action("ShareComprehendAction", String) [CapabilityState];
        share_comprehend_medical_action("ShareComprehendMedicalAction", String) [CapabilityState];
        share_confluence_action("ShareConfluenceAction", String) [CapabilityState];
        share_confluence_knowledge_base("ShareConfluenceKnowledgeBase", String) [CapabilityState];
        share_dashboards("ShareDashboards", String) [CapabilityState];
        share_data_sources("ShareDataSources", String) [CapabilityState];
        share_databricks_data_source("ShareDatabricksDataSource", String) [CapabilityState];
        share_datasets("ShareDatasets", String) [CapabilityState];
        share_db2_data_source("ShareDb2DataSource", String) [CapabilityState];
        share_denodo_data_source("ShareDenodoDataSource", String) [CapabilityState];
        share_document_db_data_source("ShareDocumentDbDataSource", String) [CapabilityState];
        share_dremio_data_source("ShareDremioDataSource", String) [CapabilityState];
        share_dynamo_db_data_source("ShareDynamoDbDataSource", String) [CapabilityState];
        share_exasol_data_source("ShareExasolDataSource", String) [CapabilityState];
        share_fact_set_action("ShareFactSetAction", String) [CapabilityState];
        share_file_data_source("ShareFileDataSource", String) [CapabilityState];
        share_generic_http_action("ShareGenericHTTPAction", String) [CapabilityState];
        share_git_hub_data_source("ShareGitHubDataSource", String) [CapabilityState];
        share_github_action("ShareGithubAction", String) [CapabilityState];
        share_google_analytics_data_source("ShareGoogleAnalyticsDataSource", String) [CapabilityState];
        share_google_big_query_data_source("ShareGoogleBigQueryDataSource", String) [CapabilityState];
        share_google_calendar_action("ShareGoogleCalendarAction", String) [CapabilityState];
        share_google_drive_knowledge_base("ShareGoogleDriveKnowledgeBase", String) [CapabilityState];
        share_google_sheets_data_source("ShareGoogleSheetsDataSource", String) [CapabilityState];
        share_hubspot_action("ShareHubspotAction", String) [CapabilityState];
        share_hugging_face_action("ShareHuggingFaceAction", String) [CapabilityState];
        share_idc_knowledge_base("ShareIDCKnowledgeBase", String) [CapabilityState];
        share_impala_data_source("ShareImpalaDataSource", String) [CapabilityState];
        share_intercom_action("ShareIntercomAction", String) [CapabilityState];
        share_jira_action("ShareJiraAction", String) [CapabilityState];
        share_jira_data_source("ShareJiraDataSource", String) [CapabilityState];
        share_knowledge_bases("ShareKnowledgeBases", String) [CapabilityState];
        share_linear_action("ShareLinearAction", String) [CapabilityState];
        share_maria_db_data_source("ShareMariaDbDataSource", String) [CapabilityState];
        share_mcp_action("ShareMCPAction", String) [CapabilityState];
        share_monday_action("ShareMondayAction", String) [CapabilityState];
        share_mongo_atlas_data_source("ShareMongoAtlasDataSource", String) [CapabilityState];
        share_mongo_db_data_source("ShareMongoDbDataSource", String) [CapabilityState];
        share_ms_exchange_action("ShareMSExchangeAction", String) [CapabilityState];
        share_ms_teams_action("ShareMSTeamsAction", String) [CapabilityState];
        share_my_sql_data_source("ShareMySqlDataSource", String) [CapabilityState];
        share_new_relic_action("ShareNewRelicAction", String) [CapabilityState];
        share_notion_action("ShareNotionAction", String) [CapabilityState];
        share_one_drive_action("ShareOneDriveAction", String) [CapabilityState];
        share_one_drive_knowledge_base("ShareOneDriveKnowledgeBase", String) [CapabilityState];
        share_open_api_action("ShareOpenAPIAction", String) [CapabilityState];
        share_open_search_data_source("ShareOpenSearchDataSource", String) [CapabilityState];
        share_oracle_data_source("ShareOracleDataSource", String) [CapabilityState];
        share_pager_duty_action("SharePagerDutyAction", String) [CapabilityState];
        share_pay_pal_data_source("SharePayPalDataSource", String) [CapabilityState];
        share_point_action("SharePointAction", String) [CapabilityState];
        share_point_knowledge_base("SharePointKnowledgeBase", String) [CapabilityState];
        share_postgre_sql_data_source("SharePostgreSqlDataSource", String) [CapabilityState];
        share_presto_data_source("SharePrestoDataSource", String) [CapabilityState];
        share_q_business_knowledge_base("ShareQBusinessKnowledgeBase", String) [CapabilityState];
        share_radiant_data_source("ShareRadiantDataSource", String) [CapabilityState];
        share_rds_data_source("ShareRdsDataSource", String) [CapabilityState];
        share_redshift_auto_discovered_data_source("ShareRedshiftAutoDiscoveredDataSource", String) [CapabilityState];
        share_redshift_manual_data_source("ShareRedshiftManualDataSource", String) [CapabilityState];
        share_s3_analytics_data_source("ShareS3AnalyticsDataSource", String) [CapabilityState];
        share_s3_data_source("ShareS3DataSource", String) [CapabilityState];
        share_s3_knowledge_base("ShareS3KnowledgeBase", String) [CapabilityState];
        share_s3_tables_data_source("ShareS3TablesDataSource", String) [CapabilityState];
        share_salesforce_action("ShareSalesforceAction", String) [CapabilityState];
        share_salesforce_data_source("ShareSalesforceDataSource", String) [CapabilityState];
        share_sand_p_global_energy_action("ShareSandPGlobalEnergyAction", String) [CapabilityState];
        share_sand_pgmi_action("ShareSandPGMIAction", String) [CapabilityState];
        share_sap_bill_of_material_action("ShareSAPBillOfMaterialAction", String) [CapabilityState];
        share_sap_business_partner_action("ShareSAPBusinessPartnerAction", String) [CapabilityState];
        share_sap_hana_data_source("ShareSapHanaDataSource", String) [CapabilityState];
        share_sap_material_stock_action("ShareSAPMaterialStockAction", String) [CapabilityState];
        share_sap_physical_inventory_action("ShareSAPPhysicalInventoryAction", String) [CapabilityState];
        share_sap_product_master_data_action("ShareSAPProductMasterDataAction", String) [CapabilityState];
        share_service_now_action("ShareServiceNowAction", String) [CapabilityState];
        share_service_now_data_source("ShareServiceNowDataSource", String) [CapabilityState];
        share_share_point_action("ShareSharePointAction", String) [CapabilityState];
        share_share_point_knowledge_base("ShareSharePointKnowledgeBase", String) [CapabilityState];
        share_slack_action("ShareSlackAction", String) [CapabilityState];
        share_smartsheet_action("ShareSmartsheetAction", String) [CapabilityState];
        share_snowflake_data_source("ShareSnowflakeDataSource", String) [CapabilityState];
        share_spaces("ShareSpaces", String) [CapabilityState];
        share_spark_data_source("ShareSparkDataSource", String) [CapabilityState];
        share_sql_server_data_source("ShareSqlServerDataSource", String) [CapabilityState];
        share_square_data_source("ShareSquareDataSource", String) [CapabilityState];
        share_starburst_data_source("ShareStarburstDataSource", String) [CapabilityState];
        share_teradata_data_source("ShareTeradataDataSource", String) [CapabilityState];
        share_textract_action("ShareTextractAction", String) [CapabilityState];
        share_timestream_data_source("ShareTimestreamDataSource", String) [CapabilityState];
        share_trino_data_source("ShareTrinoDataSource", String) [CapabilityState];
        share_twitter_data_source("ShareTwitterDataSource", String) [CapabilityState];
        share_web_crawler_knowledge_base("ShareWebCrawlerKnowledgeBase", String) [CapabilityState];
        share_zendesk_action("ShareZendeskAction", String) [CapabilityState];
        slack_action("SlackAction", String) [CapabilityState];
        smartsheet_action("SmartsheetAction", String) [CapabilityState];
        snowflake_data_source("SnowflakeDataSource", String) [CapabilityState];
        space("Space", String) [CapabilityState];
        spark_data_source("SparkDataSource", String) [CapabilityState];
        sql_server_data_source("SqlServerDataSource", String) [CapabilityState];
        square_data_source("SquareDataSource", String) [CapabilityState];
        starburst_data_source("StarburstDataSource", String) [CapabilityState];
        subscribe_dashboard_email_reports("SubscribeDashboardEmailReports", String) [CapabilityState];
        teradata_data_source("TeradataDataSource", String) [CapabilityState];
        textract_action("TextractAction", String) [CapabilityState];
        timestream_data_source("TimestreamDataSource", String) [CapabilityState];
        topic("Topic", String) [CapabilityState];
        trigger("Trigger", String) [CapabilityState];
        trino_data_source("TrinoDataSource", String) [CapabilityState];
        twitter_data_source("TwitterDataSource", String) [CapabilityState];
        update_adobe_analytics_data_source("UpdateAdobeAnalyticsDataSource", String) [CapabilityState];
        update_athena_data_source("UpdateAthenaDataSource", String) [CapabilityState];
        update_aurora_data_source("UpdateAuroraDataSource", String) [CapabilityState];
        update_databricks_data_source("UpdateDatabricksDataSource", String) [CapabilityState];
        update_db2_data_source("UpdateDb2DataSource", String) [CapabilityState];
        update_denodo_data_source("UpdateDenodoDataSource", String) [CapabilityState];
        update_document_db_data_source("UpdateDocumentDbDataSource", String) [CapabilityState];
        update_dremio_data_source("UpdateDremioDataSource", String) [CapabilityState];
        update_dynamo_db_data_source("UpdateDynamoDbDataSource", String) [CapabilityState];
        update_exasol_data_source("UpdateExasolDataSource", String) [CapabilityState];
        update_file_data_source("UpdateFileDataSource", String) [CapabilityState];
        update_git_hub_data_source("UpdateGitHubDataSource", String) [CapabilityState];
        update_google_analytics_data_source("UpdateGoogleAnalyticsDataSource", String) [CapabilityState];
        update_google_big_query_data_source("UpdateGoogleBigQueryDataSource", String) [CapabilityState];
        update_google_sheets_data_source("UpdateGoogleSheetsDataSource", String) [CapabilityState];
        update_impala_data_source("UpdateImpalaDataSource", String) [CapabilityState];
        update_jira_data_source("UpdateJiraDataSource", String) [CapabilityState];
        update_maria_db_data_source("UpdateMariaDbDataSource", String) [CapabilityState];
        update_mongo_atlas_data_source("UpdateMongoAtlasDataSource", String) [CapabilityState];
        update_mongo_db_data_source("UpdateMongoDbDataSource", String) [CapabilityState];
        update_my_sql_data_source("UpdateMySqlDataSource", String) [CapabilityState];
        update_open_search_data_source("UpdateOpenSearchDataSource", String) [CapabilityState];
        update_oracle_data_source("UpdateOracleDataSource", String) [CapabilityState];
        update_pay_pal_data_source("UpdatePayPalDataSource", String) [CapabilityState];
        update_postgre_sql_data_source("UpdatePostgreSqlDataSource", String) [CapabilityState];
        update_presto_data_source("UpdatePrestoDataSource", String) [CapabilityState];
        update_radiant_data_source("UpdateRadiantDataSource", String) [CapabilityState];
        update_rds_data_source("UpdateRdsDataSource", String) [CapabilityState];
        update_redshift_auto_discovered_data_source("UpdateRedshiftAutoDiscoveredDataSource", String) [CapabilityState];
        update_redshift_manual_data_source("UpdateRedshiftManualDataSource", String) [CapabilityState];
        update_s3_analytics_data_source("UpdateS3AnalyticsDataSource", String) [CapabilityState];
        update_s3_data_source("UpdateS3DataSource", String) [CapabilityState];
        update_s3_tables_data_source("UpdateS3TablesDataSource", String) [CapabilityState];
        update_salesforce_data_source("UpdateSalesforceDataSource", String) [CapabilityState];
        update_sap_hana_data_source("UpdateSapHanaDataSource", String) [CapabilityState];
        update_service_now_data_source("UpdateServiceNowDataSource", String) [CapabilityState];
        update_snowflake_data_source("UpdateSnowflakeDataSource", String) [CapabilityState];
        update_spark_data_source("UpdateSparkDataSource", String) [CapabilityState];
        update_sql_server_data_source("UpdateSqlServerDataSource", String) [CapabilityState];
        update_square_data_source("UpdateSquareDataSource", String) [CapabilityState];
        update_starburst_data_source("UpdateStarburstDataSource", String) [CapabilityState];
        update_teradata_data_source("UpdateTeradataDataSource", String) [CapabilityState];
        update_timestream_data_source("UpdateTimestreamDataSource", String) [CapabilityState];
        update_trino_data_source("UpdateTrinoDataSource", String) [CapabilityState];
        update_twitter_data_source("UpdateTwitterDataSource", String) [CapabilityState];
        use_agent_web_search("UseAgentWebSearch", String) [CapabilityState];
        use_amazon_bedrock_ars_action("UseAmazonBedrockARSAction", String) [CapabilityState];
        use_amazon_bedrock_fs_action("UseAmazonBedrockFSAction", String) [CapabilityState];
        use_amazon_bedrock_krs_action("UseAmazonBedrockKRSAction", String) [CapabilityState];
        use_amazon_s_three_action("UseAmazonSThreeAction", String) [CapabilityState];
        use_asana_action("UseAsanaAction", String) [CapabilityState];
        use_bamboo_hr_action("UseBambooHRAction", String) [CapabilityState];
        use_bedrock_managed_knowledge_base("UseBedrockManagedKnowledgeBase", String) [CapabilityState];
        use_bedrock_models("UseBedrockModels", String) [CapabilityState];
        use_box_agent_action("UseBoxAgentAction", String) [CapabilityState];
        use_box_knowledge_base("UseBoxKnowledgeBase", String) [CapabilityState];
        use_browser_extension("UseBrowserExtension", String) [CapabilityState];
        use_canva_agent_action("UseCanvaAgentAction", String) [CapabilityState];
        use_comprehend_action("UseComprehendAction", String) [CapabilityState];
        use_comprehend_medical_action("UseComprehendMedicalAction", String) [CapabilityState];
        use_confluence_action("UseConfluenceAction", String) [CapabilityState];
        use_confluence_knowledge_base("UseConfluenceKnowledgeBase", String) [CapabilityState];
        use_excel_add_in_extension("UseExcelAddInExtension", String) [CapabilityState];
        use_fact_set_action("UseFactSetAction", String) [CapabilityState];
        use_generic_http_action("UseGenericHTTPAction", String) [CapabilityState];
        use_github_action("UseGithubAction", String) [CapabilityState];
        use_google_calendar_action("UseGoogleCalendarAction", String) [CapabilityState];
        use_google_drive_knowledge_base("UseGoogleDriveKnowledgeBase", String) [CapabilityState];
        use_hubspot_action("UseHubspotAction", String) [CapabilityState];
        use_hugging_face_action("UseHuggingFaceAction", String) [CapabilityState];
        use_idc_knowledge_base("UseIDCKnowledgeBase", String) [CapabilityState];
        use_intercom_action("UseIntercomAction", String) [CapabilityState];
        use_jira_action("UseJiraAction", String) [CapabilityState];
        use_linear_action("UseLinearAction", String) [CapabilityState];
        use_mcp_action("UseMCPAction", String) [CapabilityState];
        use_monday_action("UseMondayAction", String) [CapabilityState];
        use_ms_exchange_action("UseMSExchangeAction", String) [CapabilityState];
        use_ms_teams_action("UseMSTeamsAction", String) [CapabilityState];
        use_new_relic_action("UseNewRelicAction", String) [CapabilityState];
        use_notion_action("UseNotionAction", String) [CapabilityState];
        use_one_drive_action("UseOneDriveAction", String) [CapabilityState];
        use_one_drive_knowledge_base("UseOneDriveKnowledgeBase", String) [CapabilityState];
        use_open_api_action("UseOpenAPIAction", String) [CapabilityState];
        use_outlook_add_in_extension("UseOutlookAddInExtension", String) [CapabilityState];
        use_pager_duty_action("UsePagerDutyAction", String) [CapabilityState];
        use_powerpoint_add_in_extension("UsePowerpointAddInExtension", String) [CapabilityState];
        use_q_business_knowledge_base("UseQBusinessKnowledgeBase", String) [CapabilityState];
        use_s3_knowledge_base("UseS3KnowledgeBase", String) [CapabilityState];
        use_salesforce_action("UseSalesforceAction", String) [CapabilityState];
        use_sand_p_global_energy_action("UseSandPGlobalEnergyAction", String) [CapabilityState];
        use_sand_pgmi_action("UseSandPGMIAction", String) [CapabilityState];
        use_sap_bill_of_material_action("UseSAPBillOfMaterialAction", String) [CapabilityState];
        use_sap_business_partner_action("UseSAPBusinessPartnerAction", String) [CapabilityState];
        use_sap_material_stock_action("UseSAPMaterialStockAction", String) [CapabilityState];
        use_sap_physical_inventory_action("UseSAPPhysicalInventoryAction", String) [CapabilityState];
        use_sap_product_master_data_action("UseSAPProductMasterDataAction", String) [CapabilityState];
        use_service_now_action("UseServiceNowAction", String) [CapabilityState];
        use_share_point_action("UseSharePointAction", String) [CapabilityState];
        use_share_point_knowledge_base("UseSharePointKnowledgeBase", String) [CapabilityState];
        use_slack_action("UseSlackAction", String) [CapabilityState];
        use_smartsheet_action("UseSmartsheetAction", String) [CapabilityState];
        use_textract_action("UseTextractAction", String) [CapabilityState];
        use_web_crawler_knowledge_base("UseWebCrawlerKnowledgeBase", String) [CapabilityState];
        use_word_add_in_extension("UseWordAddInExtension", String) [CapabilityState];
        use_zendesk_action("UseZendeskAction", String) [CapabilityState];
        view_account_spice_capacity("ViewAccountSPICECapacity", String) [CapabilityState];
        web_crawler_knowledge_base("WebCrawlerKnowledgeBase", String) [CapabilityState];
        zendesk_action("ZendeskAction", String) [CapabilityState];
    }
    enum CapabilityState("CapabilityState", "aws-properties-quicksight-custompermissions-capabilities") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
}

formwork::__resource! {
    mod customization;
    type Customization("AWS::QuickSight::Customization", "aws-resource-quicksight-customization") {
        default_theme("DefaultTheme", String);
        namespace("Namespace", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        aws_account_id("AwsAccountId", String);
    }
}

formwork::__resource! {
    mod dlp_setting;
    type DlpSetting("AWS::QuickSight::DLPSetting", "aws-resource-quicksight-dlpsetting") {
        aws_account_id("AwsAccountId", String);
        dlp_setting_id("DlpSettingId", String);
        enabled("Enabled", bool);
        name("Name", String);
        provider_config("ProviderConfig", ProviderConfig);
        provider_outage_action("ProviderOutageAction", String) [DlpAction];
        provider_type("ProviderType", String) [DlpProviderType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        status("Status", String);
        updated_at("UpdatedAt", String);
    }
    struct LabelActionMapping("LabelActionMapping", "aws-properties-quicksight-dlpsetting-labelactionmapping") {
        action("Action", String) [DlpAction];
        label_id("LabelId", String);
        label_name("LabelName", String);
    }
    struct MicrosoftPurviewCredentials("MicrosoftPurviewCredentials", "aws-properties-quicksight-dlpsetting-microsoftpurviewcredentials") {
        secret_arn("SecretArn", String);
    }
    struct MicrosoftPurviewProviderConfig("MicrosoftPurviewProviderConfig", "aws-properties-quicksight-dlpsetting-microsoftpurviewproviderconfig") {
        credentials("Credentials", MicrosoftPurviewCredentials);
        label_action_mappings("LabelActionMappings", Vec<LabelActionMapping>);
        unmapped_action("UnmappedAction", String) [DlpAction];
    }
    struct ProviderConfig("ProviderConfig", "aws-properties-quicksight-dlpsetting-providerconfig") {
        microsoft_purview("MicrosoftPurview", MicrosoftPurviewProviderConfig);
    }
    enum DlpAction("DlpAction", "aws-resource-quicksight-dlpsetting") {
        ALLOW("ALLOW");
        BLOCK("BLOCK");
        WARN("WARN");
    }
    enum DlpProviderType("DlpProviderType", "aws-resource-quicksight-dlpsetting") {
        MICROSOFT_PURVIEW("MICROSOFT_PURVIEW");
    }
}

formwork::__resource! {
    mod dashboard;
    type Dashboard("AWS::QuickSight::Dashboard", "aws-resource-quicksight-dashboard") {
        aws_account_id("AwsAccountId", String);
        dashboard_id("DashboardId", String);
        dashboard_publish_options("DashboardPublishOptions", DashboardPublishOptions);
        definition("Definition", DashboardVersionDefinition);
        folder_arns("FolderArns", Vec<String>);
        link_entities("LinkEntities", Vec<String>);
        link_sharing_configuration("LinkSharingConfiguration", LinkSharingConfiguration);
        name("Name", String);
        parameters("Parameters", Parameters);
        permissions("Permissions", Vec<ResourcePermission>);
        source_entity("SourceEntity", DashboardSourceEntity);
        tags("Tags", Vec<Tag>);
        theme_arn("ThemeArn", String);
        validation_strategy("ValidationStrategy", ValidationStrategy);
        version_description("VersionDescription", String);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_published_time("LastPublishedTime", String);
        last_updated_time("LastUpdatedTime", String);
        version_arn("Version.Arn", String);
        version_created_time("Version.CreatedTime", String);
        version_data_set_arns("Version.DataSetArns", Vec<String>);
        version_description("Version.Description", String);
        version_source_entity_arn("Version.SourceEntityArn", String);
        version_status("Version.Status", String);
        version_theme_arn("Version.ThemeArn", String);
        version_version_number("Version.VersionNumber", f64);
    }
    struct AdHocFilteringOption("AdHocFilteringOption", "aws-properties-quicksight-dashboard-adhocfilteringoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct AggregationFunction("AggregationFunction", "aws-properties-quicksight-dashboard-aggregationfunction") {
        attribute_aggregation_function("AttributeAggregationFunction", AttributeAggregationFunction);
        categorical_aggregation_function("CategoricalAggregationFunction", String) [CategoricalAggregationFunction];
        date_aggregation_function("DateAggregationFunction", String) [DateAggregationFunction];
        numerical_aggregation_function("NumericalAggregationFunction", NumericalAggregationFunction);
    }
    struct AggregationSortConfiguration("AggregationSortConfiguration", "aws-properties-quicksight-dashboard-aggregationsortconfiguration") {
        aggregation_function("AggregationFunction", AggregationFunction);
        column("Column", ColumnIdentifier);
        sort_direction("SortDirection", String) [SortDirection];
    }
    struct AnalysisDefaults("AnalysisDefaults", "aws-properties-quicksight-dashboard-analysisdefaults") {
        default_new_sheet_configuration("DefaultNewSheetConfiguration", DefaultNewSheetConfiguration);
    }
    struct AnchorDateConfiguration("AnchorDateConfiguration", "aws-properties-quicksight-dashboard-anchordateconfiguration") {
        anchor_option("AnchorOption", String) [AnchorOption];
        parameter_name("ParameterName", String);
    }
    struct ArcAxisConfiguration("ArcAxisConfiguration", "aws-properties-quicksight-dashboard-arcaxisconfiguration") {
        range("Range", ArcAxisDisplayRange);
        reserve_range("ReserveRange", f64);
    }
    struct ArcAxisDisplayRange("ArcAxisDisplayRange", "aws-properties-quicksight-dashboard-arcaxisdisplayrange") {
        max("Max", f64);
        min("Min", f64);
    }
    struct ArcConfiguration("ArcConfiguration", "aws-properties-quicksight-dashboard-arcconfiguration") {
        arc_angle("ArcAngle", f64);
        arc_thickness("ArcThickness", String) [ArcThicknessOptions];
    }
    struct ArcOptions("ArcOptions", "aws-properties-quicksight-dashboard-arcoptions") {
        arc_thickness("ArcThickness", String) [ArcThickness];
    }
    struct AssetOptions("AssetOptions", "aws-properties-quicksight-dashboard-assetoptions") {
        custom_action_defaults("CustomActionDefaults", VisualCustomActionDefaults);
        excluded_data_set_arns("ExcludedDataSetArns", Vec<String>);
        q_business_insights_status("QBusinessInsightsStatus", String) [QBusinessInsightsStatus];
        timezone("Timezone", String);
        visual_messages("VisualMessages", VisualMessages);
        week_start("WeekStart", String) [DayOfTheWeek];
    }
    struct AttributeAggregationFunction("AttributeAggregationFunction", "aws-properties-quicksight-dashboard-attributeaggregationfunction") {
        simple_attribute_aggregation("SimpleAttributeAggregation", String) [SimpleAttributeAggregationFunction];
        value_for_multiple_values("ValueForMultipleValues", String);
    }
    struct AxisDataOptions("AxisDataOptions", "aws-properties-quicksight-dashboard-axisdataoptions") {
        date_axis_options("DateAxisOptions", DateAxisOptions);
        numeric_axis_options("NumericAxisOptions", NumericAxisOptions);
    }
    struct AxisDisplayMinMaxRange("AxisDisplayMinMaxRange", "aws-properties-quicksight-dashboard-axisdisplayminmaxrange") {
        maximum("Maximum", f64);
        minimum("Minimum", f64);
    }
    struct AxisDisplayOptions("AxisDisplayOptions", "aws-properties-quicksight-dashboard-axisdisplayoptions") {
        axis_line_visibility("AxisLineVisibility", String) [Visibility];
        axis_offset("AxisOffset", String);
        data_options("DataOptions", AxisDataOptions);
        grid_line_visibility("GridLineVisibility", String) [Visibility];
        scrollbar_options("ScrollbarOptions", ScrollBarOptions);
        tick_label_options("TickLabelOptions", AxisTickLabelOptions);
    }
    struct AxisDisplayRange("AxisDisplayRange", "aws-properties-quicksight-dashboard-axisdisplayrange") {
        data_driven("DataDriven", Json);
        min_max("MinMax", AxisDisplayMinMaxRange);
    }
    struct AxisLabelOptions("AxisLabelOptions", "aws-properties-quicksight-dashboard-axislabeloptions") {
        apply_to("ApplyTo", AxisLabelReferenceOptions);
        custom_label("CustomLabel", String);
        font_configuration("FontConfiguration", FontConfiguration);
    }
    struct AxisLabelReferenceOptions("AxisLabelReferenceOptions", "aws-properties-quicksight-dashboard-axislabelreferenceoptions") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
    }
    struct AxisLinearScale("AxisLinearScale", "aws-properties-quicksight-dashboard-axislinearscale") {
        step_count("StepCount", f64);
        step_size("StepSize", f64);
    }
    struct AxisLogarithmicScale("AxisLogarithmicScale", "aws-properties-quicksight-dashboard-axislogarithmicscale") {
        base("Base", f64);
    }
    struct AxisScale("AxisScale", "aws-properties-quicksight-dashboard-axisscale") {
        linear("Linear", AxisLinearScale);
        logarithmic("Logarithmic", AxisLogarithmicScale);
    }
    struct AxisTickLabelOptions("AxisTickLabelOptions", "aws-properties-quicksight-dashboard-axisticklabeloptions") {
        label_options("LabelOptions", LabelOptions);
        rotation_angle("RotationAngle", f64);
    }
    struct BarChartAggregatedFieldWells("BarChartAggregatedFieldWells", "aws-properties-quicksight-dashboard-barchartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        colors("Colors", Vec<DimensionField>);
        small_multiples("SmallMultiples", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct BarChartConfiguration("BarChartConfiguration", "aws-properties-quicksight-dashboard-barchartconfiguration") {
        bars_arrangement("BarsArrangement", String) [BarsArrangement];
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        contribution_analysis_defaults("ContributionAnalysisDefaults", Vec<ContributionAnalysisDefault>);
        data_labels("DataLabels", DataLabelOptions);
        default_series_settings("DefaultSeriesSettings", BarChartDefaultSeriesSettings);
        field_wells("FieldWells", BarChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        orientation("Orientation", String) [BarChartOrientation];
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        series("Series", Vec<BarSeriesItem>);
        small_multiples_options("SmallMultiplesOptions", SmallMultiplesOptions);
        sort_configuration("SortConfiguration", BarChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        value_axis("ValueAxis", AxisDisplayOptions);
        value_label_options("ValueLabelOptions", ChartAxisLabelOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct BarChartDefaultSeriesSettings("BarChartDefaultSeriesSettings", "aws-properties-quicksight-dashboard-barchartdefaultseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
    }
    struct BarChartFieldWells("BarChartFieldWells", "aws-properties-quicksight-dashboard-barchartfieldwells") {
        bar_chart_aggregated_field_wells("BarChartAggregatedFieldWells", BarChartAggregatedFieldWells);
    }
    struct BarChartSeriesSettings("BarChartSeriesSettings", "aws-properties-quicksight-dashboard-barchartseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
    }
    struct BarChartSortConfiguration("BarChartSortConfiguration", "aws-properties-quicksight-dashboard-barchartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit("ColorItemsLimit", ItemsLimitConfiguration);
        color_sort("ColorSort", Vec<FieldSortOptions>);
        small_multiples_limit_configuration("SmallMultiplesLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_sort("SmallMultiplesSort", Vec<FieldSortOptions>);
    }
    struct BarChartVisual("BarChartVisual", "aws-properties-quicksight-dashboard-barchartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", BarChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct BarSeriesItem("BarSeriesItem", "aws-properties-quicksight-dashboard-barseriesitem") {
        data_field_bar_series_item("DataFieldBarSeriesItem", DataFieldBarSeriesItem);
        field_bar_series_item("FieldBarSeriesItem", FieldBarSeriesItem);
    }
    struct BinCountOptions("BinCountOptions", "aws-properties-quicksight-dashboard-bincountoptions") {
        value("Value", f64);
    }
    struct BinWidthOptions("BinWidthOptions", "aws-properties-quicksight-dashboard-binwidthoptions") {
        bin_count_limit("BinCountLimit", f64);
        value("Value", f64);
    }
    struct BodySectionConfiguration("BodySectionConfiguration", "aws-properties-quicksight-dashboard-bodysectionconfiguration") {
        content("Content", BodySectionContent);
        page_break_configuration("PageBreakConfiguration", SectionPageBreakConfiguration);
        repeat_configuration("RepeatConfiguration", BodySectionRepeatConfiguration);
        section_id("SectionId", String);
        style("Style", SectionStyle);
    }
    struct BodySectionContent("BodySectionContent", "aws-properties-quicksight-dashboard-bodysectioncontent") {
        layout("Layout", SectionLayoutConfiguration);
    }
    struct BodySectionDynamicCategoryDimensionConfiguration("BodySectionDynamicCategoryDimensionConfiguration", "aws-properties-quicksight-dashboard-bodysectiondynamiccategorydimensionconfiguration") {
        column("Column", ColumnIdentifier);
        limit("Limit", f64);
        sort_by_metrics("SortByMetrics", Vec<ColumnSort>);
    }
    struct BodySectionDynamicNumericDimensionConfiguration("BodySectionDynamicNumericDimensionConfiguration", "aws-properties-quicksight-dashboard-bodysectiondynamicnumericdimensionconfiguration") {
        column("Column", ColumnIdentifier);
        limit("Limit", f64);
        sort_by_metrics("SortByMetrics", Vec<ColumnSort>);
    }
    struct BodySectionRepeatConfiguration("BodySectionRepeatConfiguration", "aws-properties-quicksight-dashboard-bodysectionrepeatconfiguration") {
        dimension_configurations("DimensionConfigurations", Vec<BodySectionRepeatDimensionConfiguration>);
        non_repeating_visuals("NonRepeatingVisuals", Vec<String>);
        page_break_configuration("PageBreakConfiguration", BodySectionRepeatPageBreakConfiguration);
    }
    struct BodySectionRepeatDimensionConfiguration("BodySectionRepeatDimensionConfiguration", "aws-properties-quicksight-dashboard-bodysectionrepeatdimensionconfiguration") {
        dynamic_category_dimension_configuration("DynamicCategoryDimensionConfiguration", BodySectionDynamicCategoryDimensionConfiguration);
        dynamic_numeric_dimension_configuration("DynamicNumericDimensionConfiguration", BodySectionDynamicNumericDimensionConfiguration);
    }
    struct BodySectionRepeatPageBreakConfiguration("BodySectionRepeatPageBreakConfiguration", "aws-properties-quicksight-dashboard-bodysectionrepeatpagebreakconfiguration") {
        after("After", SectionAfterPageBreak);
    }
    struct BorderSettings("BorderSettings", "aws-properties-quicksight-dashboard-bordersettings") {
        border_color("BorderColor", String);
        border_visibility("BorderVisibility", String) [Visibility];
        border_width("BorderWidth", String);
    }
    struct BoxPlotAggregatedFieldWells("BoxPlotAggregatedFieldWells", "aws-properties-quicksight-dashboard-boxplotaggregatedfieldwells") {
        group_by("GroupBy", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct BoxPlotChartConfiguration("BoxPlotChartConfiguration", "aws-properties-quicksight-dashboard-boxplotchartconfiguration") {
        box_plot_options("BoxPlotOptions", BoxPlotOptions);
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        field_wells("FieldWells", BoxPlotFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", AxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        sort_configuration("SortConfiguration", BoxPlotSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct BoxPlotFieldWells("BoxPlotFieldWells", "aws-properties-quicksight-dashboard-boxplotfieldwells") {
        box_plot_aggregated_field_wells("BoxPlotAggregatedFieldWells", BoxPlotAggregatedFieldWells);
    }
    struct BoxPlotOptions("BoxPlotOptions", "aws-properties-quicksight-dashboard-boxplotoptions") {
        all_data_points_visibility("AllDataPointsVisibility", String) [Visibility];
        outlier_visibility("OutlierVisibility", String) [Visibility];
        style_options("StyleOptions", BoxPlotStyleOptions);
    }
    struct BoxPlotSortConfiguration("BoxPlotSortConfiguration", "aws-properties-quicksight-dashboard-boxplotsortconfiguration") {
        category_sort("CategorySort", Vec<FieldSortOptions>);
        pagination_configuration("PaginationConfiguration", PaginationConfiguration);
    }
    struct BoxPlotStyleOptions("BoxPlotStyleOptions", "aws-properties-quicksight-dashboard-boxplotstyleoptions") {
        fill_style("FillStyle", String) [BoxPlotFillStyle];
    }
    struct BoxPlotVisual("BoxPlotVisual", "aws-properties-quicksight-dashboard-boxplotvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", BoxPlotChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct CalculatedField("CalculatedField", "aws-properties-quicksight-dashboard-calculatedfield") {
        data_set_identifier("DataSetIdentifier", String);
        expression("Expression", String);
        name("Name", String);
        topic_identifier("TopicIdentifier", String);
    }
    struct CalculatedMeasureField("CalculatedMeasureField", "aws-properties-quicksight-dashboard-calculatedmeasurefield") {
        expression("Expression", String);
        field_id("FieldId", String);
    }
    struct CascadingControlConfiguration("CascadingControlConfiguration", "aws-properties-quicksight-dashboard-cascadingcontrolconfiguration") {
        source_controls("SourceControls", Vec<CascadingControlSource>);
    }
    struct CascadingControlSource("CascadingControlSource", "aws-properties-quicksight-dashboard-cascadingcontrolsource") {
        column_to_match("ColumnToMatch", ColumnIdentifier);
        source_sheet_control_id("SourceSheetControlId", String);
    }
    struct CategoricalDimensionField("CategoricalDimensionField", "aws-properties-quicksight-dashboard-categoricaldimensionfield") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", StringFormatConfiguration);
        hierarchy_id("HierarchyId", String);
    }
    struct CategoricalMeasureField("CategoricalMeasureField", "aws-properties-quicksight-dashboard-categoricalmeasurefield") {
        aggregation_function("AggregationFunction", String) [CategoricalAggregationFunction];
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", StringFormatConfiguration);
    }
    struct CategoryDrillDownFilter("CategoryDrillDownFilter", "aws-properties-quicksight-dashboard-categorydrilldownfilter") {
        category_values("CategoryValues", Vec<String>);
        column("Column", ColumnIdentifier);
    }
    struct CategoryFilter("CategoryFilter", "aws-properties-quicksight-dashboard-categoryfilter") {
        column("Column", ColumnIdentifier);
        configuration("Configuration", CategoryFilterConfiguration);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
    }
    struct CategoryFilterConfiguration("CategoryFilterConfiguration", "aws-properties-quicksight-dashboard-categoryfilterconfiguration") {
        custom_filter_configuration("CustomFilterConfiguration", CustomFilterConfiguration);
        custom_filter_list_configuration("CustomFilterListConfiguration", CustomFilterListConfiguration);
        filter_list_configuration("FilterListConfiguration", FilterListConfiguration);
    }
    struct CategoryInnerFilter("CategoryInnerFilter", "aws-properties-quicksight-dashboard-categoryinnerfilter") {
        column("Column", ColumnIdentifier);
        configuration("Configuration", CategoryFilterConfiguration);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
    }
    struct ChartAxisLabelOptions("ChartAxisLabelOptions", "aws-properties-quicksight-dashboard-chartaxislabeloptions") {
        axis_label_options("AxisLabelOptions", Vec<AxisLabelOptions>);
        sort_icon_visibility("SortIconVisibility", String) [Visibility];
        visibility("Visibility", String) [Visibility];
    }
    struct ClusterMarker("ClusterMarker", "aws-properties-quicksight-dashboard-clustermarker") {
        simple_cluster_marker("SimpleClusterMarker", SimpleClusterMarker);
    }
    struct ClusterMarkerConfiguration("ClusterMarkerConfiguration", "aws-properties-quicksight-dashboard-clustermarkerconfiguration") {
        cluster_marker("ClusterMarker", ClusterMarker);
    }
    struct ColorScale("ColorScale", "aws-properties-quicksight-dashboard-colorscale") {
        color_fill_type("ColorFillType", String) [ColorFillType];
        colors("Colors", Vec<DataColor>);
        null_value_color("NullValueColor", DataColor);
    }
    struct ColorsConfiguration("ColorsConfiguration", "aws-properties-quicksight-dashboard-colorsconfiguration") {
        custom_colors("CustomColors", Vec<CustomColor>);
    }
    struct ColumnConfiguration("ColumnConfiguration", "aws-properties-quicksight-dashboard-columnconfiguration") {
        colors_configuration("ColorsConfiguration", ColorsConfiguration);
        column("Column", ColumnIdentifier);
        decal_settings_configuration("DecalSettingsConfiguration", DecalSettingsConfiguration);
        format_configuration("FormatConfiguration", FormatConfiguration);
        role("Role", String) [ColumnRole];
    }
    struct ColumnHierarchy("ColumnHierarchy", "aws-properties-quicksight-dashboard-columnhierarchy") {
        date_time_hierarchy("DateTimeHierarchy", DateTimeHierarchy);
        explicit_hierarchy("ExplicitHierarchy", ExplicitHierarchy);
        predefined_hierarchy("PredefinedHierarchy", PredefinedHierarchy);
    }
    struct ColumnIdentifier("ColumnIdentifier", "aws-properties-quicksight-dashboard-columnidentifier") {
        column_name("ColumnName", String);
        data_set_identifier("DataSetIdentifier", String);
        topic_identifier("TopicIdentifier", String);
    }
    struct ColumnSort("ColumnSort", "aws-properties-quicksight-dashboard-columnsort") {
        aggregation_function("AggregationFunction", AggregationFunction);
        direction("Direction", String) [SortDirection];
        sort_by("SortBy", ColumnIdentifier);
    }
    struct ColumnTooltipItem("ColumnTooltipItem", "aws-properties-quicksight-dashboard-columntooltipitem") {
        aggregation("Aggregation", AggregationFunction);
        column("Column", ColumnIdentifier);
        label("Label", String);
        tooltip_target("TooltipTarget", String) [TooltipTarget];
        visibility("Visibility", String) [Visibility];
    }
    struct ComboChartAggregatedFieldWells("ComboChartAggregatedFieldWells", "aws-properties-quicksight-dashboard-combochartaggregatedfieldwells") {
        bar_values("BarValues", Vec<MeasureField>);
        category("Category", Vec<DimensionField>);
        colors("Colors", Vec<DimensionField>);
        line_values("LineValues", Vec<MeasureField>);
    }
    struct ComboChartConfiguration("ComboChartConfiguration", "aws-properties-quicksight-dashboard-combochartconfiguration") {
        bar_data_labels("BarDataLabels", DataLabelOptions);
        bars_arrangement("BarsArrangement", String) [BarsArrangement];
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        default_series_settings("DefaultSeriesSettings", ComboChartDefaultSeriesSettings);
        field_wells("FieldWells", ComboChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        line_data_labels("LineDataLabels", DataLabelOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", AxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        secondary_y_axis_display_options("SecondaryYAxisDisplayOptions", AxisDisplayOptions);
        secondary_y_axis_label_options("SecondaryYAxisLabelOptions", ChartAxisLabelOptions);
        series("Series", Vec<ComboSeriesItem>);
        single_axis_options("SingleAxisOptions", SingleAxisOptions);
        sort_configuration("SortConfiguration", ComboChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct ComboChartDefaultSeriesSettings("ComboChartDefaultSeriesSettings", "aws-properties-quicksight-dashboard-combochartdefaultseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct ComboChartFieldWells("ComboChartFieldWells", "aws-properties-quicksight-dashboard-combochartfieldwells") {
        combo_chart_aggregated_field_wells("ComboChartAggregatedFieldWells", ComboChartAggregatedFieldWells);
    }
    struct ComboChartSeriesSettings("ComboChartSeriesSettings", "aws-properties-quicksight-dashboard-combochartseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct ComboChartSortConfiguration("ComboChartSortConfiguration", "aws-properties-quicksight-dashboard-combochartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit("ColorItemsLimit", ItemsLimitConfiguration);
        color_sort("ColorSort", Vec<FieldSortOptions>);
    }
    struct ComboChartVisual("ComboChartVisual", "aws-properties-quicksight-dashboard-combochartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", ComboChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ComboSeriesItem("ComboSeriesItem", "aws-properties-quicksight-dashboard-comboseriesitem") {
        data_field_combo_series_item("DataFieldComboSeriesItem", DataFieldComboSeriesItem);
        field_combo_series_item("FieldComboSeriesItem", FieldComboSeriesItem);
    }
    struct ComparisonConfiguration("ComparisonConfiguration", "aws-properties-quicksight-dashboard-comparisonconfiguration") {
        comparison_format("ComparisonFormat", ComparisonFormatConfiguration);
        comparison_method("ComparisonMethod", String) [ComparisonMethod];
    }
    struct ComparisonFormatConfiguration("ComparisonFormatConfiguration", "aws-properties-quicksight-dashboard-comparisonformatconfiguration") {
        number_display_format_configuration("NumberDisplayFormatConfiguration", NumberDisplayFormatConfiguration);
        percentage_display_format_configuration("PercentageDisplayFormatConfiguration", PercentageDisplayFormatConfiguration);
    }
    struct Computation("Computation", "aws-properties-quicksight-dashboard-computation") {
        forecast("Forecast", ForecastComputation);
        growth_rate("GrowthRate", GrowthRateComputation);
        maximum_minimum("MaximumMinimum", MaximumMinimumComputation);
        metric_comparison("MetricComparison", MetricComparisonComputation);
        period_over_period("PeriodOverPeriod", PeriodOverPeriodComputation);
        period_to_date("PeriodToDate", PeriodToDateComputation);
        top_bottom_movers("TopBottomMovers", TopBottomMoversComputation);
        top_bottom_ranked("TopBottomRanked", TopBottomRankedComputation);
        total_aggregation("TotalAggregation", TotalAggregationComputation);
        unique_values("UniqueValues", UniqueValuesComputation);
    }
    struct ConditionalFormattingColor("ConditionalFormattingColor", "aws-properties-quicksight-dashboard-conditionalformattingcolor") {
        gradient("Gradient", ConditionalFormattingGradientColor);
        solid("Solid", ConditionalFormattingSolidColor);
    }
    struct ConditionalFormattingCustomIconCondition("ConditionalFormattingCustomIconCondition", "aws-properties-quicksight-dashboard-conditionalformattingcustomiconcondition") {
        color("Color", String);
        display_configuration("DisplayConfiguration", ConditionalFormattingIconDisplayConfiguration);
        expression("Expression", String);
        icon_options("IconOptions", ConditionalFormattingCustomIconOptions);
    }
    struct ConditionalFormattingCustomIconOptions("ConditionalFormattingCustomIconOptions", "aws-properties-quicksight-dashboard-conditionalformattingcustomiconoptions") {
        icon("Icon", String) [Icon];
        unicode_icon("UnicodeIcon", String);
    }
    struct ConditionalFormattingGradientColor("ConditionalFormattingGradientColor", "aws-properties-quicksight-dashboard-conditionalformattinggradientcolor") {
        color("Color", GradientColor);
        expression("Expression", String);
    }
    struct ConditionalFormattingIcon("ConditionalFormattingIcon", "aws-properties-quicksight-dashboard-conditionalformattingicon") {
        custom_condition("CustomCondition", ConditionalFormattingCustomIconCondition);
        icon_set("IconSet", ConditionalFormattingIconSet);
    }
    struct ConditionalFormattingIconDisplayConfiguration("ConditionalFormattingIconDisplayConfiguration", "aws-properties-quicksight-dashboard-conditionalformattingicondisplayconfiguration") {
        icon_display_option("IconDisplayOption", String) [ConditionalFormattingIconDisplayOption];
    }
    struct ConditionalFormattingIconSet("ConditionalFormattingIconSet", "aws-properties-quicksight-dashboard-conditionalformattingiconset") {
        expression("Expression", String);
        icon_set_type("IconSetType", String) [ConditionalFormattingIconSetType];
    }
    struct ConditionalFormattingSolidColor("ConditionalFormattingSolidColor", "aws-properties-quicksight-dashboard-conditionalformattingsolidcolor") {
        color("Color", String);
        expression("Expression", String);
    }
    struct ContributionAnalysisDefault("ContributionAnalysisDefault", "aws-properties-quicksight-dashboard-contributionanalysisdefault") {
        contributor_dimensions("ContributorDimensions", Vec<ColumnIdentifier>);
        measure_field_id("MeasureFieldId", String);
    }
    struct CurrencyDisplayFormatConfiguration("CurrencyDisplayFormatConfiguration", "aws-properties-quicksight-dashboard-currencydisplayformatconfiguration") {
        decimal_places_configuration("DecimalPlacesConfiguration", DecimalPlacesConfiguration);
        negative_value_configuration("NegativeValueConfiguration", NegativeValueConfiguration);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        number_scale("NumberScale", String) [NumberScale];
        prefix("Prefix", String);
        separator_configuration("SeparatorConfiguration", NumericSeparatorConfiguration);
        suffix("Suffix", String);
        symbol("Symbol", String);
    }
    struct CustomActionFilterOperation("CustomActionFilterOperation", "aws-properties-quicksight-dashboard-customactionfilteroperation") {
        selected_fields_configuration("SelectedFieldsConfiguration", FilterOperationSelectedFieldsConfiguration);
        target_visuals_configuration("TargetVisualsConfiguration", FilterOperationTargetVisualsConfiguration);
    }
    struct CustomActionNavigationOperation("CustomActionNavigationOperation", "aws-properties-quicksight-dashboard-customactionnavigationoperation") {
        local_navigation_configuration("LocalNavigationConfiguration", LocalNavigationConfiguration);
    }
    struct CustomActionSetParametersOperation("CustomActionSetParametersOperation", "aws-properties-quicksight-dashboard-customactionsetparametersoperation") {
        parameter_value_configurations("ParameterValueConfigurations", Vec<SetParameterValueConfiguration>);
    }
    struct CustomActionUrlOperation("CustomActionURLOperation", "aws-properties-quicksight-dashboard-customactionurloperation") {
        url_target("URLTarget", String) [UrlTargetConfiguration];
        url_template("URLTemplate", String);
    }
    struct CustomColor("CustomColor", "aws-properties-quicksight-dashboard-customcolor") {
        color("Color", String);
        field_value("FieldValue", String);
        special_value("SpecialValue", String) [SpecialValue];
    }
    struct CustomContentConfiguration("CustomContentConfiguration", "aws-properties-quicksight-dashboard-customcontentconfiguration") {
        content_type("ContentType", String) [CustomContentType];
        content_url("ContentUrl", String);
        image_scaling("ImageScaling", String) [CustomContentImageScalingConfiguration];
        interactions("Interactions", VisualInteractionOptions);
    }
    struct CustomContentVisual("CustomContentVisual", "aws-properties-quicksight-dashboard-customcontentvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", CustomContentConfiguration);
        data_set_identifier("DataSetIdentifier", String);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        topic_identifier("TopicIdentifier", String);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct CustomFilterConfiguration("CustomFilterConfiguration", "aws-properties-quicksight-dashboard-customfilterconfiguration") {
        category_value("CategoryValue", String);
        match_operator("MatchOperator", String) [CategoryFilterMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        parameter_name("ParameterName", String);
        select_all_options("SelectAllOptions", String) [CategoryFilterSelectAllOptions];
    }
    struct CustomFilterListConfiguration("CustomFilterListConfiguration", "aws-properties-quicksight-dashboard-customfilterlistconfiguration") {
        category_values("CategoryValues", Vec<String>);
        match_operator("MatchOperator", String) [CategoryFilterMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        select_all_options("SelectAllOptions", String) [CategoryFilterSelectAllOptions];
    }
    struct CustomNarrativeOptions("CustomNarrativeOptions", "aws-properties-quicksight-dashboard-customnarrativeoptions") {
        narrative("Narrative", String);
    }
    struct CustomParameterValues("CustomParameterValues", "aws-properties-quicksight-dashboard-customparametervalues") {
        date_time_values("DateTimeValues", Vec<String>);
        decimal_values("DecimalValues", Vec<f64>);
        integer_values("IntegerValues", Vec<f64>);
        string_values("StringValues", Vec<String>);
    }
    struct CustomValuesConfiguration("CustomValuesConfiguration", "aws-properties-quicksight-dashboard-customvaluesconfiguration") {
        custom_values("CustomValues", CustomParameterValues);
        include_null_value("IncludeNullValue", bool);
    }
    struct DashboardPublishOptions("DashboardPublishOptions", "aws-properties-quicksight-dashboard-dashboardpublishoptions") {
        ad_hoc_filtering_option("AdHocFilteringOption", AdHocFilteringOption);
        data_point_drill_up_down_option("DataPointDrillUpDownOption", DataPointDrillUpDownOption);
        data_point_menu_label_option("DataPointMenuLabelOption", DataPointMenuLabelOption);
        data_point_tooltip_option("DataPointTooltipOption", DataPointTooltipOption);
        data_qa_enabled_option("DataQAEnabledOption", DataQaEnabledOption);
        data_stories_sharing_option("DataStoriesSharingOption", DataStoriesSharingOption);
        executive_summary_option("ExecutiveSummaryOption", ExecutiveSummaryOption);
        export_to_csv_option("ExportToCSVOption", ExportToCsvOption);
        export_with_hidden_fields_option("ExportWithHiddenFieldsOption", ExportWithHiddenFieldsOption);
        quick_suite_actions_option("QuickSuiteActionsOption", QuickSuiteActionsOption);
        sheet_controls_option("SheetControlsOption", SheetControlsOption);
        sheet_layout_element_maximization_option("SheetLayoutElementMaximizationOption", SheetLayoutElementMaximizationOption);
        visual_axis_sort_option("VisualAxisSortOption", VisualAxisSortOption);
        visual_menu_option("VisualMenuOption", VisualMenuOption);
        visual_publish_options("VisualPublishOptions", DashboardVisualPublishOptions);
    }
    struct DashboardSourceEntity("DashboardSourceEntity", "aws-properties-quicksight-dashboard-dashboardsourceentity") {
        source_template("SourceTemplate", DashboardSourceTemplate);
    }
    struct DashboardSourceTemplate("DashboardSourceTemplate", "aws-properties-quicksight-dashboard-dashboardsourcetemplate") {
        arn("Arn", String);
        data_set_references("DataSetReferences", Vec<DataSetReference>);
        topic_references("TopicReferences", Vec<TopicReference>);
    }
    struct DashboardVersionDefinition("DashboardVersionDefinition", "aws-properties-quicksight-dashboard-dashboardversiondefinition") {
        analysis_defaults("AnalysisDefaults", AnalysisDefaults);
        calculated_fields("CalculatedFields", Vec<CalculatedField>);
        column_configurations("ColumnConfigurations", Vec<ColumnConfiguration>);
        data_set_identifier_declarations("DataSetIdentifierDeclarations", Vec<DataSetIdentifierDeclaration>);
        filter_groups("FilterGroups", Vec<FilterGroup>);
        options("Options", AssetOptions);
        parameter_declarations("ParameterDeclarations", Vec<ParameterDeclaration>);
        sheets("Sheets", Vec<SheetDefinition>);
        static_files("StaticFiles", Vec<StaticFile>);
        topic_identifier_declarations("TopicIdentifierDeclarations", Vec<TopicIdentifierDeclaration>);
    }
    struct DashboardVisualPublishOptions("DashboardVisualPublishOptions", "aws-properties-quicksight-dashboard-dashboardvisualpublishoptions") {
        export_hidden_fields_option("ExportHiddenFieldsOption", ExportHiddenFieldsOption);
    }
    struct DataBarsOptions("DataBarsOptions", "aws-properties-quicksight-dashboard-databarsoptions") {
        field_id("FieldId", String);
        negative_color("NegativeColor", String);
        positive_color("PositiveColor", String);
    }
    struct DataColor("DataColor", "aws-properties-quicksight-dashboard-datacolor") {
        color("Color", String);
        data_value("DataValue", f64);
    }
    struct DataFieldBarSeriesItem("DataFieldBarSeriesItem", "aws-properties-quicksight-dashboard-datafieldbarseriesitem") {
        field_id("FieldId", String);
        field_value("FieldValue", String);
        settings("Settings", BarChartSeriesSettings);
    }
    struct DataFieldComboSeriesItem("DataFieldComboSeriesItem", "aws-properties-quicksight-dashboard-datafieldcomboseriesitem") {
        field_id("FieldId", String);
        field_value("FieldValue", String);
        settings("Settings", ComboChartSeriesSettings);
    }
    struct DataFieldSeriesItem("DataFieldSeriesItem", "aws-properties-quicksight-dashboard-datafieldseriesitem") {
        axis_binding("AxisBinding", String) [AxisBinding];
        field_id("FieldId", String);
        field_value("FieldValue", String);
        settings("Settings", LineChartSeriesSettings);
    }
    struct DataLabelOptions("DataLabelOptions", "aws-properties-quicksight-dashboard-datalabeloptions") {
        category_label_visibility("CategoryLabelVisibility", String) [Visibility];
        data_label_types("DataLabelTypes", Vec<DataLabelType>);
        label_color("LabelColor", String);
        label_content("LabelContent", String) [DataLabelContent];
        label_font_configuration("LabelFontConfiguration", FontConfiguration);
        measure_label_visibility("MeasureLabelVisibility", String) [Visibility];
        overlap("Overlap", String) [DataLabelOverlap];
        position("Position", String) [DataLabelPosition];
        totals_visibility("TotalsVisibility", String) [Visibility];
        visibility("Visibility", String) [Visibility];
    }
    struct DataLabelType("DataLabelType", "aws-properties-quicksight-dashboard-datalabeltype") {
        data_path_label_type("DataPathLabelType", DataPathLabelType);
        field_label_type("FieldLabelType", FieldLabelType);
        maximum_label_type("MaximumLabelType", MaximumLabelType);
        minimum_label_type("MinimumLabelType", MinimumLabelType);
        range_ends_label_type("RangeEndsLabelType", RangeEndsLabelType);
    }
    struct DataPathColor("DataPathColor", "aws-properties-quicksight-dashboard-datapathcolor") {
        color("Color", String);
        element("Element", DataPathValue);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct DataPathLabelType("DataPathLabelType", "aws-properties-quicksight-dashboard-datapathlabeltype") {
        field_id("FieldId", String);
        field_value("FieldValue", String);
        visibility("Visibility", String) [Visibility];
    }
    struct DataPathSort("DataPathSort", "aws-properties-quicksight-dashboard-datapathsort") {
        direction("Direction", String) [SortDirection];
        sort_paths("SortPaths", Vec<DataPathValue>);
    }
    struct DataPathType("DataPathType", "aws-properties-quicksight-dashboard-datapathtype") {
        pivot_table_data_path_type("PivotTableDataPathType", String) [PivotTableDataPathType];
    }
    struct DataPathValue("DataPathValue", "aws-properties-quicksight-dashboard-datapathvalue") {
        data_path_type("DataPathType", DataPathType);
        field_id("FieldId", String);
        field_value("FieldValue", String);
    }
    struct DataPointDrillUpDownOption("DataPointDrillUpDownOption", "aws-properties-quicksight-dashboard-datapointdrillupdownoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct DataPointMenuLabelOption("DataPointMenuLabelOption", "aws-properties-quicksight-dashboard-datapointmenulabeloption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct DataPointTooltipOption("DataPointTooltipOption", "aws-properties-quicksight-dashboard-datapointtooltipoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct DataQaEnabledOption("DataQAEnabledOption", "aws-properties-quicksight-dashboard-dataqaenabledoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct DataSetIdentifierDeclaration("DataSetIdentifierDeclaration", "aws-properties-quicksight-dashboard-datasetidentifierdeclaration") {
        data_set_arn("DataSetArn", String);
        identifier("Identifier", String);
    }
    struct DataSetReference("DataSetReference", "aws-properties-quicksight-dashboard-datasetreference") {
        data_set_arn("DataSetArn", String);
        data_set_placeholder("DataSetPlaceholder", String);
    }
    struct DataStoriesSharingOption("DataStoriesSharingOption", "aws-properties-quicksight-dashboard-datastoriessharingoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct DateAxisOptions("DateAxisOptions", "aws-properties-quicksight-dashboard-dateaxisoptions") {
        missing_date_visibility("MissingDateVisibility", String) [Visibility];
    }
    struct DateDimensionField("DateDimensionField", "aws-properties-quicksight-dashboard-datedimensionfield") {
        column("Column", ColumnIdentifier);
        date_granularity("DateGranularity", String) [TimeGranularity];
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", DateTimeFormatConfiguration);
        hierarchy_id("HierarchyId", String);
    }
    struct DateMeasureField("DateMeasureField", "aws-properties-quicksight-dashboard-datemeasurefield") {
        aggregation_function("AggregationFunction", String) [DateAggregationFunction];
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", DateTimeFormatConfiguration);
    }
    struct DateTimeDefaultValues("DateTimeDefaultValues", "aws-properties-quicksight-dashboard-datetimedefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        rolling_date("RollingDate", RollingDateConfiguration);
        static_values("StaticValues", Vec<String>);
    }
    struct DateTimeFormatConfiguration("DateTimeFormatConfiguration", "aws-properties-quicksight-dashboard-datetimeformatconfiguration") {
        date_time_format("DateTimeFormat", String);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        numeric_format_configuration("NumericFormatConfiguration", NumericFormatConfiguration);
    }
    struct DateTimeHierarchy("DateTimeHierarchy", "aws-properties-quicksight-dashboard-datetimehierarchy") {
        drill_down_filters("DrillDownFilters", Vec<DrillDownFilter>);
        hierarchy_id("HierarchyId", String);
    }
    struct DateTimeParameter("DateTimeParameter", "aws-properties-quicksight-dashboard-datetimeparameter") {
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct DateTimeParameterDeclaration("DateTimeParameterDeclaration", "aws-properties-quicksight-dashboard-datetimeparameterdeclaration") {
        default_values("DefaultValues", DateTimeDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        time_granularity("TimeGranularity", String) [TimeGranularity];
        value_when_unset("ValueWhenUnset", DateTimeValueWhenUnsetConfiguration);
    }
    struct DateTimePickerControlDisplayOptions("DateTimePickerControlDisplayOptions", "aws-properties-quicksight-dashboard-datetimepickercontroldisplayoptions") {
        date_icon_visibility("DateIconVisibility", String) [Visibility];
        date_time_format("DateTimeFormat", String);
        helper_text_visibility("HelperTextVisibility", String) [Visibility];
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct DateTimeValueWhenUnsetConfiguration("DateTimeValueWhenUnsetConfiguration", "aws-properties-quicksight-dashboard-datetimevaluewhenunsetconfiguration") {
        custom_value("CustomValue", String);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct DecalSettings("DecalSettings", "aws-properties-quicksight-dashboard-decalsettings") {
        decal_color("DecalColor", String);
        decal_pattern_type("DecalPatternType", String) [DecalPatternType];
        decal_style_type("DecalStyleType", String) [DecalStyleType];
        decal_visibility("DecalVisibility", String) [Visibility];
        element_value("ElementValue", String);
    }
    struct DecalSettingsConfiguration("DecalSettingsConfiguration", "aws-properties-quicksight-dashboard-decalsettingsconfiguration") {
        custom_decal_settings("CustomDecalSettings", Vec<DecalSettings>);
    }
    struct DecimalDefaultValues("DecimalDefaultValues", "aws-properties-quicksight-dashboard-decimaldefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        static_values("StaticValues", Vec<f64>);
    }
    struct DecimalParameter("DecimalParameter", "aws-properties-quicksight-dashboard-decimalparameter") {
        name("Name", String);
        values("Values", Vec<f64>);
    }
    struct DecimalParameterDeclaration("DecimalParameterDeclaration", "aws-properties-quicksight-dashboard-decimalparameterdeclaration") {
        default_values("DefaultValues", DecimalDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        parameter_value_type("ParameterValueType", String) [ParameterValueType];
        value_when_unset("ValueWhenUnset", DecimalValueWhenUnsetConfiguration);
    }
    struct DecimalPlacesConfiguration("DecimalPlacesConfiguration", "aws-properties-quicksight-dashboard-decimalplacesconfiguration") {
        decimal_places("DecimalPlaces", f64);
    }
    struct DecimalValueWhenUnsetConfiguration("DecimalValueWhenUnsetConfiguration", "aws-properties-quicksight-dashboard-decimalvaluewhenunsetconfiguration") {
        custom_value("CustomValue", f64);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct DefaultDateTimePickerControlOptions("DefaultDateTimePickerControlOptions", "aws-properties-quicksight-dashboard-defaultdatetimepickercontroloptions") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DateTimePickerControlDisplayOptions);
        r#type("Type", String) [SheetControlDateTimePickerType];
    }
    struct DefaultFilterControlConfiguration("DefaultFilterControlConfiguration", "aws-properties-quicksight-dashboard-defaultfiltercontrolconfiguration") {
        control_options("ControlOptions", DefaultFilterControlOptions);
        title("Title", String);
    }
    struct DefaultFilterControlOptions("DefaultFilterControlOptions", "aws-properties-quicksight-dashboard-defaultfiltercontroloptions") {
        default_date_time_picker_options("DefaultDateTimePickerOptions", DefaultDateTimePickerControlOptions);
        default_dropdown_options("DefaultDropdownOptions", DefaultFilterDropDownControlOptions);
        default_list_options("DefaultListOptions", DefaultFilterListControlOptions);
        default_relative_date_time_options("DefaultRelativeDateTimeOptions", DefaultRelativeDateTimeControlOptions);
        default_slider_options("DefaultSliderOptions", DefaultSliderControlOptions);
        default_text_area_options("DefaultTextAreaOptions", DefaultTextAreaControlOptions);
        default_text_field_options("DefaultTextFieldOptions", DefaultTextFieldControlOptions);
    }
    struct DefaultFilterDropDownControlOptions("DefaultFilterDropDownControlOptions", "aws-properties-quicksight-dashboard-defaultfilterdropdowncontroloptions") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DropDownControlDisplayOptions);
        selectable_values("SelectableValues", FilterSelectableValues);
        r#type("Type", String) [SheetControlListType];
    }
    struct DefaultFilterListControlOptions("DefaultFilterListControlOptions", "aws-properties-quicksight-dashboard-defaultfilterlistcontroloptions") {
        display_options("DisplayOptions", ListControlDisplayOptions);
        selectable_values("SelectableValues", FilterSelectableValues);
        r#type("Type", String) [SheetControlListType];
    }
    struct DefaultFreeFormLayoutConfiguration("DefaultFreeFormLayoutConfiguration", "aws-properties-quicksight-dashboard-defaultfreeformlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", FreeFormLayoutCanvasSizeOptions);
    }
    struct DefaultGridLayoutConfiguration("DefaultGridLayoutConfiguration", "aws-properties-quicksight-dashboard-defaultgridlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", GridLayoutCanvasSizeOptions);
    }
    struct DefaultInteractiveLayoutConfiguration("DefaultInteractiveLayoutConfiguration", "aws-properties-quicksight-dashboard-defaultinteractivelayoutconfiguration") {
        free_form("FreeForm", DefaultFreeFormLayoutConfiguration);
        grid("Grid", DefaultGridLayoutConfiguration);
    }
    struct DefaultNewSheetConfiguration("DefaultNewSheetConfiguration", "aws-properties-quicksight-dashboard-defaultnewsheetconfiguration") {
        interactive_layout_configuration("InteractiveLayoutConfiguration", DefaultInteractiveLayoutConfiguration);
        paginated_layout_configuration("PaginatedLayoutConfiguration", DefaultPaginatedLayoutConfiguration);
        sheet_content_type("SheetContentType", String) [SheetContentType];
    }
    struct DefaultPaginatedLayoutConfiguration("DefaultPaginatedLayoutConfiguration", "aws-properties-quicksight-dashboard-defaultpaginatedlayoutconfiguration") {
        section_based("SectionBased", DefaultSectionBasedLayoutConfiguration);
    }
    struct DefaultRelativeDateTimeControlOptions("DefaultRelativeDateTimeControlOptions", "aws-properties-quicksight-dashboard-defaultrelativedatetimecontroloptions") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", RelativeDateTimeControlDisplayOptions);
    }
    struct DefaultSectionBasedLayoutConfiguration("DefaultSectionBasedLayoutConfiguration", "aws-properties-quicksight-dashboard-defaultsectionbasedlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", SectionBasedLayoutCanvasSizeOptions);
    }
    struct DefaultSliderControlOptions("DefaultSliderControlOptions", "aws-properties-quicksight-dashboard-defaultslidercontroloptions") {
        display_options("DisplayOptions", SliderControlDisplayOptions);
        maximum_value("MaximumValue", f64);
        minimum_value("MinimumValue", f64);
        step_size("StepSize", f64);
        r#type("Type", String) [SheetControlSliderType];
    }
    struct DefaultTextAreaControlOptions("DefaultTextAreaControlOptions", "aws-properties-quicksight-dashboard-defaulttextareacontroloptions") {
        delimiter("Delimiter", String);
        display_options("DisplayOptions", TextAreaControlDisplayOptions);
    }
    struct DefaultTextFieldControlOptions("DefaultTextFieldControlOptions", "aws-properties-quicksight-dashboard-defaulttextfieldcontroloptions") {
        display_options("DisplayOptions", TextFieldControlDisplayOptions);
    }
    struct DestinationParameterValueConfiguration("DestinationParameterValueConfiguration", "aws-properties-quicksight-dashboard-destinationparametervalueconfiguration") {
        custom_values_configuration("CustomValuesConfiguration", CustomValuesConfiguration);
        select_all_value_options("SelectAllValueOptions", String) [SelectAllValueOptions];
        source_column("SourceColumn", ColumnIdentifier);
        source_field("SourceField", String);
        source_parameter_name("SourceParameterName", String);
    }
    struct DimensionField("DimensionField", "aws-properties-quicksight-dashboard-dimensionfield") {
        categorical_dimension_field("CategoricalDimensionField", CategoricalDimensionField);
        date_dimension_field("DateDimensionField", DateDimensionField);
        numerical_dimension_field("NumericalDimensionField", NumericalDimensionField);
    }
    struct DonutCenterOptions("DonutCenterOptions", "aws-properties-quicksight-dashboard-donutcenteroptions") {
        label_visibility("LabelVisibility", String) [Visibility];
    }
    struct DonutOptions("DonutOptions", "aws-properties-quicksight-dashboard-donutoptions") {
        arc_options("ArcOptions", ArcOptions);
        donut_center_options("DonutCenterOptions", DonutCenterOptions);
    }
    struct DrillDownFilter("DrillDownFilter", "aws-properties-quicksight-dashboard-drilldownfilter") {
        category_filter("CategoryFilter", CategoryDrillDownFilter);
        numeric_equality_filter("NumericEqualityFilter", NumericEqualityDrillDownFilter);
        time_range_filter("TimeRangeFilter", TimeRangeDrillDownFilter);
    }
    struct DropDownControlDisplayOptions("DropDownControlDisplayOptions", "aws-properties-quicksight-dashboard-dropdowncontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        select_all_options("SelectAllOptions", ListControlSelectAllOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct DynamicDefaultValue("DynamicDefaultValue", "aws-properties-quicksight-dashboard-dynamicdefaultvalue") {
        default_value_column("DefaultValueColumn", ColumnIdentifier);
        group_name_column("GroupNameColumn", ColumnIdentifier);
        user_name_column("UserNameColumn", ColumnIdentifier);
    }
    struct EmptyVisual("EmptyVisual", "aws-properties-quicksight-dashboard-emptyvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        data_set_identifier("DataSetIdentifier", String);
        topic_identifier("TopicIdentifier", String);
        visual_id("VisualId", String);
    }
    struct ExcludePeriodConfiguration("ExcludePeriodConfiguration", "aws-properties-quicksight-dashboard-excludeperiodconfiguration") {
        amount("Amount", f64);
        granularity("Granularity", String) [TimeGranularity];
        status("Status", String) [WidgetStatus];
    }
    struct ExecutiveSummaryOption("ExecutiveSummaryOption", "aws-properties-quicksight-dashboard-executivesummaryoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct ExplicitHierarchy("ExplicitHierarchy", "aws-properties-quicksight-dashboard-explicithierarchy") {
        columns("Columns", Vec<ColumnIdentifier>);
        drill_down_filters("DrillDownFilters", Vec<DrillDownFilter>);
        hierarchy_id("HierarchyId", String);
    }
    struct ExportHiddenFieldsOption("ExportHiddenFieldsOption", "aws-properties-quicksight-dashboard-exporthiddenfieldsoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct ExportToCsvOption("ExportToCSVOption", "aws-properties-quicksight-dashboard-exporttocsvoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct ExportWithHiddenFieldsOption("ExportWithHiddenFieldsOption", "aws-properties-quicksight-dashboard-exportwithhiddenfieldsoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct FieldBarSeriesItem("FieldBarSeriesItem", "aws-properties-quicksight-dashboard-fieldbarseriesitem") {
        field_id("FieldId", String);
        settings("Settings", BarChartSeriesSettings);
    }
    struct FieldBasedTooltip("FieldBasedTooltip", "aws-properties-quicksight-dashboard-fieldbasedtooltip") {
        aggregation_visibility("AggregationVisibility", String) [Visibility];
        tooltip_fields("TooltipFields", Vec<TooltipItem>);
        tooltip_title_type("TooltipTitleType", String) [TooltipTitleType];
    }
    struct FieldComboSeriesItem("FieldComboSeriesItem", "aws-properties-quicksight-dashboard-fieldcomboseriesitem") {
        field_id("FieldId", String);
        settings("Settings", ComboChartSeriesSettings);
    }
    struct FieldLabelType("FieldLabelType", "aws-properties-quicksight-dashboard-fieldlabeltype") {
        field_id("FieldId", String);
        visibility("Visibility", String) [Visibility];
    }
    struct FieldSeriesItem("FieldSeriesItem", "aws-properties-quicksight-dashboard-fieldseriesitem") {
        axis_binding("AxisBinding", String) [AxisBinding];
        field_id("FieldId", String);
        settings("Settings", LineChartSeriesSettings);
    }
    struct FieldSort("FieldSort", "aws-properties-quicksight-dashboard-fieldsort") {
        direction("Direction", String) [SortDirection];
        field_id("FieldId", String);
    }
    struct FieldSortOptions("FieldSortOptions", "aws-properties-quicksight-dashboard-fieldsortoptions") {
        column_sort("ColumnSort", ColumnSort);
        field_sort("FieldSort", FieldSort);
    }
    struct FieldTooltipItem("FieldTooltipItem", "aws-properties-quicksight-dashboard-fieldtooltipitem") {
        field_id("FieldId", String);
        label("Label", String);
        tooltip_target("TooltipTarget", String) [TooltipTarget];
        visibility("Visibility", String) [Visibility];
    }
    struct FilledMapAggregatedFieldWells("FilledMapAggregatedFieldWells", "aws-properties-quicksight-dashboard-filledmapaggregatedfieldwells") {
        geospatial("Geospatial", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct FilledMapConditionalFormatting("FilledMapConditionalFormatting", "aws-properties-quicksight-dashboard-filledmapconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<FilledMapConditionalFormattingOption>);
    }
    struct FilledMapConditionalFormattingOption("FilledMapConditionalFormattingOption", "aws-properties-quicksight-dashboard-filledmapconditionalformattingoption") {
        shape("Shape", FilledMapShapeConditionalFormatting);
    }
    struct FilledMapConfiguration("FilledMapConfiguration", "aws-properties-quicksight-dashboard-filledmapconfiguration") {
        field_wells("FieldWells", FilledMapFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        map_style_options("MapStyleOptions", GeospatialMapStyleOptions);
        sort_configuration("SortConfiguration", FilledMapSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        window_options("WindowOptions", GeospatialWindowOptions);
    }
    struct FilledMapFieldWells("FilledMapFieldWells", "aws-properties-quicksight-dashboard-filledmapfieldwells") {
        filled_map_aggregated_field_wells("FilledMapAggregatedFieldWells", FilledMapAggregatedFieldWells);
    }
    struct FilledMapShapeConditionalFormatting("FilledMapShapeConditionalFormatting", "aws-properties-quicksight-dashboard-filledmapshapeconditionalformatting") {
        field_id("FieldId", String);
        format("Format", ShapeConditionalFormat);
    }
    struct FilledMapSortConfiguration("FilledMapSortConfiguration", "aws-properties-quicksight-dashboard-filledmapsortconfiguration") {
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct FilledMapVisual("FilledMapVisual", "aws-properties-quicksight-dashboard-filledmapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", FilledMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        conditional_formatting("ConditionalFormatting", FilledMapConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct Filter("Filter", "aws-properties-quicksight-dashboard-filter") {
        category_filter("CategoryFilter", CategoryFilter);
        nested_filter("NestedFilter", NestedFilter);
        numeric_equality_filter("NumericEqualityFilter", NumericEqualityFilter);
        numeric_range_filter("NumericRangeFilter", NumericRangeFilter);
        relative_dates_filter("RelativeDatesFilter", RelativeDatesFilter);
        time_equality_filter("TimeEqualityFilter", TimeEqualityFilter);
        time_range_filter("TimeRangeFilter", TimeRangeFilter);
        top_bottom_filter("TopBottomFilter", TopBottomFilter);
    }
    struct FilterControl("FilterControl", "aws-properties-quicksight-dashboard-filtercontrol") {
        cross_sheet("CrossSheet", FilterCrossSheetControl);
        date_time_picker("DateTimePicker", FilterDateTimePickerControl);
        dropdown("Dropdown", FilterDropDownControl);
        list("List", FilterListControl);
        relative_date_time("RelativeDateTime", FilterRelativeDateTimeControl);
        slider("Slider", FilterSliderControl);
        text_area("TextArea", FilterTextAreaControl);
        text_field("TextField", FilterTextFieldControl);
    }
    struct FilterCrossSheetControl("FilterCrossSheetControl", "aws-properties-quicksight-dashboard-filtercrosssheetcontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
    }
    struct FilterDateTimePickerControl("FilterDateTimePickerControl", "aws-properties-quicksight-dashboard-filterdatetimepickercontrol") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DateTimePickerControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
        r#type("Type", String) [SheetControlDateTimePickerType];
    }
    struct FilterDropDownControl("FilterDropDownControl", "aws-properties-quicksight-dashboard-filterdropdowncontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DropDownControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        selectable_values("SelectableValues", FilterSelectableValues);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct FilterGroup("FilterGroup", "aws-properties-quicksight-dashboard-filtergroup") {
        cross_dataset("CrossDataset", String) [CrossDatasetTypes];
        filter_group_id("FilterGroupId", String);
        filters("Filters", Vec<Filter>);
        scope_configuration("ScopeConfiguration", FilterScopeConfiguration);
        status("Status", String) [WidgetStatus];
    }
    struct FilterListConfiguration("FilterListConfiguration", "aws-properties-quicksight-dashboard-filterlistconfiguration") {
        category_values("CategoryValues", Vec<String>);
        match_operator("MatchOperator", String) [CategoryFilterMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        select_all_options("SelectAllOptions", String) [CategoryFilterSelectAllOptions];
    }
    struct FilterListControl("FilterListControl", "aws-properties-quicksight-dashboard-filterlistcontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        display_options("DisplayOptions", ListControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        selectable_values("SelectableValues", FilterSelectableValues);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct FilterOperationSelectedFieldsConfiguration("FilterOperationSelectedFieldsConfiguration", "aws-properties-quicksight-dashboard-filteroperationselectedfieldsconfiguration") {
        selected_columns("SelectedColumns", Vec<ColumnIdentifier>);
        selected_field_options("SelectedFieldOptions", String) [SelectedFieldOptions];
        selected_fields("SelectedFields", Vec<String>);
    }
    struct FilterOperationTargetVisualsConfiguration("FilterOperationTargetVisualsConfiguration", "aws-properties-quicksight-dashboard-filteroperationtargetvisualsconfiguration") {
        same_sheet_target_visual_configuration("SameSheetTargetVisualConfiguration", SameSheetTargetVisualConfiguration);
    }
    struct FilterRelativeDateTimeControl("FilterRelativeDateTimeControl", "aws-properties-quicksight-dashboard-filterrelativedatetimecontrol") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", RelativeDateTimeControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
    }
    struct FilterScopeConfiguration("FilterScopeConfiguration", "aws-properties-quicksight-dashboard-filterscopeconfiguration") {
        all_sheets("AllSheets", Json);
        selected_sheets("SelectedSheets", SelectedSheetsFilterScopeConfiguration);
    }
    struct FilterSelectableValues("FilterSelectableValues", "aws-properties-quicksight-dashboard-filterselectablevalues") {
        values("Values", Vec<String>);
    }
    struct FilterSliderControl("FilterSliderControl", "aws-properties-quicksight-dashboard-filterslidercontrol") {
        display_options("DisplayOptions", SliderControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        maximum_value("MaximumValue", f64);
        minimum_value("MinimumValue", f64);
        source_filter_id("SourceFilterId", String);
        step_size("StepSize", f64);
        title("Title", String);
        r#type("Type", String) [SheetControlSliderType];
    }
    struct FilterTextAreaControl("FilterTextAreaControl", "aws-properties-quicksight-dashboard-filtertextareacontrol") {
        delimiter("Delimiter", String);
        display_options("DisplayOptions", TextAreaControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
    }
    struct FilterTextFieldControl("FilterTextFieldControl", "aws-properties-quicksight-dashboard-filtertextfieldcontrol") {
        display_options("DisplayOptions", TextFieldControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
    }
    struct FontConfiguration("FontConfiguration", "aws-properties-quicksight-dashboard-fontconfiguration") {
        font_color("FontColor", String);
        font_decoration("FontDecoration", String) [FontDecoration];
        font_family("FontFamily", String);
        font_size("FontSize", FontSize);
        font_style("FontStyle", String) [FontStyle];
        font_weight("FontWeight", FontWeight);
    }
    struct FontSize("FontSize", "aws-properties-quicksight-dashboard-fontsize") {
        absolute("Absolute", String);
        relative("Relative", String) [RelativeFontSize];
    }
    struct FontWeight("FontWeight", "aws-properties-quicksight-dashboard-fontweight") {
        name("Name", String) [FontWeightName];
    }
    struct ForecastComputation("ForecastComputation", "aws-properties-quicksight-dashboard-forecastcomputation") {
        computation_id("ComputationId", String);
        custom_seasonality_value("CustomSeasonalityValue", f64);
        lower_boundary("LowerBoundary", f64);
        name("Name", String);
        periods_backward("PeriodsBackward", f64);
        periods_forward("PeriodsForward", f64);
        prediction_interval("PredictionInterval", f64);
        seasonality("Seasonality", String) [ForecastComputationSeasonality];
        time("Time", DimensionField);
        upper_boundary("UpperBoundary", f64);
        value("Value", MeasureField);
    }
    struct ForecastConfiguration("ForecastConfiguration", "aws-properties-quicksight-dashboard-forecastconfiguration") {
        forecast_properties("ForecastProperties", TimeBasedForecastProperties);
        scenario("Scenario", ForecastScenario);
    }
    struct ForecastScenario("ForecastScenario", "aws-properties-quicksight-dashboard-forecastscenario") {
        what_if_point_scenario("WhatIfPointScenario", WhatIfPointScenario);
        what_if_range_scenario("WhatIfRangeScenario", WhatIfRangeScenario);
    }
    struct FormatConfiguration("FormatConfiguration", "aws-properties-quicksight-dashboard-formatconfiguration") {
        date_time_format_configuration("DateTimeFormatConfiguration", DateTimeFormatConfiguration);
        number_format_configuration("NumberFormatConfiguration", NumberFormatConfiguration);
        string_format_configuration("StringFormatConfiguration", StringFormatConfiguration);
    }
    struct FreeFormLayoutCanvasSizeOptions("FreeFormLayoutCanvasSizeOptions", "aws-properties-quicksight-dashboard-freeformlayoutcanvassizeoptions") {
        screen_canvas_size_options("ScreenCanvasSizeOptions", FreeFormLayoutScreenCanvasSizeOptions);
    }
    struct FreeFormLayoutConfiguration("FreeFormLayoutConfiguration", "aws-properties-quicksight-dashboard-freeformlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", FreeFormLayoutCanvasSizeOptions);
        elements("Elements", Vec<FreeFormLayoutElement>);
        groups("Groups", Vec<SheetLayoutGroup>);
    }
    struct FreeFormLayoutElement("FreeFormLayoutElement", "aws-properties-quicksight-dashboard-freeformlayoutelement") {
        background_style("BackgroundStyle", FreeFormLayoutElementBackgroundStyle);
        border_radius("BorderRadius", String);
        border_style("BorderStyle", FreeFormLayoutElementBorderStyle);
        element_id("ElementId", String);
        element_type("ElementType", String) [LayoutElementType];
        height("Height", String);
        loading_animation("LoadingAnimation", LoadingAnimation);
        padding("Padding", String);
        rendering_rules("RenderingRules", Vec<SheetElementRenderingRule>);
        selected_border_style("SelectedBorderStyle", FreeFormLayoutElementBorderStyle);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
        x_axis_location("XAxisLocation", String);
        y_axis_location("YAxisLocation", String);
    }
    struct FreeFormLayoutElementBackgroundStyle("FreeFormLayoutElementBackgroundStyle", "aws-properties-quicksight-dashboard-freeformlayoutelementbackgroundstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
    }
    struct FreeFormLayoutElementBorderStyle("FreeFormLayoutElementBorderStyle", "aws-properties-quicksight-dashboard-freeformlayoutelementborderstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
    }
    struct FreeFormLayoutScreenCanvasSizeOptions("FreeFormLayoutScreenCanvasSizeOptions", "aws-properties-quicksight-dashboard-freeformlayoutscreencanvassizeoptions") {
        optimized_view_port_width("OptimizedViewPortWidth", String);
    }
    struct FreeFormSectionLayoutConfiguration("FreeFormSectionLayoutConfiguration", "aws-properties-quicksight-dashboard-freeformsectionlayoutconfiguration") {
        elements("Elements", Vec<FreeFormLayoutElement>);
    }
    struct FunnelChartAggregatedFieldWells("FunnelChartAggregatedFieldWells", "aws-properties-quicksight-dashboard-funnelchartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct FunnelChartConfiguration("FunnelChartConfiguration", "aws-properties-quicksight-dashboard-funnelchartconfiguration") {
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        data_label_options("DataLabelOptions", FunnelChartDataLabelOptions);
        field_wells("FieldWells", FunnelChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        sort_configuration("SortConfiguration", FunnelChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        value_label_options("ValueLabelOptions", ChartAxisLabelOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct FunnelChartDataLabelOptions("FunnelChartDataLabelOptions", "aws-properties-quicksight-dashboard-funnelchartdatalabeloptions") {
        category_label_visibility("CategoryLabelVisibility", String) [Visibility];
        label_color("LabelColor", String);
        label_font_configuration("LabelFontConfiguration", FontConfiguration);
        measure_data_label_style("MeasureDataLabelStyle", String) [FunnelChartMeasureDataLabelStyle];
        measure_label_visibility("MeasureLabelVisibility", String) [Visibility];
        position("Position", String) [DataLabelPosition];
        visibility("Visibility", String) [Visibility];
    }
    struct FunnelChartFieldWells("FunnelChartFieldWells", "aws-properties-quicksight-dashboard-funnelchartfieldwells") {
        funnel_chart_aggregated_field_wells("FunnelChartAggregatedFieldWells", FunnelChartAggregatedFieldWells);
    }
    struct FunnelChartSortConfiguration("FunnelChartSortConfiguration", "aws-properties-quicksight-dashboard-funnelchartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct FunnelChartVisual("FunnelChartVisual", "aws-properties-quicksight-dashboard-funnelchartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", FunnelChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct GaugeChartArcConditionalFormatting("GaugeChartArcConditionalFormatting", "aws-properties-quicksight-dashboard-gaugechartarcconditionalformatting") {
        foreground_color("ForegroundColor", ConditionalFormattingColor);
    }
    struct GaugeChartColorConfiguration("GaugeChartColorConfiguration", "aws-properties-quicksight-dashboard-gaugechartcolorconfiguration") {
        background_color("BackgroundColor", String);
        foreground_color("ForegroundColor", String);
    }
    struct GaugeChartConditionalFormatting("GaugeChartConditionalFormatting", "aws-properties-quicksight-dashboard-gaugechartconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<GaugeChartConditionalFormattingOption>);
    }
    struct GaugeChartConditionalFormattingOption("GaugeChartConditionalFormattingOption", "aws-properties-quicksight-dashboard-gaugechartconditionalformattingoption") {
        arc("Arc", GaugeChartArcConditionalFormatting);
        primary_value("PrimaryValue", GaugeChartPrimaryValueConditionalFormatting);
    }
    struct GaugeChartConfiguration("GaugeChartConfiguration", "aws-properties-quicksight-dashboard-gaugechartconfiguration") {
        color_configuration("ColorConfiguration", GaugeChartColorConfiguration);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", GaugeChartFieldWells);
        gauge_chart_options("GaugeChartOptions", GaugeChartOptions);
        interactions("Interactions", VisualInteractionOptions);
        tooltip_options("TooltipOptions", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct GaugeChartFieldWells("GaugeChartFieldWells", "aws-properties-quicksight-dashboard-gaugechartfieldwells") {
        target_values("TargetValues", Vec<MeasureField>);
        values("Values", Vec<MeasureField>);
    }
    struct GaugeChartOptions("GaugeChartOptions", "aws-properties-quicksight-dashboard-gaugechartoptions") {
        arc("Arc", ArcConfiguration);
        arc_axis("ArcAxis", ArcAxisConfiguration);
        comparison("Comparison", ComparisonConfiguration);
        primary_value_display_type("PrimaryValueDisplayType", String) [PrimaryValueDisplayType];
        primary_value_font_configuration("PrimaryValueFontConfiguration", FontConfiguration);
    }
    struct GaugeChartPrimaryValueConditionalFormatting("GaugeChartPrimaryValueConditionalFormatting", "aws-properties-quicksight-dashboard-gaugechartprimaryvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct GaugeChartVisual("GaugeChartVisual", "aws-properties-quicksight-dashboard-gaugechartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", GaugeChartConfiguration);
        conditional_formatting("ConditionalFormatting", GaugeChartConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct GeospatialCategoricalColor("GeospatialCategoricalColor", "aws-properties-quicksight-dashboard-geospatialcategoricalcolor") {
        category_data_colors("CategoryDataColors", Vec<GeospatialCategoricalDataColor>);
        default_opacity("DefaultOpacity", f64);
        null_data_settings("NullDataSettings", GeospatialNullDataSettings);
        null_data_visibility("NullDataVisibility", String) [Visibility];
    }
    struct GeospatialCategoricalDataColor("GeospatialCategoricalDataColor", "aws-properties-quicksight-dashboard-geospatialcategoricaldatacolor") {
        color("Color", String);
        data_value("DataValue", String);
    }
    struct GeospatialCircleRadius("GeospatialCircleRadius", "aws-properties-quicksight-dashboard-geospatialcircleradius") {
        radius("Radius", f64);
    }
    struct GeospatialCircleSymbolStyle("GeospatialCircleSymbolStyle", "aws-properties-quicksight-dashboard-geospatialcirclesymbolstyle") {
        circle_radius("CircleRadius", GeospatialCircleRadius);
        fill_color("FillColor", GeospatialColor);
        stroke_color("StrokeColor", GeospatialColor);
        stroke_width("StrokeWidth", GeospatialLineWidth);
    }
    struct GeospatialColor("GeospatialColor", "aws-properties-quicksight-dashboard-geospatialcolor") {
        categorical("Categorical", GeospatialCategoricalColor);
        gradient("Gradient", GeospatialGradientColor);
        solid("Solid", GeospatialSolidColor);
    }
    struct GeospatialCoordinateBounds("GeospatialCoordinateBounds", "aws-properties-quicksight-dashboard-geospatialcoordinatebounds") {
        east("East", f64);
        north("North", f64);
        south("South", f64);
        west("West", f64);
    }
    struct GeospatialDataSourceItem("GeospatialDataSourceItem", "aws-properties-quicksight-dashboard-geospatialdatasourceitem") {
        static_file_data_source("StaticFileDataSource", GeospatialStaticFileSource);
    }
    struct GeospatialGradientColor("GeospatialGradientColor", "aws-properties-quicksight-dashboard-geospatialgradientcolor") {
        default_opacity("DefaultOpacity", f64);
        null_data_settings("NullDataSettings", GeospatialNullDataSettings);
        null_data_visibility("NullDataVisibility", String) [Visibility];
        step_colors("StepColors", Vec<GeospatialGradientStepColor>);
    }
    struct GeospatialGradientStepColor("GeospatialGradientStepColor", "aws-properties-quicksight-dashboard-geospatialgradientstepcolor") {
        color("Color", String);
        data_value("DataValue", f64);
    }
    struct GeospatialHeatmapColorScale("GeospatialHeatmapColorScale", "aws-properties-quicksight-dashboard-geospatialheatmapcolorscale") {
        colors("Colors", Vec<GeospatialHeatmapDataColor>);
    }
    struct GeospatialHeatmapConfiguration("GeospatialHeatmapConfiguration", "aws-properties-quicksight-dashboard-geospatialheatmapconfiguration") {
        heatmap_color("HeatmapColor", GeospatialHeatmapColorScale);
    }
    struct GeospatialHeatmapDataColor("GeospatialHeatmapDataColor", "aws-properties-quicksight-dashboard-geospatialheatmapdatacolor") {
        color("Color", String);
    }
    struct GeospatialLayerColorField("GeospatialLayerColorField", "aws-properties-quicksight-dashboard-geospatiallayercolorfield") {
        color_dimensions_fields("ColorDimensionsFields", Vec<DimensionField>);
        color_values_fields("ColorValuesFields", Vec<MeasureField>);
    }
    struct GeospatialLayerDefinition("GeospatialLayerDefinition", "aws-properties-quicksight-dashboard-geospatiallayerdefinition") {
        line_layer("LineLayer", GeospatialLineLayer);
        point_layer("PointLayer", GeospatialPointLayer);
        polygon_layer("PolygonLayer", GeospatialPolygonLayer);
    }
    struct GeospatialLayerItem("GeospatialLayerItem", "aws-properties-quicksight-dashboard-geospatiallayeritem") {
        actions("Actions", Vec<LayerCustomAction>);
        data_source("DataSource", GeospatialDataSourceItem);
        join_definition("JoinDefinition", GeospatialLayerJoinDefinition);
        label("Label", String);
        layer_definition("LayerDefinition", GeospatialLayerDefinition);
        layer_id("LayerId", String);
        layer_type("LayerType", String) [GeospatialLayerType];
        tooltip("Tooltip", TooltipOptions);
        visibility("Visibility", String) [Visibility];
    }
    struct GeospatialLayerJoinDefinition("GeospatialLayerJoinDefinition", "aws-properties-quicksight-dashboard-geospatiallayerjoindefinition") {
        color_field("ColorField", GeospatialLayerColorField);
        dataset_key_field("DatasetKeyField", UnaggregatedField);
        shape_key_field("ShapeKeyField", String);
    }
    struct GeospatialLayerMapConfiguration("GeospatialLayerMapConfiguration", "aws-properties-quicksight-dashboard-geospatiallayermapconfiguration") {
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        map_layers("MapLayers", Vec<GeospatialLayerItem>);
        map_state("MapState", GeospatialMapState);
        map_style("MapStyle", GeospatialMapStyle);
    }
    struct GeospatialLineLayer("GeospatialLineLayer", "aws-properties-quicksight-dashboard-geospatiallinelayer") {
        style("Style", GeospatialLineStyle);
    }
    struct GeospatialLineStyle("GeospatialLineStyle", "aws-properties-quicksight-dashboard-geospatiallinestyle") {
        line_symbol_style("LineSymbolStyle", GeospatialLineSymbolStyle);
    }
    struct GeospatialLineSymbolStyle("GeospatialLineSymbolStyle", "aws-properties-quicksight-dashboard-geospatiallinesymbolstyle") {
        fill_color("FillColor", GeospatialColor);
        line_width("LineWidth", GeospatialLineWidth);
    }
    struct GeospatialLineWidth("GeospatialLineWidth", "aws-properties-quicksight-dashboard-geospatiallinewidth") {
        line_width("LineWidth", f64);
    }
    struct GeospatialMapAggregatedFieldWells("GeospatialMapAggregatedFieldWells", "aws-properties-quicksight-dashboard-geospatialmapaggregatedfieldwells") {
        colors("Colors", Vec<DimensionField>);
        geospatial("Geospatial", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct GeospatialMapConfiguration("GeospatialMapConfiguration", "aws-properties-quicksight-dashboard-geospatialmapconfiguration") {
        field_wells("FieldWells", GeospatialMapFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        map_style_options("MapStyleOptions", GeospatialMapStyleOptions);
        point_style_options("PointStyleOptions", GeospatialPointStyleOptions);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
        window_options("WindowOptions", GeospatialWindowOptions);
    }
    struct GeospatialMapFieldWells("GeospatialMapFieldWells", "aws-properties-quicksight-dashboard-geospatialmapfieldwells") {
        geospatial_map_aggregated_field_wells("GeospatialMapAggregatedFieldWells", GeospatialMapAggregatedFieldWells);
    }
    struct GeospatialMapState("GeospatialMapState", "aws-properties-quicksight-dashboard-geospatialmapstate") {
        bounds("Bounds", GeospatialCoordinateBounds);
        map_navigation("MapNavigation", String) [GeospatialMapNavigation];
    }
    struct GeospatialMapStyle("GeospatialMapStyle", "aws-properties-quicksight-dashboard-geospatialmapstyle") {
        background_color("BackgroundColor", String);
        base_map_style("BaseMapStyle", String) [BaseMapStyleType];
        base_map_visibility("BaseMapVisibility", String) [Visibility];
    }
    struct GeospatialMapStyleOptions("GeospatialMapStyleOptions", "aws-properties-quicksight-dashboard-geospatialmapstyleoptions") {
        base_map_style("BaseMapStyle", String) [BaseMapStyleType];
    }
    struct GeospatialMapVisual("GeospatialMapVisual", "aws-properties-quicksight-dashboard-geospatialmapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", GeospatialMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct GeospatialNullDataSettings("GeospatialNullDataSettings", "aws-properties-quicksight-dashboard-geospatialnulldatasettings") {
        symbol_style("SymbolStyle", GeospatialNullSymbolStyle);
    }
    struct GeospatialNullSymbolStyle("GeospatialNullSymbolStyle", "aws-properties-quicksight-dashboard-geospatialnullsymbolstyle") {
        fill_color("FillColor", String);
        stroke_color("StrokeColor", String);
        stroke_width("StrokeWidth", f64);
    }
    struct GeospatialPointLayer("GeospatialPointLayer", "aws-properties-quicksight-dashboard-geospatialpointlayer") {
        style("Style", GeospatialPointStyle);
    }
    struct GeospatialPointStyle("GeospatialPointStyle", "aws-properties-quicksight-dashboard-geospatialpointstyle") {
        circle_symbol_style("CircleSymbolStyle", GeospatialCircleSymbolStyle);
    }
    struct GeospatialPointStyleOptions("GeospatialPointStyleOptions", "aws-properties-quicksight-dashboard-geospatialpointstyleoptions") {
        cluster_marker_configuration("ClusterMarkerConfiguration", ClusterMarkerConfiguration);
        heatmap_configuration("HeatmapConfiguration", GeospatialHeatmapConfiguration);
        selected_point_style("SelectedPointStyle", String) [GeospatialSelectedPointStyle];
    }
    struct GeospatialPolygonLayer("GeospatialPolygonLayer", "aws-properties-quicksight-dashboard-geospatialpolygonlayer") {
        style("Style", GeospatialPolygonStyle);
    }
    struct GeospatialPolygonStyle("GeospatialPolygonStyle", "aws-properties-quicksight-dashboard-geospatialpolygonstyle") {
        polygon_symbol_style("PolygonSymbolStyle", GeospatialPolygonSymbolStyle);
    }
    struct GeospatialPolygonSymbolStyle("GeospatialPolygonSymbolStyle", "aws-properties-quicksight-dashboard-geospatialpolygonsymbolstyle") {
        fill_color("FillColor", GeospatialColor);
        stroke_color("StrokeColor", GeospatialColor);
        stroke_width("StrokeWidth", GeospatialLineWidth);
    }
    struct GeospatialSolidColor("GeospatialSolidColor", "aws-properties-quicksight-dashboard-geospatialsolidcolor") {
        color("Color", String);
        state("State", String) [GeospatialColorState];
    }
    struct GeospatialStaticFileSource("GeospatialStaticFileSource", "aws-properties-quicksight-dashboard-geospatialstaticfilesource") {
        static_file_id("StaticFileId", String);
    }
    struct GeospatialWindowOptions("GeospatialWindowOptions", "aws-properties-quicksight-dashboard-geospatialwindowoptions") {
        bounds("Bounds", GeospatialCoordinateBounds);
        map_zoom_mode("MapZoomMode", String) [MapZoomMode];
    }
    struct GlobalTableBorderOptions("GlobalTableBorderOptions", "aws-properties-quicksight-dashboard-globaltableborderoptions") {
        side_specific_border("SideSpecificBorder", TableSideBorderOptions);
        uniform_border("UniformBorder", TableBorderOptions);
    }
    struct GradientColor("GradientColor", "aws-properties-quicksight-dashboard-gradientcolor") {
        stops("Stops", Vec<GradientStop>);
    }
    struct GradientStop("GradientStop", "aws-properties-quicksight-dashboard-gradientstop") {
        color("Color", String);
        data_value("DataValue", f64);
        gradient_offset("GradientOffset", f64);
    }
    struct GridLayoutCanvasSizeOptions("GridLayoutCanvasSizeOptions", "aws-properties-quicksight-dashboard-gridlayoutcanvassizeoptions") {
        screen_canvas_size_options("ScreenCanvasSizeOptions", GridLayoutScreenCanvasSizeOptions);
    }
    struct GridLayoutConfiguration("GridLayoutConfiguration", "aws-properties-quicksight-dashboard-gridlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", GridLayoutCanvasSizeOptions);
        elements("Elements", Vec<GridLayoutElement>);
    }
    struct GridLayoutElement("GridLayoutElement", "aws-properties-quicksight-dashboard-gridlayoutelement") {
        background_style("BackgroundStyle", GridLayoutElementBackgroundStyle);
        border_radius("BorderRadius", String);
        border_style("BorderStyle", GridLayoutElementBorderStyle);
        column_index("ColumnIndex", f64);
        column_span("ColumnSpan", f64);
        element_id("ElementId", String);
        element_type("ElementType", String) [LayoutElementType];
        loading_animation("LoadingAnimation", LoadingAnimation);
        padding("Padding", String);
        row_index("RowIndex", f64);
        row_span("RowSpan", f64);
        selected_border_style("SelectedBorderStyle", GridLayoutElementBorderStyle);
    }
    struct GridLayoutElementBackgroundStyle("GridLayoutElementBackgroundStyle", "aws-properties-quicksight-dashboard-gridlayoutelementbackgroundstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
    }
    struct GridLayoutElementBorderStyle("GridLayoutElementBorderStyle", "aws-properties-quicksight-dashboard-gridlayoutelementborderstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
    }
    struct GridLayoutScreenCanvasSizeOptions("GridLayoutScreenCanvasSizeOptions", "aws-properties-quicksight-dashboard-gridlayoutscreencanvassizeoptions") {
        optimized_view_port_width("OptimizedViewPortWidth", String);
        resize_option("ResizeOption", String) [ResizeOption];
    }
    struct GrowthRateComputation("GrowthRateComputation", "aws-properties-quicksight-dashboard-growthratecomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        period_size("PeriodSize", f64);
        time("Time", DimensionField);
        value("Value", MeasureField);
    }
    struct HeaderFooterSectionConfiguration("HeaderFooterSectionConfiguration", "aws-properties-quicksight-dashboard-headerfootersectionconfiguration") {
        layout("Layout", SectionLayoutConfiguration);
        section_id("SectionId", String);
        style("Style", SectionStyle);
    }
    struct HeatMapAggregatedFieldWells("HeatMapAggregatedFieldWells", "aws-properties-quicksight-dashboard-heatmapaggregatedfieldwells") {
        columns("Columns", Vec<DimensionField>);
        rows("Rows", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct HeatMapConfiguration("HeatMapConfiguration", "aws-properties-quicksight-dashboard-heatmapconfiguration") {
        color_scale("ColorScale", ColorScale);
        column_label_options("ColumnLabelOptions", ChartAxisLabelOptions);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", HeatMapFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        row_label_options("RowLabelOptions", ChartAxisLabelOptions);
        sort_configuration("SortConfiguration", HeatMapSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
    }
    struct HeatMapFieldWells("HeatMapFieldWells", "aws-properties-quicksight-dashboard-heatmapfieldwells") {
        heat_map_aggregated_field_wells("HeatMapAggregatedFieldWells", HeatMapAggregatedFieldWells);
    }
    struct HeatMapSortConfiguration("HeatMapSortConfiguration", "aws-properties-quicksight-dashboard-heatmapsortconfiguration") {
        heat_map_column_items_limit_configuration("HeatMapColumnItemsLimitConfiguration", ItemsLimitConfiguration);
        heat_map_column_sort("HeatMapColumnSort", Vec<FieldSortOptions>);
        heat_map_row_items_limit_configuration("HeatMapRowItemsLimitConfiguration", ItemsLimitConfiguration);
        heat_map_row_sort("HeatMapRowSort", Vec<FieldSortOptions>);
    }
    struct HeatMapVisual("HeatMapVisual", "aws-properties-quicksight-dashboard-heatmapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", HeatMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct HistogramAggregatedFieldWells("HistogramAggregatedFieldWells", "aws-properties-quicksight-dashboard-histogramaggregatedfieldwells") {
        values("Values", Vec<MeasureField>);
    }
    struct HistogramBinOptions("HistogramBinOptions", "aws-properties-quicksight-dashboard-histogrambinoptions") {
        bin_count("BinCount", BinCountOptions);
        bin_width("BinWidth", BinWidthOptions);
        selected_bin_type("SelectedBinType", String) [HistogramBinType];
        start_value("StartValue", f64);
    }
    struct HistogramConfiguration("HistogramConfiguration", "aws-properties-quicksight-dashboard-histogramconfiguration") {
        bin_options("BinOptions", HistogramBinOptions);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", HistogramFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
        x_axis_display_options("XAxisDisplayOptions", AxisDisplayOptions);
        x_axis_label_options("XAxisLabelOptions", ChartAxisLabelOptions);
        y_axis_display_options("YAxisDisplayOptions", AxisDisplayOptions);
    }
    struct HistogramFieldWells("HistogramFieldWells", "aws-properties-quicksight-dashboard-histogramfieldwells") {
        histogram_aggregated_field_wells("HistogramAggregatedFieldWells", HistogramAggregatedFieldWells);
    }
    struct HistogramVisual("HistogramVisual", "aws-properties-quicksight-dashboard-histogramvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", HistogramConfiguration);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ImageCustomAction("ImageCustomAction", "aws-properties-quicksight-dashboard-imagecustomaction") {
        action_operations("ActionOperations", Vec<ImageCustomActionOperation>);
        custom_action_id("CustomActionId", String);
        name("Name", String);
        status("Status", String) [WidgetStatus];
        trigger("Trigger", String) [ImageCustomActionTrigger];
    }
    struct ImageCustomActionOperation("ImageCustomActionOperation", "aws-properties-quicksight-dashboard-imagecustomactionoperation") {
        navigation_operation("NavigationOperation", CustomActionNavigationOperation);
        set_parameters_operation("SetParametersOperation", CustomActionSetParametersOperation);
        url_operation("URLOperation", CustomActionUrlOperation);
    }
    struct ImageInteractionOptions("ImageInteractionOptions", "aws-properties-quicksight-dashboard-imageinteractionoptions") {
        image_menu_option("ImageMenuOption", ImageMenuOption);
    }
    struct ImageMenuOption("ImageMenuOption", "aws-properties-quicksight-dashboard-imagemenuoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct ImageStaticFile("ImageStaticFile", "aws-properties-quicksight-dashboard-imagestaticfile") {
        source("Source", StaticFileSource);
        static_file_id("StaticFileId", String);
    }
    struct InnerFilter("InnerFilter", "aws-properties-quicksight-dashboard-innerfilter") {
        category_inner_filter("CategoryInnerFilter", CategoryInnerFilter);
    }
    struct InsightConfiguration("InsightConfiguration", "aws-properties-quicksight-dashboard-insightconfiguration") {
        computations("Computations", Vec<Computation>);
        custom_narrative("CustomNarrative", CustomNarrativeOptions);
        interactions("Interactions", VisualInteractionOptions);
    }
    struct InsightVisual("InsightVisual", "aws-properties-quicksight-dashboard-insightvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        data_set_identifier("DataSetIdentifier", String);
        insight_configuration("InsightConfiguration", InsightConfiguration);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        topic_identifier("TopicIdentifier", String);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct IntegerDefaultValues("IntegerDefaultValues", "aws-properties-quicksight-dashboard-integerdefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        static_values("StaticValues", Vec<f64>);
    }
    struct IntegerParameter("IntegerParameter", "aws-properties-quicksight-dashboard-integerparameter") {
        name("Name", String);
        values("Values", Vec<f64>);
    }
    struct IntegerParameterDeclaration("IntegerParameterDeclaration", "aws-properties-quicksight-dashboard-integerparameterdeclaration") {
        default_values("DefaultValues", IntegerDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        parameter_value_type("ParameterValueType", String) [ParameterValueType];
        value_when_unset("ValueWhenUnset", IntegerValueWhenUnsetConfiguration);
    }
    struct IntegerValueWhenUnsetConfiguration("IntegerValueWhenUnsetConfiguration", "aws-properties-quicksight-dashboard-integervaluewhenunsetconfiguration") {
        custom_value("CustomValue", f64);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct ItemsLimitConfiguration("ItemsLimitConfiguration", "aws-properties-quicksight-dashboard-itemslimitconfiguration") {
        items_limit("ItemsLimit", f64);
        other_categories("OtherCategories", String) [OtherCategories];
    }
    struct KpiActualValueConditionalFormatting("KPIActualValueConditionalFormatting", "aws-properties-quicksight-dashboard-kpiactualvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct KpiComparisonValueConditionalFormatting("KPIComparisonValueConditionalFormatting", "aws-properties-quicksight-dashboard-kpicomparisonvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct KpiConditionalFormatting("KPIConditionalFormatting", "aws-properties-quicksight-dashboard-kpiconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<KpiConditionalFormattingOption>);
    }
    struct KpiConditionalFormattingOption("KPIConditionalFormattingOption", "aws-properties-quicksight-dashboard-kpiconditionalformattingoption") {
        actual_value("ActualValue", KpiActualValueConditionalFormatting);
        comparison_value("ComparisonValue", KpiComparisonValueConditionalFormatting);
        primary_value("PrimaryValue", KpiPrimaryValueConditionalFormatting);
        progress_bar("ProgressBar", KpiProgressBarConditionalFormatting);
    }
    struct KpiConfiguration("KPIConfiguration", "aws-properties-quicksight-dashboard-kpiconfiguration") {
        field_wells("FieldWells", KpiFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        kpi_options("KPIOptions", KpiOptions);
        sort_configuration("SortConfiguration", KpiSortConfiguration);
    }
    struct KpiFieldWells("KPIFieldWells", "aws-properties-quicksight-dashboard-kpifieldwells") {
        target_values("TargetValues", Vec<MeasureField>);
        trend_groups("TrendGroups", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct KpiOptions("KPIOptions", "aws-properties-quicksight-dashboard-kpioptions") {
        comparison("Comparison", ComparisonConfiguration);
        primary_value_display_type("PrimaryValueDisplayType", String) [PrimaryValueDisplayType];
        primary_value_font_configuration("PrimaryValueFontConfiguration", FontConfiguration);
        progress_bar("ProgressBar", ProgressBarOptions);
        secondary_value("SecondaryValue", SecondaryValueOptions);
        secondary_value_font_configuration("SecondaryValueFontConfiguration", FontConfiguration);
        sparkline("Sparkline", KpiSparklineOptions);
        trend_arrows("TrendArrows", TrendArrowOptions);
        visual_layout_options("VisualLayoutOptions", KpiVisualLayoutOptions);
    }
    struct KpiPrimaryValueConditionalFormatting("KPIPrimaryValueConditionalFormatting", "aws-properties-quicksight-dashboard-kpiprimaryvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct KpiProgressBarConditionalFormatting("KPIProgressBarConditionalFormatting", "aws-properties-quicksight-dashboard-kpiprogressbarconditionalformatting") {
        foreground_color("ForegroundColor", ConditionalFormattingColor);
    }
    struct KpiSortConfiguration("KPISortConfiguration", "aws-properties-quicksight-dashboard-kpisortconfiguration") {
        trend_group_sort("TrendGroupSort", Vec<FieldSortOptions>);
    }
    struct KpiSparklineOptions("KPISparklineOptions", "aws-properties-quicksight-dashboard-kpisparklineoptions") {
        color("Color", String);
        tooltip_visibility("TooltipVisibility", String) [Visibility];
        r#type("Type", String) [KpiSparklineType];
        visibility("Visibility", String) [Visibility];
    }
    struct KpiVisual("KPIVisual", "aws-properties-quicksight-dashboard-kpivisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", KpiConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        conditional_formatting("ConditionalFormatting", KpiConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct KpiVisualLayoutOptions("KPIVisualLayoutOptions", "aws-properties-quicksight-dashboard-kpivisuallayoutoptions") {
        standard_layout("StandardLayout", KpiVisualStandardLayout);
    }
    struct KpiVisualStandardLayout("KPIVisualStandardLayout", "aws-properties-quicksight-dashboard-kpivisualstandardlayout") {
        r#type("Type", String) [KpiVisualStandardLayoutType];
    }
    struct LabelOptions("LabelOptions", "aws-properties-quicksight-dashboard-labeloptions") {
        custom_label("CustomLabel", String);
        font_configuration("FontConfiguration", FontConfiguration);
        visibility("Visibility", String) [Visibility];
    }
    struct LayerCustomAction("LayerCustomAction", "aws-properties-quicksight-dashboard-layercustomaction") {
        action_operations("ActionOperations", Vec<LayerCustomActionOperation>);
        custom_action_id("CustomActionId", String);
        name("Name", String);
        status("Status", String) [WidgetStatus];
        trigger("Trigger", String) [LayerCustomActionTrigger];
    }
    struct LayerCustomActionOperation("LayerCustomActionOperation", "aws-properties-quicksight-dashboard-layercustomactionoperation") {
        filter_operation("FilterOperation", CustomActionFilterOperation);
        navigation_operation("NavigationOperation", CustomActionNavigationOperation);
        set_parameters_operation("SetParametersOperation", CustomActionSetParametersOperation);
        url_operation("URLOperation", CustomActionUrlOperation);
    }
    struct LayerMapVisual("LayerMapVisual", "aws-properties-quicksight-dashboard-layermapvisual") {
        chart_configuration("ChartConfiguration", GeospatialLayerMapConfiguration);
        data_set_identifier("DataSetIdentifier", String);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        topic_identifier("TopicIdentifier", String);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct Layout("Layout", "aws-properties-quicksight-dashboard-layout") {
        configuration("Configuration", LayoutConfiguration);
    }
    struct LayoutConfiguration("LayoutConfiguration", "aws-properties-quicksight-dashboard-layoutconfiguration") {
        free_form_layout("FreeFormLayout", FreeFormLayoutConfiguration);
        grid_layout("GridLayout", GridLayoutConfiguration);
        section_based_layout("SectionBasedLayout", SectionBasedLayoutConfiguration);
    }
    struct LegendOptions("LegendOptions", "aws-properties-quicksight-dashboard-legendoptions") {
        height("Height", String);
        position("Position", String) [LegendPosition];
        title("Title", LabelOptions);
        value_font_configuration("ValueFontConfiguration", FontConfiguration);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
    }
    struct LineChartAggregatedFieldWells("LineChartAggregatedFieldWells", "aws-properties-quicksight-dashboard-linechartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        colors("Colors", Vec<DimensionField>);
        small_multiples("SmallMultiples", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct LineChartConfiguration("LineChartConfiguration", "aws-properties-quicksight-dashboard-linechartconfiguration") {
        contribution_analysis_defaults("ContributionAnalysisDefaults", Vec<ContributionAnalysisDefault>);
        data_labels("DataLabels", DataLabelOptions);
        default_series_settings("DefaultSeriesSettings", LineChartDefaultSeriesSettings);
        field_wells("FieldWells", LineChartFieldWells);
        forecast_configurations("ForecastConfigurations", Vec<ForecastConfiguration>);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", LineSeriesAxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        secondary_y_axis_display_options("SecondaryYAxisDisplayOptions", LineSeriesAxisDisplayOptions);
        secondary_y_axis_label_options("SecondaryYAxisLabelOptions", ChartAxisLabelOptions);
        series("Series", Vec<SeriesItem>);
        single_axis_options("SingleAxisOptions", SingleAxisOptions);
        small_multiples_options("SmallMultiplesOptions", SmallMultiplesOptions);
        sort_configuration("SortConfiguration", LineChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        r#type("Type", String) [LineChartType];
        visual_palette("VisualPalette", VisualPalette);
        x_axis_display_options("XAxisDisplayOptions", AxisDisplayOptions);
        x_axis_label_options("XAxisLabelOptions", ChartAxisLabelOptions);
    }
    struct LineChartDefaultSeriesSettings("LineChartDefaultSeriesSettings", "aws-properties-quicksight-dashboard-linechartdefaultseriessettings") {
        axis_binding("AxisBinding", String) [AxisBinding];
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct LineChartFieldWells("LineChartFieldWells", "aws-properties-quicksight-dashboard-linechartfieldwells") {
        line_chart_aggregated_field_wells("LineChartAggregatedFieldWells", LineChartAggregatedFieldWells);
    }
    struct LineChartLineStyleSettings("LineChartLineStyleSettings", "aws-properties-quicksight-dashboard-linechartlinestylesettings") {
        line_interpolation("LineInterpolation", String) [LineInterpolation];
        line_style("LineStyle", String) [LineChartLineStyle];
        line_visibility("LineVisibility", String) [Visibility];
        line_width("LineWidth", String);
    }
    struct LineChartMarkerStyleSettings("LineChartMarkerStyleSettings", "aws-properties-quicksight-dashboard-linechartmarkerstylesettings") {
        marker_color("MarkerColor", String);
        marker_shape("MarkerShape", String) [LineChartMarkerShape];
        marker_size("MarkerSize", String);
        marker_visibility("MarkerVisibility", String) [Visibility];
    }
    struct LineChartSeriesSettings("LineChartSeriesSettings", "aws-properties-quicksight-dashboard-linechartseriessettings") {
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct LineChartSortConfiguration("LineChartSortConfiguration", "aws-properties-quicksight-dashboard-linechartsortconfiguration") {
        category_items_limit_configuration("CategoryItemsLimitConfiguration", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit_configuration("ColorItemsLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_limit_configuration("SmallMultiplesLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_sort("SmallMultiplesSort", Vec<FieldSortOptions>);
    }
    struct LineChartVisual("LineChartVisual", "aws-properties-quicksight-dashboard-linechartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", LineChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct LineSeriesAxisDisplayOptions("LineSeriesAxisDisplayOptions", "aws-properties-quicksight-dashboard-lineseriesaxisdisplayoptions") {
        axis_options("AxisOptions", AxisDisplayOptions);
        missing_data_configurations("MissingDataConfigurations", Vec<MissingDataConfiguration>);
    }
    struct LinkSharingConfiguration("LinkSharingConfiguration", "aws-properties-quicksight-dashboard-linksharingconfiguration") {
        permissions("Permissions", Vec<ResourcePermission>);
    }
    struct ListControlDisplayOptions("ListControlDisplayOptions", "aws-properties-quicksight-dashboard-listcontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        search_options("SearchOptions", ListControlSearchOptions);
        select_all_options("SelectAllOptions", ListControlSelectAllOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct ListControlSearchOptions("ListControlSearchOptions", "aws-properties-quicksight-dashboard-listcontrolsearchoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct ListControlSelectAllOptions("ListControlSelectAllOptions", "aws-properties-quicksight-dashboard-listcontrolselectalloptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct LoadingAnimation("LoadingAnimation", "aws-properties-quicksight-dashboard-loadinganimation") {
        visibility("Visibility", String) [Visibility];
    }
    struct LocalNavigationConfiguration("LocalNavigationConfiguration", "aws-properties-quicksight-dashboard-localnavigationconfiguration") {
        target_sheet_id("TargetSheetId", String);
    }
    struct LongFormatText("LongFormatText", "aws-properties-quicksight-dashboard-longformattext") {
        plain_text("PlainText", String);
        rich_text("RichText", String);
    }
    struct MappedDataSetParameter("MappedDataSetParameter", "aws-properties-quicksight-dashboard-mappeddatasetparameter") {
        data_set_identifier("DataSetIdentifier", String);
        data_set_parameter_name("DataSetParameterName", String);
    }
    struct MaximumLabelType("MaximumLabelType", "aws-properties-quicksight-dashboard-maximumlabeltype") {
        visibility("Visibility", String) [Visibility];
    }
    struct MaximumMinimumComputation("MaximumMinimumComputation", "aws-properties-quicksight-dashboard-maximumminimumcomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        time("Time", DimensionField);
        r#type("Type", String) [MaximumMinimumComputationType];
        value("Value", MeasureField);
    }
    struct MeasureField("MeasureField", "aws-properties-quicksight-dashboard-measurefield") {
        calculated_measure_field("CalculatedMeasureField", CalculatedMeasureField);
        categorical_measure_field("CategoricalMeasureField", CategoricalMeasureField);
        date_measure_field("DateMeasureField", DateMeasureField);
        numerical_measure_field("NumericalMeasureField", NumericalMeasureField);
    }
    struct MetricComparisonComputation("MetricComparisonComputation", "aws-properties-quicksight-dashboard-metriccomparisoncomputation") {
        computation_id("ComputationId", String);
        from_value("FromValue", MeasureField);
        name("Name", String);
        target_value("TargetValue", MeasureField);
        time("Time", DimensionField);
    }
    struct MinimumLabelType("MinimumLabelType", "aws-properties-quicksight-dashboard-minimumlabeltype") {
        visibility("Visibility", String) [Visibility];
    }
    struct MissingDataConfiguration("MissingDataConfiguration", "aws-properties-quicksight-dashboard-missingdataconfiguration") {
        treatment_option("TreatmentOption", String) [MissingDataTreatmentOption];
    }
    struct NegativeValueConfiguration("NegativeValueConfiguration", "aws-properties-quicksight-dashboard-negativevalueconfiguration") {
        display_mode("DisplayMode", String) [NegativeValueDisplayMode];
    }
    struct NestedFilter("NestedFilter", "aws-properties-quicksight-dashboard-nestedfilter") {
        column("Column", ColumnIdentifier);
        filter_id("FilterId", String);
        include_inner_set("IncludeInnerSet", bool);
        inner_filter("InnerFilter", InnerFilter);
    }
    struct NullValueFormatConfiguration("NullValueFormatConfiguration", "aws-properties-quicksight-dashboard-nullvalueformatconfiguration") {
        null_string("NullString", String);
    }
    struct NumberDisplayFormatConfiguration("NumberDisplayFormatConfiguration", "aws-properties-quicksight-dashboard-numberdisplayformatconfiguration") {
        decimal_places_configuration("DecimalPlacesConfiguration", DecimalPlacesConfiguration);
        negative_value_configuration("NegativeValueConfiguration", NegativeValueConfiguration);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        number_scale("NumberScale", String) [NumberScale];
        prefix("Prefix", String);
        separator_configuration("SeparatorConfiguration", NumericSeparatorConfiguration);
        suffix("Suffix", String);
    }
    struct NumberFormatConfiguration("NumberFormatConfiguration", "aws-properties-quicksight-dashboard-numberformatconfiguration") {
        format_configuration("FormatConfiguration", NumericFormatConfiguration);
    }
    struct NumericAxisOptions("NumericAxisOptions", "aws-properties-quicksight-dashboard-numericaxisoptions") {
        range("Range", AxisDisplayRange);
        scale("Scale", AxisScale);
    }
    struct NumericEqualityDrillDownFilter("NumericEqualityDrillDownFilter", "aws-properties-quicksight-dashboard-numericequalitydrilldownfilter") {
        column("Column", ColumnIdentifier);
        value("Value", f64);
    }
    struct NumericEqualityFilter("NumericEqualityFilter", "aws-properties-quicksight-dashboard-numericequalityfilter") {
        aggregation_function("AggregationFunction", AggregationFunction);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        match_operator("MatchOperator", String) [NumericEqualityMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        parameter_name("ParameterName", String);
        select_all_options("SelectAllOptions", String) [NumericFilterSelectAllOptions];
        value("Value", f64);
    }
    struct NumericFormatConfiguration("NumericFormatConfiguration", "aws-properties-quicksight-dashboard-numericformatconfiguration") {
        currency_display_format_configuration("CurrencyDisplayFormatConfiguration", CurrencyDisplayFormatConfiguration);
        number_display_format_configuration("NumberDisplayFormatConfiguration", NumberDisplayFormatConfiguration);
        percentage_display_format_configuration("PercentageDisplayFormatConfiguration", PercentageDisplayFormatConfiguration);
    }
    struct NumericRangeFilter("NumericRangeFilter", "aws-properties-quicksight-dashboard-numericrangefilter") {
        aggregation_function("AggregationFunction", AggregationFunction);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        include_maximum("IncludeMaximum", bool);
        include_minimum("IncludeMinimum", bool);
        null_option("NullOption", String) [FilterNullOption];
        range_maximum("RangeMaximum", NumericRangeFilterValue);
        range_minimum("RangeMinimum", NumericRangeFilterValue);
        select_all_options("SelectAllOptions", String) [NumericFilterSelectAllOptions];
    }
    struct NumericRangeFilterValue("NumericRangeFilterValue", "aws-properties-quicksight-dashboard-numericrangefiltervalue") {
        parameter("Parameter", String);
        static_value("StaticValue", f64);
    }
    struct NumericSeparatorConfiguration("NumericSeparatorConfiguration", "aws-properties-quicksight-dashboard-numericseparatorconfiguration") {
        decimal_separator("DecimalSeparator", String) [NumericSeparatorSymbol];
        thousands_separator("ThousandsSeparator", ThousandSeparatorOptions);
    }
    struct NumericalAggregationFunction("NumericalAggregationFunction", "aws-properties-quicksight-dashboard-numericalaggregationfunction") {
        percentile_aggregation("PercentileAggregation", PercentileAggregation);
        simple_numerical_aggregation("SimpleNumericalAggregation", String) [SimpleNumericalAggregationFunction];
    }
    struct NumericalDimensionField("NumericalDimensionField", "aws-properties-quicksight-dashboard-numericaldimensionfield") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", NumberFormatConfiguration);
        hierarchy_id("HierarchyId", String);
    }
    struct NumericalMeasureField("NumericalMeasureField", "aws-properties-quicksight-dashboard-numericalmeasurefield") {
        aggregation_function("AggregationFunction", NumericalAggregationFunction);
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", NumberFormatConfiguration);
    }
    struct PaginationConfiguration("PaginationConfiguration", "aws-properties-quicksight-dashboard-paginationconfiguration") {
        page_number("PageNumber", f64);
        page_size("PageSize", f64);
    }
    struct PanelConfiguration("PanelConfiguration", "aws-properties-quicksight-dashboard-panelconfiguration") {
        background_color("BackgroundColor", String);
        background_visibility("BackgroundVisibility", String) [Visibility];
        border_color("BorderColor", String);
        border_style("BorderStyle", String) [PanelBorderStyle];
        border_thickness("BorderThickness", String);
        border_visibility("BorderVisibility", String) [Visibility];
        gutter_spacing("GutterSpacing", String);
        gutter_visibility("GutterVisibility", String) [Visibility];
        title("Title", PanelTitleOptions);
    }
    struct PanelTitleOptions("PanelTitleOptions", "aws-properties-quicksight-dashboard-paneltitleoptions") {
        font_configuration("FontConfiguration", FontConfiguration);
        horizontal_text_alignment("HorizontalTextAlignment", String) [HorizontalTextAlignment];
        visibility("Visibility", String) [Visibility];
    }
    struct ParameterControl("ParameterControl", "aws-properties-quicksight-dashboard-parametercontrol") {
        date_time_picker("DateTimePicker", ParameterDateTimePickerControl);
        dropdown("Dropdown", ParameterDropDownControl);
        list("List", ParameterListControl);
        slider("Slider", ParameterSliderControl);
        text_area("TextArea", ParameterTextAreaControl);
        text_field("TextField", ParameterTextFieldControl);
    }
    struct ParameterDateTimePickerControl("ParameterDateTimePickerControl", "aws-properties-quicksight-dashboard-parameterdatetimepickercontrol") {
        display_options("DisplayOptions", DateTimePickerControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
    }
    struct ParameterDeclaration("ParameterDeclaration", "aws-properties-quicksight-dashboard-parameterdeclaration") {
        date_time_parameter_declaration("DateTimeParameterDeclaration", DateTimeParameterDeclaration);
        decimal_parameter_declaration("DecimalParameterDeclaration", DecimalParameterDeclaration);
        integer_parameter_declaration("IntegerParameterDeclaration", IntegerParameterDeclaration);
        string_parameter_declaration("StringParameterDeclaration", StringParameterDeclaration);
    }
    struct ParameterDropDownControl("ParameterDropDownControl", "aws-properties-quicksight-dashboard-parameterdropdowncontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DropDownControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        selectable_values("SelectableValues", ParameterSelectableValues);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct ParameterListControl("ParameterListControl", "aws-properties-quicksight-dashboard-parameterlistcontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        display_options("DisplayOptions", ListControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        selectable_values("SelectableValues", ParameterSelectableValues);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct ParameterSelectableValues("ParameterSelectableValues", "aws-properties-quicksight-dashboard-parameterselectablevalues") {
        link_to_data_set_column("LinkToDataSetColumn", ColumnIdentifier);
        values("Values", Vec<String>);
    }
    struct ParameterSliderControl("ParameterSliderControl", "aws-properties-quicksight-dashboard-parameterslidercontrol") {
        display_options("DisplayOptions", SliderControlDisplayOptions);
        maximum_value("MaximumValue", f64);
        minimum_value("MinimumValue", f64);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        step_size("StepSize", f64);
        title("Title", String);
    }
    struct ParameterTextAreaControl("ParameterTextAreaControl", "aws-properties-quicksight-dashboard-parametertextareacontrol") {
        delimiter("Delimiter", String);
        display_options("DisplayOptions", TextAreaControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
    }
    struct ParameterTextFieldControl("ParameterTextFieldControl", "aws-properties-quicksight-dashboard-parametertextfieldcontrol") {
        display_options("DisplayOptions", TextFieldControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
    }
    struct Parameters("Parameters", "aws-properties-quicksight-dashboard-parameters") {
        date_time_parameters("DateTimeParameters", Vec<DateTimeParameter>);
        decimal_parameters("DecimalParameters", Vec<DecimalParameter>);
        integer_parameters("IntegerParameters", Vec<IntegerParameter>);
        string_parameters("StringParameters", Vec<StringParameter>);
    }
    struct PercentVisibleRange("PercentVisibleRange", "aws-properties-quicksight-dashboard-percentvisiblerange") {
        from("From", f64);
        to("To", f64);
    }
    struct PercentageDisplayFormatConfiguration("PercentageDisplayFormatConfiguration", "aws-properties-quicksight-dashboard-percentagedisplayformatconfiguration") {
        decimal_places_configuration("DecimalPlacesConfiguration", DecimalPlacesConfiguration);
        negative_value_configuration("NegativeValueConfiguration", NegativeValueConfiguration);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        prefix("Prefix", String);
        separator_configuration("SeparatorConfiguration", NumericSeparatorConfiguration);
        suffix("Suffix", String);
    }
    struct PercentileAggregation("PercentileAggregation", "aws-properties-quicksight-dashboard-percentileaggregation") {
        percentile_value("PercentileValue", f64);
    }
    struct PeriodOverPeriodComputation("PeriodOverPeriodComputation", "aws-properties-quicksight-dashboard-periodoverperiodcomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        time("Time", DimensionField);
        value("Value", MeasureField);
    }
    struct PeriodToDateComputation("PeriodToDateComputation", "aws-properties-quicksight-dashboard-periodtodatecomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        period_time_granularity("PeriodTimeGranularity", String) [TimeGranularity];
        time("Time", DimensionField);
        value("Value", MeasureField);
    }
    struct PieChartAggregatedFieldWells("PieChartAggregatedFieldWells", "aws-properties-quicksight-dashboard-piechartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        small_multiples("SmallMultiples", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct PieChartConfiguration("PieChartConfiguration", "aws-properties-quicksight-dashboard-piechartconfiguration") {
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        contribution_analysis_defaults("ContributionAnalysisDefaults", Vec<ContributionAnalysisDefault>);
        data_labels("DataLabels", DataLabelOptions);
        donut_options("DonutOptions", DonutOptions);
        field_wells("FieldWells", PieChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        small_multiples_options("SmallMultiplesOptions", SmallMultiplesOptions);
        sort_configuration("SortConfiguration", PieChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        value_label_options("ValueLabelOptions", ChartAxisLabelOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct PieChartFieldWells("PieChartFieldWells", "aws-properties-quicksight-dashboard-piechartfieldwells") {
        pie_chart_aggregated_field_wells("PieChartAggregatedFieldWells", PieChartAggregatedFieldWells);
    }
    struct PieChartSortConfiguration("PieChartSortConfiguration", "aws-properties-quicksight-dashboard-piechartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        small_multiples_limit_configuration("SmallMultiplesLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_sort("SmallMultiplesSort", Vec<FieldSortOptions>);
    }
    struct PieChartVisual("PieChartVisual", "aws-properties-quicksight-dashboard-piechartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", PieChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct PivotFieldSortOptions("PivotFieldSortOptions", "aws-properties-quicksight-dashboard-pivotfieldsortoptions") {
        field_id("FieldId", String);
        sort_by("SortBy", PivotTableSortBy);
    }
    struct PivotTableAggregatedFieldWells("PivotTableAggregatedFieldWells", "aws-properties-quicksight-dashboard-pivottableaggregatedfieldwells") {
        columns("Columns", Vec<DimensionField>);
        rows("Rows", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct PivotTableCellConditionalFormatting("PivotTableCellConditionalFormatting", "aws-properties-quicksight-dashboard-pivottablecellconditionalformatting") {
        field_id("FieldId", String);
        scope("Scope", PivotTableConditionalFormattingScope);
        scopes("Scopes", Vec<PivotTableConditionalFormattingScope>);
        text_format("TextFormat", TextConditionalFormat);
    }
    struct PivotTableConditionalFormatting("PivotTableConditionalFormatting", "aws-properties-quicksight-dashboard-pivottableconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<PivotTableConditionalFormattingOption>);
    }
    struct PivotTableConditionalFormattingOption("PivotTableConditionalFormattingOption", "aws-properties-quicksight-dashboard-pivottableconditionalformattingoption") {
        cell("Cell", PivotTableCellConditionalFormatting);
    }
    struct PivotTableConditionalFormattingScope("PivotTableConditionalFormattingScope", "aws-properties-quicksight-dashboard-pivottableconditionalformattingscope") {
        role("Role", String) [PivotTableConditionalFormattingScopeRole];
    }
    struct PivotTableConfiguration("PivotTableConfiguration", "aws-properties-quicksight-dashboard-pivottableconfiguration") {
        field_options("FieldOptions", PivotTableFieldOptions);
        field_wells("FieldWells", PivotTableFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        paginated_report_options("PaginatedReportOptions", PivotTablePaginatedReportOptions);
        sort_configuration("SortConfiguration", PivotTableSortConfiguration);
        table_options("TableOptions", PivotTableOptions);
        total_options("TotalOptions", PivotTableTotalOptions);
    }
    struct PivotTableDataPathOption("PivotTableDataPathOption", "aws-properties-quicksight-dashboard-pivottabledatapathoption") {
        data_path_list("DataPathList", Vec<DataPathValue>);
        width("Width", String);
    }
    struct PivotTableFieldCollapseStateOption("PivotTableFieldCollapseStateOption", "aws-properties-quicksight-dashboard-pivottablefieldcollapsestateoption") {
        state("State", String) [PivotTableFieldCollapseState];
        target("Target", PivotTableFieldCollapseStateTarget);
    }
    struct PivotTableFieldCollapseStateTarget("PivotTableFieldCollapseStateTarget", "aws-properties-quicksight-dashboard-pivottablefieldcollapsestatetarget") {
        field_data_path_values("FieldDataPathValues", Vec<DataPathValue>);
        field_id("FieldId", String);
    }
    struct PivotTableFieldOption("PivotTableFieldOption", "aws-properties-quicksight-dashboard-pivottablefieldoption") {
        custom_label("CustomLabel", String);
        field_id("FieldId", String);
        visibility("Visibility", String) [Visibility];
    }
    struct PivotTableFieldOptions("PivotTableFieldOptions", "aws-properties-quicksight-dashboard-pivottablefieldoptions") {
        collapse_state_options("CollapseStateOptions", Vec<PivotTableFieldCollapseStateOption>);
        data_path_options("DataPathOptions", Vec<PivotTableDataPathOption>);
        selected_field_options("SelectedFieldOptions", Vec<PivotTableFieldOption>);
    }
    struct PivotTableFieldSubtotalOptions("PivotTableFieldSubtotalOptions", "aws-properties-quicksight-dashboard-pivottablefieldsubtotaloptions") {
        field_id("FieldId", String);
    }
    struct PivotTableFieldWells("PivotTableFieldWells", "aws-properties-quicksight-dashboard-pivottablefieldwells") {
        pivot_table_aggregated_field_wells("PivotTableAggregatedFieldWells", PivotTableAggregatedFieldWells);
    }
    struct PivotTableOptions("PivotTableOptions", "aws-properties-quicksight-dashboard-pivottableoptions") {
        cell_style("CellStyle", TableCellStyle);
        collapsed_row_dimensions_visibility("CollapsedRowDimensionsVisibility", String) [Visibility];
        column_header_style("ColumnHeaderStyle", TableCellStyle);
        column_names_visibility("ColumnNamesVisibility", String) [Visibility];
        default_cell_width("DefaultCellWidth", String);
        metric_placement("MetricPlacement", String) [PivotTableMetricPlacement];
        row_alternate_color_options("RowAlternateColorOptions", RowAlternateColorOptions);
        row_field_names_style("RowFieldNamesStyle", TableCellStyle);
        row_header_style("RowHeaderStyle", TableCellStyle);
        rows_label_options("RowsLabelOptions", PivotTableRowsLabelOptions);
        rows_layout("RowsLayout", String) [PivotTableRowsLayout];
        single_metric_visibility("SingleMetricVisibility", String) [Visibility];
        toggle_buttons_visibility("ToggleButtonsVisibility", String) [Visibility];
    }
    struct PivotTablePaginatedReportOptions("PivotTablePaginatedReportOptions", "aws-properties-quicksight-dashboard-pivottablepaginatedreportoptions") {
        overflow_column_header_visibility("OverflowColumnHeaderVisibility", String) [Visibility];
        vertical_overflow_visibility("VerticalOverflowVisibility", String) [Visibility];
    }
    struct PivotTableRowsLabelOptions("PivotTableRowsLabelOptions", "aws-properties-quicksight-dashboard-pivottablerowslabeloptions") {
        custom_label("CustomLabel", String);
        visibility("Visibility", String) [Visibility];
    }
    struct PivotTableSortBy("PivotTableSortBy", "aws-properties-quicksight-dashboard-pivottablesortby") {
        column("Column", ColumnSort);
        data_path("DataPath", DataPathSort);
        field("Field", FieldSort);
    }
    struct PivotTableSortConfiguration("PivotTableSortConfiguration", "aws-properties-quicksight-dashboard-pivottablesortconfiguration") {
        field_sort_options("FieldSortOptions", Vec<PivotFieldSortOptions>);
    }
    struct PivotTableTotalOptions("PivotTableTotalOptions", "aws-properties-quicksight-dashboard-pivottabletotaloptions") {
        column_subtotal_options("ColumnSubtotalOptions", SubtotalOptions);
        column_total_options("ColumnTotalOptions", PivotTotalOptions);
        row_subtotal_options("RowSubtotalOptions", SubtotalOptions);
        row_total_options("RowTotalOptions", PivotTotalOptions);
    }
    struct PivotTableVisual("PivotTableVisual", "aws-properties-quicksight-dashboard-pivottablevisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", PivotTableConfiguration);
        conditional_formatting("ConditionalFormatting", PivotTableConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct PivotTotalOptions("PivotTotalOptions", "aws-properties-quicksight-dashboard-pivottotaloptions") {
        custom_label("CustomLabel", String);
        metric_header_cell_style("MetricHeaderCellStyle", TableCellStyle);
        placement("Placement", String) [TableTotalsPlacement];
        scroll_status("ScrollStatus", String) [TableTotalsScrollStatus];
        total_aggregation_options("TotalAggregationOptions", Vec<TotalAggregationOption>);
        total_cell_style("TotalCellStyle", TableCellStyle);
        totals_visibility("TotalsVisibility", String) [Visibility];
        value_cell_style("ValueCellStyle", TableCellStyle);
    }
    struct PluginVisual("PluginVisual", "aws-properties-quicksight-dashboard-pluginvisual") {
        chart_configuration("ChartConfiguration", PluginVisualConfiguration);
        plugin_arn("PluginArn", String);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct PluginVisualConfiguration("PluginVisualConfiguration", "aws-properties-quicksight-dashboard-pluginvisualconfiguration") {
        field_wells("FieldWells", Vec<PluginVisualFieldWell>);
        sort_configuration("SortConfiguration", PluginVisualSortConfiguration);
        visual_options("VisualOptions", PluginVisualOptions);
    }
    struct PluginVisualFieldWell("PluginVisualFieldWell", "aws-properties-quicksight-dashboard-pluginvisualfieldwell") {
        axis_name("AxisName", String) [PluginVisualAxisName];
        dimensions("Dimensions", Vec<DimensionField>);
        measures("Measures", Vec<MeasureField>);
        unaggregated("Unaggregated", Vec<UnaggregatedField>);
    }
    struct PluginVisualItemsLimitConfiguration("PluginVisualItemsLimitConfiguration", "aws-properties-quicksight-dashboard-pluginvisualitemslimitconfiguration") {
        items_limit("ItemsLimit", f64);
    }
    struct PluginVisualOptions("PluginVisualOptions", "aws-properties-quicksight-dashboard-pluginvisualoptions") {
        visual_properties("VisualProperties", Vec<PluginVisualProperty>);
    }
    struct PluginVisualProperty("PluginVisualProperty", "aws-properties-quicksight-dashboard-pluginvisualproperty") {
        name("Name", String);
        value("Value", String);
    }
    struct PluginVisualSortConfiguration("PluginVisualSortConfiguration", "aws-properties-quicksight-dashboard-pluginvisualsortconfiguration") {
        plugin_visual_table_query_sort("PluginVisualTableQuerySort", PluginVisualTableQuerySort);
    }
    struct PluginVisualTableQuerySort("PluginVisualTableQuerySort", "aws-properties-quicksight-dashboard-pluginvisualtablequerysort") {
        items_limit_configuration("ItemsLimitConfiguration", PluginVisualItemsLimitConfiguration);
        row_sort("RowSort", Vec<FieldSortOptions>);
    }
    struct PredefinedHierarchy("PredefinedHierarchy", "aws-properties-quicksight-dashboard-predefinedhierarchy") {
        columns("Columns", Vec<ColumnIdentifier>);
        drill_down_filters("DrillDownFilters", Vec<DrillDownFilter>);
        hierarchy_id("HierarchyId", String);
    }
    struct ProgressBarOptions("ProgressBarOptions", "aws-properties-quicksight-dashboard-progressbaroptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct QuickSuiteActionsOption("QuickSuiteActionsOption", "aws-properties-quicksight-dashboard-quicksuiteactionsoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct RadarChartAggregatedFieldWells("RadarChartAggregatedFieldWells", "aws-properties-quicksight-dashboard-radarchartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        color("Color", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct RadarChartAreaStyleSettings("RadarChartAreaStyleSettings", "aws-properties-quicksight-dashboard-radarchartareastylesettings") {
        visibility("Visibility", String) [Visibility];
    }
    struct RadarChartConfiguration("RadarChartConfiguration", "aws-properties-quicksight-dashboard-radarchartconfiguration") {
        alternate_band_colors_visibility("AlternateBandColorsVisibility", String) [Visibility];
        alternate_band_even_color("AlternateBandEvenColor", String);
        alternate_band_odd_color("AlternateBandOddColor", String);
        axes_range_scale("AxesRangeScale", String) [RadarChartAxesRangeScale];
        base_series_settings("BaseSeriesSettings", RadarChartSeriesSettings);
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        color_axis("ColorAxis", AxisDisplayOptions);
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        field_wells("FieldWells", RadarChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        shape("Shape", String) [RadarChartShape];
        sort_configuration("SortConfiguration", RadarChartSortConfiguration);
        start_angle("StartAngle", f64);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct RadarChartFieldWells("RadarChartFieldWells", "aws-properties-quicksight-dashboard-radarchartfieldwells") {
        radar_chart_aggregated_field_wells("RadarChartAggregatedFieldWells", RadarChartAggregatedFieldWells);
    }
    struct RadarChartSeriesSettings("RadarChartSeriesSettings", "aws-properties-quicksight-dashboard-radarchartseriessettings") {
        area_style_settings("AreaStyleSettings", RadarChartAreaStyleSettings);
    }
    struct RadarChartSortConfiguration("RadarChartSortConfiguration", "aws-properties-quicksight-dashboard-radarchartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit("ColorItemsLimit", ItemsLimitConfiguration);
        color_sort("ColorSort", Vec<FieldSortOptions>);
    }
    struct RadarChartVisual("RadarChartVisual", "aws-properties-quicksight-dashboard-radarchartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", RadarChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct RangeEndsLabelType("RangeEndsLabelType", "aws-properties-quicksight-dashboard-rangeendslabeltype") {
        visibility("Visibility", String) [Visibility];
    }
    struct ReferenceLine("ReferenceLine", "aws-properties-quicksight-dashboard-referenceline") {
        data_configuration("DataConfiguration", ReferenceLineDataConfiguration);
        label_configuration("LabelConfiguration", ReferenceLineLabelConfiguration);
        status("Status", String) [WidgetStatus];
        style_configuration("StyleConfiguration", ReferenceLineStyleConfiguration);
    }
    struct ReferenceLineCustomLabelConfiguration("ReferenceLineCustomLabelConfiguration", "aws-properties-quicksight-dashboard-referencelinecustomlabelconfiguration") {
        custom_label("CustomLabel", String);
    }
    struct ReferenceLineDataConfiguration("ReferenceLineDataConfiguration", "aws-properties-quicksight-dashboard-referencelinedataconfiguration") {
        axis_binding("AxisBinding", String) [AxisBinding];
        dynamic_configuration("DynamicConfiguration", ReferenceLineDynamicDataConfiguration);
        series_type("SeriesType", String) [ReferenceLineSeriesType];
        static_configuration("StaticConfiguration", ReferenceLineStaticDataConfiguration);
    }
    struct ReferenceLineDynamicDataConfiguration("ReferenceLineDynamicDataConfiguration", "aws-properties-quicksight-dashboard-referencelinedynamicdataconfiguration") {
        calculation("Calculation", NumericalAggregationFunction);
        column("Column", ColumnIdentifier);
        measure_aggregation_function("MeasureAggregationFunction", AggregationFunction);
    }
    struct ReferenceLineLabelConfiguration("ReferenceLineLabelConfiguration", "aws-properties-quicksight-dashboard-referencelinelabelconfiguration") {
        custom_label_configuration("CustomLabelConfiguration", ReferenceLineCustomLabelConfiguration);
        font_color("FontColor", String);
        font_configuration("FontConfiguration", FontConfiguration);
        horizontal_position("HorizontalPosition", String) [ReferenceLineLabelHorizontalPosition];
        value_label_configuration("ValueLabelConfiguration", ReferenceLineValueLabelConfiguration);
        vertical_position("VerticalPosition", String) [ReferenceLineLabelVerticalPosition];
    }
    struct ReferenceLineStaticDataConfiguration("ReferenceLineStaticDataConfiguration", "aws-properties-quicksight-dashboard-referencelinestaticdataconfiguration") {
        value("Value", f64);
    }
    struct ReferenceLineStyleConfiguration("ReferenceLineStyleConfiguration", "aws-properties-quicksight-dashboard-referencelinestyleconfiguration") {
        color("Color", String);
        pattern("Pattern", String) [ReferenceLinePatternType];
    }
    struct ReferenceLineValueLabelConfiguration("ReferenceLineValueLabelConfiguration", "aws-properties-quicksight-dashboard-referencelinevaluelabelconfiguration") {
        format_configuration("FormatConfiguration", NumericFormatConfiguration);
        relative_position("RelativePosition", String) [ReferenceLineValueLabelRelativePosition];
    }
    struct RelativeDateTimeControlDisplayOptions("RelativeDateTimeControlDisplayOptions", "aws-properties-quicksight-dashboard-relativedatetimecontroldisplayoptions") {
        date_time_format("DateTimeFormat", String);
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct RelativeDatesFilter("RelativeDatesFilter", "aws-properties-quicksight-dashboard-relativedatesfilter") {
        anchor_date_configuration("AnchorDateConfiguration", AnchorDateConfiguration);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        exclude_period_configuration("ExcludePeriodConfiguration", ExcludePeriodConfiguration);
        filter_id("FilterId", String);
        minimum_granularity("MinimumGranularity", String) [TimeGranularity];
        null_option("NullOption", String) [FilterNullOption];
        parameter_name("ParameterName", String);
        relative_date_type("RelativeDateType", String) [RelativeDateType];
        relative_date_value("RelativeDateValue", f64);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct ResourcePermission("ResourcePermission", "aws-properties-quicksight-dashboard-resourcepermission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
    }
    struct RollingDateConfiguration("RollingDateConfiguration", "aws-properties-quicksight-dashboard-rollingdateconfiguration") {
        data_set_identifier("DataSetIdentifier", String);
        expression("Expression", String);
    }
    struct RowAlternateColorOptions("RowAlternateColorOptions", "aws-properties-quicksight-dashboard-rowalternatecoloroptions") {
        row_alternate_colors("RowAlternateColors", Vec<String>);
        status("Status", String) [WidgetStatus];
        use_primary_background_color("UsePrimaryBackgroundColor", String) [WidgetStatus];
    }
    struct SameSheetTargetVisualConfiguration("SameSheetTargetVisualConfiguration", "aws-properties-quicksight-dashboard-samesheettargetvisualconfiguration") {
        target_visual_options("TargetVisualOptions", String) [TargetVisualOptions];
        target_visuals("TargetVisuals", Vec<String>);
    }
    struct SankeyDiagramAggregatedFieldWells("SankeyDiagramAggregatedFieldWells", "aws-properties-quicksight-dashboard-sankeydiagramaggregatedfieldwells") {
        destination("Destination", Vec<DimensionField>);
        source("Source", Vec<DimensionField>);
        weight("Weight", Vec<MeasureField>);
    }
    struct SankeyDiagramChartConfiguration("SankeyDiagramChartConfiguration", "aws-properties-quicksight-dashboard-sankeydiagramchartconfiguration") {
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", SankeyDiagramFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        sort_configuration("SortConfiguration", SankeyDiagramSortConfiguration);
    }
    struct SankeyDiagramFieldWells("SankeyDiagramFieldWells", "aws-properties-quicksight-dashboard-sankeydiagramfieldwells") {
        sankey_diagram_aggregated_field_wells("SankeyDiagramAggregatedFieldWells", SankeyDiagramAggregatedFieldWells);
    }
    struct SankeyDiagramSortConfiguration("SankeyDiagramSortConfiguration", "aws-properties-quicksight-dashboard-sankeydiagramsortconfiguration") {
        destination_items_limit("DestinationItemsLimit", ItemsLimitConfiguration);
        source_items_limit("SourceItemsLimit", ItemsLimitConfiguration);
        weight_sort("WeightSort", Vec<FieldSortOptions>);
    }
    struct SankeyDiagramVisual("SankeyDiagramVisual", "aws-properties-quicksight-dashboard-sankeydiagramvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", SankeyDiagramChartConfiguration);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ScatterPlotCategoricallyAggregatedFieldWells("ScatterPlotCategoricallyAggregatedFieldWells", "aws-properties-quicksight-dashboard-scatterplotcategoricallyaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        label("Label", Vec<DimensionField>);
        size("Size", Vec<MeasureField>);
        x_axis("XAxis", Vec<MeasureField>);
        y_axis("YAxis", Vec<MeasureField>);
    }
    struct ScatterPlotConfiguration("ScatterPlotConfiguration", "aws-properties-quicksight-dashboard-scatterplotconfiguration") {
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", ScatterPlotFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        sort_configuration("SortConfiguration", ScatterPlotSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
        x_axis_display_options("XAxisDisplayOptions", AxisDisplayOptions);
        x_axis_label_options("XAxisLabelOptions", ChartAxisLabelOptions);
        y_axis_display_options("YAxisDisplayOptions", AxisDisplayOptions);
        y_axis_label_options("YAxisLabelOptions", ChartAxisLabelOptions);
    }
    struct ScatterPlotFieldWells("ScatterPlotFieldWells", "aws-properties-quicksight-dashboard-scatterplotfieldwells") {
        scatter_plot_categorically_aggregated_field_wells("ScatterPlotCategoricallyAggregatedFieldWells", ScatterPlotCategoricallyAggregatedFieldWells);
        scatter_plot_unaggregated_field_wells("ScatterPlotUnaggregatedFieldWells", ScatterPlotUnaggregatedFieldWells);
    }
    struct ScatterPlotSortConfiguration("ScatterPlotSortConfiguration", "aws-properties-quicksight-dashboard-scatterplotsortconfiguration") {
        scatter_plot_limit_configuration("ScatterPlotLimitConfiguration", ItemsLimitConfiguration);
    }
    struct ScatterPlotUnaggregatedFieldWells("ScatterPlotUnaggregatedFieldWells", "aws-properties-quicksight-dashboard-scatterplotunaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        label("Label", Vec<DimensionField>);
        size("Size", Vec<MeasureField>);
        x_axis("XAxis", Vec<DimensionField>);
        y_axis("YAxis", Vec<DimensionField>);
    }
    struct ScatterPlotVisual("ScatterPlotVisual", "aws-properties-quicksight-dashboard-scatterplotvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", ScatterPlotConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ScrollBarOptions("ScrollBarOptions", "aws-properties-quicksight-dashboard-scrollbaroptions") {
        visibility("Visibility", String) [Visibility];
        visible_range("VisibleRange", VisibleRangeOptions);
    }
    struct SecondaryValueOptions("SecondaryValueOptions", "aws-properties-quicksight-dashboard-secondaryvalueoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct SectionAfterPageBreak("SectionAfterPageBreak", "aws-properties-quicksight-dashboard-sectionafterpagebreak") {
        status("Status", String) [SectionPageBreakStatus];
    }
    struct SectionBasedLayoutCanvasSizeOptions("SectionBasedLayoutCanvasSizeOptions", "aws-properties-quicksight-dashboard-sectionbasedlayoutcanvassizeoptions") {
        paper_canvas_size_options("PaperCanvasSizeOptions", SectionBasedLayoutPaperCanvasSizeOptions);
    }
    struct SectionBasedLayoutConfiguration("SectionBasedLayoutConfiguration", "aws-properties-quicksight-dashboard-sectionbasedlayoutconfiguration") {
        body_sections("BodySections", Vec<BodySectionConfiguration>);
        canvas_size_options("CanvasSizeOptions", SectionBasedLayoutCanvasSizeOptions);
        footer_sections("FooterSections", Vec<HeaderFooterSectionConfiguration>);
        header_sections("HeaderSections", Vec<HeaderFooterSectionConfiguration>);
    }
    struct SectionBasedLayoutPaperCanvasSizeOptions("SectionBasedLayoutPaperCanvasSizeOptions", "aws-properties-quicksight-dashboard-sectionbasedlayoutpapercanvassizeoptions") {
        paper_margin("PaperMargin", Spacing);
        paper_orientation("PaperOrientation", String) [PaperOrientation];
        paper_size("PaperSize", String) [PaperSize];
    }
    struct SectionLayoutConfiguration("SectionLayoutConfiguration", "aws-properties-quicksight-dashboard-sectionlayoutconfiguration") {
        free_form_layout("FreeFormLayout", FreeFormSectionLayoutConfiguration);
    }
    struct SectionPageBreakConfiguration("SectionPageBreakConfiguration", "aws-properties-quicksight-dashboard-sectionpagebreakconfiguration") {
        after("After", SectionAfterPageBreak);
    }
    struct SectionStyle("SectionStyle", "aws-properties-quicksight-dashboard-sectionstyle") {
        height("Height", String);
        padding("Padding", Spacing);
    }
    struct SelectedSheetsFilterScopeConfiguration("SelectedSheetsFilterScopeConfiguration", "aws-properties-quicksight-dashboard-selectedsheetsfilterscopeconfiguration") {
        sheet_visual_scoping_configurations("SheetVisualScopingConfigurations", Vec<SheetVisualScopingConfiguration>);
    }
    struct SeriesItem("SeriesItem", "aws-properties-quicksight-dashboard-seriesitem") {
        data_field_series_item("DataFieldSeriesItem", DataFieldSeriesItem);
        field_series_item("FieldSeriesItem", FieldSeriesItem);
    }
    struct SetParameterValueConfiguration("SetParameterValueConfiguration", "aws-properties-quicksight-dashboard-setparametervalueconfiguration") {
        destination_parameter_name("DestinationParameterName", String);
        value("Value", DestinationParameterValueConfiguration);
    }
    struct ShapeConditionalFormat("ShapeConditionalFormat", "aws-properties-quicksight-dashboard-shapeconditionalformat") {
        background_color("BackgroundColor", ConditionalFormattingColor);
    }
    struct SheetControlInfoIconLabelOptions("SheetControlInfoIconLabelOptions", "aws-properties-quicksight-dashboard-sheetcontrolinfoiconlabeloptions") {
        info_icon_text("InfoIconText", String);
        visibility("Visibility", String) [Visibility];
    }
    struct SheetControlLayout("SheetControlLayout", "aws-properties-quicksight-dashboard-sheetcontrollayout") {
        configuration("Configuration", SheetControlLayoutConfiguration);
    }
    struct SheetControlLayoutConfiguration("SheetControlLayoutConfiguration", "aws-properties-quicksight-dashboard-sheetcontrollayoutconfiguration") {
        grid_layout("GridLayout", GridLayoutConfiguration);
    }
    struct SheetControlsOption("SheetControlsOption", "aws-properties-quicksight-dashboard-sheetcontrolsoption") {
        visibility_state("VisibilityState", String) [DashboardUiState];
    }
    struct SheetDefinition("SheetDefinition", "aws-properties-quicksight-dashboard-sheetdefinition") {
        content_type("ContentType", String) [SheetContentType];
        custom_action_defaults("CustomActionDefaults", VisualCustomActionDefaults);
        description("Description", String);
        filter_controls("FilterControls", Vec<FilterControl>);
        images("Images", Vec<SheetImage>);
        layouts("Layouts", Vec<Layout>);
        name("Name", String);
        parameter_controls("ParameterControls", Vec<ParameterControl>);
        sheet_control_layouts("SheetControlLayouts", Vec<SheetControlLayout>);
        sheet_id("SheetId", String);
        text_boxes("TextBoxes", Vec<SheetTextBox>);
        title("Title", String);
        visuals("Visuals", Vec<Visual>);
    }
    struct SheetElementConfigurationOverrides("SheetElementConfigurationOverrides", "aws-properties-quicksight-dashboard-sheetelementconfigurationoverrides") {
        visibility("Visibility", String) [Visibility];
    }
    struct SheetElementRenderingRule("SheetElementRenderingRule", "aws-properties-quicksight-dashboard-sheetelementrenderingrule") {
        configuration_overrides("ConfigurationOverrides", SheetElementConfigurationOverrides);
        expression("Expression", String);
    }
    struct SheetImage("SheetImage", "aws-properties-quicksight-dashboard-sheetimage") {
        actions("Actions", Vec<ImageCustomAction>);
        image_content_alt_text("ImageContentAltText", String);
        interactions("Interactions", ImageInteractionOptions);
        scaling("Scaling", SheetImageScalingConfiguration);
        sheet_image_id("SheetImageId", String);
        source("Source", SheetImageSource);
        tooltip("Tooltip", SheetImageTooltipConfiguration);
    }
    struct SheetImageScalingConfiguration("SheetImageScalingConfiguration", "aws-properties-quicksight-dashboard-sheetimagescalingconfiguration") {
        scaling_type("ScalingType", String) [SheetImageScalingType];
    }
    struct SheetImageSource("SheetImageSource", "aws-properties-quicksight-dashboard-sheetimagesource") {
        sheet_image_static_file_source("SheetImageStaticFileSource", SheetImageStaticFileSource);
    }
    struct SheetImageStaticFileSource("SheetImageStaticFileSource", "aws-properties-quicksight-dashboard-sheetimagestaticfilesource") {
        static_file_id("StaticFileId", String);
    }
    struct SheetImageTooltipConfiguration("SheetImageTooltipConfiguration", "aws-properties-quicksight-dashboard-sheetimagetooltipconfiguration") {
        tooltip_text("TooltipText", SheetImageTooltipText);
        visibility("Visibility", String) [Visibility];
    }
    struct SheetImageTooltipText("SheetImageTooltipText", "aws-properties-quicksight-dashboard-sheetimagetooltiptext") {
        plain_text("PlainText", String);
    }
    struct SheetLayoutElementMaximizationOption("SheetLayoutElementMaximizationOption", "aws-properties-quicksight-dashboard-sheetlayoutelementmaximizationoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct SheetLayoutGroup("SheetLayoutGroup", "aws-properties-quicksight-dashboard-sheetlayoutgroup") {
        id("Id", String);
        members("Members", Vec<SheetLayoutGroupMember>);
    }
    struct SheetLayoutGroupMember("SheetLayoutGroupMember", "aws-properties-quicksight-dashboard-sheetlayoutgroupmember") {
        id("Id", String);
        r#type("Type", String) [SheetLayoutGroupMemberType];
    }
    struct SheetTextBox("SheetTextBox", "aws-properties-quicksight-dashboard-sheettextbox") {
        content("Content", String);
        sheet_text_box_id("SheetTextBoxId", String);
    }
    struct SheetVisualScopingConfiguration("SheetVisualScopingConfiguration", "aws-properties-quicksight-dashboard-sheetvisualscopingconfiguration") {
        scope("Scope", String) [FilterVisualScope];
        sheet_id("SheetId", String);
        visual_ids("VisualIds", Vec<String>);
    }
    struct ShortFormatText("ShortFormatText", "aws-properties-quicksight-dashboard-shortformattext") {
        plain_text("PlainText", String);
        rich_text("RichText", String);
    }
    struct SimpleClusterMarker("SimpleClusterMarker", "aws-properties-quicksight-dashboard-simpleclustermarker") {
        color("Color", String);
    }
    struct SingleAxisOptions("SingleAxisOptions", "aws-properties-quicksight-dashboard-singleaxisoptions") {
        y_axis_options("YAxisOptions", SingleAxisOptionsYAxisOptions);
    }
    struct SingleAxisOptionsYAxisOptions("SingleAxisOptionsYAxisOptions", "aws-properties-quicksight-dashboard-singleaxisoptionsyaxisoptions") {
        y_axis("YAxis", String) [SingleYAxisOption];
    }
    struct SliderControlDisplayOptions("SliderControlDisplayOptions", "aws-properties-quicksight-dashboard-slidercontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct SmallMultiplesAxisProperties("SmallMultiplesAxisProperties", "aws-properties-quicksight-dashboard-smallmultiplesaxisproperties") {
        placement("Placement", String) [SmallMultiplesAxisPlacement];
        scale("Scale", String) [SmallMultiplesAxisScale];
    }
    struct SmallMultiplesOptions("SmallMultiplesOptions", "aws-properties-quicksight-dashboard-smallmultiplesoptions") {
        max_visible_columns("MaxVisibleColumns", f64);
        max_visible_rows("MaxVisibleRows", f64);
        panel_configuration("PanelConfiguration", PanelConfiguration);
        x_axis("XAxis", SmallMultiplesAxisProperties);
        y_axis("YAxis", SmallMultiplesAxisProperties);
    }
    struct Spacing("Spacing", "aws-properties-quicksight-dashboard-spacing") {
        bottom("Bottom", String);
        left("Left", String);
        right("Right", String);
        top("Top", String);
    }
    struct SparklinesOptions("SparklinesOptions", "aws-properties-quicksight-dashboard-sparklinesoptions") {
        all_points_marker("AllPointsMarker", LineChartMarkerStyleSettings);
        field_id("FieldId", String);
        line_color("LineColor", String);
        line_interpolation("LineInterpolation", String) [LineInterpolation];
        max_value_marker("MaxValueMarker", LineChartMarkerStyleSettings);
        min_value_marker("MinValueMarker", LineChartMarkerStyleSettings);
        visual_type("VisualType", String) [SparklineVisualType];
        x_axis_field("XAxisField", DimensionField);
        y_axis_behavior("YAxisBehavior", String) [SparklineAxisBehavior];
    }
    struct SpatialStaticFile("SpatialStaticFile", "aws-properties-quicksight-dashboard-spatialstaticfile") {
        source("Source", StaticFileSource);
        static_file_id("StaticFileId", String);
    }
    struct StaticFile("StaticFile", "aws-properties-quicksight-dashboard-staticfile") {
        image_static_file("ImageStaticFile", ImageStaticFile);
        spatial_static_file("SpatialStaticFile", SpatialStaticFile);
    }
    struct StaticFileS3SourceOptions("StaticFileS3SourceOptions", "aws-properties-quicksight-dashboard-staticfiles3sourceoptions") {
        bucket_name("BucketName", String);
        object_key("ObjectKey", String);
        region("Region", String);
    }
    struct StaticFileSource("StaticFileSource", "aws-properties-quicksight-dashboard-staticfilesource") {
        s3_options("S3Options", StaticFileS3SourceOptions);
        url_options("UrlOptions", StaticFileUrlSourceOptions);
    }
    struct StaticFileUrlSourceOptions("StaticFileUrlSourceOptions", "aws-properties-quicksight-dashboard-staticfileurlsourceoptions") {
        url("Url", String);
    }
    struct StringDefaultValues("StringDefaultValues", "aws-properties-quicksight-dashboard-stringdefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        static_values("StaticValues", Vec<String>);
    }
    struct StringFormatConfiguration("StringFormatConfiguration", "aws-properties-quicksight-dashboard-stringformatconfiguration") {
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        numeric_format_configuration("NumericFormatConfiguration", NumericFormatConfiguration);
    }
    struct StringParameter("StringParameter", "aws-properties-quicksight-dashboard-stringparameter") {
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct StringParameterDeclaration("StringParameterDeclaration", "aws-properties-quicksight-dashboard-stringparameterdeclaration") {
        default_values("DefaultValues", StringDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        parameter_value_type("ParameterValueType", String) [ParameterValueType];
        value_when_unset("ValueWhenUnset", StringValueWhenUnsetConfiguration);
    }
    struct StringValueWhenUnsetConfiguration("StringValueWhenUnsetConfiguration", "aws-properties-quicksight-dashboard-stringvaluewhenunsetconfiguration") {
        custom_value("CustomValue", String);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct SubtotalOptions("SubtotalOptions", "aws-properties-quicksight-dashboard-subtotaloptions") {
        custom_label("CustomLabel", String);
        field_level("FieldLevel", String) [PivotTableSubtotalLevel];
        field_level_options("FieldLevelOptions", Vec<PivotTableFieldSubtotalOptions>);
        metric_header_cell_style("MetricHeaderCellStyle", TableCellStyle);
        style_targets("StyleTargets", Vec<TableStyleTarget>);
        total_cell_style("TotalCellStyle", TableCellStyle);
        totals_visibility("TotalsVisibility", String) [Visibility];
        value_cell_style("ValueCellStyle", TableCellStyle);
    }
    struct TableAggregatedFieldWells("TableAggregatedFieldWells", "aws-properties-quicksight-dashboard-tableaggregatedfieldwells") {
        group_by("GroupBy", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct TableBorderOptions("TableBorderOptions", "aws-properties-quicksight-dashboard-tableborderoptions") {
        color("Color", String);
        style("Style", String) [TableBorderStyle];
        thickness("Thickness", f64);
    }
    struct TableCellConditionalFormatting("TableCellConditionalFormatting", "aws-properties-quicksight-dashboard-tablecellconditionalformatting") {
        field_id("FieldId", String);
        text_format("TextFormat", TextConditionalFormat);
    }
    struct TableCellImageSizingConfiguration("TableCellImageSizingConfiguration", "aws-properties-quicksight-dashboard-tablecellimagesizingconfiguration") {
        table_cell_image_scaling_configuration("TableCellImageScalingConfiguration", String) [TableCellImageScalingConfiguration];
    }
    struct TableCellStyle("TableCellStyle", "aws-properties-quicksight-dashboard-tablecellstyle") {
        background_color("BackgroundColor", String);
        border("Border", GlobalTableBorderOptions);
        font_configuration("FontConfiguration", FontConfiguration);
        height("Height", f64);
        horizontal_text_alignment("HorizontalTextAlignment", String) [HorizontalTextAlignment];
        text_wrap("TextWrap", String) [TextWrap];
        vertical_text_alignment("VerticalTextAlignment", String) [VerticalTextAlignment];
        visibility("Visibility", String) [Visibility];
    }
    struct TableConditionalFormatting("TableConditionalFormatting", "aws-properties-quicksight-dashboard-tableconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<TableConditionalFormattingOption>);
    }
    struct TableConditionalFormattingOption("TableConditionalFormattingOption", "aws-properties-quicksight-dashboard-tableconditionalformattingoption") {
        cell("Cell", TableCellConditionalFormatting);
        row("Row", TableRowConditionalFormatting);
    }
    struct TableConfiguration("TableConfiguration", "aws-properties-quicksight-dashboard-tableconfiguration") {
        field_options("FieldOptions", TableFieldOptions);
        field_wells("FieldWells", TableFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        paginated_report_options("PaginatedReportOptions", TablePaginatedReportOptions);
        sort_configuration("SortConfiguration", TableSortConfiguration);
        table_inline_visualizations("TableInlineVisualizations", Vec<TableInlineVisualization>);
        table_options("TableOptions", TableOptions);
        total_options("TotalOptions", TotalOptions);
    }
    struct TableFieldCustomIconContent("TableFieldCustomIconContent", "aws-properties-quicksight-dashboard-tablefieldcustomiconcontent") {
        icon("Icon", String) [TableFieldIconSetType];
    }
    struct TableFieldCustomTextContent("TableFieldCustomTextContent", "aws-properties-quicksight-dashboard-tablefieldcustomtextcontent") {
        font_configuration("FontConfiguration", FontConfiguration);
        value("Value", String);
    }
    struct TableFieldImageConfiguration("TableFieldImageConfiguration", "aws-properties-quicksight-dashboard-tablefieldimageconfiguration") {
        sizing_options("SizingOptions", TableCellImageSizingConfiguration);
    }
    struct TableFieldLinkConfiguration("TableFieldLinkConfiguration", "aws-properties-quicksight-dashboard-tablefieldlinkconfiguration") {
        content("Content", TableFieldLinkContentConfiguration);
        target("Target", String) [UrlTargetConfiguration];
    }
    struct TableFieldLinkContentConfiguration("TableFieldLinkContentConfiguration", "aws-properties-quicksight-dashboard-tablefieldlinkcontentconfiguration") {
        custom_icon_content("CustomIconContent", TableFieldCustomIconContent);
        custom_text_content("CustomTextContent", TableFieldCustomTextContent);
    }
    struct TableFieldOption("TableFieldOption", "aws-properties-quicksight-dashboard-tablefieldoption") {
        custom_label("CustomLabel", String);
        field_id("FieldId", String);
        url_styling("URLStyling", TableFieldUrlConfiguration);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
    }
    struct TableFieldOptions("TableFieldOptions", "aws-properties-quicksight-dashboard-tablefieldoptions") {
        order("Order", Vec<String>);
        pinned_field_options("PinnedFieldOptions", TablePinnedFieldOptions);
        selected_field_options("SelectedFieldOptions", Vec<TableFieldOption>);
        transposed_table_options("TransposedTableOptions", Vec<TransposedTableOption>);
    }
    struct TableFieldUrlConfiguration("TableFieldURLConfiguration", "aws-properties-quicksight-dashboard-tablefieldurlconfiguration") {
        image_configuration("ImageConfiguration", TableFieldImageConfiguration);
        link_configuration("LinkConfiguration", TableFieldLinkConfiguration);
    }
    struct TableFieldWells("TableFieldWells", "aws-properties-quicksight-dashboard-tablefieldwells") {
        table_aggregated_field_wells("TableAggregatedFieldWells", TableAggregatedFieldWells);
        table_unaggregated_field_wells("TableUnaggregatedFieldWells", TableUnaggregatedFieldWells);
    }
    struct TableInlineVisualization("TableInlineVisualization", "aws-properties-quicksight-dashboard-tableinlinevisualization") {
        data_bars("DataBars", DataBarsOptions);
        sparklines("Sparklines", SparklinesOptions);
    }
    struct TableOptions("TableOptions", "aws-properties-quicksight-dashboard-tableoptions") {
        cell_style("CellStyle", TableCellStyle);
        header_style("HeaderStyle", TableCellStyle);
        orientation("Orientation", String) [TableOrientation];
        row_alternate_color_options("RowAlternateColorOptions", RowAlternateColorOptions);
    }
    struct TablePaginatedReportOptions("TablePaginatedReportOptions", "aws-properties-quicksight-dashboard-tablepaginatedreportoptions") {
        overflow_column_header_visibility("OverflowColumnHeaderVisibility", String) [Visibility];
        vertical_overflow_visibility("VerticalOverflowVisibility", String) [Visibility];
    }
    struct TablePinnedFieldOptions("TablePinnedFieldOptions", "aws-properties-quicksight-dashboard-tablepinnedfieldoptions") {
        pinned_left_fields("PinnedLeftFields", Vec<String>);
    }
    struct TableRowConditionalFormatting("TableRowConditionalFormatting", "aws-properties-quicksight-dashboard-tablerowconditionalformatting") {
        background_color("BackgroundColor", ConditionalFormattingColor);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct TableSideBorderOptions("TableSideBorderOptions", "aws-properties-quicksight-dashboard-tablesideborderoptions") {
        bottom("Bottom", TableBorderOptions);
        inner_horizontal("InnerHorizontal", TableBorderOptions);
        inner_vertical("InnerVertical", TableBorderOptions);
        left("Left", TableBorderOptions);
        right("Right", TableBorderOptions);
        top("Top", TableBorderOptions);
    }
    struct TableSortConfiguration("TableSortConfiguration", "aws-properties-quicksight-dashboard-tablesortconfiguration") {
        pagination_configuration("PaginationConfiguration", PaginationConfiguration);
        row_sort("RowSort", Vec<FieldSortOptions>);
    }
    struct TableStyleTarget("TableStyleTarget", "aws-properties-quicksight-dashboard-tablestyletarget") {
        cell_type("CellType", String) [StyledCellType];
    }
    struct TableUnaggregatedFieldWells("TableUnaggregatedFieldWells", "aws-properties-quicksight-dashboard-tableunaggregatedfieldwells") {
        values("Values", Vec<UnaggregatedField>);
    }
    struct TableVisual("TableVisual", "aws-properties-quicksight-dashboard-tablevisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", TableConfiguration);
        conditional_formatting("ConditionalFormatting", TableConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct TextAreaControlDisplayOptions("TextAreaControlDisplayOptions", "aws-properties-quicksight-dashboard-textareacontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        placeholder_options("PlaceholderOptions", TextControlPlaceholderOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct TextConditionalFormat("TextConditionalFormat", "aws-properties-quicksight-dashboard-textconditionalformat") {
        background_color("BackgroundColor", ConditionalFormattingColor);
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct TextControlPlaceholderOptions("TextControlPlaceholderOptions", "aws-properties-quicksight-dashboard-textcontrolplaceholderoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct TextFieldControlDisplayOptions("TextFieldControlDisplayOptions", "aws-properties-quicksight-dashboard-textfieldcontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        placeholder_options("PlaceholderOptions", TextControlPlaceholderOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct ThousandSeparatorOptions("ThousandSeparatorOptions", "aws-properties-quicksight-dashboard-thousandseparatoroptions") {
        grouping_style("GroupingStyle", String) [DigitGroupingStyle];
        symbol("Symbol", String) [NumericSeparatorSymbol];
        visibility("Visibility", String) [Visibility];
    }
    struct TimeBasedForecastProperties("TimeBasedForecastProperties", "aws-properties-quicksight-dashboard-timebasedforecastproperties") {
        lower_boundary("LowerBoundary", f64);
        periods_backward("PeriodsBackward", f64);
        periods_forward("PeriodsForward", f64);
        prediction_interval("PredictionInterval", f64);
        seasonality("Seasonality", f64);
        upper_boundary("UpperBoundary", f64);
    }
    struct TimeEqualityFilter("TimeEqualityFilter", "aws-properties-quicksight-dashboard-timeequalityfilter") {
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        parameter_name("ParameterName", String);
        rolling_date("RollingDate", RollingDateConfiguration);
        time_granularity("TimeGranularity", String) [TimeGranularity];
        value("Value", String);
    }
    struct TimeRangeDrillDownFilter("TimeRangeDrillDownFilter", "aws-properties-quicksight-dashboard-timerangedrilldownfilter") {
        column("Column", ColumnIdentifier);
        range_maximum("RangeMaximum", String);
        range_minimum("RangeMinimum", String);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct TimeRangeFilter("TimeRangeFilter", "aws-properties-quicksight-dashboard-timerangefilter") {
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        exclude_period_configuration("ExcludePeriodConfiguration", ExcludePeriodConfiguration);
        filter_id("FilterId", String);
        include_maximum("IncludeMaximum", bool);
        include_minimum("IncludeMinimum", bool);
        null_option("NullOption", String) [FilterNullOption];
        range_maximum_value("RangeMaximumValue", TimeRangeFilterValue);
        range_minimum_value("RangeMinimumValue", TimeRangeFilterValue);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct TimeRangeFilterValue("TimeRangeFilterValue", "aws-properties-quicksight-dashboard-timerangefiltervalue") {
        parameter("Parameter", String);
        rolling_date("RollingDate", RollingDateConfiguration);
        static_value("StaticValue", String);
    }
    struct TooltipItem("TooltipItem", "aws-properties-quicksight-dashboard-tooltipitem") {
        column_tooltip_item("ColumnTooltipItem", ColumnTooltipItem);
        field_tooltip_item("FieldTooltipItem", FieldTooltipItem);
    }
    struct TooltipOptions("TooltipOptions", "aws-properties-quicksight-dashboard-tooltipoptions") {
        field_based_tooltip("FieldBasedTooltip", FieldBasedTooltip);
        selected_tooltip_type("SelectedTooltipType", String) [SelectedTooltipType];
        tooltip_visibility("TooltipVisibility", String) [Visibility];
    }
    struct TopBottomFilter("TopBottomFilter", "aws-properties-quicksight-dashboard-topbottomfilter") {
        aggregation_sort_configurations("AggregationSortConfigurations", Vec<AggregationSortConfiguration>);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        limit("Limit", f64);
        parameter_name("ParameterName", String);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct TopBottomMoversComputation("TopBottomMoversComputation", "aws-properties-quicksight-dashboard-topbottommoverscomputation") {
        category("Category", DimensionField);
        computation_id("ComputationId", String);
        mover_size("MoverSize", f64);
        name("Name", String);
        sort_order("SortOrder", String) [TopBottomSortOrder];
        time("Time", DimensionField);
        r#type("Type", String) [TopBottomComputationType];
        value("Value", MeasureField);
    }
    struct TopBottomRankedComputation("TopBottomRankedComputation", "aws-properties-quicksight-dashboard-topbottomrankedcomputation") {
        category("Category", DimensionField);
        computation_id("ComputationId", String);
        name("Name", String);
        result_size("ResultSize", f64);
        r#type("Type", String) [TopBottomComputationType];
        value("Value", MeasureField);
    }
    struct TopicIdentifierDeclaration("TopicIdentifierDeclaration", "aws-properties-quicksight-dashboard-topicidentifierdeclaration") {
        identifier("Identifier", String);
        topic_arn("TopicArn", String);
    }
    struct TopicReference("TopicReference", "aws-properties-quicksight-dashboard-topicreference") {
        topic_arn("TopicArn", String);
        topic_placeholder("TopicPlaceholder", String);
    }
    struct TotalAggregationComputation("TotalAggregationComputation", "aws-properties-quicksight-dashboard-totalaggregationcomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        value("Value", MeasureField);
    }
    struct TotalAggregationFunction("TotalAggregationFunction", "aws-properties-quicksight-dashboard-totalaggregationfunction") {
        simple_total_aggregation_function("SimpleTotalAggregationFunction", String) [SimpleTotalAggregationFunction];
    }
    struct TotalAggregationOption("TotalAggregationOption", "aws-properties-quicksight-dashboard-totalaggregationoption") {
        field_id("FieldId", String);
        total_aggregation_function("TotalAggregationFunction", TotalAggregationFunction);
    }
    struct TotalOptions("TotalOptions", "aws-properties-quicksight-dashboard-totaloptions") {
        custom_label("CustomLabel", String);
        placement("Placement", String) [TableTotalsPlacement];
        scroll_status("ScrollStatus", String) [TableTotalsScrollStatus];
        total_aggregation_options("TotalAggregationOptions", Vec<TotalAggregationOption>);
        total_cell_style("TotalCellStyle", TableCellStyle);
        totals_visibility("TotalsVisibility", String) [Visibility];
    }
    struct TransposedTableOption("TransposedTableOption", "aws-properties-quicksight-dashboard-transposedtableoption") {
        column_index("ColumnIndex", f64);
        column_type("ColumnType", String) [TransposedColumnType];
        column_width("ColumnWidth", String);
    }
    struct TreeMapAggregatedFieldWells("TreeMapAggregatedFieldWells", "aws-properties-quicksight-dashboard-treemapaggregatedfieldwells") {
        colors("Colors", Vec<MeasureField>);
        groups("Groups", Vec<DimensionField>);
        sizes("Sizes", Vec<MeasureField>);
    }
    struct TreeMapConfiguration("TreeMapConfiguration", "aws-properties-quicksight-dashboard-treemapconfiguration") {
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        color_scale("ColorScale", ColorScale);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", TreeMapFieldWells);
        group_label_options("GroupLabelOptions", ChartAxisLabelOptions);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        size_label_options("SizeLabelOptions", ChartAxisLabelOptions);
        sort_configuration("SortConfiguration", TreeMapSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
    }
    struct TreeMapFieldWells("TreeMapFieldWells", "aws-properties-quicksight-dashboard-treemapfieldwells") {
        tree_map_aggregated_field_wells("TreeMapAggregatedFieldWells", TreeMapAggregatedFieldWells);
    }
    struct TreeMapSortConfiguration("TreeMapSortConfiguration", "aws-properties-quicksight-dashboard-treemapsortconfiguration") {
        tree_map_group_items_limit_configuration("TreeMapGroupItemsLimitConfiguration", ItemsLimitConfiguration);
        tree_map_sort("TreeMapSort", Vec<FieldSortOptions>);
    }
    struct TreeMapVisual("TreeMapVisual", "aws-properties-quicksight-dashboard-treemapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", TreeMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct TrendArrowOptions("TrendArrowOptions", "aws-properties-quicksight-dashboard-trendarrowoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct UnaggregatedField("UnaggregatedField", "aws-properties-quicksight-dashboard-unaggregatedfield") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", FormatConfiguration);
    }
    struct UniqueValuesComputation("UniqueValuesComputation", "aws-properties-quicksight-dashboard-uniquevaluescomputation") {
        category("Category", DimensionField);
        computation_id("ComputationId", String);
        name("Name", String);
    }
    struct ValidationStrategy("ValidationStrategy", "aws-properties-quicksight-dashboard-validationstrategy") {
        mode("Mode", String) [ValidationStrategyMode];
    }
    struct VisibleRangeOptions("VisibleRangeOptions", "aws-properties-quicksight-dashboard-visiblerangeoptions") {
        percent_range("PercentRange", PercentVisibleRange);
    }
    struct Visual("Visual", "aws-properties-quicksight-dashboard-visual") {
        bar_chart_visual("BarChartVisual", BarChartVisual);
        box_plot_visual("BoxPlotVisual", BoxPlotVisual);
        combo_chart_visual("ComboChartVisual", ComboChartVisual);
        custom_content_visual("CustomContentVisual", CustomContentVisual);
        empty_visual("EmptyVisual", EmptyVisual);
        filled_map_visual("FilledMapVisual", FilledMapVisual);
        funnel_chart_visual("FunnelChartVisual", FunnelChartVisual);
        gauge_chart_visual("GaugeChartVisual", GaugeChartVisual);
        geospatial_map_visual("GeospatialMapVisual", GeospatialMapVisual);
        heat_map_visual("HeatMapVisual", HeatMapVisual);
        histogram_visual("HistogramVisual", HistogramVisual);
        insight_visual("InsightVisual", InsightVisual);
        kpi_visual("KPIVisual", KpiVisual);
        layer_map_visual("LayerMapVisual", LayerMapVisual);
        line_chart_visual("LineChartVisual", LineChartVisual);
        pie_chart_visual("PieChartVisual", PieChartVisual);
        pivot_table_visual("PivotTableVisual", PivotTableVisual);
        plugin_visual("PluginVisual", PluginVisual);
        radar_chart_visual("RadarChartVisual", RadarChartVisual);
        sankey_diagram_visual("SankeyDiagramVisual", SankeyDiagramVisual);
        scatter_plot_visual("ScatterPlotVisual", ScatterPlotVisual);
        table_visual("TableVisual", TableVisual);
        tree_map_visual("TreeMapVisual", TreeMapVisual);
        waterfall_visual("WaterfallVisual", WaterfallVisual);
        word_cloud_visual("WordCloudVisual", WordCloudVisual);
    }
    struct VisualAxisSortOption("VisualAxisSortOption", "aws-properties-quicksight-dashboard-visualaxissortoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct VisualCustomAction("VisualCustomAction", "aws-properties-quicksight-dashboard-visualcustomaction") {
        action_operations("ActionOperations", Vec<VisualCustomActionOperation>);
        custom_action_id("CustomActionId", String);
        name("Name", String);
        status("Status", String) [WidgetStatus];
        trigger("Trigger", String) [VisualCustomActionTrigger];
    }
    struct VisualCustomActionDefaults("VisualCustomActionDefaults", "aws-properties-quicksight-dashboard-visualcustomactiondefaults") {
        highlight_operation("HighlightOperation", VisualHighlightOperation);
    }
    struct VisualCustomActionOperation("VisualCustomActionOperation", "aws-properties-quicksight-dashboard-visualcustomactionoperation") {
        filter_operation("FilterOperation", CustomActionFilterOperation);
        navigation_operation("NavigationOperation", CustomActionNavigationOperation);
        set_parameters_operation("SetParametersOperation", CustomActionSetParametersOperation);
        url_operation("URLOperation", CustomActionUrlOperation);
    }
    struct VisualHighlightOperation("VisualHighlightOperation", "aws-properties-quicksight-dashboard-visualhighlightoperation") {
        trigger("Trigger", String) [VisualHighlightTrigger];
    }
    struct VisualInteractionOptions("VisualInteractionOptions", "aws-properties-quicksight-dashboard-visualinteractionoptions") {
        context_menu_option("ContextMenuOption", VisualInteractionOptionsContextMenuOption);
        visual_menu_option("VisualMenuOption", VisualInteractionOptionsVisualMenuOption);
    }
    struct VisualInteractionOptionsContextMenuOption("VisualInteractionOptionsContextMenuOption", "aws-properties-quicksight-dashboard-visualinteractionoptionscontextmenuoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct VisualInteractionOptionsVisualMenuOption("VisualInteractionOptionsVisualMenuOption", "aws-properties-quicksight-dashboard-visualinteractionoptionsvisualmenuoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct VisualMenuOption("VisualMenuOption", "aws-properties-quicksight-dashboard-visualmenuoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct VisualMessageConfiguration("VisualMessageConfiguration", "aws-properties-quicksight-dashboard-visualmessageconfiguration") {
        description("Description", String);
        description_visibility("DescriptionVisibility", String) [Visibility];
        enabled("Enabled", bool);
        link_text("LinkText", String);
        link_url("LinkUrl", String);
        link_visibility("LinkVisibility", String) [Visibility];
        title("Title", String);
        title_visibility("TitleVisibility", String) [Visibility];
    }
    struct VisualMessages("VisualMessages", "aws-properties-quicksight-dashboard-visualmessages") {
        no_data_message("NoDataMessage", VisualMessageConfiguration);
    }
    struct VisualPalette("VisualPalette", "aws-properties-quicksight-dashboard-visualpalette") {
        chart_color("ChartColor", String);
        color_map("ColorMap", Vec<DataPathColor>);
    }
    struct VisualSubtitleLabelOptions("VisualSubtitleLabelOptions", "aws-properties-quicksight-dashboard-visualsubtitlelabeloptions") {
        format_text("FormatText", LongFormatText);
        visibility("Visibility", String) [Visibility];
    }
    struct VisualTitleLabelOptions("VisualTitleLabelOptions", "aws-properties-quicksight-dashboard-visualtitlelabeloptions") {
        format_text("FormatText", ShortFormatText);
        visibility("Visibility", String) [Visibility];
    }
    struct WaterfallChartAggregatedFieldWells("WaterfallChartAggregatedFieldWells", "aws-properties-quicksight-dashboard-waterfallchartaggregatedfieldwells") {
        breakdowns("Breakdowns", Vec<DimensionField>);
        categories("Categories", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct WaterfallChartColorConfiguration("WaterfallChartColorConfiguration", "aws-properties-quicksight-dashboard-waterfallchartcolorconfiguration") {
        group_color_configuration("GroupColorConfiguration", WaterfallChartGroupColorConfiguration);
    }
    struct WaterfallChartConfiguration("WaterfallChartConfiguration", "aws-properties-quicksight-dashboard-waterfallchartconfiguration") {
        category_axis_display_options("CategoryAxisDisplayOptions", AxisDisplayOptions);
        category_axis_label_options("CategoryAxisLabelOptions", ChartAxisLabelOptions);
        color_configuration("ColorConfiguration", WaterfallChartColorConfiguration);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", WaterfallChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", AxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        sort_configuration("SortConfiguration", WaterfallChartSortConfiguration);
        visual_palette("VisualPalette", VisualPalette);
        waterfall_chart_options("WaterfallChartOptions", WaterfallChartOptions);
    }
    struct WaterfallChartFieldWells("WaterfallChartFieldWells", "aws-properties-quicksight-dashboard-waterfallchartfieldwells") {
        waterfall_chart_aggregated_field_wells("WaterfallChartAggregatedFieldWells", WaterfallChartAggregatedFieldWells);
    }
    struct WaterfallChartGroupColorConfiguration("WaterfallChartGroupColorConfiguration", "aws-properties-quicksight-dashboard-waterfallchartgroupcolorconfiguration") {
        negative_bar_color("NegativeBarColor", String);
        positive_bar_color("PositiveBarColor", String);
        total_bar_color("TotalBarColor", String);
    }
    struct WaterfallChartOptions("WaterfallChartOptions", "aws-properties-quicksight-dashboard-waterfallchartoptions") {
        total_bar_label("TotalBarLabel", String);
    }
    struct WaterfallChartSortConfiguration("WaterfallChartSortConfiguration", "aws-properties-quicksight-dashboard-waterfallchartsortconfiguration") {
        breakdown_items_limit("BreakdownItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct WaterfallVisual("WaterfallVisual", "aws-properties-quicksight-dashboard-waterfallvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", WaterfallChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct WhatIfPointScenario("WhatIfPointScenario", "aws-properties-quicksight-dashboard-whatifpointscenario") {
        date("Date", String);
        value("Value", f64);
    }
    struct WhatIfRangeScenario("WhatIfRangeScenario", "aws-properties-quicksight-dashboard-whatifrangescenario") {
        end_date("EndDate", String);
        start_date("StartDate", String);
        value("Value", f64);
    }
    struct WordCloudAggregatedFieldWells("WordCloudAggregatedFieldWells", "aws-properties-quicksight-dashboard-wordcloudaggregatedfieldwells") {
        group_by("GroupBy", Vec<DimensionField>);
        size("Size", Vec<MeasureField>);
    }
    struct WordCloudChartConfiguration("WordCloudChartConfiguration", "aws-properties-quicksight-dashboard-wordcloudchartconfiguration") {
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        field_wells("FieldWells", WordCloudFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        sort_configuration("SortConfiguration", WordCloudSortConfiguration);
        word_cloud_options("WordCloudOptions", WordCloudOptions);
    }
    struct WordCloudFieldWells("WordCloudFieldWells", "aws-properties-quicksight-dashboard-wordcloudfieldwells") {
        word_cloud_aggregated_field_wells("WordCloudAggregatedFieldWells", WordCloudAggregatedFieldWells);
    }
    struct WordCloudOptions("WordCloudOptions", "aws-properties-quicksight-dashboard-wordcloudoptions") {
        cloud_layout("CloudLayout", String) [WordCloudCloudLayout];
        maximum_string_length("MaximumStringLength", f64);
        word_casing("WordCasing", String) [WordCloudWordCasing];
        word_orientation("WordOrientation", String) [WordCloudWordOrientation];
        word_padding("WordPadding", String) [WordCloudWordPadding];
        word_scaling("WordScaling", String) [WordCloudWordScaling];
    }
    struct WordCloudSortConfiguration("WordCloudSortConfiguration", "aws-properties-quicksight-dashboard-wordcloudsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct WordCloudVisual("WordCloudVisual", "aws-properties-quicksight-dashboard-wordcloudvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", WordCloudChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    enum AnchorOption("AnchorOption", "aws-properties-quicksight-dashboard-anchordateconfiguration") {
        NOW("NOW");
    }
    enum ArcThickness("ArcThickness", "aws-properties-quicksight-dashboard-arcoptions") {
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        SMALL("SMALL");
        WHOLE("WHOLE");
    }
    enum ArcThicknessOptions("ArcThicknessOptions", "aws-properties-quicksight-dashboard-arcconfiguration") {
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        SMALL("SMALL");
    }
    enum AxisBinding("AxisBinding", "aws-properties-quicksight-dashboard-datafieldseriesitem") {
        PRIMARY_YAXIS("PRIMARY_YAXIS");
        SECONDARY_YAXIS("SECONDARY_YAXIS");
    }
    enum BarChartOrientation("BarChartOrientation", "aws-properties-quicksight-dashboard-barchartconfiguration") {
        HORIZONTAL("HORIZONTAL");
        VERTICAL("VERTICAL");
    }
    enum BarsArrangement("BarsArrangement", "aws-properties-quicksight-dashboard-barchartconfiguration") {
        CLUSTERED("CLUSTERED");
        STACKED("STACKED");
        STACKED_PERCENT("STACKED_PERCENT");
    }
    enum BaseMapStyleType("BaseMapStyleType", "aws-properties-quicksight-dashboard-geospatialmapstyle") {
        DARK_GRAY("DARK_GRAY");
        IMAGERY("IMAGERY");
        LIGHT_GRAY("LIGHT_GRAY");
        STREET("STREET");
    }
    enum BoxPlotFillStyle("BoxPlotFillStyle", "aws-properties-quicksight-dashboard-boxplotstyleoptions") {
        SOLID("SOLID");
        TRANSPARENT("TRANSPARENT");
    }
    enum CategoricalAggregationFunction("CategoricalAggregationFunction", "aws-properties-quicksight-dashboard-aggregationfunction") {
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
    }
    enum CategoryFilterMatchOperator("CategoryFilterMatchOperator", "aws-properties-quicksight-dashboard-customfilterconfiguration") {
        CONTAINS("CONTAINS");
        DOES_NOT_CONTAIN("DOES_NOT_CONTAIN");
        DOES_NOT_EQUAL("DOES_NOT_EQUAL");
        ENDS_WITH("ENDS_WITH");
        EQUALS("EQUALS");
        STARTS_WITH("STARTS_WITH");
    }
    enum CategoryFilterSelectAllOptions("CategoryFilterSelectAllOptions", "aws-properties-quicksight-dashboard-customfilterconfiguration") {
        FILTER_ALL_VALUES("FILTER_ALL_VALUES");
    }
    enum ColorFillType("ColorFillType", "aws-properties-quicksight-dashboard-colorscale") {
        DISCRETE("DISCRETE");
        GRADIENT("GRADIENT");
    }
    enum ColumnRole("ColumnRole", "aws-properties-quicksight-dashboard-columnconfiguration") {
        DIMENSION("DIMENSION");
        MEASURE("MEASURE");
    }
    enum CommitMode("CommitMode", "aws-properties-quicksight-dashboard-defaultdatetimepickercontroloptions") {
        AUTO("AUTO");
        MANUAL("MANUAL");
    }
    enum ComparisonMethod("ComparisonMethod", "aws-properties-quicksight-dashboard-comparisonconfiguration") {
        DIFFERENCE("DIFFERENCE");
        PERCENT("PERCENT");
        PERCENT_DIFFERENCE("PERCENT_DIFFERENCE");
    }
    enum ConditionalFormattingIconDisplayOption("ConditionalFormattingIconDisplayOption", "aws-properties-quicksight-dashboard-conditionalformattingicondisplayconfiguration") {
        ICON_ONLY("ICON_ONLY");
    }
    enum ConditionalFormattingIconSetType("ConditionalFormattingIconSetType", "aws-properties-quicksight-dashboard-conditionalformattingiconset") {
        BARS("BARS");
        CARET_UP_MINUS_DOWN("CARET_UP_MINUS_DOWN");
        CHECK_X("CHECK_X");
        FLAGS("FLAGS");
        FOUR_COLOR_ARROW("FOUR_COLOR_ARROW");
        FOUR_GRAY_ARROW("FOUR_GRAY_ARROW");
        PLUS_MINUS("PLUS_MINUS");
        THREE_CIRCLE("THREE_CIRCLE");
        THREE_COLOR_ARROW("THREE_COLOR_ARROW");
        THREE_GRAY_ARROW("THREE_GRAY_ARROW");
        THREE_SHAPE("THREE_SHAPE");
    }
    enum CrossDatasetTypes("CrossDatasetTypes", "aws-properties-quicksight-dashboard-filtergroup") {
        ALL_DATASETS("ALL_DATASETS");
        SINGLE_DATASET("SINGLE_DATASET");
    }
    enum CustomContentImageScalingConfiguration("CustomContentImageScalingConfiguration", "aws-properties-quicksight-dashboard-customcontentconfiguration") {
        DO_NOT_SCALE("DO_NOT_SCALE");
        FIT_TO_HEIGHT("FIT_TO_HEIGHT");
        FIT_TO_WIDTH("FIT_TO_WIDTH");
        SCALE_TO_VISUAL("SCALE_TO_VISUAL");
    }
    enum CustomContentType("CustomContentType", "aws-properties-quicksight-dashboard-customcontentconfiguration") {
        IMAGE("IMAGE");
        OTHER_EMBEDDED_CONTENT("OTHER_EMBEDDED_CONTENT");
    }
    enum DashboardBehavior("DashboardBehavior", "aws-properties-quicksight-dashboard-adhocfilteringoption") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DashboardUiState("DashboardUIState", "aws-properties-quicksight-dashboard-sheetcontrolsoption") {
        COLLAPSED("COLLAPSED");
        EXPANDED("EXPANDED");
    }
    enum DataLabelContent("DataLabelContent", "aws-properties-quicksight-dashboard-datalabeloptions") {
        PERCENT("PERCENT");
        VALUE("VALUE");
        VALUE_AND_PERCENT("VALUE_AND_PERCENT");
    }
    enum DataLabelOverlap("DataLabelOverlap", "aws-properties-quicksight-dashboard-datalabeloptions") {
        DISABLE_OVERLAP("DISABLE_OVERLAP");
        ENABLE_OVERLAP("ENABLE_OVERLAP");
    }
    enum DataLabelPosition("DataLabelPosition", "aws-properties-quicksight-dashboard-datalabeloptions") {
        BOTTOM("BOTTOM");
        INSIDE("INSIDE");
        LEFT("LEFT");
        OUTSIDE("OUTSIDE");
        RIGHT("RIGHT");
        TOP("TOP");
    }
    enum DateAggregationFunction("DateAggregationFunction", "aws-properties-quicksight-dashboard-aggregationfunction") {
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
        MAX("MAX");
        MIN("MIN");
    }
    enum DayOfTheWeek("DayOfTheWeek", "aws-properties-quicksight-dashboard-assetoptions") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum DecalPatternType("DecalPatternType", "aws-properties-quicksight-dashboard-decalsettings") {
        CHECKERBOARD_LARGE("CHECKERBOARD_LARGE");
        CHECKERBOARD_MEDIUM("CHECKERBOARD_MEDIUM");
        CHECKERBOARD_SMALL("CHECKERBOARD_SMALL");
        CIRCLE_LARGE("CIRCLE_LARGE");
        CIRCLE_MEDIUM("CIRCLE_MEDIUM");
        CIRCLE_SMALL("CIRCLE_SMALL");
        DIAGONAL_LARGE("DIAGONAL_LARGE");
        DIAGONAL_MEDIUM("DIAGONAL_MEDIUM");
        DIAGONAL_OPPOSITE_LARGE("DIAGONAL_OPPOSITE_LARGE");
        DIAGONAL_OPPOSITE_MEDIUM("DIAGONAL_OPPOSITE_MEDIUM");
        DIAGONAL_OPPOSITE_SMALL("DIAGONAL_OPPOSITE_SMALL");
        DIAGONAL_SMALL("DIAGONAL_SMALL");
        DIAMOND_GRID_LARGE("DIAMOND_GRID_LARGE");
        DIAMOND_GRID_MEDIUM("DIAMOND_GRID_MEDIUM");
        DIAMOND_GRID_SMALL("DIAMOND_GRID_SMALL");
        DIAMOND_LARGE("DIAMOND_LARGE");
        DIAMOND_MEDIUM("DIAMOND_MEDIUM");
        DIAMOND_SMALL("DIAMOND_SMALL");
        SOLID("SOLID");
        TRIANGLE_LARGE("TRIANGLE_LARGE");
        TRIANGLE_MEDIUM("TRIANGLE_MEDIUM");
        TRIANGLE_SMALL("TRIANGLE_SMALL");
    }
    enum DecalStyleType("DecalStyleType", "aws-properties-quicksight-dashboard-decalsettings") {
        AUTO("Auto");
        MANUAL("Manual");
    }
    enum DigitGroupingStyle("DigitGroupingStyle", "aws-properties-quicksight-dashboard-thousandseparatoroptions") {
        DEFAULT("DEFAULT");
        LAKHS("LAKHS");
    }
    enum FilterNullOption("FilterNullOption", "aws-properties-quicksight-dashboard-customfilterconfiguration") {
        ALL_VALUES("ALL_VALUES");
        NON_NULLS_ONLY("NON_NULLS_ONLY");
        NULLS_ONLY("NULLS_ONLY");
    }
    enum FilterVisualScope("FilterVisualScope", "aws-properties-quicksight-dashboard-sheetvisualscopingconfiguration") {
        ALL_VISUALS("ALL_VISUALS");
        SELECTED_VISUALS("SELECTED_VISUALS");
    }
    enum FontDecoration("FontDecoration", "aws-properties-quicksight-dashboard-fontconfiguration") {
        NONE("NONE");
        UNDERLINE("UNDERLINE");
    }
    enum FontStyle("FontStyle", "aws-properties-quicksight-dashboard-fontconfiguration") {
        ITALIC("ITALIC");
        NORMAL("NORMAL");
    }
    enum FontWeightName("FontWeightName", "aws-properties-quicksight-dashboard-fontweight") {
        BOLD("BOLD");
        NORMAL("NORMAL");
    }
    enum ForecastComputationSeasonality("ForecastComputationSeasonality", "aws-properties-quicksight-dashboard-forecastcomputation") {
        AUTOMATIC("AUTOMATIC");
        CUSTOM("CUSTOM");
    }
    enum FunnelChartMeasureDataLabelStyle("FunnelChartMeasureDataLabelStyle", "aws-properties-quicksight-dashboard-funnelchartdatalabeloptions") {
        PERCENTAGE_BY_FIRST_STAGE("PERCENTAGE_BY_FIRST_STAGE");
        PERCENTAGE_BY_PREVIOUS_STAGE("PERCENTAGE_BY_PREVIOUS_STAGE");
        VALUE_AND_PERCENTAGE_BY_FIRST_STAGE("VALUE_AND_PERCENTAGE_BY_FIRST_STAGE");
        VALUE_AND_PERCENTAGE_BY_PREVIOUS_STAGE("VALUE_AND_PERCENTAGE_BY_PREVIOUS_STAGE");
        VALUE_ONLY("VALUE_ONLY");
    }
    enum GeospatialColorState("GeospatialColorState", "aws-properties-quicksight-dashboard-geospatialsolidcolor") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum GeospatialLayerType("GeospatialLayerType", "aws-properties-quicksight-dashboard-geospatiallayeritem") {
        LINE("LINE");
        POINT("POINT");
        POLYGON("POLYGON");
    }
    enum GeospatialMapNavigation("GeospatialMapNavigation", "aws-properties-quicksight-dashboard-geospatialmapstate") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum GeospatialSelectedPointStyle("GeospatialSelectedPointStyle", "aws-properties-quicksight-dashboard-geospatialpointstyleoptions") {
        CLUSTER("CLUSTER");
        HEATMAP("HEATMAP");
        POINT("POINT");
    }
    enum HistogramBinType("HistogramBinType", "aws-properties-quicksight-dashboard-histogrambinoptions") {
        BIN_COUNT("BIN_COUNT");
        BIN_WIDTH("BIN_WIDTH");
    }
    enum HorizontalTextAlignment("HorizontalTextAlignment", "aws-properties-quicksight-dashboard-paneltitleoptions") {
        AUTO("AUTO");
        CENTER("CENTER");
        LEFT("LEFT");
        RIGHT("RIGHT");
    }
    enum Icon("Icon", "aws-properties-quicksight-dashboard-conditionalformattingcustomiconoptions") {
        ARROW_DOWN("ARROW_DOWN");
        ARROW_DOWN_LEFT("ARROW_DOWN_LEFT");
        ARROW_DOWN_RIGHT("ARROW_DOWN_RIGHT");
        ARROW_LEFT("ARROW_LEFT");
        ARROW_RIGHT("ARROW_RIGHT");
        ARROW_UP("ARROW_UP");
        ARROW_UP_LEFT("ARROW_UP_LEFT");
        ARROW_UP_RIGHT("ARROW_UP_RIGHT");
        CARET_DOWN("CARET_DOWN");
        CARET_UP("CARET_UP");
        CHECKMARK("CHECKMARK");
        CIRCLE("CIRCLE");
        FACE_DOWN("FACE_DOWN");
        FACE_FLAT("FACE_FLAT");
        FACE_UP("FACE_UP");
        FLAG("FLAG");
        MINUS("MINUS");
        ONE_BAR("ONE_BAR");
        PLUS("PLUS");
        SQUARE("SQUARE");
        THREE_BAR("THREE_BAR");
        THUMBS_DOWN("THUMBS_DOWN");
        THUMBS_UP("THUMBS_UP");
        TRIANGLE("TRIANGLE");
        TWO_BAR("TWO_BAR");
        X("X");
    }
    enum ImageCustomActionTrigger("ImageCustomActionTrigger", "aws-properties-quicksight-dashboard-imagecustomaction") {
        CLICK("CLICK");
        MENU("MENU");
    }
    enum KpiSparklineType("KPISparklineType", "aws-properties-quicksight-dashboard-kpisparklineoptions") {
        AREA("AREA");
        LINE("LINE");
    }
    enum KpiVisualStandardLayoutType("KPIVisualStandardLayoutType", "aws-properties-quicksight-dashboard-kpivisualstandardlayout") {
        CLASSIC("CLASSIC");
        VERTICAL("VERTICAL");
    }
    enum LayerCustomActionTrigger("LayerCustomActionTrigger", "aws-properties-quicksight-dashboard-layercustomaction") {
        DATA_POINT_CLICK("DATA_POINT_CLICK");
        DATA_POINT_MENU("DATA_POINT_MENU");
    }
    enum LayoutElementType("LayoutElementType", "aws-properties-quicksight-dashboard-freeformlayoutelement") {
        FILTER_CONTROL("FILTER_CONTROL");
        IMAGE("IMAGE");
        PARAMETER_CONTROL("PARAMETER_CONTROL");
        TEXT_BOX("TEXT_BOX");
        VISUAL("VISUAL");
    }
    enum LegendPosition("LegendPosition", "aws-properties-quicksight-dashboard-legendoptions") {
        AUTO("AUTO");
        BOTTOM("BOTTOM");
        RIGHT("RIGHT");
        TOP("TOP");
    }
    enum LineChartLineStyle("LineChartLineStyle", "aws-properties-quicksight-dashboard-linechartlinestylesettings") {
        DASHED("DASHED");
        DOTTED("DOTTED");
        SOLID("SOLID");
    }
    enum LineChartMarkerShape("LineChartMarkerShape", "aws-properties-quicksight-dashboard-linechartmarkerstylesettings") {
        CIRCLE("CIRCLE");
        DIAMOND("DIAMOND");
        ROUNDED_SQUARE("ROUNDED_SQUARE");
        SQUARE("SQUARE");
        TRIANGLE("TRIANGLE");
    }
    enum LineChartType("LineChartType", "aws-properties-quicksight-dashboard-linechartconfiguration") {
        AREA("AREA");
        LINE("LINE");
        STACKED_AREA("STACKED_AREA");
    }
    enum LineInterpolation("LineInterpolation", "aws-properties-quicksight-dashboard-linechartlinestylesettings") {
        LINEAR("LINEAR");
        SMOOTH("SMOOTH");
        STEPPED("STEPPED");
    }
    enum MapZoomMode("MapZoomMode", "aws-properties-quicksight-dashboard-geospatialwindowoptions") {
        AUTO("AUTO");
        MANUAL("MANUAL");
    }
    enum MaximumMinimumComputationType("MaximumMinimumComputationType", "aws-properties-quicksight-dashboard-maximumminimumcomputation") {
        MAXIMUM("MAXIMUM");
        MINIMUM("MINIMUM");
    }
    enum MissingDataTreatmentOption("MissingDataTreatmentOption", "aws-properties-quicksight-dashboard-missingdataconfiguration") {
        INTERPOLATE("INTERPOLATE");
        SHOW_AS_BLANK("SHOW_AS_BLANK");
        SHOW_AS_ZERO("SHOW_AS_ZERO");
    }
    enum NegativeValueDisplayMode("NegativeValueDisplayMode", "aws-properties-quicksight-dashboard-negativevalueconfiguration") {
        NEGATIVE("NEGATIVE");
        POSITIVE("POSITIVE");
    }
    enum NumberScale("NumberScale", "aws-properties-quicksight-dashboard-currencydisplayformatconfiguration") {
        AUTO("AUTO");
        BILLIONS("BILLIONS");
        CRORES("CRORES");
        LAKHS("LAKHS");
        MILLIONS("MILLIONS");
        NONE("NONE");
        THOUSANDS("THOUSANDS");
        TRILLIONS("TRILLIONS");
    }
    enum NumericEqualityMatchOperator("NumericEqualityMatchOperator", "aws-properties-quicksight-dashboard-numericequalityfilter") {
        DOES_NOT_EQUAL("DOES_NOT_EQUAL");
        EQUALS("EQUALS");
    }
    enum NumericFilterSelectAllOptions("NumericFilterSelectAllOptions", "aws-properties-quicksight-dashboard-numericequalityfilter") {
        FILTER_ALL_VALUES("FILTER_ALL_VALUES");
    }
    enum NumericSeparatorSymbol("NumericSeparatorSymbol", "aws-properties-quicksight-dashboard-numericseparatorconfiguration") {
        COMMA("COMMA");
        DOT("DOT");
        SPACE("SPACE");
    }
    enum OtherCategories("OtherCategories", "aws-properties-quicksight-dashboard-itemslimitconfiguration") {
        EXCLUDE("EXCLUDE");
        INCLUDE("INCLUDE");
    }
    enum PanelBorderStyle("PanelBorderStyle", "aws-properties-quicksight-dashboard-panelconfiguration") {
        DASHED("DASHED");
        DOTTED("DOTTED");
        SOLID("SOLID");
    }
    enum PaperOrientation("PaperOrientation", "aws-properties-quicksight-dashboard-sectionbasedlayoutpapercanvassizeoptions") {
        LANDSCAPE("LANDSCAPE");
        PORTRAIT("PORTRAIT");
    }
    enum PaperSize("PaperSize", "aws-properties-quicksight-dashboard-sectionbasedlayoutpapercanvassizeoptions") {
        A0("A0");
        A1("A1");
        A2("A2");
        A3("A3");
        A4("A4");
        A5("A5");
        JIS_B4("JIS_B4");
        JIS_B5("JIS_B5");
        US_LEGAL("US_LEGAL");
        US_LETTER("US_LETTER");
        US_TABLOID_LEDGER("US_TABLOID_LEDGER");
    }
    enum ParameterValueType("ParameterValueType", "aws-properties-quicksight-dashboard-decimalparameterdeclaration") {
        MULTI_VALUED("MULTI_VALUED");
        SINGLE_VALUED("SINGLE_VALUED");
    }
    enum PivotTableConditionalFormattingScopeRole("PivotTableConditionalFormattingScopeRole", "aws-properties-quicksight-dashboard-pivottableconditionalformattingscope") {
        FIELD("FIELD");
        FIELD_TOTAL("FIELD_TOTAL");
        GRAND_TOTAL("GRAND_TOTAL");
    }
    enum PivotTableDataPathType("PivotTableDataPathType", "aws-properties-quicksight-dashboard-datapathtype") {
        COUNT_METRIC_COLUMN("COUNT_METRIC_COLUMN");
        EMPTY_COLUMN_HEADER("EMPTY_COLUMN_HEADER");
        HIERARCHY_ROWS_LAYOUT_COLUMN("HIERARCHY_ROWS_LAYOUT_COLUMN");
        MULTIPLE_ROW_METRICS_COLUMN("MULTIPLE_ROW_METRICS_COLUMN");
    }
    enum PivotTableFieldCollapseState("PivotTableFieldCollapseState", "aws-properties-quicksight-dashboard-pivottablefieldcollapsestateoption") {
        COLLAPSED("COLLAPSED");
        EXPANDED("EXPANDED");
    }
    enum PivotTableMetricPlacement("PivotTableMetricPlacement", "aws-properties-quicksight-dashboard-pivottableoptions") {
        COLUMN("COLUMN");
        ROW("ROW");
    }
    enum PivotTableRowsLayout("PivotTableRowsLayout", "aws-properties-quicksight-dashboard-pivottableoptions") {
        HIERARCHY("HIERARCHY");
        TABULAR("TABULAR");
    }
    enum PivotTableSubtotalLevel("PivotTableSubtotalLevel", "aws-properties-quicksight-dashboard-subtotaloptions") {
        ALL("ALL");
        CUSTOM("CUSTOM");
        LAST("LAST");
    }
    enum PluginVisualAxisName("PluginVisualAxisName", "aws-properties-quicksight-dashboard-pluginvisualfieldwell") {
        GROUP_BY("GROUP_BY");
        VALUE("VALUE");
    }
    enum PrimaryValueDisplayType("PrimaryValueDisplayType", "aws-properties-quicksight-dashboard-gaugechartoptions") {
        ACTUAL("ACTUAL");
        COMPARISON("COMPARISON");
        HIDDEN("HIDDEN");
    }
    enum QBusinessInsightsStatus("QBusinessInsightsStatus", "aws-properties-quicksight-dashboard-assetoptions") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum RadarChartAxesRangeScale("RadarChartAxesRangeScale", "aws-properties-quicksight-dashboard-radarchartconfiguration") {
        AUTO("AUTO");
        INDEPENDENT("INDEPENDENT");
        SHARED("SHARED");
    }
    enum RadarChartShape("RadarChartShape", "aws-properties-quicksight-dashboard-radarchartconfiguration") {
        CIRCLE("CIRCLE");
        POLYGON("POLYGON");
    }
    enum ReferenceLineLabelHorizontalPosition("ReferenceLineLabelHorizontalPosition", "aws-properties-quicksight-dashboard-referencelinelabelconfiguration") {
        CENTER("CENTER");
        LEFT("LEFT");
        RIGHT("RIGHT");
    }
    enum ReferenceLineLabelVerticalPosition("ReferenceLineLabelVerticalPosition", "aws-properties-quicksight-dashboard-referencelinelabelconfiguration") {
        ABOVE("ABOVE");
        BELOW("BELOW");
    }
    enum ReferenceLinePatternType("ReferenceLinePatternType", "aws-properties-quicksight-dashboard-referencelinestyleconfiguration") {
        DASHED("DASHED");
        DOTTED("DOTTED");
        SOLID("SOLID");
    }
    enum ReferenceLineSeriesType("ReferenceLineSeriesType", "aws-properties-quicksight-dashboard-referencelinedataconfiguration") {
        BAR("BAR");
        LINE("LINE");
    }
    enum ReferenceLineValueLabelRelativePosition("ReferenceLineValueLabelRelativePosition", "aws-properties-quicksight-dashboard-referencelinevaluelabelconfiguration") {
        AFTER_CUSTOM_LABEL("AFTER_CUSTOM_LABEL");
        BEFORE_CUSTOM_LABEL("BEFORE_CUSTOM_LABEL");
    }
    enum RelativeDateType("RelativeDateType", "aws-properties-quicksight-dashboard-relativedatesfilter") {
        LAST("LAST");
        NEXT("NEXT");
        NOW("NOW");
        PREVIOUS("PREVIOUS");
        THIS("THIS");
    }
    enum RelativeFontSize("RelativeFontSize", "aws-properties-quicksight-dashboard-fontsize") {
        EXTRA_LARGE("EXTRA_LARGE");
        EXTRA_SMALL("EXTRA_SMALL");
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        SMALL("SMALL");
    }
    enum ResizeOption("ResizeOption", "aws-properties-quicksight-dashboard-gridlayoutscreencanvassizeoptions") {
        FIXED("FIXED");
        RESPONSIVE("RESPONSIVE");
    }
    enum SectionPageBreakStatus("SectionPageBreakStatus", "aws-properties-quicksight-dashboard-sectionafterpagebreak") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SelectAllValueOptions("SelectAllValueOptions", "aws-properties-quicksight-dashboard-destinationparametervalueconfiguration") {
        ALL_VALUES("ALL_VALUES");
    }
    enum SelectedFieldOptions("SelectedFieldOptions", "aws-properties-quicksight-dashboard-filteroperationselectedfieldsconfiguration") {
        ALL_FIELDS("ALL_FIELDS");
    }
    enum SelectedTooltipType("SelectedTooltipType", "aws-properties-quicksight-dashboard-tooltipoptions") {
        BASIC("BASIC");
        DETAILED("DETAILED");
        SHEET("SHEET");
    }
    enum SheetContentType("SheetContentType", "aws-properties-quicksight-dashboard-defaultnewsheetconfiguration") {
        INTERACTIVE("INTERACTIVE");
        PAGINATED("PAGINATED");
    }
    enum SheetControlDateTimePickerType("SheetControlDateTimePickerType", "aws-properties-quicksight-dashboard-defaultdatetimepickercontroloptions") {
        DATE_RANGE("DATE_RANGE");
        SINGLE_VALUED("SINGLE_VALUED");
    }
    enum SheetControlListType("SheetControlListType", "aws-properties-quicksight-dashboard-defaultfilterdropdowncontroloptions") {
        MULTI_SELECT("MULTI_SELECT");
        SINGLE_SELECT("SINGLE_SELECT");
    }
    enum SheetControlSliderType("SheetControlSliderType", "aws-properties-quicksight-dashboard-defaultslidercontroloptions") {
        RANGE("RANGE");
        SINGLE_POINT("SINGLE_POINT");
    }
    enum SheetImageScalingType("SheetImageScalingType", "aws-properties-quicksight-dashboard-sheetimagescalingconfiguration") {
        SCALE_NONE("SCALE_NONE");
        SCALE_TO_CONTAINER("SCALE_TO_CONTAINER");
        SCALE_TO_HEIGHT("SCALE_TO_HEIGHT");
        SCALE_TO_WIDTH("SCALE_TO_WIDTH");
    }
    enum SheetLayoutGroupMemberType("SheetLayoutGroupMemberType", "aws-properties-quicksight-dashboard-sheetlayoutgroupmember") {
        ELEMENT("ELEMENT");
        GROUP("GROUP");
    }
    enum SimpleAttributeAggregationFunction("SimpleAttributeAggregationFunction", "aws-properties-quicksight-dashboard-attributeaggregationfunction") {
        UNIQUE_VALUE("UNIQUE_VALUE");
    }
    enum SimpleNumericalAggregationFunction("SimpleNumericalAggregationFunction", "aws-properties-quicksight-dashboard-numericalaggregationfunction") {
        AVERAGE("AVERAGE");
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
        MAX("MAX");
        MEDIAN("MEDIAN");
        MIN("MIN");
        STDEV("STDEV");
        STDEVP("STDEVP");
        SUM("SUM");
        VAR("VAR");
        VARP("VARP");
    }
    enum SimpleTotalAggregationFunction("SimpleTotalAggregationFunction", "aws-properties-quicksight-dashboard-totalaggregationfunction") {
        AVERAGE("AVERAGE");
        DEFAULT("DEFAULT");
        MAX("MAX");
        MIN("MIN");
        NONE("NONE");
        SUM("SUM");
    }
    enum SingleYAxisOption("SingleYAxisOption", "aws-properties-quicksight-dashboard-singleaxisoptionsyaxisoptions") {
        PRIMARY_Y_AXIS("PRIMARY_Y_AXIS");
    }
    enum SmallMultiplesAxisPlacement("SmallMultiplesAxisPlacement", "aws-properties-quicksight-dashboard-smallmultiplesaxisproperties") {
        INSIDE("INSIDE");
        OUTSIDE("OUTSIDE");
    }
    enum SmallMultiplesAxisScale("SmallMultiplesAxisScale", "aws-properties-quicksight-dashboard-smallmultiplesaxisproperties") {
        INDEPENDENT("INDEPENDENT");
        SHARED("SHARED");
    }
    enum SortDirection("SortDirection", "aws-properties-quicksight-dashboard-aggregationsortconfiguration") {
        ASC("ASC");
        DESC("DESC");
    }
    enum SparklineAxisBehavior("SparklineAxisBehavior", "aws-properties-quicksight-dashboard-sparklinesoptions") {
        INDEPENDENT("INDEPENDENT");
        SHARED("SHARED");
    }
    enum SparklineVisualType("SparklineVisualType", "aws-properties-quicksight-dashboard-sparklinesoptions") {
        AREA_LINE("AREA_LINE");
        LINE("LINE");
    }
    enum SpecialValue("SpecialValue", "aws-properties-quicksight-dashboard-customcolor") {
        EMPTY("EMPTY");
        NULL("NULL");
        OTHER("OTHER");
    }
    enum StyledCellType("StyledCellType", "aws-properties-quicksight-dashboard-tablestyletarget") {
        METRIC_HEADER("METRIC_HEADER");
        TOTAL("TOTAL");
        VALUE("VALUE");
    }
    enum TableBorderStyle("TableBorderStyle", "aws-properties-quicksight-dashboard-tableborderoptions") {
        NONE("NONE");
        SOLID("SOLID");
    }
    enum TableCellImageScalingConfiguration("TableCellImageScalingConfiguration", "aws-properties-quicksight-dashboard-tablecellimagesizingconfiguration") {
        DO_NOT_SCALE("DO_NOT_SCALE");
        FIT_TO_CELL_HEIGHT("FIT_TO_CELL_HEIGHT");
        FIT_TO_CELL_WIDTH("FIT_TO_CELL_WIDTH");
    }
    enum TableFieldIconSetType("TableFieldIconSetType", "aws-properties-quicksight-dashboard-tablefieldcustomiconcontent") {
        LINK("LINK");
    }
    enum TableOrientation("TableOrientation", "aws-properties-quicksight-dashboard-tableoptions") {
        HORIZONTAL("HORIZONTAL");
        VERTICAL("VERTICAL");
    }
    enum TableTotalsPlacement("TableTotalsPlacement", "aws-properties-quicksight-dashboard-pivottotaloptions") {
        AUTO("AUTO");
        END("END");
        START("START");
    }
    enum TableTotalsScrollStatus("TableTotalsScrollStatus", "aws-properties-quicksight-dashboard-pivottotaloptions") {
        PINNED("PINNED");
        SCROLLED("SCROLLED");
    }
    enum TargetVisualOptions("TargetVisualOptions", "aws-properties-quicksight-dashboard-samesheettargetvisualconfiguration") {
        ALL_VISUALS("ALL_VISUALS");
    }
    enum TextWrap("TextWrap", "aws-properties-quicksight-dashboard-tablecellstyle") {
        NONE("NONE");
        WRAP("WRAP");
    }
    enum TimeGranularity("TimeGranularity", "aws-properties-quicksight-dashboard-datapathcolor") {
        DAY("DAY");
        HOUR("HOUR");
        MILLISECOND("MILLISECOND");
        MINUTE("MINUTE");
        MONTH("MONTH");
        QUARTER("QUARTER");
        SECOND("SECOND");
        WEEK("WEEK");
        YEAR("YEAR");
    }
    enum TooltipTarget("TooltipTarget", "aws-properties-quicksight-dashboard-columntooltipitem") {
        BAR("BAR");
        BOTH("BOTH");
        LINE("LINE");
    }
    enum TooltipTitleType("TooltipTitleType", "aws-properties-quicksight-dashboard-fieldbasedtooltip") {
        NONE("NONE");
        PRIMARY_VALUE("PRIMARY_VALUE");
    }
    enum TopBottomComputationType("TopBottomComputationType", "aws-properties-quicksight-dashboard-topbottommoverscomputation") {
        BOTTOM("BOTTOM");
        TOP("TOP");
    }
    enum TopBottomSortOrder("TopBottomSortOrder", "aws-properties-quicksight-dashboard-topbottommoverscomputation") {
        ABSOLUTE_DIFFERENCE("ABSOLUTE_DIFFERENCE");
        PERCENT_DIFFERENCE("PERCENT_DIFFERENCE");
    }
    enum TransposedColumnType("TransposedColumnType", "aws-properties-quicksight-dashboard-transposedtableoption") {
        ROW_HEADER_COLUMN("ROW_HEADER_COLUMN");
        VALUE_COLUMN("VALUE_COLUMN");
    }
    enum UrlTargetConfiguration("URLTargetConfiguration", "aws-properties-quicksight-dashboard-customactionurloperation") {
        NEW_TAB("NEW_TAB");
        NEW_WINDOW("NEW_WINDOW");
        SAME_TAB("SAME_TAB");
    }
    enum ValidationStrategyMode("ValidationStrategyMode", "aws-properties-quicksight-dashboard-validationstrategy") {
        LENIENT("LENIENT");
        STRICT("STRICT");
    }
    enum ValueWhenUnsetOption("ValueWhenUnsetOption", "aws-properties-quicksight-dashboard-datetimevaluewhenunsetconfiguration") {
        NULL("NULL");
        RECOMMENDED_VALUE("RECOMMENDED_VALUE");
    }
    enum VerticalTextAlignment("VerticalTextAlignment", "aws-properties-quicksight-dashboard-tablecellstyle") {
        AUTO("AUTO");
        BOTTOM("BOTTOM");
        MIDDLE("MIDDLE");
        TOP("TOP");
    }
    enum Visibility("Visibility", "aws-properties-quicksight-dashboard-axisdisplayoptions") {
        HIDDEN("HIDDEN");
        VISIBLE("VISIBLE");
    }
    enum VisualCustomActionTrigger("VisualCustomActionTrigger", "aws-properties-quicksight-dashboard-visualcustomaction") {
        DATA_POINT_CLICK("DATA_POINT_CLICK");
        DATA_POINT_MENU("DATA_POINT_MENU");
    }
    enum VisualHighlightTrigger("VisualHighlightTrigger", "aws-properties-quicksight-dashboard-visualhighlightoperation") {
        DATA_POINT_CLICK("DATA_POINT_CLICK");
        DATA_POINT_HOVER("DATA_POINT_HOVER");
        NONE("NONE");
    }
    enum WidgetStatus("WidgetStatus", "aws-properties-quicksight-dashboard-excludeperiodconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum WordCloudCloudLayout("WordCloudCloudLayout", "aws-properties-quicksight-dashboard-wordcloudoptions") {
        FLUID("FLUID");
        NORMAL("NORMAL");
    }
    enum WordCloudWordCasing("WordCloudWordCasing", "aws-properties-quicksight-dashboard-wordcloudoptions") {
        EXISTING_CASE("EXISTING_CASE");
        LOWER_CASE("LOWER_CASE");
    }
    enum WordCloudWordOrientation("WordCloudWordOrientation", "aws-properties-quicksight-dashboard-wordcloudoptions") {
        HORIZONTAL("HORIZONTAL");
        HORIZONTAL_AND_VERTICAL("HORIZONTAL_AND_VERTICAL");
    }
    enum WordCloudWordPadding("WordCloudWordPadding", "aws-properties-quicksight-dashboard-wordcloudoptions") {
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        NONE("NONE");
        SMALL("SMALL");
    }
    enum WordCloudWordScaling("WordCloudWordScaling", "aws-properties-quicksight-dashboard-wordcloudoptions") {
        EMPHASIZE("EMPHASIZE");
        NORMAL("NORMAL");
    }
}

formwork::__resource! {
    mod data_set;
    type DataSet("AWS::QuickSight::DataSet", "aws-resource-quicksight-dataset") {
        aws_account_id("AwsAccountId", String);
        column_groups("ColumnGroups", Vec<ColumnGroup>);
        column_level_permission_rules("ColumnLevelPermissionRules", Vec<ColumnLevelPermissionRule>);
        data_prep_configuration("DataPrepConfiguration", DataPrepConfiguration);
        data_set_id("DataSetId", String);
        data_set_refresh_properties("DataSetRefreshProperties", DataSetRefreshProperties);
        data_set_usage_configuration("DataSetUsageConfiguration", DataSetUsageConfiguration);
        dataset_parameters("DatasetParameters", Vec<DatasetParameter>);
        field_folders("FieldFolders", Map<FieldFolder>);
        folder_arns("FolderArns", Vec<String>);
        import_mode("ImportMode", String) [DataSetImportMode];
        ingestion_wait_policy("IngestionWaitPolicy", IngestionWaitPolicy);
        logical_table_map("LogicalTableMap", Map<LogicalTable>);
        name("Name", String);
        performance_configuration("PerformanceConfiguration", PerformanceConfiguration);
        permissions("Permissions", Vec<ResourcePermission>);
        physical_table_map("PhysicalTableMap", Map<PhysicalTable>);
        row_level_permission_data_set("RowLevelPermissionDataSet", RowLevelPermissionDataSet);
        row_level_permission_tag_configuration("RowLevelPermissionTagConfiguration", RowLevelPermissionTagConfiguration);
        semantic_model_configuration("SemanticModelConfiguration", SemanticModelConfiguration);
        tags("Tags", Vec<Tag>);
        use_as("UseAs", String) [DataSetUseAs];
    }
    attributes {
        arn("Arn", String);
        consumed_spice_capacity_in_bytes("ConsumedSpiceCapacityInBytes", f64);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
    }
    struct AdditionalNotes("AdditionalNotes", "aws-properties-quicksight-dataset-additionalnotes") {
        text("Text", String);
    }
    struct AggregateOperation("AggregateOperation", "aws-properties-quicksight-dataset-aggregateoperation") {
        aggregations("Aggregations", Vec<Aggregation>);
        alias("Alias", String);
        group_by_column_names("GroupByColumnNames", Vec<String>);
        source("Source", TransformOperationSource);
    }
    struct Aggregation("Aggregation", "aws-properties-quicksight-dataset-aggregation") {
        aggregation_function("AggregationFunction", DataPrepAggregationFunction);
        new_column_id("NewColumnId", String);
        new_column_name("NewColumnName", String);
    }
    struct AppendOperation("AppendOperation", "aws-properties-quicksight-dataset-appendoperation") {
        alias("Alias", String);
        appended_columns("AppendedColumns", Vec<AppendedColumn>);
        first_source("FirstSource", TransformOperationSource);
        second_source("SecondSource", TransformOperationSource);
    }
    struct AppendedColumn("AppendedColumn", "aws-properties-quicksight-dataset-appendedcolumn") {
        column_name("ColumnName", String);
        new_column_id("NewColumnId", String);
    }
    struct CalculatedColumn("CalculatedColumn", "aws-properties-quicksight-dataset-calculatedcolumn") {
        column_id("ColumnId", String);
        column_name("ColumnName", String);
        expression("Expression", String);
    }
    struct CastColumnTypeOperation("CastColumnTypeOperation", "aws-properties-quicksight-dataset-castcolumntypeoperation") {
        column_name("ColumnName", String);
        format("Format", String);
        new_column_type("NewColumnType", String) [ColumnDataType];
        sub_type("SubType", String) [ColumnDataSubType];
    }
    struct CastColumnTypesOperation("CastColumnTypesOperation", "aws-properties-quicksight-dataset-castcolumntypesoperation") {
        alias("Alias", String);
        cast_column_type_operations("CastColumnTypeOperations", Vec<CastColumnTypeOperation>);
        source("Source", TransformOperationSource);
    }
    struct ColumnDescription("ColumnDescription", "aws-properties-quicksight-dataset-columndescription") {
        text("Text", String);
    }
    struct ColumnGroup("ColumnGroup", "aws-properties-quicksight-dataset-columngroup") {
        geo_spatial_column_group("GeoSpatialColumnGroup", GeoSpatialColumnGroup);
    }
    struct ColumnLevelPermissionRule("ColumnLevelPermissionRule", "aws-properties-quicksight-dataset-columnlevelpermissionrule") {
        column_names("ColumnNames", Vec<String>);
        principals("Principals", Vec<String>);
    }
    struct ColumnSemanticProperty("ColumnSemanticProperty", "aws-properties-quicksight-dataset-columnsemanticproperty") {
        additional_notes("AdditionalNotes", AdditionalNotes);
        description("Description", ColumnDescription);
        semantic_type("SemanticType", ColumnSemanticType);
    }
    struct ColumnSemanticType("ColumnSemanticType", "aws-properties-quicksight-dataset-columnsemantictype") {
        geographical_role("GeographicalRole", String) [GeoSpatialDataRole];
    }
    struct ColumnTag("ColumnTag", "aws-properties-quicksight-dataset-columntag") {
        column_description("ColumnDescription", ColumnDescription);
        column_geographic_role("ColumnGeographicRole", String) [GeoSpatialDataRole];
    }
    struct ColumnToUnpivot("ColumnToUnpivot", "aws-properties-quicksight-dataset-columntounpivot") {
        column_name("ColumnName", String);
        new_value("NewValue", String);
    }
    struct CreateColumnsOperation("CreateColumnsOperation", "aws-properties-quicksight-dataset-createcolumnsoperation") {
        alias("Alias", String);
        columns("Columns", Vec<CalculatedColumn>);
        source("Source", TransformOperationSource);
    }
    struct CustomInstruction("CustomInstruction", "aws-properties-quicksight-dataset-custominstruction") {
        inline_custom_instruction("InlineCustomInstruction", InlineCustomInstruction);
    }
    struct CustomSql("CustomSql", "aws-properties-quicksight-dataset-customsql") {
        columns("Columns", Vec<InputColumn>);
        data_source_arn("DataSourceArn", String);
        name("Name", String);
        sql_query("SqlQuery", String);
    }
    struct DataPrepAggregationFunction("DataPrepAggregationFunction", "aws-properties-quicksight-dataset-dataprepaggregationfunction") {
        list_aggregation("ListAggregation", DataPrepListAggregationFunction);
        percentile_aggregation("PercentileAggregation", DataPrepPercentileAggregationFunction);
        simple_aggregation("SimpleAggregation", DataPrepSimpleAggregationFunction);
    }
    struct DataPrepConfiguration("DataPrepConfiguration", "aws-properties-quicksight-dataset-dataprepconfiguration") {
        destination_table_map("DestinationTableMap", Map<DestinationTable>);
        source_table_map("SourceTableMap", Map<SourceTable>);
        transform_step_map("TransformStepMap", Map<TransformStep>);
    }
    struct DataPrepListAggregationFunction("DataPrepListAggregationFunction", "aws-properties-quicksight-dataset-datapreplistaggregationfunction") {
        distinct("Distinct", bool);
        input_column_name("InputColumnName", String);
        separator("Separator", String);
    }
    struct DataPrepPercentileAggregationFunction("DataPrepPercentileAggregationFunction", "aws-properties-quicksight-dataset-datapreppercentileaggregationfunction") {
        input_column_name("InputColumnName", String);
        percentile_value("PercentileValue", f64);
    }
    struct DataPrepSimpleAggregationFunction("DataPrepSimpleAggregationFunction", "aws-properties-quicksight-dataset-dataprepsimpleaggregationfunction") {
        function_type("FunctionType", String) [DataPrepSimpleAggregationFunctionType];
        input_column_name("InputColumnName", String);
    }
    struct DataSetColumnIdMapping("DataSetColumnIdMapping", "aws-properties-quicksight-dataset-datasetcolumnidmapping") {
        source_column_id("SourceColumnId", String);
        target_column_id("TargetColumnId", String);
    }
    struct DataSetDateComparisonFilterCondition("DataSetDateComparisonFilterCondition", "aws-properties-quicksight-dataset-datasetdatecomparisonfiltercondition") {
        operator("Operator", String) [DataSetDateComparisonFilterOperator];
        value("Value", DataSetDateFilterValue);
    }
    struct DataSetDateFilterCondition("DataSetDateFilterCondition", "aws-properties-quicksight-dataset-datasetdatefiltercondition") {
        column_name("ColumnName", String);
        comparison_filter_condition("ComparisonFilterCondition", DataSetDateComparisonFilterCondition);
        range_filter_condition("RangeFilterCondition", DataSetDateRangeFilterCondition);
    }
    struct DataSetDateFilterValue("DataSetDateFilterValue", "aws-properties-quicksight-dataset-datasetdatefiltervalue") {
        static_value("StaticValue", String);
    }
    struct DataSetDateRangeFilterCondition("DataSetDateRangeFilterCondition", "aws-properties-quicksight-dataset-datasetdaterangefiltercondition") {
        include_maximum("IncludeMaximum", bool);
        include_minimum("IncludeMinimum", bool);
        range_maximum("RangeMaximum", DataSetDateFilterValue);
        range_minimum("RangeMinimum", DataSetDateFilterValue);
    }
    struct DataSetNumericComparisonFilterCondition("DataSetNumericComparisonFilterCondition", "aws-properties-quicksight-dataset-datasetnumericcomparisonfiltercondition") {
        operator("Operator", String) [DataSetNumericComparisonFilterOperator];
        value("Value", DataSetNumericFilterValue);
    }
    struct DataSetNumericFilterCondition("DataSetNumericFilterCondition", "aws-properties-quicksight-dataset-datasetnumericfiltercondition") {
        column_name("ColumnName", String);
        comparison_filter_condition("ComparisonFilterCondition", DataSetNumericComparisonFilterCondition);
        range_filter_condition("RangeFilterCondition", DataSetNumericRangeFilterCondition);
    }
    struct DataSetNumericFilterValue("DataSetNumericFilterValue", "aws-properties-quicksight-dataset-datasetnumericfiltervalue") {
        static_value("StaticValue", f64);
    }
    struct DataSetNumericRangeFilterCondition("DataSetNumericRangeFilterCondition", "aws-properties-quicksight-dataset-datasetnumericrangefiltercondition") {
        include_maximum("IncludeMaximum", bool);
        include_minimum("IncludeMinimum", bool);
        range_maximum("RangeMaximum", DataSetNumericFilterValue);
        range_minimum("RangeMinimum", DataSetNumericFilterValue);
    }
    struct DataSetRefreshProperties("DataSetRefreshProperties", "aws-properties-quicksight-dataset-datasetrefreshproperties") {
        failure_configuration("FailureConfiguration", RefreshFailureConfiguration);
        refresh_configuration("RefreshConfiguration", RefreshConfiguration);
    }
    struct DataSetSemanticDescription("DataSetSemanticDescription", "aws-properties-quicksight-dataset-datasetsemanticdescription") {
        text("Text", String);
    }
    struct DataSetSemanticMetadata("DataSetSemanticMetadata", "aws-properties-quicksight-dataset-datasetsemanticmetadata") {
        custom_instructions("CustomInstructions", Vec<CustomInstruction>);
        description("Description", DataSetSemanticDescription);
    }
    struct DataSetStringComparisonFilterCondition("DataSetStringComparisonFilterCondition", "aws-properties-quicksight-dataset-datasetstringcomparisonfiltercondition") {
        operator("Operator", String) [DataSetStringComparisonFilterOperator];
        value("Value", DataSetStringFilterValue);
    }
    struct DataSetStringFilterCondition("DataSetStringFilterCondition", "aws-properties-quicksight-dataset-datasetstringfiltercondition") {
        column_name("ColumnName", String);
        comparison_filter_condition("ComparisonFilterCondition", DataSetStringComparisonFilterCondition);
        list_filter_condition("ListFilterCondition", DataSetStringListFilterCondition);
    }
    struct DataSetStringFilterValue("DataSetStringFilterValue", "aws-properties-quicksight-dataset-datasetstringfiltervalue") {
        static_value("StaticValue", String);
    }
    struct DataSetStringListFilterCondition("DataSetStringListFilterCondition", "aws-properties-quicksight-dataset-datasetstringlistfiltercondition") {
        operator("Operator", String) [DataSetStringListFilterOperator];
        values("Values", DataSetStringListFilterValue);
    }
    struct DataSetStringListFilterValue("DataSetStringListFilterValue", "aws-properties-quicksight-dataset-datasetstringlistfiltervalue") {
        static_values("StaticValues", Vec<String>);
    }
    struct DataSetUsageConfiguration("DataSetUsageConfiguration", "aws-properties-quicksight-dataset-datasetusageconfiguration") {
        disable_use_as_direct_query_source("DisableUseAsDirectQuerySource", bool);
        disable_use_as_imported_source("DisableUseAsImportedSource", bool);
    }
    struct DatasetParameter("DatasetParameter", "aws-properties-quicksight-dataset-datasetparameter") {
        date_time_dataset_parameter("DateTimeDatasetParameter", DateTimeDatasetParameter);
        decimal_dataset_parameter("DecimalDatasetParameter", DecimalDatasetParameter);
        integer_dataset_parameter("IntegerDatasetParameter", IntegerDatasetParameter);
        string_dataset_parameter("StringDatasetParameter", StringDatasetParameter);
    }
    struct DateTimeDatasetParameter("DateTimeDatasetParameter", "aws-properties-quicksight-dataset-datetimedatasetparameter") {
        default_values("DefaultValues", DateTimeDatasetParameterDefaultValues);
        id("Id", String);
        name("Name", String);
        time_granularity("TimeGranularity", String) [TimeGranularity];
        value_type("ValueType", String) [DatasetParameterValueType];
    }
    struct DateTimeDatasetParameterDefaultValues("DateTimeDatasetParameterDefaultValues", "aws-properties-quicksight-dataset-datetimedatasetparameterdefaultvalues") {
        static_values("StaticValues", Vec<String>);
    }
    struct DecimalDatasetParameter("DecimalDatasetParameter", "aws-properties-quicksight-dataset-decimaldatasetparameter") {
        default_values("DefaultValues", DecimalDatasetParameterDefaultValues);
        id("Id", String);
        name("Name", String);
        value_type("ValueType", String) [DatasetParameterValueType];
    }
    struct DecimalDatasetParameterDefaultValues("DecimalDatasetParameterDefaultValues", "aws-properties-quicksight-dataset-decimaldatasetparameterdefaultvalues") {
        static_values("StaticValues", Vec<f64>);
    }
    struct DestinationTable("DestinationTable", "aws-properties-quicksight-dataset-destinationtable") {
        alias("Alias", String);
        source("Source", DestinationTableSource);
    }
    struct DestinationTableSource("DestinationTableSource", "aws-properties-quicksight-dataset-destinationtablesource") {
        transform_operation_id("TransformOperationId", String);
    }
    struct FieldFolder("FieldFolder", "aws-properties-quicksight-dataset-fieldfolder") {
        columns("Columns", Vec<String>);
        description("Description", String);
    }
    struct FilterOperation("FilterOperation", "aws-properties-quicksight-dataset-filteroperation") {
        condition_expression("ConditionExpression", String);
        date_filter_condition("DateFilterCondition", DataSetDateFilterCondition);
        numeric_filter_condition("NumericFilterCondition", DataSetNumericFilterCondition);
        string_filter_condition("StringFilterCondition", DataSetStringFilterCondition);
    }
    struct FiltersOperation("FiltersOperation", "aws-properties-quicksight-dataset-filtersoperation") {
        alias("Alias", String);
        filter_operations("FilterOperations", Vec<FilterOperation>);
        source("Source", TransformOperationSource);
    }
    struct GeoSpatialColumnGroup("GeoSpatialColumnGroup", "aws-properties-quicksight-dataset-geospatialcolumngroup") {
        columns("Columns", Vec<String>);
        country_code("CountryCode", String) [GeoSpatialCountryCode];
        name("Name", String);
    }
    struct ImportTableOperation("ImportTableOperation", "aws-properties-quicksight-dataset-importtableoperation") {
        alias("Alias", String);
        source("Source", ImportTableOperationSource);
    }
    struct ImportTableOperationSource("ImportTableOperationSource", "aws-properties-quicksight-dataset-importtableoperationsource") {
        column_id_mappings("ColumnIdMappings", Vec<DataSetColumnIdMapping>);
        source_table_id("SourceTableId", String);
    }
    struct IncrementalRefresh("IncrementalRefresh", "aws-properties-quicksight-dataset-incrementalrefresh") {
        lookback_window("LookbackWindow", LookbackWindow);
    }
    struct IngestionWaitPolicy("IngestionWaitPolicy", "aws-properties-quicksight-dataset-ingestionwaitpolicy") {
        ingestion_wait_time_in_hours("IngestionWaitTimeInHours", f64);
        wait_for_spice_ingestion("WaitForSpiceIngestion", bool);
    }
    struct InlineCustomInstruction("InlineCustomInstruction", "aws-properties-quicksight-dataset-inlinecustominstruction") {
        instruction_text("InstructionText", String);
        uploaded_document_metadata("UploadedDocumentMetadata", UploadedDocumentMetadata);
    }
    struct InputColumn("InputColumn", "aws-properties-quicksight-dataset-inputcolumn") {
        id("Id", String);
        name("Name", String);
        sub_type("SubType", String) [ColumnDataSubType];
        r#type("Type", String) [InputColumnDataType];
    }
    struct IntegerDatasetParameter("IntegerDatasetParameter", "aws-properties-quicksight-dataset-integerdatasetparameter") {
        default_values("DefaultValues", IntegerDatasetParameterDefaultValues);
        id("Id", String);
        name("Name", String);
        value_type("ValueType", String) [DatasetParameterValueType];
    }
    struct IntegerDatasetParameterDefaultValues("IntegerDatasetParameterDefaultValues", "aws-properties-quicksight-dataset-integerdatasetparameterdefaultvalues") {
        static_values("StaticValues", Vec<i64>);
    }
    struct JoinInstruction("JoinInstruction", "aws-properties-quicksight-dataset-joininstruction") {
        left_join_key_properties("LeftJoinKeyProperties", JoinKeyProperties);
        left_operand("LeftOperand", String);
        on_clause("OnClause", String);
        right_join_key_properties("RightJoinKeyProperties", JoinKeyProperties);
        right_operand("RightOperand", String);
        r#type("Type", String) [JoinType];
    }
    struct JoinKeyProperties("JoinKeyProperties", "aws-properties-quicksight-dataset-joinkeyproperties") {
        unique_key("UniqueKey", bool);
    }
    struct JoinOperandProperties("JoinOperandProperties", "aws-properties-quicksight-dataset-joinoperandproperties") {
        output_column_name_overrides("OutputColumnNameOverrides", Vec<OutputColumnNameOverride>);
    }
    struct JoinOperation("JoinOperation", "aws-properties-quicksight-dataset-joinoperation") {
        alias("Alias", String);
        left_operand("LeftOperand", TransformOperationSource);
        left_operand_properties("LeftOperandProperties", JoinOperandProperties);
        on_clause("OnClause", String);
        right_operand("RightOperand", TransformOperationSource);
        right_operand_properties("RightOperandProperties", JoinOperandProperties);
        r#type("Type", String) [JoinOperationType];
    }
    struct LogicalTable("LogicalTable", "aws-properties-quicksight-dataset-logicaltable") {
        alias("Alias", String);
        data_transforms("DataTransforms", Vec<TransformOperation>);
        source("Source", LogicalTableSource);
    }
    struct LogicalTableSource("LogicalTableSource", "aws-properties-quicksight-dataset-logicaltablesource") {
        data_set_arn("DataSetArn", String);
        join_instruction("JoinInstruction", JoinInstruction);
        physical_table_id("PhysicalTableId", String);
    }
    struct LookbackWindow("LookbackWindow", "aws-properties-quicksight-dataset-lookbackwindow") {
        column_name("ColumnName", String);
        size("Size", f64);
        size_unit("SizeUnit", String) [LookbackWindowSizeUnit];
    }
    struct NewDefaultValues("NewDefaultValues", "aws-properties-quicksight-dataset-newdefaultvalues") {
        date_time_static_values("DateTimeStaticValues", Vec<String>);
        decimal_static_values("DecimalStaticValues", Vec<f64>);
        integer_static_values("IntegerStaticValues", Vec<i64>);
        string_static_values("StringStaticValues", Vec<String>);
    }
    struct OutputColumnNameOverride("OutputColumnNameOverride", "aws-properties-quicksight-dataset-outputcolumnnameoverride") {
        output_column_name("OutputColumnName", String);
        source_column_name("SourceColumnName", String);
    }
    struct OverrideDatasetParameterOperation("OverrideDatasetParameterOperation", "aws-properties-quicksight-dataset-overridedatasetparameteroperation") {
        new_default_values("NewDefaultValues", NewDefaultValues);
        new_parameter_name("NewParameterName", String);
        parameter_name("ParameterName", String);
    }
    struct ParentDataSet("ParentDataSet", "aws-properties-quicksight-dataset-parentdataset") {
        data_set_arn("DataSetArn", String);
        input_columns("InputColumns", Vec<InputColumn>);
    }
    struct PerformanceConfiguration("PerformanceConfiguration", "aws-properties-quicksight-dataset-performanceconfiguration") {
        unique_keys("UniqueKeys", Vec<UniqueKey>);
    }
    struct PhysicalTable("PhysicalTable", "aws-properties-quicksight-dataset-physicaltable") {
        custom_sql("CustomSql", CustomSql);
        relational_table("RelationalTable", RelationalTable);
        s3_source("S3Source", S3Source);
        saa_s_table("SaaSTable", SaaSTable);
    }
    struct PivotConfiguration("PivotConfiguration", "aws-properties-quicksight-dataset-pivotconfiguration") {
        label_column_name("LabelColumnName", String);
        pivoted_labels("PivotedLabels", Vec<PivotedLabel>);
    }
    struct PivotOperation("PivotOperation", "aws-properties-quicksight-dataset-pivotoperation") {
        alias("Alias", String);
        group_by_column_names("GroupByColumnNames", Vec<String>);
        pivot_configuration("PivotConfiguration", PivotConfiguration);
        source("Source", TransformOperationSource);
        value_column_configuration("ValueColumnConfiguration", ValueColumnConfiguration);
    }
    struct PivotedLabel("PivotedLabel", "aws-properties-quicksight-dataset-pivotedlabel") {
        label_name("LabelName", String);
        new_column_id("NewColumnId", String);
        new_column_name("NewColumnName", String);
    }
    struct ProjectOperation("ProjectOperation", "aws-properties-quicksight-dataset-projectoperation") {
        alias("Alias", String);
        projected_columns("ProjectedColumns", Vec<String>);
        source("Source", TransformOperationSource);
    }
    struct RefreshConfiguration("RefreshConfiguration", "aws-properties-quicksight-dataset-refreshconfiguration") {
        incremental_refresh("IncrementalRefresh", IncrementalRefresh);
    }
    struct RefreshFailureConfiguration("RefreshFailureConfiguration", "aws-properties-quicksight-dataset-refreshfailureconfiguration") {
        email_alert("EmailAlert", RefreshFailureEmailAlert);
    }
    struct RefreshFailureEmailAlert("RefreshFailureEmailAlert", "aws-properties-quicksight-dataset-refreshfailureemailalert") {
        alert_status("AlertStatus", String) [RefreshFailureAlertStatus];
    }
    struct RelationalTable("RelationalTable", "aws-properties-quicksight-dataset-relationaltable") {
        catalog("Catalog", String);
        data_source_arn("DataSourceArn", String);
        input_columns("InputColumns", Vec<InputColumn>);
        name("Name", String);
        schema("Schema", String);
    }
    struct RenameColumnOperation("RenameColumnOperation", "aws-properties-quicksight-dataset-renamecolumnoperation") {
        column_name("ColumnName", String);
        new_column_name("NewColumnName", String);
    }
    struct RenameColumnsOperation("RenameColumnsOperation", "aws-properties-quicksight-dataset-renamecolumnsoperation") {
        alias("Alias", String);
        rename_column_operations("RenameColumnOperations", Vec<RenameColumnOperation>);
        source("Source", TransformOperationSource);
    }
    struct ResourcePermission("ResourcePermission", "aws-properties-quicksight-dataset-resourcepermission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
    }
    struct RowLevelPermissionConfiguration("RowLevelPermissionConfiguration", "aws-properties-quicksight-dataset-rowlevelpermissionconfiguration") {
        row_level_permission_data_set("RowLevelPermissionDataSet", RowLevelPermissionDataSet);
        tag_configuration("TagConfiguration", RowLevelPermissionTagConfiguration);
    }
    struct RowLevelPermissionDataSet("RowLevelPermissionDataSet", "aws-properties-quicksight-dataset-rowlevelpermissiondataset") {
        arn("Arn", String);
        format_version("FormatVersion", String) [RowLevelPermissionFormatVersion];
        namespace("Namespace", String);
        permission_policy("PermissionPolicy", String) [RowLevelPermissionPolicy];
        status("Status", String) [Status];
    }
    struct RowLevelPermissionTagConfiguration("RowLevelPermissionTagConfiguration", "aws-properties-quicksight-dataset-rowlevelpermissiontagconfiguration") {
        status("Status", String) [Status];
        tag_rule_configurations("TagRuleConfigurations", Vec<Vec<String>>);
        tag_rules("TagRules", Vec<RowLevelPermissionTagRule>);
    }
    struct RowLevelPermissionTagRule("RowLevelPermissionTagRule", "aws-properties-quicksight-dataset-rowlevelpermissiontagrule") {
        column_name("ColumnName", String);
        match_all_value("MatchAllValue", String);
        tag_key("TagKey", String);
        tag_multi_value_delimiter("TagMultiValueDelimiter", String);
    }
    struct S3Source("S3Source", "aws-properties-quicksight-dataset-s3source") {
        data_source_arn("DataSourceArn", String);
        input_columns("InputColumns", Vec<InputColumn>);
        upload_settings("UploadSettings", UploadSettings);
    }
    struct SaaSTable("SaaSTable", "aws-properties-quicksight-dataset-saastable") {
        data_source_arn("DataSourceArn", String);
        input_columns("InputColumns", Vec<InputColumn>);
        table_path("TablePath", Vec<TablePathElement>);
    }
    struct SemanticModelConfiguration("SemanticModelConfiguration", "aws-properties-quicksight-dataset-semanticmodelconfiguration") {
        semantic_metadata("SemanticMetadata", Vec<DataSetSemanticMetadata>);
        table_map("TableMap", Map<SemanticTable>);
    }
    struct SemanticTable("SemanticTable", "aws-properties-quicksight-dataset-semantictable") {
        alias("Alias", String);
        destination_table_id("DestinationTableId", String);
        row_level_permission_configuration("RowLevelPermissionConfiguration", RowLevelPermissionConfiguration);
        semantic_metadata("SemanticMetadata", TableSemanticMetadata);
    }
    struct SharedColumnSemanticMetadata("SharedColumnSemanticMetadata", "aws-properties-quicksight-dataset-sharedcolumnsemanticmetadata") {
        column_names("ColumnNames", Vec<String>);
        column_properties("ColumnProperties", Vec<ColumnSemanticProperty>);
    }
    struct SourceTable("SourceTable", "aws-properties-quicksight-dataset-sourcetable") {
        data_set("DataSet", ParentDataSet);
        physical_table_id("PhysicalTableId", String);
    }
    struct StringDatasetParameter("StringDatasetParameter", "aws-properties-quicksight-dataset-stringdatasetparameter") {
        default_values("DefaultValues", StringDatasetParameterDefaultValues);
        id("Id", String);
        name("Name", String);
        value_type("ValueType", String) [DatasetParameterValueType];
    }
    struct StringDatasetParameterDefaultValues("StringDatasetParameterDefaultValues", "aws-properties-quicksight-dataset-stringdatasetparameterdefaultvalues") {
        static_values("StaticValues", Vec<String>);
    }
    struct TablePathElement("TablePathElement", "aws-properties-quicksight-dataset-tablepathelement") {
        id("Id", String);
        name("Name", String);
    }
    struct TableSemanticMetadata("TableSemanticMetadata", "aws-properties-quicksight-dataset-tablesemanticmetadata") {
        column_metadata("ColumnMetadata", Vec<SharedColumnSemanticMetadata>);
    }
    struct TagColumnOperation("TagColumnOperation", "aws-properties-quicksight-dataset-tagcolumnoperation") {
        column_name("ColumnName", String);
        tags("Tags", Vec<ColumnTag>);
    }
    struct TransformOperation("TransformOperation", "aws-properties-quicksight-dataset-transformoperation") {
        cast_column_type_operation("CastColumnTypeOperation", CastColumnTypeOperation);
        create_columns_operation("CreateColumnsOperation", CreateColumnsOperation);
        filter_operation("FilterOperation", FilterOperation);
        override_dataset_parameter_operation("OverrideDatasetParameterOperation", OverrideDatasetParameterOperation);
        project_operation("ProjectOperation", ProjectOperation);
        rename_column_operation("RenameColumnOperation", RenameColumnOperation);
        tag_column_operation("TagColumnOperation", TagColumnOperation);
        untag_column_operation("UntagColumnOperation", UntagColumnOperation);
    }
    struct TransformOperationSource("TransformOperationSource", "aws-properties-quicksight-dataset-transformoperationsource") {
        column_id_mappings("ColumnIdMappings", Vec<DataSetColumnIdMapping>);
        transform_operation_id("TransformOperationId", String);
    }
    struct TransformStep("TransformStep", "aws-properties-quicksight-dataset-transformstep") {
        aggregate_step("AggregateStep", AggregateOperation);
        append_step("AppendStep", AppendOperation);
        cast_column_types_step("CastColumnTypesStep", CastColumnTypesOperation);
        create_columns_step("CreateColumnsStep", CreateColumnsOperation);
        filters_step("FiltersStep", FiltersOperation);
        import_table_step("ImportTableStep", ImportTableOperation);
        join_step("JoinStep", JoinOperation);
        pivot_step("PivotStep", PivotOperation);
        project_step("ProjectStep", ProjectOperation);
        rename_columns_step("RenameColumnsStep", RenameColumnsOperation);
        unpivot_step("UnpivotStep", UnpivotOperation);
    }
    struct UniqueKey("UniqueKey", "aws-properties-quicksight-dataset-uniquekey") {
        column_names("ColumnNames", Vec<String>);
    }
    struct UnpivotOperation("UnpivotOperation", "aws-properties-quicksight-dataset-unpivotoperation") {
        alias("Alias", String);
        columns_to_unpivot("ColumnsToUnpivot", Vec<ColumnToUnpivot>);
        source("Source", TransformOperationSource);
        unpivoted_label_column_id("UnpivotedLabelColumnId", String);
        unpivoted_label_column_name("UnpivotedLabelColumnName", String);
        unpivoted_value_column_id("UnpivotedValueColumnId", String);
        unpivoted_value_column_name("UnpivotedValueColumnName", String);
    }
    struct UntagColumnOperation("UntagColumnOperation", "aws-properties-quicksight-dataset-untagcolumnoperation") {
        column_name("ColumnName", String);
        tag_names("TagNames", Vec<String>) [ColumnTagName];
    }
    struct UploadSettings("UploadSettings", "aws-properties-quicksight-dataset-uploadsettings") {
        contains_header("ContainsHeader", bool);
        delimiter("Delimiter", String);
        format("Format", String) [FileFormat];
        start_from_row("StartFromRow", f64);
        text_qualifier("TextQualifier", String) [TextQualifier];
    }
    struct UploadedDocumentMetadata("UploadedDocumentMetadata", "aws-properties-quicksight-dataset-uploadeddocumentmetadata") {
        name("Name", String);
    }
    struct ValueColumnConfiguration("ValueColumnConfiguration", "aws-properties-quicksight-dataset-valuecolumnconfiguration") {
        aggregation_function("AggregationFunction", DataPrepAggregationFunction);
    }
    enum ColumnDataSubType("ColumnDataSubType", "aws-properties-quicksight-dataset-castcolumntypeoperation") {
        FIXED("FIXED");
        FLOAT("FLOAT");
    }
    enum ColumnDataType("ColumnDataType", "aws-properties-quicksight-dataset-castcolumntypeoperation") {
        DATETIME("DATETIME");
        DECIMAL("DECIMAL");
        INTEGER("INTEGER");
        STRING("STRING");
    }
    enum ColumnTagName("ColumnTagName", "aws-properties-quicksight-dataset-untagcolumnoperation") {
        COLUMN_DESCRIPTION("COLUMN_DESCRIPTION");
        COLUMN_GEOGRAPHIC_ROLE("COLUMN_GEOGRAPHIC_ROLE");
    }
    enum DataPrepSimpleAggregationFunctionType("DataPrepSimpleAggregationFunctionType", "aws-properties-quicksight-dataset-dataprepsimpleaggregationfunction") {
        AVERAGE("AVERAGE");
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
        MAX("MAX");
        MEDIAN("MEDIAN");
        MIN("MIN");
        STANDARD_DEVIATION("STANDARD_DEVIATION");
        SUM("SUM");
        VARIANCE("VARIANCE");
    }
    enum DataSetDateComparisonFilterOperator("DataSetDateComparisonFilterOperator", "aws-properties-quicksight-dataset-datasetdatecomparisonfiltercondition") {
        AFTER("AFTER");
        AFTER_OR_EQUALS_TO("AFTER_OR_EQUALS_TO");
        BEFORE("BEFORE");
        BEFORE_OR_EQUALS_TO("BEFORE_OR_EQUALS_TO");
    }
    enum DataSetImportMode("DataSetImportMode", "aws-resource-quicksight-dataset") {
        DIRECT_QUERY("DIRECT_QUERY");
        SPICE("SPICE");
    }
    enum DataSetNumericComparisonFilterOperator("DataSetNumericComparisonFilterOperator", "aws-properties-quicksight-dataset-datasetnumericcomparisonfiltercondition") {
        DOES_NOT_EQUAL("DOES_NOT_EQUAL");
        EQUALS("EQUALS");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUALS_TO("GREATER_THAN_OR_EQUALS_TO");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUALS_TO("LESS_THAN_OR_EQUALS_TO");
    }
    enum DataSetStringComparisonFilterOperator("DataSetStringComparisonFilterOperator", "aws-properties-quicksight-dataset-datasetstringcomparisonfiltercondition") {
        CONTAINS("CONTAINS");
        DOES_NOT_CONTAIN("DOES_NOT_CONTAIN");
        DOES_NOT_EQUAL("DOES_NOT_EQUAL");
        ENDS_WITH("ENDS_WITH");
        EQUALS("EQUALS");
        STARTS_WITH("STARTS_WITH");
    }
    enum DataSetStringListFilterOperator("DataSetStringListFilterOperator", "aws-properties-quicksight-dataset-datasetstringlistfiltercondition") {
        EXCLUDE("EXCLUDE");
        INCLUDE("INCLUDE");
    }
    enum DataSetUseAs("DataSetUseAs", "aws-resource-quicksight-dataset") {
        RLS_RULES("RLS_RULES");
    }
    enum DatasetParameterValueType("DatasetParameterValueType", "aws-properties-quicksight-dataset-datetimedatasetparameter") {
        MULTI_VALUED("MULTI_VALUED");
        SINGLE_VALUED("SINGLE_VALUED");
    }
    enum FileFormat("FileFormat", "aws-properties-quicksight-dataset-uploadsettings") {
        CLF("CLF");
        CSV("CSV");
        ELF("ELF");
        JSON("JSON");
        TSV("TSV");
        XLSX("XLSX");
    }
    enum GeoSpatialCountryCode("GeoSpatialCountryCode", "aws-properties-quicksight-dataset-geospatialcolumngroup") {
        US("US");
    }
    enum GeoSpatialDataRole("GeoSpatialDataRole", "aws-properties-quicksight-dataset-columnsemantictype") {
        CENSUS_BLOCK("CENSUS_BLOCK");
        CENSUS_BLOCK_GROUP("CENSUS_BLOCK_GROUP");
        CENSUS_TRACT("CENSUS_TRACT");
        CITY("CITY");
        COUNTRY("COUNTRY");
        COUNTY("COUNTY");
        LATITUDE("LATITUDE");
        LONGITUDE("LONGITUDE");
        POLITICAL1("POLITICAL1");
        POSTCODE("POSTCODE");
        STATE("STATE");
    }
    enum InputColumnDataType("InputColumnDataType", "aws-properties-quicksight-dataset-inputcolumn") {
        BIT("BIT");
        BOOLEAN("BOOLEAN");
        DATETIME("DATETIME");
        DECIMAL("DECIMAL");
        INTEGER("INTEGER");
        JSON("JSON");
        SEMISTRUCT("SEMISTRUCT");
        STRING("STRING");
    }
    enum JoinOperationType("JoinOperationType", "aws-properties-quicksight-dataset-joinoperation") {
        INNER("INNER");
        LEFT("LEFT");
        OUTER("OUTER");
        RIGHT("RIGHT");
    }
    enum JoinType("JoinType", "aws-properties-quicksight-dataset-joininstruction") {
        INNER("INNER");
        LEFT("LEFT");
        OUTER("OUTER");
        RIGHT("RIGHT");
    }
    enum LookbackWindowSizeUnit("LookbackWindowSizeUnit", "aws-properties-quicksight-dataset-lookbackwindow") {
        DAY("DAY");
        HOUR("HOUR");
        WEEK("WEEK");
    }
    enum RefreshFailureAlertStatus("RefreshFailureAlertStatus", "aws-properties-quicksight-dataset-refreshfailureemailalert") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum RowLevelPermissionFormatVersion("RowLevelPermissionFormatVersion", "aws-properties-quicksight-dataset-rowlevelpermissiondataset") {
        VERSION_1("VERSION_1");
        VERSION_2("VERSION_2");
    }
    enum RowLevelPermissionPolicy("RowLevelPermissionPolicy", "aws-properties-quicksight-dataset-rowlevelpermissiondataset") {
        DENY_ACCESS("DENY_ACCESS");
        GRANT_ACCESS("GRANT_ACCESS");
    }
    enum Status("Status", "aws-properties-quicksight-dataset-rowlevelpermissiondataset") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum TextQualifier("TextQualifier", "aws-properties-quicksight-dataset-uploadsettings") {
        DOUBLE_QUOTE("DOUBLE_QUOTE");
        SINGLE_QUOTE("SINGLE_QUOTE");
    }
    enum TimeGranularity("TimeGranularity", "aws-properties-quicksight-dataset-datetimedatasetparameter") {
        DAY("DAY");
        HOUR("HOUR");
        MILLISECOND("MILLISECOND");
        MINUTE("MINUTE");
        MONTH("MONTH");
        QUARTER("QUARTER");
        SECOND("SECOND");
        WEEK("WEEK");
        YEAR("YEAR");
    }
}

formwork::__resource! {
    mod data_source;
    type DataSource("AWS::QuickSight::DataSource", "aws-resource-quicksight-datasource") {
        alternate_data_source_parameters("AlternateDataSourceParameters", Vec<DataSourceParameters>);
        aws_account_id("AwsAccountId", String);
        credentials("Credentials", DataSourceCredentials);
        data_source_id("DataSourceId", String);
        data_source_parameters("DataSourceParameters", DataSourceParameters);
        error_info("ErrorInfo", DataSourceErrorInfo);
        folder_arns("FolderArns", Vec<String>);
        name("Name", String);
        permissions("Permissions", Vec<ResourcePermission>);
        ssl_properties("SslProperties", SslProperties);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [DataSourceType];
        vpc_connection_properties("VpcConnectionProperties", VpcConnectionProperties);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
        status("Status", String);
    }
    struct AmazonElasticsearchParameters("AmazonElasticsearchParameters", "aws-properties-quicksight-datasource-amazonelasticsearchparameters") {
        domain("Domain", String);
    }
    struct AmazonOpenSearchParameters("AmazonOpenSearchParameters", "aws-properties-quicksight-datasource-amazonopensearchparameters") {
        domain("Domain", String);
    }
    struct AthenaParameters("AthenaParameters", "aws-properties-quicksight-datasource-athenaparameters") {
        consumer_account_role_arn("ConsumerAccountRoleArn", String);
        identity_center_configuration("IdentityCenterConfiguration", IdentityCenterConfiguration);
        role_arn("RoleArn", String);
        work_group("WorkGroup", String);
    }
    struct AuroraParameters("AuroraParameters", "aws-properties-quicksight-datasource-auroraparameters") {
        database("Database", String);
        host("Host", String);
        port("Port", f64);
    }
    struct AuroraPostgreSqlParameters("AuroraPostgreSqlParameters", "aws-properties-quicksight-datasource-aurorapostgresqlparameters") {
        database("Database", String);
        host("Host", String);
        port("Port", f64);
    }
    struct CredentialPair("CredentialPair", "aws-properties-quicksight-datasource-credentialpair") {
        alternate_data_source_parameters("AlternateDataSourceParameters", Vec<DataSourceParameters>);
        password("Password", String);
        username("Username", String);
    }
    struct DataSourceCredentials("DataSourceCredentials", "aws-properties-quicksight-datasource-datasourcecredentials") {
        copy_source_arn("CopySourceArn", String);
        credential_pair("CredentialPair", CredentialPair);
        key_pair_credentials("KeyPairCredentials", KeyPairCredentials);
        oauth_client_credentials("OAuthClientCredentials", OauthClientCredentials);
        secret_arn("SecretArn", String);
    }
    struct DataSourceErrorInfo("DataSourceErrorInfo", "aws-properties-quicksight-datasource-datasourceerrorinfo") {
        message("Message", String);
        r#type("Type", String) [DataSourceErrorInfoType];
    }
    struct DataSourceParameters("DataSourceParameters", "aws-properties-quicksight-datasource-datasourceparameters") {
        amazon_elasticsearch_parameters("AmazonElasticsearchParameters", AmazonElasticsearchParameters);
        amazon_open_search_parameters("AmazonOpenSearchParameters", AmazonOpenSearchParameters);
        athena_parameters("AthenaParameters", AthenaParameters);
        aurora_parameters("AuroraParameters", AuroraParameters);
        aurora_postgre_sql_parameters("AuroraPostgreSqlParameters", AuroraPostgreSqlParameters);
        databricks_parameters("DatabricksParameters", DatabricksParameters);
        maria_db_parameters("MariaDbParameters", MariaDbParameters);
        my_sql_parameters("MySqlParameters", MySqlParameters);
        oracle_parameters("OracleParameters", OracleParameters);
        postgre_sql_parameters("PostgreSqlParameters", PostgreSqlParameters);
        presto_parameters("PrestoParameters", PrestoParameters);
        rds_parameters("RdsParameters", RdsParameters);
        redshift_parameters("RedshiftParameters", RedshiftParameters);
        s3_parameters("S3Parameters", S3Parameters);
        s3_tables_parameters("S3TablesParameters", S3TablesParameters);
        snowflake_parameters("SnowflakeParameters", SnowflakeParameters);
        spark_parameters("SparkParameters", SparkParameters);
        sql_server_parameters("SqlServerParameters", SqlServerParameters);
        starburst_parameters("StarburstParameters", StarburstParameters);
        teradata_parameters("TeradataParameters", TeradataParameters);
        trino_parameters("TrinoParameters", TrinoParameters);
    }
    struct DatabricksParameters("DatabricksParameters", "aws-properties-quicksight-datasource-databricksparameters") {
        authentication_type("AuthenticationType", String) [AuthenticationType];
        host("Host", String);
        oauth_parameters("OAuthParameters", OauthParameters);
        port("Port", f64);
        sql_endpoint_path("SqlEndpointPath", String);
    }
    struct IdentityCenterConfiguration("IdentityCenterConfiguration", "aws-properties-quicksight-datasource-identitycenterconfiguration") {
        enable_identity_propagation("EnableIdentityPropagation", bool);
    }
    struct KeyPairCredentials("KeyPairCredentials", "aws-properties-quicksight-datasource-keypaircredentials") {
        key_pair_username("KeyPairUsername", String);
        private_key("PrivateKey", String);
        private_key_passphrase("PrivateKeyPassphrase", String);
    }
    struct ManifestFileLocation("ManifestFileLocation", "aws-properties-quicksight-datasource-manifestfilelocation") {
        bucket("Bucket", String);
        key("Key", String);
    }
    struct MariaDbParameters("MariaDbParameters", "aws-properties-quicksight-datasource-mariadbparameters") {
        database("Database", String);
        host("Host", String);
        port("Port", f64);
    }
    struct MySqlParameters("MySqlParameters", "aws-properties-quicksight-datasource-mysqlparameters") {
        database("Database", String);
        host("Host", String);
        port("Port", f64);
    }
    struct OauthClientCredentials("OAuthClientCredentials", "aws-properties-quicksight-datasource-oauthclientcredentials") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        username("Username", String);
    }
    struct OauthParameters("OAuthParameters", "aws-properties-quicksight-datasource-oauthparameters") {
        identity_provider_resource_uri("IdentityProviderResourceUri", String);
        identity_provider_vpc_connection_properties("IdentityProviderVpcConnectionProperties", VpcConnectionProperties);
        oauth_scope("OAuthScope", String);
        token_provider_url("TokenProviderUrl", String);
    }
    struct OracleParameters("OracleParameters", "aws-properties-quicksight-datasource-oracleparameters") {
        database("Database", String);
        host("Host", String);
        port("Port", f64);
        use_service_name("UseServiceName", bool);
    }
    struct PostgreSqlParameters("PostgreSqlParameters", "aws-properties-quicksight-datasource-postgresqlparameters") {
        database("Database", String);
        host("Host", String);
        port("Port", f64);
    }
    struct PrestoParameters("PrestoParameters", "aws-properties-quicksight-datasource-prestoparameters") {
        catalog("Catalog", String);
        host("Host", String);
        port("Port", f64);
    }
    struct RdsParameters("RdsParameters", "aws-properties-quicksight-datasource-rdsparameters") {
        database("Database", String);
        instance_id("InstanceId", String);
    }
    struct RedshiftIamParameters("RedshiftIAMParameters", "aws-properties-quicksight-datasource-redshiftiamparameters") {
        auto_create_database_user("AutoCreateDatabaseUser", bool);
        database_groups("DatabaseGroups", Vec<String>);
        database_user("DatabaseUser", String);
        role_arn("RoleArn", String);
    }
    struct RedshiftParameters("RedshiftParameters", "aws-properties-quicksight-datasource-redshiftparameters") {
        cluster_id("ClusterId", String);
        database("Database", String);
        host("Host", String);
        iam_parameters("IAMParameters", RedshiftIamParameters);
        identity_center_configuration("IdentityCenterConfiguration", IdentityCenterConfiguration);
        port("Port", f64);
    }
    struct ResourcePermission("ResourcePermission", "aws-properties-quicksight-datasource-resourcepermission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
        resource("Resource", String);
    }
    struct S3Parameters("S3Parameters", "aws-properties-quicksight-datasource-s3parameters") {
        manifest_file_location("ManifestFileLocation", ManifestFileLocation);
        role_arn("RoleArn", String);
    }
    struct S3TablesParameters("S3TablesParameters", "aws-properties-quicksight-datasource-s3tablesparameters") {
        table_bucket_arn("TableBucketArn", String);
    }
    struct SnowflakeParameters("SnowflakeParameters", "aws-properties-quicksight-datasource-snowflakeparameters") {
        authentication_type("AuthenticationType", String) [AuthenticationType];
        database("Database", String);
        database_access_control_role("DatabaseAccessControlRole", String);
        host("Host", String);
        oauth_parameters("OAuthParameters", OauthParameters);
        warehouse("Warehouse", String);
    }
    struct SparkParameters("SparkParameters", "aws-properties-quicksight-datasource-sparkparameters") {
        host("Host", String);
        port("Port", f64);
    }
    struct SqlServerParameters("SqlServerParameters", "aws-properties-quicksight-datasource-sqlserverparameters") {
        database("Database", String);
        host("Host", String);
        port("Port", f64);
    }
    struct SslProperties("SslProperties", "aws-properties-quicksight-datasource-sslproperties") {
        disable_ssl("DisableSsl", bool);
    }
    struct StarburstParameters("StarburstParameters", "aws-properties-quicksight-datasource-starburstparameters") {
        authentication_type("AuthenticationType", String) [AuthenticationType];
        catalog("Catalog", String);
        database_access_control_role("DatabaseAccessControlRole", String);
        host("Host", String);
        oauth_parameters("OAuthParameters", OauthParameters);
        port("Port", f64);
        product_type("ProductType", String) [StarburstProductType];
    }
    struct TeradataParameters("TeradataParameters", "aws-properties-quicksight-datasource-teradataparameters") {
        database("Database", String);
        host("Host", String);
        port("Port", f64);
    }
    struct TrinoParameters("TrinoParameters", "aws-properties-quicksight-datasource-trinoparameters") {
        catalog("Catalog", String);
        host("Host", String);
        port("Port", f64);
    }
    struct VpcConnectionProperties("VpcConnectionProperties", "aws-properties-quicksight-datasource-vpcconnectionproperties") {
        vpc_connection_arn("VpcConnectionArn", String);
    }
    enum AuthenticationType("AuthenticationType", "aws-properties-quicksight-datasource-databricksparameters") {
        KEYPAIR("KEYPAIR");
        PASSWORD("PASSWORD");
        TOKEN("TOKEN");
        X509("X509");
    }
    enum DataSourceErrorInfoType("DataSourceErrorInfoType", "aws-properties-quicksight-datasource-datasourceerrorinfo") {
        ACCESS_DENIED("ACCESS_DENIED");
        CONFLICT("CONFLICT");
        COPY_SOURCE_NOT_FOUND("COPY_SOURCE_NOT_FOUND");
        ENGINE_VERSION_NOT_SUPPORTED("ENGINE_VERSION_NOT_SUPPORTED");
        GENERIC_SQL_FAILURE("GENERIC_SQL_FAILURE");
        TIMEOUT("TIMEOUT");
        UNKNOWN("UNKNOWN");
        UNKNOWN_HOST("UNKNOWN_HOST");
    }
    enum DataSourceType("DataSourceType", "aws-resource-quicksight-datasource") {
        ADOBE_ANALYTICS("ADOBE_ANALYTICS");
        AMAZON_ELASTICSEARCH("AMAZON_ELASTICSEARCH");
        AMAZON_OPENSEARCH("AMAZON_OPENSEARCH");
        APPFLOW("APPFLOW");
        ATHENA("ATHENA");
        ATLAN("ATLAN");
        AURORA("AURORA");
        AURORA_POSTGRESQL("AURORA_POSTGRESQL");
        AWS_IOT_ANALYTICS("AWS_IOT_ANALYTICS");
        BIGQUERY("BIGQUERY");
        BOX("BOX");
        CONFLUENCE("CONFLUENCE");
        DATABRICKS("DATABRICKS");
        DB2_AS400("DB2_AS400");
        DENODO("DENODO");
        DOCUMENTDB("DOCUMENTDB");
        DREMIO("DREMIO");
        DYNAMODB("DYNAMODB");
        EXASOL("EXASOL");
        FILE("FILE");
        FULLY_MANAGED_KNOWLEDGE_BASE("FULLY_MANAGED_KNOWLEDGE_BASE");
        GITHUB("GITHUB");
        GLUE("GLUE");
        GLUE_DATA_CATALOG("GLUE_DATA_CATALOG");
        GOOGLESHEETS("GOOGLESHEETS");
        GOOGLE_ANALYTICS("GOOGLE_ANALYTICS");
        GOOGLE_DRIVE("GOOGLE_DRIVE");
        IMPALA("IMPALA");
        INTERNATIONAL_DATA_CORPORATION("INTERNATIONAL_DATA_CORPORATION");
        JIRA("JIRA");
        MARIADB("MARIADB");
        MONGO("MONGO");
        MONGO_ATLAS("MONGO_ATLAS");
        MYSQL("MYSQL");
        ONE_DRIVE("ONE_DRIVE");
        ORACLE("ORACLE");
        POSTGRESQL("POSTGRESQL");
        PRESTO("PRESTO");
        QBUSINESS("QBUSINESS");
        REDSHIFT("REDSHIFT");
        S3("S3");
        S3_KNOWLEDGE_BASE("S3_KNOWLEDGE_BASE");
        S3_TABLES("S3_TABLES");
        SALESFORCE("SALESFORCE");
        SAPHANA("SAPHANA");
        SERVICENOW("SERVICENOW");
        SHAREPOINT("SHAREPOINT");
        SNOWFLAKE("SNOWFLAKE");
        SPARK("SPARK");
        SPICE("SPICE");
        SQLSERVER("SQLSERVER");
        STARBURST("STARBURST");
        TERADATA("TERADATA");
        TIMESTREAM("TIMESTREAM");
        TRINO("TRINO");
        TWITTER("TWITTER");
        WEB_CRAWLER("WEB_CRAWLER");
    }
    enum StarburstProductType("StarburstProductType", "aws-properties-quicksight-datasource-starburstparameters") {
        ENTERPRISE("ENTERPRISE");
        GALAXY("GALAXY");
    }
}

formwork::__resource! {
    mod flow;
    type Flow("AWS::QuickSight::Flow", "aws-resource-quicksight-flow") {
        aws_account_id("AwsAccountId", String);
        description("Description", String);
        flow_definition("FlowDefinition", Json);
        name("Name", String);
        permissions("Permissions", Vec<Permission>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        flow_id("FlowId", String);
        last_updated_time("LastUpdatedTime", String);
        publish_state("PublishState", String);
    }
    struct Permission("Permission", "aws-properties-quicksight-flow-permission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
    }
}

formwork::__resource! {
    mod folder;
    type Folder("AWS::QuickSight::Folder", "aws-resource-quicksight-folder") {
        aws_account_id("AwsAccountId", String);
        folder_id("FolderId", String);
        folder_type("FolderType", String) [FolderType];
        name("Name", String);
        parent_folder_arn("ParentFolderArn", String);
        permissions("Permissions", Vec<ResourcePermission>);
        sharing_model("SharingModel", String) [SharingModel];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
    }
    struct ResourcePermission("ResourcePermission", "aws-properties-quicksight-folder-resourcepermission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
    }
    enum FolderType("FolderType", "aws-resource-quicksight-folder") {
        RESTRICTED("RESTRICTED");
        SHARED("SHARED");
    }
    enum SharingModel("SharingModel", "aws-resource-quicksight-folder") {
        ACCOUNT("ACCOUNT");
        NAMESPACE("NAMESPACE");
    }
}

formwork::__resource! {
    mod group;
    type Group("AWS::QuickSight::Group", "aws-resource-quicksight-group") {
        description("Description", String);
        group_name("GroupName", String);
        namespace("Namespace", String);
    }
    attributes {
        arn("Arn", String);
        principal_id("PrincipalId", String);
    }
}

formwork::__resource! {
    mod knowledge_base;
    type KnowledgeBase("AWS::QuickSight::KnowledgeBase", "aws-resource-quicksight-knowledgebase") {
        access_control_configuration("AccessControlConfiguration", AccessControlConfiguration);
        aws_account_id("AwsAccountId", String);
        data_source_arn("DataSourceArn", String);
        description("Description", String);
        is_email_notification_opted_for_ingestion_failures("IsEmailNotificationOptedForIngestionFailures", bool);
        knowledge_base_configuration("KnowledgeBaseConfiguration", KnowledgeBaseConfiguration);
        knowledge_base_id("KnowledgeBaseId", String);
        media_extraction_configuration("MediaExtractionConfiguration", MediaExtractionConfiguration);
        name("Name", String);
        permissions("Permissions", Vec<ResourcePermission>);
        primary_owner_arn("PrimaryOwnerArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        document_count("DocumentCount", f64);
        knowledge_base_arn("KnowledgeBaseArn", String);
        knowledge_base_size_bytes("KnowledgeBaseSizeBytes", f64);
        primary_owner_username("PrimaryOwnerUsername", String);
        status("Status", String);
        r#type("Type", String);
        updated_at("UpdatedAt", String);
    }
    struct AccessControlConfiguration("AccessControlConfiguration", "aws-properties-quicksight-knowledgebase-accesscontrolconfiguration") {
        is_acl_enabled("IsACLEnabled", bool);
    }
    struct AudioExtractionConfiguration("AudioExtractionConfiguration", "aws-properties-quicksight-knowledgebase-audioextractionconfiguration") {
        audio_extraction_status("AudioExtractionStatus", String) [AudioExtractionStatus];
    }
    struct ImageExtractionConfiguration("ImageExtractionConfiguration", "aws-properties-quicksight-knowledgebase-imageextractionconfiguration") {
        image_extraction_status("ImageExtractionStatus", String) [ImageExtractionStatus];
    }
    struct KbTemplateConfiguration("KbTemplateConfiguration", "aws-properties-quicksight-knowledgebase-kbtemplateconfiguration") {
        template("Template", Json);
    }
    struct KnowledgeBaseConfiguration("KnowledgeBaseConfiguration", "aws-properties-quicksight-knowledgebase-knowledgebaseconfiguration") {
        template_configuration("TemplateConfiguration", KbTemplateConfiguration);
    }
    struct MediaExtractionConfiguration("MediaExtractionConfiguration", "aws-properties-quicksight-knowledgebase-mediaextractionconfiguration") {
        audio_extraction_configuration("AudioExtractionConfiguration", AudioExtractionConfiguration);
        image_extraction_configuration("ImageExtractionConfiguration", ImageExtractionConfiguration);
        video_extraction_configuration("VideoExtractionConfiguration", VideoExtractionConfiguration);
    }
    struct ResourcePermission("ResourcePermission", "aws-properties-quicksight-knowledgebase-resourcepermission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
        resource("Resource", String);
    }
    struct VideoExtractionConfiguration("VideoExtractionConfiguration", "aws-properties-quicksight-knowledgebase-videoextractionconfiguration") {
        video_extraction_status("VideoExtractionStatus", String) [VideoExtractionStatus];
        video_extraction_type("VideoExtractionType", String) [VideoExtractionType];
    }
    enum AudioExtractionStatus("AudioExtractionStatus", "aws-properties-quicksight-knowledgebase-audioextractionconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ImageExtractionStatus("ImageExtractionStatus", "aws-properties-quicksight-knowledgebase-imageextractionconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum VideoExtractionStatus("VideoExtractionStatus", "aws-properties-quicksight-knowledgebase-videoextractionconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum VideoExtractionType("VideoExtractionType", "aws-properties-quicksight-knowledgebase-videoextractionconfiguration") {
        AUDIO_TRANSCRIPTION_ONLY("AUDIO_TRANSCRIPTION_ONLY");
        VISUAL_CONTENT_AND_AUDIO_TRANSCRIPTION("VISUAL_CONTENT_AND_AUDIO_TRANSCRIPTION");
    }
}

formwork::__resource! {
    mod limits_profile;
    type LimitsProfile("AWS::QuickSight::LimitsProfile", "aws-resource-quicksight-limitsprofile") {
        account_id("AccountId", String);
        description("Description", String);
        profile_name("ProfileName", String);
        resource_limits("ResourceLimits", Map<ProfileLimitValue>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        profile_id("ProfileId", String);
        updated_at("UpdatedAt", String);
    }
    struct ProfileLimitValue("ProfileLimitValue", "aws-properties-quicksight-limitsprofile-profilelimitvalue") {
        max_value("MaxValue", f64);
        unit("Unit", String) [LimitUnit];
    }
    enum LimitUnit("LimitUnit", "aws-properties-quicksight-limitsprofile-profilelimitvalue") {
        DAYS("DAYS");
        GB("GB");
        HOURS("HOURS");
        MB("MB");
    }
}

formwork::__resource! {
    mod oauth_client_application;
    type OauthClientApplication("AWS::QuickSight::OAuthClientApplication", "aws-resource-quicksight-oauthclientapplication") {
        client_id("ClientId", String);
        client_secret("ClientSecret", String);
        data_source_type("DataSourceType", String) [DataSourceType];
        identity_provider_vpc_connection_properties("IdentityProviderVpcConnectionProperties", IdentityProviderVpcConnectionProperties);
        name("Name", String);
        oauth_authorization_endpoint_url("OAuthAuthorizationEndpointUrl", String);
        oauth_client_application_id("OAuthClientApplicationId", String);
        oauth_client_authentication_type("OAuthClientAuthenticationType", String) [OauthClientAuthenticationType];
        oauth_scopes("OAuthScopes", String);
        oauth_token_endpoint_url("OAuthTokenEndpointUrl", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
    }
    struct IdentityProviderVpcConnectionProperties("IdentityProviderVpcConnectionProperties", "aws-properties-quicksight-oauthclientapplication-identityprovidervpcconnectionproperties") {
        vpc_connection_arn("VpcConnectionArn", String);
    }
    enum DataSourceType("DataSourceType", "aws-resource-quicksight-oauthclientapplication") {
        ADOBE_ANALYTICS("ADOBE_ANALYTICS");
        AMAZON_ELASTICSEARCH("AMAZON_ELASTICSEARCH");
        AMAZON_OPENSEARCH("AMAZON_OPENSEARCH");
        ATHENA("ATHENA");
        AURORA("AURORA");
        AURORA_POSTGRESQL("AURORA_POSTGRESQL");
        AWS_IOT_ANALYTICS("AWS_IOT_ANALYTICS");
        BIGQUERY("BIGQUERY");
        CONFLUENCE("CONFLUENCE");
        DATABRICKS("DATABRICKS");
        EXASOL("EXASOL");
        GITHUB("GITHUB");
        GOOGLESHEETS("GOOGLESHEETS");
        GOOGLE_DRIVE("GOOGLE_DRIVE");
        JIRA("JIRA");
        MARIADB("MARIADB");
        MYSQL("MYSQL");
        ONE_DRIVE("ONE_DRIVE");
        ORACLE("ORACLE");
        POSTGRESQL("POSTGRESQL");
        PRESTO("PRESTO");
        QBUSINESS("QBUSINESS");
        REDSHIFT("REDSHIFT");
        S3("S3");
        S3_KNOWLEDGE_BASE("S3_KNOWLEDGE_BASE");
        S3_TABLES("S3_TABLES");
        SALESFORCE("SALESFORCE");
        SERVICENOW("SERVICENOW");
        SHAREPOINT("SHAREPOINT");
        SNOWFLAKE("SNOWFLAKE");
        SPARK("SPARK");
        SQLSERVER("SQLSERVER");
        STARBURST("STARBURST");
        TERADATA("TERADATA");
        TIMESTREAM("TIMESTREAM");
        TRINO("TRINO");
        TWITTER("TWITTER");
        WEB_CRAWLER("WEB_CRAWLER");
    }
    enum OauthClientAuthenticationType("OAuthClientAuthenticationType", "aws-resource-quicksight-oauthclientapplication") {
        TOKEN("TOKEN");
    }
}

formwork::__resource! {
    mod refresh_schedule;
    type RefreshSchedule("AWS::QuickSight::RefreshSchedule", "aws-resource-quicksight-refreshschedule") {
        aws_account_id("AwsAccountId", String);
        data_set_id("DataSetId", String);
        schedule("Schedule", RefreshScheduleMap);
    }
    attributes {
        arn("Arn", String);
    }
    struct RefreshOnDay("RefreshOnDay", "aws-properties-quicksight-refreshschedule-refreshonday") {
        day_of_month("DayOfMonth", String);
        day_of_week("DayOfWeek", String) [RefreshOnDayDayOfWeek];
    }
    struct RefreshScheduleMap("RefreshScheduleMap", "aws-properties-quicksight-refreshschedule-refreshschedulemap") {
        refresh_type("RefreshType", String) [RefreshScheduleMapRefreshType];
        schedule_frequency("ScheduleFrequency", ScheduleFrequency);
        schedule_id("ScheduleId", String);
        start_after_date_time("StartAfterDateTime", String);
    }
    struct ScheduleFrequency("ScheduleFrequency", "aws-properties-quicksight-refreshschedule-schedulefrequency") {
        interval("Interval", String) [ScheduleFrequencyInterval];
        refresh_on_day("RefreshOnDay", RefreshOnDay);
        time_of_the_day("TimeOfTheDay", String);
        time_zone("TimeZone", String);
    }
    enum RefreshOnDayDayOfWeek("RefreshOnDayDayOfWeek", "aws-properties-quicksight-refreshschedule-refreshonday") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum RefreshScheduleMapRefreshType("RefreshScheduleMapRefreshType", "aws-properties-quicksight-refreshschedule-refreshschedulemap") {
        FULL_REFRESH("FULL_REFRESH");
        INCREMENTAL_REFRESH("INCREMENTAL_REFRESH");
    }
    enum ScheduleFrequencyInterval("ScheduleFrequencyInterval", "aws-properties-quicksight-refreshschedule-schedulefrequency") {
        DAILY("DAILY");
        HOURLY("HOURLY");
        MINUTE15("MINUTE15");
        MINUTE30("MINUTE30");
        MONTHLY("MONTHLY");
        WEEKLY("WEEKLY");
    }
}

formwork::__resource! {
    mod space;
    type Space("AWS::QuickSight::Space", "aws-resource-quicksight-space") {
        aws_account_id("AwsAccountId", String);
        description("Description", String);
        name("Name", String);
        permissions("Permissions", Vec<ResourcePermission>);
        resources("Resources", Vec<SpaceResource>);
        space_id("SpaceId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        updated_at("UpdatedAt", String);
    }
    struct ResourcePermission("ResourcePermission", "aws-properties-quicksight-space-resourcepermission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
    }
    struct SpaceResource("SpaceResource", "aws-properties-quicksight-space-spaceresource") {
        resource_arn("ResourceArn", String);
        resource_type("ResourceType", String) [SpaceResourceResourceType];
    }
    enum SpaceResourceResourceType("SpaceResourceResourceType", "aws-properties-quicksight-space-spaceresource") {
        ACTION_CONNECTOR("ACTION_CONNECTOR");
        DASHBOARD("DASHBOARD");
        DATA_SET("DATA_SET");
        KNOWLEDGE_BASE("KNOWLEDGE_BASE");
        TOPIC("TOPIC");
    }
}

formwork::__resource! {
    mod template;
    type Template("AWS::QuickSight::Template", "aws-resource-quicksight-template") {
        aws_account_id("AwsAccountId", String);
        definition("Definition", TemplateVersionDefinition);
        name("Name", String);
        permissions("Permissions", Vec<ResourcePermission>);
        source_entity("SourceEntity", TemplateSourceEntity);
        tags("Tags", Vec<Tag>);
        template_id("TemplateId", String);
        validation_strategy("ValidationStrategy", ValidationStrategy);
        version_description("VersionDescription", String);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
        version_created_time("Version.CreatedTime", String);
        version_description("Version.Description", String);
        version_source_entity_arn("Version.SourceEntityArn", String);
        version_status("Version.Status", String);
        version_theme_arn("Version.ThemeArn", String);
        version_version_number("Version.VersionNumber", f64);
    }
    struct AggregationFunction("AggregationFunction", "aws-properties-quicksight-template-aggregationfunction") {
        attribute_aggregation_function("AttributeAggregationFunction", AttributeAggregationFunction);
        categorical_aggregation_function("CategoricalAggregationFunction", String) [CategoricalAggregationFunction];
        date_aggregation_function("DateAggregationFunction", String) [DateAggregationFunction];
        numerical_aggregation_function("NumericalAggregationFunction", NumericalAggregationFunction);
    }
    struct AggregationSortConfiguration("AggregationSortConfiguration", "aws-properties-quicksight-template-aggregationsortconfiguration") {
        aggregation_function("AggregationFunction", AggregationFunction);
        column("Column", ColumnIdentifier);
        sort_direction("SortDirection", String) [SortDirection];
    }
    struct AnalysisDefaults("AnalysisDefaults", "aws-properties-quicksight-template-analysisdefaults") {
        default_new_sheet_configuration("DefaultNewSheetConfiguration", DefaultNewSheetConfiguration);
    }
    struct AnchorDateConfiguration("AnchorDateConfiguration", "aws-properties-quicksight-template-anchordateconfiguration") {
        anchor_option("AnchorOption", String) [AnchorOption];
        parameter_name("ParameterName", String);
    }
    struct ArcAxisConfiguration("ArcAxisConfiguration", "aws-properties-quicksight-template-arcaxisconfiguration") {
        range("Range", ArcAxisDisplayRange);
        reserve_range("ReserveRange", f64);
    }
    struct ArcAxisDisplayRange("ArcAxisDisplayRange", "aws-properties-quicksight-template-arcaxisdisplayrange") {
        max("Max", f64);
        min("Min", f64);
    }
    struct ArcConfiguration("ArcConfiguration", "aws-properties-quicksight-template-arcconfiguration") {
        arc_angle("ArcAngle", f64);
        arc_thickness("ArcThickness", String) [ArcThicknessOptions];
    }
    struct ArcOptions("ArcOptions", "aws-properties-quicksight-template-arcoptions") {
        arc_thickness("ArcThickness", String) [ArcThickness];
    }
    struct AssetOptions("AssetOptions", "aws-properties-quicksight-template-assetoptions") {
        custom_action_defaults("CustomActionDefaults", VisualCustomActionDefaults);
        timezone("Timezone", String);
        visual_messages("VisualMessages", VisualMessages);
        week_start("WeekStart", String) [DayOfTheWeek];
    }
    struct AttributeAggregationFunction("AttributeAggregationFunction", "aws-properties-quicksight-template-attributeaggregationfunction") {
        simple_attribute_aggregation("SimpleAttributeAggregation", String) [SimpleAttributeAggregationFunction];
        value_for_multiple_values("ValueForMultipleValues", String);
    }
    struct AxisDataOptions("AxisDataOptions", "aws-properties-quicksight-template-axisdataoptions") {
        date_axis_options("DateAxisOptions", DateAxisOptions);
        numeric_axis_options("NumericAxisOptions", NumericAxisOptions);
    }
    struct AxisDisplayMinMaxRange("AxisDisplayMinMaxRange", "aws-properties-quicksight-template-axisdisplayminmaxrange") {
        maximum("Maximum", f64);
        minimum("Minimum", f64);
    }
    struct AxisDisplayOptions("AxisDisplayOptions", "aws-properties-quicksight-template-axisdisplayoptions") {
        axis_line_visibility("AxisLineVisibility", String) [Visibility];
        axis_offset("AxisOffset", String);
        data_options("DataOptions", AxisDataOptions);
        grid_line_visibility("GridLineVisibility", String) [Visibility];
        scrollbar_options("ScrollbarOptions", ScrollBarOptions);
        tick_label_options("TickLabelOptions", AxisTickLabelOptions);
    }
    struct AxisDisplayRange("AxisDisplayRange", "aws-properties-quicksight-template-axisdisplayrange") {
        data_driven("DataDriven", Json);
        min_max("MinMax", AxisDisplayMinMaxRange);
    }
    struct AxisLabelOptions("AxisLabelOptions", "aws-properties-quicksight-template-axislabeloptions") {
        apply_to("ApplyTo", AxisLabelReferenceOptions);
        custom_label("CustomLabel", String);
        font_configuration("FontConfiguration", FontConfiguration);
    }
    struct AxisLabelReferenceOptions("AxisLabelReferenceOptions", "aws-properties-quicksight-template-axislabelreferenceoptions") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
    }
    struct AxisLinearScale("AxisLinearScale", "aws-properties-quicksight-template-axislinearscale") {
        step_count("StepCount", f64);
        step_size("StepSize", f64);
    }
    struct AxisLogarithmicScale("AxisLogarithmicScale", "aws-properties-quicksight-template-axislogarithmicscale") {
        base("Base", f64);
    }
    struct AxisScale("AxisScale", "aws-properties-quicksight-template-axisscale") {
        linear("Linear", AxisLinearScale);
        logarithmic("Logarithmic", AxisLogarithmicScale);
    }
    struct AxisTickLabelOptions("AxisTickLabelOptions", "aws-properties-quicksight-template-axisticklabeloptions") {
        label_options("LabelOptions", LabelOptions);
        rotation_angle("RotationAngle", f64);
    }
    struct BarChartAggregatedFieldWells("BarChartAggregatedFieldWells", "aws-properties-quicksight-template-barchartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        colors("Colors", Vec<DimensionField>);
        small_multiples("SmallMultiples", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct BarChartConfiguration("BarChartConfiguration", "aws-properties-quicksight-template-barchartconfiguration") {
        bars_arrangement("BarsArrangement", String) [BarsArrangement];
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        contribution_analysis_defaults("ContributionAnalysisDefaults", Vec<ContributionAnalysisDefault>);
        data_labels("DataLabels", DataLabelOptions);
        default_series_settings("DefaultSeriesSettings", BarChartDefaultSeriesSettings);
        field_wells("FieldWells", BarChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        orientation("Orientation", String) [BarChartOrientation];
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        series("Series", Vec<BarSeriesItem>);
        small_multiples_options("SmallMultiplesOptions", SmallMultiplesOptions);
        sort_configuration("SortConfiguration", BarChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        value_axis("ValueAxis", AxisDisplayOptions);
        value_label_options("ValueLabelOptions", ChartAxisLabelOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct BarChartDefaultSeriesSettings("BarChartDefaultSeriesSettings", "aws-properties-quicksight-template-barchartdefaultseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
    }
    struct BarChartFieldWells("BarChartFieldWells", "aws-properties-quicksight-template-barchartfieldwells") {
        bar_chart_aggregated_field_wells("BarChartAggregatedFieldWells", BarChartAggregatedFieldWells);
    }
    struct BarChartSeriesSettings("BarChartSeriesSettings", "aws-properties-quicksight-template-barchartseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
    }
    struct BarChartSortConfiguration("BarChartSortConfiguration", "aws-properties-quicksight-template-barchartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit("ColorItemsLimit", ItemsLimitConfiguration);
        color_sort("ColorSort", Vec<FieldSortOptions>);
        small_multiples_limit_configuration("SmallMultiplesLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_sort("SmallMultiplesSort", Vec<FieldSortOptions>);
    }
    struct BarChartVisual("BarChartVisual", "aws-properties-quicksight-template-barchartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", BarChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct BarSeriesItem("BarSeriesItem", "aws-properties-quicksight-template-barseriesitem") {
        data_field_bar_series_item("DataFieldBarSeriesItem", DataFieldBarSeriesItem);
        field_bar_series_item("FieldBarSeriesItem", FieldBarSeriesItem);
    }
    struct BinCountOptions("BinCountOptions", "aws-properties-quicksight-template-bincountoptions") {
        value("Value", f64);
    }
    struct BinWidthOptions("BinWidthOptions", "aws-properties-quicksight-template-binwidthoptions") {
        bin_count_limit("BinCountLimit", f64);
        value("Value", f64);
    }
    struct BodySectionConfiguration("BodySectionConfiguration", "aws-properties-quicksight-template-bodysectionconfiguration") {
        content("Content", BodySectionContent);
        page_break_configuration("PageBreakConfiguration", SectionPageBreakConfiguration);
        repeat_configuration("RepeatConfiguration", BodySectionRepeatConfiguration);
        section_id("SectionId", String);
        style("Style", SectionStyle);
    }
    struct BodySectionContent("BodySectionContent", "aws-properties-quicksight-template-bodysectioncontent") {
        layout("Layout", SectionLayoutConfiguration);
    }
    struct BodySectionDynamicCategoryDimensionConfiguration("BodySectionDynamicCategoryDimensionConfiguration", "aws-properties-quicksight-template-bodysectiondynamiccategorydimensionconfiguration") {
        column("Column", ColumnIdentifier);
        limit("Limit", f64);
        sort_by_metrics("SortByMetrics", Vec<ColumnSort>);
    }
    struct BodySectionDynamicNumericDimensionConfiguration("BodySectionDynamicNumericDimensionConfiguration", "aws-properties-quicksight-template-bodysectiondynamicnumericdimensionconfiguration") {
        column("Column", ColumnIdentifier);
        limit("Limit", f64);
        sort_by_metrics("SortByMetrics", Vec<ColumnSort>);
    }
    struct BodySectionRepeatConfiguration("BodySectionRepeatConfiguration", "aws-properties-quicksight-template-bodysectionrepeatconfiguration") {
        dimension_configurations("DimensionConfigurations", Vec<BodySectionRepeatDimensionConfiguration>);
        non_repeating_visuals("NonRepeatingVisuals", Vec<String>);
        page_break_configuration("PageBreakConfiguration", BodySectionRepeatPageBreakConfiguration);
    }
    struct BodySectionRepeatDimensionConfiguration("BodySectionRepeatDimensionConfiguration", "aws-properties-quicksight-template-bodysectionrepeatdimensionconfiguration") {
        dynamic_category_dimension_configuration("DynamicCategoryDimensionConfiguration", BodySectionDynamicCategoryDimensionConfiguration);
        dynamic_numeric_dimension_configuration("DynamicNumericDimensionConfiguration", BodySectionDynamicNumericDimensionConfiguration);
    }
    struct BodySectionRepeatPageBreakConfiguration("BodySectionRepeatPageBreakConfiguration", "aws-properties-quicksight-template-bodysectionrepeatpagebreakconfiguration") {
        after("After", SectionAfterPageBreak);
    }
    struct BorderSettings("BorderSettings", "aws-properties-quicksight-template-bordersettings") {
        border_color("BorderColor", String);
        border_visibility("BorderVisibility", String) [Visibility];
        border_width("BorderWidth", String);
    }
    struct BoxPlotAggregatedFieldWells("BoxPlotAggregatedFieldWells", "aws-properties-quicksight-template-boxplotaggregatedfieldwells") {
        group_by("GroupBy", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct BoxPlotChartConfiguration("BoxPlotChartConfiguration", "aws-properties-quicksight-template-boxplotchartconfiguration") {
        box_plot_options("BoxPlotOptions", BoxPlotOptions);
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        field_wells("FieldWells", BoxPlotFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", AxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        sort_configuration("SortConfiguration", BoxPlotSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct BoxPlotFieldWells("BoxPlotFieldWells", "aws-properties-quicksight-template-boxplotfieldwells") {
        box_plot_aggregated_field_wells("BoxPlotAggregatedFieldWells", BoxPlotAggregatedFieldWells);
    }
    struct BoxPlotOptions("BoxPlotOptions", "aws-properties-quicksight-template-boxplotoptions") {
        all_data_points_visibility("AllDataPointsVisibility", String) [Visibility];
        outlier_visibility("OutlierVisibility", String) [Visibility];
        style_options("StyleOptions", BoxPlotStyleOptions);
    }
    struct BoxPlotSortConfiguration("BoxPlotSortConfiguration", "aws-properties-quicksight-template-boxplotsortconfiguration") {
        category_sort("CategorySort", Vec<FieldSortOptions>);
        pagination_configuration("PaginationConfiguration", PaginationConfiguration);
    }
    struct BoxPlotStyleOptions("BoxPlotStyleOptions", "aws-properties-quicksight-template-boxplotstyleoptions") {
        fill_style("FillStyle", String) [BoxPlotFillStyle];
    }
    struct BoxPlotVisual("BoxPlotVisual", "aws-properties-quicksight-template-boxplotvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", BoxPlotChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct CalculatedField("CalculatedField", "aws-properties-quicksight-template-calculatedfield") {
        data_set_identifier("DataSetIdentifier", String);
        expression("Expression", String);
        name("Name", String);
        topic_identifier("TopicIdentifier", String);
    }
    struct CalculatedMeasureField("CalculatedMeasureField", "aws-properties-quicksight-template-calculatedmeasurefield") {
        expression("Expression", String);
        field_id("FieldId", String);
    }
    struct CascadingControlConfiguration("CascadingControlConfiguration", "aws-properties-quicksight-template-cascadingcontrolconfiguration") {
        source_controls("SourceControls", Vec<CascadingControlSource>);
    }
    struct CascadingControlSource("CascadingControlSource", "aws-properties-quicksight-template-cascadingcontrolsource") {
        column_to_match("ColumnToMatch", ColumnIdentifier);
        source_sheet_control_id("SourceSheetControlId", String);
    }
    struct CategoricalDimensionField("CategoricalDimensionField", "aws-properties-quicksight-template-categoricaldimensionfield") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", StringFormatConfiguration);
        hierarchy_id("HierarchyId", String);
    }
    struct CategoricalMeasureField("CategoricalMeasureField", "aws-properties-quicksight-template-categoricalmeasurefield") {
        aggregation_function("AggregationFunction", String) [CategoricalAggregationFunction];
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", StringFormatConfiguration);
    }
    struct CategoryDrillDownFilter("CategoryDrillDownFilter", "aws-properties-quicksight-template-categorydrilldownfilter") {
        category_values("CategoryValues", Vec<String>);
        column("Column", ColumnIdentifier);
    }
    struct CategoryFilter("CategoryFilter", "aws-properties-quicksight-template-categoryfilter") {
        column("Column", ColumnIdentifier);
        configuration("Configuration", CategoryFilterConfiguration);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
    }
    struct CategoryFilterConfiguration("CategoryFilterConfiguration", "aws-properties-quicksight-template-categoryfilterconfiguration") {
        custom_filter_configuration("CustomFilterConfiguration", CustomFilterConfiguration);
        custom_filter_list_configuration("CustomFilterListConfiguration", CustomFilterListConfiguration);
        filter_list_configuration("FilterListConfiguration", FilterListConfiguration);
    }
    struct CategoryInnerFilter("CategoryInnerFilter", "aws-properties-quicksight-template-categoryinnerfilter") {
        column("Column", ColumnIdentifier);
        configuration("Configuration", CategoryFilterConfiguration);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
    }
    struct ChartAxisLabelOptions("ChartAxisLabelOptions", "aws-properties-quicksight-template-chartaxislabeloptions") {
        axis_label_options("AxisLabelOptions", Vec<AxisLabelOptions>);
        sort_icon_visibility("SortIconVisibility", String) [Visibility];
        visibility("Visibility", String) [Visibility];
    }
    struct ClusterMarker("ClusterMarker", "aws-properties-quicksight-template-clustermarker") {
        simple_cluster_marker("SimpleClusterMarker", SimpleClusterMarker);
    }
    struct ClusterMarkerConfiguration("ClusterMarkerConfiguration", "aws-properties-quicksight-template-clustermarkerconfiguration") {
        cluster_marker("ClusterMarker", ClusterMarker);
    }
    struct ColorScale("ColorScale", "aws-properties-quicksight-template-colorscale") {
        color_fill_type("ColorFillType", String) [ColorFillType];
        colors("Colors", Vec<DataColor>);
        null_value_color("NullValueColor", DataColor);
    }
    struct ColorsConfiguration("ColorsConfiguration", "aws-properties-quicksight-template-colorsconfiguration") {
        custom_colors("CustomColors", Vec<CustomColor>);
    }
    struct ColumnConfiguration("ColumnConfiguration", "aws-properties-quicksight-template-columnconfiguration") {
        colors_configuration("ColorsConfiguration", ColorsConfiguration);
        column("Column", ColumnIdentifier);
        decal_settings_configuration("DecalSettingsConfiguration", DecalSettingsConfiguration);
        format_configuration("FormatConfiguration", FormatConfiguration);
        role("Role", String) [ColumnRole];
    }
    struct ColumnGroupColumnSchema("ColumnGroupColumnSchema", "aws-properties-quicksight-template-columngroupcolumnschema") {
        name("Name", String);
    }
    struct ColumnGroupSchema("ColumnGroupSchema", "aws-properties-quicksight-template-columngroupschema") {
        column_group_column_schema_list("ColumnGroupColumnSchemaList", Vec<ColumnGroupColumnSchema>);
        name("Name", String);
    }
    struct ColumnHierarchy("ColumnHierarchy", "aws-properties-quicksight-template-columnhierarchy") {
        date_time_hierarchy("DateTimeHierarchy", DateTimeHierarchy);
        explicit_hierarchy("ExplicitHierarchy", ExplicitHierarchy);
        predefined_hierarchy("PredefinedHierarchy", PredefinedHierarchy);
    }
    struct ColumnIdentifier("ColumnIdentifier", "aws-properties-quicksight-template-columnidentifier") {
        column_name("ColumnName", String);
        data_set_identifier("DataSetIdentifier", String);
        topic_identifier("TopicIdentifier", String);
    }
    struct ColumnSchema("ColumnSchema", "aws-properties-quicksight-template-columnschema") {
        data_type("DataType", String);
        geographic_role("GeographicRole", String);
        name("Name", String);
    }
    struct ColumnSort("ColumnSort", "aws-properties-quicksight-template-columnsort") {
        aggregation_function("AggregationFunction", AggregationFunction);
        direction("Direction", String) [SortDirection];
        sort_by("SortBy", ColumnIdentifier);
    }
    struct ColumnTooltipItem("ColumnTooltipItem", "aws-properties-quicksight-template-columntooltipitem") {
        aggregation("Aggregation", AggregationFunction);
        column("Column", ColumnIdentifier);
        label("Label", String);
        tooltip_target("TooltipTarget", String) [TooltipTarget];
        visibility("Visibility", String) [Visibility];
    }
    struct ComboChartAggregatedFieldWells("ComboChartAggregatedFieldWells", "aws-properties-quicksight-template-combochartaggregatedfieldwells") {
        bar_values("BarValues", Vec<MeasureField>);
        category("Category", Vec<DimensionField>);
        colors("Colors", Vec<DimensionField>);
        line_values("LineValues", Vec<MeasureField>);
    }
    struct ComboChartConfiguration("ComboChartConfiguration", "aws-properties-quicksight-template-combochartconfiguration") {
        bar_data_labels("BarDataLabels", DataLabelOptions);
        bars_arrangement("BarsArrangement", String) [BarsArrangement];
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        default_series_settings("DefaultSeriesSettings", ComboChartDefaultSeriesSettings);
        field_wells("FieldWells", ComboChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        line_data_labels("LineDataLabels", DataLabelOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", AxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        secondary_y_axis_display_options("SecondaryYAxisDisplayOptions", AxisDisplayOptions);
        secondary_y_axis_label_options("SecondaryYAxisLabelOptions", ChartAxisLabelOptions);
        series("Series", Vec<ComboSeriesItem>);
        single_axis_options("SingleAxisOptions", SingleAxisOptions);
        sort_configuration("SortConfiguration", ComboChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct ComboChartDefaultSeriesSettings("ComboChartDefaultSeriesSettings", "aws-properties-quicksight-template-combochartdefaultseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct ComboChartFieldWells("ComboChartFieldWells", "aws-properties-quicksight-template-combochartfieldwells") {
        combo_chart_aggregated_field_wells("ComboChartAggregatedFieldWells", ComboChartAggregatedFieldWells);
    }
    struct ComboChartSeriesSettings("ComboChartSeriesSettings", "aws-properties-quicksight-template-combochartseriessettings") {
        border_settings("BorderSettings", BorderSettings);
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct ComboChartSortConfiguration("ComboChartSortConfiguration", "aws-properties-quicksight-template-combochartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit("ColorItemsLimit", ItemsLimitConfiguration);
        color_sort("ColorSort", Vec<FieldSortOptions>);
    }
    struct ComboChartVisual("ComboChartVisual", "aws-properties-quicksight-template-combochartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", ComboChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ComboSeriesItem("ComboSeriesItem", "aws-properties-quicksight-template-comboseriesitem") {
        data_field_combo_series_item("DataFieldComboSeriesItem", DataFieldComboSeriesItem);
        field_combo_series_item("FieldComboSeriesItem", FieldComboSeriesItem);
    }
    struct ComparisonConfiguration("ComparisonConfiguration", "aws-properties-quicksight-template-comparisonconfiguration") {
        comparison_format("ComparisonFormat", ComparisonFormatConfiguration);
        comparison_method("ComparisonMethod", String) [ComparisonMethod];
    }
    struct ComparisonFormatConfiguration("ComparisonFormatConfiguration", "aws-properties-quicksight-template-comparisonformatconfiguration") {
        number_display_format_configuration("NumberDisplayFormatConfiguration", NumberDisplayFormatConfiguration);
        percentage_display_format_configuration("PercentageDisplayFormatConfiguration", PercentageDisplayFormatConfiguration);
    }
    struct Computation("Computation", "aws-properties-quicksight-template-computation") {
        forecast("Forecast", ForecastComputation);
        growth_rate("GrowthRate", GrowthRateComputation);
        maximum_minimum("MaximumMinimum", MaximumMinimumComputation);
        metric_comparison("MetricComparison", MetricComparisonComputation);
        period_over_period("PeriodOverPeriod", PeriodOverPeriodComputation);
        period_to_date("PeriodToDate", PeriodToDateComputation);
        top_bottom_movers("TopBottomMovers", TopBottomMoversComputation);
        top_bottom_ranked("TopBottomRanked", TopBottomRankedComputation);
        total_aggregation("TotalAggregation", TotalAggregationComputation);
        unique_values("UniqueValues", UniqueValuesComputation);
    }
    struct ConditionalFormattingColor("ConditionalFormattingColor", "aws-properties-quicksight-template-conditionalformattingcolor") {
        gradient("Gradient", ConditionalFormattingGradientColor);
        solid("Solid", ConditionalFormattingSolidColor);
    }
    struct ConditionalFormattingCustomIconCondition("ConditionalFormattingCustomIconCondition", "aws-properties-quicksight-template-conditionalformattingcustomiconcondition") {
        color("Color", String);
        display_configuration("DisplayConfiguration", ConditionalFormattingIconDisplayConfiguration);
        expression("Expression", String);
        icon_options("IconOptions", ConditionalFormattingCustomIconOptions);
    }
    struct ConditionalFormattingCustomIconOptions("ConditionalFormattingCustomIconOptions", "aws-properties-quicksight-template-conditionalformattingcustomiconoptions") {
        icon("Icon", String) [Icon];
        unicode_icon("UnicodeIcon", String);
    }
    struct ConditionalFormattingGradientColor("ConditionalFormattingGradientColor", "aws-properties-quicksight-template-conditionalformattinggradientcolor") {
        color("Color", GradientColor);
        expression("Expression", String);
    }
    struct ConditionalFormattingIcon("ConditionalFormattingIcon", "aws-properties-quicksight-template-conditionalformattingicon") {
        custom_condition("CustomCondition", ConditionalFormattingCustomIconCondition);
        icon_set("IconSet", ConditionalFormattingIconSet);
    }
    struct ConditionalFormattingIconDisplayConfiguration("ConditionalFormattingIconDisplayConfiguration", "aws-properties-quicksight-template-conditionalformattingicondisplayconfiguration") {
        icon_display_option("IconDisplayOption", String) [ConditionalFormattingIconDisplayOption];
    }
    struct ConditionalFormattingIconSet("ConditionalFormattingIconSet", "aws-properties-quicksight-template-conditionalformattingiconset") {
        expression("Expression", String);
        icon_set_type("IconSetType", String) [ConditionalFormattingIconSetType];
    }
    struct ConditionalFormattingSolidColor("ConditionalFormattingSolidColor", "aws-properties-quicksight-template-conditionalformattingsolidcolor") {
        color("Color", String);
        expression("Expression", String);
    }
    struct ContextMenuOption("ContextMenuOption", "aws-properties-quicksight-template-contextmenuoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct ContributionAnalysisDefault("ContributionAnalysisDefault", "aws-properties-quicksight-template-contributionanalysisdefault") {
        contributor_dimensions("ContributorDimensions", Vec<ColumnIdentifier>);
        measure_field_id("MeasureFieldId", String);
    }
    struct CurrencyDisplayFormatConfiguration("CurrencyDisplayFormatConfiguration", "aws-properties-quicksight-template-currencydisplayformatconfiguration") {
        decimal_places_configuration("DecimalPlacesConfiguration", DecimalPlacesConfiguration);
        negative_value_configuration("NegativeValueConfiguration", NegativeValueConfiguration);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        number_scale("NumberScale", String) [NumberScale];
        prefix("Prefix", String);
        separator_configuration("SeparatorConfiguration", NumericSeparatorConfiguration);
        suffix("Suffix", String);
        symbol("Symbol", String);
    }
    struct CustomActionFilterOperation("CustomActionFilterOperation", "aws-properties-quicksight-template-customactionfilteroperation") {
        selected_fields_configuration("SelectedFieldsConfiguration", FilterOperationSelectedFieldsConfiguration);
        target_visuals_configuration("TargetVisualsConfiguration", FilterOperationTargetVisualsConfiguration);
    }
    struct CustomActionNavigationOperation("CustomActionNavigationOperation", "aws-properties-quicksight-template-customactionnavigationoperation") {
        local_navigation_configuration("LocalNavigationConfiguration", LocalNavigationConfiguration);
    }
    struct CustomActionSetParametersOperation("CustomActionSetParametersOperation", "aws-properties-quicksight-template-customactionsetparametersoperation") {
        parameter_value_configurations("ParameterValueConfigurations", Vec<SetParameterValueConfiguration>);
    }
    struct CustomActionUrlOperation("CustomActionURLOperation", "aws-properties-quicksight-template-customactionurloperation") {
        url_target("URLTarget", String) [UrlTargetConfiguration];
        url_template("URLTemplate", String);
    }
    struct CustomColor("CustomColor", "aws-properties-quicksight-template-customcolor") {
        color("Color", String);
        field_value("FieldValue", String);
        special_value("SpecialValue", String) [SpecialValue];
    }
    struct CustomContentConfiguration("CustomContentConfiguration", "aws-properties-quicksight-template-customcontentconfiguration") {
        content_type("ContentType", String) [CustomContentType];
        content_url("ContentUrl", String);
        image_scaling("ImageScaling", String) [CustomContentImageScalingConfiguration];
        interactions("Interactions", VisualInteractionOptions);
    }
    struct CustomContentVisual("CustomContentVisual", "aws-properties-quicksight-template-customcontentvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", CustomContentConfiguration);
        data_set_identifier("DataSetIdentifier", String);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        topic_identifier("TopicIdentifier", String);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct CustomFilterConfiguration("CustomFilterConfiguration", "aws-properties-quicksight-template-customfilterconfiguration") {
        category_value("CategoryValue", String);
        match_operator("MatchOperator", String) [CategoryFilterMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        parameter_name("ParameterName", String);
        select_all_options("SelectAllOptions", String) [CategoryFilterSelectAllOptions];
    }
    struct CustomFilterListConfiguration("CustomFilterListConfiguration", "aws-properties-quicksight-template-customfilterlistconfiguration") {
        category_values("CategoryValues", Vec<String>);
        match_operator("MatchOperator", String) [CategoryFilterMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        select_all_options("SelectAllOptions", String) [CategoryFilterSelectAllOptions];
    }
    struct CustomNarrativeOptions("CustomNarrativeOptions", "aws-properties-quicksight-template-customnarrativeoptions") {
        narrative("Narrative", String);
    }
    struct CustomParameterValues("CustomParameterValues", "aws-properties-quicksight-template-customparametervalues") {
        date_time_values("DateTimeValues", Vec<String>);
        decimal_values("DecimalValues", Vec<f64>);
        integer_values("IntegerValues", Vec<f64>);
        string_values("StringValues", Vec<String>);
    }
    struct CustomValuesConfiguration("CustomValuesConfiguration", "aws-properties-quicksight-template-customvaluesconfiguration") {
        custom_values("CustomValues", CustomParameterValues);
        include_null_value("IncludeNullValue", bool);
    }
    struct DataBarsOptions("DataBarsOptions", "aws-properties-quicksight-template-databarsoptions") {
        field_id("FieldId", String);
        negative_color("NegativeColor", String);
        positive_color("PositiveColor", String);
    }
    struct DataColor("DataColor", "aws-properties-quicksight-template-datacolor") {
        color("Color", String);
        data_value("DataValue", f64);
    }
    struct DataFieldBarSeriesItem("DataFieldBarSeriesItem", "aws-properties-quicksight-template-datafieldbarseriesitem") {
        field_id("FieldId", String);
        field_value("FieldValue", String);
        settings("Settings", BarChartSeriesSettings);
    }
    struct DataFieldComboSeriesItem("DataFieldComboSeriesItem", "aws-properties-quicksight-template-datafieldcomboseriesitem") {
        field_id("FieldId", String);
        field_value("FieldValue", String);
        settings("Settings", ComboChartSeriesSettings);
    }
    struct DataFieldSeriesItem("DataFieldSeriesItem", "aws-properties-quicksight-template-datafieldseriesitem") {
        axis_binding("AxisBinding", String) [AxisBinding];
        field_id("FieldId", String);
        field_value("FieldValue", String);
        settings("Settings", LineChartSeriesSettings);
    }
    struct DataLabelOptions("DataLabelOptions", "aws-properties-quicksight-template-datalabeloptions") {
        category_label_visibility("CategoryLabelVisibility", String) [Visibility];
        data_label_types("DataLabelTypes", Vec<DataLabelType>);
        label_color("LabelColor", String);
        label_content("LabelContent", String) [DataLabelContent];
        label_font_configuration("LabelFontConfiguration", FontConfiguration);
        measure_label_visibility("MeasureLabelVisibility", String) [Visibility];
        overlap("Overlap", String) [DataLabelOverlap];
        position("Position", String) [DataLabelPosition];
        totals_visibility("TotalsVisibility", String) [Visibility];
        visibility("Visibility", String) [Visibility];
    }
    struct DataLabelType("DataLabelType", "aws-properties-quicksight-template-datalabeltype") {
        data_path_label_type("DataPathLabelType", DataPathLabelType);
        field_label_type("FieldLabelType", FieldLabelType);
        maximum_label_type("MaximumLabelType", MaximumLabelType);
        minimum_label_type("MinimumLabelType", MinimumLabelType);
        range_ends_label_type("RangeEndsLabelType", RangeEndsLabelType);
    }
    struct DataPathColor("DataPathColor", "aws-properties-quicksight-template-datapathcolor") {
        color("Color", String);
        element("Element", DataPathValue);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct DataPathLabelType("DataPathLabelType", "aws-properties-quicksight-template-datapathlabeltype") {
        field_id("FieldId", String);
        field_value("FieldValue", String);
        visibility("Visibility", String) [Visibility];
    }
    struct DataPathSort("DataPathSort", "aws-properties-quicksight-template-datapathsort") {
        direction("Direction", String) [SortDirection];
        sort_paths("SortPaths", Vec<DataPathValue>);
    }
    struct DataPathType("DataPathType", "aws-properties-quicksight-template-datapathtype") {
        pivot_table_data_path_type("PivotTableDataPathType", String) [PivotTableDataPathType];
    }
    struct DataPathValue("DataPathValue", "aws-properties-quicksight-template-datapathvalue") {
        data_path_type("DataPathType", DataPathType);
        field_id("FieldId", String);
        field_value("FieldValue", String);
    }
    struct DataSetConfiguration("DataSetConfiguration", "aws-properties-quicksight-template-datasetconfiguration") {
        column_group_schema_list("ColumnGroupSchemaList", Vec<ColumnGroupSchema>);
        data_set_schema("DataSetSchema", DataSetSchema);
        placeholder("Placeholder", String);
    }
    struct DataSetReference("DataSetReference", "aws-properties-quicksight-template-datasetreference") {
        data_set_arn("DataSetArn", String);
        data_set_placeholder("DataSetPlaceholder", String);
    }
    struct DataSetSchema("DataSetSchema", "aws-properties-quicksight-template-datasetschema") {
        column_schema_list("ColumnSchemaList", Vec<ColumnSchema>);
    }
    struct DateAxisOptions("DateAxisOptions", "aws-properties-quicksight-template-dateaxisoptions") {
        missing_date_visibility("MissingDateVisibility", String) [Visibility];
    }
    struct DateDimensionField("DateDimensionField", "aws-properties-quicksight-template-datedimensionfield") {
        column("Column", ColumnIdentifier);
        date_granularity("DateGranularity", String) [TimeGranularity];
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", DateTimeFormatConfiguration);
        hierarchy_id("HierarchyId", String);
    }
    struct DateMeasureField("DateMeasureField", "aws-properties-quicksight-template-datemeasurefield") {
        aggregation_function("AggregationFunction", String) [DateAggregationFunction];
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", DateTimeFormatConfiguration);
    }
    struct DateTimeDefaultValues("DateTimeDefaultValues", "aws-properties-quicksight-template-datetimedefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        rolling_date("RollingDate", RollingDateConfiguration);
        static_values("StaticValues", Vec<String>);
    }
    struct DateTimeFormatConfiguration("DateTimeFormatConfiguration", "aws-properties-quicksight-template-datetimeformatconfiguration") {
        date_time_format("DateTimeFormat", String);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        numeric_format_configuration("NumericFormatConfiguration", NumericFormatConfiguration);
    }
    struct DateTimeHierarchy("DateTimeHierarchy", "aws-properties-quicksight-template-datetimehierarchy") {
        drill_down_filters("DrillDownFilters", Vec<DrillDownFilter>);
        hierarchy_id("HierarchyId", String);
    }
    struct DateTimeParameterDeclaration("DateTimeParameterDeclaration", "aws-properties-quicksight-template-datetimeparameterdeclaration") {
        default_values("DefaultValues", DateTimeDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        time_granularity("TimeGranularity", String) [TimeGranularity];
        value_when_unset("ValueWhenUnset", DateTimeValueWhenUnsetConfiguration);
    }
    struct DateTimePickerControlDisplayOptions("DateTimePickerControlDisplayOptions", "aws-properties-quicksight-template-datetimepickercontroldisplayoptions") {
        date_icon_visibility("DateIconVisibility", String) [Visibility];
        date_time_format("DateTimeFormat", String);
        helper_text_visibility("HelperTextVisibility", String) [Visibility];
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct DateTimeValueWhenUnsetConfiguration("DateTimeValueWhenUnsetConfiguration", "aws-properties-quicksight-template-datetimevaluewhenunsetconfiguration") {
        custom_value("CustomValue", String);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct DecalSettings("DecalSettings", "aws-properties-quicksight-template-decalsettings") {
        decal_color("DecalColor", String);
        decal_pattern_type("DecalPatternType", String) [DecalPatternType];
        decal_style_type("DecalStyleType", String) [DecalStyleType];
        decal_visibility("DecalVisibility", String) [Visibility];
        element_value("ElementValue", String);
    }
    struct DecalSettingsConfiguration("DecalSettingsConfiguration", "aws-properties-quicksight-template-decalsettingsconfiguration") {
        custom_decal_settings("CustomDecalSettings", Vec<DecalSettings>);
    }
    struct DecimalDefaultValues("DecimalDefaultValues", "aws-properties-quicksight-template-decimaldefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        static_values("StaticValues", Vec<f64>);
    }
    struct DecimalParameterDeclaration("DecimalParameterDeclaration", "aws-properties-quicksight-template-decimalparameterdeclaration") {
        default_values("DefaultValues", DecimalDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        parameter_value_type("ParameterValueType", String) [ParameterValueType];
        value_when_unset("ValueWhenUnset", DecimalValueWhenUnsetConfiguration);
    }
    struct DecimalPlacesConfiguration("DecimalPlacesConfiguration", "aws-properties-quicksight-template-decimalplacesconfiguration") {
        decimal_places("DecimalPlaces", f64);
    }
    struct DecimalValueWhenUnsetConfiguration("DecimalValueWhenUnsetConfiguration", "aws-properties-quicksight-template-decimalvaluewhenunsetconfiguration") {
        custom_value("CustomValue", f64);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct DefaultDateTimePickerControlOptions("DefaultDateTimePickerControlOptions", "aws-properties-quicksight-template-defaultdatetimepickercontroloptions") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DateTimePickerControlDisplayOptions);
        r#type("Type", String) [SheetControlDateTimePickerType];
    }
    struct DefaultFilterControlConfiguration("DefaultFilterControlConfiguration", "aws-properties-quicksight-template-defaultfiltercontrolconfiguration") {
        control_options("ControlOptions", DefaultFilterControlOptions);
        title("Title", String);
    }
    struct DefaultFilterControlOptions("DefaultFilterControlOptions", "aws-properties-quicksight-template-defaultfiltercontroloptions") {
        default_date_time_picker_options("DefaultDateTimePickerOptions", DefaultDateTimePickerControlOptions);
        default_dropdown_options("DefaultDropdownOptions", DefaultFilterDropDownControlOptions);
        default_list_options("DefaultListOptions", DefaultFilterListControlOptions);
        default_relative_date_time_options("DefaultRelativeDateTimeOptions", DefaultRelativeDateTimeControlOptions);
        default_slider_options("DefaultSliderOptions", DefaultSliderControlOptions);
        default_text_area_options("DefaultTextAreaOptions", DefaultTextAreaControlOptions);
        default_text_field_options("DefaultTextFieldOptions", DefaultTextFieldControlOptions);
    }
    struct DefaultFilterDropDownControlOptions("DefaultFilterDropDownControlOptions", "aws-properties-quicksight-template-defaultfilterdropdowncontroloptions") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DropDownControlDisplayOptions);
        selectable_values("SelectableValues", FilterSelectableValues);
        r#type("Type", String) [SheetControlListType];
    }
    struct DefaultFilterListControlOptions("DefaultFilterListControlOptions", "aws-properties-quicksight-template-defaultfilterlistcontroloptions") {
        display_options("DisplayOptions", ListControlDisplayOptions);
        selectable_values("SelectableValues", FilterSelectableValues);
        r#type("Type", String) [SheetControlListType];
    }
    struct DefaultFreeFormLayoutConfiguration("DefaultFreeFormLayoutConfiguration", "aws-properties-quicksight-template-defaultfreeformlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", FreeFormLayoutCanvasSizeOptions);
    }
    struct DefaultGridLayoutConfiguration("DefaultGridLayoutConfiguration", "aws-properties-quicksight-template-defaultgridlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", GridLayoutCanvasSizeOptions);
    }
    struct DefaultInteractiveLayoutConfiguration("DefaultInteractiveLayoutConfiguration", "aws-properties-quicksight-template-defaultinteractivelayoutconfiguration") {
        free_form("FreeForm", DefaultFreeFormLayoutConfiguration);
        grid("Grid", DefaultGridLayoutConfiguration);
    }
    struct DefaultNewSheetConfiguration("DefaultNewSheetConfiguration", "aws-properties-quicksight-template-defaultnewsheetconfiguration") {
        interactive_layout_configuration("InteractiveLayoutConfiguration", DefaultInteractiveLayoutConfiguration);
        paginated_layout_configuration("PaginatedLayoutConfiguration", DefaultPaginatedLayoutConfiguration);
        sheet_content_type("SheetContentType", String) [SheetContentType];
    }
    struct DefaultPaginatedLayoutConfiguration("DefaultPaginatedLayoutConfiguration", "aws-properties-quicksight-template-defaultpaginatedlayoutconfiguration") {
        section_based("SectionBased", DefaultSectionBasedLayoutConfiguration);
    }
    struct DefaultRelativeDateTimeControlOptions("DefaultRelativeDateTimeControlOptions", "aws-properties-quicksight-template-defaultrelativedatetimecontroloptions") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", RelativeDateTimeControlDisplayOptions);
    }
    struct DefaultSectionBasedLayoutConfiguration("DefaultSectionBasedLayoutConfiguration", "aws-properties-quicksight-template-defaultsectionbasedlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", SectionBasedLayoutCanvasSizeOptions);
    }
    struct DefaultSliderControlOptions("DefaultSliderControlOptions", "aws-properties-quicksight-template-defaultslidercontroloptions") {
        display_options("DisplayOptions", SliderControlDisplayOptions);
        maximum_value("MaximumValue", f64);
        minimum_value("MinimumValue", f64);
        step_size("StepSize", f64);
        r#type("Type", String) [SheetControlSliderType];
    }
    struct DefaultTextAreaControlOptions("DefaultTextAreaControlOptions", "aws-properties-quicksight-template-defaulttextareacontroloptions") {
        delimiter("Delimiter", String);
        display_options("DisplayOptions", TextAreaControlDisplayOptions);
    }
    struct DefaultTextFieldControlOptions("DefaultTextFieldControlOptions", "aws-properties-quicksight-template-defaulttextfieldcontroloptions") {
        display_options("DisplayOptions", TextFieldControlDisplayOptions);
    }
    struct DestinationParameterValueConfiguration("DestinationParameterValueConfiguration", "aws-properties-quicksight-template-destinationparametervalueconfiguration") {
        custom_values_configuration("CustomValuesConfiguration", CustomValuesConfiguration);
        select_all_value_options("SelectAllValueOptions", String) [SelectAllValueOptions];
        source_column("SourceColumn", ColumnIdentifier);
        source_field("SourceField", String);
        source_parameter_name("SourceParameterName", String);
    }
    struct DimensionField("DimensionField", "aws-properties-quicksight-template-dimensionfield") {
        categorical_dimension_field("CategoricalDimensionField", CategoricalDimensionField);
        date_dimension_field("DateDimensionField", DateDimensionField);
        numerical_dimension_field("NumericalDimensionField", NumericalDimensionField);
    }
    struct DonutCenterOptions("DonutCenterOptions", "aws-properties-quicksight-template-donutcenteroptions") {
        label_visibility("LabelVisibility", String) [Visibility];
    }
    struct DonutOptions("DonutOptions", "aws-properties-quicksight-template-donutoptions") {
        arc_options("ArcOptions", ArcOptions);
        donut_center_options("DonutCenterOptions", DonutCenterOptions);
    }
    struct DrillDownFilter("DrillDownFilter", "aws-properties-quicksight-template-drilldownfilter") {
        category_filter("CategoryFilter", CategoryDrillDownFilter);
        numeric_equality_filter("NumericEqualityFilter", NumericEqualityDrillDownFilter);
        time_range_filter("TimeRangeFilter", TimeRangeDrillDownFilter);
    }
    struct DropDownControlDisplayOptions("DropDownControlDisplayOptions", "aws-properties-quicksight-template-dropdowncontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        select_all_options("SelectAllOptions", ListControlSelectAllOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct DynamicDefaultValue("DynamicDefaultValue", "aws-properties-quicksight-template-dynamicdefaultvalue") {
        default_value_column("DefaultValueColumn", ColumnIdentifier);
        group_name_column("GroupNameColumn", ColumnIdentifier);
        user_name_column("UserNameColumn", ColumnIdentifier);
    }
    struct EmptyVisual("EmptyVisual", "aws-properties-quicksight-template-emptyvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        data_set_identifier("DataSetIdentifier", String);
        topic_identifier("TopicIdentifier", String);
        visual_id("VisualId", String);
    }
    struct ExcludePeriodConfiguration("ExcludePeriodConfiguration", "aws-properties-quicksight-template-excludeperiodconfiguration") {
        amount("Amount", f64);
        granularity("Granularity", String) [TimeGranularity];
        status("Status", String) [WidgetStatus];
    }
    struct ExplicitHierarchy("ExplicitHierarchy", "aws-properties-quicksight-template-explicithierarchy") {
        columns("Columns", Vec<ColumnIdentifier>);
        drill_down_filters("DrillDownFilters", Vec<DrillDownFilter>);
        hierarchy_id("HierarchyId", String);
    }
    struct FieldBarSeriesItem("FieldBarSeriesItem", "aws-properties-quicksight-template-fieldbarseriesitem") {
        field_id("FieldId", String);
        settings("Settings", BarChartSeriesSettings);
    }
    struct FieldBasedTooltip("FieldBasedTooltip", "aws-properties-quicksight-template-fieldbasedtooltip") {
        aggregation_visibility("AggregationVisibility", String) [Visibility];
        tooltip_fields("TooltipFields", Vec<TooltipItem>);
        tooltip_title_type("TooltipTitleType", String) [TooltipTitleType];
    }
    struct FieldComboSeriesItem("FieldComboSeriesItem", "aws-properties-quicksight-template-fieldcomboseriesitem") {
        field_id("FieldId", String);
        settings("Settings", ComboChartSeriesSettings);
    }
    struct FieldLabelType("FieldLabelType", "aws-properties-quicksight-template-fieldlabeltype") {
        field_id("FieldId", String);
        visibility("Visibility", String) [Visibility];
    }
    struct FieldSeriesItem("FieldSeriesItem", "aws-properties-quicksight-template-fieldseriesitem") {
        axis_binding("AxisBinding", String) [AxisBinding];
        field_id("FieldId", String);
        settings("Settings", LineChartSeriesSettings);
    }
    struct FieldSort("FieldSort", "aws-properties-quicksight-template-fieldsort") {
        direction("Direction", String) [SortDirection];
        field_id("FieldId", String);
    }
    struct FieldSortOptions("FieldSortOptions", "aws-properties-quicksight-template-fieldsortoptions") {
        column_sort("ColumnSort", ColumnSort);
        field_sort("FieldSort", FieldSort);
    }
    struct FieldTooltipItem("FieldTooltipItem", "aws-properties-quicksight-template-fieldtooltipitem") {
        field_id("FieldId", String);
        label("Label", String);
        tooltip_target("TooltipTarget", String) [TooltipTarget];
        visibility("Visibility", String) [Visibility];
    }
    struct FilledMapAggregatedFieldWells("FilledMapAggregatedFieldWells", "aws-properties-quicksight-template-filledmapaggregatedfieldwells") {
        geospatial("Geospatial", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct FilledMapConditionalFormatting("FilledMapConditionalFormatting", "aws-properties-quicksight-template-filledmapconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<FilledMapConditionalFormattingOption>);
    }
    struct FilledMapConditionalFormattingOption("FilledMapConditionalFormattingOption", "aws-properties-quicksight-template-filledmapconditionalformattingoption") {
        shape("Shape", FilledMapShapeConditionalFormatting);
    }
    struct FilledMapConfiguration("FilledMapConfiguration", "aws-properties-quicksight-template-filledmapconfiguration") {
        field_wells("FieldWells", FilledMapFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        map_style_options("MapStyleOptions", GeospatialMapStyleOptions);
        sort_configuration("SortConfiguration", FilledMapSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        window_options("WindowOptions", GeospatialWindowOptions);
    }
    struct FilledMapFieldWells("FilledMapFieldWells", "aws-properties-quicksight-template-filledmapfieldwells") {
        filled_map_aggregated_field_wells("FilledMapAggregatedFieldWells", FilledMapAggregatedFieldWells);
    }
    struct FilledMapShapeConditionalFormatting("FilledMapShapeConditionalFormatting", "aws-properties-quicksight-template-filledmapshapeconditionalformatting") {
        field_id("FieldId", String);
        format("Format", ShapeConditionalFormat);
    }
    struct FilledMapSortConfiguration("FilledMapSortConfiguration", "aws-properties-quicksight-template-filledmapsortconfiguration") {
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct FilledMapVisual("FilledMapVisual", "aws-properties-quicksight-template-filledmapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", FilledMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        conditional_formatting("ConditionalFormatting", FilledMapConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct Filter("Filter", "aws-properties-quicksight-template-filter") {
        category_filter("CategoryFilter", CategoryFilter);
        nested_filter("NestedFilter", NestedFilter);
        numeric_equality_filter("NumericEqualityFilter", NumericEqualityFilter);
        numeric_range_filter("NumericRangeFilter", NumericRangeFilter);
        relative_dates_filter("RelativeDatesFilter", RelativeDatesFilter);
        time_equality_filter("TimeEqualityFilter", TimeEqualityFilter);
        time_range_filter("TimeRangeFilter", TimeRangeFilter);
        top_bottom_filter("TopBottomFilter", TopBottomFilter);
    }
    struct FilterControl("FilterControl", "aws-properties-quicksight-template-filtercontrol") {
        cross_sheet("CrossSheet", FilterCrossSheetControl);
        date_time_picker("DateTimePicker", FilterDateTimePickerControl);
        dropdown("Dropdown", FilterDropDownControl);
        list("List", FilterListControl);
        relative_date_time("RelativeDateTime", FilterRelativeDateTimeControl);
        slider("Slider", FilterSliderControl);
        text_area("TextArea", FilterTextAreaControl);
        text_field("TextField", FilterTextFieldControl);
    }
    struct FilterCrossSheetControl("FilterCrossSheetControl", "aws-properties-quicksight-template-filtercrosssheetcontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
    }
    struct FilterDateTimePickerControl("FilterDateTimePickerControl", "aws-properties-quicksight-template-filterdatetimepickercontrol") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DateTimePickerControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
        r#type("Type", String) [SheetControlDateTimePickerType];
    }
    struct FilterDropDownControl("FilterDropDownControl", "aws-properties-quicksight-template-filterdropdowncontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DropDownControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        selectable_values("SelectableValues", FilterSelectableValues);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct FilterGroup("FilterGroup", "aws-properties-quicksight-template-filtergroup") {
        cross_dataset("CrossDataset", String) [CrossDatasetTypes];
        filter_group_id("FilterGroupId", String);
        filters("Filters", Vec<Filter>);
        scope_configuration("ScopeConfiguration", FilterScopeConfiguration);
        status("Status", String) [WidgetStatus];
    }
    struct FilterListConfiguration("FilterListConfiguration", "aws-properties-quicksight-template-filterlistconfiguration") {
        category_values("CategoryValues", Vec<String>);
        match_operator("MatchOperator", String) [CategoryFilterMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        select_all_options("SelectAllOptions", String) [CategoryFilterSelectAllOptions];
    }
    struct FilterListControl("FilterListControl", "aws-properties-quicksight-template-filterlistcontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        display_options("DisplayOptions", ListControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        selectable_values("SelectableValues", FilterSelectableValues);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct FilterOperationSelectedFieldsConfiguration("FilterOperationSelectedFieldsConfiguration", "aws-properties-quicksight-template-filteroperationselectedfieldsconfiguration") {
        selected_columns("SelectedColumns", Vec<ColumnIdentifier>);
        selected_field_options("SelectedFieldOptions", String) [SelectedFieldOptions];
        selected_fields("SelectedFields", Vec<String>);
    }
    struct FilterOperationTargetVisualsConfiguration("FilterOperationTargetVisualsConfiguration", "aws-properties-quicksight-template-filteroperationtargetvisualsconfiguration") {
        same_sheet_target_visual_configuration("SameSheetTargetVisualConfiguration", SameSheetTargetVisualConfiguration);
    }
    struct FilterRelativeDateTimeControl("FilterRelativeDateTimeControl", "aws-properties-quicksight-template-filterrelativedatetimecontrol") {
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", RelativeDateTimeControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
    }
    struct FilterScopeConfiguration("FilterScopeConfiguration", "aws-properties-quicksight-template-filterscopeconfiguration") {
        all_sheets("AllSheets", Json);
        selected_sheets("SelectedSheets", SelectedSheetsFilterScopeConfiguration);
    }
    struct FilterSelectableValues("FilterSelectableValues", "aws-properties-quicksight-template-filterselectablevalues") {
        values("Values", Vec<String>);
    }
    struct FilterSliderControl("FilterSliderControl", "aws-properties-quicksight-template-filterslidercontrol") {
        display_options("DisplayOptions", SliderControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        maximum_value("MaximumValue", f64);
        minimum_value("MinimumValue", f64);
        source_filter_id("SourceFilterId", String);
        step_size("StepSize", f64);
        title("Title", String);
        r#type("Type", String) [SheetControlSliderType];
    }
    struct FilterTextAreaControl("FilterTextAreaControl", "aws-properties-quicksight-template-filtertextareacontrol") {
        delimiter("Delimiter", String);
        display_options("DisplayOptions", TextAreaControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
    }
    struct FilterTextFieldControl("FilterTextFieldControl", "aws-properties-quicksight-template-filtertextfieldcontrol") {
        display_options("DisplayOptions", TextFieldControlDisplayOptions);
        filter_control_id("FilterControlId", String);
        source_filter_id("SourceFilterId", String);
        title("Title", String);
    }
    struct FontConfiguration("FontConfiguration", "aws-properties-quicksight-template-fontconfiguration") {
        font_color("FontColor", String);
        font_decoration("FontDecoration", String) [FontDecoration];
        font_family("FontFamily", String);
        font_size("FontSize", FontSize);
        font_style("FontStyle", String) [FontStyle];
        font_weight("FontWeight", FontWeight);
    }
    struct FontSize("FontSize", "aws-properties-quicksight-template-fontsize") {
        absolute("Absolute", String);
        relative("Relative", String) [RelativeFontSize];
    }
    struct FontWeight("FontWeight", "aws-properties-quicksight-template-fontweight") {
        name("Name", String) [FontWeightName];
    }
    struct ForecastComputation("ForecastComputation", "aws-properties-quicksight-template-forecastcomputation") {
        computation_id("ComputationId", String);
        custom_seasonality_value("CustomSeasonalityValue", f64);
        lower_boundary("LowerBoundary", f64);
        name("Name", String);
        periods_backward("PeriodsBackward", f64);
        periods_forward("PeriodsForward", f64);
        prediction_interval("PredictionInterval", f64);
        seasonality("Seasonality", String) [ForecastComputationSeasonality];
        time("Time", DimensionField);
        upper_boundary("UpperBoundary", f64);
        value("Value", MeasureField);
    }
    struct ForecastConfiguration("ForecastConfiguration", "aws-properties-quicksight-template-forecastconfiguration") {
        forecast_properties("ForecastProperties", TimeBasedForecastProperties);
        scenario("Scenario", ForecastScenario);
    }
    struct ForecastScenario("ForecastScenario", "aws-properties-quicksight-template-forecastscenario") {
        what_if_point_scenario("WhatIfPointScenario", WhatIfPointScenario);
        what_if_range_scenario("WhatIfRangeScenario", WhatIfRangeScenario);
    }
    struct FormatConfiguration("FormatConfiguration", "aws-properties-quicksight-template-formatconfiguration") {
        date_time_format_configuration("DateTimeFormatConfiguration", DateTimeFormatConfiguration);
        number_format_configuration("NumberFormatConfiguration", NumberFormatConfiguration);
        string_format_configuration("StringFormatConfiguration", StringFormatConfiguration);
    }
    struct FreeFormLayoutCanvasSizeOptions("FreeFormLayoutCanvasSizeOptions", "aws-properties-quicksight-template-freeformlayoutcanvassizeoptions") {
        screen_canvas_size_options("ScreenCanvasSizeOptions", FreeFormLayoutScreenCanvasSizeOptions);
    }
    struct FreeFormLayoutConfiguration("FreeFormLayoutConfiguration", "aws-properties-quicksight-template-freeformlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", FreeFormLayoutCanvasSizeOptions);
        elements("Elements", Vec<FreeFormLayoutElement>);
        groups("Groups", Vec<SheetLayoutGroup>);
    }
    struct FreeFormLayoutElement("FreeFormLayoutElement", "aws-properties-quicksight-template-freeformlayoutelement") {
        background_style("BackgroundStyle", FreeFormLayoutElementBackgroundStyle);
        border_style("BorderStyle", FreeFormLayoutElementBorderStyle);
        element_id("ElementId", String);
        element_type("ElementType", String) [LayoutElementType];
        height("Height", String);
        loading_animation("LoadingAnimation", LoadingAnimation);
        rendering_rules("RenderingRules", Vec<SheetElementRenderingRule>);
        selected_border_style("SelectedBorderStyle", FreeFormLayoutElementBorderStyle);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
        x_axis_location("XAxisLocation", String);
        y_axis_location("YAxisLocation", String);
    }
    struct FreeFormLayoutElementBackgroundStyle("FreeFormLayoutElementBackgroundStyle", "aws-properties-quicksight-template-freeformlayoutelementbackgroundstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
    }
    struct FreeFormLayoutElementBorderStyle("FreeFormLayoutElementBorderStyle", "aws-properties-quicksight-template-freeformlayoutelementborderstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
    }
    struct FreeFormLayoutScreenCanvasSizeOptions("FreeFormLayoutScreenCanvasSizeOptions", "aws-properties-quicksight-template-freeformlayoutscreencanvassizeoptions") {
        optimized_view_port_width("OptimizedViewPortWidth", String);
    }
    struct FreeFormSectionLayoutConfiguration("FreeFormSectionLayoutConfiguration", "aws-properties-quicksight-template-freeformsectionlayoutconfiguration") {
        elements("Elements", Vec<FreeFormLayoutElement>);
    }
    struct FunnelChartAggregatedFieldWells("FunnelChartAggregatedFieldWells", "aws-properties-quicksight-template-funnelchartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct FunnelChartConfiguration("FunnelChartConfiguration", "aws-properties-quicksight-template-funnelchartconfiguration") {
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        data_label_options("DataLabelOptions", FunnelChartDataLabelOptions);
        field_wells("FieldWells", FunnelChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        sort_configuration("SortConfiguration", FunnelChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        value_label_options("ValueLabelOptions", ChartAxisLabelOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct FunnelChartDataLabelOptions("FunnelChartDataLabelOptions", "aws-properties-quicksight-template-funnelchartdatalabeloptions") {
        category_label_visibility("CategoryLabelVisibility", String) [Visibility];
        label_color("LabelColor", String);
        label_font_configuration("LabelFontConfiguration", FontConfiguration);
        measure_data_label_style("MeasureDataLabelStyle", String) [FunnelChartMeasureDataLabelStyle];
        measure_label_visibility("MeasureLabelVisibility", String) [Visibility];
        position("Position", String) [DataLabelPosition];
        visibility("Visibility", String) [Visibility];
    }
    struct FunnelChartFieldWells("FunnelChartFieldWells", "aws-properties-quicksight-template-funnelchartfieldwells") {
        funnel_chart_aggregated_field_wells("FunnelChartAggregatedFieldWells", FunnelChartAggregatedFieldWells);
    }
    struct FunnelChartSortConfiguration("FunnelChartSortConfiguration", "aws-properties-quicksight-template-funnelchartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct FunnelChartVisual("FunnelChartVisual", "aws-properties-quicksight-template-funnelchartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", FunnelChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct GaugeChartArcConditionalFormatting("GaugeChartArcConditionalFormatting", "aws-properties-quicksight-template-gaugechartarcconditionalformatting") {
        foreground_color("ForegroundColor", ConditionalFormattingColor);
    }
    struct GaugeChartColorConfiguration("GaugeChartColorConfiguration", "aws-properties-quicksight-template-gaugechartcolorconfiguration") {
        background_color("BackgroundColor", String);
        foreground_color("ForegroundColor", String);
    }
    struct GaugeChartConditionalFormatting("GaugeChartConditionalFormatting", "aws-properties-quicksight-template-gaugechartconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<GaugeChartConditionalFormattingOption>);
    }
    struct GaugeChartConditionalFormattingOption("GaugeChartConditionalFormattingOption", "aws-properties-quicksight-template-gaugechartconditionalformattingoption") {
        arc("Arc", GaugeChartArcConditionalFormatting);
        primary_value("PrimaryValue", GaugeChartPrimaryValueConditionalFormatting);
    }
    struct GaugeChartConfiguration("GaugeChartConfiguration", "aws-properties-quicksight-template-gaugechartconfiguration") {
        color_configuration("ColorConfiguration", GaugeChartColorConfiguration);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", GaugeChartFieldWells);
        gauge_chart_options("GaugeChartOptions", GaugeChartOptions);
        interactions("Interactions", VisualInteractionOptions);
        tooltip_options("TooltipOptions", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct GaugeChartFieldWells("GaugeChartFieldWells", "aws-properties-quicksight-template-gaugechartfieldwells") {
        target_values("TargetValues", Vec<MeasureField>);
        values("Values", Vec<MeasureField>);
    }
    struct GaugeChartOptions("GaugeChartOptions", "aws-properties-quicksight-template-gaugechartoptions") {
        arc("Arc", ArcConfiguration);
        arc_axis("ArcAxis", ArcAxisConfiguration);
        comparison("Comparison", ComparisonConfiguration);
        primary_value_display_type("PrimaryValueDisplayType", String) [PrimaryValueDisplayType];
        primary_value_font_configuration("PrimaryValueFontConfiguration", FontConfiguration);
    }
    struct GaugeChartPrimaryValueConditionalFormatting("GaugeChartPrimaryValueConditionalFormatting", "aws-properties-quicksight-template-gaugechartprimaryvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct GaugeChartVisual("GaugeChartVisual", "aws-properties-quicksight-template-gaugechartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", GaugeChartConfiguration);
        conditional_formatting("ConditionalFormatting", GaugeChartConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct GeospatialCategoricalColor("GeospatialCategoricalColor", "aws-properties-quicksight-template-geospatialcategoricalcolor") {
        category_data_colors("CategoryDataColors", Vec<GeospatialCategoricalDataColor>);
        default_opacity("DefaultOpacity", f64);
        null_data_settings("NullDataSettings", GeospatialNullDataSettings);
        null_data_visibility("NullDataVisibility", String) [Visibility];
    }
    struct GeospatialCategoricalDataColor("GeospatialCategoricalDataColor", "aws-properties-quicksight-template-geospatialcategoricaldatacolor") {
        color("Color", String);
        data_value("DataValue", String);
    }
    struct GeospatialCircleRadius("GeospatialCircleRadius", "aws-properties-quicksight-template-geospatialcircleradius") {
        radius("Radius", f64);
    }
    struct GeospatialCircleSymbolStyle("GeospatialCircleSymbolStyle", "aws-properties-quicksight-template-geospatialcirclesymbolstyle") {
        circle_radius("CircleRadius", GeospatialCircleRadius);
        fill_color("FillColor", GeospatialColor);
        stroke_color("StrokeColor", GeospatialColor);
        stroke_width("StrokeWidth", GeospatialLineWidth);
    }
    struct GeospatialColor("GeospatialColor", "aws-properties-quicksight-template-geospatialcolor") {
        categorical("Categorical", GeospatialCategoricalColor);
        gradient("Gradient", GeospatialGradientColor);
        solid("Solid", GeospatialSolidColor);
    }
    struct GeospatialCoordinateBounds("GeospatialCoordinateBounds", "aws-properties-quicksight-template-geospatialcoordinatebounds") {
        east("East", f64);
        north("North", f64);
        south("South", f64);
        west("West", f64);
    }
    struct GeospatialDataSourceItem("GeospatialDataSourceItem", "aws-properties-quicksight-template-geospatialdatasourceitem") {
        static_file_data_source("StaticFileDataSource", GeospatialStaticFileSource);
    }
    struct GeospatialGradientColor("GeospatialGradientColor", "aws-properties-quicksight-template-geospatialgradientcolor") {
        default_opacity("DefaultOpacity", f64);
        null_data_settings("NullDataSettings", GeospatialNullDataSettings);
        null_data_visibility("NullDataVisibility", String) [Visibility];
        step_colors("StepColors", Vec<GeospatialGradientStepColor>);
    }
    struct GeospatialGradientStepColor("GeospatialGradientStepColor", "aws-properties-quicksight-template-geospatialgradientstepcolor") {
        color("Color", String);
        data_value("DataValue", f64);
    }
    struct GeospatialHeatmapColorScale("GeospatialHeatmapColorScale", "aws-properties-quicksight-template-geospatialheatmapcolorscale") {
        colors("Colors", Vec<GeospatialHeatmapDataColor>);
    }
    struct GeospatialHeatmapConfiguration("GeospatialHeatmapConfiguration", "aws-properties-quicksight-template-geospatialheatmapconfiguration") {
        heatmap_color("HeatmapColor", GeospatialHeatmapColorScale);
    }
    struct GeospatialHeatmapDataColor("GeospatialHeatmapDataColor", "aws-properties-quicksight-template-geospatialheatmapdatacolor") {
        color("Color", String);
    }
    struct GeospatialLayerColorField("GeospatialLayerColorField", "aws-properties-quicksight-template-geospatiallayercolorfield") {
        color_dimensions_fields("ColorDimensionsFields", Vec<DimensionField>);
        color_values_fields("ColorValuesFields", Vec<MeasureField>);
    }
    struct GeospatialLayerDefinition("GeospatialLayerDefinition", "aws-properties-quicksight-template-geospatiallayerdefinition") {
        line_layer("LineLayer", GeospatialLineLayer);
        point_layer("PointLayer", GeospatialPointLayer);
        polygon_layer("PolygonLayer", GeospatialPolygonLayer);
    }
    struct GeospatialLayerItem("GeospatialLayerItem", "aws-properties-quicksight-template-geospatiallayeritem") {
        actions("Actions", Vec<LayerCustomAction>);
        data_source("DataSource", GeospatialDataSourceItem);
        join_definition("JoinDefinition", GeospatialLayerJoinDefinition);
        label("Label", String);
        layer_definition("LayerDefinition", GeospatialLayerDefinition);
        layer_id("LayerId", String);
        layer_type("LayerType", String) [GeospatialLayerType];
        tooltip("Tooltip", TooltipOptions);
        visibility("Visibility", String) [Visibility];
    }
    struct GeospatialLayerJoinDefinition("GeospatialLayerJoinDefinition", "aws-properties-quicksight-template-geospatiallayerjoindefinition") {
        color_field("ColorField", GeospatialLayerColorField);
        dataset_key_field("DatasetKeyField", UnaggregatedField);
        shape_key_field("ShapeKeyField", String);
    }
    struct GeospatialLayerMapConfiguration("GeospatialLayerMapConfiguration", "aws-properties-quicksight-template-geospatiallayermapconfiguration") {
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        map_layers("MapLayers", Vec<GeospatialLayerItem>);
        map_state("MapState", GeospatialMapState);
        map_style("MapStyle", GeospatialMapStyle);
    }
    struct GeospatialLineLayer("GeospatialLineLayer", "aws-properties-quicksight-template-geospatiallinelayer") {
        style("Style", GeospatialLineStyle);
    }
    struct GeospatialLineStyle("GeospatialLineStyle", "aws-properties-quicksight-template-geospatiallinestyle") {
        line_symbol_style("LineSymbolStyle", GeospatialLineSymbolStyle);
    }
    struct GeospatialLineSymbolStyle("GeospatialLineSymbolStyle", "aws-properties-quicksight-template-geospatiallinesymbolstyle") {
        fill_color("FillColor", GeospatialColor);
        line_width("LineWidth", GeospatialLineWidth);
    }
    struct GeospatialLineWidth("GeospatialLineWidth", "aws-properties-quicksight-template-geospatiallinewidth") {
        line_width("LineWidth", f64);
    }
    struct GeospatialMapAggregatedFieldWells("GeospatialMapAggregatedFieldWells", "aws-properties-quicksight-template-geospatialmapaggregatedfieldwells") {
        colors("Colors", Vec<DimensionField>);
        geospatial("Geospatial", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct GeospatialMapConfiguration("GeospatialMapConfiguration", "aws-properties-quicksight-template-geospatialmapconfiguration") {
        field_wells("FieldWells", GeospatialMapFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        map_style_options("MapStyleOptions", GeospatialMapStyleOptions);
        point_style_options("PointStyleOptions", GeospatialPointStyleOptions);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
        window_options("WindowOptions", GeospatialWindowOptions);
    }
    struct GeospatialMapFieldWells("GeospatialMapFieldWells", "aws-properties-quicksight-template-geospatialmapfieldwells") {
        geospatial_map_aggregated_field_wells("GeospatialMapAggregatedFieldWells", GeospatialMapAggregatedFieldWells);
    }
    struct GeospatialMapState("GeospatialMapState", "aws-properties-quicksight-template-geospatialmapstate") {
        bounds("Bounds", GeospatialCoordinateBounds);
        map_navigation("MapNavigation", String) [GeospatialMapNavigation];
    }
    struct GeospatialMapStyle("GeospatialMapStyle", "aws-properties-quicksight-template-geospatialmapstyle") {
        background_color("BackgroundColor", String);
        base_map_style("BaseMapStyle", String) [BaseMapStyleType];
        base_map_visibility("BaseMapVisibility", String) [Visibility];
    }
    struct GeospatialMapStyleOptions("GeospatialMapStyleOptions", "aws-properties-quicksight-template-geospatialmapstyleoptions") {
        base_map_style("BaseMapStyle", String) [BaseMapStyleType];
    }
    struct GeospatialMapVisual("GeospatialMapVisual", "aws-properties-quicksight-template-geospatialmapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", GeospatialMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct GeospatialNullDataSettings("GeospatialNullDataSettings", "aws-properties-quicksight-template-geospatialnulldatasettings") {
        symbol_style("SymbolStyle", GeospatialNullSymbolStyle);
    }
    struct GeospatialNullSymbolStyle("GeospatialNullSymbolStyle", "aws-properties-quicksight-template-geospatialnullsymbolstyle") {
        fill_color("FillColor", String);
        stroke_color("StrokeColor", String);
        stroke_width("StrokeWidth", f64);
    }
    struct GeospatialPointLayer("GeospatialPointLayer", "aws-properties-quicksight-template-geospatialpointlayer") {
        style("Style", GeospatialPointStyle);
    }
    struct GeospatialPointStyle("GeospatialPointStyle", "aws-properties-quicksight-template-geospatialpointstyle") {
        circle_symbol_style("CircleSymbolStyle", GeospatialCircleSymbolStyle);
    }
    struct GeospatialPointStyleOptions("GeospatialPointStyleOptions", "aws-properties-quicksight-template-geospatialpointstyleoptions") {
        cluster_marker_configuration("ClusterMarkerConfiguration", ClusterMarkerConfiguration);
        heatmap_configuration("HeatmapConfiguration", GeospatialHeatmapConfiguration);
        selected_point_style("SelectedPointStyle", String) [GeospatialSelectedPointStyle];
    }
    struct GeospatialPolygonLayer("GeospatialPolygonLayer", "aws-properties-quicksight-template-geospatialpolygonlayer") {
        style("Style", GeospatialPolygonStyle);
    }
    struct GeospatialPolygonStyle("GeospatialPolygonStyle", "aws-properties-quicksight-template-geospatialpolygonstyle") {
        polygon_symbol_style("PolygonSymbolStyle", GeospatialPolygonSymbolStyle);
    }
    struct GeospatialPolygonSymbolStyle("GeospatialPolygonSymbolStyle", "aws-properties-quicksight-template-geospatialpolygonsymbolstyle") {
        fill_color("FillColor", GeospatialColor);
        stroke_color("StrokeColor", GeospatialColor);
        stroke_width("StrokeWidth", GeospatialLineWidth);
    }
    struct GeospatialSolidColor("GeospatialSolidColor", "aws-properties-quicksight-template-geospatialsolidcolor") {
        color("Color", String);
        state("State", String) [GeospatialColorState];
    }
    struct GeospatialStaticFileSource("GeospatialStaticFileSource", "aws-properties-quicksight-template-geospatialstaticfilesource") {
        static_file_id("StaticFileId", String);
    }
    struct GeospatialWindowOptions("GeospatialWindowOptions", "aws-properties-quicksight-template-geospatialwindowoptions") {
        bounds("Bounds", GeospatialCoordinateBounds);
        map_zoom_mode("MapZoomMode", String) [MapZoomMode];
    }
    struct GlobalTableBorderOptions("GlobalTableBorderOptions", "aws-properties-quicksight-template-globaltableborderoptions") {
        side_specific_border("SideSpecificBorder", TableSideBorderOptions);
        uniform_border("UniformBorder", TableBorderOptions);
    }
    struct GradientColor("GradientColor", "aws-properties-quicksight-template-gradientcolor") {
        stops("Stops", Vec<GradientStop>);
    }
    struct GradientStop("GradientStop", "aws-properties-quicksight-template-gradientstop") {
        color("Color", String);
        data_value("DataValue", f64);
        gradient_offset("GradientOffset", f64);
    }
    struct GridLayoutCanvasSizeOptions("GridLayoutCanvasSizeOptions", "aws-properties-quicksight-template-gridlayoutcanvassizeoptions") {
        screen_canvas_size_options("ScreenCanvasSizeOptions", GridLayoutScreenCanvasSizeOptions);
    }
    struct GridLayoutConfiguration("GridLayoutConfiguration", "aws-properties-quicksight-template-gridlayoutconfiguration") {
        canvas_size_options("CanvasSizeOptions", GridLayoutCanvasSizeOptions);
        elements("Elements", Vec<GridLayoutElement>);
    }
    struct GridLayoutElement("GridLayoutElement", "aws-properties-quicksight-template-gridlayoutelement") {
        background_style("BackgroundStyle", GridLayoutElementBackgroundStyle);
        border_radius("BorderRadius", String);
        border_style("BorderStyle", GridLayoutElementBorderStyle);
        column_index("ColumnIndex", f64);
        column_span("ColumnSpan", f64);
        element_id("ElementId", String);
        element_type("ElementType", String) [LayoutElementType];
        loading_animation("LoadingAnimation", LoadingAnimation);
        padding("Padding", String);
        row_index("RowIndex", f64);
        row_span("RowSpan", f64);
        selected_border_style("SelectedBorderStyle", GridLayoutElementBorderStyle);
    }
    struct GridLayoutElementBackgroundStyle("GridLayoutElementBackgroundStyle", "aws-properties-quicksight-template-gridlayoutelementbackgroundstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
    }
    struct GridLayoutElementBorderStyle("GridLayoutElementBorderStyle", "aws-properties-quicksight-template-gridlayoutelementborderstyle") {
        color("Color", String);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
    }
    struct GridLayoutScreenCanvasSizeOptions("GridLayoutScreenCanvasSizeOptions", "aws-properties-quicksight-template-gridlayoutscreencanvassizeoptions") {
        optimized_view_port_width("OptimizedViewPortWidth", String);
        resize_option("ResizeOption", String) [ResizeOption];
    }
    struct GrowthRateComputation("GrowthRateComputation", "aws-properties-quicksight-template-growthratecomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        period_size("PeriodSize", f64);
        time("Time", DimensionField);
        value("Value", MeasureField);
    }
    struct HeaderFooterSectionConfiguration("HeaderFooterSectionConfiguration", "aws-properties-quicksight-template-headerfootersectionconfiguration") {
        layout("Layout", SectionLayoutConfiguration);
        section_id("SectionId", String);
        style("Style", SectionStyle);
    }
    struct HeatMapAggregatedFieldWells("HeatMapAggregatedFieldWells", "aws-properties-quicksight-template-heatmapaggregatedfieldwells") {
        columns("Columns", Vec<DimensionField>);
        rows("Rows", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct HeatMapConfiguration("HeatMapConfiguration", "aws-properties-quicksight-template-heatmapconfiguration") {
        color_scale("ColorScale", ColorScale);
        column_label_options("ColumnLabelOptions", ChartAxisLabelOptions);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", HeatMapFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        row_label_options("RowLabelOptions", ChartAxisLabelOptions);
        sort_configuration("SortConfiguration", HeatMapSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
    }
    struct HeatMapFieldWells("HeatMapFieldWells", "aws-properties-quicksight-template-heatmapfieldwells") {
        heat_map_aggregated_field_wells("HeatMapAggregatedFieldWells", HeatMapAggregatedFieldWells);
    }
    struct HeatMapSortConfiguration("HeatMapSortConfiguration", "aws-properties-quicksight-template-heatmapsortconfiguration") {
        heat_map_column_items_limit_configuration("HeatMapColumnItemsLimitConfiguration", ItemsLimitConfiguration);
        heat_map_column_sort("HeatMapColumnSort", Vec<FieldSortOptions>);
        heat_map_row_items_limit_configuration("HeatMapRowItemsLimitConfiguration", ItemsLimitConfiguration);
        heat_map_row_sort("HeatMapRowSort", Vec<FieldSortOptions>);
    }
    struct HeatMapVisual("HeatMapVisual", "aws-properties-quicksight-template-heatmapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", HeatMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct HistogramAggregatedFieldWells("HistogramAggregatedFieldWells", "aws-properties-quicksight-template-histogramaggregatedfieldwells") {
        values("Values", Vec<MeasureField>);
    }
    struct HistogramBinOptions("HistogramBinOptions", "aws-properties-quicksight-template-histogrambinoptions") {
        bin_count("BinCount", BinCountOptions);
        bin_width("BinWidth", BinWidthOptions);
        selected_bin_type("SelectedBinType", String) [HistogramBinType];
        start_value("StartValue", f64);
    }
    struct HistogramConfiguration("HistogramConfiguration", "aws-properties-quicksight-template-histogramconfiguration") {
        bin_options("BinOptions", HistogramBinOptions);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", HistogramFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
        x_axis_display_options("XAxisDisplayOptions", AxisDisplayOptions);
        x_axis_label_options("XAxisLabelOptions", ChartAxisLabelOptions);
        y_axis_display_options("YAxisDisplayOptions", AxisDisplayOptions);
    }
    struct HistogramFieldWells("HistogramFieldWells", "aws-properties-quicksight-template-histogramfieldwells") {
        histogram_aggregated_field_wells("HistogramAggregatedFieldWells", HistogramAggregatedFieldWells);
    }
    struct HistogramVisual("HistogramVisual", "aws-properties-quicksight-template-histogramvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", HistogramConfiguration);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ImageCustomAction("ImageCustomAction", "aws-properties-quicksight-template-imagecustomaction") {
        action_operations("ActionOperations", Vec<ImageCustomActionOperation>);
        custom_action_id("CustomActionId", String);
        name("Name", String);
        status("Status", String) [WidgetStatus];
        trigger("Trigger", String) [ImageCustomActionTrigger];
    }
    struct ImageCustomActionOperation("ImageCustomActionOperation", "aws-properties-quicksight-template-imagecustomactionoperation") {
        navigation_operation("NavigationOperation", CustomActionNavigationOperation);
        set_parameters_operation("SetParametersOperation", CustomActionSetParametersOperation);
        url_operation("URLOperation", CustomActionUrlOperation);
    }
    struct ImageInteractionOptions("ImageInteractionOptions", "aws-properties-quicksight-template-imageinteractionoptions") {
        image_menu_option("ImageMenuOption", ImageMenuOption);
    }
    struct ImageMenuOption("ImageMenuOption", "aws-properties-quicksight-template-imagemenuoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct ImageStaticFile("ImageStaticFile", "aws-properties-quicksight-template-imagestaticfile") {
        source("Source", StaticFileSource);
        static_file_id("StaticFileId", String);
    }
    struct InnerFilter("InnerFilter", "aws-properties-quicksight-template-innerfilter") {
        category_inner_filter("CategoryInnerFilter", CategoryInnerFilter);
    }
    struct InsightConfiguration("InsightConfiguration", "aws-properties-quicksight-template-insightconfiguration") {
        computations("Computations", Vec<Computation>);
        custom_narrative("CustomNarrative", CustomNarrativeOptions);
        interactions("Interactions", VisualInteractionOptions);
    }
    struct InsightVisual("InsightVisual", "aws-properties-quicksight-template-insightvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        data_set_identifier("DataSetIdentifier", String);
        insight_configuration("InsightConfiguration", InsightConfiguration);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        topic_identifier("TopicIdentifier", String);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct IntegerDefaultValues("IntegerDefaultValues", "aws-properties-quicksight-template-integerdefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        static_values("StaticValues", Vec<f64>);
    }
    struct IntegerParameterDeclaration("IntegerParameterDeclaration", "aws-properties-quicksight-template-integerparameterdeclaration") {
        default_values("DefaultValues", IntegerDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        parameter_value_type("ParameterValueType", String) [ParameterValueType];
        value_when_unset("ValueWhenUnset", IntegerValueWhenUnsetConfiguration);
    }
    struct IntegerValueWhenUnsetConfiguration("IntegerValueWhenUnsetConfiguration", "aws-properties-quicksight-template-integervaluewhenunsetconfiguration") {
        custom_value("CustomValue", f64);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct ItemsLimitConfiguration("ItemsLimitConfiguration", "aws-properties-quicksight-template-itemslimitconfiguration") {
        items_limit("ItemsLimit", f64);
        other_categories("OtherCategories", String) [OtherCategories];
    }
    struct KpiActualValueConditionalFormatting("KPIActualValueConditionalFormatting", "aws-properties-quicksight-template-kpiactualvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct KpiComparisonValueConditionalFormatting("KPIComparisonValueConditionalFormatting", "aws-properties-quicksight-template-kpicomparisonvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct KpiConditionalFormatting("KPIConditionalFormatting", "aws-properties-quicksight-template-kpiconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<KpiConditionalFormattingOption>);
    }
    struct KpiConditionalFormattingOption("KPIConditionalFormattingOption", "aws-properties-quicksight-template-kpiconditionalformattingoption") {
        actual_value("ActualValue", KpiActualValueConditionalFormatting);
        comparison_value("ComparisonValue", KpiComparisonValueConditionalFormatting);
        primary_value("PrimaryValue", KpiPrimaryValueConditionalFormatting);
        progress_bar("ProgressBar", KpiProgressBarConditionalFormatting);
    }
    struct KpiConfiguration("KPIConfiguration", "aws-properties-quicksight-template-kpiconfiguration") {
        field_wells("FieldWells", KpiFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        kpi_options("KPIOptions", KpiOptions);
        sort_configuration("SortConfiguration", KpiSortConfiguration);
    }
    struct KpiFieldWells("KPIFieldWells", "aws-properties-quicksight-template-kpifieldwells") {
        target_values("TargetValues", Vec<MeasureField>);
        trend_groups("TrendGroups", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct KpiOptions("KPIOptions", "aws-properties-quicksight-template-kpioptions") {
        comparison("Comparison", ComparisonConfiguration);
        primary_value_display_type("PrimaryValueDisplayType", String) [PrimaryValueDisplayType];
        primary_value_font_configuration("PrimaryValueFontConfiguration", FontConfiguration);
        progress_bar("ProgressBar", ProgressBarOptions);
        secondary_value("SecondaryValue", SecondaryValueOptions);
        secondary_value_font_configuration("SecondaryValueFontConfiguration", FontConfiguration);
        sparkline("Sparkline", KpiSparklineOptions);
        trend_arrows("TrendArrows", TrendArrowOptions);
        visual_layout_options("VisualLayoutOptions", KpiVisualLayoutOptions);
    }
    struct KpiPrimaryValueConditionalFormatting("KPIPrimaryValueConditionalFormatting", "aws-properties-quicksight-template-kpiprimaryvalueconditionalformatting") {
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct KpiProgressBarConditionalFormatting("KPIProgressBarConditionalFormatting", "aws-properties-quicksight-template-kpiprogressbarconditionalformatting") {
        foreground_color("ForegroundColor", ConditionalFormattingColor);
    }
    struct KpiSortConfiguration("KPISortConfiguration", "aws-properties-quicksight-template-kpisortconfiguration") {
        trend_group_sort("TrendGroupSort", Vec<FieldSortOptions>);
    }
    struct KpiSparklineOptions("KPISparklineOptions", "aws-properties-quicksight-template-kpisparklineoptions") {
        color("Color", String);
        tooltip_visibility("TooltipVisibility", String) [Visibility];
        r#type("Type", String) [KpiSparklineType];
        visibility("Visibility", String) [Visibility];
    }
    struct KpiVisual("KPIVisual", "aws-properties-quicksight-template-kpivisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", KpiConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        conditional_formatting("ConditionalFormatting", KpiConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct KpiVisualLayoutOptions("KPIVisualLayoutOptions", "aws-properties-quicksight-template-kpivisuallayoutoptions") {
        standard_layout("StandardLayout", KpiVisualStandardLayout);
    }
    struct KpiVisualStandardLayout("KPIVisualStandardLayout", "aws-properties-quicksight-template-kpivisualstandardlayout") {
        r#type("Type", String) [KpiVisualStandardLayoutType];
    }
    struct LabelOptions("LabelOptions", "aws-properties-quicksight-template-labeloptions") {
        custom_label("CustomLabel", String);
        font_configuration("FontConfiguration", FontConfiguration);
        visibility("Visibility", String) [Visibility];
    }
    struct LayerCustomAction("LayerCustomAction", "aws-properties-quicksight-template-layercustomaction") {
        action_operations("ActionOperations", Vec<LayerCustomActionOperation>);
        custom_action_id("CustomActionId", String);
        name("Name", String);
        status("Status", String) [WidgetStatus];
        trigger("Trigger", String) [LayerCustomActionTrigger];
    }
    struct LayerCustomActionOperation("LayerCustomActionOperation", "aws-properties-quicksight-template-layercustomactionoperation") {
        filter_operation("FilterOperation", CustomActionFilterOperation);
        navigation_operation("NavigationOperation", CustomActionNavigationOperation);
        set_parameters_operation("SetParametersOperation", CustomActionSetParametersOperation);
        url_operation("URLOperation", CustomActionUrlOperation);
    }
    struct LayerMapVisual("LayerMapVisual", "aws-properties-quicksight-template-layermapvisual") {
        chart_configuration("ChartConfiguration", GeospatialLayerMapConfiguration);
        data_set_identifier("DataSetIdentifier", String);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        topic_identifier("TopicIdentifier", String);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct Layout("Layout", "aws-properties-quicksight-template-layout") {
        configuration("Configuration", LayoutConfiguration);
    }
    struct LayoutConfiguration("LayoutConfiguration", "aws-properties-quicksight-template-layoutconfiguration") {
        free_form_layout("FreeFormLayout", FreeFormLayoutConfiguration);
        grid_layout("GridLayout", GridLayoutConfiguration);
        section_based_layout("SectionBasedLayout", SectionBasedLayoutConfiguration);
    }
    struct LegendOptions("LegendOptions", "aws-properties-quicksight-template-legendoptions") {
        height("Height", String);
        position("Position", String) [LegendPosition];
        title("Title", LabelOptions);
        value_font_configuration("ValueFontConfiguration", FontConfiguration);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
    }
    struct LineChartAggregatedFieldWells("LineChartAggregatedFieldWells", "aws-properties-quicksight-template-linechartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        colors("Colors", Vec<DimensionField>);
        small_multiples("SmallMultiples", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct LineChartConfiguration("LineChartConfiguration", "aws-properties-quicksight-template-linechartconfiguration") {
        contribution_analysis_defaults("ContributionAnalysisDefaults", Vec<ContributionAnalysisDefault>);
        data_labels("DataLabels", DataLabelOptions);
        default_series_settings("DefaultSeriesSettings", LineChartDefaultSeriesSettings);
        field_wells("FieldWells", LineChartFieldWells);
        forecast_configurations("ForecastConfigurations", Vec<ForecastConfiguration>);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", LineSeriesAxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        reference_lines("ReferenceLines", Vec<ReferenceLine>);
        secondary_y_axis_display_options("SecondaryYAxisDisplayOptions", LineSeriesAxisDisplayOptions);
        secondary_y_axis_label_options("SecondaryYAxisLabelOptions", ChartAxisLabelOptions);
        series("Series", Vec<SeriesItem>);
        single_axis_options("SingleAxisOptions", SingleAxisOptions);
        small_multiples_options("SmallMultiplesOptions", SmallMultiplesOptions);
        sort_configuration("SortConfiguration", LineChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        r#type("Type", String) [LineChartType];
        visual_palette("VisualPalette", VisualPalette);
        x_axis_display_options("XAxisDisplayOptions", AxisDisplayOptions);
        x_axis_label_options("XAxisLabelOptions", ChartAxisLabelOptions);
    }
    struct LineChartDefaultSeriesSettings("LineChartDefaultSeriesSettings", "aws-properties-quicksight-template-linechartdefaultseriessettings") {
        axis_binding("AxisBinding", String) [AxisBinding];
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct LineChartFieldWells("LineChartFieldWells", "aws-properties-quicksight-template-linechartfieldwells") {
        line_chart_aggregated_field_wells("LineChartAggregatedFieldWells", LineChartAggregatedFieldWells);
    }
    struct LineChartLineStyleSettings("LineChartLineStyleSettings", "aws-properties-quicksight-template-linechartlinestylesettings") {
        line_interpolation("LineInterpolation", String) [LineInterpolation];
        line_style("LineStyle", String) [LineChartLineStyle];
        line_visibility("LineVisibility", String) [Visibility];
        line_width("LineWidth", String);
    }
    struct LineChartMarkerStyleSettings("LineChartMarkerStyleSettings", "aws-properties-quicksight-template-linechartmarkerstylesettings") {
        marker_color("MarkerColor", String);
        marker_shape("MarkerShape", String) [LineChartMarkerShape];
        marker_size("MarkerSize", String);
        marker_visibility("MarkerVisibility", String) [Visibility];
    }
    struct LineChartSeriesSettings("LineChartSeriesSettings", "aws-properties-quicksight-template-linechartseriessettings") {
        decal_settings("DecalSettings", DecalSettings);
        line_style_settings("LineStyleSettings", LineChartLineStyleSettings);
        marker_style_settings("MarkerStyleSettings", LineChartMarkerStyleSettings);
    }
    struct LineChartSortConfiguration("LineChartSortConfiguration", "aws-properties-quicksight-template-linechartsortconfiguration") {
        category_items_limit_configuration("CategoryItemsLimitConfiguration", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit_configuration("ColorItemsLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_limit_configuration("SmallMultiplesLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_sort("SmallMultiplesSort", Vec<FieldSortOptions>);
    }
    struct LineChartVisual("LineChartVisual", "aws-properties-quicksight-template-linechartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", LineChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct LineSeriesAxisDisplayOptions("LineSeriesAxisDisplayOptions", "aws-properties-quicksight-template-lineseriesaxisdisplayoptions") {
        axis_options("AxisOptions", AxisDisplayOptions);
        missing_data_configurations("MissingDataConfigurations", Vec<MissingDataConfiguration>);
    }
    struct ListControlDisplayOptions("ListControlDisplayOptions", "aws-properties-quicksight-template-listcontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        search_options("SearchOptions", ListControlSearchOptions);
        select_all_options("SelectAllOptions", ListControlSelectAllOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct ListControlSearchOptions("ListControlSearchOptions", "aws-properties-quicksight-template-listcontrolsearchoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct ListControlSelectAllOptions("ListControlSelectAllOptions", "aws-properties-quicksight-template-listcontrolselectalloptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct LoadingAnimation("LoadingAnimation", "aws-properties-quicksight-template-loadinganimation") {
        visibility("Visibility", String) [Visibility];
    }
    struct LocalNavigationConfiguration("LocalNavigationConfiguration", "aws-properties-quicksight-template-localnavigationconfiguration") {
        target_sheet_id("TargetSheetId", String);
    }
    struct LongFormatText("LongFormatText", "aws-properties-quicksight-template-longformattext") {
        plain_text("PlainText", String);
        rich_text("RichText", String);
    }
    struct MappedDataSetParameter("MappedDataSetParameter", "aws-properties-quicksight-template-mappeddatasetparameter") {
        data_set_identifier("DataSetIdentifier", String);
        data_set_parameter_name("DataSetParameterName", String);
    }
    struct MaximumLabelType("MaximumLabelType", "aws-properties-quicksight-template-maximumlabeltype") {
        visibility("Visibility", String) [Visibility];
    }
    struct MaximumMinimumComputation("MaximumMinimumComputation", "aws-properties-quicksight-template-maximumminimumcomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        time("Time", DimensionField);
        r#type("Type", String) [MaximumMinimumComputationType];
        value("Value", MeasureField);
    }
    struct MeasureField("MeasureField", "aws-properties-quicksight-template-measurefield") {
        calculated_measure_field("CalculatedMeasureField", CalculatedMeasureField);
        categorical_measure_field("CategoricalMeasureField", CategoricalMeasureField);
        date_measure_field("DateMeasureField", DateMeasureField);
        numerical_measure_field("NumericalMeasureField", NumericalMeasureField);
    }
    struct MetricComparisonComputation("MetricComparisonComputation", "aws-properties-quicksight-template-metriccomparisoncomputation") {
        computation_id("ComputationId", String);
        from_value("FromValue", MeasureField);
        name("Name", String);
        target_value("TargetValue", MeasureField);
        time("Time", DimensionField);
    }
    struct MinimumLabelType("MinimumLabelType", "aws-properties-quicksight-template-minimumlabeltype") {
        visibility("Visibility", String) [Visibility];
    }
    struct MissingDataConfiguration("MissingDataConfiguration", "aws-properties-quicksight-template-missingdataconfiguration") {
        treatment_option("TreatmentOption", String) [MissingDataTreatmentOption];
    }
    struct NegativeValueConfiguration("NegativeValueConfiguration", "aws-properties-quicksight-template-negativevalueconfiguration") {
        display_mode("DisplayMode", String) [NegativeValueDisplayMode];
    }
    struct NestedFilter("NestedFilter", "aws-properties-quicksight-template-nestedfilter") {
        column("Column", ColumnIdentifier);
        filter_id("FilterId", String);
        include_inner_set("IncludeInnerSet", bool);
        inner_filter("InnerFilter", InnerFilter);
    }
    struct NullValueFormatConfiguration("NullValueFormatConfiguration", "aws-properties-quicksight-template-nullvalueformatconfiguration") {
        null_string("NullString", String);
    }
    struct NumberDisplayFormatConfiguration("NumberDisplayFormatConfiguration", "aws-properties-quicksight-template-numberdisplayformatconfiguration") {
        decimal_places_configuration("DecimalPlacesConfiguration", DecimalPlacesConfiguration);
        negative_value_configuration("NegativeValueConfiguration", NegativeValueConfiguration);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        number_scale("NumberScale", String) [NumberScale];
        prefix("Prefix", String);
        separator_configuration("SeparatorConfiguration", NumericSeparatorConfiguration);
        suffix("Suffix", String);
    }
    struct NumberFormatConfiguration("NumberFormatConfiguration", "aws-properties-quicksight-template-numberformatconfiguration") {
        format_configuration("FormatConfiguration", NumericFormatConfiguration);
    }
    struct NumericAxisOptions("NumericAxisOptions", "aws-properties-quicksight-template-numericaxisoptions") {
        range("Range", AxisDisplayRange);
        scale("Scale", AxisScale);
    }
    struct NumericEqualityDrillDownFilter("NumericEqualityDrillDownFilter", "aws-properties-quicksight-template-numericequalitydrilldownfilter") {
        column("Column", ColumnIdentifier);
        value("Value", f64);
    }
    struct NumericEqualityFilter("NumericEqualityFilter", "aws-properties-quicksight-template-numericequalityfilter") {
        aggregation_function("AggregationFunction", AggregationFunction);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        match_operator("MatchOperator", String) [NumericEqualityMatchOperator];
        null_option("NullOption", String) [FilterNullOption];
        parameter_name("ParameterName", String);
        select_all_options("SelectAllOptions", String) [NumericFilterSelectAllOptions];
        value("Value", f64);
    }
    struct NumericFormatConfiguration("NumericFormatConfiguration", "aws-properties-quicksight-template-numericformatconfiguration") {
        currency_display_format_configuration("CurrencyDisplayFormatConfiguration", CurrencyDisplayFormatConfiguration);
        number_display_format_configuration("NumberDisplayFormatConfiguration", NumberDisplayFormatConfiguration);
        percentage_display_format_configuration("PercentageDisplayFormatConfiguration", PercentageDisplayFormatConfiguration);
    }
    struct NumericRangeFilter("NumericRangeFilter", "aws-properties-quicksight-template-numericrangefilter") {
        aggregation_function("AggregationFunction", AggregationFunction);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        include_maximum("IncludeMaximum", bool);
        include_minimum("IncludeMinimum", bool);
        null_option("NullOption", String) [FilterNullOption];
        range_maximum("RangeMaximum", NumericRangeFilterValue);
        range_minimum("RangeMinimum", NumericRangeFilterValue);
        select_all_options("SelectAllOptions", String) [NumericFilterSelectAllOptions];
    }
    struct NumericRangeFilterValue("NumericRangeFilterValue", "aws-properties-quicksight-template-numericrangefiltervalue") {
        parameter("Parameter", String);
        static_value("StaticValue", f64);
    }
    struct NumericSeparatorConfiguration("NumericSeparatorConfiguration", "aws-properties-quicksight-template-numericseparatorconfiguration") {
        decimal_separator("DecimalSeparator", String) [NumericSeparatorSymbol];
        thousands_separator("ThousandsSeparator", ThousandSeparatorOptions);
    }
    struct NumericalAggregationFunction("NumericalAggregationFunction", "aws-properties-quicksight-template-numericalaggregationfunction") {
        percentile_aggregation("PercentileAggregation", PercentileAggregation);
        simple_numerical_aggregation("SimpleNumericalAggregation", String) [SimpleNumericalAggregationFunction];
    }
    struct NumericalDimensionField("NumericalDimensionField", "aws-properties-quicksight-template-numericaldimensionfield") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", NumberFormatConfiguration);
        hierarchy_id("HierarchyId", String);
    }
    struct NumericalMeasureField("NumericalMeasureField", "aws-properties-quicksight-template-numericalmeasurefield") {
        aggregation_function("AggregationFunction", NumericalAggregationFunction);
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", NumberFormatConfiguration);
    }
    struct PaginationConfiguration("PaginationConfiguration", "aws-properties-quicksight-template-paginationconfiguration") {
        page_number("PageNumber", f64);
        page_size("PageSize", f64);
    }
    struct PanelConfiguration("PanelConfiguration", "aws-properties-quicksight-template-panelconfiguration") {
        background_color("BackgroundColor", String);
        background_visibility("BackgroundVisibility", String) [Visibility];
        border_color("BorderColor", String);
        border_style("BorderStyle", String) [PanelBorderStyle];
        border_thickness("BorderThickness", String);
        border_visibility("BorderVisibility", String) [Visibility];
        gutter_spacing("GutterSpacing", String);
        gutter_visibility("GutterVisibility", String) [Visibility];
        title("Title", PanelTitleOptions);
    }
    struct PanelTitleOptions("PanelTitleOptions", "aws-properties-quicksight-template-paneltitleoptions") {
        font_configuration("FontConfiguration", FontConfiguration);
        horizontal_text_alignment("HorizontalTextAlignment", String) [HorizontalTextAlignment];
        visibility("Visibility", String) [Visibility];
    }
    struct ParameterControl("ParameterControl", "aws-properties-quicksight-template-parametercontrol") {
        date_time_picker("DateTimePicker", ParameterDateTimePickerControl);
        dropdown("Dropdown", ParameterDropDownControl);
        list("List", ParameterListControl);
        slider("Slider", ParameterSliderControl);
        text_area("TextArea", ParameterTextAreaControl);
        text_field("TextField", ParameterTextFieldControl);
    }
    struct ParameterDateTimePickerControl("ParameterDateTimePickerControl", "aws-properties-quicksight-template-parameterdatetimepickercontrol") {
        display_options("DisplayOptions", DateTimePickerControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
    }
    struct ParameterDeclaration("ParameterDeclaration", "aws-properties-quicksight-template-parameterdeclaration") {
        date_time_parameter_declaration("DateTimeParameterDeclaration", DateTimeParameterDeclaration);
        decimal_parameter_declaration("DecimalParameterDeclaration", DecimalParameterDeclaration);
        integer_parameter_declaration("IntegerParameterDeclaration", IntegerParameterDeclaration);
        string_parameter_declaration("StringParameterDeclaration", StringParameterDeclaration);
    }
    struct ParameterDropDownControl("ParameterDropDownControl", "aws-properties-quicksight-template-parameterdropdowncontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        commit_mode("CommitMode", String) [CommitMode];
        display_options("DisplayOptions", DropDownControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        selectable_values("SelectableValues", ParameterSelectableValues);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct ParameterListControl("ParameterListControl", "aws-properties-quicksight-template-parameterlistcontrol") {
        cascading_control_configuration("CascadingControlConfiguration", CascadingControlConfiguration);
        display_options("DisplayOptions", ListControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        selectable_values("SelectableValues", ParameterSelectableValues);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
        r#type("Type", String) [SheetControlListType];
    }
    struct ParameterSelectableValues("ParameterSelectableValues", "aws-properties-quicksight-template-parameterselectablevalues") {
        link_to_data_set_column("LinkToDataSetColumn", ColumnIdentifier);
        values("Values", Vec<String>);
    }
    struct ParameterSliderControl("ParameterSliderControl", "aws-properties-quicksight-template-parameterslidercontrol") {
        display_options("DisplayOptions", SliderControlDisplayOptions);
        maximum_value("MaximumValue", f64);
        minimum_value("MinimumValue", f64);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        step_size("StepSize", f64);
        title("Title", String);
    }
    struct ParameterTextAreaControl("ParameterTextAreaControl", "aws-properties-quicksight-template-parametertextareacontrol") {
        delimiter("Delimiter", String);
        display_options("DisplayOptions", TextAreaControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
    }
    struct ParameterTextFieldControl("ParameterTextFieldControl", "aws-properties-quicksight-template-parametertextfieldcontrol") {
        display_options("DisplayOptions", TextFieldControlDisplayOptions);
        parameter_control_id("ParameterControlId", String);
        source_parameter_name("SourceParameterName", String);
        title("Title", String);
    }
    struct PercentVisibleRange("PercentVisibleRange", "aws-properties-quicksight-template-percentvisiblerange") {
        from("From", f64);
        to("To", f64);
    }
    struct PercentageDisplayFormatConfiguration("PercentageDisplayFormatConfiguration", "aws-properties-quicksight-template-percentagedisplayformatconfiguration") {
        decimal_places_configuration("DecimalPlacesConfiguration", DecimalPlacesConfiguration);
        negative_value_configuration("NegativeValueConfiguration", NegativeValueConfiguration);
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        prefix("Prefix", String);
        separator_configuration("SeparatorConfiguration", NumericSeparatorConfiguration);
        suffix("Suffix", String);
    }
    struct PercentileAggregation("PercentileAggregation", "aws-properties-quicksight-template-percentileaggregation") {
        percentile_value("PercentileValue", f64);
    }
    struct PeriodOverPeriodComputation("PeriodOverPeriodComputation", "aws-properties-quicksight-template-periodoverperiodcomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        time("Time", DimensionField);
        value("Value", MeasureField);
    }
    struct PeriodToDateComputation("PeriodToDateComputation", "aws-properties-quicksight-template-periodtodatecomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        period_time_granularity("PeriodTimeGranularity", String) [TimeGranularity];
        time("Time", DimensionField);
        value("Value", MeasureField);
    }
    struct PieChartAggregatedFieldWells("PieChartAggregatedFieldWells", "aws-properties-quicksight-template-piechartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        small_multiples("SmallMultiples", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct PieChartConfiguration("PieChartConfiguration", "aws-properties-quicksight-template-piechartconfiguration") {
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        contribution_analysis_defaults("ContributionAnalysisDefaults", Vec<ContributionAnalysisDefault>);
        data_labels("DataLabels", DataLabelOptions);
        donut_options("DonutOptions", DonutOptions);
        field_wells("FieldWells", PieChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        small_multiples_options("SmallMultiplesOptions", SmallMultiplesOptions);
        sort_configuration("SortConfiguration", PieChartSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        value_label_options("ValueLabelOptions", ChartAxisLabelOptions);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct PieChartFieldWells("PieChartFieldWells", "aws-properties-quicksight-template-piechartfieldwells") {
        pie_chart_aggregated_field_wells("PieChartAggregatedFieldWells", PieChartAggregatedFieldWells);
    }
    struct PieChartSortConfiguration("PieChartSortConfiguration", "aws-properties-quicksight-template-piechartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        small_multiples_limit_configuration("SmallMultiplesLimitConfiguration", ItemsLimitConfiguration);
        small_multiples_sort("SmallMultiplesSort", Vec<FieldSortOptions>);
    }
    struct PieChartVisual("PieChartVisual", "aws-properties-quicksight-template-piechartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", PieChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct PivotFieldSortOptions("PivotFieldSortOptions", "aws-properties-quicksight-template-pivotfieldsortoptions") {
        field_id("FieldId", String);
        sort_by("SortBy", PivotTableSortBy);
    }
    struct PivotTableAggregatedFieldWells("PivotTableAggregatedFieldWells", "aws-properties-quicksight-template-pivottableaggregatedfieldwells") {
        columns("Columns", Vec<DimensionField>);
        rows("Rows", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct PivotTableCellConditionalFormatting("PivotTableCellConditionalFormatting", "aws-properties-quicksight-template-pivottablecellconditionalformatting") {
        field_id("FieldId", String);
        scope("Scope", PivotTableConditionalFormattingScope);
        scopes("Scopes", Vec<PivotTableConditionalFormattingScope>);
        text_format("TextFormat", TextConditionalFormat);
    }
    struct PivotTableConditionalFormatting("PivotTableConditionalFormatting", "aws-properties-quicksight-template-pivottableconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<PivotTableConditionalFormattingOption>);
    }
    struct PivotTableConditionalFormattingOption("PivotTableConditionalFormattingOption", "aws-properties-quicksight-template-pivottableconditionalformattingoption") {
        cell("Cell", PivotTableCellConditionalFormatting);
    }
    struct PivotTableConditionalFormattingScope("PivotTableConditionalFormattingScope", "aws-properties-quicksight-template-pivottableconditionalformattingscope") {
        role("Role", String) [PivotTableConditionalFormattingScopeRole];
    }
    struct PivotTableConfiguration("PivotTableConfiguration", "aws-properties-quicksight-template-pivottableconfiguration") {
        field_options("FieldOptions", PivotTableFieldOptions);
        field_wells("FieldWells", PivotTableFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        paginated_report_options("PaginatedReportOptions", PivotTablePaginatedReportOptions);
        sort_configuration("SortConfiguration", PivotTableSortConfiguration);
        table_options("TableOptions", PivotTableOptions);
        total_options("TotalOptions", PivotTableTotalOptions);
    }
    struct PivotTableDataPathOption("PivotTableDataPathOption", "aws-properties-quicksight-template-pivottabledatapathoption") {
        data_path_list("DataPathList", Vec<DataPathValue>);
        width("Width", String);
    }
    struct PivotTableFieldCollapseStateOption("PivotTableFieldCollapseStateOption", "aws-properties-quicksight-template-pivottablefieldcollapsestateoption") {
        state("State", String) [PivotTableFieldCollapseState];
        target("Target", PivotTableFieldCollapseStateTarget);
    }
    struct PivotTableFieldCollapseStateTarget("PivotTableFieldCollapseStateTarget", "aws-properties-quicksight-template-pivottablefieldcollapsestatetarget") {
        field_data_path_values("FieldDataPathValues", Vec<DataPathValue>);
        field_id("FieldId", String);
    }
    struct PivotTableFieldOption("PivotTableFieldOption", "aws-properties-quicksight-template-pivottablefieldoption") {
        custom_label("CustomLabel", String);
        field_id("FieldId", String);
        visibility("Visibility", String) [Visibility];
    }
    struct PivotTableFieldOptions("PivotTableFieldOptions", "aws-properties-quicksight-template-pivottablefieldoptions") {
        collapse_state_options("CollapseStateOptions", Vec<PivotTableFieldCollapseStateOption>);
        data_path_options("DataPathOptions", Vec<PivotTableDataPathOption>);
        selected_field_options("SelectedFieldOptions", Vec<PivotTableFieldOption>);
    }
    struct PivotTableFieldSubtotalOptions("PivotTableFieldSubtotalOptions", "aws-properties-quicksight-template-pivottablefieldsubtotaloptions") {
        field_id("FieldId", String);
    }
    struct PivotTableFieldWells("PivotTableFieldWells", "aws-properties-quicksight-template-pivottablefieldwells") {
        pivot_table_aggregated_field_wells("PivotTableAggregatedFieldWells", PivotTableAggregatedFieldWells);
    }
    struct PivotTableOptions("PivotTableOptions", "aws-properties-quicksight-template-pivottableoptions") {
        cell_style("CellStyle", TableCellStyle);
        collapsed_row_dimensions_visibility("CollapsedRowDimensionsVisibility", String) [Visibility];
        column_header_style("ColumnHeaderStyle", TableCellStyle);
        column_names_visibility("ColumnNamesVisibility", String) [Visibility];
        default_cell_width("DefaultCellWidth", String);
        metric_placement("MetricPlacement", String) [PivotTableMetricPlacement];
        row_alternate_color_options("RowAlternateColorOptions", RowAlternateColorOptions);
        row_field_names_style("RowFieldNamesStyle", TableCellStyle);
        row_header_style("RowHeaderStyle", TableCellStyle);
        rows_label_options("RowsLabelOptions", PivotTableRowsLabelOptions);
        rows_layout("RowsLayout", String) [PivotTableRowsLayout];
        single_metric_visibility("SingleMetricVisibility", String) [Visibility];
        toggle_buttons_visibility("ToggleButtonsVisibility", String) [Visibility];
    }
    struct PivotTablePaginatedReportOptions("PivotTablePaginatedReportOptions", "aws-properties-quicksight-template-pivottablepaginatedreportoptions") {
        overflow_column_header_visibility("OverflowColumnHeaderVisibility", String) [Visibility];
        vertical_overflow_visibility("VerticalOverflowVisibility", String) [Visibility];
    }
    struct PivotTableRowsLabelOptions("PivotTableRowsLabelOptions", "aws-properties-quicksight-template-pivottablerowslabeloptions") {
        custom_label("CustomLabel", String);
        visibility("Visibility", String) [Visibility];
    }
    struct PivotTableSortBy("PivotTableSortBy", "aws-properties-quicksight-template-pivottablesortby") {
        column("Column", ColumnSort);
        data_path("DataPath", DataPathSort);
        field("Field", FieldSort);
    }
    struct PivotTableSortConfiguration("PivotTableSortConfiguration", "aws-properties-quicksight-template-pivottablesortconfiguration") {
        field_sort_options("FieldSortOptions", Vec<PivotFieldSortOptions>);
    }
    struct PivotTableTotalOptions("PivotTableTotalOptions", "aws-properties-quicksight-template-pivottabletotaloptions") {
        column_subtotal_options("ColumnSubtotalOptions", SubtotalOptions);
        column_total_options("ColumnTotalOptions", PivotTotalOptions);
        row_subtotal_options("RowSubtotalOptions", SubtotalOptions);
        row_total_options("RowTotalOptions", PivotTotalOptions);
    }
    struct PivotTableVisual("PivotTableVisual", "aws-properties-quicksight-template-pivottablevisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", PivotTableConfiguration);
        conditional_formatting("ConditionalFormatting", PivotTableConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct PivotTotalOptions("PivotTotalOptions", "aws-properties-quicksight-template-pivottotaloptions") {
        custom_label("CustomLabel", String);
        metric_header_cell_style("MetricHeaderCellStyle", TableCellStyle);
        placement("Placement", String) [TableTotalsPlacement];
        scroll_status("ScrollStatus", String) [TableTotalsScrollStatus];
        total_aggregation_options("TotalAggregationOptions", Vec<TotalAggregationOption>);
        total_cell_style("TotalCellStyle", TableCellStyle);
        totals_visibility("TotalsVisibility", String) [Visibility];
        value_cell_style("ValueCellStyle", TableCellStyle);
    }
    struct PluginVisual("PluginVisual", "aws-properties-quicksight-template-pluginvisual") {
        chart_configuration("ChartConfiguration", PluginVisualConfiguration);
        plugin_arn("PluginArn", String);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct PluginVisualConfiguration("PluginVisualConfiguration", "aws-properties-quicksight-template-pluginvisualconfiguration") {
        field_wells("FieldWells", Vec<PluginVisualFieldWell>);
        sort_configuration("SortConfiguration", PluginVisualSortConfiguration);
        visual_options("VisualOptions", PluginVisualOptions);
    }
    struct PluginVisualFieldWell("PluginVisualFieldWell", "aws-properties-quicksight-template-pluginvisualfieldwell") {
        axis_name("AxisName", String) [PluginVisualAxisName];
        dimensions("Dimensions", Vec<DimensionField>);
        measures("Measures", Vec<MeasureField>);
        unaggregated("Unaggregated", Vec<UnaggregatedField>);
    }
    struct PluginVisualItemsLimitConfiguration("PluginVisualItemsLimitConfiguration", "aws-properties-quicksight-template-pluginvisualitemslimitconfiguration") {
        items_limit("ItemsLimit", f64);
    }
    struct PluginVisualOptions("PluginVisualOptions", "aws-properties-quicksight-template-pluginvisualoptions") {
        visual_properties("VisualProperties", Vec<PluginVisualProperty>);
    }
    struct PluginVisualProperty("PluginVisualProperty", "aws-properties-quicksight-template-pluginvisualproperty") {
        name("Name", String);
        value("Value", String);
    }
    struct PluginVisualSortConfiguration("PluginVisualSortConfiguration", "aws-properties-quicksight-template-pluginvisualsortconfiguration") {
        plugin_visual_table_query_sort("PluginVisualTableQuerySort", PluginVisualTableQuerySort);
    }
    struct PluginVisualTableQuerySort("PluginVisualTableQuerySort", "aws-properties-quicksight-template-pluginvisualtablequerysort") {
        items_limit_configuration("ItemsLimitConfiguration", PluginVisualItemsLimitConfiguration);
        row_sort("RowSort", Vec<FieldSortOptions>);
    }
    struct PredefinedHierarchy("PredefinedHierarchy", "aws-properties-quicksight-template-predefinedhierarchy") {
        columns("Columns", Vec<ColumnIdentifier>);
        drill_down_filters("DrillDownFilters", Vec<DrillDownFilter>);
        hierarchy_id("HierarchyId", String);
    }
    struct ProgressBarOptions("ProgressBarOptions", "aws-properties-quicksight-template-progressbaroptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct QueryExecutionOptions("QueryExecutionOptions", "aws-properties-quicksight-template-queryexecutionoptions") {
        query_execution_mode("QueryExecutionMode", String) [QueryExecutionMode];
    }
    struct RadarChartAggregatedFieldWells("RadarChartAggregatedFieldWells", "aws-properties-quicksight-template-radarchartaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        color("Color", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct RadarChartAreaStyleSettings("RadarChartAreaStyleSettings", "aws-properties-quicksight-template-radarchartareastylesettings") {
        visibility("Visibility", String) [Visibility];
    }
    struct RadarChartConfiguration("RadarChartConfiguration", "aws-properties-quicksight-template-radarchartconfiguration") {
        alternate_band_colors_visibility("AlternateBandColorsVisibility", String) [Visibility];
        alternate_band_even_color("AlternateBandEvenColor", String);
        alternate_band_odd_color("AlternateBandOddColor", String);
        axes_range_scale("AxesRangeScale", String) [RadarChartAxesRangeScale];
        base_series_settings("BaseSeriesSettings", RadarChartSeriesSettings);
        category_axis("CategoryAxis", AxisDisplayOptions);
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        color_axis("ColorAxis", AxisDisplayOptions);
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        field_wells("FieldWells", RadarChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        shape("Shape", String) [RadarChartShape];
        sort_configuration("SortConfiguration", RadarChartSortConfiguration);
        start_angle("StartAngle", f64);
        visual_palette("VisualPalette", VisualPalette);
    }
    struct RadarChartFieldWells("RadarChartFieldWells", "aws-properties-quicksight-template-radarchartfieldwells") {
        radar_chart_aggregated_field_wells("RadarChartAggregatedFieldWells", RadarChartAggregatedFieldWells);
    }
    struct RadarChartSeriesSettings("RadarChartSeriesSettings", "aws-properties-quicksight-template-radarchartseriessettings") {
        area_style_settings("AreaStyleSettings", RadarChartAreaStyleSettings);
    }
    struct RadarChartSortConfiguration("RadarChartSortConfiguration", "aws-properties-quicksight-template-radarchartsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
        color_items_limit("ColorItemsLimit", ItemsLimitConfiguration);
        color_sort("ColorSort", Vec<FieldSortOptions>);
    }
    struct RadarChartVisual("RadarChartVisual", "aws-properties-quicksight-template-radarchartvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", RadarChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct RangeEndsLabelType("RangeEndsLabelType", "aws-properties-quicksight-template-rangeendslabeltype") {
        visibility("Visibility", String) [Visibility];
    }
    struct ReferenceLine("ReferenceLine", "aws-properties-quicksight-template-referenceline") {
        data_configuration("DataConfiguration", ReferenceLineDataConfiguration);
        label_configuration("LabelConfiguration", ReferenceLineLabelConfiguration);
        status("Status", String) [WidgetStatus];
        style_configuration("StyleConfiguration", ReferenceLineStyleConfiguration);
    }
    struct ReferenceLineCustomLabelConfiguration("ReferenceLineCustomLabelConfiguration", "aws-properties-quicksight-template-referencelinecustomlabelconfiguration") {
        custom_label("CustomLabel", String);
    }
    struct ReferenceLineDataConfiguration("ReferenceLineDataConfiguration", "aws-properties-quicksight-template-referencelinedataconfiguration") {
        axis_binding("AxisBinding", String) [AxisBinding];
        dynamic_configuration("DynamicConfiguration", ReferenceLineDynamicDataConfiguration);
        series_type("SeriesType", String) [ReferenceLineSeriesType];
        static_configuration("StaticConfiguration", ReferenceLineStaticDataConfiguration);
    }
    struct ReferenceLineDynamicDataConfiguration("ReferenceLineDynamicDataConfiguration", "aws-properties-quicksight-template-referencelinedynamicdataconfiguration") {
        calculation("Calculation", NumericalAggregationFunction);
        column("Column", ColumnIdentifier);
        measure_aggregation_function("MeasureAggregationFunction", AggregationFunction);
    }
    struct ReferenceLineLabelConfiguration("ReferenceLineLabelConfiguration", "aws-properties-quicksight-template-referencelinelabelconfiguration") {
        custom_label_configuration("CustomLabelConfiguration", ReferenceLineCustomLabelConfiguration);
        font_color("FontColor", String);
        font_configuration("FontConfiguration", FontConfiguration);
        horizontal_position("HorizontalPosition", String) [ReferenceLineLabelHorizontalPosition];
        value_label_configuration("ValueLabelConfiguration", ReferenceLineValueLabelConfiguration);
        vertical_position("VerticalPosition", String) [ReferenceLineLabelVerticalPosition];
    }
    struct ReferenceLineStaticDataConfiguration("ReferenceLineStaticDataConfiguration", "aws-properties-quicksight-template-referencelinestaticdataconfiguration") {
        value("Value", f64);
    }
    struct ReferenceLineStyleConfiguration("ReferenceLineStyleConfiguration", "aws-properties-quicksight-template-referencelinestyleconfiguration") {
        color("Color", String);
        pattern("Pattern", String) [ReferenceLinePatternType];
    }
    struct ReferenceLineValueLabelConfiguration("ReferenceLineValueLabelConfiguration", "aws-properties-quicksight-template-referencelinevaluelabelconfiguration") {
        format_configuration("FormatConfiguration", NumericFormatConfiguration);
        relative_position("RelativePosition", String) [ReferenceLineValueLabelRelativePosition];
    }
    struct RelativeDateTimeControlDisplayOptions("RelativeDateTimeControlDisplayOptions", "aws-properties-quicksight-template-relativedatetimecontroldisplayoptions") {
        date_time_format("DateTimeFormat", String);
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct RelativeDatesFilter("RelativeDatesFilter", "aws-properties-quicksight-template-relativedatesfilter") {
        anchor_date_configuration("AnchorDateConfiguration", AnchorDateConfiguration);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        exclude_period_configuration("ExcludePeriodConfiguration", ExcludePeriodConfiguration);
        filter_id("FilterId", String);
        minimum_granularity("MinimumGranularity", String) [TimeGranularity];
        null_option("NullOption", String) [FilterNullOption];
        parameter_name("ParameterName", String);
        relative_date_type("RelativeDateType", String) [RelativeDateType];
        relative_date_value("RelativeDateValue", f64);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct ResourcePermission("ResourcePermission", "aws-properties-quicksight-template-resourcepermission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
    }
    struct RollingDateConfiguration("RollingDateConfiguration", "aws-properties-quicksight-template-rollingdateconfiguration") {
        data_set_identifier("DataSetIdentifier", String);
        expression("Expression", String);
    }
    struct RowAlternateColorOptions("RowAlternateColorOptions", "aws-properties-quicksight-template-rowalternatecoloroptions") {
        row_alternate_colors("RowAlternateColors", Vec<String>);
        status("Status", String) [WidgetStatus];
        use_primary_background_color("UsePrimaryBackgroundColor", String) [WidgetStatus];
    }
    struct SameSheetTargetVisualConfiguration("SameSheetTargetVisualConfiguration", "aws-properties-quicksight-template-samesheettargetvisualconfiguration") {
        target_visual_options("TargetVisualOptions", String) [TargetVisualOptions];
        target_visuals("TargetVisuals", Vec<String>);
    }
    struct SankeyDiagramAggregatedFieldWells("SankeyDiagramAggregatedFieldWells", "aws-properties-quicksight-template-sankeydiagramaggregatedfieldwells") {
        destination("Destination", Vec<DimensionField>);
        source("Source", Vec<DimensionField>);
        weight("Weight", Vec<MeasureField>);
    }
    struct SankeyDiagramChartConfiguration("SankeyDiagramChartConfiguration", "aws-properties-quicksight-template-sankeydiagramchartconfiguration") {
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", SankeyDiagramFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        sort_configuration("SortConfiguration", SankeyDiagramSortConfiguration);
    }
    struct SankeyDiagramFieldWells("SankeyDiagramFieldWells", "aws-properties-quicksight-template-sankeydiagramfieldwells") {
        sankey_diagram_aggregated_field_wells("SankeyDiagramAggregatedFieldWells", SankeyDiagramAggregatedFieldWells);
    }
    struct SankeyDiagramSortConfiguration("SankeyDiagramSortConfiguration", "aws-properties-quicksight-template-sankeydiagramsortconfiguration") {
        destination_items_limit("DestinationItemsLimit", ItemsLimitConfiguration);
        source_items_limit("SourceItemsLimit", ItemsLimitConfiguration);
        weight_sort("WeightSort", Vec<FieldSortOptions>);
    }
    struct SankeyDiagramVisual("SankeyDiagramVisual", "aws-properties-quicksight-template-sankeydiagramvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", SankeyDiagramChartConfiguration);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ScatterPlotCategoricallyAggregatedFieldWells("ScatterPlotCategoricallyAggregatedFieldWells", "aws-properties-quicksight-template-scatterplotcategoricallyaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        label("Label", Vec<DimensionField>);
        size("Size", Vec<MeasureField>);
        x_axis("XAxis", Vec<MeasureField>);
        y_axis("YAxis", Vec<MeasureField>);
    }
    struct ScatterPlotConfiguration("ScatterPlotConfiguration", "aws-properties-quicksight-template-scatterplotconfiguration") {
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", ScatterPlotFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        sort_configuration("SortConfiguration", ScatterPlotSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
        visual_palette("VisualPalette", VisualPalette);
        x_axis_display_options("XAxisDisplayOptions", AxisDisplayOptions);
        x_axis_label_options("XAxisLabelOptions", ChartAxisLabelOptions);
        y_axis_display_options("YAxisDisplayOptions", AxisDisplayOptions);
        y_axis_label_options("YAxisLabelOptions", ChartAxisLabelOptions);
    }
    struct ScatterPlotFieldWells("ScatterPlotFieldWells", "aws-properties-quicksight-template-scatterplotfieldwells") {
        scatter_plot_categorically_aggregated_field_wells("ScatterPlotCategoricallyAggregatedFieldWells", ScatterPlotCategoricallyAggregatedFieldWells);
        scatter_plot_unaggregated_field_wells("ScatterPlotUnaggregatedFieldWells", ScatterPlotUnaggregatedFieldWells);
    }
    struct ScatterPlotSortConfiguration("ScatterPlotSortConfiguration", "aws-properties-quicksight-template-scatterplotsortconfiguration") {
        scatter_plot_limit_configuration("ScatterPlotLimitConfiguration", ItemsLimitConfiguration);
    }
    struct ScatterPlotUnaggregatedFieldWells("ScatterPlotUnaggregatedFieldWells", "aws-properties-quicksight-template-scatterplotunaggregatedfieldwells") {
        category("Category", Vec<DimensionField>);
        label("Label", Vec<DimensionField>);
        size("Size", Vec<MeasureField>);
        x_axis("XAxis", Vec<DimensionField>);
        y_axis("YAxis", Vec<DimensionField>);
    }
    struct ScatterPlotVisual("ScatterPlotVisual", "aws-properties-quicksight-template-scatterplotvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", ScatterPlotConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct ScrollBarOptions("ScrollBarOptions", "aws-properties-quicksight-template-scrollbaroptions") {
        visibility("Visibility", String) [Visibility];
        visible_range("VisibleRange", VisibleRangeOptions);
    }
    struct SecondaryValueOptions("SecondaryValueOptions", "aws-properties-quicksight-template-secondaryvalueoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct SectionAfterPageBreak("SectionAfterPageBreak", "aws-properties-quicksight-template-sectionafterpagebreak") {
        status("Status", String) [SectionPageBreakStatus];
    }
    struct SectionBasedLayoutCanvasSizeOptions("SectionBasedLayoutCanvasSizeOptions", "aws-properties-quicksight-template-sectionbasedlayoutcanvassizeoptions") {
        paper_canvas_size_options("PaperCanvasSizeOptions", SectionBasedLayoutPaperCanvasSizeOptions);
    }
    struct SectionBasedLayoutConfiguration("SectionBasedLayoutConfiguration", "aws-properties-quicksight-template-sectionbasedlayoutconfiguration") {
        body_sections("BodySections", Vec<BodySectionConfiguration>);
        canvas_size_options("CanvasSizeOptions", SectionBasedLayoutCanvasSizeOptions);
        footer_sections("FooterSections", Vec<HeaderFooterSectionConfiguration>);
        header_sections("HeaderSections", Vec<HeaderFooterSectionConfiguration>);
    }
    struct SectionBasedLayoutPaperCanvasSizeOptions("SectionBasedLayoutPaperCanvasSizeOptions", "aws-properties-quicksight-template-sectionbasedlayoutpapercanvassizeoptions") {
        paper_margin("PaperMargin", Spacing);
        paper_orientation("PaperOrientation", String) [PaperOrientation];
        paper_size("PaperSize", String) [PaperSize];
    }
    struct SectionLayoutConfiguration("SectionLayoutConfiguration", "aws-properties-quicksight-template-sectionlayoutconfiguration") {
        free_form_layout("FreeFormLayout", FreeFormSectionLayoutConfiguration);
    }
    struct SectionPageBreakConfiguration("SectionPageBreakConfiguration", "aws-properties-quicksight-template-sectionpagebreakconfiguration") {
        after("After", SectionAfterPageBreak);
    }
    struct SectionStyle("SectionStyle", "aws-properties-quicksight-template-sectionstyle") {
        height("Height", String);
        padding("Padding", Spacing);
    }
    struct SelectedSheetsFilterScopeConfiguration("SelectedSheetsFilterScopeConfiguration", "aws-properties-quicksight-template-selectedsheetsfilterscopeconfiguration") {
        sheet_visual_scoping_configurations("SheetVisualScopingConfigurations", Vec<SheetVisualScopingConfiguration>);
    }
    struct SeriesItem("SeriesItem", "aws-properties-quicksight-template-seriesitem") {
        data_field_series_item("DataFieldSeriesItem", DataFieldSeriesItem);
        field_series_item("FieldSeriesItem", FieldSeriesItem);
    }
    struct SetParameterValueConfiguration("SetParameterValueConfiguration", "aws-properties-quicksight-template-setparametervalueconfiguration") {
        destination_parameter_name("DestinationParameterName", String);
        value("Value", DestinationParameterValueConfiguration);
    }
    struct ShapeConditionalFormat("ShapeConditionalFormat", "aws-properties-quicksight-template-shapeconditionalformat") {
        background_color("BackgroundColor", ConditionalFormattingColor);
    }
    struct SheetControlInfoIconLabelOptions("SheetControlInfoIconLabelOptions", "aws-properties-quicksight-template-sheetcontrolinfoiconlabeloptions") {
        info_icon_text("InfoIconText", String);
        visibility("Visibility", String) [Visibility];
    }
    struct SheetControlLayout("SheetControlLayout", "aws-properties-quicksight-template-sheetcontrollayout") {
        configuration("Configuration", SheetControlLayoutConfiguration);
    }
    struct SheetControlLayoutConfiguration("SheetControlLayoutConfiguration", "aws-properties-quicksight-template-sheetcontrollayoutconfiguration") {
        grid_layout("GridLayout", GridLayoutConfiguration);
    }
    struct SheetDefinition("SheetDefinition", "aws-properties-quicksight-template-sheetdefinition") {
        content_type("ContentType", String) [SheetContentType];
        custom_action_defaults("CustomActionDefaults", VisualCustomActionDefaults);
        description("Description", String);
        filter_controls("FilterControls", Vec<FilterControl>);
        images("Images", Vec<SheetImage>);
        layouts("Layouts", Vec<Layout>);
        name("Name", String);
        parameter_controls("ParameterControls", Vec<ParameterControl>);
        sheet_control_layouts("SheetControlLayouts", Vec<SheetControlLayout>);
        sheet_id("SheetId", String);
        text_boxes("TextBoxes", Vec<SheetTextBox>);
        title("Title", String);
        visuals("Visuals", Vec<Visual>);
    }
    struct SheetElementConfigurationOverrides("SheetElementConfigurationOverrides", "aws-properties-quicksight-template-sheetelementconfigurationoverrides") {
        visibility("Visibility", String) [Visibility];
    }
    struct SheetElementRenderingRule("SheetElementRenderingRule", "aws-properties-quicksight-template-sheetelementrenderingrule") {
        configuration_overrides("ConfigurationOverrides", SheetElementConfigurationOverrides);
        expression("Expression", String);
    }
    struct SheetImage("SheetImage", "aws-properties-quicksight-template-sheetimage") {
        actions("Actions", Vec<ImageCustomAction>);
        image_content_alt_text("ImageContentAltText", String);
        interactions("Interactions", ImageInteractionOptions);
        scaling("Scaling", SheetImageScalingConfiguration);
        sheet_image_id("SheetImageId", String);
        source("Source", SheetImageSource);
        tooltip("Tooltip", SheetImageTooltipConfiguration);
    }
    struct SheetImageScalingConfiguration("SheetImageScalingConfiguration", "aws-properties-quicksight-template-sheetimagescalingconfiguration") {
        scaling_type("ScalingType", String) [SheetImageScalingType];
    }
    struct SheetImageSource("SheetImageSource", "aws-properties-quicksight-template-sheetimagesource") {
        sheet_image_static_file_source("SheetImageStaticFileSource", SheetImageStaticFileSource);
    }
    struct SheetImageStaticFileSource("SheetImageStaticFileSource", "aws-properties-quicksight-template-sheetimagestaticfilesource") {
        static_file_id("StaticFileId", String);
    }
    struct SheetImageTooltipConfiguration("SheetImageTooltipConfiguration", "aws-properties-quicksight-template-sheetimagetooltipconfiguration") {
        tooltip_text("TooltipText", SheetImageTooltipText);
        visibility("Visibility", String) [Visibility];
    }
    struct SheetImageTooltipText("SheetImageTooltipText", "aws-properties-quicksight-template-sheetimagetooltiptext") {
        plain_text("PlainText", String);
    }
    struct SheetLayoutGroup("SheetLayoutGroup", "aws-properties-quicksight-template-sheetlayoutgroup") {
        id("Id", String);
        members("Members", Vec<SheetLayoutGroupMember>);
    }
    struct SheetLayoutGroupMember("SheetLayoutGroupMember", "aws-properties-quicksight-template-sheetlayoutgroupmember") {
        id("Id", String);
        r#type("Type", String) [SheetLayoutGroupMemberType];
    }
    struct SheetTextBox("SheetTextBox", "aws-properties-quicksight-template-sheettextbox") {
        content("Content", String);
        sheet_text_box_id("SheetTextBoxId", String);
    }
    struct SheetVisualScopingConfiguration("SheetVisualScopingConfiguration", "aws-properties-quicksight-template-sheetvisualscopingconfiguration") {
        scope("Scope", String) [FilterVisualScope];
        sheet_id("SheetId", String);
        visual_ids("VisualIds", Vec<String>);
    }
    struct ShortFormatText("ShortFormatText", "aws-properties-quicksight-template-shortformattext") {
        plain_text("PlainText", String);
        rich_text("RichText", String);
    }
    struct SimpleClusterMarker("SimpleClusterMarker", "aws-properties-quicksight-template-simpleclustermarker") {
        color("Color", String);
    }
    struct SingleAxisOptions("SingleAxisOptions", "aws-properties-quicksight-template-singleaxisoptions") {
        y_axis_options("YAxisOptions", SingleAxisOptionsYAxisOptions);
    }
    struct SingleAxisOptionsYAxisOptions("SingleAxisOptionsYAxisOptions", "aws-properties-quicksight-template-singleaxisoptionsyaxisoptions") {
        y_axis("YAxis", String) [SingleYAxisOption];
    }
    struct SliderControlDisplayOptions("SliderControlDisplayOptions", "aws-properties-quicksight-template-slidercontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct SmallMultiplesAxisProperties("SmallMultiplesAxisProperties", "aws-properties-quicksight-template-smallmultiplesaxisproperties") {
        placement("Placement", String) [SmallMultiplesAxisPlacement];
        scale("Scale", String) [SmallMultiplesAxisScale];
    }
    struct SmallMultiplesOptions("SmallMultiplesOptions", "aws-properties-quicksight-template-smallmultiplesoptions") {
        max_visible_columns("MaxVisibleColumns", f64);
        max_visible_rows("MaxVisibleRows", f64);
        panel_configuration("PanelConfiguration", PanelConfiguration);
        x_axis("XAxis", SmallMultiplesAxisProperties);
        y_axis("YAxis", SmallMultiplesAxisProperties);
    }
    struct Spacing("Spacing", "aws-properties-quicksight-template-spacing") {
        bottom("Bottom", String);
        left("Left", String);
        right("Right", String);
        top("Top", String);
    }
    struct SparklinesOptions("SparklinesOptions", "aws-properties-quicksight-template-sparklinesoptions") {
        all_points_marker("AllPointsMarker", LineChartMarkerStyleSettings);
        field_id("FieldId", String);
        line_color("LineColor", String);
        line_interpolation("LineInterpolation", String) [LineInterpolation];
        max_value_marker("MaxValueMarker", LineChartMarkerStyleSettings);
        min_value_marker("MinValueMarker", LineChartMarkerStyleSettings);
        visual_type("VisualType", String) [SparklineVisualType];
        x_axis_field("XAxisField", DimensionField);
        y_axis_behavior("YAxisBehavior", String) [SparklineAxisBehavior];
    }
    struct SpatialStaticFile("SpatialStaticFile", "aws-properties-quicksight-template-spatialstaticfile") {
        source("Source", StaticFileSource);
        static_file_id("StaticFileId", String);
    }
    struct StaticFile("StaticFile", "aws-properties-quicksight-template-staticfile") {
        image_static_file("ImageStaticFile", ImageStaticFile);
        spatial_static_file("SpatialStaticFile", SpatialStaticFile);
    }
    struct StaticFileS3SourceOptions("StaticFileS3SourceOptions", "aws-properties-quicksight-template-staticfiles3sourceoptions") {
        bucket_name("BucketName", String);
        object_key("ObjectKey", String);
        region("Region", String);
    }
    struct StaticFileSource("StaticFileSource", "aws-properties-quicksight-template-staticfilesource") {
        s3_options("S3Options", StaticFileS3SourceOptions);
        url_options("UrlOptions", StaticFileUrlSourceOptions);
    }
    struct StaticFileUrlSourceOptions("StaticFileUrlSourceOptions", "aws-properties-quicksight-template-staticfileurlsourceoptions") {
        url("Url", String);
    }
    struct StringDefaultValues("StringDefaultValues", "aws-properties-quicksight-template-stringdefaultvalues") {
        dynamic_value("DynamicValue", DynamicDefaultValue);
        static_values("StaticValues", Vec<String>);
    }
    struct StringFormatConfiguration("StringFormatConfiguration", "aws-properties-quicksight-template-stringformatconfiguration") {
        null_value_format_configuration("NullValueFormatConfiguration", NullValueFormatConfiguration);
        numeric_format_configuration("NumericFormatConfiguration", NumericFormatConfiguration);
    }
    struct StringParameterDeclaration("StringParameterDeclaration", "aws-properties-quicksight-template-stringparameterdeclaration") {
        default_values("DefaultValues", StringDefaultValues);
        mapped_data_set_parameters("MappedDataSetParameters", Vec<MappedDataSetParameter>);
        name("Name", String);
        parameter_value_type("ParameterValueType", String) [ParameterValueType];
        value_when_unset("ValueWhenUnset", StringValueWhenUnsetConfiguration);
    }
    struct StringValueWhenUnsetConfiguration("StringValueWhenUnsetConfiguration", "aws-properties-quicksight-template-stringvaluewhenunsetconfiguration") {
        custom_value("CustomValue", String);
        value_when_unset_option("ValueWhenUnsetOption", String) [ValueWhenUnsetOption];
    }
    struct SubtotalOptions("SubtotalOptions", "aws-properties-quicksight-template-subtotaloptions") {
        custom_label("CustomLabel", String);
        field_level("FieldLevel", String) [PivotTableSubtotalLevel];
        field_level_options("FieldLevelOptions", Vec<PivotTableFieldSubtotalOptions>);
        metric_header_cell_style("MetricHeaderCellStyle", TableCellStyle);
        style_targets("StyleTargets", Vec<TableStyleTarget>);
        total_cell_style("TotalCellStyle", TableCellStyle);
        totals_visibility("TotalsVisibility", String) [Visibility];
        value_cell_style("ValueCellStyle", TableCellStyle);
    }
    struct TableAggregatedFieldWells("TableAggregatedFieldWells", "aws-properties-quicksight-template-tableaggregatedfieldwells") {
        group_by("GroupBy", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct TableBorderOptions("TableBorderOptions", "aws-properties-quicksight-template-tableborderoptions") {
        color("Color", String);
        style("Style", String) [TableBorderStyle];
        thickness("Thickness", f64);
    }
    struct TableCellConditionalFormatting("TableCellConditionalFormatting", "aws-properties-quicksight-template-tablecellconditionalformatting") {
        field_id("FieldId", String);
        text_format("TextFormat", TextConditionalFormat);
    }
    struct TableCellImageSizingConfiguration("TableCellImageSizingConfiguration", "aws-properties-quicksight-template-tablecellimagesizingconfiguration") {
        table_cell_image_scaling_configuration("TableCellImageScalingConfiguration", String) [TableCellImageScalingConfiguration];
    }
    struct TableCellStyle("TableCellStyle", "aws-properties-quicksight-template-tablecellstyle") {
        background_color("BackgroundColor", String);
        border("Border", GlobalTableBorderOptions);
        font_configuration("FontConfiguration", FontConfiguration);
        height("Height", f64);
        horizontal_text_alignment("HorizontalTextAlignment", String) [HorizontalTextAlignment];
        text_wrap("TextWrap", String) [TextWrap];
        vertical_text_alignment("VerticalTextAlignment", String) [VerticalTextAlignment];
        visibility("Visibility", String) [Visibility];
    }
    struct TableConditionalFormatting("TableConditionalFormatting", "aws-properties-quicksight-template-tableconditionalformatting") {
        conditional_formatting_options("ConditionalFormattingOptions", Vec<TableConditionalFormattingOption>);
    }
    struct TableConditionalFormattingOption("TableConditionalFormattingOption", "aws-properties-quicksight-template-tableconditionalformattingoption") {
        cell("Cell", TableCellConditionalFormatting);
        row("Row", TableRowConditionalFormatting);
    }
    struct TableConfiguration("TableConfiguration", "aws-properties-quicksight-template-tableconfiguration") {
        field_options("FieldOptions", TableFieldOptions);
        field_wells("FieldWells", TableFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        paginated_report_options("PaginatedReportOptions", TablePaginatedReportOptions);
        sort_configuration("SortConfiguration", TableSortConfiguration);
        table_inline_visualizations("TableInlineVisualizations", Vec<TableInlineVisualization>);
        table_options("TableOptions", TableOptions);
        total_options("TotalOptions", TotalOptions);
    }
    struct TableFieldCustomIconContent("TableFieldCustomIconContent", "aws-properties-quicksight-template-tablefieldcustomiconcontent") {
        icon("Icon", String) [TableFieldIconSetType];
    }
    struct TableFieldCustomTextContent("TableFieldCustomTextContent", "aws-properties-quicksight-template-tablefieldcustomtextcontent") {
        font_configuration("FontConfiguration", FontConfiguration);
        value("Value", String);
    }
    struct TableFieldImageConfiguration("TableFieldImageConfiguration", "aws-properties-quicksight-template-tablefieldimageconfiguration") {
        sizing_options("SizingOptions", TableCellImageSizingConfiguration);
    }
    struct TableFieldLinkConfiguration("TableFieldLinkConfiguration", "aws-properties-quicksight-template-tablefieldlinkconfiguration") {
        content("Content", TableFieldLinkContentConfiguration);
        target("Target", String) [UrlTargetConfiguration];
    }
    struct TableFieldLinkContentConfiguration("TableFieldLinkContentConfiguration", "aws-properties-quicksight-template-tablefieldlinkcontentconfiguration") {
        custom_icon_content("CustomIconContent", TableFieldCustomIconContent);
        custom_text_content("CustomTextContent", TableFieldCustomTextContent);
    }
    struct TableFieldOption("TableFieldOption", "aws-properties-quicksight-template-tablefieldoption") {
        custom_label("CustomLabel", String);
        field_id("FieldId", String);
        url_styling("URLStyling", TableFieldUrlConfiguration);
        visibility("Visibility", String) [Visibility];
        width("Width", String);
    }
    struct TableFieldOptions("TableFieldOptions", "aws-properties-quicksight-template-tablefieldoptions") {
        order("Order", Vec<String>);
        pinned_field_options("PinnedFieldOptions", TablePinnedFieldOptions);
        selected_field_options("SelectedFieldOptions", Vec<TableFieldOption>);
        transposed_table_options("TransposedTableOptions", Vec<TransposedTableOption>);
    }
    struct TableFieldUrlConfiguration("TableFieldURLConfiguration", "aws-properties-quicksight-template-tablefieldurlconfiguration") {
        image_configuration("ImageConfiguration", TableFieldImageConfiguration);
        link_configuration("LinkConfiguration", TableFieldLinkConfiguration);
    }
    struct TableFieldWells("TableFieldWells", "aws-properties-quicksight-template-tablefieldwells") {
        table_aggregated_field_wells("TableAggregatedFieldWells", TableAggregatedFieldWells);
        table_unaggregated_field_wells("TableUnaggregatedFieldWells", TableUnaggregatedFieldWells);
    }
    struct TableInlineVisualization("TableInlineVisualization", "aws-properties-quicksight-template-tableinlinevisualization") {
        data_bars("DataBars", DataBarsOptions);
        sparklines("Sparklines", SparklinesOptions);
    }
    struct TableOptions("TableOptions", "aws-properties-quicksight-template-tableoptions") {
        cell_style("CellStyle", TableCellStyle);
        header_style("HeaderStyle", TableCellStyle);
        orientation("Orientation", String) [TableOrientation];
        row_alternate_color_options("RowAlternateColorOptions", RowAlternateColorOptions);
    }
    struct TablePaginatedReportOptions("TablePaginatedReportOptions", "aws-properties-quicksight-template-tablepaginatedreportoptions") {
        overflow_column_header_visibility("OverflowColumnHeaderVisibility", String) [Visibility];
        vertical_overflow_visibility("VerticalOverflowVisibility", String) [Visibility];
    }
    struct TablePinnedFieldOptions("TablePinnedFieldOptions", "aws-properties-quicksight-template-tablepinnedfieldoptions") {
        pinned_left_fields("PinnedLeftFields", Vec<String>);
    }
    struct TableRowConditionalFormatting("TableRowConditionalFormatting", "aws-properties-quicksight-template-tablerowconditionalformatting") {
        background_color("BackgroundColor", ConditionalFormattingColor);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct TableSideBorderOptions("TableSideBorderOptions", "aws-properties-quicksight-template-tablesideborderoptions") {
        bottom("Bottom", TableBorderOptions);
        inner_horizontal("InnerHorizontal", TableBorderOptions);
        inner_vertical("InnerVertical", TableBorderOptions);
        left("Left", TableBorderOptions);
        right("Right", TableBorderOptions);
        top("Top", TableBorderOptions);
    }
    struct TableSortConfiguration("TableSortConfiguration", "aws-properties-quicksight-template-tablesortconfiguration") {
        pagination_configuration("PaginationConfiguration", PaginationConfiguration);
        row_sort("RowSort", Vec<FieldSortOptions>);
    }
    struct TableStyleTarget("TableStyleTarget", "aws-properties-quicksight-template-tablestyletarget") {
        cell_type("CellType", String) [StyledCellType];
    }
    struct TableUnaggregatedFieldWells("TableUnaggregatedFieldWells", "aws-properties-quicksight-template-tableunaggregatedfieldwells") {
        values("Values", Vec<UnaggregatedField>);
    }
    struct TableVisual("TableVisual", "aws-properties-quicksight-template-tablevisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", TableConfiguration);
        conditional_formatting("ConditionalFormatting", TableConditionalFormatting);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct TemplateSourceAnalysis("TemplateSourceAnalysis", "aws-properties-quicksight-template-templatesourceanalysis") {
        arn("Arn", String);
        data_set_references("DataSetReferences", Vec<DataSetReference>);
        topic_references("TopicReferences", Vec<TopicReference>);
    }
    struct TemplateSourceEntity("TemplateSourceEntity", "aws-properties-quicksight-template-templatesourceentity") {
        source_analysis("SourceAnalysis", TemplateSourceAnalysis);
        source_template("SourceTemplate", TemplateSourceTemplate);
    }
    struct TemplateSourceTemplate("TemplateSourceTemplate", "aws-properties-quicksight-template-templatesourcetemplate") {
        arn("Arn", String);
    }
    struct TemplateVersionDefinition("TemplateVersionDefinition", "aws-properties-quicksight-template-templateversiondefinition") {
        analysis_defaults("AnalysisDefaults", AnalysisDefaults);
        calculated_fields("CalculatedFields", Vec<CalculatedField>);
        column_configurations("ColumnConfigurations", Vec<ColumnConfiguration>);
        data_set_configurations("DataSetConfigurations", Vec<DataSetConfiguration>);
        filter_groups("FilterGroups", Vec<FilterGroup>);
        options("Options", AssetOptions);
        parameter_declarations("ParameterDeclarations", Vec<ParameterDeclaration>);
        query_execution_options("QueryExecutionOptions", QueryExecutionOptions);
        sheets("Sheets", Vec<SheetDefinition>);
        static_files("StaticFiles", Vec<StaticFile>);
        topic_configurations("TopicConfigurations", Vec<TopicConfiguration>);
    }
    struct TextAreaControlDisplayOptions("TextAreaControlDisplayOptions", "aws-properties-quicksight-template-textareacontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        placeholder_options("PlaceholderOptions", TextControlPlaceholderOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct TextConditionalFormat("TextConditionalFormat", "aws-properties-quicksight-template-textconditionalformat") {
        background_color("BackgroundColor", ConditionalFormattingColor);
        icon("Icon", ConditionalFormattingIcon);
        text_color("TextColor", ConditionalFormattingColor);
    }
    struct TextControlPlaceholderOptions("TextControlPlaceholderOptions", "aws-properties-quicksight-template-textcontrolplaceholderoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct TextFieldControlDisplayOptions("TextFieldControlDisplayOptions", "aws-properties-quicksight-template-textfieldcontroldisplayoptions") {
        info_icon_label_options("InfoIconLabelOptions", SheetControlInfoIconLabelOptions);
        placeholder_options("PlaceholderOptions", TextControlPlaceholderOptions);
        title_options("TitleOptions", LabelOptions);
    }
    struct ThousandSeparatorOptions("ThousandSeparatorOptions", "aws-properties-quicksight-template-thousandseparatoroptions") {
        grouping_style("GroupingStyle", String) [DigitGroupingStyle];
        symbol("Symbol", String) [NumericSeparatorSymbol];
        visibility("Visibility", String) [Visibility];
    }
    struct TimeBasedForecastProperties("TimeBasedForecastProperties", "aws-properties-quicksight-template-timebasedforecastproperties") {
        lower_boundary("LowerBoundary", f64);
        periods_backward("PeriodsBackward", f64);
        periods_forward("PeriodsForward", f64);
        prediction_interval("PredictionInterval", f64);
        seasonality("Seasonality", f64);
        upper_boundary("UpperBoundary", f64);
    }
    struct TimeEqualityFilter("TimeEqualityFilter", "aws-properties-quicksight-template-timeequalityfilter") {
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        parameter_name("ParameterName", String);
        rolling_date("RollingDate", RollingDateConfiguration);
        time_granularity("TimeGranularity", String) [TimeGranularity];
        value("Value", String);
    }
    struct TimeRangeDrillDownFilter("TimeRangeDrillDownFilter", "aws-properties-quicksight-template-timerangedrilldownfilter") {
        column("Column", ColumnIdentifier);
        range_maximum("RangeMaximum", String);
        range_minimum("RangeMinimum", String);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct TimeRangeFilter("TimeRangeFilter", "aws-properties-quicksight-template-timerangefilter") {
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        exclude_period_configuration("ExcludePeriodConfiguration", ExcludePeriodConfiguration);
        filter_id("FilterId", String);
        include_maximum("IncludeMaximum", bool);
        include_minimum("IncludeMinimum", bool);
        null_option("NullOption", String) [FilterNullOption];
        range_maximum_value("RangeMaximumValue", TimeRangeFilterValue);
        range_minimum_value("RangeMinimumValue", TimeRangeFilterValue);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct TimeRangeFilterValue("TimeRangeFilterValue", "aws-properties-quicksight-template-timerangefiltervalue") {
        parameter("Parameter", String);
        rolling_date("RollingDate", RollingDateConfiguration);
        static_value("StaticValue", String);
    }
    struct TooltipItem("TooltipItem", "aws-properties-quicksight-template-tooltipitem") {
        column_tooltip_item("ColumnTooltipItem", ColumnTooltipItem);
        field_tooltip_item("FieldTooltipItem", FieldTooltipItem);
    }
    struct TooltipOptions("TooltipOptions", "aws-properties-quicksight-template-tooltipoptions") {
        field_based_tooltip("FieldBasedTooltip", FieldBasedTooltip);
        selected_tooltip_type("SelectedTooltipType", String) [SelectedTooltipType];
        tooltip_visibility("TooltipVisibility", String) [Visibility];
    }
    struct TopBottomFilter("TopBottomFilter", "aws-properties-quicksight-template-topbottomfilter") {
        aggregation_sort_configurations("AggregationSortConfigurations", Vec<AggregationSortConfiguration>);
        column("Column", ColumnIdentifier);
        default_filter_control_configuration("DefaultFilterControlConfiguration", DefaultFilterControlConfiguration);
        filter_id("FilterId", String);
        limit("Limit", f64);
        parameter_name("ParameterName", String);
        time_granularity("TimeGranularity", String) [TimeGranularity];
    }
    struct TopBottomMoversComputation("TopBottomMoversComputation", "aws-properties-quicksight-template-topbottommoverscomputation") {
        category("Category", DimensionField);
        computation_id("ComputationId", String);
        mover_size("MoverSize", f64);
        name("Name", String);
        sort_order("SortOrder", String) [TopBottomSortOrder];
        time("Time", DimensionField);
        r#type("Type", String) [TopBottomComputationType];
        value("Value", MeasureField);
    }
    struct TopBottomRankedComputation("TopBottomRankedComputation", "aws-properties-quicksight-template-topbottomrankedcomputation") {
        category("Category", DimensionField);
        computation_id("ComputationId", String);
        name("Name", String);
        result_size("ResultSize", f64);
        r#type("Type", String) [TopBottomComputationType];
        value("Value", MeasureField);
    }
    struct TopicConfiguration("TopicConfiguration", "aws-properties-quicksight-template-topicconfiguration") {
        column_group_schema_list("ColumnGroupSchemaList", Vec<ColumnGroupSchema>);
        data_set_schema("DataSetSchema", DataSetSchema);
        placeholder("Placeholder", String);
    }
    struct TopicReference("TopicReference", "aws-properties-quicksight-template-topicreference") {
        topic_arn("TopicArn", String);
        topic_placeholder("TopicPlaceholder", String);
    }
    struct TotalAggregationComputation("TotalAggregationComputation", "aws-properties-quicksight-template-totalaggregationcomputation") {
        computation_id("ComputationId", String);
        name("Name", String);
        value("Value", MeasureField);
    }
    struct TotalAggregationFunction("TotalAggregationFunction", "aws-properties-quicksight-template-totalaggregationfunction") {
        simple_total_aggregation_function("SimpleTotalAggregationFunction", String) [SimpleTotalAggregationFunction];
    }
    struct TotalAggregationOption("TotalAggregationOption", "aws-properties-quicksight-template-totalaggregationoption") {
        field_id("FieldId", String);
        total_aggregation_function("TotalAggregationFunction", TotalAggregationFunction);
    }
    struct TotalOptions("TotalOptions", "aws-properties-quicksight-template-totaloptions") {
        custom_label("CustomLabel", String);
        placement("Placement", String) [TableTotalsPlacement];
        scroll_status("ScrollStatus", String) [TableTotalsScrollStatus];
        total_aggregation_options("TotalAggregationOptions", Vec<TotalAggregationOption>);
        total_cell_style("TotalCellStyle", TableCellStyle);
        totals_visibility("TotalsVisibility", String) [Visibility];
    }
    struct TransposedTableOption("TransposedTableOption", "aws-properties-quicksight-template-transposedtableoption") {
        column_index("ColumnIndex", f64);
        column_type("ColumnType", String) [TransposedColumnType];
        column_width("ColumnWidth", String);
    }
    struct TreeMapAggregatedFieldWells("TreeMapAggregatedFieldWells", "aws-properties-quicksight-template-treemapaggregatedfieldwells") {
        colors("Colors", Vec<MeasureField>);
        groups("Groups", Vec<DimensionField>);
        sizes("Sizes", Vec<MeasureField>);
    }
    struct TreeMapConfiguration("TreeMapConfiguration", "aws-properties-quicksight-template-treemapconfiguration") {
        color_label_options("ColorLabelOptions", ChartAxisLabelOptions);
        color_scale("ColorScale", ColorScale);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", TreeMapFieldWells);
        group_label_options("GroupLabelOptions", ChartAxisLabelOptions);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        size_label_options("SizeLabelOptions", ChartAxisLabelOptions);
        sort_configuration("SortConfiguration", TreeMapSortConfiguration);
        tooltip("Tooltip", TooltipOptions);
    }
    struct TreeMapFieldWells("TreeMapFieldWells", "aws-properties-quicksight-template-treemapfieldwells") {
        tree_map_aggregated_field_wells("TreeMapAggregatedFieldWells", TreeMapAggregatedFieldWells);
    }
    struct TreeMapSortConfiguration("TreeMapSortConfiguration", "aws-properties-quicksight-template-treemapsortconfiguration") {
        tree_map_group_items_limit_configuration("TreeMapGroupItemsLimitConfiguration", ItemsLimitConfiguration);
        tree_map_sort("TreeMapSort", Vec<FieldSortOptions>);
    }
    struct TreeMapVisual("TreeMapVisual", "aws-properties-quicksight-template-treemapvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", TreeMapConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct TrendArrowOptions("TrendArrowOptions", "aws-properties-quicksight-template-trendarrowoptions") {
        visibility("Visibility", String) [Visibility];
    }
    struct UnaggregatedField("UnaggregatedField", "aws-properties-quicksight-template-unaggregatedfield") {
        column("Column", ColumnIdentifier);
        field_id("FieldId", String);
        format_configuration("FormatConfiguration", FormatConfiguration);
    }
    struct UniqueValuesComputation("UniqueValuesComputation", "aws-properties-quicksight-template-uniquevaluescomputation") {
        category("Category", DimensionField);
        computation_id("ComputationId", String);
        name("Name", String);
    }
    struct ValidationStrategy("ValidationStrategy", "aws-properties-quicksight-template-validationstrategy") {
        mode("Mode", String) [ValidationStrategyMode];
    }
    struct VisibleRangeOptions("VisibleRangeOptions", "aws-properties-quicksight-template-visiblerangeoptions") {
        percent_range("PercentRange", PercentVisibleRange);
    }
    struct Visual("Visual", "aws-properties-quicksight-template-visual") {
        bar_chart_visual("BarChartVisual", BarChartVisual);
        box_plot_visual("BoxPlotVisual", BoxPlotVisual);
        combo_chart_visual("ComboChartVisual", ComboChartVisual);
        custom_content_visual("CustomContentVisual", CustomContentVisual);
        empty_visual("EmptyVisual", EmptyVisual);
        filled_map_visual("FilledMapVisual", FilledMapVisual);
        funnel_chart_visual("FunnelChartVisual", FunnelChartVisual);
        gauge_chart_visual("GaugeChartVisual", GaugeChartVisual);
        geospatial_map_visual("GeospatialMapVisual", GeospatialMapVisual);
        heat_map_visual("HeatMapVisual", HeatMapVisual);
        histogram_visual("HistogramVisual", HistogramVisual);
        insight_visual("InsightVisual", InsightVisual);
        kpi_visual("KPIVisual", KpiVisual);
        layer_map_visual("LayerMapVisual", LayerMapVisual);
        line_chart_visual("LineChartVisual", LineChartVisual);
        pie_chart_visual("PieChartVisual", PieChartVisual);
        pivot_table_visual("PivotTableVisual", PivotTableVisual);
        plugin_visual("PluginVisual", PluginVisual);
        radar_chart_visual("RadarChartVisual", RadarChartVisual);
        sankey_diagram_visual("SankeyDiagramVisual", SankeyDiagramVisual);
        scatter_plot_visual("ScatterPlotVisual", ScatterPlotVisual);
        table_visual("TableVisual", TableVisual);
        tree_map_visual("TreeMapVisual", TreeMapVisual);
        waterfall_visual("WaterfallVisual", WaterfallVisual);
        word_cloud_visual("WordCloudVisual", WordCloudVisual);
    }
    struct VisualCustomAction("VisualCustomAction", "aws-properties-quicksight-template-visualcustomaction") {
        action_operations("ActionOperations", Vec<VisualCustomActionOperation>);
        custom_action_id("CustomActionId", String);
        name("Name", String);
        status("Status", String) [WidgetStatus];
        trigger("Trigger", String) [VisualCustomActionTrigger];
    }
    struct VisualCustomActionDefaults("VisualCustomActionDefaults", "aws-properties-quicksight-template-visualcustomactiondefaults") {
        highlight_operation("HighlightOperation", VisualHighlightOperation);
    }
    struct VisualCustomActionOperation("VisualCustomActionOperation", "aws-properties-quicksight-template-visualcustomactionoperation") {
        filter_operation("FilterOperation", CustomActionFilterOperation);
        navigation_operation("NavigationOperation", CustomActionNavigationOperation);
        set_parameters_operation("SetParametersOperation", CustomActionSetParametersOperation);
        url_operation("URLOperation", CustomActionUrlOperation);
    }
    struct VisualHighlightOperation("VisualHighlightOperation", "aws-properties-quicksight-template-visualhighlightoperation") {
        trigger("Trigger", String) [VisualHighlightTrigger];
    }
    struct VisualInteractionOptions("VisualInteractionOptions", "aws-properties-quicksight-template-visualinteractionoptions") {
        context_menu_option("ContextMenuOption", ContextMenuOption);
        visual_menu_option("VisualMenuOption", VisualMenuOption);
    }
    struct VisualMenuOption("VisualMenuOption", "aws-properties-quicksight-template-visualmenuoption") {
        availability_status("AvailabilityStatus", String) [DashboardBehavior];
    }
    struct VisualMessageConfiguration("VisualMessageConfiguration", "aws-properties-quicksight-template-visualmessageconfiguration") {
        description("Description", String);
        description_visibility("DescriptionVisibility", String) [Visibility];
        enabled("Enabled", bool);
        link_text("LinkText", String);
        link_url("LinkUrl", String);
        link_visibility("LinkVisibility", String) [Visibility];
        title("Title", String);
        title_visibility("TitleVisibility", String) [Visibility];
    }
    struct VisualMessages("VisualMessages", "aws-properties-quicksight-template-visualmessages") {
        no_data_message("NoDataMessage", VisualMessageConfiguration);
    }
    struct VisualPalette("VisualPalette", "aws-properties-quicksight-template-visualpalette") {
        chart_color("ChartColor", String);
        color_map("ColorMap", Vec<DataPathColor>);
    }
    struct VisualSubtitleLabelOptions("VisualSubtitleLabelOptions", "aws-properties-quicksight-template-visualsubtitlelabeloptions") {
        format_text("FormatText", LongFormatText);
        visibility("Visibility", String) [Visibility];
    }
    struct VisualTitleLabelOptions("VisualTitleLabelOptions", "aws-properties-quicksight-template-visualtitlelabeloptions") {
        format_text("FormatText", ShortFormatText);
        visibility("Visibility", String) [Visibility];
    }
    struct WaterfallChartAggregatedFieldWells("WaterfallChartAggregatedFieldWells", "aws-properties-quicksight-template-waterfallchartaggregatedfieldwells") {
        breakdowns("Breakdowns", Vec<DimensionField>);
        categories("Categories", Vec<DimensionField>);
        values("Values", Vec<MeasureField>);
    }
    struct WaterfallChartColorConfiguration("WaterfallChartColorConfiguration", "aws-properties-quicksight-template-waterfallchartcolorconfiguration") {
        group_color_configuration("GroupColorConfiguration", WaterfallChartGroupColorConfiguration);
    }
    struct WaterfallChartConfiguration("WaterfallChartConfiguration", "aws-properties-quicksight-template-waterfallchartconfiguration") {
        category_axis_display_options("CategoryAxisDisplayOptions", AxisDisplayOptions);
        category_axis_label_options("CategoryAxisLabelOptions", ChartAxisLabelOptions);
        color_configuration("ColorConfiguration", WaterfallChartColorConfiguration);
        data_labels("DataLabels", DataLabelOptions);
        field_wells("FieldWells", WaterfallChartFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        legend("Legend", LegendOptions);
        primary_y_axis_display_options("PrimaryYAxisDisplayOptions", AxisDisplayOptions);
        primary_y_axis_label_options("PrimaryYAxisLabelOptions", ChartAxisLabelOptions);
        sort_configuration("SortConfiguration", WaterfallChartSortConfiguration);
        visual_palette("VisualPalette", VisualPalette);
        waterfall_chart_options("WaterfallChartOptions", WaterfallChartOptions);
    }
    struct WaterfallChartFieldWells("WaterfallChartFieldWells", "aws-properties-quicksight-template-waterfallchartfieldwells") {
        waterfall_chart_aggregated_field_wells("WaterfallChartAggregatedFieldWells", WaterfallChartAggregatedFieldWells);
    }
    struct WaterfallChartGroupColorConfiguration("WaterfallChartGroupColorConfiguration", "aws-properties-quicksight-template-waterfallchartgroupcolorconfiguration") {
        negative_bar_color("NegativeBarColor", String);
        positive_bar_color("PositiveBarColor", String);
        total_bar_color("TotalBarColor", String);
    }
    struct WaterfallChartOptions("WaterfallChartOptions", "aws-properties-quicksight-template-waterfallchartoptions") {
        total_bar_label("TotalBarLabel", String);
    }
    struct WaterfallChartSortConfiguration("WaterfallChartSortConfiguration", "aws-properties-quicksight-template-waterfallchartsortconfiguration") {
        breakdown_items_limit("BreakdownItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct WaterfallVisual("WaterfallVisual", "aws-properties-quicksight-template-waterfallvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", WaterfallChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    struct WhatIfPointScenario("WhatIfPointScenario", "aws-properties-quicksight-template-whatifpointscenario") {
        date("Date", String);
        value("Value", f64);
    }
    struct WhatIfRangeScenario("WhatIfRangeScenario", "aws-properties-quicksight-template-whatifrangescenario") {
        end_date("EndDate", String);
        start_date("StartDate", String);
        value("Value", f64);
    }
    struct WordCloudAggregatedFieldWells("WordCloudAggregatedFieldWells", "aws-properties-quicksight-template-wordcloudaggregatedfieldwells") {
        group_by("GroupBy", Vec<DimensionField>);
        size("Size", Vec<MeasureField>);
    }
    struct WordCloudChartConfiguration("WordCloudChartConfiguration", "aws-properties-quicksight-template-wordcloudchartconfiguration") {
        category_label_options("CategoryLabelOptions", ChartAxisLabelOptions);
        field_wells("FieldWells", WordCloudFieldWells);
        interactions("Interactions", VisualInteractionOptions);
        sort_configuration("SortConfiguration", WordCloudSortConfiguration);
        word_cloud_options("WordCloudOptions", WordCloudOptions);
    }
    struct WordCloudFieldWells("WordCloudFieldWells", "aws-properties-quicksight-template-wordcloudfieldwells") {
        word_cloud_aggregated_field_wells("WordCloudAggregatedFieldWells", WordCloudAggregatedFieldWells);
    }
    struct WordCloudOptions("WordCloudOptions", "aws-properties-quicksight-template-wordcloudoptions") {
        cloud_layout("CloudLayout", String) [WordCloudCloudLayout];
        maximum_string_length("MaximumStringLength", f64);
        word_casing("WordCasing", String) [WordCloudWordCasing];
        word_orientation("WordOrientation", String) [WordCloudWordOrientation];
        word_padding("WordPadding", String) [WordCloudWordPadding];
        word_scaling("WordScaling", String) [WordCloudWordScaling];
    }
    struct WordCloudSortConfiguration("WordCloudSortConfiguration", "aws-properties-quicksight-template-wordcloudsortconfiguration") {
        category_items_limit("CategoryItemsLimit", ItemsLimitConfiguration);
        category_sort("CategorySort", Vec<FieldSortOptions>);
    }
    struct WordCloudVisual("WordCloudVisual", "aws-properties-quicksight-template-wordcloudvisual") {
        actions("Actions", Vec<VisualCustomAction>);
        chart_configuration("ChartConfiguration", WordCloudChartConfiguration);
        column_hierarchies("ColumnHierarchies", Vec<ColumnHierarchy>);
        subtitle("Subtitle", VisualSubtitleLabelOptions);
        title("Title", VisualTitleLabelOptions);
        visual_content_alt_text("VisualContentAltText", String);
        visual_id("VisualId", String);
    }
    enum AnchorOption("AnchorOption", "aws-properties-quicksight-template-anchordateconfiguration") {
        NOW("NOW");
    }
    enum ArcThickness("ArcThickness", "aws-properties-quicksight-template-arcoptions") {
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        SMALL("SMALL");
        WHOLE("WHOLE");
    }
    enum ArcThicknessOptions("ArcThicknessOptions", "aws-properties-quicksight-template-arcconfiguration") {
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        SMALL("SMALL");
    }
    enum AxisBinding("AxisBinding", "aws-properties-quicksight-template-datafieldseriesitem") {
        PRIMARY_YAXIS("PRIMARY_YAXIS");
        SECONDARY_YAXIS("SECONDARY_YAXIS");
    }
    enum BarChartOrientation("BarChartOrientation", "aws-properties-quicksight-template-barchartconfiguration") {
        HORIZONTAL("HORIZONTAL");
        VERTICAL("VERTICAL");
    }
    enum BarsArrangement("BarsArrangement", "aws-properties-quicksight-template-barchartconfiguration") {
        CLUSTERED("CLUSTERED");
        STACKED("STACKED");
        STACKED_PERCENT("STACKED_PERCENT");
    }
    enum BaseMapStyleType("BaseMapStyleType", "aws-properties-quicksight-template-geospatialmapstyle") {
        DARK_GRAY("DARK_GRAY");
        IMAGERY("IMAGERY");
        LIGHT_GRAY("LIGHT_GRAY");
        STREET("STREET");
    }
    enum BoxPlotFillStyle("BoxPlotFillStyle", "aws-properties-quicksight-template-boxplotstyleoptions") {
        SOLID("SOLID");
        TRANSPARENT("TRANSPARENT");
    }
    enum CategoricalAggregationFunction("CategoricalAggregationFunction", "aws-properties-quicksight-template-aggregationfunction") {
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
    }
    enum CategoryFilterMatchOperator("CategoryFilterMatchOperator", "aws-properties-quicksight-template-customfilterconfiguration") {
        CONTAINS("CONTAINS");
        DOES_NOT_CONTAIN("DOES_NOT_CONTAIN");
        DOES_NOT_EQUAL("DOES_NOT_EQUAL");
        ENDS_WITH("ENDS_WITH");
        EQUALS("EQUALS");
        STARTS_WITH("STARTS_WITH");
    }
    enum CategoryFilterSelectAllOptions("CategoryFilterSelectAllOptions", "aws-properties-quicksight-template-customfilterconfiguration") {
        FILTER_ALL_VALUES("FILTER_ALL_VALUES");
    }
    enum ColorFillType("ColorFillType", "aws-properties-quicksight-template-colorscale") {
        DISCRETE("DISCRETE");
        GRADIENT("GRADIENT");
    }
    enum ColumnRole("ColumnRole", "aws-properties-quicksight-template-columnconfiguration") {
        DIMENSION("DIMENSION");
        MEASURE("MEASURE");
    }
    enum CommitMode("CommitMode", "aws-properties-quicksight-template-defaultdatetimepickercontroloptions") {
        AUTO("AUTO");
        MANUAL("MANUAL");
    }
    enum ComparisonMethod("ComparisonMethod", "aws-properties-quicksight-template-comparisonconfiguration") {
        DIFFERENCE("DIFFERENCE");
        PERCENT("PERCENT");
        PERCENT_DIFFERENCE("PERCENT_DIFFERENCE");
    }
    enum ConditionalFormattingIconDisplayOption("ConditionalFormattingIconDisplayOption", "aws-properties-quicksight-template-conditionalformattingicondisplayconfiguration") {
        ICON_ONLY("ICON_ONLY");
    }
    enum ConditionalFormattingIconSetType("ConditionalFormattingIconSetType", "aws-properties-quicksight-template-conditionalformattingiconset") {
        BARS("BARS");
        CARET_UP_MINUS_DOWN("CARET_UP_MINUS_DOWN");
        CHECK_X("CHECK_X");
        FLAGS("FLAGS");
        FOUR_COLOR_ARROW("FOUR_COLOR_ARROW");
        FOUR_GRAY_ARROW("FOUR_GRAY_ARROW");
        PLUS_MINUS("PLUS_MINUS");
        THREE_CIRCLE("THREE_CIRCLE");
        THREE_COLOR_ARROW("THREE_COLOR_ARROW");
        THREE_GRAY_ARROW("THREE_GRAY_ARROW");
        THREE_SHAPE("THREE_SHAPE");
    }
    enum CrossDatasetTypes("CrossDatasetTypes", "aws-properties-quicksight-template-filtergroup") {
        ALL_DATASETS("ALL_DATASETS");
        SINGLE_DATASET("SINGLE_DATASET");
    }
    enum CustomContentImageScalingConfiguration("CustomContentImageScalingConfiguration", "aws-properties-quicksight-template-customcontentconfiguration") {
        DO_NOT_SCALE("DO_NOT_SCALE");
        FIT_TO_HEIGHT("FIT_TO_HEIGHT");
        FIT_TO_WIDTH("FIT_TO_WIDTH");
        SCALE_TO_VISUAL("SCALE_TO_VISUAL");
    }
    enum CustomContentType("CustomContentType", "aws-properties-quicksight-template-customcontentconfiguration") {
        IMAGE("IMAGE");
        OTHER_EMBEDDED_CONTENT("OTHER_EMBEDDED_CONTENT");
    }
    enum DashboardBehavior("DashboardBehavior", "aws-properties-quicksight-template-contextmenuoption") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DataLabelContent("DataLabelContent", "aws-properties-quicksight-template-datalabeloptions") {
        PERCENT("PERCENT");
        VALUE("VALUE");
        VALUE_AND_PERCENT("VALUE_AND_PERCENT");
    }
    enum DataLabelOverlap("DataLabelOverlap", "aws-properties-quicksight-template-datalabeloptions") {
        DISABLE_OVERLAP("DISABLE_OVERLAP");
        ENABLE_OVERLAP("ENABLE_OVERLAP");
    }
    enum DataLabelPosition("DataLabelPosition", "aws-properties-quicksight-template-datalabeloptions") {
        BOTTOM("BOTTOM");
        INSIDE("INSIDE");
        LEFT("LEFT");
        OUTSIDE("OUTSIDE");
        RIGHT("RIGHT");
        TOP("TOP");
    }
    enum DateAggregationFunction("DateAggregationFunction", "aws-properties-quicksight-template-aggregationfunction") {
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
        MAX("MAX");
        MIN("MIN");
    }
    enum DayOfTheWeek("DayOfTheWeek", "aws-properties-quicksight-template-assetoptions") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum DecalPatternType("DecalPatternType", "aws-properties-quicksight-template-decalsettings") {
        CHECKERBOARD_LARGE("CHECKERBOARD_LARGE");
        CHECKERBOARD_MEDIUM("CHECKERBOARD_MEDIUM");
        CHECKERBOARD_SMALL("CHECKERBOARD_SMALL");
        CIRCLE_LARGE("CIRCLE_LARGE");
        CIRCLE_MEDIUM("CIRCLE_MEDIUM");
        CIRCLE_SMALL("CIRCLE_SMALL");
        DIAGONAL_LARGE("DIAGONAL_LARGE");
        DIAGONAL_MEDIUM("DIAGONAL_MEDIUM");
        DIAGONAL_OPPOSITE_LARGE("DIAGONAL_OPPOSITE_LARGE");
        DIAGONAL_OPPOSITE_MEDIUM("DIAGONAL_OPPOSITE_MEDIUM");
        DIAGONAL_OPPOSITE_SMALL("DIAGONAL_OPPOSITE_SMALL");
        DIAGONAL_SMALL("DIAGONAL_SMALL");
        DIAMOND_GRID_LARGE("DIAMOND_GRID_LARGE");
        DIAMOND_GRID_MEDIUM("DIAMOND_GRID_MEDIUM");
        DIAMOND_GRID_SMALL("DIAMOND_GRID_SMALL");
        DIAMOND_LARGE("DIAMOND_LARGE");
        DIAMOND_MEDIUM("DIAMOND_MEDIUM");
        DIAMOND_SMALL("DIAMOND_SMALL");
        SOLID("SOLID");
        TRIANGLE_LARGE("TRIANGLE_LARGE");
        TRIANGLE_MEDIUM("TRIANGLE_MEDIUM");
        TRIANGLE_SMALL("TRIANGLE_SMALL");
    }
    enum DecalStyleType("DecalStyleType", "aws-properties-quicksight-template-decalsettings") {
        AUTO("Auto");
        MANUAL("Manual");
    }
    enum DigitGroupingStyle("DigitGroupingStyle", "aws-properties-quicksight-template-thousandseparatoroptions") {
        DEFAULT("DEFAULT");
        LAKHS("LAKHS");
    }
    enum FilterNullOption("FilterNullOption", "aws-properties-quicksight-template-customfilterconfiguration") {
        ALL_VALUES("ALL_VALUES");
        NON_NULLS_ONLY("NON_NULLS_ONLY");
        NULLS_ONLY("NULLS_ONLY");
    }
    enum FilterVisualScope("FilterVisualScope", "aws-properties-quicksight-template-sheetvisualscopingconfiguration") {
        ALL_VISUALS("ALL_VISUALS");
        SELECTED_VISUALS("SELECTED_VISUALS");
    }
    enum FontDecoration("FontDecoration", "aws-properties-quicksight-template-fontconfiguration") {
        NONE("NONE");
        UNDERLINE("UNDERLINE");
    }
    enum FontStyle("FontStyle", "aws-properties-quicksight-template-fontconfiguration") {
        ITALIC("ITALIC");
        NORMAL("NORMAL");
    }
    enum FontWeightName("FontWeightName", "aws-properties-quicksight-template-fontweight") {
        BOLD("BOLD");
        NORMAL("NORMAL");
    }
    enum ForecastComputationSeasonality("ForecastComputationSeasonality", "aws-properties-quicksight-template-forecastcomputation") {
        AUTOMATIC("AUTOMATIC");
        CUSTOM("CUSTOM");
    }
    enum FunnelChartMeasureDataLabelStyle("FunnelChartMeasureDataLabelStyle", "aws-properties-quicksight-template-funnelchartdatalabeloptions") {
        PERCENTAGE_BY_FIRST_STAGE("PERCENTAGE_BY_FIRST_STAGE");
        PERCENTAGE_BY_PREVIOUS_STAGE("PERCENTAGE_BY_PREVIOUS_STAGE");
        VALUE_AND_PERCENTAGE_BY_FIRST_STAGE("VALUE_AND_PERCENTAGE_BY_FIRST_STAGE");
        VALUE_AND_PERCENTAGE_BY_PREVIOUS_STAGE("VALUE_AND_PERCENTAGE_BY_PREVIOUS_STAGE");
        VALUE_ONLY("VALUE_ONLY");
    }
    enum GeospatialColorState("GeospatialColorState", "aws-properties-quicksight-template-geospatialsolidcolor") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum GeospatialLayerType("GeospatialLayerType", "aws-properties-quicksight-template-geospatiallayeritem") {
        LINE("LINE");
        POINT("POINT");
        POLYGON("POLYGON");
    }
    enum GeospatialMapNavigation("GeospatialMapNavigation", "aws-properties-quicksight-template-geospatialmapstate") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum GeospatialSelectedPointStyle("GeospatialSelectedPointStyle", "aws-properties-quicksight-template-geospatialpointstyleoptions") {
        CLUSTER("CLUSTER");
        HEATMAP("HEATMAP");
        POINT("POINT");
    }
    enum HistogramBinType("HistogramBinType", "aws-properties-quicksight-template-histogrambinoptions") {
        BIN_COUNT("BIN_COUNT");
        BIN_WIDTH("BIN_WIDTH");
    }
    enum HorizontalTextAlignment("HorizontalTextAlignment", "aws-properties-quicksight-template-paneltitleoptions") {
        AUTO("AUTO");
        CENTER("CENTER");
        LEFT("LEFT");
        RIGHT("RIGHT");
    }
    enum Icon("Icon", "aws-properties-quicksight-template-conditionalformattingcustomiconoptions") {
        ARROW_DOWN("ARROW_DOWN");
        ARROW_DOWN_LEFT("ARROW_DOWN_LEFT");
        ARROW_DOWN_RIGHT("ARROW_DOWN_RIGHT");
        ARROW_LEFT("ARROW_LEFT");
        ARROW_RIGHT("ARROW_RIGHT");
        ARROW_UP("ARROW_UP");
        ARROW_UP_LEFT("ARROW_UP_LEFT");
        ARROW_UP_RIGHT("ARROW_UP_RIGHT");
        CARET_DOWN("CARET_DOWN");
        CARET_UP("CARET_UP");
        CHECKMARK("CHECKMARK");
        CIRCLE("CIRCLE");
        FACE_DOWN("FACE_DOWN");
        FACE_FLAT("FACE_FLAT");
        FACE_UP("FACE_UP");
        FLAG("FLAG");
        MINUS("MINUS");
        ONE_BAR("ONE_BAR");
        PLUS("PLUS");
        SQUARE("SQUARE");
        THREE_BAR("THREE_BAR");
        THUMBS_DOWN("THUMBS_DOWN");
        THUMBS_UP("THUMBS_UP");
        TRIANGLE("TRIANGLE");
        TWO_BAR("TWO_BAR");
        X("X");
    }
    enum ImageCustomActionTrigger("ImageCustomActionTrigger", "aws-properties-quicksight-template-imagecustomaction") {
        CLICK("CLICK");
        MENU("MENU");
    }
    enum KpiSparklineType("KPISparklineType", "aws-properties-quicksight-template-kpisparklineoptions") {
        AREA("AREA");
        LINE("LINE");
    }
    enum KpiVisualStandardLayoutType("KPIVisualStandardLayoutType", "aws-properties-quicksight-template-kpivisualstandardlayout") {
        CLASSIC("CLASSIC");
        VERTICAL("VERTICAL");
    }
    enum LayerCustomActionTrigger("LayerCustomActionTrigger", "aws-properties-quicksight-template-layercustomaction") {
        DATA_POINT_CLICK("DATA_POINT_CLICK");
        DATA_POINT_MENU("DATA_POINT_MENU");
    }
    enum LayoutElementType("LayoutElementType", "aws-properties-quicksight-template-freeformlayoutelement") {
        FILTER_CONTROL("FILTER_CONTROL");
        IMAGE("IMAGE");
        PARAMETER_CONTROL("PARAMETER_CONTROL");
        TEXT_BOX("TEXT_BOX");
        VISUAL("VISUAL");
    }
    enum LegendPosition("LegendPosition", "aws-properties-quicksight-template-legendoptions") {
        AUTO("AUTO");
        BOTTOM("BOTTOM");
        RIGHT("RIGHT");
        TOP("TOP");
    }
    enum LineChartLineStyle("LineChartLineStyle", "aws-properties-quicksight-template-linechartlinestylesettings") {
        DASHED("DASHED");
        DOTTED("DOTTED");
        SOLID("SOLID");
    }
    enum LineChartMarkerShape("LineChartMarkerShape", "aws-properties-quicksight-template-linechartmarkerstylesettings") {
        CIRCLE("CIRCLE");
        DIAMOND("DIAMOND");
        ROUNDED_SQUARE("ROUNDED_SQUARE");
        SQUARE("SQUARE");
        TRIANGLE("TRIANGLE");
    }
    enum LineChartType("LineChartType", "aws-properties-quicksight-template-linechartconfiguration") {
        AREA("AREA");
        LINE("LINE");
        STACKED_AREA("STACKED_AREA");
    }
    enum LineInterpolation("LineInterpolation", "aws-properties-quicksight-template-linechartlinestylesettings") {
        LINEAR("LINEAR");
        SMOOTH("SMOOTH");
        STEPPED("STEPPED");
    }
    enum MapZoomMode("MapZoomMode", "aws-properties-quicksight-template-geospatialwindowoptions") {
        AUTO("AUTO");
        MANUAL("MANUAL");
    }
    enum MaximumMinimumComputationType("MaximumMinimumComputationType", "aws-properties-quicksight-template-maximumminimumcomputation") {
        MAXIMUM("MAXIMUM");
        MINIMUM("MINIMUM");
    }
    enum MissingDataTreatmentOption("MissingDataTreatmentOption", "aws-properties-quicksight-template-missingdataconfiguration") {
        INTERPOLATE("INTERPOLATE");
        SHOW_AS_BLANK("SHOW_AS_BLANK");
        SHOW_AS_ZERO("SHOW_AS_ZERO");
    }
    enum NegativeValueDisplayMode("NegativeValueDisplayMode", "aws-properties-quicksight-template-negativevalueconfiguration") {
        NEGATIVE("NEGATIVE");
        POSITIVE("POSITIVE");
    }
    enum NumberScale("NumberScale", "aws-properties-quicksight-template-currencydisplayformatconfiguration") {
        AUTO("AUTO");
        BILLIONS("BILLIONS");
        CRORES("CRORES");
        LAKHS("LAKHS");
        MILLIONS("MILLIONS");
        NONE("NONE");
        THOUSANDS("THOUSANDS");
        TRILLIONS("TRILLIONS");
    }
    enum NumericEqualityMatchOperator("NumericEqualityMatchOperator", "aws-properties-quicksight-template-numericequalityfilter") {
        DOES_NOT_EQUAL("DOES_NOT_EQUAL");
        EQUALS("EQUALS");
    }
    enum NumericFilterSelectAllOptions("NumericFilterSelectAllOptions", "aws-properties-quicksight-template-numericequalityfilter") {
        FILTER_ALL_VALUES("FILTER_ALL_VALUES");
    }
    enum NumericSeparatorSymbol("NumericSeparatorSymbol", "aws-properties-quicksight-template-numericseparatorconfiguration") {
        COMMA("COMMA");
        DOT("DOT");
        SPACE("SPACE");
    }
    enum OtherCategories("OtherCategories", "aws-properties-quicksight-template-itemslimitconfiguration") {
        EXCLUDE("EXCLUDE");
        INCLUDE("INCLUDE");
    }
    enum PanelBorderStyle("PanelBorderStyle", "aws-properties-quicksight-template-panelconfiguration") {
        DASHED("DASHED");
        DOTTED("DOTTED");
        SOLID("SOLID");
    }
    enum PaperOrientation("PaperOrientation", "aws-properties-quicksight-template-sectionbasedlayoutpapercanvassizeoptions") {
        LANDSCAPE("LANDSCAPE");
        PORTRAIT("PORTRAIT");
    }
    enum PaperSize("PaperSize", "aws-properties-quicksight-template-sectionbasedlayoutpapercanvassizeoptions") {
        A0("A0");
        A1("A1");
        A2("A2");
        A3("A3");
        A4("A4");
        A5("A5");
        JIS_B4("JIS_B4");
        JIS_B5("JIS_B5");
        US_LEGAL("US_LEGAL");
        US_LETTER("US_LETTER");
        US_TABLOID_LEDGER("US_TABLOID_LEDGER");
    }
    enum ParameterValueType("ParameterValueType", "aws-properties-quicksight-template-decimalparameterdeclaration") {
        MULTI_VALUED("MULTI_VALUED");
        SINGLE_VALUED("SINGLE_VALUED");
    }
    enum PivotTableConditionalFormattingScopeRole("PivotTableConditionalFormattingScopeRole", "aws-properties-quicksight-template-pivottableconditionalformattingscope") {
        FIELD("FIELD");
        FIELD_TOTAL("FIELD_TOTAL");
        GRAND_TOTAL("GRAND_TOTAL");
    }
    enum PivotTableDataPathType("PivotTableDataPathType", "aws-properties-quicksight-template-datapathtype") {
        COUNT_METRIC_COLUMN("COUNT_METRIC_COLUMN");
        EMPTY_COLUMN_HEADER("EMPTY_COLUMN_HEADER");
        HIERARCHY_ROWS_LAYOUT_COLUMN("HIERARCHY_ROWS_LAYOUT_COLUMN");
        MULTIPLE_ROW_METRICS_COLUMN("MULTIPLE_ROW_METRICS_COLUMN");
    }
    enum PivotTableFieldCollapseState("PivotTableFieldCollapseState", "aws-properties-quicksight-template-pivottablefieldcollapsestateoption") {
        COLLAPSED("COLLAPSED");
        EXPANDED("EXPANDED");
    }
    enum PivotTableMetricPlacement("PivotTableMetricPlacement", "aws-properties-quicksight-template-pivottableoptions") {
        COLUMN("COLUMN");
        ROW("ROW");
    }
    enum PivotTableRowsLayout("PivotTableRowsLayout", "aws-properties-quicksight-template-pivottableoptions") {
        HIERARCHY("HIERARCHY");
        TABULAR("TABULAR");
    }
    enum PivotTableSubtotalLevel("PivotTableSubtotalLevel", "aws-properties-quicksight-template-subtotaloptions") {
        ALL("ALL");
        CUSTOM("CUSTOM");
        LAST("LAST");
    }
    enum PluginVisualAxisName("PluginVisualAxisName", "aws-properties-quicksight-template-pluginvisualfieldwell") {
        GROUP_BY("GROUP_BY");
        VALUE("VALUE");
    }
    enum PrimaryValueDisplayType("PrimaryValueDisplayType", "aws-properties-quicksight-template-gaugechartoptions") {
        ACTUAL("ACTUAL");
        COMPARISON("COMPARISON");
        HIDDEN("HIDDEN");
    }
    enum QueryExecutionMode("QueryExecutionMode", "aws-properties-quicksight-template-queryexecutionoptions") {
        AUTO("AUTO");
        MANUAL("MANUAL");
    }
    enum RadarChartAxesRangeScale("RadarChartAxesRangeScale", "aws-properties-quicksight-template-radarchartconfiguration") {
        AUTO("AUTO");
        INDEPENDENT("INDEPENDENT");
        SHARED("SHARED");
    }
    enum RadarChartShape("RadarChartShape", "aws-properties-quicksight-template-radarchartconfiguration") {
        CIRCLE("CIRCLE");
        POLYGON("POLYGON");
    }
    enum ReferenceLineLabelHorizontalPosition("ReferenceLineLabelHorizontalPosition", "aws-properties-quicksight-template-referencelinelabelconfiguration") {
        CENTER("CENTER");
        LEFT("LEFT");
        RIGHT("RIGHT");
    }
    enum ReferenceLineLabelVerticalPosition("ReferenceLineLabelVerticalPosition", "aws-properties-quicksight-template-referencelinelabelconfiguration") {
        ABOVE("ABOVE");
        BELOW("BELOW");
    }
    enum ReferenceLinePatternType("ReferenceLinePatternType", "aws-properties-quicksight-template-referencelinestyleconfiguration") {
        DASHED("DASHED");
        DOTTED("DOTTED");
        SOLID("SOLID");
    }
    enum ReferenceLineSeriesType("ReferenceLineSeriesType", "aws-properties-quicksight-template-referencelinedataconfiguration") {
        BAR("BAR");
        LINE("LINE");
    }
    enum ReferenceLineValueLabelRelativePosition("ReferenceLineValueLabelRelativePosition", "aws-properties-quicksight-template-referencelinevaluelabelconfiguration") {
        AFTER_CUSTOM_LABEL("AFTER_CUSTOM_LABEL");
        BEFORE_CUSTOM_LABEL("BEFORE_CUSTOM_LABEL");
    }
    enum RelativeDateType("RelativeDateType", "aws-properties-quicksight-template-relativedatesfilter") {
        LAST("LAST");
        NEXT("NEXT");
        NOW("NOW");
        PREVIOUS("PREVIOUS");
        THIS("THIS");
    }
    enum RelativeFontSize("RelativeFontSize", "aws-properties-quicksight-template-fontsize") {
        EXTRA_LARGE("EXTRA_LARGE");
        EXTRA_SMALL("EXTRA_SMALL");
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        SMALL("SMALL");
    }
    enum ResizeOption("ResizeOption", "aws-properties-quicksight-template-gridlayoutscreencanvassizeoptions") {
        FIXED("FIXED");
        RESPONSIVE("RESPONSIVE");
    }
    enum SectionPageBreakStatus("SectionPageBreakStatus", "aws-properties-quicksight-template-sectionafterpagebreak") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum SelectAllValueOptions("SelectAllValueOptions", "aws-properties-quicksight-template-destinationparametervalueconfiguration") {
        ALL_VALUES("ALL_VALUES");
    }
    enum SelectedFieldOptions("SelectedFieldOptions", "aws-properties-quicksight-template-filteroperationselectedfieldsconfiguration") {
        ALL_FIELDS("ALL_FIELDS");
    }
    enum SelectedTooltipType("SelectedTooltipType", "aws-properties-quicksight-template-tooltipoptions") {
        BASIC("BASIC");
        DETAILED("DETAILED");
        SHEET("SHEET");
    }
    enum SheetContentType("SheetContentType", "aws-properties-quicksight-template-defaultnewsheetconfiguration") {
        INTERACTIVE("INTERACTIVE");
        PAGINATED("PAGINATED");
    }
    enum SheetControlDateTimePickerType("SheetControlDateTimePickerType", "aws-properties-quicksight-template-defaultdatetimepickercontroloptions") {
        DATE_RANGE("DATE_RANGE");
        SINGLE_VALUED("SINGLE_VALUED");
    }
    enum SheetControlListType("SheetControlListType", "aws-properties-quicksight-template-defaultfilterdropdowncontroloptions") {
        MULTI_SELECT("MULTI_SELECT");
        SINGLE_SELECT("SINGLE_SELECT");
    }
    enum SheetControlSliderType("SheetControlSliderType", "aws-properties-quicksight-template-defaultslidercontroloptions") {
        RANGE("RANGE");
        SINGLE_POINT("SINGLE_POINT");
    }
    enum SheetImageScalingType("SheetImageScalingType", "aws-properties-quicksight-template-sheetimagescalingconfiguration") {
        SCALE_NONE("SCALE_NONE");
        SCALE_TO_CONTAINER("SCALE_TO_CONTAINER");
        SCALE_TO_HEIGHT("SCALE_TO_HEIGHT");
        SCALE_TO_WIDTH("SCALE_TO_WIDTH");
    }
    enum SheetLayoutGroupMemberType("SheetLayoutGroupMemberType", "aws-properties-quicksight-template-sheetlayoutgroupmember") {
        ELEMENT("ELEMENT");
        GROUP("GROUP");
    }
    enum SimpleAttributeAggregationFunction("SimpleAttributeAggregationFunction", "aws-properties-quicksight-template-attributeaggregationfunction") {
        UNIQUE_VALUE("UNIQUE_VALUE");
    }
    enum SimpleNumericalAggregationFunction("SimpleNumericalAggregationFunction", "aws-properties-quicksight-template-numericalaggregationfunction") {
        AVERAGE("AVERAGE");
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
        MAX("MAX");
        MEDIAN("MEDIAN");
        MIN("MIN");
        STDEV("STDEV");
        STDEVP("STDEVP");
        SUM("SUM");
        VAR("VAR");
        VARP("VARP");
    }
    enum SimpleTotalAggregationFunction("SimpleTotalAggregationFunction", "aws-properties-quicksight-template-totalaggregationfunction") {
        AVERAGE("AVERAGE");
        DEFAULT("DEFAULT");
        MAX("MAX");
        MIN("MIN");
        NONE("NONE");
        SUM("SUM");
    }
    enum SingleYAxisOption("SingleYAxisOption", "aws-properties-quicksight-template-singleaxisoptionsyaxisoptions") {
        PRIMARY_Y_AXIS("PRIMARY_Y_AXIS");
    }
    enum SmallMultiplesAxisPlacement("SmallMultiplesAxisPlacement", "aws-properties-quicksight-template-smallmultiplesaxisproperties") {
        INSIDE("INSIDE");
        OUTSIDE("OUTSIDE");
    }
    enum SmallMultiplesAxisScale("SmallMultiplesAxisScale", "aws-properties-quicksight-template-smallmultiplesaxisproperties") {
        INDEPENDENT("INDEPENDENT");
        SHARED("SHARED");
    }
    enum SortDirection("SortDirection", "aws-properties-quicksight-template-aggregationsortconfiguration") {
        ASC("ASC");
        DESC("DESC");
    }
    enum SparklineAxisBehavior("SparklineAxisBehavior", "aws-properties-quicksight-template-sparklinesoptions") {
        INDEPENDENT("INDEPENDENT");
        SHARED("SHARED");
    }
    enum SparklineVisualType("SparklineVisualType", "aws-properties-quicksight-template-sparklinesoptions") {
        AREA_LINE("AREA_LINE");
        LINE("LINE");
    }
    enum SpecialValue("SpecialValue", "aws-properties-quicksight-template-customcolor") {
        EMPTY("EMPTY");
        NULL("NULL");
        OTHER("OTHER");
    }
    enum StyledCellType("StyledCellType", "aws-properties-quicksight-template-tablestyletarget") {
        METRIC_HEADER("METRIC_HEADER");
        TOTAL("TOTAL");
        VALUE("VALUE");
    }
    enum TableBorderStyle("TableBorderStyle", "aws-properties-quicksight-template-tableborderoptions") {
        NONE("NONE");
        SOLID("SOLID");
    }
    enum TableCellImageScalingConfiguration("TableCellImageScalingConfiguration", "aws-properties-quicksight-template-tablecellimagesizingconfiguration") {
        DO_NOT_SCALE("DO_NOT_SCALE");
        FIT_TO_CELL_HEIGHT("FIT_TO_CELL_HEIGHT");
        FIT_TO_CELL_WIDTH("FIT_TO_CELL_WIDTH");
    }
    enum TableFieldIconSetType("TableFieldIconSetType", "aws-properties-quicksight-template-tablefieldcustomiconcontent") {
        LINK("LINK");
    }
    enum TableOrientation("TableOrientation", "aws-properties-quicksight-template-tableoptions") {
        HORIZONTAL("HORIZONTAL");
        VERTICAL("VERTICAL");
    }
    enum TableTotalsPlacement("TableTotalsPlacement", "aws-properties-quicksight-template-pivottotaloptions") {
        AUTO("AUTO");
        END("END");
        START("START");
    }
    enum TableTotalsScrollStatus("TableTotalsScrollStatus", "aws-properties-quicksight-template-pivottotaloptions") {
        PINNED("PINNED");
        SCROLLED("SCROLLED");
    }
    enum TargetVisualOptions("TargetVisualOptions", "aws-properties-quicksight-template-samesheettargetvisualconfiguration") {
        ALL_VISUALS("ALL_VISUALS");
    }
    enum TextWrap("TextWrap", "aws-properties-quicksight-template-tablecellstyle") {
        NONE("NONE");
        WRAP("WRAP");
    }
    enum TimeGranularity("TimeGranularity", "aws-properties-quicksight-template-datapathcolor") {
        DAY("DAY");
        HOUR("HOUR");
        MILLISECOND("MILLISECOND");
        MINUTE("MINUTE");
        MONTH("MONTH");
        QUARTER("QUARTER");
        SECOND("SECOND");
        WEEK("WEEK");
        YEAR("YEAR");
    }
    enum TooltipTarget("TooltipTarget", "aws-properties-quicksight-template-columntooltipitem") {
        BAR("BAR");
        BOTH("BOTH");
        LINE("LINE");
    }
    enum TooltipTitleType("TooltipTitleType", "aws-properties-quicksight-template-fieldbasedtooltip") {
        NONE("NONE");
        PRIMARY_VALUE("PRIMARY_VALUE");
    }
    enum TopBottomComputationType("TopBottomComputationType", "aws-properties-quicksight-template-topbottommoverscomputation") {
        BOTTOM("BOTTOM");
        TOP("TOP");
    }
    enum TopBottomSortOrder("TopBottomSortOrder", "aws-properties-quicksight-template-topbottommoverscomputation") {
        ABSOLUTE_DIFFERENCE("ABSOLUTE_DIFFERENCE");
        PERCENT_DIFFERENCE("PERCENT_DIFFERENCE");
    }
    enum TransposedColumnType("TransposedColumnType", "aws-properties-quicksight-template-transposedtableoption") {
        ROW_HEADER_COLUMN("ROW_HEADER_COLUMN");
        VALUE_COLUMN("VALUE_COLUMN");
    }
    enum UrlTargetConfiguration("URLTargetConfiguration", "aws-properties-quicksight-template-customactionurloperation") {
        NEW_TAB("NEW_TAB");
        NEW_WINDOW("NEW_WINDOW");
        SAME_TAB("SAME_TAB");
    }
    enum ValidationStrategyMode("ValidationStrategyMode", "aws-properties-quicksight-template-validationstrategy") {
        LENIENT("LENIENT");
        STRICT("STRICT");
    }
    enum ValueWhenUnsetOption("ValueWhenUnsetOption", "aws-properties-quicksight-template-datetimevaluewhenunsetconfiguration") {
        NULL("NULL");
        RECOMMENDED_VALUE("RECOMMENDED_VALUE");
    }
    enum VerticalTextAlignment("VerticalTextAlignment", "aws-properties-quicksight-template-tablecellstyle") {
        AUTO("AUTO");
        BOTTOM("BOTTOM");
        MIDDLE("MIDDLE");
        TOP("TOP");
    }
    enum Visibility("Visibility", "aws-properties-quicksight-template-axisdisplayoptions") {
        HIDDEN("HIDDEN");
        VISIBLE("VISIBLE");
    }
    enum VisualCustomActionTrigger("VisualCustomActionTrigger", "aws-properties-quicksight-template-visualcustomaction") {
        DATA_POINT_CLICK("DATA_POINT_CLICK");
        DATA_POINT_MENU("DATA_POINT_MENU");
    }
    enum VisualHighlightTrigger("VisualHighlightTrigger", "aws-properties-quicksight-template-visualhighlightoperation") {
        DATA_POINT_CLICK("DATA_POINT_CLICK");
        DATA_POINT_HOVER("DATA_POINT_HOVER");
        NONE("NONE");
    }
    enum WidgetStatus("WidgetStatus", "aws-properties-quicksight-template-excludeperiodconfiguration") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum WordCloudCloudLayout("WordCloudCloudLayout", "aws-properties-quicksight-template-wordcloudoptions") {
        FLUID("FLUID");
        NORMAL("NORMAL");
    }
    enum WordCloudWordCasing("WordCloudWordCasing", "aws-properties-quicksight-template-wordcloudoptions") {
        EXISTING_CASE("EXISTING_CASE");
        LOWER_CASE("LOWER_CASE");
    }
    enum WordCloudWordOrientation("WordCloudWordOrientation", "aws-properties-quicksight-template-wordcloudoptions") {
        HORIZONTAL("HORIZONTAL");
        HORIZONTAL_AND_VERTICAL("HORIZONTAL_AND_VERTICAL");
    }
    enum WordCloudWordPadding("WordCloudWordPadding", "aws-properties-quicksight-template-wordcloudoptions") {
        LARGE("LARGE");
        MEDIUM("MEDIUM");
        NONE("NONE");
        SMALL("SMALL");
    }
    enum WordCloudWordScaling("WordCloudWordScaling", "aws-properties-quicksight-template-wordcloudoptions") {
        EMPHASIZE("EMPHASIZE");
        NORMAL("NORMAL");
    }
}

formwork::__resource! {
    mod theme;
    type Theme("AWS::QuickSight::Theme", "aws-resource-quicksight-theme") {
        aws_account_id("AwsAccountId", String);
        base_theme_id("BaseThemeId", String);
        configuration("Configuration", ThemeConfiguration);
        name("Name", String);
        permissions("Permissions", Vec<ResourcePermission>);
        tags("Tags", Vec<Tag>);
        theme_id("ThemeId", String);
        version_description("VersionDescription", String);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
        r#type("Type", String);
        version_arn("Version.Arn", String);
        version_base_theme_id("Version.BaseThemeId", String);
        version_configuration_data_color_palette_colors("Version.Configuration.DataColorPalette.Colors", Vec<String>);
        version_configuration_data_color_palette_empty_fill_color("Version.Configuration.DataColorPalette.EmptyFillColor", String);
        version_configuration_data_color_palette_min_max_gradient("Version.Configuration.DataColorPalette.MinMaxGradient", Vec<String>);
        version_configuration_sheet_background_color("Version.Configuration.Sheet.Background.Color", String);
        version_configuration_sheet_background_gradient("Version.Configuration.Sheet.Background.Gradient", String);
        version_configuration_sheet_tile_background_color("Version.Configuration.Sheet.Tile.BackgroundColor", String);
        version_configuration_sheet_tile_border_radius("Version.Configuration.Sheet.Tile.BorderRadius", String);
        version_configuration_sheet_tile_padding("Version.Configuration.Sheet.Tile.Padding", String);
        version_configuration_typography_axis_label_font_configuration_font_color("Version.Configuration.Typography.AxisLabelFontConfiguration.FontColor", String);
        version_configuration_typography_axis_label_font_configuration_font_decoration("Version.Configuration.Typography.AxisLabelFontConfiguration.FontDecoration", String);
        version_configuration_typography_axis_label_font_configuration_font_family("Version.Configuration.Typography.AxisLabelFontConfiguration.FontFamily", String);
        version_configuration_typography_axis_label_font_configuration_font_style("Version.Configuration.Typography.AxisLabelFontConfiguration.FontStyle", String);
        version_configuration_typography_axis_title_font_configuration_font_color("Version.Configuration.Typography.AxisTitleFontConfiguration.FontColor", String);
        version_configuration_typography_axis_title_font_configuration_font_decoration("Version.Configuration.Typography.AxisTitleFontConfiguration.FontDecoration", String);
        version_configuration_typography_axis_title_font_configuration_font_family("Version.Configuration.Typography.AxisTitleFontConfiguration.FontFamily", String);
        version_configuration_typography_axis_title_font_configuration_font_style("Version.Configuration.Typography.AxisTitleFontConfiguration.FontStyle", String);
        version_configuration_typography_data_label_font_configuration_font_color("Version.Configuration.Typography.DataLabelFontConfiguration.FontColor", String);
        version_configuration_typography_data_label_font_configuration_font_decoration("Version.Configuration.Typography.DataLabelFontConfiguration.FontDecoration", String);
        version_configuration_typography_data_label_font_configuration_font_family("Version.Configuration.Typography.DataLabelFontConfiguration.FontFamily", String);
        version_configuration_typography_data_label_font_configuration_font_style("Version.Configuration.Typography.DataLabelFontConfiguration.FontStyle", String);
        version_configuration_typography_legend_title_font_configuration_font_color("Version.Configuration.Typography.LegendTitleFontConfiguration.FontColor", String);
        version_configuration_typography_legend_title_font_configuration_font_decoration("Version.Configuration.Typography.LegendTitleFontConfiguration.FontDecoration", String);
        version_configuration_typography_legend_title_font_configuration_font_family("Version.Configuration.Typography.LegendTitleFontConfiguration.FontFamily", String);
        version_configuration_typography_legend_title_font_configuration_font_style("Version.Configuration.Typography.LegendTitleFontConfiguration.FontStyle", String);
        version_configuration_typography_legend_value_font_configuration_font_color("Version.Configuration.Typography.LegendValueFontConfiguration.FontColor", String);
        version_configuration_typography_legend_value_font_configuration_font_decoration("Version.Configuration.Typography.LegendValueFontConfiguration.FontDecoration", String);
        version_configuration_typography_legend_value_font_configuration_font_family("Version.Configuration.Typography.LegendValueFontConfiguration.FontFamily", String);
        version_configuration_typography_legend_value_font_configuration_font_style("Version.Configuration.Typography.LegendValueFontConfiguration.FontStyle", String);
        version_configuration_typography_visual_subtitle_font_configuration_text_alignment("Version.Configuration.Typography.VisualSubtitleFontConfiguration.TextAlignment", String);
        version_configuration_typography_visual_subtitle_font_configuration_text_transform("Version.Configuration.Typography.VisualSubtitleFontConfiguration.TextTransform", String);
        version_configuration_typography_visual_title_font_configuration_text_alignment("Version.Configuration.Typography.VisualTitleFontConfiguration.TextAlignment", String);
        version_configuration_typography_visual_title_font_configuration_text_transform("Version.Configuration.Typography.VisualTitleFontConfiguration.TextTransform", String);
        version_configuration_ui_color_palette_accent("Version.Configuration.UIColorPalette.Accent", String);
        version_configuration_ui_color_palette_accent_foreground("Version.Configuration.UIColorPalette.AccentForeground", String);
        version_configuration_ui_color_palette_danger("Version.Configuration.UIColorPalette.Danger", String);
        version_configuration_ui_color_palette_danger_foreground("Version.Configuration.UIColorPalette.DangerForeground", String);
        version_configuration_ui_color_palette_dimension("Version.Configuration.UIColorPalette.Dimension", String);
        version_configuration_ui_color_palette_dimension_foreground("Version.Configuration.UIColorPalette.DimensionForeground", String);
        version_configuration_ui_color_palette_measure("Version.Configuration.UIColorPalette.Measure", String);
        version_configuration_ui_color_palette_measure_foreground("Version.Configuration.UIColorPalette.MeasureForeground", String);
        version_configuration_ui_color_palette_primary_background("Version.Configuration.UIColorPalette.PrimaryBackground", String);
        version_configuration_ui_color_palette_primary_foreground("Version.Configuration.UIColorPalette.PrimaryForeground", String);
        version_configuration_ui_color_palette_secondary_background("Version.Configuration.UIColorPalette.SecondaryBackground", String);
        version_configuration_ui_color_palette_secondary_foreground("Version.Configuration.UIColorPalette.SecondaryForeground", String);
        version_configuration_ui_color_palette_success("Version.Configuration.UIColorPalette.Success", String);
        version_configuration_ui_color_palette_success_foreground("Version.Configuration.UIColorPalette.SuccessForeground", String);
        version_configuration_ui_color_palette_warning("Version.Configuration.UIColorPalette.Warning", String);
        version_configuration_ui_color_palette_warning_foreground("Version.Configuration.UIColorPalette.WarningForeground", String);
        version_created_time("Version.CreatedTime", String);
        version_description("Version.Description", String);
        version_status("Version.Status", String);
        version_version_number("Version.VersionNumber", f64);
    }
    struct BorderStyle("BorderStyle", "aws-properties-quicksight-theme-borderstyle") {
        color("Color", String);
        show("Show", bool);
        width("Width", String);
    }
    struct DataColorPalette("DataColorPalette", "aws-properties-quicksight-theme-datacolorpalette") {
        colors("Colors", Vec<String>);
        empty_fill_color("EmptyFillColor", String);
        min_max_gradient("MinMaxGradient", Vec<String>);
    }
    struct Font("Font", "aws-properties-quicksight-theme-font") {
        font_family("FontFamily", String);
    }
    struct FontConfiguration("FontConfiguration", "aws-properties-quicksight-theme-fontconfiguration") {
        font_color("FontColor", String);
        font_decoration("FontDecoration", String) [FontDecoration];
        font_family("FontFamily", String);
        font_size("FontSize", FontSize);
        font_style("FontStyle", String) [FontStyle];
        font_weight("FontWeight", FontWeight);
    }
    struct FontSize("FontSize", "aws-properties-quicksight-theme-fontsize") {
        absolute("Absolute", String);
    }
    struct FontWeight("FontWeight", "aws-properties-quicksight-theme-fontweight") {
        name("Name", String) [FontWeightName];
    }
    struct GutterStyle("GutterStyle", "aws-properties-quicksight-theme-gutterstyle") {
        show("Show", bool);
    }
    struct MarginStyle("MarginStyle", "aws-properties-quicksight-theme-marginstyle") {
        show("Show", bool);
    }
    struct ResourcePermission("ResourcePermission", "aws-properties-quicksight-theme-resourcepermission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
    }
    struct SheetBackgroundStyle("SheetBackgroundStyle", "aws-properties-quicksight-theme-sheetbackgroundstyle") {
        color("Color", String);
        gradient("Gradient", String);
    }
    struct SheetStyle("SheetStyle", "aws-properties-quicksight-theme-sheetstyle") {
        background("Background", SheetBackgroundStyle);
        tile("Tile", TileStyle);
        tile_layout("TileLayout", TileLayoutStyle);
    }
    struct ThemeConfiguration("ThemeConfiguration", "aws-properties-quicksight-theme-themeconfiguration") {
        data_color_palette("DataColorPalette", DataColorPalette);
        sheet("Sheet", SheetStyle);
        typography("Typography", Typography);
        ui_color_palette("UIColorPalette", UiColorPalette);
    }
    struct TileLayoutStyle("TileLayoutStyle", "aws-properties-quicksight-theme-tilelayoutstyle") {
        gutter("Gutter", GutterStyle);
        margin("Margin", MarginStyle);
    }
    struct TileStyle("TileStyle", "aws-properties-quicksight-theme-tilestyle") {
        background_color("BackgroundColor", String);
        border("Border", BorderStyle);
        border_radius("BorderRadius", String);
        padding("Padding", String);
    }
    struct Typography("Typography", "aws-properties-quicksight-theme-typography") {
        axis_label_font_configuration("AxisLabelFontConfiguration", FontConfiguration);
        axis_title_font_configuration("AxisTitleFontConfiguration", FontConfiguration);
        data_label_font_configuration("DataLabelFontConfiguration", FontConfiguration);
        font_families("FontFamilies", Vec<Font>);
        legend_title_font_configuration("LegendTitleFontConfiguration", FontConfiguration);
        legend_value_font_configuration("LegendValueFontConfiguration", FontConfiguration);
        visual_subtitle_font_configuration("VisualSubtitleFontConfiguration", VisualSubtitleFontConfiguration);
        visual_title_font_configuration("VisualTitleFontConfiguration", VisualTitleFontConfiguration);
    }
    struct UiColorPalette("UIColorPalette", "aws-properties-quicksight-theme-uicolorpalette") {
        accent("Accent", String);
        accent_foreground("AccentForeground", String);
        danger("Danger", String);
        danger_foreground("DangerForeground", String);
        dimension("Dimension", String);
        dimension_foreground("DimensionForeground", String);
        measure("Measure", String);
        measure_foreground("MeasureForeground", String);
        primary_background("PrimaryBackground", String);
        primary_foreground("PrimaryForeground", String);
        secondary_background("SecondaryBackground", String);
        secondary_foreground("SecondaryForeground", String);
        success("Success", String);
        success_foreground("SuccessForeground", String);
        warning("Warning", String);
        warning_foreground("WarningForeground", String);
    }
    struct VisualSubtitleFontConfiguration("VisualSubtitleFontConfiguration", "aws-properties-quicksight-theme-visualsubtitlefontconfiguration") {
        font_configuration("FontConfiguration", FontConfiguration);
        text_alignment("TextAlignment", String) [HorizontalTextAlignment];
        text_transform("TextTransform", String) [TextTransform];
    }
    struct VisualTitleFontConfiguration("VisualTitleFontConfiguration", "aws-properties-quicksight-theme-visualtitlefontconfiguration") {
        font_configuration("FontConfiguration", FontConfiguration);
        text_alignment("TextAlignment", String) [HorizontalTextAlignment];
        text_transform("TextTransform", String) [TextTransform];
    }
    enum FontDecoration("FontDecoration", "aws-properties-quicksight-theme-fontconfiguration") {
        NONE("NONE");
        UNDERLINE("UNDERLINE");
    }
    enum FontStyle("FontStyle", "aws-properties-quicksight-theme-fontconfiguration") {
        ITALIC("ITALIC");
        NORMAL("NORMAL");
    }
    enum FontWeightName("FontWeightName", "aws-properties-quicksight-theme-fontweight") {
        BOLD("BOLD");
        NORMAL("NORMAL");
    }
    enum HorizontalTextAlignment("HorizontalTextAlignment", "aws-properties-quicksight-theme-visualsubtitlefontconfiguration") {
        AUTO("AUTO");
        CENTER("CENTER");
        LEFT("LEFT");
        RIGHT("RIGHT");
    }
    enum TextTransform("TextTransform", "aws-properties-quicksight-theme-visualsubtitlefontconfiguration") {
        CAPITALIZE("CAPITALIZE");
    }
}

formwork::__resource! {
    mod topic;
    type Topic("AWS::QuickSight::Topic", "aws-resource-quicksight-topic") {
        aws_account_id("AwsAccountId", String);
        config_options("ConfigOptions", TopicConfigOptions);
        custom_instructions("CustomInstructions", CustomInstructions);
        data_sets("DataSets", Vec<DatasetMetadata>);
        description("Description", String);
        folder_arns("FolderArns", Vec<String>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        topic_id("TopicId", String);
        user_experience_version("UserExperienceVersion", String) [TopicUserExperienceVersion];
    }
    attributes {
        arn("Arn", String);
    }
    struct CellValueSynonym("CellValueSynonym", "aws-properties-quicksight-topic-cellvaluesynonym") {
        cell_value("CellValue", String);
        synonyms("Synonyms", Vec<String>);
    }
    struct CollectiveConstant("CollectiveConstant", "aws-properties-quicksight-topic-collectiveconstant") {
        value_list("ValueList", Vec<String>);
    }
    struct ComparativeOrder("ComparativeOrder", "aws-properties-quicksight-topic-comparativeorder") {
        specifed_order("SpecifedOrder", Vec<String>);
        treat_undefined_specified_values("TreatUndefinedSpecifiedValues", String) [UndefinedSpecifiedValueType];
        use_ordering("UseOrdering", String) [ColumnOrderingType];
    }
    struct CustomInstructions("CustomInstructions", "aws-properties-quicksight-topic-custominstructions") {
        custom_instructions_string("CustomInstructionsString", String);
    }
    struct DataAggregation("DataAggregation", "aws-properties-quicksight-topic-dataaggregation") {
        dataset_row_date_granularity("DatasetRowDateGranularity", String) [TopicTimeGranularity];
        default_date_column_name("DefaultDateColumnName", String);
    }
    struct DatasetMetadata("DatasetMetadata", "aws-properties-quicksight-topic-datasetmetadata") {
        calculated_fields("CalculatedFields", Vec<TopicCalculatedField>);
        columns("Columns", Vec<TopicColumn>);
        data_aggregation("DataAggregation", DataAggregation);
        dataset_arn("DatasetArn", String);
        dataset_description("DatasetDescription", String);
        dataset_name("DatasetName", String);
        filters("Filters", Vec<TopicFilter>);
        named_entities("NamedEntities", Vec<TopicNamedEntity>);
    }
    struct DefaultFormatting("DefaultFormatting", "aws-properties-quicksight-topic-defaultformatting") {
        display_format("DisplayFormat", String) [DisplayFormat];
        display_format_options("DisplayFormatOptions", DisplayFormatOptions);
    }
    struct DisplayFormatOptions("DisplayFormatOptions", "aws-properties-quicksight-topic-displayformatoptions") {
        blank_cell_format("BlankCellFormat", String);
        currency_symbol("CurrencySymbol", String);
        date_format("DateFormat", String);
        decimal_separator("DecimalSeparator", String) [TopicNumericSeparatorSymbol];
        fraction_digits("FractionDigits", f64);
        grouping_separator("GroupingSeparator", String);
        negative_format("NegativeFormat", NegativeFormat);
        prefix("Prefix", String);
        suffix("Suffix", String);
        unit_scaler("UnitScaler", String) [NumberScale];
        use_blank_cell_format("UseBlankCellFormat", bool);
        use_grouping("UseGrouping", bool);
    }
    struct NamedEntityDefinition("NamedEntityDefinition", "aws-properties-quicksight-topic-namedentitydefinition") {
        field_name("FieldName", String);
        metric("Metric", NamedEntityDefinitionMetric);
        property_name("PropertyName", String);
        property_role("PropertyRole", String) [PropertyRole];
        property_usage("PropertyUsage", String) [PropertyUsage];
    }
    struct NamedEntityDefinitionMetric("NamedEntityDefinitionMetric", "aws-properties-quicksight-topic-namedentitydefinitionmetric") {
        aggregation("Aggregation", String) [NamedEntityAggType];
        aggregation_function_parameters("AggregationFunctionParameters", Map<String>);
    }
    struct NegativeFormat("NegativeFormat", "aws-properties-quicksight-topic-negativeformat") {
        prefix("Prefix", String);
        suffix("Suffix", String);
    }
    struct RangeConstant("RangeConstant", "aws-properties-quicksight-topic-rangeconstant") {
        maximum("Maximum", String);
        minimum("Minimum", String);
    }
    struct SemanticEntityType("SemanticEntityType", "aws-properties-quicksight-topic-semanticentitytype") {
        sub_type_name("SubTypeName", String);
        type_name("TypeName", String);
        type_parameters("TypeParameters", Map<String>);
    }
    struct SemanticType("SemanticType", "aws-properties-quicksight-topic-semantictype") {
        falsey_cell_value("FalseyCellValue", String);
        falsey_cell_value_synonyms("FalseyCellValueSynonyms", Vec<String>);
        sub_type_name("SubTypeName", String);
        truthy_cell_value("TruthyCellValue", String);
        truthy_cell_value_synonyms("TruthyCellValueSynonyms", Vec<String>);
        type_name("TypeName", String);
        type_parameters("TypeParameters", Map<String>);
    }
    struct TopicCalculatedField("TopicCalculatedField", "aws-properties-quicksight-topic-topiccalculatedfield") {
        aggregation("Aggregation", String) [DefaultAggregation];
        allowed_aggregations("AllowedAggregations", Vec<String>) [AuthorSpecifiedAggregation];
        calculated_field_description("CalculatedFieldDescription", String);
        calculated_field_name("CalculatedFieldName", String);
        calculated_field_synonyms("CalculatedFieldSynonyms", Vec<String>);
        cell_value_synonyms("CellValueSynonyms", Vec<CellValueSynonym>);
        column_data_role("ColumnDataRole", String) [ColumnDataRole];
        comparative_order("ComparativeOrder", ComparativeOrder);
        default_formatting("DefaultFormatting", DefaultFormatting);
        disable_indexing("DisableIndexing", bool);
        expression("Expression", String);
        is_included_in_topic("IsIncludedInTopic", bool);
        never_aggregate_in_filter("NeverAggregateInFilter", bool);
        non_additive("NonAdditive", bool);
        not_allowed_aggregations("NotAllowedAggregations", Vec<String>) [AuthorSpecifiedAggregation];
        semantic_type("SemanticType", SemanticType);
        time_granularity("TimeGranularity", String) [TopicTimeGranularity];
    }
    struct TopicCategoryFilter("TopicCategoryFilter", "aws-properties-quicksight-topic-topiccategoryfilter") {
        category_filter_function("CategoryFilterFunction", String) [CategoryFilterFunction];
        category_filter_type("CategoryFilterType", String) [CategoryFilterType];
        constant("Constant", TopicCategoryFilterConstant);
        inverse("Inverse", bool);
    }
    struct TopicCategoryFilterConstant("TopicCategoryFilterConstant", "aws-properties-quicksight-topic-topiccategoryfilterconstant") {
        collective_constant("CollectiveConstant", CollectiveConstant);
        constant_type("ConstantType", String) [ConstantType];
        singular_constant("SingularConstant", String);
    }
    struct TopicColumn("TopicColumn", "aws-properties-quicksight-topic-topiccolumn") {
        aggregation("Aggregation", String) [DefaultAggregation];
        allowed_aggregations("AllowedAggregations", Vec<String>) [AuthorSpecifiedAggregation];
        cell_value_synonyms("CellValueSynonyms", Vec<CellValueSynonym>);
        column_data_role("ColumnDataRole", String) [ColumnDataRole];
        column_description("ColumnDescription", String);
        column_friendly_name("ColumnFriendlyName", String);
        column_name("ColumnName", String);
        column_synonyms("ColumnSynonyms", Vec<String>);
        comparative_order("ComparativeOrder", ComparativeOrder);
        default_formatting("DefaultFormatting", DefaultFormatting);
        disable_indexing("DisableIndexing", bool);
        is_included_in_topic("IsIncludedInTopic", bool);
        never_aggregate_in_filter("NeverAggregateInFilter", bool);
        non_additive("NonAdditive", bool);
        not_allowed_aggregations("NotAllowedAggregations", Vec<String>) [AuthorSpecifiedAggregation];
        semantic_type("SemanticType", SemanticType);
        time_granularity("TimeGranularity", String) [TopicTimeGranularity];
    }
    struct TopicConfigOptions("TopicConfigOptions", "aws-properties-quicksight-topic-topicconfigoptions") {
        q_business_insights_enabled("QBusinessInsightsEnabled", bool);
    }
    struct TopicDateRangeFilter("TopicDateRangeFilter", "aws-properties-quicksight-topic-topicdaterangefilter") {
        constant("Constant", TopicRangeFilterConstant);
        inclusive("Inclusive", bool);
    }
    struct TopicFilter("TopicFilter", "aws-properties-quicksight-topic-topicfilter") {
        category_filter("CategoryFilter", TopicCategoryFilter);
        date_range_filter("DateRangeFilter", TopicDateRangeFilter);
        filter_class("FilterClass", String) [FilterClass];
        filter_description("FilterDescription", String);
        filter_name("FilterName", String);
        filter_synonyms("FilterSynonyms", Vec<String>);
        filter_type("FilterType", String) [NamedFilterType];
        numeric_equality_filter("NumericEqualityFilter", TopicNumericEqualityFilter);
        numeric_range_filter("NumericRangeFilter", TopicNumericRangeFilter);
        operand_field_name("OperandFieldName", String);
        relative_date_filter("RelativeDateFilter", TopicRelativeDateFilter);
    }
    struct TopicNamedEntity("TopicNamedEntity", "aws-properties-quicksight-topic-topicnamedentity") {
        definition("Definition", Vec<NamedEntityDefinition>);
        entity_description("EntityDescription", String);
        entity_name("EntityName", String);
        entity_synonyms("EntitySynonyms", Vec<String>);
        semantic_entity_type("SemanticEntityType", SemanticEntityType);
    }
    struct TopicNumericEqualityFilter("TopicNumericEqualityFilter", "aws-properties-quicksight-topic-topicnumericequalityfilter") {
        aggregation("Aggregation", String) [NamedFilterAggType];
        constant("Constant", TopicSingularFilterConstant);
    }
    struct TopicNumericRangeFilter("TopicNumericRangeFilter", "aws-properties-quicksight-topic-topicnumericrangefilter") {
        aggregation("Aggregation", String) [NamedFilterAggType];
        constant("Constant", TopicRangeFilterConstant);
        inclusive("Inclusive", bool);
    }
    struct TopicRangeFilterConstant("TopicRangeFilterConstant", "aws-properties-quicksight-topic-topicrangefilterconstant") {
        constant_type("ConstantType", String) [ConstantType];
        range_constant("RangeConstant", RangeConstant);
    }
    struct TopicRelativeDateFilter("TopicRelativeDateFilter", "aws-properties-quicksight-topic-topicrelativedatefilter") {
        constant("Constant", TopicSingularFilterConstant);
        relative_date_filter_function("RelativeDateFilterFunction", String) [TopicRelativeDateFilterFunction];
        time_granularity("TimeGranularity", String) [TopicTimeGranularity];
    }
    struct TopicSingularFilterConstant("TopicSingularFilterConstant", "aws-properties-quicksight-topic-topicsingularfilterconstant") {
        constant_type("ConstantType", String) [ConstantType];
        singular_constant("SingularConstant", String);
    }
    enum AuthorSpecifiedAggregation("AuthorSpecifiedAggregation", "aws-properties-quicksight-topic-topiccalculatedfield") {
        AVERAGE("AVERAGE");
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
        MAX("MAX");
        MEDIAN("MEDIAN");
        MIN("MIN");
        PERCENTILE("PERCENTILE");
        STDEV("STDEV");
        STDEVP("STDEVP");
        SUM("SUM");
        VAR("VAR");
        VARP("VARP");
    }
    enum CategoryFilterFunction("CategoryFilterFunction", "aws-properties-quicksight-topic-topiccategoryfilter") {
        CONTAINS("CONTAINS");
        EXACT("EXACT");
    }
    enum CategoryFilterType("CategoryFilterType", "aws-properties-quicksight-topic-topiccategoryfilter") {
        CUSTOM_FILTER("CUSTOM_FILTER");
        CUSTOM_FILTER_LIST("CUSTOM_FILTER_LIST");
        FILTER_LIST("FILTER_LIST");
    }
    enum ColumnDataRole("ColumnDataRole", "aws-properties-quicksight-topic-topiccalculatedfield") {
        DIMENSION("DIMENSION");
        MEASURE("MEASURE");
    }
    enum ColumnOrderingType("ColumnOrderingType", "aws-properties-quicksight-topic-comparativeorder") {
        GREATER_IS_BETTER("GREATER_IS_BETTER");
        LESSER_IS_BETTER("LESSER_IS_BETTER");
        SPECIFIED("SPECIFIED");
    }
    enum ConstantType("ConstantType", "aws-properties-quicksight-topic-topiccategoryfilterconstant") {
        COLLECTIVE("COLLECTIVE");
        RANGE("RANGE");
        SINGULAR("SINGULAR");
    }
    enum DefaultAggregation("DefaultAggregation", "aws-properties-quicksight-topic-topiccalculatedfield") {
        AVERAGE("AVERAGE");
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
        MAX("MAX");
        MEDIAN("MEDIAN");
        MIN("MIN");
        STDEV("STDEV");
        STDEVP("STDEVP");
        SUM("SUM");
        VAR("VAR");
        VARP("VARP");
    }
    enum DisplayFormat("DisplayFormat", "aws-properties-quicksight-topic-defaultformatting") {
        AUTO("AUTO");
        CURRENCY("CURRENCY");
        DATE("DATE");
        NUMBER("NUMBER");
        PERCENT("PERCENT");
        STRING("STRING");
    }
    enum FilterClass("FilterClass", "aws-properties-quicksight-topic-topicfilter") {
        CONDITIONAL_VALUE_FILTER("CONDITIONAL_VALUE_FILTER");
        DASHBOARD_DEFAULT_FILTER("DASHBOARD_DEFAULT_FILTER");
        ENFORCED_VALUE_FILTER("ENFORCED_VALUE_FILTER");
        NAMED_VALUE_FILTER("NAMED_VALUE_FILTER");
    }
    enum NamedEntityAggType("NamedEntityAggType", "aws-properties-quicksight-topic-namedentitydefinitionmetric") {
        AVERAGE("AVERAGE");
        COUNT("COUNT");
        CUSTOM("CUSTOM");
        DISTINCT_COUNT("DISTINCT_COUNT");
        MAX("MAX");
        MEDIAN("MEDIAN");
        MIN("MIN");
        PERCENTILE("PERCENTILE");
        STDEV("STDEV");
        STDEVP("STDEVP");
        SUM("SUM");
        VAR("VAR");
        VARP("VARP");
    }
    enum NamedFilterAggType("NamedFilterAggType", "aws-properties-quicksight-topic-topicnumericequalityfilter") {
        AVERAGE("AVERAGE");
        COUNT("COUNT");
        DISTINCT_COUNT("DISTINCT_COUNT");
        MAX("MAX");
        MEDIAN("MEDIAN");
        MIN("MIN");
        NO_AGGREGATION("NO_AGGREGATION");
        STDEV("STDEV");
        STDEVP("STDEVP");
        SUM("SUM");
        VAR("VAR");
        VARP("VARP");
    }
    enum NamedFilterType("NamedFilterType", "aws-properties-quicksight-topic-topicfilter") {
        CATEGORY_FILTER("CATEGORY_FILTER");
        DATE_RANGE_FILTER("DATE_RANGE_FILTER");
        NULL_FILTER("NULL_FILTER");
        NUMERIC_EQUALITY_FILTER("NUMERIC_EQUALITY_FILTER");
        NUMERIC_RANGE_FILTER("NUMERIC_RANGE_FILTER");
        RELATIVE_DATE_FILTER("RELATIVE_DATE_FILTER");
    }
    enum NumberScale("NumberScale", "aws-properties-quicksight-topic-displayformatoptions") {
        AUTO("AUTO");
        BILLIONS("BILLIONS");
        CRORES("CRORES");
        LAKHS("LAKHS");
        MILLIONS("MILLIONS");
        NONE("NONE");
        THOUSANDS("THOUSANDS");
        TRILLIONS("TRILLIONS");
    }
    enum PropertyRole("PropertyRole", "aws-properties-quicksight-topic-namedentitydefinition") {
        ID("ID");
        PRIMARY("PRIMARY");
    }
    enum PropertyUsage("PropertyUsage", "aws-properties-quicksight-topic-namedentitydefinition") {
        DIMENSION("DIMENSION");
        INHERIT("INHERIT");
        MEASURE("MEASURE");
    }
    enum TopicNumericSeparatorSymbol("TopicNumericSeparatorSymbol", "aws-properties-quicksight-topic-displayformatoptions") {
        COMMA("COMMA");
        DOT("DOT");
    }
    enum TopicRelativeDateFilterFunction("TopicRelativeDateFilterFunction", "aws-properties-quicksight-topic-topicrelativedatefilter") {
        LAST("LAST");
        NEXT("NEXT");
        NOW("NOW");
        PREVIOUS("PREVIOUS");
        THIS("THIS");
    }
    enum TopicTimeGranularity("TopicTimeGranularity", "aws-properties-quicksight-topic-dataaggregation") {
        DAY("DAY");
        HOUR("HOUR");
        MINUTE("MINUTE");
        MONTH("MONTH");
        QUARTER("QUARTER");
        SECOND("SECOND");
        WEEK("WEEK");
        YEAR("YEAR");
    }
    enum TopicUserExperienceVersion("TopicUserExperienceVersion", "aws-resource-quicksight-topic") {
        LEGACY("LEGACY");
        NEW_READER_EXPERIENCE("NEW_READER_EXPERIENCE");
    }
    enum UndefinedSpecifiedValueType("UndefinedSpecifiedValueType", "aws-properties-quicksight-topic-comparativeorder") {
        LEAST("LEAST");
        MOST("MOST");
    }
}

formwork::__resource! {
    mod topic_v2;
    type TopicV2("AWS::QuickSight::TopicV2", "aws-resource-quicksight-topicv2") {
        aws_account_id("AwsAccountId", String);
        custom_instructions("CustomInstructions", CustomInstructions);
        data_set_relations("DataSetRelations", Vec<DataSetRelation>);
        data_sets("DataSets", Vec<DataSetReference>);
        description("Description", String);
        folder_arns("FolderArns", Vec<String>);
        name("Name", String);
        permissions("Permissions", Vec<ResourcePermission>);
        tags("Tags", Vec<Tag>);
        topic_id("TopicId", String);
    }
    attributes {
        arn("Arn", String);
    }
    struct CustomInstructions("CustomInstructions", "aws-properties-quicksight-topicv2-custominstructions") {
        custom_instructions_string("CustomInstructionsString", String);
    }
    struct DataSetReference("DataSetReference", "aws-properties-quicksight-topicv2-datasetreference") {
        data_set_arn("DataSetArn", String);
        data_set_name("DataSetName", String);
    }
    struct DataSetRelation("DataSetRelation", "aws-properties-quicksight-topicv2-datasetrelation") {
        left("Left", DataSetRelationEndpoint);
        right("Right", DataSetRelationEndpoint);
    }
    struct DataSetRelationEndpoint("DataSetRelationEndpoint", "aws-properties-quicksight-topicv2-datasetrelationendpoint") {
        column_names("ColumnNames", Vec<String>);
        data_set_arn("DataSetArn", String);
    }
    struct ResourcePermission("ResourcePermission", "aws-properties-quicksight-topicv2-resourcepermission") {
        actions("Actions", Vec<String>);
        principal("Principal", String);
    }
}

formwork::__resource! {
    mod vpc_connection;
    type VpcConnection("AWS::QuickSight::VPCConnection", "aws-resource-quicksight-vpcconnection") {
        availability_status("AvailabilityStatus", String) [VpcConnectionAvailabilityStatus];
        aws_account_id("AwsAccountId", String);
        dns_resolvers("DnsResolvers", Vec<String>);
        name("Name", String);
        role_arn("RoleArn", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        vpc_connection_id("VPCConnectionId", String);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
        status("Status", String);
        vpc_id("VPCId", String);
    }
    enum VpcConnectionAvailabilityStatus("VPCConnectionAvailabilityStatus", "aws-resource-quicksight-vpcconnection") {
        AVAILABLE("AVAILABLE");
        PARTIALLY_AVAILABLE("PARTIALLY_AVAILABLE");
        UNAVAILABLE("UNAVAILABLE");
    }
}
