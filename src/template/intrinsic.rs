//! The one parser of intrinsic functions.

use serde_json::Value;

use super::function::Function;
use super::sub::Sub;

/// An object whose only key names a function, whatever its argument is.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Call<'a> {
    /// The function.
    pub function: Function,
    /// The key, as it is written.
    pub name: &'a str,
    /// The key's value.
    pub argument: &'a Value,
}

impl<'a> Call<'a> {
    /// The call that a value is, if it is one.
    pub fn of(value: &'a Value) -> Option<Self> {
        let (name, argument) = only_entry(value)?;
        Some(Self { function: Function::named(name)?, name, argument })
    }
}

/// A call of an intrinsic function, with its arguments told apart. It borrows from the template.
///
/// ```
/// use formwork::template::Intrinsic;
///
/// let value = serde_json::json!({"Fn::GetAtt": "Jobs.Arn"});
/// let Some(Intrinsic::GetAtt { resource, attribute }) = Intrinsic::of(&value) else { panic!() };
/// assert_eq!((resource, attribute), ("Jobs", Some("Arn")));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has the name of a function or of an argument")]
pub enum Intrinsic<'a> {
    /// `Ref` of `AWS::NoValue`.
    NoValue,
    /// Any other `Ref`.
    Ref(&'a str),
    /// The attribute is `None` if it is not literal text.
    GetAtt {
        resource: &'a str,
        attribute: Option<&'a str>,
    },
    Sub(Sub<'a>),
    Join {
        separator: &'a Value,
        items: &'a Value,
    },
    Split {
        separator: &'a Value,
        text: &'a Value,
    },
    Select {
        index: &'a Value,
        items: &'a Value,
    },
    If {
        condition: &'a str,
        then: &'a Value,
        otherwise: &'a Value,
    },
    /// `options` is the fourth argument, which only `AWS::LanguageExtensions` allows.
    FindInMap {
        map: &'a Value,
        row: &'a Value,
        column: &'a Value,
        options: Option<&'a Value>,
    },
    Base64(&'a Value),
    GetAzs(&'a Value),
    Cidr {
        block: &'a Value,
        count: &'a Value,
        bits: &'a Value,
    },
    ImportValue(&'a Value),
    Equals(&'a Value, &'a Value),
    Not(&'a Value),
    And(&'a [Value]),
    Or(&'a [Value]),
    /// `{"Condition": NAME}`, which only [`of_test`](Self::of_test) gives.
    Condition(&'a str),
    /// Any other function, or one of those above with arguments that it does not take.
    Other(Call<'a>),
}

impl<'a> Intrinsic<'a> {
    /// The call that a value is, if it is one.
    pub fn of(value: &'a Value) -> Option<Self> {
        let call = Call::of(value)?;
        Some(Self::parse(call).unwrap_or(Self::Other(call)))
    }

    /// The same for a condition's test, or an operand of one, which may name another condition.
    pub fn of_test(value: &'a Value) -> Option<Self> {
        match only_entry(value)? {
            ("Condition", Value::String(name)) => Some(Self::Condition(name)),
            _ => Self::of(value),
        }
    }

    /// Whether a value is `Ref` of `AWS::NoValue`.
    pub fn is_no_value(value: &Value) -> bool {
        matches!(Intrinsic::of(value), Some(Intrinsic::NoValue))
    }

    fn parse(Call { function, argument, .. }: Call<'a>) -> Option<Self> {
        let list = argument.as_array().map(Vec::as_slice);
        Some(match (function, list) {
            (Function::Ref, _) => match argument.as_str()? {
                "AWS::NoValue" => Self::NoValue,
                name => Self::Ref(name),
            },
            (Function::GetAtt, None) => {
                let (resource, attribute) = argument.as_str()?.split_once('.')?;
                Self::GetAtt { resource, attribute: Some(attribute) }
            }
            (Function::GetAtt, Some([resource, attribute])) => {
                Self::GetAtt { resource: resource.as_str()?, attribute: attribute.as_str() }
            }
            (Function::Sub, _) => Self::Sub(Sub::of_argument(argument)?),
            (Function::Join, Some([separator, items])) => Self::Join { separator, items },
            (Function::Split, Some([separator, text])) => Self::Split { separator, text },
            (Function::Select, Some([index, items])) => Self::Select { index, items },
            (Function::If, Some([condition, then, otherwise])) => {
                Self::If { condition: condition.as_str()?, then, otherwise }
            }
            (Function::FindInMap, Some([map, row, column, rest @ ..])) => {
                Self::FindInMap { map, row, column, options: rest.first() }
            }
            (Function::Base64, _) => Self::Base64(argument),
            (Function::GetAzs, _) => Self::GetAzs(argument),
            (Function::Cidr, Some([block, count, bits])) => Self::Cidr { block, count, bits },
            (Function::ImportValue, _) => Self::ImportValue(argument),
            (Function::Equals, Some([left, right])) => Self::Equals(left, right),
            (Function::Not, Some([test])) => Self::Not(test),
            (Function::And, Some(tests)) => Self::And(tests),
            (Function::Or, Some(tests)) => Self::Or(tests),
            _ => return None,
        })
    }
}

fn only_entry(value: &Value) -> Option<(&str, &Value)> {
    let object = value.as_object().filter(|object| object.len() == 1)?;
    object.iter().next().map(|(key, value)| (key.as_str(), value))
}
