//! One script on one host, from its turn to its end.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::{Engine, Stop, printable};
use crate::EventKind;
use crate::sandbox::{MAX_OUTPUT, Message};
use crate::stand_ins::{Caller, Effect, fail_with};

/// The status with which a script asks the SSM agent for a reboot.
const REBOOT: i32 = 194;
const KILL_SCRIPT: &str = "touch /var/lib/cloud/instance/boot-finished; kill -s KILL 0";
const MAX_REBOOTS: u32 = 5;
/// After this many rounds of asking a stand-in and sleeping, the answer is not going to come.
const MAX_POLLS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Due(Instant),
    Running(Instant),
    /// The host is going down under it.
    Rebooting,
    Over,
}

pub(super) struct Job<'e> {
    pub(super) machine: usize,
    /// The resource that the script is written in.
    pub(super) resource: &'e str,
    pub(super) is_user_data: bool,
    code: String,
    state: State,
    is_waiting: bool,
    reboots: u32,
    /// Whether it has asked a stand-in since it last slept, and how often it has done both.
    has_asked: bool,
    polls: u32,
    last_lines: VecDeque<String>,
}

impl Job<'_> {
    pub(super) fn is_over(&self) -> bool {
        self.state == State::Over
    }

    /// Whether it was left waiting for something that does not exist in a rehearsal.
    pub(super) fn is_abandoned(&self) -> bool {
        self.polls >= MAX_POLLS
    }

    /// To follow a reason for its failure.
    pub(super) fn last_words(&self) -> String {
        let words: String = self.last_lines.iter().map(|line| format!("\n    {line}")).collect();
        let lacks_a_file = ["No such file", "not found"].iter().any(|sign| words.contains(sign));
        let doubt = "\n  If that is a file of a package or a download, it is missing only because those are stood in for.";
        words + if lacks_a_file { doubt } else { "" }
    }
}

impl<'e> Engine<'e> {
    /// An association starts after a short pause that the seed decides.
    pub(super) fn queue(
        &mut self,
        machine: usize,
        resource: &'e str,
        is_user_data: bool,
        code: String,
    ) {
        let pause = Duration::from_millis(if is_user_data { 0 } else { self.random.u64(0..300) });
        let state = State::Due(Instant::now() + pause);
        self.jobs.push(Job {
            machine,
            resource,
            is_user_data,
            code,
            state,
            is_waiting: false,
            reboots: 0,
            has_asked: false,
            polls: 0,
            last_lines: VecDeque::new(),
        });
    }

