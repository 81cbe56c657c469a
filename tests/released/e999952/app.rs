//! An app written against the release e999952. Nothing in this folder is ever edited.

#[path = "acme.rs"]
mod acme;
#[path = "fleets.rs"]
mod fleets;
#[path = "kubernetes.rs"]
mod kubernetes;
#[path = "language.rs"]
mod language;
#[path = "terraform.rs"]
mod terraform;

use std::path::Path;

use formwork::{App, Environment, Secret};

#[derive(serde::Deserialize)]
struct Settings {
    delay: u32,
    api_key: Secret,
    cloud: CloudKeys,
}

#[derive(serde::Deserialize)]
struct CloudKeys {
    access_key: Secret,
    secret_key: Secret,
}

/// The app in two environments, of which one has a stack prefix.
pub fn apps(folder: &Path) -> Vec<App> {
    let prod = Environment::new("prod").with_account("111122223333").with_region("eu-west-1");
    let dev = Environment::new("dev").with_region("eu-west-1").with_stack_prefix("dev-");
    let define = |environment: Environment| {
        let environment = environment
            .with_setting("delay", 5)
            .with_secret("api_key")
            .with_secret("cloud.access_key")
            .with_secret("cloud.secret_key");
        let mut app = App::in_environment(environment);
        let settings: Settings = app.settings().unwrap();
        app.tag("team", "web");
        fleets::define(&mut app);
        language::define(&mut app, &settings, folder);
        terraform::define(&mut app, &settings, folder);
        kubernetes::define(&mut app, folder);
        app
    };
    vec![define(prod), define(dev)]
}
