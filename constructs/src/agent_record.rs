//! Which hosts are given the CodeDeploy agent. Fleets and sequences record it, and
//! [`CodeDeploy`](crate::CodeDeploy) reads it at synthesis.

use formwork::{Finished, Node, Scope};

use crate::shell::{Script, without_comments};

/// On a fleet's node, or on a stack for hosts that are found by tag or ID.
#[derive(Default)]
struct MayHaveAgent;

/// The agent's package and service, and the buckets that its installers are in.
const NAMES: [&str; 2] = ["codedeploy-agent", "aws-codedeploy-"];

/// Records that the hosts of `scope` get the agent.
pub(crate) fn note_agent(scope: &mut Scope<'_>) {
    scope.data_mut::<MayHaveAgent>();
}

/// Whether a user's own script may install the agent.
pub(crate) fn may_install(script: &Script) -> bool {
    let code = without_comments(&script.literal_text());
    NAMES.iter().any(|name| code.contains(name))
}

pub(crate) fn may_have_agent(app: &Finished<'_>, hosts: Node) -> bool {
    app.data::<MayHaveAgent>(hosts).is_some()
}
