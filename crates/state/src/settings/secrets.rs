//! The secrets in an environment's file, and the keyring that opens them.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use formwork::StackArtifact;

use super::values::{ciphertext, encrypted, replace};
use super::{EnvironmentFile, KEYRING, OWN_KEYS};
use crate::keyring::Keyring;

impl EnvironmentFile {
    /// Sets a key to an encrypted value.
    pub fn set_secret(&mut self, key: &str, text: &str, keyring: &Keyring) -> Result<()> {
        ensure!(!OWN_KEYS.contains(&key), "`{key}` is Formwork's own, and cannot be a secret");
        self.put(key, encrypted(&keyring.encrypt(text.as_bytes(), &purpose(key))?))
    }

    /// The clear text of a secret.
    pub fn secret(&self, key: &str, keyring: &Keyring) -> Result<String> {
        let stored = ciphertext(self.item(key)?);
        let stored = stored.with_context(|| format!("`{key}` is not a secret"))?;
        let opened = keyring.decrypt(stored, &purpose(key)).with_context(|| {
            format!("cannot open the secret `{key}` in {}", self.path.display())
        })?;
        Ok(String::from_utf8(opened)?)
    }

    /// By key: a digest of each secret that a stack uses, which changes whenever the secret is set.
    pub fn secret_versions(&self, stack: &StackArtifact) -> BTreeMap<String, String> {
        let version = |(_, key): (&str, &str)| {
            Some((key.to_owned(), crate::digest(ciphertext(self.item(key).ok()?)?.as_bytes())))
        };
        stack.secrets().filter_map(version).collect()
    }

    /// Whether a passphrase has been set.
    pub fn has_keyring(&self) -> bool {
        self.own(KEYRING).is_some()
    }

    /// Opens the keyring.
    pub fn unlock(&self, passphrase: &str) -> Result<Keyring> {
        self.check_keyring_is_there()?;
        let locked = self.own(KEYRING).with_context(|| {
            format!(
                "{} has no passphrase; if a colleague has set one, get the newest version",
                self.path.display()
            )
        })?;
        Keyring::unlock(locked, passphrase)
            .with_context(|| format!("cannot open the secrets of {}", self.path.display()))
    }

    /// Sets the first passphrase or, given the open keyring, another. Every secret gets a new key.
    pub fn set_passphrase(&mut self, old: Option<&Keyring>, passphrase: &str) -> Result<Keyring> {
        self.check_keyring_is_there()?;
        ensure!(old.is_some() || !self.has_keyring(), "this environment has a passphrase already");
        let keyring = old.map_or_else(Keyring::new, Keyring::rotated)?;
        for key in self.secret_keys() {
            self.set_secret(&key, &self.secret(&key, &keyring)?, &keyring)?;
        }
        replace(self.document.as_table_mut(), KEYRING, keyring.lock(passphrase)?.into());
        Ok(keyring)
    }

    fn secret_keys(&self) -> Vec<String> {
        let secrets = self.settings().into_iter().filter(|(_, item)| ciphertext(item).is_some());
        secrets.map(|(key, _)| key).collect()
    }

    fn check_keyring_is_there(&self) -> Result<()> {
        ensure!(
            self.has_keyring() || self.secret_keys().is_empty(),
            "{} is damaged: it has secrets and no `keyring`; restore that line from version control",
            self.path.display()
        );
        Ok(())
    }
}

fn purpose(key: &str) -> String {
    format!("setting {key}")
}
