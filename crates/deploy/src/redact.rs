//! Keeps opened secrets out of all that is printed or stored, since clouds quote values in errors.

use std::sync::{Arc, PoisonError, RwLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use formwork_diff::Change;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

/// What stands in for a secret.
pub const REDACTED: &str = "[secret]";

/// Hiding anything shorter would garble every line, and so give it away.
const SHORTEST: usize = 4;
const SHORTEST_UNMISTAKABLE: usize = 12;
const SHORTEST_UNMISTAKABLE_WORD: usize = 16;

const ESCAPED_IN_URLS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

/// Knows every secret that a run has opened. Clones share what they know.
#[derive(Clone, Default)]
pub struct Redactor {
    /// Longest first.
    secrets: Arc<RwLock<Vec<String>>>,
}

impl Redactor {
    /// From now on, hides this secret: whole, line by line, in the encodings that a template can
    /// give it, and as a terminal is shown it, with spaces for its control characters.
    pub(crate) fn register(&self, secret: &str) {
        if secret.len() < SHORTEST {
            return;
        }
        let mut forms = encodings(secret);
        forms.extend([secret.to_owned(), secret.replace(char::is_control, " ")]);
        for line in secret.lines().map(str::trim) {
            forms.extend([line.to_owned(), line.replace(char::is_control, " ")]);
        }
        let mut secrets = self.secrets.write().unwrap_or_else(PoisonError::into_inner);
        secrets.extend(forms.into_iter().filter(|form| form.len() >= SHORTEST));
        secrets.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
        secrets.dedup();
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

/// In JSON, in JSON within JSON, in a URL and in Base64.
fn encodings(secret: &str) -> Vec<String> {
    let json = within_json(secret);
    // Terraform's `jsonencode` escapes these too.
    let mut terraform_json = json.clone();
    for special in ['<', '>', '&', '\u{2028}', '\u{2029}'] {
        terraform_json = terraform_json.replace(special, &format!("\\u{:04x}", u32::from(special)));
    }
    let url = utf8_percent_encode(secret, ESCAPED_IN_URLS).to_string();
    vec![
        within_json(&json),
        json,
        within_json(&terraform_json),
        terraform_json,
        url.replace("%20", "+"),
        url,
        BASE64_STANDARD.encode(secret),
    ]
}

fn within_json(text: &str) -> String {
    let quoted = Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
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

    #[test]
    fn a_secret_is_hidden_as_opentofu_encodes_it() {
        let Some((tofu, _)) = testkit::tofu() else { return };
        let (folder, redactor) = (tempfile::tempdir().unwrap(), Redactor::default());
        redactor.register("a&b <c> é~*/\"d");
        let secret = r#""a&b <c> é~*/\"d""#;
        for (expression, hidden) in [
            ("jsonencode(X)", r#""\"[secret]\"""#),
            ("urlencode(X)", r#""[secret]""#),
            ("base64encode(X)", r#""[secret]""#),
        ] {
            let input = folder.path().join("input");
            std::fs::write(&input, expression.replace('X', secret)).unwrap();
            let mut console = std::process::Command::new(&tofu);
            testkit::isolate(&mut console).arg("console").current_dir(folder.path());
            let printed = testkit::stdout(console.stdin(std::fs::File::open(input).unwrap()));
            assert_eq!(redactor.redact(printed.trim()), hidden, "{expression}");
        }
    }
}
