//! One row, and the ways to read its cells.

use std::ops::RangeInclusive;

use formwork::{Diagnostic, Place};

/// The column that names a host. Its place in the state follows from that name alone.
pub(super) const NAME: &str = "instance_name";

/// One host of a list. Reading a value checks it, and a problem is reported with the host's row.
///
/// A column's name matches whatever its case, spaces and punctuation. An empty cell has no value.
#[derive(Clone, Debug)]
pub struct Host {
    /// Such as `row 3`.
    pub(super) row: String,
    pub(super) place: Place,
    pub(super) cells: Vec<Cell>,
    pub(super) problems: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub(super) struct Cell {
    /// As it is written.
    pub(super) column: String,
    pub(super) key: String,
    pub(super) text: String,
    /// Whether YAML made a number or a boolean of it, which may have changed its spelling.
    pub(super) was_converted: bool,
    pub(super) place: Place,
}

pub(super) fn key(column: &str) -> String {
    column.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Host {
    pub(super) fn row(&self) -> &str {
        &self.row
    }

    pub(super) fn has(&self, column: &str) -> bool {
        self.cells.iter().any(|cell| cell.key == key(column))
    }

    fn cell(&self, column: &str) -> Option<&Cell> {
        let wanted = key(column);
        self.cells.iter().find(|cell| cell.key == wanted && !cell.text.is_empty())
    }

    /// Reports that this column's value is bad. `problem` follows the value, as in "is too long".
    pub fn reject(&mut self, column: &str, problem: &str) {
        let (value, place) = match self.cell(column) {
            Some(cell) => {
                (format!(" {:?}", String::from_iter(cell.text.chars().take(80))), &cell.place)
            }
            None => (String::new(), &self.place),
        };
        let message = format!("{}: {column}{value} {problem}", self.row);
        self.problems.push(Diagnostic::error("invalid-host", message).with_place(place.clone()));
    }

    /// A value as text.
    pub fn text(&mut self, column: &str) -> Option<String> {
        let Cell { text, was_converted, .. } = self.cell(column)?.clone();
        if was_converted {
            self.reject(column, "was not read as text; put it in quotes");
        }
        Some(text)
    }

    /// A value that every host must have.
    pub fn required(&mut self, column: &str) -> String {
        self.text(column).unwrap_or_else(|| {
            self.reject(column, "is missing");
            String::new()
        })
    }

    /// Several values in one cell, set apart by commas, semicolons, bars or spaces.
    pub fn list(&mut self, column: &str) -> Vec<String> {
        let text = self.text(column).unwrap_or_default();
        let items = text.split(|c: char| c.is_whitespace() || ",;|，；[]\"'".contains(c));
        items.filter(|item| !item.is_empty()).map(str::to_owned).collect()
    }

    /// A whole number. A spreadsheet's `40.0`, `40,00` or `4.00E+01` is one.
    pub fn number(&mut self, column: &str, range: RangeInclusive<u32>) -> Option<u32> {
        let text = self.cell(column)?.text.as_str();
        // Three zeros could be thousands.
        let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros));
        let scientific =
            text.parse::<f64>().ok().filter(|n| text.contains(['e', 'E']) && n.fract() == 0.0);
        let number = whole.unwrap_or(text).parse().ok().or(scientific.map(|n| n as u32));
        let number = number.filter(|number| range.contains(number));
        if number.is_none() {
            self.reject(
                column,
                &format!("is not a whole number from {} to {}", range.start(), range.end()),
            );
        }
        number
    }

    /// One of these, in any case.
    pub fn choice(&mut self, column: &str, choices: &[&'static str]) -> Option<&'static str> {
        let text = self.text(column)?;
        let chosen = choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(&text));
        if chosen.is_none() {
            self.reject(column, &format!("is not one of {}", choices.join(", ")));
        }
        chosen
    }

    /// `true` or `false`, or `yes` or `no`, in any case.
    pub(super) fn flag(&mut self, column: &str) -> Option<bool> {
        match self.cell(column)?.text.to_lowercase().as_str() {
            "true" | "yes" => Some(true),
            "false" | "no" => Some(false),
            _ => {
                self.reject(column, "is not true or false");
                None
            }
        }
    }

    /// Reports each of `values` that is not an ID with this start.
    pub(super) fn check_ids<'a>(
        &mut self,
        column: &str,
        values: impl IntoIterator<Item = &'a String>,
        start: &str,
    ) {
        if !values.into_iter().all(|id| id.is_empty() || (id.starts_with(start) && is_word(id))) {
            let example = if start.is_empty() {
                String::new()
            } else {
                format!(" that starts with `{start}`")
            };
            self.reject(
                column,
                &format!("is not an ID{example}, of letters, digits, `-`, `.` and `_`"),
            );
        }
    }

    /// `instance_name`, by the strictest cloud's rule, so that a list can move.
    pub(super) fn name(&mut self) -> String {
        let name = self.cell(NAME).map(|cell| cell.text.clone()).unwrap_or_default();
        if !name.is_empty() && !is_name(&name) {
            self.reject(
                NAME,
                "must have 2 to 128 letters, digits, `-`, `.` and `_`, and no `-` first",
            );
        }
        name
    }

    pub(super) fn host_name(&mut self) -> Option<String> {
        let name = self.cell("host_name")?.text.clone();
        if !(2..=64).contains(&name.len())
            || !is_word(&name)
            || name.split(['.', '-']).any(str::is_empty)
        {
            self.reject(
                "host_name",
                "must have 2 to 64 letters and digits, with single `.` or `-` between them",
            );
        }
        Some(name)
    }
}

/// Whether it can be an `instance_name`.
pub(super) fn is_name(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || "-._".contains(c);
    (2..=128).contains(&text.chars().count())
        && text.chars().all(is_allowed)
        && !text.starts_with('-')
}

fn is_word(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte))
}
