//! Finding the names that a value refers to.

use std::collections::HashSet;

use serde_json::Value;

use super::sub::{SubPart, sub_arguments, sub_parts};

/// What kind of thing a [`Reference`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target<'a> {
    /// A resource or parameter, with the attribute if it is `Fn::GetAtt` of a literal one.
    Value(Option<&'a str>),
    /// A condition.
    Condition,
    /// A mapping.
    Mapping,
}

/// One use of a name.
#[derive(Clone, Copy, Debug)]
pub struct Reference<'a> {
    /// The logical ID or pseudo parameter.
    pub name: &'a str,
    /// What it must name.
    pub target: Target<'a>,
    /// The function that holds it.
    pub function: &'a str,
    /// That function's argument.
    pub argument: &'a Value,
}

/// The name and argument, if the value is a call of an intrinsic function.
pub fn as_call(value: &Value) -> Option<(&str, &Value)> {
    let object = value.as_object().filter(|object| object.len() == 1)?;
    let (name, argument) = object.iter().next()?;
    (name == "Ref" || name.starts_with("Fn::")).then_some((name, argument))
}

/// The items of a list, or a single value as a list of one.
pub fn one_or_many(value: Option<&Value>) -> &[Value] {
    match value {
        Some(Value::Array(items)) => items,
        Some(value) => std::slice::from_ref(value),
        None => &[],
    }
}

/// Calls `found` for every name used within `value`.
pub fn each_reference<'a>(value: &'a Value, found: &mut dyn FnMut(Reference<'a>)) {
    if let Some((function, argument)) = as_call(value) {
        direct_references(function, argument, &mut |name, target| {
            found(Reference { name, target, function, argument });
        });
    }
    match value {
        Value::Array(items) => items.iter().for_each(|item| each_reference(item, found)),
        Value::Object(entries) => entries.values().for_each(|item| each_reference(item, found)),
        _ => {}
    }
}

/// The resources and parameters that `value` refers to outside any `Fn::If`.
pub(crate) fn unconditional_references(value: &Value) -> HashSet<&str> {
    let (mut names, mut pending) = (HashSet::new(), vec![value]);
    while let Some(value) = pending.pop() {
        match as_call(value) {
            Some(("Fn::If", _)) => continue,
            Some((function, argument)) => {
                direct_references(function, argument, &mut |name, target| {
                    if matches!(target, Target::Value(_)) {
                        names.insert(name);
                    }
                })
            }
            None => {}
        }
        match value {
            Value::Array(items) => pending.extend(items),
            Value::Object(entries) => pending.extend(entries.values()),
            _ => {}
        }
    }
    names
}

fn direct_references<'a>(
    function: &str,
    argument: &'a Value,
    found: &mut dyn FnMut(&'a str, Target<'a>),
) {
    let mut dotted = |name: &'a str| match name.split_once('.') {
        Some((name, attribute)) => found(name, Target::Value(Some(attribute))),
        None => found(name, Target::Value(None)),
    };
    let item = |index: usize| argument.get(index).and_then(Value::as_str);
    match (function, argument.as_str(), item(0)) {
        ("Ref", Some(name), _) => found(name, Target::Value(None)),
        ("Fn::GetAtt", Some(name), _) => dotted(name),
        ("Fn::GetAtt", _, Some(name)) => found(name, Target::Value(item(1))),
        ("Fn::If", _, Some(name)) => found(name, Target::Condition),
        ("Fn::FindInMap", _, Some(name)) => found(name, Target::Mapping),
        ("Fn::And" | "Fn::Or" | "Fn::Not", ..) => {
            for operand in one_or_many(Some(argument)) {
                if let Some(name) = operand.get("Condition").and_then(Value::as_str) {
                    found(name, Target::Condition);
                }
            }
        }
        ("Fn::Sub", ..) => {
            let Some((text, own)) = sub_arguments(argument) else { return };
            for part in sub_parts(text) {
                match part {
                    SubPart::Variable(name) if !own.is_some_and(|own| own.contains_key(name)) => {
                        dotted(name);
                    }
                    _ => {}
                }
            }
        }
        _ => {}
    }
}
