// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod agent_context;
    type AgentContext("AWS::WellArchitected::AgentContext", "aws-resource-wellarchitected-agentcontext") {
        content("Content", Json);
        context_type("ContextType", String) [ContextType];
        profile_arn("ProfileArn", String);
        title("Title", String);
    }
    attributes {
        application_type("ApplicationType", String);
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        criticality("Criticality", String);
        id("Id", String);
        last_modified_at("LastModifiedAt", String);
        last_modified_by("LastModifiedBy", String);
    }
    enum ContextType("ContextType", "aws-resource-wellarchitected-agentcontext") {
        APPLICATION("APPLICATION");
    }
}

formwork::__resource! {
    mod agent_goal;
    type AgentGoal("AWS::WellArchitected::AgentGoal", "aws-resource-wellarchitected-agentgoal") {
        description("Description", String);
        pillars("Pillars", Vec<String>) [Pillar];
        profile_arn("ProfileArn", String);
        title("Title", String);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        id("Id", String);
        last_modified_at("LastModifiedAt", String);
        last_modified_by("LastModifiedBy", String);
    }
    enum Pillar("Pillar", "aws-resource-wellarchitected-agentgoal") {
        COST_OPTIMIZATION("COST_OPTIMIZATION");
        OPERATIONAL_EXCELLENCE("OPERATIONAL_EXCELLENCE");
        PERFORMANCE("PERFORMANCE");
        RESILIENCE("RESILIENCE");
        SECURITY("SECURITY");
    }
}

formwork::__resource! {
    mod agent_organizational_profile;
    type AgentOrganizationalProfile("AWS::WellArchitected::AgentOrganizationalProfile", "aws-resource-wellarchitected-agentorganizationalprofile") {
        business_overview("BusinessOverview", String);
        deletion_protection("DeletionProtection", bool);
        description("Description", String);
        display_name("DisplayName", String);
        name("Name", String);
        pillars("Pillars", Vec<String>) [Pillar];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        last_modified_at("LastModifiedAt", String);
        last_modified_by("LastModifiedBy", String);
    }
    enum Pillar("Pillar", "aws-resource-wellarchitected-agentorganizationalprofile") {
        COST_OPTIMIZATION("COST_OPTIMIZATION");
        OPERATIONAL_EXCELLENCE("OPERATIONAL_EXCELLENCE");
        PERFORMANCE("PERFORMANCE");
        RESILIENCE("RESILIENCE");
        SECURITY("SECURITY");
    }
}

formwork::__resource! {
    mod agent_profile;
    type AgentProfile("AWS::WellArchitected::AgentProfile", "aws-resource-wellarchitected-agentprofile") {
        aggregation_configuration("AggregationConfiguration", Vec<AggregationConfiguration>);
        business_overview("BusinessOverview", String);
        deletion_protection("DeletionProtection", bool);
        description("Description", String);
        display_name("DisplayName", String);
        execution_role_arn("ExecutionRoleArn", String);
        name("Name", String);
        pillars("Pillars", Vec<String>) [Pillar];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        last_modified_at("LastModifiedAt", String);
        last_modified_by("LastModifiedBy", String);
    }
    struct AggregationConfiguration("AggregationConfiguration", "aws-properties-wellarchitected-agentprofile-aggregationconfiguration") {
        access_role_arn("AccessRoleArn", String);
        account_id("AccountId", String);
        regions("Regions", Vec<String>);
    }
    enum Pillar("Pillar", "aws-resource-wellarchitected-agentprofile") {
        COST_OPTIMIZATION("COST_OPTIMIZATION");
        PERFORMANCE("PERFORMANCE");
        RESILIENCE("RESILIENCE");
        SECURITY("SECURITY");
    }
}

