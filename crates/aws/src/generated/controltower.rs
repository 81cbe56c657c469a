// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod enabled_baseline;
    type EnabledBaseline("AWS::ControlTower::EnabledBaseline", "aws-resource-controltower-enabledbaseline") {
        baseline_identifier("BaselineIdentifier", String);
        baseline_version("BaselineVersion", String);
        parameters("Parameters", Vec<Parameter>);
        tags("Tags", Vec<Tag>);
        target_identifier("TargetIdentifier", String);
    }
    attributes {
        enabled_baseline_identifier("EnabledBaselineIdentifier", String);
    }
    struct Parameter("Parameter", "aws-properties-controltower-enabledbaseline-parameter") {
        key("Key", String);
        value("Value", Json);
    }
}

formwork::__resource! {
    mod enabled_control;
    type EnabledControl("AWS::ControlTower::EnabledControl", "aws-resource-controltower-enabledcontrol") {
        control_identifier("ControlIdentifier", String);
        parameters("Parameters", Vec<EnabledControlParameter>);
        tags("Tags", Vec<Tag>);
        target_identifier("TargetIdentifier", String);
    }
    attributes {
    }
    struct EnabledControlParameter("EnabledControlParameter", "aws-properties-controltower-enabledcontrol-enabledcontrolparameter") {
        key("Key", String);
        value("Value", Json);
    }
}

formwork::__resource! {
    mod landing_zone;
    type LandingZone("AWS::ControlTower::LandingZone", "aws-resource-controltower-landingzone") {
        manifest("Manifest", Json);
        remediation_types("RemediationTypes", Vec<String>) [RemediationTypes];
        tags("Tags", Vec<Tag>);
        version("Version", String);
    }
    attributes {
        arn("Arn", String);
        drift_status("DriftStatus", String);
        landing_zone_identifier("LandingZoneIdentifier", String);
        latest_available_version("LatestAvailableVersion", String);
        status("Status", String);
    }
    enum RemediationTypes("RemediationTypes", "aws-resource-controltower-landingzone") {
        INHERITANCE_DRIFT("INHERITANCE_DRIFT");
    }
}
