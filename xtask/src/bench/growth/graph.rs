//! `synth graph --format svg`. The size is the number of resources.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde_json::{Value, json};

use super::shape::{Shape, on_template};

pub const SHAPES: &[Shape] = &[
    Shape::new("an API whose methods wait in turn", 50, api_chain).within_seconds(2.0),
    Shape::new("many that need one", 50, fan).within_seconds(2.0),
    Shape::new("constructs of five", 50, constructs).within_seconds(2.0),
    Shape::new("each needs five earlier ones", 50, tangle).within_seconds(2.0),
];

/// `resource` gives each one from its number, and refers to others by [`id`].
fn draw(folder: &Path, size: usize, resource: impl Fn(usize) -> Value) -> Result<Command> {
    let resources = Value::from_iter((0..size).map(|at| (id(at), resource(at))));
    on_template(folder, &["graph", "--format", "svg"], &json!({"Resources": resources}))
}

fn id(at: usize) -> String {
    format!("Resource{at}")
}

fn needing(type_name: &str, needs: impl IntoIterator<Item = usize>) -> Value {
    json!({"Type": type_name, "DependsOn": Vec::from_iter(needs.into_iter().map(id))})
}

/// Each function is far from its method, so the arrows grow in length as well as in number.
fn api_chain(folder: &Path, size: usize) -> Result<Command> {
    let (role, api) = (0, 1);
    draw(folder, size, |at| match (at, at % 4) {
        (0, _) => needing("AWS::IAM::Role", []),
        (1, _) => needing("AWS::ApiGateway::RestApi", []),
        (_, 2) => needing("AWS::Lambda::Function", [role]),
        (_, 3) => needing("AWS::ApiGateway::Resource", [api]),
        (_, 0) => needing("AWS::Lambda::Permission", [api, at - 2]),
        _ => needing("AWS::ApiGateway::Method", [at - 2, at - 3, at - 4]),
    })
}

fn fan(folder: &Path, size: usize) -> Result<Command> {
    draw(folder, size, |at| needing("AWS::SQS::Queue", (at > 0).then_some(0)))
}

fn constructs(folder: &Path, size: usize) -> Result<Command> {
    draw(folder, size, |at| {
        let needed = if at % 5 == 0 { at / 2 } else { at - 1 };
        let mut resource = needing("AWS::SQS::Queue", (at > 0).then_some(needed));
        resource["Metadata"] = json!({"aws:cdk:path": format!("Stack/Service{}/Part{at}", at / 5)});
        resource
    })
}

fn tangle(folder: &Path, size: usize) -> Result<Command> {
    draw(folder, size, |at| {
        let earlier = [101, 211, 307, 401, 503].map(|prime: usize| (prime * prime).checked_rem(at));
        needing("AWS::SQS::Queue", earlier.into_iter().flatten())
    })
}
