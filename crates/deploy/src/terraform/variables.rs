//! The values that someone chose for a stack's variables. Later runs remember them.

use std::collections::BTreeMap;

use formwork_cloud::variable;
use formwork_state::TerraformRecord;
use serde_json::Value;

use super::configuration::Configuration;
use crate::error::{Error, Result};
use crate::run::Run;

/// By variable.
pub(super) type Values = BTreeMap<String, String>;

pub(super) struct Variables {
    /// What was given, now or in an earlier run.
    pub chosen: Values,
    /// What the state has, in the clear and encrypted.
    remembered: Values,
    sealed: Option<String>,
    purpose: String,
}

impl Variables {
    /// A `given` value wins over one in `TF_VAR_NAME`, and that wins over a remembered one.
    pub fn choose(
        stack: &str,
        configuration: &Configuration,
        given: &Values,
        record: &TerraformRecord,
        run: &Run<'_>,
    ) -> Result<Self> {
        let purpose = TerraformRecord::variables_purpose(stack);
        let remembered: Values = match &record.variables {
            Some(sealed) => {
                let clear = run.keyring()?.decrypt(sealed, &purpose).map_err(|cause| {
                    Error::Undecryptable { what: "the stack's variables", source: cause.into() }
                })?;
                serde_json::from_slice(&clear)?
            }
            None => Values::new(),
        };
        let mut chosen = given.clone();
        let declared = configuration.get("variable").and_then(Value::as_object);
        for (name, declaration) in declared.into_iter().flatten() {
            let inherited = variable(&format!("TF_VAR_{name}"));
            if let (None, Some(value)) = (&inherited, remembered.get(name)) {
                chosen.entry(name.clone()).or_insert_with(|| value.clone());
            }
            if declaration["sensitive"] == true
                && let Some(value) = chosen.get(name).or(inherited.as_ref())
            {
                run.engine.redactor.register(value);
            }
        }
        Ok(Self { chosen, remembered, sealed: record.variables.clone(), purpose })
    }

    /// The chosen values, encrypted. The same values keep the same text, so no version is saved.
    pub fn seal(&self, run: &Run<'_>) -> Result<Option<String>> {
        if self.chosen == self.remembered {
            return Ok(self.sealed.clone());
        }
        Ok(Some(run.keyring()?.encrypt(&serde_json::to_vec(&self.chosen)?, &self.purpose)?))
    }
}
