use anyhow::Context;
use formwork_cloud::variable;
use formwork_project::BACKEND_VARIABLE;
use formwork_state::{Backend, Location, Pointer};

use crate::engine::WAITER;
use crate::outcome::{Outcome, Result};
use crate::terminal;

/// Chooses where state is kept, for every project that names no backend of its own.
///
/// It tries the backend first. Credentials are never stored: they come from the cloud's own
/// variables.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth login 's3://acme-state/formwork?region=eu-west-1'")]
pub struct Arguments {
    /// file://FOLDER, s3://BUCKET/PREFIX, gs://BUCKET/PREFIX or azblob://CONTAINER/PREFIX
    #[arg(required_unless_present = "local", conflicts_with = "local")]
    url: Option<String>,
    /// Keep each project's state in its own .formwork folder, as without a login
    #[arg(long)]
    local: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let Some(url) = &arguments.url else { return log_out() };
    let current = std::env::current_dir().context("cannot tell the current folder")?;
    let location = Location::parse(url, &current).map_err(anyhow::Error::from)?;
    Backend::open(&location, &WAITER)?.check_conditional_writes("")?;
    remember(Some(&location.to_string()), &location.to_string())
}

pub fn log_out() -> Result {
    remember(None, "each project's .formwork folder")
}

fn remember(url: Option<&str>, shown: &str) -> Result {
    Pointer::login().context("there is no home folder; set FORMWORK_HOME")?.set(url)?;
    terminal::say(&format!("State is now kept in {shown}, unless a project names a backend."));
    if variable(BACKEND_VARIABLE).is_some() {
        terminal::warn(&format!("{BACKEND_VARIABLE} is set, and wins over this"));
    }
    Ok(Outcome::Success)
}
