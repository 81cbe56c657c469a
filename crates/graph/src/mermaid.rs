//! The graph in the language of Mermaid.

use formwork_document::markup::is_forbidden;

use crate::edges::EdgeKind;
use crate::graph::Graph;

impl Graph {
    /// For Mermaid, which GitHub draws.
    pub fn to_mermaid(&self) -> String {
        let mut chart = "flowchart TB\n".to_owned();
        for (index, name) in self.groups.iter().enumerate() {
            chart += &format!("  subgraph g{index} [\"{}\"]\n", escape(name));
            chart += &nodes(self, Some(index));
            chart += "  end\n";
        }
        chart += &nodes(self, None);
        for edge in &self.edges {
            let arrow = match edge.kind {
                EdgeKind::Dependency => "-->",
                EdgeKind::Signal => "-. signal .->",
            };
            chart += &format!("  n{} {arrow} n{}\n", edge.from, edge.to);
        }
        chart
    }
}

fn nodes(graph: &Graph, group: Option<usize>) -> String {
    let mut lines = String::new();
    for (index, vertex) in graph.members(group) {
        let (label, type_name) = (escape(&vertex.label), escape(&vertex.type_name));
        lines += &format!("  n{index}[\"{label}<br>{type_name}\"]\n");
    }
    lines
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_alphanumeric() || " /:-_.".contains(character) {
            escaped.push(character);
        } else if is_forbidden(character) {
            escaped.push(' ');
        } else {
            escaped += &format!("#{};", u32::from(character));
        }
    }
    escaped
}
