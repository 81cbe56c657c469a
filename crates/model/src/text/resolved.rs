//! Resolved text that remembers where each part of it is written.

use std::ops::Range;

use serde_json::Value;

use super::symbol::is_symbol;

/// Far more than any host accepts. It bounds what nested `Fn::Sub`s can expand to.
pub(crate) const MAX_TEXT_BYTES: usize = 1 << 20;
/// How far beyond one line of an excerpt the next is looked for.
const MAX_GAP_BYTES: usize = 4096;

/// Where something is written in the template.
#[derive(Clone, Debug)]
pub struct Origin<'a> {
    /// The value.
    pub value: &'a Value,
    /// If it is only a part of a string: which bytes.
    pub bytes: Option<Range<usize>>,
}

impl<'a> From<&'a Value> for Origin<'a> {
    fn from(value: &'a Value) -> Self {
        Self { value, bytes: None }
    }
}

/// A stretch of a text with one origin.
#[derive(Clone, Debug)]
struct Piece<'a> {
    /// Where it starts in the text. It runs to the next piece.
    start: usize,
    origin: Origin<'a>,
    /// Whether its bytes are the origin's own, rather than what those stand for.
    is_verbatim: bool,
}

impl<'a> Piece<'a> {
    /// Where the bytes `range` of the text are written, as far as they are in this piece.
    fn locate(&self, range: &Range<usize>) -> Origin<'a> {
        let Some(bytes) = self.origin.bytes.as_ref().filter(|_| self.is_verbatim) else {
            return self.origin.clone();
        };
        let written =
            |offset: usize| bytes.end.min(bytes.start + offset.saturating_sub(self.start));
        Origin { value: self.origin.value, bytes: Some(written(range.start)..written(range.end)) }
    }
}

/// Text as it would be at deploy time, with one symbol for each unknown value.
#[derive(Clone, Debug, Default)]
pub struct Text<'a> {
    string: String,
    pieces: Vec<Piece<'a>>,
    seams: Vec<usize>,
    /// Whether something was left off, since it had grown too long.
    is_cut: bool,
}

impl<'a> Text<'a> {
    /// Text that something in the template stands for, such as a parameter's value.
    pub(crate) fn computed(text: &str, origin: impl Into<Origin<'a>>) -> Self {
        let mut new = Self::default();
        new.push(text, Piece { start: 0, origin: origin.into(), is_verbatim: false });
        new
    }

    /// Text that is written as it is, from the byte `start` of the string `value`.
    pub(crate) fn verbatim(text: &str, value: &'a Value, start: usize) -> Self {
        let origin = Origin { value, bytes: Some(start..start + text.len()) };
        let mut new = Self::default();
        new.push(text, Piece { start: 0, origin, is_verbatim: true });
        new
    }

    /// The text itself.
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// The text, if all of it is known.
    pub fn literal(self) -> Option<String> {
        (!self.string.contains(is_symbol)).then_some(self.string)
    }

    pub(crate) fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// The offsets at which one item of an `Fn::Join` meets the next.
    pub fn seams(&self) -> &[usize] {
        &self.seams
    }

    /// Where these bytes are written. If they come from several values, the part in the first.
    pub fn origin(&self, range: Range<usize>) -> Option<Origin<'a>> {
        let (first, rest) = self.pieces_over(&range).split_first()?;
        let mut origin = first.locate(&range);
        for piece in rest {
            if !std::ptr::eq(piece.origin.value, origin.value) {
                continue;
            }
            if let (Some(bytes), Some(more)) = (&mut origin.bytes, piece.locate(&range).bytes) {
                bytes.end = bytes.end.max(more.end);
            }
        }
        Some(origin)
    }

    /// The piece that holds the start of `range`, and those that start within it.
    fn pieces_over(&self, range: &Range<usize>) -> &[Piece<'a>] {
        let first =
            self.pieces.partition_point(|piece| piece.start <= range.start).saturating_sub(1);
        let end = self.pieces.partition_point(|piece| piece.start < range.end).max(first + 1);
        self.pieces.get(first..end).unwrap_or_default()
    }

    fn push(&mut self, text: &str, piece: Piece<'a>) {
        if !text.is_empty() {
            self.pieces.push(piece);
            self.string.push_str(text);
        }
    }

    pub(crate) fn append(&mut self, other: &Self) {
        let base = self.string.len();
        self.is_cut |= other.is_cut || base + other.string.len() > MAX_TEXT_BYTES;
        if !self.is_cut {
            let moved = |piece: &Piece<'a>| Piece { start: base + piece.start, ..piece.clone() };
            self.pieces.extend(other.pieces.iter().map(moved));
            self.seams.extend(other.seams.iter().map(|at| base + at));
            self.string.push_str(&other.string);
        }
    }

    pub(crate) fn join(items: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut joined = Self::default();
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 && !joined.is_cut {
                joined.string.push_str(separator);
                joined.seams.push(joined.string.len());
            }
            joined.append(&item);
        }
        joined
    }

    pub(crate) fn slice(&self, range: Range<usize>) -> Self {
        let cut = |piece: &Piece<'a>| Piece {
            start: piece.start.saturating_sub(range.start),
            origin: piece.locate(&range),
            is_verbatim: piece.is_verbatim,
        };
        let seams = &self.seams[self.seams.partition_point(|&at| at <= range.start)..];
        let seams = seams.iter().take_while(|&&at| at < range.end);
        Self {
            pieces: self.pieces_over(&range).iter().map(cut).collect(),
            seams: seams.map(|at| at - range.start).collect(),
            string: self.string[range].to_owned(),
            is_cut: self.is_cut,
        }
    }

    /// The [excerpt](Self::excerpt) for each of several parts, which are likely to be in order.
    pub(crate) fn excerpts(&self, parts: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Self> {
        let (mut excerpts, mut from) = (Vec::new(), 0);
        for part in parts {
            let part = part.as_ref();
            match self.string[from..].find(part) {
                Some(offset) => {
                    from += offset + part.len();
                    excerpts.push(self.slice(from - part.len()..from));
                }
                None => excerpts.push(self.excerpt(part)),
            }
        }
        excerpts
    }

    /// Text that was parsed out of this one, such as a command in a cloud-config.
    pub(crate) fn excerpt(&self, part: &str) -> Self {
        if let Some(start) = self.string.find(part) {
            return self.slice(start..start + part.len());
        }
        // Its lines have lost their indentation, or its escapes have been read.
        let (mut excerpt, mut from) = (Self::default(), 0);
        for line in part.split_inclusive('\n') {
            let end = self.string.floor_char_boundary(from + line.len() + MAX_GAP_BYTES);
            let (indent, content) = (line.len() - line.trim_start().len(), line.trim());
            let found = self.string[from..end].find(content).filter(|_| !content.is_empty());
            from += found.unwrap_or(0);
            let start = excerpt.string.len() + if found.is_some() { indent } else { 0 };
            let written = self.slice(from..from + found.map_or(0, |_| content.len()));
            let moved = |piece: Piece<'a>| Piece { start: start + piece.start, ..piece };
            excerpt.pieces.extend(written.pieces.into_iter().map(moved));
            excerpt.string.push_str(line);
        }
        excerpt
    }
}
