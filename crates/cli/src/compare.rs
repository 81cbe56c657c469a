//! Compares an app's stacks with earlier versions of them.

use std::collections::BTreeMap;

use anyhow::Result;
use formwork::{Assembly, Diagnostic, StackArtifact, Template};
use formwork_check::{Action, Change, Source, check_changes, diff};
use formwork_state::{EnvironmentFile, State};
use serde_json::{Map, Value};

use crate::changes::Compared;
use crate::findings;
use crate::project::Project;

/// The kind of the change of a secret.
pub const SECRET: &str = "Secret";

/// By stack.
pub type Templates = BTreeMap<String, Template>;

/// What was last deployed in full.
pub fn recorded(state: &State) -> Templates {
    let stacks = state.stacks.iter();
    stacks
        .filter_map(|(name, s)| Some((name.clone(), Template::new(s.template.clone()?))))
        .collect()
}

/// Pairs stacks by name. One that only one side has is compared with an empty template.
pub fn assemblies(old: &Templates, new: &Assembly, project: &Project) -> Vec<Compared> {
    let kept = new.stacks().iter().map(|stack| placed(old, stack, changes(old, stack), project));
    let gone = old.iter().filter(|(name, _)| new.stack(name).is_none()).map(|(name, before)| {
        let nothing = Source::of_template(name, empty());
        let changes = diff(before, nothing.template());
        let findings =
            findings::placed_in_file(faults(old, name, &nothing, &changes), &nothing, project);
        Compared { stack: Some(name.clone()), changes, findings, ..Compared::default() }
    });
    kept.chain(gone).collect()
}

pub fn changes(old: &Templates, stack: &StackArtifact) -> Vec<Change> {
    diff(old.get(stack.name()).unwrap_or(&empty()), stack.template())
}

/// The secrets that were set again since the last deploy. No template shows that.
pub fn secrets(state: &State, stack: &StackArtifact, file: &EnvironmentFile) -> Vec<Change> {
    let old = |key: &String| state.stacks.get(stack.name())?.secrets.get(key);
    let changed = file
        .secret_versions(stack)
        .into_iter()
        .filter(|(key, new)| old(key).is_some_and(|old| old != new));
    changed.map(|(key, _)| Change::new(&key, SECRET, Action::Update)).collect()
}

/// The changes, with their faults at the Rust lines that cause them.
pub fn placed(
    old: &Templates,
    stack: &StackArtifact,
    changes: Vec<Change>,
    project: &Project,
) -> Compared {
    let found = faults(old, stack.name(), &Source::of_stack(stack), &changes);
    let findings = findings::placed_in_app(found, stack, project);
    let path = |change: &Change| {
        Some((change.name.clone(), stack.construct(&change.name)?.path().to_owned()))
    };
    Compared {
        stack: Some(stack.name().to_owned()),
        constructs: changes.iter().filter_map(path).collect(),
        changes,
        findings,
    }
}

/// Every fault of the changes, whatever the project allows.
pub fn faults(old: &Templates, name: &str, new: &Source, changes: &[Change]) -> Vec<Diagnostic> {
    // The rules are about CloudFormation's types, and an outline's changes have none.
    if !changes.iter().any(|change| change.kind.contains("::") || change.kind == "Output") {
        return Vec::new();
    }
    // A stack that drops an import is still deployed after the one that it imported from.
    let others = Vec::from_iter(old.iter().filter(|(own, _)| *own != name).map(|(_, each)| each));
    check_changes(old.get(name).unwrap_or(&empty()), new, changes, Some(&others))
}

fn empty() -> Template {
    Template::new([("Resources".to_owned(), serde_json::json!({}))].into_iter().collect())
}

/// What a snapshot holds, as a template or the outline of one.
pub fn of_snapshot(name: &str, text: String) -> Result<Template> {
    match serde_json::from_str::<Map<String, Value>>(&text) {
        Ok(root) if !root.contains_key("Resources") => Ok(formwork_terraform::outline(&root)),
        Err(_) if let Some(outline) = formwork_kubernetes::outline(&text) => Ok(outline),
        _ => Ok(Source::parse(name, text)?.template().clone()),
    }
}
