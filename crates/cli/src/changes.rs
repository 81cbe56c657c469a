//! A diff, ready to be shown.

use std::collections::HashMap;

use formwork::{Assembly, Severity, StackArtifact};
use formwork_check::output::{self, Placed};
use formwork_deploy::{Comparison, Templates};
use formwork_diff::{Action, Change, Detail};
use formwork_project::Project;
use serde_json::{Value, json};

use crate::findings;
use crate::outcome::{Outcome, Result};
use crate::terminal::{self, DIM, GREEN, RED, YELLOW, counted};

/// How one stack, or one pair of files, differs.
#[derive(Default)]
pub struct Compared {
    /// By logical ID: the construct's path, where the app has it.
    pub constructs: HashMap<String, String>,
    pub stack: Option<String>,
    pub changes: Vec<Change>,
    pub findings: Vec<Placed>,
}

impl Compared {
    /// Puts each fault at the Rust line that causes it. `stack` is the app's, if it still has it.
    pub fn placed(
        comparison: Comparison,
        stack: Option<&StackArtifact>,
        project: &Project,
    ) -> Self {
        let Comparison { stack: name, changes, faults, .. } = comparison;
        let mut constructs = HashMap::new();
        for change in &changes {
            if let Some(construct) = stack.and_then(|stack| stack.construct(&change.name)) {
                constructs.insert(change.name.clone(), construct.path().to_owned());
            }
        }
        let faults = findings::reported(faults, project);
        let findings = match stack {
            Some(stack) => findings::in_stack(faults, stack, project),
            None => findings::in_source(faults, &Templates::removed(&name)),
        };
        Self { constructs, stack: Some(name), changes, findings }
    }

    pub fn all(comparisons: Vec<Comparison>, app: &Assembly, project: &Project) -> Vec<Self> {
        let place = |comparison: Comparison| {
            let stack = app.stack(&comparison.stack);
            Self::placed(comparison, stack, project)
        };
        comparisons.into_iter().map(place).collect()
    }
}

/// How to print a diff, and what it means for the exit status.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct DiffOptions {
    /// How to print the changes
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Exit 1 on any change, not only on an error
    #[arg(long)]
    exit_code: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
}

impl DiffOptions {
    pub fn print(&self, all: &[Compared]) -> Result {
        match self.format {
            Format::Text => terminal::print_styled(&text(all))?,
            Format::Json => terminal::print_json(&json(all))?,
            Format::Markdown => terminal::print(&markdown(all))?,
        }
        let is_problem = |each: &Compared| {
            findings::count(&each.findings, Severity::Error) > 0
                || (self.exit_code && !each.changes.is_empty())
        };
        Ok(Outcome::problem_if(all.iter().any(is_problem)))
    }
}

fn json(all: &[Compared]) -> Value {
    let (mut changes, mut found) = (Vec::new(), Vec::new());
    for each in all {
        changes.extend(each.changes.iter().map(|change| {
            json!({
                "stack": each.stack,
                "resource": change.name,
                "construct": each.constructs.get(&change.name),
                "type": change.kind,
                "action": change.action.to_string(),
                "paths": change.paths(),
                "renamed_from": change.old_name,
            })
        }));
        found.extend(each.findings.iter().map(output::json_object));
    }
    json!({"version": 1, "changes": changes, "findings": found})
}

fn paint(line: &str) -> String {
    match line.chars().next() {
        Some('-') => format!("{RED}{line}{RED:#}\n"),
        Some('+') => format!("{GREEN}{line}{GREEN:#}\n"),
        Some('!') => format!("{YELLOW}{line}{YELLOW:#}\n"),
        Some('@') => format!("{DIM}{line}{DIM:#}\n"),
        _ => format!("{line}\n"),
    }
}

/// The lines that differ between two texts, each given with its name.
pub fn unified((old_name, old): (&str, &str), (new_name, new): (&str, &str)) -> String {
    let diff = similar::TextDiff::from_lines(old, new);
    diff.unified_diff().header(old_name, new_name).to_string().lines().map(paint).collect()
}

pub fn text(all: &[Compared]) -> String {
    let mut text = String::new();
    for each in all {
        for (title, lines) in sections(each) {
            text +=
                &format!("{title}\n{}\n", String::from_iter(lines.iter().map(|line| paint(line))));
        }
        text.extend(each.findings.iter().map(|finding| output::text(finding) + "\n"));
    }
    text + &summary(all)
}

