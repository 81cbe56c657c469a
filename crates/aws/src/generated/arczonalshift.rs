// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod autoshift_observer_notification_status;
    type AutoshiftObserverNotificationStatus("AWS::ARCZonalShift::AutoshiftObserverNotificationStatus", "aws-resource-arczonalshift-autoshiftobservernotificationstatus") {
        status("Status", String) [AutoshiftObserverNotificationStatus];
    }
    attributes {
        account_id("AccountId", String);
        region("Region", String);
    }
    enum AutoshiftObserverNotificationStatus("AutoshiftObserverNotificationStatus", "aws-resource-arczonalshift-autoshiftobservernotificationstatus") {
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod zonal_autoshift_configuration;
    type ZonalAutoshiftConfiguration("AWS::ARCZonalShift::ZonalAutoshiftConfiguration", "aws-resource-arczonalshift-zonalautoshiftconfiguration") {
        practice_run_configuration("PracticeRunConfiguration", PracticeRunConfiguration);
        resource_identifier("ResourceIdentifier", String);
        zonal_autoshift_status("ZonalAutoshiftStatus", String) [ZonalAutoshiftStatus];
    }
    attributes {
    }
    struct ControlCondition("ControlCondition", "aws-properties-arczonalshift-zonalautoshiftconfiguration-controlcondition") {
        alarm_identifier("AlarmIdentifier", String);
        r#type("Type", String);
    }
    struct PracticeRunConfiguration("PracticeRunConfiguration", "aws-properties-arczonalshift-zonalautoshiftconfiguration-practicerunconfiguration") {
        blocked_dates("BlockedDates", Vec<String>);
        blocked_windows("BlockedWindows", Vec<String>);
        blocking_alarms("BlockingAlarms", Vec<ControlCondition>);
        outcome_alarms("OutcomeAlarms", Vec<ControlCondition>);
    }
    enum ZonalAutoshiftStatus("ZonalAutoshiftStatus", "aws-resource-arczonalshift-zonalautoshiftconfiguration") {
        ENABLED("ENABLED");
    }
}
