// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod test_case;
    type TestCase("AWS::AppTest::TestCase", "aws-resource-apptest-testcase") {
        description("Description", String);
        name("Name", String);
        steps("Steps", Vec<Step>);
        tags("Tags", Map<String>);
    }
    attributes {
        creation_time("CreationTime", String);
        last_update_time("LastUpdateTime", String);
        latest_version_status("LatestVersion.Status", String);
        latest_version_version("LatestVersion.Version", f64);
        status("Status", String);
        test_case_arn("TestCaseArn", String);
        test_case_id("TestCaseId", String);
        test_case_version("TestCaseVersion", f64);
    }
    struct Batch("Batch", "aws-properties-apptest-testcase-batch") {
        batch_job_name("BatchJobName", String);
        batch_job_parameters("BatchJobParameters", Map<String>);
        export_data_set_names("ExportDataSetNames", Vec<String>);
    }
    struct CloudFormationAction("CloudFormationAction", "aws-properties-apptest-testcase-cloudformationaction") {
        action_type("ActionType", String) [CloudFormationActionType];
        resource("Resource", String);
    }
    struct CompareAction("CompareAction", "aws-properties-apptest-testcase-compareaction") {
        input("Input", Input);
        output("Output", Output);
    }
    struct DataSet("DataSet", "aws-properties-apptest-testcase-dataset") {
        ccsid("Ccsid", String);
        format("Format", String) [Format];
        length("Length", f64);
        name("Name", String);
        r#type("Type", String) [DataSetType];
    }
    struct DatabaseCdc("DatabaseCDC", "aws-properties-apptest-testcase-databasecdc") {
        source_metadata("SourceMetadata", SourceDatabaseMetadata);
        target_metadata("TargetMetadata", TargetDatabaseMetadata);
    }
    struct FileMetadata("FileMetadata", "aws-properties-apptest-testcase-filemetadata") {
        data_sets("DataSets", Vec<DataSet>);
        database_cdc("DatabaseCDC", DatabaseCdc);
    }
    struct Input("Input", "aws-properties-apptest-testcase-input") {
        file("File", InputFile);
    }
    struct InputFile("InputFile", "aws-properties-apptest-testcase-inputfile") {
        file_metadata("FileMetadata", FileMetadata);
        source_location("SourceLocation", String);
        target_location("TargetLocation", String);
    }
    struct M2ManagedActionProperties("M2ManagedActionProperties", "aws-properties-apptest-testcase-m2managedactionproperties") {
        force_stop("ForceStop", bool);
        import_data_set_location("ImportDataSetLocation", String);
    }
    struct M2ManagedApplicationAction("M2ManagedApplicationAction", "aws-properties-apptest-testcase-m2managedapplicationaction") {
        action_type("ActionType", String) [M2ManagedActionType];
        properties("Properties", M2ManagedActionProperties);
        resource("Resource", String);
    }
    struct M2NonManagedApplicationAction("M2NonManagedApplicationAction", "aws-properties-apptest-testcase-m2nonmanagedapplicationaction") {
        action_type("ActionType", String) [M2NonManagedActionType];
        resource("Resource", String);
    }
    struct MainframeAction("MainframeAction", "aws-properties-apptest-testcase-mainframeaction") {
        action_type("ActionType", MainframeActionType);
        properties("Properties", MainframeActionProperties);
        resource("Resource", String);
    }
    struct MainframeActionProperties("MainframeActionProperties", "aws-properties-apptest-testcase-mainframeactionproperties") {
        dms_task_arn("DmsTaskArn", String);
    }
    struct MainframeActionType("MainframeActionType", "aws-properties-apptest-testcase-mainframeactiontype") {
        batch("Batch", Batch);
        tn3270("Tn3270", Tn3270);
    }
    struct Output("Output", "aws-properties-apptest-testcase-output") {
        file("File", OutputFile);
    }
    struct OutputFile("OutputFile", "aws-properties-apptest-testcase-outputfile") {
        file_location("FileLocation", String);
    }
    struct ResourceAction("ResourceAction", "aws-properties-apptest-testcase-resourceaction") {
        cloud_formation_action("CloudFormationAction", CloudFormationAction);
        m2_managed_application_action("M2ManagedApplicationAction", M2ManagedApplicationAction);
        m2_non_managed_application_action("M2NonManagedApplicationAction", M2NonManagedApplicationAction);
    }
    struct Script("Script", "aws-properties-apptest-testcase-script") {
        script_location("ScriptLocation", String);
        r#type("Type", String) [ScriptType];
    }
    struct SourceDatabaseMetadata("SourceDatabaseMetadata", "aws-properties-apptest-testcase-sourcedatabasemetadata") {
        capture_tool("CaptureTool", String) [CaptureTool];
        r#type("Type", String) [SourceDatabase];
    }
    struct Step("Step", "aws-properties-apptest-testcase-step") {
        action("Action", StepAction);
        description("Description", String);
        name("Name", String);
    }
    struct StepAction("StepAction", "aws-properties-apptest-testcase-stepaction") {
        compare_action("CompareAction", CompareAction);
        mainframe_action("MainframeAction", MainframeAction);
        resource_action("ResourceAction", ResourceAction);
    }
    struct Tn3270("TN3270", "aws-properties-apptest-testcase-tn3270") {
        export_data_set_names("ExportDataSetNames", Vec<String>);
        script("Script", Script);
    }
    struct TargetDatabaseMetadata("TargetDatabaseMetadata", "aws-properties-apptest-testcase-targetdatabasemetadata") {
        capture_tool("CaptureTool", String) [CaptureTool];
        r#type("Type", String) [TargetDatabase];
    }
    enum CaptureTool("CaptureTool", "aws-properties-apptest-testcase-sourcedatabasemetadata") {
        AWS_DMS("AWS DMS");
        PRECISELY("Precisely");
    }
    enum CloudFormationActionType("CloudFormationActionType", "aws-properties-apptest-testcase-cloudformationaction") {
        CREATE("Create");
        DELETE("Delete");
    }
    enum DataSetType("DataSetType", "aws-properties-apptest-testcase-dataset") {
        PS("PS");
    }
    enum Format("Format", "aws-properties-apptest-testcase-dataset") {
        FIXED("FIXED");
        LINE_SEQUENTIAL("LINE_SEQUENTIAL");
        VARIABLE("VARIABLE");
    }
    enum M2ManagedActionType("M2ManagedActionType", "aws-properties-apptest-testcase-m2managedapplicationaction") {
        CONFIGURE("Configure");
        DECONFIGURE("Deconfigure");
    }
    enum M2NonManagedActionType("M2NonManagedActionType", "aws-properties-apptest-testcase-m2nonmanagedapplicationaction") {
        CONFIGURE("Configure");
        DECONFIGURE("Deconfigure");
    }
    enum ScriptType("ScriptType", "aws-properties-apptest-testcase-script") {
        SELENIUM("Selenium");
    }
    enum SourceDatabase("SourceDatabase", "aws-properties-apptest-testcase-sourcedatabasemetadata") {
        Z_OS_DB2("z/OS-DB2");
    }
    enum TargetDatabase("TargetDatabase", "aws-properties-apptest-testcase-targetdatabasemetadata") {
        POSTGRESQL("PostgreSQL");
    }
}
