//! Compares today's API with that of each release.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::{Api, LISTING_FILE, Listing};

pub const WIDENED_FILE: &str = "tests/released/widened.toml";

/// A line that has changed in a way that breaks no program.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Widening {
    pub released: String,
    pub today: String,
    pub reason: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WidenedFile {
    #[serde(default)]
    widened: Vec<Widening>,
}

/// A release's listing, and today's with the same names for the same items.
pub struct Comparison {
    pub release: String,
    pub released: Listing,
    pub today: Listing,
}

impl Comparison {
    pub fn additions(&self) -> Vec<&str> {
        self.today.difference(&self.released).map(String::as_str).collect()
    }

    fn is_explained_by(&self, entry: &Widening) -> bool {
        let is_gone =
            self.released.contains(&entry.released) && !self.today.contains(&entry.released);
        is_gone && self.additions().contains(&entry.today.as_str())
    }
}

/// One for each folder in `tests/released` that has a listing.
pub fn with_releases(workspace: &Path, api: &Api) -> Result<Vec<Comparison>> {
    let mut comparisons = Vec::new();
    for entry in std::fs::read_dir(workspace.join("tests/released"))? {
        let entry = entry?;
        let file = entry.path().join(LISTING_FILE);
        if file.exists() {
            let released = std::fs::read_to_string(file)?.lines().map(str::to_owned).collect();
            let release = entry.file_name().to_string_lossy().into_owned();
            comparisons.push(Comparison { release, today: api.listing(&released)?, released });
        }
    }
    Ok(comparisons)
}

pub fn read_widenings(workspace: &Path) -> Result<Vec<Widening>> {
    let text = std::fs::read_to_string(workspace.join(WIDENED_FILE)).context(WIDENED_FILE)?;
    Ok(toml::from_str::<WidenedFile>(&text).context(WIDENED_FILE)?.widened)
}

/// Each released line that is gone without an entry, and each entry that explains nothing.
pub fn problems(comparisons: &[Comparison], widenings: &[Widening]) -> Vec<String> {
    let mut problems = Vec::new();
    for comparison in comparisons {
        let additions = comparison.additions();
        for line in comparison.released.difference(&comparison.today) {
            let explains =
                |entry: &Widening| entry.released == *line && comparison.is_explained_by(entry);
            if widenings.iter().any(explains) {
                continue;
            }
            let mut problem = format!("gone or changed since {}:\n  - {line}", comparison.release);
            for added in additions.iter().filter(|added| subject(added) == subject(line)) {
                problem += &format!("\n  + {added}");
            }
            problems.push(problem);
        }
    }
    for entry in widenings {
        if entry.reason.trim().is_empty() {
            problems.push(format!("an entry in {WIDENED_FILE} has no reason:\n  {}", entry.today));
        }
        if !comparisons.iter().any(|comparison| comparison.is_explained_by(entry)) {
            problems.push(format!(
                "a stale entry in {WIDENED_FILE}: `released` must be a released line that is \
                 gone, and `today` a new line:\n  - {}\n  + {}",
                entry.released, entry.today
            ));
        }
    }
    problems
}

/// Roughly what a line is about, by which to show its likely successor.
fn subject(line: &str) -> &str {
    match line.split_once(" for ") {
        Some((_, implementor)) if line.starts_with("impl") => implementor,
        _ => line.split(['(', '{', '=']).next().unwrap_or(line),
    }
}
