//! The `env` commands that work on an environment's state.

use std::fs::File;
use std::path::Path;

use anyhow::Context;
use formwork::internal::write_file_synced;
use formwork_cloud::variable;
use formwork_deploy::check_importable;
use formwork_document::read_text_from;
use formwork_project::{BACKEND_VARIABLE, Environment, Migration};
use formwork_state::{HistoryEntry, Overwrite, State};
use serde_json::json;

use crate::engine::state_finder;
use crate::interrupt;
use crate::options::Format;
use crate::outcome::Result;
use crate::question::{self, Prompter};
use crate::terminal::{self, counted, plain};

/// Far more than other files may have, since it holds all of an app's templates.
const MAX_EXPORT_BYTES: u64 = 512 << 20;
const HISTORY_LINES: usize = 20;

pub fn history(environment: &Environment, limit: Option<usize>, format: Format) -> Result<()> {
    let store = state_finder(environment).open()?;
    let limit = limit.or(matches!(format, Format::Text).then_some(HISTORY_LINES));
    let serials = store.serials()?;
    let left_out = limit.map_or(0, |limit| serials.len().saturating_sub(limit));
    let (mut text, mut all) = (String::new(), Vec::new());
    for entry in store.history(&serials[left_out..])?.into_iter().rev() {
        match entry {
            Ok(entry) => {
                let HistoryEntry { serial, time, author, operation, .. } = &entry;
                text +=
                    &format!("{serial:>4}  {time:.0}  {}  {}\n", plain(author), plain(operation));
                all.push(entry);
            }
            Err(error) => terminal::warn(&terminal::with_causes(&error)),
        }
    }
    format.print(&text, &json!({"version": 1, "history": all}))?;
    if left_out > 0 {
        terminal::say(&format!("{left_out} older are left out; --limit N shows more."));
    }
    Ok(())
}

pub fn export(environment: &Environment, file: Option<&Path>, serial: Option<u64>) -> Result<()> {
    let store = state_finder(environment).open()?;
    let text = serial.map_or_else(|| store.current(), |serial| store.version(serial))?.to_text()?;
    match file {
        Some(path) => Ok(write_file_synced(path, text.as_bytes())?),
        None => Ok(terminal::print(&text)?),
    }
}

pub fn import(environment: &Environment, file: Option<&Path>, overwrite: Overwrite) -> Result<()> {
    let state = read_export(file)?;
    let store = state_finder(environment).open_as_set()?;
    check_importable(&state, &environment.file, &store, &Prompter::Ask)?;
    interrupt::catch();
    let lock = store.lock("env import")?;
    let state = lock.import(state, overwrite)?;
    terminal::say(&format!(
        "Imported {} as version {}.",
        counted(state.stacks.len(), "stack"),
        state.serial
    ));
    Ok(lock.release()?)
}

fn read_export(file: Option<&Path>) -> anyhow::Result<State> {
    let (text, name) = match file {
        Some(path) if path != Path::new("-") => {
            let file =
                File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
            (read_text_from(file, path, MAX_EXPORT_BYTES)?, path)
        }
        _ => {
            let name = Path::new("<stdin>");
            (read_text_from(std::io::stdin(), name, MAX_EXPORT_BYTES)?, name)
        }
    };
    State::parse(&text).with_context(|| format!("cannot import {}", name.display()))
}

pub fn migrate(environment: &Environment, url: &str) -> Result<()> {
    interrupt::catch();
    let Migration::Moved { from, versions } = state_finder(environment).migrate(url)? else {
        terminal::say(&format!("The state is already in {url}."));
        return Ok(());
    };
    terminal::say(&format!(
        "Copied {} from {from}, and read each back. Commit Formwork.{}.toml, which now names {url}.",
        counted(versions, "version"),
        environment.name()
    ));
    warn_of_variable(url);
    Ok(())
}

pub fn switch(environment: &Environment, url: &str) -> Result<()> {
    let stacks = counted(state_finder(environment).switch(url)?, "stack");
    terminal::say(&format!("Now using {url}, which has {stacks}. Nothing was copied."));
    warn_of_variable(url);
    Ok(())
}

fn warn_of_variable(url: &str) {
    if let Some(other) = variable(BACKEND_VARIABLE).filter(|set| set != url) {
        terminal::warn(&format!("{BACKEND_VARIABLE} is {other}, and wins over this; unset it"));
    }
}

pub fn unlock(environment: &Environment, prompter: Prompter) -> Result<()> {
    let store = state_finder(environment).open_as_set()?;
    let Some(lock) = store.locked()? else {
        terminal::say(&format!("{} is not locked.", environment.name()));
        return Ok(());
    };
    // Naming the command is consent enough for a script.
    if question::has_terminal() {
        let holder = lock.holder();
        prompter.require(&format!("the lock is held by {holder}, which may still be running"))?;
    }
    store.break_lock(&lock)?;
    terminal::say(&format!("Removed the lock of {}.", lock.holder()));
    Ok(())
}
