//! A Terraform stack's working folder, and the care of the state that passes through it.
//!
//! The state is in the clear only while the tool runs. Afterwards it is encrypted into a journal,
//! and the journal goes once the backend has it. So whatever dies, the newest state is in one of
//! those three places, and the next run takes it from there.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use formwork::internal::write_file_synced;
use formwork_state::{TerraformRecord, digest};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::Engine;
use crate::error::{Error, Refusal, Result};
use crate::run::Run;

/// From a working folder back up to the project's.
pub(super) const TO_PROJECT: &str = "../../../..";
/// What the tool writes when it cannot reach its own backend.
pub(super) const ERRORED: &str = "errored.tfstate";
pub(super) const STATE: &str = "formwork.tfstate";
const BACKUP: &str = "formwork.tfstate.backup";
const JOURNAL: &str = "journal.json";
const CONFLICT: &str = "conflict.tfstate";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Journal {
    version: u32,
    /// The digest of the stored state that the run began from.
    base: String,
    /// Encrypted: a newer state that the backend does not have.
    state: Option<String>,
}

impl Journal {
    fn starting_from(stored: &[u8]) -> Self {
        Self { version: VERSION, base: digest(stored), state: None }
    }
}

pub(super) struct Workspace<'a> {
    pub folder: PathBuf,
    purpose: String,
    run: &'a Run<'a>,
    /// Locked, to keep a plan and a deploy in one checkout apart.
    _turn: File,
}

fn folder(stack: &str, engine: &Engine<'_>) -> PathBuf {
    engine.private_folder.path().join("terraform").join(engine.environment.name()).join(stack)
}

/// Whether a run in this checkout has left a state that may not be in the backend.
pub(super) fn has_journal(stack: &str, engine: &Engine<'_>) -> bool {
    folder(stack, engine).join(JOURNAL).exists()
}

impl<'a> Workspace<'a> {
    pub fn open(stack: &str, run: &'a Run<'a>) -> Result<Self> {
        let engine = run.engine;
        engine.private_folder.create()?;
        let folder = folder(stack, engine);
        let turn = create_folder(&folder).map_err(Error::file("write in", &folder))?;
        let is_taken = matches!(turn.try_lock(), Err(fs::TryLockError::WouldBlock));
        if is_taken || engine.terraform.runner(&folder, engine.stop()).is_busy() {
            return Err(Refusal::WorkspaceBusy(folder).into());
        }
        // A run that was killed leaves its plan, which holds secrets.
        for entry in fs::read_dir(&folder).map_err(Error::file("read", &folder))?.flatten() {
            if entry.path().extension().is_some_and(|extension| extension == "tfplan") {
                remove(&entry.path())?;
            }
        }
        Ok(Self { folder, purpose: TerraformRecord::state_purpose(stack), run, _turn: turn })
    }

    /// Puts the newest state in the clear, given the backend's.
    pub fn unpack(&self, stored: Option<&str>) -> Result<()> {
        let conflict = self.folder.join(CONFLICT);
        if conflict.exists() {
            return Err(Refusal::StateConflict(conflict).into());
        }
        let stored = self.decrypt(stored)?;
        let journal = self.journal()?;
        let newest = match self.unsaved_state(&journal, &stored)? {
            None => {
                self.remove_clear_state()?;
                self.write_journal(&Journal::starting_from(&stored))?;
                stored
            }
            Some(unsaved) => {
                let is_overtaken = journal.base != digest(&stored);
                let is_damaged = serde_json::from_slice::<Value>(&unsaved).is_err();
                if is_overtaken || is_damaged {
                    write_file_synced(&conflict, &unsaved)?;
                    self.close_journal()?;
                    return Err(Refusal::StateConflict(conflict).into());
                }
                unsaved
            }
        };
        write_file_synced(&self.folder.join(STATE), &newest)?;
        remove(&self.folder.join(ERRORED))
    }

