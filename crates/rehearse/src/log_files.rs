//! A folder that holds the logs of one rehearsal, beside whatever else is there.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use formwork::ErrorKind;
use formwork::internal::{FolderLock, error, io_error, remove_file, write_files};

use crate::log::is_log_line;
use crate::outcome::Outcome;

/// The first line of each log, up to the number of its version.
const MARK: &str = "# Written by `synth rehearse`, format ";
const VERSION: u32 = 1;
/// Enough of a first line to tell whose it is.
const FIRST_LINE_BYTES: u64 = 1024;

impl Outcome {
    /// Where a project keeps the logs, unless it is told otherwise.
    #[doc(hidden)]
    pub const LOG_FOLDER: &str = "synth.out/rehearsal";

    /// Writes `HOST.log` for each host, and removes the logs of earlier rehearsals.
    ///
    /// # Errors
    ///
    /// If a log cannot be written, or would replace a file that no rehearsal wrote.
    #[doc(hidden)]
    pub fn write_logs(&self, folder: &Path) -> Result<(), formwork::Error> {
        if self.logs.is_empty() && !folder.is_dir() {
            return Ok(());
        }
        let _turn = FolderLock::for_writing(folder)?;
        let mut logs = Vec::new();
        for (host, log) in &self.logs {
            let path = folder.join(format!("{host}.log"));
            if path.metadata().is_ok_and(|old| old.len() > 0) && !is_ours(&path) {
                let problem = "no rehearsal wrote this file; move it, or choose another folder";
                return Err(error(
                    ErrorKind::Format,
                    format!("{}: {problem}", path.display()),
                    Vec::new(),
                ));
            }
            logs.push((path, format!("{MARK}{VERSION}\n{log}")));
        }
        write_files(&logs)?;
        for entry in folder.read_dir().map_err(|cause| io_error("read", folder, cause))?.flatten() {
            let path = entry.path();
            if logs.iter().all(|(new, _)| *new != path) && is_ours(&path) {
                remove_file(&path)?;
            }
        }
        Ok(())
    }
}

/// A copy that someone has saved under another kind of name is theirs.
fn is_ours(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".log"));
    let is_a_hosts = name.and_then(|name| name.split_once('-')).is_some_and(|(id, number)| {
        id.bytes().all(|byte| byte.is_ascii_alphanumeric()) && number.parse::<u8>().is_ok()
    });
    if !is_a_hosts || !path.is_file() {
        return false;
    }
    match first_line(path) {
        // Logs without the mark are told by their lines. An empty one is told only by its folder.
        Some(line) if line.is_empty() => {
            path.parent().is_some_and(|own| own.ends_with(Outcome::LOG_FOLDER))
        }
        Some(line) => line.starts_with(MARK) || is_log_line(&line),
        None => false,
    }
}

fn first_line(path: &Path) -> Option<String> {
    let mut line = Vec::new();
    BufReader::new(File::open(path).ok()?.take(FIRST_LINE_BYTES))
        .read_until(b'\n', &mut line)
        .ok()?;
    Some(String::from_utf8_lossy(&line).into_owned())
}
