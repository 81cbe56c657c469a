//! How a rehearsal is to be run.

use std::collections::HashMap;
use std::time::Duration;

use formwork::Template;

use crate::error::Error;
use crate::outcome::{Event, Outcome};

/// The settings of a rehearsal.
#[derive(Clone, Debug)]
#[must_use]
pub struct Rehearsal {
    pub(crate) parameters: HashMap<String, String>,
    pub(crate) hosts: Option<u32>,
    pub(crate) scale_out: u32,
    pub(crate) is_serial: bool,
    pub(crate) seed: u64,
    pub(crate) held_lock: Option<Duration>,
    pub(crate) failing: Vec<String>,
    pub(crate) time_limit: Duration,
}

impl Default for Rehearsal {
    fn default() -> Self {
        Self {
            parameters: HashMap::from([("AWS::Region".to_owned(), "us-east-1".to_owned())]),
            hosts: None,
            scale_out: 0,
            is_serial: false,
            seed: 0,
            held_lock: None,
            failing: Vec::new(),
            time_limit: Duration::from_mins(2),
        }
    }
}

impl Rehearsal {
    /// The template as it stands, in us-east-1.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives a parameter, or `AWS::Region`, a value.
    pub fn parameter(mut self, name: &str, value: &str) -> Self {
        self.parameters.insert(name.to_owned(), value.to_owned());
        self
    }

    /// Starts each group with this many hosts. What waits for them needs that many more or fewer.
    pub fn hosts(self, count: u32) -> Self {
        Self { hosts: Some(count), ..self }
    }

    /// Adds this many hosts to each group once the stack is complete.
    pub fn scale_out(self, count: u32) -> Self {
        Self { scale_out: count, ..self }
    }

    /// Has each host run one association at a time, as the SSM agent's source does. By default they
    /// overlap, as users report.
    pub fn serial_agent(self) -> Self {
        Self { is_serial: true, ..self }
    }

    /// Decides the order in which associations start.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Holds the dpkg lock for this long as each host boots, as unattended-upgrades does.
    pub fn hold_lock(self, time: Duration) -> Self {
        Self { held_lock: Some(time), ..self }
    }

    /// Makes the install of this package fail.
    pub fn fail_package(mut self, name: &str) -> Self {
        self.failing.push(name.to_owned());
        self
    }

    /// Stops a script that runs for longer than this. The default is two minutes.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Rehearses the creation of a stack, and calls `progress` as things happen.
    ///
    /// # Errors
    ///
    /// If this machine cannot make a sandbox, a parameter is unknown, or there are too many hosts.
    pub fn run(
        &self,
        template: &Template,
        mut progress: impl FnMut(&Event),
    ) -> Result<Outcome, formwork::Error> {
        crate::engine::run(self, template, &mut progress).map_err(Error::into_library_error)
    }
}
