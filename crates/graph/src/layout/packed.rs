//! A layout in one pass, for a large graph.
//!
//! Each box goes below what its column already holds. It keeps its row clear as far as its longest
//! arrow, and all its arrows run along that row. So an arrow bends once at most, however long it
//! is, and passes behind no box.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::boxes::{Point, Rectangle, box_height, box_width};
use super::columns::Columns;
use super::places::Layout;
use crate::edges::Edge;
use crate::graph::Graph;

const MARGIN: f64 = 24.0;
const COLUMN_GAP: f64 = 130.0;
const ROW_GAP: f64 = 14.0;
/// Between a group's frame and its boxes.
const PADDING: f64 = 16.0;

pub(super) fn lay_out(graph: &Graph, columns: &Columns) -> Layout {
    let mut packer = Packer {
        graph,
        columns,
        width: graph.vertices.iter().map(box_width).fold(0.0, f64::max),
        free_from: vec![MARGIN; columns.of.iter().max().map_or(0, |last| last + 1)],
        vertices: vec![Rectangle::default(); graph.vertices.len()],
    };
    let visits = walk(columns);
    let mut members = vec![Vec::new(); graph.groups.len()];
    for &visit in &visits {
        if let Some(group) = graph.vertices[visit.vertex].group {
            members[group].push(visit);
        }
    }
    let mut groups = vec![Rectangle::default(); graph.groups.len()];
    for visit in visits {
        match graph.vertices[visit.vertex].group {
            None => packer.place(visit),
            // A group is placed whole, when its first member is reached.
            Some(group) if members[group][0] == visit => {
                groups[group] = packer.place_group(&members[group]);
            }
            Some(_) => {}
        }
    }
    let routes = graph.edges.iter().map(|&edge| packer.route(edge)).collect();
    Layout { groups, vertices: packer.vertices, routes }
}

#[derive(Clone, Copy, PartialEq)]
struct Visit {
    vertex: usize,
    /// The neighbour through which it was reached.
    from: Option<usize>,
}

/// Every vertex once, depth first, so that what belongs together is placed together.
fn walk(columns: &Columns) -> Vec<Visit> {
    let degree = |vertex: usize| columns.left[vertex].len() + columns.right[vertex].len();
    let mut starts = Vec::from_iter(0..columns.of.len());
    starts.sort_by_key(|&vertex| columns.of[vertex]);
    let mut pending =
        Vec::from_iter(starts.into_iter().rev().map(|vertex| Visit { vertex, from: None }));
    let (mut visits, mut is_seen) = (Vec::new(), vec![false; columns.of.len()]);
    while let Some(visit @ Visit { vertex, .. }) = pending.pop() {
        if std::mem::replace(&mut is_seen[vertex], true) {
            continue;
        }
        visits.push(visit);
        let mut neighbours = [&columns.left[vertex][..], &columns.right[vertex]].concat();
        // What is this vertex's alone comes first, and what many share comes last.
        neighbours.sort_by_key(|&other| Reverse((degree(other), other)));
        pending.extend(
            neighbours.into_iter().map(|other| Visit { vertex: other, from: Some(vertex) }),
        );
    }
    visits
}

struct Packer<'a> {
    graph: &'a Graph,
    columns: &'a Columns,
    /// Of every box. That leaves a clear lane between columns.
    width: f64,
    /// By column: the height from which it is empty.
    free_from: Vec<f64>,
    /// One that is not placed yet is at the origin.
    vertices: Vec<Rectangle>,
}

impl Packer<'_> {
    fn place(&mut self, visit @ Visit { vertex, .. }: Visit) {
        let column = self.columns.of[vertex];
        let passed = self.columns.right[vertex].iter().map(|&other| self.columns.of[other] - 1);
        let row = column..=passed.max().unwrap_or(column);
        let (y, height) = (self.top(visit, row.clone()), box_height(&self.graph.vertices[vertex]));
        self.vertices[vertex] = Rectangle { x: self.x(column), y, width: self.width, height };
        self.free_from[row].fill(y + height + ROW_GAP);
    }

    /// Gives the frame.
    fn place_group(&mut self, members: &[Visit]) -> Rectangle {
        let own = || members.iter().map(|member| self.columns.of[member.vertex]);
        let (first, last) = (own().min().unwrap_or(0), own().max().unwrap_or(0));
        let y = self.top(members[0], first..=last);
        self.free_from[first..=last].fill(y + PADDING);
        for &member in members {
            self.place(member);
        }
        let bottom = self.first_free(first..=last) - ROW_GAP + PADDING;
        self.free_from[first..=last].fill(bottom + ROW_GAP);
        let (left, right) = (self.x(first) - PADDING, self.x(last) + self.width + PADDING);
        Rectangle { x: left, y, width: right - left, height: bottom - y }
    }

    /// Level with the neighbour if there is room, and otherwise lower.
    fn top(&self, visit: Visit, columns: RangeInclusive<usize>) -> f64 {
        self.first_free(columns).max(visit.from.map_or(0.0, |from| self.vertices[from].y))
    }

    fn first_free(&self, columns: RangeInclusive<usize>) -> f64 {
        self.free_from[columns].iter().copied().fold(0.0, f64::max)
    }

    fn x(&self, column: usize) -> f64 {
        MARGIN + column as f64 * (self.width + COLUMN_GAP)
    }

    fn route(&self, Edge { from, to, .. }: Edge) -> Option<Vec<Point>> {
        if from == to {
            return None;
        }
        let is_forward = self.columns.of[from] < self.columns.of[to];
        let (left, right) = if is_forward { (from, to) } else { (to, from) };
        let (start, end) = (self.vertices[left].right_middle(), self.vertices[right].left_middle());
        let mut points = vec![start, end];
        if self.columns.of[right] - self.columns.of[left] > 1 {
            points.insert(1, (end.0 - COLUMN_GAP, start.1));
        }
        if !is_forward {
            points.reverse();
        }
        Some(points)
    }
}
