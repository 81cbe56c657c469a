//! One environment's place in a backend.
//!
//! Each version of the state is an object of its own, created once and never changed. The one with
//! the highest serial is current, and the others are both its history and its backups. So a save is
//! a single conditional write, which a crash or a second writer cannot tear.

use crate::backend::{Backend, Location};
use crate::error::{Error, FormatError, Result};
use crate::name::check_name;
use crate::state::State;

/// Left behind by a migration, for whoever still has the old settings.
pub(crate) const MOVED: &str = "moved.json";

/// Reads an environment's state. Writing takes a [`Lock`](crate::Lock).
pub struct Store {
    pub(crate) backend: Backend,
    pub(crate) project: String,
    pub(crate) environment: String,
}

impl Store {
    /// Opens the place of one environment of one project.
    pub fn open(location: &Location, project: &str, environment: &str) -> Result<Self> {
        check_name("a project", project)?;
        check_name("an environment", environment)?;
        let (project, environment) = (project.to_owned(), environment.to_owned());
        Ok(Self { backend: Backend::open(location)?, project, environment })
    }

    /// The project's name in the backend.
    pub fn project(&self) -> &str {
        &self.project
    }

    /// The backend's URL.
    pub fn url(&self) -> &str {
        self.backend.url()
    }

    /// The serials of all versions, oldest first.
    pub fn serials(&self) -> Result<Vec<u64>> {
        let names = self.backend.list(&self.key("states"))?;
        let serial = |name: &String| name.strip_suffix(".json")?.parse().ok();
        let mut serials = Vec::from_iter(names.iter().filter_map(serial));
        serials.sort_unstable();
        Ok(serials)
    }

    /// The current state, which is empty if none was ever saved.
    pub fn current(&self) -> Result<State> {
        if let Some(note) = self.backend.get(&self.key(MOVED))? {
            let note: serde_json::Value = serde_json::from_slice(&note).unwrap_or_default();
            return Err(Error::Moved {
                from: self.url().to_owned(),
                to: note["backend"].as_str().unwrap_or("another backend").to_owned(),
                environment: self.environment.clone(),
            });
        }
        match self.serials()?[..] {
            [] => Ok(State {
                project: self.project.clone(),
                environment: self.environment.clone(),
                ..State::default()
            }),
            [.., last] => self.version(last),
        }
    }

    /// One version of the state.
    pub fn version(&self, serial: u64) -> Result<State> {
        let bytes = self.bytes(serial)?;
        let parsed = State::parse(&String::from_utf8_lossy(&bytes)).and_then(|state| {
            self.check_owner(&state)?;
            Ok(state)
        });
        parsed.map_err(|source| {
            let (key, url) = (self.state_key(serial), self.url().to_owned());
            if serial > 1 && source.is_damage() {
                Error::DamagedVersion { key, url, previous: serial - 1, source }
            } else {
                Error::UnusableVersion { key, url, source }
            }
        })
    }

    pub(crate) fn check_owner(&self, state: &State) -> Result<(), FormatError> {
        for (what, theirs, ours) in [
            ("environment", &state.environment, &self.environment),
            ("project", &state.project, &self.project),
        ] {
            if theirs != ours {
                return Err(FormatError::OtherOwner {
                    what,
                    theirs: theirs.clone(),
                    ours: ours.clone(),
                });
            }
        }
        Ok(())
    }

    pub(crate) fn bytes(&self, serial: u64) -> Result<Vec<u8>> {
        self.backend.get(&self.state_key(serial))?.ok_or(Error::NoVersion(serial))
    }

    pub(crate) fn folder(&self) -> String {
        format!("{}/{}", self.project, self.environment)
    }

    pub(crate) fn key(&self, name: &str) -> String {
        format!("{}/{name}", self.folder())
    }

    pub(crate) fn state_key(&self, serial: u64) -> String {
        self.key(&format!("states/{serial:08}.json"))
    }
}
