//! Installs that take turns. `docs/installs.md` explains the design.

mod document;
mod hosts;
mod packages;
mod step;

use std::time::Duration;

use formwork::{Construct, Diagnostic, Expr, HasNode, Json, Node, Scope, json, sub};
use formwork_aws::cloudformation::{WaitCondition, WaitConditionHandle};
use formwork_aws::ssm::Association;

use crate::invalid;
use crate::shell::{self, Script, quote};
pub use document::{CodeDeployAgent, Document};
pub use hosts::Hosts;
pub use packages::{Packages, Repository};
pub use step::{Reboot, Step, StepKind};

// Times in seconds. All but the last and `TURN_WAIT` are in wait conditions' timeouts, and so in their logical IDs.

/// For each try: the grace between TERM and KILL, the pause before the next try, and the signal.
const TRY_OVERHEAD: u64 = 120;
/// The agent asks for new associations every ten minutes, if it is not told of them.
const AGENT_DELAY: u64 = 600;
const MAX_WAIT: u64 = 43_200;
/// How long another sequence may keep a host, beyond what this one's own steps may take.
const TURN_WAIT: u64 = 3600;
/// How long sequence.sh waits for user data to end.
const USER_DATA_WAIT: u64 = 3600;
const MAX_EXECUTION: u64 = 172_800;
/// The associations that may target one host.
const MAX_STEPS: usize = 20;
/// SSM limits a document with its parameters to about 97 KB.
const MAX_SCRIPT_BYTES: usize = 64_000;

/// Steps that run on each host in order, one at a time, and once each.
///
/// The stack completes only when every initial host has finished every step, and fails at once,
/// with the step's name and last output, when one fails or hangs. A host that joins later runs
/// the same steps in the same order. Each step first waits for any package lock to be released.
///
/// ```
/// use formwork_constructs::*;
///
/// formwork::testing::synth_stack(|stack| {
///     let installs = InstallSequence::on(Hosts::tagged("Team", "web", 3))
///         .step("ppa", Repository::ppa("ondrej/php"))
///         .step("php", Packages::new(["php8.4-cli"]).retries(1))
///         .step("check", Script::from("php --version"))
///         .step("reboot", Reboot::new());
///     stack.add("Installs", installs);
/// })
/// .assert_has_resource("AWS::CloudFormation::WaitCondition", formwork::json!({"Count": 3}));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct InstallSequence {
    hosts: Hosts,
    steps: Vec<(String, Step)>,
    at_once: Option<u32>,
    lock_wait: Duration,
}

impl InstallSequence {
    /// A sequence for a fleet, an instance, or [`Hosts`] found by tag.
    pub fn on(hosts: impl Into<Hosts>) -> Self {
        Self {
            hosts: hosts.into(),
            steps: Vec::new(),
            at_once: None,
            lock_wait: Duration::from_mins(10),
        }
    }

    /// Adds a step. Its name is its construct ID, and is what a failure is reported under.
    pub fn step(mut self, name: &str, step: impl StepKind) -> Self {
        self.steps.push((name.to_owned(), step.into_step()));
        self
    }

    /// Runs a step on at most this many hosts at a time, so that a change to a live fleet, such as a
    /// reboot, does not reach all of them together.
    pub fn hosts_at_once(self, hosts: u32) -> Self {
        Self { at_once: Some(hosts.max(1)), ..self }
    }

    /// How long to wait for a package lock that something else holds. The default is ten minutes.
    pub fn lock_wait(self, lock_wait: Duration) -> Self {
        Self { lock_wait, ..self }
    }

    /// Gives the hosts the rights that the steps need, and returns what the steps must wait for.
    fn grant(&self, scope: &mut Scope<'_>) -> Vec<Node> {
        let rights: Vec<_> = self.steps.iter().flat_map(|(_, step)| step.rights.clone()).collect();
        let Some(role) = self.hosts.role else {
            if !rights.is_empty() {
                let problem = "a step needs rights, and the hosts' role is not known, so they are not granted";
                let help = "name the role with `Hosts::role`, or grant them yourself";
                scope.report(Diagnostic::warning("rights-not-granted", problem).with_help(help));
            }
            return Vec::new();
        };
        role.attach_managed_policy(scope, "AmazonSSMManagedInstanceCore");
        let policy = (!rights.is_empty()).then(|| role.add_policy(scope, "StepPolicy", rights));
        [role.node()].into_iter().chain(policy).collect()
    }
}

impl Construct for InstallSequence {
    /// Depend on it to wait until every step is done.
    type Output = Node;
    const BLAME_CALLER: bool = true;

    fn build(self, scope: &mut Scope<'_>) -> Node {
        if self.steps.is_empty() {
            scope.report(invalid("this sequence has no steps", "add one with `step`"));
        }
        if self.steps.len() > MAX_STEPS {
            let problem = format!(
                "this sequence has {} steps, and SSM allows a host {MAX_STEPS} associations",
                self.steps.len()
            );
            scope.report(invalid(problem, "join some steps into one"));
        }
        let mut before = self.hosts.after.clone();
        before.extend(last_step_on(scope, &self.hosts));
        before.extend(self.grant(scope));
        let (hosts, name, lock_wait) = (self.hosts, scope.path(), seconds(self.lock_wait));
        let mut chain = Chain {
            hosts,
            name,
            at_once: self.at_once,
            lock_wait,
            before,
            calls: Vec::new(),
            budget: 0,
        };
        for (name, step) in self.steps {
            chain.add(&mut scope.group(&name), &name, step);
        }
        scope.node()
    }
}

