//! The limits that every reader keeps to.

use serde_json::Value;

const MAX_DEPTH: usize = 256;
const MAX_VALUES: usize = 500_000;
const MAX_MEBIBYTES: usize = 32;

/// The limit that a document has passed.
#[derive(Debug, thiserror::Error)]
pub enum Limit {
    #[error("values are nested more than {MAX_DEPTH} deep, the most that Formwork reads")]
    Depth,
    #[error(
        "with any aliases expanded, this passes {MAX_VALUES} values or {MAX_MEBIBYTES} MiB, \
         the most that Formwork reads"
    )]
    Size,
}

/// How much has been built.
#[derive(Clone, Copy, Default)]
pub struct Size {
    values: usize,
    bytes: usize,
    depth: usize,
}

impl Size {
    /// One value that holds this many bytes.
    pub fn one(bytes: usize) -> Self {
        Self { values: 1, bytes, depth: 0 }
    }

    /// A value with all that is in it.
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
    pub fn grow(&mut self, more: Self, depth: usize) -> Result<(), Limit> {
        self.values += more.values;
        self.bytes += more.bytes;
        if depth + more.depth > MAX_DEPTH {
            return Err(Limit::Depth);
        }
        if self.values > MAX_VALUES || self.bytes > MAX_MEBIBYTES << 20 {
            return Err(Limit::Size);
        }
        Ok(())
    }
}
