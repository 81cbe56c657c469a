use anyhow::Result;

use super::{Answer, outputs};
use crate::app::Choice;
use crate::deployment::{self, Inputs};
use crate::terminal;

/// Checks the app, shows what would change, and deploys it. It asks before data is lost.
///
/// After Ctrl-C, run it again to pick the deploy up.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth deploy --env prod --param KeyName=ops")]
pub struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
    /// Do not ask, even before data is lost
    #[arg(long, short)]
    yes: bool,
}

pub fn run(Arguments { inputs, yes }: &Arguments, choice: &Choice) -> Result<Answer> {
    let (all_went_well, state) = deployment::deploy(inputs, *yes, choice)?;
    if all_went_well {
        terminal::print(&outputs::text(&state))?;
    }
    Ok(all_went_well.into())
}
