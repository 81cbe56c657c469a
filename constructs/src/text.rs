//! What can be known of a text before the deploy.

use formwork::Expr;

/// The text, less its deploy-time values.
pub(crate) fn literal_text(value: &Expr<String>) -> String {
    value.clone().into_pieces().iter().filter_map(Expr::as_str).collect()
}
