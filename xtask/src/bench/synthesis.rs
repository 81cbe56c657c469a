//! Synthesis and the edit loop, beside AWS CDK and troposphere.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use formwork::internal::write_file;
use serde_json::Value;

use super::measure::{Contender, Measured, at_least, at_most, race};
use super::programs::{cargo, succeed, synth, workspace};
use crate::workspace::root;

const FLEET: &str = "examples/fleet_as_published.rs";

/// A project as `synth init` makes it, with this repository's lock file.
fn new_project(name: &str) -> Result<PathBuf> {
    let folder = workspace().join(name);
    if !folder.exists() {
        succeed(synth().arg("init").arg(&folder))?;
    }
    fs::copy(root().join("Cargo.lock"), folder.join("Cargo.lock"))?;
    Ok(folder)
}

/// The debug build, which is what `synth` runs, and the release build of one program.
fn built(source: &str) -> Result<[PathBuf; 2]> {
    let project = new_project("app")?;
    write_file(&project.join("src/main.rs"), &fs::read(root().join(source))?)?;
    succeed(cargo().arg("build").current_dir(&project))?;
    succeed(cargo().args(["build", "--release"]).current_dir(&project))?;
    Ok(["debug", "release"].map(|profile| project.join("target").join(profile).join("app")))
}

fn program<'a>(name: &'a str, runs: usize, path: &'a Path, arguments: &'a [&str]) -> Contender<'a> {
    Contender::new(name, runs, move |_| {
        let mut command = Command::new(path);
        command.args(arguments);
        Ok(command)
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Validation {
    On,
    Off,
}

fn cdk<'a>(validation: Validation, runs: usize, arguments: &'a [&str]) -> Contender<'a> {
    let name = match validation {
        Validation::On => "CDK",
        Validation::Off => "CDK, validation off",
    };
    Contender::new(name, runs, move |_| {
        let mut node = Command::new("node");
        node.arg(root().join("xtask/peers/cdk.js")).args(arguments);
        node.env("NODE_PATH", root().join(".tools/node_modules"));
        if validation == Validation::Off {
            node.env("CDK_VALIDATION", "false");
        }
        Ok(node)
    })
}

/// A comparison counts only if all wrote the same resources, properties included.
fn ensure_same_resources(all: &[Measured], count: usize) -> Result<()> {
    let resources = |measured: &Measured| -> Result<BTreeMap<_, Value>> {
        let mut stacks = BTreeMap::new();
        for entry in fs::read_dir(&measured.out)? {
            let entry = entry?;
            if entry.file_name().to_string_lossy().ends_with(".template.json") {
                let mut template: Value = serde_json::from_slice(&fs::read(entry.path())?)?;
                stacks.insert(entry.file_name(), template["Resources"].take());
            }
        }
        Ok(stacks)
    };
    let ours = resources(&all[0])?;
    let found: usize = ours.values().filter_map(Value::as_object).map(serde_json::Map::len).sum();
    ensure!(found == count, "expected {count} resources, found {found}");
    for other in &all[1..] {
        ensure!(resources(other)? == ours, "{} holds other resources", other.out.display());
    }
    Ok(())
}

pub fn fleet() -> Result<()> {
    let [debug, release] = built(FLEET)?;
    let contenders = [
        program("Formwork", 70, &release, &[]),
        program("Formwork, debug build", 70, &debug, &[]),
        cdk(Validation::Off, 7, &["fleet"]),
        cdk(Validation::On, 7, &["fleet"]),
    ];
    let all = race("The fleet: 22 resources", contenders)?;
    ensure_same_resources(&all, 22)?;
    at_least("times faster than CDK with validation off", all[2].seconds / all[0].seconds, 100.0);
    Ok(())
}

pub fn many() -> Result<()> {
    let [debug, release] = built("xtask/peers/many.rs")?;
    let (python, script) =
        (root().join(".tools/python/bin/python"), root().join("xtask/peers/many.py"));
    let arguments = [&*script.to_string_lossy(), "20"];
    let contenders = [
        program("Formwork", 21, &release, &["20"]),
        program("Formwork, debug build", 3, &debug, &["20"]),
        program("troposphere", 9, &python, &arguments),
        cdk(Validation::Off, 3, &["many", "20"]),
        cdk(Validation::On, 3, &["many", "20"]),
    ];
    let all = race("10,000 resources in 20 stacks", contenders)?;
    ensure_same_resources(&all, 10_000)?;
    at_least("times faster than CDK with validation off", all[3].seconds / all[0].seconds, 50.0);
    at_least("times faster than troposphere", all[2].seconds / all[0].seconds, 10.0);
    at_most("share of CDK's memory", all[0].mib / all[3].mib, 0.2);
    Ok(())
}

pub fn scaling() -> Result<()> {
    let [_, release] = built("xtask/peers/many.rs")?;
    let contenders =
        [program("10,000", 11, &release, &["20"]), program("100,000", 11, &release, &["200"])];
    let all = race("Ten times the resources", contenders)?;
    ensure_same_resources(&all[1..], 100_000)?;
    at_most("times the time", all[1].seconds / all[0].seconds, 12.0);
    at_most("times the memory", all[1].mib / all[0].mib, 12.0);
    Ok(())
}

pub fn edit() -> Result<()> {
    // Each run changes the fleet's largest size, so each must compile.
    let editing = |name, source: String, old: &'static str, new: fn(usize) -> String| {
        let project = new_project(name)?;
        ensure!(source.contains(old), "{name} no longer has {old}");
        let mut size = 8;
        anyhow::Ok(
            Contender::new(name, 7, move |out| {
                size += 1;
                write_file(
                    &project.join("src/main.rs"),
                    source.replace(old, &new(size)).as_bytes(),
                )?;
                let mut emit = synth();
                emit.current_dir(&project).arg("--out").arg(out);
                if size == 9 {
                    succeed(cargo().arg("build").current_dir(&project))?;
                }
                Ok(emit)
            })
            .accepting(&[0, 1]),
        )
    };
    let main = "fn main() -> std::process::ExitCode { App::run(|app| Ok(define(app, |f| f))) }";
    let fleet = fs::read_to_string(root().join("examples/fleet/stack.rs"))? + main;
    let published = fs::read_to_string(root().join(FLEET))?;
    let contenders = [
        editing("fleet", fleet, "6..=8", |size| format!("6..={size}"))?,
        editing("fleet_as_published", published, "max_size(8)", |size| {
            format!("max_size({size})")
        })?,
        cdk(Validation::Off, 7, &["fleet"]),
        cdk(Validation::On, 7, &["fleet"]),
    ];
    let all = race("From an edit to its template, compiling included", contenders)?;
    for ours in &all[..2] {
        let template = fs::read_to_string(ours.out.join("Fleet.template.json"))?;
        ensure!(template.contains(r#""MaxSize": "16""#), "the last edit is not in the template");
    }
    at_most(
        "share of CDK's default run",
        all[0].seconds.max(all[1].seconds) / all[3].seconds,
        0.25,
    );
    Ok(())
}

pub fn first_build() -> Result<()> {
    let _ = fs::remove_dir_all(workspace().join("first"));
    let project = new_project("first")?;
    succeed(cargo().arg("fetch").current_dir(&project))?;
    let started = Instant::now();
    succeed(synth().current_dir(&project))?;
    println!("\n## The first build of a new project\n");
    at_most("seconds", started.elapsed().as_secs_f64(), 45.0);
    Ok(())
}
