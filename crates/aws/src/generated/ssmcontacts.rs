// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod contact;
    type Contact("AWS::SSMContacts::Contact", "aws-resource-ssmcontacts-contact") {
        alias("Alias", String);
        display_name("DisplayName", String);
        plan("Plan", Vec<Stage>);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
    }
    struct ChannelTargetInfo("ChannelTargetInfo", "aws-properties-ssmcontacts-contact-channeltargetinfo") {
        channel_id("ChannelId", String);
        retry_interval_in_minutes("RetryIntervalInMinutes", i64);
    }
    struct ContactTargetInfo("ContactTargetInfo", "aws-properties-ssmcontacts-contact-contacttargetinfo") {
        contact_id("ContactId", String);
        is_essential("IsEssential", bool);
    }
    struct Stage("Stage", "aws-properties-ssmcontacts-contact-stage") {
        duration_in_minutes("DurationInMinutes", i64);
        rotation_ids("RotationIds", Vec<String>);
        targets("Targets", Vec<Targets>);
    }
    struct Targets("Targets", "aws-properties-ssmcontacts-contact-targets") {
        channel_target_info("ChannelTargetInfo", ChannelTargetInfo);
        contact_target_info("ContactTargetInfo", ContactTargetInfo);
    }
    enum Type("Type", "aws-resource-ssmcontacts-contact") {
        ESCALATION("ESCALATION");
        ONCALL_SCHEDULE("ONCALL_SCHEDULE");
        PERSONAL("PERSONAL");
    }
}

formwork::__resource! {
    mod contact_channel;
    type ContactChannel("AWS::SSMContacts::ContactChannel", "aws-resource-ssmcontacts-contactchannel") {
        channel_address("ChannelAddress", String);
        channel_name("ChannelName", String);
        channel_type("ChannelType", String) [ChannelType];
        contact_id("ContactId", String);
        defer_activation("DeferActivation", bool);
    }
    attributes {
        arn("Arn", String);
    }
    enum ChannelType("ChannelType", "aws-resource-ssmcontacts-contactchannel") {
        EMAIL("EMAIL");
        SMS("SMS");
        VOICE("VOICE");
    }
}

formwork::__resource! {
    mod plan;
    type Plan("AWS::SSMContacts::Plan", "aws-resource-ssmcontacts-plan") {
        contact_id("ContactId", String);
        rotation_ids("RotationIds", Vec<String>);
        stages("Stages", Vec<Stage>);
    }
    attributes {
        arn("Arn", String);
    }
    struct ChannelTargetInfo("ChannelTargetInfo", "aws-properties-ssmcontacts-plan-channeltargetinfo") {
        channel_id("ChannelId", String);
        retry_interval_in_minutes("RetryIntervalInMinutes", i64);
    }
    struct ContactTargetInfo("ContactTargetInfo", "aws-properties-ssmcontacts-plan-contacttargetinfo") {
        contact_id("ContactId", String);
        is_essential("IsEssential", bool);
    }
    struct Stage("Stage", "aws-properties-ssmcontacts-plan-stage") {
        duration_in_minutes("DurationInMinutes", i64);
        targets("Targets", Vec<Targets>);
    }
    struct Targets("Targets", "aws-properties-ssmcontacts-plan-targets") {
        channel_target_info("ChannelTargetInfo", ChannelTargetInfo);
        contact_target_info("ContactTargetInfo", ContactTargetInfo);
    }
}

formwork::__resource! {
    mod rotation;
    type Rotation("AWS::SSMContacts::Rotation", "aws-resource-ssmcontacts-rotation") {
        contact_ids("ContactIds", Vec<String>);
        name("Name", String);
        recurrence("Recurrence", RecurrenceSettings);
        start_time("StartTime", String);
        tags("Tags", Vec<Tag>);
        time_zone_id("TimeZoneId", String);
    }
    attributes {
        arn("Arn", String);
    }
    struct CoverageTime("CoverageTime", "aws-properties-ssmcontacts-rotation-coveragetime") {
        end_time("EndTime", String);
        start_time("StartTime", String);
    }
    struct MonthlySetting("MonthlySetting", "aws-properties-ssmcontacts-rotation-monthlysetting") {
        day_of_month("DayOfMonth", i64);
        hand_off_time("HandOffTime", String);
    }
    struct RecurrenceSettings("RecurrenceSettings", "aws-properties-ssmcontacts-rotation-recurrencesettings") {
        daily_settings("DailySettings", Vec<String>);
        monthly_settings("MonthlySettings", Vec<MonthlySetting>);
        number_of_on_calls("NumberOfOnCalls", i64);
        recurrence_multiplier("RecurrenceMultiplier", i64);
        shift_coverages("ShiftCoverages", Vec<ShiftCoverage>);
        weekly_settings("WeeklySettings", Vec<WeeklySetting>);
    }
    struct ShiftCoverage("ShiftCoverage", "aws-properties-ssmcontacts-rotation-shiftcoverage") {
        coverage_times("CoverageTimes", Vec<CoverageTime>);
        day_of_week("DayOfWeek", String) [DayOfWeek];
    }
    struct WeeklySetting("WeeklySetting", "aws-properties-ssmcontacts-rotation-weeklysetting") {
        day_of_week("DayOfWeek", String) [DayOfWeek];
        hand_off_time("HandOffTime", String);
    }
    enum DayOfWeek("DayOfWeek", "aws-properties-ssmcontacts-rotation-shiftcoverage") {
        FRI("FRI");
        MON("MON");
        SAT("SAT");
        SUN("SUN");
        THU("THU");
        TUE("TUE");
        WED("WED");
    }
}
