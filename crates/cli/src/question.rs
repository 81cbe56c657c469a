//! Asks the user, but never without a terminal.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::interrupt;
use crate::terminal::{self, No};

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Reads a line that is not shown.
pub fn hidden(prompt: &str) -> Result<String> {
    rpassword::prompt_password(format!("{prompt}: ")).context("cannot read from the terminal")
}

/// Goes on only if the user agrees to `consequence`, or has passed --yes.
pub fn confirm(consequence: &str, yes: bool) -> Result<()> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    if yes {
        return Ok(());
    }
    if !has_terminal() {
        bail!(No(format!("{consequence}; pass --yes to agree")));
    }
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    interrupt::check()?;
    terminal::say(&format!("Careful: {consequence}. Go on? [y/N]"));
    // Ctrl-C does not end a read, so another thread does the reading.
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || sender.send(io::stdin().lines().next().and_then(Result::ok)));
    let answer = loop {
        match lines.recv_timeout(Duration::from_millis(50)) {
            Err(mpsc::RecvTimeoutError::Timeout) => interrupt::check()?,
            answer => break answer.ok().flatten().unwrap_or_default(),
        }
    };
    match &*answer.trim().to_lowercase() {
        "y" | "yes" => Ok(()),
        _ => bail!(No("stopped, as you asked".to_owned())),
    }
}
