use std::collections::BTreeSet;
use std::process::Command;

use formwork_codegen::names;
use serde_json::{Value, json};

use super::bindings::Block;
use super::model::{Resource, Shape};
use super::*;

fn pinned() -> Option<Sources> {
    if sources::site_packages().is_err() {
        testkit::missing("the pinned schemas' packages");
        return None;
    }
    Some(Sources::load().unwrap())
}

#[test]
fn the_committed_files_are_what_the_pinned_schemas_give() {
    let Some(sources) = pinned() else { return };
    for (path, text) in files(&sources).unwrap() {
        let committed = fs::read_to_string(&path).unwrap_or_default();
        assert!(committed == text, "{} is stale; run `cargo xtask generate`", path.display());
    }
}

#[test]
fn the_crate_has_no_more_features_than_the_registry_allows() {
    let manifest =
        fs::read_to_string(crate::workspace::root().join("crates/aws/Cargo.toml")).unwrap();
    let features = manifest.split_once("[features]").unwrap().1.matches(" = [").count();
    assert!((100..=300).contains(&features), "{features} features");
}

/// Generates from a schema on top of the text that an earlier run wrote.
fn regenerate(schemas: &[Value], earlier: &str) -> String {
    let resources: Vec<_> =
        schemas.iter().map(|s| schema::resource(s, &Sources::default())).collect();
    bindings::write(&bind::all(&resources, bindings::read(earlier).unwrap(), &services::AWS))
}

