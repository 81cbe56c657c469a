//! The graph in the languages of Graphviz and Mermaid.

use super::Graph;

impl Graph {
    /// Each group's position, or none, with the lines that `line` gives for its vertices.
    fn grouped(
        &self,
        line: impl Fn(usize) -> String,
    ) -> impl Iterator<Item = (Option<usize>, String)> {
        (0..self.groups.len()).map(Some).chain([None]).map(move |group| {
            (
                group,
                (0..self.vertices.len())
                    .filter(|&at| self.vertices[at].group == group)
                    .map(&line)
                    .collect(),
            )
        })
    }

    /// For Graphviz.
    pub fn to_dot(&self) -> String {
        let escape = |text: &str| {
            text.replace('\\', r"\\").replace('"', "\\\"").replace(|c: char| c.is_control(), " ")
        };
        let vertex = |at: usize| {
            format!(
                "  n{at} [label=\"{}\\n{}\"];\n",
                escape(&self.vertices[at].label),
                escape(&self.vertices[at].kind)
            )
        };
        let mut dot = "digraph {\n  node [shape=box];\n".to_owned();
        dot.extend(self.grouped(vertex).map(|(group, lines)| match group {
            Some(at) => format!(
                "  subgraph cluster{at} {{\n  label=\"{}\";\n{lines}  }}\n",
                escape(&self.groups[at])
            ),
            None => lines,
        }));
        let style = |is_signal| {
            if is_signal { " [style=dashed, color=darkorange, label=signal]" } else { "" }
        };
        dot.extend(
            self.edges.iter().map(|edge| {
                format!("  n{} -> n{}{};\n", edge.from, edge.to, style(edge.is_signal))
            }),
        );
        dot + "}\n"
    }

    /// For Mermaid, which GitHub draws.
    pub fn to_mermaid(&self) -> String {
        let entity = |c: char| {
            if c.is_alphanumeric() || " /:-_.".contains(c) {
                c.to_string()
            } else {
                format!("#{};", c as u32)
            }
        };
        let escape = |text: &str| String::from_iter(text.chars().map(entity));
        let vertex = |at: usize| {
            format!(
                "  n{at}[\"{}<br>{}\"]\n",
                escape(&self.vertices[at].label),
                escape(&self.vertices[at].kind)
            )
        };
        let mut chart = "flowchart TB\n".to_owned();
        chart.extend(self.grouped(vertex).map(|(group, lines)| match group {
            Some(at) => {
                format!("  subgraph g{at} [\"{}\"]\n{lines}  end\n", escape(&self.groups[at]))
            }
            None => lines,
        }));
        let arrow = |is_signal| if is_signal { "-. signal .->" } else { "-->" };
        chart.extend(
            self.edges
                .iter()
                .map(|edge| format!("  n{} {} n{}\n", edge.from, arrow(edge.is_signal), edge.to)),
        );
        chart
    }
}
