//! The right to change one environment's state.

use std::path::PathBuf;
use std::time::Duration;

use formwork::internal::write_file;
use jiff::Timestamp;

use crate::bytes::{digest, unique_id};
use crate::error::{Error, Result};
use crate::holder::{Holder, Locked};
use crate::last_seen::LastSeen;
use crate::state::{Deployed, State};
use crate::store::{MOVED, Store};
use crate::stored::{StackChange, Stored};

const VERSION: i64 = 1;
const LOCK: &str = "lock.json";
/// After a request to stop: for each of the two requests that let go of the lock.
const GRACE_TO_LET_GO: Duration = Duration::from_secs(1);
/// After a request to stop: for each request that saves what cannot be made again.
const GRACE_TO_SAVE: Duration = Duration::from_secs(30);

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
    pub(crate) store: &'a Store,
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
            // A write whose reply is lost may have arrived.
            let is_taken = self.backend.create(&self.key(LOCK), &bytes);
            if is_taken.inspect_err(|_| self.note_abandoned(&holder))? {
                return Ok(Lock { store: self, holder: Some(holder) });
            }
            if let Some(locked) = self.locked()?
                && !self.remove_if_abandoned(&locked)?
            {
                return Err(Error::Locked(locked.into()));
            }
        }
        Err(Error::LockContended(self.url().to_owned()))
    }

    /// Remembers that this holder will write nothing more. Failing that, `env unlock` is needed.
    fn note_abandoned(&self, holder: &Holder) {
        if let (Some(checkout), Some(note)) = (&self.checkout, self.abandoned_note(holder)) {
            let _ = checkout.create().and_then(|()| Ok(write_file(&note, b"")?));
        }
    }

    /// Of two runs in one checkout, only the one that removes the note goes on to remove the lock.
    fn remove_if_abandoned(&self, locked: &Locked) -> Result<bool> {
        let Some(holder) = &locked.holder else { return Ok(false) };
        if self.abandoned_note(holder).is_none_or(|note| std::fs::remove_file(note).is_err()) {
            return Ok(false);
        }
        self.break_lock(locked).inspect_err(|_| self.note_abandoned(holder))?;
        Ok(true)
    }

    /// The ID comes from the backend, so it is not trusted as a file's name.
    fn abandoned_note(&self, holder: &Holder) -> Option<PathBuf> {
        Some(self.checkout.as_ref()?.path().join("abandoned").join(digest(holder.id.as_bytes())))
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
    /// Stores `state` whole, as the version after its own, and updates its serial, time and author.
    pub fn save(&self, state: &mut State, operation: &str) -> Result<()> {
        let next = State {
            serial: state.serial.saturating_add(1),
            time: Timestamp::now(),
            author: self.author(),
            operation: operation.to_owned(),
            ..state.clone()
        };
        self.create_version(next.serial, &next.to_text()?)?;
        *state = next;
        Ok(())
    }

    /// Stores a version in which one stack has this record, or none. `state` then becomes that.
    ///
    /// The other stacks are not stored again, so end a series of these with
    /// [`save_whole`](Self::save_whole).
    pub fn save_stack(
        &self,
        state: &mut State,
        stack: &str,
        record: Option<Deployed>,
        operation: &str,
    ) -> Result<()> {
        if state.stacks.keys().all(|name| name == stack) {
            let mut next = state.clone();
            next.set_stack(stack, record);
            self.save(&mut next, operation)?;
            *state = next;
            return Ok(());
        }
        let change = StackChange {
            project: state.project.clone(),
            environment: state.environment.clone(),
            serial: state.serial.saturating_add(1),
            time: Timestamp::now(),
            author: self.author(),
            operation: operation.to_owned(),
            stack: stack.to_owned(),
            record,
        };
        self.create_version(change.serial, &change.to_text()?)?;
        change.apply(state);
        Ok(())
    }

    /// Stores `state` again if its version is only a change. It then needs no earlier version.
    pub fn save_whole(&self, state: &mut State, operation: &str) -> Result<()> {
        if state.serial > 0 && matches!(self.store.stored(state.serial)?, Stored::Change(_)) {
            self.save(state, operation)?;
        }
        Ok(())
    }

    /// Runs saves that are waited for even after the run is asked to stop.
    pub fn patiently<T>(&self, save: impl FnOnce() -> T) -> T {
        self.store.backend.with_grace(GRACE_TO_SAVE, save)
    }

    /// Makes an export the current state. What was there stays in the history.
    pub fn import(&self, mut state: State, overwrite: Overwrite) -> Result<State> {
        self.store.check_owner(&state.project, &state.environment).map_err(Error::ForeignImport)?;
        if overwrite == Overwrite::Older {
            let current = self.store.current()?;
            if current.time > state.time && current.stacks != state.stacks {
                return Err(Error::OlderImport(current.time));
            }
        }
        // Even by force, nobody would read it in a backend that the state has left.
        let note = self.store.moved_note()?;
        let replaces_unfinished_copy = note.is_some();
        if let Some(note) = note.filter(|note| note.arriving_as.is_none()) {
            return Err(self.store.refusal(note));
        }
        state.serial = self.store.serials()?.pop().unwrap_or_default();
        self.save(&mut state, "import")?;
        if replaces_unfinished_copy {
            self.store.backend.delete(&self.store.key(MOVED))?;
        }
        Ok(state)
    }

    /// Lets go, and says so if that fails.
    pub fn release(mut self) -> Result<()> {
        self.let_go().map_err(|cause| Error::LockLeft(cause.into()))
    }

    fn author(&self) -> String {
        self.holder.as_ref().map(|holder| holder.who.clone()).unwrap_or_default()
    }

    fn create_version(&self, serial: u64, text: &str) -> Result<()> {
        if !self.is_held()? {
            return Err(Error::LockLost);
        }
        if !self.store.backend.create(&self.store.state_key(serial), text.as_bytes())? {
            return Err(Error::VersionTaken(serial));
        }
        if let Some(checkout) = &self.store.checkout {
            // The version is saved, and the next command that reads it writes this note too.
            let _ = LastSeen::of(self.store, serial).write(checkout, &self.store.environment);
        }
        Ok(())
    }

    fn is_held(&self) -> Result<bool> {
        Ok(self.holder.is_some()
            && self.store.locked()?.and_then(|lock| lock.holder) == self.holder)
    }

    fn let_go(&mut self) -> Result<()> {
        let store = self.store;
        let removed = store.backend.with_grace(GRACE_TO_LET_GO, || {
            if self.is_held()? { store.backend.delete(&store.key(LOCK)) } else { Ok(()) }
        });
        let Some(holder) = self.holder.take() else { return Ok(()) };
        removed.inspect_err(|_| self.store.note_abandoned(&holder))
    }
}

impl Drop for Lock<'_> {
    fn drop(&mut self) {
        // The failure that led here is the one worth reporting.
        let _ = self.let_go();
    }
}
