//! The order of steps on the same hosts, within a sequence and between the sequences of a stack.

use formwork::{Diagnostic, Expr, Node, Scope};
use formwork_aws::ssm::association::Target;

use super::hosts::Hosts;
use super::step::{Purpose, Step};

/// On a stack's node: the steps of all its sequences, as they were added.
#[derive(Default)]
struct Steps(Vec<AddedStep>);

struct AddedStep {
    node: Node,
    path: String,
    sequence: Node,
    targets: Expr<Vec<Target>>,
    is_agent: bool,
}

/// The step that was last added for these hosts, in the stack of `scope`.
pub(super) fn last_step_on(scope: &mut Scope<'_>, hosts: &Hosts) -> Option<Node> {
    let targets = hosts.targets();
    let stack = scope.stack_scope();
    let steps = &stack.data::<Steps>()?.0;
    steps.iter().rfind(|step| step.targets == targets).map(|step| step.node)
}

/// Records the step whose scope this is, and warns if it leaves the CodeDeploy agent not last.
pub(super) fn record(scope: &mut Scope<'_>, sequence: Node, hosts: &Hosts, step: &Step) {
    let new = AddedStep {
        node: scope.node(),
        path: scope.path(),
        sequence,
        targets: hosts.targets(),
        is_agent: matches!(step.purpose, Purpose::CodeDeployAgent(_)),
    };
    let mut stack = scope.stack_scope();
    let steps = &mut stack.data_mut::<Steps>().0;
    let mut earlier = steps.iter().filter(|step| step.targets == new.targets);
    let warning = if new.is_agent {
        // A host that joins later runs sequences in any order.
        let other = earlier.rfind(|step| step.sequence != sequence);
        other.map(|other| agent_not_last(&new, other))
    } else {
        let agent = earlier.next_back().filter(|step| step.is_agent);
        agent.map(|agent| agent_not_last(agent, &new))
    };
    steps.push(new);
    if let Some(warning) = warning {
        scope.report(warning);
    }
}

fn agent_not_last(agent: &AddedStep, other: &AddedStep) -> Diagnostic {
    let problem = format!(
        "{} can run after {} starts the CodeDeploy agent, \
         so CodeDeploy may deploy to a new host that is not ready",
        other.path, agent.path,
    );
    Diagnostic::warning("agent-not-last", problem)
        .with_help("put all these hosts' steps in one sequence, with the agent last")
}