formwork::__resource! {
    mod agent_profile_policy;
    type AgentProfilePolicy("AWS::WellArchitected::AgentProfilePolicy", "aws-resource-wellarchitected-agentprofilepolicy") {
        policy("Policy", String);
        profile_arn("ProfileArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod lens;
    type Lens("AWS::WellArchitected::Lens", "aws-resource-wellarchitected-lens") {
        json_string("JSONString", String);
        lens_version("LensVersion", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        description("Description", String);
        lens_arn("LensArn", String);
        lens_id("LensId", String);
        name("Name", String);
        owner("Owner", String);
    }
}

formwork::__resource! {
    mod profile;
    type Profile("AWS::WellArchitected::Profile", "aws-resource-wellarchitected-profile") {
        profile_description("ProfileDescription", String);
        profile_name("ProfileName", String);
        profile_questions("ProfileQuestions", Vec<ProfileQuestionUpdate>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        owner("Owner", String);
        profile_arn("ProfileArn", String);
        profile_version("ProfileVersion", String);
        updated_at("UpdatedAt", String);
    }
    struct ProfileQuestionUpdate("ProfileQuestionUpdate", "aws-properties-wellarchitected-profile-profilequestionupdate") {
        question_id("QuestionId", String);
        selected_choice_ids("SelectedChoiceIds", Vec<String>);
    }
}

formwork::__resource! {
    mod review_template;
    type ReviewTemplate("AWS::WellArchitected::ReviewTemplate", "aws-resource-wellarchitected-reviewtemplate") {
        description("Description", String);
        lenses("Lenses", Vec<String>);
        notes("Notes", String);
        tags("Tags", Vec<Tag>);
        template_name("TemplateName", String);
    }
    attributes {
        owner("Owner", String);
        template_arn("TemplateArn", String);
        update_status("UpdateStatus", String);
        updated_at("UpdatedAt", String);
    }
}

formwork::__resource! {
    mod workload;
    type Workload("AWS::WellArchitected::Workload", "aws-resource-wellarchitected-workload") {
        account_ids("AccountIds", Vec<String>);
        architectural_design("ArchitecturalDesign", String);
        aws_regions("AwsRegions", Vec<String>);
        description("Description", String);
        discovery_config("DiscoveryConfig", DiscoveryConfig);
        environment("Environment", String) [Environment];
        industry("Industry", String);
        industry_type("IndustryType", String);
        lenses("Lenses", Vec<String>);
        non_aws_regions("NonAwsRegions", Vec<String>);
        notes("Notes", String);
        pillar_priorities("PillarPriorities", Vec<String>);
        profile_arns("ProfileArns", Vec<String>);
        review_owner("ReviewOwner", String);
        tags("Tags", Vec<Tag>);
        workload_name("WorkloadName", String);
    }
    attributes {
        improvement_status("ImprovementStatus", String);
        workload_arn("WorkloadArn", String);
        workload_id("WorkloadId", String);
    }
    struct DiscoveryConfig("DiscoveryConfig", "aws-properties-wellarchitected-workload-discoveryconfig") {
        trusted_advisor_integration_status("TrustedAdvisorIntegrationStatus", String) [DiscoveryConfigTrustedAdvisorIntegrationStatus];
        workload_resource_definition("WorkloadResourceDefinition", Vec<String>) [DiscoveryConfigWorkloadResourceDefinition];
    }
    enum DiscoveryConfigTrustedAdvisorIntegrationStatus("DiscoveryConfigTrustedAdvisorIntegrationStatus", "aws-properties-wellarchitected-workload-discoveryconfig") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
    enum DiscoveryConfigWorkloadResourceDefinition("DiscoveryConfigWorkloadResourceDefinition", "aws-properties-wellarchitected-workload-discoveryconfig") {
        APP_REGISTRY("APP_REGISTRY");
        WORKLOAD_METADATA("WORKLOAD_METADATA");
    }
    enum Environment("Environment", "aws-resource-wellarchitected-workload") {
        PREPRODUCTION("PREPRODUCTION");
        PRODUCTION("PRODUCTION");
    }
}
