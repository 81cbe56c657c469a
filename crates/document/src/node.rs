//! What both readers build, and the limits that both keep to.

use serde_json::{Map, Value};

const MAX_DEPTH: usize = 256;
const MAX_VALUES: usize = 500_000;
const MAX_BYTES: usize = 32 << 20;

/// A line and a column in characters, both from 1. Line 0 is nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// Where a value was written. Its children match the value's, in order.
#[derive(Clone, Debug, Default)]
pub struct Span {
    /// Of its key, if it has one.
    pub start: Position,
    /// Where a string's own text starts.
    pub content: Position,
    /// Whether each line of the string is a line of the file.
    pub is_verbatim: bool,
    /// Whether it is a YAML scalar without quotes.
    pub is_plain: bool,
    pub oddities: Vec<(Position, Oddity)>,
    pub children: Vec<Span>,
}

/// Something about the way a value was written that the value no longer shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Oddity {
    /// With the line of the earlier one, which is lost.
    DuplicateKey(String, u32),
    Alias,
    /// An unquoted `yes`, `no`, `on` or `off`.
    BooleanWord(String),
    /// Twelve unquoted digits that start with 0.
    LeadingZero(String),
    /// What strict JSON does not allow.
    NotJson(&'static str),
}

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub span: Span,
}

pub struct Problem {
    pub at: Position,
    pub message: String,
}

impl Problem {
    pub fn new(at: Position, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }

    pub fn unknown_alias(anchor: &str, at: Position) -> Self {
        Self::new(at, format!("*{anchor} is an alias of nothing; if it is text, put it in quotes"))
    }

    fn too_deep(at: Position) -> Self {
        Self::new(
            at,
            format!("values are nested more than {MAX_DEPTH} deep, the most that Formwork reads"),
        )
    }

    fn too_many(at: Position) -> Self {
        let limit = format!("{MAX_VALUES} values or {} MiB", MAX_BYTES >> 20);
        Self::new(
            at,
            format!("with any aliases expanded, this passes {limit}, the most that Formwork reads"),
        )
    }
}

impl Node {
    pub fn new(value: Value, at: Position) -> Self {
        Self { value, span: Span { start: at, content: at, ..Span::default() } }
    }

    pub fn list(items: Vec<Self>, at: Position) -> Self {
        let (values, children) = items.into_iter().map(|item| (item.value, item.span)).unzip();
        Self { value: Value::Array(values), span: Span { start: at, children, ..Span::default() } }
    }

    /// Of two entries with one key, the later value is kept, in the earlier one's place.
    pub fn map(entries: Vec<(String, Self)>, at: Position) -> Self {
        let mut map = Map::with_capacity(entries.len());
        let mut children: indexmap::IndexMap<&str, Span> =
            indexmap::IndexMap::with_capacity(entries.len());
        let (keys, nodes): (Vec<String>, Vec<Self>) = entries.into_iter().unzip();
        for (key, Self { value, mut span }) in keys.iter().zip(nodes) {
            if let Some(earlier) = children.get(key.as_str()) {
                span.oddities
                    .push((span.start, Oddity::DuplicateKey(key.clone(), earlier.start.line)));
            }
            children.insert(key, span);
            map.insert(key.clone(), value);
        }
        let children = children.into_values().collect();
        Self { value: Value::Object(map), span: Span { start: at, children, ..Span::default() } }
    }
}

/// How much has been built.
#[derive(Clone, Copy, Default)]
pub struct Size {
    values: usize,
    bytes: usize,
    depth: usize,
}

impl Size {
    pub fn one(bytes: usize) -> Self {
        Self { values: 1, bytes, depth: 0 }
    }

    pub fn of(value: &Value) -> Self {
        let add = |all: Self, (key, item): (usize, &Value)| {
            let item = Self::of(item);
            let (values, bytes) = (all.values + item.values, all.bytes + item.bytes + key);
            Self { values, bytes, depth: all.depth.max(item.depth + 1) }
        };
        match value {
            Value::Array(items) => items.iter().map(|item| (0, item)).fold(Self::one(0), add),
            Value::Object(entries) => {
                entries.iter().map(|(k, item)| (k.len(), item)).fold(Self::one(0), add)
            }
            _ => Self::one(value.as_str().map_or(0, str::len)),
        }
    }

    /// Counts `more`, which is put `depth` levels down.
    pub fn grow(&mut self, more: Self, depth: usize, at: Position) -> Result<(), Problem> {
        (self.values, self.bytes) = (self.values + more.values, self.bytes + more.bytes);
        if depth + more.depth > MAX_DEPTH {
            return Err(Problem::too_deep(at));
        }
        if self.values > MAX_VALUES || self.bytes > MAX_BYTES {
            return Err(Problem::too_many(at));
        }
        Ok(())
    }
}
