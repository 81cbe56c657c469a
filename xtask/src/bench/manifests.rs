//! `synth manifests` beside Jinja2 and PyYAML's C loader and dumper.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use formwork::internal::write_file;

use super::measure::{Contender, at_least, at_most, race};
use super::programs::{synth, workspace};
use crate::workspace::root;

const SAMPLE: &str = "crates/cli/tests/manifests/environments/prod";

pub fn run() -> Result<()> {
    let (thousand, many) = (tree(1_000)?, tree(10_000)?);
    let ours = |tree: &Path| {
        let mut command = synth();
        command.args(["manifests", "--stdout", "--strict"]).arg(tree);
        command
    };
    let theirs = || python("xtask/peers/manifests.py".as_ref(), &thousand);
    ensure!(objects(ours(&thousand))? == objects(theirs())?, "the two render different objects");
    let all = race(
        "Manifests",
        [
            Contender::new("synth, 1,000 instances", 35, |_| Ok(ours(&thousand))),
            Contender::new("Jinja2 and PyYAML, 1,000", 7, |_| Ok(theirs())),
            Contender::new("synth, 10,000", 7, |_| Ok(ours(&many))),
        ],
    )?;
    at_least("times faster than Jinja2 and PyYAML", all[1].seconds / all[0].seconds, 10.0);
    at_most("10,000 instances over 1,000", all[2].seconds / all[0].seconds, 12.0);
    Ok(())
}

/// One config file for each customer. Each imports two levels of parameters, and has an override.
fn tree(count: usize) -> Result<PathBuf> {
    let folder = workspace().join(format!("manifests-{count}"));
    let environment = folder.join("environments/prod");
    for file in [
        "templates/space/space.yaml",
        "templates/shop/macros.j2",
        "templates/shop/release.yaml",
        "generatorconfigs/common.yaml",
    ] {
        write_file(&environment.join(file), &std::fs::read(root().join(SAMPLE).join(file))?)?;
    }
    let config =
        std::fs::read_to_string(root().join(SAMPLE).join("generatorconfigs/shops/south.yml"))?;
    for number in 1..count {
        let own =
            config.replace("south", &format!("c{number}")).replace("South", &format!("C{number}"));
        write_file(&environment.join(format!("generatorconfigs/{number}.yaml")), own.as_bytes())?;
    }
    Ok(folder)
}

fn python(script: &Path, argument: &Path) -> Command {
    let mut command = Command::new(root().join(".tools/python/bin/python"));
    command.current_dir(root()).arg(script).arg(argument);
    command
}

/// What a command prints, as PyYAML reads it.
fn objects(mut command: Command) -> Result<Vec<u8>> {
    let (printed, file) = (command.output()?, workspace().join("stream.yaml"));
    write_file(&file, &printed.stdout)?;
    let script =
        "import sys, yaml; print(list(yaml.load_all(open(sys.argv[1]), yaml.CSafeLoader)))";
    let read = python("-c".as_ref(), script.as_ref()).arg(file).output()?;
    ensure!(printed.status.success() && read.status.success(), "{command:?} failed");
    Ok(read.stdout)
}
