//! JSON. Comments and trailing commas are read, and noted.

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use serde_json::Value;

use crate::node::{Node, Oddity, Position, Problem, Size};

const STRICT: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

struct Reader<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    /// The last token's start, in bytes and as a position.
    offset: usize,
    at: Position,
    size: Size,
    first_oddity: Option<(Position, Oddity)>,
}

pub fn parse(text: &str) -> Result<Node, Problem> {
    let (scanner, at) = (Scanner::new(text, &STRICT), Position { line: 1, column: 1 });
    let mut reader =
        Reader { text, scanner, offset: 0, at, size: Size::default(), first_oddity: None };
    let first = reader.next()?;
    let mut root = reader.value(first, 0)?;
    if reader.next()?.is_some() {
        return Err(reader.expected("the end of the file"));
    }
    root.span.oddities.extend(reader.first_oddity);
    Ok(root)
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<Option<Token<'a>>, Problem> {
        loop {
            let token = self.scanner.scan();
            let start = self.scanner.token_start().max(self.offset);
            for &byte in self.text.as_bytes().get(self.offset..start).unwrap_or_default() {
                match byte {
                    b'\n' => self.at = Position { line: self.at.line + 1, column: 1 },
                    0x80..=0xBF => {}
                    _ => self.at.column += 1,
                }
            }
            self.offset = start;
            match token {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => self.note("a comment"),
                Ok(token) => return Ok(token),
                Err(error) => {
                    return Err(Problem::new(self.at, format!("not valid JSON: {}", error.kind())));
                }
            }
        }
    }

    fn note(&mut self, what: &'static str) {
        self.first_oddity.get_or_insert((self.at, Oddity::NotJson(what)));
    }

    fn expected(&self, what: &str) -> Problem {
        Problem::new(self.at, format!("not valid JSON: expected {what}"))
    }

    fn value(&mut self, token: Option<Token<'a>>, depth: usize) -> Result<Node, Problem> {
        let at = self.at;
        self.size.grow(Size::one(0), depth, at)?;
        let value = match token {
            Some(Token::OpenBracket) => {
                let items = self
                    .members(Token::CloseBracket, |reader, token| reader.value(token, depth + 1))?;
                return Ok(Node::list(items, at));
            }
            Some(Token::OpenBrace) => {
                let entries = self
                    .members(Token::CloseBrace, |reader, token| reader.entry(token, depth + 1))?;
                return Ok(Node::map(entries, at));
            }
            Some(Token::String(text)) => Value::String(text.into_owned()),
            Some(Token::Number(digits)) => {
                Value::Number(digits.parse().map_err(|_| self.expected("a number"))?)
            }
            Some(Token::Boolean(value)) => Value::Bool(value),
            Some(Token::Null) => Value::Null,
            _ => return Err(self.expected("a value")),
        };
        Ok(Node::new(value, at))
    }

    fn entry(&mut self, token: Option<Token<'a>>, depth: usize) -> Result<(String, Node), Problem> {
        let Some(Token::String(key)) = token else {
            return Err(self.expected("a key in double quotes"));
        };
        let at = self.at;
        if self.next()? != Some(Token::Colon) {
            return Err(self.expected("`:` after the key"));
        }
        let token = self.next()?;
        let mut node = self.value(token, depth)?;
        node.span.start = at;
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
