// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod ip_set;
    type IpSet("AWS::WAFv2::IPSet", "aws-resource-wafv2-ipset") {
        addresses("Addresses", Vec<String>);
        description("Description", String);
        ip_address_version("IPAddressVersion", String) [IpAddressVersion];
        name("Name", String);
        scope("Scope", String) [Scope];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    enum IpAddressVersion("IPAddressVersion", "aws-resource-wafv2-ipset") {
        IPV4("IPV4");
        IPV6("IPV6");
    }
    enum Scope("Scope", "aws-resource-wafv2-ipset") {
        CLOUDFRONT("CLOUDFRONT");
        REGIONAL("REGIONAL");
    }
}

formwork::__resource! {
    mod logging_configuration;
    type LoggingConfiguration("AWS::WAFv2::LoggingConfiguration", "aws-resource-wafv2-loggingconfiguration") {
        log_destination_configs("LogDestinationConfigs", Vec<String>);
        logging_filter("LoggingFilter", LoggingFilter);
        redacted_fields("RedactedFields", Vec<FieldToMatch>);
        resource_arn("ResourceArn", String);
    }
    attributes {
        managed_by_firewall_manager("ManagedByFirewallManager", bool);
    }
    struct ActionCondition("ActionCondition", "aws-properties-wafv2-loggingconfiguration-actioncondition") {
        action("Action", String) [ActionConditionAction];
    }
    struct Condition("Condition", "aws-properties-wafv2-loggingconfiguration-condition") {
        action_condition("ActionCondition", ActionCondition);
        label_name_condition("LabelNameCondition", LabelNameCondition);
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-wafv2-loggingconfiguration-fieldtomatch") {
        method("Method", Json);
        query_string("QueryString", Json);
        single_header("SingleHeader", SingleHeader);
        uri_path("UriPath", Json);
    }
    struct Filter("Filter", "aws-properties-wafv2-loggingconfiguration-filter") {
        behavior("Behavior", String) [FilterBehavior];
        conditions("Conditions", Vec<Condition>);
        requirement("Requirement", String) [FilterRequirement];
    }
    struct LabelNameCondition("LabelNameCondition", "aws-properties-wafv2-loggingconfiguration-labelnamecondition") {
        label_name("LabelName", String);
    }
    struct LoggingFilter("LoggingFilter", "aws-properties-wafv2-loggingconfiguration-loggingfilter") {
        default_behavior("DefaultBehavior", String) [LoggingFilterDefaultBehavior];
        filters("Filters", Vec<Filter>);
    }
    struct SingleHeader("SingleHeader", "aws-properties-wafv2-loggingconfiguration-singleheader") {
        name("Name", String);
    }
    enum ActionConditionAction("ActionConditionAction", "aws-properties-wafv2-loggingconfiguration-actioncondition") {
        ALLOW("ALLOW");
        BLOCK("BLOCK");
        CAPTCHA("CAPTCHA");
        CHALLENGE("CHALLENGE");
        COUNT("COUNT");
        EXCLUDED_AS_COUNT("EXCLUDED_AS_COUNT");
        MONETIZE("MONETIZE");
    }
    enum FilterBehavior("FilterBehavior", "aws-properties-wafv2-loggingconfiguration-filter") {
        DROP("DROP");
        KEEP("KEEP");
    }
    enum FilterRequirement("FilterRequirement", "aws-properties-wafv2-loggingconfiguration-filter") {
        MEETS_ALL("MEETS_ALL");
        MEETS_ANY("MEETS_ANY");
    }
    enum LoggingFilterDefaultBehavior("LoggingFilterDefaultBehavior", "aws-properties-wafv2-loggingconfiguration-loggingfilter") {
        DROP("DROP");
        KEEP("KEEP");
    }
}

