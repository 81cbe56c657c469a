//! Writes inherited tags in the shape that a type takes.

use formwork::Diagnostic;
use formwork::template::{Call, Function, Intrinsic};
use serde_json::{Map, Value, json};

use super::types::TagShape;

pub(super) fn add(
    properties: &mut Map<String, Value>,
    property: &str,
    shape: TagShape,
    tags: Vec<(&str, Value)>,
) -> Result<(), Box<Diagnostic>> {
    let is_reserved = |key: &&str| key.is_empty() || key.to_ascii_lowercase().starts_with("aws:");
    if let Some(key) = tags.iter().map(|(key, _)| *key).find(is_reserved) {
        return Err(Diagnostic::error("invalid-value", format!("{key:?} cannot be a tag's key"))
            .with_help("use one that is not empty, and does not start with `aws:`")
            .into());
    }
    let empty = || if shape == TagShape::Map { json!({}) } else { json!([]) };
    let own = properties.entry(property).or_insert_with(empty);
    if add_to(own, shape, &tags) {
        return Ok(());
    }
    let problem = format!("inherited tags are left out, since {property} is a deploy-time value");
    Err(Diagnostic::warning("tags-not-applied", problem)
        .with_help("add them to that value, and `untag` them on this resource")
        .into())
}

/// Gives `false` if there is no literal to add to.
fn add_to(own: &mut Value, shape: TagShape, tags: &[(&str, Value)]) -> bool {
    if let Some(Value::Array(arguments)) = own.get_mut(Function::If.name()) {
        return arguments.iter_mut().skip(1).all(|branch| add_to(branch, shape, tags));
    }
    if Intrinsic::is_no_value(own) {
        *own = if shape == TagShape::Map { json!({}) } else { json!([]) };
    }
    match own {
        call if Call::of(call).is_some() => return false,
        Value::Object(own) => {
            for (key, value) in tags {
                own.entry(*key).or_insert_with(|| value.clone());
            }
        }
        Value::Array(own) => {
            for (key, value) in tags {
                if own.iter().all(|tag| tag["Key"] != *key) {
                    let mut tag = json!({"Key": key, "Value": value});
                    if shape == TagShape::Propagated {
                        tag["PropagateAtLaunch"] = true.into();
                    }
                    own.push(tag);
                }
            }
        }
        _ => return false,
    }
    true
}
