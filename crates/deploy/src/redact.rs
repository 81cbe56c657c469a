//! Keeps opened secrets out of all that is printed or stored, since clouds quote values in errors.

use std::sync::{Arc, PoisonError, RwLock};

use serde_json::Value;

/// What stands in for a secret.
pub const REDACTED: &str = "[secret]";

/// Hiding anything shorter would garble every line, and so give it away.
const SHORTEST: usize = 4;

/// Knows every secret that a run has opened. Clones share what they know.
#[derive(Clone, Default)]
pub struct Redactor {
    /// Longest first.
    secrets: Arc<RwLock<Vec<String>>>,
}

impl Redactor {
    /// From now on, hides this secret: whole, line by line, and as JSON spells it.
    pub(crate) fn register(&self, secret: &str) {
        let quoted = Value::from(secret).to_string();
        let as_json = &quoted[1..quoted.len() - 1];
        let forms = [secret, as_json].into_iter().chain(secret.lines().map(str::trim));
        let mut secrets = self.secrets.write().unwrap_or_else(PoisonError::into_inner);
        secrets.extend(forms.filter(|form| form.len() >= SHORTEST).map(str::to_owned));
        secrets.sort_by_key(|form| std::cmp::Reverse(form.len()));
    }

    /// The text, with [`REDACTED`] in place of each secret.
    pub fn redact(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for secret in self.secrets.read().unwrap_or_else(PoisonError::into_inner).iter() {
            text = text.replace(secret, REDACTED);
        }
        text
    }

    pub(crate) fn redact_within(&self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.redact(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.redact_within(item)),
            Value::Object(map) => map.values_mut().for_each(|item| self.redact_within(item)),
            _ => {}
        }
    }
}
