// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod analyzer;
    type Analyzer("AWS::AccessAnalyzer::Analyzer", "aws-resource-accessanalyzer-analyzer") {
        analyzer_configuration("AnalyzerConfiguration", AnalyzerConfiguration);
        analyzer_name("AnalyzerName", String);
        archive_rules("ArchiveRules", Vec<ArchiveRule>);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
    }
    attributes {
        arn("Arn", String);
    }
    struct AnalysisRule("AnalysisRule", "aws-properties-accessanalyzer-analyzer-analysisrule") {
        exclusions("Exclusions", Vec<AnalysisRuleCriteria>);
    }
    struct AnalysisRuleCriteria("AnalysisRuleCriteria", "aws-properties-accessanalyzer-analyzer-analysisrulecriteria") {
        account_ids("AccountIds", Vec<String>);
        resource_tags("ResourceTags", Vec<Vec<Tag>>);
    }
    struct AnalyzerConfiguration("AnalyzerConfiguration", "aws-properties-accessanalyzer-analyzer-analyzerconfiguration") {
        internal_access_configuration("InternalAccessConfiguration", InternalAccessConfiguration);
        unused_access_configuration("UnusedAccessConfiguration", UnusedAccessConfiguration);
    }
    struct ArchiveRule("ArchiveRule", "aws-properties-accessanalyzer-analyzer-archiverule") {
        filter("Filter", Vec<Filter>);
        rule_name("RuleName", String);
    }
    struct Filter("Filter", "aws-properties-accessanalyzer-analyzer-filter") {
        contains("Contains", Vec<String>);
        eq("Eq", Vec<String>);
        exists("Exists", bool);
        neq("Neq", Vec<String>);
        property("Property", String);
    }
    struct InternalAccessAnalysisRule("InternalAccessAnalysisRule", "aws-properties-accessanalyzer-analyzer-internalaccessanalysisrule") {
        inclusions("Inclusions", Vec<InternalAccessAnalysisRuleCriteria>);
    }
    struct InternalAccessAnalysisRuleCriteria("InternalAccessAnalysisRuleCriteria", "aws-properties-accessanalyzer-analyzer-internalaccessanalysisrulecriteria") {
        account_ids("AccountIds", Vec<String>);
        resource_arns("ResourceArns", Vec<String>);
        resource_types("ResourceTypes", Vec<String>);
    }
    struct InternalAccessConfiguration("InternalAccessConfiguration", "aws-properties-accessanalyzer-analyzer-internalaccessconfiguration") {
        internal_access_analysis_rule("InternalAccessAnalysisRule", InternalAccessAnalysisRule);
    }
    struct UnusedAccessConfiguration("UnusedAccessConfiguration", "aws-properties-accessanalyzer-analyzer-unusedaccessconfiguration") {
        analysis_rule("AnalysisRule", AnalysisRule);
        unused_access_age("UnusedAccessAge", i64);
    }
}

formwork::__resource! {
    mod archive_rule;
    type ArchiveRule("AWS::AccessAnalyzer::ArchiveRule", "aws-resource-accessanalyzer-archiverule") {
        analyzer_name("AnalyzerName", String);
        filter("Filter", Map<Filter>);
        rule_name("RuleName", String);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        updated_at("UpdatedAt", String);
    }
    struct Filter("Filter", "aws-properties-accessanalyzer-archiverule-filter") {
        contains("Contains", Vec<String>);
        eq("Eq", Vec<String>);
        exists("Exists", bool);
        neq("Neq", Vec<String>);
    }
}