formwork::__resource! {
    mod regex_pattern_set;
    type RegexPatternSet("AWS::WAFv2::RegexPatternSet", "aws-resource-wafv2-regexpatternset") {
        description("Description", String);
        name("Name", String);
        regular_expression_list("RegularExpressionList", Vec<String>);
        scope("Scope", String) [Scope];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    enum Scope("Scope", "aws-resource-wafv2-regexpatternset") {
        CLOUDFRONT("CLOUDFRONT");
        REGIONAL("REGIONAL");
    }
}

formwork::__resource! {
    mod rule_group;
    type RuleGroup("AWS::WAFv2::RuleGroup", "aws-resource-wafv2-rulegroup") {
        available_labels("AvailableLabels", Vec<LabelSummary>);
        capacity("Capacity", i64);
        consumed_labels("ConsumedLabels", Vec<LabelSummary>);
        custom_response_bodies("CustomResponseBodies", Map<CustomResponseBody>);
        description("Description", String);
        monetization_config("MonetizationConfig", MonetizationConfig);
        name("Name", String);
        rules("Rules", Vec<Rule>);
        scope("Scope", String) [Scope];
        tags("Tags", Vec<Tag>);
        visibility_config("VisibilityConfig", VisibilityConfig);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        label_namespace("LabelNamespace", String);
    }
    struct AllowAction("AllowAction", "aws-properties-wafv2-rulegroup-allowaction") {
        custom_request_handling("CustomRequestHandling", CustomRequestHandling);
    }
    struct AndStatement("AndStatement", "aws-properties-wafv2-rulegroup-andstatement") {
        statements("Statements", Vec<Statement>);
    }
    struct AsnMatchStatement("AsnMatchStatement", "aws-properties-wafv2-rulegroup-asnmatchstatement") {
        asn_list("AsnList", Vec<i64>);
        forwarded_ip_config("ForwardedIPConfig", ForwardedIpConfiguration);
    }
    struct BlockAction("BlockAction", "aws-properties-wafv2-rulegroup-blockaction") {
        custom_response("CustomResponse", CustomResponse);
    }
    struct Body("Body", "aws-properties-wafv2-rulegroup-body") {
        oversize_handling("OversizeHandling", String) [OversizeHandling];
    }
    struct ByteMatchStatement("ByteMatchStatement", "aws-properties-wafv2-rulegroup-bytematchstatement") {
        field_to_match("FieldToMatch", FieldToMatch);
        positional_constraint("PositionalConstraint", String) [PositionalConstraint];
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        search_string("SearchString", String);
        search_string_base64("SearchStringBase64", String);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct CaptchaAction("CaptchaAction", "aws-properties-wafv2-rulegroup-captchaaction") {
        custom_request_handling("CustomRequestHandling", CustomRequestHandling);
    }
    struct CaptchaConfig("CaptchaConfig", "aws-properties-wafv2-rulegroup-captchaconfig") {
        immunity_time_property("ImmunityTimeProperty", ImmunityTimeProperty);
    }
    struct ChallengeAction("ChallengeAction", "aws-properties-wafv2-rulegroup-challengeaction") {
        custom_request_handling("CustomRequestHandling", CustomRequestHandling);
    }
    struct ChallengeConfig("ChallengeConfig", "aws-properties-wafv2-rulegroup-challengeconfig") {
        immunity_time_property("ImmunityTimeProperty", ImmunityTimeProperty);
    }
    struct ConnectedAccountChainConfig("ConnectedAccountChainConfig", "aws-properties-wafv2-rulegroup-connectedaccountchainconfig") {
        chain("Chain", String) [ConnectedAccountChain];
        prices("Prices", Vec<ConnectedAccountPrice>);
    }
    struct ConnectedAccountConfig("ConnectedAccountConfig", "aws-properties-wafv2-rulegroup-connectedaccountconfig") {
        connected_account_arn("ConnectedAccountArn", String);
        payment_networks("PaymentNetworks", Vec<ConnectedAccountChainConfig>);
    }
    struct ConnectedAccountPrice("ConnectedAccountPrice", "aws-properties-wafv2-rulegroup-connectedaccountprice") {
        amount("Amount", String);
        currency("Currency", String) [CryptoCurrency];
    }
    struct CookieMatchPattern("CookieMatchPattern", "aws-properties-wafv2-rulegroup-cookiematchpattern") {
        all("All", Json);
        excluded_cookies("ExcludedCookies", Vec<String>);
        included_cookies("IncludedCookies", Vec<String>);
    }
    struct Cookies("Cookies", "aws-properties-wafv2-rulegroup-cookies") {
        match_pattern("MatchPattern", CookieMatchPattern);
        match_scope("MatchScope", String) [MapMatchScope];
        oversize_handling("OversizeHandling", String) [OversizeHandling];
    }
    struct CountAction("CountAction", "aws-properties-wafv2-rulegroup-countaction") {
        custom_request_handling("CustomRequestHandling", CustomRequestHandling);
    }
    struct CryptoConfig("CryptoConfig", "aws-properties-wafv2-rulegroup-cryptoconfig") {
        payment_networks("PaymentNetworks", Vec<PaymentNetwork>);
    }
    struct CustomHttpHeader("CustomHTTPHeader", "aws-properties-wafv2-rulegroup-customhttpheader") {
        name("Name", String);
        value("Value", String);
    }
    struct CustomRequestHandling("CustomRequestHandling", "aws-properties-wafv2-rulegroup-customrequesthandling") {
        insert_headers("InsertHeaders", Vec<CustomHttpHeader>);
    }
    struct CustomResponse("CustomResponse", "aws-properties-wafv2-rulegroup-customresponse") {
        custom_response_body_key("CustomResponseBodyKey", String);
        response_code("ResponseCode", i64);
        response_headers("ResponseHeaders", Vec<CustomHttpHeader>);
    }
    struct CustomResponseBody("CustomResponseBody", "aws-properties-wafv2-rulegroup-customresponsebody") {
        content("Content", String);
        content_type("ContentType", String) [ResponseContentType];
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-wafv2-rulegroup-fieldtomatch") {
        all_query_arguments("AllQueryArguments", Json);
        body("Body", Body);
        cookies("Cookies", Cookies);
        header_order("HeaderOrder", HeaderOrder);
        headers("Headers", Headers);
        ja3_fingerprint("JA3Fingerprint", Ja3Fingerprint);
        ja4_fingerprint("JA4Fingerprint", Ja4Fingerprint);
        json_body("JsonBody", JsonBody);
        method("Method", Json);
        query_string("QueryString", Json);
        single_header("SingleHeader", SingleHeader);
        single_query_argument("SingleQueryArgument", SingleQueryArgument);
        uri_fragment("UriFragment", UriFragment);
        uri_path("UriPath", Json);
    }
    struct ForwardedIpConfiguration("ForwardedIPConfiguration", "aws-properties-wafv2-rulegroup-forwardedipconfiguration") {
        fallback_behavior("FallbackBehavior", String) [ForwardedIpConfigurationFallbackBehavior];
        header_name("HeaderName", String);
    }
    struct GeoMatchStatement("GeoMatchStatement", "aws-properties-wafv2-rulegroup-geomatchstatement") {
        country_codes("CountryCodes", Vec<String>) [GeoMatchStatementCountryCodes];
        forwarded_ip_config("ForwardedIPConfig", ForwardedIpConfiguration);
    }
    struct HeaderMatchPattern("HeaderMatchPattern", "aws-properties-wafv2-rulegroup-headermatchpattern") {
        all("All", Json);
        excluded_headers("ExcludedHeaders", Vec<String>);
        included_headers("IncludedHeaders", Vec<String>);
    }
    struct HeaderOrder("HeaderOrder", "aws-properties-wafv2-rulegroup-headerorder") {
        oversize_handling("OversizeHandling", String) [OversizeHandling];
    }
    struct Headers("Headers", "aws-properties-wafv2-rulegroup-headers") {
        match_pattern("MatchPattern", HeaderMatchPattern);
        match_scope("MatchScope", String) [MapMatchScope];
        oversize_handling("OversizeHandling", String) [OversizeHandling];
    }
    struct IpSetForwardedIpConfiguration("IPSetForwardedIPConfiguration", "aws-properties-wafv2-rulegroup-ipsetforwardedipconfiguration") {
        fallback_behavior("FallbackBehavior", String) [IpSetForwardedIpConfigurationFallbackBehavior];
        header_name("HeaderName", String);
        position("Position", String) [IpSetForwardedIpConfigurationPosition];
    }
    struct IpSetReferenceStatement("IPSetReferenceStatement", "aws-properties-wafv2-rulegroup-ipsetreferencestatement") {
        arn("Arn", String);
        ip_set_forwarded_ip_config("IPSetForwardedIPConfig", IpSetForwardedIpConfiguration);
    }
    struct ImmunityTimeProperty("ImmunityTimeProperty", "aws-properties-wafv2-rulegroup-immunitytimeproperty") {
        immunity_time("ImmunityTime", i64);
    }
    struct Ja3Fingerprint("JA3Fingerprint", "aws-properties-wafv2-rulegroup-ja3fingerprint") {
        fallback_behavior("FallbackBehavior", String) [Ja3FingerprintFallbackBehavior];
    }
    struct Ja4Fingerprint("JA4Fingerprint", "aws-properties-wafv2-rulegroup-ja4fingerprint") {
        fallback_behavior("FallbackBehavior", String) [Ja4FingerprintFallbackBehavior];
    }
    struct JsonBody("JsonBody", "aws-properties-wafv2-rulegroup-jsonbody") {
        invalid_fallback_behavior("InvalidFallbackBehavior", String) [BodyParsingFallbackBehavior];
        match_pattern("MatchPattern", JsonMatchPattern);
        match_scope("MatchScope", String) [JsonMatchScope];
        oversize_handling("OversizeHandling", String) [OversizeHandling];
    }
    struct JsonMatchPattern("JsonMatchPattern", "aws-properties-wafv2-rulegroup-jsonmatchpattern") {
        all("All", Json);
        included_paths("IncludedPaths", Vec<String>);
    }
    struct Label("Label", "aws-properties-wafv2-rulegroup-label") {
        name("Name", String);
    }
    struct LabelMatchStatement("LabelMatchStatement", "aws-properties-wafv2-rulegroup-labelmatchstatement") {
        key("Key", String);
        scope("Scope", String) [LabelMatchScope];
    }
    struct LabelSummary("LabelSummary", "aws-properties-wafv2-rulegroup-labelsummary") {
        name("Name", String);
    }
    struct MonetizationConfig("MonetizationConfig", "aws-properties-wafv2-rulegroup-monetizationconfig") {
        connected_account_configs("ConnectedAccountConfigs", Vec<ConnectedAccountConfig>);
        crypto_config("CryptoConfig", CryptoConfig);
        currency_mode("CurrencyMode", String) [CurrencyMode];
    }
    struct MonetizeAction("MonetizeAction", "aws-properties-wafv2-rulegroup-monetizeaction") {
        price_multiplier("PriceMultiplier", String);
    }
    struct NotStatement("NotStatement", "aws-properties-wafv2-rulegroup-notstatement") {
        statement("Statement", Statement);
    }
    struct OrStatement("OrStatement", "aws-properties-wafv2-rulegroup-orstatement") {
        statements("Statements", Vec<Statement>);
    }
    struct PaymentNetwork("PaymentNetwork", "aws-properties-wafv2-rulegroup-paymentnetwork") {
        chain("Chain", String) [BlockchainChain];
        prices("Prices", Vec<Price>);
        wallet_address("WalletAddress", String);
    }
    struct PreParseTextTransformation("PreParseTextTransformation", "aws-properties-wafv2-rulegroup-preparsetexttransformation") {
        priority("Priority", i64);
        r#type("Type", String) [PreParseTextTransformationType];
    }
    struct Price("Price", "aws-properties-wafv2-rulegroup-price") {
        amount("Amount", String);
        currency("Currency", String) [CryptoCurrency];
    }
    struct RateBasedStatement("RateBasedStatement", "aws-properties-wafv2-rulegroup-ratebasedstatement") {
        aggregate_key_type("AggregateKeyType", String) [RateBasedStatementAggregateKeyType];
        custom_keys("CustomKeys", Vec<RateBasedStatementCustomKey>);
        evaluation_window_sec("EvaluationWindowSec", i64);
        forwarded_ip_config("ForwardedIPConfig", ForwardedIpConfiguration);
        limit("Limit", i64);
        scope_down_statement("ScopeDownStatement", Statement);
    }
    struct RateBasedStatementCustomKey("RateBasedStatementCustomKey", "aws-properties-wafv2-rulegroup-ratebasedstatementcustomkey") {
        asn("ASN", Json);
        cookie("Cookie", RateLimitCookie);
        forwarded_ip("ForwardedIP", Json);
        header("Header", RateLimitHeader);
        http_method("HTTPMethod", Json);
        ip("IP", Json);
        ja3_fingerprint("JA3Fingerprint", RateLimitJa3Fingerprint);
        ja4_fingerprint("JA4Fingerprint", RateLimitJa4Fingerprint);
        label_namespace("LabelNamespace", RateLimitLabelNamespace);
        query_argument("QueryArgument", RateLimitQueryArgument);
        query_string("QueryString", RateLimitQueryString);
        uri_path("UriPath", RateLimitUriPath);
    }
    struct RateLimitCookie("RateLimitCookie", "aws-properties-wafv2-rulegroup-ratelimitcookie") {
        name("Name", String);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RateLimitHeader("RateLimitHeader", "aws-properties-wafv2-rulegroup-ratelimitheader") {
        name("Name", String);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RateLimitJa3Fingerprint("RateLimitJA3Fingerprint", "aws-properties-wafv2-rulegroup-ratelimitja3fingerprint") {
        fallback_behavior("FallbackBehavior", String) [RateLimitJa3FingerprintFallbackBehavior];
    }
    struct RateLimitJa4Fingerprint("RateLimitJA4Fingerprint", "aws-properties-wafv2-rulegroup-ratelimitja4fingerprint") {
        fallback_behavior("FallbackBehavior", String) [RateLimitJa4FingerprintFallbackBehavior];
    }
    struct RateLimitLabelNamespace("RateLimitLabelNamespace", "aws-properties-wafv2-rulegroup-ratelimitlabelnamespace") {
        namespace("Namespace", String);
    }
    struct RateLimitQueryArgument("RateLimitQueryArgument", "aws-properties-wafv2-rulegroup-ratelimitqueryargument") {
        name("Name", String);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RateLimitQueryString("RateLimitQueryString", "aws-properties-wafv2-rulegroup-ratelimitquerystring") {
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RateLimitUriPath("RateLimitUriPath", "aws-properties-wafv2-rulegroup-ratelimituripath") {
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RegexMatchStatement("RegexMatchStatement", "aws-properties-wafv2-rulegroup-regexmatchstatement") {
        field_to_match("FieldToMatch", FieldToMatch);
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        regex_string("RegexString", String);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RegexPatternSetReferenceStatement("RegexPatternSetReferenceStatement", "aws-properties-wafv2-rulegroup-regexpatternsetreferencestatement") {
        arn("Arn", String);
        field_to_match("FieldToMatch", FieldToMatch);
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct Rule("Rule", "aws-properties-wafv2-rulegroup-rule") {
        action("Action", RuleAction);
        captcha_config("CaptchaConfig", CaptchaConfig);
        challenge_config("ChallengeConfig", ChallengeConfig);
        name("Name", String);
        priority("Priority", i64);
        rule_labels("RuleLabels", Vec<Label>);
        statement("Statement", Statement);
        visibility_config("VisibilityConfig", VisibilityConfig);
    }
    struct RuleAction("RuleAction", "aws-properties-wafv2-rulegroup-ruleaction") {
        allow("Allow", AllowAction);
        block("Block", BlockAction);
        captcha("Captcha", CaptchaAction);
        challenge("Challenge", ChallengeAction);
        count("Count", CountAction);
        monetize("Monetize", MonetizeAction);
    }
    struct SingleHeader("SingleHeader", "aws-properties-wafv2-rulegroup-singleheader") {
        name("Name", String);
    }
    struct SingleQueryArgument("SingleQueryArgument", "aws-properties-wafv2-rulegroup-singlequeryargument") {
        name("Name", String);
    }
    struct SizeConstraintStatement("SizeConstraintStatement", "aws-properties-wafv2-rulegroup-sizeconstraintstatement") {
        comparison_operator("ComparisonOperator", String) [SizeConstraintStatementComparisonOperator];
        field_to_match("FieldToMatch", FieldToMatch);
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        size("Size", f64);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct SqliMatchStatement("SqliMatchStatement", "aws-properties-wafv2-rulegroup-sqlimatchstatement") {
        field_to_match("FieldToMatch", FieldToMatch);
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        sensitivity_level("SensitivityLevel", String) [SensitivityLevel];
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct Statement("Statement", "aws-properties-wafv2-rulegroup-statement") {
        and_statement("AndStatement", AndStatement);
        asn_match_statement("AsnMatchStatement", AsnMatchStatement);
        byte_match_statement("ByteMatchStatement", ByteMatchStatement);
        geo_match_statement("GeoMatchStatement", GeoMatchStatement);
        ip_set_reference_statement("IPSetReferenceStatement", IpSetReferenceStatement);
        label_match_statement("LabelMatchStatement", LabelMatchStatement);
        not_statement("NotStatement", NotStatement);
        or_statement("OrStatement", OrStatement);
        rate_based_statement("RateBasedStatement", RateBasedStatement);
        regex_match_statement("RegexMatchStatement", RegexMatchStatement);
        regex_pattern_set_reference_statement("RegexPatternSetReferenceStatement", RegexPatternSetReferenceStatement);
        size_constraint_statement("SizeConstraintStatement", SizeConstraintStatement);
        sqli_match_statement("SqliMatchStatement", SqliMatchStatement);
        xss_match_statement("XssMatchStatement", XssMatchStatement);
    }
    struct TextTransformation("TextTransformation", "aws-properties-wafv2-rulegroup-texttransformation") {
        priority("Priority", i64);
        r#type("Type", String) [TextTransformationType];
    }
    struct UriFragment("UriFragment", "aws-properties-wafv2-rulegroup-urifragment") {
        fallback_behavior("FallbackBehavior", String) [UriFragmentFallbackBehavior];
    }
    struct VisibilityConfig("VisibilityConfig", "aws-properties-wafv2-rulegroup-visibilityconfig") {
        cloud_watch_metrics_enabled("CloudWatchMetricsEnabled", bool);
        metric_name("MetricName", String);
        sampled_requests_enabled("SampledRequestsEnabled", bool);
    }
    struct XssMatchStatement("XssMatchStatement", "aws-properties-wafv2-rulegroup-xssmatchstatement") {
        field_to_match("FieldToMatch", FieldToMatch);
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    enum BlockchainChain("BlockchainChain", "aws-properties-wafv2-rulegroup-paymentnetwork") {
        BASE("BASE");
        BASE_SEPOLIA("BASE_SEPOLIA");
        SOLANA("SOLANA");
        SOLANA_DEVNET("SOLANA_DEVNET");
    }
    enum BodyParsingFallbackBehavior("BodyParsingFallbackBehavior", "aws-properties-wafv2-rulegroup-jsonbody") {
        EVALUATE_AS_STRING("EVALUATE_AS_STRING");
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum ConnectedAccountChain("ConnectedAccountChain", "aws-properties-wafv2-rulegroup-connectedaccountchainconfig") {
        BASE("BASE");
        SOLANA("SOLANA");
    }
    enum CryptoCurrency("CryptoCurrency", "aws-properties-wafv2-rulegroup-connectedaccountprice") {
        USDC("USDC");
    }
    enum CurrencyMode("CurrencyMode", "aws-properties-wafv2-rulegroup-monetizationconfig") {
        REAL("REAL");
        TEST("TEST");
    }
    enum ForwardedIpConfigurationFallbackBehavior("ForwardedIPConfigurationFallbackBehavior", "aws-properties-wafv2-rulegroup-forwardedipconfiguration") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum GeoMatchStatementCountryCodes("GeoMatchStatementCountryCodes", "aws-properties-wafv2-rulegroup-geomatchstatement") {
        AD("AD");
        AE("AE");
        AF("AF");
        AG("AG");
        AI("AI");
        AL("AL");
        AM("AM");
        AO("AO");
        AQ("AQ");
        AR("AR");
        AS("AS");
        AT("AT");
        AU("AU");
        AW("AW");
        AX("AX");
        AZ("AZ");
        BA("BA");
        BB("BB");
        BD("BD");
        BE("BE");
        BF("BF");
        BG("BG");
        BH("BH");
        BI("BI");
        BJ("BJ");
        BL("BL");
        BM("BM");
        BN("BN");
        BO("BO");
        BQ("BQ");
        BR("BR");
        BS("BS");
        BT("BT");
        BV("BV");
        BW("BW");
        BY("BY");
        BZ("BZ");
        CA("CA");
        CC("CC");
        CD("CD");
        CF("CF");
        CG("CG");
        CH("CH");
        CI("CI");
        CK("CK");
        CL("CL");
        CM("CM");
        CN("CN");
        CO("CO");
        CR("CR");
        CU("CU");
        CV("CV");
        CW("CW");
        CX("CX");
        CY("CY");
        CZ("CZ");
        DE("DE");
        DJ("DJ");
        DK("DK");
        DM("DM");
        DO("DO");
        DZ("DZ");
        EC("EC");
        EE("EE");
        EG("EG");
        EH("EH");
        ER("ER");
        ES("ES");
        ET("ET");
        FI("FI");
        FJ("FJ");
        FK("FK");
        FM("FM");
        FO("FO");
        FR("FR");
        GA("GA");
        GB("GB");
        GD("GD");
        GE("GE");
        GF("GF");
        GG("GG");
        GH("GH");
        GI("GI");
        GL("GL");
        GM("GM");
        GN("GN");
        GP("GP");
        GQ("GQ");
        GR("GR");
        GS("GS");
        GT("GT");
        GU("GU");
        GW("GW");
        GY("GY");
        HK("HK");
        HM("HM");
        HN("HN");
        HR("HR");
        HT("HT");
        HU("HU");
        ID("ID");
        IE("IE");
        IL("IL");
        IM("IM");
        IN("IN");
        IO("IO");
        IQ("IQ");
        IR("IR");
        IS("IS");
        IT("IT");
        JE("JE");
        JM("JM");
        JO("JO");
        JP("JP");
        KE("KE");
        KG("KG");
        KH("KH");
        KI("KI");
        KM("KM");
        KN("KN");
        KP("KP");
        KR("KR");
        KW("KW");
        KY("KY");
        KZ("KZ");
        LA("LA");
        LB("LB");
        LC("LC");
        LI("LI");
        LK("LK");
        LR("LR");
        LS("LS");
        LT("LT");
        LU("LU");
        LV("LV");
        LY("LY");
        MA("MA");
        MC("MC");
        MD("MD");
        ME("ME");
        MF("MF");
        MG("MG");
        MH("MH");
        MK("MK");
        ML("ML");
        MM("MM");
        MN("MN");
        MO("MO");
        MP("MP");
        MQ("MQ");
        MR("MR");
        MS("MS");
        MT("MT");
        MU("MU");
        MV("MV");
        MW("MW");
        MX("MX");
        MY("MY");
        MZ("MZ");
        NA("NA");
        NC("NC");
        NE("NE");
        NF("NF");
        NG("NG");
        NI("NI");
        NL("NL");
        NO("NO");
        NP("NP");
        NR("NR");
        NU("NU");
        NZ("NZ");
        OM("OM");
        PA("PA");
        PE("PE");
        PF("PF");
        PG("PG");
        PH("PH");
        PK("PK");
        PL("PL");
        PM("PM");
        PN("PN");
        PR("PR");
        PS("PS");
        PT("PT");
        PW("PW");
        PY("PY");
        QA("QA");
        RE("RE");
        RO("RO");
        RS("RS");
        RU("RU");
        RW("RW");
        SA("SA");
        SB("SB");
        SC("SC");
        SD("SD");
        SE("SE");
        SG("SG");
        SH("SH");
        SI("SI");
        SJ("SJ");
        SK("SK");
        SL("SL");
        SM("SM");
        SN("SN");
        SO("SO");
        SR("SR");
        SS("SS");
        ST("ST");
        SV("SV");
        SX("SX");
        SY("SY");
        SZ("SZ");
        TC("TC");
        TD("TD");
        TF("TF");
        TG("TG");
        TH("TH");
        TJ("TJ");
        TK("TK");
        TL("TL");
        TM("TM");
        TN("TN");
        TO("TO");
        TR("TR");
        TT("TT");
        TV("TV");
        TW("TW");
        TZ("TZ");
        UA("UA");
        UG("UG");
        UM("UM");
        US("US");
        UY("UY");
        UZ("UZ");
        VA("VA");
        VC("VC");
        VE("VE");
        VG("VG");
        VI("VI");
        VN("VN");
        VU("VU");
        WF("WF");
        WS("WS");
        XK("XK");
        YE("YE");
        YT("YT");
        ZA("ZA");
        ZM("ZM");
        ZW("ZW");
    }
    enum IpSetForwardedIpConfigurationFallbackBehavior("IPSetForwardedIPConfigurationFallbackBehavior", "aws-properties-wafv2-rulegroup-ipsetforwardedipconfiguration") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum IpSetForwardedIpConfigurationPosition("IPSetForwardedIPConfigurationPosition", "aws-properties-wafv2-rulegroup-ipsetforwardedipconfiguration") {
        ANY("ANY");
        FIRST("FIRST");
        LAST("LAST");
    }
    enum Ja3FingerprintFallbackBehavior("JA3FingerprintFallbackBehavior", "aws-properties-wafv2-rulegroup-ja3fingerprint") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum Ja4FingerprintFallbackBehavior("JA4FingerprintFallbackBehavior", "aws-properties-wafv2-rulegroup-ja4fingerprint") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum JsonMatchScope("JsonMatchScope", "aws-properties-wafv2-rulegroup-jsonbody") {
        ALL("ALL");
        KEY("KEY");
        VALUE("VALUE");
    }
    enum LabelMatchScope("LabelMatchScope", "aws-properties-wafv2-rulegroup-labelmatchstatement") {
        LABEL("LABEL");
        NAMESPACE("NAMESPACE");
    }
    enum MapMatchScope("MapMatchScope", "aws-properties-wafv2-rulegroup-cookies") {
        ALL("ALL");
        KEY("KEY");
        VALUE("VALUE");
    }
    enum OversizeHandling("OversizeHandling", "aws-properties-wafv2-rulegroup-body") {
        CONTINUE("CONTINUE");
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum PositionalConstraint("PositionalConstraint", "aws-properties-wafv2-rulegroup-bytematchstatement") {
        CONTAINS("CONTAINS");
        CONTAINS_WORD("CONTAINS_WORD");
        ENDS_WITH("ENDS_WITH");
        EXACTLY("EXACTLY");
        STARTS_WITH("STARTS_WITH");
    }
    enum PreParseTextTransformationType("PreParseTextTransformationType", "aws-properties-wafv2-rulegroup-preparsetexttransformation") {
        COMBINE_DUPLICATE_QUERY_ARGS_BY_COMMA("COMBINE_DUPLICATE_QUERY_ARGS_BY_COMMA");
        NONE("NONE");
        REPLACE_SEMICOLONS_WITH_AMPERSANDS("REPLACE_SEMICOLONS_WITH_AMPERSANDS");
        URL_DECODE("URL_DECODE");
        URL_DECODE_UNI("URL_DECODE_UNI");
    }
    enum RateBasedStatementAggregateKeyType("RateBasedStatementAggregateKeyType", "aws-properties-wafv2-rulegroup-ratebasedstatement") {
        CONSTANT("CONSTANT");
        CUSTOM_KEYS("CUSTOM_KEYS");
        FORWARDED_IP("FORWARDED_IP");
        IP("IP");
    }
    enum RateLimitJa3FingerprintFallbackBehavior("RateLimitJA3FingerprintFallbackBehavior", "aws-properties-wafv2-rulegroup-ratelimitja3fingerprint") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum RateLimitJa4FingerprintFallbackBehavior("RateLimitJA4FingerprintFallbackBehavior", "aws-properties-wafv2-rulegroup-ratelimitja4fingerprint") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum ResponseContentType("ResponseContentType", "aws-properties-wafv2-rulegroup-customresponsebody") {
        APPLICATION_JSON("APPLICATION_JSON");
        TEXT_HTML("TEXT_HTML");
        TEXT_PLAIN("TEXT_PLAIN");
    }
    enum Scope("Scope", "aws-resource-wafv2-rulegroup") {
        CLOUDFRONT("CLOUDFRONT");
        REGIONAL("REGIONAL");
    }
    enum SensitivityLevel("SensitivityLevel", "aws-properties-wafv2-rulegroup-sqlimatchstatement") {
        HIGH("HIGH");
        LOW("LOW");
    }
    enum SizeConstraintStatementComparisonOperator("SizeConstraintStatementComparisonOperator", "aws-properties-wafv2-rulegroup-sizeconstraintstatement") {
        EQ("EQ");
        GE("GE");
        GT("GT");
        LE("LE");
        LT("LT");
        NE("NE");
    }
    enum TextTransformationType("TextTransformationType", "aws-properties-wafv2-rulegroup-texttransformation") {
        BASE64_DECODE("BASE64_DECODE");
        BASE64_DECODE_EXT("BASE64_DECODE_EXT");
        CMD_LINE("CMD_LINE");
        CMD_LINE_UNIX("CMD_LINE_UNIX");
        CMD_LINE_WIN("CMD_LINE_WIN");
        COMPRESS_WHITE_SPACE("COMPRESS_WHITE_SPACE");
        CSS_DECODE("CSS_DECODE");
        ESCAPE_SEQ_DECODE("ESCAPE_SEQ_DECODE");
        HEX_DECODE("HEX_DECODE");
        HTML_ENTITY_DECODE("HTML_ENTITY_DECODE");
        JS_DECODE("JS_DECODE");
        JS_DECODE_EXT("JS_DECODE_EXT");
        LOWERCASE("LOWERCASE");
        MD5("MD5");
        NONE("NONE");
        NORMALIZE_PATH("NORMALIZE_PATH");
        NORMALIZE_PATH_WIN("NORMALIZE_PATH_WIN");
        REMOVE_COMMENTS_CHAR("REMOVE_COMMENTS_CHAR");
        REMOVE_NULLS("REMOVE_NULLS");
        REMOVE_WHITESPACE("REMOVE_WHITESPACE");
        REPLACE_COMMENTS("REPLACE_COMMENTS");
        REPLACE_NULLS("REPLACE_NULLS");
        SHA256("SHA256");
        SQL_HEX_DECODE("SQL_HEX_DECODE");
        TRIM("TRIM");
        TRIM_LEFT("TRIM_LEFT");
        TRIM_RIGHT("TRIM_RIGHT");
        UPPERCASE("UPPERCASE");
        URL_DECODE("URL_DECODE");
        URL_DECODE_UNI("URL_DECODE_UNI");
        UTF8_TO_UNICODE("UTF8_TO_UNICODE");
    }
    enum UriFragmentFallbackBehavior("UriFragmentFallbackBehavior", "aws-properties-wafv2-rulegroup-urifragment") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
}

formwork::__resource! {
    mod web_acl;
    type WebAcl("AWS::WAFv2::WebACL", "aws-resource-wafv2-webacl") {
        analytics_config("AnalyticsConfig", AnalyticsConfig);
        application_config("ApplicationConfig", ApplicationConfig);
        association_config("AssociationConfig", AssociationConfig);
        captcha_config("CaptchaConfig", CaptchaConfig);
        challenge_config("ChallengeConfig", ChallengeConfig);
        custom_response_bodies("CustomResponseBodies", Map<CustomResponseBody>);
        data_protection_config("DataProtectionConfig", DataProtectionConfig);
        default_action("DefaultAction", DefaultAction);
        description("Description", String);
        monetization_config("MonetizationConfig", MonetizationConfig);
        name("Name", String);
        on_source_d_do_s_protection_config("OnSourceDDoSProtectionConfig", OnSourceDDoSProtectionConfig);
        rules("Rules", Vec<Rule>);
        scope("Scope", String) [Scope];
        tags("Tags", Vec<Tag>);
        token_domains("TokenDomains", Vec<String>);
        visibility_config("VisibilityConfig", VisibilityConfig);
    }
    attributes {
        arn("Arn", String);
        capacity("Capacity", i64);
        id("Id", String);
        label_namespace("LabelNamespace", String);
    }
    struct AwsManagedRulesAcfpRuleSet("AWSManagedRulesACFPRuleSet", "aws-properties-wafv2-webacl-awsmanagedrulesacfpruleset") {
        creation_path("CreationPath", String);
        enable_regex_in_path("EnableRegexInPath", bool);
        registration_page_path("RegistrationPagePath", String);
        request_inspection("RequestInspection", RequestInspectionAcfp);
        response_inspection("ResponseInspection", ResponseInspection);
    }
    struct AwsManagedRulesAtpRuleSet("AWSManagedRulesATPRuleSet", "aws-properties-wafv2-webacl-awsmanagedrulesatpruleset") {
        enable_regex_in_path("EnableRegexInPath", bool);
        login_path("LoginPath", String);
        request_inspection("RequestInspection", RequestInspection);
        response_inspection("ResponseInspection", ResponseInspection);
    }
    struct AwsManagedRulesAntiDDoSRuleSet("AWSManagedRulesAntiDDoSRuleSet", "aws-properties-wafv2-webacl-awsmanagedrulesantiddosruleset") {
        client_side_action_config("ClientSideActionConfig", ClientSideActionConfig);
        sensitivity_to_block("SensitivityToBlock", String) [SensitivityToAct];
    }
    struct AwsManagedRulesBotControlRuleSet("AWSManagedRulesBotControlRuleSet", "aws-properties-wafv2-webacl-awsmanagedrulesbotcontrolruleset") {
        enable_machine_learning("EnableMachineLearning", bool);
        inspection_level("InspectionLevel", String) [AwsManagedRulesBotControlRuleSetInspectionLevel];
    }
    struct AllowAction("AllowAction", "aws-properties-wafv2-webacl-allowaction") {
        custom_request_handling("CustomRequestHandling", CustomRequestHandling);
    }
    struct AnalyticsConfig("AnalyticsConfig", "aws-properties-wafv2-webacl-analyticsconfig") {
        mode("Mode", String) [AnalyticsMode];
    }
    struct AndStatement("AndStatement", "aws-properties-wafv2-webacl-andstatement") {
        statements("Statements", Vec<Statement>);
    }
    struct ApplicationAttribute("ApplicationAttribute", "aws-properties-wafv2-webacl-applicationattribute") {
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct ApplicationConfig("ApplicationConfig", "aws-properties-wafv2-webacl-applicationconfig") {
        attributes("Attributes", Vec<ApplicationAttribute>);
    }
    struct AsnMatchStatement("AsnMatchStatement", "aws-properties-wafv2-webacl-asnmatchstatement") {
        asn_list("AsnList", Vec<i64>);
        forwarded_ip_config("ForwardedIPConfig", ForwardedIpConfiguration);
    }
    struct AssociationConfig("AssociationConfig", "aws-properties-wafv2-webacl-associationconfig") {
        challenge_javascript_sdk_injection("ChallengeJavascriptSdkInjection", Map<Json>);
        request_body("RequestBody", Map<RequestBodyAssociatedResourceTypeConfig>);
    }
    struct BlockAction("BlockAction", "aws-properties-wafv2-webacl-blockaction") {
        custom_response("CustomResponse", CustomResponse);
    }
    struct Body("Body", "aws-properties-wafv2-webacl-body") {
        oversize_handling("OversizeHandling", String) [OversizeHandling];
    }
    struct ByteMatchStatement("ByteMatchStatement", "aws-properties-wafv2-webacl-bytematchstatement") {
        field_to_match("FieldToMatch", FieldToMatch);
        positional_constraint("PositionalConstraint", String) [PositionalConstraint];
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        search_string("SearchString", String);
        search_string_base64("SearchStringBase64", String);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct CaptchaAction("CaptchaAction", "aws-properties-wafv2-webacl-captchaaction") {
        custom_request_handling("CustomRequestHandling", CustomRequestHandling);
    }
    struct CaptchaConfig("CaptchaConfig", "aws-properties-wafv2-webacl-captchaconfig") {
        immunity_time_property("ImmunityTimeProperty", ImmunityTimeProperty);
    }
    struct ChallengeAction("ChallengeAction", "aws-properties-wafv2-webacl-challengeaction") {
        custom_request_handling("CustomRequestHandling", CustomRequestHandling);
    }
    struct ChallengeConfig("ChallengeConfig", "aws-properties-wafv2-webacl-challengeconfig") {
        immunity_time_property("ImmunityTimeProperty", ImmunityTimeProperty);
    }
    struct ClientSideAction("ClientSideAction", "aws-properties-wafv2-webacl-clientsideaction") {
        exempt_uri_regular_expressions("ExemptUriRegularExpressions", Vec<Regex>);
        sensitivity("Sensitivity", String) [SensitivityToAct];
        usage_of_action("UsageOfAction", String) [UsageOfAction];
    }
    struct ClientSideActionConfig("ClientSideActionConfig", "aws-properties-wafv2-webacl-clientsideactionconfig") {
        challenge("Challenge", ClientSideAction);
    }
    struct ConnectedAccountChainConfig("ConnectedAccountChainConfig", "aws-properties-wafv2-webacl-connectedaccountchainconfig") {
        chain("Chain", String) [ConnectedAccountChain];
        prices("Prices", Vec<ConnectedAccountPrice>);
    }
    struct ConnectedAccountConfig("ConnectedAccountConfig", "aws-properties-wafv2-webacl-connectedaccountconfig") {
        connected_account_arn("ConnectedAccountArn", String);
        payment_networks("PaymentNetworks", Vec<ConnectedAccountChainConfig>);
    }
    struct ConnectedAccountPrice("ConnectedAccountPrice", "aws-properties-wafv2-webacl-connectedaccountprice") {
        amount("Amount", String);
        currency("Currency", String) [CryptoCurrency];
    }
    struct CookieMatchPattern("CookieMatchPattern", "aws-properties-wafv2-webacl-cookiematchpattern") {
        all("All", Json);
        excluded_cookies("ExcludedCookies", Vec<String>);
        included_cookies("IncludedCookies", Vec<String>);
    }
    struct Cookies("Cookies", "aws-properties-wafv2-webacl-cookies") {
        match_pattern("MatchPattern", CookieMatchPattern);
        match_scope("MatchScope", String) [MapMatchScope];
        oversize_handling("OversizeHandling", String) [OversizeHandling];
    }
    struct CountAction("CountAction", "aws-properties-wafv2-webacl-countaction") {
        custom_request_handling("CustomRequestHandling", CustomRequestHandling);
    }
    struct CryptoConfig("CryptoConfig", "aws-properties-wafv2-webacl-cryptoconfig") {
        payment_networks("PaymentNetworks", Vec<PaymentNetwork>);
    }
    struct CustomHttpHeader("CustomHTTPHeader", "aws-properties-wafv2-webacl-customhttpheader") {
        name("Name", String);
        value("Value", String);
    }
    struct CustomRequestHandling("CustomRequestHandling", "aws-properties-wafv2-webacl-customrequesthandling") {
        insert_headers("InsertHeaders", Vec<CustomHttpHeader>);
    }
    struct CustomResponse("CustomResponse", "aws-properties-wafv2-webacl-customresponse") {
        custom_response_body_key("CustomResponseBodyKey", String);
        response_code("ResponseCode", i64);
        response_headers("ResponseHeaders", Vec<CustomHttpHeader>);
    }
    struct CustomResponseBody("CustomResponseBody", "aws-properties-wafv2-webacl-customresponsebody") {
        content("Content", String);
        content_type("ContentType", String) [ResponseContentType];
    }
    struct DataProtect("DataProtect", "aws-properties-wafv2-webacl-dataprotect") {
        action("Action", String) [DataProtectionAction];
        exclude_rate_based_details("ExcludeRateBasedDetails", bool);
        exclude_rule_match_details("ExcludeRuleMatchDetails", bool);
        field("Field", FieldToProtect);
    }
    struct DataProtectionConfig("DataProtectionConfig", "aws-properties-wafv2-webacl-dataprotectionconfig") {
        data_protections("DataProtections", Vec<DataProtect>);
    }
    struct DefaultAction("DefaultAction", "aws-properties-wafv2-webacl-defaultaction") {
        allow("Allow", AllowAction);
        block("Block", BlockAction);
    }
    struct ExcludedRule("ExcludedRule", "aws-properties-wafv2-webacl-excludedrule") {
        name("Name", String);
    }
    struct FieldIdentifier("FieldIdentifier", "aws-properties-wafv2-webacl-fieldidentifier") {
        identifier("Identifier", String);
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-wafv2-webacl-fieldtomatch") {
        all_query_arguments("AllQueryArguments", Json);
        body("Body", Body);
        cookies("Cookies", Cookies);
        header_order("HeaderOrder", HeaderOrder);
        headers("Headers", Headers);
        ja3_fingerprint("JA3Fingerprint", Ja3Fingerprint);
        ja4_fingerprint("JA4Fingerprint", Ja4Fingerprint);
        json_body("JsonBody", JsonBody);
        method("Method", Json);
        query_string("QueryString", Json);
        single_header("SingleHeader", FieldToMatchSingleHeader);
        single_query_argument("SingleQueryArgument", FieldToMatchSingleQueryArgument);
        uri_fragment("UriFragment", UriFragment);
        uri_path("UriPath", Json);
    }
    struct FieldToMatchSingleHeader("FieldToMatchSingleHeader", "aws-properties-wafv2-webacl-fieldtomatchsingleheader") {
        name("Name", String);
    }
    struct FieldToMatchSingleQueryArgument("FieldToMatchSingleQueryArgument", "aws-properties-wafv2-webacl-fieldtomatchsinglequeryargument") {
        name("Name", String);
    }
    struct FieldToProtect("FieldToProtect", "aws-properties-wafv2-webacl-fieldtoprotect") {
        field_keys("FieldKeys", Vec<String>);
        field_type("FieldType", String) [FieldToProtectFieldType];
    }
    struct ForwardedIpConfiguration("ForwardedIPConfiguration", "aws-properties-wafv2-webacl-forwardedipconfiguration") {
        fallback_behavior("FallbackBehavior", String) [ForwardedIpConfigurationFallbackBehavior];
        header_name("HeaderName", String);
    }
    struct GeoMatchStatement("GeoMatchStatement", "aws-properties-wafv2-webacl-geomatchstatement") {
        country_codes("CountryCodes", Vec<String>) [GeoMatchStatementCountryCodes];
        forwarded_ip_config("ForwardedIPConfig", ForwardedIpConfiguration);
    }
    struct HeaderMatchPattern("HeaderMatchPattern", "aws-properties-wafv2-webacl-headermatchpattern") {
        all("All", Json);
        excluded_headers("ExcludedHeaders", Vec<String>);
        included_headers("IncludedHeaders", Vec<String>);
    }
    struct HeaderOrder("HeaderOrder", "aws-properties-wafv2-webacl-headerorder") {
        oversize_handling("OversizeHandling", String) [OversizeHandling];
    }
    struct Headers("Headers", "aws-properties-wafv2-webacl-headers") {
        match_pattern("MatchPattern", HeaderMatchPattern);
        match_scope("MatchScope", String) [MapMatchScope];
        oversize_handling("OversizeHandling", String) [OversizeHandling];
    }
    struct IpSetForwardedIpConfiguration("IPSetForwardedIPConfiguration", "aws-properties-wafv2-webacl-ipsetforwardedipconfiguration") {
        fallback_behavior("FallbackBehavior", String) [IpSetForwardedIpConfigurationFallbackBehavior];
        header_name("HeaderName", String);
        position("Position", String) [IpSetForwardedIpConfigurationPosition];
    }
    struct IpSetReferenceStatement("IPSetReferenceStatement", "aws-properties-wafv2-webacl-ipsetreferencestatement") {
        arn("Arn", String);
        ip_set_forwarded_ip_config("IPSetForwardedIPConfig", IpSetForwardedIpConfiguration);
    }
    struct ImmunityTimeProperty("ImmunityTimeProperty", "aws-properties-wafv2-webacl-immunitytimeproperty") {
        immunity_time("ImmunityTime", i64);
    }
    struct Ja3Fingerprint("JA3Fingerprint", "aws-properties-wafv2-webacl-ja3fingerprint") {
        fallback_behavior("FallbackBehavior", String) [Ja3FingerprintFallbackBehavior];
    }
    struct Ja4Fingerprint("JA4Fingerprint", "aws-properties-wafv2-webacl-ja4fingerprint") {
        fallback_behavior("FallbackBehavior", String) [Ja4FingerprintFallbackBehavior];
    }
    struct JsonBody("JsonBody", "aws-properties-wafv2-webacl-jsonbody") {
        invalid_fallback_behavior("InvalidFallbackBehavior", String) [BodyParsingFallbackBehavior];
        match_pattern("MatchPattern", JsonMatchPattern);
        match_scope("MatchScope", String) [JsonMatchScope];
        oversize_handling("OversizeHandling", String) [OversizeHandling];
    }
    struct JsonMatchPattern("JsonMatchPattern", "aws-properties-wafv2-webacl-jsonmatchpattern") {
        all("All", Json);
        included_paths("IncludedPaths", Vec<String>);
    }
    struct Label("Label", "aws-properties-wafv2-webacl-label") {
        name("Name", String);
    }
    struct LabelMatchStatement("LabelMatchStatement", "aws-properties-wafv2-webacl-labelmatchstatement") {
        key("Key", String);
        scope("Scope", String) [LabelMatchScope];
    }
    struct ManagedRuleGroupConfig("ManagedRuleGroupConfig", "aws-properties-wafv2-webacl-managedrulegroupconfig") {
        aws_managed_rules_acfp_rule_set("AWSManagedRulesACFPRuleSet", AwsManagedRulesAcfpRuleSet);
        aws_managed_rules_anti_d_do_s_rule_set("AWSManagedRulesAntiDDoSRuleSet", AwsManagedRulesAntiDDoSRuleSet);
        aws_managed_rules_atp_rule_set("AWSManagedRulesATPRuleSet", AwsManagedRulesAtpRuleSet);
        aws_managed_rules_bot_control_rule_set("AWSManagedRulesBotControlRuleSet", AwsManagedRulesBotControlRuleSet);
        login_path("LoginPath", String);
        password_field("PasswordField", FieldIdentifier);
        payload_type("PayloadType", String) [ManagedRuleGroupConfigPayloadType];
        username_field("UsernameField", FieldIdentifier);
    }
    struct ManagedRuleGroupStatement("ManagedRuleGroupStatement", "aws-properties-wafv2-webacl-managedrulegroupstatement") {
        excluded_rules("ExcludedRules", Vec<ExcludedRule>);
        managed_rule_group_configs("ManagedRuleGroupConfigs", Vec<ManagedRuleGroupConfig>);
        name("Name", String);
        rule_action_overrides("RuleActionOverrides", Vec<RuleActionOverride>);
        scope_down_statement("ScopeDownStatement", Statement);
        vendor_name("VendorName", String);
        version("Version", String);
    }
    struct MonetizationConfig("MonetizationConfig", "aws-properties-wafv2-webacl-monetizationconfig") {
        connected_account_configs("ConnectedAccountConfigs", Vec<ConnectedAccountConfig>);
        crypto_config("CryptoConfig", CryptoConfig);
        currency_mode("CurrencyMode", String) [CurrencyMode];
    }
    struct MonetizeAction("MonetizeAction", "aws-properties-wafv2-webacl-monetizeaction") {
        price_multiplier("PriceMultiplier", String);
    }
    struct NotStatement("NotStatement", "aws-properties-wafv2-webacl-notstatement") {
        statement("Statement", Statement);
    }
    struct OnSourceDDoSProtectionConfig("OnSourceDDoSProtectionConfig", "aws-properties-wafv2-webacl-onsourceddosprotectionconfig") {
        alb_low_reputation_mode("ALBLowReputationMode", String) [OnSourceDDoSProtectionConfigAlbLowReputationMode];
    }
    struct OrStatement("OrStatement", "aws-properties-wafv2-webacl-orstatement") {
        statements("Statements", Vec<Statement>);
    }
    struct OverrideAction("OverrideAction", "aws-properties-wafv2-webacl-overrideaction") {
        count("Count", Json);
        none("None", Json);
    }
    struct PaymentNetwork("PaymentNetwork", "aws-properties-wafv2-webacl-paymentnetwork") {
        chain("Chain", String) [BlockchainChain];
        prices("Prices", Vec<Price>);
        wallet_address("WalletAddress", String);
    }
    struct PreParseTextTransformation("PreParseTextTransformation", "aws-properties-wafv2-webacl-preparsetexttransformation") {
        priority("Priority", i64);
        r#type("Type", String) [PreParseTextTransformationType];
    }
    struct Price("Price", "aws-properties-wafv2-webacl-price") {
        amount("Amount", String);
        currency("Currency", String) [CryptoCurrency];
    }
    struct RateBasedStatement("RateBasedStatement", "aws-properties-wafv2-webacl-ratebasedstatement") {
        aggregate_key_type("AggregateKeyType", String) [RateBasedStatementAggregateKeyType];
        custom_keys("CustomKeys", Vec<RateBasedStatementCustomKey>);
        evaluation_window_sec("EvaluationWindowSec", i64);
        forwarded_ip_config("ForwardedIPConfig", ForwardedIpConfiguration);
        limit("Limit", i64);
        scope_down_statement("ScopeDownStatement", Statement);
    }
    struct RateBasedStatementCustomKey("RateBasedStatementCustomKey", "aws-properties-wafv2-webacl-ratebasedstatementcustomkey") {
        asn("ASN", Json);
        cookie("Cookie", RateLimitCookie);
        forwarded_ip("ForwardedIP", Json);
        header("Header", RateLimitHeader);
        http_method("HTTPMethod", Json);
        ip("IP", Json);
        ja3_fingerprint("JA3Fingerprint", RateLimitJa3Fingerprint);
        ja4_fingerprint("JA4Fingerprint", RateLimitJa4Fingerprint);
        label_namespace("LabelNamespace", RateLimitLabelNamespace);
        query_argument("QueryArgument", RateLimitQueryArgument);
        query_string("QueryString", RateLimitQueryString);
        uri_path("UriPath", RateLimitUriPath);
    }
    struct RateLimitCookie("RateLimitCookie", "aws-properties-wafv2-webacl-ratelimitcookie") {
        name("Name", String);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RateLimitHeader("RateLimitHeader", "aws-properties-wafv2-webacl-ratelimitheader") {
        name("Name", String);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RateLimitJa3Fingerprint("RateLimitJA3Fingerprint", "aws-properties-wafv2-webacl-ratelimitja3fingerprint") {
        fallback_behavior("FallbackBehavior", String) [RateLimitJa3FingerprintFallbackBehavior];
    }
    struct RateLimitJa4Fingerprint("RateLimitJA4Fingerprint", "aws-properties-wafv2-webacl-ratelimitja4fingerprint") {
        fallback_behavior("FallbackBehavior", String) [RateLimitJa4FingerprintFallbackBehavior];
    }
    struct RateLimitLabelNamespace("RateLimitLabelNamespace", "aws-properties-wafv2-webacl-ratelimitlabelnamespace") {
        namespace("Namespace", String);
    }
    struct RateLimitQueryArgument("RateLimitQueryArgument", "aws-properties-wafv2-webacl-ratelimitqueryargument") {
        name("Name", String);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RateLimitQueryString("RateLimitQueryString", "aws-properties-wafv2-webacl-ratelimitquerystring") {
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RateLimitUriPath("RateLimitUriPath", "aws-properties-wafv2-webacl-ratelimituripath") {
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct Regex("Regex", "aws-properties-wafv2-webacl-regex") {
        regex_string("RegexString", String);
    }
    struct RegexMatchStatement("RegexMatchStatement", "aws-properties-wafv2-webacl-regexmatchstatement") {
        field_to_match("FieldToMatch", FieldToMatch);
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        regex_string("RegexString", String);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RegexPatternSetReferenceStatement("RegexPatternSetReferenceStatement", "aws-properties-wafv2-webacl-regexpatternsetreferencestatement") {
        arn("Arn", String);
        field_to_match("FieldToMatch", FieldToMatch);
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct RequestBodyAssociatedResourceTypeConfig("RequestBodyAssociatedResourceTypeConfig", "aws-properties-wafv2-webacl-requestbodyassociatedresourcetypeconfig") {
        default_size_inspection_limit("DefaultSizeInspectionLimit", String) [SizeInspectionLimit];
    }
    struct RequestInspection("RequestInspection", "aws-properties-wafv2-webacl-requestinspection") {
        password_field("PasswordField", FieldIdentifier);
        payload_type("PayloadType", String) [RequestInspectionPayloadType];
        username_field("UsernameField", FieldIdentifier);
    }
    struct RequestInspectionAcfp("RequestInspectionACFP", "aws-properties-wafv2-webacl-requestinspectionacfp") {
        address_fields("AddressFields", Vec<FieldIdentifier>);
        email_field("EmailField", FieldIdentifier);
        password_field("PasswordField", FieldIdentifier);
        payload_type("PayloadType", String) [RequestInspectionAcfpPayloadType];
        phone_number_fields("PhoneNumberFields", Vec<FieldIdentifier>);
        username_field("UsernameField", FieldIdentifier);
    }
    struct ResponseInspection("ResponseInspection", "aws-properties-wafv2-webacl-responseinspection") {
        body_contains("BodyContains", ResponseInspectionBodyContains);
        header("Header", ResponseInspectionHeader);
        json("Json", ResponseInspectionJson);
        status_code("StatusCode", ResponseInspectionStatusCode);
    }
    struct ResponseInspectionBodyContains("ResponseInspectionBodyContains", "aws-properties-wafv2-webacl-responseinspectionbodycontains") {
        failure_strings("FailureStrings", Vec<String>);
        success_strings("SuccessStrings", Vec<String>);
    }
    struct ResponseInspectionHeader("ResponseInspectionHeader", "aws-properties-wafv2-webacl-responseinspectionheader") {
        failure_values("FailureValues", Vec<String>);
        name("Name", String);
        success_values("SuccessValues", Vec<String>);
    }
    struct ResponseInspectionJson("ResponseInspectionJson", "aws-properties-wafv2-webacl-responseinspectionjson") {
        failure_values("FailureValues", Vec<String>);
        identifier("Identifier", String);
        success_values("SuccessValues", Vec<String>);
    }
    struct ResponseInspectionStatusCode("ResponseInspectionStatusCode", "aws-properties-wafv2-webacl-responseinspectionstatuscode") {
        failure_codes("FailureCodes", Vec<i64>);
        success_codes("SuccessCodes", Vec<i64>);
    }
    struct Rule("Rule", "aws-properties-wafv2-webacl-rule") {
        action("Action", RuleAction);
        captcha_config("CaptchaConfig", CaptchaConfig);
        challenge_config("ChallengeConfig", ChallengeConfig);
        name("Name", String);
        override_action("OverrideAction", OverrideAction);
        priority("Priority", i64);
        rule_labels("RuleLabels", Vec<Label>);
        statement("Statement", Statement);
        visibility_config("VisibilityConfig", VisibilityConfig);
    }
    struct RuleAction("RuleAction", "aws-properties-wafv2-webacl-ruleaction") {
        allow("Allow", AllowAction);
        block("Block", BlockAction);
        captcha("Captcha", CaptchaAction);
        challenge("Challenge", ChallengeAction);
        count("Count", CountAction);
        monetize("Monetize", MonetizeAction);
    }
    struct RuleActionOverride("RuleActionOverride", "aws-properties-wafv2-webacl-ruleactionoverride") {
        action_to_use("ActionToUse", RuleAction);
        name("Name", String);
    }
    struct RuleGroupReferenceStatement("RuleGroupReferenceStatement", "aws-properties-wafv2-webacl-rulegroupreferencestatement") {
        arn("Arn", String);
        excluded_rules("ExcludedRules", Vec<ExcludedRule>);
        rule_action_overrides("RuleActionOverrides", Vec<RuleActionOverride>);
    }
    struct SizeConstraintStatement("SizeConstraintStatement", "aws-properties-wafv2-webacl-sizeconstraintstatement") {
        comparison_operator("ComparisonOperator", String) [SizeConstraintStatementComparisonOperator];
        field_to_match("FieldToMatch", FieldToMatch);
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        size("Size", f64);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct SqliMatchStatement("SqliMatchStatement", "aws-properties-wafv2-webacl-sqlimatchstatement") {
        field_to_match("FieldToMatch", FieldToMatch);
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        sensitivity_level("SensitivityLevel", String) [SensitivityLevel];
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    struct Statement("Statement", "aws-properties-wafv2-webacl-statement") {
        and_statement("AndStatement", AndStatement);
        asn_match_statement("AsnMatchStatement", AsnMatchStatement);
        byte_match_statement("ByteMatchStatement", ByteMatchStatement);
        geo_match_statement("GeoMatchStatement", GeoMatchStatement);
        ip_set_reference_statement("IPSetReferenceStatement", IpSetReferenceStatement);
        label_match_statement("LabelMatchStatement", LabelMatchStatement);
        managed_rule_group_statement("ManagedRuleGroupStatement", ManagedRuleGroupStatement);
        not_statement("NotStatement", NotStatement);
        or_statement("OrStatement", OrStatement);
        rate_based_statement("RateBasedStatement", RateBasedStatement);
        regex_match_statement("RegexMatchStatement", RegexMatchStatement);
        regex_pattern_set_reference_statement("RegexPatternSetReferenceStatement", RegexPatternSetReferenceStatement);
        rule_group_reference_statement("RuleGroupReferenceStatement", RuleGroupReferenceStatement);
        size_constraint_statement("SizeConstraintStatement", SizeConstraintStatement);
        sqli_match_statement("SqliMatchStatement", SqliMatchStatement);
        xss_match_statement("XssMatchStatement", XssMatchStatement);
    }
    struct TextTransformation("TextTransformation", "aws-properties-wafv2-webacl-texttransformation") {
        priority("Priority", i64);
        r#type("Type", String) [TextTransformationType];
    }
    struct UriFragment("UriFragment", "aws-properties-wafv2-webacl-urifragment") {
        fallback_behavior("FallbackBehavior", String) [UriFragmentFallbackBehavior];
    }
    struct VisibilityConfig("VisibilityConfig", "aws-properties-wafv2-webacl-visibilityconfig") {
        cloud_watch_metrics_enabled("CloudWatchMetricsEnabled", bool);
        metric_name("MetricName", String);
        sampled_requests_enabled("SampledRequestsEnabled", bool);
    }
    struct XssMatchStatement("XssMatchStatement", "aws-properties-wafv2-webacl-xssmatchstatement") {
        field_to_match("FieldToMatch", FieldToMatch);
        pre_parse_text_transformations("PreParseTextTransformations", Vec<PreParseTextTransformation>);
        text_transformations("TextTransformations", Vec<TextTransformation>);
    }
    enum AwsManagedRulesBotControlRuleSetInspectionLevel("AWSManagedRulesBotControlRuleSetInspectionLevel", "aws-properties-wafv2-webacl-awsmanagedrulesbotcontrolruleset") {
        COMMON("COMMON");
        TARGETED("TARGETED");
    }
    enum AnalyticsMode("AnalyticsMode", "aws-properties-wafv2-webacl-analyticsconfig") {
        CROSS_REGION("CROSS_REGION");
        DISABLED("DISABLED");
    }
    enum BlockchainChain("BlockchainChain", "aws-properties-wafv2-webacl-paymentnetwork") {
        BASE("BASE");
        BASE_SEPOLIA("BASE_SEPOLIA");
        SOLANA("SOLANA");
        SOLANA_DEVNET("SOLANA_DEVNET");
    }
    enum BodyParsingFallbackBehavior("BodyParsingFallbackBehavior", "aws-properties-wafv2-webacl-jsonbody") {
        EVALUATE_AS_STRING("EVALUATE_AS_STRING");
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum ConnectedAccountChain("ConnectedAccountChain", "aws-properties-wafv2-webacl-connectedaccountchainconfig") {
        BASE("BASE");
        SOLANA("SOLANA");
    }
    enum CryptoCurrency("CryptoCurrency", "aws-properties-wafv2-webacl-connectedaccountprice") {
        USDC("USDC");
    }
    enum CurrencyMode("CurrencyMode", "aws-properties-wafv2-webacl-monetizationconfig") {
        REAL("REAL");
        TEST("TEST");
    }
    enum DataProtectionAction("DataProtectionAction", "aws-properties-wafv2-webacl-dataprotect") {
        HASH("HASH");
        SUBSTITUTION("SUBSTITUTION");
    }
    enum FieldToProtectFieldType("FieldToProtectFieldType", "aws-properties-wafv2-webacl-fieldtoprotect") {
        BODY("BODY");
        QUERY_STRING("QUERY_STRING");
        SINGLE_COOKIE("SINGLE_COOKIE");
        SINGLE_HEADER("SINGLE_HEADER");
        SINGLE_QUERY_ARGUMENT("SINGLE_QUERY_ARGUMENT");
    }
    enum ForwardedIpConfigurationFallbackBehavior("ForwardedIPConfigurationFallbackBehavior", "aws-properties-wafv2-webacl-forwardedipconfiguration") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum GeoMatchStatementCountryCodes("GeoMatchStatementCountryCodes", "aws-properties-wafv2-webacl-geomatchstatement") {
        AD("AD");
        AE("AE");
        AF("AF");
        AG("AG");
        AI("AI");
        AL("AL");
        AM("AM");
        AO("AO");
        AQ("AQ");
        AR("AR");
        AS("AS");
        AT("AT");
        AU("AU");
        AW("AW");
        AX("AX");
        AZ("AZ");
        BA("BA");
        BB("BB");
        BD("BD");
        BE("BE");
        BF("BF");
        BG("BG");
        BH("BH");
        BI("BI");
        BJ("BJ");
        BL("BL");
        BM("BM");
        BN("BN");
        BO("BO");
        BQ("BQ");
        BR("BR");
        BS("BS");
        BT("BT");
        BV("BV");
        BW("BW");
        BY("BY");
        BZ("BZ");
        CA("CA");
        CC("CC");
        CD("CD");
        CF("CF");
        CG("CG");
        CH("CH");
        CI("CI");
        CK("CK");
        CL("CL");
        CM("CM");
        CN("CN");
        CO("CO");
        CR("CR");
        CU("CU");
        CV("CV");
        CW("CW");
        CX("CX");
        CY("CY");
        CZ("CZ");
        DE("DE");
        DJ("DJ");
        DK("DK");
        DM("DM");
        DO("DO");
        DZ("DZ");
        EC("EC");
        EE("EE");
        EG("EG");
        EH("EH");
        ER("ER");
        ES("ES");
        ET("ET");
        FI("FI");
        FJ("FJ");
        FK("FK");
        FM("FM");
        FO("FO");
        FR("FR");
        GA("GA");
        GB("GB");
        GD("GD");
        GE("GE");
        GF("GF");
        GG("GG");
        GH("GH");
        GI("GI");
        GL("GL");
        GM("GM");
        GN("GN");
        GP("GP");
        GQ("GQ");
        GR("GR");
        GS("GS");
        GT("GT");
        GU("GU");
        GW("GW");
        GY("GY");
        HK("HK");
        HM("HM");
        HN("HN");
        HR("HR");
        HT("HT");
        HU("HU");
        ID("ID");
        IE("IE");
        IL("IL");
        IM("IM");
        IN("IN");
        IO("IO");
        IQ("IQ");
        IR("IR");
        IS("IS");
        IT("IT");
        JE("JE");
        JM("JM");
        JO("JO");
        JP("JP");
        KE("KE");
        KG("KG");
        KH("KH");
        KI("KI");
        KM("KM");
        KN("KN");
        KP("KP");
        KR("KR");
        KW("KW");
        KY("KY");
        KZ("KZ");
        LA("LA");
        LB("LB");
        LC("LC");
        LI("LI");
        LK("LK");
        LR("LR");
        LS("LS");
        LT("LT");
        LU("LU");
        LV("LV");
        LY("LY");
        MA("MA");
        MC("MC");
        MD("MD");
        ME("ME");
        MF("MF");
        MG("MG");
        MH("MH");
        MK("MK");
        ML("ML");
        MM("MM");
        MN("MN");
        MO("MO");
        MP("MP");
        MQ("MQ");
        MR("MR");
        MS("MS");
        MT("MT");
        MU("MU");
        MV("MV");
        MW("MW");
        MX("MX");
        MY("MY");
        MZ("MZ");
        NA("NA");
        NC("NC");
        NE("NE");
        NF("NF");
        NG("NG");
        NI("NI");
        NL("NL");
        NO("NO");
        NP("NP");
        NR("NR");
        NU("NU");
        NZ("NZ");
        OM("OM");
        PA("PA");
        PE("PE");
        PF("PF");
        PG("PG");
        PH("PH");
        PK("PK");
        PL("PL");
        PM("PM");
        PN("PN");
        PR("PR");
        PS("PS");
        PT("PT");
        PW("PW");
        PY("PY");
        QA("QA");
        RE("RE");
        RO("RO");
        RS("RS");
        RU("RU");
        RW("RW");
        SA("SA");
        SB("SB");
        SC("SC");
        SD("SD");
        SE("SE");
        SG("SG");
        SH("SH");
        SI("SI");
        SJ("SJ");
        SK("SK");
        SL("SL");
        SM("SM");
        SN("SN");
        SO("SO");
        SR("SR");
        SS("SS");
        ST("ST");
        SV("SV");
        SX("SX");
        SY("SY");
        SZ("SZ");
        TC("TC");
        TD("TD");
        TF("TF");
        TG("TG");
        TH("TH");
        TJ("TJ");
        TK("TK");
        TL("TL");
        TM("TM");
        TN("TN");
        TO("TO");
        TR("TR");
        TT("TT");
        TV("TV");
        TW("TW");
        TZ("TZ");
        UA("UA");
        UG("UG");
        UM("UM");
        US("US");
        UY("UY");
        UZ("UZ");
        VA("VA");
        VC("VC");
        VE("VE");
        VG("VG");
        VI("VI");
        VN("VN");
        VU("VU");
        WF("WF");
        WS("WS");
        XK("XK");
        YE("YE");
        YT("YT");
        ZA("ZA");
        ZM("ZM");
        ZW("ZW");
    }
    enum IpSetForwardedIpConfigurationFallbackBehavior("IPSetForwardedIPConfigurationFallbackBehavior", "aws-properties-wafv2-webacl-ipsetforwardedipconfiguration") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum IpSetForwardedIpConfigurationPosition("IPSetForwardedIPConfigurationPosition", "aws-properties-wafv2-webacl-ipsetforwardedipconfiguration") {
        ANY("ANY");
        FIRST("FIRST");
        LAST("LAST");
    }
    enum Ja3FingerprintFallbackBehavior("JA3FingerprintFallbackBehavior", "aws-properties-wafv2-webacl-ja3fingerprint") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum Ja4FingerprintFallbackBehavior("JA4FingerprintFallbackBehavior", "aws-properties-wafv2-webacl-ja4fingerprint") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum JsonMatchScope("JsonMatchScope", "aws-properties-wafv2-webacl-jsonbody") {
        ALL("ALL");
        KEY("KEY");
        VALUE("VALUE");
    }
    enum LabelMatchScope("LabelMatchScope", "aws-properties-wafv2-webacl-labelmatchstatement") {
        LABEL("LABEL");
        NAMESPACE("NAMESPACE");
    }
    enum ManagedRuleGroupConfigPayloadType("ManagedRuleGroupConfigPayloadType", "aws-properties-wafv2-webacl-managedrulegroupconfig") {
        FORM_ENCODED("FORM_ENCODED");
        JSON("JSON");
    }
    enum MapMatchScope("MapMatchScope", "aws-properties-wafv2-webacl-cookies") {
        ALL("ALL");
        KEY("KEY");
        VALUE("VALUE");
    }
    enum OnSourceDDoSProtectionConfigAlbLowReputationMode("OnSourceDDoSProtectionConfigALBLowReputationMode", "aws-properties-wafv2-webacl-onsourceddosprotectionconfig") {
        ACTIVE_UNDER_DDOS("ACTIVE_UNDER_DDOS");
        ALWAYS_ON("ALWAYS_ON");
    }
    enum OversizeHandling("OversizeHandling", "aws-properties-wafv2-webacl-body") {
        CONTINUE("CONTINUE");
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum PositionalConstraint("PositionalConstraint", "aws-properties-wafv2-webacl-bytematchstatement") {
        CONTAINS("CONTAINS");
        CONTAINS_WORD("CONTAINS_WORD");
        ENDS_WITH("ENDS_WITH");
        EXACTLY("EXACTLY");
        STARTS_WITH("STARTS_WITH");
    }
    enum PreParseTextTransformationType("PreParseTextTransformationType", "aws-properties-wafv2-webacl-preparsetexttransformation") {
        COMBINE_DUPLICATE_QUERY_ARGS_BY_COMMA("COMBINE_DUPLICATE_QUERY_ARGS_BY_COMMA");
        NONE("NONE");
        REPLACE_SEMICOLONS_WITH_AMPERSANDS("REPLACE_SEMICOLONS_WITH_AMPERSANDS");
        URL_DECODE("URL_DECODE");
        URL_DECODE_UNI("URL_DECODE_UNI");
    }
    enum RateBasedStatementAggregateKeyType("RateBasedStatementAggregateKeyType", "aws-properties-wafv2-webacl-ratebasedstatement") {
        CONSTANT("CONSTANT");
        CUSTOM_KEYS("CUSTOM_KEYS");
        FORWARDED_IP("FORWARDED_IP");
        IP("IP");
    }
    enum RateLimitJa3FingerprintFallbackBehavior("RateLimitJA3FingerprintFallbackBehavior", "aws-properties-wafv2-webacl-ratelimitja3fingerprint") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum RateLimitJa4FingerprintFallbackBehavior("RateLimitJA4FingerprintFallbackBehavior", "aws-properties-wafv2-webacl-ratelimitja4fingerprint") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum RequestInspectionAcfpPayloadType("RequestInspectionACFPPayloadType", "aws-properties-wafv2-webacl-requestinspectionacfp") {
        FORM_ENCODED("FORM_ENCODED");
        JSON("JSON");
    }
    enum RequestInspectionPayloadType("RequestInspectionPayloadType", "aws-properties-wafv2-webacl-requestinspection") {
        FORM_ENCODED("FORM_ENCODED");
        JSON("JSON");
    }
    enum ResponseContentType("ResponseContentType", "aws-properties-wafv2-webacl-customresponsebody") {
        APPLICATION_JSON("APPLICATION_JSON");
        TEXT_HTML("TEXT_HTML");
        TEXT_PLAIN("TEXT_PLAIN");
    }
    enum Scope("Scope", "aws-resource-wafv2-webacl") {
        CLOUDFRONT("CLOUDFRONT");
        REGIONAL("REGIONAL");
    }
    enum SensitivityLevel("SensitivityLevel", "aws-properties-wafv2-webacl-sqlimatchstatement") {
        HIGH("HIGH");
        LOW("LOW");
    }
    enum SensitivityToAct("SensitivityToAct", "aws-properties-wafv2-webacl-awsmanagedrulesantiddosruleset") {
        HIGH("HIGH");
        LOW("LOW");
        MEDIUM("MEDIUM");
    }
    enum SizeConstraintStatementComparisonOperator("SizeConstraintStatementComparisonOperator", "aws-properties-wafv2-webacl-sizeconstraintstatement") {
        EQ("EQ");
        GE("GE");
        GT("GT");
        LE("LE");
        LT("LT");
        NE("NE");
    }
    enum SizeInspectionLimit("SizeInspectionLimit", "aws-properties-wafv2-webacl-requestbodyassociatedresourcetypeconfig") {
        KB_16("KB_16");
        KB_32("KB_32");
        KB_48("KB_48");
        KB_64("KB_64");
        KB_8("KB_8");
    }
    enum TextTransformationType("TextTransformationType", "aws-properties-wafv2-webacl-texttransformation") {
        BASE64_DECODE("BASE64_DECODE");
        BASE64_DECODE_EXT("BASE64_DECODE_EXT");
        CMD_LINE("CMD_LINE");
        CMD_LINE_UNIX("CMD_LINE_UNIX");
        CMD_LINE_WIN("CMD_LINE_WIN");
        COMPRESS_WHITE_SPACE("COMPRESS_WHITE_SPACE");
        CSS_DECODE("CSS_DECODE");
        ESCAPE_SEQ_DECODE("ESCAPE_SEQ_DECODE");
        HEX_DECODE("HEX_DECODE");
        HTML_ENTITY_DECODE("HTML_ENTITY_DECODE");
        JS_DECODE("JS_DECODE");
        JS_DECODE_EXT("JS_DECODE_EXT");
        LOWERCASE("LOWERCASE");
        MD5("MD5");
        NONE("NONE");
        NORMALIZE_PATH("NORMALIZE_PATH");
        NORMALIZE_PATH_WIN("NORMALIZE_PATH_WIN");
        REMOVE_COMMENTS_CHAR("REMOVE_COMMENTS_CHAR");
        REMOVE_NULLS("REMOVE_NULLS");
        REMOVE_WHITESPACE("REMOVE_WHITESPACE");
        REPLACE_COMMENTS("REPLACE_COMMENTS");
        REPLACE_NULLS("REPLACE_NULLS");
        SHA256("SHA256");
        SQL_HEX_DECODE("SQL_HEX_DECODE");
        TRIM("TRIM");
        TRIM_LEFT("TRIM_LEFT");
        TRIM_RIGHT("TRIM_RIGHT");
        UPPERCASE("UPPERCASE");
        URL_DECODE("URL_DECODE");
        URL_DECODE_UNI("URL_DECODE_UNI");
        UTF8_TO_UNICODE("UTF8_TO_UNICODE");
    }
    enum UriFragmentFallbackBehavior("UriFragmentFallbackBehavior", "aws-properties-wafv2-webacl-urifragment") {
        MATCH("MATCH");
        NO_MATCH("NO_MATCH");
    }
    enum UsageOfAction("UsageOfAction", "aws-properties-wafv2-webacl-clientsideaction") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod web_acl_association;
    type WebAclAssociation("AWS::WAFv2::WebACLAssociation", "aws-resource-wafv2-webaclassociation") {
        resource_arn("ResourceArn", String);
        web_acl_arn("WebACLArn", String);
    }
    attributes {
    }
}
