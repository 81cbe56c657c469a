//! What is in a vertex's box, and how large that makes it.

use crate::graph::Vertex;

pub(crate) const LINE_HEIGHT: f64 = 14.0;
const HORIZONTAL_PADDING: f64 = 16.0;
const VERTICAL_PADDING: f64 = 7.0;

/// A rectangle, by its top left corner.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rectangle {
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Rectangle {
    pub(super) fn left_middle(self) -> Point {
        (self.x, self.y + self.height / 2.0)
    }

    pub(super) fn right_middle(self) -> Point {
        (self.x + self.width, self.y + self.height / 2.0)
    }
}

pub(crate) type Point = (f64, f64);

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

pub(super) fn box_width(vertex: &Vertex) -> f64 {
    let widths = text_lines(vertex)
        .into_iter()
        .map(|(style, text)| text.chars().count() as f64 * style.character_width());
    widths.fold(0.0, f64::max) + HORIZONTAL_PADDING
}

pub(super) fn box_height(vertex: &Vertex) -> f64 {
    VERTICAL_PADDING + LINE_HEIGHT * text_lines(vertex).len() as f64
}
