// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod profile;
    type Profile("AWS::Route53Profiles::Profile", "aws-resource-route53profiles-profile") {
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        client_token("ClientToken", String);
        id("Id", String);
        share_status("ShareStatus", String);
    }
}

formwork::__resource! {
    mod profile_association;
    type ProfileAssociation("AWS::Route53Profiles::ProfileAssociation", "aws-resource-route53profiles-profileassociation") {
        arn("Arn", String);
        name("Name", String);
        priority("Priority", i64);
        profile_id("ProfileId", String);
        resource_id("ResourceId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod profile_resource_association;
    type ProfileResourceAssociation("AWS::Route53Profiles::ProfileResourceAssociation", "aws-resource-route53profiles-profileresourceassociation") {
        name("Name", String);
        profile_id("ProfileId", String);
        resource_arn("ResourceArn", String);
        resource_properties("ResourceProperties", String);
    }
    attributes {
        id("Id", String);
        resource_type("ResourceType", String);
    }
}
