//! The encrypted parts of a state.

use crate::error::{Error, Result};
use crate::keyring::{Keyring, key_id};
use crate::state::{State, TerraformRecord};

impl TerraformRecord {
    /// What a stack's `state` is encrypted for.
    pub fn state_purpose(stack: &str) -> String {
        format!("terraform state {stack}")
    }

    /// What a stack's `variables` are encrypted for.
    pub fn variables_purpose(stack: &str) -> String {
        format!("terraform variables {stack}")
    }
}

impl State {
    /// The IDs of the keys that its encrypted parts need.
    pub fn key_ids(&self) -> Vec<&str> {
        let records = self.stacks.values().filter_map(|record| record.terraform.as_ref());
        let parts = records.flat_map(|record| [&record.state, &record.variables]).flatten();
        parts.map(|text| key_id(text)).collect()
    }

    /// Fails unless the keyring opens every encrypted part.
    pub fn check_opens(&self, keyring: &Keyring) -> Result<()> {
        self.clone().encrypt_anew(keyring)
    }

    /// Puts every encrypted part under the keyring's newest key, unless it is there already.
    pub(crate) fn encrypt_anew(&mut self, keyring: &Keyring) -> Result<()> {
        for (stack, record) in &mut self.stacks {
            let Some(record) = &mut record.terraform else { continue };
            for (part, purpose) in [
                (&mut record.state, TerraformRecord::state_purpose(stack)),
                (&mut record.variables, TerraformRecord::variables_purpose(stack)),
            ] {
                let Some(text) = part else { continue };
                let clear = keyring.decrypt(text, &purpose).map_err(|cause| {
                    Error::Undecryptable { what: format!("the {purpose}"), source: cause.into() }
                })?;
                if key_id(text) != keyring.newest_id() {
                    *text = keyring.encrypt(&clear, &purpose)?;
                }
            }
        }
        Ok(())
    }
}
