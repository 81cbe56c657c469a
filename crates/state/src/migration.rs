//! Moves an environment's state to another backend.
//!
//! 1. The target gets a note that its copy is unfinished.
//! 2. Every version is copied, and read back.
//! 3. The source gets a note that the state has moved.
//! 4. The target's note is removed.
//!
//! So at most one of the two is ever usable, and a move that was cut short can be run again.

use crate::error::{Error, Result};
use crate::lock::Lock;
use crate::store::{MOVED, MovedNote, Store};

const VERSION: i64 = 1;

impl Store {
    /// Whether it has a state that a migration to `url` would have to move, or finish moving.
    pub fn has_state_to_move(&self, url: &str) -> Result<bool> {
        match self.moved_note()? {
            Some(note) => Ok(note.arriving_as.is_none() && note.backend == url),
            None => Ok(!self.serials()?.is_empty()),
        }
    }

    /// Where an unfinished copy comes from.
    pub fn arriving_from(&self) -> Result<Option<String>> {
        Ok(self.moved_note()?.filter(|note| note.arriving_as.is_some()).map(|note| note.backend))
    }

    fn leave_note(&self, backend: &str, arriving_as: Option<&str>) -> Result<()> {
        let (backend, arriving_as) = (backend.to_owned(), arriving_as.map(str::to_owned));
        let note = MovedNote { version: VERSION, backend, arriving_as };
        self.backend.replace(&self.key(MOVED), &serde_json::to_vec(&note)?)
    }
}

impl Lock<'_> {
    /// Moves the state to `target`, which users know by `url`. Gives the number of its versions.
    pub fn move_to(&self, target: &Lock<'_>, url: &str) -> Result<usize> {
        let (from, to) = (self.store, target.store);
        let was_moved = match from.moved_note()? {
            Some(note) if note.arriving_as.is_none() && note.backend == url => true,
            Some(note) => return Err(from.refusal(note)),
            None => false,
        };
        // A damaged state is not spread.
        from.newest()?;
        let serials = from.serials()?;
        let missing = missing_versions(from, to, &serials)?;
        let is_target_ahead = to.serials()?.last() > serials.last();
        match to.moved_note()? {
            // The source is out of date, and the target is not the current state either.
            Some(note) if is_target_ahead || (was_moved && note.arriving_as.is_none()) => {
                return Err(to.refusal(note));
            }
            None if missing.is_empty() => {}
            _ => to.leave_note(from.url(), Some(url))?,
        }
        copy(from, to, &missing)?;
        from.leave_note(url, None)?;
        to.backend.delete(&to.key(MOVED))?;
        Ok(serials.len())
    }
}

/// The versions that the target lacks. It may have a part of the history, or all of it and more.
fn missing_versions(from: &Store, to: &Store, serials: &[u64]) -> Result<Vec<u64>> {
    let there = to.serials()?;
    let has = |all: &[u64], serial: &u64| all.binary_search(serial).is_ok();
    let (shared, missing): (Vec<u64>, Vec<u64>) =
        serials.iter().partition(|serial| has(&there, serial));
    let in_the_way = || Error::CopyInTheWay(to.url().to_owned());
    // Older versions may have been deleted on either side, but one must show the two to be related.
    let older_side = if there.last() > serials.last() { serials } else { &there[..] };
    if older_side.last().is_some_and(|last| !has(&shared, last)) {
        return Err(in_the_way());
    }
    for serial in shared {
        from.backend.check_stop()?;
        if to.bytes(serial)? != from.bytes(serial)? {
            return Err(in_the_way());
        }
    }
    Ok(missing)
}

fn copy(from: &Store, to: &Store, serials: &[u64]) -> Result<()> {
    let url = || to.url().to_owned();
    for &serial in serials {
        from.backend.check_stop()?;
        let bytes = from.bytes(serial)?;
        if !to.backend.create(&to.state_key(serial), &bytes)? {
            return Err(Error::CopyInTheWay(url()));
        }
        if to.bytes(serial)? != bytes {
            return Err(Error::CopyDiffers(url()));
        }
    }
    let listed = to.serials()?;
    if serials.iter().any(|serial| listed.binary_search(serial).is_err()) {
        return Err(Error::CopyNotListed(url()));
    }
    Ok(())
}
