//! Reduces a resource provider schema to the model.
//!
//! JSON Schema can say more than a Rust signature. Wherever it does, the model says less, so that
//! nothing valid is refused.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;

use super::model::{Field, Object, Resource, Shape, Values};
use super::sources::Sources;

pub fn resource(schema: &Value, sources: &Sources) -> Resource {
    let name = schema["typeName"].as_str().unwrap_or_default();
    let mut reader = Reader { root: schema, objects: BTreeMap::new(), named: HashMap::new() };
    reader.object(schema, String::new(), &[schema], &variants(schema));
    let paths = |key: &str| -> Vec<String> {
        let paths = strings(&schema[key]).filter_map(|path| path.strip_prefix("/properties/"));
        paths.map(str::to_owned).collect()
    };
    let mut resource = Resource {
        name: name.to_owned(),
        holds_data: sources.stateful.contains(name),
        replaced_by: paths("createOnlyProperties"),
        maybe_replaced_by: paths("conditionalCreateOnlyProperties"),
        objects: reader.objects,
        ..Resource::default()
    };
    let read_only = paths("readOnlyProperties");
    let listed = sources.attributes.get(name).into_iter().flatten().cloned();
    for attribute in read_only.iter().map(|path| path.replace('/', ".")).chain(listed) {
        add_attribute(&mut resource, attribute);
    }
    let settable = [paths("writeOnlyProperties"), resource.replaced_by.clone()].concat();
    for (key, field) in resource.objects.get_mut("").into_iter().flat_map(|own| &mut own.fields) {
        field.is_read_only =
            read_only.contains(key) && !field.is_required && !settable.contains(key);
    }
    resource.tags = tags(schema, &resource);
    resource
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn variants(schema: &Value) -> Vec<&Value> {
    ["oneOf", "anyOf"].iter().filter_map(|key| schema[key].as_array()).flatten().collect()
}

/// An attribute that is an object stands for its fields, such as `Endpoint.Address`.
fn add_attribute(resource: &mut Resource, name: String) {
    if name.contains('*') || name.matches('.').count() > 4 {
        return;
    }
    let own = Shape::Object(String::new());
    let shape = name.split('.').try_fold(&own, |shape, key| match shape {
        Shape::Object(object) => Some(&resource.objects.get(object)?.fields.get(key)?.shape),
        _ => None,
    });
    let shape = shape.cloned().unwrap_or(Shape::String);
    if let Shape::Object(object) = &shape {
        let keys: Vec<String> = resource.objects[object].fields.keys().cloned().collect();
        for key in keys {
            add_attribute(resource, format!("{name}.{key}"));
        }
    }
    resource.attributes.insert(name, shape);
}

fn tags(schema: &Value, resource: &Resource) -> Option<(&'static str, String)> {
    if schema["tagging"]["taggable"] == false {
        return None;
    }
    let property = schema["tagging"]["tagProperty"].as_str().unwrap_or("/properties/Tags");
    let property = property.strip_prefix("/properties/")?;
    let field = resource.objects[""].fields.get(property).filter(|field| !field.is_read_only)?;
    let shape = match &field.shape {
        Shape::Map(_) | Shape::Json => "tags-map",
        Shape::List(item) => {
            let Shape::Object(item) = &**item else { return None };
            match Vec::from_iter(resource.objects[item].fields.keys().map(String::as_str))[..] {
                ["Key", "Value"] | ["Key", "TagKey", "TagValue", "Value"] => "tags-list",
                ["Key", "PropagateAtLaunch", "Value"] => "tags-propagated",
                _ => return None,
            }
        }
        _ => return None,
    };
    Some((shape, property.to_owned()))
}

struct Reader<'a> {
    root: &'a Value,
    objects: BTreeMap<String, Object>,
    /// The name given to each object schema, by its address, so that recursive types end.
    named: HashMap<*const Value, String>,
}

/// What to call an object or a set of values.
#[derive(Clone, Copy)]
struct Naming<'a> {
    owner: &'a str,
    name: &'a str,
    is_definition: bool,
}

