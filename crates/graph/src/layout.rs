//! Where each part of the picture goes, as dagre lays it out.

use dagre::graph::GraphOptions;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel, RankDir};

use crate::edges::Edge;
use crate::graph::{Graph, Vertex};

pub(crate) const LINE_HEIGHT: f64 = 14.0;
const HORIZONTAL_PADDING: f64 = 16.0;
const VERTICAL_PADDING: f64 = 7.0;

/// Names are wide, so a graph with more vertices reads better from left to right.
const MAX_TOP_DOWN_VERTICES: usize = 40;

/// A rectangle, by its top left corner.
#[derive(Clone, Copy)]
pub(crate) struct Rectangle {
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
}

#[derive(Clone, Copy)]
pub(crate) enum TextStyle {
    Name,
    Type,
}

impl TextStyle {
    /// An estimate, since the font is the viewer's.
    fn character_width(self) -> f64 {
        match self {
            Self::Name => 7.4,
            Self::Type => 5.6,
        }
    }
}

/// The lines in a vertex's box. Short lines keep the picture narrow.
pub(crate) fn text_lines(vertex: &Vertex) -> Vec<(TextStyle, &str)> {
    let mut lines = Vec::from_iter(vertex.label.splitn(2, '/').map(|part| (TextStyle::Name, part)));
    lines.push((TextStyle::Type, vertex.type_name.rsplit("::").next().unwrap_or_default()));
    lines
}

fn box_width(vertex: &Vertex) -> f64 {
    let widths = text_lines(vertex)
        .into_iter()
        .map(|(style, text)| text.chars().count() as f64 * style.character_width());
    widths.fold(0.0, f64::max) + HORIZONTAL_PADDING
}

fn box_height(vertex: &Vertex) -> f64 {
    VERTICAL_PADDING + LINE_HEIGHT * text_lines(vertex).len() as f64
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    TopDown,
    LeftToRight,
}

impl Direction {
    fn options(self) -> LayoutOptions {
        let (rankdir, ranksep) = match self {
            Self::TopDown => (RankDir::TB, 26.0),
            Self::LeftToRight => (RankDir::LR, 130.0),
        };
        LayoutOptions {
            rankdir,
            ranksep,
            nodesep: 14.0,
            edgesep: 12.0,
            marginx: 16.0,
            marginy: 20.0,
            ..LayoutOptions::default()
        }
    }
}

/// The places of a graph's groups, vertices and edges, each found by its index in the graph.
pub(crate) struct Layout {
    dagre: dagre::graph::Graph<NodeLabel, EdgeLabel>,
    direction: Direction,
}

impl Layout {
    pub(crate) fn new(graph: &Graph) -> Self {
        let is_large = graph.vertices.len() > MAX_TOP_DOWN_VERTICES;
        let direction = if is_large { Direction::LeftToRight } else { Direction::TopDown };
        let options = GraphOptions { directed: true, multigraph: true, compound: true };
        let mut dagre = dagre::graph::Graph::with_options(options);
        for index in 0..graph.groups.len() {
            dagre.set_node(group_key(index), Some(NodeLabel::default()));
        }
        let widest = graph.vertices.iter().map(box_width).fold(0.0, f64::max);
        for (index, vertex) in graph.vertices.iter().enumerate() {
            let width = match direction {
                Direction::TopDown => box_width(vertex),
                // Boxes of one width leave a lane between columns, so no arrow passes behind one.
                Direction::LeftToRight => widest,
            };
            let node = NodeLabel { width, height: box_height(vertex), ..NodeLabel::default() };
            dagre.set_node(vertex_key(index), Some(node));
            if let Some(group) = vertex.group {
                dagre.set_parent(&vertex_key(index), Some(&group_key(group)));
            }
        }
        for (index, edge) in graph.edges.iter().enumerate() {
            if edge.from != edge.to {
                let (from, to) = (vertex_key(edge.from), vertex_key(edge.to));
                dagre.set_edge(from, to, Some(EdgeLabel::default()), Some(&index.to_string()));
            }
        }
        if !graph.vertices.is_empty() {
            dagre::layout(&mut dagre, Some(direction.options()));
        }
        Self { dagre, direction }
    }

    pub(crate) fn group(&self, index: usize) -> Rectangle {
        self.rectangle(&group_key(index))
    }

    pub(crate) fn vertex(&self, index: usize) -> Rectangle {
        self.rectangle(&vertex_key(index))
    }

    /// The points of an edge's line. `None` for an edge from a vertex to itself.
    pub(crate) fn route(&self, index: usize, edge: Edge) -> Option<Vec<(f64, f64)>> {
        let name = index.to_string();
        let route = self.dagre.edge(&vertex_key(edge.from), &vertex_key(edge.to), Some(&name))?;
        let mut points = Vec::from_iter(route.points.iter().map(|point| (point.x, point.y)));
        let (from, to) = (self.vertex(edge.from), self.vertex(edge.to));
        // An arrow between columns joins the middles of the sides that face each other.
        if self.direction == Direction::LeftToRight
            && to.x > from.x
            && let [first, .., last] = points.as_mut_slice()
        {
            *first = (from.x + from.width, from.y + from.height / 2.0);
            *last = (to.x, to.y + to.height / 2.0);
        }
        Some(points)
    }

    fn rectangle(&self, key: &str) -> Rectangle {
        let node = self.dagre.node(key).cloned().unwrap_or_default();
        Rectangle {
            x: node.x.unwrap_or(0.0) - node.width / 2.0,
            y: node.y.unwrap_or(0.0) - node.height / 2.0,
            width: node.width,
            height: node.height,
        }
    }
}

fn group_key(index: usize) -> String {
    format!("g{index}")
}

fn vertex_key(index: usize) -> String {
    format!("n{index}")
}
