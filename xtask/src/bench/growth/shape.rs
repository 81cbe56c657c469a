//! A kind of input that can be made at any size.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use formwork::internal::write_file;
use serde_json::Value;

use crate::bench::programs::synth;

/// Writes an input of this size into an empty folder, and gives the command to run there. It is
/// called before each run, off the clock.
type Prepare = fn(&Path, usize) -> Result<Command>;

pub struct Shape {
    pub name: &'static str,
    /// The smaller of the two sizes.
    pub usual: usize,
    pub prepare: Prepare,
    /// Any other status stops the benchmark, so that no refusal is timed by mistake.
    pub exit_codes: &'static [i32],
    /// A target for the larger size.
    pub max_seconds: Option<f64>,
}

impl Shape {
    pub const fn new(name: &'static str, usual: usize, prepare: Prepare) -> Self {
        Self { name, usual, prepare, exit_codes: &[0], max_seconds: None }
    }

    /// For an input in which the command finds a problem.
    pub const fn exiting(self, exit_codes: &'static [i32]) -> Self {
        Self { exit_codes, ..self }
    }

    pub const fn within_seconds(self, seconds: f64) -> Self {
        Self { max_seconds: Some(seconds), ..self }
    }
}

/// `synth` with these arguments, and then a file that holds the template.
pub fn on_template(folder: &Path, arguments: &[&str], template: &Value) -> Result<Command> {
    write_file(&folder.join("template.json"), template.to_string().as_bytes())?;
    let mut command = synth();
    command.args(arguments).arg("template.json");
    Ok(command)
}
