//! Fixes where new projects get Formwork's libraries: from wherever this crate is being built from.
//!
//! The value is a checkout's path, `GIT_URL#COMMIT`, or `registry`. Whoever builds a `synth` for
//! other machines gives it in `FORMWORK_LIBRARY`.

use std::path::{Path, PathBuf};
use std::process::Command;

const VARIABLE: &str = "FORMWORK_LIBRARY";

fn main() {
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let library = match std::env::var(VARIABLE) {
        Ok(given) if !given.is_empty() => given,
        _ => own_source(),
    };
    println!("cargo::rustc-env=FORMWORK_BUILT_FROM={library}");
}

fn own_source() -> String {
    let package = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets it"));
    match package.ancestors().nth(2) {
        Some(root) if root.join("crates/aws/Cargo.toml").is_file() => {
            git_source(root).unwrap_or_else(|| root.display().to_string())
        }
        _ => "registry".to_owned(),
    }
}

/// The URL and commit, if `root` is Cargo's own copy of a repository. That copy is no place to
/// depend on, since it is cleaned away and is on no other machine.
///
/// Cargo puts it in `git/checkouts/NAME/COMMIT`, and fetches into `git/db/NAME`.
fn git_source(root: &Path) -> Option<String> {
    if !root.join(".cargo-ok").exists() {
        return None;
    }
    let database = root.ancestors().nth(3)?.join("db").join(root.parent()?.file_name()?);
    let fetched = std::fs::read_to_string(database.join("FETCH_HEAD")).ok()?;
    let url = fetched.lines().next()?.split_whitespace().last()?;
    let commit = match Command::new("git").args(["rev-parse", "HEAD"]).current_dir(root).output() {
        Ok(output) if output.status.success() => String::from_utf8(output.stdout).ok()?,
        _ => root.file_name()?.to_str()?.to_owned(),
    };
    Some(format!("{url}#{}", commit.trim()))
}
