//! YAML, with CloudFormation's short tags.

use std::collections::{HashMap, HashSet};

use libyaml_safer::{EventData as Event, ScalarStyle};
use serde_json::Value;

use crate::events::Events;
use crate::node::{Node, Oddity, Position, Problem, Size};
use crate::scalar;

struct Reader<'a> {
    events: Events<'a>,
    anchors: HashMap<String, (Node, Size)>,
    size: Size,
}

pub fn parse(text: &str) -> Result<Node, Problem> {
    Events::read(text, |events| {
        document(Reader { events, anchors: HashMap::new(), size: Size::default() })
    })
}

fn document(mut reader: Reader<'_>) -> Result<Node, Problem> {
    let mut root = Node::new(Value::Null, Position { line: 1, column: 1 });
    loop {
        match reader.events.next_event()? {
            (Event::StreamEnd, _) => return Ok(root),
            (
                Event::StreamStart { .. } | Event::DocumentStart { .. } | Event::DocumentEnd { .. },
                _,
            ) => {}
            (event, at) => match reader.node(event, at, 0)? {
                document if document.value.is_null() => {}
                document if root.value.is_null() => root = document,
                _ => {
                    return Err(Problem::new(
                        at,
                        "a second YAML document starts here; this file must be one",
                    ));
                }
            },
        }
    }
}

impl Reader<'_> {
    // This and `collection` recurse, so whatever else needs room on the stack is kept out of them.
    fn node(&mut self, event: Event, at: Position, depth: usize) -> Result<Node, Problem> {
        match event {
            Event::SequenceStart { anchor, tag, .. } => {
                let items = self.collection(at, depth)?;
                self.finish(Node::list(items, at), anchor, tag, depth)
            }
            Event::MappingStart { anchor, tag, .. } => {
                let keys_and_values = self.collection(at, depth)?;
                self.finish(mapping(keys_and_values, at)?, anchor, tag, depth)
            }
            event => self.leaf(event, at, depth),
        }
    }

    fn collection(&mut self, at: Position, depth: usize) -> Result<Vec<Node>, Problem> {
        self.size.grow(Size::one(0), depth, at)?;
        let mut members = Vec::new();
        loop {
            match self.events.next_event()? {
                (Event::SequenceEnd | Event::MappingEnd, _) => return Ok(members),
                (event, at) => members.push(self.node(event, at, depth + 1)?),
            }
        }
    }

    fn leaf(&mut self, event: Event, at: Position, depth: usize) -> Result<Node, Problem> {
        match event {
            Event::Scalar { value, style, anchor, tag, .. } => {
                self.size.grow(Size::one(value.len()), depth, at)?;
                self.finish(scalar(&value, style, tag.as_deref(), at), anchor, tag, depth)
            }
            Event::Alias { anchor } => {
                let unknown = || Problem::unknown_alias(&anchor, at);
                let (node, size) = self.anchors.get(&anchor).ok_or_else(unknown)?;
                self.size.grow(*size, depth, at)?;
                let mut node = node.clone();
                (node.span.start, node.span.oddities) = (at, vec![(at, Oddity::Alias)]);
                Ok(node)
            }
            _ => Err(Problem::new(at, "not valid YAML: expected a value")),
        }
    }

    /// Applies a node's tag, and keeps it under its anchor.
    fn finish(
        &mut self,
        node: Node,
        anchor: Option<String>,
        tag: Option<String>,
        depth: usize,
    ) -> Result<Node, Problem> {
        let node = match tag
            .as_deref()
            .and_then(|tag| tag.strip_prefix('!'))
            .filter(|name| !name.is_empty())
        {
            Some(name) => long_form(name, node),
            None => node,
        };
        if let Some(anchor) = anchor {
            let size = Size::of(&node.value);
            self.size.grow(size, depth, node.span.start)?;
            self.anchors.insert(anchor, (node.clone(), size));
        }
        Ok(node)
    }
}

fn mapping(keys_and_values: Vec<Node>, at: Position) -> Result<Node, Problem> {
    let (mut entries, mut merged, mut oddities) = (Vec::new(), Vec::new(), Vec::new());
    let mut members = keys_and_values.into_iter();
    while let (Some(key), Some(mut node)) = (members.next(), members.next()) {
        let (key_at, is_plain) = (key.span.start, key.span.is_plain);
        node.span.start = key_at;
        node.span.oddities.extend(key.span.oddities);
        match key.value {
            Value::String(key)
                if key == "<<"
                    && is_plain
                    && (node.value.is_object() || node.value[0].is_object()) =>
            {
                oddities.push((key_at, Oddity::Alias));
                merged.extend(entries_of(node));
            }
            Value::String(key) => entries.push((key, node)),
            Value::Array(_) | Value::Object(_) => {
                return Err(Problem::new(
                    key_at,
                    "a key must be text; if this is `{{…}}`, put it in quotes",
                ));
            }
            other => entries.push((other.to_string(), node)),
        }
    }
    if !merged.is_empty() {
        let mut taken: HashSet<String> = entries.iter().map(|(key, _)| key.clone()).collect();
        merged.retain(|(key, _)| taken.insert(key.clone()));
        entries.splice(..0, merged);
    }
    let mut node = Node::map(entries, at);
    node.span.oddities = oddities;
    Ok(node)
}

/// What `<<` takes from a mapping, or from a list of them.
fn entries_of(Node { value, span }: Node) -> Vec<(String, Node)> {
    let node = |(value, span)| Node { value, span };
    match value {
        Value::Array(items) => {
            items.into_iter().zip(span.children).map(node).flat_map(entries_of).collect()
        }
        Value::Object(entries) => entries
            .into_iter()
            .zip(span.children)
            .map(|((key, value), span)| (key, node((value, span))))
            .collect(),
        _ => Vec::new(),
    }
}

fn scalar(text: &str, style: ScalarStyle, tag: Option<&str>, at: Position) -> Node {
    let is_typed = |tag: &str| {
        matches!(tag.strip_prefix("tag:yaml.org,2002:"), Some("int" | "float" | "bool" | "null"))
    };
    let is_resolved = tag.map_or(style == ScalarStyle::Plain, is_typed);
    let mut node = Node::new(if is_resolved { scalar::plain(text) } else { text.into() }, at);
    node.span.is_plain = is_resolved;
    if style == ScalarStyle::Literal {
        (node.span.is_verbatim, node.span.content) =
            (true, Position { line: at.line + 1, column: 1 });
    }
    if is_resolved && tag.is_none() {
        if node.value.is_boolean() && text.len() <= 3 {
            node.span.oddities.push((at, Oddity::BooleanWord(text.to_owned())));
        } else if text.len() == 12
            && text.starts_with('0')
            && text.bytes().all(|b| b.is_ascii_digit())
        {
            node.span.oddities.push((at, Oddity::LeadingZero(text.to_owned())));
        }
    }
    node
}

/// `!Sub x` is `{"Fn::Sub": x}`.
fn long_form(tag: &str, mut argument: Node) -> Node {
    let at = argument.span.start;
    if let ("GetAtt", Some((name, attribute))) =
        (tag, argument.value.as_str().and_then(|text| text.split_once('.')))
    {
        argument = Node::list([name, attribute].map(|part| Node::new(part.into(), at)).into(), at);
    }
    let name =
        if tag == "Ref" || tag == "Condition" { tag.to_owned() } else { format!("Fn::{tag}") };
    Node::map(vec![(name, argument)], at)
}
