//! A throwaway host under bubblewrap: its own root, processes, package database and network.
//!
//! The root is in memory, so nothing is left behind however this process ends. One shell inside
//! takes code from its standard input, and passes its jobs' output and requests back.
//!
//! Shared with Formwork's own tests. It may change in any release.

mod launch;

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use base64::Engine;

use crate::outcome::cannot_rehearse;

/// All that one host may print or ask, in bytes.
pub(crate) const MAX_OUTPUT: u64 = 4 << 20;

/// What comes out of a sandbox.
#[derive(Debug)]
pub enum Message {
    /// A job printed a line.
    Line(usize, String),
    /// A job ended, with this status.
    Exit(usize, i32),
    /// A stand-in in this job waits at this path for code to run, and was given these words.
    Request(usize, String, Vec<String>),
    /// The sandbox has printed too much.
    Flood,
    /// The sandbox has ended, with these last words.
    Gone(String),
}

/// A running sandbox. Dropping it kills everything inside.
pub struct Sandbox {
    process: Child,
    input: Sender<String>,
}

/// Text as one shell word.
pub fn quote(text: &str) -> String {
    format!("'{}'", text.replace('\0', "").replace('\'', r"'\''"))
}

impl Sandbox {
    /// Starts one whose messages go to `deliver`. It dies with the calling thread.
    pub fn start(
        name: &str,
        deliver: impl Fn(Message) + Clone + Send + 'static,
    ) -> Result<Self, formwork::Error> {
        let mut process = launch::spawn(name)?;
        let (input, code) = mpsc::channel::<String>();
        let pipes = process.stdin.take().zip(process.stdout.take()).zip(process.stderr.take());
        let sandbox = Self { process, input };
        let ((mut stdin, stdout), stderr) =
            pipes.ok_or(cannot_rehearse("bubblewrap has no pipes".to_owned()))?;
        let (deliver_too, thread) = (deliver.clone(), std::thread::Builder::new);
        // A thread of its own, since a sandbox that has stopped reading must not stop us.
        let started = thread()
            .spawn(move || code.iter().try_for_each(|code| stdin.write_all(code.as_bytes())))
            .and_then(|_| thread().spawn(move || each_line(stdout, &deliver_too, output)))
            .and_then(|_| {
                thread().spawn(move || deliver(Message::Gone(each_line(stderr, &deliver, request))))
            });
        started.map_err(|cause| cannot_rehearse(format!("no thread can be started: {cause}")))?;
        sandbox.send(include_str!("root.sh"));
        Ok(sandbox)
    }

    /// Has the sandbox's own shell run code, after all that was sent before. It must not block.
    pub fn send(&self, code: &str) {
        // If the sandbox has gone, a message says so.
        let _ = self.input.send(format!("{code}\n"));
    }

    /// Starts shell code as a job, whose messages carry `job`.
    pub fn spawn(&self, job: usize, code: &str) {
        self.send(&format!("start_job {job} {}", quote(code)));
    }

    /// Answers a request with code for the stand-in to run.
    pub fn reply(&self, path: &str, code: &str) {
        self.send(&format!("printf %s {} >{} &", quote(code), quote(path)));
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        // Its process namespace ends with it. An error means that it has ended already.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// Delivers each line that `parse` understands, and gives the last that it did not.
fn each_line(
    pipe: impl Read,
    deliver: &dyn Fn(Message),
    parse: fn(&str) -> Option<Message>,
) -> String {
    let (mut pipe, mut last) = (BufReader::new(pipe.take(MAX_OUTPUT)), String::new());
    for line in pipe.by_ref().split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        parse(&line).map_or_else(|| last = line.into_owned(), deliver);
    }
    if pipe.get_ref().limit() == 0 {
        deliver(Message::Flood);
    }
    last
}

fn output(line: &str) -> Option<Message> {
    let (job, text) = line.split_once(' ')?;
    Some(match text.strip_prefix('\u{1}').and_then(|status| status.parse().ok()) {
        Some(status) => Message::Exit(job.parse().ok()?, status),
        None => Message::Line(job.parse().ok()?, text.to_owned()),
    })
}

fn request(line: &str) -> Option<Message> {
    let [job, path, words] = Vec::from_iter(line.strip_prefix("ask ")?.splitn(3, ' '))[..] else {
        return None;
    };
    let words = base64::prelude::BASE64_STANDARD.decode(words).ok()?;
    let words = String::from_utf8_lossy(&words).split_terminator('\0').map(str::to_owned).collect();
    Some(Message::Request(job.parse().ok()?, path.to_owned(), words))
}

/// A sandbox that runs one thing at a time, and has no stand-ins but those it is given.
pub struct Console {
    sandbox: Sandbox,
    messages: Receiver<Message>,
    jobs: std::cell::Cell<usize>,
}

impl Console {
    /// Starts one, and makes sure that it works.
    pub fn start() -> Result<Self, formwork::Error> {
        let (send, messages) = mpsc::channel();
        let sandbox = Sandbox::start("host", move |message| drop(send.send(message)))?;
        let console = Self { sandbox, messages, jobs: 0.into() };
        match console.run("apt-get --version && dpkg --version") {
            Ok((0, _)) => Ok(console),
            Ok((_, output)) => {
                Err(cannot_rehearse(format!("apt does not work in the sandbox: {output}")))
            }
            Err(cause) => Err(launch::refused(&cause)),
        }
    }

    /// Runs shell code for at most two minutes, and gives its status and all that it printed.
    pub fn run(&self, code: &str) -> Result<(i32, String), String> {
        let (job, mut lines) = (self.jobs.replace(self.jobs.get() + 1), Vec::new());
        self.sandbox.spawn(job, code);
        loop {
            match self
                .messages
                .recv_timeout(Duration::from_mins(2))
                .map_err(|_| format!("it hangs after: {lines:?}"))?
            {
                Message::Line(from, line) if from == job => lines.push(line),
                Message::Exit(from, status) if from == job => {
                    return Ok((status, lines.join("\n")));
                }
                Message::Gone(words) => return Err(words),
                _ => {}
            }
        }
    }
}
