// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod data_source;
    type DataSource("AWS::Kendra::DataSource", "aws-resource-kendra-datasource") {
        custom_document_enrichment_configuration("CustomDocumentEnrichmentConfiguration", CustomDocumentEnrichmentConfiguration);
        data_source_configuration("DataSourceConfiguration", DataSourceConfiguration);
        description("Description", String);
        index_id("IndexId", String);
        language_code("LanguageCode", String);
        name("Name", String);
        role_arn("RoleArn", String);
        schedule("Schedule", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct AccessControlListConfiguration("AccessControlListConfiguration", "aws-properties-kendra-datasource-accesscontrollistconfiguration") {
        key_path("KeyPath", String);
    }
    struct AclConfiguration("AclConfiguration", "aws-properties-kendra-datasource-aclconfiguration") {
        allowed_groups_column_name("AllowedGroupsColumnName", String);
    }
    struct ColumnConfiguration("ColumnConfiguration", "aws-properties-kendra-datasource-columnconfiguration") {
        change_detecting_columns("ChangeDetectingColumns", Vec<String>);
        document_data_column_name("DocumentDataColumnName", String);
        document_id_column_name("DocumentIdColumnName", String);
        document_title_column_name("DocumentTitleColumnName", String);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
    }
    struct ConfluenceAttachmentConfiguration("ConfluenceAttachmentConfiguration", "aws-properties-kendra-datasource-confluenceattachmentconfiguration") {
        attachment_field_mappings("AttachmentFieldMappings", Vec<ConfluenceAttachmentToIndexFieldMapping>);
        crawl_attachments("CrawlAttachments", bool);
    }
    struct ConfluenceAttachmentToIndexFieldMapping("ConfluenceAttachmentToIndexFieldMapping", "aws-properties-kendra-datasource-confluenceattachmenttoindexfieldmapping") {
        data_source_field_name("DataSourceFieldName", String) [ConfluenceAttachmentFieldName];
        date_field_format("DateFieldFormat", String);
        index_field_name("IndexFieldName", String);
    }
    struct ConfluenceBlogConfiguration("ConfluenceBlogConfiguration", "aws-properties-kendra-datasource-confluenceblogconfiguration") {
        blog_field_mappings("BlogFieldMappings", Vec<ConfluenceBlogToIndexFieldMapping>);
    }
    struct ConfluenceBlogToIndexFieldMapping("ConfluenceBlogToIndexFieldMapping", "aws-properties-kendra-datasource-confluenceblogtoindexfieldmapping") {
        data_source_field_name("DataSourceFieldName", String) [ConfluenceBlogFieldName];
        date_field_format("DateFieldFormat", String);
        index_field_name("IndexFieldName", String);
    }
    struct ConfluenceConfiguration("ConfluenceConfiguration", "aws-properties-kendra-datasource-confluenceconfiguration") {
        attachment_configuration("AttachmentConfiguration", ConfluenceAttachmentConfiguration);
        blog_configuration("BlogConfiguration", ConfluenceBlogConfiguration);
        exclusion_patterns("ExclusionPatterns", Vec<String>);
        inclusion_patterns("InclusionPatterns", Vec<String>);
        page_configuration("PageConfiguration", ConfluencePageConfiguration);
        secret_arn("SecretArn", String);
        server_url("ServerUrl", String);
        space_configuration("SpaceConfiguration", ConfluenceSpaceConfiguration);
        version("Version", String) [ConfluenceVersion];
        vpc_configuration("VpcConfiguration", DataSourceVpcConfiguration);
    }
    struct ConfluencePageConfiguration("ConfluencePageConfiguration", "aws-properties-kendra-datasource-confluencepageconfiguration") {
        page_field_mappings("PageFieldMappings", Vec<ConfluencePageToIndexFieldMapping>);
    }
    struct ConfluencePageToIndexFieldMapping("ConfluencePageToIndexFieldMapping", "aws-properties-kendra-datasource-confluencepagetoindexfieldmapping") {
        data_source_field_name("DataSourceFieldName", String) [ConfluencePageFieldName];
        date_field_format("DateFieldFormat", String);
        index_field_name("IndexFieldName", String);
    }
    struct ConfluenceSpaceConfiguration("ConfluenceSpaceConfiguration", "aws-properties-kendra-datasource-confluencespaceconfiguration") {
        crawl_archived_spaces("CrawlArchivedSpaces", bool);
        crawl_personal_spaces("CrawlPersonalSpaces", bool);
        exclude_spaces("ExcludeSpaces", Vec<String>);
        include_spaces("IncludeSpaces", Vec<String>);
        space_field_mappings("SpaceFieldMappings", Vec<ConfluenceSpaceToIndexFieldMapping>);
    }
    struct ConfluenceSpaceToIndexFieldMapping("ConfluenceSpaceToIndexFieldMapping", "aws-properties-kendra-datasource-confluencespacetoindexfieldmapping") {
        data_source_field_name("DataSourceFieldName", String) [ConfluenceSpaceFieldName];
        date_field_format("DateFieldFormat", String);
        index_field_name("IndexFieldName", String);
    }
    struct ConnectionConfiguration("ConnectionConfiguration", "aws-properties-kendra-datasource-connectionconfiguration") {
        database_host("DatabaseHost", String);
        database_name("DatabaseName", String);
        database_port("DatabasePort", i64);
        secret_arn("SecretArn", String);
        table_name("TableName", String);
    }
    struct CustomDocumentEnrichmentConfiguration("CustomDocumentEnrichmentConfiguration", "aws-properties-kendra-datasource-customdocumentenrichmentconfiguration") {
        inline_configurations("InlineConfigurations", Vec<InlineCustomDocumentEnrichmentConfiguration>);
        post_extraction_hook_configuration("PostExtractionHookConfiguration", HookConfiguration);
        pre_extraction_hook_configuration("PreExtractionHookConfiguration", HookConfiguration);
        role_arn("RoleArn", String);
    }
    struct DataSourceConfiguration("DataSourceConfiguration", "aws-properties-kendra-datasource-datasourceconfiguration") {
        confluence_configuration("ConfluenceConfiguration", ConfluenceConfiguration);
        database_configuration("DatabaseConfiguration", DatabaseConfiguration);
        google_drive_configuration("GoogleDriveConfiguration", GoogleDriveConfiguration);
        one_drive_configuration("OneDriveConfiguration", OneDriveConfiguration);
        s3_configuration("S3Configuration", S3DataSourceConfiguration);
        salesforce_configuration("SalesforceConfiguration", SalesforceConfiguration);
        service_now_configuration("ServiceNowConfiguration", ServiceNowConfiguration);
        share_point_configuration("SharePointConfiguration", SharePointConfiguration);
        template_configuration("TemplateConfiguration", TemplateConfiguration);
        web_crawler_configuration("WebCrawlerConfiguration", WebCrawlerConfiguration);
        work_docs_configuration("WorkDocsConfiguration", WorkDocsConfiguration);
    }
    struct DataSourceToIndexFieldMapping("DataSourceToIndexFieldMapping", "aws-properties-kendra-datasource-datasourcetoindexfieldmapping") {
        data_source_field_name("DataSourceFieldName", String);
        date_field_format("DateFieldFormat", String);
        index_field_name("IndexFieldName", String);
    }
    struct DataSourceVpcConfiguration("DataSourceVpcConfiguration", "aws-properties-kendra-datasource-datasourcevpcconfiguration") {
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
    }
    struct DatabaseConfiguration("DatabaseConfiguration", "aws-properties-kendra-datasource-databaseconfiguration") {
        acl_configuration("AclConfiguration", AclConfiguration);
        column_configuration("ColumnConfiguration", ColumnConfiguration);
        connection_configuration("ConnectionConfiguration", ConnectionConfiguration);
        database_engine_type("DatabaseEngineType", String) [DatabaseEngineType];
        sql_configuration("SqlConfiguration", SqlConfiguration);
        vpc_configuration("VpcConfiguration", DataSourceVpcConfiguration);
    }
    struct DocumentAttributeCondition("DocumentAttributeCondition", "aws-properties-kendra-datasource-documentattributecondition") {
        condition_document_attribute_key("ConditionDocumentAttributeKey", String);
        condition_on_value("ConditionOnValue", DocumentAttributeValue);
        operator("Operator", String) [ConditionOperator];
    }
    struct DocumentAttributeTarget("DocumentAttributeTarget", "aws-properties-kendra-datasource-documentattributetarget") {
        target_document_attribute_key("TargetDocumentAttributeKey", String);
        target_document_attribute_value("TargetDocumentAttributeValue", DocumentAttributeValue);
        target_document_attribute_value_deletion("TargetDocumentAttributeValueDeletion", bool);
    }
    struct DocumentAttributeValue("DocumentAttributeValue", "aws-properties-kendra-datasource-documentattributevalue") {
        date_value("DateValue", String);
        long_value("LongValue", i64);
        string_list_value("StringListValue", Vec<String>);
        string_value("StringValue", String);
    }
    struct DocumentsMetadataConfiguration("DocumentsMetadataConfiguration", "aws-properties-kendra-datasource-documentsmetadataconfiguration") {
        s3_prefix("S3Prefix", String);
    }
    struct GoogleDriveConfiguration("GoogleDriveConfiguration", "aws-properties-kendra-datasource-googledriveconfiguration") {
        exclude_mime_types("ExcludeMimeTypes", Vec<String>);
        exclude_shared_drives("ExcludeSharedDrives", Vec<String>);
        exclude_user_accounts("ExcludeUserAccounts", Vec<String>);
        exclusion_patterns("ExclusionPatterns", Vec<String>);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
        inclusion_patterns("InclusionPatterns", Vec<String>);
        secret_arn("SecretArn", String);
    }
    struct HookConfiguration("HookConfiguration", "aws-properties-kendra-datasource-hookconfiguration") {
        invocation_condition("InvocationCondition", DocumentAttributeCondition);
        lambda_arn("LambdaArn", String);
        s3_bucket("S3Bucket", String);
    }
    struct InlineCustomDocumentEnrichmentConfiguration("InlineCustomDocumentEnrichmentConfiguration", "aws-properties-kendra-datasource-inlinecustomdocumentenrichmentconfiguration") {
        condition("Condition", DocumentAttributeCondition);
        document_content_deletion("DocumentContentDeletion", bool);
        target("Target", DocumentAttributeTarget);
    }
    struct OneDriveConfiguration("OneDriveConfiguration", "aws-properties-kendra-datasource-onedriveconfiguration") {
        disable_local_groups("DisableLocalGroups", bool);
        exclusion_patterns("ExclusionPatterns", Vec<String>);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
        inclusion_patterns("InclusionPatterns", Vec<String>);
        one_drive_users("OneDriveUsers", OneDriveUsers);
        secret_arn("SecretArn", String);
        tenant_domain("TenantDomain", String);
    }
    struct OneDriveUsers("OneDriveUsers", "aws-properties-kendra-datasource-onedriveusers") {
        one_drive_user_list("OneDriveUserList", Vec<String>);
        one_drive_user_s3_path("OneDriveUserS3Path", S3Path);
    }
    struct ProxyConfiguration("ProxyConfiguration", "aws-properties-kendra-datasource-proxyconfiguration") {
        credentials("Credentials", String);
        host("Host", String);
        port("Port", i64);
    }
    struct S3DataSourceConfiguration("S3DataSourceConfiguration", "aws-properties-kendra-datasource-s3datasourceconfiguration") {
        access_control_list_configuration("AccessControlListConfiguration", AccessControlListConfiguration);
        bucket_name("BucketName", String);
        documents_metadata_configuration("DocumentsMetadataConfiguration", DocumentsMetadataConfiguration);
        exclusion_patterns("ExclusionPatterns", Vec<String>);
        inclusion_patterns("InclusionPatterns", Vec<String>);
        inclusion_prefixes("InclusionPrefixes", Vec<String>);
    }
    struct S3Path("S3Path", "aws-properties-kendra-datasource-s3path") {
        bucket("Bucket", String);
        key("Key", String);
    }
    struct SalesforceChatterFeedConfiguration("SalesforceChatterFeedConfiguration", "aws-properties-kendra-datasource-salesforcechatterfeedconfiguration") {
        document_data_field_name("DocumentDataFieldName", String);
        document_title_field_name("DocumentTitleFieldName", String);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
        include_filter_types("IncludeFilterTypes", Vec<String>) [SalesforceChatterFeedIncludeFilterType];
    }
    struct SalesforceConfiguration("SalesforceConfiguration", "aws-properties-kendra-datasource-salesforceconfiguration") {
        chatter_feed_configuration("ChatterFeedConfiguration", SalesforceChatterFeedConfiguration);
        crawl_attachments("CrawlAttachments", bool);
        exclude_attachment_file_patterns("ExcludeAttachmentFilePatterns", Vec<String>);
        include_attachment_file_patterns("IncludeAttachmentFilePatterns", Vec<String>);
        knowledge_article_configuration("KnowledgeArticleConfiguration", SalesforceKnowledgeArticleConfiguration);
        secret_arn("SecretArn", String);
        server_url("ServerUrl", String);
        standard_object_attachment_configuration("StandardObjectAttachmentConfiguration", SalesforceStandardObjectAttachmentConfiguration);
        standard_object_configurations("StandardObjectConfigurations", Vec<SalesforceStandardObjectConfiguration>);
    }
    struct SalesforceCustomKnowledgeArticleTypeConfiguration("SalesforceCustomKnowledgeArticleTypeConfiguration", "aws-properties-kendra-datasource-salesforcecustomknowledgearticletypeconfiguration") {
        document_data_field_name("DocumentDataFieldName", String);
        document_title_field_name("DocumentTitleFieldName", String);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
        name("Name", String);
    }
    struct SalesforceKnowledgeArticleConfiguration("SalesforceKnowledgeArticleConfiguration", "aws-properties-kendra-datasource-salesforceknowledgearticleconfiguration") {
        custom_knowledge_article_type_configurations("CustomKnowledgeArticleTypeConfigurations", Vec<SalesforceCustomKnowledgeArticleTypeConfiguration>);
        included_states("IncludedStates", Vec<String>) [SalesforceKnowledgeArticleState];
        standard_knowledge_article_type_configuration("StandardKnowledgeArticleTypeConfiguration", SalesforceStandardKnowledgeArticleTypeConfiguration);
    }
    struct SalesforceStandardKnowledgeArticleTypeConfiguration("SalesforceStandardKnowledgeArticleTypeConfiguration", "aws-properties-kendra-datasource-salesforcestandardknowledgearticletypeconfiguration") {
        document_data_field_name("DocumentDataFieldName", String);
        document_title_field_name("DocumentTitleFieldName", String);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
    }
    struct SalesforceStandardObjectAttachmentConfiguration("SalesforceStandardObjectAttachmentConfiguration", "aws-properties-kendra-datasource-salesforcestandardobjectattachmentconfiguration") {
        document_title_field_name("DocumentTitleFieldName", String);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
    }
    struct SalesforceStandardObjectConfiguration("SalesforceStandardObjectConfiguration", "aws-properties-kendra-datasource-salesforcestandardobjectconfiguration") {
        document_data_field_name("DocumentDataFieldName", String);
        document_title_field_name("DocumentTitleFieldName", String);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
        name("Name", String) [SalesforceStandardObjectName];
    }
    struct ServiceNowConfiguration("ServiceNowConfiguration", "aws-properties-kendra-datasource-servicenowconfiguration") {
        authentication_type("AuthenticationType", String) [ServiceNowAuthenticationType];
        host_url("HostUrl", String);
        knowledge_article_configuration("KnowledgeArticleConfiguration", ServiceNowKnowledgeArticleConfiguration);
        secret_arn("SecretArn", String);
        service_catalog_configuration("ServiceCatalogConfiguration", ServiceNowServiceCatalogConfiguration);
        service_now_build_version("ServiceNowBuildVersion", String) [ServiceNowBuildVersionType];
    }
    struct ServiceNowKnowledgeArticleConfiguration("ServiceNowKnowledgeArticleConfiguration", "aws-properties-kendra-datasource-servicenowknowledgearticleconfiguration") {
        crawl_attachments("CrawlAttachments", bool);
        document_data_field_name("DocumentDataFieldName", String);
        document_title_field_name("DocumentTitleFieldName", String);
        exclude_attachment_file_patterns("ExcludeAttachmentFilePatterns", Vec<String>);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
        filter_query("FilterQuery", String);
        include_attachment_file_patterns("IncludeAttachmentFilePatterns", Vec<String>);
    }
    struct ServiceNowServiceCatalogConfiguration("ServiceNowServiceCatalogConfiguration", "aws-properties-kendra-datasource-servicenowservicecatalogconfiguration") {
        crawl_attachments("CrawlAttachments", bool);
        document_data_field_name("DocumentDataFieldName", String);
        document_title_field_name("DocumentTitleFieldName", String);
        exclude_attachment_file_patterns("ExcludeAttachmentFilePatterns", Vec<String>);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
        include_attachment_file_patterns("IncludeAttachmentFilePatterns", Vec<String>);
    }
    struct SharePointConfiguration("SharePointConfiguration", "aws-properties-kendra-datasource-sharepointconfiguration") {
        crawl_attachments("CrawlAttachments", bool);
        disable_local_groups("DisableLocalGroups", bool);
        document_title_field_name("DocumentTitleFieldName", String);
        exclusion_patterns("ExclusionPatterns", Vec<String>);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
        inclusion_patterns("InclusionPatterns", Vec<String>);
        secret_arn("SecretArn", String);
        share_point_version("SharePointVersion", String) [SharePointConfigurationSharePointVersion];
        ssl_certificate_s3_path("SslCertificateS3Path", S3Path);
        urls("Urls", Vec<String>);
        use_change_log("UseChangeLog", bool);
        vpc_configuration("VpcConfiguration", DataSourceVpcConfiguration);
    }
    struct SqlConfiguration("SqlConfiguration", "aws-properties-kendra-datasource-sqlconfiguration") {
        query_identifiers_enclosing_option("QueryIdentifiersEnclosingOption", String) [QueryIdentifiersEnclosingOption];
    }
    struct TemplateConfiguration("TemplateConfiguration", "aws-properties-kendra-datasource-templateconfiguration") {
        template("Template", Json);
    }
    struct WebCrawlerAuthenticationConfiguration("WebCrawlerAuthenticationConfiguration", "aws-properties-kendra-datasource-webcrawlerauthenticationconfiguration") {
        basic_authentication("BasicAuthentication", Vec<WebCrawlerBasicAuthentication>);
    }
    struct WebCrawlerBasicAuthentication("WebCrawlerBasicAuthentication", "aws-properties-kendra-datasource-webcrawlerbasicauthentication") {
        credentials("Credentials", String);
        host("Host", String);
        port("Port", i64);
    }
    struct WebCrawlerConfiguration("WebCrawlerConfiguration", "aws-properties-kendra-datasource-webcrawlerconfiguration") {
        authentication_configuration("AuthenticationConfiguration", WebCrawlerAuthenticationConfiguration);
        crawl_depth("CrawlDepth", i64);
        max_content_size_per_page_in_mega_bytes("MaxContentSizePerPageInMegaBytes", f64);
        max_links_per_page("MaxLinksPerPage", i64);
        max_urls_per_minute_crawl_rate("MaxUrlsPerMinuteCrawlRate", i64);
        proxy_configuration("ProxyConfiguration", ProxyConfiguration);
        url_exclusion_patterns("UrlExclusionPatterns", Vec<String>);
        url_inclusion_patterns("UrlInclusionPatterns", Vec<String>);
        urls("Urls", WebCrawlerUrls);
    }
    struct WebCrawlerSeedUrlConfiguration("WebCrawlerSeedUrlConfiguration", "aws-properties-kendra-datasource-webcrawlerseedurlconfiguration") {
        seed_urls("SeedUrls", Vec<String>);
        web_crawler_mode("WebCrawlerMode", String) [WebCrawlerSeedUrlConfigurationWebCrawlerMode];
    }
    struct WebCrawlerSiteMapsConfiguration("WebCrawlerSiteMapsConfiguration", "aws-properties-kendra-datasource-webcrawlersitemapsconfiguration") {
        site_maps("SiteMaps", Vec<String>);
    }
    struct WebCrawlerUrls("WebCrawlerUrls", "aws-properties-kendra-datasource-webcrawlerurls") {
        seed_url_configuration("SeedUrlConfiguration", WebCrawlerSeedUrlConfiguration);
        site_maps_configuration("SiteMapsConfiguration", WebCrawlerSiteMapsConfiguration);
    }
    struct WorkDocsConfiguration("WorkDocsConfiguration", "aws-properties-kendra-datasource-workdocsconfiguration") {
        crawl_comments("CrawlComments", bool);
        exclusion_patterns("ExclusionPatterns", Vec<String>);
        field_mappings("FieldMappings", Vec<DataSourceToIndexFieldMapping>);
        inclusion_patterns("InclusionPatterns", Vec<String>);
        organization_id("OrganizationId", String);
        use_change_log("UseChangeLog", bool);
    }
    enum ConditionOperator("ConditionOperator", "aws-properties-kendra-datasource-documentattributecondition") {
        BEGINS_WITH("BeginsWith");
        CONTAINS("Contains");
        EQUALS("Equals");
        EXISTS("Exists");
        GREATER_THAN("GreaterThan");
        GREATER_THAN_OR_EQUALS("GreaterThanOrEquals");
        LESS_THAN("LessThan");
        LESS_THAN_OR_EQUALS("LessThanOrEquals");
        NOT_CONTAINS("NotContains");
        NOT_EQUALS("NotEquals");
        NOT_EXISTS("NotExists");
    }
    enum ConfluenceAttachmentFieldName("ConfluenceAttachmentFieldName", "aws-properties-kendra-datasource-confluenceattachmenttoindexfieldmapping") {
        AUTHOR("AUTHOR");
        CONTENT_TYPE("CONTENT_TYPE");
        CREATED_DATE("CREATED_DATE");
        DISPLAY_URL("DISPLAY_URL");
        FILE_SIZE("FILE_SIZE");
        ITEM_TYPE("ITEM_TYPE");
        PARENT_ID("PARENT_ID");
        SPACE_KEY("SPACE_KEY");
        SPACE_NAME("SPACE_NAME");
        URL("URL");
        VERSION("VERSION");
    }
    enum ConfluenceBlogFieldName("ConfluenceBlogFieldName", "aws-properties-kendra-datasource-confluenceblogtoindexfieldmapping") {
        AUTHOR("AUTHOR");
        DISPLAY_URL("DISPLAY_URL");
        ITEM_TYPE("ITEM_TYPE");
        LABELS("LABELS");
        PUBLISH_DATE("PUBLISH_DATE");
        SPACE_KEY("SPACE_KEY");
        SPACE_NAME("SPACE_NAME");
        URL("URL");
        VERSION("VERSION");
    }
    enum ConfluencePageFieldName("ConfluencePageFieldName", "aws-properties-kendra-datasource-confluencepagetoindexfieldmapping") {
        AUTHOR("AUTHOR");
        CONTENT_STATUS("CONTENT_STATUS");
        CREATED_DATE("CREATED_DATE");
        DISPLAY_URL("DISPLAY_URL");
        ITEM_TYPE("ITEM_TYPE");
        LABELS("LABELS");
        MODIFIED_DATE("MODIFIED_DATE");
        PARENT_ID("PARENT_ID");
        SPACE_KEY("SPACE_KEY");
        SPACE_NAME("SPACE_NAME");
        URL("URL");
        VERSION("VERSION");
    }
    enum ConfluenceSpaceFieldName("ConfluenceSpaceFieldName", "aws-properties-kendra-datasource-confluencespacetoindexfieldmapping") {
        DISPLAY_URL("DISPLAY_URL");
        ITEM_TYPE("ITEM_TYPE");
        SPACE_KEY("SPACE_KEY");
        URL("URL");
    }
    enum ConfluenceVersion("ConfluenceVersion", "aws-properties-kendra-datasource-confluenceconfiguration") {
        CLOUD("CLOUD");
        SERVER("SERVER");
    }
    enum DatabaseEngineType("DatabaseEngineType", "aws-properties-kendra-datasource-databaseconfiguration") {
        RDS_AURORA_MYSQL("RDS_AURORA_MYSQL");
        RDS_AURORA_POSTGRESQL("RDS_AURORA_POSTGRESQL");
        RDS_MYSQL("RDS_MYSQL");
        RDS_POSTGRESQL("RDS_POSTGRESQL");
    }
    enum QueryIdentifiersEnclosingOption("QueryIdentifiersEnclosingOption", "aws-properties-kendra-datasource-sqlconfiguration") {
        DOUBLE_QUOTES("DOUBLE_QUOTES");
        NONE("NONE");
    }
    enum SalesforceChatterFeedIncludeFilterType("SalesforceChatterFeedIncludeFilterType", "aws-properties-kendra-datasource-salesforcechatterfeedconfiguration") {
        ACTIVE_USER("ACTIVE_USER");
        STANDARD_USER("STANDARD_USER");
    }
    enum SalesforceKnowledgeArticleState("SalesforceKnowledgeArticleState", "aws-properties-kendra-datasource-salesforceknowledgearticleconfiguration") {
        ARCHIVED("ARCHIVED");
        DRAFT("DRAFT");
        PUBLISHED("PUBLISHED");
    }
    enum SalesforceStandardObjectName("SalesforceStandardObjectName", "aws-properties-kendra-datasource-salesforcestandardobjectconfiguration") {
        ACCOUNT("ACCOUNT");
        CAMPAIGN("CAMPAIGN");
        CASE("CASE");
        CONTACT("CONTACT");
        CONTRACT("CONTRACT");
        DOCUMENT("DOCUMENT");
        GROUP("GROUP");
        IDEA("IDEA");
        LEAD("LEAD");
        OPPORTUNITY("OPPORTUNITY");
        PARTNER("PARTNER");
        PRICEBOOK("PRICEBOOK");
        PRODUCT("PRODUCT");
        PROFILE("PROFILE");
        SOLUTION("SOLUTION");
        TASK("TASK");
        USER("USER");
    }
    enum ServiceNowAuthenticationType("ServiceNowAuthenticationType", "aws-properties-kendra-datasource-servicenowconfiguration") {
        HTTP_BASIC("HTTP_BASIC");
        OAUTH2("OAUTH2");
    }
    enum ServiceNowBuildVersionType("ServiceNowBuildVersionType", "aws-properties-kendra-datasource-servicenowconfiguration") {
        LONDON("LONDON");
        OTHERS("OTHERS");
    }
    enum SharePointConfigurationSharePointVersion("SharePointConfigurationSharePointVersion", "aws-properties-kendra-datasource-sharepointconfiguration") {
        SHAREPOINT_2013("SHAREPOINT_2013");
        SHAREPOINT_2016("SHAREPOINT_2016");
        SHAREPOINT_ONLINE("SHAREPOINT_ONLINE");
    }
    enum Type("Type", "aws-resource-kendra-datasource") {
        CONFLUENCE("CONFLUENCE");
        CUSTOM("CUSTOM");
        DATABASE("DATABASE");
        GOOGLEDRIVE("GOOGLEDRIVE");
        ONEDRIVE("ONEDRIVE");
        S3("S3");
        SALESFORCE("SALESFORCE");
        SERVICENOW("SERVICENOW");
        SHAREPOINT("SHAREPOINT");
        TEMPLATE("TEMPLATE");
        WEBCRAWLER("WEBCRAWLER");
        WORKDOCS("WORKDOCS");
    }
    enum WebCrawlerSeedUrlConfigurationWebCrawlerMode("WebCrawlerSeedUrlConfigurationWebCrawlerMode", "aws-properties-kendra-datasource-webcrawlerseedurlconfiguration") {
        EVERYTHING("EVERYTHING");
        HOST_ONLY("HOST_ONLY");
        SUBDOMAINS("SUBDOMAINS");
    }
}

formwork::__resource! {
    mod faq;
    type Faq("AWS::Kendra::Faq", "aws-resource-kendra-faq") {
        description("Description", String);
        file_format("FileFormat", String) [FileFormat];
        index_id("IndexId", String);
        language_code("LanguageCode", String);
        name("Name", String);
        role_arn("RoleArn", String);
        s3_path("S3Path", S3Path);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct S3Path("S3Path", "aws-properties-kendra-faq-s3path") {
        bucket("Bucket", String);
        key("Key", String);
    }
    enum FileFormat("FileFormat", "aws-resource-kendra-faq") {
        CSV("CSV");
        CSV_WITH_HEADER("CSV_WITH_HEADER");
        JSON("JSON");
    }
}

formwork::__resource! {
    mod featured_results_set;
    type FeaturedResultsSet("AWS::Kendra::FeaturedResultsSet", "aws-resource-kendra-featuredresultsset") {
        description("Description", String);
        featured_documents("FeaturedDocuments", Vec<FeaturedDocument>);
        featured_results_set_name("FeaturedResultsSetName", String);
        index_id("IndexId", String);
        query_texts("QueryTexts", Vec<String>);
        status("Status", String) [Status];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        featured_results_set_id("FeaturedResultsSetId", String);
    }
    struct FeaturedDocument("FeaturedDocument", "aws-properties-kendra-featuredresultsset-featureddocument") {
        id("Id", String);
    }
    enum Status("Status", "aws-resource-kendra-featuredresultsset") {
        ACTIVE("ACTIVE");
        INACTIVE("INACTIVE");
    }
}

formwork::__resource! {
    mod index;
    type Index("AWS::Kendra::Index", "aws-resource-kendra-index") {
        capacity_units("CapacityUnits", CapacityUnitsConfiguration);
        description("Description", String);
        document_metadata_configurations("DocumentMetadataConfigurations", Vec<DocumentMetadataConfiguration>);
        edition("Edition", String) [Edition];
        name("Name", String);
        role_arn("RoleArn", String);
        server_side_encryption_configuration("ServerSideEncryptionConfiguration", ServerSideEncryptionConfiguration);
        tags("Tags", Vec<Tag>);
        user_context_policy("UserContextPolicy", String) [UserContextPolicy];
        user_token_configurations("UserTokenConfigurations", Vec<UserTokenConfiguration>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct CapacityUnitsConfiguration("CapacityUnitsConfiguration", "aws-properties-kendra-index-capacityunitsconfiguration") {
        query_capacity_units("QueryCapacityUnits", i64);
        storage_capacity_units("StorageCapacityUnits", i64);
    }
    struct DocumentMetadataConfiguration("DocumentMetadataConfiguration", "aws-properties-kendra-index-documentmetadataconfiguration") {
        name("Name", String);
        relevance("Relevance", Relevance);
        search("Search", Search);
        r#type("Type", String) [DocumentAttributeValueType];
    }
    struct JsonTokenTypeConfiguration("JsonTokenTypeConfiguration", "aws-properties-kendra-index-jsontokentypeconfiguration") {
        group_attribute_field("GroupAttributeField", String);
        user_name_attribute_field("UserNameAttributeField", String);
    }
    struct JwtTokenTypeConfiguration("JwtTokenTypeConfiguration", "aws-properties-kendra-index-jwttokentypeconfiguration") {
        claim_regex("ClaimRegex", String);
        group_attribute_field("GroupAttributeField", String);
        issuer("Issuer", String);
        key_location("KeyLocation", String) [KeyLocation];
        secret_manager_arn("SecretManagerArn", String);
        url("URL", String);
        user_name_attribute_field("UserNameAttributeField", String);
    }
    struct Relevance("Relevance", "aws-properties-kendra-index-relevance") {
        duration("Duration", String);
        freshness("Freshness", bool);
        importance("Importance", i64);
        rank_order("RankOrder", String) [Order];
        value_importance_items("ValueImportanceItems", Vec<ValueImportanceItem>);
    }
    struct Search("Search", "aws-properties-kendra-index-search") {
        displayable("Displayable", bool);
        facetable("Facetable", bool);
        searchable("Searchable", bool);
        sortable("Sortable", bool);
    }
    struct ServerSideEncryptionConfiguration("ServerSideEncryptionConfiguration", "aws-properties-kendra-index-serversideencryptionconfiguration") {
        kms_key_id("KmsKeyId", String);
    }
    struct UserTokenConfiguration("UserTokenConfiguration", "aws-properties-kendra-index-usertokenconfiguration") {
        json_token_type_configuration("JsonTokenTypeConfiguration", JsonTokenTypeConfiguration);
        jwt_token_type_configuration("JwtTokenTypeConfiguration", JwtTokenTypeConfiguration);
    }
    struct ValueImportanceItem("ValueImportanceItem", "aws-properties-kendra-index-valueimportanceitem") {
        key("Key", String);
        value("Value", i64);
    }
    enum DocumentAttributeValueType("DocumentAttributeValueType", "aws-properties-kendra-index-documentmetadataconfiguration") {
        DATE_VALUE("DATE_VALUE");
        LONG_VALUE("LONG_VALUE");
        STRING_LIST_VALUE("STRING_LIST_VALUE");
        STRING_VALUE("STRING_VALUE");
    }
    enum Edition("Edition", "aws-resource-kendra-index") {
        DEVELOPER_EDITION("DEVELOPER_EDITION");
        ENTERPRISE_EDITION("ENTERPRISE_EDITION");
        GEN_AI_ENTERPRISE_EDITION("GEN_AI_ENTERPRISE_EDITION");
    }
    enum KeyLocation("KeyLocation", "aws-properties-kendra-index-jwttokentypeconfiguration") {
        SECRET_MANAGER("SECRET_MANAGER");
        URL("URL");
    }
    enum Order("Order", "aws-properties-kendra-index-relevance") {
        ASCENDING("ASCENDING");
        DESCENDING("DESCENDING");
    }
    enum UserContextPolicy("UserContextPolicy", "aws-resource-kendra-index") {
        ATTRIBUTE_FILTER("ATTRIBUTE_FILTER");
        USER_TOKEN("USER_TOKEN");
    }
}

formwork::__resource! {
    mod query_suggestions_block_list;
    type QuerySuggestionsBlockList("AWS::Kendra::QuerySuggestionsBlockList", "aws-resource-kendra-querysuggestionsblocklist") {
        description("Description", String);
        index_id("IndexId", String);
        name("Name", String);
        role_arn("RoleArn", String);
        source_s3_path("SourceS3Path", S3Path);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct S3Path("S3Path", "aws-properties-kendra-querysuggestionsblocklist-s3path") {
        bucket("Bucket", String);
        key("Key", String);
    }
}

formwork::__resource! {
    mod thesaurus;
    type Thesaurus("AWS::Kendra::Thesaurus", "aws-resource-kendra-thesaurus") {
        description("Description", String);
        index_id("IndexId", String);
        name("Name", String);
        role_arn("RoleArn", String);
        source_s3_path("SourceS3Path", S3Path);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
    }
    struct S3Path("S3Path", "aws-properties-kendra-thesaurus-s3path") {
        bucket("Bucket", String);
        key("Key", String);
    }
}