#[test]
fn what_aws_drops_or_retypes_stays_as_deprecated() {
    let read_only = ["/properties/Arn"];
    let first = [
        json!({"typeName": "AWS::Demo::Gone", "properties": {}}),
        json!({"typeName": "AWS::Demo::Thing", "readOnlyProperties": read_only, "properties": {
            "Arn": {"type": "string"},
            "Size": {"type": "string"},
            "Mode": {"type": "string", "enum": ["a-b", "old"]},
            "Extra": {"type": "object", "properties": {"On": {"type": "boolean"}}},
        }}),
    ];
    let second = [json!({"typeName": "AWS::Demo::Thing", "properties": {
        "Size": {"type": "integer"},
        "Mode": {"type": "string", "enum": ["A_B", "a-b"]},
    }})];
    let after = regenerate(&second, &regenerate(&first, ""));
    for line in [
        r#"type Gone("AWS::Demo::Gone", "aws-resource-demo-gone") deprecated {"#,
        r#"size("Size", String) deprecated;"#,
        r#"size_v2("Size", i64);"#,
        r#"extra("Extra", Extra) deprecated;"#,
        r#"struct Extra("Extra", "aws-properties-demo-thing-extra") deprecated {"#,
        r#"arn("Arn", String) deprecated;"#,
        r#"OLD("old") deprecated;"#,
        r#"A_B("a-b");"#,
        r#"A_B_2("A_B");"#,
    ] {
        assert!(after.contains(line), "{line} is not in\n{after}");
    }
    assert_eq!(regenerate(&second, &after), after, "a second run changes nothing");
    assert!(regenerate(&first, &after).contains(r#"size("Size", String);"#), "it can come back");
}

#[test]
fn names_keep_acronyms_whole() {
    for (aws, rust) in [
        ("TargetGroupARNs", "target_group_arns"),
        ("VPCZoneIdentifier", "vpc_zone_identifier"),
        ("AssignIPv6Address", "assign_ipv6_address"),
        ("Endpoint.Address", "endpoint_address"),
        ("Type", "r#type"),
    ] {
        assert_eq!(names::snake(aws), rust);
    }
}

/// Rust that sets an object's required properties through its typed setters.
fn minimal(resource: &Resource, binding: &Binding, object: &str, depth: usize) -> String {
    let service = services::service(&resource.name);
    let (path, block): (_, &Block) = match binding.structs.iter().find(|block| block.key == object)
    {
        _ if object.is_empty() => (service, &binding.resource),
        Some(block) => (format!("{service}::{}", binding.module), block),
        None => return r#"Tag::new("key", "value")"#.to_owned(),
    };
    let mut code = format!("{path}::{}::new()", block.rust);
    for (key, field) in
        resource.objects[object].fields.iter().filter(|(_, f)| f.is_required && depth < 9)
    {
        let setter = block.items.iter().find(|item| item.key == *key && !item.deprecated).unwrap();
        let least =
            |bounds: &Option<String>| bounds.as_ref()?.split("..").next()?.parse::<f64>().ok();
        let known = field.values.as_ref().map(|values| values.known[0].clone());
        let number =
            known.clone().unwrap_or_else(|| least(&field.range).unwrap_or(1.0).to_string());
        let mut value = match field.shape.innermost() {
            Shape::String if field.range.is_some() => format!("{number:?}"),
            Shape::String => {
                format!(
                    "{:?}",
                    known.unwrap_or("a".repeat(least(&field.length).unwrap_or(1.0) as usize))
                )
            }
            Shape::Integer => format!("{number}_i64"),
            Shape::Number => format!("{number}_f64"),
            Shape::Boolean => "true".to_owned(),
            Shape::Object(name) => minimal(resource, binding, name, depth + 1),
            _ => "json!({})".to_owned(),
        };
        let mut wrappers =
            Vec::from_iter(std::iter::successors(Some(&field.shape), |shape| match shape {
                Shape::List(inner) | Shape::Map(inner) => Some(inner),
                _ => None,
            }));
        wrappers.pop();
        for (at, wrapper) in wrappers.iter().enumerate().rev() {
            let count = least(&field.items).filter(|_| at == 0).unwrap_or(1.0) as usize;
            value = match wrapper {
                Shape::List(_) => format!("[{}]", vec![value; count].join(", ")),
                _ => format!("[(\"key\", {value})]"),
            };
        }
        code += &format!(".{}({value})", setter.rust);
    }
    code
}

/// Compiles a program against every binding, and has cfn-lint judge what 200 of them write.
#[test]
fn every_type_has_a_binding_and_cfn_lint_accepts_a_seeded_sample() {
    let Some(sources) = pinned() else { return };
    let bindings = published(&generated_folder()).unwrap();
    let binding = |name: &str| bindings.iter().find(|binding| binding.resource.key == name);
    let mut program =
        "use formwork::*;\nuse formwork_aws::*;\nconst TYPES: &[&str] = &[\n".to_owned();
    for each in &bindings {
        program +=
            &format!("{}::{}::TYPE,\n", services::service(&each.resource.key), each.resource.rust);
    }
    program += "];\nfn main() -> std::process::ExitCode { println!(\"{}\", TYPES.join(\"\\n\"));\n\
                App::run(|app| { let mut stack = app.stack(\"Sample\");\n";
    let providers = "cfnlint/data/schemas/providers/us-east-1.json";
    let in_region = testkit::read_json(&sources::site_packages().unwrap().join(providers));
    let mut sample: Vec<&String> = in_region.as_object().unwrap().keys().collect();
    sample.sort_by_key(|name| {
        name.bytes().fold(2020_u64, |h, b| (h ^ u64::from(b)).wrapping_mul(0x100_0000_01b3))
    });
    for name in &sample[..200] {
        let resource = schema::resource(&sources.schemas[*name], &sources);
        program += &format!(
            "stack.add({name:?}, {});\n",
            minimal(&resource, binding(name).unwrap(), "", 0)
        );
    }
    // The control: two faults that cfn-lint must find.
    program += r#"let control = stack.add("Control", sqs::Queue::new());
        stack.edit(control).set("Unknown", 1).set("DelaySeconds", [1]); Ok(()) }) }"#;

    let project = testkit::scratch_project("every-type", &["all"], &program);
    let out = tempfile::tempdir().unwrap();
    let mut run = Command::new(env!("CARGO"));
    let listed = testkit::stdout(
        run.args(["run", "-q"]).current_dir(project).env("FORMWORK_OUT", out.path()),
    );
    let listed: BTreeSet<&str> = listed.lines().collect();
    let unbound: Vec<_> =
        sources.schemas.keys().filter(|name| !listed.contains(name.as_str())).collect();
    assert!(sources.schemas.len() > 1900 && unbound.is_empty(), "no binding for {unbound:?}");

    let assembly = formwork::Assembly::read(out.path()).unwrap();
    assert_eq!(assembly.stacks()[0].template().resources().count(), 201);
    let Some(errors) = testkit::cfn_lint_errors(&assembly) else { return };
    // Made-up values break patterns, counts and choices between properties; those are other faults.
    let is_wrong = |error: &&testkit::LintFinding| {
        error.message.contains("Additional properties are not allowed")
            || ["E3006", "E3012"].contains(&error.rule.as_str())
    };
    let wrong: Vec<_> = errors.iter().filter(is_wrong).collect();
    assert!(
        wrong.len() == 2 && wrong.iter().all(|error| error.message.contains("Control")),
        "{wrong:#?}"
    );
}
