// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod configuration_set;
    type ConfigurationSet("AWS::SES::ConfigurationSet", "aws-resource-ses-configurationset") {
        archiving_options("ArchivingOptions", ArchivingOptions);
        delivery_options("DeliveryOptions", DeliveryOptions);
        name("Name", String);
        reputation_options("ReputationOptions", ReputationOptions);
        sending_options("SendingOptions", SendingOptions);
        suppression_options("SuppressionOptions", SuppressionOptions);
        tags("Tags", Vec<Tag>);
        tracking_options("TrackingOptions", TrackingOptions);
        vdm_options("VdmOptions", VdmOptions);
    }
    attributes {
    }
    struct ArchivingOptions("ArchivingOptions", "aws-properties-ses-configurationset-archivingoptions") {
        archive_arn("ArchiveArn", String);
    }
    struct ConditionThreshold("ConditionThreshold", "aws-properties-ses-configurationset-conditionthreshold") {
        condition_threshold_enabled("ConditionThresholdEnabled", String);
        overall_confidence_threshold("OverallConfidenceThreshold", OverallConfidenceThreshold);
    }
    struct DashboardOptions("DashboardOptions", "aws-properties-ses-configurationset-dashboardoptions") {
        engagement_metrics("EngagementMetrics", String);
    }
    struct DeliveryOptions("DeliveryOptions", "aws-properties-ses-configurationset-deliveryoptions") {
        max_delivery_seconds("MaxDeliverySeconds", f64);
        sending_pool_name("SendingPoolName", String);
        tls_policy("TlsPolicy", String);
    }
    struct GuardianOptions("GuardianOptions", "aws-properties-ses-configurationset-guardianoptions") {
        optimized_shared_delivery("OptimizedSharedDelivery", String);
    }
    struct MessageThreading("MessageThreading", "aws-properties-ses-configurationset-messagethreading") {
        reply_rule_set_arn("ReplyRuleSetArn", String);
        reply_to_display_name("ReplyToDisplayName", String);
        reply_to_local_part_prefix("ReplyToLocalPartPrefix", String);
        status("Status", String) [MessageThreadingStatus];
    }
    struct OverallConfidenceThreshold("OverallConfidenceThreshold", "aws-properties-ses-configurationset-overallconfidencethreshold") {
        confidence_verdict_threshold("ConfidenceVerdictThreshold", String);
    }
    struct ReputationOptions("ReputationOptions", "aws-properties-ses-configurationset-reputationoptions") {
        reputation_metrics_enabled("ReputationMetricsEnabled", bool);
    }
    struct SendingOptions("SendingOptions", "aws-properties-ses-configurationset-sendingoptions") {
        sending_enabled("SendingEnabled", bool);
    }
    struct SuppressionOptions("SuppressionOptions", "aws-properties-ses-configurationset-suppressionoptions") {
        suppressed_reasons("SuppressedReasons", Vec<String>);
        validation_options("ValidationOptions", ValidationOptions);
    }
    struct TrackingOptions("TrackingOptions", "aws-properties-ses-configurationset-trackingoptions") {
        custom_redirect_domain("CustomRedirectDomain", String);
        https_policy("HttpsPolicy", String);
        message_threading("MessageThreading", MessageThreading);
    }
    struct ValidationOptions("ValidationOptions", "aws-properties-ses-configurationset-validationoptions") {
        condition_threshold("ConditionThreshold", ConditionThreshold);
    }
    struct VdmOptions("VdmOptions", "aws-properties-ses-configurationset-vdmoptions") {
        dashboard_options("DashboardOptions", DashboardOptions);
        guardian_options("GuardianOptions", GuardianOptions);
    }
    enum MessageThreadingStatus("MessageThreadingStatus", "aws-properties-ses-configurationset-messagethreading") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod configuration_set_event_destination;
    type ConfigurationSetEventDestination("AWS::SES::ConfigurationSetEventDestination", "aws-resource-ses-configurationseteventdestination") {
        configuration_set_name("ConfigurationSetName", String);
        event_destination("EventDestination", EventDestination);
    }
    attributes {
        id("Id", String);
    }
    struct CloudWatchDestination("CloudWatchDestination", "aws-properties-ses-configurationseteventdestination-cloudwatchdestination") {
        dimension_configurations("DimensionConfigurations", Vec<DimensionConfiguration>);
    }
    struct DimensionConfiguration("DimensionConfiguration", "aws-properties-ses-configurationseteventdestination-dimensionconfiguration") {
        default_dimension_value("DefaultDimensionValue", String);
        dimension_name("DimensionName", String);
        dimension_value_source("DimensionValueSource", String) [DimensionConfigurationDimensionValueSource];
    }
    struct EventBridgeDestination("EventBridgeDestination", "aws-properties-ses-configurationseteventdestination-eventbridgedestination") {
        event_bus_arn("EventBusArn", String);
    }
    struct EventDestination("EventDestination", "aws-properties-ses-configurationseteventdestination-eventdestination") {
        cloud_watch_destination("CloudWatchDestination", CloudWatchDestination);
        enabled("Enabled", bool);
        event_bridge_destination("EventBridgeDestination", EventBridgeDestination);
        kinesis_firehose_destination("KinesisFirehoseDestination", KinesisFirehoseDestination);
        matching_event_types("MatchingEventTypes", Vec<String>);
        name("Name", String);
        sns_destination("SnsDestination", SnsDestination);
    }
    struct KinesisFirehoseDestination("KinesisFirehoseDestination", "aws-properties-ses-configurationseteventdestination-kinesisfirehosedestination") {
        delivery_stream_arn("DeliveryStreamARN", String);
        iam_role_arn("IAMRoleARN", String);
    }
    struct SnsDestination("SnsDestination", "aws-properties-ses-configurationseteventdestination-snsdestination") {
        topic_arn("TopicARN", String);
    }
    enum DimensionConfigurationDimensionValueSource("DimensionConfigurationDimensionValueSource", "aws-properties-ses-configurationseteventdestination-dimensionconfiguration") {
        EMAIL_HEADER("EMAIL_HEADER");
        EMAIL_HEADER_2("emailHeader");
        LINK_TAG("LINK_TAG");
        LINK_TAG_2("linkTag");
        MESSAGE_TAG("MESSAGE_TAG");
        MESSAGE_TAG_2("messageTag");
    }
}

