//! Finding the names that a value refers to.

use std::collections::HashSet;
use std::ops::Range;

use serde_json::Value;

use super::function::Function;
use super::intrinsic::{Call, Intrinsic};
use super::sub::SubPart;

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
#[derive(Clone, Debug)]
pub struct Reference<'a> {
    /// The logical ID or pseudo parameter.
    pub name: &'a str,
    /// What it must name.
    pub target: Target<'a>,
    /// The function that holds it.
    pub function: Function,
    /// The string in which it is written.
    pub written_in: &'a Value,
    /// For `Fn::Sub`: the bytes of that string from `${` to `}`.
    pub range: Option<Range<usize>>,
}

/// Calls `found` for every name used within `value`.
pub fn each_reference<'a>(value: &'a Value, found: &mut dyn FnMut(Reference<'a>)) {
    direct_references(value, found);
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
        if Call::of(value).is_some_and(|call| call.function == Function::If) {
            continue;
        }
        direct_references(value, &mut |reference| {
            if matches!(reference.target, Target::Value(_)) {
                names.insert(reference.name);
            }
        });
        match value {
            Value::Array(items) => pending.extend(items),
            Value::Object(entries) => pending.extend(entries.values()),
            _ => {}
        }
    }
    names
}

/// The names that `value` itself uses, if it is a call, and not those of its arguments.
fn direct_references<'a>(value: &'a Value, found: &mut dyn FnMut(Reference<'a>)) {
    let Some(Call { function, argument, .. }) = Call::of(value) else { return };
    let first = argument.get(0).unwrap_or(argument);
    let whole =
        |name, target, written_in| Reference { name, target, function, written_in, range: None };
    match (Intrinsic::of(value), first.as_str()) {
        (Some(Intrinsic::Ref(name)), _) => found(whole(name, Target::Value(None), first)),
        (Some(Intrinsic::GetAtt { resource, attribute }), _) => {
            found(whole(resource, Target::Value(attribute), first));
        }
        (Some(Intrinsic::Sub(sub)), _) => {
            for (range, part) in sub.parts() {
                let (name, attribute) = match part {
                    SubPart::Ref(name) => (name, None),
                    SubPart::GetAtt { resource, attribute } => (resource, Some(attribute)),
                    SubPart::Literal(_) | SubPart::Variable(_) => continue,
                };
                let reference = whole(name, Target::Value(attribute), sub.string());
                found(Reference { range: Some(range), ..reference });
            }
        }
        (Some(Intrinsic::And(tests) | Intrinsic::Or(tests)), _) => {
            for test in tests {
                if let Some(Intrinsic::Condition(name)) = Intrinsic::of_test(test) {
                    found(whole(name, Target::Condition, test));
                }
            }
        }
        (Some(Intrinsic::Not(test)), _) => {
            if let Some(Intrinsic::Condition(name)) = Intrinsic::of_test(test) {
                found(whole(name, Target::Condition, test));
            }
        }
        // These start with a name, however wrong the arguments after it are.
        (_, Some(name)) => match function {
            Function::If if argument.is_array() => found(whole(name, Target::Condition, first)),
            Function::FindInMap if argument.is_array() => {
                found(whole(name, Target::Mapping, first))
            }
            Function::GetAtt => found(whole(name, Target::Value(None), first)),
            _ => {}
        },
        _ => {}
    }
}
