// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod lifecycle_policy;
    type LifecyclePolicy("AWS::DLM::LifecyclePolicy", "aws-resource-dlm-lifecyclepolicy") {
        copy_tags("CopyTags", bool);
        create_interval("CreateInterval", i64);
        cross_region_copy_configuration("CrossRegionCopyConfiguration", CrossRegionCopyConfiguration);
        cross_region_copy_targets("CrossRegionCopyTargets", Vec<CrossRegionCopyTarget>);
        default_policy("DefaultPolicy", String) [DefaultPolicy];
        description("Description", String);
        exclusions("Exclusions", Exclusions);
        execution_role_arn("ExecutionRoleArn", String);
        extend_deletion("ExtendDeletion", bool);
        policy_class("PolicyClass", String) [PolicyClass];
        policy_details("PolicyDetails", PolicyDetails);
        retain_interval("RetainInterval", i64);
        state("State", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        policy_details_cross_region_copy_configuration_copy_interval_interval("PolicyDetails.CrossRegionCopyConfiguration.CopyInterval.Interval", i64);
        policy_details_cross_region_copy_configuration_copy_interval_interval_unit("PolicyDetails.CrossRegionCopyConfiguration.CopyInterval.IntervalUnit", String);
        policy_id("PolicyId", String);
    }
    struct Action("Action", "aws-properties-dlm-lifecyclepolicy-action") {
        cross_region_copy("CrossRegionCopy", Vec<CrossRegionCopyAction>);
        name("Name", String);
    }
    struct ArchiveRetainRule("ArchiveRetainRule", "aws-properties-dlm-lifecyclepolicy-archiveretainrule") {
        retention_archive_tier("RetentionArchiveTier", RetentionArchiveTier);
    }
    struct ArchiveRule("ArchiveRule", "aws-properties-dlm-lifecyclepolicy-archiverule") {
        retain_rule("RetainRule", ArchiveRetainRule);
    }
    struct CopyInterval("CopyInterval", "aws-properties-dlm-lifecyclepolicy-copyinterval") {
        interval("Interval", i64);
        interval_unit("IntervalUnit", String) [CopyIntervalIntervalUnit];
    }
    struct CreateRule("CreateRule", "aws-properties-dlm-lifecyclepolicy-createrule") {
        cron_expression("CronExpression", String);
        interval("Interval", i64);
        interval_unit("IntervalUnit", String) [CreateRuleIntervalUnit];
        location("Location", String) [CreateRuleLocation];
        scripts("Scripts", Vec<Script>);
        times("Times", Vec<String>);
    }
    struct CrossRegionCopyAction("CrossRegionCopyAction", "aws-properties-dlm-lifecyclepolicy-crossregioncopyaction") {
        encryption_configuration("EncryptionConfiguration", EncryptionConfiguration);
        retain_rule("RetainRule", CrossRegionCopyRetainRule);
        target("Target", String);
    }
    struct CrossRegionCopyConfiguration("CrossRegionCopyConfiguration", "aws-properties-dlm-lifecyclepolicy-crossregioncopyconfiguration") {
        copy_interval("CopyInterval", CopyInterval);
        destinations("Destinations", Vec<CrossRegionCopyTarget>);
    }
    struct CrossRegionCopyDeprecateRule("CrossRegionCopyDeprecateRule", "aws-properties-dlm-lifecyclepolicy-crossregioncopydeprecaterule") {
        interval("Interval", i64);
        interval_unit("IntervalUnit", String) [CrossRegionCopyDeprecateRuleIntervalUnit];
    }
    struct CrossRegionCopyRetainRule("CrossRegionCopyRetainRule", "aws-properties-dlm-lifecyclepolicy-crossregioncopyretainrule") {
        interval("Interval", i64);
        interval_unit("IntervalUnit", String) [CrossRegionCopyRetainRuleIntervalUnit];
    }
    struct CrossRegionCopyRule("CrossRegionCopyRule", "aws-properties-dlm-lifecyclepolicy-crossregioncopyrule") {
        cmk_arn("CmkArn", String);
        copy_tags("CopyTags", bool);
        deprecate_rule("DeprecateRule", CrossRegionCopyDeprecateRule);
        encrypted("Encrypted", bool);
        retain_rule("RetainRule", CrossRegionCopyRetainRule);
        target("Target", String);
        target_region("TargetRegion", String);
    }
    struct CrossRegionCopyTarget("CrossRegionCopyTarget", "aws-properties-dlm-lifecyclepolicy-crossregioncopytarget") {
        target_region("TargetRegion", String);
    }
    struct DeprecateRule("DeprecateRule", "aws-properties-dlm-lifecyclepolicy-deprecaterule") {
        count("Count", i64);
        interval("Interval", i64);
        interval_unit("IntervalUnit", String) [DeprecateRuleIntervalUnit];
    }
    struct EncryptionConfiguration("EncryptionConfiguration", "aws-properties-dlm-lifecyclepolicy-encryptionconfiguration") {
        cmk_arn("CmkArn", String);
        encrypted("Encrypted", bool);
    }
    struct EventParameters("EventParameters", "aws-properties-dlm-lifecyclepolicy-eventparameters") {
        description_regex("DescriptionRegex", String);
        event_type("EventType", String) [EventParametersEventType];
        snapshot_owner("SnapshotOwner", Vec<String>);
    }
    struct EventSource("EventSource", "aws-properties-dlm-lifecyclepolicy-eventsource") {
        parameters("Parameters", EventParameters);
        r#type("Type", String) [EventSourceType];
    }
    struct Exclusions("Exclusions", "aws-properties-dlm-lifecyclepolicy-exclusions") {
        exclude_boot_volumes("ExcludeBootVolumes", bool);
        exclude_tags("ExcludeTags", Vec<Tag>);
        exclude_volume_types("ExcludeVolumeTypes", Vec<String>);
    }
    struct FastRestoreRule("FastRestoreRule", "aws-properties-dlm-lifecyclepolicy-fastrestorerule") {
        availability_zone_ids("AvailabilityZoneIds", Vec<String>);
        availability_zones("AvailabilityZones", Vec<String>);
        count("Count", i64);
        interval("Interval", i64);
        interval_unit("IntervalUnit", String) [FastRestoreRuleIntervalUnit];
    }
    struct Parameters("Parameters", "aws-properties-dlm-lifecyclepolicy-parameters") {
        exclude_boot_volume("ExcludeBootVolume", bool);
        exclude_data_volume_tags("ExcludeDataVolumeTags", Vec<Tag>);
        no_reboot("NoReboot", bool);
    }
    struct PolicyDetails("PolicyDetails", "aws-properties-dlm-lifecyclepolicy-policydetails") {
        actions("Actions", Vec<Action>);
        copy_tags("CopyTags", bool);
        create_interval("CreateInterval", i64);
        cross_region_copy_configuration("CrossRegionCopyConfiguration", CrossRegionCopyConfiguration);
        cross_region_copy_targets("CrossRegionCopyTargets", Vec<CrossRegionCopyTarget>);
        event_source("EventSource", EventSource);
        exclusions("Exclusions", Exclusions);
        extend_deletion("ExtendDeletion", bool);
        parameters("Parameters", Parameters);
        policy_language("PolicyLanguage", String) [PolicyDetailsPolicyLanguage];
        policy_type("PolicyType", String) [PolicyDetailsPolicyType];
        resource_locations("ResourceLocations", Vec<String>) [PolicyDetailsResourceLocations];
        resource_type("ResourceType", String) [PolicyDetailsResourceType];
        resource_types("ResourceTypes", Vec<String>) [PolicyDetailsResourceTypes];
        retain_interval("RetainInterval", i64);
        schedules("Schedules", Vec<Schedule>);
        target_tags("TargetTags", Vec<Tag>);
    }
    struct RetainRule("RetainRule", "aws-properties-dlm-lifecyclepolicy-retainrule") {
        count("Count", i64);
        interval("Interval", i64);
        interval_unit("IntervalUnit", String) [RetainRuleIntervalUnit];
    }
    struct RetentionArchiveTier("RetentionArchiveTier", "aws-properties-dlm-lifecyclepolicy-retentionarchivetier") {
        count("Count", i64);
        interval("Interval", i64);
        interval_unit("IntervalUnit", String) [RetentionArchiveTierIntervalUnit];
    }
    struct Schedule("Schedule", "aws-properties-dlm-lifecyclepolicy-schedule") {
        archive_rule("ArchiveRule", ArchiveRule);
        copy_tags("CopyTags", bool);
        create_rule("CreateRule", CreateRule);
        cross_region_copy_rules("CrossRegionCopyRules", Vec<CrossRegionCopyRule>);
        deprecate_rule("DeprecateRule", DeprecateRule);
        fast_restore_rule("FastRestoreRule", FastRestoreRule);
        name("Name", String);
        retain_rule("RetainRule", RetainRule);
        share_rules("ShareRules", Vec<ShareRule>);
        tags_to_add("TagsToAdd", Vec<Tag>);
        variable_tags("VariableTags", Vec<Tag>);
    }
    struct Script("Script", "aws-properties-dlm-lifecyclepolicy-script") {
        execute_operation_on_script_failure("ExecuteOperationOnScriptFailure", bool);
        execution_handler("ExecutionHandler", String);
        execution_handler_service("ExecutionHandlerService", String) [ScriptExecutionHandlerService];
        execution_timeout("ExecutionTimeout", i64);
        maximum_retry_count("MaximumRetryCount", i64);
        stages("Stages", Vec<String>) [ScriptStages];
    }
    struct ShareRule("ShareRule", "aws-properties-dlm-lifecyclepolicy-sharerule") {
        target_accounts("TargetAccounts", Vec<String>);
        unshare_interval("UnshareInterval", i64);
        unshare_interval_unit("UnshareIntervalUnit", String) [ShareRuleUnshareIntervalUnit];
    }
    enum CopyIntervalIntervalUnit("CopyIntervalIntervalUnit", "aws-properties-dlm-lifecyclepolicy-copyinterval") {
        DAYS("DAYS");
        HOURS("HOURS");
    }
    enum CreateRuleIntervalUnit("CreateRuleIntervalUnit", "aws-properties-dlm-lifecyclepolicy-createrule") {
        HOURS("HOURS");
    }
    enum CreateRuleLocation("CreateRuleLocation", "aws-properties-dlm-lifecyclepolicy-createrule") {
        CLOUD("CLOUD");
        LOCAL_ZONE("LOCAL_ZONE");
        OUTPOST_LOCAL("OUTPOST_LOCAL");
    }
    enum CrossRegionCopyDeprecateRuleIntervalUnit("CrossRegionCopyDeprecateRuleIntervalUnit", "aws-properties-dlm-lifecyclepolicy-crossregioncopydeprecaterule") {
        DAYS("DAYS");
        MONTHS("MONTHS");
        WEEKS("WEEKS");
        YEARS("YEARS");
    }
    enum CrossRegionCopyRetainRuleIntervalUnit("CrossRegionCopyRetainRuleIntervalUnit", "aws-properties-dlm-lifecyclepolicy-crossregioncopyretainrule") {
        DAYS("DAYS");
        MONTHS("MONTHS");
        WEEKS("WEEKS");
        YEARS("YEARS");
    }
    enum DefaultPolicy("DefaultPolicy", "aws-resource-dlm-lifecyclepolicy") {
        INSTANCE("INSTANCE");
        VOLUME("VOLUME");
    }
    enum DeprecateRuleIntervalUnit("DeprecateRuleIntervalUnit", "aws-properties-dlm-lifecyclepolicy-deprecaterule") {
        DAYS("DAYS");
        MONTHS("MONTHS");
        WEEKS("WEEKS");
        YEARS("YEARS");
    }
    enum EventParametersEventType("EventParametersEventType", "aws-properties-dlm-lifecyclepolicy-eventparameters") {
        SHARE_SNAPSHOT("shareSnapshot");
    }
    enum EventSourceType("EventSourceType", "aws-properties-dlm-lifecyclepolicy-eventsource") {
        MANAGED_CWE("MANAGED_CWE");
    }
    enum FastRestoreRuleIntervalUnit("FastRestoreRuleIntervalUnit", "aws-properties-dlm-lifecyclepolicy-fastrestorerule") {
        DAYS("DAYS");
        MONTHS("MONTHS");
        WEEKS("WEEKS");
        YEARS("YEARS");
    }
    enum PolicyClass("PolicyClass", "aws-resource-dlm-lifecyclepolicy") {
        MULTI_AVAILABILITY_ZONE_POLICY("MULTI_AVAILABILITY_ZONE_POLICY");
    }
    enum PolicyDetailsPolicyLanguage("PolicyDetailsPolicyLanguage", "aws-properties-dlm-lifecyclepolicy-policydetails") {
        SIMPLIFIED("SIMPLIFIED");
        STANDARD("STANDARD");
    }
    enum PolicyDetailsPolicyType("PolicyDetailsPolicyType", "aws-properties-dlm-lifecyclepolicy-policydetails") {
        EBS_SNAPSHOT_MANAGEMENT("EBS_SNAPSHOT_MANAGEMENT");
        EVENT_BASED_POLICY("EVENT_BASED_POLICY");
        IMAGE_MANAGEMENT("IMAGE_MANAGEMENT");
    }
    enum PolicyDetailsResourceLocations("PolicyDetailsResourceLocations", "aws-properties-dlm-lifecyclepolicy-policydetails") {
        CLOUD("CLOUD");
        LOCAL_ZONE("LOCAL_ZONE");
        OUTPOST("OUTPOST");
    }
    enum PolicyDetailsResourceType("PolicyDetailsResourceType", "aws-properties-dlm-lifecyclepolicy-policydetails") {
        INSTANCE("INSTANCE");
        VOLUME("VOLUME");
    }
    enum PolicyDetailsResourceTypes("PolicyDetailsResourceTypes", "aws-properties-dlm-lifecyclepolicy-policydetails") {
        INSTANCE("INSTANCE");
        VOLUME("VOLUME");
    }
    enum RetainRuleIntervalUnit("RetainRuleIntervalUnit", "aws-properties-dlm-lifecyclepolicy-retainrule") {
        DAYS("DAYS");
        MONTHS("MONTHS");
        WEEKS("WEEKS");
        YEARS("YEARS");
    }
    enum RetentionArchiveTierIntervalUnit("RetentionArchiveTierIntervalUnit", "aws-properties-dlm-lifecyclepolicy-retentionarchivetier") {
        DAYS("DAYS");
        MONTHS("MONTHS");
        WEEKS("WEEKS");
        YEARS("YEARS");
    }
    enum ScriptExecutionHandlerService("ScriptExecutionHandlerService", "aws-properties-dlm-lifecyclepolicy-script") {
        AWS_SYSTEMS_MANAGER("AWS_SYSTEMS_MANAGER");
    }
    enum ScriptStages("ScriptStages", "aws-properties-dlm-lifecyclepolicy-script") {
        POST("POST");
        PRE("PRE");
    }
    enum ShareRuleUnshareIntervalUnit("ShareRuleUnshareIntervalUnit", "aws-properties-dlm-lifecyclepolicy-sharerule") {
        DAYS("DAYS");
        MONTHS("MONTHS");
        WEEKS("WEEKS");
        YEARS("YEARS");
    }
}
