//! Keeps opened secrets out of all that is printed or stored, since clouds quote values in errors.

use std::sync::{Arc, PoisonError, RwLock};

use formwork_diff::Change;
use serde_json::Value;

/// What stands in for a secret.
pub const REDACTED: &str = "[secret]";

/// Hiding anything shorter would garble every line, and so give it away.
const SHORTEST: usize = 4;
const SHORTEST_UNMISTAKABLE: usize = 12;
const SHORTEST_UNMISTAKABLE_WORD: usize = 16;

/// Knows every secret that a run has opened. Clones share what they know.
#[derive(Clone, Default)]
pub struct Redactor {
    /// Longest first.
    secrets: Arc<RwLock<Vec<String>>>,
}

impl Redactor {
    /// From now on, hides this secret: whole, line by line, as JSON spells it, and as a terminal is
    /// shown it, with spaces for its control characters.
    pub(crate) fn register(&self, secret: &str) {
        let quoted = Value::from(secret).to_string();
        let as_json = &quoted[1..quoted.len() - 1];
        let mut forms = vec![secret.to_owned(), as_json.to_owned()];
        forms.push(secret.replace(char::is_control, " "));
        for line in secret.lines().map(str::trim) {
            forms.extend([line.to_owned(), line.replace(char::is_control, " ")]);
        }
        let mut secrets = self.secrets.write().unwrap_or_else(PoisonError::into_inner);
        secrets.extend(forms.into_iter().filter(|form| form.len() >= SHORTEST));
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

    /// Hides secrets in the old and new values of changes, and leaves all names as they are.
    pub(crate) fn redact_values(&self, changes: &mut [Change]) {
        for detail in changes.iter_mut().flat_map(|change| &mut change.details) {
            for value in [&mut detail.old, &mut detail.new].into_iter().flatten() {
                *value = self.redact(value);
            }
        }
    }

    /// The same secrets, without any that other text may well contain by chance, such as `admin`.
    pub(crate) fn unmistakable(&self) -> Self {
        let mut secrets = self.secrets.read().unwrap_or_else(PoisonError::into_inner).clone();
        secrets.retain(|secret| {
            let is_word = secret.chars().all(char::is_alphabetic);
            secret.len() >= if is_word { SHORTEST_UNMISTAKABLE_WORD } else { SHORTEST_UNMISTAKABLE }
        });
        Self { secrets: Arc::new(secrets.into()) }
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

#[cfg(test)]
mod tests {
    use super::Redactor;

    #[test]
    fn a_secret_stays_hidden_once_its_control_characters_are_spaces() {
        let redactor = Redactor::default();
        redactor.register("abcd\tefgh");
        assert_eq!(redactor.redact("abcd\tefgh, abcd efgh"), "[secret], [secret]");
    }
}
