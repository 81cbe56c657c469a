//! Drives OpenTofu or Terraform: the options, and one command at a time.

mod commands;
mod event;
mod plan;
mod process;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use formwork::internal::{error, io_error};
use formwork::{Diagnostic, Error, ErrorKind};
use serde_json::{Map, Value};

use crate::emit::quote;
pub use commands::{Instance, OutputValue};
pub use event::{Action, Event};
pub use plan::{AttributeChange, Plan, PlannedChange};

type Listener = Arc<dyn Fn(&Event) + Send + Sync>;

/// Runs OpenTofu or Terraform in one working folder. Runners with different folders can work at
/// once.
///
/// ```no_run
/// use formwork_terraform::Runner;
///
/// # let assembly = formwork::App::new().synth()?;
/// let runner = Runner::new("tasks/17")
///     .variable("secret_key", std::env::var("KEY").unwrap_or_default())
///     .timeout(std::time::Duration::from_secs(900))
///     .on_event(|event| eprintln!("{event:?}"));
/// runner.write(&assembly.stacks()[0])?;
/// runner.init()?;
/// let plan = runner.plan()?;
/// if plan.has_changes() {
///     runner.apply(&plan)?;
/// }
/// # Ok::<(), formwork::Error>(())
/// ```
///
/// Every command fails with [`ErrorKind::Tool`] and the tool's diagnostics if it does not succeed,
/// and with [`ErrorKind::Interrupted`] or [`ErrorKind::Killed`] if it was stopped. Relative paths
/// start at the current folder.
#[derive(Clone)]
#[must_use]
pub struct Runner {
    folder: PathBuf,
    /// Keeps a temporary folder for as long as any clone lives.
    _temporary: Option<Arc<tempfile::TempDir>>,
    binary: Option<PathBuf>,
    environment: BTreeMap<OsString, Option<OsString>>,
    targets: Vec<String>,
    var_files: Vec<PathBuf>,
    state_path: Option<PathBuf>,
    plugin_folder: Option<PathBuf>,
    backend_config: Map<String, Value>,
    parallelism: Option<u32>,
    timeout: Option<Duration>,
    on_event: Option<Listener>,
    stop_when: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

fn absolute(path: impl AsRef<Path>) -> PathBuf {
    std::path::absolute(&path).unwrap_or_else(|_| path.as_ref().to_owned())
}

impl Runner {
    /// Works in this folder, which is made if need be.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        Self {
            folder: absolute(folder),
            _temporary: None,
            binary: None,
            environment: BTreeMap::new(),
            targets: Vec::new(),
            var_files: Vec::new(),
            state_path: None,
            plugin_folder: None,
            backend_config: Map::new(),
            parallelism: None,
            timeout: None,
            on_event: None,
            stop_when: None,
        }
    }

    /// Works in a new folder of its own, which goes when the runner does. Keep the state elsewhere,
    /// with [`state_path`](Self::state_path) or a backend.
    ///
    /// # Errors
    ///
    /// If no folder can be made.
    pub fn temporary() -> Result<Self, Error> {
        let folder = tempfile::tempdir()
            .map_err(|cause| io_error("write in", &std::env::temp_dir(), cause))?;
        let runner = Self::new(&folder);
        Ok(Self { _temporary: Some(folder.into()), ..runner })
    }

    /// The working folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The program. By default it is `tofu` if that is on the `PATH`, and else `terraform`.
    pub fn binary(self, program: impl AsRef<Path>) -> Self {
        let program = program.as_ref();
        let is_a_name = program.components().count() == 1;
        Self {
            binary: Some(if is_a_name { program.to_owned() } else { absolute(program) }),
            ..self
        }
    }

    /// Gives a variable, by the environment and never by an argument. A var file wins over it.
    pub fn variable(self, name: &str, value: impl Into<Value>) -> Self {
        let text = match value.into() {
            Value::String(text) => text,
            other => quote::literal(&other),
        };
        self.env(format!("TF_VAR_{name}"), text)
    }

    /// Adds a file of variables.
    pub fn var_file(mut self, path: impl AsRef<Path>) -> Self {
        self.var_files.push(absolute(path));
        self
    }

    /// Limits a plan or a destroy to this address, and to any others that are given.
    pub fn target(mut self, address: &str) -> Self {
        self.targets.push(address.to_owned());
        self
    }

    /// Keeps the state in this file, whatever backend the configuration names. Set it before
    /// `init`.
    pub fn state_path(self, path: impl AsRef<Path>) -> Self {
        Self { state_path: Some(absolute(path)), ..self }
    }

    /// Takes providers only from this folder, with no network.
    pub fn plugin_folder(self, path: impl AsRef<Path>) -> Self {
        Self { plugin_folder: Some(absolute(path)), ..self }
    }

    /// Sets an argument of the backend at `init`, by a file that only its owner can read.
    pub fn backend_config(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.backend_config.insert(name.to_owned(), value.into());
        self
    }

    /// How many resources are worked on at once.
    pub fn parallelism(self, count: u32) -> Self {
        Self { parallelism: Some(count), ..self }
    }

    /// Sets a variable of the program's environment.
    pub fn env(mut self, name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        self.environment.insert(name.into(), Some(value.into()));
        self
    }

    /// Keeps a variable out of the program's environment.
    pub fn env_remove(mut self, name: impl Into<OsString>) -> Self {
        self.environment.insert(name.into(), None);
        self
    }

    /// Interrupts a command after this long. It then has two minutes to save its state, and is
    /// killed.
    pub fn timeout(self, limit: Duration) -> Self {
        Self { timeout: Some(limit), ..self }
    }

    /// Interrupts a command once `should_stop` says so. It takes as long as it needs to save its
    /// state.
    pub fn stop_when(self, should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { stop_when: Some(Arc::new(should_stop)), ..self }
    }

    /// Calls `listener` for each step of an init, a plan, an apply or a destroy, as it happens.
    pub fn on_event(self, listener: impl Fn(&Event) + Send + Sync + 'static) -> Self {
        Self { on_event: Some(Arc::new(listener)), ..self }
    }

    /// Whether a command is running in this folder, perhaps left by a process that has died.
    pub fn is_busy(&self) -> bool {
        matches!(process::claim(self.folder()), Ok(None))
    }

    /// Runs any subcommand, and gives what it prints. Of the options, only those that go by the
    /// environment apply.
    pub fn run(&self, arguments: &[&str]) -> Result<String, Error> {
        Ok(self.execute(arguments.iter().map(OsString::from).collect(), false, &[0])?.stdout)
    }

    fn program(&self) -> PathBuf {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let name = format!("tofu{}", std::env::consts::EXE_SUFFIX);
        let has_tofu = || std::env::split_paths(&path).any(|folder| folder.join(&name).is_file());
        self.binary.clone().unwrap_or_else(|| if has_tofu() { "tofu" } else { "terraform" }.into())
    }

    /// With a backend, even a plan holds a lock that it must let go of.
    fn changes_nothing(&self, arguments: &[OsString]) -> bool {
        let is = |name: &&str| arguments.first().is_some_and(|first| first == name);
        ["init", "show", "output"].iter().any(is) || (is(&"plan") && self.state_path.is_some())
    }

    /// Only output that `streams` is given to the listener, since the rest may hold secrets.
    fn execute(
        &self,
        arguments: Vec<OsString>,
        streams: bool,
        good: &[i32],
    ) -> Result<process::Finished, Error> {
        let (program, folder) = (self.program(), self.folder());
        let what = format!(
            "{} {}",
            program.display(),
            arguments.first().map_or("".into(), |first| first.to_string_lossy())
        );
        let failure = |message: String| error(ErrorKind::Tool, message, Vec::new());
        let claim = std::fs::create_dir_all(folder).and_then(|()| process::claim(folder));
        let claim = claim.map_err(|cause| io_error("write in", folder, cause))?;
        let claim = claim.ok_or_else(|| {
            failure(format!("another command is still running in {}", folder.display()))
        })?;
        let may_have_state_to_save = !self.changes_nothing(&arguments);
        let mut command = Command::new(&program);
        command.args(arguments).current_dir(folder).envs([
            ("TF_IN_AUTOMATION", "1"),
            ("TF_INPUT", "0"),
            ("CHECKPOINT_DISABLE", "1"),
        ]);
        for (name, value) in &self.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if self.state_path.is_some() {
            // Any other workspace would keep its state somewhere else.
            command.env("TF_WORKSPACE", "default");
        }
        let mut diagnostics = Vec::<Diagnostic>::new();
        let should_stop = || self.stop_when.as_ref().is_some_and(|ask| ask());
        let limits = process::Limits {
            timeout: self.timeout,
            should_stop: &should_stop,
            may_have_state_to_save,
        };
        let finished = process::run(command, claim, &limits, &mut |line| {
            if streams && !line.trim().is_empty() {
                let event = Event::parse(line);
                if let Some(listener) = &self.on_event {
                    listener(&event);
                }
                if let Event::Diagnostic(found) = event {
                    diagnostics.push(found);
                }
            }
        });
        let finished = finished.map_err(|cause| match cause.kind() {
            std::io::ErrorKind::NotFound => {
                failure(format!("cannot run {what}: install OpenTofu or Terraform ({cause})"))
            }
            _ => failure(format!("cannot run {what}: {cause}")),
        })?;
        // With diagnostics at hand, the rest is at most a warning about its own set-up.
        let said = if diagnostics.is_empty() { finished.stderr.trim() } else { "" };
        let (kind, outcome) = match finished.code {
            Some(code) if good.contains(&code) => return Ok(finished),
            None if !finished.was_stopped || finished.was_killed => {
                (ErrorKind::Killed, "was killed".to_owned())
            }
            _ if finished.was_stopped && finished.was_late => {
                (ErrorKind::Interrupted, "ran out of time".to_owned())
            }
            _ if finished.was_stopped => (ErrorKind::Interrupted, "was interrupted".to_owned()),
            _ if said.is_empty() => (ErrorKind::Tool, "failed".to_owned()),
            _ => (ErrorKind::Tool, format!("failed:\n{said}")),
        };
        Err(error(kind, format!("{what} {outcome}"), diagnostics))
    }
}
