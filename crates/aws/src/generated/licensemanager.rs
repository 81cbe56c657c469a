// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod grant;
    type Grant("AWS::LicenseManager::Grant", "aws-resource-licensemanager-grant") {
        allowed_operations("AllowedOperations", Vec<String>) [AllowedOperations];
        grant_name("GrantName", String);
        home_region("HomeRegion", String);
        license_arn("LicenseArn", String);
        principals("Principals", Vec<String>);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        grant_arn("GrantArn", String);
        version("Version", String);
    }
    enum AllowedOperations("AllowedOperations", "aws-resource-licensemanager-grant") {
        CHECKOUT_BORROW_LICENSE("CheckoutBorrowLicense");
        CHECKOUT_LICENSE("CheckoutLicense");
        CHECK_IN_LICENSE("CheckInLicense");
        CREATE_GRANT("CreateGrant");
        CREATE_TOKEN("CreateToken");
        EXTEND_CONSUMPTION_LICENSE("ExtendConsumptionLicense");
        LIST_PURCHASED_LICENSES("ListPurchasedLicenses");
        LIST_RECEIVED_LICENSES("ListReceivedLicenses");
    }
    enum Status("Status", "aws-resource-licensemanager-grant") {
        ACTIVE("ACTIVE");
        DELETED("DELETED");
        DISABLED("DISABLED");
        FAILED_WORKFLOW("FAILED_WORKFLOW");
        PENDING_ACCEPT("PENDING_ACCEPT");
        PENDING_DELETE("PENDING_DELETE");
        PENDING_WORKFLOW("PENDING_WORKFLOW");
        REJECTED("REJECTED");
        WORKFLOW_COMPLETED("WORKFLOW_COMPLETED");
    }
}

formwork::__resource! {
    mod license;
    type License("AWS::LicenseManager::License", "aws-resource-licensemanager-license") {
        beneficiary("Beneficiary", String);
        consumption_configuration("ConsumptionConfiguration", ConsumptionConfiguration);
        entitlements("Entitlements", Vec<Entitlement>);
        home_region("HomeRegion", String);
        issuer("Issuer", IssuerData);
        license_metadata("LicenseMetadata", Vec<Metadata>);
        license_name("LicenseName", String);
        product_name("ProductName", String);
        product_sku("ProductSKU", String);
        status("Status", String);
        tags("Tags", Vec<Tag>);
        validity("Validity", ValidityDateFormat);
    }
    attributes {
        license_arn("LicenseArn", String);
        version("Version", String);
    }
    struct BorrowConfiguration("BorrowConfiguration", "aws-properties-licensemanager-license-borrowconfiguration") {
        allow_early_check_in("AllowEarlyCheckIn", bool);
        max_time_to_live_in_minutes("MaxTimeToLiveInMinutes", i64);
    }
    struct ConsumptionConfiguration("ConsumptionConfiguration", "aws-properties-licensemanager-license-consumptionconfiguration") {
        borrow_configuration("BorrowConfiguration", BorrowConfiguration);
        provisional_configuration("ProvisionalConfiguration", ProvisionalConfiguration);
        renew_type("RenewType", String) [ConsumptionConfigurationRenewType];
    }
    struct Entitlement("Entitlement", "aws-properties-licensemanager-license-entitlement") {
        allow_check_in("AllowCheckIn", bool);
        max_count("MaxCount", i64);
        name("Name", String);
        overage("Overage", bool);
        unit("Unit", String) [EntitlementUnit];
        value("Value", String);
    }
    struct IssuerData("IssuerData", "aws-properties-licensemanager-license-issuerdata") {
        name("Name", String);
        sign_key("SignKey", String);
    }
    struct Metadata("Metadata", "aws-properties-licensemanager-license-metadata") {
        name("Name", String);
        value("Value", String);
    }
    struct ProvisionalConfiguration("ProvisionalConfiguration", "aws-properties-licensemanager-license-provisionalconfiguration") {
        max_time_to_live_in_minutes("MaxTimeToLiveInMinutes", i64);
    }
    struct ValidityDateFormat("ValidityDateFormat", "aws-properties-licensemanager-license-validitydateformat") {
        begin("Begin", String);
        end("End", String);
    }
    enum ConsumptionConfigurationRenewType("ConsumptionConfigurationRenewType", "aws-properties-licensemanager-license-consumptionconfiguration") {
        MONTHLY("Monthly");
        NONE("None");
        WEEKLY("Weekly");
    }
    enum EntitlementUnit("EntitlementUnit", "aws-properties-licensemanager-license-entitlement") {
        BITS("Bits");
        BITS_SECOND("Bits/Second");
        BYTES("Bytes");
        BYTES_SECOND("Bytes/Second");
        COUNT("Count");
        COUNT_SECOND("Count/Second");
        GIGABITS("Gigabits");
        GIGABITS_SECOND("Gigabits/Second");
        GIGABYTES("Gigabytes");
        GIGABYTES_SECOND("Gigabytes/Second");
        KILOBITS("Kilobits");
        KILOBITS_SECOND("Kilobits/Second");
        KILOBYTES("Kilobytes");
        KILOBYTES_SECOND("Kilobytes/Second");
        MEGABITS("Megabits");
        MEGABITS_SECOND("Megabits/Second");
        MEGABYTES("Megabytes");
        MEGABYTES_SECOND("Megabytes/Second");
        MICROSECONDS("Microseconds");
        MILLISECONDS("Milliseconds");
        NONE("None");
        PERCENT("Percent");
        SECONDS("Seconds");
        TERABITS("Terabits");
        TERABITS_SECOND("Terabits/Second");
        TERABYTES("Terabytes");
        TERABYTES_SECOND("Terabytes/Second");
    }
}

