//! The step protocol, by which any script tells a rehearsal what it is doing.
//!
//! A script prints one line for each change, on standard output or standard error:
//!
//! ```text
//! line    = "formwork: " subject " " state
//! subject = "step " NAME | NAME
//! state   = "starts" | "is done" | "waits for its turn" | "waits for " LOCK
//! ```
//!
//! `NAME` and `LOCK` are any text that is not empty. The state is read from the end of the line, so
//! a name may hold any of the words above. A line that has the prefix twice only quotes another
//! line, as an error message may, and is no event.
//!
//! `docs/rehearsing.md` states the same grammar for users. Their scripts depend on it.

use std::fmt;

const PREFIX: &str = "formwork: ";

/// One line of the protocol. It is displayed as it was written, without the prefix.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepEvent {
    pub(crate) subject: Subject,
    pub(crate) state: StepState,
}

/// What a line is about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// A step, whose name labels its bar in the report.
    Step(String),
    /// Anything else, such as a program.
    Other(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StepState {
    Started,
    Done,
    /// It waits for another script on the host.
    WaitingForTurn,
    /// It waits for the package lock that this describes.
    WaitingForLock(String),
}

impl StepEvent {
    /// `None` for a line that is ordinary output.
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let text = line.strip_prefix(PREFIX)?;
        if text.contains(PREFIX) {
            return None;
        }
        let (subject, state) = split_state(text)?;
        let subject = match subject.strip_prefix("step ") {
            Some(name) => Subject::Step(non_empty(name)?),
            None => Subject::Other(non_empty(subject)?),
        };
        Some(Self { subject, state })
    }
}

fn split_state(text: &str) -> Option<(&str, StepState)> {
    if let Some(subject) = text.strip_suffix(" starts") {
        return Some((subject, StepState::Started));
    }
    if let Some(subject) = text.strip_suffix(" is done") {
        return Some((subject, StepState::Done));
    }
    match text.rsplit_once(" waits for ")? {
        (subject, "its turn") => Some((subject, StepState::WaitingForTurn)),
        (subject, lock) => Some((subject, StepState::WaitingForLock(non_empty(lock)?))),
    }
}

fn non_empty(text: &str) -> Option<String> {
    if text.is_empty() { None } else { Some(text.to_owned()) }
}

impl fmt::Display for StepEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.subject {
            Subject::Step(name) => write!(f, "step {name}")?,
            Subject::Other(name) => f.write_str(name)?,
        }
        match &self.state {
            StepState::Started => f.write_str(" starts"),
            StepState::Done => f.write_str(" is done"),
            StepState::WaitingForTurn => f.write_str(" waits for its turn"),
            StepState::WaitingForLock(lock) => write!(f, " waits for {lock}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    /// Text made of the grammar's own words.
    fn keywords() -> impl Strategy<Value = String> {
        let words = vec!["step", "starts", "is done", "waits for", "its turn", "a", "é", ""];
        prop::collection::vec(select(words), 0..6).prop_map(|words| words.join(" "))
    }

    fn states() -> impl Strategy<Value = StepState> {
        prop_oneof![
            select(vec![StepState::Started, StepState::Done, StepState::WaitingForTurn]),
            "/[a-z/-]{1,20}, held by process [0-9]{1,5}".prop_map(StepState::WaitingForLock),
        ]
    }

    proptest! {
        #![proptest_config(testkit::seeded(2000))]

        #[test]
        fn a_step_of_any_name_is_read_back(
            name in prop_oneof![keywords(), testkit::hostile_text()],
            state in states(),
        ) {
            prop_assume!(!name.is_empty());
            let event = StepEvent { subject: Subject::Step(name), state };
            prop_assert_eq!(StepEvent::parse(&format!("{PREFIX}{event}")), Some(event));
        }

        #[test]
        fn an_event_is_displayed_as_it_was_written(text in keywords()) {
            if let Some(event) = StepEvent::parse(&format!("{PREFIX}{text}")) {
                prop_assert_eq!(event.to_string(), text);
            }
        }
    }

    #[test]
    fn a_subject_need_not_be_a_step() {
        let subject = Subject::Other("apt-get".to_owned());
        let state = StepState::WaitingForLock("a package lock".to_owned());
        assert_eq!(
            StepEvent::parse("formwork: apt-get waits for a package lock"),
            Some(StepEvent { subject, state })
        );
    }

    #[test]
    fn other_lines_are_ordinary_output() {
        for line in [
            "step a starts",
            " formwork: step a starts",
            "formwork: step a starts now",
            "formwork: starts",
            "formwork: step  starts",
            "formwork: step a waits for ",
            "formwork: the signal was not accepted, as is usual once the stack is complete",
            "formwork: step a failed with status 1: formwork: apt-get waits for a package lock",
        ] {
            assert_eq!(StepEvent::parse(line), None, "{line}");
        }
    }
}
