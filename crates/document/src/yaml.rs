//! YAML, with CloudFormation's short tags.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use libyaml_safer::{EventData as Event, ScalarStyle};
use serde_json::Value;

use crate::events::Events;
use crate::limits::Size;
use crate::lines::Lines;
use crate::node::Node;
use crate::problem::Problem;
use crate::scalar;
use crate::span::{Content, SyntaxWarning};
use crate::string_map::{Style, block_indent};

struct Reader<'a> {
    text: &'a str,
    lines: &'a Lines,
    events: Events<'a>,
    anchors: HashMap<String, (Node, Size)>,
    size: Size,
}

/// The members of a list, or the keys and values of a map in turn.
struct Collection {
    members: Vec<Node>,
    bytes: Range<usize>,
}

pub fn parse(text: &str, lines: &Lines) -> Result<Node, Problem> {
    Events::read(text, lines, |events| {
        Reader { text, lines, events, anchors: HashMap::new(), size: Size::default() }.document()
    })
}

impl Reader<'_> {
    fn document(mut self) -> Result<Node, Problem> {
        let mut root = Node::new(Value::Null, 0..0, Content::Other);
        loop {
            let (event, bytes) = self.events.next_event()?;
            let document = match event {
                Event::StreamEnd => return Ok(root),
                Event::StreamStart { .. }
                | Event::DocumentStart { .. }
                | Event::DocumentEnd { .. } => continue,
                event => self.node(event, bytes.clone(), 0)?,
            };
            if document.value.is_null() {
                continue;
            }
            if !root.value.is_null() {
                let message = "a second YAML document starts here; this file must be one";
                return Err(self.problem(bytes.start, message));
            }
            root = document;
        }
    }

    fn problem(&self, offset: usize, message: impl ToString) -> Problem {
        Problem::new(self.lines.position(offset), message)
    }

    fn grow(&mut self, more: Size, depth: usize, offset: usize) -> Result<(), Problem> {
        self.size.grow(more, depth).map_err(|limit| self.problem(offset, limit))
    }

    // This and `collection` recurse, so whatever else needs room on the stack is kept out of them.
    fn node(&mut self, event: Event, bytes: Range<usize>, depth: usize) -> Result<Node, Problem> {
        match event {
            Event::SequenceStart { anchor, tag, .. } => {
                let Collection { members, bytes } = self.collection(bytes, depth)?;
                self.finish(Node::list(members, bytes), anchor, tag, depth)
            }
            Event::MappingStart { anchor, tag, .. } => {
                let keys_and_values = self.collection(bytes, depth)?;
                self.finish(self.mapping(keys_and_values)?, anchor, tag, depth)
            }
            event => self.leaf(event, bytes, depth),
        }
    }

    fn collection(&mut self, opening: Range<usize>, depth: usize) -> Result<Collection, Problem> {
        self.grow(Size::one(0), depth, opening.start)?;
        let mut members = Vec::<Node>::new();
        loop {
            let (event, bytes) = self.events.next_event()?;
            if !matches!(event, Event::SequenceEnd | Event::MappingEnd) {
                members.push(self.node(event, bytes, depth + 1)?);
                continue;
            }
            // Without a closing bracket, the event is wherever the next value starts.
            let end = match members.last() {
                Some(last) if bytes.is_empty() => last.span.value.end,
                _ => bytes.end,
            };
            return Ok(Collection { members, bytes: opening.start..end });
        }
    }

    fn leaf(&mut self, event: Event, bytes: Range<usize>, depth: usize) -> Result<Node, Problem> {
        match event {
            Event::Scalar { value, style, anchor, tag, .. } => {
                self.grow(Size::one(value.len()), depth, bytes.start)?;
                self.finish(self.scalar(value, style, tag.as_deref(), bytes), anchor, tag, depth)
            }
            Event::Alias { anchor } => {
                let Some(&(_, size)) = self.anchors.get(&anchor) else {
                    return Err(Problem::unknown_alias(&anchor, self.lines.position(bytes.start)));
                };
                self.grow(size, depth, bytes.start)?;
                let mut node = self.anchors[&anchor].0.clone();
                node.span.warnings = vec![(bytes.clone(), SyntaxWarning::Alias)];
                node.span.value = bytes;
                Ok(node)
            }
            _ => Err(self.problem(bytes.start, "not valid YAML: expected a value")),
        }
    }

    /// Applies a node's tag, and keeps it under its anchor.
    fn finish(
        &mut self,
        mut node: Node,
        anchor: Option<String>,
        tag: Option<String>,
        depth: usize,
    ) -> Result<Node, Problem> {
        if let Some(name) = tag.as_deref().and_then(|tag| tag.strip_prefix('!'))
            && !name.is_empty()
        {
            node = self.long_form(name, node);
        }
        if let Some(anchor) = anchor {
            let size = Size::of(&node.value);
            self.grow(size, depth, node.span.start())?;
            self.anchors.insert(anchor, (node.clone(), size));
        }
        Ok(node)
    }

    fn mapping(&self, Collection { members, bytes }: Collection) -> Result<Node, Problem> {
        let mut entries = Vec::with_capacity(members.len() / 2);
        let (mut merged, mut warnings) = (Vec::new(), Vec::new());
        let mut members = members.into_iter();
        while let (Some(key), Some(mut node)) = (members.next(), members.next()) {
            let is_merge = key.value == "<<"
                && key.span.is_plain_string()
                && (node.value.is_object() || node.value[0].is_object());
            if is_merge {
                warnings.push((key.span.value, SyntaxWarning::Alias));
                merged.extend(entries_of(node));
                continue;
            }
            let name = match key.value {
                Value::String(name) => name,
                Value::Array(_) | Value::Object(_) => {
                    let message = "a key must be text; if this is `{{…}}`, put it in quotes";
                    return Err(self.problem(key.span.start(), message));
                }
                other => other.to_string(),
            };
            node.span.key = Some(key.span.value);
            node.span.warnings.extend(key.span.warnings);
            entries.push((name, node));
        }
        if !merged.is_empty() {
            let mut taken: HashSet<String> = entries.iter().map(|(key, _)| key.clone()).collect();
            merged.retain(|(key, _)| taken.insert(key.clone()));
            entries.splice(..0, merged);
        }
        let mut node = Node::map(entries, bytes, self.lines);
        node.span.warnings = warnings;
        Ok(node)
    }

    fn scalar(
        &self,
        text: String,
        style: ScalarStyle,
        tag: Option<&str>,
        bytes: Range<usize>,
    ) -> Node {
        let is_resolved = tag.map_or(style == ScalarStyle::Plain, is_scalar_type);
        let typed = if is_resolved { scalar::typed(&text) } else { None };
        let warning = if is_resolved && tag.is_none() { surprise(&text, &typed) } else { None };
        let indent = || block_indent(self.text.get(bytes.clone()).unwrap_or_default(), &text);
        let style = match style {
            ScalarStyle::SingleQuoted => Style::SingleQuoted,
            ScalarStyle::DoubleQuoted => Style::DoubleQuoted,
            ScalarStyle::Literal => Style::Literal { indent: indent() },
            ScalarStyle::Folded => Style::Folded { indent: indent() },
            _ => Style::Plain,
        };
        let mut node = match typed {
            Some(value) => Node::new(value, bytes.clone(), Content::Other),
            None => Node::string(text, bytes.clone(), style),
        };
        if let Some(warning) = warning {
            node.span.warnings.push((bytes, warning));
        }
        node
    }

    /// `!Sub x` is `{"Fn::Sub": x}`.
    fn long_form(&self, tag: &str, argument: Node) -> Node {
        let bytes = argument.span.value.clone();
        let entry = match tag {
            "Ref" | "Condition" => (tag.to_owned(), argument),
            "GetAtt" => ("Fn::GetAtt".to_owned(), split_at_dot(&argument).unwrap_or(argument)),
            _ => (format!("Fn::{tag}"), argument),
        };
        Node::map(vec![entry], bytes, self.lines)
    }
}

