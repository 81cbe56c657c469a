//! Who waits for whom.

mod svg;
mod text;

use std::collections::HashMap;

use formwork::{ConstructInfo, Template};

use formwork_model::{Evaluator, Given, Model};

/// The graph of a template's resources. An arrow leads from a resource to one that waits for it.
///
/// An arrow that others imply is left out. Signals are drawn apart from references.
#[derive(Debug)]
pub struct Graph {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    /// The constructs that hold several resources.
    groups: Vec<String>,
}

#[derive(Debug)]
struct Vertex {
    label: String,
    kind: String,
    group: Option<usize>,
    waits: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Edge {
    from: usize,
    to: usize,
    is_signal: bool,
}

impl Graph {
    /// Resources are grouped by `constructs`, or else by the paths that CDK leaves in a template.
    pub fn new(template: &Template, constructs: &[ConstructInfo]) -> Self {
        let Model { boot, order, .. } = Model::new(Evaluator::new(template, Given::new()));
        let resources = Vec::from_iter(template.resources());
        let position: HashMap<&str, usize> =
            resources.iter().map(|resource| resource.logical_id()).zip(0..).collect();
        let known: HashMap<&str, &str> = constructs
            .iter()
            .filter(|c| c.kind() != Some("Output"))
            .filter_map(|c| Some((c.logical_id()?, c.path())))
            .collect();
        let paths = Vec::from_iter(resources.iter().map(|resource| {
            let cdk = || {
                Some(
                    resource.as_map().get("Metadata")?["aws:cdk:path"].as_str()?.split_once('/')?.1,
                )
            };
            known
                .get(resource.logical_id())
                .copied()
                .or_else(cdk)
                .unwrap_or(resource.logical_id())
                .trim_end_matches("/Resource")
        }));
        let mut graph = Self { vertices: Vec::new(), edges: Vec::new(), groups: Vec::new() };
        for (resource, path) in resources.iter().zip(&paths) {
            let group = group_of(path, &paths);
            let label =
                group.and_then(|group| path.strip_prefix(group)?.strip_prefix('/')).unwrap_or(path);
            let group = group.map(|group| {
                graph.groups.iter().position(|own| own == group).unwrap_or_else(|| {
                    graph.groups.push(group.to_owned());
                    graph.groups.len() - 1
                })
            });
            let waits = boot.waits.iter().any(|wait| wait.id() == resource.logical_id());
            graph.vertices.push(Vertex {
                label: label.to_owned(),
                kind: resource.type_name().trim_start_matches("AWS::").to_owned(),
                group,
                waits,
            });

            let (id, needs) =
                (resource.logical_id(), indexmap::IndexSet::<&str>::from_iter(resource.needs()));
            let is_implied = |needed: &str| {
                !order.follows(id, id)
                    && needs.iter().any(|other| {
                        *other != needed
                            && order.follows(other, needed)
                            && !order.follows(needed, other)
                    })
            };
            let direct = needs
                .iter()
                .filter(|needed| !is_implied(needed))
                .filter_map(|needed| position.get(needed));
            graph.edges.extend(direct.map(|&from| Edge {
                from,
                to: position[id],
                is_signal: false,
            }));
        }
        for wait in &boot.waits {
            for signaller in boot.signallers(wait) {
                let edge =
                    Edge { from: position[signaller], to: position[wait.id()], is_signal: true };
                if !graph.edges.contains(&edge) {
                    graph.edges.push(edge);
                }
            }
        }
        graph
    }
}

/// The outermost construct around a path that holds several resources, and not most of the stack.
fn group_of<'p>(path: &'p str, all: &[&str]) -> Option<&'p str> {
    let size = |group: &&str| {
        all.iter()
            .filter(|other| {
                other
                    .strip_prefix(*group)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
            })
            .count()
    };
    let mut around = path.match_indices('/').map(|(at, _)| &path[..at]).chain([path]);
    around.find(|group| size(group) * 3 <= all.len() * 2).filter(|group| size(group) > 1)
}
