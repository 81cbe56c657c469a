//! A release's folder is never edited.

use sha2::{Digest, Sha256};

use crate::{RELEASES, Release};

fn digest(release: &Release) -> String {
    let mut digest = Sha256::new();
    for file in release.files() {
        let text = release.read(&file);
        digest.update(format!("{file}\n{}\n{text}", text.len()));
    }
    digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn no_release_is_edited() {
    for release in RELEASES {
        let (name, found) = (release.name, digest(release));
        assert!(!release.digest.is_empty(), "the digest of the new release {name} is {found}");
        assert!(
            found == release.digest,
            "tests/released/{name} has been edited, and it stands for programs that users have \
             already written\nhelp: restore it. To cover a later release, add a new folder \
             instead; see CONTRIBUTING.md"
        );
    }
}

#[test]
fn every_recorded_release_is_checked() {
    for entry in std::fs::read_dir(crate::root()).unwrap() {
        let folder = entry.unwrap().path();
        let is_checked = RELEASES.iter().any(|release| release.folder() == folder);
        assert!(
            is_checked || !folder.join("api").exists(),
            "add {} to RELEASES in tests/released/checks/main.rs",
            folder.display()
        );
    }
}
