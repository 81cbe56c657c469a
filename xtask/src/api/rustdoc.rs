//! Gets rustdoc's JSON for the packages of a workspace.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use rustdoc_types::{Crate, FORMAT_VERSION};
use serde_json::Value;

use crate::workspace::stdout;

/// One small service stands for all the generated builders. The generator keeps their names.
const GENERATED_PACKAGE: &str = "formwork-aws";
const SAMPLE_SERVICE: &str = "sqs";

pub struct Package {
    pub name: String,
    pub features: Vec<String>,
    pub is_promised: bool,
}

/// The promised packages, and the workspace's packages that they may re-export from.
pub fn packages(workspace: &Path, promised: &[&str]) -> Result<Vec<Package>> {
    let metadata = stdout(cargo(workspace).args(["metadata", "--no-deps", "--format-version=1"]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let members = metadata["packages"].as_array().context("cargo metadata lists no packages")?;
    let mut packages: Vec<Package> = Vec::new();
    let mut pending = promised.to_vec();
    while let Some(name) = pending.pop() {
        let Some(member) = members.iter().find(|member| member["name"] == name) else { continue };
        if packages.iter().any(|package| package.name == name) {
            continue;
        }
        for dependency in member["dependencies"].as_array().into_iter().flatten() {
            // Development and build dependencies have a kind.
            if dependency["kind"].is_null() {
                pending.extend(dependency["name"].as_str());
            }
        }
        let features = member["features"].as_object().into_iter().flat_map(|all| all.keys());
        packages.push(Package {
            name: name.to_owned(),
            features: features.cloned().collect(),
            is_promised: promised.contains(&name),
        });
    }
    Ok(packages)
}

/// The JSON of each package, in their order.
pub fn document(workspace: &Path, target: &Path, packages: &[Package]) -> Result<Vec<Crate>> {
    let doc = || {
        let mut doc = cargo(workspace);
        doc.args(["doc", "--no-deps", "--lib", "--locked", "--target-dir"]).arg(target);
        // The JSON is unstable, and this lets a stable toolchain write it.
        doc.env("RUSTC_BOOTSTRAP", "1");
        doc.env("RUSTDOCFLAGS", "-Z unstable-options --output-format json --cap-lints allow");
        doc
    };
    let mut hand_written = doc();
    for package in packages {
        if package.name == GENERATED_PACKAGE {
            // Alone, or it would have every service that another package turns on.
            stdout(doc().args(["--package", GENERATED_PACKAGE, "--features", SAMPLE_SERVICE]))?;
        } else {
            hand_written.args(["--package", &package.name]);
        }
    }
    stdout(hand_written.arg("--all-features"))?;

    let mut documents = Vec::new();
    for package in packages {
        let file = target.join(format!("doc/{}.json", package.name.replace('-', "_")));
        let text = std::fs::read_to_string(&file)
            .with_context(|| format!("cannot read {}", file.display()))?;
        documents.push(parse(&text)?);
    }
    Ok(documents)
}

/// Neighbouring versions of the format are often compatible, so only a failure to read is refused.
pub fn parse(json: &str) -> Result<Crate> {
    serde_json::from_str(json).with_context(|| {
        let untyped: Value = serde_json::from_str(json).unwrap_or_default();
        format!(
            "this toolchain writes rustdoc JSON in format {}, which public-api cannot read: it \
             is made for format {FORMAT_VERSION}\n  help: update public-api and rustdoc-types in \
             xtask/Cargo.toml, or run this with `cargo +{}`",
            untyped["format_version"],
            env!("CARGO_PKG_RUST_VERSION"),
        )
    })
}

fn cargo(workspace: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(workspace);
    cargo
}
