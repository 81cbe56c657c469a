//! Opens an environment's state, and notices when a changed setting has left it behind.

use formwork_cloud::Waiter;
use formwork_state::{self as state, EnvironmentFile, LastSeen, Location, Store};

use crate::environment::{DEFAULT, Environment};
use crate::error::{Error, LeftBehind, Result};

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
pub(crate) struct Place {
    pub location: Location,
    pub project: String,
}

pub(crate) enum Search<T> {
    Found(T),
    Nowhere,
    /// Not found, but some backend could not be reached.
    Incomplete,
}

impl StateFinder<'_> {
    /// Opens the state. It is refused if it has no stacks, and there is a sign that it should.
    pub fn open(&self) -> Result<Store> {
        let (store, here) = (self.open_as_set()?, self.place_as_set()?);
        if let Some((_, seen)) = self.last_seen().filter(|(place, _)| *place == here) {
            match store.serials()?.last() {
                None if seen.has_state => return Err(self.refusal(LeftBehind::Vanished, &here)),
                None => {}
                Some(&serial) => _ = self.write_last_seen(&store, serial),
            }
            return Ok(store);
        }
        let current = match store.current() {
            Ok(current) => current,
            Err(error @ state::Error::Backend(_)) => return Err(error.into()),
            // The command meets this itself, unless it is one that reads an earlier version.
            Err(_) => return Ok(store),
        };
        if current.stacks.is_empty() {
            match self
                .search(&here, |there, other| self.left_in(there, &other, &here, current.serial))?
            {
                Search::Found(left) => return Err(self.refusal(left, &here)),
                Search::Incomplete => return Ok(store),
                Search::Nowhere => {}
            }
            if let Some(left) = self.left_under_another_name(&store) {
                return Err(self.refusal(left, &here));
            }
        }
        // A checkout that cannot be written to can still deploy. It searches every time.
        let _ = self.write_last_seen(&store, current.serial);
        Ok(store)
    }

    /// Opens the backend that is set, whatever others have.
    pub fn open_as_set(&self) -> Result<Store> {
        self.open_at(&self.environment.location()?)
    }

    pub(crate) fn open_at(&self, location: &Location) -> Result<Store> {
        if *location == self.environment.local_backend() {
            self.environment.project.private_folder().create()?;
        }
        Ok(self.open_place(&Place { location: location.clone(), project: self.project() })?)
    }

    pub(crate) fn write_last_seen(&self, store: &Store, serial: u64) -> Result<()> {
        let Environment { project, file } = self.environment;
        Ok(LastSeen::of(store, serial).write(&project.private_folder(), file.name())?)
    }

    /// What another place shows to be missing `here`, where the newest version is `own_serial`.
    fn left_in(
        &self,
        there: &Place,
        store: &Store,
        here: &Place,
        own_serial: u64,
    ) -> Result<Option<LeftBehind>, state::Error> {
        let from = there.location.to_string();
        let stacks = match store.current() {
            Ok(state) => Vec::from_iter(state.stacks.into_keys()),
            // A migration would have brought its history along.
            Err(state::Error::Moved { to, .. }) if own_serial == 0 => {
                let had_stacks = !store.newest()?.stacks.is_empty();
                return Ok(had_stacks.then_some(LeftBehind::MovedAway { from, to }));
            }
            Err(state::Error::Moved { .. } | state::Error::MoveUnfinished { .. }) => {
                return Ok(None);
            }
            Err(error) => return Err(error),
        };
        let environment = self.environment.name().to_owned();
        Ok(if stacks.is_empty() {
            None
        } else if there.project != here.project {
            Some(LeftBehind::OtherProject { stacks, project: there.project.clone(), environment })
        } else if here.location == self.environment.local_backend() {
            Some(LeftBehind::NoBackendSet { stacks, from, environment })
        } else {
            Some(LeftBehind::OtherBackend {
                stacks,
                from,
                to: here.location.to_string(),
                environment,
            })
        })
    }

    /// An environment that this checkout has used, and that has stacks here but no longer a file.
    fn left_under_another_name(&self, store: &Store) -> Option<LeftBehind> {
        let project = &self.environment.project;
        let with_files = EnvironmentFile::names(&project.folder);
        let mut lost = LastSeen::environments(&project.private_folder());
        lost.retain(|name| name != DEFAULT && !with_files.contains(name));
        lost.into_iter().find_map(|earlier| {
            let stacks = Vec::from_iter(store.beside(&earlier).current().ok()?.stacks.into_keys());
            (!stacks.is_empty()).then_some(LeftBehind::OtherName { stacks, earlier })
        })
    }

    fn refusal(&self, sign: LeftBehind, here: &Place) -> Error {
        let (environment, url) = (self.environment.name().to_owned(), here.location.to_string());
        Error::StateLeftBehind { environment, url, sign: sign.into() }
    }

    /// Gives the first thing that `find` finds in a place other than `here`.
    pub(crate) fn search<T>(
        &self,
        here: &Place,
        find: impl Fn(&Place, Store) -> Result<Option<T>, state::Error>,
    ) -> Result<Search<T>> {
        let had_state = self.last_seen().filter(|(_, seen)| seen.has_state).map(|(place, _)| place);
        let possible = self.environment.possible_backends().into_iter();
        let possible = possible.map(|location| Place { location, project: here.project.clone() });
        let (mut searched, mut outcome) = (Vec::new(), Search::Nowhere);
        for place in self.last_seen().map(|(place, _)| place).into_iter().chain(possible) {
            if place == *here || searched.contains(&place) || place.location.is_missing_folder() {
                continue;
            }
            match self.open_place(&place).and_then(|store| find(&place, store)) {
                Ok(Some(found)) => return Ok(Search::Found(found)),
                Ok(None) => {}
                Err(source) if had_state.as_ref() == Some(&place) => {
                    let environment = self.environment.name().to_owned();
                    let (url, source) = (here.location.to_string(), source.into());
                    return Err(Error::LastBackendUnreachable { environment, url, source });
                }
                Err(error) => {
                    (self.on_unreachable)(&error);
                    outcome = Search::Incomplete;
                }
            }
            searched.push(place);
        }
        Ok(outcome)
    }

    fn open_place(&self, place: &Place) -> Result<Store, state::Error> {
        let name = self.environment.name();
        let store = Store::open(&place.location, &place.project, name, self.waiter)?;
        Ok(store.in_checkout(self.environment.project.private_folder()))
    }

    pub(crate) fn place_as_set(&self) -> Result<Place> {
        Ok(Place { location: self.environment.location()?, project: self.project() })
    }

    pub(crate) fn last_seen(&self) -> Option<(Place, LastSeen)> {
        let Environment { project, file } = self.environment;
        let seen = LastSeen::read(&project.private_folder(), file.name())?;
        let location = Location::parse(&seen.backend, &project.folder).ok()?;
        Some((Place { location, project: seen.project.clone() }, seen))
    }

    fn project(&self) -> String {
        let Environment { project, file } = self.environment;
        file.own("project").map_or_else(|| project.name(), str::to_owned)
    }
}
