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

use crate::environment::Environment;
use crate::project::Project;
use crate::terminal;
pub use destroy::destroy;
use formwork_state::Keyring;
pub use inputs::Inputs;
use ledger::Ledger;
pub use run::{deploy, plan};

/// What the stacks of one run share.
#[derive(Clone, Copy)]
struct Shared<'a> {
    environment: &'a Environment,
    keyring: Option<&'a Keyring>,
    ledger: &'a Ledger<'a>,
    yes: bool,
}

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
