//! The layout that dagre gives.

use dagre::graph::GraphOptions;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel, RankDir};

use super::boxes::{Point, Rectangle, box_height, box_width};
use super::places::Layout;
use crate::edges::Edge;
use crate::graph::Graph;

type Dagre = dagre::graph::Graph<NodeLabel, EdgeLabel>;

/// Names are wide, so a graph with more vertices reads better from left to right.
const MAX_TOP_DOWN_VERTICES: usize = 40;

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

pub(super) fn lay_out(graph: &Graph) -> Layout {
    let is_large = graph.vertices.len() > MAX_TOP_DOWN_VERTICES;
    let direction = if is_large { Direction::LeftToRight } else { Direction::TopDown };
    let dagre = run_dagre(graph, direction);
    let place = |key: String| rectangle(&dagre, &key);
    let route = |(index, &edge): (usize, &Edge)| route(&dagre, direction, index, edge);
    Layout {
        groups: (0..graph.groups.len()).map(group_key).map(place).collect(),
        vertices: (0..graph.vertices.len()).map(vertex_key).map(place).collect(),
        routes: graph.edges.iter().enumerate().map(route).collect(),
    }
}

fn run_dagre(graph: &Graph, direction: Direction) -> Dagre {
    let options = GraphOptions { directed: true, multigraph: true, compound: true };
    let mut dagre = Dagre::with_options(options);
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
    dagre
}

fn route(dagre: &Dagre, direction: Direction, index: usize, edge: Edge) -> Option<Vec<Point>> {
    let (from, to) = (vertex_key(edge.from), vertex_key(edge.to));
    let route = dagre.edge(&from, &to, Some(&index.to_string()))?;
    let mut points = Vec::from_iter(route.points.iter().map(|point| (point.x, point.y)));
    let (from, to) = (rectangle(dagre, &from), rectangle(dagre, &to));
    // An arrow between columns joins the middles of the sides that face each other.
    if direction == Direction::LeftToRight
        && to.x > from.x
        && let [first, .., last] = points.as_mut_slice()
    {
        (*first, *last) = (from.right_middle(), to.left_middle());
    }
    Some(points)
}

fn rectangle(dagre: &Dagre, key: &str) -> Rectangle {
    let node = dagre.node(key).cloned().unwrap_or_default();
    Rectangle {
        x: node.x.unwrap_or(0.0) - node.width / 2.0,
        y: node.y.unwrap_or(0.0) - node.height / 2.0,
        width: node.width,
        height: node.height,
    }
}

fn group_key(index: usize) -> String {
    format!("g{index}")
}

fn vertex_key(index: usize) -> String {
    format!("n{index}")
}
