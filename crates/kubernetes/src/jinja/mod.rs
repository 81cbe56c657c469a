//! A set of Jinja templates, each of which renders to Kubernetes objects.

mod accidents;
mod filters;
mod mutable;
mod pad;
mod problems;
mod python;
mod render;
mod rewrite;
mod templates;
mod undefined;

pub(crate) use render::Rendered;
pub(crate) use templates::Templates;
