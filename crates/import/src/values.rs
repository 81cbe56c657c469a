//! A template's values and intrinsic functions as typed Rust. Where no type fits, `json!` is used.

use formwork::internal::PSEUDO_PARAMETERS;
use formwork::template::{Call, Function, Intrinsic, Section};
use formwork_model::canonical::pieces;
use serde_json::Value;

use crate::rust::{Code, SubMacro, identifier};
use crate::scope::{Scope, Type};

struct Expression {
    code: Code,
    value_type: Type,
}

impl Expression {
    fn new(code: Code, value_type: Type) -> Self {
        Self { code, value_type }
    }

    fn call(function: &str, arguments: impl Into<Vec<Code>>, value_type: Type) -> Self {
        Self::new(Code::call(function, arguments), value_type)
    }
}

/// An argument for a function that accepts these types.
pub(crate) fn argument(scope: &Scope, value: &Value, accepted: &[Type]) -> Code {
    match expression(scope, value) {
        Some(Expression { code, value_type: Type::Json }) => code,
        Some(Expression { code, value_type }) if accepted.contains(&value_type) => code,
        Some(Expression { code, .. }) if !value.is_array() => Code::json(code),
        _ => Code::json(json_content(scope, value)),
    }
}

/// An argument of any type.
pub(crate) fn any(scope: &Scope, value: &Value) -> Code {
    argument(scope, value, Type::ALL)
}

/// An argument that CloudFormation reads as text.
pub(crate) fn text(scope: &Scope, value: &Value) -> Code {
    argument(scope, value, Type::SCALARS)
}

/// An integer argument. CloudFormation reads `"6"` as `6`, so the quotes are dropped.
pub(crate) fn integer(scope: &Scope, value: &Value) -> Code {
    if let Some(text) = value.as_str()
        && let Ok(number) = text.parse::<i64>()
        && number.to_string() == text
    {
        return Code::scalar(&number.into());
    }
    argument(scope, value, &[Type::Integer])
}

/// A boolean argument. CloudFormation reads `"true"` as `true`, so the quotes are dropped.
pub(crate) fn boolean(scope: &Scope, value: &Value) -> Code {
    match value.as_str() {
        Some(word @ ("true" | "false")) => Code::token(word),
        _ => argument(scope, value, &[Type::Boolean]),
    }
}

/// What goes inside `json!`.
fn json_content(scope: &Scope, value: &Value) -> Code {
    match value {
        Value::Array(items) => {
            Code::array(items.iter().map(|item| json_content(scope, item)).collect())
        }
        Value::Object(entries) => match expression(scope, value) {
            Some(call) => call.code,
            None => Code::json_object(
                entries.iter().map(|(key, inner)| (key.as_str(), json_content(scope, inner))),
            ),
        },
        _ => Code::scalar(value),
    }
}

/// `None` for a value that only `json!` can write.
fn expression(scope: &Scope, value: &Value) -> Option<Expression> {
    let scalar = |value_type| Some(Expression::new(Code::scalar(value), value_type));
    match value {
        Value::String(_) => scalar(Type::Text),
        Value::Bool(_) => scalar(Type::Boolean),
        Value::Number(number) if number.is_i64() => scalar(Type::Integer),
        Value::Number(_) | Value::Null => None,
        Value::Array(items) => Some(Expression::new(text_list(scope, items)?, Type::List)),
        Value::Object(_) => match pieces(value) {
            Some(pieces) => Some(Expression::new(concatenation(scope, &pieces), Type::Text)),
            None => intrinsic(scope, Intrinsic::of(value)?),
        },
    }
}

/// `None` unless the value has this very type.
fn of_type(scope: &Scope, value: &Value, expected: Type) -> Option<Code> {
    let Expression { code, value_type } = expression(scope, value)?;
    (value_type == expected).then_some(code)
}

fn text_list(scope: &Scope, items: &[Value]) -> Option<Code> {
    if items.is_empty() || items.iter().any(Value::is_array) {
        return None;
    }
    let codes = items.iter().map(|item| of_type(scope, item, Type::Text)).collect::<Option<_>>()?;
    let have_one_rust_type = items.len() == 1 || items.iter().all(Value::is_string);
    Some(if have_one_rust_type { Code::array(codes) } else { Code::list_macro(codes) })
}

