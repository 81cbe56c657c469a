// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod invoice_unit;
    type InvoiceUnit("AWS::Invoicing::InvoiceUnit", "aws-resource-invoicing-invoiceunit") {
        description("Description", String);
        invoice_receiver("InvoiceReceiver", String);
        name("Name", String);
        resource_tags("ResourceTags", Vec<Tag>);
        rule("Rule", Rule);
        tax_inheritance_disabled("TaxInheritanceDisabled", bool);
    }
    attributes {
        invoice_unit_arn("InvoiceUnitArn", String);
        last_modified("LastModified", f64);
    }
    struct Rule("Rule", "aws-properties-invoicing-invoiceunit-rule") {
        linked_accounts("LinkedAccounts", Vec<String>);
    }
}

formwork::__resource! {
    mod procurement_portal_preference;
    type ProcurementPortalPreference("AWS::Invoicing::ProcurementPortalPreference", "aws-resource-invoicing-procurementportalpreference") {
        buyer_domain("BuyerDomain", String) [BuyerDomain];
        buyer_identifier("BuyerIdentifier", String);
        contacts("Contacts", Vec<Contact>);
        einvoice_delivery_enabled("EinvoiceDeliveryEnabled", bool);
        einvoice_delivery_preference("EinvoiceDeliveryPreference", EinvoiceDeliveryPreference);
        procurement_portal_instance_endpoint("ProcurementPortalInstanceEndpoint", String);
        procurement_portal_name("ProcurementPortalName", String) [ProcurementPortalName];
        procurement_portal_shared_secret("ProcurementPortalSharedSecret", String);
        purchase_order_retrieval_enabled("PurchaseOrderRetrievalEnabled", bool);
        selector("Selector", ProcurementPortalPreferenceSelector);
        supplier_domain("SupplierDomain", String) [SupplierDomain];
        supplier_identifier("SupplierIdentifier", String);
        tags("Tags", Vec<Tag>);
        test_env_preference("TestEnvPreference", TestEnvPreference);
    }
    attributes {
        aws_account_id("AwsAccountId", String);
        create_date("CreateDate", String);
        einvoice_delivery_preference_status("EinvoiceDeliveryPreferenceStatus", String);
        last_update_date("LastUpdateDate", String);
        procurement_portal_preference_arn("ProcurementPortalPreferenceArn", String);
        purchase_order_retrieval_endpoint("PurchaseOrderRetrievalEndpoint", String);
        purchase_order_retrieval_preference_status("PurchaseOrderRetrievalPreferenceStatus", String);
        version("Version", i64);
    }
    struct Contact("Contact", "aws-properties-invoicing-procurementportalpreference-contact") {
        email("Email", String);
        name("Name", String);
    }
    struct EinvoiceDeliveryPreference("EinvoiceDeliveryPreference", "aws-properties-invoicing-procurementportalpreference-einvoicedeliverypreference") {
        connection_testing_method("ConnectionTestingMethod", String) [EinvoiceDeliveryPreferenceConnectionTestingMethod];
        einvoice_delivery_activation_date("EinvoiceDeliveryActivationDate", String);
        einvoice_delivery_attachment_types("EinvoiceDeliveryAttachmentTypes", Vec<String>) [EinvoiceDeliveryPreferenceEinvoiceDeliveryAttachmentTypes];
        einvoice_delivery_document_types("EinvoiceDeliveryDocumentTypes", Vec<String>) [EinvoiceDeliveryPreferenceEinvoiceDeliveryDocumentTypes];
        protocol("Protocol", String) [EinvoiceDeliveryPreferenceProtocol];
        purchase_order_data_sources("PurchaseOrderDataSources", Vec<PurchaseOrderDataSource>);
    }
    struct ProcurementPortalPreferenceSelector("ProcurementPortalPreferenceSelector", "aws-properties-invoicing-procurementportalpreference-procurementportalpreferenceselector") {
        invoice_unit_arns("InvoiceUnitArns", Vec<String>);
    }
    struct PurchaseOrderDataSource("PurchaseOrderDataSource", "aws-properties-invoicing-procurementportalpreference-purchaseorderdatasource") {
        einvoice_delivery_document_type("EinvoiceDeliveryDocumentType", String) [PurchaseOrderDataSourceEinvoiceDeliveryDocumentType];
        purchase_order_data_source_type("PurchaseOrderDataSourceType", String) [PurchaseOrderDataSourcePurchaseOrderDataSourceType];
    }
    struct TestEnvPreference("TestEnvPreference", "aws-properties-invoicing-procurementportalpreference-testenvpreference") {
        buyer_domain("BuyerDomain", String) [TestEnvPreferenceBuyerDomain];
        buyer_identifier("BuyerIdentifier", String);
        procurement_portal_instance_endpoint("ProcurementPortalInstanceEndpoint", String);
        procurement_portal_shared_secret("ProcurementPortalSharedSecret", String);
        supplier_domain("SupplierDomain", String) [TestEnvPreferenceSupplierDomain];
        supplier_identifier("SupplierIdentifier", String);
    }
    enum BuyerDomain("BuyerDomain", "aws-resource-invoicing-procurementportalpreference") {
        NETWORK_ID("NetworkID");
    }
    enum EinvoiceDeliveryPreferenceConnectionTestingMethod("EinvoiceDeliveryPreferenceConnectionTestingMethod", "aws-properties-invoicing-procurementportalpreference-einvoicedeliverypreference") {
        PROD_ENV_DOLLAR_TEST("PROD_ENV_DOLLAR_TEST");
        TEST_ENV_REPLAY_TEST("TEST_ENV_REPLAY_TEST");
    }
    enum EinvoiceDeliveryPreferenceEinvoiceDeliveryAttachmentTypes("EinvoiceDeliveryPreferenceEinvoiceDeliveryAttachmentTypes", "aws-properties-invoicing-procurementportalpreference-einvoicedeliverypreference") {
        INVOICE_PDF("INVOICE_PDF");
        RFP_PDF("RFP_PDF");
    }
    enum EinvoiceDeliveryPreferenceEinvoiceDeliveryDocumentTypes("EinvoiceDeliveryPreferenceEinvoiceDeliveryDocumentTypes", "aws-properties-invoicing-procurementportalpreference-einvoicedeliverypreference") {
        AWS_CLOUD_CREDIT_MEMO("AWS_CLOUD_CREDIT_MEMO");
        AWS_CLOUD_INVOICE("AWS_CLOUD_INVOICE");
        AWS_MARKETPLACE_CREDIT_MEMO("AWS_MARKETPLACE_CREDIT_MEMO");
        AWS_MARKETPLACE_INVOICE("AWS_MARKETPLACE_INVOICE");
        AWS_REQUEST_FOR_PAYMENT("AWS_REQUEST_FOR_PAYMENT");
    }
    enum EinvoiceDeliveryPreferenceProtocol("EinvoiceDeliveryPreferenceProtocol", "aws-properties-invoicing-procurementportalpreference-einvoicedeliverypreference") {
        CXML("CXML");
    }
    enum ProcurementPortalName("ProcurementPortalName", "aws-resource-invoicing-procurementportalpreference") {
        COUPA("COUPA");
        SAP_BUSINESS_NETWORK("SAP_BUSINESS_NETWORK");
    }
    enum PurchaseOrderDataSourceEinvoiceDeliveryDocumentType("PurchaseOrderDataSourceEinvoiceDeliveryDocumentType", "aws-properties-invoicing-procurementportalpreference-purchaseorderdatasource") {
        AWS_CLOUD_CREDIT_MEMO("AWS_CLOUD_CREDIT_MEMO");
        AWS_CLOUD_INVOICE("AWS_CLOUD_INVOICE");
        AWS_MARKETPLACE_CREDIT_MEMO("AWS_MARKETPLACE_CREDIT_MEMO");
        AWS_MARKETPLACE_INVOICE("AWS_MARKETPLACE_INVOICE");
        AWS_REQUEST_FOR_PAYMENT("AWS_REQUEST_FOR_PAYMENT");
    }
    enum PurchaseOrderDataSourcePurchaseOrderDataSourceType("PurchaseOrderDataSourcePurchaseOrderDataSourceType", "aws-properties-invoicing-procurementportalpreference-purchaseorderdatasource") {
        ASSOCIATED_PURCHASE_ORDER_REQUIRED("ASSOCIATED_PURCHASE_ORDER_REQUIRED");
        PURCHASE_ORDER_NOT_REQUIRED("PURCHASE_ORDER_NOT_REQUIRED");
    }
    enum SupplierDomain("SupplierDomain", "aws-resource-invoicing-procurementportalpreference") {
        NETWORK_ID("NetworkID");
    }
    enum TestEnvPreferenceBuyerDomain("TestEnvPreferenceBuyerDomain", "aws-properties-invoicing-procurementportalpreference-testenvpreference") {
        NETWORK_ID("NetworkID");
    }
    enum TestEnvPreferenceSupplierDomain("TestEnvPreferenceSupplierDomain", "aws-properties-invoicing-procurementportalpreference-testenvpreference") {
        NETWORK_ID("NetworkID");
    }
}
