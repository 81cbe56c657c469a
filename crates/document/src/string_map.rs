//! From bytes of a string's value to bytes of the text.
//!
//! Escapes, folding and indentation move a string's characters about. This reads the scalar again
//! by the parser's rules, and notes where each character comes from. The parser has accepted the
//! scalar, so nothing is checked.

use std::ops::Range;

const BLANKS: [char; 2] = [' ', '\t'];
const BREAKS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// The line breaks that YAML keeps as they are. Each of the others becomes `\n`, and may be folded.
const KEPT_BREAKS: [char; 2] = ['\u{2028}', '\u{2029}'];

/// How a string is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Json,
    Plain,
    SingleQuoted,
    DoubleQuoted,
    Literal { indent: u32 },
    Folded { indent: u32 },
}

/// A string as it is written, with any tag and anchor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scalar {
    pub(crate) bytes: Range<usize>,
    pub(crate) style: Style,
}

/// Where each part of one string's value is in the text.
#[derive(Debug)]
pub(crate) struct StringMap {
    runs: Vec<Run>,
    /// Where an empty value is.
    start: usize,
}

/// Either one character, or several that take as many bytes in the text as in the value.
#[derive(Debug)]
struct Run {
    value: Range<usize>,
    text: Range<usize>,
}

impl StringMap {
    pub(crate) fn new(text: &str, scalar: &Scalar) -> Self {
        let written = text.get(scalar.bytes.clone()).unwrap_or_default();
        let mut scanner = Scanner::new(written, scalar.bytes.end);
        scanner.skip_tag_and_anchor();
        match scalar.style {
            Style::Plain => {}
            Style::Json | Style::SingleQuoted | Style::DoubleQuoted => scanner.skip_quotes(),
            Style::Literal { .. } | Style::Folded { .. } => scanner.skip_line(),
        }
        let start = scanner.offset;
        match scalar.style {
            Style::Literal { indent } | Style::Folded { indent } => {
                scanner.block(scalar.style, indent as usize);
            }
            style => scanner.flow(style),
        }
        Self { runs: scanner.runs, start }
    }

    /// The bytes of the text that give these bytes of the value.
    pub(crate) fn locate(&self, range: Range<usize>) -> Range<usize> {
        let first = self.runs.partition_point(|run| run.value.end <= range.start);
        let start = match self.runs.get(first) {
            Some(run) => run.text.start + (range.start - run.value.start),
            None => self.runs.last().map_or(self.start, |run| run.text.end),
        };
        let last = self.runs.partition_point(|run| run.value.end < range.end);
        match self.runs.get(last) {
            Some(run) if !range.is_empty() => start..run.text.end - (run.value.end - range.end),
            _ => start..start,
        }
    }
}

/// The indentation of a block scalar: the spaces that its lines have in the text and not in the
/// value. The header alone does not say, since its number counts from the parent's indentation.
pub(crate) fn block_indent(written: &str, value: &str) -> u32 {
    let mut scanner = Scanner::new(written, written.len());
    scanner.skip_tag_and_anchor();
    scanner.skip_line();
    leading_spaces(scanner.rest).saturating_sub(leading_spaces(value)) as u32
}

/// On the first line that is not all spaces, or else on the longest.
fn leading_spaces(text: &str) -> usize {
    let mut longest = 0;
    for line in text.split(BREAKS) {
        match line.find(|c| c != ' ') {
            Some(spaces) => return spaces,
            None => longest = longest.max(line.len()),
        }
    }
    longest
}

struct Scanner<'a> {
    rest: &'a str,
    /// Of `rest`, in the text.
    offset: usize,
    runs: Vec<Run>,
}

impl<'a> Scanner<'a> {
    fn new(written: &'a str, end: usize) -> Self {
        Self { rest: written, offset: end - written.len(), runs: Vec::new() }
    }

    /// Passes over bytes that are not in the value.
    fn skip(&mut self, bytes: usize) {
        self.rest = self.rest.get(bytes..).unwrap_or_default();
        self.offset += bytes;
    }

    /// Takes `written` bytes of the text, which stand for `length` bytes of the value.
    fn take(&mut self, written: usize, length: usize) {
        let start = self.runs.last().map_or(0, |run| run.value.end);
        if length > 0 {
            let text = self.offset..self.offset + written;
            self.runs.push(Run { value: start..start + length, text });
        }
        self.skip(written);
    }

    fn length_until(&self, is_end: impl Fn(char) -> bool) -> usize {
        self.rest.find(is_end).unwrap_or(self.rest.len())
    }

    fn skip_blanks(&mut self) {
        self.skip(self.length_until(|c| !BLANKS.contains(&c)));
    }

    fn skip_line(&mut self) {
        self.skip(self.length_until(|c| BREAKS.contains(&c)));
        self.skip(break_length(self.rest));
    }

    fn skip_quotes(&mut self) {
        self.skip(1);
        self.rest = self.rest.strip_suffix(['"', '\'']).unwrap_or(self.rest);
    }

