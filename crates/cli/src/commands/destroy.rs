use anyhow::Result;

use super::Answer;
use crate::app::Choice;
use crate::deployment;

/// Deletes an environment's stacks, with their data. It asks first.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth destroy --env dev --yes")]
pub struct Arguments {
    /// Only these [default: all that were deployed to the environment]
    #[arg(value_name = "STACK")]
    stacks: Vec<String>,
    /// Do not ask
    #[arg(long, short)]
    yes: bool,
}

pub fn run(Arguments { stacks, yes }: &Arguments, choice: &Choice) -> Result<Answer> {
    deployment::destroy(stacks, *yes, choice).map(Answer::from)
}
