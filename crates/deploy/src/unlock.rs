//! Opens the secrets of a plan or a deploy. The passphrase is asked for only if something needs it.

use formwork_state::{Keyring, State};

use crate::driver::KeyringUse;
use crate::engine::Engine;
use crate::error::Result;
use crate::event::Event;
use crate::jobs::Task;
use crate::keyring::{open_keyring, open_or_create_keyring};

impl Engine<'_> {
    /// A plan encrypts nothing new.
    pub(crate) fn unlock_for_plan(
        &self,
        tasks: &mut [Task<'_>],
        state: &State,
    ) -> Result<Option<Keyring>> {
        if self.keyring_use(tasks, state)? != KeyringUse::Decrypts {
            return Ok(None);
        }
        let keyring = open_keyring(&self.environment, self.questions)?;
        self.open_secrets(tasks, &keyring)?;
        Ok(Some(keyring))
    }

    /// A deploy that has something to encrypt sets the first passphrase, if there is none.
    pub(crate) fn unlock_for_deploy(&mut self, tasks: &mut [Task<'_>]) -> Result<Option<Keyring>> {
        let keyring = match self.keyring_use(tasks, &self.store.current()?)? {
            KeyringUse::None => return Ok(None),
            KeyringUse::Encrypts if !self.environment.has_keyring() => {
                let keyring = open_or_create_keyring(&mut self.environment, self.questions)?;
                self.environment.save()?;
                self.emit(Event::KeyringCreated { path: self.environment.path().to_owned() });
                keyring
            }
            KeyringUse::Encrypts | KeyringUse::Decrypts => {
                open_keyring(&self.environment, self.questions)?
            }
        };
        self.open_secrets(tasks, &keyring)?;
        Ok(Some(keyring))
    }

    fn keyring_use(&self, tasks: &[Task<'_>], state: &State) -> Result<KeyringUse> {
        let mut most = KeyringUse::None;
        for Task { job, driver } in tasks {
            if job.stack.secrets().next().is_some() {
                return Ok(KeyringUse::Decrypts);
            }
            most = most.max(driver.keyring_use(job, state.stacks.get(job.stack.name()), self)?);
        }
        Ok(most)
    }

    fn open_secrets(&self, tasks: &mut [Task<'_>], keyring: &Keyring) -> Result<()> {
        for Task { job, .. } in tasks {
            for (parameter, key) in job.stack.secrets() {
                job.secrets.insert(parameter.to_owned(), self.open_secret(key, keyring)?);
            }
        }
        Ok(())
    }
}
