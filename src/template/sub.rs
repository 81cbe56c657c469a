//! The syntax of `Fn::Sub`, read and written.

use std::ops::Range;

use serde_json::{Map, Value};

/// The argument of an `Fn::Sub`.
#[derive(Clone, Copy, Debug)]
pub struct Sub<'a> {
    string: &'a Value,
    text: &'a str,
    variables: Option<&'a Map<String, Value>>,
}

/// A piece of an `Fn::Sub` string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are named as `Fn::GetAtt`'s arguments are")]
pub enum SubPart<'a> {
    /// Text that comes out as it is.
    Literal(&'a str),
    /// The value of one of the call's own variables.
    Variable(&'a Value),
    /// `${NAME}`.
    Ref(&'a str),
    /// `${RESOURCE.ATTRIBUTE}`.
    GetAtt { resource: &'a str, attribute: &'a str },
}

impl<'a> Sub<'a> {
    /// Reads a string, or a list of a string and its variables.
    pub fn of_argument(argument: &'a Value) -> Option<Self> {
        let string = argument.get(0).unwrap_or(argument);
        let variables = argument.get(1).and_then(Value::as_object);
        Some(Self { string, text: string.as_str()?, variables })
    }

    /// The string, as a value of the template.
    pub fn string(&self) -> &'a Value {
        self.string
    }

    /// The string's text.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The values of its own variables, used or not.
    pub fn variables(&self) -> impl Iterator<Item = &'a Value> + use<'a> {
        self.variables.into_iter().flat_map(Map::values)
    }

    /// The pieces, each with the bytes of the text that it is written in. `${!` gives a literal `${`.
    pub fn parts(&self) -> Vec<(Range<usize>, SubPart<'a>)> {
        let text = self.text;
        let literal = |range: Range<usize>| (range.clone(), SubPart::Literal(&text[range]));
        let (mut parts, mut done) = (Vec::new(), 0);
        while let Some(start) = text[done..].find("${").map(|at| done + at) {
            let inside = start + 2;
            if text[inside..].starts_with('!') {
                parts.push(literal(done..inside));
                done = inside + 1;
            } else if let Some(close) = text[inside..].find('}').map(|at| inside + at) {
                parts.push(literal(done..start));
                parts.push((start..close + 1, self.placeholder(text[inside..close].trim())));
                done = close + 1;
            } else {
                break;
            }
        }
        parts.push(literal(done..text.len()));
        parts.retain(|(range, _)| !range.is_empty());
        parts
    }

    fn placeholder(&self, name: &'a str) -> SubPart<'a> {
        if let Some(value) = self.variables.and_then(|own| own.get(name)) {
            return SubPart::Variable(value);
        }
        match name.split_once('.') {
            Some((resource, attribute)) => SubPart::GetAtt { resource, attribute },
            None => SubPart::Ref(name),
        }
    }
}

/// Literal text as `Fn::Sub` needs it.
///
/// AWS documents the escape only for a whole `${!Name}`. Anything less regular, such as an
/// unclosed or nested `${`, gives `None`, and the caller uses `Fn::Join`, which has no syntax.
pub(crate) fn escape(text: &str) -> Option<String> {
    let is_regular = |after: &str| {
        let name = after.split_once('}').map(|(name, _)| name);
        name.is_some_and(|name| {
            name.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
                && !name.contains(['$', '{', '\n', '\r'])
        })
    };
    text.split("${").skip(1).all(is_regular).then(|| text.replace("${", "${!"))
}
