//! "Did you mean", within a limit.
//!
//! Each search reads every known name, so thousands of mistakes among thousands of names would
//! take minutes.

use formwork::internal::nearest;

/// In pairs of characters compared: 50,000 pairs of names that have ten each.
const BUDGET: usize = 5_000_000;

/// The searches of one run.
#[derive(Default)]
pub(crate) struct Suggestions {
    spent: usize,
}

impl Suggestions {
    /// The help for an unknown name. `None` if no known one is near it.
    pub(crate) fn help<'a>(
        &mut self,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Option<String> {
        if self.spent > BUDGET {
            return Some("no similar name was looked for, since so many are unknown".to_owned());
        }
        let known = known.into_iter().inspect(|other| {
            self.spent = self.spent.saturating_add(name.len().max(1).saturating_mul(other.len()));
        });
        nearest(name, known).map(|near| format!("did you mean `{near}`?"))
    }
}
