use crate::outcome::{Outcome, Result};
use crate::terminal;

/// Says what a rule of `synth check` finds, and how to fix it.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth explain signal-never-sent")]
pub struct Arguments {
    /// The rule's name [default: list them all]
    rule: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result {
    let text = match &arguments.rule {
        Some(name) => {
            formwork_check::rule(&name.to_lowercase()).map_err(anyhow::Error::from)?.page()
        }
        None => formwork_check::rules()
            .iter()
            .map(|rule| format!("{:30} {}\n", rule.name(), rule.summary()))
            .collect(),
    };
    terminal::print(&text)?;
    Ok(Outcome::Success)
}
