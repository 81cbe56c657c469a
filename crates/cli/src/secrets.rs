//! Keeps opened secrets out of all that is printed or stored, since clouds quote values in errors.

use std::borrow::Cow;
use std::sync::{PoisonError, RwLock};

use serde_json::Value;

/// Hiding anything shorter would garble every line, and so give it away.
const SHORTEST: usize = 4;

/// Longest first.
static OPENED: RwLock<Vec<String>> = RwLock::new(Vec::new());

/// From now on, hides this secret: whole, line by line, and as JSON spells it.
pub fn register(secret: &str) {
    let quoted = Value::from(secret).to_string();
    let forms =
        [secret, &quoted[1..quoted.len() - 1]].into_iter().chain(secret.lines().map(str::trim));
    let mut opened = OPENED.write().unwrap_or_else(PoisonError::into_inner);
    opened.extend(forms.filter(|form| form.len() >= SHORTEST).map(str::to_owned));
    opened.sort_by_key(|form| std::cmp::Reverse(form.len()));
}

pub fn hide(text: &str) -> Cow<'_, str> {
    let opened = OPENED.read().unwrap_or_else(PoisonError::into_inner);
    opened.iter().fold(text.into(), |text, secret| match text.contains(secret) {
        true => text.replace(secret, "[secret]").into(),
        false => text,
    })
}

pub fn hide_within(value: &mut Value) {
    match value {
        Value::String(text) => *text = hide(text).into_owned(),
        Value::Array(items) => items.iter_mut().for_each(hide_within),
        Value::Object(entries) => entries.values_mut().for_each(hide_within),
        _ => {}
    }
}
