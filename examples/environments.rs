//! One app for dev and prod. Try `synth env init dev`, then `synth config set delay 5` and
//! `synth config set api_key --secret`.

use formwork::{App, Secret};
use formwork_aws::{sqs, ssm};

#[derive(serde::Deserialize)]
struct Settings {
    #[serde(default)]
    delay: u32,
    api_key: Option<Secret>,
}

fn main() -> std::process::ExitCode {
    App::run(|app| {
        let settings: Settings = app.settings()?;
        let environment = app.environment().name().to_owned();

        let mut queues = app.stack("Queues");
        let jobs = queues.add("Jobs", sqs::Queue::new().delay_seconds(settings.delay));
        queues.output("JobsUrl", jobs);

        let mut workers = app.stack("Workers");
        workers.depends_on(jobs);
        let setting = |key: &str| {
            ssm::Parameter::new().r#type("String").name(format!("/workers/{environment}/{key}"))
        };
        workers.add("Delay", setting("delay").value(settings.delay));
        if let Some(key) = settings.api_key {
            workers.add("ApiKey", setting("api-key").value(key));
        }
        Ok(())
    })
}
