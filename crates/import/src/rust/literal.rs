//! How literals are spelled.

use serde_json::{Number, Value};

/// The most that Rust allows around a raw string.
const MAX_HASHES: usize = 255;

/// A string literal. A script keeps its lines, and text with quotes or backslashes is raw.
pub(super) fn string(text: &str) -> String {
    let is_printable = |c: char| matches!(c, ' '..='~' | '\n' | '\t') || c.is_alphanumeric();
    if !text.chars().all(is_printable) {
        format!("{text:?}")
    } else if text.contains(['"', '\\']) {
        raw_string(text)
    } else if text.trim_end().contains('\n') {
        format!("\"{text}\"")
    } else {
        format!("{text:?}")
    }
}

fn raw_string(text: &str) -> String {
    let after_quotes = text.split('"').skip(1);
    let longest = after_quotes.map(|rest| rest.bytes().take_while(|&byte| byte == b'#').count());
    let count = longest.max().unwrap_or(0) + 1;
    if count > MAX_HASHES {
        return format!("{text:?}");
    }
    let hashes = "#".repeat(count);
    format!("r{hashes}\"{text}\"{hashes}")
}

pub(super) fn scalar(value: &Value) -> String {
    match value {
        Value::String(text) => string(text),
        Value::Number(value) => number(value),
        other => other.to_string(),
    }
}

/// An integer that does not fit `i32`, the type that Rust would infer, has a suffix.
fn number(number: &Number) -> String {
    match (number.as_i64(), number.as_f64()) {
        (Some(integer), _) if i32::try_from(integer).is_ok() => integer.to_string(),
        (Some(integer), _) => format!("{integer}_i64"),
        (None, Some(float)) if number.is_f64() => format!("{float:?}"),
        (None, _) => format!("{number}_u64"),
    }
}
