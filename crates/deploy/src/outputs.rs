//! Keeps secrets out of a stack's outputs, and leaves the outputs that only look like one.

use serde_json::{Map, Value};

use crate::redact::Redactor;

/// `may_hold_secret` says whether a secret can reach the output with this name. In any other, only a
/// secret that cannot be there by chance is hidden.
pub(crate) fn hide_secrets(
    outputs: &mut Map<String, Value>,
    redactor: &Redactor,
    may_hold_secret: impl Fn(&str) -> bool,
) {
    let unmistakable = redactor.unmistakable();
    for (name, value) in outputs {
        let mut hidden = value.clone();
        redactor.redact_within(&mut hidden);
        if hidden == *value || may_hold_secret(name) {
            *value = hidden;
        } else {
            unmistakable.redact_within(value);
        }
    }
}
