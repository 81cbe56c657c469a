use std::sync::Arc;

use super::outputs;
use crate::engine::engine;
use crate::options::{AppOptions, StackOptions};
use crate::outcome::{Outcome, Result};
use crate::progress::Progress;
use crate::question::YesOption;
use crate::terminal;

/// Checks the app, shows what would change, and deploys it. It asks before data is lost.
///
/// After Ctrl-C, run it again to pick the deploy up.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth deploy --env prod --param KeyName=ops")]
pub struct Arguments {
    #[command(flatten)]
    stacks: StackOptions,
    #[command(flatten)]
    yes: YesOption,
}

pub fn run(Arguments { stacks, yes }: &Arguments, options: &AppOptions) -> Result {
    let environment = options.environment()?;
    let mut progress = Progress::begin(&environment);
    let assembly = Arc::new(options.app_in(&environment).synthesize()?);
    progress.assembly = Some(assembly.clone());
    let report = engine(&environment, &progress, &yes.prompter())?
        .deploy(&assembly, &stacks.selection())
        .map_err(|error| progress.failure(error))?;
    let outputs = outputs::text(&report.state);
    let outcome = progress.summarise(report)?;
    if outcome == Outcome::Success {
        terminal::print(&outputs)?;
    }
    Ok(outcome)
}
