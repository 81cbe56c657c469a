//! Opens an environment's keyring, with a passphrase that is asked for.

use formwork_state::{EnvironmentFile, Keyring, Passphrase};

use crate::error::{Error, Result};
use crate::questions::Questions;

/// Opens the keyring that the environment has.
pub fn open_keyring(file: &EnvironmentFile, questions: &dyn Questions) -> Result<Keyring> {
    let passphrase = questions.passphrase(file.name(), Passphrase::Current);
    Ok(file.unlock(&passphrase.map_err(Error::NoPassphrase)?)?)
}

/// Sets the first passphrase if there is none. The caller saves the file.
pub fn open_or_create_keyring(
    file: &mut EnvironmentFile,
    questions: &dyn Questions,
) -> Result<Keyring> {
    if file.has_keyring() {
        return open_keyring(file, questions);
    }
    let passphrase = questions.passphrase(file.name(), Passphrase::First);
    Ok(file.set_passphrase(None, &passphrase.map_err(Error::NoPassphrase)?)?)
}
