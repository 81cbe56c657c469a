// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod detector;
    type Detector("AWS::FraudDetector::Detector", "aws-resource-frauddetector-detector") {
        associated_models("AssociatedModels", Vec<Model>);
        description("Description", String);
        detector_id("DetectorId", String);
        detector_version_status("DetectorVersionStatus", String) [DetectorVersionStatus];
        event_type("EventType", EventType);
        rule_execution_mode("RuleExecutionMode", String) [RuleExecutionMode];
        rules("Rules", Vec<Rule>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        detector_version_id("DetectorVersionId", String);
        event_type_arn("EventType.Arn", String);
        event_type_created_time("EventType.CreatedTime", String);
        event_type_last_updated_time("EventType.LastUpdatedTime", String);
        last_updated_time("LastUpdatedTime", String);
    }
    struct EntityType("EntityType", "aws-properties-frauddetector-detector-entitytype") {
        arn("Arn", String);
        created_time("CreatedTime", String);
        description("Description", String);
        inline("Inline", bool);
        last_updated_time("LastUpdatedTime", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    struct EventType("EventType", "aws-properties-frauddetector-detector-eventtype") {
        arn("Arn", String);
        created_time("CreatedTime", String);
        description("Description", String);
        entity_types("EntityTypes", Vec<EntityType>);
        event_variables("EventVariables", Vec<EventVariable>);
        inline("Inline", bool);
        labels("Labels", Vec<Label>);
        last_updated_time("LastUpdatedTime", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    struct EventVariable("EventVariable", "aws-properties-frauddetector-detector-eventvariable") {
        arn("Arn", String);
        created_time("CreatedTime", String);
        data_source("DataSource", String) [EventVariableDataSource];
        data_type("DataType", String) [EventVariableDataType];
        default_value("DefaultValue", String);
        description("Description", String);
        inline("Inline", bool);
        last_updated_time("LastUpdatedTime", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        variable_type("VariableType", String) [EventVariableVariableType];
    }
    struct Label("Label", "aws-properties-frauddetector-detector-label") {
        arn("Arn", String);
        created_time("CreatedTime", String);
        description("Description", String);
        inline("Inline", bool);
        last_updated_time("LastUpdatedTime", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    struct Model("Model", "aws-properties-frauddetector-detector-model") {
        arn("Arn", String);
    }
    struct Outcome("Outcome", "aws-properties-frauddetector-detector-outcome") {
        arn("Arn", String);
        created_time("CreatedTime", String);
        description("Description", String);
        inline("Inline", bool);
        last_updated_time("LastUpdatedTime", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    struct Rule("Rule", "aws-properties-frauddetector-detector-rule") {
        arn("Arn", String);
        created_time("CreatedTime", String);
        description("Description", String);
        detector_id("DetectorId", String);
        expression("Expression", String);
        language("Language", String) [RuleLanguage];
        last_updated_time("LastUpdatedTime", String);
        outcomes("Outcomes", Vec<Outcome>);
        rule_id("RuleId", String);
        rule_version("RuleVersion", String);
        tags("Tags", Vec<Tag>);
    }
    enum DetectorVersionStatus("DetectorVersionStatus", "aws-resource-frauddetector-detector") {
        ACTIVE("ACTIVE");
        DRAFT("DRAFT");
    }
    enum EventVariableDataSource("EventVariableDataSource", "aws-properties-frauddetector-detector-eventvariable") {
        EVENT("EVENT");
    }
    enum EventVariableDataType("EventVariableDataType", "aws-properties-frauddetector-detector-eventvariable") {
        BOOLEAN("BOOLEAN");
        FLOAT("FLOAT");
        INTEGER("INTEGER");
        STRING("STRING");
    }
    enum EventVariableVariableType("EventVariableVariableType", "aws-properties-frauddetector-detector-eventvariable") {
        AUTH_CODE("AUTH_CODE");
        AVS("AVS");
        BILLING_ADDRESS_L1("BILLING_ADDRESS_L1");
        BILLING_ADDRESS_L2("BILLING_ADDRESS_L2");
        BILLING_CITY("BILLING_CITY");
        BILLING_COUNTRY("BILLING_COUNTRY");
        BILLING_NAME("BILLING_NAME");
        BILLING_PHONE("BILLING_PHONE");
        BILLING_STATE("BILLING_STATE");
        BILLING_ZIP("BILLING_ZIP");
        CARD_BIN("CARD_BIN");
        CATEGORICAL("CATEGORICAL");
        CURRENCY_CODE("CURRENCY_CODE");
        EMAIL_ADDRESS("EMAIL_ADDRESS");
        FINGERPRINT("FINGERPRINT");
        FRAUD_LABEL("FRAUD_LABEL");
        FREE_FORM_TEXT("FREE_FORM_TEXT");
        IP_ADDRESS("IP_ADDRESS");
        NUMERIC("NUMERIC");
        ORDER_ID("ORDER_ID");
        PAYMENT_TYPE("PAYMENT_TYPE");
        PHONE_NUMBER("PHONE_NUMBER");
        PRICE("PRICE");
        PRODUCT_CATEGORY("PRODUCT_CATEGORY");
        SHIPPING_ADDRESS_L1("SHIPPING_ADDRESS_L1");
        SHIPPING_ADDRESS_L2("SHIPPING_ADDRESS_L2");
        SHIPPING_CITY("SHIPPING_CITY");
        SHIPPING_COUNTRY("SHIPPING_COUNTRY");
        SHIPPING_NAME("SHIPPING_NAME");
        SHIPPING_PHONE("SHIPPING_PHONE");
        SHIPPING_STATE("SHIPPING_STATE");
        SHIPPING_ZIP("SHIPPING_ZIP");
        USERAGENT("USERAGENT");
    }
    enum RuleExecutionMode("RuleExecutionMode", "aws-resource-frauddetector-detector") {
        ALL_MATCHED("ALL_MATCHED");
        FIRST_MATCHED("FIRST_MATCHED");
    }
    enum RuleLanguage("RuleLanguage", "aws-properties-frauddetector-detector-rule") {
        DETECTORPL("DETECTORPL");
    }
}

formwork::__resource! {
    mod entity_type;
    type EntityType("AWS::FraudDetector::EntityType", "aws-resource-frauddetector-entitytype") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
    }
}

formwork::__resource! {
    mod event_type;
    type EventType("AWS::FraudDetector::EventType", "aws-resource-frauddetector-eventtype") {
        description("Description", String);
        entity_types("EntityTypes", Vec<EntityType>);
        event_variables("EventVariables", Vec<EventVariable>);
        labels("Labels", Vec<Label>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
    }
    struct EntityType("EntityType", "aws-properties-frauddetector-eventtype-entitytype") {
        arn("Arn", String);
        created_time("CreatedTime", String);
        description("Description", String);
        inline("Inline", bool);
        last_updated_time("LastUpdatedTime", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    struct EventVariable("EventVariable", "aws-properties-frauddetector-eventtype-eventvariable") {
        arn("Arn", String);
        created_time("CreatedTime", String);
        data_source("DataSource", String) [EventVariableDataSource];
        data_type("DataType", String) [EventVariableDataType];
        default_value("DefaultValue", String);
        description("Description", String);
        inline("Inline", bool);
        last_updated_time("LastUpdatedTime", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        variable_type("VariableType", String) [EventVariableVariableType];
    }
    struct Label("Label", "aws-properties-frauddetector-eventtype-label") {
        arn("Arn", String);
        created_time("CreatedTime", String);
        description("Description", String);
        inline("Inline", bool);
        last_updated_time("LastUpdatedTime", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    enum EventVariableDataSource("EventVariableDataSource", "aws-properties-frauddetector-eventtype-eventvariable") {
        EVENT("EVENT");
    }
    enum EventVariableDataType("EventVariableDataType", "aws-properties-frauddetector-eventtype-eventvariable") {
        BOOLEAN("BOOLEAN");
        FLOAT("FLOAT");
        INTEGER("INTEGER");
        STRING("STRING");
    }
    enum EventVariableVariableType("EventVariableVariableType", "aws-properties-frauddetector-eventtype-eventvariable") {
        AUTH_CODE("AUTH_CODE");
        AVS("AVS");
        BILLING_ADDRESS_L1("BILLING_ADDRESS_L1");
        BILLING_ADDRESS_L2("BILLING_ADDRESS_L2");
        BILLING_CITY("BILLING_CITY");
        BILLING_COUNTRY("BILLING_COUNTRY");
        BILLING_NAME("BILLING_NAME");
        BILLING_PHONE("BILLING_PHONE");
        BILLING_STATE("BILLING_STATE");
        BILLING_ZIP("BILLING_ZIP");
        CARD_BIN("CARD_BIN");
        CATEGORICAL("CATEGORICAL");
        CURRENCY_CODE("CURRENCY_CODE");
        EMAIL_ADDRESS("EMAIL_ADDRESS");
        FINGERPRINT("FINGERPRINT");
        FRAUD_LABEL("FRAUD_LABEL");
        FREE_FORM_TEXT("FREE_FORM_TEXT");
        IP_ADDRESS("IP_ADDRESS");
        NUMERIC("NUMERIC");
        ORDER_ID("ORDER_ID");
        PAYMENT_TYPE("PAYMENT_TYPE");
        PHONE_NUMBER("PHONE_NUMBER");
        PRICE("PRICE");
        PRODUCT_CATEGORY("PRODUCT_CATEGORY");
        SHIPPING_ADDRESS_L1("SHIPPING_ADDRESS_L1");
        SHIPPING_ADDRESS_L2("SHIPPING_ADDRESS_L2");
        SHIPPING_CITY("SHIPPING_CITY");
        SHIPPING_COUNTRY("SHIPPING_COUNTRY");
        SHIPPING_NAME("SHIPPING_NAME");
        SHIPPING_PHONE("SHIPPING_PHONE");
        SHIPPING_STATE("SHIPPING_STATE");
        SHIPPING_ZIP("SHIPPING_ZIP");
        USERAGENT("USERAGENT");
    }
}

formwork::__resource! {
    mod label;
    type Label("AWS::FraudDetector::Label", "aws-resource-frauddetector-label") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
    }
}

formwork::__resource! {
    mod list;
    type List("AWS::FraudDetector::List", "aws-resource-frauddetector-list") {
        description("Description", String);
        elements("Elements", Vec<String>);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        variable_type("VariableType", String);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
    }
}

formwork::__resource! {
    mod outcome;
    type Outcome("AWS::FraudDetector::Outcome", "aws-resource-frauddetector-outcome") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
    }
}

formwork::__resource! {
    mod variable;
    type Variable("AWS::FraudDetector::Variable", "aws-resource-frauddetector-variable") {
        data_source("DataSource", String) [DataSource];
        data_type("DataType", String) [DataType];
        default_value("DefaultValue", String);
        description("Description", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        variable_type("VariableType", String) [VariableType];
    }
    attributes {
        arn("Arn", String);
        created_time("CreatedTime", String);
        last_updated_time("LastUpdatedTime", String);
    }
    enum DataSource("DataSource", "aws-resource-frauddetector-variable") {
        EVENT("EVENT");
        EXTERNAL_MODEL_SCORE("EXTERNAL_MODEL_SCORE");
    }
    enum DataType("DataType", "aws-resource-frauddetector-variable") {
        BOOLEAN("BOOLEAN");
        FLOAT("FLOAT");
        INTEGER("INTEGER");
        STRING("STRING");
    }
    enum VariableType("VariableType", "aws-resource-frauddetector-variable") {
        AUTH_CODE("AUTH_CODE");
        AVS("AVS");
        BILLING_ADDRESS_L1("BILLING_ADDRESS_L1");
        BILLING_ADDRESS_L2("BILLING_ADDRESS_L2");
        BILLING_CITY("BILLING_CITY");
        BILLING_COUNTRY("BILLING_COUNTRY");
        BILLING_NAME("BILLING_NAME");
        BILLING_PHONE("BILLING_PHONE");
        BILLING_STATE("BILLING_STATE");
        BILLING_ZIP("BILLING_ZIP");
        CARD_BIN("CARD_BIN");
        CATEGORICAL("CATEGORICAL");
        CURRENCY_CODE("CURRENCY_CODE");
        EMAIL_ADDRESS("EMAIL_ADDRESS");
        FINGERPRINT("FINGERPRINT");
        FRAUD_LABEL("FRAUD_LABEL");
        FREE_FORM_TEXT("FREE_FORM_TEXT");
        IP_ADDRESS("IP_ADDRESS");
        NUMERIC("NUMERIC");
        ORDER_ID("ORDER_ID");
        PAYMENT_TYPE("PAYMENT_TYPE");
        PHONE_NUMBER("PHONE_NUMBER");
        PRICE("PRICE");
        PRODUCT_CATEGORY("PRODUCT_CATEGORY");
        SHIPPING_ADDRESS_L1("SHIPPING_ADDRESS_L1");
        SHIPPING_ADDRESS_L2("SHIPPING_ADDRESS_L2");
        SHIPPING_CITY("SHIPPING_CITY");
        SHIPPING_COUNTRY("SHIPPING_COUNTRY");
        SHIPPING_NAME("SHIPPING_NAME");
        SHIPPING_PHONE("SHIPPING_PHONE");
        SHIPPING_STATE("SHIPPING_STATE");
        SHIPPING_ZIP("SHIPPING_ZIP");
        USERAGENT("USERAGENT");
    }
}
