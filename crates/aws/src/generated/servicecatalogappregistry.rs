// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::ServiceCatalogAppRegistry::Application", "aws-resource-servicecatalogappregistry-application") {
        description("Description", String);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        application_name("ApplicationName", String);
        application_tag_key("ApplicationTagKey", String);
        application_tag_value("ApplicationTagValue", String);
        arn("Arn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod attribute_group;
    type AttributeGroup("AWS::ServiceCatalogAppRegistry::AttributeGroup", "aws-resource-servicecatalogappregistry-attributegroup") {
        attributes("Attributes", Json);
        description("Description", String);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod attribute_group_association;
    type AttributeGroupAssociation("AWS::ServiceCatalogAppRegistry::AttributeGroupAssociation", "aws-resource-servicecatalogappregistry-attributegroupassociation") {
        application("Application", String);
        attribute_group("AttributeGroup", String);
    }
    attributes {
        application_arn("ApplicationArn", String);
        attribute_group_arn("AttributeGroupArn", String);
        id("Id", String);
    }
}

formwork::__resource! {
    mod resource_association;
    type ResourceAssociation("AWS::ServiceCatalogAppRegistry::ResourceAssociation", "aws-resource-servicecatalogappregistry-resourceassociation") {
        application("Application", String);
        resource("Resource", String);
        resource_type("ResourceType", String) [ResourceType];
    }
    attributes {
        application_arn("ApplicationArn", String);
        id("Id", String);
        resource_arn("ResourceArn", String);
    }
    enum ResourceType("ResourceType", "aws-resource-servicecatalogappregistry-resourceassociation") {
        CFN_STACK("CFN_STACK");
    }
}
