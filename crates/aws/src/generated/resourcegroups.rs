// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod group;
    type Group("AWS::ResourceGroups::Group", "aws-resource-resourcegroups-group") {
        configuration("Configuration", Vec<ConfigurationItem>);
        description("Description", String);
        name("Name", String);
        resource_query("ResourceQuery", ResourceQuery);
        resources("Resources", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct ConfigurationItem("ConfigurationItem", "aws-properties-resourcegroups-group-configurationitem") {
        parameters("Parameters", Vec<ConfigurationParameter>);
        r#type("Type", String);
    }
    struct ConfigurationParameter("ConfigurationParameter", "aws-properties-resourcegroups-group-configurationparameter") {
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct Query("Query", "aws-properties-resourcegroups-group-query") {
        resource_type_filters("ResourceTypeFilters", Vec<String>);
        stack_identifier("StackIdentifier", String);
        tag_filters("TagFilters", Vec<TagFilter>);
    }
    struct ResourceQuery("ResourceQuery", "aws-properties-resourcegroups-group-resourcequery") {
        query("Query", Query);
        r#type("Type", String) [ResourceQueryType];
    }
    struct TagFilter("TagFilter", "aws-properties-resourcegroups-group-tagfilter") {
        key("Key", String);
        values("Values", Vec<String>);
    }
    enum ResourceQueryType("ResourceQueryType", "aws-properties-resourcegroups-group-resourcequery") {
        CLOUDFORMATION_STACK_1_0("CLOUDFORMATION_STACK_1_0");
        TAG_FILTERS_1_0("TAG_FILTERS_1_0");
    }
}

formwork::__resource! {
    mod tag_sync_task;
    type TagSyncTask("AWS::ResourceGroups::TagSyncTask", "aws-resource-resourcegroups-tagsynctask") {
        group("Group", String);
        role_arn("RoleArn", String);
        tag_key("TagKey", String);
        tag_value("TagValue", String);
    }
    attributes {
        group_arn("GroupArn", String);
        group_name("GroupName", String);
        status("Status", String);
        task_arn("TaskArn", String);
    }
}
