//! Where a checkout last found an environment's state.

use std::path::PathBuf;

use formwork::internal::write_file;
use formwork_document::read_text;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::private_folder::PrivateFolder;
use crate::store::Store;

const VERSION: i64 = 1;
const NOTES: &str = "last-seen";

/// A backend, and the name that the project had in it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct LastSeen {
    version: i64,
    /// Its URL.
    pub backend: String,
    /// The project's name.
    pub project: String,
    /// Whether any version had been saved there.
    pub has_state: bool,
}

impl LastSeen {
    /// `None` if there is no note that can be read. The next one then replaces it.
    pub fn read(folder: &PrivateFolder, environment: &str) -> Option<Self> {
        let text = read_text(&path(folder, environment)).ok()?;
        serde_json::from_str(&text).ok().filter(|seen: &Self| seen.version == VERSION)
    }

    /// The environments that have a note.
    pub fn environments(folder: &PrivateFolder) -> Vec<String> {
        let entries = folder.path().join(NOTES).read_dir().into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        names.filter_map(|name| Some(name.strip_suffix(".json")?.to_owned())).collect()
    }

    /// Removes the environment's note. One that stays only makes a later command more careful.
    pub fn forget(folder: &PrivateFolder, environment: &str) {
        let _ = std::fs::remove_file(path(folder, environment));
    }

    /// For a store whose newest version has this serial, which is 0 if it has none.
    pub fn of(store: &Store, serial: u64) -> Self {
        let (backend, project) = (store.url().to_owned(), store.project.clone());
        Self { version: VERSION, backend, project, has_state: serial > 0 }
    }

    /// Replaces the environment's note.
    pub fn write(&self, folder: &PrivateFolder, environment: &str) -> Result<()> {
        let text = serde_json::to_string_pretty(self)? + "\n";
        folder.create()?;
        Ok(write_file(&path(folder, environment), text.as_bytes())?)
    }
}

fn path(folder: &PrivateFolder, environment: &str) -> PathBuf {
    folder.path().join(NOTES).join(format!("{environment}.json"))
}