fn markdown(all: &[Compared]) -> String {
    let fenced = |language: &str, body: &str| {
        let longest = body.split(|c| c != '`').map(str::len).max().unwrap_or_default();
        let fence = "`".repeat(longest.max(2) + 1);
        format!("{fence}{language}\n{}\n{fence}\n", body.trim_end())
    };
    let mut text = summary(all);
    let found = String::from_iter(all.iter().flat_map(|each| &each.findings).map(output::text));
    if !found.is_empty() {
        text += &format!(
            "\n### Findings\n\n{}",
            fenced("text", &anstream::adapter::strip_str(&found).to_string())
        );
    }
    for (title, lines) in all.iter().flat_map(sections) {
        text += &format!("\n### {title}\n\n{}", fenced("diff", &lines.join("\n")));
    }
    text
}

fn summary(all: &[Compared]) -> String {
    let changes = Vec::from_iter(all.iter().flat_map(|each| &each.changes));
    let count = |actions: &[Action]| {
        changes.iter().filter(|change| actions.contains(&change.action)).count()
    };
    match changes.len() {
        0 => "No changes.\n".to_owned(),
        total => format!(
            "{}: {} added, {} removed, {} updated, {} replaced, {} perhaps replaced.\n",
            counted(total, "change"),
            count(&[Action::Add]),
            count(&[Action::Remove]),
            count(&[Action::Update]),
            count(&[Action::Replace, Action::Rename]),
            count(&[Action::MayReplace]),
        ),
    }
}

/// Changes of access come first, under a title of their own.
fn sections(compared: &Compared) -> Vec<(String, Vec<String>)> {
    let place = match &compared.stack {
        Some(stack) => format!(" in {}", stack.replace(|c: char| !c.is_alphanumeric(), "-")),
        None => String::new(),
    };
    let printable = |line: String| line.replace(|c: char| c.is_control() && c != '\t', " ");
    let (mut access, mut others) = (Vec::new(), Vec::new());
    for change in &compared.changes {
        let section = if change.is_about_access() { &mut access } else { &mut others };
        let construct = compared.constructs.get(&change.name);
        section.extend(lines(change, construct).into_iter().map(printable));
    }
    let mut sections = vec![
        (format!("IAM and security group changes{place}"), access),
        (format!("Changes{place}"), others),
    ];
    sections.retain(|(_, lines)| !lines.is_empty());
    sections
}

fn lines(change: &Change, construct: Option<&String>) -> Vec<String> {
    let mark = match change.action {
        Action::Add => '+',
        Action::Remove => '-',
        Action::Update => '~',
        _ => '!',
    };
    let at = construct
        .filter(|path| **path != change.name)
        .map(|path| format!(" at {path}"))
        .unwrap_or_default();
    let mut lines = vec![format!("{mark} {} {} ({}){at}", change.action, change.name, change.kind)];
    if let Some(old) = &change.old_name {
        lines.push(format!(
            "    It was {old}, and is replaced. To keep it: stack.edit(handle).logical_id({old:?});"
        ));
    }
    // What is added or removed is spelled out only where it grants access.
    for detail in
        change.details.iter().filter(|detail| !detail.keys.is_empty() || change.is_about_access())
    {
        let effect = match detail.effect {
            Action::Replace => " (replaces it)",
            Action::MayReplace => " (may replace it)",
            _ => "",
        };
        let cause =
            detail.cause.as_ref().map(|cause| format!(" follows {cause}")).unwrap_or_default();
        if !detail.keys.is_empty() {
            lines.push(format!("    {}{cause}{effect}", detail.keys.join(".")));
        }
        lines.extend(line_diff(detail));
    }
    lines
}

fn line_diff(detail: &Detail) -> Vec<String> {
    let [old, new] = [&detail.old, &detail.new]
        .map(|text| text.as_ref().map(|text| format!("{text}\n")).unwrap_or_default());
    let diff = similar::TextDiff::configure()
        .timeout(std::time::Duration::from_secs(2))
        .diff_lines(&old, &new);
    let mut lines = Vec::new();
    for hunk in diff.unified_diff().context_radius(2).iter_hunks() {
        if !lines.is_empty() {
            lines.push("@     …".to_owned());
        }
        lines.extend(
            hunk.iter_changes()
                .map(|line| format!("{}     {}", line.tag(), line.value().trim_end_matches('\n'))),
        );
    }
    lines
}
