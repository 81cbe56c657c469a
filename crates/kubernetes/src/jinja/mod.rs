//! A set of Jinja templates, each of which renders to Kubernetes objects.

mod accidents;
mod context;
mod filters;
mod finding;
mod mutable;
mod pad;
mod parameters;
mod problems;
mod python;
mod render;
mod rewrite;
mod templates;
mod undefined;

pub(crate) use finding::Finding;
pub(crate) use parameters::Parameters;
pub(crate) use render::Rendered;
pub(crate) use templates::Templates;
