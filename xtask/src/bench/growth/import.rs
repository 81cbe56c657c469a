//! `synth import`.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde_json::{Value, json};

use super::shape::{Shape, on_template};
use crate::workspace::root;

pub const SHAPES: &[Shape] = &[
    Shape::new("values in one join", 1_000, long_join),
    Shape::new("resources that refer to each other", 50, queues),
    Shape::new("rows of a mapping", 1_000, mapping),
    Shape::new("levels of conditions around lists", 2, nested_conditions),
];

fn import(folder: &Path, template: &Value) -> Result<Command> {
    let mut command = on_template(folder, &["import", "--out", "app"], template)?;
    command.arg("--library").arg(root());
    Ok(command)
}

fn long_join(folder: &Path, size: usize) -> Result<Command> {
    let pair = |at| [json!(format!("widget {at}: ")), json!({"Fn::ImportValue": format!("e{at}")})];
    let body = json!({"Fn::Join": ["", Vec::from_iter((0..size).flat_map(pair))]});
    let board =
        json!({"Type": "AWS::CloudWatch::Dashboard", "Properties": {"DashboardBody": body}});
    import(folder, &json!({"Resources": {"Board": board}}))
}

fn queues(folder: &Path, size: usize) -> Result<Command> {
    let queue = |at: usize| {
        let name = match at {
            0 => json!("first"),
            _ => json!({"Fn::Sub": format!("${{Queue{}.QueueName}}-next", at - 1)}),
        };
        (
            format!("Queue{at}"),
            json!({"Type": "AWS::SQS::Queue", "Properties": {"QueueName": name}}),
        )
    };
    import(folder, &json!({"Resources": Value::from_iter((0..size).map(queue))}))
}

fn mapping(folder: &Path, size: usize) -> Result<Command> {
    let rows =
        Value::from_iter((0..size).map(|at| (format!("row{at}"), json!({"Image": "ami-1"}))));
    import(folder, &json!({"Mappings": {"Images": rows}, "Resources": {}}))
}

fn nested_conditions(folder: &Path, size: usize) -> Result<Command> {
    let value = (0..size).fold(json!("a"), |inner, _| json!({"Fn::If": ["Always", [inner], []]}));
    let template = json!({
        "Conditions": {"Always": {"Fn::Equals": ["a", "a"]}},
        "Resources": {"Thing": {"Type": "Custom::Thing", "Properties": {"Value": value}}},
    });
    import(folder, &template)
}
