//! What a render reports.

use formwork::Diagnostic;
use minijinja::Value;

use super::context::Miss;
use crate::suggestions::Suggestions;

/// A diagnostic that may yet get a suggestion. One for many configs needs only one search.
pub(crate) struct Finding {
    pub(crate) diagnostic: Diagnostic,
    pub(super) miss: Option<Miss>,
}

impl From<Diagnostic> for Finding {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostic, miss: None }
    }
}

impl Finding {
    pub(crate) fn with_suggestion(self, suggestions: &mut Suggestions) -> Diagnostic {
        let help = self.miss.and_then(|Miss { map, key, .. }| {
            suggestions.help(&key, map.keys().filter_map(Value::as_str))
        });
        match help {
            Some(help) => self.diagnostic.with_help(help),
            None => self.diagnostic,
        }
    }
}
