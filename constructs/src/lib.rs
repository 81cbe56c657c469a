//! Constructs for a fleet of hosts: its network, its IAM, and installs that take turns.
//!
//! ```
//! use formwork_constructs::{CodeDeployAgent, Fleet, Image, InstallSequence, Packages, Vpc};
//!
//! formwork::testing::synth_stack(|stack| {
//!     let vpc = stack.add("Vpc", Vpc::new());
//!     let fleet = stack.add("Web", Fleet::new(&vpc, Image::ubuntu_24_04()).size(6..=8));
//!     let installs = InstallSequence::on(&fleet)
//!         .step("php", Packages::new(["php-cli"]))
//!         .step("agent", CodeDeployAgent::new());
//!     stack.add("Installs", installs);
//! })
//! .assert_waits_for("Installs/agent/Association", "Installs/php");
//! ```
//!
//! Adding a construct gives a handle, such as [`FleetHandle`], which exposes the resources beneath
//! it. A method that changes the stack, such as [`BucketHandle::grant_read`], takes a scope first.
//!
//! Logical IDs come from construct paths, by AWS CDK's algorithm. Where CDK has the same construct,
//! the IDs are the same too, but for four kinds of resource: see [`use_cdk_ids`].

mod agent_record;
mod bucket;
mod cdk_ids;
mod code_deploy;
mod diagnostics;
mod fleet;
mod iam;
mod install;
mod load_balancer;
mod network;
mod shell;
mod text;

pub use bucket::{Bucket, BucketHandle};
pub use cdk_ids::use_cdk_ids;
pub use code_deploy::{CodeDeploy, CodeDeployHandle};
pub use fleet::{Fleet, FleetHandle, FleetSize, Image, Init};
pub use iam::{Grantee, Principal, Role, RoleHandle, Statement};
pub use install::{
    CodeDeployAgent, Document, Hosts, InstallSequence, Packages, Reboot, Repository, Step, StepKind,
};
pub use load_balancer::{Certificate, LoadBalancer, LoadBalancerHandle};
pub use network::{Peer, Port, SecurityGroup, SecurityGroupHandle, Subnets, Vpc, VpcHandle};
pub use shell::{Script, quote};

/// Implements `HasNode` for handles that keep their construct's node in `node`.
macro_rules! has_node {
    ($($handle:ty),+) => { $(impl formwork::HasNode for $handle {
        fn node(&self) -> formwork::Node {
            self.node
        }
    })+ };
}

has_node!(
    BucketHandle,
    CodeDeployHandle,
    FleetHandle,
    LoadBalancerHandle,
    RoleHandle,
    SecurityGroupHandle,
    VpcHandle
);
