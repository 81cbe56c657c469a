//! JSON. Comments and trailing commas are read, and noted.

use std::ops::Range;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use serde_json::Value;

use crate::limits::Size;
use crate::lines::Lines;
use crate::node::Node;
use crate::problem::Problem;
use crate::span::{Content, SyntaxWarning};
use crate::string_map::Style;

const STRICT: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

struct Reader<'a> {
    scanner: Scanner<'a>,
    lines: &'a Lines,
    /// The bytes of the last token.
    token: Range<usize>,
    size: Size,
    first_warning: Option<(Range<usize>, SyntaxWarning)>,
}

pub fn parse(text: &str, lines: &Lines) -> Result<Node, Problem> {
    let scanner = Scanner::new(text, &STRICT);
    let mut reader =
        Reader { scanner, lines, token: 0..0, size: Size::default(), first_warning: None };
    let first = reader.next()?;
    let mut root = reader.value(first, 0)?;
    if reader.next()?.is_some() {
        return Err(reader.expected("the end of the file"));
    }
    root.span.warnings.extend(reader.first_warning);
    Ok(root)
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<Option<Token<'a>>, Problem> {
        loop {
            let token = self.scanner.scan();
            self.token = self.scanner.token_start().max(self.token.start)..self.scanner.token_end();
            match token {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => self.note("a comment"),
                Ok(token) => return Ok(token),
                Err(error) => return Err(self.problem(format!("not valid JSON: {}", error.kind()))),
            }
        }
    }

    fn note(&mut self, what: &'static str) {
        self.first_warning.get_or_insert((self.token.clone(), SyntaxWarning::NotJson(what)));
    }

    fn problem(&self, message: impl ToString) -> Problem {
        Problem::new(self.lines.position(self.token.start), message)
    }

    fn expected(&self, what: &str) -> Problem {
        self.problem(format!("not valid JSON: expected {what}"))
    }

    fn value(&mut self, token: Option<Token<'a>>, depth: usize) -> Result<Node, Problem> {
        let start = self.token.start;
        self.size.grow(Size::one(0), depth).map_err(|limit| self.problem(limit))?;
        match token {
            Some(Token::OpenBracket) => {
                let items = self
                    .members(Token::CloseBracket, |reader, token| reader.value(token, depth + 1))?;
                Ok(Node::list(items, start..self.token.end))
            }
            Some(Token::OpenBrace) => {
                let entries = self
                    .members(Token::CloseBrace, |reader, token| reader.entry(token, depth + 1))?;
                Ok(Node::map(entries, start..self.token.end, self.lines))
            }
            token => self.scalar(token),
        }
    }

    fn scalar(&self, token: Option<Token<'a>>) -> Result<Node, Problem> {
        let value = match token {
            Some(Token::String(text)) => {
                return Ok(Node::string(text.into_owned(), self.token.clone(), Style::Json));
            }
            Some(Token::Number(digits)) => {
                Value::Number(digits.parse().map_err(|_| self.expected("a number"))?)
            }
            Some(Token::Boolean(value)) => Value::Bool(value),
            Some(Token::Null) => Value::Null,
            _ => return Err(self.expected("a value")),
        };
        Ok(Node::new(value, self.token.clone(), Content::Other))
    }

    fn entry(&mut self, token: Option<Token<'a>>, depth: usize) -> Result<(String, Node), Problem> {
        let Some(Token::String(key)) = token else {
            return Err(self.expected("a key in double quotes"));
        };
        let key_bytes = self.token.clone();
        if self.next()? != Some(Token::Colon) {
            return Err(self.expected("`:` after the key"));
        }
        let token = self.next()?;
        let mut node = self.value(token, depth)?;
        node.span.key = Some(key_bytes);
        Ok((key.into_owned(), node))
    }

    fn members<T>(
        &mut self,
        close: Token<'a>,
        member: impl Fn(&mut Self, Option<Token<'a>>) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        let mut members = Vec::new();
        loop {
            let token = self.next()?;
            if token.as_ref() == Some(&close) {
                if !members.is_empty() {
                    self.note("a comma before a closing bracket");
                }
                return Ok(members);
            }
            members.push(member(self, token)?);
            match self.next()? {
                Some(Token::Comma) => {}
                Some(token) if token == close => return Ok(members),
                _ => return Err(self.expected(&format!("`,` or `{}`", close.as_str()))),
            }
        }
    }
}
