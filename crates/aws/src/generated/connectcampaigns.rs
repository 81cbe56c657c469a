// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod campaign;
    type Campaign("AWS::ConnectCampaigns::Campaign", "aws-resource-connectcampaigns-campaign") {
        connect_instance_arn("ConnectInstanceArn", String);
        dialer_config("DialerConfig", DialerConfig);
        name("Name", String);
        outbound_call_config("OutboundCallConfig", OutboundCallConfig);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct AgentlessDialerConfig("AgentlessDialerConfig", "aws-properties-connectcampaigns-campaign-agentlessdialerconfig") {
        dialing_capacity("DialingCapacity", f64);
    }
    struct AnswerMachineDetectionConfig("AnswerMachineDetectionConfig", "aws-properties-connectcampaigns-campaign-answermachinedetectionconfig") {
        await_answer_machine_prompt("AwaitAnswerMachinePrompt", bool);
        enable_answer_machine_detection("EnableAnswerMachineDetection", bool);
    }
    struct DialerConfig("DialerConfig", "aws-properties-connectcampaigns-campaign-dialerconfig") {
        agentless_dialer_config("AgentlessDialerConfig", AgentlessDialerConfig);
        predictive_dialer_config("PredictiveDialerConfig", PredictiveDialerConfig);
        progressive_dialer_config("ProgressiveDialerConfig", ProgressiveDialerConfig);
    }
    struct OutboundCallConfig("OutboundCallConfig", "aws-properties-connectcampaigns-campaign-outboundcallconfig") {
        answer_machine_detection_config("AnswerMachineDetectionConfig", AnswerMachineDetectionConfig);
        connect_contact_flow_arn("ConnectContactFlowArn", String);
        connect_queue_arn("ConnectQueueArn", String);
        connect_source_phone_number("ConnectSourcePhoneNumber", String);
    }
    struct PredictiveDialerConfig("PredictiveDialerConfig", "aws-properties-connectcampaigns-campaign-predictivedialerconfig") {
        bandwidth_allocation("BandwidthAllocation", f64);
        dialing_capacity("DialingCapacity", f64);
    }
    struct ProgressiveDialerConfig("ProgressiveDialerConfig", "aws-properties-connectcampaigns-campaign-progressivedialerconfig") {
        bandwidth_allocation("BandwidthAllocation", f64);
        dialing_capacity("DialingCapacity", f64);
    }
}
