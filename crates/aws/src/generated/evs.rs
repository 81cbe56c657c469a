// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod environment;
    type Environment("AWS::EVS::Environment", "aws-resource-evs-environment") {
        connectivity_info("ConnectivityInfo", ConnectivityInfo);
        environment_name("EnvironmentName", String);
        hosts("Hosts", Vec<HostInfoForCreate>);
        initial_vlans("InitialVlans", InitialVlans);
        kms_key_id("KmsKeyId", String);
        license_info("LicenseInfo", LicenseInfo);
        service_access_security_groups("ServiceAccessSecurityGroups", ServiceAccessSecurityGroups);
        service_access_subnet_id("ServiceAccessSubnetId", String);
        site_id("SiteId", String);
        tags("Tags", Vec<Tag>);
        terms_accepted("TermsAccepted", bool);
        vcf_hostnames("VcfHostnames", VcfHostnames);
        vcf_version("VcfVersion", String) [VcfVersion];
        vpc_id("VpcId", String);
    }
    attributes {
        created_at("CreatedAt", String);
        environment_arn("EnvironmentArn", String);
        environment_id("EnvironmentId", String);
        environment_state("EnvironmentState", String);
        modified_at("ModifiedAt", String);
        state_details("StateDetails", String);
    }
    struct ConnectivityInfo("ConnectivityInfo", "aws-properties-evs-environment-connectivityinfo") {
        private_route_server_peerings("PrivateRouteServerPeerings", Vec<String>);
    }
    struct HostInfoForCreate("HostInfoForCreate", "aws-properties-evs-environment-hostinfoforcreate") {
        dedicated_host_id("DedicatedHostId", String);
        host_name("HostName", String);
        instance_type("InstanceType", String) [HostInfoForCreateInstanceType];
        key_name("KeyName", String);
        placement_group_id("PlacementGroupId", String);
    }
    struct InitialVlanInfo("InitialVlanInfo", "aws-properties-evs-environment-initialvlaninfo") {
        cidr("Cidr", String);
    }
    struct InitialVlans("InitialVlans", "aws-properties-evs-environment-initialvlans") {
        edge_v_tep("EdgeVTep", InitialVlanInfo);
        expansion_vlan1("ExpansionVlan1", InitialVlanInfo);
        expansion_vlan2("ExpansionVlan2", InitialVlanInfo);
        hcx("Hcx", InitialVlanInfo);
        hcx_network_acl_id("HcxNetworkAclId", String);
        is_hcx_public("IsHcxPublic", bool);
        nsx_up_link("NsxUpLink", InitialVlanInfo);
        v_motion("VMotion", InitialVlanInfo);
        v_san("VSan", InitialVlanInfo);
        v_tep("VTep", InitialVlanInfo);
        vm_management("VmManagement", InitialVlanInfo);
        vmk_management("VmkManagement", InitialVlanInfo);
    }
    struct LicenseInfo("LicenseInfo", "aws-properties-evs-environment-licenseinfo") {
        solution_key("SolutionKey", String);
        vsan_key("VsanKey", String);
    }
    struct ServiceAccessSecurityGroups("ServiceAccessSecurityGroups", "aws-properties-evs-environment-serviceaccesssecuritygroups") {
        security_groups("SecurityGroups", Vec<String>);
    }
    struct VcfHostnames("VcfHostnames", "aws-properties-evs-environment-vcfhostnames") {
        cloud_builder("CloudBuilder", String);
        nsx("Nsx", String);
        nsx_edge1("NsxEdge1", String);
        nsx_edge2("NsxEdge2", String);
        nsx_manager1("NsxManager1", String);
        nsx_manager2("NsxManager2", String);
        nsx_manager3("NsxManager3", String);
        sddc_manager("SddcManager", String);
        v_center("VCenter", String);
    }
    enum HostInfoForCreateInstanceType("HostInfoForCreateInstanceType", "aws-properties-evs-environment-hostinfoforcreate") {
        I4I_METAL("i4i.metal");
        I7IE_METAL_24XL("i7ie.metal-24xl");
        I7I_METAL_24XL("i7i.metal-24xl");
        I7I_METAL_48XL("i7i.metal-48xl");
        R7I_METAL_24XL("r7i.metal-24xl");
        R7I_METAL_48XL("r7i.metal-48xl");
    }
    enum VcfVersion("VcfVersion", "aws-resource-evs-environment") {
        SELF_DEPLOYED("SELF_DEPLOYED");
        VCF_5_2_1("VCF-5.2.1");
        VCF_5_2_2("VCF-5.2.2");
    }
}
