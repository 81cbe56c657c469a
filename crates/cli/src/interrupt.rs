//! Turns Ctrl-C into a flag, so that a command can save its state and let go of its lock.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use formwork_deploy::Interrupted;

use crate::terminal;

pub static STOP: AtomicBool = AtomicBool::new(false);

/// Call it before taking a lock. It covers SIGTERM and SIGHUP too.
pub fn catch() {
    // If this fails, Ctrl-C only leaves the lock behind.
    let _ = ctrlc::set_handler(|| {
        if STOP.swap(true, Ordering::Relaxed) {
            terminal::say("Stopped at once. `synth env unlock` removes the lock, if it is left.");
            std::process::exit(130);
        }
        terminal::say("Stopping safely. Ctrl-C again stops at once.");
    });
}

pub fn check() -> Result<()> {
    ensure!(!STOP.load(Ordering::Relaxed), Interrupted);
    Ok(())
}
