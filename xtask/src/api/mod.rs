//! The listing of the public API, one line for each promise.
//!
//! ```text
//! a workspace ─▶ rustdoc ─▶ link ─▶ paths ─▶ listing ─▶ compare, with each release
//! ```

#[cfg(test)]
mod compare;
mod link;
mod listing;
mod paths;
mod rustdoc;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::{root, stdout};
use paths::Listing;

/// The packages whose API a release promises.
const PROMISED: [&str; 8] = [
    "formwork",
    "formwork-aws",
    "formwork-check",
    "formwork-constructs",
    "formwork-document",
    "formwork-kubernetes",
    "formwork-rehearse",
    "formwork-terraform",
];

/// Where the listing is, within a release's folder.
const LISTING_FILE: &str = "api/listing.txt";

/// The public API of a workspace's promised packages.
struct Api {
    linked: link::Linked,
    /// Each as `package/feature`.
    features: Vec<String>,
}

impl Api {
    fn read(workspace: &Path, target: &Path, promised: &[&str]) -> Result<Self> {
        let packages = rustdoc::packages(workspace, promised)?;
        let documents = rustdoc::document(workspace, target, &packages)?;
        let mut features = Vec::new();
        for package in packages.iter().filter(|package| package.is_promised) {
            features.extend(package.features.iter().map(|name| format!("{}/{name}", package.name)));
        }
        Ok(Self { linked: link::link(&packages, documents)?, features })
    }

    /// An item with several paths goes by the one that it has in `released`.
    fn listing(&self, released: &Listing) -> Result<Listing> {
        let mut lines = listing::list(&self.linked, released)?;
        lines.extend(self.features.iter().map(|feature| format!("feature {feature}")));
        Ok(lines)
    }
}

/// Lists the API of a git revision in `tests/released`.
pub fn record(revision: &str) -> Result<()> {
    let git = || {
        let mut git = Command::new("git");
        git.current_dir(root());
        git
    };
    let commit = format!("{revision}^{{commit}}");
    let commit = stdout(git().args(["rev-parse", "--verify", "--short=7", &commit]))?;
    let file = root().join("tests/released").join(commit.trim()).join(LISTING_FILE);
    ensure!(!file.exists(), "{} exists, and a release is recorded only once", file.display());

    // With a target folder of its own, since Cargo would take one checkout's builds for another's.
    let checkout = tempfile::tempdir()?;
    let archive = checkout.path().join("release.tar");
    stdout(git().args(["archive", "--output"]).arg(&archive).arg(commit.trim()))?;
    stdout(Command::new("tar").current_dir(&checkout).arg("-xf").arg(&archive))?;
    let api = Api::read(checkout.path(), &checkout.path().join("target"), &PROMISED)?;

    let listing = api.listing(&Listing::new())?;
    let text = String::from_iter(listing.iter().map(|line| format!("{line}\n")));
    formwork::internal::write_file(&file, text.as_bytes())?;
    println!("Wrote {} lines to {}", listing.len(), file.display());
    Ok(())
}
