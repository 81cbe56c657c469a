// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod case;
    type Case("AWS::Cases::Case", "aws-resource-cases-case") {
        customer_id("CustomerId", String);
        domain_id("DomainId", String);
        tags("Tags", Vec<Tag>);
        template_id("TemplateId", String);
        title("Title", String);
    }
    attributes {
        arn("Arn", String);
        case_id("CaseId", String);
    }
}

formwork::__resource! {
    mod case_rule;
    type CaseRule("AWS::Cases::CaseRule", "aws-resource-cases-caserule") {
        description("Description", String);
        domain_id("DomainId", String);
        name("Name", String);
        rule("Rule", CaseRuleDetails);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        case_rule_arn("CaseRuleArn", String);
        case_rule_id("CaseRuleId", String);
        created_time("CreatedTime", String);
        last_modified_time("LastModifiedTime", String);
    }
    struct BooleanCondition("BooleanCondition", "aws-properties-cases-caserule-booleancondition") {
        equal_to("EqualTo", BooleanOperands);
        not_equal_to("NotEqualTo", BooleanOperands);
    }
    struct BooleanOperands("BooleanOperands", "aws-properties-cases-caserule-booleanoperands") {
        operand_one("OperandOne", OperandOne);
        operand_two("OperandTwo", OperandTwo);
        result("Result", bool);
    }
    struct CaseRuleDetails("CaseRuleDetails", "aws-properties-cases-caserule-caseruledetails") {
        hidden("Hidden", HiddenCaseRule);
        required("Required", RequiredCaseRule);
    }
    struct HiddenCaseRule("HiddenCaseRule", "aws-properties-cases-caserule-hiddencaserule") {
        conditions("Conditions", Vec<BooleanCondition>);
        default_value("DefaultValue", bool);
    }
    struct OperandOne("OperandOne", "aws-properties-cases-caserule-operandone") {
        field_id("FieldId", String);
    }
    struct OperandTwo("OperandTwo", "aws-properties-cases-caserule-operandtwo") {
        boolean_value("BooleanValue", bool);
        double_value("DoubleValue", f64);
        empty_value("EmptyValue", Json);
        string_value("StringValue", String);
    }
    struct RequiredCaseRule("RequiredCaseRule", "aws-properties-cases-caserule-requiredcaserule") {
        conditions("Conditions", Vec<BooleanCondition>);
        default_value("DefaultValue", bool);
    }
}

formwork::__resource! {
    mod domain;
    type Domain("AWS::Cases::Domain", "aws-resource-cases-domain") {
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_time("CreatedTime", String);
        domain_arn("DomainArn", String);
        domain_id("DomainId", String);
        domain_status("DomainStatus", String);
    }
}

formwork::__resource! {
    mod field;
    type Field("AWS::Cases::Field", "aws-resource-cases-field") {
        attributes("Attributes", FieldAttributes);
        description("Description", String);
        domain_id("DomainId", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [FieldType];
    }
    attributes {
        created_time("CreatedTime", String);
        field_arn("FieldArn", String);
        field_id("FieldId", String);
        last_modified_time("LastModifiedTime", String);
        namespace("Namespace", String);
    }
    struct FieldAttributes("FieldAttributes", "aws-properties-cases-field-fieldattributes") {
        text("Text", TextAttributes);
    }
    struct TextAttributes("TextAttributes", "aws-properties-cases-field-textattributes") {
        is_multiline("IsMultiline", bool);
    }
    enum FieldType("FieldType", "aws-resource-cases-field") {
        BOOLEAN("Boolean");
        DATE_TIME("DateTime");
        NUMBER("Number");
        SINGLE_SELECT("SingleSelect");
        TEXT("Text");
        URL("Url");
        USER("User");
    }
}

formwork::__resource! {
    mod layout;
    type Layout("AWS::Cases::Layout", "aws-resource-cases-layout") {
        content("Content", LayoutContent);
        domain_id("DomainId", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_time("CreatedTime", String);
        last_modified_time("LastModifiedTime", String);
        layout_arn("LayoutArn", String);
        layout_id("LayoutId", String);
    }
    struct BasicLayout("BasicLayout", "aws-properties-cases-layout-basiclayout") {
        more_info("MoreInfo", LayoutSections);
        top_panel("TopPanel", LayoutSections);
    }
    struct FieldGroup("FieldGroup", "aws-properties-cases-layout-fieldgroup") {
        fields("Fields", Vec<FieldItem>);
        name("Name", String);
    }
    struct FieldItem("FieldItem", "aws-properties-cases-layout-fielditem") {
        id("Id", String);
    }
    struct LayoutContent("LayoutContent", "aws-properties-cases-layout-layoutcontent") {
        basic("Basic", BasicLayout);
    }
    struct LayoutSections("LayoutSections", "aws-properties-cases-layout-layoutsections") {
        sections("Sections", Vec<Section>);
    }
    struct Section("Section", "aws-properties-cases-layout-section") {
        field_group("FieldGroup", FieldGroup);
    }
}

formwork::__resource! {
    mod related_item;
    type RelatedItem("AWS::Cases::RelatedItem", "aws-resource-cases-relateditem") {
        case_id("CaseId", String);
        content("Content", RelatedItemContent);
        domain_id("DomainId", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        related_item_arn("RelatedItemArn", String);
        related_item_id("RelatedItemId", String);
    }
    struct CommentContent("CommentContent", "aws-properties-cases-relateditem-commentcontent") {
        body("Body", String);
        content_type("ContentType", String) [CommentContentContentType];
    }
    struct RelatedItemContent("RelatedItemContent", "aws-properties-cases-relateditem-relateditemcontent") {
        comment("Comment", CommentContent);
    }
    enum CommentContentContentType("CommentContentContentType", "aws-properties-cases-relateditem-commentcontent") {
        TEXT_PLAIN("Text/Plain");
    }
    enum Type("Type", "aws-resource-cases-relateditem") {
        COMMENT("Comment");
        CONNECT_CASE("ConnectCase");
        CONTACT("Contact");
        CUSTOM("Custom");
        FILE("File");
        SLA("Sla");
    }
}

formwork::__resource! {
    mod template;
    type Template("AWS::Cases::Template", "aws-resource-cases-template") {
        description("Description", String);
        domain_id("DomainId", String);
        layout_configuration("LayoutConfiguration", LayoutConfiguration);
        name("Name", String);
        required_fields("RequiredFields", Vec<RequiredField>);
        rules("Rules", Vec<TemplateRule>);
        status("Status", String) [TemplateStatus];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_time("CreatedTime", String);
        last_modified_time("LastModifiedTime", String);
        template_arn("TemplateArn", String);
        template_id("TemplateId", String);
    }
    struct LayoutConfiguration("LayoutConfiguration", "aws-properties-cases-template-layoutconfiguration") {
        default_layout("DefaultLayout", String);
    }
    struct RequiredField("RequiredField", "aws-properties-cases-template-requiredfield") {
        field_id("FieldId", String);
    }
    struct TemplateRule("TemplateRule", "aws-properties-cases-template-templaterule") {
        case_rule_id("CaseRuleId", String);
        field_id("FieldId", String);
    }
    enum TemplateStatus("TemplateStatus", "aws-resource-cases-template") {
        ACTIVE("Active");
        INACTIVE("Inactive");
    }
}
