//! The secrets in an environment's file, and the keyring that opens them.

use std::collections::BTreeMap;

use formwork::StackArtifact;

use super::EnvironmentFile;
use super::format::{KEYRING, OWN_KEYS};
use super::values::{ciphertext, encrypted, replace};
use crate::bytes::digest;
use crate::error::{Error, MAX_SECRET_BYTES, Result, SecretError, SettingError};
use crate::keyring::{Keyring, key_id};

impl EnvironmentFile {
    /// Sets a key to an encrypted value.
    pub fn set_secret(&mut self, key: &str, text: &str, keyring: &Keyring) -> Result<()> {
        if OWN_KEYS.contains(&key) {
            return Err(SettingError::OwnKey(key.to_owned()).into());
        }
        if text.len() > MAX_SECRET_BYTES {
            let (key, bytes) = (key.to_owned(), text.len());
            return Err(SettingError::SecretTooLarge { key, bytes }.into());
        }
        self.put_secret(key, text, keyring)
    }

    fn put_secret(&mut self, key: &str, text: &str, keyring: &Keyring) -> Result<()> {
        self.put(key, encrypted(&keyring.encrypt(text.as_bytes(), &purpose(key))?))
    }

    /// The clear text of a secret.
    pub fn secret(&self, key: &str, keyring: &Keyring) -> Result<String> {
        let stored = ciphertext(self.item(key)?);
        let stored = stored.ok_or_else(|| SettingError::NotSecret(key.to_owned()))?;
        let opened =
            keyring.decrypt(stored, &purpose(key)).map_err(|cause| Error::UnreadableSecret {
                key: key.to_owned(),
                path: self.path.clone(),
                source: cause.into(),
            })?;
        Ok(String::from_utf8(opened).map_err(SecretError::NotText)?)
    }

    /// By key: a digest of each secret that a stack uses, which changes whenever the secret is set.
    pub fn secret_versions(&self, stack: &StackArtifact) -> BTreeMap<String, String> {
        let version = |(_, key): (&str, &str)| {
            Some((key.to_owned(), digest(ciphertext(self.item(key).ok()?)?.as_bytes())))
        };
        stack.secrets().filter_map(version).collect()
    }

    /// The IDs of the keys that its secrets are under. Its keyring has at least these.
    pub fn key_ids(&self) -> Vec<&str> {
        self.settings().into_iter().filter_map(|(_, item)| ciphertext(item)).map(key_id).collect()
    }

    /// Whether a passphrase has been set.
    pub fn has_keyring(&self) -> bool {
        self.own(KEYRING).is_some()
    }

    /// Opens the keyring.
    pub fn unlock(&self, passphrase: &str) -> Result<Keyring> {
        self.check_keyring_is_there()?;
        let path = self.path.clone();
        let Some(locked) = self.own(KEYRING) else {
            return Err(SecretError::NoPassphrase(path).into());
        };
        Keyring::unlock(locked, passphrase)
            .map_err(|cause| Error::UnreadableKeyring { path, source: cause.into() })
    }

    /// Sets the first passphrase or, given the open keyring, another. Every secret gets a new key.
    pub fn set_passphrase(&mut self, old: Option<&Keyring>, passphrase: &str) -> Result<Keyring> {
        self.check_keyring_is_there()?;
        if old.is_none() && self.has_keyring() {
            return Err(SecretError::HasPassphrase.into());
        }
        let keyring = old.map_or_else(Keyring::new, Keyring::rotated)?;
        for key in self.secret_keys() {
            self.put_secret(&key, &self.secret(&key, &keyring)?, &keyring)?;
        }
        replace(self.document.as_table_mut(), KEYRING, keyring.lock(passphrase)?.into());
        Ok(keyring)
    }

    fn secret_keys(&self) -> Vec<String> {
        let secrets = self.settings().into_iter().filter(|(_, item)| ciphertext(item).is_some());
        secrets.map(|(key, _)| key).collect()
    }

    fn check_keyring_is_there(&self) -> Result<()> {
        if !self.has_keyring() && !self.secret_keys().is_empty() {
            return Err(SecretError::MissingKeyring(self.path.clone()).into());
        }
        Ok(())
    }
}

fn purpose(key: &str) -> String {
    format!("setting {key}")
}
