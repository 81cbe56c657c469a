//! The `env` commands that work on an environment's state.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, anyhow};
use formwork::internal::write_file_synced;
use formwork_cloud::variable;
use formwork_document::read_text_from;
use formwork_project::{BACKEND_VARIABLE, Environment};
use formwork_state::{Location, Overwrite, State};
use serde_json::json;

use crate::interrupt;
use crate::options::Format;
use crate::outcome::Result;
use crate::question::{self, Prompter};
use crate::terminal::{self, counted, plain};

/// Far more than other files may have, since it holds all of an app's templates.
const MAX_EXPORT_BYTES: u64 = 512 << 20;

pub fn history(environment: &Environment, format: Format) -> Result<()> {
    let store = environment.store()?;
    let (mut text, mut all) = (String::new(), Vec::new());
    for serial in store.serials()?.into_iter().rev() {
        match store.version(serial) {
            Ok(State { time, author, operation, stacks, .. }) => {
                text +=
                    &format!("{serial:>4}  {time:.0}  {}  {}\n", plain(&author), plain(&operation));
                let stacks = Vec::from_iter(stacks.keys());
                all.push(json!({
                    "serial": serial,
                    "time": time,
                    "author": author,
                    "operation": operation,
                    "stacks": stacks,
                }));
            }
            Err(error) => terminal::warn(&terminal::with_causes(&error)),
        }
    }
    Ok(format.print(&text, &json!({"version": 1, "history": all}))?)
}

pub fn export(environment: &Environment, file: Option<&Path>, serial: Option<u64>) -> Result<()> {
    let store = environment.store()?;
    let text = serial.map_or_else(|| store.current(), |serial| store.version(serial))?.to_text()?;
    match file {
        Some(path) => Ok(write_file_synced(path, text.as_bytes())?),
        None => Ok(terminal::print(&text)?),
    }
}

pub fn import(environment: &Environment, file: Option<&Path>, overwrite: Overwrite) -> Result<()> {
    let state = read_export(file)?;
    let store = environment.store()?;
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
    let location =
        Location::parse(url, &environment.project.folder).map_err(anyhow::Error::from)?;
    if location == environment.location()? {
        return Err(anyhow!("the state is already in {location}").into());
    }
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
    Ok(target.release().and(source.release())?)
}

pub fn unlock(environment: &Environment, prompter: Prompter) -> Result<()> {
    let store = environment.store()?;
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
