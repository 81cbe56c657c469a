//! The code tree.

use serde_json::Value;

use super::literal;

/// A piece of Rust, before it is laid out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Code {
    /// A path, a literal or punctuation, which is written exactly as it is.
    Token(String),
    /// A use of a variable that an earlier statement binds.
    Variable(String),
    /// Pieces with nothing between them.
    Sequence(Vec<Code>),
    /// Items between delimiters, with commas.
    Group(Delimiter, Vec<Code>),
    /// An expression, and the methods that are called on it in turn.
    Chain(Box<Code>, Vec<Code>),
    /// `json!(…)`.
    Json(Box<Code>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Delimiter {
    Parentheses,
    Brackets,
    Braces,
}

impl Code {
    pub(crate) fn token(text: impl Into<String>) -> Self {
        Self::Token(text.into())
    }

    pub(crate) fn string(text: &str) -> Self {
        Self::Token(literal::string(text))
    }

    /// A string, a number, a boolean or `null`.
    pub(crate) fn scalar(value: &Value) -> Self {
        Self::Token(literal::scalar(value))
    }

    /// `function(arguments)`, which is also a link of a [`chain`](Self::chain).
    pub(crate) fn call(function: &str, arguments: impl Into<Vec<Self>>) -> Self {
        let arguments = Self::Group(Delimiter::Parentheses, arguments.into());
        Self::Sequence(vec![Self::token(function), arguments])
    }

    /// `function(argument)`, which stays on one line however long it is.
    pub(crate) fn inline_call(function: &str, argument: Self) -> Self {
        Self::Sequence(vec![Self::token(format!("{function}(")), argument, Self::token(")")])
    }

    /// `[items]`
    pub(crate) fn array(items: Vec<Self>) -> Self {
        Self::Group(Delimiter::Brackets, items)
    }

    /// `list![items]`, whose items may differ in type.
    pub(crate) fn list_macro(items: Vec<Self>) -> Self {
        Self::Sequence(vec![Self::token("list!"), Self::array(items)])
    }

    /// `json!(content)`
    pub(crate) fn json(content: Self) -> Self {
        Self::Json(Box::new(content))
    }

    /// `{"key": value}`, within `json!`.
    pub(crate) fn json_object<'a>(entries: impl Iterator<Item = (&'a str, Self)>) -> Self {
        let entries = entries
            .map(|(key, value)| Self::Sequence(vec![Self::string(key), Self::token(": "), value]));
        Self::Group(Delimiter::Braces, entries.collect())
    }

    /// `name = value`, within a macro.
    pub(crate) fn named_argument(name: &str, value: Self) -> Self {
        Self::Sequence(vec![Self::token(format!("{name} = ")), value])
    }

    /// `self.call`, with no break before the dot.
    pub(crate) fn method(self, call: Self) -> Self {
        Self::Sequence(vec![self, Self::token("."), call])
    }

    /// `self.call.call`, with a line for each call unless all fit on one.
    pub(crate) fn chain(self, calls: Vec<Self>) -> Self {
        Self::Chain(Box::new(self), calls)
    }

    /// This node and every node within it.
    fn nodes(&self) -> Vec<&Self> {
        let mut nodes = Vec::new();
        let mut pending = vec![self];
        while let Some(node) = pending.pop() {
            nodes.push(node);
            match node {
                Self::Token(_) | Self::Variable(_) => {}
                Self::Sequence(items) | Self::Group(_, items) => pending.extend(items),
                Self::Chain(receiver, calls) => {
                    pending.push(receiver);
                    pending.extend(calls);
                }
                Self::Json(content) => pending.push(content),
            }
        }
        nodes
    }

    /// The variables that it uses.
    pub(super) fn variables(&self) -> impl Iterator<Item = &str> {
        self.nodes().into_iter().filter_map(|node| match node {
            Self::Variable(name) => Some(name.as_str()),
            _ => None,
        })
    }

    /// The most calls in any one chain.
    pub(super) fn longest_chain(&self) -> usize {
        let length = |node: &Self| match node {
            Self::Chain(_, calls) => calls.len(),
            _ => 0,
        };
        self.nodes().into_iter().map(length).max().unwrap_or(0)
    }

    /// How many brackets are open at its deepest point, outside the objects of `json!`, which are
    /// not Rust.
    pub(super) fn depth(&self) -> usize {
        let deepest = |items: &[Self]| items.iter().map(Self::depth).max().unwrap_or(0);
        match self {
            Self::Token(_) | Self::Variable(_) | Self::Group(Delimiter::Braces, _) => 0,
            Self::Sequence(items) => deepest(items),
            Self::Group(_, items) => 1 + deepest(items),
            Self::Chain(receiver, calls) => receiver.depth().max(deepest(calls)),
            Self::Json(content) => 1 + content.depth(),
        }
    }

    pub(super) fn uses_json_macro(&self) -> bool {
        self.nodes().iter().any(|node| matches!(node, Self::Json(_)))
    }
}
