//! The arrows between resources.

use std::collections::HashMap;

use formwork::TemplateResource;
use formwork_model::{Model, Order};
use indexmap::IndexSet;

/// An arrow between two resources, given by their positions in the template.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edge {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) kind: EdgeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum EdgeKind {
    /// A reference, or `DependsOn`.
    Dependency,
    /// The hosts of one resource signal the other.
    Signal,
}

/// The dependencies and then the signals, each once.
pub(crate) fn edges(model: &Model<'_>) -> Vec<Edge> {
    let positions: HashMap<&str, usize> =
        model.template.resources().map(|resource| resource.logical_id()).zip(0..).collect();
    let mut edges = IndexSet::new();
    let mut connect = |from: &str, to: &str, kind| {
        // A parameter has no position, nor has a name that the template lacks.
        if let (Some(&from), Some(&to)) = (positions.get(from), positions.get(to)) {
            edges.insert(Edge { from, to, kind });
        }
    };
    for resource in model.template.resources() {
        for dependency in direct_dependencies(&model.order, resource) {
            connect(dependency, resource.logical_id(), EdgeKind::Dependency);
        }
    }
    for wait in &model.boot.waits {
        for signaller in model.boot.signallers(wait) {
            connect(signaller, wait.id(), EdgeKind::Signal);
        }
    }
    edges.into_iter().collect()
}

/// What a resource needs, apart from what it already waits for through another dependency.
fn direct_dependencies<'t>(order: &Order<'_>, resource: TemplateResource<'t>) -> Vec<&'t str> {
    let needs = IndexSet::<&str>::from_iter(resource.needs());
    // On a cycle, each arrow is implied by the others, and none can be left out.
    let is_on_cycle = order.follows(resource.logical_id(), resource.logical_id());
    let resources = Vec::from_iter(needs.iter().filter_map(|needed| order.position(needed)));
    let is_implied = |needed: &str| {
        let Some(needed) = order.position(needed) else { return false };
        let awaited = order.awaited_by(needed);
        let mut others = resources.iter().filter(|&&other| !awaited.contains(other));
        others.any(|&other| order.awaited_by(other).contains(needed))
    };
    needs.iter().copied().filter(|needed| is_on_cycle || !is_implied(needed)).collect()
}
