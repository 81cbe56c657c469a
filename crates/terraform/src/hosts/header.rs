//! A table's row of column names, and what it tells about lines that may or may not be hosts.

use csv::StringRecord;

use super::host::{NAME, is_name, key};

/// A host has at least a name, an image and a type.
const MIN_HOST_CELLS: usize = 3;

pub(super) struct Header {
    pub(super) columns: Vec<String>,
    /// The number of columns, up to the last that has a name.
    pub(super) width: usize,
    name_column: usize,
}

/// What a line that starts with `#` is.
pub(super) enum HashLine<'a> {
    Comment,
    /// A whole row with the `#` before the host's name, which is no part of any name.
    CommentedOut(&'a str),
    /// It reads as a host too, whose first cell is the likes of `#12` or `#N/A`.
    Ambiguous,
}

impl Header {
    pub(super) fn new(columns: Vec<String>) -> Self {
        let width = columns.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let name_column = columns.iter().position(|name| key(name) == key(NAME)).unwrap_or(0);
        Self { columns, width, name_column }
    }

    /// Whether the row is the column names again, as where two lists were joined.
    pub(super) fn is_repeated_in(&self, row: &StringRecord) -> bool {
        let names = self.columns.iter().map(|name| key(name));
        row.iter().take(self.width).map(key).eq(names.take(self.width))
    }

    pub(super) fn classify<'a>(&self, row: &'a StringRecord) -> HashLine<'a> {
        let is_whole = row.len() >= self.width;
        let name = row.get(self.name_column).unwrap_or_default().trim();
        let later = Vec::from_iter(row.iter().skip(1).filter(|cell| !cell.trim().is_empty()));
        // A sentence has a space after each comma. So may a host, but it has an image and a type.
        let is_prose = later.iter().all(|cell| cell.starts_with(' ') && !is_identifier(cell));
        let is_ambiguous = match self.name_column {
            _ if later.is_empty() => false,
            0 => {
                let rest = name.trim_start_matches('#').trim_start();
                if is_whole && is_name(rest) && !(is_prose && name.starts_with("# ")) {
                    return HashLine::CommentedOut(rest);
                }
                is_whole && !is_prose && !name.starts_with("# ")
            }
            _ if is_prose => is_whole && is_name(name),
            _ => is_whole || is_name(name),
        };
        if is_ambiguous { HashLine::Ambiguous } else { HashLine::Comment }
    }

    /// Whether a row above the header is a host, as sorting a sheet can leave one, and no title.
    pub(super) fn is_host(&self, row: &StringRecord) -> bool {
        let values = Vec::from_iter(row.iter().map(str::trim).filter(|cell| !cell.is_empty()));
        row.len() >= self.width
            && values.len() >= MIN_HOST_CELLS
            && row.get(self.name_column).is_some_and(|name| is_name(name.trim()))
            // An image or a type has a digit. A row of captions has none.
            && values.iter().any(|value| value.contains(|c: char| c.is_ascii_digit()))
    }
}

/// Whether a cell is one word with a digit, as `ami-1` and `t3.small` are.
fn is_identifier(cell: &str) -> bool {
    !cell.trim().contains(' ') && cell.contains(|c: char| c.is_ascii_digit())
}
