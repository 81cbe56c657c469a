//! Which hosts are given the CodeDeploy agent. Fleets and sequences record it, and
//! [`CodeDeploy`](crate::CodeDeploy) reads it at synthesis.

use formwork::{Finished, Node, Scope};

use crate::shell::Script;

/// On a fleet's node, or on a stack for hosts that are found by tag or ID.
#[derive(Default)]
struct MayHaveAgent;

/// Records that the hosts of `scope` may get the agent, if `script` so much as names CodeDeploy.
pub(crate) fn note_script(scope: &mut Scope<'_>, script: &Script) {
    if script.literal_text().to_lowercase().contains("codedeploy") {
        scope.data_mut::<MayHaveAgent>();
    }
}

pub(crate) fn may_have_agent(app: &Finished<'_>, hosts: Node) -> bool {
    app.data::<MayHaveAgent>(hosts).is_some()
}
