//! One environment's place in a backend.
//!
//! Each version of the state is an object of its own, created once and never changed. The one with
//! the highest serial is current, and the others are both its history and its backups. So a save is
//! a single conditional write, which a crash or a second writer cannot tear.

use std::sync::Arc;

use formwork_cloud::Waiter;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::backend::{Backend, Location};
use crate::error::{Error, FormatError, Result};
use crate::name::check_name;
use crate::private_folder::PrivateFolder;
use crate::state::State;
use crate::stored::{StackChange, Stored};

pub(crate) const MOVED: &str = "moved.json";

/// Says that this copy of the state must not be used, and where the right one is.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct MovedNote {
    pub version: i64,
    pub backend: String,
    /// Only in a copy that is still being made: the URL by which it was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arriving_as: Option<String>,
}

/// One line of an environment's history.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[allow(missing_docs, reason = "the fields are those of a state")]
pub struct HistoryEntry {
    pub serial: u64,
    pub time: Timestamp,
    pub author: String,
    pub operation: String,
    pub stacks: Vec<String>,
}

/// Reads an environment's state. Writing takes a [`Lock`](crate::Lock).
pub struct Store {
    pub(crate) backend: Arc<Backend>,
    pub(crate) project: String,
    pub(crate) environment: String,
    pub(crate) checkout: Option<PrivateFolder>,
}

impl Store {
    /// Opens the place of one environment of one project.
    pub fn open(
        location: &Location,
        project: &str,
        environment: &str,
        waiter: &Waiter,
    ) -> Result<Self> {
        check_name("a project", project)?;
        check_name("an environment", environment)?;
        let (project, environment) = (project.to_owned(), environment.to_owned());
        let backend = Arc::new(Backend::open(location, waiter)?);
        Ok(Self { backend, project, environment, checkout: None })
    }

    /// Lets a run take over a lock that an earlier run in this checkout could not remove.
    pub fn in_checkout(self, folder: PrivateFolder) -> Self {
        Self { checkout: Some(folder), ..self }
    }

    /// The project's name in the backend.
    pub fn project(&self) -> &str {
        &self.project
    }

    /// The backend's URL.
    pub fn url(&self) -> &str {
        self.backend.url()
    }

    /// The current states of the project's other environments in this backend.
    pub fn other_environments(&self) -> Result<Vec<State>> {
        let mut names = self.backend.list_folders(&self.project)?;
        names.retain(|name| *name != self.environment);
        // A copy that has moved still tells which stacks the environment had.
        names.iter().map(|name| self.beside(name).newest()).collect()
    }

    /// The place of another of the project's environments in this backend.
    pub fn beside(&self, environment: &str) -> Self {
        let (backend, project) = (self.backend.clone(), self.project.clone());
        Self { backend, project, environment: environment.to_owned(), checkout: None }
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
        match self.moved_note()? {
            Some(note) => Err(self.refusal(note)),
            None => self.newest(),
        }
    }

    /// One version of the state.
    pub fn version(&self, serial: u64) -> Result<State> {
        let (mut changes, mut at) = (Vec::<Box<StackChange>>::new(), serial);
        loop {
            match self.stored(at) {
                Ok(Stored::Whole(mut state)) => {
                    while let Some(change) = changes.pop() {
                        change.apply(&mut state);
                    }
                    return Ok(state);
                }
                Ok(Stored::Change(_)) if at == 0 => return Err(Error::BrokenChain { serial: at }),
                Ok(Stored::Change(change)) => changes.push(change),
                Err(Error::NoVersion(_)) if at < serial => {
                    return Err(Error::BrokenChain { serial: at + 1 });
                }
                Err(error) => return Err(error),
            }
            at -= 1;
        }
    }

    /// Describes these versions, which are given oldest first. It reads each once.
    ///
    /// A damaged version is an error in its place. If the backend fails, the whole is one.
    pub fn history(&self, serials: &[u64]) -> Result<Vec<Result<HistoryEntry>>> {
        let (mut entries, mut previous) = (Vec::new(), None);
        for &serial in serials {
            match self.version_after(previous.take(), serial) {
                Ok(state) => {
                    entries.push(Ok(HistoryEntry {
                        serial,
                        time: state.time,
                        author: state.author.clone(),
                        operation: state.operation.clone(),
                        stacks: state.stacks.keys().cloned().collect(),
                    }));
                    previous = Some(state);
                }
                Err(error @ Error::Backend(_)) => return Err(error),
                Err(error) => entries.push(Err(error)),
            }
        }
        Ok(entries)
    }

    fn version_after(&self, previous: Option<State>, serial: u64) -> Result<State> {
        let Some(mut state) = previous.filter(|state| state.serial.checked_add(1) == Some(serial))
        else {
            return self.version(serial);
        };
        match self.stored(serial)? {
            Stored::Whole(whole) => state = whole,
            Stored::Change(change) => change.apply(&mut state),
        }
        Ok(state)
    }

    /// The last version, even of a copy that has moved.
    pub fn newest(&self) -> Result<State> {
        match self.serials()?[..] {
            [] => Ok(State {
                project: self.project.clone(),
                environment: self.environment.clone(),
                ..State::default()
            }),
            [.., last] => self.version(last),
        }
    }

    pub(crate) fn moved_note(&self) -> Result<Option<MovedNote>> {
        let unreadable =
            || MovedNote { backend: "another backend".to_owned(), ..Default::default() };
        let read = |bytes: Vec<u8>| serde_json::from_slice(&bytes).unwrap_or_else(|_| unreadable());
        Ok(self.backend.get(&self.key(MOVED))?.map(read))
    }

    pub(crate) fn refusal(&self, note: MovedNote) -> Error {
        let environment = self.environment.clone();
        match note.arriving_as {
            Some(url) => Error::MoveUnfinished { from: note.backend, url, environment },
            None => Error::Moved { from: self.url().to_owned(), to: note.backend, environment },
        }
    }

    pub(crate) fn stored(&self, serial: u64) -> Result<Stored> {
        let bytes = self.bytes(serial)?;
        let parsed = Stored::parse(&String::from_utf8_lossy(&bytes)).and_then(|stored| {
            let (project, environment) = stored.owner();
            self.check_owner(project, environment)?;
            Ok(stored)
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

    pub(crate) fn check_owner(&self, project: &str, environment: &str) -> Result<(), FormatError> {
        for (what, theirs, ours) in
            [("environment", environment, &self.environment), ("project", project, &self.project)]
        {
            if theirs != ours {
                return Err(FormatError::OtherOwner {
                    what,
                    theirs: theirs.to_owned(),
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