    /// Encrypts a state that the tool could write to no file. No fault of the disk makes this fail.
    pub fn take_printed(&self, state: &[u8]) -> Result<String> {
        // What the files have is older or torn, and the room is needed.
        let _ = self.remove_clear_state();
        Ok(self.run.keyring()?.encrypt(state, &self.purpose)?)
    }

    /// The state in the clear, encrypted, if the backend does not have it.
    pub fn newer_state(&self) -> Result<Option<String>> {
        let base = self.journal()?.base;
        let Some(state) = self.clear_state()?.filter(|state| digest(state) != base) else {
            return Ok(None);
        };
        if let Err(source) = serde_json::from_slice::<Value>(&state) {
            return Err(Error::DamagedState { folder: self.folder.clone(), source });
        }
        Ok(Some(self.run.keyring()?.encrypt(&state, &self.purpose)?))
    }

    /// Puts the newest state into the journal, and takes it out of the clear.
    pub fn pack(&self, state: Option<String>) -> Result<()> {
        self.write_journal(&Journal { state, ..self.journal()? })?;
        self.remove_clear_state()
    }

    pub fn has_journal(&self) -> bool {
        self.folder.join(JOURNAL).exists()
    }

    /// Call it once the backend has the newest state.
    pub fn close_journal(&self) -> Result<()> {
        self.remove_clear_state()?;
        remove(&self.folder.join(JOURNAL))
    }

    /// No state is an empty one.
    pub fn decrypt(&self, state: Option<&str>) -> Result<Vec<u8>> {
        let Some(state) = state else { return Ok(Vec::new()) };
        self.run.keyring()?.decrypt(state, &self.purpose).map_err(|cause| Error::Undecryptable {
            what: "the Terraform state",
            source: cause.into(),
        })
    }

    pub fn has_clear_state(&self) -> bool {
        matches!(self.clear_state(), Ok(Some(_)))
    }

    /// What an earlier run left here, if that run changed it and the backend does not have it.
    fn unsaved_state(&self, journal: &Journal, stored: &[u8]) -> Result<Option<Vec<u8>>> {
        let left = match self.clear_state()? {
            Some(state) => state,
            None => self.decrypt(journal.state.as_deref())?,
        };
        if left.is_empty() || left == stored || digest(&left) == journal.base {
            return Ok(None);
        }
        Ok(Some(left))
    }

    fn clear_state(&self) -> Result<Option<Vec<u8>>> {
        for path in [ERRORED, STATE].map(|name| self.folder.join(name)) {
            if let Some(state) = read_if_present(&path)?
                && !state.is_empty()
            {
                return Ok(Some(state));
            }
        }
        Ok(None)
    }

    fn remove_clear_state(&self) -> Result<()> {
        [STATE, BACKUP, ERRORED].iter().try_for_each(|name| remove(&self.folder.join(name)))
    }

    /// With no file, it is that of a run that began from no state.
    fn journal(&self) -> Result<Journal> {
        let path = self.folder.join(JOURNAL);
        let Some(bytes) = read_if_present(&path)? else { return Ok(Journal::starting_from(b"")) };
        match serde_json::from_slice::<Journal>(&bytes) {
            Ok(journal) if journal.version == VERSION => Ok(journal),
            Ok(_) => Err(Error::NewerJournal(path)),
            Err(source) => Err(Error::DamagedJournal { path, source }),
        }
    }

    fn write_journal(&self, journal: &Journal) -> Result<()> {
        Ok(write_file_synced(&self.folder.join(JOURNAL), &serde_json::to_vec(journal)?)?)
    }
}

/// Makes a folder that only its owner can enter. Gives the file whose lock guards it.
fn create_folder(folder: &Path) -> io::Result<File> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    File::create(folder.join(".turn"))
}

fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(Error::file("read", path)),
    }
}

pub(super) fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed.map_err(Error::file("remove", path)),
    }
}
