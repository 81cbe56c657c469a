use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::anyhow;
use formwork::Severity;
use formwork::internal::{Threads, map_in_parallel};
use formwork_check::check_with;
use formwork_check::output::{self, Placed};
use formwork_project::Project;
use formwork_project::search::{self, OtherFile};

use crate::check_options::CheckOptions;
use crate::findings;
use crate::options::AppOptions;
use crate::outcome::{Outcome, Result};
use crate::terminal::{self, RED, counted};

/// Finds the faults that roll a deploy back, in any CloudFormation template or in the app.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth check templates/ --format github --deny warnings")]
pub struct Arguments {
    /// JSON or YAML templates, folders to search, or - for standard input [default: the app]
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Exit 1 on a warning too
    #[arg(long, value_parser = ["warnings"], value_name = "warnings")]
    deny: Option<String>,
    /// Pass over named files that are not templates, as a search of a folder does
    #[arg(long)]
    skip_other_files: bool,
    #[command(flatten)]
    settings: CheckOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Sarif,
    Github,
}

#[derive(Default)]
struct Checked {
    templates: usize,
    findings: Vec<Placed>,
    unreadable: Vec<String>,
}

pub fn run(arguments: &Arguments, options: &AppOptions) -> Result {
    let Checked { templates, findings, unreadable } =
        if arguments.paths.is_empty() { in_app(arguments, options)? } else { in_files(arguments)? };
    match arguments.format {
        Format::Text => terminal::print_styled(&String::from_iter(
            findings.iter().map(|each| output::text(each) + "\n"),
        ))?,
        Format::Json => terminal::print(&format!("{:#}\n", output::json(&findings, &unreadable)))?,
        Format::Sarif => {
            terminal::print(&format!("{:#}\n", output::sarif(&findings, &unreadable)))?
        }
        Format::Github => terminal::print(&String::from_iter(findings.iter().map(output::github)))?,
    }
    unreadable.iter().for_each(|problem| terminal::say(&format!("{RED}error{RED:#}: {problem}")));
    let (errors, warnings) = (
        findings::count(&findings, Severity::Error),
        findings::count(&findings, Severity::Warning),
    );
    terminal::say(&format!(
        "Checked {}: {}, {}.",
        counted(templates, "template"),
        counted(errors, "error"),
        counted(warnings, "warning")
    ));
    if !unreadable.is_empty() {
        return Err(anyhow!("{} could not be read", counted(unreadable.len(), "file")).into());
    }
    if templates == 0 && !arguments.skip_other_files {
        return Err(anyhow!("no CloudFormation template was found").into());
    }
    findings::require_verdict(&findings)?;
    Ok(Outcome::problem_if(errors > 0 || (warnings > 0 && arguments.deny.is_some())))
}

fn in_app(arguments: &Arguments, options: &AppOptions) -> Result<Checked> {
    let app = options.app()?;
    let assembly = app.synthesize()?;
    let mut parameters = BTreeSet::new();
    for stack in assembly.stacks() {
        parameters.extend(arguments.settings.parameters_of(stack.template(), stack.name())?);
    }
    arguments.settings.require_all_among(&parameters)?;
    let settings = arguments.settings.after(app.project.check_settings())?;
    let findings = findings::with_synthesis(&assembly, &app.project, &settings);
    Ok(Checked { templates: assembly.stacks().len(), findings, unreadable: Vec::new() })
}

fn in_files(arguments: &Arguments) -> Result<Checked> {
    let settings = arguments.settings.after(Project::find()?.check_settings())?;
    let if_other = if arguments.skip_other_files { OtherFile::Skip } else { OtherFile::Refuse };
    let (candidates, unreadable) = search::candidates(&arguments.paths, if_other);
    let check = |candidate: search::Candidate| -> Result<_, formwork::Error> {
        let Some(source) = candidate.read()? else { return Ok(None) };
        let parameters = arguments.settings.parameters_of(source.template(), source.name());
        Ok(Some((findings::in_source(check_with(&source, &settings), &source), parameters)))
    };
    let mut checked = Checked { unreadable, ..Checked::default() };
    let mut all_parameters = BTreeSet::new();
    for result in map_in_parallel(candidates, Threads::All, check) {
        match result {
            Ok(Some((findings, parameters))) => {
                checked.templates += 1;
                checked.findings.extend(findings);
                all_parameters.extend(parameters?);
            }
            Ok(None) => {}
            Err(problem) => checked.unreadable.push(problem.to_string()),
        }
    }
    if checked.templates > 0 && checked.unreadable.is_empty() {
        arguments.settings.require_all_among(&all_parameters)?;
    }
    Ok(checked)
}
