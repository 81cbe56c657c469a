// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod deployment;
    type Deployment("AWS::LaunchWizard::Deployment", "aws-resource-launchwizard-deployment") {
        deployment_pattern_name("DeploymentPatternName", String);
        name("Name", String);
        specifications("Specifications", Map<String>);
        tags("Tags", Vec<Tag>);
        workload_name("WorkloadName", String);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        deleted_at("DeletedAt", String);
        deployment_id("DeploymentId", String);
        resource_group("ResourceGroup", String);
        status("Status", String);
    }
}
