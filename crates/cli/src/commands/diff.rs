use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use formwork::{Assembly, TargetKind};
use formwork_check::{check_changes, diff};

use super::Answer;
use crate::app::Choice;
use crate::changes::{self, Compared};
use crate::project::Project;
use crate::{compare, findings, search, snapshots, terminal};

/// Shows what a deploy would change, and what it would replace.
///
/// It compares meaning, not spelling. With no arguments it compares the app with its snapshots,
/// and with --env, with what was last deployed there. It never calls a cloud.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth diff old.yaml new.yaml --format markdown")]
pub struct Arguments {
    /// A template, or the folder of an assembly
    #[arg(requires = "new")]
    old: Option<PathBuf>,
    /// Another of the same kind
    new: Option<PathBuf>,
    #[command(flatten)]
    report: changes::Report,
}

pub fn run(arguments: &Arguments, choice: &Choice) -> Result<Answer> {
    let all = match (&arguments.old, &arguments.new) {
        (Some(old), Some(new)) => between(old, new)?,
        _ if choice.env.is_some() => against_state(choice)?,
        _ => against_snapshots(choice)?,
    };
    arguments.report.print(&all).map(Answer::from)
}

fn between(old: &Path, new: &Path) -> Result<Vec<Compared>> {
    let project = Project::find()?;
    match (old.is_dir(), new.is_dir()) {
        (true, true) => {
            let old = Assembly::read(old)?;
            let old = old.stacks().iter().map(|s| (s.name().to_owned(), s.template().clone()));
            Ok(compare::assemblies(&old.collect(), &Assembly::read(new)?, &project))
        }
        (false, false) => {
            let (old, new) = (search::read_one(old)?, search::read_one(new)?);
            let changes = diff(old.template(), new.template());
            let found = check_changes(old.template(), &new, &changes, None);
            Ok(vec![Compared {
                stack: None,
                changes,
                findings: findings::placed_in_file(found, &new, &project),
                ..Compared::default()
            }])
        }
        _ => bail!(
            "of {} and {}, only one is a folder; compare two templates, or two assemblies",
            old.display(),
            new.display()
        ),
    }
}

fn against_snapshots(choice: &Choice) -> Result<Vec<Compared>> {
    let app = choice.app()?;
    let (assembly, folder) = (app.synthesize()?, snapshots::folder(&app));
    let mut old = compare::Templates::new();
    for (path, text) in snapshots::read_all(&folder)? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        old.insert(name, compare::of_snapshot(&path.display().to_string(), text)?);
    }
    if old.is_empty() {
        terminal::say(&format!(
            "{} has no snapshots, so everything is new. `synth snapshot --update` takes them.",
            folder.display()
        ));
    }
    Ok(compare::assemblies(&old, &assembly, &app.project))
}

fn against_state(choice: &Choice) -> Result<Vec<Compared>> {
    let (app, state) = (choice.app()?, choice.environment()?.store()?.current()?);
    if state.serial == 0 {
        terminal::say(&format!(
            "Nothing was deployed to {}, so everything is new.",
            state.environment
        ));
    }
    let assembly = app.synthesize()?;
    let mut all = compare::assemblies(&compare::recorded(&state), &assembly, &app.project);
    for (compared, stack) in all.iter_mut().zip(assembly.stacks()) {
        compared
            .changes
            .extend(app.environment.iter().flat_map(|file| compare::secrets(&state, stack, file)));
    }
    // No deploy records these.
    all.retain(|each| {
        each.stack
            .as_ref()
            .and_then(|name| assembly.stack(name))
            .is_none_or(|stack| stack.target() != TargetKind::Kubernetes)
    });
    Ok(all)
}
