// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod graph;
    type Graph("AWS::NeptuneGraph::Graph", "aws-resource-neptunegraph-graph") {
        deletion_protection("DeletionProtection", bool);
        graph_name("GraphName", String);
        import_task("ImportTask", ImportTask);
        kms_key_identifier("KmsKeyIdentifier", String);
        provisioned_memory("ProvisionedMemory", i64);
        public_connectivity("PublicConnectivity", bool);
        replica_count("ReplicaCount", i64);
        tags("Tags", Vec<Tag>);
        vector_search_configuration("VectorSearchConfiguration", VectorSearchConfiguration);
    }
    attributes {
        create_time("CreateTime", String);
        endpoint("Endpoint", String);
        graph_arn("GraphArn", String);
        graph_id("GraphId", String);
        status("Status", String);
    }
    struct ImportOptions("ImportOptions", "aws-properties-neptunegraph-graph-importoptions") {
        neptune("Neptune", NeptuneImportOptions);
    }
    struct ImportTask("ImportTask", "aws-properties-neptunegraph-graph-importtask") {
        blank_node_handling("BlankNodeHandling", String) [ImportTaskBlankNodeHandling];
        fail_on_error("FailOnError", bool);
        format("Format", String) [ImportTaskFormat];
        import_options("ImportOptions", ImportOptions);
        max_provisioned_memory("MaxProvisionedMemory", i64);
        min_provisioned_memory("MinProvisionedMemory", i64);
        parquet_type("ParquetType", String) [ImportTaskParquetType];
        role_arn("RoleArn", String);
        source("Source", String);
    }
    struct NeptuneImportOptions("NeptuneImportOptions", "aws-properties-neptunegraph-graph-neptuneimportoptions") {
        preserve_default_vertex_labels("PreserveDefaultVertexLabels", bool);
        preserve_edge_ids("PreserveEdgeIds", bool);
        s3_export_kms_key_id("S3ExportKmsKeyId", String);
        s3_export_path("S3ExportPath", String);
    }
    struct VectorSearchConfiguration("VectorSearchConfiguration", "aws-properties-neptunegraph-graph-vectorsearchconfiguration") {
        vector_search_dimension("VectorSearchDimension", i64);
    }
    enum ImportTaskBlankNodeHandling("ImportTaskBlankNodeHandling", "aws-properties-neptunegraph-graph-importtask") {
        CONVERT_TO_IRI("convertToIri");
    }
    enum ImportTaskFormat("ImportTaskFormat", "aws-properties-neptunegraph-graph-importtask") {
        CSV("CSV");
        NTRIPLES("NTRIPLES");
        OPEN_CYPHER("OPEN_CYPHER");
        PARQUET("PARQUET");
    }
    enum ImportTaskParquetType("ImportTaskParquetType", "aws-properties-neptunegraph-graph-importtask") {
        COLUMNAR("COLUMNAR");
    }
}

formwork::__resource! {
    mod graph_snapshot;
    type GraphSnapshot("AWS::NeptuneGraph::GraphSnapshot", "aws-resource-neptunegraph-graphsnapshot") {
        graph_identifier("GraphIdentifier", String);
        snapshot_name("SnapshotName", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        kms_key_identifier("KmsKeyIdentifier", String);
        snapshot_create_time("SnapshotCreateTime", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod private_graph_endpoint;
    type PrivateGraphEndpoint("AWS::NeptuneGraph::PrivateGraphEndpoint", "aws-resource-neptunegraph-privategraphendpoint") {
        graph_identifier("GraphIdentifier", String);
        security_group_ids("SecurityGroupIds", Vec<String>);
        subnet_ids("SubnetIds", Vec<String>);
        vpc_id("VpcId", String);
    }
    attributes {
        private_graph_endpoint_identifier("PrivateGraphEndpointIdentifier", String);
        vpc_endpoint_id("VpcEndpointId", String);
    }
}
