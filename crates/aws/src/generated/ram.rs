// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod permission;
    type Permission("AWS::RAM::Permission", "aws-resource-ram-permission") {
        name("Name", String);
        permission_template_parameters("PermissionTemplateParameters", Vec<PermissionTemplateParameterDeclaration>);
        policy_template("PolicyTemplate", Json);
        resource_type("ResourceType", String);
        status("Status", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        is_resource_type_default("IsResourceTypeDefault", bool);
        permission_type("PermissionType", String);
        version("Version", String);
    }
    struct PermissionTemplateParameterDeclaration("PermissionTemplateParameterDeclaration", "aws-properties-ram-permission-permissiontemplateparameterdeclaration") {
        description("Description", String);
        name("Name", String);
        r#type("Type", String) [PermissionTemplateParameterDeclarationType];
    }
    enum PermissionTemplateParameterDeclarationType("PermissionTemplateParameterDeclarationType", "aws-properties-ram-permission-permissiontemplateparameterdeclaration") {
        STRING("STRING");
        STRING_LIST("STRING_LIST");
    }
}

formwork::__resource! {
    mod permission_association;
    type PermissionAssociation("AWS::RAM::PermissionAssociation", "aws-resource-ram-permissionassociation") {
        permission_arn("PermissionArn", String);
        permission_template_parameters("PermissionTemplateParameters", Vec<PermissionTemplateParameter>);
        replace("Replace", bool);
        resource_share_arn("ResourceShareArn", String);
    }
    attributes {
        association_status("AssociationStatus", String);
        feature_set("FeatureSet", String);
        is_default("IsDefault", bool);
        last_updated_time("LastUpdatedTime", String);
        permission_version("PermissionVersion", String);
        resource_type("ResourceType", String);
    }
    struct PermissionTemplateParameter("PermissionTemplateParameter", "aws-properties-ram-permissionassociation-permissiontemplateparameter") {
        name("Name", String);
        values("Values", Vec<String>);
    }
}

formwork::__resource! {
    mod principal_association;
    type PrincipalAssociation("AWS::RAM::PrincipalAssociation", "aws-resource-ram-principalassociation") {
        principal("Principal", String);
        resource_share_arn("ResourceShareArn", String);
    }
    attributes {
        association_type("AssociationType", String);
        creation_time("CreationTime", String);
        external("External", bool);
        last_updated_time("LastUpdatedTime", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod resource_association;
    type ResourceAssociation("AWS::RAM::ResourceAssociation", "aws-resource-ram-resourceassociation") {
        resource_arn("ResourceArn", String);
        resource_share_arn("ResourceShareArn", String);
    }
    attributes {
        association_type("AssociationType", String);
        creation_time("CreationTime", String);
        external("External", bool);
        last_updated_time("LastUpdatedTime", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod resource_share;
    type ResourceShare("AWS::RAM::ResourceShare", "aws-resource-ram-resourceshare") {
        allow_external_principals("AllowExternalPrincipals", bool);
        name("Name", String);
        permission_arns("PermissionArns", Vec<String>);
        permission_template_parameters("PermissionTemplateParameters", Vec<PermissionArnTemplateParameters>);
        principals("Principals", Vec<String>);
        resource_arns("ResourceArns", Vec<String>);
        resource_share_configuration("ResourceShareConfiguration", ResourceShareConfiguration);
        sources("Sources", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        creation_time("CreationTime", String);
        feature_set("FeatureSet", String);
        last_updated_time("LastUpdatedTime", String);
        owning_account_id("OwningAccountId", String);
        status("Status", String);
    }
    struct PermissionArnTemplateParameters("PermissionArnTemplateParameters", "aws-properties-ram-resourceshare-permissionarntemplateparameters") {
        permission_arn("PermissionArn", String);
        permission_template_parameters("PermissionTemplateParameters", Vec<PermissionTemplateParameter>);
    }
    struct PermissionTemplateParameter("PermissionTemplateParameter", "aws-properties-ram-resourceshare-permissiontemplateparameter") {
        name("Name", String);
        values("Values", Vec<String>);
    }
    struct ResourceShareConfiguration("ResourceShareConfiguration", "aws-properties-ram-resourceshare-resourceshareconfiguration") {
        exclusive_account_access("ExclusiveAccountAccess", bool);
        retain_sharing_on_account_leave_organization("RetainSharingOnAccountLeaveOrganization", bool);
    }
}

formwork::__resource! {
    mod source_association;
    type SourceAssociation("AWS::RAM::SourceAssociation", "aws-resource-ram-sourceassociation") {
        resource_share_arn("ResourceShareArn", String);
        source_id("SourceId", String);
    }
    attributes {
        creation_time("CreationTime", String);
        last_updated_time("LastUpdatedTime", String);
        source_type("SourceType", String);
        status("Status", String);
    }
}
