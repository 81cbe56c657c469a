//! Where two values differ in meaning.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use formwork::template::Call;
use formwork_model::canonical::{canonical, readable};
use serde_json::{Map, Value};

use crate::change::Detail;

/// The keys of lists that are the lines of one script.
const SCRIPTS: [&str; 2] = ["commands", "runCommand"];

/// The differences between two values that are at `path`. `None` is a value that is absent.
pub(crate) fn compare(old: Option<&Value>, new: Option<&Value>, path: &[&str]) -> Vec<Detail> {
    if old == new {
        return Vec::new();
    }
    let key = path.last().copied().unwrap_or_default();
    if let (Some(Value::Array(old)), Some(Value::Array(new))) = (old, new)
        && old.len() == new.len()
        && !SCRIPTS.contains(&key)
        && key != "DependsOn"
    {
        return compare_items(old, new, path);
    }
    let empty = Map::new();
    if let (Some(old), Some(new)) = (entries(key, old, &empty), entries(key, new, &empty)) {
        return compare_entries(old, new, path);
    }
    if meaning(key, old) == meaning(key, new) {
        return Vec::new();
    }
    vec![Detail {
        keys: path.iter().map(|&key| key.to_owned()).collect(),
        old: old.map(|value| display(key, value)),
        new: new.map(|value| display(key, value)),
        ..Detail::default()
    }]
}

fn compare_items(old: &[Value], new: &[Value], path: &[&str]) -> Vec<Detail> {
    let mut details = Vec::new();
    for (index, (old, new)) in old.iter().zip(new).enumerate() {
        details.extend(compare(Some(old), Some(new), &[path, &[&index.to_string()]].concat()));
    }
    details
}

fn compare_entries(
    old: &Map<String, Value>,
    new: &Map<String, Value>,
    path: &[&str],
) -> Vec<Detail> {
    let added = new.keys().filter(|key| !old.contains_key(*key));
    let mut details = Vec::new();
    for key in old.keys().chain(added) {
        details.extend(compare(old.get(key), new.get(key), &[path, &[key]].concat()));
    }
    details
}

/// The entries of a value that is compared key by key. A call is compared as a whole.
fn entries<'v>(
    key: &str,
    value: Option<&'v Value>,
    empty: &'v Map<String, Value>,
) -> Option<&'v Map<String, Value>> {
    match value {
        // No `Properties` is the same as an empty one.
        None | Some(Value::Null) if key == "Properties" => Some(empty),
        Some(value) if Call::of(value).is_none() => value.as_object(),
        _ => None,
    }
}

/// One spelling for all the values of this key that mean the same.
fn meaning(key: &str, value: Option<&Value>) -> Option<Value> {
    match (key, canonical(value?)) {
        ("DependsOn", Value::Array(mut names)) => {
            names.sort_by_key(Value::to_string);
            names.dedup();
            shortest_form(names)
        }
        ("Transform", Value::Array(transforms)) => shortest_form(transforms),
        ("Metadata", Value::Object(entries)) if entries.is_empty() => None,
        (_, value) => Some(value),
    }
}

/// A list of one is its item, and an empty list is absent.
fn shortest_form(mut items: Vec<Value>) -> Option<Value> {
    if items.len() > 1 { Some(items.into()) } else { items.pop() }
}

fn display(key: &str, value: &Value) -> String {
    match value {
        Value::Array(lines) if SCRIPTS.contains(&key) => {
            Vec::from_iter(lines.iter().map(readable)).join("\n")
        }
        Value::String(text) if key == "UserData" => {
            decode_base64(text).unwrap_or_else(|| text.clone())
        }
        _ => readable(value),
    }
}

fn decode_base64(text: &str) -> Option<String> {
    String::from_utf8(BASE64_STANDARD.decode(text).ok()?).ok()
}
