//! The rules that a template silences in its `Metadata`.

use std::collections::HashSet;

use formwork::Template;
use formwork_diff::{Action, Change};
use serde_json::Value;

/// Each `Metadata.Formwork.Allow`, with its resource's logical ID; `None` for the template's own.
pub(crate) fn allow_lists(template: &Template) -> impl Iterator<Item = (Option<&str>, &Value)> {
    let holders = template.resources().map(|each| (Some(each.logical_id()), each.as_map()));
    holders.chain([(None, template.as_map())]).filter_map(|(subject, holder)| {
        Some((subject, holder.get("Metadata")?.get("Formwork")?.get("Allow")?))
    })
}

/// An entry silences its rule only if it says why.
pub(crate) fn is_reason(value: &Value) -> bool {
    value.as_str().is_some_and(|text| !text.trim().is_empty())
}

/// Pairs of a rule and the resource that it is silenced for, or `None` for all.
#[derive(Default)]
pub(crate) struct Silenced<'a>(HashSet<(&'a str, Option<&'a str>)>);

impl<'a> Silenced<'a> {
    pub(crate) fn by(template: &'a Template) -> Self {
        let mut pairs = HashSet::new();
        for (subject, list) in allow_lists(template) {
            let entries = list.as_object().into_iter().flatten();
            let valid = entries.filter(|(_, reason)| is_reason(reason));
            pairs.extend(valid.map(|(rule, _)| (rule.as_str(), subject)));
        }
        Self(pairs)
    }

    /// For a change: what the new template allows. A resource that is removed has no entry there,
    /// so its own `Allow` in the old one counts, as its `DeletionPolicy` does.
    pub(crate) fn in_change(old: &'a Template, new: &'a Template, changes: &[Change]) -> Self {
        let removed = changes.iter().filter(|change| change.action == Action::Remove);
        let removed = HashSet::<&str>::from_iter(removed.map(|change| change.name.as_str()));
        let is_removed = |id: &str| removed.contains(id) && new.resource(id).is_none();
        let mut pairs = Self::by(old).0;
        pairs.retain(|(_, subject)| subject.is_some_and(is_removed));
        pairs.extend(Self::by(new).0);
        Self(pairs)
    }

    pub(crate) fn covers(&self, rule: &str, subject: Option<&str>) -> bool {
        !self.0.is_empty() && (self.0.contains(&(rule, subject)) || self.0.contains(&(rule, None)))
    }
}
