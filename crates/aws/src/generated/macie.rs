// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod allow_list;
    type AllowList("AWS::Macie::AllowList", "aws-resource-macie-allowlist") {
        criteria("Criteria", Criteria);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        status("Status", String);
    }
    struct Criteria("Criteria", "aws-properties-macie-allowlist-criteria") {
        regex("Regex", String);
        s3_words_list("S3WordsList", S3WordsList);
    }
    struct S3WordsList("S3WordsList", "aws-properties-macie-allowlist-s3wordslist") {
        bucket_name("BucketName", String);
        object_key("ObjectKey", String);
    }
}

formwork::__resource! {
    mod custom_data_identifier;
    type CustomDataIdentifier("AWS::Macie::CustomDataIdentifier", "aws-resource-macie-customdataidentifier") {
        description("Description", String);
        ignore_words("IgnoreWords", Vec<String>);
        keywords("Keywords", Vec<String>);
        maximum_match_distance("MaximumMatchDistance", i64);
        name("Name", String);
        regex("Regex", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod findings_filter;
    type FindingsFilter("AWS::Macie::FindingsFilter", "aws-resource-macie-findingsfilter") {
        action("Action", String) [FindingFilterAction];
        description("Description", String);
        finding_criteria("FindingCriteria", FindingCriteria);
        name("Name", String);
        position("Position", i64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        findings_filter_list_items("FindingsFilterListItems", String);
        id("Id", String);
    }
    struct CriterionAdditionalProperties("CriterionAdditionalProperties", "aws-properties-macie-findingsfilter-criterionadditionalproperties") {
        eq("eq", Vec<String>);
        gt("gt", i64);
        gte("gte", i64);
        lt("lt", i64);
        lte("lte", i64);
        neq("neq", Vec<String>);
    }
    struct FindingCriteria("FindingCriteria", "aws-properties-macie-findingsfilter-findingcriteria") {
        criterion("Criterion", Map<CriterionAdditionalProperties>);
    }
    enum FindingFilterAction("FindingFilterAction", "aws-resource-macie-findingsfilter") {
        ARCHIVE("ARCHIVE");
        NOOP("NOOP");
    }
}

formwork::__resource! {
    mod member;
    type Member("AWS::Macie::Member", "aws-resource-macie-member") {
        account_id("AccountId", String);
        email("Email", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        administrator_account_id("AdministratorAccountId", String);
        arn("Arn", String);
        relationship_status("RelationshipStatus", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod session;
    type Session("AWS::Macie::Session", "aws-resource-macie-session") {
        finding_publishing_frequency("FindingPublishingFrequency", String) [FindingPublishingFrequency];
        status("Status", String) [Status];
    }
    attributes {
        automated_discovery_status("AutomatedDiscoveryStatus", String);
        aws_account_id("AwsAccountId", String);
        service_role("ServiceRole", String);
    }
    enum FindingPublishingFrequency("FindingPublishingFrequency", "aws-resource-macie-session") {
        FIFTEEN_MINUTES("FIFTEEN_MINUTES");
        ONE_HOUR("ONE_HOUR");
        SIX_HOURS("SIX_HOURS");
    }
    enum Status("Status", "aws-resource-macie-session") {
        ENABLED("ENABLED");
        PAUSED("PAUSED");
    }
}
