//! The order in which entries are declared: each after those that it refers to.

use std::collections::{HashMap, HashSet};

use formwork::Template;
use formwork::internal::{Target, each_reference, is_logical_id, order};
use formwork::pseudo::is_pseudo_parameter;
use formwork::template::Section;
use serde_json::Value;

/// No section refers to one after it.
const SECTIONS: [Section; 6] = [
    Section::Parameters,
    Section::Mappings,
    Section::Conditions,
    Section::Rules,
    Section::Resources,
    Section::Outputs,
];

/// One entry of a template.
pub(crate) struct Entry<'t> {
    pub(crate) section: Section,
    pub(crate) logical_id: &'t str,
    pub(crate) body: &'t Value,
    /// Whether synthesis would accept its logical ID and its references.
    pub(crate) is_valid: bool,
}

/// Every entry of the template, each after those that it needs.
pub(crate) fn entries(template: &Template) -> impl Iterator<Item = Entry<'_>> {
    SECTIONS.into_iter().flat_map(|section| section_entries(template, section))
}

fn section_entries(template: &Template, section: Section) -> Vec<Entry<'_>> {
    let entries = Vec::from_iter(template.entries(section));
    let positions: HashMap<&str, usize> = entries.iter().map(|(id, _)| *id).zip(0..).collect();
    let mut needs = Vec::new();
    let mut invalid = HashSet::new();
    for (position, &(logical_id, body)) in entries.iter().enumerate() {
        let references = references(template, section, logical_id, body);
        if !is_construct_id(logical_id) || !all_resolve(template, &references) {
            invalid.insert(position);
        }
        let siblings = references.iter().filter(|(target, _)| *target == section);
        needs.push(siblings.filter_map(|(_, name)| positions.get(name).copied()).collect());
    }
    let ordered = order(&needs);
    invalid.extend(ordered.cycles.iter().flatten());
    let entry = |position: usize| {
        let (logical_id, body) = entries[position];
        Entry { section, logical_id, body, is_valid: !invalid.contains(&position) }
    };
    ordered.order.into_iter().map(entry).collect()
}

/// Whether a construct with this ID gets it as its logical ID. `Default` is dropped from paths.
fn is_construct_id(logical_id: &str) -> bool {
    logical_id != "Default" && is_logical_id(logical_id)
}

/// The names that an entry uses. A parameter is listed under `Resources`, as `Ref` sees it.
fn references<'t>(
    template: &'t Template,
    section: Section,
    logical_id: &str,
    body: &'t Value,
) -> Vec<(Section, &'t str)> {
    let mut names = Vec::new();
    if section == Section::Resources
        && let Some(resource) = template.resource(logical_id)
    {
        names.extend(resource.depends_on().map(|name| (Section::Resources, name)));
    }
    if let Some(condition) = body["Condition"].as_str() {
        names.push((Section::Conditions, condition));
    }
    each_reference(body, &mut |reference| {
        let target = match reference.target {
            Target::Value(_) => Section::Resources,
            Target::Condition => Section::Conditions,
            Target::Mapping => Section::Mappings,
        };
        names.push((target, reference.name));
    });
    names
}

fn all_resolve(template: &Template, references: &[(Section, &str)]) -> bool {
    // A transform may add any entry.
    if !template.transforms().is_empty() {
        return true;
    }
    references.iter().all(|&(section, name)| {
        template.entry(section, name).is_some()
            || template.parameter(name).is_some()
            || is_pseudo_parameter(name)
    })
}