formwork::__resource! {
    mod license_asset_group;
    type LicenseAssetGroup("AWS::LicenseManager::LicenseAssetGroup", "aws-resource-licensemanager-licenseassetgroup") {
        associated_license_asset_ruleset_arns("AssociatedLicenseAssetRulesetARNs", Vec<String>);
        description("Description", String);
        license_asset_group_configurations("LicenseAssetGroupConfigurations", Vec<LicenseAssetGroupConfiguration>);
        name("Name", String);
        properties("Properties", Vec<LicenseAssetGroupProperty>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        license_asset_group_arn("LicenseAssetGroupArn", String);
    }
    struct LicenseAssetGroupConfiguration("LicenseAssetGroupConfiguration", "aws-properties-licensemanager-licenseassetgroup-licenseassetgroupconfiguration") {
        usage_dimension("UsageDimension", String);
    }
    struct LicenseAssetGroupProperty("LicenseAssetGroupProperty", "aws-properties-licensemanager-licenseassetgroup-licenseassetgroupproperty") {
        key("Key", String);
        value("Value", String);
    }
}

formwork::__resource! {
    mod license_asset_rule_set;
    type LicenseAssetRuleSet("AWS::LicenseManager::LicenseAssetRuleSet", "aws-resource-licensemanager-licenseassetruleset") {
        description("Description", String);
        name("Name", String);
        rules("Rules", Vec<LicenseAssetRule>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        license_asset_ruleset_arn("LicenseAssetRulesetArn", String);
    }
    struct AndRuleStatement("AndRuleStatement", "aws-properties-licensemanager-licenseassetruleset-andrulestatement") {
        matching_rule_statements("MatchingRuleStatements", Vec<MatchingRuleStatement>);
    }
    struct InstanceRuleStatement("InstanceRuleStatement", "aws-properties-licensemanager-licenseassetruleset-instancerulestatement") {
        and_rule_statement("AndRuleStatement", AndRuleStatement);
        matching_rule_statement("MatchingRuleStatement", MatchingRuleStatement);
        or_rule_statement("OrRuleStatement", OrRuleStatement);
    }
    struct LicenseAssetRule("LicenseAssetRule", "aws-properties-licensemanager-licenseassetruleset-licenseassetrule") {
        rule_statement("RuleStatement", RuleStatement);
    }
    struct LicenseConfigurationRuleStatement("LicenseConfigurationRuleStatement", "aws-properties-licensemanager-licenseassetruleset-licenseconfigurationrulestatement") {
        and_rule_statement("AndRuleStatement", AndRuleStatement);
        matching_rule_statement("MatchingRuleStatement", MatchingRuleStatement);
        or_rule_statement("OrRuleStatement", OrRuleStatement);
    }
    struct LicenseRuleStatement("LicenseRuleStatement", "aws-properties-licensemanager-licenseassetruleset-licenserulestatement") {
        and_rule_statement("AndRuleStatement", AndRuleStatement);
        matching_rule_statement("MatchingRuleStatement", MatchingRuleStatement);
        or_rule_statement("OrRuleStatement", OrRuleStatement);
    }
    struct MatchingRuleStatement("MatchingRuleStatement", "aws-properties-licensemanager-licenseassetruleset-matchingrulestatement") {
        constraint("Constraint", String);
        key_to_match("KeyToMatch", String);
        value_to_match("ValueToMatch", Vec<String>);
    }
    struct OrRuleStatement("OrRuleStatement", "aws-properties-licensemanager-licenseassetruleset-orrulestatement") {
        matching_rule_statements("MatchingRuleStatements", Vec<MatchingRuleStatement>);
    }
    struct RuleStatement("RuleStatement", "aws-properties-licensemanager-licenseassetruleset-rulestatement") {
        instance_rule_statement("InstanceRuleStatement", InstanceRuleStatement);
        license_configuration_rule_statement("LicenseConfigurationRuleStatement", LicenseConfigurationRuleStatement);
        license_rule_statement("LicenseRuleStatement", LicenseRuleStatement);
    }
}

formwork::__resource! {
    mod license_configuration;
    type LicenseConfiguration("AWS::LicenseManager::LicenseConfiguration", "aws-resource-licensemanager-licenseconfiguration") {
        description("Description", String);
        disassociate_when_not_found("DisassociateWhenNotFound", bool);
        license_count("LicenseCount", i64);
        license_count_hard_limit("LicenseCountHardLimit", bool);
        license_counting_type("LicenseCountingType", String) [LicenseCountingType];
        license_expiry("LicenseExpiry", i64);
        license_rules("LicenseRules", Vec<String>);
        name("Name", String);
        product_information_list("ProductInformationList", Vec<ProductInformation>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        license_configuration_arn("LicenseConfigurationArn", String);
        license_configuration_id("LicenseConfigurationId", String);
        owner_account_id("OwnerAccountId", String);
        status("Status", String);
    }
    struct ProductInformation("ProductInformation", "aws-properties-licensemanager-licenseconfiguration-productinformation") {
        product_information_filter_list("ProductInformationFilterList", Vec<ProductInformationFilter>);
        resource_type("ResourceType", String);
    }
    struct ProductInformationFilter("ProductInformationFilter", "aws-properties-licensemanager-licenseconfiguration-productinformationfilter") {
        product_information_filter_comparator("ProductInformationFilterComparator", String);
        product_information_filter_name("ProductInformationFilterName", String);
        product_information_filter_value("ProductInformationFilterValue", Vec<String>);
    }
    enum LicenseCountingType("LicenseCountingType", "aws-resource-licensemanager-licenseconfiguration") {
        CORE("Core");
        INSTANCE("Instance");
        SOCKET("Socket");
        V_CPU("vCPU");
    }
}

formwork::__resource! {
    mod report_generator;
    type ReportGenerator("AWS::LicenseManager::ReportGenerator", "aws-resource-licensemanager-reportgenerator") {
        description("Description", String);
        report_context("ReportContext", ReportContext);
        report_frequency("ReportFrequency", ReportFrequency);
        report_generator_name("ReportGeneratorName", String);
        report_type("ReportType", Vec<String>) [ReportType];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        create_time("CreateTime", String);
        report_creator_account("ReportCreatorAccount", String);
        s3_location_bucket("S3Location.Bucket", String);
        s3_location_key_prefix("S3Location.KeyPrefix", String);
    }
    struct ReportContext("ReportContext", "aws-properties-licensemanager-reportgenerator-reportcontext") {
        license_asset_group_arns("LicenseAssetGroupArns", Vec<String>);
        license_configuration_arns("LicenseConfigurationArns", Vec<String>);
        report_end_date("ReportEndDate", String);
        report_start_date("ReportStartDate", String);
    }
    struct ReportFrequency("ReportFrequency", "aws-properties-licensemanager-reportgenerator-reportfrequency") {
        period("Period", String) [ReportFrequencyPeriod];
        value("Value", i64);
    }
    enum ReportFrequencyPeriod("ReportFrequencyPeriod", "aws-properties-licensemanager-reportgenerator-reportfrequency") {
        DAY("DAY");
        MONTH("MONTH");
        ONE_TIME("ONE_TIME");
        WEEK("WEEK");
    }
    enum ReportType("ReportType", "aws-resource-licensemanager-reportgenerator") {
        LICENSE_ASSET_GROUP_USAGE_REPORT("LicenseAssetGroupUsageReport");
        LICENSE_CONFIGURATION_SUMMARY_REPORT("LicenseConfigurationSummaryReport");
        LICENSE_CONFIGURATION_USAGE_REPORT("LicenseConfigurationUsageReport");
    }
}
