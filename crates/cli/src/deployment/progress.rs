//! Shows CloudFormation's events and failures by construct, as the program names them.

use std::cell::RefCell;

use anyhow::Result;
use formwork::{Diagnostic, StackArtifact};
use formwork_deploy::{Event, Failed, Signals, Watch};

use crate::project::Project;
use crate::terminal::{self, DIM, GREEN, RED, plain};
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

/// Why a stack failed: the root cause first, at its Rust line.
pub fn explain(
    name: &str,
    stack: Option<&StackArtifact>,
    error: &anyhow::Error,
    project: &Project,
) -> String {
    let Some(failed) = error.downcast_ref::<Failed>() else {
        return format!("{RED}error{RED:#}: {name}: {error:#}");
    };
    let explain = |cause: &Event| {
        let diagnostic = Diagnostic::error("deploy-failed", &cause.reason);
        match (stack, &cause.resource) {
            (Some(stack), id) => {
                let diagnostic = diagnostic.with_subject(id.as_deref().unwrap_or(name));
                findings::placed_in_app(vec![diagnostic], stack, project)
                    .iter()
                    .map(findings::text)
                    .collect()
            }
            (None, Some(id)) => {
                format!("{RED}error{RED:#}: {name}/{}: {}\n", plain(id), plain(&cause.reason))
            }
            (None, None) => format!("{RED}error{RED:#}: {name}: {}\n", plain(&cause.reason)),
        }
    };
    format!(
        "{}{name} failed: {}.",
        String::from_iter(failed.causes.iter().map(explain)),
        failed.outcome
    )
}
