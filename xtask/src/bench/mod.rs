//! Formwork beside its peers, in one run. `docs/performance.md` gives the method.

mod check;
mod manifests;
mod measure;
mod synthesis;

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail, ensure};

type Benchmark = fn() -> Result<()>;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("fleet", synthesis::fleet),
    ("many", synthesis::many),
    ("scaling", synthesis::scaling),
    ("edit", synthesis::edit),
    ("first-build", synthesis::first_build),
    ("check", check::run),
    ("diff", diff),
    ("manifests", manifests::run),
];

pub fn run(names: &[String]) -> Result<()> {
    let known = Vec::from_iter(BENCHMARKS.iter().map(|(name, _)| *name));
    if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
        bail!("there is no benchmark {unknown:?}; choose from {}", known.join(", "));
    }
    succeed(cargo().args(["build", "--quiet", "--release", "--package", "formwork-cli"]))?;
    let chosen =
        BENCHMARKS.iter().filter(|(name, _)| names.is_empty() || names.iter().any(|n| n == name));
    chosen.into_iter().try_for_each(|(_, benchmark)| benchmark())
}

/// It times library calls, so it lives with its crate.
fn diff() -> Result<()> {
    let mut bench = cargo();
    bench.args(["bench", "--quiet", "--package", "formwork-check", "--bench", "diff"]);
    ensure!(bench.status()?.success(), "the diff benchmark failed");
    Ok(())
}

/// Where benchmarks keep their projects and output.
fn workspace() -> PathBuf {
    crate::root().join("target/bench")
}

fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(crate::root());
    cargo
}

fn synth() -> Command {
    Command::new(crate::root().join("target/release/synth"))
}

fn succeed(command: &mut Command) -> Result<()> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
