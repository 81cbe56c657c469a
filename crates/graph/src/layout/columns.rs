//! Which column each vertex is in, from left to right.

use formwork::internal::order;

use crate::graph::Graph;

/// No edge joins two vertices of one column, and only one on a cycle leads to the left.
pub(super) struct Columns {
    /// By vertex.
    pub(super) of: Vec<usize>,
    /// By vertex: those on its right that an edge joins it to.
    pub(super) right: Vec<Vec<usize>>,
    /// The same on its left.
    pub(super) left: Vec<Vec<usize>>,
}

impl Columns {
    pub(super) fn new(graph: &Graph) -> Self {
        let count = graph.vertices.len();
        let edges = || graph.edges.iter().filter(|edge| edge.from != edge.to);
        let mut needs = vec![Vec::new(); count];
        for edge in edges() {
            needs[edge.to].push(edge.from);
        }
        let sequence = order(&needs).order;
        let mut positions = vec![0; count];
        for (position, &vertex) in sequence.iter().enumerate() {
            positions[vertex] = position;
        }
        let (mut left, mut right) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        for edge in edges() {
            let mut ends = [edge.from, edge.to];
            ends.sort_by_key(|&vertex| positions[vertex]);
            right[ends[0]].push(ends[1]);
            left[ends[1]].push(ends[0]);
        }
        let mut of = vec![0; count];
        for &vertex in &sequence {
            of[vertex] = left[vertex].iter().map(|&other| of[other] + 1).max().unwrap_or(0);
        }
        // A vertex moves right where that shortens as many arrows as it lengthens.
        for &vertex in sequence.iter().rev() {
            if right[vertex].len() >= left[vertex].len()
                && let Some(nearest) = right[vertex].iter().map(|&other| of[other]).min()
            {
                of[vertex] = nearest - 1;
            }
        }
        Self { of, right, left }
    }

    /// In columns, for all edges together.
    pub(super) fn length_of_arrows(&self, graph: &Graph) -> usize {
        graph.edges.iter().map(|edge| self.of[edge.from].abs_diff(self.of[edge.to])).sum()
    }
}
