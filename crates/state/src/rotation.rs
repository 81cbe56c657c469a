//! A change of passphrase, for an environment's file and for its state.

use crate::error::{Error, Result};
use crate::keyring::Keyring;
use crate::lock::Lock;
use crate::settings::EnvironmentFile;

impl Lock<'_> {
    /// Gives the file a new passphrase and a new key, and then puts the state under that key.
    ///
    /// The file goes first, since nothing else holds the key. If the state then cannot be saved,
    /// [`encrypt_anew`](Self::encrypt_anew) finishes the change.
    pub fn change_passphrase(
        &self,
        file: &mut EnvironmentFile,
        old: &Keyring,
        passphrase: &str,
    ) -> Result<()> {
        self.store.current()?.check_opens(old)?;
        let keyring = file.set_passphrase(Some(old), passphrase)?;
        file.save()?;
        self.encrypt_anew(&keyring).map_err(|cause| Error::PassphraseHalfChanged(cause.into()))
    }

    /// Puts the current state under the keyring's newest key.
    pub fn encrypt_anew(&self, keyring: &Keyring) -> Result<()> {
        let current = self.store.current()?;
        let mut next = current.clone();
        next.encrypt_anew(keyring)?;
        if next != current {
            self.save(&mut next, "change-passphrase")?;
        }
        Ok(())
    }
}
