//! The graph, and how it is made from a template.

use formwork::{ConstructInfo, Template};
use formwork_model::{Evaluator, Given, Model};
use indexmap::IndexSet;

use crate::edges::{Edge, edges};
use crate::groups::{construct_paths, groups_of, path_within};

/// The graph of a template's resources. An arrow leads from a resource to one that waits for it.
///
/// An arrow that others imply is left out. Signals are drawn apart from references.
#[derive(Debug)]
pub struct Graph {
    /// One for each resource, in the template's order.
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) edges: Vec<Edge>,
    /// The paths of the constructs that hold several resources.
    pub(crate) groups: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct Vertex {
    pub(crate) label: String,
    /// The resource's type, without `AWS::`.
    pub(crate) type_name: String,
    /// An index into the graph's groups.
    pub(crate) group: Option<usize>,
    pub(crate) waits_for_signals: bool,
}

impl Graph {
    /// Resources are grouped by `constructs`, or else by the paths that CDK leaves in a template.
    pub fn new(template: &Template, constructs: &[ConstructInfo]) -> Self {
        let model = Model::new(Evaluator::new(template, Given::new()));
        let paths = construct_paths(template, constructs);
        let mut groups = IndexSet::new();
        let mut vertices = Vec::new();
        for ((resource, &path), group) in template.resources().zip(&paths).zip(groups_of(&paths)) {
            let (group, label) = match group {
                Some(group) => {
                    let (index, _) = groups.insert_full(group.to_owned());
                    (Some(index), path_within(group, path).unwrap_or(path))
                }
                None => (None, path),
            };
            let logical_id = resource.logical_id();
            vertices.push(Vertex {
                label: label.to_owned(),
                type_name: resource.type_name().trim_start_matches("AWS::").to_owned(),
                group,
                waits_for_signals: model.boot.waits.iter().any(|wait| wait.id() == logical_id),
            });
        }
        Self { vertices, edges: edges(&model), groups: groups.into_iter().collect() }
    }

    /// The vertices of a group, or of none, with their indexes.
    pub(crate) fn members(&self, group: Option<usize>) -> impl Iterator<Item = (usize, &Vertex)> {
        self.vertices.iter().enumerate().filter(move |(_, vertex)| vertex.group == group)
    }
}
