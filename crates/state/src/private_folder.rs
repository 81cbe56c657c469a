//! A project's `.formwork` folder.

use std::path::{Path, PathBuf};

use formwork::internal::write_file;

use crate::error::Result;

/// Holds what belongs to one checkout alone.
#[derive(Clone, Debug)]
pub struct PrivateFolder(PathBuf);

impl PrivateFolder {
    /// That of the project in this folder. It may not exist yet.
    pub fn of(project: &Path) -> Self {
        Self(project.join(".formwork"))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Makes it, hidden from git, unless it is there.
    pub fn create(&self) -> Result<()> {
        let ignore = self.0.join(".gitignore");
        if !ignore.exists() {
            write_file(&ignore, b"*\n")?;
        }
        Ok(())
    }
}
