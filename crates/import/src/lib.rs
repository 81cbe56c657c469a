//! Writes a template as the Rust program that emits it.
//!
//! Entries are put in `order`, and `sections` turns each into a construct. Within those,
//! `properties` follows the schemas and `values` translates intrinsic functions. All of them build
//! the code tree of `rust`, which knows nothing of templates and alone produces text.

mod importer;
mod order;
mod properties;
mod rust;
mod scope;
mod sections;
mod settings;
mod values;

pub use importer::{Imported, import};
