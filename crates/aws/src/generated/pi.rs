// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod perf_reports;
    type PerfReports("AWS::PI::PerfReports", "aws-resource-pi-perfreports") {
        end_time("EndTime", String);
        identifier("Identifier", String);
        service_type("ServiceType", String) [ServiceType];
        start_time("StartTime", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        analysis_report_id("AnalysisReportId", String);
        arn("Arn", String);
        create_time("CreateTime", String);
        status("Status", String);
    }
    enum ServiceType("ServiceType", "aws-resource-pi-perfreports") {
        DOCDB("DOCDB");
        RDS("RDS");
    }
}
