//! Plays CloudFormation's part, and the SSM agent's, in one loop over what the sandboxes say.

mod hosts;
mod jobs;
mod stack;
mod waits;

use std::collections::HashSet;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use formwork::Template;
use formwork::internal::{MAX_RESOURCES, nearest};

use crate::context::Context;
use crate::error::Error;
use crate::sandbox::{Console, Message};
use crate::settings::Settings;
use crate::{Event, EventKind, Outcome};

const MAX_HOSTS: u64 = 32;
const MAX_EVENTS: usize = 20_000;
const TICK: Duration = Duration::from_millis(20);
/// A signal may come from a process that its script has left behind.
const GRACE: Duration = Duration::from_secs(1);

/// Why the loop ends early.
enum Stop {
    Failed(String),
    Cannot(Error),
}

struct Engine<'e> {
    options: &'e Settings,
    context: &'e Context<'e>,
    started: Instant,
    random: fastrand::Rng,
    /// For sandboxes to send with: a machine's position, and its message.
    post: Sender<(usize, Message)>,
    progress: &'e mut dyn FnMut(&Event),
    events: Vec<Event>,

    /// The resources whose creation has not begun, has begun, and has ended.
    pending: Vec<&'e str>,
    creating: Vec<&'e str>,
    complete: HashSet<&'e str>,
    is_stack_complete: bool,
    machines: Vec<hosts::Machine>,
    jobs: Vec<jobs::Job<'e>>,
    signals: Vec<waits::Received>,
    /// What may explain a signal that never came.
    mishaps: Vec<String>,
}

pub(crate) fn run(
    options: &Settings,
    template: &Template,
    progress: &mut dyn FnMut(&Event),
) -> Result<Outcome, Error> {
    check_size_and_parameters(options, template)?;
    let context = Context::new(template, options);
    let (post, inbox) = mpsc::channel();
    let exists =
        |resource: &formwork::TemplateResource<'_>| context.model.evaluator.exists(*resource);
    let mut engine = Engine {
        options,
        context: &context,
        started: Instant::now(),
        random: fastrand::Rng::with_seed(options.seed),
        post,
        progress,
        events: Vec::new(),
        pending: template
            .resources()
            .filter(exists)
            .map(|resource| resource.logical_id())
            .collect(),
        creating: Vec::new(),
        complete: HashSet::new(),
        is_stack_complete: false,
        machines: Vec::new(),
        jobs: Vec::new(),
        signals: Vec::new(),
        mishaps: Vec::new(),
    };
    match engine.planned_hosts() {
        0 => context.skip("the template launches no Linux host, so no script was run"),
        1..=MAX_HOSTS => drop(Console::start()?),
        count => return Err(Error::TooManyHosts { count, limit: MAX_HOSTS }),
    }
    context.skip("resources other than hosts, associations and waits: taken to be created at once");

    let failure = match engine.play(&inbox) {
        Ok(()) => None,
        Err(Stop::Cannot(cause)) => return Err(cause),
        Err(Stop::Failed(reason)) => Some(reason),
    };
    let Engine { events, machines, .. } = engine;
    let logs = machines.into_iter().map(|machine| (machine.name, machine.log)).collect();
    Ok(Outcome { failure, events, not_rehearsed: context.not_rehearsed(), logs })
}

fn check_size_and_parameters(options: &Settings, template: &Template) -> Result<(), Error> {
    if template.resources().count() > MAX_RESOURCES {
        return Err(Error::TooManyResources(MAX_RESOURCES));
    }
    let mut known: Vec<&str> = template.parameters().map(|parameter| parameter.name()).collect();
    known.push("AWS::Region");
    let unknown = options.parameters.keys().filter(|name| !known.contains(&name.as_str())).min();
    if let Some(name) = unknown {
        let nearest = nearest(name, known).map(str::to_owned);
        return Err(Error::UnknownParameter { name: name.clone(), nearest });
    }
    Ok(())
}

impl Engine<'_> {
    fn play(&mut self, inbox: &mpsc::Receiver<(usize, Message)>) -> Result<(), Stop> {
        let mut last_busy = Instant::now();
        loop {
            self.advance()?;
            self.start_due_jobs()?;
            if self.jobs.iter().any(|job| !job.is_over()) {
                last_busy = Instant::now();
            } else if self.is_stack_complete {
                return Ok(());
            } else if self.pending.is_empty() && self.creating.is_empty() {
                self.complete_stack()?;
                continue;
            } else if self.jobs.is_empty() || last_busy.elapsed() > GRACE {
                self.give_up_waiting()?;
                continue;
            }
            for (machine, message) in
                inbox.recv_timeout(TICK).into_iter().chain(inbox.try_iter()).take(1000)
            {
                self.hear(machine, message)?;
            }
        }
    }

    fn record(
        &mut self,
        machine: Option<usize>,
        resource: Option<&str>,
        kind: EventKind,
        message: impl AsRef<str>,
    ) {
        let event = Event {
            at: self.started.elapsed().as_millis() as f64 / 1000.0,
            host: machine.map(|at| self.machines[at].name.clone()),
            resource: resource.map(printable),
            kind,
            message: printable(message.as_ref()),
        };
        if self.events.len() < MAX_EVENTS {
            (self.progress)(&event);
            self.events.push(event);
        }
    }
}

/// One line of a script's text, fit for a terminal.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(1200).collect()
}
