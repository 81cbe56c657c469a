//! `Formwork.NAME.toml`: one environment's settings and secrets. An edit keeps its comments.

mod format;
mod secrets;
mod values;

use std::path::{Path, PathBuf};

use formwork::Environment;
use formwork::internal::{keep_line_endings, nearest, secret_reference, write_file_synced};
use formwork_document::{MAX_TEXT_BYTES, read_text};
use toml_edit::{DocumentMut, Item, Table, Value};

use crate::error::{Error, Result, SettingError};
use crate::name::check_name;
use format::{OWN_KEYS, SETTINGS, VERSION, check_own, parse};
use values::{ciphertext, leaves, looks_encrypted, replace, to_json, typed};

/// The value of one key.
#[derive(Debug, PartialEq)]
pub enum Setting {
    /// With any secrets within it as references.
    Plain(serde_json::Value),
    /// [`EnvironmentFile::secret`] opens it.
    Secret,
}

/// An environment's file, as read or as about to be written.
#[derive(Clone)]
pub struct EnvironmentFile {
    name: String,
    path: PathBuf,
    document: DocumentMut,
    /// The text that was read, to notice another writer by. `None` if there was no file.
    original: Option<String>,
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
            return Err(Error::NoEnvironment { name: name.to_owned(), known });
        }
        let text = read_text(&file.path)?;
        if text.trim().is_empty() {
            return Err(Error::EmptyFile(file.path));
        }
        file.document = match parse(&text) {
            Ok(document) => document,
            Err(cause) => {
                return Err(Error::UnusableFile { path: file.path, source: cause.into() });
            }
        };
        file.original = Some(text);
        Ok(file)
    }

    /// The environment's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where the file is, or would be.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file was read or saved, rather than only made in memory.
    pub fn exists(&self) -> bool {
        self.original.is_some()
    }

    /// A stack's full name. The user may leave the environment's prefix out, as the program does.
    pub fn stack_name(&self, name: &str) -> String {
        let prefix = self.own("stack_prefix").unwrap_or_default();
        format!("{prefix}{}", name.strip_prefix(prefix).unwrap_or(name))
    }

    /// One of Formwork's own keys, such as `region`.
    pub fn own(&self, key: &str) -> Option<&str> {
        self.document.get(key)?.as_str()
    }

    /// What the app may know.
    pub fn for_app(&self) -> Environment {
        let mut environment = Environment::new(&self.name);
        if let Some(account) = self.own("account") {
            environment = environment.with_account(account);
        }
        if let Some(region) = self.own("region") {
            environment = environment.with_region(region);
        }
        if let Some(prefix) = self.own("stack_prefix") {
            environment = environment.with_stack_prefix(prefix);
        }
        if let Some(settings) = self.document.get(SETTINGS).and_then(Item::as_table_like) {
            for (key, item) in settings.iter() {
                environment = environment.with_setting(key, to_json(item, key, &secret_reference));
            }
        }
        environment
    }

    /// Every key that has a value: Formwork's own, then the app's.
    pub fn keys(&self) -> Vec<String> {
        let own = OWN_KEYS.into_iter().filter(|key| self.own(key).is_some()).map(str::to_owned);
        let settings = self.settings().into_iter().map(|(key, _)| key);
        own.chain(settings.filter(|key| !OWN_KEYS.contains(&key.as_str()))).collect()
    }

    /// Each of Formwork's own keys that is set only among the app's, where Formwork ignores it.
    pub fn misplaced_keys(&self) -> Vec<SettingError> {
        let misplaced = OWN_KEYS.into_iter().filter(|key| self.is_misplaced(key));
        misplaced.map(|key| SettingError::BelowSettings(key.to_owned())).collect()
    }

    fn is_misplaced(&self, key: &str) -> bool {
        let setting = self.document.get(SETTINGS).and_then(|settings| settings.get(key));
        OWN_KEYS.contains(&key)
            && self.own(key).is_none()
            && setting.is_some_and(|item| !item.is_table_like())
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
        if let Ok(Setting::Secret) = self.get(key) {
            return Err(SettingError::IsSecret(key.to_owned()).into());
        }
        if looks_encrypted(key, text) {
            return Err(SettingError::LooksEncrypted(key.to_owned()).into());
        }
        self.put(key, typed(text))
    }

    /// Removes a key, or a whole table.
    pub fn remove(&mut self, key: &str) -> Result<()> {
        self.item(key)?;
        let mut path = path_of(key);
        let last = path.pop().unwrap_or_default();
        let parent = path.iter().try_fold(self.document.as_item_mut(), |at, key| at.get_mut(key));
        if let Some(table) = parent.and_then(Item::as_table_like_mut) {
            table.remove(last);
        }
        Ok(())
    }

    /// Replaces the file in one step, unless something else has changed it since it was read.
    pub fn save(&mut self) -> Result<()> {
        // Held to the end, so that of two writers the second sees what the first wrote.
        let folder = self.path.parent().and_then(|folder| std::fs::File::open(folder).ok());
        let _ = folder.as_ref().map(std::fs::File::lock);
        let current = self.path.exists().then(|| read_text(&self.path)).transpose()?;
        if current != self.original {
            return Err(Error::FileChanged(self.path.clone()));
        }
        let text = self.document.to_string();
        if text.len() as u64 > MAX_TEXT_BYTES {
            return Err(Error::FileTooLarge(self.path.clone()));
        }
        write_file_synced(&self.path, keep_line_endings(&self.path, &text).as_bytes())?;
        self.original = Some(text);
        Ok(())
    }

    fn settings(&self) -> Vec<(String, &Item)> {
        self.document.get(SETTINGS).map(|table| leaves(table, "")).unwrap_or_default()
    }

    fn item(&self, key: &str) -> Result<&Item> {
        if self.is_misplaced(key) {
            return Err(SettingError::BelowSettings(key.to_owned()).into());
        }
        let found = path_of(key).iter().try_fold(self.document.as_item(), |at, key| at.get(key));
        found.ok_or_else(|| {
            let keys = self.keys();
            let near = nearest(key, keys.iter().map(String::as_str)).map(str::to_owned);
            SettingError::Missing { environment: self.name.clone(), key: key.to_owned(), near }
                .into()
        })
    }

    fn put(&mut self, key: &str, value: Value) -> Result<()> {
        let mut path = path_of(key);
        if path.len() > 16 {
            return Err(SettingError::TooDeep.into());
        }
        path.iter().try_for_each(|part| check_name("a setting", part))?;
        let last = path.pop().unwrap_or_default();
        let mut table: &mut dyn toml_edit::TableLike = self.document.as_table_mut();
        for part in path {
            let inner = table.entry(part).or_insert(Item::Table(Table::new()));
            table = match (is_table(inner), inner.as_table_like_mut()) {
                (true, Some(inner)) => inner,
                _ => return Err(SettingError::NotTable(part.to_owned()).into()),
            };
        }
        if table.get(last).is_some_and(is_table) {
            return Err(SettingError::IsTable(key.to_owned()).into());
        }
        replace(table, last, value);
        Ok(())
    }
}

/// A secret is stored as a table, but is one value.
fn is_table(item: &Item) -> bool {
    item.is_table_like() && ciphertext(item).is_none()
}

fn path_of(key: &str) -> Vec<&str> {
    if OWN_KEYS.contains(&key) {
        vec![key]
    } else {
        [SETTINGS].into_iter().chain(key.split('.')).collect()
    }
}
