//! The result of a layout.

use super::boxes::{Point, Rectangle};

/// The places of a graph's groups, vertices and edges, each at its index in the graph.
pub(crate) struct Layout {
    pub(crate) groups: Vec<Rectangle>,
    pub(crate) vertices: Vec<Rectangle>,
    /// The points of each edge's line. `None` for an edge from a vertex to itself.
    pub(crate) routes: Vec<Option<Vec<Point>>>,
}
