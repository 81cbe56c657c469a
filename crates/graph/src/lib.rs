//! Who waits for whom.

mod dot;
mod edges;
mod graph;
mod groups;
mod layout;
mod mermaid;
mod svg;

pub use graph::Graph;
