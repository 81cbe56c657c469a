//! Pairs the entries of two templates by name.

use formwork::Template;
use formwork::template::Section;
use indexmap::IndexSet;
use serde_json::Value;

use crate::change::{Action, Change};
use crate::{renames, replacement, values};

/// The kind of a top-level key that is not a map of named entries.
const SECTION: &str = "Section";

/// What differs in meaning. Key order, `"6"` or `6`, and `Fn::Sub` or the equal `Fn::Join` do not.
pub fn diff(old: &Template, new: &Template) -> Vec<Change> {
    let mut changes = Vec::new();
    let keys = IndexSet::<&String>::from_iter(new.as_map().keys().chain(old.as_map().keys()));
    for key in keys.into_iter().filter(|key| *key != "AWSTemplateFormatVersion") {
        let Some(section) = Section::with_key(key) else {
            changes.extend(entry(key, SECTION, old.as_map().get(key), new.as_map().get(key)));
            continue;
        };
        let gone = old.entries(section).filter(|(name, _)| new.entry(section, name).is_none());
        for (name, value) in new.entries(section).chain(gone) {
            let kind = match (section, value["Type"].as_str()) {
                (Section::Resources, Some(type_name)) => type_name,
                _ => section.noun(),
            };
            changes.extend(entry(name, kind, old.entry(section, name), new.entry(section, name)));
        }
    }
    renames::pair(old, new, &mut changes);
    replacement::follow(new, &mut changes);
    changes
}

fn entry(name: &str, kind: &str, old: Option<&Value>, new: Option<&Value>) -> Option<Change> {
    let mut details = Vec::new();
    let mut path = if kind == SECTION { vec![name.to_owned()] } else { Vec::new() };
    values::compare(old, new, &mut path, &mut details);
    if details.is_empty() {
        return None;
    }
    let mut change = Change { details, ..Change::new(name, kind, Action::Update) };
    if change.is_resource() {
        for detail in &mut change.details {
            detail.effect = replacement::effect(kind, &detail.keys);
        }
    }
    change.action = match (old, new) {
        (None, _) => Action::Add,
        (_, None) => Action::Remove,
        _ => change.details.iter().map(|detail| detail.effect).max()?,
    };
    Some(change)
}
