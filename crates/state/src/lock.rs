//! The right to change one environment's state.

use jiff::Timestamp;

use crate::bytes::unique_id;
use crate::error::{Error, Result};
use crate::holder::{Holder, Locked};
use crate::state::State;
use crate::store::{MOVED, Store};

const VERSION: i64 = 1;
const LOCK: &str = "lock.json";

/// What an import may hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Only a state that is older than the export, or has the same stacks.
    Older,
    /// Even a state that is newer, or cannot be read.
    Any,
}

/// A lock that is held until it is released or dropped.
pub struct Lock<'a> {
    store: &'a Store,
    /// `None` once released.
    holder: Option<Holder>,
}

impl Store {
    /// Takes the lock, or fails with [`Error::Locked`].
    pub fn lock(&self, operation: &str) -> Result<Lock<'_>> {
        self.backend.check_conditional_writes(&self.folder())?;
        let [user, host] = [whoami::username(), whoami::hostname()]
            .map(|name| name.unwrap_or_else(|_| "unknown".to_owned()));
        let holder = Holder {
            version: VERSION,
            id: unique_id()?,
            who: format!("{user}@{host}"),
            process: std::process::id(),
            operation: operation.to_owned(),
            since: Timestamp::now(),
        };
        let bytes = serde_json::to_vec_pretty(&holder)?;
        // The holder may let go between our attempt and our look at who it is.
        for _ in 0..5 {
            if self.backend.create(&self.key(LOCK), &bytes)? {
                return Ok(Lock { store: self, holder: Some(holder) });
            }
            if let Some(locked) = self.locked()? {
                return Err(Error::Locked(locked.into()));
            }
        }
        Err(Error::LockContended(self.url().to_owned()))
    }

    /// The lock, if anyone has it.
    pub fn locked(&self) -> Result<Option<Locked>> {
        let read = |bytes: Vec<u8>| Locked {
            environment: self.environment.clone(),
            holder: serde_json::from_slice(&bytes).ok(),
        };
        Ok(self.backend.get(&self.key(LOCK))?.map(read))
    }

    /// Removes someone else's lock, unless another run has taken it since.
    pub fn break_lock(&self, seen: &Locked) -> Result<()> {
        match self.locked()? {
            Some(now) if now != *seen => Err(Error::Locked(now.into())),
            _ => self.backend.delete(&self.key(LOCK)),
        }
    }
}

impl Lock<'_> {
    /// Stores `state` as the version after its own, and updates its serial, time and author.
    pub fn save(&self, state: &mut State, operation: &str) -> Result<()> {
        if !self.is_held()? {
            return Err(Error::LockLost);
        }
        let next = State {
            serial: state.serial.saturating_add(1),
            time: Timestamp::now(),
            author: self.holder.as_ref().map(|holder| holder.who.clone()).unwrap_or_default(),
            operation: operation.to_owned(),
            ..state.clone()
        };
        let key = self.store.state_key(next.serial);
        if !self.store.backend.create(&key, next.to_text()?.as_bytes())? {
            return Err(Error::VersionTaken(next.serial));
        }
        *state = next;
        Ok(())
    }

    /// Makes an export the current state. What was there stays in the history.
    pub fn import(&self, mut state: State, overwrite: Overwrite) -> Result<State> {
        self.store.check_owner(&state).map_err(Error::ForeignImport)?;
        if overwrite == Overwrite::Older {
            let current = self.store.current()?;
            if current.time > state.time && current.stacks != state.stacks {
                return Err(Error::OlderImport(current.time));
            }
        }
        state.serial = self.store.serials()?.pop().unwrap_or_default();
        self.save(&mut state, "import")?;
        Ok(state)
    }

    /// Copies every version to another backend, and reads each back. Gives their number.
    ///
    /// A copy that was cut short can be run again.
    pub fn copy_to(&self, other: &Lock<'_>) -> Result<usize> {
        let (from, to) = (self.store, other.store);
        from.current()?;
        let serials = from.serials()?;
        let url = to.url().to_owned();
        for serial in to.serials()? {
            if !serials.contains(&serial) || to.bytes(serial)? != from.bytes(serial)? {
                return Err(Error::CopyInTheWay(url));
            }
        }
        for &serial in &serials {
            let bytes = from.bytes(serial)?;
            if !to.backend.create(&to.state_key(serial), &bytes)? {
                return Err(Error::CopyInTheWay(url));
            }
            if to.bytes(serial)? != bytes {
                return Err(Error::CopyDiffers(url));
            }
        }
        if to.serials()? != serials {
            return Err(Error::CopyNotListed(url));
        }
        to.backend.delete(&to.key(MOVED))?;
        Ok(serials.len())
    }

    /// Makes every later run refuse this copy of the state, and name the backend that has it now.
    pub fn mark_moved(&self, url: &str) -> Result<()> {
        let note = serde_json::json!({"version": VERSION, "backend": url});
        self.store.backend.replace(&self.store.key(MOVED), note.to_string().as_bytes())
    }

    /// Lets go, and says so if that fails.
    pub fn release(mut self) -> Result<()> {
        self.let_go().map_err(|cause| Error::LockLeft(cause.into()))
    }

    fn is_held(&self) -> Result<bool> {
        Ok(self.holder.is_some()
            && self.store.locked()?.and_then(|lock| lock.holder) == self.holder)
    }

    fn let_go(&mut self) -> Result<()> {
        let is_held = self.is_held();
        self.holder = None;
        if is_held? { self.store.backend.delete(&self.store.key(LOCK)) } else { Ok(()) }
    }
}

impl Drop for Lock<'_> {
    fn drop(&mut self) {
        // The failure that led here is the one worth reporting.
        let _ = self.let_go();
    }
}
