//! Puts resources and stacks after what they need, and reports cycles and dangling names.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value};

use super::Synthesis;
use super::links::Links;
use crate::diagnostic::{Diagnostic, Place};
use crate::graph;
use crate::nearest::nearest;
use crate::pseudo::is_pseudo_parameter;
use crate::template::references::{Reference, Target, each_reference, one_or_many};
use crate::tree::Tree;
use crate::tree::element::Section;

/// An entry of a template, with the node that made it.
pub(super) struct Rendered {
    pub(super) node: usize,
    pub(super) section: Section,
    pub(super) body: Value,
}

/// A resource that another must wait for.
#[derive(Clone, Copy)]
pub(super) struct Awaited {
    pub(super) resource: usize,
    /// Whether the program named the resource itself, rather than a construct that holds it.
    pub(super) is_named: bool,
}

/// Turns dependencies between constructs into ones between resources, or between stacks.
pub(super) fn expand_dependencies(tree: &Tree, links: &mut Links) -> HashMap<usize, Vec<Awaited>> {
    let mut depends_on: HashMap<usize, Vec<Awaited>> = HashMap::new();
    let resources = |index| -> Vec<usize> {
        let is_resource = |&at: &usize| tree[at].element.section() == Some(Section::Resources);
        tree.subtree(index).into_iter().filter(is_resource).collect()
    };
    let within = |inner, outer| inner != outer && tree.ancestry(inner).any(|at| at == outer);
    for dependency in &tree.dependencies {
        let (user, needed) = (dependency.user, dependency.needed);
        if tree[user].stack != tree[needed].stack {
            links.depend(tree, user, needed);
            continue;
        }
        let (mut users, mut targets) = (resources(user), resources(needed));
        // Where one holds the other, the outer one means "all the rest".
        if within(needed, user) {
            users.retain(|at| !targets.contains(at));
        } else if within(user, needed) {
            targets.retain(|at| !users.contains(at));
        }
        let awaited =
            targets.iter().map(|&resource| Awaited { resource, is_named: resource == needed });
        for user in users {
            depends_on.entry(user).or_default().extend(awaited.clone());
        }
    }
    depends_on
}

impl Synthesis<'_> {
    /// Sorts one stack's entries into sections, with the resources in order.
    ///
    /// A transform may add names, so with one an unknown name is no mistake.
    pub(super) fn arrange(
        &mut self,
        mut entries: Vec<Rendered>,
        has_transform: bool,
    ) -> HashMap<Section, Map<String, Value>> {
        let needs = self.needs(&entries, has_transform);
        let ordered = graph::order(&needs);
        for cycle in &ordered.cycles {
            let steps = cycle.iter().map(|&at| (entries[at].node, None));
            self.found.push(self::cycle(self.tree, "resources", &Vec::from_iter(steps)));
        }
        let is_resource = |&at: &usize| entries[at].section == Section::Resources;
        let mut order: Vec<usize> = ordered.order.into_iter().filter(is_resource).collect();
        order.extend((0..entries.len()).filter(|at| !is_resource(at)));
        let mut sections: HashMap<Section, Map<String, Value>> = HashMap::new();
        for at in order {
            let Rendered { node, section, body } = &mut entries[at];
            sections.entry(*section).or_default().insert(self.names[*node].clone(), body.take());
        }
        sections
    }

    /// For each entry, the resources that it needs.
    fn needs(&mut self, entries: &[Rendered], has_transform: bool) -> Vec<Vec<usize>> {
        let known: HashMap<(Section, &str), usize> = (entries.iter().enumerate())
            .map(|(at, entry)| ((entry.section.namespace(), self.names[entry.node].as_str()), at))
            .collect();
        let mut needs = vec![Vec::new(); entries.len()];
        for (entry, needs) in entries.iter().zip(&mut needs) {
            let mut unknown = HashSet::new();
            let mut look_up = |section: Section, name: &str| match known.get(&(section, name)) {
                Some(&at) if entries[at].section == Section::Resources => needs.push(at),
                Some(_) => {}
                None if has_transform || is_pseudo_parameter(name) => {}
                None if self.secrets.contains_key(name) => {}
                None if !unknown.insert(name.to_owned()) => {}
                None => {
                    let names = entries.iter().filter(|e| e.section.namespace() == section);
                    let names = names.map(|entry| self.names[entry.node].as_str());
                    self.found.push(self.tree.locate(entry.node, dangling(section, name, names)));
                }
            };
            each_reference(&entry.body, &mut |Reference { name, target, .. }| match target {
                Target::Value(_) => look_up(Section::Resources, name),
                Target::Condition => look_up(Section::Conditions, name),
                Target::Mapping => look_up(Section::Mappings, name),
            });
            if entry.section != Section::Mappings {
                let depends_on = one_or_many(entry.body.get("DependsOn")).iter();
                depends_on.filter_map(Value::as_str).for_each(|n| look_up(Section::Resources, n));
                if let Some(name) = entry.body.get("Condition").and_then(Value::as_str) {
                    look_up(Section::Conditions, name);
                }
            }
        }
        needs
    }

    /// The positions of `stacks` in the order to deploy them.
    pub(super) fn order_stacks(&mut self, stacks: &[usize]) -> Vec<usize> {
        let position: HashMap<usize, usize> = stacks.iter().copied().zip(0..).collect();
        let needs_of = |stack| {
            let needed = self.links.needs.get(stack).into_iter().flat_map(|needs| needs.keys());
            needed.filter_map(|stack| position.get(stack).copied()).collect()
        };
        let ordered = graph::order(&stacks.iter().map(needs_of).collect::<Vec<_>>());
        for cycle in &ordered.cycles {
            let pairs = cycle.iter().zip(cycle.iter().cycle().skip(1));
            let causes = pairs.map(|(&a, &b)| self.links.needs[&stacks[a]][&stacks[b]]);
            let steps = Vec::from_iter(causes.map(|(user, needed)| (user, Some(needed))));
            self.found.push(self::cycle(self.tree, "stacks", &steps));
        }
        ordered.order
    }
}

/// Each step is a node and what it needs; by default, the next step's node.
pub(super) fn cycle(tree: &Tree, what: &str, steps: &[(usize, Option<usize>)]) -> Diagnostic {
    const SHOWN: usize = 20;
    let mut message = format!("these {what} wait for each other, so none can be created");
    for (at, &(user, needed)) in steps.iter().enumerate().take(SHOWN) {
        let needed = tree.path(needed.unwrap_or(steps[(at + 1) % steps.len()].0));
        let place = Place::of(tree[user].location);
        message += &format!("\n    {} ({place}) needs {needed}", tree.path(user));
    }
    if steps.len() > SHOWN {
        message += &format!("\n    and {} more", steps.len() - SHOWN);
    }
    let help = "remove one reference or `depends_on`; a handle's `logical_id()` names a \
                    resource without waiting for it";
    tree.locate(steps[0].0, Diagnostic::error("circular-dependency", message).with_help(help))
}

fn dangling<'a>(section: Section, name: &str, known: impl Iterator<Item = &'a str>) -> Diagnostic {
    let noun = match section {
        Section::Resources => "resource or parameter".to_owned(),
        other => other.noun().to_lowercase(),
    };
    let help = match nearest(name, known) {
        Some(near) => format!("did you mean {near}?"),
        None => "refer to it through its handle, rather than by name".to_owned(),
    };
    Diagnostic::error("dangling-reference", format!("this stack has no {noun} named {name:?}"))
        .with_help(help)
}
