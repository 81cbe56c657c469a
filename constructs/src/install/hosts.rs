//! Which hosts a sequence runs on.

use formwork::{Expr, Handle, HasNode, IntoExpr, Node, Scope, sub};
use formwork_aws::ec2;
use formwork_aws::ssm::association::Target;

use crate::fleet::FleetHandle;
use crate::iam::RoleHandle;

/// The hosts of an [`InstallSequence`](crate::InstallSequence).
///
/// A `&FleetHandle` and an instance's handle each convert into this.
#[derive(Clone, Debug)]
#[must_use]
pub struct Hosts {
    key: Expr<String>,
    value: Expr<String>,
    pub(super) count: u32,
    pub(super) role: Option<RoleHandle>,
    pub(super) after: Vec<Node>,
    /// Whether user data has ended by the time that they count as created.
    pub(super) have_booted: bool,
    pub(super) fleet: Option<FleetHandle>,
}

impl Hosts {
    /// Every host with this tag. The stack waits for `count` of them.
    pub fn tagged(key: &str, value: impl IntoExpr<String>, count: u32) -> Self {
        Self {
            key: sub!("tag:{}", key),
            value: value.into_expr(),
            count,
            role: None,
            after: Vec::new(),
            have_booted: false,
            fleet: None,
        }
    }

    /// One instance.
    pub fn instance(id: impl IntoExpr<String>) -> Self {
        Self { key: Expr::new("InstanceIds"), ..Self::tagged("", id, 1) }
    }

    /// The role that the hosts run as, so that the sequence can give it the rights it needs.
    pub fn role(self, role: &RoleHandle) -> Self {
        Self { role: Some(*role), ..self }
    }

    /// Starts the sequence, and its clock, only once this exists: what makes the tagged hosts.
    pub fn depends_on(mut self, node: impl HasNode) -> Self {
        self.after.push(node.node());
        self
    }

    /// Where to keep what is known of them: on their fleet, or else on the stack of `scope`.
    pub(super) fn home<'a>(&self, scope: &'a mut Scope<'_>) -> Scope<'a> {
        match &self.fleet {
            Some(fleet) => scope.scope_of(fleet),
            None => scope.stack_scope(),
        }
    }

    pub(super) fn targets(&self) -> Expr<Vec<Target>> {
        Expr::new([Target::new().key(&self.key).values([&self.value])])
    }
}

impl From<&FleetHandle> for Hosts {
    fn from(fleet: &FleetHandle) -> Self {
        // Auto Scaling sets this tag itself, so no other host can match it.
        let tagged = Self::tagged("aws:autoscaling:groupName", fleet.resource(), fleet.hosts);
        Self { have_booted: true, fleet: Some(fleet.clone()), ..tagged.role(&fleet.role()) }
    }
}

impl From<Handle<ec2::Instance>> for Hosts {
    fn from(instance: Handle<ec2::Instance>) -> Self {
        Self::instance(instance)
    }
}
