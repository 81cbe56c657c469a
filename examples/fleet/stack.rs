//! The stack of the `fleet` and `fleet_launch_configuration` examples.

use formwork::{App, Construct, Scope};
use formwork_constructs::*;

/// `adjust` makes a last change to the fleet.
pub fn define(app: &mut App, adjust: fn(Fleet) -> Fleet) {
    // One stack, so that one rollback removes both constructs.
    let mut stack = app.stack("Fleet");
    let roles = stack.add("Iam", Roles);
    stack.add("App", DeployedFleet { roles, adjust });
}

struct Roles;

struct RoleHandles {
    hosts: RoleHandle,
    code_deploy: RoleHandle,
}

impl Construct for Roles {
    type Output = RoleHandles;

    fn build(self, scope: &mut Scope) -> RoleHandles {
        let hosts =
            Role::new(Principal::service("ec2")).managed_policy("AmazonSSMManagedInstanceCore");
        let code_deploy =
            Role::new(Principal::service("codedeploy")).managed_policy("AWSCodeDeployRole");
        RoleHandles {
            hosts: scope.add("Hosts", hosts),
            code_deploy: scope.add("CodeDeploy", code_deploy),
        }
    }
}

struct DeployedFleet {
    roles: RoleHandles,
    adjust: fn(Fleet) -> Fleet,
}

impl Construct for DeployedFleet {
    type Output = ();

    fn build(self, scope: &mut Scope) {
        let vpc = scope.add("Vpc", Vpc::new().subnets([Subnets::Public]));
        let fleet = Fleet::new(&vpc, Image::ubuntu_24_04())
            .name("ASG-with-codedeploy")
            .size(6..=8)
            .role(&self.roles.hosts);
        let fleet = scope.add("Hosts", (self.adjust)(fleet));
        scope.edit(fleet.resource()).tag("Name", "CodeDeployDemo");

        let installs = InstallSequence::on(&fleet)
            .step("ppa", Repository::ppa("ondrej/php"))
            .step("php", Packages::new(["php7.4"]))
            .step("agent", CodeDeployAgent::new());
        let installs = scope.add("Installs", installs);
        scope.add(
            "Deploy",
            CodeDeploy::new(&fleet).role(&self.roles.code_deploy).depends_on(installs),
        );
    }
}
