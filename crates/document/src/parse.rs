//! Chooses between the JSON reader and the YAML reader.

use crate::lines::Lines;
use crate::node::Node;
use crate::problem::Problem;
use crate::{json, yaml};

/// Parses JSON or YAML, whichever the text is.
pub fn parse(text: &str) -> Result<Node, Problem> {
    parse_indexed(text, &Lines::new(text))
}

pub(crate) fn parse_indexed(text: &str, lines: &Lines) -> Result<Node, Problem> {
    let Some(rest) = text.trim_start().strip_prefix(['{', '[', '/']) else {
        return yaml::parse(text, lines);
    };
    // It may be YAML in flow style. If it is neither, JSON is what its author meant.
    json::parse(text, lines).or_else(|problem| match rest.trim_start().chars().next() {
        Some('"' | '[' | '{' | '/' | '*') | None => Err(problem),
        _ => yaml::parse(text, lines).map_err(|_| problem),
    })
}
