//! The programs that benchmarks run, and where they work.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::root;

/// Where benchmarks keep their projects and output.
pub fn workspace() -> PathBuf {
    root().join("target/bench")
}

pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root());
    cargo
}

pub fn synth() -> Command {
    Command::new(given_synth().unwrap_or_else(|| root().join("target/release/synth")))
}

/// The program that `BENCH_SYNTH` names, to be measured in place of a fresh release build.
pub fn given_synth() -> Option<PathBuf> {
    std::path::absolute(std::env::var_os("BENCH_SYNTH")?).ok()
}

pub fn succeed(command: &mut Command) -> Result<()> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
