//! An environment's state during a run, shared by the stacks that are worked on at once.

use std::sync::{Mutex, MutexGuard, PoisonError};

use formwork_state::{Deployed, Lock, State, Store};

use crate::error::{Error, Result};
use crate::redact::Redactor;

/// Holds the current state, and saves each change to it as a new version.
pub(crate) struct StateWriter<'a> {
    /// `None` in a run that changes nothing.
    lock: Option<Lock<'a>>,
    state: Mutex<State>,
    redactor: Redactor,
}

impl<'a> StateWriter<'a> {
    pub fn read_only(state: State) -> Self {
        Self { lock: None, state: state.into(), redactor: Redactor::default() }
    }

    /// Takes the lock, and only then reads the state.
    pub fn locked(store: &'a Store, operation: &str, redactor: Redactor) -> Result<Self> {
        let lock = store.lock(operation)?;
        Ok(Self { lock: Some(lock), state: store.current()?.into(), redactor })
    }

    pub fn is_read_only(&self) -> bool {
        self.lock.is_none()
    }

    pub fn current(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn stack(&self, name: &str) -> Option<Deployed> {
        self.current().stacks.get(name).cloned()
    }

    /// Changes a stack's record, or starts one, and saves it if it differs.
    pub fn update(&self, name: &str, verb: &str, change: impl FnOnce(&mut Deployed)) -> Result<()> {
        self.save(&format!("{verb} {name}"), |state| {
            let record = state.stacks.entry(name.to_owned()).or_default();
            change(record);
            for output in record.outputs.values_mut() {
                self.redactor.redact_within(output);
            }
        })
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        self.save(&format!("destroy {name}"), |state| {
            state.stacks.remove(name);
        })
    }

    pub fn release(self) -> Result<(), formwork_state::Error> {
        self.lock.map_or(Ok(()), Lock::release)
    }

    fn save(&self, operation: &str, change: impl FnOnce(&mut State)) -> Result<()> {
        let mut state = self.current();
        let mut next = state.clone();
        change(&mut next);
        if next != *state {
            self.lock.as_ref().ok_or(Error::ReadOnly)?.save(&mut next, operation)?;
            *state = next;
        }
        Ok(())
    }
}
