//! Bindings for a Terraform provider, from what `providers schema -json` prints.

use serde_json::Value;

use crate::bind::{self, Dialect};
use crate::bindings;
use crate::error::Error;
use crate::model::{Field, Object, Resource, Shape};

const FIRST_LINE: &str = "// Written by `synth bindings`, format 1.";
const DATA: &str = "data.";

const TERRAFORM: Dialect = Dialect {
    module: |type_name| type_name.starts_with(DATA).to_string(),
    short_name,
    page: |type_name, _| {
        let section = if type_name.starts_with(DATA) { "data-sources" } else { "resources" };
        format!("{section}/{}", short_name(type_name))
    },
    is_duration: |_, _| false,
    is_readable: |_| true,
};

fn short_name(type_name: &str) -> &str {
    type_name.split_once('_').map_or(type_name.trim_start_matches(DATA), |(_, rest)| rest)
}

/// One Rust module. `schema` is one provider's, and `source` such as `hashicorp/random`.
///
/// `only` limits it to those types. Every name in `earlier`, the file that it replaces, is kept.
pub fn module(
    source: &str,
    schema: &Value,
    only: &[String],
    earlier: Option<&str>,
) -> Result<String, Error> {
    if earlier.is_some_and(|text| !text.starts_with(FIRST_LINE)) {
        return Err(Error::ForeignFile);
    }
    let published = bindings::read(earlier.unwrap_or_default())?;
    let mut resources = Vec::new();
    for (section, prefix) in [("resource_schemas", ""), ("data_source_schemas", DATA)] {
        for (name, body) in schema[section].as_object().into_iter().flatten() {
            let full = format!("{prefix}{name}");
            let is_published = published.iter().any(|old| old.resource.key == full);
            if is_plain(name) && (only.is_empty() || only.contains(name) || is_published) {
                resources.push(resource(full, &body["block"]));
            }
        }
    }
    let has =
        |name: &&String| resources.iter().any(|each| each.name.trim_start_matches(DATA) == *name);
    if let Some(unknown) = only.iter().find(|name| !has(name)) {
        return Err(Error::UnknownType { provider: source.to_owned(), name: unknown.clone() });
    }
    let all = bind::all(&resources, published, &TERRAFORM);
    let (data, managed): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|each| each.resource.key.starts_with(DATA));
    let (managed, data) = (bindings::write(&managed), bindings::write(&data));
    let page = Vec::from_iter(source.split('/'));
    let page = page[page.len().saturating_sub(2)..].join("/");
    Ok(format!(
        r#"{FIRST_LINE} Do not edit; run it again to update.
//! Builders for the Terraform provider `{source}`.
#![allow(dead_code, deprecated, missing_docs, unused_imports, unused_macros, clippy::all)]

macro_rules! linked {{
    ($name:literal, $page:literal) => {{
        concat!("[`", $name, "`](https://registry.terraform.io/providers/{page}/latest/docs/", $page, ")")
    }};
}}

mod dialect {{
    pub const TARGET: formwork::TargetKind = formwork::TargetKind::Terraform;
    pub const CATALOG: Option<&dyn formwork::internal::Catalog> = None;
}}

pub use resources::*;

#[rustfmt::skip]
mod resources {{{managed}}}

/// The data sources.
#[rustfmt::skip]
pub mod data {{{data}}}
"#
    ))
}

/// Terraform allows no other names, and these need no escaping in Rust.
fn is_plain(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-')
}

fn resource(name: String, block: &Value) -> Resource {
    let mut resource = Resource { name, ..Resource::default() };
    object(&mut resource, "", block);
    let fields = resource.objects.get("").into_iter().flat_map(|own| &own.fields);
    resource.attributes = fields.map(|(key, field)| (key.clone(), untyped(&field.shape))).collect();
    resource
}

/// Adds a block, or an attribute's nested type. The one is written in JSON just as the other.
fn object(resource: &mut Resource, name: &str, body: &Value) {
    let mut own = Object::default();
    let members = ["attributes", "block_types"].map(|part| body[part].as_object());
    for (key, member) in members.into_iter().flatten().flatten().filter(|(key, _)| is_plain(key)) {
        let nested = member.get("nested_type").map(|inner| (inner, inner));
        let shape = match nested.or(member.get("block").map(|block| (block, member))) {
            None => shape(&member["type"]),
            Some((inner, nesting)) => {
                let inner_name =
                    if name.is_empty() { key.clone() } else { format!("{name}.{key}") };
                object(resource, &inner_name, inner);
                match nesting["nesting_mode"].as_str() {
                    Some("list" | "set") if nesting["max_items"] != 1 => {
                        Shape::List(Shape::Object(inner_name).into())
                    }
                    Some("map") => Shape::Map(Shape::Object(inner_name).into()),
                    _ => Shape::Object(inner_name),
                }
            }
        };
        let is_read_only = member["computed"] == true && member["optional"] != true;
        own.fields.insert(key.clone(), Field { shape, is_read_only, ..Field::default() });
    }
    resource.objects.insert(name.to_owned(), own);
}

/// An object or a tuple needs a value for every member, which no builder could promise.
fn shape(kind: &Value) -> Shape {
    match kind.as_str().or(kind[0].as_str()) {
        Some("string") => Shape::String,
        Some("number") => Shape::Number,
        Some("bool") => Shape::Boolean,
        Some("list" | "set") => Shape::List(shape(&kind[1]).into()),
        Some("map") => Shape::Map(shape(&kind[1]).into()),
        _ => Shape::Json,
    }
}

/// What is read back of a block is not the builder that made it.
fn untyped(shape: &Shape) -> Shape {
    if matches!(shape.innermost(), Shape::Object(_)) { Shape::Json } else { shape.clone() }
}
