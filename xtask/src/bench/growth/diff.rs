//! `synth diff`. Some of the changes are faults.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use formwork::internal::write_file;
use serde_json::Value;

use super::shape::{Shape, on_template};
use super::templates::*;

pub const SHAPES: &[Shape] = &[
    Shape::new("a replaced chain", 50, |to, n| diff(to, replaced_chain(n))).exiting(&[0, 1]),
    Shape::new("one user of every replaced resource", 50, |to, n| diff(to, replaced_fan_in(n)))
        .exiting(&[0, 1]),
    Shape::new("renamed hosts", 50, |to, n| diff(to, renamed_hosts(n))).exiting(&[0, 1]),
    Shape::new("changed exports", 50, |to, n| diff(to, changed_exports(n))).exiting(&[0, 1]),
    Shape::new("an edited script", 50, |to, n| diff(to, edited_script(n))).exiting(&[0, 1]),
];

fn diff(folder: &Path, [old, new]: [Value; 2]) -> Result<Command> {
    write_file(&folder.join("old.json"), old.to_string().as_bytes())?;
    on_template(folder, &["diff", "old.json"], &new)
}
