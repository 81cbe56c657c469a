//! Resources that only have another logical ID.

use std::collections::{HashMap, HashSet, VecDeque};

use formwork::Template;
use formwork_model::canonical::canonical;
use serde_json::{Value, json};

use crate::change::{Action, Change};

/// Turns the removal of one resource and the addition of an equal one into a rename.
///
/// The two may differ in which other added or removed entries they name.
pub(crate) fn pair(old: &Template, new: &Template, changes: &mut Vec<Change>) {
    let added_or_removed: HashSet<String> = changes
        .iter()
        .filter(|change| matches!(change.action, Action::Add | Action::Remove))
        .map(|change| change.name.clone())
        .collect();
    let mut removed: HashMap<String, VecDeque<String>> = HashMap::new();
    for change in changes.iter().filter(|change| is_candidate(change, Action::Remove)) {
        let signature = signature(old, change, &added_or_removed);
        removed.entry(signature).or_default().push_back(change.name.clone());
    }
    if removed.is_empty() {
        return;
    }
    let mut renamed = HashSet::new();
    for change in changes.iter_mut().filter(|change| is_candidate(change, Action::Add)) {
        if let Some(equals) = removed.get_mut(&signature(new, change, &added_or_removed))
            && let Some(old_name) = equals.pop_front()
        {
            renamed.insert(old_name.clone());
            change.action = Action::Rename;
            change.old_name = Some(old_name);
            change.details.clear();
        }
    }
    changes
        .retain(|change| !(is_candidate(change, Action::Remove) && renamed.contains(&change.name)));
}

/// Wait conditions and their handles are given new logical IDs on purpose, so they never pair.
fn is_candidate(change: &Change, action: Action) -> bool {
    change.action == action && change.is_resource() && !change.kind.contains("::WaitCondition")
}

/// A resource's type and properties, as text that is equal for equal resources.
fn signature(template: &Template, change: &Change, ignored_names: &HashSet<String>) -> String {
    let properties = template.resource(&change.name).and_then(|resource| resource.properties());
    let mut properties = canonical(properties.unwrap_or(&json!({})));
    mask(&mut properties, ignored_names);
    format!("{} {properties}", change.kind)
}

/// Blanks these names, and sorts the keys of every object.
fn mask(value: &mut Value, names: &HashSet<String>) {
    match value {
        Value::String(name) if names.contains(name) => name.clear(),
        Value::Array(items) => items.iter_mut().for_each(|item| mask(item, names)),
        Value::Object(entries) => {
            entries.sort_keys();
            entries.values_mut().for_each(|item| mask(item, names));
        }
        _ => {}
    }
}
