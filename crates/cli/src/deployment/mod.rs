//! What `plan`, `deploy` and `destroy` do: the order of the work, the questions, and the record.

mod accounts;
mod cloudformation;
mod destroy;
mod inputs;
mod ledger;
mod progress;
mod run;
mod schedule;
mod terraform;
mod workspace;

use anyhow::Result;
use formwork::StackArtifact;
use formwork_deploy::Interrupted;

use crate::project::Project;
use crate::terminal;
pub use destroy::destroy;
pub use inputs::Inputs;
pub use run::{deploy, plan};

/// Says how each stack came out, failures first. Gives whether all went well.
fn summarise(
    outcomes: Vec<Option<Result<&str>>>,
    stacks: &[(&str, Option<&StackArtifact>)],
    project: &Project,
) -> Result<bool> {
    let (mut lines, mut all_went_well, mut interrupted) = (Vec::new(), true, None);
    for (outcome, &(name, stack)) in outcomes.into_iter().zip(stacks) {
        all_went_well &= matches!(outcome, Some(Ok(_)));
        match outcome {
            Some(Ok(word)) => lines.push(format!("{name}: {word}.")),
            Some(Err(error)) if progress::is_interruption(&error) => {
                interrupted = Some(Interrupted.into())
            }
            Some(Err(error)) => {
                terminal::say(&format!("\n{}", progress::explain(name, stack, &error, project)))
            }
            None => lines.push(format!("{name}: not started.")),
        }
    }
    lines.iter().for_each(|line| terminal::say(line));
    interrupted.map_or(Ok(all_went_well), Err)
}
