//! `synth manifests`. The size is the number of configs.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde_json::{Value, json};

use super::shape::Shape;
use crate::bench::programs::synth;

pub const SHAPES: &[Shape] = &[
    Shape::new("an unknown import in each config", 500, unknown_imports),
    Shape::new("the same in one file", 500, unknown_imports_in_one_file),
    Shape::new("all import a map that grows with them", 500, shared_map),
    Shape::new("the same with an undefined parameter", 500, undefined_parameter),
    Shape::new("each imports the one before", 500, chain),
    Shape::new("all render one name", 500, one_name),
    Shape::new("an unknown set in each config", 500, unknown_sets).exiting(&[1]),
];

const TEMPLATE: &str = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ name }}\n";

/// Writes one environment with a file of configs for each text, and one set called `shop`.
fn render(
    folder: &Path,
    template: &str,
    files: impl IntoIterator<Item = String>,
) -> Result<Command> {
    let environment = folder.join("environments/prod");
    let (set, configs) = (environment.join("templates/shop"), environment.join("generatorconfigs"));
    fs::create_dir_all(&set)?;
    fs::create_dir_all(&configs)?;
    fs::write(set.join("map.yaml"), template)?;
    for (at, text) in files.into_iter().enumerate() {
        fs::write(configs.join(format!("{at}.yaml")), text)?;
    }
    let mut command = synth();
    command.arg("manifests");
    Ok(command)
}

fn id(at: usize) -> String {
    format!("customer-{at}")
}

/// Its parameter `name` is its ID, unless `parameters` has one.
fn config(at: usize, imports: &[String], mut parameters: Value) -> String {
    if parameters["name"].is_null() {
        parameters["name"] = id(at).into();
    }
    format!(
        "---\ngeneratorconfigversion: 1\ntemplateset: shop\nid: {}\n\
         import_substitution_parameters: {}\nsubstitution_parameters: {parameters}\n",
        id(at),
        json!(imports),
    )
}

fn misspelt(at: usize) -> String {
    config(at, &[format!("costumer-{at}")], json!({}))
}

fn unknown_imports(folder: &Path, size: usize) -> Result<Command> {
    render(folder, TEMPLATE, (0..size).map(misspelt))
}

fn unknown_imports_in_one_file(folder: &Path, size: usize) -> Result<Command> {
    render(folder, TEMPLATE, [(0..size).map(misspelt).collect()])
}

/// The first config has a key for every five configs, and the others import it.
fn importers(size: usize) -> impl Iterator<Item = String> {
    let keys = (0..size / 5).map(|at| (format!("setting{at}"), format!("a, b and {at}")));
    let shared = config(0, &[], Value::from_iter(keys));
    std::iter::once(shared).chain((1..size).map(|at| config(at, &[id(0)], json!({}))))
}

fn shared_map(folder: &Path, size: usize) -> Result<Command> {
    render(folder, &format!("{TEMPLATE}data:\n  a: {{{{ setting1 }}}}\n"), importers(size))
}

fn undefined_parameter(folder: &Path, size: usize) -> Result<Command> {
    render(folder, &format!("{TEMPLATE}data:\n  a: x{{{{ settign1 }}}}\n"), importers(size))
}

fn chain(folder: &Path, size: usize) -> Result<Command> {
    let link = |at: usize| {
        let before = Vec::from_iter(at.checked_sub(1).map(id));
        config(at, &before, json!({format!("setting{at}"): at}))
    };
    render(folder, TEMPLATE, (0..size).map(link))
}

fn one_name(folder: &Path, size: usize) -> Result<Command> {
    render(folder, TEMPLATE, (0..size).map(|at| config(at, &[], json!({"name": "same"}))))
}

/// There is a set for every five configs, and no config names one.
fn unknown_sets(folder: &Path, size: usize) -> Result<Command> {
    for at in 0..size / 5 {
        fs::create_dir_all(folder.join(format!("environments/prod/templates/shop-{at}")))?;
    }
    let text = |at| format!("generatorconfigversion: 1\ntemplateset: shpo-{at}\n");
    render(folder, TEMPLATE, (0..size).map(text))
}
