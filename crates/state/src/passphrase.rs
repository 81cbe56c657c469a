//! The variables that give a passphrase.

use std::path::Path;

use formwork_cloud::variable;
use formwork_document::read_text;

use crate::error::{Result, SecretError};

/// Which of an environment's passphrases is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passphrase {
    /// The one that opens its keyring.
    Current,
    /// The one to set, since it has none yet.
    First,
    /// The one that is to replace the current one.
    Replacement,
}

impl Passphrase {
    /// The variable that gives it. With `_FILE` after it, the variable names a file.
    pub fn variable(self) -> &'static str {
        match self {
            Self::Current | Self::First => "FORMWORK_PASSPHRASE",
            Self::Replacement => "FORMWORK_NEW_PASSPHRASE",
        }
    }

    /// Every variable that gives a passphrase. The app, its build and its tools never get these.
    pub fn all_variables() -> impl Iterator<Item = String> {
        let names = [Self::Current, Self::Replacement].map(Self::variable);
        names.into_iter().flat_map(|name| [name.to_owned(), format!("{name}_FILE")])
    }

    /// The passphrase, if a variable gives it.
    pub fn from_variables(self) -> Result<Option<String>> {
        if let Some(passphrase) = variable(self.variable()) {
            return Ok(Some(passphrase));
        }
        let Some(path) = variable(&format!("{}_FILE", self.variable())) else { return Ok(None) };
        let passphrase = read_text(Path::new(&path))?.trim_end_matches('\n').to_owned();
        if passphrase.is_empty() {
            return Err(SecretError::EmptyPassphraseFile(path).into());
        }
        Ok(Some(passphrase))
    }
}
