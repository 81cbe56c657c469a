//! A release's app names every type and function with which that release defines an app.

use std::collections::{BTreeSet, HashSet};

use crate::RELEASES;

const CRATES: [&str; 3] = ["formwork_constructs", "formwork_kubernetes", "formwork_terraform"];

/// These run Terraform, and take no part in defining an app.
const RUNNER_TYPES: [&str; 8] = [
    "formwork_terraform::Action",
    "formwork_terraform::AttributeChange",
    "formwork_terraform::Event",
    "formwork_terraform::Instance",
    "formwork_terraform::OutputValue",
    "formwork_terraform::Plan",
    "formwork_terraform::PlannedChange",
    "formwork_terraform::Runner",
];

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The path of the type, trait or function that a line of the API listing declares, and its name.
fn declared(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches("#[non_exhaustive] ");
    let kinds = ["pub struct ", "pub enum ", "pub trait ", "pub fn ", "pub const fn "];
    let rest = kinds.iter().find_map(|kind| line.strip_prefix(kind))?;
    let path = rest.split(['(', ' ']).next()?;
    // A method's name follows its type's arguments, and may have parameters of its own.
    let name = match path.rsplit_once(">::") {
        Some((_, method)) => words(method).next()?,
        None => words(path.split('<').next()?).last()?,
    };
    Some((path, name))
}

fn is_of_runner(path: &str) -> bool {
    RUNNER_TYPES.iter().any(|runner| path == *runner || path.starts_with(&format!("{runner}::")))
}

#[test]
fn each_app_names_all_that_defines_an_app() {
    for release in RELEASES {
        let listing = release.read("api/listing.txt");
        let files = release.files().into_iter().filter(|file| file.ends_with(".rs"));
        let sources = Vec::from_iter(files.map(|file| release.read(&file)));
        let mut unused = BTreeSet::new();
        for crate_name in CRATES {
            let users = sources.iter().filter(|source| source.contains(crate_name));
            let code = users.flat_map(|source| source.lines());
            let code = code.filter(|line| !line.trim_start().starts_with("//"));
            let used: HashSet<&str> = code.flat_map(words).collect();
            for (path, name) in listing.lines().filter_map(declared) {
                if path.starts_with(crate_name) && !is_of_runner(path) && !used.contains(name) {
                    unused.insert(path);
                }
            }
        }
        assert!(unused.is_empty(), "the app of {} does not name {unused:#?}", release.name);
    }
}
