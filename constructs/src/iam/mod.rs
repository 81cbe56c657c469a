//! Roles and what they may do.

mod condition;
mod managed_policy;
mod principal;
mod role;
mod statement;

pub use principal::Principal;
pub use role::{Grantee, Role, RoleHandle};
pub use statement::Statement;
pub(crate) use statement::document;
