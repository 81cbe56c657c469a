//! The graph as a picture.

use formwork_document::markup::escape;

use crate::edges::{Edge, EdgeKind};
use crate::graph::{Graph, Vertex};
use crate::layout::{LINE_HEIGHT, Layout, Rectangle, TextStyle, lay_out, text_lines};

const STYLE: &str = concat!(
    "text{font:12px sans-serif;fill:#1c2430}",
    ".name{font-weight:bold;text-anchor:middle}",
    ".kind{font-size:10px;fill:#55606e;text-anchor:middle}",
    "rect{fill:#fff;stroke:#55606e}",
    ".waits{fill:#ffe9c7;stroke:#c25e00}",
    ".group{fill:#f1f4f8;stroke:#c5ced9}",
    ".line{fill:none;stroke:#7b8794;marker-end:url(#needs)}",
    ".signal{stroke:#c25e00;stroke-width:2;stroke-dasharray:5 3;marker-end:url(#signal)}",
);

const LEGEND: &str = concat!(
    r#"<path class="line" d="M16 18h36"/><text x="58" y="22">is created before</text>"#,
    r#"<path class="line signal" d="M180 18h36"/><text x="222" y="22">signals</text>"#,
    "\n",
    r#"<rect class="waits" x="290" y="10" width="24" height="16" rx="4"/>"#,
    r#"<text x="320" y="22">waits for signals</text>"#,
);
const LEGEND_WIDTH: f64 = 460.0;
const LEGEND_HEIGHT: f64 = 30.0;

const RIGHT_MARGIN: f64 = 40.0;
const BOTTOM_MARGIN: f64 = 20.0;

impl Graph {
    /// A picture that needs no other program.
    pub fn to_svg(&self) -> String {
        let layout = lay_out(self);
        let mut canvas = Canvas { body: String::new(), width: LEGEND_WIDTH, height: 0.0 };
        for (index, name) in self.groups.iter().enumerate() {
            canvas.group(name, layout.groups[index]);
        }
        for (index, &edge) in self.edges.iter().enumerate() {
            canvas.edge(edge.kind, &path_data(&layout, index, edge));
        }
        for (index, vertex) in self.vertices.iter().enumerate() {
            canvas.vertex(vertex, layout.vertices[index]);
        }
        canvas.finish()
    }
}

/// What is drawn below the legend. It grows to hold each rectangle.
struct Canvas {
    body: String,
    width: f64,
    height: f64,
}

impl Canvas {
    fn group(&mut self, name: &str, frame: Rectangle) {
        // The frame is taller at the top, to hold the name.
        self.rectangle(
            "group",
            Rectangle { y: frame.y - 4.0, height: frame.height + 4.0, ..frame },
        );
        let (x, y) = (frame.x + 4.0, frame.y + 8.0);
        self.element(&format!(r#"<text x="{x:.0}" y="{y:.0}">{}</text>"#, escape(name)));
    }

    fn edge(&mut self, kind: EdgeKind, path_data: &str) {
        let class = match kind {
            EdgeKind::Dependency => "line",
            EdgeKind::Signal => "line signal",
        };
        self.element(&format!(r#"<path class="{class}" d="{path_data}"/>"#));
    }

    fn vertex(&mut self, vertex: &Vertex, frame: Rectangle) {
        self.rectangle(if vertex.waits_for_signals { "waits" } else { "" }, frame);
        let x = frame.x + frame.width / 2.0;
        for ((style, text), line) in text_lines(vertex).into_iter().zip(1..) {
            let class = match style {
                TextStyle::Name => "name",
                TextStyle::Type => "kind",
            };
            let y = frame.y + LINE_HEIGHT * f64::from(line);
            let text = escape(text);
            self.element(&format!(r#"<text class="{class}" x="{x:.0}" y="{y:.0}">{text}</text>"#));
        }
    }

    fn rectangle(&mut self, class: &str, Rectangle { x, y, width, height }: Rectangle) {
        self.width = self.width.max(x + width + RIGHT_MARGIN);
        self.height = self.height.max(y + height + BOTTOM_MARGIN);
        let bounds = format!(r#"x="{x:.0}" y="{y:.0}" width="{width:.0}" height="{height:.0}""#);
        self.element(&format!(r#"<rect class="{class}" {bounds} rx="4"/>"#));
    }

    fn element(&mut self, markup: &str) {
        self.body.extend([markup, "\n"]);
    }

    fn finish(self) -> String {
        let Self { body, width, height } = self;
        let height = height + LEGEND_HEIGHT;
        let size = format!(r#"width="{width:.0}" height="{height:.0}""#);
        let markers = arrowhead("needs", "#7b8794") + &arrowhead("signal", "#c25e00");
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width:.0} {height:.0}">
<style>{STYLE}</style>{markers}<path d="M0 0H{width:.0}V{height:.0}H0z" fill="white"/>
{LEGEND}
<g transform="translate(0 {LEGEND_HEIGHT})">
{body}</g></svg>
"#
        )
    }
}

/// The `d` attribute of an edge's path.
fn path_data(layout: &Layout, index: usize, edge: Edge) -> String {
    let Some(points) = &layout.routes[index] else {
        // A loop at the right side, as for a resource that its own hosts signal.
        let frame = layout.vertices[edge.from];
        return format!("M{:.0} {:.0}c30 -12 30 36 0 22", frame.x + frame.width, frame.y + 6.0);
    };
    let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.0} {y:.0}")));
    format!("M{}", points.join("L"))
}

fn arrowhead(id: &str, colour: &str) -> String {
    const GEOMETRY: &str = concat!(
        r#"viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" "#,
        r#"markerUnits="userSpaceOnUse" orient="auto""#,
    );
    format!(r#"<marker id="{id}" {GEOMETRY}><path d="M0 0L8 4L0 8z" fill="{colour}"/></marker>"#)
}
