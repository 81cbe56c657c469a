//! A saved plan, and the changes in it.

use std::path::Path;

use formwork::Error;
use serde_json::Value;
use tempfile::TempPath;

use super::event::{Action, text};
use super::io_error;

/// What an apply would do. Its file holds secrets in the clear, and is removed when this is
/// dropped.
#[derive(Debug)]
pub struct Plan {
    pub(super) file: TempPath,
    pub(super) has_changes: bool,
    pub(super) changes: Vec<PlannedChange>,
}

impl Plan {
    /// Whether there is anything to apply.
    pub fn has_changes(&self) -> bool {
        self.has_changes
    }

    /// The resources that change, then the outputs.
    pub fn changes(&self) -> &[PlannedChange] {
        &self.changes
    }

    /// Keeps a copy of the file, which only its owner can read, to [apply](super::Runner::apply)
    /// later.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn save_as(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let copy = || {
            let mut copy = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
            std::io::copy(&mut std::fs::File::open(&self.file)?, &mut copy)?;
            copy.persist(path).map(drop).map_err(|error| error.error)
        };
        copy().map_err(|cause| io_error("write", path, cause))
    }
}

impl AsRef<Path> for Plan {
    fn as_ref(&self) -> &Path {
        &self.file
    }
}

/// One resource or output that changes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlannedChange {
    /// Such as `random_pet.pet[0]` or `output.name`.
    pub address: String,
    /// The resource's type, or `Output`.
    pub kind: String,
    /// What is done to it.
    pub action: Action,
    /// The address that it had, if it has moved.
    pub moved_from: Option<String>,
    /// The top-level attributes that differ.
    pub attributes: Vec<AttributeChange>,
}

/// One attribute that changes. A value that is sensitive in any part is the text `(sensitive)`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AttributeChange {
    /// Its name.
    pub name: String,
    /// The old value.
    pub before: Value,
    /// The new value, unless it is known only after the apply.
    pub after: Option<Value>,
    /// Whether this is why the resource is replaced.
    pub replaces: bool,
}

/// From `show -json PLAN`.
pub(super) fn changes(shown: &Value) -> Vec<PlannedChange> {
    let resource = |entry: &Value| {
        let moved_from = entry["previous_address"].as_str().map(str::to_owned);
        let (change, is_recorded) =
            (&entry["change"], moved_from.is_some() || !entry["change"]["importing"].is_null());
        Some(PlannedChange {
            address: text(&entry["address"]),
            kind: text(&entry["type"]),
            action: action(change).or(is_recorded.then_some(Action::Record))?,
            moved_from,
            attributes: attributes(change),
        })
    };
    let output = |(name, change): (&String, &Value)| {
        let (address, kind) = (format!("output.{name}"), "Output".to_owned());
        Some(PlannedChange {
            address,
            kind,
            action: action(change)?,
            moved_from: None,
            attributes: Vec::new(),
        })
    };
    let resources = shown["resource_changes"].as_array().into_iter().flatten().filter_map(resource);
    resources
        .chain(shown["output_changes"].as_object().into_iter().flatten().filter_map(output))
        .collect()
}

fn action(change: &Value) -> Option<Action> {
    match &change["actions"].as_array()?[..] {
        [only] if only == "no-op" => None,
        [only] => Some(Action::named(&text(only))),
        _ => Some(Action::Replace),
    }
}

fn attributes(change: &Value) -> Vec<AttributeChange> {
    let names = ["before", "after", "after_unknown"]
        .into_iter()
        .filter_map(|side| change[side].as_object());
    let names = std::collections::BTreeSet::from_iter(names.flat_map(|side| side.keys()));
    let attribute = |name: &String| {
        let is = |mark: &str| change[mark] == true || has_true(&change[mark][name]);
        let (before, after) = (&change["before"][name], &change["after"][name]);
        let is_sensitive = is("before_sensitive") || is("after_sensitive");
        let shown = |value: &Value| {
            if is_sensitive && !value.is_null() { "(sensitive)".into() } else { value.clone() }
        };
        (before != after || is("after_unknown")).then(|| AttributeChange {
            name: name.clone(),
            before: shown(before),
            after: (!is("after_unknown")).then(|| shown(after)),
            replaces: change["replace_paths"]
                .as_array()
                .into_iter()
                .flatten()
                .any(|path| path[0] == *name),
        })
    };
    names.into_iter().filter_map(attribute).collect()
}

fn has_true(marks: &Value) -> bool {
    match marks {
        Value::Array(items) => items.iter().any(has_true),
        Value::Object(entries) => entries.values().any(has_true),
        other => *other == true,
    }
}
