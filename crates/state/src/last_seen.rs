//! Where a checkout last found an environment's state.

use std::path::PathBuf;

use formwork::internal::write_file;
use formwork_document::read_text;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::private_folder::PrivateFolder;
use crate::store::Store;

const VERSION: i64 = 1;

/// A backend, and the name that the project had in it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct LastSeen {
    version: i64,
    /// Its URL.
    pub backend: String,
    /// The project's name.
    pub project: String,
}

impl LastSeen {
    /// `None` if there is no note that can be read. The next one then replaces it.
    pub fn read(folder: &PrivateFolder, environment: &str) -> Option<Self> {
        let text = read_text(&path(folder, environment)).ok()?;
        serde_json::from_str(&text).ok().filter(|seen: &Self| seen.version == VERSION)
    }

    /// Notes that this is where its environment's state is.
    pub fn write(folder: &PrivateFolder, store: &Store) -> Result<()> {
        let (backend, project) = (store.url().to_owned(), store.project.clone());
        let text = serde_json::to_string_pretty(&Self { version: VERSION, backend, project })?;
        folder.create()?;
        Ok(write_file(&path(folder, &store.environment), (text + "\n").as_bytes())?)
    }
}

fn path(folder: &PrivateFolder, environment: &str) -> PathBuf {
    folder.path().join("last-seen").join(format!("{environment}.json"))
}
