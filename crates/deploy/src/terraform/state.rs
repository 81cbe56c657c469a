//! Gives the tool its state, and saves that state however the tool ends.
//!
//! Where the environment keeps the state, a run goes through these steps:
//!
//! 1. It unpacks the newest state into the working folder, in the clear.
//! 2. The tool runs. Just before an apply, the driver marks the record as unsaved.
//! 3. It packs the state: encrypted into the journal, and gone from the clear.
//! 4. It saves the state to the backend, and takes the mark off if that state is complete.
//! 5. It closes the journal.
//!
//! If the run dies after step 2, the next one in this checkout finds the state at step 1. A run in
//! another checkout sees the mark, and asks before it goes on.

use formwork::ErrorKind;
use formwork::internal::write_file_synced;
use formwork_state::TerraformRecord;
use formwork_terraform::Runner;

use super::configuration::{Configuration, own_backend};
use super::workspace::{ERRORED, Workspace, remove};
use crate::error::{Error, Refusal, Result};
use crate::questions::Risk;
use crate::run::Run;

/// Looks after one stack's state for one run of the tool.
pub(super) struct StateKeeper<'a> {
    pub stack: &'a str,
    pub configuration: &'a Configuration,
    /// As the run found it.
    pub record: &'a TerraformRecord,
    pub workspace: &'a Workspace<'a>,
    pub runner: &'a Runner,
    pub run: &'a Run<'a>,
}

/// Whether a state lists all that the tool has made.
#[derive(Clone, Copy, PartialEq)]
enum Completeness {
    Complete,
    MayLackResources,
}

impl StateKeeper<'_> {
    /// Initialises the tool, and runs `work` with the state at hand.
    pub fn with_state<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        if own_backend(self.configuration).is_some() {
            self.runner.init()?;
            self.move_state_to_own_backend()?;
            return work();
        }
        self.confirm_if_state_is_elsewhere()?;
        self.workspace.unpack(self.record.state.as_deref())?;
        let outcome = self.runner.init().map_err(Error::from).and_then(|()| work());
        let completeness = self.completeness(outcome.as_ref().err());
        let newer_state = self.workspace.pack()?;
        if !self.run.state.is_read_only() {
            self.save(newer_state, completeness)?;
        } else if newer_state.is_some() {
            // A plan saves nothing, so the journal keeps this state for the next deploy.
            return outcome;
        }
        self.workspace.close_journal()?;
        outcome
    }

    /// The last apply did not save its state, and this checkout does not have it either.
    fn confirm_if_state_is_elsewhere(&self) -> Result<()> {
        if self.run.state.is_read_only() || !self.record.is_unsaved || self.workspace.has_journal()
        {
            return Ok(());
        }
        self.run.engine.confirm(&Risk::IncompleteState { stack: self.stack.to_owned() })
    }

    /// The tool writes its state only now and then, and empties the file before it does.
    fn completeness(&self, failure: Option<&Error>) -> Completeness {
        match failure {
            None => Completeness::Complete,
            Some(Error::Formwork(error)) if error.kind() == ErrorKind::Killed => {
                Completeness::MayLackResources
            }
            Some(_) if !self.workspace.has_clear_state() => Completeness::MayLackResources,
            Some(_) => Completeness::Complete,
        }
    }

    fn save(&self, newer_state: Option<String>, completeness: Completeness) -> Result<()> {
        // A stack that never got as far as an apply gets no record.
        if newer_state.is_none() && self.run.state.stack(self.stack).is_none() {
            return Ok(());
        }
        let saved = self.run.state.update(self.stack, "save", |record| {
            let record = record.terraform.get_or_insert_default();
            if let Some(state) = newer_state {
                record.state = Some(state);
            }
            if completeness == Completeness::Complete {
                record.is_unsaved = false;
            }
        });
        saved.map_err(|cause| Error::StateNotSaved(cause.into()))
    }

    /// Gives the stack's own backend a state that it lacks: one that the tool could not write
    /// there, or the one that the environment kept before the stack had a backend.
    fn move_state_to_own_backend(&self) -> Result<()> {
        if self.workspace.has_journal() {
            return Err(Refusal::UnsavedBeforeMove.into());
        }
        let errored = self.workspace.folder.join(ERRORED);
        let kept = self.record.state.as_deref();
        if !errored.exists() && kept.is_none() {
            return Ok(());
        }
        if self.run.state.is_read_only() {
            return Err(Refusal::StateNotMoved.into());
        }
        if !errored.exists() {
            write_file_synced(&errored, &self.workspace.decrypt(kept)?)?;
        }
        self.runner.run(&["state", "push", "-no-color", ERRORED])?;
        if kept.is_some() {
            let settings = self.configuration.get("terraform").cloned().unwrap_or_default();
            self.run.state.update(self.stack, "move", |record| {
                let record = record.terraform.get_or_insert_default();
                record.state = None;
                record.configuration.insert("terraform".to_owned(), settings);
            })?;
        }
        remove(&errored)
    }
}
