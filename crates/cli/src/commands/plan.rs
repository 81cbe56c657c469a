use std::sync::Arc;

use crate::changes::{Compared, DiffOptions};
use crate::engine::engine;
use crate::options::{AppOptions, StackOptions};
use crate::outcome::Result;
use crate::progress::Progress;
use crate::question::Prompter;

/// Asks the cloud what a deploy would change, and changes nothing.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth plan --env prod --format markdown")]
pub struct Arguments {
    #[command(flatten)]
    stacks: StackOptions,
    #[command(flatten)]
    output: DiffOptions,
    /// Accepted as for deploy; a plan asks nothing
    #[arg(long, short, hide = true)]
    yes: bool,
}

pub fn run(arguments: &Arguments, options: &AppOptions) -> Result {
    let environment = options.environment()?;
    let mut progress = Progress::begin(&environment);
    let assembly = Arc::new(options.app_in(&environment).synthesize()?);
    progress.assembly = Some(assembly.clone());
    let planned = engine(&environment, &progress, &Prompter::Ask)?
        .plan(&assembly, &arguments.stacks.selection())
        .map_err(|error| progress.failure(error))?;
    arguments.output.print(&Compared::all(planned, &assembly, &environment.project))
}
