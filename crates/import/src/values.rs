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

/// A value in each form that may be asked of it.
///
/// No value is translated twice, which would double the work at each level of nesting.
enum Translation {
    Typed(Expression),
    /// A list of texts. It is an expression, or an array within `json!`.
    Texts {
        items: Vec<Code>,
        have_one_rust_type: bool,
    },
    /// What only `json!` can write, as it is written there.
    Untyped(Code),
}

impl Translation {
    fn has_type(&self, expected: Type) -> bool {
        match self {
            Self::Typed(expression) => expression.value_type == expected,
            Self::Texts { .. } => expected == Type::List,
            Self::Untyped(_) => false,
        }
    }

    fn into_expression(self) -> Expression {
        match self {
            Self::Typed(expression) => expression,
            Self::Texts { items, have_one_rust_type } => {
                let code =
                    if have_one_rust_type { Code::array(items) } else { Code::list_macro(items) };
                Expression::new(code, Type::List)
            }
            Self::Untyped(content) => Expression::new(Code::json(content), Type::Json),
        }
    }

    /// What goes inside `json!`.
    fn into_json_content(self) -> Code {
        match self {
            Self::Typed(expression) => expression.code,
            Self::Texts { items, .. } => Code::array(items),
            Self::Untyped(content) => content,
        }
    }
}

/// An argument for a function that accepts these types.
pub(crate) fn argument(scope: &Scope, value: &Value, accepted: &[Type]) -> Code {
    let translation = translate(scope, value);
    if accepted.iter().chain(&[Type::Json]).any(|&each| translation.has_type(each)) {
        translation.into_expression().code
    } else {
        Code::json(translation.into_json_content())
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

fn json_content(scope: &Scope, value: &Value) -> Code {
    translate(scope, value).into_json_content()
}

fn translate(scope: &Scope, value: &Value) -> Translation {
    let scalar = |value_type| Translation::Typed(Expression::new(Code::scalar(value), value_type));
    match value {
        Value::String(_) => scalar(Type::Text),
        Value::Bool(_) => scalar(Type::Boolean),
        Value::Number(number) if number.is_i64() => scalar(Type::Integer),
        Value::Number(_) | Value::Null => Translation::Untyped(Code::scalar(value)),
        Value::Array(items) => list(scope, items),
        Value::Object(entries) => call(scope, value).unwrap_or_else(|| {
            let entries =
                entries.iter().map(|(key, inner)| (key.as_str(), json_content(scope, inner)));
            Translation::Untyped(Code::json_object(entries))
        }),
    }
}

fn list(scope: &Scope, values: &[Value]) -> Translation {
    let items = Vec::from_iter(values.iter().map(|value| translate(scope, value)));
    let are_texts = !items.is_empty() && items.iter().all(|item| item.has_type(Type::Text));
    let items = items.into_iter().map(Translation::into_json_content).collect();
    if !are_texts {
        return Translation::Untyped(Code::array(items));
    }
    let have_one_rust_type = values.len() == 1 || values.iter().all(Value::is_string);
    Translation::Texts { items, have_one_rust_type }
}

/// `None` for what is no call that Formwork has a function for. Then nothing in it was translated.
fn call(scope: &Scope, value: &Value) -> Option<Translation> {
    if let Some(pieces) = pieces(value) {
        return Some(Translation::Typed(Expression::new(
            concatenation(scope, &pieces),
            Type::Text,
        )));
    }
    match Intrinsic::of(value)? {
        Intrinsic::Select { index, items } if !items.is_array() => {
            Some(select(scope, index, items))
        }
        other => intrinsic(scope, other).map(Translation::Typed),
    }
}

fn select(scope: &Scope, index: &Value, items: &Value) -> Translation {
    let items = translate(scope, items);
    if items.has_type(Type::List) {
        let arguments = [integer(scope, index), items.into_expression().code];
        return Translation::Typed(Expression::call("fns::select", arguments, Type::Text));
    }
    let arguments = Code::array(vec![json_content(scope, index), items.into_json_content()]);
    Translation::Untyped(Code::json_object([(Function::Select.name(), arguments)].into_iter()))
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
    let Expression { code: then, value_type } = translate(scope, then).into_expression();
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
