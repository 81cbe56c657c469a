// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod data_cells_filter;
    type DataCellsFilter("AWS::LakeFormation::DataCellsFilter", "aws-resource-lakeformation-datacellsfilter") {
        column_names("ColumnNames", Vec<String>);
        column_wildcard("ColumnWildcard", ColumnWildcard);
        database_name("DatabaseName", String);
        name("Name", String);
        row_filter("RowFilter", RowFilter);
        table_catalog_id("TableCatalogId", String);
        table_name("TableName", String);
    }
    attributes {
    }
    struct ColumnWildcard("ColumnWildcard", "aws-properties-lakeformation-datacellsfilter-columnwildcard") {
        excluded_column_names("ExcludedColumnNames", Vec<String>);
    }
    struct RowFilter("RowFilter", "aws-properties-lakeformation-datacellsfilter-rowfilter") {
        all_rows_wildcard("AllRowsWildcard", Json);
        filter_expression("FilterExpression", String);
    }
}

formwork::__resource! {
    mod data_lake_settings;
    type DataLakeSettings("AWS::LakeFormation::DataLakeSettings", "aws-resource-lakeformation-datalakesettings") {
        admins("Admins", Vec<DataLakePrincipal>);
        allow_external_data_filtering("AllowExternalDataFiltering", bool);
        allow_full_table_external_data_access("AllowFullTableExternalDataAccess", bool);
        authorized_session_tag_value_list("AuthorizedSessionTagValueList", Vec<String>);
        create_database_default_permissions("CreateDatabaseDefaultPermissions", Vec<PrincipalPermissions>);
        create_table_default_permissions("CreateTableDefaultPermissions", Vec<PrincipalPermissions>);
        external_data_filtering_allow_list("ExternalDataFilteringAllowList", Vec<DataLakePrincipal>);
        mutation_type("MutationType", String);
        parameters("Parameters", Json);
        read_only_admins("ReadOnlyAdmins", Vec<DataLakePrincipal>);
        trusted_resource_owners("TrustedResourceOwners", Vec<String>);
    }
    attributes {
        catalog_id("CatalogId", String);
        id("Id", String);
        unique_id("UniqueId", String);
    }
    struct DataLakePrincipal("DataLakePrincipal", "aws-properties-lakeformation-datalakesettings-datalakeprincipal") {
        data_lake_principal_identifier("DataLakePrincipalIdentifier", String);
    }
    struct PrincipalPermissions("PrincipalPermissions", "aws-properties-lakeformation-datalakesettings-principalpermissions") {
        permissions("Permissions", Vec<String>);
        principal("Principal", DataLakePrincipal);
    }
}

formwork::__resource! {
    mod permissions;
    type Permissions("AWS::LakeFormation::Permissions", "aws-resource-lakeformation-permissions") {
        data_lake_principal("DataLakePrincipal", DataLakePrincipal);
        permissions("Permissions", Vec<String>);
        permissions_with_grant_option("PermissionsWithGrantOption", Vec<String>);
        resource("Resource", ResourceProperty);
    }
    attributes {
        id("Id", String);
    }
    struct ColumnWildcard("ColumnWildcard", "aws-properties-lakeformation-permissions-columnwildcard") {
        excluded_column_names("ExcludedColumnNames", Vec<String>);
    }
    struct DataLakePrincipal("DataLakePrincipal", "aws-properties-lakeformation-permissions-datalakeprincipal") {
        data_lake_principal_identifier("DataLakePrincipalIdentifier", String);
    }
    struct DataLocationResource("DataLocationResource", "aws-properties-lakeformation-permissions-datalocationresource") {
        catalog_id("CatalogId", String);
        s3_resource("S3Resource", String);
    }
    struct DatabaseResource("DatabaseResource", "aws-properties-lakeformation-permissions-databaseresource") {
        catalog_id("CatalogId", String);
        name("Name", String);
    }
    struct ResourceProperty("Resource", "aws-properties-lakeformation-permissions-resource") {
        data_location_resource("DataLocationResource", DataLocationResource);
        database_resource("DatabaseResource", DatabaseResource);
        table_resource("TableResource", TableResource);
        table_with_columns_resource("TableWithColumnsResource", TableWithColumnsResource);
    }
    struct TableResource("TableResource", "aws-properties-lakeformation-permissions-tableresource") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        name("Name", String);
        table_wildcard("TableWildcard", Json);
    }
    struct TableWithColumnsResource("TableWithColumnsResource", "aws-properties-lakeformation-permissions-tablewithcolumnsresource") {
        catalog_id("CatalogId", String);
        column_names("ColumnNames", Vec<String>);
        column_wildcard("ColumnWildcard", ColumnWildcard);
        database_name("DatabaseName", String);
        name("Name", String);
    }
}

