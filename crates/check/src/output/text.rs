//! Findings for a person.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use formwork::Severity;

use super::placed::Placed;

/// With a terminal's colours, and ending in a newline.
pub fn text(finding: &Placed) -> String {
    let Placed { diagnostic, construct, excerpt } = finding;
    let level = match diagnostic.severity() {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        _ => Level::NOTE,
    };
    let title = level.primary_title(printable(diagnostic.message())).id(diagnostic.rule());
    let mut group = Group::with_title(title);

    let subject = construct.as_deref().or(diagnostic.subject());
    let mut label = subject.map(|name| format!("in {}", printable(name)));
    if let Some(place) = diagnostic.place() {
        let (line, column) = (place.line() as usize, place.column() as usize);
        let file = printable(place.file());
        // The renderer counts the column in the snippet, which is right only for a whole line.
        let has_whole_line = excerpt.as_ref().is_some_and(|excerpt| excerpt.starts_line);
        if !has_whole_line {
            group = group.element(Origin::path(file.clone()).line(line).char_column(column));
        }
        if let Some(excerpt) = excerpt {
            let underline = AnnotationKind::Primary.span(excerpt.underlined.clone());
            let snippet = Snippet::source(&excerpt.text).line_start(line);
            let snippet = snippet.path(has_whole_line.then_some(file));
            group = group.element(snippet.annotation(underline.label(label.take())));
        }
    }
    if let Some(label) = label {
        group = group.element(Level::NOTE.message(label));
    }
    if let Some(help) = diagnostic.help() {
        group = group.element(Level::HELP.message(printable(help)));
    }
    Renderer::styled().render(&[group]) + "\n"
}

/// A template's text must not steer the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
