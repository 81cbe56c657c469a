//! Where a passphrase comes from: a variable, a file, or a prompt.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};
use formwork::internal::read_text;

use crate::question;

/// The variable of the passphrase in use. With `_FILE` after it, it names a file.
pub const CURRENT: &str = "FORMWORK_PASSPHRASE";
/// The same, for the one that is to replace it.
pub const NEW: &str = "FORMWORK_NEW_PASSPHRASE";

/// A passphrase that `is_new` is typed twice.
pub fn get(variable: &str, environment: &str, is_new: bool) -> Result<String> {
    let set = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    if let Some(passphrase) = set(variable) {
        return Ok(passphrase);
    }
    if let Some(path) = set(&format!("{variable}_FILE")) {
        let passphrase = read_text(Path::new(&path))?.trim_end_matches('\n').to_owned();
        ensure!(!passphrase.is_empty(), "{path} is empty, and should hold the passphrase");
        return Ok(passphrase);
    }
    if !question::has_terminal() {
        bail!("{environment} needs a passphrase; set {variable} or {variable}_FILE");
    }
    let which = if is_new { "New passphrase" } else { "Passphrase" };
    let passphrase = question::hidden(&format!("{which} for {environment}"))?;
    ensure!(!is_new || question::hidden("Again")? == passphrase, "the two passphrases differ");
    Ok(passphrase)
}

/// Every variable that gives a passphrase.
pub fn variables() -> impl Iterator<Item = String> {
    [CURRENT, NEW].into_iter().flat_map(|name| [name.to_owned(), format!("{name}_FILE")])
}

/// The app, its build scripts and its tools have no need of the passphrase.
pub fn withhold(command: &mut Command) -> &mut Command {
    variables().fold(command, |command, name| command.env_remove(name))
}