formwork::__resource! {
    mod contact_list;
    type ContactList("AWS::SES::ContactList", "aws-resource-ses-contactlist") {
        contact_list_name("ContactListName", String);
        description("Description", String);
        tags("Tags", Vec<Tag>);
        topics("Topics", Vec<Topic>);
    }
    attributes {
    }
    struct Topic("Topic", "aws-properties-ses-contactlist-topic") {
        default_subscription_status("DefaultSubscriptionStatus", String);
        description("Description", String);
        display_name("DisplayName", String);
        topic_name("TopicName", String);
    }
}

formwork::__resource! {
    mod custom_verification_email_template;
    type CustomVerificationEmailTemplate("AWS::SES::CustomVerificationEmailTemplate", "aws-resource-ses-customverificationemailtemplate") {
        failure_redirection_url("FailureRedirectionURL", String);
        from_email_address("FromEmailAddress", String);
        success_redirection_url("SuccessRedirectionURL", String);
        tags("Tags", Vec<Tag>);
        template_content("TemplateContent", String);
        template_name("TemplateName", String);
        template_subject("TemplateSubject", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod dedicated_ip_pool;
    type DedicatedIpPool("AWS::SES::DedicatedIpPool", "aws-resource-ses-dedicatedippool") {
        pool_name("PoolName", String);
        scaling_mode("ScalingMode", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod email_identity;
    type EmailIdentity("AWS::SES::EmailIdentity", "aws-resource-ses-emailidentity") {
        configuration_set_attributes("ConfigurationSetAttributes", ConfigurationSetAttributes);
        dkim_attributes("DkimAttributes", DkimAttributes);
        dkim_signing_attributes("DkimSigningAttributes", DkimSigningAttributes);
        email_identity("EmailIdentity", String);
        feedback_attributes("FeedbackAttributes", FeedbackAttributes);
        mail_from_attributes("MailFromAttributes", MailFromAttributes);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        dkim_dns_token_name1("DkimDNSTokenName1", String);
        dkim_dns_token_name2("DkimDNSTokenName2", String);
        dkim_dns_token_name3("DkimDNSTokenName3", String);
        dkim_dns_token_value1("DkimDNSTokenValue1", String);
        dkim_dns_token_value2("DkimDNSTokenValue2", String);
        dkim_dns_token_value3("DkimDNSTokenValue3", String);
    }
    struct ConfigurationSetAttributes("ConfigurationSetAttributes", "aws-properties-ses-emailidentity-configurationsetattributes") {
        configuration_set_name("ConfigurationSetName", String);
    }
    struct DkimAttributes("DkimAttributes", "aws-properties-ses-emailidentity-dkimattributes") {
        signing_enabled("SigningEnabled", bool);
    }
    struct DkimSigningAttributes("DkimSigningAttributes", "aws-properties-ses-emailidentity-dkimsigningattributes") {
        domain_signing_private_key("DomainSigningPrivateKey", String);
        domain_signing_selector("DomainSigningSelector", String);
        next_signing_key_length("NextSigningKeyLength", String);
    }
    struct FeedbackAttributes("FeedbackAttributes", "aws-properties-ses-emailidentity-feedbackattributes") {
        email_forwarding_enabled("EmailForwardingEnabled", bool);
    }
    struct MailFromAttributes("MailFromAttributes", "aws-properties-ses-emailidentity-mailfromattributes") {
        behavior_on_mx_failure("BehaviorOnMxFailure", String);
        mail_from_domain("MailFromDomain", String);
    }
}

formwork::__resource! {
    mod email_identity_certificate;
    type EmailIdentityCertificate("AWS::SES::EmailIdentityCertificate", "aws-resource-ses-emailidentitycertificate") {
        certificate_arn("CertificateArn", String);
        email_identity("EmailIdentity", String);
        from_address("FromAddress", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod mail_manager_addon_instance;
    type MailManagerAddonInstance("AWS::SES::MailManagerAddonInstance", "aws-resource-ses-mailmanageraddoninstance") {
        addon_subscription_id("AddonSubscriptionId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        addon_instance_arn("AddonInstanceArn", String);
        addon_instance_id("AddonInstanceId", String);
        addon_name("AddonName", String);
    }
}

formwork::__resource! {
    mod mail_manager_addon_subscription;
    type MailManagerAddonSubscription("AWS::SES::MailManagerAddonSubscription", "aws-resource-ses-mailmanageraddonsubscription") {
        addon_name("AddonName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        addon_subscription_arn("AddonSubscriptionArn", String);
        addon_subscription_id("AddonSubscriptionId", String);
    }
}

formwork::__resource! {
    mod mail_manager_address_list;
    type MailManagerAddressList("AWS::SES::MailManagerAddressList", "aws-resource-ses-mailmanageraddresslist") {
        address_list_name("AddressListName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        address_list_arn("AddressListArn", String);
        address_list_id("AddressListId", String);
    }
}

formwork::__resource! {
    mod mail_manager_archive;
    type MailManagerArchive("AWS::SES::MailManagerArchive", "aws-resource-ses-mailmanagerarchive") {
        archive_name("ArchiveName", String);
        kms_key_arn("KmsKeyArn", String);
        retention("Retention", ArchiveRetention);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        archive_arn("ArchiveArn", String);
        archive_id("ArchiveId", String);
        archive_state("ArchiveState", String);
    }
    struct ArchiveRetention("ArchiveRetention", "aws-properties-ses-mailmanagerarchive-archiveretention") {
        retention_period("RetentionPeriod", String) [RetentionPeriod];
    }
    enum RetentionPeriod("RetentionPeriod", "aws-properties-ses-mailmanagerarchive-archiveretention") {
        EIGHTEEN_MONTHS("EIGHTEEN_MONTHS");
        EIGHT_YEARS("EIGHT_YEARS");
        FIVE_YEARS("FIVE_YEARS");
        FOUR_YEARS("FOUR_YEARS");
        NINE_MONTHS("NINE_MONTHS");
        NINE_YEARS("NINE_YEARS");
        ONE_YEAR("ONE_YEAR");
        PERMANENT("PERMANENT");
        SEVEN_YEARS("SEVEN_YEARS");
        SIX_MONTHS("SIX_MONTHS");
        SIX_YEARS("SIX_YEARS");
        TEN_YEARS("TEN_YEARS");
        THIRTY_MONTHS("THIRTY_MONTHS");
        THREE_MONTHS("THREE_MONTHS");
        THREE_YEARS("THREE_YEARS");
        TWO_YEARS("TWO_YEARS");
    }
}

formwork::__resource! {
    mod mail_manager_ingress_point;
    type MailManagerIngressPoint("AWS::SES::MailManagerIngressPoint", "aws-resource-ses-mailmanageringresspoint") {
        ingress_point_configuration("IngressPointConfiguration", IngressPointConfiguration);
        ingress_point_name("IngressPointName", String);
        network_configuration("NetworkConfiguration", NetworkConfiguration);
        rule_set_id("RuleSetId", String);
        status_to_update("StatusToUpdate", String) [IngressPointStatusToUpdate];
        tags("Tags", Vec<Tag>);
        tls_policy("TlsPolicy", String) [TlsPolicy];
        traffic_policy_id("TrafficPolicyId", String);
        r#type("Type", String) [IngressPointType];
    }
    attributes {
        a_record("ARecord", String);
        ingress_point_arn("IngressPointArn", String);
        ingress_point_id("IngressPointId", String);
        status("Status", String);
    }
    struct IngressPointConfiguration("IngressPointConfiguration", "aws-properties-ses-mailmanageringresspoint-ingresspointconfiguration") {
        secret_arn("SecretArn", String);
        smtp_password("SmtpPassword", String);
        tls_auth_configuration("TlsAuthConfiguration", TlsAuthConfiguration);
    }
    struct NetworkConfiguration("NetworkConfiguration", "aws-properties-ses-mailmanageringresspoint-networkconfiguration") {
        private_network_configuration("PrivateNetworkConfiguration", PrivateNetworkConfiguration);
        public_network_configuration("PublicNetworkConfiguration", PublicNetworkConfiguration);
    }
    struct PrivateNetworkConfiguration("PrivateNetworkConfiguration", "aws-properties-ses-mailmanageringresspoint-privatenetworkconfiguration") {
        vpc_endpoint_id("VpcEndpointId", String);
    }
    struct PublicNetworkConfiguration("PublicNetworkConfiguration", "aws-properties-ses-mailmanageringresspoint-publicnetworkconfiguration") {
        ip_type("IpType", String) [IpType];
    }
    struct TlsAuthConfiguration("TlsAuthConfiguration", "aws-properties-ses-mailmanageringresspoint-tlsauthconfiguration") {
        trust_store("TrustStore", TrustStore);
    }
    struct TrustStore("TrustStore", "aws-properties-ses-mailmanageringresspoint-truststore") {
        ca_content("CAContent", String);
        crl_content("CrlContent", String);
        kms_key_arn("KmsKeyArn", String);
    }
    enum IngressPointStatusToUpdate("IngressPointStatusToUpdate", "aws-resource-ses-mailmanageringresspoint") {
        ACTIVE("ACTIVE");
        CLOSED("CLOSED");
    }
    enum IngressPointType("IngressPointType", "aws-resource-ses-mailmanageringresspoint") {
        AUTH("AUTH");
        MTLS("MTLS");
        OPEN("OPEN");
    }
    enum IpType("IpType", "aws-properties-ses-mailmanageringresspoint-publicnetworkconfiguration") {
        DUAL_STACK("DUAL_STACK");
        IPV4("IPV4");
    }
    enum TlsPolicy("TlsPolicy", "aws-resource-ses-mailmanageringresspoint") {
        FIPS("FIPS");
        OPTIONAL("OPTIONAL");
        REQUIRED("REQUIRED");
    }
}

formwork::__resource! {
    mod mail_manager_relay;
    type MailManagerRelay("AWS::SES::MailManagerRelay", "aws-resource-ses-mailmanagerrelay") {
        authentication("Authentication", RelayAuthentication);
        relay_name("RelayName", String);
        server_name("ServerName", String);
        server_port("ServerPort", f64);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        relay_arn("RelayArn", String);
        relay_id("RelayId", String);
    }
    struct RelayAuthentication("RelayAuthentication", "aws-properties-ses-mailmanagerrelay-relayauthentication") {
        no_authentication("NoAuthentication", Json);
        secret_arn("SecretArn", String);
    }
}

formwork::__resource! {
    mod mail_manager_rule_set;
    type MailManagerRuleSet("AWS::SES::MailManagerRuleSet", "aws-resource-ses-mailmanagerruleset") {
        rule_set_name("RuleSetName", String);
        rules("Rules", Vec<Rule>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        rule_set_arn("RuleSetArn", String);
        rule_set_id("RuleSetId", String);
    }
    struct AddHeaderAction("AddHeaderAction", "aws-properties-ses-mailmanagerruleset-addheaderaction") {
        header_name("HeaderName", String);
        header_value("HeaderValue", String);
    }
    struct AgentCoreHarnessReplyEngine("AgentCoreHarnessReplyEngine", "aws-properties-ses-mailmanagerruleset-agentcoreharnessreplyengine") {
        agent_harness_arn("AgentHarnessArn", String);
        harness_qualifier("HarnessQualifier", String);
    }
    struct AgentCoreRuntimeReplyEngine("AgentCoreRuntimeReplyEngine", "aws-properties-ses-mailmanagerruleset-agentcoreruntimereplyengine") {
        agent_runtime_arn("AgentRuntimeArn", String);
        runtime_qualifier("RuntimeQualifier", String);
    }
    struct Analysis("Analysis", "aws-properties-ses-mailmanagerruleset-analysis") {
        analyzer("Analyzer", String);
        result_field("ResultField", String);
    }
    struct ArchiveAction("ArchiveAction", "aws-properties-ses-mailmanagerruleset-archiveaction") {
        action_failure_policy("ActionFailurePolicy", String) [ActionFailurePolicy];
        target_archive("TargetArchive", String);
    }
    struct BounceAction("BounceAction", "aws-properties-ses-mailmanagerruleset-bounceaction") {
        action_failure_policy("ActionFailurePolicy", String) [ActionFailurePolicy];
        diagnostic_message("DiagnosticMessage", String);
        message("Message", String);
        role_arn("RoleArn", String);
        sender("Sender", String);
        smtp_reply_code("SmtpReplyCode", String);
        status_code("StatusCode", String);
    }
    struct DeliverToMailboxAction("DeliverToMailboxAction", "aws-properties-ses-mailmanagerruleset-delivertomailboxaction") {
        action_failure_policy("ActionFailurePolicy", String) [ActionFailurePolicy];
        mailbox_arn("MailboxArn", String);
        role_arn("RoleArn", String);
    }
    struct DeliverToQBusinessAction("DeliverToQBusinessAction", "aws-properties-ses-mailmanagerruleset-delivertoqbusinessaction") {
        action_failure_policy("ActionFailurePolicy", String) [ActionFailurePolicy];
        application_id("ApplicationId", String);
        index_id("IndexId", String);
        role_arn("RoleArn", String);
    }
    struct InvokeLambdaAction("InvokeLambdaAction", "aws-properties-ses-mailmanagerruleset-invokelambdaaction") {
        action_failure_policy("ActionFailurePolicy", String) [ActionFailurePolicy];
        function_arn("FunctionArn", String);
        invocation_type("InvocationType", String) [LambdaInvocationType];
        retry_time_minutes("RetryTimeMinutes", i64);
        role_arn("RoleArn", String);
    }
    struct LambdaReplyEngine("LambdaReplyEngine", "aws-properties-ses-mailmanagerruleset-lambdareplyengine") {
        function_arn("FunctionArn", String);
    }
    struct RelayAction("RelayAction", "aws-properties-ses-mailmanagerruleset-relayaction") {
        action_failure_policy("ActionFailurePolicy", String) [ActionFailurePolicy];
        mail_from("MailFrom", String) [MailFrom];
        relay("Relay", String);
    }
    struct ReplaceRecipientAction("ReplaceRecipientAction", "aws-properties-ses-mailmanagerruleset-replacerecipientaction") {
        replace_with("ReplaceWith", Vec<String>);
    }
    struct ReplyAction("ReplyAction", "aws-properties-ses-mailmanagerruleset-replyaction") {
        action_failure_policy("ActionFailurePolicy", String) [ActionFailurePolicy];
        configuration_set_name("ConfigurationSetName", String);
        engine("Engine", ReplyEngine);
        from_email_address("FromEmailAddress", String);
        retry_time_minutes("RetryTimeMinutes", i64);
        role_arn("RoleArn", String);
    }
    struct ReplyEngine("ReplyEngine", "aws-properties-ses-mailmanagerruleset-replyengine") {
        agent_core_harness("AgentCoreHarness", AgentCoreHarnessReplyEngine);
        agent_core_runtime("AgentCoreRuntime", AgentCoreRuntimeReplyEngine);
        lambda("Lambda", LambdaReplyEngine);
    }
    struct Rule("Rule", "aws-properties-ses-mailmanagerruleset-rule") {
        actions("Actions", Vec<RuleAction>);
        conditions("Conditions", Vec<RuleCondition>);
        name("Name", String);
        unless("Unless", Vec<RuleCondition>);
    }
    struct RuleAction("RuleAction", "aws-properties-ses-mailmanagerruleset-ruleaction") {
        add_header("AddHeader", AddHeaderAction);
        archive("Archive", ArchiveAction);
        bounce("Bounce", BounceAction);
        deliver_to_mailbox("DeliverToMailbox", DeliverToMailboxAction);
        deliver_to_q_business("DeliverToQBusiness", DeliverToQBusinessAction);
        drop("Drop", Json);
        invoke_lambda("InvokeLambda", InvokeLambdaAction);
        publish_to_sns("PublishToSns", SnsAction);
        relay("Relay", RelayAction);
        replace_recipient("ReplaceRecipient", ReplaceRecipientAction);
        reply("Reply", ReplyAction);
        send("Send", SendAction);
        write_to_s3("WriteToS3", S3Action);
    }
    struct RuleBooleanExpression("RuleBooleanExpression", "aws-properties-ses-mailmanagerruleset-rulebooleanexpression") {
        evaluate("Evaluate", RuleBooleanToEvaluate);
        operator("Operator", String) [RuleBooleanOperator];
    }
    struct RuleBooleanToEvaluate("RuleBooleanToEvaluate", "aws-properties-ses-mailmanagerruleset-rulebooleantoevaluate") {
        analysis("Analysis", Analysis);
        attribute("Attribute", String) [RuleBooleanEmailAttribute];
        is_in_address_list("IsInAddressList", RuleIsInAddressList);
    }
    struct RuleCondition("RuleCondition", "aws-properties-ses-mailmanagerruleset-rulecondition") {
        boolean_expression("BooleanExpression", RuleBooleanExpression);
        dmarc_expression("DmarcExpression", RuleDmarcExpression);
        ip_expression("IpExpression", RuleIpExpression);
        number_expression("NumberExpression", RuleNumberExpression);
        string_expression("StringExpression", RuleStringExpression);
        verdict_expression("VerdictExpression", RuleVerdictExpression);
    }
    struct RuleDmarcExpression("RuleDmarcExpression", "aws-properties-ses-mailmanagerruleset-ruledmarcexpression") {
        operator("Operator", String) [RuleDmarcOperator];
        values("Values", Vec<String>) [RuleDmarcPolicy];
    }
    struct RuleIpExpression("RuleIpExpression", "aws-properties-ses-mailmanagerruleset-ruleipexpression") {
        evaluate("Evaluate", RuleIpToEvaluate);
        operator("Operator", String) [RuleIpOperator];
        values("Values", Vec<String>);
    }
    struct RuleIpToEvaluate("RuleIpToEvaluate", "aws-properties-ses-mailmanagerruleset-ruleiptoevaluate") {
        attribute("Attribute", String) [RuleIpEmailAttribute];
    }
    struct RuleIsInAddressList("RuleIsInAddressList", "aws-properties-ses-mailmanagerruleset-ruleisinaddresslist") {
        address_lists("AddressLists", Vec<String>);
        attribute("Attribute", String) [RuleAddressListEmailAttribute];
    }
    struct RuleNumberExpression("RuleNumberExpression", "aws-properties-ses-mailmanagerruleset-rulenumberexpression") {
        evaluate("Evaluate", RuleNumberToEvaluate);
        operator("Operator", String) [RuleNumberOperator];
        value("Value", f64);
    }
    struct RuleNumberToEvaluate("RuleNumberToEvaluate", "aws-properties-ses-mailmanagerruleset-rulenumbertoevaluate") {
        attribute("Attribute", String) [RuleNumberEmailAttribute];
    }
    struct RuleStringExpression("RuleStringExpression", "aws-properties-ses-mailmanagerruleset-rulestringexpression") {
        evaluate("Evaluate", RuleStringToEvaluate);
        operator("Operator", String) [RuleStringOperator];
        values("Values", Vec<String>);
    }
    struct RuleStringToEvaluate("RuleStringToEvaluate", "aws-properties-ses-mailmanagerruleset-rulestringtoevaluate") {
        analysis("Analysis", Analysis);
        attribute("Attribute", String) [RuleStringEmailAttribute];
        client_certificate_attribute("ClientCertificateAttribute", String) [RuleClientCertificateAttribute];
        mime_header_attribute("MimeHeaderAttribute", String);
    }
    struct RuleVerdictExpression("RuleVerdictExpression", "aws-properties-ses-mailmanagerruleset-ruleverdictexpression") {
        evaluate("Evaluate", RuleVerdictToEvaluate);
        operator("Operator", String) [RuleVerdictOperator];
        values("Values", Vec<String>) [RuleVerdict];
    }
    struct RuleVerdictToEvaluate("RuleVerdictToEvaluate", "aws-properties-ses-mailmanagerruleset-ruleverdicttoevaluate") {
        analysis("Analysis", Analysis);
        attribute("Attribute", String) [RuleVerdictAttribute];
    }
    struct S3Action("S3Action", "aws-properties-ses-mailmanagerruleset-s3action") {
        action_failure_policy("ActionFailurePolicy", String) [ActionFailurePolicy];
        role_arn("RoleArn", String);
        s3_bucket("S3Bucket", String);
        s3_prefix("S3Prefix", String);
        s3_sse_kms_key_id("S3SseKmsKeyId", String);
    }
    struct SendAction("SendAction", "aws-properties-ses-mailmanagerruleset-sendaction") {
        action_failure_policy("ActionFailurePolicy", String) [ActionFailurePolicy];
        role_arn("RoleArn", String);
    }
    struct SnsAction("SnsAction", "aws-properties-ses-mailmanagerruleset-snsaction") {
        action_failure_policy("ActionFailurePolicy", String) [ActionFailurePolicy];
        encoding("Encoding", String) [SnsNotificationEncoding];
        payload_type("PayloadType", String) [SnsNotificationPayloadType];
        role_arn("RoleArn", String);
        topic_arn("TopicArn", String);
    }
    enum ActionFailurePolicy("ActionFailurePolicy", "aws-properties-ses-mailmanagerruleset-archiveaction") {
        CONTINUE("CONTINUE");
        DROP("DROP");
    }
    enum LambdaInvocationType("LambdaInvocationType", "aws-properties-ses-mailmanagerruleset-invokelambdaaction") {
        EVENT("EVENT");
        REQUEST_RESPONSE("REQUEST_RESPONSE");
    }
    enum MailFrom("MailFrom", "aws-properties-ses-mailmanagerruleset-relayaction") {
        PRESERVE("PRESERVE");
        REPLACE("REPLACE");
    }
    enum RuleAddressListEmailAttribute("RuleAddressListEmailAttribute", "aws-properties-ses-mailmanagerruleset-ruleisinaddresslist") {
        CC("CC");
        FROM("FROM");
        MAIL_FROM("MAIL_FROM");
        RECIPIENT("RECIPIENT");
        SENDER("SENDER");
        TO("TO");
    }
    enum RuleBooleanEmailAttribute("RuleBooleanEmailAttribute", "aws-properties-ses-mailmanagerruleset-rulebooleantoevaluate") {
        READ_RECEIPT_REQUESTED("READ_RECEIPT_REQUESTED");
        TLS("TLS");
        TLS_WRAPPED("TLS_WRAPPED");
    }
    enum RuleBooleanOperator("RuleBooleanOperator", "aws-properties-ses-mailmanagerruleset-rulebooleanexpression") {
        IS_FALSE("IS_FALSE");
        IS_TRUE("IS_TRUE");
    }
    enum RuleClientCertificateAttribute("RuleClientCertificateAttribute", "aws-properties-ses-mailmanagerruleset-rulestringtoevaluate") {
        CN("CN");
        SAN_DIRECTORY_NAME("SAN_DIRECTORY_NAME");
        SAN_DNS_NAME("SAN_DNS_NAME");
        SAN_IP_ADDRESS("SAN_IP_ADDRESS");
        SAN_REGISTERED_ID("SAN_REGISTERED_ID");
        SAN_RFC822_NAME("SAN_RFC822_NAME");
        SAN_UNIFORM_RESOURCE_IDENTIFIER("SAN_UNIFORM_RESOURCE_IDENTIFIER");
        SERIAL_NUMBER("SERIAL_NUMBER");
    }
    enum RuleDmarcOperator("RuleDmarcOperator", "aws-properties-ses-mailmanagerruleset-ruledmarcexpression") {
        EQUALS("EQUALS");
        NOT_EQUALS("NOT_EQUALS");
    }
    enum RuleDmarcPolicy("RuleDmarcPolicy", "aws-properties-ses-mailmanagerruleset-ruledmarcexpression") {
        NONE("NONE");
        QUARANTINE("QUARANTINE");
        REJECT("REJECT");
    }
    enum RuleIpEmailAttribute("RuleIpEmailAttribute", "aws-properties-ses-mailmanagerruleset-ruleiptoevaluate") {
        SOURCE_IP("SOURCE_IP");
    }
    enum RuleIpOperator("RuleIpOperator", "aws-properties-ses-mailmanagerruleset-ruleipexpression") {
        CIDR_MATCHES("CIDR_MATCHES");
        NOT_CIDR_MATCHES("NOT_CIDR_MATCHES");
    }
    enum RuleNumberEmailAttribute("RuleNumberEmailAttribute", "aws-properties-ses-mailmanagerruleset-rulenumbertoevaluate") {
        MESSAGE_SIZE("MESSAGE_SIZE");
    }
    enum RuleNumberOperator("RuleNumberOperator", "aws-properties-ses-mailmanagerruleset-rulenumberexpression") {
        EQUALS("EQUALS");
        GREATER_THAN("GREATER_THAN");
        GREATER_THAN_OR_EQUAL("GREATER_THAN_OR_EQUAL");
        LESS_THAN("LESS_THAN");
        LESS_THAN_OR_EQUAL("LESS_THAN_OR_EQUAL");
        NOT_EQUALS("NOT_EQUALS");
    }
    enum RuleStringEmailAttribute("RuleStringEmailAttribute", "aws-properties-ses-mailmanagerruleset-rulestringtoevaluate") {
        CC("CC");
        FROM("FROM");
        HELO("HELO");
        MAIL_FROM("MAIL_FROM");
        RECIPIENT("RECIPIENT");
        SENDER("SENDER");
        SUBJECT("SUBJECT");
        TO("TO");
    }
    enum RuleStringOperator("RuleStringOperator", "aws-properties-ses-mailmanagerruleset-rulestringexpression") {
        CONTAINS("CONTAINS");
        ENDS_WITH("ENDS_WITH");
        EQUALS("EQUALS");
        NOT_EQUALS("NOT_EQUALS");
        STARTS_WITH("STARTS_WITH");
    }
    enum RuleVerdict("RuleVerdict", "aws-properties-ses-mailmanagerruleset-ruleverdictexpression") {
        FAIL("FAIL");
        GRAY("GRAY");
        PASS("PASS");
        PROCESSING_FAILED("PROCESSING_FAILED");
    }
    enum RuleVerdictAttribute("RuleVerdictAttribute", "aws-properties-ses-mailmanagerruleset-ruleverdicttoevaluate") {
        DKIM("DKIM");
        SPF("SPF");
    }
    enum RuleVerdictOperator("RuleVerdictOperator", "aws-properties-ses-mailmanagerruleset-ruleverdictexpression") {
        EQUALS("EQUALS");
        NOT_EQUALS("NOT_EQUALS");
    }
    enum SnsNotificationEncoding("SnsNotificationEncoding", "aws-properties-ses-mailmanagerruleset-snsaction") {
        BASE64("BASE64");
        UTF_8("UTF-8");
    }
    enum SnsNotificationPayloadType("SnsNotificationPayloadType", "aws-properties-ses-mailmanagerruleset-snsaction") {
        CONTENT("CONTENT");
        HEADERS("HEADERS");
    }
}

formwork::__resource! {
    mod mail_manager_traffic_policy;
    type MailManagerTrafficPolicy("AWS::SES::MailManagerTrafficPolicy", "aws-resource-ses-mailmanagertrafficpolicy") {
        default_action("DefaultAction", String) [AcceptAction];
        max_message_size_bytes("MaxMessageSizeBytes", f64);
        policy_statements("PolicyStatements", Vec<PolicyStatement>);
        tags("Tags", Vec<Tag>);
        traffic_policy_name("TrafficPolicyName", String);
    }
    attributes {
        traffic_policy_arn("TrafficPolicyArn", String);
        traffic_policy_id("TrafficPolicyId", String);
    }
    struct IngressAnalysis("IngressAnalysis", "aws-properties-ses-mailmanagertrafficpolicy-ingressanalysis") {
        analyzer("Analyzer", String);
        result_field("ResultField", String);
    }
    struct IngressBooleanExpression("IngressBooleanExpression", "aws-properties-ses-mailmanagertrafficpolicy-ingressbooleanexpression") {
        evaluate("Evaluate", IngressBooleanToEvaluate);
        operator("Operator", String) [IngressBooleanOperator];
    }
    struct IngressBooleanToEvaluate("IngressBooleanToEvaluate", "aws-properties-ses-mailmanagertrafficpolicy-ingressbooleantoevaluate") {
        analysis("Analysis", IngressAnalysis);
        is_in_address_list("IsInAddressList", IngressIsInAddressList);
    }
    struct IngressIpToEvaluate("IngressIpToEvaluate", "aws-properties-ses-mailmanagertrafficpolicy-ingressiptoevaluate") {
        attribute("Attribute", String) [IngressIpv4Attribute];
    }
    struct IngressIpv4Expression("IngressIpv4Expression", "aws-properties-ses-mailmanagertrafficpolicy-ingressipv4expression") {
        evaluate("Evaluate", IngressIpToEvaluate);
        operator("Operator", String) [IngressIpOperator];
        values("Values", Vec<String>);
    }
    struct IngressIpv6Expression("IngressIpv6Expression", "aws-properties-ses-mailmanagertrafficpolicy-ingressipv6expression") {
        evaluate("Evaluate", IngressIpv6ToEvaluate);
        operator("Operator", String) [IngressIpOperator];
        values("Values", Vec<String>);
    }
    struct IngressIpv6ToEvaluate("IngressIpv6ToEvaluate", "aws-properties-ses-mailmanagertrafficpolicy-ingressipv6toevaluate") {
        attribute("Attribute", String) [IngressIpv6Attribute];
    }
    struct IngressIsInAddressList("IngressIsInAddressList", "aws-properties-ses-mailmanagertrafficpolicy-ingressisinaddresslist") {
        address_lists("AddressLists", Vec<String>);
        attribute("Attribute", String) [IngressAddressListEmailAttribute];
    }
    struct IngressStringExpression("IngressStringExpression", "aws-properties-ses-mailmanagertrafficpolicy-ingressstringexpression") {
        evaluate("Evaluate", IngressStringToEvaluate);
        operator("Operator", String) [IngressStringOperator];
        values("Values", Vec<String>);
    }
    struct IngressStringToEvaluate("IngressStringToEvaluate", "aws-properties-ses-mailmanagertrafficpolicy-ingressstringtoevaluate") {
        analysis("Analysis", IngressAnalysis);
        attribute("Attribute", String) [IngressStringEmailAttribute];
    }
    struct IngressTlsProtocolExpression("IngressTlsProtocolExpression", "aws-properties-ses-mailmanagertrafficpolicy-ingresstlsprotocolexpression") {
        evaluate("Evaluate", IngressTlsProtocolToEvaluate);
        operator("Operator", String) [IngressTlsProtocolOperator];
        value("Value", String) [IngressTlsProtocolAttribute];
    }
    struct IngressTlsProtocolToEvaluate("IngressTlsProtocolToEvaluate", "aws-properties-ses-mailmanagertrafficpolicy-ingresstlsprotocoltoevaluate") {
        attribute("Attribute", String) [IngressTlsAttribute];
    }
    struct PolicyCondition("PolicyCondition", "aws-properties-ses-mailmanagertrafficpolicy-policycondition") {
        boolean_expression("BooleanExpression", IngressBooleanExpression);
        ip_expression("IpExpression", IngressIpv4Expression);
        ipv6_expression("Ipv6Expression", IngressIpv6Expression);
        string_expression("StringExpression", IngressStringExpression);
        tls_expression("TlsExpression", IngressTlsProtocolExpression);
    }
    struct PolicyStatement("PolicyStatement", "aws-properties-ses-mailmanagertrafficpolicy-policystatement") {
        action("Action", String) [AcceptAction];
        conditions("Conditions", Vec<PolicyCondition>);
    }
    enum AcceptAction("AcceptAction", "aws-resource-ses-mailmanagertrafficpolicy") {
        ALLOW("ALLOW");
        DENY("DENY");
    }
    enum IngressAddressListEmailAttribute("IngressAddressListEmailAttribute", "aws-properties-ses-mailmanagertrafficpolicy-ingressisinaddresslist") {
        RECIPIENT("RECIPIENT");
    }
    enum IngressBooleanOperator("IngressBooleanOperator", "aws-properties-ses-mailmanagertrafficpolicy-ingressbooleanexpression") {
        IS_FALSE("IS_FALSE");
        IS_TRUE("IS_TRUE");
    }
    enum IngressIpOperator("IngressIpOperator", "aws-properties-ses-mailmanagertrafficpolicy-ingressipv4expression") {
        CIDR_MATCHES("CIDR_MATCHES");
        NOT_CIDR_MATCHES("NOT_CIDR_MATCHES");
    }
    enum IngressIpv4Attribute("IngressIpv4Attribute", "aws-properties-ses-mailmanagertrafficpolicy-ingressiptoevaluate") {
        SENDER_IP("SENDER_IP");
    }
    enum IngressIpv6Attribute("IngressIpv6Attribute", "aws-properties-ses-mailmanagertrafficpolicy-ingressipv6toevaluate") {
        SENDER_IPV6("SENDER_IPV6");
    }
    enum IngressStringEmailAttribute("IngressStringEmailAttribute", "aws-properties-ses-mailmanagertrafficpolicy-ingressstringtoevaluate") {
        RECIPIENT("RECIPIENT");
    }
    enum IngressStringOperator("IngressStringOperator", "aws-properties-ses-mailmanagertrafficpolicy-ingressstringexpression") {
        CONTAINS("CONTAINS");
        ENDS_WITH("ENDS_WITH");
        EQUALS("EQUALS");
        NOT_EQUALS("NOT_EQUALS");
        STARTS_WITH("STARTS_WITH");
    }
    enum IngressTlsAttribute("IngressTlsAttribute", "aws-properties-ses-mailmanagertrafficpolicy-ingresstlsprotocoltoevaluate") {
        TLS_PROTOCOL("TLS_PROTOCOL");
    }
    enum IngressTlsProtocolAttribute("IngressTlsProtocolAttribute", "aws-properties-ses-mailmanagertrafficpolicy-ingresstlsprotocolexpression") {
        TLS1_2("TLS1_2");
        TLS1_3("TLS1_3");
    }
    enum IngressTlsProtocolOperator("IngressTlsProtocolOperator", "aws-properties-ses-mailmanagertrafficpolicy-ingresstlsprotocolexpression") {
        IS("IS");
        MINIMUM_TLS_VERSION("MINIMUM_TLS_VERSION");
    }
}

formwork::__resource! {
    mod multi_region_endpoint;
    type MultiRegionEndpoint("AWS::SES::MultiRegionEndpoint", "aws-resource-ses-multiregionendpoint") {
        details("Details", Details);
        endpoint_name("EndpointName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
    struct Details("Details", "aws-properties-ses-multiregionendpoint-details") {
        route_details("RouteDetails", Vec<RouteDetails>);
    }
    struct RouteDetails("RouteDetails", "aws-properties-ses-multiregionendpoint-routedetails") {
        region("Region", String);
    }
}

formwork::__resource! {
    mod receipt_filter;
    type ReceiptFilter("AWS::SES::ReceiptFilter", "aws-resource-ses-receiptfilter") {
        filter("Filter", Filter);
    }
    attributes {
        id("Id", String);
    }
    struct Filter("Filter", "aws-properties-ses-receiptfilter-filter") {
        ip_filter("IpFilter", IpFilter);
        name("Name", String);
    }
    struct IpFilter("IpFilter", "aws-properties-ses-receiptfilter-ipfilter") {
        cidr("Cidr", String);
        policy("Policy", String) [IpFilterPolicy];
    }
    enum IpFilterPolicy("IpFilterPolicy", "aws-properties-ses-receiptfilter-ipfilter") {
        ALLOW("Allow");
        BLOCK("Block");
    }
}

formwork::__resource! {
    mod receipt_rule;
    type ReceiptRule("AWS::SES::ReceiptRule", "aws-resource-ses-receiptrule") {
        after("After", String);
        rule("Rule", Rule);
        rule_set_name("RuleSetName", String);
    }
    attributes {
        id("Id", String);
        rule_name("RuleName", String);
    }
    struct Action("Action", "aws-properties-ses-receiptrule-action") {
        add_header_action("AddHeaderAction", AddHeaderAction);
        bounce_action("BounceAction", BounceAction);
        connect_action("ConnectAction", ConnectAction);
        lambda_action("LambdaAction", LambdaAction);
        s3_action("S3Action", S3Action);
        sns_action("SNSAction", SnsAction);
        stop_action("StopAction", StopAction);
        workmail_action("WorkmailAction", WorkmailAction);
    }
    struct AddHeaderAction("AddHeaderAction", "aws-properties-ses-receiptrule-addheaderaction") {
        header_name("HeaderName", String);
        header_value("HeaderValue", String);
    }
    struct BounceAction("BounceAction", "aws-properties-ses-receiptrule-bounceaction") {
        message("Message", String);
        sender("Sender", String);
        smtp_reply_code("SmtpReplyCode", String);
        status_code("StatusCode", String);
        topic_arn("TopicArn", String);
    }
    struct ConnectAction("ConnectAction", "aws-properties-ses-receiptrule-connectaction") {
        iam_role_arn("IAMRoleARN", String);
        instance_arn("InstanceARN", String);
    }
    struct LambdaAction("LambdaAction", "aws-properties-ses-receiptrule-lambdaaction") {
        function_arn("FunctionArn", String);
        invocation_type("InvocationType", String) [LambdaActionInvocationType];
        topic_arn("TopicArn", String);
    }
    struct Rule("Rule", "aws-properties-ses-receiptrule-rule") {
        actions("Actions", Vec<Action>);
        enabled("Enabled", bool);
        name("Name", String);
        recipients("Recipients", Vec<String>);
        scan_enabled("ScanEnabled", bool);
        tls_policy("TlsPolicy", String) [RuleTlsPolicy];
    }
    struct S3Action("S3Action", "aws-properties-ses-receiptrule-s3action") {
        bucket_name("BucketName", String);
        iam_role_arn("IamRoleArn", String);
        kms_key_arn("KmsKeyArn", String);
        object_key_prefix("ObjectKeyPrefix", String);
        topic_arn("TopicArn", String);
    }
    struct SnsAction("SNSAction", "aws-properties-ses-receiptrule-snsaction") {
        encoding("Encoding", String) [SnsActionEncoding];
        topic_arn("TopicArn", String);
    }
    struct StopAction("StopAction", "aws-properties-ses-receiptrule-stopaction") {
        scope("Scope", String) [StopActionScope];
        topic_arn("TopicArn", String);
    }
    struct WorkmailAction("WorkmailAction", "aws-properties-ses-receiptrule-workmailaction") {
        organization_arn("OrganizationArn", String);
        topic_arn("TopicArn", String);
    }
    enum LambdaActionInvocationType("LambdaActionInvocationType", "aws-properties-ses-receiptrule-lambdaaction") {
        EVENT("Event");
        REQUEST_RESPONSE("RequestResponse");
    }
    enum RuleTlsPolicy("RuleTlsPolicy", "aws-properties-ses-receiptrule-rule") {
        OPTIONAL("Optional");
        REQUIRE("Require");
    }
    enum SnsActionEncoding("SNSActionEncoding", "aws-properties-ses-receiptrule-snsaction") {
        BASE64("Base64");
        UTF_8("UTF-8");
    }
    enum StopActionScope("StopActionScope", "aws-properties-ses-receiptrule-stopaction") {
        RULE_SET("RuleSet");
    }
}

formwork::__resource! {
    mod receipt_rule_set;
    type ReceiptRuleSet("AWS::SES::ReceiptRuleSet", "aws-resource-ses-receiptruleset") {
        rule_set_name("RuleSetName", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod template;
    type Template("AWS::SES::Template", "aws-resource-ses-template") {
        tags("Tags", Vec<Tag>);
        template("Template", Template);
    }
    attributes {
        id("Id", String);
    }
    struct Template("Template", "aws-properties-ses-template-template") {
        html_part("HtmlPart", String);
        subject_part("SubjectPart", String);
        template_name("TemplateName", String);
        text_part("TextPart", String);
    }
}

formwork::__resource! {
    mod tenant;
    type Tenant("AWS::SES::Tenant", "aws-resource-ses-tenant") {
        reputation_entity("ReputationEntity", ReputationEntity);
        resource_associations("ResourceAssociations", Vec<ResourceAssociation>);
        suppression_attributes("SuppressionAttributes", TenantSuppressionAttributes);
        tags("Tags", Vec<Tag>);
        tenant_name("TenantName", String);
    }
    attributes {
        arn("Arn", String);
    }
    struct ReputationEntity("ReputationEntity", "aws-properties-ses-tenant-reputationentity") {
        policy("Policy", ReputationPolicy);
    }
    struct ReputationPolicy("ReputationPolicy", "aws-properties-ses-tenant-reputationpolicy") {
        reputation_entity_policy("ReputationEntityPolicy", String);
    }
    struct ResourceAssociation("ResourceAssociation", "aws-properties-ses-tenant-resourceassociation") {
        resource_arn("ResourceArn", String);
    }
    struct TenantSuppressionAttributes("TenantSuppressionAttributes", "aws-properties-ses-tenant-tenantsuppressionattributes") {
        suppressed_reasons("SuppressedReasons", Vec<String>) [TenantSuppressionAttributesSuppressedReasons];
        suppression_scope("SuppressionScope", String) [TenantSuppressionAttributesSuppressionScope];
    }
    enum TenantSuppressionAttributesSuppressedReasons("TenantSuppressionAttributesSuppressedReasons", "aws-properties-ses-tenant-tenantsuppressionattributes") {
        BOUNCE("BOUNCE");
        COMPLAINT("COMPLAINT");
    }
    enum TenantSuppressionAttributesSuppressionScope("TenantSuppressionAttributesSuppressionScope", "aws-properties-ses-tenant-tenantsuppressionattributes") {
        ACCOUNT("ACCOUNT");
        TENANT("TENANT");
    }
}

formwork::__resource! {
    mod vdm_attributes;
    type VdmAttributes("AWS::SES::VdmAttributes", "aws-resource-ses-vdmattributes") {
        dashboard_attributes("DashboardAttributes", DashboardAttributes);
        guardian_attributes("GuardianAttributes", GuardianAttributes);
    }
    attributes {
        vdm_attributes_resource_id("VdmAttributesResourceId", String);
    }
    struct DashboardAttributes("DashboardAttributes", "aws-properties-ses-vdmattributes-dashboardattributes") {
        engagement_metrics("EngagementMetrics", String);
    }
    struct GuardianAttributes("GuardianAttributes", "aws-properties-ses-vdmattributes-guardianattributes") {
        optimized_shared_delivery("OptimizedSharedDelivery", String);
    }
}