    fn skip_tag_and_anchor(&mut self) {
        let is_space = |c| BLANKS.contains(&c) || BREAKS.contains(&c);
        loop {
            match self.rest.chars().next() {
                Some('!') => self.skip(self.length_until(is_space)),
                Some('&') => {
                    self.skip(1);
                    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
                    self.skip(self.length_until(|c| !is_name(c)));
                }
                Some('#') => self.skip_line(),
                Some(next) if is_space(next) => self.skip(next.len_utf8()),
                _ => return,
            }
        }
    }

    fn take_break(&mut self) {
        let written = break_length(self.rest);
        let length = if self.rest.starts_with(KEPT_BREAKS) { written } else { written.min(1) };
        self.take(written, length);
    }

    /// A scalar that is plain or in quotes.
    fn flow(&mut self, style: Style) {
        let is_special = |c| match style {
            Style::Json => c == '\\',
            Style::SingleQuoted => c == '\'' || BREAKS.contains(&c),
            Style::DoubleQuoted => c == '\\' || BREAKS.contains(&c),
            _ => BREAKS.contains(&c),
        };
        while !self.rest.is_empty() {
            let (verbatim, after) = self.rest.split_at(self.length_until(is_special));
            if after.starts_with(BREAKS) {
                let length = verbatim.trim_end_matches(BLANKS).len();
                self.take(length, length);
                self.skip_blanks();
                self.fold();
                continue;
            }
            self.take(verbatim.len(), verbatim.len());
            match after.strip_prefix('\\') {
                Some(escaped) if escaped.starts_with(BREAKS) => {
                    self.skip(1 + break_length(escaped));
                    self.take_empty_lines();
                }
                Some(escaped) => {
                    let (written, length) = escape_lengths(escaped);
                    self.take(written, length);
                }
                None if after.is_empty() => {}
                None => self.take("''".len(), 1),
            }
        }
    }

    /// A line break becomes a space, or nothing if empty lines follow it.
    fn fold(&mut self) {
        let written = break_length(self.rest);
        let has_empty_line = self.rest[written..].trim_start_matches(BLANKS).starts_with(BREAKS);
        if has_empty_line && !self.rest.starts_with(KEPT_BREAKS) {
            self.skip(written);
        } else {
            self.take_break();
        }
        self.take_empty_lines();
    }

    fn take_empty_lines(&mut self) {
        self.skip_blanks();
        while self.rest.starts_with(BREAKS) {
            self.take_break();
            self.skip_blanks();
        }
    }

    /// Chomping only shortens the value, so it moves nothing.
    fn block(&mut self, style: Style, indent: usize) {
        while !self.rest.is_empty() {
            self.skip(self.rest.len() - unindent(self.rest, indent).len());
            let length = self.length_until(|c| BREAKS.contains(&c));
            let may_fold = matches!(style, Style::Folded { .. }) && is_foldable(self.rest);
            self.take(length, length);
            if may_fold && is_dropped_break(self.rest, indent) {
                self.skip(break_length(self.rest));
            } else {
                self.take_break();
            }
        }
    }
}

/// The length of the line break at the start of `text`, or 0.
fn break_length(text: &str) -> usize {
    match text.chars().next() {
        Some('\r') if text.starts_with("\r\n") => 2,
        Some(first) if BREAKS.contains(&first) => first.len_utf8(),
        _ => 0,
    }
}

fn unindent(line: &str, indent: usize) -> &str {
    &line[line.bytes().take(indent).take_while(|&byte| byte == b' ').count()..]
}

/// Whether this line of a folded block is neither empty nor indented further.
fn is_foldable(line: &str) -> bool {
    !line.is_empty() && !line.starts_with(BLANKS) && !line.starts_with(BREAKS)
}

/// Whether the break after a foldable line is followed by empty lines, and then by another.
fn is_dropped_break(text: &str, indent: usize) -> bool {
    let mut rest = text;
    let mut breaks = 0;
    while rest.starts_with(BREAKS) {
        rest = unindent(&rest[break_length(rest)..], indent);
        breaks += 1;
    }
    breaks > 1 && is_foldable(rest) && !text.starts_with(KEPT_BREAKS)
}

/// The bytes that an escape takes in the text and in the value, given what follows its backslash.
fn escape_lengths(escaped: &str) -> (usize, usize) {
    let digits = match escaped.chars().next() {
        Some('x') => 2,
        Some('u') => 4,
        Some('U') => 8,
        Some('N' | '_') => return (2, 2),
        Some('L' | 'P') => return (2, 3),
        _ => return (2, 1),
    };
    let code = escaped.get(1..=digits).and_then(|hex| u32::from_str_radix(hex, 16).ok());
    match code.and_then(char::from_u32) {
        Some(character) => (2 + digits, character.len_utf8()),
        // JSON writes a character beyond 16 bits as a pair of surrogates.
        None => (r"\uD83D\uDE00".len(), 4),
    }
}