    pub(super) fn start_due_jobs(&mut self) -> Result<(), Stop> {
        for at in 0..self.jobs.len() {
            let job = &self.jobs[at];
            let is_rival = |other: &Job<'_>| {
                other.machine == job.machine
                    && !other.is_user_data
                    && matches!(other.state, State::Running(_))
            };
            let is_before = |other: &Job<'_>| {
                other.machine == job.machine
                    && !other.is_user_data
                    && matches!(other.state, State::Due(_))
            };
            let must_wait = self.options.agent == crate::settings::Agent::Serial
                && !job.is_user_data
                && (self.jobs.iter().any(is_rival) || self.jobs[..at].iter().any(is_before));
            match job.state {
                State::Due(time) if time <= Instant::now() && !must_wait => {
                    self.machines[job.machine].sandbox.spawn(at + 1, &job.code);
                    self.jobs[at].state = State::Running(Instant::now());
                    self.note(
                        at,
                        EventKind::Started,
                        if self.jobs[at].is_user_data {
                            "user data starts"
                        } else {
                            "association starts"
                        },
                    );
                }
                State::Running(since) if since.elapsed() > self.options.time_limit => {
                    let limit = self.options.time_limit.as_secs_f32();
                    return Err(self.fail(
                        at,
                        &format!("was still running after {limit} s, the rehearsal's time limit"),
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn note(&mut self, job: usize, kind: EventKind, message: impl AsRef<str>) {
        self.record(Some(self.jobs[job].machine), Some(self.jobs[job].resource), kind, message);
    }

    pub(super) fn describe(&self, job: usize) -> String {
        let Job { machine, resource, is_user_data, .. } = self.jobs[job];
        format!(
            "{} {resource} on {}",
            if is_user_data { "the user data of" } else { "the association" },
            self.machines[machine].name
        )
    }

    fn fail(&mut self, job: usize, what: &str) -> Stop {
        self.note(job, EventKind::Failed, what);
        Stop::Failed(format!(
            "{} {what}. {}{}",
            self.describe(job),
            self.consequence(job),
            self.jobs[job].last_words()
        ))
    }

    pub(super) fn hear(&mut self, machine: usize, message: Message) -> Result<(), Stop> {
        // A script can write anything to its pipes, so a number counts only on its own host.
        let on_machine = |at: &usize| self.jobs.get(*at).is_some_and(|job| job.machine == machine);
        let job = |number: usize| number.checked_sub(1).filter(on_machine);
        let latest = (0..self.jobs.len())
            .filter(on_machine)
            .max_by_key(|&at| matches!(self.jobs[at].state, State::Running(_)));
        match (message, latest) {
            (Message::Line { job: number, text: line }, _) => {
                job(number).into_iter().for_each(|job| self.line(job, &line))
            }
            (Message::Exit { job: number, status }, _) => {
                return job(number).map_or(Ok(()), |job| self.exit(job, status));
            }
            (Message::Request { job: number, reply_path: path, words }, Some(latest)) => {
                let code = self.request(job(number).unwrap_or(latest), &words)?;
                self.machines[machine].sandbox.reply(&path, &code);
            }
            (Message::TooMuchOutput, Some(job)) => {
                return Err(self.fail(
                    job,
                    &format!("printed over {} MiB, the rehearsal's limit", MAX_OUTPUT >> 20),
                ));
            }
            (Message::Ended { last_error: words }, Some(job)) => {
                return Err(self.fail(job, &format!("brought its host down {}", printable(&words))));
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn line(&mut self, at: usize, line: &str) {
        let (job, line) = (&mut self.jobs[at], printable(line));
        if line.trim().is_empty() {
            return;
        }
        self.machines[job.machine].log +=
            &format!("{:6.2} {}| {line}\n", self.started.elapsed().as_secs_f32(), job.resource);
        job.last_lines.push_back(line.clone());
        job.last_lines.drain(..job.last_lines.len().saturating_sub(8));
        let own = line.strip_prefix("formwork: ");
        let is_waiting = own.is_some_and(|text| text.contains(" waits for "))
            || line.starts_with("Waiting for cache lock");
        if std::mem::replace(&mut job.is_waiting, is_waiting) != is_waiting {
            match is_waiting {
                true => {
                    self.note(at, EventKind::Waiting, own.unwrap_or("waits for a package lock"))
                }
                false => self.note(at, EventKind::Resumed, "goes on"),
            }
        }
        if let Some(text) =
            own.filter(|text| text.ends_with(" starts") || text.ends_with(" is done"))
        {
            self.note(at, EventKind::Progress, text);
        }
    }

    fn exit(&mut self, at: usize, status: i32) -> Result<(), Stop> {
        let job = &mut self.jobs[at];
        match (std::mem::replace(&mut job.state, State::Over), status) {
            (State::Over, _) => {}
            (State::Rebooting, _) => self.note(at, EventKind::Finished, "ended by the reboot"),
            (_, 0) => self.note(at, EventKind::Finished, "finished"),
            (_, REBOOT) if !job.is_user_data && job.reboots < MAX_REBOOTS => {
                (job.state, job.reboots) = (State::Due(Instant::now()), job.reboots + 1);
                self.machines[job.machine].sandbox.send("/run/rehearsal/reboot");
                self.context.skip("reboots: the boot ID changes, and nothing else does");
                self.note(at, EventKind::Finished, "asks for a reboot, and will start again");
            }
            _ => return Err(self.fail(at, &format!("failed with status {status}"))),
        }
        Ok(())
    }

    fn is_polling_in_vain(&mut self, job: usize, words: &[String]) -> bool {
        let job = &mut self.jobs[job];
        match words.first().map_or("", String::as_str) {
            "sleep" => {
                let minds_a_lock = job.last_lines.iter().any(|line| line.contains("lock"));
                let has_asked = std::mem::take(&mut job.has_asked)
                    || self.context.model.boot.mentions("/dev/tcp/");
                job.polls += u32::from(has_asked && !minds_a_lock && !job.is_over());
                return job.is_abandoned() && !job.is_over();
            }
            "fuser" | "lsof" => {}
            _ => job.has_asked = true,
        }
        false
    }

    /// The code that a stand-in is to run.
    fn request(&mut self, job: usize, words: &[String]) -> Result<String, Stop> {
        if self.is_polling_in_vain(job, words) {
            self.context.skip(format!(
                "the rest of {}: it waits in a loop for AWS or the network",
                self.jobs[job].resource
            ));
            self.note(job, EventKind::Finished, "left off: it waits for what is not rehearsed");
            self.jobs[job].state = State::Over;
            return Ok(KILL_SCRIPT.to_owned());
        }
        let instance_id = self.machines[self.jobs[job].machine].instance_id.clone();
        Ok(match (Caller { context: self.context, instance_id: &instance_id }).answer(words) {
            Effect::Run(code) => code,
            Effect::Signal { signal, status_if_refused: status } => {
                match self.receive(job, signal, instance_id)? {
                    Some(refusal) => fail_with(&refusal, status),
                    None => String::new(),
                }
            }
            Effect::SignalFault(problem) => {
                self.mishaps.push(format!("in {}, {}", self.describe(job), printable(&problem)));
                self.note(job, EventKind::Progress, &problem);
                fail_with(&problem, 1)
            }
            Effect::Reboot => {
                if self.jobs[job].state != State::Over {
                    self.mishaps.push(format!(
                        "{} rebooted the host, and is not run again",
                        self.describe(job)
                    ));
                    self.jobs[job].state = State::Rebooting;
                }
                self.context.skip("reboots: the boot ID changes, and nothing else does");
                format!("/run/rehearsal/reboot; {KILL_SCRIPT}")
            }
        })
    }
}
