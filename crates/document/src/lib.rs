//! Reads JSON and YAML, and remembers where each value was written.
//!
//! Formwork's other crates share this one. Its API may change in any release.
#![allow(missing_docs, reason = "not public API")]

mod events;
mod json;
mod node;
pub mod scalar;
pub mod write;
mod yaml;

pub use events::Events;
pub use libyaml_safer::{EventData as Event, ScalarStyle};
pub use node::{Node, Oddity, Position, Problem, Size, Span};

/// Parses JSON or YAML, whichever the text is.
pub fn parse(text: &str) -> Result<Node, Problem> {
    if !text.trim_start().starts_with(['{', '[', '/']) {
        return yaml::parse(text);
    }
    // It may be YAML in flow style. If it is neither, JSON is what its author meant.
    json::parse(text).or_else(|problem| match text.trim_start()[1..].trim_start().chars().next() {
        Some('"' | '[' | '{' | '/' | '*') | None => Err(problem),
        _ => yaml::parse(text).map_err(|_| problem),
    })
}

/// What pasting from a web page or a chat leaves behind, and no parser names.
pub fn likely_cause(text: &str, at: Position) -> &'static str {
    let mut near = text.lines().skip((at.line as usize).saturating_sub(2)).take(2);
    let cause = |line: &str| match line {
        _ if line.starts_with("```") => Some("; remove the Markdown fence"),
        _ if line.trim_start_matches(' ').starts_with('\t') && !text.starts_with('{') => {
            Some("; indent with spaces, not tabs")
        }
        _ if line.contains('\u{a0}') => {
            Some("; there is a no-break space on this line or the one before")
        }
        _ if line.contains(['“', '”']) => {
            Some("; there are curly quotes on this line or the one before")
        }
        _ => None,
    };
    near.find_map(cause).unwrap_or_default()
}
