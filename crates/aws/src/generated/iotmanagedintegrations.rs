// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod account_association;
    type AccountAssociation("AWS::IoTManagedIntegrations::AccountAssociation", "aws-resource-iotmanagedintegrations-accountassociation") {
        connector_destination_id("ConnectorDestinationId", String);
        description("Description", String);
        general_authorization("GeneralAuthorization", GeneralAuthorization);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        account_association_id("AccountAssociationId", String);
        arn("Arn", String);
        association_state("AssociationState", String);
    }
    struct GeneralAuthorization("GeneralAuthorization", "aws-properties-iotmanagedintegrations-accountassociation-generalauthorization") {
        auth_material_name("AuthMaterialName", String);
    }
}

formwork::__resource! {
    mod cloud_connector;
    type CloudConnector("AWS::IoTManagedIntegrations::CloudConnector", "aws-resource-iotmanagedintegrations-cloudconnector") {
        description("Description", String);
        endpoint_config("EndpointConfig", EndpointConfig);
        endpoint_type("EndpointType", String) [EndpointType];
        name("Name", String);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        r#type("Type", String);
    }
    struct EndpointConfig("EndpointConfig", "aws-properties-iotmanagedintegrations-cloudconnector-endpointconfig") {
        lambda("Lambda", LambdaConfig);
    }
    struct LambdaConfig("LambdaConfig", "aws-properties-iotmanagedintegrations-cloudconnector-lambdaconfig") {
        arn("Arn", String);
    }
    enum EndpointType("EndpointType", "aws-resource-iotmanagedintegrations-cloudconnector") {
        LAMBDA("LAMBDA");
    }
}

formwork::__resource! {
    mod credential_locker;
    type CredentialLocker("AWS::IoTManagedIntegrations::CredentialLocker", "aws-resource-iotmanagedintegrations-credentiallocker") {
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        id("Id", String);
        identifier("Identifier", String);
    }
}

formwork::__resource! {
    mod managed_thing;
    type ManagedThing("AWS::IoTManagedIntegrations::ManagedThing", "aws-resource-iotmanagedintegrations-managedthing") {
        authentication_material("AuthenticationMaterial", String);
        authentication_material_type("AuthenticationMaterialType", String) [AuthMaterialType];
        brand("Brand", String);
        capability_report("CapabilityReport", CapabilityReport);
        classification("Classification", String);
        credential_locker_id("CredentialLockerId", String);
        meta_data("MetaData", Map<String>);
        model("Model", String);
        name("Name", String);
        owner("Owner", String);
        role("Role", String) [Role];
        serial_number("SerialNumber", String);
        tags("Tags", Map<String>);
        wi_fi_simple_setup_configuration("WiFiSimpleSetupConfiguration", WiFiSimpleSetupConfiguration);
    }
    attributes {
        activated_at("ActivatedAt", String);
        advertised_product_id("AdvertisedProductId", String);
        arn("Arn", String);
        certificate_pem("CertificatePem", String);
        connector_device_id("ConnectorDeviceId", String);
        connector_policy_id("ConnectorPolicyId", String);
        created_at("CreatedAt", String);
        device_specific_key("DeviceSpecificKey", String);
        hub_network_mode("HubNetworkMode", String);
        id("Id", String);
        identifier("Identifier", String);
        international_article_number("InternationalArticleNumber", String);
        mac_address("MacAddress", String);
        parent_controller_id("ParentControllerId", String);
        provisioning_status("ProvisioningStatus", String);
        universal_product_code("UniversalProductCode", String);
        updated_at("UpdatedAt", String);
    }
    struct CapabilityReport("CapabilityReport", "aws-properties-iotmanagedintegrations-managedthing-capabilityreport") {
        endpoints("Endpoints", Vec<CapabilityReportEndpoint>);
        node_id("NodeId", String);
        version("Version", String);
    }
    struct CapabilityReportCapability("CapabilityReportCapability", "aws-properties-iotmanagedintegrations-managedthing-capabilityreportcapability") {
        actions("Actions", Vec<String>);
        events("Events", Vec<String>);
        id("Id", String);
        name("Name", String);
        properties("Properties", Vec<String>);
        version("Version", String);
    }
    struct CapabilityReportEndpoint("CapabilityReportEndpoint", "aws-properties-iotmanagedintegrations-managedthing-capabilityreportendpoint") {
        capabilities("Capabilities", Vec<CapabilityReportCapability>);
        device_types("DeviceTypes", Vec<String>);
        id("Id", String);
    }
    struct WiFiSimpleSetupConfiguration("WiFiSimpleSetupConfiguration", "aws-properties-iotmanagedintegrations-managedthing-wifisimplesetupconfiguration") {
        enable_as_provisionee("EnableAsProvisionee", bool);
        enable_as_provisioner("EnableAsProvisioner", bool);
        timeout_in_minutes("TimeoutInMinutes", i64);
    }
    enum AuthMaterialType("AuthMaterialType", "aws-resource-iotmanagedintegrations-managedthing") {
        WIFI_SETUP_QR_BAR_CODE("WIFI_SETUP_QR_BAR_CODE");
        ZIGBEE_QR_BAR_CODE("ZIGBEE_QR_BAR_CODE");
        ZWAVE_QR_BAR_CODE("ZWAVE_QR_BAR_CODE");
    }
    enum Role("Role", "aws-resource-iotmanagedintegrations-managedthing") {
        CONTROLLER("CONTROLLER");
        DEVICE("DEVICE");
    }
}

