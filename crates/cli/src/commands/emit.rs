use std::path::PathBuf;
use std::time::Instant;

use formwork::Severity;
use formwork_check::output;
use formwork_project::{App, Watcher, named_stack};

use crate::findings;
use crate::options::AppOptions;
use crate::outcome::{Outcome, Result};
use crate::terminal::{self, DIM, counted};

/// Runs the app and writes its assembly: one STACK.template.json for each stack.
///
/// It runs the rules of `synth check` too. If they find an error it still writes, and exits 1.
#[derive(clap::Args, Default, PartialEq)]
#[command(after_help = "Example:\n  synth emit --example fleet --out build")]
pub struct Arguments {
    /// The output folder [default: synth.out, in the project's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print this stack's template, in place of the list of files
    #[arg(long, value_name = "STACK")]
    print: Option<String>,
    /// Do it again whenever a file in the project changes
    #[arg(long)]
    watch: bool,
    /// Skip the rules of `synth check`
    #[arg(long)]
    no_check: bool,
}

pub fn run(arguments: &Arguments, options: &AppOptions) -> Result {
    let app = options.app()?;
    if !arguments.watch {
        return emit(arguments, &app);
    }
    let mut watcher = Watcher::new(app.sources());
    loop {
        let started = Instant::now();
        if let Err(failure) = options.app().and_then(|app| emit(arguments, &app)) {
            terminal::error(failure.error());
        }
        let took = started.elapsed().as_secs_f32();
        terminal::say(&format!(
            "{DIM}Took {took:.2} s. Watching for changes; Ctrl-C stops.{DIM:#}"
        ));
        watcher.wait();
    }
}

fn emit(arguments: &Arguments, app: &App) -> Result {
    let assembly = app.synthesize()?;
    let printed = arguments.print.as_ref().map(|name| named_stack(&assembly, name)).transpose()?;
    let out = arguments.out.clone().unwrap_or_else(|| app.project.folder.join("synth.out"));
    assembly.write(&out)?;
    let mut findings = if arguments.no_check {
        Vec::new()
    } else {
        findings::in_app(&assembly, &app.project, &app.project.check_settings())
    };
    // The app has printed these itself.
    findings.retain(|finding| {
        !assembly.warnings().iter().any(|said| findings::is_repeat(said, finding))
    });
    findings.iter().for_each(|finding| terminal::say(&output::text(finding)));
    let has_errors = findings::count(&findings, Severity::Error) > 0;
    let outcome = findings::require_verdict(&findings).map(|()| Outcome::problem_if(has_errors));
    if let Some(stack) = printed {
        terminal::print(stack.text())?;
        return Ok(outcome?);
    }
    let current = std::env::current_dir().unwrap_or_default();
    let shown = out.strip_prefix(current).unwrap_or(&out);
    for stack in assembly.stacks() {
        terminal::print(&format!("{}\n", shown.join(stack.file_name()).display()))?;
    }
    let resources = assembly.stacks().iter().map(|stack| stack.template().resources().count());
    let (stacks, resources) = (assembly.stacks().len(), resources.sum());
    terminal::say(&format!(
        "Wrote {}, {}.",
        counted(stacks, "stack"),
        counted(resources, "resource")
    ));
    Ok(outcome?)
}