impl<'a> Reader<'a> {
    /// The schema, with all that it takes in through `$ref` and `allOf`.
    fn parts(&self, schema: &'a Value) -> Vec<(&'a Value, Option<&'a str>)> {
        let mut parts = vec![(schema, None)];
        for at in 0..32 {
            let Some(&(part, _)) = parts.get(at) else { break };
            if let Some(pointer) = part["$ref"].as_str() {
                let target = self.root.pointer(pointer.trim_start_matches('#'));
                parts.extend(target.map(|target| (target, pointer.rsplit('/').next())));
            }
            parts.extend(part["allOf"].as_array().into_iter().flatten().map(|each| (each, None)));
        }
        parts
    }

    fn field(&mut self, schema: &'a Value, naming: Naming<'_>, depth: usize) -> Field {
        let parts = self.parts(schema);
        let (identity, naming) = match parts.iter().rfind(|(_, name)| name.is_some()) {
            Some(&(target, Some(name))) => (target, Naming { name, is_definition: true, ..naming }),
            _ => (schema, naming),
        };
        let parts: Vec<&Value> = parts.into_iter().map(|(part, _)| part).collect();
        let get = |key: &str| parts.iter().find_map(|part| part.get(key));
        let mut choices: Vec<&Value> = parts.iter().flat_map(|part| variants(part)).collect();
        choices.retain(|choice| {
            ["type", "$ref", "properties"].iter().any(|k| choice.get(k).is_some())
        });
        let mut types: Vec<&str> = match get("type") {
            Some(Value::String(only)) => vec![only],
            Some(several) => strings(several).filter(|&name| name != "null").collect(),
            None if get("properties").or(get("patternProperties")).is_some() => vec!["object"],
            None if get("items").is_some() => vec!["array"],
            None if get("enum").is_some_and(|values| values[0].is_string()) => vec!["string"],
            None => choices.iter().map(|choice| self.type_of(choice)).collect(),
        };
        types.sort_unstable();
        types.dedup();
        let is_scalar = |name: &&str| ["string", "integer", "number", "boolean"].contains(name);
        let shape = match types[..] {
            // Only a list or map that holds itself gets this deep.
            _ if depth > 8 => Shape::Json,
            ["array"] => {
                let inner = get("items").map(|items| self.field(items, naming, depth + 1));
                let inner = inner.unwrap_or_default();
                let items = bounds(get("minItems").filter(|least| **least != 0), get("maxItems"));
                return Field { shape: Shape::List(inner.shape.into()), items, ..inner };
            }
            ["object"] => return self.object_or_map(identity, &parts, &choices, naming, depth),
            ["integer"] => Shape::Integer,
            ["number"] => Shape::Number,
            ["boolean"] => Shape::Boolean,
            [_, ..] if types.iter().all(is_scalar) => Shape::String,
            _ => Shape::Json,
        };
        if !shape.is_scalar() {
            return Field::default();
        }
        let length = bounds(get("minLength").filter(|least| **least != 0), get("maxLength"));
        Field {
            values: values(get("enum"), false, naming)
                .or_else(|| values(get("enumCaseInsensitive"), true, naming)),
            range: bounds(get("minimum"), get("maximum")),
            length: if shape == Shape::String { length } else { None },
            shape,
            ..Field::default()
        }
    }

