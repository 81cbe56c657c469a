//! Reads a folder's files, and none outside its tree.

use std::path::{Path, PathBuf};
use std::{fs, io};

use formwork::internal::{error, error_caused_by};
use formwork::{Error, ErrorKind};

const MAX_FILES: usize = 200_000;

pub(crate) fn refusal(path: &Path, problem: impl std::fmt::Display) -> Error {
    error(ErrorKind::Io, format!("{}: {problem}", path.display()), Vec::new())
}

pub(crate) fn unreadable(path: &Path, cause: io::Error) -> Error {
    error_caused_by(ErrorKind::Io, format!("{}: {cause}", path.display()), cause)
}

/// `root` has no links in it. A path that is not there yet is judged by the folder above it.
pub(crate) fn check_within(path: &Path, root: &Path) -> Result<(), Error> {
    let there =
        path.ancestors().find(|each| each.symlink_metadata().is_ok()).unwrap_or(Path::new("."));
    match there.canonicalize() {
        Ok(real) if real.starts_with(root) => Ok(()),
        Ok(_) => Err(refusal(there, "this link leads out of the tree; copy its target in")),
        Err(cause) => Err(unreadable(there, cause)),
    }
}

/// What is below a folder, sorted.
pub(crate) struct Listing {
    /// Each with its name from that folder.
    pub(crate) files: Vec<(String, PathBuf)>,
    /// The links to a folder or to nothing. Hidden ones, such as an editor's lock, are left out.
    pub(crate) skipped_links: Vec<PathBuf>,
}

pub(crate) fn list(folder: &Path, root: &Path) -> Result<Listing, Error> {
    check_within(folder, root)?;
    let mut skipped_links = Vec::new();
    let (mut found, mut pending) = (Vec::new(), vec![(String::new(), folder.to_owned())]);
    while let Some((prefix, folder)) = pending.pop() {
        for entry in fs::read_dir(&folder).map_err(|cause| unreadable(&folder, cause))? {
            let (kind, entry) = entry
                .and_then(|entry| Ok((entry.file_type()?, entry)))
                .map_err(|cause| unreadable(&folder, cause))?;
            let (name, path) =
                (format!("{prefix}{}", entry.file_name().to_string_lossy()), entry.path());
            if kind.is_symlink() && path.exists() {
                check_within(&path, root)?;
            }
            if kind.is_dir() {
                pending.push((name + "/", path));
            } else if kind.is_file() || path.is_file() {
                found.push((name, path));
            } else if kind.is_symlink() && !is_hidden(&entry) {
                skipped_links.push(path);
            }
        }
        if found.len() > MAX_FILES {
            return Err(refusal(
                &folder,
                format!("there are over {MAX_FILES} files, the most that Formwork reads"),
            ));
        }
    }
    found.sort_by(|a, b| a.0.cmp(&b.0));
    skipped_links.sort();
    Ok(Listing { files: found, skipped_links })
}

fn is_hidden(entry: &fs::DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// The names of the folders in `folder`, sorted. Hidden ones are left out.
pub(crate) fn folders(folder: &Path) -> Vec<String> {
    let entries =
        folder.read_dir().into_iter().flatten().flatten().filter(|entry| entry.path().is_dir());
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut names = Vec::from_iter(names.filter(|name| !name.starts_with('.')));
    names.sort();
    names
}
