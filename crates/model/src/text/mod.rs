//! Text as it would be at deploy time, with a symbol for each part that is not known.

mod resolved;
mod symbol;

pub(crate) use resolved::MAX_TEXT_BYTES;
pub use resolved::{Origin, Text};
pub(crate) use symbol::without_symbols;
pub use symbol::{Meaning, Symbol, is_symbol};
