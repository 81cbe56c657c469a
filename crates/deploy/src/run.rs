//! What the stacks of one plan, deploy or destroy share.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use formwork_state::{Deployed, Keyring, State};

use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::event::{Event, LastCopy};
use crate::report::{NotDeleted, Report, StackOutcome};
use crate::state_writer::StateWriter;

pub(crate) struct Run<'a> {
    pub engine: &'a Engine<'a>,
    pub state: StateWriter<'a>,
    /// `None` if nothing in this run needs it.
    keyring: Option<Keyring>,
    not_deleted: Mutex<Vec<NotDeleted>>,
    /// By stack: records that cannot be made again, and that the backend did not take.
    unsaved: Mutex<BTreeMap<String, Deployed>>,
}

impl<'a> Run<'a> {
    /// A run that takes no lock and saves nothing.
    pub fn read_only(engine: &'a Engine<'a>, state: State, keyring: Option<Keyring>) -> Self {
        engine.emit(Event::Started);
        let state = StateWriter::read_only(state);
        Self { engine, state, keyring, not_deleted: Mutex::default(), unsaved: Mutex::default() }
    }

    /// A run that holds the lock until it is finished or dropped.
    pub fn locked(
        engine: &'a Engine<'a>,
        operation: &'static str,
        keyring: Option<Keyring>,
    ) -> Result<Self> {
        engine.emit(Event::Started);
        let state = StateWriter::locked(&engine.store, operation)?;
        Ok(Self {
            engine,
            state,
            keyring,
            not_deleted: Mutex::default(),
            unsaved: Mutex::default(),
        })
    }

    pub fn keyring(&self) -> Result<&Keyring> {
        self.keyring.as_ref().ok_or(Error::NoKeyring)
    }

    pub fn note_not_deleted(&self, resource: NotDeleted) {
        self.not_deleted.lock().unwrap_or_else(PoisonError::into_inner).push(resource);
    }

    pub fn note_unsaved(&self, stack: &str, record: Deployed) {
        self.unsaved
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(stack.to_owned(), record);
    }

    /// Lets go of the lock.
    pub fn finish(self, stacks: Vec<(String, StackOutcome)>) -> Report {
        let mut state = self.state.current().clone();
        let lock_error = self.state.release().err();
        let unsaved = self.unsaved.into_inner().unwrap_or_else(PoisonError::into_inner);
        if !unsaved.is_empty() {
            give_export(state.clone(), unsaved, self.engine);
        }
        state.stacks.retain(|recorded, _| stacks.iter().any(|(name, _)| name == recorded));
        let not_deleted = self.not_deleted.into_inner().unwrap_or_else(PoisonError::into_inner);
        Report { stacks, not_deleted, state, lock_error }
    }
}

/// One export has them all, and is newer than all that the run has saved.
fn give_export(mut export: State, unsaved: BTreeMap<String, Deployed>, engine: &Engine<'_>) {
    let stacks = unsaved.keys().cloned().collect();
    export.stacks.extend(unsaved);
    export.mark_as_of_now();
    let text = export.to_text().expect("a state has only text for keys");
    engine.emit(Event::StateNotKept { stacks, copy: LastCopy::Export(text) });
}
