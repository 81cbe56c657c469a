//! `synth check` beside cfn-lint, on the public templates in `../shared`.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::measure::{Contender, at_least, race};
use super::programs::synth;
use crate::workspace::root;

pub fn run() -> Result<()> {
    let Ok(folder) = root().join("../shared/templates").read_dir() else {
        println!("\n## check\n\nSkipped: ../shared/templates is absent.");
        return Ok(());
    };
    let mut all: Vec<PathBuf> = folder.flatten().map(|entry| entry.path()).collect();
    all.retain(|path| {
        path.extension().is_some_and(|extension| extension == "json" || extension == "yaml")
    });
    all.sort_by_key(|path| (path.metadata().map_or(0, |file| file.len()), path.clone()));
    let median = all.len() / 2;
    compare("One template, of median size", &all[median..=median], 7, 100.0)?;
    compare(&format!("All {} templates", all.len()), &all, 1, 200.0)
}

fn compare(title: &str, files: &[PathBuf], runs: usize, target: f64) -> Result<()> {
    let on_files = |mut command: Command| {
        command.arg("--").args(files);
        Ok(command)
    };
    let ours = Contender::new("synth check", runs * 10, |_| {
        let mut check = synth();
        check.arg("check");
        on_files(check)
    });
    let theirs = Contender::new("cfn-lint", runs, |_| {
        on_files(Command::new(root().join(".tools/python/bin/cfn-lint")))
    });
    // Both exit with what they found. For cfn-lint that is a sum of 2, 4 and 8.
    let all = race(title, [ours.accepting(&[0, 1]), theirs.accepting(&[0, 2, 4, 6])])?;
    at_least(
        "times faster than cfn-lint, which runs more rules",
        all[1].seconds / all[0].seconds,
        target,
    );
    Ok(())
}
