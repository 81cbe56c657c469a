// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::ServerlessRepo::Application", "aws-resource-serverlessrepo-application") {
        author("Author", String);
        description("Description", String);
        home_page_url("HomePageUrl", String);
        labels("Labels", Vec<String>);
        license_body("LicenseBody", String);
        name("Name", String);
        readme_body("ReadmeBody", String);
        semantic_version("SemanticVersion", String);
        source_code_url("SourceCodeUrl", String);
        spdx_license_id("SpdxLicenseId", String);
        template_body("TemplateBody", String);
    }
    attributes {
        application_id("ApplicationId", String);
        creation_time("CreationTime", String);
        is_verified_author("IsVerifiedAuthor", bool);
    }
}
