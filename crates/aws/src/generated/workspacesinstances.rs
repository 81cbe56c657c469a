// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod volume;
    type Volume("AWS::WorkspacesInstances::Volume", "aws-resource-workspacesinstances-volume") {
        availability_zone("AvailabilityZone", String);
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        size_in_gb("SizeInGB", i64);
        snapshot_id("SnapshotId", String);
        tag_specifications("TagSpecifications", Vec<TagSpecification>);
        throughput("Throughput", i64);
        volume_type("VolumeType", String) [VolumeType];
    }
    attributes {
        volume_id("VolumeId", String);
    }
    struct TagSpecification("TagSpecification", "aws-properties-workspacesinstances-volume-tagspecification") {
        resource_type("ResourceType", String) [TagSpecificationResourceType];
        tags("Tags", Vec<Tag>);
    }
    enum TagSpecificationResourceType("TagSpecificationResourceType", "aws-properties-workspacesinstances-volume-tagspecification") {
        INSTANCE("instance");
        NETWORK_INTERFACE("network-interface");
        SPOT_INSTANCES_REQUEST("spot-instances-request");
        VOLUME("volume");
    }
    enum VolumeType("VolumeType", "aws-resource-workspacesinstances-volume") {
        GP2("gp2");
        GP3("gp3");
        IO1("io1");
        IO2("io2");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
}

formwork::__resource! {
    mod volume_association;
    type VolumeAssociation("AWS::WorkspacesInstances::VolumeAssociation", "aws-resource-workspacesinstances-volumeassociation") {
        device("Device", String);
        disassociate_mode("DisassociateMode", String) [DisassociateMode];
        volume_id("VolumeId", String);
        workspace_instance_id("WorkspaceInstanceId", String);
    }
    attributes {
    }
    enum DisassociateMode("DisassociateMode", "aws-resource-workspacesinstances-volumeassociation") {
        FORCE("FORCE");
        NO_FORCE("NO_FORCE");
    }
}

