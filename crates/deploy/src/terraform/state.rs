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
//!
//! On a full disk the tool prints its state instead, and step 3 may fail. If step 4 fails too, the
//! state is given to the user.

use std::sync::{Arc, Mutex, PoisonError};

use formwork::ErrorKind;
use formwork::internal::write_file_synced;
use formwork_state::{Deployed, TerraformRecord};
use formwork_terraform::Runner;

use super::configuration::{Configuration, own_backend};
use super::workspace::{ERRORED, Workspace, remove};
use crate::error::{Error, Refusal, Result};
use crate::event::{Event, LastCopy};
use crate::questions::Risk;
use crate::run::Run;

/// Where the tool's listener puts a state that the tool could write nowhere.
pub(super) type PrintedState = Arc<Mutex<Option<String>>>;

/// Looks after one stack's state for one run of the tool.
pub(super) struct StateKeeper<'a> {
    pub stack: &'a str,
    pub configuration: &'a Configuration,
    /// As the run found it.
    pub record: &'a TerraformRecord,
    pub workspace: &'a Workspace<'a>,
    pub runner: &'a Runner,
    pub printed_state: &'a PrintedState,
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
            let outcome = work();
            return match self.take_printed_state() {
                Some(state) => Err(self.keep_for_own_backend(state)),
                None => outcome,
            };
        }
        self.confirm_if_state_is_elsewhere()?;
        self.workspace.unpack(self.record.state.as_deref())?;
        let outcome = self.runner.init().map_err(Error::from).and_then(|()| work());
        let printed = self.take_printed_state();
        let was_printed = printed.is_some();
        let completeness = match printed {
            Some(_) => Completeness::Complete,
            None => self.completeness(outcome.as_ref().err()),
        };
        let newer_state = match printed {
            Some(state) => Some(self.workspace.take_printed(state.as_bytes())?),
            None => self.workspace.newer_state()?,
        };
        let packed = self.workspace.pack(newer_state.clone());
        if self.run.state.is_read_only() {
            packed?;
            // A plan saves nothing, so the journal keeps a newer state for the next deploy.
            if newer_state.is_some() {
                return outcome;
            }
        } else if let Err(cause) = self.save(newer_state.clone(), completeness) {
            return Err(match (packed, newer_state) {
                // A run that is stopped may be in a checkout that is about to be thrown away.
                (packed, Some(state))
                    if packed.is_err() || self.run.engine.stop().is_requested() =>
                {
                    let mut record = self.run.state.stack(self.stack).unwrap_or_default();
                    record_state(&mut record, Some(state), completeness);
                    self.run.note_unsaved(self.stack, record);
                    Error::StateNotKept(cause.into())
                }
                _ => Error::StateNotSaved(cause.into()),
            });
        }
        let closed = self.workspace.close_journal();
        if was_printed {
            // The tool's own advice is to copy a state from its output.
            return Err(Error::StateRescued);
        }
        closed?;
        match outcome {
            Err(cause) if self.is_marked_by_this_run() => Err(Error::StateIncomplete(cause.into())),
            outcome => outcome,
        }
    }

    fn take_printed_state(&self) -> Option<String> {
        self.printed_state.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    fn is_marked_by_this_run(&self) -> bool {
        let now = self.run.state.stack(self.stack).and_then(|record| record.terraform);
        now.is_some_and(|now| now.is_unsaved) && !self.record.is_unsaved
    }

    /// Puts the state where the next deploy pushes it from, if there is room for it by now.
    fn keep_for_own_backend(&self, state: String) -> Error {
        let errored = self.workspace.folder.join(ERRORED);
        let written =
            remove(&errored).and_then(|()| Ok(write_file_synced(&errored, state.as_bytes())?));
        let Err(cause) = written else { return Error::StateRescued };
        let (stacks, copy) = (vec![self.stack.to_owned()], LastCopy::Terraform(state));
        self.run.engine.emit(Event::StateNotKept { stacks, copy });
        Error::StateNotKept(cause.into())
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
        let change = |record: &mut Deployed| record_state(record, newer_state, completeness);
        self.run.state.update_patiently(self.stack, "save", change)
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

fn record_state(record: &mut Deployed, newer_state: Option<String>, completeness: Completeness) {
    let record = record.terraform.get_or_insert_default();
    if let Some(state) = newer_state {
        record.state = Some(state);
    }
    if completeness == Completeness::Complete {
        record.is_unsaved = false;
    }
}