    fn type_of(&self, schema: &'a Value) -> &'a str {
        let parts = self.parts(schema);
        match parts.iter().find_map(|(part, _)| part.get("type")) {
            Some(declared) => declared.as_str().unwrap_or("several"),
            None if parts.iter().any(|(part, _)| part.get("properties").is_some()) => "object",
            None => "unknown",
        }
    }

    fn object_or_map(
        &mut self,
        identity: &'a Value,
        parts: &[&'a Value],
        choices: &[&'a Value],
        naming: Naming<'_>,
        depth: usize,
    ) -> Field {
        let has_fields =
            |part: &Value| part["properties"].as_object().is_some_and(|p| !p.is_empty());
        let choice_has_fields =
            |choice: &&'a Value| self.parts(choice).iter().any(|(p, _)| has_fields(p));
        if parts.iter().any(|part| has_fields(part))
            || (!choices.is_empty() && choices.iter().all(choice_has_fields))
        {
            let name =
                self.named.get(&std::ptr::from_ref(identity)).cloned().unwrap_or_else(|| {
                    let name = self.free_name(naming);
                    self.object(identity, name.clone(), parts, choices);
                    name
                });
            return Field { shape: Shape::Object(name), ..Field::default() };
        }
        let patterns = parts.iter().filter_map(|part| part["patternProperties"].as_object());
        let mut items: Vec<&Value> = patterns.flat_map(|patterns| patterns.values()).collect();
        items.extend(
            parts.iter().map(|part| &part["additionalProperties"]).filter(|v| v.is_object()),
        );
        let [item] = items[..] else { return Field::default() };
        let inner = self.field(item, naming, depth + 1);
        Field { shape: Shape::Map(inner.shape.into()), items: None, ..inner }
    }

    /// An object written in place is named after its property, unless something else is.
    fn free_name(&self, Naming { owner, name, is_definition }: Naming<'_>) -> String {
        let is_free = |candidate: &String| {
            !self.objects.contains_key(candidate)
                && ((is_definition && candidate == name)
                    || self.root["definitions"][candidate].is_null())
        };
        let numbered = (2..).map(|number| format!("{owner}{name}{number}"));
        let mut candidates =
            [name.to_owned(), format!("{owner}{name}")].into_iter().chain(numbered);
        candidates.find(is_free).unwrap_or_default()
    }

    /// One object with the fields of all its parts and choices. Only the parts can require one.
    fn object(
        &mut self,
        identity: &'a Value,
        name: String,
        parts: &[&'a Value],
        choices: &[&'a Value],
    ) {
        self.named.insert(identity, name.clone());
        self.objects.insert(name.clone(), Object::default());
        let choices: Vec<Vec<&Value>> = choices
            .iter()
            .map(|c| self.parts(c).into_iter().map(|(part, _)| part).collect())
            .collect();
        let is_closed = |parts: &[&Value]| {
            parts
                .iter()
                .any(|p| p["additionalProperties"] == false && p["patternProperties"].is_null())
        };
        let closed =
            is_closed(parts) || (!choices.is_empty() && choices.iter().all(|c| is_closed(c)));
        let mut object = Object { is_open: !closed, fields: BTreeMap::new() };
        let properties = |part: &'a Value| part["properties"].as_object().into_iter().flatten();
        for (key, schema) in parts.iter().flat_map(|part| properties(part)) {
            if !object.fields.contains_key(key) {
                let naming = Naming { owner: &name, name: key, is_definition: false };
                object.fields.insert(key.clone(), self.field(schema, naming, 0));
            }
        }
        let own: Vec<String> = object.fields.keys().cloned().collect();
        for (key, schema) in choices.iter().flatten().flat_map(|part| properties(part)) {
            if !own.contains(key) {
                let field =
                    self.field(schema, Naming { owner: &name, name: key, is_definition: false }, 0);
                let merged = match object.fields.remove(key) {
                    Some(other) if other.shape != field.shape => Field::default(),
                    Some(other) if other != field => {
                        Field { shape: field.shape, ..Field::default() }
                    }
                    _ => field,
                };
                object.fields.insert(key.clone(), merged);
            }
        }
        for key in parts.iter().flat_map(|part| strings(&part["required"])) {
            object.fields.entry(key.to_owned()).and_modify(|field| field.is_required = true);
        }
        self.objects.insert(name, object);
    }
}

fn bounds(least: Option<&Value>, most: Option<&Value>) -> Option<String> {
    let text = |end: Option<&Value>| end.filter(|end| end.is_number()).map(Value::to_string);
    let (least, most) = (text(least), text(most));
    (least.is_some() || most.is_some())
        .then(|| format!("{}..{}", least.unwrap_or_default(), most.unwrap_or_default()))
}

fn values(list: Option<&Value>, any_case: bool, naming: Naming<'_>) -> Option<Values> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let known: Vec<String> = list?.as_array()?.iter().map(text).collect();
    let is_plain = |c: char| (c.is_ascii_graphic() || c == ' ') && !"|\"\\`".contains(c);
    let owner = if naming.is_definition { "" } else { naming.owner };
    (!known.is_empty() && known.iter().all(|value| value.chars().all(is_plain))).then(|| Values {
        name: format!("{owner}{}", naming.name),
        known,
        any_case,
    })
}
