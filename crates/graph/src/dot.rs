//! The graph in the language of Graphviz.

use formwork_document::markup::is_forbidden;

use crate::edges::EdgeKind;
use crate::graph::Graph;

impl Graph {
    /// For Graphviz.
    pub fn to_dot(&self) -> String {
        let mut dot = "digraph {\n  node [shape=box];\n".to_owned();
        for (index, name) in self.groups.iter().enumerate() {
            dot += &format!("  subgraph cluster{index} {{\n  label=\"{}\";\n", escape(name));
            dot += &nodes(self, Some(index));
            dot += "  }\n";
        }
        dot += &nodes(self, None);
        for edge in &self.edges {
            let attributes = match edge.kind {
                EdgeKind::Dependency => "",
                EdgeKind::Signal => " [style=dashed, color=darkorange, label=signal]",
            };
            dot += &format!("  n{} -> n{}{attributes};\n", edge.from, edge.to);
        }
        dot + "}\n"
    }
}

fn nodes(graph: &Graph, group: Option<usize>) -> String {
    let mut lines = String::new();
    for (index, vertex) in graph.members(group) {
        let (label, type_name) = (escape(&vertex.label), escape(&vertex.type_name));
        lines += &format!("  n{index} [label=\"{label}\\n{type_name}\"];\n");
    }
    lines
}

/// Graphviz reads `&#1;` in a label as XML does, and copies what it reads into an SVG.
fn escape(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || is_forbidden(c), " ");
    text.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;")
}
