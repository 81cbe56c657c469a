//! `Formwork.NAME.toml`: one environment's settings and secrets. An edit keeps its comments.

mod secrets;
mod values;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use formwork::Environment;
use formwork::internal::{nearest, read_text, secret_reference, write_file_synced};
use toml_edit::{DocumentMut, Item, Table, Value};

use crate::backend::Location;
use values::{ciphertext, leaves, replace, to_json, typed};

const VERSION: i64 = 1;
const SETTINGS: &str = "settings";
const KEYRING: &str = "keyring";
/// What is said to Formwork itself, rather than to the app.
const OWN_KEYS: [&str; 6] =
    ["project", "account", "region", "backend", "stack_prefix", "template_bucket"];

/// The value of one key.
#[derive(Debug, PartialEq)]
pub enum Setting {
    /// With any secrets within it as references.
    Plain(serde_json::Value),
    /// [`EnvironmentFile::secret`] opens it.
    Secret,
}

/// An environment's file, as read or as about to be written.
pub struct EnvironmentFile {
    name: String,
    path: PathBuf,
    document: DocumentMut,
    /// The text that was read, to notice another writer by. `None` if there was no file.
    original: Option<String>,
}

/// Refuses a name that could not be part of a file name and of a key in any store.
pub fn check_name(what: &str, name: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    ensure!(
        name.len() <= 64
            && name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(is_allowed),
        "{name:?} cannot name {what}; use up to 64 letters, digits, `-` and `_`, with a letter or \
         digit first"
    );
    Ok(())
}

impl EnvironmentFile {
    /// The environments that have a file in this folder, sorted.
    pub fn names(folder: &Path) -> Vec<String> {
        let name = |entry: std::fs::DirEntry| {
            let file = entry.file_name().into_string().ok()?;
            let name = file.strip_prefix("Formwork.")?.strip_suffix(".toml")?;
            check_name("", name).ok().map(|()| name.to_owned())
        };
        let mut names =
            Vec::from_iter(folder.read_dir().into_iter().flatten().flatten().flat_map(name));
        names.sort();
        names
    }

    /// An environment that has no file until it is [saved](Self::save).
    pub fn new(folder: &Path, name: &str, project: &str) -> Result<Self> {
        check_name("an environment", name)?;
        let mut document = DocumentMut::new();
        document["version"] = toml_edit::value(VERSION);
        document["project"] = toml_edit::value(project);
        let path = folder.join(format!("Formwork.{name}.toml"));
        Ok(Self { name: name.to_owned(), path, document, original: None })
    }

    /// Reads an environment's file.
    pub fn read(folder: &Path, name: &str) -> Result<Self> {
        let mut file = Self::new(folder, name, "")?;
        let names = Self::names(folder);
        if !names.iter().any(|known| known == name) {
            let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            bail!(
                "there is no environment {name} (this project has: {known}); `synth env init {name}` makes it"
            );
        }
        let text = read_text(&file.path)?;
        ensure!(
            !text.trim().is_empty(),
            "{} is damaged: it is empty; restore it from version control",
            file.path.display()
        );
        let parsed = text.parse().context("it is damaged: it is not valid TOML");
        let checked = parsed.and_then(|document| {
            file.document = document;
            file.check()
        });
        checked.with_context(|| format!("cannot use {}", file.path.display()))?;
        Ok(Self { original: Some(text), ..file })
    }

    fn check(&self) -> Result<()> {
        // A file written by hand may leave the version out.
        let version = self.document.get("version").map_or(Some(VERSION), Item::as_integer);
        crate::check_version(version, VERSION)?;
        for (key, item) in self.document.iter().filter(|(key, _)| *key != "version") {
            if key == SETTINGS {
                ensure!(item.is_table_like(), "`settings` must be a table");
            } else if key == KEYRING || OWN_KEYS.contains(&key) {
                let text =
                    item.as_str().with_context(|| format!("put `{key}`'s value in quotes"))?;
                check_own(key, text)?;
            } else if let Some(near) = nearest(key, OWN_KEYS.into_iter().chain([SETTINGS])) {
                bail!("`{key}` is unknown; did you mean `{near}`?");
            } else {
                bail!("`{key}` is unknown; the app's own settings go below a line `[settings]`");
            }
        }
        Ok(())
    }

    /// The environment's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where the file is, or would be.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// One of Formwork's own keys, such as `region`.
    pub fn own(&self, key: &str) -> Option<&str> {
        self.document.get(key)?.as_str()
    }

    /// What the app may know.
    pub fn for_app(&self) -> Environment {
        let mut environment = Environment::new(&self.name);
        for (key, with) in [
            ("account", Environment::with_account as fn(Environment, &str) -> Environment),
            ("region", Environment::with_region),
            ("stack_prefix", Environment::with_stack_prefix),
        ] {
            if let Some(value) = self.own(key) {
                environment = with(environment, value);
            }
        }
        let settings = self.document.get(SETTINGS).and_then(Item::as_table_like);
        let settings = settings.into_iter().flat_map(|table| table.iter());
        settings.fold(environment, |all, (key, item)| {
            all.with_setting(key, to_json(item, key, &secret_reference))
        })
    }

