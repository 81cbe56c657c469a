//! The Rust that the importer writes: a small code tree, and how it becomes text.

mod code;
mod layout;
mod literal;
mod names;
mod program;
mod sub;

pub(crate) use code::Code;
pub(crate) use names::{Names, identifier};
pub(crate) use program::{Program, Statement};
pub(crate) use sub::SubMacro;
