//! What following a script finds: the commands that it would run, and how.

use std::ops::Range;

use super::parse::SyntaxFault;
use crate::limit::Limit;
use crate::text::{Origin, Text};

/// Commands whose failure says nothing about the host, or that hardly ever fail.
const TRIVIAL: &[&str] = &[
    ":", "true", "echo", "printf", "sleep", "date", "logger", "export", "set", "cd", "pwd",
    "touch", "tee", "cat", "sync", "wait", "local", "readonly", "declare", "unset", "umask",
    "shift", "read", "trap", "exit", "return", "break", "continue",
];

/// A line and a column, both from 0, in one of a run's texts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct At {
    /// The text's position in [`Run::texts`].
    pub text: usize,
    /// The line.
    pub line: usize,
    /// The column, in characters.
    pub column: usize,
}

/// Under what circumstances a command runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    /// Tells one shell process from another.
    pub process: usize,
    /// It may not run at all.
    pub is_conditional: bool,
    /// It stands after `&&`.
    pub needs_success: bool,
    /// It is in a loop that tries again.
    pub is_retried: bool,
    /// The script does not wait for it.
    pub is_background: bool,
    /// It is part of an EXIT or ERR trap.
    pub is_trap: bool,
    /// Something is piped or redirected into it.
    pub has_input: bool,
    /// Its status decides a branch.
    pub is_tested: bool,
    /// Its status is dropped, as before a `|`.
    pub is_ignored: bool,
}

/// One command, without wrappers such as `sudo`.
#[derive(Clone, Debug, Default)]
pub struct Call {
    /// The program and its arguments, expanded.
    pub words: Vec<String>,
    /// Where its first word starts.
    pub at: At,
    /// Where its last word ends.
    pub end: At,
    /// How it runs.
    pub context: Context,
    /// Its failure ends the script, as under `set -e`.
    pub stops_script: bool,
    /// The script looks at its status.
    pub is_checked: bool,
    /// `DEBIAN_FRONTEND` reaches it.
    pub has_frontend: bool,
    /// `PATH` starts with an unknown folder, so it may not be the program that its name says.
    pub may_be_wrapped: bool,
    /// It runs something whose content is not known.
    pub is_opaque: bool,
}

impl Call {
    /// The program's name, without its folder.
    pub fn program(&self) -> &str {
        self.words.first().and_then(|path| path.rsplit('/').next()).unwrap_or_default()
    }

    /// The words after the program.
    pub fn arguments(&self) -> &[String] {
        self.words.get(1..).unwrap_or_default()
    }

    /// Whether this is one of its arguments.
    pub fn has(&self, argument: &str) -> bool {
        self.arguments().iter().any(|word| word == argument)
    }

    /// Whether any word has this in it.
    pub fn mentions(&self, part: &str) -> bool {
        self.words.iter().any(|word| word.contains(part))
    }

    /// An assignment alone has no words, and is trivial too.
    pub fn is_trivial(&self) -> bool {
        self.words.is_empty() || TRIVIAL.contains(&self.program())
    }
}

/// What following a script found.
#[derive(Debug, Default)]
pub struct Run<'a> {
    /// Each script or file of the template that was followed.
    pub texts: Vec<Text<'a>>,
    /// In the order in which they run.
    pub calls: Vec<Call>,
    /// What the shell cannot parse.
    pub syntax_faults: Vec<(At, SyntaxFault)>,
    /// The template's symbols that stand outside all quotes.
    pub unquoted: Vec<(At, char)>,
    /// Text that was written or piped somewhere, and might be run from there.
    pub data: Vec<String>,
    /// The resources whose cfn-init metadata was run.
    pub inits: Vec<String>,
    /// Whether some of it could not be followed at all.
    pub has_gaps: bool,
    /// Each limit that following it met, with where it was first met.
    pub limits: Vec<(At, Limit)>,
    /// For each of the texts: the offset of each line.
    pub(super) line_starts: Vec<Vec<usize>>,
}

impl<'a> Run<'a> {
    /// Whether it may do anything, for all that is known.
    pub fn is_opaque(&self) -> bool {
        self.has_gaps || self.calls.iter().any(|call| call.is_opaque)
    }

    /// Every argument and all data.
    pub fn passed_text(&self) -> impl Iterator<Item = &String> {
        self.calls.iter().flat_map(Call::arguments).chain(&self.data)
    }

    /// Whether any word or data has this in it.
    pub fn mentions(&self, part: &str) -> bool {
        self.calls.iter().any(|call| call.mentions(part))
            || self.data.iter().any(|text| text.contains(part))
    }

    /// Where a call is written in the template.
    pub fn origin_of_call(&self, call: &Call) -> Option<Origin<'a>> {
        let line = self.rest_of_line(call.at)?;
        let end = self.rest_of_line(call.end).filter(|_| call.end.text == call.at.text);
        let end = end.map(|rest| rest.start).filter(|&end| end > line.start).unwrap_or(line.end);
        self.texts[call.at.text].origin(line.start..end)
    }

    /// Where the line is written, from this place on.
    pub fn origin_of_line(&self, at: At) -> Option<Origin<'a>> {
        self.texts.get(at.text)?.origin(self.rest_of_line(at)?)
    }

    /// Where the first use of a symbol is written, from this place on its line.
    pub fn origin_of_symbol(&self, at: At, symbol: char) -> Option<Origin<'a>> {
        let (text, line) = (self.texts.get(at.text)?, self.rest_of_line(at)?);
        let start = text.as_str()[line.clone()].find(symbol).map(|offset| line.start + offset);
        text.origin(start.map_or(line, |start| start..start + symbol.len_utf8()))
    }

    /// The bytes of a text from a place to the end of its line.
    fn rest_of_line(&self, at: At) -> Option<Range<usize>> {
        let text = self.texts.get(at.text)?.as_str();
        let starts = &self.line_starts[at.text];
        let start_of = |line: usize| starts.get(line).copied().unwrap_or(text.len());
        let start = start_of(at.line);
        let line = text[start..start_of(at.line + 1)].trim_end_matches('\n');
        let offset = line.char_indices().nth(at.column).map_or(line.len(), |(offset, _)| offset);
        Some(start + offset..start + line.len())
    }
}
