//! A sequence's resources: for each step, an association and the wait condition that follows it.

use std::time::Duration;

use formwork::{Expr, HasNode, Node, Scope, json, sub};
use formwork_aws::cloudformation::{WaitCondition, WaitConditionHandle};
use formwork_aws::ssm::Association;

use super::hosts::Hosts;
use super::step::Step;
use crate::diagnostics::invalid;
use crate::shell::{self, Script, quote};

// These go into a wait condition's timeout, and so into its logical ID. All are in seconds.

/// For each try: the grace between TERM and KILL, the pause before the next try, and the signal.
const TRY_OVERHEAD: u64 = 120;
/// The agent asks for new associations every ten minutes, if it is not told of them.
const AGENT_DELAY: u64 = 600;
/// How long sequence.sh waits for user data to end.
const USER_DATA_WAIT: u64 = 3600;
/// The longest timeout that a wait condition may have.
const MAX_WAIT: u64 = 43_200;

// These are in no logical ID.

/// The seconds that another sequence may keep a host, beyond what this one's own steps may take.
const TURN_WAIT: u64 = 3600;
/// The seconds that SSM lets a script run.
const MAX_EXECUTION: u64 = 172_800;
/// SSM limits a document with its parameters to about 97 KB.
const MAX_SCRIPT_BYTES: usize = 64_000;

/// The sequence so far.
pub(super) struct Chain {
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
    /// An empty chain for the sequence at the path `name`, whose first step waits for `before`.
    pub(super) fn new(
        name: String,
        hosts: Hosts,
        at_once: Option<u32>,
        lock_wait: Duration,
        before: Vec<Node>,
    ) -> Self {
        let lock_wait = seconds(lock_wait);
        Self { hosts, name, at_once, lock_wait, before, calls: Vec::new(), budget: 0 }
    }

    pub(super) fn add(&mut self, scope: &mut Scope<'_>, name: &str, step: Step) {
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
        crate::diagnostics::warn_of_secrets(scope, &call);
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
        let bytes = crate::text::literal_text(&script).len();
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
