//! Opens and changes an environment's keyring, with a passphrase that is asked for.

use formwork_state::{EnvironmentFile, Keyring, Passphrase, State, Store};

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

/// Changes the passphrase, or finishes a change that did not get as far as the state.
///
/// `before_lock` is called once all prompts are over.
pub fn change_passphrase(
    file: &mut EnvironmentFile,
    store: &Store,
    questions: &dyn Questions,
    before_lock: impl FnOnce(),
) -> Result<()> {
    let lock = || {
        before_lock();
        store.lock("env change-passphrase")
    };
    let old = match open_keyring(file, questions) {
        Err(Error::State(wrong)) if wrong.is_wrong_passphrase() => {
            let new = Passphrase::Replacement.from_variables()?;
            let Some(Ok(keyring)) = new.map(|new| file.unlock(&new)) else {
                return Err(wrong.into());
            };
            let lock = lock()?;
            lock.encrypt_anew(&keyring)?;
            return Ok(lock.release()?);
        }
        opened => opened?,
    };
    let new = questions.passphrase(file.name(), Passphrase::Replacement);
    let new = new.map_err(Error::NoPassphrase)?;
    let lock = lock()?;
    lock.change_passphrase(file, &old, &new)?;
    Ok(lock.release()?)
}

/// Fails if the environment has no key for a part of `export`.
///
/// The passphrase is asked for only if the export needs a key that is not seen to be in use.
pub fn check_importable(
    export: &State,
    file: &EnvironmentFile,
    store: &Store,
    questions: &dyn Questions,
) -> Result<()> {
    let needed = export.key_ids();
    if needed.is_empty() {
        return Ok(());
    }
    if !file.has_keyring() {
        return Err(Error::ImportWithoutKeyring(file.path().to_owned()));
    }
    // An import may be the repair of a current state that cannot be read.
    let current = store.current().unwrap_or_default();
    let in_use = [file.key_ids(), current.key_ids()].concat();
    if needed.iter().all(|id| in_use.contains(id)) {
        return Ok(());
    }
    Ok(export.check_opens(&open_keyring(file, questions)?)?)
}
