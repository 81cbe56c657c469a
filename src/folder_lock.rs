//! Lets runs take turns in a folder whose files belong together.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::error::{Error, io_error};
use crate::files::remove_temporary_files;

/// Stands in for a folder that cannot be locked itself, as on Windows and NFS.
const LOCK_FILE: &str = ".formwork.lock";
/// A run that holds the lock for longer has been suspended, or hangs.
const MAX_WAIT: Duration = Duration::from_secs(30);
const RETRY_INTERVAL: Duration = Duration::from_millis(5);

/// A turn in a folder. It ends on drop, or with the process.
#[must_use]
pub struct FolderLock {
    /// `None` on a file system that has no locks.
    _locked: Option<File>,
}

impl FolderLock {
    /// Makes the folder, waits until no other run reads or writes it, and removes the temporary
    /// files that a killed run has left there.
    pub fn for_writing(folder: &Path) -> Result<Self, Error> {
        // Unlike `File::open`, `Path::join` takes an empty path for the current folder.
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        fs::create_dir_all(folder).map_err(|cause| io_error("write", folder, cause))?;
        let locked = lock(folder, File::try_lock)?;
        remove_temporary_files(folder, Duration::ZERO);
        Ok(Self { _locked: locked })
    }

    /// Waits until no run writes the folder.
    pub fn for_reading(folder: &Path) -> Result<Self, Error> {
        Ok(Self { _locked: lock(folder, File::try_lock_shared)? })
    }
}

type TryLock = fn(&File) -> Result<(), TryLockError>;

/// Locks the folder itself, unless that fails, or has failed for another run.
fn lock(folder: &Path, try_lock: TryLock) -> Result<Option<File>, Error> {
    let lock_file = folder.join(LOCK_FILE);
    if !lock_file.exists()
        && let Some(locked) = wait_for(File::open(folder), try_lock, folder)?
    {
        return Ok(Some(locked));
    }
    let file = File::options().read(true).append(true).create(true).open(lock_file);
    wait_for(file, try_lock, folder)
}

/// `None` if the file cannot be locked at all.
fn wait_for(
    file: io::Result<File>,
    try_lock: TryLock,
    folder: &Path,
) -> Result<Option<File>, Error> {
    let Ok(file) = file else { return Ok(None) };
    let started = Instant::now();
    loop {
        match try_lock(&file) {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) if started.elapsed() < MAX_WAIT => {
                std::thread::sleep(RETRY_INTERVAL);
            }
            Err(TryLockError::WouldBlock) => {
                let seconds = MAX_WAIT.as_secs();
                let cause = format!("another run has held it for {seconds} s; end that run first");
                let cause = io::Error::new(io::ErrorKind::TimedOut, cause);
                return Err(io_error("lock", folder, cause));
            }
        }
    }
}
