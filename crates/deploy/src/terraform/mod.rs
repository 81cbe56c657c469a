//! The driver of Terraform stacks.

mod aws;
mod changes;
mod configuration;
mod driver;
mod footprint;
mod secret_flow;
mod state;
mod variables;
mod workspace;

pub(crate) use driver::TerraformDriver;
