//! Shows a deploy's events, and its failures at the Rust lines that made the resources.

use std::cell::RefCell;

use anyhow::Result;
use formwork::{Diagnostic, Error, ErrorKind, Severity, StackArtifact};
use formwork_deploy::{Event, Failed, Interrupted, Signals, Watch};
use formwork_terraform::Event as TerraformEvent;

use crate::project::Project;
use crate::terminal::{self, DIM, GREEN, No, RED, plain};
use crate::{findings, interrupt};

/// Runs `work` with a watch that prints each event. `stack` is the app's, if it has this one.
pub fn watched<T>(
    name: &str,
    stack: Option<&StackArtifact>,
    work: impl FnOnce(&Watch<'_>) -> Result<T>,
) -> Result<T> {
    let signals = RefCell::new(Signals::default());
    let on_event = |event: &Event| {
        let path = event.resource.as_deref().map(|id| {
            let construct = stack.and_then(|stack| stack.construct(id));
            format!("/{}", construct.map_or(id, |construct| construct.path()))
        });
        let counted = stack.and_then(|stack| signals.borrow_mut().note(stack.template(), event));
        let notes = Vec::from_iter(counted.iter().chain([&event.reason]).filter(|n| !n.is_empty()));
        let style = match &event.status {
            status if status.contains("FAILED") || status.contains("ROLLBACK") => RED,
            status if status.ends_with("COMPLETE") => GREEN,
            _ => DIM,
        };
        let notes = String::from_iter(notes.into_iter().map(|note| format!("  {}", plain(note))));
        let path = plain(&path.unwrap_or_default());
        terminal::say(&format!("{style}{:<20}{style:#} {name}{path}{notes}", plain(&event.status)));
    };
    work(&Watch { on_event: &on_event, stop: &interrupt::STOP })
}

/// Prints the steps of an apply or a destroy.
pub fn terraform_listener(stack: &str) -> impl Fn(&TerraformEvent) + use<> {
    let stack = stack.to_owned();
    move |event| {
        let (style, status, address) = match event {
            TerraformEvent::Started { address, action, .. } => {
                (DIM, format!("{action:?}_IN_PROGRESS"), address)
            }
            TerraformEvent::Progress { address, seconds, .. } => {
                (DIM, format!("{seconds} s"), address)
            }
            TerraformEvent::Completed { address, action, .. } => {
                (GREEN, format!("{action:?}_COMPLETE"), address)
            }
            TerraformEvent::Failed { address, action, .. } => {
                (RED, format!("{action:?}_FAILED"), address)
            }
            TerraformEvent::Diagnostic(found) if found.severity() == Severity::Warning => {
                return terminal::warn(&format!("{stack}: {}", plain(found.message())));
            }
            _ => return,
        };
        terminal::say(&format!(
            "{style}{:<20}{style:#} {stack}/{}",
            status.to_uppercase(),
            plain(address)
        ));
    }
}

pub fn is_interruption(error: &anyhow::Error) -> bool {
    error.is::<Interrupted>()
        || error.downcast_ref::<Error>().is_some_and(|own| own.kind() == ErrorKind::Interrupted)
}

/// Explains an error that ends a run before anything has changed, and gives the one to exit with.
pub fn failure(stack: &StackArtifact, error: anyhow::Error, project: &Project) -> anyhow::Error {
    match causes(&error) {
        _ if is_interruption(&error) => Interrupted.into(),
        None => error.context(stack.name().to_owned()),
        Some(_) => {
            terminal::say(&explain(stack.name(), Some(stack), &error, project));
            No("stopped at that failure".to_owned()).into()
        }
    }
}

/// What a cloud or a tool gave as the reasons, the root cause first, and what came of them.
fn causes(error: &anyhow::Error) -> Option<(Vec<Diagnostic>, String)> {
    if let Some(Failed { causes, outcome }) = error.downcast_ref() {
        let cause = |event: &Event| {
            let found = Diagnostic::error("deploy-failed", &event.reason);
            event.resource.iter().fold(found, |found, id| found.with_subject(id))
        };
        return Some((causes.iter().map(cause).collect(), outcome.clone()));
    }
    let errors = error
        .downcast_ref::<Error>()?
        .diagnostics()
        .iter()
        .filter(|each| each.severity() == Severity::Error);
    let without_index = |found: &Diagnostic| {
        let address = found.subject().and_then(|address| address.split('[').next());
        address.into_iter().fold(found.clone(), Diagnostic::with_subject)
    };
    let errors = Vec::from_iter(errors.map(without_index));
    (!errors.is_empty()).then(|| (errors, "anything that it changed is in its state".to_owned()))
}

/// Why a stack failed: the root cause first, at its Rust line.
pub fn explain(
    name: &str,
    stack: Option<&StackArtifact>,
    error: &anyhow::Error,
    project: &Project,
) -> String {
    let Some((causes, outcome)) = causes(error) else {
        return format!("{RED}error{RED:#}: {name}: {error:#}");
    };
    let unplaced = |cause: &Diagnostic| {
        let resource = cause.subject().map(|id| format!("/{}", plain(id))).unwrap_or_default();
        format!("{RED}error{RED:#}: {name}{resource}: {}\n", plain(cause.message()))
    };
    let text: String = match stack {
        Some(stack) => {
            findings::placed_in_app(causes, stack, project).iter().map(findings::text).collect()
        }
        None => causes.iter().map(unplaced).collect(),
    };
    format!("{text}{name} failed: {outcome}.")
}
