//! `cargo xtask generate`, `cargo xtask bench` and `cargo xtask record-api`.

mod api;
mod bench;
mod generate;
mod workspace;

use anyhow::{Result, bail};

use workspace::root;

const USAGE: &str = "\
usage: cargo xtask generate              rewrite crates/aws from the pinned schemas
       cargo xtask bench [NAME…]         measure Formwork beside its peers
       cargo xtask record-api REVISION   list a release's public API in tests/released";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first() {
        Some((task, [])) if task == "generate" => install_tools().and_then(|()| generate::run()),
        // It has no peers to install.
        Some((task, names)) if task == "bench" && names == ["growth"] => bench::run(names),
        Some((task, names)) if task == "bench" => install_tools().and_then(|()| bench::run(names)),
        Some((task, [revision])) if task == "record-api" => api::record(revision),
        _ => bail!("{USAGE}"),
    }
}

fn install_tools() -> Result<()> {
    let status = std::process::Command::new(root().join("scripts/install-tools")).status()?;
    anyhow::ensure!(status.success(), "scripts/install-tools failed");
    Ok(())
}
