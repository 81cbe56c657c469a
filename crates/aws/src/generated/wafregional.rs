// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod byte_match_set;
    type ByteMatchSet("AWS::WAFRegional::ByteMatchSet", "aws-resource-wafregional-bytematchset") {
        byte_match_tuples("ByteMatchTuples", Vec<ByteMatchTuple>);
        name("Name", String);
    }
    attributes {
        id("Id", String);
    }
    struct ByteMatchTuple("ByteMatchTuple", "aws-properties-wafregional-bytematchset-bytematchtuple") {
        field_to_match("FieldToMatch", FieldToMatch);
        positional_constraint("PositionalConstraint", String);
        target_string("TargetString", String);
        target_string_base64("TargetStringBase64", String);
        text_transformation("TextTransformation", String);
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-wafregional-bytematchset-fieldtomatch") {
        data("Data", String);
        r#type("Type", String);
    }
}

formwork::__resource! {
    mod geo_match_set;
    type GeoMatchSet("AWS::WAFRegional::GeoMatchSet", "aws-resource-wafregional-geomatchset") {
        geo_match_constraints("GeoMatchConstraints", Vec<GeoMatchConstraint>);
        name("Name", String);
    }
    attributes {
        id("Id", String);
    }
    struct GeoMatchConstraint("GeoMatchConstraint", "aws-properties-wafregional-geomatchset-geomatchconstraint") {
        r#type("Type", String);
        value("Value", String);
    }
}

formwork::__resource! {
    mod ip_set;
    type IpSet("AWS::WAFRegional::IPSet", "aws-resource-wafregional-ipset") {
        ip_set_descriptors("IPSetDescriptors", Vec<IpSetDescriptor>);
        name("Name", String);
    }
    attributes {
        id("Id", String);
    }
    struct IpSetDescriptor("IPSetDescriptor", "aws-properties-wafregional-ipset-ipsetdescriptor") {
        r#type("Type", String);
        value("Value", String);
    }
}

formwork::__resource! {
    mod rate_based_rule;
    type RateBasedRule("AWS::WAFRegional::RateBasedRule", "aws-resource-wafregional-ratebasedrule") {
        match_predicates("MatchPredicates", Vec<Predicate>);
        metric_name("MetricName", String);
        name("Name", String);
        rate_key("RateKey", String);
        rate_limit("RateLimit", i64);
    }
    attributes {
        id("Id", String);
    }
    struct Predicate("Predicate", "aws-properties-wafregional-ratebasedrule-predicate") {
        data_id("DataId", String);
        negated("Negated", bool);
        r#type("Type", String);
    }
}

formwork::__resource! {
    mod regex_pattern_set;
    type RegexPatternSet("AWS::WAFRegional::RegexPatternSet", "aws-resource-wafregional-regexpatternset") {
        name("Name", String);
        regex_pattern_strings("RegexPatternStrings", Vec<String>);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod rule;
    type Rule("AWS::WAFRegional::Rule", "aws-resource-wafregional-rule") {
        metric_name("MetricName", String);
        name("Name", String);
        predicates("Predicates", Vec<Predicate>);
    }
    attributes {
        id("Id", String);
    }
    struct Predicate("Predicate", "aws-properties-wafregional-rule-predicate") {
        data_id("DataId", String);
        negated("Negated", bool);
        r#type("Type", String);
    }
}

formwork::__resource! {
    mod size_constraint_set;
    type SizeConstraintSet("AWS::WAFRegional::SizeConstraintSet", "aws-resource-wafregional-sizeconstraintset") {
        name("Name", String);
        size_constraints("SizeConstraints", Vec<SizeConstraint>);
    }
    attributes {
        id("Id", String);
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-wafregional-sizeconstraintset-fieldtomatch") {
        data("Data", String);
        r#type("Type", String);
    }
    struct SizeConstraint("SizeConstraint", "aws-properties-wafregional-sizeconstraintset-sizeconstraint") {
        comparison_operator("ComparisonOperator", String);
        field_to_match("FieldToMatch", FieldToMatch);
        size("Size", i64);
        text_transformation("TextTransformation", String);
    }
}

formwork::__resource! {
    mod sql_injection_match_set;
    type SqlInjectionMatchSet("AWS::WAFRegional::SqlInjectionMatchSet", "aws-resource-wafregional-sqlinjectionmatchset") {
        name("Name", String);
        sql_injection_match_tuples("SqlInjectionMatchTuples", Vec<SqlInjectionMatchTuple>);
    }
    attributes {
        id("Id", String);
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-wafregional-sqlinjectionmatchset-fieldtomatch") {
        data("Data", String);
        r#type("Type", String);
    }
    struct SqlInjectionMatchTuple("SqlInjectionMatchTuple", "aws-properties-wafregional-sqlinjectionmatchset-sqlinjectionmatchtuple") {
        field_to_match("FieldToMatch", FieldToMatch);
        text_transformation("TextTransformation", String);
    }
}

formwork::__resource! {
    mod web_acl;
    type WebAcl("AWS::WAFRegional::WebACL", "aws-resource-wafregional-webacl") {
        default_action("DefaultAction", Action);
        metric_name("MetricName", String);
        name("Name", String);
        rules("Rules", Vec<Rule>);
    }
    attributes {
        id("Id", String);
    }
    struct Action("Action", "aws-properties-wafregional-webacl-action") {
        r#type("Type", String);
    }
    struct Rule("Rule", "aws-properties-wafregional-webacl-rule") {
        action("Action", Action);
        priority("Priority", i64);
        rule_id("RuleId", String);
    }
}

formwork::__resource! {
    mod web_acl_association;
    type WebAclAssociation("AWS::WAFRegional::WebACLAssociation", "aws-resource-wafregional-webaclassociation") {
        resource_arn("ResourceArn", String);
        web_acl_id("WebACLId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod xss_match_set;
    type XssMatchSet("AWS::WAFRegional::XssMatchSet", "aws-resource-wafregional-xssmatchset") {
        name("Name", String);
        xss_match_tuples("XssMatchTuples", Vec<XssMatchTuple>);
    }
    attributes {
        id("Id", String);
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-wafregional-xssmatchset-fieldtomatch") {
        data("Data", String);
        r#type("Type", String);
    }
    struct XssMatchTuple("XssMatchTuple", "aws-properties-wafregional-xssmatchset-xssmatchtuple") {
        field_to_match("FieldToMatch", FieldToMatch);
        text_transformation("TextTransformation", String);
    }
}