/// The sequence so far.
struct Chain {
    hosts: Hosts,
    name: String,
    at_once: Option<u32>,
    lock_wait: u64,
    /// What the next association waits for.
    before: Vec<Node>,
    /// A line of shell for each step.
    calls: Vec<Expr<String>>,
    /// The longest that those can take.
    budget: u64,
}

impl Chain {
    fn add(&mut self, scope: &mut Scope<'_>, name: &str, step: Step) {
        let timeout = seconds(step.timeout);
        let longest = (timeout + self.lock_wait + TRY_OVERHEAD) * (u64::from(step.retries) + 1);
        // Longer than the step, so that a failure arrives with its reason before the clock runs out.
        let waves = self.at_once.map_or(1, |hosts| self.hosts.count.div_ceil(hosts).max(1));
        let boot = if self.hosts.have_booted { 0 } else { USER_DATA_WAIT };
        let wait_for = |work: u64| {
            (AGENT_DELAY + self.lock_wait + boot).saturating_add(work.saturating_mul(waves.into()))
        };
        let wait = wait_for(longest);
        if timeout == 0 || wait > MAX_WAIT {
            let problem = format!(
                "with its retries and lock waits this step may take {wait} s, of which {timeout} s is \
                 its timeout; a timeout must be above 0, and a wait condition allows {MAX_WAIT} s"
            );
            return scope.report(invalid(problem, "change the step's `timeout` or `retries`"));
        }
        self.budget += longest;
        // An update may have replaced the hosts too, and then they have the earlier steps to do first.
        let wait = wait_for(self.budget).min(MAX_WAIT);
        let call = sub!(
            "formwork_step {} {} {} {}",
            quote(name),
            timeout,
            step.retries,
            quote(step.script)
        );
        crate::warn_of_secrets(scope, &call);
        self.calls.push(call);

        // Neither a handle nor a wait condition can be updated, so a change must rename both.
        let (targets, count) = (self.hosts.targets(), self.hosts.count);
        let version = scope.fingerprint(json!([&self.calls, &targets, count, wait]));
        let handle =
            (count > 0).then(|| scope.add(&format!("Handle{version}"), WaitConditionHandle::new()));
        let mut association = self.association(scope, handle.map_or(Expr::new(""), Expr::new));
        if let Some(hosts) = self.at_once {
            // By default a step that breaks one host goes on to the rest. And SSM may pass over a host
            // that joins while the limit is reached, until the next scheduled run; done steps are skipped.
            association = association
                .max_concurrency(hosts)
                .max_errors(0)
                .schedule_expression("rate(30 minutes)");
        }
        let association = scope.add("Association", association.targets(targets));
        for node in std::mem::replace(&mut self.before, vec![scope.node()]) {
            scope.edit(association).depends_on(node);
        }
        if let Some(handle) = handle {
            let done =
                WaitCondition::new().handle(handle).count(count).timeout(Duration::from_secs(wait));
            let done = scope.add(&format!("Done{version}"), done);
            scope.edit(done).depends_on(association);
            self.before = vec![done.node()];
        }
    }

    /// It runs every step up to the latest, since on a later host it may be the first to start.
    fn association(&self, scope: &mut Scope<'_>, handle: Expr<String>) -> Association {
        let turn_wait = self.budget + TURN_WAIT;
        // The agent kills without a word, so it must outlast every limit in the script.
        let execution = USER_DATA_WAIT + turn_wait + self.budget + TRY_OVERHEAD;
        // A presigned URL has no single quote in it.
        let begin = sub!(
            "formwork_begin {} '{}' {} {}",
            quote(&self.name),
            handle,
            self.lock_wait,
            turn_wait
        );
        let script = shell::library(&[shell::HOST, include_str!("sequence.sh")]).line(begin);
        let script = Expr::new(self.calls.iter().fold(script, Script::line));
        let pieces = script.clone().into_pieces();
        let bytes: usize = pieces.iter().filter_map(Expr::as_str).map(str::len).sum();
        if bytes > MAX_SCRIPT_BYTES {
            let problem = format!(
                "the steps up to this one are {bytes} bytes, and the limit is {MAX_SCRIPT_BYTES}"
            );
            scope.report(invalid(
                problem,
                "have a step download the long script, or split the sequence",
            ));
        }
        if execution > MAX_EXECUTION {
            let problem = format!(
                "the steps up to this one may take {execution} s, and SSM allows {MAX_EXECUTION}"
            );
            scope.report(invalid(problem, "shorten their timeouts, or split the sequence"));
        }
        Association::new().name("AWS-RunShellScript").parameters([
            ("commands", shell::lines(script)),
            ("executionTimeout", vec![Expr::new(execution)]),
        ])
    }
}

/// Rounded up, and kept small enough that sums and products cannot overflow.
fn seconds(time: Duration) -> u64 {
    time.as_millis().div_ceil(1000).min(1 << 24) as u64
}

/// The last step of the latest sequence in this stack that has the same hosts.
///
/// The host lock alone would keep two sequences apart, but the second's clock would run meanwhile.
fn last_step_on(scope: &mut Scope<'_>, hosts: &Hosts) -> Option<Node> {
    let targets = Some(hosts.targets().cast::<Json>());
    let mut stack = scope.stack_scope();
    let mut latest = None;
    stack.visit(|node| {
        if node.handle::<Association>().is_some() && node.property("Targets") == targets {
            let path = node.path();
            let step = path.strip_suffix("/Association").and_then(|path| path.split_once('/'));
            latest = step.map(|(_, below_stack)| below_stack.to_owned()).or(latest.take());
        }
    });
    stack.find(&latest?)
}
