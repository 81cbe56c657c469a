//! The one file writer: a file has its old content or its new, never a part of either.
//!
//! A symbolic link stays, and the file that it leads to is replaced. A pipe or a device cannot be
//! replaced, so it is written to.

use std::collections::VecDeque;
use std::fs::{self, File, OpenOptions};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::error::{Error, io_error};

/// A temporary file's name is these two, with a hexadecimal number between them.
const TEMPORARY_PREFIX: &str = ".formwork-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// No write takes this long, so a temporary file of this age is that of a run which was killed.
const ABANDONED_AFTER: Duration = Duration::from_hours(1);
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Reads one of Formwork's own files, which are UTF-8. An editor may have added a byte order mark.
pub(crate) fn read_utf8(path: &Path) -> io::Result<String> {
    let text = fs::read_to_string(path)?;
    Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
}

/// The text to write over a file that people edit or commit. Its lines end in CRLF if the file's
/// first line does.
pub fn keep_line_endings(path: &Path, text: &str) -> String {
    let mut first_line = Vec::new();
    // Reading from a pipe would take what is meant for another. A file that cannot be read has no
    // line endings to keep.
    if path.is_file()
        && let Ok(file) = File::open(path)
        && BufReader::new(file).read_until(b'\n', &mut first_line).is_ok()
        // The second form is UTF-16.
        && (first_line.ends_with(b"\r\n") || first_line.ends_with(b"\r\0\n"))
    {
        return text.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    text.to_owned()
}

/// Replaces one file, making its folder if need be.
pub fn write_file(path: &Path, content: &[u8]) -> Result<(), Error> {
    write_files(&[(path, content)])
}

/// Replaces a file that cannot be made again, so that it outlasts a power cut too.
pub fn write_file_synced(path: &Path, content: &[u8]) -> Result<(), Error> {
    let mut staged = Staged::new(Durability::Synced);
    staged.add_if_changed(path, content)?;
    staged.commit()?;
    if let Ok(Destination::File(file)) = Destination::of(path) {
        // Not every system can sync a folder, and the file is whole either way.
        let _ = File::open(folder_of(&file)).and_then(|folder| folder.sync_all());
        remove_temporary_files(folder_of(&file), ABANDONED_AFTER);
    }
    Ok(())
}

/// Replaces several files, in order. None is touched until all have been written in full.
pub fn write_files(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<(), Error> {
    let mut staged = Staged::new(Durability::Cached);
    for (path, content) in files {
        staged.add_if_changed(path.as_ref(), content.as_ref())?;
    }
    staged.commit()
}

/// Removes a file, unless it is gone already.
pub fn remove_file(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
            Err(io_error("remove", path, cause))
        }
        _ => Ok(()),
    }
}

/// Removes the temporary files that killed runs have left in a folder, if they are this old.
///
/// One that cannot be removed does no harm, and the next run tries again.
pub fn remove_temporary_files(folder: &Path, least_age: Duration) {
    let is_temporary = |name: &str| {
        let number = name.strip_prefix(TEMPORARY_PREFIX)?.strip_suffix(TEMPORARY_SUFFIX)?;
        u64::from_str_radix(number, 16).ok()
    };
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_str().and_then(is_temporary).is_some()
            && age().unwrap_or_default() >= least_age
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether this is a regular file with exactly this content.
pub(crate) fn holds(path: &Path, content: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == content.len() as u64)
        && fs::read(path).is_ok_and(|old| old == content)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where the bytes that are written to a path go.
enum Destination {
    /// To this regular file, which need not exist. It is not a link.
    File(PathBuf),
    /// To a pipe, a device, or a file that is already open, as `/dev/stdout` may be.
    Stream,
}

impl Destination {
    fn of(path: &Path) -> io::Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            let Ok(found) = fs::symlink_metadata(&path) else { return Ok(Self::File(path)) };
            if found.is_dir() {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            if !(found.is_file() || found.is_symlink()) || is_file_descriptor(&path) {
                return Ok(Self::Stream);
            }
            if found.is_file() {
                return Ok(Self::File(path));
            }
            path = folder_of(&path).join(fs::read_link(&path)?);
        }
        Err(io::Error::other("its symbolic links lead in a circle"))
    }
}

/// Whether it is in `/dev/fd`, which on Linux leads into `/proc`.
fn is_file_descriptor(path: &Path) -> bool {
    folder_of(path).canonicalize().is_ok_and(|folder| {
        folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"))
    })
}

/// Whether a write waits for the disk.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Durability {
    Cached,
    Synced,
}

/// Writes that are ready to take effect. Those that have not are undone on drop.
pub(crate) struct Staged<'a> {
    durability: Durability,
    /// Each with the path that was asked for.
    writes: VecDeque<(&'a Path, Pending<'a>)>,
}

enum Pending<'a> {
    Rename { temporary: PathBuf, file: PathBuf },
    Stream(&'a [u8]),
}

impl<'a> Staged<'a> {
    pub(crate) fn new(durability: Durability) -> Self {
        Self { durability, writes: VecDeque::new() }
    }

    /// A file that has this content already keeps its time of change.
    pub(crate) fn add_if_changed(
        &mut self,
        path: &'a Path,
        content: &'a [u8],
    ) -> Result<(), Error> {
        if holds(path, content) && matches!(Destination::of(path), Ok(Destination::File(_))) {
            return Ok(());
        }
        self.add(path, content)
    }

    pub(crate) fn add(&mut self, path: &'a Path, content: &'a [u8]) -> Result<(), Error> {
        self.stage(path, content).map_err(|cause| io_error("write", path, cause))
    }

    fn stage(&mut self, path: &'a Path, content: &'a [u8]) -> io::Result<()> {
        let Destination::File(file) = Destination::of(path)? else {
            self.writes.push_back((path, Pending::Stream(content)));
            return Ok(());
        };
        let (folder, old) = (folder_of(&file), fs::metadata(&file));
        fs::create_dir_all(folder)?;
        let number = RandomState::new().hash_one(0);
        let temporary = folder.join(format!("{TEMPORARY_PREFIX}{number:x}{TEMPORARY_SUFFIX}"));
        let mut new = OpenOptions::new().write(true).create_new(true).open(&temporary)?;
        self.writes.push_back((path, Pending::Rename { temporary, file }));
        if let Ok(old) = old {
            new.set_permissions(old.permissions())?;
        }
        new.write_all(content)?;
        match self.durability {
            Durability::Cached => Ok(()),
            Durability::Synced => new.sync_all(),
        }
    }

    /// Puts each in its place, in the order in which they were added.
    pub(crate) fn commit(mut self) -> Result<(), Error> {
        while let Some((path, pending)) = self.writes.front() {
            match pending {
                Pending::Rename { temporary, file } => {
                    fs::rename(temporary, file)
                        .map_err(|cause| io_error("replace", path, cause))?;
                }
                Pending::Stream(content) => {
                    let stream = OpenOptions::new().append(true).open(path);
                    let written = stream.and_then(|mut stream| stream.write_all(content));
                    written.map_err(|cause| io_error("write", path, cause))?;
                }
            }
            self.writes.pop_front();
        }
        Ok(())
    }
}

impl Drop for Staged<'_> {
    fn drop(&mut self) {
        for (_, pending) in &self.writes {
            if let Pending::Rename { temporary, .. } = pending {
                // The failure that led here is the one worth reporting.
                let _ = fs::remove_file(temporary);
            }
        }
    }
}
