//! CodeDeploy for a fleet.

use formwork::{Construct, Expr, Handle, HasNode, IntoExpr, Node, Scope};
use formwork_aws::codedeploy::{self, deployment_group};

use crate::bucket::BucketHandle;
use crate::fleet::FleetHandle;
use crate::iam::{Principal, Role, RoleHandle};
use crate::load_balancer::LoadBalancerHandle;

/// A CodeDeploy application and a deployment group that deploys to a fleet, in place, one host at a
/// time, and rolls back a failed deployment.
///
/// The hosts need the [`CodeDeployAgent`](crate::CodeDeployAgent).
#[derive(Clone, Debug)]
#[must_use]
pub struct CodeDeploy {
    fleet: FleetHandle,
    application: Option<Expr<String>>,
    role: Option<RoleHandle>,
    front: Option<LoadBalancerHandle>,
    revisions: Option<BucketHandle>,
    config: Expr<String>,
    after: Vec<Node>,
}

impl CodeDeploy {
    /// Deploys to this fleet.
    pub fn new(fleet: &FleetHandle) -> Self {
        let config = Expr::new("CodeDeployDefault.OneAtATime");
        let (application, role, front, revisions, after) = Default::default();
        Self { fleet: fleet.clone(), application, role, front, revisions, config, after }
    }

    /// Joins an application, by handle or name, in place of making one.
    pub fn application(self, name: impl IntoExpr<String>) -> Self {
        Self { application: Some(name.into_expr()), ..self }
    }

    /// Has CodeDeploy act as this role, in place of one of its own. It gets the rights it needs.
    pub fn role(self, role: &RoleHandle) -> Self {
        Self { role: Some(*role), ..self }
    }

    /// Takes each host out of this load balancer while it is deployed to.
    pub fn behind(self, front: &LoadBalancerHandle) -> Self {
        Self { front: Some(*front), ..self }
    }

    /// Lets the hosts read revisions from this bucket.
    pub fn revisions(self, bucket: &BucketHandle) -> Self {
        Self { revisions: Some(*bucket), ..self }
    }

    /// A deployment configuration, such as `CodeDeployDefault.HalfAtATime`.
    pub fn config(self, name: impl IntoExpr<String>) -> Self {
        Self { config: name.into_expr(), ..self }
    }

    /// Creates the deployment group only after this, such as the sequence that installs the agent.
    pub fn depends_on(mut self, node: impl HasNode) -> Self {
        self.after.push(node.node());
        self
    }
}

impl Construct for CodeDeploy {
    type Output = CodeDeployHandle;
    const BLAME_CALLER: bool = true;

    fn build(self, scope: &mut Scope<'_>) -> CodeDeployHandle {
        let role = self
            .role
            .unwrap_or_else(|| scope.add("Role", Role::new(Principal::service("codedeploy"))));
        role.attach_managed_policy(scope, "AWSCodeDeployRole");
        if let Some(bucket) = self.revisions {
            bucket.grant_read(scope, &self.fleet);
        }
        let application = self.application.unwrap_or_else(|| {
            scope
                .add("Application", codedeploy::Application::new().compute_platform("Server"))
                .reference()
        });
        let rollback = deployment_group::AutoRollbackConfiguration::new()
            .enabled(true)
            .events(["DEPLOYMENT_FAILURE"]);
        let mut group = codedeploy::DeploymentGroup::new()
            .application_name(&application)
            .service_role_arn(role.arn())
            .auto_scaling_groups([self.fleet.resource()])
            .deployment_config_name(self.config)
            .auto_rollback_configuration(rollback);
        if let Some(front) = self.front {
            let style = deployment_group::DeploymentStyle::new().deployment_type("IN_PLACE");
            let targets = deployment_group::TargetGroupInfo::new()
                .name(front.target_group().target_group_name());
            group = group
                .deployment_style(style.deployment_option("WITH_TRAFFIC_CONTROL"))
                .load_balancer_info(
                    deployment_group::LoadBalancerInfo::new().target_group_info_list([targets]),
                );
        }
        let group = scope.add("Resource", group);
        for node in self.after {
            scope.edit(group).depends_on(node);
        }
        CodeDeployHandle { node: scope.node(), application, group }
    }
}

/// Stands for a [`CodeDeploy`].
#[derive(Clone, Debug)]
pub struct CodeDeployHandle {
    pub(crate) node: Node,
    application: Expr<String>,
    group: Handle<codedeploy::DeploymentGroup>,
}

impl CodeDeployHandle {
    /// The application's name.
    pub fn application_name(&self) -> Expr<String> {
        self.application.clone()
    }

    /// The `AWS::CodeDeploy::DeploymentGroup`. As a value, it is the group's name.
    pub fn deployment_group(&self) -> Handle<codedeploy::DeploymentGroup> {
        self.group
    }
}
