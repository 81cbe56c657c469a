//! The project around the current folder, and its `Formwork.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use formwork::internal::{read_text, write_file};
use serde::Deserialize;

const FILE: &str = "Formwork.toml";
const VERSION: i64 = 1;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    #[serde(rename = "version")]
    _version: Option<i64>,
    pub example: Option<String>,
    pub bin: Option<String>,
    pub app: Option<String>,
    /// The URL of the backend of every environment that names none.
    pub backend: Option<String>,
    #[serde(default)]
    pub check: CheckSettings,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CheckSettings {
    /// The rules that the project silences, each with the reason.
    #[serde(default)]
    pub allow: BTreeMap<String, String>,
}

pub struct Project {
    /// The nearest folder with a `Formwork.toml`; else with a `Cargo.toml`; else the current one.
    pub folder: PathBuf,
    pub settings: Settings,
}

impl Project {
    pub fn find() -> Result<Self> {
        let current = std::env::current_dir().context("cannot tell the current folder")?;
        let nearest = |file| current.ancestors().find(|folder| folder.join(file).is_file());
        Ok(match nearest(FILE) {
            Some(folder) => Self { folder: folder.to_owned(), settings: read(&folder.join(FILE))? },
            None => Self {
                folder: nearest("Cargo.toml").unwrap_or(&current).to_owned(),
                settings: Settings::default(),
            },
        })
    }

    /// What a backend first knows the project by: its package's name, else its folder's.
    pub fn name(&self) -> String {
        let manifest = read_text(&self.folder.join("Cargo.toml")).ok();
        let manifest = manifest.and_then(|text| text.parse::<toml::Table>().ok());
        let package = manifest.as_ref().and_then(|all| all.get("package")?.get("name")?.as_str());
        let folder = self.folder.file_name().unwrap_or_default().to_string_lossy();
        let words = package.unwrap_or(&folder).split(|c: char| !c.is_ascii_alphanumeric());
        let mut name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        name.truncate(64);
        if name.is_empty() { "project".to_owned() } else { name }
    }

    /// Holds what belongs to this checkout alone.
    pub fn private_folder(&self) -> PathBuf {
        self.folder.join(".formwork")
    }

    /// Makes that folder, hidden from git.
    pub fn make_private_folder(&self) -> Result<PathBuf> {
        let ignore = self.private_folder().join(".gitignore");
        if !ignore.exists() {
            write_file(&ignore, b"*\n")?;
        }
        Ok(self.private_folder())
    }
}

fn read(path: &Path) -> Result<Settings> {
    let text = read_text(path)?;
    let name = || path.display().to_string();
    // The version comes first, since a newer file may have keys that this one would refuse.
    let table: toml::Table = text.parse().with_context(name)?;
    if let Some(version) = table.get("version").filter(|v| v.as_integer() != Some(VERSION)) {
        bail!("{} has version {version}, and this synth reads {VERSION}; upgrade synth", name());
    }
    let settings: Settings = toml::from_str(&text).with_context(name)?;
    let chosen = [&settings.example, &settings.bin, &settings.app].into_iter().flatten().count();
    ensure!(chosen <= 1, "{}: keep only one of `example`, `bin` and `app`", name());
    for rule in settings.check.allow.keys() {
        crate::findings::named_rule(rule).with_context(name)?;
    }
    Ok(settings)
}
