//! The temporary folder that an app is run into.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

const PREFIX: &str = ".formwork-app-";
const OUT: &str = "out";

/// A folder that is removed on drop. If the process is killed first, the next one removes it.
pub(crate) struct Scratch {
    folder: TempDir,
    /// Shows that the folder is in use. Where a folder cannot be locked, none is seen as abandoned.
    _lock: Option<File>,
}

impl Scratch {
    pub(crate) fn new_in(parent: &Path) -> io::Result<Self> {
        remove_abandoned(parent);
        loop {
            let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
            let lock = File::open(folder.path()).ok().filter(|own| own.lock().is_ok());
            match fs::create_dir(folder.path().join(OUT)) {
                // Another run saw it before it was locked, and took it for abandoned.
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
                made => return made.map(|()| Self { folder, _lock: lock }),
            }
        }
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// An empty folder within it, for the assembly.
    pub(crate) fn out(&self) -> PathBuf {
        self.path().join(OUT)
    }
}

fn remove_abandoned(parent: &Path) {
    for entry in parent.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir())
            && let Ok(folder) = File::open(entry.path())
            && folder.try_lock().is_ok()
        {
            // It may be another user's.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_killed_runs_folder_is_removed_and_one_in_use_is_not() {
        let parent = tempfile::tempdir().unwrap();
        let in_use = Scratch::new_in(parent.path()).unwrap();
        for folder in [".formwork-app-a/out", ".formwork-app-b", "other/out"] {
            fs::create_dir_all(parent.path().join(folder)).unwrap();
        }
        drop(Scratch::new_in(parent.path()).unwrap());
        assert!(in_use.out().exists() && parent.path().join("other/out").exists());
        assert_eq!(parent.path().read_dir().unwrap().count(), 2);
    }

    #[test]
    fn runs_at_once_leave_each_others_folders_alone() {
        let parent = tempfile::tempdir().unwrap();
        let run = || {
            for _ in 0..200 {
                let scratch = Scratch::new_in(parent.path()).unwrap();
                fs::write(scratch.out().join("a"), "a").unwrap();
            }
        };
        std::thread::scope(|scope| {
            scope.spawn(run);
            scope.spawn(run);
        });
        assert_eq!(parent.path().read_dir().unwrap().count(), 0);
    }
}
