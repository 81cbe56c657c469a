//! Where each part of the picture goes.

mod boxes;
mod columns;
mod layered;
mod packed;
mod places;

pub(crate) use boxes::{LINE_HEIGHT, Rectangle, TextStyle, text_lines};
pub(crate) use places::Layout;

use crate::graph::Graph;
use columns::Columns;

/// In vertices and lengths of arrows. dagre takes up to a quarter of a second for it, and its time
/// grows much faster than the size.
const MAX_LAYERED_SIZE: usize = 300;

/// dagre gives the fewest crossings. A graph that is too large for it is packed in one pass.
pub(crate) fn lay_out(graph: &Graph) -> Layout {
    let columns = Columns::new(graph);
    // dagre adds a node wherever an arrow passes a column.
    let size = graph.vertices.len() + columns.length_of_arrows(graph);
    if size <= MAX_LAYERED_SIZE {
        layered::lay_out(graph)
    } else {
        packed::lay_out(graph, &columns)
    }
}
