//! From a value in a template back to its line in the file.

use std::collections::HashMap;

use formwork::Place;
use serde_json::Value;

use super::{Position, Source, Span};

pub(crate) struct Locator<'a> {
    source: &'a Source,
    /// By the value's address, so that nothing need carry a path around.
    spans: HashMap<*const Value, &'a Span>,
    lines: Vec<&'a str>,
}

impl<'a> Locator<'a> {
    pub(crate) fn new(source: &'a Source) -> Self {
        let mut spans = HashMap::new();
        let mut pending: Vec<_> =
            source.template.as_map().values().zip(&source.span.children).collect();
        while let Some((value, span)) = pending.pop() {
            spans.insert(std::ptr::from_ref(value), span);
            match value {
                Value::Array(items) => pending.extend(items.iter().zip(&span.children)),
                Value::Object(entries) => pending.extend(entries.values().zip(&span.children)),
                _ => {}
            }
        }
        Self { source, spans, lines: source.text.lines().collect() }
    }

    pub(crate) fn at(&self, position: Position) -> Option<Place> {
        (position.line > 0).then(|| Place::new(&self.source.name, position.line, position.column))
    }

    /// The place of a value, or of the byte at `offset` within a string.
    pub(crate) fn place(&self, value: Option<&Value>, offset: Option<usize>) -> Option<Place> {
        let span = value.and_then(|value| self.spans.get(&std::ptr::from_ref(value)));
        let span = span.copied().unwrap_or(&self.source.span);
        let within = value.and_then(Value::as_str).zip(offset);
        let within = within
            .and_then(|(text, offset)| Some(self.within(span, text.split_at_checked(offset)?)));
        self.at(within.unwrap_or(span.start))
    }

    /// Escapes and folding move a string's text about, so this looks for the text itself.
    fn within(&self, span: &Span, (before, after): (&str, &str)) -> Position {
        let needle = after.split(['\n', '"', '\'', '\\']).next().unwrap_or_default();
        let needle = &needle[..needle.floor_char_boundary(30)];
        let first = span.content.line as usize;
        // A verbatim line is where it should be, give or take a tag on a line of its own.
        let (first, reach) = match span.is_verbatim {
            true => (first + before.matches('\n').count(), 2),
            false => (first, 3 + before.len() / 8),
        };
        let mut lines = self.lines.iter().zip(1..).skip(first.saturating_sub(1)).take(reach);
        let found = lines.find_map(|(text, line)| {
            let from =
                if line == span.content.line { span.content.column.saturating_sub(1) } else { 0 };
            let from = text.char_indices().nth(from as usize)?.0;
            let start = from + text[from..].find(needle).filter(|_| !needle.is_empty())?;
            Some(Position { line, column: text[..start].chars().count() as u32 + 1 })
        });
        let line_start = span
            .is_verbatim
            .then_some(Position { line: first as u32, column: span.content.column });
        found.or(line_start).unwrap_or(span.content)
    }
}