    /// Every key that has a value: Formwork's own, then the app's.
    pub fn keys(&self) -> Vec<String> {
        let own = OWN_KEYS.into_iter().filter(|key| self.own(key).is_some()).map(str::to_owned);
        own.chain(self.settings().into_iter().map(|(key, _)| key)).collect()
    }

    /// The value of a key, such as `db.size`.
    pub fn get(&self, key: &str) -> Result<Setting> {
        let item = self.item(key)?;
        Ok(match ciphertext(item) {
            Some(_) => Setting::Secret,
            None => Setting::Plain(to_json(item, key, &|_| "[secret]".into())),
        })
    }

    /// Sets a key. Text that TOML would write the same as a number, boolean or list becomes one.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        if OWN_KEYS.contains(&key) {
            check_own(key, text)?;
            replace(self.document.as_table_mut(), key, text.into());
            return Ok(());
        }
        ensure!(
            self.get(key).ok() != Some(Setting::Secret),
            "`{key}` is a secret; add --secret, or remove it first to store it in the clear"
        );
        self.put(key, typed(text))
    }

    /// Removes a key, or a whole table.
    pub fn remove(&mut self, key: &str) -> Result<()> {
        self.item(key)?;
        let mut path = path_of(key);
        let last = path.pop().unwrap_or_default();
        let parent = path.iter().try_fold(self.document.as_item_mut(), |at, key| at.get_mut(key));
        parent.and_then(Item::as_table_like_mut).map(|table| table.remove(last));
        Ok(())
    }

    /// Replaces the file in one step, unless something else has changed it since it was read.
    pub fn save(&mut self) -> Result<()> {
        // Held to the end, so that of two writers the second sees what the first wrote.
        let folder = self.path.parent().and_then(|folder| std::fs::File::open(folder).ok());
        let _ = folder.as_ref().map(std::fs::File::lock);
        let current = self.path.exists().then(|| read_text(&self.path)).transpose()?;
        ensure!(current == self.original, "{} has just changed; try again", self.path.display());
        let text = self.document.to_string();
        write_file_synced(&self.path, text.as_bytes())?;
        self.original = Some(text);
        Ok(())
    }

    fn settings(&self) -> Vec<(String, &Item)> {
        self.document.get(SETTINGS).map(|table| leaves(table, "")).unwrap_or_default()
    }

    fn item(&self, key: &str) -> Result<&Item> {
        let found = path_of(key).iter().try_fold(self.document.as_item(), |at, key| at.get(key));
        found.with_context(|| {
            let keys = self.keys();
            let hint = nearest(key, keys.iter().map(String::as_str));
            let hint = hint.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
            format!("the environment {} has no setting `{key}`{hint}", self.name)
        })
    }

    fn put(&mut self, key: &str, value: Value) -> Result<()> {
        let mut path = path_of(key);
        ensure!(path.len() <= 16, "a key has at most 15 parts");
        path.iter().try_for_each(|part| check_name("a setting", part))?;
        let last = path.pop().unwrap_or_default();
        let mut table: &mut dyn toml_edit::TableLike = self.document.as_table_mut();
        for part in path {
            let inner = table.entry(part).or_insert(Item::Table(Table::new()));
            let is_secret = ciphertext(inner).is_some();
            let inner = inner.as_table_like_mut().filter(|_| !is_secret);
            table = inner.with_context(|| format!("`{part}` is not a table; remove it first"))?;
        }
        let is_table = |old: &Item| old.is_table_like() && ciphertext(old).is_none();
        ensure!(!table.get(last).is_some_and(is_table), "`{key}` is a table; remove it first");
        replace(table, last, value);
        Ok(())
    }
}

fn path_of(key: &str) -> Vec<&str> {
    if OWN_KEYS.contains(&key) {
        vec![key]
    } else {
        [SETTINGS].into_iter().chain(key.split('.')).collect()
    }
}

fn check_own(key: &str, text: &str) -> Result<()> {
    let is_made_of = |allowed: fn(u8) -> bool| text.bytes().all(allowed);
    match key {
        "project" => check_name("a project", text)?,
        "backend" => drop(Location::parse(text, Path::new("."))?),
        "account" => ensure!(
            text.len() == 12 && is_made_of(|byte| byte.is_ascii_digit()),
            "the account {text:?} is not 12 digits"
        ),
        "region" => ensure!(
            text.contains('-') && is_made_of(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-')),
            "{text:?} is not a region, like eu-west-1"
        ),
        "stack_prefix" => ensure!(
            !text.starts_with(|c: char| !c.is_ascii_alphabetic())
                && is_made_of(|byte| byte.is_ascii_alphanumeric() || byte == b'-'),
            "{text:?} cannot start a stack's name; use a letter, then letters, digits and hyphens"
        ),
        _ => {}
    }
    Ok(())
}
