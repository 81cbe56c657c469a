// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod component;
    type Component("AWS::AmplifyUIBuilder::Component", "aws-resource-amplifyuibuilder-component") {
        app_id("AppId", String);
        binding_properties("BindingProperties", Map<ComponentBindingPropertiesValue>);
        children("Children", Vec<ComponentChild>);
        collection_properties("CollectionProperties", Map<ComponentDataConfiguration>);
        component_type("ComponentType", String);
        environment_name("EnvironmentName", String);
        events("Events", Map<ComponentEvent>);
        name("Name", String);
        overrides("Overrides", Map<Map<String>>);
        properties("Properties", Map<ComponentProperty>);
        schema_version("SchemaVersion", String);
        source_id("SourceId", String);
        tags("Tags", Map<String>);
        variants("Variants", Vec<ComponentVariant>);
    }
    attributes {
        created_at("CreatedAt", String);
        id("Id", String);
        modified_at("ModifiedAt", String);
    }
    struct ActionParameters("ActionParameters", "aws-properties-amplifyuibuilder-component-actionparameters") {
        anchor("Anchor", ComponentProperty);
        fields("Fields", Map<ComponentProperty>);
        global("Global", ComponentProperty);
        id("Id", ComponentProperty);
        model("Model", String);
        state("State", MutationActionSetStateParameter);
        target("Target", ComponentProperty);
        r#type("Type", ComponentProperty);
        url("Url", ComponentProperty);
    }
    struct ComponentBindingPropertiesValue("ComponentBindingPropertiesValue", "aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalue") {
        binding_properties("BindingProperties", ComponentBindingPropertiesValueProperties);
        default_value("DefaultValue", String);
        r#type("Type", String);
    }
    struct ComponentBindingPropertiesValueProperties("ComponentBindingPropertiesValueProperties", "aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalueproperties") {
        bucket("Bucket", String);
        default_value("DefaultValue", String);
        field("Field", String);
        key("Key", String);
        model("Model", String);
        predicates("Predicates", Vec<Predicate>);
        slot_name("SlotName", String);
        user_attribute("UserAttribute", String);
    }
    struct ComponentChild("ComponentChild", "aws-properties-amplifyuibuilder-component-componentchild") {
        children("Children", Vec<ComponentChild>);
        component_type("ComponentType", String);
        events("Events", Map<ComponentEvent>);
        name("Name", String);
        properties("Properties", Map<ComponentProperty>);
        source_id("SourceId", String);
    }
    struct ComponentConditionProperty("ComponentConditionProperty", "aws-properties-amplifyuibuilder-component-componentconditionproperty") {
        r#else("Else", ComponentProperty);
        field("Field", String);
        operand("Operand", String);
        operand_type("OperandType", String);
        operator("Operator", String);
        property("Property", String);
        then("Then", ComponentProperty);
    }
    struct ComponentDataConfiguration("ComponentDataConfiguration", "aws-properties-amplifyuibuilder-component-componentdataconfiguration") {
        identifiers("Identifiers", Vec<String>);
        model("Model", String);
        predicate("Predicate", Predicate);
        sort("Sort", Vec<SortProperty>);
    }
    struct ComponentEvent("ComponentEvent", "aws-properties-amplifyuibuilder-component-componentevent") {
        action("Action", String);
        binding_event("BindingEvent", String);
        parameters("Parameters", ActionParameters);
    }
    struct ComponentProperty("ComponentProperty", "aws-properties-amplifyuibuilder-component-componentproperty") {
        binding_properties("BindingProperties", ComponentPropertyBindingProperties);
        bindings("Bindings", Map<FormBindingElement>);
        collection_binding_properties("CollectionBindingProperties", ComponentPropertyBindingProperties);
        component_name("ComponentName", String);
        concat("Concat", Vec<ComponentProperty>);
        condition("Condition", ComponentConditionProperty);
        configured("Configured", bool);
        default_value("DefaultValue", String);
        event("Event", String);
        imported_value("ImportedValue", String);
        model("Model", String);
        property("Property", String);
        r#type("Type", String);
        user_attribute("UserAttribute", String);
        value("Value", String);
    }
    struct ComponentPropertyBindingProperties("ComponentPropertyBindingProperties", "aws-properties-amplifyuibuilder-component-componentpropertybindingproperties") {
        field("Field", String);
        property("Property", String);
    }
    struct ComponentVariant("ComponentVariant", "aws-properties-amplifyuibuilder-component-componentvariant") {
        overrides("Overrides", Map<Map<String>>);
        variant_values("VariantValues", Map<String>);
    }
    struct FormBindingElement("FormBindingElement", "aws-properties-amplifyuibuilder-component-formbindingelement") {
        element("Element", String);
        property("Property", String);
    }
    struct MutationActionSetStateParameter("MutationActionSetStateParameter", "aws-properties-amplifyuibuilder-component-mutationactionsetstateparameter") {
        component_name("ComponentName", String);
        property("Property", String);
        set("Set", ComponentProperty);
    }
    struct Predicate("Predicate", "aws-properties-amplifyuibuilder-component-predicate") {
        and("And", Vec<Predicate>);
        field("Field", String);
        operand("Operand", String);
        operand_type("OperandType", String);
        operator("Operator", String);
        or("Or", Vec<Predicate>);
    }
    struct SortProperty("SortProperty", "aws-properties-amplifyuibuilder-component-sortproperty") {
        direction("Direction", String) [SortDirection];
        field("Field", String);
    }
    enum SortDirection("SortDirection", "aws-properties-amplifyuibuilder-component-sortproperty") {
        ASC("ASC");
        DESC("DESC");
    }
}