formwork::__resource! {
    mod principal_permissions;
    type PrincipalPermissions("AWS::LakeFormation::PrincipalPermissions", "aws-resource-lakeformation-principalpermissions") {
        catalog("Catalog", String);
        permissions("Permissions", Vec<String>) [Permission];
        permissions_with_grant_option("PermissionsWithGrantOption", Vec<String>) [Permission];
        principal("Principal", DataLakePrincipal);
        resource("Resource", ResourceProperty);
    }
    attributes {
        principal_identifier("PrincipalIdentifier", String);
        resource_identifier("ResourceIdentifier", String);
    }
    struct CatalogResource("CatalogResource", "aws-properties-lakeformation-principalpermissions-catalogresource") {
        id("Id", String);
    }
    struct ColumnWildcard("ColumnWildcard", "aws-properties-lakeformation-principalpermissions-columnwildcard") {
        excluded_column_names("ExcludedColumnNames", Vec<String>);
    }
    struct DataCellsFilterResource("DataCellsFilterResource", "aws-properties-lakeformation-principalpermissions-datacellsfilterresource") {
        database_name("DatabaseName", String);
        name("Name", String);
        table_catalog_id("TableCatalogId", String);
        table_name("TableName", String);
    }
    struct DataLakePrincipal("DataLakePrincipal", "aws-properties-lakeformation-principalpermissions-datalakeprincipal") {
        data_lake_principal_identifier("DataLakePrincipalIdentifier", String);
    }
    struct DataLocationResource("DataLocationResource", "aws-properties-lakeformation-principalpermissions-datalocationresource") {
        catalog_id("CatalogId", String);
        resource_arn("ResourceArn", String);
    }
    struct DatabaseResource("DatabaseResource", "aws-properties-lakeformation-principalpermissions-databaseresource") {
        catalog_id("CatalogId", String);
        name("Name", String);
    }
    struct LfTag("LFTag", "aws-properties-lakeformation-principalpermissions-lftag") {
        tag_key("TagKey", String);
        tag_values("TagValues", Vec<String>);
    }
    struct LfTagKeyResource("LFTagKeyResource", "aws-properties-lakeformation-principalpermissions-lftagkeyresource") {
        catalog_id("CatalogId", String);
        tag_key("TagKey", String);
        tag_values("TagValues", Vec<String>);
    }
    struct LfTagPolicyResource("LFTagPolicyResource", "aws-properties-lakeformation-principalpermissions-lftagpolicyresource") {
        catalog_id("CatalogId", String);
        expression("Expression", Vec<LfTag>);
        resource_type("ResourceType", String) [ResourceType];
    }
    struct ResourceProperty("Resource", "aws-properties-lakeformation-principalpermissions-resource") {
        catalog("Catalog", CatalogResource);
        data_cells_filter("DataCellsFilter", DataCellsFilterResource);
        data_location("DataLocation", DataLocationResource);
        database("Database", DatabaseResource);
        lf_tag("LFTag", LfTagKeyResource);
        lf_tag_policy("LFTagPolicy", LfTagPolicyResource);
        table("Table", TableResource);
        table_with_columns("TableWithColumns", TableWithColumnsResource);
    }
    struct TableResource("TableResource", "aws-properties-lakeformation-principalpermissions-tableresource") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        name("Name", String);
        table_wildcard("TableWildcard", Json);
    }
    struct TableWithColumnsResource("TableWithColumnsResource", "aws-properties-lakeformation-principalpermissions-tablewithcolumnsresource") {
        catalog_id("CatalogId", String);
        column_names("ColumnNames", Vec<String>);
        column_wildcard("ColumnWildcard", ColumnWildcard);
        database_name("DatabaseName", String);
        name("Name", String);
    }
    enum Permission("Permission", "aws-resource-lakeformation-principalpermissions") {
        ALL("ALL");
        ALTER("ALTER");
        ASSOCIATE("ASSOCIATE");
        CREATE_DATABASE("CREATE_DATABASE");
        CREATE_LF_TAG("CREATE_LF_TAG");
        CREATE_TABLE("CREATE_TABLE");
        DATA_LOCATION_ACCESS("DATA_LOCATION_ACCESS");
        DELETE("DELETE");
        DESCRIBE("DESCRIBE");
        DROP("DROP");
        GRANT_WITH_LF_TAG_EXPRESSION("GRANT_WITH_LF_TAG_EXPRESSION");
        INSERT("INSERT");
        SELECT("SELECT");
    }
    enum ResourceType("ResourceType", "aws-properties-lakeformation-principalpermissions-lftagpolicyresource") {
        DATABASE("DATABASE");
        TABLE("TABLE");
    }
}

