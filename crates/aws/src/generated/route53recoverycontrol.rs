// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::Route53RecoveryControl::Cluster", "aws-resource-route53recoverycontrol-cluster") {
        name("Name", String);
        network_type("NetworkType", String) [NetworkType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cluster_arn("ClusterArn", String);
        status("Status", String);
    }
    enum NetworkType("NetworkType", "aws-resource-route53recoverycontrol-cluster") {
        DUALSTACK("DUALSTACK");
        IPV4("IPV4");
    }
}

formwork::__resource! {
    mod control_panel;
    type ControlPanel("AWS::Route53RecoveryControl::ControlPanel", "aws-resource-route53recoverycontrol-controlpanel") {
        cluster_arn("ClusterArn", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        control_panel_arn("ControlPanelArn", String);
        default_control_panel("DefaultControlPanel", bool);
        routing_control_count("RoutingControlCount", i64);
        status("Status", String);
    }
}

formwork::__resource! {
    mod routing_control;
    type RoutingControl("AWS::Route53RecoveryControl::RoutingControl", "aws-resource-route53recoverycontrol-routingcontrol") {
        cluster_arn("ClusterArn", String);
        control_panel_arn("ControlPanelArn", String);
        name("Name", String);
    }
    attributes {
        routing_control_arn("RoutingControlArn", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod safety_rule;
    type SafetyRule("AWS::Route53RecoveryControl::SafetyRule", "aws-resource-route53recoverycontrol-safetyrule") {
        assertion_rule("AssertionRule", AssertionRule);
        control_panel_arn("ControlPanelArn", String);
        gating_rule("GatingRule", GatingRule);
        name("Name", String);
        rule_config("RuleConfig", RuleConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        safety_rule_arn("SafetyRuleArn", String);
        status("Status", String);
    }
    struct AssertionRule("AssertionRule", "aws-properties-route53recoverycontrol-safetyrule-assertionrule") {
        asserted_controls("AssertedControls", Vec<String>);
        wait_period_ms("WaitPeriodMs", i64);
    }
    struct GatingRule("GatingRule", "aws-properties-route53recoverycontrol-safetyrule-gatingrule") {
        gating_controls("GatingControls", Vec<String>);
        target_controls("TargetControls", Vec<String>);
        wait_period_ms("WaitPeriodMs", i64);
    }
    struct RuleConfig("RuleConfig", "aws-properties-route53recoverycontrol-safetyrule-ruleconfig") {
        inverted("Inverted", bool);
        threshold("Threshold", i64);
        r#type("Type", String) [RuleType];
    }
    enum RuleType("RuleType", "aws-properties-route53recoverycontrol-safetyrule-ruleconfig") {
        AND("AND");
        ATLEAST("ATLEAST");
        OR("OR");
    }
}
