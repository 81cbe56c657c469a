// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod dictionary;
    type Dictionary("AWS::ElementalInference::Dictionary", "aws-resource-elementalinference-dictionary") {
        entries("Entries", String);
        language("Language", String) [DictionaryLanguage];
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    enum DictionaryLanguage("DictionaryLanguage", "aws-resource-elementalinference-dictionary") {
        DEU("deu");
        ENG("eng");
        FRA("fra");
        ITA("ita");
        POR("por");
        SPA("spa");
    }
}

formwork::__resource! {
    mod feed;
    type Feed("AWS::ElementalInference::Feed", "aws-resource-elementalinference-feed") {
        access_role_arn("AccessRoleArn", String);
        name("Name", String);
        outputs("Outputs", Vec<GetOutput>);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        data_endpoints("DataEndpoints", Vec<String>);
        id("Id", String);
    }
    struct AspectRatio("AspectRatio", "aws-properties-elementalinference-feed-aspectratio") {
        height("Height", i64);
        width("Width", i64);
    }
    struct ClippingConfig("ClippingConfig", "aws-properties-elementalinference-feed-clippingconfig") {
        callback_metadata("CallbackMetadata", String);
        data_source_configuration("DataSourceConfiguration", DataSourceConfiguration);
    }
    struct CroppingConfig("CroppingConfig", "aws-properties-elementalinference-feed-croppingconfig") {
        template_groups("TemplateGroups", Vec<TemplateGroup>);
    }
    struct DataSourceConfiguration("DataSourceConfiguration", "aws-properties-elementalinference-feed-datasourceconfiguration") {
        fixture_id("FixtureId", String);
    }
    struct GetOutput("GetOutput", "aws-properties-elementalinference-feed-getoutput") {
        description("Description", String);
        name("Name", String);
        output_config("OutputConfig", OutputConfig);
        status("Status", String) [OutputStatus];
    }
    struct OutputConfig("OutputConfig", "aws-properties-elementalinference-feed-outputconfig") {
        clipping("Clipping", ClippingConfig);
        cropping("Cropping", CroppingConfig);
        subtitling("Subtitling", SubtitlingConfig);
    }
    struct SubtitlingConfig("SubtitlingConfig", "aws-properties-elementalinference-feed-subtitlingconfig") {
        aspect_ratio("AspectRatio", AspectRatio);
        dictionary("Dictionary", String);
        language("Language", String) [TranscriptionLanguage];
        profanity_filter("ProfanityFilter", String) [ProfanityFilterMode];
    }
    struct TemplateGroup("TemplateGroup", "aws-properties-elementalinference-feed-templategroup") {
        name("Name", String);
        template_uris("TemplateUris", Vec<String>);
    }
    enum OutputStatus("OutputStatus", "aws-properties-elementalinference-feed-getoutput") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum ProfanityFilterMode("ProfanityFilterMode", "aws-properties-elementalinference-feed-subtitlingconfig") {
        CENSOR("CENSOR");
        DISABLED("DISABLED");
        DROP("DROP");
    }
    enum TranscriptionLanguage("TranscriptionLanguage", "aws-properties-elementalinference-feed-subtitlingconfig") {
        DEU("deu");
        ENG("eng");
        ENG_AU("eng-au");
        ENG_GB("eng-gb");
        ENG_US("eng-us");
        FRA("fra");
        ITA("ita");
        POR("por");
        SPA("spa");
    }
}
