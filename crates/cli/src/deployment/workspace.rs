//! A Terraform stack's working folder, and the care of the state that passes through it.
//!
//! The state is in the clear only while the tool runs. Afterwards it is encrypted into a journal,
//! and the journal goes once the backend has it. So whatever dies, the newest state is in one of
//! those three places, and the next run takes it from there.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use formwork::internal::write_file_synced;
use formwork_state::{Keyring, digest};
use serde::{Deserialize, Serialize};

use crate::environment::Environment;
use crate::terminal::No;
use crate::tofu;

/// From a working folder back up to the project's.
pub const TO_PROJECT: &str = "../../../..";
/// What the tool writes when it cannot reach its own backend.
pub const ERRORED: &str = "errored.tfstate";
pub const STATE: &str = "formwork.tfstate";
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

pub struct Workspace {
    pub folder: PathBuf,
    purpose: String,
    /// Locked, to keep a plan and a deploy in one checkout apart.
    _turn: File,
}

fn folder(environment: &Environment, stack: &str) -> PathBuf {
    environment.project.private_folder().join("terraform").join(environment.name()).join(stack)
}

/// Whether a run in this checkout has left a state that may not be in the backend.
pub fn has_journal(environment: &Environment, stack: &str) -> bool {
    folder(environment, stack).join(JOURNAL).exists()
}

impl Workspace {
    pub fn open(environment: &Environment, stack: &str) -> Result<Self> {
        environment.project.make_private_folder()?;
        let folder = folder(environment, stack);
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let turn = builder
            .recursive(true)
            .create(&folder)
            .and_then(|()| File::create(folder.join(".turn")));
        let turn = turn.with_context(|| format!("cannot write in {}", folder.display()))?;
        if matches!(turn.try_lock(), Err(fs::TryLockError::WouldBlock))
            || tofu::runner(&folder).is_busy()
        {
            bail!(No(format!(
                "another run, or the apply that it began, is still working in {}",
                folder.display()
            )));
        }
        // A run that was killed leaves its plan, which holds secrets.
        let plans = fs::read_dir(&folder)?.flatten().map(|entry| entry.path());
        plans
            .filter(|path| path.extension().is_some_and(|kind| kind == "tfplan"))
            .try_for_each(fs::remove_file)?;
        Ok(Self { folder, purpose: format!("terraform state {stack}"), _turn: turn })
    }

    /// Puts the newest state in the clear, given the backend's.
    pub fn unpack(&self, stored: Option<&str>, keyring: Option<&Keyring>) -> Result<()> {
        let conflict = self.folder.join(CONFLICT);
        let refusal = || {
            No(format!(
                "an earlier run here could not save its state, and that state is damaged or has been \
                 overtaken; import what only {} lists, then delete that file",
                conflict.display()
            ))
        };
        ensure!(!conflict.exists(), refusal());
        let (stored, journal) = (self.decrypt(stored, keyring)?, self.journal()?);
        let base = journal.as_ref().map_or(digest(b""), |journal| journal.base.clone());
        let left = match self.clear_state()? {
            Some(state) => state,
            None => self.decrypt(journal.and_then(|journal| journal.state).as_deref(), keyring)?,
        };
        let is_news = !left.is_empty() && left != stored && digest(&left) != base;
        if is_news
            && (base != digest(&stored)
                || serde_json::from_slice::<serde_json::Value>(&left).is_err())
        {
            write_file_synced(&conflict, &left)?;
            self.remove_clear_state()?;
            self.close_journal()?;
            bail!(refusal());
        }
        if !is_news {
            self.remove_clear_state()?;
            self.write_journal(&Journal { version: VERSION, base: digest(&stored), state: None })?;
        }
        let newest = if is_news { left } else { stored };
        write_file_synced(&self.folder.join(STATE), &newest)?;
        remove(&self.folder.join(ERRORED))?;
        Ok(())
    }

    /// Takes the state out of the clear. Gives it, encrypted, if the backend does not have it.
    pub fn pack(&self, keyring: Option<&Keyring>) -> Result<Option<String>> {
        let base = self.journal()?.map_or(digest(b""), |journal| journal.base);
        let state = self.clear_state()?.filter(|state| digest(state) != base);
        if let Some(state) = &state {
            let parsed = serde_json::from_slice::<serde_json::Value>(state);
            parsed.with_context(|| {
                format!("the state in {} is damaged, and is left there", self.folder.display())
            })?;
        }
        let state =
            state.map(|state| opened(keyring)?.encrypt(&state, &self.purpose)).transpose()?;
        self.write_journal(&Journal { version: VERSION, base, state: state.clone() })?;
        self.remove_clear_state()?;
        Ok(state)
    }

    /// Call it once the backend has all that [`pack`](Self::pack) gave.
    pub fn close_journal(&self) -> Result<()> {
        remove(&self.folder.join(JOURNAL))
    }

    pub fn decrypt(&self, state: Option<&str>, keyring: Option<&Keyring>) -> Result<Vec<u8>> {
        let Some(state) = state else { return Ok(Vec::new()) };
        opened(keyring)?.decrypt(state, &self.purpose).context("cannot open the Terraform state")
    }

    pub fn has_clear_state(&self) -> bool {
        matches!(self.clear_state(), Ok(Some(_)))
    }

    fn clear_state(&self) -> Result<Option<Vec<u8>>> {
        for path in
            [ERRORED, STATE].map(|name| self.folder.join(name)).iter().filter(|path| path.exists())
        {
            let state =
                fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            if !state.is_empty() {
                return Ok(Some(state));
            }
        }
        Ok(None)
    }

    fn remove_clear_state(&self) -> Result<()> {
        [STATE, &format!("{STATE}.backup"), ERRORED]
            .iter()
            .try_for_each(|name| remove(&self.folder.join(name)))
    }

    fn journal(&self) -> Result<Option<Journal>> {
        let path = self.folder.join(JOURNAL);
        let read = || {
            let journal: Journal =
                serde_json::from_slice(&fs::read(&path)?).context("it is damaged")?;
            ensure!(journal.version == VERSION, "it is from a newer synth; upgrade synth");
            Ok(journal)
        };
        path.exists()
            .then(read)
            .transpose()
            .with_context(|| format!("cannot use {}", path.display()))
    }

    fn write_journal(&self, journal: &Journal) -> Result<()> {
        Ok(write_file_synced(&self.folder.join(JOURNAL), &serde_json::to_vec(journal)?)?)
    }
}

pub fn opened(keyring: Option<&Keyring>) -> Result<&Keyring> {
    keyring.context("the state is encrypted, and this environment's file has no keyring; get its newest version")
}

pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != std::io::ErrorKind::NotFound => {
            Err(cause).with_context(|| format!("cannot remove {}", path.display()))
        }
        _ => Ok(()),
    }
}
