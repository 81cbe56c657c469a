// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod assessment_target;
    type AssessmentTarget("AWS::Inspector::AssessmentTarget", "aws-resource-inspector-assessmenttarget") {
        assessment_target_name("AssessmentTargetName", String);
        resource_group_arn("ResourceGroupArn", String);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod assessment_template;
    type AssessmentTemplate("AWS::Inspector::AssessmentTemplate", "aws-resource-inspector-assessmenttemplate") {
        assessment_target_arn("AssessmentTargetArn", String);
        assessment_template_name("AssessmentTemplateName", String);
        duration_in_seconds("DurationInSeconds", i64);
        rules_package_arns("RulesPackageArns", Vec<String>);
        user_attributes_for_findings("UserAttributesForFindings", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod resource_group;
    type ResourceGroup("AWS::Inspector::ResourceGroup", "aws-resource-inspector-resourcegroup") {
        resource_group_tags("ResourceGroupTags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
}
