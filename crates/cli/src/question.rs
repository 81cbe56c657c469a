//! Asks the user, but never without a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use formwork_deploy::{Consent, Questions, Risk};
use formwork_state::Passphrase;

use crate::interrupt::STOP;
use crate::terminal;

/// How confirmations are answered.
#[derive(Clone, Copy)]
pub enum Prompter {
    Ask,
    AssumeYes,
}

/// The flag `--yes`.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct YesOption {
    /// Do not ask, even before data is lost
    #[arg(long, short)]
    yes: bool,
}

impl YesOption {
    pub fn prompter(&self) -> Prompter {
        if self.yes { Prompter::AssumeYes } else { Prompter::Ask }
    }
}

impl Prompter {
    /// Goes on only if the user agrees to `consequence`.
    pub fn require(self, consequence: &str) -> Result<(), formwork_deploy::Error> {
        self.consent(consequence).require(consequence)
    }

    fn consent(self, consequence: &str) -> Consent {
        match self {
            Self::AssumeYes => Consent::Given,
            Self::Ask if has_terminal() => ask(consequence),
            Self::Ask => Consent::Unavailable,
        }
    }
}

impl Questions for Prompter {
    fn confirm(&self, risk: &Risk) -> Consent {
        self.consent(&risk.to_string())
    }

    fn passphrase(
        &self,
        environment: &str,
        which: Passphrase,
    ) -> Result<String, Box<dyn std::error::Error + Send + Sync>> {
        Ok(passphrase(environment, which)?)
    }
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Reads a line that is not shown.
pub fn hidden(prompt: &str) -> Result<String> {
    rpassword::prompt_password(format!("{prompt}: ")).context("cannot read from the terminal")
}

/// From its variable, else from a prompt. A new one is typed twice.
pub fn passphrase(environment: &str, which: Passphrase) -> Result<String> {
    if let Some(passphrase) = which.from_variables()? {
        return Ok(passphrase);
    }
    let variable = which.variable();
    ensure!(has_terminal(), "{environment} needs a passphrase; set {variable} or {variable}_FILE");
    if which == Passphrase::Current {
        return hidden(&format!("Passphrase for {environment}"));
    }
    let passphrase = hidden(&format!("New passphrase for {environment}"))?;
    ensure!(hidden("Again")? == passphrase, "the two passphrases differ");
    Ok(passphrase)
}

fn ask(consequence: &str) -> Consent {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    if STOP.is_requested() {
        return Consent::Interrupted;
    }
    terminal::say(&format!("Careful: {consequence}. Go on? [y/N]"));
    // Ctrl-C does not end a read, so another thread does the reading.
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || sender.send(io::stdin().lines().next()));
    while !STOP.is_requested() {
        match lines.recv_timeout(Duration::from_millis(50)) {
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Some(Ok(line))) if matches!(&*line.trim().to_lowercase(), "y" | "yes") => {
                return Consent::Given;
            }
            _ => return Consent::Declined,
        }
    }
    Consent::Interrupted
}
