//! What changes between two versions of a template.

mod replacement;
mod values;

use std::collections::{HashMap, HashSet};
use std::fmt;

use formwork::Template;
use serde_json::Value;

use crate::meaning::canonical;

const SECTIONS: [&str; 6] =
    ["Parameters", "Rules", "Mappings", "Conditions", "Resources", "Outputs"];

/// What a deploy does to an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Action {
    /// It is changed in place.
    #[default]
    Update,
    /// It is replaced or not, depending on the values.
    MayReplace,
    /// A new resource is made, and the old one deleted.
    Replace,
    /// It is new.
    Add,
    /// It is gone.
    Remove,
    /// Only its logical ID changes, which replaces it.
    Rename,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Update => "update",
            Self::MayReplace => "may-replace",
            Self::Replace => "replace",
            Self::Add => "add",
            Self::Remove => "remove",
            Self::Rename => "rename",
        })
    }
}

/// One value that differs.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Detail {
    /// Keys and list indexes, from the entry down.
    pub keys: Vec<String>,
    /// The old value as readable text, with scripts decoded.
    pub old: Option<String>,
    /// The new value.
    pub new: Option<String>,
    /// What this difference alone would do.
    pub effect: Action,
    /// If the value is written the same: the changed entry that it refers to.
    pub cause: Option<String>,
}

/// One entry that differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Change {
    /// The logical ID.
    pub name: String,
    /// A resource's type; or `Parameter`, `Rule`, `Mapping`, `Condition`, `Output` or `Section`.
    pub kind: String,
    /// What happens to it.
    pub action: Action,
    /// For a rename, the logical ID that it had.
    pub old_name: Option<String>,
    /// The differences. An entry that is added or removed has one, with no keys.
    pub details: Vec<Detail>,
}

impl Change {
    /// A change with no details, such as one that only a deploy can tell.
    #[doc(hidden)]
    pub fn new(name: &str, kind: &str, action: Action) -> Self {
        Self {
            name: name.to_owned(),
            kind: kind.to_owned(),
            action,
            old_name: None,
            details: Vec::new(),
        }
    }

    /// The paths that differ, such as `Properties.Tags.0.Value`.
    pub fn paths(&self) -> Vec<String> {
        let paths = self
            .details
            .iter()
            .filter(|detail| !detail.keys.is_empty())
            .map(|detail| detail.keys.join("."));
        indexmap::IndexSet::<String>::from_iter(paths).into_iter().collect()
    }

    /// Whether it changes who may do or reach what.
    pub fn is_about_access(&self) -> bool {
        let is_policy = self.kind.ends_with("Policy")
            && !self.kind.contains("Scaling")
            && !self.kind.contains("CloudFront");
        is_policy
            || ["AWS::IAM::", "SecurityGroup", "NetworkAcl", "Permission", "AWS::KMS::Key"]
                .iter()
                .any(|part| self.kind.contains(part))
    }
}

/// What differs in meaning. Key order, `"6"` or `6`, and `Fn::Sub` or the equal `Fn::Join` do not.
pub fn diff(old: &Template, new: &Template) -> Vec<Change> {
    let mut changes = Vec::new();
    let keys =
        indexmap::IndexSet::<&String>::from_iter(new.as_map().keys().chain(old.as_map().keys()));
    for key in keys.into_iter().filter(|key| *key != "AWSTemplateFormatVersion") {
        let (before, after) = (old.as_map().get(key), new.as_map().get(key));
        if !SECTIONS.contains(&key.as_str()) {
            changes.extend(entry(key, "Section", before, after));
            continue;
        }
        let (before, after) = (before.unwrap_or(&Value::Null), after.unwrap_or(&Value::Null));
        let gone =
            before.as_object().into_iter().flatten().filter(|(name, _)| after.get(name).is_none());
        for (name, value) in after.as_object().into_iter().flatten().chain(gone) {
            let kind = if key == "Resources" {
                value["Type"].as_str().unwrap_or("Resource")
            } else {
                key.trim_end_matches('s')
            };
            changes.extend(entry(name, kind, before.get(name), after.get(name)));
        }
    }
    pair_renames(old, new, &mut changes);
    replacement::follow(new, &mut changes);
    changes
}

fn entry(name: &str, kind: &str, old: Option<&Value>, new: Option<&Value>) -> Option<Change> {
    let mut details = Vec::new();
    let mut path = Vec::from_iter((kind == "Section").then(|| name.to_owned()));
    values::compare(old, new, &mut path, &mut details);
    if kind.contains("::") {
        details
            .iter_mut()
            .for_each(|detail| detail.effect = replacement::effect(kind, &detail.keys));
    }
    let action = match (old, new, details.iter().map(|detail| detail.effect).max()?) {
        (None, ..) => Action::Add,
        (_, None, _) => Action::Remove,
        (.., strongest) => strongest,
    };
    Some(Change { details, ..Change::new(name, kind, action) })
}

/// A resource that is gone and one that is new are one, if they differ only in which other such
/// resources they name. Handles and wait conditions are renamed on purpose, and are left as they are.
fn pair_renames(old: &Template, new: &Template, changes: &mut Vec<Change>) {
    let is_candidate = |change: &Change, action| {
        change.action == action
            && change.kind.contains("::")
            && !change.kind.contains("::WaitCondition")
    };
    let moved: HashSet<String> = changes
        .iter()
        .filter(|c| matches!(c.action, Action::Add | Action::Remove))
        .map(|c| c.name.clone())
        .collect();
    let signature = |template: &Template, change: &Change| {
        let properties = template
            .resource(&change.name)
            .and_then(|resource| resource.as_map().get("Properties"));
        let mut properties = canonical(properties.unwrap_or(&serde_json::json!({})));
        mask(&mut properties, &moved);
        format!("{} {properties}", change.kind)
    };
    let mut gone: HashMap<String, Vec<String>> = HashMap::new();
    for change in changes.iter().rev().filter(|change| is_candidate(change, Action::Remove)) {
        gone.entry(signature(old, change)).or_default().push(change.name.clone());
    }
    let mut renamed = HashSet::new();
    for change in changes
        .iter_mut()
        .filter(|change| !gone.is_empty() && is_candidate(change, Action::Add))
        .collect::<Vec<_>>()
    {
        if let Some(name) = gone.get_mut(&signature(new, change)).and_then(Vec::pop) {
            renamed.insert(name.clone());
            (change.action, change.old_name, change.details) =
                (Action::Rename, Some(name), Vec::new());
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
