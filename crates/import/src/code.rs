//! Pieces of Rust, laid out.

use serde_json::Value;

/// Stands for a line break within a string literal, which indentation must not touch.
pub(super) const BREAK: char = '\u{1}';

const KEYWORDS: &[&str] = &[
    "abstract", "app", "as", "async", "await", "become", "box", "break", "const", "continue",
    "crate", "do", "dyn", "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if",
    "impl", "in", "let", "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub",
    "ref", "return", "self", "stack", "static", "struct", "super", "trait", "true", "try", "type",
    "typeof", "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];

/// A variable's name for a logical ID.
pub(super) fn variable(id: &str) -> String {
    match heck::ToSnakeCase::to_snake_case(&*id.replace(|c: char| !c.is_ascii_alphanumeric(), "_"))
    {
        name if !name.starts_with(|c: char| c.is_ascii_alphabetic())
            || KEYWORDS.contains(&name.as_str()) =>
        {
            format!("the_{name}")
        }
        name => name,
    }
}

/// Scripts keep their lines.
pub(super) fn string(text: &str) -> String {
    let is_plain = |c: char| matches!(c, ' '..='~' | '\n' | '\t') || c.is_alphanumeric();
    if !text.chars().all(is_plain)
        || !(text.trim_end().contains('\n') || text.contains(['"', '\\']))
    {
        return format!("{text:?}");
    }
    let fence = (1..)
        .map(|count| "#".repeat(count))
        .find(|fence| !text.contains(&format!("\"{fence}")))
        .unwrap_or_default();
    let body = text.replace('\n', &BREAK.to_string());
    if text.contains(['"', '\\']) {
        format!("r{fence}\"{body}\"{fence}")
    } else {
        format!("\"{body}\"")
    }
}

pub(super) fn literal(value: &Value) -> String {
    match value {
        Value::String(text) => string(text),
        Value::Number(number) if number.is_f64() => {
            format!("{:?}", number.as_f64().unwrap_or_default())
        }
        Value::Number(number) if number.as_i64().is_none() => format!("{number}_u64"),
        Value::Number(number) if number.as_i64().is_some_and(|n| i32::try_from(n).is_err()) => {
            format!("{number}_i64")
        }
        other => other.to_string(),
    }
}

fn fits(text: &str) -> bool {
    text.len() <= 72 && !text.contains(['\n', BREAK])
}

pub(super) fn indent(text: &str) -> String {
    text.replace('\n', "\n    ")
}

/// Items between brackets: on one line if they fit, else one to a line.
pub(super) fn around(open: &str, items: &[String], close: &str) -> String {
    let line = items.join(", ");
    match items {
        _ if fits(&line) => format!("{open}{line}{close}"),
        [only] if open.ends_with('(') && only.ends_with(['}', ']', '"', '#']) => {
            format!("{open}{only}{close}")
        }
        _ => format!(
            "{open}{}\n{close}",
            String::from_iter(items.iter().map(|item| format!("\n    {},", indent(item))))
        ),
    }
}

pub(super) fn call(name: &str, arguments: &[String]) -> String {
    around(&format!("{name}("), arguments, ")")
}

/// A start, with method calls after it.
pub(super) fn chain(start: &str, calls: &[String]) -> String {
    let line = String::from_iter(
        [start.to_owned()].into_iter().chain(calls.iter().map(|call| format!(".{call}"))),
    );
    if fits(&line) {
        line
    } else {
        start.to_owned()
            + &String::from_iter(calls.iter().map(|call| indent(&format!("\n.{call}"))))
    }
}

pub(super) fn setter(field: &formwork_aws::schema::Field) -> String {
    field.setter.map_or_else(|| heck::ToSnakeCase::to_snake_case(field.name), str::to_owned)
}
