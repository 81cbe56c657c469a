//! Which keys an environment's file may have, and which values Formwork's own keys take.

use std::path::Path;

use formwork::internal::nearest;
use toml_edit::{DocumentMut, Item};

use crate::backend::Location;
use crate::error::{FormatError, Result, SettingError};
use crate::name::check_name;
use crate::version::check_version;

pub(super) const VERSION: i64 = 1;
pub(super) const SETTINGS: &str = "settings";
pub(super) const KEYRING: &str = "keyring";
/// What is said to Formwork itself, rather than to the app.
pub(super) const OWN_KEYS: [&str; 6] =
    ["project", "account", "region", "backend", "stack_prefix", "template_bucket"];

pub(super) fn parse(text: &str) -> Result<DocumentMut> {
    let document: DocumentMut = text.parse().map_err(|cause| FormatError::Toml(Box::new(cause)))?;
    // A file written by hand may leave the version out.
    check_version(document.get("version").map_or(Some(VERSION), Item::as_integer), VERSION)?;
    for (key, item) in document.iter().filter(|(key, _)| *key != "version") {
        check_entry(key, item)?;
    }
    Ok(document)
}

fn check_entry(key: &str, item: &Item) -> Result<()> {
    let problem = if key == SETTINGS {
        if item.is_table_like() {
            return Ok(());
        }
        SettingError::SettingsNotTable
    } else if key == KEYRING || OWN_KEYS.contains(&key) {
        if let Some(text) = item.as_str() {
            return check_own(key, text);
        }
        SettingError::Unquoted(key.to_owned())
    } else if let Some(near) = nearest(key, OWN_KEYS.into_iter().chain([SETTINGS])) {
        SettingError::Misspelt { key: key.to_owned(), near: near.to_owned() }
    } else {
        SettingError::Misplaced(key.to_owned())
    };
    Err(problem.into())
}

pub(super) fn check_own(key: &str, text: &str) -> Result<()> {
    match key {
        "project" => check_name("a project", text),
        "backend" => Ok(Location::parse(text, Path::new(".")).map(drop)?),
        "account" if !is_account(text) => Err(SettingError::BadAccount(text.to_owned()).into()),
        "region" if !is_region(text) => Err(SettingError::BadRegion(text.to_owned()).into()),
        "stack_prefix" if !is_prefix(text) => Err(SettingError::BadPrefix(text.to_owned()).into()),
        _ => Ok(()),
    }
}

fn is_account(text: &str) -> bool {
    text.len() == 12 && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_region(text: &str) -> bool {
    text.contains('-') && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

fn is_prefix(text: &str) -> bool {
    !text.starts_with(|c: char| !c.is_ascii_alphabetic())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
