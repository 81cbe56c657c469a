//! The script builder.

use formwork::expr::Expression;
use formwork::{Expr, IntoExpr, fns, sub};

use super::quote;

/// A shell script that stops at its first failing command.
///
/// It runs under bash, with `set -e -o pipefail`. If the first line is a `#!` of your own, that
/// interpreter is used; a shell still gets `set -e`.
///
/// ```
/// use formwork::pseudo;
/// use formwork_constructs::Script;
///
/// let script = Script::new()
///     .env("REGION", pseudo::region())
///     .line(r#"echo "running in ${REGION}""#)
///     .command(["touch", "/srv/a file"])
///     .file("/etc/app/region", pseudo::region());
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Script {
    lines: Vec<Expr<String>>,
    /// Our own scripts say for themselves when to stop.
    is_ours: bool,
}

impl Script {
    /// An empty script.
    pub fn new() -> Self {
        Self::default()
    }

    /// A script for any `sh`, with no options set.
    pub(crate) fn posix() -> Self {
        Self { lines: vec![Expr::new("#!/bin/sh")], is_ours: true }
    }

    /// Adds shell code, one line or many, as it is. Wrap values within it in [`quote`].
    pub fn line(mut self, code: impl IntoExpr<String>) -> Self {
        self.lines.push(code.into_expr());
        self
    }

    /// Adds a command. Each word is quoted, so it arrives as one argument.
    pub fn command(self, words: impl IntoIterator<Item = impl IntoExpr<String>>) -> Self {
        self.line(quoted_words(words))
    }

    /// Sets and exports a variable.
    pub fn env(self, name: &str, value: impl IntoExpr<String>) -> Self {
        let is_name = name.starts_with(|c: char| !c.is_ascii_digit())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_name {
            return self
                .line(Expr::<String>::invalid(format!("{name:?} is no shell variable's name")));
        }
        self.line(sub!("export {}={}", name, quote(value)))
    }

    /// Writes a file, making its folder if need be.
    pub fn file(self, path: impl IntoExpr<String>, content: impl IntoExpr<String>) -> Self {
        let path = quote(path);
        self.line(sub!(r#"mkdir -p -- "$(dirname -- {})""#, &path)).line(sub!(
            "printf %s {} >{}",
            quote(content),
            path
        ))
    }

    /// Its lines, less their deploy-time values.
    pub(crate) fn literal_text(&self) -> String {
        Vec::from_iter(self.lines.iter().map(crate::text::literal_text)).join("\n")
    }

    /// The whole script, from its `#!` line.
    fn text(self) -> Expr<String> {
        let ends = self.lines.into_iter().flat_map(|line| [line, Expr::new("\n")]);
        let mut pieces = fns::concat(ends).into_pieces();
        let start = pieces.first().and_then(Expr::as_str).unwrap_or_default().to_owned();
        match start.split_once('\n').filter(|_| start.starts_with("#!")) {
            _ if self.is_ours => {}
            Some((first, rest)) => {
                // A file saved on Windows would otherwise ask for an interpreter named "bash\r".
                let first = first.trim_end_matches('\r');
                let is_shell =
                    first.split([' ', '/']).any(|word| ["sh", "bash", "dash"].contains(&word));
                pieces[0] =
                    Expr::new(format!("{first}\n{}{rest}", if is_shell { "set -e\n" } else { "" }));
            }
            None if start.starts_with("#!") => {}
            None => pieces.insert(0, Expr::new("#!/bin/bash\nset -e -o pipefail\n")),
        }
        fns::concat(pieces)
    }
}

pub(crate) fn quoted_words(words: impl IntoIterator<Item = impl IntoExpr<String>>) -> Expr<String> {
    fns::concat(words.into_iter().flat_map(|word| [Expr::new(" "), quote(word)]).skip(1))
}

impl Expression for Script {
    type Type = String;

    fn expr(self) -> Expr<String> {
        self.text()
    }
}

impl From<&str> for Script {
    fn from(code: &str) -> Self {
        Self::new().line(code)
    }
}

impl From<Expr<String>> for Script {
    fn from(code: Expr<String>) -> Self {
        Self::new().line(code)
    }
}
