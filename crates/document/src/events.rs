//! The events of a YAML stream, each with its bytes.
//!
//! The parser is a port of libyaml. Templates in the wild indent quoted text and brackets in ways
//! that it allows, as CloudFormation does, and that strict YAML 1.2 parsers refuse.

use std::ops::Range;

use libyaml_safer::{EventData as Event, Mark, Parser, ScalarStyle};

use crate::lines::Lines;
use crate::problem::Problem;

/// A YAML parser at work on one text.
pub struct Events<'a> {
    parser: Parser<&'a [u8]>,
    lines: &'a Lines,
    /// The length of the byte order mark, if there is one. The parser does not count it.
    uncounted: usize,
    /// The length of the text, without any newline that was added.
    length: usize,
}

impl Events<'_> {
    /// Lends `read` the events of `text`, whose index is `lines`.
    pub fn read<T>(text: &str, lines: &Lines, read: impl FnOnce(Events<'_>) -> T) -> T {
        let length = text.len();
        let uncounted = length - text.strip_prefix('\u{feff}').unwrap_or(text).len();
        // The parser panics on a block scalar that runs into the end of the text.
        let text = if text.ends_with('\n') { text } else { &format!("{text}\n") };
        let mut parser = Parser::new();
        parser.set_input(text.as_bytes());
        read(Events { parser, lines, uncounted, length })
    }

    /// The next event. That of a value starts at its tag or anchor, if it has one.
    pub fn next_event(&mut self) -> Result<(Event, Range<usize>), Problem> {
        let mut event = self.parser.parse().map_err(|error| {
            let context = error.context().map(|context| format!(" {context}")).unwrap_or_default();
            let at = self.lines.position(self.offset(error.problem_mark().unwrap_or_default()));
            Problem::new(at, format!("not valid YAML: {}{context}", error.problem()))
        })?;
        let (start, end) = (self.offset(event.start_mark), self.offset(event.end_mark));
        if let Event::Scalar { value, style: ScalarStyle::Literal | ScalarStyle::Folded, .. } =
            &mut event.data
            && end > self.length
        {
            value.truncate(value.strip_suffix('\n').unwrap_or(value).len());
        }
        Ok((event.data, start.min(self.length)..end.min(self.length)))
    }

    fn offset(&self, mark: Mark) -> usize {
        self.uncounted + mark.index as usize
    }
}
