// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod byte_match_set;
    type ByteMatchSet("AWS::WAF::ByteMatchSet", "aws-resource-waf-bytematchset") {
        byte_match_tuples("ByteMatchTuples", Vec<ByteMatchTuple>);
        name("Name", String);
    }
    attributes {
        id("Id", String);
    }
    struct ByteMatchTuple("ByteMatchTuple", "aws-properties-waf-bytematchset-bytematchtuple") {
        field_to_match("FieldToMatch", FieldToMatch);
        positional_constraint("PositionalConstraint", String);
        target_string("TargetString", String);
        target_string_base64("TargetStringBase64", String);
        text_transformation("TextTransformation", String);
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-waf-bytematchset-fieldtomatch") {
        data("Data", String);
        r#type("Type", String);
    }
}

formwork::__resource! {
    mod ip_set;
    type IpSet("AWS::WAF::IPSet", "aws-resource-waf-ipset") {
        ip_set_descriptors("IPSetDescriptors", Vec<IpSetDescriptor>);
        name("Name", String);
    }
    attributes {
        id("Id", String);
    }
    struct IpSetDescriptor("IPSetDescriptor", "aws-properties-waf-ipset-ipsetdescriptor") {
        r#type("Type", String);
        value("Value", String);
    }
}

formwork::__resource! {
    mod rule;
    type Rule("AWS::WAF::Rule", "aws-resource-waf-rule") {
        metric_name("MetricName", String);
        name("Name", String);
        predicates("Predicates", Vec<Predicate>);
    }
    attributes {
        id("Id", String);
    }
    struct Predicate("Predicate", "aws-properties-waf-rule-predicate") {
        data_id("DataId", String);
        negated("Negated", bool);
        r#type("Type", String);
    }
}

formwork::__resource! {
    mod size_constraint_set;
    type SizeConstraintSet("AWS::WAF::SizeConstraintSet", "aws-resource-waf-sizeconstraintset") {
        name("Name", String);
        size_constraints("SizeConstraints", Vec<SizeConstraint>);
    }
    attributes {
        id("Id", String);
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-waf-sizeconstraintset-fieldtomatch") {
        data("Data", String);
        r#type("Type", String);
    }
    struct SizeConstraint("SizeConstraint", "aws-properties-waf-sizeconstraintset-sizeconstraint") {
        comparison_operator("ComparisonOperator", String);
        field_to_match("FieldToMatch", FieldToMatch);
        size("Size", i64);
        text_transformation("TextTransformation", String);
    }
}

formwork::__resource! {
    mod sql_injection_match_set;
    type SqlInjectionMatchSet("AWS::WAF::SqlInjectionMatchSet", "aws-resource-waf-sqlinjectionmatchset") {
        name("Name", String);
        sql_injection_match_tuples("SqlInjectionMatchTuples", Vec<SqlInjectionMatchTuple>);
    }
    attributes {
        id("Id", String);
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-waf-sqlinjectionmatchset-fieldtomatch") {
        data("Data", String);
        r#type("Type", String);
    }
    struct SqlInjectionMatchTuple("SqlInjectionMatchTuple", "aws-properties-waf-sqlinjectionmatchset-sqlinjectionmatchtuple") {
        field_to_match("FieldToMatch", FieldToMatch);
        text_transformation("TextTransformation", String);
    }
}

formwork::__resource! {
    mod web_acl;
    type WebAcl("AWS::WAF::WebACL", "aws-resource-waf-webacl") {
        default_action("DefaultAction", WafAction);
        metric_name("MetricName", String);
        name("Name", String);
        rules("Rules", Vec<ActivatedRule>);
    }
    attributes {
        id("Id", String);
    }
    struct ActivatedRule("ActivatedRule", "aws-properties-waf-webacl-activatedrule") {
        action("Action", WafAction);
        priority("Priority", i64);
        rule_id("RuleId", String);
    }
    struct WafAction("WafAction", "aws-properties-waf-webacl-wafaction") {
        r#type("Type", String);
    }
}

formwork::__resource! {
    mod xss_match_set;
    type XssMatchSet("AWS::WAF::XssMatchSet", "aws-resource-waf-xssmatchset") {
        name("Name", String);
        xss_match_tuples("XssMatchTuples", Vec<XssMatchTuple>);
    }
    attributes {
        id("Id", String);
    }
    struct FieldToMatch("FieldToMatch", "aws-properties-waf-xssmatchset-fieldtomatch") {
        data("Data", String);
        r#type("Type", String);
    }
    struct XssMatchTuple("XssMatchTuple", "aws-properties-waf-xssmatchset-xssmatchtuple") {
        field_to_match("FieldToMatch", FieldToMatch);
        text_transformation("TextTransformation", String);
    }
}
