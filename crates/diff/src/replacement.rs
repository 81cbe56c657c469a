//! Which changes replace a resource, and what that changes in turn.

use std::collections::HashMap;

use formwork::Template;
use formwork::internal::{Target, each_reference};
use formwork::template::Call;
use formwork_aws::schema;
use indexmap::IndexMap;
use serde_json::Value;

use crate::change::{Action, Change, Detail};

/// What a change at `keys`, from the resource down, does to a resource of this type.
pub(crate) fn effect(type_name: &str, keys: &[String]) -> Action {
    let (Some(schema), [first, path @ ..]) = (schema::find(type_name), keys) else {
        return if keys.first().is_some_and(|key| key == "Properties" || key == "Type") {
            Action::MayReplace
        } else {
            Action::Update
        };
    };
    // `Some(true)` if the change is within what the pattern names, `Some(false)` if it holds that.
    let overlap = |pattern: &&str| {
        let agrees = pattern.split('/').zip(path).all(|(part, key)| part == "*" || part == key);
        agrees.then(|| pattern.split('/').count() <= path.len())
    };
    match (first.as_str(), schema.replaced_by.iter().filter_map(overlap).max()) {
        ("Type", _) | ("Properties", Some(true)) => Action::Replace,
        ("Condition", _) | ("Properties", Some(false)) => Action::MayReplace,
        ("Properties", None)
            if schema.maybe_replaced_by.iter().any(|pattern| overlap(pattern).is_some()) =>
        {
            Action::MayReplace
        }
        _ => Action::Update,
    }
}

/// One place where a resource or an output uses a name.
struct Use<'t> {
    user: &'t str,
    /// Its type, or `Output`.
    kind: &'t str,
    keys: Vec<String>,
    attribute: Option<&'t str>,
}

fn find_uses<'t>(
    value: &'t Value,
    keys: &mut Vec<&'t str>,
    found: &mut impl FnMut(&[&'t str], &'t str, Option<&'t str>),
) {
    match value {
        _ if Call::of(value).is_some() => each_reference(value, &mut |reference| {
            found(
                keys,
                reference.name,
                if let Target::Value(attribute) = reference.target { attribute } else { None },
            );
        }),
        Value::Array(items) => {
            keys.push("*");
            items.iter().for_each(|item| find_uses(item, keys, found));
            keys.pop();
        }
        Value::Object(entries) => {
            for (key, inner) in entries {
                keys.push(key);
                find_uses(inner, keys, found);
                keys.pop();
            }
        }
        _ => {}
    }
}

/// Adds the changes that follow from others: a replaced resource has a new ID, and a changed
/// default, mapping or condition may give other values.
pub(crate) fn follow(new: &Template, changes: &mut Vec<Change>) {
    let spreads = |change: &Change| match change.kind.as_str() {
        "Parameter" => change
            .details
            .iter()
            .any(|detail| detail.keys == ["Default"])
            .then_some(Action::MayReplace),
        "Mapping" | "Condition" => (change.action == Action::Update).then_some(Action::MayReplace),
        "AWS::EC2::LaunchTemplate" if change.action == Action::Update => change
            .details
            .iter()
            .any(|detail| detail.keys.first().is_none_or(|key| key == "Properties"))
            .then_some(Action::Update),
        _ => matches!(change.action, Action::Replace | Action::MayReplace).then_some(change.action),
    };
    let mut pending: Vec<(String, Action)> =
        changes.iter().filter_map(|change| Some((change.name.clone(), spreads(change)?))).collect();
    if pending.is_empty() {
        return;
    }
    let mut uses: HashMap<&str, Vec<Use<'_>>> = HashMap::new();
    for (section, part) in [("Resources", "Properties"), ("Outputs", "Value")] {
        for (user, entry) in new.section(section).into_iter().flatten() {
            let kind = if section == "Outputs" {
                "Output"
            } else {
                entry["Type"].as_str().unwrap_or_default()
            };
            find_uses(&entry[part], &mut vec![part], &mut |keys, name, attribute| {
                uses.entry(name).or_default().push(Use {
                    user,
                    kind,
                    keys: keys.iter().map(|key| (*key).to_owned()).collect(),
                    attribute,
                });
            });
        }
    }
    let mut all: IndexMap<(String, String), Change> = changes
        .drain(..)
        .map(|change| ((change.kind.clone(), change.name.clone()), change))
        .collect();
    while let Some((name, strength)) = pending.pop() {
        // A launch template that is only updated keeps its ID, and gains a version.
        let is_reached = |each: &&Use<'_>| {
            strength != Action::Update || each.attribute == Some("LatestVersionNumber")
        };
        for each in uses.get(name.as_str()).into_iter().flatten().filter(is_reached) {
            let change = all
                .entry((each.kind.to_owned(), each.user.to_owned()))
                .or_insert_with(|| Change::new(each.user, each.kind, Action::Update));
            if matches!(change.action, Action::Add | Action::Rename) {
                continue;
            }
            let own =
                if each.kind == "Output" { Action::Update } else { effect(each.kind, &each.keys) };
            let effect = if strength == Action::MayReplace { own.min(strength) } else { own };
            let before = spreads(change);
            change
                .details
                .retain(|detail| detail.keys != each.keys || detail.cause.as_ref() != Some(&name));
            change.details.push(Detail {
                keys: each.keys.clone(),
                effect,
                cause: Some(name.clone()),
                ..Detail::default()
            });
            change.action = change.action.max(effect);
            pending.extend(
                spreads(change)
                    .filter(|now| Some(*now) > before)
                    .map(|now| (change.name.clone(), now)),
            );
        }
    }
    changes.extend(all.into_values());
}
