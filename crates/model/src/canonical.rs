//! What a value means in every scenario, apart from how it is spelled.

use std::collections::HashMap;

use formwork::internal::scalar_text;
use formwork::template::{Call, Function, Intrinsic, Sub, SubPart};
use serde_json::{Value, json};

/// Past this, an `Fn::Sub` that repeats its variables is compared as it is written.
const MAX_EXPANSION: usize = 1 << 20;
/// A longer value is shown on several lines.
const MAX_INLINE_BYTES: usize = 80;

/// Text and calls in a row, with neighbouring text merged.
#[derive(Default)]
struct Pieces {
    all: Vec<Value>,
    bytes: usize,
}

impl Pieces {
    /// `None` once there is too much.
    fn push(&mut self, piece: &Value) -> Option<()> {
        let text = scalar_text(piece);
        self.bytes += text.as_ref().map_or_else(|| piece.to_string().len(), |text| text.len());
        match (self.all.last_mut(), text) {
            (Some(Value::String(last)), Some(text)) => last.push_str(&text),
            (_, Some(text)) if text.is_empty() => {}
            (_, Some(text)) => self.all.push(text.into()),
            (_, None) => self.all.push(piece.clone()),
        }
        (self.bytes <= MAX_EXPANSION).then_some(())
    }

    fn extend(&mut self, pieces: &[Value]) -> Option<()> {
        pieces.iter().try_for_each(|piece| self.push(piece))
    }
}

/// The pieces that an `Fn::Sub` or `Fn::Join` puts together: text, and calls of other functions.
pub fn pieces(value: &Value) -> Option<Vec<Value>> {
    match Intrinsic::of(value)? {
        Intrinsic::Join { separator: separator @ Value::String(_), items: Value::Array(items) } => {
            join_pieces(separator, items)
        }
        Intrinsic::Sub(sub) => sub_pieces(sub),
        _ => None,
    }
}

fn flattened(value: &Value) -> Vec<Value> {
    pieces(value).unwrap_or_else(|| vec![value.clone()])
}

/// An item that may be `AWS::NoValue` would take a separator with it.
fn is_always_text(item: &Value) -> bool {
    scalar_text(item).is_some()
        || (Call::of(item).is_some() && !item.to_string().contains("AWS::NoValue"))
}

fn join_pieces(separator: &Value, items: &[Value]) -> Option<Vec<Value>> {
    if !items.iter().all(is_always_text) {
        return None;
    }
    let mut pieces = Pieces::default();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            pieces.push(separator)?;
        }
        pieces.extend(&flattened(item))?;
    }
    Some(pieces.all)
}

fn sub_pieces(sub: Sub<'_>) -> Option<Vec<Value>> {
    if !sub.variables().all(is_always_text) {
        return None;
    }
    // Each variable is worked out once, however often it is used.
    let variables: HashMap<*const Value, Vec<Value>> =
        sub.variables().map(|value| (std::ptr::from_ref(value), flattened(value))).collect();
    let is_unexpanded = |piece: &Value| matches!(Intrinsic::of(piece), Some(Intrinsic::Sub(_)));
    let mut pieces = Pieces::default();
    for (_, part) in sub.parts() {
        match part {
            SubPart::Literal(text) => pieces.push(&text.into())?,
            SubPart::Ref(name) => pieces.push(&call(Function::Ref, name.into()))?,
            SubPart::GetAtt { resource, attribute } => {
                pieces.push(&get_att(resource, attribute))?
            }
            SubPart::Variable(value) => {
                let own = variables.get(&std::ptr::from_ref(value))?;
                if own.iter().any(is_unexpanded) {
                    return None;
                }
                pieces.extend(own)?;
            }
        }
    }
    Some(pieces.all)
}

fn call(function: Function, argument: Value) -> Value {
    json!({function.name(): argument})
}

fn get_att(resource: &str, attribute: &str) -> Value {
    call(Function::GetAtt, json!([resource, attribute]))
}

/// One spelling for all values that mean the same.
pub fn canonical(value: &Value) -> Value {
    if let Some(pieces) = pieces(value) {
        let mut pieces = Vec::from_iter(pieces.iter().map(canonical));
        return match pieces.len() {
            0 => "".into(),
            1 => pieces.remove(0),
            _ => call(Function::Join, json!(["", pieces])),
        };
    }
    match (Intrinsic::of(value), value) {
        (Some(Intrinsic::GetAtt { resource, attribute: Some(attribute) }), _) => {
            get_att(resource, attribute)
        }
        (Some(Intrinsic::Sub(_)), _) => value.clone(),
        (_, Value::Array(items)) => items.iter().map(canonical).collect(),
        (_, Value::Object(entries)) => {
            entries.iter().map(|(key, value)| (key.clone(), canonical(value))).collect()
        }
        _ => scalar_text(value).map_or(Value::Null, Value::from),
    }
}

/// A value as a person would want to read it: text as text, with `${…}` for what it refers to.
pub fn readable(value: &Value) -> String {
    if let Some(Intrinsic::Base64(text)) = Intrinsic::of(value) {
        return readable(text);
    }
    match pieces(value) {
        Some(pieces) => pieces.iter().map(readable_piece).collect(),
        None if scalar_text(value).is_none() && value.to_string().len() > MAX_INLINE_BYTES => {
            format!("{value:#}")
        }
        None => readable_piece(value),
    }
}

fn readable_piece(piece: &Value) -> String {
    match Intrinsic::of(piece) {
        Some(Intrinsic::NoValue) => "${AWS::NoValue}".to_owned(),
        Some(Intrinsic::Ref(name)) => format!("${{{name}}}"),
        Some(Intrinsic::GetAtt { resource, attribute: Some(attribute) }) => {
            format!("${{{resource}.{attribute}}}")
        }
        _ => scalar_text(piece).map_or_else(|| piece.to_string(), String::from),
    }
}