formwork::__resource! {
    mod form;
    type Form("AWS::AmplifyUIBuilder::Form", "aws-resource-amplifyuibuilder-form") {
        app_id("AppId", String);
        cta("Cta", FormCta);
        data_type("DataType", FormDataTypeConfig);
        environment_name("EnvironmentName", String);
        fields("Fields", Map<FieldConfig>);
        form_action_type("FormActionType", String) [FormActionType];
        label_decorator("LabelDecorator", String) [LabelDecorator];
        name("Name", String);
        schema_version("SchemaVersion", String);
        sectional_elements("SectionalElements", Map<SectionalElement>);
        style("Style", FormStyle);
        tags("Tags", Map<String>);
    }
    attributes {
        id("Id", String);
    }
    struct FieldConfig("FieldConfig", "aws-properties-amplifyuibuilder-form-fieldconfig") {
        excluded("Excluded", bool);
        input_type("InputType", FieldInputConfig);
        label("Label", String);
        position("Position", FieldPosition);
        validations("Validations", Vec<FieldValidationConfiguration>);
    }
    struct FieldInputConfig("FieldInputConfig", "aws-properties-amplifyuibuilder-form-fieldinputconfig") {
        default_checked("DefaultChecked", bool);
        default_country_code("DefaultCountryCode", String);
        default_value("DefaultValue", String);
        descriptive_text("DescriptiveText", String);
        file_uploader_config("FileUploaderConfig", FileUploaderFieldConfig);
        is_array("IsArray", bool);
        max_value("MaxValue", f64);
        min_value("MinValue", f64);
        name("Name", String);
        placeholder("Placeholder", String);
        read_only("ReadOnly", bool);
        required("Required", bool);
        step("Step", f64);
        r#type("Type", String);
        value("Value", String);
        value_mappings("ValueMappings", ValueMappings);
    }
    struct FieldPosition("FieldPosition", "aws-properties-amplifyuibuilder-form-fieldposition") {
        below("Below", String);
        fixed("Fixed", String) [FixedPosition];
        right_of("RightOf", String);
    }
    struct FieldValidationConfiguration("FieldValidationConfiguration", "aws-properties-amplifyuibuilder-form-fieldvalidationconfiguration") {
        num_values("NumValues", Vec<f64>);
        str_values("StrValues", Vec<String>);
        r#type("Type", String);
        validation_message("ValidationMessage", String);
    }
    struct FileUploaderFieldConfig("FileUploaderFieldConfig", "aws-properties-amplifyuibuilder-form-fileuploaderfieldconfig") {
        accepted_file_types("AcceptedFileTypes", Vec<String>);
        access_level("AccessLevel", String) [StorageAccessLevel];
        is_resumable("IsResumable", bool);
        max_file_count("MaxFileCount", f64);
        max_size("MaxSize", f64);
        show_thumbnails("ShowThumbnails", bool);
    }
    struct FormButton("FormButton", "aws-properties-amplifyuibuilder-form-formbutton") {
        children("Children", String);
        excluded("Excluded", bool);
        position("Position", FieldPosition);
    }
    struct FormCta("FormCTA", "aws-properties-amplifyuibuilder-form-formcta") {
        cancel("Cancel", FormButton);
        clear("Clear", FormButton);
        position("Position", String) [FormButtonsPosition];
        submit("Submit", FormButton);
    }
    struct FormDataTypeConfig("FormDataTypeConfig", "aws-properties-amplifyuibuilder-form-formdatatypeconfig") {
        data_source_type("DataSourceType", String) [FormDataSourceType];
        data_type_name("DataTypeName", String);
    }
    struct FormInputBindingPropertiesValue("FormInputBindingPropertiesValue", "aws-properties-amplifyuibuilder-form-forminputbindingpropertiesvalue") {
        binding_properties("BindingProperties", FormInputBindingPropertiesValueProperties);
        r#type("Type", String);
    }
    struct FormInputBindingPropertiesValueProperties("FormInputBindingPropertiesValueProperties", "aws-properties-amplifyuibuilder-form-forminputbindingpropertiesvalueproperties") {
        model("Model", String);
    }
    struct FormInputValueProperty("FormInputValueProperty", "aws-properties-amplifyuibuilder-form-forminputvalueproperty") {
        binding_properties("BindingProperties", FormInputValuePropertyBindingProperties);
        concat("Concat", Vec<FormInputValueProperty>);
        value("Value", String);
    }
    struct FormInputValuePropertyBindingProperties("FormInputValuePropertyBindingProperties", "aws-properties-amplifyuibuilder-form-forminputvaluepropertybindingproperties") {
        field("Field", String);
        property("Property", String);
    }
    struct FormStyle("FormStyle", "aws-properties-amplifyuibuilder-form-formstyle") {
        horizontal_gap("HorizontalGap", FormStyleConfig);
        outer_padding("OuterPadding", FormStyleConfig);
        vertical_gap("VerticalGap", FormStyleConfig);
    }
    struct FormStyleConfig("FormStyleConfig", "aws-properties-amplifyuibuilder-form-formstyleconfig") {
        token_reference("TokenReference", String);
        value("Value", String);
    }
    struct SectionalElement("SectionalElement", "aws-properties-amplifyuibuilder-form-sectionalelement") {
        excluded("Excluded", bool);
        level("Level", f64);
        orientation("Orientation", String);
        position("Position", FieldPosition);
        text("Text", String);
        r#type("Type", String);
    }
    struct ValueMapping("ValueMapping", "aws-properties-amplifyuibuilder-form-valuemapping") {
        display_value("DisplayValue", FormInputValueProperty);
        value("Value", FormInputValueProperty);
    }
    struct ValueMappings("ValueMappings", "aws-properties-amplifyuibuilder-form-valuemappings") {
        binding_properties("BindingProperties", Map<FormInputBindingPropertiesValue>);
        values("Values", Vec<ValueMapping>);
    }
    enum FixedPosition("FixedPosition", "aws-properties-amplifyuibuilder-form-fieldposition") {
        FIRST("first");
    }
    enum FormActionType("FormActionType", "aws-resource-amplifyuibuilder-form") {
        CREATE("create");
        UPDATE("update");
    }
    enum FormButtonsPosition("FormButtonsPosition", "aws-properties-amplifyuibuilder-form-formcta") {
        BOTTOM("bottom");
        TOP("top");
        TOP_AND_BOTTOM("top_and_bottom");
    }
    enum FormDataSourceType("FormDataSourceType", "aws-properties-amplifyuibuilder-form-formdatatypeconfig") {
        CUSTOM("Custom");
        DATA_STORE("DataStore");
    }
    enum LabelDecorator("LabelDecorator", "aws-resource-amplifyuibuilder-form") {
        NONE("none");
        OPTIONAL("optional");
        REQUIRED("required");
    }
    enum StorageAccessLevel("StorageAccessLevel", "aws-properties-amplifyuibuilder-form-fileuploaderfieldconfig") {
        PRIVATE("private");
        PROTECTED("protected");
        PUBLIC("public");
    }
}

formwork::__resource! {
    mod theme;
    type Theme("AWS::AmplifyUIBuilder::Theme", "aws-resource-amplifyuibuilder-theme") {
        app_id("AppId", String);
        environment_name("EnvironmentName", String);
        name("Name", String);
        overrides("Overrides", Vec<ThemeValues>);
        tags("Tags", Map<String>);
        values("Values", Vec<ThemeValues>);
    }
    attributes {
        created_at("CreatedAt", String);
        id("Id", String);
        modified_at("ModifiedAt", String);
    }
    struct ThemeValue("ThemeValue", "aws-properties-amplifyuibuilder-theme-themevalue") {
        children("Children", Vec<ThemeValues>);
        value("Value", String);
    }
    struct ThemeValues("ThemeValues", "aws-properties-amplifyuibuilder-theme-themevalues") {
        key("Key", String);
        value("Value", ThemeValue);
    }
}
