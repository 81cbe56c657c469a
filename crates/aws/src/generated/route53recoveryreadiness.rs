// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod cell;
    type Cell("AWS::Route53RecoveryReadiness::Cell", "aws-resource-route53recoveryreadiness-cell") {
        cell_name("CellName", String);
        cells("Cells", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        cell_arn("CellArn", String);
        parent_readiness_scopes("ParentReadinessScopes", Vec<String>);
    }
}

formwork::__resource! {
    mod readiness_check;
    type ReadinessCheck("AWS::Route53RecoveryReadiness::ReadinessCheck", "aws-resource-route53recoveryreadiness-readinesscheck") {
        readiness_check_name("ReadinessCheckName", String);
        resource_set_name("ResourceSetName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        readiness_check_arn("ReadinessCheckArn", String);
    }
}

formwork::__resource! {
    mod recovery_group;
    type RecoveryGroup("AWS::Route53RecoveryReadiness::RecoveryGroup", "aws-resource-route53recoveryreadiness-recoverygroup") {
        cells("Cells", Vec<String>);
        recovery_group_name("RecoveryGroupName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        recovery_group_arn("RecoveryGroupArn", String);
    }
}

formwork::__resource! {
    mod resource_set;
    type ResourceSet("AWS::Route53RecoveryReadiness::ResourceSet", "aws-resource-route53recoveryreadiness-resourceset") {
        resource_set_name("ResourceSetName", String);
        resource_set_type("ResourceSetType", String);
        resources("Resources", Vec<ResourceProperty>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        resource_set_arn("ResourceSetArn", String);
    }
    struct DnsTargetResource("DNSTargetResource", "aws-properties-route53recoveryreadiness-resourceset-dnstargetresource") {
        domain_name("DomainName", String);
        hosted_zone_arn("HostedZoneArn", String);
        record_set_id("RecordSetId", String);
        record_type("RecordType", String);
        target_resource("TargetResource", TargetResource);
    }
    struct NlbResource("NLBResource", "aws-properties-route53recoveryreadiness-resourceset-nlbresource") {
        arn("Arn", String);
    }
    struct R53ResourceRecord("R53ResourceRecord", "aws-properties-route53recoveryreadiness-resourceset-r53resourcerecord") {
        domain_name("DomainName", String);
        record_set_id("RecordSetId", String);
    }
    struct ResourceProperty("Resource", "aws-properties-route53recoveryreadiness-resourceset-resource") {
        component_id("ComponentId", String);
        dns_target_resource("DnsTargetResource", DnsTargetResource);
        readiness_scopes("ReadinessScopes", Vec<String>);
        resource_arn("ResourceArn", String);
    }
    struct TargetResource("TargetResource", "aws-properties-route53recoveryreadiness-resourceset-targetresource") {
        nlb_resource("NLBResource", NlbResource);
        r53_resource("R53Resource", R53ResourceRecord);
    }
}
