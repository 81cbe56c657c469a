//! Reads what a sandbox writes. `root.sh` writes jobs' output, and `ask.sh` writes requests.

use std::io::{BufRead, BufReader, Read};

use base64::Engine;

/// All that one host may print or ask, in bytes.
pub(crate) const MAX_OUTPUT: u64 = 4 << 20;

/// Comes before a job's exit status, on the job's last line.
const EXIT_MARK: char = '\u{1}';

/// What comes out of a sandbox.
#[derive(Debug)]
pub(crate) enum Message {
    /// A job printed a line.
    Line { job: usize, text: String },
    /// A job ended.
    Exit { job: usize, status: i32 },
    /// A stand-in was run as `words`, and waits at `reply_path` for code to run.
    Request { job: usize, reply_path: String, words: Vec<String> },
    /// The sandbox has printed more than [`MAX_OUTPUT`].
    TooMuchOutput,
    /// The sandbox has ended.
    Ended { last_error: String },
}

/// Delivers the messages on a sandbox's standard output, until it closes.
pub(super) fn read_stdout(pipe: impl Read, deliver: &dyn Fn(Vec<Message>)) {
    read_lines(pipe, deliver, parse_output);
}

/// Delivers the messages on a sandbox's standard error, and then [`Message::Ended`].
pub(super) fn read_stderr(pipe: impl Read, deliver: &dyn Fn(Vec<Message>)) {
    let last_error = read_lines(pipe, deliver, parse_request);
    deliver(vec![Message::Ended { last_error }]);
}

/// Delivers the lines that `parse` understands, as many at once as have arrived. Returns the last
/// line that it did not understand.
fn read_lines(
    pipe: impl Read,
    deliver: &dyn Fn(Vec<Message>),
    parse: fn(&str) -> Option<Message>,
) -> String {
    let mut pipe = BufReader::new(pipe.take(MAX_OUTPUT));
    let (mut last_unparsed, mut bytes, mut batch) = (String::new(), Vec::new(), Vec::new());
    while pipe.read_until(b'\n', &mut bytes).is_ok_and(|count| count > 0) {
        let line = String::from_utf8_lossy(bytes.strip_suffix(b"\n").unwrap_or(&bytes));
        match parse(&line) {
            Some(message) => batch.push(message),
            None => last_unparsed = line.into_owned(),
        }
        bytes.clear();
        if !pipe.buffer().contains(&b'\n') {
            deliver(std::mem::take(&mut batch));
        }
    }
    if pipe.get_ref().limit() == 0 {
        deliver(vec![Message::TooMuchOutput]);
    }
    last_unparsed
}

fn parse_output(line: &str) -> Option<Message> {
    let (job, text) = line.split_once(' ')?;
    let job = job.parse().ok()?;
    Some(match text.strip_prefix(EXIT_MARK).and_then(|status| status.parse().ok()) {
        Some(status) => Message::Exit { job, status },
        None => Message::Line { job, text: text.to_owned() },
    })
}

fn parse_request(line: &str) -> Option<Message> {
    let (job, rest) = line.strip_prefix("ask ")?.split_once(' ')?;
    let (reply_path, words) = rest.split_once(' ')?;
    let words = base64::prelude::BASE64_STANDARD.decode(words).ok()?;
    let words = String::from_utf8_lossy(&words).split_terminator('\0').map(str::to_owned).collect();
    Some(Message::Request { job: job.parse().ok()?, reply_path: reply_path.to_owned(), words })
}
