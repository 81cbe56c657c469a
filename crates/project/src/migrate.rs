//! Points an environment at another backend, with or without its state.

use formwork_state::{self as state, Location, Store};

use crate::error::{Error, Result};
use crate::state_finder::{Search, StateFinder};

/// What a migration did. The environment's file names the new backend, unless nothing was moved.
pub enum Migration {
    /// That backend has the state already.
    NotNeeded,
    /// The state and its history were copied, and read back.
    Moved {
        /// Where they were.
        from: String,
        /// How many versions there are.
        versions: usize,
    },
}

impl StateFinder<'_> {
    /// Moves the state to the backend at `url`. After any failure it can be run again.
    pub fn migrate(&self, url: &str) -> Result<Migration> {
        let location = self.parse(url)?;
        let to = self.open_at(&location)?;
        let from = self.source_for(&to, &location, url)?;
        let target = to.lock("env migrate").map_err(|error| match error {
            state::Error::Locked(lock) => Error::TargetLocked {
                environment: self.environment.name().to_owned(),
                url: url.to_owned(),
                holder: lock.holder(),
            },
            other => other.into(),
        })?;
        let Some(from) = from else {
            to.current()?;
            target.release()?;
            return Ok(Migration::NotNeeded);
        };
        let source = from.lock("env migrate")?;
        let versions = source.move_to(&target, url)?;
        source.release()?;
        self.save_backend(url)?;
        self.write_last_seen(&to, versions as u64)?;
        target.release()?;
        Ok(Migration::Moved { from: from.url().to_owned(), versions })
    }

    /// Goes over to the backend at `url`, whatever others have. Gives the number of its stacks.
    ///
    /// The environment's file is changed only if some other backend is set.
    pub fn switch(&self, url: &str) -> Result<usize> {
        let location = self.parse(url)?;
        let store = self.open_at(&location)?;
        let current = store.current()?;
        if location != self.environment.location()? {
            self.save_backend(url)?;
        }
        self.write_last_seen(&store, current.serial)?;
        Ok(current.stacks.len())
    }

    /// The state that a migration has to move, or to finish moving.
    fn source_for(&self, to: &Store, target: &Location, url: &str) -> Result<Option<Store>> {
        let here = self.place_as_set()?;
        let as_set = (here.location != *target).then(|| self.open_as_set()).transpose()?;
        if let Some(store) = &as_set {
            let is_settled = self.last_seen().is_some_and(|(place, _)| place == here);
            if is_settled || !store.newest()?.stacks.is_empty() {
                return Ok(as_set);
            }
        }
        if let Some(source) = to.arriving_from()? {
            let source = self.parse(&source)?;
            if !source.is_missing_folder() {
                return self.open_at(&source).map(Some);
            }
        }
        let found = self.search(&here, |place, store| {
            let has_stacks = place.project == here.project
                && place.location != *target
                && store.has_state_to_move(url)?
                && !store.newest()?.stacks.is_empty();
            Ok::<_, state::Error>(has_stacks.then_some(store))
        })?;
        Ok(match found {
            Search::Found(store) => Some(store),
            Search::Nowhere | Search::Incomplete => as_set,
        })
    }

    fn save_backend(&self, url: &str) -> Result<()> {
        let mut file = self.environment.file.clone();
        file.set("backend", url)?;
        Ok(file.save()?)
    }

    fn parse(&self, url: &str) -> Result<Location> {
        Location::parse(url, &self.environment.project.folder)
            .map_err(|source| Error::Backend { setting: "that backend", source })
    }
}