formwork::__resource! {
    mod ota_task;
    type OtaTask("AWS::IoTManagedIntegrations::OtaTask", "aws-resource-iotmanagedintegrations-otatask") {
        description("Description", String);
        ota_mechanism("OtaMechanism", String) [OtaMechanism];
        ota_scheduling_config("OtaSchedulingConfig", OtaTaskSchedulingConfig);
        ota_target_query_string("OtaTargetQueryString", String);
        ota_task_execution_retry_config("OtaTaskExecutionRetryConfig", OtaTaskExecutionRetryConfig);
        ota_type("OtaType", String) [OtaType];
        protocol("Protocol", String) [Protocol];
        s3_url("S3Url", String);
        tags("Tags", Vec<Tag>);
        target("Target", Vec<String>);
        task_configuration_id("TaskConfigurationId", String);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        last_updated_at("LastUpdatedAt", String);
        status("Status", String);
        task_id("TaskId", String);
        task_processing_details_number_of_canceled_things("TaskProcessingDetails.NumberOfCanceledThings", i64);
        task_processing_details_number_of_failed_things("TaskProcessingDetails.NumberOfFailedThings", i64);
        task_processing_details_number_of_in_progress_things("TaskProcessingDetails.NumberOfInProgressThings", i64);
        task_processing_details_number_of_queued_things("TaskProcessingDetails.NumberOfQueuedThings", i64);
        task_processing_details_number_of_rejected_things("TaskProcessingDetails.NumberOfRejectedThings", i64);
        task_processing_details_number_of_removed_things("TaskProcessingDetails.NumberOfRemovedThings", i64);
        task_processing_details_number_of_succeeded_things("TaskProcessingDetails.NumberOfSucceededThings", i64);
        task_processing_details_number_of_timed_out_things("TaskProcessingDetails.NumberOfTimedOutThings", i64);
        task_processing_details_processing_targets("TaskProcessingDetails.ProcessingTargets", Vec<String>);
    }
    struct OtaTaskExecutionRetryConfig("OtaTaskExecutionRetryConfig", "aws-properties-iotmanagedintegrations-otatask-otataskexecutionretryconfig") {
        retry_config_criteria("RetryConfigCriteria", Vec<RetryConfigCriteria>);
    }
    struct OtaTaskSchedulingConfig("OtaTaskSchedulingConfig", "aws-properties-iotmanagedintegrations-otatask-otataskschedulingconfig") {
        end_behavior("EndBehavior", String) [OtaTaskSchedulingConfigEndBehavior];
        end_time("EndTime", String);
        maintenance_windows("MaintenanceWindows", Vec<ScheduleMaintenanceWindow>);
        start_time("StartTime", String);
    }
    struct RetryConfigCriteria("RetryConfigCriteria", "aws-properties-iotmanagedintegrations-otatask-retryconfigcriteria") {
        failure_type("FailureType", String) [RetryConfigCriteriaFailureType];
        min_number_of_retries("MinNumberOfRetries", i64);
    }
    struct ScheduleMaintenanceWindow("ScheduleMaintenanceWindow", "aws-properties-iotmanagedintegrations-otatask-schedulemaintenancewindow") {
        duration_in_minutes("DurationInMinutes", i64);
        start_time("StartTime", String);
    }
    enum OtaMechanism("OtaMechanism", "aws-resource-iotmanagedintegrations-otatask") {
        PUSH("PUSH");
    }
    enum OtaTaskSchedulingConfigEndBehavior("OtaTaskSchedulingConfigEndBehavior", "aws-properties-iotmanagedintegrations-otatask-otataskschedulingconfig") {
        CANCEL("CANCEL");
        FORCE_CANCEL("FORCE_CANCEL");
        STOP_ROLLOUT("STOP_ROLLOUT");
    }
    enum OtaType("OtaType", "aws-resource-iotmanagedintegrations-otatask") {
        CONTINUOUS("CONTINUOUS");
        ONE_TIME("ONE_TIME");
    }
    enum Protocol("Protocol", "aws-resource-iotmanagedintegrations-otatask") {
        HTTP("HTTP");
    }
    enum RetryConfigCriteriaFailureType("RetryConfigCriteriaFailureType", "aws-properties-iotmanagedintegrations-otatask-retryconfigcriteria") {
        ALL("ALL");
        FAILED("FAILED");
        TIMED_OUT("TIMED_OUT");
    }
}

formwork::__resource! {
    mod provisioning_profile;
    type ProvisioningProfile("AWS::IoTManagedIntegrations::ProvisioningProfile", "aws-resource-iotmanagedintegrations-provisioningprofile") {
        ca_certificate("CaCertificate", String);
        claim_certificate("ClaimCertificate", String);
        name("Name", String);
        provisioning_type("ProvisioningType", String) [ProvisioningType];
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        identifier("Identifier", String);
        status("Status", String);
    }
    enum ProvisioningType("ProvisioningType", "aws-resource-iotmanagedintegrations-provisioningprofile") {
        FLEET_PROVISIONING("FLEET_PROVISIONING");
        JITR("JITR");
    }
}
