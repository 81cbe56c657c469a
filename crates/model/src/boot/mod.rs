//! Which hosts exist, which scripts run on each, and who signals whom.

mod association;
mod by_name;
mod document;
mod embedded;
mod host;
pub mod init;
mod mime;
mod script;
mod scripts;
pub mod signal;
mod targets;
mod unseen;
mod user_data;
pub mod wait;
mod whole;

pub use association::Association;
pub use host::{GROUP, Host, LAUNCH_CONFIGURATION};
pub use script::{Script, ScriptKind};
pub use targets::HostTarget;
pub use user_data::{UserData, UserDataFault};
pub use wait::{Channel, Wait};
pub use whole::Boot;

pub use crate::shell::Action;
