//! CloudFormation is built in. Every other language plugs in through one trait.

use super::view::View;
use crate::target_kind::TargetKind;
use crate::template::Template;

/// Writes a stack in a language other than CloudFormation. Pass one to
/// [`App::stack_for`](crate::App::stack_for).
///
/// Only Formwork's own crates implement this.
pub trait Target: Send + Sync + 'static {
    #[doc(hidden)]
    fn kind(&self) -> TargetKind;

    #[doc(hidden)]
    fn emit(&self, stack: &View<'_>) -> Emitted;
}

/// What a target makes of a stack.
pub struct Emitted {
    /// The name and the text of each file in the stack's own folder, the main one first.
    pub files: Vec<(&'static str, String)>,
    /// The same in the shape of a template, for assertions and diffs.
    pub outline: Template,
}
