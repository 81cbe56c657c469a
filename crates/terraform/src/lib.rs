//! Terraform stacks for Formwork, and a [`Runner`] for OpenTofu or Terraform.
//!
//! ```
//! use formwork::{App, RawResource, sub};
//! use formwork_terraform::{Provider, Terraform, Variable};
//!
//! let mut app = App::new();
//! let mut stack = app.stack_for("Pets", Terraform::new());
//! stack.add("Random", Provider::new("hashicorp/random").version("~> 3.6"));
//! let words = stack.add("words", Variable::number().default(2));
//! let pet = stack.add("pet", RawResource::new("random_pet").set("length", words));
//! stack.output("greeting", sub!("hello, {}", pet.attribute("id")));
//!
//! assert!(app.synth()?.stacks()[0].text().contains("hello, ${random_pet.pet.id}"));
//! # Ok::<(), formwork::Error>(())
//! ```
//!
//! A resource of any provider is a [`RawResource`](formwork::RawResource), or a builder from
//! `synth bindings`. [`TerraformEdit`] sets `count`, `for_each` and the other meta-arguments.

mod blocks;
mod emit;
mod meta;
mod runner;
mod variable;

pub mod fns;
pub mod hosts;

pub use blocks::{Backend, Block, DataSource, Import, Local, Module, Moved, Output, Provider};
pub use emit::Terraform;
#[doc(hidden)]
pub use emit::outline;
pub use meta::{Lifecycle, TerraformEdit};
pub use runner::{
    Action, AttributeChange, Event, Instance, OutputValue, Plan, PlannedChange, Runner,
};
pub use variable::Variable;