fn is_scalar_type(tag: &str) -> bool {
    matches!(tag.strip_prefix("tag:yaml.org,2002:"), Some("int" | "float" | "bool" | "null"))
}

/// The warning for a plain scalar that YAML does not read as its author may expect.
fn surprise(text: &str, typed: &Option<Value>) -> Option<SyntaxWarning> {
    let is_account_id = text.len() == 12 && text.bytes().all(|byte| byte.is_ascii_digit());
    if matches!(typed, Some(Value::Bool(_))) && text.len() <= 3 {
        Some(SyntaxWarning::BooleanWord(text.to_owned()))
    } else if is_account_id && text.starts_with('0') {
        Some(SyntaxWarning::LeadingZero(text.to_owned()))
    } else {
        None
    }
}

/// `A.B` as the list of `A` and `B`.
fn split_at_dot(argument: &Node) -> Option<Node> {
    let Content::String { scalar, .. } = &argument.span.content else { return None };
    let (name, attribute) = argument.value.as_str()?.split_once('.')?;
    let half = |text: &str, skip| {
        let content = Content::String { scalar: scalar.clone(), skip };
        Node::new(text.into(), scalar.bytes.clone(), content)
    };
    Some(Node::list(vec![half(name, 0), half(attribute, name.len() + 1)], scalar.bytes.clone()))
}

/// What `<<` takes from a mapping, or from a list of them.
fn entries_of(Node { value, span }: Node) -> Vec<(String, Node)> {
    match (value, span.content) {
        (Value::Array(items), Content::Items(spans)) => {
            let items = items.into_iter().zip(spans);
            items.flat_map(|(value, span)| entries_of(Node { value, span })).collect()
        }
        (Value::Object(entries), Content::Entries(spans)) => {
            let entries = entries.into_iter().zip(spans.into_values());
            entries.map(|((key, value), span)| (key, Node { value, span })).collect()
        }
        _ => Vec::new(),
    }
}
