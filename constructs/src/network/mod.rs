//! VPCs and security groups.

mod block;
mod security_group;
mod vpc;

pub use security_group::{Peer, Port, SecurityGroup, SecurityGroupHandle};
pub use vpc::{Subnets, Vpc, VpcHandle};
