use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use formwork::internal::{SNAPSHOT_FORMAT, snapshot_text, write_files};
use formwork_state::EnvironmentFile;

use super::Answer;
use crate::app::{App, Choice};
use crate::terminal::{self, counted};
use crate::{changes, snapshots};

/// Compares the app's templates with the accepted ones in snapshots/.
///
/// These are the files that `formwork::assert_snapshot!` uses. An app chosen as an example or a
/// binary has a folder of its own, snapshots/NAME/, and so has each environment. Without --env, it
/// compares every environment.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth snapshot --update && git diff snapshots")]
pub struct Arguments {
    /// Accept the current templates, and remove the snapshots of stacks that are gone
    #[arg(long)]
    update: bool,
}

pub fn run(arguments: &Arguments, choice: &Choice) -> Result<Answer> {
    let mut app = choice.app()?;
    // Not only the selected one, or the answer would differ from one checkout to the next.
    let names = EnvironmentFile::names(&app.project.folder);
    if choice.env.is_some() || names.is_empty() {
        return compare(arguments, &app);
    }
    let mut all_agree = true;
    for name in names {
        terminal::say(&format!("In {name}:"));
        app.environment = Some(EnvironmentFile::read(&app.project.folder, &name)?);
        all_agree &= compare(arguments, &app)? == Answer::Yes;
    }
    Ok(all_agree.into())
}

fn compare(arguments: &Arguments, app: &App) -> Result<Answer> {
    let assembly = app.synthesize()?;
    let folder = snapshots::folder(app);
    let mut accepted = snapshots::read_all(&folder)?;
    let mut stale: Vec<(PathBuf, String)> = Vec::new();
    for stack in assembly.stacks() {
        let path = folder.join(format!("{}.snap", stack.name()));
        let current = snapshot_text(stack);
        match accepted.remove(&path) {
            Some(old) if old == current => continue,
            Some(old) => {
                let [accepted, now] =
                    ["accepted", "current"].map(|side| format!("{} ({side})", stack.name()));
                terminal::print_styled(&changes::unified((&accepted, &old), (&now, &current)))?;
            }
            None if path.exists() => {
                bail!("{} is not a snapshot of a stack; move it out of the way", path.display())
            }
            None => terminal::print(&format!("{} has no snapshot\n", stack.name()))?,
        }
        let header = format!("---\nsource: synth snapshot\ndescription: {SNAPSHOT_FORMAT}\n---\n");
        stale.push((path, header + &current));
    }
    for path in accepted.keys() {
        terminal::print(&format!("{} is of a stack that is gone\n", path.display()))?;
    }
    let count = stale.len() + accepted.len();
    if count == 0 {
        terminal::say(&format!("{} up to date.", counted(assembly.stacks().len(), "snapshot")));
    } else if arguments.update {
        write_files(&Vec::from_iter(
            stale.iter().map(|(path, text)| (path.clone(), text.as_bytes())),
        ))?;
        for path in accepted.keys() {
            std::fs::remove_file(path)
                .with_context(|| format!("cannot remove {}", path.display()))?;
        }
        terminal::say(&format!("Updated {}.", counted(count, "snapshot")));
    } else {
        terminal::say(&format!(
            "{} stale; --update accepts the change.",
            counted(count, "snapshot")
        ));
    }
    Ok((count == 0 || arguments.update).into())
}
