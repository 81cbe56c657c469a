//! Runs one command, so that however the caller ends, the command can still save its state.
//!
//! Its output goes to files, since a closed pipe would kill it. It has a process group of its own,
//! since it takes a second interrupt as the order to stop without saving.

use std::fs::{File, TryLockError};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// How long a command has, once its time has run out, to finish what it began.
const GRACE: Duration = Duration::from_secs(120);
/// How long a command that has no state to save has to end, once it is interrupted.
const SHORT_GRACE: Duration = Duration::from_secs(2);
const BUSY: &str = ".formwork-busy";

/// When a command is ended early.
pub(super) struct Limits<'a> {
    pub(super) timeout: Option<Duration>,
    pub(super) should_stop: &'a dyn Fn() -> bool,
    /// If not, it is killed soon after it is interrupted.
    pub(super) may_have_state_to_save: bool,
}

pub(super) struct Finished {
    pub(super) code: Option<i32>,
    pub(super) stdout: String,
    pub(super) stderr: String,
    pub(super) was_stopped: bool,
    pub(super) was_late: bool,
    /// By us, once it had had its grace.
    pub(super) was_killed: bool,
}

/// An empty file that is locked for as long as any process has it open, or `None` if it is locked.
pub(super) fn claim(folder: &Path) -> io::Result<Option<File>> {
    let file = File::options().read(true).append(true).create(true).open(folder.join(BUSY))?;
    // A process that another thread is starting has a copy of each of our files for a moment.
    for _ in 0..50 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
            _ => return Ok(Some(file)),
        }
    }
    Ok(None)
}

/// `claim` becomes the command's input, so that it stays locked even if the command outlives us.
pub(super) fn run(
    mut command: Command,
    claim: File,
    limits: &Limits<'_>,
    on_line: &mut dyn FnMut(&str),
) -> io::Result<Finished> {
    let ((mut out, stdout), (mut err, stderr)) = (nameless_file()?, nameless_file()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.stdin(claim.try_clone()?).stdout(stdout).stderr(stderr).spawn()?;
    let &Limits { timeout, should_stop, may_have_state_to_save } = limits;
    let (mut bytes, mut reported) = (Vec::new(), 0);
    let (started, mut stopped) = (Instant::now(), None::<Instant>);
    let is_late_by =
        |margin| timeout.is_some_and(|limit| started.elapsed() > limit.saturating_add(margin));
    let status = loop {
        let status = child.try_wait()?;
        out.read_to_end(&mut bytes)?;
        while let Some(length) = bytes[reported..].iter().position(|&byte| byte == b'\n') {
            on_line(&String::from_utf8_lossy(&bytes[reported..reported + length]));
            reported += length + 1;
        }
        match status {
            Some(status) => break status,
            None if is_late_by(GRACE) => drop(child.kill()),
            None if stopped.is_none() && (is_late_by(Duration::ZERO) || should_stop()) => {
                stopped = Some(Instant::now());
                interrupt(&mut child);
            }
            None if !may_have_state_to_save
                && stopped.is_some_and(|at| at.elapsed() > SHORT_GRACE) =>
            {
                kill_with_providers(&mut child);
            }
            None => {}
        }
        std::thread::sleep(Duration::from_millis(10));
    };
    // What a provisioner has left running is not the command.
    let _ = claim.unlock();
    let mut errors = Vec::new();
    err.read_to_end(&mut errors)?;
    let [stdout, stderr] =
        [bytes, errors].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Finished {
        code: status.code(),
        stdout,
        stderr,
        was_stopped: stopped.is_some(),
        was_late: is_late_by(Duration::ZERO),
        was_killed: is_late_by(GRACE),
    })
}

/// One handle to read with and one to write with, each with a position of its own.
///
/// It is in memory, since a command whose disk is full prints the state that it cannot save.
#[cfg(target_os = "linux")]
fn nameless_file() -> io::Result<(File, File)> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{MemfdFlags, memfd_create};
    let writer = File::from(memfd_create("output", MemfdFlags::CLOEXEC)?);
    Ok((File::open(format!("/proc/self/fd/{}", writer.as_raw_fd()))?, writer))
}

#[cfg(not(target_os = "linux"))]
fn nameless_file() -> io::Result<(File, File)> {
    let file = tempfile::NamedTempFile::new()?;
    Ok((file.reopen()?, file.into_file()))
}

#[cfg(unix)]
fn interrupt(child: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process};
    // It fails only if the command has just ended.
    let _ = kill_process(Pid::from_child(child), Signal::INT);
}

#[cfg(not(unix))]
fn interrupt(child: &mut Child) {
    let _ = child.kill();
}

#[cfg(unix)]
fn kill_with_providers(child: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

#[cfg(not(unix))]
fn kill_with_providers(child: &mut Child) {
    let _ = child.kill();
}
