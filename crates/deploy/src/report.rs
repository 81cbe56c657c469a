//! How a deploy or a destroy came out.

use formwork_state::State;

use crate::error::{Error, Result};

/// The result of a run that got as far as working on its stacks.
#[derive(Debug)]
pub struct Report {
    /// Each stack's name and outcome.
    pub stacks: Vec<(String, StackOutcome)>,
    /// What updates left behind. They succeed all the same.
    pub not_deleted: Vec<NotDeleted>,
    /// The state at the end, with only the stacks of this run.
    pub state: State,
    /// Why the lock is left behind, or the state's last version could not be stored whole.
    pub lock_error: Option<formwork_state::Error>,
}

/// What became of one stack.
#[derive(Debug)]
pub enum StackOutcome {
    /// It was created or changed.
    Deployed,
    /// It was already as the app has it.
    Unchanged,
    /// It is gone.
    Destroyed,
    /// A stack that had to go first did not succeed.
    NotStarted,
    /// The run was stopped. A cloud may still be working on it.
    Interrupted,
    /// It has failed, or was refused.
    Failed(Error),
}

/// A resource that an update's clean-up could not delete. Its stack no longer tracks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotDeleted {
    /// The stack that it was in.
    pub stack: String,
    /// Its logical ID.
    pub resource: String,
    /// CloudFormation's words.
    pub reason: String,
}

impl Report {
    /// Whether every stack is as it was asked to be.
    pub fn is_success(&self) -> bool {
        use StackOutcome::{Deployed, Destroyed, Unchanged};
        self.stacks.iter().all(|(_, outcome)| matches!(outcome, Deployed | Unchanged | Destroyed))
    }
}

impl StackOutcome {
    /// From what the scheduler gives.
    pub(crate) fn of(result: Option<Result<Self>>) -> Self {
        match result {
            Some(Ok(outcome)) => outcome,
            Some(Err(Error::Interrupted)) => Self::Interrupted,
            Some(Err(error)) => Self::Failed(error),
            None => Self::NotStarted,
        }
    }
}
