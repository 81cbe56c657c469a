//! Text as Terraform must be given it, to read it back unchanged.

use serde_json::Value;

/// Literal text within a template, which is what every JSON string of an argument is.
pub(crate) fn template(text: &str) -> String {
    // The scanner misses an escape that comes straight after a lone carriage return.
    if text.replace("\r\n", "").contains('\r') {
        return interpolated(text);
    }
    text.replace("${", "$${").replace("%{", "%%{")
}

/// The same just before an interpolation, of which a last `$` would make an escape.
pub(crate) fn before_value(text: &str) -> String {
    if text.ends_with(['$', '%']) { interpolated(text) } else { template(text) }
}

fn interpolated(text: &str) -> String {
    format!("${{{}}}", string(text))
}

/// A string in Terraform's own syntax.
pub(crate) fn string(text: &str) -> String {
    let mut quoted = String::from('"');
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            '\n' => quoted += "\\n",
            '$' | '%' if matches!(characters.peek(), Some('{' | '$' | '%')) => {
                quoted += &format!("\\u{:04x}", character as u32);
            }
            _ if character.is_control() => quoted += &format!("\\u{:04x}", character as u32),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

/// Any literal in Terraform's own syntax.
pub(crate) fn literal(value: &Value) -> String {
    match value {
        Value::String(text) => string(text),
        Value::Array(items) => list(items.iter().map(literal)),
        Value::Object(entries) => {
            object(entries.iter().map(|(key, item)| (key.as_str(), literal(item))))
        }
        other => other.to_string(),
    }
}

pub(super) fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}

pub(super) fn object<'a>(entries: impl Iterator<Item = (&'a str, String)>) -> String {
    let entries = entries.map(|(key, value)| format!("{} = {value}", string(key)));
    format!("{{{}}}", Vec::from_iter(entries).join(", "))
}
