//! Results go to stdout, and all else to stderr. Colour appears only on a terminal.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use formwork_deploy::Interrupted;
use formwork_state::Locked;

use crate::secrets::hide;

/// An error that is an answer, rather than bad usage or unreadable input: exit status 1.
#[derive(Debug)]
pub struct No(pub String);

impl std::fmt::Display for No {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for No {}

pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const BLUE: Style = AnsiColor::Blue.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const DIM: Style = Style::new().dimmed();

/// Writes a result exactly as it is.
pub fn print(text: &str) -> Result<()> {
    write_result(io::stdout().lock(), text)
}

/// Writes a result that has colours, without them where they are not wanted.
pub fn print_styled(text: &str) -> Result<()> {
    write_result(anstream::stdout().lock(), text)
}

fn write_result(mut out: impl Write, text: &str) -> Result<()> {
    match out.write_all(hide(text).as_bytes()).and_then(|()| out.flush()) {
        // The reader has had enough, as `head` does. The exit status still gives the answer.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Writes a line of progress. There is nowhere to report a failure to do so.
pub fn say(line: &str) {
    let _ = writeln!(anstream::stderr().lock(), "{}", hide(line));
}

pub fn warn(problem: &str) {
    say(&format!("{YELLOW}warning{YELLOW:#}: {problem}"));
}

/// Text from elsewhere, which must not steer the terminal.
pub fn plain(text: &str) -> String {
    hide(text).replace(|c: char| c.is_control(), " ")
}

/// Reports what ended a command, and gives the exit status for it.
pub fn fail(error: &anyhow::Error) -> ExitCode {
    say(&format!("{RED}error{RED:#}: {error:#}"));
    ExitCode::from(if error.is::<No>() || error.is::<Locked>() || error.is::<Interrupted>() {
        1
    } else {
        2
    })
}

/// As in "1 stack" and "2 stacks".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Text as it is, and any other value as JSON.
pub fn shown(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
