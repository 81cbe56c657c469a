// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod component_type;
    type ComponentType("AWS::IoTTwinMaker::ComponentType", "aws-resource-iottwinmaker-componenttype") {
        component_type_id("ComponentTypeId", String);
        composite_component_types("CompositeComponentTypes", Map<CompositeComponentType>);
        description("Description", String);
        extends_from("ExtendsFrom", Vec<String>);
        functions("Functions", Map<Function>);
        is_singleton("IsSingleton", bool);
        property_definitions("PropertyDefinitions", Map<PropertyDefinition>);
        property_groups("PropertyGroups", Map<PropertyGroup>);
        tags("Tags", Map<String>);
        workspace_id("WorkspaceId", String);
    }
    attributes {
        arn("Arn", String);
        creation_date_time("CreationDateTime", String);
        is_abstract("IsAbstract", bool);
        is_schema_initialized("IsSchemaInitialized", bool);
        status_error_code("Status.Error.Code", String);
        status_error_message("Status.Error.Message", String);
        status_state("Status.State", String);
        update_date_time("UpdateDateTime", String);
    }
    struct CompositeComponentType("CompositeComponentType", "aws-properties-iottwinmaker-componenttype-compositecomponenttype") {
        component_type_id("ComponentTypeId", String);
    }
    struct DataConnector("DataConnector", "aws-properties-iottwinmaker-componenttype-dataconnector") {
        is_native("IsNative", bool);
        lambda("Lambda", LambdaFunction);
    }
    struct DataType("DataType", "aws-properties-iottwinmaker-componenttype-datatype") {
        allowed_values("AllowedValues", Vec<DataValue>);
        nested_type("NestedType", DataType);
        relationship("Relationship", Relationship);
        r#type("Type", String) [DataTypeType];
        unit_of_measure("UnitOfMeasure", String);
    }
    struct DataValue("DataValue", "aws-properties-iottwinmaker-componenttype-datavalue") {
        boolean_value("BooleanValue", bool);
        double_value("DoubleValue", f64);
        expression("Expression", String);
        integer_value("IntegerValue", i64);
        list_value("ListValue", Vec<DataValue>);
        long_value("LongValue", f64);
        map_value("MapValue", Map<DataValue>);
        relationship_value("RelationshipValue", RelationshipValue);
        string_value("StringValue", String);
    }
    struct Function("Function", "aws-properties-iottwinmaker-componenttype-function") {
        implemented_by("ImplementedBy", DataConnector);
        required_properties("RequiredProperties", Vec<String>);
        scope("Scope", String) [FunctionScope];
    }
    struct LambdaFunction("LambdaFunction", "aws-properties-iottwinmaker-componenttype-lambdafunction") {
        arn("Arn", String);
    }
    struct PropertyDefinition("PropertyDefinition", "aws-properties-iottwinmaker-componenttype-propertydefinition") {
        configurations("Configurations", Map<String>);
        data_type("DataType", DataType);
        default_value("DefaultValue", DataValue);
        is_external_id("IsExternalId", bool);
        is_required_in_entity("IsRequiredInEntity", bool);
        is_stored_externally("IsStoredExternally", bool);
        is_time_series("IsTimeSeries", bool);
    }
    struct PropertyGroup("PropertyGroup", "aws-properties-iottwinmaker-componenttype-propertygroup") {
        group_type("GroupType", String) [PropertyGroupGroupType];
        property_names("PropertyNames", Vec<String>);
    }
    struct Relationship("Relationship", "aws-properties-iottwinmaker-componenttype-relationship") {
        relationship_type("RelationshipType", String);
        target_component_type_id("TargetComponentTypeId", String);
    }
    struct RelationshipValue("RelationshipValue", "aws-properties-iottwinmaker-componenttype-relationshipvalue") {
        target_component_name("TargetComponentName", String);
        target_entity_id("TargetEntityId", String);
    }
    enum DataTypeType("DataTypeType", "aws-properties-iottwinmaker-componenttype-datatype") {
        BOOLEAN("BOOLEAN");
        DOUBLE("DOUBLE");
        INTEGER("INTEGER");
        LIST("LIST");
        LONG("LONG");
        MAP("MAP");
        RELATIONSHIP("RELATIONSHIP");
        STRING("STRING");
    }
    enum FunctionScope("FunctionScope", "aws-properties-iottwinmaker-componenttype-function") {
        ENTITY("ENTITY");
        WORKSPACE("WORKSPACE");
    }
    enum PropertyGroupGroupType("PropertyGroupGroupType", "aws-properties-iottwinmaker-componenttype-propertygroup") {
        TABULAR("TABULAR");
    }
}