formwork::__resource! {
    mod resource;
    type Resource("AWS::LakeFormation::Resource", "aws-resource-lakeformation-resource") {
        hybrid_access_enabled("HybridAccessEnabled", bool);
        resource_arn("ResourceArn", String);
        role_arn("RoleArn", String);
        use_service_linked_role("UseServiceLinkedRole", bool);
        with_federation("WithFederation", bool);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod tag;
    type Tag("AWS::LakeFormation::Tag", "aws-resource-lakeformation-tag") {
        catalog_id("CatalogId", String);
        tag_key("TagKey", String);
        tag_values("TagValues", Vec<String>);
    }
    attributes {
    }
}

formwork::__resource! {
    mod tag_association;
    type TagAssociation("AWS::LakeFormation::TagAssociation", "aws-resource-lakeformation-tagassociation") {
        lf_tags("LFTags", Vec<LfTagPair>);
        resource("Resource", ResourceProperty);
    }
    attributes {
        resource_identifier("ResourceIdentifier", String);
        tags_identifier("TagsIdentifier", String);
    }
    struct DatabaseResource("DatabaseResource", "aws-properties-lakeformation-tagassociation-databaseresource") {
        catalog_id("CatalogId", String);
        name("Name", String);
    }
    struct LfTagPair("LFTagPair", "aws-properties-lakeformation-tagassociation-lftagpair") {
        catalog_id("CatalogId", String);
        tag_key("TagKey", String);
        tag_values("TagValues", Vec<String>);
    }
    struct ResourceProperty("Resource", "aws-properties-lakeformation-tagassociation-resource") {
        catalog("Catalog", String);
        database("Database", DatabaseResource);
        table("Table", TableResource);
        table_with_columns("TableWithColumns", TableWithColumnsResource);
    }
    struct TableResource("TableResource", "aws-properties-lakeformation-tagassociation-tableresource") {
        catalog_id("CatalogId", String);
        database_name("DatabaseName", String);
        name("Name", String);
        table_wildcard("TableWildcard", Json);
    }
    struct TableWithColumnsResource("TableWithColumnsResource", "aws-properties-lakeformation-tagassociation-tablewithcolumnsresource") {
        catalog_id("CatalogId", String);
        column_names("ColumnNames", Vec<String>);
        database_name("DatabaseName", String);
        name("Name", String);
    }
}
