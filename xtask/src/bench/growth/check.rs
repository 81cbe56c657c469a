//! `synth check`. Many of the templates have faults.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde_json::Value;

use super::shape::{Shape, on_template};
use super::templates::*;

pub const SHAPES: &[Shape] = &[
    Shape::new("ordered associations", 50, |to, n| check(to, ordered_associations(n)))
        .exiting(&[0, 1]),
    Shape::new("racing associations", 50, |to, n| check(to, racing_associations(n)))
        .exiting(&[0, 1]),
    Shape::new("unmanaged hosts", 50, |to, n| check(to, unmanaged_hosts(n))).exiting(&[0, 1]),
    Shape::new("a role and an association for each host", 50, |to, n| check(to, own_roles(n)))
        .exiting(&[0, 1]),
    Shape::new("a shared launch template", 50, |to, n| check(to, shared_launch_template(n)))
        .exiting(&[0, 1]),
    Shape::new("a shared document", 50, |to, n| check(to, shared_document(n))).exiting(&[0, 1]),
    Shape::new("unsignalled waits", 50, |to, n| check(to, unsignalled_waits(n))).exiting(&[0, 1]),
    Shape::new("cfn-init that never runs", 50, |to, n| check(to, unrun_init(n))).exiting(&[0, 1]),
    Shape::new("a long script", 50, |to, n| check(to, long_script(n))).exiting(&[0, 1]),
    Shape::new("a long cloud-config", 50, |to, n| check(to, long_cloud_config(n))).exiting(&[0, 1]),
    Shape::new("routes", 50, |to, n| check(to, routes(n))).exiting(&[0, 1]),
    Shape::new("conditions", 50, |to, n| check(to, conditions(n))).exiting(&[0, 1]),
    Shape::new("dangling names", 50, |to, n| check(to, dangling_names(n))).exiting(&[0, 1]),
];

fn check(folder: &Path, template: Value) -> Result<Command> {
    on_template(folder, &["check"], &template)
}
