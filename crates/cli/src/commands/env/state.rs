//! The `env` commands that work on an environment's state.

use std::fs::File;
use std::path::Path;

use anyhow::Context;
use formwork::internal::write_file_synced;
use formwork_deploy::check_importable;
use formwork_document::read_text_from;
use formwork_project::{BACKEND_VARIABLE, Environment};
use formwork_state::{HistoryEntry, Location, Overwrite, State, Store};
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

pub fn migrate(mut environment: Environment, url: &str) -> Result<()> {
    let location = parse_location(url, &environment)?;
    let finder = state_finder(&environment);
    let (from, to) = (finder.source_for(&location, url)?, finder.open_at(&location)?);
    interrupt::catch();
    let target = to.lock("env migrate")?;
    let Some(from) = from else {
        to.current()?;
        terminal::say(&format!("The state is already in {location}."));
        return Ok(target.release()?);
    };
    let source = from.lock("env migrate")?;
    let versions = counted(source.move_to(&target, url)?, "version");
    source.release()?;
    terminal::say(&format!("Copied {versions} to {location}, and read each back."));
    set_backend(&mut environment, url, &to)?;
    Ok(target.release()?)
}

/// Goes over to a backend, whatever others have.
pub fn switch(mut environment: Environment, url: &str) -> Result<()> {
    let location = parse_location(url, &environment)?;
    let store = state_finder(&environment).open_at(&location)?;
    let stacks = counted(store.current()?.stacks.len(), "stack");
    if location == environment.location()? {
        state_finder(&environment).remember(&store)?;
    } else {
        set_backend(&mut environment, url, &store)?;
    }
    terminal::say(&format!("Now using {location}, which has {stacks}. Nothing was copied."));
    Ok(())
}

fn parse_location(url: &str, environment: &Environment) -> anyhow::Result<Location> {
    Ok(Location::parse(url, &environment.project.folder)?)
}

fn set_backend(environment: &mut Environment, url: &str, store: &Store) -> Result<()> {
    environment.file.set("backend", url)?;
    environment.file.save()?;
    state_finder(environment).remember(store)?;
    terminal::say(&format!("Commit Formwork.{}.toml, which now names it.", environment.name()));
    if parse_location(url, environment)? != environment.location()? {
        terminal::warn(&format!("{BACKEND_VARIABLE} still names the old backend; unset it"));
    }
    Ok(())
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
