// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod environment;
    type Environment("AWS::WorkSpacesThinClient::Environment", "aws-resource-workspacesthinclient-environment") {
        desired_software_set_id("DesiredSoftwareSetId", String);
        desktop_arn("DesktopArn", String);
        desktop_endpoint("DesktopEndpoint", String);
        device_creation_tags("DeviceCreationTags", Vec<Tag>);
        kms_key_arn("KmsKeyArn", String);
        maintenance_window("MaintenanceWindow", MaintenanceWindow);
        name("Name", String);
        software_set_update_mode("SoftwareSetUpdateMode", String) [SoftwareSetUpdateMode];
        software_set_update_schedule("SoftwareSetUpdateSchedule", String) [SoftwareSetUpdateSchedule];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        activation_code("ActivationCode", String);
        arn("Arn", String);
        created_at("CreatedAt", String);
        desktop_type("DesktopType", String);
        id("Id", String);
        pending_software_set_id("PendingSoftwareSetId", String);
        pending_software_set_version("PendingSoftwareSetVersion", String);
        registered_devices_count("RegisteredDevicesCount", i64);
        software_set_compliance_status("SoftwareSetComplianceStatus", String);
        updated_at("UpdatedAt", String);
    }
    struct MaintenanceWindow("MaintenanceWindow", "aws-properties-workspacesthinclient-environment-maintenancewindow") {
        apply_time_of("ApplyTimeOf", String) [MaintenanceWindowApplyTimeOf];
        days_of_the_week("DaysOfTheWeek", Vec<String>) [DayOfWeek];
        end_time_hour("EndTimeHour", i64);
        end_time_minute("EndTimeMinute", i64);
        start_time_hour("StartTimeHour", i64);
        start_time_minute("StartTimeMinute", i64);
        r#type("Type", String) [MaintenanceWindowType];
    }
    enum DayOfWeek("DayOfWeek", "aws-properties-workspacesthinclient-environment-maintenancewindow") {
        FRIDAY("FRIDAY");
        MONDAY("MONDAY");
        SATURDAY("SATURDAY");
        SUNDAY("SUNDAY");
        THURSDAY("THURSDAY");
        TUESDAY("TUESDAY");
        WEDNESDAY("WEDNESDAY");
    }
    enum MaintenanceWindowApplyTimeOf("MaintenanceWindowApplyTimeOf", "aws-properties-workspacesthinclient-environment-maintenancewindow") {
        DEVICE("DEVICE");
        UTC("UTC");
    }
    enum MaintenanceWindowType("MaintenanceWindowType", "aws-properties-workspacesthinclient-environment-maintenancewindow") {
        CUSTOM("CUSTOM");
        SYSTEM("SYSTEM");
    }
    enum SoftwareSetUpdateMode("SoftwareSetUpdateMode", "aws-resource-workspacesthinclient-environment") {
        USE_DESIRED("USE_DESIRED");
        USE_LATEST("USE_LATEST");
    }
    enum SoftwareSetUpdateSchedule("SoftwareSetUpdateSchedule", "aws-resource-workspacesthinclient-environment") {
        APPLY_IMMEDIATELY("APPLY_IMMEDIATELY");
        USE_MAINTENANCE_WINDOW("USE_MAINTENANCE_WINDOW");
    }
}