formwork::__resource! {
    mod workspace_instance;
    type WorkspaceInstance("AWS::WorkspacesInstances::WorkspaceInstance", "aws-resource-workspacesinstances-workspaceinstance") {
        managed_instance("ManagedInstance", ManagedInstance);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        ec2_managed_instance_instance_id("EC2ManagedInstance.InstanceId", String);
        provision_state("ProvisionState", String);
        workspace_instance_id("WorkspaceInstanceId", String);
    }
    struct BlockDeviceMapping("BlockDeviceMapping", "aws-properties-workspacesinstances-workspaceinstance-blockdevicemapping") {
        device_name("DeviceName", String);
        ebs("Ebs", EbsBlockDevice);
        no_device("NoDevice", String);
        virtual_name("VirtualName", String);
    }
    struct CapacityReservationSpecification("CapacityReservationSpecification", "aws-properties-workspacesinstances-workspaceinstance-capacityreservationspecification") {
        capacity_reservation_preference("CapacityReservationPreference", String) [CapacityReservationSpecificationCapacityReservationPreference];
        capacity_reservation_target("CapacityReservationTarget", CapacityReservationTarget);
    }
    struct CapacityReservationTarget("CapacityReservationTarget", "aws-properties-workspacesinstances-workspaceinstance-capacityreservationtarget") {
        capacity_reservation_id("CapacityReservationId", String);
        capacity_reservation_resource_group_arn("CapacityReservationResourceGroupArn", String);
    }
    struct CpuOptionsRequest("CpuOptionsRequest", "aws-properties-workspacesinstances-workspaceinstance-cpuoptionsrequest") {
        core_count("CoreCount", i64);
        threads_per_core("ThreadsPerCore", i64);
    }
    struct CreditSpecificationRequest("CreditSpecificationRequest", "aws-properties-workspacesinstances-workspaceinstance-creditspecificationrequest") {
        cpu_credits("CpuCredits", String) [CreditSpecificationRequestCpuCredits];
    }
    struct EbsBlockDevice("EbsBlockDevice", "aws-properties-workspacesinstances-workspaceinstance-ebsblockdevice") {
        encrypted("Encrypted", bool);
        iops("Iops", i64);
        kms_key_id("KmsKeyId", String);
        throughput("Throughput", i64);
        volume_size("VolumeSize", i64);
        volume_type("VolumeType", String) [EbsBlockDeviceVolumeType];
    }
    struct EnclaveOptionsRequest("EnclaveOptionsRequest", "aws-properties-workspacesinstances-workspaceinstance-enclaveoptionsrequest") {
        enabled("Enabled", bool);
    }
    struct HibernationOptionsRequest("HibernationOptionsRequest", "aws-properties-workspacesinstances-workspaceinstance-hibernationoptionsrequest") {
        configured("Configured", bool);
    }
    struct IamInstanceProfileSpecification("IamInstanceProfileSpecification", "aws-properties-workspacesinstances-workspaceinstance-iaminstanceprofilespecification") {
        arn("Arn", String);
        name("Name", String);
    }
    struct InstanceMaintenanceOptionsRequest("InstanceMaintenanceOptionsRequest", "aws-properties-workspacesinstances-workspaceinstance-instancemaintenanceoptionsrequest") {
        auto_recovery("AutoRecovery", String) [InstanceMaintenanceOptionsRequestAutoRecovery];
    }
    struct InstanceMetadataOptionsRequest("InstanceMetadataOptionsRequest", "aws-properties-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest") {
        http_endpoint("HttpEndpoint", String) [InstanceMetadataOptionsRequestHttpEndpoint];
        http_protocol_ipv6("HttpProtocolIpv6", String) [InstanceMetadataOptionsRequestHttpProtocolIpv6];
        http_put_response_hop_limit("HttpPutResponseHopLimit", i64);
        http_tokens("HttpTokens", String) [InstanceMetadataOptionsRequestHttpTokens];
        instance_metadata_tags("InstanceMetadataTags", String) [InstanceMetadataOptionsRequestInstanceMetadataTags];
    }
    struct InstanceNetworkInterfaceSpecification("InstanceNetworkInterfaceSpecification", "aws-properties-workspacesinstances-workspaceinstance-instancenetworkinterfacespecification") {
        description("Description", String);
        device_index("DeviceIndex", i64);
        groups("Groups", Vec<String>);
        subnet_id("SubnetId", String);
    }
    struct InstanceNetworkPerformanceOptionsRequest("InstanceNetworkPerformanceOptionsRequest", "aws-properties-workspacesinstances-workspaceinstance-instancenetworkperformanceoptionsrequest") {
        bandwidth_weighting("BandwidthWeighting", String) [InstanceNetworkPerformanceOptionsRequestBandwidthWeighting];
    }
    struct LicenseConfigurationRequest("LicenseConfigurationRequest", "aws-properties-workspacesinstances-workspaceinstance-licenseconfigurationrequest") {
        license_configuration_arn("LicenseConfigurationArn", String);
    }
    struct ManagedInstance("ManagedInstance", "aws-properties-workspacesinstances-workspaceinstance-managedinstance") {
        block_device_mappings("BlockDeviceMappings", Vec<BlockDeviceMapping>);
        capacity_reservation_specification("CapacityReservationSpecification", CapacityReservationSpecification);
        cpu_options("CpuOptions", CpuOptionsRequest);
        credit_specification("CreditSpecification", CreditSpecificationRequest);
        disable_api_stop("DisableApiStop", bool);
        ebs_optimized("EbsOptimized", bool);
        enable_primary_ipv6("EnablePrimaryIpv6", bool);
        enclave_options("EnclaveOptions", EnclaveOptionsRequest);
        hibernation_options("HibernationOptions", HibernationOptionsRequest);
        iam_instance_profile("IamInstanceProfile", IamInstanceProfileSpecification);
        image_id("ImageId", String);
        instance_type("InstanceType", String);
        ipv6_address_count("Ipv6AddressCount", i64);
        key_name("KeyName", String);
        license_specifications("LicenseSpecifications", Vec<LicenseConfigurationRequest>);
        maintenance_options("MaintenanceOptions", InstanceMaintenanceOptionsRequest);
        metadata_options("MetadataOptions", InstanceMetadataOptionsRequest);
        monitoring("Monitoring", RunInstancesMonitoringEnabled);
        network_interfaces("NetworkInterfaces", Vec<InstanceNetworkInterfaceSpecification>);
        network_performance_options("NetworkPerformanceOptions", InstanceNetworkPerformanceOptionsRequest);
        placement("Placement", Placement);
        private_dns_name_options("PrivateDnsNameOptions", PrivateDnsNameOptionsRequest);
        subnet_id("SubnetId", String);
        tag_specifications("TagSpecifications", Vec<TagSpecification>);
        user_data("UserData", String);
    }
    struct Placement("Placement", "aws-properties-workspacesinstances-workspaceinstance-placement") {
        availability_zone("AvailabilityZone", String);
        group_id("GroupId", String);
        group_name("GroupName", String);
        partition_number("PartitionNumber", i64);
        tenancy("Tenancy", String) [PlacementTenancy];
    }
    struct PrivateDnsNameOptionsRequest("PrivateDnsNameOptionsRequest", "aws-properties-workspacesinstances-workspaceinstance-privatednsnameoptionsrequest") {
        enable_resource_name_dns_a_record("EnableResourceNameDnsARecord", bool);
        enable_resource_name_dns_aaaa_record("EnableResourceNameDnsAAAARecord", bool);
        hostname_type("HostnameType", String) [PrivateDnsNameOptionsRequestHostnameType];
    }
    struct RunInstancesMonitoringEnabled("RunInstancesMonitoringEnabled", "aws-properties-workspacesinstances-workspaceinstance-runinstancesmonitoringenabled") {
        enabled("Enabled", bool);
    }
    struct TagSpecification("TagSpecification", "aws-properties-workspacesinstances-workspaceinstance-tagspecification") {
        resource_type("ResourceType", String) [TagSpecificationResourceType];
        tags("Tags", Vec<Tag>);
    }
    enum CapacityReservationSpecificationCapacityReservationPreference("CapacityReservationSpecificationCapacityReservationPreference", "aws-properties-workspacesinstances-workspaceinstance-capacityreservationspecification") {
        CAPACITY_RESERVATIONS_ONLY("capacity-reservations-only");
        NONE("none");
        OPEN("open");
    }
    enum CreditSpecificationRequestCpuCredits("CreditSpecificationRequestCpuCredits", "aws-properties-workspacesinstances-workspaceinstance-creditspecificationrequest") {
        STANDARD("standard");
        UNLIMITED("unlimited");
    }
    enum EbsBlockDeviceVolumeType("EbsBlockDeviceVolumeType", "aws-properties-workspacesinstances-workspaceinstance-ebsblockdevice") {
        GP2("gp2");
        GP3("gp3");
        IO1("io1");
        IO2("io2");
        SC1("sc1");
        ST1("st1");
        STANDARD("standard");
    }
    enum InstanceMaintenanceOptionsRequestAutoRecovery("InstanceMaintenanceOptionsRequestAutoRecovery", "aws-properties-workspacesinstances-workspaceinstance-instancemaintenanceoptionsrequest") {
        DEFAULT("default");
        DISABLED("disabled");
    }
    enum InstanceMetadataOptionsRequestHttpEndpoint("InstanceMetadataOptionsRequestHttpEndpoint", "aws-properties-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum InstanceMetadataOptionsRequestHttpProtocolIpv6("InstanceMetadataOptionsRequestHttpProtocolIpv6", "aws-properties-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum InstanceMetadataOptionsRequestHttpTokens("InstanceMetadataOptionsRequestHttpTokens", "aws-properties-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest") {
        OPTIONAL("optional");
        REQUIRED("required");
    }
    enum InstanceMetadataOptionsRequestInstanceMetadataTags("InstanceMetadataOptionsRequestInstanceMetadataTags", "aws-properties-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest") {
        DISABLED("disabled");
        ENABLED("enabled");
    }
    enum InstanceNetworkPerformanceOptionsRequestBandwidthWeighting("InstanceNetworkPerformanceOptionsRequestBandwidthWeighting", "aws-properties-workspacesinstances-workspaceinstance-instancenetworkperformanceoptionsrequest") {
        DEFAULT("default");
        EBS_1("ebs-1");
        VPC_1("vpc-1");
    }
    enum PlacementTenancy("PlacementTenancy", "aws-properties-workspacesinstances-workspaceinstance-placement") {
        DEDICATED("dedicated");
        DEFAULT("default");
        HOST("host");
    }
    enum PrivateDnsNameOptionsRequestHostnameType("PrivateDnsNameOptionsRequestHostnameType", "aws-properties-workspacesinstances-workspaceinstance-privatednsnameoptionsrequest") {
        IP_NAME("ip-name");
        RESOURCE_NAME("resource-name");
    }
    enum TagSpecificationResourceType("TagSpecificationResourceType", "aws-properties-workspacesinstances-workspaceinstance-tagspecification") {
        INSTANCE("instance");
        NETWORK_INTERFACE("network-interface");
        SPOT_INSTANCES_REQUEST("spot-instances-request");
        VOLUME("volume");
    }
}
