//! Settings as TOML values.

use serde_json::Value as Json;
use toml_edit::{InlineTable, Item, TableLike, Value};

const ENCRYPTED: &str = "encrypted";

/// What a secret is stored as: `{ encrypted = "…" }`.
pub(super) fn encrypted(text: &str) -> Value {
    InlineTable::from_iter([(ENCRYPTED, text)]).into()
}

pub(super) fn ciphertext(item: &Item) -> Option<&str> {
    let table = item.as_table_like().filter(|table| table.len() == 1)?;
    table.get(ENCRYPTED)?.as_str().filter(|text| starts_with_version(text))
}

/// Whether a table with only this plain setting would be taken for a secret.
pub(super) fn looks_encrypted(key: &str, text: &str) -> bool {
    key.rsplit('.').next() == Some(ENCRYPTED) && starts_with_version(text)
}

/// As in `v1:`. It tells a secret from a setting such as `disk.encrypted = "yes"`.
fn starts_with_version(text: &str) -> bool {
    let version = text.strip_prefix('v').and_then(|rest| rest.split_once(':'));
    version.is_some_and(|(number, _)| number.parse::<u32>().is_ok())
}

/// A number only if no digit is lost by it, so `1.10` and `007` stay text.
pub(super) fn typed(text: &str) -> Value {
    match text.parse() {
        Ok(Value::Integer(n)) if n.value().to_string() == text => Value::Integer(n),
        Ok(Value::Float(n)) if serde_json::to_string(n.value()).is_ok_and(|own| own == text) => {
            Value::Float(n)
        }
        Ok(value @ (Value::Boolean(_) | Value::Array(_))) => value,
        _ => text.into(),
    }
}

/// Sets a value, keeping the comments around the one that it replaces.
pub(super) fn replace(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key) {
        Some(Item::Value(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        _ => drop(table.insert(key, Item::Value(value))),
    }
}

/// All within a table that is not itself one, under dotted keys.
pub(super) fn leaves<'a>(item: &'a Item, key: &str) -> Vec<(String, &'a Item)> {
    match item.as_table_like().filter(|_| ciphertext(item).is_none()) {
        Some(table) => table.iter().flat_map(|(own, item)| leaves(item, &join(key, own))).collect(),
        None => vec![(key.to_owned(), item)],
    }
}

/// `secret` says what stands for the secret with a key.
pub(super) fn to_json(item: &Item, key: &str, secret: &dyn Fn(&str) -> Json) -> Json {
    let member = |item: Item| to_json(&item, key, secret);
    match item {
        _ if ciphertext(item).is_some() => secret(key),
        Item::Value(Value::String(text)) => text.value().as_str().into(),
        Item::Value(Value::Integer(number)) => (*number.value()).into(),
        Item::Value(Value::Float(number)) => (*number.value()).into(),
        Item::Value(Value::Boolean(flag)) => (*flag.value()).into(),
        Item::Value(Value::Datetime(time)) => time.value().to_string().into(),
        Item::Value(Value::Array(all)) => {
            all.iter().cloned().map(Item::Value).map(member).collect()
        }
        Item::ArrayOfTables(all) => all.iter().cloned().map(Item::Table).map(member).collect(),
        _ => (item.as_table_like().into_iter().flat_map(|table| table.iter()))
            .map(|(own, item)| (own, to_json(item, &join(key, own), secret)))
            .collect(),
    }
}

fn join(outer: &str, key: &str) -> String {
    if outer.is_empty() { key.to_owned() } else { format!("{outer}.{key}") }
}
