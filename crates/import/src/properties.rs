//! A resource's properties, as calls of its typed builder.

use formwork::internal::Catalog;
use formwork::template::Call;
use formwork::{Severity, TemplateResource};
use formwork_aws::schema::{self, Field, Object, Scalar, Schema, Shape, ShapeKind};
use heck::ToSnakeCase;
use serde_json::{Map, Value};

use crate::rust::Code;
use crate::scope::{Scope, Type};
use crate::values;

/// The builder with its setters, and its schema.
///
/// `None` unless a typed builder can write these properties, and synthesis would accept them.
pub(crate) fn typed_builder(
    scope: &Scope,
    resource: TemplateResource<'_>,
    properties: &Map<String, Value>,
) -> Option<(Code, &'static Schema)> {
    let schema = schema::find(resource.type_name())?;
    let violations = schema::Table.validate(schema.type_name, properties);
    if violations.iter().any(|violation| violation.diagnostic.severity() == Severity::Error) {
        return None;
    }
    let setters = setters(scope, schema, schema.object("")?, properties)?;
    Some((Code::call(&format!("{}::new", schema.rust_type), []).chain(setters), schema))
}

/// `None` if any entry has no setter.
fn setters(
    scope: &Scope,
    schema: &Schema,
    object: &Object,
    entries: &Map<String, Value>,
) -> Option<Vec<Code>> {
    // Every key is looked up before any value is translated, so that none is translated in vain.
    let mut fields = Vec::new();
    for (key, value) in entries {
        let field = object.field(key)?;
        fields.push((setter_name(field)?, field.value_shape(), value));
    }
    let calls = fields
        .into_iter()
        .map(|(setter, shape, value)| Code::call(&setter, [argument(scope, schema, shape, value)]));
    Some(calls.collect())
}

fn setter_name(field: &Field) -> Option<String> {
    match field.setter {
        None => Some(field.name.to_snake_case()),
        Some("") => None,
        Some(name) => Some(name.to_owned()),
    }
}

/// Code that a setter of this shape accepts.
fn argument(scope: &Scope, schema: &Schema, shape: Shape, value: &Value) -> Code {
    let builders = match shape.kind() {
        ShapeKind::Scalar(Scalar::String) => return values::text(scope, value),
        ShapeKind::Scalar(Scalar::Integer) => return values::integer(scope, value),
        ShapeKind::Scalar(Scalar::Boolean) => return values::boolean(scope, value),
        ShapeKind::Scalar(Scalar::Number) => {
            return values::argument(scope, value, &[Type::Integer]);
        }
        ShapeKind::Json => return values::any(scope, value),
        ShapeKind::List(item) => match item.kind() {
            ShapeKind::Scalar(Scalar::String) => {
                return values::argument(scope, value, &[Type::List]);
            }
            ShapeKind::Object(name) => nested_builders(scope, schema, name, value),
            _ => None,
        },
        ShapeKind::Object(name) => nested_builder(scope, schema, name, value),
        ShapeKind::Map(_) => None,
    };
    builders.unwrap_or_else(|| values::argument(scope, value, &[Type::Json]))
}

/// An array of builders. An empty one would leave Rust with no type to infer.
fn nested_builders(scope: &Scope, schema: &Schema, name: &str, value: &Value) -> Option<Code> {
    let items = value.as_array().filter(|items| !items.is_empty())?;
    let builders = items.iter().map(|item| nested_builder(scope, schema, name, item));
    Some(Code::array(builders.collect::<Option<_>>()?))
}

fn nested_builder(scope: &Scope, schema: &Schema, name: &str, value: &Value) -> Option<Code> {
    if Call::of(value).is_some() {
        return None;
    }
    let entries = value.as_object()?;
    let object = schema.object(name)?;
    if object.rust_name.is_empty() {
        return tag(scope, object, entries);
    }
    let constructor = format!("{}::{}::new", schema.rust_module, object.rust_name);
    Some(Code::call(&constructor, []).chain(setters(scope, schema, object, entries)?))
}

/// The `Tag` that all services share.
fn tag(scope: &Scope, object: &Object, entries: &Map<String, Value>) -> Option<Code> {
    if entries.len() != 2 || object.fields.len() != 2 {
        return None;
    }
    let (key, value) = (entries.get("Key")?, entries.get("Value")?);
    Some(Code::call("Tag::new", [values::text(scope, key), values::text(scope, value)]))
}
