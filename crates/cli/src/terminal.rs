//! Results go to stdout, and all else to stderr. Colour appears only on a terminal.

use std::io::{self, Write};
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use formwork_deploy::Redactor;

pub use formwork_deploy::{counted, shown};

/// All progress goes through it. A result has had its secrets hidden by the engine, value by value.
pub static REDACTOR: LazyLock<Redactor> = LazyLock::new(Redactor::default);

pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const DIM: Style = Style::new().dimmed();

/// Writes a result exactly as it is.
pub fn print(text: &str) -> Result<()> {
    write_result(io::stdout().lock(), text)
}

/// Writes a result as indented JSON.
pub fn print_json(value: &serde_json::Value) -> Result<()> {
    print(&format!("{value:#}\n"))
}

/// Writes a result that has colours, without them where they are not wanted.
pub fn print_styled(text: &str) -> Result<()> {
    write_result(anstream::stdout().lock(), text)
}

fn write_result(mut out: impl Write, text: &str) -> Result<()> {
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        // The reader has had enough, as `head` does. The exit status still gives the verdict.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Writes a line of progress. There is nowhere to report a failure to do so.
pub fn say(line: &str) {
    say_exactly(&REDACTOR.redact(line));
}

pub fn say_exactly(line: &str) {
    let _ = writeln!(anstream::stderr().lock(), "{line}");
}

pub fn warn(problem: &str) {
    say(&format!("{YELLOW}warning{YELLOW:#}: {problem}"));
}

/// Text from elsewhere, which must not steer the terminal.
pub fn plain(text: &str) -> String {
    text.replace(|c: char| c.is_control(), " ")
}

/// Reports what ended a command.
pub fn error(error: &anyhow::Error) {
    say(&format!("{RED}error{RED:#}: {}", with_causes(error.as_ref())));
}

/// An error and its causes on one line. Some libraries repeat a cause in the error above it.
pub fn with_causes(error: &(dyn std::error::Error + 'static)) -> String {
    let mut text = error.to_string();
    for cause in formwork_cloud::causes(error).skip(1).map(ToString::to_string) {
        if !text.contains(&cause) {
            text += &format!(": {cause}");
        }
    }
    text
}
