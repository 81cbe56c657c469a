//! An environment's state during a run, shared by the stacks that are worked on at once.

use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use formwork_state::{Deployed, Lock, State, Store};

use crate::{interrupt, secrets, terminal};

pub struct Ledger<'a> {
    /// `None` in a run that changes nothing.
    lock: Option<Lock<'a>>,
    state: Mutex<State>,
}

impl<'a> Ledger<'a> {
    pub fn read_only(store: &Store) -> Result<Self> {
        Ok(Self { lock: None, state: store.current()?.into() })
    }

    pub fn locked(store: &'a Store, operation: &str) -> Result<Self> {
        interrupt::catch();
        let lock = store.lock(operation)?;
        Ok(Self { lock: Some(lock), ..Self::read_only(store)? })
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn stack(&self, name: &str) -> Option<Deployed> {
        self.state().stacks.get(name).cloned()
    }

    /// Changes a stack's record, or starts one, and saves it if it differs.
    pub fn update(&self, name: &str, verb: &str, change: impl FnOnce(&mut Deployed)) -> Result<()> {
        self.save(&format!("{verb} {name}"), |state| {
            let record = state.stacks.entry(name.to_owned()).or_default();
            change(record);
            record.outputs.values_mut().for_each(secrets::hide_within);
        })
    }

    pub fn forget(&self, name: &str) -> Result<()> {
        self.save(&format!("destroy {name}"), |state| drop(state.stacks.remove(name)))
    }

    pub fn can_save(&self) -> bool {
        self.lock.is_some()
    }

    /// After a run that failed, a lock that stays is only a warning, so that the failure is what is seen.
    pub fn release(self, all_went_well: bool) -> Result<()> {
        match self.lock.map_or(Ok(()), Lock::release) {
            Err(error) if !all_went_well => terminal::warn(&format!("{error:#}")),
            released => released?,
        }
        Ok(())
    }

    fn save(&self, operation: &str, change: impl FnOnce(&mut State)) -> Result<()> {
        let mut state = self.state();
        let mut next = state.clone();
        change(&mut next);
        if next != *state {
            self.lock.as_ref().context("a plan saves nothing")?.save(&mut next, operation)?;
            *state = next;
        }
        Ok(())
    }
}
