// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod flow_template;
    type FlowTemplate("AWS::IoTThingsGraph::FlowTemplate", "aws-resource-iotthingsgraph-flowtemplate") {
        compatible_namespace_version("CompatibleNamespaceVersion", f64);
        definition("Definition", DefinitionDocument);
    }
    attributes {
        id("Id", String);
    }
    struct DefinitionDocument("DefinitionDocument", "aws-properties-iotthingsgraph-flowtemplate-definitiondocument") {
        language("Language", String);
        text("Text", String);
    }
}
