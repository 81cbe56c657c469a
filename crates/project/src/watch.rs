//! Waits for a source file to change.
//!
//! The system's notifications say when to look. What has changed is then decided by comparing the
//! files, so the app's own output never starts another run.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

/// How long to wait with no notification. Some mounted volumes never send one.
const FALLBACK_INTERVAL: Duration = Duration::from_secs(2);
/// An editor saves a file in several steps.
const SETTLING_TIME: Duration = Duration::from_millis(10);

/// Watches all files below a folder that git does not ignore.
pub struct Watcher {
    folder: PathBuf,
    seen: Listing,
    /// `None` if the system has no notifications to give.
    notifier: Option<RecommendedWatcher>,
    notifications: Receiver<()>,
}

#[derive(Default)]
struct Listing {
    /// With each one's size, and the time of its last change.
    files: BTreeMap<PathBuf, (u64, Option<SystemTime>)>,
    folders: HashSet<PathBuf>,
}

impl Watcher {
    /// Starts to watch.
    pub fn new(folder: PathBuf) -> Self {
        let (sender, notifications) = mpsc::channel();
        let notifier = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // Our own listing opens every folder.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = sender.send(());
            }
        });
        let mut watcher =
            Self { folder, seen: Listing::default(), notifier: notifier.ok(), notifications };
        watcher.refresh();
        watcher
    }

    /// Returns once the files differ from when it last returned, so no edit is ever missed.
    pub fn wait(&mut self) {
        while !self.refresh() {
            if self.notifier.is_none() {
                std::thread::sleep(FALLBACK_INTERVAL);
            } else if self.notifications.recv_timeout(FALLBACK_INTERVAL).is_ok() {
                std::thread::sleep(SETTLING_TIME);
            }
        }
    }

    /// Lists the files again, and says whether any has changed.
    fn refresh(&mut self) -> bool {
        while self.notifications.try_recv().is_ok() {}
        let now = list(&self.folder);
        if let Some(notifier) = &mut self.notifier {
            // One by one, to leave out build folders. The fallback covers any that is refused.
            for folder in now.folders.difference(&self.seen.folders) {
                let _ = notifier.watch(folder, RecursiveMode::NonRecursive);
            }
        }
        let has_changed = now.files != self.seen.files;
        self.seen = now;
        has_changed
    }
}

/// Leaves out what git ignores, hidden files, build folders and assemblies.
fn list(folder: &Path) -> Listing {
    let mut walk = ignore::WalkBuilder::new(folder);
    walk.require_git(false).parents(false).filter_entry(|entry| {
        let holds = |marker| entry.path().join(marker).exists();
        let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
        let is_output = is_folder && (holds("CACHEDIR.TAG") || holds("formwork.json"));
        !is_output && entry.file_name() != "node_modules"
    });
    let mut listing = Listing::default();
    for entry in walk.build().flatten() {
        let Ok(metadata) = entry.path().metadata() else { continue };
        if metadata.is_dir() {
            listing.folders.insert(entry.into_path());
        } else if metadata.is_file() {
            listing.files.insert(entry.into_path(), (metadata.len(), metadata.modified().ok()));
        }
    }
    listing
}

#[cfg(test)]
mod tests {
    use formwork::internal::write_file;

    use super::*;

    #[test]
    fn a_source_in_a_new_folder_is_notified_and_output_is_no_change() {
        let folder = tempfile::tempdir().unwrap();
        let write = |file: &str, text: &str| {
            write_file(&folder.path().join(file), text.as_bytes()).unwrap();
        };
        let mut watcher = Watcher::new(folder.path().to_owned());
        write("target/CACHEDIR.TAG", "");
        write("synth.out/formwork.json", "");
        assert!(!watcher.refresh());

        write("src/main.rs", "a");
        watcher.wait();
        assert!(!watcher.refresh());
        write("src/main.rs", "ab");
        watcher.notifications.recv_timeout(Duration::from_secs(60)).unwrap();
        assert!(watcher.refresh());
    }
}
