//! Credentials and certificates that other tools accept, and `synth` does not.

use std::net::TcpListener;
use std::sync::mpsc;

use formwork::RawResource;

use super::{Project, Ran, run};

/// A project whose every request goes to a server that hangs up, and that server's URL.
fn cut_off() -> (Project, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || listener.incoming().for_each(drop));
    let project = Project::new("app")
        .with("AWS_ENDPOINT_URL", &url)
        .with("AWS_MAX_ATTEMPTS", "1")
        .with("AWS_CONFIG_FILE", "config");
    project.define(|app| _ = app.stack("Shop").add("Jobs", RawResource::new("AWS::SQS::Queue")));
    (project, url)
}

#[test]
fn a_profile_that_needs_mfa_is_named_with_the_command_that_exports_it() {
    let (project, url) = cut_off();
    let without_keys = |arguments: &str| -> Ran {
        let mut command = project.command(arguments);
        command.env_remove("AWS_ACCESS_KEY_ID").env_remove("AWS_SECRET_ACCESS_KEY");
        run(command.env("AWS_PROFILE", "admin")).exits(2)
    };
    // The source profile has no keys, so the role is never asked for.
    let role =
        "[profile me]\n[profile admin]\nrole_arn = arn:aws:iam::1:role/a\nsource_profile = me";
    project.write("config", role);
    assert!(!without_keys("plan").says("no usable AWS credentials").err.contains("mfa_serial"));

    project.write("config", &format!("{role}\nmfa_serial = arn:aws:iam::1:mfa/me"));
    for command in ["plan", &format!("login s3://state?endpoint={url}")] {
        without_keys(command)
            .says("the profile admin has `mfa_serial`")
            .says("aws configure export-credentials --profile admin");
    }
}

#[test]
fn a_failed_connection_names_the_ca_bundle_that_is_not_read() {
    let (project, url) = cut_off();
    let plain = project.synth("plan").exits(2).says("cannot tell which AWS account");
    assert!(!plain.err.contains("SSL_CERT_FILE"), "{}", plain.err);

    project.write("config", "[default]\nca_bundle = /own.pem");
    project.synth("plan").exits(2).says("does not read `ca_bundle`; set SSL_CERT_FILE=/own.pem");

    let project = project.with("AWS_CA_BUNDLE", "/firm.pem");
    for command in ["plan", &format!("login s3://state?endpoint={url}")] {
        project.synth(command).exits(2).says("read AWS_CA_BUNDLE; set SSL_CERT_FILE=/firm.pem");
    }
}

#[test]
fn a_google_file_of_another_type_is_refused_and_a_bearer_token_takes_its_place() {
    let (sender, heads) = mpsc::channel();
    let url = testkit::serve(move |request| {
        let status = if request.head.contains("list-type") { 200 } else { 404 };
        sender.send(request.head).unwrap();
        (status, "<ListBucketResult></ListBucketResult>".to_owned())
    });
    let project = Project::new("app")
        .with("FORMWORK_BACKEND_URL", &format!("gs://state?endpoint={url}"))
        .with("GOOGLE_APPLICATION_CREDENTIALS", "google.json");
    project.write("google.json", r#"{"type": "external_account"}"#);
    let refused = project.synth("env history").exits(2).says("external_account");
    refused.says("GOOGLE_BEARER_TOKEN=$(gcloud auth print-access-token)");

    project.with("GOOGLE_BEARER_TOKEN", "dummy").synth("env history").exits(0);
    assert!(heads.try_recv().unwrap().contains("authorization: bearer dummy"));
}
