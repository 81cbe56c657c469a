//! Why a text could not be parsed.

use crate::lines::Position;

/// What stopped a reader, and where.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    /// Where the reader stopped.
    pub at: Position,
    /// What is wrong there.
    pub message: String,
}

impl Problem {
    /// A problem at this position.
    pub fn new(at: Position, message: impl ToString) -> Self {
        Self { at, message: message.to_string() }
    }

    /// An alias for which there is no anchor.
    pub fn unknown_alias(anchor: &str, at: Position) -> Self {
        Self::new(at, format!("*{anchor} is an alias of nothing; if it is text, put it in quotes"))
    }
}

/// What a merge, or pasting from a web page or a chat, leaves behind, and no parser names.
pub fn likely_cause(text: &str, at: Position) -> &'static str {
    if text.lines().take(at.line as usize).any(|line| line.starts_with("<<<<<<< ")) {
        return "; resolve the merge conflict that starts with `<<<<<<<`";
    }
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
    let tab = is_at_tab(text, at).then_some("; there is a tab here, so replace it with a space");
    near.find_map(cause).or(tab).unwrap_or_default()
}

/// YAML takes a tab between two words, and not after the `-` of a list or the `?` of a key.
fn is_at_tab(text: &str, at: Position) -> bool {
    let line = text.lines().nth((at.line as usize).saturating_sub(1)).unwrap_or_default();
    line.chars().nth((at.column as usize).saturating_sub(1)) == Some('\t')
}
