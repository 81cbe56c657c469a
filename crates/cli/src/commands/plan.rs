use anyhow::Result;

use super::Answer;
use crate::app::Choice;
use crate::changes::Report;
use crate::deployment::{self, Inputs};

/// Asks the cloud what a deploy would change, and changes nothing.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth plan --env prod --format markdown")]
pub struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    report: Report,
    /// Accepted as for deploy; a plan asks nothing
    #[arg(long, short, hide = true)]
    yes: bool,
}

pub fn run(arguments: &Arguments, choice: &Choice) -> Result<Answer> {
    arguments.report.print(&deployment::plan(&arguments.inputs, choice)?).map(Answer::from)
}
