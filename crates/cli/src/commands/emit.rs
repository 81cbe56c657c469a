use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

use formwork::Severity;

use super::Answer;
use crate::app::{App, Choice, named_stack};
use crate::findings;
use crate::terminal::{self, DIM, counted};
use crate::watch::Watcher;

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

pub fn run(arguments: &Arguments, choice: &Choice) -> Result<Answer> {
    let app = choice.app()?;
    if !arguments.watch {
        return emit(arguments, &app);
    }
    let mut watcher = Watcher::new(app.sources());
    loop {
        let started = Instant::now();
        if let Err(error) = choice.app().and_then(|app| emit(arguments, &app)) {
            terminal::fail(&error);
        }
        let took = started.elapsed().as_secs_f32();
        terminal::say(&format!(
            "{DIM}Took {took:.2} s. Watching for changes; Ctrl-C stops.{DIM:#}"
        ));
        watcher.wait();
    }
}

fn emit(arguments: &Arguments, app: &App) -> Result<Answer> {
    let assembly = app.synthesize()?;
    let printed = arguments.print.as_ref().map(|name| named_stack(&assembly, name)).transpose()?;
    let out = arguments.out.clone().unwrap_or_else(|| app.project.folder.join("synth.out"));
    assembly.write(&out)?;
    let mut findings =
        if arguments.no_check { Vec::new() } else { findings::in_app(&assembly, &app.project) };
    // The app has printed these itself.
    findings.retain(|finding| !assembly.warnings().iter().any(|said| finding.repeats(said)));
    findings.iter().for_each(|finding| terminal::say(&findings::text(finding)));
    let answer = Answer::from(findings::count(&findings, Severity::Error) == 0);
    if let Some(stack) = printed {
        terminal::print(stack.text())?;
        return Ok(answer);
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
    Ok(answer)
}
