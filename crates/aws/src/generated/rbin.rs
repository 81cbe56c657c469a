// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod rule;
    type Rule("AWS::Rbin::Rule", "aws-resource-rbin-rule") {
        description("Description", String);
        exclude_resource_tags("ExcludeResourceTags", Vec<ResourceTag>);
        lock_configuration("LockConfiguration", UnlockDelay);
        resource_tags("ResourceTags", Vec<ResourceTag>);
        resource_type("ResourceType", String) [ResourceType];
        retention_period("RetentionPeriod", RetentionPeriod);
        status("Status", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        identifier("Identifier", String);
        lock_state("LockState", String);
    }
    struct ResourceTag("ResourceTag", "aws-properties-rbin-rule-resourcetag") {
        resource_tag_key("ResourceTagKey", String);
        resource_tag_value("ResourceTagValue", String);
    }
    struct RetentionPeriod("RetentionPeriod", "aws-properties-rbin-rule-retentionperiod") {
        retention_period_unit("RetentionPeriodUnit", String) [RetentionPeriodRetentionPeriodUnit];
        retention_period_value("RetentionPeriodValue", i64);
    }
    struct UnlockDelay("UnlockDelay", "aws-properties-rbin-rule-unlockdelay") {
        unlock_delay_unit("UnlockDelayUnit", String) [UnlockDelayUnlockDelayUnit];
        unlock_delay_value("UnlockDelayValue", i64);
    }
    enum ResourceType("ResourceType", "aws-resource-rbin-rule") {
        EBS_SNAPSHOT("EBS_SNAPSHOT");
        EBS_VOLUME("EBS_VOLUME");
        EC2_IMAGE("EC2_IMAGE");
    }
    enum RetentionPeriodRetentionPeriodUnit("RetentionPeriodRetentionPeriodUnit", "aws-properties-rbin-rule-retentionperiod") {
        DAYS("DAYS");
    }
    enum UnlockDelayUnlockDelayUnit("UnlockDelayUnlockDelayUnit", "aws-properties-rbin-rule-unlockdelay") {
        DAYS("DAYS");
    }
}
