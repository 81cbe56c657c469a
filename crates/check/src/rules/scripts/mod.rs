//! Scripts that the shell cannot read as their author meant.

mod join_missing_newline;
mod shell_heredoc_unterminated;
mod shell_syntax;
mod shell_unbalanced_quote;

use crate::rule::Rule;

pub(super) const RULES: &[&Rule] = &[
    &join_missing_newline::RULE,
    &shell_heredoc_unterminated::RULE,
    &shell_syntax::RULE,
    &shell_unbalanced_quote::RULE,
];
