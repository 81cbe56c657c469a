//! Where two values differ in meaning.

use base64::Engine;
use formwork::template::Call;
use formwork_model::canonical::{canonical, readable};
use serde_json::Value;

use crate::change::Detail;

/// Lists that are the lines of one script.
const SCRIPTS: [&str; 2] = ["commands", "runCommand"];

pub(crate) fn compare<'v>(
    old: Option<&'v Value>,
    new: Option<&'v Value>,
    path: &mut Vec<String>,
    found: &mut Vec<Detail>,
) {
    if old == new {
        return;
    }
    let key = path.last().cloned().unwrap_or_default();
    let is_call = |value: Option<&Value>| value.and_then(Call::of).is_some();
    let mut below = |key: String, old: Option<&'v Value>, new: Option<&'v Value>| {
        path.push(key);
        compare(old, new, path, found);
        path.pop();
    };
    match (old, new) {
        (Some(Value::Array(old)), Some(Value::Array(new)))
            if old.len() == new.len() && !SCRIPTS.contains(&&*key) && key != "DependsOn" =>
        {
            old.iter()
                .zip(new)
                .enumerate()
                .for_each(|(index, (old, new))| below(index.to_string(), Some(old), Some(new)));
        }
        // No `Properties` is the same as an empty one.
        (
            None | Some(Value::Object(_) | Value::Null),
            None | Some(Value::Object(_) | Value::Null),
        ) if !is_call(old)
            && !is_call(new)
            && (key == "Properties"
                || (old.is_some_and(Value::is_object) && new.is_some_and(Value::is_object))) =>
        {
            let (old, new) = (old.and_then(Value::as_object), new.and_then(Value::as_object));
            for (key, value) in old.into_iter().flatten() {
                below(key.clone(), Some(value), new.and_then(|new| new.get(key)));
            }
            for (key, value) in new
                .into_iter()
                .flatten()
                .filter(|(key, _)| !old.is_some_and(|old| old.contains_key(*key)))
            {
                below(key.clone(), None, Some(value));
            }
        }
        _ if meaning(&key, old) == meaning(&key, new) => {}
        _ => found.push(Detail {
            keys: path.clone(),
            old: old.map(|value| shown(&key, value)),
            new: new.map(|value| shown(&key, value)),
            ..Detail::default()
        }),
    }
}

fn meaning(key: &str, value: Option<&Value>) -> Option<Value> {
    let value = value.map(canonical);
    match (key, value) {
        ("DependsOn" | "Transform", Some(Value::Array(mut items))) => {
            if key == "DependsOn" {
                items.sort_by_key(Value::to_string);
                items.dedup();
            }
            if items.len() > 1 { Some(items.into()) } else { items.pop() }
        }
        ("Metadata", Some(Value::Object(entries))) if entries.is_empty() => None,
        (_, value) => value,
    }
}

fn shown(key: &str, value: &Value) -> String {
    let decoded =
        || String::from_utf8(base64::prelude::BASE64_STANDARD.decode(value.as_str()?).ok()?).ok();
    match value {
        Value::Array(lines) if SCRIPTS.contains(&key) => {
            Vec::from_iter(lines.iter().map(readable)).join("\n")
        }
        _ => (key == "UserData").then(decoded).flatten().unwrap_or_else(|| readable(value)),
    }
}
