//! Writes the schema table. `crates/aws/src/schema/table.rs` describes and reads it.

use heck::ToSnakeCase;

use super::bindings::{Binding, Block};
use super::model::{Field, Resource, Shape};
use super::services;

pub fn write(resources: &[Resource], bindings: &[Binding]) -> String {
    let mut lines: Vec<Vec<String>> = Vec::new();
    for resource in resources {
        let Some(binding) = bindings.iter().find(|each| each.resource.key == resource.name) else {
            continue;
        };
        let data = resource.holds_data.then(|| "data".to_owned());
        let tags = resource.tags.as_ref().map(|(shape, property)| format!("{shape}={property}"));
        lines.push([Some(resource.name.clone()), data, tags].into_iter().flatten().collect());
        lines.push(builder(binding));
        let attributes = Vec::from_iter(resource.attributes.keys().cloned());
        let lists = [
            (" @", &attributes),
            (" !", &resource.replaced_by),
            (" ?", &resource.maybe_replaced_by),
        ];
        for (mark, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
            lines.push([&[mark.to_owned()], &list[..]].concat());
        }
        for (name, object) in &resource.objects {
            let nested = binding.structs.iter().find(|block| block.key == *name);
            let block = if name.is_empty() { Some(&binding.resource) } else { nested };
            let header = [
                Some(" #"),
                Some(name),
                Some(nested.map_or("", |block| &block.rust)),
                object.is_open.then_some("open"),
            ];
            lines.push(header.into_iter().flatten().map(str::to_owned).collect());
            lines.extend(object.fields.iter().map(|(key, field)| columns(key, field, block)));
        }
    }
    lines.iter().map(|columns| columns.join("\t").trim_end().to_owned() + "\n").collect()
}

fn builder(binding: &Binding) -> Vec<String> {
    let service = services::service(&binding.resource.key);
    let paths = [&binding.resource.rust, &binding.module].map(|name| format!("{service}::{name}"));
    let getters =
        binding.attributes.iter().filter(|item| !item.deprecated && item.rust_type == "String");
    let getters = getters.map(|item| format!("{}={}", item.key, item.rust));
    [" =".to_owned()]
        .into_iter()
        .chain(paths)
        .chain([services::feature(&service)])
        .chain(getters)
        .collect()
}

fn columns(key: &str, field: &Field, block: Option<&Block>) -> Vec<String> {
    let setter =
        block.and_then(|block| block.items.iter().find(|item| item.key == key && !item.deprecated));
    let setter = setter.map_or("", |item| &item.rust);
    let values = field.values.as_ref();
    let labelled =
        |label: &str, text: &Option<String>| text.as_ref().map(|text| format!("{label}={text}"));
    let optional = [
        (setter != key.to_snake_case()).then(|| format!("as={setter}")),
        field.is_required.then(|| "required".to_owned()),
        values.filter(|values| values.any_case).map(|_| "any-case".to_owned()),
        labelled("values", &values.map(|values| values.known.join("|"))),
        labelled("range", &field.range),
        labelled("length", &field.length),
        labelled("items", &field.items),
    ];
    let fixed = [" -".to_owned(), key.to_owned(), shape(&field.shape)];
    fixed.into_iter().chain(optional.into_iter().flatten()).collect()
}

fn shape(of: &Shape) -> String {
    match of {
        Shape::String => "string".to_owned(),
        Shape::Integer => "integer".to_owned(),
        Shape::Number => "number".to_owned(),
        Shape::Boolean => "boolean".to_owned(),
        Shape::Json => "json".to_owned(),
        Shape::List(inner) => format!("[{}", shape(inner)),
        Shape::Map(inner) => format!("{{{}", shape(inner)),
        Shape::Object(name) => format!("#{name}"),
    }
}
