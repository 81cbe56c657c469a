//! The right to change one environment's state.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::state::State;
use crate::store::{MOVED, Store};

const VERSION: i64 = 1;
const LOCK: &str = "lock.json";

/// Who has a lock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Holder {
    version: i64,
    id: String,
    who: String,
    process: u32,
    operation: String,
    since: Timestamp,
}

impl fmt::Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { who, process, operation, since, .. } = self;
        write!(f, "{who} (process {process}, `{operation}`) since {since:.0}")
    }
}

/// Someone else has the lock.
#[derive(Debug, PartialEq)]
pub struct Locked {
    environment: String,
    holder: Option<Holder>,
}

impl Locked {
    /// Who has it, and since when.
    pub fn holder(&self) -> String {
        self.holder.as_ref().map_or("a run whose lock cannot be read".to_owned(), Holder::to_string)
    }
}

impl fmt::Display for Locked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, holder) = (&self.environment, self.holder());
        write!(
            f,
            "the environment {name} is locked by {holder}; wait, or if that run is dead, use `synth \
             env unlock --env {name}`"
        )
    }
}

impl std::error::Error for Locked {}

/// A lock that is held until it is released or dropped.
pub struct Lock<'a> {
    store: &'a Store,
    /// `None` once released.
    holder: Option<Holder>,
}

impl Store {
    /// Takes the lock, or fails with [`Locked`].
    pub fn lock(&self, operation: &str) -> Result<Lock<'_>> {
        self.backend.check_conditional_writes(&self.folder())?;
        let [user, host] = [whoami::username(), whoami::hostname()]
            .map(|name| name.unwrap_or_else(|_| "unknown".to_owned()));
        let holder = Holder {
            version: VERSION,
            id: crate::unique_id()?,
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
                bail!(locked);
            }
        }
        bail!("cannot take the lock in {}; try again", self.url())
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
            Some(now) if now != *seen => bail!(now),
            _ => self.backend.delete(&self.key(LOCK)),
        }
    }
}

impl Lock<'_> {
    /// Stores `state` as the version after its own, and updates its serial, time and author.
    pub fn save(&self, state: &mut State, operation: &str) -> Result<()> {
        ensure!(self.is_held()?, "someone has removed this run's lock, so it saves nothing more");
        let next = State {
            serial: state.serial.saturating_add(1),
            time: Timestamp::now(),
            author: self.holder.as_ref().map(|holder| holder.who.clone()).unwrap_or_default(),
            operation: operation.to_owned(),
            ..state.clone()
        };
        let key = self.store.state_key(next.serial);
        let is_saved = self.store.backend.create(&key, next.to_text()?.as_bytes())?;
        ensure!(is_saved, "another run has saved version {}; run this again", next.serial);
        *state = next;
        Ok(())
    }

    /// Makes an export the current state. What was there stays in the history.
    ///
    /// Without `force`, it refuses to hide a state that is newer or cannot be read.
    pub fn import(&self, mut state: State, force: bool) -> Result<State> {
        self.store.check_owner(&state).context("cannot import this file")?;
        if !force {
            let current = self.store.current()?;
            ensure!(
                current.time <= state.time || current.stacks == state.stacks,
                "the current state, of {:.0}, is newer than this file's; --force imports it anyway",
                current.time
            );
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
        let in_the_way = || format!("{} already has another state of this environment", to.url());
        for serial in to.serials()? {
            ensure!(
                serials.contains(&serial) && to.bytes(serial)? == from.bytes(serial)?,
                in_the_way()
            );
        }
        for &serial in &serials {
            let bytes = from.bytes(serial)?;
            ensure!(to.backend.create(&to.state_key(serial), &bytes)?, in_the_way());
            ensure!(
                to.bytes(serial)? == bytes,
                "{} gave back other bytes than it was sent",
                to.url()
            );
        }
        ensure!(to.serials()? == serials, "{} does not list what it was sent", to.url());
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
        self.let_go().context("the lock is left behind; `synth env unlock` removes it")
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
