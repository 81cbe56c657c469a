//! Resources that only have another logical ID.

use std::collections::{HashMap, HashSet};

use formwork::Template;
use formwork_model::canonical::canonical;
use serde_json::Value;

use crate::change::{Action, Change};

/// A resource that is gone and one that is new are one, if they differ only in which other such
/// resources they name. Handles and wait conditions are renamed on purpose, and are left as they are.
pub(crate) fn pair(old: &Template, new: &Template, changes: &mut Vec<Change>) {
    let is_candidate = |change: &Change, action| {
        change.action == action && change.is_resource() && !change.kind.contains("::WaitCondition")
    };
    let moved: HashSet<String> = changes
        .iter()
        .filter(|c| matches!(c.action, Action::Add | Action::Remove))
        .map(|c| c.name.clone())
        .collect();
    let signature = |template: &Template, change: &Change| {
        let properties = template.resource(&change.name).and_then(|resource| resource.properties());
        let mut properties = canonical(properties.unwrap_or(&serde_json::json!({})));
        mask(&mut properties, &moved);
        format!("{} {properties}", change.kind)
    };
    let mut gone: HashMap<String, Vec<String>> = HashMap::new();
    for change in changes.iter().rev().filter(|change| is_candidate(change, Action::Remove)) {
        gone.entry(signature(old, change)).or_default().push(change.name.clone());
    }
    let mut renamed = HashSet::new();
    for change in changes.iter_mut() {
        if gone.is_empty() || !is_candidate(change, Action::Add) {
            continue;
        }
        if let Some(name) = gone.get_mut(&signature(new, change)).and_then(Vec::pop) {
            renamed.insert(name.clone());
            change.action = Action::Rename;
            change.old_name = Some(name);
            change.details.clear();
        }
    }
    changes
        .retain(|change| !(is_candidate(change, Action::Remove) && renamed.contains(&change.name)));
}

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
