//! Parameters.

use formwork::template::TemplateParameter;
use serde_json::{Map, Value};

use super::declaration::Declaration;
use crate::rust::Code;
use crate::scope::{Scope, Type};
use crate::values;

pub(super) fn declare(
    scope: &Scope,
    parameter: TemplateParameter<'_>,
    keys: &Map<String, Value>,
) -> Option<Declaration> {
    if keys.values().any(Value::is_object) {
        return None;
    }
    let (constructor, value_type) = match parameter.type_name() {
        "" => return None,
        "String" => (Code::call("Parameter::string", []), Type::Text),
        "Number" => (Code::call("Parameter::number", []), Type::Integer),
        "CommaDelimitedList" => (Code::call("Parameter::list", []), Type::List),
        name if parameter.is_list() => {
            (Code::call("Parameter::list_of_type", [Code::string(name)]), Type::List)
        }
        name => (Code::call("Parameter::of_type", [Code::string(name)]), Type::Text),
    };
    let settings = keys.iter().filter(|(key, _)| *key != "Type");
    let calls = settings.map(|(key, value)| setter(scope, value_type, key, value));
    Some(Declaration::new(constructor.chain(calls.collect()), value_type))
}

fn setter(scope: &Scope, value_type: Type, key: &str, value: &Value) -> Code {
    let method = match (key, value) {
        ("Default", Value::String(_)) if value_type == Type::Text => "default",
        ("Default", _) if value_type == Type::Integer && value.is_i64() => "default",
        ("Description", Value::String(_)) => "description",
        ("AllowedPattern", Value::String(_)) => "allowed_pattern",
        ("ConstraintDescription", Value::String(_)) => "constraint_description",
        ("AllowedValues", Value::Array(_)) => "allowed_values",
        ("NoEcho", Value::Bool(true)) => return Code::call("no_echo", []),
        _ => return Code::call("set", [Code::string(key), values::any(scope, value)]),
    };
    Code::call(method, [values::any(scope, value)])
}
