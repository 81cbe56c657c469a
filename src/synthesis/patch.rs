//! Raw overrides, applied to rendered properties.

use serde_json::{Map, Value};

use crate::diagnostic::Diagnostic;
use crate::expr::term::Term;
use crate::node::Location;
use crate::template::Call;
use crate::tree::element::{Change, Patch};

/// Gives the properties, and the problem of each patch that does not fit, with its line.
pub(super) fn apply(
    patches: &[Patch],
    properties: Map<String, Value>,
    render: &mut dyn FnMut(&Term) -> Value,
) -> (Map<String, Value>, Vec<(Location, Diagnostic)>) {
    let (mut root, mut problems) = (Value::Object(properties), Vec::new());
    for each in patches {
        let applied = match &each.change {
            Change::Set(value) => set(&mut root, &each.path, render(value)),
            Change::Push(item) => push(&mut root, &each.path, render(item)),
            Change::Merge(value) => match render(value) {
                value if value.is_object() && Call::of(&value).is_none() => {
                    merge(&mut root, value);
                    Ok(())
                }
                _ => Err("`merge` takes a literal object".to_owned()),
            },
            Change::Unset => {
                unset(&mut root, &each.path);
                Ok(())
            }
        };
        if let Err(cause) = applied {
            let problem = match each.path.join(".") {
                path if path.is_empty() => cause,
                path => format!("cannot change {path}: {cause}"),
            };
            let problem = Diagnostic::error("invalid-edit", problem)
                .with_help("`set` the value that holds it, as a whole");
            problems.push((each.location, problem));
        }
    }
    match root {
        Value::Object(properties) => (properties, problems),
        _ => (Map::new(), problems),
    }
}

fn set(root: &mut Value, path: &[String], value: Value) -> Result<(), String> {
    *slot(root, path)? = value;
    Ok(())
}

fn push(root: &mut Value, path: &[String], item: Value) -> Result<(), String> {
    match slot(root, path)? {
        empty @ Value::Null => *empty = Value::Array(vec![item]),
        Value::Array(items) if items.contains(&item) => {}
        Value::Array(items) => items.push(item),
        _ => return Err("what is there is not a literal list".to_owned()),
    }
    Ok(())
}

fn merge(old: &mut Value, new: Value) {
    let is_function = Call::of(old).is_some() || Call::of(&new).is_some();
    match (old, new) {
        (Value::Object(old), Value::Object(new)) if !is_function => {
            for (key, value) in new {
                merge(old.entry(key).or_insert(Value::Null), value);
            }
        }
        (old, new) => *old = new,
    }
}

/// Removing what is not there is no mistake, so that a visitor can do it everywhere.
fn unset(root: &mut Value, path: &[String]) {
    let Some((last, parents)) = path.split_last() else { return };
    let parent = parents.iter().try_fold(root, |value, key| match value {
        Value::Array(items) => items.get_mut(key.parse::<usize>().ok()?),
        other => other.get_mut(key),
    });
    match (parent, last.parse::<usize>()) {
        (Some(Value::Object(entries)), _) => {
            entries.shift_remove(last);
        }
        (Some(Value::Array(items)), Ok(index)) if index < items.len() => {
            items.remove(index);
        }
        _ => {}
    }
}

/// The value at `path`, made as `null` if it is missing.
fn slot<'a>(root: &'a mut Value, path: &[String]) -> Result<&'a mut Value, String> {
    path.iter().try_fold(root, |value, key| {
        if let Some(call) = Call::of(value).filter(|call| call.name != key) {
            return Err(format!("`{key}` would be inside the result of {}", call.name));
        }
        if value.is_null() {
            *value = if key == "0" { Value::Array(Vec::new()) } else { Value::Object(Map::new()) };
        }
        match value {
            _ if key.is_empty() => Err("the path has an empty key".to_owned()),
            Value::Object(entries) => Ok(entries.entry(key).or_insert(Value::Null)),
            Value::Array(items) => {
                let length = items.len();
                let index = key.parse().ok().filter(|&index: &usize| index <= length);
                let index = index.ok_or(format!("`{key}` is no index in a list of {length}"))?;
                items.resize(length.max(index + 1), Value::Null);
                Ok(&mut items[index])
            }
            _ => Err(format!("`{key}` would be inside {value}")),
        }
    })
}
