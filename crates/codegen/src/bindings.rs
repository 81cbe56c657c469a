//! The generated Rust, as data. It can be read back, so the committed files are themselves the
//! record of what has been published.

use std::fmt::Write;

use crate::error::ReadError;

/// One invocation of the macro.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Binding {
    pub module: String,
    pub resource: Block,
    pub attributes: Vec<Item>,
    pub structs: Vec<Block>,
    pub enums: Vec<Block>,
}

/// A type with its setters or constants.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Block {
    pub rust: String,
    pub key: String,
    /// In the reference of AWS or of the provider.
    pub page: String,
    pub deprecated: bool,
    pub items: Vec<Item>,
}

/// A setter, attribute or constant.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub rust: String,
    pub key: String,
    /// Empty for a constant.
    pub rust_type: String,
    /// The type that holds a setter's known values.
    pub values: Option<String>,
    pub deprecated: bool,
}

pub fn write(bindings: &[Binding]) -> String {
    let mut text = String::new();
    let mark = |deprecated| if deprecated { " deprecated" } else { "" };
    let body = |text: &mut String, header: String, items: &[Item]| {
        let _ = writeln!(text, "    {header} {{");
        for Item { rust, key, rust_type, values, deprecated } in items {
            let comma = if rust_type.is_empty() { "" } else { ", " };
            let values = values.as_ref().map(|name| format!(" [{name}]")).unwrap_or_default();
            let mark = mark(*deprecated);
            let _ = writeln!(text, "        {rust}(\"{key}\"{comma}{rust_type}){values}{mark};");
        }
        text.push_str("    }\n");
    };
    let block = |text: &mut String,
                 keyword: &str,
                 Block { rust, key, page, deprecated, items }: &Block| {
        body(text, format!("{keyword} {rust}(\"{key}\", \"{page}\"){}", mark(*deprecated)), items);
    };
    for binding in bindings {
        let _ = writeln!(text, "\nformwork::__resource! {{\n    mod {};", binding.module);
        block(&mut text, "type", &binding.resource);
        body(&mut text, "attributes".to_owned(), &binding.attributes);
        binding.structs.iter().for_each(|each| block(&mut text, "struct", each));
        binding.enums.iter().for_each(|each| block(&mut text, "enum", each));
        text.push_str("}\n");
    }
    text
}

pub fn read(text: &str) -> Result<Vec<Binding>, ReadError> {
    let mut bindings: Vec<Binding> = Vec::new();
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        let Some((keyword, rest)) = line.strip_prefix("    ").and_then(|l| l.split_once(' '))
        else {
            continue;
        };
        if !["mod", "type", "attributes", "struct", "enum"].contains(&keyword) {
            continue;
        }
        if keyword == "mod" {
            let module = rest.trim_end_matches(';').to_owned();
            bindings.push(Binding { module, ..Binding::default() });
            continue;
        }
        let items = lines.by_ref().take_while(|line| *line != "    }").map(item);
        let items = items.collect::<Result<_, _>>()?;
        let binding = bindings.last_mut().ok_or(ReadError::NoModule)?;
        if keyword == "attributes" {
            binding.attributes = items;
            continue;
        }
        let Item { rust, key, rust_type: page, deprecated, .. } = item(rest)?;
        let block = Block { rust, key, page: page.replace('"', ""), deprecated, items };
        match keyword {
            "type" => binding.resource = block,
            "struct" => binding.structs.push(block),
            _ => binding.enums.push(block),
        }
    }
    Ok(bindings)
}

/// `name("Name", Type) [Values] deprecated;`
fn item(line: &str) -> Result<Item, ReadError> {
    let parts = line.trim().split_once("(\"").and_then(|(rust, rest)| {
        let (key, rest) = rest.split_once('"')?;
        Some((rust, key, rest.split_once(')')?))
    });
    let (rust, key, (rust_type, rest)) =
        parts.ok_or_else(|| ReadError::BadLine(line.to_owned()))?;
    Ok(Item {
        rust: rust.to_owned(),
        key: key.to_owned(),
        rust_type: rust_type.trim_start_matches(", ").to_owned(),
        values: rest.split(['[', ']']).nth(1).map(str::to_owned),
        deprecated: rest.contains(" deprecated"),
    })
}
