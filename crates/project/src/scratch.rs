//! The temporary folder that an app is run into.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

const PREFIX: &str = ".formwork-app-";
/// It is made once the folder is locked.
const OUT: &str = "out";
/// A folder is locked within this time of being made.
const TIME_TO_LOCK: Duration = Duration::from_mins(1);

/// A folder that is removed on drop. If the process is killed first, the next one removes it.
pub(crate) struct Scratch {
    folder: TempDir,
    /// Shows that the folder is in use. Where a folder cannot be locked, none is seen as abandoned.
    _lock: Option<File>,
}

impl Scratch {
    pub(crate) fn new_in(parent: &Path) -> io::Result<Self> {
        remove_abandoned(parent);
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        let lock = File::open(folder.path()).ok().filter(|own| own.lock().is_ok());
        fs::create_dir(folder.path().join(OUT))?;
        Ok(Self { folder, _lock: lock })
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
        if !entry.file_name().to_string_lossy().starts_with(PREFIX)
            || !entry.file_type().is_ok_and(|kind| kind.is_dir())
        {
            continue;
        }
        let path = entry.path();
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let was_locked = path.join(OUT).exists() || age().is_some_and(|age| age > TIME_TO_LOCK);
        if was_locked && File::open(&path).is_ok_and(|folder| folder.try_lock().is_ok()) {
            // It may be another user's.
            let _ = fs::remove_dir_all(path);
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
        let [killed, just_made, unrelated] =
            [".formwork-app-a/out", ".formwork-app-b", "other/out"]
                .map(|name| parent.path().join(name));
        for folder in [&killed, &just_made, &unrelated] {
            fs::create_dir_all(folder).unwrap();
        }
        drop(Scratch::new_in(parent.path()).unwrap());
        assert!(in_use.out().exists() && just_made.exists() && unrelated.exists());
        assert_eq!(parent.path().read_dir().unwrap().count(), 3);
    }
}
