//! The rules that a template silences in its `Metadata`.

use std::collections::HashSet;

use formwork::Template;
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

    pub(crate) fn covers(&self, rule: &str, subject: Option<&str>) -> bool {
        self.0.contains(&(rule, subject)) || self.0.contains(&(rule, None))
    }
}
