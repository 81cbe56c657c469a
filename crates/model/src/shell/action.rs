//! The few things that user data, cfn-init and SSM documents come down to.

use super::run::Call;
use crate::text::Text;

/// One thing that is done on a host.
#[derive(Clone, Debug)]
pub enum Action<'a> {
    /// Runs a script: by its `#!` line, or else with `sh`.
    Run(Text<'a>),
    /// Runs a script if another succeeds, and may go on though it fails. These are cfn-init's.
    Command {
        /// What decides.
        test: Option<Text<'a>>,
        /// What is run, after lines that set its folder and variables.
        script: Text<'a>,
        /// Those lines.
        setting: String,
        /// Whether a failure is ignored.
        may_fail: bool,
    },
    /// Writes a file.
    Write {
        /// Where.
        path: String,
        /// What.
        content: Text<'a>,
        /// Its permissions in octal, if they are given.
        mode: Option<String>,
    },
    /// Installs packages with a manager, such as `apt` or `yum`. Empty for the host's own.
    Install(String, Vec<String>),
    /// Has the SSM agent install something, which uses the package manager in its turn.
    Distribute(String),
    /// Something that cannot be followed, such as PowerShell: what it is, and its text if any.
    Unknown(String, Text<'a>),
    /// Something that has no bearing on installs or signals, such as starting a service.
    Other(String),
}

/// Says what a call of cfn-init does. The shell itself knows nothing of a template's resources.
pub(crate) trait CfnInit<'a> {
    /// `None` if it is not known which resource the call names.
    fn run(&self, call: &Call) -> Option<InitRun<'a>>;
}

/// One run of cfn-init.
pub(crate) struct InitRun<'a> {
    /// The logical ID of the resource whose metadata it reads.
    pub(crate) resource: String,
    /// `None` if its config sets are not known.
    pub(crate) actions: Option<Vec<Action<'a>>>,
}
