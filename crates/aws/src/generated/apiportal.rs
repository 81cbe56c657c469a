// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod discovery_configuration;
    type DiscoveryConfiguration("AWS::APIPortal::DiscoveryConfiguration", "aws-resource-apiportal-discoveryconfiguration") {
        discovery_features("DiscoveryFeatures", Vec<String>) [DiscoveryFeature];
        discovery_sources("DiscoverySources", Vec<String>) [DiscoverySource];
        excluded_resources("ExcludedResources", Vec<String>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        discovery_configuration_status("DiscoveryConfigurationStatus", String);
        updated_at("UpdatedAt", String);
    }
    enum DiscoveryFeature("DiscoveryFeature", "aws-resource-apiportal-discoveryconfiguration") {
        AI_DISCOVERY("AI_DISCOVERY");
    }
    enum DiscoverySource("DiscoverySource", "aws-resource-apiportal-discoveryconfiguration") {
        API_GATEWAY("API_GATEWAY");
        CLOUDFRONT("CLOUDFRONT");
        ELB("ELB");
    }
}

formwork::__resource! {
    mod discovery_enablement;
    type DiscoveryEnablement("AWS::APIPortal::DiscoveryEnablement", "aws-resource-apiportal-discoveryenablement") {
        id("Id", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod managed_api;
    type ManagedApi("AWS::APIPortal::ManagedApi", "aws-resource-apiportal-managedapi") {
        api_signature("ApiSignature", ApiSignature);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        created_at("CreatedAt", String);
        managed_api_arn("ManagedApiArn", String);
        managed_api_id("ManagedApiId", String);
        updated_at("UpdatedAt", String);
    }
    struct ApiSignature("ApiSignature", "aws-properties-apiportal-managedapi-apisignature") {
        hostname("Hostname", String);
        method("Method", String) [ApiSignatureMethod];
        path("Path", String);
        port("Port", i64);
        resource_arn("ResourceArn", String);
    }
    enum ApiSignatureMethod("ApiSignatureMethod", "aws-properties-apiportal-managedapi-apisignature") {
        ANY("ANY");
        DELETE("DELETE");
        GET("GET");
        HEAD("HEAD");
        OPTIONS("OPTIONS");
        PATCH("PATCH");
        POST("POST");
        PUT("PUT");
    }
}

formwork::__resource! {
    mod organization_discovery_configuration;
    type OrganizationDiscoveryConfiguration("AWS::APIPortal::OrganizationDiscoveryConfiguration", "aws-resource-apiportal-organizationdiscoveryconfiguration") {
        discovery_features("DiscoveryFeatures", Vec<String>) [DiscoveryFeature];
        discovery_filters("DiscoveryFilters", DiscoveryFilters);
        discovery_sources("DiscoverySources", Vec<String>) [DiscoverySource];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        discovery_configuration_status("DiscoveryConfigurationStatus", String);
        updated_at("UpdatedAt", String);
    }
    struct DiscoveryFilters("DiscoveryFilters", "aws-properties-apiportal-organizationdiscoveryconfiguration-discoveryfilters") {
        exclusion_filters("ExclusionFilters", ExclusionFilters);
        inclusion_filters("InclusionFilters", InclusionFilters);
    }
    struct ExclusionFilters("ExclusionFilters", "aws-properties-apiportal-organizationdiscoveryconfiguration-exclusionfilters") {
        account_ids("AccountIds", Vec<String>);
        organizational_unit_ids("OrganizationalUnitIds", Vec<String>);
        resource_arns("ResourceArns", Vec<String>);
    }
    struct InclusionFilters("InclusionFilters", "aws-properties-apiportal-organizationdiscoveryconfiguration-inclusionfilters") {
        account_ids("AccountIds", Vec<String>);
        organizational_unit_ids("OrganizationalUnitIds", Vec<String>);
    }
    enum DiscoveryFeature("DiscoveryFeature", "aws-resource-apiportal-organizationdiscoveryconfiguration") {
        AI_DISCOVERY("AI_DISCOVERY");
    }
    enum DiscoverySource("DiscoverySource", "aws-resource-apiportal-organizationdiscoveryconfiguration") {
        API_GATEWAY("API_GATEWAY");
        CLOUDFRONT("CLOUDFRONT");
        ELB("ELB");
    }
}

formwork::__resource! {
    mod portal;
    type Portal("AWS::APIPortal::Portal", "aws-resource-apiportal-portal") {
        authorization("Authorization", Authorization);
        endpoint_configuration("EndpointConfiguration", EndpointConfiguration);
        included_product_arns("IncludedProductArns", Vec<String>);
        logo_uri("LogoUri", String);
        portal_content("PortalContent", PortalContent);
        rum_app_monitor_name("RumAppMonitorName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        endpoint_configuration_certificate_arn("EndpointConfiguration.CertificateArn", String);
        endpoint_configuration_domain_name("EndpointConfiguration.DomainName", String);
        endpoint_configuration_portal_default_domain_name("EndpointConfiguration.PortalDefaultDomainName", String);
        endpoint_configuration_portal_domain_hosted_zone_id("EndpointConfiguration.PortalDomainHostedZoneId", String);
        portal_arn("PortalArn", String);
        portal_content_theme_logo_uploaded_at("PortalContent.Theme.LogoUploadedAt", String);
        portal_id("PortalId", String);
        publish_description("PublishDescription", String);
        publish_status("PublishStatus", String);
        published_at("PublishedAt", String);
        status_exception_exception("StatusException.Exception", String);
        status_exception_message("StatusException.Message", String);
        updated_at("UpdatedAt", String);
    }
    struct AcmManaged("ACMManaged", "aws-properties-apiportal-portal-acmmanaged") {
        certificate_arn("CertificateArn", String);
        domain_name("DomainName", String);
    }
    struct Authorization("Authorization", "aws-properties-apiportal-portal-authorization") {
        authorization_config("AuthorizationConfig", AuthorizationConfig);
        fine_grained_access_control("FineGrainedAccessControl", String) [AuthorizationFineGrainedAccessControl];
    }
    struct AuthorizationConfig("AuthorizationConfig", "aws-properties-apiportal-portal-authorizationconfig") {
        cognito_config("CognitoConfig", CognitoConfig);
        none("None", Json);
    }
    struct CognitoConfig("CognitoConfig", "aws-properties-apiportal-portal-cognitoconfig") {
        app_client_id("AppClientId", String);
        user_pool_arn("UserPoolArn", String);
        user_pool_domain("UserPoolDomain", String);
    }
    struct CustomColors("CustomColors", "aws-properties-apiportal-portal-customcolors") {
        accent_color("AccentColor", String);
        background_color("BackgroundColor", String);
        error_validation_color("ErrorValidationColor", String);
        header_color("HeaderColor", String);
        navigation_color("NavigationColor", String);
        text_color("TextColor", String);
    }
    struct EndpointConfiguration("EndpointConfiguration", "aws-properties-apiportal-portal-endpointconfiguration") {
        acm_managed("ACMManaged", AcmManaged);
        certificate_arn("CertificateArn", String);
        domain_name("DomainName", String);
        none("None", Json);
        portal_default_domain_name("PortalDefaultDomainName", String);
        portal_domain_hosted_zone_id("PortalDomainHostedZoneId", String);
    }
    struct PortalContent("PortalContent", "aws-properties-apiportal-portal-portalcontent") {
        description("Description", String);
        display_name("DisplayName", String);
        theme("Theme", PortalTheme);
    }
    struct PortalTheme("PortalTheme", "aws-properties-apiportal-portal-portaltheme") {
        custom_colors("CustomColors", CustomColors);
        logo_uploaded_at("LogoUploadedAt", String);
    }
    enum AuthorizationFineGrainedAccessControl("AuthorizationFineGrainedAccessControl", "aws-properties-apiportal-portal-authorization") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod portal_publication;
    type PortalPublication("AWS::APIPortal::PortalPublication", "aws-resource-apiportal-portalpublication") {
        change_token("ChangeToken", String);
        description("Description", String);
        portal_arn("PortalArn", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod product;
    type Product("AWS::APIPortal::Product", "aws-resource-apiportal-product") {
        api_selection_configuration("ApiSelectionConfiguration", ApiSelectionConfiguration);
        description("Description", String);
        display_name("DisplayName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        product_arn("ProductArn", String);
        product_id("ProductId", String);
        updated_at("UpdatedAt", String);
    }
    struct ApiSelectionConfiguration("ApiSelectionConfiguration", "aws-properties-apiportal-product-apiselectionconfiguration") {
        api_selection_mode("ApiSelectionMode", String) [ApiSelectionConfigurationApiSelectionMode];
    }
    enum ApiSelectionConfigurationApiSelectionMode("ApiSelectionConfigurationApiSelectionMode", "aws-properties-apiportal-product-apiselectionconfiguration") {
        CUSTOM("CUSTOM");
    }
}

formwork::__resource! {
    mod product_api_page;
    type ProductApiPage("AWS::APIPortal::ProductApiPage", "aws-resource-apiportal-productapipage") {
        display_content("DisplayContent", DisplayContent);
        managed_api_id("ManagedApiId", String);
        product_id("ProductId", String);
        tags("Tags", Vec<Tag>);
        try_it_state("TryItState", String) [TryItState];
    }
    attributes {
        api_id_identifier_parts_method("ApiId.IdentifierParts.Method", String);
        api_id_identifier_parts_path("ApiId.IdentifierParts.Path", String);
        api_id_identifier_parts_resource_arn("ApiId.IdentifierParts.ResourceArn", String);
        display_content_api_url("DisplayContent.ApiUrl", String);
        display_content_body("DisplayContent.Body", String);
        display_content_operation_name("DisplayContent.OperationName", String);
        product_api_page_arn("ProductApiPageArn", String);
        product_api_page_id("ProductApiPageId", String);
        status("Status", String);
        status_exception_exception("StatusException.Exception", String);
        status_exception_message("StatusException.Message", String);
        updated_at("UpdatedAt", String);
    }
    struct DisplayContent("DisplayContent", "aws-properties-apiportal-productapipage-displaycontent") {
        api_url("ApiUrl", String);
        body("Body", String);
        none("None", Json);
        operation_name("OperationName", String);
        overrides("Overrides", DisplayContentOverrides);
    }
    struct DisplayContentOverrides("DisplayContentOverrides", "aws-properties-apiportal-productapipage-displaycontentoverrides") {
        api_url("ApiUrl", String);
        body("Body", String);
        operation_name("OperationName", String);
    }
    enum TryItState("TryItState", "aws-resource-apiportal-productapipage") {
        DISABLED("DISABLED");
        ENABLED("ENABLED");
    }
}

formwork::__resource! {
    mod product_display_order;
    type ProductDisplayOrder("AWS::APIPortal::ProductDisplayOrder", "aws-resource-apiportal-productdisplayorder") {
        contents("Contents", Vec<Section>);
        overview_page_arn("OverviewPageArn", String);
        product_id("ProductId", String);
        product_page_arns("ProductPageArns", Vec<String>);
    }
    attributes {
    }
    struct Section("Section", "aws-properties-apiportal-productdisplayorder-section") {
        product_api_page_arns("ProductApiPageArns", Vec<String>);
        section_name("SectionName", String);
    }
}

formwork::__resource! {
    mod product_managed_api_association;
    type ProductManagedApiAssociation("AWS::APIPortal::ProductManagedApiAssociation", "aws-resource-apiportal-productmanagedapiassociation") {
        managed_api_ids("ManagedApiIds", Vec<String>);
        product_id("ProductId", String);
    }
    attributes {
    }
}

formwork::__resource! {
    mod product_page;
    type ProductPage("AWS::APIPortal::ProductPage", "aws-resource-apiportal-productpage") {
        display_content("DisplayContent", DisplayContent);
        product_id("ProductId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        product_page_arn("ProductPageArn", String);
        product_page_id("ProductPageId", String);
        updated_at("UpdatedAt", String);
    }
    struct DisplayContent("DisplayContent", "aws-properties-apiportal-productpage-displaycontent") {
        body("Body", String);
        title("Title", String);
    }
}

formwork::__resource! {
    mod product_sharing_policy;
    type ProductSharingPolicy("AWS::APIPortal::ProductSharingPolicy", "aws-resource-apiportal-productsharingpolicy") {
        policy_document("PolicyDocument", String);
        product_id("ProductId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
    }
}
