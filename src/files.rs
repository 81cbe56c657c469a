//! The one file writer: a file has its old content or its new, never a part of either.

use std::fs::{self, OpenOptions};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::{Error, io_error};

/// Reads one of Formwork's own files, which are UTF-8. An editor may have added a byte order mark.
pub(crate) fn read_utf8(path: &Path) -> io::Result<String> {
    let text = fs::read_to_string(path)?;
    Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
}

/// Replaces one file, making its folder if need be.
pub fn write_file(path: &Path, content: &[u8]) -> Result<(), Error> {
    write_files(&[(path.to_owned(), content)])
}

/// Replaces a file that cannot be made again, so that it outlasts a power cut too.
pub fn write_file_synced(path: &Path, content: &[u8]) -> Result<(), Error> {
    replace(&[(path.to_owned(), content)], Durability::Synced)?;
    // Not every system can sync a folder, and the file is whole either way.
    if let Some(folder) = path.parent() {
        let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

/// Replaces several files, in order. None is touched until all have been written in full.
pub fn write_files(files: &[(PathBuf, &[u8])]) -> Result<(), Error> {
    replace(files, Durability::Cached)
}

/// Whether a write waits for the disk.
#[derive(Clone, Copy)]
enum Durability {
    Cached,
    Synced,
}

fn replace(files: &[(PathBuf, &[u8])], durability: Durability) -> Result<(), Error> {
    let mut staged = Staged(Vec::new());
    for (path, content) in files {
        staged.add(path, content, durability).map_err(|cause| io_error("write", path, cause))?;
    }
    staged.0.reverse();
    while let Some((temporary, path)) = staged.0.last() {
        fs::rename(temporary, path).map_err(|cause| io_error("replace", path, cause))?;
        staged.0.pop();
    }
    Ok(())
}

/// Temporary files with their destinations. Whatever is left of them is removed on drop.
struct Staged<'a>(Vec<(PathBuf, &'a Path)>);

impl<'a> Staged<'a> {
    fn add(&mut self, path: &'a Path, content: &[u8], durability: Durability) -> io::Result<()> {
        let old = fs::metadata(path).ok();
        if let Some(old) = &old {
            if old.is_dir() {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            if old.len() == content.len() as u64 && fs::read(path).is_ok_and(|o| o == content) {
                return Ok(());
            }
        }
        let folder = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder)?;
        let temporary = folder.join(format!(".formwork-{:x}.tmp", RandomState::new().hash_one(0)));
        let mut file = OpenOptions::new().write(true).create_new(true).open(&temporary)?;
        self.0.push((temporary, path));
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(content)?;
        match durability {
            Durability::Cached => Ok(()),
            Durability::Synced => file.sync_all(),
        }
    }
}

impl Drop for Staged<'_> {
    fn drop(&mut self) {
        for (temporary, _) in &self.0 {
            // The failure that led here is the one worth reporting.
            let _ = fs::remove_file(temporary);
        }
    }
}
