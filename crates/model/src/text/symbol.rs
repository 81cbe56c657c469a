//! The characters that stand for unknown values.
//!
//! Each is one private-use character, so it passes unchanged through the shell parser, variables and
//! function arguments.

use std::borrow::Cow;

const FIRST_TEMPLATE: u32 = 0xF_0000;
const FIRST_HOST: u32 = 0x10_0000;
const FIRST_STATUS: u32 = 0x10_8000;

/// A character that stands for a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// One that CloudFormation supplies. The evaluator gives its [`Meaning`].
    Template(usize),
    /// One that only the host knows, such as a command's output.
    Host(usize),
    /// The exit status of the script's call at this position.
    ExitStatus(usize),
}

impl Symbol {
    /// A value that is not worked out. Unlike any other symbol, two of these may differ.
    pub const UNKNOWN: Self = Self::Template(0);
    pub(crate) const MAX_TEMPLATE: usize = 0xFF00;

    /// The symbol that a character is.
    pub fn of(character: char) -> Option<Self> {
        match u32::from(character) {
            code @ FIRST_STATUS.. => Some(Self::ExitStatus((code - FIRST_STATUS) as usize)),
            code @ FIRST_HOST.. => Some(Self::Host((code - FIRST_HOST) as usize)),
            code @ FIRST_TEMPLATE.. => Some(Self::Template((code - FIRST_TEMPLATE) as usize)),
            _ => None,
        }
    }

    /// The symbol that is the whole of a word.
    pub fn of_word(word: &str) -> Option<Self> {
        Self::of(word.parse().ok()?)
    }

    /// Whether text has this symbol in it.
    pub fn is_in(self, text: &str) -> bool {
        text.contains(self.character())
    }

    pub(crate) fn character(self) -> char {
        let code = match self {
            Self::Template(index) => FIRST_TEMPLATE + index as u32,
            Self::Host(number) => FIRST_HOST + number as u32 % (FIRST_STATUS - FIRST_HOST),
            Self::ExitStatus(call) => FIRST_STATUS + call as u32,
        };
        char::from_u32(code).unwrap_or('\u{F0000}')
    }
}

/// What a [`Symbol::Template`] stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Meaning {
    /// Something that is not worked out.
    Unknown,
    /// `Ref` of a resource, a pseudo parameter, or a parameter with no value.
    Ref(String),
    /// `Fn::GetAtt`.
    Attribute(String, String),
    /// `Fn::Base64` of text that has symbols.
    Encoded(String),
}

/// Whether a character stands for a value that is not known.
pub fn is_symbol(character: char) -> bool {
    Symbol::of(character).is_some()
}

/// Should a template hold the characters that symbols use, they become others as long.
pub(crate) fn without_symbols(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.replace(is_symbol, "\u{1F532}").into() }
}