formwork::__resource! {
    mod entity;
    type Entity("AWS::IoTTwinMaker::Entity", "aws-resource-iottwinmaker-entity") {
        components("Components", Map<Component>);
        composite_components("CompositeComponents", Map<CompositeComponent>);
        description("Description", String);
        entity_id("EntityId", String);
        entity_name("EntityName", String);
        parent_entity_id("ParentEntityId", String);
        tags("Tags", Map<String>);
        workspace_id("WorkspaceId", String);
    }
    attributes {
        arn("Arn", String);
        creation_date_time("CreationDateTime", String);
        has_child_entities("HasChildEntities", bool);
        status_error_code("Status.Error.Code", String);
        status_error_message("Status.Error.Message", String);
        status_state("Status.State", String);
        update_date_time("UpdateDateTime", String);
    }
    struct Component("Component", "aws-properties-iottwinmaker-entity-component") {
        component_name("ComponentName", String);
        component_type_id("ComponentTypeId", String);
        defined_in("DefinedIn", String);
        description("Description", String);
        properties("Properties", Map<PropertyProperty>);
        property_groups("PropertyGroups", Map<PropertyGroup>);
        status("Status", Status);
    }
    struct CompositeComponent("CompositeComponent", "aws-properties-iottwinmaker-entity-compositecomponent") {
        component_name("ComponentName", String);
        component_path("ComponentPath", String);
        component_type_id("ComponentTypeId", String);
        description("Description", String);
        properties("Properties", Map<PropertyProperty>);
        property_groups("PropertyGroups", Map<PropertyGroup>);
        status("Status", Status);
    }
    struct DataType("DataType", "aws-properties-iottwinmaker-entity-datatype") {
        allowed_values("AllowedValues", Vec<DataValue>);
        nested_type("NestedType", DataType);
        relationship("Relationship", Relationship);
        r#type("Type", String) [DataTypeType];
        unit_of_measure("UnitOfMeasure", String);
    }
    struct DataValue("DataValue", "aws-properties-iottwinmaker-entity-datavalue") {
        boolean_value("BooleanValue", bool);
        double_value("DoubleValue", f64);
        expression("Expression", String);
        integer_value("IntegerValue", i64);
        list_value("ListValue", Vec<DataValue>);
        long_value("LongValue", f64);
        map_value("MapValue", Map<DataValue>);
        relationship_value("RelationshipValue", RelationshipValue);
        string_value("StringValue", String);
    }
    struct Definition("Definition", "aws-properties-iottwinmaker-entity-definition") {
        configuration("Configuration", Map<String>);
        data_type("DataType", DataType);
        default_value("DefaultValue", DataValue);
        is_external_id("IsExternalId", bool);
        is_final("IsFinal", bool);
        is_imported("IsImported", bool);
        is_inherited("IsInherited", bool);
        is_required_in_entity("IsRequiredInEntity", bool);
        is_stored_externally("IsStoredExternally", bool);
        is_time_series("IsTimeSeries", bool);
    }
    struct PropertyProperty("Property", "aws-properties-iottwinmaker-entity-property") {
        definition("Definition", Definition);
        value("Value", DataValue);
    }
    struct PropertyGroup("PropertyGroup", "aws-properties-iottwinmaker-entity-propertygroup") {
        group_type("GroupType", String) [PropertyGroupGroupType];
        property_names("PropertyNames", Vec<String>);
    }
    struct Relationship("Relationship", "aws-properties-iottwinmaker-entity-relationship") {
        relationship_type("RelationshipType", String);
        target_component_type_id("TargetComponentTypeId", String);
    }
    struct RelationshipValue("RelationshipValue", "aws-properties-iottwinmaker-entity-relationshipvalue") {
        target_component_name("TargetComponentName", String);
        target_entity_id("TargetEntityId", String);
    }
    struct Status("Status", "aws-properties-iottwinmaker-entity-status") {
        error("Error", Json);
        state("State", String) [StatusState];
    }
    enum DataTypeType("DataTypeType", "aws-properties-iottwinmaker-entity-datatype") {
        BOOLEAN("BOOLEAN");
        DOUBLE("DOUBLE");
        INTEGER("INTEGER");
        LIST("LIST");
        LONG("LONG");
        MAP("MAP");
        RELATIONSHIP("RELATIONSHIP");
        STRING("STRING");
    }
    enum PropertyGroupGroupType("PropertyGroupGroupType", "aws-properties-iottwinmaker-entity-propertygroup") {
        TABULAR("TABULAR");
    }
    enum StatusState("StatusState", "aws-properties-iottwinmaker-entity-status") {
        ACTIVE("ACTIVE");
        CREATING("CREATING");
        DELETING("DELETING");
        ERROR("ERROR");
        UPDATING("UPDATING");
    }
}

formwork::__resource! {
    mod scene;
    type Scene("AWS::IoTTwinMaker::Scene", "aws-resource-iottwinmaker-scene") {
        capabilities("Capabilities", Vec<String>);
        content_location("ContentLocation", String);
        description("Description", String);
        scene_id("SceneId", String);
        scene_metadata("SceneMetadata", Map<String>);
        tags("Tags", Map<String>);
        workspace_id("WorkspaceId", String);
    }
    attributes {
        arn("Arn", String);
        creation_date_time("CreationDateTime", String);
        update_date_time("UpdateDateTime", String);
    }
}

formwork::__resource! {
    mod sync_job;
    type SyncJob("AWS::IoTTwinMaker::SyncJob", "aws-resource-iottwinmaker-syncjob") {
        sync_role("SyncRole", String);
        sync_source("SyncSource", String);
        tags("Tags", Map<String>);
        workspace_id("WorkspaceId", String);
    }
    attributes {
        arn("Arn", String);
        creation_date_time("CreationDateTime", String);
        state("State", String);
        update_date_time("UpdateDateTime", String);
    }
}

formwork::__resource! {
    mod workspace;
    type Workspace("AWS::IoTTwinMaker::Workspace", "aws-resource-iottwinmaker-workspace") {
        description("Description", String);
        role("Role", String);
        s3_location("S3Location", String);
        tags("Tags", Map<String>);
        workspace_id("WorkspaceId", String);
    }
    attributes {
        arn("Arn", String);
        creation_date_time("CreationDateTime", String);
        update_date_time("UpdateDateTime", String);
    }
}
