//! Turns the engine's errors into diagnostics, and lines of output into lines of templates.

use std::sync::atomic::Ordering;

use formwork::{Diagnostic, Place};
use minijinja::{ErrorKind, OutputSpan, Value};

use super::templates::{FUEL, Templates};

impl Templates {
    pub(super) fn failure(&self, name: &str, error: &minijinja::Error) -> Box<Diagnostic> {
        let (place, detail) = (self.place_of(name, error), error.detail().unwrap_or_default());
        let found = Diagnostic::error(
            "template-error",
            format!("{}{}{detail}", error.kind(), if detail.is_empty() { "" } else { ": " }),
        );
        match error.kind() {
            ErrorKind::OutOfFuel => {
                return self.runaway(
                    name,
                    place,
                    &format!("it takes over {FUEL} steps, where 64 bytes of data count as one"),
                );
            }
            _ if detail.contains("recursion limit") => {
                return self.runaway(name, place, "its includes or macros go too deep");
            }
            ErrorKind::TemplateNotFound => {
                found.with_help("only the files of the same set can be included")
            }
            _ => found,
        }
        .with_place(place)
        .into()
    }

    pub(super) fn runaway(&self, name: &str, place: Place, how: &str) -> Box<Diagnostic> {
        if let Some(file) = self.files.get(name) {
            file.has_run_away.store(true, Ordering::Relaxed);
        }
        let problem =
            Diagnostic::error("template-limit", format!("this template was stopped: {how}"));
        problem
            .with_place(place)
            .with_help("look for a loop or a recursion that does not end")
            .into()
    }

    pub(super) fn place(&self, name: &str, line: usize) -> Place {
        Place::new(format!("{}/{name}", self.folder), line.max(1) as u32, 1)
    }

    pub(super) fn place_of(&self, name: &str, error: &minijinja::Error) -> Place {
        self.place(error.name().unwrap_or(name), error.line().unwrap_or(1))
    }

    pub(super) fn spans(&self, name: &str, context: &Value) -> (String, Vec<OutputSpan>) {
        self.lenient
            .get_template(name)
            .and_then(|template| template.render_with_spans(context.clone()))
            .unwrap_or_default()
    }

    /// The line of a template that wrote a line of the output.
    pub(super) fn place_in_output(&self, name: &str, context: &Value, line: u32) -> Place {
        let (text, spans) = self.spans(name, context);
        let offset = text
            .split_inclusive('\n')
            .take(line.saturating_sub(1) as usize)
            .map(str::len)
            .sum::<usize>();
        let Some(span) = spans.iter().rev().find(|span| span.output_range().start <= offset) else {
            return self.place(name, 1);
        };
        let mut line = span.line();
        if span.kind() == minijinja::OutputSpanKind::Raw
            && let Some(before) = text.get(span.output_range().start..offset)
        {
            line += before.matches('\n').count();
        }
        self.place(span.name(), line)
    }
}

/// An error within an include is wrapped in one about the include.
pub(super) fn root_cause(error: &minijinja::Error) -> &minijinja::Error {
    let inner = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    inner.filter(|inner: &&minijinja::Error| inner.line().is_some()).map_or(error, root_cause)
}