fn intrinsic(scope: &Scope, intrinsic: Intrinsic<'_>) -> Option<Expression> {
    Some(match intrinsic {
        Intrinsic::NoValue => Expression::call("pseudo::no_value", [], Type::Json),
        Intrinsic::Ref(name) => reference(scope, name),
        Intrinsic::GetAtt { resource, attribute: Some(attribute) } => {
            Expression::new(get_att(scope, resource, attribute), Type::Text)
        }
        Intrinsic::Base64(value) => {
            Expression::call("fns::base64", [text(scope, value)], Type::Text)
        }
        Intrinsic::ImportValue(name) => {
            Expression::call("fns::import_value", [text(scope, name)], Type::Text)
        }
        Intrinsic::GetAzs(region) if region == "" => {
            Expression::call("fns::get_azs", [], Type::List)
        }
        Intrinsic::GetAzs(region) => {
            Expression::call("fns::get_azs_in", [text(scope, region)], Type::List)
        }
        Intrinsic::Join { separator: Value::String(separator), items } => {
            let arguments = [Code::string(separator), argument(scope, items, &[Type::List])];
            Expression::call("fns::join", arguments, Type::Text)
        }
        Intrinsic::Split { separator: Value::String(separator), text: whole } => {
            let arguments = [Code::string(separator), text(scope, whole)];
            Expression::call("fns::split", arguments, Type::List)
        }
        Intrinsic::Cidr { block, count, bits } => {
            let arguments = [text(scope, block), integer(scope, count), integer(scope, bits)];
            Expression::call("fns::cidr", arguments, Type::List)
        }
        Intrinsic::Select { index, items } if !items.is_array() => {
            let items = of_type(scope, items, Type::List)?;
            Expression::call("fns::select", [integer(scope, index), items], Type::Text)
        }
        Intrinsic::FindInMap { map: Value::String(map), row, column, options: None } => {
            let mapping = scope.get(Section::Mappings, map)?;
            let find = Code::call("find", [text(scope, row), text(scope, column)]);
            Expression::new(mapping.code().method(find), mapping.value_type)
        }
        Intrinsic::If { condition, then, otherwise } => {
            conditional(scope, scope.handle(Section::Conditions, condition)?, then, otherwise)
        }
        _ => return None,
    })
}

fn reference(scope: &Scope, name: &str) -> Expression {
    if let Some(pseudo) = pseudo_parameter(name) {
        return pseudo;
    }
    match scope.get(Section::Resources, name).or(scope.get(Section::Parameters, name)) {
        Some(variable) => Expression::new(variable.code(), variable.value_type),
        None => Expression::call("fns::reference", [Code::string(name)], Type::Text),
    }
}

fn pseudo_parameter(name: &str) -> Option<Expression> {
    let (_, function, rust_type) = PSEUDO_PARAMETERS.iter().find(|(known, ..)| *known == name)?;
    let value_type = match *rust_type {
        "String" => Type::Text,
        "Json" => Type::Json,
        _ => Type::List,
    };
    Some(Expression::call(&format!("pseudo::{function}"), [], value_type))
}

fn get_att(scope: &Scope, resource: &str, attribute: &str) -> Code {
    let Some(variable) = scope.get(Section::Resources, resource) else {
        return Code::call("fns::get_att", [Code::string(resource), Code::string(attribute)]);
    };
    let getters = variable.schema.map_or(&[][..], |schema| &schema.getters);
    let getter = getters.iter().find_map(|pair| pair.strip_prefix(attribute)?.strip_prefix('='));
    variable.code().method(match getter {
        Some(getter) => Code::call(getter, []),
        None => Code::inline_call("attribute", Code::string(attribute)),
    })
}

/// The first branch decides the type.
fn conditional(scope: &Scope, condition: Code, then: &Value, otherwise: &Value) -> Expression {
    let Expression { code: then, value_type } = match expression(scope, then) {
        Some(typed) => typed,
        None => Expression::new(Code::json(json_content(scope, then)), Type::Json),
    };
    if Intrinsic::is_no_value(otherwise) {
        return Expression::call("fns::only_if", [condition, then], value_type);
    }
    let otherwise = argument(scope, otherwise, &[value_type]);
    Expression::call("fns::if_else", [condition, then, otherwise], value_type)
}

/// The pieces of an `Fn::Sub` or `Fn::Join`, as one string or one `sub!`.
fn concatenation(scope: &Scope, pieces: &[Value]) -> Code {
    match pieces {
        [] => return Code::string(""),
        [Value::String(whole)] => return Code::string(whole),
        _ => {}
    }
    let mut sub = SubMacro::default();
    for piece in pieces {
        match piece {
            Value::String(literal) => sub.push_text(literal),
            call => sub.push_value(placeholder_name(call), text(scope, call)),
        }
    }
    sub.finish()
}

/// A placeholder is named after what it refers to, or the attribute that it reads.
fn placeholder_name(piece: &Value) -> String {
    let name = match Call::of(piece) {
        Some(Call { function: Function::Ref, argument: Value::String(name), .. }) => {
            Some(name.trim_start_matches("AWS::"))
        }
        Some(Call { function: Function::GetAtt, argument, .. }) => argument[1].as_str(),
        _ => None,
    };
    identifier(name.unwrap_or("value"))
}
