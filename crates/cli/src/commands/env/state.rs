//! The `env` commands that work on an environment's state.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use formwork::internal::{read_text_from, write_file_synced};
use formwork_state::{Location, State};
use serde_json::json;

use crate::environment::{BACKEND_VARIABLE, Environment, variable};
use crate::terminal::{self, counted, plain};
use crate::{interrupt, question};

/// Far more than other files may have, since it holds all of an app's templates.
const MAX_EXPORT_BYTES: u64 = 512 << 20;

pub fn history(environment: &Environment, as_json: bool) -> Result<()> {
    let store = environment.store()?;
    let (mut text, mut all) = (String::new(), Vec::new());
    for serial in store.serials()?.into_iter().rev() {
        match store.version(serial) {
            Ok(State { time, author, operation, stacks, .. }) => {
                text +=
                    &format!("{serial:>4}  {time:.0}  {}  {}\n", plain(&author), plain(&operation));
                let stacks = Vec::from_iter(stacks.keys());
                all.push(json!({"serial": serial, "time": time, "author": author, "operation": operation, "stacks": stacks}));
            }
            Err(error) => terminal::warn(&format!("{error:#}")),
        }
    }
    terminal::print(&if as_json {
        format!("{:#}\n", json!({"version": 1, "history": all}))
    } else {
        text
    })
}

pub fn export(environment: &Environment, file: Option<&Path>, serial: Option<u64>) -> Result<()> {
    let store = environment.store()?;
    let text = serial.map_or_else(|| store.current(), |serial| store.version(serial))?.to_text()?;
    match file {
        Some(path) => Ok(write_file_synced(path, text.as_bytes())?),
        None => terminal::print(&text),
    }
}

pub fn import(environment: &Environment, file: Option<&Path>, force: bool) -> Result<()> {
    let (source, name): (Box<dyn Read>, _) = match file.filter(|path| *path != Path::new("-")) {
        Some(path) => (
            Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?),
            path,
        ),
        None => (Box::new(std::io::stdin()), Path::new("<stdin>")),
    };
    let state = State::parse(&read_text_from(source, name, MAX_EXPORT_BYTES)?);
    let state = state.with_context(|| format!("cannot import {}", name.display()))?;
    let store = environment.store()?;
    interrupt::catch();
    let lock = store.lock("env import")?;
    let state = lock.import(state, force)?;
    terminal::say(&format!(
        "Imported {} as version {}.",
        counted(state.stacks.len(), "stack"),
        state.serial
    ));
    lock.release()
}

pub fn migrate(mut environment: Environment, url: &str) -> Result<()> {
    let location = Location::parse(url, &environment.project.folder)?;
    ensure!(location != environment.location()?, "the state is already in {location}");
    let (from, to) = (environment.store()?, environment.store_at(&location)?);
    interrupt::catch();
    let (source, target) = (from.lock("env migrate")?, to.lock("env migrate")?);
    let versions = source.copy_to(&target)?;
    environment.file.set("backend", url)?;
    environment.file.save()?;
    source.mark_moved(url)?;
    terminal::say(&format!(
        "Copied {} to {location}, and read each back. Commit Formwork.{}.toml, which now names it.",
        counted(versions, "version"),
        environment.name()
    ));
    if variable(BACKEND_VARIABLE).is_some() {
        terminal::warn(&format!("{BACKEND_VARIABLE} still names the old backend; unset it"));
    }
    target.release().and(source.release())
}

pub fn unlock(environment: &Environment, yes: bool) -> Result<()> {
    let store = environment.store()?;
    let Some(lock) = store.locked()? else {
        terminal::say(&format!("{} is not locked.", environment.name()));
        return Ok(());
    };
    // Naming the command is consent enough for a script.
    if question::has_terminal() {
        question::confirm(
            &format!("the lock is held by {}, which may still be running", lock.holder()),
            yes,
        )?;
    }
    store.break_lock(&lock)?;
    terminal::say(&format!("Removed the lock of {}.", lock.holder()));
    Ok(())
}
