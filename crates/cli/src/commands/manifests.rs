use std::path::{Path, PathBuf};

use anyhow::anyhow;
use formwork::{Diagnostic, Severity};
use formwork_check::output::{self, Placed};
use formwork_kubernetes::tree::{Coverage, Drift, Emptying, Tree};

use crate::outcome::{Failure, Outcome, Result};
use crate::terminal::{self, counted};
use crate::{changes, findings};

/// Renders an nmanifest tree into releases/NAME/, for each environment or for --env.
///
/// It needs no Rust. It reports every mistake in one run, and then changes nothing.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  synth manifests gitops --env prod --strict",
    args_conflicts_with_subcommands = true
)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The folder that holds environments/
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Print one stream, as nmanifest does, and write no file
    #[arg(long)]
    stdout: bool,
    /// Make every warning an error
    #[arg(long)]
    strict: bool,
    /// Write nothing, and exit 1 if releases/ is stale
    #[arg(long, conflicts_with = "stdout")]
    check: bool,
    /// Go on even if that removes every object of an environment
    #[arg(long)]
    allow_empty: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Starts an environment with its own copy of basetemplates/.
    #[command(after_help = "Example:\n  synth manifests new-env qa")]
    NewEnv {
        /// Such as qa
        name: String,
        /// The folder that holds basetemplates/
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
    },
    /// Shows how each environment's templates, or those of --env, differ from basetemplates/.
    #[command(after_help = "Example:\n  synth manifests drift --env prod")]
    Drift {
        /// The folder that holds environments/
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
        /// Exit 1 if any differ
        #[arg(long)]
        exit_code: bool,
    },
}

pub fn run(arguments: &Arguments, only: Option<&str>) -> Result {
    match &arguments.command {
        None => render(arguments, only),
        Some(Command::Drift { folder, exit_code }) => {
            Ok(Outcome::problem_if(drift(folder, only)? > 0 && *exit_code))
        }
        Some(Command::NewEnv { name, folder }) => {
            let made = Tree::open(folder)?.new_environment(name)?;
            terminal::say(&format!(
                "Created {}. Put its configs in generatorconfigs/.",
                made.display()
            ));
            Ok(Outcome::Success)
        }
    }
}

fn render(arguments: &Arguments, only: Option<&str>) -> Result {
    let tree = Tree::open(&arguments.folder)?;
    let rendering = tree.render(only)?;
    report(&rendering.diagnostics, arguments)?;
    let emptying = if arguments.allow_empty { Emptying::Allowed } else { Emptying::Refused };
    if arguments.stdout {
        terminal::print(&rendering.stream(emptying)?)?;
        return Ok(Outcome::Success);
    }
    let coverage = if only.is_none() { Coverage::All } else { Coverage::Chosen };
    let update = tree.update(&rendering, coverage)?;
    report(&update.diagnostics, arguments)?;
    let stale = Vec::from_iter(update.written.iter().map(|(path, _)| path).chain(&update.removed));
    if arguments.check {
        terminal::print(&String::from_iter(
            stale.iter().map(|path| format!("{}\n", path.display())),
        ))?;
        terminal::say(&match stale.len() {
            0 => "releases/ is up to date.".to_owned(),
            count => format!("{} stale; `synth manifests` fixes that.", counted(count, "file")),
        });
        return Ok(Outcome::problem_if(!stale.is_empty()));
    }
    update.apply(emptying)?;
    update.removed.iter().for_each(|path| terminal::say(&format!("Removed {}", path.display())));
    terminal::say(&format!(
        "Rendered {} in {}: {} written, {} removed.",
        counted(rendering.count(), "object"),
        counted(rendering.environments.len(), "environment"),
        counted(update.written.len(), "file"),
        update.removed.len()
    ));
    Ok(Outcome::Success)
}

/// Fails if any is an error.
fn report(diagnostics: &[Diagnostic], arguments: &Arguments) -> Result<()> {
    let raise = |found: Diagnostic| {
        if arguments.strict { found.with_severity(Severity::Error) } else { found }
    };
    let place = |diagnostic| Placed::in_folder(diagnostic, Path::new(""));
    let found = Vec::from_iter(diagnostics.iter().cloned().map(raise).map(place));
    found.iter().for_each(|finding| terminal::say(&output::text(finding)));
    if let errors @ 1.. = findings::count(&found, Severity::Error) {
        let mistakes = counted(errors, "mistake");
        return Err(Failure::ProblemFound(anyhow!(
            "the tree has {mistakes}, so nothing was written"
        )));
    }
    Ok(())
}

/// Gives the number of files that differ.
fn drift(folder: &Path, only: Option<&str>) -> Result<usize> {
    let (tree, mut total) = (Tree::open(folder)?, 0);
    for name in tree.environments(only)? {
        let drifts = tree.drift(&name)?;
        for Drift { base, own } in &drifts {
            let [base, own] = [base, own].map(|(path, text)| match text {
                Some(text) => (path.to_string_lossy(), text.as_str()),
                None => ("/dev/null".into(), ""),
            });
            terminal::print_styled(&changes::unified((&base.0, base.1), (&own.0, own.1)))?;
        }
        terminal::say(&format!("{name}: {} not as in the base.", counted(drifts.len(), "file")));
        total += drifts.len();
    }
    Ok(total)
}
