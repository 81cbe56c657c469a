//! Findings, ready to be shown: each with its line of source.

mod formats;

use std::path::Path;

use formwork::internal::{map_in_parallel, read_text};
use formwork::{Assembly, Diagnostic, Place, Severity, StackArtifact, TargetKind};
use formwork_check::Source;
use formwork_project::Project;

pub use formats::{github, json, object, sarif, text};

pub struct Finding {
    pub diagnostic: Diagnostic,
    /// In an app: the path of the construct, from its stack.
    pub construct: Option<String>,
    /// The line that its place is on.
    pub line: Option<String>,
}

impl Finding {
    /// Whether synthesis has said the same.
    pub fn repeats(&self, said: &Diagnostic) -> bool {
        said.rule() == self.diagnostic.rule() && said.place() == self.diagnostic.place()
    }
}

pub fn count(findings: &[Finding], severity: Severity) -> usize {
    findings.iter().filter(|finding| finding.diagnostic.severity() == severity).count()
}

fn not_allowed(mut found: Vec<Diagnostic>, project: &Project) -> Vec<Diagnostic> {
    found.retain(|diagnostic| !project.settings.check.allow.contains_key(diagnostic.rule()));
    found
}

pub fn in_file(source: &Source, project: &Project) -> Vec<Finding> {
    placed_in_file(formwork_check::check(source), source, project)
}

pub fn placed_in_file(found: Vec<Diagnostic>, source: &Source, project: &Project) -> Vec<Finding> {
    let found = not_allowed(found, project);
    let lines: Vec<&str> =
        if found.is_empty() { Vec::new() } else { source.text().lines().collect() };
    let finding = |diagnostic: Diagnostic| {
        let line = diagnostic
            .place()
            .and_then(|place| Some(excerpt(lines.get(place.line() as usize - 1)?, place.column())));
        Finding { diagnostic, construct: None, line }
    };
    found.into_iter().map(finding).collect()
}

pub fn in_app(assembly: &Assembly, project: &Project) -> Vec<Finding> {
    let stacks = assembly.stacks().iter().collect();
    map_in_parallel(stacks, true, |stack| in_stack(stack, project)).into_iter().flatten().collect()
}

pub fn in_stack(stack: &StackArtifact, project: &Project) -> Vec<Finding> {
    if stack.target() != TargetKind::CloudFormation {
        return Vec::new();
    }
    placed_in_app(formwork_check::check(&Source::of_stack(stack)), stack, project)
}

/// Each points at the Rust line that made its resource.
pub fn placed_in_app(
    found: Vec<Diagnostic>,
    stack: &StackArtifact,
    project: &Project,
) -> Vec<Finding> {
    let finding = |diagnostic: Diagnostic| {
        let made = diagnostic.subject().and_then(|id| stack.construct(id));
        let place = made.map_or(stack.place(), |construct| construct.place()).clone();
        // Cargo's paths start at the workspace, which may be above the project.
        let line = project.folder.ancestors().find_map(|folder| line_at(folder, &place));
        let construct = made.map(|construct| format!("{}/{}", stack.name(), construct.path()));
        Finding { diagnostic: diagnostic.with_place(place), construct, line }
    };
    not_allowed(found, project).into_iter().map(finding).collect()
}

/// For a diagnostic whose place is in a file that can be read from here.
pub fn with_line(diagnostic: Diagnostic) -> Finding {
    let line = diagnostic.place().and_then(|place| line_at(Path::new(""), place));
    Finding { diagnostic, construct: None, line }
}

fn line_at(folder: &Path, place: &Place) -> Option<String> {
    let text = read_text(&folder.join(place.file())).ok()?;
    Some(excerpt(text.lines().nth(place.line().checked_sub(1)? as usize)?, place.column()))
}

/// The part of a line around a column, and under it a line with a caret there.
fn excerpt(line: &str, column: u32) -> String {
    let before = column.saturating_sub(1) as usize;
    let skipped = before.saturating_sub(60);
    let printable = |character: char| if character.is_control() { ' ' } else { character };
    let shown: String = line.chars().skip(skipped).take(160).map(printable).collect();
    format!("{shown}\n{}^", " ".repeat(before - skipped))
}
