//! Breaks code into lines.

use std::slice;

use super::code::{Code, Delimiter};

pub(super) const INDENT: &str = "    ";

/// The most bytes of a chain, or of a group's items, that stay on one line.
const MAX_WIDTH: usize = 72;

/// Code that is laid out.
///
/// A string literal is within one line even if it holds line breaks, so it is never indented.
#[derive(Default)]
pub(super) struct Lines(Vec<String>);

impl Lines {
    pub(super) fn of(code: &Code) -> Self {
        match code {
            Code::Token(text) | Code::Variable(text) => Self::one(text),
            Code::Sequence(pieces) => Self::join(pieces.iter().map(Self::of), ""),
            Code::Group(delimiter, items) => group(*delimiter, items),
            Code::Chain(receiver, calls) => chain(receiver, calls),
            Code::Json(content) => {
                group(Delimiter::Parentheses, slice::from_ref(content)).between("json!", "")
            }
        }
    }

    pub(super) fn as_slice(&self) -> &[String] {
        &self.0
    }

    /// Adds text before the first line and after the last.
    pub(super) fn between(self, before: &str, after: &str) -> Self {
        Self::join([Self::one(before), self, Self::one(after)], "")
    }

    fn one(line: &str) -> Self {
        Self(vec![line.to_owned()])
    }

    /// Each piece starts on the line where the one before it ends.
    fn join(pieces: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut joined = Self::default();
        for piece in pieces {
            let mut lines = piece.0.into_iter();
            if let Some(last) = joined.0.last_mut() {
                last.push_str(separator);
                last.extend(lines.next());
            }
            joined.0.extend(lines);
        }
        joined
    }

    fn push_indented(&mut self, block: Self) {
        self.0.extend(block.0.iter().map(|line| format!("{INDENT}{line}")));
    }

    fn ends_with_literal(&self) -> bool {
        self.0.last().is_some_and(|line| line.ends_with(['}', ']', '"', '#']))
    }
}

/// Whether the pieces make one short line, with the separator between them.
fn fit(pieces: &[Lines], separator: &str) -> bool {
    let mut width = separator.len() * pieces.len().saturating_sub(1);
    for piece in pieces {
        match piece.as_slice() {
            [line] if !line.contains('\n') => width += line.len(),
            _ => return false,
        }
    }
    width <= MAX_WIDTH
}

/// On one line if the items fit, and otherwise one to a line.
fn group(delimiter: Delimiter, items: &[Code]) -> Lines {
    let (open, close) = match delimiter {
        Delimiter::Parentheses => ("(", ")"),
        Delimiter::Brackets => ("[", "]"),
        Delimiter::Braces => ("{", "}"),
    };
    let items = Vec::from_iter(items.iter().map(Lines::of));
    // An array, object or string that is the only argument starts on the line of the call.
    let is_lone_literal = delimiter == Delimiter::Parentheses
        && matches!(items.as_slice(), [only] if only.ends_with_literal());
    if is_lone_literal || fit(&items, ", ") {
        return Lines::join(items, ", ").between(open, close);
    }
    let mut lines = Lines::one(open);
    for item in items {
        lines.push_indented(item.between("", ","));
    }
    lines.0.push(close.to_owned());
    lines
}

fn chain(receiver: &Code, calls: &[Code]) -> Lines {
    let mut links = vec![Lines::of(receiver)];
    links.extend(calls.iter().map(Lines::of));
    if fit(&links, ".") {
        return Lines::join(links, ".");
    }
    let mut lines = links.remove(0);
    for call in links {
        lines.push_indented(call.between(".", ""));
    }
    lines
}
