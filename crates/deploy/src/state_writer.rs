//! An environment's state during a run, shared by the stacks that are worked on at once.

use std::sync::{Mutex, MutexGuard, PoisonError};

use formwork_state::{Deployed, Lock, State, Store};

use crate::error::{Error, Result};

/// Holds the current state, and saves each change to it as a new version.
pub(crate) struct StateWriter<'a> {
    /// `None` in a run that changes nothing.
    lock: Option<Lock<'a>>,
    state: Mutex<State>,
    /// Such as `deploy`.
    operation: &'static str,
}

impl<'a> StateWriter<'a> {
    pub fn read_only(state: State) -> Self {
        Self { lock: None, state: state.into(), operation: "plan" }
    }

    /// Takes the lock, and only then reads the state.
    pub fn locked(store: &'a Store, operation: &'static str) -> Result<Self> {
        let lock = store.lock(operation)?;
        Ok(Self { lock: Some(lock), state: store.current()?.into(), operation })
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
        let mut state = self.current();
        let old = state.stacks.get(name);
        let mut record = old.cloned().unwrap_or_default();
        change(&mut record);
        if old == Some(&record) {
            return Ok(());
        }
        Ok(self.lock()?.save_stack(&mut state, name, Some(record), &format!("{verb} {name}"))?)
    }

    /// As [`update`](Self::update), for what cannot be made again. A signal does not cut it short.
    pub fn update_patiently(
        &self,
        name: &str,
        verb: &str,
        change: impl FnOnce(&mut Deployed),
    ) -> Result<()> {
        self.lock()?.patiently(|| self.update(name, verb, change))
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        let mut state = self.current();
        if !state.stacks.contains_key(name) {
            return Ok(());
        }
        Ok(self.lock()?.save_stack(&mut state, name, None, &format!("destroy {name}"))?)
    }

    /// Leaves the current version whole, and lets go of the lock even if that fails.
    pub fn release(self) -> Result<(), formwork_state::Error> {
        let Some(lock) = self.lock else { return Ok(()) };
        let mut state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        let saved = lock.save_whole(&mut state, &format!("end of {}", self.operation));
        lock.release().and(saved)
    }

    fn lock(&self) -> Result<&Lock<'a>> {
        self.lock.as_ref().ok_or(Error::ReadOnly)
    }
}
