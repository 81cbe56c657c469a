//! One step of a sequence, whatever its kind.

use std::time::Duration;

use crate::agent_record;
use crate::iam::Statement;
use crate::shell::Script;

/// A script with its limits. Every kind of step becomes one; see [`StepKind`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Step {
    pub(super) script: Script,
    pub(super) timeout: Duration,
    pub(super) retries: u32,
    pub(super) rights: Vec<Statement>,
    pub(super) purpose: Purpose,
}

/// What a step does, as far as that limits where and when it can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It runs anywhere.
    General,
    /// The user's own script.
    Script,
    AptRepository,
    Ppa,
    DnfRepository,
    CodeDeployAgent(AgentVersion),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum AgentVersion {
    #[default]
    ForTheHost,
    One,
    Two,
}

impl Step {
    pub(super) fn new(script: Script) -> Self {
        Self {
            script,
            timeout: Duration::from_mins(10),
            retries: 0,
            rights: Vec::new(),
            purpose: Purpose::General,
        }
    }

    pub(super) fn may_install_agent(&self) -> bool {
        matches!(self.purpose, Purpose::CodeDeployAgent(_))
            || agent_record::may_install(&self.script)
    }

    pub(super) fn for_purpose(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }
}

/// What can be a step. Import it to set a step's timeout, retries or rights.
///
/// A step may be started again after a failure or a reboot, so it must bear that.
///
/// ```
/// use std::time::Duration;
/// use formwork_constructs::{Packages, StepKind};
///
/// Packages::new(["texlive-full"]).timeout(Duration::from_mins(30)).retries(2);
/// ```
pub trait StepKind: Sized {
    /// The step that does this.
    fn into_step(self) -> Step;

    /// Stops a try that takes longer than this. The default is ten minutes.
    fn timeout(self, timeout: Duration) -> Step {
        Step { timeout, ..self.into_step() }
    }

    /// Tries again this many times before the step counts as failed.
    fn retries(self, retries: u32) -> Step {
        Step { retries, ..self.into_step() }
    }

    /// Gives the hosts' role a right that this step needs.
    fn needs(self, statement: Statement) -> Step {
        let mut step = self.into_step();
        step.rights.push(statement);
        step
    }
}

impl StepKind for Step {
    fn into_step(self) -> Step {
        self
    }
}

impl StepKind for Script {
    fn into_step(self) -> Step {
        Step::new(self).for_purpose(Purpose::Script)
    }
}

impl StepKind for &str {
    fn into_step(self) -> Step {
        Script::from(self).into_step()
    }
}

impl StepKind for formwork::Expr<String> {
    fn into_step(self) -> Step {
        Script::from(self).into_step()
    }
}

/// A step that reboots the host. The sequence goes on once it is back.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[must_use]
pub struct Reboot;

impl Reboot {
    /// A reboot.
    pub fn new() -> Self {
        Self
    }
}

impl StepKind for Reboot {
    fn into_step(self) -> Step {
        // The boot ID tells the run that asks for the reboot from the run that follows it.
        Step::new(
            Script::posix()
                .line("set -e\nboot=$(cat /proc/sys/kernel/random/boot_id)")
                .line(r#"[ -s "$FORMWORK_STEP.boot" ] || { echo "$boot" >"$FORMWORK_STEP.boot" && sync; }"#)
                .line(r#"[ "$(cat "$FORMWORK_STEP.boot")" != "$boot" ] || exit 194"#),
        )
    }
}
