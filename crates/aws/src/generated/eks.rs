// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod access_entry;
    type AccessEntry("AWS::EKS::AccessEntry", "aws-resource-eks-accessentry") {
        access_policies("AccessPolicies", Vec<AccessPolicy>);
        cluster_name("ClusterName", String);
        kubernetes_groups("KubernetesGroups", Vec<String>);
        principal_arn("PrincipalArn", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
        username("Username", String);
    }
    attributes {
        access_entry_arn("AccessEntryArn", String);
    }
    struct AccessPolicy("AccessPolicy", "aws-properties-eks-accessentry-accesspolicy") {
        access_scope("AccessScope", AccessScope);
        policy_arn("PolicyArn", String);
    }
    struct AccessScope("AccessScope", "aws-properties-eks-accessentry-accessscope") {
        namespaces("Namespaces", Vec<String>);
        r#type("Type", String) [AccessScopeType];
    }
    enum AccessScopeType("AccessScopeType", "aws-properties-eks-accessentry-accessscope") {
        CLUSTER("cluster");
        NAMESPACE("namespace");
    }
}

formwork::__resource! {
    mod addon;
    type Addon("AWS::EKS::Addon", "aws-resource-eks-addon") {
        addon_name("AddonName", String);
        addon_version("AddonVersion", String);
        cluster_name("ClusterName", String);
        configuration_values("ConfigurationValues", String);
        namespace_config("NamespaceConfig", NamespaceConfig);
        pod_identity_associations("PodIdentityAssociations", Vec<PodIdentityAssociation>);
        preserve_on_delete("PreserveOnDelete", bool);
        resolve_conflicts("ResolveConflicts", String) [ResolveConflicts];
        service_account_role_arn("ServiceAccountRoleArn", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct NamespaceConfig("NamespaceConfig", "aws-properties-eks-addon-namespaceconfig") {
        namespace("Namespace", String);
    }
    struct PodIdentityAssociation("PodIdentityAssociation", "aws-properties-eks-addon-podidentityassociation") {
        role_arn("RoleArn", String);
        service_account("ServiceAccount", String);
    }
    enum ResolveConflicts("ResolveConflicts", "aws-resource-eks-addon") {
        NONE("NONE");
        OVERWRITE("OVERWRITE");
        PRESERVE("PRESERVE");
    }
}

formwork::__resource! {
    mod capability;
    type Capability("AWS::EKS::Capability", "aws-resource-eks-capability") {
        capability_name("CapabilityName", String);
        cluster_name("ClusterName", String);
        configuration("Configuration", CapabilityConfiguration);
        delete_propagation_policy("DeletePropagationPolicy", String) [DeletePropagationPolicy];
        role_arn("RoleArn", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        configuration_argo_cd_aws_idc_idc_managed_application_arn("Configuration.ArgoCd.AwsIdc.IdcManagedApplicationArn", String);
        configuration_argo_cd_server_url("Configuration.ArgoCd.ServerUrl", String);
        created_at("CreatedAt", String);
        modified_at("ModifiedAt", String);
        status("Status", String);
        version("Version", String);
    }
    struct Ack("Ack", "aws-properties-eks-capability-ack") {
        disabled_services("DisabledServices", Vec<String>);
        enable_cross_namespace("EnableCrossNamespace", bool);
    }
    struct ArgoCd("ArgoCd", "aws-properties-eks-capability-argocd") {
        aws_idc("AwsIdc", AwsIdc);
        endpoint_prefix("EndpointPrefix", String);
        namespace("Namespace", String);
        network_access("NetworkAccess", NetworkAccess);
        rbac_role_mappings("RbacRoleMappings", Vec<ArgoCdRoleMapping>);
        server_url("ServerUrl", String);
    }
    struct ArgoCdRoleMapping("ArgoCdRoleMapping", "aws-properties-eks-capability-argocdrolemapping") {
        identities("Identities", Vec<SsoIdentity>);
        role("Role", String) [ArgoCdRoleMappingRole];
    }
    struct AwsIdc("AwsIdc", "aws-properties-eks-capability-awsidc") {
        idc_instance_arn("IdcInstanceArn", String);
        idc_managed_application_arn("IdcManagedApplicationArn", String);
        idc_region("IdcRegion", String);
    }
    struct CapabilityConfiguration("CapabilityConfiguration", "aws-properties-eks-capability-capabilityconfiguration") {
        ack("Ack", Ack);
        argo_cd("ArgoCd", ArgoCd);
    }
    struct NetworkAccess("NetworkAccess", "aws-properties-eks-capability-networkaccess") {
        vpce_ids("VpceIds", Vec<String>);
    }
    struct SsoIdentity("SsoIdentity", "aws-properties-eks-capability-ssoidentity") {
        id("Id", String);
        r#type("Type", String) [SsoIdentityType];
    }
    enum ArgoCdRoleMappingRole("ArgoCdRoleMappingRole", "aws-properties-eks-capability-argocdrolemapping") {
        ADMIN("ADMIN");
        EDITOR("EDITOR");
        VIEWER("VIEWER");
    }
    enum DeletePropagationPolicy("DeletePropagationPolicy", "aws-resource-eks-capability") {
        RETAIN("RETAIN");
    }
    enum SsoIdentityType("SsoIdentityType", "aws-properties-eks-capability-ssoidentity") {
        SSO_GROUP("SSO_GROUP");
        SSO_USER("SSO_USER");
    }
    enum Type("Type", "aws-resource-eks-capability") {
        ACK("ACK");
        ARGOCD("ARGOCD");
        KRO("KRO");
    }
}

formwork::__resource! {
    mod certificate_authority;
    type CertificateAuthority("AWS::EKS::CertificateAuthority", "aws-resource-eks-certificateauthority") {
        cluster_name("ClusterName", String);
    }
    attributes {
        activated_at("ActivatedAt", String);
        activated_by("ActivatedBy", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        data("Data", String);
        distribution_status("DistributionStatus", String);
        id("Id", String);
        rollback_available("RollbackAvailable", bool);
        scheduled_events_final_auto_activation("ScheduledEvents.FinalAutoActivation", String);
        scheduled_events_first_auto_activation("ScheduledEvents.FirstAutoActivation", String);
        signing_status("SigningStatus", String);
        validity_not_after("Validity.NotAfter", String);
        validity_not_before("Validity.NotBefore", String);
    }
}

formwork::__resource! {
    mod cluster;
    type Cluster("AWS::EKS::Cluster", "aws-resource-eks-cluster") {
        access_config("AccessConfig", AccessConfig);
        active_certificate_authority_id("ActiveCertificateAuthorityId", String);
        bootstrap_self_managed_addons("BootstrapSelfManagedAddons", bool);
        certificate_authority("CertificateAuthority", CertificateAuthority);
        compute_config("ComputeConfig", ComputeConfig);
        control_plane_scaling_config("ControlPlaneScalingConfig", ControlPlaneScalingConfig);
        deletion_protection("DeletionProtection", bool);
        encryption_config("EncryptionConfig", Vec<EncryptionConfig>);
        force("Force", bool);
        kube_api_server_config("KubeApiServerConfig", KubeApiServerConfig);
        kube_controller_manager_config("KubeControllerManagerConfig", KubeControllerManagerConfig);
        kube_scheduler_config("KubeSchedulerConfig", KubeSchedulerConfig);
        kubernetes_network_config("KubernetesNetworkConfig", KubernetesNetworkConfig);
        logging("Logging", Logging);
        name("Name", String);
        outpost_config("OutpostConfig", OutpostConfig);
        remote_network_config("RemoteNetworkConfig", RemoteNetworkConfig);
        resources_vpc_config("ResourcesVpcConfig", ResourcesVpcConfig);
        role_arn("RoleArn", String);
        rollback_config("RollbackConfig", RollbackConfig);
        storage_config("StorageConfig", StorageConfig);
        tags("Tags", Vec<Tag>);
        upgrade_policy("UpgradePolicy", UpgradePolicy);
        version("Version", String);
        zonal_shift_config("ZonalShiftConfig", ZonalShiftConfig);
    }
    attributes {
        arn("Arn", String);
        certificate_authority_active_activated_by("CertificateAuthority.Active.ActivatedBy", String);
        certificate_authority_active_id("CertificateAuthority.Active.Id", String);
        certificate_authority_data("CertificateAuthority.Data", String);
        certificate_authority_data_v2("CertificateAuthorityData", String);
        cluster_security_group_id("ClusterSecurityGroupId", String);
        encryption_config_key_arn("EncryptionConfigKeyArn", String);
        endpoint("Endpoint", String);
        id("Id", String);
        kubernetes_network_config_service_ipv6_cidr("KubernetesNetworkConfig.ServiceIpv6Cidr", String);
        open_id_connect_issuer_url("OpenIdConnectIssuerUrl", String);
    }
    struct AccessConfig("AccessConfig", "aws-properties-eks-cluster-accessconfig") {
        authentication_mode("AuthenticationMode", String) [AccessConfigAuthenticationMode];
        bootstrap_cluster_creator_admin_permissions("BootstrapClusterCreatorAdminPermissions", bool);
    }
    struct ActiveCertificateAuthority("ActiveCertificateAuthority", "aws-properties-eks-cluster-activecertificateauthority") {
        activated_by("ActivatedBy", String);
        id("Id", String);
    }
    struct BlockStorage("BlockStorage", "aws-properties-eks-cluster-blockstorage") {
        enabled("Enabled", bool);
    }
    struct CertificateAuthority("CertificateAuthority", "aws-properties-eks-cluster-certificateauthority") {
        active("Active", ActiveCertificateAuthority);
        data("Data", String);
    }
    struct ClusterLogging("ClusterLogging", "aws-properties-eks-cluster-clusterlogging") {
        enabled_types("EnabledTypes", Vec<LoggingTypeConfig>);
    }
    struct ComputeConfig("ComputeConfig", "aws-properties-eks-cluster-computeconfig") {
        enabled("Enabled", bool);
        node_pools("NodePools", Vec<String>);
        node_role_arn("NodeRoleArn", String);
    }
    struct ControlPlanePlacement("ControlPlanePlacement", "aws-properties-eks-cluster-controlplaneplacement") {
        group_name("GroupName", String);
        spread_level("SpreadLevel", String) [ControlPlanePlacementSpreadLevel];
    }
    struct ControlPlaneScalingConfig("ControlPlaneScalingConfig", "aws-properties-eks-cluster-controlplanescalingconfig") {
        tier("Tier", String) [ControlPlaneScalingConfigTier];
    }
    struct ElasticLoadBalancing("ElasticLoadBalancing", "aws-properties-eks-cluster-elasticloadbalancing") {
        enabled("Enabled", bool);
        gateway_api("GatewayApi", GatewayApi);
    }
    struct EncryptionConfig("EncryptionConfig", "aws-properties-eks-cluster-encryptionconfig") {
        provider("Provider", Provider);
        resources("Resources", Vec<String>);
    }
    struct EtcdPlacement("EtcdPlacement", "aws-properties-eks-cluster-etcdplacement") {
        spread_level("SpreadLevel", String) [EtcdPlacementSpreadLevel];
    }
    struct GatewayApi("GatewayApi", "aws-properties-eks-cluster-gatewayapi") {
        crds("Crds", GatewayApiCrds);
    }
    struct GatewayApiCrds("GatewayApiCrds", "aws-properties-eks-cluster-gatewayapicrds") {
        managed("Managed", bool);
    }
    struct HorizontalPodAutoscalerControllerConfig("HorizontalPodAutoscalerControllerConfig", "aws-properties-eks-cluster-horizontalpodautoscalercontrollerconfig") {
        horizontal_pod_autoscaler_sync_period("HorizontalPodAutoscalerSyncPeriod", String);
    }
    struct KubeApiServerConfig("KubeApiServerConfig", "aws-properties-eks-cluster-kubeapiserverconfig") {
        event_ttl("EventTtl", String);
        service_node_port_range("ServiceNodePortRange", ServiceNodePortRange);
    }
    struct KubeControllerManagerConfig("KubeControllerManagerConfig", "aws-properties-eks-cluster-kubecontrollermanagerconfig") {
        horizontal_pod_autoscaler_controller_config("HorizontalPodAutoscalerControllerConfig", HorizontalPodAutoscalerControllerConfig);
        pod_gc_controller_config("PodGcControllerConfig", PodGcControllerConfig);
    }
    struct KubeSchedulerConfig("KubeSchedulerConfig", "aws-properties-eks-cluster-kubeschedulerconfig") {
        node_resources_fit("NodeResourcesFit", NodeResourcesFitConfig);
    }
    struct KubernetesNetworkConfig("KubernetesNetworkConfig", "aws-properties-eks-cluster-kubernetesnetworkconfig") {
        elastic_load_balancing("ElasticLoadBalancing", ElasticLoadBalancing);
        ip_family("IpFamily", String) [KubernetesNetworkConfigIpFamily];
        service_ipv4_cidr("ServiceIpv4Cidr", String);
        service_ipv6_cidr("ServiceIpv6Cidr", String);
    }
    struct Logging("Logging", "aws-properties-eks-cluster-logging") {
        cluster_logging("ClusterLogging", ClusterLogging);
    }
    struct LoggingTypeConfig("LoggingTypeConfig", "aws-properties-eks-cluster-loggingtypeconfig") {
        r#type("Type", String) [LoggingTypeConfigType];
    }
    struct NodeResourcesFitConfig("NodeResourcesFitConfig", "aws-properties-eks-cluster-noderesourcesfitconfig") {
        scoring_strategy("ScoringStrategy", ScoringStrategy);
    }
    struct OutpostConfig("OutpostConfig", "aws-properties-eks-cluster-outpostconfig") {
        control_plane_instance_type("ControlPlaneInstanceType", String);
        control_plane_placement("ControlPlanePlacement", ControlPlanePlacement);
        etcd_instance_type("EtcdInstanceType", String);
        etcd_placement("EtcdPlacement", EtcdPlacement);
        outpost_arns("OutpostArns", Vec<String>);
    }
    struct PodGcControllerConfig("PodGcControllerConfig", "aws-properties-eks-cluster-podgccontrollerconfig") {
        terminated_pod_gc_threshold("TerminatedPodGcThreshold", i64);
    }
    struct Provider("Provider", "aws-properties-eks-cluster-provider") {
        key_arn("KeyArn", String);
    }
    struct RemoteNetworkConfig("RemoteNetworkConfig", "aws-properties-eks-cluster-remotenetworkconfig") {
        remote_node_networks("RemoteNodeNetworks", Vec<RemoteNodeNetwork>);
        remote_pod_networks("RemotePodNetworks", Vec<RemotePodNetwork>);
    }
    struct RemoteNodeNetwork("RemoteNodeNetwork", "aws-properties-eks-cluster-remotenodenetwork") {
        cidrs("Cidrs", Vec<String>);
    }
    struct RemotePodNetwork("RemotePodNetwork", "aws-properties-eks-cluster-remotepodnetwork") {
        cidrs("Cidrs", Vec<String>);
    }
    struct ResourceWeight("ResourceWeight", "aws-properties-eks-cluster-resourceweight") {
        name("Name", String);
        weight("Weight", i64);
    }
    struct ResourcesVpcConfig("ResourcesVpcConfig", "aws-properties-eks-cluster-resourcesvpcconfig") {
        control_plane_egress_mode("ControlPlaneEgressMode", String) [ResourcesVpcConfigControlPlaneEgressMode];
        endpoint_private_access("EndpointPrivateAccess", bool);
        endpoint_public_access("EndpointPublicAccess", bool);
        public_access_cidrs("PublicAccessCidrs", Vec<String>);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct RollbackConfig("RollbackConfig", "aws-properties-eks-cluster-rollbackconfig") {
        timeout_minutes("TimeoutMinutes", i64);
    }
    struct ScoringStrategy("ScoringStrategy", "aws-properties-eks-cluster-scoringstrategy") {
        resources("Resources", Vec<ResourceWeight>);
        r#type("Type", String) [ScoringStrategyType];
    }
    struct ServiceNodePortRange("ServiceNodePortRange", "aws-properties-eks-cluster-servicenodeportrange") {
        max_port("MaxPort", i64);
        min_port("MinPort", i64);
    }
    struct StorageConfig("StorageConfig", "aws-properties-eks-cluster-storageconfig") {
        block_storage("BlockStorage", BlockStorage);
    }
    struct UpgradePolicy("UpgradePolicy", "aws-properties-eks-cluster-upgradepolicy") {
        support_type("SupportType", String) [UpgradePolicySupportType];
    }
    struct ZonalShiftConfig("ZonalShiftConfig", "aws-properties-eks-cluster-zonalshiftconfig") {
        enabled("Enabled", bool);
    }
    enum AccessConfigAuthenticationMode("AccessConfigAuthenticationMode", "aws-properties-eks-cluster-accessconfig") {
        API("API");
        API_AND_CONFIG_MAP("API_AND_CONFIG_MAP");
        CONFIG_MAP("CONFIG_MAP");
    }
    enum ControlPlanePlacementSpreadLevel("ControlPlanePlacementSpreadLevel", "aws-properties-eks-cluster-controlplaneplacement") {
        HOST("host");
        RACK("rack");
    }
    enum ControlPlaneScalingConfigTier("ControlPlaneScalingConfigTier", "aws-properties-eks-cluster-controlplanescalingconfig") {
        STANDARD("standard");
        TIER_2XL("tier-2xl");
        TIER_4XL("tier-4xl");
        TIER_8XL("tier-8xl");
        TIER_ULTRA("tier-ultra");
        TIER_XL("tier-xl");
    }
    enum EtcdPlacementSpreadLevel("EtcdPlacementSpreadLevel", "aws-properties-eks-cluster-etcdplacement") {
        HOST("host");
        RACK("rack");
    }
    enum KubernetesNetworkConfigIpFamily("KubernetesNetworkConfigIpFamily", "aws-properties-eks-cluster-kubernetesnetworkconfig") {
        IPV4("ipv4");
        IPV6("ipv6");
    }
    enum LoggingTypeConfigType("LoggingTypeConfigType", "aws-properties-eks-cluster-loggingtypeconfig") {
        API("api");
        AUDIT("audit");
        AUTHENTICATOR("authenticator");
        CONTROLLER_MANAGER("controllerManager");
        SCHEDULER("scheduler");
    }
    enum ResourcesVpcConfigControlPlaneEgressMode("ResourcesVpcConfigControlPlaneEgressMode", "aws-properties-eks-cluster-resourcesvpcconfig") {
        AWS_MANAGED("AWS_MANAGED");
        CUSTOMER_ISOLATED("CUSTOMER_ISOLATED");
        CUSTOMER_ROUTED("CUSTOMER_ROUTED");
    }
    enum ScoringStrategyType("ScoringStrategyType", "aws-properties-eks-cluster-scoringstrategy") {
        LEAST_ALLOCATED("LeastAllocated");
        MOST_ALLOCATED("MostAllocated");
    }
    enum UpgradePolicySupportType("UpgradePolicySupportType", "aws-properties-eks-cluster-upgradepolicy") {
        EXTENDED("EXTENDED");
        STANDARD("STANDARD");
    }
}

formwork::__resource! {
    mod fargate_profile;
    type FargateProfile("AWS::EKS::FargateProfile", "aws-resource-eks-fargateprofile") {
        cluster_name("ClusterName", String);
        fargate_profile_name("FargateProfileName", String);
        pod_execution_role_arn("PodExecutionRoleArn", String);
        selectors("Selectors", Vec<Selector>);
        subnets("Subnets", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
    }
    struct Label("Label", "aws-properties-eks-fargateprofile-label") {
        key("Key", String);
        value("Value", String);
    }
    struct Selector("Selector", "aws-properties-eks-fargateprofile-selector") {
        labels("Labels", Vec<Label>);
        namespace("Namespace", String);
    }
}

formwork::__resource! {
    mod identity_provider_config;
    type IdentityProviderConfig("AWS::EKS::IdentityProviderConfig", "aws-resource-eks-identityproviderconfig") {
        cluster_name("ClusterName", String);
        identity_provider_config_name("IdentityProviderConfigName", String);
        oidc("Oidc", OidcIdentityProviderConfig);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        identity_provider_config_arn("IdentityProviderConfigArn", String);
    }
    struct OidcIdentityProviderConfig("OidcIdentityProviderConfig", "aws-properties-eks-identityproviderconfig-oidcidentityproviderconfig") {
        client_id("ClientId", String);
        groups_claim("GroupsClaim", String);
        groups_prefix("GroupsPrefix", String);
        issuer_url("IssuerUrl", String);
        required_claims("RequiredClaims", Vec<RequiredClaim>);
        username_claim("UsernameClaim", String);
        username_prefix("UsernamePrefix", String);
    }
    struct RequiredClaim("RequiredClaim", "aws-properties-eks-identityproviderconfig-requiredclaim") {
        key("Key", String);
        value("Value", String);
    }
    enum Type("Type", "aws-resource-eks-identityproviderconfig") {
        OIDC("oidc");
    }
}

formwork::__resource! {
    mod nodegroup;
    type Nodegroup("AWS::EKS::Nodegroup", "aws-resource-eks-nodegroup") {
        ami_type("AmiType", String) [AmiType];
        capacity_type("CapacityType", String) [CapacityType];
        cluster_name("ClusterName", String);
        disk_size("DiskSize", i64);
        force_update_enabled("ForceUpdateEnabled", bool);
        instance_types("InstanceTypes", Vec<String>);
        labels("Labels", Map<String>);
        launch_template("LaunchTemplate", LaunchTemplateSpecification);
        node_repair_config("NodeRepairConfig", NodeRepairConfig);
        node_role("NodeRole", String);
        nodegroup_name("NodegroupName", String);
        release_version("ReleaseVersion", String);
        remote_access("RemoteAccess", RemoteAccess);
        scaling_config("ScalingConfig", ScalingConfig);
        subnets("Subnets", Vec<String>);
        tags("Tags", Map<String>);
        taints("Taints", Vec<Taint>);
        update_config("UpdateConfig", UpdateConfig);
        version("Version", String);
        warm_pool_config("WarmPoolConfig", WarmPoolConfig);
    }
    attributes {
        arn("Arn", String);
        cluster_name("ClusterName", String);
        id("Id", String);
        nodegroup_name("NodegroupName", String);
    }
    struct LaunchTemplateSpecification("LaunchTemplateSpecification", "aws-properties-eks-nodegroup-launchtemplatespecification") {
        id("Id", String);
        name("Name", String);
        version("Version", String);
    }
    struct NodeRepairConfig("NodeRepairConfig", "aws-properties-eks-nodegroup-noderepairconfig") {
        enabled("Enabled", bool);
        max_parallel_nodes_repaired_count("MaxParallelNodesRepairedCount", i64);
        max_parallel_nodes_repaired_percentage("MaxParallelNodesRepairedPercentage", i64);
        max_unhealthy_node_threshold_count("MaxUnhealthyNodeThresholdCount", i64);
        max_unhealthy_node_threshold_percentage("MaxUnhealthyNodeThresholdPercentage", i64);
        node_repair_config_overrides("NodeRepairConfigOverrides", Vec<NodeRepairConfigOverrides>);
    }
    struct NodeRepairConfigOverrides("NodeRepairConfigOverrides", "aws-properties-eks-nodegroup-noderepairconfigoverrides") {
        min_repair_wait_time_mins("MinRepairWaitTimeMins", i64);
        node_monitoring_condition("NodeMonitoringCondition", String);
        node_unhealthy_reason("NodeUnhealthyReason", String);
        repair_action("RepairAction", String) [NodeRepairConfigOverridesRepairAction];
    }
    struct RemoteAccess("RemoteAccess", "aws-properties-eks-nodegroup-remoteaccess") {
        ec2_ssh_key("Ec2SshKey", String);
        source_security_groups("SourceSecurityGroups", Vec<String>);
    }
    struct ScalingConfig("ScalingConfig", "aws-properties-eks-nodegroup-scalingconfig") {
        desired_size("DesiredSize", i64);
        max_size("MaxSize", i64);
        min_size("MinSize", i64);
    }
    struct Taint("Taint", "aws-properties-eks-nodegroup-taint") {
        effect("Effect", String) [TaintEffect];
        key("Key", String);
        value("Value", String);
    }
    struct UpdateConfig("UpdateConfig", "aws-properties-eks-nodegroup-updateconfig") {
        max_unavailable("MaxUnavailable", f64);
        max_unavailable_percentage("MaxUnavailablePercentage", f64);
        update_strategy("UpdateStrategy", String) [UpdateConfigUpdateStrategy];
    }
    struct WarmPoolConfig("WarmPoolConfig", "aws-properties-eks-nodegroup-warmpoolconfig") {
        enabled("Enabled", bool);
        max_group_prepared_capacity("MaxGroupPreparedCapacity", i64);
        min_size("MinSize", i64);
        pool_state("PoolState", String) [WarmPoolConfigPoolState];
        reuse_on_scale_in("ReuseOnScaleIn", bool);
    }
    enum AmiType("AmiType", "aws-resource-eks-nodegroup") {
        AL2023_ARM_64_NVIDIA("AL2023_ARM_64_NVIDIA");
        AL2023_ARM_64_STANDARD("AL2023_ARM_64_STANDARD");
        AL2023_X86_64_NEURON("AL2023_x86_64_NEURON");
        AL2023_X86_64_NVIDIA("AL2023_x86_64_NVIDIA");
        AL2023_X86_64_STANDARD("AL2023_x86_64_STANDARD");
        AL2_ARM_64("AL2_ARM_64");
        AL2_X86_64("AL2_x86_64");
        AL2_X86_64_GPU("AL2_x86_64_GPU");
        BOTTLEROCKET_ARM_64("BOTTLEROCKET_ARM_64");
        BOTTLEROCKET_ARM_64_FIPS("BOTTLEROCKET_ARM_64_FIPS");
        BOTTLEROCKET_ARM_64_NVIDIA("BOTTLEROCKET_ARM_64_NVIDIA");
        BOTTLEROCKET_ARM_64_NVIDIA_FIPS("BOTTLEROCKET_ARM_64_NVIDIA_FIPS");
        BOTTLEROCKET_X86_64("BOTTLEROCKET_x86_64");
        BOTTLEROCKET_X86_64_FIPS("BOTTLEROCKET_x86_64_FIPS");
        BOTTLEROCKET_X86_64_NVIDIA("BOTTLEROCKET_x86_64_NVIDIA");
        BOTTLEROCKET_X86_64_NVIDIA_FIPS("BOTTLEROCKET_x86_64_NVIDIA_FIPS");
        CUSTOM("CUSTOM");
        WINDOWS_CORE_2019_X86_64("WINDOWS_CORE_2019_x86_64");
        WINDOWS_CORE_2022_X86_64("WINDOWS_CORE_2022_x86_64");
        WINDOWS_CORE_2025_X86_64("WINDOWS_CORE_2025_x86_64");
        WINDOWS_FULL_2019_X86_64("WINDOWS_FULL_2019_x86_64");
        WINDOWS_FULL_2022_X86_64("WINDOWS_FULL_2022_x86_64");
        WINDOWS_FULL_2025_X86_64("WINDOWS_FULL_2025_x86_64");
    }
    enum CapacityType("CapacityType", "aws-resource-eks-nodegroup") {
        CAPACITY_BLOCK("CAPACITY_BLOCK");
        ON_DEMAND("ON_DEMAND");
        ON_DEMAND_2("OnDemand");
        SPOT("SPOT");
    }
    enum NodeRepairConfigOverridesRepairAction("NodeRepairConfigOverridesRepairAction", "aws-properties-eks-nodegroup-noderepairconfigoverrides") {
        NO_ACTION("NoAction");
        REBOOT("Reboot");
        REPLACE("Replace");
    }
    enum TaintEffect("TaintEffect", "aws-properties-eks-nodegroup-taint") {
        NO_EXECUTE("NO_EXECUTE");
        NO_SCHEDULE("NO_SCHEDULE");
        PREFER_NO_SCHEDULE("PREFER_NO_SCHEDULE");
    }
    enum UpdateConfigUpdateStrategy("UpdateConfigUpdateStrategy", "aws-properties-eks-nodegroup-updateconfig") {
        DEFAULT("DEFAULT");
        MINIMAL("MINIMAL");
    }
    enum WarmPoolConfigPoolState("WarmPoolConfigPoolState", "aws-properties-eks-nodegroup-warmpoolconfig") {
        HIBERNATED("HIBERNATED");
        RUNNING("RUNNING");
        STOPPED("STOPPED");
    }
}

formwork::__resource! {
    mod pod_identity_association;
    type PodIdentityAssociation("AWS::EKS::PodIdentityAssociation", "aws-resource-eks-podidentityassociation") {
        cluster_name("ClusterName", String);
        disable_session_tags("DisableSessionTags", bool);
        namespace("Namespace", String);
        policy("Policy", String);
        role_arn("RoleArn", String);
        service_account("ServiceAccount", String);
        tags("Tags", Vec<Tag>);
        target_role_arn("TargetRoleArn", String);
        workload_identity_config("WorkloadIdentityConfig", WorkloadIdentityConfig);
    }
    attributes {
        association_arn("AssociationArn", String);
        association_id("AssociationId", String);
        external_id("ExternalId", String);
    }
    struct WorkloadIdentityConfig("WorkloadIdentityConfig", "aws-properties-eks-podidentityassociation-workloadidentityconfig") {
        enabled("Enabled", bool);
        provider_arn("ProviderArn", String);
        template_arn("TemplateArn", String);
    }
}
