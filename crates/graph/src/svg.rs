//! The graph as a picture, laid out by dagre.

use std::fmt::Write;

use dagre::graph::{Graph as Layout, GraphOptions};
use dagre::{EdgeLabel, LayoutOptions, NodeLabel, RankDir};

use super::{Graph, Vertex};
use formwork_document::markup::escape;

const STYLE: &str = "text{font:12px sans-serif;fill:#1c2430}.name{font-weight:bold;text-anchor:middle}\
    .kind{font-size:10px;fill:#55606e;text-anchor:middle}rect{fill:#fff;stroke:#55606e}.waits{fill:#ffe9c7;stroke:#c25e00}\
    .group{fill:#f1f4f8;stroke:#c5ced9}.line{fill:none;stroke:#7b8794;marker-end:url(#needs)}\
    .signal{stroke:#c25e00;stroke-width:2;stroke-dasharray:5 3;marker-end:url(#signal)}";
const LEGEND_HEIGHT: f64 = 30.0;

impl Vertex {
    /// Each line of its box, with its class. Short lines keep the picture narrow.
    fn lines(&self) -> Vec<(&'static str, &str)> {
        let kind = self.kind.rsplit("::").next().unwrap_or_default();
        Vec::from_iter(self.label.splitn(2, '/').map(|part| ("name", part)).chain([("kind", kind)]))
    }

    fn width(&self) -> f64 {
        let width = |(class, text): (&str, &str)| {
            text.chars().count() as f64 * if class == "name" { 7.4 } else { 5.6 }
        };
        self.lines().into_iter().map(width).fold(0.0, f64::max) + 16.0
    }
}

impl Graph {
    /// Names are wide, so a stack with many resources side by side reads better lying down.
    fn lies_down(&self) -> bool {
        self.vertices.len() > 40
    }

    fn lay_out(&self) -> Layout<NodeLabel, EdgeLabel> {
        let mut layout =
            Layout::with_options(GraphOptions { directed: true, multigraph: true, compound: true });
        // Boxes of one width leave a lane between the columns, so no arrow passes behind one.
        let widest =
            self.vertices.iter().map(Vertex::width).reduce(f64::max).filter(|_| self.lies_down());
        for at in 0..self.groups.len() {
            layout.set_node(format!("g{at}"), Some(NodeLabel::default()));
        }
        for (at, vertex) in self.vertices.iter().enumerate() {
            let (width, height) =
                (widest.unwrap_or(vertex.width()), 7.0 + 14.0 * vertex.lines().len() as f64);
            layout.set_node(
                format!("n{at}"),
                Some(NodeLabel { width, height, ..NodeLabel::default() }),
            );
            if let Some(group) = vertex.group {
                layout.set_parent(&format!("n{at}"), Some(&format!("g{group}")));
            }
        }
        for (at, edge) in self.edges.iter().enumerate().filter(|(_, edge)| edge.from != edge.to) {
            layout.set_edge(
                format!("n{}", edge.from),
                format!("n{}", edge.to),
                Some(EdgeLabel::default()),
                Some(&at.to_string()),
            );
        }
        let rankdir = if self.lies_down() { RankDir::LR } else { RankDir::TB };
        let ranksep = if self.lies_down() { 130.0 } else { 26.0 };
        let options = LayoutOptions {
            rankdir,
            nodesep: 14.0,
            edgesep: 12.0,
            ranksep,
            marginx: 16.0,
            marginy: 20.0,
            ..LayoutOptions::default()
        };
        if !self.vertices.is_empty() {
            dagre::layout(&mut layout, Some(options));
        }
        layout
    }

    /// A picture that needs no other program.
    pub fn to_svg(&self) -> String {
        let layout = self.lay_out();
        let frame = |name: String| {
            let node = layout.node(&name).cloned().unwrap_or_default();
            (
                node.x.unwrap_or(0.0) - node.width / 2.0,
                node.y.unwrap_or(0.0) - node.height / 2.0,
                node.width,
                node.height,
            )
        };
        let (mut body, mut right, mut bottom) = (String::new(), 460.0_f64, 0.0_f64);
        let mut rectangle =
            |body: &mut String, class: &str, (x, y, width, height): (f64, f64, f64, f64)| {
                (right, bottom) = (right.max(x + width + 40.0), bottom.max(y + height + 20.0));
                let _ = writeln!(
                    body,
                    r#"<rect class="{class}" x="{x:.0}" y="{y:.0}" width="{width:.0}" height="{height:.0}" rx="4"/>"#
                );
            };
        for (at, name) in self.groups.iter().enumerate() {
            let (x, y, width, height) = frame(format!("g{at}"));
            rectangle(&mut body, "group", (x, y - 4.0, width, height + 4.0));
            let _ = writeln!(
                body,
                r#"<text x="{:.0}" y="{:.0}">{}</text>"#,
                x + 4.0,
                y + 8.0,
                escape(name)
            );
        }
        for (at, edge) in self.edges.iter().enumerate() {
            let (x, y, width, height) = frame(format!("n{}", edge.from));
            let routed = layout.edge(
                &format!("n{}", edge.from),
                &format!("n{}", edge.to),
                Some(&at.to_string()),
            );
            let path = match routed {
                Some(route) => {
                    let mut points =
                        Vec::from_iter(route.points.iter().map(|point| (point.x, point.y)));
                    let (to_x, to_y, _, to_height) = frame(format!("n{}", edge.to));
                    if let [first, .., last] = &mut points[..]
                        && self.lies_down()
                        && to_x > x
                    {
                        (*first, *last) =
                            ((x + width, y + height / 2.0), (to_x, to_y + to_height / 2.0));
                    }
                    format!(
                        "M{}",
                        Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.0} {y:.0}")))
                            .join("L")
                    )
                }
                // Its own hosts signal it.
                None => format!("M{:.0} {:.0}c30 -12 30 36 0 22", x + width, y + 6.0),
            };
            let _ = writeln!(
                body,
                r#"<path class="line{}" d="{path}"/>"#,
                if edge.is_signal { " signal" } else { "" }
            );
        }
        for (at, vertex) in self.vertices.iter().enumerate() {
            let (x, y, width, height) = frame(format!("n{at}"));
            rectangle(&mut body, if vertex.waits { "waits" } else { "" }, (x, y, width, height));
            for ((class, text), line) in vertex.lines().into_iter().zip(1..) {
                let down = 14.0 * f64::from(line);
                let _ = writeln!(
                    body,
                    r#"<text class="{class}" x="{:.0}" y="{:.0}">{}</text>"#,
                    x + width / 2.0,
                    y + down,
                    escape(text)
                );
            }
        }
        let marker = |id, colour| {
            format!(
                r#"<marker id="{id}" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L8 4L0 8z" fill="{colour}"/></marker>"#
            )
        };
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{right:.0}" height="{height:.0}" viewBox="0 0 {right:.0} {height:.0}">
<style>{STYLE}</style>{}{}<path d="M0 0H{right:.0}V{height:.0}H0z" fill="white"/>
<path class="line" d="M16 18h36"/><text x="58" y="22">is created before</text><path class="line signal" d="M180 18h36"/><text x="222" y="22">signals</text>
<rect class="waits" x="290" y="10" width="24" height="16" rx="4"/><text x="320" y="22">waits for signals</text>
<g transform="translate(0 {LEGEND_HEIGHT})">
{body}</g></svg>
"#,
            marker("needs", "#7b8794"),
            marker("signal", "#c25e00"),
            height = bottom + LEGEND_HEIGHT,
        )
    }
}
