//! The driver of Terraform stacks.

mod changes;
mod configuration;
mod driver;
mod state;
mod variables;
mod workspace;

pub(crate) use driver::TerraformDriver;
