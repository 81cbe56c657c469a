//! The events of a YAML stream, each with its position.
//!
//! The parser is a port of libyaml. Templates in the wild indent quoted text and brackets in ways
//! that it allows, as CloudFormation does, and that strict YAML 1.2 parsers refuse.

use libyaml_safer::{EventData as Event, Mark, Parser, ScalarStyle};

use crate::node::{Position, Problem};

pub struct Events<'a> {
    parser: Parser<&'a [u8]>,
    /// The line after the last, if the text had no newline at its end.
    added_line: Option<u64>,
}

impl Events<'_> {
    pub fn read<T>(text: &str, read: impl FnOnce(Events<'_>) -> T) -> T {
        // The parser panics on a block scalar that runs into the end of the text.
        let added_line = (!text.ends_with('\n')).then(|| text.lines().count() as u64);
        let text = if added_line.is_some() { &format!("{text}\n") } else { text };
        let mut parser = Parser::new();
        parser.set_input(text.as_bytes());
        read(Events { parser, added_line })
    }

    pub fn next_event(&mut self) -> Result<(Event, Position), Problem> {
        let mut event = self.parser.parse().map_err(|error| {
            let context = error.context().map(|context| format!(" {context}")).unwrap_or_default();
            let at = position(error.problem_mark().unwrap_or_default());
            Problem::new(at, format!("not valid YAML: {}{context}", error.problem()))
        })?;
        if let Event::Scalar { value, style: ScalarStyle::Literal | ScalarStyle::Folded, .. } =
            &mut event.data
            && Some(event.end_mark.line) == self.added_line
        {
            value.truncate(value.strip_suffix('\n').unwrap_or(value).len());
        }
        Ok((event.data, position(event.start_mark)))
    }
}

fn position(mark: Mark) -> Position {
    Position { line: mark.line as u32 + 1, column: mark.column as u32 + 1 }
}
