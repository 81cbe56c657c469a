//! Opens an environment's state, and notices when a changed setting has left it behind.

use formwork_cloud::Waiter;
use formwork_state::{self as state, LastSeen, Location, Store};

use crate::backends::LOCAL_URL;
use crate::environment::Environment;
use crate::error::{Error, Result};

/// Finds the state of one environment.
pub struct StateFinder<'a> {
    /// Whose state it is.
    pub environment: &'a Environment,
    /// How backends are waited for.
    pub waiter: &'a Waiter,
    /// Is told of each backend that might have the state, and cannot be searched.
    pub on_unreachable: &'a dyn Fn(&state::Error),
}

/// A backend, and a project's name in it.
#[derive(PartialEq)]
struct Place {
    location: Location,
    project: String,
}

impl StateFinder<'_> {
    /// Opens the state. It is refused if it has no stacks, and another backend has some.
    pub fn open(&self) -> Result<Store> {
        let (store, here) = (self.open_as_set()?, self.place_as_set()?);
        if self.last_seen().as_ref() == Some(&here) {
            return Ok(store);
        }
        match store.current() {
            Ok(state) if state.stacks.is_empty() => self.check_nowhere_else(&here)?,
            Ok(_) => {}
            Err(error @ state::Error::Backend(_)) => return Err(error.into()),
            // The command meets this itself, unless it is one that reads an earlier version.
            Err(_) => return Ok(store),
        }
        // A checkout that cannot be written to can still deploy. It searches every time.
        let _ = self.remember(&store);
        Ok(store)
    }

    /// Opens the backend that is set, whatever others have.
    pub fn open_as_set(&self) -> Result<Store> {
        self.open_at(&self.environment.location()?)
    }

    /// Opens the environment's place in any backend.
    pub fn open_at(&self, location: &Location) -> Result<Store> {
        if *location == self.environment.local_backend() {
            self.environment.project.private_folder().create()?;
        }
        Ok(self.open_place(&Place { location: location.clone(), project: self.project() })?)
    }

    /// The state that a migration to `target`, written as `url`, has to move or to finish moving.
    pub fn source_for(&self, target: &Location, url: &str) -> Result<Option<Store>> {
        let here = self.place_as_set()?;
        let as_set = (here.location != *target).then(|| self.open_as_set()).transpose()?;
        if let Some(store) = &as_set
            && !store.serials()?.is_empty()
        {
            return Ok(as_set);
        }
        let found = self.search(&here, |place, store| {
            let is_candidate = place.project == here.project && place.location != *target;
            Ok((is_candidate && store.has_state_to_move(url)?).then_some(store))
        })?;
        Ok(found.or(as_set))
    }

    /// Takes this to be where the state is, from now on.
    pub fn remember(&self, store: &Store) -> Result<()> {
        Ok(LastSeen::write(&self.environment.project.private_folder(), store)?)
    }

    fn check_nowhere_else(&self, here: &Place) -> Result<()> {
        let refusal = self.search(here, |place, store| {
            let stacks = match store.current() {
                Err(state::Error::Moved { .. } | state::Error::MoveUnfinished { .. }) => Vec::new(),
                state => state?.stacks.into_keys().collect(),
            };
            Ok((!stacks.is_empty()).then(|| self.left_behind(stacks, place, here)))
        })?;
        refusal.map_or(Ok(()), Err)
    }

    fn left_behind(&self, stacks: Vec<String>, there: &Place, here: &Place) -> Error {
        let (environment, url) = (self.environment.name().to_owned(), self.url_to_type(here));
        if there.project == here.project {
            Error::StateElsewhere { environment, stacks, from: there.location.to_string(), url }
        } else {
            Error::ProjectRenamed { environment, stacks, project: there.project.clone(), url }
        }
    }

    /// Gives the first thing that `find` finds in a place other than `here`.
    fn search<T>(
        &self,
        here: &Place,
        find: impl Fn(&Place, Store) -> Result<Option<T>, state::Error>,
    ) -> Result<Option<T>> {
        let last_seen = self.last_seen();
        let possible = self.environment.possible_backends().into_iter();
        let possible = possible.map(|location| Place { location, project: here.project.clone() });
        let mut searched = Vec::new();
        for place in self.last_seen().into_iter().chain(possible) {
            if place == *here || searched.contains(&place) || place.location.is_missing_folder() {
                continue;
            }
            match self.open_place(&place).and_then(|store| find(&place, store)) {
                Ok(Some(found)) => return Ok(Some(found)),
                Ok(None) => {}
                Err(source) if last_seen.as_ref() == Some(&place) => {
                    let environment = self.environment.name().to_owned();
                    let (url, source) = (self.url_to_type(here), source.into());
                    return Err(Error::LastBackendUnreachable { environment, url, source });
                }
                Err(error) => (self.on_unreachable)(&error),
            }
            searched.push(place);
        }
        Ok(None)
    }

    fn open_place(&self, place: &Place) -> Result<Store, state::Error> {
        let name = self.environment.name();
        let store = Store::open(&place.location, &place.project, name, self.waiter)?;
        Ok(store.in_checkout(self.environment.project.private_folder()))
    }

    fn place_as_set(&self) -> Result<Place> {
        Ok(Place { location: self.environment.location()?, project: self.project() })
    }

    fn last_seen(&self) -> Option<Place> {
        let Environment { project, file } = self.environment;
        let seen = LastSeen::read(&project.private_folder(), file.name())?;
        let location = Location::parse(&seen.backend, &project.folder).ok()?;
        Some(Place { location, project: seen.project })
    }

    fn project(&self) -> String {
        let Environment { project, file } = self.environment;
        file.own("project").map_or_else(|| project.name(), str::to_owned)
    }

    /// A migration writes it into a file that is committed, so the project's own folder is relative.
    fn url_to_type(&self, place: &Place) -> String {
        if place.location == self.environment.local_backend() {
            LOCAL_URL.to_owned()
        } else {
            place.location.to_string()
        }
    }
}
