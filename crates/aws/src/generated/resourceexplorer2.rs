// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod default_view_association;
    type DefaultViewAssociation("AWS::ResourceExplorer2::DefaultViewAssociation", "aws-resource-resourceexplorer2-defaultviewassociation") {
        view_arn("ViewArn", String);
    }
    attributes {
        associated_aws_principal("AssociatedAwsPrincipal", String);
    }
}

formwork::__resource! {
    mod index;
    type Index("AWS::ResourceExplorer2::Index", "aws-resource-resourceexplorer2-index") {
        tags("Tags", Map<String>);
        r#type("Type", String) [IndexType];
    }
    attributes {
        arn("Arn", String);
        index_state("IndexState", String);
    }
    enum IndexType("IndexType", "aws-resource-resourceexplorer2-index") {
        AGGREGATOR("AGGREGATOR");
        LOCAL("LOCAL");
    }
}

formwork::__resource! {
    mod view;
    type View("AWS::ResourceExplorer2::View", "aws-resource-resourceexplorer2-view") {
        filters("Filters", SearchFilter);
        included_properties("IncludedProperties", Vec<IncludedProperty>);
        scope("Scope", String);
        tags("Tags", Map<String>);
        view_name("ViewName", String);
    }
    attributes {
        view_arn("ViewArn", String);
    }
    struct IncludedProperty("IncludedProperty", "aws-properties-resourceexplorer2-view-includedproperty") {
        name("Name", String);
    }
    struct SearchFilter("SearchFilter", "aws-properties-resourceexplorer2-view-searchfilter") {
        filter_string("FilterString", String);
    }
}
