//! No two modules of a crate import each other.

mod cycles;
mod read;
mod resolve;

use std::fs;
use std::path::{Path, PathBuf};

/// The folder of each crate in the workspace.
fn crates() -> Vec<PathBuf> {
    let root = testkit::root();
    let manifest: toml::Table =
        fs::read_to_string(root.join("Cargo.toml")).unwrap().parse().unwrap();
    let mut folders = vec![root.to_owned()];
    for member in manifest["workspace"]["members"].as_array().unwrap() {
        let member = member.as_str().unwrap();
        match member.strip_suffix("/*") {
            Some(parent) => {
                let entries = root.join(parent).read_dir().unwrap();
                folders.extend(entries.map(|entry| entry.unwrap().path()));
            }
            None => folders.push(root.join(member)),
        }
    }
    folders.sort();
    folders
}

fn cycles_in(root_file: &Path) -> Vec<String> {
    cycles::find(&read::modules(root_file))
}

#[test]
fn no_two_modules_import_each_other() {
    let mut report = String::new();
    for folder in crates() {
        for file in ["src/lib.rs", "src/main.rs"].map(|name| folder.join(name)) {
            if file.exists() {
                for cycle in cycles_in(&file) {
                    report += &format!("\nin {}, {cycle}", file.display());
                }
            }
        }
    }
    assert!(report.is_empty(), "move what both need into a module of its own:{report}");
}

/// The first line of each cycle in a crate of one file.
fn pairs(code: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lib.rs");
    fs::write(&file, code).unwrap();
    cycles_in(&file).iter().map(|cycle| cycle.lines().next().unwrap().to_owned()).collect()
}

#[test]
fn siblings_are_found_however_one_names_the_other() {
    for b in [
        "use crate::a::A;",
        "use super::{a::{A as Other}};",
        "use crate::Exported;",
        "use crate::a; fn f(_: a::A) {}",
        "use crate::a::*; fn f(_: A) {}",
        "fn f() { use crate::a::A; }",
        "fn f() { println!(\"{:?}\", [crate::a::A]); }",
        "mod below { fn f(_: super::super::a::A) {} }",
    ] {
        let a = "mod a { use crate::b::B; pub struct A; } pub use a::A as Exported;";
        let code = format!("{a} mod b {{ pub struct B; {b} }}");
        assert_eq!(pairs(&code), ["crate::a and crate::b import each other"], "{b}");
    }
}

#[test]
fn a_parent_may_export_a_child_that_needs_it_but_not_use_it() {
    let code = "pub struct Parent; pub use a::A; mod a { use super::Parent; pub struct A; }";
    assert_eq!(pairs(code), [""; 0]);
    assert_eq!(pairs(&format!("{code} fn f(_: A) {{}}")), ["crate and crate::a import each other"]);
}

#[test]
fn tests_and_generated_code_do_not_count() {
    for b in ["#[cfg(test)] use crate::a::A;", "mod generated { use crate::a::A; }"] {
        let code = format!("mod a {{ use crate::b::B; struct A; }} mod b {{ struct B; {b} }}");
        assert_eq!(pairs(&code), [""; 0], "{b}");
    }
}
