// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod monitor;
    type Monitor("AWS::NetworkFlowMonitor::Monitor", "aws-resource-networkflowmonitor-monitor") {
        local_resources("LocalResources", Vec<MonitorLocalResource>);
        monitor_name("MonitorName", String);
        remote_resources("RemoteResources", Vec<MonitorRemoteResource>);
        scope_arn("ScopeArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        modified_at("ModifiedAt", String);
        monitor_status("MonitorStatus", String);
    }
    struct MonitorLocalResource("MonitorLocalResource", "aws-properties-networkflowmonitor-monitor-monitorlocalresource") {
        identifier("Identifier", String);
        r#type("Type", String) [MonitorLocalResourceType];
    }
    struct MonitorRemoteResource("MonitorRemoteResource", "aws-properties-networkflowmonitor-monitor-monitorremoteresource") {
        identifier("Identifier", String);
        r#type("Type", String) [MonitorRemoteResourceType];
    }
    enum MonitorLocalResourceType("MonitorLocalResourceType", "aws-properties-networkflowmonitor-monitor-monitorlocalresource") {
        AWS_AVAILABILITY_ZONE("AWS::AvailabilityZone");
        AWS_EC2_SUBNET("AWS::EC2::Subnet");
        AWS_EC2_VPC("AWS::EC2::VPC");
        AWS_EKS_CLUSTER("AWS::EKS::Cluster");
        AWS_REGION("AWS::Region");
    }
    enum MonitorRemoteResourceType("MonitorRemoteResourceType", "aws-properties-networkflowmonitor-monitor-monitorremoteresource") {
        AWS_AVAILABILITY_ZONE("AWS::AvailabilityZone");
        AWS_AWS_SERVICE("AWS::AWSService");
        AWS_EC2_SUBNET("AWS::EC2::Subnet");
        AWS_EC2_VPC("AWS::EC2::VPC");
        AWS_REGION("AWS::Region");
    }
}

formwork::__resource! {
    mod performance_monitor;
    type PerformanceMonitor("AWS::NetworkFlowMonitor::PerformanceMonitor", "aws-resource-networkflowmonitor-performancemonitor") {
        monitor_name("MonitorName", String);
        scope_arn("ScopeArn", String);
        tags("Tags", Vec<Tag>);
        targets("Targets", Vec<PerformanceMonitorTarget>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        modified_at("ModifiedAt", String);
        monitor_status("MonitorStatus", String);
        monitor_type("MonitorType", String);
    }
    struct PerformanceMonitorTarget("PerformanceMonitorTarget", "aws-properties-networkflowmonitor-performancemonitor-performancemonitortarget") {
        identifier("Identifier", String);
        r#type("Type", String) [PerformanceMonitorTargetType];
    }
    enum PerformanceMonitorTargetType("PerformanceMonitorTargetType", "aws-properties-networkflowmonitor-performancemonitor-performancemonitortarget") {
        AWS_EC2_VPC("AWS::EC2::VPC");
    }
}

formwork::__resource! {
    mod scope;
    type Scope("AWS::NetworkFlowMonitor::Scope", "aws-resource-networkflowmonitor-scope") {
        tags("Tags", Vec<Tag>);
        targets("Targets", Vec<TargetResource>);
    }
    attributes {
        scope_arn("ScopeArn", String);
        scope_id("ScopeId", String);
        status("Status", String);
    }
    struct TargetId("TargetId", "aws-properties-networkflowmonitor-scope-targetid") {
        account_id("AccountId", String);
    }
    struct TargetIdentifier("TargetIdentifier", "aws-properties-networkflowmonitor-scope-targetidentifier") {
        target_id("TargetId", TargetId);
        target_type("TargetType", String) [TargetIdentifierTargetType];
    }
    struct TargetResource("TargetResource", "aws-properties-networkflowmonitor-scope-targetresource") {
        region("Region", String);
        target_identifier("TargetIdentifier", TargetIdentifier);
    }
    enum TargetIdentifierTargetType("TargetIdentifierTargetType", "aws-properties-networkflowmonitor-scope-targetidentifier") {
        ACCOUNT("ACCOUNT");
    }
}
