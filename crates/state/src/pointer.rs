//! A small file that remembers one choice: the login's backend, or the selected environment.

use std::path::PathBuf;

use anyhow::{Context, Result};
use formwork::internal::{read_text, write_file};
use serde_json::{Value, json};

const VERSION: i64 = 1;

/// Where one choice is kept, and under which key.
pub struct Pointer {
    path: PathBuf,
    key: &'static str,
}

impl Pointer {
    /// The backend of `synth login`. It is kept in `FORMWORK_HOME`, or else in `~/.formwork`.
    pub fn login() -> Option<Self> {
        let home = std::env::var_os("FORMWORK_HOME").filter(|folder| !folder.is_empty());
        let home = home.map(PathBuf::from).or(std::env::home_dir().map(|h| h.join(".formwork")))?;
        Some(Self { path: home.join("login.json"), key: "backend" })
    }

    /// The environment of `synth env select`, given a project's private folder.
    pub fn selection(folder: PathBuf) -> Self {
        Self { path: folder.join("selected.json"), key: "environment" }
    }

    /// The choice, if one was made.
    pub fn get(&self) -> Result<Option<String>> {
        if !self.path.exists() {
            return Ok(None);
        }
        let stored: Value = serde_json::from_str(&read_text(&self.path)?).unwrap_or_default();
        crate::check_version(stored["version"].as_i64(), VERSION)
            .with_context(|| format!("cannot use {}", self.path.display()))?;
        Ok(stored[self.key].as_str().map(str::to_owned))
    }

    /// Makes the choice, or forgets it.
    pub fn set(&self, value: Option<&str>) -> Result<()> {
        let text = format!("{:#}\n", json!({"version": VERSION, self.key: value}));
        Ok(write_file(&self.path, text.as_bytes())?)
    }
}
