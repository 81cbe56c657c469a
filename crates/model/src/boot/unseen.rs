//! What may happen that following the scripts does not show.

use super::script::Script;
use super::signal::Target;
use super::wait::{Channel, Wait};
use super::whole::Boot;

/// What a program that signals has in it.
const SIGNAL_WORDS: [&str; 5] =
    ["cfn-signal", "signal-resource", "SignalResource", "signal_resource", "signalResource"];

impl<'a> Boot<'a> {
    /// The scripts that would be expected to signal, each with its position: a host's own, and any
    /// for a wait condition.
    pub fn expected_senders(&self, wait: &Wait<'_>) -> Vec<(usize, &Script<'a>)> {
        let all = self.scripts.iter().enumerate();
        all.filter(|(_, script)| wait.is_wait_condition() || self.runs_on(script, wait.id()))
            .collect()
    }

    /// Whether a signal may come in some way that was not followed.
    pub fn may_be_signalled_unseen(&self, wait: &Wait<'_>) -> bool {
        if let Channel::Handle(handle) = wait.channel {
            // Nothing can signal a handle without its URL.
            return self.may_pass_on_url(wait, handle);
        }
        let is_command = |text: &String| {
            text.contains(' ') && SIGNAL_WORDS.iter().any(|word| text.contains(word))
        };
        let may_signal = |(_, script): &(usize, &Script<'_>)| {
            is_unclear(script) || script.run.passed_text().any(is_command)
        };
        self.hosts.iter().any(|host| host.id() == wait.id() && host.is_partly_unknown)
            || self.expected_senders(wait).iter().any(may_signal)
            || self.is_named_elsewhere(wait.id(), &SIGNAL_WORDS)
    }

    /// Whether the handle's URL reaches an output, a file, a program, or a resource not followed.
    fn may_pass_on_url(&self, wait: &Wait<'_>, handle: &str) -> bool {
        let template = self.evaluator.template();
        let has_url = |text: &str| self.evaluator.names_in(text).iter().any(|name| name == handle);
        let holds_url =
            |script: &Script<'_>| script.run.texts.iter().any(|text| has_url(text.as_str()));
        let passes_it_on = |script: &Script<'_>| {
            let signals = Vec::from_iter(script.signals_to(wait).map(|signal| signal.call));
            let calls = script.run.calls.iter().enumerate();
            let others = calls.filter(|(index, _)| !signals.contains(index));
            let mut passed = others.flat_map(|(_, call)| &call.words).chain(&script.run.data);
            passed.any(|text| has_url(text))
                || (signals.is_empty() && is_unclear(script) && holds_url(script))
        };
        let is_followed = |id: &str| {
            id == wait.id() || self.scripts.iter().any(|own| own.owner == id && holds_url(own))
        };
        let mut users = template.resources().filter(|resource| {
            resource.needs().contains(&handle) && !resource.depends_on().any(|id| id == handle)
        });
        template.as_map().get("Outputs").is_some_and(|all| all.to_string().contains(handle))
            || self.scripts.iter().any(passes_it_on)
            || users.any(|resource| !is_followed(resource.logical_id()))
    }

    /// Whether code that is not followed, such as a Lambda function's, has both the logical ID and
    /// one of these words.
    pub fn is_named_elsewhere(&self, id: &str, words: &[&str]) -> bool {
        let is_followed = |other: &str| self.scripts.iter().any(|script| script.owner == other);
        let mut others = self.evaluator.template().resources().filter(|other| {
            !other.type_name().starts_with("AWS::IAM::") && !is_followed(other.logical_id())
        });
        others.any(|other| {
            let text = other.properties().map(ToString::to_string).unwrap_or_default();
            let is_program =
                other.type_name().contains("Function") || other.type_name().ends_with("::Document");
            self.evaluator.spend(text.len())
                && (is_program || text.contains(id))
                && words.iter().any(|word| text.contains(word))
        })
    }
}

/// Whether it runs unknown code, or sends a signal to an unknown target.
fn is_unclear(script: &Script<'_>) -> bool {
    script.run.is_opaque() || script.signals.iter().any(|signal| signal.target == Target::Unknown)
}
