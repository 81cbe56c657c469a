//! YAML as PyYAML holds it. Unlike JSON, it has dates, and keys of any type.

mod parse;
mod write;

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Number, Value};

pub(crate) use parse::{Stream, parse};

/// A value with the line that it starts on. Copies share their contents.
#[derive(Clone, Debug, Default)]
pub(crate) struct Yaml {
    pub(crate) kind: Kind,
    pub(crate) line: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    #[default]
    Null,
    Bool(bool),
    Number(Number),
    Text(Arc<str>),
    /// A date, or a number that JSON lacks. It is written back as it was.
    Verbatim(Arc<str>),
    List(Arc<Vec<Yaml>>),
    Map(Arc<Vec<(Yaml, Yaml)>>),
}

impl PartialEq for Yaml {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl Eq for Yaml {}

impl std::hash::Hash for Yaml {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.kind.hash(state);
    }
}

impl Yaml {
    pub(crate) fn entries(&self) -> Option<&[(Self, Self)]> {
        match &self.kind {
            Kind::Map(entries) => Some(entries),
            _ => None,
        }
    }

    pub(crate) fn items(&self) -> Option<&[Self]> {
        match &self.kind {
            Kind::List(items) => Some(items),
            _ => None,
        }
    }

    pub(crate) fn as_str(&self) -> Option<&str> {
        match &self.kind {
            Kind::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn is_null(&self) -> bool {
        self.kind == Kind::Null
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.entries()?.iter().find(|(own, _)| own.as_str() == Some(key)).map(|(_, value)| value)
    }

    /// A scalar as text. Null is empty.
    pub(crate) fn text(&self) -> String {
        match self.to_json() {
            Value::String(text) => text,
            Value::Null => String::new(),
            other => other.to_string(),
        }
    }

    /// Two maps merge by key. Anything else replaces what was there: a list whole, and null too.
    pub(crate) fn merge(&mut self, other: &Self) {
        match (&mut self.kind, &other.kind) {
            (Kind::Map(own), Kind::Map(new)) => {
                insert_all(Arc::make_mut(own), new.iter().cloned(), |old, new| old.merge(&new))
            }
            _ => *self = other.clone(),
        }
    }

    pub(crate) fn to_json(&self) -> Value {
        match &self.kind {
            Kind::Null => Value::Null,
            Kind::Bool(flag) => (*flag).into(),
            Kind::Number(number) => number.clone().into(),
            Kind::Text(text) | Kind::Verbatim(text) => (**text).into(),
            Kind::List(items) => items.iter().map(Self::to_json).collect(),
            Kind::Map(entries) => {
                entries.iter().map(|(key, value)| (key.text(), value.to_json())).collect()
            }
        }
    }
}

/// Adds entries. One whose key is there keeps its place, and `combine` gives its value.
fn insert_all(
    entries: &mut Vec<(Yaml, Yaml)>,
    new: impl ExactSizeIterator<Item = (Yaml, Yaml)>,
    combine: impl Fn(&mut Yaml, Yaml),
) {
    // Most maps are too small to be worth an index.
    let mut index = (new.len() > 24)
        .then(|| HashMap::<_, _>::from_iter(entries.iter().map(|(key, _)| key.clone()).zip(0..)));
    entries.reserve(new.len());
    for (key, value) in new {
        let known = match &mut index {
            Some(index) => Some(*index.entry(key.clone()).or_insert(entries.len()))
                .filter(|&at| at < entries.len()),
            None => entries.iter().position(|(own, _)| *own == key),
        };
        match known {
            Some(at) => combine(&mut entries[at].1, value),
            None => entries.push((key, value)),
        }
    }
}

impl From<&Value> for Yaml {
    fn from(value: &Value) -> Self {
        let text = |text: &str| Self { kind: Kind::Text(text.into()), line: 0 };
        let kind = match value {
            Value::Null => Kind::Null,
            Value::Bool(flag) => Kind::Bool(*flag),
            Value::Number(number) => Kind::Number(number.clone()),
            Value::String(own) => return text(own),
            Value::Array(items) => Kind::List(Arc::new(items.iter().map(Self::from).collect())),
            Value::Object(entries) => Kind::Map(Arc::new(
                entries.iter().map(|(key, value)| (text(key), value.into())).collect(),
            )),
        };
        Self { kind, line: 0 }
    }
}
