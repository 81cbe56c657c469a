use formwork_project::{App, Environment, Project, Snapshots, Stale};
use formwork_state::EnvironmentFile;

use crate::changes;
use crate::options::AppOptions;
use crate::outcome::{Outcome, Result};
use crate::terminal::{self, counted};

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

pub fn run(arguments: &Arguments, options: &AppOptions) -> Result {
    let project = Project::find()?;
    // Not only the selected one, or the result would differ from one checkout to the next.
    let names = EnvironmentFile::names(&project.folder);
    if options.env.is_some() || names.is_empty() {
        return compare(arguments, &options.app_of(project)?);
    }
    let mut outcome = Outcome::Success;
    for name in names {
        terminal::say(&format!("In {name}:"));
        let app = options.app_in(&Environment::named(project.clone(), &name)?);
        if compare(arguments, &app)? == Outcome::ProblemFound {
            outcome = Outcome::ProblemFound;
        }
    }
    Ok(outcome)
}

fn compare(arguments: &Arguments, app: &App) -> Result {
    let assembly = app.synthesize()?;
    let snapshots = Snapshots::read(app)?;
    let stale = snapshots.stale(&assembly)?;
    for each in &stale {
        terminal::print_styled(&describe(each))?;
    }
    let count = counted(stale.len(), "snapshot");
    if stale.is_empty() {
        terminal::say(&format!("{} up to date.", counted(assembly.stacks().len(), "snapshot")));
    } else if arguments.update {
        snapshots.accept(&stale)?;
        terminal::say(&format!("Updated {count}."));
    } else {
        terminal::say(&format!("{count} stale; --update accepts the change."));
        return Ok(Outcome::ProblemFound);
    }
    Ok(Outcome::Success)
}

fn describe(stale: &Stale) -> String {
    match stale {
        Stale::Missing { stack, .. } => format!("{stack} has no snapshot\n"),
        Stale::Changed { stack, accepted, current, .. } => changes::unified(
            (&format!("{stack} (accepted)"), accepted),
            (&format!("{stack} (current)"), current),
        ),
        Stale::Orphaned { path } => format!("{} is of a stack that is gone\n", path.display()),
    }
}
